//! One list, as programs and editors save it.

use memory_core::deck::{Columns, Deck, Options, Remedy, Separator};

use crate::{CLEAN, advised, check, read, told};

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
    check(b"dog,Hund\nbear,B\xe4r\nfoot,Fu\xdf", &CLEAN, &["Windows-1252"]);
    check("dog,Hund;;\nbear,Bär;;\n;;\nfoot,Fuß;;", &CLEAN, &["Dropped the \";\""]);
    check(
        "\nWeek 3\n\ndog,Hund\nbear,Bär\ncat,\nfoot,Fuß",
        &CLEAN,
        &["Line 2: skipped the title \"Week 3\"", "Line 6: skipped \"cat\""],
    );
    check(
        "# my list\ndog,Hund,noun\nbear,Bär\nfoot,Fuß",
        &CLEAN,
        &["Line 1: skipped \"# my list\"", "column 3"],
    );
    check(
        "dog,Hund\nbear,Bär\nfoot,Fuß\npaw, FUSS\nBA\u{308}R,x",
        &CLEAN,
        &["Line 4: dropped", "with line 3", "Line 5: dropped"],
    );
    check("english, deutsch\ndog,Hund", &[["dog", "Hund"]], &["\"english\" / \"deutsch\""]);
    check("<b>dog</b>,Hund", &[["<b>dog</b>", "Hund"]], &["#html:true"]);
    check(
        "#html:true\n<img src=a.png>\tHund\n1 < 2\ttrue",
        &[["1 < 2", "true"]],
        &["Line 2: skipped"],
    );
    check(
        b"dog,Hund\nb\xe4r,\xc3\xa4\xc3\xb6\xc3\xbc\xc3\x9f",
        &[["dog", "Hund"], ["b\u{fffd}r", "äöüß"]],
        &["Line 2: a damaged"],
    );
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
        &["split at commas"],
    );
    check(
        "a,b; c\nd,e\nf,g; h",
        &[["a", "b; c"], ["d", "e"], ["f", "g; h"]],
        &["split at semicolons"],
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
fn no_row_is_lost_to_a_mark_or_a_quote() {
    check("\u{feff}\u{feff}\"dog\",Hund\n\u{feff}bear,Bär\nfoot,Fuß", &CLEAN, &[]);
    let rows = [["a", "\"b"], ["c", "d"], ["e", "f\""], ["g, h", "i"]];
    check("a,\"b\nc,d\ne,f\"\n\"g, h\",i", &rows, &["Line 1: kept a quote"]);
    check("a,b\n\"c,d\ne,f", &[["a", "b"], ["\"c", "d"], ["e", "f"]], &["Line 2: kept a quote"]);
    check("a,\"b,\nc, d\"\ne,f", &[["a", "b, c, d"], ["e", "f"]], &["Line 2: joined"]);
    check("1,\"a\nb\",c\n2,d,e", &[["a b", "c"], ["d", "e"]], &[]);
    check("\"a\", \"b, c\"\n\"d\", \"e\"", &[["a", "b, c"], ["d", "e"]], &[]);
}

#[test]
fn options_overrule_guesses() {
    let with = |text: &[u8], remedies: &[Remedy]| {
        Deck::read(text, &remedies.iter().cloned().fold(Options::default(), Options::with)).unwrap()
    };
    let separator = |text: &str| Remedy::Separator(text.parse().unwrap());
    let all = [Remedy::Header(true), Remedy::Columns("3,1".parse().unwrap()), separator("→")];
    assert_eq!(
        with("Title\nde→x→en\nHund→→dog\nBär→y→bear\n\"Fuß\"→z→foot".as_bytes(), &all).pairs(),
        CLEAN
    );
    assert_eq!(with(b"a,b\nc,d;", &[separator("none")]).pairs(), [["a,b"; 2], ["c,d;"; 2]]);
    assert_eq!(with(b"a means b, c", &[separator(" means ")]).pairs(), [["a", "b, c"]]);
    let turkish = Remedy::Encoding("Windows-1254".parse().unwrap());
    assert_eq!(with(b"bird,ku\xfe", &[turkish]).pairs(), [["bird", "kuş"]]);

    assert!(["0,1", "1,2,3", "x", ""].iter().all(|columns| columns.parse::<Columns>().is_err()));
    for text in ["tab", "dash", "none", "=", "+++", "spaces"] {
        assert_eq!(text.parse::<Separator>().unwrap().to_string(), text);
    }
}

#[test]
fn advice_works_when_followed() {
    assert_eq!(advised("a,b,c\nd,e,f", "column 3").pairs(), [["a", "c"], ["d", "f"]]);
    assert_eq!(advised("1,a,b\n2,c,d", "column 1").pairs(), [["1", "a"], ["2", "c"]]);
    assert_eq!(advised("Front,Back\na,b", "header").pairs(), [["Front", "Back"], ["a", "b"]]);
    assert_eq!(advised("a - 0,5\nb - 0,2", "dashes").pairs(), [["a", "0,5"], ["b", "0,2"]]);
    assert_eq!(advised("owl Eule\ngoat Ziege", "one column").pairs()[1], ["goat", "Ziege"]);
    assert_eq!(advised("a\tb\nIt is so.\nc\td", "joined").pairs(), [["a", "b"], ["c", "d"]]);
    assert_eq!(advised("Week 1 - x\na - b\nc - d\ne - f", "title").pairs()[0], ["Week 1", "x"]);
    check("#html:true\n<b>dog</b>,Hund", &[["dog", "Hund"]], &[]);
}

#[test]
fn errors_name_the_cause() {
    for (bytes, cause) in [
        (&b"\xef\xbb\xbfa,b\nc,\xe4"[..], "line 2: it is not valid UTF-8"),
        (b"SQLite format 3\0", "Notes in Plain Text"),
        (b"PK\x03\x04...", "damaged workbook"),
        (b"\xd0\xcf\x11\xe0", "damaged workbook"),
        (&[1; 100], "not a text file"),
        (b"[{\"front\": \"owl\"}]", "not a text file"),
        (b"", "no pairs"),
        (b"Front,Back\n", "no pairs"),
        (&b"a\n".repeat(1_100_000), "too large once unpacked"),
    ] {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn notices_stay_few_and_short() {
    let deck = read("a,b\n".repeat(2_001)).unwrap();
    assert_eq!((deck.notices().len(), deck.notice_count()), (1_001, 2_000));
    assert!(told(&deck).ends_with("And 1000 more like these.\n"));
    let marks = "\u{301}".repeat(500_000);
    let deck = read(format!("a,b\nc,d\ne{marks}\n{},x", "long ".repeat(500))).unwrap();
    assert!(told(&deck).len() < 300 && told(&deck).contains("over 2000"), "{}", told(&deck));
}
