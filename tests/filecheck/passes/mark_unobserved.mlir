// RUN: xad-opt --mark-unobserved %s | filecheck %s

// The request does not want the primal result, but the product decides a branch.
ad.derivative 1 of @f after "check-derivatives" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %square = arith.mulf %x, %x : f64
    %is_large = arith.cmpf ogt, %square, %x : f64
    %sum = arith.addf %x, %x : f64
    %y = arith.select %is_large, %sum, %x : f64
    return %y : f64
  }
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: arith.mulf %x, %x : f64
// CHECK: arith.addf %x, %x {ad.unobserved} : f64
