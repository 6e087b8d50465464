// RUN: xad-opt --split-loads %s | filecheck %s

// u[u[i] < 0 ? i + 1 : i] becomes a branch between u[i + 1] and u[i].
ad.derivative 1 of @f after "peel-borders" attributes {options = #ad.options<>} {
  func.func private @f(%u: !llvm.ptr, %n: i64) {
    %c0 = arith.constant 0 : i64
    %c1 = arith.constant 1 : i64
    %zero = arith.constant 0.0 : f64
    scf.for %i = %c0 to %n step %c1 : i64 {
      %here = llvm.getelementptr inbounds %u[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %speed = llvm.load %here : !llvm.ptr -> f64
      %is_negative = arith.cmpf olt, %speed, %zero : f64
      %next = arith.addi %i, %c1 overflow<nsw> : i64
      %donor = arith.select %is_negative, %next, %i : i64
      %upwind = llvm.getelementptr inbounds %u[%donor] : (!llvm.ptr, i64) -> !llvm.ptr, f64
      %v = llvm.load %upwind : !llvm.ptr -> f64
      llvm.store %v, %here : f64, !llvm.ptr
    }
    // So does a load of a bound from one of two places.
    %is_short = arith.cmpi slt, %n, %c1 : i64
    %last = llvm.getelementptr inbounds %u[%n] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    %place = arith.select %is_short, %u, %last : !llvm.ptr
    %bound = llvm.load %place : !llvm.ptr -> i64
    llvm.store %bound, %u : i64, !llvm.ptr
    return
  }
}

func.func private @f(!llvm.ptr, i64)
func.func @gradient(%u: !llvm.ptr, %du: !llvm.ptr, %n: i64) {
  ad.autodiff @f(%u, %du, %n) args [dup, const] results []
      {ad.answered_by = #ad.answered_by<1>} : (!llvm.ptr, !llvm.ptr, i64) -> ()
  return
}

// CHECK:      %[[V:.*]] = scf.if %is_negative
// CHECK:        %[[NEXT:.*]] = arith.addi %i, %c1
// CHECK-NEXT:   llvm.getelementptr inbounds %u[%[[NEXT]]]
// CHECK-NEXT:   llvm.load
// CHECK:      else
// CHECK-NEXT:   llvm.getelementptr inbounds %u[%i]
// CHECK-NEXT:   llvm.load
// CHECK:      llvm.store %[[V]], %here
// CHECK:      scf.if %is_short
// CHECK-NEXT:   llvm.load %u
// CHECK:      else
// CHECK-NEXT:   llvm.load %last
