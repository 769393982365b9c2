// Finds the slowest key or the longest push in a log, which the arguments give as LeetCode writes
// it. With none, it solves an example of each.
//
//   log    = ["Input:"] (times [","] keys | events)
//   times  = ["releaseTimes ="] "[" numbers "]"
//   keys   = ["keysPressed ="] (letters | a string in quotes)
//   events = ["events ="] "[" "[" key "," time "]" ... "]"
#include <ctype.h>
#include <dwell.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 1 << 21 };
static char text[MOST];
static const char *at;
// Each item takes at least two characters, so these cannot overflow.
static uint32_t times[MOST / 2];
static dwell_event events[MOST / 2];

#define FAIL(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), exit(EXIT_FAILURE))

static void require(bool is_there, const char *what) {
    if (!is_there && *at)
        FAIL("Expected %s, but found: %.20s", what, at);
    if (!is_there)
        FAIL("Expected %s, but the log ends.", what);
}

static bool accept(const char *word) {
    at += strspn(at, " \t\r\n");
    const bool is_there = strncmp(at, word, strlen(word)) == 0;
    at += is_there ? strlen(word) : 0;
    return is_there;
}

static bool accept_name(const char *name) {
    const bool is_there = accept(name);
    require(!is_there || accept("="), "an = after the name");
    return is_there;
}

static uint32_t number(void) {
    char *end;
    accept("");
    const unsigned long long value = strtoull(at, &end, 10);
    require(isdigit((unsigned char)*at) && *end != '.' && value <= UINT32_MAX,
            "a whole number from 0 to 4294967295");
    at = end;
    return (uint32_t)value;
}

static void check(dwell_status status, const dwell_longest *longest) {
    accept("");
    require(!*at, "nothing after the log");
    if (status == DWELL_ERROR_ORDER)
        FAIL("The time of event %lu is out of order.", (unsigned long)longest->position + 1);
    if (status != DWELL_OK)
        FAIL("Dwell says: %s.", dwell_status_text(status));
}

static void slowest_key(void) {
    size_t count = 0;
    do
        times[count++] = number();
    while (accept(","));
    require(accept("]"), "a comma or ]");
    accept(",");
    accept_name("keysPressed");
    const char *const quote = accept("\"") ? "\"" : accept("'") ? "'" : "", *const keys = at;
    while (*quote ? isgraph((unsigned char)*at) && *at != *quote : isalpha((unsigned char)*at))
        at++;
    const size_t key_count = (size_t)(at - keys);
    require(key_count > 0, "the keys, as a string such as \"cbcd\"");
    require(accept(quote), "a closing quote");
    if (key_count != count)
        FAIL("There are %lu times, but %lu keys.", (unsigned long)count, (unsigned long)key_count);

    dwell_longest longest;
    check(dwell_slowest_key(times, keys, count, &longest), &longest);
    printf("slowest key: '%c', held for %lu ticks\n", (char)longest.key,
           (unsigned long)longest.duration);
}

// The first pair's bracket has been read.
static void longest_push(void) {
    size_t count = 0;
    for (bool has_more = true; has_more; count++) {
        events[count].key = number();
        require(accept(","), "a comma, since an event is a key and a time");
        events[count].time = number();
        require(accept("]"), "a ], since an event is a key and a time");
        has_more = accept(",");
        require(accept(has_more ? "[" : "]"), has_more ? "another [key,time]" : "a comma or ]");
    }
    dwell_longest longest;
    check(dwell_longest_push(events, count, &longest), &longest);
    printf("longest push: button %lu, held for %lu ticks\n", (unsigned long)longest.key,
           (unsigned long)longest.duration);
}

static void solve(const char *log) {
    at = log;
    accept("Input:");
    const bool names_times = accept_name("releaseTimes");
    const bool names_events = !names_times && accept_name("events");
    require(accept("["), "a list in brackets, such as [9,29] cb or [[1,2],[2,5]]");
    if (accept("]"))
        FAIL("The log has no event.");
    const bool has_pairs = !names_times && accept("[");
    require(has_pairs || !names_events, "a pair, [key,time]");
    has_pairs ? longest_push() : slowest_key();
}

int main(int argc, char **argv) {
    if (argc < 2) {
        solve("[9,29,49,50] cbcd");
        solve("[[1,2],[2,5],[3,9],[1,15]]");
        return EXIT_SUCCESS;
    }
    for (size_t length = 0; *++argv;) {
        length += (size_t)snprintf(text + length, MOST - length, " %s", *argv);
        if (length >= MOST)
            FAIL("The log is longer than %d characters.", MOST);
    }
    solve(text);
    return EXIT_SUCCESS;
}
