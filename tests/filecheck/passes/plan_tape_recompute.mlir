// RUN: xad-opt --plan-tape %s | filecheck %s

// Both values are pushed, but the square is cheaper to compute again than to save.
func.func @sweeps(%tape: !llvm.ptr, %v: memref<?xf64>, %n: index) attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %x = memref.load %v[%i] : memref<?xf64>
    ad.push %tape[1, 0] %x : f64
    %square = arith.mulf %x, %x : f64
    ad.push %tape[1, 1] %square : f64
    memref.store %square, %v[%i] : memref<?xf64>
  }
  ad.tape_rewind %tape
  scf.for %j = %c0 to %n step %c1 {
    %a = ad.pop %tape[1, 0] : f64
    %b = ad.pop %tape[1, 1] : f64
    %sum = arith.addf %a, %b : f64
    memref.store %sum, %v[%j] : memref<?xf64>
  }
  return
}

// CHECK:      ad.push {{.*}} %x : f64
// CHECK-NOT:  ad.push
// CHECK:      %[[X:.*]] = ad.pop
// CHECK-NEXT: %[[SQUARE:.*]] = arith.mulf %[[X]], %[[X]]
// CHECK-NEXT: arith.addf %[[X]], %[[SQUARE]]
