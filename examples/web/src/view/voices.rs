//! How cards sound: speaking them, playing a list by ear, and why they are silent.

use memory_core::Twin;
use memory_web_model::{Action, List, ListAction, Model, Silence, VoiceAction};

use super::parts::{aside, button, choice, choices};
use super::wording::{language_name, t};
use crate::dom::{Node, h};

pub fn silences(silences: Vec<Silence>) -> impl Iterator<Item = Node> {
    silences.into_iter().map(|silence| {
        let offer = match silence {
            Silence::OnlyOnline(language) => {
                Some(button(t!("voice-use"), Action::Voice(VoiceAction::AskForOnline(language))))
            }
            _ => None,
        };
        h("p.silence").child(h("span").text(sentence(&silence))).maybe(offer)
    })
}

pub fn sentence(silence: &Silence) -> String {
    match *silence {
        Silence::NoLanguage => t!("silence-no-language"),
        Silence::NoVoice(language) => t!("silence-no-voice", language = language_name(language)),
        Silence::NeitherVoice([one, other]) => {
            t!("silence-neither", language = language_name(one), other = language_name(other))
        }
        Silence::OnlyOnline(language) => t!("silence-online", language = language_name(language)),
        Silence::Failed(language) => t!("silence-failed", language = language_name(language)),
    }
}

fn online() -> Node {
    h("p.silence")
        .child(h("span").text(t!("voice-online")))
        .child(button(t!("voice-stop"), Action::Voice(VoiceAction::RefuseOnline)))
}

/// For numbers, letters and the themes.
pub fn aloud(model: &Model) -> Node {
    let way = |(label, is_on)| {
        choice(
            "aloud",
            label,
            model.library().says_cards() == is_on,
            Action::Voice(VoiceAction::SayCards(is_on)),
        )
    };
    h("div.lines")
        .child(choices(
            t!("new-aloud"),
            [(t!("new-aloud-off"), false), (t!("new-aloud-on"), true)].map(way),
        ))
        .children(silences(model.silences_of_sets()))
        .children(model.are_sets_spoken_online().then(online))
}

pub fn by_ear(model: &Model, list: &List) -> Node {
    let chosen = *list.ways.by_ear.get();
    let way = |(label, side)| {
        choice("by-ear", label, chosen == side, Action::List(list.id, ListAction::ByEar(side)))
    };
    let ways = [
        (t!("by-ear-off"), None),
        (t!("by-ear-fronts"), Some(Twin::A)),
        (t!("by-ear-backs"), Some(Twin::B)),
    ];
    let how = chosen.map(|_| aside(t!("by-ear-about")));
    h("div.lines")
        .child(choices(t!("by-ear"), ways.map(way)))
        .children(how)
        .children(silences(model.silences(list)))
        .children(model.is_spoken_online(list).then(online))
}
