//! Every threshold of the loop recogniser.
//!
//! Two measures recur. *Girth* is twice a loop's area over its perimeter: the radius of a circle, or the width of a
//! long thin loop. *Openness* is the gap that closing must bridge over the square root of the area, which is the same
//! at any size: 0.25 for a circle that lacks 25 degrees, 0.6 for one that lacks 60, and 1.6 for half of one.

use std::ops::Range;

/// Field units in a point, on a 390 x 844 phone. Lengths here describe fingers, so they are given in points.
const PT: f32 = 2.5;

/// The least distance between kept samples, in u. A resting finger trembles by less.
pub const SPACING: f32 = 5.0 * PT;

/// How many of the newest points can take part in a loop. It bounds the cost of a sample, and at [`SPACING`] it is
/// 12,800 u or more: well over twice the game's rope.
pub const MEMORY: usize = 1024;

/// The least that one call reels in, in u: too little to see, and too much to be lost in rounding.
pub const MIN_REEL: f32 = 0.01;

/// The girth of a stroke's first loop, in u: half an animal's radius. Thinner ones are what a hand leaves when it
/// doubles back.
pub const FIRST_GIRTH: f32 = 12.0 * PT;

/// The girth of its further loops, in u. One lobe of a figure-eight is often pinched.
pub const FURTHER_GIRTH: f32 = 7.5 * PT;

/// How near its start the rope must come to close on it, in u: an eighth of the screen's width.
pub const START_REACH: f32 = 49.0 * PT;

/// The openness at which a tip that is heading for the start closes on it. The join then cuts less than 3% of the
/// radius off a circle.
pub const HOMING_OPENNESS: f32 = 0.25;

/// The cosine of the widest angle, about 30 degrees, at which a tip is still heading for the start.
pub const HOMING_AIM: f32 = 0.85;

/// The openness at which a tip that goes past the start closes on it. Any wider, and a loop begun with a curl inwards
/// would close before the finger had got round.
pub const PASSING_OPENNESS: f32 = 0.35;

/// The same for a further loop. A clover's leaves are narrow, and miss its centre by more than their size suggests.
pub const LEAF_OPENNESS: f32 = 0.45;

/// How far ahead of the tip a crossing is waited for, in u, rather than closing on the start: half a clover's leaf.
pub const WAIST_REACH: f32 = 100.0 * PT;

/// The stretch of a loop, in shares of its length, where such a crossing would part it in two.
pub const FAR_SIDE: Range<f32> = 0.25..0.75;

/// The openness of a first loop closed by lifting: a circle that lacks 75 degrees. People who mean an O stop about
/// there at the earliest, and one that lacks 90 is a C.
pub const FIRST_OPENNESS: f32 = 0.7;

/// A loop with less than this share of the slack's length is only a part of the stroke.
pub const PART_SHARE: f32 = 0.75;

/// The openness of a first loop that is only a part of the stroke: a circle that lacks 45 degrees. Any wider, and it is
/// more likely the curl at one end of an S.
pub const PART_OPENNESS: f32 = 0.45;

/// The openness of a further loop closed by lifting: half a circle.
pub const FURTHER_OPENNESS: f32 = 1.6;

/// How far the rope must turn to have gone round, in degrees: more than any U or V, and less than a lobe begun at the
/// waist of a figure-eight.
pub const ROUND_TURN: f32 = 210.0;

/// How far a further loop closed by lifting must turn, in degrees: more than an L.
pub const FURTHER_TURN: f32 = 120.0;

/// The share of a loop's length over which the heading of each end is taken, so that a flick does not decide it.
pub const HEADING_SHARE: f32 = 0.1;
