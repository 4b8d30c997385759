//! Mechanical mistakes. A searcher writes each comparison, bound, key field and step as a call on a [`Mutant`], and
//! every such call in its text has every mistake of its sort.

use std::ops::{Add, Div, Sub};
use std::panic::Location;

/// For each method, what its mistakes are.
const MISTAKES: [(&str, &[&str]); 9] = [
    ("ge", &["is strict", "always holds"]),
    ("gt", &["is not strict", "always holds"]),
    ("guard", &["always holds"]),
    ("step", &["is left out"]),
    ("bound", &["is one more", "is one less", "is halved"]),
    ("key", &["is left out"]),
    ("count", &["says only whether there is any", "says only whether it is odd"]),
    ("width", &["has 16 bits", "has 24 bits", "has 32 bits"]),
    ("room", &["holds 32", "holds 256", "holds 4,096"]),
];

/// One mistake at one place.
#[derive(Clone, Copy)]
pub struct Mutant {
    file: &'static str,
    line: u32,
    column: u32,
    mistake: usize,
}

pub struct Site {
    pub mutant: Mutant,
    /// The function, the call and the mistake. It stays the same when other lines change.
    pub name: String,
}

/// The calls in a file are those on a variable `m`.
pub fn sites(file: &'static str, text: &str) -> Vec<Site> {
    let (mut sites, mut function) = (Vec::<Site>::new(), "");
    for (code, line) in text.lines().zip(1..) {
        if let Some((_, rest)) = code.split_once("fn ") {
            function = rest.split(['(', '<']).next().unwrap_or_default();
        }
        for (method, mistakes) in MISTAKES {
            for (start, _) in code.match_indices(&format!("m.{method}(")) {
                let mut open = 0;
                let length = code[start..].find(|letter| {
                    open += i32::from(letter == '(') - i32::from(letter == ')');
                    letter == ')' && open == 0
                });
                let call = &code[start + 2..=start + length.expect("a call is on one line")];
                for (mistake, words) in mistakes.iter().enumerate() {
                    let name = format!("{function}: {call} {words}");
                    let earlier = sites.iter().filter(|site| site.name.starts_with(&name)).count();
                    let name = if earlier == 0 { name } else { format!("{name} ({})", earlier + 1) };
                    sites.push(Site {
                        mutant: Mutant { file, line, column: start as u32 + 3, mistake },
                        name,
                    });
                }
            }
        }
    }
    sites
}

impl Mutant {
    pub const NONE: Mutant = Mutant { file: "", line: 0, column: 0, mistake: 0 };

    /// Which mistake the caller's caller is to make, if any.
    #[track_caller]
    #[inline(always)]
    fn here(&self) -> Option<usize> {
        let place = Location::caller();
        let is_here = place.line() == self.line && place.column() == self.column;
        (is_here && is_file(place, self.file)).then_some(self.mistake)
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn ge<T: PartialOrd>(&self, left: T, right: T) -> bool {
        self.here().map_or(left >= right, |mistake| mistake == 1 || left > right)
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn gt<T: PartialOrd>(&self, left: T, right: T) -> bool {
        self.here().map_or(left > right, |mistake| mistake == 1 || left >= right)
    }

    /// A condition on which a shortcut rests.
    #[track_caller]
    #[inline(always)]
    pub(crate) fn guard(&self, holds: bool) -> bool {
        holds || self.here().is_some()
    }

    /// Whether to take a step that is due.
    #[track_caller]
    #[inline(always)]
    pub(crate) fn step(&self, is_due: bool) -> bool {
        is_due && self.here().is_none()
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn bound<T>(&self, value: T) -> T
    where
        T: Add<Output = T> + Sub<Output = T> + Div<Output = T> + From<u8>,
    {
        match self.here() {
            None => value,
            Some(0) => value + T::from(1),
            Some(1) => value - T::from(1),
            Some(_) => value / T::from(2),
        }
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn key<T: Default>(&self, field: T) -> T {
        if self.here().is_some() { T::default() } else { field }
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn count(&self, count: u8) -> u8 {
        self.here().map_or(count, |mistake| if mistake == 0 { count.min(1) } else { count % 2 })
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn width(&self, number: u64) -> u64 {
        self.here().map_or(number, |mistake| number & ((1 << (16 + 8 * mistake)) - 1))
    }

    #[track_caller]
    #[inline(always)]
    pub(crate) fn room<T>(&self, buffer: &mut Vec<T>) {
        if let Some(mistake) = self.here() {
            buffer.truncate([32, 256, 4096][mistake]);
        }
    }
}

fn is_file(place: &Location, file: &str) -> bool {
    let (name, folders) = (place.file().rsplit(['/', '\\']), file.rsplit('/'));
    name.zip(folders).all(|(one, other)| one == other)
}
