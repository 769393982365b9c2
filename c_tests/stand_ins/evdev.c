// Stands in for the kernel beneath the real libevdev. The device plays the recording on standard
// input, and is then unplugged. If CTRL_C is set, the user interrupts the program instead.
#include <errno.h>
#include <evemu.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static unsigned char down[KEY_CNT / 8];

int ioctl(int fd, unsigned long request, ...) {
    (void)fd;
    va_list arguments;
    va_start(arguments, request);
    unsigned char *out = va_arg(arguments, void *);
    va_end(arguments);
    const size_t size = _IOC_SIZE(request);
    if (_IOC_DIR(request) == _IOC_READ)
        memset(out,
               request == EVIOCGBIT(EV_KEY, size) || request == EVIOCGBIT(EV_MSC, size) ? 0xff : 0,
               size);
    if (request == EVIOCGBIT(0, size))
        *out = 1 << EV_SYN | 1 << EV_KEY | 1 << EV_MSC;
    if (request == EVIOCGKEY(size))
        memcpy(out, down, sizeof down);
    return 0;
}

// Gives one packet at a time, and finds the queue empty between them.
ssize_t read(int fd, void *buffer, size_t size) {
    (void)fd;
    static unsigned calls;
    struct input_event *events = buffer;
    size_t count = 0;
    errno = EAGAIN;
    if (calls++ % 2)
        return -1;
    while (count < size / sizeof *events && evemu_read_event(stdin, &events[count]) > 0) {
        const struct input_event e = events[count++];
        if (e.type == EV_KEY && e.value != 2 && e.value != (down[e.code / 8] >> e.code % 8 & 1))
            down[e.code / 8] ^= (unsigned char)(1 << e.code % 8);
        if (e.type == EV_SYN && e.code == SYN_REPORT)
            return (ssize_t)(count * sizeof e);
    }
    errno = getenv("CTRL_C") && raise(SIGINT) == 0 ? EAGAIN : ENODEV;
    return -1;
}
