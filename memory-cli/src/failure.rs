//! Why the program gives up, and with which exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use memory_core::sitting::harmless;

use crate::text;

#[derive(Debug)]
pub enum Failure {
    /// The flags are wrong: status 2.
    Flags(String),
    /// The same, as the parser of the flags words it.
    Usage(clap::Error),
    /// A file could not be read, understood or written: status 1.
    File(String),
    /// Standard output could not be written: status 1, unless its reader has merely left.
    Output(io::Error),
}

impl Failure {
    pub fn flags(cause: impl Display) -> Self {
        Self::Flags(cause.to_string())
    }

    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::File(format!("{}: {cause}", text::path(path)))
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Flags(message) => (2, format!("error: {message}")),
            Self::Usage(error) => (2, error.to_string()),
            Self::File(message) => (1, format!("error: {message}")),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("error: cannot write the output: {error}")),
        };
        // It may quote an argument with control characters.
        let lines: Vec<String> = message.lines().map(harmless).collect();
        // If standard error is gone too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
