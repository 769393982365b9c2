//! The lines of a file, and the cells of a line. A row is always one line, so a quote that is left
//! open cannot swallow the rows after it.

use std::io::Read;
use std::ops::Range;

use anyhow::{Result, ensure};
use csv_core::{ReadFieldResult, ReaderBuilder};

const LONGEST_LINE: usize = 1 << 20;
/// This much is read at a time, so that it is still in the cache when it is parsed.
const BLOCK: usize = 64 << 10;

/// A line ends in LF, CRLF or CR.
pub struct Lines<R> {
    text: R,
    buffer: Vec<u8>,
    unread: Range<usize>,
    is_after_cr: bool,
    count: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(text: R) -> Self {
        let buffer = vec![0; LONGEST_LINE + BLOCK];
        Self { text, buffer, unread: 0..0, is_after_cr: false, count: 0 }
    }

    /// The next line, and its number.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<(u64, &[u8])>> {
        loop {
            let Range { start, end } = self.unread;
            let Some(length) = memchr::memchr2(b'\n', b'\r', &self.buffer[start..end]) else {
                if self.fill()? {
                    continue;
                }
                return Ok(None);
            };
            self.check(length)?;
            self.unread.start += length + 1;
            let is_cr = self.buffer[start + length] == b'\r';
            let is_end_of_crlf = self.is_after_cr && length == 0 && !is_cr;
            self.is_after_cr = is_cr;
            if !is_end_of_crlf {
                self.count += 1;
                return Ok(Some((self.count, &self.buffer[start..start + length])));
            }
        }
    }

    /// Reads on, and tells whether there is another line.
    fn fill(&mut self) -> Result<bool> {
        let kept = self.unread.len();
        self.check(kept)?;
        self.buffer.copy_within(self.unread.clone(), 0);
        let mut count = self.text.read(&mut self.buffer[kept..kept + BLOCK])?;
        if count == 0 && kept > 0 {
            self.buffer[kept] = b'\n';
            count = 1;
        }
        self.unread = 0..kept + count;
        Ok(count > 0)
    }

    fn check(&self, length: usize) -> Result<()> {
        ensure!(length <= LONGEST_LINE, "line {} is longer than 1 MiB", self.count + 1);
        Ok(())
    }
}

/// A spreadsheet's `#N/A`, or a key named `#`, begins no comment.
pub fn is_comment(line: &[u8]) -> bool {
    matches!(line, [b'#' | b';'] | [b'#' | b';', b' ', ..])
}

pub struct Splitter {
    delimiter: u8,
    csv: csv_core::Reader,
    unquoted: Vec<u8>,
    cells: Vec<Range<usize>>,
}

/// The cells of a line, without the empty ones at its end.
pub struct Row<'a> {
    bytes: &'a [u8],
    cells: &'a [Range<usize>],
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let csv = ReaderBuilder::new().delimiter(delimiter).build();
        Self { delimiter, csv, unquoted: Vec::new(), cells: Vec::new() }
    }

    #[inline(always)]
    pub fn split<'a>(&'a mut self, line: &'a [u8]) -> Result<Row<'a>> {
        self.cells.clear();
        let mut start = 0;
        // Most lines have no quote, and their cells can be read where they lie.
        for (at, &byte) in line.iter().enumerate() {
            if byte == self.delimiter {
                self.cells.push(start..at);
                start = at + 1;
            } else if byte == b'"' {
                self.unquote(line)?;
                return Ok(Row::new(&self.unquoted, &self.cells));
            }
        }
        self.cells.push(start..line.len());
        Ok(Row::new(line, &self.cells))
    }

    #[inline(never)]
    fn unquote(&mut self, mut line: &[u8]) -> Result<()> {
        self.cells.clear();
        self.csv.reset();
        self.unquoted.resize(line.len() + 1, 0);
        let (mut start, mut end) = (0, 0);
        loop {
            let input = if line.is_empty() { b"\n" } else { line };
            let (result, read, written) = self.csv.read_field(input, &mut self.unquoted[end..]);
            end += written;
            if let ReadFieldResult::Field { record_end } = result {
                self.cells.push(start..end);
                start = end;
                if record_end {
                    return Ok(());
                }
            }
            ensure!(!line.is_empty(), "a quote is left open");
            line = &line[read..];
        }
    }
}

impl<'a> Row<'a> {
    #[inline]
    fn new(bytes: &'a [u8], mut cells: &'a [Range<usize>]) -> Self {
        while let [others @ .., last] = cells
            && last.is_empty()
        {
            cells = others;
        }
        Self { bytes, cells }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// A cell with any spaces around it. One that the row lacks is empty.
    #[inline]
    pub fn raw(&self, column: usize) -> &'a [u8] {
        self.cells.get(column).map_or(&[], |cell| &self.bytes[cell.clone()])
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &'a [u8] {
        self.raw(column).trim_ascii()
    }

    /// Whether every cell from this one on is empty, or has only spaces.
    #[inline]
    pub fn is_blank_from(&self, column: usize) -> bool {
        (column..self.len()).all(|column| self.cell(column).is_empty())
    }
}
