//! Files that are chosen or dropped. What each is, its content tells.

use js_sys::Uint8Array;
use memory_core::Size;
use memory_core::progress::History;
use memory_core::sitting::{SaveError, Sitting, excerpt};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, DragEvent, Event, File, FileList, HtmlCanvasElement,
    HtmlInputElement, ImageBitmap,
};

use crate::app::{App, Screen};
use crate::cards::List;
use crate::{browser, update};

/// In pixels. A hundred such pictures fit a browser's storage.
const PICTURE_SIDE: f64 = 360.0;

pub fn open_dropped(event: &Event) {
    let files = event.dyn_ref::<DragEvent>().and_then(|event| event.data_transfer()?.files());
    if let Some(files) = files.filter(|files| files.length() > 0) {
        event.prevent_default();
        open_all(&files);
    }
}

pub fn open_chosen(event: &Event) {
    let Some(input) = event.target().and_then(|input| input.dyn_into::<HtmlInputElement>().ok())
    else {
        return;
    };
    input.files().iter().for_each(open_all);
    // So that the same file can be chosen again.
    input.set_value("");
}

fn open_all(files: &FileList) {
    let files: Vec<File> = (0..files.length()).filter_map(|index| files.get(index)).collect();
    spawn_local(async move {
        let (mut opened, mut problems) = (Vec::new(), Vec::new());
        for file in files {
            match read(&file).await {
                Ok(content) => opened.push((file.name(), content)),
                Err(why) => problems.push(format!("{}: {why}.", excerpt(&file.name()))),
            }
        }
        update(|app, _| {
            for (name, content) in opened {
                problems.extend(
                    take(app, &name, content)
                        .err()
                        .map(|why| format!("{}: {why}.", excerpt(&name))),
                );
            }
            problems.truncate(5);
            app.problem = Some(problems.join(" ")).filter(|problems| !problems.is_empty());
            app.refresh();
        });
    });
}

enum Content {
    Picture(String),
    Bytes(Vec<u8>),
}

async fn read(file: &File) -> Result<Content, &'static str> {
    if file.size() > Sitting::MAX_SAVE_BYTES as f64 {
        Err("it is too large")
    } else if file.type_().starts_with("image/") {
        scaled_down(file).await.map(Content::Picture).ok_or("this browser cannot read that picture")
    } else {
        let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "it cannot be read")?;
        Ok(Content::Bytes(Uint8Array::new(&buffer).to_vec()))
    }
}

async fn scaled_down(file: &File) -> Option<String> {
    let decoding = web_sys::window()?.create_image_bitmap_with_blob(file).ok()?;
    let bitmap: ImageBitmap = JsFuture::from(decoding).await.ok()?.unchecked_into();
    let scale = (PICTURE_SIDE / f64::from(bitmap.width().max(bitmap.height()))).min(1.0);
    let [width, height] =
        [bitmap.width(), bitmap.height()].map(|side| (f64::from(side) * scale).ceil());
    let canvas: HtmlCanvasElement =
        browser::document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    js_sys::Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    pen.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height).ok()?;
    bitmap.close();
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &0.8.into()).ok()
}

fn take(app: &mut App, name: &str, content: Content) -> Result<(), String> {
    let bytes = match content {
        Content::Bytes(bytes) => bytes,
        Content::Picture(_) if app.cards.pictures.len() >= Size::MAX_PAIRS => {
            return Err(format!("a game holds at most {} pictures", Size::MAX_PAIRS));
        }
        Content::Picture(picture) => {
            let mut cards = app.cards.clone();
            cards.add_picture(name, picture);
            app.list = List::default();
            app.set_cards(cards);
            app.go(Screen::Cards);
            return Ok(());
        }
    };
    if History::is_one(&bytes) && (!bytes.is_empty() || name.ends_with(".jsonl")) {
        app.class.push((name.to_owned(), bytes));
        app.go(Screen::Progress);
        return Ok(());
    }
    match Sitting::from_save(&bytes) {
        Ok(sitting) => app.open_save(sitting),
        Err(why @ SaveError::Newer(_)) => return Err(why.to_string()),
        Err(why) if name.ends_with(".json") => return Err(why.to_string()),
        Err(_) => {
            app.list = List { file: Some((excerpt(name), bytes)), ..List::default() };
            app.read_list();
            app.go(Screen::Cards);
        }
    }
    Ok(())
}
