/* The level burger, as it is solved by hand. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **values) {
    if (count != 3) return 1;
    int level = atoi(values[1]);
    long long layers[51] = {1}, patties[51] = {1}, left = atoll(values[2]), eaten = 0;
    for (int i = 1; i <= level; i++) {
        layers[i] = 2 * layers[i - 1] + 3;
        patties[i] = 2 * patties[i - 1] + 1;
    }
    while (left > 0 && left < layers[level]) {
        left--;
        level--;
        if (left > layers[level]) {
            left -= layers[level] + 1;
            eaten += patties[level] + 1;
        }
    }
    printf("%lld\n", left > 0 ? eaten + patties[level] : eaten);
}
