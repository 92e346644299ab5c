//! All that is said of word lists: how they were read, the notices and the refusals.

use std::fs;

use memory_core::deck::{
    Columns, Deck, DeckError, Encoding, Options, Remedy, Separator, UnreadKind,
};

use crate::DATA;

const FOLDERS: [&str; 5] = ["anki", "bad-lists", "documents", "lists", "workbooks"];
const SEPARATORS: &str = "tab comma semicolon colon space spaces dash arrow script bold \
    pronunciation brackets hyphen lines none =>";
const TEXTS: [&[u8]; 13] = [
    b"",
    b"\x01\x02\x03\x00\x04",
    b"[{\"a\":",
    b"SQLite format 3\0",
    b"dog,Hund\nb\xc3\xa4r,B\xc3\xa4r\nf\xc3\xbc\xc3\x9fe,Fu\xdf\n",
    b"dog;Hund;;\ncat;Katze;;\n",
    b"dog,Hund\ncat,\nowl,Eule\n",
    b"dog,<b>Hund</b>\ncat,Katze\n",
    b"dog,Hund\ncat,Katze\nowl,Eule, Kauz\nhen,Huhn\n",
    b"dog - Hund\n# pets\ncat - Katze\nowl - Eule\n",
    b"a,b;c\nd,e;f\n",
    b"one, two\nthree\nfour\nfive\n",
    b"<table><tr><td>dog<td>Hund<tr><td>cat<td>Katze</table>",
];
const KINDS: [UnreadKind; 18] = {
    use UnreadKind::*;
    [
        Pdf,
        OtherDocument,
        OtherWorkbook,
        Iwork,
        Presentation,
        Book,
        WebPage,
        Kvtml,
        Xml,
        H5p,
        GoogleShortcut,
        Picture,
        Sound,
        Video,
        Archive,
        Program,
        Utf32,
        Game,
    ]
};

fn of_reading(bytes: &[u8], options: &Options) -> Vec<String> {
    let deck = match Deck::read(bytes, options) {
        Ok(deck) => deck,
        Err(why) => return vec![why.to_string()],
    };
    let mut said = vec![deck.reading().to_string()];
    for notice in deck.notices() {
        said.push(notice.to_string());
        said.extend(notice.remedy().map(|_| notice.remedy_label().to_owned()));
    }
    said
}

pub fn sentences() -> Vec<String> {
    let mut said = Vec::new();
    let guess = Options::default();
    for folder in FOLDERS {
        let files = fs::read_dir(format!("{DATA}/{folder}")).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        for path in paths {
            said.extend(of_reading(&fs::read(path).unwrap(), &guess));
        }
    }
    for text in TEXTS {
        said.extend(of_reading(text, &guess));
    }
    let long = format!("dog,Hund\ncat,{}\nowl,Eule\n", "x".repeat(3000));
    said.extend(of_reading(long.as_bytes(), &guess));
    said.extend(of_reading("dog,Hund\n".repeat(1010).as_bytes(), &guess));

    let workbook = fs::read(format!("{DATA}/lists/workbook.xlsx")).unwrap();
    let with = |remedy| Options::default().with(remedy);
    said.extend(of_reading(&workbook, &with(Remedy::Sheet("Other".into()))));
    said.extend(of_reading(b"dog,B\xe4r", &with(Remedy::Encoding("utf-8".parse().unwrap()))));
    let marks = "**a**\tb,c;d:e  f - g -> h [aʊl] i-j => собака (k)\n".repeat(2);
    for name in SEPARATORS.split(' ') {
        said.extend(of_reading(marks.as_bytes(), &with(Remedy::Separator(name.parse().unwrap()))));
    }

    let errors = [
        DeckError::TooLarge,
        DeckError::Damaged,
        DeckError::DamagedDocument,
        DeckError::DamagedPackage,
    ];
    said.extend(errors.map(|error| error.to_string()));
    said.extend(KINDS.map(|kind| kind.to_string()));
    let options = [
        "x".parse::<Columns>().err(),
        "".parse::<Separator>().err(),
        "x".parse::<Encoding>().err(),
    ];
    said.extend(options.map(|error| error.unwrap().to_string()));
    said
}
