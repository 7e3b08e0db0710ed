import java.util.Locale;
import java.util.Scanner;
import java.util.SplittableRandom;

public class Problem84 {
    private final SplittableRandom random = new SplittableRandom(84);
    private int position;
    private int doubles;

    private void turn(int sides) {
        int one = random.nextInt(sides) + 1;
        int two = random.nextInt(sides) + 1;
        doubles = one == two ? doubles + 1 : 0;
        if (doubles > 3) {
            doubles = 0;
            position = 10;
        } else {
            position = resolve((position + one + two) % 40);
        }
    }

    private int resolve(int square) {
        switch (square) {
            case 30:
                return 10;
            case 2: case 17: case 33:
                int card = random.nextInt(16);
                return card == 0 ? 0 : card == 1 ? 10 : square;
            case 7:
                return chance(square, 15, 12);
            case 22:
                return chance(square, 25, 28);
            case 36:
                return chance(square, 5, 12);
            default:
                return square;
        }
    }

    private int chance(int square, int railway, int utility) {
        int[] targets = {0, 10, 11, 24, 39, 5, railway, railway, utility, square - 3};
        int card = random.nextInt(16);
        return card < targets.length ? resolve(targets[card]) : square;
    }

    public static void main(String[] args) {
        System.out.print("Number of sides: ");
        int sides = new Scanner(System.in).nextInt();
        int turns = 3_000_000;
        int[] visits = new int[40];
        Problem84 game = new Problem84();
        for (int i = 0; i < turns; i++) {
            game.turn(sides);
            visits[game.position]++;
        }
        System.out.println();
        for (int i = 0; i < 40; i++) {
            System.out.printf(Locale.ROOT, "Square %02d = %.3f%%%n", i, 100.0 * visits[i] / turns);
        }
    }
}
