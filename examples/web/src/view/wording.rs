//! The language in which the page is being drawn.

use std::cell::RefCell;
use std::rc::Rc;

use memory_core::Size;
use memory_core::deck::Language;
use memory_core::locale::{Locale, Localize};
use memory_web_model::{shown_name, shown_title};

use crate::languages;

thread_local! {
    /// The model's. Nearly every function of a view needs it, and many need nothing else of the model.
    static LOCALE: RefCell<Option<Rc<Locale>>> = const { RefCell::new(None) };
}

/// `t!("id", name = value, ..)`: a message in that language.
macro_rules! t {
    ($($message:tt)*) => {
        memory_web_model::say!($crate::view::wording::locale(), $($message)*)
    };
}

pub(super) use t;

pub fn draw_in(locale: &Rc<Locale>) {
    LOCALE.set(Some(locale.clone()));
}

/// `None` before the first drawing.
pub fn latest() -> Option<Rc<Locale>> {
    LOCALE.with_borrow(Clone::clone)
}

pub fn locale() -> Rc<Locale> {
    latest().expect("`page` sets it before it draws")
}

pub fn said(thing: &impl Localize) -> String {
    thing.localize(&locale())
}

pub fn number(number: usize) -> String {
    locale().number(number as f64, 0)
}

pub fn size_of(size: Size) -> String {
    t!("size", rows = size.rows(), columns = size.cols())
}

pub fn title(title: impl AsRef<str>) -> String {
    shown_title(title.as_ref(), &locale())
}

pub fn player(name: &str) -> String {
    shown_name(name, &locale())
}

pub fn label(face: &str) -> String {
    locale().face(face)
}

pub fn language_name(language: Language) -> String {
    let names = languages::of_lists(&locale());
    let found = names.iter().find(|(named, _)| *named == language);
    found.map(|(_, name)| name.clone()).unwrap_or_default()
}
