//! The engine's tests, in one binary.

mod array;
mod fen;
mod play;
mod rules;
mod support;
mod tree;
