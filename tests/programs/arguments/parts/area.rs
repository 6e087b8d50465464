#[repr(C)]
pub struct Point {
    x: f64,
    y: f64,
}

#[no_mangle]
pub extern "C" fn rust_area(scale: f64, shift: f64, corner: Point) -> f64 {
    scale * corner.x * corner.y + shift
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Floats {
    a: f32,
    b: f32,
    c: f32,
}

#[inline(never)]
extern "C" fn volume(p: Floats) -> f32 {
    p.a * p.b * p.c
}

#[no_mangle]
pub extern "C" fn rust_floats(p: Floats, s: f64) -> f64 {
    (volume(p) + volume(p) + p.a * p.a) as f64 * s
}
