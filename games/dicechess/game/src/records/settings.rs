//! What the user says of how to read a file.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// JSON or JSON Lines, where each object's keys say what it is
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    /// Each JSON object is a whole game
    Games,
    /// Each JSON object is an event
    Events,
    /// Each JSON object is a turn
    Rows,
    /// Each JSON object is a position with its legal turns
    Trees,
    /// A header, then a turn on each line
    #[value(aliases = ["csv", "tsv"])]
    Table,
    /// A position and a turn on each line
    Book,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub format: Option<Format>,
    pub ignored_keys: Vec<String>,
    /// Whether a stored position may be written as the analytics stores write it.
    pub position_keys: bool,
    /// The half-move clock at which the game is drawn.
    pub draw_clock: Option<u32>,
}
