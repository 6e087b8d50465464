; Made by `make bodies` from fortran_numbers.c (46d1138deb0a83ef). Do not edit.

@.str = private unnamed_addr constant [14 x i8] c"MOD with P==0\00", align 1
@.str.1 = private unnamed_addr constant [17 x i8] c"MODULO with P==0\00", align 1

define linkonce_odr noundef float @_FortranAModReal4(float noundef %0, float noundef %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = fcmp une float %1, 0.000000e+00
  br i1 %5, label %7, label %6

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %2, i32 noundef %3) #10
  unreachable

7:
  %8 = frem float %0, %1
  ret float %8
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr noundef float @_FortranAModuloReal4(float noundef %0, float noundef %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = fcmp une float %1, 0.000000e+00
  br i1 %5, label %7, label %6

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %2, i32 noundef %3) #10
  unreachable

7:
  %8 = frem float %0, %1
  %9 = fcmp une float %8, 0.000000e+00
  br i1 %9, label %10, label %16

10:
  %11 = fcmp olt float %0, 0.000000e+00
  %12 = fcmp uge float %1, 0.000000e+00
  %13 = xor i1 %11, %12
  br i1 %13, label %16, label %14

14:
  %15 = fadd float %1, %8
  br label %16

16:
  %17 = phi float [ %15, %14 ], [ %8, %10 ], [ %8, %7 ]
  ret float %17
}

define linkonce_odr float @_FortranAScale4(float noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = tail call i64 @llvm.smax.i64(i64 %1, i64 -2147483648)
  %4 = tail call i64 @llvm.smin.i64(i64 %3, i64 2147483647)
  %5 = trunc nsw i64 %4 to i32
  %6 = tail call float @ldexpf(float noundef %0, i32 noundef %5) #11
  ret float %6
}

define linkonce_odr float @_FortranAFraction4(float noundef %0) local_unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = tail call float @llvm.fabs.f32(float %0) #12
  %4 = fcmp oeq float %3, 0x7FF0000000000000
  br i1 %4, label %7, label %5

5:
  %6 = call float @frexpf(float noundef %0, ptr noundef nonnull %2) #13
  br label %7

7:
  %8 = phi float [ %6, %5 ], [ 0x7FF8000000000000, %1 ]
  ret float %8
}

declare float @llvm.fabs.f32(float) #3

define linkonce_odr float @_FortranASetExponent4(float noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %4 = tail call float @llvm.fabs.f32(float %0) #12
  %5 = fcmp oeq float %4, 0x7FF0000000000000
  br i1 %5, label %8, label %6

6:
  %7 = call float @frexpf(float noundef %0, ptr noundef nonnull %3) #13
  br label %8

8:
  %9 = phi float [ %7, %6 ], [ 0x7FF8000000000000, %2 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %10 = tail call i64 @llvm.smax.i64(i64 %1, i64 -2147483648)
  %11 = tail call i64 @llvm.smin.i64(i64 %10, i64 2147483647)
  %12 = trunc nsw i64 %11 to i32
  %13 = tail call float @ldexpf(float noundef %9, i32 noundef %12) #11
  ret float %13
}

define linkonce_odr float @_FortranARRSpacing4(float noundef %0) local_unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = tail call float @llvm.fabs.f32(float %0)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %4 = fcmp oeq float %3, 0x7FF0000000000000
  br i1 %4, label %7, label %5

5:
  %6 = call float @frexpf(float noundef %3, ptr noundef nonnull %2) #13
  br label %7

7:
  %8 = phi float [ %6, %5 ], [ 0x7FF8000000000000, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %9 = tail call float @ldexpf(float noundef %8, i32 noundef 24) #11
  ret float %9
}

define linkonce_odr <2 x float> @_FortranAcpowi(<2 x float> noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %60, label %6

4:
  %5 = icmp slt i32 %1, 0
  br i1 %5, label %56, label %60

6:
  %7 = phi <2 x float> [ %55, %51 ], [ %0, %2 ]
  %8 = phi float [ %31, %51 ], [ 0.000000e+00, %2 ]
  %9 = phi i32 [ %32, %51 ], [ %1, %2 ]
  %10 = phi float [ %30, %51 ], [ 1.000000e+00, %2 ]
  %11 = and i32 %9, 1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %29, label %13

13:
  %14 = extractelement <2 x float> %7, i64 0
  %15 = extractelement <2 x float> %7, i64 1
  %16 = fmul float %10, %14
  %17 = fmul float %8, %15
  %18 = fmul float %10, %15
  %19 = fmul float %8, %14
  %20 = fsub float %16, %17
  %21 = fadd float %18, %19
  %22 = fcmp uno float %20, 0.000000e+00
  br i1 %22, label %23, label %29, !prof !7

23:
  %24 = fcmp uno float %21, 0.000000e+00
  br i1 %24, label %25, label %29, !prof !7

25:
  %26 = tail call <2 x float> @__mulsc3(float noundef %10, float noundef %8, float noundef %14, float noundef %15) #13
  %27 = extractelement <2 x float> %26, i64 0
  %28 = extractelement <2 x float> %26, i64 1
  br label %29

29:
  %30 = phi float [ %10, %6 ], [ %20, %13 ], [ %20, %23 ], [ %27, %25 ]
  %31 = phi float [ %8, %6 ], [ %21, %13 ], [ %21, %23 ], [ %28, %25 ]
  %32 = sdiv i32 %9, 2
  %33 = add i32 %9, 1
  %34 = icmp ult i32 %33, 3
  br i1 %34, label %4, label %35

35:
  %36 = extractelement <2 x float> %7, i64 0
  %37 = extractelement <2 x float> %7, i64 1
  %38 = fmul <2 x float> %7, %7
  %39 = extractelement <2 x float> %38, i64 0
  %40 = fmul float %37, %37
  %41 = fmul float %36, %37
  %42 = fsub float %39, %40
  %43 = fadd float %41, %41
  %44 = fcmp uno float %42, 0.000000e+00
  br i1 %44, label %45, label %51, !prof !7

45:
  %46 = fcmp uno float %43, 0.000000e+00
  br i1 %46, label %47, label %51, !prof !7

47:
  %48 = tail call <2 x float> @__mulsc3(float noundef %36, float noundef %37, float noundef %36, float noundef %37) #13
  %49 = extractelement <2 x float> %48, i64 0
  %50 = extractelement <2 x float> %48, i64 1
  br label %51

51:
  %52 = phi float [ %42, %35 ], [ %42, %45 ], [ %49, %47 ]
  %53 = phi float [ %43, %35 ], [ %43, %45 ], [ %50, %47 ]
  %54 = insertelement <2 x float> poison, float %52, i64 0
  %55 = insertelement <2 x float> %54, float %53, i64 1
  br label %6, !llvm.loop !8

56:
  %57 = tail call <2 x float> @__divsc3(float noundef 1.000000e+00, float noundef 0.000000e+00, float noundef %30, float noundef %31) #13
  %58 = extractelement <2 x float> %57, i64 0
  %59 = extractelement <2 x float> %57, i64 1
  br label %60

60:
  %61 = phi float [ %58, %56 ], [ %30, %4 ], [ 1.000000e+00, %2 ]
  %62 = phi float [ %59, %56 ], [ %31, %4 ], [ 0.000000e+00, %2 ]
  %63 = insertelement <2 x float> poison, float %61, i64 0
  %64 = insertelement <2 x float> %63, float %62, i64 1
  ret <2 x float> %64
}

declare <2 x float> @__mulsc3(float, float, float, float) local_unnamed_addr

declare <2 x float> @__divsc3(float, float, float, float) local_unnamed_addr

define linkonce_odr <2 x float> @_FortranAcpowk(<2 x float> noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %60, label %6

4:
  %5 = icmp slt i64 %1, 0
  br i1 %5, label %56, label %60

6:
  %7 = phi <2 x float> [ %55, %51 ], [ %0, %2 ]
  %8 = phi float [ %31, %51 ], [ 0.000000e+00, %2 ]
  %9 = phi i64 [ %32, %51 ], [ %1, %2 ]
  %10 = phi float [ %30, %51 ], [ 1.000000e+00, %2 ]
  %11 = and i64 %9, 1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %29, label %13

13:
  %14 = extractelement <2 x float> %7, i64 0
  %15 = extractelement <2 x float> %7, i64 1
  %16 = fmul float %10, %14
  %17 = fmul float %8, %15
  %18 = fmul float %10, %15
  %19 = fmul float %8, %14
  %20 = fsub float %16, %17
  %21 = fadd float %18, %19
  %22 = fcmp uno float %20, 0.000000e+00
  br i1 %22, label %23, label %29, !prof !7

23:
  %24 = fcmp uno float %21, 0.000000e+00
  br i1 %24, label %25, label %29, !prof !7

25:
  %26 = tail call <2 x float> @__mulsc3(float noundef %10, float noundef %8, float noundef %14, float noundef %15) #13
  %27 = extractelement <2 x float> %26, i64 0
  %28 = extractelement <2 x float> %26, i64 1
  br label %29

29:
  %30 = phi float [ %10, %6 ], [ %20, %13 ], [ %20, %23 ], [ %27, %25 ]
  %31 = phi float [ %8, %6 ], [ %21, %13 ], [ %21, %23 ], [ %28, %25 ]
  %32 = sdiv i64 %9, 2
  %33 = add i64 %9, 1
  %34 = icmp ult i64 %33, 3
  br i1 %34, label %4, label %35

35:
  %36 = extractelement <2 x float> %7, i64 0
  %37 = extractelement <2 x float> %7, i64 1
  %38 = fmul <2 x float> %7, %7
  %39 = extractelement <2 x float> %38, i64 0
  %40 = fmul float %37, %37
  %41 = fmul float %36, %37
  %42 = fsub float %39, %40
  %43 = fadd float %41, %41
  %44 = fcmp uno float %42, 0.000000e+00
  br i1 %44, label %45, label %51, !prof !7

45:
  %46 = fcmp uno float %43, 0.000000e+00
  br i1 %46, label %47, label %51, !prof !7

47:
  %48 = tail call <2 x float> @__mulsc3(float noundef %36, float noundef %37, float noundef %36, float noundef %37) #13
  %49 = extractelement <2 x float> %48, i64 0
  %50 = extractelement <2 x float> %48, i64 1
  br label %51

51:
  %52 = phi float [ %42, %35 ], [ %42, %45 ], [ %49, %47 ]
  %53 = phi float [ %43, %35 ], [ %43, %45 ], [ %50, %47 ]
  %54 = insertelement <2 x float> poison, float %52, i64 0
  %55 = insertelement <2 x float> %54, float %53, i64 1
  br label %6, !llvm.loop !11

56:
  %57 = tail call <2 x float> @__divsc3(float noundef 1.000000e+00, float noundef 0.000000e+00, float noundef %30, float noundef %31) #13
  %58 = extractelement <2 x float> %57, i64 0
  %59 = extractelement <2 x float> %57, i64 1
  br label %60

60:
  %61 = phi float [ %58, %56 ], [ %30, %4 ], [ 1.000000e+00, %2 ]
  %62 = phi float [ %59, %56 ], [ %31, %4 ], [ 0.000000e+00, %2 ]
  %63 = insertelement <2 x float> poison, float %61, i64 0
  %64 = insertelement <2 x float> %63, float %62, i64 1
  ret <2 x float> %64
}

define linkonce_odr noundef double @_FortranAModReal8(double noundef %0, double noundef %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = fcmp une double %1, 0.000000e+00
  br i1 %5, label %7, label %6

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %2, i32 noundef %3) #10
  unreachable

7:
  %8 = frem double %0, %1
  ret double %8
}

define linkonce_odr noundef double @_FortranAModuloReal8(double noundef %0, double noundef %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = fcmp une double %1, 0.000000e+00
  br i1 %5, label %7, label %6

6:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %2, i32 noundef %3) #10
  unreachable

7:
  %8 = frem double %0, %1
  %9 = fcmp une double %8, 0.000000e+00
  br i1 %9, label %10, label %16

10:
  %11 = fcmp olt double %0, 0.000000e+00
  %12 = fcmp uge double %1, 0.000000e+00
  %13 = xor i1 %11, %12
  br i1 %13, label %16, label %14

14:
  %15 = fadd double %1, %8
  br label %16

16:
  %17 = phi double [ %15, %14 ], [ %8, %10 ], [ %8, %7 ]
  ret double %17
}

define linkonce_odr double @_FortranAScale8(double noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = tail call i64 @llvm.smax.i64(i64 %1, i64 -2147483648)
  %4 = tail call i64 @llvm.smin.i64(i64 %3, i64 2147483647)
  %5 = trunc nsw i64 %4 to i32
  %6 = tail call double @ldexp(double noundef %0, i32 noundef %5) #11
  ret double %6
}

define linkonce_odr double @_FortranAFraction8(double noundef %0) local_unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = tail call double @llvm.fabs.f64(double %0) #12
  %4 = fcmp oeq double %3, 0x7FF0000000000000
  br i1 %4, label %7, label %5

5:
  %6 = call double @frexp(double noundef %0, ptr noundef nonnull %2) #13
  br label %7

7:
  %8 = phi double [ %6, %5 ], [ 0x7FF8000000000000, %1 ]
  ret double %8
}

declare double @llvm.fabs.f64(double) #3

define linkonce_odr double @_FortranASetExponent8(double noundef %0, i64 noundef %1) local_unnamed_addr #2 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %4 = tail call double @llvm.fabs.f64(double %0) #12
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  br i1 %5, label %8, label %6

6:
  %7 = call double @frexp(double noundef %0, ptr noundef nonnull %3) #13
  br label %8

8:
  %9 = phi double [ %7, %6 ], [ 0x7FF8000000000000, %2 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %10 = tail call i64 @llvm.smax.i64(i64 %1, i64 -2147483648)
  %11 = tail call i64 @llvm.smin.i64(i64 %10, i64 2147483647)
  %12 = trunc nsw i64 %11 to i32
  %13 = tail call double @ldexp(double noundef %9, i32 noundef %12) #11
  ret double %13
}

define linkonce_odr double @_FortranARRSpacing8(double noundef %0) local_unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %4 = fcmp oeq double %3, 0x7FF0000000000000
  br i1 %4, label %7, label %5

5:
  %6 = call double @frexp(double noundef %3, ptr noundef nonnull %2) #13
  br label %7

7:
  %8 = phi double [ %6, %5 ], [ 0x7FF8000000000000, %1 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %9 = tail call double @ldexp(double noundef %8, i32 noundef 53) #11
  ret double %9
}

define linkonce_odr { double, double } @_FortranAzpowi(double noundef %0, double noundef %1, i32 noundef %2) local_unnamed_addr #5 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %53, label %7

5:
  %6 = icmp slt i32 %2, 0
  br i1 %6, label %51, label %53

7:
  %8 = phi i32 [ %32, %42 ], [ %2, %3 ]
  %9 = phi double [ %31, %42 ], [ 1.000000e+00, %3 ]
  %10 = phi double [ %30, %42 ], [ 0.000000e+00, %3 ]
  %11 = phi double [ %43, %42 ], [ %1, %3 ]
  %12 = phi double [ %44, %42 ], [ %0, %3 ]
  %13 = and i32 %8, 1
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %29, label %15

15:
  %16 = fmul double %12, %9
  %17 = fmul double %11, %10
  %18 = fmul double %11, %9
  %19 = fmul double %12, %10
  %20 = fsub double %16, %17
  %21 = fadd double %19, %18
  %22 = fcmp uno double %20, 0.000000e+00
  br i1 %22, label %23, label %29, !prof !7

23:
  %24 = fcmp uno double %21, 0.000000e+00
  br i1 %24, label %25, label %29, !prof !7

25:
  %26 = tail call { double, double } @__muldc3(double noundef %9, double noundef %10, double noundef %12, double noundef %11) #13
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  br label %29

29:
  %30 = phi double [ %10, %7 ], [ %21, %15 ], [ %21, %23 ], [ %28, %25 ]
  %31 = phi double [ %9, %7 ], [ %20, %15 ], [ %20, %23 ], [ %27, %25 ]
  %32 = sdiv i32 %8, 2
  %33 = add i32 %8, 1
  %34 = icmp ult i32 %33, 3
  br i1 %34, label %5, label %35

35:
  %36 = fmul double %12, %12
  %37 = fmul double %11, %11
  %38 = fmul double %12, %11
  %39 = fsub double %36, %37
  %40 = fadd double %38, %38
  %41 = fcmp uno double %39, 0.000000e+00
  br i1 %41, label %45, label %42, !prof !7

42:
  %43 = phi double [ %50, %47 ], [ %40, %35 ], [ %40, %45 ]
  %44 = phi double [ %49, %47 ], [ %39, %35 ], [ %39, %45 ]
  br label %7, !llvm.loop !12

45:
  %46 = fcmp uno double %40, 0.000000e+00
  br i1 %46, label %47, label %42, !prof !7

47:
  %48 = tail call { double, double } @__muldc3(double noundef %12, double noundef %11, double noundef %12, double noundef %11) #13
  %49 = extractvalue { double, double } %48, 0
  %50 = extractvalue { double, double } %48, 1
  br label %42

51:
  %52 = tail call { double, double } @__divdc3(double noundef 1.000000e+00, double noundef 0.000000e+00, double noundef %31, double noundef %30) #13
  br label %58

53:
  %54 = phi double [ %31, %5 ], [ 1.000000e+00, %3 ]
  %55 = phi double [ %30, %5 ], [ 0.000000e+00, %3 ]
  %56 = insertvalue { double, double } poison, double %54, 0
  %57 = insertvalue { double, double } %56, double %55, 1
  br label %58

58:
  %59 = phi { double, double } [ %52, %51 ], [ %57, %53 ]
  ret { double, double } %59
}

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

declare { double, double } @__divdc3(double, double, double, double) local_unnamed_addr

define linkonce_odr { double, double } @_FortranAzpowk(double noundef %0, double noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %53, label %7

5:
  %6 = icmp slt i64 %2, 0
  br i1 %6, label %51, label %53

7:
  %8 = phi i64 [ %32, %42 ], [ %2, %3 ]
  %9 = phi double [ %31, %42 ], [ 1.000000e+00, %3 ]
  %10 = phi double [ %30, %42 ], [ 0.000000e+00, %3 ]
  %11 = phi double [ %43, %42 ], [ %1, %3 ]
  %12 = phi double [ %44, %42 ], [ %0, %3 ]
  %13 = and i64 %8, 1
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %29, label %15

15:
  %16 = fmul double %12, %9
  %17 = fmul double %11, %10
  %18 = fmul double %11, %9
  %19 = fmul double %12, %10
  %20 = fsub double %16, %17
  %21 = fadd double %19, %18
  %22 = fcmp uno double %20, 0.000000e+00
  br i1 %22, label %23, label %29, !prof !7

23:
  %24 = fcmp uno double %21, 0.000000e+00
  br i1 %24, label %25, label %29, !prof !7

25:
  %26 = tail call { double, double } @__muldc3(double noundef %9, double noundef %10, double noundef %12, double noundef %11) #13
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  br label %29

29:
  %30 = phi double [ %10, %7 ], [ %21, %15 ], [ %21, %23 ], [ %28, %25 ]
  %31 = phi double [ %9, %7 ], [ %20, %15 ], [ %20, %23 ], [ %27, %25 ]
  %32 = sdiv i64 %8, 2
  %33 = add i64 %8, 1
  %34 = icmp ult i64 %33, 3
  br i1 %34, label %5, label %35

35:
  %36 = fmul double %12, %12
  %37 = fmul double %11, %11
  %38 = fmul double %12, %11
  %39 = fsub double %36, %37
  %40 = fadd double %38, %38
  %41 = fcmp uno double %39, 0.000000e+00
  br i1 %41, label %45, label %42, !prof !7

42:
  %43 = phi double [ %50, %47 ], [ %40, %35 ], [ %40, %45 ]
  %44 = phi double [ %49, %47 ], [ %39, %35 ], [ %39, %45 ]
  br label %7, !llvm.loop !13

45:
  %46 = fcmp uno double %40, 0.000000e+00
  br i1 %46, label %47, label %42, !prof !7

47:
  %48 = tail call { double, double } @__muldc3(double noundef %12, double noundef %11, double noundef %12, double noundef %11) #13
  %49 = extractvalue { double, double } %48, 0
  %50 = extractvalue { double, double } %48, 1
  br label %42

51:
  %52 = tail call { double, double } @__divdc3(double noundef 1.000000e+00, double noundef 0.000000e+00, double noundef %31, double noundef %30) #13
  br label %58

53:
  %54 = phi double [ %31, %5 ], [ 1.000000e+00, %3 ]
  %55 = phi double [ %30, %5 ], [ 0.000000e+00, %3 ]
  %56 = insertvalue { double, double } poison, double %54, 0
  %57 = insertvalue { double, double } %56, double %55, 1
  br label %58

58:
  %59 = phi { double, double } [ %52, %51 ], [ %57, %53 ]
  ret { double, double } %59
}

declare float @ldexpf(float noundef, i32 noundef) local_unnamed_addr #6

declare float @frexpf(float noundef, ptr noundef captures(none)) local_unnamed_addr #7

declare double @ldexp(double noundef, i32 noundef) local_unnamed_addr #6

declare double @frexp(double noundef, ptr noundef captures(none)) local_unnamed_addr #7

declare i64 @llvm.smin.i64(i64, i64) #8

declare i64 @llvm.smax.i64(i64, i64) #8

declare void @llvm.lifetime.start.p0(ptr captures(none)) #9

declare void @llvm.lifetime.end.p0(ptr captures(none)) #9

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { alwaysinline nounwind uwtable "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { noreturn }
attributes #11 = { nounwind willreturn memory(none) }
attributes #12 = { memory(none) }
attributes #13 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"branch_weights", i32 1, i32 1048575}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
!12 = distinct !{!12, !9, !10}
!13 = distinct !{!13, !9, !10}
