// RUN: xad-opt --lower-tape %s | filecheck %s

// A counted loop reserves its tape once, and both sweeps index it.
func.func @sweeps(%tape: !llvm.ptr, %n: index, %out: memref<index>) attributes {ad.derivative_id = 1} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    ad.push %tape[1, 0] %i : index
  }
  scf.for %j = %c0 to %n step %c1 {
    %i = ad.pop %tape[1, 0] : index
    memref.store %i, %out[] : memref<index>
  }
  return
}

// CHECK:     call @xad_tape_advance
// CHECK:     scf.for %i
// CHECK-NOT:   call
// CHECK:       llvm.store
// CHECK:     scf.for %j
// CHECK-NOT:   call
// CHECK:       llvm.load
