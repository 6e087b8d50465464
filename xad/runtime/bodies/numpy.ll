; Made by `make bodies` from numpy.c (e82c6191a284f3f3). Do not edit.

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
  %6 = alloca i64, align 8
  %7 = add nsw i64 %3, 1
  %8 = mul nsw i64 %7, %3
  %9 = add nsw i64 %8, 1
  %10 = tail call noalias ptr @calloc(i64 noundef %9, i64 noundef 8) #18
  %11 = mul i64 %4, %3
  %12 = add nsw i64 %11, 1
  %13 = tail call noalias ptr @calloc(i64 noundef %12, i64 noundef 8) #18
  %14 = tail call noalias ptr @calloc(i64 noundef %12, i64 noundef 8) #18
  %15 = tail call i32 @xad_numpy_depth()
  %16 = tail call noalias ptr @calloc(i64 noundef %7, i64 noundef 8) #18
  %17 = icmp sgt i64 %3, 0
  br i1 %17, label %18, label %23

18:
  %19 = phi i64 [ %26, %25 ], [ 0, %5 ]
  %20 = getelementptr double, ptr %0, i64 %19
  %21 = mul nuw nsw i64 %19, %3
  %22 = getelementptr double, ptr %10, i64 %21
  br label %28

23:
  %24 = icmp sgt i64 %11, 0
  br i1 %24, label %387, label %37

25:
  %26 = add nuw nsw i64 %19, 1
  %27 = icmp eq i64 %26, %3
  br i1 %27, label %23, label %18, !llvm.loop !23

28:
  %29 = phi i64 [ 0, %18 ], [ %35, %28 ]
  %30 = mul nuw nsw i64 %29, %3
  %31 = getelementptr double, ptr %20, i64 %30
  %32 = load double, ptr %31, align 8, !tbaa !13
  %33 = tail call double @xad_surrogate(double noundef %32, double noundef 0.000000e+00) #19
  %34 = getelementptr double, ptr %22, i64 %29
  store double %33, ptr %34, align 8, !tbaa !13
  %35 = add nuw nsw i64 %29, 1
  %36 = icmp eq i64 %35, %3
  br i1 %36, label %25, label %28, !llvm.loop !24

37:
  br i1 %17, label %38, label %351

38:
  %39 = shl i64 %3, 4
  %40 = mul i64 %3, 24
  %41 = icmp eq i64 %3, 1
  br label %45

42:
  %43 = add nuw i64 %47, 4
  %44 = add i64 %46, 1
  br label %45

45:
  %46 = phi i64 [ %44, %42 ], [ 0, %38 ]
  %47 = phi i64 [ %43, %42 ], [ 4, %38 ]
  %48 = phi i64 [ %53, %42 ], [ 0, %38 ]
  %49 = shl i64 %46, 5
  %50 = getelementptr i8, ptr %10, i64 %49
  %51 = getelementptr i8, ptr %50, i64 24
  %52 = tail call i64 @llvm.smin.i64(i64 %3, i64 %47)
  %53 = add nuw nsw i64 %48, 4
  %54 = tail call i64 @llvm.smin.i64(i64 %53, i64 %3)
  br label %104

55:
  %56 = mul nuw nsw i64 %48, %3
  %57 = getelementptr inbounds nuw double, ptr %10, i64 %56
  %58 = getelementptr double, ptr %10, i64 %48
  %59 = icmp slt i64 %53, %3
  br i1 %59, label %60, label %275

60:
  %61 = getelementptr inbounds nuw double, ptr %57, i64 %48
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 8
  %63 = getelementptr inbounds nuw i8, ptr %61, i64 16
  %64 = getelementptr double, ptr %61, i64 %3
  %65 = getelementptr i8, ptr %64, i64 16
  %66 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %67 = getelementptr i8, ptr %64, i64 24
  %68 = getelementptr i8, ptr %61, i64 %39
  %69 = getelementptr i8, ptr %68, i64 24
  br i1 %41, label %101, label %70

70:
  %71 = phi i64 [ %99, %70 ], [ %54, %60 ]
  %72 = mul nuw nsw i64 %71, %3
  %73 = getelementptr double, ptr %58, i64 %72
  %74 = load double, ptr %62, align 8, !tbaa !13
  %75 = load double, ptr %73, align 8, !tbaa !13
  %76 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %77 = load double, ptr %76, align 8, !tbaa !13
  %78 = fneg double %74
  %79 = tail call double @llvm.fmuladd.f64(double %78, double %75, double %77)
  store double %79, ptr %76, align 8, !tbaa !13
  %80 = getelementptr inbounds nuw i8, ptr %73, i64 16
  %81 = load double, ptr %80, align 8, !tbaa !13
  %82 = load double, ptr %63, align 8, !tbaa !13
  %83 = fneg double %82
  %84 = tail call double @llvm.fmuladd.f64(double %83, double %75, double %81)
  %85 = load double, ptr %65, align 8, !tbaa !13
  %86 = fneg double %85
  %87 = tail call double @llvm.fmuladd.f64(double %86, double %79, double %84)
  store double %87, ptr %80, align 8, !tbaa !13
  %88 = getelementptr inbounds nuw i8, ptr %73, i64 24
  %89 = load double, ptr %88, align 8, !tbaa !13
  %90 = load double, ptr %66, align 8, !tbaa !13
  %91 = fneg double %90
  %92 = tail call double @llvm.fmuladd.f64(double %91, double %75, double %89)
  %93 = load double, ptr %67, align 8, !tbaa !13
  %94 = fneg double %93
  %95 = tail call double @llvm.fmuladd.f64(double %94, double %79, double %92)
  %96 = load double, ptr %69, align 8, !tbaa !13
  %97 = fneg double %96
  %98 = tail call double @llvm.fmuladd.f64(double %97, double %87, double %95)
  store double %98, ptr %88, align 8, !tbaa !13
  %99 = add nuw nsw i64 %71, 1
  %100 = icmp slt i64 %99, %3
  br i1 %100, label %70, label %182, !llvm.loop !25

101:
  %102 = load double, ptr %51, align 8
  br label %186

103:
  br label %104, !llvm.loop !26

104:
  %105 = phi i64 [ %48, %45 ], [ %110, %103 ]
  %106 = mul nuw nsw i64 %105, %3
  %107 = getelementptr inbounds nuw double, ptr %10, i64 %106
  %108 = getelementptr inbounds nuw double, ptr %107, i64 %105
  %109 = load double, ptr %108, align 8, !tbaa !13
  %110 = add nuw nsw i64 %105, 1
  %111 = icmp slt i64 %110, %3
  br i1 %111, label %112, label %143

112:
  %113 = tail call double @llvm.fabs.f64(double %109)
  br label %117

114:
  %115 = getelementptr inbounds nuw i64, ptr %16, i64 %105
  store i64 %125, ptr %115, align 8, !tbaa !7
  %116 = icmp eq i64 %125, %105
  br i1 %116, label %145, label %129

117:
  %118 = phi double [ %126, %117 ], [ %113, %112 ]
  %119 = phi i64 [ %127, %117 ], [ %110, %112 ]
  %120 = phi i64 [ %125, %117 ], [ %105, %112 ]
  %121 = getelementptr inbounds nuw double, ptr %107, i64 %119
  %122 = load double, ptr %121, align 8, !tbaa !13
  %123 = tail call double @llvm.fabs.f64(double %122)
  %124 = fcmp ogt double %123, %118
  %125 = select i1 %124, i64 %119, i64 %120
  %126 = select i1 %124, double %123, double %118
  %127 = add nuw nsw i64 %119, 1
  %128 = icmp eq i64 %127, %3
  br i1 %128, label %114, label %117, !llvm.loop !27

129:
  %130 = getelementptr inbounds nuw double, ptr %10, i64 %105
  %131 = getelementptr inbounds double, ptr %10, i64 %125
  br label %132

132:
  %133 = phi i64 [ %139, %132 ], [ 0, %129 ]
  %134 = mul nuw nsw i64 %133, %3
  %135 = getelementptr inbounds nuw double, ptr %130, i64 %134
  %136 = load double, ptr %135, align 8, !tbaa !13
  %137 = getelementptr inbounds nuw double, ptr %131, i64 %134
  %138 = load double, ptr %137, align 8, !tbaa !13
  store double %138, ptr %135, align 8, !tbaa !13
  store double %136, ptr %137, align 8, !tbaa !13
  %139 = add nuw nsw i64 %133, 1
  %140 = icmp eq i64 %139, %3
  br i1 %140, label %141, label %132, !llvm.loop !28

141:
  %142 = load double, ptr %108, align 8, !tbaa !13
  br label %145

143:
  %144 = getelementptr inbounds nuw i64, ptr %16, i64 %105
  store i64 %105, ptr %144, align 8, !tbaa !7
  br label %147

145:
  %146 = phi double [ %142, %141 ], [ %109, %114 ]
  br label %155

147:
  %148 = getelementptr double, ptr %10, i64 %105
  %149 = icmp slt i64 %110, %54
  br i1 %149, label %150, label %55

150:
  %151 = getelementptr inbounds nuw i8, ptr %108, i64 8
  %152 = xor i64 %105, -1
  %153 = add nsw i64 %3, %152
  %154 = icmp sgt i64 %153, 0
  br label %162

155:
  %156 = phi i64 [ %160, %155 ], [ %110, %145 ]
  %157 = getelementptr inbounds nuw double, ptr %107, i64 %156
  %158 = load double, ptr %157, align 8, !tbaa !13
  %159 = fdiv double %158, %146
  store double %159, ptr %157, align 8, !tbaa !13
  %160 = add nuw nsw i64 %156, 1
  %161 = icmp eq i64 %160, %3
  br i1 %161, label %147, label %155, !llvm.loop !29

162:
  %163 = phi i64 [ %110, %150 ], [ %180, %179 ]
  %164 = mul nuw nsw i64 %163, %3
  %165 = getelementptr double, ptr %148, i64 %164
  %166 = getelementptr inbounds nuw i8, ptr %165, i64 8
  %167 = load double, ptr %165, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !30)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !33)
  br i1 %154, label %168, label %179

168:
  %169 = fneg double %167
  br label %170

170:
  %171 = phi i64 [ 0, %168 ], [ %177, %170 ]
  %172 = getelementptr inbounds nuw double, ptr %151, i64 %171
  %173 = load double, ptr %172, align 8, !tbaa !13, !alias.scope !33, !noalias !30
  %174 = getelementptr inbounds nuw double, ptr %166, i64 %171
  %175 = load double, ptr %174, align 8, !tbaa !13, !alias.scope !30, !noalias !33
  %176 = tail call double @llvm.fmuladd.f64(double %169, double %173, double %175)
  store double %176, ptr %174, align 8, !tbaa !13, !alias.scope !30, !noalias !33
  %177 = add nuw nsw i64 %171, 1
  %178 = icmp eq i64 %177, %153
  br i1 %178, label %179, label %170, !llvm.loop !35

179:
  %180 = add nuw nsw i64 %163, 1
  %181 = icmp eq i64 %180, %52
  br i1 %181, label %103, label %162, !llvm.loop !26

182:
  %183 = getelementptr double, ptr %57, i64 %3
  %184 = getelementptr i8, ptr %57, i64 %39
  %185 = getelementptr i8, ptr %57, i64 %40
  br label %217

186:
  %187 = phi double [ %102, %101 ], [ %214, %186 ]
  %188 = phi i64 [ %54, %101 ], [ %215, %186 ]
  %189 = mul nuw nsw i64 %188, %3
  %190 = getelementptr double, ptr %58, i64 %189
  %191 = load double, ptr %62, align 8, !tbaa !13
  %192 = load double, ptr %190, align 8, !tbaa !13
  %193 = getelementptr inbounds nuw i8, ptr %190, i64 8
  %194 = load double, ptr %193, align 8, !tbaa !13
  %195 = fneg double %191
  %196 = tail call double @llvm.fmuladd.f64(double %195, double %192, double %194)
  store double %196, ptr %193, align 8, !tbaa !13
  %197 = getelementptr inbounds nuw i8, ptr %190, i64 16
  %198 = load double, ptr %63, align 8, !tbaa !13
  %199 = fneg double %198
  %200 = tail call double @llvm.fmuladd.f64(double %199, double %192, double %187)
  %201 = load double, ptr %65, align 8, !tbaa !13
  %202 = fneg double %201
  %203 = tail call double @llvm.fmuladd.f64(double %202, double %196, double %200)
  store double %203, ptr %197, align 8, !tbaa !13
  %204 = getelementptr inbounds nuw i8, ptr %190, i64 24
  %205 = load double, ptr %204, align 8, !tbaa !13
  %206 = load double, ptr %66, align 8, !tbaa !13
  %207 = fneg double %206
  %208 = tail call double @llvm.fmuladd.f64(double %207, double %192, double %205)
  %209 = load double, ptr %67, align 8, !tbaa !13
  %210 = fneg double %209
  %211 = tail call double @llvm.fmuladd.f64(double %210, double %196, double %208)
  %212 = load double, ptr %69, align 8, !tbaa !13
  %213 = fneg double %212
  %214 = tail call double @llvm.fmuladd.f64(double %213, double %203, double %211)
  store double %214, ptr %204, align 8, !tbaa !13
  %215 = add nuw nsw i64 %188, 1
  %216 = icmp slt i64 %215, %3
  br i1 %216, label %186, label %182, !llvm.loop !25

217:
  %218 = phi i64 [ %54, %182 ], [ %273, %272 ]
  %219 = mul nuw nsw i64 %218, %3
  %220 = getelementptr inbounds nuw double, ptr %10, i64 %219
  %221 = add nuw nsw i64 %218, 1
  %222 = mul nuw nsw i64 %221, %3
  %223 = getelementptr inbounds nuw double, ptr %10, i64 %222
  tail call void @llvm.experimental.noalias.scope.decl(metadata !36)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !39)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !41)
  %224 = getelementptr inbounds nuw double, ptr %223, i64 %48
  %225 = getelementptr inbounds nuw i8, ptr %224, i64 24
  %226 = load double, ptr %225, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %227 = getelementptr inbounds nuw i8, ptr %224, i64 16
  %228 = load double, ptr %227, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %229 = getelementptr inbounds nuw i8, ptr %224, i64 8
  %230 = load double, ptr %229, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %231 = load double, ptr %224, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %232 = getelementptr inbounds nuw double, ptr %220, i64 %48
  %233 = getelementptr inbounds nuw i8, ptr %232, i64 24
  %234 = load double, ptr %233, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %235 = getelementptr inbounds nuw i8, ptr %232, i64 16
  %236 = load double, ptr %235, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %237 = getelementptr inbounds nuw i8, ptr %232, i64 8
  %238 = load double, ptr %237, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %239 = load double, ptr %232, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %240 = fneg double %239
  %241 = fneg double %238
  %242 = fneg double %236
  %243 = fneg double %234
  %244 = fneg double %231
  %245 = fneg double %230
  %246 = fneg double %228
  %247 = fneg double %226
  br label %248

248:
  %249 = phi i64 [ %53, %217 ], [ %270, %248 ]
  %250 = getelementptr inbounds nuw double, ptr %57, i64 %249
  %251 = load double, ptr %250, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %252 = getelementptr double, ptr %183, i64 %249
  %253 = load double, ptr %252, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %254 = getelementptr double, ptr %184, i64 %249
  %255 = load double, ptr %254, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %256 = getelementptr double, ptr %185, i64 %249
  %257 = load double, ptr %256, align 8, !tbaa !13, !alias.scope !41, !noalias !45
  %258 = getelementptr inbounds nuw double, ptr %220, i64 %249
  %259 = load double, ptr %258, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %260 = tail call double @llvm.fmuladd.f64(double %240, double %251, double %259)
  %261 = tail call double @llvm.fmuladd.f64(double %241, double %253, double %260)
  %262 = tail call double @llvm.fmuladd.f64(double %242, double %255, double %261)
  %263 = tail call double @llvm.fmuladd.f64(double %243, double %257, double %262)
  store double %263, ptr %258, align 8, !tbaa !13, !alias.scope !36, !noalias !44
  %264 = getelementptr inbounds nuw double, ptr %223, i64 %249
  %265 = load double, ptr %264, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %266 = tail call double @llvm.fmuladd.f64(double %244, double %251, double %265)
  %267 = tail call double @llvm.fmuladd.f64(double %245, double %253, double %266)
  %268 = tail call double @llvm.fmuladd.f64(double %246, double %255, double %267)
  %269 = tail call double @llvm.fmuladd.f64(double %247, double %257, double %268)
  store double %269, ptr %264, align 8, !tbaa !13, !alias.scope !39, !noalias !43
  %270 = add nuw nsw i64 %249, 1
  %271 = icmp eq i64 %270, %3
  br i1 %271, label %272, label %248, !llvm.loop !46

272:
  %273 = add nuw nsw i64 %218, 2
  %274 = icmp slt i64 %273, %3
  br i1 %274, label %217, label %42, !llvm.loop !47

275:
  %276 = icmp sgt i64 %4, 0
  br label %279

277:
  %278 = icmp sgt i64 %4, 0
  br label %302

279:
  %280 = phi i64 [ 0, %275 ], [ %296, %295 ]
  %281 = mul nsw i64 %280, %4
  %282 = getelementptr inbounds double, ptr %13, i64 %281
  %283 = getelementptr inbounds nuw i64, ptr %16, i64 %280
  %284 = load i64, ptr %283, align 8, !tbaa !7
  %285 = mul nsw i64 %284, %4
  %286 = getelementptr inbounds double, ptr %13, i64 %285
  br i1 %276, label %287, label %295

287:
  %288 = phi i64 [ %293, %287 ], [ 0, %279 ]
  %289 = getelementptr inbounds nuw double, ptr %282, i64 %288
  %290 = load double, ptr %289, align 8, !tbaa !13
  %291 = getelementptr inbounds nuw double, ptr %286, i64 %288
  %292 = load double, ptr %291, align 8, !tbaa !13
  store double %292, ptr %289, align 8, !tbaa !13
  store double %290, ptr %291, align 8, !tbaa !13
  %293 = add nuw nsw i64 %288, 1
  %294 = icmp eq i64 %293, %4
  br i1 %294, label %295, label %287, !llvm.loop !28

295:
  %296 = add nuw nsw i64 %280, 1
  %297 = icmp eq i64 %296, %3
  br i1 %297, label %277, label %279, !llvm.loop !48

298:
  %299 = icmp eq i64 %306, %3
  br i1 %299, label %300, label %302, !llvm.loop !49

300:
  %301 = icmp sgt i64 %4, 0
  br label %338

302:
  %303 = phi i64 [ %3, %277 ], [ %305, %298 ]
  %304 = phi i64 [ 0, %277 ], [ %306, %298 ]
  %305 = add i64 %303, -1
  %306 = add nuw nsw i64 %304, 1
  %307 = mul nsw i64 %306, %4
  %308 = getelementptr inbounds double, ptr %13, i64 %307
  %309 = mul nuw nsw i64 %304, %3
  %310 = getelementptr inbounds nuw double, ptr %10, i64 %309
  %311 = getelementptr inbounds nuw double, ptr %310, i64 %304
  %312 = getelementptr inbounds nuw i8, ptr %311, i64 8
  %313 = mul nsw i64 %304, %4
  %314 = getelementptr inbounds double, ptr %13, i64 %313
  tail call void @llvm.experimental.noalias.scope.decl(metadata !50)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !53)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !55)
  %315 = sub nsw i64 %304, %3
  %316 = icmp slt i64 %315, -1
  br i1 %316, label %317, label %298

317:
  %318 = phi i64 [ %326, %325 ], [ 0, %302 ]
  br i1 %278, label %319, label %325

319:
  %320 = getelementptr inbounds nuw double, ptr %312, i64 %318
  %321 = load double, ptr %320, align 8, !tbaa !13, !alias.scope !53, !noalias !57
  %322 = mul nuw nsw i64 %318, %4
  %323 = getelementptr double, ptr %308, i64 %322
  %324 = fneg double %321
  br label %328

325:
  %326 = add nuw nsw i64 %318, 1
  %327 = icmp eq i64 %326, %305
  br i1 %327, label %298, label %317, !llvm.loop !58

328:
  %329 = phi i64 [ 0, %319 ], [ %335, %328 ]
  %330 = getelementptr inbounds nuw double, ptr %314, i64 %329
  %331 = load double, ptr %330, align 8, !tbaa !13, !alias.scope !55, !noalias !59
  %332 = getelementptr double, ptr %323, i64 %329
  %333 = load double, ptr %332, align 8, !tbaa !13, !alias.scope !50, !noalias !60
  %334 = tail call double @llvm.fmuladd.f64(double %324, double %331, double %333)
  store double %334, ptr %332, align 8, !tbaa !13, !alias.scope !50, !noalias !60
  %335 = add nuw nsw i64 %329, 1
  %336 = icmp eq i64 %335, %4
  br i1 %336, label %325, label %328, !llvm.loop !61

337:
  br label %338, !llvm.loop !62

338:
  %339 = phi i64 [ %3, %300 ], [ %341, %337 ]
  %340 = phi i64 [ %3, %300 ], [ %342, %337 ]
  %341 = add nsw i64 %339, -1
  %342 = add nsw i64 %340, -1
  br i1 %301, label %345, label %343

343:
  %344 = mul nsw i64 %342, %4
  br label %354

345:
  %346 = mul i64 %342, %7
  %347 = getelementptr inbounds double, ptr %10, i64 %346
  %348 = load double, ptr %347, align 8, !tbaa !13
  %349 = mul nsw i64 %342, %4
  %350 = getelementptr double, ptr %13, i64 %349
  br label %380

351:
  br i1 %24, label %352, label %395

352:
  %353 = shl i64 %11, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %13, i64 %353, i1 false), !tbaa !13
  br label %395

354:
  %355 = phi i64 [ %344, %343 ], [ %349, %380 ]
  %356 = mul nsw i64 %342, %3
  %357 = getelementptr inbounds double, ptr %10, i64 %356
  %358 = getelementptr inbounds double, ptr %13, i64 %355
  tail call void @llvm.experimental.noalias.scope.decl(metadata !63)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !66)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !68)
  %359 = icmp samesign ugt i64 %340, 1
  br i1 %359, label %360, label %351

360:
  %361 = phi i64 [ %369, %368 ], [ 0, %354 ]
  br i1 %301, label %362, label %368

362:
  %363 = getelementptr inbounds nuw double, ptr %357, i64 %361
  %364 = load double, ptr %363, align 8, !tbaa !13, !alias.scope !66, !noalias !70
  %365 = mul nuw nsw i64 %361, %4
  %366 = getelementptr double, ptr %13, i64 %365
  %367 = fneg double %364
  br label %371

368:
  %369 = add nuw nsw i64 %361, 1
  %370 = icmp eq i64 %369, %341
  br i1 %370, label %337, label %360, !llvm.loop !58

371:
  %372 = phi i64 [ 0, %362 ], [ %378, %371 ]
  %373 = getelementptr inbounds nuw double, ptr %358, i64 %372
  %374 = load double, ptr %373, align 8, !tbaa !13, !alias.scope !68, !noalias !71
  %375 = getelementptr double, ptr %366, i64 %372
  %376 = load double, ptr %375, align 8, !tbaa !13, !alias.scope !63, !noalias !72
  %377 = tail call double @llvm.fmuladd.f64(double %367, double %374, double %376)
  store double %377, ptr %375, align 8, !tbaa !13, !alias.scope !63, !noalias !72
  %378 = add nuw nsw i64 %372, 1
  %379 = icmp eq i64 %378, %4
  br i1 %379, label %368, label %371, !llvm.loop !61

380:
  %381 = phi i64 [ 0, %345 ], [ %385, %380 ]
  %382 = getelementptr double, ptr %350, i64 %381
  %383 = load double, ptr %382, align 8, !tbaa !13
  %384 = fdiv double %383, %348
  store double %384, ptr %382, align 8, !tbaa !13
  %385 = add nuw nsw i64 %381, 1
  %386 = icmp eq i64 %385, %4
  br i1 %386, label %354, label %380, !llvm.loop !73

387:
  %388 = phi i64 [ %393, %387 ], [ 0, %23 ]
  %389 = getelementptr inbounds nuw double, ptr %1, i64 %388
  %390 = load double, ptr %389, align 8, !tbaa !13
  %391 = tail call double @xad_surrogate(double noundef %390, double noundef 0.000000e+00) #19
  %392 = getelementptr inbounds nuw double, ptr %13, i64 %388
  store double %391, ptr %392, align 8, !tbaa !13
  %393 = add nuw nsw i64 %388, 1
  %394 = icmp eq i64 %393, %11
  br i1 %394, label %37, label %387, !llvm.loop !74

395:
  %396 = icmp slt i64 %3, 17
  br i1 %396, label %399, label %397

397:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  store volatile i64 %3, ptr %6, align 8, !tbaa !7
  %398 = load volatile i64, ptr %6, align 8, !tbaa !7
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %399

399:
  %400 = phi i64 [ %398, %397 ], [ %3, %395 ]
  %401 = sext i32 %15 to i64
  %402 = icmp sgt i32 %15, 0
  br i1 %402, label %403, label %411

403:
  %404 = icmp sgt i64 %400, 0
  %405 = icmp eq i64 %4, 1
  %406 = icmp sgt i64 %4, 0
  %407 = add i64 %400, 1
  %408 = mul i64 %400, %4
  %409 = icmp sgt i64 %408, 0
  %410 = add i64 %400, -1
  br label %412

411:
  tail call void @free(ptr noundef %10) #20
  tail call void @free(ptr noundef %13) #20
  tail call void @free(ptr noundef %14) #20
  tail call void @free(ptr noundef %16) #20
  ret void

412:
  %413 = phi i64 [ 0, %403 ], [ %577, %576 ]
  tail call void @llvm.experimental.noalias.scope.decl(metadata !75)
  br i1 %404, label %414, label %530

414:
  %415 = phi i64 [ %469, %468 ], [ 0, %412 ]
  br i1 %405, label %416, label %429

416:
  %417 = mul nuw nsw i64 %415, %400
  %418 = getelementptr double, ptr %0, i64 %417
  br label %419

419:
  %420 = phi i64 [ 0, %416 ], [ %427, %419 ]
  %421 = phi double [ 0.000000e+00, %416 ], [ %426, %419 ]
  %422 = getelementptr double, ptr %418, i64 %420
  %423 = load double, ptr %422, align 8, !tbaa !13, !noalias !75
  %424 = getelementptr inbounds nuw double, ptr %2, i64 %420
  %425 = load double, ptr %424, align 8, !tbaa !13, !noalias !75
  %426 = tail call reassoc double @llvm.fmuladd.f64(double %423, double %425, double %421)
  %427 = add nuw nsw i64 %420, 1
  %428 = icmp eq i64 %427, %400
  br i1 %428, label %430, label %419, !llvm.loop !78

429:
  br i1 %406, label %430, label %434

430:
  %431 = phi double [ 0.000000e+00, %429 ], [ %426, %419 ]
  %432 = mul nuw nsw i64 %415, %4
  br label %439

433:
  br i1 %405, label %468, label %434

434:
  %435 = mul nsw i64 %415, %4
  %436 = getelementptr inbounds double, ptr %14, i64 %435
  %437 = mul nuw nsw i64 %415, %400
  %438 = getelementptr double, ptr %0, i64 %437
  br label %448

439:
  %440 = phi i64 [ 0, %430 ], [ %446, %439 ]
  %441 = add nuw nsw i64 %440, %432
  %442 = getelementptr inbounds nuw double, ptr %1, i64 %441
  %443 = load double, ptr %442, align 8, !tbaa !13, !noalias !75
  %444 = fsub reassoc double %443, %431
  %445 = getelementptr inbounds nuw double, ptr %14, i64 %441
  store double %444, ptr %445, align 8, !tbaa !13, !alias.scope !75
  %446 = add nuw nsw i64 %440, 1
  %447 = icmp eq i64 %446, %4
  br i1 %447, label %433, label %439, !llvm.loop !79

448:
  %449 = phi i64 [ 0, %434 ], [ %466, %465 ]
  %450 = getelementptr double, ptr %438, i64 %449
  %451 = load double, ptr %450, align 8, !tbaa !13, !noalias !75
  %452 = mul nsw i64 %449, %4
  %453 = getelementptr inbounds double, ptr %2, i64 %452
  tail call void @llvm.experimental.noalias.scope.decl(metadata !80)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !83)
  br i1 %406, label %454, label %465

454:
  %455 = fneg double %451
  br label %456

456:
  %457 = phi i64 [ 0, %454 ], [ %463, %456 ]
  %458 = getelementptr inbounds nuw double, ptr %453, i64 %457
  %459 = load double, ptr %458, align 8, !tbaa !13, !alias.scope !83, !noalias !80
  %460 = getelementptr inbounds nuw double, ptr %436, i64 %457
  %461 = load double, ptr %460, align 8, !tbaa !13, !alias.scope !80, !noalias !83
  %462 = tail call double @llvm.fmuladd.f64(double %455, double %459, double %461)
  store double %462, ptr %460, align 8, !tbaa !13, !alias.scope !80, !noalias !83
  %463 = add nuw nsw i64 %457, 1
  %464 = icmp eq i64 %463, %4
  br i1 %464, label %465, label %456, !llvm.loop !35

465:
  %466 = add nuw nsw i64 %449, 1
  %467 = icmp eq i64 %466, %400
  br i1 %467, label %468, label %448, !llvm.loop !85

468:
  %469 = add nuw nsw i64 %415, 1
  %470 = icmp eq i64 %469, %400
  br i1 %470, label %471, label %414, !llvm.loop !86

471:
  %472 = phi i64 [ %488, %487 ], [ 0, %468 ]
  %473 = mul nsw i64 %472, %4
  %474 = getelementptr inbounds double, ptr %14, i64 %473
  %475 = getelementptr inbounds nuw i64, ptr %16, i64 %472
  %476 = load i64, ptr %475, align 8, !tbaa !7
  %477 = mul nsw i64 %476, %4
  %478 = getelementptr inbounds double, ptr %14, i64 %477
  br i1 %406, label %479, label %487

479:
  %480 = phi i64 [ %485, %479 ], [ 0, %471 ]
  %481 = getelementptr inbounds nuw double, ptr %474, i64 %480
  %482 = load double, ptr %481, align 8, !tbaa !13
  %483 = getelementptr inbounds nuw double, ptr %478, i64 %480
  %484 = load double, ptr %483, align 8, !tbaa !13
  store double %484, ptr %481, align 8, !tbaa !13
  store double %482, ptr %483, align 8, !tbaa !13
  %485 = add nuw nsw i64 %480, 1
  %486 = icmp eq i64 %485, %4
  br i1 %486, label %487, label %479, !llvm.loop !28

487:
  %488 = add nuw nsw i64 %472, 1
  %489 = icmp eq i64 %488, %400
  br i1 %489, label %493, label %471, !llvm.loop !48

490:
  %491 = add i64 %494, -1
  %492 = icmp eq i64 %496, %400
  br i1 %492, label %531, label %493, !llvm.loop !49

493:
  %494 = phi i64 [ %491, %490 ], [ %410, %487 ]
  %495 = phi i64 [ %496, %490 ], [ 0, %487 ]
  %496 = add nuw nsw i64 %495, 1
  %497 = mul nsw i64 %496, %4
  %498 = getelementptr inbounds double, ptr %14, i64 %497
  %499 = mul nuw nsw i64 %495, %400
  %500 = getelementptr inbounds nuw double, ptr %10, i64 %499
  %501 = getelementptr inbounds nuw double, ptr %500, i64 %495
  %502 = getelementptr inbounds nuw i8, ptr %501, i64 8
  %503 = mul nsw i64 %495, %4
  %504 = getelementptr inbounds double, ptr %14, i64 %503
  tail call void @llvm.experimental.noalias.scope.decl(metadata !87)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !90)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !92)
  %505 = sub nsw i64 %495, %400
  %506 = icmp slt i64 %505, -1
  br i1 %506, label %507, label %490

507:
  %508 = phi i64 [ %516, %515 ], [ 0, %493 ]
  br i1 %406, label %509, label %515

509:
  %510 = getelementptr inbounds nuw double, ptr %502, i64 %508
  %511 = load double, ptr %510, align 8, !tbaa !13, !alias.scope !90, !noalias !94
  %512 = mul nuw nsw i64 %508, %4
  %513 = getelementptr double, ptr %498, i64 %512
  %514 = fneg double %511
  br label %518

515:
  %516 = add nuw nsw i64 %508, 1
  %517 = icmp eq i64 %516, %494
  br i1 %517, label %490, label %507, !llvm.loop !58

518:
  %519 = phi i64 [ 0, %509 ], [ %525, %518 ]
  %520 = getelementptr inbounds nuw double, ptr %504, i64 %519
  %521 = load double, ptr %520, align 8, !tbaa !13, !alias.scope !92, !noalias !95
  %522 = getelementptr double, ptr %513, i64 %519
  %523 = load double, ptr %522, align 8, !tbaa !13, !alias.scope !87, !noalias !96
  %524 = tail call double @llvm.fmuladd.f64(double %514, double %521, double %523)
  store double %524, ptr %522, align 8, !tbaa !13, !alias.scope !87, !noalias !96
  %525 = add nuw nsw i64 %519, 1
  %526 = icmp eq i64 %525, %4
  br i1 %526, label %515, label %518, !llvm.loop !61

527:
  %528 = icmp sgt i64 %533, 1
  %529 = add nsw i64 %532, -1
  br i1 %528, label %531, label %530, !llvm.loop !62

530:
  br i1 %409, label %579, label %576

531:
  %532 = phi i64 [ %529, %527 ], [ %410, %490 ]
  %533 = phi i64 [ %534, %527 ], [ %400, %490 ]
  %534 = add nsw i64 %533, -1
  br i1 %406, label %537, label %535

535:
  %536 = mul nsw i64 %534, %4
  br label %543

537:
  %538 = mul i64 %534, %407
  %539 = getelementptr inbounds double, ptr %10, i64 %538
  %540 = load double, ptr %539, align 8, !tbaa !13
  %541 = mul nsw i64 %534, %4
  %542 = getelementptr double, ptr %14, i64 %541
  br label %569

543:
  %544 = phi i64 [ %536, %535 ], [ %541, %569 ]
  %545 = mul nsw i64 %534, %400
  %546 = getelementptr inbounds double, ptr %10, i64 %545
  %547 = getelementptr inbounds double, ptr %14, i64 %544
  tail call void @llvm.experimental.noalias.scope.decl(metadata !97)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !100)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !102)
  %548 = icmp samesign ugt i64 %533, 1
  br i1 %548, label %549, label %530

549:
  %550 = phi i64 [ %558, %557 ], [ 0, %543 ]
  br i1 %406, label %551, label %557

551:
  %552 = getelementptr inbounds nuw double, ptr %546, i64 %550
  %553 = load double, ptr %552, align 8, !tbaa !13, !alias.scope !100, !noalias !104
  %554 = mul nuw nsw i64 %550, %4
  %555 = getelementptr double, ptr %14, i64 %554
  %556 = fneg double %553
  br label %560

557:
  %558 = add nuw nsw i64 %550, 1
  %559 = icmp eq i64 %558, %532
  br i1 %559, label %527, label %549, !llvm.loop !58

560:
  %561 = phi i64 [ 0, %551 ], [ %567, %560 ]
  %562 = getelementptr inbounds nuw double, ptr %547, i64 %561
  %563 = load double, ptr %562, align 8, !tbaa !13, !alias.scope !102, !noalias !105
  %564 = getelementptr double, ptr %555, i64 %561
  %565 = load double, ptr %564, align 8, !tbaa !13, !alias.scope !97, !noalias !106
  %566 = tail call double @llvm.fmuladd.f64(double %556, double %563, double %565)
  store double %566, ptr %564, align 8, !tbaa !13, !alias.scope !97, !noalias !106
  %567 = add nuw nsw i64 %561, 1
  %568 = icmp eq i64 %567, %4
  br i1 %568, label %557, label %560, !llvm.loop !61

569:
  %570 = phi i64 [ 0, %537 ], [ %574, %569 ]
  %571 = getelementptr double, ptr %542, i64 %570
  %572 = load double, ptr %571, align 8, !tbaa !13
  %573 = fdiv double %572, %540
  store double %573, ptr %571, align 8, !tbaa !13
  %574 = add nuw nsw i64 %570, 1
  %575 = icmp eq i64 %574, %4
  br i1 %575, label %543, label %569, !llvm.loop !73

576:
  %577 = add nuw nsw i64 %413, 1
  %578 = icmp eq i64 %577, %401
  br i1 %578, label %411, label %412, !llvm.loop !107

579:
  %580 = phi i64 [ %589, %579 ], [ 0, %530 ]
  %581 = getelementptr inbounds nuw double, ptr %13, i64 %580
  %582 = load double, ptr %581, align 8, !tbaa !13
  %583 = getelementptr inbounds nuw double, ptr %2, i64 %580
  %584 = load double, ptr %583, align 8, !tbaa !13
  %585 = getelementptr inbounds nuw double, ptr %14, i64 %580
  %586 = load double, ptr %585, align 8, !tbaa !13
  %587 = fadd double %584, %586
  %588 = tail call double @xad_surrogate(double noundef %582, double noundef %587) #19
  store double %588, ptr %583, align 8, !tbaa !13
  %589 = add nuw nsw i64 %580, 1
  %590 = icmp eq i64 %589, %408
  br i1 %590, label %576, label %579, !llvm.loop !108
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
  br i1 %21, label %12, label %15, !llvm.loop !109

22:
  %23 = icmp eq i64 %91, %13
  br i1 %23, label %28, label %24, !llvm.loop !110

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
  br i1 %66, label %67, label %59, !llvm.loop !28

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
  br i1 %78, label %79, label %70, !llvm.loop !28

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
  br i1 %100, label %52, label %46, !llvm.loop !111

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
  br i1 %117, label %98, label %101, !llvm.loop !112

118:
  %119 = phi i64 [ %91, %93 ], [ %137, %136 ]
  %120 = mul nuw nsw i64 %119, %3
  %121 = getelementptr double, ptr %68, i64 %120
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 8
  %123 = load double, ptr %121, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !113)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !116)
  br i1 %97, label %124, label %136

124:
  %125 = fneg double %123
  %126 = fdiv double %125, %90
  br label %127

127:
  %128 = phi i64 [ 0, %124 ], [ %134, %127 ]
  %129 = getelementptr inbounds nuw double, ptr %94, i64 %128
  %130 = load double, ptr %129, align 8, !tbaa !13, !alias.scope !116, !noalias !113
  %131 = getelementptr inbounds nuw double, ptr %122, i64 %128
  %132 = load double, ptr %131, align 8, !tbaa !13, !alias.scope !113, !noalias !116
  %133 = tail call double @llvm.fmuladd.f64(double %126, double %130, double %132)
  store double %133, ptr %131, align 8, !tbaa !13, !alias.scope !113, !noalias !116
  %134 = add nuw nsw i64 %128, 1
  %135 = icmp eq i64 %134, %96
  br i1 %135, label %136, label %127, !llvm.loop !35

136:
  %137 = add nuw nsw i64 %119, 1
  %138 = icmp eq i64 %137, %3
  br i1 %138, label %22, label %118, !llvm.loop !118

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
  br i1 %16, label %12, label %7, !llvm.loop !119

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
  br i1 %39, label %26, label %29, !llvm.loop !120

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
  br i1 %51, label %13, label %17, !llvm.loop !121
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
  br i1 %22, label %11, label %16, !llvm.loop !122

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
  br i1 %61, label %36, label %51, !llvm.loop !123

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
  tail call void @llvm.experimental.noalias.scope.decl(metadata !124)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !127)
  br label %82

82:
  %83 = phi i64 [ %89, %82 ], [ 0, %76 ]
  %84 = getelementptr inbounds nuw double, ptr %81, i64 %83
  %85 = load double, ptr %84, align 8, !tbaa !13, !alias.scope !127, !noalias !124
  %86 = getelementptr inbounds nuw double, ptr %75, i64 %83
  %87 = load double, ptr %86, align 8, !tbaa !13, !alias.scope !124, !noalias !127
  %88 = tail call double @llvm.fmuladd.f64(double %79, double %85, double %87)
  store double %88, ptr %86, align 8, !tbaa !13, !alias.scope !124, !noalias !127
  %89 = add nuw nsw i64 %83, 1
  %90 = icmp eq i64 %89, %73
  br i1 %90, label %91, label %82, !llvm.loop !35

91:
  %92 = add nuw nsw i64 %77, 1
  %93 = icmp eq i64 %92, %5
  br i1 %93, label %94, label %76, !llvm.loop !129

94:
  %95 = phi i64 [ %113, %112 ], [ %30, %91 ]
  %96 = mul nsw i64 %95, %6
  %97 = getelementptr double, ptr %34, i64 %96
  %98 = load double, ptr %49, align 8, !tbaa !13
  %99 = getelementptr inbounds nuw double, ptr %32, i64 %95
  %100 = load double, ptr %99, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !130)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !133)
  %101 = fneg double %100
  %102 = fmul double %98, %101
  br label %103

103:
  %104 = phi i64 [ 0, %94 ], [ %110, %103 ]
  %105 = getelementptr inbounds nuw double, ptr %75, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !13, !alias.scope !133, !noalias !130
  %107 = getelementptr inbounds nuw double, ptr %97, i64 %104
  %108 = load double, ptr %107, align 8, !tbaa !13, !alias.scope !130, !noalias !133
  %109 = tail call double @llvm.fmuladd.f64(double %102, double %106, double %108)
  store double %109, ptr %107, align 8, !tbaa !13, !alias.scope !130, !noalias !133
  %110 = add nuw nsw i64 %104, 1
  %111 = icmp eq i64 %110, %73
  br i1 %111, label %112, label %103, !llvm.loop !35

112:
  %113 = add nuw nsw i64 %95, 1
  %114 = icmp eq i64 %113, %5
  br i1 %114, label %127, label %94, !llvm.loop !135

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
  br i1 %125, label %62, label %115, !llvm.loop !136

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
  br i1 %134, label %126, label %127, !llvm.loop !137

135:
  %136 = phi i64 [ %139, %135 ], [ %33, %126 ]
  %137 = mul nsw i64 %136, %6
  %138 = getelementptr double, ptr %34, i64 %137
  store double 0.000000e+00, ptr %138, align 8, !tbaa !13
  %139 = add nuw nsw i64 %136, 1
  %140 = icmp eq i64 %139, %5
  br i1 %140, label %141, label %135, !llvm.loop !138

141:
  %142 = icmp eq i64 %33, %12
  br i1 %142, label %23, label %29, !llvm.loop !139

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
  br i1 %159, label %143, label %146, !llvm.loop !140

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
  tail call void @llvm.experimental.noalias.scope.decl(metadata !141)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !144)
  br i1 %178, label %187, label %196

187:
  %188 = phi i64 [ %194, %187 ], [ 0, %181 ]
  %189 = getelementptr inbounds nuw double, ptr %186, i64 %188
  %190 = load double, ptr %189, align 8, !tbaa !13, !alias.scope !144, !noalias !141
  %191 = getelementptr inbounds nuw double, ptr %176, i64 %188
  %192 = load double, ptr %191, align 8, !tbaa !13, !alias.scope !141, !noalias !144
  %193 = tail call double @llvm.fmuladd.f64(double %184, double %190, double %192)
  store double %193, ptr %191, align 8, !tbaa !13, !alias.scope !141, !noalias !144
  %194 = add nuw nsw i64 %188, 1
  %195 = icmp eq i64 %194, %177
  br i1 %195, label %196, label %187, !llvm.loop !35

196:
  %197 = add nsw i64 %182, 1
  %198 = icmp eq i64 %197, %5
  br i1 %198, label %179, label %181, !llvm.loop !129

199:
  %200 = phi i64 [ %163, %179 ], [ %219, %218 ]
  %201 = mul nsw i64 %200, %7
  %202 = getelementptr double, ptr %173, i64 %201
  %203 = load double, ptr %180, align 8, !tbaa !13
  %204 = getelementptr inbounds double, ptr %165, i64 %200
  %205 = load double, ptr %204, align 8, !tbaa !13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !146)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !149)
  br i1 %178, label %206, label %218

206:
  %207 = fneg double %205
  %208 = fmul double %203, %207
  br label %209

209:
  %210 = phi i64 [ 0, %206 ], [ %216, %209 ]
  %211 = getelementptr inbounds nuw double, ptr %176, i64 %210
  %212 = load double, ptr %211, align 8, !tbaa !13, !alias.scope !149, !noalias !146
  %213 = getelementptr inbounds nuw double, ptr %202, i64 %210
  %214 = load double, ptr %213, align 8, !tbaa !13, !alias.scope !146, !noalias !149
  %215 = tail call double @llvm.fmuladd.f64(double %208, double %212, double %214)
  store double %215, ptr %213, align 8, !tbaa !13, !alias.scope !146, !noalias !149
  %216 = add nuw nsw i64 %210, 1
  %217 = icmp eq i64 %216, %177
  br i1 %217, label %218, label %209, !llvm.loop !35

218:
  %219 = add nsw i64 %200, 1
  %220 = icmp eq i64 %219, %5
  br i1 %220, label %221, label %199, !llvm.loop !135

221:
  %222 = icmp sgt i64 %162, 1
  br i1 %222, label %161, label %160, !llvm.loop !151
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
  br i1 %25, label %19, label %13, !llvm.loop !152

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
  br i1 %36, label %23, label %26, !llvm.loop !153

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
  br i1 %65, label %66, label %112, !llvm.loop !154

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
  br i1 %84, label %85, label %76, !llvm.loop !155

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
  br i1 %108, label %63, label %94, !llvm.loop !156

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
  br i1 %131, label %143, label %124, !llvm.loop !157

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
  br i1 %142, label %129, label %132, !llvm.loop !158

143:
  %144 = add nuw nsw i64 %113, 1
  %145 = icmp eq i64 %144, %5
  br i1 %145, label %109, label %112, !llvm.loop !159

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
  br i1 %155, label %177, label %146, !llvm.loop !160

156:
  %157 = add nuw nsw i64 %149, 1
  %158 = icmp eq i64 %157, %5
  br i1 %158, label %153, label %148, !llvm.loop !161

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
  br i1 %172, label %173, label %163, !llvm.loop !162

173:
  %174 = getelementptr double, ptr %152, i64 %160
  store double %170, ptr %174, align 8, !tbaa !13
  %175 = add nuw nsw i64 %160, 1
  %176 = icmp eq i64 %175, %5
  br i1 %176, label %156, label %159, !llvm.loop !163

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
  br i1 %35, label %23, label %28, !llvm.loop !164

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
  store ptr %5, ptr %13, align 8, !tbaa !165
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 %6, ptr %22, align 8, !tbaa !168
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i64 %7, ptr %23, align 8, !tbaa !169
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i64 %7, ptr %24, align 8, !tbaa !170
  %25 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i64 1, ptr %25, align 8, !tbaa !171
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
  br i1 %37, label %21, label %31, !llvm.loop !172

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
  br i1 %64, label %65, label %116, !llvm.loop !154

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
  br i1 %83, label %84, label %75, !llvm.loop !155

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
  br i1 %107, label %62, label %93, !llvm.loop !156

108:
  %109 = phi i64 [ %114, %108 ], [ 0, %47 ]
  %110 = getelementptr inbounds nuw double, ptr %27, i64 %109
  %111 = load double, ptr %110, align 8, !tbaa !13
  %112 = fneg double %111
  %113 = getelementptr inbounds nuw double, ptr %2, i64 %109
  store double %112, ptr %113, align 8, !tbaa !13
  %114 = add nuw nsw i64 %109, 1
  %115 = icmp eq i64 %114, %8
  br i1 %115, label %49, label %108, !llvm.loop !173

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
  br i1 %129, label %130, label %116, !llvm.loop !174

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
  br i1 %163, label %149, label %154, !llvm.loop !175

164:
  %165 = add nuw nsw i64 %146, 1
  %166 = icmp eq i64 %165, %6
  br i1 %166, label %178, label %145, !llvm.loop !176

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
  br i1 %177, label %164, label %167, !llvm.loop !177

178:
  %179 = add nuw nsw i64 %134, 1
  %180 = icmp eq i64 %179, %131
  br i1 %180, label %181, label %133, !llvm.loop !178

181:
  br i1 %39, label %182, label %187

182:
  store ptr %5, ptr %14, align 8, !tbaa !165, !alias.scope !179
  %183 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %7, ptr %183, align 8, !tbaa !168, !alias.scope !179
  %184 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %6, ptr %184, align 8, !tbaa !169, !alias.scope !179
  %185 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 1, ptr %185, align 8, !tbaa !170, !alias.scope !179
  %186 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %7, ptr %186, align 8, !tbaa !171, !alias.scope !179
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
  %7 = load i64, ptr %6, align 8, !tbaa !169
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !168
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
  br i1 %38, label %17, label %30, !llvm.loop !182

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
  br i1 %44, label %41, label %39, !llvm.loop !183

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
  br i1 %73, label %60, label %63, !llvm.loop !184

74:
  %75 = phi double [ 0.000000e+00, %54 ], [ %71, %79 ]
  %76 = tail call double @llvm.fmuladd.f64(double %75, double %75, double %56)
  %77 = add nuw nsw i64 %55, 1
  %78 = icmp eq i64 %77, %9
  br i1 %78, label %89, label %54, !llvm.loop !185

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
  br i1 %88, label %74, label %79, !llvm.loop !186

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
  br i1 %104, label %105, label %97, !llvm.loop !162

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
  br i1 %113, label %42, label %45, !llvm.loop !187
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
  br i1 %13, label %5, label %6, !llvm.loop !188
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
  br i1 %13, label %5, label %6, !llvm.loop !189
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
  br i1 %13, label %5, label %6, !llvm.loop !190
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
  br i1 %13, label %5, label %6, !llvm.loop !191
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
  br i1 %31, label %32, label %22, !llvm.loop !162

32:
  %33 = phi i64 [ %38, %32 ], [ 0, %22 ]
  %34 = phi double [ %37, %32 ], [ 0.000000e+00, %22 ]
  %35 = getelementptr inbounds nuw double, ptr %18, i64 %33
  %36 = load double, ptr %35, align 8, !tbaa !13
  %37 = tail call double @llvm.fmuladd.f64(double %36, double %36, double %34)
  %38 = add nuw nsw i64 %33, 1
  %39 = icmp eq i64 %38, %3
  br i1 %39, label %42, label %32, !llvm.loop !162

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
  br i1 %47, label %12, label %15, !llvm.loop !192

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
  br i1 %59, label %45, label %48, !llvm.loop !193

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
  br i1 %88, label %76, label %81, !llvm.loop !194

89:
  %90 = add nuw nsw i64 %63, 1
  %91 = icmp eq i64 %90, %4
  br i1 %91, label %60, label %62, !llvm.loop !195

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
  br i1 %105, label %106, label %96, !llvm.loop !162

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
  br i1 %123, label %124, label %116, !llvm.loop !162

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
  br i1 %143, label %89, label %92, !llvm.loop !196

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
  br i1 %152, label %141, label %144, !llvm.loop !197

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
  br i1 %163, label %153, label %154, !llvm.loop !198
}

declare i64 @llvm.smin.i64(i64, i64) #14

declare void @llvm.experimental.noalias.scope.decl(metadata) #15

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #16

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
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #16 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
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
!27 = distinct !{!27, !10, !11}
!28 = distinct !{!28, !10, !11}
!29 = distinct !{!29, !10, !11}
!30 = !{!31}
!31 = distinct !{!31, !32, !"subtract: argument 0"}
!32 = distinct !{!32, !"subtract"}
!33 = !{!34}
!34 = distinct !{!34, !32, !"subtract: argument 1"}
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
!51 = distinct !{!51, !52, !"eliminate: argument 0"}
!52 = distinct !{!52, !"eliminate"}
!53 = !{!54}
!54 = distinct !{!54, !52, !"eliminate: argument 1"}
!55 = !{!56}
!56 = distinct !{!56, !52, !"eliminate: argument 2"}
!57 = !{!51, !56}
!58 = distinct !{!58, !10, !11}
!59 = !{!51, !54}
!60 = !{!54, !56}
!61 = distinct !{!61, !10, !11}
!62 = distinct !{!62, !10, !11}
!63 = !{!64}
!64 = distinct !{!64, !65, !"eliminate: argument 0"}
!65 = distinct !{!65, !"eliminate"}
!66 = !{!67}
!67 = distinct !{!67, !65, !"eliminate: argument 1"}
!68 = !{!69}
!69 = distinct !{!69, !65, !"eliminate: argument 2"}
!70 = !{!64, !69}
!71 = !{!64, !67}
!72 = !{!67, !69}
!73 = distinct !{!73, !10, !11}
!74 = distinct !{!74, !10, !11}
!75 = !{!76}
!76 = distinct !{!76, !77, !"write_residual: argument 0"}
!77 = distinct !{!77, !"write_residual"}
!78 = distinct !{!78, !10, !11}
!79 = distinct !{!79, !10, !11}
!80 = !{!81}
!81 = distinct !{!81, !82, !"subtract: argument 0"}
!82 = distinct !{!82, !"subtract"}
!83 = !{!84}
!84 = distinct !{!84, !82, !"subtract: argument 1"}
!85 = distinct !{!85, !10, !11}
!86 = distinct !{!86, !10, !11}
!87 = !{!88}
!88 = distinct !{!88, !89, !"eliminate: argument 0"}
!89 = distinct !{!89, !"eliminate"}
!90 = !{!91}
!91 = distinct !{!91, !89, !"eliminate: argument 1"}
!92 = !{!93}
!93 = distinct !{!93, !89, !"eliminate: argument 2"}
!94 = !{!88, !93}
!95 = !{!88, !91}
!96 = !{!91, !93}
!97 = !{!98}
!98 = distinct !{!98, !99, !"eliminate: argument 0"}
!99 = distinct !{!99, !"eliminate"}
!100 = !{!101}
!101 = distinct !{!101, !99, !"eliminate: argument 1"}
!102 = !{!103}
!103 = distinct !{!103, !99, !"eliminate: argument 2"}
!104 = !{!98, !103}
!105 = !{!98, !101}
!106 = !{!101, !103}
!107 = distinct !{!107, !10, !11}
!108 = distinct !{!108, !10, !11}
!109 = distinct !{!109, !10, !11}
!110 = distinct !{!110, !10, !11}
!111 = distinct !{!111, !10, !11}
!112 = distinct !{!112, !10, !11}
!113 = !{!114}
!114 = distinct !{!114, !115, !"subtract: argument 0"}
!115 = distinct !{!115, !"subtract"}
!116 = !{!117}
!117 = distinct !{!117, !115, !"subtract: argument 1"}
!118 = distinct !{!118, !10, !11}
!119 = distinct !{!119, !10, !11}
!120 = distinct !{!120, !10, !11}
!121 = distinct !{!121, !10, !11}
!122 = distinct !{!122, !10, !11}
!123 = distinct !{!123, !10, !11}
!124 = !{!125}
!125 = distinct !{!125, !126, !"subtract: argument 0"}
!126 = distinct !{!126, !"subtract"}
!127 = !{!128}
!128 = distinct !{!128, !126, !"subtract: argument 1"}
!129 = distinct !{!129, !10, !11}
!130 = !{!131}
!131 = distinct !{!131, !132, !"subtract: argument 0"}
!132 = distinct !{!132, !"subtract"}
!133 = !{!134}
!134 = distinct !{!134, !132, !"subtract: argument 1"}
!135 = distinct !{!135, !10, !11}
!136 = distinct !{!136, !10, !11}
!137 = distinct !{!137, !10, !11}
!138 = distinct !{!138, !10, !11}
!139 = distinct !{!139, !10, !11}
!140 = distinct !{!140, !10, !11}
!141 = !{!142}
!142 = distinct !{!142, !143, !"subtract: argument 0"}
!143 = distinct !{!143, !"subtract"}
!144 = !{!145}
!145 = distinct !{!145, !143, !"subtract: argument 1"}
!146 = !{!147}
!147 = distinct !{!147, !148, !"subtract: argument 0"}
!148 = distinct !{!148, !"subtract"}
!149 = !{!150}
!150 = distinct !{!150, !148, !"subtract: argument 1"}
!151 = distinct !{!151, !10, !11}
!152 = distinct !{!152, !10, !11}
!153 = distinct !{!153, !10, !11}
!154 = distinct !{!154, !10, !11}
!155 = distinct !{!155, !10, !11}
!156 = distinct !{!156, !10, !11}
!157 = distinct !{!157, !10, !11}
!158 = distinct !{!158, !10, !11}
!159 = distinct !{!159, !10, !11}
!160 = distinct !{!160, !10, !11}
!161 = distinct !{!161, !10, !11}
!162 = distinct !{!162, !10, !11}
!163 = distinct !{!163, !10, !11}
!164 = distinct !{!164, !10, !11}
!165 = !{!166, !167, i64 0}
!166 = !{!"", !167, i64 0, !8, i64 8, !8, i64 16, !8, i64 24, !8, i64 32}
!167 = !{!"any pointer", !5, i64 0}
!168 = !{!166, !8, i64 8}
!169 = !{!166, !8, i64 16}
!170 = !{!166, !8, i64 24}
!171 = !{!166, !8, i64 32}
!172 = distinct !{!172, !10, !11}
!173 = distinct !{!173, !10, !11}
!174 = distinct !{!174, !10, !11}
!175 = distinct !{!175, !10, !11}
!176 = distinct !{!176, !10, !11}
!177 = distinct !{!177, !10, !11}
!178 = distinct !{!178, !10, !11}
!179 = !{!180}
!180 = distinct !{!180, !181, !"transposed: argument 0"}
!181 = distinct !{!181, !"transposed"}
!182 = distinct !{!182, !10, !11}
!183 = distinct !{!183, !10, !11}
!184 = distinct !{!184, !10, !11}
!185 = distinct !{!185, !10, !11}
!186 = distinct !{!186, !10, !11}
!187 = distinct !{!187, !10, !11}
!188 = distinct !{!188, !10, !11}
!189 = distinct !{!189, !10, !11}
!190 = distinct !{!190, !10, !11}
!191 = distinct !{!191, !10, !11}
!192 = distinct !{!192, !10, !11}
!193 = distinct !{!193, !10, !11}
!194 = distinct !{!194, !10, !11}
!195 = distinct !{!195, !10, !11}
!196 = distinct !{!196, !10, !11}
!197 = distinct !{!197, !10, !11}
!198 = distinct !{!198, !10, !11}
