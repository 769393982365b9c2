// Holds the recipes to the claim of docs/recipes.md. The judge knows what the fingers did, when the
// pins were read and when the loop stalled, and none of Dwell's rules.
#ifndef JUDGE_H
#define JUDGE_H

#include "fingers.h"
#include <dwell.h>

typedef struct {
    enum { BY_LOOP, BY_TIMER, AT_EVERY_EDGE } scans;
    bool is_meter;       // it gives only releases, and no flag for a stall
    int64_t clock_error; // how far behind a reading can be
} device_facts;

void note_scan(int64_t time), note_stall(int64_t from, int64_t to);
void note_event(const dwell_keypad_event *event, int64_t time);

// Prints the numbers of holds, of those that the claim covers, of those lost, and of flags.
int judge_run(device_facts facts, const dwell_keypad *keypad);

// Ends the program with the complaint, unless all is well.
void require(bool ok, int64_t time, const char *complaint);

#endif
