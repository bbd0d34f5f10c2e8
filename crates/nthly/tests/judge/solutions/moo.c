/* Wrong only on the first middle m of the level in its argument. */
#include <stdio.h>
#include <stdlib.h>

static long length(int level) { return level < 0 ? 0 : 2 * length(level - 1) + level + 3; }

static char letter(int level, long n) {
    long half = length(level - 1);
    if (n <= half) return letter(level - 1, n);
    if (n > half + level + 3) return letter(level - 1, n - half - level - 3);
    return n == half + 1 ? 'm' : 'o';
}

int main(int argc, char **argv) {
    long n;
    if (argc != 2 || scanf("%ld", &n) != 1) return 1;
    printf("%c\n", n == length(atoi(argv[1]) - 1) + 1 ? 'o' : letter(27, n));
}
