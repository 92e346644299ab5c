//! From bytes on standard input to what the player wants.

mod keyboard;
mod line;
mod parse;

pub use keyboard::{EndOfInput, Keyboard};
pub use line::{LONGEST_LINE, Line};
pub use parse::{BadLine, Command, Request, parse};
