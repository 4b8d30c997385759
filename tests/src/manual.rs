//! The manual's examples in Rust, as tests.

#[doc = include_str!("../../docs/ports.md")]
struct Ports;

#[doc = include_str!("../../docs/search.md")]
struct Search;

#[doc = include_str!("../../docs/banqi/search.md")]
struct BanqiSearch;

#[doc = include_str!("../../docs/banqi/mcts.md")]
struct Mcts;
