/* Stands in for a recent gcc.exe, g++.exe or addr2line.exe, which conda-forge lacks: `relay.sh` runs Debian's cross tool.
   Wine can start a Linux program but not wait for it, so its output and its status come back as files. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Runs our own command with `more` after it. */
static int relay(const char *more, FILE *output) {
    static wchar_t command[1 << 15];
    char printed[MAX_PATH], status[MAX_PATH];
    sprintf(printed, "C:\\relay-%lu", GetCurrentProcessId());
    sprintf(status, "%s.status", printed);
    DeleteFileA(status);
    snwprintf(command, sizeof command / sizeof *command, L"bash \"%ls\" %hs %ls %hs", _wgetenv(L"RELAY"), printed, GetCommandLineW(), more);

    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(L"Z:\\bin\\bash", command, NULL, NULL, FALSE, 0, NULL, NULL, &start, &process)) return 127;
    FILE *file;
    while (!(file = fopen(status, "r"))) Sleep(5);
    int code = 127;
    fscanf(file, "%d", &code);
    file = freopen(printed, "r", file);
    for (int byte; (byte = fgetc(file)) != EOF;) fputc(byte, output);
    fclose(file);
    fflush(output);
    return code;
}

int main(int count, char **words) {
    if (!strstr(words[0], "addr2line")) return relay("", stderr);
    for (char address[32]; scanf("%31s", address) == 1;) relay(address, stdout);
}
