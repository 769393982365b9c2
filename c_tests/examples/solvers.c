// Finds the slowest key and the longest push in a log. The arguments are the log, as LeetCode
// writes it: `[9,29,49,50] cbcd`, or `[[1,2],[2,5],[3,9],[1,15]]`. With none, it solves those two.
#include <ctype.h>
#include <dwell.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 100000 };
static uint32_t numbers[MOST];
static char keys[MOST];
static dwell_event events[MOST / 2];

static int fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return EXIT_FAILURE;
}

// With keys, each number is the time at which one was released. With none, they are {key, time}
// pairs.
static int solve(size_t count, size_t key_count) {
    if (key_count > 0 && key_count != count)
        return fail("There are %zu times, but %zu keys.", count, key_count);
    if (key_count == 0 && count % 2 == 1)
        return fail("Event %zu has no time, or else the keys are missing.", count / 2 + 1);
    for (size_t i = 0; i < count / 2; i++)
        events[i] = (dwell_event){.key = numbers[2 * i], .time = numbers[2 * i + 1]};

    dwell_longest longest;
    const dwell_status status = key_count ? dwell_slowest_key(numbers, keys, count, &longest)
                                          : dwell_longest_push(events, count / 2, &longest);
    if (status == DWELL_ERROR_ORDER)
        return fail("The time of event %zu is out of order.", (size_t)longest.position + 1);
    if (status != DWELL_OK)
        return fail("The log has no event.");
    if (key_count)
        printf("slowest key: '%c'", (char)longest.key);
    else
        printf("longest push: button %lu", (unsigned long)longest.key);
    printf(", held for %llu ticks\n", (unsigned long long)longest.duration);
    return EXIT_SUCCESS;
}

static int read_log(char *const *arguments) {
    static const char separators[] = "[],\"' \t\r\n";
    size_t count = 0, key_count = 0, rows = 0, row_start = 0, odd_row = 0;
    for (; *arguments; arguments++)
        for (char *at = *arguments, *end; *at; at = end) {
            const int length = (int)strcspn(at, separators);
            const char *after = at + strcspn(at, "=[],\"' ");
            end = at + (length ? length : 1);
            if (*at == ']' && count > row_start) {
                rows++;
                odd_row = !odd_row && count - row_start != 2 ? rows : odd_row;
                row_start = count;
            } else if (isalpha((unsigned char)*at) && after[strspn(after, " ")] == '=') {
                end = strchr(at, '=') + 1; // This is a name, as in `events = [...]`.
            } else if (count == MOST || key_count + (size_t)length > MOST) {
                return fail("The log has more than %d items.", MOST);
            } else if (isalpha((unsigned char)*at)) {
                memcpy(keys + key_count, at, (size_t)length);
                key_count += (size_t)length;
            } else if (length > 0) {
                const unsigned long long number = strtoull(at, &end, 10);
                if (!isdigit((unsigned char)*at) || end != at + length || number > UINT32_MAX)
                    return fail("Number %zu is %.*s, and must be a whole number from 0 to %lu.",
                                count + 1, length, at, (unsigned long)UINT32_MAX);
                numbers[count++] = (uint32_t)number;
            }
        }
    if (rows > 1 && odd_row && !key_count)
        return fail("Event %zu must have two numbers, a key and a time.", odd_row);
    return solve(count, key_count);
}

int main(int argc, char **argv) {
    char times[] = "[9,29,49,50] cbcd", pairs[] = "[[1,2],[2,5],[3,9],[1,15]]";
    char *const first[] = {times, NULL}, *const second[] = {pairs, NULL};
    return argc > 1 ? read_log(argv + 1) : read_log(first) || read_log(second);
}
