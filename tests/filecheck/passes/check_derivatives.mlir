// RUN: xad-opt --check-derivatives --verify-diagnostics %s | filecheck %s

// An active value goes into a function that has neither a body nor a rule.
ad.derivative 1 of @f after "rewrite-idioms" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %y = func.call @mystery(%x) : (f64) -> f64
    return %y : f64
  }
}

func.func private @mystery(f64) -> f64

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: check_derivatives.mlir:6:{{.*}} error: {{.*}}'mystery'
