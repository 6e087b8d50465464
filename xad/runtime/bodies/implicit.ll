; Made by `make bodies` from implicit.c (545f84cc453a79e1). Do not edit.

define linkonce_odr noalias nonnull ptr @xad_state_open(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 3
  %4 = add i64 %3, 25
  %5 = tail call noalias ptr @calloc(i64 noundef %4, i64 noundef 1) #17
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #18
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
  %9 = tail call noalias dereferenceable_or_null(41) ptr @calloc(i64 noundef 41, i64 noundef 1) #17
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #18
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

define linkonce_odr nonnull ptr @xad_iteration_start(ptr noundef %0, i64 noundef %1, double noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #8 {
  %8 = alloca double, align 8
  %9 = tail call noalias dereferenceable_or_null(209) ptr @calloc(i64 noundef 209, i64 noundef 1) #17
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #18
  unreachable

12:
  %13 = icmp ne i64 %1, 0
  %14 = zext i1 %13 to i8
  store ptr %0, ptr %9, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i8 %14, ptr %15, align 8, !tbaa !23
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %3, ptr %16, align 8, !tbaa !7
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 40
  store double %2, ptr %17, align 8, !tbaa !14
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 48
  store double 0x3CB0000000000000, ptr %18, align 8, !tbaa !14
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 80
  store ptr %4, ptr %19, align 8, !tbaa !25
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store ptr %5, ptr %20, align 8, !tbaa !30
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store ptr %6, ptr %21, align 8, !tbaa !31
  %22 = icmp eq ptr %0, null
  %23 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !32
  br i1 %22, label %25, label %49

25:
  %26 = phi i64 [ %24, %12 ], [ %59, %62 ]
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %28 = mul i64 %26, 57
  %29 = add nsw i64 %28, 1
  %30 = tail call noalias ptr @calloc(i64 noundef %29, i64 noundef 1) #17
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:
  tail call void @abort() #18
  unreachable

33:
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 104
  store ptr %30, ptr %34, align 8, !tbaa !33
  %35 = getelementptr inbounds double, ptr %30, i64 %26
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store ptr %35, ptr %36, align 8, !tbaa !34
  %37 = getelementptr inbounds double, ptr %35, i64 %26
  %38 = getelementptr inbounds nuw i8, ptr %9, i64 120
  store ptr %37, ptr %38, align 8, !tbaa !35
  %39 = getelementptr inbounds double, ptr %37, i64 %26
  %40 = getelementptr inbounds nuw i8, ptr %9, i64 128
  store ptr %39, ptr %40, align 8, !tbaa !36
  %41 = getelementptr inbounds double, ptr %39, i64 %26
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 136
  store ptr %41, ptr %42, align 8, !tbaa !37
  %43 = getelementptr inbounds double, ptr %41, i64 %26
  %44 = getelementptr inbounds nuw i8, ptr %9, i64 144
  store ptr %43, ptr %44, align 8, !tbaa !38
  %45 = getelementptr inbounds double, ptr %43, i64 %26
  %46 = getelementptr inbounds nuw i8, ptr %9, i64 152
  store ptr %45, ptr %46, align 8, !tbaa !39
  %47 = getelementptr inbounds double, ptr %45, i64 %26
  %48 = getelementptr inbounds nuw i8, ptr %9, i64 160
  store ptr %47, ptr %48, align 8, !tbaa !40
  br i1 %22, label %71, label %65

49:
  %50 = phi i64 [ %59, %62 ], [ %24, %12 ]
  %51 = phi ptr [ %63, %62 ], [ %0, %12 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = load ptr, ptr %52, align 8, !tbaa !41
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %55 = load i64, ptr %54, align 8, !tbaa !7
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %57 = load i64, ptr %56, align 8, !tbaa !43
  %58 = sdiv i64 %55, %57
  %59 = add nsw i64 %50, %58
  store i64 %59, ptr %23, align 8, !tbaa !32
  %60 = icmp eq i64 %57, 4
  br i1 %60, label %61, label %62

61:
  store double 0x3E80000000000000, ptr %18, align 8, !tbaa !44
  br label %62

62:
  %63 = load ptr, ptr %51, align 8, !tbaa !45
  %64 = icmp eq ptr %63, null
  br i1 %64, label %25, label %49, !llvm.loop !46

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %67 = load ptr, ptr %66, align 8, !tbaa !47
  %68 = icmp ne ptr %67, null
  %69 = icmp eq i64 %1, 0
  %70 = select i1 %69, i1 %68, i1 false
  br label %78

71:
  %72 = phi i1 [ false, %33 ], [ %68, %74 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #19
  store double -1.000000e+00, ptr %8, align 8, !tbaa !14
  %73 = icmp eq ptr %4, null
  br i1 %73, label %120, label %118

74:
  %75 = phi i64 [ %80, %78 ], [ %116, %114 ]
  %76 = load ptr, ptr %79, align 8, !tbaa !20
  %77 = icmp eq ptr %76, null
  br i1 %77, label %71, label %78, !llvm.loop !48

78:
  %79 = phi ptr [ %76, %74 ], [ %0, %65 ]
  %80 = phi i64 [ %75, %74 ], [ 0, %65 ]
  %81 = getelementptr inbounds nuw i8, ptr %79, i64 8
  %82 = load ptr, ptr %81, align 8, !tbaa !41
  %83 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %84 = load i64, ptr %83, align 8, !tbaa !7
  %85 = getelementptr inbounds nuw i8, ptr %79, i64 32
  %86 = load i64, ptr %85, align 8, !tbaa !43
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
  br i1 %117, label %74, label %93, !llvm.loop !49

118:
  %119 = call i32 %4(ptr noundef nonnull %8, ptr noundef nonnull %17)
  br label %120

120:
  br i1 %72, label %121, label %201

121:
  %122 = load i64, ptr %27, align 8, !tbaa !32
  %123 = icmp slt i64 %122, 1025
  br i1 %123, label %130, label %124

124:
  %125 = icmp samesign ult i64 %122, 32768
  br i1 %125, label %126, label %130

126:
  %127 = trunc nuw nsw i64 %122 to i32
  %128 = udiv i32 1048576, %127
  %129 = zext nneg i32 %128 to i64
  br label %130

130:
  %131 = phi i64 [ 32, %124 ], [ %129, %126 ], [ %122, %121 ]
  %132 = shl nsw i64 %131, 1
  %133 = add nsw i64 %132, 6
  %134 = shl i64 %122, 3
  %135 = mul i64 %134, %133
  %136 = add i64 %135, 185
  %137 = call noalias ptr @calloc(i64 noundef %136, i64 noundef 1) #17
  %138 = icmp eq ptr %137, null
  br i1 %138, label %139, label %140

139:
  call void @abort() #18
  unreachable

140:
  %141 = getelementptr inbounds nuw i8, ptr %9, i64 192
  store ptr %137, ptr %141, align 8, !tbaa !50
  %142 = load ptr, ptr %20, align 8, !tbaa !30
  %143 = icmp ne ptr %142, null
  %144 = zext i1 %143 to i8
  %145 = load i8, ptr %15, align 8, !tbaa !51, !range !52, !noundef !53
  %146 = getelementptr inbounds nuw i8, ptr %137, i64 24
  store i64 %131, ptr %146, align 8
  %147 = getelementptr inbounds nuw i8, ptr %137, i64 88
  store i8 %144, ptr %147, align 8
  %148 = getelementptr inbounds nuw i8, ptr %137, i64 90
  store i8 %145, ptr %148, align 2
  %149 = getelementptr inbounds nuw i8, ptr %137, i64 184
  %150 = getelementptr inbounds nuw i8, ptr %137, i64 136
  store ptr %149, ptr %150, align 8, !tbaa !54
  %151 = getelementptr inbounds double, ptr %149, i64 %122
  %152 = getelementptr inbounds nuw i8, ptr %137, i64 144
  store ptr %151, ptr %152, align 8, !tbaa !54
  %153 = getelementptr inbounds double, ptr %151, i64 %122
  %154 = getelementptr inbounds nuw i8, ptr %137, i64 152
  store ptr %153, ptr %154, align 8, !tbaa !54
  %155 = getelementptr inbounds double, ptr %153, i64 %122
  %156 = getelementptr inbounds nuw i8, ptr %137, i64 160
  store ptr %155, ptr %156, align 8, !tbaa !54
  %157 = getelementptr inbounds double, ptr %155, i64 %122
  %158 = getelementptr inbounds nuw i8, ptr %137, i64 168
  store ptr %157, ptr %158, align 8, !tbaa !54
  %159 = getelementptr inbounds double, ptr %157, i64 %122
  %160 = getelementptr inbounds nuw i8, ptr %137, i64 176
  store ptr %159, ptr %160, align 8, !tbaa !54
  %161 = trunc nuw i8 %145 to i1
  br i1 %161, label %162, label %200

162:
  %163 = load ptr, ptr %9, align 8, !tbaa !20
  %164 = icmp eq ptr %163, null
  br i1 %164, label %200, label %169

165:
  %166 = phi i64 [ %171, %169 ], [ %198, %194 ]
  %167 = load ptr, ptr %170, align 8, !tbaa !20
  %168 = icmp eq ptr %167, null
  br i1 %168, label %200, label %169, !llvm.loop !55

169:
  %170 = phi ptr [ %167, %165 ], [ %163, %162 ]
  %171 = phi i64 [ %166, %165 ], [ 0, %162 ]
  %172 = getelementptr inbounds nuw i8, ptr %170, i64 8
  %173 = load ptr, ptr %172, align 8, !tbaa !41
  %174 = getelementptr inbounds nuw i8, ptr %173, i64 8
  %175 = load i64, ptr %174, align 8, !tbaa !7
  %176 = getelementptr inbounds nuw i8, ptr %170, i64 32
  %177 = load i64, ptr %176, align 8, !tbaa !43
  %178 = sdiv i64 %175, %177
  %179 = icmp sgt i64 %178, 0
  br i1 %179, label %180, label %165

180:
  %181 = getelementptr inbounds nuw i8, ptr %170, i64 16
  %182 = load ptr, ptr %181, align 8, !tbaa !9
  %183 = icmp eq i64 %177, 4
  br label %184

184:
  %185 = phi i64 [ 0, %180 ], [ %197, %194 ]
  %186 = phi i64 [ %171, %180 ], [ %198, %194 ]
  br i1 %183, label %187, label %191

187:
  %188 = getelementptr inbounds nuw float, ptr %182, i64 %185
  %189 = load float, ptr %188, align 4, !tbaa !12
  %190 = fpext float %189 to double
  br label %194

191:
  %192 = getelementptr inbounds nuw double, ptr %182, i64 %185
  %193 = load double, ptr %192, align 8, !tbaa !14
  br label %194

194:
  %195 = phi double [ %190, %187 ], [ %193, %191 ]
  %196 = getelementptr inbounds double, ptr %149, i64 %186
  store double %195, ptr %196, align 8, !tbaa !14
  %197 = add nuw nsw i64 %185, 1
  %198 = add nsw i64 %186, 1
  %199 = icmp eq i64 %197, %178
  br i1 %199, label %165, label %184, !llvm.loop !56

200:
  call fastcc void @give(ptr noundef nonnull %9, double noundef 1.000000e+00, ptr noundef nonnull @take_right_hand_side)
  br label %336

201:
  %202 = load ptr, ptr %9, align 8, !tbaa !20
  %203 = icmp eq ptr %202, null
  br i1 %13, label %204, label %241

204:
  %205 = load ptr, ptr %34, align 8, !tbaa !33
  br i1 %203, label %336, label %210

206:
  %207 = phi i64 [ %212, %210 ], [ %239, %235 ]
  %208 = load ptr, ptr %211, align 8, !tbaa !20
  %209 = icmp eq ptr %208, null
  br i1 %209, label %336, label %210, !llvm.loop !55

210:
  %211 = phi ptr [ %208, %206 ], [ %202, %204 ]
  %212 = phi i64 [ %207, %206 ], [ 0, %204 ]
  %213 = getelementptr inbounds nuw i8, ptr %211, i64 8
  %214 = load ptr, ptr %213, align 8, !tbaa !41
  %215 = getelementptr inbounds nuw i8, ptr %214, i64 8
  %216 = load i64, ptr %215, align 8, !tbaa !7
  %217 = getelementptr inbounds nuw i8, ptr %211, i64 32
  %218 = load i64, ptr %217, align 8, !tbaa !43
  %219 = sdiv i64 %216, %218
  %220 = icmp sgt i64 %219, 0
  br i1 %220, label %221, label %206

221:
  %222 = getelementptr inbounds nuw i8, ptr %211, i64 16
  %223 = load ptr, ptr %222, align 8, !tbaa !9
  %224 = icmp eq i64 %218, 4
  br label %225

225:
  %226 = phi i64 [ 0, %221 ], [ %238, %235 ]
  %227 = phi i64 [ %212, %221 ], [ %239, %235 ]
  br i1 %224, label %228, label %232

228:
  %229 = getelementptr inbounds nuw float, ptr %223, i64 %226
  %230 = load float, ptr %229, align 4, !tbaa !12
  %231 = fpext float %230 to double
  br label %235

232:
  %233 = getelementptr inbounds nuw double, ptr %223, i64 %226
  %234 = load double, ptr %233, align 8, !tbaa !14
  br label %235

235:
  %236 = phi double [ %231, %228 ], [ %234, %232 ]
  %237 = getelementptr inbounds double, ptr %205, i64 %227
  store double %236, ptr %237, align 8, !tbaa !14
  %238 = add nuw nsw i64 %226, 1
  %239 = add nsw i64 %227, 1
  %240 = icmp eq i64 %238, %219
  br i1 %240, label %206, label %225, !llvm.loop !56

241:
  %242 = load ptr, ptr %38, align 8, !tbaa !35
  br i1 %203, label %278, label %247

243:
  %244 = phi i64 [ %249, %247 ], [ %276, %272 ]
  %245 = load ptr, ptr %248, align 8, !tbaa !20
  %246 = icmp eq ptr %245, null
  br i1 %246, label %278, label %247, !llvm.loop !55

247:
  %248 = phi ptr [ %245, %243 ], [ %202, %241 ]
  %249 = phi i64 [ %244, %243 ], [ 0, %241 ]
  %250 = getelementptr inbounds nuw i8, ptr %248, i64 8
  %251 = load ptr, ptr %250, align 8, !tbaa !41
  %252 = getelementptr inbounds nuw i8, ptr %251, i64 8
  %253 = load i64, ptr %252, align 8, !tbaa !7
  %254 = getelementptr inbounds nuw i8, ptr %248, i64 32
  %255 = load i64, ptr %254, align 8, !tbaa !43
  %256 = sdiv i64 %253, %255
  %257 = icmp sgt i64 %256, 0
  br i1 %257, label %258, label %243

258:
  %259 = getelementptr inbounds nuw i8, ptr %248, i64 16
  %260 = load ptr, ptr %259, align 8, !tbaa !9
  %261 = icmp eq i64 %255, 4
  br label %262

262:
  %263 = phi i64 [ 0, %258 ], [ %275, %272 ]
  %264 = phi i64 [ %249, %258 ], [ %276, %272 ]
  br i1 %261, label %265, label %269

265:
  %266 = getelementptr inbounds nuw float, ptr %260, i64 %263
  %267 = load float, ptr %266, align 4, !tbaa !12
  %268 = fpext float %267 to double
  br label %272

269:
  %270 = getelementptr inbounds nuw double, ptr %260, i64 %263
  %271 = load double, ptr %270, align 8, !tbaa !14
  br label %272

272:
  %273 = phi double [ %268, %265 ], [ %271, %269 ]
  %274 = getelementptr inbounds double, ptr %242, i64 %264
  store double %273, ptr %274, align 8, !tbaa !14
  %275 = add nuw nsw i64 %263, 1
  %276 = add nsw i64 %264, 1
  %277 = icmp eq i64 %275, %256
  br i1 %277, label %243, label %262, !llvm.loop !56

278:
  %279 = load i64, ptr %27, align 8, !tbaa !32
  %280 = icmp sgt i64 %279, 0
  %281 = load ptr, ptr %34, align 8, !tbaa !33
  br i1 %280, label %326, label %282

282:
  %283 = icmp eq ptr %281, null
  br i1 %203, label %336, label %288

284:
  %285 = phi i64 [ %290, %288 ], [ %324, %322 ]
  %286 = load ptr, ptr %289, align 8, !tbaa !20
  %287 = icmp eq ptr %286, null
  br i1 %287, label %336, label %288, !llvm.loop !57

288:
  %289 = phi ptr [ %286, %284 ], [ %202, %282 ]
  %290 = phi i64 [ %285, %284 ], [ 0, %282 ]
  %291 = getelementptr inbounds nuw i8, ptr %289, i64 8
  %292 = load ptr, ptr %291, align 8, !tbaa !41
  %293 = getelementptr inbounds nuw i8, ptr %292, i64 8
  %294 = load i64, ptr %293, align 8, !tbaa !7
  %295 = getelementptr inbounds nuw i8, ptr %289, i64 32
  %296 = load i64, ptr %295, align 8, !tbaa !43
  %297 = sdiv i64 %294, %296
  %298 = icmp sgt i64 %297, 0
  br i1 %298, label %299, label %284

299:
  %300 = getelementptr inbounds nuw i8, ptr %289, i64 16
  %301 = load ptr, ptr %300, align 8, !tbaa !9
  %302 = icmp eq i64 %296, 8
  br label %303

303:
  %304 = phi i64 [ %290, %299 ], [ %324, %322 ]
  %305 = phi i64 [ 0, %299 ], [ %323, %322 ]
  br i1 %302, label %306, label %313

306:
  br i1 %283, label %310, label %307

307:
  %308 = getelementptr inbounds double, ptr %281, i64 %304
  %309 = load double, ptr %308, align 8, !tbaa !14
  br label %310

310:
  %311 = phi double [ %309, %307 ], [ 0.000000e+00, %306 ]
  %312 = getelementptr inbounds nuw double, ptr %301, i64 %305
  store double %311, ptr %312, align 8, !tbaa !14
  br label %322

313:
  br i1 %283, label %319, label %314

314:
  %315 = getelementptr inbounds double, ptr %281, i64 %304
  %316 = load double, ptr %315, align 8, !tbaa !14
  %317 = fptrunc double %316 to float
  %318 = fpext float %317 to double
  store double %318, ptr %315, align 8, !tbaa !14
  br label %319

319:
  %320 = phi float [ %317, %314 ], [ 0.000000e+00, %313 ]
  %321 = getelementptr inbounds nuw float, ptr %301, i64 %305
  store float %320, ptr %321, align 4, !tbaa !12
  br label %322

322:
  %323 = add nuw nsw i64 %305, 1
  %324 = add nsw i64 %304, 1
  %325 = icmp eq i64 %323, %297
  br i1 %325, label %284, label %303, !llvm.loop !58

326:
  %327 = phi i64 [ %334, %326 ], [ 0, %278 ]
  %328 = and i64 %327, 1048575
  %329 = uitofp nneg i64 %328 to double
  %330 = call double @llvm.fmuladd.f64(double %329, double 0x3AD0000000000000, double 0x3C39357900000000)
  %331 = fptrunc double %330 to float
  %332 = fpext float %331 to double
  %333 = getelementptr inbounds nuw double, ptr %281, i64 %327
  store double %332, ptr %333, align 8, !tbaa !14
  %334 = add nuw nsw i64 %327, 1
  %335 = icmp eq i64 %334, %279
  br i1 %335, label %282, label %326, !llvm.loop !59

336:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #19
  ret ptr %9
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

define linkonce_odr void @xad_iteration_next(ptr noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %4 = load i8, ptr %3, align 8, !tbaa !60, !range !52, !noundef !53
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %1251, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %8 = load ptr, ptr %7, align 8, !tbaa !50
  %9 = icmp eq ptr %8, null
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load i64, ptr %10, align 8, !tbaa !61
  br i1 %9, label %22, label %12

12:
  %13 = add nsw i64 %11, 1
  store i64 %13, ptr %10, align 8, !tbaa !61
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %15 = load i8, ptr %14, align 8, !tbaa !51, !range !52, !noundef !53
  %16 = trunc nuw i8 %15 to i1
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %18 = load ptr, ptr %17, align 8, !tbaa !34
  %19 = load ptr, ptr %0, align 8, !tbaa !20
  %20 = icmp eq ptr %19, null
  %21 = select i1 %16, i64 16, i64 24
  br i1 %20, label %353, label %322

22:
  %23 = icmp eq i64 %11, 0
  br i1 %23, label %29, label %24

24:
  %25 = add nsw i64 %11, 1
  store i64 %25, ptr %10, align 8, !tbaa !61
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %27 = load i8, ptr %26, align 8, !tbaa !51, !range !52
  %28 = load ptr, ptr %0, align 8, !tbaa !20
  br label %590

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %31 = load i64, ptr %30, align 8, !tbaa !62
  %32 = add nsw i64 %31, 1
  store i64 %32, ptr %30, align 8, !tbaa !62
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %34 = load i8, ptr %33, align 8, !tbaa !51, !range !52, !noundef !53
  %35 = trunc nuw i8 %34 to i1
  %36 = icmp eq i64 %31, 0
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %39 = select i1 %36, ptr %37, ptr %38
  %40 = load ptr, ptr %39, align 8, !tbaa !54
  %41 = load ptr, ptr %0, align 8, !tbaa !20
  %42 = icmp eq ptr %41, null
  br i1 %35, label %43, label %157

43:
  br i1 %42, label %79, label %48

44:
  %45 = phi i64 [ %50, %48 ], [ %77, %73 ]
  %46 = load ptr, ptr %49, align 8, !tbaa !20
  %47 = icmp eq ptr %46, null
  br i1 %47, label %79, label %48, !llvm.loop !55

48:
  %49 = phi ptr [ %46, %44 ], [ %41, %43 ]
  %50 = phi i64 [ %45, %44 ], [ 0, %43 ]
  %51 = getelementptr inbounds nuw i8, ptr %49, i64 8
  %52 = load ptr, ptr %51, align 8, !tbaa !41
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %54 = load i64, ptr %53, align 8, !tbaa !7
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 32
  %56 = load i64, ptr %55, align 8, !tbaa !43
  %57 = sdiv i64 %54, %56
  %58 = icmp sgt i64 %57, 0
  br i1 %58, label %59, label %44

59:
  %60 = getelementptr inbounds nuw i8, ptr %49, i64 16
  %61 = load ptr, ptr %60, align 8, !tbaa !9
  %62 = icmp eq i64 %56, 4
  br label %63

63:
  %64 = phi i64 [ 0, %59 ], [ %76, %73 ]
  %65 = phi i64 [ %50, %59 ], [ %77, %73 ]
  br i1 %62, label %66, label %70

66:
  %67 = getelementptr inbounds nuw float, ptr %61, i64 %64
  %68 = load float, ptr %67, align 4, !tbaa !12
  %69 = fpext float %68 to double
  br label %73

70:
  %71 = getelementptr inbounds nuw double, ptr %61, i64 %64
  %72 = load double, ptr %71, align 8, !tbaa !14
  br label %73

73:
  %74 = phi double [ %69, %66 ], [ %72, %70 ]
  %75 = getelementptr inbounds double, ptr %40, i64 %65
  store double %74, ptr %75, align 8, !tbaa !14
  %76 = add nuw nsw i64 %64, 1
  %77 = add nsw i64 %65, 1
  %78 = icmp eq i64 %76, %57
  br i1 %78, label %44, label %63, !llvm.loop !56

79:
  br i1 %36, label %82, label %80

80:
  %81 = load ptr, ptr %37, align 8, !tbaa !36
  br label %82

82:
  %83 = phi ptr [ %81, %80 ], [ null, %79 ]
  %84 = icmp eq ptr %83, null
  br i1 %42, label %127, label %89

85:
  %86 = phi i64 [ %91, %89 ], [ %125, %123 ]
  %87 = load ptr, ptr %90, align 8, !tbaa !20
  %88 = icmp eq ptr %87, null
  br i1 %88, label %127, label %89, !llvm.loop !57

89:
  %90 = phi ptr [ %87, %85 ], [ %41, %82 ]
  %91 = phi i64 [ %86, %85 ], [ 0, %82 ]
  %92 = getelementptr inbounds nuw i8, ptr %90, i64 8
  %93 = load ptr, ptr %92, align 8, !tbaa !41
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %95 = load i64, ptr %94, align 8, !tbaa !7
  %96 = getelementptr inbounds nuw i8, ptr %90, i64 32
  %97 = load i64, ptr %96, align 8, !tbaa !43
  %98 = sdiv i64 %95, %97
  %99 = icmp sgt i64 %98, 0
  br i1 %99, label %100, label %85

100:
  %101 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %102 = load ptr, ptr %101, align 8, !tbaa !9
  %103 = icmp eq i64 %97, 8
  br label %104

104:
  %105 = phi i64 [ %91, %100 ], [ %125, %123 ]
  %106 = phi i64 [ 0, %100 ], [ %124, %123 ]
  br i1 %103, label %107, label %114

107:
  br i1 %84, label %111, label %108

108:
  %109 = getelementptr inbounds double, ptr %83, i64 %105
  %110 = load double, ptr %109, align 8, !tbaa !14
  br label %111

111:
  %112 = phi double [ %110, %108 ], [ 0.000000e+00, %107 ]
  %113 = getelementptr inbounds nuw double, ptr %102, i64 %106
  store double %112, ptr %113, align 8, !tbaa !14
  br label %123

114:
  br i1 %84, label %120, label %115

115:
  %116 = getelementptr inbounds double, ptr %83, i64 %105
  %117 = load double, ptr %116, align 8, !tbaa !14
  %118 = fptrunc double %117 to float
  %119 = fpext float %118 to double
  store double %119, ptr %116, align 8, !tbaa !14
  br label %120

120:
  %121 = phi float [ %118, %115 ], [ 0.000000e+00, %114 ]
  %122 = getelementptr inbounds nuw float, ptr %102, i64 %106
  store float %121, ptr %122, align 4, !tbaa !12
  br label %123

123:
  %124 = add nuw nsw i64 %106, 1
  %125 = add nsw i64 %105, 1
  %126 = icmp eq i64 %124, %98
  br i1 %126, label %85, label %104, !llvm.loop !58

127:
  br i1 %36, label %1242, label %128

128:
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %130 = load i64, ptr %129, align 8, !tbaa !32
  %131 = icmp sgt i64 %130, 0
  br i1 %131, label %132, label %317

132:
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %134 = load ptr, ptr %133, align 8, !tbaa !33
  %135 = load ptr, ptr %37, align 8, !tbaa !36
  %136 = load ptr, ptr %38, align 8, !tbaa !34
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %138 = load double, ptr %137, align 8, !tbaa !44
  %139 = tail call double @llvm.sqrt.f64(double %138)
  br label %143

140:
  %141 = add nuw nsw i64 %144, 1
  %142 = icmp eq i64 %141, %130
  br i1 %142, label %317, label %143, !llvm.loop !63

143:
  %144 = phi i64 [ 0, %132 ], [ %141, %140 ]
  %145 = getelementptr inbounds nuw double, ptr %134, i64 %144
  %146 = load double, ptr %145, align 8, !tbaa !14
  %147 = tail call double @llvm.fabs.f64(double %146)
  %148 = getelementptr inbounds nuw double, ptr %135, i64 %144
  %149 = load double, ptr %148, align 8, !tbaa !14
  %150 = tail call double @llvm.fabs.f64(double %149)
  %151 = tail call double @llvm.maxnum.f64(double %147, double %150)
  %152 = getelementptr inbounds nuw double, ptr %136, i64 %144
  %153 = load double, ptr %152, align 8, !tbaa !14
  %154 = tail call double @llvm.fabs.f64(double %153)
  %155 = fmul double %139, %151
  %156 = fcmp ule double %154, %155
  br i1 %156, label %140, label %1242

157:
  br i1 %42, label %193, label %162

158:
  %159 = phi i64 [ %164, %162 ], [ %191, %187 ]
  %160 = load ptr, ptr %163, align 8, !tbaa !20
  %161 = icmp eq ptr %160, null
  br i1 %161, label %193, label %162, !llvm.loop !55

162:
  %163 = phi ptr [ %160, %158 ], [ %41, %157 ]
  %164 = phi i64 [ %159, %158 ], [ 0, %157 ]
  %165 = getelementptr inbounds nuw i8, ptr %163, i64 8
  %166 = load ptr, ptr %165, align 8, !tbaa !41
  %167 = getelementptr inbounds nuw i8, ptr %166, i64 8
  %168 = load i64, ptr %167, align 8, !tbaa !7
  %169 = getelementptr inbounds nuw i8, ptr %163, i64 32
  %170 = load i64, ptr %169, align 8, !tbaa !43
  %171 = sdiv i64 %168, %170
  %172 = icmp sgt i64 %171, 0
  br i1 %172, label %173, label %158

173:
  %174 = getelementptr inbounds nuw i8, ptr %163, i64 16
  %175 = load ptr, ptr %174, align 8, !tbaa !9
  %176 = icmp eq i64 %170, 4
  br label %177

177:
  %178 = phi i64 [ 0, %173 ], [ %190, %187 ]
  %179 = phi i64 [ %164, %173 ], [ %191, %187 ]
  br i1 %176, label %180, label %184

180:
  %181 = getelementptr inbounds nuw float, ptr %175, i64 %178
  %182 = load float, ptr %181, align 4, !tbaa !12
  %183 = fpext float %182 to double
  br label %187

184:
  %185 = getelementptr inbounds nuw double, ptr %175, i64 %178
  %186 = load double, ptr %185, align 8, !tbaa !14
  br label %187

187:
  %188 = phi double [ %183, %180 ], [ %186, %184 ]
  %189 = getelementptr inbounds double, ptr %40, i64 %179
  store double %188, ptr %189, align 8, !tbaa !14
  %190 = add nuw nsw i64 %178, 1
  %191 = add nsw i64 %179, 1
  %192 = icmp eq i64 %190, %171
  br i1 %192, label %158, label %177, !llvm.loop !56

193:
  %194 = icmp eq i64 %32, 3
  %195 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %196 = load i64, ptr %195, align 8, !tbaa !32
  %197 = icmp sgt i64 %196, 0
  br i1 %194, label %210, label %198

198:
  br i1 %197, label %202, label %199

199:
  %200 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %201 = load ptr, ptr %200, align 8, !tbaa !33
  br label %236

202:
  %203 = load ptr, ptr %37, align 8, !tbaa !36
  %204 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %205 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %206 = load ptr, ptr %205, align 8, !tbaa !33
  %207 = load ptr, ptr %38, align 8, !tbaa !34
  %208 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %209 = load ptr, ptr %208, align 8, !tbaa !37
  br label %281

210:
  br i1 %197, label %211, label %317

211:
  %212 = load ptr, ptr %37, align 8, !tbaa !36
  %213 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %214 = load ptr, ptr %213, align 8, !tbaa !37
  %215 = load ptr, ptr %38, align 8, !tbaa !34
  %216 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %217

217:
  %218 = phi i64 [ 0, %211 ], [ %234, %233 ]
  %219 = getelementptr inbounds nuw double, ptr %212, i64 %218
  %220 = load double, ptr %219, align 8, !tbaa !14
  %221 = tail call double @llvm.fabs.f64(double %220)
  %222 = getelementptr inbounds nuw double, ptr %214, i64 %218
  %223 = load double, ptr %222, align 8, !tbaa !14
  %224 = tail call double @llvm.maxnum.f64(double %221, double %223)
  %225 = getelementptr inbounds nuw double, ptr %215, i64 %218
  %226 = load double, ptr %225, align 8, !tbaa !14
  %227 = fsub double %226, %220
  %228 = tail call double @llvm.fabs.f64(double %227)
  %229 = load double, ptr %216, align 8, !tbaa !44
  %230 = tail call double @llvm.sqrt.f64(double %229)
  %231 = fmul double %224, %230
  %232 = fcmp ule double %228, %231
  br i1 %232, label %233, label %1242

233:
  store double 0.000000e+00, ptr %222, align 8, !tbaa !14
  %234 = add nuw nsw i64 %218, 1
  %235 = icmp eq i64 %234, %196
  br i1 %235, label %317, label %217, !llvm.loop !64

236:
  %237 = phi ptr [ %201, %199 ], [ %206, %308 ]
  %238 = icmp eq ptr %237, null
  br i1 %42, label %1242, label %243

239:
  %240 = phi i64 [ %245, %243 ], [ %279, %277 ]
  %241 = load ptr, ptr %244, align 8, !tbaa !20
  %242 = icmp eq ptr %241, null
  br i1 %242, label %1242, label %243, !llvm.loop !57

243:
  %244 = phi ptr [ %241, %239 ], [ %41, %236 ]
  %245 = phi i64 [ %240, %239 ], [ 0, %236 ]
  %246 = getelementptr inbounds nuw i8, ptr %244, i64 8
  %247 = load ptr, ptr %246, align 8, !tbaa !41
  %248 = getelementptr inbounds nuw i8, ptr %247, i64 8
  %249 = load i64, ptr %248, align 8, !tbaa !7
  %250 = getelementptr inbounds nuw i8, ptr %244, i64 32
  %251 = load i64, ptr %250, align 8, !tbaa !43
  %252 = sdiv i64 %249, %251
  %253 = icmp sgt i64 %252, 0
  br i1 %253, label %254, label %239

254:
  %255 = getelementptr inbounds nuw i8, ptr %244, i64 16
  %256 = load ptr, ptr %255, align 8, !tbaa !9
  %257 = icmp eq i64 %251, 8
  br label %258

258:
  %259 = phi i64 [ %245, %254 ], [ %279, %277 ]
  %260 = phi i64 [ 0, %254 ], [ %278, %277 ]
  br i1 %257, label %261, label %268

261:
  br i1 %238, label %265, label %262

262:
  %263 = getelementptr inbounds double, ptr %237, i64 %259
  %264 = load double, ptr %263, align 8, !tbaa !14
  br label %265

265:
  %266 = phi double [ %264, %262 ], [ 0.000000e+00, %261 ]
  %267 = getelementptr inbounds nuw double, ptr %256, i64 %260
  store double %266, ptr %267, align 8, !tbaa !14
  br label %277

268:
  br i1 %238, label %274, label %269

269:
  %270 = getelementptr inbounds double, ptr %237, i64 %259
  %271 = load double, ptr %270, align 8, !tbaa !14
  %272 = fptrunc double %271 to float
  %273 = fpext float %272 to double
  store double %273, ptr %270, align 8, !tbaa !14
  br label %274

274:
  %275 = phi float [ %272, %269 ], [ 0.000000e+00, %268 ]
  %276 = getelementptr inbounds nuw float, ptr %256, i64 %260
  store float %275, ptr %276, align 4, !tbaa !12
  br label %277

277:
  %278 = add nuw nsw i64 %260, 1
  %279 = add nsw i64 %259, 1
  %280 = icmp eq i64 %278, %252
  br i1 %280, label %239, label %258, !llvm.loop !58

281:
  %282 = phi i64 [ 0, %202 ], [ %315, %308 ]
  %283 = getelementptr inbounds nuw double, ptr %203, i64 %282
  %284 = load double, ptr %283, align 8, !tbaa !14
  %285 = tail call double @llvm.fabs.f64(double %284)
  %286 = fcmp ogt double %285, 0x3D70000000000000
  br i1 %286, label %291, label %287

287:
  %288 = load ptr, ptr %204, align 8, !tbaa !38
  %289 = getelementptr inbounds nuw double, ptr %288, i64 %282
  %290 = load double, ptr %289, align 8, !tbaa !14
  br label %291

291:
  %292 = phi double [ %290, %287 ], [ %285, %281 ]
  br i1 %36, label %293, label %302

293:
  %294 = fcmp ogt double %292, 0.000000e+00
  %295 = select i1 %294, double %292, double 1.000000e+00
  %296 = mul nuw nsw i64 %282, %282
  %297 = urem i64 %296, 7
  %298 = uitofp nneg i64 %297 to double
  %299 = fdiv double %298, 7.000000e+00
  %300 = fadd double %299, 1.000000e+00
  %301 = fmul double %300, %295
  br label %308

302:
  %303 = and i64 %282, 1048575
  %304 = uitofp nneg i64 %303 to double
  %305 = tail call double @llvm.fmuladd.f64(double %304, double 0x3AD0000000000000, double 0x3C39357900000000)
  %306 = fptrunc double %305 to float
  %307 = fpext float %306 to double
  br label %308

308:
  %309 = phi double [ %301, %293 ], [ %307, %302 ]
  %310 = getelementptr inbounds nuw double, ptr %206, i64 %282
  store double %309, ptr %310, align 8, !tbaa !14
  %311 = getelementptr inbounds nuw double, ptr %207, i64 %282
  %312 = load double, ptr %311, align 8, !tbaa !14
  %313 = tail call double @llvm.fabs.f64(double %312)
  %314 = getelementptr inbounds nuw double, ptr %209, i64 %282
  store double %313, ptr %314, align 8, !tbaa !14
  %315 = add nuw nsw i64 %282, 1
  %316 = icmp eq i64 %315, %196
  br i1 %316, label %236, label %281, !llvm.loop !65

317:
  store i64 1, ptr %10, align 8, !tbaa !61
  br label %590

318:
  %319 = phi i64 [ %324, %322 ], [ %351, %347 ]
  %320 = load ptr, ptr %323, align 8, !tbaa !20
  %321 = icmp eq ptr %320, null
  br i1 %321, label %353, label %322, !llvm.loop !55

322:
  %323 = phi ptr [ %320, %318 ], [ %19, %12 ]
  %324 = phi i64 [ %319, %318 ], [ 0, %12 ]
  %325 = getelementptr inbounds nuw i8, ptr %323, i64 8
  %326 = load ptr, ptr %325, align 8, !tbaa !41
  %327 = getelementptr inbounds nuw i8, ptr %326, i64 8
  %328 = load i64, ptr %327, align 8, !tbaa !7
  %329 = getelementptr inbounds nuw i8, ptr %323, i64 32
  %330 = load i64, ptr %329, align 8, !tbaa !43
  %331 = sdiv i64 %328, %330
  %332 = icmp sgt i64 %331, 0
  br i1 %332, label %333, label %318

333:
  %334 = getelementptr inbounds nuw i8, ptr %323, i64 %21
  %335 = load ptr, ptr %334, align 8, !tbaa !9
  %336 = icmp eq i64 %330, 4
  br label %337

337:
  %338 = phi i64 [ 0, %333 ], [ %350, %347 ]
  %339 = phi i64 [ %324, %333 ], [ %351, %347 ]
  br i1 %336, label %340, label %344

340:
  %341 = getelementptr inbounds nuw float, ptr %335, i64 %338
  %342 = load float, ptr %341, align 4, !tbaa !12
  %343 = fpext float %342 to double
  br label %347

344:
  %345 = getelementptr inbounds nuw double, ptr %335, i64 %338
  %346 = load double, ptr %345, align 8, !tbaa !14
  br label %347

347:
  %348 = phi double [ %343, %340 ], [ %346, %344 ]
  %349 = getelementptr inbounds double, ptr %18, i64 %339
  store double %348, ptr %349, align 8, !tbaa !14
  %350 = add nuw nsw i64 %338, 1
  %351 = add nsw i64 %339, 1
  %352 = icmp eq i64 %350, %331
  br i1 %352, label %318, label %337, !llvm.loop !56

353:
  %354 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %355 = load i64, ptr %354, align 8, !tbaa !32
  %356 = icmp slt i64 %355, 1
  br i1 %356, label %445, label %357

357:
  %358 = phi i64 [ %367, %363 ], [ 0, %353 ]
  %359 = phi double [ %366, %363 ], [ 0.000000e+00, %353 ]
  %360 = getelementptr inbounds nuw double, ptr %18, i64 %358
  %361 = load double, ptr %360, align 8, !tbaa !14
  %362 = fcmp uno double %361, 0.000000e+00
  br i1 %362, label %371, label %363

363:
  %364 = tail call double @llvm.fabs.f64(double %361)
  %365 = fcmp ogt double %364, %359
  %366 = select i1 %365, double %364, double %359
  %367 = add nuw nsw i64 %358, 1
  %368 = icmp eq i64 %367, %355
  br i1 %368, label %369, label %357, !llvm.loop !66

369:
  %370 = fcmp ueq double %366, 0x7FF0000000000000
  br i1 %370, label %371, label %406

371:
  br i1 %16, label %481, label %372

372:
  %373 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %374 = load double, ptr %373, align 8, !tbaa !14
  %375 = fcmp oeq double %374, 1.000000e+00
  br i1 %375, label %1242, label %376

376:
  %377 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %378 = load double, ptr %377, align 8, !tbaa !14
  %379 = fcmp olt double %378, 2.560000e+02
  br i1 %379, label %1242, label %380

380:
  %381 = tail call double @llvm.sqrt.f64(double %378)
  store double %381, ptr %377, align 8, !tbaa !14
  %382 = load ptr, ptr %8, align 8, !tbaa !22
  %383 = getelementptr inbounds nuw i8, ptr %8, i64 176
  %384 = load ptr, ptr %383, align 8, !tbaa !54
  br label %385

385:
  %386 = phi i64 [ %395, %391 ], [ 0, %380 ]
  %387 = phi double [ %394, %391 ], [ 0.000000e+00, %380 ]
  %388 = getelementptr inbounds nuw double, ptr %384, i64 %386
  %389 = load double, ptr %388, align 8, !tbaa !14
  %390 = fcmp uno double %389, 0.000000e+00
  br i1 %390, label %1242, label %391

391:
  %392 = tail call double @llvm.fabs.f64(double %389)
  %393 = fcmp ogt double %392, %387
  %394 = select i1 %393, double %392, double %387
  %395 = add nuw nsw i64 %386, 1
  %396 = icmp eq i64 %395, %355
  br i1 %396, label %397, label %385, !llvm.loop !66

397:
  %398 = fcmp ueq double %394, 0x7FF0000000000000
  br i1 %398, label %1242, label %399

399:
  %400 = fcmp ogt double %394, 0.000000e+00
  br i1 %400, label %401, label %404

401:
  %402 = fdiv double %381, %394
  %403 = tail call double @llvm.minnum.f64(double %402, double 0x7E70000000000000)
  br label %404

404:
  %405 = phi double [ %403, %401 ], [ 1.000000e+00, %399 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %405, ptr noundef %382)
  br label %1234

406:
  br i1 %16, label %419, label %407

407:
  %408 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %409 = load ptr, ptr %408, align 8, !tbaa !54
  br label %410

410:
  %411 = phi i64 [ %417, %410 ], [ 0, %407 ]
  %412 = getelementptr inbounds nuw double, ptr %409, i64 %411
  %413 = load double, ptr %412, align 8, !tbaa !14
  %414 = getelementptr inbounds nuw double, ptr %18, i64 %411
  %415 = load double, ptr %414, align 8, !tbaa !14
  %416 = fsub double %415, %413
  store double %416, ptr %414, align 8, !tbaa !14
  %417 = add nuw nsw i64 %411, 1
  %418 = icmp eq i64 %417, %355
  br i1 %418, label %440, label %410, !llvm.loop !67

419:
  %420 = icmp slt i64 %11, 1
  br i1 %420, label %440, label %421

421:
  %422 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %423 = load ptr, ptr %422, align 8, !tbaa !35
  %424 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %425 = load ptr, ptr %424, align 8, !tbaa !36
  br label %426

426:
  %427 = phi i64 [ 0, %421 ], [ %438, %426 ]
  %428 = getelementptr inbounds nuw double, ptr %18, i64 %427
  %429 = load double, ptr %428, align 8, !tbaa !14
  %430 = getelementptr inbounds nuw double, ptr %423, i64 %427
  %431 = load double, ptr %430, align 8, !tbaa !14
  %432 = fadd double %429, %431
  store double %432, ptr %430, align 8, !tbaa !14
  %433 = load double, ptr %428, align 8, !tbaa !14
  %434 = tail call double @llvm.fabs.f64(double %433)
  %435 = getelementptr inbounds nuw double, ptr %425, i64 %427
  %436 = load double, ptr %435, align 8, !tbaa !14
  %437 = fadd double %434, %436
  store double %437, ptr %435, align 8, !tbaa !14
  %438 = add nuw nsw i64 %427, 1
  %439 = icmp eq i64 %438, %355
  br i1 %439, label %440, label %426, !llvm.loop !68

440:
  %441 = getelementptr inbounds nuw i8, ptr %8, i64 16
  br label %448

442:
  %443 = icmp eq i64 %13, 2
  %444 = select i1 %16, i1 %443, i1 false
  br i1 %444, label %456, label %474

445:
  %446 = icmp eq i64 %13, 2
  %447 = select i1 %16, i1 %446, i1 false
  br i1 %447, label %470, label %474

448:
  %449 = phi i64 [ 0, %440 ], [ %454, %448 ]
  %450 = load double, ptr %441, align 8, !tbaa !14
  %451 = getelementptr inbounds nuw double, ptr %18, i64 %449
  %452 = load double, ptr %451, align 8, !tbaa !14
  %453 = fdiv double %452, %450
  store double %453, ptr %451, align 8, !tbaa !14
  %454 = add nuw nsw i64 %449, 1
  %455 = icmp eq i64 %454, %355
  br i1 %455, label %442, label %448, !llvm.loop !69

456:
  %457 = phi i64 [ %466, %462 ], [ 0, %442 ]
  %458 = phi double [ %465, %462 ], [ 0.000000e+00, %442 ]
  %459 = getelementptr inbounds nuw double, ptr %18, i64 %457
  %460 = load double, ptr %459, align 8, !tbaa !14
  %461 = fcmp uno double %460, 0.000000e+00
  br i1 %461, label %474, label %462

462:
  %463 = tail call double @llvm.fabs.f64(double %460)
  %464 = fcmp ogt double %463, %458
  %465 = select i1 %464, double %463, double %458
  %466 = add nuw nsw i64 %457, 1
  %467 = icmp eq i64 %466, %355
  br i1 %467, label %468, label %456, !llvm.loop !66

468:
  %469 = fcmp oeq double %465, 0.000000e+00
  br i1 %469, label %470, label %474

470:
  %471 = getelementptr inbounds nuw i8, ptr %8, i64 91
  %472 = load i8, ptr %471, align 1, !tbaa !23, !range !52, !noundef !53
  %473 = trunc nuw i8 %472 to i1
  br i1 %473, label %474, label %481

474:
  %475 = load ptr, ptr %8, align 8, !tbaa !22
  %476 = tail call i32 %475(ptr noundef nonnull %0)
  %477 = icmp eq i32 %476, 2
  br i1 %477, label %478, label %1231

478:
  %479 = load i8, ptr %14, align 8, !tbaa !51, !range !52
  %480 = trunc nuw i8 %479 to i1
  br i1 %480, label %481, label %1242

481:
  %482 = getelementptr inbounds nuw i8, ptr %8, i64 91
  %483 = load i8, ptr %482, align 1, !tbaa !23, !range !52, !noundef !53
  %484 = trunc nuw i8 %483 to i1
  br i1 %484, label %1242, label %485

485:
  %486 = load i64, ptr %10, align 8, !tbaa !61
  %487 = icmp eq i64 %486, 1
  br i1 %487, label %1242, label %488

488:
  %489 = load ptr, ptr %7, align 8, !tbaa !50
  %490 = getelementptr inbounds nuw i8, ptr %489, i64 136
  %491 = load ptr, ptr %490, align 8, !tbaa !54
  %492 = load i64, ptr %354, align 8, !tbaa !32
  %493 = icmp sgt i64 %492, 0
  br i1 %493, label %494, label %506

494:
  %495 = phi i64 [ %504, %500 ], [ 0, %488 ]
  %496 = phi double [ %503, %500 ], [ 0.000000e+00, %488 ]
  %497 = getelementptr inbounds nuw double, ptr %491, i64 %495
  %498 = load double, ptr %497, align 8, !tbaa !14
  %499 = fcmp uno double %498, 0.000000e+00
  br i1 %499, label %506, label %500

500:
  %501 = tail call double @llvm.fabs.f64(double %498)
  %502 = fcmp ogt double %501, %496
  %503 = select i1 %502, double %501, double %496
  %504 = add nuw nsw i64 %495, 1
  %505 = icmp eq i64 %504, %492
  br i1 %505, label %506, label %494, !llvm.loop !66

506:
  %507 = phi double [ 0.000000e+00, %488 ], [ %503, %500 ], [ 0x7FF8000000000000, %494 ]
  %508 = getelementptr inbounds nuw i8, ptr %489, i64 91
  store i8 1, ptr %508, align 1, !tbaa !23
  %509 = load i8, ptr %14, align 8, !tbaa !51, !range !52, !noundef !53
  %510 = trunc nuw i8 %509 to i1
  br i1 %510, label %515, label %511

511:
  %512 = tail call double @llvm.maxnum.f64(double %507, double 1.000000e+00)
  %513 = fmul double %512, 0x43B0000000000000
  %514 = tail call double @llvm.minnum.f64(double %513, double 0x7E70000000000000)
  br label %518

515:
  %516 = fmul double %507, 0x3CD0000000000000
  %517 = tail call double @llvm.maxnum.f64(double %516, double 0x3A50000000000000)
  br label %518

518:
  %519 = phi double [ %514, %511 ], [ %517, %515 ]
  %520 = getelementptr inbounds nuw i8, ptr %489, i64 8
  store double %519, ptr %520, align 8, !tbaa !14
  %521 = getelementptr inbounds nuw i8, ptr %8, i64 80
  %522 = load ptr, ptr %521, align 8, !tbaa !22
  tail call void @free(ptr noundef %522) #19
  store ptr null, ptr %521, align 8, !tbaa !22
  %523 = getelementptr inbounds nuw i8, ptr %8, i64 64
  store i64 0, ptr %523, align 8, !tbaa !7
  %524 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %525 = load ptr, ptr %524, align 8, !tbaa !30
  %526 = icmp ne ptr %525, null
  %527 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %528 = zext i1 %526 to i8
  store i8 %528, ptr %527, align 8, !tbaa !23
  %529 = load ptr, ptr %7, align 8, !tbaa !50
  %530 = load i64, ptr %354, align 8, !tbaa !32
  %531 = icmp sgt i64 %530, 0
  br i1 %531, label %535, label %532

532:
  %533 = getelementptr inbounds nuw i8, ptr %529, i64 136
  %534 = load ptr, ptr %533, align 8, !tbaa !54
  br label %544

535:
  %536 = getelementptr inbounds nuw i8, ptr %529, i64 144
  %537 = load ptr, ptr %536, align 8, !tbaa !54
  %538 = getelementptr inbounds nuw i8, ptr %529, i64 136
  %539 = load ptr, ptr %538, align 8, !tbaa !54
  %540 = getelementptr inbounds nuw i8, ptr %529, i64 168
  %541 = load ptr, ptr %540, align 8, !tbaa !54
  %542 = getelementptr inbounds nuw i8, ptr %529, i64 160
  %543 = load ptr, ptr %542, align 8, !tbaa !54
  br label %576

544:
  %545 = phi ptr [ %534, %532 ], [ %539, %576 ]
  %546 = getelementptr inbounds nuw i8, ptr %529, i64 40
  store i64 0, ptr %546, align 8, !tbaa !7
  %547 = getelementptr inbounds nuw i8, ptr %529, i64 96
  store double 1.000000e+00, ptr %547, align 8, !tbaa !14
  %548 = load i64, ptr %354, align 8, !tbaa !32
  %549 = icmp sgt i64 %548, 0
  br i1 %549, label %550, label %585

550:
  %551 = phi i64 [ %560, %556 ], [ 0, %544 ]
  %552 = phi double [ %559, %556 ], [ 0.000000e+00, %544 ]
  %553 = getelementptr inbounds nuw double, ptr %545, i64 %551
  %554 = load double, ptr %553, align 8, !tbaa !14
  %555 = fcmp uno double %554, 0.000000e+00
  br i1 %555, label %585, label %556

556:
  %557 = tail call double @llvm.fabs.f64(double %554)
  %558 = fcmp ogt double %557, %552
  %559 = select i1 %558, double %557, double %552
  %560 = add nuw nsw i64 %551, 1
  %561 = icmp eq i64 %560, %548
  br i1 %561, label %562, label %550, !llvm.loop !66

562:
  %563 = fcmp ogt double %559, 0.000000e+00
  br i1 %563, label %567, label %585

564:
  %565 = tail call double @llvm.sqrt.f64(double %573)
  %566 = fmul double %559, %565
  br label %585

567:
  %568 = phi i64 [ %574, %567 ], [ 0, %562 ]
  %569 = phi double [ %573, %567 ], [ 0.000000e+00, %562 ]
  %570 = getelementptr inbounds nuw double, ptr %545, i64 %568
  %571 = load double, ptr %570, align 8, !tbaa !14
  %572 = fdiv double %571, %559
  %573 = tail call double @llvm.fmuladd.f64(double %572, double %572, double %569)
  %574 = add nuw nsw i64 %568, 1
  %575 = icmp eq i64 %574, %548
  br i1 %575, label %564, label %567, !llvm.loop !70

576:
  %577 = phi i64 [ 0, %535 ], [ %583, %576 ]
  %578 = getelementptr inbounds nuw double, ptr %537, i64 %577
  store double 0.000000e+00, ptr %578, align 8, !tbaa !14
  %579 = getelementptr inbounds nuw double, ptr %539, i64 %577
  %580 = load double, ptr %579, align 8, !tbaa !14
  %581 = getelementptr inbounds nuw double, ptr %541, i64 %577
  store double %580, ptr %581, align 8, !tbaa !14
  %582 = getelementptr inbounds nuw double, ptr %543, i64 %577
  store double 0.000000e+00, ptr %582, align 8, !tbaa !14
  %583 = add nuw nsw i64 %577, 1
  %584 = icmp eq i64 %583, %530
  br i1 %584, label %544, label %576, !llvm.loop !71

585:
  %586 = phi double [ %566, %564 ], [ %559, %562 ], [ 0.000000e+00, %544 ], [ 0x7FF8000000000000, %550 ]
  %587 = getelementptr inbounds nuw i8, ptr %529, i64 112
  store double %586, ptr %587, align 8, !tbaa !14
  %588 = getelementptr inbounds nuw i8, ptr %529, i64 89
  store i8 0, ptr %588, align 1, !tbaa !23
  %589 = tail call fastcc range(i32 1, 3) i32 @start_cycle(ptr noundef nonnull readonly %0)
  br label %1231

590:
  %591 = phi ptr [ %28, %24 ], [ %41, %317 ]
  %592 = phi i8 [ %27, %24 ], [ %34, %317 ]
  %593 = trunc nuw i8 %592 to i1
  %594 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %595 = load ptr, ptr %594, align 8, !tbaa !34
  %596 = icmp eq ptr %591, null
  br i1 %593, label %597, label %833

597:
  br i1 %596, label %634, label %602

598:
  %599 = phi i64 [ %604, %602 ], [ %631, %627 ]
  %600 = load ptr, ptr %603, align 8, !tbaa !20
  %601 = icmp eq ptr %600, null
  br i1 %601, label %633, label %602, !llvm.loop !55

602:
  %603 = phi ptr [ %600, %598 ], [ %591, %597 ]
  %604 = phi i64 [ %599, %598 ], [ 0, %597 ]
  %605 = getelementptr inbounds nuw i8, ptr %603, i64 8
  %606 = load ptr, ptr %605, align 8, !tbaa !41
  %607 = getelementptr inbounds nuw i8, ptr %606, i64 8
  %608 = load i64, ptr %607, align 8, !tbaa !7
  %609 = getelementptr inbounds nuw i8, ptr %603, i64 32
  %610 = load i64, ptr %609, align 8, !tbaa !43
  %611 = sdiv i64 %608, %610
  %612 = icmp sgt i64 %611, 0
  br i1 %612, label %613, label %598

613:
  %614 = getelementptr inbounds nuw i8, ptr %603, i64 16
  %615 = load ptr, ptr %614, align 8, !tbaa !9
  %616 = icmp eq i64 %610, 4
  br label %617

617:
  %618 = phi i64 [ 0, %613 ], [ %630, %627 ]
  %619 = phi i64 [ %604, %613 ], [ %631, %627 ]
  br i1 %616, label %620, label %624

620:
  %621 = getelementptr inbounds nuw float, ptr %615, i64 %618
  %622 = load float, ptr %621, align 4, !tbaa !12
  %623 = fpext float %622 to double
  br label %627

624:
  %625 = getelementptr inbounds nuw double, ptr %615, i64 %618
  %626 = load double, ptr %625, align 8, !tbaa !14
  br label %627

627:
  %628 = phi double [ %623, %620 ], [ %626, %624 ]
  %629 = getelementptr inbounds double, ptr %595, i64 %619
  store double %628, ptr %629, align 8, !tbaa !14
  %630 = add nuw nsw i64 %618, 1
  %631 = add nsw i64 %619, 1
  %632 = icmp eq i64 %630, %611
  br i1 %632, label %598, label %617, !llvm.loop !56

633:
  br i1 %23, label %640, label %715

634:
  br i1 %23, label %638, label %635

635:
  %636 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %637 = getelementptr inbounds nuw i8, ptr %0, i64 120
  br label %718

638:
  %639 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %643

640:
  %641 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %642 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %682

643:
  %644 = phi ptr [ %639, %638 ], [ %642, %678 ]
  %645 = load ptr, ptr %644, align 8, !tbaa !37
  %646 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %647 = load i64, ptr %646, align 8, !tbaa !32
  %648 = icmp sgt i64 %647, 0
  br i1 %648, label %649, label %675

649:
  %650 = phi i64 [ %659, %655 ], [ 0, %643 ]
  %651 = phi double [ %658, %655 ], [ 0.000000e+00, %643 ]
  %652 = getelementptr inbounds nuw double, ptr %645, i64 %650
  %653 = load double, ptr %652, align 8, !tbaa !14
  %654 = fcmp uno double %653, 0.000000e+00
  br i1 %654, label %675, label %655

655:
  %656 = tail call double @llvm.fabs.f64(double %653)
  %657 = fcmp ogt double %656, %651
  %658 = select i1 %657, double %656, double %651
  %659 = add nuw nsw i64 %650, 1
  %660 = icmp eq i64 %659, %647
  br i1 %660, label %661, label %649, !llvm.loop !66

661:
  %662 = fcmp ogt double %658, 0.000000e+00
  br i1 %662, label %666, label %675

663:
  %664 = tail call double @llvm.sqrt.f64(double %672)
  %665 = fmul double %658, %664
  br label %675

666:
  %667 = phi i64 [ %673, %666 ], [ 0, %661 ]
  %668 = phi double [ %672, %666 ], [ 0.000000e+00, %661 ]
  %669 = getelementptr inbounds nuw double, ptr %645, i64 %667
  %670 = load double, ptr %669, align 8, !tbaa !14
  %671 = fdiv double %670, %658
  %672 = tail call double @llvm.fmuladd.f64(double %671, double %671, double %668)
  %673 = add nuw nsw i64 %667, 1
  %674 = icmp eq i64 %673, %647
  br i1 %674, label %663, label %666, !llvm.loop !70

675:
  %676 = phi double [ %665, %663 ], [ %658, %661 ], [ 0.000000e+00, %643 ], [ 0x7FF8000000000000, %649 ]
  %677 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %676, ptr %677, align 8, !tbaa !72
  br label %715

678:
  %679 = phi i64 [ %684, %682 ], [ %713, %709 ]
  %680 = load ptr, ptr %683, align 8, !tbaa !20
  %681 = icmp eq ptr %680, null
  br i1 %681, label %643, label %682, !llvm.loop !73

682:
  %683 = phi ptr [ %680, %678 ], [ %591, %640 ]
  %684 = phi i64 [ %679, %678 ], [ 0, %640 ]
  %685 = getelementptr inbounds nuw i8, ptr %683, i64 8
  %686 = load ptr, ptr %685, align 8, !tbaa !41
  %687 = getelementptr inbounds nuw i8, ptr %686, i64 8
  %688 = load i64, ptr %687, align 8, !tbaa !7
  %689 = getelementptr inbounds nuw i8, ptr %683, i64 32
  %690 = load i64, ptr %689, align 8, !tbaa !43
  %691 = sdiv i64 %688, %690
  %692 = icmp sgt i64 %691, 0
  br i1 %692, label %693, label %678

693:
  %694 = getelementptr inbounds nuw i8, ptr %686, i64 24
  %695 = load ptr, ptr %642, align 8, !tbaa !37
  br label %696

696:
  %697 = phi i64 [ %684, %693 ], [ %713, %709 ]
  %698 = phi i64 [ 0, %693 ], [ %712, %709 ]
  %699 = mul nsw i64 %698, %690
  %700 = getelementptr inbounds i8, ptr %694, i64 %699
  %701 = getelementptr inbounds i8, ptr %700, i64 %688
  %702 = tail call i32 @bcmp(ptr nonnull %700, ptr nonnull %701, i64 %690)
  %703 = icmp eq i32 %702, 0
  br i1 %703, label %709, label %704

704:
  %705 = load ptr, ptr %641, align 8, !tbaa !33
  %706 = getelementptr inbounds double, ptr %705, i64 %697
  %707 = load double, ptr %706, align 8, !tbaa !14
  %708 = tail call double @llvm.fabs.f64(double %707)
  br label %709

709:
  %710 = phi double [ %708, %704 ], [ 0.000000e+00, %696 ]
  %711 = getelementptr inbounds double, ptr %695, i64 %697
  store double %710, ptr %711, align 8, !tbaa !14
  %712 = add nuw nsw i64 %698, 1
  %713 = add nsw i64 %697, 1
  %714 = icmp eq i64 %712, %691
  br i1 %714, label %678, label %696, !llvm.loop !74

715:
  %716 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %717 = getelementptr inbounds nuw i8, ptr %0, i64 120
  br i1 %596, label %718, label %734

718:
  %719 = phi ptr [ %637, %635 ], [ %717, %715 ], [ %717, %730 ]
  %720 = phi ptr [ %636, %635 ], [ %716, %715 ], [ %716, %730 ]
  %721 = tail call fastcc i32 @judge(ptr noundef nonnull %0)
  %722 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %723 = load i64, ptr %722, align 8, !tbaa !32
  %724 = icmp sgt i64 %723, 0
  br i1 %724, label %725, label %769

725:
  %726 = load ptr, ptr %719, align 8, !tbaa !35
  %727 = load ptr, ptr %594, align 8, !tbaa !34
  %728 = icmp eq i32 %721, 1
  %729 = load ptr, ptr %720, align 8, !tbaa !33
  br label %771

730:
  %731 = phi i64 [ %736, %734 ], [ %767, %762 ]
  %732 = load ptr, ptr %735, align 8, !tbaa !20
  %733 = icmp eq ptr %732, null
  br i1 %733, label %718, label %734, !llvm.loop !75

734:
  %735 = phi ptr [ %732, %730 ], [ %591, %715 ]
  %736 = phi i64 [ %731, %730 ], [ 0, %715 ]
  %737 = getelementptr inbounds nuw i8, ptr %735, i64 8
  %738 = load ptr, ptr %737, align 8, !tbaa !41
  %739 = getelementptr inbounds nuw i8, ptr %738, i64 8
  %740 = load i64, ptr %739, align 8, !tbaa !7
  %741 = getelementptr inbounds nuw i8, ptr %735, i64 32
  %742 = load i64, ptr %741, align 8, !tbaa !43
  %743 = sdiv i64 %740, %742
  %744 = icmp sgt i64 %743, 0
  br i1 %744, label %745, label %730

745:
  %746 = getelementptr inbounds nuw i8, ptr %738, i64 24
  %747 = load ptr, ptr %717, align 8, !tbaa !35
  br label %748

748:
  %749 = phi i64 [ 0, %745 ], [ %766, %762 ]
  %750 = phi i64 [ %736, %745 ], [ %767, %762 ]
  %751 = getelementptr inbounds double, ptr %595, i64 %750
  %752 = load double, ptr %751, align 8, !tbaa !14
  %753 = mul nsw i64 %749, %742
  %754 = getelementptr inbounds i8, ptr %746, i64 %753
  %755 = getelementptr inbounds i8, ptr %754, i64 %740
  %756 = tail call i32 @bcmp(ptr nonnull %754, ptr nonnull %755, i64 %742)
  %757 = icmp eq i32 %756, 0
  br i1 %757, label %758, label %762

758:
  %759 = load ptr, ptr %716, align 8, !tbaa !33
  %760 = getelementptr inbounds double, ptr %759, i64 %750
  %761 = load double, ptr %760, align 8, !tbaa !14
  br label %762

762:
  %763 = phi double [ %761, %758 ], [ 0.000000e+00, %748 ]
  %764 = fsub double %752, %763
  %765 = getelementptr inbounds double, ptr %747, i64 %750
  store double %764, ptr %765, align 8, !tbaa !14
  %766 = add nuw nsw i64 %749, 1
  %767 = add nsw i64 %750, 1
  %768 = icmp eq i64 %766, %743
  br i1 %768, label %730, label %748, !llvm.loop !76

769:
  %770 = icmp eq i32 %721, 0
  br i1 %770, label %786, label %1231

771:
  %772 = phi i64 [ 0, %725 ], [ %784, %771 ]
  %773 = getelementptr inbounds nuw double, ptr %726, i64 %772
  %774 = load double, ptr %773, align 8, !tbaa !14
  %775 = tail call double @llvm.fabs.f64(double %774)
  %776 = getelementptr inbounds nuw double, ptr %727, i64 %772
  %777 = load double, ptr %776, align 8, !tbaa !14
  %778 = tail call double @llvm.fabs.f64(double %777)
  %779 = fmul double %778, 1.000000e-04
  %780 = fcmp olt double %775, %779
  %781 = select i1 %728, i1 true, i1 %780
  %782 = select i1 %781, double %777, double 0.000000e+00
  %783 = getelementptr inbounds nuw double, ptr %729, i64 %772
  store double %782, ptr %783, align 8, !tbaa !14
  %784 = add nuw nsw i64 %772, 1
  %785 = icmp eq i64 %784, %723
  br i1 %785, label %769, label %771, !llvm.loop !77

786:
  %787 = load ptr, ptr %720, align 8, !tbaa !33
  %788 = load ptr, ptr %0, align 8, !tbaa !20
  %789 = icmp eq ptr %788, null
  %790 = icmp eq ptr %787, null
  br i1 %789, label %1242, label %795

791:
  %792 = phi i64 [ %797, %795 ], [ %831, %829 ]
  %793 = load ptr, ptr %796, align 8, !tbaa !20
  %794 = icmp eq ptr %793, null
  br i1 %794, label %1242, label %795, !llvm.loop !57

795:
  %796 = phi ptr [ %793, %791 ], [ %788, %786 ]
  %797 = phi i64 [ %792, %791 ], [ 0, %786 ]
  %798 = getelementptr inbounds nuw i8, ptr %796, i64 8
  %799 = load ptr, ptr %798, align 8, !tbaa !41
  %800 = getelementptr inbounds nuw i8, ptr %799, i64 8
  %801 = load i64, ptr %800, align 8, !tbaa !7
  %802 = getelementptr inbounds nuw i8, ptr %796, i64 32
  %803 = load i64, ptr %802, align 8, !tbaa !43
  %804 = sdiv i64 %801, %803
  %805 = icmp sgt i64 %804, 0
  br i1 %805, label %806, label %791

806:
  %807 = getelementptr inbounds nuw i8, ptr %796, i64 16
  %808 = load ptr, ptr %807, align 8, !tbaa !9
  %809 = icmp eq i64 %803, 8
  br label %810

810:
  %811 = phi i64 [ %797, %806 ], [ %831, %829 ]
  %812 = phi i64 [ 0, %806 ], [ %830, %829 ]
  br i1 %809, label %813, label %820

813:
  br i1 %790, label %817, label %814

814:
  %815 = getelementptr inbounds double, ptr %787, i64 %811
  %816 = load double, ptr %815, align 8, !tbaa !14
  br label %817

817:
  %818 = phi double [ %816, %814 ], [ 0.000000e+00, %813 ]
  %819 = getelementptr inbounds nuw double, ptr %808, i64 %812
  store double %818, ptr %819, align 8, !tbaa !14
  br label %829

820:
  br i1 %790, label %826, label %821

821:
  %822 = getelementptr inbounds double, ptr %787, i64 %811
  %823 = load double, ptr %822, align 8, !tbaa !14
  %824 = fptrunc double %823 to float
  %825 = fpext float %824 to double
  store double %825, ptr %822, align 8, !tbaa !14
  br label %826

826:
  %827 = phi float [ %824, %821 ], [ 0.000000e+00, %820 ]
  %828 = getelementptr inbounds nuw float, ptr %808, i64 %812
  store float %827, ptr %828, align 4, !tbaa !12
  br label %829

829:
  %830 = add nuw nsw i64 %812, 1
  %831 = add nsw i64 %811, 1
  %832 = icmp eq i64 %830, %804
  br i1 %832, label %791, label %810, !llvm.loop !58

833:
  br i1 %596, label %869, label %838

834:
  %835 = phi i64 [ %840, %838 ], [ %867, %863 ]
  %836 = load ptr, ptr %839, align 8, !tbaa !20
  %837 = icmp eq ptr %836, null
  br i1 %837, label %869, label %838, !llvm.loop !55

838:
  %839 = phi ptr [ %836, %834 ], [ %591, %833 ]
  %840 = phi i64 [ %835, %834 ], [ 0, %833 ]
  %841 = getelementptr inbounds nuw i8, ptr %839, i64 8
  %842 = load ptr, ptr %841, align 8, !tbaa !41
  %843 = getelementptr inbounds nuw i8, ptr %842, i64 8
  %844 = load i64, ptr %843, align 8, !tbaa !7
  %845 = getelementptr inbounds nuw i8, ptr %839, i64 32
  %846 = load i64, ptr %845, align 8, !tbaa !43
  %847 = sdiv i64 %844, %846
  %848 = icmp sgt i64 %847, 0
  br i1 %848, label %849, label %834

849:
  %850 = getelementptr inbounds nuw i8, ptr %839, i64 16
  %851 = load ptr, ptr %850, align 8, !tbaa !9
  %852 = icmp eq i64 %846, 4
  br label %853

853:
  %854 = phi i64 [ 0, %849 ], [ %866, %863 ]
  %855 = phi i64 [ %840, %849 ], [ %867, %863 ]
  br i1 %852, label %856, label %860

856:
  %857 = getelementptr inbounds nuw float, ptr %851, i64 %854
  %858 = load float, ptr %857, align 4, !tbaa !12
  %859 = fpext float %858 to double
  br label %863

860:
  %861 = getelementptr inbounds nuw double, ptr %851, i64 %854
  %862 = load double, ptr %861, align 8, !tbaa !14
  br label %863

863:
  %864 = phi double [ %859, %856 ], [ %862, %860 ]
  %865 = getelementptr inbounds double, ptr %595, i64 %855
  store double %864, ptr %865, align 8, !tbaa !14
  %866 = add nuw nsw i64 %854, 1
  %867 = add nsw i64 %855, 1
  %868 = icmp eq i64 %866, %847
  br i1 %868, label %834, label %853, !llvm.loop !56

869:
  %870 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %871 = load i8, ptr %870, align 8, !tbaa !78, !range !52, !noundef !53
  %872 = trunc nuw i8 %871 to i1
  br i1 %872, label %873, label %876

873:
  store i8 0, ptr %870, align 8, !tbaa !78
  %874 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %875 = load i64, ptr %874, align 8, !tbaa !32
  br label %1150

876:
  br i1 %23, label %886, label %877

877:
  %878 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %879 = load i64, ptr %878, align 8, !tbaa !32
  %880 = icmp sgt i64 %879, 0
  br i1 %880, label %881, label %979

881:
  %882 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %883 = load ptr, ptr %882, align 8, !tbaa !33
  %884 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %885 = load ptr, ptr %884, align 8, !tbaa !35
  br label %982

886:
  %887 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %888 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br i1 %596, label %1234, label %893

889:
  %890 = phi i64 [ %895, %893 ], [ %932, %927 ]
  %891 = load ptr, ptr %894, align 8, !tbaa !20
  %892 = icmp eq ptr %891, null
  br i1 %892, label %934, label %893

893:
  %894 = phi ptr [ %891, %889 ], [ %591, %886 ]
  %895 = phi i64 [ %890, %889 ], [ 0, %886 ]
  %896 = getelementptr inbounds nuw i8, ptr %894, i64 8
  %897 = load ptr, ptr %896, align 8, !tbaa !41
  %898 = getelementptr inbounds nuw i8, ptr %897, i64 8
  %899 = load i64, ptr %898, align 8, !tbaa !7
  %900 = getelementptr inbounds nuw i8, ptr %894, i64 32
  %901 = load i64, ptr %900, align 8, !tbaa !43
  %902 = sdiv i64 %899, %901
  %903 = icmp sgt i64 %902, 0
  br i1 %903, label %904, label %889

904:
  %905 = getelementptr inbounds nuw i8, ptr %897, i64 24
  br label %906

906:
  %907 = phi i64 [ %895, %904 ], [ %932, %927 ]
  %908 = phi i64 [ 0, %904 ], [ %931, %927 ]
  %909 = getelementptr inbounds double, ptr %595, i64 %907
  %910 = load double, ptr %909, align 8, !tbaa !14
  %911 = srem i64 %907, 1048576
  %912 = sitofp i64 %911 to double
  %913 = tail call double @llvm.fmuladd.f64(double %912, double 0x3AD0000000000000, double 0x3C39357900000000)
  %914 = fptrunc double %913 to float
  %915 = fpext float %914 to double
  %916 = fcmp oeq double %910, %915
  br i1 %916, label %917, label %927

917:
  %918 = mul nsw i64 %908, %901
  %919 = getelementptr inbounds i8, ptr %905, i64 %918
  %920 = getelementptr inbounds i8, ptr %919, i64 %899
  %921 = tail call i32 @bcmp(ptr nonnull %919, ptr nonnull %920, i64 %901)
  %922 = icmp eq i32 %921, 0
  br i1 %922, label %923, label %1242

923:
  %924 = load ptr, ptr %887, align 8, !tbaa !35
  %925 = getelementptr inbounds double, ptr %924, i64 %907
  %926 = load double, ptr %925, align 8, !tbaa !14
  br label %927

927:
  %928 = phi double [ %926, %923 ], [ 0.000000e+00, %906 ]
  %929 = load ptr, ptr %888, align 8, !tbaa !33
  %930 = getelementptr inbounds double, ptr %929, i64 %907
  store double %928, ptr %930, align 8, !tbaa !14
  %931 = add nuw nsw i64 %908, 1
  %932 = add nsw i64 %907, 1
  %933 = icmp eq i64 %931, %902
  br i1 %933, label %889, label %906, !llvm.loop !79

934:
  %935 = load ptr, ptr %888, align 8, !tbaa !33
  %936 = icmp eq ptr %935, null
  br label %941

937:
  %938 = phi i64 [ %943, %941 ], [ %977, %975 ]
  %939 = load ptr, ptr %942, align 8, !tbaa !20
  %940 = icmp eq ptr %939, null
  br i1 %940, label %1234, label %941, !llvm.loop !57

941:
  %942 = phi ptr [ %939, %937 ], [ %591, %934 ]
  %943 = phi i64 [ %938, %937 ], [ 0, %934 ]
  %944 = getelementptr inbounds nuw i8, ptr %942, i64 8
  %945 = load ptr, ptr %944, align 8, !tbaa !41
  %946 = getelementptr inbounds nuw i8, ptr %945, i64 8
  %947 = load i64, ptr %946, align 8, !tbaa !7
  %948 = getelementptr inbounds nuw i8, ptr %942, i64 32
  %949 = load i64, ptr %948, align 8, !tbaa !43
  %950 = sdiv i64 %947, %949
  %951 = icmp sgt i64 %950, 0
  br i1 %951, label %952, label %937

952:
  %953 = getelementptr inbounds nuw i8, ptr %942, i64 16
  %954 = load ptr, ptr %953, align 8, !tbaa !9
  %955 = icmp eq i64 %949, 8
  br label %956

956:
  %957 = phi i64 [ %943, %952 ], [ %977, %975 ]
  %958 = phi i64 [ 0, %952 ], [ %976, %975 ]
  br i1 %955, label %959, label %966

959:
  br i1 %936, label %963, label %960

960:
  %961 = getelementptr inbounds double, ptr %935, i64 %957
  %962 = load double, ptr %961, align 8, !tbaa !14
  br label %963

963:
  %964 = phi double [ %962, %960 ], [ 0.000000e+00, %959 ]
  %965 = getelementptr inbounds nuw double, ptr %954, i64 %958
  store double %964, ptr %965, align 8, !tbaa !14
  br label %975

966:
  br i1 %936, label %972, label %967

967:
  %968 = getelementptr inbounds double, ptr %935, i64 %957
  %969 = load double, ptr %968, align 8, !tbaa !14
  %970 = fptrunc double %969 to float
  %971 = fpext float %970 to double
  store double %971, ptr %968, align 8, !tbaa !14
  br label %972

972:
  %973 = phi float [ %970, %967 ], [ 0.000000e+00, %966 ]
  %974 = getelementptr inbounds nuw float, ptr %954, i64 %958
  store float %973, ptr %974, align 4, !tbaa !12
  br label %975

975:
  %976 = add nuw nsw i64 %958, 1
  %977 = add nsw i64 %957, 1
  %978 = icmp eq i64 %976, %950
  br i1 %978, label %937, label %956, !llvm.loop !58

979:
  %980 = tail call fastcc i32 @judge(ptr noundef nonnull %0)
  %981 = icmp eq i32 %980, 1
  br i1 %981, label %992, label %1231

982:
  %983 = phi i64 [ 0, %881 ], [ %990, %982 ]
  %984 = getelementptr inbounds nuw double, ptr %595, i64 %983
  %985 = load double, ptr %984, align 8, !tbaa !14
  %986 = getelementptr inbounds nuw double, ptr %883, i64 %983
  %987 = load double, ptr %986, align 8, !tbaa !14
  %988 = fsub double %985, %987
  %989 = getelementptr inbounds nuw double, ptr %885, i64 %983
  store double %988, ptr %989, align 8, !tbaa !14
  %990 = add nuw nsw i64 %983, 1
  %991 = icmp eq i64 %990, %879
  br i1 %991, label %979, label %982, !llvm.loop !80

992:
  %993 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %994 = load i64, ptr %993, align 8, !tbaa !81
  %995 = icmp eq i64 %994, 0
  %996 = load i64, ptr %878, align 8, !tbaa !32
  br i1 %995, label %1042, label %997

997:
  %998 = load i64, ptr %10, align 8, !tbaa !61
  %999 = icmp sge i64 %998, %994
  %1000 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1001 = load double, ptr %1000, align 8, !tbaa !82
  %1002 = tail call double @llvm.sqrt.f64(double %1001)
  %1003 = icmp sgt i64 %996, 0
  br i1 %1003, label %1005, label %1004

1004:
  br i1 %999, label %1115, label %1067

1005:
  %1006 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %1007 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %1008 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %1009 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %1010 = load ptr, ptr %1006, align 8, !tbaa !40
  br label %1011

1011:
  %1012 = phi i64 [ 0, %1005 ], [ %1040, %1037 ]
  br i1 %999, label %1017, label %1013

1013:
  %1014 = getelementptr inbounds nuw i8, ptr %1010, i64 %1012
  %1015 = load i8, ptr %1014, align 1, !tbaa !23, !range !52, !noundef !53
  %1016 = trunc nuw i8 %1015 to i1
  br i1 %1016, label %1017, label %1037

1017:
  %1018 = load ptr, ptr %1007, align 8, !tbaa !35
  %1019 = getelementptr inbounds nuw double, ptr %1018, i64 %1012
  %1020 = load double, ptr %1019, align 8, !tbaa !14
  %1021 = tail call double @llvm.fabs.f64(double %1020)
  %1022 = load ptr, ptr %1008, align 8, !tbaa !37
  %1023 = getelementptr inbounds nuw double, ptr %1022, i64 %1012
  %1024 = load double, ptr %1023, align 8, !tbaa !14
  %1025 = fmul double %1002, %1024
  %1026 = fcmp ugt double %1021, %1025
  br i1 %1026, label %1027, label %1037

1027:
  %1028 = load double, ptr %1009, align 8, !tbaa !44
  %1029 = fmul double %1028, 8.000000e+00
  %1030 = load ptr, ptr %594, align 8, !tbaa !34
  %1031 = getelementptr inbounds nuw double, ptr %1030, i64 %1012
  %1032 = load double, ptr %1031, align 8, !tbaa !14
  %1033 = tail call double @llvm.fabs.f64(double %1032)
  %1034 = fmul double %1029, %1033
  %1035 = fcmp ole double %1021, %1034
  %1036 = zext i1 %1035 to i8
  br label %1037

1037:
  %1038 = phi i8 [ 0, %1013 ], [ 1, %1017 ], [ %1036, %1027 ]
  %1039 = getelementptr inbounds nuw i8, ptr %1010, i64 %1012
  store i8 %1038, ptr %1039, align 1, !tbaa !23
  %1040 = add nuw nsw i64 %1012, 1
  %1041 = icmp eq i64 %1040, %996
  br i1 %1041, label %1042, label %1011, !llvm.loop !83

1042:
  %1043 = phi i1 [ false, %992 ], [ %999, %1037 ]
  %1044 = icmp sgt i64 %996, 0
  br i1 %1044, label %1045, label %1049

1045:
  %1046 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %1047 = load ptr, ptr %1046, align 8, !tbaa !40
  %1048 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %1052

1049:
  br i1 %1043, label %1050, label %1066

1050:
  %1051 = load i64, ptr %10, align 8, !tbaa !61
  br label %1115

1052:
  %1053 = phi i64 [ 0, %1045 ], [ %1064, %1063 ]
  %1054 = getelementptr inbounds nuw i8, ptr %1047, i64 %1053
  %1055 = load i8, ptr %1054, align 1, !tbaa !23, !range !52, !noundef !53
  %1056 = trunc nuw i8 %1055 to i1
  br i1 %1056, label %1063, label %1057

1057:
  %1058 = load ptr, ptr %594, align 8, !tbaa !34
  %1059 = getelementptr inbounds nuw double, ptr %1058, i64 %1053
  %1060 = load double, ptr %1059, align 8, !tbaa !14
  %1061 = load ptr, ptr %1048, align 8, !tbaa !33
  %1062 = getelementptr inbounds nuw double, ptr %1061, i64 %1053
  store double %1060, ptr %1062, align 8, !tbaa !14
  br label %1063

1063:
  %1064 = add nuw nsw i64 %1053, 1
  %1065 = icmp eq i64 %1064, %996
  br i1 %1065, label %1049, label %1052, !llvm.loop !84

1066:
  br i1 %995, label %1234, label %1067

1067:
  %1068 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %1069 = load ptr, ptr %1068, align 8, !tbaa !33
  %1070 = load ptr, ptr %0, align 8, !tbaa !20
  %1071 = icmp eq ptr %1070, null
  %1072 = icmp eq ptr %1069, null
  br i1 %1071, label %1234, label %1077

1073:
  %1074 = phi i64 [ %1079, %1077 ], [ %1113, %1111 ]
  %1075 = load ptr, ptr %1078, align 8, !tbaa !20
  %1076 = icmp eq ptr %1075, null
  br i1 %1076, label %1234, label %1077, !llvm.loop !57

1077:
  %1078 = phi ptr [ %1075, %1073 ], [ %1070, %1067 ]
  %1079 = phi i64 [ %1074, %1073 ], [ 0, %1067 ]
  %1080 = getelementptr inbounds nuw i8, ptr %1078, i64 8
  %1081 = load ptr, ptr %1080, align 8, !tbaa !41
  %1082 = getelementptr inbounds nuw i8, ptr %1081, i64 8
  %1083 = load i64, ptr %1082, align 8, !tbaa !7
  %1084 = getelementptr inbounds nuw i8, ptr %1078, i64 32
  %1085 = load i64, ptr %1084, align 8, !tbaa !43
  %1086 = sdiv i64 %1083, %1085
  %1087 = icmp sgt i64 %1086, 0
  br i1 %1087, label %1088, label %1073

1088:
  %1089 = getelementptr inbounds nuw i8, ptr %1078, i64 16
  %1090 = load ptr, ptr %1089, align 8, !tbaa !9
  %1091 = icmp eq i64 %1085, 8
  br label %1092

1092:
  %1093 = phi i64 [ %1079, %1088 ], [ %1113, %1111 ]
  %1094 = phi i64 [ 0, %1088 ], [ %1112, %1111 ]
  br i1 %1091, label %1095, label %1102

1095:
  br i1 %1072, label %1099, label %1096

1096:
  %1097 = getelementptr inbounds double, ptr %1069, i64 %1093
  %1098 = load double, ptr %1097, align 8, !tbaa !14
  br label %1099

1099:
  %1100 = phi double [ %1098, %1096 ], [ 0.000000e+00, %1095 ]
  %1101 = getelementptr inbounds nuw double, ptr %1090, i64 %1094
  store double %1100, ptr %1101, align 8, !tbaa !14
  br label %1111

1102:
  br i1 %1072, label %1108, label %1103

1103:
  %1104 = getelementptr inbounds double, ptr %1069, i64 %1093
  %1105 = load double, ptr %1104, align 8, !tbaa !14
  %1106 = fptrunc double %1105 to float
  %1107 = fpext float %1106 to double
  store double %1107, ptr %1104, align 8, !tbaa !14
  br label %1108

1108:
  %1109 = phi float [ %1106, %1103 ], [ 0.000000e+00, %1102 ]
  %1110 = getelementptr inbounds nuw float, ptr %1090, i64 %1094
  store float %1109, ptr %1110, align 4, !tbaa !12
  br label %1111

1111:
  %1112 = add nuw nsw i64 %1094, 1
  %1113 = add nsw i64 %1093, 1
  %1114 = icmp eq i64 %1112, %1086
  br i1 %1114, label %1073, label %1092, !llvm.loop !58

1115:
  %1116 = phi i64 [ %1051, %1050 ], [ %998, %1004 ]
  %1117 = add nsw i64 %1116, 4
  %1118 = sdiv i64 %1116, 4
  %1119 = add nsw i64 %1117, %1118
  store i64 %1119, ptr %993, align 8, !tbaa !81
  %1120 = load i8, ptr %870, align 8, !tbaa !78, !range !52
  %1121 = trunc nuw i8 %1120 to i1
  %1122 = xor i8 %1120, 1
  store i8 %1122, ptr %870, align 8, !tbaa !78
  br i1 %1121, label %1150, label %1123

1123:
  %1124 = icmp sgt i64 %996, 0
  br i1 %1124, label %1125, label %1182

1125:
  %1126 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %1127 = load ptr, ptr %1126, align 8, !tbaa !33
  %1128 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %1129 = load ptr, ptr %594, align 8, !tbaa !34
  %1130 = load i64, ptr %1128, align 8, !tbaa !85
  br label %1131

1131:
  %1132 = phi i64 [ %1130, %1125 ], [ %1137, %1131 ]
  %1133 = phi i64 [ 0, %1125 ], [ %1148, %1131 ]
  %1134 = getelementptr inbounds nuw double, ptr %1127, i64 %1133
  %1135 = load double, ptr %1134, align 8, !tbaa !14
  %1136 = mul i64 %1132, 6364136223846793005
  %1137 = add i64 %1136, 1442695040888963407
  %1138 = lshr i64 %1137, 32
  %1139 = and i64 %1138, 16777215
  %1140 = uitofp nneg i64 %1139 to double
  %1141 = tail call double @llvm.fmuladd.f64(double %1140, double 0x3E60000000000000, double 5.000000e-01)
  %1142 = fneg double %1141
  %1143 = icmp slt i64 %1137, 0
  %1144 = select i1 %1143, double %1141, double %1142
  %1145 = fadd double %1144, 1.000000e+00
  %1146 = fmul double %1135, %1145
  %1147 = getelementptr inbounds nuw double, ptr %1129, i64 %1133
  store double %1146, ptr %1147, align 8, !tbaa !14
  %1148 = add nuw nsw i64 %1133, 1
  %1149 = icmp eq i64 %1148, %996
  br i1 %1149, label %1181, label %1131, !llvm.loop !86

1150:
  %1151 = phi i64 [ %996, %1115 ], [ %875, %873 ]
  %1152 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %1153 = load double, ptr %1152, align 8, !tbaa !44
  %1154 = fmul double %1153, 8.000000e+00
  %1155 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1156 = load double, ptr %1155, align 8, !tbaa !82
  %1157 = tail call double @llvm.sqrt.f64(double %1156)
  %1158 = tail call double @llvm.maxnum.f64(double %1157, double 0x10000000000000)
  %1159 = fdiv double %1154, %1158
  %1160 = icmp sgt i64 %1151, 0
  br i1 %1160, label %1161, label %1182

1161:
  %1162 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %1163 = load ptr, ptr %1162, align 8, !tbaa !37
  %1164 = load ptr, ptr %594, align 8, !tbaa !34
  %1165 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %1166 = load ptr, ptr %1165, align 8, !tbaa !33
  br label %1167

1167:
  %1168 = phi i64 [ 0, %1161 ], [ %1179, %1167 ]
  %1169 = getelementptr inbounds nuw double, ptr %1163, i64 %1168
  %1170 = load double, ptr %1169, align 8, !tbaa !14
  %1171 = getelementptr inbounds nuw double, ptr %1164, i64 %1168
  %1172 = load double, ptr %1171, align 8, !tbaa !14
  %1173 = getelementptr inbounds nuw double, ptr %1166, i64 %1168
  %1174 = load double, ptr %1173, align 8, !tbaa !14
  %1175 = fsub double %1172, %1174
  %1176 = tail call double @llvm.fabs.f64(double %1175)
  %1177 = fmul double %1159, %1176
  %1178 = tail call double @llvm.maxnum.f64(double %1170, double %1177)
  store double %1178, ptr %1169, align 8, !tbaa !14
  %1179 = add nuw nsw i64 %1168, 1
  %1180 = icmp eq i64 %1179, %1151
  br i1 %1180, label %1182, label %1167, !llvm.loop !87

1181:
  store i64 %1137, ptr %1128, align 8, !tbaa !85
  br label %1182

1182:
  %1183 = phi i64 [ 112, %1123 ], [ 112, %1181 ], [ 104, %1150 ], [ 104, %1167 ]
  %1184 = getelementptr inbounds nuw i8, ptr %0, i64 %1183
  %1185 = load ptr, ptr %1184, align 8, !tbaa !54
  %1186 = load ptr, ptr %0, align 8, !tbaa !20
  %1187 = icmp eq ptr %1186, null
  %1188 = icmp eq ptr %1185, null
  br i1 %1187, label %1234, label %1193

1189:
  %1190 = phi i64 [ %1195, %1193 ], [ %1229, %1227 ]
  %1191 = load ptr, ptr %1194, align 8, !tbaa !20
  %1192 = icmp eq ptr %1191, null
  br i1 %1192, label %1234, label %1193, !llvm.loop !57

1193:
  %1194 = phi ptr [ %1191, %1189 ], [ %1186, %1182 ]
  %1195 = phi i64 [ %1190, %1189 ], [ 0, %1182 ]
  %1196 = getelementptr inbounds nuw i8, ptr %1194, i64 8
  %1197 = load ptr, ptr %1196, align 8, !tbaa !41
  %1198 = getelementptr inbounds nuw i8, ptr %1197, i64 8
  %1199 = load i64, ptr %1198, align 8, !tbaa !7
  %1200 = getelementptr inbounds nuw i8, ptr %1194, i64 32
  %1201 = load i64, ptr %1200, align 8, !tbaa !43
  %1202 = sdiv i64 %1199, %1201
  %1203 = icmp sgt i64 %1202, 0
  br i1 %1203, label %1204, label %1189

1204:
  %1205 = getelementptr inbounds nuw i8, ptr %1194, i64 16
  %1206 = load ptr, ptr %1205, align 8, !tbaa !9
  %1207 = icmp eq i64 %1201, 8
  br label %1208

1208:
  %1209 = phi i64 [ %1195, %1204 ], [ %1229, %1227 ]
  %1210 = phi i64 [ 0, %1204 ], [ %1228, %1227 ]
  br i1 %1207, label %1211, label %1218

1211:
  br i1 %1188, label %1215, label %1212

1212:
  %1213 = getelementptr inbounds double, ptr %1185, i64 %1209
  %1214 = load double, ptr %1213, align 8, !tbaa !14
  br label %1215

1215:
  %1216 = phi double [ %1214, %1212 ], [ 0.000000e+00, %1211 ]
  %1217 = getelementptr inbounds nuw double, ptr %1206, i64 %1210
  store double %1216, ptr %1217, align 8, !tbaa !14
  br label %1227

1218:
  br i1 %1188, label %1224, label %1219

1219:
  %1220 = getelementptr inbounds double, ptr %1185, i64 %1209
  %1221 = load double, ptr %1220, align 8, !tbaa !14
  %1222 = fptrunc double %1221 to float
  %1223 = fpext float %1222 to double
  store double %1223, ptr %1220, align 8, !tbaa !14
  br label %1224

1224:
  %1225 = phi float [ %1222, %1219 ], [ 0.000000e+00, %1218 ]
  %1226 = getelementptr inbounds nuw float, ptr %1206, i64 %1210
  store float %1225, ptr %1226, align 4, !tbaa !12
  br label %1227

1227:
  %1228 = add nuw nsw i64 %1210, 1
  %1229 = add nsw i64 %1209, 1
  %1230 = icmp eq i64 %1228, %1202
  br i1 %1230, label %1189, label %1208, !llvm.loop !58

1231:
  %1232 = phi i32 [ %476, %474 ], [ %589, %585 ], [ %721, %769 ], [ %980, %979 ]
  %1233 = icmp eq i32 %1232, 1
  br i1 %1233, label %1234, label %1242

1234:
  %1235 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %1236 = load i64, ptr %1235, align 8, !tbaa !88
  %1237 = icmp sgt i64 %1236, 0
  br i1 %1237, label %1238, label %1242

1238:
  %1239 = load i64, ptr %10, align 8, !tbaa !61
  %1240 = icmp sgt i64 %1239, %1236
  %1241 = select i1 %1240, i32 2, i32 1
  br label %1242

1242:
  %1243 = phi i32 [ 1, %239 ], [ %1241, %1238 ], [ 0, %791 ], [ 1, %1234 ], [ %1232, %1231 ], [ 3, %217 ], [ 2, %917 ], [ 1, %236 ], [ 1, %127 ], [ 2, %485 ], [ 0, %786 ], [ 2, %376 ], [ 2, %372 ], [ 2, %397 ], [ 2, %478 ], [ 2, %481 ], [ 3, %143 ], [ 2, %385 ]
  %1244 = icmp eq i32 %1243, 0
  %1245 = zext i1 %1244 to i8
  store i8 %1245, ptr %3, align 8, !tbaa !60
  %1246 = sext i32 %1243 to i64
  %1247 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %1248 = load i64, ptr %1247, align 8, !tbaa !7
  %1249 = icmp slt i64 %1248, %1246
  br i1 %1249, label %1250, label %1251

1250:
  store i64 %1246, ptr %1247, align 8, !tbaa !7
  br label %1251

1251:
  ret void
}

define linkonce_odr void @xad_iteration_end(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = load ptr, ptr %0, align 8, !tbaa !89
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %14

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %6 = load ptr, ptr %5, align 8, !tbaa !50
  %7 = icmp eq ptr %6, null
  br i1 %7, label %11, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %6, i64 80
  %10 = load ptr, ptr %9, align 8, !tbaa !22
  tail call void @free(ptr noundef %10) #19
  br label %11

11:
  tail call void @free(ptr noundef %6) #19
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %13 = load ptr, ptr %12, align 8, !tbaa !33
  tail call void @free(ptr noundef %13) #19
  tail call void @free(ptr noundef nonnull %0) #19
  ret void

14:
  %15 = phi ptr [ %16, %14 ], [ %2, %1 ]
  %16 = load ptr, ptr %15, align 8, !tbaa !45
  tail call void @free(ptr noundef nonnull %15) #19
  %17 = icmp eq ptr %16, null
  br i1 %17, label %4, label %14, !llvm.loop !90
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #11

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #12

declare void @abort() local_unnamed_addr #13

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

define internal fastcc void @give(ptr noundef readonly captures(none) %0, double noundef %1, ptr noundef %2) unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = load ptr, ptr %4, align 8, !tbaa !50
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store double %1, ptr %6, align 8, !tbaa !14
  store ptr %2, ptr %5, align 8, !tbaa !22
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !32
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %13, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %12 = load ptr, ptr %11, align 8, !tbaa !34
  br label %18

13:
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 176
  %15 = load ptr, ptr %14, align 8, !tbaa !54
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %17 = load ptr, ptr %16, align 8, !tbaa !34
  br label %71

18:
  %19 = phi ptr [ %12, %10 ], [ %17, %71 ]
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load i8, ptr %20, align 8, !tbaa !51, !range !52, !noundef !53
  %22 = trunc nuw i8 %21 to i1
  %23 = load ptr, ptr %0, align 8, !tbaa !20
  %24 = icmp eq ptr %23, null
  %25 = select i1 %22, i64 24, i64 16
  %26 = icmp eq ptr %19, null
  br i1 %24, label %70, label %31

27:
  %28 = phi i64 [ %33, %31 ], [ %67, %65 ]
  %29 = load ptr, ptr %32, align 8, !tbaa !20
  %30 = icmp eq ptr %29, null
  br i1 %30, label %69, label %31, !llvm.loop !57

31:
  %32 = phi ptr [ %29, %27 ], [ %23, %18 ]
  %33 = phi i64 [ %28, %27 ], [ 0, %18 ]
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %35 = load ptr, ptr %34, align 8, !tbaa !41
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %37 = load i64, ptr %36, align 8, !tbaa !7
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %39 = load i64, ptr %38, align 8, !tbaa !43
  %40 = sdiv i64 %37, %39
  %41 = icmp sgt i64 %40, 0
  br i1 %41, label %42, label %27

42:
  %43 = getelementptr inbounds nuw i8, ptr %32, i64 %25
  %44 = load ptr, ptr %43, align 8, !tbaa !9
  %45 = icmp eq i64 %39, 8
  br label %46

46:
  %47 = phi i64 [ %33, %42 ], [ %67, %65 ]
  %48 = phi i64 [ 0, %42 ], [ %66, %65 ]
  br i1 %45, label %49, label %56

49:
  br i1 %26, label %53, label %50

50:
  %51 = getelementptr inbounds double, ptr %19, i64 %47
  %52 = load double, ptr %51, align 8, !tbaa !14
  br label %53

53:
  %54 = phi double [ %52, %50 ], [ 0.000000e+00, %49 ]
  %55 = getelementptr inbounds nuw double, ptr %44, i64 %48
  store double %54, ptr %55, align 8, !tbaa !14
  br label %65

56:
  br i1 %26, label %62, label %57

57:
  %58 = getelementptr inbounds double, ptr %19, i64 %47
  %59 = load double, ptr %58, align 8, !tbaa !14
  %60 = fptrunc double %59 to float
  %61 = fpext float %60 to double
  store double %61, ptr %58, align 8, !tbaa !14
  br label %62

62:
  %63 = phi float [ %60, %57 ], [ 0.000000e+00, %56 ]
  %64 = getelementptr inbounds nuw float, ptr %44, i64 %48
  store float %63, ptr %64, align 4, !tbaa !12
  br label %65

65:
  %66 = add nuw nsw i64 %48, 1
  %67 = add nsw i64 %47, 1
  %68 = icmp eq i64 %66, %40
  br i1 %68, label %27, label %46, !llvm.loop !58

69:
  br i1 %22, label %82, label %117

70:
  br i1 %22, label %105, label %117

71:
  %72 = phi i64 [ 0, %13 ], [ %77, %71 ]
  %73 = getelementptr inbounds nuw double, ptr %15, i64 %72
  %74 = load double, ptr %73, align 8, !tbaa !14
  %75 = fmul double %1, %74
  %76 = getelementptr inbounds nuw double, ptr %17, i64 %72
  store double %75, ptr %76, align 8, !tbaa !14
  %77 = add nuw nsw i64 %72, 1
  %78 = icmp eq i64 %77, %8
  br i1 %78, label %18, label %71, !llvm.loop !91

79:
  %80 = load ptr, ptr %83, align 8, !tbaa !20
  %81 = icmp eq ptr %80, null
  br i1 %81, label %105, label %82, !llvm.loop !57

82:
  %83 = phi ptr [ %80, %79 ], [ %23, %69 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %85 = load ptr, ptr %84, align 8, !tbaa !41
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %87 = load i64, ptr %86, align 8, !tbaa !7
  %88 = getelementptr inbounds nuw i8, ptr %83, i64 32
  %89 = load i64, ptr %88, align 8, !tbaa !43
  %90 = sdiv i64 %87, %89
  %91 = icmp sgt i64 %90, 0
  br i1 %91, label %92, label %79

92:
  %93 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %94 = load ptr, ptr %93, align 8, !tbaa !9
  %95 = icmp eq i64 %89, 8
  br label %96

96:
  %97 = phi i64 [ 0, %92 ], [ %103, %102 ]
  br i1 %95, label %98, label %100

98:
  %99 = getelementptr inbounds nuw double, ptr %94, i64 %97
  store double 0.000000e+00, ptr %99, align 8, !tbaa !14
  br label %102

100:
  %101 = getelementptr inbounds nuw float, ptr %94, i64 %97
  store float 0.000000e+00, ptr %101, align 4, !tbaa !12
  br label %102

102:
  %103 = add nuw nsw i64 %97, 1
  %104 = icmp eq i64 %103, %90
  br i1 %104, label %79, label %96, !llvm.loop !58

105:
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %107 = load ptr, ptr %106, align 8, !tbaa !33
  br i1 %9, label %108, label %117

108:
  %109 = phi i64 [ %115, %108 ], [ 0, %105 ]
  %110 = getelementptr inbounds nuw double, ptr %19, i64 %109
  %111 = load double, ptr %110, align 8, !tbaa !14
  %112 = getelementptr inbounds nuw double, ptr %107, i64 %109
  %113 = load double, ptr %112, align 8, !tbaa !14
  %114 = fadd double %111, %113
  store double %114, ptr %112, align 8, !tbaa !14
  %115 = add nuw nsw i64 %109, 1
  %116 = icmp eq i64 %115, %8
  br i1 %116, label %117, label %108, !llvm.loop !67

117:
  ret void
}

define internal range(i32 0, 3) i32 @take_right_hand_side(ptr noundef readonly captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %5 = load ptr, ptr %4, align 8, !tbaa !54
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %7 = load ptr, ptr %6, align 8, !tbaa !34
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !32
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %11, label %36

11:
  %12 = phi i64 [ %18, %11 ], [ 0, %1 ]
  %13 = getelementptr inbounds nuw double, ptr %7, i64 %12
  %14 = load double, ptr %13, align 8, !tbaa !14
  %15 = getelementptr inbounds nuw double, ptr %5, i64 %12
  %16 = load double, ptr %15, align 8, !tbaa !14
  %17 = fadd double %14, %16
  store double %17, ptr %15, align 8, !tbaa !14
  %18 = add nuw nsw i64 %12, 1
  %19 = icmp eq i64 %18, %9
  br i1 %19, label %20, label %11, !llvm.loop !67

20:
  %21 = phi i64 [ %30, %26 ], [ 0, %11 ]
  %22 = phi double [ %29, %26 ], [ 0.000000e+00, %11 ]
  %23 = getelementptr inbounds nuw double, ptr %5, i64 %21
  %24 = load double, ptr %23, align 8, !tbaa !14
  %25 = fcmp uno double %24, 0.000000e+00
  br i1 %25, label %184, label %26

26:
  %27 = tail call double @llvm.fabs.f64(double %24)
  %28 = fcmp ogt double %27, %22
  %29 = select i1 %28, double %27, double %22
  %30 = add nuw nsw i64 %21, 1
  %31 = icmp eq i64 %30, %9
  br i1 %31, label %32, label %20, !llvm.loop !66

32:
  %33 = fcmp ueq double %29, 0x7FF0000000000000
  br i1 %33, label %184, label %34

34:
  %35 = fcmp oeq double %29, 0.000000e+00
  br i1 %35, label %36, label %95

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %38 = load i8, ptr %37, align 8, !tbaa !51, !range !52, !noundef !53
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %40, label %184

40:
  %41 = load ptr, ptr %0, align 8, !tbaa !20
  %42 = icmp eq ptr %41, null
  br i1 %42, label %184, label %46

43:
  %44 = load ptr, ptr %47, align 8, !tbaa !20
  %45 = icmp eq ptr %44, null
  br i1 %45, label %72, label %46, !llvm.loop !57

46:
  %47 = phi ptr [ %44, %43 ], [ %41, %40 ]
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %49 = load ptr, ptr %48, align 8, !tbaa !41
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 8
  %51 = load i64, ptr %50, align 8, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %47, i64 32
  %53 = load i64, ptr %52, align 8, !tbaa !43
  %54 = sdiv i64 %51, %53
  %55 = icmp sgt i64 %54, 0
  br i1 %55, label %56, label %43

56:
  %57 = getelementptr inbounds nuw i8, ptr %47, i64 16
  %58 = load ptr, ptr %57, align 8, !tbaa !9
  %59 = icmp eq i64 %53, 8
  br label %60

60:
  %61 = phi i64 [ 0, %56 ], [ %67, %66 ]
  br i1 %59, label %62, label %64

62:
  %63 = getelementptr inbounds nuw double, ptr %58, i64 %61
  store double 0.000000e+00, ptr %63, align 8, !tbaa !14
  br label %66

64:
  %65 = getelementptr inbounds nuw float, ptr %58, i64 %61
  store float 0.000000e+00, ptr %65, align 4, !tbaa !12
  br label %66

66:
  %67 = add nuw nsw i64 %61, 1
  %68 = icmp eq i64 %67, %54
  br i1 %68, label %43, label %60, !llvm.loop !58

69:
  %70 = load ptr, ptr %73, align 8, !tbaa !20
  %71 = icmp eq ptr %70, null
  br i1 %71, label %184, label %72, !llvm.loop !57

72:
  %73 = phi ptr [ %70, %69 ], [ %41, %43 ]
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !41
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %77 = load i64, ptr %76, align 8, !tbaa !7
  %78 = getelementptr inbounds nuw i8, ptr %73, i64 32
  %79 = load i64, ptr %78, align 8, !tbaa !43
  %80 = sdiv i64 %77, %79
  %81 = icmp sgt i64 %80, 0
  br i1 %81, label %82, label %69

82:
  %83 = getelementptr inbounds nuw i8, ptr %73, i64 24
  %84 = load ptr, ptr %83, align 8, !tbaa !9
  %85 = icmp eq i64 %79, 8
  br label %86

86:
  %87 = phi i64 [ 0, %82 ], [ %93, %92 ]
  br i1 %85, label %88, label %90

88:
  %89 = getelementptr inbounds nuw double, ptr %84, i64 %87
  store double 0.000000e+00, ptr %89, align 8, !tbaa !14
  br label %92

90:
  %91 = getelementptr inbounds nuw float, ptr %84, i64 %87
  store float 0.000000e+00, ptr %91, align 4, !tbaa !12
  br label %92

92:
  %93 = add nuw nsw i64 %87, 1
  %94 = icmp eq i64 %93, %80
  br i1 %94, label %69, label %86, !llvm.loop !58

95:
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %97 = load double, ptr %96, align 8, !tbaa !44
  %98 = fcmp oeq double %97, 0x3E80000000000000
  %99 = zext i1 %98 to i8
  br label %100

100:
  %101 = phi i64 [ %110, %106 ], [ 0, %95 ]
  %102 = phi double [ %109, %106 ], [ 0.000000e+00, %95 ]
  %103 = getelementptr inbounds nuw double, ptr %5, i64 %101
  %104 = load double, ptr %103, align 8, !tbaa !14
  %105 = fcmp uno double %104, 0.000000e+00
  br i1 %105, label %112, label %106

106:
  %107 = tail call double @llvm.fabs.f64(double %104)
  %108 = fcmp ogt double %107, %102
  %109 = select i1 %108, double %107, double %102
  %110 = add nuw nsw i64 %101, 1
  %111 = icmp eq i64 %110, %9
  br i1 %111, label %112, label %100, !llvm.loop !66

112:
  %113 = phi double [ 0x7FF8000000000000, %100 ], [ %109, %106 ]
  %114 = getelementptr inbounds nuw i8, ptr %3, i64 91
  store i8 %99, ptr %114, align 1, !tbaa !23
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %116 = load i8, ptr %115, align 8, !tbaa !51, !range !52, !noundef !53
  %117 = trunc nuw i8 %116 to i1
  br i1 %117, label %123, label %118

118:
  %119 = select i1 %98, double 0x43B0000000000000, double 0x52B0000000000000
  %120 = tail call double @llvm.maxnum.f64(double %113, double 1.000000e+00)
  %121 = fmul double %119, %120
  %122 = tail call double @llvm.minnum.f64(double %121, double 0x7E70000000000000)
  br label %130

123:
  br i1 %98, label %124, label %127

124:
  %125 = fmul double %113, 0x3CD0000000000000
  %126 = tail call double @llvm.maxnum.f64(double %125, double 0x3A50000000000000)
  br label %130

127:
  %128 = fmul double %113, 0x26F0000000000000
  %129 = tail call double @llvm.maxnum.f64(double %128, double 0x7B0000000000000)
  br label %130

130:
  %131 = phi double [ %122, %118 ], [ %126, %124 ], [ %129, %127 ]
  %132 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store double %131, ptr %132, align 8, !tbaa !14
  %133 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %134 = load ptr, ptr %133, align 8, !tbaa !54
  %135 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %136 = load ptr, ptr %135, align 8, !tbaa !54
  %137 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %138 = load ptr, ptr %137, align 8, !tbaa !54
  br label %170

139:
  %140 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 0, ptr %140, align 8, !tbaa !7
  %141 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store double 1.000000e+00, ptr %141, align 8, !tbaa !14
  %142 = load i64, ptr %8, align 8, !tbaa !32
  %143 = icmp sgt i64 %142, 0
  br i1 %143, label %144, label %179

144:
  %145 = phi i64 [ %154, %150 ], [ 0, %139 ]
  %146 = phi double [ %153, %150 ], [ 0.000000e+00, %139 ]
  %147 = getelementptr inbounds nuw double, ptr %5, i64 %145
  %148 = load double, ptr %147, align 8, !tbaa !14
  %149 = fcmp uno double %148, 0.000000e+00
  br i1 %149, label %179, label %150

150:
  %151 = tail call double @llvm.fabs.f64(double %148)
  %152 = fcmp ogt double %151, %146
  %153 = select i1 %152, double %151, double %146
  %154 = add nuw nsw i64 %145, 1
  %155 = icmp eq i64 %154, %142
  br i1 %155, label %156, label %144, !llvm.loop !66

156:
  %157 = fcmp ogt double %153, 0.000000e+00
  br i1 %157, label %161, label %179

158:
  %159 = tail call double @llvm.sqrt.f64(double %167)
  %160 = fmul double %153, %159
  br label %179

161:
  %162 = phi i64 [ %168, %161 ], [ 0, %156 ]
  %163 = phi double [ %167, %161 ], [ 0.000000e+00, %156 ]
  %164 = getelementptr inbounds nuw double, ptr %5, i64 %162
  %165 = load double, ptr %164, align 8, !tbaa !14
  %166 = fdiv double %165, %153
  %167 = tail call double @llvm.fmuladd.f64(double %166, double %166, double %163)
  %168 = add nuw nsw i64 %162, 1
  %169 = icmp eq i64 %168, %142
  br i1 %169, label %158, label %161, !llvm.loop !70

170:
  %171 = phi i64 [ 0, %130 ], [ %177, %170 ]
  %172 = getelementptr inbounds nuw double, ptr %134, i64 %171
  store double 0.000000e+00, ptr %172, align 8, !tbaa !14
  %173 = getelementptr inbounds nuw double, ptr %5, i64 %171
  %174 = load double, ptr %173, align 8, !tbaa !14
  %175 = getelementptr inbounds nuw double, ptr %136, i64 %171
  store double %174, ptr %175, align 8, !tbaa !14
  %176 = getelementptr inbounds nuw double, ptr %138, i64 %171
  store double 0.000000e+00, ptr %176, align 8, !tbaa !14
  %177 = add nuw nsw i64 %171, 1
  %178 = icmp eq i64 %177, %9
  br i1 %178, label %139, label %170, !llvm.loop !71

179:
  %180 = phi double [ %160, %158 ], [ %153, %156 ], [ 0.000000e+00, %139 ], [ 0x7FF8000000000000, %144 ]
  %181 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double %180, ptr %181, align 8, !tbaa !14
  %182 = getelementptr inbounds nuw i8, ptr %3, i64 89
  store i8 0, ptr %182, align 1, !tbaa !23
  %183 = tail call fastcc range(i32 1, 3) i32 @start_cycle(ptr noundef readonly %0)
  br label %184

184:
  %185 = phi i32 [ 0, %69 ], [ %183, %179 ], [ 2, %32 ], [ 0, %36 ], [ 0, %40 ], [ 2, %20 ]
  ret i32 %185
}

define internal fastcc range(i32 1, 3) i32 @start_from_zero(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !54
  br label %19

10:
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %12 = load ptr, ptr %11, align 8, !tbaa !54
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %14 = load ptr, ptr %13, align 8, !tbaa !54
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %16 = load ptr, ptr %15, align 8, !tbaa !54
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %18 = load ptr, ptr %17, align 8, !tbaa !54
  br label %56

19:
  %20 = phi ptr [ %9, %7 ], [ %14, %56 ]
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 0, ptr %21, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %3, i64 96
  store double 1.000000e+00, ptr %22, align 8, !tbaa !14
  %23 = load i64, ptr %4, align 8, !tbaa !32
  %24 = icmp sgt i64 %23, 0
  br i1 %24, label %25, label %51

25:
  %26 = phi i64 [ %35, %31 ], [ 0, %19 ]
  %27 = phi double [ %34, %31 ], [ 0.000000e+00, %19 ]
  %28 = getelementptr inbounds nuw double, ptr %20, i64 %26
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = fcmp uno double %29, 0.000000e+00
  br i1 %30, label %51, label %31

31:
  %32 = tail call double @llvm.fabs.f64(double %29)
  %33 = fcmp ogt double %32, %27
  %34 = select i1 %33, double %32, double %27
  %35 = add nuw nsw i64 %26, 1
  %36 = icmp eq i64 %35, %23
  br i1 %36, label %37, label %25, !llvm.loop !66

37:
  %38 = fcmp ogt double %34, 0.000000e+00
  br i1 %38, label %42, label %51

39:
  %40 = tail call double @llvm.sqrt.f64(double %48)
  %41 = fmul double %34, %40
  br label %51

42:
  %43 = phi i64 [ %49, %42 ], [ 0, %37 ]
  %44 = phi double [ %48, %42 ], [ 0.000000e+00, %37 ]
  %45 = getelementptr inbounds nuw double, ptr %20, i64 %43
  %46 = load double, ptr %45, align 8, !tbaa !14
  %47 = fdiv double %46, %34
  %48 = tail call double @llvm.fmuladd.f64(double %47, double %47, double %44)
  %49 = add nuw nsw i64 %43, 1
  %50 = icmp eq i64 %49, %23
  br i1 %50, label %39, label %42, !llvm.loop !70

51:
  %52 = phi double [ %41, %39 ], [ %34, %37 ], [ 0.000000e+00, %19 ], [ 0x7FF8000000000000, %25 ]
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double %52, ptr %53, align 8, !tbaa !14
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 89
  store i8 0, ptr %54, align 1, !tbaa !23
  %55 = tail call fastcc i32 @start_cycle(ptr noundef %0)
  ret i32 %55

56:
  %57 = phi i64 [ 0, %10 ], [ %63, %56 ]
  %58 = getelementptr inbounds nuw double, ptr %12, i64 %57
  store double 0.000000e+00, ptr %58, align 8, !tbaa !14
  %59 = getelementptr inbounds nuw double, ptr %14, i64 %57
  %60 = load double, ptr %59, align 8, !tbaa !14
  %61 = getelementptr inbounds nuw double, ptr %16, i64 %57
  store double %60, ptr %61, align 8, !tbaa !14
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %57
  store double 0.000000e+00, ptr %62, align 8, !tbaa !14
  %63 = add nuw nsw i64 %57, 1
  %64 = icmp eq i64 %63, %5
  br i1 %64, label %19, label %56, !llvm.loop !71
}

declare double @llvm.maxnum.f64(double, double) #5

declare double @llvm.minnum.f64(double, double) #5

define internal fastcc double @norm(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #14 {
  %3 = icmp sgt i64 %1, 0
  br i1 %3, label %4, label %30

4:
  %5 = phi i64 [ %14, %10 ], [ 0, %2 ]
  %6 = phi double [ %13, %10 ], [ 0.000000e+00, %2 ]
  %7 = getelementptr inbounds nuw double, ptr %0, i64 %5
  %8 = load double, ptr %7, align 8, !tbaa !14
  %9 = fcmp uno double %8, 0.000000e+00
  br i1 %9, label %30, label %10

10:
  %11 = tail call double @llvm.fabs.f64(double %8)
  %12 = fcmp ogt double %11, %6
  %13 = select i1 %12, double %11, double %6
  %14 = add nuw nsw i64 %5, 1
  %15 = icmp eq i64 %14, %1
  br i1 %15, label %16, label %4, !llvm.loop !66

16:
  %17 = fcmp ogt double %13, 0.000000e+00
  br i1 %17, label %21, label %30

18:
  %19 = tail call double @llvm.sqrt.f64(double %27)
  %20 = fmul double %13, %19
  br label %30

21:
  %22 = phi i64 [ %28, %21 ], [ 0, %16 ]
  %23 = phi double [ %27, %21 ], [ 0.000000e+00, %16 ]
  %24 = getelementptr inbounds nuw double, ptr %0, i64 %22
  %25 = load double, ptr %24, align 8, !tbaa !14
  %26 = fdiv double %25, %13
  %27 = tail call double @llvm.fmuladd.f64(double %26, double %26, double %23)
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %1
  br i1 %29, label %18, label %21, !llvm.loop !70

30:
  %31 = phi double [ %20, %18 ], [ %13, %16 ], [ 0.000000e+00, %2 ], [ 0x7FF8000000000000, %4 ]
  ret double %31
}

define internal fastcc range(i32 1, 3) i32 @start_cycle(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store i64 0, ptr %6, align 8, !tbaa !7
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %8 = load i8, ptr %7, align 8, !tbaa !23, !range !52, !noundef !53
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 92
  store i8 %8, ptr %9, align 4, !tbaa !23
  %10 = trunc nuw i8 %8 to i1
  br i1 %10, label %20, label %11

11:
  %12 = icmp sgt i64 %5, 0
  br i1 %12, label %13, label %83

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %15 = load i8, ptr %14, align 1, !tbaa !23, !range !52, !noundef !53
  %16 = trunc nuw i8 %15 to i1
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %19 = load ptr, ptr %17, align 8, !tbaa !54
  br label %127

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %22 = load ptr, ptr %21, align 8, !tbaa !34
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %24 = load ptr, ptr %23, align 8, !tbaa !54
  %25 = shl i64 %5, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %22, ptr align 8 %24, i64 %25, i1 false)
  tail call fastcc void @precondition(ptr noundef nonnull %0)
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %27 = load ptr, ptr %26, align 8, !tbaa !54
  %28 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %29 = load ptr, ptr %28, align 8, !tbaa !54
  %30 = icmp sgt i64 %5, 0
  br i1 %30, label %31, label %40

31:
  %32 = phi i64 [ %38, %31 ], [ 0, %20 ]
  %33 = getelementptr inbounds nuw double, ptr %29, i64 %32
  %34 = load double, ptr %33, align 8, !tbaa !14
  %35 = getelementptr inbounds nuw double, ptr %27, i64 %32
  %36 = load double, ptr %35, align 8, !tbaa !14
  %37 = fsub double %36, %34
  store double %37, ptr %35, align 8, !tbaa !14
  %38 = add nuw nsw i64 %32, 1
  %39 = icmp eq i64 %38, %5
  br i1 %39, label %40, label %31, !llvm.loop !67

40:
  %41 = load ptr, ptr %2, align 8, !tbaa !50
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 176
  %43 = load ptr, ptr %42, align 8, !tbaa !54
  %44 = getelementptr inbounds nuw i8, ptr %41, i64 144
  %45 = load ptr, ptr %44, align 8, !tbaa !54
  %46 = load i64, ptr %4, align 8, !tbaa !32
  %47 = shl i64 %46, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %43, ptr align 8 %45, i64 %47, i1 false)
  %48 = load ptr, ptr %2, align 8, !tbaa !50
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 40
  %50 = load i64, ptr %49, align 8, !tbaa !7
  %51 = add nsw i64 %50, 1
  store i64 %51, ptr %49, align 8, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %48, i64 176
  %53 = load ptr, ptr %52, align 8, !tbaa !54
  %54 = load i64, ptr %4, align 8, !tbaa !32
  %55 = icmp sgt i64 %54, 0
  br i1 %55, label %56, label %68

56:
  %57 = phi i64 [ %66, %62 ], [ 0, %40 ]
  %58 = phi double [ %65, %62 ], [ 0.000000e+00, %40 ]
  %59 = getelementptr inbounds nuw double, ptr %53, i64 %57
  %60 = load double, ptr %59, align 8, !tbaa !14
  %61 = fcmp uno double %60, 0.000000e+00
  br i1 %61, label %68, label %62

62:
  %63 = tail call double @llvm.fabs.f64(double %60)
  %64 = fcmp ogt double %63, %58
  %65 = select i1 %64, double %63, double %58
  %66 = add nuw nsw i64 %57, 1
  %67 = icmp eq i64 %66, %54
  br i1 %67, label %68, label %56, !llvm.loop !66

68:
  %69 = phi double [ 0.000000e+00, %40 ], [ 0x7FF8000000000000, %56 ], [ %65, %62 ]
  %70 = tail call double @llvm.fabs.f64(double %69)
  %71 = fcmp ueq double %70, 0x7FF0000000000000
  br i1 %71, label %145, label %72

72:
  %73 = fcmp ogt double %69, 0.000000e+00
  br i1 %73, label %74, label %79

74:
  %75 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %76 = load double, ptr %75, align 8, !tbaa !14
  %77 = fdiv double %76, %69
  %78 = tail call double @llvm.minnum.f64(double %77, double 0x7E70000000000000)
  br label %79

79:
  %80 = phi double [ %78, %74 ], [ 1.000000e+00, %72 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %80, ptr noundef nonnull @take_residual)
  br label %145

81:
  %82 = fmul double %142, 2.500000e-01
  br label %83

83:
  %84 = phi double [ 0x7FF0000000000000, %11 ], [ %82, %81 ]
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %86 = load double, ptr %85, align 8, !tbaa !82
  %87 = tail call double @llvm.sqrt.f64(double %86)
  %88 = fmul double %87, 6.250000e-02
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %90 = load double, ptr %89, align 8, !tbaa !44
  %91 = fmul double %90, 4.000000e+00
  %92 = tail call double @llvm.maxnum.f64(double %88, double %91)
  %93 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %94 = load ptr, ptr %93, align 8, !tbaa !54
  br i1 %12, label %95, label %121

95:
  %96 = phi i64 [ %105, %101 ], [ 0, %83 ]
  %97 = phi double [ %104, %101 ], [ 0.000000e+00, %83 ]
  %98 = getelementptr inbounds nuw double, ptr %94, i64 %96
  %99 = load double, ptr %98, align 8, !tbaa !14
  %100 = fcmp uno double %99, 0.000000e+00
  br i1 %100, label %121, label %101

101:
  %102 = tail call double @llvm.fabs.f64(double %99)
  %103 = fcmp ogt double %102, %97
  %104 = select i1 %103, double %102, double %97
  %105 = add nuw nsw i64 %96, 1
  %106 = icmp eq i64 %105, %5
  br i1 %106, label %107, label %95, !llvm.loop !66

107:
  %108 = fcmp ogt double %104, 0.000000e+00
  br i1 %108, label %112, label %121

109:
  %110 = tail call double @llvm.sqrt.f64(double %118)
  %111 = fmul double %104, %110
  br label %121

112:
  %113 = phi i64 [ %119, %112 ], [ 0, %107 ]
  %114 = phi double [ %118, %112 ], [ 0.000000e+00, %107 ]
  %115 = getelementptr inbounds nuw double, ptr %94, i64 %113
  %116 = load double, ptr %115, align 8, !tbaa !14
  %117 = fdiv double %116, %104
  %118 = tail call double @llvm.fmuladd.f64(double %117, double %117, double %114)
  %119 = add nuw nsw i64 %113, 1
  %120 = icmp eq i64 %119, %5
  br i1 %120, label %109, label %112, !llvm.loop !70

121:
  %122 = phi double [ %111, %109 ], [ %104, %107 ], [ 0.000000e+00, %83 ], [ 0x7FF8000000000000, %95 ]
  %123 = fmul double %92, %122
  %124 = tail call double @llvm.maxnum.f64(double %84, double %123)
  %125 = getelementptr inbounds nuw i8, ptr %3, i64 120
  store double %124, ptr %125, align 8, !tbaa !14
  %126 = tail call fastcc i32 @try_direction(ptr noundef %0)
  br label %145

127:
  %128 = phi i64 [ 0, %13 ], [ %143, %138 ]
  %129 = phi double [ 0x7FF0000000000000, %13 ], [ %142, %138 ]
  %130 = getelementptr inbounds nuw double, ptr %19, i64 %128
  %131 = load double, ptr %130, align 8, !tbaa !14
  br i1 %16, label %132, label %138

132:
  %133 = load ptr, ptr %18, align 8, !tbaa !54
  %134 = getelementptr inbounds nuw double, ptr %133, i64 %128
  %135 = load double, ptr %134, align 8, !tbaa !14
  %136 = fdiv double %135, %131
  store double %136, ptr %134, align 8, !tbaa !14
  %137 = load double, ptr %130, align 8, !tbaa !14
  br label %138

138:
  %139 = phi double [ %137, %132 ], [ %131, %127 ]
  %140 = phi double [ %137, %132 ], [ 1.000000e+00, %127 ]
  %141 = fdiv double %139, %140
  %142 = tail call double @llvm.minnum.f64(double %129, double %141)
  %143 = add nuw nsw i64 %128, 1
  %144 = icmp eq i64 %143, %5
  br i1 %144, label %81, label %127, !llvm.loop !92

145:
  %146 = phi i32 [ %126, %121 ], [ 1, %79 ], [ 2, %68 ]
  ret i32 %146
}

define internal fastcc void @precondition(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %9 = load ptr, ptr %8, align 8, !tbaa !30
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %97

11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %13 = load ptr, ptr %12, align 8, !tbaa !54
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = load ptr, ptr %14, align 8, !tbaa !34
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !32
  %18 = shl i64 %17, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %13, ptr align 8 %15, i64 %18, i1 false)
  %19 = load ptr, ptr %4, align 8, !tbaa !22
  %20 = icmp eq ptr %19, null
  br i1 %20, label %161, label %21

21:
  %22 = load ptr, ptr %12, align 8, !tbaa !54
  %23 = load i64, ptr %19, align 8, !tbaa !7
  %24 = icmp sgt i64 %23, 0
  br i1 %24, label %25, label %161

25:
  %26 = getelementptr inbounds nuw i8, ptr %19, i64 16
  %27 = load ptr, ptr %26, align 8, !tbaa !93
  %28 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = mul i64 %29, 3
  %31 = getelementptr inbounds nuw i8, ptr %19, i64 40
  %32 = getelementptr double, ptr %31, i64 %29
  br label %37

33:
  %34 = icmp eq i64 %45, %23
  br i1 %34, label %35, label %37, !llvm.loop !95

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
  br i1 %64, label %33, label %53, !llvm.loop !96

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
  br i1 %90, label %91, label %81, !llvm.loop !97

91:
  %92 = phi double [ 0.000000e+00, %65 ], [ %88, %81 ]
  %93 = fsub double %74, %92
  %94 = load double, ptr %77, align 8, !tbaa !14
  %95 = fdiv double %93, %94
  store double %95, ptr %73, align 8, !tbaa !14
  %96 = icmp samesign ugt i64 %66, 1
  br i1 %96, label %65, label %161, !llvm.loop !98

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %99 = load ptr, ptr %98, align 8, !tbaa !34
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %101 = load i64, ptr %100, align 8, !tbaa !32
  %102 = icmp sgt i64 %101, 0
  br i1 %102, label %103, label %129

103:
  %104 = phi i64 [ %113, %109 ], [ 0, %97 ]
  %105 = phi double [ %112, %109 ], [ 0.000000e+00, %97 ]
  %106 = getelementptr inbounds nuw double, ptr %99, i64 %104
  %107 = load double, ptr %106, align 8, !tbaa !14
  %108 = fcmp uno double %107, 0.000000e+00
  br i1 %108, label %132, label %109

109:
  %110 = tail call double @llvm.fabs.f64(double %107)
  %111 = fcmp ogt double %110, %105
  %112 = select i1 %111, double %110, double %105
  %113 = add nuw nsw i64 %104, 1
  %114 = icmp eq i64 %113, %101
  br i1 %114, label %115, label %103, !llvm.loop !66

115:
  %116 = fcmp ogt double %112, 0.000000e+00
  br i1 %116, label %120, label %132

117:
  %118 = tail call double @llvm.sqrt.f64(double %126)
  %119 = fmul double %112, %118
  br label %132

120:
  %121 = phi i64 [ %127, %120 ], [ 0, %115 ]
  %122 = phi double [ %126, %120 ], [ 0.000000e+00, %115 ]
  %123 = getelementptr inbounds nuw double, ptr %99, i64 %121
  %124 = load double, ptr %123, align 8, !tbaa !14
  %125 = fdiv double %124, %112
  %126 = tail call double @llvm.fmuladd.f64(double %125, double %125, double %122)
  %127 = add nuw nsw i64 %121, 1
  %128 = icmp eq i64 %127, %101
  br i1 %128, label %117, label %120, !llvm.loop !70

129:
  %130 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %131 = load ptr, ptr %130, align 8, !tbaa !54
  br label %136

132:
  %133 = phi double [ %119, %117 ], [ %112, %115 ], [ 0x7FF8000000000000, %103 ]
  %134 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %135 = load ptr, ptr %134, align 8, !tbaa !54
  br label %146

136:
  %137 = phi double [ 0.000000e+00, %129 ], [ %133, %146 ]
  %138 = phi ptr [ %131, %129 ], [ %135, %146 ]
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %140 = load ptr, ptr %139, align 8, !tbaa !31
  tail call void %9(ptr noundef %138, ptr noundef %99, ptr noundef %140)
  %141 = load i64, ptr %100, align 8, !tbaa !32
  %142 = icmp sgt i64 %141, 0
  br i1 %142, label %143, label %161

143:
  %144 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %145 = load ptr, ptr %144, align 8, !tbaa !54
  br label %154

146:
  %147 = phi i64 [ 0, %132 ], [ %152, %146 ]
  %148 = getelementptr inbounds nuw double, ptr %99, i64 %147
  %149 = load double, ptr %148, align 8, !tbaa !14
  %150 = fdiv double %149, %133
  store double %150, ptr %148, align 8, !tbaa !14
  %151 = getelementptr inbounds nuw double, ptr %135, i64 %147
  store double 0.000000e+00, ptr %151, align 8, !tbaa !14
  %152 = add nuw nsw i64 %147, 1
  %153 = icmp eq i64 %152, %101
  br i1 %153, label %136, label %146, !llvm.loop !99

154:
  %155 = phi i64 [ 0, %143 ], [ %159, %154 ]
  %156 = getelementptr inbounds nuw double, ptr %145, i64 %155
  %157 = load double, ptr %156, align 8, !tbaa !14
  %158 = fmul double %137, %157
  store double %158, ptr %156, align 8, !tbaa !14
  %159 = add nuw nsw i64 %155, 1
  %160 = icmp eq i64 %159, %141
  br i1 %160, label %161, label %154, !llvm.loop !100

161:
  ret void
}

define internal fastcc range(i32 1, 3) i32 @try_direction(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %7 = load ptr, ptr %6, align 8, !tbaa !54
  %8 = icmp sgt i64 %5, 0
  br i1 %8, label %9, label %35

9:
  %10 = phi i64 [ %19, %15 ], [ 0, %1 ]
  %11 = phi double [ %18, %15 ], [ 0.000000e+00, %1 ]
  %12 = getelementptr inbounds nuw double, ptr %7, i64 %10
  %13 = load double, ptr %12, align 8, !tbaa !14
  %14 = fcmp uno double %13, 0.000000e+00
  br i1 %14, label %35, label %15

15:
  %16 = tail call double @llvm.fabs.f64(double %13)
  %17 = fcmp ogt double %16, %11
  %18 = select i1 %17, double %16, double %11
  %19 = add nuw nsw i64 %10, 1
  %20 = icmp eq i64 %19, %5
  br i1 %20, label %21, label %9, !llvm.loop !66

21:
  %22 = fcmp ogt double %18, 0.000000e+00
  br i1 %22, label %26, label %35

23:
  %24 = tail call double @llvm.sqrt.f64(double %32)
  %25 = fmul double %18, %24
  br label %35

26:
  %27 = phi i64 [ %33, %26 ], [ 0, %21 ]
  %28 = phi double [ %32, %26 ], [ 0.000000e+00, %21 ]
  %29 = getelementptr inbounds nuw double, ptr %7, i64 %27
  %30 = load double, ptr %29, align 8, !tbaa !14
  %31 = fdiv double %30, %18
  %32 = tail call double @llvm.fmuladd.f64(double %31, double %31, double %28)
  %33 = add nuw nsw i64 %27, 1
  %34 = icmp eq i64 %33, %5
  br i1 %34, label %23, label %26, !llvm.loop !70

35:
  %36 = phi double [ %25, %23 ], [ %18, %21 ], [ 0.000000e+00, %1 ], [ 0x7FF8000000000000, %9 ]
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %38 = load i64, ptr %37, align 8, !tbaa !7
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %45, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %3, i64 128
  %42 = load double, ptr %41, align 8, !tbaa !14
  %43 = fmul double %42, 9.000000e-01
  %44 = fcmp ogt double %36, %43
  br label %45

45:
  %46 = phi i1 [ false, %35 ], [ %44, %40 ]
  br i1 %8, label %47, label %60

47:
  %48 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %49 = shl i64 %38, 1
  %50 = add i64 %49, 4
  %51 = mul nsw i64 %50, %5
  %52 = getelementptr inbounds double, ptr %48, i64 %51
  %53 = getelementptr double, ptr %52, i64 %5
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %55 = load i8, ptr %54, align 1, !tbaa !23, !range !52, !noundef !53
  %56 = trunc nuw i8 %55 to i1
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %59 = load ptr, ptr %58, align 8, !tbaa !34
  br label %93

60:
  tail call fastcc void @precondition(ptr noundef %0)
  %61 = load ptr, ptr %2, align 8, !tbaa !50
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 176
  %63 = load ptr, ptr %62, align 8, !tbaa !54
  %64 = load i64, ptr %4, align 8, !tbaa !32
  %65 = icmp sgt i64 %64, 0
  br i1 %65, label %66, label %78

66:
  %67 = phi i64 [ %76, %72 ], [ 0, %60 ]
  %68 = phi double [ %75, %72 ], [ 0.000000e+00, %60 ]
  %69 = getelementptr inbounds nuw double, ptr %63, i64 %67
  %70 = load double, ptr %69, align 8, !tbaa !14
  %71 = fcmp uno double %70, 0.000000e+00
  br i1 %71, label %78, label %72

72:
  %73 = tail call double @llvm.fabs.f64(double %70)
  %74 = fcmp ogt double %73, %68
  %75 = select i1 %74, double %73, double %68
  %76 = add nuw nsw i64 %67, 1
  %77 = icmp eq i64 %76, %64
  br i1 %77, label %78, label %66, !llvm.loop !66

78:
  %79 = phi double [ 0.000000e+00, %60 ], [ %75, %72 ], [ 0x7FF8000000000000, %66 ]
  %80 = tail call double @llvm.fabs.f64(double %79)
  %81 = fcmp ueq double %80, 0x7FF0000000000000
  br i1 %81, label %91, label %82

82:
  %83 = fcmp ogt double %79, 0.000000e+00
  br i1 %83, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %86 = load double, ptr %85, align 8, !tbaa !14
  %87 = fdiv double %86, %79
  %88 = tail call double @llvm.minnum.f64(double %87, double 0x7E70000000000000)
  br label %89

89:
  %90 = phi double [ %88, %84 ], [ 1.000000e+00, %82 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %90, ptr noundef nonnull @take_direction)
  br label %91

91:
  %92 = phi i32 [ 1, %89 ], [ 2, %78 ]
  ret i32 %92

93:
  %94 = phi i64 [ 0, %47 ], [ %112, %108 ]
  br i1 %46, label %95, label %98

95:
  %96 = getelementptr double, ptr %53, i64 %94
  %97 = load double, ptr %96, align 8, !tbaa !14
  br label %102

98:
  %99 = getelementptr inbounds nuw double, ptr %7, i64 %94
  %100 = load double, ptr %99, align 8, !tbaa !14
  %101 = fdiv double %100, %36
  br label %102

102:
  %103 = phi double [ %97, %95 ], [ %101, %98 ]
  br i1 %56, label %104, label %108

104:
  %105 = load ptr, ptr %57, align 8, !tbaa !54
  %106 = getelementptr inbounds nuw double, ptr %105, i64 %94
  %107 = load double, ptr %106, align 8, !tbaa !14
  br label %108

108:
  %109 = phi double [ %107, %104 ], [ 1.000000e+00, %102 ]
  %110 = fmul double %103, %109
  %111 = getelementptr inbounds nuw double, ptr %59, i64 %94
  store double %110, ptr %111, align 8, !tbaa !14
  %112 = add nuw nsw i64 %94, 1
  %113 = icmp eq i64 %112, %5
  br i1 %113, label %60, label %93, !llvm.loop !101
}

define internal range(i32 1, 3) i32 @take_residual(ptr noundef captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %16

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !54
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load ptr, ptr %10, align 8, !tbaa !34
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %13 = load ptr, ptr %12, align 8, !tbaa !54
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %15 = load ptr, ptr %14, align 8, !tbaa !37
  br label %81

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %18 = load double, ptr %17, align 8, !tbaa !44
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
  store i64 0, ptr %27, align 8, !tbaa !85
  %28 = load i64, ptr %4, align 8, !tbaa !32
  %29 = icmp sgt i64 %28, 0
  br i1 %29, label %30, label %48

30:
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %32 = load ptr, ptr %31, align 8, !tbaa !54
  %33 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %34 = load ptr, ptr %33, align 8, !tbaa !54
  br label %61

35:
  store i64 %65, ptr %27, align 8, !tbaa !85
  br label %36

36:
  %37 = phi i64 [ %46, %42 ], [ 0, %35 ]
  %38 = phi double [ %45, %42 ], [ 0.000000e+00, %35 ]
  %39 = getelementptr inbounds nuw double, ptr %34, i64 %37
  %40 = load double, ptr %39, align 8, !tbaa !14
  %41 = fcmp uno double %40, 0.000000e+00
  br i1 %41, label %48, label %42

42:
  %43 = tail call double @llvm.fabs.f64(double %40)
  %44 = fcmp ogt double %43, %38
  %45 = select i1 %44, double %43, double %38
  %46 = add nuw nsw i64 %37, 1
  %47 = icmp eq i64 %46, %28
  br i1 %47, label %48, label %36, !llvm.loop !66

48:
  %49 = phi double [ 0.000000e+00, %16 ], [ 0x7FF8000000000000, %36 ], [ %45, %42 ]
  %50 = tail call double @llvm.fabs.f64(double %49)
  %51 = fcmp ueq double %50, 0x7FF0000000000000
  br i1 %51, label %79, label %52

52:
  %53 = fcmp ogt double %49, 0.000000e+00
  br i1 %53, label %54, label %59

54:
  %55 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %56 = load double, ptr %55, align 8, !tbaa !14
  %57 = fdiv double %56, %49
  %58 = tail call double @llvm.minnum.f64(double %57, double 0x7E70000000000000)
  br label %59

59:
  %60 = phi double [ %58, %54 ], [ 1.000000e+00, %52 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %60, ptr noundef nonnull @take_sizes)
  br label %79

61:
  %62 = phi i64 [ 0, %30 ], [ %65, %61 ]
  %63 = phi i64 [ 0, %30 ], [ %77, %61 ]
  %64 = mul i64 %62, 6364136223846793005
  %65 = add i64 %64, 1442695040888963407
  %66 = lshr i64 %65, 32
  %67 = and i64 %66, 16777215
  %68 = uitofp nneg i64 %67 to double
  %69 = tail call double @llvm.fmuladd.f64(double %68, double 0x3E60000000000000, double 5.000000e-01)
  %70 = fneg double %69
  %71 = icmp slt i64 %65, 0
  %72 = select i1 %71, double %69, double %70
  %73 = getelementptr inbounds nuw double, ptr %32, i64 %63
  %74 = load double, ptr %73, align 8, !tbaa !14
  %75 = fmul double %74, %72
  %76 = getelementptr inbounds nuw double, ptr %34, i64 %63
  store double %75, ptr %76, align 8, !tbaa !14
  %77 = add nuw nsw i64 %63, 1
  %78 = icmp eq i64 %77, %28
  br i1 %78, label %35, label %61, !llvm.loop !102

79:
  %80 = phi i32 [ 1, %59 ], [ 2, %48 ]
  ret i32 %80

81:
  %82 = phi i64 [ 0, %7 ], [ %92, %81 ]
  %83 = getelementptr inbounds nuw double, ptr %9, i64 %82
  %84 = load double, ptr %83, align 8, !tbaa !14
  %85 = getelementptr inbounds nuw double, ptr %11, i64 %82
  %86 = load double, ptr %85, align 8, !tbaa !14
  %87 = fadd double %84, %86
  %88 = getelementptr inbounds nuw double, ptr %13, i64 %82
  store double %87, ptr %88, align 8, !tbaa !14
  %89 = load double, ptr %83, align 8, !tbaa !14
  %90 = tail call double @llvm.fabs.f64(double %89)
  %91 = getelementptr inbounds nuw double, ptr %15, i64 %82
  store double %90, ptr %91, align 8, !tbaa !14
  %92 = add nuw nsw i64 %82, 1
  %93 = icmp eq i64 %92, %5
  br i1 %93, label %16, label %81, !llvm.loop !103
}

define internal i32 @take_sizes(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !32
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %8, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  br label %17

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %10 = load ptr, ptr %9, align 8, !tbaa !37
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %12 = load ptr, ptr %11, align 8, !tbaa !50
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 136
  %14 = load ptr, ptr %13, align 8, !tbaa !54
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %16 = load ptr, ptr %15, align 8, !tbaa !34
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
  br i1 %36, label %17, label %23, !llvm.loop !104
}

define internal fastcc i32 @judge_solution(ptr noundef captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = tail call fastcc zeroext i1 @find_failing_rows(ptr noundef %0)
  br i1 %4, label %5, label %34

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !32
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %33

9:
  %10 = load ptr, ptr %2, align 8, !tbaa !50
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 144
  %12 = load ptr, ptr %11, align 8, !tbaa !54
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load i8, ptr %13, align 8, !tbaa !51, !range !52, !noundef !53
  %15 = trunc nuw i8 %14 to i1
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 176
  %18 = load ptr, ptr %17, align 8, !tbaa !54
  br label %19

19:
  %20 = phi i64 [ 0, %9 ], [ %31, %27 ]
  %21 = getelementptr inbounds nuw double, ptr %12, i64 %20
  %22 = load double, ptr %21, align 8, !tbaa !14
  br i1 %15, label %23, label %27

23:
  %24 = load ptr, ptr %16, align 8, !tbaa !33
  %25 = getelementptr inbounds nuw double, ptr %24, i64 %20
  %26 = load double, ptr %25, align 8, !tbaa !14
  br label %27

27:
  %28 = phi double [ %26, %23 ], [ 0.000000e+00, %19 ]
  %29 = fsub double %22, %28
  %30 = getelementptr inbounds nuw double, ptr %18, i64 %20
  store double %29, ptr %30, align 8, !tbaa !14
  %31 = add nuw nsw i64 %20, 1
  %32 = icmp eq i64 %31, %7
  br i1 %32, label %33, label %19, !llvm.loop !105

33:
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef 1.000000e+00, ptr noundef nonnull @confirm)
  br label %390

34:
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %36 = load i64, ptr %35, align 8, !tbaa !7
  %37 = icmp slt i64 %36, 3
  br i1 %37, label %38, label %94

38:
  %39 = load ptr, ptr %2, align 8, !tbaa !50
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %41 = load i64, ptr %40, align 8, !tbaa !32
  %42 = icmp sgt i64 %41, 0
  br i1 %42, label %43, label %63

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %45 = getelementptr inbounds nuw i8, ptr %39, i64 144
  %46 = load ptr, ptr %45, align 8, !tbaa !54
  %47 = getelementptr inbounds nuw i8, ptr %39, i64 176
  %48 = load ptr, ptr %47, align 8, !tbaa !54
  %49 = load i64, ptr %44, align 8, !tbaa !85
  br label %76

50:
  store i64 %80, ptr %44, align 8, !tbaa !85
  br label %51

51:
  %52 = phi i64 [ %61, %57 ], [ 0, %50 ]
  %53 = phi double [ %60, %57 ], [ 0.000000e+00, %50 ]
  %54 = getelementptr inbounds nuw double, ptr %48, i64 %52
  %55 = load double, ptr %54, align 8, !tbaa !14
  %56 = fcmp uno double %55, 0.000000e+00
  br i1 %56, label %63, label %57

57:
  %58 = tail call double @llvm.fabs.f64(double %55)
  %59 = fcmp ogt double %58, %53
  %60 = select i1 %59, double %58, double %53
  %61 = add nuw nsw i64 %52, 1
  %62 = icmp eq i64 %61, %41
  br i1 %62, label %63, label %51, !llvm.loop !66

63:
  %64 = phi double [ 0.000000e+00, %38 ], [ 0x7FF8000000000000, %51 ], [ %60, %57 ]
  %65 = tail call double @llvm.fabs.f64(double %64)
  %66 = fcmp ueq double %65, 0x7FF0000000000000
  br i1 %66, label %390, label %67

67:
  %68 = fcmp ogt double %64, 0.000000e+00
  br i1 %68, label %69, label %74

69:
  %70 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %71 = load double, ptr %70, align 8, !tbaa !14
  %72 = fdiv double %71, %64
  %73 = tail call double @llvm.minnum.f64(double %72, double 0x7E70000000000000)
  br label %74

74:
  %75 = phi double [ %73, %69 ], [ 1.000000e+00, %67 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %75, ptr noundef nonnull @take_sizes)
  br label %390

76:
  %77 = phi i64 [ %49, %43 ], [ %80, %76 ]
  %78 = phi i64 [ 0, %43 ], [ %92, %76 ]
  %79 = mul i64 %77, 6364136223846793005
  %80 = add i64 %79, 1442695040888963407
  %81 = lshr i64 %80, 32
  %82 = and i64 %81, 16777215
  %83 = uitofp nneg i64 %82 to double
  %84 = tail call double @llvm.fmuladd.f64(double %83, double 0x3E60000000000000, double 5.000000e-01)
  %85 = fneg double %84
  %86 = icmp slt i64 %80, 0
  %87 = select i1 %86, double %84, double %85
  %88 = getelementptr inbounds nuw double, ptr %46, i64 %78
  %89 = load double, ptr %88, align 8, !tbaa !14
  %90 = fmul double %89, %87
  %91 = getelementptr inbounds nuw double, ptr %48, i64 %78
  store double %90, ptr %91, align 8, !tbaa !14
  %92 = add nuw nsw i64 %78, 1
  %93 = icmp eq i64 %92, %41
  br i1 %93, label %50, label %76, !llvm.loop !102

94:
  %95 = getelementptr inbounds nuw i8, ptr %3, i64 90
  %96 = load i8, ptr %95, align 2, !tbaa !23, !range !52, !noundef !53
  %97 = trunc nuw i8 %96 to i1
  br i1 %97, label %187, label %98

98:
  %99 = load ptr, ptr %2, align 8, !tbaa !50
  %100 = load ptr, ptr %0, align 8, !tbaa !20
  %101 = icmp eq ptr %100, null
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %103 = getelementptr inbounds nuw i8, ptr %99, i64 176
  br i1 %101, label %104, label %138

104:
  %105 = load ptr, ptr %103, align 8, !tbaa !54
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %107 = load i64, ptr %106, align 8, !tbaa !32
  %108 = icmp sgt i64 %107, 0
  br i1 %108, label %109, label %121

109:
  %110 = phi i64 [ %119, %115 ], [ 0, %104 ]
  %111 = phi double [ %118, %115 ], [ 0.000000e+00, %104 ]
  %112 = getelementptr inbounds nuw double, ptr %105, i64 %110
  %113 = load double, ptr %112, align 8, !tbaa !14
  %114 = fcmp uno double %113, 0.000000e+00
  br i1 %114, label %121, label %115

115:
  %116 = tail call double @llvm.fabs.f64(double %113)
  %117 = fcmp ogt double %116, %111
  %118 = select i1 %117, double %116, double %111
  %119 = add nuw nsw i64 %110, 1
  %120 = icmp eq i64 %119, %107
  br i1 %120, label %121, label %109, !llvm.loop !66

121:
  %122 = phi double [ 0.000000e+00, %104 ], [ 0x7FF8000000000000, %109 ], [ %118, %115 ]
  %123 = tail call double @llvm.fabs.f64(double %122)
  %124 = fcmp ueq double %123, 0x7FF0000000000000
  br i1 %124, label %390, label %125

125:
  %126 = fcmp ogt double %122, 0.000000e+00
  br i1 %126, label %127, label %132

127:
  %128 = getelementptr inbounds nuw i8, ptr %99, i64 8
  %129 = load double, ptr %128, align 8, !tbaa !14
  %130 = fdiv double %129, %122
  %131 = tail call double @llvm.minnum.f64(double %130, double 0x7E70000000000000)
  br label %132

132:
  %133 = phi double [ %131, %127 ], [ 1.000000e+00, %125 ]
  tail call fastcc void @give(ptr noundef nonnull readonly %0, double noundef %133, ptr noundef nonnull @take_units)
  br label %390

134:
  %135 = phi i64 [ %140, %138 ], [ %184, %176 ]
  %136 = load ptr, ptr %139, align 8, !tbaa !20
  %137 = icmp eq ptr %136, null
  br i1 %137, label %104, label %138, !llvm.loop !106

138:
  %139 = phi ptr [ %136, %134 ], [ %100, %98 ]
  %140 = phi i64 [ %135, %134 ], [ 0, %98 ]
  %141 = getelementptr inbounds nuw i8, ptr %139, i64 8
  %142 = load ptr, ptr %141, align 8, !tbaa !41
  %143 = getelementptr inbounds nuw i8, ptr %142, i64 8
  %144 = getelementptr inbounds nuw i8, ptr %139, i64 32
  %145 = load i64, ptr %144, align 8, !tbaa !43
  %146 = load i64, ptr %143, align 8, !tbaa !7
  %147 = sdiv i64 %146, %145
  %148 = icmp sgt i64 %147, 0
  br i1 %148, label %149, label %134

149:
  %150 = getelementptr inbounds nuw i8, ptr %142, i64 24
  %151 = icmp eq i64 %145, 4
  %152 = load ptr, ptr %103, align 8, !tbaa !54
  %153 = load i64, ptr %102, align 8, !tbaa !85
  br label %154

154:
  %155 = phi i64 [ %153, %149 ], [ %159, %176 ]
  %156 = phi i64 [ 0, %149 ], [ %183, %176 ]
  %157 = phi i64 [ %140, %149 ], [ %184, %176 ]
  %158 = mul i64 %155, 6364136223846793005
  %159 = add i64 %158, 1442695040888963407
  store i64 %159, ptr %102, align 8, !tbaa !85
  %160 = lshr i64 %159, 32
  %161 = and i64 %160, 16777215
  %162 = uitofp nneg i64 %161 to double
  %163 = tail call double @llvm.fmuladd.f64(double %162, double 0x3E60000000000000, double 5.000000e-01)
  %164 = fneg double %163
  %165 = icmp slt i64 %159, 0
  %166 = select i1 %165, double %163, double %164
  %167 = load i64, ptr %143, align 8, !tbaa !7
  %168 = getelementptr inbounds i8, ptr %150, i64 %167
  br i1 %151, label %169, label %173

169:
  %170 = getelementptr inbounds nuw float, ptr %168, i64 %156
  %171 = load float, ptr %170, align 4, !tbaa !12
  %172 = fpext float %171 to double
  br label %176

173:
  %174 = getelementptr inbounds nuw double, ptr %168, i64 %156
  %175 = load double, ptr %174, align 8, !tbaa !14
  br label %176

176:
  %177 = phi double [ %172, %169 ], [ %175, %173 ]
  %178 = tail call double @llvm.fabs.f64(double %177)
  %179 = tail call i1 @llvm.is.fpclass.f64(double %177, i32 264)
  %180 = select i1 %179, double %178, double 0.000000e+00
  %181 = fmul double %166, %180
  %182 = getelementptr inbounds double, ptr %152, i64 %157
  store double %181, ptr %182, align 8, !tbaa !14
  %183 = add nuw nsw i64 %156, 1
  %184 = add nsw i64 %157, 1
  %185 = sdiv i64 %167, %145
  %186 = icmp slt i64 %183, %185
  br i1 %186, label %154, label %134, !llvm.loop !107

187:
  %188 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %189 = load i8, ptr %188, align 8, !tbaa !23, !range !52, !noundef !53
  %190 = trunc nuw i8 %189 to i1
  br i1 %190, label %205, label %191

191:
  %192 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %193 = load i64, ptr %192, align 8, !tbaa !7
  %194 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %195 = load i64, ptr %194, align 8, !tbaa !7
  %196 = icmp eq i64 %193, %195
  br i1 %196, label %197, label %205

197:
  %198 = getelementptr inbounds nuw i8, ptr %3, i64 92
  %199 = load i8, ptr %198, align 4, !tbaa !23, !range !52, !noundef !53
  %200 = trunc nuw i8 %199 to i1
  br i1 %200, label %205, label %201

201:
  %202 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %203 = load i64, ptr %202, align 8, !tbaa !32
  %204 = icmp sge i64 %193, %203
  br label %205

205:
  %206 = phi i1 [ true, %197 ], [ true, %191 ], [ true, %187 ], [ %204, %201 ]
  %207 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %208 = load ptr, ptr %207, align 8, !tbaa !30
  %209 = icmp eq ptr %208, null
  %210 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %211 = load i64, ptr %210, align 8, !tbaa !32
  br i1 %209, label %212, label %234

212:
  %213 = load ptr, ptr %2, align 8, !tbaa !50
  %214 = getelementptr inbounds nuw i8, ptr %213, i64 64
  %215 = load i64, ptr %214, align 8, !tbaa !7
  %216 = icmp slt i64 %215, %211
  br i1 %216, label %217, label %234

217:
  %218 = icmp eq i64 %215, 0
  %219 = shl nsw i64 %215, 1
  %220 = select i1 %218, i64 1, i64 %219
  %221 = icmp slt i64 %211, 65
  %222 = shl nsw i64 %220, 2
  %223 = icmp sgt i64 %222, %211
  %224 = select i1 %221, i1 true, i1 %223
  %225 = select i1 %224, i64 %211, i64 %220
  %226 = icmp slt i64 %225, 17
  br i1 %226, label %232, label %227

227:
  %228 = mul nuw nsw i64 %225, 3
  %229 = add nuw nsw i64 %228, 1
  %230 = mul nsw i64 %229, %211
  %231 = icmp slt i64 %230, 16777217
  br i1 %231, label %232, label %234

232:
  %233 = icmp ne i64 %225, 0
  br label %234

234:
  %235 = phi i1 [ false, %227 ], [ false, %212 ], [ %233, %232 ], [ false, %205 ]
  %236 = select i1 %190, double 1.000000e-03, double 5.000000e-01
  %237 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %238 = load ptr, ptr %237, align 8, !tbaa !54
  %239 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %240 = icmp sgt i64 %211, 0
  br i1 %240, label %241, label %267

241:
  %242 = phi i64 [ %251, %247 ], [ 0, %234 ]
  %243 = phi double [ %250, %247 ], [ 0.000000e+00, %234 ]
  %244 = getelementptr inbounds nuw double, ptr %238, i64 %242
  %245 = load double, ptr %244, align 8, !tbaa !14
  %246 = fcmp uno double %245, 0.000000e+00
  br i1 %246, label %267, label %247

247:
  %248 = tail call double @llvm.fabs.f64(double %245)
  %249 = fcmp ogt double %248, %243
  %250 = select i1 %249, double %248, double %243
  %251 = add nuw nsw i64 %242, 1
  %252 = icmp eq i64 %251, %211
  br i1 %252, label %253, label %241, !llvm.loop !66

253:
  %254 = fcmp ogt double %250, 0.000000e+00
  br i1 %254, label %258, label %267

255:
  %256 = tail call double @llvm.sqrt.f64(double %264)
  %257 = fmul double %250, %256
  br label %267

258:
  %259 = phi i64 [ %265, %258 ], [ 0, %253 ]
  %260 = phi double [ %264, %258 ], [ 0.000000e+00, %253 ]
  %261 = getelementptr inbounds nuw double, ptr %238, i64 %259
  %262 = load double, ptr %261, align 8, !tbaa !14
  %263 = fdiv double %262, %250
  %264 = tail call double @llvm.fmuladd.f64(double %263, double %263, double %260)
  %265 = add nuw nsw i64 %259, 1
  %266 = icmp eq i64 %265, %211
  br i1 %266, label %255, label %258, !llvm.loop !70

267:
  %268 = phi double [ %257, %255 ], [ %250, %253 ], [ 0.000000e+00, %234 ], [ 0x7FF8000000000000, %241 ]
  %269 = or i1 %206, %235
  %270 = select i1 %206, double %236, double 1.000000e-01
  br i1 %269, label %281, label %271

271:
  %272 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %273 = load i64, ptr %272, align 8, !tbaa !7
  %274 = sitofp i64 %273 to double
  %275 = fmul double %274, 2.500000e+01
  %276 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %277 = load i64, ptr %276, align 8, !tbaa !88
  %278 = sitofp i64 %277 to double
  %279 = fdiv double %275, %278
  %280 = fsub double 1.000000e+00, %279
  br label %281

281:
  %282 = phi double [ %270, %267 ], [ %280, %271 ]
  %283 = getelementptr inbounds nuw i8, ptr %3, i64 112
  %284 = load double, ptr %283, align 8, !tbaa !14
  %285 = fmul double %282, %284
  %286 = fcmp olt double %268, %285
  br i1 %286, label %388, label %287

287:
  %288 = load ptr, ptr %2, align 8, !tbaa !50
  br i1 %240, label %289, label %292

289:
  %290 = getelementptr inbounds nuw i8, ptr %288, i64 168
  %291 = load ptr, ptr %290, align 8, !tbaa !54
  br label %297

292:
  %293 = phi i64 [ 0, %287 ], [ %307, %297 ]
  %294 = getelementptr inbounds nuw i8, ptr %288, i64 92
  %295 = load i8, ptr %294, align 4, !tbaa !23, !range !52, !noundef !53
  %296 = trunc nuw i8 %295 to i1
  br i1 %296, label %310, label %328

297:
  %298 = phi i64 [ 0, %289 ], [ %308, %297 ]
  %299 = phi i64 [ 0, %289 ], [ %307, %297 ]
  %300 = getelementptr inbounds nuw double, ptr %291, i64 %298
  %301 = load double, ptr %300, align 8, !tbaa !14
  %302 = tail call double @llvm.fabs.f64(double %301)
  %303 = getelementptr inbounds nuw double, ptr %291, i64 %299
  %304 = load double, ptr %303, align 8, !tbaa !14
  %305 = tail call double @llvm.fabs.f64(double %304)
  %306 = fcmp ogt double %302, %305
  %307 = select i1 %306, i64 %298, i64 %299
  %308 = add nuw nsw i64 %298, 1
  %309 = icmp eq i64 %308, %211
  br i1 %309, label %292, label %297, !llvm.loop !108

310:
  %311 = getelementptr inbounds nuw i8, ptr %288, i64 168
  %312 = load ptr, ptr %311, align 8, !tbaa !54
  %313 = getelementptr inbounds nuw double, ptr %312, i64 %293
  %314 = load double, ptr %313, align 8, !tbaa !14
  %315 = tail call double @llvm.fabs.f64(double %314)
  %316 = getelementptr inbounds nuw i8, ptr %288, i64 160
  %317 = load ptr, ptr %316, align 8, !tbaa !54
  %318 = getelementptr inbounds nuw double, ptr %317, i64 %293
  %319 = load double, ptr %318, align 8, !tbaa !14
  %320 = fmul double %319, 6.400000e+01
  %321 = fcmp ugt double %315, %320
  br i1 %321, label %328, label %322

322:
  %323 = getelementptr inbounds nuw i8, ptr %288, i64 96
  %324 = load double, ptr %323, align 8, !tbaa !14
  %325 = fcmp olt double %324, 6.400000e+01
  br i1 %325, label %326, label %328

326:
  %327 = fmul double %324, 8.000000e+00
  store double %327, ptr %323, align 8, !tbaa !14
  br label %378

328:
  %329 = getelementptr inbounds nuw i8, ptr %288, i64 88
  %330 = load i8, ptr %329, align 8, !tbaa !23, !range !52, !noundef !53
  %331 = trunc nuw i8 %330 to i1
  br i1 %331, label %332, label %338

332:
  store i8 0, ptr %329, align 8, !tbaa !23
  %333 = getelementptr inbounds nuw i8, ptr %288, i64 40
  %334 = load i64, ptr %333, align 8, !tbaa !7
  %335 = icmp eq i64 %334, 1
  br i1 %335, label %336, label %378

336:
  %337 = tail call fastcc i32 @start_from_zero(ptr noundef nonnull %0)
  br label %390

338:
  br i1 %209, label %339, label %343

339:
  %340 = getelementptr inbounds nuw i8, ptr %288, i64 80
  %341 = load ptr, ptr %340, align 8, !tbaa !22
  %342 = icmp eq ptr %341, null
  br i1 %342, label %348, label %343

343:
  %344 = getelementptr inbounds nuw i8, ptr %288, i64 89
  %345 = load i8, ptr %344, align 1, !tbaa !23, !range !52, !noundef !53
  %346 = trunc nuw i8 %345 to i1
  br i1 %346, label %348, label %347

347:
  store i8 1, ptr %344, align 1, !tbaa !23
  br label %378

348:
  %349 = getelementptr inbounds nuw i8, ptr %288, i64 64
  %350 = load i64, ptr %349, align 8, !tbaa !7
  %351 = icmp slt i64 %350, %211
  br i1 %351, label %352, label %371

352:
  %353 = icmp eq i64 %350, 0
  %354 = shl nsw i64 %350, 1
  %355 = select i1 %353, i64 1, i64 %354
  %356 = icmp slt i64 %211, 65
  %357 = shl nsw i64 %355, 2
  %358 = icmp sgt i64 %357, %211
  %359 = select i1 %356, i1 true, i1 %358
  %360 = select i1 %359, i64 %211, i64 %355
  %361 = icmp slt i64 %360, 17
  br i1 %361, label %367, label %362

362:
  %363 = mul nuw nsw i64 %360, 3
  %364 = add nuw nsw i64 %363, 1
  %365 = mul nsw i64 %364, %211
  %366 = icmp slt i64 %365, 16777217
  br i1 %366, label %369, label %371

367:
  %368 = icmp eq i64 %360, 0
  br i1 %368, label %371, label %369

369:
  %370 = tail call fastcc i32 @widen_band(ptr noundef nonnull %0)
  br label %390

371:
  %372 = tail call fastcc double @tolerance(ptr noundef nonnull %0)
  %373 = fcmp olt double %372, 0x3EF0000000000000
  br i1 %373, label %374, label %390

374:
  %375 = getelementptr inbounds nuw i8, ptr %288, i64 96
  %376 = load double, ptr %375, align 8, !tbaa !14
  %377 = fmul double %376, 8.000000e+00
  store double %377, ptr %375, align 8, !tbaa !14
  br label %378

378:
  %379 = tail call fastcc zeroext i1 @find_failing_rows(ptr noundef nonnull %0)
  br i1 %379, label %380, label %381

380:
  tail call fastcc void @commit(ptr noundef nonnull %0)
  br label %390

381:
  %382 = getelementptr inbounds nuw i8, ptr %288, i64 168
  %383 = load ptr, ptr %382, align 8, !tbaa !54
  %384 = load i64, ptr %239, align 8, !tbaa !32
  %385 = tail call fastcc double @norm(ptr noundef %383, i64 noundef %384)
  %386 = getelementptr inbounds nuw i8, ptr %288, i64 112
  store double %385, ptr %386, align 8, !tbaa !14
  %387 = tail call fastcc i32 @start_cycle(ptr noundef nonnull %0)
  br label %390

388:
  store double %268, ptr %283, align 8, !tbaa !14
  %389 = tail call fastcc i32 @start_cycle(ptr noundef %0)
  br label %390

390:
  %391 = phi i32 [ 1, %33 ], [ 2, %121 ], [ 2, %63 ], [ %389, %388 ], [ 1, %74 ], [ 1, %132 ], [ 1, %380 ], [ %387, %381 ], [ %337, %336 ], [ %370, %369 ], [ 2, %371 ]
  ret i32 %391
}

define internal fastcc zeroext i1 @find_failing_rows(ptr noundef readonly captures(none) %0) unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 104
  %5 = load double, ptr %4, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %7 = load ptr, ptr %6, align 8, !tbaa !37
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !32
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %16, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %13 = load double, ptr %12, align 8, !tbaa !14
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load double, ptr %14, align 8, !tbaa !82
  br label %95

16:
  %17 = phi i64 [ %26, %22 ], [ 0, %1 ]
  %18 = phi double [ %25, %22 ], [ 0.000000e+00, %1 ]
  %19 = getelementptr inbounds nuw double, ptr %7, i64 %17
  %20 = load double, ptr %19, align 8, !tbaa !14
  %21 = fcmp uno double %20, 0.000000e+00
  br i1 %21, label %28, label %22

22:
  %23 = tail call double @llvm.fabs.f64(double %20)
  %24 = fcmp ogt double %23, %18
  %25 = select i1 %24, double %23, double %18
  %26 = add nuw nsw i64 %17, 1
  %27 = icmp eq i64 %26, %9
  br i1 %27, label %28, label %16, !llvm.loop !66

28:
  %29 = phi double [ 0x7FF8000000000000, %16 ], [ %25, %22 ]
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %31 = load ptr, ptr %30, align 8, !tbaa !38
  br label %37

32:
  %33 = fmul double %29, 1.000000e-100
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %36 = load ptr, ptr %35, align 8, !tbaa !39
  br label %52

37:
  %38 = phi double [ 0.000000e+00, %28 ], [ %49, %48 ]
  %39 = phi i64 [ 0, %28 ], [ %50, %48 ]
  %40 = getelementptr inbounds nuw double, ptr %31, i64 %39
  %41 = load double, ptr %40, align 8, !tbaa !14
  %42 = fcmp ogt double %41, 0.000000e+00
  br i1 %42, label %43, label %48

43:
  %44 = getelementptr inbounds nuw double, ptr %7, i64 %39
  %45 = load double, ptr %44, align 8, !tbaa !14
  %46 = fdiv double %45, %41
  %47 = tail call double @llvm.maxnum.f64(double %38, double %46)
  br label %48

48:
  %49 = phi double [ %47, %43 ], [ %38, %37 ]
  %50 = add nuw nsw i64 %39, 1
  %51 = icmp eq i64 %50, %9
  br i1 %51, label %32, label %37, !llvm.loop !109

52:
  %53 = phi i64 [ 0, %32 ], [ %68, %60 ]
  %54 = getelementptr inbounds nuw double, ptr %31, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !14
  %56 = fcmp ogt double %55, 0.000000e+00
  br i1 %56, label %57, label %60

57:
  %58 = fmul double %49, %55
  %59 = tail call double @llvm.minnum.f64(double %29, double %58)
  br label %60

60:
  %61 = phi double [ %59, %57 ], [ %33, %52 ]
  %62 = load double, ptr %34, align 8, !tbaa !44
  %63 = fcmp oeq double %62, 0x3E80000000000000
  %64 = select i1 %63, double 1.000000e-15, double 1.000000e-30
  %65 = fmul double %61, %64
  %66 = tail call double @llvm.maxnum.f64(double %65, double %5)
  %67 = getelementptr inbounds nuw double, ptr %36, i64 %53
  store double %66, ptr %67, align 8, !tbaa !14
  %68 = add nuw nsw i64 %53, 1
  %69 = icmp eq i64 %68, %9
  br i1 %69, label %70, label %52, !llvm.loop !110

70:
  %71 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %72 = load double, ptr %71, align 8, !tbaa !14
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %74 = load double, ptr %73, align 8, !tbaa !82
  %75 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %76 = load ptr, ptr %75, align 8, !tbaa !54
  br label %77

77:
  %78 = phi i64 [ 0, %70 ], [ %93, %91 ]
  %79 = phi double [ 0.000000e+00, %70 ], [ %92, %91 ]
  %80 = getelementptr inbounds nuw double, ptr %76, i64 %78
  %81 = load double, ptr %80, align 8, !tbaa !14
  %82 = tail call double @llvm.fabs.f64(double %81)
  %83 = getelementptr inbounds nuw double, ptr %36, i64 %78
  %84 = load double, ptr %83, align 8, !tbaa !14
  %85 = fcmp ogt double %82, %84
  br i1 %85, label %86, label %91

86:
  %87 = getelementptr inbounds nuw double, ptr %7, i64 %78
  %88 = load double, ptr %87, align 8, !tbaa !14
  %89 = fdiv double %82, %88
  %90 = tail call double @llvm.maxnum.f64(double %79, double %89)
  br label %91

91:
  %92 = phi double [ %90, %86 ], [ %79, %77 ]
  %93 = add nuw nsw i64 %78, 1
  %94 = icmp eq i64 %93, %9
  br i1 %94, label %95, label %77, !llvm.loop !111

95:
  %96 = phi double [ %15, %11 ], [ %74, %91 ]
  %97 = phi double [ %13, %11 ], [ %72, %91 ]
  %98 = phi double [ 0.000000e+00, %11 ], [ %92, %91 ]
  %99 = tail call double @llvm.sqrt.f64(double %96)
  %100 = fmul double %99, %98
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %102 = load double, ptr %101, align 8, !tbaa !44
  %103 = fmul double %102, 4.000000e+00
  %104 = tail call double @llvm.maxnum.f64(double %100, double %103)
  %105 = fmul double %97, %104
  br i1 %10, label %106, label %115

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %108 = load ptr, ptr %107, align 8, !tbaa !39
  %109 = getelementptr inbounds nuw i8, ptr %3, i64 160
  %110 = load ptr, ptr %109, align 8, !tbaa !54
  %111 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %112 = load ptr, ptr %111, align 8, !tbaa !54
  %113 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %114 = load ptr, ptr %113, align 8, !tbaa !54
  br label %117

115:
  %116 = phi i1 [ true, %95 ], [ %131, %117 ]
  ret i1 %116

117:
  %118 = phi i64 [ 0, %106 ], [ %136, %117 ]
  %119 = phi i1 [ true, %106 ], [ %131, %117 ]
  %120 = getelementptr inbounds nuw double, ptr %7, i64 %118
  %121 = load double, ptr %120, align 8, !tbaa !14
  %122 = fmul double %105, %121
  %123 = getelementptr inbounds nuw double, ptr %108, i64 %118
  %124 = load double, ptr %123, align 8, !tbaa !14
  %125 = tail call double @llvm.maxnum.f64(double %122, double %124)
  %126 = getelementptr inbounds nuw double, ptr %110, i64 %118
  store double %125, ptr %126, align 8, !tbaa !14
  %127 = getelementptr inbounds nuw double, ptr %112, i64 %118
  %128 = load double, ptr %127, align 8, !tbaa !14
  %129 = tail call double @llvm.fabs.f64(double %128)
  %130 = fcmp ule double %129, %125
  %131 = select i1 %130, i1 %119, i1 false
  %132 = fmul double %125, 5.000000e-01
  %133 = fcmp ogt double %129, %132
  %134 = select i1 %133, double %128, double 0.000000e+00
  %135 = getelementptr inbounds nuw double, ptr %114, i64 %118
  store double %134, ptr %135, align 8, !tbaa !14
  %136 = add nuw nsw i64 %118, 1
  %137 = icmp eq i64 %136, %9
  br i1 %137, label %115, label %117, !llvm.loop !112
}

define internal fastcc void @commit(ptr noundef readonly captures(none) %0) unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !32
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %16

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %9 = load ptr, ptr %8, align 8, !tbaa !54
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i8, ptr %10, align 8, !tbaa !51, !range !52, !noundef !53
  %12 = trunc nuw i8 %11 to i1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 176
  %15 = load ptr, ptr %14, align 8, !tbaa !54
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
  %22 = load ptr, ptr %13, align 8, !tbaa !33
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
  br i1 %30, label %16, label %17, !llvm.loop !105
}

define internal fastcc double @tolerance(ptr noundef readonly captures(none) %0) unnamed_addr #15 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %5 = load double, ptr %4, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load double, ptr %6, align 8, !tbaa !82
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !54
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !32
  %12 = icmp sgt i64 %11, 0
  br i1 %12, label %13, label %36

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %15 = load ptr, ptr %14, align 8, !tbaa !39
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %17

17:
  %18 = phi i64 [ 0, %13 ], [ %34, %32 ]
  %19 = phi double [ 0.000000e+00, %13 ], [ %33, %32 ]
  %20 = getelementptr inbounds nuw double, ptr %9, i64 %18
  %21 = load double, ptr %20, align 8, !tbaa !14
  %22 = tail call double @llvm.fabs.f64(double %21)
  %23 = getelementptr inbounds nuw double, ptr %15, i64 %18
  %24 = load double, ptr %23, align 8, !tbaa !14
  %25 = fcmp ogt double %22, %24
  br i1 %25, label %26, label %32

26:
  %27 = load ptr, ptr %16, align 8, !tbaa !37
  %28 = getelementptr inbounds nuw double, ptr %27, i64 %18
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = fdiv double %22, %29
  %31 = tail call double @llvm.maxnum.f64(double %19, double %30)
  br label %32

32:
  %33 = phi double [ %31, %26 ], [ %19, %17 ]
  %34 = add nuw nsw i64 %18, 1
  %35 = icmp eq i64 %34, %11
  br i1 %35, label %36, label %17, !llvm.loop !111

36:
  %37 = phi double [ 0.000000e+00, %1 ], [ %33, %32 ]
  %38 = tail call double @llvm.sqrt.f64(double %7)
  %39 = fmul double %38, %37
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %41 = load double, ptr %40, align 8, !tbaa !44
  %42 = fmul double %41, 4.000000e+00
  %43 = tail call double @llvm.maxnum.f64(double %39, double %42)
  %44 = fmul double %5, %43
  ret double %44
}

define internal range(i32 0, 3) i32 @confirm(ptr noundef readonly captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = icmp sgt i64 %5, 0
  br i1 %6, label %7, label %114

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %9 = load ptr, ptr %8, align 8, !tbaa !54
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %11 = load i8, ptr %10, align 8, !tbaa !51, !range !52, !noundef !53
  %12 = trunc nuw i8 %11 to i1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %15 = select i1 %12, ptr %13, ptr %14
  %16 = load ptr, ptr %15, align 8, !tbaa !54
  %17 = load ptr, ptr %14, align 8, !tbaa !34
  br label %24

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load ptr, ptr %19, align 8, !tbaa !37
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %22 = load ptr, ptr %21, align 8, !tbaa !39
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 128
  br label %127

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
  br i1 %33, label %18, label %24, !llvm.loop !113

34:
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 152
  %36 = load ptr, ptr %35, align 8, !tbaa !54
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %38 = load ptr, ptr %37, align 8, !tbaa !34
  br label %39

39:
  %40 = phi i64 [ %46, %39 ], [ 0, %34 ]
  %41 = getelementptr inbounds nuw double, ptr %38, i64 %40
  %42 = load double, ptr %41, align 8, !tbaa !14
  %43 = getelementptr inbounds nuw double, ptr %36, i64 %40
  %44 = load double, ptr %43, align 8, !tbaa !14
  %45 = fsub double %44, %42
  store double %45, ptr %43, align 8, !tbaa !14
  %46 = add nuw nsw i64 %40, 1
  %47 = icmp eq i64 %46, %5
  br i1 %47, label %48, label %39, !llvm.loop !67

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %50 = load ptr, ptr %49, align 8, !tbaa !39
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %52

52:
  %53 = phi i64 [ 0, %48 ], [ %69, %67 ]
  %54 = phi double [ 0.000000e+00, %48 ], [ %68, %67 ]
  %55 = getelementptr inbounds nuw double, ptr %38, i64 %53
  %56 = load double, ptr %55, align 8, !tbaa !14
  %57 = tail call double @llvm.fabs.f64(double %56)
  %58 = getelementptr inbounds nuw double, ptr %50, i64 %53
  %59 = load double, ptr %58, align 8, !tbaa !14
  %60 = fcmp ogt double %57, %59
  br i1 %60, label %61, label %67

61:
  %62 = load ptr, ptr %51, align 8, !tbaa !37
  %63 = getelementptr inbounds nuw double, ptr %62, i64 %53
  %64 = load double, ptr %63, align 8, !tbaa !14
  %65 = fdiv double %57, %64
  %66 = tail call double @llvm.maxnum.f64(double %54, double %65)
  br label %67

67:
  %68 = phi double [ %66, %61 ], [ %54, %52 ]
  %69 = add nuw nsw i64 %53, 1
  %70 = icmp eq i64 %69, %5
  br i1 %70, label %71, label %52, !llvm.loop !111

71:
  %72 = getelementptr inbounds nuw i8, ptr %3, i64 136
  %73 = load ptr, ptr %72, align 8, !tbaa !54
  br label %74

74:
  %75 = phi i64 [ 0, %71 ], [ %91, %89 ]
  %76 = phi double [ 0.000000e+00, %71 ], [ %90, %89 ]
  %77 = getelementptr inbounds nuw double, ptr %73, i64 %75
  %78 = load double, ptr %77, align 8, !tbaa !14
  %79 = tail call double @llvm.fabs.f64(double %78)
  %80 = getelementptr inbounds nuw double, ptr %50, i64 %75
  %81 = load double, ptr %80, align 8, !tbaa !14
  %82 = fcmp ogt double %79, %81
  br i1 %82, label %83, label %89

83:
  %84 = load ptr, ptr %51, align 8, !tbaa !37
  %85 = getelementptr inbounds nuw double, ptr %84, i64 %75
  %86 = load double, ptr %85, align 8, !tbaa !14
  %87 = fdiv double %79, %86
  %88 = tail call double @llvm.maxnum.f64(double %76, double %87)
  br label %89

89:
  %90 = phi double [ %88, %83 ], [ %76, %74 ]
  %91 = add nuw nsw i64 %75, 1
  %92 = icmp eq i64 %91, %5
  br i1 %92, label %93, label %74, !llvm.loop !111

93:
  %94 = phi i64 [ %110, %108 ], [ 0, %89 ]
  %95 = phi double [ %109, %108 ], [ 0.000000e+00, %89 ]
  %96 = getelementptr inbounds nuw double, ptr %36, i64 %94
  %97 = load double, ptr %96, align 8, !tbaa !14
  %98 = tail call double @llvm.fabs.f64(double %97)
  %99 = getelementptr inbounds nuw double, ptr %50, i64 %94
  %100 = load double, ptr %99, align 8, !tbaa !14
  %101 = fcmp ogt double %98, %100
  br i1 %101, label %102, label %108

102:
  %103 = load ptr, ptr %51, align 8, !tbaa !37
  %104 = getelementptr inbounds nuw double, ptr %103, i64 %94
  %105 = load double, ptr %104, align 8, !tbaa !14
  %106 = fdiv double %98, %105
  %107 = tail call double @llvm.maxnum.f64(double %95, double %106)
  br label %108

108:
  %109 = phi double [ %107, %102 ], [ %95, %93 ]
  %110 = add nuw nsw i64 %94, 1
  %111 = icmp eq i64 %110, %5
  br i1 %111, label %112, label %93, !llvm.loop !111

112:
  %113 = fmul double %109, 8.000000e+00
  br label %114

114:
  %115 = phi double [ 0.000000e+00, %1 ], [ %90, %112 ]
  %116 = phi double [ 0.000000e+00, %1 ], [ %68, %112 ]
  %117 = phi double [ 0.000000e+00, %1 ], [ %113, %112 ]
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %119 = load double, ptr %118, align 8, !tbaa !44
  %120 = fmul double %119, 6.400000e+01
  %121 = tail call double @llvm.maxnum.f64(double %117, double %120)
  %122 = tail call double @llvm.minnum.f64(double %121, double 0x3F20000000000000)
  %123 = fcmp ole double %116, %122
  %124 = fdiv double %115, 1.000000e+02
  %125 = fcmp ole double %116, %124
  %126 = select i1 %123, i1 %125, i1 false
  br i1 %126, label %146, label %142

127:
  %128 = phi i64 [ 0, %18 ], [ %140, %139 ]
  %129 = getelementptr inbounds nuw double, ptr %20, i64 %128
  %130 = load double, ptr %129, align 8, !tbaa !14
  %131 = getelementptr inbounds nuw double, ptr %22, i64 %128
  %132 = load double, ptr %131, align 8, !tbaa !14
  %133 = fcmp ugt double %130, %132
  br i1 %133, label %139, label %134

134:
  %135 = load ptr, ptr %23, align 8, !tbaa !36
  %136 = getelementptr inbounds nuw double, ptr %135, i64 %128
  %137 = load double, ptr %136, align 8, !tbaa !14
  %138 = tail call double @llvm.fmuladd.f64(double %137, double 0x3F20000000000000, double %132)
  store double %138, ptr %131, align 8, !tbaa !14
  br label %139

139:
  %140 = add nuw nsw i64 %128, 1
  %141 = icmp eq i64 %140, %5
  br i1 %141, label %34, label %127, !llvm.loop !114

142:
  %143 = tail call double @llvm.sqrt.f64(double %119)
  %144 = fmul double %115, %143
  %145 = fcmp ugt double %116, %144
  br i1 %145, label %205, label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %148 = load i8, ptr %147, align 8, !tbaa !51, !range !52, !noundef !53
  %149 = trunc nuw i8 %148 to i1
  br i1 %149, label %150, label %205

150:
  %151 = load ptr, ptr %0, align 8, !tbaa !20
  %152 = icmp eq ptr %151, null
  br i1 %152, label %205, label %156

153:
  %154 = load ptr, ptr %157, align 8, !tbaa !20
  %155 = icmp eq ptr %154, null
  br i1 %155, label %182, label %156, !llvm.loop !57

156:
  %157 = phi ptr [ %154, %153 ], [ %151, %150 ]
  %158 = getelementptr inbounds nuw i8, ptr %157, i64 8
  %159 = load ptr, ptr %158, align 8, !tbaa !41
  %160 = getelementptr inbounds nuw i8, ptr %159, i64 8
  %161 = load i64, ptr %160, align 8, !tbaa !7
  %162 = getelementptr inbounds nuw i8, ptr %157, i64 32
  %163 = load i64, ptr %162, align 8, !tbaa !43
  %164 = sdiv i64 %161, %163
  %165 = icmp sgt i64 %164, 0
  br i1 %165, label %166, label %153

166:
  %167 = getelementptr inbounds nuw i8, ptr %157, i64 16
  %168 = load ptr, ptr %167, align 8, !tbaa !9
  %169 = icmp eq i64 %163, 8
  br label %170

170:
  %171 = phi i64 [ 0, %166 ], [ %177, %176 ]
  br i1 %169, label %172, label %174

172:
  %173 = getelementptr inbounds nuw double, ptr %168, i64 %171
  store double 0.000000e+00, ptr %173, align 8, !tbaa !14
  br label %176

174:
  %175 = getelementptr inbounds nuw float, ptr %168, i64 %171
  store float 0.000000e+00, ptr %175, align 4, !tbaa !12
  br label %176

176:
  %177 = add nuw nsw i64 %171, 1
  %178 = icmp eq i64 %177, %164
  br i1 %178, label %153, label %170, !llvm.loop !58

179:
  %180 = load ptr, ptr %183, align 8, !tbaa !20
  %181 = icmp eq ptr %180, null
  br i1 %181, label %205, label %182, !llvm.loop !57

182:
  %183 = phi ptr [ %180, %179 ], [ %151, %153 ]
  %184 = getelementptr inbounds nuw i8, ptr %183, i64 8
  %185 = load ptr, ptr %184, align 8, !tbaa !41
  %186 = getelementptr inbounds nuw i8, ptr %185, i64 8
  %187 = load i64, ptr %186, align 8, !tbaa !7
  %188 = getelementptr inbounds nuw i8, ptr %183, i64 32
  %189 = load i64, ptr %188, align 8, !tbaa !43
  %190 = sdiv i64 %187, %189
  %191 = icmp sgt i64 %190, 0
  br i1 %191, label %192, label %179

192:
  %193 = getelementptr inbounds nuw i8, ptr %183, i64 24
  %194 = load ptr, ptr %193, align 8, !tbaa !9
  %195 = icmp eq i64 %189, 8
  br label %196

196:
  %197 = phi i64 [ 0, %192 ], [ %203, %202 ]
  br i1 %195, label %198, label %200

198:
  %199 = getelementptr inbounds nuw double, ptr %194, i64 %197
  store double 0.000000e+00, ptr %199, align 8, !tbaa !14
  br label %202

200:
  %201 = getelementptr inbounds nuw float, ptr %194, i64 %197
  store float 0.000000e+00, ptr %201, align 4, !tbaa !12
  br label %202

202:
  %203 = add nuw nsw i64 %197, 1
  %204 = icmp eq i64 %203, %190
  br i1 %204, label %179, label %196, !llvm.loop !58

205:
  %206 = phi i32 [ 2, %142 ], [ 0, %146 ], [ 0, %150 ], [ 0, %179 ]
  ret i32 %206
}

define internal i32 @take_units(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !32
  %4 = icmp sgt i64 %3, 0
  br i1 %4, label %5, label %10

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %7 = load ptr, ptr %6, align 8, !tbaa !34
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %9 = load ptr, ptr %8, align 8, !tbaa !38
  br label %15

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %12 = load ptr, ptr %11, align 8, !tbaa !50
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 90
  store i8 1, ptr %13, align 2, !tbaa !23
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
  br i1 %22, label %10, label %15, !llvm.loop !115
}

define internal fastcc i32 @widen_band(ptr noundef captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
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
  br label %127

44:
  %45 = icmp eq i64 %26, 0
  br i1 %45, label %46, label %49

46:
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 112
  store double 0x7FF0000000000000, ptr %47, align 8, !tbaa !14
  %48 = tail call fastcc i32 @judge_solution(ptr noundef nonnull %0)
  br label %127

49:
  store i64 %26, ptr %6, align 8, !tbaa !7
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store i64 0, ptr %50, align 8, !tbaa !7
  %51 = load i64, ptr %4, align 8, !tbaa !32
  %52 = mul i64 %26, 24
  %53 = add i64 %52, 32
  %54 = mul i64 %53, %51
  %55 = add i64 %54, 41
  %56 = tail call noalias ptr @calloc(i64 noundef %55, i64 noundef 1) #17
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %59

58:
  tail call void @abort() #18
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
  %73 = load ptr, ptr %2, align 8, !tbaa !50
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 176
  %75 = load ptr, ptr %74, align 8, !tbaa !54
  %76 = shl i64 %51, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %75, i8 0, i64 %76, i1 false)
  %77 = getelementptr inbounds nuw i8, ptr %73, i64 56
  %78 = load i64, ptr %77, align 8, !tbaa !7
  %79 = load i64, ptr %4, align 8, !tbaa !32
  %80 = icmp slt i64 %78, %79
  br i1 %80, label %81, label %92

81:
  %82 = load ptr, ptr %74, align 8, !tbaa !54
  %83 = getelementptr inbounds nuw i8, ptr %73, i64 72
  %84 = load ptr, ptr %83, align 8, !tbaa !22
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %86 = load i64, ptr %85, align 8, !tbaa !7
  %87 = shl nsw i64 %86, 1
  %88 = load i64, ptr %84, align 8, !tbaa !7
  %89 = icmp slt i64 %87, %88
  %90 = or disjoint i64 %87, 1
  %91 = select i1 %89, i64 %90, i64 %88
  br label %122

92:
  %93 = load ptr, ptr %2, align 8, !tbaa !50
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 176
  %95 = load ptr, ptr %94, align 8, !tbaa !54
  %96 = icmp sgt i64 %79, 0
  br i1 %96, label %97, label %109

97:
  %98 = phi i64 [ %107, %103 ], [ 0, %92 ]
  %99 = phi double [ %106, %103 ], [ 0.000000e+00, %92 ]
  %100 = getelementptr inbounds nuw double, ptr %95, i64 %98
  %101 = load double, ptr %100, align 8, !tbaa !14
  %102 = fcmp uno double %101, 0.000000e+00
  br i1 %102, label %109, label %103

103:
  %104 = tail call double @llvm.fabs.f64(double %101)
  %105 = fcmp ogt double %104, %99
  %106 = select i1 %105, double %104, double %99
  %107 = add nuw nsw i64 %98, 1
  %108 = icmp eq i64 %107, %79
  br i1 %108, label %109, label %97, !llvm.loop !66

109:
  %110 = phi double [ 0.000000e+00, %92 ], [ 0x7FF8000000000000, %97 ], [ %106, %103 ]
  %111 = tail call double @llvm.fabs.f64(double %110)
  %112 = fcmp ueq double %111, 0x7FF0000000000000
  br i1 %112, label %127, label %113

113:
  %114 = fcmp ogt double %110, 0.000000e+00
  br i1 %114, label %115, label %120

115:
  %116 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %117 = load double, ptr %116, align 8, !tbaa !14
  %118 = fdiv double %117, %110
  %119 = tail call double @llvm.minnum.f64(double %118, double 0x7E70000000000000)
  br label %120

120:
  %121 = phi double [ %119, %115 ], [ 1.000000e+00, %113 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %121, ptr noundef nonnull @take_colour)
  br label %127

122:
  %123 = phi i64 [ %78, %81 ], [ %125, %122 ]
  %124 = getelementptr inbounds double, ptr %82, i64 %123
  store double 1.000000e+00, ptr %124, align 8, !tbaa !14
  %125 = add nsw i64 %123, %91
  %126 = icmp slt i64 %125, %79
  br i1 %126, label %122, label %92, !llvm.loop !116

127:
  %128 = phi i32 [ %43, %42 ], [ %48, %46 ], [ 1, %120 ], [ 2, %109 ]
  ret i32 %128
}

define internal range(i32 1, 3) i32 @take_colour(ptr noundef captures(none) %0) #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !32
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
  br label %41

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
  br i1 %32, label %65, label %33

33:
  %34 = load i64, ptr %8, align 8, !tbaa !32
  %35 = icmp sgt i64 %34, 0
  br i1 %35, label %36, label %131

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %38 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %39 = load ptr, ptr %38, align 8, !tbaa !54
  %40 = load i64, ptr %37, align 8, !tbaa !85
  br label %144

41:
  %42 = phi i64 [ %7, %11 ], [ %55, %54 ]
  %43 = icmp sgt i64 %42, %13
  %44 = sub nsw i64 %42, %13
  %45 = select i1 %43, i64 %44, i64 0
  %46 = add nsw i64 %13, %42
  %47 = icmp slt i64 %46, %14
  %48 = add nsw i64 %46, 1
  %49 = select i1 %47, i64 %48, i64 %14
  %50 = icmp slt i64 %45, %49
  br i1 %50, label %51, label %54

51:
  %52 = load ptr, ptr %15, align 8, !tbaa !34
  %53 = getelementptr double, ptr %18, i64 %42
  br label %57

54:
  %55 = add nsw i64 %22, %42
  %56 = icmp slt i64 %55, %9
  br i1 %56, label %41, label %23, !llvm.loop !117

57:
  %58 = phi i64 [ %45, %51 ], [ %63, %57 ]
  %59 = getelementptr inbounds nuw double, ptr %52, i64 %58
  %60 = load double, ptr %59, align 8, !tbaa !14
  %61 = mul i64 %17, %58
  %62 = getelementptr double, ptr %53, i64 %61
  store double %60, ptr %62, align 8, !tbaa !14
  %63 = add nuw nsw i64 %58, 1
  %64 = icmp slt i64 %63, %49
  br i1 %64, label %57, label %54, !llvm.loop !118

65:
  %66 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %67 = load ptr, ptr %66, align 8, !tbaa !54
  %68 = load i64, ptr %8, align 8, !tbaa !32
  %69 = shl i64 %68, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %67, i8 0, i64 %69, i1 false)
  %70 = load i64, ptr %6, align 8, !tbaa !7
  %71 = load i64, ptr %8, align 8, !tbaa !32
  %72 = icmp slt i64 %70, %71
  br i1 %72, label %73, label %83

73:
  %74 = load ptr, ptr %66, align 8, !tbaa !54
  %75 = load ptr, ptr %4, align 8, !tbaa !22
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %77 = load i64, ptr %76, align 8, !tbaa !7
  %78 = shl nsw i64 %77, 1
  %79 = load i64, ptr %75, align 8, !tbaa !7
  %80 = icmp slt i64 %78, %79
  %81 = or disjoint i64 %78, 1
  %82 = select i1 %80, i64 %81, i64 %79
  br label %113

83:
  %84 = load ptr, ptr %2, align 8, !tbaa !50
  %85 = getelementptr inbounds nuw i8, ptr %84, i64 176
  %86 = load ptr, ptr %85, align 8, !tbaa !54
  %87 = icmp sgt i64 %71, 0
  br i1 %87, label %88, label %100

88:
  %89 = phi i64 [ %98, %94 ], [ 0, %83 ]
  %90 = phi double [ %97, %94 ], [ 0.000000e+00, %83 ]
  %91 = getelementptr inbounds nuw double, ptr %86, i64 %89
  %92 = load double, ptr %91, align 8, !tbaa !14
  %93 = fcmp uno double %92, 0.000000e+00
  br i1 %93, label %100, label %94

94:
  %95 = tail call double @llvm.fabs.f64(double %92)
  %96 = fcmp ogt double %95, %90
  %97 = select i1 %96, double %95, double %90
  %98 = add nuw nsw i64 %89, 1
  %99 = icmp eq i64 %98, %71
  br i1 %99, label %100, label %88, !llvm.loop !66

100:
  %101 = phi double [ 0.000000e+00, %83 ], [ 0x7FF8000000000000, %88 ], [ %97, %94 ]
  %102 = tail call double @llvm.fabs.f64(double %101)
  %103 = fcmp ueq double %102, 0x7FF0000000000000
  br i1 %103, label %159, label %104

104:
  %105 = fcmp ogt double %101, 0.000000e+00
  br i1 %105, label %106, label %111

106:
  %107 = getelementptr inbounds nuw i8, ptr %84, i64 8
  %108 = load double, ptr %107, align 8, !tbaa !14
  %109 = fdiv double %108, %101
  %110 = tail call double @llvm.minnum.f64(double %109, double 0x7E70000000000000)
  br label %111

111:
  %112 = phi double [ %110, %106 ], [ 1.000000e+00, %104 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %112, ptr noundef nonnull @take_colour)
  br label %159

113:
  %114 = phi i64 [ %70, %73 ], [ %116, %113 ]
  %115 = getelementptr inbounds double, ptr %74, i64 %114
  store double 1.000000e+00, ptr %115, align 8, !tbaa !14
  %116 = add nsw i64 %114, %82
  %117 = icmp slt i64 %116, %71
  br i1 %117, label %113, label %83, !llvm.loop !116

118:
  store i64 %148, ptr %37, align 8, !tbaa !85
  br label %119

119:
  %120 = phi i64 [ %129, %125 ], [ 0, %118 ]
  %121 = phi double [ %128, %125 ], [ 0.000000e+00, %118 ]
  %122 = getelementptr inbounds nuw double, ptr %39, i64 %120
  %123 = load double, ptr %122, align 8, !tbaa !14
  %124 = fcmp uno double %123, 0.000000e+00
  br i1 %124, label %131, label %125

125:
  %126 = tail call double @llvm.fabs.f64(double %123)
  %127 = fcmp ogt double %126, %121
  %128 = select i1 %127, double %126, double %121
  %129 = add nuw nsw i64 %120, 1
  %130 = icmp eq i64 %129, %34
  br i1 %130, label %131, label %119, !llvm.loop !66

131:
  %132 = phi double [ 0.000000e+00, %33 ], [ %128, %125 ], [ 0x7FF8000000000000, %119 ]
  %133 = tail call double @llvm.fabs.f64(double %132)
  %134 = fcmp ueq double %133, 0x7FF0000000000000
  br i1 %134, label %159, label %135

135:
  %136 = fcmp ogt double %132, 0.000000e+00
  br i1 %136, label %137, label %142

137:
  %138 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %139 = load double, ptr %138, align 8, !tbaa !14
  %140 = fdiv double %139, %132
  %141 = tail call double @llvm.minnum.f64(double %140, double 0x7E70000000000000)
  br label %142

142:
  %143 = phi double [ %141, %137 ], [ 1.000000e+00, %135 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %143, ptr noundef nonnull @test_band)
  br label %159

144:
  %145 = phi i64 [ %40, %36 ], [ %148, %144 ]
  %146 = phi i64 [ 0, %36 ], [ %157, %144 ]
  %147 = mul i64 %145, 6364136223846793005
  %148 = add i64 %147, 1442695040888963407
  %149 = lshr i64 %148, 32
  %150 = and i64 %149, 16777215
  %151 = uitofp nneg i64 %150 to double
  %152 = tail call double @llvm.fmuladd.f64(double %151, double 0x3E60000000000000, double 5.000000e-01)
  %153 = fneg double %152
  %154 = icmp slt i64 %148, 0
  %155 = select i1 %154, double %152, double %153
  %156 = getelementptr inbounds nuw double, ptr %39, i64 %146
  store double %155, ptr %156, align 8, !tbaa !14
  %157 = add nuw nsw i64 %146, 1
  %158 = icmp eq i64 %157, %34
  br i1 %158, label %118, label %144, !llvm.loop !119

159:
  %160 = phi i32 [ 2, %100 ], [ 1, %111 ], [ 1, %142 ], [ 2, %131 ]
  ret i32 %160
}

define internal i32 @test_band(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !32
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %63

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load ptr, ptr %10, align 8, !tbaa !34
  %12 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = load i64, ptr %5, align 8, !tbaa !7
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %16 = mul i64 %13, 3
  %17 = getelementptr double, ptr %15, i64 %13
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %19 = icmp sge i64 %13, %7
  br label %21

20:
  br i1 %46, label %63, label %248

21:
  %22 = phi i64 [ 0, %9 ], [ %47, %40 ]
  %23 = phi i1 [ true, %9 ], [ %46, %40 ]
  %24 = getelementptr inbounds nuw double, ptr %11, i64 %22
  %25 = load double, ptr %24, align 8, !tbaa !14
  %26 = icmp sgt i64 %22, %13
  %27 = sub nsw i64 %22, %13
  %28 = select i1 %26, i64 %27, i64 0
  %29 = add nsw i64 %13, %22
  %30 = icmp slt i64 %29, %14
  %31 = add nsw i64 %29, 1
  %32 = select i1 %30, i64 %31, i64 %14
  %33 = icmp slt i64 %28, %32
  br i1 %33, label %34, label %40

34:
  %35 = mul i64 %22, %16
  %36 = getelementptr double, ptr %17, i64 %35
  %37 = load ptr, ptr %18, align 8, !tbaa !54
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
  br i1 %48, label %20, label %21, !llvm.loop !120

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
  br i1 %62, label %49, label %38, !llvm.loop !121

63:
  %64 = load i64, ptr %5, align 8, !tbaa !7
  %65 = icmp sgt i64 %64, 0
  %66 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %67 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %68 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %69 = getelementptr inbounds nuw i8, ptr %5, i64 40
  br label %70

70:
  %71 = phi i64 [ 0, %63 ], [ %83, %82 ]
  br i1 %65, label %72, label %82

72:
  %73 = and i64 %71, 1
  %74 = icmp eq i64 %73, 0
  %75 = select i1 %74, ptr %66, ptr %67
  %76 = load ptr, ptr %75, align 8, !tbaa !54
  %77 = load i64, ptr %68, align 8, !tbaa !7
  %78 = mul i64 %77, 3
  %79 = getelementptr double, ptr %69, i64 %77
  %80 = select i1 %74, ptr %67, ptr %66
  %81 = load ptr, ptr %80, align 8, !tbaa !54
  br label %89

82:
  %83 = add nuw nsw i64 %71, 1
  %84 = icmp eq i64 %83, 16
  br i1 %84, label %85, label %70, !llvm.loop !122

85:
  %86 = icmp slt i64 %64, 1
  br i1 %86, label %250, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %5, i64 16
  br label %137

89:
  %90 = phi i64 [ 0, %72 ], [ %110, %103 ]
  %91 = icmp sgt i64 %90, %77
  %92 = sub nsw i64 %90, %77
  %93 = select i1 %91, i64 %92, i64 0
  %94 = add nsw i64 %90, %77
  %95 = icmp slt i64 %94, %64
  %96 = add nsw i64 %94, 1
  %97 = select i1 %95, i64 %96, i64 %64
  %98 = icmp slt i64 %93, %97
  br i1 %98, label %99, label %103

99:
  %100 = mul i64 %90, %78
  %101 = getelementptr double, ptr %79, i64 %90
  %102 = getelementptr double, ptr %79, i64 %100
  br label %112

103:
  %104 = phi double [ 0.000000e+00, %89 ], [ %133, %132 ]
  %105 = phi double [ 0.000000e+00, %89 ], [ %134, %132 ]
  %106 = fcmp une double %105, 0.000000e+00
  %107 = fdiv double %104, %105
  %108 = select i1 %106, double %107, double 0.000000e+00
  %109 = getelementptr inbounds nuw double, ptr %81, i64 %90
  store double %108, ptr %109, align 8, !tbaa !14
  %110 = add nuw nsw i64 %90, 1
  %111 = icmp eq i64 %110, %64
  br i1 %111, label %82, label %89, !llvm.loop !123

112:
  %113 = phi i64 [ %93, %99 ], [ %135, %132 ]
  %114 = phi double [ 0.000000e+00, %99 ], [ %134, %132 ]
  %115 = phi double [ 0.000000e+00, %99 ], [ %133, %132 ]
  %116 = getelementptr inbounds nuw double, ptr %102, i64 %113
  %117 = mul i64 %113, %78
  %118 = getelementptr double, ptr %101, i64 %117
  %119 = select i1 %74, ptr %116, ptr %118
  %120 = load double, ptr %119, align 8, !tbaa !14
  %121 = fcmp une double %120, 0.000000e+00
  br i1 %121, label %122, label %132

122:
  %123 = tail call double @llvm.fabs.f64(double %120)
  %124 = bitcast double %123 to i64
  %125 = uitofp nneg i64 %124 to double
  %126 = fmul double %125, 0x3CB0000000000000
  %127 = getelementptr inbounds nuw double, ptr %76, i64 %113
  %128 = load double, ptr %127, align 8, !tbaa !14
  %129 = fsub double %126, %128
  %130 = fadd double %115, %129
  %131 = fadd double %114, 1.000000e+00
  br label %132

132:
  %133 = phi double [ %130, %122 ], [ %115, %112 ]
  %134 = phi double [ %131, %122 ], [ %114, %112 ]
  %135 = add nuw nsw i64 %113, 1
  %136 = icmp slt i64 %135, %97
  br i1 %136, label %112, label %103, !llvm.loop !124

137:
  %138 = phi i64 [ %64, %87 ], [ %246, %245 ]
  %139 = phi i64 [ 0, %87 ], [ %198, %245 ]
  %140 = load i64, ptr %68, align 8, !tbaa !7
  %141 = add nsw i64 %140, %139
  %142 = icmp slt i64 %141, %138
  %143 = add nsw i64 %141, 1
  %144 = select i1 %142, i64 %143, i64 %138
  %145 = shl nsw i64 %140, 1
  %146 = add nsw i64 %145, %139
  %147 = icmp slt i64 %146, %138
  %148 = add nsw i64 %146, 1
  %149 = select i1 %147, i64 %148, i64 %138
  %150 = getelementptr double, ptr %69, i64 %140
  %151 = getelementptr double, ptr %150, i64 %139
  %152 = icmp slt i64 %139, %144
  br i1 %152, label %153, label %248

153:
  %154 = mul i64 %140, 3
  %155 = load ptr, ptr %67, align 8, !tbaa !54
  br label %158

156:
  %157 = icmp sgt i64 %175, -1
  br i1 %157, label %179, label %248

158:
  %159 = phi i64 [ %139, %153 ], [ %177, %158 ]
  %160 = phi double [ 0xFFF0000000000000, %153 ], [ %176, %158 ]
  %161 = phi i64 [ -1, %153 ], [ %175, %158 ]
  %162 = mul i64 %154, %159
  %163 = getelementptr double, ptr %151, i64 %162
  %164 = load double, ptr %163, align 8, !tbaa !14
  %165 = tail call double @llvm.fabs.f64(double %164)
  %166 = bitcast double %165 to i64
  %167 = uitofp nneg i64 %166 to double
  %168 = fmul double %167, 0x3CB0000000000000
  %169 = getelementptr inbounds nuw double, ptr %155, i64 %159
  %170 = load double, ptr %169, align 8, !tbaa !14
  %171 = fsub double %168, %170
  %172 = fcmp une double %164, 0.000000e+00
  %173 = fcmp ogt double %171, %160
  %174 = select i1 %172, i1 %173, i1 false
  %175 = select i1 %174, i64 %159, i64 %161
  %176 = select i1 %174, double %171, double %160
  %177 = add nuw nsw i64 %159, 1
  %178 = icmp eq i64 %177, %144
  br i1 %178, label %156, label %158, !llvm.loop !125

179:
  %180 = load ptr, ptr %88, align 8, !tbaa !93
  %181 = getelementptr inbounds nuw i64, ptr %180, i64 %139
  store i64 %175, ptr %181, align 8, !tbaa !7
  %182 = getelementptr inbounds nuw double, ptr %155, i64 %139
  %183 = getelementptr inbounds nuw double, ptr %155, i64 %175
  %184 = load double, ptr %182, align 8, !tbaa !14
  %185 = load double, ptr %183, align 8, !tbaa !14
  store double %185, ptr %182, align 8, !tbaa !14
  store double %184, ptr %183, align 8, !tbaa !14
  %186 = icmp slt i64 %139, %149
  br i1 %186, label %187, label %197

187:
  %188 = load i64, ptr %68, align 8, !tbaa !7
  %189 = mul i64 %139, 3
  %190 = mul i64 %189, %188
  %191 = getelementptr inbounds double, ptr %69, i64 %190
  %192 = getelementptr inbounds double, ptr %191, i64 %188
  %193 = mul i64 %175, 3
  %194 = mul i64 %193, %188
  %195 = getelementptr inbounds double, ptr %69, i64 %194
  %196 = getelementptr inbounds double, ptr %195, i64 %188
  br label %214

197:
  %198 = add nuw nsw i64 %139, 1
  %199 = icmp slt i64 %198, %144
  br i1 %199, label %200, label %245

200:
  %201 = load i64, ptr %68, align 8, !tbaa !7
  %202 = mul i64 %139, 3
  %203 = mul i64 %202, %201
  %204 = getelementptr inbounds double, ptr %69, i64 %203
  %205 = getelementptr inbounds double, ptr %204, i64 %201
  %206 = getelementptr inbounds nuw double, ptr %205, i64 %139
  %207 = mul i64 %201, 3
  %208 = getelementptr double, ptr %69, i64 %201
  %209 = getelementptr double, ptr %208, i64 %139
  %210 = getelementptr inbounds nuw i8, ptr %206, i64 8
  %211 = xor i64 %139, -1
  %212 = add i64 %149, %211
  %213 = icmp sgt i64 %212, 0
  br label %222

214:
  %215 = phi i64 [ %139, %187 ], [ %220, %214 ]
  %216 = getelementptr inbounds nuw double, ptr %192, i64 %215
  %217 = getelementptr inbounds nuw double, ptr %196, i64 %215
  %218 = load double, ptr %216, align 8, !tbaa !14
  %219 = load double, ptr %217, align 8, !tbaa !14
  store double %219, ptr %216, align 8, !tbaa !14
  store double %218, ptr %217, align 8, !tbaa !14
  %220 = add nuw nsw i64 %215, 1
  %221 = icmp eq i64 %220, %149
  br i1 %221, label %197, label %214, !llvm.loop !126

222:
  %223 = phi i64 [ %198, %200 ], [ %243, %242 ]
  %224 = load double, ptr %206, align 8, !tbaa !14
  %225 = mul i64 %207, %223
  %226 = getelementptr double, ptr %209, i64 %225
  %227 = load double, ptr %226, align 8, !tbaa !14
  %228 = fdiv double %227, %224
  store double %228, ptr %226, align 8, !tbaa !14
  %229 = fcmp une double %228, 0.000000e+00
  br i1 %229, label %230, label %242

230:
  %231 = getelementptr inbounds nuw i8, ptr %226, i64 8
  %232 = fneg double %228
  br i1 %213, label %233, label %242

233:
  %234 = phi i64 [ %240, %233 ], [ 0, %230 ]
  %235 = getelementptr inbounds nuw double, ptr %210, i64 %234
  %236 = load double, ptr %235, align 8, !tbaa !14
  %237 = getelementptr inbounds nuw double, ptr %231, i64 %234
  %238 = load double, ptr %237, align 8, !tbaa !14
  %239 = tail call double @llvm.fmuladd.f64(double %232, double %236, double %238)
  store double %239, ptr %237, align 8, !tbaa !14
  %240 = add nuw nsw i64 %234, 1
  %241 = icmp eq i64 %240, %212
  br i1 %241, label %242, label %233, !llvm.loop !67

242:
  %243 = add nuw nsw i64 %223, 1
  %244 = icmp eq i64 %243, %144
  br i1 %244, label %245, label %222, !llvm.loop !127

245:
  %246 = load i64, ptr %5, align 8, !tbaa !7
  %247 = icmp slt i64 %198, %246
  br i1 %247, label %137, label %250, !llvm.loop !128

248:
  tail call void @free(ptr noundef %5) #19
  %249 = tail call fastcc i32 @widen_band(ptr noundef %0)
  br label %315

250:
  %251 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %252 = load ptr, ptr %251, align 8, !tbaa !22
  tail call void @free(ptr noundef %252) #19
  store ptr %5, ptr %251, align 8, !tbaa !22
  %253 = getelementptr inbounds nuw i8, ptr %3, i64 88
  store i8 1, ptr %253, align 8, !tbaa !23
  %254 = load ptr, ptr %2, align 8, !tbaa !50
  %255 = load i64, ptr %6, align 8, !tbaa !32
  %256 = icmp sgt i64 %255, 0
  br i1 %256, label %260, label %257

257:
  %258 = getelementptr inbounds nuw i8, ptr %254, i64 136
  %259 = load ptr, ptr %258, align 8, !tbaa !54
  br label %269

260:
  %261 = getelementptr inbounds nuw i8, ptr %254, i64 144
  %262 = load ptr, ptr %261, align 8, !tbaa !54
  %263 = getelementptr inbounds nuw i8, ptr %254, i64 136
  %264 = load ptr, ptr %263, align 8, !tbaa !54
  %265 = getelementptr inbounds nuw i8, ptr %254, i64 168
  %266 = load ptr, ptr %265, align 8, !tbaa !54
  %267 = getelementptr inbounds nuw i8, ptr %254, i64 160
  %268 = load ptr, ptr %267, align 8, !tbaa !54
  br label %301

269:
  %270 = phi ptr [ %259, %257 ], [ %264, %301 ]
  %271 = getelementptr inbounds nuw i8, ptr %254, i64 40
  store i64 0, ptr %271, align 8, !tbaa !7
  %272 = getelementptr inbounds nuw i8, ptr %254, i64 96
  store double 1.000000e+00, ptr %272, align 8, !tbaa !14
  %273 = load i64, ptr %6, align 8, !tbaa !32
  %274 = icmp sgt i64 %273, 0
  br i1 %274, label %275, label %310

275:
  %276 = phi i64 [ %285, %281 ], [ 0, %269 ]
  %277 = phi double [ %284, %281 ], [ 0.000000e+00, %269 ]
  %278 = getelementptr inbounds nuw double, ptr %270, i64 %276
  %279 = load double, ptr %278, align 8, !tbaa !14
  %280 = fcmp uno double %279, 0.000000e+00
  br i1 %280, label %310, label %281

281:
  %282 = tail call double @llvm.fabs.f64(double %279)
  %283 = fcmp ogt double %282, %277
  %284 = select i1 %283, double %282, double %277
  %285 = add nuw nsw i64 %276, 1
  %286 = icmp eq i64 %285, %273
  br i1 %286, label %287, label %275, !llvm.loop !66

287:
  %288 = fcmp ogt double %284, 0.000000e+00
  br i1 %288, label %292, label %310

289:
  %290 = tail call double @llvm.sqrt.f64(double %298)
  %291 = fmul double %284, %290
  br label %310

292:
  %293 = phi i64 [ %299, %292 ], [ 0, %287 ]
  %294 = phi double [ %298, %292 ], [ 0.000000e+00, %287 ]
  %295 = getelementptr inbounds nuw double, ptr %270, i64 %293
  %296 = load double, ptr %295, align 8, !tbaa !14
  %297 = fdiv double %296, %284
  %298 = tail call double @llvm.fmuladd.f64(double %297, double %297, double %294)
  %299 = add nuw nsw i64 %293, 1
  %300 = icmp eq i64 %299, %273
  br i1 %300, label %289, label %292, !llvm.loop !70

301:
  %302 = phi i64 [ 0, %260 ], [ %308, %301 ]
  %303 = getelementptr inbounds nuw double, ptr %262, i64 %302
  store double 0.000000e+00, ptr %303, align 8, !tbaa !14
  %304 = getelementptr inbounds nuw double, ptr %264, i64 %302
  %305 = load double, ptr %304, align 8, !tbaa !14
  %306 = getelementptr inbounds nuw double, ptr %266, i64 %302
  store double %305, ptr %306, align 8, !tbaa !14
  %307 = getelementptr inbounds nuw double, ptr %268, i64 %302
  store double 0.000000e+00, ptr %307, align 8, !tbaa !14
  %308 = add nuw nsw i64 %302, 1
  %309 = icmp eq i64 %308, %255
  br i1 %309, label %269, label %301, !llvm.loop !71

310:
  %311 = phi double [ %291, %289 ], [ %284, %287 ], [ 0.000000e+00, %269 ], [ 0x7FF8000000000000, %275 ]
  %312 = getelementptr inbounds nuw i8, ptr %254, i64 112
  store double %311, ptr %312, align 8, !tbaa !14
  %313 = getelementptr inbounds nuw i8, ptr %254, i64 89
  store i8 0, ptr %313, align 1, !tbaa !23
  %314 = tail call fastcc range(i32 1, 3) i32 @start_cycle(ptr noundef readonly %0)
  br label %315

315:
  %316 = phi i32 [ %314, %310 ], [ %249, %248 ]
  ret i32 %316
}

define internal i32 @take_direction(ptr noundef captures(none) %0) #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %3 = load ptr, ptr %2, align 8, !tbaa !50
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !32
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 184
  %9 = shl nsw i64 %7, 1
  %10 = add nsw i64 %9, 6
  %11 = mul nsw i64 %10, %5
  %12 = getelementptr inbounds double, ptr %8, i64 %11
  %13 = getelementptr inbounds double, ptr %12, i64 %5
  %14 = icmp sgt i64 %5, 0
  br i1 %14, label %15, label %50

15:
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %17 = load ptr, ptr %16, align 8, !tbaa !54
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %19 = load ptr, ptr %18, align 8, !tbaa !34
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 89
  %21 = load i8, ptr %20, align 1, !tbaa !23, !range !52, !noundef !53
  %22 = trunc nuw i8 %21 to i1
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 160
  br label %53

24:
  %25 = phi i64 [ %34, %30 ], [ 0, %64 ]
  %26 = phi double [ %33, %30 ], [ 0.000000e+00, %64 ]
  %27 = getelementptr inbounds nuw double, ptr %13, i64 %25
  %28 = load double, ptr %27, align 8, !tbaa !14
  %29 = fcmp uno double %28, 0.000000e+00
  br i1 %29, label %50, label %30

30:
  %31 = tail call double @llvm.fabs.f64(double %28)
  %32 = fcmp ogt double %31, %26
  %33 = select i1 %32, double %31, double %26
  %34 = add nuw nsw i64 %25, 1
  %35 = icmp eq i64 %34, %5
  br i1 %35, label %36, label %24, !llvm.loop !66

36:
  %37 = fcmp ogt double %33, 0.000000e+00
  br i1 %37, label %41, label %50

38:
  %39 = tail call double @llvm.sqrt.f64(double %47)
  %40 = fmul double %33, %39
  br label %50

41:
  %42 = phi i64 [ %48, %41 ], [ 0, %36 ]
  %43 = phi double [ %47, %41 ], [ 0.000000e+00, %36 ]
  %44 = getelementptr inbounds nuw double, ptr %13, i64 %42
  %45 = load double, ptr %44, align 8, !tbaa !14
  %46 = fdiv double %45, %33
  %47 = tail call double @llvm.fmuladd.f64(double %46, double %46, double %43)
  %48 = add nuw nsw i64 %42, 1
  %49 = icmp eq i64 %48, %5
  br i1 %49, label %38, label %41, !llvm.loop !70

50:
  %51 = phi double [ %40, %38 ], [ %33, %36 ], [ 0.000000e+00, %1 ], [ 0x7FF8000000000000, %24 ]
  %52 = icmp sgt i64 %7, 0
  br label %70

53:
  %54 = phi i64 [ 0, %15 ], [ %68, %64 ]
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %54
  %56 = load double, ptr %55, align 8, !tbaa !14
  %57 = getelementptr inbounds nuw double, ptr %12, i64 %54
  store double %56, ptr %57, align 8, !tbaa !14
  %58 = getelementptr inbounds nuw double, ptr %19, i64 %54
  %59 = load double, ptr %58, align 8, !tbaa !14
  br i1 %22, label %60, label %64

60:
  %61 = load ptr, ptr %23, align 8, !tbaa !54
  %62 = getelementptr inbounds nuw double, ptr %61, i64 %54
  %63 = load double, ptr %62, align 8, !tbaa !14
  br label %64

64:
  %65 = phi double [ %63, %60 ], [ 1.000000e+00, %53 ]
  %66 = fdiv double %59, %65
  %67 = getelementptr inbounds nuw double, ptr %13, i64 %54
  store double %66, ptr %67, align 8, !tbaa !14
  %68 = add nuw nsw i64 %54, 1
  %69 = icmp eq i64 %68, %5
  br i1 %69, label %24, label %53, !llvm.loop !129

70:
  %71 = phi i1 [ true, %50 ], [ false, %112 ]
  br i1 %52, label %113, label %112

72:
  br i1 %14, label %73, label %106

73:
  %74 = phi i64 [ %83, %79 ], [ 0, %72 ]
  %75 = phi double [ %82, %79 ], [ 0.000000e+00, %72 ]
  %76 = getelementptr inbounds nuw double, ptr %13, i64 %74
  %77 = load double, ptr %76, align 8, !tbaa !14
  %78 = fcmp uno double %77, 0.000000e+00
  br i1 %78, label %231, label %79

79:
  %80 = tail call double @llvm.fabs.f64(double %77)
  %81 = fcmp ogt double %80, %75
  %82 = select i1 %81, double %80, double %75
  %83 = add nuw nsw i64 %74, 1
  %84 = icmp eq i64 %83, %5
  br i1 %84, label %85, label %73, !llvm.loop !66

85:
  %86 = fcmp ogt double %82, 0.000000e+00
  br i1 %86, label %90, label %99

87:
  %88 = tail call double @llvm.sqrt.f64(double %96)
  %89 = fmul double %82, %88
  br label %99

90:
  %91 = phi i64 [ %97, %90 ], [ 0, %85 ]
  %92 = phi double [ %96, %90 ], [ 0.000000e+00, %85 ]
  %93 = getelementptr inbounds nuw double, ptr %13, i64 %91
  %94 = load double, ptr %93, align 8, !tbaa !14
  %95 = fdiv double %94, %82
  %96 = tail call double @llvm.fmuladd.f64(double %95, double %95, double %92)
  %97 = add nuw nsw i64 %91, 1
  %98 = icmp eq i64 %97, %5
  br i1 %98, label %87, label %90, !llvm.loop !70

99:
  %100 = phi double [ %89, %87 ], [ %82, %85 ]
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %102 = load double, ptr %101, align 8, !tbaa !44
  %103 = fmul double %102, 6.400000e+01
  %104 = fmul double %51, %103
  %105 = fcmp ogt double %100, %104
  br i1 %105, label %221, label %231

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %108 = load double, ptr %107, align 8, !tbaa !44
  %109 = fmul double %108, 6.400000e+01
  %110 = fmul double %51, %109
  %111 = fcmp olt double %110, 0.000000e+00
  br i1 %111, label %156, label %231

112:
  br i1 %71, label %70, label %72, !llvm.loop !130

113:
  %114 = phi i64 [ %151, %150 ], [ 0, %70 ]
  %115 = shl nuw nsw i64 %114, 1
  %116 = add nuw nsw i64 %115, 6
  %117 = mul nsw i64 %116, %5
  %118 = getelementptr inbounds double, ptr %8, i64 %117
  %119 = getelementptr inbounds double, ptr %118, i64 %5
  br i1 %14, label %120, label %150

120:
  %121 = phi i64 [ %128, %120 ], [ 0, %113 ]
  %122 = phi double [ %127, %120 ], [ 0.000000e+00, %113 ]
  %123 = getelementptr inbounds nuw double, ptr %13, i64 %121
  %124 = load double, ptr %123, align 8, !tbaa !14
  %125 = getelementptr inbounds nuw double, ptr %119, i64 %121
  %126 = load double, ptr %125, align 8, !tbaa !14
  %127 = tail call double @llvm.fmuladd.f64(double %124, double %126, double %122)
  %128 = add nuw nsw i64 %121, 1
  %129 = icmp eq i64 %128, %5
  br i1 %129, label %130, label %120, !llvm.loop !97

130:
  %131 = fneg double %127
  br label %132

132:
  %133 = phi i64 [ %139, %132 ], [ 0, %130 ]
  %134 = getelementptr inbounds nuw double, ptr %118, i64 %133
  %135 = load double, ptr %134, align 8, !tbaa !14
  %136 = getelementptr inbounds nuw double, ptr %12, i64 %133
  %137 = load double, ptr %136, align 8, !tbaa !14
  %138 = tail call double @llvm.fmuladd.f64(double %131, double %135, double %137)
  store double %138, ptr %136, align 8, !tbaa !14
  %139 = add nuw nsw i64 %133, 1
  %140 = icmp eq i64 %139, %5
  br i1 %140, label %141, label %132, !llvm.loop !67

141:
  %142 = phi i64 [ %148, %141 ], [ 0, %132 ]
  %143 = getelementptr inbounds nuw double, ptr %119, i64 %142
  %144 = load double, ptr %143, align 8, !tbaa !14
  %145 = getelementptr inbounds nuw double, ptr %13, i64 %142
  %146 = load double, ptr %145, align 8, !tbaa !14
  %147 = tail call double @llvm.fmuladd.f64(double %131, double %144, double %146)
  store double %147, ptr %145, align 8, !tbaa !14
  %148 = add nuw nsw i64 %142, 1
  %149 = icmp eq i64 %148, %5
  br i1 %149, label %150, label %141, !llvm.loop !67

150:
  %151 = add nuw nsw i64 %114, 1
  %152 = icmp eq i64 %151, %7
  br i1 %152, label %112, label %113, !llvm.loop !131

153:
  %154 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %155 = load ptr, ptr %154, align 8, !tbaa !54
  br label %160

156:
  %157 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double 0.000000e+00, ptr %157, align 8, !tbaa !14
  %158 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %159 = load ptr, ptr %158, align 8, !tbaa !54
  br label %270

160:
  %161 = phi i64 [ %168, %160 ], [ 0, %153 ]
  %162 = phi double [ %167, %160 ], [ 0.000000e+00, %153 ]
  %163 = getelementptr inbounds nuw double, ptr %13, i64 %161
  %164 = load double, ptr %163, align 8, !tbaa !14
  %165 = getelementptr inbounds nuw double, ptr %155, i64 %161
  %166 = load double, ptr %165, align 8, !tbaa !14
  %167 = tail call double @llvm.fmuladd.f64(double %164, double %166, double %162)
  %168 = add nuw nsw i64 %161, 1
  %169 = icmp eq i64 %168, %5
  br i1 %169, label %170, label %160, !llvm.loop !97

170:
  %171 = fneg double %167
  br label %172

172:
  %173 = phi i64 [ %182, %178 ], [ 0, %170 ]
  %174 = phi double [ %181, %178 ], [ 0.000000e+00, %170 ]
  %175 = getelementptr inbounds nuw double, ptr %155, i64 %173
  %176 = load double, ptr %175, align 8, !tbaa !14
  %177 = fcmp uno double %176, 0.000000e+00
  br i1 %177, label %198, label %178

178:
  %179 = tail call double @llvm.fabs.f64(double %176)
  %180 = fcmp ogt double %179, %174
  %181 = select i1 %180, double %179, double %174
  %182 = add nuw nsw i64 %173, 1
  %183 = icmp eq i64 %182, %5
  br i1 %183, label %184, label %172, !llvm.loop !66

184:
  %185 = fcmp ogt double %181, 0.000000e+00
  br i1 %185, label %189, label %198

186:
  %187 = tail call double @llvm.sqrt.f64(double %195)
  %188 = fmul double %181, %187
  br label %198

189:
  %190 = phi i64 [ %196, %189 ], [ 0, %184 ]
  %191 = phi double [ %195, %189 ], [ 0.000000e+00, %184 ]
  %192 = getelementptr inbounds nuw double, ptr %155, i64 %190
  %193 = load double, ptr %192, align 8, !tbaa !14
  %194 = fdiv double %193, %181
  %195 = tail call double @llvm.fmuladd.f64(double %194, double %194, double %191)
  %196 = add nuw nsw i64 %190, 1
  %197 = icmp eq i64 %196, %5
  br i1 %197, label %186, label %189, !llvm.loop !70

198:
  %199 = phi double [ %188, %186 ], [ %181, %184 ], [ 0x7FF8000000000000, %172 ]
  %200 = getelementptr inbounds nuw i8, ptr %3, i64 128
  store double %199, ptr %200, align 8, !tbaa !14
  %201 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %202 = load ptr, ptr %201, align 8, !tbaa !54
  br label %203

203:
  %204 = phi i64 [ %210, %203 ], [ 0, %198 ]
  %205 = getelementptr inbounds nuw double, ptr %12, i64 %204
  %206 = load double, ptr %205, align 8, !tbaa !14
  %207 = getelementptr inbounds nuw double, ptr %202, i64 %204
  %208 = load double, ptr %207, align 8, !tbaa !14
  %209 = tail call double @llvm.fmuladd.f64(double %171, double %206, double %208)
  store double %209, ptr %207, align 8, !tbaa !14
  %210 = add nuw nsw i64 %204, 1
  %211 = icmp eq i64 %210, %5
  br i1 %211, label %212, label %203, !llvm.loop !67

212:
  %213 = phi i64 [ %219, %212 ], [ 0, %203 ]
  %214 = getelementptr inbounds nuw double, ptr %13, i64 %213
  %215 = load double, ptr %214, align 8, !tbaa !14
  %216 = getelementptr inbounds nuw double, ptr %155, i64 %213
  %217 = load double, ptr %216, align 8, !tbaa !14
  %218 = tail call double @llvm.fmuladd.f64(double %171, double %215, double %217)
  store double %218, ptr %216, align 8, !tbaa !14
  %219 = add nuw nsw i64 %213, 1
  %220 = icmp eq i64 %219, %5
  br i1 %220, label %270, label %212, !llvm.loop !67

221:
  %222 = phi i64 [ %229, %221 ], [ 0, %99 ]
  %223 = getelementptr inbounds nuw double, ptr %12, i64 %222
  %224 = load double, ptr %223, align 8, !tbaa !14
  %225 = fdiv double %224, %100
  store double %225, ptr %223, align 8, !tbaa !14
  %226 = getelementptr inbounds nuw double, ptr %13, i64 %222
  %227 = load double, ptr %226, align 8, !tbaa !14
  %228 = fdiv double %227, %100
  store double %228, ptr %226, align 8, !tbaa !14
  %229 = add nuw nsw i64 %222, 1
  %230 = icmp eq i64 %229, %5
  br i1 %230, label %153, label %221, !llvm.loop !132

231:
  %232 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %233 = load ptr, ptr %232, align 8, !tbaa !54
  %234 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %235 = load ptr, ptr %234, align 8, !tbaa !54
  %236 = shl i64 %5, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %233, ptr align 8 %235, i64 %236, i1 false)
  %237 = load ptr, ptr %2, align 8, !tbaa !50
  %238 = getelementptr inbounds nuw i8, ptr %237, i64 40
  %239 = load i64, ptr %238, align 8, !tbaa !7
  %240 = add nsw i64 %239, 1
  store i64 %240, ptr %238, align 8, !tbaa !7
  %241 = getelementptr inbounds nuw i8, ptr %237, i64 176
  %242 = load ptr, ptr %241, align 8, !tbaa !54
  %243 = load i64, ptr %4, align 8, !tbaa !32
  %244 = icmp sgt i64 %243, 0
  br i1 %244, label %245, label %257

245:
  %246 = phi i64 [ %255, %251 ], [ 0, %231 ]
  %247 = phi double [ %254, %251 ], [ 0.000000e+00, %231 ]
  %248 = getelementptr inbounds nuw double, ptr %242, i64 %246
  %249 = load double, ptr %248, align 8, !tbaa !14
  %250 = fcmp uno double %249, 0.000000e+00
  br i1 %250, label %257, label %251

251:
  %252 = tail call double @llvm.fabs.f64(double %249)
  %253 = fcmp ogt double %252, %247
  %254 = select i1 %253, double %252, double %247
  %255 = add nuw nsw i64 %246, 1
  %256 = icmp eq i64 %255, %243
  br i1 %256, label %257, label %245, !llvm.loop !66

257:
  %258 = phi double [ 0.000000e+00, %231 ], [ 0x7FF8000000000000, %245 ], [ %254, %251 ]
  %259 = tail call double @llvm.fabs.f64(double %258)
  %260 = fcmp ueq double %259, 0x7FF0000000000000
  br i1 %260, label %373, label %261

261:
  %262 = fcmp ogt double %258, 0.000000e+00
  br i1 %262, label %263, label %268

263:
  %264 = getelementptr inbounds nuw i8, ptr %237, i64 8
  %265 = load double, ptr %264, align 8, !tbaa !14
  %266 = fdiv double %265, %258
  %267 = tail call double @llvm.minnum.f64(double %266, double 0x7E70000000000000)
  br label %268

268:
  %269 = phi double [ %267, %263 ], [ 1.000000e+00, %261 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %269, ptr noundef nonnull @take_residual)
  br label %373

270:
  %271 = phi ptr [ %159, %156 ], [ %155, %212 ]
  %272 = add nsw i64 %7, 1
  store i64 %272, ptr %6, align 8, !tbaa !7
  %273 = load i64, ptr %4, align 8, !tbaa !32
  %274 = icmp sgt i64 %273, 0
  br i1 %274, label %275, label %303

275:
  %276 = phi i64 [ %287, %283 ], [ 0, %270 ]
  %277 = phi double [ %286, %283 ], [ 0.000000e+00, %270 ]
  %278 = getelementptr inbounds nuw double, ptr %271, i64 %276
  %279 = load double, ptr %278, align 8, !tbaa !14
  %280 = fcmp uno double %279, 0.000000e+00
  br i1 %280, label %281, label %283

281:
  %282 = getelementptr inbounds nuw i8, ptr %3, i64 92
  store i8 0, ptr %282, align 4, !tbaa !23
  br label %310

283:
  %284 = tail call double @llvm.fabs.f64(double %279)
  %285 = fcmp ogt double %284, %277
  %286 = select i1 %285, double %284, double %277
  %287 = add nuw nsw i64 %276, 1
  %288 = icmp eq i64 %287, %273
  br i1 %288, label %289, label %275, !llvm.loop !66

289:
  %290 = fcmp ogt double %286, 0.000000e+00
  br i1 %290, label %294, label %303

291:
  %292 = tail call double @llvm.sqrt.f64(double %300)
  %293 = fmul double %286, %292
  br label %303

294:
  %295 = phi i64 [ %301, %294 ], [ 0, %289 ]
  %296 = phi double [ %300, %294 ], [ 0.000000e+00, %289 ]
  %297 = getelementptr inbounds nuw double, ptr %271, i64 %295
  %298 = load double, ptr %297, align 8, !tbaa !14
  %299 = fdiv double %298, %286
  %300 = tail call double @llvm.fmuladd.f64(double %299, double %299, double %296)
  %301 = add nuw nsw i64 %295, 1
  %302 = icmp eq i64 %301, %273
  br i1 %302, label %291, label %294, !llvm.loop !70

303:
  %304 = phi double [ %293, %291 ], [ %286, %289 ], [ 0.000000e+00, %270 ]
  %305 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %306 = load double, ptr %305, align 8, !tbaa !14
  %307 = fcmp ole double %304, %306
  %308 = getelementptr inbounds nuw i8, ptr %3, i64 92
  %309 = zext i1 %307 to i8
  store i8 %309, ptr %308, align 4, !tbaa !23
  br i1 %307, label %314, label %310

310:
  %311 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %312 = load i64, ptr %311, align 8, !tbaa !7
  %313 = icmp eq i64 %272, %312
  br i1 %313, label %314, label %353

314:
  %315 = getelementptr inbounds nuw i8, ptr %3, i64 176
  %316 = load ptr, ptr %315, align 8, !tbaa !54
  %317 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %318 = load ptr, ptr %317, align 8, !tbaa !54
  %319 = shl i64 %273, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %316, ptr align 8 %318, i64 %319, i1 false)
  %320 = load ptr, ptr %2, align 8, !tbaa !50
  %321 = getelementptr inbounds nuw i8, ptr %320, i64 40
  %322 = load i64, ptr %321, align 8, !tbaa !7
  %323 = add nsw i64 %322, 1
  store i64 %323, ptr %321, align 8, !tbaa !7
  %324 = getelementptr inbounds nuw i8, ptr %320, i64 176
  %325 = load ptr, ptr %324, align 8, !tbaa !54
  %326 = load i64, ptr %4, align 8, !tbaa !32
  %327 = icmp sgt i64 %326, 0
  br i1 %327, label %328, label %340

328:
  %329 = phi i64 [ %338, %334 ], [ 0, %314 ]
  %330 = phi double [ %337, %334 ], [ 0.000000e+00, %314 ]
  %331 = getelementptr inbounds nuw double, ptr %325, i64 %329
  %332 = load double, ptr %331, align 8, !tbaa !14
  %333 = fcmp uno double %332, 0.000000e+00
  br i1 %333, label %340, label %334

334:
  %335 = tail call double @llvm.fabs.f64(double %332)
  %336 = fcmp ogt double %335, %330
  %337 = select i1 %336, double %335, double %330
  %338 = add nuw nsw i64 %329, 1
  %339 = icmp eq i64 %338, %326
  br i1 %339, label %340, label %328, !llvm.loop !66

340:
  %341 = phi double [ 0.000000e+00, %314 ], [ 0x7FF8000000000000, %328 ], [ %337, %334 ]
  %342 = tail call double @llvm.fabs.f64(double %341)
  %343 = fcmp ueq double %342, 0x7FF0000000000000
  br i1 %343, label %373, label %344

344:
  %345 = fcmp ogt double %341, 0.000000e+00
  br i1 %345, label %346, label %351

346:
  %347 = getelementptr inbounds nuw i8, ptr %320, i64 8
  %348 = load double, ptr %347, align 8, !tbaa !14
  %349 = fdiv double %348, %341
  %350 = tail call double @llvm.minnum.f64(double %349, double 0x7E70000000000000)
  br label %351

351:
  %352 = phi double [ %350, %346 ], [ 1.000000e+00, %344 ]
  tail call fastcc void @give(ptr noundef readonly %0, double noundef %352, ptr noundef nonnull @take_residual)
  br label %373

353:
  %354 = icmp eq i64 %272, 64
  %355 = icmp sgt i64 %312, 64
  %356 = and i1 %354, %355
  br i1 %356, label %357, label %371

357:
  %358 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %359 = load i64, ptr %358, align 8, !tbaa !7
  %360 = icmp eq i64 %359, 0
  br i1 %360, label %361, label %371

361:
  %362 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %363 = load ptr, ptr %362, align 8, !tbaa !30
  %364 = icmp eq ptr %363, null
  br i1 %364, label %365, label %371

365:
  %366 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %367 = load ptr, ptr %366, align 8, !tbaa !22
  %368 = icmp eq ptr %367, null
  br i1 %368, label %369, label %371

369:
  %370 = tail call fastcc i32 @widen_band(ptr noundef nonnull %0)
  br label %373

371:
  %372 = tail call fastcc i32 @try_direction(ptr noundef %0)
  br label %373

373:
  %374 = phi i32 [ 2, %257 ], [ %372, %371 ], [ %370, %369 ], [ 1, %268 ], [ 1, %351 ], [ 2, %340 ]
  ret i32 %374
}

define internal fastcc range(i32 0, 3) i32 @judge(ptr noundef %0) unnamed_addr #8 {
  %2 = alloca double, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %4 = load ptr, ptr %3, align 8, !tbaa !35
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !32
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %8, label %34

8:
  %9 = phi i64 [ %18, %14 ], [ 0, %1 ]
  %10 = phi double [ %17, %14 ], [ 0.000000e+00, %1 ]
  %11 = getelementptr inbounds nuw double, ptr %4, i64 %9
  %12 = load double, ptr %11, align 8, !tbaa !14
  %13 = fcmp uno double %12, 0.000000e+00
  br i1 %13, label %34, label %14

14:
  %15 = tail call double @llvm.fabs.f64(double %12)
  %16 = fcmp ogt double %15, %10
  %17 = select i1 %16, double %15, double %10
  %18 = add nuw nsw i64 %9, 1
  %19 = icmp eq i64 %18, %6
  br i1 %19, label %20, label %8, !llvm.loop !66

20:
  %21 = fcmp ogt double %17, 0.000000e+00
  br i1 %21, label %25, label %34

22:
  %23 = tail call double @llvm.sqrt.f64(double %31)
  %24 = fmul double %17, %23
  br label %34

25:
  %26 = phi i64 [ %32, %25 ], [ 0, %20 ]
  %27 = phi double [ %31, %25 ], [ 0.000000e+00, %20 ]
  %28 = getelementptr inbounds nuw double, ptr %4, i64 %26
  %29 = load double, ptr %28, align 8, !tbaa !14
  %30 = fdiv double %29, %17
  %31 = tail call double @llvm.fmuladd.f64(double %30, double %30, double %27)
  %32 = add nuw nsw i64 %26, 1
  %33 = icmp eq i64 %32, %6
  br i1 %33, label %22, label %25, !llvm.loop !70

34:
  %35 = phi double [ %24, %22 ], [ %17, %20 ], [ 0.000000e+00, %1 ], [ 0x7FF8000000000000, %8 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #19
  %36 = fmul double %35, %35
  store double %36, ptr %2, align 8, !tbaa !14
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %38 = load double, ptr %37, align 8, !tbaa !82
  %39 = tail call double @llvm.sqrt.f64(double %38)
  %40 = tail call double @llvm.fabs.f64(double %35)
  %41 = fcmp ueq double %40, 0x7FF0000000000000
  br i1 %41, label %247, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %44 = load ptr, ptr %43, align 8, !tbaa !25
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %50

46:
  br i1 %7, label %47, label %54

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %49 = load ptr, ptr %48, align 8, !tbaa !37
  br label %61

50:
  %51 = call i32 %44(ptr noundef nonnull %2, ptr noundef nonnull %37)
  %52 = icmp ne i32 %51, 0
  %53 = zext i1 %52 to i32
  br label %247

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %56 = load i8, ptr %55, align 8, !tbaa !133, !range !52, !noundef !53
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %58, label %73

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %60 = load i64, ptr %59, align 8, !tbaa !81
  br label %155

61:
  %62 = phi i64 [ 0, %47 ], [ %71, %70 ]
  %63 = getelementptr inbounds nuw double, ptr %4, i64 %62
  %64 = load double, ptr %63, align 8, !tbaa !14
  %65 = tail call double @llvm.fabs.f64(double %64)
  %66 = getelementptr inbounds nuw double, ptr %49, i64 %62
  %67 = load double, ptr %66, align 8, !tbaa !14
  %68 = fcmp ogt double %65, %67
  br i1 %68, label %69, label %70

69:
  store double %65, ptr %66, align 8, !tbaa !14
  br label %70

70:
  %71 = add nuw nsw i64 %62, 1
  %72 = icmp eq i64 %71, %6
  br i1 %72, label %54, label %61, !llvm.loop !134

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %75 = load double, ptr %74, align 8, !tbaa !72
  %76 = tail call double @llvm.maxnum.f64(double %75, double %35)
  store double %76, ptr %74, align 8, !tbaa !72
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %78 = load i8, ptr %77, align 8, !tbaa !51, !range !52, !noundef !53
  %79 = trunc nuw i8 %78 to i1
  br i1 %79, label %120, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %82 = load double, ptr %81, align 8, !tbaa !44
  %83 = tail call double @llvm.sqrt.f64(double %82)
  %84 = fmul double %76, %83
  %85 = fcmp ugt double %35, %84
  br i1 %85, label %120, label %86

86:
  %87 = fmul double %82, 8.000000e+00
  %88 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %89 = load ptr, ptr %88, align 8, !tbaa !34
  br i1 %7, label %90, label %116

90:
  %91 = phi i64 [ %100, %96 ], [ 0, %86 ]
  %92 = phi double [ %99, %96 ], [ 0.000000e+00, %86 ]
  %93 = getelementptr inbounds nuw double, ptr %89, i64 %91
  %94 = load double, ptr %93, align 8, !tbaa !14
  %95 = fcmp uno double %94, 0.000000e+00
  br i1 %95, label %116, label %96

96:
  %97 = tail call double @llvm.fabs.f64(double %94)
  %98 = fcmp ogt double %97, %92
  %99 = select i1 %98, double %97, double %92
  %100 = add nuw nsw i64 %91, 1
  %101 = icmp eq i64 %100, %6
  br i1 %101, label %102, label %90, !llvm.loop !66

102:
  %103 = fcmp ogt double %99, 0.000000e+00
  br i1 %103, label %107, label %116

104:
  %105 = tail call double @llvm.sqrt.f64(double %113)
  %106 = fmul double %99, %105
  br label %116

107:
  %108 = phi i64 [ %114, %107 ], [ 0, %102 ]
  %109 = phi double [ %113, %107 ], [ 0.000000e+00, %102 ]
  %110 = getelementptr inbounds nuw double, ptr %89, i64 %108
  %111 = load double, ptr %110, align 8, !tbaa !14
  %112 = fdiv double %111, %99
  %113 = tail call double @llvm.fmuladd.f64(double %112, double %112, double %109)
  %114 = add nuw nsw i64 %108, 1
  %115 = icmp eq i64 %114, %6
  br i1 %115, label %104, label %107, !llvm.loop !70

116:
  %117 = phi double [ %106, %104 ], [ %99, %102 ], [ 0.000000e+00, %86 ], [ 0x7FF8000000000000, %90 ]
  %118 = fmul double %87, %117
  %119 = fcmp ole double %35, %118
  br label %120

120:
  %121 = phi i1 [ false, %80 ], [ false, %73 ], [ %119, %116 ]
  %122 = load double, ptr %37, align 8, !tbaa !82
  %123 = tail call double @llvm.sqrt.f64(double %122)
  %124 = fmul double %76, %123
  %125 = fcmp ole double %35, %124
  %126 = select i1 %125, i1 true, i1 %121
  %127 = zext i1 %126 to i8
  store i8 %127, ptr %55, align 8, !tbaa !133
  br i1 %126, label %128, label %141

128:
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %130 = load i64, ptr %129, align 8, !tbaa !88
  %131 = icmp sgt i64 %130, 0
  br i1 %131, label %132, label %134

132:
  %133 = add nuw nsw i64 %130, 100000
  store i64 %133, ptr %129, align 8, !tbaa !88
  br label %134

134:
  %135 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %136 = load i64, ptr %135, align 8, !tbaa !81
  %137 = icmp eq i64 %136, 0
  br i1 %137, label %138, label %158

138:
  %139 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %140 = load i64, ptr %139, align 8, !tbaa !61
  br label %149

141:
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %143 = load i64, ptr %142, align 8, !tbaa !81
  %144 = icmp eq i64 %143, 0
  br i1 %144, label %145, label %158

145:
  %146 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %147 = load i64, ptr %146, align 8, !tbaa !61
  %148 = icmp sgt i64 %147, 511
  br i1 %148, label %149, label %247

149:
  %150 = phi i64 [ %147, %145 ], [ %140, %138 ]
  %151 = phi ptr [ %142, %145 ], [ %135, %138 ]
  %152 = add nsw i64 %150, 4
  %153 = sdiv i64 %150, 4
  %154 = add nsw i64 %152, %153
  store i64 %154, ptr %151, align 8, !tbaa !81
  br label %155

155:
  %156 = phi i64 [ %60, %58 ], [ %154, %149 ]
  %157 = icmp eq i64 %156, 0
  br i1 %157, label %247, label %158

158:
  %159 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %160 = load double, ptr %159, align 8, !tbaa !44
  %161 = fcmp oeq double %160, 0x3E80000000000000
  %162 = select i1 %161, double 0x3810000000000000, double 0x10000000000000
  %163 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %164 = load ptr, ptr %163, align 8, !tbaa !37
  br i1 %7, label %165, label %247

165:
  %166 = phi i64 [ %175, %171 ], [ 0, %158 ]
  %167 = phi double [ %174, %171 ], [ 0.000000e+00, %158 ]
  %168 = getelementptr inbounds nuw double, ptr %164, i64 %166
  %169 = load double, ptr %168, align 8, !tbaa !14
  %170 = fcmp uno double %169, 0.000000e+00
  br i1 %170, label %177, label %171

171:
  %172 = tail call double @llvm.fabs.f64(double %169)
  %173 = fcmp ogt double %172, %167
  %174 = select i1 %173, double %172, double %167
  %175 = add nuw nsw i64 %166, 1
  %176 = icmp eq i64 %175, %6
  br i1 %176, label %177, label %165, !llvm.loop !66

177:
  %178 = phi double [ 0x7FF8000000000000, %165 ], [ %174, %171 ]
  %179 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %180 = load ptr, ptr %179, align 8, !tbaa !38
  br label %185

181:
  %182 = fmul double %178, 1.000000e-100
  %183 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %184 = load ptr, ptr %183, align 8, !tbaa !39
  br label %200

185:
  %186 = phi double [ 0.000000e+00, %177 ], [ %197, %196 ]
  %187 = phi i64 [ 0, %177 ], [ %198, %196 ]
  %188 = getelementptr inbounds nuw double, ptr %180, i64 %187
  %189 = load double, ptr %188, align 8, !tbaa !14
  %190 = fcmp ogt double %189, 0.000000e+00
  br i1 %190, label %191, label %196

191:
  %192 = getelementptr inbounds nuw double, ptr %164, i64 %187
  %193 = load double, ptr %192, align 8, !tbaa !14
  %194 = fdiv double %193, %189
  %195 = tail call double @llvm.maxnum.f64(double %186, double %194)
  br label %196

196:
  %197 = phi double [ %195, %191 ], [ %186, %185 ]
  %198 = add nuw nsw i64 %187, 1
  %199 = icmp eq i64 %198, %6
  br i1 %199, label %181, label %185, !llvm.loop !109

200:
  %201 = phi i64 [ 0, %181 ], [ %216, %208 ]
  %202 = getelementptr inbounds nuw double, ptr %180, i64 %201
  %203 = load double, ptr %202, align 8, !tbaa !14
  %204 = fcmp ogt double %203, 0.000000e+00
  br i1 %204, label %205, label %208

205:
  %206 = fmul double %197, %203
  %207 = tail call double @llvm.minnum.f64(double %178, double %206)
  br label %208

208:
  %209 = phi double [ %207, %205 ], [ %182, %200 ]
  %210 = load double, ptr %159, align 8, !tbaa !44
  %211 = fcmp oeq double %210, 0x3E80000000000000
  %212 = select i1 %211, double 1.000000e-15, double 1.000000e-30
  %213 = fmul double %209, %212
  %214 = tail call double @llvm.maxnum.f64(double %213, double %162)
  %215 = getelementptr inbounds nuw double, ptr %184, i64 %201
  store double %214, ptr %215, align 8, !tbaa !14
  %216 = add nuw nsw i64 %201, 1
  %217 = icmp eq i64 %216, %6
  br i1 %217, label %218, label %200, !llvm.loop !110

218:
  %219 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %220 = getelementptr inbounds nuw i8, ptr %0, i64 112
  br label %221

221:
  %222 = phi i64 [ 0, %218 ], [ %245, %244 ]
  %223 = getelementptr inbounds nuw double, ptr %4, i64 %222
  %224 = load double, ptr %223, align 8, !tbaa !14
  %225 = tail call double @llvm.fabs.f64(double %224)
  %226 = getelementptr inbounds nuw double, ptr %164, i64 %222
  %227 = load double, ptr %226, align 8, !tbaa !14
  %228 = fmul double %39, %227
  %229 = fcmp ugt double %225, %228
  br i1 %229, label %230, label %244

230:
  %231 = load double, ptr %159, align 8, !tbaa !44
  %232 = fmul double %231, 8.000000e+00
  %233 = load ptr, ptr %220, align 8, !tbaa !34
  %234 = getelementptr inbounds nuw double, ptr %233, i64 %222
  %235 = load double, ptr %234, align 8, !tbaa !14
  %236 = tail call double @llvm.fabs.f64(double %235)
  %237 = fmul double %232, %236
  %238 = fcmp ugt double %225, %237
  br i1 %238, label %239, label %244

239:
  %240 = load ptr, ptr %219, align 8, !tbaa !39
  %241 = getelementptr inbounds nuw double, ptr %240, i64 %222
  %242 = load double, ptr %241, align 8, !tbaa !14
  %243 = fcmp ogt double %225, %242
  br i1 %243, label %247, label %244

244:
  %245 = add nuw nsw i64 %222, 1
  %246 = icmp eq i64 %245, %6
  br i1 %246, label %247, label %221, !llvm.loop !135

247:
  %248 = phi i32 [ %53, %50 ], [ 1, %155 ], [ 0, %158 ], [ 2, %34 ], [ 1, %145 ], [ 1, %239 ], [ 0, %244 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #19
  ret i32 %248
}

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #16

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
attributes #10 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #17 = { nounwind allocsize(0,1) }
attributes #18 = { noreturn nounwind }
attributes #19 = { nounwind }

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
!23 = !{!24, !24, i64 0}
!24 = !{!"bool", !5, i64 0}
!25 = !{!26, !11, i64 80}
!26 = !{!"", !21, i64 0, !24, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !15, i64 40, !15, i64 48, !15, i64 56, !24, i64 64, !8, i64 72, !11, i64 80, !11, i64 88, !11, i64 96, !27, i64 104, !27, i64 112, !27, i64 120, !27, i64 128, !27, i64 136, !27, i64 144, !27, i64 152, !28, i64 160, !8, i64 168, !24, i64 176, !8, i64 184, !29, i64 192, !24, i64 200}
!27 = !{!"p1 double", !11, i64 0}
!28 = !{!"p1 bool", !11, i64 0}
!29 = !{!"p1 _ZTS6Krylov", !11, i64 0}
!30 = !{!26, !11, i64 88}
!31 = !{!26, !11, i64 96}
!32 = !{!26, !8, i64 16}
!33 = !{!26, !27, i64 104}
!34 = !{!26, !27, i64 112}
!35 = !{!26, !27, i64 120}
!36 = !{!26, !27, i64 128}
!37 = !{!26, !27, i64 136}
!38 = !{!26, !27, i64 144}
!39 = !{!26, !27, i64 152}
!40 = !{!26, !28, i64 160}
!41 = !{!42, !11, i64 8}
!42 = !{!"Shadows", !21, i64 0, !11, i64 8, !10, i64 16, !10, i64 24, !8, i64 32}
!43 = !{!42, !8, i64 32}
!44 = !{!26, !15, i64 48}
!45 = !{!42, !21, i64 0}
!46 = distinct !{!46, !17, !18}
!47 = !{!42, !10, i64 24}
!48 = distinct !{!48, !17, !18}
!49 = distinct !{!49, !17, !18}
!50 = !{!26, !29, i64 192}
!51 = !{!26, !24, i64 8}
!52 = !{i8 0, i8 2}
!53 = !{}
!54 = !{!27, !27, i64 0}
!55 = distinct !{!55, !17, !18}
!56 = distinct !{!56, !17, !18}
!57 = distinct !{!57, !17, !18}
!58 = distinct !{!58, !17, !18}
!59 = distinct !{!59, !17, !18}
!60 = !{!26, !24, i64 200}
!61 = !{!26, !8, i64 24}
!62 = !{!26, !8, i64 168}
!63 = distinct !{!63, !17, !18}
!64 = distinct !{!64, !17, !18}
!65 = distinct !{!65, !17, !18}
!66 = distinct !{!66, !17, !18}
!67 = distinct !{!67, !17, !18}
!68 = distinct !{!68, !17, !18}
!69 = distinct !{!69, !17, !18}
!70 = distinct !{!70, !17, !18}
!71 = distinct !{!71, !17, !18}
!72 = !{!26, !15, i64 56}
!73 = distinct !{!73, !17, !18}
!74 = distinct !{!74, !17, !18}
!75 = distinct !{!75, !17, !18}
!76 = distinct !{!76, !17, !18}
!77 = distinct !{!77, !17, !18}
!78 = !{!26, !24, i64 176}
!79 = distinct !{!79, !17, !18}
!80 = distinct !{!80, !17, !18}
!81 = !{!26, !8, i64 72}
!82 = !{!26, !15, i64 40}
!83 = distinct !{!83, !17, !18}
!84 = distinct !{!84, !17, !18}
!85 = !{!26, !8, i64 184}
!86 = distinct !{!86, !17, !18}
!87 = distinct !{!87, !17, !18}
!88 = !{!26, !8, i64 32}
!89 = !{!26, !21, i64 0}
!90 = distinct !{!90, !17, !18}
!91 = distinct !{!91, !17, !18}
!92 = distinct !{!92, !17, !18}
!93 = !{!94, !94, i64 0}
!94 = !{!"p1 long", !11, i64 0}
!95 = distinct !{!95, !17, !18}
!96 = distinct !{!96, !17, !18}
!97 = distinct !{!97, !17, !18}
!98 = distinct !{!98, !17, !18}
!99 = distinct !{!99, !17, !18}
!100 = distinct !{!100, !17, !18}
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
!132 = distinct !{!132, !17, !18}
!133 = !{!26, !24, i64 64}
!134 = distinct !{!134, !17, !18}
!135 = distinct !{!135, !17, !18}
