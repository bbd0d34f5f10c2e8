/* What `watch.c` needs of a system that has the sanitizers. They report faults by themselves. */
#include <execinfo.h>
#include <sys/time.h>

void __sanitizer_symbolize_pc(void *address, const char *format, char *place, size_t size);

/* The line of the solution that has this code, or else 0. */
static int line_at(void *address) {
    char place[4096];
    __sanitizer_symbolize_pc(address, "%l %s", place, sizeof place);
    const char *file = strchr(place, ' ');
    return file && !strcmp(file + 1, SOLUTION) ? atoi(place) : 0;
}

static void note_stack(Stack *stack) { stack->count = backtrace(stack->frames, FRAMES); }

static void tick(int signal_number) {
    note_stack(&samples[ticks]);
    if (++ticks == TICKS) tell_samples();
}

static void start_system(void) {
    /* The first call loads a library, which a signal's handler must not do. */
    note_stack(samples);
    struct itimerval timer = {{0, milliseconds * 1000 / TICKS}, {0, milliseconds * 1000 / TICKS}};
    signal(SIGVTALRM, tick);
    setitimer(ITIMER_VIRTUAL, &timer, NULL);
}

#ifdef __linux__
#define SCANF(name) \
    int name(const char *format, ...) { \
        va_list targets; \
        va_start(targets, format); \
        long start = ftell(stdin); \
        int count = vscanf(format, targets); \
        va_end(targets); \
        check_scan(__builtin_return_address(0), format, start); \
        return count; \
    }
SCANF(__wrap_scanf)
SCANF(__wrap___isoc99_scanf)
SCANF(__wrap___isoc23_scanf)
#endif
