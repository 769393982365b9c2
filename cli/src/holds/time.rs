//! Times, as whole nanoseconds. A float would blur one that counts from 1970.

use clap::ValueEnum;
use jiff::civil::{DateTime, Time};
use jiff::fmt::temporal::DateTimeParser;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

/// A time is nearer to 0 than this, which is 146 years. So any two have a difference.
pub const FURTHEST: i64 = 1 << 62;
pub const SECOND: i64 = 1_000_000_000;

/// Each is the power of ten that makes it nanoseconds.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Unit {
    S = 9,
    Ms = 6,
    Us = 3,
    Ns = 0,
}

/// How a column writes its times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Number(Unit),
    /// ISO 8601. One with no offset counts as UTC.
    Date,
    TimeOfDay,
}

impl Form {
    /// The form of a cell that is any kind of time. A number is taken for nanoseconds.
    pub fn of(cell: &[u8]) -> Option<Self> {
        let forms = [Self::Number(Unit::Ns), Self::Date, Self::TimeOfDay];
        forms.into_iter().find(|form| form.parse(cell, true).is_some())
    }

    #[inline(always)]
    pub fn parse(self, cell: &[u8], has_decimal_comma: bool) -> Option<i64> {
        let time = match self {
            Self::Number(unit) => number(cell, unit as i32, has_decimal_comma)?,
            _ => self.parse_with_colons(cell)?.as_nanos().try_into().ok()?,
        };
        (time.unsigned_abs() < FURTHEST as u64).then_some(time)
    }

    #[inline(never)]
    fn parse_with_colons(self, cell: &[u8]) -> Option<SignedDuration> {
        // With one colon, nobody can tell hours from minutes.
        memchr::memchr_iter(b':', cell).nth(1)?;
        let parser = DateTimeParser::new();
        if self == Self::TimeOfDay {
            return Some(parser.parse_time(cell).ok()?.duration_since(Time::midnight()));
        }
        let local = |it: DateTime| Offset::UTC.to_timestamp(it);
        let time = parser.parse_timestamp(cell).or_else(|_| local(parser.parse_datetime(cell)?));
        Some(time.ok()?.as_duration())
    }

    /// Writes a time as the file would.
    pub fn show(self, time: i64) -> String {
        let duration = SignedDuration::from_nanos(time);
        match self {
            Self::Number(unit) => {
                let (size, places) = (time.unsigned_abs(), unit as usize);
                let scale = 10u64.pow(unit as u32);
                let sign = if time < 0 { "-" } else { "" };
                let text = format!("{sign}{}.{:0places$}", size / scale, size % scale);
                text.trim_end_matches('0').trim_end_matches('.').into()
            }
            Self::Date => (Timestamp::UNIX_EPOCH + duration).to_string().replace('Z', ""),
            Self::TimeOfDay => Time::midnight().wrapping_add(duration).to_string(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Number(Unit::S) => "s",
            Self::Number(Unit::Ms) => "ms",
            Self::Number(Unit::Us) => "us",
            Self::Number(Unit::Ns) => "ns",
            Self::Date => "date",
            Self::TimeOfDay => "time of day",
        }
    }
}

/// Multiplies a decimal such as `-0.25` or `1E-05` by a power of ten, and drops any fraction.
#[inline(always)]
pub fn number(cell: &[u8], mut power: i32, has_decimal_comma: bool) -> Option<i64> {
    let (is_negative, text) = match cell {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, cell),
    };
    let digits = |text| atoi_simd::parse_prefix_pos::<u64, false>(text).unwrap_or((0, 0));
    let (whole, length) = digits(text);
    let (mut rest, mut fraction, mut places) = (&text[length..], 0, 0);
    if let [point, after @ ..] = rest
        && (*point == b'.' || *point == b',' && has_decimal_comma)
    {
        // Any digit after these is finer than a nanosecond.
        (fraction, places) = digits(&after[..after.len().min(18)]);
        rest = &after[places..];
        while let [b'0'..=b'9', after @ ..] = rest {
            rest = after;
        }
    }
    match rest {
        _ if length + places == 0 => return None,
        [] => {}
        [b'e' | b'E', exponent @ ..] => {
            power += i32::from(str::from_utf8(exponent).ok()?.parse::<i8>().ok()?)
        }
        _ => return None,
    }
    let value = scaled(whole, power)?.checked_add(scaled(fraction, power - places as i32)?)?;
    let value = i64::try_from(value).ok()?;
    Some(if is_negative { -value } else { value })
}

#[inline(always)]
fn scaled(value: u64, power: i32) -> Option<u64> {
    let scale = POWERS.get(power.unsigned_abs() as usize);
    if power < 0 {
        Some(scale.map_or(0, |scale| value / scale))
    } else {
        value.checked_mul(*scale?)
    }
}

const POWERS: [u64; 20] = {
    let (mut powers, mut at) = ([1; 20], 1);
    while at < powers.len() {
        powers[at] = 10 * powers[at - 1];
        at += 1;
    }
    powers
};
