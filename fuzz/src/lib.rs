//! Fuzz targets, and the replay of their kept inputs.

mod round_trip;
mod small;

use std::path::{Path, PathBuf};

use arbitrary::{Arbitrary, Unstructured};
pub use round_trip::assert_round_trip;
pub use small::Small;

/// Makes a binary of `check`, a function of one `Arbitrary` value.
///
/// Under `cargo fuzz` it is a libFuzzer target. In any other build it replays the files named on
/// its command line, and has one test, which replays `kept/TARGET`.
#[macro_export]
macro_rules! target {
    ($check:ident, $($kind:tt)+) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|input: $($kind)+| { $check(input) });

        #[cfg(not(fuzzing))]
        fn replay(path: &std::path::Path) {
            let bytes = std::fs::read(path).expect("the input can be read");
            eprintln!("replaying {}", path.display());
            $crate::decode::<$($kind)+>(&bytes).into_iter().for_each($check);
        }

        #[cfg(not(fuzzing))]
        fn main() {
            std::env::args_os().skip(1).for_each(|path| replay(path.as_ref()));
        }

        #[cfg(not(fuzzing))]
        #[test]
        fn kept_inputs_pass() {
            $crate::kept(env!("CARGO_BIN_NAME")).iter().for_each(|path| replay(path));
        }
    };
}

/// The value that libFuzzer would build from these bytes.
pub fn decode<'a, T: Arbitrary<'a>>(bytes: &'a [u8]) -> Option<T> {
    T::arbitrary_take_rest(Unstructured::new(bytes)).ok()
}

/// A target's kept inputs: its seeds, and everything that ever made it fail.
pub fn kept(target: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("kept").join(target);
    let entries = folder.read_dir().expect("every target has kept inputs");
    entries.map(|entry| entry.expect("the folder can be listed").path()).collect()
}
