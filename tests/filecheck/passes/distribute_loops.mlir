// RUN: xad-opt --distribute-loops %s | filecheck %s

// The recurrence keeps the loop scalar, so its exponentials get a loop of their own.
func.func @grow(%x: memref<?xf64>, %n: index, %start: f64) -> f64 attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %end = scf.for %i = %c0 to %n step %c1 iter_args(%level = %start) -> f64 {
    %v = memref.load %x[%i] {xad_alias_scope = ["xad1", "primal 1"]} : memref<?xf64>
    %e = math.exp %v fastmath<afn> : f64
    %next = arith.mulf %level, %e : f64
    scf.yield %next : f64
  }
  return %end : f64
}

// CHECK:     math.exp
// CHECK-NOT: arith.mulf
// CHECK:     scf.for
// CHECK:       arith.mulf

// The gather and the ordered additions stay scalar, and the branch is split between two stages.
func.func @spread(%x: !llvm.ptr, %k: !llvm.ptr, %y: !llvm.ptr, %n: i64)
    attributes {ad.derivative_id = 2 : i64, passthrough = [["target-features", "+avx512f"]]} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  %zero = arith.constant 0.0 : f64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %pk = llvm.getelementptr inbounds %k[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
    %j = llvm.load %pk {xad_alias_scope = ["xad2", "primal 2"]} : !llvm.ptr -> i64
    %px = llvm.getelementptr inbounds %x[%j] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %v = llvm.load %px {xad_alias_scope = ["xad2", "primal 1"]} : !llvm.ptr -> f64
    %positive = arith.cmpf ogt, %v, %zero : f64
    scf.if %positive {
      %e = math.exp %v fastmath<afn> : f64
      %l = math.log %v fastmath<afn> : f64
      %f = arith.divf %l, %e : f64
      %py = llvm.getelementptr inbounds %y[%j] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %old = llvm.load %py {xad_alias_scope = ["xad2", "primal 3"]} : !llvm.ptr -> f64
      %new = arith.addf %old, %f : f64
      llvm.store %new, %py {xad_alias_scope = ["xad2", "primal 3"]} : f64, !llvm.ptr
    } else {
    }
  }
  return
}

// CHECK-LABEL: @spread
// CHECK:       "primal 1"
// CHECK:     } {xad_scalar}
// CHECK:     scf.for
// CHECK:       scf.if
// CHECK:         math.exp
// CHECK:         arith.divf
// CHECK:     scf.for
// CHECK:       scf.if
// CHECK:         arith.addf
// CHECK:     } {xad_scalar}
