// Prints what a button does, how long each hold lasted, and the longest so far.
// Wire the button between pin 4 and ground, and open the serial monitor at 115200 baud.

#include <DwellButton.h>

DwellButton button(4);

void setup() {
  Serial.begin(115200);
  button.begin();
}

void loop() {
  button.update();
  if (button.pressed()) Serial.println(F("pressed"));
  if (button.longPressed()) {
    Serial.print(F("long press after "));
    Serial.print(button.heldFor());
    Serial.println(F(" ms"));
  }
  if (button.released()) {
    Serial.print(button.partial() ? F("seen for ") : F("held for "));
    Serial.print(button.duration());
    Serial.print(F(" ms, longest "));
    Serial.print(button.longest());
    Serial.println(F(" ms"));
  }
}
