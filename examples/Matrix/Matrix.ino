// A PIN pad on a 4 x 4 matrix. It needs only presses, so it uses the keypad, which is the smallest part.
#include <DwellKeys.h> // for busyWait, which makes readRow safe in a background scan too

#if defined(ARDUINO_ARCH_ESP8266)
#error "This sketch needs a board with eight free pins, which an ESP8266 lacks."
#elif CONFIG_IDF_TARGET_ESP32
const uint8_t rowPins[] = {13, 14, 25, 26}, columnPins[] = {27, 32, 33, 4};
#else
const uint8_t rowPins[] = {2, 3, 4, 5}, columnPins[] = {6, 7, 8, 9};
#endif

dwell_keypad keypad;
dwell_keypad_key keys[16];

uint32_t readRow(uint8_t pin) {
  pinMode(pin, OUTPUT); // Only this row is driven.
  digitalWrite(pin, LOW);
  dwell::busyWait(20); // The pull-ups need time to lift the columns after the last row.
  uint32_t closed = 0;
  for (int column = 0; column < 4; column++)
    if (digitalRead(columnPins[column]) == LOW) closed |= 1u << column;
  pinMode(pin, INPUT);
  return closed;
}

void setup() {
  Serial.begin(115200);
  for (uint8_t pin : columnPins) pinMode(pin, INPUT_PULLUP);
  dwell_keypad_config config = {};
  config.columns = 4;
  config.debounce = 10;
  if (dwell_keypad_init(&keypad, &config, keys, 16) != DWELL_OK) Serial.println(F("bad config"));
}

void loop() {
  uint32_t rows[4];
  for (int row = 0; row < 4; row++) rows[row] = readRow(rowPins[row]);
  dwell_keypad_scan(&keypad, rows, 4, millis());
  for (dwell_keypad_event event; dwell_keypad_next(&keypad, &event) == DWELL_OK;)
    if (event.kind == DWELL_KEYPAD_PRESS) Serial.println("123A456B789C*0#D"[event.key]);
}
