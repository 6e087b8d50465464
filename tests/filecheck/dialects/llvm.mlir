// RUN: xad-opt %s | filecheck %s
// RUN: xad-opt %s --print-op-generic | filecheck %s --check-prefix GENERIC

llvm.mlir.global internal constant @text("a\FF\00")
// CHECK: llvm.mlir.global internal constant @text("a\FF\00")
// GENERIC: global_type = !llvm.array<3 x i8>

llvm.func @personality(...) -> i32
llvm.func @f(%p: !llvm.ptr {llvm.noalias}, %n: i64) attributes {personality = @personality} {
  %q = llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<packed (i8, f64)>
  %m = llvm.add %n, %n overflow<nuw> : i64
  llvm.invoke %p(%m) to ^done unwind ^pad : !llvm.ptr, (i64) -> ()
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}
// CHECK:      llvm.func @f(%p: !llvm.ptr {llvm.noalias}, %n: i64) attributes {personality = @personality} {
// CHECK-NEXT:   llvm.getelementptr inbounds|nuw %p[%n, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<packed (i8, f64)>
// CHECK-NEXT:   %m = llvm.add %n, %n overflow<nuw> : i64
// CHECK-NEXT:   llvm.invoke %p(%m) to ^done unwind ^pad : !llvm.ptr, (i64) -> ()

// GENERIC: noWrapFlags = 7 : i32, rawConstantIndices = array<i32: -2147483648, 1>
// GENERIC: "llvm.add"(%n, %n) <{overflowFlags = 2 : i32}>
// GENERIC: "llvm.invoke"(%p, %m) [^done, ^pad] <{operandSegmentSizes = array<i32: 2, 0, 0, 0>
