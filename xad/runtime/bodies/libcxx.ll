; Made by `make bodies` from libcxx.c (53bb5f59a36592ad). Do not edit.

define linkonce_odr void @_ZNSt3__16__sortIRNS_6__lessIffEEPfEEvT0_S5_T_(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %1 to i64
  %5 = ptrtoint ptr %0 to i64
  %6 = sub i64 %4, %5
  %7 = ashr exact i64 %6, 2
  %8 = icmp ult i64 %7, 2
  br i1 %8, label %91, label %9

9:
  %10 = shl i64 %6, 2
  %11 = tail call noalias ptr @malloc(i64 noundef %10) #9
  %12 = tail call noalias ptr @malloc(i64 noundef %6) #9
  %13 = icmp ne ptr %11, null
  %14 = icmp ne ptr %12, null
  %15 = and i1 %13, %14
  br i1 %15, label %19, label %16

16:
  tail call void @abort() #10
  unreachable

17:
  %18 = getelementptr inbounds nuw i64, ptr %11, i64 %7
  br label %24

19:
  %20 = phi i64 [ %22, %19 ], [ 0, %9 ]
  %21 = getelementptr inbounds nuw i64, ptr %11, i64 %20
  store i64 %20, ptr %21, align 8, !tbaa !7
  %22 = add nuw i64 %20, 1
  %23 = icmp eq i64 %22, %7
  br i1 %23, label %17, label %19, !llvm.loop !9

24:
  %25 = phi ptr [ %26, %29 ], [ %11, %17 ]
  %26 = phi ptr [ %25, %29 ], [ %18, %17 ]
  %27 = phi i64 [ %28, %29 ], [ 1, %17 ]
  %28 = shl i64 %27, 1
  br label %31

29:
  %30 = icmp ult i64 %28, %7
  br i1 %30, label %24, label %79, !llvm.loop !12

31:
  %32 = phi i64 [ %27, %24 ], [ %45, %42 ]
  %33 = phi i64 [ 0, %24 ], [ %43, %42 ]
  %34 = tail call i64 @llvm.umin.i64(i64 %7, i64 %32)
  %35 = add i64 %27, %34
  %36 = tail call i64 @llvm.umin.i64(i64 %7, i64 %35)
  %37 = add i64 %33, %27
  %38 = tail call i64 @llvm.umin.i64(i64 %37, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %39 = add i64 %38, %27
  %40 = tail call i64 @llvm.umin.i64(i64 %39, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %41 = icmp ult i64 %33, %40
  br i1 %41, label %46, label %42

42:
  %43 = add i64 %33, %28
  %44 = icmp ult i64 %43, %7
  %45 = add i64 %32, %28
  br i1 %44, label %31, label %29, !llvm.loop !13

46:
  %47 = phi i64 [ %77, %66 ], [ %33, %31 ]
  %48 = phi i64 [ %72, %66 ], [ %38, %31 ]
  %49 = phi i64 [ %69, %66 ], [ %33, %31 ]
  %50 = icmp eq i64 %48, %40
  %51 = icmp ult i64 %49, %38
  %52 = icmp ult i64 %48, %40
  %53 = select i1 %51, i1 %52, i1 false
  br i1 %53, label %54, label %66

54:
  %55 = getelementptr inbounds nuw i64, ptr %25, i64 %48
  %56 = load i64, ptr %55, align 8, !tbaa !7
  %57 = shl i64 %56, 2
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 %57
  %59 = getelementptr inbounds nuw i64, ptr %25, i64 %49
  %60 = load i64, ptr %59, align 8, !tbaa !7
  %61 = shl i64 %60, 2
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 %61
  %63 = load float, ptr %58, align 4, !tbaa !14
  %64 = load float, ptr %62, align 4, !tbaa !14
  %65 = fcmp uge float %63, %64
  br label %66

66:
  %67 = phi i1 [ %65, %54 ], [ %50, %46 ]
  %68 = zext i1 %67 to i64
  %69 = add i64 %49, %68
  %70 = xor i1 %67, true
  %71 = zext i1 %70 to i64
  %72 = add i64 %48, %71
  %73 = select i1 %67, i64 %49, i64 %48
  %74 = getelementptr inbounds nuw i64, ptr %25, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !7
  %76 = getelementptr inbounds nuw i64, ptr %26, i64 %47
  store i64 %75, ptr %76, align 8, !tbaa !7
  %77 = add nuw i64 %47, 1
  %78 = icmp eq i64 %77, %36
  br i1 %78, label %42, label %46, !llvm.loop !16

79:
  %80 = phi i64 [ %88, %79 ], [ 0, %29 ]
  %81 = shl i64 %80, 2
  %82 = getelementptr inbounds nuw i8, ptr %12, i64 %81
  %83 = getelementptr inbounds nuw i64, ptr %26, i64 %80
  %84 = load i64, ptr %83, align 8, !tbaa !7
  %85 = shl i64 %84, 2
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 %85
  %87 = load i32, ptr %86, align 1
  store i32 %87, ptr %82, align 1
  %88 = add nuw i64 %80, 1
  %89 = icmp eq i64 %88, %7
  br i1 %89, label %90, label %79, !llvm.loop !17

90:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %0, ptr nonnull align 1 %12, i64 %6, i1 false)
  tail call void @free(ptr noundef nonnull %12) #11
  tail call void @free(ptr noundef %11) #11
  br label %91

91:
  ret void
}

define linkonce_odr void @_ZNSt3__16__sortIRNS_6__lessIddEEPdEEvT0_S5_T_(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %1 to i64
  %5 = ptrtoint ptr %0 to i64
  %6 = sub i64 %4, %5
  %7 = ashr exact i64 %6, 3
  %8 = icmp ult i64 %7, 2
  br i1 %8, label %91, label %9

9:
  %10 = shl i64 %6, 1
  %11 = tail call noalias ptr @malloc(i64 noundef %10) #9
  %12 = tail call noalias ptr @malloc(i64 noundef %6) #9
  %13 = icmp ne ptr %11, null
  %14 = icmp ne ptr %12, null
  %15 = and i1 %13, %14
  br i1 %15, label %19, label %16

16:
  tail call void @abort() #10
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 %6
  br label %24

19:
  %20 = phi i64 [ %22, %19 ], [ 0, %9 ]
  %21 = getelementptr inbounds nuw i64, ptr %11, i64 %20
  store i64 %20, ptr %21, align 8, !tbaa !7
  %22 = add nuw i64 %20, 1
  %23 = icmp eq i64 %22, %7
  br i1 %23, label %17, label %19, !llvm.loop !9

24:
  %25 = phi ptr [ %26, %29 ], [ %11, %17 ]
  %26 = phi ptr [ %25, %29 ], [ %18, %17 ]
  %27 = phi i64 [ %28, %29 ], [ 1, %17 ]
  %28 = shl i64 %27, 1
  br label %31

29:
  %30 = icmp ult i64 %28, %7
  br i1 %30, label %24, label %79, !llvm.loop !12

31:
  %32 = phi i64 [ %27, %24 ], [ %45, %42 ]
  %33 = phi i64 [ 0, %24 ], [ %43, %42 ]
  %34 = tail call i64 @llvm.umin.i64(i64 %7, i64 %32)
  %35 = add i64 %27, %34
  %36 = tail call i64 @llvm.umin.i64(i64 %7, i64 %35)
  %37 = add i64 %33, %27
  %38 = tail call i64 @llvm.umin.i64(i64 %37, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %39 = add i64 %38, %27
  %40 = tail call i64 @llvm.umin.i64(i64 %39, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %41 = icmp ult i64 %33, %40
  br i1 %41, label %46, label %42

42:
  %43 = add i64 %33, %28
  %44 = icmp ult i64 %43, %7
  %45 = add i64 %32, %28
  br i1 %44, label %31, label %29, !llvm.loop !13

46:
  %47 = phi i64 [ %77, %66 ], [ %33, %31 ]
  %48 = phi i64 [ %72, %66 ], [ %38, %31 ]
  %49 = phi i64 [ %69, %66 ], [ %33, %31 ]
  %50 = icmp eq i64 %48, %40
  %51 = icmp ult i64 %49, %38
  %52 = icmp ult i64 %48, %40
  %53 = select i1 %51, i1 %52, i1 false
  br i1 %53, label %54, label %66

54:
  %55 = getelementptr inbounds nuw i64, ptr %25, i64 %48
  %56 = load i64, ptr %55, align 8, !tbaa !7
  %57 = shl i64 %56, 3
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 %57
  %59 = getelementptr inbounds nuw i64, ptr %25, i64 %49
  %60 = load i64, ptr %59, align 8, !tbaa !7
  %61 = shl i64 %60, 3
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 %61
  %63 = load double, ptr %58, align 8, !tbaa !18
  %64 = load double, ptr %62, align 8, !tbaa !18
  %65 = fcmp uge double %63, %64
  br label %66

66:
  %67 = phi i1 [ %65, %54 ], [ %50, %46 ]
  %68 = zext i1 %67 to i64
  %69 = add i64 %49, %68
  %70 = xor i1 %67, true
  %71 = zext i1 %70 to i64
  %72 = add i64 %48, %71
  %73 = select i1 %67, i64 %49, i64 %48
  %74 = getelementptr inbounds nuw i64, ptr %25, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !7
  %76 = getelementptr inbounds nuw i64, ptr %26, i64 %47
  store i64 %75, ptr %76, align 8, !tbaa !7
  %77 = add nuw i64 %47, 1
  %78 = icmp eq i64 %77, %36
  br i1 %78, label %42, label %46, !llvm.loop !16

79:
  %80 = phi i64 [ %88, %79 ], [ 0, %29 ]
  %81 = shl i64 %80, 3
  %82 = getelementptr inbounds nuw i8, ptr %12, i64 %81
  %83 = getelementptr inbounds nuw i64, ptr %26, i64 %80
  %84 = load i64, ptr %83, align 8, !tbaa !7
  %85 = shl i64 %84, 3
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 %85
  %87 = load i64, ptr %86, align 1
  store i64 %87, ptr %82, align 1
  %88 = add nuw i64 %80, 1
  %89 = icmp eq i64 %88, %7
  br i1 %89, label %90, label %79, !llvm.loop !17

90:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %0, ptr nonnull align 1 %12, i64 %6, i1 false)
  tail call void @free(ptr noundef nonnull %12) #11
  tail call void @free(ptr noundef %11) #11
  br label %91

91:
  ret void
}

define linkonce_odr void @_ZNSt3__16__sortIRNS_6__lessIeeEEPeEEvT0_S5_T_(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %1 to i64
  %5 = ptrtoint ptr %0 to i64
  %6 = sub i64 %4, %5
  %7 = ashr exact i64 %6, 4
  %8 = icmp ult i64 %7, 2
  br i1 %8, label %89, label %9

9:
  %10 = tail call noalias ptr @malloc(i64 noundef %6) #9
  %11 = tail call noalias ptr @malloc(i64 noundef %6) #9
  %12 = icmp ne ptr %10, null
  %13 = icmp ne ptr %11, null
  %14 = and i1 %12, %13
  br i1 %14, label %18, label %15

15:
  tail call void @abort() #10
  unreachable

16:
  %17 = getelementptr inbounds nuw i64, ptr %10, i64 %7
  br label %23

18:
  %19 = phi i64 [ %21, %18 ], [ 0, %9 ]
  %20 = getelementptr inbounds nuw i64, ptr %10, i64 %19
  store i64 %19, ptr %20, align 8, !tbaa !7
  %21 = add nuw i64 %19, 1
  %22 = icmp eq i64 %21, %7
  br i1 %22, label %16, label %18, !llvm.loop !9

23:
  %24 = phi ptr [ %25, %28 ], [ %10, %16 ]
  %25 = phi ptr [ %24, %28 ], [ %17, %16 ]
  %26 = phi i64 [ %27, %28 ], [ 1, %16 ]
  %27 = shl i64 %26, 1
  br label %30

28:
  %29 = icmp ult i64 %27, %7
  br i1 %29, label %23, label %78, !llvm.loop !12

30:
  %31 = phi i64 [ %26, %23 ], [ %44, %41 ]
  %32 = phi i64 [ 0, %23 ], [ %42, %41 ]
  %33 = tail call i64 @llvm.umin.i64(i64 %7, i64 %31)
  %34 = add i64 %26, %33
  %35 = tail call i64 @llvm.umin.i64(i64 %7, i64 %34)
  %36 = add i64 %32, %26
  %37 = tail call i64 @llvm.umin.i64(i64 %36, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %38 = add i64 %37, %26
  %39 = tail call i64 @llvm.umin.i64(i64 %38, i64 range(i64 -2305843009213693952, 2305843009213693952) %7)
  %40 = icmp ult i64 %32, %39
  br i1 %40, label %45, label %41

41:
  %42 = add i64 %32, %27
  %43 = icmp ult i64 %42, %7
  %44 = add i64 %31, %27
  br i1 %43, label %30, label %28, !llvm.loop !13

45:
  %46 = phi i64 [ %76, %65 ], [ %32, %30 ]
  %47 = phi i64 [ %71, %65 ], [ %37, %30 ]
  %48 = phi i64 [ %68, %65 ], [ %32, %30 ]
  %49 = icmp eq i64 %47, %39
  %50 = icmp ult i64 %48, %37
  %51 = icmp ult i64 %47, %39
  %52 = select i1 %50, i1 %51, i1 false
  br i1 %52, label %53, label %65

53:
  %54 = getelementptr inbounds nuw i64, ptr %24, i64 %47
  %55 = load i64, ptr %54, align 8, !tbaa !7
  %56 = shl i64 %55, 4
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 %56
  %58 = getelementptr inbounds nuw i64, ptr %24, i64 %48
  %59 = load i64, ptr %58, align 8, !tbaa !7
  %60 = shl i64 %59, 4
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 %60
  %62 = load x86_fp80, ptr %57, align 16, !tbaa !20
  %63 = load x86_fp80, ptr %61, align 16, !tbaa !20
  %64 = fcmp uge x86_fp80 %62, %63
  br label %65

65:
  %66 = phi i1 [ %64, %53 ], [ %49, %45 ]
  %67 = zext i1 %66 to i64
  %68 = add i64 %48, %67
  %69 = xor i1 %66, true
  %70 = zext i1 %69 to i64
  %71 = add i64 %47, %70
  %72 = select i1 %66, i64 %48, i64 %47
  %73 = getelementptr inbounds nuw i64, ptr %24, i64 %72
  %74 = load i64, ptr %73, align 8, !tbaa !7
  %75 = getelementptr inbounds nuw i64, ptr %25, i64 %46
  store i64 %74, ptr %75, align 8, !tbaa !7
  %76 = add nuw i64 %46, 1
  %77 = icmp eq i64 %76, %35
  br i1 %77, label %41, label %45, !llvm.loop !16

78:
  %79 = phi i64 [ %86, %78 ], [ 0, %28 ]
  %80 = shl i64 %79, 4
  %81 = getelementptr inbounds nuw i8, ptr %11, i64 %80
  %82 = getelementptr inbounds nuw i64, ptr %25, i64 %79
  %83 = load i64, ptr %82, align 8, !tbaa !7
  %84 = shl i64 %83, 4
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 %84
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 1 dereferenceable(16) %81, ptr noundef nonnull align 1 dereferenceable(16) %85, i64 16, i1 false)
  %86 = add nuw i64 %79, 1
  %87 = icmp eq i64 %86, %7
  br i1 %87, label %88, label %78, !llvm.loop !17

88:
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %0, ptr nonnull align 1 %11, i64 %6, i1 false)
  tail call void @free(ptr noundef nonnull %11) #11
  tail call void @free(ptr noundef %10) #11
  br label %89

89:
  ret void
}

define linkonce_odr void @_ZNSt3__119__shared_weak_count14__release_weakEv(ptr noundef %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = atomicrmw sub ptr %2, i64 1 acq_rel, align 8
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %5, label %9

5:
  %6 = load ptr, ptr %0, align 8, !tbaa !22
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load ptr, ptr %7, align 8, !tbaa !26
  tail call void %8(ptr noundef nonnull %0)
  br label %9

9:
  ret void
}

define linkonce_odr noundef ptr @_ZNSt3__119__shared_weak_count4lockEv(ptr noundef captures(ret: address, provenance) %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load atomic i64, ptr %2 seq_cst, align 8
  br label %4

4:
  %5 = phi i64 [ %3, %1 ], [ %11, %7 ]
  %6 = icmp eq i64 %5, -1
  br i1 %6, label %12, label %7

7:
  %8 = add nuw nsw i64 %5, 1
  %9 = cmpxchg weak ptr %2, i64 %5, i64 %8 seq_cst seq_cst, align 8
  %10 = extractvalue { i64, i1 } %9, 1
  %11 = extractvalue { i64, i1 } %9, 0
  br i1 %10, label %12, label %4, !llvm.loop !27

12:
  %13 = phi ptr [ %0, %7 ], [ null, %4 ]
  ret ptr %13
}

define linkonce_odr ptr @_ZNSt3__15alignEmmRPvRm(i64 noundef %0, i64 noundef %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3) local_unnamed_addr #3 {
  %5 = load ptr, ptr %2, align 8, !tbaa !28
  %6 = ptrtoint ptr %5 to i64
  %7 = sub i64 0, %6
  %8 = add i64 %0, -1
  %9 = and i64 %8, %7
  %10 = load i64, ptr %3, align 8, !tbaa !7
  %11 = icmp ugt i64 %1, %10
  %12 = sub nuw i64 %10, %1
  %13 = icmp ugt i64 %9, %12
  %14 = select i1 %11, i1 true, i1 %13
  br i1 %14, label %18, label %15

15:
  %16 = sub i64 %10, %9
  store i64 %16, ptr %3, align 8, !tbaa !7
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 %9
  store ptr %17, ptr %2, align 8, !tbaa !28
  br label %18

18:
  %19 = phi ptr [ %17, %15 ], [ null, %4 ]
  ret ptr %19
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

declare void @abort() local_unnamed_addr #5

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

declare i64 @llvm.umin.i64(i64, i64) #8

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind allocsize(0) }
attributes #10 = { noreturn nounwind }
attributes #11 = { nounwind }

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
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !5, i64 0}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
!18 = !{!19, !19, i64 0}
!19 = !{!"double", !5, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"long double", !5, i64 0}
!22 = !{!23, !24, i64 0}
!23 = !{!"Owners", !24, i64 0, !8, i64 8, !8, i64 16}
!24 = !{!"any p2 pointer", !25, i64 0}
!25 = !{!"any pointer", !5, i64 0}
!26 = !{!25, !25, i64 0}
!27 = distinct !{!27, !10, !11}
!28 = !{!29, !29, i64 0}
!29 = !{!"p1 omnipotent char", !25, i64 0}
