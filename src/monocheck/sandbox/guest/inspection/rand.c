/* Preloaded into a C or C++ simulator. Once the watcher has found the table of counts, this logs
   each random number with the square counted since the last: -1 for none, -2 for anything else. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { SQUARES = 40, WIDEST_RECORD = 64, FIRST_ASK = 1 << 13, LAST_ASK = 1 << 22 };

static unsigned long address, stride, is_double, draws, wanted;
static double last[SQUARES];
static FILE *log_file;
static __thread int is_first_thread;

static const char *note(const char *suffix) {
    static char path[4096];
    snprintf(path, sizeof path, "%s.%s", getenv("MONOCHECK_NOTES"), suffix);
    return path;
}

/* Through the kernel, since the table may have been freed. */
static int counted_square(void) {
    char bytes[SQUARES * WIDEST_RECORD];
    size_t width = is_double ? sizeof(double) : sizeof(unsigned);
    size_t size = (SQUARES - 1) * stride + width;
    struct iovec here = {bytes, size}, there = {(void *)address, size};
    if (process_vm_readv(getpid(), &here, 1, &there, 1, 0) != (ssize_t)size) return -2;
    int square = -1;
    for (int at = 0; at < SQUARES; at++) {
        union { double real; unsigned whole; } item;
        memcpy(&item, bytes + at * stride, width);
        double now = is_double ? item.real : item.whole;
        if (now != last[at]) square = square == -1 && now == last[at] + 1 ? at : -2;
        last[at] = now;
    }
    return square;
}

/* It waits for the answer, or a short game would be over before the table was found. */
static void ask_for_the_table(void) {
    close(creat(note("waiting"), 0600));
    while (!access(note("waiting"), F_OK)) usleep(1000);
    FILE *place = fopen(note("place"), "r");
    if (!place) return;
    if (fscanf(place, "%lu %lu %lu", &address, &stride, &is_double) == 3 && counted_square())
        log_file = fopen(note("draws"), "wb");
    fclose(place);
}

static long noted(long value) {
    if (!is_first_thread) return value;
    if (log_file) {
        double entry[] = {counted_square(), value};
        fwrite(entry, sizeof entry, 1, log_file);
        if (entry[0] == -2 || !--wanted) fclose(log_file), log_file = NULL;
    } else if (!stride && ++draws >= FIRST_ASK && draws <= LAST_ASK && !(draws & (draws - 1))) {
        ask_for_the_table();
    }
    return value;
}

static int (*real_rand)(void);
static long (*real_random)(void);

__attribute__((constructor)) static void start(void) {
    real_rand = dlsym(RTLD_NEXT, "rand");
    real_random = dlsym(RTLD_NEXT, "random");
    wanted = atol(getenv("MONOCHECK_DRAWS"));
    is_first_thread = 1;
}

int rand(void) { return noted(real_rand()); }
long random(void) { return noted(real_random()); }
