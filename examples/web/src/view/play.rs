//! The game: who plays, the board, and what is said.

use memory_core::{Card, Ending, Seat};

use super::{board, heading, own, sentences};
use crate::app::{App, Screen};
use crate::choices::UNTIL_ASKED;
use crate::dom::{Node, h};
use crate::game::Game;

/// So many of a player's latest pairs show in their pile.
const PILE: usize = 8;
const CONFETTI: usize = 36;

pub fn screen(app: &App) -> Node {
    let (game, view) = (&app.game, app.game.sitting.table().view());
    let holders = board::holders(&game.sitting);
    let players = (0..view.players()).map(|player| seat(app, player, &holders));
    let is_over = view.ending().is_some();
    let told = if is_over {
        [game.words().result(), game.ending.clone()].concat()
    } else {
        game.said.clone()
    };
    // A screen reader is told of the last flip too, and whose turn it is once a miss has gone.
    let heard = match (is_over, told.is_empty() && view.players() > 1) {
        (true, _) => game.said.clone(),
        (false, is_quiet) => is_quiet.then(|| game.words().status()).into_iter().collect(),
    };
    let is_won = view.winners().any(|player| game.sitting.table().seats()[player] == Seat::Person);
    let is_cheered = is_won && (view.players() > 1 || view.ending() == Some(Ending::Cleared));
    let confetti = (0..if is_cheered { CONFETTI } else { 0 }).map(|piece| {
        h("i")
            .attr("data-player", piece % 8)
            .attr("style", format!("--x:{};--lag:{}", piece * 61 % 100, piece * 7 % 12))
    });
    let said = h("div.said").attr("role", "status").attr("aria-live", "polite");
    let said = said.child(h("div.unseen").children(sentences(heard))).child(
        h("div.told").attr("tabindex", if is_over { 0 } else { -1 }).children(sentences(told)),
    );
    h("main.play")
        .flag("data-over", is_over)
        .child(heading("h1.unseen", format!("Memory. {}", game.words().rules())))
        .child(h("ul.players").flag("data-many", view.players() > 2).children(players))
        .child(h("div.arena").child(board::playable(app, &holders)))
        .child(h("div.panel").child(said).child(if is_over { after(game) } else { during(game) }))
        .child(h("div.confetti").attr("aria-hidden", true).children(confetti))
}

fn seat(app: &App, player: usize, holders: &[(Card, usize)]) -> Node {
    let (sitting, view) = (&app.game.sitting, app.game.sitting.table().view());
    let is_up = if view.ending().is_some() {
        view.winners().any(|winner| winner == player)
    } else {
        view.player() == player
    };
    let icon = match sitting.table().seats()[player] {
        _ if view.resigned().any(|gone| gone == player) => "🏳️",
        _ if is_up && view.ending().is_some() => "🏆",
        Seat::Bot(_) => "🤖",
        Seat::Person => ["😀", "😎", "🤠", "🥳", "🤓", "😇", "🤩", "😋"][player],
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
        // A word would not fit, so its card is blank.
        let fits = |face: &&str| face.chars().count() <= 2 || app.cards.picture(face).is_some();
        h("span.chip")
            .child(board::face(Some(sitting.face(card)).filter(fits).unwrap_or(""), &app.cards))
    });
    h("li.player")
        .attr("data-player", player)
        .attr("aria-current", is_up)
        .child(h("span.icon").attr("aria-hidden", true).attr("data-icon", icon))
        .child(h("span.name").child(own(name)))
        .child(h("span.pile").attr("aria-hidden", true).children(pile))
        .child(h("span.score").text(score).child(h("span.unseen").text(" pairs")))
}

fn during(game: &Game) -> Node {
    let is_previewing = game.sitting.table().view().is_previewing();
    let go_on = |label| {
        h("button.primary").text(label).on_click(|app| {
            app.play(Game::conceal);
            app.focus = Some(format!("card-{}-{}", app.game.cursor.col, app.game.cursor.row));
        })
    };
    let hint = h("button").text("Hint").on_click(|app| {
        app.play(Game::take_hint);
        app.game.cursor = app.game.hint.unwrap_or(app.game.cursor);
    });
    let resign = h("button").text("Give up").on_click(|app| app.play(Game::resign));
    let row = h("div.row").attr("id", "during");
    match game.sitting.people().next() {
        _ if is_previewing => row.child(go_on("Ready")),
        _ if game.is_showing() && game.choices.get("delay") == Some(UNTIL_ASKED) => {
            row.child(go_on("Go on"))
        }
        Some(_) => row.child(hint).child(resign),
        None => row,
    }
}

fn after(game: &Game) -> Node {
    let label = if game.sitting.is_study() { "Next round" } else { "Play again" };
    h("div.row")
        .child(h("button.primary big").attr("id", "again").text(label).on_click(App::play_again))
        .child(h("button").text("Review").on_click(|app| app.go(Screen::Review)))
}
