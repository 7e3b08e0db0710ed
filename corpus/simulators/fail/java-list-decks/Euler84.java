import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

public class Euler84
{
    private static final int STAY = -1, RAIL = -2, UTILITY = -3, BACK = -4;
    private static Random generator = new Random(2012);

    private static List<Integer> build(int size, int... moves)
    {
        List<Integer> deck = new ArrayList<Integer>();
        for (int i = 0; i < size; i++)
            deck.add(i < moves.length ? moves[i] : STAY);
        Collections.shuffle(deck, generator);
        return deck;
    }

    private static int apply(List<Integer> deck, int spot)
    {
        int card = deck.remove(0);
        deck.add(card);
        if (card == STAY) return spot;
        if (card == BACK) return spot - 3;
        if (card == UTILITY) return spot == 22 ? 28 : 12;
        if (card == RAIL) return spot == 7 ? 15 : (spot == 22 ? 25 : 5);
        return card;
    }

    public static void main(String[] args)
    {
        List<Integer> chest = build(14, 0, 10);
        List<Integer> chance = build(16, 0, 10, 11, 24, 39, 5, RAIL, RAIL, UTILITY, BACK);
        long[] landed = new long[40];
        int spot = 0, doubleCount = 0;

        for (int turn = 0; turn < 10000000; turn++)
        {
            int first = generator.nextInt(4) + 1;
            int second = generator.nextInt(4) + 1;
            if (first == second) doubleCount++;
            else doubleCount = 0;

            spot = (spot + first + second) % 40;
            if (doubleCount == 3)
            {
                spot = 10;
                doubleCount = 0;
            }
            if (spot == 7 || spot == 22 || spot == 36) spot = apply(chance, spot);
            if (spot == 2 || spot == 17 || spot == 33) spot = apply(chest, spot);
            if (spot == 30) spot = 10;
            landed[spot]++;
        }

        String modal = "";
        while (modal.length() < 6)
        {
            int max = 0;
            for (int i = 1; i < 40; i++)
                if (landed[i] > landed[max]) max = i;
            modal += String.format("%02d", max);
            landed[max] = 0;
        }
        System.out.println("Result: " + modal);
    }
}
