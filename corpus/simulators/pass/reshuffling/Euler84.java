import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

public final class Euler84 {
    private static final Random RANDOM = new Random(1935);

    private static final class Deck {
        private final List<IntUnaryOperator> cards = new ArrayList<>();
        private int used = 16;

        Deck(IntUnaryOperator... moves) {
            Collections.addAll(cards, moves);
            while (cards.size() < 16) cards.add(IntUnaryOperator.identity());
        }

        int play(int square) {
            if (used == cards.size()) {
                Collections.shuffle(cards, RANDOM);
                used = 0;
            }
            return cards.get(used++).applyAsInt(square);
        }
    }

    private static int railway(int square) {
        return square % 10 == 5 ? square : railway((square + 1) % 40);
    }

    public static void main(String[] args) {
        int sides = args.length > 0 ? Integer.parseInt(args[0]) : 4;
        Deck chest = new Deck(s -> 0, s -> 10);
        Deck chance = new Deck(s -> 0, s -> 10, s -> 11, s -> 24, s -> 39, s -> 5,
                Euler84::railway, Euler84::railway, s -> s == 22 ? 28 : 12, s -> s - 3);
        int[] counts = new int[40];
        int square = 0;
        int doubles = 0;
        for (int roll = 0; roll < 3_000_000; roll++) {
            int a = 1 + RANDOM.nextInt(sides);
            int b = 1 + RANDOM.nextInt(sides);
            doubles = a == b ? doubles % 3 + 1 : 0;
            square = (square + a + b) % 40;
            if (doubles == 3 || square == 30) square = 10;
            if (square == 7 || square == 22 || square == 36) square = chance.play(square);
            if (square == 2 || square == 17 || square == 33) square = chest.play(square);
            counts[square]++;
        }
        TreeMap<Integer, Integer> visited = new TreeMap<>();
        for (int i = 0; i < 40; i++) if (counts[i] > 0) visited.put(i, counts[i]);
        System.out.println(visited);
    }
}
