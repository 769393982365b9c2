#include "judge.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_SCANS = 1 << 21, MAX_STALLS = 1000 };
enum { SLOWEST_PASS = 200000 }; // no pass of an ordinary loop takes longer

// What the recipes said, from a press to its release.
typedef struct {
    int64_t press_at, long_press_at, release_at, duration;
    uint32_t flags;
    int turn;              // this counts the presses of all keys
    const true_hold *hold; // the first that it stands for, if that was plain to see
} report;

static report reports[FINGERS][HOLDS + 3];
static int turns, covered, lost, flagged;
static int64_t scans[MAX_SCANS], stall_from[MAX_STALLS], stall_to[MAX_STALLS];
static size_t scan_count, stall_count;
static device_facts device;

void require(bool ok, int64_t time, const char *complaint) {
    if (ok)
        return;
    fprintf(stderr, "at %" PRId64 ": %s\n", time, complaint);
    exit(EXIT_FAILURE);
}

void note_scan(int64_t time) {
    require(scan_count < MAX_SCANS, time, "too many scans");
    scans[scan_count++] = time;
}

void note_stall(int64_t from, int64_t to) {
    require(stall_count < MAX_STALLS, from, "too many stalls");
    stall_from[stall_count] = from;
    stall_to[stall_count++] = to;
}

// The key's latest report. The first of each row stays empty, and so does one after the last.
static report *latest(uint32_t key) {
    int finger = 0;
    while (finger < FINGERS && key_of[finger] != key)
        finger++;
    require(finger < FINGERS && !reports[finger][HOLDS + 1].press_at, 0, "a hold was invented");
    report *r = reports[finger];
    while (r[1].press_at)
        r++;
    return r;
}

void note_event(const dwell_keypad_event *event, int64_t time) {
    report *r = latest(event->key);
    const bool is_press = event->kind == DWELL_KEYPAD_PRESS, is_up = !r->press_at || r->release_at;
    require(is_press == is_up, time, "events are out of order");
    require(!(event->flags & DWELL_KEYPAD_MISSED), time, "MISSED was needless");
    if (is_press) {
        r[1] = (report){.press_at = time, .turn = turns++};
    } else if (event->kind == DWELL_KEYPAD_RELEASE) {
        r->release_at = time;
        r->duration = event->duration;
        r->flags = event->flags;
    } else {
        require(!r->long_press_at, time, "a long press came twice");
        r->long_press_at = time;
    }
}

// The first scan at or after a time, or else the last of all.
static const int64_t *scan_from(int64_t time) {
    size_t low = 1, high = scan_count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (scans[middle] < time)
            low = middle + 1;
        else
            high = middle;
    }
    return &scans[low];
}

// When a level that begins at this time has outlasted two scans and the window.
static int64_t seen_by(int64_t time) {
    const int64_t window = WINDOW + device.clock_error;
    return device.scans == AT_EVERY_EDGE ? time + window : *scan_from(*scan_from(time) + window);
}

// How far off the time of a press or a release may be. A stall is no excuse.
static int64_t blur(int64_t first, int64_t last) {
    const int64_t unseen = *scan_from(last) - scan_from(first)[-1];
    return device.scans == AT_EVERY_EDGE ? 0 : min(unseen, SLOWEST_PASS);
}

static int64_t slack(const true_hold *from, const true_hold *to) {
    return blur(from->press, from->pressed) + blur(to->release, to->released) + device.clock_error;
}

static bool stalled(int64_t from, int64_t to) {
    for (size_t i = 0; i < stall_count; i++)
        if (stall_from[i] <= to && seen_by(stall_to[i]) >= from)
            return true;
    return false;
}

static bool blind(int64_t from, int64_t to) { return device.scans == BY_LOOP && stalled(from, to); }

// The time between two edges, less the stalls that no scan interrupted.
static int64_t watched(int64_t from, int64_t to) {
    int64_t time = to - from;
    for (size_t i = 0; device.scans == BY_LOOP && i < stall_count; i++)
        if (stall_to[i] - stall_from[i] > SLOWEST_PASS)
            time -= max(0, min(to, stall_to[i]) - max(from, stall_from[i]));
    return time;
}

static bool is_pause_seen(const true_hold *all, int before) {
    return before == 0 || before == HOLDS || seen_by(all[before - 1].released) < all[before].press;
}

// Whether a hold, and the pauses around it, outlast two scans and the window.
static bool is_plain(const true_hold *all, int i) {
    return seen_by(all[i].pressed) < all[i].release && is_pause_seen(all, i) &&
           is_pause_seen(all, i + 1);
}

static bool is_covered(const true_hold *all, int i) {
    return is_plain(all, i) && !blind(all[i].press, seen_by(all[i].released));
}

static void judge_delays(const report *r, const true_hold *h) {
    const int64_t pressed = seen_by(h->pressed);
    require(r->release_at < seen_by(h->released) + SLOWEST_PASS, h->press, "a release came late");
    require(device.is_meter || r->press_at < pressed + SLOWEST_PASS, h->press, "a press came late");
    require(r->long_press_at < seen_by(pressed + LONG_HOLD) + SLOWEST_PASS, h->press,
            "a long press came late");
}

// The report is all that was said of the holds from `first` to `last`.
static void judge_report(report *r, const true_hold *all, int first, int last) {
    const int64_t at = all[first].press;
    const bool partial = r->flags & DWELL_KEYPAD_PARTIAL ||
                         (device.is_meter && stalled(at, seen_by(all[last].released)));
    int64_t least = 0, most = 0;
    const true_hold *start = &all[first]; // holds with no pause seen between them may read as one
    for (int i = first; i <= last; i++) {
        const true_hold *h = &all[i];
        if (i > first && is_pause_seen(all, i) && !blind(h[-1].release, h->press))
            start = h;
        // A stall can count only with a flag, and only if the key was down on both sides of it.
        const bool may_guess = r->flags & DWELL_KEYPAD_PARTIAL;
        const int64_t time =
            may_guess ? h->release - start->press : watched(start->press, h->release);
        most = max(most, time + slack(start, h));
        if (is_plain(all, i) && (is_covered(all, i) || first == last))
            least = max(least, h->release - h->press - slack(h, h));
        if (!is_covered(all, i))
            continue;
        require(i == last, h->press, "a hold was lost");
        require(!(r->flags & DWELL_KEYPAD_PARTIAL), h->press, "a hold was flagged needlessly");
        if (!stalled(h->press, r->release_at))
            judge_delays(r, h);
    }
    require(r->duration <= most, at, "a hold reads long");
    require(r->duration >= least || partial, at, "a hold reads short");
    lost += last - first;
    flagged += r->flags != 0;
    if (device.is_meter)
        return;
    require(!r->long_press_at || most >= LONG_HOLD, at, "a tap was taken for a long press");
    require(r->long_press_at || least < LONG_HOLD || partial, at,
            "a long press was taken for a tap");
    require(!r->long_press_at == (r->duration < LONG_HOLD), at, "a long press is not its duration");
    r->hold = is_covered(all, first) ? &all[first] : NULL;
}

// An interrupt sees each hold. A loop's report stands for the holds that had ended by then, but for
// one that the next report needs.
static void judge_finger(int finger) {
    const true_hold *all = holds[finger];
    int first = 0;
    for (report *r = reports[finger] + 1; r->press_at; r++) {
        require(r->release_at, r->press_at, "a key is stuck");
        int last = first - 1;
        while (last + 1 < HOLDS && all[last + 1].release <= r->release_at &&
               (device.scans == BY_LOOP || last < first) &&
               (!r[1].press_at || (last + 2 < HOLDS && all[last + 2].press <= r[1].press_at)))
            last++;
        require(last >= first && all[first].press <= r->press_at, r->press_at,
                "a hold was invented");
        judge_report(r, all, first, last);
        first = last + 1;
    }
    for (int i = 0; i < HOLDS; i++) {
        require(i < first || !is_covered(all, i), all[i].press, "a hold was lost");
        covered += is_covered(all, i);
    }
    lost += HOLDS - first;
}

// Presses come as they were typed, however late they are taken.
static void judge_order(const report *a) {
    for (int finger = 0; a->hold && finger < FINGERS; finger++)
        for (const report *b = reports[finger] + 1; b->press_at; b++)
            if (b->hold && seen_by(a->hold->pressed) < b->hold->press)
                require(a->turn < b->turn, a->press_at, "presses are out of order");
}

int judge_run(device_facts facts, const dwell_keypad *keypad) {
    device = facts;
    for (int finger = 0; finger < FINGERS; finger++)
        judge_finger(finger);
    dwell_keypad_event longest = {0};
    dwell_keypad_longest(keypad, &longest);
    bool is_longest_real = false;
    for (int finger = 0; finger < FINGERS && !device.is_meter; finger++)
        for (const report *r = reports[finger] + 1; r->press_at; r++) {
            judge_order(r);
            require(r->duration <= longest.duration, r->press_at, "the longest hold was missed");
            is_longest_real |= r->duration == longest.duration && key_of[finger] == longest.key;
        }
    require(is_longest_real || device.is_meter, 0, "the longest hold was invented");
    require(covered > FINGERS * HOLDS / 10, 0, "the claim covers too few holds");
    printf("%d %d %d %d\n", FINGERS * HOLDS, covered, lost, flagged);
    return EXIT_SUCCESS;
}
