// The functions that docs/recipes.md leaves to its reader, on a chip with a 16-bit clock. Each
// takes time, so the pin handler can run between any two of them.
#include "world.h"

#define NEVER INT64_MAX

int64_t now;
static const true_edge *next_edge = edges;
static uint32_t lines;
static uint32_t just_settled; // the lines whose bounce ended since the handler last ran
static int64_t interrupt_at = NEVER, clock_read_at;
static bool masked, in_handler;
static int handled; // calls of the handler in this pass of the main loop

static int64_t earlier(int64_t a, int64_t b) { return a < b ? a : b; }

static void take_edge(void) {
    const true_edge *edge = next_edge++;
    now = edge->time;
    lines ^= 1u << edge->key;
    just_settled |= (uint32_t)edge->ends_bounce << edge->key;
    if (!is_polled() && interrupt_at == NEVER)
        interrupt_at = now + between(1, has(LATE_HANDLER) ? 60 : 3);
}

static void take_interrupt(void) {
    now = interrupt_at > now ? interrupt_at : now;
    interrupt_at = NEVER;
    in_handler = true;
    on_pin_change();
    in_handler = false;
    just_settled = 0;
    handled++;
}

static void spend(int64_t ticks) {
    if (in_handler)
        return;
    const int64_t until = now + ticks;
    for (;;) {
        if (!masked && interrupt_at <= earlier(until, next_edge->time))
            take_interrupt();
        else if (next_edge->time <= until)
            take_edge();
        else
            break;
    }
    now = until;
}

static void stall(int64_t ticks) {
    note_outage(now, now + ticks);
    spend(ticks);
}

uint32_t read_clock(void) {
    spend(1);
    clock_read_at = now;
    if (!in_handler && has(RESTLESS))
        interrupt_at = earlier(interrupt_at, now + 1);
    if (in_handler && has(CLOCK_BEHIND) && (just_settled & ~lines) && between(0, 3) == 0) {
        note_outage(now, now);
        return (uint16_t)(now - 1000);
    }
    return (uint16_t)now;
}

uint32_t read_pins(void) {
    spend(1);
    if (is_polled())
        note_poll(lines);
    return in_handler && has(MISREAD) && between(0, 3) == 0 ? lines ^ just_settled : lines;
}

void mask_interrupts(void) {
    spend(2);
    masked = true;
}

void unmask_interrupts(void) {
    masked = false;
    spend(2);
}

void delay(uint32_t ticks) { spend(ticks); }

void sleep_until_interrupt_or(uint64_t ticks) {
    const int64_t alarm = ticks == UINT64_MAX ? end_of_run : now + (int64_t)ticks;
    const int64_t wake = earlier(alarm, earlier(interrupt_at, next_edge->time));
    spend(wake > now ? wake - now : 0);
}

void report(void *user, const dwell_hold *hold) {
    (void)user;
    judge_hold(hold);
    rank_hold(hold);
    if (has(SLOW_REPORT) && is_polled())
        stall(5000);
    else if (has(SLOW_REPORT))
        spend(5000);
}

bool other_work(void) {
    static int64_t pass_began, next_stall = 100000;
    if (handled > QUEUE_ROOM)
        note_outage(pass_began, now);
    handled = 0;
    pass_began = now;
    require(check_long_presses() == DWELL_OK, 0, "check_long_presses failed");

    uint64_t ticks;
    if (has(RACE) && dwell_meter_next_due(&meter, &ticks) == DWELL_ERROR_EMPTY)
        spend(earlier(next_edge->time, end_of_run) - now + 10);
    if (has(STALLS) && now > next_stall) {
        // With a doze or three slow reports on top, the clock is still read within 61 ms.
        const int64_t longest = clock_read_at + (is_polled() ? 59000 : 45000) - now;
        stall(earlier(between(100, between(0, 3) ? 60000 : 3000), longest));
        next_stall = now + between(100000, 2000000);
    } else {
        spend(between(20, 800));
    }
    return now < end_of_run;
}
