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

/// Whether `set` has two members or more.
#[inline]
pub(crate) const fn several(set: u32) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// A word with 1 in each byte.
pub(crate) const ONES: u64 = 0x0101_0101_0101_0101;

/// The set of the bytes of two words that are not 0, the first word's lowest being member 0.
#[inline]
pub(crate) fn nonzero_bytes([low, high]: [u64; 2]) -> u32 {
    // The sum carries into a byte's top bit unless its other bits are 0; the product gathers the top bits.
    let tops = |word: u64| ((word & (0x7f * ONES)) + 0x7f * ONES) | word;
    let gather = |word: u64| (tops(word) >> 7 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (gather(low) | gather(high) << 8) as u32
}
