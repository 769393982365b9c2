// A test returns NULL, or the place and text of the check that failed. Tests in this folder are
// freestanding C99, keep no state, and fit a board with 16 KB of RAM and a 16-bit int.
#ifndef TEST_H
#define TEST_H

#include "../workload.h"

#include <stdbool.h>

#if __STDC_HOSTED__ || defined(__cplusplus)
#include <string.h>
#else
// Every freestanding program has these, since compilers call them.
void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
#endif

#ifdef __cplusplus
extern "C" {
#endif
// The list declares each test's return type, so a test that it lacks does not compile.
#define TEST(name) \
    typedef const char *name##_needs_a_line_in_list_h; \
    const char *name(void);
#define HOST_TEST TEST
#define DATA_TEST TEST
#define CPP_TEST TEST
#define CPP_HOST_TEST TEST
#define ALIGNED_TEST TEST
#include "list.h"
#undef HOST_TEST
#undef DATA_TEST
#undef CPP_TEST
#undef CPP_HOST_TEST
#undef ALIGNED_TEST
#undef TEST
#ifdef __cplusplus
}
#endif

#define TEST(name) name##_needs_a_line_in_list_h name(void)

#define QUOTED(x) #x
#define LINE_TEXT(line) QUOTED(line)
// An AVR keeps its strings in RAM, where there is room only for the place.
#ifdef __AVR__
#define FAILURE(text) "line " LINE_TEXT(__LINE__)
#else
#define FAILURE(text) __FILE__ ":" LINE_TEXT(__LINE__) ": " text
#endif
#define CHECK(...) \
    do { \
        if (!(__VA_ARGS__)) \
            return FAILURE(#__VA_ARGS__); \
    } while (0)
#define OK(call) CHECK((call) == DWELL_OK)

// Runs a helper that checks like a test.
#define TRY(helper) \
    do { \
        const char *failure = (helper); \
        if (failure) \
            return failure; \
    } while (0)

// An array literal, then its length: two arguments.
#define ARRAY(type, ...) (const type[]){__VA_ARGS__}, COUNT(((const type[]){__VA_ARGS__}))

// A pointer that is one byte off, and so misaligned for any type wider than a byte.
#define ASKEW(pointer) ((void *)((uintptr_t)(pointer) + 1))

// What outputs hold before a call, to show whether it wrote them.
#define UNTOUCHED 0x5A5A5A5Au
#define UNTOUCHED_SIZE ((size_t)UNTOUCHED)
static const dwell_longest untouched = {UNTOUCHED, UNTOUCHED, UNTOUCHED, UNTOUCHED};

// An object's padding holds no defined value. Valgrind must be told that it is compared on purpose.
#ifdef WITH_VALGRIND
#include <valgrind/memcheck.h>
#else
#define VALGRIND_MAKE_MEM_DEFINED(address, size) 0
#endif

static inline void remember(void *copy, const void *object, size_t size) {
    (void)VALGRIND_MAKE_MEM_DEFINED(object, size);
    memcpy(copy, object, size);
}

static inline bool same_longest(dwell_longest a, dwell_longest b) {
    return a.duration == b.duration && a.position == b.position && a.key == b.key &&
           a.reserved == b.reserved;
}

static inline bool longest_is(dwell_longest got, uint32_t key, uint64_t duration,
                              uint64_t position) {
    const dwell_longest wanted = {duration, position, key, 0};
    return same_longest(got, wanted);
}

#endif
