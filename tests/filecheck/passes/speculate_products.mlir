// RUN: xad-opt --speculate-products %s | filecheck %s

// Scalar code multiplies plainly, and goes back over it with guards only if that gave NaN.
func.func @chain(%a: f64, %b: f64, %c: f64) -> f64 attributes {ad.derivative_id = 1 : i64} {
  %t = ad.strong_zero_mul %a, %b : (f64, f64) -> f64
  %u = ad.strong_zero_mul %t, %c : (f64, f64) -> f64
  return %u : f64
}

// CHECK:      %[[T:.*]] = arith.mulf %a, %b
// CHECK-NEXT: %[[U:.*]] = arith.mulf %[[T]], %c
// CHECK-NEXT: arith.cmpf uno, %[[U]], %[[U]]
// CHECK:      scf.if
// CHECK-NEXT:   ad.strong_zero_mul %a, %b
// CHECK-NEXT:   ad.strong_zero_mul
// CHECK:      else
// CHECK-NEXT:   scf.yield %[[U]]
