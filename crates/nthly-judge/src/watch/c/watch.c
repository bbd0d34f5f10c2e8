/* Linked into a watched C or C++ solution. SOLUTION is the name of its file. A site is a line. */
#include <fenv.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { FRAMES = 48, TICKS = 16, MOST_LINES = 1 << 16, ADDRESSES = 1021 };
/* The addresses of the calls that are running, from the innermost out. */
typedef struct { int count; void *frames[FRAMES]; } Stack;

static int milliseconds, megabytes, replaced_line, is_nearest;
static char is_reported[MOST_LINES];
/* The stack at each tick of the run. */
static Stack samples[TICKS];
static int ticks;

/* Writes past the buffer of `stderr`, which the solution may be using. */
static void say(const char *format, ...) {
    char text[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    write(2, text, strlen(text));
}

#define TELL(format, ...) say("\n<<nthly-seen>>\t" format "\n", __VA_ARGS__)

static void tell_samples(void);
static void check_scan(void *caller, const char *format, long start);

#ifdef _WIN32
#include "nthly_windows.h"
#else
#include "nthly_unix.h"
#endif

/* The innermost line of the solution that is running, which is remembered for each caller. */
static int line_of(void *caller) {
    static void *callers[ADDRESSES];
    static int lines[ADDRESSES];
    size_t slot = (size_t) caller % ADDRESSES;
    if (callers[slot] != caller) {
        Stack stack;
        note_stack(&stack);
        int line = 0;
        for (int at = 0; at < stack.count && !line; at++) line = line_at(stack.frames[at]);
        callers[slot] = caller, lines[slot] = line;
    }
    return lines[slot];
}

static int is_first(int line) {
    if (line <= 0 || line >= MOST_LINES || is_reported[line]) return 0;
    return is_reported[line] = 1;
}

static long double replacement(long double exact, long double least, long double most) {
    return !is_nearest ? 1 : exact < 0 ? least : most;
}

static long long overflowed(int line, int bytes, long long left, const char *sign, long long right, long double exact, long long wrapped) {
    long long most = bytes == 4 ? INT_MAX : LLONG_MAX;
    if (is_first(line)) TELL("overflow\t%d\t%d\t%lld %s %lld\t%s", line, line, left, sign, right, bytes == 4 ? "int" : "long long");
    return line == replaced_line ? (long long) replacement(exact, ~most, most) : wrapped;
}

/* Under -ftrapv, GCC calls these for signed arithmetic. */
#define CHECKED(name, type, builtin, sign) \
    type name(type left, type right) { \
        type result; \
        if (!builtin(left, right, &result)) return result; \
        return (type) overflowed(line_of(__builtin_return_address(0)), sizeof left, left, #sign, right, (long double) left sign right, result); \
    }
CHECKED(__addvsi3, int, __builtin_add_overflow, +)
CHECKED(__subvsi3, int, __builtin_sub_overflow, -)
CHECKED(__mulvsi3, int, __builtin_mul_overflow, *)
CHECKED(__addvdi3, long long, __builtin_add_overflow, +)
CHECKED(__subvdi3, long long, __builtin_sub_overflow, -)
CHECKED(__mulvdi3, long long, __builtin_mul_overflow, *)
int __negvsi2(int value) { return __subvsi3(0, value); }
long long __negvdi2(long long value) { return __subvdi3(0, value); }

long long nthly_shift(int line, int bytes, long long value, long long places) {
    unsigned long long shifted = (unsigned long long) value << (places & (8 * bytes - 1));
    long long wrapped = bytes == 4 ? (int) shifted : (long long) shifted;
    long double exact = ldexpl(value, places > 999 ? 999 : (int) places);
    return places < 0 || exact == wrapped ? wrapped : overflowed(line, bytes, value, "<<", places, exact, wrapped);
}

void nthly_begin(void) { feclearexcept(FE_INEXACT); }

long double nthly_as(int line, const char *type, int bytes, int is_to_real, int is_signed, int is_real, long double value) {
    int is_inexact = fetestexcept(FE_INEXACT);
    if (is_to_real) {
        long double rounded = bytes == 4 ? (long double) (float) value : bytes == 8 ? (long double) (double) value : value;
        if (is_real || rounded == value) return value;
        if (is_first(line)) TELL("rounded\t%d\t%d\t%.0Lf\t%.0Lf\t%s", line, line, value, rounded, type);
        return line == replaced_line ? rounded + copysignl(ldexpl(1, ilogbl(rounded) - (bytes == 4 ? 23 : 52)), value - rounded) : value;
    }
    long double most = ldexpl(1, 8 * bytes - is_signed) - 1, least = is_signed ? -most - 1 : 0;
    if (isfinite(value) && (truncl(value) < least || truncl(value) > most)) {
        if (is_first(line)) TELL("overflow\t%d\t%d\t%.0Lf\t%s", line, line, value, type);
        return line == replaced_line ? replacement(value, least, most) : value;
    }
    if (!is_real || !is_inexact || fabsl(value) < 9007199254740992.0) return value;
    if (is_first(line)) TELL("rounded\t%d\t%d\t\t%.0Lf\tdouble", line, line, value);
    return line == replaced_line ? nextafter((double) value, is_nearest ? 0 : INFINITY) : value;
}

#ifndef __APPLE__
/* The library's own says that even an exact power is inexact. */
double __real_pow(double, double);
double __wrap_pow(double base, double exponent) {
    int was_inexact = fetestexcept(FE_INEXACT);
    double power = __real_pow(base, exponent);
    if (!was_inexact && power == powl(base, exponent)) feclearexcept(FE_INEXACT);
    return power;
}

static void check_read(void *caller, long double value) {
    if (value >= INT_MIN && value <= INT_MAX) return;
    TELL("token\t%d\t%.0Lf\tint", line_of(caller), value);
    _exit(1);
}

/* Looks at the tokens that each %d has taken since `start`. The input is a file, so they can be read again. */
static void check_scan(void *caller, const char *format, long start) {
    char taken[256] = "", *rest = taken;
    long size = ftell(stdin) - start, buffered = lseek(0, 0, SEEK_CUR);
    if (size < 0 || size >= (long) sizeof taken || lseek(0, start, SEEK_SET) < 0) return;
    read(0, taken, size);
    lseek(0, buffered, SEEK_SET);
    for (const char *at = format; (at = strchr(at, '%')) && strchr("dilu", *++at);) {
        long double value = strtold(rest, &rest);
        if (*at == 'd') check_read(caller, value);
    }
}

#ifdef __cplusplus
/* `cin >> an_int`, by way of `cin >> a_long_long`. */
void *_ZNSirsERx(void *stream, long long *value);
void *__wrap__ZNSirsERi(void *stream, int *value) {
    long long wide = *value;
    _ZNSirsERx(stream, &wide);
    check_read(__builtin_return_address(0), wide);
    *value = (int) wide;
    return stream;
}
#endif
#endif

/* Tells where the run was in its second half, and ends it. */
static void tell_samples(void) {
    for (const Stack *stack = samples + TICKS / 2; stack < samples + TICKS; stack++) {
        char lines[FRAMES * 12] = "";
        for (int at = stack->count; at-- > 0;) {
            int line = line_at(stack->frames[at]);
            if (line) snprintf(lines + strlen(lines), 12, "%d ", line);
        }
        TELL("stack\t0\t%s", lines);
    }
    _exit(1);
}

__attribute__((constructor(101))) static void start(void) {
    sscanf(getenv("NTHLY_WATCH"), "%d %d %d %d", &milliseconds, &megabytes, &replaced_line, &is_nearest);
    start_system();
}

#ifdef __cplusplus
}
#endif
