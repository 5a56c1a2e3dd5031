//! The problem files that are part of the program.

macro_rules! embed {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../problems/", $name, ".toml")))),+]
    };
}

/// Each problem's name and file.
pub(super) const BUILT_IN: [(&str, &str); 28] = embed![
    "hj43",
    "hj43-revised",
    "poj3984",
    "steps-zh",
    "acwing844",
    "acwing1076",
    "cses1193",
    "abc007c",
    "boj2178",
    "lanqiao2019",
    "luogu-b3625",
    "openjudge2753",
    "acwing1101",
    "openjudge3726",
    "luogu-p1746",
    "boj7576",
    "boj14940",
    "luogu-p1443",
    "boj7562",
    "poj2251",
    "boj2206",
    "boj1261",
    "boj4485",
    "hdu1242",
    "boj4179",
    "cses1194",
    "boj1194",
    "luogu-p1825"
];
