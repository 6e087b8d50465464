// RUN: xad-opt --outline-strips %s | filecheck %s

// The loop over strips becomes a function, and the runtime is given a thunk that calls it.
func.func private @xad_strips_begin(!llvm.ptr, i64, i64, i64, !llvm.ptr) -> !llvm.ptr
func.func private @xad_strips_taped(!llvm.ptr, i64, i1) -> i1

func.func @steps(%tape: !llvm.ptr, %n: i64, %goes_on: i1) {
  %none = llvm.mlir.zero : !llvm.ptr
  %record = func.call @xad_strips_begin(%tape, %n, %n, %n, %none) : (!llvm.ptr, i64, i64, i64, !llvm.ptr) -> !llvm.ptr
  scf.while : () -> () {
    %more = func.call @xad_strips_taped(%record, %n, %goes_on) : (!llvm.ptr, i64, i1) -> i1
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}

// CHECK:      %[[THUNK:.*]] = llvm.mlir.addressof @steps_strips_thunk
// CHECK-NEXT: call @xad_strips_begin(%tape, %n, %n, %n, %[[THUNK]])
// CHECK-NEXT: call @steps_strips(%record, %n, %goes_on)
// CHECK:      func.func private @steps_strips(
// CHECK-NEXT:   scf.while
