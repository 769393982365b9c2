#include <DwellKeys.h>
enum { UP, DOWN, ENTER }; // These buttons go from an Uno's pins 2, 3 and 4 to ground.
DwellKeys<3> keys;
int value;
ISR(TIMER0_COMPA_vect) { keys.scan(~PIND >> 2); } // The timer of millis() has this to spare.
void setup() {
  Serial.begin(115200); PORTD |= 0b11100; TIMSK0 |= bit(OCIE0A); // pull-ups, and that interrupt
  keys.longPress(600).multiTap(250).repeat(100).chord(50);
}
void loop() {
  if (!keys.next()) return;
  value = keys.taps(UP, DOWN) ? 0 : value + keys.count(UP) - keys.count(DOWN); // Hold to repeat.
  if (keys.taps(ENTER)) Serial.print(keys.taps(ENTER) == 2 ? F("back ") : F("enter "));
  Serial.println(value); delay(250); // The delay stands for a slow screen.
}
