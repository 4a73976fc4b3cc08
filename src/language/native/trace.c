/* Writes the records that src/language/trace.rs describes. It is compiled as C or as C++. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#ifdef __cplusplus
#include <iostream>
/* A constructor of the learner's may run before this file's. */
#define FLUSH_STREAMS() (std::ios_base::Init(), std::cout.flush())
#else
#define FLUSH_STREAMS()
#endif
#include "grader_trace.h"

enum { MAX_STEPS = 0 };
enum { MAX_LENGTH = 200, CHAR = 1, BOOL = 2, FIRST_UNSIGNED = 8, FIRST_FLOAT = 13 };
#define UNKNOWN "\xe2\x80\xa6"
#define SIZE(kind, type) sizeof(type),
static const size_t SIZES[] = {0, GRADER_KINDS(SIZE)};

static __thread char record[8192];
static __thread size_t length, room;
static __thread int own_errno;
static int steps;

void grader_text(const char *text) {
    for (; *text && room > 0 && length + 1 < sizeof record; room--) record[length++] = *text++;
}

static void field(const char *text) {
    room = MAX_LENGTH;
    grader_text("\037");
    grader_text(text);
}

void grader_name(const char *name) {
    field(name);
    field("");
}

void grader_begin(int file, int line, const char *function, const void *frame) {
    own_errno = errno;
    /* The stack grows downwards. */
    length = sprintf(record, "\036%d\037%d\037-%llu", file, line, (unsigned long long)(size_t)frame);
    field(function);
}

int grader_end(void) {
    FLUSH_STREAMS();
    record[length++] = '\035';
    fwrite(record, 1, length, stdout);
    fflush(stdout);
    if (++steps > MAX_STEPS) _exit(0);
    errno = own_errno;
    return 1;
}

static void character(char letter) {
    char text[8];
    if (letter == '\n') strcpy(text, "\\n");
    else sprintf(text, (unsigned char)letter < ' ' ? "\\%o" : "%c", letter);
    grader_text(text);
}

void grader_one(int kind, const void *value) {
    char text[64] = UNKNOWN;
    long double number = 0;
#define READ(own, type) if (kind == own) number = *(const type *)value;
    GRADER_KINDS(READ)
    if (kind == CHAR) {
        grader_text("'");
        character(*(const char *)value);
        strcpy(text, "'");
    } else if (kind == BOOL) {
        strcpy(text, number ? "true" : "false");
    } else if (kind >= FIRST_FLOAT) {
        sprintf(text, kind == FIRST_FLOAT ? "%.7g" : "%.15g", (double)number);
    } else if (SIZES[kind] == sizeof(long long)) {
        sprintf(text, kind >= FIRST_UNSIGNED ? "%llu" : "%lld", *(const long long *)value);
    } else if (kind) {
        sprintf(text, "%lld", (long long)number);
    }
    grader_text(text);
}

void grader_many(int kind, const void *first, long count, long columns) {
    const char *bytes = (const char *)first;
    long at;
    if (!kind) {
        grader_text(UNKNOWN);
    } else if (kind == CHAR && !columns) {
        grader_text("\"");
        for (at = 0; at < count && at < MAX_LENGTH && bytes[at]; at++) character(bytes[at]);
        grader_text("\"");
    } else {
        grader_text("{");
        for (at = 0; at < count && at < GRADER_MAX_ITEMS; at++) {
            if (at) grader_text(", ");
            if (columns) grader_many(kind, bytes + at * columns * SIZES[kind], columns, 0);
            else grader_one(kind, bytes + at * SIZES[kind]);
        }
        grader_text(at < count ? ", " UNKNOWN "}" : "}");
    }
}

/* The kernel reports a bad address, where reading it here would crash. */
static int is_readable(const char *start, size_t size) {
#ifdef _WIN32
    return 0;
#else
    char copy[GRADER_MAX_ITEMS * sizeof(long double)];
    static int ends[2];
    long written;
    if (!ends[1] && pipe(ends)) return 0;
    written = write(ends[1], start, size);
    return (written <= 0 || read(ends[0], copy, written) == written) && written == (long)size;
#endif
}

void grader_pointer(int kind, const void *target, long count) {
    const char *bytes = (const char *)target;
    long shown = count < 0 ? 1 : count < GRADER_MAX_ITEMS ? count : GRADER_MAX_ITEMS;
    if (!target) {
        grader_text("NULL");
    } else if (kind == CHAR) {
        for (shown = 0; shown < MAX_LENGTH && is_readable(bytes + shown, 1) && bytes[shown];) shown++;
        grader_many(kind, target, shown, 0);
    } else if (kind && count >= 0 && is_readable(bytes, shown * SIZES[kind])) {
        grader_many(kind, target, count, 0);
    } else {
        grader_text("\xe2\x86\x92 ");
        grader_one(kind && count < 0 && is_readable(bytes, SIZES[kind]) ? kind : 0, target);
    }
}
