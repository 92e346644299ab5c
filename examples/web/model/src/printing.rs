//! A list's cards on paper.

use std::ops::Range;

use memory_core::locale::Locale;
use memory_core::sitting::{excerpt, tidy};

use crate::lettering::Lettering;
use crate::library::{CardPicture, List, Pair};
use crate::message::some_of;
use crate::say;

/// A browser is too slow to print many more at once.
const PAIRS_AT_ONCE: usize = 500;
/// A card's side of 45 mm, in CSS pixels.
const SIDE: f64 = 170.0;
/// The share of its height that a caption has, under a picture.
const CAPTION: f64 = 0.3;
/// In pixels. A word is broken rather than set smaller than the first, and the second is 6 points.
const WHOLE_DOWN_TO: f64 = 12.0;
const SMALLEST: f64 = 8.0;

/// How the list on the screen is to be printed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Printing {
    pub has_backs: bool,
    /// Of a long list, the place of the part.
    pub part: usize,
}

pub struct Cutout {
    /// What stands for its picture, if it has one with no caption.
    pub label: String,
    pub picture: Option<CardPicture>,
    /// Its text, parted where a line may end with a hyphen.
    pub parts: Vec<String>,
    /// The size of its letters, as a share of the card's side.
    pub size: f64,
    /// Whether it needs a line under it, to tell which way is up.
    pub is_underlined: bool,
    is_cut: bool,
}

impl Printing {
    /// The pairs of each part, by their places.
    pub fn parts(list: &List) -> Vec<Range<usize>> {
        let pairs = list.pair_count();
        (0..pairs)
            .step_by(PAIRS_AT_ONCE)
            .map(|first| first..pairs.min(first + PAIRS_AT_ONCE))
            .collect()
    }

    /// The cards, and a sentence for each way in which paper falls short of the list.
    pub fn cutouts(self, list: &List, locale: &Locale) -> (Vec<Cutout>, Vec<String>) {
        let pairs = list.pairs();
        let pairs: Vec<&Pair<'_>> =
            pairs.chunks(PAIRS_AT_ONCE).nth(self.part).unwrap_or_default().iter().collect();
        let mut cutouts = Vec::new();
        for pair in &pairs {
            for (face, picture) in pair.row.cards().into_iter().zip(pair.pictures()) {
                cutouts.push(Cutout::of(&tidy(&face.shown_label(locale)), picture));
            }
        }

        let cut = cutouts.iter().filter(|card| card.is_cut).map(|card| excerpt(&card.label));
        let named =
            |pair: &&Pair<'_>| pair.labels.each_ref().map(|label| locale.face(label)).join(" = ");
        let sharing = pairs.iter().filter(|pair| pair.shares_with.is_some()).map(named);
        let sounds =
            pairs.iter().filter(|pair| pair.row.cards().iter().any(|face| face.is_sound_alone()));
        let some = |names: Vec<String>| {
            (!names.is_empty()).then(|| (names.len(), some_of(&names, locale)))
        };
        let notices = [
            some(cut.collect())
                .map(|(cards, names)| say!(locale, "paper-cut", cards = cards, names = names)),
            some(sharing.collect())
                .map(|(pairs, names)| say!(locale, "paper-shared", pairs = pairs, names = names)),
            some(sounds.map(named).collect())
                .map(|(pairs, names)| say!(locale, "paper-sounds", pairs = pairs, names = names)),
        ];
        (cutouts, notices.into_iter().flatten().collect())
    }
}

impl Cutout {
    fn of(label: &str, picture: Option<CardPicture>) -> Self {
        let height = if picture.is_some() { CAPTION * SIDE } else { SIDE };
        let has_text = picture.is_none_or(|picture| picture.has_caption);
        let mut text = if has_text { label.to_owned() } else { String::new() };
        let mut kept = text.chars().count();
        loop {
            let (parts, size) = set(&text, height);
            if size >= SMALLEST || kept == 0 {
                let is_cut = has_text && text != label;
                let is_underlined = reads_upside_down(&text);
                return Self {
                    label: label.to_owned(),
                    picture,
                    parts,
                    size: size / SIDE,
                    is_underlined,
                    is_cut,
                };
            }
            kept = kept * 9 / 10;
            text = label.chars().take(kept).chain(['…']).collect();
        }
    }
}

/// A text's parts and its size in pixels, on a card with so much height for it.
fn set(text: &str, height: f64) -> (Vec<String>, f64) {
    let lettering = Lettering::of(text);
    let whole = Lettering::largest(&lettering.whole, SIDE, height);
    let broken = Lettering::largest(&lettering.broken, SIDE, height);
    let largest = if lettering.is_sign { 0.5 } else { 0.19 } * SIDE;
    match whole >= WHOLE_DOWN_TO.min(broken) {
        true => (vec![text.to_owned()], whole.min(largest)),
        false => (lettering.parts, broken.min(1.5 * WHOLE_DOWN_TO)),
    }
}

/// Whether it is another number or letter when the card is turned round, as 6 is, and 81, and b.
fn reads_upside_down(text: &str) -> bool {
    let turned = |digit| match digit {
        '6' => Some('9'),
        '9' => Some('6'),
        '0' | '1' | '8' => Some(digit),
        _ => None,
    };
    let number: Option<String> = text.chars().rev().map(turned).collect();
    number.is_some_and(|number| number != text && !number.starts_with('0'))
        || ["b", "q", "d", "p", "n", "u", "M", "W"].contains(&text)
}
