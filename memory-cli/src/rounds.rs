//! One game after another, and what is said after each.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use memory_core::locale::Locale;
use memory_core::progress::{Cards, Entry, Outlook, RoundEnd, Series, Settings, Study};
use memory_core::sitting::{Sitting, SittingError};
use memory_core::{Card, Sight, Size};

use crate::args::SeriesFlags;
use crate::failure::Failure;
use crate::history::HistoryFile;
use crate::screen::Sentence;
use crate::study::Notes;
use crate::{clock, lists, settings, text};

const PLAY_MORE: &str = "Play on with --rounds, --daily or --vs even, and see memory-cli stats.";

pub struct Rounds<'a> {
    /// `None` for a game that was resumed.
    pub series: Option<Series>,
    /// `None` goes on until the player quits.
    pub count: Option<usize>,
    pub history_file: HistoryFile,
    /// How to play the latest deal again.
    pub again: Vec<Sentence>,
    pub notes: Notes,
    settings: Settings,
    list: Option<&'a Path>,
}

impl<'a> Rounds<'a> {
    pub fn resumed(history_file: HistoryFile) -> Self {
        Self {
            series: None,
            count: Some(1),
            history_file,
            again: Vec::new(),
            notes: Notes::default(),
            settings: Settings::default(),
            list: None,
        }
    }

    pub fn new(
        settings: Settings,
        list: Option<&'a Path>,
        flags: &SeriesFlags,
        mut history_file: HistoryFile,
    ) -> Result<Self, Failure> {
        let is_study = settings.cards() == Cards::Study;
        for level in settings.players().named_like_bots() {
            history_file
                .tell(format!("\"{level}\" is a person here. For a bot, write bot:{level}"));
        }
        let deck = list.map(|path| lists::load(path, &flags.deck_flags)).transpose()?;
        let mention = |(deck, path)| lists::mention(deck, path, &flags.deck_flags);
        if let Some(mention) = deck.as_ref().zip(list).and_then(mention) {
            history_file.tell(mention);
        }

        let pairs = match &deck {
            Some(deck) if !is_study => deck.pairs(),
            Some(deck) => &deck.all_pairs().cloned().collect::<Vec<_>>(),
            None => &[],
        };
        let series = settings.series(pairs, random(), clock::now()).map_err(Failure::flags)?;
        let count =
            flags.rounds.map_or((!is_study).then_some(1), |rounds| rounds.map(NonZeroUsize::get));
        let notes = deck.as_ref().filter(|_| is_study).map(Notes::of).unwrap_or_default();
        Ok(Self {
            series: Some(series),
            count,
            history_file,
            again: Vec::new(),
            notes,
            settings,
            list,
        })
    }

    fn is_resumed(&self) -> bool {
        self.series.is_none()
    }

    pub fn has_more(&self) -> bool {
        self.series.as_ref().is_some_and(|series| self.count != Some(series.rounds()))
    }

    pub fn is_first(&self) -> bool {
        self.series.as_ref().is_none_or(|series| series.rounds() == 0)
    }

    /// `None` for games, and for a round that was resumed without its list.
    pub fn outlook(&mut self) -> Option<Outlook> {
        let study = self.series.as_ref()?.study()?;
        self.history_file.read_file();
        Some(study.outlook(self.history_file.games(), clock::now()))
    }

    /// The pairs to show before a round of study, unless it has begun.
    pub fn new_pairs(&mut self, round: &Sitting) -> Vec<Card> {
        if !round.is_study()
            || round.table().last_flip().is_some()
            || round.table().game().is_over()
        {
            return Vec::new();
        }
        self.history_file.read_file();
        Study::new(round.faces(), Some(&round.names()[0])).to_meet(round, self.history_file.games())
    }

    pub fn deal(&mut self) -> Result<Sitting, Failure> {
        let series =
            self.series.as_ref().ok_or(Failure::flags("a resumed game has no next round"))?;
        if series.needs_history() {
            self.history_file.read_file();
        }
        let deal = series.next_deal();
        let dealt = series.deal(self.history_file.games(), clock::now());
        let (sitting, told) = dealt.map_err(|error| self.refusal(error))?;
        for notice in told {
            self.history_file.tell(notice);
        }
        if !sitting.is_study() {
            self.again = settings::how_to_repeat(&self.settings, deal, &sitting);
        }
        Ok(sitting)
    }

    fn refusal(&mut self, error: SittingError) -> Failure {
        let (SittingError::ListTooShort { pairs, size, .. }, Some(list)) = (&error, self.list)
        else {
            return Failure::flags(error);
        };
        let noun = if *pairs == 1 { "pair" } else { "pairs" };
        let mut lines = vec![format!(
            "{} holds {pairs} {noun}, but a {size} board needs {}: ask for a smaller board, or for no size",
            text::path(list),
            size.pairs()
        )];
        lines.extend(self.history_file.take_notices().into_iter().map(|notice| notice.text));
        Failure::Flags(lines.join("\n"))
    }

    /// Whether this is one game of 4 x 4 numbers for one person, however it was shuffled.
    pub fn is_classic(&self, sitting: &Sitting) -> bool {
        let classic = Settings::default();
        !self.is_resumed()
            && self.count == Some(1)
            && sitting.table().view().size() == Size::CLASSIC
            && self.settings.cards() == classic.cards()
            && self.settings.players() == classic.players()
            && self.settings.rules() == classic.rules()
    }

    /// Keeps a game that has just ended, and returns what there is to say beyond its result.
    pub fn finish(&mut self, sitting: &Sitting, took: Duration, is_live: bool) -> Vec<Sentence> {
        let end = self.keep(sitting, took, is_live && sitting.has_people() && !sitting.is_study());
        let games = self.history_file.games();
        let tally = self.series.as_mut().map(|series| series.finish(sitting, games));

        let mut lines = Vec::new();
        if self.is_classic(sitting) {
            let best = end.map(|end| end.best_in_words(sitting, Locale::english()));
            lines.extend(best.map(|best| best.unwrap_or_else(|| PLAY_MORE.to_owned())));
        } else if !sitting.is_study() {
            lines.extend(end.iter().flat_map(|end| end.sentences(sitting, Locale::english())));
            if self.count != Some(1) {
                lines.extend(tally.unwrap_or_default());
            } else if end.is_some() {
                lines.push(PLAY_MORE.to_owned());
            }
        }
        [Sentence::all(lines), self.history_file.take_notices()].concat()
    }

    /// Adds a game to the history, and returns how it went if anyone `is_told` that.
    fn keep(&mut self, sitting: &Sitting, took: Duration, is_told: bool) -> Option<RoundEnd> {
        // Any open game may count in a study, for which it matters whether the clock went back.
        if sitting.table().view().rules().sight() == Sight::Open && self.history_file.is_kept {
            self.history_file.read_file();
        }
        // Of a resumed game, only a part was timed.
        let took = (!self.is_resumed()).then_some(took);
        let entry = Entry::new(sitting, clock::now(), took, random() as u32).and_then(|entry| {
            entry.dealt_by(&self.settings)?.played_after(self.history_file.games())
        });
        let end = entry.as_ref().ok().filter(|_| is_told).map(|entry| self.end_of(entry));
        // A game is added before its last save, so that no kill can lose it.
        if self.is_resumed() && self.history_file.has_kept(sitting) {
            self.history_file
                .tell("This game is in the history already, and counts once.".to_owned());
        } else {
            self.history_file.add(entry);
        }
        end
    }

    /// A game that is not kept sets no record.
    fn end_of(&mut self, entry: &Entry) -> RoundEnd {
        if !self.history_file.is_kept {
            return entry.round_end(None);
        }
        self.history_file.read_file();
        entry.round_end(Some(self.history_file.games()))
    }
}

fn random() -> u64 {
    RandomState::new().hash_one(())
}
