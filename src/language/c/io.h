/* What the wrappers of C and C++ use. Every name is ours, since a learner's macros are in force. */
#pragma once
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
typedef bool grader_bool;
#else
typedef _Bool grader_bool;
#endif
typedef long long grader_int;
typedef double grader_float;
typedef char *grader_string;
typedef char *grader_bigint;
typedef int grader_int32;
typedef int grader_size;

/* The linker starts the program here, which leaves a learner's `main` unused. */
grader_size __wrap_main(grader_size count, grader_string *arguments);

void grader_start(grader_string path, grader_size is_class, grader_size marks);
/* Ends a step, and gives the place of the next one's function, or -1. */
grader_size grader_next(void);
void grader_keep(void *object);
void *grader_object(void);

grader_int32 grader_read_int32(void);
grader_bigint grader_read_bigint(void);
/* A string with room to grow. */
grader_string grader_read_buffer(void);
grader_int grader_read_int(void);
grader_float grader_read_float(void);
grader_bool grader_read_bool(void);
grader_string grader_read_string(void);
void grader_read_bytes(void *bytes, grader_int count);
/* `kind` is the first letter of the items' type, or `w` for an int32 and `h` for a bigint. */
void *grader_read_list(char kind, grader_size *length);
void *grader_read_table(char kind, grader_size *length, grader_size **lengths);

void grader_put(char tag, grader_int word);
void grader_put_int(grader_int value);
void grader_put_float(grader_float value);
void grader_put_bool(grader_bool value);
void grader_put_string(const char *value);
void grader_put_int32(grader_int value);
void grader_put_bigint(const char *value);
void grader_put_bytes(char tag, const char *bytes, grader_int count);
void grader_put_list(char kind, const void *items, grader_size length);
void grader_put_table(char kind, void *rows, grader_size length, const grader_size *lengths);

#ifdef __cplusplus
}
#endif
