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

enum { MS = 1000, START = 10 * MS, UNPLUG = 9000 * MS, QUEUE = 8, A = KEY_A, B = BTN_LEFT };

// What physically happens, in microseconds. Each list ends with zeros.
static const struct script {
    const char *name;
    uint32_t window;
    struct change {
        int at, key, value;
    } changes[12];
    struct {
        int key, from, to;
    } holds[8]; // those whose press and release the program can see
    struct {
        int from, to;
    } stall; // the program does not run
    bool has_unmeasured;
    int misdated; // the change at this time is dated 2 ms early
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
     .holds = {{B, 60000, 70000}}, .has_unmeasured = true},
    {"a button is held across an overflow", 0,
     {{20000, B, 1}, {41000, A, 1}, {42000, A, 0}, {43000, A, 1}, {44000, A, 0}, {45000, A, 1},
      {200000, A, 0}, {300000, B, 0}, {400000, B, 1}, {500000, B, 0}},
     .holds = {{B, 400000, 500000}}, .stall = {40000, 90000}, .has_unmeasured = true},
    {"an overflow hides the end of a dropout", 4500,
     {{20000, B, 1}, {39000, B, 0}, {41000, B, 1}, {42000, A, 1}, {52000, A, 0}, {62000, A, 1},
      {72000, A, 0}, {300000, B, 0}},
     .holds = {{0}}, .stall = {40000, 90000}, .has_unmeasured = true},
    {"a driver dates a release before its press", 0,
     {{20000, A, 1}, {21000, A, 0}, {60000, A, 1}, {70000, A, 0}},
     .holds = {{A, 60000, 70000}}, .has_unmeasured = true, .misdated = 21000},
    // clang-format on
};

static const struct script *script;
static dwell_meter watched;
static struct kernel {
    int now, changes, holds, polls, head, tail;
    bool monotonic, down[KEY_CNT];
    struct input_event queue[QUEUE];
} kernel;

static void expect(bool right, const char *otherwise) {
    if (!right)
        errx(1, "%s: at %d us, %s", script->name, kernel.now, otherwise);
}

// Like Linux, a full queue keeps only SYN_DROPPED and the newest event.
static void queue_event(int at, int type, int code, int value) {
    struct input_event e = {.type = (uint16_t)type, .code = (uint16_t)code, .value = value};
    e.input_event_sec = at / 1000000 + (kernel.monotonic ? 0 : 1700000000);
    e.input_event_usec = at % 1000000;
    kernel.queue[kernel.head++ % QUEUE] = e;
    if (kernel.head - kernel.tail > QUEUE) {
        kernel.tail = kernel.head - 2;
        e.type = EV_SYN, e.code = SYN_DROPPED, e.value = 0;
        kernel.queue[kernel.tail % QUEUE] = e;
    }
}

static void pass_time(int until) {
    const bool stalled = until >= script->stall.from && until < script->stall.to;
    kernel.now = stalled ? script->stall.to : until;
    for (const struct change *c; (c = &script->changes[kernel.changes])->at && c->at <= kernel.now;
         kernel.changes++) {
        kernel.down[c->key] = c->value != 0;
        if (c->at > START) {
            const int dated = c->at == script->misdated ? c->at - 2 * MS : c->at;
            queue_event(dated, EV_KEY, c->key, c->value);
            queue_event(dated, EV_SYN, SYN_REPORT, 0);
        }
    }
}

static ssize_t fake_read(struct input_event *event) {
    errno = kernel.now < UNPLUG ? EAGAIN : ENODEV;
    if (kernel.head == kernel.tail)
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
    const int event_at = next ? next : UNPLUG;
    const bool times_out = ms >= 0 && ms <= (event_at - kernel.now - 1) / MS;
    const int until = times_out ? kernel.now + ms * MS : event_at;
    // Only a key that is still being debounced may read wrong.
    if (until - kernel.now > (int)script->window + MS)
        for (uint32_t key = 0; key < KEY_CNT; key++)
            expect(stats_of(key).down == kernel.down[key], "the loop sleeps with a key read wrong");
    pass_time(until);
    return !times_out;
}

static int fake_ioctl(unsigned long request, void *argument) {
    enum { BITS = 8 * sizeof(long) };
    if (request == EVIOCSCLOCKID) {
        kernel.monotonic = *(int *)argument == CLOCK_MONOTONIC;
        return 0;
    }
    expect(request == EVIOCGKEY(KEY_CNT / 8), "an unknown ioctl");
    for (unsigned key = 0; key < KEY_CNT; key++)
        ((unsigned long *)argument)[key / BITS] |= (unsigned long)kernel.down[key] << key % BITS;
    kernel.tail = kernel.head; // Linux drops the queued key events that this answer includes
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
        kernel = (struct kernel){0};
        pass_time(START);
        watch_keys(&watched, -1, script->window);
        expect(script->holds[kernel.holds].key == 0, "a hold was lost");
        expect((stats_of(A).unmeasured + stats_of(B).unmeasured > 0) == script->has_unmeasured,
               "unmeasured is wrong");
        printf("ok: %s\n", script->name);
    }
    return 0;
}
