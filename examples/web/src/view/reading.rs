//! How a list was read, and the ways to correct that.

use memory_core::progress::ListId;
use memory_core::sitting::excerpt;
use memory_web_model::{Action, Correction, Focus, Found, List, Reading, Remark};

use super::parts::{button, field, icon_button, icons, row, select};
use super::wording::{locale, said, t};
use crate::dom::{Node, h};

/// So many remarks are in sight. The rest are a tap away.
const REMARKS_SHOWN: usize = 3;

pub fn panel(list: Option<&List>, reading: &Reading) -> Node {
    let id = list.map(|list| list.id);
    let can_correct = reading.can_be_corrected(list);
    let found = reading.outcome.as_ref().ok();
    let told = h(if found.is_some() { "p" } else { "p.wrong" }).text(outcome(reading));
    let close = icon_button(t!("read-close"), icons::CROSS, Action::CloseReading(id));
    h("div.reading")
        .child(h("div.title").child(h("div").attr("role", "status").child(told)).child(close))
        .maybe(found.filter(|_| can_correct).and_then(|found| sheets(id, found)))
        .maybe(found.map(|found| remarks(id, reading, found, can_correct)))
        .maybe(can_correct.then(|| corrections(id, reading)))
}

fn outcome(reading: &Reading) -> String {
    let file = reading.file.as_deref().map(excerpt);
    let found = match (&reading.outcome, &file) {
        (Ok(found), _) => found,
        (Err(why), Some(file)) => return t!("bad-list", file = file, why = said(why)),
        (Err(why), None) => return t!("bad-text", why = said(why)),
    };
    let gave = match file {
        Some(file) => t!("read-file", file = file, pairs = found.pairs.len()),
        None => t!("read-text", pairs = found.pairs.len()),
    };
    locale().paragraph([gave, found.how.clone()])
}

fn sheets(list: Option<ListId>, found: &Found) -> Option<Node> {
    let option = |name: &String| {
        let choose = Action::Correct(list, Correction::Sheet(name.clone()));
        (excerpt(name), found.sheet.as_ref() == Some(name), choose)
    };
    (found.sheets.len() > 1)
        .then(|| field(t!("read-sheet"), select(found.sheets.iter().map(option).collect())))
}

fn remarks(list: Option<ListId>, reading: &Reading, found: &Found, can_correct: bool) -> Node {
    let remark = |remark: &&Remark| {
        let offer = remark.offer.clone().filter(|_| can_correct);
        let mend =
            offer.map(|(label, correction)| button(label, Action::TakeOffer(list, correction)));
        h("li").child(h("span").text(&remark.sentence)).maybe(mend)
    };
    let left_out =
        reading.left_out.as_ref().map(|what| Remark { sentence: said(what), offer: None });
    let all: Vec<&Remark> = left_out.iter().chain(&found.remarks).collect();
    let (first, rest) = all.split_at(all.len().min(REMARKS_SHOWN));
    let more = (!rest.is_empty()).then(|| {
        let summary = h("summary").text(t!("read-more", notes = rest.len()));
        h("details").child(summary).child(h("ul.notices").children(rest.iter().map(remark)))
    });
    h("div").child(h("ul.notices").children(first.iter().map(remark))).maybe(more)
}

fn corrections(list: Option<ListId>, reading: &Reading) -> Node {
    let given = &reading.corrections;
    let typed = |label, example: &str, value: &str, correction: fn(String) -> Correction| {
        let input =
            h("input").attr("dir", "auto").attr("placeholder", example).attr("value", value);
        field(label, input.on_input(move |text| Action::Correct(list, correction(text))))
    };
    let headers =
        [(t!("read-guess"), None), (t!("read-header"), Some(true)), (t!("read-pair"), Some(false))]
            .map(|(label, header)| {
                (label, given.header == header, Action::Correct(list, Correction::Header(header)))
            });
    let fields = h("div.fields")
        .child(field(t!("read-first-row"), select(headers.into())))
        .child(typed(t!("read-columns"), "1,3", &given.columns, Correction::Columns))
        .child(typed(
            t!("read-separator"),
            &t!("read-separator-example"),
            &given.separator,
            Correction::Separator,
        ))
        .child(typed(t!("read-encoding"), "windows-1254", &given.encoding, Correction::Encoding));
    h("details")
        .child(h("summary").takes(Focus::Corrections).text(t!("read-another-way")))
        .child(fields)
        .child(row([button(t!("read-guess-again"), Action::Correct(list, Correction::GuessAgain))]))
}
