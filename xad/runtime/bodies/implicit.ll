; Made by `make bodies` from implicit.c (90a41e18070c1166). Do not edit.

define linkonce_odr noalias nonnull ptr @xad_state_open(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 3
  %4 = add i64 %3, 25
  %5 = tail call noalias ptr @calloc(i64 noundef %4, i64 noundef 1) #22
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #23
  unreachable

8:
  store ptr %0, ptr %5, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %10, ptr align 1 %0, i64 %1, i1 false)
  ret ptr %5
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_state_solved(ptr noundef captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !7
  %5 = getelementptr inbounds i8, ptr %2, i64 %4
  %6 = load ptr, ptr %0, align 8, !tbaa !9
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %5, ptr align 1 %6, i64 %4, i1 false)
  ret void
}

define linkonce_odr void @xad_state_restore(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load ptr, ptr %0, align 8, !tbaa !9
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !7
  %6 = getelementptr inbounds i8, ptr %3, i64 %5
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr nonnull align 1 %6, i64 %5, i1 false)
  ret void
}

define linkonce_odr void @xad_state_probe(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !7
  %5 = sdiv i64 %4, %1
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %10

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = icmp eq i64 %1, 4
  br label %11

10:
  ret void

11:
  %12 = phi i64 [ 0, %7 ], [ %51, %50 ]
  br i1 %9, label %13, label %17

13:
  %14 = getelementptr inbounds nuw float, ptr %8, i64 %12
  %15 = load float, ptr %14, align 4, !tbaa !12
  %16 = fpext float %15 to double
  br label %20

17:
  %18 = getelementptr inbounds nuw double, ptr %8, i64 %12
  %19 = load double, ptr %18, align 8, !tbaa !14
  br label %20

20:
  %21 = phi double [ %16, %13 ], [ %19, %17 ]
  %22 = tail call double @llvm.fabs.f64(double %21)
  %23 = fcmp ogt double %22, 1.000000e-15
  %24 = fcmp olt double %22, 1.000000e+15
  %25 = and i1 %23, %24
  br i1 %25, label %26, label %34

26:
  %27 = fmul double %22, 0x3F50000000000000
  %28 = mul nuw nsw i64 %12, %12
  %29 = urem i64 %28, 7
  %30 = uitofp nneg i64 %29 to double
  %31 = fdiv double %30, 7.000000e+00
  %32 = fadd double %31, 1.000000e+00
  %33 = tail call double @llvm.fmuladd.f64(double %27, double %32, double %21)
  br label %41

34:
  %35 = mul nuw nsw i64 %12, %12
  %36 = urem i64 %35, 7
  %37 = uitofp nneg i64 %36 to double
  %38 = fdiv double %37, 7.000000e+00
  %39 = fadd double %38, 1.000000e+00
  %40 = fmul double %39, 2.500000e-01
  br label %41

41:
  %42 = phi double [ %33, %26 ], [ %40, %34 ]
  br i1 %9, label %43, label %47

43:
  %44 = fptrunc double %42 to float
  %45 = load ptr, ptr %0, align 8, !tbaa !9
  %46 = getelementptr inbounds nuw float, ptr %45, i64 %12
  store float %44, ptr %46, align 4, !tbaa !12
  br label %50

47:
  %48 = load ptr, ptr %0, align 8, !tbaa !9
  %49 = getelementptr inbounds nuw double, ptr %48, i64 %12
  store double %42, ptr %49, align 8, !tbaa !14
  br label %50

50:
  %51 = add nuw nsw i64 %12, 1
  %52 = icmp eq i64 %51, %5
  br i1 %52, label %10, label %11, !llvm.loop !16
}

declare double @llvm.fabs.f64(double) #5

declare double @llvm.fmuladd.f64(double, double, double) #5

define linkonce_odr void @xad_state_note(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !7
  %6 = shl nsw i64 %5, 1
  %7 = getelementptr inbounds i8, ptr %3, i64 %6
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %7, ptr align 1 %1, i64 %5, i1 false)
  %8 = load ptr, ptr %0, align 8, !tbaa !9
  %9 = load i64, ptr %4, align 8, !tbaa !7
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %8, ptr nonnull align 8 %3, i64 %9, i1 false)
  ret void
}

define linkonce_odr zeroext i1 @xad_state_check(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = icmp eq i64 %2, 4
  %5 = select i1 %4, double 0x3E80000000000000, double 0x3CB0000000000000
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = sdiv i64 %7, %2
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %16

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = shl nsw i64 %7, 1
  %13 = getelementptr inbounds i8, ptr %11, i64 %12
  %14 = tail call double @llvm.sqrt.f64(double %5)
  %15 = fneg double %14
  br label %25

16:
  %17 = phi double [ 0.000000e+00, %3 ], [ %51, %41 ]
  %18 = phi double [ 0.000000e+00, %3 ], [ %49, %41 ]
  %19 = load ptr, ptr %0, align 8, !tbaa !9
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %21 = getelementptr inbounds i8, ptr %20, i64 %7
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %19, ptr nonnull readonly align 1 %21, i64 %7, i1 false)
  %22 = fmul double %5, 1.024000e+03
  %23 = fmul double %22, %18
  %24 = fcmp ogt double %17, %23
  ret i1 %24

25:
  %26 = phi double [ 0.000000e+00, %10 ], [ %49, %41 ]
  %27 = phi double [ 0.000000e+00, %10 ], [ %51, %41 ]
  %28 = phi i64 [ 0, %10 ], [ %52, %41 ]
  br i1 %4, label %29, label %36

29:
  %30 = getelementptr inbounds nuw float, ptr %13, i64 %28
  %31 = load float, ptr %30, align 4, !tbaa !12
  %32 = fpext float %31 to double
  %33 = getelementptr inbounds nuw float, ptr %1, i64 %28
  %34 = load float, ptr %33, align 4, !tbaa !12
  %35 = fpext float %34 to double
  br label %41

36:
  %37 = getelementptr inbounds nuw double, ptr %13, i64 %28
  %38 = load double, ptr %37, align 8, !tbaa !14
  %39 = getelementptr inbounds nuw double, ptr %1, i64 %28
  %40 = load double, ptr %39, align 8, !tbaa !14
  br label %41

41:
  %42 = phi double [ %32, %29 ], [ %38, %36 ]
  %43 = phi double [ %35, %29 ], [ %40, %36 ]
  %44 = fsub double %43, %42
  %45 = tail call double @llvm.fabs.f64(double %44)
  %46 = tail call double @llvm.fabs.f64(double %42)
  %47 = tail call double @llvm.fmuladd.f64(double %15, double %46, double %45)
  %48 = fcmp ogt double %46, %26
  %49 = select i1 %48, double %46, double %26
  %50 = fcmp ogt double %47, %27
  %51 = select i1 %50, double %47, double %27
  %52 = add nuw nsw i64 %28, 1
  %53 = icmp eq i64 %52, %8
  br i1 %53, label %16, label %25, !llvm.loop !19
}

declare double @llvm.sqrt.f64(double) #5

define linkonce_odr i64 @xad_state_verdict(ptr noundef captures(none) %0) local_unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !7
  store i64 0, ptr %2, align 8, !tbaa !7
  ret i64 %3
}

define linkonce_odr noundef ptr @xad_shadows_add(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = load ptr, ptr %1, align 8, !tbaa !9
  %7 = icmp eq ptr %2, %6
  br i1 %7, label %17, label %8

8:
  %9 = tail call noalias dereferenceable_or_null(41) ptr @calloc(i64 noundef 41, i64 noundef 1) #22
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #23
  unreachable

12:
  store ptr %0, ptr %9, align 8, !tbaa !20
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %1, ptr %13, align 8, !tbaa !22
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr %2, ptr %14, align 8, !tbaa !9
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store ptr %3, ptr %15, align 8, !tbaa !9
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %4, ptr %16, align 8, !tbaa !7
  br label %17

17:
  %18 = phi ptr [ %9, %12 ], [ %0, %5 ]
  ret ptr %18
}

define linkonce_odr void @xad_iteration_start_root(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !23
  %3 = icmp eq ptr %2, null
  br i1 %3, label %51, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store ptr @next_of_root, ptr %5, align 8, !tbaa !29
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !30
  %8 = icmp slt i64 %7, 1025
  br i1 %8, label %15, label %9

9:
  %10 = icmp samesign ult i64 %7, 32768
  br i1 %10, label %11, label %15

11:
  %12 = trunc nuw nsw i64 %7 to i32
  %13 = udiv i32 1048576, %12
  %14 = zext nneg i32 %13 to i64
  br label %15

15:
  %16 = phi i64 [ 32, %9 ], [ %14, %11 ], [ %7, %4 ]
  %17 = shl nsw i64 %16, 1
  %18 = add nsw i64 %17, 6
  %19 = shl i64 %7, 3
  %20 = mul i64 %19, %18
  %21 = add i64 %20, 185
  %22 = tail call noalias ptr @calloc(i64 noundef %21, i64 noundef 1) #22
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  tail call void @abort() #23
  unreachable

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store ptr %22, ptr %26, align 8, !tbaa !31
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %28 = load ptr, ptr %27, align 8, !tbaa !32
  %29 = icmp ne ptr %28, null
  %30 = zext i1 %29 to i8
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %32 = load i8, ptr %31, align 8, !tbaa !33, !range !34, !noundef !35
  %33 = getelementptr inbounds nuw i8, ptr %22, i64 24
  store i64 %16, ptr %33, align 8
  %34 = getelementptr inbounds nuw i8, ptr %22, i64 88
  store i8 %30, ptr %34, align 8
  %35 = getelementptr inbounds nuw i8, ptr %22, i64 90
  store i8 %32, ptr %35, align 2
  %36 = getelementptr inbounds nuw i8, ptr %22, i64 184
  %37 = getelementptr inbounds nuw i8, ptr %22, i64 136
  store ptr %36, ptr %37, align 8, !tbaa !36
  %38 = getelementptr inbounds double, ptr %36, i64 %7
  %39 = getelementptr inbounds nuw i8, ptr %22, i64 144
  store ptr %38, ptr %39, align 8, !tbaa !36
  %40 = getelementptr inbounds double, ptr %38, i64 %7
  %41 = getelementptr inbounds nuw i8, ptr %22, i64 152
  store ptr %40, ptr %41, align 8, !tbaa !36
  %42 = getelementptr inbounds double, ptr %40, i64 %7
  %43 = getelementptr inbounds nuw i8, ptr %22, i64 160
  store ptr %42, ptr %43, align 8, !tbaa !36
  %44 = getelementptr inbounds double, ptr %42, i64 %7
  %45 = getelementptr inbounds nuw i8, ptr %22, i64 168
  store ptr %44, ptr %45, align 8, !tbaa !36
  %46 = getelementptr inbounds double, ptr %44, i64 %7
  %47 = getelementptr inbounds nuw i8, ptr %22, i64 176
  store ptr %46, ptr %47, align 8, !tbaa !36
  %48 = trunc nuw i8 %32 to i1
  br i1 %48, label %49, label %50

49:
  tail call fastcc void @get(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef nonnull %36)
  br label %50

50:
  tail call fastcc void @give(ptr noundef nonnull %0, double noundef 1.000000e+00, ptr noundef nonnull @take_right_hand_side)
  br label %51

51:
  ret void
}

define internal i32 @next_of_root(ptr noundef %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i8, ptr %4, align 8, !tbaa !33, !range !34, !noundef !35
  %6 = trunc nuw i8 %5 to i1
  %7 = xor i1 %6, true
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %9 = load ptr, ptr %8, align 8, !tbaa !37
  tail call fastcc void @get(ptr noundef %0, i1 noundef zeroext %7, ptr noundef %9)
  %10 = load ptr, ptr %8, align 8, !tbaa !37
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load i64, ptr %11, align 8, !tbaa !30
  %13 = tail call fastcc double @largest(ptr noundef %10, i64 noundef %12)
  %14 = tail call double @llvm.fabs.f64(double %13)
  %15 = fcmp ueq double %14, 0x7FF0000000000000
  %16 = load i8, ptr %4, align 8, !tbaa !33, !range !34, !noundef !35
  %17 = trunc nuw i8 %16 to i1
  br i1 %15, label %18, label %45

18:
  br i1 %17, label %115, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %21 = load double, ptr %20, align 8, !tbaa !14
  %22 = fcmp oeq double %21, 1.000000e+00
  br i1 %22, label %151, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %25 = load double, ptr %24, align 8, !tbaa !14
  %26 = fcmp olt double %25, 2.560000e+02
  br i1 %26, label %151, label %27

27:
  %28 = tail call double @llvm.sqrt.f64(double %25)
  store double %28, ptr %24, align 8, !tbaa !14
  %29 = load ptr, ptr %3, align 8, !tbaa !22
  %30 = load ptr, ptr %2, align 8, !tbaa !31
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 176
  %32 = load ptr, ptr %31, align 8, !tbaa !36
  %33 = tail call fastcc double @largest(ptr noundef %32, i64 noundef %12)
  %34 = tail call double @llvm.fabs.f64(double %33)
  %35 = fcmp ueq double %34, 0x7FF0000000000000
  br i1 %35, label %151, label %36

36:
  %37 = fcmp ogt double %33, 0.000000e+00
  br i1 %37, label %38, label %43

38:
  %39 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %40 = load double, ptr %39, align 8, !tbaa !14
  %41 = fdiv double %40, %33
  %42 = tail call double @llvm.minnum.f64(double %41, double 0x7E70000000000000)
  br label %43

43:
  %44 = phi double [ %42, %38 ], [ 1.000000e+00, %36 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %44, ptr noundef %29)
  br label %151

45:
  br i1 %17, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %48 = load ptr, ptr %47, align 8, !tbaa !36
  tail call fastcc void @add_multiple(ptr noundef %10, double noundef -1.000000e+00, ptr noundef %48, i64 noundef %12)
  %49 = load i64, ptr %11, align 8, !tbaa !30
  br label %75

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %52 = load i64, ptr %51, align 8, !tbaa !38
  %53 = icmp sgt i64 %52, 1
  %54 = icmp sgt i64 %12, 0
  %55 = and i1 %54, %53
  br i1 %55, label %56, label %75

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %58 = load ptr, ptr %57, align 8, !tbaa !39
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %60 = load ptr, ptr %59, align 8, !tbaa !40
  br label %61

61:
  %62 = phi i64 [ 0, %56 ], [ %73, %61 ]
  %63 = getelementptr inbounds nuw double, ptr %10, i64 %62
  %64 = load double, ptr %63, align 8, !tbaa !14
  %65 = getelementptr inbounds nuw double, ptr %58, i64 %62
  %66 = load double, ptr %65, align 8, !tbaa !14
  %67 = fadd double %64, %66
  store double %67, ptr %65, align 8, !tbaa !14
  %68 = load double, ptr %63, align 8, !tbaa !14
  %69 = tail call double @llvm.fabs.f64(double %68)
  %70 = getelementptr inbounds nuw double, ptr %60, i64 %62
  %71 = load double, ptr %70, align 8, !tbaa !14
  %72 = fadd double %69, %71
  store double %72, ptr %70, align 8, !tbaa !14
  %73 = add nuw nsw i64 %62, 1
  %74 = icmp eq i64 %73, %12
  br i1 %74, label %80, label %61, !llvm.loop !41

75:
  %76 = phi i64 [ %49, %46 ], [ %12, %50 ]
  %77 = icmp sgt i64 %76, 0
  br i1 %77, label %78, label %84

78:
  %79 = load ptr, ptr %8, align 8, !tbaa !37
  br label %80

80:
  %81 = phi ptr [ %79, %78 ], [ %10, %61 ]
  %82 = phi i64 [ %76, %78 ], [ %12, %61 ]
  %83 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %88

84:
  %85 = phi i64 [ %76, %75 ], [ %82, %88 ]
  %86 = load i8, ptr %4, align 8, !tbaa !33, !range !34, !noundef !35
  %87 = trunc nuw i8 %86 to i1
  br i1 %87, label %96, label %108

88:
  %89 = phi i64 [ 0, %80 ], [ %94, %88 ]
  %90 = load double, ptr %83, align 8, !tbaa !14
  %91 = getelementptr inbounds nuw double, ptr %81, i64 %89
  %92 = load double, ptr %91, align 8, !tbaa !14
  %93 = fdiv double %92, %90
  store double %93, ptr %91, align 8, !tbaa !14
  %94 = add nuw nsw i64 %89, 1
  %95 = icmp eq i64 %94, %82
  br i1 %95, label %84, label %88, !llvm.loop !42

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %98 = load i64, ptr %97, align 8, !tbaa !38
  %99 = icmp eq i64 %98, 2
  br i1 %99, label %100, label %108

100:
  %101 = load ptr, ptr %8, align 8, !tbaa !37
  %102 = tail call fastcc double @largest(ptr noundef %101, i64 noundef %85)
  %103 = fcmp oeq double %102, 0.000000e+00
  br i1 %103, label %104, label %108

104:
  %105 = getelementptr inbounds nuw i8, ptr %3, i64 91
  %106 = load i8, ptr %105, align 1, !tbaa !43, !range !34, !noundef !35
  %107 = trunc nuw i8 %106 to i1
  br i1 %107, label %108, label %115

108:
  %109 = load ptr, ptr %3, align 8, !tbaa !22
  %110 = tail call i32 %109(ptr noundef nonnull %0)
  %111 = icmp eq i32 %110, 2
  br i1 %111, label %112, label %151

112:
  %113 = load i8, ptr %4, align 8, !tbaa !33, !range !34
  %114 = trunc nuw i8 %113 to i1
  br i1 %114, label %115, label %151

115:
  %116 = getelementptr inbounds nuw i8, ptr %3, i64 91
  %117 = load i8, ptr %116, align 1, !tbaa !43, !range !34, !noundef !35
  %118 = trunc nuw i8 %117 to i1
  br i1 %118, label %151, label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %121 = load i64, ptr %120, align 8, !tbaa !38
  %122 = icmp eq i64 %121, 1
  br i1 %122, label %151, label %123

123:
  %124 = load ptr, ptr %2, align 8, !tbaa !31
  %125 = getelementptr inbounds nuw i8, ptr %124, i64 136
  %126 = load ptr, ptr %125, align 8, !tbaa !36
  %127 = load i64, ptr %11, align 8, !tbaa !30
  %128 = tail call fastcc double @largest(ptr noundef %126, i64 noundef %127)
  %129 = getelementptr inbounds nuw i8, ptr %124, i64 91
  store i8 1, ptr %129, align 1, !tbaa !43
  %130 = load i8, ptr %4, align 8, !tbaa !33, !range !34, !noundef !35
  %131 = trunc nuw i8 %130 to i1
  br i1 %131, label %136, label %132

132:
  %133 = tail call double @llvm.maxnum.f64(double %128, double 1.000000e+00)
  %134 = fmul double %133, 0x43B0000000000000
  %135 = tail call double @llvm.minnum.f64(double %134, double 0x7E70000000000000)
  br label %139

136:
  %137 = fmul double %128, 0x3CD0000000000000
  %138 = tail call double @llvm.maxnum.f64(double %137, double 0x3A50000000000000)
  br label %139

139:
  %140 = phi double [ %135, %132 ], [ %138, %136 ]
  %141 = getelementptr inbounds nuw i8, ptr %124, i64 8
  store double %140, ptr %141, align 8, !tbaa !14
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %143 = load ptr, ptr %142, align 8, !tbaa !22
  tail call void @free(ptr noundef %143) #24
  store ptr null, ptr %142, align 8, !tbaa !22
  %144 = getelementptr inbounds nuw i8, ptr %3, i64 64
  store i64 0, ptr %144, align 8, !tbaa !7
  %145 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %146 = load ptr, ptr %145, align 8, !tbaa !32
  %147 = icmp ne ptr %146, null
  %148 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %149 = zext i1 %147 to i8
  store i8 %149, ptr %148, align 8, !tbaa !43
  %150 = tail call fastcc i32 @start_from_zero(ptr noundef nonnull %0)
  br label %151

151:
  %152 = phi i32 [ %150, %139 ], [ 2, %119 ], [ 2, %115 ], [ 2, %112 ], [ %110, %108 ], [ 1, %43 ], [ 2, %27 ], [ 2, %19 ], [ 2, %23 ]
  ret i32 %152
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

define internal fastcc void @get(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1, ptr noundef writeonly captures(none) %2) unnamed_addr #10 {
  %4 = load ptr, ptr %0, align 8, !tbaa !20
  %5 = icmp eq ptr %4, null
  %6 = select i1 %1, i64 24, i64 16
  br i1 %5, label %7, label %12

7:
  ret void

8:
  %9 = phi i64 [ %14, %12 ], [ %41, %37 ]
  %10 = load ptr, ptr %13, align 8, !tbaa !20
  %11 = icmp eq ptr %10, null
  br i1 %11, label %7, label %12, !llvm.loop !44

12:
  %13 = phi ptr [ %10, %8 ], [ %4, %3 ]
  %14 = phi i64 [ %9, %8 ], [ 0, %3 ]
  %15 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !45
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i64, ptr %17, align 8, !tbaa !7
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %20 = load i64, ptr %19, align 8, !tbaa !47
  %21 = sdiv i64 %18, %20
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %8

23:
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 %6
  %25 = load ptr, ptr %24, align 8, !tbaa !9
  %26 = icmp eq i64 %20, 4
  br label %27

27:
  %28 = phi i64 [ 0, %23 ], [ %40, %37 ]
  %29 = phi i64 [ %14, %23 ], [ %41, %37 ]
  br i1 %26, label %30, label %34

30:
  %31 = getelementptr inbounds nuw float, ptr %25, i64 %28
  %32 = load float, ptr %31, align 4, !tbaa !12
  %33 = fpext float %32 to double
  br label %37

34:
  %35 = getelementptr inbounds nuw double, ptr %25, i64 %28
  %36 = load double, ptr %35, align 8, !tbaa !14
  br label %37

37:
  %38 = phi double [ %33, %30 ], [ %36, %34 ]
  %39 = getelementptr inbounds double, ptr %2, i64 %29
  store double %38, ptr %39, align 8, !tbaa !14
  %40 = add nuw nsw i64 %28, 1
  %41 = add nsw i64 %29, 1
  %42 = icmp eq i64 %40, %21
  br i1 %42, label %8, label %27, !llvm.loop !48
}

define internal fastcc void @give(ptr noundef readonly captures(none) %0, double noundef %1, ptr noundef %2) unnamed_addr #11 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %5 = load ptr, ptr %4, align 8, !tbaa !31
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store double %1, ptr %6, align 8, !tbaa !14
  store ptr %2, ptr %5, align 8, !tbaa !22
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !30
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %13, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %12 = load ptr, ptr %11, align 8, !tbaa !37
  br label %18

13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 176
  %15 = load ptr, ptr %14, align 8, !tbaa !36
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %17 = load ptr, ptr %16, align 8, !tbaa !37
  br label %25

18:
  %19 = phi ptr [ %12, %10 ], [ %17, %25 ]
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i8, ptr %20, align 8, !tbaa !33, !range !34, !noundef !35
  %22 = trunc nuw i8 %21 to i1
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext %22, ptr noundef %19)
  %23 = load i8, ptr %20, align 8, !tbaa !33, !range !34, !noundef !35
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %33, label %39

25:
  %26 = phi i64 [ 0, %13 ], [ %31, %25 ]
  %27 = getelementptr inbounds nuw double, ptr %15, i64 %26
  %28 = load double, ptr %27, align 8, !tbaa !14
  %29 = fmul double %1, %28
  %30 = getelementptr inbounds nuw double, ptr %17, i64 %26
  store double %29, ptr %30, align 8, !tbaa !14
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp eq i64 %31, %8
  br i1 %32, label %18, label %25, !llvm.loop !49

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 112
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef null)
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %36 = load ptr, ptr %35, align 8, !tbaa !50
  %37 = load ptr, ptr %34, align 8, !tbaa !37
  %38 = load i64, ptr %7, align 8, !tbaa !30
  tail call fastcc void @add_multiple(ptr noundef %36, double noundef 1.000000e+00, ptr noundef %37, i64 noundef %38)
  br label %39

39:
  ret void
}

define internal range(i32 0, 3) i32 @take_right_hand_side(ptr noundef readonly captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %5 = load ptr, ptr %4, align 8, !tbaa !36
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %7 = load ptr, ptr %6, align 8, !tbaa !37
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !30
  tail call fastcc void @add_multiple(ptr noundef %5, double noundef 1.000000e+00, ptr noundef %7, i64 noundef %9)
  %10 = load ptr, ptr %4, align 8, !tbaa !36
  %11 = load i64, ptr %8, align 8, !tbaa !30
  %12 = tail call fastcc double @largest(ptr noundef %10, i64 noundef %11)
  %13 = tail call double @llvm.fabs.f64(double %12)
  %14 = fcmp ueq double %13, 0x7FF0000000000000
  br i1 %14, label %51, label %15

15:
  %16 = fcmp oeq double %12, 0.000000e+00
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load i8, ptr %18, align 8, !tbaa !33, !range !34, !noundef !35
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %21, label %51

21:
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext false, ptr noundef null)
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext true, ptr noundef null)
  br label %51

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = load double, ptr %23, align 8, !tbaa !51
  %25 = fcmp oeq double %24, 0x3E80000000000000
  %26 = zext i1 %25 to i8
  %27 = load ptr, ptr %2, align 8, !tbaa !31
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 136
  %29 = load ptr, ptr %28, align 8, !tbaa !36
  %30 = tail call fastcc double @largest(ptr noundef %29, i64 noundef %11)
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 91
  store i8 %26, ptr %31, align 1, !tbaa !43
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %33 = load i8, ptr %32, align 8, !tbaa !33, !range !34, !noundef !35
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %40, label %35

35:
  %36 = select i1 %25, double 0x43B0000000000000, double 0x52B0000000000000
  %37 = tail call double @llvm.maxnum.f64(double %30, double 1.000000e+00)
  %38 = fmul double %36, %37
  %39 = tail call double @llvm.minnum.f64(double %38, double 0x7E70000000000000)
  br label %47

40:
  br i1 %25, label %41, label %44

41:
  %42 = fmul double %30, 0x3CD0000000000000
  %43 = tail call double @llvm.maxnum.f64(double %42, double 0x3A50000000000000)
  br label %47

44:
  %45 = fmul double %30, 0x26F0000000000000
  %46 = tail call double @llvm.maxnum.f64(double %45, double 0x7B0000000000000)
  br label %47

47:
  %48 = phi double [ %39, %35 ], [ %43, %41 ], [ %46, %44 ]
  %49 = getelementptr inbounds nuw i8, ptr %27, i64 8
  store double %48, ptr %49, align 8, !tbaa !14
  %50 = tail call fastcc i32 @start_from_zero(ptr noundef nonnull %0)
  br label %51

51:
  %52 = phi i32 [ 2, %1 ], [ %50, %47 ], [ 0, %17 ], [ 0, %21 ]
  ret i32 %52
}

define linkonce_odr nonnull ptr @xad_iteration_start(ptr noundef %0, i64 noundef %1, double noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #8 {
  %8 = alloca double, align 8
  %9 = tail call noalias dereferenceable_or_null(217) ptr @calloc(i64 noundef 217, i64 noundef 1) #22
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #23
  unreachable

12:
  %13 = icmp ne i64 %1, 0
  %14 = zext i1 %13 to i8
  store ptr %0, ptr %9, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i8 %14, ptr %15, align 8, !tbaa !43
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %3, ptr %16, align 8, !tbaa !7
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 40
  store double %2, ptr %17, align 8, !tbaa !14
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 48
  store double 0x3CB0000000000000, ptr %18, align 8, !tbaa !14
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 80
  store ptr %4, ptr %19, align 8, !tbaa !52
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store ptr %5, ptr %20, align 8, !tbaa !32
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store ptr %6, ptr %21, align 8, !tbaa !53
  %22 = icmp eq ptr %0, null
  %23 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !30
  br i1 %22, label %25, label %49

25:
  %26 = phi i64 [ %24, %12 ], [ %59, %62 ]
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %28 = mul i64 %26, 57
  %29 = add nsw i64 %28, 1
  %30 = tail call noalias ptr @calloc(i64 noundef %29, i64 noundef 1) #22
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:
  tail call void @abort() #23
  unreachable

33:
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 104
  store ptr %30, ptr %34, align 8, !tbaa !50
  %35 = getelementptr inbounds double, ptr %30, i64 %26
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store ptr %35, ptr %36, align 8, !tbaa !37
  %37 = getelementptr inbounds double, ptr %35, i64 %26
  %38 = getelementptr inbounds nuw i8, ptr %9, i64 120
  store ptr %37, ptr %38, align 8, !tbaa !39
  %39 = getelementptr inbounds double, ptr %37, i64 %26
  %40 = getelementptr inbounds nuw i8, ptr %9, i64 128
  store ptr %39, ptr %40, align 8, !tbaa !40
  %41 = getelementptr inbounds double, ptr %39, i64 %26
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 136
  store ptr %41, ptr %42, align 8, !tbaa !54
  %43 = getelementptr inbounds double, ptr %41, i64 %26
  %44 = getelementptr inbounds nuw i8, ptr %9, i64 144
  store ptr %43, ptr %44, align 8, !tbaa !55
  %45 = getelementptr inbounds double, ptr %43, i64 %26
  %46 = getelementptr inbounds nuw i8, ptr %9, i64 152
  store ptr %45, ptr %46, align 8, !tbaa !56
  %47 = getelementptr inbounds double, ptr %45, i64 %26
  %48 = getelementptr inbounds nuw i8, ptr %9, i64 160
  store ptr %47, ptr %48, align 8, !tbaa !57
  br i1 %22, label %71, label %65

49:
  %50 = phi i64 [ %59, %62 ], [ %24, %12 ]
  %51 = phi ptr [ %63, %62 ], [ %0, %12 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = load ptr, ptr %52, align 8, !tbaa !45
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %55 = load i64, ptr %54, align 8, !tbaa !7
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %57 = load i64, ptr %56, align 8, !tbaa !47
  %58 = sdiv i64 %55, %57
  %59 = add nsw i64 %50, %58
  store i64 %59, ptr %23, align 8, !tbaa !30
  %60 = icmp eq i64 %57, 4
  br i1 %60, label %61, label %62

61:
  store double 0x3E80000000000000, ptr %18, align 8, !tbaa !51
  br label %62

62:
  %63 = load ptr, ptr %51, align 8, !tbaa !58
  %64 = icmp eq ptr %63, null
  br i1 %64, label %25, label %49, !llvm.loop !59

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %67 = load ptr, ptr %66, align 8, !tbaa !60
  %68 = icmp ne ptr %67, null
  %69 = icmp eq i64 %1, 0
  %70 = select i1 %69, i1 %68, i1 false
  br label %78

71:
  %72 = phi i1 [ false, %33 ], [ %68, %74 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #24
  store double -1.000000e+00, ptr %8, align 8, !tbaa !14
  %73 = icmp eq ptr %4, null
  br i1 %73, label %120, label %118

74:
  %75 = phi i64 [ %80, %78 ], [ %116, %114 ]
  %76 = load ptr, ptr %79, align 8, !tbaa !20
  %77 = icmp eq ptr %76, null
  br i1 %77, label %71, label %78, !llvm.loop !61

78:
  %79 = phi ptr [ %76, %74 ], [ %0, %65 ]
  %80 = phi i64 [ %75, %74 ], [ 0, %65 ]
  %81 = getelementptr inbounds nuw i8, ptr %79, i64 8
  %82 = load ptr, ptr %81, align 8, !tbaa !45
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %84 = load i64, ptr %83, align 8, !tbaa !7
  %85 = getelementptr inbounds nuw i8, ptr %79, i64 32
  %86 = load i64, ptr %85, align 8, !tbaa !47
  %87 = sdiv i64 %84, %86
  %88 = icmp sgt i64 %87, 0
  br i1 %88, label %89, label %74

89:
  %90 = getelementptr inbounds nuw i8, ptr %82, i64 24
  %91 = getelementptr inbounds i8, ptr %90, i64 %84
  %92 = icmp eq i64 %86, 4
  br label %93

93:
  %94 = phi i64 [ 0, %89 ], [ %115, %114 ]
  %95 = phi i64 [ %80, %89 ], [ %116, %114 ]
  br i1 %92, label %96, label %100

96:
  %97 = getelementptr inbounds nuw float, ptr %91, i64 %94
  %98 = load float, ptr %97, align 4, !tbaa !12
  %99 = fpext float %98 to double
  br label %103

100:
  %101 = getelementptr inbounds nuw double, ptr %91, i64 %94
  %102 = load double, ptr %101, align 8, !tbaa !14
  br label %103

103:
  %104 = phi double [ %99, %96 ], [ %102, %100 ]
  %105 = tail call double @llvm.fabs.f64(double %104)
  %106 = tail call i1 @llvm.is.fpclass.f64(double %104, i32 264)
  %107 = select i1 %106, double %105, double 0.000000e+00
  %108 = fcmp ule double %107, 0.000000e+00
  %109 = select i1 %108, i1 true, i1 %70
  br i1 %109, label %114, label %110

110:
  %111 = fdiv double 1.000000e+00, %107
  %112 = select i1 %13, double %111, double %107
  %113 = getelementptr inbounds double, ptr %43, i64 %95
  store double %112, ptr %113, align 8, !tbaa !14
  br label %114

114:
  %115 = add nuw nsw i64 %94, 1
  %116 = add nsw i64 %95, 1
  %117 = icmp eq i64 %115, %87
  br i1 %117, label %74, label %93, !llvm.loop !62

118:
  %119 = call i32 %4(ptr noundef nonnull %8, ptr noundef nonnull %17)
  br label %120

120:
  br i1 %72, label %140, label %121

121:
  br i1 %13, label %122, label %124

122:
  %123 = load ptr, ptr %34, align 8, !tbaa !50
  call fastcc void @get(ptr noundef nonnull %9, i1 noundef zeroext false, ptr noundef %123)
  br label %140

124:
  %125 = load ptr, ptr %38, align 8, !tbaa !39
  call fastcc void @get(ptr noundef nonnull %9, i1 noundef zeroext false, ptr noundef %125)
  %126 = load i64, ptr %27, align 8, !tbaa !30
  %127 = icmp sgt i64 %126, 0
  %128 = load ptr, ptr %34, align 8, !tbaa !50
  br i1 %127, label %130, label %129

129:
  call fastcc void @put(ptr noundef nonnull %9, i1 noundef zeroext false, ptr noundef %128)
  br label %140

130:
  %131 = phi i64 [ %138, %130 ], [ 0, %124 ]
  %132 = and i64 %131, 1048575
  %133 = uitofp nneg i64 %132 to double
  %134 = call double @llvm.fmuladd.f64(double %133, double 0x3AD0000000000000, double 0x3C39357900000000)
  %135 = fptrunc double %134 to float
  %136 = fpext float %135 to double
  %137 = getelementptr inbounds nuw double, ptr %128, i64 %131
  store double %136, ptr %137, align 8, !tbaa !14
  %138 = add nuw nsw i64 %131, 1
  %139 = icmp eq i64 %138, %126
  br i1 %139, label %129, label %130, !llvm.loop !63

140:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #24
  ret ptr %9
}

define internal fastcc void @put(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1, ptr noundef captures(address_is_null) %2) unnamed_addr #11 {
  %4 = load ptr, ptr %0, align 8, !tbaa !20
  %5 = icmp eq ptr %4, null
  %6 = select i1 %1, i64 24, i64 16
  %7 = icmp eq ptr %2, null
  br i1 %5, label %8, label %13

8:
  ret void

9:
  %10 = phi i64 [ %15, %13 ], [ %49, %47 ]
  %11 = load ptr, ptr %14, align 8, !tbaa !20
  %12 = icmp eq ptr %11, null
  br i1 %12, label %8, label %13, !llvm.loop !64

13:
  %14 = phi ptr [ %11, %9 ], [ %4, %3 ]
  %15 = phi i64 [ %10, %9 ], [ 0, %3 ]
  %16 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %17 = load ptr, ptr %16, align 8, !tbaa !45
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !7
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %21 = load i64, ptr %20, align 8, !tbaa !47
  %22 = sdiv i64 %19, %21
  %23 = icmp sgt i64 %22, 0
  br i1 %23, label %24, label %9

24:
  %25 = getelementptr inbounds nuw i8, ptr %14, i64 %6
  %26 = load ptr, ptr %25, align 8, !tbaa !9
  %27 = icmp eq i64 %21, 8
  br label %28

28:
  %29 = phi i64 [ %15, %24 ], [ %49, %47 ]
  %30 = phi i64 [ 0, %24 ], [ %48, %47 ]
  br i1 %27, label %31, label %38

31:
  br i1 %7, label %35, label %32

32:
  %33 = getelementptr inbounds double, ptr %2, i64 %29
  %34 = load double, ptr %33, align 8, !tbaa !14
  br label %35

35:
  %36 = phi double [ %34, %32 ], [ 0.000000e+00, %31 ]
  %37 = getelementptr inbounds nuw double, ptr %26, i64 %30
  store double %36, ptr %37, align 8, !tbaa !14
  br label %47

38:
  br i1 %7, label %44, label %39

39:
  %40 = getelementptr inbounds double, ptr %2, i64 %29
  %41 = load double, ptr %40, align 8, !tbaa !14
  %42 = fptrunc double %41 to float
  %43 = fpext float %42 to double
  store double %43, ptr %40, align 8, !tbaa !14
  br label %44

44:
  %45 = phi float [ %42, %39 ], [ 0.000000e+00, %38 ]
  %46 = getelementptr inbounds nuw float, ptr %26, i64 %30
  store float %45, ptr %46, align 4, !tbaa !12
  br label %47

47:
  %48 = add nuw nsw i64 %30, 1
  %49 = add nsw i64 %29, 1
  %50 = icmp eq i64 %48, %22
  br i1 %50, label %9, label %28, !llvm.loop !65
}

define linkonce_odr void @xad_iteration_next(ptr noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i8, ptr %3, align 8, !tbaa !66, !range !34, !noundef !35
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %474, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %8 = load ptr, ptr %7, align 8, !tbaa !31
  %9 = icmp eq ptr %8, null
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load i64, ptr %10, align 8, !tbaa !38
  br i1 %9, label %14, label %12

12:
  %13 = add nsw i64 %11, 1
  store i64 %13, ptr %10, align 8, !tbaa !38
  br label %153

14:
  %15 = icmp eq i64 %11, 0
  br i1 %15, label %16, label %148

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %18 = load i64, ptr %17, align 8, !tbaa !67
  %19 = add nsw i64 %18, 1
  store i64 %19, ptr %17, align 8, !tbaa !67
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i8, ptr %20, align 8, !tbaa !33, !range !34, !noundef !35
  %22 = trunc nuw i8 %21 to i1
  %23 = icmp eq i64 %18, 0
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %26 = select i1 %23, ptr %24, ptr %25
  %27 = load ptr, ptr %26, align 8, !tbaa !36
  tail call fastcc void @get(ptr noundef nonnull readonly %0, i1 noundef zeroext false, ptr noundef %27)
  %28 = load i64, ptr %17, align 8, !tbaa !67
  br i1 %22, label %29, label %66

29:
  %30 = icmp eq i64 %28, 1
  br i1 %30, label %33, label %31

31:
  %32 = load ptr, ptr %24, align 8, !tbaa !40
  br label %33

33:
  %34 = phi ptr [ %32, %31 ], [ null, %29 ]
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext false, ptr noundef %34)
  %35 = load i64, ptr %17, align 8, !tbaa !67
  %36 = icmp eq i64 %35, 1
  br i1 %36, label %465, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %39 = load i64, ptr %38, align 8, !tbaa !30
  %40 = icmp sgt i64 %39, 0
  br i1 %40, label %41, label %148

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %43 = load ptr, ptr %42, align 8, !tbaa !50
  %44 = load ptr, ptr %24, align 8, !tbaa !40
  %45 = load ptr, ptr %25, align 8, !tbaa !37
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %47 = load double, ptr %46, align 8, !tbaa !51
  %48 = tail call double @llvm.sqrt.f64(double %47)
  br label %52

49:
  %50 = add nuw nsw i64 %53, 1
  %51 = icmp eq i64 %50, %39
  br i1 %51, label %148, label %52, !llvm.loop !68

52:
  %53 = phi i64 [ 0, %41 ], [ %50, %49 ]
  %54 = getelementptr inbounds nuw double, ptr %43, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !14
  %56 = tail call double @llvm.fabs.f64(double %55)
  %57 = getelementptr inbounds nuw double, ptr %44, i64 %53
  %58 = load double, ptr %57, align 8, !tbaa !14
  %59 = tail call double @llvm.fabs.f64(double %58)
  %60 = tail call double @llvm.maxnum.f64(double %56, double %59)
  %61 = getelementptr inbounds nuw double, ptr %45, i64 %53
  %62 = load double, ptr %61, align 8, !tbaa !14
  %63 = tail call double @llvm.fabs.f64(double %62)
  %64 = fmul double %48, %60
  %65 = fcmp ule double %63, %64
  br i1 %65, label %49, label %465

66:
  %67 = icmp eq i64 %28, 3
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %69 = load i64, ptr %68, align 8, !tbaa !30
  %70 = icmp sgt i64 %69, 0
  br i1 %67, label %84, label %71

71:
  br i1 %70, label %75, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %74 = load ptr, ptr %73, align 8, !tbaa !50
  br label %110

75:
  %76 = load ptr, ptr %24, align 8, !tbaa !40
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %78 = icmp eq i64 %28, 1
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %80 = load ptr, ptr %79, align 8, !tbaa !50
  %81 = load ptr, ptr %25, align 8, !tbaa !37
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %83 = load ptr, ptr %82, align 8, !tbaa !54
  br label %112

84:
  br i1 %70, label %85, label %148

85:
  %86 = load ptr, ptr %24, align 8, !tbaa !40
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %88 = load ptr, ptr %87, align 8, !tbaa !54
  %89 = load ptr, ptr %25, align 8, !tbaa !37
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %91

91:
  %92 = phi i64 [ 0, %85 ], [ %108, %107 ]
  %93 = getelementptr inbounds nuw double, ptr %86, i64 %92
  %94 = load double, ptr %93, align 8, !tbaa !14
  %95 = tail call double @llvm.fabs.f64(double %94)
  %96 = getelementptr inbounds nuw double, ptr %88, i64 %92
  %97 = load double, ptr %96, align 8, !tbaa !14
  %98 = tail call double @llvm.maxnum.f64(double %95, double %97)
  %99 = getelementptr inbounds nuw double, ptr %89, i64 %92
  %100 = load double, ptr %99, align 8, !tbaa !14
  %101 = fsub double %100, %94
  %102 = tail call double @llvm.fabs.f64(double %101)
  %103 = load double, ptr %90, align 8, !tbaa !51
  %104 = tail call double @llvm.sqrt.f64(double %103)
  %105 = fmul double %98, %104
  %106 = fcmp ule double %102, %105
  br i1 %106, label %107, label %465

107:
  store double 0.000000e+00, ptr %96, align 8, !tbaa !14
  %108 = add nuw nsw i64 %92, 1
  %109 = icmp eq i64 %108, %69
  br i1 %109, label %148, label %91, !llvm.loop !69

110:
  %111 = phi ptr [ %74, %72 ], [ %80, %139 ]
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext false, ptr noundef %111)
  br label %465

112:
  %113 = phi i64 [ 0, %75 ], [ %146, %139 ]
  %114 = getelementptr inbounds nuw double, ptr %76, i64 %113
  %115 = load double, ptr %114, align 8, !tbaa !14
  %116 = tail call double @llvm.fabs.f64(double %115)
  %117 = fcmp ogt double %116, 0x3D70000000000000
  br i1 %117, label %122, label %118

118:
  %119 = load ptr, ptr %77, align 8, !tbaa !55
  %120 = getelementptr inbounds nuw double, ptr %119, i64 %113
  %121 = load double, ptr %120, align 8, !tbaa !14
  br label %122

122:
  %123 = phi double [ %121, %118 ], [ %116, %112 ]
  br i1 %78, label %124, label %133

124:
  %125 = fcmp ogt double %123, 0.000000e+00
  %126 = select i1 %125, double %123, double 1.000000e+00
  %127 = mul nuw nsw i64 %113, %113
  %128 = urem i64 %127, 7
  %129 = uitofp nneg i64 %128 to double
  %130 = fdiv double %129, 7.000000e+00
  %131 = fadd double %130, 1.000000e+00
  %132 = fmul double %131, %126
  br label %139

133:
  %134 = and i64 %113, 1048575
  %135 = uitofp nneg i64 %134 to double
  %136 = tail call double @llvm.fmuladd.f64(double %135, double 0x3AD0000000000000, double 0x3C39357900000000)
  %137 = fptrunc double %136 to float
  %138 = fpext float %137 to double
  br label %139

139:
  %140 = phi double [ %132, %124 ], [ %138, %133 ]
  %141 = getelementptr inbounds nuw double, ptr %80, i64 %113
  store double %140, ptr %141, align 8, !tbaa !14
  %142 = getelementptr inbounds nuw double, ptr %81, i64 %113
  %143 = load double, ptr %142, align 8, !tbaa !14
  %144 = tail call double @llvm.fabs.f64(double %143)
  %145 = getelementptr inbounds nuw double, ptr %83, i64 %113
  store double %144, ptr %145, align 8, !tbaa !14
  %146 = add nuw nsw i64 %113, 1
  %147 = icmp eq i64 %146, %69
  br i1 %147, label %110, label %112, !llvm.loop !70

148:
  %149 = load ptr, ptr %7, align 8, !tbaa !31
  %150 = load i64, ptr %10, align 8, !tbaa !38
  %151 = add nsw i64 %150, 1
  store i64 %151, ptr %10, align 8, !tbaa !38
  %152 = icmp eq ptr %149, null
  br i1 %152, label %157, label %153

153:
  %154 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %155 = load ptr, ptr %154, align 8, !tbaa !29
  %156 = tail call i32 %155(ptr noundef nonnull %0)
  br label %454

157:
  %158 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %159 = load i8, ptr %158, align 8, !tbaa !33, !range !34, !noundef !35
  %160 = trunc nuw i8 %159 to i1
  %161 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %162 = load ptr, ptr %161, align 8, !tbaa !37
  tail call fastcc void @get(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef %162)
  br i1 %160, label %163, label %287

163:
  %164 = load i64, ptr %10, align 8, !tbaa !38
  %165 = icmp eq i64 %164, 1
  %166 = load ptr, ptr %0, align 8, !tbaa !20
  br i1 %165, label %167, label %214

167:
  %168 = icmp eq ptr %166, null
  %169 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %170 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br i1 %168, label %171, label %181

171:
  %172 = load ptr, ptr %170, align 8, !tbaa !54
  %173 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %174 = load i64, ptr %173, align 8, !tbaa !30
  %175 = tail call fastcc double @norm(ptr noundef %172, i64 noundef %174)
  %176 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %175, ptr %176, align 8, !tbaa !71
  br label %214

177:
  %178 = phi i64 [ %183, %181 ], [ %212, %208 ]
  %179 = load ptr, ptr %182, align 8, !tbaa !20
  %180 = icmp eq ptr %179, null
  br i1 %180, label %171, label %181, !llvm.loop !72

181:
  %182 = phi ptr [ %179, %177 ], [ %166, %167 ]
  %183 = phi i64 [ %178, %177 ], [ 0, %167 ]
  %184 = getelementptr inbounds nuw i8, ptr %182, i64 8
  %185 = load ptr, ptr %184, align 8, !tbaa !45
  %186 = getelementptr inbounds nuw i8, ptr %185, i64 8
  %187 = load i64, ptr %186, align 8, !tbaa !7
  %188 = getelementptr inbounds nuw i8, ptr %182, i64 32
  %189 = load i64, ptr %188, align 8, !tbaa !47
  %190 = sdiv i64 %187, %189
  %191 = icmp sgt i64 %190, 0
  br i1 %191, label %192, label %177

192:
  %193 = getelementptr inbounds nuw i8, ptr %185, i64 24
  %194 = load ptr, ptr %170, align 8, !tbaa !54
  br label %195

195:
  %196 = phi i64 [ %183, %192 ], [ %212, %208 ]
  %197 = phi i64 [ 0, %192 ], [ %211, %208 ]
  %198 = mul nsw i64 %197, %189
  %199 = getelementptr inbounds i8, ptr %193, i64 %198
  %200 = getelementptr inbounds i8, ptr %199, i64 %187
  %201 = tail call i32 @bcmp(ptr nonnull %199, ptr nonnull %200, i64 %189)
  %202 = icmp eq i32 %201, 0
  br i1 %202, label %208, label %203

203:
  %204 = load ptr, ptr %169, align 8, !tbaa !50
  %205 = getelementptr inbounds double, ptr %204, i64 %196
  %206 = load double, ptr %205, align 8, !tbaa !14
  %207 = tail call double @llvm.fabs.f64(double %206)
  br label %208

208:
  %209 = phi double [ %207, %203 ], [ 0.000000e+00, %195 ]
  %210 = getelementptr inbounds double, ptr %194, i64 %196
  store double %209, ptr %210, align 8, !tbaa !14
  %211 = add nuw nsw i64 %197, 1
  %212 = add nsw i64 %196, 1
  %213 = icmp eq i64 %211, %190
  br i1 %213, label %177, label %195, !llvm.loop !73

214:
  %215 = icmp eq ptr %166, null
  %216 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %217 = getelementptr inbounds nuw i8, ptr %0, i64 120
  br i1 %215, label %218, label %232

218:
  %219 = tail call fastcc i32 @judge(ptr noundef nonnull %0)
  %220 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %221 = load i64, ptr %220, align 8, !tbaa !30
  %222 = icmp sgt i64 %221, 0
  br i1 %222, label %223, label %268

223:
  %224 = load ptr, ptr %217, align 8, !tbaa !39
  %225 = load ptr, ptr %161, align 8, !tbaa !37
  %226 = icmp eq i32 %219, 1
  %227 = load ptr, ptr %216, align 8, !tbaa !50
  br label %270

228:
  %229 = phi i64 [ %234, %232 ], [ %266, %261 ]
  %230 = load ptr, ptr %233, align 8, !tbaa !20
  %231 = icmp eq ptr %230, null
  br i1 %231, label %218, label %232, !llvm.loop !74

232:
  %233 = phi ptr [ %230, %228 ], [ %166, %214 ]
  %234 = phi i64 [ %229, %228 ], [ 0, %214 ]
  %235 = getelementptr inbounds nuw i8, ptr %233, i64 8
  %236 = load ptr, ptr %235, align 8, !tbaa !45
  %237 = getelementptr inbounds nuw i8, ptr %236, i64 8
  %238 = load i64, ptr %237, align 8, !tbaa !7
  %239 = getelementptr inbounds nuw i8, ptr %233, i64 32
  %240 = load i64, ptr %239, align 8, !tbaa !47
  %241 = sdiv i64 %238, %240
  %242 = icmp sgt i64 %241, 0
  br i1 %242, label %243, label %228

243:
  %244 = load ptr, ptr %161, align 8, !tbaa !37
  %245 = getelementptr inbounds nuw i8, ptr %236, i64 24
  %246 = load ptr, ptr %217, align 8, !tbaa !39
  br label %247

247:
  %248 = phi i64 [ 0, %243 ], [ %265, %261 ]
  %249 = phi i64 [ %234, %243 ], [ %266, %261 ]
  %250 = getelementptr inbounds double, ptr %244, i64 %249
  %251 = load double, ptr %250, align 8, !tbaa !14
  %252 = mul nsw i64 %248, %240
  %253 = getelementptr inbounds i8, ptr %245, i64 %252
  %254 = getelementptr inbounds i8, ptr %253, i64 %238
  %255 = tail call i32 @bcmp(ptr nonnull %253, ptr nonnull %254, i64 %240)
  %256 = icmp eq i32 %255, 0
  br i1 %256, label %257, label %261

257:
  %258 = load ptr, ptr %216, align 8, !tbaa !50
  %259 = getelementptr inbounds double, ptr %258, i64 %249
  %260 = load double, ptr %259, align 8, !tbaa !14
  br label %261

261:
  %262 = phi double [ %260, %257 ], [ 0.000000e+00, %247 ]
  %263 = fsub double %251, %262
  %264 = getelementptr inbounds double, ptr %246, i64 %249
  store double %263, ptr %264, align 8, !tbaa !14
  %265 = add nuw nsw i64 %248, 1
  %266 = add nsw i64 %249, 1
  %267 = icmp eq i64 %265, %241
  br i1 %267, label %228, label %247, !llvm.loop !75

268:
  %269 = icmp eq i32 %219, 0
  br i1 %269, label %285, label %454

270:
  %271 = phi i64 [ 0, %223 ], [ %283, %270 ]
  %272 = getelementptr inbounds nuw double, ptr %224, i64 %271
  %273 = load double, ptr %272, align 8, !tbaa !14
  %274 = tail call double @llvm.fabs.f64(double %273)
  %275 = getelementptr inbounds nuw double, ptr %225, i64 %271
  %276 = load double, ptr %275, align 8, !tbaa !14
  %277 = tail call double @llvm.fabs.f64(double %276)
  %278 = fmul double %277, 1.000000e-04
  %279 = fcmp olt double %274, %278
  %280 = select i1 %226, i1 true, i1 %279
  %281 = select i1 %280, double %276, double 0.000000e+00
  %282 = getelementptr inbounds nuw double, ptr %227, i64 %271
  store double %281, ptr %282, align 8, !tbaa !14
  %283 = add nuw nsw i64 %271, 1
  %284 = icmp eq i64 %283, %221
  br i1 %284, label %268, label %270, !llvm.loop !76

285:
  %286 = load ptr, ptr %216, align 8, !tbaa !50
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef %286)
  br label %465

287:
  %288 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %289 = load i8, ptr %288, align 8, !tbaa !77, !range !34, !noundef !35
  %290 = trunc nuw i8 %289 to i1
  br i1 %290, label %291, label %292

291:
  tail call fastcc void @measure_terms(ptr noundef nonnull %0)
  br label %457

292:
  %293 = load i64, ptr %10, align 8, !tbaa !38
  %294 = icmp eq i64 %293, 1
  br i1 %294, label %305, label %295

295:
  %296 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %297 = load i64, ptr %296, align 8, !tbaa !30
  %298 = icmp sgt i64 %297, 0
  br i1 %298, label %299, label %358

299:
  %300 = load ptr, ptr %161, align 8, !tbaa !37
  %301 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %302 = load ptr, ptr %301, align 8, !tbaa !50
  %303 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %304 = load ptr, ptr %303, align 8, !tbaa !39
  br label %361

305:
  %306 = load ptr, ptr %0, align 8, !tbaa !20
  %307 = icmp eq ptr %306, null
  %308 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %309 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br i1 %307, label %356, label %314

310:
  %311 = phi i64 [ %316, %314 ], [ %354, %349 ]
  %312 = load ptr, ptr %315, align 8, !tbaa !20
  %313 = icmp eq ptr %312, null
  br i1 %313, label %356, label %314

314:
  %315 = phi ptr [ %312, %310 ], [ %306, %305 ]
  %316 = phi i64 [ %311, %310 ], [ 0, %305 ]
  %317 = getelementptr inbounds nuw i8, ptr %315, i64 8
  %318 = load ptr, ptr %317, align 8, !tbaa !45
  %319 = getelementptr inbounds nuw i8, ptr %318, i64 8
  %320 = load i64, ptr %319, align 8, !tbaa !7
  %321 = getelementptr inbounds nuw i8, ptr %315, i64 32
  %322 = load i64, ptr %321, align 8, !tbaa !47
  %323 = sdiv i64 %320, %322
  %324 = icmp sgt i64 %323, 0
  br i1 %324, label %325, label %310

325:
  %326 = load ptr, ptr %161, align 8, !tbaa !37
  %327 = getelementptr inbounds nuw i8, ptr %318, i64 24
  br label %328

328:
  %329 = phi i64 [ %316, %325 ], [ %354, %349 ]
  %330 = phi i64 [ 0, %325 ], [ %353, %349 ]
  %331 = getelementptr inbounds double, ptr %326, i64 %329
  %332 = load double, ptr %331, align 8, !tbaa !14
  %333 = srem i64 %329, 1048576
  %334 = sitofp i64 %333 to double
  %335 = tail call double @llvm.fmuladd.f64(double %334, double 0x3AD0000000000000, double 0x3C39357900000000)
  %336 = fptrunc double %335 to float
  %337 = fpext float %336 to double
  %338 = fcmp oeq double %332, %337
  br i1 %338, label %339, label %349

339:
  %340 = mul nsw i64 %330, %322
  %341 = getelementptr inbounds i8, ptr %327, i64 %340
  %342 = getelementptr inbounds i8, ptr %341, i64 %320
  %343 = tail call i32 @bcmp(ptr nonnull %341, ptr nonnull %342, i64 %322)
  %344 = icmp eq i32 %343, 0
  br i1 %344, label %345, label %465

345:
  %346 = load ptr, ptr %308, align 8, !tbaa !39
  %347 = getelementptr inbounds double, ptr %346, i64 %329
  %348 = load double, ptr %347, align 8, !tbaa !14
  br label %349

349:
  %350 = phi double [ %348, %345 ], [ 0.000000e+00, %328 ]
  %351 = load ptr, ptr %309, align 8, !tbaa !50
  %352 = getelementptr inbounds double, ptr %351, i64 %329
  store double %350, ptr %352, align 8, !tbaa !14
  %353 = add nuw nsw i64 %330, 1
  %354 = add nsw i64 %329, 1
  %355 = icmp eq i64 %353, %323
  br i1 %355, label %310, label %328, !llvm.loop !78

356:
  %357 = load ptr, ptr %309, align 8, !tbaa !50
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef %357)
  br label %457

358:
  %359 = tail call fastcc i32 @judge(ptr noundef nonnull %0)
  %360 = icmp eq i32 %359, 1
  br i1 %360, label %371, label %454

361:
  %362 = phi i64 [ 0, %299 ], [ %369, %361 ]
  %363 = getelementptr inbounds nuw double, ptr %300, i64 %362
  %364 = load double, ptr %363, align 8, !tbaa !14
  %365 = getelementptr inbounds nuw double, ptr %302, i64 %362
  %366 = load double, ptr %365, align 8, !tbaa !14
  %367 = fsub double %364, %366
  %368 = getelementptr inbounds nuw double, ptr %304, i64 %362
  store double %367, ptr %368, align 8, !tbaa !14
  %369 = add nuw nsw i64 %362, 1
  %370 = icmp eq i64 %369, %297
  br i1 %370, label %358, label %361, !llvm.loop !79

371:
  %372 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %373 = load i64, ptr %372, align 8, !tbaa !80
  %374 = icmp eq i64 %373, 0
  %375 = load i64, ptr %296, align 8, !tbaa !30
  br i1 %374, label %421, label %376

376:
  %377 = load i64, ptr %10, align 8, !tbaa !38
  %378 = icmp sge i64 %377, %373
  %379 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %380 = load double, ptr %379, align 8, !tbaa !81
  %381 = tail call double @llvm.sqrt.f64(double %380)
  %382 = icmp sgt i64 %375, 0
  br i1 %382, label %384, label %383

383:
  br i1 %378, label %445, label %451

384:
  %385 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %386 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %387 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %388 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %389 = load ptr, ptr %385, align 8, !tbaa !57
  br label %390

390:
  %391 = phi i64 [ 0, %384 ], [ %419, %416 ]
  br i1 %378, label %396, label %392

392:
  %393 = getelementptr inbounds nuw i8, ptr %389, i64 %391
  %394 = load i8, ptr %393, align 1, !tbaa !43, !range !34, !noundef !35
  %395 = trunc nuw i8 %394 to i1
  br i1 %395, label %396, label %416

396:
  %397 = load ptr, ptr %386, align 8, !tbaa !39
  %398 = getelementptr inbounds nuw double, ptr %397, i64 %391
  %399 = load double, ptr %398, align 8, !tbaa !14
  %400 = tail call double @llvm.fabs.f64(double %399)
  %401 = load ptr, ptr %387, align 8, !tbaa !54
  %402 = getelementptr inbounds nuw double, ptr %401, i64 %391
  %403 = load double, ptr %402, align 8, !tbaa !14
  %404 = fmul double %381, %403
  %405 = fcmp ugt double %400, %404
  br i1 %405, label %406, label %416

406:
  %407 = load double, ptr %388, align 8, !tbaa !51
  %408 = fmul double %407, 8.000000e+00
  %409 = load ptr, ptr %161, align 8, !tbaa !37
  %410 = getelementptr inbounds nuw double, ptr %409, i64 %391
  %411 = load double, ptr %410, align 8, !tbaa !14
  %412 = tail call double @llvm.fabs.f64(double %411)
  %413 = fmul double %408, %412
  %414 = fcmp ole double %400, %413
  %415 = zext i1 %414 to i8
  br label %416

416:
  %417 = phi i8 [ 0, %392 ], [ 1, %396 ], [ %415, %406 ]
  %418 = getelementptr inbounds nuw i8, ptr %389, i64 %391
  store i8 %417, ptr %418, align 1, !tbaa !43
  %419 = add nuw nsw i64 %391, 1
  %420 = icmp eq i64 %419, %375
  br i1 %420, label %421, label %390, !llvm.loop !82

421:
  %422 = phi i1 [ false, %371 ], [ %378, %416 ]
  %423 = icmp sgt i64 %375, 0
  br i1 %423, label %424, label %428

424:
  %425 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %426 = load ptr, ptr %425, align 8, !tbaa !57
  %427 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %431

428:
  br i1 %422, label %429, label %450

429:
  %430 = load i64, ptr %10, align 8, !tbaa !38
  br label %445

431:
  %432 = phi i64 [ 0, %424 ], [ %443, %442 ]
  %433 = getelementptr inbounds nuw i8, ptr %426, i64 %432
  %434 = load i8, ptr %433, align 1, !tbaa !43, !range !34, !noundef !35
  %435 = trunc nuw i8 %434 to i1
  br i1 %435, label %442, label %436

436:
  %437 = load ptr, ptr %161, align 8, !tbaa !37
  %438 = getelementptr inbounds nuw double, ptr %437, i64 %432
  %439 = load double, ptr %438, align 8, !tbaa !14
  %440 = load ptr, ptr %427, align 8, !tbaa !50
  %441 = getelementptr inbounds nuw double, ptr %440, i64 %432
  store double %439, ptr %441, align 8, !tbaa !14
  br label %442

442:
  %443 = add nuw nsw i64 %432, 1
  %444 = icmp eq i64 %443, %375
  br i1 %444, label %428, label %431, !llvm.loop !83

445:
  %446 = phi i64 [ %430, %429 ], [ %377, %383 ]
  %447 = add nsw i64 %446, 4
  %448 = sdiv i64 %446, 4
  %449 = add nsw i64 %447, %448
  store i64 %449, ptr %372, align 8, !tbaa !80
  tail call fastcc void @measure_terms(ptr noundef nonnull %0)
  br label %457

450:
  br i1 %374, label %457, label %451

451:
  %452 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %453 = load ptr, ptr %452, align 8, !tbaa !50
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef %453)
  br label %457

454:
  %455 = phi i32 [ %156, %153 ], [ %359, %358 ], [ %219, %268 ]
  %456 = icmp eq i32 %455, 1
  br i1 %456, label %457, label %465

457:
  %458 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %459 = load i64, ptr %458, align 8, !tbaa !84
  %460 = icmp sgt i64 %459, 0
  br i1 %460, label %461, label %465

461:
  %462 = load i64, ptr %10, align 8, !tbaa !38
  %463 = icmp sgt i64 %462, %459
  %464 = select i1 %463, i32 2, i32 1
  br label %465

465:
  %466 = phi i32 [ 0, %285 ], [ %464, %461 ], [ 1, %457 ], [ %455, %454 ], [ 2, %339 ], [ 1, %110 ], [ 3, %52 ], [ 1, %33 ], [ 3, %91 ]
  %467 = icmp eq i32 %466, 0
  %468 = zext i1 %467 to i8
  store i8 %468, ptr %3, align 8, !tbaa !66
  %469 = sext i32 %466 to i64
  %470 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %471 = load i64, ptr %470, align 8, !tbaa !7
  %472 = icmp slt i64 %471, %469
  br i1 %472, label %473, label %474

473:
  store i64 %469, ptr %470, align 8, !tbaa !7
  br label %474

474:
  ret void
}

define linkonce_odr void @xad_iteration_end(ptr noundef captures(none) %0) local_unnamed_addr #12 {
  %2 = load ptr, ptr %0, align 8, !tbaa !23
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %14

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %6 = load ptr, ptr %5, align 8, !tbaa !31
  %7 = icmp eq ptr %6, null
  br i1 %7, label %11, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 80
  %10 = load ptr, ptr %9, align 8, !tbaa !22
  tail call void @free(ptr noundef %10) #24
  br label %11

11:
  tail call void @free(ptr noundef %6) #24
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %13 = load ptr, ptr %12, align 8, !tbaa !50
  tail call void @free(ptr noundef %13) #24
  tail call void @free(ptr noundef nonnull %0) #24
  ret void

14:
  %15 = phi ptr [ %16, %14 ], [ %2, %1 ]
  %16 = load ptr, ptr %15, align 8, !tbaa !58
  tail call void @free(ptr noundef nonnull %15) #24
  %17 = icmp eq ptr %16, null
  br i1 %17, label %4, label %14, !llvm.loop !85
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #13

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #14

declare void @abort() local_unnamed_addr #15

define internal fastcc range(i32 1, 3) i32 @start_from_zero(ptr noundef readonly captures(none) %0) unnamed_addr #16 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !36
  br label %19

10:
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %12 = load ptr, ptr %11, align 8, !tbaa !36
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %14 = load ptr, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %16 = load ptr, ptr %15, align 8, !tbaa !36
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %18 = load ptr, ptr %17, align 8, !tbaa !36
  br label %28

19:
  %20 = phi ptr [ %9, %7 ], [ %14, %28 ]
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 0, ptr %21, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store double 1.000000e+00, ptr %22, align 8, !tbaa !14
  %23 = load i64, ptr %4, align 8, !tbaa !30
  %24 = tail call fastcc double @norm(ptr noundef %20, i64 noundef %23)
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double %24, ptr %25, align 8, !tbaa !14
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 89
  store i8 0, ptr %26, align 1, !tbaa !43
  %27 = tail call fastcc i32 @start_cycle(ptr noundef nonnull %0)
  ret i32 %27

28:
  %29 = phi i64 [ 0, %10 ], [ %35, %28 ]
  %30 = getelementptr inbounds nuw double, ptr %12, i64 %29
  store double 0.000000e+00, ptr %30, align 8, !tbaa !14
  %31 = getelementptr inbounds nuw double, ptr %14, i64 %29
  %32 = load double, ptr %31, align 8, !tbaa !14
  %33 = getelementptr inbounds nuw double, ptr %16, i64 %29
  store double %32, ptr %33, align 8, !tbaa !14
  %34 = getelementptr inbounds nuw double, ptr %18, i64 %29
  store double 0.000000e+00, ptr %34, align 8, !tbaa !14
  %35 = add nuw nsw i64 %29, 1
  %36 = icmp eq i64 %35, %5
  br i1 %36, label %19, label %28, !llvm.loop !86
}

define internal fastcc double @largest(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #17 {
  %3 = icmp sgt i64 %1, 0
  br i1 %3, label %4, label %16

4:
  %5 = phi i64 [ %14, %10 ], [ 0, %2 ]
  %6 = phi double [ %13, %10 ], [ 0.000000e+00, %2 ]
  %7 = getelementptr inbounds nuw double, ptr %0, i64 %5
  %8 = load double, ptr %7, align 8, !tbaa !14
  %9 = fcmp uno double %8, 0.000000e+00
  br i1 %9, label %16, label %10

10:
  %11 = tail call double @llvm.fabs.f64(double %8)
  %12 = fcmp ogt double %11, %6
  %13 = select i1 %12, double %11, double %6
  %14 = add nuw nsw i64 %5, 1
  %15 = icmp eq i64 %14, %1
  br i1 %15, label %16, label %4, !llvm.loop !87

16:
  %17 = phi double [ 0.000000e+00, %2 ], [ %13, %10 ], [ 0x7FF8000000000000, %4 ]
  ret double %17
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

define internal fastcc void @add_multiple(ptr noundef captures(none) %0, double noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3) unnamed_addr #18 {
  %5 = icmp sgt i64 %3, 0
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi i64 [ %14, %7 ], [ 0, %4 ]
  %9 = getelementptr inbounds nuw double, ptr %2, i64 %8
  %10 = load double, ptr %9, align 8, !tbaa !14
  %11 = getelementptr inbounds nuw double, ptr %0, i64 %8
  %12 = load double, ptr %11, align 8, !tbaa !14
  %13 = tail call double @llvm.fmuladd.f64(double %1, double %10, double %12)
  store double %13, ptr %11, align 8, !tbaa !14
  %14 = add nuw nsw i64 %8, 1
  %15 = icmp eq i64 %14, %3
  br i1 %15, label %6, label %7, !llvm.loop !88
}

declare double @llvm.minnum.f64(double, double) #5

declare double @llvm.maxnum.f64(double, double) #5

define internal fastcc double @norm(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #17 {
  %3 = tail call fastcc double @largest(ptr noundef %0, i64 noundef %1)
  %4 = fcmp ogt double %3, 0.000000e+00
  br i1 %4, label %5, label %21

5:
  %6 = icmp sgt i64 %1, 0
  br i1 %6, label %12, label %9

7:
  %8 = tail call double @llvm.sqrt.f64(double %18)
  br label %9

9:
  %10 = phi double [ 0.000000e+00, %5 ], [ %8, %7 ]
  %11 = fmul double %3, %10
  br label %21

12:
  %13 = phi i64 [ %19, %12 ], [ 0, %5 ]
  %14 = phi double [ %18, %12 ], [ 0.000000e+00, %5 ]
  %15 = getelementptr inbounds nuw double, ptr %0, i64 %13
  %16 = load double, ptr %15, align 8, !tbaa !14
  %17 = fdiv double %16, %3
  %18 = tail call double @llvm.fmuladd.f64(double %17, double %17, double %14)
  %19 = add nuw nsw i64 %13, 1
  %20 = icmp eq i64 %19, %1
  br i1 %20, label %7, label %12, !llvm.loop !89

21:
  %22 = phi double [ %11, %9 ], [ %3, %2 ]
  ret double %22
}

define internal fastcc range(i32 1, 3) i32 @start_cycle(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 0, ptr %6, align 8, !tbaa !7
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %8 = load i8, ptr %7, align 8, !tbaa !43, !range !34, !noundef !35
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 92
  store i8 %8, ptr %9, align 4, !tbaa !43
  %10 = trunc nuw i8 %8 to i1
  br i1 %10, label %20, label %11

11:
  %12 = icmp sgt i64 %5, 0
  br i1 %12, label %13, label %58

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %15 = load i8, ptr %14, align 1, !tbaa !43, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %19 = load ptr, ptr %17, align 8, !tbaa !36
  br label %75

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %22 = load ptr, ptr %21, align 8, !tbaa !37
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %24 = load ptr, ptr %23, align 8, !tbaa !36
  %25 = shl i64 %5, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %22, ptr align 8 %24, i64 %25, i1 false)
  tail call fastcc void @precondition(ptr noundef nonnull %0)
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %27 = load ptr, ptr %26, align 8, !tbaa !36
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %29 = load ptr, ptr %28, align 8, !tbaa !36
  tail call fastcc void @add_multiple(ptr noundef %27, double noundef -1.000000e+00, ptr noundef %29, i64 noundef %5)
  %30 = load ptr, ptr %2, align 8, !tbaa !31
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 176
  %32 = load ptr, ptr %31, align 8, !tbaa !36
  %33 = getelementptr inbounds nuw i8, ptr %30, i64 144
  %34 = load ptr, ptr %33, align 8, !tbaa !36
  %35 = load i64, ptr %4, align 8, !tbaa !30
  %36 = shl i64 %35, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %32, ptr align 8 %34, i64 %36, i1 false)
  %37 = load ptr, ptr %2, align 8, !tbaa !31
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 40
  %39 = load i64, ptr %38, align 8, !tbaa !7
  %40 = add nsw i64 %39, 1
  store i64 %40, ptr %38, align 8, !tbaa !7
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 176
  %42 = load ptr, ptr %41, align 8, !tbaa !36
  %43 = load i64, ptr %4, align 8, !tbaa !30
  %44 = tail call fastcc double @largest(ptr noundef %42, i64 noundef %43)
  %45 = tail call double @llvm.fabs.f64(double %44)
  %46 = fcmp ueq double %45, 0x7FF0000000000000
  br i1 %46, label %93, label %47

47:
  %48 = fcmp ogt double %44, 0.000000e+00
  br i1 %48, label %49, label %54

49:
  %50 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %51 = load double, ptr %50, align 8, !tbaa !14
  %52 = fdiv double %51, %44
  %53 = tail call double @llvm.minnum.f64(double %52, double 0x7E70000000000000)
  br label %54

54:
  %55 = phi double [ %53, %49 ], [ 1.000000e+00, %47 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %55, ptr noundef nonnull @take_residual)
  br label %93

56:
  %57 = fmul double %90, 2.500000e-01
  br label %58

58:
  %59 = phi double [ 0x7FF0000000000000, %11 ], [ %57, %56 ]
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %61 = load double, ptr %60, align 8, !tbaa !81
  %62 = tail call double @llvm.sqrt.f64(double %61)
  %63 = fmul double %62, 6.250000e-02
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %65 = load double, ptr %64, align 8, !tbaa !51
  %66 = fmul double %65, 4.000000e+00
  %67 = tail call double @llvm.maxnum.f64(double %63, double %66)
  %68 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %69 = load ptr, ptr %68, align 8, !tbaa !36
  %70 = tail call fastcc double @norm(ptr noundef %69, i64 noundef %5)
  %71 = fmul double %67, %70
  %72 = tail call double @llvm.maxnum.f64(double %59, double %71)
  %73 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store double %72, ptr %73, align 8, !tbaa !14
  %74 = tail call fastcc i32 @try_direction(ptr noundef %0)
  br label %93

75:
  %76 = phi i64 [ 0, %13 ], [ %91, %86 ]
  %77 = phi double [ 0x7FF0000000000000, %13 ], [ %90, %86 ]
  %78 = getelementptr inbounds nuw double, ptr %19, i64 %76
  %79 = load double, ptr %78, align 8, !tbaa !14
  br i1 %16, label %80, label %86

80:
  %81 = load ptr, ptr %18, align 8, !tbaa !36
  %82 = getelementptr inbounds nuw double, ptr %81, i64 %76
  %83 = load double, ptr %82, align 8, !tbaa !14
  %84 = fdiv double %83, %79
  store double %84, ptr %82, align 8, !tbaa !14
  %85 = load double, ptr %78, align 8, !tbaa !14
  br label %86

86:
  %87 = phi double [ %85, %80 ], [ %79, %75 ]
  %88 = phi double [ %85, %80 ], [ 1.000000e+00, %75 ]
  %89 = fdiv double %87, %88
  %90 = tail call double @llvm.minnum.f64(double %77, double %89)
  %91 = add nuw nsw i64 %76, 1
  %92 = icmp eq i64 %91, %5
  br i1 %92, label %56, label %75, !llvm.loop !90

93:
  %94 = phi i32 [ %74, %58 ], [ 1, %54 ], [ 2, %20 ]
  ret i32 %94
}

define internal fastcc void @precondition(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %9 = load ptr, ptr %8, align 8, !tbaa !32
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %97

11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %13 = load ptr, ptr %12, align 8, !tbaa !36
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = load ptr, ptr %14, align 8, !tbaa !37
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !30
  %18 = shl i64 %17, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %15, i64 %18, i1 false)
  %19 = load ptr, ptr %4, align 8, !tbaa !22
  %20 = icmp eq ptr %19, null
  br i1 %20, label %129, label %21

21:
  %22 = load ptr, ptr %12, align 8, !tbaa !36
  %23 = load i64, ptr %19, align 8, !tbaa !7
  %24 = icmp sgt i64 %23, 0
  br i1 %24, label %25, label %129

25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %27 = load ptr, ptr %26, align 8, !tbaa !91
  %28 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = mul i64 %29, 3
  %31 = getelementptr inbounds nuw i8, ptr %19, i64 40
  %32 = getelementptr double, ptr %31, i64 %29
  br label %37

33:
  %34 = icmp eq i64 %45, %23
  br i1 %34, label %35, label %37, !llvm.loop !93

35:
  %36 = shl nsw i64 %29, 1
  br label %65

37:
  %38 = phi i64 [ 0, %25 ], [ %45, %33 ]
  %39 = getelementptr inbounds nuw double, ptr %22, i64 %38
  %40 = getelementptr inbounds nuw i64, ptr %27, i64 %38
  %41 = load i64, ptr %40, align 8, !tbaa !7
  %42 = getelementptr inbounds double, ptr %22, i64 %41
  %43 = load double, ptr %39, align 8, !tbaa !14
  %44 = load double, ptr %42, align 8, !tbaa !14
  store double %44, ptr %39, align 8, !tbaa !14
  store double %43, ptr %42, align 8, !tbaa !14
  %45 = add nuw nsw i64 %38, 1
  %46 = add nsw i64 %38, %29
  %47 = icmp slt i64 %46, %23
  %48 = add nsw i64 %46, 1
  %49 = select i1 %47, i64 %48, i64 %23
  %50 = icmp slt i64 %45, %49
  br i1 %50, label %51, label %33

51:
  %52 = getelementptr double, ptr %32, i64 %38
  br label %53

53:
  %54 = phi i64 [ %45, %51 ], [ %63, %53 ]
  %55 = mul i64 %54, %30
  %56 = getelementptr double, ptr %52, i64 %55
  %57 = load double, ptr %56, align 8, !tbaa !14
  %58 = load double, ptr %39, align 8, !tbaa !14
  %59 = getelementptr inbounds nuw double, ptr %22, i64 %54
  %60 = load double, ptr %59, align 8, !tbaa !14
  %61 = fneg double %57
  %62 = tail call double @llvm.fmuladd.f64(double %61, double %58, double %60)
  store double %62, ptr %59, align 8, !tbaa !14
  %63 = add nuw nsw i64 %54, 1
  %64 = icmp eq i64 %63, %49
  br i1 %64, label %33, label %53, !llvm.loop !94

65:
  %66 = phi i64 [ %23, %35 ], [ %67, %91 ]
  %67 = add nsw i64 %66, -1
  %68 = add nsw i64 %67, %36
  %69 = icmp slt i64 %68, %23
  %70 = add i64 %66, %36
  %71 = select i1 %69, i64 %70, i64 %23
  %72 = sub i64 %71, %66
  %73 = getelementptr inbounds nuw double, ptr %22, i64 %67
  %74 = load double, ptr %73, align 8, !tbaa !14
  %75 = mul i64 %67, %30
  %76 = getelementptr double, ptr %32, i64 %75
  %77 = getelementptr inbounds nuw double, ptr %76, i64 %67
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 8
  %79 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %80 = icmp sgt i64 %72, 0
  br i1 %80, label %81, label %91

81:
  %82 = phi i64 [ %89, %81 ], [ 0, %65 ]
  %83 = phi double [ %88, %81 ], [ 0.000000e+00, %65 ]
  %84 = getelementptr inbounds nuw double, ptr %78, i64 %82
  %85 = load double, ptr %84, align 8, !tbaa !14
  %86 = getelementptr inbounds nuw double, ptr %79, i64 %82
  %87 = load double, ptr %86, align 8, !tbaa !14
  %88 = tail call double @llvm.fmuladd.f64(double %85, double %87, double %83)
  %89 = add nuw nsw i64 %82, 1
  %90 = icmp eq i64 %89, %72
  br i1 %90, label %91, label %81, !llvm.loop !95

91:
  %92 = phi double [ 0.000000e+00, %65 ], [ %88, %81 ]
  %93 = fsub double %74, %92
  %94 = load double, ptr %77, align 8, !tbaa !14
  %95 = fdiv double %93, %94
  store double %95, ptr %73, align 8, !tbaa !14
  %96 = icmp samesign ugt i64 %66, 1
  br i1 %96, label %65, label %129, !llvm.loop !96

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %99 = load ptr, ptr %98, align 8, !tbaa !37
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %101 = load i64, ptr %100, align 8, !tbaa !30
  %102 = tail call fastcc double @norm(ptr noundef %99, i64 noundef %101)
  %103 = icmp sgt i64 %101, 0
  %104 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %105 = load ptr, ptr %104, align 8, !tbaa !36
  br i1 %103, label %114, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %108 = load ptr, ptr %107, align 8, !tbaa !53
  tail call void %9(ptr noundef %105, ptr noundef %99, ptr noundef %108)
  %109 = load i64, ptr %100, align 8, !tbaa !30
  %110 = icmp sgt i64 %109, 0
  br i1 %110, label %111, label %129

111:
  %112 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %113 = load ptr, ptr %112, align 8, !tbaa !36
  br label %122

114:
  %115 = phi i64 [ %120, %114 ], [ 0, %97 ]
  %116 = getelementptr inbounds nuw double, ptr %99, i64 %115
  %117 = load double, ptr %116, align 8, !tbaa !14
  %118 = fdiv double %117, %102
  store double %118, ptr %116, align 8, !tbaa !14
  %119 = getelementptr inbounds nuw double, ptr %105, i64 %115
  store double 0.000000e+00, ptr %119, align 8, !tbaa !14
  %120 = add nuw nsw i64 %115, 1
  %121 = icmp eq i64 %120, %101
  br i1 %121, label %106, label %114, !llvm.loop !97

122:
  %123 = phi i64 [ 0, %111 ], [ %127, %122 ]
  %124 = getelementptr inbounds nuw double, ptr %113, i64 %123
  %125 = load double, ptr %124, align 8, !tbaa !14
  %126 = fmul double %102, %125
  store double %126, ptr %124, align 8, !tbaa !14
  %127 = add nuw nsw i64 %123, 1
  %128 = icmp eq i64 %127, %109
  br i1 %128, label %129, label %122, !llvm.loop !98

129:
  ret void
}

define internal fastcc range(i32 1, 3) i32 @try_direction(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %7 = load ptr, ptr %6, align 8, !tbaa !36
  %8 = tail call fastcc double @norm(ptr noundef %7, i64 noundef %5)
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !7
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 128
  %14 = load double, ptr %13, align 8, !tbaa !14
  %15 = fmul double %14, 9.000000e-01
  %16 = fcmp ogt double %8, %15
  br label %17

17:
  %18 = phi i1 [ false, %1 ], [ %16, %12 ]
  %19 = icmp sgt i64 %5, 0
  br i1 %19, label %20, label %33

20:
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %22 = shl i64 %10, 1
  %23 = add i64 %22, 4
  %24 = mul nsw i64 %23, %5
  %25 = getelementptr inbounds double, ptr %21, i64 %24
  %26 = getelementptr double, ptr %25, i64 %5
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %28 = load i8, ptr %27, align 1, !tbaa !43, !range !34, !noundef !35
  %29 = trunc nuw i8 %28 to i1
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %32 = load ptr, ptr %31, align 8, !tbaa !37
  br label %52

33:
  tail call fastcc void @precondition(ptr noundef nonnull %0)
  %34 = load ptr, ptr %2, align 8, !tbaa !31
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 176
  %36 = load ptr, ptr %35, align 8, !tbaa !36
  %37 = load i64, ptr %4, align 8, !tbaa !30
  %38 = tail call fastcc double @largest(ptr noundef %36, i64 noundef %37)
  %39 = tail call double @llvm.fabs.f64(double %38)
  %40 = fcmp ueq double %39, 0x7FF0000000000000
  br i1 %40, label %50, label %41

41:
  %42 = fcmp ogt double %38, 0.000000e+00
  br i1 %42, label %43, label %48

43:
  %44 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %45 = load double, ptr %44, align 8, !tbaa !14
  %46 = fdiv double %45, %38
  %47 = tail call double @llvm.minnum.f64(double %46, double 0x7E70000000000000)
  br label %48

48:
  %49 = phi double [ %47, %43 ], [ 1.000000e+00, %41 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %49, ptr noundef nonnull @take_direction)
  br label %50

50:
  %51 = phi i32 [ 1, %48 ], [ 2, %33 ]
  ret i32 %51

52:
  %53 = phi i64 [ 0, %20 ], [ %71, %67 ]
  br i1 %18, label %54, label %57

54:
  %55 = getelementptr double, ptr %26, i64 %53
  %56 = load double, ptr %55, align 8, !tbaa !14
  br label %61

57:
  %58 = getelementptr inbounds nuw double, ptr %7, i64 %53
  %59 = load double, ptr %58, align 8, !tbaa !14
  %60 = fdiv double %59, %8
  br label %61

61:
  %62 = phi double [ %56, %54 ], [ %60, %57 ]
  br i1 %29, label %63, label %67

63:
  %64 = load ptr, ptr %30, align 8, !tbaa !36
  %65 = getelementptr inbounds nuw double, ptr %64, i64 %53
  %66 = load double, ptr %65, align 8, !tbaa !14
  br label %67

67:
  %68 = phi double [ %66, %63 ], [ 1.000000e+00, %61 ]
  %69 = fmul double %62, %68
  %70 = getelementptr inbounds nuw double, ptr %32, i64 %53
  store double %69, ptr %70, align 8, !tbaa !14
  %71 = add nuw nsw i64 %53, 1
  %72 = icmp eq i64 %71, %5
  br i1 %72, label %33, label %52, !llvm.loop !99
}

define internal range(i32 1, 3) i32 @take_residual(ptr noundef captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %16

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !36
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load ptr, ptr %10, align 8, !tbaa !37
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %13 = load ptr, ptr %12, align 8, !tbaa !36
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %15 = load ptr, ptr %14, align 8, !tbaa !54
  br label %73

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %18 = load double, ptr %17, align 8, !tbaa !51
  %19 = fcmp oeq double %18, 0x3E80000000000000
  %20 = select i1 %19, double 0x3810000000000000, double 0x10000000000000
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %22 = load double, ptr %21, align 8, !tbaa !14
  %23 = tail call double @llvm.minnum.f64(double %22, double 1.000000e+00)
  %24 = fdiv double %20, %23
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 104
  store double %24, ptr %25, align 8, !tbaa !14
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 0, ptr %26, align 8, !tbaa !7
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 0, ptr %27, align 8, !tbaa !100
  %28 = load i64, ptr %4, align 8, !tbaa !30
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %33, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %32 = load ptr, ptr %31, align 8, !tbaa !36
  br label %39

33:
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %35 = load ptr, ptr %34, align 8, !tbaa !36
  %36 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %37 = load ptr, ptr %36, align 8, !tbaa !36
  br label %53

38:
  store i64 %57, ptr %27, align 8, !tbaa !100
  br label %39

39:
  %40 = phi ptr [ %32, %30 ], [ %37, %38 ]
  %41 = tail call fastcc double @largest(ptr noundef %40, i64 noundef %28)
  %42 = tail call double @llvm.fabs.f64(double %41)
  %43 = fcmp ueq double %42, 0x7FF0000000000000
  br i1 %43, label %71, label %44

44:
  %45 = fcmp ogt double %41, 0.000000e+00
  br i1 %45, label %46, label %51

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %48 = load double, ptr %47, align 8, !tbaa !14
  %49 = fdiv double %48, %41
  %50 = tail call double @llvm.minnum.f64(double %49, double 0x7E70000000000000)
  br label %51

51:
  %52 = phi double [ %50, %46 ], [ 1.000000e+00, %44 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %52, ptr noundef nonnull @take_sizes)
  br label %71

53:
  %54 = phi i64 [ 0, %33 ], [ %57, %53 ]
  %55 = phi i64 [ 0, %33 ], [ %69, %53 ]
  %56 = mul i64 %54, 6364136223846793005
  %57 = add i64 %56, 1442695040888963407
  %58 = lshr i64 %57, 32
  %59 = and i64 %58, 16777215
  %60 = uitofp nneg i64 %59 to double
  %61 = tail call double @llvm.fmuladd.f64(double %60, double 0x3E60000000000000, double 5.000000e-01)
  %62 = fneg double %61
  %63 = icmp slt i64 %57, 0
  %64 = select i1 %63, double %61, double %62
  %65 = getelementptr inbounds nuw double, ptr %35, i64 %55
  %66 = load double, ptr %65, align 8, !tbaa !14
  %67 = fmul double %66, %64
  %68 = getelementptr inbounds nuw double, ptr %37, i64 %55
  store double %67, ptr %68, align 8, !tbaa !14
  %69 = add nuw nsw i64 %55, 1
  %70 = icmp eq i64 %69, %28
  br i1 %70, label %38, label %53, !llvm.loop !101

71:
  %72 = phi i32 [ 1, %51 ], [ 2, %39 ]
  ret i32 %72

73:
  %74 = phi i64 [ 0, %7 ], [ %84, %73 ]
  %75 = getelementptr inbounds nuw double, ptr %9, i64 %74
  %76 = load double, ptr %75, align 8, !tbaa !14
  %77 = getelementptr inbounds nuw double, ptr %11, i64 %74
  %78 = load double, ptr %77, align 8, !tbaa !14
  %79 = fadd double %76, %78
  %80 = getelementptr inbounds nuw double, ptr %13, i64 %74
  store double %79, ptr %80, align 8, !tbaa !14
  %81 = load double, ptr %75, align 8, !tbaa !14
  %82 = tail call double @llvm.fabs.f64(double %81)
  %83 = getelementptr inbounds nuw double, ptr %15, i64 %74
  store double %82, ptr %83, align 8, !tbaa !14
  %84 = add nuw nsw i64 %74, 1
  %85 = icmp eq i64 %84, %5
  br i1 %85, label %16, label %73, !llvm.loop !102
}

define internal i32 @take_sizes(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !30
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %7 = load ptr, ptr %6, align 8, !tbaa !31
  br label %17

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %10 = load ptr, ptr %9, align 8, !tbaa !54
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %12 = load ptr, ptr %11, align 8, !tbaa !31
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 136
  %14 = load ptr, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %16 = load ptr, ptr %15, align 8, !tbaa !37
  br label %23

17:
  %18 = phi ptr [ %7, %5 ], [ %12, %23 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 48
  %20 = load i64, ptr %19, align 8, !tbaa !7
  %21 = add nsw i64 %20, 1
  store i64 %21, ptr %19, align 8, !tbaa !7
  %22 = tail call fastcc i32 @judge_solution(ptr noundef nonnull %0)
  ret i32 %22

23:
  %24 = phi i64 [ 0, %8 ], [ %35, %23 ]
  %25 = getelementptr inbounds nuw double, ptr %10, i64 %24
  %26 = load double, ptr %25, align 8, !tbaa !14
  %27 = getelementptr inbounds nuw double, ptr %14, i64 %24
  %28 = load double, ptr %27, align 8, !tbaa !14
  %29 = tail call double @llvm.fabs.f64(double %28)
  %30 = getelementptr inbounds nuw double, ptr %16, i64 %24
  %31 = load double, ptr %30, align 8, !tbaa !14
  %32 = tail call double @llvm.fabs.f64(double %31)
  %33 = fadd double %29, %32
  %34 = tail call double @llvm.maxnum.f64(double %26, double %33)
  store double %34, ptr %25, align 8, !tbaa !14
  %35 = add nuw nsw i64 %24, 1
  %36 = icmp eq i64 %35, %3
  br i1 %36, label %17, label %23, !llvm.loop !103
}

define internal fastcc i32 @judge_solution(ptr noundef captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = tail call fastcc zeroext i1 @find_failing_rows(ptr noundef %0)
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @commit(ptr noundef nonnull %0)
  br label %313

6:
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %8 = load i64, ptr %7, align 8, !tbaa !7
  %9 = icmp slt i64 %8, 3
  br i1 %9, label %10, label %58

10:
  %11 = load ptr, ptr %2, align 8, !tbaa !31
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load i64, ptr %12, align 8, !tbaa !30
  %14 = icmp sgt i64 %13, 0
  br i1 %14, label %18, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %11, i64 176
  %17 = load ptr, ptr %16, align 8, !tbaa !36
  br label %26

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %20 = getelementptr inbounds nuw i8, ptr %11, i64 144
  %21 = load ptr, ptr %20, align 8, !tbaa !36
  %22 = getelementptr inbounds nuw i8, ptr %11, i64 176
  %23 = load ptr, ptr %22, align 8, !tbaa !36
  %24 = load i64, ptr %19, align 8, !tbaa !100
  br label %40

25:
  store i64 %44, ptr %19, align 8, !tbaa !100
  br label %26

26:
  %27 = phi ptr [ %17, %15 ], [ %23, %25 ]
  %28 = tail call fastcc double @largest(ptr noundef %27, i64 noundef %13)
  %29 = tail call double @llvm.fabs.f64(double %28)
  %30 = fcmp ueq double %29, 0x7FF0000000000000
  br i1 %30, label %313, label %31

31:
  %32 = fcmp ogt double %28, 0.000000e+00
  br i1 %32, label %33, label %38

33:
  %34 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %35 = load double, ptr %34, align 8, !tbaa !14
  %36 = fdiv double %35, %28
  %37 = tail call double @llvm.minnum.f64(double %36, double 0x7E70000000000000)
  br label %38

38:
  %39 = phi double [ %37, %33 ], [ 1.000000e+00, %31 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %39, ptr noundef nonnull @take_sizes)
  br label %313

40:
  %41 = phi i64 [ %24, %18 ], [ %44, %40 ]
  %42 = phi i64 [ 0, %18 ], [ %56, %40 ]
  %43 = mul i64 %41, 6364136223846793005
  %44 = add i64 %43, 1442695040888963407
  %45 = lshr i64 %44, 32
  %46 = and i64 %45, 16777215
  %47 = uitofp nneg i64 %46 to double
  %48 = tail call double @llvm.fmuladd.f64(double %47, double 0x3E60000000000000, double 5.000000e-01)
  %49 = fneg double %48
  %50 = icmp slt i64 %44, 0
  %51 = select i1 %50, double %48, double %49
  %52 = getelementptr inbounds nuw double, ptr %21, i64 %42
  %53 = load double, ptr %52, align 8, !tbaa !14
  %54 = fmul double %53, %51
  %55 = getelementptr inbounds nuw double, ptr %23, i64 %42
  store double %54, ptr %55, align 8, !tbaa !14
  %56 = add nuw nsw i64 %42, 1
  %57 = icmp eq i64 %56, %13
  br i1 %57, label %25, label %40, !llvm.loop !101

58:
  %59 = getelementptr inbounds nuw i8, ptr %3, i64 90
  %60 = load i8, ptr %59, align 2, !tbaa !43, !range !34, !noundef !35
  %61 = trunc nuw i8 %60 to i1
  br i1 %61, label %137, label %62

62:
  %63 = load ptr, ptr %2, align 8, !tbaa !31
  %64 = load ptr, ptr %0, align 8, !tbaa !20
  %65 = icmp eq ptr %64, null
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %67 = getelementptr inbounds nuw i8, ptr %63, i64 176
  br i1 %65, label %68, label %88

68:
  %69 = load ptr, ptr %67, align 8, !tbaa !36
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %71 = load i64, ptr %70, align 8, !tbaa !30
  %72 = tail call fastcc double @largest(ptr noundef %69, i64 noundef %71)
  %73 = tail call double @llvm.fabs.f64(double %72)
  %74 = fcmp ueq double %73, 0x7FF0000000000000
  br i1 %74, label %313, label %75

75:
  %76 = fcmp ogt double %72, 0.000000e+00
  br i1 %76, label %77, label %82

77:
  %78 = getelementptr inbounds nuw i8, ptr %63, i64 8
  %79 = load double, ptr %78, align 8, !tbaa !14
  %80 = fdiv double %79, %72
  %81 = tail call double @llvm.minnum.f64(double %80, double 0x7E70000000000000)
  br label %82

82:
  %83 = phi double [ %81, %77 ], [ 1.000000e+00, %75 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %83, ptr noundef nonnull @take_units)
  br label %313

84:
  %85 = phi i64 [ %90, %88 ], [ %134, %126 ]
  %86 = load ptr, ptr %89, align 8, !tbaa !20
  %87 = icmp eq ptr %86, null
  br i1 %87, label %68, label %88, !llvm.loop !104

88:
  %89 = phi ptr [ %86, %84 ], [ %64, %62 ]
  %90 = phi i64 [ %85, %84 ], [ 0, %62 ]
  %91 = getelementptr inbounds nuw i8, ptr %89, i64 8
  %92 = load ptr, ptr %91, align 8, !tbaa !45
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 8
  %94 = getelementptr inbounds nuw i8, ptr %89, i64 32
  %95 = load i64, ptr %94, align 8, !tbaa !47
  %96 = load i64, ptr %93, align 8, !tbaa !7
  %97 = sdiv i64 %96, %95
  %98 = icmp sgt i64 %97, 0
  br i1 %98, label %99, label %84

99:
  %100 = getelementptr inbounds nuw i8, ptr %92, i64 24
  %101 = icmp eq i64 %95, 4
  %102 = load ptr, ptr %67, align 8, !tbaa !36
  %103 = load i64, ptr %66, align 8, !tbaa !100
  br label %104

104:
  %105 = phi i64 [ %103, %99 ], [ %109, %126 ]
  %106 = phi i64 [ 0, %99 ], [ %133, %126 ]
  %107 = phi i64 [ %90, %99 ], [ %134, %126 ]
  %108 = mul i64 %105, 6364136223846793005
  %109 = add i64 %108, 1442695040888963407
  store i64 %109, ptr %66, align 8, !tbaa !100
  %110 = lshr i64 %109, 32
  %111 = and i64 %110, 16777215
  %112 = uitofp nneg i64 %111 to double
  %113 = tail call double @llvm.fmuladd.f64(double %112, double 0x3E60000000000000, double 5.000000e-01)
  %114 = fneg double %113
  %115 = icmp slt i64 %109, 0
  %116 = select i1 %115, double %113, double %114
  %117 = load i64, ptr %93, align 8, !tbaa !7
  %118 = getelementptr inbounds i8, ptr %100, i64 %117
  br i1 %101, label %119, label %123

119:
  %120 = getelementptr inbounds nuw float, ptr %118, i64 %106
  %121 = load float, ptr %120, align 4, !tbaa !12
  %122 = fpext float %121 to double
  br label %126

123:
  %124 = getelementptr inbounds nuw double, ptr %118, i64 %106
  %125 = load double, ptr %124, align 8, !tbaa !14
  br label %126

126:
  %127 = phi double [ %122, %119 ], [ %125, %123 ]
  %128 = tail call double @llvm.fabs.f64(double %127)
  %129 = tail call i1 @llvm.is.fpclass.f64(double %127, i32 264)
  %130 = select i1 %129, double %128, double 0.000000e+00
  %131 = fmul double %116, %130
  %132 = getelementptr inbounds double, ptr %102, i64 %107
  store double %131, ptr %132, align 8, !tbaa !14
  %133 = add nuw nsw i64 %106, 1
  %134 = add nsw i64 %107, 1
  %135 = sdiv i64 %117, %95
  %136 = icmp slt i64 %133, %135
  br i1 %136, label %104, label %84, !llvm.loop !105

137:
  %138 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %139 = load i8, ptr %138, align 8, !tbaa !43, !range !34, !noundef !35
  %140 = trunc nuw i8 %139 to i1
  br i1 %140, label %155, label %141

141:
  %142 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %143 = load i64, ptr %142, align 8, !tbaa !7
  %144 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %145 = load i64, ptr %144, align 8, !tbaa !7
  %146 = icmp eq i64 %143, %145
  br i1 %146, label %147, label %155

147:
  %148 = getelementptr inbounds nuw i8, ptr %3, i64 92
  %149 = load i8, ptr %148, align 4, !tbaa !43, !range !34, !noundef !35
  %150 = trunc nuw i8 %149 to i1
  br i1 %150, label %155, label %151

151:
  %152 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %153 = load i64, ptr %152, align 8, !tbaa !30
  %154 = icmp sge i64 %143, %153
  br label %155

155:
  %156 = phi i1 [ true, %147 ], [ true, %141 ], [ true, %137 ], [ %154, %151 ]
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %158 = load ptr, ptr %157, align 8, !tbaa !32
  %159 = icmp eq ptr %158, null
  %160 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %161 = load i64, ptr %160, align 8, !tbaa !30
  br i1 %159, label %162, label %184

162:
  %163 = load ptr, ptr %2, align 8, !tbaa !31
  %164 = getelementptr inbounds nuw i8, ptr %163, i64 64
  %165 = load i64, ptr %164, align 8, !tbaa !7
  %166 = icmp slt i64 %165, %161
  br i1 %166, label %167, label %184

167:
  %168 = icmp eq i64 %165, 0
  %169 = shl nsw i64 %165, 1
  %170 = select i1 %168, i64 1, i64 %169
  %171 = icmp slt i64 %161, 65
  %172 = shl nsw i64 %170, 2
  %173 = icmp sgt i64 %172, %161
  %174 = select i1 %171, i1 true, i1 %173
  %175 = select i1 %174, i64 %161, i64 %170
  %176 = icmp slt i64 %175, 17
  br i1 %176, label %182, label %177

177:
  %178 = mul nuw nsw i64 %175, 3
  %179 = add nuw nsw i64 %178, 1
  %180 = mul nsw i64 %179, %161
  %181 = icmp slt i64 %180, 16777217
  br i1 %181, label %182, label %184

182:
  %183 = icmp ne i64 %175, 0
  br label %184

184:
  %185 = phi i1 [ false, %177 ], [ false, %162 ], [ %183, %182 ], [ false, %155 ]
  %186 = select i1 %140, double 1.000000e-03, double 5.000000e-01
  %187 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %188 = load ptr, ptr %187, align 8, !tbaa !36
  %189 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %190 = tail call fastcc double @norm(ptr noundef %188, i64 noundef %161)
  %191 = or i1 %156, %185
  %192 = select i1 %156, double %186, double 1.000000e-01
  br i1 %191, label %203, label %193

193:
  %194 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %195 = load i64, ptr %194, align 8, !tbaa !7
  %196 = sitofp i64 %195 to double
  %197 = fmul double %196, 2.500000e+01
  %198 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %199 = load i64, ptr %198, align 8, !tbaa !84
  %200 = sitofp i64 %199 to double
  %201 = fdiv double %197, %200
  %202 = fsub double 1.000000e+00, %201
  br label %203

203:
  %204 = phi double [ %192, %184 ], [ %202, %193 ]
  %205 = getelementptr inbounds nuw i8, ptr %3, i64 112
  %206 = load double, ptr %205, align 8, !tbaa !14
  %207 = fmul double %204, %206
  %208 = fcmp olt double %190, %207
  br i1 %208, label %311, label %209

209:
  %210 = load ptr, ptr %2, align 8, !tbaa !31
  %211 = icmp sgt i64 %161, 0
  br i1 %211, label %212, label %215

212:
  %213 = getelementptr inbounds nuw i8, ptr %210, i64 168
  %214 = load ptr, ptr %213, align 8, !tbaa !36
  br label %220

215:
  %216 = phi i64 [ 0, %209 ], [ %230, %220 ]
  %217 = getelementptr inbounds nuw i8, ptr %210, i64 92
  %218 = load i8, ptr %217, align 4, !tbaa !43, !range !34, !noundef !35
  %219 = trunc nuw i8 %218 to i1
  br i1 %219, label %233, label %251

220:
  %221 = phi i64 [ 0, %212 ], [ %231, %220 ]
  %222 = phi i64 [ 0, %212 ], [ %230, %220 ]
  %223 = getelementptr inbounds nuw double, ptr %214, i64 %221
  %224 = load double, ptr %223, align 8, !tbaa !14
  %225 = tail call double @llvm.fabs.f64(double %224)
  %226 = getelementptr inbounds nuw double, ptr %214, i64 %222
  %227 = load double, ptr %226, align 8, !tbaa !14
  %228 = tail call double @llvm.fabs.f64(double %227)
  %229 = fcmp ogt double %225, %228
  %230 = select i1 %229, i64 %221, i64 %222
  %231 = add nuw nsw i64 %221, 1
  %232 = icmp eq i64 %231, %161
  br i1 %232, label %215, label %220, !llvm.loop !106

233:
  %234 = getelementptr inbounds nuw i8, ptr %210, i64 168
  %235 = load ptr, ptr %234, align 8, !tbaa !36
  %236 = getelementptr inbounds nuw double, ptr %235, i64 %216
  %237 = load double, ptr %236, align 8, !tbaa !14
  %238 = tail call double @llvm.fabs.f64(double %237)
  %239 = getelementptr inbounds nuw i8, ptr %210, i64 160
  %240 = load ptr, ptr %239, align 8, !tbaa !36
  %241 = getelementptr inbounds nuw double, ptr %240, i64 %216
  %242 = load double, ptr %241, align 8, !tbaa !14
  %243 = fmul double %242, 6.400000e+01
  %244 = fcmp ugt double %238, %243
  br i1 %244, label %251, label %245

245:
  %246 = getelementptr inbounds nuw i8, ptr %210, i64 96
  %247 = load double, ptr %246, align 8, !tbaa !14
  %248 = fcmp olt double %247, 6.400000e+01
  br i1 %248, label %249, label %251

249:
  %250 = fmul double %247, 8.000000e+00
  store double %250, ptr %246, align 8, !tbaa !14
  br label %301

251:
  %252 = getelementptr inbounds nuw i8, ptr %210, i64 88
  %253 = load i8, ptr %252, align 8, !tbaa !43, !range !34, !noundef !35
  %254 = trunc nuw i8 %253 to i1
  br i1 %254, label %255, label %261

255:
  store i8 0, ptr %252, align 8, !tbaa !43
  %256 = getelementptr inbounds nuw i8, ptr %210, i64 40
  %257 = load i64, ptr %256, align 8, !tbaa !7
  %258 = icmp eq i64 %257, 1
  br i1 %258, label %259, label %301

259:
  %260 = tail call fastcc i32 @start_from_zero(ptr noundef nonnull %0)
  br label %313

261:
  br i1 %159, label %262, label %266

262:
  %263 = getelementptr inbounds nuw i8, ptr %210, i64 80
  %264 = load ptr, ptr %263, align 8, !tbaa !22
  %265 = icmp eq ptr %264, null
  br i1 %265, label %271, label %266

266:
  %267 = getelementptr inbounds nuw i8, ptr %210, i64 89
  %268 = load i8, ptr %267, align 1, !tbaa !43, !range !34, !noundef !35
  %269 = trunc nuw i8 %268 to i1
  br i1 %269, label %271, label %270

270:
  store i8 1, ptr %267, align 1, !tbaa !43
  br label %301

271:
  %272 = getelementptr inbounds nuw i8, ptr %210, i64 64
  %273 = load i64, ptr %272, align 8, !tbaa !7
  %274 = icmp slt i64 %273, %161
  br i1 %274, label %275, label %294

275:
  %276 = icmp eq i64 %273, 0
  %277 = shl nsw i64 %273, 1
  %278 = select i1 %276, i64 1, i64 %277
  %279 = icmp slt i64 %161, 65
  %280 = shl nsw i64 %278, 2
  %281 = icmp sgt i64 %280, %161
  %282 = select i1 %279, i1 true, i1 %281
  %283 = select i1 %282, i64 %161, i64 %278
  %284 = icmp slt i64 %283, 17
  br i1 %284, label %290, label %285

285:
  %286 = mul nuw nsw i64 %283, 3
  %287 = add nuw nsw i64 %286, 1
  %288 = mul nsw i64 %287, %161
  %289 = icmp slt i64 %288, 16777217
  br i1 %289, label %292, label %294

290:
  %291 = icmp eq i64 %283, 0
  br i1 %291, label %294, label %292

292:
  %293 = tail call fastcc i32 @widen_band(ptr noundef nonnull %0)
  br label %313

294:
  %295 = tail call fastcc double @tolerance(ptr noundef nonnull %0)
  %296 = fcmp olt double %295, 0x3EF0000000000000
  br i1 %296, label %297, label %313

297:
  %298 = getelementptr inbounds nuw i8, ptr %210, i64 96
  %299 = load double, ptr %298, align 8, !tbaa !14
  %300 = fmul double %299, 8.000000e+00
  store double %300, ptr %298, align 8, !tbaa !14
  br label %301

301:
  %302 = tail call fastcc zeroext i1 @find_failing_rows(ptr noundef nonnull %0)
  br i1 %302, label %303, label %304

303:
  tail call fastcc void @commit(ptr noundef nonnull %0)
  br label %313

304:
  %305 = getelementptr inbounds nuw i8, ptr %210, i64 168
  %306 = load ptr, ptr %305, align 8, !tbaa !36
  %307 = load i64, ptr %189, align 8, !tbaa !30
  %308 = tail call fastcc double @norm(ptr noundef %306, i64 noundef %307)
  %309 = getelementptr inbounds nuw i8, ptr %210, i64 112
  store double %308, ptr %309, align 8, !tbaa !14
  %310 = tail call fastcc i32 @start_cycle(ptr noundef nonnull %0)
  br label %313

311:
  store double %190, ptr %205, align 8, !tbaa !14
  %312 = tail call fastcc i32 @start_cycle(ptr noundef nonnull %0)
  br label %313

313:
  %314 = phi i32 [ 1, %5 ], [ 2, %68 ], [ 2, %26 ], [ %312, %311 ], [ 1, %38 ], [ 1, %82 ], [ 1, %303 ], [ %310, %304 ], [ %260, %259 ], [ %293, %292 ], [ 2, %294 ]
  ret i32 %314
}

define internal fastcc zeroext i1 @find_failing_rows(ptr noundef readonly captures(none) %0) unnamed_addr #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 104
  %5 = load double, ptr %4, align 8, !tbaa !14
  tail call fastcc void @set_floors(ptr noundef %0, double noundef %5)
  %6 = load ptr, ptr %2, align 8, !tbaa !31
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %8 = load double, ptr %7, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %10 = load double, ptr %9, align 8, !tbaa !81
  %11 = tail call double @llvm.sqrt.f64(double %10)
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %13 = load ptr, ptr %12, align 8, !tbaa !36
  %14 = tail call fastcc double @relative(ptr noundef readonly %0, ptr noundef %13)
  %15 = fmul double %11, %14
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load double, ptr %16, align 8, !tbaa !51
  %18 = fmul double %17, 4.000000e+00
  %19 = tail call double @llvm.maxnum.f64(double %15, double %18)
  %20 = fmul double %8, %19
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load i64, ptr %21, align 8, !tbaa !30
  %23 = icmp sgt i64 %22, 0
  br i1 %23, label %24, label %35

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %26 = load ptr, ptr %25, align 8, !tbaa !54
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %28 = load ptr, ptr %27, align 8, !tbaa !56
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %30 = load ptr, ptr %29, align 8, !tbaa !36
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %32 = load ptr, ptr %31, align 8, !tbaa !36
  %33 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %34 = load ptr, ptr %33, align 8, !tbaa !36
  br label %37

35:
  %36 = phi i1 [ true, %1 ], [ %51, %37 ]
  ret i1 %36

37:
  %38 = phi i64 [ 0, %24 ], [ %56, %37 ]
  %39 = phi i1 [ true, %24 ], [ %51, %37 ]
  %40 = getelementptr inbounds nuw double, ptr %26, i64 %38
  %41 = load double, ptr %40, align 8, !tbaa !14
  %42 = fmul double %20, %41
  %43 = getelementptr inbounds nuw double, ptr %28, i64 %38
  %44 = load double, ptr %43, align 8, !tbaa !14
  %45 = tail call double @llvm.maxnum.f64(double %42, double %44)
  %46 = getelementptr inbounds nuw double, ptr %30, i64 %38
  store double %45, ptr %46, align 8, !tbaa !14
  %47 = getelementptr inbounds nuw double, ptr %32, i64 %38
  %48 = load double, ptr %47, align 8, !tbaa !14
  %49 = tail call double @llvm.fabs.f64(double %48)
  %50 = fcmp ule double %49, %45
  %51 = select i1 %50, i1 %39, i1 false
  %52 = fmul double %45, 5.000000e-01
  %53 = fcmp ogt double %49, %52
  %54 = select i1 %53, double %48, double 0.000000e+00
  %55 = getelementptr inbounds nuw double, ptr %34, i64 %38
  store double %54, ptr %55, align 8, !tbaa !14
  %56 = add nuw nsw i64 %38, 1
  %57 = icmp eq i64 %56, %22
  br i1 %57, label %35, label %37, !llvm.loop !107
}

define internal fastcc void @commit(ptr noundef readonly captures(none) %0) unnamed_addr #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !30
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %16

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %7 = load ptr, ptr %6, align 8, !tbaa !31
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %9 = load ptr, ptr %8, align 8, !tbaa !36
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i8, ptr %10, align 8, !tbaa !33, !range !34, !noundef !35
  %12 = trunc nuw i8 %11 to i1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 176
  %15 = load ptr, ptr %14, align 8, !tbaa !36
  br label %17

16:
  tail call fastcc void @give(ptr noundef nonnull %0, double noundef 1.000000e+00, ptr noundef nonnull @confirm)
  ret void

17:
  %18 = phi i64 [ 0, %5 ], [ %29, %25 ]
  %19 = getelementptr inbounds nuw double, ptr %9, i64 %18
  %20 = load double, ptr %19, align 8, !tbaa !14
  br i1 %12, label %21, label %25

21:
  %22 = load ptr, ptr %13, align 8, !tbaa !50
  %23 = getelementptr inbounds nuw double, ptr %22, i64 %18
  %24 = load double, ptr %23, align 8, !tbaa !14
  br label %25

25:
  %26 = phi double [ %24, %21 ], [ 0.000000e+00, %17 ]
  %27 = fsub double %20, %26
  %28 = getelementptr inbounds nuw double, ptr %15, i64 %18
  store double %27, ptr %28, align 8, !tbaa !14
  %29 = add nuw nsw i64 %18, 1
  %30 = icmp eq i64 %29, %3
  br i1 %30, label %16, label %17, !llvm.loop !108
}

define internal fastcc void @set_floors(ptr noundef readonly captures(none) %0, double noundef %1) unnamed_addr #11 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %4 = load ptr, ptr %3, align 8, !tbaa !54
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = tail call fastcc double @largest(ptr noundef %4, i64 noundef %6)
  %8 = icmp sgt i64 %6, 0
  br i1 %8, label %9, label %34

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = load ptr, ptr %10, align 8, !tbaa !55
  br label %19

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %14 = load ptr, ptr %13, align 8, !tbaa !55
  %15 = fmul double %7, 1.000000e-100
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %18 = load ptr, ptr %17, align 8, !tbaa !56
  br label %35

19:
  %20 = phi double [ 0.000000e+00, %9 ], [ %31, %30 ]
  %21 = phi i64 [ 0, %9 ], [ %32, %30 ]
  %22 = getelementptr inbounds nuw double, ptr %11, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !14
  %24 = fcmp ogt double %23, 0.000000e+00
  br i1 %24, label %25, label %30

25:
  %26 = getelementptr inbounds nuw double, ptr %4, i64 %21
  %27 = load double, ptr %26, align 8, !tbaa !14
  %28 = fdiv double %27, %23
  %29 = tail call double @llvm.maxnum.f64(double %20, double %28)
  br label %30

30:
  %31 = phi double [ %29, %25 ], [ %20, %19 ]
  %32 = add nuw nsw i64 %21, 1
  %33 = icmp eq i64 %32, %6
  br i1 %33, label %12, label %19, !llvm.loop !109

34:
  ret void

35:
  %36 = phi i64 [ 0, %12 ], [ %51, %43 ]
  %37 = getelementptr inbounds nuw double, ptr %14, i64 %36
  %38 = load double, ptr %37, align 8, !tbaa !14
  %39 = fcmp ogt double %38, 0.000000e+00
  br i1 %39, label %40, label %43

40:
  %41 = fmul double %31, %38
  %42 = tail call double @llvm.minnum.f64(double %7, double %41)
  br label %43

43:
  %44 = phi double [ %42, %40 ], [ %15, %35 ]
  %45 = load double, ptr %16, align 8, !tbaa !51
  %46 = fcmp oeq double %45, 0x3E80000000000000
  %47 = select i1 %46, double 1.000000e-15, double 1.000000e-30
  %48 = fmul double %44, %47
  %49 = tail call double @llvm.maxnum.f64(double %48, double %1)
  %50 = getelementptr inbounds nuw double, ptr %18, i64 %36
  store double %49, ptr %50, align 8, !tbaa !14
  %51 = add nuw nsw i64 %36, 1
  %52 = icmp eq i64 %51, %6
  br i1 %52, label %34, label %35, !llvm.loop !110
}

define internal fastcc double @tolerance(ptr noundef readonly captures(none) %0) unnamed_addr #19 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %5 = load double, ptr %4, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load double, ptr %6, align 8, !tbaa !81
  %8 = tail call double @llvm.sqrt.f64(double %7)
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %10 = load ptr, ptr %9, align 8, !tbaa !36
  %11 = tail call fastcc double @relative(ptr noundef %0, ptr noundef %10)
  %12 = fmul double %8, %11
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %14 = load double, ptr %13, align 8, !tbaa !51
  %15 = fmul double %14, 4.000000e+00
  %16 = tail call double @llvm.maxnum.f64(double %12, double %15)
  %17 = fmul double %5, %16
  ret double %17
}

define internal fastcc double @relative(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #20 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %4 = load i64, ptr %3, align 8, !tbaa !30
  %5 = icmp sgt i64 %4, 0
  br i1 %5, label %6, label %10

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load ptr, ptr %7, align 8, !tbaa !56
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %12

10:
  %11 = phi double [ 0.000000e+00, %2 ], [ %28, %27 ]
  ret double %11

12:
  %13 = phi i64 [ 0, %6 ], [ %29, %27 ]
  %14 = phi double [ 0.000000e+00, %6 ], [ %28, %27 ]
  %15 = getelementptr inbounds nuw double, ptr %1, i64 %13
  %16 = load double, ptr %15, align 8, !tbaa !14
  %17 = tail call double @llvm.fabs.f64(double %16)
  %18 = getelementptr inbounds nuw double, ptr %8, i64 %13
  %19 = load double, ptr %18, align 8, !tbaa !14
  %20 = fcmp ogt double %17, %19
  br i1 %20, label %21, label %27

21:
  %22 = load ptr, ptr %9, align 8, !tbaa !54
  %23 = getelementptr inbounds nuw double, ptr %22, i64 %13
  %24 = load double, ptr %23, align 8, !tbaa !14
  %25 = fdiv double %17, %24
  %26 = tail call double @llvm.maxnum.f64(double %14, double %25)
  br label %27

27:
  %28 = phi double [ %26, %21 ], [ %14, %12 ]
  %29 = add nuw nsw i64 %13, 1
  %30 = icmp eq i64 %29, %4
  br i1 %30, label %10, label %12, !llvm.loop !111
}

define internal range(i32 0, 3) i32 @confirm(ptr noundef readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %34

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !36
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i8, ptr %10, align 8, !tbaa !33, !range !34, !noundef !35
  %12 = trunc nuw i8 %11 to i1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = select i1 %12, ptr %13, ptr %14
  %16 = load ptr, ptr %15, align 8, !tbaa !36
  %17 = load ptr, ptr %14, align 8, !tbaa !37
  br label %24

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load ptr, ptr %19, align 8, !tbaa !54
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %22 = load ptr, ptr %21, align 8, !tbaa !56
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 128
  br label %56

24:
  %25 = phi i64 [ 0, %7 ], [ %32, %24 ]
  %26 = getelementptr inbounds nuw double, ptr %9, i64 %25
  %27 = load double, ptr %26, align 8, !tbaa !14
  %28 = getelementptr inbounds nuw double, ptr %16, i64 %25
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = fadd double %27, %29
  %31 = getelementptr inbounds nuw double, ptr %17, i64 %25
  store double %30, ptr %31, align 8, !tbaa !14
  %32 = add nuw nsw i64 %25, 1
  %33 = icmp eq i64 %32, %5
  br i1 %33, label %18, label %24, !llvm.loop !112

34:
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %36 = load ptr, ptr %35, align 8, !tbaa !36
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %38 = load ptr, ptr %37, align 8, !tbaa !37
  tail call fastcc void @add_multiple(ptr noundef %36, double noundef -1.000000e+00, ptr noundef %38, i64 noundef %5)
  %39 = load ptr, ptr %37, align 8, !tbaa !37
  %40 = tail call fastcc double @relative(ptr noundef nonnull %0, ptr noundef %39)
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %42 = load ptr, ptr %41, align 8, !tbaa !36
  %43 = tail call fastcc double @relative(ptr noundef nonnull %0, ptr noundef %42)
  %44 = load ptr, ptr %35, align 8, !tbaa !36
  %45 = tail call fastcc double @relative(ptr noundef nonnull %0, ptr noundef %44)
  %46 = fmul double %45, 8.000000e+00
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %48 = load double, ptr %47, align 8, !tbaa !51
  %49 = fmul double %48, 6.400000e+01
  %50 = tail call double @llvm.maxnum.f64(double %46, double %49)
  %51 = tail call double @llvm.minnum.f64(double %50, double 0x3F20000000000000)
  %52 = fcmp ole double %40, %51
  %53 = fdiv double %43, 1.000000e+02
  %54 = fcmp ole double %40, %53
  %55 = select i1 %52, i1 %54, i1 false
  br i1 %55, label %75, label %71

56:
  %57 = phi i64 [ 0, %18 ], [ %69, %68 ]
  %58 = getelementptr inbounds nuw double, ptr %20, i64 %57
  %59 = load double, ptr %58, align 8, !tbaa !14
  %60 = getelementptr inbounds nuw double, ptr %22, i64 %57
  %61 = load double, ptr %60, align 8, !tbaa !14
  %62 = fcmp ugt double %59, %61
  br i1 %62, label %68, label %63

63:
  %64 = load ptr, ptr %23, align 8, !tbaa !40
  %65 = getelementptr inbounds nuw double, ptr %64, i64 %57
  %66 = load double, ptr %65, align 8, !tbaa !14
  %67 = tail call double @llvm.fmuladd.f64(double %66, double 0x3F20000000000000, double %61)
  store double %67, ptr %60, align 8, !tbaa !14
  br label %68

68:
  %69 = add nuw nsw i64 %57, 1
  %70 = icmp eq i64 %69, %5
  br i1 %70, label %34, label %56, !llvm.loop !113

71:
  %72 = tail call double @llvm.sqrt.f64(double %48)
  %73 = fmul double %43, %72
  %74 = fcmp ugt double %40, %73
  br i1 %74, label %80, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %77 = load i8, ptr %76, align 8, !tbaa !33, !range !34, !noundef !35
  %78 = trunc nuw i8 %77 to i1
  br i1 %78, label %79, label %80

79:
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext false, ptr noundef null)
  tail call fastcc void @put(ptr noundef nonnull readonly %0, i1 noundef zeroext true, ptr noundef null)
  br label %80

80:
  %81 = phi i32 [ 2, %71 ], [ 0, %75 ], [ 0, %79 ]
  ret i32 %81
}

define internal i32 @take_units(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !30
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %10

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %7 = load ptr, ptr %6, align 8, !tbaa !37
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %9 = load ptr, ptr %8, align 8, !tbaa !55
  br label %15

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %12 = load ptr, ptr %11, align 8, !tbaa !31
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 90
  store i8 1, ptr %13, align 2, !tbaa !43
  %14 = tail call fastcc i32 @judge_solution(ptr noundef nonnull %0)
  ret i32 %14

15:
  %16 = phi i64 [ 0, %5 ], [ %21, %15 ]
  %17 = getelementptr inbounds nuw double, ptr %7, i64 %16
  %18 = load double, ptr %17, align 8, !tbaa !14
  %19 = tail call double @llvm.fabs.f64(double %18)
  %20 = getelementptr inbounds nuw double, ptr %9, i64 %16
  store double %19, ptr %20, align 8, !tbaa !14
  %21 = add nuw nsw i64 %16, 1
  %22 = icmp eq i64 %21, %3
  br i1 %22, label %10, label %15, !llvm.loop !114
}

define internal fastcc i32 @widen_band(ptr noundef captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = icmp slt i64 %7, %5
  br i1 %8, label %9, label %25

9:
  %10 = icmp eq i64 %7, 0
  %11 = shl nsw i64 %7, 1
  %12 = select i1 %10, i64 1, i64 %11
  %13 = icmp slt i64 %5, 65
  %14 = shl nsw i64 %12, 2
  %15 = icmp sgt i64 %14, %5
  %16 = select i1 %13, i1 true, i1 %15
  %17 = select i1 %16, i64 %5, i64 %12
  %18 = icmp slt i64 %17, 17
  br i1 %18, label %24, label %19

19:
  %20 = mul nuw nsw i64 %17, 3
  %21 = add nuw nsw i64 %20, 1
  %22 = mul nsw i64 %21, %5
  %23 = icmp slt i64 %22, 16777217
  br i1 %23, label %24, label %25

24:
  br label %25

25:
  %26 = phi i64 [ 0, %1 ], [ %17, %24 ], [ 0, %19 ]
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %28 = load i64, ptr %27, align 8, !tbaa !7
  %29 = icmp eq i64 %28, 64
  br i1 %29, label %30, label %44

30:
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %32 = load i64, ptr %31, align 8, !tbaa !7
  %33 = icmp sgt i64 %32, 64
  br i1 %33, label %34, label %44

34:
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %36 = load i64, ptr %35, align 8, !tbaa !7
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %38, label %44

38:
  %39 = icmp eq i64 %26, 0
  %40 = icmp sgt i64 %26, 32
  %41 = or i1 %39, %40
  br i1 %41, label %42, label %44

42:
  %43 = tail call fastcc i32 @try_direction(ptr noundef nonnull %0)
  br label %113

44:
  %45 = icmp eq i64 %26, 0
  br i1 %45, label %46, label %49

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double 0x7FF0000000000000, ptr %47, align 8, !tbaa !14
  %48 = tail call fastcc i32 @judge_solution(ptr noundef nonnull %0)
  br label %113

49:
  store i64 %26, ptr %6, align 8, !tbaa !7
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 0, ptr %50, align 8, !tbaa !7
  %51 = load i64, ptr %4, align 8, !tbaa !30
  %52 = mul i64 %26, 24
  %53 = add i64 %52, 32
  %54 = mul i64 %53, %51
  %55 = add i64 %54, 41
  %56 = tail call noalias ptr @calloc(i64 noundef %55, i64 noundef 1) #22
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %59

58:
  tail call void @abort() #23
  unreachable

59:
  %60 = mul nsw i64 %26, 3
  %61 = add nsw i64 %60, 1
  %62 = mul nsw i64 %51, %61
  %63 = getelementptr inbounds nuw i8, ptr %56, i64 40
  %64 = getelementptr inbounds double, ptr %63, i64 %62
  %65 = shl nsw i64 %51, 4
  %66 = getelementptr inbounds i8, ptr %64, i64 %65
  %67 = getelementptr inbounds double, ptr %64, i64 %51
  store i64 %51, ptr %56, align 8
  %68 = getelementptr inbounds nuw i8, ptr %56, i64 8
  store i64 %26, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %56, i64 16
  store ptr %66, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %56, i64 24
  store ptr %64, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %56, i64 32
  store ptr %67, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store ptr %56, ptr %72, align 8, !tbaa !22
  %73 = load ptr, ptr %2, align 8, !tbaa !31
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 176
  %75 = load ptr, ptr %74, align 8, !tbaa !36
  %76 = shl i64 %51, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %75, i8 0, i64 %76, i1 false)
  %77 = getelementptr inbounds nuw i8, ptr %73, i64 56
  %78 = load i64, ptr %77, align 8, !tbaa !7
  %79 = load i64, ptr %4, align 8, !tbaa !30
  %80 = icmp slt i64 %78, %79
  br i1 %80, label %81, label %92

81:
  %82 = load ptr, ptr %74, align 8, !tbaa !36
  %83 = getelementptr inbounds nuw i8, ptr %73, i64 72
  %84 = load ptr, ptr %83, align 8, !tbaa !22
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %86 = load i64, ptr %85, align 8, !tbaa !7
  %87 = shl nsw i64 %86, 1
  %88 = load i64, ptr %84, align 8, !tbaa !7
  %89 = icmp slt i64 %87, %88
  %90 = or disjoint i64 %87, 1
  %91 = select i1 %89, i64 %90, i64 %88
  br label %108

92:
  %93 = load ptr, ptr %2, align 8, !tbaa !31
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 176
  %95 = load ptr, ptr %94, align 8, !tbaa !36
  %96 = tail call fastcc double @largest(ptr noundef %95, i64 noundef %79)
  %97 = tail call double @llvm.fabs.f64(double %96)
  %98 = fcmp ueq double %97, 0x7FF0000000000000
  br i1 %98, label %113, label %99

99:
  %100 = fcmp ogt double %96, 0.000000e+00
  br i1 %100, label %101, label %106

101:
  %102 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %103 = load double, ptr %102, align 8, !tbaa !14
  %104 = fdiv double %103, %96
  %105 = tail call double @llvm.minnum.f64(double %104, double 0x7E70000000000000)
  br label %106

106:
  %107 = phi double [ %105, %101 ], [ 1.000000e+00, %99 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %107, ptr noundef nonnull @take_colour)
  br label %113

108:
  %109 = phi i64 [ %78, %81 ], [ %111, %108 ]
  %110 = getelementptr inbounds double, ptr %82, i64 %109
  store double 1.000000e+00, ptr %110, align 8, !tbaa !14
  %111 = add nsw i64 %109, %91
  %112 = icmp slt i64 %111, %79
  br i1 %112, label %108, label %92, !llvm.loop !115

113:
  %114 = phi i32 [ %43, %42 ], [ %48, %46 ], [ 1, %106 ], [ 2, %92 ]
  ret i32 %114
}

define internal range(i32 1, 3) i32 @take_colour(ptr noundef captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !30
  %10 = icmp slt i64 %7, %9
  br i1 %10, label %11, label %23

11:
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = load i64, ptr %5, align 8, !tbaa !7
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %17 = mul i64 %13, 3
  %18 = getelementptr double, ptr %16, i64 %13
  %19 = shl nsw i64 %13, 1
  %20 = icmp slt i64 %19, %14
  %21 = or disjoint i64 %19, 1
  %22 = select i1 %20, i64 %21, i64 %14
  br label %44

23:
  %24 = add nsw i64 %7, 1
  store i64 %24, ptr %6, align 8, !tbaa !7
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !7
  %27 = shl nsw i64 %26, 1
  %28 = load i64, ptr %5, align 8, !tbaa !7
  %29 = icmp slt i64 %27, %28
  %30 = or disjoint i64 %27, 1
  %31 = select i1 %29, i64 %30, i64 %28
  %32 = icmp slt i64 %24, %31
  br i1 %32, label %68, label %33

33:
  %34 = load i64, ptr %8, align 8, !tbaa !30
  %35 = icmp sgt i64 %34, 0
  br i1 %35, label %39, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %38 = load ptr, ptr %37, align 8, !tbaa !36
  br label %108

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %42 = load ptr, ptr %41, align 8, !tbaa !36
  %43 = load i64, ptr %40, align 8, !tbaa !100
  br label %122

44:
  %45 = phi i64 [ %7, %11 ], [ %58, %57 ]
  %46 = icmp sgt i64 %45, %13
  %47 = sub nsw i64 %45, %13
  %48 = select i1 %46, i64 %47, i64 0
  %49 = add nsw i64 %13, %45
  %50 = icmp slt i64 %49, %14
  %51 = add nsw i64 %49, 1
  %52 = select i1 %50, i64 %51, i64 %14
  %53 = icmp slt i64 %48, %52
  br i1 %53, label %54, label %57

54:
  %55 = load ptr, ptr %15, align 8, !tbaa !37
  %56 = getelementptr double, ptr %18, i64 %45
  br label %60

57:
  %58 = add nsw i64 %22, %45
  %59 = icmp slt i64 %58, %9
  br i1 %59, label %44, label %23, !llvm.loop !116

60:
  %61 = phi i64 [ %48, %54 ], [ %66, %60 ]
  %62 = getelementptr inbounds nuw double, ptr %55, i64 %61
  %63 = load double, ptr %62, align 8, !tbaa !14
  %64 = mul i64 %17, %61
  %65 = getelementptr double, ptr %56, i64 %64
  store double %63, ptr %65, align 8, !tbaa !14
  %66 = add nuw nsw i64 %61, 1
  %67 = icmp slt i64 %66, %52
  br i1 %67, label %60, label %57, !llvm.loop !117

68:
  %69 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %70 = load ptr, ptr %69, align 8, !tbaa !36
  %71 = load i64, ptr %8, align 8, !tbaa !30
  %72 = shl i64 %71, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %70, i8 0, i64 %72, i1 false)
  %73 = load i64, ptr %6, align 8, !tbaa !7
  %74 = load i64, ptr %8, align 8, !tbaa !30
  %75 = icmp slt i64 %73, %74
  br i1 %75, label %76, label %86

76:
  %77 = load ptr, ptr %69, align 8, !tbaa !36
  %78 = load ptr, ptr %4, align 8, !tbaa !22
  %79 = getelementptr inbounds nuw i8, ptr %78, i64 8
  %80 = load i64, ptr %79, align 8, !tbaa !7
  %81 = shl nsw i64 %80, 1
  %82 = load i64, ptr %78, align 8, !tbaa !7
  %83 = icmp slt i64 %81, %82
  %84 = or disjoint i64 %81, 1
  %85 = select i1 %83, i64 %84, i64 %82
  br label %102

86:
  %87 = load ptr, ptr %2, align 8, !tbaa !31
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 176
  %89 = load ptr, ptr %88, align 8, !tbaa !36
  %90 = tail call fastcc double @largest(ptr noundef %89, i64 noundef %74)
  %91 = tail call double @llvm.fabs.f64(double %90)
  %92 = fcmp ueq double %91, 0x7FF0000000000000
  br i1 %92, label %137, label %93

93:
  %94 = fcmp ogt double %90, 0.000000e+00
  br i1 %94, label %95, label %100

95:
  %96 = getelementptr inbounds nuw i8, ptr %87, i64 8
  %97 = load double, ptr %96, align 8, !tbaa !14
  %98 = fdiv double %97, %90
  %99 = tail call double @llvm.minnum.f64(double %98, double 0x7E70000000000000)
  br label %100

100:
  %101 = phi double [ %99, %95 ], [ 1.000000e+00, %93 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %101, ptr noundef nonnull @take_colour)
  br label %137

102:
  %103 = phi i64 [ %73, %76 ], [ %105, %102 ]
  %104 = getelementptr inbounds double, ptr %77, i64 %103
  store double 1.000000e+00, ptr %104, align 8, !tbaa !14
  %105 = add nsw i64 %103, %85
  %106 = icmp slt i64 %105, %74
  br i1 %106, label %102, label %86, !llvm.loop !115

107:
  store i64 %126, ptr %40, align 8, !tbaa !100
  br label %108

108:
  %109 = phi ptr [ %38, %36 ], [ %42, %107 ]
  %110 = tail call fastcc double @largest(ptr noundef %109, i64 noundef %34)
  %111 = tail call double @llvm.fabs.f64(double %110)
  %112 = fcmp ueq double %111, 0x7FF0000000000000
  br i1 %112, label %137, label %113

113:
  %114 = fcmp ogt double %110, 0.000000e+00
  br i1 %114, label %115, label %120

115:
  %116 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %117 = load double, ptr %116, align 8, !tbaa !14
  %118 = fdiv double %117, %110
  %119 = tail call double @llvm.minnum.f64(double %118, double 0x7E70000000000000)
  br label %120

120:
  %121 = phi double [ %119, %115 ], [ 1.000000e+00, %113 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %121, ptr noundef nonnull @test_band)
  br label %137

122:
  %123 = phi i64 [ %43, %39 ], [ %126, %122 ]
  %124 = phi i64 [ 0, %39 ], [ %135, %122 ]
  %125 = mul i64 %123, 6364136223846793005
  %126 = add i64 %125, 1442695040888963407
  %127 = lshr i64 %126, 32
  %128 = and i64 %127, 16777215
  %129 = uitofp nneg i64 %128 to double
  %130 = tail call double @llvm.fmuladd.f64(double %129, double 0x3E60000000000000, double 5.000000e-01)
  %131 = fneg double %130
  %132 = icmp slt i64 %126, 0
  %133 = select i1 %132, double %130, double %131
  %134 = getelementptr inbounds nuw double, ptr %42, i64 %124
  store double %133, ptr %134, align 8, !tbaa !14
  %135 = add nuw nsw i64 %124, 1
  %136 = icmp eq i64 %135, %34
  br i1 %136, label %107, label %122, !llvm.loop !118

137:
  %138 = phi i32 [ 2, %86 ], [ 1, %100 ], [ 1, %120 ], [ 2, %108 ]
  ret i32 %138
}

define internal i32 @test_band(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !30
  %8 = icmp sgt i64 %7, 0
  %9 = load i64, ptr %5, align 8, !tbaa !7
  br i1 %8, label %10, label %63

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %12 = load ptr, ptr %11, align 8, !tbaa !37
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %14 = load i64, ptr %13, align 8, !tbaa !7
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %16 = mul i64 %14, 3
  %17 = getelementptr double, ptr %15, i64 %14
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %19 = icmp sge i64 %14, %7
  br label %21

20:
  br i1 %46, label %63, label %237

21:
  %22 = phi i64 [ 0, %10 ], [ %47, %40 ]
  %23 = phi i1 [ true, %10 ], [ %46, %40 ]
  %24 = getelementptr inbounds nuw double, ptr %12, i64 %22
  %25 = load double, ptr %24, align 8, !tbaa !14
  %26 = icmp sgt i64 %22, %14
  %27 = sub nsw i64 %22, %14
  %28 = select i1 %26, i64 %27, i64 0
  %29 = add nsw i64 %14, %22
  %30 = icmp slt i64 %29, %9
  %31 = add nsw i64 %29, 1
  %32 = select i1 %30, i64 %31, i64 %9
  %33 = icmp slt i64 %28, %32
  br i1 %33, label %34, label %40

34:
  %35 = mul i64 %22, %16
  %36 = getelementptr double, ptr %17, i64 %35
  %37 = load ptr, ptr %18, align 8, !tbaa !36
  br label %49

38:
  %39 = fmul double %60, 0x3EF0000000000000
  br label %40

40:
  %41 = phi double [ %25, %21 ], [ %58, %38 ]
  %42 = phi double [ 0.000000e+00, %21 ], [ %39, %38 ]
  %43 = tail call double @llvm.fabs.f64(double %41)
  %44 = fcmp ule double %43, %42
  %45 = or i1 %19, %44
  %46 = select i1 %45, i1 %23, i1 false
  %47 = add nuw nsw i64 %22, 1
  %48 = icmp eq i64 %47, %7
  br i1 %48, label %20, label %21, !llvm.loop !119

49:
  %50 = phi i64 [ %28, %34 ], [ %61, %49 ]
  %51 = phi double [ 0.000000e+00, %34 ], [ %60, %49 ]
  %52 = phi double [ %25, %34 ], [ %58, %49 ]
  %53 = getelementptr inbounds nuw double, ptr %36, i64 %50
  %54 = load double, ptr %53, align 8, !tbaa !14
  %55 = getelementptr inbounds nuw double, ptr %37, i64 %50
  %56 = load double, ptr %55, align 8, !tbaa !14
  %57 = fneg double %54
  %58 = tail call double @llvm.fmuladd.f64(double %57, double %56, double %52)
  %59 = tail call double @llvm.fabs.f64(double %54)
  %60 = fadd double %51, %59
  %61 = add nuw nsw i64 %50, 1
  %62 = icmp slt i64 %61, %32
  br i1 %62, label %49, label %38, !llvm.loop !120

63:
  %64 = icmp sgt i64 %9, 0
  %65 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %66 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %67 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %68 = getelementptr inbounds nuw i8, ptr %5, i64 40
  br label %69

69:
  %70 = phi i64 [ 0, %63 ], [ %82, %81 ]
  br i1 %64, label %71, label %81

71:
  %72 = and i64 %70, 1
  %73 = icmp eq i64 %72, 0
  %74 = select i1 %73, ptr %65, ptr %66
  %75 = load ptr, ptr %74, align 8, !tbaa !36
  %76 = load i64, ptr %67, align 8, !tbaa !7
  %77 = mul i64 %76, 3
  %78 = getelementptr double, ptr %68, i64 %76
  %79 = select i1 %73, ptr %66, ptr %65
  %80 = load ptr, ptr %79, align 8, !tbaa !36
  br label %88

81:
  %82 = add nuw nsw i64 %70, 1
  %83 = icmp eq i64 %82, 16
  br i1 %83, label %84, label %69, !llvm.loop !121

84:
  %85 = icmp slt i64 %9, 1
  br i1 %85, label %239, label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br label %136

88:
  %89 = phi i64 [ 0, %71 ], [ %109, %102 ]
  %90 = icmp sgt i64 %89, %76
  %91 = sub nsw i64 %89, %76
  %92 = select i1 %90, i64 %91, i64 0
  %93 = add nsw i64 %89, %76
  %94 = icmp slt i64 %93, %9
  %95 = add nsw i64 %93, 1
  %96 = select i1 %94, i64 %95, i64 %9
  %97 = icmp slt i64 %92, %96
  br i1 %97, label %98, label %102

98:
  %99 = mul i64 %89, %77
  %100 = getelementptr double, ptr %78, i64 %89
  %101 = getelementptr double, ptr %78, i64 %99
  br label %111

102:
  %103 = phi double [ 0.000000e+00, %88 ], [ %132, %131 ]
  %104 = phi double [ 0.000000e+00, %88 ], [ %133, %131 ]
  %105 = fcmp une double %104, 0.000000e+00
  %106 = fdiv double %103, %104
  %107 = select i1 %105, double %106, double 0.000000e+00
  %108 = getelementptr inbounds nuw double, ptr %80, i64 %89
  store double %107, ptr %108, align 8, !tbaa !14
  %109 = add nuw nsw i64 %89, 1
  %110 = icmp eq i64 %109, %9
  br i1 %110, label %81, label %88, !llvm.loop !122

111:
  %112 = phi i64 [ %92, %98 ], [ %134, %131 ]
  %113 = phi double [ 0.000000e+00, %98 ], [ %133, %131 ]
  %114 = phi double [ 0.000000e+00, %98 ], [ %132, %131 ]
  %115 = getelementptr inbounds nuw double, ptr %101, i64 %112
  %116 = mul i64 %112, %77
  %117 = getelementptr double, ptr %100, i64 %116
  %118 = select i1 %73, ptr %115, ptr %117
  %119 = load double, ptr %118, align 8, !tbaa !14
  %120 = fcmp une double %119, 0.000000e+00
  br i1 %120, label %121, label %131

121:
  %122 = tail call double @llvm.fabs.f64(double %119)
  %123 = bitcast double %122 to i64
  %124 = uitofp nneg i64 %123 to double
  %125 = fmul double %124, 0x3CB0000000000000
  %126 = getelementptr inbounds nuw double, ptr %75, i64 %112
  %127 = load double, ptr %126, align 8, !tbaa !14
  %128 = fsub double %125, %127
  %129 = fadd double %114, %128
  %130 = fadd double %113, 1.000000e+00
  br label %131

131:
  %132 = phi double [ %129, %121 ], [ %114, %111 ]
  %133 = phi double [ %130, %121 ], [ %113, %111 ]
  %134 = add nuw nsw i64 %112, 1
  %135 = icmp slt i64 %134, %96
  br i1 %135, label %111, label %102, !llvm.loop !123

136:
  %137 = phi i64 [ %9, %86 ], [ %235, %234 ]
  %138 = phi i64 [ 0, %86 ], [ %197, %234 ]
  %139 = load i64, ptr %67, align 8, !tbaa !7
  %140 = add nsw i64 %139, %138
  %141 = icmp slt i64 %140, %137
  %142 = add nsw i64 %140, 1
  %143 = select i1 %141, i64 %142, i64 %137
  %144 = shl nsw i64 %139, 1
  %145 = add nsw i64 %144, %138
  %146 = icmp slt i64 %145, %137
  %147 = add nsw i64 %145, 1
  %148 = select i1 %146, i64 %147, i64 %137
  %149 = getelementptr double, ptr %68, i64 %139
  %150 = getelementptr double, ptr %149, i64 %138
  %151 = icmp slt i64 %138, %143
  br i1 %151, label %152, label %237

152:
  %153 = mul i64 %139, 3
  %154 = load ptr, ptr %66, align 8, !tbaa !36
  br label %157

155:
  %156 = icmp sgt i64 %174, -1
  br i1 %156, label %178, label %237

157:
  %158 = phi i64 [ %138, %152 ], [ %176, %157 ]
  %159 = phi double [ 0xFFF0000000000000, %152 ], [ %175, %157 ]
  %160 = phi i64 [ -1, %152 ], [ %174, %157 ]
  %161 = mul i64 %153, %158
  %162 = getelementptr double, ptr %150, i64 %161
  %163 = load double, ptr %162, align 8, !tbaa !14
  %164 = tail call double @llvm.fabs.f64(double %163)
  %165 = bitcast double %164 to i64
  %166 = uitofp nneg i64 %165 to double
  %167 = fmul double %166, 0x3CB0000000000000
  %168 = getelementptr inbounds nuw double, ptr %154, i64 %158
  %169 = load double, ptr %168, align 8, !tbaa !14
  %170 = fsub double %167, %169
  %171 = fcmp une double %163, 0.000000e+00
  %172 = fcmp ogt double %170, %159
  %173 = select i1 %171, i1 %172, i1 false
  %174 = select i1 %173, i64 %158, i64 %160
  %175 = select i1 %173, double %170, double %159
  %176 = add nuw nsw i64 %158, 1
  %177 = icmp eq i64 %176, %143
  br i1 %177, label %155, label %157, !llvm.loop !124

178:
  %179 = load ptr, ptr %87, align 8, !tbaa !91
  %180 = getelementptr inbounds nuw i64, ptr %179, i64 %138
  store i64 %174, ptr %180, align 8, !tbaa !7
  %181 = getelementptr inbounds nuw double, ptr %154, i64 %138
  %182 = getelementptr inbounds nuw double, ptr %154, i64 %174
  %183 = load double, ptr %181, align 8, !tbaa !14
  %184 = load double, ptr %182, align 8, !tbaa !14
  store double %184, ptr %181, align 8, !tbaa !14
  store double %183, ptr %182, align 8, !tbaa !14
  %185 = icmp slt i64 %138, %148
  br i1 %185, label %186, label %196

186:
  %187 = load i64, ptr %67, align 8, !tbaa !7
  %188 = mul i64 %138, 3
  %189 = mul i64 %188, %187
  %190 = getelementptr inbounds double, ptr %68, i64 %189
  %191 = getelementptr inbounds double, ptr %190, i64 %187
  %192 = mul i64 %174, 3
  %193 = mul i64 %192, %187
  %194 = getelementptr inbounds double, ptr %68, i64 %193
  %195 = getelementptr inbounds double, ptr %194, i64 %187
  br label %203

196:
  %197 = add nuw nsw i64 %138, 1
  %198 = icmp slt i64 %197, %143
  br i1 %198, label %199, label %234

199:
  %200 = mul i64 %138, 3
  %201 = xor i64 %138, -1
  %202 = add i64 %148, %201
  br label %211

203:
  %204 = phi i64 [ %138, %186 ], [ %209, %203 ]
  %205 = getelementptr inbounds nuw double, ptr %191, i64 %204
  %206 = getelementptr inbounds nuw double, ptr %195, i64 %204
  %207 = load double, ptr %205, align 8, !tbaa !14
  %208 = load double, ptr %206, align 8, !tbaa !14
  store double %208, ptr %205, align 8, !tbaa !14
  store double %207, ptr %206, align 8, !tbaa !14
  %209 = add nuw nsw i64 %204, 1
  %210 = icmp eq i64 %209, %148
  br i1 %210, label %196, label %203, !llvm.loop !125

211:
  %212 = phi i64 [ %197, %199 ], [ %232, %231 ]
  %213 = load i64, ptr %67, align 8, !tbaa !7
  %214 = mul i64 %200, %213
  %215 = getelementptr inbounds double, ptr %68, i64 %214
  %216 = getelementptr inbounds double, ptr %215, i64 %213
  %217 = getelementptr inbounds nuw double, ptr %216, i64 %138
  %218 = load double, ptr %217, align 8, !tbaa !14
  %219 = mul i64 %213, 3
  %220 = mul i64 %219, %212
  %221 = getelementptr inbounds double, ptr %68, i64 %220
  %222 = getelementptr inbounds double, ptr %221, i64 %213
  %223 = getelementptr inbounds nuw double, ptr %222, i64 %138
  %224 = load double, ptr %223, align 8, !tbaa !14
  %225 = fdiv double %224, %218
  store double %225, ptr %223, align 8, !tbaa !14
  %226 = fcmp une double %225, 0.000000e+00
  br i1 %226, label %227, label %231

227:
  %228 = getelementptr inbounds nuw i8, ptr %223, i64 8
  %229 = fneg double %225
  %230 = getelementptr inbounds nuw i8, ptr %217, i64 8
  tail call fastcc void @add_multiple(ptr noundef nonnull %228, double noundef %229, ptr noundef nonnull %230, i64 noundef %202)
  br label %231

231:
  %232 = add nuw i64 %212, 1
  %233 = icmp eq i64 %232, %143
  br i1 %233, label %234, label %211, !llvm.loop !126

234:
  %235 = load i64, ptr %5, align 8, !tbaa !7
  %236 = icmp slt i64 %197, %235
  br i1 %236, label %136, label %239, !llvm.loop !127

237:
  tail call void @free(ptr noundef %5) #24
  %238 = tail call fastcc i32 @widen_band(ptr noundef %0)
  br label %244

239:
  %240 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %241 = load ptr, ptr %240, align 8, !tbaa !22
  tail call void @free(ptr noundef %241) #24
  store ptr %5, ptr %240, align 8, !tbaa !22
  %242 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store i8 1, ptr %242, align 8, !tbaa !43
  %243 = tail call fastcc i32 @start_from_zero(ptr noundef %0)
  br label %244

244:
  %245 = phi i32 [ %243, %239 ], [ %238, %237 ]
  ret i32 %245
}

define internal i32 @take_direction(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %3 = load ptr, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %9 = shl nsw i64 %7, 1
  %10 = add nsw i64 %9, 6
  %11 = mul nsw i64 %10, %5
  %12 = getelementptr inbounds double, ptr %8, i64 %11
  %13 = getelementptr inbounds double, ptr %12, i64 %5
  %14 = icmp sgt i64 %5, 0
  br i1 %14, label %15, label %24

15:
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %17 = load ptr, ptr %16, align 8, !tbaa !36
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = load ptr, ptr %18, align 8, !tbaa !37
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %21 = load i8, ptr %20, align 1, !tbaa !43, !range !34, !noundef !35
  %22 = trunc nuw i8 %21 to i1
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 160
  br label %26

24:
  %25 = tail call fastcc double @norm(ptr noundef nonnull %13, i64 noundef %5)
  br label %43

26:
  %27 = phi i64 [ 0, %15 ], [ %41, %37 ]
  %28 = getelementptr inbounds nuw double, ptr %17, i64 %27
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = getelementptr inbounds nuw double, ptr %12, i64 %27
  store double %29, ptr %30, align 8, !tbaa !14
  %31 = getelementptr inbounds nuw double, ptr %19, i64 %27
  %32 = load double, ptr %31, align 8, !tbaa !14
  br i1 %22, label %33, label %37

33:
  %34 = load ptr, ptr %23, align 8, !tbaa !36
  %35 = getelementptr inbounds nuw double, ptr %34, i64 %27
  %36 = load double, ptr %35, align 8, !tbaa !14
  br label %37

37:
  %38 = phi double [ %36, %33 ], [ 1.000000e+00, %26 ]
  %39 = fdiv double %32, %38
  %40 = getelementptr inbounds nuw double, ptr %13, i64 %27
  store double %39, ptr %40, align 8, !tbaa !14
  %41 = add nuw nsw i64 %27, 1
  %42 = icmp eq i64 %41, %5
  br i1 %42, label %24, label %26, !llvm.loop !128

43:
  %44 = phi i64 [ %7, %24 ], [ %56, %55 ]
  %45 = phi i1 [ true, %24 ], [ false, %55 ]
  %46 = icmp sgt i64 %44, 0
  br i1 %46, label %57, label %55

47:
  %48 = tail call fastcc double @norm(ptr noundef nonnull %13, i64 noundef %5)
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %50 = load double, ptr %49, align 8, !tbaa !51
  %51 = fmul double %50, 6.400000e+01
  %52 = fmul double %25, %51
  %53 = fcmp ogt double %48, %52
  br i1 %53, label %54, label %115

54:
  br i1 %14, label %105, label %89

55:
  %56 = phi i64 [ %44, %43 ], [ %87, %77 ]
  br i1 %45, label %43, label %47, !llvm.loop !129

57:
  %58 = phi i64 [ %86, %77 ], [ 0, %43 ]
  %59 = load ptr, ptr %2, align 8, !tbaa !31
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 184
  %61 = shl nuw nsw i64 %58, 1
  %62 = add nuw nsw i64 %61, 6
  %63 = load i64, ptr %4, align 8, !tbaa !30
  %64 = mul nsw i64 %63, %62
  %65 = getelementptr inbounds double, ptr %60, i64 %64
  %66 = getelementptr inbounds double, ptr %65, i64 %5
  br i1 %14, label %67, label %77

67:
  %68 = phi i64 [ %75, %67 ], [ 0, %57 ]
  %69 = phi double [ %74, %67 ], [ 0.000000e+00, %57 ]
  %70 = getelementptr inbounds nuw double, ptr %13, i64 %68
  %71 = load double, ptr %70, align 8, !tbaa !14
  %72 = getelementptr inbounds nuw double, ptr %66, i64 %68
  %73 = load double, ptr %72, align 8, !tbaa !14
  %74 = tail call double @llvm.fmuladd.f64(double %71, double %73, double %69)
  %75 = add nuw nsw i64 %68, 1
  %76 = icmp eq i64 %75, %5
  br i1 %76, label %77, label %67, !llvm.loop !95

77:
  %78 = phi double [ 0.000000e+00, %57 ], [ %74, %67 ]
  %79 = fneg double %78
  tail call fastcc void @add_multiple(ptr noundef nonnull %12, double noundef %79, ptr noundef nonnull %65, i64 noundef %5)
  %80 = load ptr, ptr %2, align 8, !tbaa !31
  %81 = getelementptr inbounds nuw i8, ptr %80, i64 184
  %82 = load i64, ptr %4, align 8, !tbaa !30
  %83 = mul nsw i64 %82, %62
  %84 = getelementptr inbounds double, ptr %81, i64 %83
  %85 = getelementptr inbounds double, ptr %84, i64 %5
  tail call fastcc void @add_multiple(ptr noundef nonnull %13, double noundef %79, ptr noundef nonnull %85, i64 noundef %5)
  %86 = add nuw nsw i64 %58, 1
  %87 = load i64, ptr %6, align 8, !tbaa !7
  %88 = icmp slt i64 %86, %87
  br i1 %88, label %57, label %55, !llvm.loop !130

89:
  %90 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %91 = load ptr, ptr %90, align 8, !tbaa !36
  br label %142

92:
  %93 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %94 = load ptr, ptr %93, align 8, !tbaa !36
  br label %95

95:
  %96 = phi i64 [ %103, %95 ], [ 0, %92 ]
  %97 = phi double [ %102, %95 ], [ 0.000000e+00, %92 ]
  %98 = getelementptr inbounds nuw double, ptr %13, i64 %96
  %99 = load double, ptr %98, align 8, !tbaa !14
  %100 = getelementptr inbounds nuw double, ptr %94, i64 %96
  %101 = load double, ptr %100, align 8, !tbaa !14
  %102 = tail call double @llvm.fmuladd.f64(double %99, double %101, double %97)
  %103 = add nuw nsw i64 %96, 1
  %104 = icmp eq i64 %103, %5
  br i1 %104, label %142, label %95, !llvm.loop !95

105:
  %106 = phi i64 [ %113, %105 ], [ 0, %54 ]
  %107 = getelementptr inbounds nuw double, ptr %12, i64 %106
  %108 = load double, ptr %107, align 8, !tbaa !14
  %109 = fdiv double %108, %48
  store double %109, ptr %107, align 8, !tbaa !14
  %110 = getelementptr inbounds nuw double, ptr %13, i64 %106
  %111 = load double, ptr %110, align 8, !tbaa !14
  %112 = fdiv double %111, %48
  store double %112, ptr %110, align 8, !tbaa !14
  %113 = add nuw nsw i64 %106, 1
  %114 = icmp eq i64 %113, %5
  br i1 %114, label %92, label %105, !llvm.loop !131

115:
  %116 = load ptr, ptr %2, align 8, !tbaa !31
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 176
  %118 = load ptr, ptr %117, align 8, !tbaa !36
  %119 = getelementptr inbounds nuw i8, ptr %116, i64 144
  %120 = load ptr, ptr %119, align 8, !tbaa !36
  %121 = load i64, ptr %4, align 8, !tbaa !30
  %122 = shl i64 %121, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %118, ptr align 8 %120, i64 %122, i1 false)
  %123 = load ptr, ptr %2, align 8, !tbaa !31
  %124 = getelementptr inbounds nuw i8, ptr %123, i64 40
  %125 = load i64, ptr %124, align 8, !tbaa !7
  %126 = add nsw i64 %125, 1
  store i64 %126, ptr %124, align 8, !tbaa !7
  %127 = getelementptr inbounds nuw i8, ptr %123, i64 176
  %128 = load ptr, ptr %127, align 8, !tbaa !36
  %129 = load i64, ptr %4, align 8, !tbaa !30
  %130 = tail call fastcc double @largest(ptr noundef %128, i64 noundef %129)
  %131 = tail call double @llvm.fabs.f64(double %130)
  %132 = fcmp ueq double %131, 0x7FF0000000000000
  br i1 %132, label %214, label %133

133:
  %134 = fcmp ogt double %130, 0.000000e+00
  br i1 %134, label %135, label %140

135:
  %136 = getelementptr inbounds nuw i8, ptr %123, i64 8
  %137 = load double, ptr %136, align 8, !tbaa !14
  %138 = fdiv double %137, %130
  %139 = tail call double @llvm.minnum.f64(double %138, double 0x7E70000000000000)
  br label %140

140:
  %141 = phi double [ %139, %135 ], [ 1.000000e+00, %133 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %141, ptr noundef nonnull @take_residual)
  br label %214

142:
  %143 = phi ptr [ %91, %89 ], [ %94, %95 ]
  %144 = phi ptr [ %90, %89 ], [ %93, %95 ]
  %145 = phi double [ 0.000000e+00, %89 ], [ %102, %95 ]
  %146 = fneg double %145
  %147 = tail call fastcc double @norm(ptr noundef %143, i64 noundef %5)
  %148 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double %147, ptr %148, align 8, !tbaa !14
  %149 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %150 = load ptr, ptr %149, align 8, !tbaa !36
  tail call fastcc void @add_multiple(ptr noundef %150, double noundef %146, ptr noundef nonnull %12, i64 noundef %5)
  %151 = load ptr, ptr %144, align 8, !tbaa !36
  tail call fastcc void @add_multiple(ptr noundef %151, double noundef %146, ptr noundef nonnull %13, i64 noundef %5)
  %152 = load i64, ptr %6, align 8, !tbaa !7
  %153 = add nsw i64 %152, 1
  store i64 %153, ptr %6, align 8, !tbaa !7
  %154 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %155 = load ptr, ptr %154, align 8, !tbaa !36
  %156 = load i64, ptr %4, align 8, !tbaa !30
  %157 = tail call fastcc double @norm(ptr noundef %155, i64 noundef %156)
  %158 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %159 = load double, ptr %158, align 8, !tbaa !14
  %160 = fcmp ole double %157, %159
  %161 = getelementptr inbounds nuw i8, ptr %3, i64 92
  %162 = zext i1 %160 to i8
  store i8 %162, ptr %161, align 4, !tbaa !43
  br i1 %160, label %167, label %163

163:
  %164 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %165 = load i64, ptr %164, align 8, !tbaa !7
  %166 = icmp eq i64 %153, %165
  br i1 %166, label %167, label %193

167:
  %168 = load ptr, ptr %2, align 8, !tbaa !31
  %169 = getelementptr inbounds nuw i8, ptr %168, i64 176
  %170 = load ptr, ptr %169, align 8, !tbaa !36
  %171 = getelementptr inbounds nuw i8, ptr %168, i64 144
  %172 = load ptr, ptr %171, align 8, !tbaa !36
  %173 = shl i64 %156, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %170, ptr align 8 %172, i64 %173, i1 false)
  %174 = load ptr, ptr %2, align 8, !tbaa !31
  %175 = getelementptr inbounds nuw i8, ptr %174, i64 40
  %176 = load i64, ptr %175, align 8, !tbaa !7
  %177 = add nsw i64 %176, 1
  store i64 %177, ptr %175, align 8, !tbaa !7
  %178 = getelementptr inbounds nuw i8, ptr %174, i64 176
  %179 = load ptr, ptr %178, align 8, !tbaa !36
  %180 = load i64, ptr %4, align 8, !tbaa !30
  %181 = tail call fastcc double @largest(ptr noundef %179, i64 noundef %180)
  %182 = tail call double @llvm.fabs.f64(double %181)
  %183 = fcmp ueq double %182, 0x7FF0000000000000
  br i1 %183, label %214, label %184

184:
  %185 = fcmp ogt double %181, 0.000000e+00
  br i1 %185, label %186, label %191

186:
  %187 = getelementptr inbounds nuw i8, ptr %174, i64 8
  %188 = load double, ptr %187, align 8, !tbaa !14
  %189 = fdiv double %188, %181
  %190 = tail call double @llvm.minnum.f64(double %189, double 0x7E70000000000000)
  br label %191

191:
  %192 = phi double [ %190, %186 ], [ 1.000000e+00, %184 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %192, ptr noundef nonnull @take_residual)
  br label %214

193:
  %194 = icmp eq i64 %153, 64
  %195 = icmp sgt i64 %165, 64
  %196 = and i1 %194, %195
  br i1 %196, label %197, label %212

197:
  %198 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %199 = load i64, ptr %198, align 8, !tbaa !7
  %200 = icmp eq i64 %199, 0
  br i1 %200, label %201, label %212

201:
  %202 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %203 = load ptr, ptr %202, align 8, !tbaa !32
  %204 = icmp eq ptr %203, null
  br i1 %204, label %205, label %212

205:
  %206 = load ptr, ptr %2, align 8, !tbaa !31
  %207 = getelementptr inbounds nuw i8, ptr %206, i64 80
  %208 = load ptr, ptr %207, align 8, !tbaa !22
  %209 = icmp eq ptr %208, null
  br i1 %209, label %210, label %212

210:
  %211 = tail call fastcc i32 @widen_band(ptr noundef nonnull %0)
  br label %214

212:
  %213 = tail call fastcc i32 @try_direction(ptr noundef nonnull %0)
  br label %214

214:
  %215 = phi i32 [ 2, %115 ], [ %213, %212 ], [ %211, %210 ], [ 1, %140 ], [ 1, %191 ], [ 2, %167 ]
  ret i32 %215
}

define internal fastcc range(i32 0, 3) i32 @judge(ptr noundef %0) unnamed_addr #8 {
  %2 = alloca double, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %4 = load ptr, ptr %3, align 8, !tbaa !39
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = tail call fastcc double @norm(ptr noundef %4, i64 noundef %6)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #24
  %8 = fmul double %7, %7
  store double %8, ptr %2, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %10 = load double, ptr %9, align 8, !tbaa !81
  %11 = tail call double @llvm.sqrt.f64(double %10)
  %12 = tail call double @llvm.fabs.f64(double %7)
  %13 = fcmp ueq double %12, 0x7FF0000000000000
  br i1 %13, label %143, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %16 = load ptr, ptr %15, align 8, !tbaa !52
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %23

18:
  %19 = icmp sgt i64 %6, 0
  br i1 %19, label %20, label %27

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %22 = load ptr, ptr %21, align 8, !tbaa !54
  br label %34

23:
  %24 = call i32 %16(ptr noundef nonnull %2, ptr noundef nonnull %9)
  %25 = icmp ne i32 %24, 0
  %26 = zext i1 %25 to i32
  br label %143

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %29 = load i8, ptr %28, align 8, !tbaa !132, !range !34, !noundef !35
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %46

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %33 = load i64, ptr %32, align 8, !tbaa !80
  br label %101

34:
  %35 = phi i64 [ 0, %20 ], [ %44, %43 ]
  %36 = getelementptr inbounds nuw double, ptr %4, i64 %35
  %37 = load double, ptr %36, align 8, !tbaa !14
  %38 = tail call double @llvm.fabs.f64(double %37)
  %39 = getelementptr inbounds nuw double, ptr %22, i64 %35
  %40 = load double, ptr %39, align 8, !tbaa !14
  %41 = fcmp ogt double %38, %40
  br i1 %41, label %42, label %43

42:
  store double %38, ptr %39, align 8, !tbaa !14
  br label %43

43:
  %44 = add nuw nsw i64 %35, 1
  %45 = icmp eq i64 %44, %6
  br i1 %45, label %27, label %34, !llvm.loop !133

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %48 = load double, ptr %47, align 8, !tbaa !71
  %49 = tail call double @llvm.maxnum.f64(double %48, double %7)
  store double %49, ptr %47, align 8, !tbaa !71
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %51 = load i8, ptr %50, align 8, !tbaa !33, !range !34, !noundef !35
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %66, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %55 = load double, ptr %54, align 8, !tbaa !51
  %56 = tail call double @llvm.sqrt.f64(double %55)
  %57 = fmul double %49, %56
  %58 = fcmp ugt double %7, %57
  br i1 %58, label %66, label %59

59:
  %60 = fmul double %55, 8.000000e+00
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %62 = load ptr, ptr %61, align 8, !tbaa !37
  %63 = tail call fastcc double @norm(ptr noundef %62, i64 noundef %6)
  %64 = fmul double %60, %63
  %65 = fcmp ole double %7, %64
  br label %66

66:
  %67 = phi i1 [ false, %53 ], [ false, %46 ], [ %65, %59 ]
  %68 = load double, ptr %9, align 8, !tbaa !81
  %69 = tail call double @llvm.sqrt.f64(double %68)
  %70 = fmul double %49, %69
  %71 = fcmp ole double %7, %70
  %72 = select i1 %71, i1 true, i1 %67
  %73 = zext i1 %72 to i8
  store i8 %73, ptr %28, align 8, !tbaa !132
  br i1 %72, label %74, label %87

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %76 = load i64, ptr %75, align 8, !tbaa !84
  %77 = icmp sgt i64 %76, 0
  br i1 %77, label %78, label %80

78:
  %79 = add nuw nsw i64 %76, 100000
  store i64 %79, ptr %75, align 8, !tbaa !84
  br label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %82 = load i64, ptr %81, align 8, !tbaa !80
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %84, label %104

84:
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %86 = load i64, ptr %85, align 8, !tbaa !38
  br label %95

87:
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %89 = load i64, ptr %88, align 8, !tbaa !80
  %90 = icmp eq i64 %89, 0
  br i1 %90, label %91, label %104

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %93 = load i64, ptr %92, align 8, !tbaa !38
  %94 = icmp sgt i64 %93, 511
  br i1 %94, label %95, label %143

95:
  %96 = phi i64 [ %93, %91 ], [ %86, %84 ]
  %97 = phi ptr [ %88, %91 ], [ %81, %84 ]
  %98 = add nsw i64 %96, 4
  %99 = sdiv i64 %96, 4
  %100 = add nsw i64 %98, %99
  store i64 %100, ptr %97, align 8, !tbaa !80
  br label %101

101:
  %102 = phi i64 [ %33, %31 ], [ %100, %95 ]
  %103 = icmp eq i64 %102, 0
  br i1 %103, label %143, label %104

104:
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %106 = load double, ptr %105, align 8, !tbaa !51
  %107 = fcmp oeq double %106, 0x3E80000000000000
  %108 = select i1 %107, double 0x3810000000000000, double 0x10000000000000
  tail call fastcc void @set_floors(ptr noundef nonnull %0, double noundef %108)
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %110 = load i64, ptr %5, align 8, !tbaa !30
  %111 = icmp sgt i64 %110, 0
  br i1 %111, label %112, label %143

112:
  %113 = load ptr, ptr %3, align 8, !tbaa !39
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %115 = load ptr, ptr %114, align 8, !tbaa !54
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 112
  br label %117

117:
  %118 = phi i64 [ 0, %112 ], [ %141, %140 ]
  %119 = getelementptr inbounds nuw double, ptr %113, i64 %118
  %120 = load double, ptr %119, align 8, !tbaa !14
  %121 = tail call double @llvm.fabs.f64(double %120)
  %122 = getelementptr inbounds nuw double, ptr %115, i64 %118
  %123 = load double, ptr %122, align 8, !tbaa !14
  %124 = fmul double %11, %123
  %125 = fcmp ugt double %121, %124
  br i1 %125, label %126, label %140

126:
  %127 = load double, ptr %105, align 8, !tbaa !51
  %128 = fmul double %127, 8.000000e+00
  %129 = load ptr, ptr %116, align 8, !tbaa !37
  %130 = getelementptr inbounds nuw double, ptr %129, i64 %118
  %131 = load double, ptr %130, align 8, !tbaa !14
  %132 = tail call double @llvm.fabs.f64(double %131)
  %133 = fmul double %128, %132
  %134 = fcmp ugt double %121, %133
  br i1 %134, label %135, label %140

135:
  %136 = load ptr, ptr %109, align 8, !tbaa !56
  %137 = getelementptr inbounds nuw double, ptr %136, i64 %118
  %138 = load double, ptr %137, align 8, !tbaa !14
  %139 = fcmp ogt double %121, %138
  br i1 %139, label %143, label %140

140:
  %141 = add nuw nsw i64 %118, 1
  %142 = icmp eq i64 %141, %110
  br i1 %142, label %143, label %117, !llvm.loop !134

143:
  %144 = phi i32 [ %26, %23 ], [ 1, %101 ], [ 1, %91 ], [ 2, %1 ], [ 0, %104 ], [ 0, %140 ], [ 1, %135 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #24
  ret i32 %144
}

define internal fastcc void @measure_terms(ptr noundef captures(none) %0) unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %3 = load i8, ptr %2, align 8, !tbaa !77, !range !34, !noundef !35
  %4 = trunc nuw i8 %3 to i1
  %5 = xor i8 %3, 1
  store i8 %5, ptr %2, align 8, !tbaa !77
  br i1 %4, label %36, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !30
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %10, label %70

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %12 = load ptr, ptr %11, align 8, !tbaa !50
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = load ptr, ptr %14, align 8, !tbaa !37
  %16 = load i64, ptr %13, align 8, !tbaa !100
  br label %17

17:
  %18 = phi i64 [ %16, %10 ], [ %23, %17 ]
  %19 = phi i64 [ 0, %10 ], [ %34, %17 ]
  %20 = getelementptr inbounds nuw double, ptr %12, i64 %19
  %21 = load double, ptr %20, align 8, !tbaa !14
  %22 = mul i64 %18, 6364136223846793005
  %23 = add i64 %22, 1442695040888963407
  %24 = lshr i64 %23, 32
  %25 = and i64 %24, 16777215
  %26 = uitofp nneg i64 %25 to double
  %27 = tail call double @llvm.fmuladd.f64(double %26, double 0x3E60000000000000, double 5.000000e-01)
  %28 = fneg double %27
  %29 = icmp slt i64 %23, 0
  %30 = select i1 %29, double %27, double %28
  %31 = fadd double %30, 1.000000e+00
  %32 = fmul double %21, %31
  %33 = getelementptr inbounds nuw double, ptr %15, i64 %19
  store double %32, ptr %33, align 8, !tbaa !14
  %34 = add nuw nsw i64 %19, 1
  %35 = icmp eq i64 %34, %8
  br i1 %35, label %69, label %17, !llvm.loop !135

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %38 = load double, ptr %37, align 8, !tbaa !51
  %39 = fmul double %38, 8.000000e+00
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %41 = load double, ptr %40, align 8, !tbaa !81
  %42 = tail call double @llvm.sqrt.f64(double %41)
  %43 = tail call double @llvm.maxnum.f64(double %42, double 0x10000000000000)
  %44 = fdiv double %39, %43
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = load i64, ptr %45, align 8, !tbaa !30
  %47 = icmp sgt i64 %46, 0
  br i1 %47, label %48, label %70

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %50 = load ptr, ptr %49, align 8, !tbaa !54
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %52 = load ptr, ptr %51, align 8, !tbaa !37
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %54 = load ptr, ptr %53, align 8, !tbaa !50
  br label %55

55:
  %56 = phi i64 [ 0, %48 ], [ %67, %55 ]
  %57 = getelementptr inbounds nuw double, ptr %50, i64 %56
  %58 = load double, ptr %57, align 8, !tbaa !14
  %59 = getelementptr inbounds nuw double, ptr %52, i64 %56
  %60 = load double, ptr %59, align 8, !tbaa !14
  %61 = getelementptr inbounds nuw double, ptr %54, i64 %56
  %62 = load double, ptr %61, align 8, !tbaa !14
  %63 = fsub double %60, %62
  %64 = tail call double @llvm.fabs.f64(double %63)
  %65 = fmul double %44, %64
  %66 = tail call double @llvm.maxnum.f64(double %58, double %65)
  store double %66, ptr %57, align 8, !tbaa !14
  %67 = add nuw nsw i64 %56, 1
  %68 = icmp eq i64 %67, %46
  br i1 %68, label %70, label %55, !llvm.loop !136

69:
  store i64 %23, ptr %13, align 8, !tbaa !100
  br label %70

70:
  %71 = icmp eq i8 %3, 0
  %72 = select i1 %71, i64 112, i64 104
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 %72
  %74 = load ptr, ptr %73, align 8, !tbaa !36
  tail call fastcc void @put(ptr noundef nonnull %0, i1 noundef zeroext false, ptr noundef %74)
  ret void
}

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #21

attributes #0 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { nofree noinline norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #22 = { nounwind allocsize(0,1) }
attributes #23 = { noreturn nounwind }
attributes #24 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"long", !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !5, i64 0}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = distinct !{!19, !17, !18}
!20 = !{!21, !21, i64 0}
!21 = !{!"p1 _ZTS7Shadows", !11, i64 0}
!22 = !{!11, !11, i64 0}
!23 = !{!24, !21, i64 0}
!24 = !{!"Iteration", !21, i64 0, !25, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !15, i64 40, !15, i64 48, !15, i64 56, !25, i64 64, !8, i64 72, !11, i64 80, !11, i64 88, !11, i64 96, !26, i64 104, !26, i64 112, !26, i64 120, !26, i64 128, !26, i64 136, !26, i64 144, !26, i64 152, !27, i64 160, !8, i64 168, !25, i64 176, !8, i64 184, !11, i64 192, !28, i64 200, !25, i64 208}
!25 = !{!"bool", !5, i64 0}
!26 = !{!"p1 double", !11, i64 0}
!27 = !{!"p1 bool", !11, i64 0}
!28 = !{!"p1 _ZTS6Krylov", !11, i64 0}
!29 = !{!24, !11, i64 192}
!30 = !{!24, !8, i64 16}
!31 = !{!24, !28, i64 200}
!32 = !{!24, !11, i64 88}
!33 = !{!24, !25, i64 8}
!34 = !{i8 0, i8 2}
!35 = !{}
!36 = !{!26, !26, i64 0}
!37 = !{!24, !26, i64 112}
!38 = !{!24, !8, i64 24}
!39 = !{!24, !26, i64 120}
!40 = !{!24, !26, i64 128}
!41 = distinct !{!41, !17, !18}
!42 = distinct !{!42, !17, !18}
!43 = !{!25, !25, i64 0}
!44 = distinct !{!44, !17, !18}
!45 = !{!46, !11, i64 8}
!46 = !{!"Shadows", !21, i64 0, !11, i64 8, !10, i64 16, !10, i64 24, !8, i64 32}
!47 = !{!46, !8, i64 32}
!48 = distinct !{!48, !17, !18}
!49 = distinct !{!49, !17, !18}
!50 = !{!24, !26, i64 104}
!51 = !{!24, !15, i64 48}
!52 = !{!24, !11, i64 80}
!53 = !{!24, !11, i64 96}
!54 = !{!24, !26, i64 136}
!55 = !{!24, !26, i64 144}
!56 = !{!24, !26, i64 152}
!57 = !{!24, !27, i64 160}
!58 = !{!46, !21, i64 0}
!59 = distinct !{!59, !17, !18}
!60 = !{!46, !10, i64 24}
!61 = distinct !{!61, !17, !18}
!62 = distinct !{!62, !17, !18}
!63 = distinct !{!63, !17, !18}
!64 = distinct !{!64, !17, !18}
!65 = distinct !{!65, !17, !18}
!66 = !{!24, !25, i64 208}
!67 = !{!24, !8, i64 168}
!68 = distinct !{!68, !17, !18}
!69 = distinct !{!69, !17, !18}
!70 = distinct !{!70, !17, !18}
!71 = !{!24, !15, i64 56}
!72 = distinct !{!72, !17, !18}
!73 = distinct !{!73, !17, !18}
!74 = distinct !{!74, !17, !18}
!75 = distinct !{!75, !17, !18}
!76 = distinct !{!76, !17, !18}
!77 = !{!24, !25, i64 176}
!78 = distinct !{!78, !17, !18}
!79 = distinct !{!79, !17, !18}
!80 = !{!24, !8, i64 72}
!81 = !{!24, !15, i64 40}
!82 = distinct !{!82, !17, !18}
!83 = distinct !{!83, !17, !18}
!84 = !{!24, !8, i64 32}
!85 = distinct !{!85, !17, !18}
!86 = distinct !{!86, !17, !18}
!87 = distinct !{!87, !17, !18}
!88 = distinct !{!88, !17, !18}
!89 = distinct !{!89, !17, !18}
!90 = distinct !{!90, !17, !18}
!91 = !{!92, !92, i64 0}
!92 = !{!"p1 long", !11, i64 0}
!93 = distinct !{!93, !17, !18}
!94 = distinct !{!94, !17, !18}
!95 = distinct !{!95, !17, !18}
!96 = distinct !{!96, !17, !18}
!97 = distinct !{!97, !17, !18}
!98 = distinct !{!98, !17, !18}
!99 = distinct !{!99, !17, !18}
!100 = !{!24, !8, i64 184}
!101 = distinct !{!101, !17, !18}
!102 = distinct !{!102, !17, !18}
!103 = distinct !{!103, !17, !18}
!104 = distinct !{!104, !17, !18}
!105 = distinct !{!105, !17, !18}
!106 = distinct !{!106, !17, !18}
!107 = distinct !{!107, !17, !18}
!108 = distinct !{!108, !17, !18}
!109 = distinct !{!109, !17, !18}
!110 = distinct !{!110, !17, !18}
!111 = distinct !{!111, !17, !18}
!112 = distinct !{!112, !17, !18}
!113 = distinct !{!113, !17, !18}
!114 = distinct !{!114, !17, !18}
!115 = distinct !{!115, !17, !18}
!116 = distinct !{!116, !17, !18}
!117 = distinct !{!117, !17, !18}
!118 = distinct !{!118, !17, !18}
!119 = distinct !{!119, !17, !18}
!120 = distinct !{!120, !17, !18}
!121 = distinct !{!121, !17, !18}
!122 = distinct !{!122, !17, !18}
!123 = distinct !{!123, !17, !18}
!124 = distinct !{!124, !17, !18}
!125 = distinct !{!125, !17, !18}
!126 = distinct !{!126, !17, !18}
!127 = distinct !{!127, !17, !18}
!128 = distinct !{!128, !17, !18}
!129 = distinct !{!129, !17, !18}
!130 = distinct !{!130, !17, !18}
!131 = distinct !{!131, !17, !18}
!132 = !{!24, !25, i64 64}
!133 = distinct !{!133, !17, !18}
!134 = distinct !{!134, !17, !18}
!135 = distinct !{!135, !17, !18}
!136 = distinct !{!136, !17, !18}
