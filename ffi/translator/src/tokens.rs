//! Splits a line of IR into tokens, and reads them from left to right.

use crate::Result;

const PUNCTUATION: &str = "(){}[]<>,=";

/// One statement of the IR, and where it starts in the file.
#[derive(Clone)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Runs a parser on this line, and names the line in any error.
    pub fn parse<'a, T>(&'a self, parser: impl FnOnce(&mut Tokens<'a>) -> Result<T>) -> Result<T> {
        parser(&mut Tokens(&self.text))
            .map_err(|error| format!("line {}: {error}:\n{}", self.number, self.text))
    }
}

/// What is left of a line. At its end, or at a comment, the next token is empty.
#[derive(Clone, Copy)]
pub struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    pub fn take(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let mut quoted = false;
        let ends_word = |c: char| {
            quoted ^= c == '"';
            !quoted && (c.is_whitespace() || c == ';' || PUNCTUATION.contains(c))
        };
        let len = match text.starts_with(|c| PUNCTUATION.contains(c)) {
            true => 1,
            false => text.find(ends_word).unwrap_or(text.len()),
        };
        self.0 = &text[len..];
        &text[..len]
    }

    pub fn peek(mut self) -> &'a str {
        self.take()
    }

    /// Takes the next token only if it is this one.
    pub fn accept(&mut self, token: &str) -> bool {
        self.peek() == token && self.take() == token
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.accept(token) { Ok(()) } else { Err(unknown(self.peek())) }
    }

    pub fn number(&mut self) -> Result<u64> {
        let token = self.take();
        token.parse().map_err(|_| unknown(token))
    }

    /// Parses items with commas between them, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.accept(close) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Passes over attributes, such as `noalias` and `range(i32 0, 8)`, until `is_wanted` says
    /// stop. Returns the alignment that they promise. The rest are promises to an optimiser, or
    /// say how registers are used, which the C compiler decides anew.
    pub fn attributes(&mut self, is_wanted: impl Fn(&str) -> bool) -> Result<u64> {
        let (mut alignment, mut depth) = (1, 0);
        while depth > 0 || !is_wanted(self.peek()) {
            match self.take() {
                "(" => depth += 1,
                ")" if depth > 0 => depth -= 1,
                "align" => alignment = self.number()?,
                // This one makes a call copy what the pointer points to.
                token @ ("byval" | "") => return Err(unknown(token)),
                token if depth > 0 || token.starts_with(char::is_alphabetic) => {}
                token => return Err(unknown(token)),
            }
        }
        Ok(alignment)
    }

    /// Reads the `, align N` that ends an access to memory.
    pub fn alignment(&mut self) -> Result<u64> {
        self.expect(",")?;
        self.expect("align")?;
        self.number().map(|bytes| bytes.min(8))
    }

    /// Checks that only metadata and attribute groups are left.
    pub fn end(&mut self) -> Result<()> {
        loop {
            match self.take() {
                "" => return Ok(()),
                token if token.starts_with([',', '!', '#']) => {}
                token => return Err(unknown(token)),
            }
        }
    }
}

pub fn unknown(token: &str) -> String {
    format!("the translator does not know `{token}` here")
}
