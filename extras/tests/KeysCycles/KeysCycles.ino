// Prints the cycles of an idle scan, on a new millisecond, with every spare bit set.
#include <DwellKeys.h>

DwellKeys<3> keys;

void setup() {
  Serial.begin(115200);
  keys.longPress(600).multiTap(250).repeat(100).chord(50);
  TCCR1A = 0;
  TCCR1B = bit(CS10); // Timer 1 counts every cycle.
}

void loop() {
  const unsigned long before = millis();
  while (millis() == before) continue;
  noInterrupts();
  TCNT1 = 0;
  keys.scan(~PORTD << 3);
  const unsigned cycles = TCNT1;
  interrupts();
  if (before == 100) Serial.println(cycles);
}
