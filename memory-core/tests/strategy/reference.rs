//! The solver against values computed elsewhere; `../data/README.md` has the sources.

use memory_core::{Goal, Plan, Solver, SolverError};

use crate::assert_close;

fn rows(csv: &str) -> Vec<Vec<f64>> {
    let number = |cell: &str| {
        let (above, below) = cell.split_once('/').unwrap_or((cell, "1"));
        above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
    };
    let rows: Vec<Vec<f64>> =
        csv.lines().skip(1).map(|row| row.split(',').map(number).collect()).collect();
    assert!(rows.len() > 60);
    rows
}

#[test]
fn turns_and_margins() {
    let solver = Solver::new(10).unwrap();
    for row in rows(include_str!("../data/solo-and-margin.csv")) {
        assert_close(solver.expected_turns(row[0] as usize, row[1] as usize).unwrap(), row[2]);
        assert_close(solver.expected_margin(row[0] as usize, row[1] as usize).unwrap(), row[3]);
    }
}

#[test]
fn win_chances() {
    let solver = Solver::new(8).unwrap();
    for row in rows(include_str!("../data/win-chance.csv")) {
        assert_close(
            solver.win_chance(row[0] as usize, row[1] as usize, row[2] as i32).unwrap(),
            row[3],
        );
    }
}

#[test]
fn best_moves_for_margin() {
    let solver = Solver::new(10).unwrap();
    let mut table = String::from("pairs,moves");
    for pairs in 1..=10 {
        table += &format!("\n{pairs},");
        table.extend((0..=pairs).map(|known| {
            match solver.best_plan(Goal::Margin, pairs, known).unwrap() {
                Plan::Pass => '0',
                Plan::OneUnseen => '1',
                Plan::TwoUnseen => '2',
            }
        }));
    }
    assert!(table.lines().eq(include_str!("../data/margin-moves.csv").lines()), "{table}");
}

#[test]
fn large_boards_agree_with_published_figures_on_a_small_stack() {
    let build = std::thread::Builder::new().stack_size(32 << 10).spawn(|| Solver::new(128));
    let solver = build.unwrap().join().unwrap().unwrap();
    // TopCoder, "PerfectMemory".
    assert_close(solver.expected_turns(20, 0).unwrap(), 31.760_820_843_903_016);
    // Velleman and Warrington, arXiv 1208.4854.
    let ln_4 = 4_f64.ln();
    let limit = (3.0 - ln_4) * 128.0 + 7.0 / 8.0 - ln_4;
    assert!((solver.expected_turns(128, 0).unwrap() - limit).abs() < 1e-3);

    for known in 0..=128 {
        let chances: Vec<f64> =
            (-130..=130).map(|lead| solver.win_chance(128, known, lead).unwrap()).collect();
        assert_eq!((chances[0], chances[260]), (0.0, 1.0));
        assert!(chances.is_sorted_by(|less, more| *less <= more + 1e-12));
    }
}

#[test]
fn questions_out_of_range_have_no_answer() {
    assert_eq!(Solver::new(129).unwrap_err(), SolverError::TooManyPairs { pairs: 129 });
    assert!(Solver::solo(usize::MAX).is_err());
    let solver = Solver::new(4).unwrap();
    for (pairs, known) in [(5, 0), (3, 4), (usize::MAX, usize::MAX)] {
        assert_eq!(solver.expected_turns(pairs, known), None);
        assert_eq!(solver.expected_margin(pairs, known), None);
        assert_eq!(solver.win_chance(pairs, known, 0), None);
        assert_eq!(solver.best_plan(Goal::Turns, pairs, known), None);
    }
}

#[test]
fn an_empty_board_and_any_lead_have_answers() {
    let solver = Solver::new(4).unwrap();
    assert_eq!((solver.expected_turns(0, 0), solver.expected_margin(0, 0)), (Some(0.0), Some(0.0)));
    assert_eq!([-1, 0, 1].map(|lead| solver.win_chance(0, 0, lead).unwrap()), [0.0, 0.5, 1.0]);
    assert_eq!(solver.best_plan(Goal::Margin, 0, 0), None);
    for (lead, chance) in [(i32::MIN, 0.0), (i32::MAX, 1.0)] {
        assert_eq!(solver.win_chance(4, 3, lead), Some(chance));
        assert_eq!(solver.best_plan(Goal::Win { lead }, 4, 3), Some(Plan::TwoUnseen));
    }
}

#[test]
fn the_goal_changes_the_plan() {
    let solver = Solver::new(8).unwrap();
    let plans =
        [Goal::Turns, Goal::Win { lead: 0 }].map(|goal| solver.best_plan(goal, 8, 7).unwrap());
    assert_eq!(plans, [Plan::TwoUnseen, Plan::Pass]);
}

#[test]
fn a_solo_solver_has_no_duel_table() {
    let solver = Solver::solo(128).unwrap();
    assert_close(solver.expected_turns(8, 0).unwrap(), 12.392_984_792_984_793);
    assert_eq!((solver.win_chance(8, 0, 0), solver.expected_margin(8, 0)), (None, None));
}
