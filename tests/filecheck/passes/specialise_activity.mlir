// RUN: xad-opt --specialise-activity %s | filecheck %s

// Each call gets its own copy of its callee.
ad.derivative 1 of @f after "lower-nested-requests" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %y = func.call @g(%x) : (f64) -> f64
    %z = func.call @g(%y) : (f64) -> f64
    return %z : f64
  }
}

func.func @g(%x: f64) -> f64 {
  %y = arith.mulf %x, %x : f64
  return %y : f64
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: ad.derivative
// CHECK:   call @g({{.*}}#ad.callees<1>
// CHECK:   call @g({{.*}}#ad.callees<2>
// CHECK:   func.func private @g({{.*}}#ad.specialisation<1>
// CHECK:   func.func private @g({{.*}}#ad.specialisation<2>
