//! Counting work in batches, so that a hot loop seldom touches the budget or reads the clock.

/// The units between two reports, where a unit is known to be quick.
pub(crate) const BATCH: u64 = 512;

/// The budget or the time has run out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What work is reported to.
pub(crate) trait Limit {
    fn report(&mut self, units: u64) -> Result<(), Stopped>;

    /// One of the root's actions has its score.
    fn count_candidate(&mut self) {}
}

impl Limit for oracle_chance::Control<'_> {
    fn report(&mut self, units: u64) -> Result<(), Stopped> {
        self.charge(units).and_then(|()| self.check()).map_err(|_| Stopped)
    }

    fn count_candidate(&mut self) {
        self.count(oracle_chance::Counter::CandidatesValued, 1);
    }
}

pub(crate) struct Meter<'a> {
    limit: &'a mut dyn Limit,
    batch: u64,
    pending: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limit: &'a mut dyn Limit, batch: u64) -> Self {
        Self { limit, batch, pending: 0 }
    }

    #[inline]
    pub(crate) fn spend(&mut self, units: u64) -> Result<(), Stopped> {
        self.pending += units;
        if self.pending < self.batch { Ok(()) } else { self.flush() }
    }

    pub(crate) fn count_candidate(&mut self) {
        self.limit.count_candidate();
    }

    /// Reports what is pending. A piece of work does this first and last.
    pub(crate) fn flush(&mut self) -> Result<(), Stopped> {
        self.limit.report(std::mem::take(&mut self.pending))
    }
}
