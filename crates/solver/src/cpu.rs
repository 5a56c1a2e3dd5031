//! Picks vector instructions at run time.
//!
//! Hot loops are safe Rust, shaped so that the compiler can vectorise them, and are compiled
//! twice: for any CPU, and for x86-64 with AVX2 and BMI. The two are twins by construction, and the
//! tests run both.
#![allow(unsafe_code)]

/// Says which of the two compiled copies of a hot loop, its *twins*, to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu {
    /// Set only by `default`, and only if this CPU has every feature that `run_avx2` enables.
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Cpu {
    pub(crate) const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// Runs `work`. It and whatever it calls must be `#[inline(always)]` to gain anything.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only when the CPU has the features that `run_avx2` enables.
            return unsafe { run_avx2(work) };
        }
        run_portable(work)
    }
}

impl Default for Cpu {
    fn default() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }
}

/// Whatever is inlined into this function is compiled with these features.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(never)]
fn run_portable<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Asks for a value's cache line. The address may be any at all. It changes no result, and on other CPUs
/// it does nothing.
#[inline(always)]
pub(crate) fn prefetch<T>(_value: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction belongs to SSE, which every x86-64 CPU has, and it reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_value.cast());
    }
}
