// RUN: xad-opt --explain-tape %s 2>&1 >/dev/null | filecheck %s

// Each push gets a line, with the reason for it.
ad.derivative 1 of @f after "emit-derivatives" attributes {options = #ad.options<explain>} {
  func.func private @f(%x: f64) -> f64 {
    %y = arith.mulf %x, %x : f64
    return %y : f64
  }
}

func.func private @f_sweeps(%tape: !llvm.ptr, %x: f64) -> f64 attributes {ad.derivative_id = 1} {
  %sine = math.sin %x : f64
  ad.push %tape[1, 0] %sine : f64
  ad.push %tape[1, 1] %x : f64
  %unused = ad.pop %tape[1, 0] : f64
  %used = ad.pop %tape[1, 1] : f64
  return %used : f64
}

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK:      note: reverse mode of 'f'
// CHECK:      each call: 16 bytes
// CHECK-NEXT:   8 bytes, the result of sin
// CHECK-NEXT:   8 bytes, an argument
