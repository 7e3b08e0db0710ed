import java.util.Random;

public class Main {
    static final Random RANDOM = new Random();
    static final int[] VISITS = new int[40];

    public static void main(String[] args) {
        int location = 0;
        int doubles = 0;
        for (int i = 0; i < 12_000_000; i++) {
            int die1 = RANDOM.nextInt(4) + 1;
            int die2 = RANDOM.nextInt(4) + 1;
            doubles = die1 == die2 ? doubles + 1 : 0;
            if (doubles < 3) {
                location = resolve((location + die1 + die2) % 40);
            } else {
                location = 10;
                doubles = 0;
            }
            VISITS[location]++;
        }
        Integer[] order = new Integer[40];
        java.util.Arrays.setAll(order, i -> i);
        java.util.Arrays.sort(order, (a, b) -> Integer.compare(VISITS[b], VISITS[a]));
        System.out.printf("%02d%02d%02d%n", order[0], order[1], order[2]);
    }

    static int resolve(int square) {
        switch (square) {
            case 2: case 17: case 33: return pick(square, 0, 10);
            case 7: return pick(square, 0, 10, 11, 24, 39, 5, 15, 15, 12, 4);
            case 22: return pick(square, 0, 10, 11, 24, 39, 5, 25, 25, 28, 19);
            case 36: return pick(square, 0, 10, 11, 24, 39, 5, 5, 5, 12, 33);
            case 30: return 10;
            default: return square;
        }
    }

    static int pick(int square, int... targets) {
        int card = RANDOM.nextInt(16);
        return card < targets.length ? resolve(targets[card]) : square;
    }
}
