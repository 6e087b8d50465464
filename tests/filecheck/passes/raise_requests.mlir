// RUN: xad-opt --raise-requests %s | filecheck %s

// A call to Enzyme's C interface becomes an `ad` op, whose seed is 1.
llvm.func @__enzyme_autodiff(!llvm.ptr, f64) -> f64
llvm.func @f(%x: f64) -> f64 {
  llvm.return %x : f64
}
llvm.func @gradient(%x: f64) -> f64 {
  %f = llvm.mlir.addressof @f : !llvm.ptr
  %dx = llvm.call @__enzyme_autodiff(%f, %x) : (!llvm.ptr, f64) -> f64
  llvm.return %dx : f64
}

// CHECK:     llvm.func @gradient
// CHECK-NOT:   llvm.mlir.addressof
// CHECK:       %[[ONE:.*]] = arith.constant 1.0
// CHECK:       ad.autodiff @f(%x, %[[ONE]]) args [active]
