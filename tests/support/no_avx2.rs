// In the code that follows this, the CPU seems to lack AVX2. tests/work.rs checks that it works.
#[cfg(target_arch = "x86_64")]
macro_rules! is_x86_feature_detected {
    ($feature:literal) => {
        false
    };
}
