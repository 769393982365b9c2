//! Shortens a function: a value that is read once, in its own block, is computed where it is read.
//!
//! That is safe for a value that touches no memory, since each variable of the IR is assigned once.

use std::collections::HashMap;

pub enum Statement {
    Label(String),
    /// `variable = expression;`, which has no other effect.
    Value {
        variable: String,
        c_type: String,
        expression: String,
    },
    Other(String),
}

/// Calls `replace` for each word of the C, and puts what it returns in that word's place.
fn map_words(c: &str, mut replace: impl FnMut(&str) -> Option<String>) -> String {
    let is_break = |c: char| !c.is_ascii_alphanumeric() && c != '_';
    let pieces = c.split_inclusive(is_break).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(is_break).len());
        replace(word).unwrap_or(word.into()) + rest
    });
    pieces.collect()
}

/// How often each word occurs.
pub fn count_words<'a>(c: impl IntoIterator<Item = &'a String>) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    let words =
        c.into_iter().flat_map(|c| c.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
    words.for_each(|word| *counts.entry(word.into()).or_default() += 1);
    counts
}

/// Returns the lines of C.
pub fn fold(statements: &[Statement]) -> Vec<String> {
    let reads = count_words(statements.iter().filter_map(|statement| match statement {
        Statement::Label(_) => None,
        Statement::Value { expression: c, .. } | Statement::Other(c) => Some(c),
    }));
    let mut lines: Vec<String> = Vec::new();
    // The values of this block that are still to be read once: their lines, and their C.
    let mut waiting = HashMap::<&str, (usize, String)>::new();
    for statement in statements {
        let mut expand = |c: &str| {
            map_words(c, |word| {
                let (line, c) = waiting.remove(word)?;
                lines[line].clear();
                Some(c)
            })
        };
        match statement {
            Statement::Label(label) => {
                waiting.clear();
                // C warns of a label that nothing branches to.
                lines.extend(reads.contains_key(label).then(|| format!("{label}:")));
            }
            Statement::Other(c) => {
                let c = expand(c);
                lines.push(format!("    {c}"));
            }
            Statement::Value { variable, .. } if !reads.contains_key(variable) => {}
            Statement::Value { variable, c_type, expression } => {
                let c = expand(expression);
                if reads[variable] == 1 {
                    let is_typed = c.starts_with(&format!("({c_type})(")) && is_one_cast(&c);
                    let inline = if is_typed { c.clone() } else { format!("({c_type})({c})") };
                    waiting.insert(variable, (lines.len(), inline));
                }
                lines.push(format!("    {variable} = {c};"));
            }
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// Whether C that starts as `(type)(` has nothing after that second bracket closes.
fn is_one_cast(c: &str) -> bool {
    let mut depth = 0;
    let outside = c.chars().filter(|&c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    outside.count() == 2
}
