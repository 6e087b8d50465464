; Made by `make bodies` from decompositions.c (22770296168e062f). Do not edit.

%struct.View = type { ptr, i64, i64, i64, i64 }

@.str = private unnamed_addr constant [2 x i8] c"V\00", align 1

define linkonce_odr void @xad_set_apart_double(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = icmp eq i64 %3, 0
  %6 = icmp slt i64 %1, 2
  %7 = or i1 %6, %5
  br i1 %7, label %164, label %8

8:
  %9 = add nuw nsw i64 %1, 1
  %10 = tail call noalias ptr @calloc(i64 noundef %9, i64 noundef 8) #15
  %11 = shl nuw i64 %1, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %10, ptr align 8 %0, i64 %11, i1 false), !tbaa !7
  %12 = tail call noalias ptr @calloc(i64 noundef %9, i64 noundef 8) #15
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %0, i64 %11, i1 false), !tbaa !7
  %13 = icmp sgt i64 %3, 1
  br i1 %13, label %17, label %14

14:
  %15 = phi double [ 0x3E50000000000000, %8 ], [ %20, %17 ]
  %16 = icmp eq i64 %2, 0
  br i1 %16, label %104, label %82

17:
  %18 = phi i64 [ %21, %17 ], [ 1, %8 ]
  %19 = phi double [ %20, %17 ], [ 0x3E50000000000000, %8 ]
  %20 = fmul double %19, 2.560000e+02
  %21 = add nuw nsw i64 %18, 1
  %22 = icmp eq i64 %21, %3
  br i1 %22, label %14, label %17, !llvm.loop !9

23:
  %24 = load double, ptr %12, align 8, !tbaa !7
  %25 = tail call double @llvm.fabs.f64(double %24)
  %26 = getelementptr double, ptr %12, i64 %1
  %27 = getelementptr i8, ptr %26, i64 -8
  %28 = load double, ptr %27, align 8, !tbaa !7
  %29 = tail call double @llvm.fabs.f64(double %28)
  %30 = tail call double @llvm.maxnum.f64(double %25, double %29)
  %31 = fcmp ogt double %30, 0.000000e+00
  %32 = fmul double %15, %30
  %33 = fmul double %15, %32
  %34 = fmul double %15, %33
  %35 = select i1 %31, double %34, double %15
  br label %39

36:
  %37 = phi i64 [ %59, %58 ], [ %43, %39 ], [ %59, %77 ]
  %38 = icmp slt i64 %37, %1
  br i1 %38, label %39, label %90, !llvm.loop !12

39:
  %40 = phi i64 [ 0, %23 ], [ %37, %36 ]
  %41 = getelementptr inbounds double, ptr %12, i64 %40
  %42 = load double, ptr %41, align 8, !tbaa !7
  %43 = add nsw i64 %40, 1
  %44 = icmp slt i64 %43, %1
  br i1 %44, label %45, label %36

45:
  %46 = tail call double @llvm.fabs.f64(double %42)
  %47 = fmul double %15, %46
  %48 = fmul double %47, 0x3F50000000000000
  br label %49

49:
  %50 = phi i64 [ %43, %45 ], [ %56, %55 ]
  %51 = getelementptr inbounds double, ptr %12, i64 %50
  %52 = load double, ptr %51, align 8, !tbaa !7
  %53 = fsub double %52, %42
  %54 = fcmp ugt double %53, %48
  br i1 %54, label %58, label %55

55:
  %56 = add i64 %50, 1
  %57 = icmp eq i64 %56, %1
  br i1 %57, label %58, label %49, !llvm.loop !13

58:
  %59 = phi i64 [ %1, %55 ], [ %50, %49 ]
  %60 = icmp sgt i64 %59, %43
  br i1 %60, label %61, label %36

61:
  %62 = fcmp ueq double %42, 0.000000e+00
  %63 = add i64 %40, -1
  %64 = add i64 %63, %59
  %65 = sitofp i64 %64 to double
  %66 = fmul double %65, 5.000000e-01
  br label %67

67:
  %68 = phi i64 [ %40, %61 ], [ %80, %77 ]
  br i1 %62, label %73, label %69

69:
  %70 = sitofp i64 %68 to double
  %71 = fsub double %70, %66
  %72 = tail call double @llvm.fmuladd.f64(double %47, double %71, double %42)
  br label %77

73:
  %74 = sub nsw i64 %68, %40
  %75 = sitofp i64 %74 to double
  %76 = fmul double %35, %75
  br label %77

77:
  %78 = phi double [ %76, %73 ], [ %72, %69 ]
  %79 = getelementptr inbounds double, ptr %12, i64 %68
  store double %78, ptr %79, align 8, !tbaa !7
  %80 = add nsw i64 %68, 1
  %81 = icmp eq i64 %80, %59
  br i1 %81, label %36, label %67, !llvm.loop !14

82:
  %83 = phi i64 [ %88, %82 ], [ 0, %14 ]
  %84 = getelementptr inbounds nuw double, ptr %10, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !7
  %86 = fneg double %85
  %87 = getelementptr inbounds nuw double, ptr %12, i64 %83
  store double %86, ptr %87, align 8, !tbaa !7
  %88 = add nuw nsw i64 %83, 1
  %89 = icmp eq i64 %88, %1
  br i1 %89, label %23, label %82, !llvm.loop !15

90:
  %91 = phi i64 [ %102, %99 ], [ 0, %36 ]
  %92 = getelementptr inbounds nuw double, ptr %10, i64 %91
  %93 = load double, ptr %92, align 8, !tbaa !7
  %94 = fcmp ogt double %93, 1.000000e-300
  br i1 %94, label %95, label %99

95:
  %96 = getelementptr inbounds nuw double, ptr %12, i64 %91
  %97 = load double, ptr %96, align 8, !tbaa !7
  %98 = fneg double %97
  br label %99

99:
  %100 = phi double [ %98, %95 ], [ %93, %90 ]
  %101 = getelementptr inbounds nuw double, ptr %12, i64 %91
  store double %100, ptr %101, align 8, !tbaa !7
  %102 = add nuw nsw i64 %91, 1
  %103 = icmp eq i64 %102, %1
  br i1 %103, label %163, label %90, !llvm.loop !16

104:
  %105 = load double, ptr %12, align 8, !tbaa !7
  %106 = tail call double @llvm.fabs.f64(double %105)
  %107 = getelementptr double, ptr %12, i64 %1
  %108 = getelementptr i8, ptr %107, i64 -8
  %109 = load double, ptr %108, align 8, !tbaa !7
  %110 = tail call double @llvm.fabs.f64(double %109)
  %111 = tail call double @llvm.maxnum.f64(double %106, double %110)
  %112 = fcmp ogt double %111, 0.000000e+00
  %113 = fmul double %15, %111
  %114 = fmul double %15, %113
  %115 = fmul double %15, %114
  %116 = select i1 %112, double %115, double %15
  br label %120

117:
  %118 = phi i64 [ %140, %139 ], [ %124, %120 ], [ %140, %158 ]
  %119 = icmp slt i64 %118, %1
  br i1 %119, label %120, label %163, !llvm.loop !12

120:
  %121 = phi i64 [ 0, %104 ], [ %118, %117 ]
  %122 = getelementptr inbounds double, ptr %12, i64 %121
  %123 = load double, ptr %122, align 8, !tbaa !7
  %124 = add nsw i64 %121, 1
  %125 = icmp slt i64 %124, %1
  br i1 %125, label %126, label %117

126:
  %127 = tail call double @llvm.fabs.f64(double %123)
  %128 = fmul double %15, %127
  %129 = fmul double %128, 0x3F50000000000000
  br label %130

130:
  %131 = phi i64 [ %124, %126 ], [ %137, %136 ]
  %132 = getelementptr inbounds double, ptr %12, i64 %131
  %133 = load double, ptr %132, align 8, !tbaa !7
  %134 = fsub double %133, %123
  %135 = fcmp ugt double %134, %129
  br i1 %135, label %139, label %136

136:
  %137 = add i64 %131, 1
  %138 = icmp eq i64 %137, %1
  br i1 %138, label %139, label %130, !llvm.loop !13

139:
  %140 = phi i64 [ %1, %136 ], [ %131, %130 ]
  %141 = icmp sgt i64 %140, %124
  br i1 %141, label %142, label %117

142:
  %143 = fcmp ueq double %123, 0.000000e+00
  %144 = add i64 %121, -1
  %145 = add i64 %144, %140
  %146 = sitofp i64 %145 to double
  %147 = fmul double %146, 5.000000e-01
  br label %148

148:
  %149 = phi i64 [ %121, %142 ], [ %161, %158 ]
  br i1 %143, label %154, label %150

150:
  %151 = sitofp i64 %149 to double
  %152 = fsub double %151, %147
  %153 = tail call double @llvm.fmuladd.f64(double %128, double %152, double %123)
  br label %158

154:
  %155 = sub nsw i64 %149, %121
  %156 = sitofp i64 %155 to double
  %157 = fmul double %116, %156
  br label %158

158:
  %159 = phi double [ %157, %154 ], [ %153, %150 ]
  %160 = getelementptr inbounds double, ptr %12, i64 %149
  store double %159, ptr %160, align 8, !tbaa !7
  %161 = add nsw i64 %149, 1
  %162 = icmp eq i64 %161, %140
  br i1 %162, label %117, label %148, !llvm.loop !14

163:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr nonnull align 8 %12, i64 %11, i1 false), !tbaa !7
  tail call void @free(ptr noundef nonnull %12) #16
  tail call void @free(ptr noundef %10) #16
  br label %164

164:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #2

define linkonce_odr noundef double @xad_tail_norm_double(double noundef %0, double noundef %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = fcmp ogt double %0, 0x10000000000000
  br i1 %4, label %18, label %5

5:
  %6 = fmul double %1, %1
  %7 = fmul double %6, 0x3E50000000000000
  %8 = fmul double %7, 0x3E50000000000000
  %9 = fmul double %8, 0x3E50000000000000
  %10 = fcmp ogt double %9, 0x10000000000000
  br i1 %10, label %11, label %18

11:
  %12 = tail call i32 @xad_is_active(double noundef %0) #17
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %18, label %14

14:
  %15 = icmp eq i32 %2, 0
  %16 = fadd double %0, 0x20000000000000
  %17 = select i1 %15, double 0x20000000000000, double %16
  br label %18

18:
  %19 = phi double [ %17, %14 ], [ %0, %3 ], [ %0, %11 ], [ %0, %5 ]
  ret double %19
}

declare i32 @xad_is_active(double noundef) local_unnamed_addr #4

define linkonce_odr noalias noundef ptr @xad_eigen_save_double(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #5 {
  %7 = icmp sgt i64 %4, 0
  %8 = icmp slt i64 %1, 0
  br i1 %8, label %9, label %16

9:
  %10 = mul nuw nsw i64 %4, %4
  %11 = select i1 %7, i64 %10, i64 1
  %12 = getelementptr inbounds nuw i64, ptr %0, i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i64, ptr %12, align 8, !tbaa !17, !noalias !19
  %15 = load i64, ptr %13, align 8, !tbaa !17, !noalias !19
  br label %16

16:
  %17 = phi i64 [ %14, %9 ], [ %1, %6 ]
  %18 = phi i64 [ %15, %9 ], [ %1, %6 ]
  br i1 %7, label %21, label %19

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !22, !noalias !19
  br label %21

21:
  %22 = phi ptr [ %20, %19 ], [ %0, %16 ]
  %23 = and i64 %3, 1
  %24 = icmp eq i64 %23, 0
  %25 = select i1 %24, i64 %17, i64 1
  %26 = select i1 %24, i64 1, i64 %18
  %27 = mul nsw i64 %17, %17
  %28 = add nuw nsw i64 %27, 1
  %29 = tail call noalias ptr @calloc(i64 noundef %28, i64 noundef 8) #15
  %30 = icmp sgt i64 %17, 0
  br i1 %30, label %31, label %51

31:
  %32 = phi i64 [ %39, %38 ], [ 0, %21 ]
  %33 = mul nuw nsw i64 %32, %25
  %34 = getelementptr double, ptr %22, i64 %33
  %35 = getelementptr double, ptr %29, i64 %32
  %36 = mul nuw nsw i64 %32, %17
  %37 = getelementptr double, ptr %29, i64 %36
  br label %41

38:
  %39 = add nuw nsw i64 %32, 1
  %40 = icmp eq i64 %39, %17
  br i1 %40, label %51, label %31, !llvm.loop !24

41:
  %42 = phi i64 [ %32, %31 ], [ %49, %41 ]
  %43 = mul nsw i64 %42, %26
  %44 = getelementptr double, ptr %34, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !7
  %46 = mul nuw nsw i64 %42, %17
  %47 = getelementptr double, ptr %35, i64 %46
  store double %45, ptr %47, align 8, !tbaa !7
  %48 = getelementptr double, ptr %37, i64 %42
  store double %45, ptr %48, align 8, !tbaa !7
  %49 = add nuw nsw i64 %42, 1
  %50 = icmp eq i64 %49, %17
  br i1 %50, label %38, label %41, !llvm.loop !25

51:
  ret ptr %29
}

define linkonce_odr void @xad_eigen_eigenpairs_double(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i32 noundef %3, i32 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9) local_unnamed_addr #6 {
  %11 = icmp sgt i64 %8, 0
  %12 = icmp slt i64 %5, 0
  br i1 %12, label %13, label %20

13:
  %14 = mul nuw nsw i64 %8, %8
  %15 = select i1 %11, i64 %14, i64 1
  %16 = getelementptr inbounds nuw i64, ptr %2, i64 %15
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i64, ptr %16, align 8, !tbaa !17, !noalias !26
  %19 = load i64, ptr %17, align 8, !tbaa !17, !noalias !26
  br label %20

20:
  %21 = phi i64 [ %18, %13 ], [ %5, %10 ]
  %22 = phi i64 [ %19, %13 ], [ %5, %10 ]
  br i1 %11, label %23, label %28

23:
  %24 = and i64 %7, 1
  %25 = icmp eq i64 %24, 0
  %26 = select i1 %25, i64 %21, i64 1
  %27 = select i1 %25, i64 1, i64 %22
  br label %35

28:
  %29 = load ptr, ptr %2, align 8, !tbaa !22, !noalias !26
  %30 = and i64 %7, 1
  %31 = icmp eq i64 %30, 0
  %32 = select i1 %31, i64 %21, i64 1
  %33 = select i1 %31, i64 1, i64 %22
  %34 = load ptr, ptr %1, align 8, !tbaa !22
  br label %35

35:
  %36 = phi i64 [ %33, %28 ], [ %27, %23 ]
  %37 = phi i64 [ %32, %28 ], [ %26, %23 ]
  %38 = phi ptr [ %29, %28 ], [ %2, %23 ]
  %39 = phi ptr [ %34, %28 ], [ %1, %23 ]
  %40 = add nsw i64 %21, 1
  %41 = tail call noalias ptr @calloc(i64 noundef %40, i64 noundef 8) #15
  %42 = icmp sgt i64 %21, 0
  br i1 %42, label %49, label %43

43:
  %44 = icmp ne i32 %3, 0
  %45 = mul nsw i64 %22, %21
  %46 = add nsw i64 %45, 1
  %47 = tail call noalias ptr @calloc(i64 noundef %46, i64 noundef 8) #15
  %48 = icmp sgt i64 %22, 0
  br i1 %48, label %57, label %76

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %35 ]
  %51 = getelementptr double, ptr %39, i64 %50
  %52 = load double, ptr %51, align 8, !tbaa !7
  %53 = tail call double @xad_surrogate(double noundef %52, double noundef 0.000000e+00) #17
  %54 = getelementptr double, ptr %41, i64 %50
  store double %53, ptr %54, align 8, !tbaa !7
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %21
  br i1 %56, label %43, label %49, !llvm.loop !29

57:
  %58 = phi i64 [ %65, %64 ], [ 0, %43 ]
  br i1 %42, label %59, label %64

59:
  %60 = mul nuw nsw i64 %58, %37
  %61 = getelementptr double, ptr %38, i64 %60
  %62 = mul nuw nsw i64 %58, %21
  %63 = getelementptr double, ptr %47, i64 %62
  br label %67

64:
  %65 = add nuw nsw i64 %58, 1
  %66 = icmp eq i64 %65, %22
  br i1 %66, label %76, label %57, !llvm.loop !30

67:
  %68 = phi i64 [ 0, %59 ], [ %74, %67 ]
  %69 = mul nuw nsw i64 %68, %36
  %70 = getelementptr double, ptr %61, i64 %69
  %71 = load double, ptr %70, align 8, !tbaa !7
  %72 = tail call double @xad_surrogate(double noundef %71, double noundef 0.000000e+00) #17
  %73 = getelementptr double, ptr %63, i64 %68
  store double %72, ptr %73, align 8, !tbaa !7
  %74 = add nuw nsw i64 %68, 1
  %75 = icmp eq i64 %74, %21
  br i1 %75, label %64, label %67, !llvm.loop !29

76:
  %77 = icmp sgt i32 %4, 1
  %78 = or i1 %44, %77
  br i1 %78, label %79, label %84

79:
  %80 = load double, ptr %0, align 8, !tbaa !7
  %81 = tail call i32 @xad_is_active(double noundef %80) #17
  %82 = icmp eq i32 %81, 0
  %83 = select i1 %82, double 0.000000e+00, double 0x3E50000000000000
  br label %84

84:
  %85 = phi double [ 0.000000e+00, %76 ], [ %83, %79 ]
  tail call fastcc void @model_eigenpairs(ptr noundef %0, ptr noundef %41, ptr noundef %47, i64 noundef %21, double noundef %85, i32 noundef %4)
  br i1 %42, label %87, label %86

86:
  tail call void @free(ptr noundef %41) #16
  br i1 %48, label %89, label %107

87:
  %88 = shl nuw i64 %21, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %39, ptr align 8 %41, i64 %88, i1 false), !tbaa !7
  br label %86

89:
  %90 = phi i64 [ %97, %96 ], [ 0, %86 ]
  br i1 %42, label %91, label %96

91:
  %92 = mul nuw nsw i64 %90, %21
  %93 = getelementptr double, ptr %47, i64 %92
  %94 = mul nuw nsw i64 %90, %37
  %95 = getelementptr double, ptr %38, i64 %94
  br label %99

96:
  %97 = add nuw nsw i64 %90, 1
  %98 = icmp eq i64 %97, %22
  br i1 %98, label %107, label %89, !llvm.loop !31

99:
  %100 = phi i64 [ 0, %91 ], [ %105, %99 ]
  %101 = getelementptr double, ptr %93, i64 %100
  %102 = load double, ptr %101, align 8, !tbaa !7
  %103 = mul nuw nsw i64 %100, %36
  %104 = getelementptr double, ptr %95, i64 %103
  store double %102, ptr %104, align 8, !tbaa !7
  %105 = add nuw nsw i64 %100, 1
  %106 = icmp eq i64 %105, %21
  br i1 %106, label %96, label %99, !llvm.loop !32

107:
  tail call void @free(ptr noundef %47) #16
  tail call void @free(ptr noundef %0) #16
  ret void
}

define linkonce_odr range(i32 4, 0) i32 @xad_eigen_svd_options_double(ptr noundef readonly captures(none) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #7 {
  %8 = icmp sgt i64 %5, 0
  %9 = icmp sgt i64 %6, 0
  %10 = and i1 %8, %9
  %11 = mul nuw nsw i64 %6, %5
  %12 = select i1 %10, i64 %11, i64 1
  %13 = getelementptr inbounds nuw i64, ptr %0, i64 %12
  %14 = icmp slt i64 %2, 0
  br i1 %14, label %15, label %18

15:
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %17 = load i64, ptr %13, align 8, !tbaa !17, !noalias !33
  br label %18

18:
  %19 = phi ptr [ %16, %15 ], [ %13, %7 ]
  %20 = phi i64 [ %17, %15 ], [ %2, %7 ]
  %21 = icmp slt i64 %3, 0
  br i1 %21, label %22, label %24

22:
  %23 = load i64, ptr %19, align 8, !tbaa !17, !noalias !33
  br label %24

24:
  %25 = phi i64 [ %23, %22 ], [ %3, %18 ]
  %26 = and i32 %1, 60
  %27 = icmp eq i32 %26, 0
  %28 = icmp slt i64 %20, %25
  %29 = select i1 %28, i32 4, i32 16
  %30 = select i1 %27, i32 %29, i32 0
  %31 = or disjoint i32 %30, %1
  ret i32 %31
}

define linkonce_odr void @xad_eigen_triplets_double(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, i32 noundef %4, i32 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9, i64 noundef %10) local_unnamed_addr #6 {
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = icmp sgt i64 %9, 0
  %15 = icmp sgt i64 %10, 0
  %16 = and i1 %14, %15
  %17 = mul nuw nsw i64 %10, %9
  %18 = select i1 %16, i64 %17, i64 1
  %19 = getelementptr inbounds nuw i64, ptr %0, i64 %18
  %20 = icmp slt i64 %6, 0
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %23 = load i64, ptr %19, align 8, !tbaa !17, !noalias !36
  br label %24

24:
  %25 = phi ptr [ %22, %21 ], [ %19, %11 ]
  %26 = phi i64 [ %23, %21 ], [ %6, %11 ]
  %27 = icmp slt i64 %7, 0
  br i1 %27, label %28, label %30

28:
  %29 = load i64, ptr %25, align 8, !tbaa !17, !noalias !36
  br label %30

30:
  %31 = phi i64 [ %29, %28 ], [ %7, %24 ]
  %32 = and i64 %8, 1
  %33 = icmp eq i64 %32, 0
  %34 = and i32 %4, 60
  %35 = icmp ne i32 %34, 0
  %36 = icmp slt i64 %26, %31
  %37 = select i1 %36, i32 4, i32 16
  %38 = select i1 %35, i32 0, i32 %37
  %39 = or disjoint i32 %38, %4
  br i1 %20, label %40, label %47

40:
  %41 = mul nuw nsw i64 %9, %9
  %42 = select i1 %14, i64 %41, i64 1
  %43 = getelementptr inbounds nuw i64, ptr %1, i64 %42
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 8
  %45 = load i64, ptr %43, align 8, !tbaa !17, !noalias !39
  %46 = load i64, ptr %44, align 8, !tbaa !17, !noalias !39
  br label %47

47:
  %48 = phi i64 [ %45, %40 ], [ %6, %30 ]
  %49 = phi i64 [ %46, %40 ], [ %6, %30 ]
  br i1 %14, label %52, label %50

50:
  %51 = load ptr, ptr %1, align 8, !tbaa !22, !noalias !39
  br label %52

52:
  %53 = phi ptr [ %51, %50 ], [ %1, %47 ]
  %54 = select i1 %33, i64 %48, i64 1
  %55 = select i1 %33, i64 1, i64 %49
  br i1 %27, label %56, label %63

56:
  %57 = mul nuw nsw i64 %10, %10
  %58 = select i1 %15, i64 %57, i64 1
  %59 = getelementptr inbounds nuw i64, ptr %2, i64 %58
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 8
  %61 = load i64, ptr %59, align 8, !tbaa !17, !noalias !42
  %62 = load i64, ptr %60, align 8, !tbaa !17, !noalias !42
  br label %63

63:
  %64 = phi i64 [ %61, %56 ], [ %7, %52 ]
  %65 = phi i64 [ %62, %56 ], [ %7, %52 ]
  br i1 %15, label %68, label %66

66:
  %67 = load ptr, ptr %2, align 8, !tbaa !22, !noalias !42
  br label %68

68:
  %69 = phi ptr [ %67, %66 ], [ %2, %63 ]
  %70 = select i1 %33, i64 %64, i64 1
  %71 = select i1 %33, i64 1, i64 %65
  %72 = and i32 %39, 12
  %73 = icmp eq i32 %72, 0
  %74 = select i1 %73, i64 0, i64 %49
  %75 = and i32 %39, 48
  %76 = icmp eq i32 %75, 0
  %77 = select i1 %76, i64 0, i64 %65
  %78 = or i1 %14, %15
  br i1 %78, label %81, label %79

79:
  %80 = load ptr, ptr %3, align 8, !tbaa !22
  br label %81

81:
  %82 = phi ptr [ %80, %79 ], [ %3, %68 ]
  br i1 %20, label %83, label %86

83:
  %84 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %85 = load i64, ptr %19, align 8, !tbaa !17, !noalias !45
  br label %86

86:
  %87 = phi ptr [ %84, %83 ], [ %19, %81 ]
  %88 = phi i64 [ %85, %83 ], [ %6, %81 ]
  br i1 %27, label %89, label %91

89:
  %90 = load i64, ptr %87, align 8, !tbaa !17, !noalias !45
  br label %91

91:
  %92 = phi i64 [ %90, %89 ], [ %7, %86 ]
  br i1 %16, label %95, label %93

93:
  %94 = load ptr, ptr %0, align 8, !tbaa !22, !noalias !45
  br label %95

95:
  %96 = phi ptr [ %94, %93 ], [ %0, %91 ]
  %97 = select i1 %33, i64 %88, i64 1
  %98 = select i1 %33, i64 1, i64 %92
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  %99 = tail call i64 @llvm.smin.i64(i64 %88, i64 %92)
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #16
  %100 = mul nsw i64 %92, %88
  %101 = add nsw i64 %100, 1
  %102 = tail call noalias ptr @calloc(i64 noundef %101, i64 noundef 8) #15
  %103 = icmp sgt i64 %92, 0
  br i1 %103, label %104, label %124

104:
  %105 = icmp sgt i64 %88, 0
  br label %106

106:
  %107 = phi i64 [ 0, %104 ], [ %114, %113 ]
  br i1 %105, label %108, label %113

108:
  %109 = mul nuw nsw i64 %107, %97
  %110 = getelementptr double, ptr %96, i64 %109
  %111 = mul nuw nsw i64 %107, %88
  %112 = getelementptr double, ptr %102, i64 %111
  br label %116

113:
  %114 = add nuw nsw i64 %107, 1
  %115 = icmp eq i64 %114, %92
  br i1 %115, label %124, label %106, !llvm.loop !30

116:
  %117 = phi i64 [ 0, %108 ], [ %122, %116 ]
  %118 = mul nuw nsw i64 %117, %98
  %119 = getelementptr double, ptr %110, i64 %118
  %120 = load double, ptr %119, align 8, !tbaa !7
  %121 = getelementptr double, ptr %112, i64 %117
  store double %120, ptr %121, align 8, !tbaa !7
  %122 = add nuw nsw i64 %117, 1
  %123 = icmp eq i64 %122, %88
  br i1 %123, label %113, label %116, !llvm.loop !29

124:
  store ptr %102, ptr %12, align 8, !tbaa !48
  %125 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %88, ptr %125, align 8, !tbaa !50
  %126 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store i64 %92, ptr %126, align 8, !tbaa !51
  %127 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 1, ptr %127, align 8, !tbaa !52
  %128 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %88, ptr %128, align 8, !tbaa !53
  %129 = add nsw i64 %99, 1
  %130 = tail call noalias ptr @calloc(i64 noundef %129, i64 noundef 8) #15
  %131 = icmp sgt i64 %99, 0
  br i1 %131, label %138, label %132

132:
  %133 = tail call noalias ptr @calloc(i64 noundef %129, i64 noundef 8) #15
  %134 = mul nsw i64 %74, %48
  %135 = add nsw i64 %134, 1
  %136 = tail call noalias ptr @calloc(i64 noundef %135, i64 noundef 8) #15
  %137 = icmp sgt i64 %74, 0
  br i1 %137, label %146, label %167

138:
  %139 = phi i64 [ %144, %138 ], [ 0, %124 ]
  %140 = getelementptr double, ptr %82, i64 %139
  %141 = load double, ptr %140, align 8, !tbaa !7
  %142 = tail call double @xad_surrogate(double noundef %141, double noundef 0.000000e+00) #17
  %143 = getelementptr double, ptr %130, i64 %139
  store double %142, ptr %143, align 8, !tbaa !7
  %144 = add nuw nsw i64 %139, 1
  %145 = icmp eq i64 %144, %99
  br i1 %145, label %132, label %138, !llvm.loop !29

146:
  %147 = icmp sgt i64 %48, 0
  br label %148

148:
  %149 = phi i64 [ 0, %146 ], [ %156, %155 ]
  br i1 %147, label %150, label %155

150:
  %151 = mul nuw nsw i64 %149, %54
  %152 = getelementptr double, ptr %53, i64 %151
  %153 = mul nuw nsw i64 %149, %48
  %154 = getelementptr double, ptr %136, i64 %153
  br label %158

155:
  %156 = add nuw nsw i64 %149, 1
  %157 = icmp eq i64 %156, %74
  br i1 %157, label %167, label %148, !llvm.loop !30

158:
  %159 = phi i64 [ 0, %150 ], [ %165, %158 ]
  %160 = mul nsw i64 %159, %55
  %161 = getelementptr double, ptr %152, i64 %160
  %162 = load double, ptr %161, align 8, !tbaa !7
  %163 = tail call double @xad_surrogate(double noundef %162, double noundef 0.000000e+00) #17
  %164 = getelementptr double, ptr %154, i64 %159
  store double %163, ptr %164, align 8, !tbaa !7
  %165 = add nuw nsw i64 %159, 1
  %166 = icmp eq i64 %165, %48
  br i1 %166, label %155, label %158, !llvm.loop !29

167:
  %168 = mul nsw i64 %77, %64
  %169 = add nsw i64 %168, 1
  %170 = tail call noalias ptr @calloc(i64 noundef %169, i64 noundef 8) #15
  %171 = icmp sgt i64 %77, 0
  br i1 %171, label %172, label %193

172:
  %173 = icmp sgt i64 %64, 0
  br label %174

174:
  %175 = phi i64 [ 0, %172 ], [ %182, %181 ]
  br i1 %173, label %176, label %181

176:
  %177 = mul nuw nsw i64 %175, %70
  %178 = getelementptr double, ptr %69, i64 %177
  %179 = mul nuw nsw i64 %175, %64
  %180 = getelementptr double, ptr %170, i64 %179
  br label %184

181:
  %182 = add nuw nsw i64 %175, 1
  %183 = icmp eq i64 %182, %77
  br i1 %183, label %193, label %174, !llvm.loop !30

184:
  %185 = phi i64 [ 0, %176 ], [ %191, %184 ]
  %186 = mul nsw i64 %185, %71
  %187 = getelementptr double, ptr %178, i64 %186
  %188 = load double, ptr %187, align 8, !tbaa !7
  %189 = tail call double @xad_surrogate(double noundef %188, double noundef 0.000000e+00) #17
  %190 = getelementptr double, ptr %180, i64 %185
  store double %189, ptr %190, align 8, !tbaa !7
  %191 = add nuw nsw i64 %185, 1
  %192 = icmp eq i64 %191, %64
  br i1 %192, label %181, label %184, !llvm.loop !29

193:
  %194 = icmp sgt i32 %5, 1
  %195 = or i1 %35, %194
  br i1 %195, label %196, label %201

196:
  %197 = load double, ptr %102, align 8, !tbaa !7
  %198 = tail call i32 @xad_is_active(double noundef %197) #17
  %199 = icmp eq i32 %198, 0
  %200 = select i1 %199, double 0.000000e+00, double 0x3E50000000000000
  br label %201

201:
  %202 = phi double [ 0.000000e+00, %193 ], [ %200, %196 ]
  br i1 %131, label %262, label %284

203:
  %204 = load double, ptr %133, align 8, !tbaa !7
  %205 = tail call double @llvm.fabs.f64(double %204)
  %206 = getelementptr double, ptr %133, i64 %99
  %207 = getelementptr i8, ptr %206, i64 -8
  %208 = load double, ptr %207, align 8, !tbaa !7
  %209 = tail call double @llvm.fabs.f64(double %208)
  %210 = tail call double @llvm.maxnum.f64(double %205, double %209)
  %211 = fcmp ogt double %210, 0.000000e+00
  %212 = fmul double %202, %210
  %213 = fmul double %202, %212
  %214 = select i1 %211, double %213, double 1.000000e+00
  %215 = fmul double %202, %214
  br label %219

216:
  %217 = phi i64 [ %239, %238 ], [ %223, %219 ], [ %239, %257 ]
  %218 = icmp slt i64 %217, %99
  br i1 %218, label %219, label %270, !llvm.loop !12

219:
  %220 = phi i64 [ 0, %203 ], [ %217, %216 ]
  %221 = getelementptr inbounds double, ptr %133, i64 %220
  %222 = load double, ptr %221, align 8, !tbaa !7
  %223 = add nsw i64 %220, 1
  %224 = icmp slt i64 %223, %99
  br i1 %224, label %225, label %216

225:
  %226 = tail call double @llvm.fabs.f64(double %222)
  %227 = fmul double %202, %226
  %228 = fmul double %227, 0x3F50000000000000
  br label %229

229:
  %230 = phi i64 [ %223, %225 ], [ %236, %235 ]
  %231 = getelementptr inbounds double, ptr %133, i64 %230
  %232 = load double, ptr %231, align 8, !tbaa !7
  %233 = fsub double %232, %222
  %234 = fcmp ugt double %233, %228
  br i1 %234, label %238, label %235

235:
  %236 = add i64 %230, 1
  %237 = icmp eq i64 %236, %99
  br i1 %237, label %238, label %229, !llvm.loop !13

238:
  %239 = phi i64 [ %99, %235 ], [ %230, %229 ]
  %240 = icmp sgt i64 %239, %223
  br i1 %240, label %241, label %216

241:
  %242 = fcmp ueq double %222, 0.000000e+00
  %243 = add i64 %220, -1
  %244 = add i64 %243, %239
  %245 = sitofp i64 %244 to double
  %246 = fmul double %245, 5.000000e-01
  br label %247

247:
  %248 = phi i64 [ %220, %241 ], [ %260, %257 ]
  br i1 %242, label %253, label %249

249:
  %250 = sitofp i64 %248 to double
  %251 = fsub double %250, %246
  %252 = tail call double @llvm.fmuladd.f64(double %227, double %251, double %222)
  br label %257

253:
  %254 = sub nsw i64 %248, %220
  %255 = sitofp i64 %254 to double
  %256 = fmul double %215, %255
  br label %257

257:
  %258 = phi double [ %256, %253 ], [ %252, %249 ]
  %259 = getelementptr inbounds double, ptr %133, i64 %248
  store double %258, ptr %259, align 8, !tbaa !7
  %260 = add nsw i64 %248, 1
  %261 = icmp eq i64 %260, %239
  br i1 %261, label %216, label %247, !llvm.loop !14

262:
  %263 = phi i64 [ %268, %262 ], [ 0, %201 ]
  %264 = getelementptr inbounds nuw double, ptr %130, i64 %263
  %265 = load double, ptr %264, align 8, !tbaa !7
  %266 = fneg double %265
  %267 = getelementptr inbounds nuw double, ptr %133, i64 %263
  store double %266, ptr %267, align 8, !tbaa !7
  %268 = add nuw nsw i64 %263, 1
  %269 = icmp eq i64 %268, %99
  br i1 %269, label %203, label %262, !llvm.loop !15

270:
  %271 = phi i64 [ %282, %279 ], [ 0, %216 ]
  %272 = getelementptr inbounds nuw double, ptr %130, i64 %271
  %273 = load double, ptr %272, align 8, !tbaa !7
  %274 = fcmp ogt double %273, 1.000000e-300
  br i1 %274, label %275, label %279

275:
  %276 = getelementptr inbounds nuw double, ptr %133, i64 %271
  %277 = load double, ptr %276, align 8, !tbaa !7
  %278 = fneg double %277
  br label %279

279:
  %280 = phi double [ %278, %275 ], [ %273, %270 ]
  %281 = getelementptr inbounds nuw double, ptr %133, i64 %271
  store double %280, ptr %281, align 8, !tbaa !7
  %282 = add nuw nsw i64 %271, 1
  %283 = icmp eq i64 %282, %99
  br i1 %283, label %284, label %270, !llvm.loop !16

284:
  %285 = icmp eq i64 %77, 0
  br i1 %285, label %335, label %286

286:
  br i1 %131, label %287, label %383

287:
  %288 = phi i64 [ %333, %332 ], [ 0, %286 ]
  %289 = getelementptr inbounds nuw double, ptr %133, i64 %288
  %290 = load double, ptr %289, align 8, !tbaa !7
  %291 = getelementptr inbounds nuw double, ptr %130, i64 %288
  %292 = load double, ptr %291, align 8, !tbaa !7
  %293 = fsub double %290, %292
  %294 = tail call double @llvm.fabs.f64(double %293)
  %295 = fcmp ogt double %294, 1.000000e-300
  br i1 %295, label %296, label %332

296:
  %297 = mul nsw i64 %288, %92
  %298 = getelementptr inbounds double, ptr %170, i64 %297
  %299 = fdiv double %290, %292
  %300 = fadd double %299, -1.000000e+00
  br label %301

301:
  %302 = phi i64 [ %318, %317 ], [ 0, %296 ]
  %303 = getelementptr double, ptr %102, i64 %302
  br label %306

304:
  %305 = fmul double %300, %314
  br label %320

306:
  %307 = phi i64 [ 0, %301 ], [ %315, %306 ]
  %308 = phi double [ 0.000000e+00, %301 ], [ %314, %306 ]
  %309 = mul nsw i64 %307, %88
  %310 = getelementptr double, ptr %303, i64 %309
  %311 = load double, ptr %310, align 8, !tbaa !7
  %312 = getelementptr inbounds nuw double, ptr %298, i64 %307
  %313 = load double, ptr %312, align 8, !tbaa !7
  %314 = tail call double @llvm.fmuladd.f64(double %311, double %313, double %308)
  %315 = add nuw nsw i64 %307, 1
  %316 = icmp eq i64 %315, %92
  br i1 %316, label %304, label %306, !llvm.loop !54

317:
  %318 = add nuw nsw i64 %302, 1
  %319 = icmp eq i64 %318, %88
  br i1 %319, label %332, label %301, !llvm.loop !55

320:
  %321 = phi i64 [ 0, %304 ], [ %330, %320 ]
  %322 = getelementptr inbounds nuw double, ptr %298, i64 %321
  %323 = load double, ptr %322, align 8, !tbaa !7
  %324 = fmul double %305, %323
  %325 = tail call double @xad_surrogate(double noundef %324, double noundef 0.000000e+00) #17
  %326 = mul nsw i64 %321, %88
  %327 = getelementptr double, ptr %303, i64 %326
  %328 = load double, ptr %327, align 8, !tbaa !7
  %329 = fadd double %325, %328
  store double %329, ptr %327, align 8, !tbaa !7
  %330 = add nuw nsw i64 %321, 1
  %331 = icmp eq i64 %330, %92
  br i1 %331, label %317, label %320, !llvm.loop !56

332:
  %333 = add nuw nsw i64 %288, 1
  %334 = icmp eq i64 %333, %99
  br i1 %334, label %383, label %287, !llvm.loop !57

335:
  br i1 %131, label %336, label %383

336:
  %337 = phi i64 [ %381, %380 ], [ 0, %335 ]
  %338 = getelementptr inbounds nuw double, ptr %133, i64 %337
  %339 = load double, ptr %338, align 8, !tbaa !7
  %340 = getelementptr inbounds nuw double, ptr %130, i64 %337
  %341 = load double, ptr %340, align 8, !tbaa !7
  %342 = fsub double %339, %341
  %343 = tail call double @llvm.fabs.f64(double %342)
  %344 = fcmp ogt double %343, 1.000000e-300
  br i1 %344, label %345, label %380

345:
  %346 = mul nsw i64 %337, %88
  %347 = getelementptr inbounds double, ptr %136, i64 %346
  %348 = fdiv double %339, %341
  %349 = fadd double %348, -1.000000e+00
  br label %350

350:
  %351 = phi i64 [ %367, %366 ], [ 0, %345 ]
  %352 = mul nsw i64 %351, %88
  %353 = getelementptr double, ptr %102, i64 %352
  br label %356

354:
  %355 = fmul double %349, %363
  br label %369

356:
  %357 = phi i64 [ 0, %350 ], [ %364, %356 ]
  %358 = phi double [ 0.000000e+00, %350 ], [ %363, %356 ]
  %359 = getelementptr double, ptr %353, i64 %357
  %360 = load double, ptr %359, align 8, !tbaa !7
  %361 = getelementptr inbounds nuw double, ptr %347, i64 %357
  %362 = load double, ptr %361, align 8, !tbaa !7
  %363 = tail call double @llvm.fmuladd.f64(double %360, double %362, double %358)
  %364 = add nuw nsw i64 %357, 1
  %365 = icmp eq i64 %364, %88
  br i1 %365, label %354, label %356, !llvm.loop !54

366:
  %367 = add nuw nsw i64 %351, 1
  %368 = icmp eq i64 %367, %92
  br i1 %368, label %380, label %350, !llvm.loop !55

369:
  %370 = phi i64 [ 0, %354 ], [ %378, %369 ]
  %371 = getelementptr inbounds nuw double, ptr %347, i64 %370
  %372 = load double, ptr %371, align 8, !tbaa !7
  %373 = fmul double %355, %372
  %374 = tail call double @xad_surrogate(double noundef %373, double noundef 0.000000e+00) #17
  %375 = getelementptr double, ptr %353, i64 %370
  %376 = load double, ptr %375, align 8, !tbaa !7
  %377 = fadd double %374, %376
  store double %377, ptr %375, align 8, !tbaa !7
  %378 = add nuw nsw i64 %370, 1
  %379 = icmp eq i64 %378, %88
  br i1 %379, label %366, label %369, !llvm.loop !56

380:
  %381 = add nuw nsw i64 %337, 1
  %382 = icmp eq i64 %381, %99
  br i1 %382, label %383, label %336, !llvm.loop !57

383:
  %384 = icmp eq i64 %74, 0
  br i1 %384, label %390, label %385

385:
  store ptr %102, ptr %13, align 8, !tbaa !48, !alias.scope !58
  %386 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %92, ptr %386, align 8, !tbaa !50, !alias.scope !58
  %387 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 %88, ptr %387, align 8, !tbaa !51, !alias.scope !58
  %388 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %88, ptr %388, align 8, !tbaa !52, !alias.scope !58
  %389 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %389, align 8, !tbaa !53, !alias.scope !58
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %13, ptr noundef %133, ptr noundef %136, i64 noundef %74, i32 noundef %5)
  br label %390

390:
  br i1 %285, label %392, label %391

391:
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %12, ptr noundef %133, ptr noundef %170, i64 noundef %77, i32 noundef %5)
  br label %392

392:
  br i1 %131, label %394, label %393

393:
  tail call void @free(ptr noundef %133) #16
  br i1 %137, label %396, label %416

394:
  %395 = shl nuw i64 %99, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %82, ptr align 8 %133, i64 %395, i1 false), !tbaa !7
  br label %393

396:
  %397 = icmp sgt i64 %48, 0
  br label %398

398:
  %399 = phi i64 [ 0, %396 ], [ %406, %405 ]
  br i1 %397, label %400, label %405

400:
  %401 = mul nuw nsw i64 %399, %48
  %402 = getelementptr double, ptr %136, i64 %401
  %403 = mul nuw nsw i64 %399, %54
  %404 = getelementptr double, ptr %53, i64 %403
  br label %408

405:
  %406 = add nuw nsw i64 %399, 1
  %407 = icmp eq i64 %406, %74
  br i1 %407, label %416, label %398, !llvm.loop !31

408:
  %409 = phi i64 [ 0, %400 ], [ %414, %408 ]
  %410 = getelementptr double, ptr %402, i64 %409
  %411 = load double, ptr %410, align 8, !tbaa !7
  %412 = mul nsw i64 %409, %55
  %413 = getelementptr double, ptr %404, i64 %412
  store double %411, ptr %413, align 8, !tbaa !7
  %414 = add nuw nsw i64 %409, 1
  %415 = icmp eq i64 %414, %48
  br i1 %415, label %405, label %408, !llvm.loop !32

416:
  tail call void @free(ptr noundef %136) #16
  br i1 %171, label %417, label %437

417:
  %418 = icmp sgt i64 %64, 0
  br label %419

419:
  %420 = phi i64 [ 0, %417 ], [ %427, %426 ]
  br i1 %418, label %421, label %426

421:
  %422 = mul nuw nsw i64 %420, %64
  %423 = getelementptr double, ptr %170, i64 %422
  %424 = mul nuw nsw i64 %420, %70
  %425 = getelementptr double, ptr %69, i64 %424
  br label %429

426:
  %427 = add nuw nsw i64 %420, 1
  %428 = icmp eq i64 %427, %77
  br i1 %428, label %437, label %419, !llvm.loop !31

429:
  %430 = phi i64 [ 0, %421 ], [ %435, %429 ]
  %431 = getelementptr double, ptr %423, i64 %430
  %432 = load double, ptr %431, align 8, !tbaa !7
  %433 = mul nsw i64 %430, %71
  %434 = getelementptr double, ptr %425, i64 %433
  store double %432, ptr %434, align 8, !tbaa !7
  %435 = add nuw nsw i64 %430, 1
  %436 = icmp eq i64 %435, %64
  br i1 %436, label %426, label %429, !llvm.loop !32

437:
  tail call void @free(ptr noundef %170) #16
  tail call void @free(ptr noundef %130) #16
  tail call void @free(ptr noundef %102) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define linkonce_odr void @xad_eigen_angle_axis_double(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load double, ptr %3, align 8, !tbaa !7
  %5 = fcmp ueq double %4, 0.000000e+00
  br i1 %5, label %6, label %32

6:
  %7 = load double, ptr %1, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %9 = load double, ptr %8, align 8, !tbaa !7
  %10 = fadd double %7, %9
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load double, ptr %11, align 8, !tbaa !7
  %13 = fadd double %10, %12
  %14 = tail call i32 @xad_is_active(double noundef %13) #17
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %32, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 24
  br label %19

18:
  store double 0x3970000000000000, ptr %3, align 8, !tbaa !7
  br label %32

19:
  %20 = phi i64 [ 0, %16 ], [ %30, %19 ]
  %21 = getelementptr inbounds nuw double, ptr %0, i64 %20
  %22 = load double, ptr %21, align 8, !tbaa !7
  %23 = getelementptr inbounds nuw double, ptr %1, i64 %20
  %24 = load double, ptr %23, align 8, !tbaa !7
  %25 = fmul double %24, 2.000000e+00
  %26 = load double, ptr %17, align 8, !tbaa !7
  %27 = fdiv double %25, %26
  %28 = fmul double %27, 0x4670000000000000
  %29 = tail call double @xad_surrogate(double noundef %22, double noundef %28) #17
  store double %29, ptr %21, align 8, !tbaa !7
  %30 = add nuw nsw i64 %20, 1
  %31 = icmp eq i64 %30, 3
  br i1 %31, label %18, label %19, !llvm.loop !61

32:
  ret void
}

declare double @llvm.fabs.f64(double) #9

declare double @xad_surrogate(double noundef, double noundef) local_unnamed_addr #4

define linkonce_odr void @xad_lapack_syev_double(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10) local_unnamed_addr #10 {
  %12 = load i32, ptr %9, align 4, !tbaa !3
  %13 = icmp slt i32 %12, 0
  br i1 %13, label %20, label %14

14:
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = icmp slt i32 %15, 1
  br i1 %16, label %20, label %17

17:
  %18 = load i32, ptr %6, align 4, !tbaa !3
  %19 = icmp slt i32 %18, %15
  br i1 %19, label %20, label %21

20:
  tail call void %0(ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef nonnull %9, ptr noundef %10, i64 noundef 1, i64 noundef 1)
  br label %134

21:
  %22 = zext nneg i32 %15 to i64
  %23 = zext nneg i32 %18 to i64
  %24 = load i8, ptr %3, align 1, !tbaa !62
  %25 = and i8 %24, -33
  %26 = icmp eq i8 %25, 76
  %27 = load i8, ptr %2, align 1, !tbaa !62
  %28 = select i1 %26, i64 1, i64 %23
  %29 = select i1 %26, i64 %23, i64 1
  %30 = mul nuw nsw i64 %22, %22
  %31 = add nuw nsw i64 %30, 1
  %32 = tail call noalias ptr @calloc(i64 noundef %31, i64 noundef 8) #15
  br label %33

33:
  %34 = phi i64 [ 0, %21 ], [ %41, %40 ]
  %35 = mul nuw nsw i64 %34, %29
  %36 = getelementptr double, ptr %5, i64 %35
  %37 = getelementptr double, ptr %32, i64 %34
  %38 = mul nuw nsw i64 %34, %22
  %39 = getelementptr double, ptr %32, i64 %38
  br label %43

40:
  %41 = add nuw nsw i64 %34, 1
  %42 = icmp eq i64 %41, %22
  br i1 %42, label %53, label %33, !llvm.loop !24

43:
  %44 = phi i64 [ %34, %33 ], [ %51, %43 ]
  %45 = mul nuw nsw i64 %44, %28
  %46 = getelementptr double, ptr %36, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !7
  %48 = mul nuw nsw i64 %44, %22
  %49 = getelementptr double, ptr %37, i64 %48
  store double %47, ptr %49, align 8, !tbaa !7
  %50 = getelementptr double, ptr %39, i64 %44
  store double %47, ptr %50, align 8, !tbaa !7
  %51 = add nuw nsw i64 %44, 1
  %52 = icmp samesign ult i64 %51, %22
  br i1 %52, label %43, label %40, !llvm.loop !25

53:
  %54 = tail call noalias ptr @calloc(i64 noundef %30, i64 noundef 8) #15
  %55 = shl i64 %30, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %54, ptr nonnull align 8 %32, i64 %55, i1 false), !tbaa !7
  tail call void %0(ptr noundef nonnull @.str, ptr noundef nonnull %3, ptr noundef nonnull %4, ptr noundef %54, ptr noundef nonnull %4, ptr noundef %7, ptr noundef %8, ptr noundef nonnull %9, ptr noundef %10, i64 noundef 1, i64 noundef 1)
  %56 = load i32, ptr %4, align 4, !tbaa !3
  %57 = sext i32 %56 to i64
  %58 = add nsw i64 %57, 1
  %59 = tail call noalias ptr @calloc(i64 noundef %58, i64 noundef 8) #15
  %60 = icmp sgt i32 %56, 0
  br i1 %60, label %67, label %61

61:
  %62 = and i8 %27, -33
  %63 = icmp eq i8 %62, 86
  %64 = mul nsw i64 %57, %57
  %65 = add nuw nsw i64 %64, 1
  %66 = tail call noalias ptr @calloc(i64 noundef %65, i64 noundef 8) #15
  br i1 %60, label %75, label %91

67:
  %68 = phi i64 [ %73, %67 ], [ 0, %53 ]
  %69 = getelementptr double, ptr %7, i64 %68
  %70 = load double, ptr %69, align 8, !tbaa !7
  %71 = tail call double @xad_surrogate(double noundef %70, double noundef 0.000000e+00) #17
  %72 = getelementptr double, ptr %59, i64 %68
  store double %71, ptr %72, align 8, !tbaa !7
  %73 = add nuw nsw i64 %68, 1
  %74 = icmp eq i64 %73, %57
  br i1 %74, label %61, label %67, !llvm.loop !29

75:
  %76 = phi i64 [ %81, %80 ], [ 0, %61 ]
  %77 = mul nuw nsw i64 %76, %57
  %78 = getelementptr double, ptr %54, i64 %77
  %79 = getelementptr double, ptr %66, i64 %77
  br label %83

80:
  %81 = add nuw nsw i64 %76, 1
  %82 = icmp eq i64 %81, %57
  br i1 %82, label %91, label %75, !llvm.loop !30

83:
  %84 = phi i64 [ 0, %75 ], [ %89, %83 ]
  %85 = getelementptr double, ptr %78, i64 %84
  %86 = load double, ptr %85, align 8, !tbaa !7
  %87 = tail call double @xad_surrogate(double noundef %86, double noundef 0.000000e+00) #17
  %88 = getelementptr double, ptr %79, i64 %84
  store double %87, ptr %88, align 8, !tbaa !7
  %89 = add nuw nsw i64 %84, 1
  %90 = icmp eq i64 %89, %57
  br i1 %90, label %80, label %83, !llvm.loop !29

91:
  %92 = icmp sgt i32 %1, 1
  %93 = or i1 %92, %63
  br i1 %93, label %94, label %99

94:
  %95 = load double, ptr %32, align 8, !tbaa !7
  %96 = tail call i32 @xad_is_active(double noundef %95) #17
  %97 = icmp eq i32 %96, 0
  %98 = select i1 %97, double 0.000000e+00, double 0x3E50000000000000
  br label %99

99:
  %100 = phi double [ 0.000000e+00, %91 ], [ %98, %94 ]
  tail call fastcc void @model_eigenpairs(ptr noundef %32, ptr noundef %59, ptr noundef %66, i64 noundef %57, double noundef %100, i32 noundef %1)
  %101 = shl nsw i64 %57, 3
  br i1 %60, label %103, label %102

102:
  tail call void @free(ptr noundef %59) #16
  br label %111

103:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %7, ptr align 8 %59, i64 %101, i1 false), !tbaa !7
  tail call void @free(ptr noundef %59) #16
  br label %104

104:
  %105 = phi i64 [ 0, %103 ], [ %109, %104 ]
  %106 = mul i64 %101, %105
  %107 = getelementptr i8, ptr %66, i64 %106
  %108 = getelementptr i8, ptr %54, i64 %106
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %108, ptr align 8 %107, i64 %101, i1 false), !tbaa !7
  %109 = add nuw nsw i64 %105, 1
  %110 = icmp eq i64 %109, %57
  br i1 %110, label %111, label %104, !llvm.loop !31

111:
  tail call void @free(ptr noundef %66) #16
  tail call void @free(ptr noundef %32) #16
  br i1 %63, label %112, label %133

112:
  %113 = tail call noalias ptr @calloc(i64 noundef %65, i64 noundef 8) #15
  br i1 %60, label %117, label %114

114:
  %115 = shl nuw nsw i64 %23, 3
  %116 = shl nuw nsw i64 %22, 3
  br label %124

117:
  %118 = phi i64 [ %122, %117 ], [ 0, %112 ]
  %119 = mul i64 %101, %118
  %120 = getelementptr i8, ptr %54, i64 %119
  %121 = getelementptr i8, ptr %113, i64 %119
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %121, ptr align 8 %120, i64 %101, i1 false), !tbaa !7
  %122 = add nuw nsw i64 %118, 1
  %123 = icmp eq i64 %122, %57
  br i1 %123, label %114, label %117, !llvm.loop !30

124:
  %125 = phi i64 [ 0, %114 ], [ %130, %124 ]
  %126 = mul i64 %115, %125
  %127 = getelementptr i8, ptr %5, i64 %126
  %128 = mul i64 %116, %125
  %129 = getelementptr i8, ptr %113, i64 %128
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %127, ptr align 8 %129, i64 %116, i1 false), !tbaa !7
  %130 = add nuw nsw i64 %125, 1
  %131 = icmp eq i64 %130, %22
  br i1 %131, label %132, label %124, !llvm.loop !31

132:
  tail call void @free(ptr noundef %113) #16
  br label %133

133:
  tail call void @free(ptr noundef %54) #16
  br label %134

134:
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #11

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #12

define linkonce_odr void @xad_set_apart_float(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = icmp eq i64 %3, 0
  %6 = icmp slt i64 %1, 2
  %7 = or i1 %6, %5
  br i1 %7, label %190, label %8

8:
  %9 = add nuw nsw i64 %1, 1
  %10 = tail call noalias ptr @calloc(i64 noundef %9, i64 noundef 8) #15
  br label %11

11:
  %12 = phi i64 [ 0, %8 ], [ %17, %11 ]
  %13 = getelementptr float, ptr %0, i64 %12
  %14 = load float, ptr %13, align 4, !tbaa !63
  %15 = fpext float %14 to double
  %16 = getelementptr double, ptr %10, i64 %12
  store double %15, ptr %16, align 8, !tbaa !7
  %17 = add nuw nsw i64 %12, 1
  %18 = icmp eq i64 %17, %1
  br i1 %18, label %21, label %11, !llvm.loop !65

19:
  %20 = icmp sgt i64 %3, 1
  br i1 %20, label %34, label %31

21:
  %22 = tail call noalias ptr @calloc(i64 noundef %9, i64 noundef 8) #15
  br label %23

23:
  %24 = phi i64 [ 0, %21 ], [ %29, %23 ]
  %25 = getelementptr float, ptr %0, i64 %24
  %26 = load float, ptr %25, align 4, !tbaa !63
  %27 = fpext float %26 to double
  %28 = getelementptr double, ptr %22, i64 %24
  store double %27, ptr %28, align 8, !tbaa !7
  %29 = add nuw nsw i64 %24, 1
  %30 = icmp eq i64 %29, %1
  br i1 %30, label %19, label %23, !llvm.loop !65

31:
  %32 = phi double [ 0x3F30000000000000, %19 ], [ %37, %34 ]
  %33 = icmp eq i64 %2, 0
  br i1 %33, label %121, label %99

34:
  %35 = phi i64 [ %38, %34 ], [ 1, %19 ]
  %36 = phi double [ %37, %34 ], [ 0x3F30000000000000, %19 ]
  %37 = fmul double %36, 1.600000e+01
  %38 = add nuw nsw i64 %35, 1
  %39 = icmp eq i64 %38, %3
  br i1 %39, label %31, label %34, !llvm.loop !66

40:
  %41 = load double, ptr %22, align 8, !tbaa !7
  %42 = tail call double @llvm.fabs.f64(double %41)
  %43 = getelementptr double, ptr %22, i64 %1
  %44 = getelementptr i8, ptr %43, i64 -8
  %45 = load double, ptr %44, align 8, !tbaa !7
  %46 = tail call double @llvm.fabs.f64(double %45)
  %47 = tail call double @llvm.maxnum.f64(double %42, double %46)
  %48 = fcmp ogt double %47, 0.000000e+00
  %49 = fmul double %32, %47
  %50 = fmul double %32, %49
  %51 = fmul double %32, %50
  %52 = select i1 %48, double %51, double %32
  br label %56

53:
  %54 = phi i64 [ %76, %75 ], [ %60, %56 ], [ %76, %94 ]
  %55 = icmp slt i64 %54, %1
  br i1 %55, label %56, label %107, !llvm.loop !12

56:
  %57 = phi i64 [ 0, %40 ], [ %54, %53 ]
  %58 = getelementptr inbounds double, ptr %22, i64 %57
  %59 = load double, ptr %58, align 8, !tbaa !7
  %60 = add nsw i64 %57, 1
  %61 = icmp slt i64 %60, %1
  br i1 %61, label %62, label %53

62:
  %63 = tail call double @llvm.fabs.f64(double %59)
  %64 = fmul double %32, %63
  %65 = fmul double %64, 0x3F50000000000000
  br label %66

66:
  %67 = phi i64 [ %60, %62 ], [ %73, %72 ]
  %68 = getelementptr inbounds double, ptr %22, i64 %67
  %69 = load double, ptr %68, align 8, !tbaa !7
  %70 = fsub double %69, %59
  %71 = fcmp ugt double %70, %65
  br i1 %71, label %75, label %72

72:
  %73 = add i64 %67, 1
  %74 = icmp eq i64 %73, %1
  br i1 %74, label %75, label %66, !llvm.loop !13

75:
  %76 = phi i64 [ %1, %72 ], [ %67, %66 ]
  %77 = icmp sgt i64 %76, %60
  br i1 %77, label %78, label %53

78:
  %79 = fcmp ueq double %59, 0.000000e+00
  %80 = add i64 %57, -1
  %81 = add i64 %80, %76
  %82 = sitofp i64 %81 to double
  %83 = fmul double %82, 5.000000e-01
  br label %84

84:
  %85 = phi i64 [ %57, %78 ], [ %97, %94 ]
  br i1 %79, label %90, label %86

86:
  %87 = sitofp i64 %85 to double
  %88 = fsub double %87, %83
  %89 = tail call double @llvm.fmuladd.f64(double %64, double %88, double %59)
  br label %94

90:
  %91 = sub nsw i64 %85, %57
  %92 = sitofp i64 %91 to double
  %93 = fmul double %52, %92
  br label %94

94:
  %95 = phi double [ %93, %90 ], [ %89, %86 ]
  %96 = getelementptr inbounds double, ptr %22, i64 %85
  store double %95, ptr %96, align 8, !tbaa !7
  %97 = add nsw i64 %85, 1
  %98 = icmp eq i64 %97, %76
  br i1 %98, label %53, label %84, !llvm.loop !14

99:
  %100 = phi i64 [ %105, %99 ], [ 0, %31 ]
  %101 = getelementptr inbounds nuw double, ptr %10, i64 %100
  %102 = load double, ptr %101, align 8, !tbaa !7
  %103 = fneg double %102
  %104 = getelementptr inbounds nuw double, ptr %22, i64 %100
  store double %103, ptr %104, align 8, !tbaa !7
  %105 = add nuw nsw i64 %100, 1
  %106 = icmp eq i64 %105, %1
  br i1 %106, label %40, label %99, !llvm.loop !15

107:
  %108 = phi i64 [ %119, %116 ], [ 0, %53 ]
  %109 = getelementptr inbounds nuw double, ptr %10, i64 %108
  %110 = load double, ptr %109, align 8, !tbaa !7
  %111 = fcmp ogt double %110, 1.000000e-300
  br i1 %111, label %112, label %116

112:
  %113 = getelementptr inbounds nuw double, ptr %22, i64 %108
  %114 = load double, ptr %113, align 8, !tbaa !7
  %115 = fneg double %114
  br label %116

116:
  %117 = phi double [ %115, %112 ], [ %110, %107 ]
  %118 = getelementptr inbounds nuw double, ptr %22, i64 %108
  store double %117, ptr %118, align 8, !tbaa !7
  %119 = add nuw nsw i64 %108, 1
  %120 = icmp eq i64 %119, %1
  br i1 %120, label %137, label %107, !llvm.loop !16

121:
  %122 = load double, ptr %22, align 8, !tbaa !7
  %123 = tail call double @llvm.fabs.f64(double %122)
  %124 = getelementptr double, ptr %22, i64 %1
  %125 = getelementptr i8, ptr %124, i64 -8
  %126 = load double, ptr %125, align 8, !tbaa !7
  %127 = tail call double @llvm.fabs.f64(double %126)
  %128 = tail call double @llvm.maxnum.f64(double %123, double %127)
  %129 = fcmp ogt double %128, 0.000000e+00
  %130 = fmul double %32, %128
  %131 = fmul double %32, %130
  %132 = fmul double %32, %131
  %133 = select i1 %129, double %132, double %32
  br label %138

134:
  %135 = phi i64 [ %158, %157 ], [ %142, %138 ], [ %158, %176 ]
  %136 = icmp slt i64 %135, %1
  br i1 %136, label %138, label %137, !llvm.loop !12

137:
  br label %182

138:
  %139 = phi i64 [ 0, %121 ], [ %135, %134 ]
  %140 = getelementptr inbounds double, ptr %22, i64 %139
  %141 = load double, ptr %140, align 8, !tbaa !7
  %142 = add nsw i64 %139, 1
  %143 = icmp slt i64 %142, %1
  br i1 %143, label %144, label %134

144:
  %145 = tail call double @llvm.fabs.f64(double %141)
  %146 = fmul double %32, %145
  %147 = fmul double %146, 0x3F50000000000000
  br label %148

148:
  %149 = phi i64 [ %142, %144 ], [ %155, %154 ]
  %150 = getelementptr inbounds double, ptr %22, i64 %149
  %151 = load double, ptr %150, align 8, !tbaa !7
  %152 = fsub double %151, %141
  %153 = fcmp ugt double %152, %147
  br i1 %153, label %157, label %154

154:
  %155 = add i64 %149, 1
  %156 = icmp eq i64 %155, %1
  br i1 %156, label %157, label %148, !llvm.loop !13

157:
  %158 = phi i64 [ %1, %154 ], [ %149, %148 ]
  %159 = icmp sgt i64 %158, %142
  br i1 %159, label %160, label %134

160:
  %161 = fcmp ueq double %141, 0.000000e+00
  %162 = add i64 %139, -1
  %163 = add i64 %162, %158
  %164 = sitofp i64 %163 to double
  %165 = fmul double %164, 5.000000e-01
  br label %166

166:
  %167 = phi i64 [ %139, %160 ], [ %179, %176 ]
  br i1 %161, label %172, label %168

168:
  %169 = sitofp i64 %167 to double
  %170 = fsub double %169, %165
  %171 = tail call double @llvm.fmuladd.f64(double %146, double %170, double %141)
  br label %176

172:
  %173 = sub nsw i64 %167, %139
  %174 = sitofp i64 %173 to double
  %175 = fmul double %133, %174
  br label %176

176:
  %177 = phi double [ %175, %172 ], [ %171, %168 ]
  %178 = getelementptr inbounds double, ptr %22, i64 %167
  store double %177, ptr %178, align 8, !tbaa !7
  %179 = add nsw i64 %167, 1
  %180 = icmp eq i64 %179, %158
  br i1 %180, label %134, label %166, !llvm.loop !14

181:
  tail call void @free(ptr noundef nonnull %22) #16
  tail call void @free(ptr noundef %10) #16
  br label %190

182:
  %183 = phi i64 [ %188, %182 ], [ 0, %137 ]
  %184 = getelementptr double, ptr %22, i64 %183
  %185 = load double, ptr %184, align 8, !tbaa !7
  %186 = fptrunc double %185 to float
  %187 = getelementptr float, ptr %0, i64 %183
  store float %186, ptr %187, align 4, !tbaa !63
  %188 = add nuw nsw i64 %183, 1
  %189 = icmp eq i64 %188, %1
  br i1 %189, label %181, label %182, !llvm.loop !67

190:
  ret void
}

define linkonce_odr noundef float @xad_tail_norm_float(float noundef %0, float noundef %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = fcmp ogt float %0, 0x3810000000000000
  br i1 %4, label %20, label %5

5:
  %6 = fmul float %1, %1
  %7 = fpext float %6 to double
  %8 = fmul double %7, 0x3F30000000000000
  %9 = fmul double %8, 0x3F30000000000000
  %10 = fmul double %9, 0x3F30000000000000
  %11 = fcmp ogt double %10, 0x3810000000000000
  br i1 %11, label %12, label %20

12:
  %13 = fpext float %0 to double
  %14 = tail call i32 @xad_is_active(double noundef %13) #17
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %20, label %16

16:
  %17 = icmp eq i32 %2, 0
  %18 = fadd float %0, 0x3820000000000000
  %19 = select i1 %17, float 0x3820000000000000, float %18
  br label %20

20:
  %21 = phi float [ %19, %16 ], [ %0, %3 ], [ %0, %12 ], [ %0, %5 ]
  ret float %21
}

define linkonce_odr noalias noundef ptr @xad_eigen_save_float(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #5 {
  %7 = icmp sgt i64 %4, 0
  br i1 %7, label %8, label %13

8:
  %9 = shl i64 %4, 2
  %10 = mul i64 %9, %4
  %11 = add nuw nsw i64 %10, 7
  %12 = lshr i64 %11, 3
  br label %13

13:
  %14 = phi i64 [ %12, %8 ], [ 1, %6 ]
  %15 = icmp slt i64 %1, 0
  br i1 %15, label %16, label %21

16:
  %17 = getelementptr inbounds nuw i64, ptr %0, i64 %14
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %17, align 8, !tbaa !17, !noalias !68
  %20 = load i64, ptr %18, align 8, !tbaa !17, !noalias !68
  br label %21

21:
  %22 = phi i64 [ %19, %16 ], [ %1, %13 ]
  %23 = phi i64 [ %20, %16 ], [ %1, %13 ]
  br i1 %7, label %26, label %24

24:
  %25 = load ptr, ptr %0, align 8, !tbaa !22, !noalias !68
  br label %26

26:
  %27 = phi ptr [ %25, %24 ], [ %0, %21 ]
  %28 = and i64 %3, 1
  %29 = icmp eq i64 %28, 0
  %30 = select i1 %29, i64 %22, i64 1
  %31 = select i1 %29, i64 1, i64 %23
  %32 = mul nsw i64 %22, %22
  %33 = add nuw nsw i64 %32, 1
  %34 = tail call noalias ptr @calloc(i64 noundef %33, i64 noundef 8) #15
  %35 = icmp sgt i64 %22, 0
  br i1 %35, label %36, label %57

36:
  %37 = phi i64 [ %44, %43 ], [ 0, %26 ]
  %38 = mul nuw nsw i64 %37, %30
  %39 = getelementptr float, ptr %27, i64 %38
  %40 = getelementptr double, ptr %34, i64 %37
  %41 = mul nuw nsw i64 %37, %22
  %42 = getelementptr double, ptr %34, i64 %41
  br label %46

43:
  %44 = add nuw nsw i64 %37, 1
  %45 = icmp eq i64 %44, %22
  br i1 %45, label %57, label %36, !llvm.loop !71

46:
  %47 = phi i64 [ %37, %36 ], [ %55, %46 ]
  %48 = mul nsw i64 %47, %31
  %49 = getelementptr float, ptr %39, i64 %48
  %50 = load float, ptr %49, align 4, !tbaa !63
  %51 = fpext float %50 to double
  %52 = mul nuw nsw i64 %47, %22
  %53 = getelementptr double, ptr %40, i64 %52
  store double %51, ptr %53, align 8, !tbaa !7
  %54 = getelementptr double, ptr %42, i64 %47
  store double %51, ptr %54, align 8, !tbaa !7
  %55 = add nuw nsw i64 %47, 1
  %56 = icmp eq i64 %55, %22
  br i1 %56, label %43, label %46, !llvm.loop !72

57:
  ret ptr %34
}

define linkonce_odr void @xad_eigen_eigenpairs_float(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i32 noundef %3, i32 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9) local_unnamed_addr #6 {
  %11 = icmp sgt i64 %8, 0
  br i1 %11, label %12, label %17

12:
  %13 = shl i64 %8, 2
  %14 = mul i64 %13, %8
  %15 = add nuw nsw i64 %14, 7
  %16 = lshr i64 %15, 3
  br label %17

17:
  %18 = phi i64 [ %16, %12 ], [ 1, %10 ]
  %19 = icmp slt i64 %5, 0
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw i64, ptr %2, i64 %18
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %23 = load i64, ptr %21, align 8, !tbaa !17, !noalias !73
  %24 = load i64, ptr %22, align 8, !tbaa !17, !noalias !73
  br label %25

25:
  %26 = phi i64 [ %23, %20 ], [ %5, %17 ]
  %27 = phi i64 [ %24, %20 ], [ %5, %17 ]
  br i1 %11, label %28, label %33

28:
  %29 = and i64 %7, 1
  %30 = icmp eq i64 %29, 0
  %31 = select i1 %30, i64 %26, i64 1
  %32 = select i1 %30, i64 1, i64 %27
  br label %40

33:
  %34 = load ptr, ptr %2, align 8, !tbaa !22, !noalias !73
  %35 = and i64 %7, 1
  %36 = icmp eq i64 %35, 0
  %37 = select i1 %36, i64 %26, i64 1
  %38 = select i1 %36, i64 1, i64 %27
  %39 = load ptr, ptr %1, align 8, !tbaa !22
  br label %40

40:
  %41 = phi i64 [ %38, %33 ], [ %32, %28 ]
  %42 = phi i64 [ %37, %33 ], [ %31, %28 ]
  %43 = phi ptr [ %34, %33 ], [ %2, %28 ]
  %44 = phi ptr [ %39, %33 ], [ %1, %28 ]
  %45 = add nsw i64 %26, 1
  %46 = tail call noalias ptr @calloc(i64 noundef %45, i64 noundef 8) #15
  %47 = icmp sgt i64 %26, 0
  br i1 %47, label %54, label %48

48:
  %49 = icmp ne i32 %3, 0
  %50 = mul nsw i64 %27, %26
  %51 = add nsw i64 %50, 1
  %52 = tail call noalias ptr @calloc(i64 noundef %51, i64 noundef 8) #15
  %53 = icmp sgt i64 %27, 0
  br i1 %53, label %63, label %83

54:
  %55 = phi i64 [ %61, %54 ], [ 0, %40 ]
  %56 = getelementptr float, ptr %44, i64 %55
  %57 = load float, ptr %56, align 4, !tbaa !63
  %58 = fpext float %57 to double
  %59 = tail call double @xad_surrogate(double noundef %58, double noundef 0.000000e+00) #17
  %60 = getelementptr double, ptr %46, i64 %55
  store double %59, ptr %60, align 8, !tbaa !7
  %61 = add nuw nsw i64 %55, 1
  %62 = icmp eq i64 %61, %26
  br i1 %62, label %48, label %54, !llvm.loop !65

63:
  %64 = phi i64 [ %71, %70 ], [ 0, %48 ]
  br i1 %47, label %65, label %70

65:
  %66 = mul nuw nsw i64 %64, %42
  %67 = getelementptr float, ptr %43, i64 %66
  %68 = mul nuw nsw i64 %64, %26
  %69 = getelementptr double, ptr %52, i64 %68
  br label %73

70:
  %71 = add nuw nsw i64 %64, 1
  %72 = icmp eq i64 %71, %27
  br i1 %72, label %83, label %63, !llvm.loop !76

73:
  %74 = phi i64 [ 0, %65 ], [ %81, %73 ]
  %75 = mul nuw nsw i64 %74, %41
  %76 = getelementptr float, ptr %67, i64 %75
  %77 = load float, ptr %76, align 4, !tbaa !63
  %78 = fpext float %77 to double
  %79 = tail call double @xad_surrogate(double noundef %78, double noundef 0.000000e+00) #17
  %80 = getelementptr double, ptr %69, i64 %74
  store double %79, ptr %80, align 8, !tbaa !7
  %81 = add nuw nsw i64 %74, 1
  %82 = icmp eq i64 %81, %26
  br i1 %82, label %70, label %73, !llvm.loop !65

83:
  %84 = icmp sgt i32 %4, 1
  %85 = or i1 %49, %84
  br i1 %85, label %86, label %91

86:
  %87 = load double, ptr %0, align 8, !tbaa !7
  %88 = tail call i32 @xad_is_active(double noundef %87) #17
  %89 = icmp eq i32 %88, 0
  %90 = select i1 %89, double 0.000000e+00, double 0x3F30000000000000
  br label %91

91:
  %92 = phi double [ 0.000000e+00, %83 ], [ %90, %86 ]
  tail call fastcc void @model_eigenpairs(ptr noundef %0, ptr noundef %46, ptr noundef %52, i64 noundef %26, double noundef %92, i32 noundef %4)
  br i1 %47, label %94, label %93

93:
  tail call void @free(ptr noundef %46) #16
  br i1 %53, label %102, label %121

94:
  %95 = phi i64 [ %100, %94 ], [ 0, %91 ]
  %96 = getelementptr double, ptr %46, i64 %95
  %97 = load double, ptr %96, align 8, !tbaa !7
  %98 = fptrunc double %97 to float
  %99 = getelementptr float, ptr %44, i64 %95
  store float %98, ptr %99, align 4, !tbaa !63
  %100 = add nuw nsw i64 %95, 1
  %101 = icmp eq i64 %100, %26
  br i1 %101, label %93, label %94, !llvm.loop !67

102:
  %103 = phi i64 [ %110, %109 ], [ 0, %93 ]
  br i1 %47, label %104, label %109

104:
  %105 = mul nuw nsw i64 %103, %26
  %106 = getelementptr double, ptr %52, i64 %105
  %107 = mul nuw nsw i64 %103, %42
  %108 = getelementptr float, ptr %43, i64 %107
  br label %112

109:
  %110 = add nuw nsw i64 %103, 1
  %111 = icmp eq i64 %110, %27
  br i1 %111, label %121, label %102, !llvm.loop !77

112:
  %113 = phi i64 [ 0, %104 ], [ %119, %112 ]
  %114 = getelementptr double, ptr %106, i64 %113
  %115 = load double, ptr %114, align 8, !tbaa !7
  %116 = fptrunc double %115 to float
  %117 = mul nuw nsw i64 %113, %41
  %118 = getelementptr float, ptr %108, i64 %117
  store float %116, ptr %118, align 4, !tbaa !63
  %119 = add nuw nsw i64 %113, 1
  %120 = icmp eq i64 %119, %26
  br i1 %120, label %109, label %112, !llvm.loop !67

121:
  tail call void @free(ptr noundef %52) #16
  tail call void @free(ptr noundef %0) #16
  ret void
}

define linkonce_odr range(i32 4, 0) i32 @xad_eigen_svd_options_float(ptr noundef readonly captures(none) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #7 {
  %8 = icmp sgt i64 %5, 0
  %9 = icmp sgt i64 %6, 0
  %10 = and i1 %8, %9
  br i1 %10, label %11, label %16

11:
  %12 = shl i64 %5, 2
  %13 = mul i64 %12, %6
  %14 = add nuw nsw i64 %13, 7
  %15 = lshr i64 %14, 3
  br label %16

16:
  %17 = phi i64 [ %15, %11 ], [ 1, %7 ]
  %18 = getelementptr inbounds nuw i64, ptr %0, i64 %17
  %19 = icmp slt i64 %2, 0
  br i1 %19, label %20, label %23

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %22 = load i64, ptr %18, align 8, !tbaa !17, !noalias !78
  br label %23

23:
  %24 = phi ptr [ %21, %20 ], [ %18, %16 ]
  %25 = phi i64 [ %22, %20 ], [ %2, %16 ]
  %26 = icmp slt i64 %3, 0
  br i1 %26, label %27, label %29

27:
  %28 = load i64, ptr %24, align 8, !tbaa !17, !noalias !78
  br label %29

29:
  %30 = phi i64 [ %28, %27 ], [ %3, %23 ]
  %31 = and i32 %1, 60
  %32 = icmp eq i32 %31, 0
  %33 = icmp slt i64 %25, %30
  %34 = select i1 %33, i32 4, i32 16
  %35 = select i1 %32, i32 %34, i32 0
  %36 = or disjoint i32 %35, %1
  ret i32 %36
}

define linkonce_odr void @xad_eigen_triplets_float(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, i32 noundef %4, i32 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9, i64 noundef %10) local_unnamed_addr #6 {
  %12 = alloca %struct.View, align 8
  %13 = alloca %struct.View, align 8
  %14 = icmp sgt i64 %9, 0
  %15 = icmp sgt i64 %10, 0
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %22

17:
  %18 = mul nuw nsw i64 %10, %9
  %19 = shl nuw nsw i64 %18, 2
  %20 = add nuw nsw i64 %19, 7
  %21 = lshr i64 %20, 3
  br label %22

22:
  %23 = phi i64 [ %21, %17 ], [ 1, %11 ]
  %24 = getelementptr inbounds nuw i64, ptr %0, i64 %23
  %25 = icmp slt i64 %6, 0
  br i1 %25, label %26, label %29

26:
  %27 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %28 = load i64, ptr %24, align 8, !tbaa !17, !noalias !81
  br label %29

29:
  %30 = phi ptr [ %27, %26 ], [ %24, %22 ]
  %31 = phi i64 [ %28, %26 ], [ %6, %22 ]
  %32 = icmp slt i64 %7, 0
  br i1 %32, label %33, label %35

33:
  %34 = load i64, ptr %30, align 8, !tbaa !17, !noalias !81
  br label %35

35:
  %36 = phi i64 [ %34, %33 ], [ %7, %29 ]
  %37 = and i64 %8, 1
  %38 = icmp eq i64 %37, 0
  %39 = and i32 %4, 60
  %40 = icmp ne i32 %39, 0
  %41 = icmp slt i64 %31, %36
  %42 = select i1 %41, i32 4, i32 16
  %43 = select i1 %40, i32 0, i32 %42
  %44 = or disjoint i32 %43, %4
  br i1 %14, label %45, label %50

45:
  %46 = shl i64 %9, 2
  %47 = mul i64 %46, %9
  %48 = add nuw nsw i64 %47, 7
  %49 = lshr i64 %48, 3
  br label %50

50:
  %51 = phi i64 [ %49, %45 ], [ 1, %35 ]
  br i1 %25, label %52, label %57

52:
  %53 = getelementptr inbounds nuw i64, ptr %1, i64 %51
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %55 = load i64, ptr %53, align 8, !tbaa !17, !noalias !84
  %56 = load i64, ptr %54, align 8, !tbaa !17, !noalias !84
  br label %57

57:
  %58 = phi i64 [ %55, %52 ], [ %6, %50 ]
  %59 = phi i64 [ %56, %52 ], [ %6, %50 ]
  br i1 %14, label %62, label %60

60:
  %61 = load ptr, ptr %1, align 8, !tbaa !22, !noalias !84
  br label %62

62:
  %63 = phi ptr [ %61, %60 ], [ %1, %57 ]
  %64 = select i1 %38, i64 %58, i64 1
  %65 = select i1 %38, i64 1, i64 %59
  br i1 %15, label %66, label %71

66:
  %67 = shl i64 %10, 2
  %68 = mul i64 %67, %10
  %69 = add nuw nsw i64 %68, 7
  %70 = lshr i64 %69, 3
  br label %71

71:
  %72 = phi i64 [ %70, %66 ], [ 1, %62 ]
  br i1 %32, label %73, label %78

73:
  %74 = getelementptr inbounds nuw i64, ptr %2, i64 %72
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 8
  %76 = load i64, ptr %74, align 8, !tbaa !17, !noalias !87
  %77 = load i64, ptr %75, align 8, !tbaa !17, !noalias !87
  br label %78

78:
  %79 = phi i64 [ %76, %73 ], [ %7, %71 ]
  %80 = phi i64 [ %77, %73 ], [ %7, %71 ]
  br i1 %15, label %83, label %81

81:
  %82 = load ptr, ptr %2, align 8, !tbaa !22, !noalias !87
  br label %83

83:
  %84 = phi ptr [ %82, %81 ], [ %2, %78 ]
  %85 = select i1 %38, i64 %79, i64 1
  %86 = select i1 %38, i64 1, i64 %80
  %87 = and i32 %44, 12
  %88 = icmp eq i32 %87, 0
  %89 = select i1 %88, i64 0, i64 %59
  %90 = and i32 %44, 48
  %91 = icmp eq i32 %90, 0
  %92 = select i1 %91, i64 0, i64 %80
  %93 = or i1 %14, %15
  br i1 %93, label %96, label %94

94:
  %95 = load ptr, ptr %3, align 8, !tbaa !22
  br label %96

96:
  %97 = phi ptr [ %95, %94 ], [ %3, %83 ]
  br i1 %16, label %98, label %103

98:
  %99 = mul nuw nsw i64 %10, %9
  %100 = shl nuw nsw i64 %99, 2
  %101 = add nuw nsw i64 %100, 7
  %102 = lshr i64 %101, 3
  br label %103

103:
  %104 = phi i64 [ %102, %98 ], [ 1, %96 ]
  %105 = getelementptr inbounds nuw i64, ptr %0, i64 %104
  br i1 %25, label %106, label %109

106:
  %107 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %108 = load i64, ptr %105, align 8, !tbaa !17, !noalias !90
  br label %109

109:
  %110 = phi ptr [ %107, %106 ], [ %105, %103 ]
  %111 = phi i64 [ %108, %106 ], [ %6, %103 ]
  br i1 %32, label %112, label %114

112:
  %113 = load i64, ptr %110, align 8, !tbaa !17, !noalias !90
  br label %114

114:
  %115 = phi i64 [ %113, %112 ], [ %7, %109 ]
  br i1 %16, label %118, label %116

116:
  %117 = load ptr, ptr %0, align 8, !tbaa !22, !noalias !90
  br label %118

118:
  %119 = phi ptr [ %117, %116 ], [ %0, %114 ]
  %120 = select i1 %38, i64 %111, i64 1
  %121 = select i1 %38, i64 1, i64 %115
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  %122 = tail call i64 @llvm.smin.i64(i64 %111, i64 %115)
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #16
  %123 = mul nsw i64 %115, %111
  %124 = add nsw i64 %123, 1
  %125 = tail call noalias ptr @calloc(i64 noundef %124, i64 noundef 8) #15
  %126 = icmp sgt i64 %115, 0
  br i1 %126, label %127, label %148

127:
  %128 = icmp sgt i64 %111, 0
  br label %129

129:
  %130 = phi i64 [ 0, %127 ], [ %137, %136 ]
  br i1 %128, label %131, label %136

131:
  %132 = mul nuw nsw i64 %130, %120
  %133 = getelementptr float, ptr %119, i64 %132
  %134 = mul nuw nsw i64 %130, %111
  %135 = getelementptr double, ptr %125, i64 %134
  br label %139

136:
  %137 = add nuw nsw i64 %130, 1
  %138 = icmp eq i64 %137, %115
  br i1 %138, label %148, label %129, !llvm.loop !76

139:
  %140 = phi i64 [ 0, %131 ], [ %146, %139 ]
  %141 = mul nuw nsw i64 %140, %121
  %142 = getelementptr float, ptr %133, i64 %141
  %143 = load float, ptr %142, align 4, !tbaa !63
  %144 = fpext float %143 to double
  %145 = getelementptr double, ptr %135, i64 %140
  store double %144, ptr %145, align 8, !tbaa !7
  %146 = add nuw nsw i64 %140, 1
  %147 = icmp eq i64 %146, %111
  br i1 %147, label %136, label %139, !llvm.loop !65

148:
  store ptr %125, ptr %12, align 8, !tbaa !48
  %149 = getelementptr inbounds nuw i8, ptr %12, i64 8
  store i64 %111, ptr %149, align 8, !tbaa !50
  %150 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store i64 %115, ptr %150, align 8, !tbaa !51
  %151 = getelementptr inbounds nuw i8, ptr %12, i64 24
  store i64 1, ptr %151, align 8, !tbaa !52
  %152 = getelementptr inbounds nuw i8, ptr %12, i64 32
  store i64 %111, ptr %152, align 8, !tbaa !53
  %153 = add nsw i64 %122, 1
  %154 = tail call noalias ptr @calloc(i64 noundef %153, i64 noundef 8) #15
  %155 = icmp sgt i64 %122, 0
  br i1 %155, label %162, label %156

156:
  %157 = tail call noalias ptr @calloc(i64 noundef %153, i64 noundef 8) #15
  %158 = mul nsw i64 %89, %58
  %159 = add nsw i64 %158, 1
  %160 = tail call noalias ptr @calloc(i64 noundef %159, i64 noundef 8) #15
  %161 = icmp sgt i64 %89, 0
  br i1 %161, label %171, label %193

162:
  %163 = phi i64 [ %169, %162 ], [ 0, %148 ]
  %164 = getelementptr float, ptr %97, i64 %163
  %165 = load float, ptr %164, align 4, !tbaa !63
  %166 = fpext float %165 to double
  %167 = tail call double @xad_surrogate(double noundef %166, double noundef 0.000000e+00) #17
  %168 = getelementptr double, ptr %154, i64 %163
  store double %167, ptr %168, align 8, !tbaa !7
  %169 = add nuw nsw i64 %163, 1
  %170 = icmp eq i64 %169, %122
  br i1 %170, label %156, label %162, !llvm.loop !65

171:
  %172 = icmp sgt i64 %58, 0
  br label %173

173:
  %174 = phi i64 [ 0, %171 ], [ %181, %180 ]
  br i1 %172, label %175, label %180

175:
  %176 = mul nuw nsw i64 %174, %64
  %177 = getelementptr float, ptr %63, i64 %176
  %178 = mul nuw nsw i64 %174, %58
  %179 = getelementptr double, ptr %160, i64 %178
  br label %183

180:
  %181 = add nuw nsw i64 %174, 1
  %182 = icmp eq i64 %181, %89
  br i1 %182, label %193, label %173, !llvm.loop !76

183:
  %184 = phi i64 [ 0, %175 ], [ %191, %183 ]
  %185 = mul nsw i64 %184, %65
  %186 = getelementptr float, ptr %177, i64 %185
  %187 = load float, ptr %186, align 4, !tbaa !63
  %188 = fpext float %187 to double
  %189 = tail call double @xad_surrogate(double noundef %188, double noundef 0.000000e+00) #17
  %190 = getelementptr double, ptr %179, i64 %184
  store double %189, ptr %190, align 8, !tbaa !7
  %191 = add nuw nsw i64 %184, 1
  %192 = icmp eq i64 %191, %58
  br i1 %192, label %180, label %183, !llvm.loop !65

193:
  %194 = mul nsw i64 %92, %79
  %195 = add nsw i64 %194, 1
  %196 = tail call noalias ptr @calloc(i64 noundef %195, i64 noundef 8) #15
  %197 = icmp sgt i64 %92, 0
  br i1 %197, label %198, label %220

198:
  %199 = icmp sgt i64 %79, 0
  br label %200

200:
  %201 = phi i64 [ 0, %198 ], [ %208, %207 ]
  br i1 %199, label %202, label %207

202:
  %203 = mul nuw nsw i64 %201, %85
  %204 = getelementptr float, ptr %84, i64 %203
  %205 = mul nuw nsw i64 %201, %79
  %206 = getelementptr double, ptr %196, i64 %205
  br label %210

207:
  %208 = add nuw nsw i64 %201, 1
  %209 = icmp eq i64 %208, %92
  br i1 %209, label %220, label %200, !llvm.loop !76

210:
  %211 = phi i64 [ 0, %202 ], [ %218, %210 ]
  %212 = mul nsw i64 %211, %86
  %213 = getelementptr float, ptr %204, i64 %212
  %214 = load float, ptr %213, align 4, !tbaa !63
  %215 = fpext float %214 to double
  %216 = tail call double @xad_surrogate(double noundef %215, double noundef 0.000000e+00) #17
  %217 = getelementptr double, ptr %206, i64 %211
  store double %216, ptr %217, align 8, !tbaa !7
  %218 = add nuw nsw i64 %211, 1
  %219 = icmp eq i64 %218, %79
  br i1 %219, label %207, label %210, !llvm.loop !65

220:
  %221 = icmp sgt i32 %5, 1
  %222 = or i1 %40, %221
  br i1 %222, label %223, label %228

223:
  %224 = load double, ptr %125, align 8, !tbaa !7
  %225 = tail call i32 @xad_is_active(double noundef %224) #17
  %226 = icmp eq i32 %225, 0
  %227 = select i1 %226, double 0.000000e+00, double 0x3F30000000000000
  br label %228

228:
  %229 = phi double [ 0.000000e+00, %220 ], [ %227, %223 ]
  br i1 %155, label %289, label %311

230:
  %231 = load double, ptr %157, align 8, !tbaa !7
  %232 = tail call double @llvm.fabs.f64(double %231)
  %233 = getelementptr double, ptr %157, i64 %122
  %234 = getelementptr i8, ptr %233, i64 -8
  %235 = load double, ptr %234, align 8, !tbaa !7
  %236 = tail call double @llvm.fabs.f64(double %235)
  %237 = tail call double @llvm.maxnum.f64(double %232, double %236)
  %238 = fcmp ogt double %237, 0.000000e+00
  %239 = fmul double %229, %237
  %240 = fmul double %229, %239
  %241 = select i1 %238, double %240, double 1.000000e+00
  %242 = fmul double %229, %241
  br label %246

243:
  %244 = phi i64 [ %266, %265 ], [ %250, %246 ], [ %266, %284 ]
  %245 = icmp slt i64 %244, %122
  br i1 %245, label %246, label %297, !llvm.loop !12

246:
  %247 = phi i64 [ 0, %230 ], [ %244, %243 ]
  %248 = getelementptr inbounds double, ptr %157, i64 %247
  %249 = load double, ptr %248, align 8, !tbaa !7
  %250 = add nsw i64 %247, 1
  %251 = icmp slt i64 %250, %122
  br i1 %251, label %252, label %243

252:
  %253 = tail call double @llvm.fabs.f64(double %249)
  %254 = fmul double %229, %253
  %255 = fmul double %254, 0x3F50000000000000
  br label %256

256:
  %257 = phi i64 [ %250, %252 ], [ %263, %262 ]
  %258 = getelementptr inbounds double, ptr %157, i64 %257
  %259 = load double, ptr %258, align 8, !tbaa !7
  %260 = fsub double %259, %249
  %261 = fcmp ugt double %260, %255
  br i1 %261, label %265, label %262

262:
  %263 = add i64 %257, 1
  %264 = icmp eq i64 %263, %122
  br i1 %264, label %265, label %256, !llvm.loop !13

265:
  %266 = phi i64 [ %122, %262 ], [ %257, %256 ]
  %267 = icmp sgt i64 %266, %250
  br i1 %267, label %268, label %243

268:
  %269 = fcmp ueq double %249, 0.000000e+00
  %270 = add i64 %247, -1
  %271 = add i64 %270, %266
  %272 = sitofp i64 %271 to double
  %273 = fmul double %272, 5.000000e-01
  br label %274

274:
  %275 = phi i64 [ %247, %268 ], [ %287, %284 ]
  br i1 %269, label %280, label %276

276:
  %277 = sitofp i64 %275 to double
  %278 = fsub double %277, %273
  %279 = tail call double @llvm.fmuladd.f64(double %254, double %278, double %249)
  br label %284

280:
  %281 = sub nsw i64 %275, %247
  %282 = sitofp i64 %281 to double
  %283 = fmul double %242, %282
  br label %284

284:
  %285 = phi double [ %283, %280 ], [ %279, %276 ]
  %286 = getelementptr inbounds double, ptr %157, i64 %275
  store double %285, ptr %286, align 8, !tbaa !7
  %287 = add nsw i64 %275, 1
  %288 = icmp eq i64 %287, %266
  br i1 %288, label %243, label %274, !llvm.loop !14

289:
  %290 = phi i64 [ %295, %289 ], [ 0, %228 ]
  %291 = getelementptr inbounds nuw double, ptr %154, i64 %290
  %292 = load double, ptr %291, align 8, !tbaa !7
  %293 = fneg double %292
  %294 = getelementptr inbounds nuw double, ptr %157, i64 %290
  store double %293, ptr %294, align 8, !tbaa !7
  %295 = add nuw nsw i64 %290, 1
  %296 = icmp eq i64 %295, %122
  br i1 %296, label %230, label %289, !llvm.loop !15

297:
  %298 = phi i64 [ %309, %306 ], [ 0, %243 ]
  %299 = getelementptr inbounds nuw double, ptr %154, i64 %298
  %300 = load double, ptr %299, align 8, !tbaa !7
  %301 = fcmp ogt double %300, 1.000000e-300
  br i1 %301, label %302, label %306

302:
  %303 = getelementptr inbounds nuw double, ptr %157, i64 %298
  %304 = load double, ptr %303, align 8, !tbaa !7
  %305 = fneg double %304
  br label %306

306:
  %307 = phi double [ %305, %302 ], [ %300, %297 ]
  %308 = getelementptr inbounds nuw double, ptr %157, i64 %298
  store double %307, ptr %308, align 8, !tbaa !7
  %309 = add nuw nsw i64 %298, 1
  %310 = icmp eq i64 %309, %122
  br i1 %310, label %311, label %297, !llvm.loop !16

311:
  %312 = icmp eq i64 %92, 0
  br i1 %312, label %362, label %313

313:
  br i1 %155, label %314, label %410

314:
  %315 = phi i64 [ %360, %359 ], [ 0, %313 ]
  %316 = getelementptr inbounds nuw double, ptr %157, i64 %315
  %317 = load double, ptr %316, align 8, !tbaa !7
  %318 = getelementptr inbounds nuw double, ptr %154, i64 %315
  %319 = load double, ptr %318, align 8, !tbaa !7
  %320 = fsub double %317, %319
  %321 = tail call double @llvm.fabs.f64(double %320)
  %322 = fcmp ogt double %321, 1.000000e-300
  br i1 %322, label %323, label %359

323:
  %324 = mul nsw i64 %315, %115
  %325 = getelementptr inbounds double, ptr %196, i64 %324
  %326 = fdiv double %317, %319
  %327 = fadd double %326, -1.000000e+00
  br label %328

328:
  %329 = phi i64 [ %345, %344 ], [ 0, %323 ]
  %330 = getelementptr double, ptr %125, i64 %329
  br label %333

331:
  %332 = fmul double %327, %341
  br label %347

333:
  %334 = phi i64 [ 0, %328 ], [ %342, %333 ]
  %335 = phi double [ 0.000000e+00, %328 ], [ %341, %333 ]
  %336 = mul nsw i64 %334, %111
  %337 = getelementptr double, ptr %330, i64 %336
  %338 = load double, ptr %337, align 8, !tbaa !7
  %339 = getelementptr inbounds nuw double, ptr %325, i64 %334
  %340 = load double, ptr %339, align 8, !tbaa !7
  %341 = tail call double @llvm.fmuladd.f64(double %338, double %340, double %335)
  %342 = add nuw nsw i64 %334, 1
  %343 = icmp eq i64 %342, %115
  br i1 %343, label %331, label %333, !llvm.loop !54

344:
  %345 = add nuw nsw i64 %329, 1
  %346 = icmp eq i64 %345, %111
  br i1 %346, label %359, label %328, !llvm.loop !55

347:
  %348 = phi i64 [ 0, %331 ], [ %357, %347 ]
  %349 = getelementptr inbounds nuw double, ptr %325, i64 %348
  %350 = load double, ptr %349, align 8, !tbaa !7
  %351 = fmul double %332, %350
  %352 = tail call double @xad_surrogate(double noundef %351, double noundef 0.000000e+00) #17
  %353 = mul nsw i64 %348, %111
  %354 = getelementptr double, ptr %330, i64 %353
  %355 = load double, ptr %354, align 8, !tbaa !7
  %356 = fadd double %352, %355
  store double %356, ptr %354, align 8, !tbaa !7
  %357 = add nuw nsw i64 %348, 1
  %358 = icmp eq i64 %357, %115
  br i1 %358, label %344, label %347, !llvm.loop !56

359:
  %360 = add nuw nsw i64 %315, 1
  %361 = icmp eq i64 %360, %122
  br i1 %361, label %410, label %314, !llvm.loop !57

362:
  br i1 %155, label %363, label %410

363:
  %364 = phi i64 [ %408, %407 ], [ 0, %362 ]
  %365 = getelementptr inbounds nuw double, ptr %157, i64 %364
  %366 = load double, ptr %365, align 8, !tbaa !7
  %367 = getelementptr inbounds nuw double, ptr %154, i64 %364
  %368 = load double, ptr %367, align 8, !tbaa !7
  %369 = fsub double %366, %368
  %370 = tail call double @llvm.fabs.f64(double %369)
  %371 = fcmp ogt double %370, 1.000000e-300
  br i1 %371, label %372, label %407

372:
  %373 = mul nsw i64 %364, %111
  %374 = getelementptr inbounds double, ptr %160, i64 %373
  %375 = fdiv double %366, %368
  %376 = fadd double %375, -1.000000e+00
  br label %377

377:
  %378 = phi i64 [ %394, %393 ], [ 0, %372 ]
  %379 = mul nsw i64 %378, %111
  %380 = getelementptr double, ptr %125, i64 %379
  br label %383

381:
  %382 = fmul double %376, %390
  br label %396

383:
  %384 = phi i64 [ 0, %377 ], [ %391, %383 ]
  %385 = phi double [ 0.000000e+00, %377 ], [ %390, %383 ]
  %386 = getelementptr double, ptr %380, i64 %384
  %387 = load double, ptr %386, align 8, !tbaa !7
  %388 = getelementptr inbounds nuw double, ptr %374, i64 %384
  %389 = load double, ptr %388, align 8, !tbaa !7
  %390 = tail call double @llvm.fmuladd.f64(double %387, double %389, double %385)
  %391 = add nuw nsw i64 %384, 1
  %392 = icmp eq i64 %391, %111
  br i1 %392, label %381, label %383, !llvm.loop !54

393:
  %394 = add nuw nsw i64 %378, 1
  %395 = icmp eq i64 %394, %115
  br i1 %395, label %407, label %377, !llvm.loop !55

396:
  %397 = phi i64 [ 0, %381 ], [ %405, %396 ]
  %398 = getelementptr inbounds nuw double, ptr %374, i64 %397
  %399 = load double, ptr %398, align 8, !tbaa !7
  %400 = fmul double %382, %399
  %401 = tail call double @xad_surrogate(double noundef %400, double noundef 0.000000e+00) #17
  %402 = getelementptr double, ptr %380, i64 %397
  %403 = load double, ptr %402, align 8, !tbaa !7
  %404 = fadd double %401, %403
  store double %404, ptr %402, align 8, !tbaa !7
  %405 = add nuw nsw i64 %397, 1
  %406 = icmp eq i64 %405, %111
  br i1 %406, label %393, label %396, !llvm.loop !56

407:
  %408 = add nuw nsw i64 %364, 1
  %409 = icmp eq i64 %408, %122
  br i1 %409, label %410, label %363, !llvm.loop !57

410:
  %411 = icmp eq i64 %89, 0
  br i1 %411, label %417, label %412

412:
  store ptr %125, ptr %13, align 8, !tbaa !48, !alias.scope !93
  %413 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %115, ptr %413, align 8, !tbaa !50, !alias.scope !93
  %414 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 %111, ptr %414, align 8, !tbaa !51, !alias.scope !93
  %415 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %111, ptr %415, align 8, !tbaa !52, !alias.scope !93
  %416 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %416, align 8, !tbaa !53, !alias.scope !93
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %13, ptr noundef %157, ptr noundef %160, i64 noundef %89, i32 noundef %5)
  br label %417

417:
  br i1 %312, label %419, label %418

418:
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %12, ptr noundef %157, ptr noundef %196, i64 noundef %92, i32 noundef %5)
  br label %419

419:
  br i1 %155, label %421, label %420

420:
  tail call void @free(ptr noundef %157) #16
  br i1 %161, label %429, label %450

421:
  %422 = phi i64 [ %427, %421 ], [ 0, %419 ]
  %423 = getelementptr double, ptr %157, i64 %422
  %424 = load double, ptr %423, align 8, !tbaa !7
  %425 = fptrunc double %424 to float
  %426 = getelementptr float, ptr %97, i64 %422
  store float %425, ptr %426, align 4, !tbaa !63
  %427 = add nuw nsw i64 %422, 1
  %428 = icmp eq i64 %427, %122
  br i1 %428, label %420, label %421, !llvm.loop !67

429:
  %430 = icmp sgt i64 %58, 0
  br label %431

431:
  %432 = phi i64 [ 0, %429 ], [ %439, %438 ]
  br i1 %430, label %433, label %438

433:
  %434 = mul nuw nsw i64 %432, %58
  %435 = getelementptr double, ptr %160, i64 %434
  %436 = mul nuw nsw i64 %432, %64
  %437 = getelementptr float, ptr %63, i64 %436
  br label %441

438:
  %439 = add nuw nsw i64 %432, 1
  %440 = icmp eq i64 %439, %89
  br i1 %440, label %450, label %431, !llvm.loop !77

441:
  %442 = phi i64 [ 0, %433 ], [ %448, %441 ]
  %443 = getelementptr double, ptr %435, i64 %442
  %444 = load double, ptr %443, align 8, !tbaa !7
  %445 = fptrunc double %444 to float
  %446 = mul nsw i64 %442, %65
  %447 = getelementptr float, ptr %437, i64 %446
  store float %445, ptr %447, align 4, !tbaa !63
  %448 = add nuw nsw i64 %442, 1
  %449 = icmp eq i64 %448, %58
  br i1 %449, label %438, label %441, !llvm.loop !67

450:
  tail call void @free(ptr noundef %160) #16
  br i1 %197, label %451, label %472

451:
  %452 = icmp sgt i64 %79, 0
  br label %453

453:
  %454 = phi i64 [ 0, %451 ], [ %461, %460 ]
  br i1 %452, label %455, label %460

455:
  %456 = mul nuw nsw i64 %454, %79
  %457 = getelementptr double, ptr %196, i64 %456
  %458 = mul nuw nsw i64 %454, %85
  %459 = getelementptr float, ptr %84, i64 %458
  br label %463

460:
  %461 = add nuw nsw i64 %454, 1
  %462 = icmp eq i64 %461, %92
  br i1 %462, label %472, label %453, !llvm.loop !77

463:
  %464 = phi i64 [ 0, %455 ], [ %470, %463 ]
  %465 = getelementptr double, ptr %457, i64 %464
  %466 = load double, ptr %465, align 8, !tbaa !7
  %467 = fptrunc double %466 to float
  %468 = mul nsw i64 %464, %86
  %469 = getelementptr float, ptr %459, i64 %468
  store float %467, ptr %469, align 4, !tbaa !63
  %470 = add nuw nsw i64 %464, 1
  %471 = icmp eq i64 %470, %79
  br i1 %471, label %460, label %463, !llvm.loop !67

472:
  tail call void @free(ptr noundef %196) #16
  tail call void @free(ptr noundef %154) #16
  tail call void @free(ptr noundef %125) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #16
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  ret void
}

define linkonce_odr void @xad_eigen_angle_axis_float(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %4 = load float, ptr %3, align 4, !tbaa !63
  %5 = fcmp ueq float %4, 0.000000e+00
  br i1 %5, label %6, label %36

6:
  %7 = load float, ptr %1, align 4, !tbaa !63
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %9 = load float, ptr %8, align 4, !tbaa !63
  %10 = fadd float %7, %9
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %12 = load float, ptr %11, align 4, !tbaa !63
  %13 = fadd float %10, %12
  %14 = fpext float %13 to double
  %15 = tail call i32 @xad_is_active(double noundef %14) #17
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %36, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 12
  br label %20

19:
  store float 0x3CF0000000000000, ptr %3, align 4, !tbaa !63
  br label %36

20:
  %21 = phi i64 [ 0, %17 ], [ %34, %20 ]
  %22 = getelementptr inbounds nuw float, ptr %0, i64 %21
  %23 = load float, ptr %22, align 4, !tbaa !63
  %24 = fpext float %23 to double
  %25 = getelementptr inbounds nuw float, ptr %1, i64 %21
  %26 = load float, ptr %25, align 4, !tbaa !63
  %27 = fmul float %26, 2.000000e+00
  %28 = load float, ptr %18, align 4, !tbaa !63
  %29 = fdiv float %27, %28
  %30 = fmul float %29, 0x42F0000000000000
  %31 = fpext float %30 to double
  %32 = tail call double @xad_surrogate(double noundef %24, double noundef %31) #17
  %33 = fptrunc double %32 to float
  store float %33, ptr %22, align 4, !tbaa !63
  %34 = add nuw nsw i64 %21, 1
  %35 = icmp eq i64 %34, 3
  br i1 %35, label %19, label %20, !llvm.loop !96

36:
  ret void
}

define linkonce_odr void @xad_lapack_syev_float(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef %9, ptr noundef %10) local_unnamed_addr #10 {
  %12 = load i32, ptr %9, align 4, !tbaa !3
  %13 = icmp slt i32 %12, 0
  br i1 %13, label %20, label %14

14:
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = icmp slt i32 %15, 1
  br i1 %16, label %20, label %17

17:
  %18 = load i32, ptr %6, align 4, !tbaa !3
  %19 = icmp slt i32 %18, %15
  br i1 %19, label %20, label %21

20:
  tail call void %0(ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8, ptr noundef nonnull %9, ptr noundef %10, i64 noundef 1, i64 noundef 1)
  br label %177

21:
  %22 = zext nneg i32 %15 to i64
  %23 = zext nneg i32 %18 to i64
  %24 = load i8, ptr %3, align 1, !tbaa !62
  %25 = and i8 %24, -33
  %26 = icmp eq i8 %25, 76
  %27 = load i8, ptr %2, align 1, !tbaa !62
  %28 = select i1 %26, i64 1, i64 %23
  %29 = select i1 %26, i64 %23, i64 1
  %30 = mul nuw nsw i64 %22, %22
  %31 = add nuw nsw i64 %30, 1
  %32 = tail call noalias ptr @calloc(i64 noundef %31, i64 noundef 8) #15
  br label %33

33:
  %34 = phi i64 [ 0, %21 ], [ %41, %40 ]
  %35 = mul nuw nsw i64 %34, %29
  %36 = getelementptr float, ptr %5, i64 %35
  %37 = getelementptr double, ptr %32, i64 %34
  %38 = mul nuw nsw i64 %34, %22
  %39 = getelementptr double, ptr %32, i64 %38
  br label %43

40:
  %41 = add nuw nsw i64 %34, 1
  %42 = icmp eq i64 %41, %22
  br i1 %42, label %54, label %33, !llvm.loop !71

43:
  %44 = phi i64 [ %34, %33 ], [ %52, %43 ]
  %45 = mul nuw nsw i64 %44, %28
  %46 = getelementptr float, ptr %36, i64 %45
  %47 = load float, ptr %46, align 4, !tbaa !63
  %48 = fpext float %47 to double
  %49 = mul nuw nsw i64 %44, %22
  %50 = getelementptr double, ptr %37, i64 %49
  store double %48, ptr %50, align 8, !tbaa !7
  %51 = getelementptr double, ptr %39, i64 %44
  store double %48, ptr %51, align 8, !tbaa !7
  %52 = add nuw nsw i64 %44, 1
  %53 = icmp samesign ult i64 %52, %22
  br i1 %53, label %43, label %40, !llvm.loop !72

54:
  %55 = tail call noalias ptr @calloc(i64 noundef %30, i64 noundef 4) #15
  br label %131

56:
  tail call void %0(ptr noundef nonnull @.str, ptr noundef nonnull %3, ptr noundef nonnull %4, ptr noundef nonnull %55, ptr noundef nonnull %4, ptr noundef %7, ptr noundef %8, ptr noundef nonnull %9, ptr noundef %10, i64 noundef 1, i64 noundef 1)
  %57 = load i32, ptr %4, align 4, !tbaa !3
  %58 = sext i32 %57 to i64
  %59 = add nsw i64 %58, 1
  %60 = tail call noalias ptr @calloc(i64 noundef %59, i64 noundef 8) #15
  %61 = icmp sgt i32 %57, 0
  br i1 %61, label %68, label %62

62:
  %63 = and i8 %27, -33
  %64 = icmp eq i8 %63, 86
  %65 = mul nsw i64 %58, %58
  %66 = add nuw nsw i64 %65, 1
  %67 = tail call noalias ptr @calloc(i64 noundef %66, i64 noundef 8) #15
  br i1 %61, label %77, label %94

68:
  %69 = phi i64 [ %75, %68 ], [ 0, %56 ]
  %70 = getelementptr float, ptr %7, i64 %69
  %71 = load float, ptr %70, align 4, !tbaa !63
  %72 = fpext float %71 to double
  %73 = tail call double @xad_surrogate(double noundef %72, double noundef 0.000000e+00) #17
  %74 = getelementptr double, ptr %60, i64 %69
  store double %73, ptr %74, align 8, !tbaa !7
  %75 = add nuw nsw i64 %69, 1
  %76 = icmp eq i64 %75, %58
  br i1 %76, label %62, label %68, !llvm.loop !65

77:
  %78 = phi i64 [ %83, %82 ], [ 0, %62 ]
  %79 = mul nuw nsw i64 %78, %58
  %80 = getelementptr float, ptr %55, i64 %79
  %81 = getelementptr double, ptr %67, i64 %79
  br label %85

82:
  %83 = add nuw nsw i64 %78, 1
  %84 = icmp eq i64 %83, %58
  br i1 %84, label %94, label %77, !llvm.loop !76

85:
  %86 = phi i64 [ 0, %77 ], [ %92, %85 ]
  %87 = getelementptr float, ptr %80, i64 %86
  %88 = load float, ptr %87, align 4, !tbaa !63
  %89 = fpext float %88 to double
  %90 = tail call double @xad_surrogate(double noundef %89, double noundef 0.000000e+00) #17
  %91 = getelementptr double, ptr %81, i64 %86
  store double %90, ptr %91, align 8, !tbaa !7
  %92 = add nuw nsw i64 %86, 1
  %93 = icmp eq i64 %92, %58
  br i1 %93, label %82, label %85, !llvm.loop !65

94:
  %95 = icmp sgt i32 %1, 1
  %96 = or i1 %95, %64
  br i1 %96, label %97, label %102

97:
  %98 = load double, ptr %32, align 8, !tbaa !7
  %99 = tail call i32 @xad_is_active(double noundef %98) #17
  %100 = icmp eq i32 %99, 0
  %101 = select i1 %100, double 0.000000e+00, double 0x3F30000000000000
  br label %102

102:
  %103 = phi double [ 0.000000e+00, %94 ], [ %101, %97 ]
  tail call fastcc void @model_eigenpairs(ptr noundef %32, ptr noundef %60, ptr noundef %67, i64 noundef %58, double noundef %103, i32 noundef %1)
  br i1 %61, label %105, label %104

104:
  tail call void @free(ptr noundef %60) #16
  br label %130

105:
  %106 = phi i64 [ %111, %105 ], [ 0, %102 ]
  %107 = getelementptr double, ptr %60, i64 %106
  %108 = load double, ptr %107, align 8, !tbaa !7
  %109 = fptrunc double %108 to float
  %110 = getelementptr float, ptr %7, i64 %106
  store float %109, ptr %110, align 4, !tbaa !63
  %111 = add nuw nsw i64 %106, 1
  %112 = icmp eq i64 %111, %58
  br i1 %112, label %113, label %105, !llvm.loop !67

113:
  tail call void @free(ptr noundef nonnull %60) #16
  br label %114

114:
  %115 = phi i64 [ 0, %113 ], [ %120, %119 ]
  %116 = mul nuw nsw i64 %115, %58
  %117 = getelementptr double, ptr %67, i64 %116
  %118 = getelementptr float, ptr %55, i64 %116
  br label %122

119:
  %120 = add nuw nsw i64 %115, 1
  %121 = icmp eq i64 %120, %58
  br i1 %121, label %130, label %114, !llvm.loop !77

122:
  %123 = phi i64 [ 0, %114 ], [ %128, %122 ]
  %124 = getelementptr double, ptr %117, i64 %123
  %125 = load double, ptr %124, align 8, !tbaa !7
  %126 = fptrunc double %125 to float
  %127 = getelementptr float, ptr %118, i64 %123
  store float %126, ptr %127, align 4, !tbaa !63
  %128 = add nuw nsw i64 %123, 1
  %129 = icmp eq i64 %128, %58
  br i1 %129, label %119, label %122, !llvm.loop !67

130:
  tail call void @free(ptr noundef %67) #16
  tail call void @free(ptr noundef %32) #16
  br i1 %64, label %139, label %176

131:
  %132 = phi i64 [ 0, %54 ], [ %137, %131 ]
  %133 = getelementptr inbounds nuw double, ptr %32, i64 %132
  %134 = load double, ptr %133, align 8, !tbaa !7
  %135 = fptrunc double %134 to float
  %136 = getelementptr inbounds nuw float, ptr %55, i64 %132
  store float %135, ptr %136, align 4, !tbaa !63
  %137 = add nuw nsw i64 %132, 1
  %138 = icmp eq i64 %137, %30
  br i1 %138, label %56, label %131, !llvm.loop !97

139:
  %140 = tail call noalias ptr @calloc(i64 noundef %66, i64 noundef 8) #15
  br i1 %61, label %142, label %141

141:
  br label %158

142:
  %143 = phi i64 [ %148, %147 ], [ 0, %139 ]
  %144 = mul nuw nsw i64 %143, %58
  %145 = getelementptr float, ptr %55, i64 %144
  %146 = getelementptr double, ptr %140, i64 %144
  br label %150

147:
  %148 = add nuw nsw i64 %143, 1
  %149 = icmp eq i64 %148, %58
  br i1 %149, label %141, label %142, !llvm.loop !76

150:
  %151 = phi i64 [ 0, %142 ], [ %156, %150 ]
  %152 = getelementptr float, ptr %145, i64 %151
  %153 = load float, ptr %152, align 4, !tbaa !63
  %154 = fpext float %153 to double
  %155 = getelementptr double, ptr %146, i64 %151
  store double %154, ptr %155, align 8, !tbaa !7
  %156 = add nuw nsw i64 %151, 1
  %157 = icmp eq i64 %156, %58
  br i1 %157, label %147, label %150, !llvm.loop !65

158:
  %159 = phi i64 [ %165, %164 ], [ 0, %141 ]
  %160 = mul nuw nsw i64 %159, %22
  %161 = getelementptr double, ptr %140, i64 %160
  %162 = mul nuw nsw i64 %159, %23
  %163 = getelementptr float, ptr %5, i64 %162
  br label %167

164:
  %165 = add nuw nsw i64 %159, 1
  %166 = icmp eq i64 %165, %22
  br i1 %166, label %175, label %158, !llvm.loop !77

167:
  %168 = phi i64 [ 0, %158 ], [ %173, %167 ]
  %169 = getelementptr double, ptr %161, i64 %168
  %170 = load double, ptr %169, align 8, !tbaa !7
  %171 = fptrunc double %170 to float
  %172 = getelementptr float, ptr %163, i64 %168
  store float %171, ptr %172, align 4, !tbaa !63
  %173 = add nuw nsw i64 %168, 1
  %174 = icmp eq i64 %173, %22
  br i1 %174, label %164, label %167, !llvm.loop !67

175:
  tail call void @free(ptr noundef nonnull %140) #16
  br label %176

176:
  tail call void @free(ptr noundef %55) #16
  br label %177

177:
  ret void
}

declare double @llvm.maxnum.f64(double, double) #9

declare double @llvm.fmuladd.f64(double, double, double) #9

define internal fastcc void @model_eigenpairs(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, double noundef %4, i32 noundef %5) unnamed_addr #0 {
  %7 = add nsw i64 %3, 1
  %8 = tail call noalias ptr @calloc(i64 noundef %7, i64 noundef 8) #15
  %9 = mul nsw i64 %3, %3
  %10 = add nuw nsw i64 %9, 1
  %11 = tail call noalias ptr @calloc(i64 noundef %10, i64 noundef 8) #15
  %12 = icmp sgt i64 %3, 0
  br i1 %12, label %13, label %73

13:
  %14 = shl nuw i64 %3, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %8, ptr align 8 %1, i64 %14, i1 false), !tbaa !7
  %15 = load double, ptr %1, align 8, !tbaa !7
  %16 = tail call double @llvm.fabs.f64(double %15)
  %17 = getelementptr double, ptr %1, i64 %3
  %18 = getelementptr i8, ptr %17, i64 -8
  %19 = load double, ptr %18, align 8, !tbaa !7
  %20 = tail call double @llvm.fabs.f64(double %19)
  %21 = tail call double @llvm.maxnum.f64(double %16, double %20)
  %22 = fcmp ogt double %21, 0.000000e+00
  %23 = fmul double %4, %21
  %24 = fmul double %4, %23
  %25 = fmul double %4, %24
  %26 = select i1 %22, double %25, double %4
  br label %30

27:
  %28 = phi i64 [ %50, %49 ], [ %34, %30 ], [ %50, %68 ]
  %29 = icmp slt i64 %28, %3
  br i1 %29, label %30, label %76, !llvm.loop !12

30:
  %31 = phi i64 [ 0, %13 ], [ %28, %27 ]
  %32 = getelementptr inbounds double, ptr %1, i64 %31
  %33 = load double, ptr %32, align 8, !tbaa !7
  %34 = add nsw i64 %31, 1
  %35 = icmp slt i64 %34, %3
  br i1 %35, label %36, label %27

36:
  %37 = tail call double @llvm.fabs.f64(double %33)
  %38 = fmul double %4, %37
  %39 = fmul double %38, 0x3F50000000000000
  br label %40

40:
  %41 = phi i64 [ %34, %36 ], [ %47, %46 ]
  %42 = getelementptr inbounds double, ptr %1, i64 %41
  %43 = load double, ptr %42, align 8, !tbaa !7
  %44 = fsub double %43, %33
  %45 = fcmp ugt double %44, %39
  br i1 %45, label %49, label %46

46:
  %47 = add i64 %41, 1
  %48 = icmp eq i64 %47, %3
  br i1 %48, label %49, label %40, !llvm.loop !13

49:
  %50 = phi i64 [ %3, %46 ], [ %41, %40 ]
  %51 = icmp sgt i64 %50, %34
  br i1 %51, label %52, label %27

52:
  %53 = fcmp ueq double %33, 0.000000e+00
  %54 = add i64 %31, -1
  %55 = add i64 %54, %50
  %56 = sitofp i64 %55 to double
  %57 = fmul double %56, 5.000000e-01
  br label %58

58:
  %59 = phi i64 [ %31, %52 ], [ %71, %68 ]
  br i1 %53, label %64, label %60

60:
  %61 = sitofp i64 %59 to double
  %62 = fsub double %61, %57
  %63 = tail call double @llvm.fmuladd.f64(double %38, double %62, double %33)
  br label %68

64:
  %65 = sub nsw i64 %59, %31
  %66 = sitofp i64 %65 to double
  %67 = fmul double %26, %66
  br label %68

68:
  %69 = phi double [ %67, %64 ], [ %63, %60 ]
  %70 = getelementptr inbounds double, ptr %1, i64 %59
  store double %69, ptr %70, align 8, !tbaa !7
  %71 = add nsw i64 %59, 1
  %72 = icmp eq i64 %71, %50
  br i1 %72, label %27, label %58, !llvm.loop !14

73:
  %74 = sext i32 %5 to i64
  %75 = icmp sgt i32 %5, 0
  br i1 %75, label %110, label %112

76:
  %77 = phi i64 [ %108, %107 ], [ 0, %27 ]
  %78 = mul nuw nsw i64 %77, %3
  %79 = getelementptr inbounds nuw double, ptr %2, i64 %78
  %80 = getelementptr inbounds nuw double, ptr %1, i64 %77
  %81 = load double, ptr %80, align 8, !tbaa !7
  %82 = getelementptr inbounds nuw double, ptr %8, i64 %77
  %83 = load double, ptr %82, align 8, !tbaa !7
  %84 = fsub double %81, %83
  %85 = tail call double @xad_surrogate(double noundef %84, double noundef 0.000000e+00) #17
  %86 = tail call double @llvm.fabs.f64(double %85)
  %87 = fcmp ule double %86, 1.000000e-300
  br i1 %87, label %107, label %88

88:
  %89 = phi i64 [ %94, %93 ], [ 0, %76 ]
  %90 = getelementptr inbounds nuw double, ptr %79, i64 %89
  %91 = mul nuw nsw i64 %89, %3
  %92 = getelementptr double, ptr %0, i64 %91
  br label %96

93:
  %94 = add nuw nsw i64 %89, 1
  %95 = icmp eq i64 %94, %3
  br i1 %95, label %107, label %88, !llvm.loop !98

96:
  %97 = phi i64 [ 0, %88 ], [ %105, %96 ]
  %98 = load double, ptr %90, align 8, !tbaa !7
  %99 = fmul double %85, %98
  %100 = getelementptr inbounds nuw double, ptr %79, i64 %97
  %101 = load double, ptr %100, align 8, !tbaa !7
  %102 = getelementptr double, ptr %92, i64 %97
  %103 = load double, ptr %102, align 8, !tbaa !7
  %104 = tail call double @llvm.fmuladd.f64(double %99, double %101, double %103)
  store double %104, ptr %102, align 8, !tbaa !7
  %105 = add nuw nsw i64 %97, 1
  %106 = icmp eq i64 %105, %3
  br i1 %106, label %93, label %96, !llvm.loop !99

107:
  %108 = add nuw nsw i64 %77, 1
  %109 = icmp eq i64 %108, %3
  br i1 %109, label %73, label %76, !llvm.loop !100

110:
  %111 = phi i64 [ %119, %118 ], [ 0, %73 ]
  br i1 %12, label %113, label %118

112:
  tail call void @free(ptr noundef %8) #16
  tail call void @free(ptr noundef %11) #16
  ret void

113:
  %114 = phi i64 [ %122, %121 ], [ 0, %110 ]
  %115 = mul nuw nsw i64 %114, %3
  %116 = getelementptr inbounds nuw double, ptr %2, i64 %115
  %117 = getelementptr double, ptr %11, i64 %115
  br label %124

118:
  tail call fastcc void @refine(ptr noundef %1, ptr noundef %2, ptr noundef %11, i64 noundef %3, i64 noundef %3)
  %119 = add nuw nsw i64 %111, 1
  %120 = icmp eq i64 %119, %74
  br i1 %120, label %112, label %110, !llvm.loop !101

121:
  %122 = add nuw nsw i64 %114, 1
  %123 = icmp eq i64 %122, %3
  br i1 %123, label %118, label %113, !llvm.loop !102

124:
  %125 = phi i64 [ 0, %113 ], [ %140, %138 ]
  %126 = mul nuw nsw i64 %125, %3
  %127 = getelementptr inbounds nuw double, ptr %0, i64 %126
  br label %128

128:
  %129 = phi i64 [ 0, %124 ], [ %136, %128 ]
  %130 = phi double [ 0.000000e+00, %124 ], [ %135, %128 ]
  %131 = getelementptr inbounds nuw double, ptr %127, i64 %129
  %132 = load double, ptr %131, align 8, !tbaa !7
  %133 = getelementptr inbounds nuw double, ptr %116, i64 %129
  %134 = load double, ptr %133, align 8, !tbaa !7
  %135 = tail call double @llvm.fmuladd.f64(double %132, double %134, double %130)
  %136 = add nuw nsw i64 %129, 1
  %137 = icmp eq i64 %136, %3
  br i1 %137, label %138, label %128, !llvm.loop !103

138:
  %139 = getelementptr double, ptr %117, i64 %125
  store double %135, ptr %139, align 8, !tbaa !7
  %140 = add nuw nsw i64 %125, 1
  %141 = icmp eq i64 %140, %3
  br i1 %141, label %121, label %124, !llvm.loop !104
}

define internal fastcc void @refine(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, i64 noundef %4) unnamed_addr #0 {
  %6 = mul nsw i64 %4, %3
  %7 = add nsw i64 %6, 1
  %8 = tail call noalias ptr @calloc(i64 noundef %7, i64 noundef 8) #15
  %9 = icmp sgt i64 %4, 0
  br i1 %9, label %10, label %60

10:
  %11 = icmp sgt i64 %3, 0
  br label %15

12:
  %13 = icmp slt i64 %4, %3
  %14 = icmp sgt i64 %3, 0
  br label %62

15:
  %16 = phi i64 [ 0, %10 ], [ %46, %45 ]
  %17 = mul nsw i64 %16, %3
  %18 = getelementptr inbounds double, ptr %1, i64 %17
  %19 = getelementptr inbounds double, ptr %2, i64 %17
  %20 = getelementptr inbounds nuw double, ptr %0, i64 %16
  %21 = load double, ptr %20, align 8, !tbaa !7
  br i1 %11, label %22, label %40

22:
  %23 = phi i64 [ %30, %22 ], [ 0, %15 ]
  %24 = phi double [ %29, %22 ], [ 0.000000e+00, %15 ]
  %25 = getelementptr inbounds nuw double, ptr %18, i64 %23
  %26 = load double, ptr %25, align 8, !tbaa !7
  %27 = getelementptr inbounds nuw double, ptr %19, i64 %23
  %28 = load double, ptr %27, align 8, !tbaa !7
  %29 = tail call double @llvm.fmuladd.f64(double %26, double %28, double %24)
  %30 = add nuw nsw i64 %23, 1
  %31 = icmp eq i64 %30, %3
  br i1 %31, label %32, label %22, !llvm.loop !103

32:
  %33 = phi i64 [ %38, %32 ], [ 0, %22 ]
  %34 = phi double [ %37, %32 ], [ 0.000000e+00, %22 ]
  %35 = getelementptr inbounds nuw double, ptr %18, i64 %33
  %36 = load double, ptr %35, align 8, !tbaa !7
  %37 = tail call double @llvm.fmuladd.f64(double %36, double %36, double %34)
  %38 = add nuw nsw i64 %33, 1
  %39 = icmp eq i64 %38, %3
  br i1 %39, label %42, label %32, !llvm.loop !103

40:
  %41 = tail call double @xad_surrogate(double noundef %21, double noundef 0x7FF8000000000000) #17
  store double %41, ptr %20, align 8, !tbaa !7
  br label %45

42:
  %43 = fdiv double %29, %37
  %44 = tail call double @xad_surrogate(double noundef %21, double noundef %43) #17
  store double %44, ptr %20, align 8, !tbaa !7
  br label %48

45:
  %46 = add nuw nsw i64 %16, 1
  %47 = icmp eq i64 %46, %4
  br i1 %47, label %12, label %15, !llvm.loop !105

48:
  %49 = phi i64 [ %58, %48 ], [ 0, %42 ]
  %50 = getelementptr inbounds nuw double, ptr %19, i64 %49
  %51 = load double, ptr %50, align 8, !tbaa !7
  %52 = load double, ptr %20, align 8, !tbaa !7
  %53 = getelementptr inbounds nuw double, ptr %18, i64 %49
  %54 = load double, ptr %53, align 8, !tbaa !7
  %55 = fneg double %52
  %56 = tail call double @llvm.fmuladd.f64(double %55, double %54, double %51)
  %57 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %56) #17
  store double %57, ptr %50, align 8, !tbaa !7
  %58 = add nuw nsw i64 %49, 1
  %59 = icmp eq i64 %58, %3
  br i1 %59, label %45, label %48, !llvm.loop !106

60:
  %61 = icmp sgt i64 %6, 0
  br i1 %61, label %154, label %153

62:
  %63 = phi i64 [ 0, %12 ], [ %90, %89 ]
  %64 = mul nsw i64 %63, %3
  %65 = getelementptr inbounds double, ptr %2, i64 %64
  %66 = getelementptr inbounds double, ptr %8, i64 %64
  br i1 %13, label %67, label %73

67:
  %68 = getelementptr inbounds nuw double, ptr %0, i64 %63
  %69 = load double, ptr %68, align 8, !tbaa !7
  %70 = fcmp ogt double %69, 0.000000e+00
  br i1 %70, label %71, label %74

71:
  %72 = fdiv double 1.000000e+00, %69
  br label %74

73:
  br i1 %14, label %74, label %76

74:
  %75 = phi double [ 0.000000e+00, %73 ], [ 0.000000e+00, %67 ], [ %72, %71 ]
  br label %81

76:
  %77 = phi double [ 0.000000e+00, %73 ], [ %75, %81 ]
  %78 = getelementptr inbounds nuw double, ptr %0, i64 %63
  %79 = load double, ptr %78, align 8, !tbaa !7
  %80 = fneg double %77
  br label %92

81:
  %82 = phi i64 [ %87, %81 ], [ 0, %74 ]
  %83 = getelementptr inbounds nuw double, ptr %65, i64 %82
  %84 = load double, ptr %83, align 8, !tbaa !7
  %85 = fmul double %75, %84
  %86 = getelementptr inbounds nuw double, ptr %66, i64 %82
  store double %85, ptr %86, align 8, !tbaa !7
  %87 = add nuw nsw i64 %82, 1
  %88 = icmp eq i64 %87, %3
  br i1 %88, label %76, label %81, !llvm.loop !107

89:
  %90 = add nuw nsw i64 %63, 1
  %91 = icmp eq i64 %90, %4
  br i1 %91, label %60, label %62, !llvm.loop !108

92:
  %93 = phi i64 [ 0, %76 ], [ %142, %141 ]
  %94 = mul nsw i64 %93, %3
  %95 = getelementptr inbounds double, ptr %1, i64 %94
  br i1 %14, label %96, label %111

96:
  %97 = phi i64 [ %104, %96 ], [ 0, %92 ]
  %98 = phi double [ %103, %96 ], [ 0.000000e+00, %92 ]
  %99 = getelementptr inbounds nuw double, ptr %95, i64 %97
  %100 = load double, ptr %99, align 8, !tbaa !7
  %101 = getelementptr inbounds nuw double, ptr %65, i64 %97
  %102 = load double, ptr %101, align 8, !tbaa !7
  %103 = tail call double @llvm.fmuladd.f64(double %100, double %102, double %98)
  %104 = add nuw nsw i64 %97, 1
  %105 = icmp eq i64 %104, %3
  br i1 %105, label %106, label %96, !llvm.loop !103

106:
  %107 = getelementptr inbounds nuw double, ptr %0, i64 %93
  %108 = load double, ptr %107, align 8, !tbaa !7
  %109 = fsub double %79, %108
  %110 = icmp eq i64 %93, %63
  br i1 %110, label %116, label %131

111:
  %112 = getelementptr inbounds nuw double, ptr %0, i64 %93
  %113 = load double, ptr %112, align 8, !tbaa !7
  %114 = fsub double %79, %113
  %115 = icmp eq i64 %93, %63
  br i1 %115, label %124, label %141

116:
  %117 = phi i64 [ %122, %116 ], [ 0, %106 ]
  %118 = phi double [ %121, %116 ], [ 0.000000e+00, %106 ]
  %119 = getelementptr inbounds nuw double, ptr %95, i64 %117
  %120 = load double, ptr %119, align 8, !tbaa !7
  %121 = tail call double @llvm.fmuladd.f64(double %120, double %120, double %118)
  %122 = add nuw nsw i64 %117, 1
  %123 = icmp eq i64 %122, %3
  br i1 %123, label %124, label %116, !llvm.loop !103

124:
  %125 = phi double [ 0.000000e+00, %111 ], [ %103, %116 ]
  %126 = phi double [ %114, %111 ], [ %109, %116 ]
  %127 = phi double [ 0.000000e+00, %111 ], [ %121, %116 ]
  %128 = fsub double 1.000000e+00, %127
  %129 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %128) #17
  %130 = fmul double %129, 5.000000e-01
  br label %131

131:
  %132 = phi double [ %126, %124 ], [ %109, %106 ]
  %133 = phi double [ %125, %124 ], [ %103, %106 ]
  %134 = phi double [ %130, %124 ], [ 0.000000e+00, %106 ]
  br i1 %14, label %135, label %141

135:
  %136 = tail call double @llvm.fabs.f64(double %132)
  %137 = fcmp ogt double %136, 1.000000e-300
  %138 = fdiv double %133, %132
  %139 = select i1 %137, double %138, double %134
  %140 = tail call double @llvm.fmuladd.f64(double %80, double %133, double %139)
  br label %144

141:
  %142 = add nuw nsw i64 %93, 1
  %143 = icmp eq i64 %142, %4
  br i1 %143, label %89, label %92, !llvm.loop !109

144:
  %145 = phi i64 [ 0, %135 ], [ %151, %144 ]
  %146 = getelementptr inbounds nuw double, ptr %95, i64 %145
  %147 = load double, ptr %146, align 8, !tbaa !7
  %148 = getelementptr inbounds nuw double, ptr %66, i64 %145
  %149 = load double, ptr %148, align 8, !tbaa !7
  %150 = tail call double @llvm.fmuladd.f64(double %140, double %147, double %149)
  store double %150, ptr %148, align 8, !tbaa !7
  %151 = add nuw nsw i64 %145, 1
  %152 = icmp eq i64 %151, %3
  br i1 %152, label %141, label %144, !llvm.loop !110

153:
  tail call void @free(ptr noundef %8) #16
  ret void

154:
  %155 = phi i64 [ %162, %154 ], [ 0, %60 ]
  %156 = getelementptr inbounds nuw double, ptr %1, i64 %155
  %157 = load double, ptr %156, align 8, !tbaa !7
  %158 = getelementptr inbounds nuw double, ptr %8, i64 %155
  %159 = load double, ptr %158, align 8, !tbaa !7
  %160 = fadd double %157, %159
  %161 = tail call double @xad_surrogate(double noundef %157, double noundef %160) #17
  store double %161, ptr %156, align 8, !tbaa !7
  %162 = add nuw nsw i64 %155, 1
  %163 = icmp eq i64 %162, %6
  br i1 %163, label %153, label %154, !llvm.loop !111
}

define internal fastcc void @model_right_vectors(ptr noundef readonly byval(%struct.View) align 8 captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, i32 noundef %4) unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !51
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !50
  %10 = tail call i64 @llvm.smin.i64(i64 %9, i64 %7)
  %11 = add nsw i64 %3, 1
  %12 = tail call noalias ptr @calloc(i64 noundef %11, i64 noundef 8) #15
  %13 = mul nsw i64 %7, %3
  %14 = add nsw i64 %13, 1
  %15 = tail call noalias ptr @calloc(i64 noundef %14, i64 noundef 8) #15
  %16 = icmp sgt i64 %10, 0
  br i1 %16, label %30, label %17

17:
  %18 = sext i32 %4 to i64
  %19 = icmp sgt i32 %4, 0
  br i1 %19, label %20, label %41

20:
  %21 = icmp sgt i64 %3, 0
  %22 = load ptr, ptr %0, align 8
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %26 = load i64, ptr %25, align 8
  %27 = icmp sgt i64 %7, 0
  %28 = icmp sgt i64 %9, 0
  %29 = shl i64 %7, 3
  br label %39

30:
  %31 = phi i64 [ %37, %30 ], [ 0, %5 ]
  %32 = getelementptr inbounds nuw double, ptr %1, i64 %31
  %33 = load double, ptr %32, align 8, !tbaa !7
  %34 = fmul double %33, %33
  %35 = tail call double @xad_surrogate(double noundef %34, double noundef 0.000000e+00) #17
  %36 = getelementptr inbounds nuw double, ptr %12, i64 %31
  store double %35, ptr %36, align 8, !tbaa !7
  %37 = add nuw nsw i64 %31, 1
  %38 = icmp eq i64 %37, %10
  br i1 %38, label %17, label %30, !llvm.loop !112

39:
  %40 = phi i64 [ 0, %20 ], [ %43, %42 ]
  br i1 %21, label %45, label %42

41:
  tail call void @free(ptr noundef %12) #16
  tail call void @free(ptr noundef %15) #16
  ret void

42:
  tail call fastcc void @refine(ptr noundef %12, ptr noundef %2, ptr noundef %15, i64 noundef %7, i64 noundef %3)
  %43 = add nuw nsw i64 %40, 1
  %44 = icmp eq i64 %43, %18
  br i1 %44, label %41, label %39, !llvm.loop !113

45:
  %46 = phi i64 [ %112, %111 ], [ 0, %39 ]
  %47 = mul nsw i64 %46, %7
  %48 = getelementptr inbounds double, ptr %2, i64 %47
  %49 = getelementptr inbounds double, ptr %15, i64 %47
  br i1 %27, label %50, label %53

50:
  %51 = mul i64 %29, %46
  %52 = getelementptr i8, ptr %15, i64 %51
  tail call void @llvm.memset.p0.i64(ptr align 8 %52, i8 0, i64 %29, i1 false), !tbaa !7
  br label %53

53:
  br i1 %28, label %54, label %91

54:
  %55 = phi i64 [ %77, %74 ], [ 0, %53 ]
  %56 = phi double [ %76, %74 ], [ 0.000000e+00, %53 ]
  br i1 %27, label %57, label %74

57:
  %58 = mul nsw i64 %55, %24
  %59 = getelementptr double, ptr %22, i64 %58
  br label %63

60:
  %61 = mul nsw i64 %55, %24
  %62 = getelementptr double, ptr %22, i64 %61
  br label %79

63:
  %64 = phi i64 [ 0, %57 ], [ %72, %63 ]
  %65 = phi double [ 0.000000e+00, %57 ], [ %71, %63 ]
  %66 = mul nsw i64 %64, %26
  %67 = getelementptr double, ptr %59, i64 %66
  %68 = load double, ptr %67, align 8, !tbaa !7
  %69 = getelementptr inbounds nuw double, ptr %48, i64 %64
  %70 = load double, ptr %69, align 8, !tbaa !7
  %71 = tail call double @llvm.fmuladd.f64(double %68, double %70, double %65)
  %72 = add nuw nsw i64 %64, 1
  %73 = icmp eq i64 %72, %7
  br i1 %73, label %60, label %63, !llvm.loop !114

74:
  %75 = phi double [ 0.000000e+00, %54 ], [ %71, %79 ]
  %76 = tail call double @llvm.fmuladd.f64(double %75, double %75, double %56)
  %77 = add nuw nsw i64 %55, 1
  %78 = icmp eq i64 %77, %9
  br i1 %78, label %89, label %54, !llvm.loop !115

79:
  %80 = phi i64 [ 0, %60 ], [ %87, %79 ]
  %81 = mul nsw i64 %80, %26
  %82 = getelementptr double, ptr %62, i64 %81
  %83 = load double, ptr %82, align 8, !tbaa !7
  %84 = getelementptr inbounds nuw double, ptr %49, i64 %80
  %85 = load double, ptr %84, align 8, !tbaa !7
  %86 = tail call double @llvm.fmuladd.f64(double %83, double %71, double %85)
  store double %86, ptr %84, align 8, !tbaa !7
  %87 = add nuw nsw i64 %80, 1
  %88 = icmp eq i64 %87, %7
  br i1 %88, label %74, label %79, !llvm.loop !116

89:
  %90 = tail call double @llvm.sqrt.f64(double %76)
  br label %91

91:
  %92 = phi double [ 0.000000e+00, %53 ], [ %90, %89 ]
  %93 = icmp slt i64 %46, %10
  br i1 %93, label %94, label %111

94:
  %95 = getelementptr inbounds nuw double, ptr %1, i64 %46
  %96 = load double, ptr %95, align 8, !tbaa !7
  br i1 %27, label %97, label %107

97:
  %98 = phi i64 [ %103, %97 ], [ 0, %94 ]
  %99 = phi double [ %102, %97 ], [ 0.000000e+00, %94 ]
  %100 = getelementptr inbounds nuw double, ptr %48, i64 %98
  %101 = load double, ptr %100, align 8, !tbaa !7
  %102 = tail call double @llvm.fmuladd.f64(double %101, double %101, double %99)
  %103 = add nuw nsw i64 %98, 1
  %104 = icmp eq i64 %103, %7
  br i1 %104, label %105, label %97, !llvm.loop !103

105:
  %106 = tail call double @llvm.sqrt.f64(double %102)
  br label %107

107:
  %108 = phi double [ 0.000000e+00, %94 ], [ %106, %105 ]
  %109 = fdiv double %92, %108
  %110 = tail call double @xad_surrogate(double noundef %96, double noundef %109) #17
  store double %110, ptr %95, align 8, !tbaa !7
  br label %111

111:
  %112 = add nuw nsw i64 %46, 1
  %113 = icmp eq i64 %112, %3
  br i1 %113, label %42, label %45, !llvm.loop !117
}

declare double @llvm.sqrt.f64(double) #9

declare i64 @llvm.smin.i64(i64, i64) #13

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

attributes #0 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline nofree nounwind memory(readwrite, argmem: read, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { alwaysinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { alwaysinline nofree nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { nounwind allocsize(0,1) }
attributes #16 = { nounwind }
attributes #17 = { nounwind willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"double", !5, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = distinct !{!13, !10, !11}
!14 = distinct !{!14, !10, !11}
!15 = distinct !{!15, !10, !11}
!16 = distinct !{!16, !10, !11}
!17 = !{!18, !18, i64 0}
!18 = !{!"long", !5, i64 0}
!19 = !{!20}
!20 = distinct !{!20, !21, !"eigen_view: argument 0"}
!21 = distinct !{!21, !"eigen_view"}
!22 = !{!23, !23, i64 0}
!23 = !{!"any pointer", !5, i64 0}
!24 = distinct !{!24, !10, !11}
!25 = distinct !{!25, !10, !11}
!26 = !{!27}
!27 = distinct !{!27, !28, !"eigen_view: argument 0"}
!28 = distinct !{!28, !"eigen_view"}
!29 = distinct !{!29, !10, !11}
!30 = distinct !{!30, !10, !11}
!31 = distinct !{!31, !10, !11}
!32 = distinct !{!32, !10, !11}
!33 = !{!34}
!34 = distinct !{!34, !35, !"eigen_view: argument 0"}
!35 = distinct !{!35, !"eigen_view"}
!36 = !{!37}
!37 = distinct !{!37, !38, !"eigen_view: argument 0"}
!38 = distinct !{!38, !"eigen_view"}
!39 = !{!40}
!40 = distinct !{!40, !41, !"eigen_view: argument 0"}
!41 = distinct !{!41, !"eigen_view"}
!42 = !{!43}
!43 = distinct !{!43, !44, !"eigen_view: argument 0"}
!44 = distinct !{!44, !"eigen_view"}
!45 = !{!46}
!46 = distinct !{!46, !47, !"eigen_view: argument 0"}
!47 = distinct !{!47, !"eigen_view"}
!48 = !{!49, !23, i64 0}
!49 = !{!"", !23, i64 0, !18, i64 8, !18, i64 16, !18, i64 24, !18, i64 32}
!50 = !{!49, !18, i64 8}
!51 = !{!49, !18, i64 16}
!52 = !{!49, !18, i64 24}
!53 = !{!49, !18, i64 32}
!54 = distinct !{!54, !10, !11}
!55 = distinct !{!55, !10, !11}
!56 = distinct !{!56, !10, !11}
!57 = distinct !{!57, !10, !11}
!58 = !{!59}
!59 = distinct !{!59, !60, !"transposed: argument 0"}
!60 = distinct !{!60, !"transposed"}
!61 = distinct !{!61, !10, !11}
!62 = !{!5, !5, i64 0}
!63 = !{!64, !64, i64 0}
!64 = !{!"float", !5, i64 0}
!65 = distinct !{!65, !10, !11}
!66 = distinct !{!66, !10, !11}
!67 = distinct !{!67, !10, !11}
!68 = !{!69}
!69 = distinct !{!69, !70, !"eigen_view: argument 0"}
!70 = distinct !{!70, !"eigen_view"}
!71 = distinct !{!71, !10, !11}
!72 = distinct !{!72, !10, !11}
!73 = !{!74}
!74 = distinct !{!74, !75, !"eigen_view: argument 0"}
!75 = distinct !{!75, !"eigen_view"}
!76 = distinct !{!76, !10, !11}
!77 = distinct !{!77, !10, !11}
!78 = !{!79}
!79 = distinct !{!79, !80, !"eigen_view: argument 0"}
!80 = distinct !{!80, !"eigen_view"}
!81 = !{!82}
!82 = distinct !{!82, !83, !"eigen_view: argument 0"}
!83 = distinct !{!83, !"eigen_view"}
!84 = !{!85}
!85 = distinct !{!85, !86, !"eigen_view: argument 0"}
!86 = distinct !{!86, !"eigen_view"}
!87 = !{!88}
!88 = distinct !{!88, !89, !"eigen_view: argument 0"}
!89 = distinct !{!89, !"eigen_view"}
!90 = !{!91}
!91 = distinct !{!91, !92, !"eigen_view: argument 0"}
!92 = distinct !{!92, !"eigen_view"}
!93 = !{!94}
!94 = distinct !{!94, !95, !"transposed: argument 0"}
!95 = distinct !{!95, !"transposed"}
!96 = distinct !{!96, !10, !11}
!97 = distinct !{!97, !10, !11}
!98 = distinct !{!98, !10, !11}
!99 = distinct !{!99, !10, !11}
!100 = distinct !{!100, !10, !11}
!101 = distinct !{!101, !10, !11}
!102 = distinct !{!102, !10, !11}
!103 = distinct !{!103, !10, !11}
!104 = distinct !{!104, !10, !11}
!105 = distinct !{!105, !10, !11}
!106 = distinct !{!106, !10, !11}
!107 = distinct !{!107, !10, !11}
!108 = distinct !{!108, !10, !11}
!109 = distinct !{!109, !10, !11}
!110 = distinct !{!110, !10, !11}
!111 = distinct !{!111, !10, !11}
!112 = distinct !{!112, !10, !11}
!113 = distinct !{!113, !10, !11}
!114 = distinct !{!114, !10, !11}
!115 = distinct !{!115, !10, !11}
!116 = distinct !{!116, !10, !11}
!117 = distinct !{!117, !10, !11}
