// As much of Arduino as the bundle's sketch uses.
#pragma once

#include <stdint.h>

enum { LOW, HIGH, INPUT_PULLUP };

void pinMode(uint32_t pin, uint32_t mode);
int digitalRead(uint32_t pin);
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
