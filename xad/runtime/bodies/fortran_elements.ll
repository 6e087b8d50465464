; Made by `make bodies` from fortran_elements.c (faf0f6b17299d85f). Do not edit.

%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [14 x i8] c"out of memory\00", align 1

define linkonce_odr ptr @xad_fortran_type_in(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !7
  ret ptr %2
}

define linkonce_odr void @xad_fortran_set_type_in(ptr noundef writeonly captures(none) initializes((0, 8)) %0, ptr noundef %1) local_unnamed_addr #1 {
  store ptr %1, ptr %0, align 8, !tbaa !7
  ret void
}

define linkonce_odr void @xad_fortran_allocate(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call i64 @xad_fortran_compact(ptr noundef %0)
  %3 = tail call i64 @llvm.smax.i64(i64 %2, i64 1)
  %4 = tail call noalias ptr @malloc(i64 noundef %3) #9
  store ptr %4, ptr %0, align 8, !tbaa !10
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef null, i32 noundef 0) #10
  unreachable

7:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare i64 @xad_fortran_compact(ptr noundef) local_unnamed_addr #4

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #5

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_fortran_move_all(ptr noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = alloca %struct.Array, align 8
  %4 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %3, ptr noundef nonnull align 8 dereferenceable(200) %0, i64 200, i1 false), !tbaa.struct !14
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %4, ptr noundef nonnull align 8 dereferenceable(200) %1, i64 200, i1 false), !tbaa.struct !14
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 1, ptr %5, align 8, !tbaa !18
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 1, ptr %6, align 8, !tbaa !18
  %7 = call i64 @xad_fortran_count(ptr noundef nonnull %3)
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8, !tbaa !18
  %10 = icmp sgt i64 %7, 0
  br i1 %10, label %11, label %15

11:
  %12 = icmp sgt i64 %9, 0
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 48
  br label %16

15:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  ret void

16:
  %17 = phi i64 [ 0, %11 ], [ %21, %20 ]
  %18 = call ptr @xad_fortran_element(ptr noundef nonnull %3, i64 noundef %17)
  %19 = call ptr @xad_fortran_element(ptr noundef nonnull %4, i64 noundef %17)
  br i1 %12, label %23, label %20

20:
  %21 = add nuw nsw i64 %17, 1
  %22 = icmp eq i64 %21, %7
  br i1 %22, label %15, label %16, !llvm.loop !20

23:
  %24 = phi i64 [ %31, %23 ], [ 0, %16 ]
  %25 = load i64, ptr %13, align 8, !tbaa !23
  %26 = mul nsw i64 %25, %24
  %27 = getelementptr inbounds i8, ptr %18, i64 %26
  %28 = load i64, ptr %14, align 8, !tbaa !23
  %29 = mul nsw i64 %28, %24
  %30 = getelementptr inbounds i8, ptr %19, i64 %29
  call void @xad_fortran_move_element(ptr noundef nonnull %0, ptr noundef %27, ptr noundef nonnull %1, ptr noundef %30)
  %31 = add nuw nsw i64 %24, 1
  %32 = icmp eq i64 %31, %9
  br i1 %32, label %20, label %23, !llvm.loop !24
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

declare i64 @xad_fortran_count(ptr noundef) local_unnamed_addr #4

declare ptr @xad_fortran_element(ptr noundef, i64 noundef) local_unnamed_addr #4

declare void @xad_fortran_move_element(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_fortran_initialise_all(ptr noundef %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !25
  %4 = icmp eq ptr %3, null
  br i1 %4, label %18, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 429
  %7 = load i8, ptr %6, align 1, !tbaa !26, !range !33, !noundef !34
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %18, label %9

9:
  %10 = tail call i64 @xad_fortran_count(ptr noundef nonnull %0)
  %11 = icmp sgt i64 %10, 0
  br i1 %11, label %12, label %18

12:
  %13 = phi i64 [ %16, %12 ], [ 0, %9 ]
  %14 = tail call ptr @xad_fortran_element(ptr noundef nonnull %0, i64 noundef %13)
  %15 = load ptr, ptr %2, align 8, !tbaa !25
  tail call void @xad_fortran_initialise(ptr noundef %14, i32 noundef 0, ptr noundef %15)
  %16 = add nuw nsw i64 %13, 1
  %17 = icmp eq i64 %16, %10
  br i1 %17, label %18, label %12, !llvm.loop !35

18:
  ret void
}

declare void @xad_fortran_initialise(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_fortran_own_all(ptr noundef %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load ptr, ptr %3, align 8, !tbaa !25
  %5 = icmp eq ptr %4, null
  br i1 %5, label %25, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 430
  %8 = load i8, ptr %7, align 2, !tbaa !36, !range !33, !noundef !34
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %16

10:
  %11 = icmp eq i32 %1, 0
  br i1 %11, label %25, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 432
  %14 = load i8, ptr %13, align 8, !tbaa !37, !range !33, !noundef !34
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %25, label %16

16:
  %17 = tail call i64 @xad_fortran_count(ptr noundef nonnull %0)
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %19, label %25

19:
  %20 = phi i64 [ %23, %19 ], [ 0, %16 ]
  %21 = tail call ptr @xad_fortran_element(ptr noundef nonnull %0, i64 noundef %20)
  %22 = load ptr, ptr %3, align 8, !tbaa !25
  tail call void @xad_fortran_own(ptr noundef %21, i32 noundef %1, ptr noundef %22)
  %23 = add nuw nsw i64 %20, 1
  %24 = icmp eq i64 %23, %17
  br i1 %24, label %25, label %19, !llvm.loop !38

25:
  ret void
}

declare void @xad_fortran_own(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_fortran_destroy_all(ptr noundef %0, i1 noundef zeroext %1) local_unnamed_addr #2 {
  br i1 %1, label %3, label %8

3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i32, ptr %4, align 8, !tbaa !39
  %6 = icmp eq i32 %5, 0
  %7 = select i1 %6, i32 2, i32 1
  br label %8

8:
  %9 = phi i32 [ %7, %3 ], [ 0, %2 ]
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !25
  %12 = icmp eq ptr %11, null
  br i1 %12, label %26, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 430
  %15 = load i8, ptr %14, align 2, !tbaa !36, !range !33, !noundef !34
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %26, label %17

17:
  %18 = tail call i64 @xad_fortran_count(ptr noundef nonnull %0)
  %19 = icmp sgt i64 %18, 0
  br i1 %19, label %20, label %26

20:
  %21 = phi i64 [ %24, %20 ], [ 0, %17 ]
  %22 = tail call ptr @xad_fortran_element(ptr noundef nonnull %0, i64 noundef %21)
  %23 = load ptr, ptr %10, align 8, !tbaa !25
  tail call void @xad_fortran_destroy(ptr noundef %22, i32 noundef %9, ptr noundef %23)
  %24 = add nuw nsw i64 %21, 1
  %25 = icmp eq i64 %24, %18
  br i1 %25, label %26, label %20, !llvm.loop !40

26:
  ret void
}

declare void @xad_fortran_destroy(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #4

declare i64 @llvm.smax.i64(i64, i64) #8

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind allocsize(0) }
attributes #10 = { noreturn }
attributes #11 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"p1 _ZTS4Type", !9, i64 0}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!11, !12, i64 0}
!11 = !{!"", !12, i64 0, !13, i64 8, !4, i64 16, !4, i64 20, !8, i64 24, !5, i64 32}
!12 = !{!"p1 omnipotent char", !9, i64 0}
!13 = !{!"long", !5, i64 0}
!14 = !{i64 0, i64 8, !15, i64 8, i64 8, !16, i64 16, i64 4, !3, i64 20, i64 4, !3, i64 24, i64 8, !7, i64 32, i64 168, !17}
!15 = !{!12, !12, i64 0}
!16 = !{!13, !13, i64 0}
!17 = !{!5, !5, i64 0}
!18 = !{!19, !13, i64 8}
!19 = !{!"", !13, i64 0, !13, i64 8, !13, i64 16}
!20 = distinct !{!20, !21, !22}
!21 = !{!"llvm.loop.mustprogress"}
!22 = !{!"llvm.loop.unroll.disable"}
!23 = !{!19, !13, i64 16}
!24 = distinct !{!24, !21, !22}
!25 = !{!11, !8, i64 24}
!26 = !{!27, !32, i64 429}
!27 = !{!"Type", !28, i64 0, !29, i64 64, !13, i64 88, !30, i64 96, !31, i64 136, !31, i64 184, !28, i64 232, !28, i64 296, !28, i64 360, !4, i64 424, !32, i64 428, !32, i64 429, !32, i64 430, !32, i64 431, !32, i64 432}
!28 = !{!"", !9, i64 0, !13, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24, !5, i64 48}
!29 = !{!"", !12, i64 0, !13, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23}
!30 = !{!"", !8, i64 0, !13, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!31 = !{!"", !9, i64 0, !13, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!32 = !{!"bool", !5, i64 0}
!33 = !{i8 0, i8 2}
!34 = !{}
!35 = distinct !{!35, !21, !22}
!36 = !{!27, !32, i64 430}
!37 = !{!27, !32, i64 432}
!38 = distinct !{!38, !21, !22}
!39 = !{!11, !4, i64 16}
!40 = distinct !{!40, !21, !22}
