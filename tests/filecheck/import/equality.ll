; RUN: xad-opt %s | filecheck %s
; Where s == 1, LLVM would use 1 for s, which has the same value and no derivative.

declare void @use(double)

; CHECK: llvm.func {{.*}}@gain([[S:%\w+]]: f64
; CHECK: llvm.fcmp "oeq" [[S]],
; CHECK: llvm.call @use([[S]])
; CHECK-NOT: xad_compare
define void @gain(double %s) {
  %unit = fcmp oeq double %s, 1.0
  br i1 %unit, label %then, label %done
then:
  call void @use(double %s)
  br label %done
done:
  ret void
}
