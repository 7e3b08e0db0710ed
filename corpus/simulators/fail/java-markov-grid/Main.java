import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class Main {
  private static final int DIE_FACES = 4;
  private static final int[] ADVANCE = {0, 10, 11, 24, 38, 5};

  private static void deposit(double[] layer, int square, double mass) {
    double card = mass / 16;
    if (square == 7 || square == 22 || square == 36) {
      for (int target : ADVANCE) {
        layer[target] += card;
      }
      layer[(square + Math.floorMod(5 - square, 10)) % 40] += 2 * card;
      layer[square == 22 ? 28 : 12] += card;
      deposit(layer, square - 3, card);
      layer[square] += 6 * card;
    } else if (square == 2 || square == 17 || square == 33) {
      layer[0] += card;
      layer[10] += card;
      layer[square] += 14 * card;
    } else {
      layer[square == 30 ? 10 : square] += mass;
    }
  }

  private static double[][] step(double[][] before) {
    double[][] after = new double[3][40];
    int throwsPossible = DIE_FACES * DIE_FACES;
    for (int run = 0; run < 3; run++) {
      for (int square = 0; square < 40; square++) {
        double mass = before[run][square] / throwsPossible;
        for (int t = 0; t < throwsPossible; t++) {
          int a = t / DIE_FACES + 1;
          int b = t % DIE_FACES + 1;
          if (a == b && run == 2) {
            after[0][10] += mass;
          } else {
            deposit(after[a == b ? run + 1 : 0], (square + a + b) % 40, mass);
          }
        }
      }
    }
    return after;
  }

  public static void main(String[] args) {
    double[][] state = new double[3][40];
    state[0][0] = 1.0;
    for (int i = 0; i < 5000; i++) {
      state = step(state);
    }
    double[] probability = new double[40];
    for (double[] layer : state) {
      for (int s = 0; s < 40; s++) {
        probability[s] += layer[s];
      }
    }
    System.out.println(
        IntStream.range(0, 40)
            .boxed()
            .sorted(Comparator.comparingDouble(s -> -probability[s]))
            .limit(3)
            .map(s -> String.format("%02d", s))
            .collect(Collectors.joining()));
  }
}
