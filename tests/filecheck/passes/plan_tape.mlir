// RUN: xad-opt --differentiate --prune-derivatives %s | filecheck %s --check-prefix=NAIVE
// RUN: xad-opt --differentiate --prune-derivatives --plan-tape %s | filecheck %s
// RUN: xad-opt --differentiate --prune-derivatives --plan-tape --lower-tape %s \
// RUN:   | filecheck %s --check-prefix=LOWERED

// The running product must be saved. The index and the element can be had again.
func.func @product(%v: memref<?xf64>, %n: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1.0 : f64
  %p = scf.for %i = %c0 to %n step %c1 iter_args(%so_far = %one) -> f64 {
    %x = memref.load %v[%i] : memref<?xf64>
    %next = arith.mulf %so_far, %x : f64
    scf.yield %next : f64
  }
  return %p : f64
}

func.func @gradient(%v: memref<?xf64>, %dv: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @product(%v, %dv, %n, %seed) args [dup, const] results [activenoneed]
      : (memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// NAIVE-COUNT-3: ad.push
// NAIVE-NOT:     ad.push

// CHECK:      func.func private @product_sweeps
// CHECK:      scf.for {{.*}} iter_args(%[[SO_FAR:.*]] = %{{.*}}) -> (f64)
// CHECK-NEXT:   ad.push {{.*}} %[[SO_FAR]] : f64
// CHECK-NOT:    ad.push
// CHECK:      ad.tape_rewind
// CHECK:      scf.for
// CHECK-DAG:    ad.pop
// CHECK-DAG:    memref.load

// A counted loop reserves its tape once, and indexes it.
// LOWERED:      call @xad_tape_advance
// LOWERED:      scf.for
// LOWERED-NOT:    call
// LOWERED:        llvm.store
// LOWERED-NOT:    call
// LOWERED:        scf.yield
