// RUN: xad-opt --lower-launches %s | filecheck %s

// The runner is given a thunk, which takes the arguments out of a block.
func.func private @member(!llvm.ptr, f64)
func.func @fork(%control: !llvm.ptr, %x: f64) {
  func.call @member(%control, %x) {ad.fork_call = ["xad_threads_loop"]} : (!llvm.ptr, f64) -> ()
  return
}

// CHECK: llvm.store %x
// CHECK: llvm.mlir.addressof @member_thunk
// CHECK: llvm.call @xad_threads_loop(
// CHECK: llvm.func internal @member_thunk(
// CHECK:   llvm.load {{.*}} -> f64
// CHECK:   call @member(
