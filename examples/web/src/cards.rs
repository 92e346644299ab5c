//! A player's own cards: a list or pictures, and their packed form for a link or a handout.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use memory_core::deck::{Deck, DeckError, Options, Remedy};
use memory_core::sitting::excerpt;
use serde::{Deserialize, Serialize};

/// Of the JSON, in bytes.
const MOST_UNPACKED: usize = 16 << 20;

/// Links and handouts hold this as JSON, so its keys may only be added to.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Cards {
    pub pairs: Vec<[String; 2]>,
    /// Pairs that share a face with another, which only study can use.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sharing: Vec<[String; 2]>,
    /// A name, and the picture as a `data:` address.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<(String, String)>,
}

/// A picture's face. In a save and to a screen reader, that text is all there is of it.
fn picture_face(name: &str) -> String {
    format!("picture of {name}")
}

impl Cards {
    pub fn of_deck(deck: &Deck) -> Self {
        let mut playable = deck.pairs().iter().peekable();
        let sharing = deck.all_pairs().filter(|pair| playable.next_if_eq(pair).is_none());
        Self {
            sharing: sharing.cloned().collect(),
            pairs: deck.pairs().to_vec(),
            pictures: Vec::new(),
        }
    }

    pub fn of_pictures(pictures: Vec<(String, String)>, is_against_names: bool) -> Self {
        let pair = |(name, _): &(String, String)| {
            [picture_face(name), if is_against_names { name.clone() } else { picture_face(name) }]
        };
        Self { pairs: pictures.iter().map(pair).collect(), sharing: Vec::new(), pictures }
    }

    pub fn is_against_names(&self) -> bool {
        self.pairs.first().is_some_and(|[front, back]| front != back)
    }

    /// Adds a picture under its file's name, numbered if that is taken.
    pub fn add_picture(&mut self, file: &str, picture: String) {
        let stem = excerpt(&file.rsplit_once('.').map_or(file, |(stem, _)| stem).replace('_', " "));
        let stem = if stem.is_empty() { "something".to_owned() } else { stem };
        let is_free = |name: &String| {
            self.pictures.iter().all(|(other, _)| other.to_lowercase() != name.to_lowercase())
        };
        let name = (1..)
            .map(|number| if number == 1 { stem.clone() } else { format!("{stem} {number}") })
            .find(is_free);
        let is_against_names = !self.pictures.is_empty() && self.is_against_names();
        self.pictures.extend(name.map(|name| (name, picture)));
        *self = Self::of_pictures(std::mem::take(&mut self.pictures), is_against_names);
    }

    /// The picture that a face stands for. Any other address would be a request.
    pub fn picture(&self, face: &str) -> Option<&str> {
        let name = face.strip_prefix(&picture_face(""))?;
        let (_, picture) = self.pictures.iter().find(|picture| picture.0 == name)?;
        picture.starts_with("data:image/").then_some(picture)
    }

    /// JSON, deflated, in base64 for addresses. No character of it can end a script or a fragment.
    pub fn pack(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&json, 6))
    }

    pub fn unpack(packed: &str) -> Result<Self, String> {
        let unpack = || {
            let deflated = BASE64_URL_SAFE_NO_PAD.decode(packed).ok()?;
            let json = miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, MOST_UNPACKED)
                .ok()?;
            serde_json::from_slice(&json).ok()
        };
        unpack().ok_or_else(|| "its cards are cut short, damaged or too many".to_owned())
    }
}

/// A list that is being looked at, with what the player has said about how to read it.
#[derive(Default)]
pub struct List {
    pub typed: String,
    /// A file's name and bytes, which then count and not what is typed.
    pub file: Option<(String, Vec<u8>)>,
    /// From the buttons beside notices.
    pub remedies: Vec<Remedy>,
    pub header: String,
    pub columns: String,
    pub separator: String,
    pub encoding: String,
    pub read: Option<Result<Deck, String>>,
}

impl List {
    pub fn read_again(&mut self) {
        let bytes = self.file.as_ref().map_or(self.typed.as_bytes(), |file| &file.1);
        let read = || Deck::read(bytes, &self.options()?).map_err(|why: DeckError| why.to_string());
        self.read = (self.file.is_some() || !self.typed.trim().is_empty()).then(read);
    }

    fn options(&self) -> Result<Options, String> {
        let fields = [
            (&self.columns, self.columns.parse().map(Remedy::Columns)),
            (&self.separator, self.separator.parse().map(Remedy::Separator)),
            (&self.encoding, self.encoding.parse().map(Remedy::Encoding)),
        ];
        let mut remedies = self.remedies.clone();
        remedies.extend(self.header.parse().ok().map(Remedy::Header));
        for (_, remedy) in fields.into_iter().filter(|field| !field.0.is_empty()) {
            remedies.push(remedy.map_err(|why| why.to_string())?);
        }
        Ok(remedies.into_iter().fold(Options::default(), Options::with))
    }
}
