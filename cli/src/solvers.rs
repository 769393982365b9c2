//! `dwell solvers`: LeetCode's text goes in, as it is pasted from any of its sites.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use dwell_core::{Error, Event, LogError, longest_push, slowest_key};
use serde::de::DeserializeOwned;
use unicode_normalization::UnicodeNormalization;

use crate::input::decoded;
use crate::text::shown;

const MOST_BYTES: u64 = 64 << 20;
/// What LeetCode prints before a problem's input and after it, in English and in Chinese.
const INPUT: [&str; 2] = ["Input", "输入"];
const OUTPUT: [&str; 5] = ["Output", "输出", "Stdout", "Use Testcase", "添加到测试用例"];

pub fn run(arguments: &[String], out: &mut dyn Write) -> Result<()> {
    if !arguments.is_empty() && arguments != ["-"] {
        return solve(&arguments.join(" "), out);
    } else if io::stdin().is_terminal() {
        writeln!(io::stderr(), "Paste the problem's input, and then press Ctrl-D.")?;
    }
    let mut bytes = Vec::new();
    decoded(io::stdin()).take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "the log is longer than 64 MiB");
    solve(&String::from_utf8_lossy(&bytes), out)
}

/// Solves each log of the text, by the solver that its shape asks for.
pub fn solve(text: &str, out: &mut dyn Write) -> Result<()> {
    // This form turns full-width punctuation and odd spaces into plain ones.
    let text: String = text.nfkc().map(|it| if "“”„‘’".contains(it) { '"' } else { it }).collect();
    let text = text.replace("\\n", " "); // An editor's plug-in writes a test case on one line.
    let mut rest = text.as_str();
    loop {
        let start = rest.find('[').with_context(|| {
            expected("a list in brackets, such as [9,29] cb or [[1,2],[2,5]]", rest)
        })?;
        rest = &rest[start..];
        if rest[1..].trim_start().starts_with('[') {
            let pairs: Vec<(u32, u32)> = list(&mut rest, "pairs of a key and a time")?;
            let events: Vec<_> = pairs.into_iter().map(|(key, time)| Event { key, time }).collect();
            let longest = longest_push(&events).map_err(refusal)?;
            writeln!(
                out,
                "longest push: button {}, held for {} ticks",
                longest.key, longest.duration
            )?;
        } else {
            let times: Vec<u32> = list(&mut rest, "times")?;
            ensure!(!times.is_empty(), "the log has no event");
            let keys = keys(&mut rest)?;
            ensure!(
                times.len() == keys.len(),
                "there are {} times, but {} keys",
                times.len(),
                keys.len()
            );
            let longest = slowest_key(&times, keys.as_bytes()).map_err(refusal)?;
            let key = char::from(longest.key as u8);
            writeln!(out, "slowest key: '{key}', held for {} ticks", longest.duration)?;
        }
        // Markdown may end a span here. An answer and its explanation run to the next input.
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || "`*,;".contains(it));
        if OUTPUT.iter().any(|label| rest.starts_with(label)) {
            rest = INPUT.iter().find_map(|label| rest.find(label)).map_or("", |at| &rest[at..]);
        }
        if rest.is_empty() {
            return Ok(());
        }
    }
}

fn expected(what: &str, found: &str) -> String {
    match found.trim() {
        "" => format!("expected {what}, but the text ends"),
        found => format!("expected {what}, but found: {}", shown(found)),
    }
}

fn list<T: DeserializeOwned>(rest: &mut &str, items: &str) -> Result<Vec<T>> {
    let mut values = serde_json::Deserializer::from_str(rest).into_iter();
    let list = values.next().context("expected a list")?.map_err(|error| {
        let line = rest.lines().nth(error.line().saturating_sub(1)).unwrap_or_default().as_bytes();
        let end = error.column().min(line.len());
        let near = &line[end.saturating_sub(20)..line.len().min(end + 20)];
        anyhow!("expected {items}, as whole numbers from 0 to 4294967295, near: {}", shown(near))
    })?;
    *rest = &rest[values.byte_offset()..];
    Ok(list)
}

/// Takes a string in quotes or a word of letters, with or without its name.
fn keys<'a>(rest: &mut &'a str) -> Result<&'a str> {
    let mut text = *rest;
    for word in [",", "keysPressed", "="] {
        text = text.trim_start();
        text = text.strip_prefix(word).unwrap_or(text);
    }
    text = text.trim_start();
    let (keys, after) = match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            text[1..].split_once(quote).with_context(|| expected("a closing quote", ""))?
        }
        _ => text.split_at(text.find(|it: char| !it.is_ascii_alphabetic()).unwrap_or(text.len())),
    };
    if keys.is_empty() || !keys.bytes().all(|key| key.is_ascii_graphic()) {
        bail!(expected("the keys, as ASCII letters such as \"cbcd\"", text));
    }
    *rest = after;
    Ok(keys)
}

fn refusal(error: LogError) -> anyhow::Error {
    match error.cause {
        Error::Order => anyhow!("the time of event {} is out of order", error.position + 1),
        _ => error.into(),
    }
}
