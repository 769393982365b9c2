// Uses what the bundle's examples leave out of DwellButton.h. .ci/uno presses the button.
#include <DwellButton.h>

DwellButton button(3, HIGH);
int releases;

void setup() {
  Serial.begin(115200);
  button.begin(30, 200);
}

void loop() {
  button.update();
  if (button.longPressed()) {
    Serial.print("long press after ");
    Serial.println(button.heldFor());
  }
  if (button.released()) {
    if (button.tapped()) Serial.print("tap ");
    Serial.print(button.partial() ? "partial " : "whole ");
    Serial.print(button.duration());
    Serial.print(" longest ");
    Serial.println(button.longest());
    if (++releases == 2) button.clearLongest();
  }
  // The fourth hold ends unseen, in this stall.
  if (releases == 3 && button.isDown() && button.heldFor() >= 100 && millis() < 2000) delay(1500);
}
