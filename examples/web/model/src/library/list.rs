use std::collections::{HashMap, HashSet};

use memory_core::deck::Language;
use memory_core::progress::ListId;
use memory_core::sitting::{Sitting, excerpt, shared_faces, shared_faces_matching_case, tidy};
use serde::{Deserialize, Serialize};

use super::pile::{Medium, Pile, Placed};
use super::row::{Face, Row};
use super::stamped::{Erasable, Presence, Stamp, Stamped, is_default, merge_erasable};
use super::ways::Ways;
use crate::frozen::UNTITLED_LIST;
use crate::ids::{MediaId, RowId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub id: ListId,
    /// As it was typed.
    pub title: Stamped<String>,
    /// The tag of each side's language.
    pub(crate) languages: [Stamped<Option<String>>; 2],
    /// Whether `essen` and `Essen` are two faces.
    #[serde(rename = "match_case", default, skip_serializing_if = "is_default")]
    pub matches_case: Stamped<bool>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ways: Ways,
    /// With those that were removed.
    pub(crate) rows: Vec<Row>,
    /// When its author last changed it.
    pub(crate) edition: Stamp,
    /// It came with a link or a handout, and only a newer edition changes it.
    pub is_guest: bool,
    pub(crate) added: Stamp,
    pub(crate) presence: Stamped<Presence>,
}

/// A row that has both its faces.
pub struct Pair<'a> {
    pub row: &'a Row,
    pub labels: [String; 2],
    /// The earlier row that has one of its faces too. Then only study can use this one.
    pub shares_with: Option<RowId>,
}

impl Pair<'_> {
    pub fn pictures(&self) -> [Option<CardPicture>; 2] {
        self.row.cards().map(CardPicture::on)
    }
}

/// The picture on a card of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardPicture {
    pub id: MediaId,
    /// Whether the card's text goes with it, and does not just stand for it.
    pub has_caption: bool,
}

impl CardPicture {
    pub fn on(face: &Face) -> Option<Self> {
        face.picture().map(|placed| Self { id: placed.id, has_caption: !face.words().is_empty() })
    }
}

/// The names that are taken in a list. A game tells pictures apart by them, and sounds.
pub(crate) struct MediaNames(HashSet<String>);

impl MediaNames {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>, medium: Medium) -> Self {
        let faces = rows.into_iter().flat_map(|row| &row.faces);
        let kept = faces.flat_map(|face| face.pile(medium).kept());
        Self(kept.map(|placed| placed.name.to_lowercase()).collect())
    }

    /// A picture or a sound for that list. Its name gets a number if another has it.
    pub fn place(&mut self, id: MediaId, name: &str) -> Placed {
        let mut free = name.to_owned();
        let mut number = 1;
        while !self.0.insert(free.to_lowercase()) {
            number += 1;
            free = format!("{name} {number}");
        }
        Placed::new(id, free)
    }
}

impl List {
    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 80;

    pub(crate) fn new(id: ListId, title: &str, now: Stamp) -> Self {
        Self {
            id,
            title: Stamped::new(tidy(title).chars().take(Self::LONGEST_TITLE).collect()),
            languages: Default::default(),
            matches_case: Stamped::default(),
            ways: Ways::default(),
            rows: Vec::new(),
            edition: now,
            is_guest: false,
            added: now,
            presence: Stamped::default(),
        }
    }

    /// The title as it is shown. A list that has none goes by its first words.
    pub fn called(&self) -> String {
        let title = tidy(self.title.get());
        if !title.is_empty() {
            return title;
        }
        let fronts = self.rows().map(|row| row.faces[0].words()).filter(|front| !front.is_empty());
        let first: Vec<String> = fronts.take(3).collect();
        if first.is_empty() { UNTITLED_LIST.to_owned() } else { excerpt(&first.join(", ")) }
    }

    pub fn languages(&self) -> [Option<Language>; 2] {
        self.languages.each_ref().map(|tag| tag.get().as_ref()?.parse().ok())
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.presence.is_here())
    }

    pub(crate) fn row_mut(&mut self, id: RowId) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.id == id)
    }

    /// All that can be studied, in order.
    pub fn pairs(&self) -> Vec<Pair<'_>> {
        let mut pairs: Vec<Pair<'_>> = self
            .labelled_rows()
            .map(|(labels, row)| Pair { row, labels, shares_with: None })
            .collect();
        let labels = pairs.iter().map(|pair| &pair.labels);
        let shared = match self.matches_case.get() {
            true => shared_faces_matching_case(labels),
            false => shared_faces(labels),
        };
        for (place, earlier) in shared.into_iter().enumerate() {
            pairs[place].shares_with = earlier.map(|earlier| pairs[earlier].row.id);
        }
        pairs
    }

    /// Those of its [pairs](Self::pairs), without the long search for faces that they share.
    fn labelled_rows(&self) -> impl Iterator<Item = ([String; 2], &Row)> {
        let fits = |label: &String| (1..=Sitting::MAX_FACE_CHARS).contains(&label.chars().count());
        let labelled = self.rows().map(|row| (row.cards().map(Face::label), row));
        labelled.filter(move |(labels, _)| labels.iter().all(fits))
    }

    /// The labels of its [pairs](Self::pairs).
    pub(crate) fn labels(&self) -> Vec<[String; 2]> {
        self.labelled_rows().map(|(labels, _)| labels).collect()
    }

    pub fn pair_count(&self) -> usize {
        self.labelled_rows().count()
    }

    /// Whether it matters to this list if `essen` and `Essen` are one face or two.
    pub fn depends_on_case(&self) -> bool {
        let pairs = self.pairs();
        let labels = || pairs.iter().map(|pair| &pair.labels);
        let may_matter =
            *self.matches_case.get() || pairs.iter().any(|pair| pair.shares_with.is_some());
        may_matter && shared_faces(labels()) != shared_faces_matching_case(labels())
    }

    /// How many pairs can lie on one board.
    pub fn playable(&self) -> usize {
        self.pairs().iter().filter(|pair| pair.shares_with.is_none()).count()
    }

    /// Of two equal pairs, games and study have the first.
    pub fn rows_by_labels(&self) -> HashMap<[String; 2], &Row> {
        let mut rows = HashMap::new();
        for (labels, row) in self.labelled_rows() {
            rows.entry(labels).or_insert(row);
        }
        rows
    }

    /// The pairs that have these faces of a game; `None` unless all are pairs of this list.
    pub(crate) fn rows_with(&self, faces: &[[String; 2]]) -> Option<Vec<&Row>> {
        let by_labels = self.rows_by_labels();
        faces.iter().map(|labels| by_labels.get(labels).copied()).collect()
    }

    pub fn shown_pictures(&self) -> impl Iterator<Item = &Placed> {
        self.rows().flat_map(|row| &row.faces).filter_map(Face::picture)
    }

    /// Whether its latest picture is matched with its name, and not with itself.
    pub fn matches_with_names(&self) -> bool {
        let latest = self.rows().filter(|row| row.faces[0].picture().is_some()).last();
        latest.is_some_and(|row| !row.is_twin_picture())
    }

    /// The pictures that show and the sounds that play.
    pub(crate) fn media_in_use(&self) -> impl Iterator<Item = &Placed> {
        self.rows().flat_map(|row| &row.faces).flat_map(Face::piles).filter_map(Pile::top)
    }

    /// With those in the bin.
    pub(crate) fn kept_media(&self) -> impl Iterator<Item = &Placed> {
        self.rows.iter().flat_map(|row| &row.faces).flat_map(Face::piles).flat_map(Pile::kept)
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge_erasable(self, other, |ours, theirs| match (ours.is_guest, theirs.is_guest) {
            (false, false) => ours.merge_edits(theirs),
            (false, true) => {}
            (true, false) => *ours = theirs,
            (true, true) if theirs.edition > ours.edition => {
                let own_ways = std::mem::take(&mut ours.ways);
                *ours = Self { added: ours.added, ..theirs };
                ours.ways.merge(own_ways);
            }
            (true, true) => ours.ways.merge(theirs.ways),
        });
    }

    fn merge_edits(&mut self, other: Self) {
        self.title.merge(other.title);
        self.matches_case.merge(other.matches_case);
        self.ways.merge(other.ways);
        self.edition = self.edition.max(other.edition);
        for (language, theirs) in self.languages.iter_mut().zip(other.languages) {
            language.merge(theirs);
        }
        let places: HashMap<RowId, usize> = self.rows.iter().map(|row| row.id).zip(0..).collect();
        for row in other.rows {
            match places.get(&row.id) {
                Some(&place) => self.rows[place].merge(row),
                None => self.rows.push(row),
            }
        }
    }

    pub(super) fn restore_over(&mut self, ours: &Self, now: Stamp) {
        self.presence.restore_over(&ours.presence, now);
        let own_rows: HashMap<RowId, &Row> = ours.rows.iter().map(|row| (row.id, row)).collect();
        for row in &mut self.rows {
            if let Some(own) = own_rows.get(&row.id) {
                row.restore_over(own, now);
            }
        }
    }
}

impl Erasable for List {
    fn presence(&mut self) -> &mut Stamped<Presence> {
        &mut self.presence
    }

    fn clear(&mut self) {
        self.title = Stamped::default();
        self.rows = Vec::new();
    }
}
