// RUN: xad-opt --expand-library-calls %s | filecheck %s

// `sincos` has no rule of its own, and becomes a sine and a cosine.
ad.derivative 1 of @f after "structure-callees" attributes {options = #ad.options<>} {
  func.func private @f(%x: f64) -> f64 {
    %one = llvm.mlir.constant(1 : i64) : i64
    %p = llvm.alloca %one x f64 : (i64) -> !llvm.ptr
    llvm.call @sincos(%x, %p, %p) : (f64, !llvm.ptr, !llvm.ptr) -> ()
    %y = llvm.load %p : !llvm.ptr -> f64
    return %y : f64
  }
}

llvm.func @sincos(f64, !llvm.ptr, !llvm.ptr)

func.func private @f(f64) -> f64
func.func @gradient(%x: f64, %seed: f64) -> f64 {
  %dx = ad.autodiff @f(%x, %seed) args [active] results [activenoneed]
      {ad.answered_by = #ad.answered_by<1>} : (f64, f64) -> f64
  return %dx : f64
}

// CHECK:         ad.derivative
// CHECK-NOT:       @sincos
// CHECK-COUNT-2:   llvm.store
