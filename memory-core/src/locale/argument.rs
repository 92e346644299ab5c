use std::borrow::Cow;
use std::prelude::rust_2024::*;

/// What fills a variable of a [message](super::Locale::message): text, a whole number, or a `bool`,
/// which a message tells by `[yes]` and `[no]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument<'a>(pub(super) Value<'a>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    Choice(&'static str),
    /// As Rust prints it.
    Number(String),
}

impl Argument<'_> {
    /// The key of a variant, which is matched and never shown.
    pub fn choice(key: &'static str) -> Self {
        Self(Value::Choice(key))
    }

    /// A number with so many decimals, up to 9.
    pub fn decimal(number: f64, decimals: usize) -> Self {
        Self(Value::Number(format!("{number:.0$}", decimals.min(9))))
    }
}

impl<'a> From<&'a str> for Argument<'a> {
    fn from(text: &'a str) -> Self {
        Self(Value::Text(text.into()))
    }
}

impl<'a> From<&'a String> for Argument<'a> {
    fn from(text: &'a String) -> Self {
        Self(Value::Text(text.into()))
    }
}

impl From<String> for Argument<'_> {
    fn from(text: String) -> Self {
        Self(Value::Text(text.into()))
    }
}

impl From<bool> for Argument<'_> {
    fn from(is_so: bool) -> Self {
        Self::choice(if is_so { "yes" } else { "no" })
    }
}

macro_rules! from_whole_numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument<'_> {
            fn from(number: $type) -> Self {
                Self(Value::Number(number.to_string()))
            }
        }
    )*};
}

from_whole_numbers!(u8, u16, u32, u64, u128, usize, i32, i64);
