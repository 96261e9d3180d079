// Runs a C++ solution. The protocol is in hosts/protocol.py.
// With FORKS, the solution is linked in, and each case gets a fork. Without, it is a shared
// library, and each case gets fresh globals by loading it again. In sequence, neither is done.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <string>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "crash_handler.h"

struct PuddlepathCallbacks {  // as in glue.cpp
    void (*puddlepath_number)(long long);
    void (*puddlepath_real)(double);
    void (*puddlepath_other)(const char*);
};
extern "C" void puddlepath_solve(const int*, const PuddlepathCallbacks*);

static const size_t STACK_BYTES = 8 << 20;  // the default of Linux; that of Windows is 1 MB
static const bool in_sequence = getenv("PUDDLEPATH_IN_SEQUENCE");
static FILE* results;
static double started;

// ---- Telling the outcome

static double cpu_seconds() {
#ifdef _WIN32  // where clock() is the wall clock
    FILETIME created, ended, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    return (ldexp(user.dwHighDateTime, 32) + user.dwLowDateTime) / 1e7 +
           (ldexp(kernel.dwHighDateTime, 32) + kernel.dwLowDateTime) / 1e7;
#else
    return double(clock()) / CLOCKS_PER_SEC;
#endif
}

static void end_case(const char* kind, const char* text) {
    flush_prints();
    fprintf(results, "%s %f 0 %s\n", kind, cpu_seconds() - started, text);
    fflush(results);
}

static void send_other(const char* text) { end_case("other", text); }

static void send_number(long long value) { end_case("number", std::to_string(value).c_str()); }

static void send_real(double value) {
    char text[400];
    bool whole = isfinite(value) && value == floor(value);
    snprintf(text, sizeof text, whole ? "%.0f" : "%.17g", value);
    end_case(whole ? "number" : "other", text);
}

static const PuddlepathCallbacks callbacks = {send_number, send_real, send_other};

// ---- One case, with fresh globals

#if FORKS
static void solve_here(const int* numbers) {
    catch_crashes();
    started = cpu_seconds();
    puddlepath_solve(numbers, &callbacks);
}

static void run_case(const int* numbers) {
    if (in_sequence) return solve_here(numbers);
    long before = ftell(results);
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
        solve_here(numbers);
        _exit(0);
    }
    waitpid(child, &status, 0);
    fseek(results, 0, SEEK_END);
    if (ftell(results) == before)
        fprintf(results, "died 0 0 %d\n", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
}
#else
#ifdef _WIN32
static void* load() { return LoadLibraryA(getenv("PUDDLEPATH_LIBRARY")); }
static void* entry(void* library) { return (void*)GetProcAddress(HMODULE(library), "puddlepath_solve"); }
static void unload(void* library) { FreeLibrary(HMODULE(library)); }
#else
static void* load() { return dlopen(getenv("PUDDLEPATH_LIBRARY"), RTLD_NOW); }
static void* entry(void* library) { return dlsym(library, "puddlepath_solve"); }
static void unload(void* library) { dlclose(library); }
#endif

static void run_case(const int* numbers) {
    const int most_loads = 250;  // a statically linked runtime leaks a little on each
    static int loads = 0;
    catch_crashes();
    void* library = load();
    if (!library) {
        fputs("runtime error: the globals could not be set up\n", stderr);
        abort();
    }
    started = cpu_seconds();
    reinterpret_cast<decltype(&puddlepath_solve)>(entry(library))(numbers, &callbacks);
    if (in_sequence) return;  // it stays loaded
    if (++loads == most_loads) _Exit(0);
    unload(library);
}
#endif

// ---- Every case, on a stack of the same size everywhere

static int length_of(const int* numbers) {  // the copy, m, n, k, and then k puddles; k = -1 has none
    const int puddles = numbers[3] > 0 ? numbers[3] : 0;
    return 4 + 2 * puddles;
}

static void run_cases(char** arguments) {
    std::vector<int> numbers;  // read at once: a child's exit() would move a shared file
    FILE* cases = fopen(arguments[1], "r");
    for (int number; fscanf(cases, "%d", &number) == 1;) numbers.push_back(number);
    const int total = numbers.size();
    fclose(cases);
    results = fopen(arguments[2], "ab");
    if (total == 0) send_other("loaded");
    for (int at = 0; at < total; at += length_of(&numbers[at])) {
        fputs("begin\n", results);
        flush_prints();
        fflush(results);
        run_case(&numbers[at]);
    }
    fclose(results);
}

#ifdef _WIN32
static DWORD WINAPI on_large_stack(void* arguments) {
    run_cases(static_cast<char**>(arguments));
    return 0;
}

int main(int, char** arguments) {
    const DWORD reserve_only = 0x10000;  // STACK_SIZE_PARAM_IS_A_RESERVATION
    HANDLE thread = CreateThread(nullptr, STACK_BYTES, on_large_stack, arguments, reserve_only, nullptr);
    WaitForSingleObject(thread, INFINITE);
}
#else
int main(int, char** arguments) {
    rlimit no_core = {0, 0}, stack;
    setrlimit(RLIMIT_CORE, &no_core);
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = STACK_BYTES;
    setrlimit(RLIMIT_STACK, &stack);
    run_cases(arguments);
}
#endif
