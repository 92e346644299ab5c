//! IndexedDB, which `storage.js` opens, and telling other tabs what was written.

use std::future::{Future, IntoFuture};

use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use js_sys::Array;
use memory_web_model::{Action, Area, Key, Record, StorageNews, Sweep};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, IdbDatabase, IdbTransaction, MessageEvent};

use crate::send;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = memoryDatabase)]
    fn memory_database() -> js_sys::Promise;
    #[wasm_bindgen(js_name = memoryFirstRead)]
    fn memory_first_read() -> js_sys::Promise;
}

thread_local! {
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("memory").ok();
}

/// Storage is refused, full or broken. The page does the same whichever it is.
pub struct Failed;

impl From<idb::Error> for Failed {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

pub struct Part {
    pub records: Vec<Record>,
    /// Its last key, unless it is the last part.
    pub more_after: Option<JsValue>,
}

fn name_of(area: Area) -> &'static str {
    match area {
        Area::Records => "records",
        Area::Media => "media",
        Area::Games => "games",
    }
}

async fn begin(
    areas: impl Iterator<Item = Area>,
    mode: TransactionMode,
) -> Result<Transaction, Failed> {
    let mut names: Vec<&str> = areas.map(name_of).collect();
    names.sort_unstable();
    names.dedup();
    let opened = JsFuture::from(memory_database()).await.map_err(|_| Failed)?;
    Ok(Database::from(opened.unchecked_into::<IdbDatabase>()).transaction(&names, mode)?)
}

fn store(transaction: &Transaction, area: Area) -> Result<ObjectStore, Failed> {
    Ok(transaction.object_store(name_of(area))?)
}

/// `idb`'s own future ends at the first error, and the abort that follows then finds its handler gone.
async fn commit(transaction: Transaction) -> Result<(), Failed> {
    let transaction = IdbTransaction::from(transaction);
    let end = js_sys::Promise::new(&mut |complete, abort| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&abort));
    });
    JsFuture::from(end).await.map(drop).map_err(|_| Failed)
}

/// Asks for a part of an area at once. The answer is awaited from what it returns.
fn ask(
    store: &ObjectStore,
    after: Option<JsValue>,
    most: Option<u32>,
) -> Result<impl Future<Output = Result<Part, Failed>> + use<>, Failed> {
    let range =
        after.map(|key| KeyRange::lower_bound(&key, Some(true))).transpose()?.map(Query::from);
    let keys = store.get_all_keys(range.clone(), most)?.into_future();
    let texts = store.get_all(range, most)?.into_future();
    Ok(async move {
        // Both are awaited before either fails, so that no answer finds its handler gone.
        let keys = keys.await;
        let texts = texts.await?;
        let keys = keys?;
        let more_after = keys.last().filter(|_| Some(keys.len() as u32) == most).cloned();
        Ok(Part { records: records_of(keys, texts), more_after })
    })
}

/// A key that this release does not know is left alone.
fn records_of(keys: Vec<JsValue>, texts: Vec<JsValue>) -> Vec<Record> {
    let record = |(key, text): (JsValue, JsValue)| {
        Some(Record { key: key.as_string()?.parse().ok()?, text: text.as_string()?.into() })
    };
    keys.into_iter().zip(texts).filter_map(record).collect()
}

/// What `storage.js` has read: the records, and whether there is any picture or game.
pub async fn first_read() -> Result<(Vec<Record>, bool), Failed> {
    let read: Array =
        JsFuture::from(memory_first_read()).await.map_err(|_| Failed)?.unchecked_into();
    let [keys, texts] = [0, 1].map(|place| read.get(place).unchecked_into::<Array>().to_vec());
    Ok((records_of(keys, texts), read.get(2).is_truthy()))
}

pub async fn read_part(
    area: Area,
    after: Option<JsValue>,
    most: u32,
) -> Result<impl Future<Output = Result<Part, Failed>>, Failed> {
    let transaction = begin([area].into_iter(), TransactionMode::ReadOnly).await?;
    ask(&store(&transaction, area)?, after, Some(most))
}

async fn read_all(area: Area) -> Result<Vec<Record>, Failed> {
    let transaction = begin([area].into_iter(), TransactionMode::ReadOnly).await?;
    Ok(ask(&store(&transaction, area)?, None, None)?.await?.records)
}

/// The text under each key, where there is one.
async fn get(transaction: &Transaction, keys: &[Key]) -> Result<Vec<Option<String>>, Failed> {
    let mut requests = Vec::new();
    for key in keys {
        requests.push(
            store(transaction, key.area())?.get(JsValue::from(key.to_string()))?.into_future(),
        );
    }
    let mut answers = Vec::new();
    for request in requests {
        answers.push(request.await);
    }
    answers.into_iter().map(|answer| Ok(answer?.and_then(|text| text.as_string()))).collect()
}

pub async fn fetch(keys: Vec<Key>) {
    let read = async {
        let transaction =
            begin(keys.iter().map(|key| key.area()), TransactionMode::ReadOnly).await?;
        get(&transaction, &keys).await
    };
    let Ok(texts) = read.await else { return };
    let found = keys
        .into_iter()
        .zip(texts)
        .filter_map(|(key, text)| Some(Record { key, text: text?.into() }));
    let records: Vec<Record> = found.collect();
    if !records.is_empty() {
        send(Action::Storage(StorageNews::Read(records)));
    }
}

pub async fn write(records: Vec<Record>) {
    let keys: Vec<Key> = records.iter().map(|record| record.key).collect();
    let news = match merge_and_put(&keys, records).await {
        Ok(merged) => {
            tell_other_tabs(Change::Written, &keys);
            StorageNews::Stored { keys, merged }
        }
        Err(Failed) => StorageNews::Refused(keys),
    };
    send(Action::Storage(news));
}

/// Returns the records that came out otherwise than they went in.
async fn merge_and_put(keys: &[Key], records: Vec<Record>) -> Result<Vec<Record>, Failed> {
    let transaction = begin(keys.iter().map(|key| key.area()), TransactionMode::ReadWrite).await?;
    let stored = get(&transaction, keys).await?;
    let mut differing = Vec::new();
    for (ours, stored) in records.into_iter().zip(stored) {
        let merged = ours.merged_with(stored.as_deref()).map_err(|_| Failed)?;
        if stored.as_deref() != Some(&merged.text) {
            let key = JsValue::from(merged.key.to_string());
            store(&transaction, merged.key.area())?
                .put(&JsValue::from_str(&merged.text), Some(&key))?;
        }
        if merged != ours {
            differing.push(merged);
        }
    }
    commit(transaction).await?;
    Ok(differing)
}

pub async fn sweep(sweep: Sweep) {
    let remove = async {
        let areas = [Area::Records, Area::Media, Area::Games];
        let transaction = begin(areas.into_iter(), TransactionMode::ReadWrite).await?;
        let stored = ask(&store(&transaction, Area::Records)?, None, None)?.await?;
        let keys = sweep.removals(&stored.records);
        for key in &keys {
            store(&transaction, key.area())?.delete(JsValue::from(key.to_string()))?;
        }
        commit(transaction).await.map(|()| keys)
    };
    // What is left is swept when the page is next opened.
    if let Ok(keys) = remove.await {
        tell_other_tabs(Change::Removed, &keys);
        send(Action::Storage(StorageNews::Removed(keys)));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Written,
    Removed,
}

/// A message is whether the keys were removed, and the keys.
fn tell_other_tabs(change: Change, keys: &[Key]) {
    let keys: Vec<String> = keys.iter().map(Key::to_string).collect();
    let message = serde_json::to_string(&(change == Change::Removed, keys)).unwrap_or_default();
    OTHER_TABS
        .with(|channel| channel.as_ref().map(|channel| channel.post_message(&message.into())));
}

pub fn listen() {
    let hear = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        let message = event.data().as_string().unwrap_or_default();
        let Ok((are_removed, keys)) = serde_json::from_str::<(bool, Vec<String>)>(&message) else {
            return;
        };
        let keys = keys.iter().filter_map(|key| key.parse().ok()).collect();
        if are_removed {
            send(Action::Storage(StorageNews::Removed(keys)));
        } else {
            spawn_local(fetch(keys));
        }
    });
    let hear = hear.into_js_value();
    OTHER_TABS.with(|channel| {
        channel.as_ref().map(|channel| channel.set_onmessage(Some(hear.unchecked_ref())))
    });
}

/// In WebKit, tabs on a file do not hear each other. So a tab reads the records when it is returned to.
pub async fn catch_up() {
    if let Ok(records) = read_all(Area::Records).await {
        send(Action::Storage(StorageNews::Read(records)));
    }
}
