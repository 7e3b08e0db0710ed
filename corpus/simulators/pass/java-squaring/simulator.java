import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Euler 84 by repeatedly squaring the transition matrix. */
public class simulator {
    static final int STATES = 120;
    /** The board after 1, 2, 4, ... 32 rolls from GO. */
    static final List<double[]> opening = new ArrayList<>();

    static void arrive(double[] row, int square, int doubles, double p) {
        int[] cards = switch (square) {
            case 2, 17, 33 -> new int[] {0, 10};
            case 7 -> new int[] {0, 10, 11, 24, 39, 5, 15, 15, 12, 4};
            case 22 -> new int[] {0, 10, 11, 24, 39, 5, 25, 25, 28, 19};
            case 36 -> new int[] {0, 10, 11, 24, 39, 5, 5, 5, 12, 33};
            default -> new int[0];
        };
        for (int card : cards) {
            arrive(row, card, doubles, p / 16);
        }
        row[doubles * 40 + (square == 30 ? 10 : square)] += p * (16 - cards.length) / 16;
    }

    static double[][] square(double[][] m) {
        double[][] r = new double[STATES][STATES];
        for (int i = 0; i < STATES; i++)
            for (int k = 0; k < STATES; k++)
                for (int j = 0; j < STATES; j++)
                    r[i][j] += m[i][k] * m[k][j];
        return r;
    }

    static double odds(double[] row, int square) {
        return row[square] + row[square + 40] + row[square + 80];
    }

    public static void main(String[] args) {
        int sides = args.length > 0 ? Integer.parseInt(args[0]) : 4;
        double[][] m = new double[STATES][STATES];
        double p = 1.0 / (sides * sides);
        for (int s = 0; s < STATES; s++) {
            for (int a = 1; a <= sides; a++) {
                for (int b = 1; b <= sides; b++) {
                    int doubles = a == b ? s / 40 + 1 : 0;
                    if (doubles == 3) m[s][10] += p;
                    else arrive(m[s], (s + a + b) % 40, doubles, p);
                }
            }
        }
        for (int i = 0; i < 11; i++) {
            double[] fromGo = m[0];
            if (i <= 5) opening.add(IntStream.range(0, 40).mapToDouble(s -> odds(fromGo, s)).toArray());
            m = square(m);
        }
        double[] limit = m[0];
        System.out.println(IntStream.range(0, 40).boxed()
                .sorted(Comparator.comparingDouble(s -> -odds(limit, s)))
                .limit(3)
                .map(s -> String.format("%02d", s))
                .collect(Collectors.joining()));
    }
}
