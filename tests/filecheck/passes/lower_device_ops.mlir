// RUN: xad-opt --lower-device-ops %s | filecheck %s

// An addition to a shared shadow becomes a call for each lane.
func.func @add(%x: vector<2xf32>, %p: !llvm.ptr) {
  ad.accumulate %x to %p {atomic} : vector<2xf32> to !llvm.ptr
  return
}

// CHECK-COUNT-2: llvm.call @xad_gpu_add_f32(
