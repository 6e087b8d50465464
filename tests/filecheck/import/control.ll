; RUN: xad-opt %s | filecheck %s
; Phis become block arguments, and each constant is made once, in the entry block.

declare double @step(double, double)
declare i32 @personality(...)

; CHECK-LABEL: llvm.func {{.*}}@loop(
; CHECK-NEXT: [[HALF:%.*]] = llvm.mlir.constant(5.000000e-01 : f64)
; CHECK-NEXT: llvm.br [[BODY:\^\w+]]([[HALF]] : f64)
; CHECK-NEXT: [[BODY]]([[X:%.*]]: f64):
; CHECK-NEXT: [[NEXT:%.*]] = llvm.call @step([[X]], [[HALF]])
; CHECK: llvm.cond_br {{.*}}, [[BODY]]([[NEXT]] : f64),
define double @loop(double %limit) {
entry:
  br label %body
body:
  %x = phi double [ 0.5, %entry ], [ %next, %body ]
  %next = call double @step(double %x, double 0.5)
  %again = fcmp olt double %next, %limit
  br i1 %again, label %body, label %done
done:
  ret double %next
}

; The result of an invoke reaches a phi through a block of its own.
; CHECK-LABEL: llvm.func {{.*}}@guarded(
; CHECK: [[RESULT:%.*]] = llvm.invoke @step({{.*}}) to [[ONWARD:\^\w+]] unwind
; CHECK-NEXT: [[ONWARD]]:
; CHECK-NEXT: llvm.br {{.*}}([[RESULT]] : f64)
; CHECK: llvm.landingpad (catch
define double @guarded(double %x) personality ptr @personality {
entry:
  %y = invoke double @step(double %x, double %x) to label %done unwind label %caught
caught:
  %exception = landingpad { ptr, i32 } catch ptr null
  br label %done
done:
  %result = phi double [ %y, %entry ], [ %x, %caught ]
  ret double %result
}
