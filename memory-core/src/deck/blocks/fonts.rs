//! Fonts that draw other signs in the places of letters.

/// Where Word keeps the signs of such fonts, each at this number plus its place.
const PRIVATE_USE: u32 = 0xf000;

/// Adobe's Symbol from 0x20 and from 0xa0. A `\0` is a piece of a larger sign.
const SYMBOL_LOW: &str = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_\
    \0αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…\0\0↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉\
    ∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑\0\0\0\0\0\0\0\0\0\0\0⟩∫";

const PICTURE_FONTS: [&str; 7] = [
    "Wingdings 2",
    "Wingdings 3",
    "Webdings",
    "ZapfDingbats",
    "Zapf Dingbats",
    "Marlett",
    "MT Extra",
];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::deck) enum Font {
    #[default]
    Letters,
    Symbol,
    Wingdings,
    /// None of its signs is known.
    Pictures,
}

impl Font {
    pub fn called(name: &str) -> Self {
        let name = name.trim_matches(['\'', '"', ' ']);
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("Symbol") {
            Self::Symbol
        } else if is("Wingdings") {
            Self::Wingdings
        } else if PICTURE_FONTS.into_iter().any(is) {
            Self::Pictures
        } else {
            Self::Letters
        }
    }

    /// Whether all of `text` shows as it is stored.
    pub(super) fn keeps(self, text: &str) -> bool {
        self == Self::Letters && (text.is_ascii() || text.chars().all(|c| self.shows(c) == Some(c)))
    }

    /// What it draws for `stored`, if that is known.
    pub(super) fn shows(self, stored: char) -> Option<char> {
        let place = match u32::from(stored) {
            code @ PRIVATE_USE..=0xf0ff => code - PRIVATE_USE,
            code @ 0x21..=0xff if self != Self::Letters && !stored.is_whitespace() => code,
            // These mean something only in their own font.
            0xe000..=0xf8ff => return None,
            // A hyphen that keeps its word on one line looks like any other, but no keyboard has it.
            0x2011 => return Some('-'),
            _ => return Some(stored),
        };
        match self {
            _ if place == 0x20 => Some(' '),
            Self::Symbol => symbol(place as usize),
            Self::Wingdings => arrow(place),
            Self::Letters | Self::Pictures => None,
        }
    }
}

fn symbol(place: usize) -> Option<char> {
    let sign = match place.checked_sub(0xa0) {
        Some(high) => SYMBOL_HIGH.chars().nth(high),
        None => SYMBOL_LOW.chars().nth(place.checked_sub(0x20)?),
    };
    sign.filter(|&sign| sign != '\0')
}

/// Word makes these of `-->`, `==>` and `<=>` as they are typed. Their weight means nothing.
fn arrow(place: u32) -> Option<char> {
    match place {
        0xe0 | 0xe8 | 0xf0 => Some('→'),
        0xdf | 0xe7 | 0xef => Some('←'),
        0xf3 => Some('↔'),
        _ => None,
    }
}
