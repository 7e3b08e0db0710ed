/* The odds of each Monopoly square, from a billion rolls played by the problem's own rules.
 *
 * Usage: simulator [SIDES [ROLLS [THREADS [SEED]]]]
 *        simulator trace
 */
#define _GNU_SOURCE /* sched_getaffinity */
#include <inttypes.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SQUARES = 40, CARDS = 16, MAX_SIDES = 40, MAX_THREADS = 256 };
enum { GO = 0, R1 = 5, JAIL = 10, C1 = 11, U1 = 12, E3 = 24, U2 = 28, G2J = 30, H2 = 39 };

static const char *const NAMES[SQUARES] = {
    "GO",   "A1", "CC1", "A2",  "T1", "R1", "B1",  "CH1", "B2", "B3",
    "JAIL", "C1", "U1",  "C2",  "C3", "R2", "D1",  "CC2", "D2", "D3",
    "FP",   "E1", "CH2", "E2",  "E3", "R3", "F1",  "F2",  "U2", "F3",
    "G2J",  "G1", "G2",  "CC3", "G3", "R4", "CH3", "H1",  "T2", "H2",
};

/* ---- The rules, as two tables ---- */

/* A place is (top Chance card, top Community Chest card, square), with ROW values for the square.
 * A roll adds its steps to the place: under 40 for a move, TO_JAIL for a third double. */
enum { TO_JAIL = 2 * SQUARES, ROW = 128 };
static uint16_t come_to_rest[CARDS * CARDS * ROW];

/* Indexed by run + throw. A throw numbers the two faces; a run is sides² × the doubles so far. */
static uint16_t steps_of[3 * MAX_SIDES * MAX_SIDES], run_after[3 * MAX_SIDES * MAX_SIDES];

typedef struct {
    size_t place, run;
} Game;

/* Play one roll, and return the square on which it ends. */
static inline size_t move(Game *game, size_t throw) {
    game->place = come_to_rest[game->place + steps_of[game->run + throw]];
    game->run = run_after[game->run + throw];
    return game->place % ROW;
}

/* Cards are numbered in the problem's order; both decks begin with GO and JAIL. */
static int obey(int card, int moving_cards, int square) {
    int railway = (square + 5) / 10 % 4 * 10 + 5;
    int utility = U1 <= square && square < U2 ? U2 : U1;
    int targets[] = {GO, JAIL, C1, E3, H2, R1, railway, railway, utility, square - 3};
    return card < moving_cards ? targets[card] : square;
}

static void lay_out_decks(const int chance[CARDS], const int chest[CARDS]) {
    for (int tops = 0; tops < CARDS * CARDS; tops++)
        for (int landing = 0; landing < ROW; landing++) {
            int chance_top = tops / CARDS, chest_top = tops % CARDS;
            int square = landing >= TO_JAIL ? JAIL : landing % SQUARES;
            if (square == 7 || square == 22 || square == 36)
                square = obey(chance[chance_top++], 10, square);
            /* Not `else`: going back from CH3 lands on CC3. */
            if (square == 2 || square == 17 || square == 33)
                square = obey(chest[chest_top++], 2, square);
            if (square == G2J) square = JAIL;
            int tops_after = chance_top % CARDS * CARDS + chest_top % CARDS;
            come_to_rest[tops * ROW + landing] = tops_after * ROW + square;
        }
}

static void lay_out_dice(int sides) {
    int throws = sides * sides;
    for (int index = 0; index < 3 * throws; index++) {
        int first = index / sides % sides + 1, second = index % sides + 1;
        int doubles = first == second ? index / throws + 1 : 0;
        steps_of[index] = doubles == 3 ? TO_JAIL : (first + second) % SQUARES;
        run_after[index] = doubles % 3 * throws;
    }
}

/* ---- Random numbers ---- */

static const uint64_t GOLDEN = 0x9e3779b97f4a7c15;

/* SplitMix64: its state is a counter, so any point of the stream can be reached at once. */
static inline uint64_t next_word(uint64_t *state) {
    uint64_t word = *state += GOLDEN;
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
    word = (word ^ word >> 27) * 0x94d049bb133111eb;
    return word ^ word >> 31;
}

/* A word whose leading digits, `outcomes` combinations in all, are exactly uniform.
 * `spare` is 2^64 mod `outcomes`: that many words are refused, and the rest divide evenly. */
static inline uint64_t fair_word(uint64_t *state, uint64_t outcomes, uint64_t spare) {
    uint64_t word;
    do word = next_word(state);
    while (word * outcomes < spare);
    return word;
}

/* Read the word as a fraction, and take off its leading digit in this base. */
static inline size_t take_digit(uint64_t *word, uint64_t base) {
    __uint128_t product = (__uint128_t)*word * base;
    *word = product;
    return product >> 64;
}

static void shuffle(int deck[CARDS], uint64_t *state) {
    for (int card = 0; card < CARDS; card++) deck[card] = card;
    for (uint64_t left = CARDS; left > 1; left--) {
        uint64_t word = fair_word(state, left, -left % left);
        int chosen = take_digit(&word, left), card = deck[chosen];
        deck[chosen] = deck[left - 1];
        deck[left - 1] = card;
    }
}

/* ---- Playing ---- */

enum {
    PER_WORD = 5,    /* 1600^5 < 2^54, so under one word in 1,000 is refused, even with 40 sides */
    GAMES = 8,       /* a roll waits for the one before it; other games fill that time */
    BATCH = 8000000, /* games of a million rolls: the start on GO is lost in the noise */
};

static struct {
    uint64_t throws, rolls, stream;
    _Atomic uint64_t batches_taken, visits[SQUARES];
} job;

static void play_batch(uint64_t rolls, uint64_t state) {
    uint64_t throws = job.throws, outcomes = 1;
    for (int roll = 0; roll < PER_WORD; roll++) outcomes *= throws;
    uint64_t spare = -outcomes % outcomes;
    Game games[GAMES] = {{GO, 0}};
    uint32_t visits[GAMES][SQUARES] = {{0}};

    for (; rolls >= GAMES * PER_WORD; rolls -= GAMES * PER_WORD)
        for (int index = 0; index < GAMES; index++) {
            uint64_t word = fair_word(&state, outcomes, spare);
            Game game = games[index];
#pragma GCC unroll 5
            for (int roll = 0; roll < PER_WORD; roll++)
                visits[index][move(&game, take_digit(&word, throws))]++;
            games[index] = game;
        }
    for (; rolls > 0; rolls--) {
        uint64_t word = fair_word(&state, outcomes, spare);
        visits[0][move(&games[0], take_digit(&word, throws))]++;
    }

    for (int index = 0; index < GAMES; index++)
        for (int square = 0; square < SQUARES; square++) job.visits[square] += visits[index][square];
}

/* A batch's dice depend on its number alone, so the result is the same on any number of threads. */
static void *work(void *unused) {
    for (uint64_t first; (first = job.batches_taken++ * BATCH) < job.rolls;) {
        uint64_t left = job.rolls - first;
        play_batch(left < BATCH ? left : BATCH, job.stream + first * GOLDEN);
    }
    return unused;
}

static void show_deck(const char *name, const int deck[CARDS]) {
    fprintf(stderr, "%s:", name);
    for (int top = 0; top < CARDS; top++) fprintf(stderr, " %d", deck[top]);
    fprintf(stderr, "\n");
}

static void simulate(int sides, uint64_t rolls, int threads, uint64_t seed) {
    int chance[CARDS], chest[CARDS];
    shuffle(chance, &seed);
    shuffle(chest, &seed);
    /* The long-run odds depend on the shuffle, so nobody can check them exactly without it. */
    show_deck("Chance", chance);
    show_deck("Community Chest", chest);
    lay_out_decks(chance, chest);
    lay_out_dice(sides);
    job.throws = sides * sides;
    job.rolls = rolls;
    job.stream = next_word(&seed);

    /* If the system refuses a thread, the others take its batches. */
    pthread_t others[MAX_THREADS];
    int started = 0;
    while (started < threads - 1 && !pthread_create(&others[started], NULL, work, NULL)) started++;
    work(NULL);
    while (started > 0) pthread_join(others[--started], NULL);
}

static void report(void) {
    uint64_t visits[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        visits[square] = job.visits[square];
        printf("%02d %-4s %12" PRIu64 " %9.6f%%\n", square, NAMES[square], visits[square],
               100.0 * visits[square] / job.rolls);
    }
    printf("Modal string: ");
    for (int rank = 0; rank < 3; rank++) {
        int best = 0;
        for (int square = 1; square < SQUARES; square++)
            if (visits[square] > visits[best]) best = square;
        printf("%02d", best);
        visits[best] = 0;
    }
    printf("\n");
}

/* ---- Input ---- */

static void refuse(const char *name, uint64_t least, uint64_t most) {
    fprintf(stderr, "%s must be a whole number from %" PRIu64 " to %" PRIu64 "\n", name, least, most);
    exit(2);
}

/* The whole number that `word` spells. It may be written like 1e9. */
static uint64_t number(const char *word, const char *name, uint64_t least, uint64_t most) {
    char *end = NULL;
    double value = word ? strtod(word, &end) : 0;
    if (end == word || *end || !(least <= value && value <= most) || value != (uint64_t)value)
        refuse(name, least, most);
    return value;
}

/* Play the scripted games on stdin: two decks, then the dice. */
static void trace(void) {
    static const char SPACE[] = " \t\r\n";
    char *line = NULL;
    size_t capacity = 0;
    lay_out_dice(MAX_SIDES);
    while (getline(&line, &capacity, stdin) > 0) {
        char *word = strtok(line, SPACE);
        if (!word) continue;
        int cards[2 * CARDS];
        for (int index = 0; index < 2 * CARDS; index++, word = strtok(NULL, SPACE))
            cards[index] = number(word, "a card", 0, CARDS - 1);
        lay_out_decks(cards, cards + CARDS);
        Game game = {GO, 0};
        for (const char *gap = ""; word; word = strtok(NULL, SPACE), gap = " ") {
            size_t first = number(word, "a face", 1, MAX_SIDES) - 1;
            size_t second = number(strtok(NULL, SPACE), "a face", 1, MAX_SIDES) - 1;
            printf("%s%zu", gap, move(&game, first * MAX_SIDES + second));
        }
        printf("\n");
    }
    free(line);
}

static int usable_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed)) cores = CPU_COUNT(&allowed);
#endif
    return cores < MAX_THREADS ? cores : MAX_THREADS;
}

int main(int argc, char **argv) {
    /* Every whole number up to here is exact in a double. */
    const uint64_t LARGEST = 1000000000000000;
    if (argc > 1 && !strcmp(argv[1], "trace")) {
        trace();
        return 0;
    }
    simulate(argc > 1 ? number(argv[1], "SIDES", 2, MAX_SIDES) : 4,
             argc > 2 ? number(argv[2], "ROLLS", 1, LARGEST) : 1000000000,
             argc > 3 ? (int)number(argv[3], "THREADS", 1, MAX_THREADS) : usable_cores(),
             argc > 4 ? number(argv[4], "SEED", 0, LARGEST) : 1);
    report();
    return 0;
}
