//! A file or standard input, which can be read more than once.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Takes UTF-8, or UTF-16 with a byte order mark, and gives UTF-8. Other bytes pass as they are.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

pub struct Input {
    /// The file itself, or a temporary copy of what the pipe has given.
    file: File,
    pipe: Option<Box<dyn Read + Send>>,
}

impl Input {
    /// Opens a path, or standard input for `-`.
    pub fn open(path: &Path) -> io::Result<Self> {
        let pipe: Box<dyn Read + Send> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            if file.metadata()?.is_file() {
                return Ok(Self { file, pipe: None });
            }
            Box::new(file)
        };
        Ok(Self { file: tempfile::tempfile()?, pipe: Some(pipe) })
    }

    /// The text from its start. A pipe must have been read to its end before this is called again.
    pub fn text(&mut self) -> io::Result<impl Read + Send> {
        self.file.rewind()?;
        Ok(decoded(self))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(pipe) = &mut self.pipe else { return self.file.read(buffer) };
        let count = pipe.read(buffer)?;
        self.file.write_all(&buffer[..count])?;
        if count == 0 {
            self.pipe = None;
        }
        Ok(count)
    }
}
