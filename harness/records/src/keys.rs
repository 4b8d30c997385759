//! The one table of how keys and columns are spelt. Case, and anything but letters and digits, do not count.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An object whose keys count as those of the object around it.
    Wrapper,
    /// The same, for how a game stands now.
    State,
    /// A wrapper, a game's name, or its id.
    Game,
    Format,
    Id,
    GameId,
    Kind,
    Version,
    Variant,
    Mode,
    Layout,
    Chess960,
    RollPolicy,
    DrawClock,
    Start,
    Turns,
    Number,
    Side,
    ActiveSeat,
    Position,
    Before,
    Dice,
    Offers,
    Selected,
    Tree,
    Moves,
    Uci,
    /// As a request of a protocol calls its actions.
    Played,
    After,
    End,
    Result,
    Winner,
    Termination,
}

pub const SPELLINGS: &[(Key, &str)] = &[
    (Key::Wrapper, "transcript record data payload snapshot over"),
    (Key::State, "state"),
    (Key::Game, "game"),
    (Key::Format, "format"),
    (Key::Id, "id"),
    (Key::GameId, "game_id game_uuid"),
    (Key::Kind, "type event"),
    (Key::Version, "v seq sequence version"),
    (Key::Variant, "variant variant_id rules ruleset"),
    (Key::Mode, "mode game_mode"),
    (Key::Layout, "layout"),
    (Key::Chess960, "chess960 is_chess960"),
    (Key::RollPolicy, "roll_policy"),
    (Key::DrawClock, "draw_clock"),
    (
        Key::Start,
        "initial_fen initial_dfen initial_bfen initial_position start_fen start_dfen start_bfen start_position",
    ),
    (Key::Start, "starting_fen starting_dfen starting_position"),
    (Key::Turns, "turns history moves_history move_history"),
    (Key::Number, "turn_number turn turn_no turn_num turn_index"),
    (Key::Side, "active_color active_colour color colour side seat side_to_move"),
    (Key::ActiveSeat, "active_seat"),
    (Key::Position, "fen dfen bfen position position_fen position_key"),
    (Key::Before, "fen_before dfen_before before_fen position_before position_before_fen"),
    (Key::Dice, "dice dice_sorted roll dice_roll"),
    (Key::Offers, "offers"),
    (Key::Selected, "selected_pair_index"),
    (Key::Tree, "legal_moves legal_turns"),
    (Key::Moves, "moves played_moves moves_played uci_moves moves_uci actions"),
    (Key::Uci, "uci"),
    (Key::Played, "played"),
    (Key::After, "fen_after dfen_after after_fen position_after position_after_fen end_fen end_dfen"),
    (Key::End, "final_fen final_dfen final_bfen final_position"),
    (Key::Result, "result outcome"),
    (Key::Winner, "winner"),
    (Key::Termination, "termination end_reason referee"),
];

/// The letters and digits of a key or a keyword, in lower case.
pub fn letters(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Key {
    pub fn of(name: &str) -> Option<Key> {
        static KEYS: LazyLock<HashMap<String, Key>> = LazyLock::new(|| {
            let spelt =
                |&(key, names): &(Key, &'static str)| names.split(' ').map(move |name| (letters(name), key));
            SPELLINGS.iter().flat_map(spelt).collect()
        });
        KEYS.get(&letters(name)).copied()
    }

    /// Whether a list of games may give it once for all of them.
    pub fn is_shared(self) -> bool {
        use Key::*;
        matches!(self, Variant | Mode | Layout | Chess960 | RollPolicy | DrawClock | Start | Game)
    }
}
