//! Doing what the model asks for.

use memory_web_model::{Action, Effect};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::{browser, chimes, database, local, microphone, school, send, speech, view};

pub fn carry_out(effects: Vec<Effect>) {
    for effect in effects {
        match effect {
            // Whoever sent the tap has its event.
            Effect::CancelTap => {}
            Effect::Wait(timer, time) => {
                browser::after(time, move || _ = send(Action::Elapsed(timer)))
            }
            Effect::Store(records) => spawn_local(database::write(records)),
            Effect::Fetch(keys) => spawn_local(database::fetch(keys)),
            Effect::Sweep(sweep) => spawn_local(database::sweep(sweep)),
            Effect::AskToKeep => browser::ask_to_keep_storage(),
            Effect::Remember(tab) => local::remember(&tab),
            Effect::Visit(screen) => browser::visit(screen),
            Effect::Replace(screen) => browser::replace(screen),
            Effect::Focus(focus) => browser::focus(&view::id_of(focus)),
            Effect::Download { name, media_type, text } => {
                _ = browser::download(&name, media_type, &JsValue::from_str(&text))
            }
            Effect::HandOut { name, title, fragment, language, manifest } => {
                spawn_local(school::hand_out(name, title, fragment, language, manifest))
            }
            Effect::Share { name, text } => school::share(&name, &text),
            Effect::Commit(values) => school::commit(&values),
            Effect::ListVoices => spawn_local(speech::list_voices()),
            Effect::Say(utterances) => speech::say(utterances),
            Effect::EndSpeech => speech::end(),
            Effect::Record => microphone::start(),
            Effect::StopRecording => microphone::stop(),
            Effect::Chime(chime) => chimes::play(chime),
            Effect::WakeSpeaker => chimes::wake(),
            Effect::Hush => {
                chimes::hush();
                speech::end();
            }
            Effect::FillScreen(is_wanted) => browser::fill_screen(is_wanted),
            Effect::Copy(text) => browser::copy(&text),
            Effect::Print => browser::print(),
        }
    }
}
