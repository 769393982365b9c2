// Uses and misuses of the Arduino classes on a PC. The argument names one, and .ci/arduino judges
// it.
#define OWN_MAIN
#include <DwellButton.h>
#include <DwellKeys.h>
#include <csignal>
#include <string>

void change(const std::string &use); // in changes.cpp

// Pin 4 is closed from 100 to 200, and pin 5 from 300 to 400 and from 500 to 600.
bool is_closed(int pin) {
    return pin == 4 ? millis() / 100 == 1 : millis() / 100 == 3 || millis() / 100 == 5;
}

template <class Loop>
static void run(Loop loop) {
    for (elapsed_ms = 0; millis() < 1000; elapsed_ms++)
        loop();
}

static void wiring() {
    for (int wiring : {+LOW, +INPUT_PULLUP, +HIGH, +INPUT_PULLDOWN}) {
        DwellButton button(4, wiring);
        DwellKeys<1> keys({4}, wiring);
        run([&] {
            button.update();
            keys.scan();
            if (button.released() && keys.next())
                std::cout << button.duration() << '/' << keys.duration()
                          << (pin_modes[4] == INPUT_PULLUP ? " up " : " down ");
        });
    }
}

static void pages() {
    static DwellKeys<2> keys({4, 5});
    static const auto menu =
        dwell::actions(dwell::tap(1, [] { Serial.print(keys.count()); }).taps(2),
                       dwell::tap(0, [] { Serial.print("wrong"); }));
    static const auto home =
        dwell::actions(dwell::press(0, [] { Serial.print("menu "), keys.actions(menu); }));
    keys.actions(home);
    run([] { keys.update(); });
}

static void no_table() {
    enum Key { SHIFT };
    DwellKeys<2> keys({4, 5});
    keys.chord(50);
    run([&] {
        if (millis() == 99 || millis() == 100)
            Serial.print(keys.canSleep() ? "sleep " : "wake "); // No scan has seen the press yet.
        keys.update();
        for (int other = 1; other < 2; other++)
            if (keys.taps(other) && !keys.taps(SHIFT, other))
                Serial.print("tap ");
    });
}

int main(int, char **argv) {
    std::signal(SIGABRT, [](int) { std::cout << "aborted" << std::endl, std::_Exit(1); });
    const std::string use = argv[1];
    DwellKeys<3> keys;
    if (argv[2])
        keys.reportTo(Serial);
    static const auto clash =
        dwell::actions(dwell::tap(0, nullptr), dwell::tap(0, nullptr), dwell::tap(1, nullptr));
    static const auto fine = dwell::actions(dwell::tap(0, nullptr));
    static const auto three = dwell::actions(dwell::tap(0, nullptr).with(1).with(2));
    if (use == "wiring")
        wiring();
    else if (use == "pages")
        pages();
    else if (use == "no table")
        no_table();
    else if (use == "three")
        keys.actions(three);
    else if (use == "table and repeat")
        keys.repeat(100).actions(fine);
    else if (use == "table")
        keys.actions(clash);
    else if (use == "repeat")
        keys.longPress(0).repeat(100);
    else if (use == "long chord")
        keys.longPress(40).chord(50);
    else if (use == "count")
        keys.taps(0, 2);
    else if (use == "time")
        keys.chord(50).longPressed(1, 2000);
    else if (use == "key")
        keys.isDown(3);
    else if (use == "pins")
        keys.scan();
    else
        change(use);
    run([&] { keys.scan(0), keys.next(); });
    Serial.print("done");
}
