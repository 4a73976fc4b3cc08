/* Reads arguments and writes a result. `wire.rs` describes the bytes.
 * It is compiled apart, so that its headers cannot clash with a learner's names. */
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "grader_io.h"

static FILE *out;

void grader_receive(void) {
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
    /* What is printed before a crash or an endless loop should still be seen. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

void grader_read_bytes(void *bytes, grader_int count) {
    if (fread(bytes, 1, count, stdin) != (size_t)count) {
        fputs("error: the program read standard input before its function was called\n", stderr);
        exit(1);
    }
}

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

grader_string grader_read_string(void) {
    grader_int length = grader_read_int();
    char *text = calloc(length + 1, 1);
    grader_read_bytes(text, length);
    return text;
}

void *grader_read_list(char kind, grader_size *length) {
    grader_size count = *length = grader_read_int();
    void *items = calloc(count, kind == 'b' ? sizeof(grader_bool) : kind == 's' ? sizeof(grader_string) : 8);
    if (kind == 'i' || kind == 'f') grader_read_bytes(items, 8LL * count);
    for (grader_size at = 0; kind == 'b' && at < count; at++) ((grader_bool *)items)[at] = grader_read_bool();
    for (grader_size at = 0; kind == 's' && at < count; at++) ((grader_string *)items)[at] = grader_read_string();
    return items;
}

void *grader_read_table(char kind, grader_size *length, grader_size **lengths) {
    grader_size count = *length = grader_read_int();
    void **rows = calloc(count, sizeof *rows);
    *lengths = calloc(count, sizeof **lengths);
    for (grader_size at = 0; at < count; at++) rows[at] = grader_read_list(kind, *lengths + at);
    return rows;
}

void grader_open(grader_string path) {
    out = fopen(path, "wb");
    if (!out) {
        perror("error: the result cannot be written");
        exit(1);
    }
}

void grader_put(char tag, grader_int word) {
    putc(tag, out);
    fwrite(&word, sizeof word, 1, out);
}

void grader_put_int(grader_int value) { grader_put('i', value); }

void grader_put_float(grader_float value) {
    putc('f', out);
    fwrite(&value, sizeof value, 1, out);
}

void grader_put_bool(grader_bool value) { grader_put('b', value); }

void grader_put_bytes(const char *bytes, grader_int count) {
    grader_put('s', count);
    fwrite(bytes, 1, count, out);
}

void grader_put_string(const char *value) {
    if (!value) {
        grader_put('0', 0);
        return;
    }
    /* A learner may have a `strlen` of their own, and the linker would pick it. */
    grader_int length = 0;
    while (value[length]) length++;
    grader_put_bytes(value, length);
}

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
        if (kind == 's') grader_put_string(((const grader_string *)items)[at]);
    }
}

grader_size grader_close(void) { return fclose(out) != 0; }
