//! Reads a time as whole nanoseconds. A float would blur one that counts from 1970.

/// A unit, as the power of ten that makes it nanoseconds.
pub type Unit = i32;
pub const SECONDS: Unit = 9;
pub const MILLISECONDS: Unit = 6;

/// The unit that a column's title gives, as `Time [s]`, `time_ms` and `microseconds` do. It is `None`
/// if the title names no time or an unknown unit, and `Some(None)` if it leaves the unit open.
pub fn unit(title: &str) -> Option<Option<Unit>> {
    let title = title.to_lowercase();
    let mut words =
        title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek()?;
    words.try_fold(None, |unit, word| match word {
        "t" | "time" | "timestamp" | "in" => Some(unit),
        "s" | "sec" | "seconds" => Some(Some(SECONDS)),
        "ms" | "millis" | "milliseconds" => Some(Some(MILLISECONDS)),
        "us" | "µs" | "μs" | "micros" | "microseconds" => Some(Some(3)),
        "ns" | "nanoseconds" => Some(Some(0)),
        _ => None,
    })
}

/// Takes a decimal such as `-0.25` or `1E-05`, and drops what is finer than a nanosecond.
pub fn parse(text: &str, unit: Unit) -> Option<i64> {
    let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits: i128 = [whole, fraction].concat().parse().ok()?;
    let power =
        unit + i32::from(exponent.parse::<i8>().ok()?) - i32::try_from(fraction.len()).ok()?;
    let scale = 10i128.checked_pow(power.unsigned_abs())?;
    if power < 0 { digits / scale } else { digits.checked_mul(scale)? }.try_into().ok()
}
