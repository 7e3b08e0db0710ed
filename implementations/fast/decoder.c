/* Take the digits of encoder.c's number off again, the lowest first. */
#include <stdint.h>
#include <stdio.h>

enum {
    SEATS = 8,
    PROPERTIES = 28,
    DECK = 16,
    JAIL = 10,
    GO_TO_JAIL = 30,
    PLACES = 42, /* 39 squares to be free on, and 3 turns in jail */
    EMPTY = 0,
    BANKRUPT = 1,
    SOLVENT = 2,
    SEAT_RADIX = SOLVENT + 65536 * PLACES,
    TITLES = 1 + 2 * SEATS, /* of an unimproved property: unowned, or owned and maybe mortgaged */
    STATUSES = 7,           /* of an owned street: bare, mortgaged, or one of five levels */
    BLOCKS = 14,
    BYTES = 49,
    LIMBS = (BYTES + 3) / 4,
};

/* Properties by their index in the input. A railway or utility is a block of one. */
static const struct block {
    int size, members[3];
} blocks[BLOCKS] = {
    {2, {0, 1}},       {3, {3, 4, 5}},    {3, {6, 8, 9}}, {3, {11, 12, 13}}, {3, {14, 15, 16}},
    {3, {18, 19, 21}}, {3, {22, 23, 24}}, {2, {26, 27}},  {1, {2}},          {1, {7}},
    {1, {10}},         {1, {17}},         {1, {20}},      {1, {25}},
};

/* By block size: the digits for layouts without buildings, and for those with. */
static const int bare[] = {0, TITLES, TITLES * TITLES, TITLES * TITLES * TITLES};
static const int built[] = {0, 0, SEATS * STATUSES * STATUSES,
                            SEATS * STATUSES * STATUSES * STATUSES};

static uint32_t number[LIMBS]; /* the lowest limb first */

static int owner[PROPERTIES], status[PROPERTIES]; /* status 1 is mortgaged, and 2 is one house */
static int decks[2][DECK], hands[SEATS];

static int take(uint32_t radix) {
    uint64_t rest = 0;
    for (int limb = LIMBS; limb--;) {
        rest = rest << 32 | number[limb];
        number[limb] = (uint32_t)(rest / radix);
        rest %= radix;
    }
    return (int)rest;
}

static void take_block(const struct block *block) {
    int size = block->size, titles = take(bare[size] + built[size]);
    int improved = titles >= bare[size], landlord = (titles - bare[size]) % SEATS;
    int statuses = (titles - bare[size]) / SEATS;
    for (int place = 0; place < size; place++, titles /= TITLES, statuses /= STATUSES) {
        int index = block->members[place], title = titles % TITLES;
        owner[index] = improved ? landlord : (title + 1) / 2 - 1;
        status[index] = improved ? statuses % STATUSES : title && title % 2 == 0;
    }
}

static void take_deck(int *deck) {
    unsigned unseen = 0xfffe;
    for (int depth = 0; depth < DECK - 1; depth++) {
        unsigned later = unseen;
        for (int skip = take(DECK - 1 - depth); skip--;) later &= later - 1;
        deck[depth] = __builtin_ctz(later);
        unseen ^= 1u << deck[depth];
    }
    int spot = take(DECK + SEATS);
    if (spot >= DECK) {
        hands[spot - DECK]++;
        deck[DECK - 1] = -1;
        return;
    }
    for (int depth = DECK - 1; depth > spot; depth--) deck[depth] = deck[depth - 1];
    deck[spot] = 0;
}

static void print_seat(int digit, int cards) {
    if (digit == BANKRUPT) {
        fputs("true;", stdout);
        return;
    }
    int money = (digit - SOLVENT) / PLACES, place = (digit - SOLVENT) % PLACES;
    int jail = place >= 39 ? place - 39 : -1;
    int position = jail >= 0 ? JAIL : place + (place >= GO_TO_JAIL);
    printf("false;%d;%d;%d;%d;", money, cards, position, jail);
}

int main(void) {
    unsigned char bytes[BYTES];
    if (fread(bytes, 1, BYTES, stdin) != BYTES) return 1;
    for (int at = 0; at < BYTES; at++) number[at / 4] |= (uint32_t)bytes[at] << at % 4 * 8;

    int turn = take(SEATS), seats[SEATS], players = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        seats[seat] = take(SEAT_RADIX);
        players += seats[seat] != EMPTY;
    }
    for (int block = 0; block < BLOCKS; block++) take_block(&blocks[block]);
    take_deck(decks[0]);
    take_deck(decks[1]);

    printf("%d;%d;", players, turn);
    for (int seat = 0; seat < players; seat++) print_seat(seats[seat], hands[seat]);
    for (int index = 0; index < PROPERTIES; index++) {
        int level = status[index] > 1 ? status[index] - 1 : 0;
        printf("%d;%s;%d;", owner[index], status[index] == 1 ? "true" : "false", level);
    }
    for (int card = 0; card < 2 * DECK; card++) printf("%d;", decks[card / DECK][card % DECK]);
    putchar('\n');
    return 0;
}
