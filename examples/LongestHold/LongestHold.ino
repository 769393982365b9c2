// Prints what a button does, how long each hold lasted, and the longest so far.
// Wire the button between pin 2 and ground, and open the serial monitor at 115200 baud.

#include <DwellButton.h>

DwellButton button(2);

void setup() {
  Serial.begin(115200);
  pinMode(LED_BUILTIN, OUTPUT);
  button.begin();
}

void loop() {
  button.update();
  digitalWrite(LED_BUILTIN, button.isDown() ? HIGH : LOW);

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
