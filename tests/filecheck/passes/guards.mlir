// RUN: xad-opt --differentiate --prune-derivatives %s | filecheck %s --check-prefix=OP
// RUN: xad-opt --lower-autodiff %s | filecheck %s

// The partial of a root is infinite at zero, so a zero tangent must win over it.
func.func @root(%x: f64) -> f64 {
  %y = math.sqrt %x : f64
  return %y : f64
}

func.func @slope(%x: f64, %dx: f64) -> f64 {
  %dy = ad.fwddiff @root(%x, %dx) args [dup] results [dupnoneed] : (f64, f64) -> f64
  return %dy : f64
}

// OP: ad.strong_zero_mul

// CHECK-LABEL: func.func private @root_jvp
// CHECK-SAME:    %{{.*}}: f64, %[[DX:.*]]: f64
// CHECK:         %[[ZERO:.*]] = arith.cmpf oeq, %[[DX]]
// CHECK:         arith.select %[[ZERO]]
