//! The scripts that letters belong to.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    /// Devanagari and its kin, which Unicode lays out alike.
    Indic,
    Thai,
    Hangul,
    Kana,
    Han,
    Other,
}

impl Script {
    /// `None` for what is no letter.
    pub fn of(c: char) -> Option<Self> {
        c.is_alphabetic().then_some(match c {
            '\0'..='\u{36f}' | '\u{1d00}'..='\u{1eff}' | '\u{2070}'..='\u{209f}' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{590}'..='\u{5ff}' => Self::Hebrew,
            '\u{600}'..='\u{77f}' | '\u{fb50}'..='\u{fefc}' => Self::Arabic,
            '\u{900}'..='\u{d7f}' => Self::Indic,
            '\u{e00}'..='\u{e7f}' => Self::Thai,
            '\u{1100}'..='\u{11ff}' | '\u{3130}'..='\u{318f}' | '\u{ac00}'..='\u{d7af}' => {
                Self::Hangul
            }
            '\u{3040}'..='\u{30ff}' | '\u{ff66}'..='\u{ff9f}' => Self::Kana,
            '々' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'.. => Self::Han,
            _ => Self::Other,
        })
    }

    /// That of a text as a whole. Any other script outweighs Latin, in which the remarks around a
    /// word are written, as in `n. 猫`; and kanji outweigh kana.
    pub fn of_text(text: &str) -> Option<Self> {
        let scripts = || text.chars().filter_map(Self::of);
        let latin = scripts().filter(|&script| script == Self::Latin).count();
        let others = scripts().count() - latin;
        if 4 * others < latin { Some(Self::Latin) } else { scripts().max() }
    }
}
