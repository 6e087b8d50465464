; Made by `make bodies` from libc.c (638b4e6fc84a5d24). Do not edit.

define linkonce_odr void @qsort(ptr noundef nonnull %0, i64 noundef %1, i64 noundef %2, ptr noundef nonnull readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = icmp ult i64 %1, 2
  br i1 %5, label %94, label %6

6:
  %7 = shl i64 %1, 4
  %8 = tail call noalias ptr @malloc(i64 noundef %7) #12
  %9 = mul i64 %2, %1
  %10 = tail call noalias ptr @malloc(i64 noundef %9) #12
  %11 = icmp ne ptr %8, null
  %12 = icmp ne ptr %10, null
  %13 = and i1 %11, %12
  br i1 %13, label %17, label %14

14:
  tail call void @abort() #13
  unreachable

15:
  %16 = getelementptr inbounds nuw i64, ptr %8, i64 %1
  br label %22

17:
  %18 = phi i64 [ %20, %17 ], [ 0, %6 ]
  %19 = getelementptr inbounds nuw i64, ptr %8, i64 %18
  store i64 %18, ptr %19, align 8, !tbaa !7
  %20 = add nuw i64 %18, 1
  %21 = icmp eq i64 %20, %1
  br i1 %21, label %15, label %17, !llvm.loop !9

22:
  %23 = phi ptr [ %24, %27 ], [ %8, %15 ]
  %24 = phi ptr [ %23, %27 ], [ %16, %15 ]
  %25 = phi i64 [ %26, %27 ], [ 1, %15 ]
  %26 = shl i64 %25, 1
  br label %29

27:
  %28 = icmp ult i64 %26, %1
  br i1 %28, label %22, label %76, !llvm.loop !12

29:
  %30 = phi i64 [ %25, %22 ], [ %43, %40 ]
  %31 = phi i64 [ 0, %22 ], [ %41, %40 ]
  %32 = tail call i64 @llvm.umin.i64(i64 %1, i64 %30)
  %33 = add i64 %25, %32
  %34 = tail call i64 @llvm.umin.i64(i64 %1, i64 %33)
  %35 = add i64 %31, %25
  %36 = tail call i64 @llvm.umin.i64(i64 %35, i64 %1)
  %37 = add i64 %36, %25
  %38 = tail call i64 @llvm.umin.i64(i64 %37, i64 %1)
  %39 = icmp ult i64 %31, %38
  br i1 %39, label %44, label %40

40:
  %41 = add i64 %31, %26
  %42 = icmp ult i64 %41, %1
  %43 = add i64 %30, %26
  br i1 %42, label %29, label %27, !llvm.loop !13

44:
  %45 = phi i64 [ %74, %63 ], [ %31, %29 ]
  %46 = phi i64 [ %69, %63 ], [ %36, %29 ]
  %47 = phi i64 [ %66, %63 ], [ %31, %29 ]
  %48 = icmp eq i64 %46, %38
  %49 = icmp ult i64 %47, %36
  %50 = icmp ult i64 %46, %38
  %51 = select i1 %49, i1 %50, i1 false
  br i1 %51, label %52, label %63

52:
  %53 = getelementptr inbounds nuw i64, ptr %23, i64 %47
  %54 = load i64, ptr %53, align 8, !tbaa !7
  %55 = mul i64 %54, %2
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 %55
  %57 = getelementptr inbounds nuw i64, ptr %23, i64 %46
  %58 = load i64, ptr %57, align 8, !tbaa !7
  %59 = mul i64 %58, %2
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 %59
  %61 = tail call i32 %3(ptr noundef nonnull %56, ptr noundef nonnull %60)
  %62 = icmp slt i32 %61, 1
  br label %63

63:
  %64 = phi i1 [ %62, %52 ], [ %48, %44 ]
  %65 = zext i1 %64 to i64
  %66 = add i64 %47, %65
  %67 = xor i1 %64, true
  %68 = zext i1 %67 to i64
  %69 = add i64 %46, %68
  %70 = select i1 %64, i64 %47, i64 %46
  %71 = getelementptr inbounds nuw i64, ptr %23, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !7
  %73 = getelementptr inbounds nuw i64, ptr %24, i64 %45
  store i64 %72, ptr %73, align 8, !tbaa !7
  %74 = add i64 %45, 1
  %75 = icmp eq i64 %74, %34
  br i1 %75, label %40, label %44, !llvm.loop !14

76:
  %77 = phi i64 [ %84, %76 ], [ 0, %27 ]
  %78 = mul i64 %77, %2
  %79 = getelementptr inbounds nuw i8, ptr %10, i64 %78
  %80 = getelementptr inbounds nuw i64, ptr %24, i64 %77
  %81 = load i64, ptr %80, align 8, !tbaa !7
  %82 = mul i64 %81, %2
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 %82
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %79, ptr nonnull align 1 %83, i64 %2, i1 false)
  %84 = add nuw i64 %77, 1
  %85 = icmp eq i64 %84, %1
  br i1 %85, label %87, label %76, !llvm.loop !15

86:
  tail call void @free(ptr noundef %10) #14
  tail call void @free(ptr noundef %8) #14
  br label %94

87:
  %88 = phi i64 [ %92, %87 ], [ 0, %76 ]
  %89 = mul i64 %88, %2
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 %89
  %91 = getelementptr inbounds nuw i8, ptr %10, i64 %89
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %90, ptr nonnull align 1 %91, i64 %2, i1 false)
  %92 = add nuw i64 %88, 1
  %93 = icmp eq i64 %92, %1
  br i1 %93, label %86, label %87, !llvm.loop !16

94:
  ret void
}

define linkonce_odr void @qsort_r(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = icmp ult i64 %1, 2
  br i1 %6, label %95, label %7

7:
  %8 = shl i64 %1, 4
  %9 = tail call noalias ptr @malloc(i64 noundef %8) #12
  %10 = mul i64 %2, %1
  %11 = tail call noalias ptr @malloc(i64 noundef %10) #12
  %12 = icmp ne ptr %9, null
  %13 = icmp ne ptr %11, null
  %14 = and i1 %12, %13
  br i1 %14, label %18, label %15

15:
  tail call void @abort() #13
  unreachable

16:
  %17 = getelementptr inbounds nuw i64, ptr %9, i64 %1
  br label %23

18:
  %19 = phi i64 [ %21, %18 ], [ 0, %7 ]
  %20 = getelementptr inbounds nuw i64, ptr %9, i64 %19
  store i64 %19, ptr %20, align 8, !tbaa !7
  %21 = add nuw i64 %19, 1
  %22 = icmp eq i64 %21, %1
  br i1 %22, label %16, label %18, !llvm.loop !9

23:
  %24 = phi ptr [ %25, %28 ], [ %9, %16 ]
  %25 = phi ptr [ %24, %28 ], [ %17, %16 ]
  %26 = phi i64 [ %27, %28 ], [ 1, %16 ]
  %27 = shl i64 %26, 1
  br label %30

28:
  %29 = icmp ult i64 %27, %1
  br i1 %29, label %23, label %77, !llvm.loop !12

30:
  %31 = phi i64 [ %26, %23 ], [ %44, %41 ]
  %32 = phi i64 [ 0, %23 ], [ %42, %41 ]
  %33 = tail call i64 @llvm.umin.i64(i64 %1, i64 %31)
  %34 = add i64 %26, %33
  %35 = tail call i64 @llvm.umin.i64(i64 %1, i64 %34)
  %36 = add i64 %32, %26
  %37 = tail call i64 @llvm.umin.i64(i64 %36, i64 %1)
  %38 = add i64 %37, %26
  %39 = tail call i64 @llvm.umin.i64(i64 %38, i64 %1)
  %40 = icmp ult i64 %32, %39
  br i1 %40, label %45, label %41

41:
  %42 = add i64 %32, %27
  %43 = icmp ult i64 %42, %1
  %44 = add i64 %31, %27
  br i1 %43, label %30, label %28, !llvm.loop !13

45:
  %46 = phi i64 [ %75, %64 ], [ %32, %30 ]
  %47 = phi i64 [ %70, %64 ], [ %37, %30 ]
  %48 = phi i64 [ %67, %64 ], [ %32, %30 ]
  %49 = icmp eq i64 %47, %39
  %50 = icmp ult i64 %48, %37
  %51 = icmp ult i64 %47, %39
  %52 = select i1 %50, i1 %51, i1 false
  br i1 %52, label %53, label %64

53:
  %54 = getelementptr inbounds nuw i64, ptr %24, i64 %48
  %55 = load i64, ptr %54, align 8, !tbaa !7
  %56 = mul i64 %55, %2
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 %56
  %58 = getelementptr inbounds nuw i64, ptr %24, i64 %47
  %59 = load i64, ptr %58, align 8, !tbaa !7
  %60 = mul i64 %59, %2
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 %60
  %62 = tail call i32 %3(ptr noundef %57, ptr noundef %61, ptr noundef %4)
  %63 = icmp slt i32 %62, 1
  br label %64

64:
  %65 = phi i1 [ %63, %53 ], [ %49, %45 ]
  %66 = zext i1 %65 to i64
  %67 = add i64 %48, %66
  %68 = xor i1 %65, true
  %69 = zext i1 %68 to i64
  %70 = add i64 %47, %69
  %71 = select i1 %65, i64 %48, i64 %47
  %72 = getelementptr inbounds nuw i64, ptr %24, i64 %71
  %73 = load i64, ptr %72, align 8, !tbaa !7
  %74 = getelementptr inbounds nuw i64, ptr %25, i64 %46
  store i64 %73, ptr %74, align 8, !tbaa !7
  %75 = add i64 %46, 1
  %76 = icmp eq i64 %75, %35
  br i1 %76, label %41, label %45, !llvm.loop !14

77:
  %78 = phi i64 [ %85, %77 ], [ 0, %28 ]
  %79 = mul i64 %78, %2
  %80 = getelementptr inbounds nuw i8, ptr %11, i64 %79
  %81 = getelementptr inbounds nuw i64, ptr %25, i64 %78
  %82 = load i64, ptr %81, align 8, !tbaa !7
  %83 = mul i64 %82, %2
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 %83
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %80, ptr align 1 %84, i64 %2, i1 false)
  %85 = add nuw i64 %78, 1
  %86 = icmp eq i64 %85, %1
  br i1 %86, label %88, label %77, !llvm.loop !15

87:
  tail call void @free(ptr noundef %11) #14
  tail call void @free(ptr noundef %9) #14
  br label %95

88:
  %89 = phi i64 [ %93, %88 ], [ 0, %77 ]
  %90 = mul i64 %89, %2
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 %90
  %92 = getelementptr inbounds nuw i8, ptr %11, i64 %90
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %91, ptr nonnull align 1 %92, i64 %2, i1 false)
  %93 = add nuw i64 %89, 1
  %94 = icmp eq i64 %93, %1
  br i1 %94, label %87, label %88, !llvm.loop !16

95:
  ret void
}

define linkonce_odr noundef ptr @bsearch(ptr noundef %0, ptr noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef readonly captures(none) %4) local_unnamed_addr #0 {
  br label %6

6:
  %7 = phi i64 [ %2, %5 ], [ %19, %10 ]
  %8 = phi i64 [ 0, %5 ], [ %20, %10 ]
  %9 = icmp ult i64 %8, %7
  br i1 %9, label %10, label %21

10:
  %11 = add i64 %8, %7
  %12 = lshr i64 %11, 1
  %13 = mul i64 %12, %3
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 %13
  %15 = tail call i32 %4(ptr noundef %0, ptr noundef %14)
  %16 = icmp eq i32 %15, 0
  %17 = icmp slt i32 %15, 0
  %18 = add nuw i64 %12, 1
  %19 = select i1 %17, i64 %12, i64 %7
  %20 = select i1 %17, i64 %8, i64 %18
  br i1 %16, label %21, label %6, !llvm.loop !17

21:
  %22 = phi ptr [ %14, %10 ], [ null, %6 ]
  ret ptr %22
}

define linkonce_odr noalias noundef ptr @reallocarray(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %1, i64 %2)
  %5 = extractvalue { i64, i1 } %4, 1
  br i1 %5, label %9, label %6

6:
  %7 = extractvalue { i64, i1 } %4, 0
  %8 = tail call ptr @realloc(ptr noundef %0, i64 noundef %7) #15
  br label %11

9:
  %10 = tail call ptr @__errno_location() #16
  store i32 12, ptr %10, align 4, !tbaa !3
  br label %11

11:
  %12 = phi ptr [ null, %9 ], [ %8, %6 ]
  ret ptr %12
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #3

declare ptr @__errno_location() local_unnamed_addr #4

define linkonce_odr noalias noundef ptr @strdup(ptr noundef nonnull readonly captures(none) %0) local_unnamed_addr #5 {
  %2 = tail call i64 @strlen(ptr noundef nonnull dereferenceable(1) %0) #17
  %3 = add i64 %2, 1
  %4 = tail call noalias ptr @malloc(i64 noundef %3) #12
  %5 = icmp eq ptr %4, null
  br i1 %5, label %11, label %6

6:
  %7 = icmp eq i64 %2, 0
  br i1 %7, label %9, label %8

8:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %4, ptr nonnull readonly align 1 %0, i64 %2, i1 false), !tbaa !18
  br label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 %2
  store i8 0, ptr %10, align 1, !tbaa !18
  br label %11

11:
  ret ptr %4
}

declare i64 @strlen(ptr noundef captures(none)) local_unnamed_addr #6

define linkonce_odr noalias noundef ptr @strndup(ptr noundef nonnull readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = tail call i64 @strnlen(ptr noundef nonnull %0, i64 noundef %1) #17
  %4 = add i64 %3, 1
  %5 = tail call noalias ptr @malloc(i64 noundef %4) #12
  %6 = icmp eq ptr %5, null
  br i1 %6, label %12, label %7

7:
  %8 = icmp eq i64 %3, 0
  br i1 %8, label %10, label %9

9:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %5, ptr nonnull readonly align 1 %0, i64 %3, i1 false), !tbaa !18
  br label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 %3
  store i8 0, ptr %11, align 1, !tbaa !18
  br label %12

12:
  ret ptr %5
}

declare i64 @strnlen(ptr noundef captures(none), i64 noundef) local_unnamed_addr #6

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #7

declare void @abort() local_unnamed_addr #8

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #10

declare i64 @llvm.umin.i64(i64, i64) #11

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind allocsize(0) }
attributes #13 = { noreturn nounwind }
attributes #14 = { nounwind }
attributes #15 = { nounwind allocsize(1) }
attributes #16 = { nounwind willreturn memory(none) }
attributes #17 = { nounwind willreturn memory(read) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"long", !5, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = distinct !{!13, !10, !11}
!14 = distinct !{!14, !10, !11}
!15 = distinct !{!15, !10, !11}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
!18 = !{!5, !5, i64 0}
