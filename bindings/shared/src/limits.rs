//! What stops a long call.

use std::time::Duration;

use banqi_optimized::{Budget, Clock, Control};

use crate::error::{Result, invalid};

pub struct Limits<'a> {
    pub budget: Option<&'a mut Budget>,
    pub time: Option<Duration>,
    pub clock: &'a dyn Clock,
    /// True once the caller's language has an exception, which then takes the place of any result.
    pub stop: &'a dyn Fn() -> bool,
}

impl<'a> Limits<'a> {
    pub fn has_budget_or_time(&self) -> bool {
        self.budget.is_some() || self.time.is_some()
    }

    pub fn control(self) -> Control<'a> {
        let mut control = Control::new().with_stop(self.stop);
        if let Some(budget) = self.budget {
            control = control.with_budget(budget);
        }
        if let Some(time) = self.time {
            control = control.with_timeout(self.clock, time);
        }
        control
    }
}

pub fn duration(seconds: Option<f64>) -> Result<Option<Duration>> {
    let time = seconds.map(Duration::try_from_secs_f64).transpose();
    time.map_err(|_| invalid("seconds must be a finite number, 0 or more"))
}
