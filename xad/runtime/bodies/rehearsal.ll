; Made by `make bodies` from rehearsal.c (ee313ec334436aad). Do not edit.

define linkonce_odr void @xad_rehearsal_write(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %1 to i64
  %5 = add i64 %2, %4
  %6 = load i32, ptr %0, align 8, !tbaa !7
  %7 = icmp eq i32 %6, 0
  %8 = icmp ne i64 %2, 0
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %23

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load i64, ptr %11, align 8, !tbaa !13
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8, !tbaa !14
  %17 = icmp ugt i64 %16, %4
  br i1 %17, label %18, label %20

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %4, ptr %19, align 8, !tbaa !14
  br label %20

20:
  %21 = icmp ugt i64 %5, %12
  br i1 %21, label %22, label %31

22:
  store i64 %5, ptr %11, align 8, !tbaa !13
  br label %31

23:
  %24 = icmp eq i32 %6, 2
  br i1 %24, label %25, label %31

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = load ptr, ptr %26, align 8, !tbaa !15
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %29 = load i64, ptr %28, align 8, !tbaa !14
  %30 = sub i64 %4, %29
  tail call fastcc void @mark(ptr noundef %27, i64 noundef %30, i64 noundef %2)
  br label %31

31:
  ret void
}

define internal fastcc void @mark(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) unnamed_addr #1 {
  %4 = add i64 %2, %1
  %5 = icmp ult i64 %1, %4
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi i64 [ %16, %7 ], [ %1, %3 ]
  %9 = trunc i64 %8 to i8
  %10 = and i8 %9, 7
  %11 = shl nuw i8 1, %10
  %12 = lshr i64 %8, 3
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 %12
  %14 = load i8, ptr %13, align 1, !tbaa !16
  %15 = or i8 %14, %11
  store i8 %15, ptr %13, align 1, !tbaa !16
  %16 = add nuw i64 %8, 1
  %17 = icmp eq i64 %16, %4
  br i1 %17, label %6, label %7, !llvm.loop !17
}

define linkonce_odr void @xad_rehearsal_read(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #2 {
  %4 = ptrtoint ptr %1 to i64
  %5 = add i64 %2, %4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !14
  %8 = tail call i64 @llvm.umax.i64(i64 %7, i64 %4)
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load i64, ptr %9, align 8, !tbaa !13
  %11 = tail call i64 @llvm.umin.i64(i64 %5, i64 %10)
  %12 = load i32, ptr %0, align 8, !tbaa !7
  switch i32 %12, label %29 [
    i32 1, label %13
    i32 3, label %15
  ]

13:
  %14 = icmp ult i64 %8, %11
  br label %23

15:
  %16 = icmp ult i64 %8, %11
  br i1 %16, label %17, label %29

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load ptr, ptr %18, align 8, !tbaa !15
  %20 = sub i64 %8, %7
  %21 = sub i64 %11, %7
  %22 = tail call fastcc zeroext i1 @has_mark(ptr noundef %19, i64 noundef %20, i64 noundef %21)
  br label %23

23:
  %24 = phi i1 [ %22, %17 ], [ %14, %13 ]
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %26 = load i8, ptr %25, align 8, !tbaa !20, !range !21, !noundef !22
  %27 = zext i1 %24 to i8
  %28 = or i8 %26, %27
  store i8 %28, ptr %25, align 8, !tbaa !20
  br label %29

29:
  ret void
}

define internal fastcc noundef zeroext i1 @has_mark(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2) unnamed_addr #3 {
  %4 = icmp ult i64 %1, %2
  br i1 %4, label %5, label %19

5:
  %6 = phi i64 [ %16, %5 ], [ %1, %3 ]
  %7 = lshr i64 %6, 3
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 %7
  %9 = load i8, ptr %8, align 1, !tbaa !16
  %10 = zext i8 %9 to i32
  %11 = trunc i64 %6 to i32
  %12 = and i32 %11, 7
  %13 = shl nuw nsw i32 1, %12
  %14 = and i32 %13, %10
  %15 = icmp ne i32 %14, 0
  %16 = add i64 %6, 1
  %17 = icmp eq i64 %16, %2
  %18 = or i1 %15, %17
  br i1 %18, label %19, label %5, !llvm.loop !23

19:
  %20 = phi i1 [ false, %3 ], [ %15, %5 ]
  ret i1 %20
}

define linkonce_odr range(i32 0, 2) i32 @xad_rehearsal_next(ptr noundef captures(none) %0) local_unnamed_addr #4 {
  %2 = load i32, ptr %0, align 8, !tbaa !7
  %3 = icmp eq i32 %2, 1
  br i1 %3, label %4, label %20

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !20, !range !21, !noundef !22
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %24

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load i64, ptr %9, align 8, !tbaa !13
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !14
  %13 = sub i64 %10, %12
  %14 = lshr i64 %13, 3
  %15 = add nuw nsw i64 %14, 1
  %16 = tail call noalias ptr @calloc(i64 noundef %15, i64 noundef 1) #9
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %16, ptr %17, align 8, !tbaa !15
  %18 = icmp eq ptr %16, null
  br i1 %18, label %24, label %19

19:
  store i8 0, ptr %5, align 8, !tbaa !20
  br label %20

20:
  %21 = add i32 %2, 1
  store i32 %21, ptr %0, align 8, !tbaa !7
  %22 = icmp ne i32 %2, 3
  %23 = zext i1 %22 to i32
  br label %24

24:
  %25 = phi i32 [ %23, %20 ], [ 0, %4 ], [ 0, %8 ]
  ret i32 %25
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #5

define linkonce_odr range(i32 0, 2) i32 @xad_rehearsal_finish(ptr noundef readonly captures(none) %0) local_unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !15
  tail call void @free(ptr noundef %3) #10
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !20, !range !21, !noundef !22
  %6 = zext nneg i8 %5 to i32
  ret i32 %6
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

declare i64 @llvm.umax.i64(i64, i64) #8

declare i64 @llvm.umin.i64(i64, i64) #8

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind allocsize(0,1) }
attributes #10 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !4, i64 0}
!8 = !{!"", !4, i64 0, !9, i64 8, !9, i64 16, !10, i64 24, !12, i64 32}
!9 = !{!"long", !5, i64 0}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!"bool", !5, i64 0}
!13 = !{!8, !9, i64 16}
!14 = !{!8, !9, i64 8}
!15 = !{!8, !10, i64 24}
!16 = !{!5, !5, i64 0}
!17 = distinct !{!17, !18, !19}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!8, !12, i64 32}
!21 = !{i8 0, i8 2}
!22 = !{}
!23 = distinct !{!23, !18, !19}
