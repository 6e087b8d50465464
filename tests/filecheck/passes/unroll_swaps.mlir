// RUN: xad-opt --unroll-swaps %s | filecheck %s

// Each step copies one buffer to the other, and swaps them. Unrolled, the loop carries no pointers.
ad.derivative 1 of @f after "split-loads" attributes {options = #ad.options<>} {
  func.func private @f(%a: !llvm.ptr, %b: !llvm.ptr, %n: i64) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    scf.for %t = %c0 to %n step %c1 iter_args(%old = %a, %new = %b) -> (!llvm.ptr, !llvm.ptr) : i64 {
      %v = llvm.load %old : !llvm.ptr -> f64
      llvm.store %v, %new : f64, !llvm.ptr
      scf.yield %new, %old : !llvm.ptr, !llvm.ptr
    }
    return
  }
}

func.func private @f(!llvm.ptr, !llvm.ptr, i64)
func.func @gradient(%a: !llvm.ptr, %da: !llvm.ptr, %b: !llvm.ptr, %db: !llvm.ptr, %n: i64) {
  ad.autodiff @f(%a, %da, %b, %db, %n) args [dup, dup, const] results []
      {ad.answered_by = #ad.answered_by<1>} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
  return
}

// CHECK-NOT:  iter_args
// CHECK:        llvm.load %a
// CHECK-NEXT:   llvm.store %{{.*}}, %b
// CHECK:        scf.if
// CHECK-NEXT:     llvm.load %b
// CHECK-NEXT:     llvm.store %{{.*}}, %a
