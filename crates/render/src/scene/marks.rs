//! The marks on a maze's ends, which differ in shape as well as colour.

use std::f64::consts::TAU;

use kurbo::Point;

use super::Part;
use super::path::{Leg, Path};

/// Adds a start's disc or a goal's diamond, sized for a corridor `width` wide.
pub(crate) fn add(part: Part, centre: Point, width: f64, path: &mut Path) {
    if part == Part::Start {
        path.push(Leg::Arc { centre, radius: 0.31 * width, from: 0.0, to: TAU });
    } else {
        let reach = 0.39 * width;
        path.polygon(
            [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)].map(|offset| centre + offset),
        );
    }
}
