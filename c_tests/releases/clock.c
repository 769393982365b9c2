// Takes the place of the C library's clocks, so that an example that times itself always prints
// the same. The steps are uneven, so that one interval is the longest.
#define _POSIX_C_SOURCE 200809L
#include <time.h>

static long microseconds(void) {
    static long now, readings;
    readings++;
    return now += 1000 + readings * 7919 % 1009;
}

clock_t clock(void) { return microseconds(); }

int clock_gettime(clockid_t which, struct timespec *out) {
    const long now = microseconds();
    (void)which;
    *out = (struct timespec){.tv_sec = now / 1000000, .tv_nsec = now % 1000000 * 1000};
    return 0;
}
