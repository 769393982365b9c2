// Written as other button libraries teach: an array, INPUT_PULLUP, and no begin().
#include <DwellButton.h>

DwellButton one = DwellButton(2);
DwellButton others[] = {DwellButton(3, INPUT_PULLUP), DwellButton(9)};

void setup() {
  Serial.begin(115200);
  others[1] = DwellButton(4, LOW);
}

void poll(DwellButton &button) {
  button.update();
  if (button.tapped()) Serial.println(button.duration());
}

void loop() {
  poll(one);
  for (DwellButton &button : others) poll(button);
}
