// Preloaded into a compiled program, which is not changed. The loader calls `serve` last of all,
// and it starts a child for each request (see wire.py). The child returns to the loader, and so
// runs the program's own constructors, `main` and exit as a fresh process does.
//
// Most of a fork's time goes on copying page tables and pages. So with MONOCHECK_SPEED=reuse the
// child shares this process's memory, which is put back from a snapshot after each run.
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#ifndef __GLIBC__
#error "only glibc hands a constructor the program's arguments"
#endif

enum { REQUESTS_FD = 3, REPLIES_FD, SCRATCH_FD };
enum { FINE = 0, DECLINED = 3 };
enum {
    PIPE_BYTES = 16384, // what any system's pipe takes without a reader
    OUTPUT_BYTES = 1 << 20,
    SNAPSHOT_BYTES = 2 << 20, // copying more would cost as much as a fork
    STACK_BYTES = 1 << 16,
    GUARD_BYTES = 1 << 16,
    MOST_MAPPINGS = 256,
    MOST_WORDS = 256,
    // Then the server starts again at new random addresses, since what a program reads from
    // memory that it never set depends on them.
    RUNS_PER_LAYOUT = 128,
};

struct reply {
    int32_t status;
    uint32_t flag, stdout_bytes, stderr_bytes;
    uint64_t wall_microseconds, cpu_microseconds, peak_kib;
    char stdout[OUTPUT_BYTES];
};

// The server's own memory, which is outside the snapshot.
static struct server {
    char stack[STACK_BYTES], child_stack[STACK_BYTES];
    ucontext_t loader, serving;
    char **argv; // the loader's own, which the program will get
    int argc;    // its last argument only makes room for that of a request
    char *words[MOST_WORDS], **environment; // argv and the environment as they came
    char *room, *room_end;
    int shares_memory, in[2], out[2];
    long program_break;
    struct mapping { char *start, *end, *copy; } mappings[MOST_MAPPINGS];
    int mapping_count;
    struct { uint32_t argument_bytes, stdin_bytes; } request;
    char input[2 * PIPE_BYTES], text[1 << 16];
    struct reply reply;
    char snapshot[SNAPSHOT_BYTES];
} *server;

// libc's wrappers may write to the thread's own data, which the child shares.
#define call(name, ...) syscall(SYS_##name, __VA_ARGS__)

static long read_up_to(int descriptor, void *into, long most) {
    long total = 0, got;
    while (total < most && (got = call(read, descriptor, (char *)into + total, most - total)) > 0)
        total += got;
    return total;
}

static void send_reply(void) {
    char *at = (char *)&server->reply, *end = server->reply.stdout + server->reply.stdout_bytes;
    for (long sent; at < end; at += sent)
        if ((sent = call(write, REPLIES_FD, at, end - at)) < 0) _exit(1);
}

// monocheck then runs the request in a fresh process, and ends this sandbox.
static _Noreturn void decline(void) {
    memset(&server->reply, 0, sizeof server->reply - OUTPUT_BYTES);
    server->reply.flag = DECLINED;
    send_reply();
    _exit(0);
}

static char *address_at(char **text) {
    uintptr_t value = 0;
    for (char digit; (digit = *(*text)++) > '-';) value = 16 * value + digit % 16 + digit / 64 * 9;
    return (char *)value;
}

// Returns whether all the writable memory fitted.
static int take_snapshot(void) {
    int maps = call(openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    long length = read_up_to(maps, server->text, sizeof server->text), used = 0;
    call(close, maps);
    if (length == 0 || length == sizeof server->text) return 0;
    server->program_break = call(brk, 0);
    for (char *line = server->text; line < server->text + length; line = strchr(line, '\n') + 1) {
        if (server->mapping_count == MOST_MAPPINGS) return 0;
        struct mapping *mapping = &server->mappings[server->mapping_count++];
        mapping->start = address_at(&line);
        mapping->end = address_at(&line);
        if (line[1] != 'w' || mapping->start == (char *)server) continue;
        long size = mapping->end - mapping->start;
        if (used + size > SNAPSHOT_BYTES) return 0;
        mapping->copy = memcpy(server->snapshot + used, mapping->start, size);
        used += size;
    }
    return 1;
}

static void restore_snapshot(void) {
    call(brk, server->program_break);
    for (int at = 0; at < server->mapping_count; at++) {
        struct mapping *mapping = &server->mappings[at];
        // Whatever the run mapped lies in the gaps.
        if (at && mapping[-1].end < mapping->start)
            call(munmap, mapping[-1].end, mapping->start - mapping[-1].end);
        if (mapping->copy) memcpy(mapping->start, mapping->copy, mapping->end - mapping->start);
    }
}

static const char *value_of(const char *variable, const char *prefix) {
    return strncmp(variable, prefix, strlen(prefix)) ? NULL : variable + strlen(prefix);
}

// Rewrites the words on the stack to those of a fresh process.
static void set_arguments(void) {
    char **word = server->argv + server->argc - 1;
    long size = server->request.argument_bytes;
    if (size) *word++ = memcpy(server->room_end - size, server->input, size);
    ((long *)server->argv)[-1] = word - server->argv;
    *word++ = NULL;
    __environ = word;
    for (char **variable = server->environment; *variable; variable++)
        if (!value_of(*variable, "LD_PRELOAD=") && !value_of(*variable, "MONOCHECK_SPEED="))
            *word++ = *variable;
    *word = NULL;
}

static int become_the_program(void *unused) {
    call(setpgid, 0, 0);
    call(dup3, server->in[0], 0, 0);
    call(dup3, server->out[1], 1, 0);
    // Descriptors are handed out in order, so this is the last of the server's.
    for (int descriptor = REQUESTS_FD; descriptor <= server->out[1]; descriptor++)
        call(close, descriptor);
    set_arguments();
    errno = 0;
    return setcontext(&server->loader);
}

static void read_request(void) {
    if (read_up_to(REQUESTS_FD, &server->request, sizeof server->request) == 0) _exit(0);
    uint32_t argument_bytes = server->request.argument_bytes;
    long room = server->room_end - server->room;
    if (argument_bytes > room || server->request.stdin_bytes > PIPE_BYTES) decline();
    read_up_to(REQUESTS_FD, server->input, argument_bytes + server->request.stdin_bytes);
    if (argument_bytes && strlen(server->input) + 1 < argument_bytes) decline(); // several
}

static void run_request(void) {
    struct reply *reply = &server->reply;
    if (call(pipe2, server->in, 0) || call(pipe2, server->out, 0)) decline();
    call(write, server->in[1], server->input + server->request.argument_bytes,
         server->request.stdin_bytes);
    call(close, server->in[1]);
    long child = clone(become_the_program, server->child_stack + STACK_BYTES,
                       SIGCHLD | (server->shares_memory ? CLONE_VM : 0), NULL);
    if (child < 0) decline();
    // Until the child has ended, no call here may fail: `errno` is the child's too.
    call(close, server->in[0]);
    call(close, server->out[1]);
    // Most runs end within this wait, which saves waking for each of their writes.
    call(ppoll, &(struct pollfd){.fd = server->out[0]}, 1, &(struct timespec){0, 5000000}, NULL, 0);
    reply->stdout_bytes = read_up_to(server->out[0], reply->stdout, OUTPUT_BYTES);
    if (reply->stdout_bytes == OUTPUT_BYTES) decline();
    call(close, server->out[0]);
    int status;
    struct rusage usage;
    call(wait4, child, &status, 0, &usage);
    reply->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    reply->cpu_microseconds = 1000000L * (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                              usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    reply->peak_kib = usage.ru_maxrss;
}

static long scratch_listing_bytes(void) {
    call(lseek, SCRATCH_FD, 0, SEEK_SET);
    return call(getdents64, SCRATCH_FD, server->text, sizeof server->text);
}

static void keep_words(void) {
    int words = server->argc + 1;
    for (char **variable = server->argv + words; *variable; variable++, words++) {
        const char *speed = value_of(*variable, "MONOCHECK_SPEED=");
        if (speed) server->shares_memory = value_of(speed, "reuse") != NULL;
    }
    if (words >= MOST_WORDS) _exit(1);
    memcpy(server->words, server->argv, words * sizeof(char *));
    server->environment = server->words + server->argc + 1;
    server->room = server->words[server->argc - 1];
    server->room_end = server->room + strlen(server->room) + 1;
}

static void serve_requests(void) {
    keep_words();
    // Python, which started this process, ignores them.
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    // The scratch folder stays open when the server starts again.
    if (call(fcntl, SCRATCH_FD, F_GETFD) < 0) {
        if (call(openat, AT_FDCWD, ".", O_RDONLY) != SCRATCH_FD) _exit(1);
        send_reply();
    }
    if (server->shares_memory) server->shares_memory = take_snapshot();
    long listing_bytes = scratch_listing_bytes();
    for (int run = 0; run < RUNS_PER_LAYOUT; run++) {
        read_request();
        run_request();
        // This process adopts every orphan, so it has a child if the run left one behind.
        int left_a_process = call(wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0;
        if (left_a_process || scratch_listing_bytes() != listing_bytes) decline();
        if (server->shares_memory) restore_snapshot();
        send_reply();
    }
    call(execve, getauxval(AT_EXECFN), server->words, server->environment);
    _exit(1);
}

// It moves to a stack of its own at once, so that the program finds the stack as the loader left it.
__attribute__((constructor)) static void serve(int argc, char **argv) {
    // The guards keep it a mapping of its own, and stop a program that runs off an array.
    char *guarded = mmap(NULL, sizeof *server + 2 * GUARD_BYTES, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    server = (struct server *)(guarded + GUARD_BYTES);
    if (mprotect(server, sizeof *server, PROT_READ | PROT_WRITE)) _exit(1);
    server->argc = argc;
    server->argv = argv;
    getcontext(&server->serving);
    server->serving.uc_stack = (stack_t){.ss_sp = server->stack, .ss_size = STACK_BYTES};
    makecontext(&server->serving, serve_requests, 0);
    swapcontext(&server->loader, &server->serving);
}
