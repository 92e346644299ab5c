//! The page without a browser: people, lists, games and screens.
//!
//! An [`Action`] and the time go into [`Model::update`], and [`Effect`]s come out. A view reads
//! the model and sends actions, and the browser's side carries the effects out.

mod action;
mod arrival;
mod backup;
mod bin;
mod caption;
mod challenges;
mod dealing;
mod downloads;
mod editor;
mod effect;
mod ending;
mod files;
mod frozen;
mod furigana;
mod handing_out;
mod ids;
mod joining;
mod language;
mod lettering;
mod library;
mod link;
mod lookback;
mod message;
mod model;
mod moves;
mod package;
mod packed;
mod people;
mod pictures;
mod plan;
mod planning;
mod play;
mod preview;
mod printing;
mod pupil;
mod reader;
mod reading;
mod recording;
mod released;
mod report;
mod saves;
mod scorm;
mod screen;
mod sound;
mod speech;
mod start;
mod storage;
mod study;
mod taps;
mod turns;
mod voices;
mod wave;
mod zipped;

pub use action::{
    Action, BinAction, Download, HandOutAction, ListAction, MeetingMove, Move, PersonAction,
    PlanAction, RecordingAction, ReportAction, RowAction, Sharing, StorageNews, VoiceAction,
};
pub use bin::Item;
pub use caption::{Aside, Caption};
pub use challenges::Occasion;
pub use editor::Editor;
pub use effect::{Effect, Focus, Timer};
pub use files::{Content, File, Target, Unreadable, is_named_zip};
pub use frozen::{shown_name, shown_title};
pub use handing_out::{Code, HandOut, MadeLink, Way};
pub use ids::{MediaId, ReportId, RoundId, RowId};
pub use language::{Languages, Offer};
pub use lettering::{Block, Lettering, lines_a_row};
pub use library::{
    Area, Avatar, CardPicture, Colour, Face, Key, Library, List, Mark, Medium, Pair, Person,
    Placed, Record, Report, Round, Row, Sweep,
};
pub use lookback::Lookback;
pub use message::{Message, Warning};
pub use model::{Model, Now};
pub use package::{Package, Unpacked, sound_address};
pub use plan::{Guest, Plan, Seat};
pub use play::Play;
pub use printing::{Cutout, Printing};
pub use reader::{Correction, Corrections, Found, Reader, Remark, Unread, read_list};
pub use reading::Reading;
pub use recording::{LONGEST_RECORDING, Recording, Unrecorded};
pub use released::{is_released_game, is_released_moved, is_released_state};
pub use report::{Cell, OpenReport, Receipt, Span};
pub use scorm::{Delivery, Launch, scorm_package};
pub use screen::{Question, Screen, Window};
pub use sound::Chime;
pub use speech::Utterance;
pub use start::{Start, Tab};
pub use study::Opening;
pub use taps::{DOUBLE_TAP, Spot};
pub use voices::{Silence, Voice};
pub use wave::{SAMPLE_RATE, speech_in, wave_address};
pub use zipped::unzip;
