// Runs a sketch for a second, in which millis() wraps and a bouncing button is held twice.
#include <Arduino.h>

extern "C" {
#include <board.h>
}

static uint32_t ms;
static bool pulled_up;
SerialPort Serial;

void pinMode(int, int mode) { pulled_up |= mode == INPUT_PULLUP; }
unsigned long millis() { return ms - 200; }

int digitalRead(int) {
    const bool closed = (ms >= 100 && ms < 350 && ms != 101) || (ms >= 500 && ms < 580);
    return pulled_up && !closed ? HIGH : LOW;
}

void SerialPort::begin(unsigned long) {}
void SerialPort::print(const char *text) { ::print(text); }
void SerialPort::print(unsigned long number) { print_number(number); }

int main() {
    for (setup(); ms < 1000; ms++)
        loop();
}
