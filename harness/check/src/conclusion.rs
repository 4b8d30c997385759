//! How a command ends.

/// What a command found. An error stands for the third exit status: it could not judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Success,
    Disagreement,
}

impl Conclusion {
    pub fn of(is_success: bool) -> Conclusion {
        if is_success { Conclusion::Success } else { Conclusion::Disagreement }
    }
}
