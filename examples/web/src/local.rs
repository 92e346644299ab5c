//! `localStorage` and `sessionStorage`, which answer at once, and so also while a tab closes.
//!
//! A write to the database takes a moment, and may be refused. So a tab that is hidden or closed
//! puts aside here what is not stored yet, and the next tab to open stores it.

use std::cell::RefCell;
use std::collections::BTreeMap;

use memory_web_model::{Area, Record, Tab, is_released_game, is_released_state};
use web_sys::{Storage, window};

use crate::browser;

/// With a random number.
const PUT_ASIDE: &str = "memory.unstored.";
/// Set where something did not fit. In `localStorage` each tab adds a number of its own.
const LOSS: &str = "memory.loss";
/// In the tab's own storage.
const TAB: &str = "memory.page";
const HAS_PUT_ASIDE: &str = "memory.put-aside";
/// In UTF-8 bytes. A browser takes about twice that, and older handouts need room too.
const MOST_PUT_ASIDE: usize = 2 << 20;

thread_local! {
    /// The keys of what was put aside and is now in this tab's hands.
    static IN_HAND: RefCell<Vec<String>> = RefCell::default();
    /// The key of the latest that this tab could put aside only in part.
    static PARTIAL: RefCell<Option<String>> = RefCell::default();
    static OWN_LOSS: String = format!("{LOSS}.{}", browser::random());
}

fn local() -> Option<Storage> {
    window()?.local_storage().ok()?
}

fn session() -> Option<Storage> {
    window()?.session_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    local()?.get_item(key).ok()?
}

/// What `localStorage` has when the page opens.
#[derive(Default)]
pub struct Found {
    pub rescued: Vec<Record>,
    pub has_loss: bool,
    pub released: BTreeMap<String, String>,
    /// Only their keys, since there may be thousands.
    pub released_games: Vec<String>,
}

impl Found {
    pub fn read() -> Self {
        let mut found = Self { has_loss: session_has(LOSS), ..Self::default() };
        session().map(|storage| storage.remove_item(LOSS));
        let Some(storage) = local() else { return found };
        let keys = js_sys::JSON::stringify(&js_sys::Object::keys(&storage)).map(String::from);
        for key in
            serde_json::from_str::<Vec<String>>(&keys.unwrap_or_default()).unwrap_or_default()
        {
            if is_released_game(&key) {
                found.released_games.push(key);
            } else if is_released_state(&key) {
                found.released.extend(get(&key).map(|value| (key, value)));
            } else if key.starts_with(LOSS) {
                found.has_loss = true;
                let _ = storage.remove_item(&key);
            } else if key.starts_with(PUT_ASIDE) {
                let lines = get(&key).unwrap_or_default();
                found
                    .rescued
                    .extend(lines.lines().filter_map(|line| Record::from_line(line.as_bytes())));
                IN_HAND.with_borrow_mut(|in_hand| in_hand.push(key));
            }
        }
        found
    }
}

/// Puts aside as many of these as fit, the pictures last. A list shows by itself that a picture is
/// missing, but any other loss has to be noted for the reload.
pub fn put_aside(mut unstored: Vec<Record>) {
    if unstored.is_empty() {
        return;
    }
    unstored.sort_by_key(|record| (record.key.area() == Area::Media, record.text.len()));
    let mut lines = String::new();
    let mut has_loss = false;
    for record in unstored {
        if lines.len() + record.text.len() <= MOST_PUT_ASIDE {
            lines += &record.to_line();
            lines.push('\n');
        } else {
            has_loss |= record.key.area() != Area::Media;
        }
    }

    // Each time has a key of its own, since another tab may be about to remove the one before.
    let key = format!("{PUT_ASIDE}{}", browser::random());
    let is_written = local().is_some_and(|storage| storage.set_item(&key, &lines).is_ok());
    if is_written && !has_loss {
        forget_rescued();
    } else {
        local().map(|storage| OWN_LOSS.with(|key| storage.set_item(key, "")));
        session().map(|storage| storage.set_item(LOSS, ""));
    }
    // The latest whole one stays beside it, and no more, or they would fill `localStorage`.
    if is_written
        && has_loss
        && let Some(before) = PARTIAL.replace(Some(key.clone()))
    {
        local().map(|storage| storage.remove_item(&before));
    }
    IN_HAND.with_borrow_mut(|in_hand| in_hand.push(key));
    session().map(|storage| storage.set_item(HAS_PUT_ASIDE, ""));
}

/// Removes what was put aside, now that it is safe.
pub fn forget_rescued() {
    let keys = IN_HAND.take();
    if keys.is_empty() {
        return;
    }
    for key in keys {
        local().map(|storage| storage.remove_item(&key));
    }
    session().map(|storage| storage.remove_item(HAS_PUT_ASIDE));
    session().map(|storage| storage.remove_item(LOSS));
    local().map(|storage| OWN_LOSS.with(|key| storage.remove_item(key)));
}

pub fn has_put_aside() -> bool {
    session_has(HAS_PUT_ASIDE)
}

fn session_has(key: &str) -> bool {
    session().is_some_and(|storage| storage.get_item(key).is_ok_and(|found| found.is_some()))
}

pub fn tab() -> Option<Tab> {
    serde_json::from_str(&session()?.get_item(TAB).ok()??).ok()
}

pub fn remember(tab: &Tab) {
    session().map(|storage| storage.set_item(TAB, &serde_json::to_string(tab).unwrap_or_default()));
}
