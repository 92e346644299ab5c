//! Holds a file of messages against English, and English against the code that says it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use memory_core::locale::{Argument, Locale};
use proc_macro2::{TokenStream, TokenTree};

/// What the ids start with that a file makes up for its own use.
const OWN: &str = "own-";
/// As a comment on a message or a whole file, it says that the wording needs no plural forms.
const NO_PLURALS: &str = "Any number fits.";
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

#[derive(Default)]
pub struct Catalogue {
    messages: BTreeMap<String, Pattern<String>>,
    /// Those of the last file. The earlier ones are there only to be referred to.
    ids: Names,
    without_plurals: Names,
    faults: Vec<String>,
}

/// What a message does with its variables, also within those that it refers to.
#[derive(Default)]
struct Needs {
    shown: Names,
    /// The variable and the keys of each choice between variants.
    choices: Vec<(String, Names)>,
    references: Names,
    is_any_number: bool,
}

/// The tags of the files in a folder.
pub fn tags(folder: &str) -> Names {
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

impl Catalogue {
    pub fn read(folders: &[&str], tag: &str) -> Self {
        let read = |folder: &&str| {
            let path = format!("{folder}/{tag}.ftl");
            fs::read_to_string(&path).unwrap_or_else(|why| panic!("{path}: {why}"))
        };
        Self::of(folders.iter().map(read))
    }

    pub fn of(files: impl IntoIterator<Item = String>) -> Self {
        let mut catalogue = Self::default();
        for file in files {
            catalogue.add(file.trim_start_matches('\u{feff}').to_owned());
        }
        catalogue
    }

    fn add(&mut self, file: String) {
        let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(resource, _)| resource);
        let says_so = |lines: &[String]| lines.iter().any(|line| line.contains(NO_PLURALS));
        let mut has_no_plurals = false;
        self.ids.clear();
        for entry in resource.body {
            match entry {
                Entry::ResourceComment(comment) => has_no_plurals |= says_so(&comment.content),
                Entry::Comment(_) | Entry::GroupComment(_) => {}
                Entry::Term(term) => {
                    self.faults.push(format!("-{}: make it an {OWN} message", term.id.name))
                }
                Entry::Junk { content } => self.faults.push(format!("not Fluent: {content}")),
                Entry::Message(message) => {
                    let id = message.id.name;
                    if has_no_plurals || message.comment.is_some_and(|own| says_so(&own.content)) {
                        self.without_plurals.insert(id.clone());
                    }
                    let pattern = message.value.unwrap_or(Pattern { elements: Vec::new() });
                    if self.messages.insert(id.clone(), pattern).is_some() {
                        self.faults.push(format!("{id}: it is there twice"));
                    }
                    self.ids.insert(id);
                }
            }
        }
    }

    fn needs(&self, id: &str) -> Needs {
        let mut needs = Needs::default();
        self.follow(id, &mut needs);
        needs
    }

    fn follow(&self, id: &str, needs: &mut Needs) {
        needs.is_any_number |= self.without_plurals.contains(id);
        if let Some(pattern) = self.messages.get(id) {
            self.walk(pattern, needs);
        }
    }

    fn walk(&self, pattern: &Pattern<String>, needs: &mut Needs) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(StringLiteral { .. }) => {}
                Expression::Inline(VariableReference { id }) => {
                    _ = needs.shown.insert(id.name.clone())
                }
                Expression::Inline(MessageReference { id, attribute: None }) => {
                    if needs.references.insert(id.name.clone()) {
                        self.follow(&id.name, needs);
                    }
                }
                Expression::Select { selector: VariableReference { id }, variants } => {
                    let keys = variants.iter().map(|variant| match &variant.key {
                        VariantKey::Identifier { name } => name.clone(),
                        VariantKey::NumberLiteral { value } => value.clone(),
                    });
                    needs.choices.push((id.name.clone(), keys.collect()));
                    for variant in variants {
                        self.walk(&variant.value, needs);
                    }
                }
                // No locale has functions, so this is as good as a message that is not there.
                other => _ = needs.references.insert(format!("{other:?}")),
            }
        }
    }

    fn public_ids(&self) -> Names {
        self.ids.iter().filter(|id| !id.starts_with(OWN)).cloned().collect()
    }

    /// What is wrong with it as the language `tag`.
    pub fn faults(&self, tag: &str, english: &Self) -> Vec<String> {
        let mut faults = self.faults.clone();
        let (ids, wanted) = (self.public_ids(), english.public_ids());
        faults.extend(wanted.difference(&ids).map(|id| format!("{id}: it is missing")));
        faults
            .extend(ids.difference(&wanted).map(|id| format!("{id}: English has no such message")));

        let forms = plural_forms(tag);
        let mut unused: Names = self.ids.difference(&ids).cloned().collect();
        for id in ids.intersection(&wanted) {
            let needs = self.needs(id);
            unused.retain(|own| !needs.references.contains(own));
            let unknown =
                needs.references.iter().filter(|other| !self.messages.contains_key(*other));
            faults.extend(unknown.map(|other| format!("{id}: there is no {other}")));
            let own = needs.faults(&english.needs(id), &forms);
            faults.extend(own.into_iter().map(|fault| format!("{id}: {fault}")));
        }
        faults.extend(unused.iter().map(|id| format!("{id}: no message uses it")));
        faults
    }

    /// What is wrong between it and the `calls` of the code, each an id with its arguments.
    pub fn faults_against(&self, calls: &[(String, Names)]) -> Vec<String> {
        let mut faults = Vec::new();
        let mut unused = self.public_ids();
        for (id, given) in calls {
            unused.remove(id);
            let variables = self.needs(id).variables();
            if !self.ids.contains(id) {
                faults.push(format!("{id}: it is missing"));
            } else if *given != variables {
                faults.push(format!("{id}: it takes {variables:?}, and is given {given:?}"));
            }
        }
        faults.extend(unused.iter().map(|id| format!("{id}: the code does not use it")));
        faults
    }
}

impl Needs {
    fn variables(&self) -> Names {
        let chosen_by = self.choices.iter().map(|(variable, _)| variable);
        self.shown.iter().chain(chosen_by).cloned().collect()
    }

    fn keys(&self, variable: &str) -> Names {
        let own = self.choices.iter().filter(|choice| choice.0 == variable);
        own.flat_map(|choice| choice.1.clone()).collect()
    }

    fn faults(&self, english: &Self, forms: &Names) -> Vec<String> {
        let mut faults = Vec::new();
        let variables = english.variables();
        for variable in self.variables().difference(&variables) {
            faults.push(format!("it is given no ${variable}"));
        }
        for variable in english.shown.difference(&self.shown).filter(|&name| name != "detail") {
            faults.push(format!("it does not show ${variable}"));
        }

        for variable in &variables {
            let (keys, wanted) = (self.keys(variable), english.keys(variable));
            let is_a_number =
                wanted.contains("one") || keys.iter().any(|key| key != "other" && is_a_form(key));
            let is_named = |key: &&String| !is_a_form(key) && key.parse::<u8>().is_err();
            for key in wanted.difference(&keys).filter(|key| !is_a_form(key)) {
                faults.push(format!("${variable} lacks [{key}]"));
            }
            // Where English has no choice to make, its comment names the keys.
            for key in keys.difference(&wanted).filter(is_named).filter(|_| wanted.len() != 1) {
                faults.push(format!("${variable} is never [{key}]"));
            }
            if !is_a_number {
                continue;
            }
            if keys.is_empty() && forms.len() > 1 && !self.is_any_number {
                faults.push(format!(
                    "${variable} needs plural forms, or the comment \"{NO_PLURALS}\""
                ));
            }
            for (_, keys) in self.choices.iter().filter(|choice| choice.0 == *variable) {
                let is_by_plural = keys.iter().any(|key| key != "other" && is_a_form(key));
                if is_by_plural || !self.is_any_number {
                    faults.extend(
                        forms.difference(keys).map(|form| format!("${variable} lacks [{form}]")),
                    );
                }
                let spare = keys.difference(forms).filter(|key| is_a_form(key));
                faults.extend(spare.map(|form| format!("${variable} is never [{form}]")));
            }
        }
        faults
    }
}

fn is_a_form(key: &str) -> bool {
    PLURALS.contains(&key)
}

/// Those that Fluent ever picks in this language.
fn plural_forms(tag: &str) -> Names {
    let variants: String = PLURALS[..5].iter().map(|form| format!(" [{form}] {form}\n")).collect();
    let locale =
        Locale::new(tag, &format!("form = {{ $n ->\n{variants} *[other] other\n }}")).unwrap();
    let numbers = (0..200_u8).map(Argument::from).chain([Argument::decimal(2.5, 1)]);
    numbers.map(|number| locale.message("form", &[("n", number)])).collect()
}

/// Each Rust file under a folder, by its path, as tokens.
pub fn sources(folder: impl AsRef<Path>) -> Vec<(String, TokenStream)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let code = fs::read_to_string(&path).unwrap();
            found.push((path.display().to_string(), code.parse().unwrap()));
        }
    }
    found
}

/// The id and the arguments of each `say!` and `t!`.
pub fn calls(code: TokenStream) -> Vec<(String, Names)> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: String = tokens[place.saturating_sub(2)..place].iter().map(word).collect();
        if before == "say!" || before == "t!" {
            found.extend(call(group.stream()));
        }
        found.extend(calls(group.stream()));
    }
    found
}

fn call(arguments: TokenStream) -> Option<(String, Names)> {
    let words: Vec<String> = arguments.into_iter().map(|token| word(&token)).collect();
    let id = words.iter().find_map(|word| word.strip_prefix('"')?.strip_suffix('"'))?;
    let named = words.windows(3).filter(|three| three[0] == "," && three[2] == "=");
    Some((id.to_owned(), named.map(|three| three[1].clone()).collect()))
}

/// Empty for a group, which may be long.
pub fn word(token: &TokenTree) -> String {
    if let TokenTree::Group(_) = token { String::new() } else { token.to_string() }
}
