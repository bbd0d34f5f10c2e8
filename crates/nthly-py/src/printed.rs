//! Output that becomes one `str`.

use std::io::{self, Write};

use nthly_text::message;

use crate::error::language;
use crate::workspace::is_interrupted;

/// The most that is gathered into one `str`.
const MEGABYTES_PRINTED: usize = 500;

/// What a program prints, which unlike a terminal has to hold it all.
#[derive(Default)]
pub(crate) struct Printed(Vec<u8>);

impl Printed {
    pub(crate) fn text(self) -> String {
        String::from_utf8(self.0).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into())
    }
}

impl Write for Printed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MEGABYTES_PRINTED * 1_000_000 {
            let sentence = message!(python_too_much_printed, megabytes = MEGABYTES_PRINTED);
            return Err(io::Error::other(sentence.say(language())));
        }
        // Copying out long stretches spends hardly any steps, and so would never look for Ctrl-C.
        if bytes.len() > 1000 && is_interrupted() {
            return Err(io::ErrorKind::Other.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
