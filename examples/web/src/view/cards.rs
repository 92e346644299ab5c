//! A player's own cards: bringing them in, checking them, and handing them out.

use memory_core::deck::{Deck, Notice};

use super::{board, choice, choices, file_button, heading, own, section, table};
use crate::app::{App, Screen};
use crate::browser;
use crate::cards::{Cards, List};
use crate::dom::{Node, h};

const PAIRS_SHOWN: usize = 300;
const NOTICES_SHOWN: usize = 30;
const PAIRS_PRINTED: usize = 1000;
/// Mail programs and school platforms cut longer addresses.
const LONGEST_LINK: usize = 30_000;

pub fn screen(app: &App) -> Node {
    let paste = h("textarea")
        .attr("rows", 5)
        .attr("dir", "auto")
        .attr("placeholder", "dog - perro\ncat - gato\nowl - búho");
    let paste = paste.attr("value", &app.list.typed).on_input(|app, typed| {
        if app.list.file.is_some() {
            app.list = List::default();
        }
        app.list.typed = typed;
        app.read_list();
    });
    let source = section("Words or pictures")
        .child(h("label.field").text("Type or paste a list, a pair on each line").child(paste))
        .child(h("div.row").child(file_button("Choose a file", "")).child(file_button("Choose pictures", "image/*")))
        .child(h("p.aside").text("Or drop them on this page: Excel, CSV, Anki, Quizlet, Markdown or pictures. Nothing leaves your device."))
        .child(h("div.reading").attr("role", "status").children(reading(&app.list)))
        .children(app.list.read.is_some().then(|| corrections(&app.list)));
    let has_cards = !app.cards.pairs.is_empty();
    h("main.sheet")
        .child(heading("h1", "Your own cards"))
        .child(source)
        .children(has_cards.then(|| [pairs(app), hand_out(app)]).into_iter().flatten())
}

fn reading(list: &List) -> Vec<Node> {
    let name = list.file.as_ref().map_or("The list", |file| &file.0);
    match &list.read {
        None => Vec::new(),
        Some(Err(why)) => vec![h("p.wrong").text(format!("{name} cannot be used: {why}."))],
        Some(Ok(deck)) => vec![h("p").text(format!("{name}: {}", deck.reading())), notices(deck)],
    }
}

fn notices(deck: &Deck) -> Node {
    let notice = |notice: &Notice| {
        let remedy = notice.remedy().map(|remedy| {
            h("button").text(notice.remedy_label()).on_click(move |app| {
                app.list.remedies.push(remedy.clone());
                app.read_list();
                app.focus = Some("corrections".into());
            })
        });
        h("li").child(h("span").text(notice)).children(remedy)
    };
    let more = deck
        .notices()
        .len()
        .checked_sub(NOTICES_SHOWN + 1)
        .map(|_| h("li").text(format!("And {} more.", deck.notice_count() - NOTICES_SHOWN)));
    h("ul.notices").children(deck.notices().iter().take(NOTICES_SHOWN).map(notice)).children(more)
}

fn corrections(list: &List) -> Node {
    let bound = |input: Node, value: &str, field: fn(&mut List) -> &mut String| {
        input.attr("value", value).on_input(move |app, value| {
            *field(&mut app.list) = value;
            app.read_list();
        })
    };
    let field = |label, example, value: &str, field| {
        h("label.field").text(label).child(bound(
            h("input").attr("placeholder", example),
            value,
            field,
        ))
    };
    let options = [("", "Guess"), ("true", "A header"), ("false", "A pair")]
        .map(|(value, label)| h("option").attr("value", value).text(label));
    let header = h("label.field").text("The first row is").child(bound(
        h("select").children(options),
        &list.header,
        |list| &mut list.header,
    ));
    let undo = h("button").text("Guess again").on_click(|app| {
        let List { typed, file, .. } = std::mem::take(&mut app.list);
        app.list = List { typed, file, ..List::default() };
        app.read_list();
    });
    let fields = h("div.fields")
        .child(header)
        .child(field("Columns", "1,3", &list.columns, |list| &mut list.columns))
        .child(field("Separator", "= or tab", &list.separator, |list| &mut list.separator))
        .child(field("Encoding", "windows-1254", &list.encoding, |list| &mut list.encoding));
    h("details")
        .child(h("summary").attr("id", "corrections").text("Read it another way"))
        .child(fields)
        .child(undo)
}

fn pairs(app: &App) -> Node {
    let cards = &app.cards;
    let face =
        |face: &String| cards.picture(face).map_or_else(|| own(face), |_| board::face(face, cards));
    let rows = cards.pairs.iter().take(PAIRS_SHOWN).map(|pair| pair.iter().map(face).collect());
    let way = |(label, is_against_names)| {
        choice("pictures", label, cards.is_against_names() == is_against_names, move |app| {
            app.set_cards(Cards::of_pictures(app.cards.pictures.clone(), is_against_names));
        })
    };
    let ways = choices(
        "Match each picture with",
        [("The same picture", false), ("Its file's name", true)].map(way),
    );
    let buttons = h("div.row")
        .child(
            h("button.primary")
                .text("Play with them")
                .on_click(|app| app.start(app.with_own_cards(false))),
        )
        .child(
            h("button.primary")
                .text("Study them")
                .on_click(|app| app.start(app.with_own_cards(true))),
        )
        .child(h("button").text("Remove them").on_click(|app| {
            app.list = List::default();
            app.set_cards(Cards::default());
            app.focus = Some("heading".into());
        }));
    let count = cards.pairs.len();
    section(&format!("{count} {}", if count == 1 { "pair" } else { "pairs" }))
        .children((!cards.pictures.is_empty()).then_some(ways))
        .child(buttons)
        .child(table("The pairs", &["Front", "Back"], rows))
        .children(
            (count > PAIRS_SHOWN)
                .then(|| h("p.aside").text(format!("These are the first {PAIRS_SHOWN}."))),
        )
}

fn hand_out(app: &App) -> Node {
    let way = |(label, is_study)| {
        choice("opens", label, app.choices.is_on("study") == is_study, move |app| {
            app.choices.switch("study", is_study);
            app.link = None;
        })
    };
    let link = h("button").text("Make a link").on_click(|app| {
        let link = browser::link(&app.handed_out(app.choices.is_on("study")));
        if link.len() > LONGEST_LINK {
            app.problem = Some(
                "These cards are too much for a link. Download a copy of the page instead.".into(),
            );
        } else {
            browser::copy(&link);
            (app.link, app.focus) = (Some(link), Some("link".into()));
        }
    });
    let copy = h("button").text("Download a copy of the page").on_click(|app| {
        let page = browser::copy_of_page(&app.handed_out(app.choices.is_on("study")));
        if page.and_then(|page| browser::download("memory-cards.html", page.as_bytes())).is_none() {
            app.problem = Some("This browser could not make the copy.".into());
        }
    });
    let made = app.link.as_ref().map(|link| {
        let field = h("input").attr("id", "link").flag("readonly", true).attr("value", link);
        h("label.field")
            .text("The link works for anyone who can open this page's address")
            .child(field)
    });
    section("Hand them out")
        .child(choices("They open as", [("A game", false), ("Study", true)].map(way)))
        .child(
            h("div.row")
                .child(link)
                .child(copy)
                .child(h("button").text("Print cards").on_click(|app| app.go(Screen::Print))),
        )
        .children(made)
}

/// The cards to print and cut out.
pub fn sheet(app: &App) -> Node {
    let faces = app.cards.pairs.iter().take(PAIRS_PRINTED).flatten();
    let is_cut = app.cards.pairs.len() > PAIRS_PRINTED;
    let buttons = h("div.row")
        .child(h("button.primary").text("Print").on_click(|_| browser::print()))
        .child(h("button").text("Back").on_click(|app| app.go(Screen::Cards)));
    h("main.sheet")
        .child(heading("h1", "Cards to cut out"))
        .child(buttons)
        .children(
            is_cut
                .then(|| h("p.aside").text(format!("These are the first {PAIRS_PRINTED} pairs."))),
        )
        .child(
            h("div.cutouts")
                .children(faces.map(|face| h("div").child(board::face(face, &app.cards)))),
        )
}
