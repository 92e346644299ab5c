//! Making a card's picture of any picture that the browser can show.

use memory_web_model::Unreadable;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::{browser, files};

/// In pixels. It keeps a handout of a hundred photos to a few megabytes.
const SIDE: f64 = 360.0;
/// A drawing has no pixels of its own, and is painted so large before it is scaled down.
const DRAWING_SIDE: f64 = 2.0 * SIDE;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pixels,
    Svg,
    Heic,
}

impl Kind {
    /// `None` if it is no picture. Some systems give no type for a kind that they do not know.
    pub fn of(file: &File) -> Option<Self> {
        match (file.type_().as_str(), files::ending(file).as_str()) {
            ("image/svg+xml", _) | (_, "svg") => Some(Self::Svg),
            ("image/heic" | "image/heif", _) | (_, "heic" | "heif") => Some(Self::Heic),
            (_, "png" | "jpg" | "jpeg" | "gif" | "webp" | "avif" | "bmp" | "tif" | "tiff") => {
                Some(Self::Pixels)
            }
            (media_type, _) => media_type.starts_with("image/").then_some(Self::Pixels),
        }
    }
}

/// As a `data:` address of a JPEG, in which nothing of the file but its look is left.
pub async fn scaled_down(file: &File, kind: Kind) -> Result<String, Unreadable> {
    let address = address_of(file, kind).await.ok_or(Unreadable::File)?;
    let picture = decoded(&address).await.and_then(|image| to_jpeg(&image, kind));
    let _ = Url::revoke_object_url(&address);
    picture.ok_or(if kind == Kind::Heic { Unreadable::Heic } else { Unreadable::Picture })
}

async fn address_of(file: &File, kind: Kind) -> Option<String> {
    if kind != Kind::Svg {
        return Url::create_object_url_with_blob(file).ok();
    }
    // From a `blob:` address, some drawings would make the canvas unreadable.
    let text = JsFuture::from(file.text()).await.ok()?.as_string()?;
    Some(format!("data:image/svg+xml,{}", js_sys::encode_uri_component(&text)))
}

/// In an `img`, an SVG runs no script and loads nothing.
async fn decoded(address: &str) -> Option<HtmlImageElement> {
    let image = HtmlImageElement::new().ok()?;
    image.set_src(address);
    JsFuture::from(image.decode()).await.ok()?;
    Some(image)
}

/// Firefox and WebKit skip pixels when they scale by more than half, which breaks thin lines up.
/// So it goes in steps of a half.
fn to_jpeg(image: &HtmlImageElement, kind: Kind) -> Option<String> {
    // An SVG may give no size, and is then taken as square.
    let natural =
        [image.natural_width(), image.natural_height()].map(|side| f64::from(side.max(1)));
    let longest = natural[0].max(natural[1]);
    let full_side = if kind == Kind::Svg { DRAWING_SIDE } else { longest };
    let mut side = full_side.min(SIDE);
    while 2.0 * side <= full_side {
        side *= 2.0;
    }
    let size_at = |side: f64| natural.map(|length| (length * side / longest).ceil());

    let [width, height] = size_at(side);
    let (mut canvas, pen) = white_canvas(width, height)?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height).ok()?;
    while side > SIDE {
        side /= 2.0;
        let [width, height] = size_at(side);
        let (half, pen) = white_canvas(width, height)?;
        pen.draw_image_with_html_canvas_element_and_dw_and_dh(&canvas, 0.0, 0.0, width, height)
            .ok()?;
        // Safari runs out of room for canvases long before it collects them.
        canvas.set_width(0);
        canvas = half;
    }
    let address =
        canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &0.8.into()).ok()?;
    address.starts_with("data:image/").then_some(address)
}

fn white_canvas(width: f64, height: f64) -> Option<(HtmlCanvasElement, CanvasRenderingContext2d)> {
    let canvas: HtmlCanvasElement =
        browser::document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    Some((canvas, pen))
}
