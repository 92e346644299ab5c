//! The page's model, played as a browser would play it.

#[path = "../../../../../memory-core/tests/support/seeded.rs"]
mod seeded;

#[path = "../../../../../memory-core/tests/support/catalogue.rs"]
mod catalogue;

mod device;
mod family;
mod games;
mod handouts;
mod languages;
mod lettering;
mod lists;
mod looking_back;
mod messages;
mod packages;
mod people;
mod printing;
mod random;
mod released;
mod report;
mod scorm;
mod storage;
mod study;
mod taps;
mod user;
mod voices;
