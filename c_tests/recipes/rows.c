// Plays each use that the table of docs/gestures.md shows. .ci/recipes puts that table in rows.h.
#include "../tests/hand.h"
#include <stdio.h>

#include "rows.h"

static const char *play_each_use(void) {
    CASE(ROWS(rows), FINGERS({TALK, 100, 900}),
         GIVE({0, PRESS, 1, 100, 0}, {1, RELEASE, 1, 900, 0}));
    CASE(ROWS(rows), FINGERS({POWER, 100, 3100}, {POWER, 4000, 15000}),
         GIVE({2, LONG, 1, 3100, 0}, {3, LONG, 1, 14000, 0}));
    CASE(ROWS(rows),
         FINGERS({LAMP, 100, 200}, {LAMP, 1000, 1675}, {LAMP, 2000, 2100}, {LAMP, 2200, 2875}),
         GIVE({4, TAP, 1, 450, 0}, {5, LONG, 1, 1600, 0}, {5, REPEAT, 1, 1650, 0},
              {6, LONG, 1, 2800, 0}, {6, REPEAT, 1, 2850, 0}));
    CASE(ROWS(rows), FINGERS({SHIFT, 100, 900}, {LAMP, 400, 500}), GIVE({7, TAP, 1, 500, 0}));
    CASE(ROWS(rows), FINGERS({DOOR, 0, 900}),
         GIVE({8, PRESS, 1, 0, AT_START_UP}, {9, RELEASE, 1, 900, AT_START_UP}));
    CASE(ROWS(rows), FINGERS({DIGIT, 100, 200}), GIVE({10, PRESS, 1, 100, 0}));
    return NULL;
}

int main(void) {
    const char *failure = play_each_use();
    puts(failure ? failure : "-- the manual's rows: ok");
    return failure != NULL;
}
