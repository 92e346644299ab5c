//! A naive model of the rules.

use std::collections::HashSet;

use memory_core::{Card, Ending, Flip, FlipError, Phase, Pos, ResignError, Rules, Sight, Size};

#[derive(Clone)]
pub struct Model {
    pub rows: Vec<Vec<Card>>,
    pub matched: HashSet<Pos>,
    pub seen_before_this_turn: HashSet<Pos>,
    pub turned: Vec<Pos>,
    pub scores: Vec<u8>,
    pub player: usize,
    pub turns: u64,
    pub idle_turns: u32,
    pub stall_limit: u32,
    pub rules: Rules,
    pub resigned: Vec<usize>,
    pub is_previewing: bool,
    pub flips: u64,
}

impl Model {
    pub fn card(&self, pos: Pos) -> Option<Card> {
        self.rows.get(pos.row)?.get(pos.col).copied()
    }

    pub fn is_up(&self, pos: Pos) -> bool {
        self.matched.contains(&pos) || self.turned.contains(&pos)
    }

    pub fn left(&self) -> Vec<usize> {
        (0..self.scores.len()).filter(|player| !self.resigned.contains(player)).collect()
    }

    pub fn player_after(&self) -> usize {
        let left = self.left();
        *left.iter().find(|&&player| player > self.player).or(left.first()).unwrap_or(&self.player)
    }

    pub fn shows_all(&self) -> bool {
        self.is_previewing || self.rules.sight() == Sight::Open
    }

    /// Notes the cards of this turn as seen, and returns whether any was new.
    pub fn see_turned(&mut self) -> bool {
        let new = self.turned.iter().filter(|&&pos| self.seen_before_this_turn.insert(pos)).count();
        new > 0 && self.rules.sight() == Sight::Hidden
    }

    pub fn skip(&mut self) -> Result<(), FlipError> {
        match self.phase() {
            Phase::Over(_) => return Err(FlipError::GameOver),
            Phase::MissShowing => return Err(FlipError::MissShowing),
            _ => {}
        }
        self.idle_turns = if self.see_turned() { 0 } else { self.idle_turns + 1 };
        (self.turns, self.player, self.is_previewing) =
            (self.turns + 1, self.player_after(), false);
        self.turned.clear();
        Ok(())
    }

    pub fn resign(&mut self, player: usize) -> Result<(), ResignError> {
        match self.phase() {
            Phase::Over(_) => return Err(ResignError::GameOver),
            _ if player >= self.scores.len() => return Err(ResignError::NoSuchPlayer),
            _ if self.resigned.contains(&player) => return Err(ResignError::AlreadyResigned),
            _ => self.resigned.push(player),
        }
        let is_over = matches!(self.phase(), Phase::Over(_));
        self.is_previewing &= !is_over;
        if self.turned.len() < 2 && (is_over || player == self.player) {
            self.see_turned();
            self.turned.clear();
            self.player = if player == self.player { self.player_after() } else { self.player };
        }
        Ok(())
    }

    pub fn phase(&self) -> Phase {
        if self.matched.len() == self.rows.len() * self.rows[0].len() {
            Phase::Over(Ending::Cleared)
        } else if self.idle_turns == self.stall_limit
            || self.left().len() < self.scores.len().min(2)
        {
            Phase::Over(Ending::Stalled)
        } else {
            [Phase::FirstFlip, Phase::SecondFlip, Phase::MissShowing][self.turned.len()]
        }
    }

    pub fn refusal(&self, pos: Pos) -> Option<FlipError> {
        let size = Size::new(self.rows.len(), self.rows[0].len()).unwrap();
        match self.phase() {
            Phase::Over(_) => Some(FlipError::GameOver),
            Phase::MissShowing => Some(FlipError::MissShowing),
            _ if self.card(pos).is_none() => Some(FlipError::OutOfBounds { pos, size }),
            _ if self.turned.contains(&pos) => Some(FlipError::SameCard { pos }),
            _ if self.matched.contains(&pos) => Some(FlipError::AlreadyMatched { pos }),
            _ => None,
        }
    }

    pub fn flip(&mut self, pos: Pos) -> Result<Flip, FlipError> {
        if let Some(error) = self.refusal(pos) {
            return Err(error);
        }
        self.turned.push(pos);
        (self.flips, self.is_previewing) = (self.flips + 1, false);
        let Ok(positions) = <[Pos; 2]>::try_from(&self.turned[..]) else {
            return Ok(Flip::First { pos, card: self.card(pos).unwrap() });
        };
        let cards = positions.map(|pos| self.card(pos).unwrap());
        let is_match = cards[0].label() == cards[1].label();
        let is_new = self.see_turned();
        self.turns += 1;
        self.idle_turns = if is_match || is_new { 0 } else { self.idle_turns + 1 };
        if is_match {
            self.matched.extend(self.turned.drain(..));
            self.scores[self.player] += 1;
            if !self.rules.extra_turn() && self.phase() == Phase::FirstFlip {
                self.player = self.player_after();
            }
            Ok(Flip::Match { positions, cards })
        } else {
            Ok(Flip::Miss { positions, cards })
        }
    }

    pub fn conceal(&mut self) {
        self.is_previewing = false;
        if self.turned.len() == 2 {
            self.turned.clear();
            self.player = self.player_after();
        }
    }
}
