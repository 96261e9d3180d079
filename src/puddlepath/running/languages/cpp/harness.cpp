// Runs a C++ solution: a fork for each case, or one case a process where there is no fork.
// The protocol is in running/protocol.py.
#undef main
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#if FORKS
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

void puddlepath_solve(const signed*);

static FILE* results;
static clock_t started;

static void end_case(const char* kind, const char* text) {
    fflush(stdout);
    fprintf(results, "%s %f 0 %s\n", kind, double(clock() - started) / CLOCKS_PER_SEC, text);
    fflush(results);
}

void puddlepath_other(const char* text) { end_case("other", text); }

void puddlepath_number(long long value) {
    char text[32];
    snprintf(text, sizeof text, "%lld", value);
    end_case("number", text);
}

void puddlepath_real(double value) {
    char text[400];
    bool whole = isfinite(value) && value == floor(value);
    snprintf(text, sizeof text, whole ? "%.0f" : "%.17g", value);
    end_case(whole ? "number" : "other", text);
}

#if FORKS
#ifdef __GLIBC__
#include <execinfo.h>

// Print the calls under way; language.py turns their addresses into the learner's line.
static void trace(int signal_number) {
    void* calls[32];
    backtrace_symbols_fd(calls, backtrace(calls, 32), 2);
    raise(signal_number);
}

static void trace_crashes() {
    static char room[1 << 20];  // runaway recursion leaves none on the stack
    stack_t stack = {};
    stack.ss_sp = room, stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = trace, action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    const int fatal[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL};
    for (int signal_number : fatal) sigaction(signal_number, &action, nullptr);
}
#else
static void trace_crashes() {}
#endif

static void run(const int* numbers) {
    long before = ftell(results);
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        rlimit no_core = {0, 0};
        setrlimit(RLIMIT_CORE, &no_core);
        if (getenv("PUDDLEPATH_TRACE")) trace_crashes();
        started = clock();
        puddlepath_solve(numbers);
        _exit(0);
    }
    waitpid(child, &status, 0);
    fseek(results, 0, SEEK_END);
    if (ftell(results) == before)
        fprintf(results, "died 0 0 %d\n", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
}
#else
static void run(const int* numbers) {
    started = clock();
    puddlepath_solve(numbers);
    _Exit(0);
}
#endif

int main(int, char** arguments) {
    static int numbers[1 << 18];  // read at once: a child's exit() would move a shared file
    int total = 0;
    FILE* cases = fopen(arguments[1], "r");
    while (total < 1 << 18 && fscanf(cases, "%d", numbers + total) == 1) ++total;
    fclose(cases);
    results = fopen(arguments[2], "ab");
    if (total == 0) puddlepath_other("loaded");
    for (int at = 0; at < total; at += 3 + 2 * (numbers[at + 2] > 0 ? numbers[at + 2] : 0)) {
        fputs("begin\n", results);
        fflush(nullptr);
        run(numbers + at);
    }
    fclose(results);
}
