//! What the player is told unasked: the state of play, each flip, and the result.

use memory_core::{Ending, Flip, Next, Phase, Pos, Reason};

use super::{Words, listed};
use crate::text::{count, shorten};

/// So many of the last idle turns are counted down.
const COUNTDOWN: u32 = 4;
/// In the status line and the prompt, which must stay short.
const LONGEST_NAME: usize = 18;

impl Words<'_> {
    /// Goes with the first board of a new or a resumed game.
    pub fn opening(self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.wording.plain {
            let size = self.view.size();
            lines.push(format!(
                "The board has {} and {}.",
                count(size.cols(), "column"),
                count(size.rows(), "row")
            ));
        }
        match self.sitting.table.last_flip() {
            Some(flip) => lines.extend(self.flip(flip, None)),
            None if self.sitting.has_people() => {
                lines.push(format!(
                    "Find the pairs! Type a card's {}, such as {}, or type help.",
                    self.order(),
                    self.example()
                ));
            }
            None => {}
        }
        lines
    }

    /// The line above the board.
    pub fn status(self) -> String {
        let (turns, mover) = (self.view.turns(), self.short_name(self.view.player()));
        let whose = if self.sitting.is_you() { "your".to_owned() } else { format!("{mover}'s") };
        let turn = match self.view.phase() {
            Phase::Over(_) => format!("Game over after {}", count(turns, "turn")),
            Phase::MissShowing => format!("Turn {turns} | {whose} turn"),
            Phase::FirstFlip | Phase::SecondFlip => format!("Turn {} | {whose} turn", turns + 1),
        };
        match self.view.players() {
            1 => format!("{turn} | {} found", self.pairs_found()),
            _ => format!("{turn} | {}", self.scores(LONGEST_NAME)),
        }
    }

    pub fn prompt(self, is_timed: bool) -> String {
        let card = match self.view.phase() {
            Phase::MissShowing if is_timed => return "Look closely... ".to_owned(),
            Phase::MissShowing => return "Press Enter to go on: ".to_owned(),
            Phase::SecondFlip => "second",
            Phase::FirstFlip | Phase::Over(_) => "first",
        };
        let who = if self.sitting.is_you() {
            "Your".to_owned()
        } else {
            format!("{}, your", self.short_name(self.view.player()))
        };
        format!("{who} {card} card ({}): ", self.order())
    }

    /// Tells of the flip just made. `reason` is a bot's.
    pub fn flip(self, flip: Flip, reason: Option<Reason>) -> Vec<String> {
        let name = self.name(self.view.player());
        let who =
            if self.sitting.is_you() { "You turn".to_owned() } else { format!("{name} turns") };
        let turned =
            format!("{who} up {} at {}", self.face(flip.card()), self.spoken_place(flip.pos()));
        let outcome = match flip {
            Flip::First { .. } => String::new(),
            Flip::Match { cards: [first, second], .. } if self.face(first) == self.face(second) => {
                ": a match".to_owned()
            }
            Flip::Match { cards: [first, _], .. } => format!(": a match with {}", self.face(first)),
            Flip::Miss { cards: [first, _], .. } => format!(": no match with {}", self.face(first)),
        };
        let stop = if let Flip::Match { .. } = flip { '!' } else { '.' };
        let mut lines = vec![format!("{turned}{outcome}{}{stop}", self.who_is_next(flip))];
        if let Flip::Miss { .. } = flip {
            lines.extend(match reason {
                Some(Reason::Pass) => Some(format!(
                    "{name} passes, because a new card would help the other player more."
                )),
                Some(Reason::PassToEnd) => Some(format!(
                    "{name} passes to end the game, because playing on would risk more."
                )),
                _ => None,
            });
            lines.extend(self.countdown());
        }
        lines
    }

    fn who_is_next(self, flip: Flip) -> String {
        let (next, is_you) = (self.name(self.view.next_player()), self.sitting.is_you());
        match flip {
            _ if self.view.ending().is_some() && self.wording.plain => {
                ", and the game is over".to_owned()
            }
            _ if self.view.ending().is_some() => String::new(),
            // A screen has the status line for this.
            _ if !self.wording.plain
                && (self.view.players() == 1 || matches!(flip, Flip::First { .. })) =>
            {
                String::new()
            }
            Flip::First { .. } if is_you => ", and it is still your turn".to_owned(),
            Flip::First { .. } => format!(", and it is still {next}'s turn"),
            _ if is_you => ", and it is your turn again".to_owned(),
            Flip::Match { .. } => format!(", so {next} goes again"),
            Flip::Miss { .. } => format!(", so {next} is next"),
        }
    }

    /// Warns of the stall limit, once idle turns have brought it near.
    pub fn countdown(self) -> Option<String> {
        let left = self.view.idle_turns_left();
        ((1..=COUNTDOWN).contains(&left) && left < self.view.stall_limit()).then(|| {
            format!(
                "{} left: find a match or turn a new card, or the game ends.",
                count(left, "idle turn")
            )
        })
    }

    /// How the game ended, or where it was left.
    pub fn result(self) -> Vec<String> {
        let table = &self.sitting.table;
        let Next::Over(ending) = table.next() else {
            return vec![format!("Unfinished. {}", self.score())];
        };
        let mut lines = Vec::new();
        if ending == Ending::Stalled {
            let limit = self.view.stall_limit();
            lines.push(format!(
                "The game has stalled: {limit} turns in a row had no match and no new card."
            ));
        }
        if self.view.players() > 1 {
            if self.sitting.has_people() {
                lines.push("Good game! Thank you for playing.".to_owned());
            }
            let winners: Vec<&str> = self.view.winners().map(|player| self.name(player)).collect();
            lines.push(format!("Scores: {}", self.scores(usize::MAX)));
            lines.push(match winners[..] {
                [winner] => format!("{winner} wins!"),
                _ => format!("Draw between {}.", listed(&winners)),
            });
            return lines;
        }

        let turns = count(self.view.turns(), "turn");
        if self.sitting.has_people() {
            lines.push(
                if ending == Ending::Cleared { "Well done!" } else { "Good try!" }.to_owned(),
            );
        }
        lines.push(match ending {
            Ending::Cleared => {
                format!("Found all {} in {turns}.", count(self.view.size().pairs(), "pair"))
            }
            Ending::Stalled => format!("Found {} in {turns}.", self.pairs_found()),
        });
        lines
            .push(format!("Par: even a perfect memory needs {:.1} turns on average.", table.par()));
        lines
    }

    pub fn score(self) -> String {
        let turns = count(self.view.turns(), "turn");
        match self.view.players() {
            1 => format!("{} found in {turns}.", self.pairs_found()),
            _ => format!("Scores after {turns}: {}.", self.scores(usize::MAX)),
        }
    }

    fn pairs_found(self) -> String {
        format!("{} of {}", self.view.scores()[0], count(self.view.size().pairs(), "pair"))
    }

    fn scores(self, longest_name: usize) -> String {
        let score =
            |(player, score)| format!("{}: {score}", shorten(self.name(player), longest_name));
        self.view.scores().iter().enumerate().map(score).collect::<Vec<_>>().join(", ")
    }

    fn short_name(self, player: usize) -> String {
        shorten(self.name(player), LONGEST_NAME)
    }

    /// Read aloud, "(2, 3)" is just two numbers.
    fn spoken_place(self, pos: Pos) -> String {
        if !self.wording.plain {
            return self.place(pos);
        }
        self.in_order(format!("column {}", pos.col + 1), format!("row {}", pos.row + 1)).join(", ")
    }
}
