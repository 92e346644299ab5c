//! The rows of a list, which are edited in place.

use std::collections::HashMap;

use memory_core::Twin;
use memory_core::locale::Argument;
use memory_core::sitting::Sitting;
use memory_web_model::{
    Action, Focus, Key, List, ListAction, Medium, Model, Placed, RecordingAction, Row, RowAction,
    RowId, Target,
};

use super::face;
use super::parts::{
    PICTURES, SOUNDS, aside, button, choices, file_input, icon, icon_button, icons,
};
use super::wording::{locale, t};
use crate::dom::{Node, h};

/// One row on the screen.
#[derive(Clone, Copy)]
struct Shown<'a> {
    model: &'a Model,
    list: &'a List,
    row: &'a Row,
    number: usize,
}

pub fn all(model: &Model, list: &List) -> Node {
    let (rows, more) = model.editor().rows(list);
    let numbers: HashMap<RowId, usize> = list.rows().map(|row| row.id).zip(1..).collect();
    let pairs = list.pairs();
    let sharing: HashMap<RowId, Option<RowId>> =
        pairs.iter().map(|pair| (pair.row.id, pair.shares_with)).collect();
    let remark = |row: &Row| match sharing.get(&row.id) {
        Some(Some(earlier)) => Some(t!("rows-shared", number = numbers[earlier])),
        None if !row.is_blank() => Some(t!("rows-incomplete")),
        _ => None,
    };

    let none_found = rows.is_empty() && !model.editor().search.trim().is_empty();
    let drawn =
        rows.into_iter().map(|(number, row)| Shown { model, list, row, number }.draw(remark(row)));
    let show_more = (more > 0).then(|| {
        button(t!("rows-more", count = more), Action::List(list.id, ListAction::ShowMore))
    });
    let add = h("button.add-pair").child(icon(icons::PLUS)).text(t!("rows-add"));
    h("div.lines")
        .child(h("ol.pairs").attr("aria-label", t!("rows")).children(drawn))
        .maybe(none_found.then(|| aside(t!("rows-none-found"))))
        .maybe(show_more)
        .child(add.on_tap(Action::List(list.id, ListAction::AddRow)))
}

/// By which a message tells the sides apart.
fn key(side: Twin) -> Argument<'static> {
    Argument::choice(if side == Twin::A { "front" } else { "back" })
}

impl Shown<'_> {
    fn action(self) -> impl Fn(RowAction) -> Action + Copy + use<> {
        let list = self.list.id;
        let row = self.row.id;
        move |action| Action::List(list, ListAction::Row(row, action))
    }

    fn draw(self, remark: Option<String>) -> Node {
        let number = self.number;
        let action = self.action();
        let shows_sounds = self.model.editor().shows_sounds(self.row);
        let sounds = shows_sounds
            .then(|| h("div.sounds").children([Twin::A, Twin::B].map(|side| self.recorder(side))));
        let tools = h("div.tools")
            .child(icon_button(
                t!("rows-note-for", number = number),
                icons::NOTE,
                action(RowAction::ShowNote),
            ))
            .child(
                icon_button(
                    t!("rows-sounds", number = number),
                    icons::MICROPHONE,
                    action(RowAction::ToggleSounds),
                )
                .attr("aria-expanded", shows_sounds),
            )
            .child(icon_button(
                t!("rows-remove", number = number),
                icons::BIN,
                action(RowAction::Remove),
            ));
        let note = self.model.editor().shows_note(self.row).then(|| {
            h("input.note")
                .takes(Focus::Note(self.row.id))
                .attr("aria-label", t!("rows-note", number = number))
                .attr("placeholder", t!("rows-note-example"))
                .attr("dir", "auto")
                .attr("autocomplete", "off")
                .attr("maxlength", Sitting::MAX_FACE_CHARS)
                .attr("value", self.row.note.get())
                .on_input(move |text| action(RowAction::Note(text)))
        });
        h("li.pair")
            .takes(Focus::Row(self.row.id))
            .attr("tabindex", -1)
            .child(h("span.number").attr("aria-hidden", true).text(number))
            .child(self.face(Twin::A))
            .child(self.face(Twin::B))
            .child(tools)
            .maybe(note)
            .maybe(sounds)
            .maybe(remark.map(|remark| h("p.remark").text(remark)))
    }

    fn face(self, side: Twin) -> Node {
        let face = self.row.face(side);
        let action = self.action();
        let target = Target::Face(self.list.id, self.row.id, side);

        let placeholder = match side {
            _ if face.picture().is_some() || face.sound().is_some() => t!("rows-words"),
            Twin::A => t!("rows-front"),
            Twin::B if self.row.is_twin_picture() => t!("edit-same-picture"),
            Twin::B => t!("rows-back"),
        };
        let text = h("textarea")
            .takes(Focus::Face(self.row.id, side))
            .attr("aria-label", self.name(side))
            .attr("placeholder", placeholder)
            .attr("rows", 1)
            .attr("dir", "auto")
            .attr("autocapitalize", "off")
            .attr("enterkeyhint", "next")
            .attr("translate", "no")
            .attr_if("lang", self.list.languages()[side as usize])
            .attr("maxlength", Sitting::MAX_FACE_CHARS)
            .attr("value", face.text.get())
            .on_input(move |text| action(RowAction::Text(side, text)))
            .on_key(move |key| (key == "Enter").then(|| action(RowAction::Next(side))));
        let picture = match face.picture() {
            Some(placed) => self.picture(placed, side),
            None => h("label.button quiet add-picture")
                .attr("title", t!("rows-add-picture"))
                .child(file_input(PICTURES, target).attr(
                    "aria-label",
                    t!("rows-picture-for", side = key(side), number = self.number),
                ))
                .child(icon(icons::PICTURE)),
        };
        // The style sheet sizes the field by an unseen copy of its text.
        let growing = h("div.growing").attr("data-text", face.text.get()).child(text);
        let sound = face.sound().map(|_| self.sound(side));
        h("div.face-field").on_drop(target).child(growing).maybe(sound).child(picture)
    }

    fn name(self, side: Twin) -> String {
        t!("rows-face", side = key(side), number = self.number)
    }

    /// The ways to hear a face, and to give it a sound.
    fn recorder(self, side: Twin) -> Node {
        let action = self.action();
        let recording = self.model.recording();
        let own = recording.filter(|own| own.row == self.row.id && own.side == side);
        let record = match own {
            Some(own) => h("button.recording")
                .text(if own.is_listening { t!("rows-stop") } else { t!("cancel") })
                .on_tap(Action::Recording(RecordingAction::Stop)),
            None => h("button")
                .child(icon(icons::MICROPHONE))
                .text(t!("rows-record"))
                .flag("disabled", recording.is_some())
                .on_tap(action(RowAction::Record(side))),
        };
        let can_be_said = self.model.can_say_face(self.list, self.row, side) && recording.is_none();
        let listen =
            button(t!("rows-listen"), action(RowAction::Say(side))).flag("disabled", !can_be_said);
        let target = Target::Face(self.list.id, self.row.id, side);
        let file = h("label.button").child(file_input(SOUNDS, target)).text(t!("rows-sound-file"));
        let legend = match own {
            Some(own) if own.is_listening => {
                t!("rows-speak", side = key(side), number = self.number)
            }
            Some(_) => t!("rows-wait", side = key(side), number = self.number),
            None => self.name(side),
        };
        choices(&legend, [record, listen, file])
    }

    fn sound(self, side: Twin) -> Node {
        let action = self.action();
        let remove = action(RowAction::RemoveMedia(side, Medium::Sound));
        h("div.sound")
            .child(icon_button(
                t!("rows-play-sound", side = key(side), number = self.number),
                icons::SOUND,
                action(RowAction::Say(side)),
            ))
            .child(icon_button(
                t!("rows-remove-sound", side = key(side), number = self.number),
                icons::CROSS,
                remove,
            ))
    }

    fn picture(self, placed: &Placed, side: Twin) -> Node {
        let library = self.model.library();
        let address = library.media(placed.id);
        let is_unsaved = library.refused().contains(&Key::Media(placed.id))
            || (address.is_none() && self.model.is_loaded());
        h("button.placed")
            .attr(
                "aria-label",
                t!(
                    "rows-remove-picture-from",
                    name = &placed.name,
                    side = key(side),
                    number = self.number
                ),
            )
            .attr("title", t!("rows-remove-picture", name = &placed.name))
            .maybe(
                address.map(|address| {
                    face::thumbnail(address, &locale().face_in_words(&placed.label()))
                }),
            )
            .maybe(is_unsaved.then(|| h("span.badge wrong").text(t!("not-saved"))))
            .child(icon(icons::CROSS))
            .on_tap(self.action()(RowAction::RemoveMedia(side, Medium::Picture)))
    }
}
