// RUN: xad-opt --lower-arrays --split-input-file %s | filecheck %s

// Elementwise ops share one loop, and no array stands between them.
// CHECK-LABEL: func.func @fused
// CHECK: memref.alloc
// CHECK-NEXT: linalg.generic
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.addf
// CHECK-NEXT: math.tanh
// CHECK-NOT: memref.alloc
func.func @fused(%a: tensor<4x8xf32>, %bias: tensor<8xf32>) -> tensor<4x8xf32> {
  %spread = linalg.broadcast ins(%bias : tensor<8xf32>) outs(%a : tensor<4x8xf32>) dimensions = [0]
  %sum = arith.addf %a, %spread : tensor<4x8xf32>
  %result = math.tanh %sum : tensor<4x8xf32>
  return %result : tensor<4x8xf32>
}

// -----

// An argument is copied once, and the loop then writes in place.
// CHECK-LABEL: func.func @in_place
// CHECK: %[[COPY:.*]] = memref.alloc
// CHECK: scf.for
// CHECK-NEXT: memref.store %x, %[[COPY]]
// CHECK-NOT: memref.alloc
// CHECK: func.return %[[COPY]]
func.func @in_place(%a: tensor<?xf64>, %x: f64, %n: index, %step: index) -> tensor<?xf64> {
  %result = scf.for %i = %step to %n step %step iter_args(%t = %a) -> tensor<?xf64> {
    %next = tensor.insert %x into %t[%i] : tensor<?xf64>
    scf.yield %next : tensor<?xf64>
  }
  return %result : tensor<?xf64>
}
