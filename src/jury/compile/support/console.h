// Included before every C and C++ source on Windows. Pupils end a program with system("pause") or
// getch() to keep its window open. The linker's --wrap sends those calls here, where they neither
// print nor wait. No header is included, so that the source sees no name that it did not ask for.

#ifdef __cplusplus
extern "C" {
#endif

int __real_system(const char* command);

// `word` is in lower case, and `text` in either.
static int __jury_contains_word(const char* text, const char* word) {
    for (; text && *text; text++) {
        int length = 0;
        while (word[length] && (text[length] | 0x20) == word[length]) length++;
        if (!word[length]) return 1;
    }
    return 0;
}

// chcp prints too. On a judge under Linux, neither command exists.
int __wrap_system(const char* command) {
    if (__jury_contains_word(command, "pause") || __jury_contains_word(command, "chcp")) return 0;
    return __real_system(command);
}

int __wrap_getch(void) { return '\r'; }
int __wrap__getch(void) { return '\r'; }

// conio.h imports _getch from a DLL, so its calls go through this pointer.
#ifdef _WIN64
int (*__imp__getch)(void) = __wrap__getch;
#else
int (*_imp___getch)(void) = __wrap__getch;
#endif

#ifdef __cplusplus
}
#endif
