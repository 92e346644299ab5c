//! A list as links and handouts carry it, packed into their `deck`.

use std::collections::HashMap;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use memory_core::Twin;
use memory_core::locale::Locale;
use memory_core::progress::ListId;
use memory_core::sitting::tidy;
use serde::{Deserialize, Serialize};

use crate::frozen::shown_title;
use crate::ids::{RowId, fingerprint};
use crate::library::{
    CardPicture, Face, Library, List, Medium, Pair, Placed, Round, Row, Stamp, Stamped,
};
use crate::say;

/// Of the JSON, in bytes. 500 photos take about half.
const MOST_UNPACKED: usize = 48 << 20;
/// A link's list is stored unasked, and read at every start.
const MOST_PAIRS: usize = 50_000;
/// Of pictures, and of sounds.
const MOST_MEDIA: usize = 2000;
const LONGEST_NAME: usize = 400;

/// Links and handouts hold this as JSON, so its keys may only be added to.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Packed {
    pairs: Vec<[String; 2]>,
    /// Pairs that share a face with another, which only study can use.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sharing: Vec<[String; 2]>,
    /// A name, and the picture as a `data:` address.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<(String, String)>,
    /// Release fb28220 wrote none of the keys from here on.
    id: Option<ListId>,
    edition: Stamp,
    title: String,
    languages: [Option<String>; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    match_case: bool,
    /// For each of `pairs` and then of `sharing`, unless none has any.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    /// Likewise, and for each face.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shown: Vec<[Option<Shown>; 2]>,
    /// As `pictures`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sounds: Vec<(String, String)>,
    /// As `shown`: a place in `sounds`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    heard: Vec<[Option<usize>; 2]>,
    /// As `shown`: whether the face is its sound alone, for which its text only stands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sound_alone: Vec<[bool; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_ear: Option<Twin>,
    #[serde(skip_serializing_if = "Option::is_none")]
    new_a_day: Option<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Shown {
    /// Its place in `pictures`.
    picture: usize,
    /// Whether the face's text goes with it.
    caption: bool,
}

impl Packed {
    pub fn of(list: &List, library: &Library) -> Self {
        let mut pairs = list.pairs();
        pairs.sort_by_key(|pair| pair.shares_with.is_some());
        Self::of_pairs(list, pairs, library)
    }

    /// Just the pairs of a round, by their labels. Such a list is known by its content, so that no
    /// other edition can take its place and change the deal.
    pub fn of_round(round: &Round, library: &Library, locale: &Locale) -> Self {
        let faces = round.sitting.faces();
        let list = round.list.as_ref().and_then(|(id, _)| library.list(*id));
        let mut packed = match list.and_then(|list| Some((list, list.rows_with(faces)?))) {
            Some((list, rows)) => {
                let pair = |(row, labels): (_, &[String; 2])| Pair {
                    row,
                    labels: labels.clone(),
                    shares_with: None,
                };
                let mut packed =
                    Self::of_pairs(list, rows.into_iter().zip(faces).map(pair).collect(), library);
                if faces.len() < list.playable() {
                    packed.title = tidy(&say!(
                        locale,
                        "shelf-part",
                        title = shown_title(&packed.title, locale),
                        pairs = faces.len()
                    ));
                }
                packed
            }
            None => Self::of_cards(round, library),
        };
        packed.id = Some(packed.id_by_content());
        packed.edition = Stamp::default();
        packed
    }

    /// What a round holds itself, for when its list has changed since.
    fn of_cards(round: &Round, library: &Library) -> Self {
        let title = round.list.as_ref().map(|(_, title)| title.clone()).unwrap_or_default();
        let pairs = round.sitting.faces().to_vec();
        let mut packed = Self { pairs, title, match_case: true, ..Self::default() };
        let mut places = HashMap::new();
        let mut pack = |media: &mut Vec<(String, String)>, id, name: &str| {
            let address = library.media(id)?;
            Some(*places.entry(id).or_insert_with(|| {
                media.push((name.to_owned(), address.to_string()));
                media.len() - 1
            }))
        };
        for (pictures, labels) in round.pictures.iter().zip(round.sitting.faces()) {
            packed.shown.push([0, 1].map(|side| {
                let CardPicture { id, has_caption: caption } = pictures[side]?;
                let picture = pack(&mut packed.pictures, id, Placed::name_in(&labels[side]))?;
                Some(Shown { picture, caption })
            }));
        }
        for (sounds, labels) in round.sounds.iter().zip(round.sitting.faces()) {
            let name = |side: usize| Placed::name_in(&labels[side]);
            packed
                .heard
                .push([0, 1].map(|side| pack(&mut packed.sounds, sounds[side]?, name(side))));
        }
        packed.sound_alone.clone_from(&round.sound_alone);
        packed
    }

    fn of_pairs(list: &List, pairs: Vec<Pair<'_>>, library: &Library) -> Self {
        let mut packed = Self {
            id: Some(list.id),
            edition: list.edition,
            title: list.called(),
            languages: list.languages.each_ref().map(|tag| tag.get().clone()),
            match_case: *list.matches_case.get(),
            by_ear: *list.ways.by_ear.get(),
            new_a_day: *list.ways.new_a_day.get(),
            ..Self::default()
        };
        let mut places = HashMap::new();
        for pair in pairs {
            let mut pack = |media: &mut Vec<(String, String)>, placed: Option<&Placed>| {
                let Placed { id, name, .. } = placed?;
                let address = library.media(*id)?;
                Some(*places.entry(*id).or_insert_with(|| {
                    media.push((name.clone(), address.to_string()));
                    media.len() - 1
                }))
            };
            packed.shown.push(pair.row.cards().map(|face| {
                let picture = pack(&mut packed.pictures, face.picture())?;
                Some(Shown { picture, caption: !face.words().is_empty() })
            }));
            packed.heard.push(pair.row.cards().map(|face| pack(&mut packed.sounds, face.sound())));
            packed.sound_alone.push(pair.row.cards().map(Face::is_sound_alone));
            packed.notes.push(pair.row.note.get().clone());
            match pair.shares_with {
                None => packed.pairs.push(pair.labels),
                Some(_) => packed.sharing.push(pair.labels),
            }
        }
        if packed.pictures.is_empty() {
            packed.shown.clear();
        }
        if packed.sounds.is_empty() {
            packed.heard.clear();
        }
        if !packed.sound_alone.as_flattened().contains(&true) {
            packed.sound_alone.clear();
        }
        if packed.notes.iter().all(String::is_empty) {
            packed.notes.clear();
        }
        packed
    }

    /// JSON, deflated, in base64 for addresses. No character of it can end a script or a fragment.
    /// `None` if it would be too large to open again.
    pub fn to_deck(&self) -> Option<String> {
        let json = serde_json::to_vec(self)
            .ok()
            .filter(|json| json.len() <= MOST_UNPACKED && self.is_within_limits())?;
        Some(BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&json, 6)))
    }

    /// `None` if it is cut short, damaged or too large.
    pub fn from_deck(deck: &str) -> Option<Self> {
        let deflated = BASE64_URL_SAFE_NO_PAD.decode(deck).ok()?;
        let json =
            miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, MOST_UNPACKED).ok()?;
        serde_json::from_slice(&json).ok().filter(Self::is_within_limits)
    }

    fn is_within_limits(&self) -> bool {
        self.pairs.len() + self.sharing.len() <= MOST_PAIRS
            && [&self.pictures, &self.sounds].iter().all(|media| {
                media.len() <= MOST_MEDIA
                    && media.iter().all(|(name, _)| name.chars().count() <= LONGEST_NAME)
            })
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty() && self.sharing.is_empty()
    }

    /// A list that has no id of its own is known by its content.
    pub fn id(&self) -> ListId {
        self.id.unwrap_or_else(|| self.id_by_content())
    }

    fn id_by_content(&self) -> ListId {
        let content = serde_json::to_string(&(&self.pairs, &self.sharing, &self.pictures));
        ListId::new(fingerprint(&content.unwrap_or_default()))
    }

    pub fn has_media(&self) -> bool {
        !self.pictures.is_empty() || !self.sounds.is_empty()
    }

    pub fn edition(&self) -> Stamp {
        self.edition
    }

    /// The list, as a guest. Its pictures and sounds go into the library.
    pub fn unpack(mut self, library: &mut Library, now: Stamp) -> List {
        let mut list = List::new(self.id(), &self.title, now);
        list.is_guest = true;
        list.edition = self.edition;
        list.matches_case = Stamped::new(self.match_case);
        list.languages = self.languages.clone().map(Stamped::new);
        list.ways.by_ear = Stamped::new(self.by_ear);
        list.ways.new_a_day = Stamped::new(self.new_a_day);

        let mut add_all = |medium, media: Vec<(String, String)>| -> Vec<Option<Placed>> {
            let add = |(name, address): (String, String)| {
                Some(Placed::new(library.add_media(medium, address.into())?, name))
            };
            media.into_iter().map(add).collect()
        };
        let pictures = add_all(Medium::Picture, std::mem::take(&mut self.pictures));
        let sounds = add_all(Medium::Sound, std::mem::take(&mut self.sounds));
        for (place, labels) in self.pairs.iter().chain(&self.sharing).enumerate() {
            let [front, back] = [0, 1].map(|side| {
                let shown = self.shown_on(place, side, &labels[side], &pictures);
                let picture = shown.and_then(|shown| pictures.get(shown.picture)?.clone());
                let sound =
                    self.heard.get(place).and_then(|heard| sounds.get(heard[side]?)?.clone());
                let has_text = match picture {
                    Some(_) => shown.is_some_and(|shown| shown.caption),
                    None => {
                        sound.is_none()
                            || self.sound_alone.get(place).is_none_or(|alone| !alone[side])
                    }
                };
                let text = if has_text { labels[side].clone() } else { String::new() };
                Face::new(text, picture).with_sound(sound)
            });
            let is_twin_picture = front.picture().is_some() && front == back;
            let back = if is_twin_picture { Face::default() } else { back };
            let mut row = Row::new(RowId(place as u64), [front, back]);
            row.note = Stamped::new(self.notes.get(place).cloned().unwrap_or_default());
            list.rows.push(row);
        }
        list
    }

    fn shown_on(
        &self,
        place: usize,
        side: usize,
        label: &str,
        pictures: &[Option<Placed>],
    ) -> Option<Shown> {
        if self.id.is_some() {
            return self.shown.get(place)?[side];
        }
        // In release fb28220, a face with a picture's label stood for that picture.
        let is_meant = |picture: &Option<Placed>| {
            picture.as_ref().is_some_and(|placed| placed.label() == label)
        };
        pictures.iter().position(is_meant).map(|picture| Shown { picture, caption: false })
    }
}
