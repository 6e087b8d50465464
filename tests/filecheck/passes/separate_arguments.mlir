// RUN: xad-opt --separate-arguments %s | filecheck %s

// A test on entry can measure what the loop reads and writes, so this version assumes no overlap.
ad.derivative 1 of @f after "rewrite-idioms" attributes {options = #ad.options<>} {
  func.func private @f(%x: !llvm.ptr, %y: !llvm.ptr, %n: i64) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    scf.for %i = %c0 to %n step %c1 : i64 {
      %from = llvm.getelementptr inbounds %x[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %to = llvm.getelementptr inbounds %y[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %v = llvm.load %from : !llvm.ptr -> f64
      llvm.store %v, %to : f64, !llvm.ptr
    }
    return
  }
}

func.func private @f(!llvm.ptr, !llvm.ptr, i64)
func.func @gradient(%x: !llvm.ptr, %dx: !llvm.ptr, %y: !llvm.ptr, %dy: !llvm.ptr, %n: i64) {
  ad.autodiff @f(%x, %dx, %y, %dy, %n) args [dup, dup, const] results []
      {ad.answered_by = #ad.answered_by<1>} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
  return
}

// CHECK: ad.derivative 1 of @f after "separate-arguments" {{.*}}separate = ["0", "1"]
