/* What `watch.c` needs of 64-bit Windows. MinGW has no sanitizer's library, so this reports faults too. */
#include <fcntl.h>
#include <windows.h>

extern IMAGE_DOS_HEADER __ImageBase;
static CRITICAL_SECTION asking;
static EXCEPTION_POINTERS *volatile crash;

/* How far an address is into this program's code, or else -1. */
static long long offset_of(DWORD64 address) {
    char *image = (char *) &__ImageBase;
    IMAGE_SECTION_HEADER *code = IMAGE_FIRST_SECTION((IMAGE_NT_HEADERS *) (image + __ImageBase.e_lfanew));
    DWORD64 offset = address - (DWORD64) (image + code->VirtualAddress);
    return offset < code->Misc.VirtualSize ? (long long) offset : -1;
}

/* `addr2line` comes with the linker. The path is from the folder of a run, and so has no Hangul. */
static void start_addr2line(HANDLE *questions, HANDLE *answers) {
    char command[] = "addr2line -s -j .text -e ../watch/program.exe";
    STARTUPINFOA streams = {sizeof streams};
    PROCESS_INFORMATION process;
    streams.dwFlags = STARTF_USESTDHANDLES;
    CreatePipe(&streams.hStdInput, questions, NULL, 0);
    CreatePipe(answers, &streams.hStdOutput, NULL, 0);
    SetHandleInformation(streams.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    SetHandleInformation(streams.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &process);
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
}

/* The line of the solution that has this code, or else 0. */
static int line_at(void *address) {
    static HANDLE questions, answers;
    long long offset = offset_of((DWORD64) address);
    if (offset < 0) return 0;
    char question[32], place[1024] = "";
    DWORD count, size = 0;
    EnterCriticalSection(&asking);
    if (!questions) start_addr2line(&questions, &answers);
    WriteFile(questions, question, sprintf(question, "%#x\n", (unsigned) offset), &count, NULL);
    while (!strchr(place, '\n') && ReadFile(answers, place + size, sizeof place - 1 - size, &count, NULL) && count) size += count;
    LeaveCriticalSection(&asking);
    const char *name = strrchr("\\" SOLUTION, '\\') + 1;
    return strncmp(place, name, strlen(name)) ? 0 : atoi(place + strlen(name) + 1);
}

static void unwind(CONTEXT context, Stack *stack) {
    for (stack->count = 0; stack->count < FRAMES && context.Rip; stack->count++) {
        /* The address that a call returns to may be on the next line. */
        stack->frames[stack->count] = (char *) context.Rip - (stack->count > 0);
        DWORD64 image, frame;
        void *data;
        PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context.Rip, &image, NULL);
        if (function) RtlVirtualUnwind(0, image, context.Rip, function, &context, &data, &frame, NULL);
        /* GCC's probe of a large frame has no record, and keeps registers above its caller's address. */
        else for (int word = 0; word < 4 && (!word || offset_of(context.Rip) < 0); word++, context.Rsp += 8) context.Rip = *(DWORD64 *) context.Rsp;
    }
}

static void note_stack(Stack *stack) {
    CONTEXT context;
    RtlCaptureContext(&context);
    unwind(context, stack);
}

static void end_at(const Stack *stack) {
    for (int at = 0; at < stack->count; at++) {
        int line = line_at(stack->frames[at]);
        if (line) say("%s:%d\n", SOLUTION, line);
    }
    _exit(1);
}

static void end_here(int signal_number) {
    /* The library's last words wait in a buffer, since `stderr` is a file. */
    fflush(stderr);
    Stack stack;
    note_stack(&stack);
    end_at(&stack);
}

/* Too little stack may be left for any call, so the thread that ticks reports it. */
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    while (code == EXCEPTION_STACK_OVERFLOW || code == EXCEPTION_ACCESS_VIOLATION) crash = exception;
    return EXCEPTION_CONTINUE_SEARCH;
}

static void end_at_crash(void) {
    say("\nruntime error: %s\n", crash->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW ? "stack overflow" : "access violation");
    Stack stack;
    unwind(*crash->ContextRecord, &stack);
    end_at(&stack);
}

/* Ticks by the time that the solution computes, so that a busy machine changes nothing. */
static DWORD WINAPI keep_ticking(HANDLE solution) {
    while (ticks < TICKS) {
        Sleep(milliseconds / TICKS);
        if (crash) end_at_crash();
        FILETIME start, end, kernel, user;
        GetThreadTimes(solution, &start, &end, &kernel, &user);
        if (user.dwLowDateTime / 10000 < (DWORD) (milliseconds * ticks / TICKS)) continue;
        CONTEXT context;
        context.ContextFlags = CONTEXT_FULL;
        SuspendThread(solution);
        if (GetThreadContext(solution, &context)) unwind(context, &samples[ticks++]);
        ResumeThread(solution);
    }
    tell_samples();
    return 0;
}

static void start_system(void) {
    InitializeCriticalSection(&asking);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, end_here);
    CreateThread(NULL, 1 << 20, keep_ticking, OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()), STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}

void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) {
    if (size >> 20 > (size_t) megabytes / 2) say("\nruntime error: requested allocation size %#llx\n", size), end_here(0);
    return __real_malloc(size);
}

int __real___mingw_vfscanf(FILE *file, const char *format, va_list targets);
int __wrap___mingw_vfscanf(FILE *file, const char *format, va_list targets) {
    if (file != stdin) return __real___mingw_vfscanf(file, format, targets);
    /* In text mode, a position counts a CR that the input does not have. */
    _setmode(_fileno(stdin), _O_BINARY);
    long start = ftell(stdin);
    int count = __real___mingw_vfscanf(file, format, targets);
    check_scan(__builtin_return_address(0), format, start);
    return count;
}

/* What GCC passes to the handlers of -fsanitize. A type's `bits` is 1 for a sign, and twice the logarithm of its width. */
typedef struct { unsigned short kind, bits; char name[1]; } Type;
typedef struct { const char *file; unsigned line, column; const Type *types[2]; } Site;

static long long integer(const Type *type, void *value) {
    int spare = 64 - (1 << (type->bits >> 1));
    return spare < 0 ? *(long long *) value : type->bits & 1 ? (long long) ((size_t) value << spare) >> spare : (long long) value;
}

/* Only the first fault is reported, since any later one may follow from it. */
static int has_faulted;
#define FAULT(site, format, ...) \
    (has_faulted || (has_faulted = 1, say("\n%s:%u: runtime error: " format "\n", ((Site *) site)->file, ((Site *) site)->line, ##__VA_ARGS__), 1))

void __ubsan_handle_out_of_bounds(void *site, void *index) {
    const Type **types = ((Site *) site)->types;
    FAULT(site, "index %lld out of bounds for type %s", integer(types[1], index), types[0]->name);
}

void __ubsan_handle_shift_out_of_bounds(void *site, void *value, void *exponent) {
    const Type **types = ((Site *) site)->types;
    long long places = integer(types[1], exponent);
    if (places < 0 || places >= 1 << (types[0]->bits >> 1)) FAULT(site, "shift exponent %lld is out of range for type %s", places, types[0]->name);
}

void __ubsan_handle_divrem_overflow(void *site, void *dividend, void *divisor) {
    if (!divisor) FAULT(site, "division by zero");
}

void __ubsan_handle_vla_bound_not_positive(void *site, void *length) {
    FAULT(site, "variable length array of %lld items", integer(((Site *) site)->types[0], length));
}

void __ubsan_handle_missing_return(void *site) {
    FAULT(site, "execution reached the end of a function without returning a value");
    _exit(1);
}
