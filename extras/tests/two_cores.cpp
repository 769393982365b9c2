// DwellKeys, scanned on one core and used on the other. ThreadSanitizer judges its locking.
#define OWN_MAIN
#include <DwellKeys.h>

enum { TAPS = 300 };
static std::atomic<int> taken;
static int presses, releases;
static thread_local bool is_reader;

// Key 0 is tapped every 100 ms. The finger waits for a reader that has fallen behind.
bool is_closed(int pin) {
    static int made;
    if (pin != 4 || millis() < 100 || is_reader)
        return false;
    while (made > taken.load(std::memory_order_relaxed) + 4)
        std::this_thread::yield();
    made += millis() % 100 == 0;
    return millis() % 100 < 40;
}

static DwellKeys<2> keys({4, 5});
static void count_press() { presses += keys.flags() == 0; }
static void count_release() {
    releases += keys.duration() == 40;
    taken.fetch_add(1, std::memory_order_relaxed);
}
static const auto table =
    dwell::actions(dwell::press(0, count_press), dwell::release(0, count_release));
static const auto bad_table = dwell::actions(dwell::tap(2, nullptr));

int main() {
    is_reader = true;
    keys.reportTo(Serial).actions(table).scanInBackground([]() -> uint32_t {
        dwell::busyWait(1); // A matrix's reader must wait so.
        return is_closed(4);
    });
    bool is_sane = true;
    while (taken < TAPS) {
        keys.next();
        is_sane &= keys.heldFor(0) <= 40 && !keys.isDown(1);
        (void)keys.canSleep();
    }
    std::cout << presses << " presses and " << releases << " releases" << std::endl;

    // These may lose taps, but must not race.
    taken = 1 << 30;
    for (int change = 0; change < 20; change++) {
        keys.actions(table).debounce(5).update();
        keys.actions(bad_table).update();
        std::this_thread::yield();
    }
    std::_Exit(!is_sane);
}
