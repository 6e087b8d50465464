; Made by `make bodies` from numpy.c (597c4623a07bcadf). Do not edit.

%struct.View = type { ptr, i64, i64, i64, i64 }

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

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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

define linkonce_odr i32 @xad_numpy_steps() local_unnamed_addr #2 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !3
  %2 = load volatile i32, ptr %1, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  ret i32 %2
}

define linkonce_odr i32 @xad_numpy_depth() local_unnamed_addr #2 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !3
  %2 = load volatile i32, ptr %1, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  ret i32 %2
}

define linkonce_odr void @xad_numpy_solve(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #3 {
  %6 = mul nsw i64 %3, %3
  %7 = add nuw nsw i64 %6, 1
  %8 = tail call noalias ptr @calloc(i64 noundef %7, i64 noundef 8) #18
  %9 = mul i64 %4, %3
  %10 = add nsw i64 %9, 1
  %11 = tail call noalias ptr @calloc(i64 noundef %10, i64 noundef 8) #18
  %12 = tail call noalias ptr @calloc(i64 noundef %10, i64 noundef 8) #18
  %13 = tail call i32 @xad_numpy_depth()
  %14 = add nsw i64 %3, 1
  %15 = tail call noalias ptr @calloc(i64 noundef %14, i64 noundef 8) #18
  %16 = icmp eq i64 %3, 0
  br i1 %16, label %296, label %19

17:
  %18 = icmp sgt i64 %9, 0
  br i1 %18, label %288, label %27

19:
  %20 = phi i64 [ %25, %19 ], [ 0, %5 ]
  %21 = getelementptr inbounds nuw double, ptr %0, i64 %20
  %22 = load double, ptr %21, align 8, !tbaa !13
  %23 = tail call double @xad_surrogate(double noundef %22, double noundef 0.000000e+00) #19
  %24 = getelementptr inbounds nuw double, ptr %8, i64 %20
  store double %23, ptr %24, align 8, !tbaa !13
  %25 = add nuw nsw i64 %20, 1
  %26 = icmp eq i64 %25, %6
  br i1 %26, label %17, label %19, !llvm.loop !23

27:
  %28 = icmp sgt i64 %3, 0
  br i1 %28, label %29, label %214

29:
  %30 = shl i64 %3, 4
  %31 = mul i64 %3, 24
  br label %34

32:
  %33 = add nuw i64 %35, 4
  br label %34

34:
  %35 = phi i64 [ 4, %29 ], [ %33, %32 ]
  %36 = phi i64 [ 0, %29 ], [ %38, %32 ]
  %37 = tail call i64 @llvm.smin.i64(i64 %3, i64 %35)
  %38 = add nuw nsw i64 %36, 4
  %39 = tail call i64 @llvm.smin.i64(i64 %38, i64 %3)
  %40 = getelementptr double, ptr %8, i64 %39
  %41 = sub nsw i64 %3, %39
  %42 = icmp sgt i64 %41, 0
  br label %52

43:
  %44 = icmp slt i64 %38, %3
  br i1 %44, label %45, label %183

45:
  %46 = mul nuw nsw i64 %36, %3
  %47 = getelementptr double, ptr %40, i64 %46
  %48 = getelementptr double, ptr %47, i64 %3
  %49 = getelementptr i8, ptr %47, i64 %30
  %50 = getelementptr i8, ptr %47, i64 %31
  br label %144

51:
  br label %52, !llvm.loop !24

52:
  %53 = phi i64 [ %36, %34 ], [ %54, %51 ]
  %54 = add nuw nsw i64 %53, 1
  %55 = getelementptr double, ptr %8, i64 %53
  %56 = icmp slt i64 %54, %3
  br i1 %56, label %76, label %57

57:
  %58 = phi i64 [ %53, %52 ], [ %88, %76 ]
  %59 = getelementptr inbounds nuw i64, ptr %15, i64 %53
  store i64 %58, ptr %59, align 8, !tbaa !7
  %60 = mul nuw nsw i64 %53, %3
  %61 = getelementptr double, ptr %8, i64 %60
  %62 = mul nsw i64 %58, %3
  %63 = getelementptr inbounds double, ptr %8, i64 %62
  br label %64

64:
  %65 = phi i64 [ %70, %64 ], [ 0, %57 ]
  %66 = getelementptr inbounds nuw double, ptr %61, i64 %65
  %67 = load double, ptr %66, align 8, !tbaa !13
  %68 = getelementptr inbounds nuw double, ptr %63, i64 %65
  %69 = load double, ptr %68, align 8, !tbaa !13
  store double %69, ptr %66, align 8, !tbaa !13
  store double %67, ptr %68, align 8, !tbaa !13
  %70 = add nuw nsw i64 %65, 1
  %71 = icmp eq i64 %70, %3
  br i1 %71, label %72, label %64, !llvm.loop !25

72:
  %73 = icmp samesign ult i64 %36, %53
  br i1 %73, label %74, label %91

74:
  %75 = getelementptr inbounds nuw double, ptr %61, i64 %39
  br label %94

76:
  %77 = phi i64 [ %89, %76 ], [ %54, %52 ]
  %78 = phi i64 [ %88, %76 ], [ %53, %52 ]
  %79 = mul nuw nsw i64 %77, %3
  %80 = getelementptr double, ptr %55, i64 %79
  %81 = load double, ptr %80, align 8, !tbaa !13
  %82 = tail call double @llvm.fabs.f64(double %81)
  %83 = mul nsw i64 %78, %3
  %84 = getelementptr double, ptr %55, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !13
  %86 = tail call double @llvm.fabs.f64(double %85)
  %87 = fcmp ogt double %82, %86
  %88 = select i1 %87, i64 %77, i64 %78
  %89 = add nuw nsw i64 %77, 1
  %90 = icmp eq i64 %89, %3
  br i1 %90, label %57, label %76, !llvm.loop !26

91:
  br i1 %56, label %92, label %114

92:
  %93 = getelementptr double, ptr %61, i64 %53
  br label %116

94:
  %95 = phi i64 [ %36, %74 ], [ %112, %111 ]
  %96 = getelementptr double, ptr %61, i64 %95
  %97 = load double, ptr %96, align 8, !tbaa !13
  %98 = mul nuw nsw i64 %95, %3
  %99 = getelementptr double, ptr %40, i64 %98
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  br i1 %42, label %100, label %111

100:
  %101 = fneg double %97
  br label %102

102:
  %103 = phi i64 [ 0, %100 ], [ %109, %102 ]
  %104 = getelementptr inbounds nuw double, ptr %99, i64 %103
  %105 = load double, ptr %104, align 8, !tbaa !13, !alias.scope !30, !noalias !27
  %106 = getelementptr inbounds nuw double, ptr %75, i64 %103
  %107 = load double, ptr %106, align 8, !tbaa !13, !alias.scope !27, !noalias !30
  %108 = tail call double @llvm.fmuladd.f64(double %101, double %105, double %107)
  store double %108, ptr %106, align 8, !tbaa !13, !alias.scope !27, !noalias !30
  %109 = add nuw nsw i64 %103, 1
  %110 = icmp eq i64 %109, %41
  br i1 %110, label %111, label %102, !llvm.loop !32

111:
  %112 = add nuw nsw i64 %95, 1
  %113 = icmp eq i64 %112, %53
  br i1 %113, label %91, label %94, !llvm.loop !33

114:
  %115 = icmp slt i64 %54, %39
  br i1 %115, label %125, label %43

116:
  %117 = phi i64 [ %54, %92 ], [ %123, %116 ]
  %118 = load double, ptr %93, align 8, !tbaa !13
  %119 = mul nuw nsw i64 %117, %3
  %120 = getelementptr double, ptr %55, i64 %119
  %121 = load double, ptr %120, align 8, !tbaa !13
  %122 = fdiv double %121, %118
  store double %122, ptr %120, align 8, !tbaa !13
  %123 = add nuw nsw i64 %117, 1
  %124 = icmp eq i64 %123, %3
  br i1 %124, label %114, label %116, !llvm.loop !34

125:
  %126 = phi i64 [ %129, %128 ], [ %54, %114 ]
  %127 = getelementptr double, ptr %61, i64 %126
  br label %131

128:
  %129 = add nuw nsw i64 %126, 1
  %130 = icmp eq i64 %129, %37
  br i1 %130, label %51, label %125, !llvm.loop !24

131:
  %132 = phi i64 [ %54, %125 ], [ %142, %131 ]
  %133 = mul nuw nsw i64 %132, %3
  %134 = getelementptr double, ptr %8, i64 %133
  %135 = getelementptr double, ptr %134, i64 %53
  %136 = load double, ptr %135, align 8, !tbaa !13
  %137 = load double, ptr %127, align 8, !tbaa !13
  %138 = getelementptr double, ptr %134, i64 %126
  %139 = load double, ptr %138, align 8, !tbaa !13
  %140 = fneg double %136
  %141 = tail call double @llvm.fmuladd.f64(double %140, double %137, double %139)
  store double %141, ptr %138, align 8, !tbaa !13
  %142 = add nuw nsw i64 %132, 1
  %143 = icmp eq i64 %142, %3
  br i1 %143, label %128, label %131, !llvm.loop !35

144:
  %145 = phi i64 [ %39, %45 ], [ %181, %180 ]
  %146 = mul nuw nsw i64 %145, %3
  %147 = getelementptr inbounds nuw double, ptr %8, i64 %146
  %148 = getelementptr inbounds nuw double, ptr %147, i64 %39
  tail call void @llvm.experimental.noalias.scope.decl(metadata !36)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !39)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !41)
  br i1 %42, label %149, label %180

149:
  %150 = getelementptr inbounds nuw double, ptr %147, i64 %36
  %151 = load double, ptr %150, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %152 = fneg double %151
  %153 = getelementptr inbounds nuw i8, ptr %150, i64 8
  %154 = load double, ptr %153, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %155 = fneg double %154
  %156 = getelementptr inbounds nuw i8, ptr %150, i64 16
  %157 = load double, ptr %156, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %158 = fneg double %157
  %159 = getelementptr inbounds nuw i8, ptr %150, i64 24
  %160 = load double, ptr %159, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %161 = fneg double %160
  br label %162

162:
  %163 = phi i64 [ 0, %149 ], [ %178, %162 ]
  %164 = getelementptr inbounds nuw double, ptr %148, i64 %163
  %165 = load double, ptr %164, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %166 = getelementptr inbounds nuw double, ptr %47, i64 %163
  %167 = load double, ptr %166, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %168 = tail call double @llvm.fmuladd.f64(double %152, double %167, double %165)
  %169 = getelementptr double, ptr %48, i64 %163
  %170 = load double, ptr %169, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %171 = tail call double @llvm.fmuladd.f64(double %155, double %170, double %168)
  %172 = getelementptr double, ptr %49, i64 %163
  %173 = load double, ptr %172, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %174 = tail call double @llvm.fmuladd.f64(double %158, double %173, double %171)
  %175 = getelementptr double, ptr %50, i64 %163
  %176 = load double, ptr %175, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %177 = tail call double @llvm.fmuladd.f64(double %161, double %176, double %174)
  store double %177, ptr %164, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %178 = add nuw nsw i64 %163, 1
  %179 = icmp eq i64 %178, %41
  br i1 %179, label %180, label %162, !llvm.loop !46

180:
  %181 = add nuw nsw i64 %145, 1
  %182 = icmp slt i64 %181, %3
  br i1 %182, label %144, label %32, !llvm.loop !47

183:
  %184 = icmp sgt i64 %4, 0
  br label %187

185:
  %186 = icmp sgt i64 %4, 0
  br label %206

187:
  %188 = phi i64 [ 0, %183 ], [ %204, %203 ]
  %189 = mul nsw i64 %188, %4
  %190 = getelementptr inbounds double, ptr %11, i64 %189
  %191 = getelementptr inbounds nuw i64, ptr %15, i64 %188
  %192 = load i64, ptr %191, align 8, !tbaa !7
  %193 = mul nsw i64 %192, %4
  %194 = getelementptr inbounds double, ptr %11, i64 %193
  br i1 %184, label %195, label %203

195:
  %196 = phi i64 [ %201, %195 ], [ 0, %187 ]
  %197 = getelementptr inbounds nuw double, ptr %190, i64 %196
  %198 = load double, ptr %197, align 8, !tbaa !13
  %199 = getelementptr inbounds nuw double, ptr %194, i64 %196
  %200 = load double, ptr %199, align 8, !tbaa !13
  store double %200, ptr %197, align 8, !tbaa !13
  store double %198, ptr %199, align 8, !tbaa !13
  %201 = add nuw nsw i64 %196, 1
  %202 = icmp eq i64 %201, %4
  br i1 %202, label %203, label %195, !llvm.loop !25

203:
  %204 = add nuw nsw i64 %188, 1
  %205 = icmp eq i64 %204, %3
  br i1 %205, label %185, label %187, !llvm.loop !48

206:
  %207 = phi i64 [ 0, %185 ], [ %218, %217 ]
  %208 = icmp eq i64 %207, 0
  br i1 %208, label %217, label %209

209:
  %210 = mul nsw i64 %207, %4
  %211 = getelementptr inbounds double, ptr %11, i64 %210
  %212 = mul nuw nsw i64 %207, %3
  %213 = getelementptr double, ptr %8, i64 %212
  br label %220

214:
  br i1 %18, label %252, label %296

215:
  %216 = icmp sgt i64 %4, 0
  br label %242

217:
  %218 = add nuw nsw i64 %207, 1
  %219 = icmp eq i64 %218, %3
  br i1 %219, label %215, label %206, !llvm.loop !49

220:
  %221 = phi i64 [ 0, %209 ], [ %238, %237 ]
  %222 = getelementptr double, ptr %213, i64 %221
  %223 = load double, ptr %222, align 8, !tbaa !13
  %224 = mul nsw i64 %221, %4
  %225 = getelementptr inbounds double, ptr %11, i64 %224
  tail call void @llvm.experimental.noalias.scope.decl(metadata !50)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !53)
  br i1 %186, label %226, label %237

226:
  %227 = fneg double %223
  br label %228

228:
  %229 = phi i64 [ 0, %226 ], [ %235, %228 ]
  %230 = getelementptr inbounds nuw double, ptr %225, i64 %229
  %231 = load double, ptr %230, align 8, !tbaa !13, !alias.scope !53, !noalias !50
  %232 = getelementptr inbounds nuw double, ptr %211, i64 %229
  %233 = load double, ptr %232, align 8, !tbaa !13, !alias.scope !50, !noalias !53
  %234 = tail call double @llvm.fmuladd.f64(double %227, double %231, double %233)
  store double %234, ptr %232, align 8, !tbaa !13, !alias.scope !50, !noalias !53
  %235 = add nuw nsw i64 %229, 1
  %236 = icmp eq i64 %235, %4
  br i1 %236, label %237, label %228, !llvm.loop !32

237:
  %238 = add nuw nsw i64 %221, 1
  %239 = icmp eq i64 %238, %207
  br i1 %239, label %217, label %220, !llvm.loop !55

240:
  %241 = icmp sgt i64 %243, 1
  br i1 %241, label %242, label %251, !llvm.loop !56

242:
  %243 = phi i64 [ %3, %215 ], [ %244, %240 ]
  %244 = add nsw i64 %243, -1
  %245 = icmp slt i64 %243, %3
  br i1 %245, label %246, label %254

246:
  %247 = mul nsw i64 %244, %4
  %248 = getelementptr inbounds double, ptr %11, i64 %247
  %249 = mul nsw i64 %244, %3
  %250 = getelementptr double, ptr %8, i64 %249
  br label %261

251:
  br i1 %18, label %252, label %296

252:
  %253 = shl i64 %9, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %11, i64 %253, i1 false), !tbaa !13
  br label %296

254:
  br i1 %216, label %255, label %240

255:
  %256 = mul i64 %244, %14
  %257 = getelementptr inbounds double, ptr %8, i64 %256
  %258 = load double, ptr %257, align 8, !tbaa !13
  %259 = mul nsw i64 %244, %4
  %260 = getelementptr double, ptr %11, i64 %259
  br label %281

261:
  %262 = phi i64 [ %243, %246 ], [ %279, %278 ]
  %263 = getelementptr double, ptr %250, i64 %262
  %264 = load double, ptr %263, align 8, !tbaa !13
  %265 = mul nsw i64 %262, %4
  %266 = getelementptr inbounds double, ptr %11, i64 %265
  tail call void @llvm.experimental.noalias.scope.decl(metadata !57)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !60)
  br i1 %216, label %267, label %278

267:
  %268 = fneg double %264
  br label %269

269:
  %270 = phi i64 [ 0, %267 ], [ %276, %269 ]
  %271 = getelementptr inbounds nuw double, ptr %266, i64 %270
  %272 = load double, ptr %271, align 8, !tbaa !13, !alias.scope !60, !noalias !57
  %273 = getelementptr inbounds nuw double, ptr %248, i64 %270
  %274 = load double, ptr %273, align 8, !tbaa !13, !alias.scope !57, !noalias !60
  %275 = tail call double @llvm.fmuladd.f64(double %268, double %272, double %274)
  store double %275, ptr %273, align 8, !tbaa !13, !alias.scope !57, !noalias !60
  %276 = add nuw nsw i64 %270, 1
  %277 = icmp eq i64 %276, %4
  br i1 %277, label %278, label %269, !llvm.loop !32

278:
  %279 = add nuw nsw i64 %262, 1
  %280 = icmp eq i64 %279, %3
  br i1 %280, label %254, label %261, !llvm.loop !62

281:
  %282 = phi i64 [ 0, %255 ], [ %286, %281 ]
  %283 = getelementptr double, ptr %260, i64 %282
  %284 = load double, ptr %283, align 8, !tbaa !13
  %285 = fdiv double %284, %258
  store double %285, ptr %283, align 8, !tbaa !13
  %286 = add nuw nsw i64 %282, 1
  %287 = icmp eq i64 %286, %4
  br i1 %287, label %240, label %281, !llvm.loop !63

288:
  %289 = phi i64 [ %294, %288 ], [ 0, %17 ]
  %290 = getelementptr inbounds nuw double, ptr %1, i64 %289
  %291 = load double, ptr %290, align 8, !tbaa !13
  %292 = tail call double @xad_surrogate(double noundef %291, double noundef 0.000000e+00) #19
  %293 = getelementptr inbounds nuw double, ptr %11, i64 %289
  store double %292, ptr %293, align 8, !tbaa !13
  %294 = add nuw nsw i64 %289, 1
  %295 = icmp eq i64 %294, %9
  br i1 %295, label %27, label %288, !llvm.loop !64

296:
  %297 = phi i1 [ false, %214 ], [ %28, %252 ], [ true, %251 ], [ false, %5 ]
  %298 = phi i1 [ false, %214 ], [ true, %252 ], [ false, %251 ], [ false, %5 ]
  %299 = sext i32 %13 to i64
  %300 = icmp sgt i32 %13, 0
  br i1 %300, label %301, label %307

301:
  %302 = icmp sgt i64 %4, 0
  %303 = shl i64 %9, 3
  br label %304

304:
  %305 = phi i64 [ 0, %301 ], [ %435, %434 ]
  br i1 %298, label %306, label %308

306:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %12, ptr align 8 %1, i64 %303, i1 false), !tbaa !13
  br label %308

307:
  tail call void @free(ptr noundef %8) #20
  tail call void @free(ptr noundef %11) #20
  tail call void @free(ptr noundef %12) #20
  tail call void @free(ptr noundef %15) #20
  ret void

308:
  br i1 %297, label %309, label %367

309:
  %310 = phi i64 [ %412, %411 ], [ 0, %308 ]
  %311 = mul nsw i64 %310, %4
  %312 = getelementptr inbounds double, ptr %12, i64 %311
  %313 = mul nuw nsw i64 %310, %3
  %314 = getelementptr double, ptr %0, i64 %313
  br label %414

315:
  %316 = phi i64 [ %332, %331 ], [ 0, %411 ]
  %317 = mul nsw i64 %316, %4
  %318 = getelementptr inbounds double, ptr %12, i64 %317
  %319 = getelementptr inbounds nuw i64, ptr %15, i64 %316
  %320 = load i64, ptr %319, align 8, !tbaa !7
  %321 = mul nsw i64 %320, %4
  %322 = getelementptr inbounds double, ptr %12, i64 %321
  br i1 %302, label %323, label %331

323:
  %324 = phi i64 [ %329, %323 ], [ 0, %315 ]
  %325 = getelementptr inbounds nuw double, ptr %318, i64 %324
  %326 = load double, ptr %325, align 8, !tbaa !13
  %327 = getelementptr inbounds nuw double, ptr %322, i64 %324
  %328 = load double, ptr %327, align 8, !tbaa !13
  store double %328, ptr %325, align 8, !tbaa !13
  store double %326, ptr %327, align 8, !tbaa !13
  %329 = add nuw nsw i64 %324, 1
  %330 = icmp eq i64 %329, %4
  br i1 %330, label %331, label %323, !llvm.loop !25

331:
  %332 = add nuw nsw i64 %316, 1
  %333 = icmp eq i64 %332, %3
  br i1 %333, label %334, label %315, !llvm.loop !48

334:
  %335 = phi i64 [ %343, %342 ], [ 0, %331 ]
  %336 = icmp eq i64 %335, 0
  br i1 %336, label %342, label %337

337:
  %338 = mul nsw i64 %335, %4
  %339 = getelementptr inbounds double, ptr %12, i64 %338
  %340 = mul nuw nsw i64 %335, %3
  %341 = getelementptr double, ptr %8, i64 %340
  br label %345

342:
  %343 = add nuw nsw i64 %335, 1
  %344 = icmp eq i64 %343, %3
  br i1 %344, label %368, label %334, !llvm.loop !49

345:
  %346 = phi i64 [ 0, %337 ], [ %363, %362 ]
  %347 = getelementptr double, ptr %341, i64 %346
  %348 = load double, ptr %347, align 8, !tbaa !13
  %349 = mul nsw i64 %346, %4
  %350 = getelementptr inbounds double, ptr %12, i64 %349
  tail call void @llvm.experimental.noalias.scope.decl(metadata !65)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !68)
  br i1 %302, label %351, label %362

351:
  %352 = fneg double %348
  br label %353

353:
  %354 = phi i64 [ 0, %351 ], [ %360, %353 ]
  %355 = getelementptr inbounds nuw double, ptr %350, i64 %354
  %356 = load double, ptr %355, align 8, !tbaa !13, !alias.scope !68, !noalias !65
  %357 = getelementptr inbounds nuw double, ptr %339, i64 %354
  %358 = load double, ptr %357, align 8, !tbaa !13, !alias.scope !65, !noalias !68
  %359 = tail call double @llvm.fmuladd.f64(double %352, double %356, double %358)
  store double %359, ptr %357, align 8, !tbaa !13, !alias.scope !65, !noalias !68
  %360 = add nuw nsw i64 %354, 1
  %361 = icmp eq i64 %360, %4
  br i1 %361, label %362, label %353, !llvm.loop !32

362:
  %363 = add nuw nsw i64 %346, 1
  %364 = icmp eq i64 %363, %335
  br i1 %364, label %342, label %345, !llvm.loop !55

365:
  %366 = icmp sgt i64 %369, 1
  br i1 %366, label %368, label %367, !llvm.loop !56

367:
  br i1 %298, label %437, label %434

368:
  %369 = phi i64 [ %370, %365 ], [ %3, %342 ]
  %370 = add nsw i64 %369, -1
  %371 = icmp slt i64 %369, %3
  br i1 %371, label %372, label %377

372:
  %373 = mul nsw i64 %370, %4
  %374 = getelementptr inbounds double, ptr %12, i64 %373
  %375 = mul nsw i64 %370, %3
  %376 = getelementptr double, ptr %8, i64 %375
  br label %384

377:
  br i1 %302, label %378, label %365

378:
  %379 = mul i64 %370, %14
  %380 = getelementptr inbounds double, ptr %8, i64 %379
  %381 = load double, ptr %380, align 8, !tbaa !13
  %382 = mul nsw i64 %370, %4
  %383 = getelementptr double, ptr %12, i64 %382
  br label %404

384:
  %385 = phi i64 [ %369, %372 ], [ %402, %401 ]
  %386 = getelementptr double, ptr %376, i64 %385
  %387 = load double, ptr %386, align 8, !tbaa !13
  %388 = mul nsw i64 %385, %4
  %389 = getelementptr inbounds double, ptr %12, i64 %388
  tail call void @llvm.experimental.noalias.scope.decl(metadata !70)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !73)
  br i1 %302, label %390, label %401

390:
  %391 = fneg double %387
  br label %392

392:
  %393 = phi i64 [ 0, %390 ], [ %399, %392 ]
  %394 = getelementptr inbounds nuw double, ptr %389, i64 %393
  %395 = load double, ptr %394, align 8, !tbaa !13, !alias.scope !73, !noalias !70
  %396 = getelementptr inbounds nuw double, ptr %374, i64 %393
  %397 = load double, ptr %396, align 8, !tbaa !13, !alias.scope !70, !noalias !73
  %398 = tail call double @llvm.fmuladd.f64(double %391, double %395, double %397)
  store double %398, ptr %396, align 8, !tbaa !13, !alias.scope !70, !noalias !73
  %399 = add nuw nsw i64 %393, 1
  %400 = icmp eq i64 %399, %4
  br i1 %400, label %401, label %392, !llvm.loop !32

401:
  %402 = add nuw nsw i64 %385, 1
  %403 = icmp eq i64 %402, %3
  br i1 %403, label %377, label %384, !llvm.loop !62

404:
  %405 = phi i64 [ 0, %378 ], [ %409, %404 ]
  %406 = getelementptr double, ptr %383, i64 %405
  %407 = load double, ptr %406, align 8, !tbaa !13
  %408 = fdiv double %407, %381
  store double %408, ptr %406, align 8, !tbaa !13
  %409 = add nuw nsw i64 %405, 1
  %410 = icmp eq i64 %409, %4
  br i1 %410, label %365, label %404, !llvm.loop !63

411:
  %412 = add nuw nsw i64 %310, 1
  %413 = icmp eq i64 %412, %3
  br i1 %413, label %315, label %309, !llvm.loop !75

414:
  %415 = phi i64 [ 0, %309 ], [ %432, %431 ]
  %416 = getelementptr double, ptr %314, i64 %415
  %417 = load double, ptr %416, align 8, !tbaa !13
  %418 = mul nsw i64 %415, %4
  %419 = getelementptr inbounds double, ptr %2, i64 %418
  tail call void @llvm.experimental.noalias.scope.decl(metadata !76)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !79)
  br i1 %302, label %420, label %431

420:
  %421 = fneg double %417
  br label %422

422:
  %423 = phi i64 [ 0, %420 ], [ %429, %422 ]
  %424 = getelementptr inbounds nuw double, ptr %419, i64 %423
  %425 = load double, ptr %424, align 8, !tbaa !13, !alias.scope !79, !noalias !76
  %426 = getelementptr inbounds nuw double, ptr %312, i64 %423
  %427 = load double, ptr %426, align 8, !tbaa !13, !alias.scope !76, !noalias !79
  %428 = tail call double @llvm.fmuladd.f64(double %421, double %425, double %427)
  store double %428, ptr %426, align 8, !tbaa !13, !alias.scope !76, !noalias !79
  %429 = add nuw nsw i64 %423, 1
  %430 = icmp eq i64 %429, %4
  br i1 %430, label %431, label %422, !llvm.loop !32

431:
  %432 = add nuw nsw i64 %415, 1
  %433 = icmp eq i64 %432, %3
  br i1 %433, label %411, label %414, !llvm.loop !81

434:
  %435 = add nuw nsw i64 %305, 1
  %436 = icmp eq i64 %435, %299
  br i1 %436, label %307, label %304, !llvm.loop !82

437:
  %438 = phi i64 [ %447, %437 ], [ 0, %367 ]
  %439 = getelementptr inbounds nuw double, ptr %11, i64 %438
  %440 = load double, ptr %439, align 8, !tbaa !13
  %441 = getelementptr inbounds nuw double, ptr %2, i64 %438
  %442 = load double, ptr %441, align 8, !tbaa !13
  %443 = getelementptr inbounds nuw double, ptr %12, i64 %438
  %444 = load double, ptr %443, align 8, !tbaa !13
  %445 = fadd double %442, %444
  %446 = tail call double @xad_surrogate(double noundef %440, double noundef %445) #19
  store double %446, ptr %441, align 8, !tbaa !13
  %447 = add nuw nsw i64 %438, 1
  %448 = icmp eq i64 %447, %9
  br i1 %448, label %434, label %437, !llvm.loop !83
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #4

declare double @xad_surrogate(double noundef, double noundef) local_unnamed_addr #5

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #6

define linkonce_odr void @xad_numpy_pivots(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3) local_unnamed_addr #7 {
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
  br i1 %21, label %12, label %15, !llvm.loop !84

22:
  %23 = icmp eq i64 %91, %13
  br i1 %23, label %28, label %24, !llvm.loop !85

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
  br i1 %66, label %67, label %59, !llvm.loop !25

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
  br i1 %78, label %79, label %70, !llvm.loop !25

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
  br i1 %100, label %52, label %46, !llvm.loop !86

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
  br i1 %117, label %98, label %101, !llvm.loop !87

118:
  %119 = phi i64 [ %91, %93 ], [ %137, %136 ]
  %120 = mul nuw nsw i64 %119, %3
  %121 = getelementptr double, ptr %68, i64 %120
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %123 = load double, ptr %121, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !88)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !91)
  br i1 %97, label %124, label %136

124:
  %125 = fneg double %123
  %126 = fdiv double %125, %90
  br label %127

127:
  %128 = phi i64 [ 0, %124 ], [ %134, %127 ]
  %129 = getelementptr inbounds nuw double, ptr %94, i64 %128
  %130 = load double, ptr %129, align 8, !tbaa !13, !alias.scope !91, !noalias !88
  %131 = getelementptr inbounds nuw double, ptr %122, i64 %128
  %132 = load double, ptr %131, align 8, !tbaa !13, !alias.scope !88, !noalias !91
  %133 = tail call double @llvm.fmuladd.f64(double %126, double %130, double %132)
  store double %133, ptr %131, align 8, !tbaa !13, !alias.scope !88, !noalias !91
  %134 = add nuw nsw i64 %128, 1
  %135 = icmp eq i64 %134, %96
  br i1 %135, label %136, label %127, !llvm.loop !32

136:
  %137 = add nuw nsw i64 %119, 1
  %138 = icmp eq i64 %137, %3
  br i1 %138, label %22, label %118, !llvm.loop !93

139:
  ret void
}

declare double @llvm.fabs.f64(double) #8

declare double @llvm.fmuladd.f64(double, double, double) #8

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
  br i1 %16, label %12, label %7, !llvm.loop !94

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
  br i1 %39, label %26, label %29, !llvm.loop !95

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
  br i1 %51, label %13, label %17, !llvm.loop !96
}

declare double @llvm.sqrt.f64(double) #8

define linkonce_odr void @xad_numpy_qr(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4, i64 noundef %5, i64 noundef %6, i64 noundef %7) local_unnamed_addr #9 {
  %9 = mul nsw i64 %6, %5
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %16, label %11

11:
  %12 = tail call i64 @llvm.smin.i64(i64 %5, i64 %6)
  %13 = icmp sgt i64 %12, 0
  br i1 %13, label %14, label %23

14:
  %15 = add nsw i64 %5, 2
  br label %29

16:
  %17 = phi i64 [ %21, %16 ], [ 0, %8 ]
  %18 = getelementptr inbounds nuw double, ptr %0, i64 %17
  %19 = load double, ptr %18, align 8, !tbaa !13
  %20 = getelementptr inbounds nuw double, ptr %2, i64 %17
  store double %19, ptr %20, align 8, !tbaa !13
  %21 = add nuw nsw i64 %17, 1
  %22 = icmp eq i64 %21, %9
  br i1 %22, label %11, label %16, !llvm.loop !97

23:
  %24 = getelementptr double, ptr %3, i64 %5
  %25 = icmp sgt i64 %7, 0
  br i1 %25, label %26, label %143

26:
  %27 = add nsw i64 %5, 2
  %28 = add nuw i64 %7, 1
  br label %146

29:
  %30 = phi i64 [ 0, %14 ], [ %33, %141 ]
  %31 = mul nsw i64 %30, %15
  %32 = getelementptr inbounds double, ptr %3, i64 %31
  %33 = add nuw nsw i64 %30, 1
  %34 = getelementptr double, ptr %2, i64 %30
  %35 = icmp slt i64 %33, %5
  br i1 %35, label %51, label %36

36:
  %37 = phi double [ 0.000000e+00, %29 ], [ %59, %51 ]
  %38 = mul nsw i64 %30, %6
  %39 = getelementptr double, ptr %2, i64 %38
  %40 = getelementptr double, ptr %39, i64 %30
  %41 = load double, ptr %40, align 8, !tbaa !13
  %42 = tail call double @xad_surrogate(double noundef %41, double noundef 0.000000e+00) #19
  %43 = tail call double @llvm.fabs.f64(double %42)
  %44 = tail call double @llvm.maxnum.f64(double %37, double %43)
  %45 = fcmp ogt double %37, 0.000000e+00
  %46 = fcmp ule double %44, 0.000000e+00
  %47 = or i1 %45, %46
  %48 = select i1 %47, double 1.000000e+00, double -1.000000e+00
  %49 = getelementptr double, ptr %32, i64 %5
  %50 = getelementptr i8, ptr %49, i64 8
  store double %48, ptr %50, align 8, !tbaa !13
  br i1 %46, label %141, label %115

51:
  %52 = phi i64 [ %60, %51 ], [ %33, %29 ]
  %53 = phi double [ %59, %51 ], [ 0.000000e+00, %29 ]
  %54 = mul nsw i64 %52, %6
  %55 = getelementptr double, ptr %34, i64 %54
  %56 = load double, ptr %55, align 8, !tbaa !13
  %57 = tail call double @xad_surrogate(double noundef %56, double noundef 0.000000e+00) #19
  %58 = tail call double @llvm.fabs.f64(double %57)
  %59 = tail call double @llvm.maxnum.f64(double %53, double %58)
  %60 = add nuw nsw i64 %52, 1
  %61 = icmp eq i64 %60, %5
  br i1 %61, label %36, label %51, !llvm.loop !98

62:
  %63 = tail call double @llvm.sqrt.f64(double %123)
  %64 = getelementptr inbounds nuw double, ptr %32, i64 %30
  %65 = load double, ptr %64, align 8, !tbaa !13
  %66 = tail call double @xad_surrogate(double noundef %65, double noundef 0.000000e+00) #19
  %67 = tail call double @llvm.copysign.f64(double %63, double %66)
  %68 = fadd double %65, %67
  store double %68, ptr %64, align 8, !tbaa !13
  %69 = fmul double %67, %68
  %70 = fdiv double 1.000000e+00, %69
  store double %70, ptr %49, align 8, !tbaa !13
  %71 = shl i64 %30, 3
  %72 = getelementptr i8, ptr %4, i64 %71
  %73 = sub i64 %6, %30
  %74 = shl i64 %73, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %72, i8 0, i64 %74, i1 false), !tbaa !13
  %75 = getelementptr inbounds nuw double, ptr %4, i64 %30
  br label %76

76:
  %77 = phi i64 [ %30, %62 ], [ %92, %91 ]
  %78 = getelementptr inbounds nuw double, ptr %32, i64 %77
  %79 = load double, ptr %78, align 8, !tbaa !13
  %80 = mul nsw i64 %77, %6
  %81 = getelementptr double, ptr %34, i64 %80
  tail call void @llvm.experimental.noalias.scope.decl(metadata !99)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !102)
  br label %82

82:
  %83 = phi i64 [ %89, %82 ], [ 0, %76 ]
  %84 = getelementptr inbounds nuw double, ptr %81, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !13, !alias.scope !102, !noalias !99
  %86 = getelementptr inbounds nuw double, ptr %75, i64 %83
  %87 = load double, ptr %86, align 8, !tbaa !13, !alias.scope !99, !noalias !102
  %88 = tail call double @llvm.fmuladd.f64(double %79, double %85, double %87)
  store double %88, ptr %86, align 8, !tbaa !13, !alias.scope !99, !noalias !102
  %89 = add nuw nsw i64 %83, 1
  %90 = icmp eq i64 %89, %73
  br i1 %90, label %91, label %82, !llvm.loop !32

91:
  %92 = add nuw nsw i64 %77, 1
  %93 = icmp eq i64 %92, %5
  br i1 %93, label %94, label %76, !llvm.loop !104

94:
  %95 = phi i64 [ %113, %112 ], [ %30, %91 ]
  %96 = mul nsw i64 %95, %6
  %97 = getelementptr double, ptr %34, i64 %96
  %98 = load double, ptr %49, align 8, !tbaa !13
  %99 = getelementptr inbounds nuw double, ptr %32, i64 %95
  %100 = load double, ptr %99, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !105)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !108)
  %101 = fneg double %100
  %102 = fmul double %98, %101
  br label %103

103:
  %104 = phi i64 [ 0, %94 ], [ %110, %103 ]
  %105 = getelementptr inbounds nuw double, ptr %75, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !13, !alias.scope !108, !noalias !105
  %107 = getelementptr inbounds nuw double, ptr %97, i64 %104
  %108 = load double, ptr %107, align 8, !tbaa !13, !alias.scope !105, !noalias !108
  %109 = tail call double @llvm.fmuladd.f64(double %102, double %106, double %108)
  store double %109, ptr %107, align 8, !tbaa !13, !alias.scope !105, !noalias !108
  %110 = add nuw nsw i64 %104, 1
  %111 = icmp eq i64 %110, %73
  br i1 %111, label %112, label %103, !llvm.loop !32

112:
  %113 = add nuw nsw i64 %95, 1
  %114 = icmp eq i64 %113, %5
  br i1 %114, label %127, label %94, !llvm.loop !110

115:
  %116 = phi i64 [ %124, %115 ], [ %30, %36 ]
  %117 = phi double [ %123, %115 ], [ 0.000000e+00, %36 ]
  %118 = mul nsw i64 %116, %6
  %119 = getelementptr double, ptr %34, i64 %118
  %120 = load double, ptr %119, align 8, !tbaa !13
  %121 = fdiv double %120, %44
  %122 = getelementptr inbounds nuw double, ptr %32, i64 %116
  store double %121, ptr %122, align 8, !tbaa !13
  %123 = tail call double @llvm.fmuladd.f64(double %121, double %121, double %117)
  %124 = add nuw nsw i64 %116, 1
  %125 = icmp eq i64 %124, %5
  br i1 %125, label %62, label %115, !llvm.loop !111

126:
  br i1 %35, label %135, label %141

127:
  %128 = phi i64 [ %133, %127 ], [ %30, %112 ]
  %129 = load double, ptr %50, align 8, !tbaa !13
  %130 = getelementptr double, ptr %39, i64 %128
  %131 = load double, ptr %130, align 8, !tbaa !13
  %132 = fmul double %129, %131
  store double %132, ptr %130, align 8, !tbaa !13
  %133 = add nuw nsw i64 %128, 1
  %134 = icmp eq i64 %133, %6
  br i1 %134, label %126, label %127, !llvm.loop !112

135:
  %136 = phi i64 [ %139, %135 ], [ %33, %126 ]
  %137 = mul nsw i64 %136, %6
  %138 = getelementptr double, ptr %34, i64 %137
  store double 0.000000e+00, ptr %138, align 8, !tbaa !13
  %139 = add nuw nsw i64 %136, 1
  %140 = icmp eq i64 %139, %5
  br i1 %140, label %141, label %135, !llvm.loop !113

141:
  %142 = icmp eq i64 %33, %12
  br i1 %142, label %23, label %29, !llvm.loop !114

143:
  br i1 %13, label %144, label %160

144:
  %145 = add nsw i64 %5, 2
  br label %161

146:
  %147 = phi i64 [ 0, %26 ], [ %158, %154 ]
  %148 = icmp slt i64 %147, %12
  br i1 %148, label %149, label %154

149:
  %150 = mul nsw i64 %147, %27
  %151 = getelementptr double, ptr %24, i64 %150
  %152 = getelementptr i8, ptr %151, i64 8
  %153 = load double, ptr %152, align 8, !tbaa !13
  br label %154

154:
  %155 = phi double [ %153, %149 ], [ 1.000000e+00, %146 ]
  %156 = mul i64 %147, %28
  %157 = getelementptr inbounds double, ptr %1, i64 %156
  store double %155, ptr %157, align 8, !tbaa !13
  %158 = add nuw nsw i64 %147, 1
  %159 = icmp eq i64 %158, %7
  br i1 %159, label %143, label %146, !llvm.loop !115

160:
  ret void

161:
  %162 = phi i64 [ %12, %144 ], [ %163, %221 ]
  %163 = add nsw i64 %162, -1
  %164 = mul nsw i64 %163, %145
  %165 = getelementptr inbounds double, ptr %3, i64 %164
  %166 = icmp sgt i64 %162, %7
  br i1 %166, label %172, label %167

167:
  %168 = shl i64 %163, 3
  %169 = getelementptr i8, ptr %4, i64 %168
  %170 = sub nsw i64 %7, %163
  %171 = shl i64 %170, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %169, i8 0, i64 %171, i1 false), !tbaa !13
  br label %172

172:
  %173 = getelementptr double, ptr %1, i64 %163
  %174 = icmp sgt i64 %162, %5
  br i1 %174, label %221, label %175

175:
  %176 = getelementptr inbounds double, ptr %4, i64 %163
  %177 = sub nsw i64 %7, %163
  %178 = icmp sgt i64 %177, 0
  br label %181

179:
  %180 = getelementptr inbounds double, ptr %165, i64 %5
  br label %199

181:
  %182 = phi i64 [ %163, %175 ], [ %197, %196 ]
  %183 = getelementptr inbounds double, ptr %165, i64 %182
  %184 = load double, ptr %183, align 8, !tbaa !13
  %185 = mul nsw i64 %182, %7
  %186 = getelementptr double, ptr %173, i64 %185
  tail call void @llvm.experimental.noalias.scope.decl(metadata !116)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !119)
  br i1 %178, label %187, label %196

187:
  %188 = phi i64 [ %194, %187 ], [ 0, %181 ]
  %189 = getelementptr inbounds nuw double, ptr %186, i64 %188
  %190 = load double, ptr %189, align 8, !tbaa !13, !alias.scope !119, !noalias !116
  %191 = getelementptr inbounds nuw double, ptr %176, i64 %188
  %192 = load double, ptr %191, align 8, !tbaa !13, !alias.scope !116, !noalias !119
  %193 = tail call double @llvm.fmuladd.f64(double %184, double %190, double %192)
  store double %193, ptr %191, align 8, !tbaa !13, !alias.scope !116, !noalias !119
  %194 = add nuw nsw i64 %188, 1
  %195 = icmp eq i64 %194, %177
  br i1 %195, label %196, label %187, !llvm.loop !32

196:
  %197 = add nsw i64 %182, 1
  %198 = icmp eq i64 %197, %5
  br i1 %198, label %179, label %181, !llvm.loop !104

199:
  %200 = phi i64 [ %163, %179 ], [ %219, %218 ]
  %201 = mul nsw i64 %200, %7
  %202 = getelementptr double, ptr %173, i64 %201
  %203 = load double, ptr %180, align 8, !tbaa !13
  %204 = getelementptr inbounds double, ptr %165, i64 %200
  %205 = load double, ptr %204, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !121)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !124)
  br i1 %178, label %206, label %218

206:
  %207 = fneg double %205
  %208 = fmul double %203, %207
  br label %209

209:
  %210 = phi i64 [ 0, %206 ], [ %216, %209 ]
  %211 = getelementptr inbounds nuw double, ptr %176, i64 %210
  %212 = load double, ptr %211, align 8, !tbaa !13, !alias.scope !124, !noalias !121
  %213 = getelementptr inbounds nuw double, ptr %202, i64 %210
  %214 = load double, ptr %213, align 8, !tbaa !13, !alias.scope !121, !noalias !124
  %215 = tail call double @llvm.fmuladd.f64(double %208, double %212, double %214)
  store double %215, ptr %213, align 8, !tbaa !13, !alias.scope !121, !noalias !124
  %216 = add nuw nsw i64 %210, 1
  %217 = icmp eq i64 %216, %177
  br i1 %217, label %218, label %209, !llvm.loop !32

218:
  %219 = add nsw i64 %200, 1
  %220 = icmp eq i64 %219, %5
  br i1 %220, label %221, label %199, !llvm.loop !110

221:
  %222 = icmp sgt i64 %162, 1
  br i1 %222, label %161, label %160, !llvm.loop !126
}

declare double @llvm.maxnum.f64(double, double) #8

declare double @llvm.copysign.f64(double, double) #8

define linkonce_odr void @xad_numpy_eigh(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #10 {
  %8 = tail call i32 @xad_numpy_steps()
  %9 = load i64, ptr %1, align 8, !tbaa !7
  tail call fastcc void @decompose(i64 noundef %9, ptr noundef %0, ptr noundef %2, ptr noundef %3, ptr noundef null, i64 noundef %5, i64 noundef %5, i64 noundef %5, i64 noundef 0)
  %10 = icmp eq i32 %8, 0
  br i1 %10, label %178, label %11

11:
  %12 = icmp sgt i64 %5, 0
  br i1 %12, label %13, label %19

13:
  %14 = phi i64 [ %24, %23 ], [ 0, %11 ]
  %15 = getelementptr double, ptr %0, i64 %14
  %16 = mul nuw nsw i64 %14, %5
  %17 = getelementptr double, ptr %0, i64 %16
  %18 = getelementptr double, ptr %4, i64 %16
  br label %26

19:
  %20 = icmp ne i64 %6, 0
  %21 = icmp sgt i32 %8, 1
  %22 = select i1 %20, i1 true, i1 %21
  br i1 %22, label %37, label %42

23:
  %24 = add nuw nsw i64 %14, 1
  %25 = icmp eq i64 %24, %5
  br i1 %25, label %19, label %13, !llvm.loop !127

26:
  %27 = phi i64 [ 0, %13 ], [ %35, %26 ]
  %28 = icmp samesign ult i64 %14, %27
  %29 = mul nuw nsw i64 %27, %5
  %30 = getelementptr double, ptr %15, i64 %29
  %31 = getelementptr double, ptr %17, i64 %27
  %32 = select i1 %28, ptr %30, ptr %31
  %33 = load double, ptr %32, align 8, !tbaa !13
  %34 = getelementptr double, ptr %18, i64 %27
  store double %33, ptr %34, align 8, !tbaa !13
  %35 = add nuw nsw i64 %27, 1
  %36 = icmp eq i64 %35, %5
  br i1 %36, label %23, label %26, !llvm.loop !128

37:
  %38 = load double, ptr %4, align 8, !tbaa !13
  %39 = tail call i32 @xad_is_active(double noundef %38) #19
  %40 = icmp eq i32 %39, 0
  %41 = select i1 %40, double 0.000000e+00, double 0x3E50000000000000
  br label %42

42:
  %43 = phi double [ 0.000000e+00, %19 ], [ %41, %37 ]
  %44 = add nsw i64 %5, 1
  %45 = tail call noalias ptr @calloc(i64 noundef %44, i64 noundef 8) #18
  %46 = mul nsw i64 %5, %5
  %47 = add nuw nsw i64 %46, 1
  %48 = tail call noalias ptr @calloc(i64 noundef %47, i64 noundef 8) #18
  br i1 %12, label %49, label %109

49:
  %50 = shl nuw i64 %5, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %45, ptr align 8 %2, i64 %50, i1 false), !tbaa !13
  %51 = load double, ptr %2, align 8, !tbaa !13
  %52 = tail call double @llvm.fabs.f64(double %51)
  %53 = getelementptr double, ptr %2, i64 %5
  %54 = getelementptr i8, ptr %53, i64 -8
  %55 = load double, ptr %54, align 8, !tbaa !13
  %56 = tail call double @llvm.fabs.f64(double %55)
  %57 = tail call double @llvm.maxnum.f64(double %52, double %56)
  %58 = fcmp ogt double %57, 0.000000e+00
  %59 = fmul double %43, %57
  %60 = fmul double %43, %59
  %61 = select i1 %58, double %60, double 1.000000e+00
  %62 = fmul double %43, %61
  br label %66

63:
  %64 = phi i64 [ %86, %85 ], [ %70, %66 ], [ %86, %104 ]
  %65 = icmp slt i64 %64, %5
  br i1 %65, label %66, label %112, !llvm.loop !129

66:
  %67 = phi i64 [ 0, %49 ], [ %64, %63 ]
  %68 = getelementptr inbounds double, ptr %2, i64 %67
  %69 = load double, ptr %68, align 8, !tbaa !13
  %70 = add nsw i64 %67, 1
  %71 = icmp slt i64 %70, %5
  br i1 %71, label %72, label %63

72:
  %73 = tail call double @llvm.fabs.f64(double %69)
  %74 = fmul double %43, %73
  %75 = fmul double %74, 0x3F50000000000000
  br label %76

76:
  %77 = phi i64 [ %70, %72 ], [ %83, %82 ]
  %78 = getelementptr inbounds double, ptr %2, i64 %77
  %79 = load double, ptr %78, align 8, !tbaa !13
  %80 = fsub double %79, %69
  %81 = fcmp ugt double %80, %75
  br i1 %81, label %85, label %82

82:
  %83 = add i64 %77, 1
  %84 = icmp eq i64 %83, %5
  br i1 %84, label %85, label %76, !llvm.loop !130

85:
  %86 = phi i64 [ %5, %82 ], [ %77, %76 ]
  %87 = icmp sgt i64 %86, %70
  br i1 %87, label %88, label %63

88:
  %89 = fcmp ueq double %69, 0.000000e+00
  %90 = add i64 %67, -1
  %91 = add i64 %90, %86
  %92 = sitofp i64 %91 to double
  %93 = fmul double %92, 5.000000e-01
  br label %94

94:
  %95 = phi i64 [ %67, %88 ], [ %107, %104 ]
  br i1 %89, label %100, label %96

96:
  %97 = sitofp i64 %95 to double
  %98 = fsub double %97, %93
  %99 = tail call double @llvm.fmuladd.f64(double %74, double %98, double %69)
  br label %104

100:
  %101 = sub nsw i64 %95, %67
  %102 = sitofp i64 %101 to double
  %103 = fmul double %62, %102
  br label %104

104:
  %105 = phi double [ %103, %100 ], [ %99, %96 ]
  %106 = getelementptr inbounds double, ptr %2, i64 %95
  store double %105, ptr %106, align 8, !tbaa !13
  %107 = add nsw i64 %95, 1
  %108 = icmp eq i64 %107, %86
  br i1 %108, label %63, label %94, !llvm.loop !131

109:
  %110 = sext i32 %8 to i64
  %111 = icmp sgt i32 %8, 0
  br i1 %111, label %146, label %177

112:
  %113 = phi i64 [ %144, %143 ], [ 0, %63 ]
  %114 = mul nuw nsw i64 %113, %5
  %115 = getelementptr inbounds nuw double, ptr %3, i64 %114
  %116 = getelementptr inbounds nuw double, ptr %2, i64 %113
  %117 = load double, ptr %116, align 8, !tbaa !13
  %118 = getelementptr inbounds nuw double, ptr %45, i64 %113
  %119 = load double, ptr %118, align 8, !tbaa !13
  %120 = fsub double %117, %119
  %121 = tail call double @xad_surrogate(double noundef %120, double noundef 0.000000e+00) #19
  %122 = tail call double @llvm.fabs.f64(double %121)
  %123 = fcmp ule double %122, 1.000000e-300
  br i1 %123, label %143, label %124

124:
  %125 = phi i64 [ %130, %129 ], [ 0, %112 ]
  %126 = getelementptr inbounds nuw double, ptr %115, i64 %125
  %127 = mul nuw nsw i64 %125, %5
  %128 = getelementptr double, ptr %4, i64 %127
  br label %132

129:
  %130 = add nuw nsw i64 %125, 1
  %131 = icmp eq i64 %130, %5
  br i1 %131, label %143, label %124, !llvm.loop !132

132:
  %133 = phi i64 [ 0, %124 ], [ %141, %132 ]
  %134 = load double, ptr %126, align 8, !tbaa !13
  %135 = fmul double %121, %134
  %136 = getelementptr inbounds nuw double, ptr %115, i64 %133
  %137 = load double, ptr %136, align 8, !tbaa !13
  %138 = getelementptr double, ptr %128, i64 %133
  %139 = load double, ptr %138, align 8, !tbaa !13
  %140 = tail call double @llvm.fmuladd.f64(double %135, double %137, double %139)
  store double %140, ptr %138, align 8, !tbaa !13
  %141 = add nuw nsw i64 %133, 1
  %142 = icmp eq i64 %141, %5
  br i1 %142, label %129, label %132, !llvm.loop !133

143:
  %144 = add nuw nsw i64 %113, 1
  %145 = icmp eq i64 %144, %5
  br i1 %145, label %109, label %112, !llvm.loop !134

146:
  %147 = phi i64 [ %154, %153 ], [ 0, %109 ]
  br i1 %12, label %148, label %153

148:
  %149 = phi i64 [ %157, %156 ], [ 0, %146 ]
  %150 = mul nuw nsw i64 %149, %5
  %151 = getelementptr inbounds nuw double, ptr %3, i64 %150
  %152 = getelementptr double, ptr %48, i64 %150
  br label %159

153:
  tail call fastcc void @refine(ptr noundef %2, ptr noundef %3, ptr noundef %48, i64 noundef %5, i64 noundef %5)
  %154 = add nuw nsw i64 %147, 1
  %155 = icmp eq i64 %154, %110
  br i1 %155, label %177, label %146, !llvm.loop !135

156:
  %157 = add nuw nsw i64 %149, 1
  %158 = icmp eq i64 %157, %5
  br i1 %158, label %153, label %148, !llvm.loop !136

159:
  %160 = phi i64 [ 0, %148 ], [ %175, %173 ]
  %161 = mul nuw nsw i64 %160, %5
  %162 = getelementptr inbounds nuw double, ptr %4, i64 %161
  br label %163

163:
  %164 = phi i64 [ 0, %159 ], [ %171, %163 ]
  %165 = phi double [ 0.000000e+00, %159 ], [ %170, %163 ]
  %166 = getelementptr inbounds nuw double, ptr %162, i64 %164
  %167 = load double, ptr %166, align 8, !tbaa !13
  %168 = getelementptr inbounds nuw double, ptr %151, i64 %164
  %169 = load double, ptr %168, align 8, !tbaa !13
  %170 = tail call double @llvm.fmuladd.f64(double %167, double %169, double %165)
  %171 = add nuw nsw i64 %164, 1
  %172 = icmp eq i64 %171, %5
  br i1 %172, label %173, label %163, !llvm.loop !137

173:
  %174 = getelementptr double, ptr %152, i64 %160
  store double %170, ptr %174, align 8, !tbaa !13
  %175 = add nuw nsw i64 %160, 1
  %176 = icmp eq i64 %175, %5
  br i1 %176, label %156, label %159, !llvm.loop !138

177:
  tail call void @free(ptr noundef %45) #20
  tail call void @free(ptr noundef %48) #20
  br label %178

178:
  ret void
}

define internal fastcc void @decompose(i64 noundef %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) unnamed_addr #10 {
  %10 = tail call i64 @llvm.smin.i64(i64 %5, i64 %6)
  %11 = mul nsw i64 %6, %5
  %12 = add nsw i64 %11, 1
  %13 = tail call noalias ptr @calloc(i64 noundef %12, i64 noundef 8) #18
  %14 = mul i64 %7, %5
  %15 = mul i64 %8, %6
  %16 = add i64 %10, 1
  %17 = add i64 %16, %14
  %18 = add i64 %17, %15
  %19 = tail call noalias ptr @calloc(i64 noundef %18, i64 noundef 8) #18
  %20 = getelementptr double, ptr %19, i64 %10
  %21 = getelementptr double, ptr %20, i64 %14
  %22 = icmp sgt i64 %11, 0
  br i1 %22, label %28, label %23

23:
  %24 = inttoptr i64 %0 to ptr
  tail call void %24(ptr noundef %13, ptr noundef %19, ptr noundef %20, ptr noundef %21, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8)
  %25 = icmp sgt i64 %10, 0
  br i1 %25, label %26, label %36

26:
  %27 = shl nuw i64 %10, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %19, i64 %27, i1 false), !tbaa !13
  br label %36

28:
  %29 = phi i64 [ %34, %28 ], [ 0, %9 ]
  %30 = getelementptr inbounds nuw double, ptr %1, i64 %29
  %31 = load double, ptr %30, align 8, !tbaa !13
  %32 = tail call double @xad_surrogate(double noundef %31, double noundef 0.000000e+00) #19
  %33 = getelementptr inbounds nuw double, ptr %13, i64 %29
  store double %32, ptr %33, align 8, !tbaa !13
  %34 = add nuw nsw i64 %29, 1
  %35 = icmp eq i64 %34, %11
  br i1 %35, label %23, label %28, !llvm.loop !139

36:
  %37 = icmp sgt i64 %14, 0
  br i1 %37, label %38, label %40

38:
  %39 = shl i64 %14, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %20, i64 %39, i1 false), !tbaa !13
  br label %40

40:
  %41 = icmp sgt i64 %15, 0
  br i1 %41, label %42, label %44

42:
  %43 = shl i64 %15, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %4, ptr align 8 %21, i64 %43, i1 false), !tbaa !13
  br label %44

44:
  tail call void @free(ptr noundef %13) #20
  tail call void @free(ptr noundef %19) #20
  ret void
}

declare i32 @xad_is_active(double noundef) local_unnamed_addr #5

define linkonce_odr void @xad_numpy_svd(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2, ptr noundef captures(none) %3, ptr noundef captures(none) %4, ptr noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9, i64 noundef %10, i64 noundef %11) local_unnamed_addr #10 {
  %13 = alloca %struct.View, align 8
  %14 = alloca %struct.View, align 8
  %15 = tail call i32 @xad_numpy_steps()
  %16 = load i64, ptr %1, align 8, !tbaa !7
  tail call fastcc void @decompose(i64 noundef %16, ptr noundef %0, ptr noundef %2, ptr noundef %3, ptr noundef %4, i64 noundef %6, i64 noundef %7, i64 noundef %9, i64 noundef %10)
  %17 = icmp eq i32 %15, 0
  br i1 %17, label %188, label %18

18:
  %19 = mul nsw i64 %7, %6
  %20 = icmp sgt i64 %19, 0
  br i1 %20, label %31, label %21

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #20
  store ptr %5, ptr %13, align 8, !tbaa !140
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %6, ptr %22, align 8, !tbaa !143
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 %7, ptr %23, align 8, !tbaa !144
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %7, ptr %24, align 8, !tbaa !145
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %25, align 8, !tbaa !146
  %26 = add nsw i64 %8, 1
  %27 = tail call noalias ptr @calloc(i64 noundef %26, i64 noundef 8) #18
  %28 = icmp sgt i64 %8, 0
  br i1 %28, label %29, label %38

29:
  %30 = shl nuw i64 %8, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %27, ptr align 8 %2, i64 %30, i1 false), !tbaa !13
  br label %38

31:
  %32 = phi i64 [ %36, %31 ], [ 0, %18 ]
  %33 = getelementptr inbounds nuw double, ptr %0, i64 %32
  %34 = load double, ptr %33, align 8, !tbaa !13
  %35 = getelementptr inbounds nuw double, ptr %5, i64 %32
  store double %34, ptr %35, align 8, !tbaa !13
  %36 = add nuw nsw i64 %32, 1
  %37 = icmp eq i64 %36, %19
  br i1 %37, label %21, label %31, !llvm.loop !147

38:
  %39 = icmp ne i64 %11, 0
  %40 = icmp sgt i32 %15, 1
  %41 = select i1 %39, i1 true, i1 %40
  br i1 %41, label %42, label %47

42:
  %43 = load double, ptr %5, align 8, !tbaa !13
  %44 = tail call i32 @xad_is_active(double noundef %43) #19
  %45 = icmp eq i32 %44, 0
  %46 = select i1 %45, double 0.000000e+00, double 0x3E50000000000000
  br label %47

47:
  %48 = phi double [ 0.000000e+00, %38 ], [ %46, %42 ]
  br i1 %28, label %108, label %130

49:
  %50 = load double, ptr %2, align 8, !tbaa !13
  %51 = tail call double @llvm.fabs.f64(double %50)
  %52 = getelementptr double, ptr %2, i64 %8
  %53 = getelementptr i8, ptr %52, i64 -8
  %54 = load double, ptr %53, align 8, !tbaa !13
  %55 = tail call double @llvm.fabs.f64(double %54)
  %56 = tail call double @llvm.maxnum.f64(double %51, double %55)
  %57 = fcmp ogt double %56, 0.000000e+00
  %58 = fmul double %48, %56
  %59 = fmul double %48, %58
  %60 = select i1 %57, double %59, double 1.000000e+00
  %61 = fmul double %48, %60
  br label %65

62:
  %63 = phi i64 [ %85, %84 ], [ %69, %65 ], [ %85, %103 ]
  %64 = icmp slt i64 %63, %8
  br i1 %64, label %65, label %116, !llvm.loop !129

65:
  %66 = phi i64 [ 0, %49 ], [ %63, %62 ]
  %67 = getelementptr inbounds double, ptr %2, i64 %66
  %68 = load double, ptr %67, align 8, !tbaa !13
  %69 = add nsw i64 %66, 1
  %70 = icmp slt i64 %69, %8
  br i1 %70, label %71, label %62

71:
  %72 = tail call double @llvm.fabs.f64(double %68)
  %73 = fmul double %48, %72
  %74 = fmul double %73, 0x3F50000000000000
  br label %75

75:
  %76 = phi i64 [ %69, %71 ], [ %82, %81 ]
  %77 = getelementptr inbounds double, ptr %2, i64 %76
  %78 = load double, ptr %77, align 8, !tbaa !13
  %79 = fsub double %78, %68
  %80 = fcmp ugt double %79, %74
  br i1 %80, label %84, label %81

81:
  %82 = add i64 %76, 1
  %83 = icmp eq i64 %82, %8
  br i1 %83, label %84, label %75, !llvm.loop !130

84:
  %85 = phi i64 [ %8, %81 ], [ %76, %75 ]
  %86 = icmp sgt i64 %85, %69
  br i1 %86, label %87, label %62

87:
  %88 = fcmp ueq double %68, 0.000000e+00
  %89 = add i64 %66, -1
  %90 = add i64 %89, %85
  %91 = sitofp i64 %90 to double
  %92 = fmul double %91, 5.000000e-01
  br label %93

93:
  %94 = phi i64 [ %66, %87 ], [ %106, %103 ]
  br i1 %88, label %99, label %95

95:
  %96 = sitofp i64 %94 to double
  %97 = fsub double %96, %92
  %98 = tail call double @llvm.fmuladd.f64(double %73, double %97, double %68)
  br label %103

99:
  %100 = sub nsw i64 %94, %66
  %101 = sitofp i64 %100 to double
  %102 = fmul double %61, %101
  br label %103

103:
  %104 = phi double [ %102, %99 ], [ %98, %95 ]
  %105 = getelementptr inbounds double, ptr %2, i64 %94
  store double %104, ptr %105, align 8, !tbaa !13
  %106 = add nsw i64 %94, 1
  %107 = icmp eq i64 %106, %85
  br i1 %107, label %62, label %93, !llvm.loop !131

108:
  %109 = phi i64 [ %114, %108 ], [ 0, %47 ]
  %110 = getelementptr inbounds nuw double, ptr %27, i64 %109
  %111 = load double, ptr %110, align 8, !tbaa !13
  %112 = fneg double %111
  %113 = getelementptr inbounds nuw double, ptr %2, i64 %109
  store double %112, ptr %113, align 8, !tbaa !13
  %114 = add nuw nsw i64 %109, 1
  %115 = icmp eq i64 %114, %8
  br i1 %115, label %49, label %108, !llvm.loop !148

116:
  %117 = phi i64 [ %128, %125 ], [ 0, %62 ]
  %118 = getelementptr inbounds nuw double, ptr %27, i64 %117
  %119 = load double, ptr %118, align 8, !tbaa !13
  %120 = fcmp ogt double %119, 1.000000e-300
  br i1 %120, label %121, label %125

121:
  %122 = getelementptr inbounds nuw double, ptr %2, i64 %117
  %123 = load double, ptr %122, align 8, !tbaa !13
  %124 = fneg double %123
  br label %125

125:
  %126 = phi double [ %124, %121 ], [ %119, %116 ]
  %127 = getelementptr inbounds nuw double, ptr %2, i64 %117
  store double %126, ptr %127, align 8, !tbaa !13
  %128 = add nuw nsw i64 %117, 1
  %129 = icmp eq i64 %128, %8
  br i1 %129, label %130, label %116, !llvm.loop !149

130:
  %131 = tail call i64 @llvm.smin.i64(i64 %6, i64 %7)
  %132 = icmp sgt i64 %131, 0
  br i1 %132, label %133, label %181

133:
  %134 = phi i64 [ %179, %178 ], [ 0, %130 ]
  %135 = getelementptr inbounds nuw double, ptr %2, i64 %134
  %136 = load double, ptr %135, align 8, !tbaa !13
  %137 = getelementptr inbounds nuw double, ptr %27, i64 %134
  %138 = load double, ptr %137, align 8, !tbaa !13
  %139 = fsub double %136, %138
  %140 = tail call double @llvm.fabs.f64(double %139)
  %141 = fcmp ogt double %140, 1.000000e-300
  br i1 %141, label %142, label %178

142:
  %143 = mul nsw i64 %134, %7
  %144 = getelementptr inbounds double, ptr %4, i64 %143
  br label %145

145:
  %146 = phi i64 [ %165, %164 ], [ 0, %142 ]
  %147 = mul nsw i64 %146, %7
  %148 = getelementptr double, ptr %5, i64 %147
  br label %154

149:
  %150 = load double, ptr %135, align 8, !tbaa !13
  %151 = fdiv double %150, %138
  %152 = fadd double %151, -1.000000e+00
  %153 = fmul double %161, %152
  br label %167

154:
  %155 = phi i64 [ 0, %145 ], [ %162, %154 ]
  %156 = phi double [ 0.000000e+00, %145 ], [ %161, %154 ]
  %157 = getelementptr double, ptr %148, i64 %155
  %158 = load double, ptr %157, align 8, !tbaa !13
  %159 = getelementptr inbounds nuw double, ptr %144, i64 %155
  %160 = load double, ptr %159, align 8, !tbaa !13
  %161 = tail call double @llvm.fmuladd.f64(double %158, double %160, double %156)
  %162 = add nuw nsw i64 %155, 1
  %163 = icmp eq i64 %162, %7
  br i1 %163, label %149, label %154, !llvm.loop !150

164:
  %165 = add nuw nsw i64 %146, 1
  %166 = icmp eq i64 %165, %6
  br i1 %166, label %178, label %145, !llvm.loop !151

167:
  %168 = phi i64 [ 0, %149 ], [ %176, %167 ]
  %169 = getelementptr inbounds nuw double, ptr %144, i64 %168
  %170 = load double, ptr %169, align 8, !tbaa !13
  %171 = fmul double %153, %170
  %172 = tail call double @xad_surrogate(double noundef %171, double noundef 0.000000e+00) #19
  %173 = getelementptr double, ptr %148, i64 %168
  %174 = load double, ptr %173, align 8, !tbaa !13
  %175 = fadd double %172, %174
  store double %175, ptr %173, align 8, !tbaa !13
  %176 = add nuw nsw i64 %168, 1
  %177 = icmp eq i64 %176, %7
  br i1 %177, label %164, label %167, !llvm.loop !152

178:
  %179 = add nuw nsw i64 %134, 1
  %180 = icmp eq i64 %179, %131
  br i1 %180, label %181, label %133, !llvm.loop !153

181:
  br i1 %39, label %182, label %187

182:
  store ptr %5, ptr %14, align 8, !tbaa !140, !alias.scope !154
  %183 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %7, ptr %183, align 8, !tbaa !143, !alias.scope !154
  %184 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %6, ptr %184, align 8, !tbaa !144, !alias.scope !154
  %185 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 1, ptr %185, align 8, !tbaa !145, !alias.scope !154
  %186 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %7, ptr %186, align 8, !tbaa !146, !alias.scope !154
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %14, ptr noundef %2, ptr noundef %3, i64 noundef %9, i32 noundef %15)
  br label %187

187:
  tail call fastcc void @model_right_vectors(ptr noundef nonnull byval(%struct.View) align 8 %13, ptr noundef %2, ptr noundef %4, i64 noundef %10, i32 noundef %15)
  tail call void @free(ptr noundef %27) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #20
  br label %188

188:
  ret void
}

define internal fastcc void @model_right_vectors(ptr noundef readonly byval(%struct.View) align 8 captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, i32 noundef range(i32 1, 0) %4) unnamed_addr #3 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !144
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !143
  %10 = tail call i64 @llvm.smin.i64(i64 %9, i64 %7)
  %11 = add nsw i64 %3, 1
  %12 = tail call noalias ptr @calloc(i64 noundef %11, i64 noundef 8) #18
  %13 = mul nsw i64 %7, %3
  %14 = add nsw i64 %13, 1
  %15 = tail call noalias ptr @calloc(i64 noundef %14, i64 noundef 8) #18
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
  %33 = load double, ptr %32, align 8, !tbaa !13
  %34 = fmul double %33, %33
  %35 = tail call double @xad_surrogate(double noundef %34, double noundef 0.000000e+00) #19
  %36 = getelementptr inbounds nuw double, ptr %12, i64 %31
  store double %35, ptr %36, align 8, !tbaa !13
  %37 = add nuw nsw i64 %31, 1
  %38 = icmp eq i64 %37, %10
  br i1 %38, label %17, label %30, !llvm.loop !157

39:
  %40 = phi i64 [ 0, %20 ], [ %43, %42 ]
  br i1 %21, label %45, label %42

41:
  tail call void @free(ptr noundef %12) #20
  tail call void @free(ptr noundef %15) #20
  ret void

42:
  tail call fastcc void @refine(ptr noundef %12, ptr noundef %2, ptr noundef %15, i64 noundef %7, i64 noundef %3)
  %43 = add nuw nsw i64 %40, 1
  %44 = icmp eq i64 %43, %18
  br i1 %44, label %41, label %39, !llvm.loop !158

45:
  %46 = phi i64 [ %112, %111 ], [ 0, %39 ]
  %47 = mul nsw i64 %46, %7
  %48 = getelementptr inbounds double, ptr %2, i64 %47
  %49 = getelementptr inbounds double, ptr %15, i64 %47
  br i1 %27, label %50, label %53

50:
  %51 = mul i64 %29, %46
  %52 = getelementptr i8, ptr %15, i64 %51
  tail call void @llvm.memset.p0.i64(ptr align 8 %52, i8 0, i64 %29, i1 false), !tbaa !13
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
  %68 = load double, ptr %67, align 8, !tbaa !13
  %69 = getelementptr inbounds nuw double, ptr %48, i64 %64
  %70 = load double, ptr %69, align 8, !tbaa !13
  %71 = tail call double @llvm.fmuladd.f64(double %68, double %70, double %65)
  %72 = add nuw nsw i64 %64, 1
  %73 = icmp eq i64 %72, %7
  br i1 %73, label %60, label %63, !llvm.loop !159

74:
  %75 = phi double [ 0.000000e+00, %54 ], [ %71, %79 ]
  %76 = tail call double @llvm.fmuladd.f64(double %75, double %75, double %56)
  %77 = add nuw nsw i64 %55, 1
  %78 = icmp eq i64 %77, %9
  br i1 %78, label %89, label %54, !llvm.loop !160

79:
  %80 = phi i64 [ 0, %60 ], [ %87, %79 ]
  %81 = mul nsw i64 %80, %26
  %82 = getelementptr double, ptr %62, i64 %81
  %83 = load double, ptr %82, align 8, !tbaa !13
  %84 = getelementptr inbounds nuw double, ptr %49, i64 %80
  %85 = load double, ptr %84, align 8, !tbaa !13
  %86 = tail call double @llvm.fmuladd.f64(double %83, double %71, double %85)
  store double %86, ptr %84, align 8, !tbaa !13
  %87 = add nuw nsw i64 %80, 1
  %88 = icmp eq i64 %87, %7
  br i1 %88, label %74, label %79, !llvm.loop !161

89:
  %90 = tail call double @llvm.sqrt.f64(double %76)
  br label %91

91:
  %92 = phi double [ 0.000000e+00, %53 ], [ %90, %89 ]
  %93 = icmp slt i64 %46, %10
  br i1 %93, label %94, label %111

94:
  %95 = getelementptr inbounds nuw double, ptr %1, i64 %46
  %96 = load double, ptr %95, align 8, !tbaa !13
  br i1 %27, label %97, label %107

97:
  %98 = phi i64 [ %103, %97 ], [ 0, %94 ]
  %99 = phi double [ %102, %97 ], [ 0.000000e+00, %94 ]
  %100 = getelementptr inbounds nuw double, ptr %48, i64 %98
  %101 = load double, ptr %100, align 8, !tbaa !13
  %102 = tail call double @llvm.fmuladd.f64(double %101, double %101, double %99)
  %103 = add nuw nsw i64 %98, 1
  %104 = icmp eq i64 %103, %7
  br i1 %104, label %105, label %97, !llvm.loop !137

105:
  %106 = tail call double @llvm.sqrt.f64(double %102)
  br label %107

107:
  %108 = phi double [ 0.000000e+00, %94 ], [ %106, %105 ]
  %109 = fdiv double %92, %108
  %110 = tail call double @xad_surrogate(double noundef %96, double noundef %109) #19
  store double %110, ptr %95, align 8, !tbaa !13
  br label %111

111:
  %112 = add nuw nsw i64 %46, 1
  %113 = icmp eq i64 %112, %3
  br i1 %113, label %42, label %45, !llvm.loop !162
}

define linkonce_odr void @xad_numpy_constant_svd(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, ptr noundef writeonly captures(none) %3, ptr noundef writeonly captures(none) %4, i64 noundef %5, i64 noundef %6, i64 noundef %7) local_unnamed_addr #10 {
  %9 = load i64, ptr %1, align 8, !tbaa !7
  tail call fastcc void @decompose(i64 noundef %9, ptr noundef %0, ptr noundef %2, ptr noundef %3, ptr noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %7)
  ret void
}

define linkonce_odr void @xad_numpy_lgamma(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #11 {
  %4 = icmp sgt i64 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i64 [ %12, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %9 = load double, ptr %8, align 8, !tbaa !13
  %10 = tail call double @lgamma(double noundef %9) #20
  %11 = getelementptr inbounds nuw double, ptr %1, i64 %7
  store double %10, ptr %11, align 8, !tbaa !13
  %12 = add nuw nsw i64 %7, 1
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %5, label %6, !llvm.loop !163
}

declare double @lgamma(double noundef) local_unnamed_addr #12

define linkonce_odr void @xad_numpy_tgamma(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = icmp sgt i64 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i64 [ %12, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %9 = load double, ptr %8, align 8, !tbaa !13
  %10 = tail call double @tgamma(double noundef %9) #19
  %11 = getelementptr inbounds nuw double, ptr %1, i64 %7
  store double %10, ptr %11, align 8, !tbaa !13
  %12 = add nuw nsw i64 %7, 1
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %5, label %6, !llvm.loop !164
}

declare double @tgamma(double noundef) local_unnamed_addr #13

define linkonce_odr void @xad_numpy_j0(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #11 {
  %4 = icmp sgt i64 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i64 [ %12, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %9 = load double, ptr %8, align 8, !tbaa !13
  %10 = tail call double @j0(double noundef %9) #20
  %11 = getelementptr inbounds nuw double, ptr %1, i64 %7
  store double %10, ptr %11, align 8, !tbaa !13
  %12 = add nuw nsw i64 %7, 1
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %5, label %6, !llvm.loop !165
}

declare double @j0(double noundef) local_unnamed_addr #12

define linkonce_odr void @xad_numpy_j1(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) %1, i64 noundef %2) local_unnamed_addr #11 {
  %4 = icmp sgt i64 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i64 [ %12, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %9 = load double, ptr %8, align 8, !tbaa !13
  %10 = tail call double @j1(double noundef %9) #20
  %11 = getelementptr inbounds nuw double, ptr %1, i64 %7
  store double %10, ptr %11, align 8, !tbaa !13
  %12 = add nuw nsw i64 %7, 1
  %13 = icmp eq i64 %12, %2
  br i1 %13, label %5, label %6, !llvm.loop !166
}

declare double @j1(double noundef) local_unnamed_addr #12

define internal fastcc void @refine(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef captures(none) %2, i64 noundef %3, i64 noundef %4) unnamed_addr #3 {
  %6 = mul nsw i64 %4, %3
  %7 = add nsw i64 %6, 1
  %8 = tail call noalias ptr @calloc(i64 noundef %7, i64 noundef 8) #18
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
  %21 = load double, ptr %20, align 8, !tbaa !13
  br i1 %11, label %22, label %40

22:
  %23 = phi i64 [ %30, %22 ], [ 0, %15 ]
  %24 = phi double [ %29, %22 ], [ 0.000000e+00, %15 ]
  %25 = getelementptr inbounds nuw double, ptr %18, i64 %23
  %26 = load double, ptr %25, align 8, !tbaa !13
  %27 = getelementptr inbounds nuw double, ptr %19, i64 %23
  %28 = load double, ptr %27, align 8, !tbaa !13
  %29 = tail call double @llvm.fmuladd.f64(double %26, double %28, double %24)
  %30 = add nuw nsw i64 %23, 1
  %31 = icmp eq i64 %30, %3
  br i1 %31, label %32, label %22, !llvm.loop !137

32:
  %33 = phi i64 [ %38, %32 ], [ 0, %22 ]
  %34 = phi double [ %37, %32 ], [ 0.000000e+00, %22 ]
  %35 = getelementptr inbounds nuw double, ptr %18, i64 %33
  %36 = load double, ptr %35, align 8, !tbaa !13
  %37 = tail call double @llvm.fmuladd.f64(double %36, double %36, double %34)
  %38 = add nuw nsw i64 %33, 1
  %39 = icmp eq i64 %38, %3
  br i1 %39, label %42, label %32, !llvm.loop !137

40:
  %41 = tail call double @xad_surrogate(double noundef %21, double noundef 0x7FF8000000000000) #19
  store double %41, ptr %20, align 8, !tbaa !13
  br label %45

42:
  %43 = fdiv double %29, %37
  %44 = tail call double @xad_surrogate(double noundef %21, double noundef %43) #19
  store double %44, ptr %20, align 8, !tbaa !13
  br label %48

45:
  %46 = add nuw nsw i64 %16, 1
  %47 = icmp eq i64 %46, %4
  br i1 %47, label %12, label %15, !llvm.loop !167

48:
  %49 = phi i64 [ %58, %48 ], [ 0, %42 ]
  %50 = getelementptr inbounds nuw double, ptr %19, i64 %49
  %51 = load double, ptr %50, align 8, !tbaa !13
  %52 = load double, ptr %20, align 8, !tbaa !13
  %53 = getelementptr inbounds nuw double, ptr %18, i64 %49
  %54 = load double, ptr %53, align 8, !tbaa !13
  %55 = fneg double %52
  %56 = tail call double @llvm.fmuladd.f64(double %55, double %54, double %51)
  %57 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %56) #19
  store double %57, ptr %50, align 8, !tbaa !13
  %58 = add nuw nsw i64 %49, 1
  %59 = icmp eq i64 %58, %3
  br i1 %59, label %45, label %48, !llvm.loop !168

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
  %69 = load double, ptr %68, align 8, !tbaa !13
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
  %79 = load double, ptr %78, align 8, !tbaa !13
  %80 = fneg double %77
  br label %92

81:
  %82 = phi i64 [ %87, %81 ], [ 0, %74 ]
  %83 = getelementptr inbounds nuw double, ptr %65, i64 %82
  %84 = load double, ptr %83, align 8, !tbaa !13
  %85 = fmul double %75, %84
  %86 = getelementptr inbounds nuw double, ptr %66, i64 %82
  store double %85, ptr %86, align 8, !tbaa !13
  %87 = add nuw nsw i64 %82, 1
  %88 = icmp eq i64 %87, %3
  br i1 %88, label %76, label %81, !llvm.loop !169

89:
  %90 = add nuw nsw i64 %63, 1
  %91 = icmp eq i64 %90, %4
  br i1 %91, label %60, label %62, !llvm.loop !170

92:
  %93 = phi i64 [ 0, %76 ], [ %142, %141 ]
  %94 = mul nsw i64 %93, %3
  %95 = getelementptr inbounds double, ptr %1, i64 %94
  br i1 %14, label %96, label %111

96:
  %97 = phi i64 [ %104, %96 ], [ 0, %92 ]
  %98 = phi double [ %103, %96 ], [ 0.000000e+00, %92 ]
  %99 = getelementptr inbounds nuw double, ptr %95, i64 %97
  %100 = load double, ptr %99, align 8, !tbaa !13
  %101 = getelementptr inbounds nuw double, ptr %65, i64 %97
  %102 = load double, ptr %101, align 8, !tbaa !13
  %103 = tail call double @llvm.fmuladd.f64(double %100, double %102, double %98)
  %104 = add nuw nsw i64 %97, 1
  %105 = icmp eq i64 %104, %3
  br i1 %105, label %106, label %96, !llvm.loop !137

106:
  %107 = getelementptr inbounds nuw double, ptr %0, i64 %93
  %108 = load double, ptr %107, align 8, !tbaa !13
  %109 = fsub double %79, %108
  %110 = icmp eq i64 %93, %63
  br i1 %110, label %116, label %131

111:
  %112 = getelementptr inbounds nuw double, ptr %0, i64 %93
  %113 = load double, ptr %112, align 8, !tbaa !13
  %114 = fsub double %79, %113
  %115 = icmp eq i64 %93, %63
  br i1 %115, label %124, label %141

116:
  %117 = phi i64 [ %122, %116 ], [ 0, %106 ]
  %118 = phi double [ %121, %116 ], [ 0.000000e+00, %106 ]
  %119 = getelementptr inbounds nuw double, ptr %95, i64 %117
  %120 = load double, ptr %119, align 8, !tbaa !13
  %121 = tail call double @llvm.fmuladd.f64(double %120, double %120, double %118)
  %122 = add nuw nsw i64 %117, 1
  %123 = icmp eq i64 %122, %3
  br i1 %123, label %124, label %116, !llvm.loop !137

124:
  %125 = phi double [ 0.000000e+00, %111 ], [ %103, %116 ]
  %126 = phi double [ %114, %111 ], [ %109, %116 ]
  %127 = phi double [ 0.000000e+00, %111 ], [ %121, %116 ]
  %128 = fsub double 1.000000e+00, %127
  %129 = tail call double @xad_surrogate(double noundef 0.000000e+00, double noundef %128) #19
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
  br i1 %143, label %89, label %92, !llvm.loop !171

144:
  %145 = phi i64 [ 0, %135 ], [ %151, %144 ]
  %146 = getelementptr inbounds nuw double, ptr %95, i64 %145
  %147 = load double, ptr %146, align 8, !tbaa !13
  %148 = getelementptr inbounds nuw double, ptr %66, i64 %145
  %149 = load double, ptr %148, align 8, !tbaa !13
  %150 = tail call double @llvm.fmuladd.f64(double %140, double %147, double %149)
  store double %150, ptr %148, align 8, !tbaa !13
  %151 = add nuw nsw i64 %145, 1
  %152 = icmp eq i64 %151, %3
  br i1 %152, label %141, label %144, !llvm.loop !172

153:
  tail call void @free(ptr noundef %8) #20
  ret void

154:
  %155 = phi i64 [ %162, %154 ], [ 0, %60 ]
  %156 = getelementptr inbounds nuw double, ptr %1, i64 %155
  %157 = load double, ptr %156, align 8, !tbaa !13
  %158 = getelementptr inbounds nuw double, ptr %8, i64 %155
  %159 = load double, ptr %158, align 8, !tbaa !13
  %160 = fadd double %157, %159
  %161 = tail call double @xad_surrogate(double noundef %157, double noundef %160) #19
  store double %161, ptr %156, align 8, !tbaa !13
  %162 = add nuw nsw i64 %155, 1
  %163 = icmp eq i64 %162, %6
  br i1 %163, label %153, label %154, !llvm.loop !173
}

declare i64 @llvm.smin.i64(i64, i64) #14

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #15

declare void @llvm.experimental.noalias.scope.decl(metadata) #16

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #17

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nounwind memory(inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree norecurse nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nofree nosync nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #16 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #17 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #18 = { nounwind allocsize(0,1) }
attributes #19 = { nounwind willreturn memory(none) }
attributes #20 = { nounwind }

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
!27 = !{!28}
!28 = distinct !{!28, !29, !"subtract: argument 0"}
!29 = distinct !{!29, !"subtract"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"subtract: argument 1"}
!32 = distinct !{!32, !10, !11}
!33 = distinct !{!33, !10, !11}
!34 = distinct !{!34, !10, !11}
!35 = distinct !{!35, !10, !11}
!36 = !{!37}
!37 = distinct !{!37, !38, !"subtract_panel: argument 0"}
!38 = distinct !{!38, !"subtract_panel"}
!39 = !{!40}
!40 = distinct !{!40, !38, !"subtract_panel: argument 1"}
!41 = !{!42}
!42 = distinct !{!42, !38, !"subtract_panel: argument 2"}
!43 = !{!37, !42}
!44 = !{!40, !42}
!45 = !{!37, !40}
!46 = distinct !{!46, !10, !11}
!47 = distinct !{!47, !10, !11}
!48 = distinct !{!48, !10, !11}
!49 = distinct !{!49, !10, !11}
!50 = !{!51}
!51 = distinct !{!51, !52, !"subtract: argument 0"}
!52 = distinct !{!52, !"subtract"}
!53 = !{!54}
!54 = distinct !{!54, !52, !"subtract: argument 1"}
!55 = distinct !{!55, !10, !11}
!56 = distinct !{!56, !10, !11}
!57 = !{!58}
!58 = distinct !{!58, !59, !"subtract: argument 0"}
!59 = distinct !{!59, !"subtract"}
!60 = !{!61}
!61 = distinct !{!61, !59, !"subtract: argument 1"}
!62 = distinct !{!62, !10, !11}
!63 = distinct !{!63, !10, !11}
!64 = distinct !{!64, !10, !11}
!65 = !{!66}
!66 = distinct !{!66, !67, !"subtract: argument 0"}
!67 = distinct !{!67, !"subtract"}
!68 = !{!69}
!69 = distinct !{!69, !67, !"subtract: argument 1"}
!70 = !{!71}
!71 = distinct !{!71, !72, !"subtract: argument 0"}
!72 = distinct !{!72, !"subtract"}
!73 = !{!74}
!74 = distinct !{!74, !72, !"subtract: argument 1"}
!75 = distinct !{!75, !10, !11}
!76 = !{!77}
!77 = distinct !{!77, !78, !"subtract: argument 0"}
!78 = distinct !{!78, !"subtract"}
!79 = !{!80}
!80 = distinct !{!80, !78, !"subtract: argument 1"}
!81 = distinct !{!81, !10, !11}
!82 = distinct !{!82, !10, !11}
!83 = distinct !{!83, !10, !11}
!84 = distinct !{!84, !10, !11}
!85 = distinct !{!85, !10, !11}
!86 = distinct !{!86, !10, !11}
!87 = distinct !{!87, !10, !11}
!88 = !{!89}
!89 = distinct !{!89, !90, !"subtract: argument 0"}
!90 = distinct !{!90, !"subtract"}
!91 = !{!92}
!92 = distinct !{!92, !90, !"subtract: argument 1"}
!93 = distinct !{!93, !10, !11}
!94 = distinct !{!94, !10, !11}
!95 = distinct !{!95, !10, !11}
!96 = distinct !{!96, !10, !11}
!97 = distinct !{!97, !10, !11}
!98 = distinct !{!98, !10, !11}
!99 = !{!100}
!100 = distinct !{!100, !101, !"subtract: argument 0"}
!101 = distinct !{!101, !"subtract"}
!102 = !{!103}
!103 = distinct !{!103, !101, !"subtract: argument 1"}
!104 = distinct !{!104, !10, !11}
!105 = !{!106}
!106 = distinct !{!106, !107, !"subtract: argument 0"}
!107 = distinct !{!107, !"subtract"}
!108 = !{!109}
!109 = distinct !{!109, !107, !"subtract: argument 1"}
!110 = distinct !{!110, !10, !11}
!111 = distinct !{!111, !10, !11}
!112 = distinct !{!112, !10, !11}
!113 = distinct !{!113, !10, !11}
!114 = distinct !{!114, !10, !11}
!115 = distinct !{!115, !10, !11}
!116 = !{!117}
!117 = distinct !{!117, !118, !"subtract: argument 0"}
!118 = distinct !{!118, !"subtract"}
!119 = !{!120}
!120 = distinct !{!120, !118, !"subtract: argument 1"}
!121 = !{!122}
!122 = distinct !{!122, !123, !"subtract: argument 0"}
!123 = distinct !{!123, !"subtract"}
!124 = !{!125}
!125 = distinct !{!125, !123, !"subtract: argument 1"}
!126 = distinct !{!126, !10, !11}
!127 = distinct !{!127, !10, !11}
!128 = distinct !{!128, !10, !11}
!129 = distinct !{!129, !10, !11}
!130 = distinct !{!130, !10, !11}
!131 = distinct !{!131, !10, !11}
!132 = distinct !{!132, !10, !11}
!133 = distinct !{!133, !10, !11}
!134 = distinct !{!134, !10, !11}
!135 = distinct !{!135, !10, !11}
!136 = distinct !{!136, !10, !11}
!137 = distinct !{!137, !10, !11}
!138 = distinct !{!138, !10, !11}
!139 = distinct !{!139, !10, !11}
!140 = !{!141, !142, i64 0}
!141 = !{!"", !142, i64 0, !8, i64 8, !8, i64 16, !8, i64 24, !8, i64 32}
!142 = !{!"any pointer", !5, i64 0}
!143 = !{!141, !8, i64 8}
!144 = !{!141, !8, i64 16}
!145 = !{!141, !8, i64 24}
!146 = !{!141, !8, i64 32}
!147 = distinct !{!147, !10, !11}
!148 = distinct !{!148, !10, !11}
!149 = distinct !{!149, !10, !11}
!150 = distinct !{!150, !10, !11}
!151 = distinct !{!151, !10, !11}
!152 = distinct !{!152, !10, !11}
!153 = distinct !{!153, !10, !11}
!154 = !{!155}
!155 = distinct !{!155, !156, !"transposed: argument 0"}
!156 = distinct !{!156, !"transposed"}
!157 = distinct !{!157, !10, !11}
!158 = distinct !{!158, !10, !11}
!159 = distinct !{!159, !10, !11}
!160 = distinct !{!160, !10, !11}
!161 = distinct !{!161, !10, !11}
!162 = distinct !{!162, !10, !11}
!163 = distinct !{!163, !10, !11}
!164 = distinct !{!164, !10, !11}
!165 = distinct !{!165, !10, !11}
!166 = distinct !{!166, !10, !11}
!167 = distinct !{!167, !10, !11}
!168 = distinct !{!168, !10, !11}
!169 = distinct !{!169, !10, !11}
!170 = distinct !{!170, !10, !11}
!171 = distinct !{!171, !10, !11}
!172 = distinct !{!172, !10, !11}
!173 = distinct !{!173, !10, !11}
