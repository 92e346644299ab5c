//! The cards. In play, a face is drawn only for a card that may be seen.

use memory_core::locale::Argument;
use memory_core::sitting::Sitting;
use memory_core::{Card, Pos, Size, Twin, View};
use memory_web_model::{Action, Focus, Lookback, Model, Move, Play, Round, Window, lines_a_row};

use super::face;
use super::wording::{locale, t};
use crate::dom::{Node, h};

/// A game as one board shows it: the round itself, or in a review the round as it once stood.
struct Board<'a> {
    model: &'a Model,
    round: &'a Round,
    sitting: &'a Sitting,
    /// `None` in a review, where nothing is by ear.
    play: Option<&'a Play>,
    /// The number of each seat's colour.
    colours: Vec<usize>,
    /// A card of each pair that was found, and who found it.
    holders: Vec<(Card, usize)>,
    /// The cards on one line. Fewer than the columns, if each row is folded.
    across: usize,
}

pub fn playable(model: &Model, play: &Play, round: &Round) -> Node {
    let board = Board { play: Some(play), ..Board::new(model, round, &round.sitting) };
    let words = play.words(round);
    let correction = round.sitting.correction();
    let size = board.view().size();
    let is_mirrored = locale().is_right_to_left();
    let card = |pos: Pos| {
        // In practice the player cannot know any more which cards had been seen by then.
        let is_marked = round.is_practice() && board.is_seen_and_down(pos);
        let shown = words.card(pos);
        let state = match shown {
            Some(_) => "up",
            None if is_marked => "seen",
            None => "down",
        };
        let label = t!(
            "card-label",
            column = pos.col + 1,
            row = pos.row + 1,
            state = Argument::choice(state),
            card = shown.unwrap_or_default(),
            numbered = round.is_numbered(),
            number = size.index(pos).unwrap_or_default() + 1
        );
        let button = h("button.card")
            .takes(Focus::Card(pos))
            .attr("aria-label", label)
            .attr("tabindex", if pos == play.cursor { 0 } else { -1 })
            .flag("data-hinted", play.hint == Some(pos))
            .attr_if("data-seen", is_marked.then(|| t!("card-seen")))
            .flag(
                "data-answer",
                correction.is_some_and(|shown| [shown.pos(), shown.mate_pos()].contains(&pos)),
            )
            .flag("data-listened", play.listened == Some(pos))
            .on_tap(Action::Move(Move::Choose(pos)))
            .on_key(move |key| {
                Some(Action::Move(Move::Point(moved(pos, key, size, is_mirrored)?)))
            });
        board.dress(button, pos, round.sitting.visible(pos))
    };
    board.grid(size.positions().map(card)).attr("role", "group").attr("aria-label", t!("the-board"))
}

/// The board at an earlier point, to look at only. Cards that had been seen show through their backs.
pub fn replayed(model: &Model, round: &Round, lookback: &Lookback) -> Node {
    let board = Board::new(model, round, &lookback.then);
    let flip = lookback.flip();
    let card = |pos| {
        let is_latest = flip.is_some_and(|flip| flip.pos == pos);
        let element = h("span.card")
            .flag("data-latest", is_latest)
            .flag("data-slip", is_latest && flip.is_some_and(|flip| flip.mistake.is_some()))
            .flag("data-better", lookback.better.contains(&pos))
            .flag("data-seen", board.is_seen_and_down(pos));
        let seen =
            lookback.then.table().knowledge().card(pos).filter(|_| board.is_seen_and_down(pos));
        let ghost = seen.map(|card| {
            h("span.ghost").child(board.face(card)).children(board.number("span.corner", pos))
        });
        board.dress(element, pos, board.view().visible(pos)).maybe(ghost)
    };
    board.grid(board.view().size().positions().map(card)).attr("aria-hidden", true)
}

/// About the room that `style/play.css` leaves for the cards, in pixels.
fn room(window: Window) -> [f64; 2] {
    let Window { width, height, .. } = window;
    if width < 1.25 * height {
        [width - 12.0, height - 225.0]
    } else if height <= 500.0 {
        [width - 180.0, height - 70.0]
    } else {
        [0.72 * width, 0.95 * height - 55.0]
    }
}

impl<'a> Board<'a> {
    fn new(model: &'a Model, round: &'a Round, sitting: &'a Sitting) -> Self {
        let size = sitting.table().view().size();
        let lines = lines_a_row(size, sitting.faces(), room(model.window()));
        Self {
            model,
            round,
            sitting,
            play: None,
            colours: model.looks(round).into_iter().map(|(_, colour)| colour.number()).collect(),
            holders: round.holders(),
            across: size.cols().div_ceil(lines),
        }
    }

    fn view(&self) -> View<'a> {
        self.sitting.table().view()
    }

    fn is_seen_and_down(&self, pos: Pos) -> bool {
        self.sitting.table().knowledge().is_seen(pos) && self.view().visible(pos).is_none()
    }

    fn lines_a_row(&self) -> usize {
        self.view().size().cols().div_ceil(self.across)
    }

    fn grid(&self, cards: impl IntoIterator<Item = Node>) -> Node {
        let size = self.view().size();
        let lines = self.lines_a_row();
        let has_words =
            self.sitting.faces().as_flattened().iter().any(|face| face.chars().count() > 3);
        let tracks = "minmax(0,1fr) ".repeat(lines) + "0";
        let style = format!(
            "--across:{};--rows:{};--lines:{lines};--tracks:{tracks}",
            self.across,
            size.rows()
        );
        h("div.board")
            // For the names of the cards too.
            .attr("translate", "no")
            .attr("style", style)
            .attr_if(
                "data-colour",
                (self.colours.len() > 1).then(|| self.colours[self.view().player()]),
            )
            .flag("data-words", has_words)
            .flag("data-folded", lines > 1)
            .children(cards)
    }

    /// A folded board has half columns, so that a row's last line is centred, and a gap after each row.
    fn place(&self, pos: Pos) -> Option<String> {
        let lines = self.lines_a_row();
        let line = pos.col / self.across;
        let on_this_line = self.across.min(self.view().size().cols() - line * self.across);
        let half_column = 2 * (pos.col % self.across) + (self.across - on_this_line);
        let track = pos.row * (lines + 1) + line;
        (lines > 1).then(|| format!("grid-area:{}/{}/auto/span 2", track + 1, half_column + 1))
    }

    fn face(&self, card: Card) -> Node {
        let is_a_sound = match self.play {
            Some(play) => play.is_a_sound(self.round, card),
            None => self.round.is_sound_alone(card),
        };
        face::of_card(self.model, self.round, card, is_a_sound)
    }

    fn number(&self, element: &'static str, pos: Pos) -> Option<Node> {
        let index = self.view().size().index(pos).filter(|_| self.round.is_numbered())?;
        Some(h(element).text(index + 1))
    }

    /// Gives `element` the two sides of the card at `pos`.
    fn dress(&self, element: Node, pos: Pos, shown: Option<Card>) -> Node {
        let view = self.view();
        let is_turned = view.turned().any(|turned| turned == pos);
        let matched = view.card(pos).filter(|_| !is_turned);
        let state = match view.turned().count() {
            1 if is_turned => "turned",
            _ if is_turned => "missed",
            _ if matched.is_some() => "matched",
            _ if shown.is_some() => "shown",
            _ => "down",
        };
        let holder = matched
            .and_then(|card| self.holders.iter().find(|held| held.0.label() == card.label()));
        let owner = holder.map_or(view.player(), |held| held.1);

        let back = h("span.back").children(self.number("span.called", pos));
        let front = h("span.front")
            .maybe(shown.map(|card| self.face(card)))
            .children(self.number("span.corner", pos));
        element
            .attr("data-state", state)
            .attr("data-colour", self.colours[owner])
            .attr_if("style", self.place(pos))
            .flag("data-back", shown.is_some_and(|card| self.sitting.side(card) == Some(Twin::B)))
            .child(h("span.sides").attr("aria-hidden", true).child(back).child(front))
    }
}

/// Where a key leads from a card. On a mirrored board, the first column is the rightmost.
fn moved(Pos { col, row }: Pos, key: &str, size: Size, is_mirrored: bool) -> Option<Pos> {
    let (col, row) = match key {
        "ArrowLeft" if is_mirrored => (col + 1, row),
        "ArrowRight" if !is_mirrored => (col + 1, row),
        "ArrowLeft" | "ArrowRight" => (col.saturating_sub(1), row),
        "ArrowUp" => (col, row.saturating_sub(1)),
        "ArrowDown" => (col, row + 1),
        "Home" => (0, row),
        "End" => (size.cols(), row),
        _ => return None,
    };
    Some(Pos { col: col.min(size.cols() - 1), row: row.min(size.rows() - 1) })
}
