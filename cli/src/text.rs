//! Users' text, made safe and short for a terminal.

const MOST_CHARACTERS: usize = 80;
const MOST_NAMES: usize = 8;

/// The text with each character that a terminal would act on or hide escaped, and cut if it is long.
pub fn shown(text: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for (count, character) in String::from_utf8_lossy(text.as_ref()).chars().enumerate() {
        match character {
            _ if count == MOST_CHARACTERS => return shown + "...",
            '"' | '\'' | '\\' => shown.push(character),
            // After a letter, an accent that combines with it is left as it is.
            _ => shown.extend(format!("a{character}").escape_debug().skip(1)),
        }
    }
    shown
}

/// The first few of these names, as in "A, B and 3 more".
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let mut first: Vec<_> = names.by_ref().take(MOST_NAMES).map(shown).collect();
    let last = match names.count() {
        0 => first.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if first.is_empty() { last } else { format!("{} and {last}", first.join(", ")) }
}
