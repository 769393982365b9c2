// Enough of Arduino to run a sketch on a PC for two seconds, while a script works its button.
#pragma once
#include <cstdint>
#include <iostream>

enum { LOW, HIGH, INPUT, INPUT_PULLUP, OUTPUT, LED_BUILTIN };
#define F(text) text

inline uint32_t elapsed_ms;
inline uint32_t millis() { return elapsed_ms; }
inline void pinMode(int, int) {}
inline void digitalWrite(int, int) {}

// A hold of 250 ms whose edges both bounce, a spike, and holds of 80 ms and 1,200 ms.
inline int digitalRead(int) {
    int edges = 0;
    for (uint32_t at : {100, 101, 102, 350, 351, 352, 420, 421, 500, 580, 700, 1900})
        edges += at <= elapsed_ms;
    return edges % 2 ? LOW : HIGH;
}

inline struct {
    void begin(long) {}
    template <class T>
    void print(T value) {
        std::cout << value;
    }
    template <class T>
    void println(T value) {
        std::cout << value << '\n';
    }
} Serial;

void setup(), loop();

int main() {
    for (setup(); elapsed_ms < 2000; elapsed_ms++)
        loop();
}
