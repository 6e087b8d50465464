// RUN: xad-opt --clone-callees=without=fuse %s | filecheck %s

// Equal requests share a derivative, which holds copies of all that their function calls.
func.func @g(%x: f64) -> f64 {
  return %x : f64
}
func.func @f(%x: f64) -> f64 {
  %y = func.call @g(%x) : (f64) -> f64
  return %y : f64
}
func.func @twice(%x: f64) -> f64 {
  %a = ad.fwddiff @f(%x, %x) args [dup] results [dupnoneed] : (f64, f64) -> f64
  %b = ad.fwddiff @f(%a, %a) args [dup] results [dupnoneed] : (f64, f64) -> f64
  return %b : f64
}

// CHECK-COUNT-2: ad.fwddiff {{.*}} #ad.answered_by<1>
// CHECK:         ad.derivative 1 of @f after "clone-callees" {{.*}}#ad.options<no_fuse>
// CHECK-NEXT:      func.func private @f(
// CHECK:           func.func private @g(
// CHECK-NOT:     ad.derivative
