//! What titles and states mean, in any case and spelling.

use heck::ToSnakeCase;

use super::time::Unit;

/// What a cell says of a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signal {
    Down,
    Up,
    /// A level does not say which is closed.
    High,
    Low,
    /// The key is still down.
    Repeat,
    /// The analyser has lost sight of the line.
    Unknown,
    /// A mouse has moved, which says nothing of its buttons.
    Motion,
}

impl Signal {
    pub fn of(cell: &[u8]) -> Option<Self> {
        let word = String::from_utf8_lossy(cell).to_lowercase().replace(['_', '-', ' '], "");
        let prefixes = ["key", "button", "btn", "mouse", "click", "action"];
        Some(match prefixes.iter().find_map(|it| word.strip_prefix(it)).unwrap_or(&word) {
            "down" | "press" | "pressed" | "kd" | "d" | "p" | "closed" => Self::Down,
            "up" | "release" | "released" | "ku" | "u" | "r" | "open" => Self::Up,
            "1" | "1.0" | "high" | "true" | "on" => Self::High,
            "0" | "0.0" | "low" | "false" | "off" => Self::Low,
            // Linux's events have 2 for a repeat.
            "repeat" | "2" => Self::Repeat,
            "move" | "moved" | "drag" | "scroll" | "wheel" => Self::Motion,
            "x" => Self::Unknown,
            _ => return None,
        })
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::High | Self::Low | Self::Unknown)
    }
}

/// A column's title, as its words.
pub struct Title(Vec<String>);

impl Title {
    pub fn new(title: &str) -> Self {
        // A byte that is no UTF-8 may have been a µ, so the letters around it make no unit.
        let title = title.replace(char::REPLACEMENT_CHARACTER, "x").to_snake_case();
        Self(title.split('_').map(String::from).collect())
    }

    fn has(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.0.iter().any(|own| own == word))
    }

    fn has_only(&self, words: &str) -> bool {
        self.0.iter().all(|own| words.split(' ').any(|word| own == word))
    }

    /// Whether it names a moment, and not the time between two.
    pub fn is_time(&self) -> bool {
        (self.has("time timestamp ts t elapsed date datetime epoch") || self.unit().is_some())
            && !self.has("delta diff duration interval last previous prev hold dwell flight")
    }

    pub fn unit(&self) -> Option<Unit> {
        let units = [
            ("ms msec millis millisecond milliseconds milli", Unit::Ms),
            ("us µs μs usec micros microsecond microseconds micro", Unit::Us),
            ("ns nsec nanos nanosecond nanoseconds nano", Unit::Ns),
            ("s sec secs second seconds", Unit::S),
        ];
        units.into_iter().find(|(words, _)| self.has(words)).map(|(_, unit)| unit)
    }

    /// Whether it has no word that could be a unit, such as the last of `Time [min]`.
    pub fn is_bare_time(&self) -> bool {
        self.has_only("time stamp timestamp ts t elapsed epoch unix event key relative since start")
    }

    /// How well it names a key, if at all. A code does best, since Shift can change a character
    /// between its press and its release.
    pub fn key_rank(&self) -> Option<u8> {
        let codes = "code keycode scancode vk";
        let names = "key button btn pin gpio switch channel char character";
        if !self.has_only(&format!("{codes} {names} scan virtual id name number pressed value")) {
            None
        } else if self.has(codes) {
            Some(2)
        } else {
            self.has(names).then_some(1).or(self.has_only("id name").then_some(0))
        }
    }

    pub fn is_state(&self) -> bool {
        let states = "state status event action type edge level value direction down pressed press";
        self.has(states) && self.has_only(&format!("{states} is key button btn pin or up release"))
    }
}
