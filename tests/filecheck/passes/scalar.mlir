// RUN: xad-opt --lower-autodiff=native=true %s | filecheck %s

// Straight-line code needs no tape, and a product that no singularity reaches needs no guard.
func.func @square(%x: f64) -> f64 {
  %y = arith.mulf %x, %x : f64
  return %y : f64
}

func.func @both(%x: f64, %one: f64) -> (f64, f64) {
  %dx = ad.autodiff @square(%x, %one) args [active] results [activenoneed] : (f64, f64) -> f64
  %dy = ad.fwddiff @square(%x, %one) args [dup] results [dupnoneed] : (f64, f64) -> f64
  return %dx, %dy : f64, f64
}

// CHECK-LABEL: @both
// CHECK-NEXT:    call @square_gradient(%x, %one)
// CHECK-NEXT:    call @square_jvp(%x, %one)
// CHECK:       @square_sweeps(%[[X:.*]]: f64, %[[SEED:.*]]: f64) -> f64
// CHECK-NEXT:    %[[A:.*]] = arith.mulf %[[SEED]], %[[X]]
// CHECK-NEXT:    %[[B:.*]] = arith.mulf %[[SEED]], %[[X]]
// CHECK-NEXT:    %[[SUM:.*]] = arith.addf %[[A]], %[[B]]
// CHECK-NEXT:    return %[[SUM]]
// CHECK-NOT:   {{tape|select}}
