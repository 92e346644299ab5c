//! The game: who plays, the board, and what is said.

use memory_core::{Card, Ending, Seat};
use memory_web_model::{Action, Avatar, Colour, Focus, Model, Move, Play, Round, Screen};

use super::board;
use super::parts::{button, heading, primary, row, sentences, user_text};
use crate::dom::{Node, h};

/// So many of a player's latest pairs show in their pile.
const PILE: usize = 8;
const CONFETTI: usize = 36;

pub fn screen(model: &Model) -> Node {
    let (Some(play), Some(round)) = (model.play(), model.round()) else {
        return h("main.sheet")
            .child(heading("h1", "One moment"))
            .child(h("p").text("Your games are being read."));
    };
    let view = round.sitting.table().view();
    let holders = round.holders();
    let looks = model.looks(round);
    let players =
        looks.iter().enumerate().map(|(player, &look)| seat(model, round, player, look, &holders));
    let colours: Vec<Colour> = looks.iter().map(|&(_, colour)| colour).collect();
    let buttons = if round.is_over() { after(round) } else { during(round) };
    h("main.play")
        .flag("data-over", round.is_over())
        .child(heading("h1.unseen", format!("Memory. {}", round.words().rules())))
        .child(h("ul.players").flag("data-many", view.players() > 2).children(players))
        .child(h("div.arena").child(board::playable(model, play, round, &holders, &colours)))
        .child(h("div.panel").child(said(model, play, round)).child(buttons))
        .child(confetti(round))
}

fn said(model: &Model, play: &Play, round: &Round) -> Node {
    let told = if round.is_over() {
        [round.words().result(), model.ending()].concat()
    } else {
        play.said.clone()
    };
    // A screen reader is told of the last flip too, and whose turn it is once a miss has gone.
    let heard = if round.is_over() {
        play.said.clone()
    } else if told.is_empty() && round.sitting.names().len() > 1 {
        vec![round.words().status()]
    } else {
        Vec::new()
    };
    h("div.said")
        .attr("role", "status")
        .attr("aria-live", "polite")
        .child(h("div.unseen").children(sentences(heard)))
        .child(
            h("div.told")
                .attr("tabindex", if round.is_over() { 0 } else { -1 })
                .children(sentences(told)),
        )
}

fn confetti(round: &Round) -> Node {
    let view = round.sitting.table().view();
    let seats = round.sitting.table().seats();
    let is_won = view.winners().any(|player| seats[player] == Seat::Person);
    let is_cheered = is_won && (view.players() > 1 || view.ending() == Some(Ending::Cleared));
    let pieces = (0..if is_cheered { CONFETTI } else { 0 }).map(|piece| {
        h("i")
            .attr("data-colour", piece % 8)
            .attr("style", format!("--x:{};--lag:{}", piece * 61 % 100, piece * 7 % 12))
    });
    h("div.confetti").attr("aria-hidden", true).children(pieces)
}

fn seat(
    model: &Model,
    round: &Round,
    player: usize,
    look: (Option<Avatar>, Colour),
    holders: &[(Card, usize)],
) -> Node {
    let sitting = &round.sitting;
    let view = round.sitting.table().view();
    let (avatar, colour) = look;
    let is_up = if round.is_over() {
        view.winners().any(|winner| winner == player)
    } else {
        view.player() == player
    };
    let icon = match avatar {
        _ if view.resigned().any(|gone| gone == player) => "🏳️",
        _ if is_up && round.is_over() => "🏆",
        Some(avatar) => avatar.emoji(),
        None => "🤖",
    };
    let (name, score) = match view.players() {
        1 => (
            format!("Turns: {}", view.turns()),
            format!("{} of {}", view.scores()[0], view.size().pairs()),
        ),
        _ => (sitting.names()[player].clone(), view.scores()[player].to_string()),
    };
    let held: Vec<Card> =
        holders.iter().filter(|held| held.1 == player).map(|held| held.0).collect();
    let pile = held.iter().rev().take(PILE).rev().map(|&card| {
        let picture = round.picture(card).and_then(|picture| model.library().media(picture.id));
        // A word would not fit, so its card is blank.
        let text = Some(sitting.face(card)).filter(|face| face.chars().count() <= 2);
        h("span.chip").child(board::face(text.unwrap_or_default(), picture, false))
    });
    let counted = match view.players() {
        1 => view.size().pairs(),
        _ => view.scores()[player].into(),
    };
    let unit = if counted == 1 { " pair" } else { " pairs" };
    h("li.player")
        .attr("data-colour", colour.number())
        .attr("aria-current", is_up)
        .child(h("span.icon").attr("aria-hidden", true).attr("data-icon", icon))
        .child(h("span.name").child(user_text(name)))
        .child(h("span.pile").attr("aria-hidden", true).children(pile))
        .child(h("span.score").text(score).child(h("span.unseen").text(unit)))
}

fn during(round: &Round) -> Node {
    let buttons = if round.sitting.table().view().is_previewing() {
        vec![primary("Ready", Action::Move(Move::GoOn))]
    } else if round.is_showing() && round.waits_to_be_asked() {
        vec![primary("Go on", Action::Move(Move::GoOn))]
    } else if round.sitting.people().next().is_some() {
        vec![
            button("Hint", Action::Move(Move::Hint)),
            button("Give up", Action::Move(Move::GiveUp)),
        ]
    } else {
        Vec::new()
    };
    row(buttons).attr("id", "during")
}

fn after(round: &Round) -> Node {
    let label = if round.sitting.is_study() { "Next round" } else { "Play again" };
    let again =
        h("button.primary big").takes(Focus::Again).text(label).on_tap(Action::Move(Move::Again));
    row([again, button("Review", Action::Go(Screen::Review))])
}
