//! Sets held in the bits of a `u32`.

/// The members of `set`, ascending.
#[inline]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set))?;
        set &= set - 1;
        Some(member)
    })
}

/// The least member of a set that is not empty.
#[inline]
pub(crate) const fn lowest(set: u32) -> usize {
    (set.trailing_zeros() & 31) as usize
}
