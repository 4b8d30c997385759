//! Refusals (section 10).

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    code: &'static str,
    message: &'static str,
}

impl Refusal {
    pub const fn invalid_dfen(message: &'static str) -> Refusal {
        Refusal { code: "invalid_dfen", message }
    }

    pub const fn illegal_turn(message: &'static str) -> Refusal {
        Refusal { code: "illegal_turn", message }
    }

    pub const fn game_over(message: &'static str) -> Refusal {
        Refusal { code: "game_over", message }
    }

    pub const fn unsupported(message: &'static str) -> Refusal {
        Refusal { code: "unsupported", message }
    }

    pub const fn invalid_request(message: &'static str) -> Refusal {
        Refusal { code: "invalid_request", message }
    }

    pub const fn too_large(message: &'static str) -> Refusal {
        Refusal { code: "too_large", message }
    }

    pub fn to_json(self) -> Value {
        json!({ "error": self.code, "message": self.message })
    }
}
