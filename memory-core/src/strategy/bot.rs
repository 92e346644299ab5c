use crate::board::Pos;
use crate::game::{Flip, View};

/// A player that is a program. It is given only flips and views, so it cannot peek.
///
/// ```
/// use memory_core::{Board, Bot, Game, Recall, RecallBot, Size};
///
/// let mut game = Game::new(Board::<4, 4>::from_seed(7));
/// let mut bot: Box<dyn Bot> = Box::new(RecallBot::new(Recall::new(80)?, Size::CLASSIC, 0, 7));
/// while let Some(pos) = bot.choose(game.view()) {
///     bot.observe(game.flip(pos)?);
///     game.conceal();
/// }
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot {
    /// Is shown the board before the first flip. Under [`Sight::Preview`](crate::Sight::Preview)
    /// that is its one look at the cards.
    fn preview(&mut self, _view: View<'_>) {}

    /// Is told of every flip by every player, its own too, in order.
    fn observe(&mut self, flip: Flip);

    /// Picks a legal card; `None` only when there is none.
    fn choose(&mut self, view: View<'_>) -> Option<Pos>;
}
