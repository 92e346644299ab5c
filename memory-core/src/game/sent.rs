//! How a view is sent, and the checks on one that arrives.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::{Stage, State};
use super::{Ending, Phase, Rules, Sight, Snapshot, View};
use crate::board::{Card, Pos, Size};
use crate::stored::{List, is_default, new_key};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "View", expecting = "the view of a game")]
struct Sent {
    size: Size,
    cards: List<Option<Card>, { Size::MAX_CARDS }>,
    turned: List<Pos, 2>,
    phase: SentPhase,
    player: usize,
    scores: List<u8, { Rules::MAX_PLAYERS }>,
    turns: u64,
    stall_limit: u32,
    idle_turns_left: u32,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "new_key")]
    house: Option<House>,
}

/// A [`Phase`], and the way for a compact format to carry `house`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Phase", rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "there may be no allocator")]
enum SentPhase {
    FirstFlip,
    SecondFlip,
    MissShowing,
    Over(Ending),
    WithHouse(Phase, House),
}

/// What house rules, skips, resignations and a revealed board add.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct House {
    extra_turn: bool,
    sight: Sight,
    resigned: List<u8, { Rules::MAX_PLAYERS }>,
    flips: u64,
    /// Every card while all may be looked at, and otherwise none.
    on_show: List<Card, { Size::MAX_CARDS }>,
}

impl House {
    fn has_cards(&self) -> bool {
        self.on_show.iter().next().is_some()
    }
}

impl Sent {
    fn of(snapshot: &Snapshot, is_compact: bool) -> Self {
        let (view, state) = (snapshot.view(), &snapshot.state);
        let places = || view.size().positions();
        let is_classic = state.extra_turn
            && state.sight == Sight::Hidden
            && !view.is_revealing
            && (state.resigned, state.unmade_flips) == (0, 0);
        let mut house = (!is_classic).then(|| House {
            extra_turn: state.extra_turn,
            sight: state.sight,
            resigned: view.resigned().map(|player| player as u8).collect(),
            flips: view.flips(),
            on_show: places()
                .filter(|_| view.shows_all())
                .filter_map(|pos| view.visible(pos))
                .collect(),
        });
        let phase = match (house.take_if(|_| is_compact), view.phase()) {
            (Some(house), phase) => SentPhase::WithHouse(phase, house),
            (None, Phase::FirstFlip) => SentPhase::FirstFlip,
            (None, Phase::SecondFlip) => SentPhase::SecondFlip,
            (None, Phase::MissShowing) => SentPhase::MissShowing,
            (None, Phase::Over(ending)) => SentPhase::Over(ending),
        };
        Self {
            size: view.size(),
            cards: places().map(|pos| view.card(pos)).collect(),
            turned: view.turned().collect(),
            phase,
            player: view.player(),
            scores: view.scores().iter().copied().collect(),
            turns: view.turns(),
            stall_limit: view.stall_limit(),
            idle_turns_left: view.idle_turns_left(),
            house,
        }
    }

    /// The state that it claims, with every number in its range.
    fn state(&self, phase: Phase, house: Option<&House>) -> Option<State> {
        let rules = Rules::default().with_players(self.scores.iter().count()).ok()?;
        let rules = house
            .map_or(rules, |house| rules.with_extra_turn(house.extra_turn).with_sight(house.sight));
        let mut state = State::new(self.size, rules.with_stall_limit(self.stall_limit).ok()?);
        let mut turned =
            self.turned.iter().map(|&pos| self.size.index(pos).map(|index| index as u8));
        let is_on_show = house.is_some_and(House::has_cards);
        state.stage = match (phase, turned.next(), turned.next()) {
            (Phase::FirstFlip, None, _) if is_on_show && self.turns == 0 => state.stage,
            (Phase::FirstFlip, None, _) => Stage::FirstFlip,
            (Phase::SecondFlip, Some(first), None) => Stage::SecondFlip { first: first? },
            (Phase::MissShowing, Some(first), Some(second)) => {
                Stage::MissShowing { first: first?, second: second? }
            }
            (Phase::Over(Ending::Cleared), None, _) => Stage::Cleared,
            (Phase::Over(Ending::Stalled), None, _) => Stage::Stalled,
            (Phase::Over(Ending::Stalled), Some(first), Some(second)) => {
                Stage::StalledShowing { first: first?, second: second? }
            }
            _ => return None,
        };
        state.player = u8::try_from(self.player).ok().filter(|&player| player < state.players)?;
        for (kept, &score) in state.scores.iter_mut().zip(self.scores.iter()) {
            state.pairs_left = state.pairs_left.checked_sub(score)?;
            *kept = score;
        }
        let bound = 3 * self.size.pairs() as u64 * u64::from(self.stall_limit);
        state.turns = Some(self.turns).filter(|&turns| turns <= bound)?;
        state.idle_turns = self.stall_limit.checked_sub(self.idle_turns_left)?;
        if let Some(House { resigned, flips, .. }) = house {
            for &player in resigned.iter() {
                state.resigned |= (player < state.players).then(|| 1 << player)?;
            }
            // Each resignation may have taken one flip back.
            let made = 2 * self.turns + u64::from(phase == Phase::SecondFlip);
            let is_possible = *flips <= made + u64::from(state.resigned.count_ones());
            state.unmade_flips = is_possible.then(|| made as i64 - *flips as i64)?;
        }
        Some(state)
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let (phase, house) = match &self.phase {
            SentPhase::FirstFlip => (Phase::FirstFlip, self.house.as_ref()),
            SentPhase::SecondFlip => (Phase::SecondFlip, self.house.as_ref()),
            SentPhase::MissShowing => (Phase::MissShowing, self.house.as_ref()),
            SentPhase::Over(ending) => (Phase::Over(*ending), self.house.as_ref()),
            SentPhase::WithHouse(phase, house) => (*phase, Some(house)),
        };
        let (mut cards, mut face_up) = ([Card::LOWEST; Size::MAX_CARDS], [false; Size::MAX_CARDS]);
        let mut on_show = house.into_iter().flat_map(|house| house.on_show.iter());
        for (index, card) in self.cards.iter().enumerate() {
            cards[index] = on_show.next().copied().or(*card).unwrap_or(Card::LOWEST);
            face_up[index] = card.is_some();
        }
        let state = self.state(phase, house)?;
        let view = View::new(self.size, &cards, &face_up, &state);
        let snapshot =
            if house.is_some_and(House::has_cards) { view.revealing() } else { view }.snapshot();
        // Whatever was sent and not used above would make these differ.
        let is_whole = Self::of(&snapshot, matches!(self.phase, SentPhase::WithHouse(..))) == *self;
        (is_whole && cards_agree(snapshot.view()) && phase_agrees(&snapshot)).then_some(snapshot)
    }
}

/// No card is foreign or there twice, and those that are up make the score and the turn.
fn cards_agree(view: View<'_>) -> bool {
    let (mut is_there, mut is_matched) = ([false; Size::MAX_CARDS], [false; Size::MAX_CARDS]);
    for pos in view.size().positions() {
        let Some(card) = view.visible(pos) else { continue };
        if card.rank() >= view.size().cards()
            || core::mem::replace(&mut is_there[card.rank()], true)
        {
            return false;
        }
        is_matched[card.rank()] =
            view.card(pos).is_some() && view.turned().all(|turned| turned != pos);
    }
    let mut labels = view.turned().map(|pos| view.card(pos).map(Card::label));
    let is_turn = match (labels.next(), labels.next()) {
        (Some(None), _) | (_, Some(None)) => false,
        (first, second) => first.is_none() || first != second,
    };
    let found = is_matched.iter().filter(|&&is_matched| is_matched).count() / 2;
    is_turn
        && is_matched.chunks(2).all(|pair| pair[0] == pair[1])
        && found + view.pairs_left() == view.size().pairs()
}

fn phase_agrees(snapshot: &Snapshot) -> bool {
    let (view, state) = (snapshot.view(), &snapshot.state);
    let ending = match (view.pairs_left(), view.idle_turns_left() == 0 || state.is_deserted()) {
        (0, false) => Some(Ending::Cleared),
        (0, true) => return false,
        (_, is_stalled) => is_stalled.then_some(Ending::Stalled),
    };
    let has_a_mover = ending.is_some() || !state.has_resigned(view.next_player() as u8);
    view.ending() == ending
        && has_a_mover
        && view.turns() >= (view.size().pairs() - view.pairs_left()) as u64
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Sent::of(self, !serializer.is_human_readable()).serialize(serializer)
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.snapshot().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let impossible =
            || D::Error::custom("no game can look like that: its cards, scores and phase disagree");
        Sent::deserialize(deserializer)?.snapshot().ok_or_else(impossible)
    }
}
