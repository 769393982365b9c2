// Finds keys that chatter, on a Linux input device or in a recording of evemu-record.
/* cc -Iinclude c_tests/examples/linux/chatter.c src/dwell.c -o chatter \
      $(pkg-config --cflags --libs libevdev) */
#define _POSIX_C_SOURCE 200809L
#include <dwell.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static dwell_meter meter;
static volatile sig_atomic_t interrupted;

// Key events wait for the SYN_REPORT that ends their packet, which tells whether they are real.
static void take(struct input_event e) {
    static dwell_edge edges[KEY_CNT];
    static size_t count, events, releases, losses;
    const uint64_t us = (uint64_t)e.input_event_sec * 1000000 + (uint64_t)e.input_event_usec;
    if (e.type == EV_SYN && e.code == SYN_REPORT) {
        // The value 1 ends the releases that Linux invents at an unplug or a suspend. It also ends
        // a repeat or a full packet, but those hold something else too, such as scan codes.
        const int invented = e.value == 1 && releases == events;
        if (invented || losses || dwell_meter_feed(&meter, edges, count, NULL) != DWELL_OK)
            dwell_meter_resync(&meter, us);
        count = events = releases = losses = 0;
        return;
    }
    events++;
    if ((e.type == EV_SYN && e.code == SYN_DROPPED) || count == KEY_CNT) {
        losses++;
    } else if (e.type == EV_KEY) {
        if (e.code > KEY_MAX)
            errx(1, "key %#x, at %.6f s, is invalid", e.code, (double)us / 1e6);
        // Linux takes any value but a release and a repeat for a press.
        const int is_press = e.value != DWELL_UP && e.value != DWELL_STILL_DOWN;
        edges[count++] = (dwell_edge){us, e.code, is_press ? DWELL_DOWN : (uint32_t)e.value};
        releases += e.value == DWELL_UP;
    }
}

static void interrupt(int number) { interrupted = number; }

static void watch(int fd, const char *path) {
    struct libevdev *device;
    if ((errno = -libevdev_new_from_fd(fd, &device)) ||
        (errno = -libevdev_set_clock_id(device, CLOCK_MONOTONIC))) // The time of day can jump.
        err(1, "%s is not an input device", path);
    fcntl(fd, F_SETFL, O_NONBLOCK);
    signal(SIGINT, interrupt);
    for (int status = 0; status != -ENODEV && !interrupted;) {
        struct input_event e;
        status = libevdev_next_event(device, LIBEVDEV_READ_FLAG_NORMAL, &e);
        if (status == LIBEVDEV_READ_STATUS_SUCCESS) {
            take(e);
        } else if (status == LIBEVDEV_READ_STATUS_SYNC) {
            take(e);
            while (libevdev_next_event(device, LIBEVDEV_READ_FLAG_SYNC, &e) > 0)
                continue; // These changes lack their true times, so they must not be measured.
            take((struct input_event){.type = EV_SYN, .code = SYN_REPORT});
        } else if (status == -EAGAIN) {
            poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, 500);
        } else if ((errno = -status) != ENODEV) {
            err(1, "%s", path);
        }
    }
    libevdev_free(device);
}

static void end_packet(struct input_event last) {
    last.type = EV_SYN, last.code = SYN_REPORT, last.value = 0;
    take(last);
}

// libevemu would read a time of 0.25 as 25 microseconds.
static void replay(FILE *file, const char *path) {
    char *line = NULL;
    struct input_event e = {0};
    size_t events = 0;
    double previous = 0;
    for (size_t size = 0, number = 1; getline(&line, &size, file) > 0; number++) {
        const char *text = line + strspn(line, " \t\r\n\xEF\xBB\xBF"); // The last three are a BOM.
        if (!*text || *text == '#' || (strchr("NIPBALS", *text) && text[1] == ':'))
            continue;
        double seconds;
        char rest = '#';
        const struct input_event last = e;
        if (sscanf(text, "E: %lf %4hx %4hx %d %c", &seconds, &e.type, &e.code, &e.value, &rest) <
                4 ||
            rest != '#' || !(seconds >= 0 && seconds < 4e9))
            errx(1, "%s: line %zu is malformed. An event reads E: 0.25 0001 001e 1", path, number);
        // A file that was typed or filtered may lack the reports that end its packets.
        if (last.type != EV_SYN && (seconds > previous + 0.001 || seconds < previous))
            end_packet(last);
        previous = seconds;
        const uint64_t us = (uint64_t)(seconds * 1e6 + 0.5);
        e.input_event_sec = (time_t)(us / 1000000);
        e.input_event_usec = (long)(us % 1000000);
        take(e);
        events++;
    }
    free(line);
    if (ferror(file))
        err(1, "%s", path);
    if (events == 0)
        errx(1, "%s has no events of evemu-record (it must be UTF-8, with LF or CRLF)", path);
    end_packet(e);
}

int main(int argc, char **argv) {
    if (argc != 2)
        errx(2, "give one device, such as /dev/input/event3, or one recording of evemu-record");
    FILE *file = fopen(argv[1], "r");
    struct stat kind;
    if (!file || fstat(fileno(file), &kind) < 0)
        err(1, "%s", argv[1]);

    static dwell_key_slot slots[KEY_CNT];
    // There is no debouncing, since that would hide the chatter.
    const dwell_meter_config config = {.clock = {.max_reading = DWELL_NEVER_WRAPS}};
    dwell_meter_init(&meter, &config, slots, KEY_CNT, 0);
    if (S_ISCHR(kind.st_mode))
        watch(fileno(file), argv[1]);
    else
        replay(file, argv[1]);
    dwell_meter_resync(&meter, 0); // This counts the keys that are still down as unmeasured.

    puts("key                 holds  unmeasured  longest hold/ms  shortest pause/ms");
    for (uint32_t key = 0; key < KEY_CNT; key++) {
        dwell_key_stats s;
        if (dwell_meter_stats(&meter, key, &s) != DWELL_OK || (!s.holds && !s.unmeasured))
            continue;
        const char *name = libevdev_event_code_get_name(EV_KEY, key);
        name ? printf("%-18s", name) : printf("%-#18x", key);
        printf(" %6u %11u", s.holds, s.unmeasured);
        s.holds ? printf(" %16.3f", (double)s.longest / 1000) : printf(" %16s", "-");
        s.shortest_pause ? printf(" %18.3f\n", (double)s.shortest_pause / 1000)
                         : printf(" %18s\n", "-");
    }
    return 0;
}
