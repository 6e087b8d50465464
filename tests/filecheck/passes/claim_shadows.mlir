// RUN: xad-opt --claim-shadows %s | filecheck %s

// A strip of the loop claims its range of %dx and adds plainly. If that is refused, it takes locks.
func.func @add_to_all(%dx: !llvm.ptr, %n: i64, %adjoint: f64) attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %place = llvm.getelementptr inbounds %dx[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    "ad.accumulate"(%adjoint, %place) {xad_alias_scope = ["xad1", "shadow 1"]} : (f64, !llvm.ptr) -> ()
  }
  return
}

// CHECK:     call @xad_threads_claim(
// CHECK:       scf.for
// CHECK-NOT:     call
// CHECK:         llvm.store
// CHECK:       call @xad_threads_release(
// CHECK:     else
// CHECK:       scf.for
// CHECK:         call @xad_threads_hold(
// CHECK:         llvm.store
// CHECK:         call @xad_threads_let_go(
// CHECK-NOT: ad.accumulate
