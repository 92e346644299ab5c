//! Long lists with the habits of people: titles, gaps, uneven spacing, odd rows, and marks in faces.

use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{read, told};

const FRONTS: [&str; 8] =
    ["@", "@", "to @", "the @ (pl.)", "well-@", "@, please", "@ at 7:30", "@?"];
const BACKS: [&str; 9] =
    ["@", "@", "der @", "@, flink", "@, a, b", "@; dick", "E-@", "@ (f.)", "sich @ / ¿qué?"];
const TITLES: [&str; 5] = ["Unit 4", "Animals", "", "Lesson 2: At home", "Week 3 - Food"];

/// The ways in which one person types one separator.
const SEPARATORS: [&[&str]; 9] = [
    &[" - ", " - ", "  -  ", " – ", "- ", " -"],
    &[" = ", "=", " =  "],
    &[": ", " : ", ":"],
    &[" | ", "|"],
    &[" -> ", "->", " → "],
    &[" ~ "],
    &["+++", " +++ "],
    &["\t", "\t\t", " \t"],
    &[" — ", "—"],
];

fn word(number: usize, first: char) -> String {
    let letter = |place| char::from(b'a' + (number / place % 26) as u8);
    [first, letter(1), letter(26), 'o'].iter().collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn they_give_their_pairs_and_a_notice_for_every_other_line(
        ways in prop::sample::select(&SEPARATORS[..]),
        bullet in prop::sample::select(&["", "", "- ", "• ", "#. ", "#) "][..]),
        rows in prop::collection::vec(any::<[usize; 4]>(), 20..200),
    ) {
        let (mut text, mut pairs, mut others) = ("My German vocabulary\n\n".to_owned(), Vec::new(), 1);
        for (number, [front, back, way, odd]) in rows.into_iter().enumerate() {
            let front = FRONTS[front % FRONTS.len()].replace('@', &word(number, 'f'));
            let back = BACKS[back % BACKS.len()].replace('@', &word(number, 'B'));
            if let Some(title) = TITLES.get(odd % 60) {
                text += &format!("\n{title}\n");
                others += usize::from(!title.is_empty());
            }
            let bullet = bullet.replace('#', &(number + 1).to_string());
            text += &format!("{bullet}{front}{}{back} \n", ways[way % ways.len()]);
            pairs.push([front, back]);
        }
        let deck = read(&text)?;
        prop_assert_eq!(deck.pairs(), pairs, "{}\n{}", deck.reading(), text);
        prop_assert_eq!(told(&deck).matches("skipped").count(), others);
    }
}
