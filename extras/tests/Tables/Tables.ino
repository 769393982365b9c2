// Changes between two tables of 24 rows at each press, while the keys are scanned in the background.
#include <DwellKeys.h>

DwellKeys<2> keys({2, 3});
void change();
void released() { Serial.println(keys.duration()); }

#define HOLD(n) dwell::longPress(1, nullptr).held(1000 + (n))
#define HOLDS(n) HOLD(n), HOLD(n + 1), HOLD(n + 2), HOLD(n + 3), HOLD(n + 4), HOLD(n + 5), HOLD(n + 6)
#define ROWS dwell::press(0, change), dwell::release(0, released), HOLD(0), HOLDS(1), HOLDS(8), HOLDS(15)
const dwell::Actions<24> tables[] = {dwell::actions(ROWS), dwell::actions(ROWS)};

void change() {
  static bool other;
  keys.actions(tables[other = !other]);
}

void setup() {
  Serial.begin(115200);
  keys.actions(tables[0]).scanInBackground();
}

void loop() { keys.update(); }
