//! What is around every screen: the tabs, who is playing, what the page has to say, and questions.

use memory_web_model::{
    Action, Download, Focus, Message, Model, PersonAction, Question, Report, Screen, Warning,
};

use super::parts::{
    avatar, button, icon, icon_button, icons, name_of, primary, row, sentences, user_text,
};
use super::wording::{player, said, t, title};
use super::{challenge, hand_out, language, play, pupil, review, stars};
use crate::dom::{Node, h};

/// So many others are a tap away in the header, where it is wide enough.
const OTHERS: usize = 4;

pub fn header(model: &Model) -> Node {
    let current = match model.screen() {
        Screen::Review | Screen::HowToWin => Screen::Play,
        Screen::List(_) | Screen::HandOut(_) | Screen::Preview(_) | Screen::Print(_) => {
            Screen::Shelf
        }
        Screen::Report(_) | Screen::Words(_) => Screen::Progress,
        screen => screen,
    };
    let tabs = [
        (Screen::Play, t!("tab-play"), icons::PLAY),
        (Screen::NewGame, t!("tab-new-game"), icons::SLIDERS),
        (Screen::Shelf, t!("tab-cards"), icons::CARDS),
        (Screen::Progress, t!("tab-progress"), icons::BARS),
    ];
    let tab = |(screen, name, path): (Screen, String, &str)| {
        h("button")
            .attr("aria-current", screen == current)
            .child(icon(path))
            .text(name)
            .on_tap(Action::Go(screen))
    };

    let me = model.me();
    let who = who(model).maybe(stars::total(model, me));
    let others =
        model.people().into_iter().filter(|person| person.id != me.id).take(OTHERS).map(|person| {
            let label = t!("who-change", name = name_of(person));
            h("button.other")
                .attr("aria-label", &label)
                .attr("title", label)
                .child(avatar(person))
                .on_tap(Action::Person(PersonAction::Choose(person.id)))
        });
    h("header")
        .child(h("span.brand").text(t!("brand")))
        .child(h("nav").children(tabs.map(tab)))
        .child(h("div.people-bar").child(who).children(others))
        .child(language::button())
}

/// Who is playing, and the way to the others.
pub fn who(model: &Model) -> Node {
    let me = model.me();
    h("button.who")
        .takes(Focus::Who)
        .attr("aria-current", matches!(model.screen(), Screen::People | Screen::Person(_)))
        .child(avatar(me))
        .child(h("span.unseen").text(t!("who-playing")).text(" "))
        .child(user_text(me.called().unwrap_or_else(|| t!("who-unknown"))))
        .on_tap(Action::Go(Screen::People))
}

pub fn warnings(model: &Model) -> Node {
    let warning = |warning: Warning| {
        let remedy = match warning {
            Warning::Unstored => {
                Some(button(t!("download-backup"), Action::Download(Download::Backup)))
            }
            Warning::Unsent => Some(button(t!("try-again"), Action::Commit)),
            _ => None,
        };
        h("div").child(h("p").text(said(&warning))).maybe(remedy)
    };
    h("div.warnings").attr("role", "alert").children(model.warnings().into_iter().map(warning))
}

pub fn messages(model: &Model) -> Node {
    let busy = match model.files_being_read() {
        0 => model.is_waiting().then(|| t!("games-being-read")),
        files => Some(t!("reading-files", files = files)),
    };
    let messages = model.messages();
    let offer = |message: &Message| match message {
        Message::InAFrame { has_text: true } => {
            Some(button(t!("show-as-text"), Action::Download(Download::AsText)))
        }
        Message::Shared | Message::NotShared => {
            Some(button(t!("download-the-file"), Action::Download(Download::Results)))
        }
        _ => message.undo().map(|undo| button(t!("undo"), Action::Bin(undo))),
    };
    let lines = messages.iter().map(said).chain(busy).map(|line| h("p").text(line));
    let lines: Vec<Node> = lines.collect();
    let content = (!lines.is_empty()).then(|| {
        h("div")
            .child(
                h("div.lines")
                    .attr("id", format!("message-{}", model.messages_said()))
                    .children(lines),
            )
            .children(messages.iter().filter_map(offer))
            .children(
                (!messages.is_empty())
                    .then(|| icon_button(t!("close-message"), icons::CROSS, Action::Dismiss)),
            )
    });
    h("div.messages")
        .takes(Focus::Message)
        .attr("role", "alert")
        .attr("tabindex", -1)
        // Over a board they would hide cards.
        .flag("data-floating", !matches!(model.screen(), Screen::Play | Screen::Review))
        .children(content)
}

/// What a screen reader is told. It is on every screen, since one that comes with its words is not read out.
pub fn status(model: &Model) -> Node {
    let lines = match model.screen() {
        _ if model.is_silent() => Vec::new(),
        Screen::Play => play::heard(model),
        Screen::Review => review::heard(model),
        _ => Vec::new(),
    };
    // Under a new id the same words are a new element, and so are read again.
    let id = model.play().map(|play| format!("said-{}-{}", play.round, play.times_said));
    h("div.unseen")
        .attr("role", "status")
        .attr("aria-live", "polite")
        .attr("translate", "no")
        .child(h("div").attr_if("id", id).children(sentences(lines)))
}

#[inline(never)]
pub fn question(model: &Model, question: &Question) -> Node {
    let (title, body, yes, no) = match question {
        Question::GiveUp { name, .. } => {
            let title = match name {
                Some(name) => t!("ask-give-up-named", name = player(name)),
                None => t!("ask-give-up"),
            };
            let is_study = model.round().is_some_and(|round| round.sitting.is_study());
            let body = is_study.then(|| h("p").text(t!("ask-give-up-study")));
            (title, body, t!("ask-give-up-yes"), t!("ask-give-up-no"))
        }
        Question::Erase(items) => {
            let title = match items[..] {
                [item] => t!("ask-erase", thing = model.name_of(item)),
                _ => t!("ask-erase-all", count = items.len()),
            };
            (title, Some(h("p").text(t!("ask-erase-why"))), t!("ask-erase-yes"), t!("ask-erase-no"))
        }
        Question::OnlineVoice { name } => {
            let body = t!("ask-voice-why", voice = name);
            (t!("ask-voice"), Some(h("p").text(body)), t!("ask-voice-yes"), t!("ask-voice-no"))
        }
        Question::OtherClass { report, .. } => {
            let called = model.library().report(*report).map(Report::called).unwrap_or_default();
            let body = h("p").text(t!("ask-class-why", title = title(called)));
            let answers = row([
                primary(t!("ask-class-new"), Action::ChooseReport(None)).takes(Focus::Question),
                button(t!("ask-class-add"), Action::ChooseReport(Some(*report))),
                button(t!("cancel"), Action::Answer(false)),
            ]);
            return dialog(t!("ask-class"), Some(body), answers);
        }
        Question::Code(code) => {
            let close = primary(t!("close"), Action::Answer(false)).takes(Focus::Question);
            return dialog(t!("ask-scan"), Some(hand_out::code(code)), row([close]))
                .flag("data-large", true);
        }
        Question::NameToHandIn(_) => {
            let (name, answers) = pupil::name_to_hand_in(model);
            return dialog(t!("ask-who-hands-in"), Some(name), answers);
        }
        Question::Language => {
            let close = primary(t!("close"), Action::Answer(false)).takes(Focus::Question);
            return dialog(t!("language"), Some(language::menu(model)), row([close]));
        }
        Question::Challenge => {
            let body = challenge::ways(model);
            return dialog(
                t!("ask-challenge"),
                Some(body),
                row([button(t!("close"), Action::Answer(false))]),
            );
        }
        Question::Copy { name, text } => {
            let area = h("textarea")
                .attr("aria-label", t!("ask-copy-text"))
                .attr("rows", 6)
                .flag("readonly", true);
            let body = h("div.lines")
                .child(h("p").text(t!("ask-copy-how")))
                .child(area.shared_attr("value", text.clone()));
            (name.clone(), Some(body), t!("ask-copy-yes"), t!("close"))
        }
    };
    // The answer that changes nothing has the focus.
    let answers = row([
        primary(no, Action::Answer(false)).takes(Focus::Question),
        button(yes, Action::Answer(true)),
    ]);
    dialog(title, body, answers)
}

fn dialog(title: String, body: Option<Node>, answers: Node) -> Node {
    let dialog = h("div.dialog")
        .attr("role", "alertdialog")
        .attr("aria-modal", true)
        .attr("aria-labelledby", "question")
        .child(h("h2").attr("id", "question").text(title))
        .maybe(body)
        .child(answers);
    // A tap beside the buttons leaves the focus here, where Escape is heard.
    h("div.veil")
        .attr("tabindex", -1)
        .child(dialog)
        .on_key(|key| (key == "Escape").then_some(Action::Answer(false)))
}
