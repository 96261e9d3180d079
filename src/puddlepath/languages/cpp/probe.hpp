// The recorder's probe, which comes before a copy of the solution. See languages/probes/.
// It includes only headers that declare no name a solution is likely to use.
#include <stdio.h>

#include <type_traits>
#include <utility>

namespace puddlepath_recorder {

// Return the log if this probe may still write to it.
inline FILE* log_for(int number) {
    constexpr int most_probes = 1 << 16;
    static int hits[most_probes], lines;
    static FILE* log = fopen("PUDDLEPATH_LOG", "ab");
    if (number >= most_probes || hits[number] >= PUDDLEPATH_MOST_HITS) return nullptr;
    if (lines >= PUDDLEPATH_MOST_LINES) return nullptr;
    ++hits[number], ++lines;
    return log;
}

// It is plain C++11, for the g++ 5 that old IDEs ship. So a value's kind picks an overload.
enum Kind { OTHER, BOOLEAN, CHARACTER, REAL, SIGNED, UNSIGNED };
template <Kind kind> struct As {};

template <class T> constexpr Kind kind_of() {
    return std::is_same<T, bool>::value       ? BOOLEAN
           : std::is_same<T, char>::value     ? CHARACTER
           : std::is_floating_point<T>::value ? REAL
           : !std::is_integral<T>::value      ? OTHER
           : std::is_signed<T>::value         ? SIGNED
                                              : UNSIGNED;
}

// The C library of old MinGW has no %lld.
inline void write_digits(FILE* log, unsigned long long number) {
    if (number > 9) write_digits(log, number / 10);
    fputc('0' + number % 10, log);
}

template <class T> void write(FILE* log, const T&, As<OTHER>) { fputc('?', log); }

template <class T> void write(FILE* log, const T& value, As<BOOLEAN>) {
    // Memory that was never set may hold any byte, so it is not read as a bool.
    fputs(*reinterpret_cast<const unsigned char*>(&value) ? "true" : "false", log);
}

template <class T> void write(FILE* log, const T& value, As<CHARACTER>) {
    fprintf(log, value > ' ' && value <= '~' ? "'%c'" : "%d", value);
}

template <class T> void write(FILE* log, const T& value, As<REAL>) {
    double real = static_cast<double>(value);
    bool whole = real > -1e60 && real < 1e60 && real == __builtin_floor(real);
    fprintf(log, whole ? "%.0f" : "%.17g", real);
}

template <class T> void write(FILE* log, const T& value, As<UNSIGNED>) {
    if (sizeof(T) > sizeof(long long)) fputc('?', log);
    else write_digits(log, value);
}

template <class T> void write(FILE* log, const T& value, As<SIGNED>) {
    if (value >= 0 || sizeof(T) > sizeof(long long)) return write(log, value, As<UNSIGNED>());
    fputc('-', log);
    write_digits(log, 0 - static_cast<unsigned long long>(value));
}

template <class T> void describe(FILE* log, const T& value) { write(log, value, As<kind_of<T>()>()); }

template <class A, class B> void describe(FILE* log, const std::pair<A, B>& pair) {
    describe(log, pair.first);
    fputc(',', log);
    describe(log, pair.second);
}

}  // namespace puddlepath_recorder

// T is a reference for a place and a value for a temporary, so the expression keeps its meaning.
template <class T> T puddlepath_probe(int number, T&& value) {
    if (FILE* log = puddlepath_recorder::log_for(number)) {
        fprintf(log, "%d ", number);
        puddlepath_recorder::describe(log, value);
        fputc('\n', log);
        fflush(log);  // a crash must lose nothing
    }
    return static_cast<T&&>(value);
}
