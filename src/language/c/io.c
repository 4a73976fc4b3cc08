/* Reads arguments and writes replies. `wire.rs` describes the bytes.
 * It is compiled apart, so that its headers cannot clash with a learner's names. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <io.h>
#endif

#include "grader_io.h"

#ifdef __GLIBC__
/* The linker would bind `read`, `calloc` or `stdout` to a learner's own function or variable of that
 * name, so this uses the library's reserved names for them. */
extern long __read(int, void *, size_t), __write(int, const void *, size_t);
extern int __open(const char *, int, ...), _IO_setvbuf(FILE *, char *, int, size_t), _IO_fflush(FILE *);
extern void *__libc_calloc(size_t, size_t), __asan_init(void) __attribute__((weak));
extern FILE _IO_2_1_stdout_;

static int out;

#define read_some(bytes, count) __read(0, bytes, count)
#define write_some(bytes, count) __write(out, bytes, count)
#define open_result(path) ((out = __open(path, O_WRONLY | O_CREAT, 0600)) >= 0)
#define send_result() 0
#define print_mark() (_IO_fflush(&_IO_2_1_stdout_), __write(1, MARK, sizeof MARK - 1))
#define print_error(text) __write(2, text, sizeof text - 1)
#define buffer_lines() _IO_setvbuf(&_IO_2_1_stdout_, NULL, _IOLBF, BUFSIZ)
/* The sanitizer knows the bounds only of what it has allocated. */
#define allocate(count, size) (__asan_init ? calloc : __libc_calloc)(count, size)
#else
static FILE *out;

#define read_some(bytes, count) fread(bytes, 1, count, stdin)
#define write_some(bytes, count) fwrite(bytes, 1, count, out)
#define open_result(path) (out = fopen(path, "wb"))
#define send_result() fflush(out)
#define print_mark() (fwrite(MARK, 1, sizeof MARK - 1, stdout), fflush(stdout))
#define print_error(text) fputs(text, stderr)
#define buffer_lines() setvbuf(stdout, NULL, _IOLBF, BUFSIZ)
#define allocate calloc
#endif

#define fail(text) (print_error("error: " text "\n"), _Exit(1))

#define MARK "\0grader\0"
#define SPARE_ROOM 4096

static char buffer[1 << 16], reply[1 << 16];
static long buffer_start, buffer_end, reply_end;
static grader_int steps_left, object_number;
/* Only a class has them. */
static void **objects;
static int marks_output;

/* Assigning one of these copies a word with no call to `memcpy`. */
typedef struct { char bytes[8]; } Word;

static void copy(char *to, const char *from, long count) {
    for (; count >= 8; count -= 8, to += 8, from += 8) *(Word *)to = *(const Word *)from;
    while (count--) *to++ = *from++;
}

void grader_start(grader_string path, grader_size is_class, grader_size marks) {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    /* What is printed before a crash or an endless loop should still be seen. */
    buffer_lines();
    if (!open_result(path)) fail("the result cannot be written");
    steps_left = grader_read_int();
    if (is_class) objects = allocate(steps_left, sizeof *objects);
    marks_output = marks;
}

void grader_read_bytes(void *bytes, grader_int count) {
    for (char *to = bytes; count > 0;) {
        if (buffer_start == buffer_end) {
            buffer_start = 0;
            buffer_end = read_some(buffer, sizeof buffer);
            if (buffer_end <= 0) fail("the program read standard input before its function was called");
        }
        long part = count < buffer_end - buffer_start ? count : buffer_end - buffer_start;
        copy(to, buffer + buffer_start, part);
        buffer_start += part, to += part, count -= part;
    }
}

static void flush(void) {
    for (long at = 0, part; at < reply_end; at += part) {
        part = write_some(reply + at, reply_end - at);
        if (part <= 0) fail("the result cannot be written");
    }
    reply_end = 0;
}

static void write_bytes(const void *bytes, grader_int count) {
    for (const char *from = bytes; count > 0;) {
        if (reply_end == sizeof reply) flush();
        long room = sizeof reply - reply_end, part = count < room ? count : room;
        copy(reply + reply_end, from, part);
        reply_end += part, from += part, count -= part;
    }
}

grader_size grader_next(void) {
    for (;;) {
        flush();
        send_result();
        if (steps_left-- == 0) return -1;
        grader_size place = grader_read_int();
        object_number = grader_read_int();
        grader_int length = grader_read_int();
        if (marks_output) print_mark();
        if (!objects || place == 0 || objects[object_number]) return place;
        for (char skipped; length > 0; length--) grader_read_bytes(&skipped, 1);
        grader_put('k', 0);
    }
}

void grader_keep(void *object) { objects[object_number] = object; }

void *grader_object(void) { return objects[object_number]; }

grader_int grader_read_int(void) {
    grader_int value;
    grader_read_bytes(&value, sizeof value);
    return value;
}

grader_float grader_read_float(void) {
    grader_float value;
    grader_read_bytes(&value, sizeof value);
    return value;
}

grader_bool grader_read_bool(void) { return grader_read_int() != 0; }

grader_int32 grader_read_int32(void) { return grader_read_int(); }

static char *read_text(grader_int room) {
    grader_int length = grader_read_int();
    char *text = allocate(length + 1 + room, 1);
    grader_read_bytes(text, length);
    return text;
}

grader_string grader_read_string(void) { return read_text(0); }

grader_bigint grader_read_bigint(void) { return read_text(0); }

grader_string grader_read_buffer(void) { return read_text(SPARE_ROOM); }

void *grader_read_list(char kind, grader_size *length) {
    grader_size count = *length = grader_read_int(), is_text = kind == 's' || kind == 'h';
    size_t size = kind == 'b' ? sizeof(grader_bool) : kind == 'w' ? sizeof(grader_int32) : is_text ? sizeof(char *) : 8;
    void *items = allocate(count, size);
    if (kind == 'i' || kind == 'f') grader_read_bytes(items, 8LL * count);
    for (grader_size at = 0; kind == 'b' && at < count; at++) ((grader_bool *)items)[at] = grader_read_bool();
    for (grader_size at = 0; kind == 'w' && at < count; at++) ((grader_int32 *)items)[at] = grader_read_int32();
    for (grader_size at = 0; is_text && at < count; at++) ((grader_string *)items)[at] = grader_read_string();
    return items;
}

void *grader_read_table(char kind, grader_size *length, grader_size **lengths) {
    grader_size count = *length = grader_read_int();
    void **rows = allocate(count, sizeof *rows);
    *lengths = allocate(count, sizeof **lengths);
    for (grader_size at = 0; at < count; at++) rows[at] = grader_read_list(kind, *lengths + at);
    return rows;
}

void grader_put(char tag, grader_int word) {
    write_bytes(&tag, 1);
    write_bytes(&word, sizeof word);
}

void grader_put_int(grader_int value) { grader_put('i', value); }

void grader_put_float(grader_float value) {
    write_bytes("f", 1);
    write_bytes(&value, sizeof value);
}

void grader_put_bool(grader_bool value) { grader_put('b', value); }

void grader_put_int32(grader_int value) { grader_put('i', value); }

void grader_put_bytes(char tag, const char *bytes, grader_int count) {
    grader_put(tag, count);
    write_bytes(bytes, count);
}

static void put_text(char tag, const char *value) {
    if (!value) {
        grader_put('0', 0);
        return;
    }
    /* A learner may have a `strlen` of their own, and the linker would pick it. */
    grader_int length = 0;
    while (value[length]) length++;
    grader_put_bytes(tag, value, length);
}

void grader_put_string(const char *value) { put_text('s', value); }

void grader_put_bigint(const char *value) { put_text('h', value); }

void grader_put_list(char kind, const void *items, grader_size length) {
    if (length < 0 || (length > 0 && !items)) {
        grader_put('0', 0);
        return;
    }
    grader_put('l', length);
    for (grader_size at = 0; at < length; at++) {
        if (kind == 'i') grader_put_int(((const grader_int *)items)[at]);
        if (kind == 'f') grader_put_float(((const grader_float *)items)[at]);
        if (kind == 'b') grader_put_bool(((const grader_bool *)items)[at]);
        if (kind == 'w') grader_put_int32(((const grader_int32 *)items)[at]);
        if (kind == 's' || kind == 'h') put_text(kind, ((const grader_string *)items)[at]);
    }
}

void grader_put_table(char kind, void *rows, grader_size length, const grader_size *lengths) {
    grader_put('l', length);
    for (grader_size at = 0; at < length; at++) grader_put_list(kind, ((void **)rows)[at], lengths[at]);
}
