//! Compiles and runs the Rust in the README and the manual.
#![cfg(doctest)]

#[doc = include_str!("../README.md")]
struct Readme;

#[doc = include_str!("embedding.md")]
struct Embedding;
