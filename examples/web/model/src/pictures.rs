//! Putting pictures on the faces of a list.

use std::rc::Rc;

use memory_core::progress::ListId;

use crate::files::{Target, media_name};
use crate::library::{Face, MediaNames, Medium};
use crate::message::Message;
use crate::model::Model;
use crate::say;
use crate::screen::Screen;

impl Model {
    /// Returns the list that got them.
    pub(crate) fn place_pictures(
        &mut self,
        target: Target,
        mut files: Vec<(String, Rc<str>)>,
        said: &mut Vec<Message>,
    ) -> Option<ListId> {
        let list = match (target, self.screen) {
            (Target::Face(list, row, side), _) => {
                let (name, address) = files.remove(0);
                let id = self.library.add_media(Medium::Picture, address)?;
                let rows = &self.library.on_shelf(list)?.rows;
                let placed = MediaNames::of(rows, Medium::Picture).place(id, &media_name(&name));
                if !files.is_empty() {
                    said.push(Message::OnePictureAFace);
                }
                self.edit_row(list, row, |row, now| {
                    row.faces[side as usize].pictures.put(placed, now)
                })
            }
            (Target::List(list), _) => Some(list),
            // Pictures are often dropped a few at a time.
            (Target::Anywhere, Screen::List(open)) => {
                let list = self.library.on_shelf(open);
                list.filter(|list| !list.is_guest && list.shown_pictures().next().is_some())
                    .map(|list| list.id)
            }
            (Target::Anywhere, _) => None,
        };
        let mut list = match list.filter(|&id| self.library.on_shelf(id).is_some()) {
            Some(id) => id,
            None => self.add_own_list(&say!(self.locale, "untitled-pictures"), Vec::new()),
        };
        for (name, address) in files {
            list = self.add_picture_row(list, &name, address).unwrap_or(list);
        }
        Some(list)
    }

    /// A picture that the list shows already is only stored again.
    fn add_picture_row(&mut self, id: ListId, file: &str, address: Rc<str>) -> Option<ListId> {
        let picture = self.library.add_media(Medium::Picture, address)?;
        let list = self.library.on_shelf(id)?;
        let name = media_name(file);
        if list.shown_pictures().any(|shown| shown.id == picture && shown.name.starts_with(&name)) {
            return None;
        }
        let placed = MediaNames::of(&list.rows, Medium::Picture).place(picture, &name);
        let back = if list.matches_with_names() { placed.name.clone() } else { String::new() };
        let mut row = self.blank_row();
        row.faces = [Face::new(String::new(), Some(placed)), Face::new(back, None)];
        self.editor.show_added(&[row.id]);
        self.edit(id, |list, _| list.rows.push(row))
    }
}
