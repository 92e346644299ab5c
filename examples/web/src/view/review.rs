//! A game looked back on: the board at any flip, what that flip did, and the slips that mattered.

use memory_core::{Event, Flip, Swing};
use memory_web_model::{Action, Focus, Lookback, Model, Move, Round, Screen};

use super::chart::{Line, POINTS, chart};
use super::parts::{aside, button, heading, primary, row, section, sentences};
use super::wording::{locale, player, t};
use super::{board, play, stars};
use crate::dom::{Node, h};

pub fn screen(model: &Model) -> Option<Node> {
    let round = model.round()?;
    let lookback = model.lookback()?;
    let next_slip = lookback.slips().find(|&step| step > lookback.step).or(lookback.slips().next());
    let practise = round
        .sitting
        .has_people()
        .then(|| primary(t!("look-practise"), Action::Move(Move::Practise)));
    let buttons = [
        practise,
        next_slip.map(|step| button(t!("look-next-slip"), go_to(step))),
        Some(button(t!("look-done"), Action::Go(Screen::Play))),
    ];
    let is_taken_back = lookback.takes_the_flip_back() && round.sitting.has_people();

    let stepping = h("section")
        .child(steps(lookback))
        .child(this_flip(model, round, lookback))
        .child(row(buttons.into_iter().flatten()))
        .maybe(is_taken_back.then(|| aside(t!("look-takes-back"))))
        .child(figure(model, round, lookback));
    let table = h("div.table")
        .child(h("div.arena").child(board::replayed(model, round, lookback)))
        .child(legend());
    let screen = play::table("main.review", round)
        .child(heading("h1.unseen", t!("review")))
        .child(table)
        .child(h("div.side").child(stepping).child(summary(round, lookback)));
    Some(screen)
}

/// What a screen reader is told of the flip that the board shows.
#[inline(never)]
pub fn heard(model: &Model) -> Vec<String> {
    let (Some(round), Some(lookback)) = (model.round(), model.lookback()) else {
        return Vec::new();
    };
    let (Some(index), Some(flip)) = (lookback.index(), lookback.flip()) else {
        return vec![t!("look-before-first")];
    };
    let words = round.heard_words(model.locale());
    let mut lines = vec![t!("look-turn-at", turn = flip.turn, place = words.place(flip.pos))];
    lines.extend(words.reviewed_flip(&lookback.review, index));
    lines.extend(words.mistake(flip));
    lines.extend(words.luck(&lookback.review, index));
    lines
        .extend(lookback.better.first().map(|&pos| t!("look-better-at", place = words.place(pos))));
    lines
}

fn go_to(step: usize) -> Action {
    Action::Move(Move::ReviewAt(step))
}

fn legend() -> Node {
    let key = |mark, text| h("li").child(h("i").attr("data-mark", mark)).text(text);
    h("ul.legend")
        .attr("aria-hidden", true)
        .child(key("seen", t!("look-seen")))
        .child(key("slip", t!("look-the-slip")))
        .child(key("better", t!("look-better")))
}

fn steps(lookback: &Lookback) -> Node {
    let step = lookback.step;
    let slider = h("input")
        .takes(Focus::Step)
        .attr("type", "range")
        .attr("aria-label", t!("look-flip"))
        .attr("max", lookback.review.flips().len())
        .attr("value", step)
        .on_input(|step| go_to(step.parse().unwrap_or(0)));
    h("div.row steps")
        .child(button("‹", go_to(step.saturating_sub(1))).attr("aria-label", t!("look-previous")))
        .child(slider)
        .child(button("›", go_to(step + 1)).attr("aria-label", t!("look-next")))
}

/// Those whose chances are charted.
fn charted(round: &Round) -> Vec<usize> {
    (0..round.sitting.names().len()).filter(|&seat| round.sitting.is_reviewed(seat)).collect()
}

fn this_flip(model: &Model, round: &Round, lookback: &Lookback) -> Node {
    let (Some(index), Some(flip)) = (lookback.index(), lookback.flip()) else {
        // A game with no slip opens here, and on a phone its summary is out of sight.
        let verdict = lookback.summary.iter().take(3).filter(|_| lookback.slips().next().is_none());
        return h("div.step")
            .child(h("p.what").text(t!("look-before-first")))
            .children(verdict.map(|line| h("p.why").text(line)));
    };
    let words = round.words(model.locale());
    let what = h("p.what")
        .child(play::portrait(model.looks(round)[flip.player]))
        .child(h("span").text(words.reviewed_flip(&lookback.review, index).unwrap_or_default()));

    // A bot's flip is told as its opponent felt it, so that every figure is one of the chart's.
    let charted = charted(round);
    let is_own = charted.contains(&flip.player);
    let side = if is_own { flip.player } else { charted[0] };
    let is_alone = round.sitting.names().len() == 1;
    let swing = lookback.review.swing(index, side).map(|swing| {
        let title = match is_alone {
            true => t!("look-turns"),
            false => t!("look-chance", name = player(&round.sitting.names()[side])),
        };
        figures(
            &title,
            swing,
            is_alone,
            if is_own { t!("look-slip") } else { t!("look-bots-slip") },
        )
    });
    let slip = words.mistake(flip).filter(|_| is_own);
    h("div.step")
        .child(what)
        .maybe(swing)
        .child(h("p.why").text(slip.unwrap_or_else(|| t!("look-turn", turn = flip.turn))))
}

/// From where the game stood, by the slip and by luck, to where it then stood.
fn figures(title: &str, swing: Swing, is_alone: bool, slip: String) -> Node {
    let hundredths = |value: f64| (100.0 * value).round() as i64;
    let [before, chosen, after] = [swing.before, swing.chosen, swing.after].map(hundredths);
    // The core's sentences round a change in turns, but both ends of a change in chance.
    let [by_slip, by_luck] = match is_alone {
        true => [swing.chosen - swing.before, swing.after - swing.chosen].map(hundredths),
        false => [chosen - before, after - chosen],
    };
    let figure = |hundredths: i64| match is_alone {
        true => locale().number(hundredths as f64 / 100.0, 2),
        false => locale().percent(hundredths as f64 / 100.0, 0),
    };
    let cell = |label: String, text: String| {
        h("div").child(h("dt").text(label)).child(h("dd").child(h("bdi").text(text)))
    };
    let change = |label: String, by: i64| {
        let text = match by {
            0 => t!("look-none"),
            ..0 => format!("\u{2212}{}", figure(-by)),
            _ => format!("+{}", figure(by)),
        };
        let is_good = (by > 0) != is_alone;
        cell(label, text)
            .attr_if("data-change", (by != 0).then_some(if is_good { "good" } else { "bad" }))
    };
    let cells = [
        cell(t!("look-before"), figure(before)),
        change(slip, by_slip),
        change(t!("look-luck"), by_luck),
        cell(t!("look-after"), figure(after)),
    ];
    h("div.swing").child(aside(title)).child(h("dl").children(cells))
}

fn summary(round: &Round, lookback: &Lookback) -> Node {
    let locale = locale();
    let words = round.words(&locale);
    let review = &lookback.review;
    let point = |index: usize| {
        let told =
            words.mistake(&review.flips()[index]).into_iter().chain(words.luck(review, index));
        let button = h("button.point")
            .attr("aria-current", lookback.index() == Some(index))
            .text(locale.paragraph(told))
            .on_tap(Action::Move(Move::ShowSlip(index + 1)));
        h("li").child(button)
    };
    let points: Vec<Node> = words.turning_points(review).into_iter().map(point).collect();

    let mut earned = Vec::new();
    for (seat, name) in round.sitting.names().iter().enumerate() {
        let Some(stars) = round.stars(seat) else { continue };
        let (passed, tests) = (stars.passed(), stars.tests());
        let text = match round.sitting.names().len() {
            1 => t!("look-tests", passed = passed, tests = tests),
            _ => t!("look-tests-named", name = player(name), passed = passed, tests = tests),
        };
        earned.push(h("p.row").child(stars::row(stars.count())).child(h("span").text(text)));
    }
    if !earned.is_empty() {
        earned.push(aside(t!("look-tests-about")));
    }
    let is_duel = round.sitting.names().len() == 2;
    section(t!("look-whole"))
        .maybe((!points.is_empty()).then(|| h("ul.lines").children(points)))
        .children(sentences(lookback.summary.clone()))
        .children(earned)
        .children(is_duel.then(|| button(t!("how-to-win"), Action::Go(Screen::HowToWin))))
}

fn figure(model: &Model, round: &Round, lookback: &Lookback) -> Node {
    let looks = model.looks(round);
    let colour = |seat: usize| looks[seat].1.number();
    let names = round.sitting.names();
    let whole = |number: f64| locale().number(number, 0);
    let percent = |number: f64| locale().percent(number / 100.0, 0);
    let (caption, drawn) = match names.len() {
        1 => {
            let line = swings(lookback, 0, colour(0), 1.0);
            let low = line.values.iter().copied().fold(f64::MAX, f64::min).min(1e6);
            let high = line.values.iter().copied().fold(0.0, f64::max);
            let range = [(low.min(high) - 0.5).floor().max(0.0), (high + 0.5).ceil()];
            (t!("look-chart-turns"), chart(&[line], range, whole))
        }
        2 => {
            let lines: Vec<Line> = charted(round)
                .into_iter()
                .map(|seat| swings(lookback, seat, colour(seat), 100.0))
                .collect();
            (t!("look-chart-chance"), chart(&lines, [0.0, 100.0], percent))
        }
        seats => {
            let lines: Vec<Line> =
                (0..seats).map(|seat| pairs_found(round, seat, colour(seat))).collect();
            let most = round.sitting.table().view().scores().iter().copied().fold(1, u8::max);
            (t!("look-chart-pairs"), chart(&lines, [0.0, most.into()], whole))
        }
    };

    let flips = lookback.review.flips().len().max(1);
    let at = |element, step: usize| {
        h(element)
            .attr("style", format!("inset-inline-start:{:.2}%", 100.0 * step as f64 / flips as f64))
    };
    let marks = lookback.slips().take(POINTS).map(|step| at("i.slip", step));
    h("figure")
        .child(drawn.children(marks).child(at("i.cursor", lookback.step)))
        .child(h("figcaption").text(caption))
}

/// Two points a flip: after the choice, and after the luck.
fn swings(lookback: &Lookback, seat: usize, colour: usize, scale: f64) -> Line {
    let mut line = Line { colour, values: Vec::new(), slips: Vec::new() };
    for (index, flip) in lookback.review.flips().iter().enumerate() {
        let Some(swing) = lookback.review.swing(index, seat) else { continue };
        if line.values.is_empty() {
            line.values.push(scale * swing.before);
        }
        if flip.player == seat && flip.mistake.is_some() {
            line.slips.push(line.values.len());
        }
        line.values.extend([scale * swing.chosen, scale * swing.after]);
    }
    line
}

fn pairs_found(round: &Round, seat: usize, colour: usize) -> Line {
    let mut values = vec![0.0];
    let mut found = 0.0;
    for event in round.sitting.table().record().events() {
        let Event::Flip { player, flip } = event else { continue };
        if player == seat && matches!(flip, Flip::Match { .. }) {
            found += 1.0;
        }
        values.push(found);
    }
    Line { colour, values, slips: Vec::new() }
}
