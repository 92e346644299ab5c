//! A new pair, shown before its round.

use memory_core::{Card, Twin};
use memory_web_model::{Action, Focus, MeetingMove, Model, Move, Opening, Round};

use super::face;
use super::parts::{button, icon, icons, primary, user_text};
use super::voices;
use super::wording::{locale, t};
use crate::dom::{Node, h};

/// The number of the pair that shows, and of how many.
fn place(round: &Round) -> (usize, usize) {
    match round.opening() {
        Some(Opening::Meeting { fronts, shown }) => (shown + 1, fronts.len()),
        _ => (1, 1),
    }
}

pub fn pair(model: &Model, round: &Round, front: Card) -> Node {
    let card = |card: Card| {
        let can_be_said = model.can_say(round, card);
        let element = match can_be_said {
            true => h("button.met")
                .attr("title", t!("meet-hear-again"))
                .on_tap(Action::Move(Move::Say(card))),
            false => h("div.met"),
        };
        let is_a_sound = round.is_sound_alone(card);
        element
            .attr_if("aria-label", (is_a_sound && can_be_said).then(|| t!("meet-hear")))
            .flag("data-back", card.twin() == Twin::B)
            .child(face::of_card(model, round, card, is_a_sound))
            .maybe((can_be_said && !is_a_sound).then(|| icon(icons::SOUND)))
    };
    let note = round.note(front).map(user_text);
    h("div.meeting")
        // A new element for each pair, so that it is seen to change.
        .attr("id", format!("met-{}", front.label()))
        .child(card(front))
        .child(h("p.met-note").maybe(note))
        .child(card(front.mate()))
}

pub fn caption(model: &Model, round: &Round) -> Node {
    let (number, all) = place(round);
    h("div.caption of-meeting")
        .child(h("p.now").text(t!("meet-count", number = number, all = all)))
        .children(voices::silences(model.silences_in(round)))
}

pub fn buttons(round: &Round) -> Node {
    let act = |made| Action::Move(Move::Meeting(made));
    let (number, all) = place(round);
    let next =
        primary(if number == all { t!("start") } else { t!("meet-next") }, act(MeetingMove::Next));
    h("div.row")
        .attr("id", "meeting")
        .child(button(t!("meet-skip"), act(MeetingMove::Skip)).attr("title", t!("meet-skip-why")))
        .child(button(t!("meet-back"), act(MeetingMove::Back)).flag("disabled", number == 1))
        .child(next.takes(Focus::Next))
}

pub fn heard(round: &Round, front: Card) -> Vec<String> {
    let (number, all) = place(round);
    let [front_face, back_face] = [front, front.mate()].map(|card| {
        if round.is_sound_alone(card) { t!("a-sound") } else { round.label(card, &locale()) }
    });
    let mut lines =
        vec![t!("meet-heard", number = number, all = all, front = front_face, back = back_face)];
    lines.extend(round.note(front).map(|note| t!("note-heard", note = note)));
    lines
}
