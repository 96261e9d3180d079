// Linked with every solution: what a failed run-time check says, and the fill of `new[]`.
// MinGW has the compiler's half of -fsanitize but not its library. Standing in for that library
// gives the same words on every system, and a process that starts and forks sooner.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <new>

namespace {

// The records that GCC and Clang both pass. Each check's record starts with a Place.
struct Place { const char* file; uint32_t line, column; };
struct Type { uint16_t kind, info; char name[1]; };  // info: log2(bits) * 2 + is signed
struct Bounds { Place place; const Type* array; const Type* index; };

[[noreturn]] void fail(const void* record, const char* what) {
    const Place* place = static_cast<const Place*>(record);
    if (place) fprintf(stderr, "\n%s:%u: ", place->file, unsigned(place->line));
    fprintf(stderr, "runtime error: %s\n", what);
    abort();
}

long long value_of(const Type* type, uintptr_t handle) {
    unsigned bits = 1u << (type->info >> 1);
    if (bits > 8 * sizeof handle) return *reinterpret_cast<const long long*>(handle);
    bool is_signed = type->info & 1;
    unsigned spare = 64 - bits;
    return is_signed ? static_cast<long long>(uint64_t(handle) << spare) >> spare : handle;
}

}  // namespace

extern "C" {

void __ubsan_handle_out_of_bounds_abort(void* record, void* index) {
    const Bounds* bounds = static_cast<const Bounds*>(record);
    char what[300];
    snprintf(what, sizeof what, "index %.0f out of bounds for type %s",
             double(value_of(bounds->index, uintptr_t(index))), bounds->array->name);
    fail(record, what);
}

void __ubsan_handle_local_out_of_bounds_abort() { fail(nullptr, "access out of bounds"); }
void __ubsan_handle_type_mismatch_abort(void* record, void*) { fail(record, "use of a null pointer"); }
void __ubsan_handle_type_mismatch_v1_abort(void* record, void*) { fail(record, "use of a null pointer"); }
void __ubsan_handle_divrem_overflow_abort(void* record, void*, void*) { fail(record, "division by zero"); }
void __ubsan_handle_add_overflow_abort(void* record, void*, void*) { fail(record, "signed integer overflow in a sum"); }
void __ubsan_handle_sub_overflow_abort(void* record, void*, void*) { fail(record, "signed integer overflow in a difference"); }
void __ubsan_handle_mul_overflow_abort(void* record, void*, void*) { fail(record, "signed integer overflow in a product"); }
void __ubsan_handle_negate_overflow_abort(void* record, void*) { fail(record, "signed integer overflow in a negation"); }

void __ubsan_handle_vla_bound_not_positive_abort(void* record, void*) {
    fail(record, "the length of an array is not positive");
}

void __ubsan_handle_missing_return(void* record) {
    fail(record, "execution reached the end of a value-returning function without returning a value");
}

}  // extern "C"

// Like a local array, one from `new[]` starts with a pattern, or with 0 in the cleared run.
#ifndef _WIN32
__attribute__((weak))  // a solution may bring its own
#endif
void* operator new[](size_t size) {
    const size_t most_filled = 1 << 20;  // more than any table needs; the rest stays untouched
    static const int fill = getenv("PUDDLEPATH_CLEARED") ? 0 : 0xFE;
    return memset(operator new(size), fill, size < most_filled ? size : most_filled);
}
