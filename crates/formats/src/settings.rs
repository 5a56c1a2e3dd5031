//! The settings that errors and notes tell the user to change. Each stands for a field of
//! [`ReadOptions`](crate::ReadOptions).

use mazekit_error::Setting;

pub(crate) const FROM: Setting = Setting::new("from");
pub(crate) const WALL: Setting = Setting::new("wall");
pub(crate) const FLOOR: Setting = Setting::new("floor");
pub(crate) const PICK: Setting = Setting::new("pick");
pub(crate) const SKIP_LINES: Setting = Setting::new("skip_lines");
pub(crate) const START: Setting = Setting::new("start");
pub(crate) const GOAL: Setting = Setting::new("goal");
