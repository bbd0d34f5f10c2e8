/* ABC Transform, by the closed form: each round moves a letter on by one, or by two in a right half. */
#include <stdio.h>

int main(void) {
    static char start[100001];
    int queries;
    if (scanf("%100000s %d", start, &queries) != 2) return 1;
    while (queries--) {
        unsigned long long rounds, position;
        if (scanf("%llu %llu", &rounds, &position) != 2) return 1;
        position--;
        unsigned long long origin = rounds < 64 ? position >> rounds : 0;
        unsigned long long within = rounds < 64 ? position - (origin << rounds) : position;
        printf("%c\n", 'A' + (int)((start[origin] - 'A' + rounds + __builtin_popcountll(within)) % 3));
    }
}
