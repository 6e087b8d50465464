// RUN: xad-opt --vectorise-loops %s | filecheck %s

// The two alias scopes never meet, so the loop runs on vectors. The original runs what is left.
func.func @squares(%x: !llvm.ptr, %y: !llvm.ptr, %n: i64) attributes {ad.derivative_id = 1 : i64} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %from = llvm.getelementptr inbounds %x[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %to = llvm.getelementptr inbounds %y[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %v = llvm.load %from {xad_alias_scope = ["xad1", "primal 1"]} : !llvm.ptr -> f64
    %square = arith.mulf %v, %v : f64
    llvm.store %square, %to {xad_alias_scope = ["xad1", "primal 2"]} : f64, !llvm.ptr
  }
  return
}

// CHECK: scf.for
// CHECK:   llvm.load {{.*}} -> vector<4xf64>
// CHECK:   arith.mulf {{.*}} : vector<4xf64>
// CHECK:   llvm.store {{.*}} : vector<4xf64>
// CHECK: scf.for
// CHECK:   arith.mulf %v, %v : f64

// All that the loop adds has the factor %g, so it does not run if that is zero.
func.func @row(%x: !llvm.ptr, %d: !llvm.ptr, %g: f64, %n: i64) attributes {ad.derivative_id = 2 : i64} {
  %c0 = arith.constant 0 : i64
  %c1 = arith.constant 1 : i64
  scf.for %i = %c0 to %n step %c1 : i64 {
    %from = llvm.getelementptr inbounds %x[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %to = llvm.getelementptr inbounds %d[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %v = llvm.load %from {xad_alias_scope = ["xad2", "primal 1"]} : !llvm.ptr -> f64
    %product = ad.strong_zero_mul %g, %v : (f64, f64) -> f64
    %old = llvm.load %to {xad_alias_scope = ["xad2", "shadow 2"]} : !llvm.ptr -> f64
    %new = arith.addf %old, %product fastmath<reassoc> : f64
    llvm.store %new, %to {xad_alias_scope = ["xad2", "shadow 2"]} : f64, !llvm.ptr
  }
  return
}

// CHECK-LABEL: @row
// CHECK: %[[IS_ZERO:.*]] = arith.cmpf oeq, %g
// CHECK: arith.select %[[IS_ZERO]], %{{.*}}, %n
// CHECK: vector<4xf64>
