//! A player's own statistics, and the way to a class's report.

use memory_core::progress::{Cards, PlayerStats, Stats};
use memory_web_model::{
    Action, BinAction, Download, Item, List, Model, PlanAction, Report, Screen, Target,
};

use super::chart::{Line, chart};
use super::parts::{
    ANY_FILE, aside, avatar, button, file_button, heading, name_field, name_of, primary, row,
    section, sentences, standing_bar, table, user_text,
};
use super::stars;
use super::wording::{label, locale, said, t, title};
use crate::dom::{Node, h};

const HARDEST: usize = 15;

pub fn screen(model: &Model) -> Node {
    let stats = model.stats();
    let me = model.me();
    let games = h("section").child(h("h2.row").child(avatar(me)).child(user_text(name_of(me))));
    let games = match stats.as_ref().map(|stats| stats.players.first()) {
        None => games.child(h("p").text(t!("games-being-read"))),
        Some(None) => games.child(h("p").text(t!("progress-none"))),
        Some(Some(player)) => games
            .children(sentences(player.sentences_in(&locale())))
            .maybe(recall(player, me.colour.get().number())),
    };
    let lists = model.library().shelf().into_iter().filter_map(|list| standing(model, list));
    let lists: Vec<Node> = lists.collect();
    // A teacher comes here for the class.
    let has_class = !model.reports().is_empty();
    h("main.sheet")
        .child(heading("h1", t!("tab-progress")))
        .maybe(has_class.then(|| reports(model)))
        .maybe(stats.is_some().then(|| stars::chart(model)))
        .child(games)
        .maybe(
            (!lists.is_empty()).then(|| section(t!("shelf")).child(h("ul.items").children(lists))),
        )
        .maybe(stats.as_ref().and_then(hardest))
        .maybe((!has_class).then(|| reports(model)))
        .child(own_files(model))
        .maybe(joins(model))
}

fn joins(model: &Model) -> Option<Node> {
    let join = |item: Item| {
        let name = model.name_of(item);
        let undo = button(t!("progress-remove"), Action::Bin(BinAction::Delete(item)))
            .attr("aria-label", t!("progress-remove-thing", thing = &name));
        h("li").child(h("p.what").text(name)).child(undo)
    };
    let joins = model.joins();
    (!joins.is_empty()).then(|| {
        section(t!("progress-added")).child(h("ul.items").children(joins.into_iter().map(join)))
    })
}

fn standing(model: &Model, list: &List) -> Option<Node> {
    let outlook = model.outlook_on(list).filter(|outlook| !outlook.pairs().is_empty())?;
    let what = h("div.what lines")
        .child(h("strong").child(user_text(title(list.called()))))
        .child(standing_bar(outlook.standing()))
        .child(aside(said(&outlook)))
        .child(aside(said(&outlook.today())));
    let words = button(t!("progress-words"), Action::Go(Screen::Words(list.id)))
        .attr("aria-label", t!("progress-words-of", title = title(list.called())));
    let study = primary(t!("study"), Action::Plan(PlanAction::StartWith(list.id, Cards::Study)))
        .attr("aria-label", t!("progress-study", title = title(list.called())));
    Some(h("li").child(what).child(row([words, study])))
}

fn recall(player: &PlayerStats, colour: usize) -> Option<Node> {
    let values: Vec<f64> = player.recall.iter().map(|recall| recall.percent().into()).collect();
    let caption =
        h("figcaption").text(t!("progress-recall", recall = player.recall.last()?.percent()));
    let chart = (values.len() > 1).then(|| {
        chart(&[Line { colour, values, slips: Vec::new() }], [0.0, 100.0], |recall| {
            locale().number(recall, 0)
        })
    });
    Some(h("figure").child(caption).maybe(chart))
}

fn own_files(model: &Model) -> Node {
    section(t!("progress-history"))
        .child(aside(t!("progress-history-about")))
        .maybe(model.asks_name().then(|| name_field(t!("your-name"), model.me())))
        .child(row([button(t!("progress-download"), Action::Download(Download::History))]))
}

fn reports(model: &Model) -> Node {
    let item = |report: &Report| {
        let open = primary(t!("progress-open"), Action::Go(Screen::Report(report.id)))
            .attr("aria-label", t!("progress-open-report", title = title(report.called())));
        h("li").child(h("strong.what").child(user_text(title(report.called())))).child(open)
    };
    let reports = model.reports();
    let another =
        (!reports.is_empty()).then(|| button(t!("progress-another-class"), Action::NewReport));
    section(t!("progress-class"))
        .child(h("ul.items").children(reports.into_iter().map(item)))
        .child(aside(t!("progress-class-about")))
        .child(row([file_button(t!("progress-open-histories"), ANY_FILE, Target::Anywhere)]
            .into_iter()
            .chain(another)))
}

pub fn hardest(stats: &Stats) -> Option<Node> {
    let mut missed = stats.pairs.iter().filter(|pair| pair.missed > 0).take(HARDEST).peekable();
    missed.peek()?;
    let rows = missed.map(|pair| {
        let confused = locale().list(pair.confused_with.iter().map(|[other, _]| label(other)));
        let count = t!("part-of", part = pair.missed, all = pair.played);
        let [front, back] = pair.faces.each_ref().map(|face| user_text(label(face)));
        vec![
            h("span").child(front).text(" = ").child(back),
            h("span.date").text(count),
            h("span").attr("translate", "no").text(confused),
        ]
    });
    let heads = [t!("hardest-pair"), t!("hardest-missed"), t!("hardest-confused")];
    Some(section(t!("hardest")).child(table(t!("hardest-table"), &heads, rows)))
}
