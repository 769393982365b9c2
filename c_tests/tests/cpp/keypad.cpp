// dwell.hpp's Keypad, Gestures and Button.
#include "../test.h"

#include <dwell.hpp>

using Keypad = dwell::Keypad<12>;

static_assert(!std::is_copy_constructible_v<Keypad> && !std::is_move_constructible_v<Keypad>);
static_assert(sizeof(Keypad) == sizeof(dwell_keypad) + 12 * sizeof(dwell_keypad_key));

static dwell_keypad_config columns(uint32_t count) {
    dwell_keypad_config config{};
    config.columns = count;
    return config;
}

TEST(cpp_keypad_takes_rows_of_any_unsigned_type) {
    const uint8_t bytes[3] = {0, 2, 0};
    const std::array<uint16_t, 3> halves = {0, 0, 8};
    const uint64_t wide[3] = {1, 0xFFFFFFFFFFFFFFF0, 0};
    const uint8_t too_many[40] = {};
    Keypad keypad;
    CHECK(keypad.scan(too_many, 0).status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(keypad.init(columns(4)) && keypad.scan({0, 0, 0}, 0));
    CHECK(keypad.scan(bytes, 10) && keypad.held_for(5));
    CHECK(keypad.scan(halves, 20) && keypad.held_for(11) && !keypad.held_for(5));
    CHECK(keypad.scan(wide, 30) && keypad.held_for(0) && !keypad.held_for(4));
    std::array<uint32_t, 3> down;
    CHECK(keypad.down(down) && down[0] == 1 && down[1] == 0 && down[2] == 0);
    CHECK(keypad.down().status() == DWELL_ERROR_LENGTH);
    CHECK(keypad.scan(too_many, 40).status() == DWELL_ERROR_LENGTH);
    CHECK(keypad.scan({0, 0}, 40).status() == DWELL_ERROR_LENGTH);
    CHECK(keypad.scan(1u, 40).status() == DWELL_ERROR_LENGTH);

    CHECK(keypad.init(columns(0)) && keypad.scan(uint16_t{0x800}, 0) && keypad.scan({0x800}, 7));
    CHECK(*keypad.held_for(11) == 7 && *keypad.down() == 0x800);
    return nullptr;
}

TEST(cpp_keypad_gives_events_to_a_range_for_and_keeps_those_after_a_break) {
    Keypad keypad;
    CHECK(!(keypad.events().begin() != keypad.events().end()));
    CHECK(keypad.init(columns(0)) && keypad.scan(0u, 0) && keypad.scan(6u, 10) &&
          keypad.scan(2u, 30) && keypad.scan(0u, 90));
    CHECK(keypad.next_due() && keypad.next()->key == 1);
    for (const dwell_keypad_event &event : keypad.events()) {
        CHECK(event.kind == DWELL_KEYPAD_PRESS && event.key == 2);
        break;
    }
    uint32_t count = 0, total = 0;
    for (const auto event : keypad.events())
        count++, total += event.duration;
    CHECK(count == 2 && total == 100 && keypad.next().status() == DWELL_ERROR_EMPTY);
    CHECK(keypad.next_due().status() == DWELL_ERROR_EMPTY);
    CHECK(keypad.longest()->key == 1 && keypad.clear() && !keypad.longest());
    return nullptr;
}

TEST(cpp_gestures_own_their_keypad) {
    dwell::Gestures<12> gestures;
    const dwell_gestures_config config = {100, 0, 0, {}};
    CHECK(gestures.scan(0u, 0).status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(gestures.init(columns(33), config).status() == DWELL_ERROR_CONFIG);
    CHECK(gestures.init(columns(4), config));
    for (uint32_t now = 0; now <= 50; now += 10)
        CHECK(gestures.scan({0, now < 50 && now % 20 ? 2u : 0u, 0}, now));
    CHECK(*gestures.next_due() == 91 && gestures.scan({0, 0, 0}, 141));
    uint32_t taps = 0;
    for (const dwell_gesture &gesture : gestures.waiting())
        taps += gesture.key == 5 ? gesture.count : 0;
    CHECK(taps == 2 && !gestures.next() && gestures.keypad().longest()->duration == 10);
    return nullptr;
}

TEST(cpp_gestures_borrow_a_table) {
    static const dwell_action actions[] = {{3, DWELL_GESTURE_PRESS, 0, 0, 0, 0},
                                           {3, DWELL_GESTURE_RELEASE, 0, 0, 0, 0}};
    dwell::Gestures<3> too_few;
    CHECK(too_few.init({}, {}) && too_few.set_actions(actions).status() == DWELL_ERROR_KEY);
    dwell::Gestures<4> gestures;
    CHECK(gestures.init({}, {}) && gestures.set_actions(actions));
    CHECK(gestures.scan(0u, 0) && gestures.scan(8u, 10) && gestures.scan(1u, 20));
    CHECK(gestures.next()->action == 0 && gestures.next()->action == 1 && !gestures.next());
    return nullptr;
}

TEST(cpp_button_makes_every_call) {
    static_assert(sizeof(dwell::Button) == sizeof(dwell_button));
    dwell::Button button;
    CHECK(button.scan(false, 0).status() == DWELL_ERROR_UNINITIALIZED);
    CHECK(button.init(columns(33)).status() == DWELL_ERROR_CONFIG);
    CHECK(button.init({}) && button.scan(false, 0) && !button.held_for() && !button.next());
    CHECK(button.scan(true, 10) && *button.next_due() == 0);
    CHECK(button.next()->kind == DWELL_KEYPAD_PRESS);
    CHECK(button.scan(true, 20) && *button.held_for() == 10 && button.scan(false, 30));
    uint32_t count = 0, total = 0;
    for (const dwell_keypad_event &event : button.events())
        count++, total += event.duration;
    CHECK(count == 1 && total == 20 && button.next_due().status() == DWELL_ERROR_EMPTY);
    return nullptr;
}
