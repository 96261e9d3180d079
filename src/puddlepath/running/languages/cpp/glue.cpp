// Follows the learner's source, so it includes nothing and uses no name that a macro might take.
void puddlepath_number(long long);
void puddlepath_real(double);
void puddlepath_other(const char*);

template <class PuddlepathCall> void puddlepath_give(PuddlepathCall puddlepath_call) {
    using PuddlepathResult = std::decay_t<decltype(puddlepath_call())>;
    if constexpr (std::is_integral_v<PuddlepathResult> && !std::is_same_v<PuddlepathResult, bool>)
        puddlepath_number(puddlepath_call());
    else if constexpr (std::is_floating_point_v<PuddlepathResult>)
        puddlepath_real(puddlepath_call());
    else
        puddlepath_call(), puddlepath_other(std::is_void_v<PuddlepathResult> ? "(nothing)" : "(not a number)");
}

void puddlepath_solve(const signed* puddlepath_case) {
    int puddlepath_m = puddlepath_case[0], puddlepath_n = puddlepath_case[1];
    std::vector<std::vector<int>> puddlepath_puddles(puddlepath_case[2] < 0);
    for (signed puddlepath_i = 0; puddlepath_i < 2 * puddlepath_case[2]; puddlepath_i += 2)
        puddlepath_puddles.push_back({puddlepath_case[3 + puddlepath_i], puddlepath_case[4 + puddlepath_i]});
    puddlepath_give([&] { return solution(puddlepath_m, puddlepath_n, puddlepath_puddles); });
}
