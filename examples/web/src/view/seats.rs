//! Who is to play the next game: people, teams and bots.

use memory_core::sitting::Opponent;
use memory_core::{Level, Recall};
use memory_web_model::{Action, Colour, Focus, Guest, Model, Person, PlanAction, Screen, Seat};

use super::parts::{
    aside, avatar, button, colour_swatch, icon, icon_button, icons, name_field, name_of, row,
    section, select, user_text,
};
use super::wording::{locale, said, t};
use crate::dom::{Node, h};

/// Where the slider of a bot's memory starts.
const FIRST_RECALL: u8 = 60;

fn own_name(model: &Model) -> Option<Node> {
    model.asks_name().then(|| name_field(t!("your-name-optional"), model.me()))
}

pub fn learner(model: &Model) -> Node {
    let me = model.me();
    section(t!("seats-learner"))
        .child(row([avatar(me), user_text(name_of(me))]))
        .maybe(own_name(model))
        .child(aside(t!("seats-other-learner")))
}

pub fn players(model: &Model) -> Node {
    let plan = model.plan();
    let add =
        |label, action| button(label, Action::Plan(action)).flag("disabled", !plan.has_room());
    let seats = plan.seats.iter().enumerate().map(|(place, taken)| seat(model, place, taken));
    let has_help = plan.settings.helped().any(|place| place < plan.seats.len());
    let how_to_win = (plan.seats.len() == 2)
        .then(|| h("button.quiet").text(t!("how-to-win")).on_tap(Action::Go(Screen::HowToWin)));
    section(t!("seats"))
        .maybe(own_name(model))
        .child(h("ul.seats").children(seats))
        .maybe(has_help.then(|| aside(t!("seats-help-about"))))
        .child(
            row([
                add(t!("seats-add-person"), PlanAction::AddPerson),
                add(t!("seats-add-bot"), PlanAction::AddBot),
            ])
            .maybe(how_to_win),
        )
}

fn seat(model: &Model, place: usize, taken: &Seat) -> Node {
    let number = place + 1;
    let set = move |seat| Action::Plan(PlanAction::SetSeat(place, seat));
    let stand_in = |icon| h("span.avatar").attr("aria-hidden", true).attr("data-icon", icon);
    let (picture, options, detail) = match taken {
        Seat::Bot(bot) => (stand_in("🤖"), bots(*bot, set), memory_slider(*bot, set)),
        Seat::Person(id) => (
            model.library().person(*id).map(avatar).unwrap_or_default(),
            people(model, taken, set),
            None,
        ),
        &Seat::Guest(Guest { ref name, colour }) => {
            let input = h("input")
                .attr("aria-label", t!("seats-name", number = number))
                .attr(
                    "placeholder",
                    colour.map_or_else(|| t!("name"), |colour| colour.name(&locale())),
                )
                .attr("dir", "auto")
                .attr("maxlength", Person::LONGEST_NAME)
                .attr("value", name)
                .on_input(move |name| set(Seat::Guest(Guest { name, colour })));
            let picture = stand_in("👤").attr_if("data-colour", colour.map(Colour::number));
            (picture, people(model, taken, set), Some(input))
        }
    };
    let who = select(options)
        .takes(Focus::Seat(place))
        .attr("aria-label", t!("seats-player", number = number));
    let leave = icon_button(
        t!("seats-remove", number = number),
        icons::CROSS,
        Action::Plan(PlanAction::RemoveSeat(place)),
    );
    let first_line = h("div.seat")
        .child(picture)
        .child(who)
        .maybe(detail)
        .maybe((model.plan().seats.len() > 1).then_some(leave));
    h("li").child(first_line).maybe((!matches!(taken, Seat::Bot(_))).then(|| extras(model, place)))
}

/// A colour, and a helping hand.
fn extras(model: &Model, place: usize) -> Node {
    let number = place + 1;
    let colour_of = |seat: &Seat| match seat {
        Seat::Person(id) => model.library().person(*id).map(|person| *person.colour.get()),
        Seat::Guest(guest) => guest.colour,
        Seat::Bot(_) => None,
    };
    let seats = &model.plan().seats;
    let own = colour_of(&seats[place]);
    let is_free = |&colour: &Colour| {
        own == Some(colour) || seats.iter().all(|seat| colour_of(seat) != Some(colour))
    };
    let swatch = |colour: Colour| {
        let action = Action::Plan(PlanAction::SeatColour(place, colour));
        colour_swatch(&format!("colour-{place}"), colour, own == Some(colour), action)
    };
    let summary = h("summary")
        .attr("aria-label", t!("seats-colour", number = number))
        .child(h("i.dot").attr_if("data-colour", own.map(Colour::number)))
        .text(t!("colour"));
    let colours = h("details").child(summary).child(row(Colour::all().filter(is_free).map(swatch)));

    let is_helped = model.plan().is_helped(place);
    let checkbox = h("input")
        .attr("type", "checkbox")
        .attr("aria-label", t!("seats-help-for", number = number))
        .flag("checked", is_helped)
        .on_change(Action::Plan(PlanAction::Help(place, !is_helped)));
    let help = h("label.choice").child(checkbox).child(icon(icons::HAND)).text(t!("seats-help"));
    h("div.extras").child(colours).child(help)
}

fn people(
    model: &Model,
    taken: &Seat,
    set: impl Fn(Seat) -> Action,
) -> Vec<(String, bool, Action)> {
    let mut options = Vec::new();
    for person in model.people() {
        let is_here = taken.person() == Some(person.id);
        if is_here || !model.plan().is_seated(person.id) {
            let is_me = person.id == model.me().id && person.called().is_none();
            let name = if is_me { t!("you") } else { name_of(person) };
            options.push((name, is_here, set(Seat::Person(person.id))));
        }
    }
    options.push((t!("seats-someone-new"), taken.person().is_none(), set(Seat::guest(""))));
    options
}

fn bots(chosen: Opponent, set: impl Fn(Seat) -> Action) -> Vec<(String, bool, Action)> {
    let by_slider = match chosen {
        Opponent::Recall(_) => Some(chosen),
        _ => Recall::new(FIRST_RECALL).ok().map(Opponent::Recall),
    };
    let mut bots = vec![(t!("seats-even-bot"), Opponent::Even)];
    bots.extend(by_slider.map(|bot| (t!("seats-recall-bot"), bot)));
    bots.extend(
        Level::ALL
            .iter()
            .map(|&level| (t!("seats-level-bot", level = said(&level)), Opponent::Level(level))),
    );
    bots.into_iter().map(|(label, bot)| (label, bot == chosen, set(Seat::Bot(bot)))).collect()
}

fn memory_slider(bot: Opponent, set: impl Fn(Seat) -> Action + 'static) -> Option<Node> {
    let Opponent::Recall(recall) = bot else { return None };
    let slider = h("input").attr("type", "range").attr("max", 100).attr("value", recall);
    let slider = slider
        .on_input(move |value| set(Seat::Bot(Opponent::Recall(value.parse().unwrap_or(recall)))));
    Some(h("label.slider").text(t!("seats-recall", recall = recall.percent())).child(slider))
}
