// The slowest key of a log that lies somewhere in memory.
#include "chip.h"
#include <dwell.h>

extern const uint32_t times[];
extern const char keys[];

int main(void) {
    dwell_longest longest;
    if (dwell_slowest_key(times, keys, INPUTS, &longest) != DWELL_OK)
        return 1;
    OUTPUTS = longest.key;
}
