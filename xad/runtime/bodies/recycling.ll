; Made by `make bodies` from recycling.c (5c6224a9f47f6745). Do not edit.

define linkonce_odr nonnull ptr @xad_tape_lend_zeros(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ult i64 %1, 4611686018427387904
  br i1 %3, label %4, label %13

4:
  %5 = or i64 %1, 512
  %6 = tail call range(i64 0, 55) i64 @llvm.ctlz.i64(i64 %5, i1 true)
  %7 = sub nuw nsw i64 60, %6
  %8 = shl nuw nsw i64 1, %7
  %9 = add nsw i64 %1, -1
  %10 = add nsw i64 %9, %8
  %11 = sub nsw i64 0, %8
  %12 = and i64 %10, %11
  br label %13

13:
  %14 = phi i64 [ %12, %4 ], [ 4611686018427387904, %2 ]
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %16 = load ptr, ptr %15, align 8, !tbaa !7
  %17 = icmp eq ptr %16, null
  br i1 %17, label %39, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %20 = load i64, ptr %19, align 8, !tbaa !10
  %21 = icmp ult i64 %20, %14
  br i1 %21, label %27, label %34

22:
  %23 = add nuw nsw i32 %28, 1
  %24 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %25 = load i64, ptr %24, align 8, !tbaa !10
  %26 = icmp ult i64 %25, %14
  br i1 %26, label %27, label %34, !llvm.loop !13

27:
  %28 = phi i32 [ %23, %22 ], [ 0, %18 ]
  %29 = phi ptr [ %30, %22 ], [ %16, %18 ]
  %30 = load ptr, ptr %29, align 8, !tbaa !7
  %31 = icmp eq ptr %30, null
  %32 = icmp samesign ugt i32 %28, 30
  %33 = select i1 %31, i1 true, i1 %32
  br i1 %33, label %39, label %22, !llvm.loop !13

34:
  %35 = phi ptr [ %16, %18 ], [ %30, %22 ]
  %36 = phi ptr [ %15, %18 ], [ %29, %22 ]
  %37 = load ptr, ptr %35, align 64, !tbaa !16
  store ptr %37, ptr %36, align 8, !tbaa !7
  %38 = getelementptr inbounds nuw i8, ptr %35, i64 64
  br label %44

39:
  %40 = add nuw nsw i64 %14, 64
  %41 = tail call ptr @xad_tape_borrow(ptr noundef %0, i64 noundef %40)
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %14, ptr %42, align 8, !tbaa !10
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 64
  tail call void @llvm.memset.p0.i64(ptr nonnull align 64 %43, i8 0, i64 %14, i1 false)
  br label %44

44:
  %45 = phi ptr [ %43, %39 ], [ %38, %34 ]
  ret ptr %45
}

declare ptr @xad_tape_borrow(ptr noundef, i64 noundef) local_unnamed_addr #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

define linkonce_odr void @xad_tape_recycle(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #3 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %8, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %6 = load ptr, ptr %5, align 8, !tbaa !17
  %7 = getelementptr inbounds i8, ptr %1, i64 -64
  store ptr %6, ptr %7, align 64, !tbaa !16
  store ptr %7, ptr %5, align 8, !tbaa !17
  br label %8

8:
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 _ZTS5Spare", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!11, !12, i64 8}
!11 = !{!"Spare", !8, i64 0, !12, i64 8}
!12 = !{!"long", !5, i64 0}
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = !{!11, !8, i64 0}
!17 = !{!18, !8, i64 240}
!18 = !{!"Tape", !12, i64 0, !19, i64 8, !19, i64 72, !24, i64 136, !5, i64 144, !25, i64 184, !26, i64 192, !26, i64 200, !27, i64 208, !26, i64 216, !9, i64 224, !4, i64 232, !28, i64 236, !28, i64 237, !28, i64 238, !28, i64 239, !8, i64 240, !12, i64 248}
!19 = !{!"", !20, i64 0, !23, i64 32}
!20 = !{!"Chunk", !21, i64 0, !21, i64 8, !12, i64 16, !22, i64 24}
!21 = !{!"p1 _ZTS5Chunk", !9, i64 0}
!22 = !{!"p1 omnipotent char", !9, i64 0}
!23 = !{!"", !22, i64 0, !22, i64 8, !22, i64 16, !21, i64 24}
!24 = !{!"p1 _ZTS8Deferred", !9, i64 0}
!25 = !{!"p1 _ZTS7Journal", !9, i64 0}
!26 = !{!"p1 _ZTS4Tape", !9, i64 0}
!27 = !{!"p1 _ZTS6Common", !9, i64 0}
!28 = !{!"bool", !5, i64 0}
