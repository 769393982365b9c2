// The published cases of LeetCode 3386.
#include "data.h"

// The cases are too short for a search in blocks, so each is also run behind this many events
// that last no time and cannot win.
enum { PADDING = 300, LONGEST_CASE = 1000 };

TEST(longest_push_gives_all_52_published_answers) {
    FILE *file = open_data("longest-push.txt");
    CHECK(file != NULL);
    dwell_event padded[PADDING + LONGEST_CASE], *events = padded + PADDING;
    for (size_t i = 0; i < PADDING; i++)
        padded[i] = (dwell_event){UINT32_MAX, 0};

    uint32_t cases = 0, key, len;
    for (; read_number(file, &key); cases++) {
        CHECK(read_number(file, &len) && len <= LONGEST_CASE);
        for (size_t i = 0; i < len; i++)
            CHECK(read_number(file, &events[i].key) && read_number(file, &events[i].time));
        dwell_longest plain, behind;
        OK(dwell_longest_push(events, len, &plain));
        OK(dwell_longest_push(padded, PADDING + len, &behind));
        CHECK(plain.key == key);
        CHECK(longest_is(behind, key, plain.duration, PADDING + plain.position));
    }
    fclose(file);
    CHECK(cases == 52);
    return NULL;
}
