//! The pictures and sounds of an Anki package, on their way onto faces.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use memory_core::Twin;
use memory_core::deck::{Deck, Media, Options};

use crate::files::media_name;
use crate::library::{Face, Library, Medium, PictureNames, Placed};
use crate::reader::FoundFace;

/// In bytes: some two minutes of speech as MP3.
const LONGEST_SOUND: usize = 2 << 20;

/// By the name that the package has for each, its `data:` address.
pub type Unpacked = HashMap<String, Rc<str>>;

/// An open package. The page runs this in the reader's wasm.
pub struct Package {
    media: Media<'static>,
    /// The files that its cards have, in their order.
    pub files: Vec<(Medium, String)>,
}

impl Package {
    /// `None` for any other file, and for a package that gives no list.
    pub fn open(bytes: Vec<u8>) -> Option<Self> {
        // Any other ZIP file is told by its table of contents, and is not read twice.
        Media::open(Cursor::new(&bytes)).ok()?;
        let deck = Deck::read(&bytes, &Options::default().with_media()).ok()?;

        let mut files = Vec::new();
        let mut seen = HashSet::new();
        for (pair, side) in deck.iter().flat_map(|pair| [(pair, Twin::A), (pair, Twin::B)]) {
            let named = [(Medium::Picture, pair.picture(side)), (Medium::Sound, pair.sound(side))];
            for (medium, name) in named {
                if let Some(name) = name.filter(|&name| seen.insert(name)) {
                    files.push((medium, name.to_owned()));
                }
            }
        }
        Some(Self { media: Media::open(Cursor::new(bytes)).ok()?, files })
    }

    /// `None` if it is missing, damaged or too large.
    pub fn file(&mut self, name: &str) -> Option<Vec<u8>> {
        self.media.file(name).ok()?
    }
}

/// `None` if it is too long, or of a kind that browsers do not play. Anki calls videos sounds too.
pub fn sound_address(name: &str, bytes: &[u8]) -> Option<String> {
    let kind = match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "mp3" => "mpeg",
        "m4a" => "mp4",
        "aac" => "aac",
        "ogg" | "oga" | "opus" => "ogg",
        "wav" => "wav",
        "flac" => "flac",
        _ => return None,
    };
    (1..=LONGEST_SOUND)
        .contains(&bytes.len())
        .then(|| format!("data:audio/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// Makes the faces of one reading.
pub(crate) struct FaceMaker<'a> {
    unpacked: &'a Unpacked,
    picture_names: PictureNames,
    /// A file that several faces have is placed once. `None` for one that is not there.
    placed: HashMap<(Medium, &'a str), Option<Placed>>,
}

impl<'a> FaceMaker<'a> {
    pub fn new(unpacked: &'a Unpacked, picture_names: PictureNames) -> Self {
        Self { unpacked, picture_names, placed: HashMap::new() }
    }

    pub fn make(&mut self, found: &'a FoundFace, library: &mut Library) -> Face {
        let picture =
            found.picture.as_ref().and_then(|file| self.place(Medium::Picture, file, library));
        let sound = found.sound.as_ref().and_then(|file| self.place(Medium::Sound, file, library));
        Face::new(found.text.clone(), picture).with_sound(sound)
    }

    fn place(&mut self, medium: Medium, file: &'a str, library: &mut Library) -> Option<Placed> {
        let place = || {
            let id = library.add_media(medium, self.unpacked.get(file)?.clone())?;
            Some(match medium {
                Medium::Picture => self.picture_names.place(id, &media_name(file)),
                Medium::Sound => Placed::new(id, media_name(file)),
            })
        };
        self.placed.entry((medium, file)).or_insert_with(place).clone()
    }

    /// How many files of this kind were named, and not there.
    pub fn left_out(&self, medium: Medium) -> usize {
        self.placed.iter().filter(|((own, _), placed)| *own == medium && placed.is_none()).count()
    }
}
