; Made by `make bodies` from distributions.c (c9d769287401062f). Do not edit.

define linkonce_odr double @xad_boost_gamma(double noundef %0, double noundef %1, i32 noundef %2, i32 noundef %3, double noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = icmp ne i32 %3, 0
  %8 = tail call fastcc double @gamma_ratio(double noundef %0, double noundef %1, i1 noundef zeroext %7)
  %9 = icmp eq i32 %2, 0
  br i1 %9, label %10, label %13

10:
  %11 = tail call double @tgamma(double noundef %0) #7
  %12 = fmul double %8, %11
  br label %13

13:
  %14 = phi double [ %12, %10 ], [ %8, %6 ]
  %15 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %14) #7
  ret double %15
}

define internal fastcc double @gamma_ratio(double noundef %0, double noundef %1, i1 noundef zeroext %2) unnamed_addr #0 {
  %4 = fcmp ogt double %1, 1.000000e+300
  br i1 %4, label %5, label %8

5:
  %6 = xor i1 %2, true
  %7 = uitofp i1 %6 to double
  br label %78

8:
  %9 = fneg double %1
  %10 = tail call double @lgamma(double noundef %0) #8
  %11 = fsub double %9, %10
  %12 = fcmp ogt double %1, 0.000000e+00
  br i1 %12, label %13, label %17

13:
  %14 = tail call double @llvm.log.f64(double %1)
  %15 = tail call double @llvm.fmuladd.f64(double %0, double %14, double %11)
  %16 = tail call double @llvm.exp.f64(double %15)
  br label %21

17:
  %18 = tail call double @llvm.pow.f64(double %1, double %0)
  %19 = tail call double @llvm.exp.f64(double %11)
  %20 = fmul double %18, %19
  br label %21

21:
  %22 = phi double [ %16, %13 ], [ %20, %17 ]
  %23 = fadd double %0, 1.000000e+00
  %24 = fcmp olt double %1, %23
  %25 = tail call double @llvm.minnum.f64(double %0, double 1.000000e+12)
  %26 = tail call double @llvm.sqrt.f64(double %25)
  %27 = fptosi double %26 to i64
  %28 = icmp sgt i64 %27, -12
  br i1 %24, label %29, label %51

29:
  br i1 %28, label %30, label %35

30:
  %31 = mul nsw i64 %27, 10
  %32 = add nsw i64 %31, 120
  br label %41

33:
  %34 = fadd double %48, 1.000000e+00
  br label %35

35:
  %36 = phi double [ 1.000000e+00, %29 ], [ %34, %33 ]
  %37 = fmul double %22, %36
  %38 = fdiv double %37, %0
  %39 = fsub double 1.000000e+00, %38
  %40 = select i1 %2, double %39, double %38
  br label %78

41:
  %42 = phi double [ %48, %41 ], [ 0.000000e+00, %30 ]
  %43 = phi i64 [ %49, %41 ], [ %32, %30 ]
  %44 = uitofp nneg i64 %43 to double
  %45 = fadd double %0, %44
  %46 = fdiv double %1, %45
  %47 = fadd double %42, 1.000000e+00
  %48 = fmul double %47, %46
  %49 = add nsw i64 %43, -1
  %50 = icmp samesign ugt i64 %43, 1
  br i1 %50, label %41, label %33, !llvm.loop !7

51:
  br i1 %28, label %52, label %55

52:
  %53 = mul nsw i64 %27, 10
  %54 = add nsw i64 %53, 120
  br label %63

55:
  %56 = phi double [ 0.000000e+00, %51 ], [ %75, %63 ]
  %57 = fadd double %1, 1.000000e+00
  %58 = fsub double %57, %0
  %59 = fadd double %58, %56
  %60 = fdiv double %22, %59
  %61 = fsub double 1.000000e+00, %60
  %62 = select i1 %2, double %60, double %61
  br label %78

63:
  %64 = phi i64 [ %76, %63 ], [ %54, %52 ]
  %65 = phi double [ %75, %63 ], [ 0.000000e+00, %52 ]
  %66 = uitofp nneg i64 %64 to double
  %67 = fsub double %0, %66
  %68 = fmul double %67, %66
  %69 = shl nuw nsw i64 %64, 1
  %70 = uitofp nneg i64 %69 to double
  %71 = fadd double %1, %70
  %72 = fadd double %71, 1.000000e+00
  %73 = fsub double %72, %0
  %74 = fadd double %65, %73
  %75 = fdiv double %68, %74
  %76 = add nsw i64 %64, -1
  %77 = icmp samesign ugt i64 %64, 1
  br i1 %77, label %63, label %55, !llvm.loop !10

78:
  %79 = phi double [ %7, %5 ], [ %40, %35 ], [ %62, %55 ]
  ret double %79
}

declare double @tgamma(double noundef) local_unnamed_addr #1

define linkonce_odr double @xad_boost_beta(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3, i32 noundef %4, double noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = fcmp ogt double %0, 0.000000e+00
  %9 = fcmp ogt double %1, 0.000000e+00
  %10 = and i1 %8, %9
  br i1 %10, label %11, label %28

11:
  %12 = fsub double 1.000000e+00, %2
  %13 = icmp ne i32 %3, 0
  %14 = tail call fastcc double @beta_ratio(double noundef %0, double noundef %1, double noundef %2, double noundef %12, i1 noundef zeroext %13)
  %15 = icmp eq i32 %4, 0
  br i1 %15, label %16, label %25

16:
  %17 = tail call double @lgamma(double noundef %0) #8
  %18 = tail call double @lgamma(double noundef %1) #8
  %19 = fadd double %17, %18
  %20 = fadd double %0, %1
  %21 = tail call double @lgamma(double noundef %20) #8
  %22 = fsub double %19, %21
  %23 = tail call double @llvm.exp.f64(double %22)
  %24 = fmul double %14, %23
  br label %25

25:
  %26 = phi double [ %24, %16 ], [ %14, %11 ]
  %27 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %26) #7
  br label %28

28:
  %29 = phi double [ %27, %25 ], [ -0.000000e+00, %7 ]
  ret double %29
}

define internal fastcc double @beta_ratio(double noundef %0, double noundef %1, double noundef %2, double noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = fadd double %0, 1.000000e+00
  %7 = fadd double %0, %1
  %8 = fadd double %7, 2.000000e+00
  %9 = fdiv double %6, %8
  %10 = fcmp ogt double %2, %9
  br i1 %10, label %11, label %13

11:
  %12 = xor i1 %4, true
  br label %13

13:
  %14 = phi double [ %2, %11 ], [ %3, %5 ]
  %15 = phi i1 [ %12, %11 ], [ %4, %5 ]
  %16 = phi double [ %3, %11 ], [ %2, %5 ]
  %17 = phi double [ %0, %11 ], [ %1, %5 ]
  %18 = phi double [ %1, %11 ], [ %0, %5 ]
  %19 = tail call double @llvm.log.f64(double %14)
  %20 = tail call double @lgamma(double noundef %18) #8
  %21 = tail call double @lgamma(double noundef %17) #8
  %22 = fadd double %20, %21
  %23 = tail call double @lgamma(double noundef %7) #8
  %24 = fsub double %22, %23
  %25 = fneg double %24
  %26 = tail call double @llvm.fmuladd.f64(double %17, double %19, double %25)
  %27 = fcmp ogt double %16, 0.000000e+00
  br i1 %27, label %28, label %32

28:
  %29 = tail call double @llvm.log.f64(double %16)
  %30 = tail call double @llvm.fmuladd.f64(double %18, double %29, double %26)
  %31 = tail call double @llvm.exp.f64(double %30)
  br label %36

32:
  %33 = tail call double @llvm.pow.f64(double %16, double %18)
  %34 = tail call double @llvm.exp.f64(double %26)
  %35 = fmul double %33, %34
  br label %36

36:
  %37 = phi double [ %31, %28 ], [ %35, %32 ]
  %38 = tail call double @llvm.minnum.f64(double %7, double 1.000000e+12)
  %39 = tail call double @llvm.sqrt.f64(double %38)
  %40 = fptosi double %39 to i64
  %41 = mul nsw i64 %40, 10
  %42 = add nsw i64 %41, 120
  %43 = ashr exact i64 %42, 1
  %44 = icmp sgt i64 %43, 0
  br i1 %44, label %47, label %76

45:
  %46 = fadd double %73, 1.000000e+00
  br label %76

47:
  %48 = phi i64 [ %74, %47 ], [ %43, %36 ]
  %49 = phi double [ %73, %47 ], [ 0.000000e+00, %36 ]
  %50 = uitofp nneg i64 %48 to double
  %51 = fsub double %17, %50
  %52 = fmul double %51, %50
  %53 = fmul double %16, %52
  %54 = shl nuw nsw i64 %48, 1
  %55 = uitofp nneg i64 %54 to double
  %56 = fadd double %18, %55
  %57 = fadd double %56, -1.000000e+00
  %58 = fmul double %56, %57
  %59 = fdiv double %53, %58
  %60 = fadd double %49, 1.000000e+00
  %61 = fdiv double %59, %60
  %62 = fadd double %18, %50
  %63 = fadd double %62, -1.000000e+00
  %64 = fneg double %63
  %65 = fadd double %7, %50
  %66 = fadd double %65, -1.000000e+00
  %67 = fmul double %66, %64
  %68 = fmul double %16, %67
  %69 = fadd double %56, -2.000000e+00
  %70 = fmul double %69, %57
  %71 = fdiv double %68, %70
  %72 = fadd double %61, 1.000000e+00
  %73 = fdiv double %71, %72
  %74 = add nsw i64 %48, -1
  %75 = icmp samesign ugt i64 %48, 1
  br i1 %75, label %47, label %45, !llvm.loop !11

76:
  %77 = phi double [ 1.000000e+00, %36 ], [ %46, %45 ]
  %78 = fmul double %18, %77
  %79 = fdiv double 1.000000e+00, %78
  %80 = fmul double %37, %79
  %81 = fsub double 1.000000e+00, %80
  %82 = select i1 %15, double %81, double %80
  ret double %82
}

declare double @llvm.exp.f64(double) #2

define linkonce_odr double @xad_boost_student(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc double @student(double noundef %0, double noundef %1)
  %6 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %5) #7
  ret double %6
}

define internal fastcc double @student(double noundef %0, double noundef %1) unnamed_addr #0 {
  %3 = fcmp ogt double %0, 1.000000e+07
  br i1 %3, label %4, label %13

4:
  %5 = fmul double %1, %1
  %6 = tail call double @llvm.fmuladd.f64(double %5, double %1, double %1)
  %7 = fmul double %0, 4.000000e+00
  %8 = fdiv double %6, %7
  %9 = fsub double %1, %8
  %10 = fdiv double %9, 0xBFF6A09E667F3BCD
  %11 = tail call double @erfc(double noundef %10) #7
  %12 = fmul double %11, 5.000000e-01
  br label %92

13:
  %14 = tail call double @llvm.fabs.f64(double %1)
  %15 = fcmp ogt double %14, 0x5F138D352E5096AF
  br i1 %15, label %16, label %19

16:
  %17 = fcmp ogt double %1, 0.000000e+00
  %18 = uitofp i1 %17 to double
  br label %92

19:
  %20 = fmul double %0, 5.000000e-01
  %21 = tail call double @llvm.fmuladd.f64(double %1, double %1, double %0)
  %22 = fmul double %1, %1
  %23 = fdiv double %22, %21
  %24 = fdiv double %0, %21
  %25 = fadd double %20, 2.500000e+00
  %26 = fdiv double 1.500000e+00, %25
  %27 = fcmp olt double %23, %26
  br i1 %27, label %28, label %86

28:
  %29 = tail call double @llvm.sqrt.f64(double %21)
  %30 = fdiv double %1, %29
  %31 = tail call double @llvm.log.f64(double %24)
  %32 = tail call double @lgamma(double noundef 5.000000e-01) #8
  %33 = tail call double @lgamma(double noundef %20) #8
  %34 = fadd double %32, %33
  %35 = fadd double %20, 5.000000e-01
  %36 = tail call double @lgamma(double noundef %35) #8
  %37 = fsub double %34, %36
  %38 = fneg double %37
  %39 = tail call double @llvm.fmuladd.f64(double %20, double %31, double %38)
  %40 = tail call double @llvm.exp.f64(double %39)
  %41 = fmul double %30, %40
  %42 = tail call double @llvm.minnum.f64(double %35, double 1.000000e+12)
  %43 = tail call double @llvm.sqrt.f64(double %42)
  %44 = fptosi double %43 to i64
  %45 = mul nsw i64 %44, 10
  %46 = add nsw i64 %45, 120
  %47 = ashr exact i64 %46, 1
  %48 = icmp sgt i64 %47, 0
  br i1 %48, label %52, label %81

49:
  %50 = fadd double %78, 1.000000e+00
  %51 = fmul double %50, 5.000000e-01
  br label %81

52:
  %53 = phi i64 [ %79, %52 ], [ %47, %28 ]
  %54 = phi double [ %78, %52 ], [ 0.000000e+00, %28 ]
  %55 = uitofp nneg i64 %53 to double
  %56 = fsub double %20, %55
  %57 = fmul double %56, %55
  %58 = fmul double %23, %57
  %59 = shl nuw nsw i64 %53, 1
  %60 = uitofp nneg i64 %59 to double
  %61 = fadd double %60, 5.000000e-01
  %62 = fadd double %61, -1.000000e+00
  %63 = fmul double %61, %62
  %64 = fdiv double %58, %63
  %65 = fadd double %54, 1.000000e+00
  %66 = fdiv double %64, %65
  %67 = fadd double %55, 5.000000e-01
  %68 = fadd double %67, -1.000000e+00
  %69 = fneg double %68
  %70 = fadd double %35, %55
  %71 = fadd double %70, -1.000000e+00
  %72 = fmul double %71, %69
  %73 = fmul double %23, %72
  %74 = fadd double %61, -2.000000e+00
  %75 = fmul double %74, %62
  %76 = fdiv double %73, %75
  %77 = fadd double %66, 1.000000e+00
  %78 = fdiv double %76, %77
  %79 = add nsw i64 %53, -1
  %80 = icmp samesign ugt i64 %53, 1
  br i1 %80, label %52, label %49, !llvm.loop !11

81:
  %82 = phi double [ 5.000000e-01, %28 ], [ %51, %49 ]
  %83 = fdiv double 1.000000e+00, %82
  %84 = tail call double @llvm.fmuladd.f64(double %41, double %83, double 1.000000e+00)
  %85 = fmul double %84, 5.000000e-01
  br label %92

86:
  %87 = tail call fastcc double @beta_ratio(double noundef %20, double noundef 5.000000e-01, double noundef %24, double noundef %23, i1 noundef zeroext false)
  %88 = fmul double %87, 5.000000e-01
  %89 = fcmp ogt double %1, 0.000000e+00
  %90 = fsub double 1.000000e+00, %88
  %91 = select i1 %89, double %90, double %88
  br label %92

92:
  %93 = phi double [ %12, %4 ], [ %18, %16 ], [ %85, %81 ], [ %91, %86 ]
  ret double %93
}

define linkonce_odr double @xad_boost_student_tail(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = fneg double %1
  %6 = tail call fastcc double @student(double noundef %0, double noundef %5)
  %7 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %6) #7
  ret double %7
}

define linkonce_odr double @xad_boost_cauchy(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3, double noundef %4, i32 noundef %5) local_unnamed_addr #3 {
  %7 = icmp eq i32 %3, 0
  %8 = select i1 %7, i32 1, i32 -1
  %9 = sitofp i32 %8 to double
  %10 = fsub double %2, %0
  %11 = fdiv double %10, %1
  %12 = tail call double @llvm.atan.f64(double %11)
  %13 = fmul double %12, %9
  %14 = fdiv double %13, 0x400921FB54442D18
  %15 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %14) #7
  ret double %15
}

declare double @llvm.atan.f64(double) #4

define linkonce_odr double @xad_boost_gamma_p_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc double @gamma_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3, i1 noundef zeroext false)
  ret double %5
}

define internal fastcc double @gamma_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = sext i32 %3 to i64
  %7 = icmp sgt i32 %3, 0
  br i1 %7, label %8, label %10

8:
  %9 = fadd double %0, -1.000000e+00
  br label %13

10:
  %11 = phi double [ %2, %5 ], [ %37, %28 ]
  %12 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %11) #7
  ret double %12

13:
  %14 = phi double [ %2, %8 ], [ %37, %28 ]
  %15 = phi i64 [ 0, %8 ], [ %38, %28 ]
  %16 = fneg double %14
  %17 = tail call double @lgamma(double noundef %0) #8
  %18 = fsub double %16, %17
  %19 = fcmp ogt double %14, 0.000000e+00
  br i1 %19, label %20, label %24

20:
  %21 = tail call double @llvm.log.f64(double %14)
  %22 = tail call double @llvm.fmuladd.f64(double %9, double %21, double %18)
  %23 = tail call double @llvm.exp.f64(double %22)
  br label %28

24:
  %25 = tail call double @llvm.pow.f64(double %14, double %9)
  %26 = tail call double @llvm.exp.f64(double %18)
  %27 = fmul double %25, %26
  br label %28

28:
  %29 = phi double [ %23, %20 ], [ %27, %24 ]
  %30 = tail call fastcc double @gamma_ratio(double noundef %0, double noundef %14, i1 noundef zeroext %4)
  %31 = fsub double %30, %1
  %32 = fneg double %29
  %33 = select i1 %4, double %32, double %29
  %34 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %31) #7
  %35 = fdiv double %34, %33
  %36 = fsub double %14, %35
  %37 = tail call double @xad_surrogate(double noundef %14, double noundef %36) #7
  %38 = add nuw nsw i64 %15, 1
  %39 = icmp eq i64 %38, %6
  br i1 %39, label %10, label %13, !llvm.loop !12
}

define linkonce_odr double @xad_boost_gamma_q_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc double @gamma_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3, i1 noundef zeroext true)
  ret double %5
}

define linkonce_odr double @xad_boost_beta_inverse(double noundef %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = sext i32 %5 to i64
  %8 = icmp sgt i32 %5, 0
  br i1 %8, label %9, label %13

9:
  %10 = fadd double %0, -1.000000e+00
  %11 = fadd double %0, %1
  %12 = fadd double %1, -1.000000e+00
  br label %16

13:
  %14 = phi double [ %4, %6 ], [ %44, %34 ]
  %15 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %14) #7
  ret double %15

16:
  %17 = phi double [ %4, %9 ], [ %44, %34 ]
  %18 = phi i64 [ 0, %9 ], [ %45, %34 ]
  %19 = tail call double @lgamma(double noundef %0) #8
  %20 = tail call double @lgamma(double noundef %1) #8
  %21 = fadd double %19, %20
  %22 = tail call double @lgamma(double noundef %11) #8
  %23 = fsub double %21, %22
  %24 = fneg double %23
  %25 = fcmp ogt double %17, 0.000000e+00
  br i1 %25, label %26, label %30

26:
  %27 = tail call double @llvm.log.f64(double %17)
  %28 = tail call double @llvm.fmuladd.f64(double %10, double %27, double %24)
  %29 = tail call double @llvm.exp.f64(double %28)
  br label %34

30:
  %31 = tail call double @llvm.pow.f64(double %17, double %10)
  %32 = tail call double @llvm.exp.f64(double %24)
  %33 = fmul double %31, %32
  br label %34

34:
  %35 = phi double [ %29, %26 ], [ %33, %30 ]
  %36 = fsub double 1.000000e+00, %17
  %37 = tail call double @llvm.pow.f64(double %36, double %12)
  %38 = fmul double %37, %35
  %39 = tail call fastcc double @beta_ratio(double noundef %0, double noundef %1, double noundef %17, double noundef %36, i1 noundef zeroext false)
  %40 = fsub double %39, %2
  %41 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %40) #7
  %42 = fdiv double %41, %38
  %43 = fsub double %17, %42
  %44 = tail call double @xad_surrogate(double noundef %17, double noundef %43) #7
  %45 = add nuw nsw i64 %18, 1
  %46 = icmp eq i64 %45, %7
  br i1 %46, label %13, label %16, !llvm.loop !13
}

declare double @llvm.pow.f64(double, double) #2

define linkonce_odr double @xad_boost_student_inverse(double noundef %0, double noundef %1, double noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = sext i32 %3 to i64
  %6 = icmp sgt i32 %3, 0
  br i1 %6, label %7, label %13

7:
  %8 = fadd double %0, 1.000000e+00
  %9 = fmul double %8, -5.000000e-01
  %10 = fmul double %0, 5.000000e-01
  %11 = fadd double %10, 5.000000e-01
  %12 = tail call double @llvm.sqrt.f64(double %0)
  br label %16

13:
  %14 = phi double [ %2, %4 ], [ %36, %16 ]
  %15 = tail call double @xad_surrogate(double noundef -0.000000e+00, double noundef %14) #7
  ret double %15

16:
  %17 = phi double [ %2, %7 ], [ %36, %16 ]
  %18 = phi i64 [ 0, %7 ], [ %37, %16 ]
  %19 = fmul double %17, %17
  %20 = fdiv double %19, %0
  %21 = tail call double @log1p(double noundef %20) #7
  %22 = fmul double %9, %21
  %23 = tail call double @lgamma(double noundef 5.000000e-01) #8
  %24 = tail call double @lgamma(double noundef %10) #8
  %25 = fadd double %23, %24
  %26 = tail call double @lgamma(double noundef %11) #8
  %27 = fsub double %25, %26
  %28 = fsub double %22, %27
  %29 = tail call double @llvm.exp.f64(double %28)
  %30 = fdiv double %29, %12
  %31 = tail call fastcc double @student(double noundef %0, double noundef %17)
  %32 = fsub double %31, %1
  %33 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %32) #7
  %34 = fdiv double %33, %30
  %35 = fsub double %17, %34
  %36 = tail call double @xad_surrogate(double noundef %17, double noundef %35) #7
  %37 = add nuw nsw i64 %18, 1
  %38 = icmp eq i64 %37, %5
  br i1 %38, label %13, label %16, !llvm.loop !14
}

declare double @log1p(double noundef) local_unnamed_addr #1

declare double @llvm.sqrt.f64(double) #2

declare double @lgamma(double noundef) local_unnamed_addr #5

declare double @llvm.minnum.f64(double, double) #2

declare double @xad_surrogate(double noundef, double noundef) local_unnamed_addr #6

declare double @llvm.log.f64(double) #2

declare double @llvm.fmuladd.f64(double, double, double) #2

declare double @erfc(double noundef) local_unnamed_addr #6

declare double @llvm.fabs.f64(double) #2

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind willreturn memory(none) }
attributes #8 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !8, !9}
!11 = distinct !{!11, !8, !9}
!12 = distinct !{!12, !8, !9}
!13 = distinct !{!13, !8, !9}
!14 = distinct !{!14, !8, !9}
