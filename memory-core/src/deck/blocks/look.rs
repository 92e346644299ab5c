//! Formatting, and the named styles that hand it down.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use super::Font;
use crate::deck::DeckError;
use crate::deck::styled::Height;

/// A style inherits through so many others. This also ends a circle.
const MOST_ANCESTORS: usize = 32;
const MOST_BYTES: usize = 64 << 20;
/// About what a style takes beside its names.
const STYLE_BYTES: usize = 160;

/// What of some formatting bears on a list. Where it is `None`, what lies below it holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::deck) struct Look {
    pub height: Option<Height>,
    pub font: Option<Font>,
    pub is_struck: Option<bool>,
    pub is_hidden: Option<bool>,
    pub is_bold: Option<bool>,
    pub is_heading: Option<bool>,
    pub is_item: Option<bool>,
}

impl Look {
    pub fn over(self, below: Self) -> Self {
        Self {
            height: self.height.or(below.height),
            font: self.font.or(below.font),
            is_struck: self.is_struck.or(below.is_struck),
            is_hidden: self.is_hidden.or(below.is_hidden),
            is_bold: self.is_bold.or(below.is_bold),
            is_heading: self.is_heading.or(below.is_heading),
            is_item: self.is_item.or(below.is_item),
        }
    }

    pub fn hides(self) -> bool {
        self.is_hidden == Some(true)
    }
}

/// What a style is for. Each family has names of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::deck) enum Family {
    Text,
    Paragraph,
    Cell,
    Table,
}

#[derive(Default)]
pub(in crate::deck) struct Styles {
    /// Where each name is in `styles`.
    places: HashMap<Family, HashMap<String, usize>>,
    styles: Vec<Style>,
    bytes: usize,
}

struct Style {
    family: Family,
    parent: Option<String>,
    look: Look,
}

impl Styles {
    /// The `title` is the name that all languages share, such as `heading 1`.
    pub fn is_for_headings(title: &str) -> bool {
        let kind = title.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
        // A line in a table of contents is a heading and its page.
        let kinds = ["title", "subtitle", "heading", "toc", "contents"];
        kinds.iter().any(|known| kind.eq_ignore_ascii_case(known))
    }

    pub fn add(
        &mut self,
        family: Family,
        name: String,
        parent: Option<String>,
        look: Look,
    ) -> Result<(), DeckError> {
        self.bytes += STYLE_BYTES + name.len() + parent.as_ref().map_or(0, String::len);
        if self.bytes > MOST_BYTES {
            return Err(DeckError::TooMuchContent);
        }

        self.places.entry(family).or_default().insert(name, self.styles.len());
        self.styles.push(Style { family, parent, look });
        Ok(())
    }

    /// Gives each style what it inherits. A parent may come after its child, so this is done last.
    pub fn inherit(&mut self) {
        let parent_of = |style: &Style| self.place(style.family, style.parent.as_deref()?);
        let parents: Vec<Option<usize>> = self.styles.iter().map(parent_of).collect();

        let full_look = |place: usize| {
            std::iter::successors(Some(place), |&child| *parents.get(child)?)
                .take(1 + MOST_ANCESTORS)
                .filter_map(|ancestor| self.styles.get(ancestor))
                .fold(Look::default(), |look, ancestor| look.over(ancestor.look))
        };
        let looks: Vec<Look> = (0..self.styles.len()).map(full_look).collect();

        for (style, look) in self.styles.iter_mut().zip(looks) {
            style.look = look;
        }
    }

    /// An unknown style changes nothing.
    pub fn look(&self, family: Family, name: &str) -> Look {
        let style = self.place(family, name).and_then(|place| self.styles.get(place));
        style.map_or_else(Look::default, |style| style.look)
    }

    fn place(&self, family: Family, name: &str) -> Option<usize> {
        self.places.get(&family)?.get(name).copied()
    }
}
