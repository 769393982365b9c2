// Prints the cycles of one update(), on a new millisecond: at 100 ms, and with the key held at 400.
#include <DwellButton.h>

DwellButton button(2);

void setup() {
  Serial.begin(115200);
  TCCR1A = 0;
  TCCR1B = bit(CS10); // Timer 1 counts every cycle.
}

void loop() {
  const unsigned long before = millis();
  while (millis() == before) continue;
  noInterrupts();
  TCNT1 = 0;
  button.update();
  const unsigned cycles = TCNT1;
  interrupts();
  if (before == 100 || before == 400) Serial.println(cycles);
}
