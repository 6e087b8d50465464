// RUN: xad-opt --lower-autodiff %s | filecheck %s
// RUN: xad-opt --lower-autodiff --lower-linalg %s | filecheck %s --check-prefix=NATIVE

// The adjoint of a matmul is two matmuls, and needs nothing saved.
// CHECK-LABEL: func.func private @multiply_gradient
// CHECK: linalg.matmul ins(
// CHECK-NOT: scf.for
// CHECK: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>,
// CHECK-NOT: scf.for
// CHECK: linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>,
// CHECK-NEXT: func.return

// NATIVE-NOT: linalg.
// NATIVE-COUNT-4: llvm.call @xad_product_f64(
// NATIVE: cblas_dgemm

!m = memref<64x64xf64>

func.func @multiply(%a: !m, %b: !m, %c: !m {llvm.noalias}) {
  linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m)
  return
}

func.func @adjoint(%a: !m, %da: !m, %b: !m, %db: !m, %c: !m, %dc: !m) {
  ad.autodiff @multiply(%a, %da, %b, %db, %c, %dc) args [dup, dup, dup] results [] : (!m, !m, !m, !m, !m, !m) -> ()
  return
}
