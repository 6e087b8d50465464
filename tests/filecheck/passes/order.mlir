// RUN: xad-opt --emit-derivatives --verify-diagnostics %s | filecheck %s --check-prefix=EARLY
// RUN: xad-opt --structure-callees --verify-diagnostics %s | filecheck %s --check-prefix=LATE

// A required pass cannot be left out, and no pass can go back.
ad.derivative 1 of @f after "specialise-activity" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %y = arith.mulf %x, %x : f64
    return %y : f64
  }
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// EARLY: error: --add-trials must run before --emit-derivatives
// LATE:  error: --structure-callees cannot follow --specialise-activity
