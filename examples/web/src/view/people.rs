//! Who is playing: everyone to choose from, and one person's name and looks.

use memory_web_model::{
    Action, Avatar, BinAction, Colour, Item, Model, Person, PersonAction, Screen,
};

use super::parts::{
    aside, avatar, back_to, button, choices, colour_swatch, heading, icon, icons, keeping,
    name_field, name_of, primary, radio, row, user_text,
};
use super::stars;
use super::wording::{locale, t};
use crate::dom::{Node, h};

pub fn everyone(model: &Model) -> Node {
    let me = model.me();
    let tile = |person: &Person| {
        let choose = h("button.person-tile")
            .attr("data-colour", person.colour.get().number())
            .attr("aria-current", person.id == me.id)
            .child(avatar(person))
            .child(user_text(name_of(person)))
            .maybe(stars::total(model, person))
            .on_tap(Action::Person(PersonAction::Choose(person.id)));
        let edit = h("button.quiet")
            .attr("aria-label", t!("people-edit-named", name = name_of(person)))
            .text(t!("people-edit"))
            .on_tap(Action::Go(Screen::Person(person.id)));
        h("li").child(choose).child(edit)
    };
    let add = h("button.person-tile add")
        .child(h("span.avatar").child(icon(icons::PLUS)))
        .text(t!("people-add"))
        .on_tap(Action::Person(PersonAction::Add));
    let naming = model.asks_name().then(|| {
        h("section").child(name_field(t!("your-name"), me)).child(aside(t!("people-games-stay")))
    });
    h("main.sheet")
        .child(heading("h1", t!("people")))
        .child(
            h("ul.person-tiles")
                .children(model.people().into_iter().map(tile))
                .child(h("li").child(add)),
        )
        .maybe(naming)
        .maybe(
            model.homework().map(|_| row([primary(t!("people-back"), Action::Go(Screen::Play))])),
        )
        .child(keeping(model))
}

pub fn one(model: &Model, person: &Person) -> Node {
    let id = person.id;
    let picture = |picture: Avatar| {
        let input = radio(
            "avatar",
            *person.avatar.get() == picture,
            Action::Person(PersonAction::Avatar(id, picture)),
        );
        h("label.choice swatch")
            .attr("data-icon", picture.emoji())
            .child(input.attr("aria-label", picture.name(&locale())))
    };
    let colour = |colour: Colour| {
        let action = Action::Person(PersonAction::Colour(id, colour));
        colour_swatch("colour", colour, *person.colour.get() == colour, action)
    };
    let play = Action::Person(PersonAction::Choose(id));
    let on_enter = play.clone();
    let name = name_field(t!("name"), person)
        .on_key(move |key| (key == "Enter").then(|| on_enter.clone()));
    let looks = h("section")
        .child(h("div.portrait").child(avatar(person)).child(name))
        .child(choices(t!("people-picture"), Avatar::all().map(picture)))
        .child(choices(t!("colour"), Colour::all().map(colour)));
    // The pupil's view has no way to the deleted things.
    let delete = button(t!("people-delete"), Action::Bin(BinAction::Delete(Item::Person(id))));
    let delete = model.homework().is_none().then_some(delete);
    h("main.sheet")
        .child(back_to(t!("people-everyone"), Screen::People))
        .child(heading("h1", t!("people-looks")))
        .child(looks)
        .child(
            row([primary(
                person
                    .called()
                    .map_or(t!("people-start"), |name| t!("people-play-as", name = name)),
                play,
            )])
            .maybe(delete),
        )
}
