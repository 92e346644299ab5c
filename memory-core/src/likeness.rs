//! Which faces count as the same, so that their pairs cannot lie on one board.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use crate::text;

/// The faces taken so far, each with what its owner wants to know of it. They must be tidy.
pub(crate) struct TakenFaces<T> {
    owners: HashMap<Box<str>, T>,
    /// Whether `essen` and `Essen` are two faces.
    matches_case: bool,
}

impl<T: Copy> TakenFaces<T> {
    pub fn new(matches_case: bool) -> Self {
        Self { owners: HashMap::new(), matches_case }
    }

    /// Takes both faces of a pair. If either is taken already it takes neither, and the error has
    /// the owner of each.
    pub fn take(&mut self, pair: &[String; 2], owner: T) -> Result<(), [Option<T>; 2]> {
        let keys = pair.each_ref().map(|face| self.keys(face));
        let find = |keys: &[Option<String>; 2]| {
            keys.iter().flatten().find_map(|key| self.owners.get(key.as_str()).copied())
        };
        match keys.each_ref().map(find) {
            [None, None] => {
                self.owners
                    .extend(keys.into_iter().flatten().flatten().map(|key| (key.into(), owner)));
                Ok(())
            }
            owners => Err(owners),
        }
    }

    /// Faces are the same if they have a key in common. `Maße` is not `Masse`, but `MASSE` may be
    /// either, so what has `ß` or is in capitals gets a second key, in capitals.
    fn keys(&self, face: &str) -> [Option<String>; 2] {
        if self.matches_case {
            return [Some(face.replace(text::VARIATION_SELECTORS, "")), None];
        }
        if face.contains(['ß', 'ẞ']) {
            let parts: Vec<String> = face.split(['ß', 'ẞ']).map(text::key).collect();
            return [Some(parts.join("ß")), Some(text::key(face).to_uppercase())];
        }
        let key = text::key(face);
        let may_hide_one = face.contains("SS") && !face.contains(char::is_lowercase);
        let capitals = may_hide_one.then(|| key.to_uppercase());
        [Some(key), capitals]
    }
}
