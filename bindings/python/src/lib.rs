//! The native part of the Python package. Doc comments on what Python sees are its docstrings.

mod arena;
mod banqi;
mod command;
mod convert;
mod dicechess;
mod errors;
mod game;
mod games;
mod learning;
mod limits;
mod suite;

use pyo3::prelude::*;

/// As in the binary: the reference engine spends a third of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::dicechess::{Game, Position, Turn, arena, roll_dice};
    #[pymodule_export]
    use crate::errors::{
        BudgetExhaustedError, GameOverError, IllegalTurnError, InvalidDfenError, TooLargeError,
    };
    #[pymodule_export]
    use crate::game::BaseGame;
    #[pymodule_export]
    use crate::games::Games;
    #[pymodule_export]
    use crate::limits::Budget;
    #[pymodule_export]
    use crate::suite::{answer, differences, select, suite_file};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        crate::banqi::register(module.py())
    }
}
