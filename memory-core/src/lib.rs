//! The memory matching game, also called Concentration: its rules, deals that never change, bots
//! and an exact solver. There is no I/O, clock or global randomness here, and no `std`.
//!
//! Pairs of cards lie face down, and a turn flips two. A match stays up, scores, and the same player
//! goes again. A miss shows until the host conceals it, which passes the turn.
//!
//! ```
//! use memory_core::{Board, DynBoard, Flip, Game, Pos, Rules, Size};
//!
//! let mut game = Game::new(Board::<4, 4>::from_seed(7));
//! game.flip(Pos { col: 0, row: 0 })?;
//! if let Flip::Miss { .. } = game.flip(Pos { col: 1, row: 2 })? {
//!     println!("{}", game.view());
//!     game.conceal();
//! }
//!
//! let board = DynBoard::from_seed(Size::new(6, 8)?, 7);
//! let duel = Game::with_rules(board, Rules::default().with_players(2)?.with_stall_limit(10)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To deal, start at [`Board`] or [`DynBoard`]; to play, at [`Game`] and its [`View`]. [`Rules`] has
//! the house rules, and a [`RecallBot`] is an opponent of any strength. They need no allocator. With
//! the `serde` feature, games can be saved, and a client loads a view as a [`Snapshot`].
//!
//! The features `deck`, `sitting` and `progress` each add the module of that name, for what front ends
//! share: word lists; names, faces, saves and sentences; the history and study. They need `std`,
//! and bring `locale`, by which their sentences come in another language. `translations` adds ten.
#![cfg_attr(
    feature = "alloc",
    doc = "
The `alloc` feature, on by default, adds the rest. A [`Table`] is a game with people and bots in its
seats, hints and a [`Review`]. The [`Solver`] values any position, and [`Bot`] is for players of
your own."
)]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "locale")]
#[macro_use]
extern crate std;

mod board;
#[cfg(feature = "deck")]
pub mod deck;
mod game;
#[cfg(any(feature = "deck", feature = "sitting"))]
mod likeness;
#[cfg(feature = "locale")]
pub mod locale;
#[cfg(feature = "progress")]
pub mod progress;
#[cfg(feature = "sitting")]
pub mod sitting;
#[cfg(feature = "serde")]
mod stored;
mod strategy;
#[cfg(feature = "alloc")]
mod table;
#[cfg(any(feature = "deck", feature = "sitting"))]
mod text;

pub use board::{AnyBoard, Board, BoardError, Card, DynBoard, Pos, Size, Twin, pick_pairs};
pub use game::{
    EndCause, Ending, Flip, FlipError, Game, Grid, Phase, ResignError, Rules, RulesError, Sight,
    Snapshot, View,
};
pub use strategy::{
    Bot, Hint, Knowledge, Level, ParseLevelError, Reason, Recall, RecallBot, RecallError,
};
#[cfg(feature = "alloc")]
pub use strategy::{Goal, LevelBot, Plan, Solver, SolverError};
#[cfg(feature = "alloc")]
pub use table::{
    Bookmark, Event, FlipReview, Mistake, Next, Odds, Record, RecordError, Review, Seat, Stars,
    Swing, Table, TableError,
};
pub use {rand, rand_chacha};
