//! What parts the faces in lists that follow no format, and what Markdown shows of a face.

use crate::{advised, check, read};

const BIRDS: [[&str; 2]; 5] = [
    ["owl", "Eule"],
    ["goose", "Gans"],
    ["stork", "Storch"],
    ["swan", "Schwan"],
    ["crow", "Krähe"],
];

/// Each of the birds in `pattern`, which has `FRONT` and `BACK`.
fn written(pattern: &str) -> String {
    BIRDS
        .iter()
        .map(|[front, back]| pattern.replace("FRONT", front).replace("BACK", back))
        .collect()
}

#[test]
fn a_pair_on_one_line() {
    for pattern in [
        "* **FRONT** BACK\n",
        "- **FRONT:** BACK\n",
        "**FRONT** – *BACK*\n",
        "* **FRONT - **BACK\n",
        "- FRONT (BACK)\n",
        "FRONT-BACK\n",
        "FRONT BACK\n",
        "# FRONT : BACK\n\n",
        "FRONT::BACK <!--SR:!2024-03-01,4,270-->\n",
        "FRONT::BACK\n<!--SR:!2024-03-01,4,270-->\n",
        "FRONT|BACK|This is the FRONT, and it flies.\n",
    ] {
        check(written(pattern), &BIRDS, &[]);
    }
}

#[test]
fn a_pair_on_several_lines() {
    for pattern in [
        "FRONT\nBACK\n",
        "FRONT\nBACK\n\n",
        "FRONT\n\nBACK\n\n\n",
        "FRONT\n    BACK\n",
        "FRONT\n: BACK\n",
        "- FRONT\nBACK\n",
        "- FRONT\n\n> BACK\n\n",
        "## FRONT <a name=\"FRONT\"></a>\nBACK\n",
        "Q: FRONT\nA: BACK\n",
        "FRONT\n?\nBACK\n\n",
        "FRONT\n/FRONT/\nBACK\n",
        "<table><tr>\n<td>FRONT</td>\n<td><b>BACK</b></td></tr></table>\n",
    ] {
        check(written(pattern), &BIRDS, &[]);
    }
    check(
        "Who hunts?\nowl\nWho honks?\ngoose\nWho sings?\nlark",
        &[["Who hunts?", "owl"], ["Who honks?", "goose"], ["Who sings?", "lark"]],
        &[],
    );
    let wrapped = "owl\n  a bird that sleeps by day and\n  hunts by night\nswan\n  a white one\ncrow\n  a black one";
    assert_eq!(
        read(wrapped).unwrap().pairs()[0],
        ["owl", "a bird that sleeps by day and hunts by night"]
    );
}

#[test]
fn one_column_stays_one_column() {
    for list in [
        "owl\ngoose\nstork\nswan\ncrow\nlark\nwren\nduck",
        "Eule\nfliegen\nGans\nStorch\nsingen\nlaut\nNest\nEi",
        "owl (noun)\nfly (verb)\ngoose (noun)\nsing (verb)\nnest (noun)\nswim (verb)",
        "T-shirt\nx-ray\ne-mail",
        "owl\ngoose\nstork\n\nred\nblue\ngreen\n\none\ntwo\nthree",
    ] {
        let deck = read(list).unwrap();
        assert!(
            deck.pairs().iter().all(|[front, back]| front == back),
            "{list}: {}",
            deck.reading()
        );
    }
    for pattern in ["FRONT (BACK)\n", "FRONT-BACK\n", "FRONT\nBACK\n"] {
        let deck = advised(written(pattern), "one column");
        assert!(deck.pairs().iter().all(|[front, back]| front == back), "{pattern}");
    }
}

#[test]
fn a_row_with_another_mark_is_kept_and_told() {
    for row in
        ["stork = Storch", "stork\tStorch", "stork: Storch", "stork -> Storch", "stork-Storch"]
    {
        let list = format!("owl - Eule\ngoose - Gans\n{row}\nswan - Schwan\ncrow - Krähe");
        check(list, &BIRDS, &["Line 3: split \"stork / Storch\" at another mark"]);
    }
    check(
        "owl;Eule\ngoose;Gans\nstork,Storch\nswan;Schwan\ncrow;Krähe",
        &BIRDS,
        &["Line 3: split"],
    );
    check("owl   Eule\ngoose Gans\nstork Storch\nswan  Schwan\ncrow  Krähe", &BIRDS, &[]);
    check(
        "owl\t猫头鹰\nsnail 蜗牛\ngoat\t山羊",
        &[["owl", "猫头鹰"], ["snail", "蜗牛"], ["goat", "山羊"]],
        &[],
    );
}

#[test]
fn a_comma_with_a_space_in_a_row_that_is_too_long_is_part_of_a_face() {
    let deck = read("owl,Eule, Kauz\ngoose,Gans\nstork,Storch\nswan,Schwan").unwrap();
    assert_eq!(deck.pairs()[0], ["owl", "Eule, Kauz"]);
}

#[test]
fn markdown_loses_its_emphasis_and_nothing_else() {
    for (typed, shown) in [
        ("10<sup>2</sup>", "10²"),
        ("H<sub>2</sub>O", "H₂O"),
        ("2*3*4", "2*3*4"),
        ("2**3**4", "2**3**4"),
        ("List<T>", "List<T>"),
        ("`List<T>`", "List<T>"),
        ("__init__", "__init__"),
        ("snake_case_name", "snake_case_name"),
        ("~5 to ~7", "~5 to ~7"),
        ("un<ins>done</ins>", "undone"),
        ("a *very* [good](x.html) one", "a very good one"),
        ("$5 or $6", "$5 or $6"),
    ] {
        check(format!("| a | b |\n|-|-|\n| {typed} | x |"), &[[shown, "x"]], &[]);
        if !typed.contains("<ins>") {
            check(format!("- {typed} = x\n- owl = y"), &[[shown, "x"], ["owl", "y"]], &[]);
        }
    }
    for (typed, shown, notice) in [
        ("~~go~~ went", "go went", "struck through"),
        ("x<sup>q</sup>", "x^(q)", "in brackets"),
        ("$\\frac{1}{2}$", "$\\frac{1}{2}$", "not typeset"),
    ] {
        check(format!("| a | b |\n|-|-|\n| {typed} | x |"), &[[shown, "x"]], &[notice]);
    }
}

#[test]
fn a_face_on_a_line_of_its_own_keeps_its_start() {
    let pairs = [["3. Oktober", "Unity Day"], ["1. Mai", "Labour Day"], ["#include", "> 5"]];
    check(pairs.map(|faces| faces.join("\n")).join("\n\n"), &pairs, &[]);
}

#[test]
fn what_only_looks_like_markup_stays() {
    let pairs =
        [["π*r*r", "area"], ["f[x](y)", "call"], ["__lt__", "less"], ["use <script> here", "code"]];
    let rows = pairs.map(|faces| format!("|{}|\n", faces.join("|"))).concat();
    check(format!("|a|b|\n|-|-|\n{rows}"), &pairs, &[]);
    check("* &aring;r - year\n* &lt; - less", &[["år", "year"], ["&lt;", "less"]], &[]);
}

#[test]
fn a_comma_that_could_part_the_faces_too_is_told() {
    let pairs = [["owl", "Eule"], ["cat", "Katze"], ["big", "large, groß"], ["cow", "Kuh"]];
    let notice = "Line 3: read \"big / large, groß\", though it could be split elsewhere.";
    check("owl, Eule\ncat, Katze\nbig, large, groß\ncow, Kuh", &pairs, &[notice]);
}

#[test]
fn a_noun_keeps_its_article() {
    let deck = read("die Eule\nder Hund\nein Baum\nmein Haus\ndas Kind").unwrap();
    assert_eq!(deck.pairs()[0], ["die Eule", "die Eule"]);
}

#[test]
fn a_small_table_hides_no_typed_list() {
    let lines: String = (0..20).map(|number| format!("w{number} - m{number}\n")).collect();
    let deck = read(format!("|a|b|\n|-|-|\n|n.|noun|\n\n{lines}")).unwrap();
    assert_eq!(deck.pairs().iter().filter(|[front, _]| front.starts_with('w')).count(), 20);
}
