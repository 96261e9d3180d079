// See test_verdicts.py.
#include <iostream>
#include <string>
#include <judgelib/prime>
int line[1002];
int main() {
    int n;
    std::cin >> n;
    line[1] = 1;
    for (std::string s; std::cin >> s;)
        for (int c = 1; c <= n; c++) line[c] = s[c - 1] == '*' ? 0 : (line[c] + line[c - 1]) % PRIME;
    std::cout << line[n] << '\n';
}
