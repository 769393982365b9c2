#include <DwellKeys.h>
enum { UP, DOWN, SELECT, POWER, TALK }; // Each button goes from its pin to ground.
#if CONFIG_IDF_TARGET_ESP32
DwellKeys<5> keys({4, 5, 18, 19, 21});
#elif DWELL_HAS_BACKGROUND_SCAN
DwellKeys<5> keys({2, 3, 4, 5, 6});
#else
#error "This sketch needs an AVR, an ESP32, or an RP2040 on the Arduino-Pico core."
#endif

long target = 20;
#define SHOW(what) (Serial.println(what), delay(250)) // The delay stands for a slow screen.
void warmer() { SHOW(target += keys.count()); }
void cooler() { SHOW(target -= keys.count()); }
void enter() { SHOW(F("enter")); }
void back() { SHOW(F("back")); }
void standby() { SHOW(F("standby")); }
void reset() { SHOW(F("reset")); }
void talkOn() { SHOW(F("talk")); }
void talkOff() { SHOW(F("over")); }
void lockKeys() { SHOW(F("lock")); }

const auto actions = dwell::actions(
  dwell::press(UP, warmer).repeat(200, 40), dwell::press(DOWN, cooler).repeat(200, 40),
  dwell::tap(SELECT, enter), dwell::tap(SELECT, back).taps(2),
  dwell::longPress(POWER, standby).held(2000), dwell::longPress(POWER, reset).held(10000),
  dwell::press(TALK, talkOn), dwell::release(TALK, talkOff),
  dwell::tap(UP, lockKeys).with(DOWN));

void setup() {
  Serial.begin(115200);
  keys.reportTo(Serial).longPress(500).actions(actions).scanInBackground();
}
void loop() { keys.update(); }
