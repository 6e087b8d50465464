// RUN: xad-opt --widen-derivatives %s | filecheck %s

// The primal is computed once, and the tangent in each lane.
ad.derivative 1 of @f after "explain-tape" attributes {options = #ad.options<>,
    entries = {ad.fwddiff = @f_jvp}} {
  func.func private @f(%x: f64) -> f64 {
    %y = math.exp %x : f64
    return %y : f64
  }
}

func.func private @f_jvp(%x: f64, %dx: f64) -> f64
    attributes {ad.derivative_id = 1, ad.primal = #ad.primal<0>} {
  %y = math.exp %x {ad.primal = #ad.primal<0>} : f64
  %dy = arith.mulf %y, %dx : f64
  return %dy : f64
}

func.func private @f(f64) -> f64
func.func @tangents(%x: f64, %a: f64, %b: f64) -> (f64, f64) {
  %dy:2 = ad.fwddiff @f(%x, %a, %b) args [dup] results [dupnoneed] width 2
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64, f64) -> (f64, f64)
  return %dy#0, %dy#1 : f64, f64
}

// CHECK: math.exp {{.*}} : f64
// CHECK: arith.mulf {{.*}} : vector<2xf64>
// CHECK: ad.derivative {{.*}}entries = {ad.fwddiff = @f_jvp_lanes}
