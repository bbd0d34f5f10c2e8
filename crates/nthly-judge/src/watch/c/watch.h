/* What the checks in a watched C or C++ source stand for. Each keeps the type and, unless its line is
   to be replaced, the value. A constant stays a constant. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
void nthly_begin(void);
long double nthly_as(int line, const char *type, int bytes, int is_to_real, int is_signed, int is_real, long double value);
long long nthly_shift(int line, int bytes, long long value, long long places);
#ifdef __cplusplus
}
#endif

#define NTHLY_IS_REAL(value) (__builtin_classify_type(value) == 8)
#define NTHLY_CONVERTED(type, value) \
    (__builtin_constant_p(value) || sizeof(value) > 8 ? value : (__typeof__(value)) nthly_as(__LINE__, #type, \
        sizeof(type), NTHLY_IS_REAL((type) 0), (type) -1 < 0, NTHLY_IS_REAL(value), (nthly_begin(), value)))
#define NTHLY_AS(type, ...) NTHLY_CONVERTED(type, (+(__VA_ARGS__)))
#define NTHLY_SHIFT(value, ...) \
    (__builtin_constant_p(__VA_ARGS__) ? value << (__VA_ARGS__) \
        : (__typeof__(value)) nthly_shift(__LINE__, sizeof(value), value, (__VA_ARGS__)))
