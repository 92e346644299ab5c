//! A tree of elements, and bringing the document into line with it.
//!
//! Text only ever becomes a text node or an attribute's value, so it cannot turn into markup.
//! Elements stay where they can, which keeps the focus and lets cards turn.

use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

use crate::app::App;
use crate::browser;

pub const EVENTS: [&str; 4] = ["click", "input", "change", "keydown"];
const SVG_TAGS: [&str; 4] = ["svg", "polyline", "line", "path"];

type Handler = Rc<dyn Fn(&mut App, &Event)>;

#[derive(Default)]
#[must_use]
pub struct Node {
    /// Empty for text.
    tag: &'static str,
    text: String,
    attributes: Vec<(String, String)>,
    children: Vec<Node>,
    handlers: Vec<(&'static str, Handler)>,
}

/// An element, written as `tag` or `tag.class other-class`.
pub fn h(element: &'static str) -> Node {
    match element.split_once('.') {
        Some((tag, class)) => Node { tag, ..Node::default() }.attr("class", class),
        None => Node { tag: element, ..Node::default() },
    }
}

impl Node {
    pub fn attr(mut self, name: &str, value: impl ToString) -> Self {
        self.attributes.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        if is_set { self.attr(name, "") } else { self }
    }

    pub fn text(self, text: impl ToString) -> Self {
        self.child(Self { text: text.to_string(), ..Self::default() })
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn on(mut self, kind: &'static str, handler: impl Fn(&mut App, &Event) + 'static) -> Self {
        self.handlers.push((kind, Rc::new(handler)));
        self
    }

    pub fn on_click(self, handler: impl Fn(&mut App) + 'static) -> Self {
        self.on("click", move |app, _| handler(app))
    }

    /// For each change to a field's value.
    pub fn on_input(self, handler: impl Fn(&mut App, String) + 'static) -> Self {
        self.on("input", move |app, event| {
            let value =
                event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
            handler(app, value.and_then(|value| value.as_string()).unwrap_or_default());
        })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|found| found.0 == name).map(|found| found.1.as_str())
    }

    /// Moves the handlers to `all`, and leaves their numbers in attributes.
    fn register(&mut self, all: &mut Vec<Handler>) {
        for (kind, handler) in self.handlers.drain(..) {
            self.attributes.push((format!("data-{kind}"), all.len().to_string()));
            all.push(handler);
        }
        self.children.iter_mut().for_each(|child| child.register(all));
    }
}

pub struct Page {
    root: Element,
    drawn: Vec<Node>,
    handlers: Vec<Handler>,
}

/// The number of the nearest handler for this event.
fn handler_of(event: &Event) -> Option<usize> {
    let name = format!("data-{}", event.type_());
    let target =
        event.target()?.dyn_into::<Element>().ok()?.closest(&format!("[{name}]")).ok()??;
    target.get_attribute(&name)?.parse().ok()
}

pub fn is_heard(event: &Event) -> bool {
    handler_of(event).is_some()
}

impl Page {
    pub fn new(root: Element) -> Self {
        Self { root, drawn: Vec::new(), handlers: Vec::new() }
    }

    pub fn dispatch(&self, app: &mut App, event: &Event) {
        if let Some(handler) = handler_of(event).and_then(|number| self.handlers.get(number)) {
            handler(app, event);
        }
    }

    pub fn draw(&mut self, mut nodes: Vec<Node>) {
        self.handlers.clear();
        nodes.iter_mut().for_each(|node| node.register(&mut self.handlers));
        // A translator or an extension may have changed the document under us.
        if patch_children(&self.root, &self.drawn, &nodes).is_err() {
            self.root.set_text_content(None);
            let _ = patch_children(&self.root, &[], &nodes);
        }
        self.drawn = nodes;
    }
}

fn patch_children(parent: &web_sys::Node, old: &[Node], new: &[Node]) -> Result<(), JsValue> {
    let mut next = parent.first_child();
    for (index, node) in new.iter().enumerate() {
        let current = next.take().inspect(|current| next = current.next_sibling());
        let is_same = |old: &&Node| old.tag == node.tag && old.get("id") == node.get("id");
        match (old.get(index).filter(is_same), current) {
            (Some(old), Some(current)) => patch(&current, old, node)?,
            (None, Some(current)) => _ = parent.replace_child(&create(node)?, &current)?,
            (_, None) => _ = parent.append_child(&create(node)?)?,
        }
    }
    while let Some(extra) = next {
        next = extra.next_sibling();
        parent.remove_child(&extra)?;
    }
    Ok(())
}

fn create(node: &Node) -> Result<web_sys::Node, JsValue> {
    let document = browser::document().ok_or(JsValue::NULL)?;
    let created: web_sys::Node = match node.tag {
        "" => document.create_text_node("").into(),
        tag if SVG_TAGS.contains(&tag) => {
            document.create_element_ns(Some("http://www.w3.org/2000/svg"), tag)?.into()
        }
        tag => document.create_element(tag)?.into(),
    };
    patch(&created, &Node::default(), node).map(|()| created)
}

fn patch(current: &web_sys::Node, old: &Node, new: &Node) -> Result<(), JsValue> {
    if new.tag.is_empty() {
        if old.text != new.text {
            current.set_text_content(Some(&new.text));
        }
        return Ok(());
    }
    let element = current.dyn_ref::<Element>().ok_or(JsValue::NULL)?;
    for (name, _) in old.attributes.iter().filter(|old| new.get(&old.0).is_none()) {
        element.remove_attribute(name)?;
    }
    for (name, value) in new.attributes.iter().filter(|new| old.get(&new.0) != Some(&new.1)) {
        element.set_attribute(name, value)?;
    }
    patch_children(current, &old.children, &new.children)?;
    // What a field shows is a property, which the user changes too.
    let checked = matches!(new.get("type"), Some("radio" | "checkbox"))
        .then(|| new.get("checked").is_some().into());
    for (name, value) in [("value", new.get("value").map(JsValue::from)), ("checked", checked)] {
        if let Some(value) =
            value.filter(|value| js_sys::Reflect::get(element, &name.into()).as_ref() != Ok(value))
        {
            js_sys::Reflect::set(element, &name.into(), &value)?;
        }
    }
    Ok(())
}
