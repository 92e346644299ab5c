//! The pairs of a deck as they are found: which can be played, and which only studied.

use std::collections::HashSet;
use std::prelude::rust_2024::*;

use super::notice::Notices;
use super::pair::{Entry, FaceMedia, Faces};
use super::{Deck, Notice, Options, Reading};
use crate::likeness::TakenFaces;
use crate::text::{self, LONGEST_FACE, excerpt};

/// What a row holds. Its texts are tidy, and may be empty.
pub(super) struct Found {
    pub line: usize,
    pub faces: [String; 2],
    pub note: String,
    pub media: [FaceMedia; 2],
}

pub(super) struct Collector {
    notices: Notices,
    takes_media: bool,
    media_left_out: usize,
    pairs: Vec<[String; 2]>,
    entries: Vec<Entry>,
    /// Each with its line, and its place in `pairs`.
    taken: TakenFaces<(u32, u32)>,
    /// The keys of the pairs that share a face.
    shared: HashSet<[String; 2]>,
}

impl Collector {
    pub fn new(notices: Notices, options: &Options) -> Self {
        Self {
            notices,
            takes_media: options.takes_media,
            media_left_out: 0,
            pairs: Vec::new(),
            entries: Vec::new(),
            taken: TakenFaces::new(options.matches_case),
            shared: HashSet::new(),
        }
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.add(notice);
    }

    /// Returns whether it had two faces. If it has no text at all, its notice quotes `row`.
    pub fn take(&mut self, found: Found, row: &str) -> bool {
        let Found { line, faces, note, mut media } = found;
        if !self.takes_media {
            self.media_left_out += media.iter().map(FaceMedia::count).sum::<usize>();
            media = Default::default();
        }
        if faces.iter().zip(&media).any(|(face, media)| face.is_empty() && media.count() == 0) {
            let text = faces.iter().find(|face| !face.is_empty()).map_or(row, |face| face);
            self.tell(Notice::Incomplete { line, text: excerpt(text) });
            return false;
        }
        if let Some(face) = faces.iter().find(|face| face.chars().nth(LONGEST_FACE).is_some()) {
            self.tell(Notice::TooLong { line, text: excerpt(face) });
            return true;
        }

        if let Some(faces) = self.place(line, faces) {
            let note = (!note.is_empty()).then(|| text::shorten(&note, LONGEST_FACE).into());
            let media = media.iter().any(|media| media.count() > 0).then(|| Box::new(media));
            self.entries.push(Entry { faces, note, media });
        }
        true
    }

    /// `None` for a pair that is there already.
    fn place(&mut self, line: usize, faces: [String; 2]) -> Option<Faces> {
        if faces.iter().any(String::is_empty) {
            return Some(Faces::Apart(Box::new(faces)));
        }
        let place = self.pairs.len();
        let Err([front, back]) = self.taken.take(&faces, (line as u32, place as u32)) else {
            self.pairs.push(faces);
            return Some(Faces::Played(place));
        };

        let (earlier, _) = front.or(back)?;
        let mut owners =
            [front, back].into_iter().flatten().map(|(_, place)| &self.pairs[place as usize]);
        let is_by_case = !owners.any(|owner| faces.iter().any(|face| owner.contains(face)));
        let is_repeat = front == back;
        let (text, excerpts) = excerpts_of(&faces);
        self.tell(Notice::SharedFace {
            line,
            text,
            faces: excerpts,
            earlier: earlier as usize,
            is_by_case,
        });

        let mut keys = faces.each_ref().map(|face| text::key(face));
        keys.sort();
        (!is_repeat && self.shared.insert(keys)).then(|| Faces::Apart(Box::new(faces)))
    }

    pub fn into_deck(mut self, reading: Reading) -> Deck {
        if self.media_left_out > 0 {
            self.tell(Notice::Media { count: self.media_left_out });
        }
        let Self { pairs, entries, notices, .. } = self;
        Deck { pairs, entries, notices: notices.in_order(), reading }
    }
}

/// A pair for a notice: as one text, and face by face if they differ.
pub(super) fn excerpts_of([front, back]: &[String; 2]) -> (String, Option<[String; 2]>) {
    if front == back {
        return (excerpt(front), None);
    }
    let faces = [excerpt(front), excerpt(back)];
    (faces.join(" / "), Some(faces))
}
