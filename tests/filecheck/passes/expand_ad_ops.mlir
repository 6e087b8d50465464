// RUN: xad-opt --expand-ad-ops %s | filecheck %s

// Only the finite factor is tested for zero, and the marks go.
func.func @product(%x: f64, %y: f64) -> f64 attributes {ad.derivative_id = 1} {
  %z = ad.strong_zero_mul %x, %y {finite = "rhs"} : (f64, f64) -> f64
  return %z : f64
}

// CHECK:     func.func @product(%x: f64, %y: f64) -> f64 {
// CHECK:       arith.cmpf oeq, %y
// CHECK-NOT:   arith.cmpf
// CHECK:       arith.mulf %x, %y
// CHECK:       arith.select
