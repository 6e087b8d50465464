// RUN: xad-opt --lower-linalg %s | filecheck %s

// An elementwise op becomes a loop.
func.func @add(%a: memref<?xf64>, %b: memref<?xf64>, %sum: memref<?xf64>) {
  linalg.add ins(%a, %b : memref<?xf64>, memref<?xf64>) outs(%sum : memref<?xf64>)
  return
}

// CHECK:         scf.for
// CHECK-COUNT-2:   memref.load
// CHECK:           arith.addf
// CHECK:           memref.store
// CHECK-NOT:     linalg.generic
