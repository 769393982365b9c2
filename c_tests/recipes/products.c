// Runs the recipes for one button, a bar of progress, a power key and a menu, with contacts that
// bounce and a clock that wraps. .ci/recipes puts them in products.h.
#include "fingers.h"
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include "products.h"

enum { MS = 1000, SEEDS = 50, MOST = 12, END = 30000 * MS };
enum { LATEST = 25 * MS }; // A bounce, a debounce time and a few scans fit in this.

// Times are in milliseconds. A touch from 0 began before start-up.
typedef struct {
    uint32_t key;
    int64_t from, to;
} touch;
typedef struct {
    const char *what;
    int64_t at;
} effect;

static const struct story {
    const char *name;
    void (*run)(void);
    touch touches[MOST];
    effect effects[MOST];
} stories[] = {
    {"two taps", run_button, {{0, 100, 160}, {0, 300, 750}}, {{"tap", 160}, {"tap", 750}}},
    {"a long press", run_button, {{0, 100, 3000}, {0, 3100, 3200}}, {{"long", 600}, {"tap", 3200}}},
    {"a tap from before start-up", run_button, {{0, 0, 200}, {0, 400, 500}}, {{"tap", 500}}},
    {"another pin", run_button, {{1, 100, 200}, {0, 400, 500}}, {{"tap", 500}}},

    {"a confirmed hold", run_progress, {{0, 100, 5000}}, {{"confirm", 2100}}},
    {"a second try", run_progress, {{0, 100, 2000}, {0, 2200, 4300}}, {{"confirm", 4200}}},
    {"a stuck key", run_progress, {{0, 0, 3000}, {0, 4000, 7000}}, {{"confirm", 6000}}},

    {"switching on", run_power, {{POWER_KEY, 0, 9900}}, {{NULL, 0}}},
    {"a reset at boot", run_power, {{POWER_KEY, 0, 25000}}, {{"reset", 10000}}},
    {"a brush of the power key", run_power, {{POWER_KEY, 100, 2000}}, {{NULL, 0}}},
    {"switching off", run_power, {{POWER_KEY, 0, 300}, {POWER_KEY, 1000, 3100}}, {{"off", 3100}}},
    {"leaning on the power key", run_power, {{POWER_KEY, 100, 15000}}, {{"off", 15000}}},

    {"the volume",
     run_menu,
     {{UP_KEY, 100, 900}, {SELECT_KEY, 1000, 1100}, {DOWN_KEY, 2000, 2100}},
     {{"volume +1", 100}, {"volume +1", 600}, {"volume +1", 800}, {"volume -1", 2000}}},
    {"a visit to the menu",
     run_menu,
     {{SELECT_KEY, 100, 2000},
      {DOWN_KEY, 2100, 3000},
      {UP_KEY, 3100, 3200},
      {SELECT_KEY, 3300, 3400},
      {SELECT_KEY, 4000, 6000},
      {UP_KEY, 6100, 6700}},
     {{"open", 600},
      {"cursor +1", 2100},
      {"cursor -1", 3100},
      {"pick", 3400},
      {"close", 4500},
      {"volume +1", 6100},
      {"volume +1", 6600}}},
    {"a key that is held across pages",
     run_menu,
     {{UP_KEY, 100, 4000}, {SELECT_KEY, 200, 800}, {SELECT_KEY, 2000, 2600}},
     {{"volume +1", 100}, {"volume +1", 600}, {"open", 700}, {"close", 2500}}},
};

static const struct story *story;
static const effect *wanted;
static const true_edge *edge;
static int64_t now, bar;
static uint32_t pins;
static jmp_buf story_is_over;

static void happen(const char *what) {
    const int64_t late = now - wanted->at * MS;
    if (!wanted->what || strcmp(what, wanted->what) != 0 || late < 0 || late > LATEST) {
        printf("%s: wanted %s at %d ms, and got %s at %d ms\n", story->name,
               wanted->what ? wanted->what : "nothing", (int)wanted->at, what, (int)(now / MS));
        exit(1);
    }
    wanted++;
}

static void step(const char *what, int steps) {
    char text[32];
    sprintf(text, "%s %+d", what, steps);
    happen(text);
}

void on_tap(void) { happen("tap"); }
void on_long_press(void) { happen("long"); }
void draw_bar(uint32_t percent) { bar = percent; }
void on_confirmed(void) { happen("confirm"); }
void switch_off(void) { happen("off"); }
void reset_settings(void) { happen("reset"); }
void change_volume(int steps) { step("volume", steps); }
void move_cursor(int steps) { step("cursor", steps); }
void pick_item(void) { happen("pick"); }
void show_menu(bool is_open) { happen(is_open ? "open" : "close"); }

// Returns how much of its two seconds a finger has held by then, in percent.
static int64_t true_progress(int64_t time) {
    for (const touch *t = story->touches; t->to; t++)
        if (t->from > 0 && t->from * MS <= time && time < min(t->to, t->from + 2000) * MS)
            return (time - t->from * MS) / (20 * MS);
    return 0;
}

static void judge_bar(void) {
    for (int64_t age = 0; age <= LATEST; age += MS)
        if (llabs(bar - true_progress(now - age)) <= 1)
            return;
    printf("%s: the bar showed %d%% at %d ms, and not %d%%\n", story->name, (int)bar,
           (int)(now / MS), (int)true_progress(now));
    exit(1);
}

uint32_t micros(void) { return (uint32_t)(now - 1000 * MS); }

uint32_t read_pins(void) {
    for (; edge->time <= now; edge++)
        pins ^= 1u << edge->key;
    return pins;
}

void other_work(void) {
    if (story->run == run_progress)
        judge_bar();
    now += between(200, 1500);
    if (now > END)
        longjmp(story_is_over, 1);
}

static void play(uint64_t seed) {
    begin_plan(seed);
    for (const touch *t = story->touches; t->to; t++) {
        bounce(t->key, t->from ? t->from * MS : -100 * MS);
        bounce(t->key, t->to * MS);
    }
    end_plan();
    edge = edges;
    wanted = story->effects;
    now = bar = pins = 0;
    if (setjmp(story_is_over) == 0) {
        story->run();
        happen("a refusal of the settings");
    }
    if (wanted->what)
        happen("nothing more");
}

int main(void) {
    for (story = stories; story < stories + sizeof stories / sizeof *stories; story++)
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            play(seed);
    puts("-- the recipes for one button, progress, a power key and a menu: ok");
}
