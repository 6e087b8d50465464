// The attributes put this text inside a new function whose types may have enums in them.
// xad/frontend/rust_variants.py replaces each placeholder with code for the layout of `T`.

unsafe extern "C" {
    fn xad_variants_placeholder_flags(value: *const u8, shadow: *const u8) -> u8;
    fn xad_variants_placeholder_sum(value: *const u8, shadow: *const u8) -> f64;
    fn xad_variants_placeholder_host(value: *const u8, shadow: *const u8, host: *const u8) -> u8;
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

#[inline(never)]
unsafe fn xad_save_variants<T: ?Sized>(value: *const u8, shadow: *const u8, log: *mut XadLog) -> u8 {
    unsafe { xad_variants_placeholder_host(value, shadow, log.cast()) }
}

#[inline(never)]
unsafe fn xad_restore_variants<T: ?Sized>(value: *const u8, shadow: *const u8, log: *mut XadLog) -> u8 {
    unsafe { xad_variants_placeholder_host(value, shadow, log.cast()) }
}

#[inline(never)]
unsafe fn xad_fit_variants<T: ?Sized>(value: *const u8, shadow: *const u8, fit: *const u8) -> u8 {
    unsafe { xad_variants_placeholder_host(value, shadow, fit) }
}

extern crate std as xad_std;

// The enums of a `&mut` argument and their seeds, as they were before a reverse call. A record is
// the shadow's address, a number for the type, the size, and then the bytes of both.
#[repr(C)]
struct XadLog {
    visit: unsafe extern "C" fn(&mut XadLog, *const u8, *const u8, usize, usize) -> *const u8,
    words: xad_std::vec::Vec<::core::mem::MaybeUninit<usize>>,
    // Where the record after the last that was found starts. They are sought in the same order.
    next: usize,
}

impl XadLog {
    const HEAD: usize = 3;

    fn new() -> XadLog {
        XadLog { visit: XadLog::save, words: xad_std::vec::Vec::new(), next: 0 }
    }

    fn record_length(size: usize) -> usize {
        XadLog::HEAD + (2 * size).div_ceil(::core::mem::size_of::<usize>())
    }

    unsafe extern "C" fn save(&mut self, value: *const u8, shadow: *const u8, kind: usize, size: usize) -> *const u8 {
        let (start, length) = (self.words.len(), XadLog::record_length(size));
        self.words.reserve(length);
        unsafe {
            let record = self.words.as_mut_ptr().add(start);
            record.cast::<[usize; XadLog::HEAD]>().write([shadow as usize, kind, size]);
            let bytes = record.add(XadLog::HEAD).cast::<u8>();
            bytes.copy_from(value, size);
            bytes.add(size).copy_from(shadow, size);
            self.words.set_len(start + length);
            bytes
        }
    }

    // Gives null for an enum that the call has made.
    unsafe extern "C" fn find(&mut self, _: *const u8, shadow: *const u8, kind: usize, size: usize) -> *const u8 {
        let mut start = self.next;
        while start < self.words.len() {
            let record = unsafe { self.words.as_ptr().add(start) };
            let head = unsafe { record.cast::<[usize; XadLog::HEAD]>().read() };
            start += XadLog::record_length(head[2]);
            if head == [shadow as usize, kind, size] {
                self.next = start;
                return unsafe { record.add(XadLog::HEAD).cast() };
            }
        }
        ::core::ptr::null()
    }
}

// Panics for the faults that `xad_restore_variants` has found.
fn xad_report(faults: u8, label: &str) {
    ::core::assert!(faults & 1 == 0, "a seed in `{label}` must have the variant that its value has after the call");
    ::core::assert!(
        faults & 2 == 0,
        "the call replaced a variant of `{label}` that has floats and pointers, so its adjoint has no place: \
         pass the input by `&` and the output apart"
    );
}

// Gives the `Vec` at `shadow` at least the capacity of the one at `value`. The last three are its fields' offsets.
unsafe extern "C" fn xad_fit(
    value: *mut u8, shadow: *mut u8, size: usize, alignment: usize, address: usize, capacity: usize, length: usize,
) {
    use xad_std::alloc::{alloc_zeroed, dealloc, handle_alloc_error, Layout};
    unsafe {
        let number = |vector: *mut u8, offset| vector.add(offset).cast::<usize>();
        let layout = |count: usize| Layout::from_size_align_unchecked(count * size, alignment);
        let (wanted, present) = (*number(value, capacity), *number(shadow, capacity));
        let (buffer, count) = (shadow.add(address).cast::<*mut u8>(), *number(shadow, length));
        if wanted <= present {
            return;
        }
        let larger = alloc_zeroed(layout(wanted));
        if larger.is_null() {
            handle_alloc_error(layout(wanted));
        }
        larger.copy_from(*buffer, count * size);
        if present > 0 {
            dealloc(*buffer, layout(present));
        }
        (*buffer, *number(shadow, capacity)) = (larger, wanted);
    }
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
