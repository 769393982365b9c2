// Usage: simulator CHIP PROGRAM [SWITCH... MICROSECONDS:KEY...]
// Runs on the host: it simulates a 16 MHz AVR, and prints what its UART sends.
//
// With no more arguments, it runs until `main` returns, and exits with that result. Otherwise it is
// an Uno. A switch such as `2-G`, `3-V` or `4-8` joins a pin to ground, the supply or another pin,
// and the switches are the keys from 0 up. Each time then flips a key, and the last ends the run.
// With MOST_MASKED in its environment, it fails if interrupts are ever off for that many
// microseconds.
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MHZ = 16, PINS = 14, GROUND = PINS, SUPPLY, MOST_SWITCHES = 32 };
enum { PINB = 0x23, DDRB, PORTB, PIND = 0x29, DDRD, PORTD, SMCR = 0x53, POWER_DOWN = 0x05 };

static struct { int pin, other; } switches[MOST_SWITCHES];
static int switch_count;

static void print_byte(avr_irq_t *irq, uint32_t byte, void *user) {
    (void)irq, (void)user;
    putchar((int)byte);
}

static void log_errors(avr_t *avr, int level, const char *format, va_list arguments) {
    (void)avr;
    if (level == LOG_ERROR)
        vfprintf(stderr, format, arguments);
}

static void do_not_wait(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

static void give_up(const char *why) {
    fprintf(stderr, "simulator: %s\n", why);
    exit(2);
}

static void step(avr_t *avr) {
    const int state = avr_run(avr);
    if (state != cpu_Running && state != cpu_Sleeping)
        give_up("the program crashed");
}

// After `main`, the C library jumps to itself for ever, with the result still in register 24.
static int run_to_exit(avr_t *avr) {
    for (avr_flashaddr_t previous = 1; avr->pc != previous; step(avr))
        previous = avr->pc;
    return avr->data[24];
}

// An input is low unless its pull-up or a closed switch makes it high. A switch beats a pull-up.
static void set_pins(avr_t *avr, uint32_t closed, uint32_t outputs, uint32_t high) {
    outputs |= 1 << GROUND | 1 << SUPPLY;
    high = (high | 1 << SUPPLY) & ~(1u << GROUND);
    uint32_t levels = high;
    for (int key = 0; key < switch_count; key++) {
        const int pin = switches[key].pin, other = switches[key].other;
        if (closed >> key & outputs >> other & 1)
            levels = (levels & ~(1u << pin)) | (high >> other & 1) << pin;
    }
    for (int pin = 2; pin < PINS; pin++) {
        const uint32_t port = pin < 8 ? AVR_IOCTL_IOPORT_GETIRQ('D') : AVR_IOCTL_IOPORT_GETIRQ('B');
        if (!(outputs >> pin & 1))
            avr_raise_irq(avr_io_getirq(avr, port, pin % 8), levels >> pin & 1);
    }
}

// Interrupts are off from reset until the core's start-up, which does not count.
static void watch_interrupts(const avr_t *avr, uint64_t limit) {
    static avr_cycle_count_t on_at;
    if (avr->sreg[S_I])
        on_at = avr->cycle;
    else if (limit && on_at && avr->cycle - on_at > limit * MHZ)
        give_up("interrupts were off for too long");
}

static int press_keys(avr_t *avr, char **arguments) {
    for (char *rest; switch_count < MOST_SWITCHES && strchr(*arguments, '-'); arguments++) {
        switches[switch_count].pin = (int)strtol(*arguments, &rest, 10);
        switches[switch_count++].other = rest[1] == 'G'   ? GROUND
                                         : rest[1] == 'V' ? SUPPLY
                                                          : atoi(rest + 1);
    }
    const char *most_masked = getenv("MOST_MASKED");
    const uint64_t limit = most_masked ? strtoull(most_masked, NULL, 10) : 0;
    uint64_t asleep = 0;
    uint32_t closed = 0;
    for (char *rest; *arguments; arguments++) {
        const uint64_t end = strtoull(*arguments, &rest, 10) * MHZ;
        for (uint64_t wiring = UINT64_MAX; avr->cycle + asleep < end;) {
            const uint32_t outputs = avr->data[DDRD] | (avr->data[DDRB] & 63u) << 8;
            const uint32_t high = avr->data[PORTD] | (avr->data[PORTB] & 63u) << 8;
            // At any write to a port, the simulator lets its pull-ups win, so that needs mending
            // too.
            const uint64_t levels = avr->data[PIND] | (avr->data[PINB] & 63u) << 8;
            if (wiring != (levels << 32 | outputs << 16 | high))
                set_pins(avr, closed, outputs, high);
            wiring = levels << 32 | outputs << 16 | high;
            // The simulator would let the timers run, so this stops its clock.
            if (avr->state == cpu_Sleeping && avr->data[SMCR] == POWER_DOWN)
                asleep = end - avr->cycle;
            else
                step(avr);
            watch_interrupts(avr, limit);
        }
        closed ^= *rest == ':' ? 1u << atoi(rest + 1) : 0;
    }
    if (asleep)
        printf("asleep for %d ms\n", (int)(asleep / MHZ / 1000));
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
    avr->sleep = do_not_wait;

    // By default the UART prints in colour, and sleeps in real time whenever it is polled.
    uint32_t flags = 0;
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            print_byte, NULL);
    return count == 3 ? run_to_exit(avr) : press_keys(avr, arguments + 3);
}
