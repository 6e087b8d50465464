; Made by `make bodies` from exclusive_use.c (227b35d0ccd6031c). Do not edit.

define linkonce_odr range(i32 0, 2) i32 @xad_exclusive_use_begin(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = atomicrmw xchg ptr %2, i8 1 acquire, align 8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %9, label %5

5:
  %6 = tail call i32 @sched_yield() #3
  %7 = atomicrmw xchg ptr %2, i8 1 acquire, align 8
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %9, label %5, !llvm.loop !7

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i64, ptr %10, align 8, !tbaa !10
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = tail call i64 @pthread_self() #4
  br label %19

15:
  %16 = load i64, ptr %0, align 8, !tbaa !14
  %17 = tail call i64 @pthread_self() #4
  %18 = icmp eq i64 %16, %17
  br i1 %18, label %19, label %22

19:
  %20 = phi i64 [ %14, %13 ], [ %17, %15 ]
  store i64 %20, ptr %0, align 8, !tbaa !14
  %21 = add nsw i64 %11, 1
  store i64 %21, ptr %10, align 8, !tbaa !10
  br label %22

22:
  %23 = phi i32 [ 0, %19 ], [ 1, %15 ]
  store atomic i8 0, ptr %2 release, align 8
  ret i32 %23
}

declare i64 @pthread_self() local_unnamed_addr #1

define linkonce_odr void @xad_exclusive_use_end(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = atomicrmw xchg ptr %2, i8 1 acquire, align 8
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %9, label %5

5:
  %6 = tail call i32 @sched_yield() #3
  %7 = atomicrmw xchg ptr %2, i8 1 acquire, align 8
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %9, label %5, !llvm.loop !7

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i64, ptr %10, align 8, !tbaa !10
  %12 = add nsw i64 %11, -1
  store i64 %12, ptr %10, align 8, !tbaa !10
  store atomic i8 0, ptr %2 release, align 8
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind }
attributes #4 = { nounwind willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!11, !12, i64 8}
!11 = !{!"", !12, i64 0, !12, i64 8, !13, i64 16}
!12 = !{!"long", !5, i64 0}
!13 = !{!"bool", !5, i64 0}
!14 = !{!11, !12, i64 0}
