// A menu with two pages, each of which is a table. Each button goes from its pin to ground.
#include <DwellKeys.h>

enum { UP, DOWN, SELECT };
#if CONFIG_IDF_TARGET_ESP32 || defined(ARDUINO_ARCH_ESP8266)
DwellKeys<3> keys({4, 5, 13});
#else
DwellKeys<3> keys({2, 3, 4});
#endif

long volume = 5;
void louder() { Serial.println(volume += keys.count()); }
void softer() { Serial.println(volume -= keys.count()); }
void motorOn() { Serial.println(F("motor on")); }
void motorOff() { Serial.println(F("motor off")); }
void openSettings();
void goHome();

// At home, UP runs a motor for as long as it is held, and holding SELECT opens the settings.
const auto home = dwell::actions(
  dwell::press(UP, motorOn), dwell::release(UP, motorOff),
  dwell::longPress(SELECT, openSettings));

// There, UP and DOWN set the volume, and a tap of SELECT goes back.
const auto settings = dwell::actions(
  dwell::press(UP, louder).repeat(200), dwell::press(DOWN, softer).repeat(200),
  dwell::tap(SELECT, goHome));

// If the motor is running, this stops it. Letting go of SELECT is no tap on the new page.
void openSettings() {
  Serial.println(F("settings"));
  keys.actions(settings);
}

void goHome() {
  Serial.println(F("home"));
  keys.actions(home);
}

void setup() {
  Serial.begin(115200);
  keys.reportTo(Serial);
  goHome();
}

void loop() { keys.update(); }
