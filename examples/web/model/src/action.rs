//! All that can happen to the page.

use std::rc::Rc;

use memory_core::deck::Language;
use memory_core::progress::{Cards, Deal, Delay, ListId, PersonId, PlayerKey};
use memory_core::sitting::FaceSet;
use memory_core::{Card, Pos, Sight, Size, Twin};

use crate::bin::Item;
use crate::effect::Timer;
use crate::files::{File, Target};
use crate::handing_out::Way;
use crate::ids::{ReportId, RoundId, RowId};
use crate::library::{Avatar, Colour, Key, Medium, Record};
use crate::plan::Seat;
use crate::printing::Printing;
use crate::reader::Correction;
use crate::recording::Unrecorded;
use crate::report::Span;
use crate::screen::{Screen, Window};
use crate::taps::Spot;
use crate::voices::Voice;

#[derive(Clone, Debug)]
pub enum Action {
    /// A tap, and what it asks for if it counts. With none, it is for a control of the browser's.
    Tap(Spot, Option<Box<Action>>),
    Go(Screen),
    /// The browser has gone back or forward, or to another fragment.
    Arrive {
        fragment: String,
        screen: Option<Screen>,
    },
    SetVisible(bool),
    Resized(Window),
    FillScreen(bool),
    Mute(bool),
    ShowLanguages,
    /// By its tag, or with none the browser's.
    ChooseLanguage(Option<String>),
    Voice(VoiceAction),
    Recording(RecordingAction),
    Elapsed(Timer),
    Storage(StorageNews),
    Move(Move),
    Plan(PlanAction),
    Person(PersonAction),
    List(ListId, ListAction),
    NewList,
    /// The text in the box for a new list, or in that for more of one.
    Type(Option<ListId>, String),
    AddTyped(Option<ListId>),
    Correct(Option<ListId>, Correction),
    /// The same by the button of a remark, which then goes.
    TakeOffer(Option<ListId>, Correction),
    CloseReading(Option<ListId>),
    /// So many files were chosen or dropped, and are being read.
    ReadingFiles(usize),
    Files(Target, Vec<File>),
    Bin(BinAction),
    HandOut(ListId, HandOutAction),
    EndPreview,
    HandIn(ListId),
    Shared(Sharing),
    /// Sends the results to the school's platform again.
    Commit,
    /// Whether it has taken them.
    Committed(bool),
    NewReport,
    /// The report for the files that a question is about, or with none a new one.
    ChooseReport(Option<ReportId>),
    Report(ReportAction),
    Download(Download),
    CopyChallenge,
    /// The answer to the question that is open.
    Answer(bool),
    Dismiss,
    Print,
}

/// What storage has to tell.
#[derive(Clone, Debug)]
pub enum StorageNews {
    /// A write has succeeded. `merged` are those of its records that came out otherwise than they went in.
    Stored {
        keys: Vec<Key>,
        merged: Vec<Record>,
    },
    Refused(Vec<Key>),
    /// Records that were loaded, or that another tab has written.
    Read(Vec<Record>),
    /// What closed tabs had put aside, if it was not there for the start.
    Rescued {
        records: Vec<Record>,
        has_lost_changes: bool,
    },
    /// Lines of history from an earlier release's storage.
    ReleasedGames(Vec<String>),
    /// All pictures and games have been read, or as many as could be.
    Loaded {
        is_whole: bool,
    },
    Removed(Vec<Key>),
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Choose(Pos),
    /// The arrow keys have moved to this card.
    Point(Pos),
    /// Ends a miss or the preview.
    GoOn,
    Meeting(MeetingMove),
    /// Says a card that is being met.
    Say(Card),
    /// Says it, and then its mate.
    SayPair(Card),
    Hint,
    /// Turns two seen cards that are no pair.
    Pass,
    GiveUp,
    /// The next round.
    Again,
    /// A game like this one, on the next size up.
    Bigger,
    Challenge,
    /// Goes on with a game that was left.
    Resume(RoundId),
    /// Shows the review's board after so many flips.
    ReviewAt(usize),
    /// The same from the summary, which may have scrolled the flip out of sight.
    ShowSlip(usize),
    /// Plays on from the board that the review shows.
    Practise,
    EndPractice,
}

#[derive(Clone, Copy, Debug)]
pub enum MeetingMove {
    Next,
    Back,
    /// The pair that shows and those after it are not met.
    Skip,
}

#[derive(Clone, Debug)]
pub enum VoiceAction {
    /// All that the browser has, which may change at any time.
    Listed(Vec<Voice>),
    Failed(Voice),
    AskForOnline(Language),
    RefuseOnline,
    /// Whether the cards of a game with no list are spoken.
    SayCards(bool),
}

#[derive(Clone, Debug)]
pub enum RecordingAction {
    /// The microphone is on.
    Begun,
    Stop,
    /// With a `data:` address. It does not come for a recording that was stopped before it had begun.
    Ended(Result<Rc<str>, Unrecorded>),
}

#[derive(Clone, Debug)]
pub enum PlanAction {
    Faces(FaceSet),
    List(ListId),
    Study(bool),
    Size(Size),
    Sight(Sight),
    ExtraTurn(bool),
    Delay(Option<Delay>),
    Numbered(bool),
    AddPerson,
    AddBot,
    SetSeat(usize, Seat),
    SeatColour(usize, Colour),
    /// Whether the player in this seat has a helping hand.
    Help(usize, bool),
    RemoveSeat(usize),
    Start(Deal),
    /// Starts the duel that How to win is about.
    StartAgainstPerfect,
    /// Starts at once, with the cards of this list.
    StartWith(ListId, Cards),
}

#[derive(Clone, Debug)]
pub enum PersonAction {
    Choose(PersonId),
    Add,
    Rename(PersonId, String),
    Avatar(PersonId, Avatar),
    Colour(PersonId, Colour),
}

#[derive(Clone, Debug)]
pub enum ListAction {
    Title(String),
    Language(Twin, Option<Language>),
    Row(RowId, RowAction),
    AddRow,
    /// Whether a picture is matched with its name, or with itself.
    MatchWithNames(bool),
    /// Whether `essen` and `Essen` are two faces.
    MatchCase(bool),
    ByEar(Option<Twin>),
    NewADay(usize),
    Search(String),
    ShowMore,
    Print(Printing),
}

#[derive(Clone, Debug)]
pub enum HandOutAction {
    AsGame(bool),
    Size(Size),
    /// By its tag, or with none each pupil's own.
    Language(Option<String>),
    Make(Way),
    /// Fills the window with the link's QR code.
    ShowCode,
}

/// What has come of [`Effect::Share`](crate::Effect::Share).
#[derive(Clone, Copy, Debug)]
pub enum Sharing {
    Done,
    Cancelled,
    Impossible,
}

#[derive(Clone, Debug)]
pub enum RowAction {
    Text(Twin, String),
    Note(String),
    ShowNote,
    RemoveMedia(Twin, Medium),
    /// Shows or hides the buttons to hear and to record its faces.
    ToggleSounds,
    Say(Twin),
    Record(Twin),
    Remove,
    /// Enter was pressed on this face.
    Next(Twin),
}

#[derive(Clone, Copy, Debug)]
pub enum BinAction {
    Delete(Item),
    Restore(Item),
    /// Asks first. With no item, it is all that is in the bin.
    Erase(Option<Item>),
}

/// For the report on the screen.
#[derive(Clone, Debug)]
pub enum ReportAction {
    Title(String),
    /// With none, all cards.
    List(Option<ListId>),
    Span(Span),
    /// Shows the span as two days that can be changed.
    OtherDays,
    ByFile(bool),
    /// Chooses the row to rename, join or leave out, or in the second place the row to join it to.
    Pick(usize, Option<PlayerKey>),
    Rename(PlayerKey, String),
    JoinRows,
    LeaveOut,
    /// Undoes either.
    Unmark(PlayerKey),
    /// Takes the files that were just dropped out again.
    UndoDrop,
    /// Adds the games that were just dropped to those of this device.
    Join,
}

#[derive(Clone, Copy, Debug)]
pub enum Download {
    Game,
    History,
    Backup,
    Csv(ListId),
    /// The one on the screen, as CSV.
    Report,
    /// What was last to be handed in.
    Results,
    /// A copy of the page that opens on the challenge.
    Challenge,
    /// Shows the latest download as text, in a frame that may have swallowed it.
    AsText,
}
