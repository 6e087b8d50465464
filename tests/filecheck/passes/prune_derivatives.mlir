// RUN: xad-opt --prune-derivatives %s | filecheck %s

// A slot whose pop is dead goes, and so does the work that only it wanted.
func.func private @f_sweeps(%tape: !llvm.ptr, %x: f64) -> f64 attributes {ad.derivative_id = 1} {
  %sine = math.sin %x : f64
  ad.push %tape[1, 0] %sine : f64
  ad.push %tape[1, 1] %x : f64
  %unused = ad.pop %tape[1, 0] : f64
  %used = ad.pop %tape[1, 1] : f64
  return %used : f64
}

// CHECK:      func.func
// CHECK-NEXT:   ad.push %tape[1, 1]
// CHECK-NEXT:   ad.pop %tape[1, 1]
// CHECK-NEXT:   return
