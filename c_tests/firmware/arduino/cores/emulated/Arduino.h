// As much of Arduino as the bundle's sketch uses.
#pragma once

#include <stdint.h>

enum { LOW, HIGH, INPUT, INPUT_PULLUP, OUTPUT, LED_BUILTIN };
#define F(text) text

void pinMode(int pin, int mode);
int digitalRead(int pin);
inline void digitalWrite(int, int) {}
unsigned long millis();

struct SerialPort {
    void begin(unsigned long baud);
    void print(const char *text);
    void print(unsigned long number);
    template <class T>
    void println(T value) {
        print(value);
        print("\n");
    }
};
extern SerialPort Serial;

void setup();
void loop();
