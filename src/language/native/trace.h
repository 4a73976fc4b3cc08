/* What a traced program calls. It includes nothing, so that no name of the learner's is taken. */
#ifndef GRADER_TRACE_H
#define GRADER_TRACE_H

#define GRADER_MAX_ITEMS 20
#ifdef __cplusplus
#define GRADER_BOOL bool
#else
#define GRADER_BOOL _Bool
#endif
/* Each type that can be shown, with its number. 0 is any other. */
#define GRADER_KINDS(row) \
    row(1, char) row(2, GRADER_BOOL) row(3, signed char) row(4, short) row(5, int) row(6, long) row(7, long long) \
    row(8, unsigned char) row(9, unsigned short) row(10, unsigned) row(11, unsigned long) \
    row(12, unsigned long long) row(13, float) row(14, double) row(15, long double)

void grader_begin(int file, int line, const char *function, const void *frame);
int grader_end(void);
void grader_name(const char *name);
void grader_text(const char *text);
void grader_one(int kind, const void *value);
/* `columns` is 0 for a plain array. */
void grader_many(int kind, const void *first, long count, long columns);
/* `count` is negative where it is not known. */
void grader_pointer(int kind, const void *target, long count);

#define GRADER_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GRADER_TABLE(x) (grader_name(#x), grader_many(grader_kind(&(x)[0][0]), (const void *)(x), GRADER_COUNT(x), GRADER_COUNT((x)[0])))
#define GRADER_POINTER(x, count) (grader_name(#x), grader_pointer(grader_kind(x), (const void *)(x), count))

#ifndef __cplusplus

#define GRADER_CHOICE(kind, type) type *: kind, const type *: kind,
#define grader_kind(pointer) _Generic((pointer), GRADER_KINDS(GRADER_CHOICE) default: 0)
#define GRADER_VALUE(x) (grader_name(#x), grader_one(grader_kind(&(x)), (const void *)&(x)))
#define GRADER_ARRAY(x) (grader_name(#x), grader_many(grader_kind(&(x)[0]), (const void *)(x), GRADER_COUNT(x), 0))

#else

#define GRADER_OVERLOAD(kind, type) inline int grader_kind(const type *) { return kind; }
GRADER_KINDS(GRADER_OVERLOAD)
inline int grader_kind(...) { return 0; }

/* Of the overloads that fit a value, the one with the highest rank is taken. */
template <int rank> struct grader_rank : grader_rank<rank - 1> {};
template <> struct grader_rank<0> {};

template <class T> void grader_show(const T &value, grader_rank<0>) { grader_one(grader_kind(&value), (const void *)&value); }

template <class Iterator, class End> void grader_items(Iterator at, End end) {
    grader_text("{");
    for (int count = 0; at != end && count <= GRADER_MAX_ITEMS; ++at, ++count) {
        if (count) grader_text(", ");
        if (count == GRADER_MAX_ITEMS) grader_one(0, 0);
        else grader_show(*at, grader_rank<3>());
    }
    grader_text("}");
}

template <class T> auto grader_show(const T &pair, grader_rank<1>) -> decltype(pair.first, pair.second, void()) {
    grader_text("{");
    grader_show(pair.first, grader_rank<3>());
    grader_text(", ");
    grader_show(pair.second, grader_rank<3>());
    grader_text("}");
}

template <class T> auto grader_show(const T &items, grader_rank<2>) -> decltype(items.begin() != items.end(), void()) {
    grader_items(items.begin(), items.end());
}

template <class T> auto grader_show(const T &text, grader_rank<3>) -> decltype(text.c_str(), text.size(), void()) {
    grader_many(grader_kind(text.c_str()), text.c_str(), text.size(), 0);
}

template <class T> void grader_array(const T *first, long count) {
    if (grader_kind(first)) grader_many(grader_kind(first), (const void *)first, count, 0);
    else grader_items(first, first + count);
}

#define GRADER_VALUE(x) (grader_name(#x), grader_show(x, grader_rank<3>()))
#define GRADER_ARRAY(x) (grader_name(#x), grader_array(&(x)[0], GRADER_COUNT(x)))

#endif
#endif
