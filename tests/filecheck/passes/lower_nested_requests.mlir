// RUN: xad-opt --lower-nested-requests %s | filecheck %s

// The inner derivative is finished, and the working copy of the outer one calls it.
ad.derivative 1 of @f after "expand-library-calls" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %y = ad.fwddiff @g(%x, %x) args [dup] results [dupnoneed] : (f64, f64) -> f64
    return %y : f64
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

// CHECK: func.func private @g_jvp(
// CHECK: ad.derivative 1 of @f
// CHECK:   call @g_jvp(
