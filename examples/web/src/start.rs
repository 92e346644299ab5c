//! Opening the page: the first card as soon as the records are read, and the rest of storage after it.

use std::time::Duration;

use memory_web_model::{Action, Area, Model, Start, StorageNews, is_released_moved};

use crate::dom::Page;
use crate::{
    STATE, browser, database, draw, effects, events, languages, local, reader, school, send,
};

/// So much is read in one step, between which the page answers to taps.
const MEDIA_AT_ONCE: u32 = 100;
const GAMES_AT_ONCE: u32 = 500;
/// Long enough for the board to be painted.
const AFTER_THE_START: Duration = Duration::from_millis(100);

pub async fn open() {
    let Some(root) = browser::element("app") else { return };
    let first_read = database::first_read().await;
    let has_records = first_read.is_ok();
    let (records, has_more) = first_read.unwrap_or_default();
    // The first look into `localStorage` loads all that an earlier release left there. Once that is
    // moved, the look can wait, unless this very tab has put something aside.
    let looks_later = is_released_moved(&records) && !local::has_put_aside();
    let mut local = if looks_later { local::Found::default() } else { local::Found::read() };
    let early = Start {
        fragment: browser::fragment(),
        handout: browser::handout(),
        records,
        rescued: std::mem::take(&mut local.rescued),
        languages: languages::all(),
        ..Start::default()
    };
    languages::unpack_ahead(early.language()).await;

    // From here on nothing is awaited until we listen, so no change is missed.
    let start = Start {
        address: browser::address(),
        fragment: browser::fragment(),
        launch: (!early.handout.is_empty()).then(school::launch).flatten(),
        is_all: has_records && !has_more,
        has_lost_changes: local.has_loss,
        released: std::mem::take(&mut local.released),
        released_game: local.released_games.iter().min().cloned(),
        tab: local::tab(),
        screen: browser::screen().unwrap_or_default(),
        is_framed: browser::is_framed(),
        is_hidden: !browser::is_visible(),
        window: browser::window_now(),
        random: browser::random(),
        ..early
    };
    let (model, first_effects) = Model::open(start, reader::read, browser::now());
    if !model.wants_released_games() {
        local.released_games.clear();
    }
    let mut page = Page::new(root);
    draw(&model, &mut page);
    STATE.set(Some((model, page)));
    events::listen();
    database::listen();
    effects::carry_out(first_effects);

    let is_whole = has_records && (!has_more || load().await.is_ok());
    for keys in local.released_games.chunks(GAMES_AT_ONCE as usize) {
        browser::pause(Duration::ZERO).await;
        let lines = keys.iter().filter_map(|key| local::get(key)).collect();
        send(Action::Storage(StorageNews::ReleasedGames(lines)));
    }
    if !has_more {
        browser::pause(Duration::ZERO).await;
    }
    send(Action::Storage(StorageNews::Loaded { is_whole }));

    browser::pause(AFTER_THE_START).await;
    // Another tab may have written while this one was not yet listening.
    database::catch_up().await;
    if looks_later {
        let local::Found { rescued: records, has_loss: has_lost_changes, .. } =
            local::Found::read();
        send(Action::Storage(StorageNews::Rescued { records, has_lost_changes }));
    }
}

async fn load() -> Result<(), database::Failed> {
    for (area, at_once) in [(Area::Media, MEDIA_AT_ONCE), (Area::Games, GAMES_AT_ONCE)] {
        let mut next = Some(database::read_part(area, None, at_once).await?);
        while let Some(reading) = next.take() {
            let part = reading.await?;
            // The browser reads the next part while the model takes this one in.
            if let Some(last) = part.more_after {
                next = Some(database::read_part(area, Some(last), at_once).await?);
            }
            send(Action::Storage(StorageNews::Read(part.records)));
        }
    }
    Ok(())
}
