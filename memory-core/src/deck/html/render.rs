//! What a browser shows of a field's text and tags.

use std::prelude::rust_2024::*;

use super::elements;
use super::tags::{self, Piece, Tag};
use crate::deck::Flaw;
use crate::deck::styled::{Height, Runs, Shown, Style};

pub(super) struct Rendered {
    pub shown: Shown,
    pub picture: Option<String>,
    /// Of an `<audio>` element.
    pub sound: Option<String>,
}

#[derive(Default)]
struct Page {
    runs: Runs,
    /// The innermost is last.
    open: Vec<Element>,
    picture: Option<String>,
    sound: Option<String>,
}

#[derive(Clone, Copy, Default)]
struct Element {
    /// Of its start tag among the pieces.
    place: usize,
    style: Style,
    is_hidden: bool,
    is_reading: bool,
    /// What is written after its content.
    end: &'static str,
}

/// What an element does by its name and by its `style`.
struct Look {
    height: Height,
    is_struck: bool,
    is_hidden: bool,
    is_block: bool,
}

/// Renders the pieces from the place `first` on.
pub(super) fn render(pieces: &[Piece<'_>], first: usize) -> Rendered {
    let mut page = Page::default();
    for (place, piece) in pieces.iter().enumerate().skip(first) {
        match piece {
            Piece::Text(text) => page.write(&tags::decoded(text)),
            Piece::Open(tag) => page.open(tag, place),
            Piece::Close(tag, opening) => page.close(tag, *opening),
        }
    }
    page.keep_open(0);
    Rendered { shown: page.runs.finish(), picture: page.picture, sound: page.sound }
}

impl Page {
    fn innermost(&self) -> Element {
        self.open.last().copied().unwrap_or_default()
    }

    fn write(&mut self, text: &str) {
        let element = self.innermost();
        if !element.is_hidden {
            self.runs.write(text, element.style);
        }
    }

    fn open(&mut self, tag: &Tag<'_>, place: usize) {
        // The parts of a ruby need no end tags.
        if matches!(&*tag.name, "rb" | "rp" | "rt") && self.innermost().is_reading {
            self.open.pop();
        }

        let outer = self.innermost();
        let look = Look::of(tag);
        let is_nested = look.height != Height::Level && outer.style.height != Height::Level;
        let (start, end) = match look.height {
            _ if look.is_hidden => ("", ""),
            _ if look.is_block => (" ", " "),
            // Unicode has no letters for the exponent of an exponent.
            Height::Raised if is_nested => ("^(", ")"),
            Height::Lowered if is_nested => ("_(", ")"),
            _ if tag.name == "q" => ("“", "”"),
            _ => ("", ""),
        };
        self.write(start);

        let is_hidden = outer.is_hidden || look.is_hidden;
        if !is_hidden {
            self.embed(tag);
        }
        if elements::is_void(&tag.name) || tag.closes_itself() {
            return;
        }

        let is_level = outer.style.height == Height::Level;
        let style = Style {
            height: if is_level { look.height } else { outer.style.height },
            is_struck: outer.style.is_struck || look.is_struck,
        };
        let is_reading = matches!(&*tag.name, "rp" | "rt");
        self.open.push(Element { place, style, is_hidden, is_reading, end });
    }

    /// Takes note of what is not text.
    fn embed(&mut self, tag: &Tag<'_>) {
        let file = || tag.attribute("src").and_then(super::file_name);
        match &*tag.name {
            "img" => match file() {
                Some(name) if self.picture.is_none() => self.picture = Some(name),
                _ => self.runs.mark(Flaw::Symbol),
            },
            "audio" | "source" if self.sound.is_none() => self.sound = file(),
            "svg" | "object" | "embed" | "iframe" | "video" => self.runs.mark(Flaw::Symbol),
            "anki-mathjax" | "math" => self.runs.mark(Flaw::Mathematics),
            _ => {}
        }
    }

    fn close(&mut self, tag: &Tag<'_>, opening: Option<usize>) {
        let depth = |place| self.open.binary_search_by_key(&place, |element| element.place).ok();
        match opening.and_then(depth) {
            Some(depth) => self.keep_open(depth),
            None if elements::is_block(&tag.name) => self.write(" "),
            None => {}
        }
    }

    /// Closes all but the `count` outermost elements.
    fn keep_open(&mut self, count: usize) {
        while self.open.len() > count {
            let end = self.open.pop().map_or("", |element| element.end);
            self.write(end);
        }
    }
}

impl Look {
    fn of(tag: &Tag<'_>) -> Self {
        let name = &*tag.name;
        let mut look = Self {
            height: match name {
                "sup" => Height::Raised,
                "sub" => Height::Lowered,
                _ => Height::Level,
            },
            is_struck: matches!(name, "s" | "del" | "strike"),
            is_hidden: matches!(name, "rt" | "rp" | "head" | "title" | "template" | "noscript")
                || matches!(name, "style" | "script")
                || tag.attribute("hidden").is_some(),
            is_block: elements::is_block(name),
        };

        let style = tag.attribute("style").unwrap_or("").to_ascii_lowercase();
        for (property, value) in style.split(';').filter_map(|rule| rule.split_once(':')) {
            look.apply(property.trim(), value.trim().trim_end_matches("!important").trim_end());
        }
        look
    }

    fn apply(&mut self, property: &str, value: &str) {
        match (property, value) {
            ("display", "none") | ("visibility", "hidden") => self.is_hidden = true,
            ("display", "block" | "flex" | "grid" | "list-item" | "table") => self.is_block = true,
            ("display", "inline") => self.is_block = false,
            ("vertical-align", "super") => self.height = Height::Raised,
            ("vertical-align", "sub") => self.height = Height::Lowered,
            ("text-decoration" | "text-decoration-line", _) => {
                self.is_struck |= value.contains("line-through");
            }
            _ => {}
        }
    }
}
