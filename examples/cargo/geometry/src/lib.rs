//! An ordinary library, which knows nothing of derivatives.

pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// The points whose coordinates are listed one after the other.
#[inline(never)]
pub fn points(coordinates: &[f64]) -> Vec<Point> {
    coordinates.chunks(2).map(|pair| Point { x: pair[0], y: pair[1] }).collect()
}

#[inline(never)]
pub fn distance(a: &Point, b: &Point) -> f64 {
    (a.x - b.x).hypot(a.y - b.y)
}
