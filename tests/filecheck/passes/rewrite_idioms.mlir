// RUN: xad-opt --rewrite-idioms %s | filecheck %s

// Adding and subtracting 1.5 * 2^52 rounds to a whole number, which has no derivative.
ad.derivative 1 of @f after "add-trials" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %large = arith.constant 6755399441055744.0 : f64
    %sum = arith.addf %x, %large : f64
    %whole = arith.subf %sum, %large : f64
    return %whole : f64
  }
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK: arith.addf {{.*}}ad.rounds
// CHECK: llvm.freeze %sum {ad.integers_only}
