//! A small map for the tests of reading and judging.

/// Rick is on the open left edge. One zombie is in his way, and another stands on Carl.
pub(crate) const HALLWAY: &str = "\
3 6
######
.....#
######
2 1
2 5
2
2 3 [ fal: 10, faca: 30 ]
2 5 [ fal: 100 ]
[ faca: 10, fal: 7, pena: -2 ]
";
