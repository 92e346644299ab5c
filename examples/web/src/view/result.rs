//! The end of a round: who won, the stars, and what to do next.

use std::cmp::Ordering;

use memory_core::Stars;
use memory_core::progress::Challenge;
use memory_web_model::{Action, Focus, Model, Move, Occasion, Round};

use super::parts::{sentences, user_text};
use super::play::portrait;
use super::stars;
use super::wording::{locale, player, t};
use crate::dom::{Node, h};

#[inline(never)]
pub fn card(model: &Model, round: &Round) -> Node {
    let view = round.sitting.table().view();
    let looks = model.looks(round);
    let rival = rival(model, round);
    let winners: Vec<usize> = view.winners().collect();
    let has_lost_to_rival = model.against_challenge() == Some(Ordering::Less);
    let crowned = match winners[..] {
        _ if has_lost_to_rival => None,
        [winner] => Some(winner),
        _ => None,
    };
    let hero = crowned.map(|winner| {
        h("span.hero")
            .flag("data-crowned", round.is_cheered() || looks.len() > 1)
            .child(portrait(looks[winner]))
    });

    // Large stars under a winner's name read as the winner's.
    let own_stars = round
        .sitting
        .only_person()
        .filter(|&seat| rival.is_none() && crowned == Some(seat))
        .and_then(|seat| round.stars(seat));
    let scores = match rival {
        Some(rival) => Some(both_results(model, rival)),
        None => (looks.len() > 1).then(|| standings(model, round, own_stars.is_none())),
    };
    let mut lines = round.words(&locale()).early_end();
    lines.extend(round.words(&locale()).final_score().filter(|_| scores.is_none()));
    lines.extend(round.is_a_record().then(|| t!("end-record")));

    let details = h("div.details")
        .attr("role", "group")
        .attr("aria-label", t!("the-result"))
        .attr("tabindex", 0)
        .children(own_stars.map(|own| {
            h("div.earned").child(stars::row(own.count())).child(h("p").text(praise(own)))
        }))
        .children(scores)
        .children(sentences(lines));
    h("div.result")
        .attr_if("data-colour", crowned.map(|winner| looks[winner].1.number()))
        .child(h("div.winner").maybe(hero).child(h("h2").text(headline(model, round))))
        .child(details)
        .child(next(model, round))
}

/// The same for a screen reader.
pub fn heard(model: &Model, round: &Round) -> Vec<String> {
    let mut lines = vec![headline(model, round)];
    lines.extend(round.words(&locale()).early_end());
    lines.extend(round.words(&locale()).final_score());
    for (seat, name) in round.sitting.names().iter().enumerate() {
        let Some(stars) = round.stars(seat) else { continue };

        lines.push(match round.sitting.only_person() {
            Some(_) => t!("end-your-stars", stars = stars.count()),
            None => t!("end-stars", name = player(name), stars = stars.count()),
        });
    }
    lines.extend(rival(model, round).map(|rival| t!("end-to-beat", result = score_of(rival))));
    lines.extend(round.is_a_record().then(|| t!("end-record")));
    lines
}

fn rival<'a>(model: &Model, round: &'a Round) -> Option<&'a Challenge> {
    match model.occasion(round)? {
        Occasion::Challenge(rival) => Some(rival),
        _ => None,
    }
}

fn headline(model: &Model, round: &Round) -> String {
    let name = rival(model, round).and_then(Challenge::name);
    match (model.against_challenge(), name) {
        (None, _) => round.words(&locale()).headline().unwrap_or_default(),
        (Some(Ordering::Equal), _) => t!("end-tie"),
        (Some(Ordering::Greater), Some(name)) => t!("end-you-beat", name = name),
        (Some(Ordering::Greater), None) => t!("end-you-win"),
        (Some(Ordering::Less), Some(name)) => t!("end-rival-wins", name = name),
        (Some(Ordering::Less), None) => t!("end-friend-wins"),
    }
}

fn praise(stars: Stars) -> String {
    match stars.count() {
        _ if stars.hints() > 0 && stars.count() > 1 => t!("end-hinted"),
        _ if stars.tests() == 0 => t!("end-nothing-forgotten"),
        3 => t!("end-three-stars"),
        2 => t!("end-two-stars"),
        _ => t!("end-one-star"),
    }
}

/// "14 turns" alone, and "5 pairs" against bots.
pub fn score_of(result: &Challenge) -> String {
    match result.turns() {
        Some(turns) => t!("count-turns", turns = turns),
        None => t!("count-pairs", pairs = result.pairs()),
    }
}

fn both_results(model: &Model, rival: &Challenge) -> Node {
    let tile = |name: String, result: Option<&Challenge>, is_winner: bool| {
        let hints = result.map(Challenge::hints).filter(|&hints| hints > 0);
        h("li")
            .flag("data-winner", is_winner)
            .child(h("span.name").child(user_text(name)))
            .child(h("span.score").text(result.map_or(t!("end-no-result"), score_of)))
            .children(result.map(|result| stars::row(result.stars())))
            .children(hints.map(|hints| h("span.more").text(t!("count-hints", hints = hints))))
    };
    let outcome = model.against_challenge();
    h("ul.standings versus")
        .child(tile(t!("you"), model.own_result().as_ref(), outcome == Some(Ordering::Greater)))
        .child(tile(
            rival.name().map_or_else(|| t!("end-friend"), str::to_owned),
            Some(rival),
            outcome == Some(Ordering::Less),
        ))
}

fn standings(model: &Model, round: &Round, has_stars: bool) -> Node {
    let view = round.sitting.table().view();
    let looks = model.looks(round);
    let has_won = |seat| view.winners().any(|winner| winner == seat);
    let mut seats: Vec<usize> = (0..looks.len()).collect();
    seats.sort_by_key(|&seat| std::cmp::Reverse((has_won(seat), view.scores()[seat])));

    let tile = |seat: usize| {
        let name = &round.sitting.names()[seat];
        let stars = round.stars(seat).filter(|_| has_stars);
        let wins = round.wins_of(name).filter(|&wins| wins > 0);
        h("li")
            .attr("data-colour", looks[seat].1.number())
            .flag("data-winner", has_won(seat))
            .child(h("span.name").child(portrait(looks[seat])).child(user_text(player(name))))
            .child(h("span.score").text(t!("count-pairs", pairs = view.scores()[seat])))
            .children(stars.map(|stars| stars::row(stars.count())))
            .children(wins.map(|wins| h("span.more").text(t!("count-wins", wins = wins))))
    };
    h("ul.standings").flag("data-many", looks.len() > 4).children(seats.into_iter().map(tile))
}

fn next(model: &Model, round: &Round) -> Node {
    let (label, made) = match round.is_practice() {
        true => (t!("end-back-to-review"), Move::EndPractice),
        false => (t!("end-again"), Move::Again),
    };
    let again = h("button.primary big").takes(Focus::Again).text(label).on_tap(Action::Move(made));
    let bigger = model.bigger_size().map(|size| {
        h("button.big bigger")
            .child(stars::tiny_board(size))
            .text(t!("end-bigger", rows = size.rows(), columns = size.cols()))
            .on_tap(Action::Move(Move::Bigger))
    });
    h("div.row next").child(again).children(bigger)
}
