// RUN: xad-opt %s -t llvm | filecheck %s
// A loop has the shape that LLVM vectorises, and a static stride is a constant.

func.func @column(%m: memref<?x8xf64>, %n: index, %x: f64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    memref.store %x, %m[%i, %c0] : memref<?x8xf64>
  }
  return
}

// CHECK:      [[I:%.*]] = phi i64 [0, %entry]
// CHECK:      [[AT:%.*]] = mul nsw i64 [[I]], 8
// CHECK-NEXT: getelementptr inbounds double, ptr %a1, i64 [[AT]]
// CHECK:      add nsw i64 [[I]], 1
// CHECK-NEXT: br label {{.*}}, !llvm.loop
// CHECK:      !"llvm.loop.mustprogress"
