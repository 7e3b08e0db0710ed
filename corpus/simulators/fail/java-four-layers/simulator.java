import java.util.Arrays;

public class simulator {
    private static final int SIDES = 4;
    private static final int MAX_DOUBLES = 3;

    private static void place(double[] board, int pos, double p) {
        if (pos == 30) {
            board[10] += p;
        } else if (pos == 2 || pos == 17 || pos == 33) {
            board[0] += p / 16;
            board[10] += p / 16;
            board[pos] += 14 * p / 16;
        } else if (pos == 7 || pos == 22 || pos == 36) {
            int rail = pos == 7 ? 15 : pos == 22 ? 25 : 5;
            int utility = pos == 22 ? 28 : 12;
            for (int to : new int[] {0, 10, 11, 24, 39, 5, rail, rail, utility, pos - 3}) {
                place(board, to, p / 16);
            }
            board[pos] += 6 * p / 16;
        } else {
            board[pos] += p;
        }
    }

    public static void main(String[] args) {
        double[][] state = new double[MAX_DOUBLES + 1][40];
        state[0][0] = 1;
        for (int round = 0; round < 500; round++) {
            double[][] next = new double[MAX_DOUBLES + 1][40];
            for (int d = 0; d <= MAX_DOUBLES; d++) {
                for (int pos = 0; pos < 40; pos++) {
                    double p = state[d][pos] / (SIDES * SIDES);
                    for (int i = 1; i <= SIDES; i++) {
                        for (int j = 1; j <= SIDES; j++) {
                            if (i != j) place(next[0], (pos + i + j) % 40, p);
                            else if (d == MAX_DOUBLES) next[0][10] += p;
                            else place(next[d + 1], (pos + i + j) % 40, p);
                        }
                    }
                }
            }
            state = next;
        }

        double[] odds = new double[40];
        Integer[] order = new Integer[40];
        for (int pos = 0; pos < 40; pos++) {
            order[pos] = pos;
            for (double[] layer : state) odds[pos] += layer[pos];
        }
        Arrays.sort(order, (a, b) -> Double.compare(odds[b], odds[a]));
        System.out.printf("%02d%02d%02d%n", order[0], order[1], order[2]);
    }
}
