use proptest::prelude::*;

use super::*;

const CLEAN: [[&str; 2]; 3] = [["dog", "Hund"], ["bear", "Bär"], ["foot", "Fuß"]];

/// Reads `bytes`, and checks the pairs and that each of `told` is in a notice.
#[track_caller]
fn check_with(flags: &DeckFlags, bytes: impl AsRef<[u8]>, pairs: &[[&str; 2]], told: &[&str]) {
    let deck = read(bytes.as_ref(), flags).unwrap();
    assert_eq!(deck.pairs, pairs);
    let notices = deck.notices.lines(usize::MAX).join("\n");
    for part in told {
        assert!(notices.contains(part), "{part} is not in: {notices}");
    }
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, pairs: &[[&str; 2]], told: &[&str]) {
    check_with(&DeckFlags::default(), bytes, pairs, told);
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), &DeckFlags::default()).err().unwrap()
}

#[test]
fn the_same_list_however_it_was_saved() {
    for text in [
        "dog,Hund\rbear,Bär\rfoot,Fuß",
        "\u{feff}\"dog\",\"Hund\"\r\n\r\n \r\n\"bear\", \"Ba\u{308}r\" \r\nfoot , Fuß\u{a0}\r\n,,\r\n",
        "sep=|\ndog|Hund\nbear|Bär\nfoot|Fuß\n",
        "\"sep=;\"\nTERM;Definition;;\ndog;Hund;;\nbear;Bär;;\nfoot;Fuß;;\n",
        ",dog,,Hund\n,bear,,Bär\n,foot,,Fuß\n",
        "#separator:Semicolon;;\n#html:true;;\n#guid column:1;;\nx;<div>dog</div>;Hund\ny;bear;\"B&auml;r<br>\"\nz;<style>b{}</style>foot;\"Fu&#223;\"",
        "#separator:,\n#columns:a,b\ndog,Hund\nbear,Bär\nfoot,Fuß\n\x1a",
    ] {
        check(text, &CLEAN, &[]);
    }
}

#[test]
fn utf_16_is_read_in_either_order_with_or_without_its_mark() {
    for (text, pairs) in [
        ("dog\tHund\r\nbear\tBär\r\nfoot\tFuß", &CLEAN[..]),
        ("犬\tいぬ\n猫\tねこ\n", &[["犬", "いぬ"], ["猫", "ねこ"]]),
    ] {
        for text in [text.to_owned(), format!("\u{feff}{text}")] {
            check(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), pairs, &[]);
            check(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), pairs, &[]);
        }
    }
    check("dog,Hund\nbear,Bär\0\nfoot,Fuß\n\n", &CLEAN, &[]);
}

#[test]
fn what_is_dropped_or_guessed_is_told() {
    check(b"dog,Hund\nbear,B\xe4r\nfoot,Fu\xdf", &CLEAN, &["Windows-1252", "CSV UTF-8"]);
    check("dog,Hund;;\nbear,Bär;;\n;;\nfoot,Fuß;;", &CLEAN, &["Dropped the semicolons"]);
    check(
        "\nWeek 3\n\ndog,Hund\nbear,Bär\ncat,\nfoot,Fuß",
        &CLEAN,
        &["Line 2: skipped \"Week 3\"", "Line 6: skipped \"cat\""],
    );
    check(
        "# my list\ndog,Hund,noun\nbear,Bär\nfoot,Fuß",
        &CLEAN,
        &["Line 1: skipped \"# my list\"", "--columns 1,3"],
    );
    check(
        "dog,Hund\nbear,Bär\nfoot,Fuß\npaw, FUSS\nBA\u{308}R,x",
        &CLEAN,
        &["Line 4: dropped", "on line 3", "Line 5: dropped"],
    );
    check(
        "english, deutsch\ndog,Hund",
        &[["english", "deutsch"], ["dog", "Hund"]],
        &["\"english\" / \"deutsch\"", "--header"],
    );
    check("<b>dog</b>,Hund", &[["<b>dog</b>", "Hund"]], &["#html:true"]);
    check(
        "#html:true\n<img src=a.png>\tHund\n1 < 2\ttrue",
        &[["1 < 2", "true"]],
        &["Line 2: skipped"],
    );
    check("a - b\nc - d", &[["a - b"; 2], ["c - d"; 2]], &["one column", "--separator"]);
}

#[test]
fn faces_may_hold_separators_quotes_and_line_breaks() {
    check(
        "\"a; b\",\"c;\nd\"\n\"e\",\"f; \"\"g\"\"\"",
        &[["a; b", "c; d"], ["e", "f; \"g\""]],
        &[],
    );
    check(
        "\"Stop\" she said\t5\" nail\nyes, please\tja, bitte",
        &[["\"Stop\" she said", "5\" nail"], ["yes, please", "ja, bitte"]],
        &[],
    );
    check(
        "Week 3, halves\n1/2;0,5\n1/4;0,25",
        &[["1/2", "0,5"], ["1/4", "0,25"]],
        &["--separator comma"],
    );
    check(
        "a,b; c\nd,e\nf,g; h",
        &[["a", "b; c"], ["d", "e"], ["f", "g; h"]],
        &["--separator semicolon"],
    );
    check("owl\nwell, then\ncat", &[["owl"; 2], ["well, then"; 2], ["cat"; 2]], &[]);
    check(
        "1/2;0,5\n1/4;0,25\nBy me, today",
        &[["1/2", "0,5"], ["1/4", "0,25"]],
        &["Line 3: skipped"],
    );
    check("```\n#html:true\n<b>a</b>,b\nc,d\n```", &[["a", "b"], ["c", "d"]], &["Line 5: skipped"]);
    check(",owl\n,cat", &[["owl"; 2], ["cat"; 2]], &["one column"]);
}

#[test]
fn flags_overrule_guesses() {
    let flags =
        DeckFlags { header: true, columns: "3,1".parse().ok(), separator: "→".parse().ok() };
    check_with(
        &flags,
        "Title\nde→x→en\nHund→→dog\nBär→y→bear\nFuß→z→foot",
        &CLEAN,
        &["skipped the header"],
    );
    let flags = DeckFlags { separator: "none".parse().ok(), ..DeckFlags::default() };
    check_with(&flags, "a,b\nc,d;", &[["a,b"; 2], ["c,d;"; 2]], &[]);
    assert!(["0,1", "1,2,3", "x", ""].iter().all(|columns| columns.parse::<Columns>().is_err()));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    assert!(
        error("a,b\n\n\"c,d\ne,f\n").starts_with("line 3: a quote opens a cell and never closes")
    );
    assert!(error("#html:true\n\"a,b\nc,d\n\"e\",f\n").starts_with("line 2: a quote"));
    assert!(error(b"\xef\xbb\xbfa,b\nc,\xe4").starts_with("line 2: it is not valid UTF-8"));
    assert!(error("#separator:banana\na,b").starts_with("line 1: the separator"));
    assert!(error("#tags column:0\na,b").starts_with("line 1:"));
    assert!(error(b"PK\x03\x04...").contains("Notes in Plain Text"));
    assert!(error(b"\xd0\xcf\x11\xe0").contains("CSV UTF-8"));
    assert!(error([1; 100]).contains("not a text file"));
    assert!(error("").contains("no pairs") && error("Front,Back\n").contains("no pairs"));
}

#[test]
fn many_notices_of_a_kind_are_counted() {
    let deck = read("a,b\n".repeat(2_001).as_bytes(), &DeckFlags::default()).unwrap();
    assert!(deck.notices.lines(3).last().unwrap().starts_with("And 1997 more"));
    assert_eq!(deck.notices.lines(usize::MAX).last().unwrap(), "And 1000 more like that.");
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        ",",
        ";",
        "\t",
        "\n",
        "\r",
        "\"",
        " ",
        "a",
        "B",
        "ä",
        "犬",
        "\x1b[2J",
        "\0",
        "<b>",
        "<",
        "&#27;",
        "&",
        "[sound:",
        "]",
        "#",
        "#html:true\n",
        "#separator:",
        "sep=",
        "#a column:1\n",
        "\u{feff}",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..30)
        .prop_map(|pieces| pieces.concat().into_bytes())
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn any_bytes_give_a_playable_deck_or_an_error(bytes in prop_oneof![any::<Vec<u8>>(), fragments()]) {
        match read(&bytes, &DeckFlags::default()) {
            Ok(Deck { pairs, notices }) => {
                prop_assert!(!pairs.is_empty());
                for (index, pair) in pairs.iter().enumerate() {
                    prop_assert!(pair.iter().all(|face| crate::text::width(face) > 0 && !face.contains(char::is_control)));
                    prop_assert!(!pairs[..index].iter().flatten().any(|face| pair.contains(face)));
                }
                prop_assert!(!notices.lines(9).concat().contains(char::is_control));
            }
            Err(cause) => prop_assert!(!cause.is_empty() && !cause.contains('\x1b')),
        }
    }

    #[test]
    fn whatever_a_csv_writer_wrote_is_read_back(
        texts in prop::collection::vec(["[a-zä犬,;\"']{0,6}", "[a-zä犬,;\"']{0,6}"], 1..8),
        separator in prop::sample::select(b"\t;,".to_vec()),
    ) {
        let numbered = |(row, [front, back]): (usize, &[String; 2])| [format!("{front}f{row}"), format!("{back}b{row}")];
        let pairs: Vec<[String; 2]> = texts.iter().enumerate().map(numbered).collect();
        let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
        pairs.iter().try_for_each(|pair| writer.write_record(pair))?;
        prop_assert_eq!(read(&writer.into_inner()?, &DeckFlags::default()).unwrap().pairs, pairs);
    }
}
