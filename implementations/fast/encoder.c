/* Write a Monopoly state as one 49-byte number whose radices never change. */
#include <stdint.h>
#include <unistd.h>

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
static uint32_t weight[LIMBS] = {1};

static char text[1024]; /* the longest state has under 600 characters */
static const char *cursor = text;

/* The next field; a flag is 0 or 1. */
static int field(void) {
    char first = *cursor;
    int value = 0;
    for (; *cursor && *cursor != ';'; cursor++) value = value * 10 + *cursor - '0';
    if (*cursor) cursor++;
    return first == '-' ? -1 : first == 't' ? 1 : first == 'f' ? 0 : value;
}

/* Put a digit above those already there. */
static void put(uint32_t digit, uint32_t radix) {
    uint64_t sum = 0, product = 0;
    for (int limb = 0; limb < LIMBS; limb++) {
        sum = (sum >> 32) + (uint64_t)weight[limb] * digit + number[limb];
        product = (product >> 32) + (uint64_t)weight[limb] * radix;
        number[limb] = (uint32_t)sum;
        weight[limb] = (uint32_t)product;
    }
}

static int holders[2], held; /* the seats that hold a jail card */

static int seat_digit(int seat) {
    if (field()) return BANKRUPT;
    int money = field(), cards = field(), position = field(), jail = field();
    for (; cards > 0 && held < 2; cards--) holders[held++] = seat;
    int place = jail >= 0 ? 39 + jail : position - (position > GO_TO_JAIL);
    return SOLVENT + money * PLACES + place;
}

static void put_properties(void) {
    int owner[PROPERTIES], status[PROPERTIES];
    for (int index = 0; index < PROPERTIES; index++) {
        owner[index] = field();
        int mortgaged = field(), level = field();
        status[index] = level ? level + 1 : mortgaged;
    }
    for (const struct block *block = blocks; block < blocks + BLOCKS; block++) {
        int size = block->size, titles = 0, statuses = 0, improved = 0;
        for (int place = size; place--;) {
            int index = block->members[place];
            titles = titles * TITLES + (owner[index] < 0 ? 0 : 1 + 2 * owner[index] + status[index]);
            statuses = statuses * STATUSES + status[index];
            improved |= status[index] > 1;
        }
        int digit = improved ? bare[size] + statuses * SEATS + owner[block->members[0]] : titles;
        put(digit, bare[size] + built[size]);
    }
}

/* The order of cards 1 to 15, then the jail card's depth in the deck, or its holder. */
static void put_deck(void) {
    unsigned unseen = 0xfffe;
    int spot = 0, left = DECK - 1;
    for (int depth = 0; depth < DECK; depth++) {
        int card = field();
        if (card > 0) {
            put(__builtin_popcount(unseen & ((1u << card) - 1)), left--);
            unseen ^= 1u << card;
        } else {
            spot = card < 0 && held ? DECK + holders[--held] : depth;
        }
    }
    put(spot, DECK + SEATS);
}

int main(void) {
    for (ssize_t got, size = 0; (got = read(0, text + size, sizeof text - 1 - size)) > 0;)
        size += got;

    int players = field();
    put(field(), SEATS);
    for (int seat = 0; seat < SEATS; seat++)
        put(seat < players ? seat_digit(seat) : EMPTY, SEAT_RADIX);
    put_properties();
    put_deck();
    put_deck();

    unsigned char bytes[BYTES];
    for (int at = 0; at < BYTES; at++) bytes[at] = (unsigned char)(number[at / 4] >> at % 4 * 8);
    return write(1, bytes, BYTES) != BYTES;
}
