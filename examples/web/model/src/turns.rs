//! What each move does to a round, and what is said of it.

use memory_core::locale::Localize;
use memory_core::{Event, Flip, FlipError, Hint, Next, Pos, Reason, Sight, TableError};

use crate::caption::Aside;
use crate::library::Round;
use crate::play::Play;
use crate::say;

/// During a miss, that hides it, and turns the card if it is another and a person is next.
pub(crate) fn choose(round: &mut Round, play: &mut Play, pos: Pos) {
    let view = round.sitting.table().view();
    if view.size().index(pos).is_none() {
        return;
    }
    let was_showing = round.is_showing();
    let is_open = view.rules().sight() == Sight::Open;
    let is_of_the_miss =
        was_showing && !round.sitting.is_study() && view.turned().any(|turned| turned == pos);
    let ends_preview = view.is_previewing();
    play.cursor = pos;
    conceal(round, play);
    if is_of_the_miss || (was_showing && round.sitting.next() != Next::Person) {
        return;
    }
    let is_the_answer = round.sitting.correction().is_some_and(|shown| shown.mate_pos() == pos);
    if round.sitting.is_study() {
        ready_for(round, pos);
    }
    if is_open && !is_the_answer && is_only_to_listen(round, play, pos) {
        play.listened = Some(pos);
        return play.tell(vec![Aside::Listened.localize(&play.locale)], [Aside::Listened]);
    }

    match round.sitting.flip(pos) {
        Ok(flip) => {
            tell_flip(round, play, flip, None);
            if ends_preview {
                play.said
                    .splice(0..0, round.words(&play.locale).event(Event::EndPreview { player: 0 }));
            }
        }
        Err(TableError::Flip(why)) => {
            let aside = match why {
                FlipError::SameCard { .. } => Aside::SameCard,
                _ => Aside::AlreadyFound,
            };
            play.tell(vec![round.words(&play.locale).refusal(why)], [aside]);
        }
        Err(_) => tell_to_wait(round, play),
    }
}

/// In study, a tap on the answer that a correction shows makes that pair, and one on another card
/// of the side that is in hand is a change of mind.
fn ready_for(round: &mut Round, pos: Pos) {
    let view = round.sitting.table().view();
    let held = view.turned().next().and_then(|held| view.card(held));
    let chosen = round.sitting.visible(pos).filter(|_| view.card(pos).is_none());
    // Neither can fail: no miss is showing, and the game is not over.
    if let Some(correction) = round.sitting.correction().filter(|shown| shown.mate_pos() == pos) {
        let _ = round.sitting.flip(correction.pos());
    } else if held.zip(chosen).is_some_and(|(held, chosen)| held.twin() == chosen.twin()) {
        let _ = round.sitting.skip();
    }
}

/// With a card in hand, nobody can know a sound's card without hearing it first.
fn is_only_to_listen(round: &Round, play: &Play, pos: Pos) -> bool {
    let view = round.sitting.table().view();
    let is_second = view.turned().next().is_some() && view.card(pos).is_none();
    let is_a_sound = round.sitting.visible(pos).is_some_and(|card| play.is_a_sound(round, card));
    is_second && is_a_sound && play.listened != Some(pos) && round.sitting.next() == Next::Person
}

pub(crate) fn conceal(round: &mut Round, play: &mut Play) {
    if !round.is_showing() {
        return;
    }
    let view = round.sitting.table().view();
    let ends_preview = view.is_previewing();
    let has_others = view.players() > 1;
    round.sitting.conceal();

    let words = round.words(&play.locale);
    let mut said = Vec::new();
    if ends_preview {
        said.extend(words.event(Event::EndPreview { player: 0 }));
    }
    if ends_preview || has_others || round.waits_to_be_asked() {
        said.push(words.whose_turn());
    }
    said.extend(words.countdown());
    // A correction stays to be read.
    if said.is_empty() && round.sitting.correction().is_some() {
        return;
    }
    let countdown = words.countdown().map(Aside::Told);
    play.tell(said, countdown);
}

/// What happens by itself once its time has come.
pub(crate) fn go_on(round: &mut Round, play: &mut Play) {
    if round.is_showing() {
        conceal(round, play);
    } else if round.needs_a_hand() {
        let help = round.sitting.take_help();
        show_hint(round, play, help);
    } else if let Some((flip, reason)) = round.sitting.play_bot() {
        tell_flip(round, play, flip, Some(reason));
    }
}

pub(crate) fn take_hint(round: &mut Round, play: &mut Play) {
    conceal(round, play);
    let hint = round.sitting.take_hint();
    show_hint(round, play, hint);
    let Some(pos) = play.hint else { return };
    play.cursor = pos;
    if round.is_against_perfect_memory() {
        play.odds = round.sitting.table().odds();
        play.said.extend(play.odds.iter().flat_map(|&odds| round.words(&play.locale).odds(odds)));
    }
}

pub(crate) fn pass(round: &mut Round, play: &mut Play) {
    conceal(round, play);
    if round.sitting.next() != Next::Person {
        return tell_to_wait(round, play);
    }
    let cards = round.sitting.table().pass();
    if cards.is_empty() {
        return play.tell(vec![round.words(&play.locale).no_pass()], [Aside::NoPass]);
    }

    let name = mover(round);
    let mut said = Vec::new();
    for pos in cards {
        if let Ok(flip) = round.sitting.flip(pos) {
            said.extend(play.words(round).flip(flip, None));
        }
    }
    play.forget_hint();
    let countdown = round.words(&play.locale).countdown().map(Aside::Told);
    play.tell(said, [Aside::Passed(name)].into_iter().chain(countdown));
}

pub(crate) fn resign(round: &mut Round, play: &mut Play, seat: usize) {
    if round.sitting.resign(seat).is_ok() {
        let said = round.words(&play.locale).event(Event::Resign { player: seat });
        play.forget_hint();
        play.tell(said.clone(), said.into_iter().map(Aside::Told));
    }
}

fn show_hint(round: &Round, play: &mut Play, hint: Option<Hint>) {
    let Some(hint) = hint else { return tell_to_wait(round, play) };
    play.hint = Some(hint.pos);
    play.tell(vec![round.words(&play.locale).hint(Some(hint))], [Aside::Hint(hint.reason)]);
}

fn tell_flip(round: &Round, play: &mut Play, flip: Flip, reason: Option<Reason>) {
    let mut asides = Vec::new();
    if let Flip::Miss { .. } = flip {
        if matches!(reason, Some(Reason::Pass | Reason::PassToEnd)) {
            asides.push(Aside::Passed(mover(round)));
        }
        asides.extend(round.words(&play.locale).countdown().map(Aside::Told));
    }
    let mut said = play.words(round).flip(flip, reason);
    if let Some(correction) = round.sitting.correction() {
        said.push(round.words(&play.locale).correction(correction));
        said.extend(
            round.note(correction.card()).map(|note| say!(play.locale, "note-heard", note = note)),
        );
    }
    play.forget_hint();
    play.listened = None;
    play.tell(said, asides);
}

fn tell_to_wait(round: &Round, play: &mut Play) {
    let aside = Aside::BotIsNext(mover(round));
    play.tell(vec![aside.localize(&play.locale)], [aside]);
}

fn mover(round: &Round) -> String {
    round.sitting.names()[round.sitting.table().view().player()].clone()
}
