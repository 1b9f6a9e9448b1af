use std::ops::Range;

use crate::Timestamp;

/// The starts of those `new` flights that overlap an `existing` flight or another new one, in order.
pub fn overlapping(new: &[Range<Timestamp>], existing: &[Range<Timestamp>]) -> Vec<Timestamp> {
    let mut flights: Vec<_> =
        new.iter().map(|span| (span, true)).chain(existing.iter().map(|span| (span, false))).collect();
    flights.sort_unstable_by_key(|(span, _)| span.start);
    let mut busy_until = Timestamp::MIN_UTC;
    let mut starts = Vec::new();
    for (index, &(span, is_new)) in flights.iter().enumerate() {
        let meets_next = flights.get(index + 1).is_some_and(|(next, _)| next.start < span.end);
        if is_new && (span.start < busy_until || meets_next) {
            starts.push(span.start);
        }
        busy_until = busy_until.max(span.end);
    }
    starts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_flights_that_share_time_are_named() {
        let at = |minute: i64| Timestamp::from_timestamp(minute * 60, 0).unwrap();
        let spans = |minutes: &[(i64, i64)]| minutes.iter().map(|&(start, end)| at(start)..at(end)).collect::<Vec<_>>();
        let existing = spans(&[(0, 50), (5, 10), (100, 110)]);
        let new = spans(&[(40, 45), (50, 60), (95, 101), (200, 210), (205, 215), (300, 310)]);
        assert_eq!(overlapping(&new, &existing), [at(40), at(95), at(200), at(205)]);
    }
}
