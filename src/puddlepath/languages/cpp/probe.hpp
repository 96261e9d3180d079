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

template <class T> void describe(FILE* log, const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        // Memory that was never set may hold any byte, so it is not read as a bool.
        fputs(*reinterpret_cast<const unsigned char*>(&value) ? "true" : "false", log);
    } else if constexpr (std::is_same_v<T, char>) {
        fprintf(log, value > ' ' && value <= '~' ? "'%c'" : "%d", value);
    } else if constexpr (std::is_floating_point_v<T>) {
        double real = static_cast<double>(value);
        bool whole = real > -1e60 && real < 1e60 && real == __builtin_floor(real);
        fprintf(log, whole ? "%.0f" : "%.17g", real);
    } else if constexpr (!std::is_integral_v<T> || sizeof(T) > sizeof(long long)) {
        fputc('?', log);
    } else if constexpr (std::is_signed_v<T>) {
        fprintf(log, "%lld", static_cast<long long>(value));
    } else {
        fprintf(log, "%llu", static_cast<unsigned long long>(value));
    }
}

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
        if constexpr (std::is_array_v<std::remove_reference_t<T>>) fputc('?', log);
        else puddlepath_recorder::describe(log, value);
        fputc('\n', log);
        fflush(log);  // a crash must lose nothing
    }
    return static_cast<T&&>(value);
}
