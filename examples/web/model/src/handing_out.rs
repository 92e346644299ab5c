//! Handing a list out: as a copy of the page, as a SCORM package, or as a link.

use std::rc::Rc;

use memory_core::Size;
use memory_core::progress::{Cards, ListId, Settings};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::{Deserialize, Serialize};

use crate::action::HandOutAction;
use crate::downloads::{LONGEST_LINK, file_name};
use crate::effect::{Effect, Focus};
use crate::frozen::shown_title;
use crate::library::{List, Stamp, Ways};
use crate::link::{FOR_A_PUPIL, LANGUAGE};
use crate::message::Message;
use crate::model::Model;
use crate::packed::Packed;
use crate::planning::sizes_up_to;
use crate::scorm;
use crate::screen::Question;
use crate::storage::Task;

/// What the teacher has chosen for one list. It takes nothing from their own games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HandOut {
    /// Or else study.
    pub is_game: bool,
    /// Of a game. With none it is 4 x 4, or all of a shorter list.
    size: Option<Size>,
    /// The tag of the language that it opens in. With none it is each pupil's own.
    pub language: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Way {
    Copy,
    Scorm,
    Link,
}

#[derive(Clone)]
pub struct MadeLink {
    pub address: Rc<str>,
    /// `None` if it is too long for one.
    pub code: Option<Code>,
    basis: Basis,
}

/// All that a link depends on.
#[derive(Clone, PartialEq)]
struct Basis {
    list: ListId,
    edition: Stamp,
    ways: Ways,
    choices: HandOut,
}

/// A QR code.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// In modules, without the margin.
    pub side: i32,
    /// The dark ones, as the path of an SVG.
    pub path: Rc<str>,
}

impl Code {
    fn of(address: &str) -> Option<Self> {
        // A screen gets no scratches, and larger modules are read from further away.
        let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
        let side = code.size();
        let modules = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        Some(Self { side, path: path.into() })
    }
}

impl HandOut {
    /// The sizes that a game with this list can have, and the one that it has.
    pub fn sizes(&self, list: &List) -> (Vec<Size>, Option<Size>) {
        let mut sizes = sizes_up_to(list.playable());
        let wanted = self.size.unwrap_or(Size::CLASSIC);
        // All of a long list may fit only a strip, such as 2 x 13.
        sizes
            .retain(|size| size.pairs() <= Size::CLASSIC.pairs() || size.cols() <= 2 * size.rows());
        let chosen = sizes.iter().copied().rfind(|size| size.pairs() <= wanted.pairs());
        (sizes, chosen)
    }

    fn settings(&self, list: &List) -> Settings {
        match self.is_game {
            true => Settings::default().with_cards(Cards::List).with_size(self.sizes(list).1),
            false => Settings::default().with_cards(Cards::Study),
        }
    }
}

impl Model {
    pub fn hand_out(&self, list: ListId) -> HandOut {
        self.hand_outs.get(&list).cloned().unwrap_or_default()
    }

    /// The link that was made, for as long as it has the list as that is now.
    pub fn made_link(&self, list: &List) -> Option<&MadeLink> {
        self.made_link.as_ref().filter(|link| link.basis == self.basis_of_link(list))
    }

    fn basis_of_link(&self, list: &List) -> Basis {
        Basis {
            list: list.id,
            edition: list.edition,
            ways: list.ways.clone(),
            choices: self.hand_out(list.id),
        }
    }

    pub(crate) fn change_hand_out(&mut self, id: ListId, action: HandOutAction) {
        match action {
            HandOutAction::AsGame(is_game) => {
                self.hand_outs.entry(id).or_default().is_game = is_game
            }
            HandOutAction::Size(size) => self.hand_outs.entry(id).or_default().size = Some(size),
            HandOutAction::Language(tag) => self.hand_outs.entry(id).or_default().language = tag,
            HandOutAction::Make(way) => self.when_loaded(Task::HandOut(id, way)),
            HandOutAction::ShowCode => {
                let link = self.library.list(id).and_then(|list| self.made_link(list));
                if let Some(code) = link.and_then(|link| link.code.clone()) {
                    self.ask(Question::Code(code));
                }
            }
        }
    }

    pub(crate) fn make_handout(&mut self, id: ListId, way: Way) {
        let Some(list) = self.library.on_shelf(id) else { return };
        let title = shown_title(&list.called(), &self.locale);
        let (name, manifest) = match way {
            Way::Link => return self.make_link(id),
            Way::Copy => (file_name(&[&title], "html"), None),
            Way::Scorm => (file_name(&[&title, "SCORM"], "zip"), Some(scorm::manifest(id, &title))),
        };
        let Some(fragment) = self.fragment_for_pupils(list) else {
            return self.say(Message::TooLargeForAHandout);
        };
        let language = self.hand_out(id).language.unwrap_or_else(|| self.locale.tag().to_owned());
        self.effects.push(Effect::HandOut { name, title, fragment, language, manifest });
        if self.is_framed {
            self.say(Message::InAFrame { has_text: false });
        }
    }

    /// `None` if the list is too large.
    #[inline(never)]
    pub(crate) fn fragment_for_pupils(&self, list: &List) -> Option<String> {
        let choices = self.hand_out(list.id);
        let settings = choices.settings(list);
        let language = choices.language.map(|tag| format!("&{LANGUAGE}{tag}")).unwrap_or_default();
        let deck = Packed::of(list, &self.library).to_deck()?;
        Some(format!("{FOR_A_PUPIL}{language}&{settings}&deck={deck}"))
    }

    fn make_link(&mut self, id: ListId) {
        let Some(list) = self.library.on_shelf(id).filter(|_| self.is_hosted()) else { return };
        let Some(address) = self.link_to(list) else { return self.say(Message::TooLargeForALink) };
        self.made_link = Some(MadeLink {
            code: Code::of(&address),
            address: address.as_str().into(),
            basis: self.basis_of_link(list),
        });
        self.effects.push(Effect::Copy(address));
        self.say(Message::LinkCopied);
        self.focus(Focus::Link);
    }

    /// `None` if it would be too long.
    fn link_to(&self, list: &List) -> Option<String> {
        // Pictures and sounds hardly shrink, so a list of many need not be packed to find out.
        let sizes = list
            .media_in_use()
            .map(|placed| self.library.media(placed.id).map_or(0, |address| address.len()));
        if sizes.sum::<usize>() > 10 * LONGEST_LINK {
            return None;
        }
        let link = format!("{}#{}", self.address, self.fragment_for_pupils(list)?);
        (link.len() <= LONGEST_LINK).then_some(link)
    }
}
