// See test_verdicts.py.
#include <iostream>
#include <string>
#include <vector>
#if __has_include(<atcoder/all>)
#include <atcoder/all>
using namespace atcoder;
#endif
int main() {
    int h, w;
    std::cin >> h >> w;
    std::vector<modint1000000007> line(w + 1);
    line[1] = 1;
    for (std::string s; h-- && std::cin >> s;)
        for (int c = 1; c <= w; c++) line[c] = s[c - 1] == '#' ? 0 : line[c] + line[c - 1];
    std::cout << line[w].val() << '\n';
}
