use super::Review;

/// How one flip moved a game: first by the choice of the card, and then by what it showed.
///
/// Alone, the figures are the turns to expect in all. In a duel they are one player's chance to win.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Swing {
    /// Before the flip.
    pub before: f64,
    /// With the card chosen, and not yet turned. Only a mistake sets it apart from `before`.
    pub chosen: f64,
    /// With the card turned. Only luck sets it apart from `chosen`.
    pub after: f64,
}

impl Review {
    /// The swing of the flip at `index` in [`flips`](Self::flips), as `player` sees it; `None` with
    /// three or more players, or for no such flip or player.
    pub fn swing(&self, index: usize, player: usize) -> Option<Swing> {
        let flip = self.flips().get(index).filter(|_| player < self.players())?;
        let cost = flip.cost?;
        let luck = flip.luck?;
        let outlook = flip.outlook?;

        if self.players() == 1 {
            let is_second = index > 0 && self.flips()[index - 1].turn == flip.turn;
            let turns_done = flip.turn.saturating_sub(u64::from(!is_second));
            let after = turns_done as f64 + outlook;
            return Some(Swing { before: after + luck - cost, chosen: after + luck, after });
        }
        let after = if player == 0 { outlook } else { 1.0 - outlook };
        let sign = if player == flip.player { 1.0 } else { -1.0 };
        let chosen = after - sign * luck;
        Some(Swing { before: chosen + sign * cost, chosen, after })
    }
}
