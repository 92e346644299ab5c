//! A player's own statistics, or the report on a class.

use memory_core::progress::{PlayerStats, Standing, Stats};

use super::{file_button, heading, own, review, section, sentences, table};
use crate::app::App;
use crate::browser;
use crate::dom::{Node, h};

const HARDEST: usize = 15;

pub fn screen(app: &App) -> Node {
    let is_class = !app.class.is_empty();
    let mut main =
        h("main.sheet").child(heading("h1", if is_class { "Class report" } else { "Progress" }));
    let Some(stats) = &app.stats else { return main };
    main = main.children(app.standing.map(standing));
    main = match (is_class, stats.players.is_empty()) {
        (true, _) => main.child(class(stats)),
        (false, true) => main.child(
            section("No games yet")
                .child(h("p").text("Finish a game, and your records appear here.")),
        ),
        (false, false) => main.children(stats.players.iter().map(player)),
    };
    main.children(hardest(stats)).child(if is_class { class_files() } else { own_files(app) })
}

fn bar(parts: [usize; 3]) -> Node {
    let part = |share: usize| h("span").attr("style", format!("flex:{share}"));
    h("div.bar").attr("aria-hidden", true).children(parts.map(part))
}

fn standing(standing: Standing) -> Node {
    let study =
        h("button.primary").text("Study").on_click(|app| app.start(app.with_own_cards(true)));
    section("Your list")
        .child(bar([standing.known, standing.learning, standing.new]))
        .child(h("p").text(standing))
        .child(study)
}

fn player(player: &PlayerStats) -> Node {
    let recall: Vec<f64> = player.recall.iter().map(|recall| recall.percent().into()).collect();
    let caption = recall.last().map(|last| format!("Recall is {last} of 100"));
    let chart =
        recall.get(1).map(|_| review::chart(std::slice::from_ref(&recall), [0.0, 100.0], ""));
    let figure =
        caption.map(|caption| h("figure").child(h("figcaption").text(caption)).children(chart));
    h("section")
        .child(h("h2").child(own(&player.name)))
        .children(sentences(player.sentences()))
        .children(figure)
}

fn class(stats: &Stats) -> Node {
    let row = |pupil: &PlayerStats| {
        let (known, met) = (pupil.pairs_known, pupil.pairs_met);
        let progress = h("div").text(format!("{known} of {met}")).child(bar([
            known,
            met - known,
            stats.pairs.len().saturating_sub(met),
        ]));
        vec![
            own(&pupil.name),
            own(pupil.games),
            own(pupil.last_played.as_deref().unwrap_or("never")),
            progress,
        ]
    };
    let heads = ["Name", "Games", "Latest", "Known, of those met"];
    section("Who has played").child(table("The pupils", &heads, stats.players.iter().map(row)))
}

fn hardest(stats: &Stats) -> Option<Node> {
    let mut missed = stats.pairs.iter().filter(|pair| pair.missed > 0).take(HARDEST).peekable();
    missed.peek()?;
    let rows = missed.map(|pair| {
        let confused: Vec<&str> =
            pair.confused_with.iter().map(|other| other[0].as_str()).collect();
        let count = format!("{} of {}", pair.missed, pair.played);
        vec![own(&pair.faces[0]), own(&pair.faces[1]), own(count), own(confused.join(", "))]
    });
    Some(section("Hardest pairs").child(table(
        "The hardest pairs",
        &["Front", "Back", "Missed", "Confused with"],
        rows,
    )))
}

fn own_files(app: &App) -> Node {
    // In a class's report, a file's name stands for a pupil who played under none.
    let name = h("input")
        .attr("dir", "auto")
        .attr("value", &app.pupil)
        .on_input(|app, name| app.pupil = name);
    let download = h("button").text("Download my history").on_click(|app| {
        let name =
            Some(app.pupil.trim()).filter(|name| !name.is_empty()).unwrap_or("memory-history");
        browser::download(&format!("{name}.jsonl"), app.store.history_lines().as_bytes());
    });
    section("For a class")
        .child(h("p").text("Pupils download their history and hand it in. Drop all their files on this page for the class's report."))
        .child(h("label.field").text("Your name, for the file").child(name))
        .child(h("div.row").child(download).child(file_button("Open histories", "")))
}

fn class_files() -> Node {
    let close = h("button").text("Close the report").on_click(|app| {
        app.class.clear();
        app.go(app.screen);
        app.refresh();
    });
    let keep = h("button").text("Add these games to my own").on_click(App::keep_class);
    h("div.row").child(file_button("Add more histories", "")).child(keep).child(close)
}
