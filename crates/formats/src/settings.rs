//! The settings that errors and notes tell the user to change. Each stands for a field of
//! [`ReadOptions`](crate::ReadOptions).

use mazekit_error::Setting;

pub(crate) const FROM: Setting = Setting::new("from");
pub(crate) const WALL: Setting = Setting::new("wall");
pub(crate) const START: Setting = Setting::new("start");
pub(crate) const GOAL: Setting = Setting::new("goal");
