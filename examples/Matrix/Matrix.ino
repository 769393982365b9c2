// Prints the keys of a 4 x 4 matrix, whose rows are on pins 2 to 5 and columns on pins 6 to 9.
#include <DwellKeys.h>

DwellKeys<16> keys;

uint32_t readMatrix() {
  uint32_t closed = 0;
  for (int row = 0; row < 4; row++) {
    pinMode(2 + row, OUTPUT); // Only this row is driven, and it is low.
    for (int column = 0; column < 4; column++)
      if (digitalRead(6 + column) == LOW) closed |= 1ul << (4 * row + column);
    pinMode(2 + row, INPUT);
  }
  return closed;
}

void setup() {
  Serial.begin(115200);
  for (int column = 0; column < 4; column++) pinMode(6 + column, INPUT_PULLUP);
}

void loop() {
  keys.scan(readMatrix());
  if (!keys.next()) return;
  const uint32_t key = keys.gesture().key;
  if (keys.longPressed(key)) Serial.print(F("long "));
  Serial.println("123A456B789C*0#D"[key]);
}
