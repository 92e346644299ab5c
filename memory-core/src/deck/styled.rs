//! Styled text as a face can show it: `10²`, and not `102`.

use std::prelude::rust_2024::*;

use super::Flaw;

/// A cell is cut off here, long after it has become too long for a face.
const LONGEST: usize = 1 << 20;

/// Each character that Unicode has raised, or lowered, and then that form of it.
const RAISED: &str = "0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹+⁺-⁻−⁻–⁻=⁼(⁽)⁾aᵃbᵇcᶜdᵈeᵉfᶠgᵍhʰiⁱjʲkᵏlˡmᵐnⁿoᵒpᵖrʳsˢtᵗuᵘvᵛwʷxˣyʸzᶻ\
    AᴬBᴮDᴰEᴱGᴳHᴴIᴵJᴶKᴷLᴸMᴹNᴺOᴼPᴾRᴿTᵀUᵁVⱽWᵂəᵊβᵝγᵞδᵟθᶿφᵠχᵡ";
const LOWERED: &str =
    "0₀1₁2₂3₃4₄5₅6₆7₇8₈9₉+₊-₋−₋–₋=₌(₍)₎aₐeₑhₕiᵢjⱼkₖlₗmₘnₙoₒpₚrᵣsₛtₜuᵤvᵥxₓəₔβᵦγᵧρᵨφᵩχᵪ";
/// These mean the same at any height.
const LEVEL: &str = "°ºª′″'’®©™*†‡";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Height {
    #[default]
    Level,
    Raised,
    Lowered,
}

/// What of a text's style bears on its meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Style {
    pub height: Height,
    pub is_struck: bool,
}

/// The text of a cell, and how it differs from what its program shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Shown {
    pub text: String,
    pub flaw: Option<Flaw>,
}

/// Makes a [`Shown`] of runs of text.
#[derive(Default)]
pub(super) struct Runs {
    shown: Shown,
    /// The latest text, which is all at one height. A program may split it anywhere.
    run: String,
    height: Height,
}

impl Runs {
    pub fn write(&mut self, text: &str, style: Style) {
        if text.is_empty() || self.shown.text.len() + self.run.len() > LONGEST {
            return;
        }
        if style.height != self.height {
            self.end_run();
            self.height = style.height;
        }
        if style.is_struck && !text.trim().is_empty() {
            self.mark(Flaw::Struck);
        }
        self.run += text;
    }

    /// Of several flaws, the first is told.
    pub fn mark(&mut self, flaw: Flaw) {
        self.shown.flaw.get_or_insert(flaw);
    }

    pub fn finish(mut self) -> Shown {
        // Text is raised only beside other text.
        if self.shown.text.trim().is_empty() {
            self.height = Height::Level;
        }
        self.end_run();
        self.shown
    }

    fn end_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        let (forms, sign) = match self.height {
            Height::Level if self.shown.text.is_empty() => return self.shown.text = run,
            Height::Level => return self.shown.text += &run,
            Height::Raised => (RAISED, "^("),
            Height::Lowered => (LOWERED, "_("),
        };
        match run.chars().map(|c| form_of(c, forms)).collect::<Option<String>>() {
            Some(moved) => self.shown.text += &moved,
            None => {
                let (inside, after) = run.split_at(run.trim_end().len());
                self.shown.text.extend([sign, inside, ")", after]);
                self.mark(Flaw::RaisedOrLowered);
            }
        }
    }
}

fn form_of(c: char, forms: &str) -> Option<char> {
    if c.is_whitespace() || LEVEL.contains(c) {
        return Some(c);
    }
    let mut forms = forms.chars();
    while let Some((level, moved)) = forms.next().zip(forms.next()) {
        if c == level || c == moved {
            return Some(moved);
        }
    }
    None
}
