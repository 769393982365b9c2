// Runs the list where cargo cannot: on boards, on other CPUs, and against the shipped archive.
#include "test.h"

#if __STDC_HOSTED__
#include <stdio.h>
#include <stdlib.h>
#define print(text) fputs(text, stdout)
#else
#include "../firmware/board.h"
#endif

static bool failed;

static void report(const char *name, const char *outcome) {
    print(name);
    print(": ");
    print(outcome);
    print("\n");
}

static inline void run(const char *name, const char *(*test)(void)) {
    const char *failure = test();
    report(name, failure ? failure : "ok");
    failed |= failure != NULL;
}

#undef TEST
#define TEST(name) run(#name, name);
#if __STDC_HOSTED__
#define HOST_TEST TEST
#define DATA_TEST(name) \
    getenv("DWELL_DATA") ? run(#name, name) : report(#name, "skipped: no DWELL_DATA");
#else
#define HOST_TEST(name) report(#name, "skipped: needs a host");
#define DATA_TEST HOST_TEST
#endif
#ifdef WITH_CPP
#define CPP_TEST TEST
#else
#define CPP_TEST(name) report(#name, "skipped: no C++ compiler");
#endif
#if __STDC_HOSTED__
#define CPP_HOST_TEST CPP_TEST
#else
#define CPP_HOST_TEST HOST_TEST
#endif
#ifdef __AVR__
#define ALIGNED_TEST(name) report(#name, "skipped: no pointer is misaligned on this CPU");
#else
#define ALIGNED_TEST TEST
#endif

// A board that cannot hold all the tests runs a part of the list at a time.
#ifndef LIST
#define LIST "list.h"
#endif

int main(void) {
#include LIST
    print(failed ? "FAILED\n" : "passed\n");
    return failed;
}
