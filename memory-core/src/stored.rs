//! What the stored forms share.
//!
//! A released form cannot simply gain a field: in a format without field names, such as `postcard`,
//! an old value would then read on into whatever follows it. So formats for people get new keys,
//! which are left out when they say nothing, and the others get the same within an old field.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Reads a new key. In a compact format there is none, and this reads no byte.
pub(crate) fn new_key<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    if from.is_human_readable() { T::deserialize(from) } else { Ok(T::default()) }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A list of at most `MOST`. It needs no allocator, and gives up on a longer one early.
#[derive(Clone, PartialEq)]
pub(crate) struct List<T, const MOST: usize>([Option<T>; MOST]);

impl<T, const MOST: usize> List<T, MOST> {
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().map_while(Option::as_ref)
    }
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut items = items.into_iter().fuse();
        Self(core::array::from_fn(|_| items.next()))
    }
}

impl<T: Serialize, const MOST: usize> Serialize for List<T, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Compact formats need the length first.
        let mut list = serializer.serialize_seq(Some(self.iter().count()))?;
        self.iter().try_for_each(|item| list.serialize_element(item))?;
        list.end()
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Items(PhantomData))
    }
}

struct Items<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Items<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MOST}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let (mut list, mut length) = (List([const { None }; MOST]), 0);
        while let Some(item) = items.next_element()? {
            *list.0.get_mut(length).ok_or_else(|| A::Error::invalid_length(MOST + 1, &self))? =
                Some(item);
            length += 1;
        }
        Ok(list)
    }
}
