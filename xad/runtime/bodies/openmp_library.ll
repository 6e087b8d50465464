; Made by `make bodies` from openmp_library.c (0e87bcc89f09aeef). Do not edit.

define linkonce_odr noundef i32 @__kmpc_reduce_nowait(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef readnone captures(none) %4, ptr noundef readnone captures(none) %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call void @__kmpc_critical(ptr noundef %0, i32 noundef %1, ptr noundef %6)
  ret i32 1
}

declare void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @__kmpc_end_reduce_nowait(ptr noundef %0, i32 noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @__kmpc_end_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2)
  ret void
}

declare void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr noundef i32 @__kmpc_reduce(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef readnone captures(none) %4, ptr noundef readnone captures(none) %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call void @__kmpc_critical(ptr noundef %0, i32 noundef %1, ptr noundef %6)
  ret i32 1
}

define linkonce_odr void @__kmpc_end_reduce(ptr noundef %0, i32 noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @__kmpc_end_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2)
  tail call void @__kmpc_barrier(ptr noundef %0, i32 noundef %1)
  ret void
}

declare void @__kmpc_barrier(ptr noundef, i32 noundef) local_unnamed_addr #1

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
