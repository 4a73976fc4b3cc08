/* Unity itself, and what a suite's RUN_TEST calls in place of Unity's own function.
   The records are described in `suite/records.rs`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_ACCOUNT = 4000 };

/* What Unity says of the running test, apart from what the test prints. */
static char account[MAX_ACCOUNT + 1];
static size_t account_length;

static void keep(int letter) {
    if (letter && account_length < MAX_ACCOUNT) account[account_length++] = (char)letter;
}

#undef UNITY_OUTPUT_CHAR
#undef UNITY_OUTPUT_COLOR
#define UNITY_OUTPUT_CHAR(letter) keep(letter)
#include "unity.c"

static char mark[64];
/* The names of the tests to run, each ended by NUL. None means all. */
static char *wanted;
static size_t wanted_length;

__attribute__((constructor)) static void read_request(void) {
    const char *given = getenv("GRADER_MARK");
    snprintf(mark, sizeof mark, "%s", given ? given : "");
    size_t count;
    do {
        wanted = realloc(wanted, wanted_length + BUFSIZ + 1);
        wanted_length += count = fread(wanted + wanted_length, 1, BUFSIZ, stdin);
    } while (count > 0);
    wanted[wanted_length] = 0;
    /* What a test printed before it crashed is the learner's best evidence. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

static int is_wanted(const char *name) {
    for (size_t at = 0; at < wanted_length; at += strlen(wanted + at) + 1) {
        if (strcmp(wanted + at, name) == 0) return 1;
    }
    return wanted_length == 0;
}

void grader_run_test(UnityTestFunction test, const char *name, const int line) {
    if (!is_wanted(name)) return;
    printf("%sstart%c%s%c%s%s", mark, 0, name, 0, name, mark);
    fflush(stdout);
    UNITY_COUNTER_TYPE failures = Unity.TestFailures, ignores = Unity.TestIgnores;
    clock_t started = clock();
    account_length = 0;
    UnityDefaultTestRun(test, name, line);
    account[account_length] = 0;
    const char *status = Unity.TestFailures != failures ? "fail" : Unity.TestIgnores != ignores ? "skip" : "pass";
    double microseconds = 1e6 * (double)(clock() - started) / CLOCKS_PER_SEC;
    printf("%s%s%c%s%c%.0f%c%s%s", mark, status, 0, name, 0, microseconds, 0, account, mark);
    fflush(stdout);
}
