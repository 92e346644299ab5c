//! The rules of study: meet, correct, brake, today, fade and clock.

use std::collections::{HashMap, HashSet};

use memory_core::locale::Locale;
use memory_core::progress::{Entry, History, Moment, Settings, Stage, Study};
use memory_core::sitting::{Setup, Sitting};
use memory_core::{Card, Rules, Sight, Size, Twin};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{at, history_of, list, solved, turn};

const ALL_MISSED: [[u8; 2]; 4] = [[1, 2], [3, 4], [5, 6], [7, 8]];

struct Learner {
    study: Study,
    history: History,
    meets: bool,
    size: Option<Size>,
}

impl Learner {
    fn of(pairs: usize) -> Self {
        let study = Study::new(&list(pairs), None);
        Self { study, history: History::default(), meets: false, size: None }
    }

    fn deal(&self, now: Moment) -> Sitting {
        let mut round = self.study.round(&self.history, self.size, 1, now).unwrap();
        for front in self.study.to_meet(&round, &self.history).into_iter().filter(|_| self.meets) {
            round.meet(front);
        }
        round
    }

    /// Plays a round with these misses, and returns its fronts.
    fn play(&mut self, now: Moment, misses: &[[u8; 2]]) -> Vec<String> {
        let round = solved(self.deal(now), misses);
        let entry = Entry::new(&round, now, None, 0).unwrap().played_after(&self.history).unwrap();
        self.history.add(&Entry::from_line(entry.line()).unwrap());
        round.faces().iter().map(|pair| pair[0].clone()).collect()
    }

    fn standing(&self, now: Moment) -> [usize; 3] {
        let standing = self.study.outlook(&self.history, now).standing();
        [standing.new, standing.learning, standing.known]
    }

    fn today(&self, now: Moment) -> String {
        self.study.outlook(&self.history, now).today().to_string()
    }

    fn reasons(&self, now: Moment) -> String {
        self.study.outlook(&self.history, now).reasons(Locale::english()).join(" ")
    }
}

#[test]
fn a_pair_that_was_met_is_being_learned_until_it_is_found_on_another_day() {
    let mut learner = Learner { meets: true, ..Learner::of(8) };
    for minute in 0..5 {
        learner.play(at(1, minute), &[]);
    }
    assert_eq!(learner.standing(at(1, 9)), [0, 8, 0]);
    assert_eq!(learner.today(at(1, 9)), "Today's work is done. Come back tomorrow for 8 pairs.");
    assert_eq!(learner.study.to_meet(&learner.deal(at(2, 0)), &learner.history), []);

    assert_eq!(learner.today(at(2, 0)), "Today: 8 pairs to go (8 to repeat).");
    learner.play(at(2, 0), &[]);
    assert_eq!(learner.standing(at(2, 1)), [0, 1, 7]);
    assert_eq!(
        learner.reasons(at(2, 1)),
        "1 pair was the last one left, or had a hint, so it will be asked again."
    );
}

#[test]
fn a_meeting_is_in_the_save_and_beside_it_in_the_history() {
    let learner = Learner { meets: true, ..Learner::of(3) };
    let round = solved(learner.deal(at(1, 0)), &[]);
    assert_eq!(Sitting::from_save(&round.to_save().unwrap()).unwrap(), round);

    let entry = Entry::new(&round, at(1, 0), None, 0).unwrap();
    let line: serde_json::Value = serde_json::from_slice(entry.line()).unwrap();
    assert_eq!(line["met"], serde_json::json!([1, 2, 3]));
    // Release fb28220 refuses any other version, and any key that it does not know.
    assert_eq!((line["save"]["version"].as_u64(), line["save"].get("met")), (Some(2), None));
    assert_eq!(Entry::from_line(entry.line()).unwrap().sitting(), &round);
    assert_eq!(learner.study.standing(&history_of(&[entry])).known, 0);
}

#[test]
fn only_the_pairs_of_a_study_can_be_met() {
    let [third, fourth] = [3, 4].map(|label| Card::new(label, Twin::B).unwrap());
    let mut round = Learner::of(3).deal(at(1, 0));
    let mut game = Setup::new(1).start().unwrap();
    for card in [third, fourth] {
        round.meet(card);
        game.meet(card);
    }
    assert_eq!(
        [round.has_met(third.mate()), round.has_met(fourth), game.has_met(third)],
        [true, false, false]
    );

    let save = String::from_utf8(round.to_save().unwrap()).unwrap();
    for wrong in ["[0]", "[4]"] {
        let error = Sitting::from_save(save.replace("[3]", wrong).as_bytes()).unwrap_err();
        assert!(error.to_string().contains("met"), "{error}");
    }
}

#[test]
fn a_miss_is_corrected_until_the_next_flip_and_only_in_study() {
    let mut round = Learner::of(4).deal(at(1, 0));
    let open = Rules::default().with_sight(Sight::Open);
    let mut game = Setup::new(1).with_list(&list(4)).with_rules(open).start().unwrap();
    for sitting in [&mut round, &mut game] {
        turn(sitting, 2, Twin::B);
        turn(sitting, 3, Twin::A);
    }
    assert_eq!(game.correction(), None);

    let correction = round.correction().unwrap();
    let faces = [correction.pos(), correction.mate_pos()]
        .map(|pos| round.face(round.visible(pos).unwrap()));
    assert_eq!(faces, ["a1", "q1"]);
    assert!(round.words().correction(correction).starts_with("a1 goes with q1, at ("));
    let by_ear = round.words().by_ear([correction.card()]).correction(correction);
    assert!(by_ear.starts_with("a sound goes with q1"));
    turn(&mut round, 1, Twin::A);
    assert_eq!(round.correction(), None);
}

#[test]
fn while_eight_stand_missed_no_new_pair_comes() {
    for size in [None, Size::new(4, 5).ok()] {
        let mut learner = Learner::of(59);
        let first = learner.play(at(1, 0), &ALL_MISSED);
        learner.size = size;
        for minute in 1..5 {
            assert_eq!(
                learner.play(at(1, minute), &ALL_MISSED).iter().collect::<HashSet<_>>(),
                first.iter().collect()
            );
        }
        assert_eq!(learner.today(at(1, 5)), "Today: 20 pairs to go (8 missed, 12 new).");
        assert_eq!(learner.reasons(at(1, 5)), "8 pairs were missed, and come next.");
        learner.play(at(1, 5), &[]);
        assert!(learner.play(at(1, 6), &[]).contains(&"q8".into()));
    }
}

#[test]
fn a_day_has_twenty_new_pairs_and_a_keen_learner_gets_more() {
    let mut learner = Learner::of(59);
    assert_eq!(learner.today(at(1, 0)), "Today: 20 pairs to go (20 new).");
    for minute in 0..3 {
        assert_eq!(learner.play(at(1, minute), &[]).len(), 8);
    }
    assert_eq!(learner.standing(at(1, 3))[0], 39);
    assert!(learner.today(at(1, 3)).starts_with("Today's work is done. Come back tomorrow"));
    assert_eq!(learner.play(at(1, 3), &[])[0], "q20");
    assert!(learner.today(at(2, 0)).ends_with("20 new)."));
}

#[test]
fn the_new_pairs_of_a_day_are_a_setting() {
    let settings: Settings = "study=1&new=3".parse().unwrap();
    assert_eq!(settings.to_string(), "study=1&new=3");
    assert!("study=1&new=-1".parse::<Settings>().is_err());
    let series = settings.series(&list(30), 1, at(1, 0)).unwrap().saved().load(&list(30)).unwrap();
    let mut learner = Learner { study: series.study().unwrap().clone(), ..Learner::of(0) };
    assert_eq!(learner.play(at(1, 0), &[]), ["q0", "q1", "q2"]);

    learner.study = learner.study.with_new_a_day(0);
    assert_eq!(learner.play(at(1, 1), &[]), ["q2", "q0", "q1"]);
    assert_eq!(learner.today(at(1, 2)), "Today's work is done. Come back in 3 days for 3 pairs.");
}

#[test]
fn what_was_known_fades() {
    let mut learner = Learner::of(8);
    learner.play(at(1, 0), &[]);
    // A stability of 3.1 days gives 70% after 13.9.
    let known_on = |day| learner.history.stats(at(day, 0)).players[0].pairs_known;
    assert_eq!([1, 14, 15, 366].map(known_on), [7, 7, 0, 0]);
    assert_eq!(learner.standing(at(366, 0)), [0, 8, 0]);
    assert!(learner.reasons(at(366, 0)).ends_with("7 pairs have faded, and need practice."));
    learner.play(at(366, 0), &[]);
    assert_eq!(learner.standing(at(366, 1)), [0, 1, 7]);
}

#[test]
fn rounds_dated_ahead_keep_no_pair_from_its_turn() {
    for (ahead, misses) in
        [(at(366, 0), &ALL_MISSED[..]), (at(366, 0), &[]), (at(1, 600), &ALL_MISSED[..2])]
    {
        let mut learner = Learner::of(24);
        for _ in 0..3 {
            learner.play(ahead, misses);
        }
        let dealt: HashSet<String> =
            (0..3).flat_map(|minute| learner.play(at(1, minute), &[])).collect();
        assert!(dealt.len() >= 20, "{dealt:?}");
        assert!(learner.today(at(1, 4)).starts_with("Today's work is done"));
        assert!(learner.today(at(9, 0)).starts_with("Today: 24 pairs to go"));
    }
}

#[test]
fn a_round_with_the_clock_a_year_back_earns_no_rest() {
    for (meets, misses, due_on) in
        [(true, &[][..], 401), (false, &[], 403), (false, &ALL_MISSED, 401)]
    {
        let mut learner = Learner { meets, ..Learner::of(8) };
        learner.play(at(400, 0), &[]);
        learner.play(at(35, 0), misses);
        learner.play(at(400, 9), &[]);
        let left = learner.study.outlook(&learner.history, at(due_on, 0)).today().left();
        assert_eq!(left, 8, "{meets} {misses:?}");
    }
}

#[test]
fn one_match_after_a_year_away_earns_a_rest_of_days_and_not_of_months() {
    let mut learner = Learner { meets: true, ..Learner::of(8) };
    learner.play(at(1, 0), &[]);
    learner.play(at(366, 0), &[]);
    assert_eq!(learner.today(at(371, 0)), "Today: 8 pairs to go (8 to repeat).");
}

#[test]
fn the_standing_depends_neither_on_the_order_of_the_lines_nor_on_other_games() {
    let learner = Learner::of(8);
    let on =
        |day, misses| Entry::new(&solved(learner.deal(at(day, 0)), misses), at(day, 0), None, 0);
    let [early, late] = [on(1, &ALL_MISSED[..]), on(2, &[])].map(Result::unwrap);
    let in_order = learner.study.standing(&history_of(&[early.clone(), late.clone()]));
    assert_eq!(learner.study.standing(&history_of(&[late, early])), in_order);
    assert_eq!(in_order.known, 7);

    let mut learner = Learner::of(8);
    learner.play(at(1, 0), &[]);
    learner.history.add(&crate::entry(&Setup::new(1), &[], at(366, 0), 9));
    assert_eq!(learner.study.standing(&learner.history).known, 7);
}

#[test]
fn a_hinted_pair_is_not_known_by_a_match_on_that_day() {
    let mut met_yesterday = Learner { meets: true, ..Learner::of(8) };
    met_yesterday.play(at(1, 0), &[]);
    for mut learner in [Learner::of(8), met_yesterday] {
        let mut round = learner.deal(at(2, 0));
        while let Some(hint) = round.take_hint() {
            round.flip(hint.pos).unwrap();
        }
        learner.history.add(&Entry::new(&round, at(2, 0), None, 0).unwrap());
        learner.play(at(2, 1), &[]);
        assert_eq!(learner.standing(at(2, 2)), [0, 8, 0]);
    }
}

#[test]
fn pairs_stay_met_and_to_do_when_their_round_is_given_up() {
    let mut learner = Learner { meets: true, ..Learner::of(8) };
    let mut round = learner.deal(at(1, 0));
    round.resign(0).unwrap();
    learner.history.add(&Entry::new(&round, at(1, 0), None, 0).unwrap());
    assert_eq!(learner.today(at(1, 1)), "Today: 8 pairs to go (8 to repeat).");
    assert_eq!(learner.history.stats(at(1, 1)).pairs, []);

    learner.meets = false;
    learner.play(at(1, 1), &[]);
    assert_eq!(learner.standing(at(1, 2)), [0, 8, 0]);
}

#[test]
fn a_study_that_can_come_to_nothing_says_why() {
    let mut learner = Learner::of(1);
    learner.study = learner.study.with_new_a_day(0);
    assert_eq!(learner.today(at(1, 0)), "Today's work is done. The new pairs a day are set to 0.");
    learner.play(at(1, 0), &[]);
    assert!(learner.reasons(at(1, 1)).ends_with("A list needs a second pair to ask one."));
}

#[test]
fn a_large_board_is_filled_unless_fewer_new_pairs_were_asked_for() {
    let mut learner = Learner { size: Size::new(6, 8).ok(), ..Learner::of(100) };
    let size = |learner: &Learner| learner.deal(at(1, 0)).table().view().size().to_string();
    assert_eq!(size(&learner), "6 x 8");
    learner.study = learner.study.with_new_a_day(23);
    assert_eq!(size(&learner), "6 x 7");
}

#[test]
fn the_hardest_pairs_are_of_this_list_and_this_person() {
    let mut learner = Learner::of(4);
    learner.play(at(1, 0), &[[1, 2]]);
    learner.play(at(1, 1), &[[2, 4]]);
    let hardest = |study: &Study| {
        let outlook = study.outlook(&learner.history, at(1, 2));
        let pairs = outlook.hardest().into_iter();
        pairs
            .map(|pair| format!("{} {}/{}", pair.faces()[0], pair.missed(), pair.played()))
            .collect::<Vec<_>>()
    };
    assert_eq!(hardest(&learner.study)[..2], ["q1 2/2", "q0 1/2"]);
    assert_eq!(hardest(&Study::new(&list(1), None)), ["q0 1/2"]);
    assert_eq!(hardest(&Study::new(&list(4), Some("Bo"))), [""; 0]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_missed_pair_is_back_within_two_rounds(rounds in prop::collection::vec((0..2_i64, 0..=4_usize), 30), meets: bool) {
        let mut learner = Learner { meets, ..Learner::of(100) };
        let mut waits = HashMap::<String, usize>::new();
        let mut day = 1;
        for (minute, (days, misses)) in (0..).zip(rounds) {
            day += days;
            let fronts = learner.play(at(day, minute), &ALL_MISSED[..misses]);
            waits.retain(|front, _| !fronts.contains(front));
            waits.values_mut().for_each(|wait| *wait += 1);
            prop_assert!(waits.values().all(|&wait| wait < 2));
            waits.extend(fronts[..2 * misses].iter().map(|front| (front.clone(), 0)));
        }
    }

    #[test]
    fn clean_rounds_end_the_day_whatever_the_clock_did(
        before in prop::collection::vec((0..60_i64, 0..=4_usize), 0..12), day in 0..60_i64,
    ) {
        let mut learner = Learner::of(40);
        for (day, misses) in before {
            learner.play(at(day, 30), &ALL_MISSED[..misses]);
        }
        let left = learner.study.outlook(&learner.history, at(day, 0)).today().left();
        for minute in 0..left.div_ceil(8) {
            learner.play(at(day, minute as i64), &[]);
        }
        let outlook = learner.study.outlook(&learner.history, at(day, 20));
        prop_assert!(outlook.today().is_done(), "{}", outlook.today());
        prop_assert!(outlook.pairs().iter().all(|pair| pair.stage() != Stage::Missed));
    }
}
