// RUN: xad-opt --sink-past-cutoffs %s | filecheck %s

// The difference is computed again in the branch, so the first one only feeds the test.
ad.derivative 1 of @f after "hoist-invariant-loads" attributes {options = #ad.options<>} {
  func.func private @f(%x: memref<?xf64>, %y: memref<?xf64>, %n: index) -> f64 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %limit = arith.constant 1.0 : f64
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %limit) -> f64 {
      %a = memref.load %x[%i] : memref<?xf64>
      %b = memref.load %y[%i] : memref<?xf64>
      %d = arith.subf %a, %b : f64
      %is_near = arith.cmpf olt, %d, %limit : f64
      %next = scf.if %is_near -> f64 {
        %more = arith.mulf %sum, %d : f64
        scf.yield %more : f64
      } else {
        scf.yield %sum : f64
      }
      scf.yield %next : f64
    }
    return %r : f64
  }
}

func.func private @f(memref<?xf64>, memref<?xf64>, index) -> f64
func.func @gradient(%x: memref<?xf64>, %dx: memref<?xf64>, %y: memref<?xf64>, %dy: memref<?xf64>, %n: index, %seed: f64) {
  ad.autodiff @f(%x, %dx, %y, %dy, %n, %seed) args [dup, dup, const] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>}
      : (memref<?xf64>, memref<?xf64>, memref<?xf64>, memref<?xf64>, index, f64) -> ()
  return
}

// CHECK:      arith.cmpf olt, %d, %limit
// CHECK-NEXT: scf.if
// CHECK-NEXT:   %[[A:.*]] = memref.load %x[%i]
// CHECK-NEXT:   %[[B:.*]] = memref.load %y[%i]
// CHECK-NEXT:   %[[D:.*]] = arith.subf %[[A]], %[[B]]
// CHECK-NEXT:   arith.mulf %sum, %[[D]]
// CHECK-NOT:  ad.seldom_taken

// A store to a place that does not step keeps the loop scalar, so its branch is marked for the tape.
ad.derivative 2 of @g after "hoist-invariant-loads" attributes {options = #ad.options<>} {
  func.func private @g(%x: !llvm.ptr, %force: !llvm.ptr, %n: i64) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    %limit = arith.constant 1.0 : f64
    scf.for %j = %c0 to %n step %c1 : i64 {
      %p = llvm.getelementptr %x[%j] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %a = llvm.load %x : !llvm.ptr -> f64
      %b = llvm.load %p : !llvm.ptr -> f64
      %d = arith.subf %a, %b : f64
      %is_near = arith.cmpf olt, %d, %limit : f64
      scf.if %is_near {
        llvm.store %d, %force : f64, !llvm.ptr
      } else {
        scf.yield
      }
    }
    return
  }
}

func.func private @g(!llvm.ptr, !llvm.ptr, i64)
func.func @forces(%x: !llvm.ptr, %dx: !llvm.ptr, %f: !llvm.ptr, %df: !llvm.ptr, %n: i64) {
  ad.autodiff @g(%x, %dx, %f, %df, %n) args [dup, dup, const] results []
      {ad.answered_by = #ad.answered_by<2>} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()
  return
}

// CHECK-LABEL: ad.derivative 2
// CHECK:       } {ad.seldom_taken}
