// An AVR's output. Its C library has the start-up code.
#include "board.h"

#include <avr/io.h>

void print(const char *text) {
    UCSR0B = 1 << TXEN0;
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}
