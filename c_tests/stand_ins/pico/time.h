// The Pico SDK's repeating timer, for stand_ins/Arduino.h.
#pragma once
#include <Arduino.h>

inline void busy_wait_us_32(uint32_t) {}

struct repeating_timer_t {
    void *user_data;
};

inline bool add_repeating_timer_ms(int32_t, bool (*callback)(repeating_timer_t *), void *user_data,
                                   repeating_timer_t *timer) {
    timer->user_data = user_data;
    has_background = true;
    std::thread([=] {
        is_in_alarm = true;
        while (callback(timer))
            next_millisecond();
    }).detach();
    return true;
}
