; RUN: xad-opt %s | filecheck %s
; A request moves into a stub, where its markers are addresses and its attributes are as they were.

%pair = type { double, double }

@enzyme_out = external global i32
@_ZL12enzyme_const = internal global i8 0

declare double @f(double, ptr byval(%pair), i32)
declare void @__enzyme_autodiff(ptr sret(%pair), ptr, ...)

; CHECK-LABEL: llvm.func {{.*}}@user(
; CHECK-NEXT: llvm.call @xad_request_1(%{{\w+}}, %{{\w+}}, %{{\w+}}) {{.*}}llvm.sret{{.*}}llvm.byval
define void @user(ptr %result, double %x, ptr %p) {
  %out = load i32, ptr @enzyme_out
  %narrow = load i8, ptr @_ZL12enzyme_const
  %const = sext i8 %narrow to i32
  call void (ptr, ptr, ...) @__enzyme_autodiff(ptr sret(%pair) %result, ptr @f, i32 %out, double noundef %x, i32 %const, ptr byval(%pair) %p, metadata !"enzyme_const", i32 7)
  ret void
}

; CHECK: llvm.func internal {{.*}}@xad_request_1([[RESULT:%\w+]]: {{.*}}llvm.sret{{.*}}, [[X:%\w+]]: f64, [[P:%\w+]]: {{.*}}xad_source = "user"
; CHECK-NEXT: [[F:%.*]] = llvm.mlir.addressof @f
; CHECK-NEXT: [[OUT:%.*]] = llvm.mlir.addressof @enzyme_out
; CHECK-NEXT: [[CONST:%.*]] = llvm.mlir.addressof @enzyme_const
; CHECK-NEXT: [[SEVEN:%.*]] = llvm.mlir.constant(7 : i32)
; CHECK-NEXT: llvm.call @__enzyme_autodiff([[RESULT]], [[F]], [[OUT]], [[X]], [[CONST]], [[P]], [[CONST]], [[SEVEN]]) {{.*}}f64 {llvm.noundef}
