// Follows the learner's source, so it includes nothing and uses no name that a macro might take.
// It is C++11, for the compilers that old IDEs ship. calling.py fills in the switch.
struct PuddlepathCallbacks {  // as in harness.cpp
    void (*puddlepath_number)(long long);
    void (*puddlepath_real)(double);
    void (*puddlepath_other)(const char*);
};

enum PuddlepathKind { PuddlepathWhole, PuddlepathReal, PuddlepathVoid, PuddlepathOther };
template <PuddlepathKind> struct PuddlepathTag {};

template <class PuddlepathCall>
void puddlepath_give(PuddlepathCall puddlepath_call, const PuddlepathCallbacks* puddlepath_callbacks, PuddlepathTag<PuddlepathWhole>) {
    puddlepath_callbacks->puddlepath_number(puddlepath_call());
}

template <class PuddlepathCall>
void puddlepath_give(PuddlepathCall puddlepath_call, const PuddlepathCallbacks* puddlepath_callbacks, PuddlepathTag<PuddlepathReal>) {
    puddlepath_callbacks->puddlepath_real(puddlepath_call());
}

template <class PuddlepathCall, PuddlepathKind puddlepath_kind>
void puddlepath_give(PuddlepathCall puddlepath_call, const PuddlepathCallbacks* puddlepath_callbacks, PuddlepathTag<puddlepath_kind>) {
    puddlepath_call();
    puddlepath_callbacks->puddlepath_other(puddlepath_kind == PuddlepathVoid ? "(nothing)" : "(not a number)");
}

template <class PuddlepathCall>
void puddlepath_answer(PuddlepathCall puddlepath_call, const PuddlepathCallbacks* puddlepath_callbacks) {
    typedef decltype(puddlepath_call()) PuddlepathResult;
    const PuddlepathKind puddlepath_kind =
        std::is_same<PuddlepathResult, bool>::value       ? PuddlepathOther
        : std::is_integral<PuddlepathResult>::value       ? PuddlepathWhole
        : std::is_floating_point<PuddlepathResult>::value ? PuddlepathReal
        : std::is_void<PuddlepathResult>::value           ? PuddlepathVoid
                                                          : PuddlepathOther;
    puddlepath_give(puddlepath_call, puddlepath_callbacks, PuddlepathTag<puddlepath_kind>());
}

extern "C"
#ifdef _WIN32
__declspec(dllexport)
#endif
void puddlepath_solve(const signed* puddlepath_case, const PuddlepathCallbacks* puddlepath_callbacks) {
    const signed puddlepath_copy = *puddlepath_case++;
    int puddlepath_columns = puddlepath_case[0], puddlepath_rows = puddlepath_case[1];
    std::vector<std::vector<int>> puddlepath_puddles(puddlepath_case[2] < 0);
    for (signed puddlepath_i = 0; puddlepath_i < 2 * puddlepath_case[2]; puddlepath_i += 2)
        puddlepath_puddles.push_back({puddlepath_case[3 + puddlepath_i], puddlepath_case[4 + puddlepath_i]});
#if PUDDLEPATH_TAKES_MATRIX
    std::vector<std::vector<int>> puddlepath_matrix(puddlepath_rows, std::vector<int>(puddlepath_columns));
    for (auto& puddlepath_cell : puddlepath_puddles) puddlepath_matrix[puddlepath_cell[1] - 1][puddlepath_cell[0] - 1] = 1;
#endif

    switch (puddlepath_copy) {
        PUDDLEPATH_CASES
    }
    puddlepath_callbacks->puddlepath_other("(not built)");
}
