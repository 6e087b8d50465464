; Made by `make bodies` from implicit.c (5d6764469e2f22de). Do not edit.

define linkonce_odr noalias nonnull ptr @xad_state_open(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 3
  %4 = add i64 %3, 25
  %5 = tail call noalias ptr @calloc(i64 noundef %4, i64 noundef 1) #16
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #17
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
  %9 = tail call noalias dereferenceable_or_null(41) ptr @calloc(i64 noundef 41, i64 noundef 1) #16
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #17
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
  %9 = tail call noalias dereferenceable_or_null(145) ptr @calloc(i64 noundef 145, i64 noundef 1) #16
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #17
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
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 64
  store ptr %4, ptr %19, align 8, !tbaa !25
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 72
  store ptr %5, ptr %20, align 8, !tbaa !29
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 80
  store ptr %6, ptr %21, align 8, !tbaa !30
  %22 = icmp eq ptr %0, null
  %23 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !31
  br i1 %22, label %25, label %42

25:
  %26 = phi i64 [ %24, %12 ], [ %52, %55 ]
  %27 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %28 = shl i64 %26, 5
  %29 = or disjoint i64 %28, 1
  %30 = tail call noalias ptr @calloc(i64 noundef %29, i64 noundef 1) #16
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %33

32:
  tail call void @abort() #17
  unreachable

33:
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store ptr %30, ptr %34, align 8, !tbaa !32
  %35 = getelementptr inbounds double, ptr %30, i64 %26
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store ptr %35, ptr %36, align 8, !tbaa !33
  %37 = getelementptr inbounds double, ptr %35, i64 %26
  %38 = getelementptr inbounds nuw i8, ptr %9, i64 104
  store ptr %37, ptr %38, align 8, !tbaa !34
  %39 = getelementptr inbounds double, ptr %37, i64 %26
  %40 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store ptr %39, ptr %40, align 8, !tbaa !35
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #18
  store double -1.000000e+00, ptr %8, align 8, !tbaa !14
  %41 = icmp eq ptr %4, null
  br i1 %41, label %60, label %58

42:
  %43 = phi i64 [ %52, %55 ], [ %24, %12 ]
  %44 = phi ptr [ %56, %55 ], [ %0, %12 ]
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %46 = load ptr, ptr %45, align 8, !tbaa !36
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 8
  %48 = load i64, ptr %47, align 8, !tbaa !7
  %49 = getelementptr inbounds nuw i8, ptr %44, i64 32
  %50 = load i64, ptr %49, align 8, !tbaa !38
  %51 = sdiv i64 %48, %50
  %52 = add nsw i64 %43, %51
  store i64 %52, ptr %23, align 8, !tbaa !31
  %53 = icmp eq i64 %50, 4
  br i1 %53, label %54, label %55

54:
  store double 0x3E80000000000000, ptr %18, align 8, !tbaa !39
  br label %55

55:
  %56 = load ptr, ptr %44, align 8, !tbaa !40
  %57 = icmp eq ptr %56, null
  br i1 %57, label %25, label %42, !llvm.loop !41

58:
  %59 = call i32 %4(ptr noundef nonnull %8, ptr noundef nonnull %17)
  br label %60

60:
  br i1 %22, label %140, label %61

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %63 = load ptr, ptr %62, align 8, !tbaa !42
  %64 = icmp eq ptr %63, null
  br i1 %64, label %140, label %65

65:
  %66 = load i64, ptr %27, align 8, !tbaa !31
  %67 = icmp slt i64 %66, 1025
  br i1 %67, label %74, label %68

68:
  %69 = icmp samesign ult i64 %66, 32768
  br i1 %69, label %70, label %74

70:
  %71 = trunc nuw nsw i64 %66 to i32
  %72 = udiv i32 1048576, %71
  %73 = zext nneg i32 %72 to i64
  br label %74

74:
  %75 = phi i64 [ 32, %68 ], [ %73, %70 ], [ %66, %65 ]
  %76 = shl nsw i64 %75, 1
  %77 = add nsw i64 %76, 3
  %78 = shl i64 %66, 3
  %79 = mul i64 %78, %77
  %80 = add i64 %79, 73
  %81 = call noalias ptr @calloc(i64 noundef %80, i64 noundef 1) #16
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %84

83:
  call void @abort() #17
  unreachable

84:
  %85 = getelementptr inbounds nuw i8, ptr %9, i64 128
  store ptr %81, ptr %85, align 8, !tbaa !43
  %86 = load ptr, ptr %20, align 8, !tbaa !29
  %87 = icmp eq ptr %86, null
  %88 = select i1 %87, double 0x3EB0C6F7A0B5ED8D, double 1.000000e+00
  store i64 %75, ptr %81, align 8
  %89 = getelementptr inbounds nuw i8, ptr %81, i64 16
  store i8 1, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %81, i64 24
  store double %88, ptr %90, align 8
  %91 = getelementptr inbounds nuw i8, ptr %81, i64 32
  store double 0x7FF0000000000000, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %81, i64 48
  %93 = getelementptr inbounds nuw i8, ptr %81, i64 56
  %94 = getelementptr inbounds nuw i8, ptr %81, i64 64
  %95 = getelementptr inbounds nuw i8, ptr %81, i64 72
  store ptr %95, ptr %92, align 8, !tbaa !44
  %96 = getelementptr inbounds double, ptr %95, i64 %66
  store ptr %96, ptr %93, align 8, !tbaa !44
  %97 = getelementptr inbounds double, ptr %96, i64 %66
  store ptr %97, ptr %94, align 8, !tbaa !44
  %98 = load i8, ptr %15, align 8, !tbaa !45, !range !46, !noundef !47
  %99 = trunc nuw i8 %98 to i1
  br i1 %99, label %100, label %139

100:
  %101 = load ptr, ptr %38, align 8, !tbaa !34
  %102 = load ptr, ptr %9, align 8, !tbaa !20
  %103 = icmp eq ptr %102, null
  br i1 %103, label %139, label %108

104:
  %105 = phi i64 [ %110, %108 ], [ %137, %133 ]
  %106 = load ptr, ptr %109, align 8, !tbaa !20
  %107 = icmp eq ptr %106, null
  br i1 %107, label %139, label %108, !llvm.loop !48

108:
  %109 = phi ptr [ %106, %104 ], [ %102, %100 ]
  %110 = phi i64 [ %105, %104 ], [ 0, %100 ]
  %111 = getelementptr inbounds nuw i8, ptr %109, i64 8
  %112 = load ptr, ptr %111, align 8, !tbaa !36
  %113 = getelementptr inbounds nuw i8, ptr %112, i64 8
  %114 = load i64, ptr %113, align 8, !tbaa !7
  %115 = getelementptr inbounds nuw i8, ptr %109, i64 32
  %116 = load i64, ptr %115, align 8, !tbaa !38
  %117 = sdiv i64 %114, %116
  %118 = icmp sgt i64 %117, 0
  br i1 %118, label %119, label %104

119:
  %120 = getelementptr inbounds nuw i8, ptr %109, i64 16
  %121 = load ptr, ptr %120, align 8, !tbaa !9
  %122 = icmp eq i64 %116, 4
  br label %123

123:
  %124 = phi i64 [ 0, %119 ], [ %136, %133 ]
  %125 = phi i64 [ %110, %119 ], [ %137, %133 ]
  br i1 %122, label %126, label %130

126:
  %127 = getelementptr inbounds nuw float, ptr %121, i64 %124
  %128 = load float, ptr %127, align 4, !tbaa !12
  %129 = fpext float %128 to double
  br label %133

130:
  %131 = getelementptr inbounds nuw double, ptr %121, i64 %124
  %132 = load double, ptr %131, align 8, !tbaa !14
  br label %133

133:
  %134 = phi double [ %129, %126 ], [ %132, %130 ]
  %135 = getelementptr inbounds double, ptr %101, i64 %125
  store double %134, ptr %135, align 8, !tbaa !14
  %136 = add nuw nsw i64 %124, 1
  %137 = add nsw i64 %125, 1
  %138 = icmp eq i64 %136, %117
  br i1 %138, label %104, label %123, !llvm.loop !49

139:
  call fastcc void @try_next(ptr noundef nonnull %9, ptr noundef nonnull %95)
  br label %270

140:
  %141 = load ptr, ptr %9, align 8, !tbaa !20
  %142 = icmp eq ptr %141, null
  br i1 %13, label %143, label %180

143:
  %144 = load ptr, ptr %34, align 8, !tbaa !32
  br i1 %142, label %270, label %149

145:
  %146 = phi i64 [ %151, %149 ], [ %178, %174 ]
  %147 = load ptr, ptr %150, align 8, !tbaa !20
  %148 = icmp eq ptr %147, null
  br i1 %148, label %270, label %149, !llvm.loop !48

149:
  %150 = phi ptr [ %147, %145 ], [ %141, %143 ]
  %151 = phi i64 [ %146, %145 ], [ 0, %143 ]
  %152 = getelementptr inbounds nuw i8, ptr %150, i64 8
  %153 = load ptr, ptr %152, align 8, !tbaa !36
  %154 = getelementptr inbounds nuw i8, ptr %153, i64 8
  %155 = load i64, ptr %154, align 8, !tbaa !7
  %156 = getelementptr inbounds nuw i8, ptr %150, i64 32
  %157 = load i64, ptr %156, align 8, !tbaa !38
  %158 = sdiv i64 %155, %157
  %159 = icmp sgt i64 %158, 0
  br i1 %159, label %160, label %145

160:
  %161 = getelementptr inbounds nuw i8, ptr %150, i64 16
  %162 = load ptr, ptr %161, align 8, !tbaa !9
  %163 = icmp eq i64 %157, 4
  br label %164

164:
  %165 = phi i64 [ 0, %160 ], [ %177, %174 ]
  %166 = phi i64 [ %151, %160 ], [ %178, %174 ]
  br i1 %163, label %167, label %171

167:
  %168 = getelementptr inbounds nuw float, ptr %162, i64 %165
  %169 = load float, ptr %168, align 4, !tbaa !12
  %170 = fpext float %169 to double
  br label %174

171:
  %172 = getelementptr inbounds nuw double, ptr %162, i64 %165
  %173 = load double, ptr %172, align 8, !tbaa !14
  br label %174

174:
  %175 = phi double [ %170, %167 ], [ %173, %171 ]
  %176 = getelementptr inbounds double, ptr %144, i64 %166
  store double %175, ptr %176, align 8, !tbaa !14
  %177 = add nuw nsw i64 %165, 1
  %178 = add nsw i64 %166, 1
  %179 = icmp eq i64 %177, %158
  br i1 %179, label %145, label %164, !llvm.loop !49

180:
  %181 = load ptr, ptr %38, align 8, !tbaa !34
  br i1 %142, label %217, label %186

182:
  %183 = phi i64 [ %188, %186 ], [ %215, %211 ]
  %184 = load ptr, ptr %187, align 8, !tbaa !20
  %185 = icmp eq ptr %184, null
  br i1 %185, label %217, label %186, !llvm.loop !48

186:
  %187 = phi ptr [ %184, %182 ], [ %141, %180 ]
  %188 = phi i64 [ %183, %182 ], [ 0, %180 ]
  %189 = getelementptr inbounds nuw i8, ptr %187, i64 8
  %190 = load ptr, ptr %189, align 8, !tbaa !36
  %191 = getelementptr inbounds nuw i8, ptr %190, i64 8
  %192 = load i64, ptr %191, align 8, !tbaa !7
  %193 = getelementptr inbounds nuw i8, ptr %187, i64 32
  %194 = load i64, ptr %193, align 8, !tbaa !38
  %195 = sdiv i64 %192, %194
  %196 = icmp sgt i64 %195, 0
  br i1 %196, label %197, label %182

197:
  %198 = getelementptr inbounds nuw i8, ptr %187, i64 16
  %199 = load ptr, ptr %198, align 8, !tbaa !9
  %200 = icmp eq i64 %194, 4
  br label %201

201:
  %202 = phi i64 [ 0, %197 ], [ %214, %211 ]
  %203 = phi i64 [ %188, %197 ], [ %215, %211 ]
  br i1 %200, label %204, label %208

204:
  %205 = getelementptr inbounds nuw float, ptr %199, i64 %202
  %206 = load float, ptr %205, align 4, !tbaa !12
  %207 = fpext float %206 to double
  br label %211

208:
  %209 = getelementptr inbounds nuw double, ptr %199, i64 %202
  %210 = load double, ptr %209, align 8, !tbaa !14
  br label %211

211:
  %212 = phi double [ %207, %204 ], [ %210, %208 ]
  %213 = getelementptr inbounds double, ptr %181, i64 %203
  store double %212, ptr %213, align 8, !tbaa !14
  %214 = add nuw nsw i64 %202, 1
  %215 = add nsw i64 %203, 1
  %216 = icmp eq i64 %214, %195
  br i1 %216, label %182, label %201, !llvm.loop !49

217:
  %218 = load i64, ptr %27, align 8, !tbaa !31
  %219 = icmp sgt i64 %218, 0
  %220 = load ptr, ptr %34, align 8, !tbaa !32
  br i1 %219, label %265, label %221

221:
  %222 = icmp eq ptr %220, null
  br i1 %142, label %270, label %227

223:
  %224 = phi i64 [ %229, %227 ], [ %263, %261 ]
  %225 = load ptr, ptr %228, align 8, !tbaa !20
  %226 = icmp eq ptr %225, null
  br i1 %226, label %270, label %227, !llvm.loop !50

227:
  %228 = phi ptr [ %225, %223 ], [ %141, %221 ]
  %229 = phi i64 [ %224, %223 ], [ 0, %221 ]
  %230 = getelementptr inbounds nuw i8, ptr %228, i64 8
  %231 = load ptr, ptr %230, align 8, !tbaa !36
  %232 = getelementptr inbounds nuw i8, ptr %231, i64 8
  %233 = load i64, ptr %232, align 8, !tbaa !7
  %234 = getelementptr inbounds nuw i8, ptr %228, i64 32
  %235 = load i64, ptr %234, align 8, !tbaa !38
  %236 = sdiv i64 %233, %235
  %237 = icmp sgt i64 %236, 0
  br i1 %237, label %238, label %223

238:
  %239 = getelementptr inbounds nuw i8, ptr %228, i64 16
  %240 = load ptr, ptr %239, align 8, !tbaa !9
  %241 = icmp eq i64 %235, 8
  br label %242

242:
  %243 = phi i64 [ %229, %238 ], [ %263, %261 ]
  %244 = phi i64 [ 0, %238 ], [ %262, %261 ]
  br i1 %241, label %245, label %252

245:
  br i1 %222, label %249, label %246

246:
  %247 = getelementptr inbounds double, ptr %220, i64 %243
  %248 = load double, ptr %247, align 8, !tbaa !14
  br label %249

249:
  %250 = phi double [ %248, %246 ], [ 0.000000e+00, %245 ]
  %251 = getelementptr inbounds nuw double, ptr %240, i64 %244
  store double %250, ptr %251, align 8, !tbaa !14
  br label %261

252:
  br i1 %222, label %258, label %253

253:
  %254 = getelementptr inbounds double, ptr %220, i64 %243
  %255 = load double, ptr %254, align 8, !tbaa !14
  %256 = fptrunc double %255 to float
  %257 = fpext float %256 to double
  store double %257, ptr %254, align 8, !tbaa !14
  br label %258

258:
  %259 = phi float [ %256, %253 ], [ 0.000000e+00, %252 ]
  %260 = getelementptr inbounds nuw float, ptr %240, i64 %244
  store float %259, ptr %260, align 4, !tbaa !12
  br label %261

261:
  %262 = add nuw nsw i64 %244, 1
  %263 = add nsw i64 %243, 1
  %264 = icmp eq i64 %262, %236
  br i1 %264, label %223, label %242, !llvm.loop !51

265:
  %266 = phi i64 [ %268, %265 ], [ 0, %217 ]
  %267 = getelementptr inbounds nuw double, ptr %220, i64 %266
  store double 0x3C39357900000000, ptr %267, align 8, !tbaa !14
  %268 = add nuw nsw i64 %266, 1
  %269 = icmp eq i64 %268, %218
  br i1 %269, label %221, label %265, !llvm.loop !52

270:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #18
  ret ptr %9
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

define linkonce_odr void @xad_iteration_next(ptr noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #8 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %6 = load i8, ptr %5, align 8, !tbaa !53, !range !46, !noundef !47
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %1536, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %10 = load ptr, ptr %9, align 8, !tbaa !43
  %11 = icmp eq ptr %10, null
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load i64, ptr %12, align 8, !tbaa !54
  br i1 %11, label %27, label %14

14:
  %15 = add nsw i64 %13, 1
  store i64 %15, ptr %12, align 8, !tbaa !54
  %16 = icmp eq i64 %13, 0
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = load i64, ptr %17, align 8, !tbaa !31
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i8, ptr %19, align 8, !tbaa !45, !range !46, !noundef !47
  %21 = trunc nuw i8 %20 to i1
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %23 = load ptr, ptr %22, align 8, !tbaa !33
  %24 = load ptr, ptr %0, align 8, !tbaa !20
  %25 = icmp eq ptr %24, null
  %26 = select i1 %21, i64 16, i64 24
  br i1 %25, label %452, label %421

27:
  %28 = icmp eq i64 %13, 0
  br i1 %28, label %34, label %29

29:
  %30 = add nsw i64 %13, 1
  store i64 %30, ptr %12, align 8, !tbaa !54
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %32 = load i8, ptr %31, align 8, !tbaa !45, !range !46
  %33 = load ptr, ptr %0, align 8, !tbaa !20
  br label %946

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %36 = load i64, ptr %35, align 8, !tbaa !55
  %37 = add nsw i64 %36, 1
  store i64 %37, ptr %35, align 8, !tbaa !55
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %39 = load i8, ptr %38, align 8, !tbaa !45, !range !46, !noundef !47
  %40 = trunc nuw i8 %39 to i1
  %41 = icmp eq i64 %36, 0
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %44 = select i1 %41, ptr %42, ptr %43
  %45 = load ptr, ptr %44, align 8, !tbaa !44
  %46 = load ptr, ptr %0, align 8, !tbaa !20
  %47 = icmp eq ptr %46, null
  br i1 %40, label %48, label %232

48:
  br i1 %47, label %84, label %53

49:
  %50 = phi i64 [ %55, %53 ], [ %82, %78 ]
  %51 = load ptr, ptr %54, align 8, !tbaa !20
  %52 = icmp eq ptr %51, null
  br i1 %52, label %84, label %53, !llvm.loop !48

53:
  %54 = phi ptr [ %51, %49 ], [ %46, %48 ]
  %55 = phi i64 [ %50, %49 ], [ 0, %48 ]
  %56 = getelementptr inbounds nuw i8, ptr %54, i64 8
  %57 = load ptr, ptr %56, align 8, !tbaa !36
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %59 = load i64, ptr %58, align 8, !tbaa !7
  %60 = getelementptr inbounds nuw i8, ptr %54, i64 32
  %61 = load i64, ptr %60, align 8, !tbaa !38
  %62 = sdiv i64 %59, %61
  %63 = icmp sgt i64 %62, 0
  br i1 %63, label %64, label %49

64:
  %65 = getelementptr inbounds nuw i8, ptr %54, i64 16
  %66 = load ptr, ptr %65, align 8, !tbaa !9
  %67 = icmp eq i64 %61, 4
  br label %68

68:
  %69 = phi i64 [ 0, %64 ], [ %81, %78 ]
  %70 = phi i64 [ %55, %64 ], [ %82, %78 ]
  br i1 %67, label %71, label %75

71:
  %72 = getelementptr inbounds nuw float, ptr %66, i64 %69
  %73 = load float, ptr %72, align 4, !tbaa !12
  %74 = fpext float %73 to double
  br label %78

75:
  %76 = getelementptr inbounds nuw double, ptr %66, i64 %69
  %77 = load double, ptr %76, align 8, !tbaa !14
  br label %78

78:
  %79 = phi double [ %74, %71 ], [ %77, %75 ]
  %80 = getelementptr inbounds double, ptr %45, i64 %70
  store double %79, ptr %80, align 8, !tbaa !14
  %81 = add nuw nsw i64 %69, 1
  %82 = add nsw i64 %70, 1
  %83 = icmp eq i64 %81, %62
  br i1 %83, label %49, label %68, !llvm.loop !49

84:
  br i1 %41, label %87, label %85

85:
  %86 = load ptr, ptr %42, align 8, !tbaa !35
  br label %87

87:
  %88 = phi ptr [ %86, %85 ], [ null, %84 ]
  %89 = icmp eq ptr %88, null
  br i1 %47, label %132, label %94

90:
  %91 = phi i64 [ %96, %94 ], [ %130, %128 ]
  %92 = load ptr, ptr %95, align 8, !tbaa !20
  %93 = icmp eq ptr %92, null
  br i1 %93, label %132, label %94, !llvm.loop !50

94:
  %95 = phi ptr [ %92, %90 ], [ %46, %87 ]
  %96 = phi i64 [ %91, %90 ], [ 0, %87 ]
  %97 = getelementptr inbounds nuw i8, ptr %95, i64 8
  %98 = load ptr, ptr %97, align 8, !tbaa !36
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 8
  %100 = load i64, ptr %99, align 8, !tbaa !7
  %101 = getelementptr inbounds nuw i8, ptr %95, i64 32
  %102 = load i64, ptr %101, align 8, !tbaa !38
  %103 = sdiv i64 %100, %102
  %104 = icmp sgt i64 %103, 0
  br i1 %104, label %105, label %90

105:
  %106 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %107 = load ptr, ptr %106, align 8, !tbaa !9
  %108 = icmp eq i64 %102, 8
  br label %109

109:
  %110 = phi i64 [ %96, %105 ], [ %130, %128 ]
  %111 = phi i64 [ 0, %105 ], [ %129, %128 ]
  br i1 %108, label %112, label %119

112:
  br i1 %89, label %116, label %113

113:
  %114 = getelementptr inbounds double, ptr %88, i64 %110
  %115 = load double, ptr %114, align 8, !tbaa !14
  br label %116

116:
  %117 = phi double [ %115, %113 ], [ 0.000000e+00, %112 ]
  %118 = getelementptr inbounds nuw double, ptr %107, i64 %111
  store double %117, ptr %118, align 8, !tbaa !14
  br label %128

119:
  br i1 %89, label %125, label %120

120:
  %121 = getelementptr inbounds double, ptr %88, i64 %110
  %122 = load double, ptr %121, align 8, !tbaa !14
  %123 = fptrunc double %122 to float
  %124 = fpext float %123 to double
  store double %124, ptr %121, align 8, !tbaa !14
  br label %125

125:
  %126 = phi float [ %123, %120 ], [ 0.000000e+00, %119 ]
  %127 = getelementptr inbounds nuw float, ptr %107, i64 %111
  store float %126, ptr %127, align 4, !tbaa !12
  br label %128

128:
  %129 = add nuw nsw i64 %111, 1
  %130 = add nsw i64 %110, 1
  %131 = icmp eq i64 %129, %103
  br i1 %131, label %90, label %109, !llvm.loop !51

132:
  br i1 %41, label %1527, label %133

133:
  %134 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %135 = load ptr, ptr %134, align 8, !tbaa !32
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %137 = load i64, ptr %136, align 8, !tbaa !31
  %138 = icmp sgt i64 %137, 0
  br i1 %138, label %141, label %224

139:
  %140 = fcmp ogt double %150, 0.000000e+00
  br i1 %140, label %156, label %165

141:
  %142 = phi i64 [ %151, %141 ], [ 0, %133 ]
  %143 = phi double [ %150, %141 ], [ 0.000000e+00, %133 ]
  %144 = getelementptr inbounds nuw double, ptr %135, i64 %142
  %145 = load double, ptr %144, align 8, !tbaa !14
  %146 = tail call double @llvm.fabs.f64(double %145)
  %147 = fcmp ugt double %146, %143
  %148 = fcmp ord double %143, 0.000000e+00
  %149 = and i1 %148, %147
  %150 = select i1 %149, double %146, double %143
  %151 = add nuw nsw i64 %142, 1
  %152 = icmp eq i64 %151, %137
  br i1 %152, label %139, label %141, !llvm.loop !56

153:
  %154 = tail call double @llvm.sqrt.f64(double %162)
  %155 = fmul double %150, %154
  br label %165

156:
  %157 = phi i64 [ %163, %156 ], [ 0, %139 ]
  %158 = phi double [ %162, %156 ], [ 0.000000e+00, %139 ]
  %159 = getelementptr inbounds nuw double, ptr %135, i64 %157
  %160 = load double, ptr %159, align 8, !tbaa !14
  %161 = fdiv double %160, %150
  %162 = tail call double @llvm.fmuladd.f64(double %161, double %161, double %158)
  %163 = add nuw nsw i64 %157, 1
  %164 = icmp eq i64 %163, %137
  br i1 %164, label %153, label %156, !llvm.loop !57

165:
  %166 = phi double [ %155, %153 ], [ %150, %139 ]
  %167 = load ptr, ptr %42, align 8, !tbaa !35
  br label %170

168:
  %169 = fcmp ogt double %179, 0.000000e+00
  br i1 %169, label %185, label %194

170:
  %171 = phi i64 [ %180, %170 ], [ 0, %165 ]
  %172 = phi double [ %179, %170 ], [ 0.000000e+00, %165 ]
  %173 = getelementptr inbounds nuw double, ptr %167, i64 %171
  %174 = load double, ptr %173, align 8, !tbaa !14
  %175 = tail call double @llvm.fabs.f64(double %174)
  %176 = fcmp ugt double %175, %172
  %177 = fcmp ord double %172, 0.000000e+00
  %178 = and i1 %177, %176
  %179 = select i1 %178, double %175, double %172
  %180 = add nuw nsw i64 %171, 1
  %181 = icmp eq i64 %180, %137
  br i1 %181, label %168, label %170, !llvm.loop !56

182:
  %183 = tail call double @llvm.sqrt.f64(double %191)
  %184 = fmul double %179, %183
  br label %194

185:
  %186 = phi i64 [ %192, %185 ], [ 0, %168 ]
  %187 = phi double [ %191, %185 ], [ 0.000000e+00, %168 ]
  %188 = getelementptr inbounds nuw double, ptr %167, i64 %186
  %189 = load double, ptr %188, align 8, !tbaa !14
  %190 = fdiv double %189, %179
  %191 = tail call double @llvm.fmuladd.f64(double %190, double %190, double %187)
  %192 = add nuw nsw i64 %186, 1
  %193 = icmp eq i64 %192, %137
  br i1 %193, label %182, label %185, !llvm.loop !57

194:
  %195 = phi double [ %184, %182 ], [ %179, %168 ]
  %196 = load ptr, ptr %43, align 8, !tbaa !33
  br label %200

197:
  %198 = tail call double @llvm.maxnum.f64(double %166, double %195)
  %199 = fcmp ogt double %209, 0.000000e+00
  br i1 %199, label %215, label %224

200:
  %201 = phi i64 [ %210, %200 ], [ 0, %194 ]
  %202 = phi double [ %209, %200 ], [ 0.000000e+00, %194 ]
  %203 = getelementptr inbounds nuw double, ptr %196, i64 %201
  %204 = load double, ptr %203, align 8, !tbaa !14
  %205 = tail call double @llvm.fabs.f64(double %204)
  %206 = fcmp ugt double %205, %202
  %207 = fcmp ord double %202, 0.000000e+00
  %208 = and i1 %207, %206
  %209 = select i1 %208, double %205, double %202
  %210 = add nuw nsw i64 %201, 1
  %211 = icmp eq i64 %210, %137
  br i1 %211, label %197, label %200, !llvm.loop !56

212:
  %213 = tail call double @llvm.sqrt.f64(double %221)
  %214 = fmul double %209, %213
  br label %224

215:
  %216 = phi i64 [ %222, %215 ], [ 0, %197 ]
  %217 = phi double [ %221, %215 ], [ 0.000000e+00, %197 ]
  %218 = getelementptr inbounds nuw double, ptr %196, i64 %216
  %219 = load double, ptr %218, align 8, !tbaa !14
  %220 = fdiv double %219, %209
  %221 = tail call double @llvm.fmuladd.f64(double %220, double %220, double %217)
  %222 = add nuw nsw i64 %216, 1
  %223 = icmp eq i64 %222, %137
  br i1 %223, label %212, label %215, !llvm.loop !57

224:
  %225 = phi double [ %198, %212 ], [ %198, %197 ], [ 0.000000e+00, %133 ]
  %226 = phi double [ %214, %212 ], [ %209, %197 ], [ 0.000000e+00, %133 ]
  %227 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %228 = load double, ptr %227, align 8, !tbaa !39
  %229 = tail call double @llvm.sqrt.f64(double %228)
  %230 = fmul double %225, %229
  %231 = fcmp ogt double %226, %230
  br i1 %231, label %1527, label %416

232:
  br i1 %47, label %268, label %237

233:
  %234 = phi i64 [ %239, %237 ], [ %266, %262 ]
  %235 = load ptr, ptr %238, align 8, !tbaa !20
  %236 = icmp eq ptr %235, null
  br i1 %236, label %268, label %237, !llvm.loop !48

237:
  %238 = phi ptr [ %235, %233 ], [ %46, %232 ]
  %239 = phi i64 [ %234, %233 ], [ 0, %232 ]
  %240 = getelementptr inbounds nuw i8, ptr %238, i64 8
  %241 = load ptr, ptr %240, align 8, !tbaa !36
  %242 = getelementptr inbounds nuw i8, ptr %241, i64 8
  %243 = load i64, ptr %242, align 8, !tbaa !7
  %244 = getelementptr inbounds nuw i8, ptr %238, i64 32
  %245 = load i64, ptr %244, align 8, !tbaa !38
  %246 = sdiv i64 %243, %245
  %247 = icmp sgt i64 %246, 0
  br i1 %247, label %248, label %233

248:
  %249 = getelementptr inbounds nuw i8, ptr %238, i64 16
  %250 = load ptr, ptr %249, align 8, !tbaa !9
  %251 = icmp eq i64 %245, 4
  br label %252

252:
  %253 = phi i64 [ 0, %248 ], [ %265, %262 ]
  %254 = phi i64 [ %239, %248 ], [ %266, %262 ]
  br i1 %251, label %255, label %259

255:
  %256 = getelementptr inbounds nuw float, ptr %250, i64 %253
  %257 = load float, ptr %256, align 4, !tbaa !12
  %258 = fpext float %257 to double
  br label %262

259:
  %260 = getelementptr inbounds nuw double, ptr %250, i64 %253
  %261 = load double, ptr %260, align 8, !tbaa !14
  br label %262

262:
  %263 = phi double [ %258, %255 ], [ %261, %259 ]
  %264 = getelementptr inbounds double, ptr %45, i64 %254
  store double %263, ptr %264, align 8, !tbaa !14
  %265 = add nuw nsw i64 %253, 1
  %266 = add nsw i64 %254, 1
  %267 = icmp eq i64 %265, %246
  br i1 %267, label %233, label %252, !llvm.loop !49

268:
  %269 = load ptr, ptr %42, align 8, !tbaa !35
  %270 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %271 = load i64, ptr %270, align 8, !tbaa !31
  %272 = icmp sgt i64 %271, 0
  br i1 %272, label %275, label %304

273:
  %274 = fcmp ogt double %284, 0.000000e+00
  br i1 %274, label %290, label %299

275:
  %276 = phi i64 [ %285, %275 ], [ 0, %268 ]
  %277 = phi double [ %284, %275 ], [ 0.000000e+00, %268 ]
  %278 = getelementptr inbounds nuw double, ptr %269, i64 %276
  %279 = load double, ptr %278, align 8, !tbaa !14
  %280 = tail call double @llvm.fabs.f64(double %279)
  %281 = fcmp ugt double %280, %277
  %282 = fcmp ord double %277, 0.000000e+00
  %283 = and i1 %282, %281
  %284 = select i1 %283, double %280, double %277
  %285 = add nuw nsw i64 %276, 1
  %286 = icmp eq i64 %285, %271
  br i1 %286, label %273, label %275, !llvm.loop !56

287:
  %288 = tail call double @llvm.sqrt.f64(double %296)
  %289 = fmul double %284, %288
  br label %299

290:
  %291 = phi i64 [ %297, %290 ], [ 0, %273 ]
  %292 = phi double [ %296, %290 ], [ 0.000000e+00, %273 ]
  %293 = getelementptr inbounds nuw double, ptr %269, i64 %291
  %294 = load double, ptr %293, align 8, !tbaa !14
  %295 = fdiv double %294, %284
  %296 = tail call double @llvm.fmuladd.f64(double %295, double %295, double %292)
  %297 = add nuw nsw i64 %291, 1
  %298 = icmp eq i64 %297, %271
  br i1 %298, label %287, label %290, !llvm.loop !57

299:
  %300 = phi double [ %289, %287 ], [ %284, %273 ]
  %301 = fcmp ogt double %300, 0x3D70000000000000
  %302 = select i1 %301, double %300, double 1.000000e+00
  %303 = icmp eq i64 %37, 3
  br i1 %303, label %312, label %306

304:
  %305 = icmp eq i64 %37, 3
  br i1 %305, label %340, label %309

306:
  %307 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %308 = load ptr, ptr %307, align 8, !tbaa !32
  br label %402

309:
  %310 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %311 = load ptr, ptr %310, align 8, !tbaa !32
  br label %357

312:
  %313 = load ptr, ptr %43, align 8, !tbaa !33
  br label %348

314:
  %315 = fcmp ogt double %325, 0.000000e+00
  br i1 %315, label %331, label %340

316:
  %317 = phi i64 [ %326, %316 ], [ 0, %348 ]
  %318 = phi double [ %325, %316 ], [ 0.000000e+00, %348 ]
  %319 = getelementptr inbounds nuw double, ptr %313, i64 %317
  %320 = load double, ptr %319, align 8, !tbaa !14
  %321 = tail call double @llvm.fabs.f64(double %320)
  %322 = fcmp ugt double %321, %318
  %323 = fcmp ord double %318, 0.000000e+00
  %324 = and i1 %323, %322
  %325 = select i1 %324, double %321, double %318
  %326 = add nuw nsw i64 %317, 1
  %327 = icmp eq i64 %326, %271
  br i1 %327, label %314, label %316, !llvm.loop !56

328:
  %329 = tail call double @llvm.sqrt.f64(double %337)
  %330 = fmul double %325, %329
  br label %340

331:
  %332 = phi i64 [ %338, %331 ], [ 0, %314 ]
  %333 = phi double [ %337, %331 ], [ 0.000000e+00, %314 ]
  %334 = getelementptr inbounds nuw double, ptr %313, i64 %332
  %335 = load double, ptr %334, align 8, !tbaa !14
  %336 = fdiv double %335, %325
  %337 = tail call double @llvm.fmuladd.f64(double %336, double %336, double %333)
  %338 = add nuw nsw i64 %332, 1
  %339 = icmp eq i64 %338, %271
  br i1 %339, label %328, label %331, !llvm.loop !57

340:
  %341 = phi double [ %302, %328 ], [ %302, %314 ], [ 1.000000e+00, %304 ]
  %342 = phi double [ %330, %328 ], [ %325, %314 ], [ 0.000000e+00, %304 ]
  %343 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %344 = load double, ptr %343, align 8, !tbaa !39
  %345 = tail call double @llvm.sqrt.f64(double %344)
  %346 = fmul double %341, %345
  %347 = fcmp ogt double %342, %346
  br i1 %347, label %1527, label %416

348:
  %349 = phi i64 [ %355, %348 ], [ 0, %312 ]
  %350 = getelementptr inbounds nuw double, ptr %269, i64 %349
  %351 = load double, ptr %350, align 8, !tbaa !14
  %352 = getelementptr inbounds nuw double, ptr %313, i64 %349
  %353 = load double, ptr %352, align 8, !tbaa !14
  %354 = fsub double %353, %351
  store double %354, ptr %352, align 8, !tbaa !14
  %355 = add nuw nsw i64 %349, 1
  %356 = icmp eq i64 %355, %271
  br i1 %356, label %316, label %348, !llvm.loop !58

357:
  %358 = phi ptr [ %311, %309 ], [ %308, %411 ]
  %359 = icmp eq ptr %358, null
  br i1 %47, label %1527, label %364

360:
  %361 = phi i64 [ %366, %364 ], [ %400, %398 ]
  %362 = load ptr, ptr %365, align 8, !tbaa !20
  %363 = icmp eq ptr %362, null
  br i1 %363, label %1527, label %364, !llvm.loop !50

364:
  %365 = phi ptr [ %362, %360 ], [ %46, %357 ]
  %366 = phi i64 [ %361, %360 ], [ 0, %357 ]
  %367 = getelementptr inbounds nuw i8, ptr %365, i64 8
  %368 = load ptr, ptr %367, align 8, !tbaa !36
  %369 = getelementptr inbounds nuw i8, ptr %368, i64 8
  %370 = load i64, ptr %369, align 8, !tbaa !7
  %371 = getelementptr inbounds nuw i8, ptr %365, i64 32
  %372 = load i64, ptr %371, align 8, !tbaa !38
  %373 = sdiv i64 %370, %372
  %374 = icmp sgt i64 %373, 0
  br i1 %374, label %375, label %360

375:
  %376 = getelementptr inbounds nuw i8, ptr %365, i64 16
  %377 = load ptr, ptr %376, align 8, !tbaa !9
  %378 = icmp eq i64 %372, 8
  br label %379

379:
  %380 = phi i64 [ %366, %375 ], [ %400, %398 ]
  %381 = phi i64 [ 0, %375 ], [ %399, %398 ]
  br i1 %378, label %382, label %389

382:
  br i1 %359, label %386, label %383

383:
  %384 = getelementptr inbounds double, ptr %358, i64 %380
  %385 = load double, ptr %384, align 8, !tbaa !14
  br label %386

386:
  %387 = phi double [ %385, %383 ], [ 0.000000e+00, %382 ]
  %388 = getelementptr inbounds nuw double, ptr %377, i64 %381
  store double %387, ptr %388, align 8, !tbaa !14
  br label %398

389:
  br i1 %359, label %395, label %390

390:
  %391 = getelementptr inbounds double, ptr %358, i64 %380
  %392 = load double, ptr %391, align 8, !tbaa !14
  %393 = fptrunc double %392 to float
  %394 = fpext float %393 to double
  store double %394, ptr %391, align 8, !tbaa !14
  br label %395

395:
  %396 = phi float [ %393, %390 ], [ 0.000000e+00, %389 ]
  %397 = getelementptr inbounds nuw float, ptr %377, i64 %381
  store float %396, ptr %397, align 4, !tbaa !12
  br label %398

398:
  %399 = add nuw nsw i64 %381, 1
  %400 = add nsw i64 %380, 1
  %401 = icmp eq i64 %399, %373
  br i1 %401, label %360, label %379, !llvm.loop !51

402:
  %403 = phi i64 [ 0, %306 ], [ %414, %411 ]
  br i1 %41, label %404, label %411

404:
  %405 = mul nuw nsw i64 %403, %403
  %406 = urem i64 %405, 7
  %407 = uitofp nneg i64 %406 to double
  %408 = fdiv double %407, 7.000000e+00
  %409 = fadd double %408, 1.000000e+00
  %410 = fmul double %302, %409
  br label %411

411:
  %412 = phi double [ %410, %404 ], [ 0x3C39357900000000, %402 ]
  %413 = getelementptr inbounds nuw double, ptr %308, i64 %403
  store double %412, ptr %413, align 8, !tbaa !14
  %414 = add nuw nsw i64 %403, 1
  %415 = icmp eq i64 %414, %271
  br i1 %415, label %357, label %402, !llvm.loop !59

416:
  store i64 1, ptr %12, align 8, !tbaa !54
  br label %946

417:
  %418 = phi i64 [ %423, %421 ], [ %450, %446 ]
  %419 = load ptr, ptr %422, align 8, !tbaa !20
  %420 = icmp eq ptr %419, null
  br i1 %420, label %452, label %421, !llvm.loop !48

421:
  %422 = phi ptr [ %419, %417 ], [ %24, %14 ]
  %423 = phi i64 [ %418, %417 ], [ 0, %14 ]
  %424 = getelementptr inbounds nuw i8, ptr %422, i64 8
  %425 = load ptr, ptr %424, align 8, !tbaa !36
  %426 = getelementptr inbounds nuw i8, ptr %425, i64 8
  %427 = load i64, ptr %426, align 8, !tbaa !7
  %428 = getelementptr inbounds nuw i8, ptr %422, i64 32
  %429 = load i64, ptr %428, align 8, !tbaa !38
  %430 = sdiv i64 %427, %429
  %431 = icmp sgt i64 %430, 0
  br i1 %431, label %432, label %417

432:
  %433 = getelementptr inbounds nuw i8, ptr %422, i64 %26
  %434 = load ptr, ptr %433, align 8, !tbaa !9
  %435 = icmp eq i64 %429, 4
  br label %436

436:
  %437 = phi i64 [ 0, %432 ], [ %449, %446 ]
  %438 = phi i64 [ %423, %432 ], [ %450, %446 ]
  br i1 %435, label %439, label %443

439:
  %440 = getelementptr inbounds nuw float, ptr %434, i64 %437
  %441 = load float, ptr %440, align 4, !tbaa !12
  %442 = fpext float %441 to double
  br label %446

443:
  %444 = getelementptr inbounds nuw double, ptr %434, i64 %437
  %445 = load double, ptr %444, align 8, !tbaa !14
  br label %446

446:
  %447 = phi double [ %442, %439 ], [ %445, %443 ]
  %448 = getelementptr inbounds double, ptr %23, i64 %438
  store double %447, ptr %448, align 8, !tbaa !14
  %449 = add nuw nsw i64 %437, 1
  %450 = add nsw i64 %438, 1
  %451 = icmp eq i64 %449, %430
  br i1 %451, label %417, label %436, !llvm.loop !49

452:
  %453 = icmp sgt i64 %18, 0
  %454 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %455 = load ptr, ptr %454, align 8, !tbaa !34
  br i1 %453, label %487, label %482

456:
  %457 = fcmp ogt double %467, 0.000000e+00
  br i1 %457, label %473, label %482

458:
  %459 = phi i64 [ %468, %458 ], [ 0, %494 ]
  %460 = phi double [ %467, %458 ], [ 0.000000e+00, %494 ]
  %461 = getelementptr inbounds nuw double, ptr %455, i64 %459
  %462 = load double, ptr %461, align 8, !tbaa !14
  %463 = tail call double @llvm.fabs.f64(double %462)
  %464 = fcmp ugt double %463, %460
  %465 = fcmp ord double %460, 0.000000e+00
  %466 = and i1 %465, %464
  %467 = select i1 %466, double %463, double %460
  %468 = add nuw nsw i64 %459, 1
  %469 = icmp eq i64 %468, %18
  br i1 %469, label %456, label %458, !llvm.loop !56

470:
  %471 = tail call double @llvm.sqrt.f64(double %479)
  %472 = fmul double %467, %471
  br label %482

473:
  %474 = phi i64 [ %480, %473 ], [ 0, %456 ]
  %475 = phi double [ %479, %473 ], [ 0.000000e+00, %456 ]
  %476 = getelementptr inbounds nuw double, ptr %455, i64 %474
  %477 = load double, ptr %476, align 8, !tbaa !14
  %478 = fdiv double %477, %467
  %479 = tail call double @llvm.fmuladd.f64(double %478, double %478, double %475)
  %480 = add nuw nsw i64 %474, 1
  %481 = icmp eq i64 %480, %18
  br i1 %481, label %470, label %473, !llvm.loop !57

482:
  %483 = phi double [ %472, %470 ], [ %467, %456 ], [ 0.000000e+00, %452 ]
  %484 = getelementptr inbounds nuw i8, ptr %0, i64 56
  br i1 %16, label %500, label %485

485:
  %486 = load double, ptr %484, align 8, !tbaa !60
  br label %501

487:
  %488 = phi i64 [ %498, %494 ], [ 0, %452 ]
  %489 = getelementptr inbounds nuw double, ptr %23, i64 %488
  %490 = load double, ptr %489, align 8, !tbaa !14
  br i1 %21, label %491, label %494

491:
  %492 = getelementptr inbounds nuw double, ptr %455, i64 %488
  %493 = load double, ptr %492, align 8, !tbaa !14
  br label %494

494:
  %495 = phi double [ %493, %491 ], [ 0.000000e+00, %487 ]
  %496 = fadd double %490, %495
  %497 = getelementptr inbounds nuw double, ptr %455, i64 %488
  store double %496, ptr %497, align 8, !tbaa !14
  %498 = add nuw nsw i64 %488, 1
  %499 = icmp eq i64 %498, %18
  br i1 %499, label %458, label %487, !llvm.loop !61

500:
  store double %483, ptr %484, align 8, !tbaa !60
  br label %501

501:
  %502 = phi double [ %486, %485 ], [ %483, %500 ]
  %503 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %504 = load double, ptr %503, align 8, !tbaa !62
  %505 = tail call double @llvm.sqrt.f64(double %504)
  %506 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %507 = load double, ptr %506, align 8, !tbaa !39
  %508 = fmul double %507, 4.000000e+00
  %509 = tail call double @llvm.maxnum.f64(double %505, double %508)
  %510 = fmul double %502, %509
  %511 = tail call double @llvm.fabs.f64(double %483)
  %512 = fcmp ueq double %511, 0x7FF0000000000000
  br i1 %512, label %1527, label %513

513:
  %514 = fcmp ugt double %483, %510
  br i1 %514, label %570, label %515

515:
  %516 = xor i1 %21, true
  %517 = or i1 %25, %516
  br i1 %517, label %1527, label %521

518:
  %519 = load ptr, ptr %522, align 8, !tbaa !20
  %520 = icmp eq ptr %519, null
  br i1 %520, label %547, label %521, !llvm.loop !50

521:
  %522 = phi ptr [ %519, %518 ], [ %24, %515 ]
  %523 = getelementptr inbounds nuw i8, ptr %522, i64 8
  %524 = load ptr, ptr %523, align 8, !tbaa !36
  %525 = getelementptr inbounds nuw i8, ptr %524, i64 8
  %526 = load i64, ptr %525, align 8, !tbaa !7
  %527 = getelementptr inbounds nuw i8, ptr %522, i64 32
  %528 = load i64, ptr %527, align 8, !tbaa !38
  %529 = sdiv i64 %526, %528
  %530 = icmp sgt i64 %529, 0
  br i1 %530, label %531, label %518

531:
  %532 = getelementptr inbounds nuw i8, ptr %522, i64 16
  %533 = load ptr, ptr %532, align 8, !tbaa !9
  %534 = icmp eq i64 %528, 8
  br label %535

535:
  %536 = phi i64 [ 0, %531 ], [ %542, %541 ]
  br i1 %534, label %537, label %539

537:
  %538 = getelementptr inbounds nuw double, ptr %533, i64 %536
  store double 0.000000e+00, ptr %538, align 8, !tbaa !14
  br label %541

539:
  %540 = getelementptr inbounds nuw float, ptr %533, i64 %536
  store float 0.000000e+00, ptr %540, align 4, !tbaa !12
  br label %541

541:
  %542 = add nuw nsw i64 %536, 1
  %543 = icmp eq i64 %542, %529
  br i1 %543, label %518, label %535, !llvm.loop !51

544:
  %545 = load ptr, ptr %548, align 8, !tbaa !20
  %546 = icmp eq ptr %545, null
  br i1 %546, label %1527, label %547, !llvm.loop !50

547:
  %548 = phi ptr [ %545, %544 ], [ %24, %518 ]
  %549 = getelementptr inbounds nuw i8, ptr %548, i64 8
  %550 = load ptr, ptr %549, align 8, !tbaa !36
  %551 = getelementptr inbounds nuw i8, ptr %550, i64 8
  %552 = load i64, ptr %551, align 8, !tbaa !7
  %553 = getelementptr inbounds nuw i8, ptr %548, i64 32
  %554 = load i64, ptr %553, align 8, !tbaa !38
  %555 = sdiv i64 %552, %554
  %556 = icmp sgt i64 %555, 0
  br i1 %556, label %557, label %544

557:
  %558 = getelementptr inbounds nuw i8, ptr %548, i64 24
  %559 = load ptr, ptr %558, align 8, !tbaa !9
  %560 = icmp eq i64 %554, 8
  br label %561

561:
  %562 = phi i64 [ 0, %557 ], [ %568, %567 ]
  br i1 %560, label %563, label %565

563:
  %564 = getelementptr inbounds nuw double, ptr %559, i64 %562
  store double 0.000000e+00, ptr %564, align 8, !tbaa !14
  br label %567

565:
  %566 = getelementptr inbounds nuw float, ptr %559, i64 %562
  store float 0.000000e+00, ptr %566, align 4, !tbaa !12
  br label %567

567:
  %568 = add nuw nsw i64 %562, 1
  %569 = icmp eq i64 %568, %555
  br i1 %569, label %544, label %561, !llvm.loop !51

570:
  %571 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %572 = load i8, ptr %571, align 8, !tbaa !23, !range !46, !noundef !47
  %573 = trunc nuw i8 %572 to i1
  br i1 %573, label %574, label %651

574:
  %575 = tail call double @llvm.sqrt.f64(double %507)
  %576 = fmul double %502, %575
  %577 = fcmp ole double %483, %576
  %578 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %579 = load double, ptr %578, align 8, !tbaa !14
  %580 = fmul double %579, 5.000000e-01
  %581 = fcmp ogt double %483, %580
  %582 = select i1 %577, i1 %581, i1 false
  br i1 %582, label %583, label %638

583:
  %584 = xor i1 %21, true
  %585 = or i1 %25, %584
  br i1 %585, label %1527, label %589

586:
  %587 = load ptr, ptr %590, align 8, !tbaa !20
  %588 = icmp eq ptr %587, null
  br i1 %588, label %615, label %589, !llvm.loop !50

589:
  %590 = phi ptr [ %587, %586 ], [ %24, %583 ]
  %591 = getelementptr inbounds nuw i8, ptr %590, i64 8
  %592 = load ptr, ptr %591, align 8, !tbaa !36
  %593 = getelementptr inbounds nuw i8, ptr %592, i64 8
  %594 = load i64, ptr %593, align 8, !tbaa !7
  %595 = getelementptr inbounds nuw i8, ptr %590, i64 32
  %596 = load i64, ptr %595, align 8, !tbaa !38
  %597 = sdiv i64 %594, %596
  %598 = icmp sgt i64 %597, 0
  br i1 %598, label %599, label %586

599:
  %600 = getelementptr inbounds nuw i8, ptr %590, i64 16
  %601 = load ptr, ptr %600, align 8, !tbaa !9
  %602 = icmp eq i64 %596, 8
  br label %603

603:
  %604 = phi i64 [ 0, %599 ], [ %610, %609 ]
  br i1 %602, label %605, label %607

605:
  %606 = getelementptr inbounds nuw double, ptr %601, i64 %604
  store double 0.000000e+00, ptr %606, align 8, !tbaa !14
  br label %609

607:
  %608 = getelementptr inbounds nuw float, ptr %601, i64 %604
  store float 0.000000e+00, ptr %608, align 4, !tbaa !12
  br label %609

609:
  %610 = add nuw nsw i64 %604, 1
  %611 = icmp eq i64 %610, %597
  br i1 %611, label %586, label %603, !llvm.loop !51

612:
  %613 = load ptr, ptr %616, align 8, !tbaa !20
  %614 = icmp eq ptr %613, null
  br i1 %614, label %1527, label %615, !llvm.loop !50

615:
  %616 = phi ptr [ %613, %612 ], [ %24, %586 ]
  %617 = getelementptr inbounds nuw i8, ptr %616, i64 8
  %618 = load ptr, ptr %617, align 8, !tbaa !36
  %619 = getelementptr inbounds nuw i8, ptr %618, i64 8
  %620 = load i64, ptr %619, align 8, !tbaa !7
  %621 = getelementptr inbounds nuw i8, ptr %616, i64 32
  %622 = load i64, ptr %621, align 8, !tbaa !38
  %623 = sdiv i64 %620, %622
  %624 = icmp sgt i64 %623, 0
  br i1 %624, label %625, label %612

625:
  %626 = getelementptr inbounds nuw i8, ptr %616, i64 24
  %627 = load ptr, ptr %626, align 8, !tbaa !9
  %628 = icmp eq i64 %622, 8
  br label %629

629:
  %630 = phi i64 [ 0, %625 ], [ %636, %635 ]
  br i1 %628, label %631, label %633

631:
  %632 = getelementptr inbounds nuw double, ptr %627, i64 %630
  store double 0.000000e+00, ptr %632, align 8, !tbaa !14
  br label %635

633:
  %634 = getelementptr inbounds nuw float, ptr %627, i64 %630
  store float 0.000000e+00, ptr %634, align 4, !tbaa !12
  br label %635

635:
  %636 = add nuw nsw i64 %630, 1
  %637 = icmp eq i64 %636, %623
  br i1 %637, label %612, label %629, !llvm.loop !51

638:
  %639 = fmul double %579, 0x3FEFF7CED916872B
  %640 = fcmp ogt double %483, %639
  br i1 %640, label %1527, label %641

641:
  %642 = getelementptr inbounds nuw i8, ptr %10, i64 48
  %643 = load ptr, ptr %642, align 8, !tbaa !44
  %644 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %645 = load ptr, ptr %644, align 8, !tbaa !32
  %646 = shl i64 %18, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %643, ptr align 8 %645, i64 %646, i1 false)
  %647 = getelementptr inbounds nuw i8, ptr %10, i64 56
  %648 = load ptr, ptr %647, align 8, !tbaa !44
  %649 = load ptr, ptr %454, align 8, !tbaa !34
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %648, ptr align 8 %649, i64 %646, i1 false)
  %650 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 0, ptr %650, align 8, !tbaa !7
  store double %483, ptr %578, align 8, !tbaa !14
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1519

651:
  %652 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %653 = load i64, ptr %652, align 8, !tbaa !7
  %654 = getelementptr inbounds nuw i8, ptr %10, i64 72
  %655 = shl nsw i64 %653, 1
  %656 = add nsw i64 %655, 3
  %657 = mul nsw i64 %656, %18
  %658 = getelementptr inbounds double, ptr %654, i64 %657
  %659 = getelementptr inbounds double, ptr %658, i64 %18
  br i1 %453, label %660, label %727

660:
  %661 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %662 = load ptr, ptr %661, align 8, !tbaa !32
  %663 = getelementptr inbounds nuw i8, ptr %10, i64 48
  %664 = load ptr, ptr %663, align 8, !tbaa !44
  %665 = getelementptr inbounds nuw i8, ptr %10, i64 56
  %666 = load ptr, ptr %665, align 8, !tbaa !44
  br label %730

667:
  %668 = fcmp ogt double %678, 0.000000e+00
  br i1 %668, label %684, label %693

669:
  %670 = phi i64 [ %679, %669 ], [ 0, %730 ]
  %671 = phi double [ %678, %669 ], [ 0.000000e+00, %730 ]
  %672 = getelementptr inbounds nuw double, ptr %659, i64 %670
  %673 = load double, ptr %672, align 8, !tbaa !14
  %674 = tail call double @llvm.fabs.f64(double %673)
  %675 = fcmp ugt double %674, %671
  %676 = fcmp ord double %671, 0.000000e+00
  %677 = and i1 %676, %675
  %678 = select i1 %677, double %674, double %671
  %679 = add nuw nsw i64 %670, 1
  %680 = icmp eq i64 %679, %18
  br i1 %680, label %667, label %669, !llvm.loop !56

681:
  %682 = tail call double @llvm.sqrt.f64(double %690)
  %683 = fmul double %678, %682
  br label %693

684:
  %685 = phi i64 [ %691, %684 ], [ 0, %667 ]
  %686 = phi double [ %690, %684 ], [ 0.000000e+00, %667 ]
  %687 = getelementptr inbounds nuw double, ptr %659, i64 %685
  %688 = load double, ptr %687, align 8, !tbaa !14
  %689 = fdiv double %688, %678
  %690 = tail call double @llvm.fmuladd.f64(double %689, double %689, double %686)
  %691 = add nuw nsw i64 %685, 1
  %692 = icmp eq i64 %691, %18
  br i1 %692, label %681, label %684, !llvm.loop !57

693:
  %694 = phi double [ %683, %681 ], [ %678, %667 ]
  br label %697

695:
  %696 = fcmp ogt double %706, 0.000000e+00
  br i1 %696, label %712, label %721

697:
  %698 = phi i64 [ %707, %697 ], [ 0, %693 ]
  %699 = phi double [ %706, %697 ], [ 0.000000e+00, %693 ]
  %700 = getelementptr inbounds nuw double, ptr %666, i64 %698
  %701 = load double, ptr %700, align 8, !tbaa !14
  %702 = tail call double @llvm.fabs.f64(double %701)
  %703 = fcmp ugt double %702, %699
  %704 = fcmp ord double %699, 0.000000e+00
  %705 = and i1 %704, %703
  %706 = select i1 %705, double %702, double %699
  %707 = add nuw nsw i64 %698, 1
  %708 = icmp eq i64 %707, %18
  br i1 %708, label %695, label %697, !llvm.loop !56

709:
  %710 = tail call double @llvm.sqrt.f64(double %718)
  %711 = fmul double %706, %710
  br label %721

712:
  %713 = phi i64 [ %719, %712 ], [ 0, %695 ]
  %714 = phi double [ %718, %712 ], [ 0.000000e+00, %695 ]
  %715 = getelementptr inbounds nuw double, ptr %666, i64 %713
  %716 = load double, ptr %715, align 8, !tbaa !14
  %717 = fdiv double %716, %706
  %718 = tail call double @llvm.fmuladd.f64(double %717, double %717, double %714)
  %719 = add nuw nsw i64 %713, 1
  %720 = icmp eq i64 %719, %18
  br i1 %720, label %709, label %712, !llvm.loop !57

721:
  %722 = phi double [ %711, %709 ], [ %706, %695 ]
  %723 = fdiv double %694, %722
  %724 = icmp eq i64 %653, 0
  %725 = fcmp olt double %723, 1.000000e-02
  %726 = select i1 %724, i1 %725, i1 false
  br i1 %726, label %746, label %753

727:
  %728 = getelementptr inbounds nuw i8, ptr %10, i64 56
  %729 = load ptr, ptr %728, align 8, !tbaa !44
  br label %777

730:
  %731 = phi i64 [ 0, %660 ], [ %744, %730 ]
  %732 = getelementptr inbounds nuw double, ptr %662, i64 %731
  %733 = load double, ptr %732, align 8, !tbaa !14
  %734 = getelementptr inbounds nuw double, ptr %664, i64 %731
  %735 = load double, ptr %734, align 8, !tbaa !14
  %736 = fsub double %733, %735
  %737 = getelementptr inbounds nuw double, ptr %658, i64 %731
  store double %736, ptr %737, align 8, !tbaa !14
  %738 = getelementptr inbounds nuw double, ptr %455, i64 %731
  %739 = load double, ptr %738, align 8, !tbaa !14
  %740 = getelementptr inbounds nuw double, ptr %666, i64 %731
  %741 = load double, ptr %740, align 8, !tbaa !14
  %742 = fsub double %739, %741
  %743 = getelementptr inbounds nuw double, ptr %659, i64 %731
  store double %742, ptr %743, align 8, !tbaa !14
  %744 = add nuw nsw i64 %731, 1
  %745 = icmp eq i64 %744, %18
  br i1 %745, label %669, label %730, !llvm.loop !63

746:
  %747 = tail call double @llvm.maxnum.f64(double %723, double 0x3EB0C6F7A0B5ED8D)
  %748 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %749 = load double, ptr %748, align 8, !tbaa !14
  %750 = fdiv double %749, %747
  store double %750, ptr %748, align 8, !tbaa !14
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1519

751:
  %752 = fcmp ogt double %762, 0.000000e+00
  br i1 %752, label %768, label %777

753:
  %754 = phi i64 [ %763, %753 ], [ 0, %721 ]
  %755 = phi double [ %762, %753 ], [ 0.000000e+00, %721 ]
  %756 = getelementptr inbounds nuw double, ptr %659, i64 %754
  %757 = load double, ptr %756, align 8, !tbaa !14
  %758 = tail call double @llvm.fabs.f64(double %757)
  %759 = fcmp ugt double %758, %755
  %760 = fcmp ord double %755, 0.000000e+00
  %761 = and i1 %760, %759
  %762 = select i1 %761, double %758, double %755
  %763 = add nuw nsw i64 %754, 1
  %764 = icmp eq i64 %763, %18
  br i1 %764, label %751, label %753, !llvm.loop !56

765:
  %766 = tail call double @llvm.sqrt.f64(double %774)
  %767 = fmul double %762, %766
  br label %777

768:
  %769 = phi i64 [ %775, %768 ], [ 0, %751 ]
  %770 = phi double [ %774, %768 ], [ 0.000000e+00, %751 ]
  %771 = getelementptr inbounds nuw double, ptr %659, i64 %769
  %772 = load double, ptr %771, align 8, !tbaa !14
  %773 = fdiv double %772, %762
  %774 = tail call double @llvm.fmuladd.f64(double %773, double %773, double %770)
  %775 = add nuw nsw i64 %769, 1
  %776 = icmp eq i64 %775, %18
  br i1 %776, label %765, label %768, !llvm.loop !57

777:
  %778 = phi ptr [ %666, %765 ], [ %666, %751 ], [ %729, %727 ]
  %779 = phi double [ %767, %765 ], [ %762, %751 ], [ 0.000000e+00, %727 ]
  %780 = icmp sgt i64 %653, 0
  br label %781

781:
  %782 = phi i1 [ true, %777 ], [ false, %821 ]
  br i1 %780, label %822, label %821

783:
  br i1 %453, label %786, label %816

784:
  %785 = fcmp ogt double %795, 0.000000e+00
  br i1 %785, label %801, label %810

786:
  %787 = phi i64 [ %796, %786 ], [ 0, %783 ]
  %788 = phi double [ %795, %786 ], [ 0.000000e+00, %783 ]
  %789 = getelementptr inbounds nuw double, ptr %659, i64 %787
  %790 = load double, ptr %789, align 8, !tbaa !14
  %791 = tail call double @llvm.fabs.f64(double %790)
  %792 = fcmp ugt double %791, %788
  %793 = fcmp ord double %788, 0.000000e+00
  %794 = and i1 %793, %792
  %795 = select i1 %794, double %791, double %788
  %796 = add nuw nsw i64 %787, 1
  %797 = icmp eq i64 %796, %18
  br i1 %797, label %784, label %786, !llvm.loop !56

798:
  %799 = tail call double @llvm.sqrt.f64(double %807)
  %800 = fmul double %795, %799
  br label %810

801:
  %802 = phi i64 [ %808, %801 ], [ 0, %784 ]
  %803 = phi double [ %807, %801 ], [ 0.000000e+00, %784 ]
  %804 = getelementptr inbounds nuw double, ptr %659, i64 %802
  %805 = load double, ptr %804, align 8, !tbaa !14
  %806 = fdiv double %805, %795
  %807 = tail call double @llvm.fmuladd.f64(double %806, double %806, double %803)
  %808 = add nuw nsw i64 %802, 1
  %809 = icmp eq i64 %808, %18
  br i1 %809, label %798, label %801, !llvm.loop !57

810:
  %811 = phi double [ %800, %798 ], [ %795, %784 ]
  %812 = load double, ptr %506, align 8, !tbaa !39
  %813 = fmul double %812, 6.400000e+01
  %814 = fmul double %779, %813
  %815 = fcmp ogt double %811, %814
  br i1 %815, label %924, label %943

816:
  %817 = load double, ptr %506, align 8, !tbaa !39
  %818 = fmul double %817, 6.400000e+01
  %819 = fmul double %779, %818
  %820 = fcmp olt double %819, 0.000000e+00
  br i1 %820, label %862, label %943

821:
  br i1 %782, label %781, label %783, !llvm.loop !64

822:
  %823 = phi i64 [ %860, %859 ], [ 0, %781 ]
  %824 = shl nuw nsw i64 %823, 1
  %825 = add nuw nsw i64 %824, 3
  %826 = mul nsw i64 %825, %18
  %827 = getelementptr inbounds double, ptr %654, i64 %826
  %828 = getelementptr inbounds double, ptr %827, i64 %18
  br i1 %453, label %829, label %859

829:
  %830 = phi i64 [ %837, %829 ], [ 0, %822 ]
  %831 = phi double [ %836, %829 ], [ 0.000000e+00, %822 ]
  %832 = getelementptr inbounds nuw double, ptr %659, i64 %830
  %833 = load double, ptr %832, align 8, !tbaa !14
  %834 = getelementptr inbounds nuw double, ptr %828, i64 %830
  %835 = load double, ptr %834, align 8, !tbaa !14
  %836 = tail call double @llvm.fmuladd.f64(double %833, double %835, double %831)
  %837 = add nuw nsw i64 %830, 1
  %838 = icmp eq i64 %837, %18
  br i1 %838, label %839, label %829, !llvm.loop !65

839:
  %840 = fneg double %836
  br label %841

841:
  %842 = phi i64 [ %848, %841 ], [ 0, %839 ]
  %843 = getelementptr inbounds nuw double, ptr %827, i64 %842
  %844 = load double, ptr %843, align 8, !tbaa !14
  %845 = getelementptr inbounds nuw double, ptr %658, i64 %842
  %846 = load double, ptr %845, align 8, !tbaa !14
  %847 = tail call double @llvm.fmuladd.f64(double %840, double %844, double %846)
  store double %847, ptr %845, align 8, !tbaa !14
  %848 = add nuw nsw i64 %842, 1
  %849 = icmp eq i64 %848, %18
  br i1 %849, label %850, label %841, !llvm.loop !66

850:
  %851 = phi i64 [ %857, %850 ], [ 0, %841 ]
  %852 = getelementptr inbounds nuw double, ptr %828, i64 %851
  %853 = load double, ptr %852, align 8, !tbaa !14
  %854 = getelementptr inbounds nuw double, ptr %659, i64 %851
  %855 = load double, ptr %854, align 8, !tbaa !14
  %856 = tail call double @llvm.fmuladd.f64(double %840, double %853, double %855)
  store double %856, ptr %854, align 8, !tbaa !14
  %857 = add nuw nsw i64 %851, 1
  %858 = icmp eq i64 %857, %18
  br i1 %858, label %859, label %850, !llvm.loop !66

859:
  %860 = add nuw nsw i64 %823, 1
  %861 = icmp eq i64 %860, %653
  br i1 %861, label %821, label %822, !llvm.loop !67

862:
  %863 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store double 0.000000e+00, ptr %863, align 8, !tbaa !14
  br label %934

864:
  %865 = phi i64 [ %872, %864 ], [ 0, %924 ]
  %866 = phi double [ %871, %864 ], [ 0.000000e+00, %924 ]
  %867 = getelementptr inbounds nuw double, ptr %659, i64 %865
  %868 = load double, ptr %867, align 8, !tbaa !14
  %869 = getelementptr inbounds nuw double, ptr %778, i64 %865
  %870 = load double, ptr %869, align 8, !tbaa !14
  %871 = tail call double @llvm.fmuladd.f64(double %868, double %870, double %866)
  %872 = add nuw nsw i64 %865, 1
  %873 = icmp eq i64 %872, %18
  br i1 %873, label %877, label %864, !llvm.loop !65

874:
  %875 = fneg double %871
  %876 = fcmp ogt double %886, 0.000000e+00
  br i1 %876, label %892, label %901

877:
  %878 = phi i64 [ %887, %877 ], [ 0, %864 ]
  %879 = phi double [ %886, %877 ], [ 0.000000e+00, %864 ]
  %880 = getelementptr inbounds nuw double, ptr %778, i64 %878
  %881 = load double, ptr %880, align 8, !tbaa !14
  %882 = tail call double @llvm.fabs.f64(double %881)
  %883 = fcmp ugt double %882, %879
  %884 = fcmp ord double %879, 0.000000e+00
  %885 = and i1 %884, %883
  %886 = select i1 %885, double %882, double %879
  %887 = add nuw nsw i64 %878, 1
  %888 = icmp eq i64 %887, %18
  br i1 %888, label %874, label %877, !llvm.loop !56

889:
  %890 = tail call double @llvm.sqrt.f64(double %898)
  %891 = fmul double %886, %890
  br label %901

892:
  %893 = phi i64 [ %899, %892 ], [ 0, %874 ]
  %894 = phi double [ %898, %892 ], [ 0.000000e+00, %874 ]
  %895 = getelementptr inbounds nuw double, ptr %778, i64 %893
  %896 = load double, ptr %895, align 8, !tbaa !14
  %897 = fdiv double %896, %886
  %898 = tail call double @llvm.fmuladd.f64(double %897, double %897, double %894)
  %899 = add nuw nsw i64 %893, 1
  %900 = icmp eq i64 %899, %18
  br i1 %900, label %889, label %892, !llvm.loop !57

901:
  %902 = phi double [ %891, %889 ], [ %886, %874 ]
  %903 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store double %902, ptr %903, align 8, !tbaa !14
  %904 = getelementptr inbounds nuw i8, ptr %10, i64 48
  %905 = load ptr, ptr %904, align 8, !tbaa !44
  br label %906

906:
  %907 = phi i64 [ %913, %906 ], [ 0, %901 ]
  %908 = getelementptr inbounds nuw double, ptr %658, i64 %907
  %909 = load double, ptr %908, align 8, !tbaa !14
  %910 = getelementptr inbounds nuw double, ptr %905, i64 %907
  %911 = load double, ptr %910, align 8, !tbaa !14
  %912 = tail call double @llvm.fmuladd.f64(double %875, double %909, double %911)
  store double %912, ptr %910, align 8, !tbaa !14
  %913 = add nuw nsw i64 %907, 1
  %914 = icmp eq i64 %913, %18
  br i1 %914, label %915, label %906, !llvm.loop !66

915:
  %916 = phi i64 [ %922, %915 ], [ 0, %906 ]
  %917 = getelementptr inbounds nuw double, ptr %659, i64 %916
  %918 = load double, ptr %917, align 8, !tbaa !14
  %919 = getelementptr inbounds nuw double, ptr %778, i64 %916
  %920 = load double, ptr %919, align 8, !tbaa !14
  %921 = tail call double @llvm.fmuladd.f64(double %875, double %918, double %920)
  store double %921, ptr %919, align 8, !tbaa !14
  %922 = add nuw nsw i64 %916, 1
  %923 = icmp eq i64 %922, %18
  br i1 %923, label %934, label %915, !llvm.loop !66

924:
  %925 = phi i64 [ %932, %924 ], [ 0, %810 ]
  %926 = getelementptr inbounds nuw double, ptr %658, i64 %925
  %927 = load double, ptr %926, align 8, !tbaa !14
  %928 = fdiv double %927, %811
  store double %928, ptr %926, align 8, !tbaa !14
  %929 = getelementptr inbounds nuw double, ptr %659, i64 %925
  %930 = load double, ptr %929, align 8, !tbaa !14
  %931 = fdiv double %930, %811
  store double %931, ptr %929, align 8, !tbaa !14
  %932 = add nuw nsw i64 %925, 1
  %933 = icmp eq i64 %932, %18
  br i1 %933, label %864, label %924, !llvm.loop !68

934:
  %935 = add nsw i64 %653, 1
  store i64 %935, ptr %652, align 8, !tbaa !7
  %936 = load i64, ptr %10, align 8, !tbaa !7
  %937 = icmp slt i64 %935, %936
  br i1 %937, label %938, label %943

938:
  %939 = tail call fastcc double @norm(ptr noundef %778, i64 noundef %18)
  %940 = fmul double %510, 5.000000e-01
  %941 = fcmp ogt double %939, %940
  br i1 %941, label %942, label %943

942:
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1519

943:
  store i8 1, ptr %571, align 8, !tbaa !23
  %944 = getelementptr inbounds nuw i8, ptr %10, i64 48
  %945 = load ptr, ptr %944, align 8, !tbaa !44
  tail call fastcc void @try_next(ptr noundef nonnull %0, ptr noundef %945)
  br label %1519

946:
  %947 = phi ptr [ %33, %29 ], [ %46, %416 ]
  %948 = phi i8 [ %32, %29 ], [ %39, %416 ]
  %949 = phi i64 [ %30, %29 ], [ 1, %416 ]
  %950 = trunc nuw i8 %948 to i1
  %951 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %952 = load ptr, ptr %951, align 8, !tbaa !33
  %953 = icmp eq ptr %947, null
  br i1 %950, label %954, label %1269

954:
  br i1 %953, label %992, label %959

955:
  %956 = phi i64 [ %961, %959 ], [ %988, %984 ]
  %957 = load ptr, ptr %960, align 8, !tbaa !20
  %958 = icmp eq ptr %957, null
  br i1 %958, label %990, label %959, !llvm.loop !48

959:
  %960 = phi ptr [ %957, %955 ], [ %947, %954 ]
  %961 = phi i64 [ %956, %955 ], [ 0, %954 ]
  %962 = getelementptr inbounds nuw i8, ptr %960, i64 8
  %963 = load ptr, ptr %962, align 8, !tbaa !36
  %964 = getelementptr inbounds nuw i8, ptr %963, i64 8
  %965 = load i64, ptr %964, align 8, !tbaa !7
  %966 = getelementptr inbounds nuw i8, ptr %960, i64 32
  %967 = load i64, ptr %966, align 8, !tbaa !38
  %968 = sdiv i64 %965, %967
  %969 = icmp sgt i64 %968, 0
  br i1 %969, label %970, label %955

970:
  %971 = getelementptr inbounds nuw i8, ptr %960, i64 16
  %972 = load ptr, ptr %971, align 8, !tbaa !9
  %973 = icmp eq i64 %967, 4
  br label %974

974:
  %975 = phi i64 [ 0, %970 ], [ %987, %984 ]
  %976 = phi i64 [ %961, %970 ], [ %988, %984 ]
  br i1 %973, label %977, label %981

977:
  %978 = getelementptr inbounds nuw float, ptr %972, i64 %975
  %979 = load float, ptr %978, align 4, !tbaa !12
  %980 = fpext float %979 to double
  br label %984

981:
  %982 = getelementptr inbounds nuw double, ptr %972, i64 %975
  %983 = load double, ptr %982, align 8, !tbaa !14
  br label %984

984:
  %985 = phi double [ %980, %977 ], [ %983, %981 ]
  %986 = getelementptr inbounds double, ptr %952, i64 %976
  store double %985, ptr %986, align 8, !tbaa !14
  %987 = add nuw nsw i64 %975, 1
  %988 = add nsw i64 %976, 1
  %989 = icmp eq i64 %987, %968
  br i1 %989, label %955, label %974, !llvm.loop !49

990:
  %991 = icmp eq i64 %949, 1
  br i1 %991, label %999, label %1070

992:
  %993 = icmp eq i64 %949, 1
  br i1 %993, label %997, label %994

994:
  %995 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %996 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %1075

997:
  %998 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %1002

999:
  %1000 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %1001 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %1038

1002:
  %1003 = phi ptr [ %998, %997 ], [ %1001, %1034 ]
  %1004 = load ptr, ptr %1003, align 8, !tbaa !34
  %1005 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1006 = load i64, ptr %1005, align 8, !tbaa !31
  %1007 = icmp sgt i64 %1006, 0
  br i1 %1007, label %1010, label %1070

1008:
  %1009 = fcmp ogt double %1019, 0.000000e+00
  br i1 %1009, label %1025, label %1070

1010:
  %1011 = phi i64 [ %1020, %1010 ], [ 0, %1002 ]
  %1012 = phi double [ %1019, %1010 ], [ 0.000000e+00, %1002 ]
  %1013 = getelementptr inbounds nuw double, ptr %1004, i64 %1011
  %1014 = load double, ptr %1013, align 8, !tbaa !14
  %1015 = tail call double @llvm.fabs.f64(double %1014)
  %1016 = fcmp ugt double %1015, %1012
  %1017 = fcmp ord double %1012, 0.000000e+00
  %1018 = and i1 %1017, %1016
  %1019 = select i1 %1018, double %1015, double %1012
  %1020 = add nuw nsw i64 %1011, 1
  %1021 = icmp eq i64 %1020, %1006
  br i1 %1021, label %1008, label %1010, !llvm.loop !56

1022:
  %1023 = tail call double @llvm.sqrt.f64(double %1031)
  %1024 = fmul double %1019, %1023
  br label %1070

1025:
  %1026 = phi i64 [ %1032, %1025 ], [ 0, %1008 ]
  %1027 = phi double [ %1031, %1025 ], [ 0.000000e+00, %1008 ]
  %1028 = getelementptr inbounds nuw double, ptr %1004, i64 %1026
  %1029 = load double, ptr %1028, align 8, !tbaa !14
  %1030 = fdiv double %1029, %1019
  %1031 = tail call double @llvm.fmuladd.f64(double %1030, double %1030, double %1027)
  %1032 = add nuw nsw i64 %1026, 1
  %1033 = icmp eq i64 %1032, %1006
  br i1 %1033, label %1022, label %1025, !llvm.loop !57

1034:
  %1035 = phi i64 [ %1040, %1038 ], [ %1068, %1064 ]
  %1036 = load ptr, ptr %1039, align 8, !tbaa !20
  %1037 = icmp eq ptr %1036, null
  br i1 %1037, label %1002, label %1038, !llvm.loop !69

1038:
  %1039 = phi ptr [ %1036, %1034 ], [ %947, %999 ]
  %1040 = phi i64 [ %1035, %1034 ], [ 0, %999 ]
  %1041 = getelementptr inbounds nuw i8, ptr %1039, i64 8
  %1042 = load ptr, ptr %1041, align 8, !tbaa !36
  %1043 = getelementptr inbounds nuw i8, ptr %1042, i64 8
  %1044 = load i64, ptr %1043, align 8, !tbaa !7
  %1045 = getelementptr inbounds nuw i8, ptr %1039, i64 32
  %1046 = load i64, ptr %1045, align 8, !tbaa !38
  %1047 = sdiv i64 %1044, %1046
  %1048 = icmp sgt i64 %1047, 0
  br i1 %1048, label %1049, label %1034

1049:
  %1050 = getelementptr inbounds nuw i8, ptr %1042, i64 24
  %1051 = load ptr, ptr %1001, align 8, !tbaa !34
  br label %1052

1052:
  %1053 = phi i64 [ %1040, %1049 ], [ %1068, %1064 ]
  %1054 = phi i64 [ 0, %1049 ], [ %1067, %1064 ]
  %1055 = mul nsw i64 %1054, %1046
  %1056 = getelementptr inbounds i8, ptr %1050, i64 %1055
  %1057 = getelementptr inbounds i8, ptr %1056, i64 %1044
  %1058 = tail call i32 @bcmp(ptr nonnull %1056, ptr nonnull %1057, i64 %1046)
  %1059 = icmp eq i32 %1058, 0
  br i1 %1059, label %1064, label %1060

1060:
  %1061 = load ptr, ptr %1000, align 8, !tbaa !32
  %1062 = getelementptr inbounds double, ptr %1061, i64 %1053
  %1063 = load double, ptr %1062, align 8, !tbaa !14
  br label %1064

1064:
  %1065 = phi double [ %1063, %1060 ], [ 0.000000e+00, %1052 ]
  %1066 = getelementptr inbounds double, ptr %1051, i64 %1053
  store double %1065, ptr %1066, align 8, !tbaa !14
  %1067 = add nuw nsw i64 %1054, 1
  %1068 = add nsw i64 %1053, 1
  %1069 = icmp eq i64 %1067, %1047
  br i1 %1069, label %1034, label %1052, !llvm.loop !70

1070:
  %1071 = phi i1 [ false, %990 ], [ true, %1022 ], [ true, %1008 ], [ true, %1002 ]
  %1072 = phi double [ 0.000000e+00, %990 ], [ %1024, %1022 ], [ %1019, %1008 ], [ 0.000000e+00, %1002 ]
  %1073 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %1074 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br i1 %953, label %1075, label %1116

1075:
  %1076 = phi ptr [ %996, %994 ], [ %1074, %1070 ], [ %1074, %1112 ]
  %1077 = phi ptr [ %995, %994 ], [ %1073, %1070 ], [ %1073, %1112 ]
  %1078 = phi double [ 0.000000e+00, %994 ], [ %1072, %1070 ], [ %1072, %1112 ]
  %1079 = phi i1 [ false, %994 ], [ %1071, %1070 ], [ %1071, %1112 ]
  %1080 = load ptr, ptr %1076, align 8, !tbaa !34
  %1081 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1082 = load i64, ptr %1081, align 8, !tbaa !31
  %1083 = icmp sgt i64 %1082, 0
  br i1 %1083, label %1086, label %1110

1084:
  %1085 = fcmp ogt double %1095, 0.000000e+00
  br i1 %1085, label %1101, label %1110

1086:
  %1087 = phi i64 [ %1096, %1086 ], [ 0, %1075 ]
  %1088 = phi double [ %1095, %1086 ], [ 0.000000e+00, %1075 ]
  %1089 = getelementptr inbounds nuw double, ptr %1080, i64 %1087
  %1090 = load double, ptr %1089, align 8, !tbaa !14
  %1091 = tail call double @llvm.fabs.f64(double %1090)
  %1092 = fcmp ugt double %1091, %1088
  %1093 = fcmp ord double %1088, 0.000000e+00
  %1094 = and i1 %1093, %1092
  %1095 = select i1 %1094, double %1091, double %1088
  %1096 = add nuw nsw i64 %1087, 1
  %1097 = icmp eq i64 %1096, %1082
  br i1 %1097, label %1084, label %1086, !llvm.loop !56

1098:
  %1099 = tail call double @llvm.sqrt.f64(double %1107)
  %1100 = fmul double %1095, %1099
  br label %1110

1101:
  %1102 = phi i64 [ %1108, %1101 ], [ 0, %1084 ]
  %1103 = phi double [ %1107, %1101 ], [ 0.000000e+00, %1084 ]
  %1104 = getelementptr inbounds nuw double, ptr %1080, i64 %1102
  %1105 = load double, ptr %1104, align 8, !tbaa !14
  %1106 = fdiv double %1105, %1095
  %1107 = tail call double @llvm.fmuladd.f64(double %1106, double %1106, double %1103)
  %1108 = add nuw nsw i64 %1102, 1
  %1109 = icmp eq i64 %1108, %1082
  br i1 %1109, label %1098, label %1101, !llvm.loop !57

1110:
  %1111 = phi double [ %1100, %1098 ], [ %1095, %1084 ], [ 0.000000e+00, %1075 ]
  br i1 %1079, label %1151, label %1154

1112:
  %1113 = phi i64 [ %1118, %1116 ], [ %1149, %1144 ]
  %1114 = load ptr, ptr %1117, align 8, !tbaa !20
  %1115 = icmp eq ptr %1114, null
  br i1 %1115, label %1075, label %1116, !llvm.loop !71

1116:
  %1117 = phi ptr [ %1114, %1112 ], [ %947, %1070 ]
  %1118 = phi i64 [ %1113, %1112 ], [ 0, %1070 ]
  %1119 = getelementptr inbounds nuw i8, ptr %1117, i64 8
  %1120 = load ptr, ptr %1119, align 8, !tbaa !36
  %1121 = getelementptr inbounds nuw i8, ptr %1120, i64 8
  %1122 = load i64, ptr %1121, align 8, !tbaa !7
  %1123 = getelementptr inbounds nuw i8, ptr %1117, i64 32
  %1124 = load i64, ptr %1123, align 8, !tbaa !38
  %1125 = sdiv i64 %1122, %1124
  %1126 = icmp sgt i64 %1125, 0
  br i1 %1126, label %1127, label %1112

1127:
  %1128 = getelementptr inbounds nuw i8, ptr %1120, i64 24
  %1129 = load ptr, ptr %1074, align 8, !tbaa !34
  br label %1130

1130:
  %1131 = phi i64 [ 0, %1127 ], [ %1148, %1144 ]
  %1132 = phi i64 [ %1118, %1127 ], [ %1149, %1144 ]
  %1133 = getelementptr inbounds double, ptr %952, i64 %1132
  %1134 = load double, ptr %1133, align 8, !tbaa !14
  %1135 = mul nsw i64 %1131, %1124
  %1136 = getelementptr inbounds i8, ptr %1128, i64 %1135
  %1137 = getelementptr inbounds i8, ptr %1136, i64 %1122
  %1138 = tail call i32 @bcmp(ptr nonnull %1136, ptr nonnull %1137, i64 %1124)
  %1139 = icmp eq i32 %1138, 0
  br i1 %1139, label %1140, label %1144

1140:
  %1141 = load ptr, ptr %1073, align 8, !tbaa !32
  %1142 = getelementptr inbounds double, ptr %1141, i64 %1132
  %1143 = load double, ptr %1142, align 8, !tbaa !14
  br label %1144

1144:
  %1145 = phi double [ %1143, %1140 ], [ 0.000000e+00, %1130 ]
  %1146 = fsub double %1134, %1145
  %1147 = getelementptr inbounds double, ptr %1129, i64 %1132
  store double %1146, ptr %1147, align 8, !tbaa !14
  %1148 = add nuw nsw i64 %1131, 1
  %1149 = add nsw i64 %1132, 1
  %1150 = icmp eq i64 %1148, %1125
  br i1 %1150, label %1112, label %1130, !llvm.loop !72

1151:
  %1152 = tail call double @llvm.maxnum.f64(double %1078, double %1111)
  %1153 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %1152, ptr %1153, align 8, !tbaa !60
  br label %1154

1154:
  %1155 = tail call double @llvm.fabs.f64(double %1111)
  %1156 = fcmp ueq double %1155, 0x7FF0000000000000
  br i1 %1156, label %1196, label %1157

1157:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #18
  %1158 = fmul double %1111, %1111
  store double %1158, ptr %4, align 8, !tbaa !14
  %1159 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %1160 = load ptr, ptr %1159, align 8, !tbaa !25
  %1161 = icmp eq ptr %1160, null
  br i1 %1161, label %1167, label %1162

1162:
  %1163 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1164 = call i32 %1160(ptr noundef nonnull %4, ptr noundef nonnull %1163)
  %1165 = icmp ne i32 %1164, 0
  %1166 = load i64, ptr %1081, align 8, !tbaa !31
  br label %1192

1167:
  %1168 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %1169 = load double, ptr %1168, align 8, !tbaa !39
  %1170 = fmul double %1169, 8.000000e+00
  %1171 = fmul double %1170, 0.000000e+00
  %1172 = fcmp ugt double %1111, %1171
  br i1 %1172, label %1173, label %1176

1173:
  %1174 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1175 = load double, ptr %1174, align 8, !tbaa !60
  br label %1182

1176:
  %1177 = tail call double @llvm.sqrt.f64(double %1169)
  %1178 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1179 = load double, ptr %1178, align 8, !tbaa !60
  %1180 = fmul double %1177, %1179
  %1181 = fcmp ole double %1111, %1180
  br label %1182

1182:
  %1183 = phi double [ %1175, %1173 ], [ %1179, %1176 ]
  %1184 = phi i1 [ false, %1173 ], [ %1181, %1176 ]
  %1185 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1186 = load double, ptr %1185, align 8, !tbaa !62
  %1187 = tail call double @llvm.sqrt.f64(double %1186)
  %1188 = fmul double %1183, %1187
  %1189 = fcmp ole double %1111, %1188
  %1190 = select i1 %1189, i1 true, i1 %1184
  %1191 = xor i1 %1190, true
  br label %1192

1192:
  %1193 = phi i64 [ %1166, %1162 ], [ %1082, %1182 ]
  %1194 = phi i1 [ %1165, %1162 ], [ %1191, %1182 ]
  %1195 = zext i1 %1194 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #18
  br label %1196

1196:
  %1197 = phi i64 [ %1193, %1192 ], [ %1082, %1154 ]
  %1198 = phi i32 [ %1195, %1192 ], [ 2, %1154 ]
  %1199 = icmp sgt i64 %1197, 0
  br i1 %1199, label %1200, label %1205

1200:
  %1201 = load ptr, ptr %1076, align 8, !tbaa !34
  %1202 = load ptr, ptr %951, align 8, !tbaa !33
  %1203 = icmp eq i32 %1198, 1
  %1204 = load ptr, ptr %1077, align 8, !tbaa !32
  br label %1207

1205:
  %1206 = icmp eq i32 %1198, 0
  br i1 %1206, label %1222, label %1516

1207:
  %1208 = phi i64 [ 0, %1200 ], [ %1220, %1207 ]
  %1209 = getelementptr inbounds nuw double, ptr %1201, i64 %1208
  %1210 = load double, ptr %1209, align 8, !tbaa !14
  %1211 = call double @llvm.fabs.f64(double %1210)
  %1212 = getelementptr inbounds nuw double, ptr %1202, i64 %1208
  %1213 = load double, ptr %1212, align 8, !tbaa !14
  %1214 = call double @llvm.fabs.f64(double %1213)
  %1215 = fmul double %1214, 1.000000e-04
  %1216 = fcmp olt double %1211, %1215
  %1217 = select i1 %1203, i1 true, i1 %1216
  %1218 = select i1 %1217, double %1213, double 0.000000e+00
  %1219 = getelementptr inbounds nuw double, ptr %1204, i64 %1208
  store double %1218, ptr %1219, align 8, !tbaa !14
  %1220 = add nuw nsw i64 %1208, 1
  %1221 = icmp eq i64 %1220, %1197
  br i1 %1221, label %1205, label %1207, !llvm.loop !73

1222:
  %1223 = load ptr, ptr %1077, align 8, !tbaa !32
  %1224 = load ptr, ptr %0, align 8, !tbaa !20
  %1225 = icmp eq ptr %1224, null
  %1226 = icmp eq ptr %1223, null
  br i1 %1225, label %1527, label %1231

1227:
  %1228 = phi i64 [ %1233, %1231 ], [ %1267, %1265 ]
  %1229 = load ptr, ptr %1232, align 8, !tbaa !20
  %1230 = icmp eq ptr %1229, null
  br i1 %1230, label %1527, label %1231, !llvm.loop !50

1231:
  %1232 = phi ptr [ %1229, %1227 ], [ %1224, %1222 ]
  %1233 = phi i64 [ %1228, %1227 ], [ 0, %1222 ]
  %1234 = getelementptr inbounds nuw i8, ptr %1232, i64 8
  %1235 = load ptr, ptr %1234, align 8, !tbaa !36
  %1236 = getelementptr inbounds nuw i8, ptr %1235, i64 8
  %1237 = load i64, ptr %1236, align 8, !tbaa !7
  %1238 = getelementptr inbounds nuw i8, ptr %1232, i64 32
  %1239 = load i64, ptr %1238, align 8, !tbaa !38
  %1240 = sdiv i64 %1237, %1239
  %1241 = icmp sgt i64 %1240, 0
  br i1 %1241, label %1242, label %1227

1242:
  %1243 = getelementptr inbounds nuw i8, ptr %1232, i64 16
  %1244 = load ptr, ptr %1243, align 8, !tbaa !9
  %1245 = icmp eq i64 %1239, 8
  br label %1246

1246:
  %1247 = phi i64 [ %1233, %1242 ], [ %1267, %1265 ]
  %1248 = phi i64 [ 0, %1242 ], [ %1266, %1265 ]
  br i1 %1245, label %1249, label %1256

1249:
  br i1 %1226, label %1253, label %1250

1250:
  %1251 = getelementptr inbounds double, ptr %1223, i64 %1247
  %1252 = load double, ptr %1251, align 8, !tbaa !14
  br label %1253

1253:
  %1254 = phi double [ %1252, %1250 ], [ 0.000000e+00, %1249 ]
  %1255 = getelementptr inbounds nuw double, ptr %1244, i64 %1248
  store double %1254, ptr %1255, align 8, !tbaa !14
  br label %1265

1256:
  br i1 %1226, label %1262, label %1257

1257:
  %1258 = getelementptr inbounds double, ptr %1223, i64 %1247
  %1259 = load double, ptr %1258, align 8, !tbaa !14
  %1260 = fptrunc double %1259 to float
  %1261 = fpext float %1260 to double
  store double %1261, ptr %1258, align 8, !tbaa !14
  br label %1262

1262:
  %1263 = phi float [ %1260, %1257 ], [ 0.000000e+00, %1256 ]
  %1264 = getelementptr inbounds nuw float, ptr %1244, i64 %1248
  store float %1263, ptr %1264, align 4, !tbaa !12
  br label %1265

1265:
  %1266 = add nuw nsw i64 %1248, 1
  %1267 = add nsw i64 %1247, 1
  %1268 = icmp eq i64 %1266, %1240
  br i1 %1268, label %1227, label %1246, !llvm.loop !51

1269:
  br i1 %953, label %1307, label %1274

1270:
  %1271 = phi i64 [ %1276, %1274 ], [ %1303, %1299 ]
  %1272 = load ptr, ptr %1275, align 8, !tbaa !20
  %1273 = icmp eq ptr %1272, null
  br i1 %1273, label %1305, label %1274, !llvm.loop !48

1274:
  %1275 = phi ptr [ %1272, %1270 ], [ %947, %1269 ]
  %1276 = phi i64 [ %1271, %1270 ], [ 0, %1269 ]
  %1277 = getelementptr inbounds nuw i8, ptr %1275, i64 8
  %1278 = load ptr, ptr %1277, align 8, !tbaa !36
  %1279 = getelementptr inbounds nuw i8, ptr %1278, i64 8
  %1280 = load i64, ptr %1279, align 8, !tbaa !7
  %1281 = getelementptr inbounds nuw i8, ptr %1275, i64 32
  %1282 = load i64, ptr %1281, align 8, !tbaa !38
  %1283 = sdiv i64 %1280, %1282
  %1284 = icmp sgt i64 %1283, 0
  br i1 %1284, label %1285, label %1270

1285:
  %1286 = getelementptr inbounds nuw i8, ptr %1275, i64 16
  %1287 = load ptr, ptr %1286, align 8, !tbaa !9
  %1288 = icmp eq i64 %1282, 4
  br label %1289

1289:
  %1290 = phi i64 [ 0, %1285 ], [ %1302, %1299 ]
  %1291 = phi i64 [ %1276, %1285 ], [ %1303, %1299 ]
  br i1 %1288, label %1292, label %1296

1292:
  %1293 = getelementptr inbounds nuw float, ptr %1287, i64 %1290
  %1294 = load float, ptr %1293, align 4, !tbaa !12
  %1295 = fpext float %1294 to double
  br label %1299

1296:
  %1297 = getelementptr inbounds nuw double, ptr %1287, i64 %1290
  %1298 = load double, ptr %1297, align 8, !tbaa !14
  br label %1299

1299:
  %1300 = phi double [ %1295, %1292 ], [ %1298, %1296 ]
  %1301 = getelementptr inbounds double, ptr %952, i64 %1291
  store double %1300, ptr %1301, align 8, !tbaa !14
  %1302 = add nuw nsw i64 %1290, 1
  %1303 = add nsw i64 %1291, 1
  %1304 = icmp eq i64 %1302, %1283
  br i1 %1304, label %1270, label %1289, !llvm.loop !49

1305:
  %1306 = icmp eq i64 %949, 1
  br i1 %1306, label %1318, label %1309

1307:
  %1308 = icmp eq i64 %949, 1
  br i1 %1308, label %1519, label %1309

1309:
  %1310 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %1311 = load i64, ptr %1310, align 8, !tbaa !31
  %1312 = icmp sgt i64 %1311, 0
  br i1 %1312, label %1313, label %1432

1313:
  %1314 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %1315 = load ptr, ptr %1314, align 8, !tbaa !32
  %1316 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %1317 = load ptr, ptr %1316, align 8, !tbaa !34
  br label %1435

1318:
  %1319 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %1320 = getelementptr inbounds nuw i8, ptr %0, i64 88
  br label %1325

1321:
  %1322 = phi i64 [ %1327, %1325 ], [ %1359, %1354 ]
  %1323 = load ptr, ptr %1326, align 8, !tbaa !20
  %1324 = icmp eq ptr %1323, null
  br i1 %1324, label %1361, label %1325

1325:
  %1326 = phi ptr [ %1323, %1321 ], [ %947, %1318 ]
  %1327 = phi i64 [ %1322, %1321 ], [ 0, %1318 ]
  %1328 = getelementptr inbounds nuw i8, ptr %1326, i64 8
  %1329 = load ptr, ptr %1328, align 8, !tbaa !36
  %1330 = getelementptr inbounds nuw i8, ptr %1329, i64 8
  %1331 = load i64, ptr %1330, align 8, !tbaa !7
  %1332 = getelementptr inbounds nuw i8, ptr %1326, i64 32
  %1333 = load i64, ptr %1332, align 8, !tbaa !38
  %1334 = sdiv i64 %1331, %1333
  %1335 = icmp sgt i64 %1334, 0
  br i1 %1335, label %1336, label %1321

1336:
  %1337 = getelementptr inbounds nuw i8, ptr %1329, i64 24
  br label %1338

1338:
  %1339 = phi i64 [ %1327, %1336 ], [ %1359, %1354 ]
  %1340 = phi i64 [ 0, %1336 ], [ %1358, %1354 ]
  %1341 = getelementptr inbounds double, ptr %952, i64 %1339
  %1342 = load double, ptr %1341, align 8, !tbaa !14
  %1343 = fcmp oeq double %1342, 0x3C39357900000000
  br i1 %1343, label %1344, label %1354

1344:
  %1345 = mul nsw i64 %1340, %1333
  %1346 = getelementptr inbounds i8, ptr %1337, i64 %1345
  %1347 = getelementptr inbounds i8, ptr %1346, i64 %1331
  %1348 = tail call i32 @bcmp(ptr nonnull %1346, ptr nonnull %1347, i64 %1333)
  %1349 = icmp eq i32 %1348, 0
  br i1 %1349, label %1350, label %1527

1350:
  %1351 = load ptr, ptr %1319, align 8, !tbaa !34
  %1352 = getelementptr inbounds double, ptr %1351, i64 %1339
  %1353 = load double, ptr %1352, align 8, !tbaa !14
  br label %1354

1354:
  %1355 = phi double [ %1353, %1350 ], [ 0.000000e+00, %1338 ]
  %1356 = load ptr, ptr %1320, align 8, !tbaa !32
  %1357 = getelementptr inbounds double, ptr %1356, i64 %1339
  store double %1355, ptr %1357, align 8, !tbaa !14
  %1358 = add nuw nsw i64 %1340, 1
  %1359 = add nsw i64 %1339, 1
  %1360 = icmp eq i64 %1358, %1334
  br i1 %1360, label %1321, label %1338, !llvm.loop !74

1361:
  %1362 = load ptr, ptr %1320, align 8, !tbaa !32
  %1363 = icmp eq ptr %1362, null
  br label %1368

1364:
  %1365 = phi i64 [ %1370, %1368 ], [ %1404, %1402 ]
  %1366 = load ptr, ptr %1369, align 8, !tbaa !20
  %1367 = icmp eq ptr %1366, null
  br i1 %1367, label %1519, label %1368, !llvm.loop !50

1368:
  %1369 = phi ptr [ %1366, %1364 ], [ %947, %1361 ]
  %1370 = phi i64 [ %1365, %1364 ], [ 0, %1361 ]
  %1371 = getelementptr inbounds nuw i8, ptr %1369, i64 8
  %1372 = load ptr, ptr %1371, align 8, !tbaa !36
  %1373 = getelementptr inbounds nuw i8, ptr %1372, i64 8
  %1374 = load i64, ptr %1373, align 8, !tbaa !7
  %1375 = getelementptr inbounds nuw i8, ptr %1369, i64 32
  %1376 = load i64, ptr %1375, align 8, !tbaa !38
  %1377 = sdiv i64 %1374, %1376
  %1378 = icmp sgt i64 %1377, 0
  br i1 %1378, label %1379, label %1364

1379:
  %1380 = getelementptr inbounds nuw i8, ptr %1369, i64 16
  %1381 = load ptr, ptr %1380, align 8, !tbaa !9
  %1382 = icmp eq i64 %1376, 8
  br label %1383

1383:
  %1384 = phi i64 [ %1370, %1379 ], [ %1404, %1402 ]
  %1385 = phi i64 [ 0, %1379 ], [ %1403, %1402 ]
  br i1 %1382, label %1386, label %1393

1386:
  br i1 %1363, label %1390, label %1387

1387:
  %1388 = getelementptr inbounds double, ptr %1362, i64 %1384
  %1389 = load double, ptr %1388, align 8, !tbaa !14
  br label %1390

1390:
  %1391 = phi double [ %1389, %1387 ], [ 0.000000e+00, %1386 ]
  %1392 = getelementptr inbounds nuw double, ptr %1381, i64 %1385
  store double %1391, ptr %1392, align 8, !tbaa !14
  br label %1402

1393:
  br i1 %1363, label %1399, label %1394

1394:
  %1395 = getelementptr inbounds double, ptr %1362, i64 %1384
  %1396 = load double, ptr %1395, align 8, !tbaa !14
  %1397 = fptrunc double %1396 to float
  %1398 = fpext float %1397 to double
  store double %1398, ptr %1395, align 8, !tbaa !14
  br label %1399

1399:
  %1400 = phi float [ %1397, %1394 ], [ 0.000000e+00, %1393 ]
  %1401 = getelementptr inbounds nuw float, ptr %1381, i64 %1385
  store float %1400, ptr %1401, align 4, !tbaa !12
  br label %1402

1402:
  %1403 = add nuw nsw i64 %1385, 1
  %1404 = add nsw i64 %1384, 1
  %1405 = icmp eq i64 %1403, %1377
  br i1 %1405, label %1364, label %1383, !llvm.loop !51

1406:
  %1407 = fcmp ogt double %1417, 0.000000e+00
  br i1 %1407, label %1423, label %1432

1408:
  %1409 = phi i64 [ %1418, %1408 ], [ 0, %1435 ]
  %1410 = phi double [ %1417, %1408 ], [ 0.000000e+00, %1435 ]
  %1411 = getelementptr inbounds nuw double, ptr %1317, i64 %1409
  %1412 = load double, ptr %1411, align 8, !tbaa !14
  %1413 = tail call double @llvm.fabs.f64(double %1412)
  %1414 = fcmp ugt double %1413, %1410
  %1415 = fcmp ord double %1410, 0.000000e+00
  %1416 = and i1 %1415, %1414
  %1417 = select i1 %1416, double %1413, double %1410
  %1418 = add nuw nsw i64 %1409, 1
  %1419 = icmp eq i64 %1418, %1311
  br i1 %1419, label %1406, label %1408, !llvm.loop !56

1420:
  %1421 = tail call double @llvm.sqrt.f64(double %1429)
  %1422 = fmul double %1417, %1421
  br label %1432

1423:
  %1424 = phi i64 [ %1430, %1423 ], [ 0, %1406 ]
  %1425 = phi double [ %1429, %1423 ], [ 0.000000e+00, %1406 ]
  %1426 = getelementptr inbounds nuw double, ptr %1317, i64 %1424
  %1427 = load double, ptr %1426, align 8, !tbaa !14
  %1428 = fdiv double %1427, %1417
  %1429 = tail call double @llvm.fmuladd.f64(double %1428, double %1428, double %1425)
  %1430 = add nuw nsw i64 %1424, 1
  %1431 = icmp eq i64 %1430, %1311
  br i1 %1431, label %1420, label %1423, !llvm.loop !57

1432:
  %1433 = phi double [ %1422, %1420 ], [ %1417, %1406 ], [ 0.000000e+00, %1309 ]
  %1434 = icmp eq i64 %949, 2
  br i1 %1434, label %1446, label %1448

1435:
  %1436 = phi i64 [ 0, %1313 ], [ %1444, %1435 ]
  %1437 = getelementptr inbounds nuw double, ptr %952, i64 %1436
  %1438 = load double, ptr %1437, align 8, !tbaa !14
  %1439 = getelementptr inbounds nuw double, ptr %1315, i64 %1436
  %1440 = load double, ptr %1439, align 8, !tbaa !14
  %1441 = fsub double %1438, %1440
  %1442 = getelementptr inbounds nuw double, ptr %1317, i64 %1436
  store double %1441, ptr %1442, align 8, !tbaa !14
  %1443 = load double, ptr %1437, align 8, !tbaa !14
  store double %1443, ptr %1439, align 8, !tbaa !14
  %1444 = add nuw nsw i64 %1436, 1
  %1445 = icmp eq i64 %1444, %1311
  br i1 %1445, label %1408, label %1435, !llvm.loop !75

1446:
  %1447 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %1433, ptr %1447, align 8, !tbaa !60
  br label %1448

1448:
  br i1 %1312, label %1451, label %1475

1449:
  %1450 = fcmp ogt double %1460, 0.000000e+00
  br i1 %1450, label %1466, label %1475

1451:
  %1452 = phi i64 [ %1461, %1451 ], [ 0, %1448 ]
  %1453 = phi double [ %1460, %1451 ], [ 0.000000e+00, %1448 ]
  %1454 = getelementptr inbounds nuw double, ptr %952, i64 %1452
  %1455 = load double, ptr %1454, align 8, !tbaa !14
  %1456 = tail call double @llvm.fabs.f64(double %1455)
  %1457 = fcmp ugt double %1456, %1453
  %1458 = fcmp ord double %1453, 0.000000e+00
  %1459 = and i1 %1458, %1457
  %1460 = select i1 %1459, double %1456, double %1453
  %1461 = add nuw nsw i64 %1452, 1
  %1462 = icmp eq i64 %1461, %1311
  br i1 %1462, label %1449, label %1451, !llvm.loop !56

1463:
  %1464 = tail call double @llvm.sqrt.f64(double %1472)
  %1465 = fmul double %1460, %1464
  br label %1475

1466:
  %1467 = phi i64 [ %1473, %1466 ], [ 0, %1449 ]
  %1468 = phi double [ %1472, %1466 ], [ 0.000000e+00, %1449 ]
  %1469 = getelementptr inbounds nuw double, ptr %952, i64 %1467
  %1470 = load double, ptr %1469, align 8, !tbaa !14
  %1471 = fdiv double %1470, %1460
  %1472 = tail call double @llvm.fmuladd.f64(double %1471, double %1471, double %1468)
  %1473 = add nuw nsw i64 %1467, 1
  %1474 = icmp eq i64 %1473, %1311
  br i1 %1474, label %1463, label %1466, !llvm.loop !57

1475:
  %1476 = phi double [ %1465, %1463 ], [ %1460, %1449 ], [ 0.000000e+00, %1448 ]
  %1477 = tail call double @llvm.fabs.f64(double %1433)
  %1478 = fcmp ueq double %1477, 0x7FF0000000000000
  br i1 %1478, label %1527, label %1479

1479:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #18
  %1480 = fmul double %1433, %1433
  store double %1480, ptr %3, align 8, !tbaa !14
  %1481 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %1482 = load ptr, ptr %1481, align 8, !tbaa !25
  %1483 = icmp eq ptr %1482, null
  br i1 %1483, label %1488, label %1484

1484:
  %1485 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1486 = call i32 %1482(ptr noundef nonnull %3, ptr noundef nonnull %1485)
  %1487 = icmp ne i32 %1486, 0
  br label %1513

1488:
  %1489 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %1490 = load double, ptr %1489, align 8, !tbaa !39
  %1491 = fmul double %1490, 8.000000e+00
  %1492 = fmul double %1476, %1491
  %1493 = fcmp ugt double %1433, %1492
  br i1 %1493, label %1494, label %1497

1494:
  %1495 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1496 = load double, ptr %1495, align 8, !tbaa !60
  br label %1503

1497:
  %1498 = tail call double @llvm.sqrt.f64(double %1490)
  %1499 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1500 = load double, ptr %1499, align 8, !tbaa !60
  %1501 = fmul double %1498, %1500
  %1502 = fcmp ole double %1433, %1501
  br label %1503

1503:
  %1504 = phi double [ %1496, %1494 ], [ %1500, %1497 ]
  %1505 = phi i1 [ false, %1494 ], [ %1502, %1497 ]
  %1506 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1507 = load double, ptr %1506, align 8, !tbaa !62
  %1508 = tail call double @llvm.sqrt.f64(double %1507)
  %1509 = fmul double %1504, %1508
  %1510 = fcmp ole double %1433, %1509
  %1511 = select i1 %1510, i1 true, i1 %1505
  %1512 = xor i1 %1511, true
  br label %1513

1513:
  %1514 = phi i1 [ %1487, %1484 ], [ %1512, %1503 ]
  %1515 = zext i1 %1514 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #18
  br label %1516

1516:
  %1517 = phi i32 [ %1198, %1205 ], [ %1515, %1513 ]
  %1518 = icmp eq i32 %1517, 1
  br i1 %1518, label %1519, label %1527

1519:
  %1520 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %1521 = load i64, ptr %1520, align 8, !tbaa !76
  %1522 = icmp sgt i64 %1521, 0
  br i1 %1522, label %1523, label %1527

1523:
  %1524 = load i64, ptr %12, align 8, !tbaa !54
  %1525 = icmp sgt i64 %1524, %1521
  %1526 = select i1 %1525, i32 2, i32 1
  br label %1527

1527:
  %1528 = phi i32 [ 0, %612 ], [ 3, %224 ], [ %1526, %1523 ], [ 2, %1344 ], [ 1, %1519 ], [ %1517, %1516 ], [ 1, %132 ], [ 1, %357 ], [ 2, %501 ], [ 2, %1475 ], [ 0, %1222 ], [ 0, %583 ], [ 0, %515 ], [ 1, %360 ], [ 2, %638 ], [ 0, %1227 ], [ 3, %340 ], [ 0, %544 ]
  %1529 = icmp eq i32 %1528, 0
  %1530 = zext i1 %1529 to i8
  store i8 %1530, ptr %5, align 8, !tbaa !53
  %1531 = zext nneg i32 %1528 to i64
  %1532 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %1533 = load i64, ptr %1532, align 8, !tbaa !7
  %1534 = icmp slt i64 %1533, %1531
  br i1 %1534, label %1535, label %1536

1535:
  store i64 %1531, ptr %1532, align 8, !tbaa !7
  br label %1536

1536:
  ret void
}

define linkonce_odr void @xad_iteration_end(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = load ptr, ptr %0, align 8, !tbaa !77
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %9

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %6 = load ptr, ptr %5, align 8, !tbaa !43
  tail call void @free(ptr noundef %6) #18
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = load ptr, ptr %7, align 8, !tbaa !32
  tail call void @free(ptr noundef %8) #18
  tail call void @free(ptr noundef nonnull %0) #18
  ret void

9:
  %10 = phi ptr [ %11, %9 ], [ %2, %1 ]
  %11 = load ptr, ptr %10, align 8, !tbaa !40
  tail call void @free(ptr noundef nonnull %10) #18
  %12 = icmp eq ptr %11, null
  br i1 %12, label %4, label %9, !llvm.loop !78
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #11

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #12

declare void @abort() local_unnamed_addr #13

define internal fastcc void @try_next(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i8, ptr %3, align 8, !tbaa !45, !range !46, !noundef !47
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %113

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %13, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %12 = load ptr, ptr %11, align 8, !tbaa !33
  br label %18

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %15 = load ptr, ptr %14, align 8, !tbaa !32
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %17 = load ptr, ptr %16, align 8, !tbaa !33
  br label %103

18:
  %19 = phi ptr [ %12, %10 ], [ %17, %103 ]
  %20 = load ptr, ptr %0, align 8, !tbaa !20
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %19, null
  br i1 %21, label %91, label %27

23:
  %24 = phi i64 [ %29, %27 ], [ %63, %61 ]
  %25 = load ptr, ptr %28, align 8, !tbaa !20
  %26 = icmp eq ptr %25, null
  br i1 %26, label %68, label %27, !llvm.loop !50

27:
  %28 = phi ptr [ %25, %23 ], [ %20, %18 ]
  %29 = phi i64 [ %24, %23 ], [ 0, %18 ]
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %31 = load ptr, ptr %30, align 8, !tbaa !36
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !7
  %34 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %35 = load i64, ptr %34, align 8, !tbaa !38
  %36 = sdiv i64 %33, %35
  %37 = icmp sgt i64 %36, 0
  br i1 %37, label %38, label %23

38:
  %39 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %40 = load ptr, ptr %39, align 8, !tbaa !9
  %41 = icmp eq i64 %35, 8
  br label %42

42:
  %43 = phi i64 [ %29, %38 ], [ %63, %61 ]
  %44 = phi i64 [ 0, %38 ], [ %62, %61 ]
  br i1 %41, label %45, label %52

45:
  br i1 %22, label %49, label %46

46:
  %47 = getelementptr inbounds double, ptr %19, i64 %43
  %48 = load double, ptr %47, align 8, !tbaa !14
  br label %49

49:
  %50 = phi double [ %48, %46 ], [ 0.000000e+00, %45 ]
  %51 = getelementptr inbounds nuw double, ptr %40, i64 %44
  store double %50, ptr %51, align 8, !tbaa !14
  br label %61

52:
  br i1 %22, label %58, label %53

53:
  %54 = getelementptr inbounds double, ptr %19, i64 %43
  %55 = load double, ptr %54, align 8, !tbaa !14
  %56 = fptrunc double %55 to float
  %57 = fpext float %56 to double
  store double %57, ptr %54, align 8, !tbaa !14
  br label %58

58:
  %59 = phi float [ %56, %53 ], [ 0.000000e+00, %52 ]
  %60 = getelementptr inbounds nuw float, ptr %40, i64 %44
  store float %59, ptr %60, align 4, !tbaa !12
  br label %61

61:
  %62 = add nuw nsw i64 %44, 1
  %63 = add nsw i64 %43, 1
  %64 = icmp eq i64 %62, %36
  br i1 %64, label %23, label %42, !llvm.loop !51

65:
  %66 = load ptr, ptr %69, align 8, !tbaa !20
  %67 = icmp eq ptr %66, null
  br i1 %67, label %91, label %68, !llvm.loop !50

68:
  %69 = phi ptr [ %66, %65 ], [ %20, %23 ]
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8, !tbaa !36
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %73 = load i64, ptr %72, align 8, !tbaa !7
  %74 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %75 = load i64, ptr %74, align 8, !tbaa !38
  %76 = sdiv i64 %73, %75
  %77 = icmp sgt i64 %76, 0
  br i1 %77, label %78, label %65

78:
  %79 = getelementptr inbounds nuw i8, ptr %69, i64 16
  %80 = load ptr, ptr %79, align 8, !tbaa !9
  %81 = icmp eq i64 %75, 8
  br label %82

82:
  %83 = phi i64 [ 0, %78 ], [ %89, %88 ]
  br i1 %81, label %84, label %86

84:
  %85 = getelementptr inbounds nuw double, ptr %80, i64 %83
  store double 0.000000e+00, ptr %85, align 8, !tbaa !14
  br label %88

86:
  %87 = getelementptr inbounds nuw float, ptr %80, i64 %83
  store float 0.000000e+00, ptr %87, align 4, !tbaa !12
  br label %88

88:
  %89 = add nuw nsw i64 %83, 1
  %90 = icmp eq i64 %89, %76
  br i1 %90, label %65, label %82, !llvm.loop !51

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %93 = load ptr, ptr %92, align 8, !tbaa !32
  br i1 %9, label %94, label %165

94:
  %95 = phi i64 [ %101, %94 ], [ 0, %91 ]
  %96 = getelementptr inbounds nuw double, ptr %19, i64 %95
  %97 = load double, ptr %96, align 8, !tbaa !14
  %98 = getelementptr inbounds nuw double, ptr %93, i64 %95
  %99 = load double, ptr %98, align 8, !tbaa !14
  %100 = fadd double %97, %99
  store double %100, ptr %98, align 8, !tbaa !14
  %101 = add nuw nsw i64 %95, 1
  %102 = icmp eq i64 %101, %8
  br i1 %102, label %165, label %94, !llvm.loop !66

103:
  %104 = phi i64 [ 0, %13 ], [ %111, %103 ]
  %105 = getelementptr inbounds nuw double, ptr %1, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !14
  %107 = getelementptr inbounds nuw double, ptr %15, i64 %104
  %108 = load double, ptr %107, align 8, !tbaa !14
  %109 = fsub double %106, %108
  %110 = getelementptr inbounds nuw double, ptr %17, i64 %104
  store double %109, ptr %110, align 8, !tbaa !14
  %111 = add nuw nsw i64 %104, 1
  %112 = icmp eq i64 %111, %8
  br i1 %112, label %18, label %103, !llvm.loop !79

113:
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %115 = load ptr, ptr %114, align 8, !tbaa !32
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %117 = load i64, ptr %116, align 8, !tbaa !31
  %118 = shl i64 %117, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %115, ptr align 8 %1, i64 %118, i1 false)
  %119 = load ptr, ptr %114, align 8, !tbaa !32
  %120 = load ptr, ptr %0, align 8, !tbaa !20
  %121 = icmp eq ptr %120, null
  %122 = icmp eq ptr %119, null
  br i1 %121, label %165, label %127

123:
  %124 = phi i64 [ %129, %127 ], [ %163, %161 ]
  %125 = load ptr, ptr %128, align 8, !tbaa !20
  %126 = icmp eq ptr %125, null
  br i1 %126, label %165, label %127, !llvm.loop !50

127:
  %128 = phi ptr [ %125, %123 ], [ %120, %113 ]
  %129 = phi i64 [ %124, %123 ], [ 0, %113 ]
  %130 = getelementptr inbounds nuw i8, ptr %128, i64 8
  %131 = load ptr, ptr %130, align 8, !tbaa !36
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 8
  %133 = load i64, ptr %132, align 8, !tbaa !7
  %134 = getelementptr inbounds nuw i8, ptr %128, i64 32
  %135 = load i64, ptr %134, align 8, !tbaa !38
  %136 = sdiv i64 %133, %135
  %137 = icmp sgt i64 %136, 0
  br i1 %137, label %138, label %123

138:
  %139 = getelementptr inbounds nuw i8, ptr %128, i64 16
  %140 = load ptr, ptr %139, align 8, !tbaa !9
  %141 = icmp eq i64 %135, 8
  br label %142

142:
  %143 = phi i64 [ %129, %138 ], [ %163, %161 ]
  %144 = phi i64 [ 0, %138 ], [ %162, %161 ]
  br i1 %141, label %145, label %152

145:
  br i1 %122, label %149, label %146

146:
  %147 = getelementptr inbounds double, ptr %119, i64 %143
  %148 = load double, ptr %147, align 8, !tbaa !14
  br label %149

149:
  %150 = phi double [ %148, %146 ], [ 0.000000e+00, %145 ]
  %151 = getelementptr inbounds nuw double, ptr %140, i64 %144
  store double %150, ptr %151, align 8, !tbaa !14
  br label %161

152:
  br i1 %122, label %158, label %153

153:
  %154 = getelementptr inbounds double, ptr %119, i64 %143
  %155 = load double, ptr %154, align 8, !tbaa !14
  %156 = fptrunc double %155 to float
  %157 = fpext float %156 to double
  store double %157, ptr %154, align 8, !tbaa !14
  br label %158

158:
  %159 = phi float [ %156, %153 ], [ 0.000000e+00, %152 ]
  %160 = getelementptr inbounds nuw float, ptr %140, i64 %144
  store float %159, ptr %160, align 4, !tbaa !12
  br label %161

161:
  %162 = add nuw nsw i64 %144, 1
  %163 = add nsw i64 %143, 1
  %164 = icmp eq i64 %162, %136
  br i1 %164, label %123, label %142, !llvm.loop !51

165:
  ret void
}

define internal fastcc double @norm(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #14 {
  %3 = icmp sgt i64 %1, 0
  br i1 %3, label %6, label %30

4:
  %5 = fcmp ogt double %15, 0.000000e+00
  br i1 %5, label %21, label %30

6:
  %7 = phi i64 [ %16, %6 ], [ 0, %2 ]
  %8 = phi double [ %15, %6 ], [ 0.000000e+00, %2 ]
  %9 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %10 = load double, ptr %9, align 8, !tbaa !14
  %11 = tail call double @llvm.fabs.f64(double %10)
  %12 = fcmp ugt double %11, %8
  %13 = fcmp ord double %8, 0.000000e+00
  %14 = and i1 %13, %12
  %15 = select i1 %14, double %11, double %8
  %16 = add nuw nsw i64 %7, 1
  %17 = icmp eq i64 %16, %1
  br i1 %17, label %4, label %6, !llvm.loop !56

18:
  %19 = tail call double @llvm.sqrt.f64(double %27)
  %20 = fmul double %15, %19
  br label %30

21:
  %22 = phi i64 [ %28, %21 ], [ 0, %4 ]
  %23 = phi double [ %27, %21 ], [ 0.000000e+00, %4 ]
  %24 = getelementptr inbounds nuw double, ptr %0, i64 %22
  %25 = load double, ptr %24, align 8, !tbaa !14
  %26 = fdiv double %25, %15
  %27 = tail call double @llvm.fmuladd.f64(double %26, double %26, double %23)
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %1
  br i1 %29, label %18, label %21, !llvm.loop !57

30:
  %31 = phi double [ %20, %18 ], [ %15, %4 ], [ 0.000000e+00, %2 ]
  ret double %31
}

declare double @llvm.maxnum.f64(double, double) #5

define internal fastcc void @try_direction(ptr noundef readonly captures(none) %0) unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %3 = load ptr, ptr %2, align 8, !tbaa !43
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !31
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %7 = load ptr, ptr %6, align 8, !tbaa !44
  %8 = icmp sgt i64 %5, 0
  br i1 %8, label %11, label %35

9:
  %10 = fcmp ogt double %20, 0.000000e+00
  br i1 %10, label %26, label %35

11:
  %12 = phi i64 [ %21, %11 ], [ 0, %1 ]
  %13 = phi double [ %20, %11 ], [ 0.000000e+00, %1 ]
  %14 = getelementptr inbounds nuw double, ptr %7, i64 %12
  %15 = load double, ptr %14, align 8, !tbaa !14
  %16 = tail call double @llvm.fabs.f64(double %15)
  %17 = fcmp ugt double %16, %13
  %18 = fcmp ord double %13, 0.000000e+00
  %19 = and i1 %18, %17
  %20 = select i1 %19, double %16, double %13
  %21 = add nuw nsw i64 %12, 1
  %22 = icmp eq i64 %21, %5
  br i1 %22, label %9, label %11, !llvm.loop !56

23:
  %24 = tail call double @llvm.sqrt.f64(double %32)
  %25 = fmul double %20, %24
  br label %35

26:
  %27 = phi i64 [ %33, %26 ], [ 0, %9 ]
  %28 = phi double [ %32, %26 ], [ 0.000000e+00, %9 ]
  %29 = getelementptr inbounds nuw double, ptr %7, i64 %27
  %30 = load double, ptr %29, align 8, !tbaa !14
  %31 = fdiv double %30, %20
  %32 = tail call double @llvm.fmuladd.f64(double %31, double %31, double %28)
  %33 = add nuw nsw i64 %27, 1
  %34 = icmp eq i64 %33, %5
  br i1 %34, label %23, label %26, !llvm.loop !57

35:
  %36 = phi double [ %25, %23 ], [ %20, %9 ], [ 0.000000e+00, %1 ]
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %38 = load ptr, ptr %37, align 8, !tbaa !33
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !7
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %44 = load double, ptr %43, align 8, !tbaa !14
  %45 = fmul double %44, 9.000000e-01
  %46 = fcmp ogt double %36, %45
  br label %47

47:
  %48 = phi i1 [ false, %35 ], [ %46, %42 ]
  br i1 %8, label %49, label %56

49:
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %51 = shl i64 %40, 1
  %52 = or disjoint i64 %51, 1
  %53 = mul nsw i64 %52, %5
  %54 = getelementptr inbounds double, ptr %50, i64 %53
  %55 = getelementptr double, ptr %54, i64 %5
  br label %64

56:
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %58 = load ptr, ptr %57, align 8, !tbaa !44
  %59 = shl i64 %5, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %58, i8 0, i64 %59, i1 false)
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %61 = load ptr, ptr %60, align 8, !tbaa !29
  %62 = icmp eq ptr %61, null
  %63 = load ptr, ptr %57, align 8, !tbaa !44
  br i1 %62, label %82, label %79

64:
  %65 = phi i64 [ 0, %49 ], [ %77, %74 ]
  br i1 %48, label %66, label %69

66:
  %67 = getelementptr double, ptr %55, i64 %65
  %68 = load double, ptr %67, align 8, !tbaa !14
  br label %74

69:
  %70 = getelementptr inbounds nuw double, ptr %7, i64 %65
  %71 = load double, ptr %70, align 8, !tbaa !14
  %72 = fneg double %71
  %73 = fdiv double %72, %36
  br label %74

74:
  %75 = phi double [ %68, %66 ], [ %73, %69 ]
  %76 = getelementptr inbounds nuw double, ptr %38, i64 %65
  store double %75, ptr %76, align 8, !tbaa !14
  %77 = add nuw nsw i64 %65, 1
  %78 = icmp eq i64 %77, %5
  br i1 %78, label %56, label %64, !llvm.loop !80

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %81 = load ptr, ptr %80, align 8, !tbaa !30
  tail call void %61(ptr noundef %63, ptr noundef %38, ptr noundef %81)
  br label %83

82:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %63, ptr align 8 %38, i64 %59, i1 false)
  br label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %85 = load double, ptr %84, align 8, !tbaa !14
  %86 = fmul double %36, %85
  %87 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %88 = load ptr, ptr %87, align 8, !tbaa !44
  br i1 %8, label %91, label %144

89:
  %90 = fcmp ogt double %100, 0.000000e+00
  br i1 %90, label %106, label %115

91:
  %92 = phi i64 [ %101, %91 ], [ 0, %83 ]
  %93 = phi double [ %100, %91 ], [ 0.000000e+00, %83 ]
  %94 = getelementptr inbounds nuw double, ptr %88, i64 %92
  %95 = load double, ptr %94, align 8, !tbaa !14
  %96 = tail call double @llvm.fabs.f64(double %95)
  %97 = fcmp ugt double %96, %93
  %98 = fcmp ord double %93, 0.000000e+00
  %99 = and i1 %98, %97
  %100 = select i1 %99, double %96, double %93
  %101 = add nuw nsw i64 %92, 1
  %102 = icmp eq i64 %101, %5
  br i1 %102, label %89, label %91, !llvm.loop !56

103:
  %104 = tail call double @llvm.sqrt.f64(double %112)
  %105 = fmul double %100, %104
  br label %115

106:
  %107 = phi i64 [ %113, %106 ], [ 0, %89 ]
  %108 = phi double [ %112, %106 ], [ 0.000000e+00, %89 ]
  %109 = getelementptr inbounds nuw double, ptr %88, i64 %107
  %110 = load double, ptr %109, align 8, !tbaa !14
  %111 = fdiv double %110, %100
  %112 = tail call double @llvm.fmuladd.f64(double %111, double %111, double %108)
  %113 = add nuw nsw i64 %107, 1
  %114 = icmp eq i64 %113, %5
  br i1 %114, label %103, label %106, !llvm.loop !57

115:
  %116 = phi double [ %105, %103 ], [ %100, %89 ]
  %117 = load ptr, ptr %57, align 8, !tbaa !44
  br label %120

118:
  %119 = fcmp ogt double %129, 0.000000e+00
  br i1 %119, label %135, label %146

120:
  %121 = phi i64 [ %130, %120 ], [ 0, %115 ]
  %122 = phi double [ %129, %120 ], [ 0.000000e+00, %115 ]
  %123 = getelementptr inbounds nuw double, ptr %117, i64 %121
  %124 = load double, ptr %123, align 8, !tbaa !14
  %125 = tail call double @llvm.fabs.f64(double %124)
  %126 = fcmp ugt double %125, %122
  %127 = fcmp ord double %122, 0.000000e+00
  %128 = and i1 %127, %126
  %129 = select i1 %128, double %125, double %122
  %130 = add nuw nsw i64 %121, 1
  %131 = icmp eq i64 %130, %5
  br i1 %131, label %118, label %120, !llvm.loop !56

132:
  %133 = tail call double @llvm.sqrt.f64(double %141)
  %134 = fmul double %129, %133
  br label %146

135:
  %136 = phi i64 [ %142, %135 ], [ 0, %118 ]
  %137 = phi double [ %141, %135 ], [ 0.000000e+00, %118 ]
  %138 = getelementptr inbounds nuw double, ptr %117, i64 %136
  %139 = load double, ptr %138, align 8, !tbaa !14
  %140 = fdiv double %139, %129
  %141 = tail call double @llvm.fmuladd.f64(double %140, double %140, double %137)
  %142 = add nuw nsw i64 %136, 1
  %143 = icmp eq i64 %142, %5
  br i1 %143, label %132, label %135, !llvm.loop !57

144:
  %145 = load ptr, ptr %57, align 8, !tbaa !44
  br label %150

146:
  %147 = phi double [ %129, %118 ], [ %134, %132 ]
  %148 = fdiv double %116, %147
  %149 = tail call double @llvm.maxnum.f64(double %86, double %148)
  br label %153

150:
  %151 = phi ptr [ %145, %144 ], [ %117, %153 ]
  %152 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i8 0, ptr %152, align 8, !tbaa !23
  tail call fastcc void @try_next(ptr noundef nonnull %0, ptr noundef %151)
  ret void

153:
  %154 = phi i64 [ %160, %153 ], [ 0, %146 ]
  %155 = getelementptr inbounds nuw double, ptr %88, i64 %154
  %156 = load double, ptr %155, align 8, !tbaa !14
  %157 = getelementptr inbounds nuw double, ptr %117, i64 %154
  %158 = load double, ptr %157, align 8, !tbaa !14
  %159 = tail call double @llvm.fmuladd.f64(double %149, double %158, double %156)
  store double %159, ptr %157, align 8, !tbaa !14
  %160 = add nuw nsw i64 %154, 1
  %161 = icmp eq i64 %160, %5
  br i1 %161, label %150, label %153, !llvm.loop !81
}

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #15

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
attributes #15 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #16 = { nounwind allocsize(0,1) }
attributes #17 = { noreturn nounwind }
attributes #18 = { nounwind }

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
!25 = !{!26, !11, i64 64}
!26 = !{!"", !21, i64 0, !24, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !15, i64 40, !15, i64 48, !15, i64 56, !11, i64 64, !11, i64 72, !11, i64 80, !27, i64 88, !27, i64 96, !27, i64 104, !27, i64 112, !8, i64 120, !28, i64 128, !24, i64 136}
!27 = !{!"p1 double", !11, i64 0}
!28 = !{!"p1 _ZTS6Krylov", !11, i64 0}
!29 = !{!26, !11, i64 72}
!30 = !{!26, !11, i64 80}
!31 = !{!26, !8, i64 16}
!32 = !{!26, !27, i64 88}
!33 = !{!26, !27, i64 96}
!34 = !{!26, !27, i64 104}
!35 = !{!26, !27, i64 112}
!36 = !{!37, !11, i64 8}
!37 = !{!"Shadows", !21, i64 0, !11, i64 8, !10, i64 16, !10, i64 24, !8, i64 32}
!38 = !{!37, !8, i64 32}
!39 = !{!26, !15, i64 48}
!40 = !{!37, !21, i64 0}
!41 = distinct !{!41, !17, !18}
!42 = !{!37, !10, i64 24}
!43 = !{!26, !28, i64 128}
!44 = !{!27, !27, i64 0}
!45 = !{!26, !24, i64 8}
!46 = !{i8 0, i8 2}
!47 = !{}
!48 = distinct !{!48, !17, !18}
!49 = distinct !{!49, !17, !18}
!50 = distinct !{!50, !17, !18}
!51 = distinct !{!51, !17, !18}
!52 = distinct !{!52, !17, !18}
!53 = !{!26, !24, i64 136}
!54 = !{!26, !8, i64 24}
!55 = !{!26, !8, i64 120}
!56 = distinct !{!56, !17, !18}
!57 = distinct !{!57, !17, !18}
!58 = distinct !{!58, !17, !18}
!59 = distinct !{!59, !17, !18}
!60 = !{!26, !15, i64 56}
!61 = distinct !{!61, !17, !18}
!62 = !{!26, !15, i64 40}
!63 = distinct !{!63, !17, !18}
!64 = distinct !{!64, !17, !18}
!65 = distinct !{!65, !17, !18}
!66 = distinct !{!66, !17, !18}
!67 = distinct !{!67, !17, !18}
!68 = distinct !{!68, !17, !18}
!69 = distinct !{!69, !17, !18}
!70 = distinct !{!70, !17, !18}
!71 = distinct !{!71, !17, !18}
!72 = distinct !{!72, !17, !18}
!73 = distinct !{!73, !17, !18}
!74 = distinct !{!74, !17, !18}
!75 = distinct !{!75, !17, !18}
!76 = !{!26, !8, i64 32}
!77 = !{!26, !21, i64 0}
!78 = distinct !{!78, !17, !18}
!79 = distinct !{!79, !17, !18}
!80 = distinct !{!80, !17, !18}
!81 = distinct !{!81, !17, !18}
