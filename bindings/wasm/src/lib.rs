//! The native part of the npm package. A position crosses as its text and a result as JSON. An error crosses as a
//! string: its code, a colon and its message. JavaScript checks the type of every argument first.

mod banqi;
mod crossing;
mod dicechess;
mod game;
mod options;
mod suite;
