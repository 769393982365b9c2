// Usage: simulator CHIP PROGRAM [MICROSECONDS...]
// Runs on the host: it simulates a 16 MHz AVR, and prints what its UART sends.
//
// With no times, it runs until `main` returns, and exits with that result. With times, it is an Uno
// with a button from pin 2 to ground and another from pin 3 to the supply, which move together.
// They close at the first time, open at the next, and so on. The last time ends the run.
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

#include <stdio.h>
#include <stdlib.h>

enum { MHZ = 16 };

static void print_byte(avr_irq_t *irq, uint32_t byte, void *user) {
    (void)irq, (void)user;
    putchar((int)byte);
}

static void log_errors(avr_t *avr, int level, const char *format, va_list arguments) {
    (void)avr;
    if (level == LOG_ERROR)
        vfprintf(stderr, format, arguments);
}

static void give_up(const char *why) {
    fprintf(stderr, "simulator: %s\n", why);
    exit(2);
}

static void step(avr_t *avr) {
    if (avr_run(avr) != cpu_Running)
        give_up("the program crashed");
}

// After `main`, the C library jumps to itself for ever, with the result still in register 24.
static int run_to_exit(avr_t *avr) {
    for (avr_flashaddr_t previous = 1; avr->pc != previous; step(avr))
        previous = avr->pc;
    return avr->data[24];
}

// Without its pull-up, pin 2 stays low. With one, pin 3 overcomes its pull-down and stays high.
static void set_pins(avr_t *avr, int closed) {
    avr_ioport_state_t port;
    avr_ioctl(avr, AVR_IOCTL_IOPORT_GETSTATE('D'), &port);
    avr_irq_t *pins = avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ('D'), 0);
    avr_raise_irq(pins + 2, !closed && (port.port & 1 << 2));
    avr_raise_irq(pins + 3, closed || (port.port & 1 << 3));
}

static int press_buttons(avr_t *avr, char **times) {
    for (int closed = 0; *times; times++, closed = !closed) {
        for (const uint64_t end = strtoull(*times, NULL, 10) * MHZ; avr->cycle < end; step(avr))
            set_pins(avr, closed);
    }
    return 0;
}

int main(int count, char **arguments) {
    static elf_firmware_t program;
    avr_global_logger_set(log_errors);
    avr_t *avr = count < 3 ? NULL : avr_make_mcu_by_name(arguments[1]);
    if (!avr || avr_init(avr) || elf_read_firmware(arguments[2], &program))
        give_up("it needs the name of a chip, and a program");
    program.frequency = MHZ * 1000000;
    avr_load_firmware(avr, &program);

    // By default the UART prints in colour, and sleeps in real time whenever it is polled.
    uint32_t flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            print_byte, NULL);
    return count == 3 ? run_to_exit(avr) : press_buttons(avr, arguments + 3);
}
