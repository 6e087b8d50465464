; Made by `make bodies` from models.c (eb24fa2ccba77133). Do not edit.

define linkonce_odr noundef double @xad_surrogate(double noundef returned %0, double noundef %1) local_unnamed_addr #0 {
  ret double %0
}

define linkonce_odr noundef i32 @xad_is_active(double noundef %0) local_unnamed_addr #0 {
  ret i32 0
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
