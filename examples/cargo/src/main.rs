//! The forces in a chain of springs, as the gradient of its energy.

use xad::{autodiff_forward, autodiff_reverse};

#[autodiff_reverse(gradient, Duplicated, Const, Active)]
#[autodiff_forward(by_rest_length, 2, Const, Dual, DualOnly)]
fn energy(coordinates: &[f64], rest_length: Option<f64>) -> f64 {
    let points = geometry::points(coordinates);
    let lengths = points.windows(2).map(|pair| geometry::distance(&pair[0], &pair[1]));
    lengths.map(|length| 0.5 * (length - rest_length.unwrap_or(0.0)).powi(2)).sum()
}

const CHAIN: [f64; 4] = [0.0, 0.0, 3.0, 4.0];

fn main() {
    let mut slopes = [0.0; 4];
    let value = gradient(&CHAIN, &mut slopes, Some(2.5), 1.0);
    println!("{value} {slopes:.1?}");
    println!("{:?}", by_rest_length(&CHAIN, Some(2.5), Some(1.0), Some(2.0)));
}

#[test]
fn a_spring_at_rest_has_no_force() {
    let mut slopes = [0.0; 4];
    gradient(&CHAIN, &mut slopes, Some(5.0), 1.0);
    assert_eq!(slopes, [0.0; 4]);
}
