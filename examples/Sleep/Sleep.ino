// An Uno that powers down until a button from pin 2 to ground is pressed, and then times the hold.
#ifndef __AVR_ATmega328P__
#error "This sketch needs an ATmega328P, as on an Uno or a Nano, since it sets that chip's registers."
#endif
#include <DwellButton.h>
#include <avr/sleep.h>

DwellButton button(2);

EMPTY_INTERRUPT(PCINT2_vect); // It only has to wake the chip.

void setup() {
  Serial.begin(115200);
  PCMSK2 = bit(PCINT18);
  PCICR = bit(PCIE2);
  set_sleep_mode(SLEEP_MODE_PWR_DOWN);
  sleep_enable();
}

void loop() {
  button.update();
  if (button.released()) Serial.println(button.duration());
  Serial.flush();

  noInterrupts(); // Otherwise a press could come between the question and the sleep.
  if (button.canSleep()) {
    interrupts(); // The next instruction runs before any handler does.
    sleep_cpu();
  }
  interrupts();
}
