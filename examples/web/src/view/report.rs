//! A class's report.

use memory_core::locale::Argument;
use memory_core::progress::{Day, PlayerKey, PlayerStats, Stats};
use memory_web_model::{
    Action, BinAction, Download, Focus, Item, Mark, Model, OpenReport, Receipt, Report,
    ReportAction, Screen, Span, Target,
};

use super::parts::{
    ANY_FILE, aside, back_to, bar, button, choice, choices, field, file_button, heading, primary,
    row, section, select, table, title_input, user_text,
};
use super::wording::{locale, number, player, said, t, title};
use super::{grid, progress};
use crate::dom::{Node, h, text};

/// Up to so many files have their lines in sight, and of more only those that need looking at.
const RECEIPTS_SHOWN: usize = 4;

pub fn screen(model: &Model, report: &Report) -> Node {
    let input = title_input(report.title.get(), t!("untitled-report"))
        .on_input(|title| Action::Report(ReportAction::Title(title)));
    let main = h("main.sheet")
        .child(back_to(t!("tab-progress"), Screen::Progress))
        .child(heading("h1.unseen", title(report.called())))
        .child(input);
    let Some((open, stats)) = model.open_report().and_then(|open| Some((open, open.stats()?)))
    else {
        return main.child(h("p").text(t!("report-being-read")));
    };

    let has_pupils = !stats.players.is_empty();
    let mut buttons = vec![file_button(t!("report-add-files"), ANY_FILE, Target::Anywhere)];
    if has_pupils {
        buttons.push(button(t!("print"), Action::Print));
        buttons.push(button(t!("download-csv"), Action::Download(Download::Report)));
    }
    let join = open
        .has_games_to_join()
        .then(|| button(t!("report-add-to-own"), Action::Report(ReportAction::Join)));
    let delete =
        button(t!("report-delete"), Action::Bin(BinAction::Delete(Item::Report(report.id))));
    main.child(row(buttons))
        .maybe(receipts(open.receipts(), model.can_undo_drop()))
        .child(match has_pupils {
            true => pupils(model, report, open, stats),
            false => h("section").child(h("p").text(t!("report-drop"))),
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
            .text(": ")
            .text(said(receipt));
        h("li").flag("data-trouble", receipt.is_trouble()).child(text)
    };
    let (shown, folded): (Vec<&Receipt>, Vec<&Receipt>) = receipts
        .iter()
        .partition(|receipt| receipt.is_trouble() || receipts.len() <= RECEIPTS_SHOWN);
    let rest = (!folded.is_empty()).then(|| {
        h("details")
            .child(h("summary").text(t!("report-read-in-full", files = folded.len())))
            .child(h("ul.notices").children(folded.into_iter().map(line)))
    });
    let undo = h("button.quiet")
        .text(t!("report-undo-drop"))
        .on_tap(Action::Report(ReportAction::UndoDrop));
    let lines = h("ul.notices").children(shown.into_iter().map(line));
    (!receipts.is_empty()).then(|| {
        h("section.receipts")
            .attr("aria-label", t!("report-files"))
            .child(lines)
            .maybe(rest)
            .maybe(can_undo.then_some(undo))
    })
}

fn choosers(model: &Model, open: &OpenReport, stats: &Stats) -> Node {
    let act = Action::Report;
    let chosen = stats.list.as_ref().and_then(|list| list.id());
    let lists =
        model.lists_to_report_on().into_iter().map(|(id, called)| (Some(id), title(called)));
    let lists = lists.chain([(None, t!("report-all-cards"))]);
    let lists = lists.map(|(id, title)| (title, id == chosen, act(ReportAction::List(id))));

    let spans = [
        (t!("report-this-week"), Span::ThisWeek),
        (t!("report-last-week"), Span::LastWeek),
        (t!("report-two-weeks"), Span::SinceLastWeek),
        (t!("report-all-days"), Span::All),
    ];
    let mut spans = Vec::from(
        spans.map(|(name, span)| (name, open.span == span, act(ReportAction::Span(span)))),
    );
    let days = if let Span::Days(days) = open.span { Some(days) } else { None };
    spans.push((t!("report-other-days"), days.is_some(), act(ReportAction::OtherDays)));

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
        field(if end == 0 { t!("report-from") } else { t!("report-to") }, input)
    };
    h("div.fields")
        .child(field(t!("report-list"), select(lists.collect())))
        .child(field(t!("report-days"), select(spans)))
        .children(days.into_iter().flat_map(|days| [day(days, 0), day(days, 1)]))
}

fn pupils(model: &Model, report: &Report, open: &OpenReport, stats: &Stats) -> Node {
    let played = stats.players.iter().filter(|pupil| pupil.games > 0).count();
    let summary = h("p.summary").text(summary(stats, played));

    let has_words = stats.players.iter().any(|pupil| pupil.pairs_met > 0);
    let about_known = match has_words || played == 0 {
        true => {
            t!("report-known-about")
        }
        false => {
            t!("report-games-about")
        }
    };
    let list = stats.list.as_ref().and_then(|list| list.id());
    let off_the_shelf = list
        .filter(|&id| model.library().on_shelf(id).is_none())
        .map(|_| aside(t!("report-off-the-shelf")));
    let notices = stats.joined_by_name.iter().map(|joined| h("li").text(said(joined)));

    section(t!("report-who"))
        .child(choosers(model, open, stats))
        .child(summary)
        .child(h("ul.notices").children(absent(open, stats)))
        .child(pupils_table(stats, has_words))
        .child(aside(about_known))
        .maybe(off_the_shelf)
        .child(h("ul.notices").children(notices))
        .maybe(same_name(report, stats))
}

fn summary(stats: &Stats, played: usize) -> String {
    let span = match (stats.since, stats.until) {
        (Some(_), Some(_)) => "between",
        (Some(_), None) => "since",
        (None, Some(_)) => "until",
        (None, None) => "all",
    };
    let [since, until] =
        [stats.since, stats.until].map(|day| day.as_ref().map(said).unwrap_or_default());
    t!(
        "report-summary",
        played = played,
        pupils = stats.players.len(),
        of_list = stats.list.is_some(),
        title = stats.list.as_ref().map(|list| title(list.title())).unwrap_or_default(),
        span = Argument::choice(span),
        since = since,
        until = until
    )
}

fn last_played(pupil: &PlayerStats) -> Option<Day> {
    pupil.last_played.as_ref()?.parse().ok()
}

/// Those with no finished round, or if that is everyone, the way to the days that have some.
fn absent(open: &OpenReport, stats: &Stats) -> Vec<Node> {
    let latest = stats.players.iter().filter_map(last_played).max();
    if let Some(latest) = latest.filter(|_| stats.players.iter().all(PlayerStats::has_no_games)) {
        let was_last_week = open.span == Span::ThisWeek && Some(latest.plus(7)) >= stats.since;
        let (label, span) = if was_last_week {
            (t!("report-show-last-week"), Span::LastWeek)
        } else {
            (t!("report-show-all"), Span::All)
        };
        let show = button(label, Action::Report(ReportAction::Span(span)));
        return vec![h("li").child(h("span").text(t!("report-other-rounds"))).child(show)];
    }

    let line = |label: String, is_meant: fn(&PlayerStats) -> bool| {
        let pupils = stats.players.iter().filter(|pupil| is_meant(pupil));
        let names = locale().list(pupils.map(|pupil| player(&pupil.name)));
        (!names.is_empty())
            .then(|| h("li").child(h("p").child(h("strong").text(label)).text(" ").text(names)))
    };
    let nothing = if stats.since.or(stats.until).is_some() {
        t!("report-nothing-these-days")
    } else {
        t!("report-nothing")
    };
    let gave_up = line(t!("report-only-given-up"), |pupil| pupil.games == 0 && pupil.given_up > 0);
    line(nothing, PlayerStats::has_no_games).into_iter().chain(gave_up).collect()
}

fn pupils_table(stats: &Stats, has_words: bool) -> Node {
    let cells =
        |pupil: &PlayerStats| {
            let (known, met) = (pupil.pairs_known, pupil.pairs_met);
            let pairs = stats.list.as_ref().map_or(met, |list| list.pairs().len());
            let given_up = (pupil.given_up > 0).then(|| {
                h("small").text(" ").text(t!("report-plus-given-up", rounds = pupil.given_up))
            });
            let knowledge = h("div.date")
                .text(t!("part-of", part = known, all = pairs))
                .child(bar([known, met - known, pairs - met]));
            vec![
                user_text(player(&pupil.name)).flag("data-idle", pupil.has_no_games()),
                h("span.date")
                    .text(last_played(pupil).map_or_else(|| t!("report-never"), |day| said(&day))),
                h("span").text(number(pupil.games)).children(given_up),
                if has_words { knowledge } else { text("–") },
            ]
        };
    let known = if stats.list.is_some() { t!("report-known") } else { t!("report-known-of-met") };
    table(
        t!("report-pupils"),
        &[t!("name"), t!("report-last-played"), t!("report-rounds"), known],
        stats.players.iter().map(cells),
    )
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
            t!("report-same-name"),
            [(t!("report-one-pupil"), false), (t!("report-two-pupils"), true)].map(way),
        )
    })
}

/// Renaming a row, joining two and leaving one out, and undoing that.
fn rows(report: &Report, open: &OpenReport, stats: &Stats) -> Node {
    let [first, second] = &open.picked;
    let pick = |place: usize, but: Option<&PlayerKey>| {
        let option = |name: String, key: Option<&PlayerKey>| {
            let action = Action::Report(ReportAction::Pick(place, key.cloned()));
            (name, open.picked[place].as_ref() == key, action)
        };
        let pupils = stats.players.iter().filter(|pupil| Some(&pupil.key) != but);
        let pupils = pupils.map(|pupil| option(player(&pupil.name), Some(&pupil.key)));
        select([option(t!("report-choose-row"), None)].into_iter().chain(pupils).collect())
    };
    let done = |(key, mark): (&PlayerKey, &Mark)| {
        let kept = stats.players.iter().find(|pupil| Some(&pupil.key) == mark.joined_to.as_ref());
        let name = player(&mark.name);
        let what = match (&mark.joined_to, kept) {
            (None, _) => t!("report-is-left-out", name = name),
            (_, Some(kept)) => t!("report-is-joined", name = name, other = player(&kept.name)),
            (_, None) => t!("report-is-joined-elsewhere", name = name),
        };
        let undo = button(t!("undo"), Action::Report(ReportAction::Unmark(key.clone())))
            .attr("aria-label", t!("report-undo", what = &what));
        h("li").child(h("p.what").text(what)).child(undo)
    };
    let rename = first.clone().map(|key| {
        let input = h("input")
            .attr("dir", "auto")
            .attr("autocomplete", "off")
            .attr("value", report.name_of(&key));
        field(
            t!("report-call-it"),
            input.on_input(move |name| Action::Report(ReportAction::Rename(key.clone(), name))),
        )
    });
    let can_join = first.is_some() && second.is_some() && first != second;
    let content = h("div.lines")
        .child(aside(t!("report-rows-about")))
        .child(
            h("div.fields")
                .child(field(t!("report-this-row"), pick(0, None).takes(Focus::Rows)))
                .maybe(rename)
                .child(field(t!("report-same-as"), pick(1, first.as_ref()))),
        )
        .child(row([
            primary(t!("report-join"), Action::Report(ReportAction::JoinRows))
                .flag("disabled", !can_join),
            button(t!("report-leave-out"), Action::Report(ReportAction::LeaveOut))
                .flag("disabled", first.is_none()),
        ]))
        .child(h("ul.items").children(report.marks().map(done)));
    h("details.fold").child(h("summary").text(t!("report-rows"))).child(content)
}
