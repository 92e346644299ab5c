//! What a learner is told around the rounds of a study.

use std::collections::HashMap;

use memory_core::Card;
use memory_core::deck::Deck;
use memory_core::locale::Locale;
use memory_core::progress::{Outlook, PairStanding, Stage, Study};
use memory_core::sitting::{Sitting, tidy};

/// A list's readings and examples, by the faces of their pairs.
#[derive(Default)]
pub struct Notes(HashMap<[String; 2], String>);

impl Notes {
    pub fn of(deck: &Deck) -> Self {
        let noted = deck.iter().filter_map(|pair| {
            Some((pair.faces().each_ref().map(|face| tidy(face)), tidy(pair.note()?)))
        });
        Self(noted.collect())
    }

    /// "犬 = dog (いぬ)".
    fn pair(&self, faces: &[String; 2]) -> String {
        let [front, back] = faces;
        match self.0.get(faces) {
            Some(note) => format!("{front} = {back} ({note})"),
            None => format!("{front} = {back}"),
        }
    }

    pub fn meeting(&self, round: &Sitting, fronts: &[Card]) -> Vec<String> {
        let title = match fronts.len() {
            1 => "A new pair. Read it, and then find it among the cards.".to_owned(),
            pairs => format!("{pairs} new pairs. Read them, and then find them among the cards."),
        };
        let pairs = fronts.iter().map(|&front| self.pair(faces_of(round, front)));
        [title, String::new()].into_iter().chain(pairs).collect()
    }

    /// The note of a card's pair, as a sentence.
    pub fn on(&self, round: &Sitting, card: Card) -> Option<String> {
        self.0.get(faces_of(round, card)).map(|note| format!("Note: {note}"))
    }

    /// `study --words`.
    pub fn words(&self, outlook: &Outlook) -> Vec<String> {
        let at = |is_meant: fn(Stage) -> bool| {
            outlook.pairs().iter().filter(move |pair| is_meant(pair.stage()))
        };
        let plain = |pair: &PairStanding| self.pair(pair.faces());
        let with_stage = |pair: &PairStanding| format!("{}: {}", plain(pair), pair.stage());
        let with_misses = |pair: &PairStanding| {
            format!("{}: missed {} of {}", plain(pair), pair.missed(), pair.played())
        };

        // The most telling come last, where a long list does not scroll them away.
        let groups: [(&str, Vec<String>); 4] = [
            ("New", at(|stage| stage == Stage::New).map(plain).collect()),
            ("Known", at(|stage| stage == Stage::Known).map(plain).collect()),
            ("Being learned", at(Stage::is_being_learned).map(with_stage).collect()),
            ("The hardest", outlook.hardest().into_iter().map(with_misses).collect()),
        ];
        let mut lines = Vec::new();
        for (title, pairs) in groups.into_iter().filter(|(_, pairs)| !pairs.is_empty()) {
            lines.push(format!("{title}:"));
            lines.extend(pairs.into_iter().map(|pair| format!("  {pair}")));
            lines.push(String::new());
        }
        lines.extend(progress(outlook));
        lines
    }
}

fn faces_of(round: &Sitting, card: Card) -> &[String; 2] {
    &round.faces()[usize::from(card.label()) - 1]
}

/// What stands above the board, before the round's own score.
pub fn heading(outlook: &Outlook) -> String {
    let english = Locale::english();
    format!("{} | {}", outlook.today().in_short(english), outlook.standing().in_short(english))
}

/// In place of a game's turns and par.
pub fn result(round: &Sitting) -> Vec<String> {
    let view = round.table().view();
    let pairs = view.size().pairs();
    match view.pairs_left() {
        0 if pairs == 1 => vec![format!("Found the pair. {}", Study::recap(round))],
        0 => vec![format!("Found all {pairs} pairs. {}", Study::recap(round))],
        _ if view.ending().is_some() => vec![Study::recap(round)],
        _ => vec!["This round is unfinished. It counts once you finish it or resign.".to_owned()],
    }
}

/// The list's counts with their reasons, and the day's work.
pub fn progress(outlook: &Outlook) -> Vec<String> {
    vec![outlook.to_string(), outlook.today().to_string()]
}
