// RUN: xad-opt --peel-borders %s | filecheck %s

// u[i] = u[(i + 1) % n]. Only the last iteration wraps round.
ad.derivative 1 of @f after "track-argminmax" attributes {options = #ad.options<>} {
  func.func private @f(%u: !llvm.ptr, %n: i64) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    scf.for %i = %c0 to %n step %c1 : i64 {
      %next = arith.addi %i, %c1 : i64
      %wrapped = arith.remsi %next, %n : i64
      %from = llvm.getelementptr %u[%wrapped] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %to = llvm.getelementptr %u[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %x = llvm.load %from : !llvm.ptr -> f64
      llvm.store %x, %to : f64, !llvm.ptr
    }
    return
  }
}

func.func private @f(!llvm.ptr, i64)
func.func @adjoint(%u: !llvm.ptr, %du: !llvm.ptr, %n: i64) {
  ad.autodiff @f(%u, %du, %n) args [dup, const] results []
      {ad.answered_by = #ad.answered_by<1>} : (!llvm.ptr, !llvm.ptr, i64) -> ()
  return
}

// CHECK:     scf.for
// CHECK-NOT:   arith.remsi
// CHECK:       llvm.store
// CHECK:     scf.if
// CHECK:       arith.remsi
