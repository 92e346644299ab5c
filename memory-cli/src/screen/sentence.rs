//! A line to be printed, and whether it may be wrapped.

#[derive(Clone)]
pub struct Sentence {
    pub text: String,
    /// A command must stay on one line to be pasted.
    pub has_command: bool,
}

impl Sentence {
    pub fn with_command(text: String) -> Self {
        Self { text, has_command: true }
    }

    pub fn all(texts: impl IntoIterator<Item = impl Into<Self>>) -> Vec<Self> {
        texts.into_iter().map(Into::into).collect()
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self { text, has_command: false }
    }
}
