#[repr(C)]
pub struct Point {
    x: f64,
    y: f64,
}

#[no_mangle]
pub extern "C" fn rust_area(scale: f64, shift: f64, corner: Point) -> f64 {
    scale * corner.x * corner.y + shift
}
