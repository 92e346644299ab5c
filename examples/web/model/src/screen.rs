use std::rc::Rc;

use memory_core::progress::{ListId, PersonId};
use serde::{Deserialize, Serialize};

use crate::bin::Item;
use crate::handing_out::Code;
use crate::ids::ReportId;
use crate::report::HandedIn;

/// The browser's history holds these, so that Back goes to the screen before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Play,
    Review,
    HowToWin,
    NewGame,
    Shelf,
    List(ListId),
    HandOut(ListId),
    /// What is handed out, as a pupil gets it.
    Preview(ListId),
    Print(ListId),
    /// Where whoever is playing stands with each pair of a list.
    Words(ListId),
    Progress,
    Report(ReportId),
    People,
    Person(PersonId),
    Bin,
}

/// Something that is asked before anything else can be done.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    GiveUp {
        seat: usize,
        name: Option<String>,
    },
    Erase(Vec<Item>),
    /// Whether voices may send words to a server, as the one of this name would.
    OnlineVoice {
        name: String,
    },
    /// Which language the page is to speak.
    Language,
    /// How to send the round that has just ended to someone else.
    Challenge,
    /// A link's QR code, as large as the window.
    Code(Code),
    /// Who is handing in their games with this list.
    NameToHandIn(ListId),
    /// Whether these files start a report, since this one has none of their pupils.
    OtherClass {
        report: ReportId,
        files: HandedIn,
    },
    /// A download as text, to be copied.
    Copy {
        name: String,
        text: Rc<str>,
    },
}

/// The browser's window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Whether the page fills the screen. `None` where it cannot, as on an iPhone and in most frames.
    pub is_full_screen: Option<bool>,
}
