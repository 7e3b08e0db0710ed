/* The hooks that a compiler's coverage and comparison instrumentation calls, and wrappers for the
   C library's comparisons. The trace's format is in instrumentation/trace.py. It is C and C++ at once. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __cplusplus
extern "C" {
#endif

#ifdef __clang__
#define UNTRACED __attribute__((no_sanitize("coverage")))
#else
#define UNTRACED __attribute__((no_sanitize_coverage, optimize("O2")))
#endif
extern char __executable_start;
#define CALLER ((uint32_t)((char *)__builtin_return_address(0) - &__executable_start))

enum { COMPARE = 0, CONTAINS = 2, RELATIONS = 16 };
enum { SLOTS = 1 << 12, MOST_HITS = 128, MOST_CHARACTERS = 4096, MOST_BYTES = 600, ROOM = 1 << 17 };

/* A slot is a block or a comparison. Its pairs lie in `text`, each after the offset of the next. */
static struct slot { uint32_t address, hits, relation, size, head, tail; } slots[SLOTS];
static uint16_t place_of[2 * SLOTS];
static uint32_t used, written = 1;
static char text[ROOM], *at;
static int descriptor;

UNTRACED static void put(const char *words) {
    while (*words) *at++ = *words++;
}

UNTRACED static void put_number(int64_t number) {
    char digits[24], *digit = digits + sizeof digits;
    uint64_t left = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *--digit = 0;
    do *--digit = '0' + left % 10; while (left /= 10);
    if (number < 0) *--digit = '-';
    put(digit);
}

UNTRACED static void put_bytes(const void *start, size_t size) {
    const unsigned char *bytes = (const unsigned char *)start;
    *at++ = '"';
    for (size_t i = 0; i < size && i < MOST_BYTES; i++) {
        if (bytes[i] >= ' ' && bytes[i] <= '~' && bytes[i] != '"' && bytes[i] != '\\') {
            *at++ = bytes[i];
        } else {
            put("\\u00");
            *at++ = "0123456789abcdef"[bytes[i] >> 4];
            *at++ = "0123456789abcdef"[bytes[i] & 15];
        }
    }
    *at++ = '"';
}

UNTRACED static void report(void) {
    static char all[ROOM + 48 * SLOTS];
    at = all;
    put("\n<trace>\n[0,0");
    for (struct slot *slot = slots + 1; slot <= slots + used; slot++)
        if (!slot->head) put(","), put_number(slot->address), put(","), put_number(slot->hits);
    put("]\n");
    for (struct slot *slot = slots + 1; slot <= slots + used; slot++) {
        if (!slot->head) continue;
        put_number((int64_t)slot->address * RELATIONS + slot->relation);
        for (uint32_t pair = slot->head; pair; pair = *(uint32_t *)(text + pair))
            put(pair == slot->head ? " [" : ","), put(text + pair + 4);
        put("]\n");
    }
    put("</trace>\n");
    for (char *from = all; from < at;) {
        ssize_t sent = write(descriptor, from, at - from);
        if (sent <= 0) return;
        from += sent;
    }
}

UNTRACED static struct slot *slot_of(uint32_t address) {
    uint32_t place = address % (2 * SLOTS);
    while (place_of[place] && slots[place_of[place]].address != address)
        place = (place + 1) % (2 * SLOTS);
    if (!place_of[place] && used + 1 < SLOTS) slots[place_of[place] = ++used].address = address;
    return slots + place_of[place]; /* slot 0 takes what there is no room for */
}

UNTRACED void __sanitizer_cov_trace_pc(void) {
    if (!descriptor) descriptor = dup(1), atexit(report); /* the program may close its own */
    slot_of(CALLER)->hits++;
}

UNTRACED static struct slot *open_pair(uint32_t address, int relation) {
    if (!descriptor || written + 16 * MOST_BYTES > ROOM) return 0;
    struct slot *slot = slot_of(address);
    if (slot->hits++ >= MOST_HITS || slot->size >= MOST_CHARACTERS) return 0;
    written += -written % 4;
    *(slot->head ? (uint32_t *)(text + slot->tail) : &slot->head) = written;
    slot->tail = written, slot->relation = relation;
    at = text + written + 4;
    return slot;
}

UNTRACED static void close_pair(struct slot *slot) {
    slot->size += at - text - written;
    written = at + 1 - text;
}

UNTRACED static void numbers(uint32_t address, int64_t first, int64_t second) {
    /* Addresses differ from run to run. */
    struct slot *slot = first >> 46 == 1 && second >> 46 == 1 ? 0 : open_pair(address, COMPARE);
    if (slot) put_number(first), put(","), put_number(second), close_pair(slot);
}

UNTRACED static void strings(uint32_t address, int relation, const void *first, size_t first_size,
                             const void *second, size_t second_size) {
    struct slot *slot = open_pair(address, relation);
    if (slot) put_bytes(first, first_size), put(","), put_bytes(second, second_size), close_pair(slot);
}

#define NUMBERS(size, type) \
    UNTRACED void __sanitizer_cov_trace_cmp##size(type a, type b) { numbers(CALLER, a, b); } \
    UNTRACED void __sanitizer_cov_trace_const_cmp##size(type a, type b) { numbers(CALLER, b, a); }
NUMBERS(1, uint8_t) NUMBERS(2, uint16_t) NUMBERS(4, int32_t) NUMBERS(8, int64_t)
UNTRACED void __sanitizer_cov_trace_cmpf(float a, float b) { numbers(CALLER, a, b); }
UNTRACED void __sanitizer_cov_trace_cmpd(double a, double b) { numbers(CALLER, a, b); }

/* `cases` holds their number, their width and then their values. */
UNTRACED void __sanitizer_cov_trace_switch(uint64_t value, void *cases) {
    const uint64_t *values = (const uint64_t *)cases;
    for (uint64_t i = 0; i < values[0] && i < 16; i++) numbers(CALLER - i % 4, value, values[i + 2]);
}

#define WRAP(type, name, parameters, arguments, ...) \
    type __real_##name parameters; \
    UNTRACED type __wrap_##name parameters { strings(CALLER, __VA_ARGS__); return __real_##name arguments; }
WRAP(int, memcmp, (const void *a, const void *b, size_t n), (a, b, n), COMPARE, a, n, b, n)
WRAP(int, bcmp, (const void *a, const void *b, size_t n), (a, b, n), COMPARE, a, n, b, n)
WRAP(int, strcmp, (const char *a, const char *b), (a, b), COMPARE, a, strlen(a), b, strlen(b))
WRAP(int, strncmp, (const char *a, const char *b, size_t n), (a, b, n), COMPARE, a, strnlen(a, n), b, strnlen(b, n))
WRAP(char *, strstr, (const char *a, const char *b), (a, b), CONTAINS, a, strlen(a), b, strlen(b))
WRAP(char *, strchr, (const char *a, int b), (a, b), CONTAINS, a, strlen(a), &b, 1)
WRAP(void *, memmem, (const void *a, size_t n, const void *b, size_t m), (a, n, b, m), CONTAINS, a, n, b, m)

/* Rust's hash maps take their keys from here, and would make each trace differ. */
UNTRACED ssize_t __wrap_getrandom(void *buffer, size_t size, unsigned flags) {
    memset(buffer, 1, size);
    return size;
}

#ifdef __cplusplus
}
#endif
