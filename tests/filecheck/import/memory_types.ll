; RUN: xad-opt %s | filecheck %s
; Accesses keep their TBAA types, and copies those of their fields.

; CHECK: llvm.load {{.*}}xad_tbaa = ["Simple C/C++ TBAA", "omnipotent char", "double"]
; CHECK: llvm.call_intrinsic "llvm.memcpy.p0.p0.i64"{{.*}}xad_fields = {{.}}[0{{.*}}, 8{{.*}}, "double"], [16{{.*}}, 4{{.*}}, "int"]]
define double @copy(ptr %to, ptr %from) {
  %x = load double, ptr %to, !tbaa !4
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 20, i1 false), !tbaa.struct !6
  ret double %x
}

!0 = !{!"Simple C/C++ TBAA"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"double", !1, i64 0}
!3 = !{!"int", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
!6 = !{i64 0, i64 8, !4, i64 16, i64 4, !5}
