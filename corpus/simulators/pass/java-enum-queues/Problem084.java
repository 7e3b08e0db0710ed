import java.util.*;

public final class Problem084 {
    enum Card { GO, JAIL, C1, E3, H2, R1, NEXT_R, NEXT_U, BACK, OTHER }

    private final Random rng = new Random(84L);
    private final Map<Integer, Integer> histogram = new HashMap<>();
    private final Deque<Card> chest = deck(Card.GO, Card.JAIL);
    private final Deque<Card> chance = deck(Card.GO, Card.JAIL, Card.C1, Card.E3, Card.H2,
            Card.R1, Card.NEXT_R, Card.NEXT_R, Card.NEXT_U, Card.BACK);
    private final int sides;
    private int token;
    private int consecutive;

    Problem084(int sides) {
        this.sides = sides;
    }

    private Deque<Card> deck(Card... moving) {
        List<Card> cards = new ArrayList<>(Arrays.asList(moving));
        cards.addAll(Collections.nCopies(16 - moving.length, Card.OTHER));
        Collections.shuffle(cards, rng);
        return new ArrayDeque<>(cards);
    }

    private void toJail() {
        token = 10;
        consecutive = 0;
    }

    private void draw(Deque<Card> pile) {
        Card card = pile.removeFirst();
        pile.addLast(card);
        switch (card) {
            case GO -> token = 0;
            case JAIL -> toJail();
            case C1 -> token = 11;
            case E3 -> token = 24;
            case H2 -> token = 39;
            case R1 -> token = 5;
            case NEXT_R -> token = token < 15 ? 15 : token < 25 ? 25 : 5;
            case NEXT_U -> token = token > 12 && token < 28 ? 28 : 12;
            case BACK -> token -= 3;
            default -> { }
        }
    }

    private void roll() {
        int a = 1 + rng.nextInt(sides);
        int b = 1 + rng.nextInt(sides);
        consecutive = a == b ? consecutive + 1 : 0;
        token = (token + a + b) % 40;
        if (consecutive == 3 || token == 30) toJail();
        if (token == 7 || token == 22 || token == 36) draw(chance);
        if (token == 2 || token == 17 || token == 33) draw(chest);
        histogram.merge(token, 1, Integer::sum);
    }

    public static void main(String[] args) {
        Problem084 game = new Problem084(4);
        for (int i = 0; i < 6_000_000; i++) game.roll();
        game.histogram.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .limit(3)
                .forEach(e -> System.out.printf("%02d", e.getKey()));
        System.out.println();
    }
}
