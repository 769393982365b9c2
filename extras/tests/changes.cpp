// What a change of table or of a setting does to keys that are down. Handlers print when they ran.
#define OWN_MAIN
#include <DwellKeys.h>
#include <functional>
#include <map>
#include <string>

static DwellKeys<2> keys;
static std::function<void()> at_press = [] {};

static void say(const char *what) { std::cout << what << '@' << millis() << ' '; }
// It switches on last, so a release handler that ran inside it would leave the motor running.
static void on() { at_press(), say("on"); }
static void off() { say("off"); }
static void tap() { say("tap"); }

static const auto talk =
    dwell::actions(dwell::press(0, on), dwell::release(0, off), dwell::tap(1, tap));
static const auto taps = dwell::actions(dwell::tap(1, tap));
static const auto same = dwell::actions(dwell::release(0, off));
static const auto other = dwell::actions(dwell::release(0, [] { say("other"); }));
static const auto clash = dwell::actions(dwell::tap(0, tap), dwell::tap(0, tap));
static const auto both =
    dwell::actions(dwell::press(1, on).with(0), dwell::release(0, off).with(1));
static const auto boot = dwell::actions(dwell::bootHold(0, [] { say("boot"); }).held(50));
static const auto hold = dwell::actions(dwell::longPress(0, [] { say("long"); }).held(50));

// Key 0 is closed from 100 to 200, and key 1 from 300 to 400 and from 500 to 600.
static uint32_t usual(uint32_t ms) {
    return ms / 100 == 1 ? 1 : ms / 100 == 3 || ms / 100 == 5 ? 2 : 0;
}

// Calls `act` at one moment, and takes nothing before `busy_until`.
static void run(
    uint32_t (*levels)(uint32_t), uint32_t at = 0, std::function<void()> act = [] {},
    uint32_t busy_until = 0) {
    for (elapsed_ms = 0; millis() < 1000; elapsed_ms++) {
        keys.scan(levels(millis()));
        if (millis() == at)
            act();
        if (millis() >= busy_until)
            keys.update();
    }
}

void change(const std::string &use) {
    const std::map<std::string, std::function<void()>> in_handler = {
        {"new setting", [] { keys.longPress(800); }},
        {"same setting", [] { keys.longPress(1000).actions(talk); }},
        {"table without the release", [] { keys.actions(taps); }},
        {"table with the release", [] { keys.actions(same); }},
        {"table with another release", [] { keys.actions(other); }},
        {"there and back", [] { keys.actions(taps).actions(talk); }},
        {"setting with a late reader", [] { keys.longPress(800); }},
    };
    keys.actions(talk);
    if (in_handler.count(use)) {
        at_press = in_handler.at(use);
        run(
            usual, 0, [] {}, use == "setting with a late reader" ? 700 : 0);
    } else if (use == "change in loop") {
        run(usual, 150, [] { keys.actions(taps); });
    } else if (use == "refused table") {
        run(usual, 150,
            [] { std::cout << (keys.actions(clash).refused() ? "refused " : "taken "); });
    } else if (use == "chord") {
        keys.actions(both);
        run([](uint32_t ms) { return ms < 550 || ms > 900 ? 0u : 3u; }, 580,
            [] {
                keys.actions(taps);
                std::cout << keys.gesture().key << '+' << keys.gesture().with_key << ' ';
            });
    } else if (use == "boot hold") {
        keys.actions(boot);
        run([](uint32_t ms) { return ms % 500 < 100 ? 1u : 0u; });
    } else if (use == "setting is no boot") {
        keys.actions(boot);
        run(usual, 120, [] { keys.debounce(5); });
    } else if (use == "long press at start-up") {
        keys.longPressAtStartUp().actions(hold);
        run([](uint32_t ms) { return ms < 100 ? 1u : 0u; });
    }
}
