#include <stdio.h>

int main(void) {
    int a, b, v;
    if (scanf("%d %d %d", &a, &b, &v) != 3) return 1;
    printf("%d\n", (v - b - 1) / (a - b) + 1);
}
