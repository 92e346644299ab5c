//! The game: who plays, the board, and what is said.

use memory_core::{Card, Odds};
use memory_web_model::{
    Action, Avatar, Colour, Focus, Model, Move, Occasion, Play, Round, Screen, Silence,
};

use super::parts::{button, heading, icon, icon_button, icons, primary, sentences, user_text};
use super::wording::{self, locale, said, t};
use super::{board, face, meeting, result, stars, study, voices};
use crate::dom::{Node, h};

/// So many of a player's latest pairs show in their pile, where there is room.
const PILE: usize = 18;
/// More characters may not fit two lines on a phone, and get smaller letters.
const LONG_ASIDE: usize = 70;
const CONFETTI: usize = 48;

pub fn screen(model: &Model) -> Node {
    let (Some(play), Some(round)) = (model.play(), model.round()) else {
        return h("main.sheet")
            .child(heading("h1", t!("wait-title")))
            .child(h("p").text(t!("wait-text")));
    };
    if round.sitting.is_study() {
        return of_study(model, play, round);
    }
    let is_over = round.is_over();
    table("main.play", round)
        .flag("data-over", is_over)
        .child(heading("h1.unseen", t!("heard-game", rules = round.words(&locale()).rules())))
        .maybe(model.occasion(round).map(occasion))
        .maybe((!is_over).then(|| players(model, round)))
        .child(h("div.arena").child(board::playable(model, play, round)))
        .child(if is_over { result::card(model, round) } else { caption(model, play, round) })
        .child(controls(model, if is_over { after(model) } else { during(round) }))
        .child(confetti(round.is_cheered()))
}

#[inline(never)]
fn of_study(model: &Model, play: &Play, round: &Round) -> Node {
    let is_over = round.is_over();
    let is_resting = round.is_resting();
    let afterwards = || h("div.row afterwards").children(study::to_words(model, round));
    let (arena, panel, buttons) = match round.being_met() {
        Some(front) => (
            meeting::pair(model, round, front),
            Some(meeting::caption(model, round)),
            meeting::buttons(round),
        ),
        None if is_resting => (study::ending(model, round), None, afterwards()),
        None if is_over => {
            (board::playable(model, play, round), Some(study::ending(model, round)), afterwards())
        }
        None => {
            let correction = study::correction(model, round).filter(|_| play.asides.is_empty());
            let caption = correction.unwrap_or_else(|| caption(model, play, round));
            (board::playable(model, play, round), Some(caption), during(round))
        }
    };
    table("main.play", round)
        .flag("data-over", is_over)
        .flag("data-resting", is_resting)
        .child(heading("h1.unseen", t!("heard-study", rules = round.words(&locale()).rules())))
        .maybe((!is_over && !is_resting).then(|| study::progress(model, round)))
        .child(h("div.arena").child(arena))
        .maybe(panel)
        .child(controls(model, buttons))
        .child(confetti(round.is_cheered() && study::is_day_done(model)))
}

/// An element in the colours of a round's theme.
pub fn table(element: &'static str, round: &Round) -> Node {
    h(element).attr("data-theme", round.face_set().map_or("list".to_owned(), |set| set.to_string()))
}

/// What a screen reader is told.
#[inline(never)]
pub fn heard(model: &Model) -> Vec<String> {
    let (Some(play), Some(round)) = (model.play(), model.round()) else { return Vec::new() };
    let is_fresh = play.times_said == 0 && !round.is_over();
    let mut lines = Vec::from_iter(
        model.occasion(round).filter(|_| is_fresh).map(|occasion| title_of(&occasion)),
    );
    lines.extend(play.said.clone());
    lines.extend(silences(model, round).into_iter().filter(|_| is_fresh));
    if let Some(front) = round.being_met() {
        lines.extend(meeting::heard(round, front));
    } else if round.sitting.is_study() && (round.is_over() || round.is_resting()) {
        lines.extend(study::heard(model, round));
    } else if round.is_over() {
        lines.extend(result::heard(model, round));
    }
    lines
}

fn title_of(occasion: &Occasion<'_>) -> String {
    match occasion {
        Occasion::Practice => t!("occasion-practice"),
        Occasion::Today => t!("daily-deal"),
        Occasion::EarlierDay => t!("occasion-earlier"),
        Occasion::Challenge(rival) => match rival.name() {
            Some(name) => t!("occasion-rival", name = name, result = result::score_of(rival)),
            None => t!("occasion-challenge", result = result::score_of(rival)),
        },
    }
}

fn occasion(occasion: Occasion<'_>) -> Node {
    let ribbon = h("p.occasion");
    let title = h("span").text(title_of(&occasion));
    match occasion {
        Occasion::Today => ribbon.child(icon(icons::SUN)).child(title),
        Occasion::Challenge(rival) => ribbon.child(title).child(stars::row(rival.stars())),
        Occasion::Practice | Occasion::EarlierDay => ribbon.child(title),
    }
}

fn caption(model: &Model, play: &Play, round: &Round) -> Node {
    let view = round.sitting.table().view();
    let (_, colour) = model.looks(round)[view.player()];
    let mut asides: Vec<String> = play.asides.iter().map(said).collect();
    asides.extend(silences(model, round).into_iter().filter(|_| play.asides.is_empty()));
    let is_long = asides.concat().chars().count() > LONG_ASIDE;
    // It is all in what a screen reader hears.
    h("div.caption")
        .attr("aria-hidden", true)
        .attr("data-colour", colour.number())
        .flag("data-aside", !asides.is_empty())
        .child(h("p.now").text(said(&round.caption())))
        .child(h("div.asides").flag("data-long", is_long).children(sentences(asides)))
        .maybe(play.odds.map(|chances| odds(round, chances)))
}

/// Why the cards are not spoken: until the first card of a series, or for as long as a voice fails.
fn silences(model: &Model, round: &Round) -> Vec<String> {
    let is_fresh = round.starts_series()
        && round.sitting.table().last_flip().is_none()
        && round.opening().is_none();
    let is_news = |silence: &&Silence| is_fresh || matches!(silence, Silence::Failed(_));
    model.silences_in(round).iter().filter(is_news).map(voices::sentence).collect()
}

fn odds(round: &Round, odds: Odds) -> Node {
    // A bot with a memory of 100 knows no tactics, so it can be beaten more often.
    let table = round.sitting.table();
    let plays_best = (0..2).all(|seat| table.recall(seat).is_none());
    let title = if plays_best { t!("to-win") } else { t!("to-win-at-least") };
    let kinds = [
        (t!("to-win-pair"), odds.pair),
        (t!("to-win-unseen"), odds.unseen),
        (t!("to-win-seen"), odds.seen),
    ];
    let best = kinds.iter().filter_map(|kind| kind.1).fold(0.0, f64::max);
    let mut list = h("p.odds").child(h("span").text(title));
    for (kind, chance) in kinds {
        let Some(chance) = chance else { continue };
        let figure = h("strong").text(locale().percent(chance, 1));
        list = list.child(
            h("span.odd").flag("data-best", chance == best).text(kind).text(" ").child(figure),
        );
    }
    list
}

fn confetti(is_falling: bool) -> Node {
    let pieces = (0..if is_falling { CONFETTI } else { 0 }).map(|piece| {
        h("i")
            .attr("data-colour", piece % 10)
            .attr("style", format!("--x:{};--lag:{}", piece * 61 % 100, piece * 7 % 12))
    });
    h("div.confetti").attr("aria-hidden", true).children(pieces)
}

fn players(model: &Model, round: &Round) -> Node {
    let holders = round.holders();
    let looks = model.looks(round);
    let seats =
        looks.iter().enumerate().map(|(player, &look)| seat(model, round, player, look, &holders));
    h("ul.players")
        .attr("data-seats", looks.len())
        .flag("data-many", looks.len() > 2)
        .children(seats)
}

/// A person's picture, or a bot's.
pub fn portrait((avatar, colour): (Option<Avatar>, Colour)) -> Node {
    h("span.avatar")
        .attr("aria-hidden", true)
        .attr("data-colour", colour.number())
        .attr("data-icon", avatar.map_or("🤖", Avatar::emoji))
}

fn seat(
    model: &Model,
    round: &Round,
    player: usize,
    look: (Option<Avatar>, Colour),
    holders: &[(Card, usize)],
) -> Node {
    let view = round.sitting.table().view();
    let found = view.scores()[player];
    let is_alone = view.players() == 1;
    let name = match is_alone {
        true => t!("count-turns", turns = view.turns()),
        false => wording::player(&round.sitting.names()[player]),
    };
    let pairs = view.size().pairs();
    let (score, heard) = match is_alone {
        true => (
            t!("part-of", part = found, all = pairs),
            t!("seat-found", found = found, pairs = pairs),
        ),
        false => (found.to_string(), t!("count-pairs", pairs = found)),
    };
    let hand = round.is_helped(player).then(|| {
        h("span.helped")
            .attr("role", "img")
            .attr("aria-label", t!("seat-helped"))
            .child(icon(icons::HAND))
    });

    let held = holders.iter().rev().filter(|held| held.1 == player).take(PILE);
    let mut pile: Vec<Node> = held.map(|&(card, _)| chip(model, round, card)).collect();
    // Empty places show how many pictures are still to be found. Words are of any width.
    if is_alone && round.face_set().is_some() {
        pile.resize_with(pairs.min(PILE), || h("span.chip"));
    }
    h("li.player")
        .attr("data-colour", look.1.number())
        .attr("aria-current", view.player() == player)
        .flag("data-gone", view.resigned().any(|gone| gone == player))
        .child(portrait(look))
        .child(h("span.name").flag("data-long", name.chars().count() > 9).child(user_text(name)))
        .maybe(hand)
        .child(h("span.pile").attr("aria-hidden", true).children(pile))
        .child(h("span.score").attr("aria-hidden", true).text(score))
        .child(h("span.unseen").text(heard))
}

/// A pair in a pile: its picture if it has one, or else its shorter face.
fn chip(model: &Model, round: &Round, card: Card) -> Node {
    let cards = [card, card.mate()];
    let picture = cards.iter().find_map(|&card| model.library().media(round.picture(card)?.id));
    let written = cards.into_iter().filter(|&card| !round.is_sound_alone(card));
    let shorter = written.min_by_key(|&card| round.sitting.face(card).chars().count());
    match (picture, shorter) {
        (Some(address), _) => h("span.chip").child(face::thumbnail(address, "")),
        (None, Some(card)) => h("span.chip")
            .flag("data-word", round.sitting.face(card).chars().count() > 2)
            .child(face::inline(model, round, card)),
        (None, None) => h("span.chip").child(icon(icons::SOUND)),
    }
}

fn controls(model: &Model, buttons: Node) -> Node {
    let is_muted = model.library().is_muted();
    let sound = match is_muted {
        true => icon_button(t!("unmute"), icons::MUTED, Action::Mute(false)),
        false => icon_button(t!("mute"), icons::SOUND, Action::Mute(true)),
    };
    let full_screen = model.window().is_full_screen.map(|is_full| match is_full {
        true => icon_button(t!("leave-full-screen"), icons::SHRINK, Action::FillScreen(false)),
        false => icon_button(t!("full-screen"), icons::GROW, Action::FillScreen(true)),
    });
    h("div.controls").child(sound).child(buttons).maybe(full_screen)
}

fn during(round: &Round) -> Node {
    let act = |label, made| button(label, Action::Move(made));
    let mut buttons = Vec::new();
    if round.sitting.table().view().is_previewing() {
        buttons.push(primary(t!("play-ready"), Action::Move(Move::GoOn)));
    } else if round.is_showing() && round.waits_to_be_asked() {
        buttons.push(primary(t!("play-go-on"), Action::Move(Move::GoOn)));
    } else {
        let has_people = round.sitting.people().next().is_some();
        buttons.extend(has_people.then(|| act(t!("play-hint"), Move::Hint)));
        buttons.extend(round.is_against_perfect_memory().then(|| act(t!("play-pass"), Move::Pass)));
        if round.is_practice() {
            buttons.push(
                act(t!("play-stop"), Move::EndPractice)
                    .attr("aria-label", t!("play-stop-practice")),
            );
        } else if has_people {
            buttons.push(act(t!("play-give-up"), Move::GiveUp));
        }
    }
    h("div.row").attr("id", "during").children(buttons)
}

fn after(model: &Model) -> Node {
    let challenge = model.own_result().filter(|_| model.homework().is_none()).map(|_| {
        button(t!("play-challenge"), Action::Move(Move::Challenge)).takes(Focus::Challenge)
    });
    h("div.row afterwards")
        .child(button(t!("review"), Action::Go(Screen::Review)))
        .children(challenge)
}
