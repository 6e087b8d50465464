// The attributes put this text inside a new function whose types may have enums in them.
// xad/frontend/rust_variants.py replaces each placeholder with code for the layout of `T`.

unsafe extern "C" {
    fn xad_variants_placeholder_flags(value: *const u8, shadow: *const u8) -> u8;
    fn xad_variants_placeholder_sum(value: *const u8, shadow: *const u8) -> f64;
}

#[inline(never)]
unsafe fn xad_copy_variants<T>(value: *const T, shadow: *mut T) -> u8 {
    unsafe { xad_variants_placeholder_flags(value.cast(), shadow.cast()) }
}

#[inline(never)]
unsafe fn xad_update_variants<T: ?Sized>(value: *const u8, shadow: *const u8) -> u8 {
    unsafe { xad_variants_placeholder_flags(value, shadow) }
}

#[inline(never)]
unsafe fn xad_reset_variants<T: ?Sized>(value: *const u8, shadow: *const u8) -> u8 {
    unsafe { xad_variants_placeholder_flags(value, shadow) }
}

#[inline(never)]
unsafe fn xad_check_variants<T: ?Sized>(value: *const u8, shadow: *const u8) -> u8 {
    unsafe { xad_variants_placeholder_flags(value, shadow) }
}

#[inline(never)]
unsafe fn xad_weigh_variants<T>(value: *mut T, seed: *mut T) -> f64 {
    unsafe { xad_variants_placeholder_sum(value.cast(), seed.cast()) }
}

// Makes `shadow` a valid value, and says whether it and `value` now own the same memory.
unsafe fn xad_complete<T>(value: *const T, shadow: *mut T, label: &str) -> bool {
    let sharing = unsafe { xad_copy_variants(value, shadow) };
    ::core::assert!(
        sharing & 2 == 0,
        "{label} points at floats that have no shadow: pass them by reference, with a shadow"
    );
    sharing & 1 != 0 && ::core::mem::needs_drop::<T>()
}

// The first of these methods is chosen if `T` is `Clone`, and otherwise the second.
struct XadCloner<'a, T>(&'a T);

trait XadClone<T> {
    fn xad_clone(self, label: &str) -> T;
}

impl<T: Clone> XadClone<T> for &XadCloner<'_, T> {
    fn xad_clone(self, _: &str) -> T {
        self.0.clone()
    }
}

impl<T> XadClone<T> for &&XadCloner<'_, T> {
    fn xad_clone(self, label: &str) -> T {
        ::core::panic!("{label} owns memory that its derivative needs a copy of: make it `Clone`, or use `DualOnly`")
    }
}
