//! What the model asks of the browser.

use std::rc::Rc;
use std::time::Duration;

use memory_core::{Pos, Twin};

use crate::ids::RowId;
use crate::library::{Key, Record, Sweep};
use crate::screen::Screen;
use crate::sound::Chime;
use crate::speech::Utterance;
use crate::start::Tab;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The tap does not count, so the browser must not act on it either.
    CancelTap,
    /// Send [`Action::Elapsed`](crate::Action::Elapsed) after so long.
    Wait(Timer, Duration),
    /// Write these in one transaction, each [merged](Record::merged_with) with what is there.
    Store(Vec<Record>),
    /// Read those of these that storage has.
    Fetch(Vec<Key>),
    Sweep(Sweep),
    /// Ask the browser never to clear the storage by itself.
    AskToKeep,
    /// Keep this for a reload of this tab.
    Remember(Box<Tab>),
    /// Add a step to the browser's history.
    Visit(Screen),
    /// Change the step that it is on.
    Replace(Screen),
    Focus(Focus),
    Download {
        name: String,
        media_type: &'static str,
        text: Rc<str>,
    },
    /// Download a copy of the page with this title and this fragment inside. With a manifest, the
    /// two go into a [SCORM package](crate::scorm_package).
    HandOut {
        name: String,
        title: String,
        fragment: String,
        /// The tag of the language in which it says that it cannot run.
        language: String,
        manifest: Option<String>,
    },
    /// Open the device's share sheet with a file of plain text, and send [`Action::Shared`](crate::Action::Shared).
    Share {
        name: String,
        text: Rc<str>,
    },
    /// Set these elements of SCORM's data model, commit, and send [`Action::Committed`](crate::Action::Committed).
    Commit(Vec<(&'static str, String)>),
    /// Send [`VoiceAction::Listed`](crate::VoiceAction::Listed), now or soon, and after each change.
    ListVoices,
    /// Say these one after the other, in place of whatever is being said.
    Say(Vec<Utterance>),
    EndSpeech,
    /// Turn the microphone on.
    Record,
    StopRecording,
    Chime(Chime),
    /// A browser lets sound start only from a tap, so this comes with those that may lead to some.
    WakeSpeaker,
    /// End all that is sounding.
    Hush,
    FillScreen(bool),
    Copy(String),
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// For a bot's flip or the end of a miss. One whose number is not the latest is late.
    Move(u32),
    /// For writes that were refused.
    Retry,
    /// A screen reader tells only of changes, so the first words wait until it has taken the page in.
    FirstWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Heading,
    Card(Pos),
    Again,
    /// What goes on from the opening of a round of study.
    Next,
    Challenge,
    /// The slider of a review.
    Step,
    Seat(usize),
    Name,
    Title,
    /// Who is playing, in the header.
    Who,
    /// The button for the languages, beside that.
    Language,
    PasteBox,
    Row(RowId),
    Face(RowId, Twin),
    Note(RowId),
    Corrections,
    /// Where rows of a report are joined.
    Rows,
    Link,
    HandIn,
    NameToHandIn,
    Question,
    Message,
}
