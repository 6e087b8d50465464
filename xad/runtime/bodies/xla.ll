; Made by `make bodies` from xla.c (29f36d5d494deab5). Do not edit.

%struct.Failure = type { %struct.Header, ptr, i32 }
%struct.Header = type { i64, ptr }

@xad_xla_handler = local_unnamed_addr global ptr @call, align 8
@.str = private unnamed_addr constant [26 x i8] c"xad has run out of memory\00", align 1

define internal ptr @call(ptr noundef readonly captures(none) %0) #0 {
  %2 = alloca %struct.Failure, align 8
  %3 = alloca %struct.Failure, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %24, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %9 = load i32, ptr %8, align 8, !tbaa !16
  %10 = icmp eq i32 %9, 1
  br i1 %10, label %11, label %24

11:
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !18
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load ptr, ptr %15, align 8, !tbaa !19
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 36
  %18 = load i32, ptr %17, align 4, !tbaa !20
  store i64 24, ptr %14, align 8, !tbaa !23
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr null, ptr %19, align 8, !tbaa !24
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i32 0, ptr %20, align 8, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 28
  store i32 %18, ptr %21, align 4, !tbaa !3
  %22 = load ptr, ptr %12, align 8, !tbaa !18
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 32
  store i32 0, ptr %23, align 8, !tbaa !25
  br label %146

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %26 = load ptr, ptr %25, align 8, !tbaa !27
  %27 = load ptr, ptr %26, align 8, !tbaa !24
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = load ptr, ptr %28, align 8, !tbaa !28
  %30 = load ptr, ptr %29, align 8, !tbaa !24
  %31 = load i64, ptr %30, align 8, !tbaa !23
  %32 = tail call noalias align 64 ptr @aligned_alloc(i64 noundef 64, i64 noundef %31) #7
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %44

34:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %36 = load ptr, ptr %35, align 8, !tbaa !19
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %38 = load ptr, ptr %37, align 8, !tbaa !30
  store i64 32, ptr %3, align 8, !tbaa !31
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store ptr null, ptr %39, align 8, !tbaa !32
  %40 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr @.str, ptr %40, align 8, !tbaa !33
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i32 3, ptr %41, align 8, !tbaa !36
  %42 = getelementptr inbounds nuw i8, ptr %3, i64 28
  store i32 0, ptr %42, align 4
  %43 = call ptr %38(ptr noundef nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  br label %146

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %46 = load i64, ptr %45, align 8, !tbaa !37
  %47 = add nsw i64 %46, 2
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load i64, ptr %48, align 8, !tbaa !37
  %50 = add nsw i64 %47, %49
  %51 = tail call ptr @llvm.stacksave.p0()
  %52 = alloca i64, i64 %50, align 16
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 8
  store i64 0, ptr %52, align 16, !tbaa !23
  %54 = ptrtoint ptr %32 to i64
  %55 = getelementptr inbounds nuw i8, ptr %52, i64 16
  store i64 %54, ptr %53, align 8, !tbaa !23
  %56 = load i64, ptr %45, align 8, !tbaa !37
  %57 = icmp sgt i64 %56, 0
  br i1 %57, label %58, label %61

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %60 = load ptr, ptr %59, align 8, !tbaa !38
  br label %68

61:
  %62 = phi ptr [ %55, %44 ], [ %76, %68 ]
  %63 = load i64, ptr %48, align 8, !tbaa !37
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %79

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %67 = load ptr, ptr %66, align 8, !tbaa !38
  br label %123

68:
  %69 = phi i64 [ 0, %58 ], [ %77, %68 ]
  %70 = phi ptr [ %55, %58 ], [ %76, %68 ]
  %71 = getelementptr inbounds nuw ptr, ptr %60, i64 %69
  %72 = load ptr, ptr %71, align 8, !tbaa !24
  %73 = getelementptr inbounds nuw i8, ptr %72, i64 24
  %74 = load ptr, ptr %73, align 8, !tbaa !39
  %75 = ptrtoint ptr %74 to i64
  %76 = getelementptr inbounds nuw i8, ptr %70, i64 8
  store i64 %75, ptr %70, align 8, !tbaa !23
  %77 = add nuw nsw i64 %69, 1
  %78 = icmp eq i64 %77, %56
  br i1 %78, label %61, label %68, !llvm.loop !41

79:
  %80 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %81 = load i64, ptr %80, align 8, !tbaa !44
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %122, label %83

83:
  %84 = phi i64 [ %120, %118 ], [ %81, %79 ]
  %85 = phi ptr [ %119, %118 ], [ %80, %79 ]
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %87 = load i64, ptr %86, align 8, !tbaa !47
  %88 = getelementptr inbounds i64, ptr %52, i64 %87
  %89 = load i64, ptr %88, align 8, !tbaa !23
  %90 = getelementptr inbounds nuw i8, ptr %85, i64 16
  %91 = load i64, ptr %90, align 8, !tbaa !48
  %92 = add i64 %91, %89
  %93 = inttoptr i64 %92 to ptr
  %94 = getelementptr inbounds nuw i8, ptr %85, i64 24
  %95 = load i64, ptr %94, align 8, !tbaa !49
  %96 = getelementptr inbounds i64, ptr %52, i64 %95
  %97 = load i64, ptr %96, align 8, !tbaa !23
  %98 = getelementptr inbounds nuw i8, ptr %85, i64 32
  %99 = load i64, ptr %98, align 8, !tbaa !50
  %100 = add i64 %99, %97
  %101 = inttoptr i64 %100 to ptr
  switch i64 %84, label %118 [
    i64 1, label %102
    i64 2, label %105
    i64 3, label %108
    i64 5, label %109
    i64 4, label %115
  ]

102:
  %103 = getelementptr inbounds nuw i8, ptr %85, i64 40
  %104 = load i64, ptr %103, align 8, !tbaa !51
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %93, ptr align 8 %101, i64 %104, i1 false)
  br label %118

105:
  %106 = getelementptr inbounds nuw i8, ptr %85, i64 40
  %107 = load i64, ptr %106, align 8, !tbaa !51
  tail call void @llvm.memset.p0.i64(ptr align 1 %93, i8 0, i64 %107, i1 false)
  br label %118

108:
  store ptr %101, ptr %93, align 8, !tbaa !24
  br label %118

109:
  %110 = getelementptr inbounds nuw i8, ptr %101, i64 8
  %111 = load ptr, ptr %110, align 8, !tbaa !24
  %112 = getelementptr inbounds nuw i8, ptr %85, i64 40
  %113 = load i64, ptr %112, align 8, !tbaa !51
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %93, ptr align 1 %111, i64 %113, i1 false)
  %114 = load ptr, ptr %101, align 8, !tbaa !24
  tail call void @free(ptr noundef %114) #8
  br label %118

115:
  %116 = tail call ptr %93(ptr noundef %101)
  %117 = icmp eq ptr %116, null
  br i1 %117, label %118, label %134

118:
  %119 = getelementptr inbounds nuw i8, ptr %85, i64 48
  %120 = load i64, ptr %119, align 8, !tbaa !44
  %121 = icmp eq i64 %120, 0
  br i1 %121, label %122, label %83, !llvm.loop !52

122:
  tail call void @free(ptr noundef %32) #8
  br label %144

123:
  %124 = phi i64 [ 0, %65 ], [ %132, %123 ]
  %125 = phi ptr [ %62, %65 ], [ %131, %123 ]
  %126 = getelementptr inbounds nuw ptr, ptr %67, i64 %124
  %127 = load ptr, ptr %126, align 8, !tbaa !24
  %128 = getelementptr inbounds nuw i8, ptr %127, i64 24
  %129 = load ptr, ptr %128, align 8, !tbaa !39
  %130 = ptrtoint ptr %129 to i64
  %131 = getelementptr inbounds nuw i8, ptr %125, i64 8
  store i64 %130, ptr %125, align 8, !tbaa !23
  %132 = add nuw nsw i64 %124, 1
  %133 = icmp slt i64 %132, %63
  br i1 %133, label %123, label %79, !llvm.loop !53

134:
  tail call void @free(ptr noundef %32) #8
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %135 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %136 = load ptr, ptr %135, align 8, !tbaa !19
  %137 = getelementptr inbounds nuw i8, ptr %136, i64 48
  %138 = load ptr, ptr %137, align 8, !tbaa !30
  store i64 32, ptr %2, align 8, !tbaa !31
  %139 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr null, ptr %139, align 8, !tbaa !32
  %140 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store ptr %116, ptr %140, align 8, !tbaa !33
  %141 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store i32 3, ptr %141, align 8, !tbaa !36
  %142 = getelementptr inbounds nuw i8, ptr %2, i64 28
  store i32 0, ptr %142, align 4
  %143 = call ptr %138(ptr noundef nonnull %2)
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  call void @free(ptr noundef nonnull %116) #8
  br label %144

144:
  %145 = phi ptr [ %143, %134 ], [ null, %122 ]
  call void @llvm.stackrestore.p0(ptr %51)
  br label %146

146:
  %147 = phi ptr [ null, %11 ], [ %145, %144 ], [ %43, %34 ]
  ret ptr %147
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

declare noalias noundef ptr @aligned_alloc(i64 allocalign noundef, i64 noundef) local_unnamed_addr #2

declare ptr @llvm.stacksave.p0() #3

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #4

declare void @llvm.stackrestore.p0(ptr) #3

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind allocsize(1) }
attributes #8 = { nounwind }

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
!30 = !{!21, !11, i64 48}
!31 = !{!9, !10, i64 0}
!32 = !{!9, !11, i64 8}
!33 = !{!34, !35, i64 16}
!34 = !{!"", !9, i64 0, !35, i64 16, !4, i64 24}
!35 = !{!"p1 omnipotent char", !11, i64 0}
!36 = !{!34, !4, i64 24}
!37 = !{!12, !10, i64 16}
!38 = !{!12, !14, i64 32}
!39 = !{!40, !11, i64 24}
!40 = !{!"", !9, i64 0, !4, i64 16, !11, i64 24}
!41 = distinct !{!41, !42, !43}
!42 = !{!"llvm.loop.mustprogress"}
!43 = !{!"llvm.loop.unroll.disable"}
!44 = !{!45, !10, i64 0}
!45 = !{!"", !10, i64 0, !46, i64 8, !46, i64 24, !10, i64 40}
!46 = !{!"", !10, i64 0, !10, i64 8}
!47 = !{!45, !10, i64 8}
!48 = !{!45, !10, i64 16}
!49 = !{!45, !10, i64 24}
!50 = !{!45, !10, i64 32}
!51 = !{!45, !10, i64 40}
!52 = distinct !{!52, !42, !43}
!53 = distinct !{!53, !42, !43}
