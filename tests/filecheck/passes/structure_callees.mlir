// RUN: xad-opt --structure-callees %s | filecheck %s

// Branches between blocks become an `scf.if`.
ad.derivative 1 of @f after "outline-parallel-loops" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %is_nan = arith.cmpf uno, %x, %x : f64
    cf.cond_br %is_nan, ^done(%x : f64), ^square
  ^square:
    %y = arith.mulf %x, %x : f64
    cf.br ^done(%y : f64)
  ^done(%result: f64):
    return %result : f64
  }
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK:     ad.derivative 1 of @f after "structure-callees"
// CHECK-NOT:   {{ cf\.}}
// CHECK:       scf.if
// CHECK-NEXT:    arith.mulf
// CHECK-NOT:   {{ cf\.}}
