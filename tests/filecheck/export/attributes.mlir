// RUN: xad-opt %s -t llvm | filecheck %s
// Linkage, conventions and attributes all reach LLVM.

module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
  llvm.comdat @groups { llvm.comdat_selector @f any }
  llvm.func linkonce_odr hidden fastcc @f(%p: !llvm.ptr {llvm.byval = f64}) comdat(@groups::@f)
      attributes {passthrough = ["cold", ["memory", "argmem: read"], ["a\22b", "c"]]} {
    %x = llvm.load volatile %p atomic acquire {alignment = 8} : !llvm.ptr -> f64
    llvm.return
  }
}

// CHECK: target triple = "aarch64-unknown-linux-gnu"
// CHECK: $f = comdat any
// CHECK: define linkonce_odr hidden fastcc void @f(ptr byval(double) %a0)
// CHECK-SAME: cold memory(argmem: read) "a\22b"="c" comdat($f)
// CHECK: load atomic volatile double, ptr %a0 acquire, align 8
