//! From the flags to the library's settings, and from a round back to the flags that give it again.

use memory_core::progress::{Cards, Deal, Settings, SettingsError};
use memory_core::sitting::{Opponent, Sitting};
use memory_core::{Recall, Sight};

use crate::args::{GameFlags, SeriesFlags};
use crate::screen::Sentence;

/// What the flags of a study ask for.
pub fn of_study(flags: &SeriesFlags, new_a_day: Option<usize>) -> Result<Settings, SettingsError> {
    let players = flags.players.clone().unwrap_or_default();
    Ok(of_series(flags)?.with_cards(Cards::Study).with_players(players).with_new_a_day(new_a_day))
}

fn of_series(flags: &SeriesFlags) -> Result<Settings, SettingsError> {
    let deal = flags.seed.map_or(Deal::Fresh, Deal::Seed);
    Ok(Settings::default().with_rows_and_cols(flags.rows, flags.cols)?.with_deal(deal))
}

/// What the flags of a game ask for.
pub fn of_game(game: &GameFlags, flags: &SeriesFlags) -> Result<Settings, SettingsError> {
    let settings = of_series(flags)?;
    let mut players = flags.players.clone().unwrap_or_default();
    if let Some(bot) = game.vs {
        players = players.versus(bot)?;
    }
    let deal = match (flags.seed, game.from_round) {
        _ if game.daily => Deal::Daily,
        (Some(seed), Some(round)) => Deal::Round { seed, round },
        _ => settings.deal(),
    };
    let cards = if game.deck.is_some() { Cards::List } else { Cards::Set(game.faces) };
    let sight = match (game.open, game.preview) {
        (true, _) => Sight::Open,
        (_, true) => Sight::Preview,
        _ => Sight::Hidden,
    };
    settings
        .with_deal(deal)
        .with_swaps(game.swaps)?
        .with_layout(game.layout.clone())
        .with_cards(cards)
        .with_players(players)
        .with_sight(sight)
        .with_extra_turn(!game.no_extra_turn)
        .with_stall_limit(game.stall_limit)
}

pub fn how_to_repeat(settings: &Settings, deal: Deal, sitting: &Sitting) -> Vec<Sentence> {
    let seed = sitting.table().seed();
    let flags = match (deal, settings.deal()) {
        (Deal::Round { round, .. }, _) => format!("--seed {seed} --from-round {round}"),
        // The round that this run was given must not hold for this seed.
        (_, Deal::Round { .. }) => format!("--seed {seed} --from-round 1"),
        _ => format!("--seed {seed}"),
    };
    let how = if settings.deal() == Deal::Daily { "replace --daily with" } else { "add" };
    let mut lines = vec![Sentence::with_command(format!("To play this deal again, {how} {flags}"))];

    if let Some(recall) = recall_of_even_bot(settings, deal, sitting) {
        lines.push(format!("For the same bot too, write {recall} in place of even.").into());
    }
    lines
}

fn recall_of_even_bot(settings: &Settings, deal: Deal, sitting: &Sitting) -> Option<Recall> {
    let mut players = settings.players().as_slice().to_vec();
    if let Deal::Round { round, .. } = deal {
        let starter = (round.get() - 1) % players.len();
        players.rotate_left(starter);
    }
    let seat = players.iter().position(|player| player.bot() == Some(Opponent::Even))?;
    sitting.table().recall(seat)
}
