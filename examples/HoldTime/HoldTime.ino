#include <DwellButton.h>
DwellButton button(4);
void setup() { Serial.begin(115200); button.begin(); }
void loop() { button.update(); if (button.released()) Serial.println(button.duration()); }
