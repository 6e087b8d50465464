// RUN: xad-opt --differentiate %s | filecheck %s --check-prefix=NAIVE
// RUN: xad-opt --lower-autodiff %s | filecheck %s

// y[i] = x[i] * x[0], so every thread adds to dx[0].
func.func @f(%x: memref<?xf64>, %y: memref<?xf64>, %n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.parallel (%i) = (%c0) to (%n) step (%c1) {
    %first = memref.load %x[%c0] : memref<?xf64>
    %own = memref.load %x[%i] : memref<?xf64>
    %product = arith.mulf %first, %own : f64
    memref.store %product, %y[%i] : memref<?xf64>
    scf.reduce
  }
  return
}

func.func @gradient(%x: memref<?xf64>, %dx: memref<?xf64>, %y: memref<?xf64>, %dy: memref<?xf64>, %n: index) {
  ad.autodiff @f(%x, %dx, %y, %dy, %n) args [dup, dup, const] results []
      : (memref<?xf64>, memref<?xf64>, memref<?xf64>, memref<?xf64>, index) -> ()
  return
}

// NAIVE:         call @f_part_forward{{.*}}ad.fork_call = ["xad_threads_loop",
// NAIVE:         call @f_part_reverse{{.*}}ad.fork_call = ["xad_threads_loop_undo",
// NAIVE-COUNT-2: ad.accumulate

// CHECK-LABEL: func.func private @f_part_reverse
// CHECK:         call @xad_threads_claim(
// CHECK:         scf.for
// CHECK-NOT:       call
// CHECK:           llvm.store
// CHECK:         call @xad_threads_release(
// CHECK:         call @xad_threads_finish(
