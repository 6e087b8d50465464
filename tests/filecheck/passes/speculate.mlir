// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s

// Scalar code multiplies plainly, and goes back over it with guards only if that gave NaN.
func.func @f(%x: f64, %y: f64) -> f64 {
  %p = arith.mulf %x, %y : f64
  %r = math.sqrt %p : f64
  return %r : f64
}

func.func @gradient(%x: f64, %y: f64, %seed: f64) -> (f64, f64) {
  %g:2 = ad.autodiff @f(%x, %y, %seed) args [active, active] results [activenoneed]
      : (f64, f64, f64) -> (f64, f64)
  return %g#0, %g#1 : f64, f64
}

// CHECK-LABEL: func.func private @f_sweeps
// CHECK-NOT:     arith.select
// CHECK:         arith.cmpf uno
// CHECK:         scf.if
// CHECK-COUNT-3:   arith.select
// CHECK:         else
