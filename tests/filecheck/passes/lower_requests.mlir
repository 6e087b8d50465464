// RUN: xad-opt --lower-requests %s | filecheck %s

// The request becomes a call, and the working copies go.
ad.derivative 1 of @f after "widen-derivatives" attributes {options = #ad.options<>,
    entries = {ad.autodiff = @f_gradient}} {
  func.func private @f(%x: f64) -> f64 {
    %y = arith.mulf %x, %x : f64
    return %y : f64
  }
}

func.func private @f_gradient(f64, f64) -> f64

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK-NOT:  ad.derivative
// CHECK:      func.func @gradient(
// CHECK-NEXT:   call @f_gradient(%x, %seed)
// CHECK-NOT:  ad.derivative
