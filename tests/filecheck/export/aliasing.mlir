// RUN: xad-opt %s -t llvm | filecheck %s
// A region takes the place of the root and of `char` in the chain of access types.

llvm.func @f(%p: !llvm.ptr) -> f64 {
  %x = llvm.load %p {xad_tbaa = ["C", "char", "double"], xad_alias_scope = ["xad", "tape"]}
      : !llvm.ptr -> f64
  llvm.return %x : f64
}

// CHECK:      load double, ptr %a0, !tbaa !3
// CHECK:      !0 = !{!"xad"}
// CHECK-NEXT: !1 = !{!"tape", !0, i64 0}
// CHECK-NEXT: !2 = !{!"double", !1, i64 0}
// CHECK-NEXT: !3 = !{!2, !2, i64 0}
