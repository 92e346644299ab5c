//! What the user is told about how a list was read.

use std::fmt::Display;

use crate::text;

/// Of each kind; the rest are only counted.
const MOST_KEPT: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// About the file as a whole. There are never many, and all are shown.
    File,
    Comment,
    IncompleteRow,
    ExtraColumn,
    SharedFace,
    Markup,
}

#[derive(Default)]
pub struct Notices(Vec<Group>);

struct Group {
    kind: Kind,
    kept: Vec<String>,
    count: usize,
}

impl Notices {
    pub fn about_file(&mut self, sentence: impl Display) {
        self.add(Kind::File, || sentence.to_string());
    }

    pub fn about_line(&mut self, kind: Kind, line: usize, sentence: impl FnOnce() -> String) {
        self.add(kind, || format!("Line {line}: {}", sentence()));
    }

    fn add(&mut self, kind: Kind, sentence: impl FnOnce() -> String) {
        let index = self.0.iter().position(|group| group.kind == kind).unwrap_or_else(|| {
            self.0.push(Group { kind, kept: Vec::new(), count: 0 });
            self.0.len() - 1
        });
        let group = &mut self.0[index];
        group.count += 1;
        if group.kept.len() < MOST_KEPT {
            group.kept.push(text::harmless(&sentence()));
        }
    }

    /// Up to `most` of each kind, and how many more there are.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for group in &self.0 {
            let shown = if group.kind == Kind::File {
                group.kept.len()
            } else {
                group.kept.len().min(most)
            };
            lines.extend_from_slice(&group.kept[..shown]);
            if group.count > shown {
                let see =
                    if shown < group.kept.len() { "; memory-cli deck FILE lists them" } else { "" };
                lines.push(format!("And {} more like that{see}.", group.count - shown));
            }
        }
        lines
    }
}
