#include <iostream>

int main() {
    int a, b, v;
    std::cin >> a >> b >> v;
    std::cout << (v - b - 1) / (a - b) + 1 << '\n';
}
