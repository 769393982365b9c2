// Runs the recipe of docs/evdev.md against a stand-in for the kernel. No device is opened.
#define _POSIX_C_SOURCE 200809L
#include <dwell.h>
#include <err.h>
#include <errno.h>
#include <linux/input.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

// The file is opened at OPEN, and the recipe is called at START.
enum { MS = 1000, OPEN = 5 * MS, START = 10 * MS, END = 90000 * MS };
enum { QUEUE = 8, A = KEY_A, B = BTN_LEFT };

// What physically happens, in microseconds. Each list ends with zeros.
static const struct script {
    const char *name;
    uint32_t window;
    struct change {
        int at, key, value;
    } changes[12];
    struct {
        int key, from, to;
    } holds[8]; // The program can see both the press and the release of these.
    struct {
        int from, to;
    } stall; // The program does not run.
    uint32_t unmeasured;
    int misdated; // The change at this time is dated 2 ms early.
    int unplug;   // 0 means END.
    int grace;    // This many calls still succeed after the unplug.
} scripts[] = {
    // clang-format off
    {"a headset's presses last 1 us", 0,
     {{20000, A, 1}, {20001, A, 0}, {23000, A, 1}, {23001, A, 0}, {26000, A, 1}, {26001, A, 0}},
     .holds = {{A, 20000, 20001}, {A, 23000, 23001}, {A, 26000, 26001}}},
    {"a worn key bounces and repeats", 4500,
     {{20000, A, 1}, {20300, A, 0}, {20700, A, 1}, {270000, A, 2}, {300000, A, 0}},
     .holds = {{A, 20000, 300000}}},
    {"a dropout is read late", 4500,
     {{20000, A, 1}, {50000, A, 0}, {52000, A, 1}, {300000, A, 0}},
     .holds = {{A, 20000, 300000}}, .stall = {51000, 90000}},
    {"a button is held at the start", 0,
     {{1, B, 1}, {50000, B, 0}, {60000, B, 1}, {70000, B, 0}},
     .holds = {{B, 60000, 70000}}, .unmeasured = 1},
    {"a button is held across an overflow", 0,
     {{20000, B, 1}, {41000, A, 1}, {42000, A, 0}, {43000, A, 1}, {44000, A, 0}, {45000, A, 1},
      {200000, A, 0}, {300000, B, 0}, {400000, B, 1}, {500000, B, 0}},
     .holds = {{B, 400000, 500000}}, .stall = {40000, 90000}, .unmeasured = 3},
    {"an overflow hides the end of a dropout", 4500,
     {{20000, B, 1}, {39000, B, 0}, {41000, B, 1}, {42000, A, 1}, {52000, A, 0}, {62000, A, 1},
      {72000, A, 0}, {300000, B, 0}},
     .holds = {{0}}, .stall = {40000, 90000}, .unmeasured = 2},
    {"a driver dates a release before its press", 0,
     {{20000, A, 1}, {21000, A, 0}, {60000, A, 1}, {70000, A, 0}},
     .holds = {{A, 60000, 70000}}, .unmeasured = 1, .misdated = 21000},
    {"a key is let go before the clock is set", 0,
     {{1, A, 1}, {7000, A, 0}, {60000000, A, 1}, {60080000, A, 0}},
     .holds = {{A, 60000000, 60080000}}},
    {"a key is let go as the clock is set, which misdates the next press", 0,
     {{1, A, 1}, {START + 1, A, 0}, {50000, A, 1}, {60000, A, 0}, {70000, A, 1}, {80000, A, 0}},
     .holds = {{A, 70000, 80000}}, .unmeasured = 1},
    {"an unplug comes inside a release's window", 4500,
     {{20000, A, 1}, {50000, A, 0}},
     .holds = {{A, 20000, 50000}}, .unplug = 52000},
    {"an unplug comes inside a press's window", 4500,
     {{20000, A, 1}},
     .unmeasured = 1, .unplug = 22000},
    {"an invented release is never read", 0,
     {{20000, A, 1}},
     .unmeasured = 1, .unplug = 52000},
    {"an invented release is read", 0,
     {{20000, A, 1}},
     .unmeasured = 1, .unplug = 52000, .grace = 9},
    {"an invented release follows a real one", 4500,
     {{20000, A, 1}, {30000, B, 1}, {50000, A, 0}},
     .holds = {{A, 20000, 50000}}, .unmeasured = 1, .unplug = 52000, .grace = 2},
    {"an invented release is read without its SYN_REPORT", 4500,
     {{20000, A, 1}, {30000, B, 1}, {50000, A, 0}},
     .holds = {{A, 20000, 50000}}, .unmeasured = 1, .unplug = 52000, .grace = 1},
    {"the end of a dropout is read without its SYN_REPORT", 4500,
     {{20000, A, 1}, {50000, A, 0}, {52000, A, 1}},
     .unmeasured = 1, .unplug = 52000, .grace = 1},
    {"an overflow hides the end of a dropout, and an unplug follows", 4500,
     {{20000, B, 1}, {39000, B, 0}, {41000, B, 1}, {42000, A, 1}, {52000, A, 0}, {62000, A, 1}},
     .stall = {40000, 90000}, .unmeasured = 1, .unplug = 80000, .grace = 1},
    {"an unplug comes before the clock is set", 0,
     {{0}},
     .unplug = START + 1},
    // clang-format on
};

static const struct script *script;
static dwell_meter watched;
static struct kernel {
    int now, changes, holds, polls, unplug, grace;
    int tail, readable, head; // Only whole packets can be read: those from tail up to readable.
    int stale_date;           // If this is not 0, the next packet gets it.
    bool monotonic, down[KEY_CNT];
    struct input_event queue[QUEUE];
} kernel;

static void expect(bool right, const char *otherwise) {
    if (!right)
        errx(1, "%s: at %d us, %s", script->name, kernel.now, otherwise);
}

static bool is_report(struct input_event e) { return e.type == EV_SYN && e.code == SYN_REPORT; }

// Like Linux, a full queue keeps only SYN_DROPPED and the newest event.
static void queue_event(int at, int type, int code, int value) {
    struct input_event e = {.type = (uint16_t)type, .code = (uint16_t)code, .value = value};
    e.input_event_sec = at / 1000000 + (kernel.monotonic ? 0 : 1700000000);
    e.input_event_usec = at % 1000000;
    kernel.queue[kernel.head++ % QUEUE] = e;
    if (kernel.head - kernel.tail == QUEUE) {
        kernel.readable = kernel.tail = kernel.head - 2;
        struct input_event *dropped = &kernel.queue[kernel.tail % QUEUE];
        *dropped = e;
        dropped->type = EV_SYN, dropped->code = SYN_DROPPED, dropped->value = 0;
    }
    if (is_report(e))
        kernel.readable = kernel.head;
}

// Linux marks the packets that it makes up itself with a SYN_REPORT of value 1.
static void invent_releases(void) {
    const int head = kernel.head;
    for (int key = 0; key < KEY_CNT; key++) {
        if (kernel.down[key])
            queue_event(kernel.unplug, EV_KEY, key, 0);
        kernel.down[key] = false;
    }
    if (kernel.head != head)
        queue_event(kernel.unplug, EV_SYN, SYN_REPORT, 1);
}

static void pass_time(int until) {
    const bool stalled = until >= script->stall.from && until < script->stall.to;
    kernel.now = stalled ? script->stall.to : until;
    for (const struct change *c; (c = &script->changes[kernel.changes])->at && c->at <= kernel.now;
         kernel.changes++) {
        kernel.down[c->key] = c->value != 0;
        if (c->at > OPEN) {
            const int early = c->at == script->misdated ? 2 * MS : 0;
            const int dated = kernel.stale_date ? kernel.stale_date : c->at - early;
            kernel.stale_date = 0;
            queue_event(dated, EV_KEY, c->key, c->value);
            queue_event(dated, EV_SYN, SYN_REPORT, c->value == 2);
        }
    }
    if (kernel.now >= kernel.unplug)
        invent_releases();
}

// Once the device is gone, every call fails, even if events are still queued.
static bool is_gone(void) {
    const bool gone = kernel.now >= kernel.unplug && kernel.grace-- <= 0;
    errno = gone ? ENODEV : EAGAIN;
    return gone;
}

static ssize_t fake_read(struct input_event *event) {
    if (is_gone() || kernel.tail == kernel.readable)
        return -1;
    *event = kernel.queue[kernel.tail++ % QUEUE];
    return sizeof *event;
}

static dwell_key_stats stats_of(uint32_t key) {
    dwell_key_stats stats;
    expect(dwell_meter_stats(&watched, key, &stats) == DWELL_OK, "stats are refused");
    return stats;
}

static int fake_poll(const struct pollfd *fd, nfds_t count, int ms) {
    expect(count == 1 && fd->events == POLLIN, "poll does not wait for input");
    expect(++kernel.polls < 30, "the loop spins");
    const int next = script->changes[kernel.changes].at;
    const int event_at = next ? next : kernel.unplug;
    const bool times_out = ms >= 0 && ms <= (event_at - kernel.now - 1) / MS;
    const int until = times_out ? kernel.now + ms * MS : event_at;
    // Only a key that is still being debounced may read wrong.
    if (until - kernel.now > (int)script->window + MS)
        for (uint32_t key = 0; key < KEY_CNT; key++)
            expect(stats_of(key).down == kernel.down[key], "the loop sleeps with a key read wrong");
    pass_time(until);
    return !times_out;
}

// The SYN_DROPPED cannot be read until a packet follows it. To date it, Linux sets the device's
// timestamp, which only the end of that packet clears.
static void set_clock(bool monotonic) {
    const bool drops = monotonic != kernel.monotonic && kernel.head != kernel.tail;
    kernel.monotonic = monotonic;
    if (drops) {
        kernel.readable = kernel.head = kernel.tail;
        kernel.stale_date = kernel.now;
        queue_event(kernel.now, EV_SYN, SYN_DROPPED, 0);
    }
}

// EVIOCGKEY's answer replaces the queued key events. A SYN_REPORT goes too if it would follow
// another, but the first stays, since the reader may be inside its packet.
static void drop_key_events(void) {
    const int end = kernel.head;
    kernel.readable = kernel.head = kernel.tail;
    for (int i = kernel.tail; i < end; i++) {
        const struct input_event e = kernel.queue[i % QUEUE];
        const bool after_report = kernel.head > kernel.tail && kernel.head == kernel.readable;
        if (e.type != EV_KEY && !(is_report(e) && after_report))
            kernel.queue[kernel.head++ % QUEUE] = e;
        if (is_report(e))
            kernel.readable = kernel.head;
    }
}

static int fake_ioctl(unsigned long request, void *argument) {
    enum { BITS = 8 * sizeof(long) };
    pass_time(kernel.now + 1); // A script can then act between this call and the one before.
    if (is_gone())
        return -1;
    if (request == EVIOCSCLOCKID) {
        set_clock(*(int *)argument == CLOCK_MONOTONIC);
        return 0;
    }
    expect(request == EVIOCGKEY(KEY_CNT / 8), "an unknown ioctl");
    for (unsigned key = 0; key < KEY_CNT; key++)
        ((unsigned long *)argument)[key / BITS] |= (unsigned long)kernel.down[key] << key % BITS;
    drop_key_events();
    return 0;
}

static int fake_clock_gettime(clockid_t id, struct timespec *now) {
    *now = (struct timespec){kernel.now / 1000000, kernel.now % 1000000 * 1000};
    return id == CLOCK_MONOTONIC ? 0 : -1;
}

#define read(fd, event, size) ((void)(fd), fake_read(event))
#define poll fake_poll
#define ioctl(fd, request, argument) ((void)(fd), fake_ioctl(request, argument))
#define clock_gettime fake_clock_gettime
#include "evdev_recipe.h"

void report(void *user, const dwell_hold *hold) {
    (void)user;
    const int i = kernel.holds++, from = script->holds[i].from, to = script->holds[i].to;
    expect((int)hold->key == script->holds[i].key && hold->duration == (uint64_t)(to - from) &&
               hold->flags == 0,
           "a hold is reported that did not happen");
    expect(kernel.now <= to + (int)script->window + MS, "a hold is reported late");
}

int main(void) {
    for (script = scripts; script < scripts + sizeof scripts / sizeof *scripts; script++) {
        kernel = (struct kernel){.unplug = script->unplug ? script->unplug : END,
                                 .grace = script->grace};
        pass_time(START);
        watch_keys(&watched, -1, script->window);
        expect(script->holds[kernel.holds].key == 0, "a hold was lost");
        expect(stats_of(A).unmeasured + stats_of(B).unmeasured == script->unmeasured,
               "unmeasured is wrong");
        printf("ok: %s\n", script->name);
    }
    return 0;
}
