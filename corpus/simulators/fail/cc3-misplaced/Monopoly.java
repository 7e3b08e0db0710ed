import java.util.Arrays;
import java.util.List;

class Monopoly {
    static final List<Integer> CHESTS = List.of(2, 17, 32);
    static final List<Integer> CHANCES = List.of(7, 22, 36);
    static final int[] RAILWAY = {15, 25, 5};
    static final int[] UTILITY = {12, 28, 12};

    static void spread(double[] row, int square, double p) {
        int which = CHANCES.indexOf(square);
        int[] cards = {};
        if (which >= 0) {
            cards = new int[] {0, 10, 11, 24, 39, 5, RAILWAY[which], RAILWAY[which], UTILITY[which], square - 3};
        } else if (CHESTS.contains(square)) {
            cards = new int[] {0, 10};
        }
        for (int card : cards) spread(row, card, p / 16);
        row[square == 30 ? 10 : square] += p * (16 - cards.length) / 16;
    }

    public static void main(String[] args) {
        int n = args.length == 0 ? 4 : Integer.parseInt(args[0]);
        double[][] p = new double[3][40];
        p[0][0] = 1;
        for (int step = 0; step < 200; step++) {
            double[][] landed = new double[4][40];
            for (int d = 0; d < 3; d++)
                for (int s = 0; s < 40; s++)
                    for (int r = 0; r < n * n; r++)
                        landed[r / n == r % n ? d + 1 : 0][(s + r / n + r % n + 2) % 40] += p[d][s] / (n * n);
            p = new double[3][40];
            for (int d = 0; d < 4; d++)
                for (int s = 0; s < 40; s++) spread(p[d % 3], d == 3 ? 10 : s, landed[d][s]);
        }
        double[] total = new double[40];
        for (double[] layer : p) Arrays.setAll(total, s -> total[s] + layer[s]);
        System.out.println(Arrays.toString(total));
    }
}
