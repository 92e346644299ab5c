//! What is on the full screen, and where.

use memory_core::sitting::Sitting;

use super::Window;
use super::board::{self, Look};
use crate::args::Wording;
use crate::text;

/// The least room under the board: two lines of text, and the prompt.
const UNDER_BOARD: usize = 3;
/// The room that wrapped faces leave: the status, three lines of text, and the prompt.
pub const AROUND_BOARD: usize = 5;
/// The cells kept free after the prompt, for typing.
const TYPING_ROOM: usize = 10;

#[derive(Default)]
pub struct Page {
    news: Vec<String>,
    reply: Vec<String>,
    pub warning: Option<String>,
    pub prompt: Option<String>,
    /// How often `more` was asked of this text.
    turns: usize,
}

impl Page {
    pub fn set_news(&mut self, news: Vec<String>) {
        self.news = news;
        self.set_reply(Vec::new());
    }

    pub fn set_reply(&mut self, reply: Vec<String>) {
        (self.reply, self.turns) = (reply, 0);
    }

    pub fn turn(&mut self) {
        self.turns += 1;
    }

    /// The lines of the screen. They fit the window, and the last is the prompt.
    pub fn lay_out(
        &self,
        sitting: &Sitting,
        wording: Wording,
        look: Look,
        window: Window,
    ) -> Vec<String> {
        let status = text::wrap(&wording.of(sitting).status(), window.cols);
        let drawing = board::draw(sitting, look, Some(window), status.len() + AROUND_BOARD - 1);
        let around = status.len() + UNDER_BOARD;
        let board = if drawing.cols <= window.cols && drawing.rows + around <= window.rows {
            drawing.text.lines().map(str::to_owned).collect()
        } else {
            text::wrap(&drawing.too_large(window, around), window.cols)
        };
        let prompt = self.prompt.as_deref().unwrap_or_default();
        let prompt = vec![text::shorten(prompt, window.cols.saturating_sub(TYPING_ROOM))];

        let room = window.rows.saturating_sub(status.len() + board.len() + 1);
        let text = self.text(room, window.cols);
        // Whether the board has a blank line above it depends on the window alone, so it keeps still.
        let gap = |is_wanted: bool| vec![String::new(); usize::from(is_wanted)];
        let is_roomy = room >= 14 && text.len() < room;
        let spare = room.saturating_sub(text.len() + usize::from(is_roomy));
        let last_gap = gap(spare >= 2 && !text.is_empty());
        let mut lines =
            [status, gap(is_roomy), board, gap(spare >= 1), text, last_gap, prompt].concat();
        lines.drain(..lines.len().saturating_sub(window.rows));
        lines
    }

    /// The sentences under the board. A reply pushes the news out before anything is cut.
    fn text(&self, room: usize, width: usize) -> Vec<String> {
        let wrap = |parts: &[&[String]]| -> Vec<String> {
            parts.iter().copied().flatten().flat_map(|line| text::wrap(line, width)).collect()
        };
        let mut lines = wrap(&[&self.news, &self.reply, self.warning.as_slice()]);
        if lines.len() > room {
            let main = if self.reply.is_empty() { &self.news } else { &self.reply };
            lines = wrap(&[self.warning.as_slice(), main]);
        }
        if lines.len() <= room {
            return lines;
        }
        let pages: Vec<&[String]> = lines.chunks(room.max(2) - 1).collect();
        let page = self.turns % pages.len();
        let footer = format!("({} of {}: type more to read on)", page + 1, pages.len());
        [pages[page], &[text::shorten(&footer, width)]].concat()
    }
}
