//! The problem files that are part of the program.

macro_rules! embed {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../problems/", $name, ".toml")))),+]
    };
}

/// Each problem's name and file.
pub(super) const BUILT_IN: [(&str, &str); 11] = embed![
    "hj43",
    "poj3984",
    "steps-zh",
    "acwing844",
    "acwing1076",
    "cses1193",
    "abc007c",
    "boj2178",
    "lanqiao2019",
    "luogu-b3625",
    "openjudge2753"
];
