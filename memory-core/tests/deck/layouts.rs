//! Titles, headers, and which columns hold the faces and the note.

use memory_core::deck::{Deck, Options, Remedy};

use crate::{advised, check, data, read, told};

const BIRDS: [[&str; 2]; 3] = [["owl", "Eule"], ["goose", "Gans"], ["stork", "Storch"]];

fn with_notes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let deck = read(bytes).unwrap();
    deck.iter()
        .map(|pair| format!("{} ({})", pair.faces().join("="), pair.note().unwrap_or("")))
        .collect()
}

#[test]
fn a_column_that_tells_how_to_say_a_word_is_its_note() {
    for (list, first) in [
        ("owl\t[aʊl]\tEule\ngoose\t[ɡuːs]\tGans", "owl=Eule ([aʊl])"),
        ("owl;Eule;/aʊl/\ngoose;Gans;/ɡuːs/", "owl=Eule (/aʊl/)"),
        ("owl [aʊl] Eule\ngoose [ɡuːs] Gans", "owl=Eule ([aʊl])"),
        ("Eule,OY-luh,owl\nZiege,TSEE-guh,goat", "Eule=owl (OY-luh)"),
        ("犬,いぬ,dog\n猫,ねこ,cat\n鳥,とり,bird", "犬=dog (いぬ)"),
        ("いぬ,inu,dog\nねこ,neko,cat\nとり,tori,bird", "いぬ=dog (inu)"),
        ("狗|gǒu|n.|dog\n猫|māo|n.|cat\n飞|fēi|v.|to fly", "狗=dog (gǒu)"),
        ("сова,sova,owl\nкоза,koza,goat\nбелка,belka,squirrel", "сова=owl (sova)"),
        ("Word,Aussprache,Meaning\nEule,oile,owl\nGans,gans,goose", "Eule=owl (oile)"),
    ] {
        assert_eq!(with_notes(list)[0], first, "{list}");
    }
}

#[test]
fn else_the_note_is_the_first_other_column_of_words() {
    let list = "1,owl,Eule,The owl hunts.,a.png\n2,goose,Gans,,b.png\n3,stork,Storch,A stork stands.,c.png";
    assert_eq!(
        with_notes(list),
        ["owl=Eule (The owl hunts.)", "goose=Gans ()", "stork=Storch (A stork stands.)"]
    );
    check(list, &BIRDS, &["took column 4 (\"The owl hunts.\") as a note"]);
    assert_eq!(with_notes("owl,Eule,3\ngoose,Gans,17")[0], "owl=Eule ()");
}

#[test]
fn kana_stand_in_for_kanji_that_a_word_lacks() {
    let list = "犬,いぬ,dog\n,これ,this\n猫,ねこ,cat\n鳥,とり,bird";
    assert_eq!(with_notes(list)[..2], ["犬=dog (いぬ)", "これ=this ()"]);
}

#[test]
fn columns_that_are_no_faces_are_passed_over() {
    for list in [
        "owl,noun,Eule\ngoose,noun,Gans\nstork,noun,Storch",
        "w1,owl,Eule\nw2,goose,Gans\nw3,stork,Storch",
        "owl,An owl hunts at night.,Eule\ngoose,The goose is loud.,Gans\nstork,A stork stands still.,Storch",
        "Word,Turkish spelling,Meaning / nuance\nowl,aul,Eule\ngoose,guus,Gans\nstork,stook,Storch",
    ] {
        check(list, &BIRDS, &[]);
    }
    let plurals = "dog,dogs,Hund\nbird,birds,Vogel\nhorse,horses,Pferd";
    assert_eq!(
        with_notes(plurals),
        ["dog=Hund (dogs)", "bird=Vogel (birds)", "horse=Pferd (horses)"]
    );
}

#[test]
fn a_list_goes_on_beside_itself() {
    check("English,German,,English,German\nowl,Eule,,goose,Gans\nstork,Storch", &BIRDS, &[]);
}

#[test]
fn a_header_may_be_spelled_loosely() {
    for header in [
        "english word,german_translation",
        "Englsh,Germann",
        "WORD (EN),Meaning:",
        "Qestion,Answer",
    ] {
        check(
            format!("{header}\nowl,Eule\ngoose,Gans\nstork,Storch"),
            &BIRDS,
            &["skipped the header"],
        );
    }
    check("question,Frage\nowl,Eule", &[["question", "Frage"], ["owl", "Eule"]], &[]);
}

#[test]
fn a_header_settles_the_separator() {
    check(
        "Front,Back,Tags\nowl,Eule,bird;night\ngoose,Gans,bird;farm\nstork,Storch,bird;roof",
        &BIRDS,
        &[],
    );
}

#[test]
fn a_first_pair_that_may_be_a_header_is_told() {
    let list = "Word,Birdname\nowl,Eule\ngoose,Gans\nstork,Storch";
    assert_eq!(read(list).unwrap().pairs()[0], ["Word", "Birdname"]);
    assert_eq!(advised(list, "may be a heading").pairs(), BIRDS);
}

#[test]
fn titles_and_remarks_are_no_pairs() {
    for list in [
        "Birds - part one\n1. owl - Eule\n2. goose - Gans\n3. stork - Storch",
        "To add one: write a line.\nTo learn: play.\n- owl - Eule\n- goose - Gans\n- stork - Storch\n",
        "=== Birds ===\nowl = Eule\ngoose = Gans\nstork = Storch",
        "[Birds = Vögel]\nowl = Eule\ngoose = Gans\nstork = Storch",
        "# Birds\n# Write: english;german\n#\nowl;Eule\ngoose;Gans\nstork;Storch",
        "---\ntitle: Birds\n---\nowl: Eule\ngoose: Gans\nstork: Storch",
        "owl - Eule\n  Example: It hunts.\ngoose - Gans\n  Example: It is loud.\nstork - Storch",
    ] {
        check(list, &BIRDS, &["skipped"]);
    }
}

#[test]
fn faces_that_differ_in_their_capitals_can_both_be_kept() {
    let list = "essen,to eat\nEssen,food\nMaße,sizes\nMasse,mass";
    let deck = read(list).unwrap();
    assert_eq!(deck.pairs(), [["essen", "to eat"], ["Maße", "sizes"], ["Masse", "mass"]]);
    assert_eq!(
        deck.iter().map(|pair| pair.is_for_games()).collect::<Vec<_>>(),
        [true, false, true, true]
    );
    assert_eq!(advised(list, "shares a face").pairs().len(), 4);

    let options = Options::default().with(Remedy::MatchCase);
    let deck = Deck::read(b"essen,to eat\nessen,to dine", &options).unwrap();
    assert_eq!((deck.pairs().len(), deck.notices()[0].remedy()), (1, None));
}

#[test]
fn the_samples_tell_what_they_left_out() {
    for (name, part) in [
        ("dashed-title.txt", "Line 1: skipped the title"),
        ("loose-header.csv", "Line 1: skipped the header"),
        ("mixed-marks.txt", "at another mark than the rest"),
        ("ipa-column.txt", "as a note"),
    ] {
        let notices = told(&read(data(&format!("lists/{name}"))).unwrap());
        assert!(notices.contains(part), "{name}: {notices}");
    }
}

#[test]
fn a_list_beside_itself_keeps_its_notes() {
    let list = "English,German,IPA,English,German,IPA\nowl,Eule,[aʊl],goose,Gans,[ɡuːs]";
    let deck = read(list).unwrap();
    let notes: Vec<_> = deck.iter().map(|pair| pair.note()).collect();
    assert_eq!(notes, [Some("[aʊl]"), Some("[ɡuːs]")]);
}

#[test]
fn a_table_with_its_languages_the_other_way_round_is_turned() {
    let tables = "|English|German|\n|-|-|\n|owl|Eule|\n|goose|Gans|\n\n|Deutsch|Englisch|\n|-|-|\n|Storch|stork|";
    check(tables, &BIRDS, &[]);
}

#[test]
fn a_cell_of_a_web_page_may_span_rows_and_columns() {
    let page = "<table><tr><td rowspan=3>Birds<td>owl<td>Eule<tr><td>goose<td>Gans\
        <tr><td>stork<td>Storch<tr><td colspan=2>More birds<td></table>";
    check(page, &BIRDS, &["More birds"]);
}

#[test]
fn a_column_of_hashes_is_no_face() {
    check("owl,8f4e1a2b,Eule\ngoose,6a9b0c3d,Gans\nstork,5d7e2f1a,Storch", &BIRDS, &[]);
}

#[test]
fn a_pair_that_repeats_another_but_for_its_capitals_can_be_kept() {
    let deck = crate::advised("Δ\tDelta\nδ\tdelta", "shares a face");
    assert_eq!(deck.pairs(), [["Δ", "Delta"], ["δ", "delta"]]);
}
