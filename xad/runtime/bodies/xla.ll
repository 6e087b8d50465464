; Made by `make bodies` from xla.c (d0125cc1bf9c04e1). Do not edit.

%struct.Failure = type { %struct.Header, ptr, i32 }
%struct.Header = type { i64, ptr }

@xad_xla_handler = local_unnamed_addr global ptr @call, align 8

define internal ptr @call(ptr noundef readonly captures(none) %0) #0 {
  %2 = alloca %struct.Failure, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %23, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %8 = load i32, ptr %7, align 8, !tbaa !16
  %9 = icmp eq i32 %8, 1
  br i1 %9, label %10, label %23

10:
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %12 = load ptr, ptr %11, align 8, !tbaa !18
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load ptr, ptr %14, align 8, !tbaa !19
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 36
  %17 = load i32, ptr %16, align 4, !tbaa !20
  store i64 24, ptr %13, align 8, !tbaa !23
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store ptr null, ptr %18, align 8, !tbaa !24
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i32 0, ptr %19, align 8, !tbaa !3
  %20 = getelementptr inbounds nuw i8, ptr %12, i64 28
  store i32 %17, ptr %20, align 4, !tbaa !3
  %21 = load ptr, ptr %11, align 8, !tbaa !18
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 32
  store i32 0, ptr %22, align 8, !tbaa !25
  br label %116

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %25 = load ptr, ptr %24, align 8, !tbaa !27
  %26 = load ptr, ptr %25, align 8, !tbaa !24
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 8
  %28 = load ptr, ptr %27, align 8, !tbaa !28
  %29 = load ptr, ptr %28, align 8, !tbaa !24
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load i64, ptr %30, align 8, !tbaa !30
  %32 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %33 = load i64, ptr %32, align 8, !tbaa !23
  %34 = add nsw i64 %33, %31
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %36 = load i64, ptr %35, align 8, !tbaa !30
  %37 = add nsw i64 %34, %36
  %38 = shl nsw i64 %37, 1
  %39 = add nsw i64 %38, 3
  %40 = tail call ptr @llvm.stacksave.p0()
  %41 = alloca i64, i64 %39, align 16
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 0, ptr %41, align 16, !tbaa !23
  %43 = getelementptr inbounds nuw i8, ptr %41, i64 16
  store i64 1, ptr %42, align 8, !tbaa !23
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %45 = load ptr, ptr %44, align 8, !tbaa !31
  %46 = load ptr, ptr %45, align 8, !tbaa !24
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 24
  %48 = ptrtoint ptr %47 to i64
  %49 = getelementptr inbounds nuw i8, ptr %41, i64 24
  store i64 %48, ptr %43, align 16, !tbaa !23
  %50 = load i64, ptr %30, align 8, !tbaa !30
  %51 = icmp sgt i64 %50, 0
  br i1 %51, label %52, label %55

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %54 = load ptr, ptr %53, align 8, !tbaa !31
  br label %61

55:
  %56 = phi ptr [ %49, %23 ], [ %69, %61 ]
  %57 = load i64, ptr %32, align 8, !tbaa !23
  %58 = icmp sgt i64 %57, 0
  br i1 %58, label %59, label %72

59:
  %60 = getelementptr inbounds nuw i8, ptr %29, i64 24
  br label %78

61:
  %62 = phi i64 [ 0, %52 ], [ %70, %61 ]
  %63 = phi ptr [ %49, %52 ], [ %69, %61 ]
  %64 = getelementptr inbounds nuw ptr, ptr %54, i64 %62
  %65 = load ptr, ptr %64, align 8, !tbaa !24
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 24
  %67 = ptrtoint ptr %66 to i64
  %68 = getelementptr inbounds nuw i8, ptr %63, i64 8
  store i64 %67, ptr %63, align 8, !tbaa !23
  %69 = getelementptr inbounds nuw i8, ptr %63, i64 16
  store i64 0, ptr %68, align 8, !tbaa !23
  %70 = add nuw nsw i64 %62, 1
  %71 = icmp eq i64 %70, %50
  br i1 %71, label %55, label %61, !llvm.loop !32

72:
  %73 = phi ptr [ %56, %55 ], [ %84, %78 ]
  %74 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %75 = load i64, ptr %74, align 8, !tbaa !23
  %76 = load i64, ptr %35, align 8, !tbaa !30
  %77 = icmp slt i64 %75, %76
  br i1 %77, label %92, label %88

78:
  %79 = phi i64 [ 0, %59 ], [ %85, %78 ]
  %80 = phi ptr [ %56, %59 ], [ %84, %78 ]
  %81 = getelementptr inbounds nuw ptr, ptr %60, i64 %79
  %82 = ptrtoint ptr %81 to i64
  %83 = getelementptr inbounds nuw i8, ptr %80, i64 8
  store i64 %82, ptr %80, align 8, !tbaa !23
  %84 = getelementptr inbounds nuw i8, ptr %80, i64 16
  store i64 0, ptr %83, align 8, !tbaa !23
  %85 = add nuw nsw i64 %79, 1
  %86 = load i64, ptr %32, align 8, !tbaa !23
  %87 = icmp slt i64 %85, %86
  br i1 %87, label %78, label %72, !llvm.loop !35

88:
  %89 = load ptr, ptr %29, align 8, !tbaa !24
  %90 = call ptr %89(ptr noundef nonnull %41)
  %91 = icmp eq ptr %90, null
  br i1 %91, label %114, label %104

92:
  %93 = phi i64 [ %101, %92 ], [ %75, %72 ]
  %94 = phi ptr [ %100, %92 ], [ %73, %72 ]
  %95 = getelementptr inbounds ptr, ptr %45, i64 %93
  %96 = load ptr, ptr %95, align 8, !tbaa !24
  %97 = getelementptr inbounds nuw i8, ptr %96, i64 24
  %98 = ptrtoint ptr %97 to i64
  %99 = getelementptr inbounds nuw i8, ptr %94, i64 8
  store i64 %98, ptr %94, align 8, !tbaa !23
  %100 = getelementptr inbounds nuw i8, ptr %94, i64 16
  store i64 0, ptr %99, align 8, !tbaa !23
  %101 = add nsw i64 %93, 1
  %102 = load i64, ptr %35, align 8, !tbaa !30
  %103 = icmp slt i64 %101, %102
  br i1 %103, label %92, label %88, !llvm.loop !36

104:
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %106 = load ptr, ptr %105, align 8, !tbaa !19
  %107 = getelementptr inbounds nuw i8, ptr %106, i64 48
  %108 = load ptr, ptr %107, align 8, !tbaa !37
  store i64 32, ptr %2, align 8, !tbaa !38
  %109 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr null, ptr %109, align 8, !tbaa !39
  %110 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store ptr %90, ptr %110, align 8, !tbaa !40
  %111 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i32 3, ptr %111, align 8, !tbaa !43
  %112 = getelementptr inbounds nuw i8, ptr %2, i64 28
  store i32 0, ptr %112, align 4
  %113 = call ptr %108(ptr noundef nonnull %2)
  call void @free(ptr noundef nonnull %90) #3
  br label %114

114:
  %115 = phi ptr [ %113, %104 ], [ null, %88 ]
  call void @llvm.stackrestore.p0(ptr %40)
  br label %116

116:
  %117 = phi ptr [ null, %10 ], [ %115, %114 ]
  ret ptr %117
}

declare ptr @llvm.stacksave.p0() #1

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #2

declare void @llvm.stackrestore.p0(ptr) #1

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !11, i64 8}
!8 = !{!"", !9, i64 0, !11, i64 16, !11, i64 24, !4, i64 32, !12, i64 40, !12, i64 80, !15, i64 120}
!9 = !{!"", !10, i64 0, !11, i64 8}
!10 = !{!"long", !5, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!"", !9, i64 0, !10, i64 16, !13, i64 24, !14, i64 32}
!13 = !{!"p1 int", !11, i64 0}
!14 = !{!"any p2 pointer", !11, i64 0}
!15 = !{!"", !9, i64 0, !10, i64 16, !11, i64 24, !11, i64 32, !14, i64 40}
!16 = !{!17, !4, i64 8}
!17 = !{!"", !10, i64 0, !4, i64 8, !11, i64 16, !11, i64 24}
!18 = !{!17, !11, i64 24}
!19 = !{!8, !11, i64 16}
!20 = !{!21, !4, i64 36}
!21 = !{!"", !9, i64 0, !22, i64 16, !11, i64 40, !11, i64 48}
!22 = !{!"", !9, i64 0, !4, i64 16, !4, i64 20}
!23 = !{!10, !10, i64 0}
!24 = !{!11, !11, i64 0}
!25 = !{!26, !4, i64 32}
!26 = !{!"", !10, i64 0, !22, i64 8, !4, i64 32}
!27 = !{!8, !14, i64 160}
!28 = !{!29, !14, i64 8}
!29 = !{!"", !4, i64 0, !14, i64 8}
!30 = !{!12, !10, i64 16}
!31 = !{!12, !14, i64 32}
!32 = distinct !{!32, !33, !34}
!33 = !{!"llvm.loop.mustprogress"}
!34 = !{!"llvm.loop.unroll.disable"}
!35 = distinct !{!35, !33, !34}
!36 = distinct !{!36, !33, !34}
!37 = !{!21, !11, i64 48}
!38 = !{!9, !10, i64 0}
!39 = !{!9, !11, i64 8}
!40 = !{!41, !42, i64 16}
!41 = !{!"", !9, i64 0, !42, i64 16, !4, i64 24}
!42 = !{!"p1 omnipotent char", !11, i64 0}
!43 = !{!41, !4, i64 24}
