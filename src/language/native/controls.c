/* Linked into a program whose tests have a seed, and into a reference whose prompts must be found. */
#include <stdio.h>
#include <stdlib.h>

static unsigned chosen(unsigned own) {
    const char *seed = getenv("GRADER_SEED");
    return seed ? (unsigned)strtoul(seed, NULL, 10) : own;
}

#ifndef __APPLE__
void __real_srand(unsigned);
void __wrap_srand(unsigned own) { __real_srand(chosen(own)); }
#endif

#ifdef __linux__
void __real_srandom(unsigned);
void __wrap_srandom(unsigned own) { __real_srandom(chosen(own)); }
#endif

/* Before the constructors of the program's own objects, which may already draw a number. */
__attribute__((constructor(101))) static void start(void) {
    srand(chosen(1));
    if (getenv("GRADER_UNBUFFERED")) setvbuf(stdout, NULL, _IONBF, 0);
}
