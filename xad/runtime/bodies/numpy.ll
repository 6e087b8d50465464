; Made by `make bodies` from numpy.c (0ab568bd1e1e6688). Do not edit.

define linkonce_odr void @xad_numpy_order(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i64 %3, 0
  br i1 %5, label %8, label %16

6:
  %7 = icmp eq i64 %3, 1
  br i1 %7, label %16, label %13

8:
  %9 = phi i64 [ %11, %8 ], [ 0, %4 ]
  %10 = getelementptr inbounds nuw i64, ptr %1, i64 %9
  store i64 %9, ptr %10, align 8, !tbaa !7
  %11 = add nuw nsw i64 %9, 1
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %6, label %8, !llvm.loop !9

13:
  %14 = phi i64 [ %69, %68 ], [ 1, %6 ]
  %15 = shl i64 %14, 1
  br label %17

16:
  ret void

17:
  %18 = phi i64 [ %14, %13 ], [ %31, %28 ]
  %19 = phi i64 [ 0, %13 ], [ %29, %28 ]
  %20 = tail call i64 @llvm.smin.i64(i64 %3, i64 %18)
  %21 = add nsw i64 %14, %20
  %22 = tail call i64 @llvm.smin.i64(i64 %3, i64 %21)
  %23 = add nsw i64 %19, %14
  %24 = tail call i64 @llvm.smin.i64(i64 %23, i64 %3)
  %25 = add nsw i64 %24, %14
  %26 = tail call i64 @llvm.smin.i64(i64 %25, i64 %3)
  %27 = icmp slt i64 %19, %26
  br i1 %27, label %32, label %28

28:
  %29 = add nsw i64 %19, %15
  %30 = icmp slt i64 %29, %3
  %31 = add i64 %18, %15
  br i1 %30, label %17, label %71, !llvm.loop !12

32:
  %33 = phi i64 [ %66, %59 ], [ %19, %17 ]
  %34 = phi i64 [ %61, %59 ], [ %24, %17 ]
  %35 = phi i64 [ %60, %59 ], [ %19, %17 ]
  %36 = icmp slt i64 %35, %24
  %37 = icmp slt i64 %34, %26
  %38 = select i1 %36, i1 %37, i1 false
  br i1 %38, label %39, label %53

39:
  %40 = getelementptr inbounds i64, ptr %1, i64 %35
  %41 = load i64, ptr %40, align 8, !tbaa !7
  %42 = getelementptr inbounds double, ptr %0, i64 %41
  %43 = load double, ptr %42, align 8, !tbaa !13
  %44 = getelementptr inbounds i64, ptr %1, i64 %34
  %45 = load i64, ptr %44, align 8, !tbaa !7
  %46 = getelementptr inbounds double, ptr %0, i64 %45
  %47 = load double, ptr %46, align 8, !tbaa !13
  %48 = fcmp olt double %47, %43
  br i1 %48, label %55, label %49

49:
  %50 = fcmp uno double %43, 0.000000e+00
  %51 = fcmp ord double %47, 0.000000e+00
  %52 = and i1 %50, %51
  br i1 %52, label %55, label %57

53:
  %54 = icmp eq i64 %35, %24
  br i1 %54, label %55, label %57

55:
  %56 = add nsw i64 %34, 1
  br label %59

57:
  %58 = add nsw i64 %35, 1
  br label %59

59:
  %60 = phi i64 [ %35, %55 ], [ %58, %57 ]
  %61 = phi i64 [ %56, %55 ], [ %34, %57 ]
  %62 = phi i64 [ %34, %55 ], [ %35, %57 ]
  %63 = getelementptr inbounds i64, ptr %1, i64 %62
  %64 = load i64, ptr %63, align 8, !tbaa !7
  %65 = getelementptr inbounds i64, ptr %2, i64 %33
  store i64 %64, ptr %65, align 8, !tbaa !7
  %66 = add nsw i64 %33, 1
  %67 = icmp eq i64 %66, %22
  br i1 %67, label %28, label %32, !llvm.loop !15

68:
  %69 = shl nsw i64 %14, 1
  %70 = icmp slt i64 %69, %3
  br i1 %70, label %13, label %16, !llvm.loop !16

71:
  %72 = phi i64 [ %76, %71 ], [ 0, %28 ]
  %73 = getelementptr inbounds nuw i64, ptr %2, i64 %72
  %74 = load i64, ptr %73, align 8, !tbaa !7
  %75 = getelementptr inbounds nuw i64, ptr %1, i64 %72
  store i64 %74, ptr %75, align 8, !tbaa !7
  %76 = add nuw nsw i64 %72, 1
  %77 = icmp eq i64 %76, %3
  br i1 %77, label %68, label %71, !llvm.loop !17
}

define linkonce_odr void @xad_numpy_order_integers(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i64 %3, 0
  br i1 %5, label %8, label %16

6:
  %7 = icmp eq i64 %3, 1
  br i1 %7, label %16, label %13

8:
  %9 = phi i64 [ %11, %8 ], [ 0, %4 ]
  %10 = getelementptr inbounds nuw i64, ptr %1, i64 %9
  store i64 %9, ptr %10, align 8, !tbaa !7
  %11 = add nuw nsw i64 %9, 1
  %12 = icmp eq i64 %11, %3
  br i1 %12, label %6, label %8, !llvm.loop !18

13:
  %14 = phi i64 [ %64, %63 ], [ 1, %6 ]
  %15 = shl i64 %14, 1
  br label %17

16:
  ret void

17:
  %18 = phi i64 [ %14, %13 ], [ %31, %28 ]
  %19 = phi i64 [ 0, %13 ], [ %29, %28 ]
  %20 = tail call i64 @llvm.smin.i64(i64 %3, i64 %18)
  %21 = add nsw i64 %14, %20
  %22 = tail call i64 @llvm.smin.i64(i64 %3, i64 %21)
  %23 = add nsw i64 %19, %14
  %24 = tail call i64 @llvm.smin.i64(i64 %23, i64 %3)
  %25 = add nsw i64 %24, %14
  %26 = tail call i64 @llvm.smin.i64(i64 %25, i64 %3)
  %27 = icmp slt i64 %19, %26
  br i1 %27, label %32, label %28

28:
  %29 = add nsw i64 %19, %15
  %30 = icmp slt i64 %29, %3
  %31 = add i64 %18, %15
  br i1 %30, label %17, label %66, !llvm.loop !19

32:
  %33 = phi i64 [ %61, %50 ], [ %19, %17 ]
  %34 = phi i64 [ %56, %50 ], [ %24, %17 ]
  %35 = phi i64 [ %54, %50 ], [ %19, %17 ]
  %36 = icmp eq i64 %35, %24
  %37 = icmp slt i64 %35, %24
  %38 = icmp slt i64 %34, %26
  %39 = select i1 %37, i1 %38, i1 false
  br i1 %39, label %40, label %50

40:
  %41 = getelementptr inbounds i64, ptr %1, i64 %35
  %42 = load i64, ptr %41, align 8, !tbaa !7
  %43 = getelementptr inbounds i64, ptr %0, i64 %42
  %44 = load i64, ptr %43, align 8, !tbaa !7
  %45 = getelementptr inbounds i64, ptr %1, i64 %34
  %46 = load i64, ptr %45, align 8, !tbaa !7
  %47 = getelementptr inbounds i64, ptr %0, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !7
  %49 = icmp slt i64 %48, %44
  br label %50

50:
  %51 = phi i1 [ %49, %40 ], [ %36, %32 ]
  %52 = xor i1 %51, true
  %53 = zext i1 %52 to i64
  %54 = add nsw i64 %35, %53
  %55 = zext i1 %51 to i64
  %56 = add nsw i64 %34, %55
  %57 = select i1 %51, i64 %34, i64 %35
  %58 = getelementptr inbounds i64, ptr %1, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !7
  %60 = getelementptr inbounds i64, ptr %2, i64 %33
  store i64 %59, ptr %60, align 8, !tbaa !7
  %61 = add nsw i64 %33, 1
  %62 = icmp eq i64 %61, %22
  br i1 %62, label %28, label %32, !llvm.loop !20

63:
  %64 = shl nsw i64 %14, 1
  %65 = icmp slt i64 %64, %3
  br i1 %65, label %13, label %16, !llvm.loop !21

66:
  %67 = phi i64 [ %71, %66 ], [ 0, %28 ]
  %68 = getelementptr inbounds nuw i64, ptr %2, i64 %67
  %69 = load i64, ptr %68, align 8, !tbaa !7
  %70 = getelementptr inbounds nuw i64, ptr %1, i64 %67
  store i64 %69, ptr %70, align 8, !tbaa !7
  %71 = add nuw nsw i64 %67, 1
  %72 = icmp eq i64 %71, %3
  br i1 %72, label %63, label %66, !llvm.loop !22
}

define linkonce_odr void @xad_numpy_solve(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #1 {
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %11, label %8

8:
  %9 = mul i64 %4, %4
  %10 = tail call i64 @llvm.umax.i64(i64 %9, i64 1)
  br label %14

11:
  %12 = mul nsw i64 %5, %4
  %13 = icmp sgt i64 %12, 0
  br i1 %13, label %25, label %21

14:
  %15 = phi i64 [ %19, %14 ], [ 0, %8 ]
  %16 = getelementptr inbounds nuw double, ptr %0, i64 %15
  %17 = load double, ptr %16, align 8, !tbaa !13
  %18 = getelementptr inbounds nuw double, ptr %3, i64 %15
  store double %17, ptr %18, align 8, !tbaa !13
  %19 = add nuw nsw i64 %15, 1
  %20 = icmp eq i64 %19, %10
  br i1 %20, label %11, label %14, !llvm.loop !23

21:
  %22 = icmp sgt i64 %4, 0
  br i1 %22, label %23, label %138

23:
  %24 = icmp sgt i64 %5, 0
  br label %37

25:
  %26 = phi i64 [ %30, %25 ], [ 0, %11 ]
  %27 = getelementptr inbounds nuw double, ptr %1, i64 %26
  %28 = load double, ptr %27, align 8, !tbaa !13
  %29 = getelementptr inbounds nuw double, ptr %2, i64 %26
  store double %28, ptr %29, align 8, !tbaa !13
  %30 = add nuw nsw i64 %26, 1
  %31 = icmp eq i64 %30, %12
  br i1 %31, label %21, label %25, !llvm.loop !24

32:
  %33 = icmp eq i64 %39, %4
  br i1 %33, label %34, label %37, !llvm.loop !25

34:
  %35 = icmp sgt i64 %5, 0
  %36 = add nuw i64 %4, 1
  br label %129

37:
  %38 = phi i64 [ 0, %23 ], [ %39, %32 ]
  %39 = add nuw nsw i64 %38, 1
  %40 = getelementptr double, ptr %3, i64 %38
  %41 = icmp slt i64 %39, %4
  br i1 %41, label %76, label %42

42:
  %43 = phi i64 [ %38, %37 ], [ %88, %76 ]
  %44 = mul nuw nsw i64 %38, %4
  %45 = getelementptr double, ptr %3, i64 %44
  %46 = mul nsw i64 %43, %4
  %47 = getelementptr inbounds double, ptr %3, i64 %46
  br label %48

48:
  %49 = phi i64 [ %54, %48 ], [ 0, %42 ]
  %50 = getelementptr inbounds nuw double, ptr %45, i64 %49
  %51 = load double, ptr %50, align 8, !tbaa !13
  %52 = getelementptr inbounds nuw double, ptr %47, i64 %49
  %53 = load double, ptr %52, align 8, !tbaa !13
  store double %53, ptr %50, align 8, !tbaa !13
  store double %51, ptr %52, align 8, !tbaa !13
  %54 = add nuw nsw i64 %49, 1
  %55 = icmp eq i64 %54, %4
  br i1 %55, label %56, label %48, !llvm.loop !26

56:
  %57 = mul nsw i64 %38, %5
  %58 = getelementptr inbounds double, ptr %2, i64 %57
  %59 = mul nsw i64 %43, %5
  %60 = getelementptr inbounds double, ptr %2, i64 %59
  br i1 %24, label %61, label %69

61:
  %62 = phi i64 [ %67, %61 ], [ 0, %56 ]
  %63 = getelementptr inbounds nuw double, ptr %58, i64 %62
  %64 = load double, ptr %63, align 8, !tbaa !13
  %65 = getelementptr inbounds nuw double, ptr %60, i64 %62
  %66 = load double, ptr %65, align 8, !tbaa !13
  store double %66, ptr %63, align 8, !tbaa !13
  store double %64, ptr %65, align 8, !tbaa !13
  %67 = add nuw nsw i64 %62, 1
  %68 = icmp eq i64 %67, %5
  br i1 %68, label %69, label %61, !llvm.loop !26

69:
  br i1 %41, label %70, label %32

70:
  %71 = getelementptr double, ptr %45, i64 %38
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %73 = xor i64 %38, -1
  %74 = add nsw i64 %4, %73
  %75 = icmp sgt i64 %74, 0
  br label %91

76:
  %77 = phi i64 [ %89, %76 ], [ %39, %37 ]
  %78 = phi i64 [ %88, %76 ], [ %38, %37 ]
  %79 = mul nuw nsw i64 %77, %4
  %80 = getelementptr double, ptr %40, i64 %79
  %81 = load double, ptr %80, align 8, !tbaa !13
  %82 = tail call double @llvm.fabs.f64(double %81)
  %83 = mul nsw i64 %78, %4
  %84 = getelementptr double, ptr %40, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !13
  %86 = tail call double @llvm.fabs.f64(double %85)
  %87 = fcmp ogt double %82, %86
  %88 = select i1 %87, i64 %77, i64 %78
  %89 = add nuw nsw i64 %77, 1
  %90 = icmp eq i64 %89, %4
  br i1 %90, label %42, label %76, !llvm.loop !27

91:
  %92 = phi i64 [ %39, %70 ], [ %125, %124 ]
  %93 = mul nuw nsw i64 %92, %4
  %94 = getelementptr double, ptr %40, i64 %93
  %95 = load double, ptr %94, align 8, !tbaa !13
  %96 = load double, ptr %71, align 8, !tbaa !13
  %97 = fdiv double %95, %96
  %98 = getelementptr inbounds nuw i8, ptr %94, i64 8
  tail call void @llvm.experimental.noalias.scope.decl(metadata !28)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !31)
  br i1 %75, label %99, label %110

99:
  %100 = fneg double %97
  br label %101

101:
  %102 = phi i64 [ 0, %99 ], [ %108, %101 ]
  %103 = getelementptr inbounds nuw double, ptr %72, i64 %102
  %104 = load double, ptr %103, align 8, !tbaa !13, !alias.scope !31, !noalias !28
  %105 = getelementptr inbounds nuw double, ptr %98, i64 %102
  %106 = load double, ptr %105, align 8, !tbaa !13, !alias.scope !28, !noalias !31
  %107 = tail call double @llvm.fmuladd.f64(double %100, double %104, double %106)
  store double %107, ptr %105, align 8, !tbaa !13, !alias.scope !28, !noalias !31
  %108 = add nuw nsw i64 %102, 1
  %109 = icmp eq i64 %108, %74
  br i1 %109, label %110, label %101, !llvm.loop !33

110:
  %111 = mul nsw i64 %92, %5
  %112 = getelementptr inbounds double, ptr %2, i64 %111
  tail call void @llvm.experimental.noalias.scope.decl(metadata !34)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !37)
  br i1 %24, label %113, label %124

113:
  %114 = fneg double %97
  br label %115

115:
  %116 = phi i64 [ 0, %113 ], [ %122, %115 ]
  %117 = getelementptr inbounds nuw double, ptr %58, i64 %116
  %118 = load double, ptr %117, align 8, !tbaa !13, !alias.scope !37, !noalias !34
  %119 = getelementptr inbounds nuw double, ptr %112, i64 %116
  %120 = load double, ptr %119, align 8, !tbaa !13, !alias.scope !34, !noalias !37
  %121 = tail call double @llvm.fmuladd.f64(double %114, double %118, double %120)
  store double %121, ptr %119, align 8, !tbaa !13, !alias.scope !34, !noalias !37
  %122 = add nuw nsw i64 %116, 1
  %123 = icmp eq i64 %122, %5
  br i1 %123, label %124, label %115, !llvm.loop !33

124:
  %125 = add nuw nsw i64 %92, 1
  %126 = icmp eq i64 %125, %4
  br i1 %126, label %32, label %91, !llvm.loop !39

127:
  %128 = icmp sgt i64 %130, 1
  br i1 %128, label %129, label %138, !llvm.loop !40

129:
  %130 = phi i64 [ %4, %34 ], [ %131, %127 ]
  %131 = add nsw i64 %130, -1
  %132 = icmp slt i64 %130, %4
  br i1 %132, label %133, label %139

133:
  %134 = mul nsw i64 %131, %5
  %135 = getelementptr inbounds double, ptr %2, i64 %134
  %136 = mul nsw i64 %131, %4
  %137 = getelementptr inbounds nuw double, ptr %3, i64 %136
  br label %145

138:
  ret void

139:
  br i1 %35, label %140, label %127

140:
  %141 = mul i64 %131, %36
  %142 = getelementptr inbounds double, ptr %3, i64 %141
  %143 = mul nsw i64 %131, %5
  %144 = getelementptr double, ptr %2, i64 %143
  br label %165

145:
  %146 = phi i64 [ %130, %133 ], [ %163, %162 ]
  %147 = getelementptr inbounds nuw double, ptr %137, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !13
  %149 = mul nsw i64 %146, %5
  %150 = getelementptr inbounds double, ptr %2, i64 %149
  tail call void @llvm.experimental.noalias.scope.decl(metadata !41)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !44)
  br i1 %35, label %151, label %162

151:
  %152 = fneg double %148
  br label %153

153:
  %154 = phi i64 [ 0, %151 ], [ %160, %153 ]
  %155 = getelementptr inbounds nuw double, ptr %150, i64 %154
  %156 = load double, ptr %155, align 8, !tbaa !13, !alias.scope !44, !noalias !41
  %157 = getelementptr inbounds nuw double, ptr %135, i64 %154
  %158 = load double, ptr %157, align 8, !tbaa !13, !alias.scope !41, !noalias !44
  %159 = tail call double @llvm.fmuladd.f64(double %152, double %156, double %158)
  store double %159, ptr %157, align 8, !tbaa !13, !alias.scope !41, !noalias !44
  %160 = add nuw nsw i64 %154, 1
  %161 = icmp eq i64 %160, %5
  br i1 %161, label %162, label %153, !llvm.loop !33

162:
  %163 = add nuw nsw i64 %146, 1
  %164 = icmp eq i64 %163, %4
  br i1 %164, label %139, label %145, !llvm.loop !46

165:
  %166 = phi i64 [ 0, %140 ], [ %171, %165 ]
  %167 = load double, ptr %142, align 8, !tbaa !13
  %168 = getelementptr double, ptr %144, i64 %166
  %169 = load double, ptr %168, align 8, !tbaa !13
  %170 = fdiv double %169, %167
  store double %170, ptr %168, align 8, !tbaa !13
  %171 = add nuw nsw i64 %166, 1
  %172 = icmp eq i64 %171, %5
  br i1 %172, label %127, label %165, !llvm.loop !47
}

declare double @llvm.fabs.f64(double) #2

define linkonce_odr void @xad_numpy_pivots(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3) local_unnamed_addr #1 {
  %5 = icmp eq i64 %3, 1
  br i1 %5, label %6, label %8

6:
  %7 = load double, ptr %0, align 8, !tbaa !13
  store double %7, ptr %1, align 8, !tbaa !13
  br label %139

8:
  %9 = icmp slt i64 %3, 2
  br i1 %9, label %139, label %10

10:
  %11 = mul nuw nsw i64 %3, %3
  br label %15

12:
  %13 = add nsw i64 %3, -2
  %14 = icmp eq i64 %3, 2
  br i1 %14, label %28, label %24

15:
  %16 = phi i64 [ 0, %10 ], [ %20, %15 ]
  %17 = getelementptr inbounds nuw double, ptr %0, i64 %16
  %18 = load double, ptr %17, align 8, !tbaa !13
  %19 = getelementptr inbounds nuw double, ptr %2, i64 %16
  store double %18, ptr %19, align 8, !tbaa !13
  %20 = add nuw nsw i64 %16, 1
  %21 = icmp eq i64 %20, %11
  br i1 %21, label %12, label %15, !llvm.loop !48

22:
  %23 = icmp eq i64 %91, %13
  br i1 %23, label %28, label %24, !llvm.loop !49

24:
  %25 = phi double [ %84, %22 ], [ 1.000000e+00, %12 ]
  %26 = phi i64 [ %91, %22 ], [ 0, %12 ]
  %27 = icmp slt i64 %26, %3
  br i1 %27, label %46, label %52

28:
  %29 = phi double [ 1.000000e+00, %12 ], [ %84, %22 ]
  %30 = add nuw nsw i64 %3, 1
  %31 = mul nsw i64 %13, %30
  %32 = getelementptr inbounds nuw double, ptr %2, i64 %31
  %33 = load double, ptr %32, align 8, !tbaa !13
  %34 = getelementptr inbounds nuw double, ptr %32, i64 %30
  %35 = load double, ptr %34, align 8, !tbaa !13
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 8
  %37 = load double, ptr %36, align 8, !tbaa !13
  %38 = getelementptr inbounds nuw double, ptr %32, i64 %3
  %39 = load double, ptr %38, align 8, !tbaa !13
  %40 = fneg double %39
  %41 = fmul double %37, %40
  %42 = tail call double @llvm.fmuladd.f64(double %33, double %35, double %41)
  %43 = getelementptr inbounds nuw double, ptr %1, i64 %13
  store double %42, ptr %43, align 8, !tbaa !13
  %44 = getelementptr double, ptr %1, i64 %3
  %45 = getelementptr i8, ptr %44, i64 -8
  store double %29, ptr %45, align 8, !tbaa !13
  br label %139

46:
  %47 = phi i64 [ %99, %98 ], [ %26, %24 ]
  %48 = phi i64 [ %115, %98 ], [ %26, %24 ]
  %49 = phi i64 [ %114, %98 ], [ %26, %24 ]
  %50 = mul nuw nsw i64 %47, %3
  %51 = getelementptr inbounds nuw double, ptr %2, i64 %50
  br label %101

52:
  %53 = phi i64 [ %26, %24 ], [ %114, %98 ]
  %54 = phi i64 [ %26, %24 ], [ %115, %98 ]
  %55 = mul nuw nsw i64 %26, %3
  %56 = getelementptr inbounds nuw double, ptr %2, i64 %55
  %57 = mul nsw i64 %53, %3
  %58 = getelementptr inbounds double, ptr %2, i64 %57
  br label %59

59:
  %60 = phi i64 [ %65, %59 ], [ 0, %52 ]
  %61 = getelementptr inbounds nuw double, ptr %56, i64 %60
  %62 = load double, ptr %61, align 8, !tbaa !13
  %63 = getelementptr inbounds nuw double, ptr %58, i64 %60
  %64 = load double, ptr %63, align 8, !tbaa !13
  store double %64, ptr %61, align 8, !tbaa !13
  store double %62, ptr %63, align 8, !tbaa !13
  %65 = add nuw nsw i64 %60, 1
  %66 = icmp eq i64 %65, %3
  br i1 %66, label %67, label %59, !llvm.loop !26

67:
  %68 = getelementptr double, ptr %2, i64 %26
  %69 = getelementptr inbounds double, ptr %2, i64 %54
  br label %70

70:
  %71 = phi i64 [ %77, %70 ], [ 0, %67 ]
  %72 = mul nuw nsw i64 %71, %3
  %73 = getelementptr inbounds nuw double, ptr %68, i64 %72
  %74 = load double, ptr %73, align 8, !tbaa !13
  %75 = getelementptr inbounds nuw double, ptr %69, i64 %72
  %76 = load double, ptr %75, align 8, !tbaa !13
  store double %76, ptr %73, align 8, !tbaa !13
  store double %74, ptr %75, align 8, !tbaa !13
  %77 = add nuw nsw i64 %71, 1
  %78 = icmp eq i64 %77, %3
  br i1 %78, label %79, label %70, !llvm.loop !26

79:
  %80 = icmp eq i64 %53, %26
  %81 = icmp ne i64 %54, %26
  %82 = xor i1 %80, %81
  %83 = fneg double %25
  %84 = select i1 %82, double %25, double %83
  %85 = getelementptr inbounds nuw double, ptr %56, i64 %26
  %86 = load double, ptr %85, align 8, !tbaa !13
  %87 = getelementptr inbounds nuw double, ptr %1, i64 %26
  store double %86, ptr %87, align 8, !tbaa !13
  %88 = tail call double @llvm.fabs.f64(double %86)
  %89 = fcmp olt double %88, 0x10000000000000
  %90 = select i1 %89, double 1.000000e+00, double %86
  %91 = add nuw nsw i64 %26, 1
  %92 = icmp slt i64 %91, %3
  br i1 %92, label %93, label %22

93:
  %94 = getelementptr inbounds nuw i8, ptr %85, i64 8
  %95 = xor i64 %26, -1
  %96 = add nsw i64 %3, %95
  %97 = icmp sgt i64 %96, 0
  br label %118

98:
  %99 = add nuw nsw i64 %47, 1
  %100 = icmp eq i64 %99, %3
  br i1 %100, label %52, label %46, !llvm.loop !50

101:
  %102 = phi i64 [ %26, %46 ], [ %116, %101 ]
  %103 = phi i64 [ %48, %46 ], [ %115, %101 ]
  %104 = phi i64 [ %49, %46 ], [ %114, %101 ]
  %105 = getelementptr inbounds nuw double, ptr %51, i64 %102
  %106 = load double, ptr %105, align 8, !tbaa !13
  %107 = tail call double @llvm.fabs.f64(double %106)
  %108 = mul nsw i64 %104, %3
  %109 = getelementptr double, ptr %2, i64 %108
  %110 = getelementptr double, ptr %109, i64 %103
  %111 = load double, ptr %110, align 8, !tbaa !13
  %112 = tail call double @llvm.fabs.f64(double %111)
  %113 = fcmp ogt double %107, %112
  %114 = select i1 %113, i64 %47, i64 %104
  %115 = select i1 %113, i64 %102, i64 %103
  %116 = add nuw nsw i64 %102, 1
  %117 = icmp eq i64 %116, %3
  br i1 %117, label %98, label %101, !llvm.loop !51

118:
  %119 = phi i64 [ %91, %93 ], [ %137, %136 ]
  %120 = mul nuw nsw i64 %119, %3
  %121 = getelementptr double, ptr %68, i64 %120
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %123 = load double, ptr %121, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !52)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !55)
  br i1 %97, label %124, label %136

124:
  %125 = fneg double %123
  %126 = fdiv double %125, %90
  br label %127

127:
  %128 = phi i64 [ 0, %124 ], [ %134, %127 ]
  %129 = getelementptr inbounds nuw double, ptr %94, i64 %128
  %130 = load double, ptr %129, align 8, !tbaa !13, !alias.scope !55, !noalias !52
  %131 = getelementptr inbounds nuw double, ptr %122, i64 %128
  %132 = load double, ptr %131, align 8, !tbaa !13, !alias.scope !52, !noalias !55
  %133 = tail call double @llvm.fmuladd.f64(double %126, double %130, double %132)
  store double %133, ptr %131, align 8, !tbaa !13, !alias.scope !52, !noalias !55
  %134 = add nuw nsw i64 %128, 1
  %135 = icmp eq i64 %134, %96
  br i1 %135, label %136, label %127, !llvm.loop !33

136:
  %137 = add nuw nsw i64 %119, 1
  %138 = icmp eq i64 %137, %3
  br i1 %138, label %22, label %118, !llvm.loop !57

139:
  ret void
}

declare double @llvm.fmuladd.f64(double, double, double) #2

define linkonce_odr void @xad_numpy_cholesky(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = icmp sgt i64 %2, 0
  br i1 %4, label %5, label %12

5:
  %6 = add nuw i64 %2, 1
  br label %7

7:
  %8 = phi i64 [ 1, %5 ], [ %15, %13 ]
  %9 = phi i64 [ 0, %5 ], [ %14, %13 ]
  %10 = mul nuw nsw i64 %9, %2
  %11 = getelementptr double, ptr %1, i64 %10
  br label %17

12:
  ret void

13:
  %14 = add nuw nsw i64 %9, 1
  %15 = add nuw i64 %8, 1
  %16 = icmp eq i64 %14, %2
  br i1 %16, label %12, label %7, !llvm.loop !58

17:
  %18 = phi i64 [ 0, %7 ], [ %50, %47 ]
  %19 = add nuw nsw i64 %18, %10
  %20 = getelementptr inbounds nuw double, ptr %0, i64 %19
  %21 = load double, ptr %20, align 8, !tbaa !13
  %22 = icmp eq i64 %18, 0
  br i1 %22, label %26, label %23

23:
  %24 = mul nuw nsw i64 %18, %2
  %25 = getelementptr double, ptr %1, i64 %24
  br label %29

26:
  %27 = phi double [ %21, %17 ], [ %37, %29 ]
  %28 = icmp eq i64 %18, %9
  br i1 %28, label %40, label %42

29:
  %30 = phi i64 [ 0, %23 ], [ %38, %29 ]
  %31 = phi double [ %21, %23 ], [ %37, %29 ]
  %32 = getelementptr double, ptr %11, i64 %30
  %33 = load double, ptr %32, align 8, !tbaa !13
  %34 = getelementptr double, ptr %25, i64 %30
  %35 = load double, ptr %34, align 8, !tbaa !13
  %36 = fneg double %33
  %37 = tail call double @llvm.fmuladd.f64(double %36, double %35, double %31)
  %38 = add nuw nsw i64 %30, 1
  %39 = icmp eq i64 %38, %18
  br i1 %39, label %26, label %29, !llvm.loop !59

40:
  %41 = tail call double @llvm.sqrt.f64(double %27)
  br label %47

42:
  %43 = mul i64 %18, %6
  %44 = getelementptr inbounds double, ptr %1, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !13
  %46 = fdiv double %27, %45
  br label %47

47:
  %48 = phi double [ %41, %40 ], [ %46, %42 ]
  %49 = getelementptr inbounds nuw double, ptr %1, i64 %19
  store double %48, ptr %49, align 8, !tbaa !13
  %50 = add nuw nsw i64 %18, 1
  %51 = icmp eq i64 %50, %8
  br i1 %51, label %13, label %17, !llvm.loop !60
}

declare double @llvm.sqrt.f64(double) #2

declare i64 @llvm.smin.i64(i64, i64) #3

declare void @llvm.experimental.noalias.scope.decl(metadata) #4

declare i64 @llvm.umax.i64(i64, i64) #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!13 = !{!14, !14, i64 0}
!14 = !{!"double", !5, i64 0}
!15 = distinct !{!15, !10, !11}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
!18 = distinct !{!18, !10, !11}
!19 = distinct !{!19, !10, !11}
!20 = distinct !{!20, !10, !11}
!21 = distinct !{!21, !10, !11}
!22 = distinct !{!22, !10, !11}
!23 = distinct !{!23, !10, !11}
!24 = distinct !{!24, !10, !11}
!25 = distinct !{!25, !10, !11}
!26 = distinct !{!26, !10, !11}
!27 = distinct !{!27, !10, !11}
!28 = !{!29}
!29 = distinct !{!29, !30, !"subtract: argument 0"}
!30 = distinct !{!30, !"subtract"}
!31 = !{!32}
!32 = distinct !{!32, !30, !"subtract: argument 1"}
!33 = distinct !{!33, !10, !11}
!34 = !{!35}
!35 = distinct !{!35, !36, !"subtract: argument 0"}
!36 = distinct !{!36, !"subtract"}
!37 = !{!38}
!38 = distinct !{!38, !36, !"subtract: argument 1"}
!39 = distinct !{!39, !10, !11}
!40 = distinct !{!40, !10, !11}
!41 = !{!42}
!42 = distinct !{!42, !43, !"subtract: argument 0"}
!43 = distinct !{!43, !"subtract"}
!44 = !{!45}
!45 = distinct !{!45, !43, !"subtract: argument 1"}
!46 = distinct !{!46, !10, !11}
!47 = distinct !{!47, !10, !11}
!48 = distinct !{!48, !10, !11}
!49 = distinct !{!49, !10, !11}
!50 = distinct !{!50, !10, !11}
!51 = distinct !{!51, !10, !11}
!52 = !{!53}
!53 = distinct !{!53, !54, !"subtract: argument 0"}
!54 = distinct !{!54, !"subtract"}
!55 = !{!56}
!56 = distinct !{!56, !54, !"subtract: argument 1"}
!57 = distinct !{!57, !10, !11}
!58 = distinct !{!58, !10, !11}
!59 = distinct !{!59, !10, !11}
!60 = distinct !{!60, !10, !11}
