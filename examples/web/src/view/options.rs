//! Setting a game up, and the games that were left.

use memory_core::sitting::{FaceSet, Sitting};
use memory_core::{Level, Rules, Size};

use super::{choice, choices, file_button, heading, own, section};
use crate::app::App;
use crate::choices::{OWN, UNTIL_ASKED};
use crate::dom::{Node, h};
use crate::{browser, store};

const SIZES: [(usize, usize); 10] =
    [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (4, 5), (5, 6), (6, 6), (8, 8), (10, 10)];
/// The strength of a bot that is set by the slider.
const SLIDER: &str = "slider";

pub fn screen(app: &App) -> Node {
    let start = |is_daily| {
        move |app: &mut App| {
            let mut choices = app.choices.clone().without(&["study"]);
            choices.switch("daily", is_daily);
            app.start(choices);
        }
    };
    let buttons = h("div.row start")
        .child(h("button.primary big").text("Start").on_click(start(false)))
        .child(h("button").text("Today's deal").on_click(start(true)));
    h("main.sheet")
        .child(heading("h1", "New game"))
        .child(section("Cards").child(faces(app)).child(sizes(app)))
        .child(players(app))
        .child(rules(app))
        .child(buttons)
        .child(kept(app))
}

fn faces(app: &App) -> Node {
    let label = |set| match set {
        FaceSet::Numbers => "1 2 3 Numbers",
        FaceSet::Letters => "A B C Letters",
        _ => "🐶 Animals",
    };
    let sets = FaceSet::ALL.iter().rev().map(|&set| (label(set), set.to_string()));
    let sets = sets.chain((!app.cards.pairs.is_empty()).then(|| ("My own", OWN.to_owned())));
    let chosen = app.choices.get("faces").unwrap_or("numbers");
    choices(
        "What they show",
        sets.map(|(label, name)| {
            choice("faces", label, chosen == name, move |app| app.choices.set("faces", Some(&name)))
        }),
    )
}

fn sizes(app: &App) -> Node {
    let chosen = app.choices.size().ok().flatten().unwrap_or(Size::CLASSIC);
    let size = |(rows, cols)| {
        choice(
            "size",
            format!("{rows} × {cols}"),
            (chosen.rows(), chosen.cols()) == (rows, cols),
            move |app| {
                app.choices.set("rows", Some(rows));
                app.choices.set("cols", Some(cols));
            },
        )
    };
    choices("How many", SIZES.map(size))
}

fn change_seats(app: &mut App, change: impl FnOnce(&mut Vec<String>)) {
    let mut seats = app.choices.seats();
    change(&mut seats);
    app.choices.set_seats(&seats);
}

fn players(app: &App) -> Node {
    let seats = app.choices.seats();
    let add = |label, seat: &'static str| {
        h("button").text(label).flag("disabled", seats.len() >= Rules::MAX_PLAYERS).on_click(
            move |app| {
                app.focus = Some(format!("seat-{}", app.choices.seats().len()));
                change_seats(app, |seats| seats.push(seat.into()));
            },
        )
    };
    let rows =
        seats.iter().enumerate().map(|(player, seat)| self::seat(player, seat, seats.len() > 1));
    section("Players")
        .child(h("ul.seats").children(rows))
        .child(h("div.row").child(add("+ Person", "")).child(add("+ Bot", "bot:even")))
}

fn seat(player: usize, seat: &str, may_leave: bool) -> Node {
    let (number, id) = (player + 1, format!("seat-{player}"));
    let set = move |app: &mut App, seat: String| change_seats(app, |seats| seats[player] = seat);
    let mut row = h("li").attr("data-player", player);
    if let Some(bot) = seat.strip_prefix("bot:") {
        let recall = bot.parse::<u8>().ok();
        let levels = Level::ALL.iter().map(|level| (level.to_string(), format!("Bot: {level}")));
        let ends = [("even", "Bot: as strong as you"), (SLIDER, "Bot: set its memory")]
            .map(|(value, label)| (value.into(), label.into()));
        let options = ends
            .into_iter()
            .chain(levels)
            .map(|(value, label): (String, String)| h("option").attr("value", value).text(label));
        let select = h("select")
            .attr("id", id)
            .attr("aria-label", format!("Player {number}"))
            .attr("value", recall.map_or(bot, |_| SLIDER));
        row = row.child(
            select
                .children(options)
                .on_input(move |app, bot| set(app, format!("bot:{}", bot.replace(SLIDER, "60")))),
        );
        row = row.children(recall.map(|recall| {
            let slider = h("input").attr("type", "range").attr("max", 100).attr("value", recall);
            h("label.slider")
                .text(format!("Memory {recall}"))
                .child(slider.on_input(move |app, recall| set(app, format!("bot:{recall}"))))
        }));
    } else {
        let name = h("input")
            .attr("id", id)
            .attr("aria-label", format!("Name of player {number}"))
            .attr("dir", "auto");
        let name = name
            .attr("placeholder", format!("Player {number}"))
            .attr("maxlength", 40)
            .attr("value", seat);
        row = row.child(name.on_input(move |app, name| set(app, name.replace(',', " "))));
    }
    let leave = h("button.leave")
        .attr("aria-label", format!("Remove player {number}"))
        .text("✕")
        .on_click(move |app| {
            change_seats(app, |seats| _ = seats.remove(player));
            app.focus = Some("seat-0".into());
        });
    row.children(may_leave.then_some(leave))
}

fn rules(app: &App) -> Node {
    let on = |name| app.choices.is_on(name);
    let sight = |(label, preview, open)| {
        choice("sight", label, (on("preview"), on("open")) == (preview, open), move |app| {
            app.choices.switch("preview", preview);
            app.choices.switch("open", open);
        })
    };
    let turn = |(label, passes)| {
        choice("turn", label, on("no-extra-turn") == passes, move |app| {
            app.choices.switch("no-extra-turn", passes)
        })
    };
    let delay = |(label, delay): (&str, Option<&'static str>)| {
        choice("delay", label, app.choices.get("delay") == delay, move |app| {
            app.choices.set("delay", delay)
        })
    };
    section("Rules")
        .child(choices(
            "The cards",
            [
                ("Face down", false, false),
                ("A look first", true, false),
                ("Always open", false, true),
            ]
            .map(sight),
        ))
        .child(choices("After a match", [("Go again", false), ("Next player", true)].map(turn)))
        .child(choices(
            "A miss stays",
            [("A moment", None), ("4 seconds", Some("4")), ("Until I go on", Some(UNTIL_ASKED))]
                .map(delay),
        ))
}

fn kept(app: &App) -> Node {
    let left = store::games()
        .into_iter()
        .filter(|(key, kept)| kept.is_begun && !kept.is_over && !app.store.is_current(key));
    let rows = left.take(10).filter_map(|(key, kept)| {
        let sitting = Sitting::from_save(kept.save.as_bytes()).ok()?;
        let about = format!("{}: {}", sitting.table().view().size(), sitting.words().score());
        let forgotten = key.clone();
        let resume = h("button").text("Go on").on_click(move |app| {
            let resumed = app.resume(&key, &kept);
            app.arrive(resumed);
        });
        Some(
            h("li")
                .child(own(about))
                .child(resume)
                .child(h("button").text("Delete").on_click(move |_| store::remove(&forgotten))),
        )
    });
    let save =
        h("button").text("Download this game").on_click(|app| match app.game.sitting.to_save() {
            Ok(save) => _ = browser::download("memory-game.json", &save),
            Err(why) => app.problem = Some(format!("The game cannot be saved: {why}.")),
        });
    section("Games that were left")
        .child(h("ul.left").children(rows))
        .child(h("div.row").child(save).child(file_button("Open a saved game", ".json")))
}
