//! Setting a game up, and the games that were left.

use memory_core::progress::{Cards, Deal, Delay};
use memory_core::sitting::FaceSet;
use memory_core::{Sight, Size};
use memory_web_model::{Action, BinAction, Download, Item, Model, Move, PlanAction, Round, Target};

use super::parts::{
    button, choice, choices, file_button, heading, icon, icons, radio, row, section,
};
use super::wording::{locale, size_of, t, title};
use super::{seats, stars, voices, words};
use crate::dom::{Node, h};

pub fn screen(model: &Model) -> Node {
    let is_study = model.plan().is_study();
    let start = h("button.primary big")
        .text(t!("start"))
        .on_tap(Action::Plan(PlanAction::Start(Deal::Fresh)));
    let daily = (!is_study).then(|| {
        h("button.daily")
            .child(icon(icons::SUN))
            .text(t!("daily-deal"))
            .on_tap(Action::Plan(PlanAction::Start(Deal::Daily)))
    });
    let list = model.planned_list();
    let cards = section(t!("tab-cards"))
        .child(faces(model))
        .maybe(purpose(model))
        .maybe(if is_study { list.map(words::new_a_day) } else { Some(sizes(model)) })
        .child(list.map_or_else(|| voices::aloud(model), |list| voices::by_ear(model, list)));
    h("main.sheet")
        .child(heading("h1", t!("tab-new-game")))
        .child(cards)
        .child(if is_study { seats::learner(model) } else { seats::players(model) })
        .child(rules(model))
        .child(h("div.row start").child(start).maybe(daily))
        .child(left(model))
}

fn faces(model: &Model) -> Node {
    let plan = model.plan();
    let mut sets = FaceSet::ALL.to_vec();
    sets.sort_by_key(|set| set.pictures().next().is_none());
    let themes = sets.into_iter().map(|set| theme(set, plan.settings.cards() == Cards::Set(set)));
    let lists = model.library().shelf().into_iter().map(|list| {
        choice(
            "faces",
            title(list.called()),
            plan.chosen_list() == Some(list.id),
            Action::Plan(PlanAction::List(list.id)),
        )
    });
    h("fieldset")
        .child(h("legend").text(t!("new-faces")))
        .child(h("div.themes").children(themes))
        .child(h("div.row own-lists").children(lists))
}

fn theme(set: FaceSet, is_chosen: bool) -> Node {
    let (name, samples) = match set {
        FaceSet::Numbers => (t!("theme-numbers"), "12"),
        FaceSet::Letters => (t!("theme-letters"), "AB"),
        FaceSet::Animals => (t!("theme-animals"), "🐸🦁"),
        FaceSet::Food => (t!("theme-food"), "🍕🍓"),
        FaceSet::Vehicles => (t!("theme-vehicles"), "🚜🚒"),
        FaceSet::Sea => (t!("theme-sea"), "🐙🐠"),
        FaceSet::Shapes => (t!("theme-shapes"), "🔺⭐"),
        FaceSet::Toys => (t!("theme-toys"), "🎈🧸"),
        FaceSet::Garden => (t!("theme-garden"), "🐞🌻"),
        _ => (t!("untitled-pictures"), ""),
    };
    let fronts = samples.chars().map(|sample| h("span.sample").attr("data-icon", sample));
    let back = h("span.sample").child(h("span.back"));
    h("label.choice theme")
        .attr("data-theme", set)
        .child(radio("faces", is_chosen, Action::Plan(PlanAction::Faces(set))))
        .child(h("span.fan").attr("aria-hidden", true).child(back).children(fronts))
        .text(name)
}

fn purpose(model: &Model) -> Option<Node> {
    let way = |(label, is_study)| {
        choice(
            "purpose",
            label,
            model.plan().is_study() == is_study,
            Action::Plan(PlanAction::Study(is_study)),
        )
    };
    model
        .planned_list()
        .map(|_| choices(t!("new-purpose"), [(t!("a-game"), false), (t!("study"), true)].map(way)))
}

fn sizes(model: &Model) -> Node {
    let (sizes, chosen) = model.sizes();
    let pairs = model.planned_list().map(|list| list.playable());
    let chart = model.stars_of(model.me().id);
    let size = |size: Size| {
        let label = match Some(size.pairs()) == pairs {
            true => {
                t!("new-size-all", rows = size.rows(), columns = size.cols(), pairs = size.pairs())
            }
            false => size_of(size),
        };
        let best = Some(chart.best(size)).filter(|&best| best > 0);
        h("label.choice")
            .child(radio("size", Some(size) == chosen, Action::Plan(PlanAction::Size(size))))
            .child(stars::tiny_board(size))
            .child(h("span").text(label))
            .maybe(best.map(stars::row))
    };
    h("fieldset")
        .child(h("legend").text(t!("new-size")))
        .child(h("div.sizes").children(sizes.into_iter().map(size)))
}

fn rules(model: &Model) -> Node {
    let settings = &model.plan().settings;
    let sight = |(label, sight)| {
        choice(
            "sight",
            label,
            settings.rules().sight() == sight,
            Action::Plan(PlanAction::Sight(sight)),
        )
    };
    let turn = |(label, has_one)| {
        choice(
            "turn",
            label,
            settings.rules().extra_turn() == has_one,
            Action::Plan(PlanAction::ExtraTurn(has_one)),
        )
    };
    let delay = |(label, delay)| {
        choice("delay", label, settings.delay() == delay, Action::Plan(PlanAction::Delay(delay)))
    };
    let backs = |(label, is_numbered)| {
        choice(
            "backs",
            label,
            settings.is_numbered() == is_numbered,
            Action::Plan(PlanAction::Numbered(is_numbered)),
        )
    };

    let sights = [
        (t!("new-hidden"), Sight::Hidden),
        (t!("new-preview"), Sight::Preview),
        (t!("new-open"), Sight::Open),
    ];
    let delays = [
        (t!("new-moment"), None),
        (t!("new-four-seconds"), "4".parse().ok()),
        (t!("new-until-asked"), Some(Delay::UNTIL_ASKED)),
    ];
    // Study has rules of its own.
    let is_game = !model.plan().is_study();
    section(t!("new-rules"))
        .maybe(is_game.then(|| choices(t!("new-sight"), sights.map(sight))))
        .maybe(is_game.then(|| {
            choices(
                t!("new-after-match"),
                [(t!("new-go-again"), true), (t!("new-next-player"), false)].map(turn),
            )
        }))
        .child(choices(t!("new-delay"), delays.map(delay)))
        .child(choices(
            t!("new-backs"),
            [(t!("new-plain"), false), (t!("new-numbered"), true)].map(backs),
        ))
}

fn left(model: &Model) -> Node {
    let item = |round: &Round| {
        let size = round.sitting.table().view().size();
        let (rows, columns) = (size.rows(), size.cols());
        let score = round.words(&locale()).score();
        let what = match &round.list {
            Some((_, called)) => t!(
                "new-left-list",
                title = title(called),
                rows = rows,
                columns = columns,
                score = score
            ),
            None => t!("new-left-game", rows = rows, columns = columns, score = score),
        };
        h("li").child(h("p.what").text(what)).child(row([
            button(t!("new-resume"), Action::Move(Move::Resume(round.id))),
            button(t!("new-delete"), Action::Bin(BinAction::Delete(Item::Round(round.id)))),
        ]))
    };
    let download = model
        .round()
        .filter(|round| !round.is_practice())
        .map(|_| button(t!("new-download"), Action::Download(Download::Game)));
    let open = file_button(t!("new-open-save"), ".json", Target::Anywhere);
    section(t!("new-left"))
        .child(h("ul.items").children(model.left_rounds().into_iter().map(item)))
        .child(row(download.into_iter().chain([open])))
}
