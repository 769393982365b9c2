// Prints how long each press of a button lasted, and the longest so far.
// Wire the button between pin 2 and ground, and open the serial monitor at 115200 baud.

#include <dwell.h>

const int BUTTON_PIN = 2;

dwell_meter meter;
dwell_key_slot slots[1];  // One for each key.

// Tells whether a call succeeded, and prints the reason if it did not.
bool ok(dwell_status status) {
  if (status != DWELL_OK) {
    Serial.print("Dwell: ");
    Serial.println(dwell_status_text(status));
  }
  return status == DWELL_OK;
}

// Dwell calls this from inside a scan, once a release has stopped bouncing.
void printHold(void *, const dwell_hold *hold) {
  dwell_hold longest;
  if (!ok(dwell_meter_longest(&meter, &longest))) return;

  Serial.print("held for ");
  Serial.print((unsigned long)hold->duration);
  Serial.print(" ms, longest ");
  Serial.print((unsigned long)longest.duration);
  Serial.println(" ms");
}

void setup() {
  Serial.begin(115200);
  pinMode(BUTTON_PIN, INPUT_PULLUP);

  dwell_meter_config config = {};
  config.clock.max_reading = UINT32_MAX;  // millis() wraps to 0 after this, and Dwell follows it.
  config.press_debounce = 5;              // In the clock's ticks, so 5 ms.
  config.release_debounce = 5;
  config.on_hold = printHold;
  ok(dwell_meter_init(&meter, &config, slots, 1, millis()));
}

void loop() {
  uint32_t down = digitalRead(BUTTON_PIN) == LOW;  // Bit 0 is key 0.
  ok(dwell_meter_scan(&meter, &down, 1, millis()));
}
