// Runs a C++ solution as WebAssembly, in a browser. The protocol is in hosts/protocol.py.
// There is no fork, so web/cpp/wasi.js starts it anew for each case, and tells of a crash.
// It includes no header of C++, since each visit to the page compiles it.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct PuddlepathCallbacks {  // as in glue.cpp
    void (*puddlepath_number)(long long);
    void (*puddlepath_real)(double);
    void (*puddlepath_other)(const char*);
};
extern "C" void puddlepath_solve(const int*, const PuddlepathCallbacks*);

static FILE* results;
static double started;
static char text[400];
static int numbers[4 + 2 * 100 * 100];  // the copy, m, n, k, and then k puddles

static double seconds() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

static void end_case(const char* kind, const char* result) {
    fflush(stdout);
    fprintf(results, "%s %f 0 %s\n", kind, seconds() - started, result);
    fflush(results);
}

static void send_other(const char* result) { end_case("other", result); }

static void send_number(long long value) {
    snprintf(text, sizeof text, "%lld", value);
    end_case("number", text);
}

static void send_real(double value) {
    bool whole = isfinite(value) && value == floor(value);
    snprintf(text, sizeof text, whole ? "%.0f" : "%.17g", value);
    end_case(whole ? "number" : "other", text);
}

int main() {
    const PuddlepathCallbacks callbacks = {send_number, send_real, send_other};
    FILE* cases = fopen("cases", "r");
    results = fopen("results", "a");
    started = seconds();
    int done = 0;
    for (; fscanf(cases, "%d %d %d %d", numbers, numbers + 1, numbers + 2, numbers + 3) == 4; done++) {
        for (int i = 0; i < 2 * numbers[3]; i++) fscanf(cases, "%d", numbers + 4 + i);
        fputs("begin\n", results);
        fflush(results);
        started = seconds();
        puddlepath_solve(numbers, &callbacks);
    }
    if (done == 0) send_other("loaded");
    _Exit(0);  // as on Linux, no destructor of a global runs
}
