// RUN: xad-opt --name-linalg-ops %s | filecheck %s

// In a derivative, a generic op that only moves elements is a copy.
#same = affine_map<(i) -> (i)>
func.func @copy(%a: memref<4xf64>, %b: memref<4xf64>) attributes {ad.derivative_id = 1 : i64} {
  linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]}
      ins(%a : memref<4xf64>) outs(%b : memref<4xf64>) {
  ^body(%x: f64, %old: f64):
    linalg.yield %x : f64
  }
  return
}

// CHECK: linalg.copy
