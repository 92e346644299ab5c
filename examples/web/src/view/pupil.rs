//! What the pupil's view has in place of the tabs.

use memory_web_model::{Action, Delivery, Focus, List, Model, Round};

use super::parts::{avatar, button, field, name_input, primary, row, user_text};
use super::{frame, language, study};

use super::wording::{locale, t, title};
use crate::dom::{Node, h};
use crate::languages;

#[inline(never)]
pub fn header(model: &Model, list: &List) -> Node {
    let me = model.me();
    let who = match model.delivery() {
        // A tablet may have been someone else's a moment ago.
        None => {
            frame::who(model).children(me.called().map(|_| h("small").text(t!("pupil-not-you"))))
        }
        Some(_) => {
            let score = model.score_on_platform().filter(|&score| score > 0.0);
            h("p.who").child(avatar(me)).child(user_text(me.called().unwrap_or_default())).children(
                score.map(|score| {
                    h("small").text(t!("pupil-best", score = locale().percent(score / 100.0, 0)))
                }),
            )
        }
    };
    let is_by_hand = matches!(model.delivery(), None | Some(Delivery::Refused));
    h("header.pupil")
        .child(h("strong.homework").child(user_text(title(list.called()))))
        .child(h("p.task").text(task(model)))
        .child(who)
        .child(language::button())
        .maybe(is_by_hand.then(|| hand_in(list)))
}

/// The one line that says what to do.
fn task(model: &Model) -> String {
    let is_study = model.is_homework_study();
    let is_done = if is_study {
        study::is_day_done(model)
    } else {
        model.round().is_some_and(Round::is_over)
    };
    match (model.delivery(), is_done) {
        (Some(Delivery::Sent { unplayed: 0 }), true) => t!("task-sent"),
        (Some(Delivery::Sent { unplayed }), true) if is_study => {
            t!("task-tomorrow", pairs = unplayed)
        }
        (Some(Delivery::Sent { unplayed }), true) => t!("task-again", pairs = unplayed),
        (None | Some(Delivery::Refused), true) if model.has_handed_in() => {
            t!("task-file-ready")
        }
        (None | Some(Delivery::Refused), true) => t!("task-hand-in"),
        (None | Some(Delivery::Refused), false) if is_study => {
            t!("task-study-hand-in")
        }
        (None | Some(Delivery::Refused), false) => t!("task-game-hand-in"),
        _ if is_study => t!("task-study"),
        _ => t!("task-game"),
    }
}

pub fn hand_in(list: &List) -> Node {
    primary(t!("hand-in"), Action::HandIn(list.id)).takes(Focus::HandIn)
}

/// The field and the buttons of the question.
pub fn name_to_hand_in(model: &Model) -> (Node, Node) {
    let me = model.me();
    let name =
        field(t!("your-name"), name_input(me).takes(Focus::NameToHandIn)).on_key(|key| match key {
            "Enter" => Some(Action::Answer(true)),
            "Escape" => Some(Action::Answer(false)),
            _ => None,
        });
    let answers = row([
        primary(t!("hand-in"), Action::Answer(true)).flag("disabled", me.called().is_none()),
        button(t!("pupil-not-now"), Action::Answer(false)),
    ]);
    (name, answers)
}

pub fn preview_bar() -> Node {
    h("aside.preview")
        .attr("lang", locale().tag())
        .attr("dir", languages::direction(&locale()))
        .attr("aria-label", t!("preview"))
        .child(h("p").text(t!("preview-about")))
        .child(button(t!("preview-end"), Action::EndPreview))
}
