#include <iostream>
#include <string>
int main() {
    int n, read = 0;
    std::string row;
    std::cin >> n;
    while (read < n) std::cin >> row;
    std::cout << 0;
}
