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
pub(crate) const WEIGHTED: Setting = Setting::new("weighted");
pub(crate) const COST: Setting = Setting::new("cost");
pub(crate) const LAYERS: Setting = Setting::new("layers");
pub(crate) const KEYS: Setting = Setting::new("keys");
pub(crate) const PORTALS: Setting = Setting::new("portals");
pub(crate) const FIRE: Setting = Setting::new("fire");
