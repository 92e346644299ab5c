//! The flags, and the checks that each needs no other for.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use memory_core::deck::{Columns, Encoding, Remedy, Separator};
use memory_core::progress::{Day, Delay};
use memory_core::sitting::{FaceSet, Layout, Opponent, Players, Sitting, Words};

const EXAMPLES: &str = "\
Examples:
  memory-cli                            the classic game: 4 x 4, one player
  memory-cli --swaps 10000 --hide newlines
                                        the classic exercise: shuffle by swaps, hide by newlines
  memory-cli --rows 2 --faces animals   a small game for a young child
  memory-cli --players Red,Blue         two people at one keyboard
  memory-cli --vs hard --review         play the computer, then see a review
  memory-cli --deck words.csv           pair each word with its meaning
  memory-cli study words.csv            learn a whole list, a round at a time
  memory-cli --rounds --vs even         play on, against a bot as strong as you
  memory-cli stats                      your records, and your hardest words
  memory-cli --save game.json           keep the game as you go ...
  memory-cli resume game.json           ... and go on with it later
  memory-cli --plain                    sentences only, for a screen reader

In the game, type a card's column and then its row, such as 2 3, or type help.";

/// The memory matching game: turn up two cards at a time, and find all the pairs.
#[derive(Parser)]
#[command(name = "memory-cli", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub series: SeriesFlags,
    #[command(flatten)]
    pub play: PlayFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go on with a saved game, and keep saving to the same file
    Resume {
        /// The saved game
        file: PathBuf,
        #[command(flatten)]
        play: PlayFlags,
    },
    /// Learn a word list, a few minutes a day: meet new pairs, and repeat those that are due
    Study {
        /// The word list
        #[arg(value_name = "FILE")]
        deck: PathBuf,
        /// The most new pairs in a day's work [default: 20]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        new: Option<usize>,
        /// Play nothing, and list the pairs as new, known and being learned, with the hardest
        #[arg(long, conflicts_with_all = ["save", "rounds"])]
        words: bool,
        #[command(flatten)]
        series: SeriesFlags,
        #[command(flatten)]
        play: PlayFlags,
    },
    /// Show games, records and the hardest pairs; of several histories, a class's report
    Stats(StatsFlags),
    /// Review a saved game: what was memory, and what was luck
    Review {
        /// The saved game
        file: PathBuf,
        /// Print one JSON object, with every flip
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        wording: Wording,
    },
    /// Print the pairs of a word list as they are read
    Deck {
        /// The word list
        #[arg(value_name = "FILE")]
        deck: PathBuf,
        /// Add a third field: the pair's note, such as its pronunciation
        #[arg(long)]
        notes: bool,
        #[command(flatten)]
        flags: DeckFlags,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Game", allow_negative_numbers = true)]
pub struct GameFlags {
    /// Shuffle the classic way, by N random swaps (try 10000)
    #[arg(long, value_name = "N")]
    pub swaps: Option<u32>,
    /// Lay the cards out yourself, row by row: "1 2 / 2 1"
    #[arg(long, value_name = "LABELS", conflicts_with_all = ["rows", "cols", "swaps"])]
    pub layout: Option<Layout>,
    /// Play today's deal, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "from_round", "layout"])]
    pub daily: bool,
    /// The seed is that of round N: start with its order of seats and its words
    #[arg(long, value_name = "N", requires = "seed", overrides_with = "from_round")]
    pub from_round: Option<NonZeroUsize>,
    /// Play a bot: random, easy, medium, hard, perfect, a recall from 0 to 100, or even
    #[arg(long, value_name = "BOT")]
    pub vs: Option<Opponent>,
    /// End the game after N turns in a row with no match and no new card [default: 50 times the
    /// cards; 10 in a duel with perfect]
    #[arg(long, value_name = "N")]
    pub stall_limit: Option<u32>,
    /// A match scores and passes the turn
    #[arg(long)]
    pub no_extra_turn: bool,
    /// Show every card before the first flip
    #[arg(long, conflicts_with = "open")]
    pub preview: bool,
    /// Show every card all the time, so that only knowing the pairs counts
    #[arg(long)]
    pub open: bool,
    /// What the cards show: numbers, letters, or pictures of animals, food, vehicles, sea, shapes,
    /// toys or garden
    #[arg(long, value_name = "SET", default_value_t, conflicts_with = "deck")]
    pub faces: FaceSet,
    /// Take the faces from a word list: a workbook, a document, an Anki deck, CSV, JSON, or lines
    /// such as dog - Hund
    #[arg(long, value_name = "FILE")]
    pub deck: Option<PathBuf>,
}

/// What a game and a study have in common.
#[derive(Args)]
#[command(next_help_heading = "Game", allow_negative_numbers = true)]
pub struct SeriesFlags {
    /// Rows of cards [default: 4]
    #[arg(long, value_name = "N")]
    pub rows: Option<usize>,
    /// Columns of cards [default: 4]
    #[arg(long, value_name = "N")]
    pub cols: Option<usize>,
    /// Play the deal of this seed [default: a fresh one]
    #[arg(long, value_name = "N", overrides_with = "seed")]
    pub seed: Option<u64>,
    /// A number from 1 to 8, or names and bots: Red,Blue,bot:hard. To study, one name
    #[arg(long, value_name = "WHO")]
    pub players: Option<Players>,
    /// Play N games, or with no N until you quit
    #[arg(long, value_name = "N")]
    pub rounds: Option<Option<NonZeroUsize>>,
    /// Keep the game in a new file, for resume and review
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub deck_flags: DeckFlags,
}

#[derive(Args)]
pub struct StatsFlags {
    /// Histories [default: your own]
    #[arg(value_name = "HISTORY")]
    pub files: Vec<PathBuf>,
    /// Only this list: its file, or the title or id that it has on the page
    #[arg(id = "deck", long = "list", value_name = "LIST")]
    pub list: Option<PathBuf>,
    /// Only the games from this day on
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub since: Option<Day>,
    /// Take the same name in two files for two people
    #[arg(long)]
    pub by_file: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Sentences only, for screen readers
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub deck_flags: DeckFlags,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Word lists")]
pub struct DeckFlags {
    /// The first full row is a header, not a pair
    #[arg(long, requires = "deck")]
    pub header: bool,
    /// No full row is a header or a title
    #[arg(long, requires = "deck", conflicts_with = "header")]
    pub no_header: bool,
    /// The file's columns that hold the two faces, such as 1,3
    #[arg(long, value_name = "A,B", requires = "deck")]
    pub columns: Option<Columns>,
    /// What parts the faces: any text, or tab, dash, arrow, spaces, lines or none
    #[arg(long, value_name = "TEXT", requires = "deck", allow_hyphen_values = true)]
    pub separator: Option<Separator>,
    /// The sheet of a workbook [default: the first with pairs]
    #[arg(long, value_name = "NAME", requires = "deck", allow_hyphen_values = true)]
    pub sheet: Option<String>,
    /// The encoding of a text, such as windows-1254
    #[arg(long, value_name = "NAME", requires = "deck")]
    pub encoding: Option<Encoding>,
    /// Keep faces that differ only in their capitals, such as essen and Essen
    #[arg(long, requires = "deck")]
    pub match_case: bool,
}

impl DeckFlags {
    pub fn remedies(&self) -> impl Iterator<Item = Remedy> {
        let remedies = [
            (self.header || self.no_header).then_some(Remedy::Header(self.header)),
            self.columns.map(Remedy::Columns),
            self.separator.clone().map(Remedy::Separator),
            self.sheet.clone().map(Remedy::Sheet),
            self.encoding.map(Remedy::Encoding),
            self.match_case.then_some(Remedy::MatchCase),
        ];
        remedies.into_iter().flatten()
    }
}

#[derive(Args)]
#[command(next_help_heading = "Screen")]
pub struct PlayFlags {
    /// How to hide a miss
    #[arg(long, value_enum, value_name = "HOW", default_value_t)]
    pub hide: Hide,
    /// Hide a miss after this long, without waiting for Enter
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub delay: Option<Delay>,
    #[command(flatten)]
    pub wording: Wording,
    /// Review the game when it ends
    #[arg(long)]
    pub review: bool,
    /// Keep finished games in this file [default: in your data folder, on a terminal]
    #[arg(long, value_name = "FILE", help_heading = "History")]
    pub history: Option<PathBuf>,
    /// Neither read nor write a history
    #[arg(long, conflicts_with = "history", help_heading = "History")]
    pub no_history: bool,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Wording {
    /// Sentences only, for screen readers: nothing is drawn or erased
    #[arg(long)]
    pub plain: bool,
    /// Give a place as row, then column
    #[arg(long)]
    pub row_first: bool,
}

impl Wording {
    pub fn of(self, sitting: &Sitting) -> Words<'_> {
        sitting.words().spoken(self.plain).row_first(self.row_first)
    }
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Hide {
    // Where there is no screen to draw on, this falls back to newlines.
    #[default]
    Screen,
    Newlines,
}
