//! Study around the board: the day's work, a correction, and the end of a round.

use memory_core::Card;
use memory_core::progress::{Outlook, Study, Today};
use memory_web_model::{Action, Focus, Model, Move, Round, Screen};

use super::face;
use super::parts::{avatar, bar, button, icon, icons, sentences, standing_bar, user_text};
use super::wording::{locale, said, t, title};
use crate::dom::{Node, h};

/// About so many fit under the board on a phone.
const LETTERS_A_LINE: usize = 22;

/// In place of the players.
pub fn progress(model: &Model, round: &Round) -> Node {
    let title = round.list.as_ref().map(|(_, called)| title(called)).unwrap_or_default();
    let meter = |label: String, bar: Node| h("p.meter").child(h("span").text(label)).child(bar);
    let meters = model.outlook().into_iter().flat_map(|outlook| {
        let today = outlook.today();
        let standing = outlook.standing();
        [
            meter(today.in_short(&locale()), day_bar(today)),
            meter(standing.in_short(&locale()), standing_bar(standing)),
        ]
    });
    // The pupil's view has both in its header.
    let studied = model
        .homework()
        .is_none()
        .then(|| h("p.studied").child(avatar(model.me())).child(user_text(title)));
    h("div.studying").maybe(studied).children(meters)
}

fn day_bar(today: Today) -> Node {
    bar([today.finished().max(today.is_done().into()), 0, today.left()]).attr("data-day", "")
}

fn pair(model: &Model, round: &Round, card: Card) -> Node {
    face::both([card, card.mate()].map(|card| face::inline(model, round, card)), round.note(card))
}

/// In place of the caption, from a miss until the next card.
pub fn correction(model: &Model, round: &Round) -> Option<Node> {
    let card = round.sitting.correction()?.card();
    let answer = pair(model, round, card);
    let texts = [
        round.sitting.face(card),
        round.sitting.face(card.mate()),
        round.note(card).unwrap_or_default(),
    ];
    let is_long = texts.concat().chars().count() > LETTERS_A_LINE;
    Some(
        h("div.caption correction")
            .attr("aria-hidden", true)
            .flag("data-long", is_long)
            .child(h("p").text(t!("study-correction")))
            .child(answer),
    )
}

pub fn is_day_done(model: &Model) -> bool {
    model.outlook().is_some_and(|outlook| outlook.today().is_done())
}

fn headline(model: &Model, round: &Round) -> String {
    match round.sitting.table().view().pairs_left() {
        _ if is_day_done(model) => t!("study-day-done"),
        _ if !round.is_over() => t!("study-more"),
        0 if Study::missed(&round.sitting).is_empty() => t!("study-all-right"),
        0 => t!("study-round-done"),
        _ => t!("study-round-stopped"),
    }
}

/// After a headline that says when the work is done.
fn day(today: Today) -> Option<String> {
    if today.is_done() { today.when_to_come_back(&locale()) } else { Some(said(&today)) }
}

/// The list's counts, each with its colour in the bar.
pub fn standing(outlook: &Outlook) -> Node {
    let standing = outlook.standing();
    let counts = [
        t!("study-known", pairs = standing.known),
        t!("study-learning", pairs = standing.learning),
        t!("study-new", pairs = standing.new),
    ];
    let key = counts.map(|count| h("li").text(count));
    h("div.standing").child(standing_bar(standing)).child(h("ul.key").children(key))
}

/// After a round, or in place of one when the day's work was done before it.
#[inline(never)]
pub fn ending(model: &Model, round: &Round) -> Node {
    let missed: Vec<Node> = Study::missed(&round.sitting)
        .into_iter()
        .map(|front| h("li").child(missed_pair(model, round, front)))
        .collect();
    let missed = (!missed.is_empty()).then(|| {
        h("div.missed").child(h("h3").text(t!("study-missed"))).child(h("ul").children(missed))
    });
    let outlook = model.outlook();
    let details = h("div.details")
        .attr("role", "group")
        .attr("aria-label", t!("the-result"))
        .attr("tabindex", 0)
        .children(outlook.and_then(|outlook| day(outlook.today())).map(|day| h("p.day").text(day)))
        .children(missed)
        .children(outlook.map(standing))
        .children(sentences(outlook.map(|outlook| outlook.reasons(&locale())).unwrap_or_default()));

    let again = match is_day_done(model) {
        true => h("button.big").text(t!("study-keep-going")),
        false if round.is_over() => h("button.primary big").text(t!("study-next-round")),
        false => h("button.primary big").text(t!("start")),
    };
    let focus = if round.is_over() { Focus::Again } else { Focus::Next };
    h("div.result of-study")
        .child(h("div.winner").child(h("h2").text(headline(model, round))))
        .child(details)
        .child(h("div.row next").child(again.takes(focus).on_tap(Action::Move(Move::Again))))
}

fn missed_pair(model: &Model, round: &Round, front: Card) -> Node {
    let pair = pair(model, round, front);
    if !model.can_say(round, front) && !model.can_say(round, front.mate()) {
        return pair;
    }
    h("button.quiet")
        .child(icon(icons::SOUND))
        .child(pair)
        .on_tap(Action::Move(Move::SayPair(front)))
}

/// The same for a screen reader.
pub fn heard(model: &Model, round: &Round) -> Vec<String> {
    let mut lines = vec![headline(model, round)];
    lines.extend(round.is_over().then(|| Study::recap_in(&round.sitting, &locale())));
    if let Some(outlook) = model.outlook() {
        lines.extend(day(outlook.today()));
        lines.push(said(outlook));
    }
    lines
}

pub fn to_words(model: &Model, round: &Round) -> Option<Node> {
    let list = model.library().on_shelf(round.list.as_ref()?.0)?;
    Some(button(t!("see-my-words"), Action::Go(Screen::Words(list.id))))
}
