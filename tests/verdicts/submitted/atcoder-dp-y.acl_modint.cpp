// expect: not-run
#include <atcoder/modint>
#include <iostream>
using mint = atcoder::modint1000000007;
int main() {
    int h, w, n;
    std::cin >> h >> w >> n;
    std::cout << mint(h).val();
}
