//! A class's report.

use memory_core::progress::{Day, PlayerKey, PlayerStats, Stats};
use memory_web_model::{
    Action, BinAction, Download, Focus, Item, Mark, Model, OpenReport, Receipt, Report,
    ReportAction, Screen, Span, Target, count,
};

use super::parts::{
    ANY_FILE, aside, back_to, bar, button, choice, choices, field, file_button, heading, primary,
    row, section, select, table, title_input, user_text,
};
use super::{grid, progress};
use crate::dom::{Node, h, text};

/// Up to so many files have their lines in sight, and of more only those that need looking at.
const RECEIPTS_SHOWN: usize = 4;

pub fn screen(model: &Model, report: &Report) -> Node {
    let title = title_input(report.title.get(), "Class report")
        .on_input(|title| Action::Report(ReportAction::Title(title)));
    let main = h("main.sheet")
        .child(back_to("Progress", Screen::Progress))
        .child(heading("h1.unseen", report.called()))
        .child(title);
    let Some((open, stats)) = model.open_report().and_then(|open| Some((open, open.stats()?)))
    else {
        return main.child(h("p").text("One moment: the games are being read."));
    };

    let has_pupils = !stats.players.is_empty();
    let mut buttons = vec![file_button("Add more files", ANY_FILE, Target::Anywhere)];
    if has_pupils {
        buttons.push(button("Print", Action::Print));
        buttons.push(button("Download as CSV", Action::Download(Download::Report)));
    }
    let join = open
        .has_games_to_join()
        .then(|| button("Add these games to my own", Action::Report(ReportAction::Join)));
    let delete =
        button("Delete this report", Action::Bin(BinAction::Delete(Item::Report(report.id))));
    main.child(row(buttons))
        .maybe(receipts(open.receipts(), model.can_undo_drop()))
        .child(match has_pupils {
            true => pupils(model, report, open, stats),
            false => {
                h("section").child(h("p").text("Drop the pupils' files here, or a .zip of them."))
            }
        })
        .maybe(progress::hardest(stats))
        .maybe(grid::of(stats))
        .maybe((has_pupils || report.marks().next().is_some()).then(|| rows(report, open, stats)))
        .child(row(join.into_iter().chain([delete])))
}

fn receipts(receipts: &[Receipt], can_undo: bool) -> Option<Node> {
    let line = |receipt: &Receipt| {
        let text = h("span")
            .child(h("strong").child(user_text(&receipt.file)))
            .text(format!(": {receipt}"));
        h("li").flag("data-trouble", receipt.is_trouble()).child(text)
    };
    let (shown, folded): (Vec<&Receipt>, Vec<&Receipt>) = receipts
        .iter()
        .partition(|receipt| receipt.is_trouble() || receipts.len() <= RECEIPTS_SHOWN);
    let rest = (!folded.is_empty()).then(|| {
        let were = if folded.len() == 1 { "was" } else { "were" };
        h("details")
            .child(
                h("summary").text(format!("{} {were} read in full", count(folded.len(), "file"))),
            )
            .child(h("ul.notices").children(folded.into_iter().map(line)))
    });
    let undo = h("button.quiet")
        .text("Take these files out again")
        .on_tap(Action::Report(ReportAction::UndoDrop));
    let lines = h("ul.notices").children(shown.into_iter().map(line));
    (!receipts.is_empty()).then(|| {
        h("section.receipts")
            .attr("aria-label", "The files")
            .child(lines)
            .maybe(rest)
            .maybe(can_undo.then_some(undo))
    })
}

fn choosers(model: &Model, open: &OpenReport, stats: &Stats) -> Node {
    let act = Action::Report;
    let chosen = stats.list.as_ref().and_then(|list| list.id());
    let lists = model.lists_to_report_on().into_iter().map(|(id, title)| (Some(id), title));
    let lists = lists.chain([(None, "All cards".to_owned())]);
    let lists = lists.map(|(id, title)| (title, id == chosen, act(ReportAction::List(id))));

    let spans = [
        ("This week", Span::ThisWeek),
        ("Last week", Span::LastWeek),
        ("Last week and this", Span::SinceLastWeek),
        ("All days", Span::All),
    ];
    let mut spans =
        Vec::from(spans.map(|(name, span)| {
            (name.to_owned(), open.span == span, act(ReportAction::Span(span)))
        }));
    let days = if let Span::Days(days) = open.span { Some(days) } else { None };
    spans.push(("Other days".to_owned(), days.is_some(), act(ReportAction::OtherDays)));

    let day = |days: [Option<Day>; 2], end: usize| {
        let input = h("input")
            .attr("type", "date")
            .attr("max", "9999-12-31")
            .attr("value", days[end].map(|day| day.to_string()).unwrap_or_default())
            .on_input(move |text| {
                let mut days = days;
                days[end] = text.parse().ok();
                act(ReportAction::Span(Span::Days(days)))
            });
        field(["From", "To"][end], input)
    };
    h("div.fields")
        .child(field("List", select(lists.collect())))
        .child(field("Days", select(spans)))
        .children(days.into_iter().flat_map(|days| [day(days, 0), day(days, 1)]))
}

fn pupils(model: &Model, report: &Report, open: &OpenReport, stats: &Stats) -> Node {
    let played = stats.players.iter().filter(|pupil| pupil.games > 0).count();
    let summary = h("p.summary")
        .text(format!("{played} of {} played ", count(stats.players.len(), "pupil")))
        .child(stats.list.as_ref().map_or(text("any cards"), |list| user_text(list.title())))
        .text(".");

    let has_words = stats.players.iter().any(|pupil| pupil.pairs_met > 0);
    let about_known = match has_words || played == 0 {
        true => {
            "A new word counts as known once a pupil finds it on another day, or at once if they skip meeting it. It fades when it is left for weeks."
        }
        false => {
            "These rounds were games with the cards face down, which do not show what words a pupil knows."
        }
    };
    let list = stats.list.as_ref().and_then(|list| list.id());
    let off_the_shelf = list.filter(|&id| model.library().on_shelf(id).is_none()).map(|_| {
        aside("This list is not under Cards. So it has the pairs that someone has played, with old and new wordings apart.")
    });
    let notices = stats.joined_by_name.iter().map(|joined| h("li").text(joined));

    section("Who has played")
        .child(choosers(model, open, stats))
        .child(summary)
        .child(h("ul.notices").children(absent(open, stats)))
        .child(pupils_table(stats, has_words))
        .child(aside(about_known))
        .maybe(off_the_shelf)
        .child(h("ul.notices").children(notices))
        .maybe(same_name(report, stats))
}

/// Those with no finished round, or if that is everyone, the way to the days that have some.
fn absent(open: &OpenReport, stats: &Stats) -> Vec<Node> {
    let latest = stats
        .players
        .iter()
        .filter_map(|pupil| pupil.last_played.as_ref()?.parse::<Day>().ok())
        .max();
    if let Some(latest) = latest.filter(|_| stats.players.iter().all(PlayerStats::is_idle)) {
        let was_last_week = open.span == Span::ThisWeek && Some(latest.plus(7)) >= stats.since;
        let (label, span) = if was_last_week {
            ("Show last week", Span::LastWeek)
        } else {
            ("Show all days", Span::All)
        };
        let show = button(label, Action::Report(ReportAction::Span(span)));
        return vec![
            h("li").child(h("span").text("Their rounds are from other days.")).child(show),
        ];
    }

    let line = |label: &str, is_meant: fn(&PlayerStats) -> bool| {
        let mut names = Vec::new();
        for pupil in stats.players.iter().filter(|pupil| is_meant(pupil)) {
            names.extend([text(if names.is_empty() { " " } else { ", " }), user_text(&pupil.name)]);
        }
        (!names.is_empty())
            .then(|| h("li").child(h("p").child(h("strong").text(label)).children(names)))
    };
    let nothing = if stats.since.or(stats.until).is_some() {
        "Nothing handed in for these days:"
    } else {
        "Nothing handed in:"
    };
    let gave_up =
        line("Only rounds that were given up:", |pupil| pupil.games == 0 && pupil.given_up > 0);
    line(nothing, PlayerStats::is_idle).into_iter().chain(gave_up).collect()
}

fn pupils_table(stats: &Stats, has_words: bool) -> Node {
    let cells = |pupil: &PlayerStats| {
        let (known, met) = (pupil.pairs_known, pupil.pairs_met);
        let pairs = stats.list.as_ref().map_or(met, |list| list.pairs().len());
        let given_up =
            (pupil.given_up > 0).then(|| h("small").text(format!(" +{} given up", pupil.given_up)));
        let knowledge = h("div.date").text(format!("{known} of {pairs}")).child(bar([
            known,
            met - known,
            pairs - met,
        ]));
        vec![
            user_text(&pupil.name).flag("data-idle", pupil.is_idle()),
            h("span.date").text(pupil.last_played.as_deref().unwrap_or("never")),
            h("span").text(pupil.games).children(given_up),
            if has_words { knowledge } else { text("–") },
        ]
    };
    let known = if stats.list.is_some() { "Known" } else { "Known, of those met" };
    table("The pupils", &["Name", "Last played", "Rounds", known], stats.players.iter().map(cells))
}

fn same_name(report: &Report, stats: &Stats) -> Option<Node> {
    let is_by_file = *report.is_by_file.get();
    let way = |(label, by_file)| {
        choice(
            "same-name",
            label,
            is_by_file == by_file,
            Action::Report(ReportAction::ByFile(by_file)),
        )
    };
    (is_by_file || !stats.joined_by_name.is_empty()).then(|| {
        choices(
            "The same name in two files is",
            [("One pupil", false), ("Two pupils", true)].map(way),
        )
    })
}

/// Renaming a row, joining two and leaving one out, and undoing that.
fn rows(report: &Report, open: &OpenReport, stats: &Stats) -> Node {
    let [first, second] = &open.picked;
    let pick = |place: usize, but: Option<&PlayerKey>| {
        let option = |name: &str, key: Option<&PlayerKey>| {
            let action = Action::Report(ReportAction::Pick(place, key.cloned()));
            (name.to_owned(), open.picked[place].as_ref() == key, action)
        };
        let pupils = stats.players.iter().filter(|pupil| Some(&pupil.key) != but);
        let pupils = pupils.map(|pupil| option(&pupil.name, Some(&pupil.key)));
        select([option("Choose a row", None)].into_iter().chain(pupils).collect())
    };
    let done = |(key, mark): (&PlayerKey, &Mark)| {
        let kept = stats.players.iter().find(|pupil| Some(&pupil.key) == mark.joined_to.as_ref());
        let what = match (&mark.joined_to, kept) {
            (None, _) => format!("{} is left out.", mark.name),
            (_, Some(kept)) => format!("{} is joined to {}.", mark.name, kept.name),
            (_, None) => format!("{} is joined to another row.", mark.name),
        };
        let undo = button("Undo", Action::Report(ReportAction::Unmark(key.clone())))
            .attr("aria-label", format!("Undo: {what}"));
        h("li").child(h("p.what").text(what)).child(undo)
    };
    let rename = first.clone().map(|key| {
        let input = h("input")
            .attr("dir", "auto")
            .attr("autocomplete", "off")
            .attr("value", report.name_of(&key));
        field(
            "Call it",
            input.on_input(move |name| Action::Report(ReportAction::Rename(key.clone(), name))),
        )
    });
    let can_join = first.is_some() && second.is_some() && first != second;
    let content = h("div.lines")
        .child(aside("A pupil who has played on two devices has two rows."))
        .child(
            h("div.fields")
                .child(field("This row", pick(0, None).takes(Focus::Rows)))
                .maybe(rename)
                .child(field("It is the same pupil as", pick(1, first.as_ref()))),
        )
        .child(row([
            primary("Join them", Action::Report(ReportAction::JoinRows))
                .flag("disabled", !can_join),
            button("Leave this row out", Action::Report(ReportAction::LeaveOut))
                .flag("disabled", first.is_none()),
        ]))
        .child(h("ul.items").children(report.marks().map(done)));
    h("details.fold")
        .child(h("summary").text("Join two rows, rename one, or leave one out"))
        .child(content)
}
