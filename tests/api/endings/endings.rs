#[no_mangle]
pub extern "C" fn cube(x: f64) -> f64 {
    if x > 13.0 {
        std::process::exit(0);
    }
    assert!(x < 12.0, "too dense");
    let powers = vec![x, x * x];
    powers[0] * powers[1 + (x > 10.0) as usize]
}
