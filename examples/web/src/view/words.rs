//! Where whoever is playing stands with each pair of one list.

use memory_core::Twin;
use memory_core::progress::{Cards, Outlook, PairStanding, Stage};
use memory_web_model::{Action, List, ListAction, Model, PlanAction, Row, Screen};

use super::parts::{
    aside, avatar, back_to, field, heading, name_of, primary, row, section, select, sentences,
    user_text,
};
use super::wording::{locale, said, t, title};
use super::{face, study};
use crate::dom::{Node, h};

/// So many pairs of each kind are drawn.
const MOST_SHOWN: usize = 1000;
const NEW_A_DAY: [usize; 8] = [0, 5, 10, 15, 20, 30, 50, 100];

pub fn screen(model: &Model, list: &List) -> Node {
    let me = model.me();
    let start =
        primary(t!("study-them"), Action::Plan(PlanAction::StartWith(list.id, Cards::Study)));
    let back = match model.homework() {
        Some(_) => back_to(t!("words-game"), Screen::Play),
        None => back_to(t!("the-list"), Screen::List(list.id)),
    };
    let main =
        h("main.sheet").child(back).child(heading("h1", "").child(user_text(title(list.called()))));
    let Some(outlook) = model.outlook() else {
        return main.child(h("p").text(t!("games-being-read")));
    };
    let summary = h("section")
        .child(h("h2.row").child(avatar(me)).child(user_text(name_of(me))))
        .child(study::standing(outlook))
        .children(sentences(outlook.reasons(&locale())))
        .child(h("p.day").text(said(&outlook.today())))
        .child(row([start]))
        .child(aside(t!("words-about")));
    main.child(summary).children(groups(model, list, outlook))
}

fn groups(model: &Model, list: &List, outlook: &Outlook) -> Vec<Node> {
    let rows = list.rows_by_labels();
    let item = |pair: &PairStanding, remark: Option<String>| {
        let faces = rows.get(pair.faces()).map(|row| faces(model, list, row));
        h("li").children(faces).children(remark.map(aside))
    };

    let with_misses = |pair: &PairStanding| {
        item(pair, Some(t!("words-missed", missed = pair.missed(), rounds = pair.played())))
    };
    let hardest: Vec<Node> = outlook.hardest().into_iter().map(with_misses).collect();
    let mut groups = Vec::new();
    if !hardest.is_empty() {
        groups.push(section(t!("words-hardest")).child(h("ul.words").children(hardest)));
    }

    let mut add =
        |id: &str, title: fn(usize) -> String, is_open: bool, is_meant: fn(Stage) -> bool| {
            let pairs: Vec<_> =
                outlook.pairs().iter().filter(|pair| is_meant(pair.stage())).collect();
            let items = pairs.iter().take(MOST_SHOWN).map(|pair| {
                item(pair, pair.stage().is_being_learned().then(|| said(&pair.stage())))
            });
            let is_cut = pairs.len() > MOST_SHOWN;
            let group = h("details.fold")
                .attr("id", id)
                .flag("open", is_open)
                .child(h("summary").text(title(pairs.len())))
                .child(h("ul.words").children(items))
                .maybe(is_cut.then(|| aside(t!("words-cut", count = MOST_SHOWN))));
            groups.extend((!pairs.is_empty()).then_some(group));
        };
    add(
        "words-learning",
        |pairs| t!("words-learning", pairs = pairs),
        true,
        Stage::is_being_learned,
    );
    add(
        "words-known",
        |pairs| t!("words-known", pairs = pairs),
        false,
        |stage| stage == Stage::Known,
    );
    add("words-new", |pairs| t!("words-new", pairs = pairs), false, |stage| stage == Stage::New);
    groups
}

fn faces(model: &Model, list: &List, row: &Row) -> Node {
    let note = Some(row.note.get().as_str()).filter(|note| !note.trim().is_empty());
    face::both([Twin::A, Twin::B].map(|side| face::in_row(model, list, row, side)), note)
}

pub fn new_a_day(list: &List) -> Node {
    let chosen = list.ways.new_a_day();
    let mut numbers = [&NEW_A_DAY[..], &[chosen]].concat();
    numbers.sort_unstable();
    numbers.dedup();
    let option = |pairs: usize| {
        (pairs.to_string(), pairs == chosen, Action::List(list.id, ListAction::NewADay(pairs)))
    };
    field(t!("words-new-a-day"), select(numbers.into_iter().map(option).collect()))
}
