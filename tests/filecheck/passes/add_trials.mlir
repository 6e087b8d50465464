// RUN: xad-opt --add-trials %s | filecheck %s

// At 1 the short cut returns a constant, whose derivative is not that of the square.
ad.derivative 1 of @f after "specialise-activity" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %one = arith.constant 1.0 : f64
    %is_one = arith.cmpf oeq, %x, %one : f64
    %y = scf.if %is_one -> f64 {
      scf.yield %one : f64
    } else {
      %square = arith.mulf %x, %x : f64
      scf.yield %square : f64
    }
    return %y : f64
  }
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: ad.derivative
// CHECK:   ad.surrogate
