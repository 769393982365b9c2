// Solves an example of LeetCode 1629, and one of 3386.
#include <dwell.h>
#include <stdio.h>

int main(void) {
    const uint32_t release_times[] = {9, 29, 49, 50};
    const dwell_event events[] = {{1, 2}, {2, 5}, {3, 9}, {1, 15}};
    dwell_longest slowest, pushed;

    dwell_status status = dwell_slowest_key(release_times, "cbcd", 4, &slowest);
    if (status == DWELL_OK)
        status = dwell_longest_push(events, 4, &pushed);
    if (status != DWELL_OK) {
        fprintf(stderr, "Dwell says: %s.\n", dwell_status_text(status));
        return 1;
    }
    printf("slowest key: '%c', held for %lu ticks\n", (char)slowest.key,
           (unsigned long)slowest.duration);
    printf("longest push: button %lu, held for %lu ticks\n", (unsigned long)pushed.key,
           (unsigned long)pushed.duration);
}
