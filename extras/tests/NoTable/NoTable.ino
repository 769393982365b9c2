// DwellKeys with no table, and with bits that the sketch reads, spare ones and all.
#include <DwellKeys.h>

enum { UP, DOWN, ENTER };
DwellKeys<3> keys;
double value;

uint32_t readPort() { return ~PIND >> 2; }

void setup() {
  Serial.begin(115200);
  PORTD |= 0b11100;
  keys.longPress(600).multiTap(250).repeat(100).chord(50).scanInBackground(readPort);
}

void loop() {
  if (!keys.next()) return;
  value = keys.taps(UP, DOWN) ? 0 : value + 0.5 * (keys.count(UP) - keys.count(DOWN));
  if (keys.taps(ENTER)) Serial.print(keys.taps(ENTER) == 2 ? F("back ") : F("enter "));
  if (keys.longPressed(DOWN) && keys.isDown(DOWN) && !keys.isDown(UP)) {
    Serial.print(keys.heldFor(DOWN));
    Serial.print(' ');
  }
  Serial.println(static_cast<int>(10 * value));
  delay(250);
}
