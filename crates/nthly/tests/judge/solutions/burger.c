#include <stdio.h>

typedef long long count;

static count layers(int n) { return n == 0 ? 1 : 2 * layers(n - 1) + 3; }
static count patties(int n) { return n == 0 ? 1 : 2 * patties(n - 1) + 1; }

static count eaten(int n, count x) {
    if (x <= 0) return 0;
    if (n == 0) return 1;
    count half = layers(n - 1);
    if (x <= half + 1) return eaten(n - 1, x - 1);
    return patties(n - 1) + 1 + eaten(n - 1, x - half - 2);
}

int main(void) {
    int n;
    long long x;
    if (scanf("%d %lld", &n, &x) != 2) return 1;
    printf("%lld\n", (long long) eaten(n, x));
}
