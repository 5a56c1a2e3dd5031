//! Groups the places of a row into runs, so that each run can be drawn as one shape.

use std::ops::Range;

/// The longest stretches of columns that have the same value. Columns with no value are left out.
pub(crate) fn runs<T: PartialEq + Copy>(
    cols: Range<usize>,
    value: impl Fn(usize) -> Option<T>,
) -> impl Iterator<Item = (Range<usize>, T)> {
    let mut values = cols.map(move |col| (col, value(col))).peekable();
    std::iter::from_fn(move || {
        let (first, kind) = values.find_map(|(col, value)| Some((col, value?)))?;
        let more = std::iter::from_fn(|| values.next_if(|&(_, value)| value == Some(kind))).count();
        Some((first..first + more + 1, kind))
    })
}
