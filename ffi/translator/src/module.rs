//! Sorts the lines of an IR file into types, data and functions, and gives each global a C name.

use std::collections::HashMap;

use crate::Result;
use crate::tokens::{Line, Tokens, unknown};
use crate::types::Layout;

/// Joins the lines of each `switch`, which is the only statement that takes several.
pub fn lines(ir: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in (1..).zip(ir.lines().map(str::trim)) {
        match lines.last_mut() {
            Some(last) if last.text.starts_with("switch ") && !last.text.contains(" ]") => {
                last.text += &format!(" {text}");
            }
            _ if text.is_empty() => {}
            _ => lines.push(Line { number, text: text.into() }),
        }
    }
    lines
}

pub struct Definition<'a> {
    /// Such as `dwell_core::keypad::Keypad<S>::scan_key`, from the comment that rustc writes.
    pub rust_name: &'a str,
    pub head: &'a Line,
    pub body: Vec<&'a Line>,
}

pub struct Module<'a> {
    pub layout: Layout<'a>,
    pub data: Vec<&'a Line>,
    pub functions: Vec<Definition<'a>>,
    /// The named types whose definitions have not been read yet.
    unresolved: Vec<(&'a str, Tokens<'a>)>,
    /// The C name of each constant and private function.
    names: HashMap<&'a str, String>,
}

impl<'a> Module<'a> {
    pub fn new(lines: &'a [Line]) -> Result<Self> {
        let layout = Layout { pointer_bits: 32, widest_alignment: 8, named: HashMap::new() };
        let mut module = Self {
            layout,
            data: vec![],
            functions: vec![],
            unresolved: vec![],
            names: HashMap::new(),
        };
        let (mut lines, mut rust_name) = (lines.iter(), "");
        while let Some(line) = lines.next() {
            if line.text.starts_with("define ") {
                let body = lines.by_ref().take_while(|line| line.text != "}");
                let body = body.filter(|line| !line.text.starts_with(';')).collect();
                module.add_function(Definition { rust_name, head: line, body })?;
            } else if let Some(comment) = line.text.strip_prefix("; ") {
                rust_name = if comment.starts_with("Function Attrs") { rust_name } else { comment };
            } else {
                module.add_line(line)?;
            }
        }
        // A type may name a later one. One that names itself stays unknown, and is an error if used.
        for _ in 0..module.unresolved.len() {
            module.unresolved.retain(|&(name, mut tokens)| {
                module
                    .layout
                    .parse(&mut tokens)
                    .map(|of| module.layout.named.insert(name, of))
                    .is_err()
            });
        }
        Ok(module)
    }

    pub fn c_name(&self, global: &str) -> Result<&str> {
        self.names.get(global).map(String::as_str).ok_or_else(|| unknown(global))
    }

    fn add_function(&mut self, function: Definition<'a>) -> Result<()> {
        if function.head.text.starts_with("define internal ") {
            let global = function.head.parse(|tokens| {
                let mut tokens = std::iter::repeat_with(|| tokens.take());
                Ok(tokens.find(|token| token.is_empty() || token.starts_with('@')).unwrap_or(""))
            })?;
            let name = format!("{}_{}", last_word(function.rust_name), self.names.len());
            self.names.insert(global, name);
        }
        self.functions.push(function);
        Ok(())
    }

    fn add_line(&mut self, line: &'a Line) -> Result<()> {
        line.parse(|tokens| {
            match tokens.take() {
                // These are the three layouts that dwell.c.in checks for.
                "target" if tokens.accept("triple") && tokens.accept("=") => {
                    (self.layout.pointer_bits, self.layout.widest_alignment) = match tokens.take() {
                        triple if triple.starts_with("\"riscv32") => (32, 8),
                        triple if triple.starts_with("\"riscv64") => (64, 8),
                        triple if triple.starts_with("\"avr") => (16, 1),
                        triple => return Err(unknown(triple)),
                    };
                }
                "target" | "source_filename" | "declare" | "attributes" => {}
                token if token.starts_with('!') => {}
                name if name.starts_with('%') && tokens.accept("=") && tokens.accept("type") => {
                    self.unresolved.push((name, *tokens));
                }
                global if global.starts_with('@') => {
                    self.names.insert(global, format!("data_{}", self.names.len()));
                    self.data.push(line);
                }
                token => return Err(unknown(token)),
            }
            Ok(())
        })
    }
}

/// The last identifier of a Rust path that is outside any `<>`.
fn last_word(path: &str) -> String {
    let mut depth = 0;
    let outside = path.chars().filter(|&c| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        depth == 0
    });
    let outside: String = outside.collect();
    let mut words = outside.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.find(|word| word.starts_with(char::is_alphabetic)).unwrap_or("function").into()
}
