// After `catch_crashes`, a crash loses no print, and can tell where it happened.
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include <iostream>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <execinfo.h>
#endif

static void flush_prints() {
    std::cout.flush();  // it has a buffer of its own after sync_with_stdio(false)
    fflush(stdout);
    fflush(stderr);
}

#ifdef _WIN32
static LONG WINAPI on_crash(EXCEPTION_POINTERS* crash) {
    const DWORD thrown_by_gcc = 0x20474343;  // continuing leads to std::terminate, which says what()
    if (crash->ExceptionRecord->ExceptionCode == thrown_by_gcc) return EXCEPTION_CONTINUE_EXECUTION;
    flush_prints();
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

static void on_abort(int) {  // which would otherwise look like exit(3)
    flush_prints();
    TerminateProcess(GetCurrentProcess(), 0x40000015);  // STATUS_FATAL_APP_EXIT
}

static void catch_crashes() {
    SetUnhandledExceptionFilter(on_crash);
    signal(SIGABRT, on_abort);
}
#else
static void on_crash(int signal_number) {
    // A refused fopen gives a null pointer, and the crash comes when that is used.
    if (errno == EACCES) fputs("\nruntime error: a file could not be opened: Permission denied\n", stderr);
    flush_prints();
#ifdef __GLIBC__
    if (getenv("PUDDLEPATH_TRACE")) {  // crashes.py turns these addresses into the learner's line
        void* calls[32];
        backtrace_symbols_fd(calls, backtrace(calls, 32), STDERR_FILENO);
    }
#endif
    raise(signal_number);
}

static void catch_crashes() {
    static char room[1 << 20];  // runaway recursion leaves none on the stack
    stack_t stack = {};
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    const int fatal[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP};
    for (int signal_number : fatal) sigaction(signal_number, &action, nullptr);
}
#endif
