; Made by `make bodies` from products.c (37a665d913cbcb5a). Do not edit.

@xad_product_f32.known = internal global ptr null, align 8
@.str = private unnamed_addr constant [12 x i8] c"cblas_sgemm\00", align 1
@xad_product_f64.known = internal global ptr null, align 8
@.str.1 = private unnamed_addr constant [12 x i8] c"cblas_dgemm\00", align 1
@xad_product_f32_wide.known = internal global ptr null, align 8
@xad_product_f64_wide.known = internal global ptr null, align 8
@.str.2 = private unnamed_addr constant [9 x i8] c"XAD_BLAS\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"libopenblas.so.0\00", align 1
@.str.4 = private unnamed_addr constant [13 x i8] c"libmkl_rt.so\00", align 1
@.str.5 = private unnamed_addr constant [13 x i8] c"libblis.so.4\00", align 1
@.str.6 = private unnamed_addr constant [22 x i8] c"openblas_get_corename\00", align 1
@.str.7 = private unnamed_addr constant [25 x i8] c"openblas_get_num_threads\00", align 1
@.str.8 = private unnamed_addr constant [8 x i8] c"Haswell\00", align 1
@.str.9 = private unnamed_addr constant [4 x i8] c"Zen\00", align 1
@.str.10 = private unnamed_addr constant [9 x i8] c"Prescott\00", align 1

define linkonce_odr void @xad_product_f32(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11) local_unnamed_addr #0 {
  br label %13

13:
  %14 = phi i64 [ %0, %12 ], [ %15, %13 ]
  %15 = phi i64 [ %1, %12 ], [ %14, %13 ]
  %16 = phi ptr [ %3, %12 ], [ %19, %13 ]
  %17 = phi i64 [ %4, %12 ], [ %21, %13 ]
  %18 = phi i64 [ %5, %12 ], [ %20, %13 ]
  %19 = phi ptr [ %6, %12 ], [ %16, %13 ]
  %20 = phi i64 [ %7, %12 ], [ %18, %13 ]
  %21 = phi i64 [ %8, %12 ], [ %17, %13 ]
  %22 = phi i64 [ %10, %12 ], [ %23, %13 ]
  %23 = phi i64 [ %11, %12 ], [ 1, %13 ]
  %24 = icmp eq i64 %22, 1
  %25 = icmp ne i64 %23, 1
  %26 = and i1 %24, %25
  br i1 %26, label %13, label %27

27:
  %28 = load atomic i64, ptr @xad_product_f32.known acquire, align 8
  %29 = inttoptr i64 %28 to ptr
  %30 = icmp eq i64 %28, 0
  br i1 %30, label %31, label %36

31:
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str, i32 noundef 0)
  %33 = icmp eq ptr %32, null
  %34 = select i1 %33, ptr @xad_product_f32.known, ptr %32
  %35 = ptrtoint ptr %34 to i64
  store atomic i64 %35, ptr @xad_product_f32.known release, align 8
  br label %36

36:
  %37 = phi ptr [ %29, %27 ], [ %34, %31 ]
  %38 = icmp eq ptr %37, @xad_product_f32.known
  %39 = select i1 %38, ptr null, ptr %37
  %40 = icmp ne i64 %18, 1
  %41 = icmp sgt i64 %2, %17
  %42 = icmp sgt i64 %17, 2147483647
  %43 = or i1 %41, %42
  %44 = or i1 %40, %43
  %45 = icmp eq i64 %17, 0
  %46 = select i1 %44, i1 true, i1 %45
  br i1 %46, label %47, label %54

47:
  %48 = icmp eq i64 %17, 1
  %49 = icmp sle i64 %14, %18
  %50 = icmp slt i64 %18, 2147483648
  %51 = and i1 %49, %50
  %52 = and i1 %48, %51
  %53 = select i1 %52, i64 %18, i64 0
  br label %54

54:
  %55 = phi i64 [ %53, %47 ], [ %17, %36 ]
  %56 = icmp ne i64 %21, 1
  %57 = icmp sgt i64 %15, %20
  %58 = icmp sgt i64 %20, 2147483647
  %59 = or i1 %57, %58
  %60 = or i1 %56, %59
  %61 = icmp eq i64 %20, 0
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %63, label %70

63:
  %64 = icmp eq i64 %20, 1
  %65 = icmp sle i64 %2, %21
  %66 = icmp slt i64 %21, 2147483648
  %67 = and i1 %65, %66
  %68 = and i1 %64, %67
  %69 = select i1 %68, i64 %21, i64 0
  br label %70

70:
  %71 = phi i64 [ %69, %63 ], [ %20, %54 ]
  %72 = icmp ne ptr %39, null
  %73 = icmp ne i64 %55, 0
  %74 = and i1 %72, %73
  %75 = icmp ne i64 %71, 0
  %76 = and i1 %74, %75
  br i1 %76, label %77, label %97

77:
  %78 = icmp sgt i64 %15, %22
  %79 = icmp sgt i64 %22, 2147483647
  %80 = or i1 %78, %79
  %81 = icmp eq i64 %22, 0
  %82 = or i1 %80, %81
  %83 = or i1 %82, %25
  br i1 %83, label %97, label %84

84:
  %85 = or i64 %14, %2
  %86 = or i64 %85, %15
  %87 = icmp slt i64 %86, 2147483648
  br i1 %87, label %88, label %97

88:
  %89 = select i1 %46, i32 112, i32 111
  %90 = select i1 %62, i32 112, i32 111
  %91 = trunc i64 %14 to i32
  %92 = trunc i64 %15 to i32
  %93 = trunc i64 %2 to i32
  %94 = trunc i64 %55 to i32
  %95 = trunc i64 %71 to i32
  %96 = trunc i64 %22 to i32
  tail call void %39(i32 noundef 101, i32 noundef %89, i32 noundef %90, i32 noundef %91, i32 noundef %92, i32 noundef %93, float noundef 1.000000e+00, ptr noundef %16, i32 noundef %94, ptr noundef %19, i32 noundef %95, float noundef 1.000000e+00, ptr noundef %9, i32 noundef %96)
  br label %212

97:
  %98 = icmp ne i64 %18, 1
  %99 = icmp sgt i64 %15, 64
  %100 = and i1 %99, %98
  br i1 %100, label %101, label %105

101:
  %102 = tail call i64 @llvm.smin.i64(i64 %2, i64 256)
  %103 = mul i64 %102, 960
  %104 = tail call noalias ptr @malloc(i64 noundef %103) #10
  br label %105

105:
  %106 = phi ptr [ %104, %101 ], [ null, %97 ]
  %107 = icmp sgt i64 %2, 0
  br i1 %107, label %108, label %129

108:
  %109 = icmp sgt i64 %14, 0
  %110 = icmp ne ptr %106, null
  %111 = icmp sgt i64 %15, 0
  %112 = select i1 %110, i64 1, i64 %17
  %113 = select i1 %110, i64 6, i64 %18
  br label %114

114:
  %115 = phi i64 [ %2, %108 ], [ %133, %130 ]
  %116 = phi i64 [ 0, %108 ], [ %131, %130 ]
  %117 = tail call i64 @llvm.smax.i64(i64 %115, i64 1)
  %118 = tail call i64 @llvm.umin.i64(i64 %117, i64 256)
  br i1 %109, label %119, label %130

119:
  %120 = sub nsw i64 %2, %116
  %121 = tail call i64 @llvm.smin.i64(i64 %120, i64 256)
  %122 = mul nsw i64 %116, %18
  %123 = getelementptr float, ptr %16, i64 %122
  %124 = icmp sgt i64 %120, 0
  %125 = select i1 %110, i64 %121, i64 %17
  %126 = mul nsw i64 %125, 6
  %127 = mul nsw i64 %116, %20
  %128 = getelementptr inbounds float, ptr %19, i64 %127
  br label %134

129:
  tail call void @free(ptr noundef %106) #11
  br label %212

130:
  %131 = add nuw nsw i64 %116, 256
  %132 = icmp slt i64 %131, %2
  %133 = add i64 %115, -256
  br i1 %132, label %114, label %129, !llvm.loop !7

134:
  %135 = phi i64 [ 0, %119 ], [ %200, %199 ]
  %136 = sub nsw i64 %14, %135
  %137 = tail call i64 @llvm.smin.i64(i64 %136, i64 240)
  %138 = mul nsw i64 %135, %17
  %139 = getelementptr float, ptr %123, i64 %138
  %140 = icmp sgt i64 %136, 0
  %141 = select i1 %110, i1 %140, i1 false
  br i1 %141, label %142, label %144

142:
  %143 = add nsw i64 %137, -1
  br label %149

144:
  br i1 %111, label %145, label %199

145:
  %146 = select i1 %110, ptr %106, ptr %139
  %147 = mul nsw i64 %135, %22
  %148 = getelementptr inbounds float, ptr %9, i64 %147
  br label %202

149:
  %150 = phi i64 [ 0, %142 ], [ %197, %196 ]
  br i1 %124, label %151, label %196

151:
  %152 = mul nuw nsw i64 %150, %121
  %153 = getelementptr float, ptr %106, i64 %152
  %154 = tail call i64 @llvm.smin.i64(i64 %150, i64 %143)
  %155 = mul nsw i64 %154, %17
  %156 = or disjoint i64 %150, 1
  %157 = tail call i64 @llvm.smin.i64(i64 %156, i64 %143)
  %158 = mul nsw i64 %157, %17
  %159 = add nuw nsw i64 %150, 2
  %160 = tail call i64 @llvm.smin.i64(i64 %159, i64 %143)
  %161 = mul nsw i64 %160, %17
  %162 = add nuw nsw i64 %150, 3
  %163 = tail call i64 @llvm.smin.i64(i64 %162, i64 %143)
  %164 = mul nsw i64 %163, %17
  %165 = add nuw nsw i64 %150, 4
  %166 = tail call i64 @llvm.smin.i64(i64 %165, i64 %143)
  %167 = mul nsw i64 %166, %17
  %168 = add nuw nsw i64 %150, 5
  %169 = tail call i64 @llvm.smin.i64(i64 %168, i64 %143)
  %170 = mul nsw i64 %169, %17
  br label %171

171:
  %172 = phi i64 [ 0, %151 ], [ %194, %171 ]
  %173 = mul nsw i64 %172, %18
  %174 = getelementptr float, ptr %139, i64 %173
  %175 = mul nuw nsw i64 %172, 24
  %176 = getelementptr i8, ptr %153, i64 %175
  %177 = getelementptr float, ptr %174, i64 %155
  %178 = load float, ptr %177, align 4, !tbaa !10
  store float %178, ptr %176, align 4, !tbaa !10
  %179 = getelementptr float, ptr %174, i64 %158
  %180 = load float, ptr %179, align 4, !tbaa !10
  %181 = getelementptr i8, ptr %176, i64 4
  store float %180, ptr %181, align 4, !tbaa !10
  %182 = getelementptr float, ptr %174, i64 %161
  %183 = load float, ptr %182, align 4, !tbaa !10
  %184 = getelementptr i8, ptr %176, i64 8
  store float %183, ptr %184, align 4, !tbaa !10
  %185 = getelementptr float, ptr %174, i64 %164
  %186 = load float, ptr %185, align 4, !tbaa !10
  %187 = getelementptr i8, ptr %176, i64 12
  store float %186, ptr %187, align 4, !tbaa !10
  %188 = getelementptr float, ptr %174, i64 %167
  %189 = load float, ptr %188, align 4, !tbaa !10
  %190 = getelementptr i8, ptr %176, i64 16
  store float %189, ptr %190, align 4, !tbaa !10
  %191 = getelementptr float, ptr %174, i64 %170
  %192 = load float, ptr %191, align 4, !tbaa !10
  %193 = getelementptr i8, ptr %176, i64 20
  store float %192, ptr %193, align 4, !tbaa !10
  %194 = add nuw nsw i64 %172, 1
  %195 = icmp eq i64 %194, %118
  br i1 %195, label %196, label %171, !llvm.loop !12

196:
  %197 = add nuw nsw i64 %150, 6
  %198 = icmp slt i64 %197, %137
  br i1 %198, label %149, label %144, !llvm.loop !13

199:
  %200 = add nuw nsw i64 %135, 240
  %201 = icmp slt i64 %200, %14
  br i1 %201, label %134, label %130, !llvm.loop !14

202:
  %203 = phi i64 [ 0, %145 ], [ %210, %202 ]
  %204 = sub nsw i64 %15, %203
  %205 = tail call i64 @llvm.smin.i64(i64 %204, i64 16)
  %206 = mul nsw i64 %203, %21
  %207 = getelementptr inbounds float, ptr %128, i64 %206
  %208 = mul nsw i64 %203, %23
  %209 = getelementptr inbounds float, ptr %148, i64 %208
  tail call void @xad_panel_float64(i64 noundef %137, i64 noundef %205, i64 noundef %121, ptr noundef %146, i64 noundef %112, i64 noundef %113, i64 noundef %126, ptr noundef %207, i64 noundef %20, i64 noundef %21, ptr noundef %209, i64 noundef %22, i64 noundef %23)
  %210 = add nuw nsw i64 %203, 16
  %211 = icmp slt i64 %210, %15
  br i1 %211, label %202, label %199, !llvm.loop !15

212:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define internal void @xad_panel_float64(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, ptr noundef readonly captures(none) %7, i64 noundef %8, i64 noundef %9, ptr noundef captures(none) %10, i64 noundef %11, i64 noundef %12) unnamed_addr #3 {
  %14 = alloca [256 x <16 x float>], align 64
  %15 = alloca [6 x <16 x float>], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #11
  %16 = and i64 %1, 4611686018427387903
  %17 = icmp eq i64 %16, 16
  %18 = icmp sgt i64 %2, 0
  br i1 %18, label %19, label %24

19:
  %20 = icmp eq i64 %9, 1
  %21 = and i1 %17, %20
  %22 = icmp slt i64 %1, 1
  %23 = or i1 %21, %22
  br label %36

24:
  %25 = icmp sgt i64 %0, 0
  br i1 %25, label %26, label %158

26:
  %27 = icmp eq i64 %12, 1
  %28 = and i1 %17, %27
  %29 = icmp sgt i64 %1, 0
  %30 = mul nsw i64 %11, 24
  %31 = getelementptr inbounds nuw i8, ptr %15, i64 64
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %33 = getelementptr inbounds nuw i8, ptr %15, i64 192
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 256
  %35 = getelementptr inbounds nuw i8, ptr %15, i64 320
  br label %59

36:
  %37 = phi i64 [ 0, %19 ], [ %49, %48 ]
  br i1 %21, label %38, label %43

38:
  %39 = mul nsw i64 %37, %8
  %40 = getelementptr inbounds float, ptr %7, i64 %39
  %41 = load <16 x float>, ptr %40, align 4, !tbaa !16
  %42 = getelementptr inbounds nuw <16 x float>, ptr %14, i64 %37
  store <16 x float> %41, ptr %42, align 64, !tbaa !16
  br label %48

43:
  %44 = getelementptr inbounds nuw <16 x float>, ptr %14, i64 %37
  store <16 x float> zeroinitializer, ptr %44, align 64, !tbaa !16
  br i1 %23, label %48, label %45

45:
  %46 = mul nsw i64 %37, %8
  %47 = getelementptr float, ptr %7, i64 %46
  br label %51

48:
  %49 = add nuw nsw i64 %37, 1
  %50 = icmp eq i64 %49, %2
  br i1 %50, label %24, label %36, !llvm.loop !17

51:
  %52 = phi i64 [ 0, %45 ], [ %57, %51 ]
  %53 = mul nsw i64 %52, %9
  %54 = getelementptr float, ptr %47, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !10
  %56 = getelementptr inbounds nuw float, ptr %44, i64 %52
  store float %55, ptr %56, align 4, !tbaa !10
  %57 = add nuw nsw i64 %52, 1
  %58 = icmp slt i64 %57, %1
  br i1 %58, label %51, label %48, !llvm.loop !18

59:
  %60 = phi i64 [ %0, %26 ], [ %127, %126 ]
  %61 = phi ptr [ %3, %26 ], [ %128, %126 ]
  %62 = phi ptr [ %10, %26 ], [ %129, %126 ]
  %63 = tail call i64 @llvm.umin.i64(i64 %60, i64 6)
  br i1 %18, label %64, label %119

64:
  %65 = add nsw i64 %60, -1
  %66 = icmp eq i64 %65, 0
  %67 = select i1 %66, i64 0, i64 %4
  %68 = tail call i64 @llvm.umin.i64(i64 %65, i64 2)
  %69 = mul nsw i64 %68, %4
  %70 = tail call i64 @llvm.umin.i64(i64 %65, i64 3)
  %71 = mul nsw i64 %70, %4
  %72 = tail call i64 @llvm.umin.i64(i64 %65, i64 4)
  %73 = mul nsw i64 %72, %4
  %74 = tail call i64 @llvm.umin.i64(i64 %65, i64 5)
  %75 = mul nsw i64 %74, %4
  br label %76

76:
  %77 = phi <16 x float> [ zeroinitializer, %64 ], [ %116, %76 ]
  %78 = phi <16 x float> [ zeroinitializer, %64 ], [ %111, %76 ]
  %79 = phi <16 x float> [ zeroinitializer, %64 ], [ %106, %76 ]
  %80 = phi <16 x float> [ zeroinitializer, %64 ], [ %101, %76 ]
  %81 = phi <16 x float> [ zeroinitializer, %64 ], [ %96, %76 ]
  %82 = phi <16 x float> [ zeroinitializer, %64 ], [ %91, %76 ]
  %83 = phi i64 [ 0, %64 ], [ %117, %76 ]
  %84 = mul nsw i64 %83, %5
  %85 = getelementptr float, ptr %61, i64 %84
  %86 = getelementptr inbounds nuw <16 x float>, ptr %14, i64 %83
  %87 = load <16 x float>, ptr %86, align 64, !tbaa !16
  %88 = load float, ptr %85, align 4, !tbaa !10
  %89 = insertelement <16 x float> poison, float %88, i64 0
  %90 = shufflevector <16 x float> %89, <16 x float> poison, <16 x i32> zeroinitializer
  %91 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %90, <16 x float> %87, <16 x float> %82)
  %92 = getelementptr float, ptr %85, i64 %67
  %93 = load float, ptr %92, align 4, !tbaa !10
  %94 = insertelement <16 x float> poison, float %93, i64 0
  %95 = shufflevector <16 x float> %94, <16 x float> poison, <16 x i32> zeroinitializer
  %96 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %95, <16 x float> %87, <16 x float> %81)
  %97 = getelementptr float, ptr %85, i64 %69
  %98 = load float, ptr %97, align 4, !tbaa !10
  %99 = insertelement <16 x float> poison, float %98, i64 0
  %100 = shufflevector <16 x float> %99, <16 x float> poison, <16 x i32> zeroinitializer
  %101 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %100, <16 x float> %87, <16 x float> %80)
  %102 = getelementptr float, ptr %85, i64 %71
  %103 = load float, ptr %102, align 4, !tbaa !10
  %104 = insertelement <16 x float> poison, float %103, i64 0
  %105 = shufflevector <16 x float> %104, <16 x float> poison, <16 x i32> zeroinitializer
  %106 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %105, <16 x float> %87, <16 x float> %79)
  %107 = getelementptr float, ptr %85, i64 %73
  %108 = load float, ptr %107, align 4, !tbaa !10
  %109 = insertelement <16 x float> poison, float %108, i64 0
  %110 = shufflevector <16 x float> %109, <16 x float> poison, <16 x i32> zeroinitializer
  %111 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %110, <16 x float> %87, <16 x float> %78)
  %112 = getelementptr float, ptr %85, i64 %75
  %113 = load float, ptr %112, align 4, !tbaa !10
  %114 = insertelement <16 x float> poison, float %113, i64 0
  %115 = shufflevector <16 x float> %114, <16 x float> poison, <16 x i32> zeroinitializer
  %116 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %115, <16 x float> %87, <16 x float> %77)
  %117 = add nuw nsw i64 %83, 1
  %118 = icmp eq i64 %117, %2
  br i1 %118, label %119, label %76, !llvm.loop !19

119:
  %120 = phi <16 x float> [ zeroinitializer, %59 ], [ %116, %76 ]
  %121 = phi <16 x float> [ zeroinitializer, %59 ], [ %111, %76 ]
  %122 = phi <16 x float> [ zeroinitializer, %59 ], [ %106, %76 ]
  %123 = phi <16 x float> [ zeroinitializer, %59 ], [ %101, %76 ]
  %124 = phi <16 x float> [ zeroinitializer, %59 ], [ %96, %76 ]
  %125 = phi <16 x float> [ zeroinitializer, %59 ], [ %91, %76 ]
  store <16 x float> %125, ptr %15, align 16, !tbaa !16
  store <16 x float> %124, ptr %31, align 16, !tbaa !16
  store <16 x float> %123, ptr %32, align 16, !tbaa !16
  store <16 x float> %122, ptr %33, align 16, !tbaa !16
  store <16 x float> %121, ptr %34, align 16, !tbaa !16
  store <16 x float> %120, ptr %35, align 16, !tbaa !16
  br label %131

126:
  %127 = add nsw i64 %60, -6
  %128 = getelementptr inbounds float, ptr %61, i64 %6
  %129 = getelementptr inbounds i8, ptr %62, i64 %30
  %130 = icmp sgt i64 %60, 6
  br i1 %130, label %59, label %158, !llvm.loop !20

131:
  %132 = phi i64 [ %156, %155 ], [ 0, %119 ]
  br i1 %28, label %138, label %133

133:
  br i1 %29, label %134, label %155

134:
  %135 = getelementptr inbounds nuw <16 x float>, ptr %15, i64 %132
  %136 = mul nsw i64 %132, %11
  %137 = getelementptr float, ptr %62, i64 %136
  br label %145

138:
  %139 = getelementptr inbounds nuw <16 x float>, ptr %15, i64 %132
  %140 = load <16 x float>, ptr %139, align 16, !tbaa !16
  %141 = mul nsw i64 %132, %11
  %142 = getelementptr inbounds float, ptr %62, i64 %141
  %143 = load <16 x float>, ptr %142, align 4, !tbaa !16
  %144 = fadd <16 x float> %140, %143
  store <16 x float> %144, ptr %142, align 4, !tbaa !16
  br label %155

145:
  %146 = phi i64 [ 0, %134 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw float, ptr %135, i64 %146
  %148 = load float, ptr %147, align 4, !tbaa !10
  %149 = mul nsw i64 %146, %12
  %150 = getelementptr float, ptr %137, i64 %149
  %151 = load float, ptr %150, align 4, !tbaa !10
  %152 = fadd float %148, %151
  store float %152, ptr %150, align 4, !tbaa !10
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %1
  br i1 %154, label %155, label %145, !llvm.loop !21

155:
  %156 = add nuw nsw i64 %132, 1
  %157 = icmp eq i64 %156, %63
  br i1 %157, label %126, label %131, !llvm.loop !22

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #11
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #4

define linkonce_odr void @xad_product_f64(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11) local_unnamed_addr #0 {
  br label %13

13:
  %14 = phi i64 [ %0, %12 ], [ %15, %13 ]
  %15 = phi i64 [ %1, %12 ], [ %14, %13 ]
  %16 = phi ptr [ %3, %12 ], [ %19, %13 ]
  %17 = phi i64 [ %4, %12 ], [ %21, %13 ]
  %18 = phi i64 [ %5, %12 ], [ %20, %13 ]
  %19 = phi ptr [ %6, %12 ], [ %16, %13 ]
  %20 = phi i64 [ %7, %12 ], [ %18, %13 ]
  %21 = phi i64 [ %8, %12 ], [ %17, %13 ]
  %22 = phi i64 [ %10, %12 ], [ %23, %13 ]
  %23 = phi i64 [ %11, %12 ], [ 1, %13 ]
  %24 = icmp eq i64 %22, 1
  %25 = icmp ne i64 %23, 1
  %26 = and i1 %24, %25
  br i1 %26, label %13, label %27

27:
  %28 = load atomic i64, ptr @xad_product_f64.known acquire, align 8
  %29 = inttoptr i64 %28 to ptr
  %30 = icmp eq i64 %28, 0
  br i1 %30, label %31, label %36

31:
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str.1, i32 noundef 0)
  %33 = icmp eq ptr %32, null
  %34 = select i1 %33, ptr @xad_product_f64.known, ptr %32
  %35 = ptrtoint ptr %34 to i64
  store atomic i64 %35, ptr @xad_product_f64.known release, align 8
  br label %36

36:
  %37 = phi ptr [ %29, %27 ], [ %34, %31 ]
  %38 = icmp eq ptr %37, @xad_product_f64.known
  %39 = select i1 %38, ptr null, ptr %37
  %40 = icmp ne i64 %18, 1
  %41 = icmp sgt i64 %2, %17
  %42 = icmp sgt i64 %17, 2147483647
  %43 = or i1 %41, %42
  %44 = or i1 %40, %43
  %45 = icmp eq i64 %17, 0
  %46 = select i1 %44, i1 true, i1 %45
  br i1 %46, label %47, label %54

47:
  %48 = icmp eq i64 %17, 1
  %49 = icmp sle i64 %14, %18
  %50 = icmp slt i64 %18, 2147483648
  %51 = and i1 %49, %50
  %52 = and i1 %48, %51
  %53 = select i1 %52, i64 %18, i64 0
  br label %54

54:
  %55 = phi i64 [ %53, %47 ], [ %17, %36 ]
  %56 = icmp ne i64 %21, 1
  %57 = icmp sgt i64 %15, %20
  %58 = icmp sgt i64 %20, 2147483647
  %59 = or i1 %57, %58
  %60 = or i1 %56, %59
  %61 = icmp eq i64 %20, 0
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %63, label %70

63:
  %64 = icmp eq i64 %20, 1
  %65 = icmp sle i64 %2, %21
  %66 = icmp slt i64 %21, 2147483648
  %67 = and i1 %65, %66
  %68 = and i1 %64, %67
  %69 = select i1 %68, i64 %21, i64 0
  br label %70

70:
  %71 = phi i64 [ %69, %63 ], [ %20, %54 ]
  %72 = icmp ne ptr %39, null
  %73 = icmp ne i64 %55, 0
  %74 = and i1 %72, %73
  %75 = icmp ne i64 %71, 0
  %76 = and i1 %74, %75
  br i1 %76, label %77, label %97

77:
  %78 = icmp sgt i64 %15, %22
  %79 = icmp sgt i64 %22, 2147483647
  %80 = or i1 %78, %79
  %81 = icmp eq i64 %22, 0
  %82 = or i1 %80, %81
  %83 = or i1 %82, %25
  br i1 %83, label %97, label %84

84:
  %85 = or i64 %14, %2
  %86 = or i64 %85, %15
  %87 = icmp slt i64 %86, 2147483648
  br i1 %87, label %88, label %97

88:
  %89 = select i1 %46, i32 112, i32 111
  %90 = select i1 %62, i32 112, i32 111
  %91 = trunc i64 %14 to i32
  %92 = trunc i64 %15 to i32
  %93 = trunc i64 %2 to i32
  %94 = trunc i64 %55 to i32
  %95 = trunc i64 %71 to i32
  %96 = trunc i64 %22 to i32
  tail call void %39(i32 noundef 101, i32 noundef %89, i32 noundef %90, i32 noundef %91, i32 noundef %92, i32 noundef %93, double noundef 1.000000e+00, ptr noundef %16, i32 noundef %94, ptr noundef %19, i32 noundef %95, double noundef 1.000000e+00, ptr noundef %9, i32 noundef %96)
  br label %212

97:
  %98 = icmp ne i64 %18, 1
  %99 = icmp sgt i64 %15, 32
  %100 = and i1 %99, %98
  br i1 %100, label %101, label %105

101:
  %102 = tail call i64 @llvm.smin.i64(i64 %2, i64 256)
  %103 = mul i64 %102, 1920
  %104 = tail call noalias ptr @malloc(i64 noundef %103) #10
  br label %105

105:
  %106 = phi ptr [ %104, %101 ], [ null, %97 ]
  %107 = icmp sgt i64 %2, 0
  br i1 %107, label %108, label %129

108:
  %109 = icmp sgt i64 %14, 0
  %110 = icmp ne ptr %106, null
  %111 = icmp sgt i64 %15, 0
  %112 = select i1 %110, i64 1, i64 %17
  %113 = select i1 %110, i64 6, i64 %18
  br label %114

114:
  %115 = phi i64 [ %2, %108 ], [ %133, %130 ]
  %116 = phi i64 [ 0, %108 ], [ %131, %130 ]
  %117 = tail call i64 @llvm.smax.i64(i64 %115, i64 1)
  %118 = tail call i64 @llvm.umin.i64(i64 %117, i64 256)
  br i1 %109, label %119, label %130

119:
  %120 = sub nsw i64 %2, %116
  %121 = tail call i64 @llvm.smin.i64(i64 %120, i64 256)
  %122 = mul nsw i64 %116, %18
  %123 = getelementptr double, ptr %16, i64 %122
  %124 = icmp sgt i64 %120, 0
  %125 = select i1 %110, i64 %121, i64 %17
  %126 = mul nsw i64 %125, 6
  %127 = mul nsw i64 %116, %20
  %128 = getelementptr inbounds double, ptr %19, i64 %127
  br label %134

129:
  tail call void @free(ptr noundef %106) #11
  br label %212

130:
  %131 = add nuw nsw i64 %116, 256
  %132 = icmp slt i64 %131, %2
  %133 = add i64 %115, -256
  br i1 %132, label %114, label %129, !llvm.loop !23

134:
  %135 = phi i64 [ 0, %119 ], [ %200, %199 ]
  %136 = sub nsw i64 %14, %135
  %137 = tail call i64 @llvm.smin.i64(i64 %136, i64 240)
  %138 = mul nsw i64 %135, %17
  %139 = getelementptr double, ptr %123, i64 %138
  %140 = icmp sgt i64 %136, 0
  %141 = select i1 %110, i1 %140, i1 false
  br i1 %141, label %142, label %144

142:
  %143 = add nsw i64 %137, -1
  br label %149

144:
  br i1 %111, label %145, label %199

145:
  %146 = select i1 %110, ptr %106, ptr %139
  %147 = mul nsw i64 %135, %22
  %148 = getelementptr inbounds double, ptr %9, i64 %147
  br label %202

149:
  %150 = phi i64 [ 0, %142 ], [ %197, %196 ]
  br i1 %124, label %151, label %196

151:
  %152 = mul nuw nsw i64 %150, %121
  %153 = getelementptr double, ptr %106, i64 %152
  %154 = tail call i64 @llvm.smin.i64(i64 %150, i64 %143)
  %155 = mul nsw i64 %154, %17
  %156 = or disjoint i64 %150, 1
  %157 = tail call i64 @llvm.smin.i64(i64 %156, i64 %143)
  %158 = mul nsw i64 %157, %17
  %159 = add nuw nsw i64 %150, 2
  %160 = tail call i64 @llvm.smin.i64(i64 %159, i64 %143)
  %161 = mul nsw i64 %160, %17
  %162 = add nuw nsw i64 %150, 3
  %163 = tail call i64 @llvm.smin.i64(i64 %162, i64 %143)
  %164 = mul nsw i64 %163, %17
  %165 = add nuw nsw i64 %150, 4
  %166 = tail call i64 @llvm.smin.i64(i64 %165, i64 %143)
  %167 = mul nsw i64 %166, %17
  %168 = add nuw nsw i64 %150, 5
  %169 = tail call i64 @llvm.smin.i64(i64 %168, i64 %143)
  %170 = mul nsw i64 %169, %17
  br label %171

171:
  %172 = phi i64 [ 0, %151 ], [ %194, %171 ]
  %173 = mul nsw i64 %172, %18
  %174 = getelementptr double, ptr %139, i64 %173
  %175 = mul nuw nsw i64 %172, 48
  %176 = getelementptr i8, ptr %153, i64 %175
  %177 = getelementptr double, ptr %174, i64 %155
  %178 = load double, ptr %177, align 8, !tbaa !24
  store double %178, ptr %176, align 8, !tbaa !24
  %179 = getelementptr double, ptr %174, i64 %158
  %180 = load double, ptr %179, align 8, !tbaa !24
  %181 = getelementptr i8, ptr %176, i64 8
  store double %180, ptr %181, align 8, !tbaa !24
  %182 = getelementptr double, ptr %174, i64 %161
  %183 = load double, ptr %182, align 8, !tbaa !24
  %184 = getelementptr i8, ptr %176, i64 16
  store double %183, ptr %184, align 8, !tbaa !24
  %185 = getelementptr double, ptr %174, i64 %164
  %186 = load double, ptr %185, align 8, !tbaa !24
  %187 = getelementptr i8, ptr %176, i64 24
  store double %186, ptr %187, align 8, !tbaa !24
  %188 = getelementptr double, ptr %174, i64 %167
  %189 = load double, ptr %188, align 8, !tbaa !24
  %190 = getelementptr i8, ptr %176, i64 32
  store double %189, ptr %190, align 8, !tbaa !24
  %191 = getelementptr double, ptr %174, i64 %170
  %192 = load double, ptr %191, align 8, !tbaa !24
  %193 = getelementptr i8, ptr %176, i64 40
  store double %192, ptr %193, align 8, !tbaa !24
  %194 = add nuw nsw i64 %172, 1
  %195 = icmp eq i64 %194, %118
  br i1 %195, label %196, label %171, !llvm.loop !26

196:
  %197 = add nuw nsw i64 %150, 6
  %198 = icmp slt i64 %197, %137
  br i1 %198, label %149, label %144, !llvm.loop !27

199:
  %200 = add nuw nsw i64 %135, 240
  %201 = icmp slt i64 %200, %14
  br i1 %201, label %134, label %130, !llvm.loop !28

202:
  %203 = phi i64 [ 0, %145 ], [ %210, %202 ]
  %204 = sub nsw i64 %15, %203
  %205 = tail call i64 @llvm.smin.i64(i64 %204, i64 8)
  %206 = mul nsw i64 %203, %21
  %207 = getelementptr inbounds double, ptr %128, i64 %206
  %208 = mul nsw i64 %203, %23
  %209 = getelementptr inbounds double, ptr %148, i64 %208
  tail call void @xad_panel_double64(i64 noundef %137, i64 noundef %205, i64 noundef %121, ptr noundef %146, i64 noundef %112, i64 noundef %113, i64 noundef %126, ptr noundef %207, i64 noundef %20, i64 noundef %21, ptr noundef %209, i64 noundef %22, i64 noundef %23)
  %210 = add nuw nsw i64 %203, 8
  %211 = icmp slt i64 %210, %15
  br i1 %211, label %202, label %199, !llvm.loop !29

212:
  ret void
}

define internal void @xad_panel_double64(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, ptr noundef readonly captures(none) %7, i64 noundef %8, i64 noundef %9, ptr noundef captures(none) %10, i64 noundef %11, i64 noundef %12) unnamed_addr #3 {
  %14 = alloca [256 x <8 x double>], align 64
  %15 = alloca [6 x <8 x double>], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #11
  %16 = and i64 %1, 2305843009213693951
  %17 = icmp eq i64 %16, 8
  %18 = icmp sgt i64 %2, 0
  br i1 %18, label %19, label %24

19:
  %20 = icmp eq i64 %9, 1
  %21 = and i1 %17, %20
  %22 = icmp slt i64 %1, 1
  %23 = or i1 %21, %22
  br label %36

24:
  %25 = icmp sgt i64 %0, 0
  br i1 %25, label %26, label %158

26:
  %27 = icmp eq i64 %12, 1
  %28 = and i1 %17, %27
  %29 = icmp sgt i64 %1, 0
  %30 = mul nsw i64 %11, 48
  %31 = getelementptr inbounds nuw i8, ptr %15, i64 64
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %33 = getelementptr inbounds nuw i8, ptr %15, i64 192
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 256
  %35 = getelementptr inbounds nuw i8, ptr %15, i64 320
  br label %59

36:
  %37 = phi i64 [ 0, %19 ], [ %49, %48 ]
  br i1 %21, label %38, label %43

38:
  %39 = mul nsw i64 %37, %8
  %40 = getelementptr inbounds double, ptr %7, i64 %39
  %41 = load <8 x double>, ptr %40, align 8, !tbaa !16
  %42 = getelementptr inbounds nuw <8 x double>, ptr %14, i64 %37
  store <8 x double> %41, ptr %42, align 64, !tbaa !16
  br label %48

43:
  %44 = getelementptr inbounds nuw <8 x double>, ptr %14, i64 %37
  store <8 x double> zeroinitializer, ptr %44, align 64, !tbaa !16
  br i1 %23, label %48, label %45

45:
  %46 = mul nsw i64 %37, %8
  %47 = getelementptr double, ptr %7, i64 %46
  br label %51

48:
  %49 = add nuw nsw i64 %37, 1
  %50 = icmp eq i64 %49, %2
  br i1 %50, label %24, label %36, !llvm.loop !30

51:
  %52 = phi i64 [ 0, %45 ], [ %57, %51 ]
  %53 = mul nsw i64 %52, %9
  %54 = getelementptr double, ptr %47, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !24
  %56 = getelementptr inbounds nuw double, ptr %44, i64 %52
  store double %55, ptr %56, align 8, !tbaa !24
  %57 = add nuw nsw i64 %52, 1
  %58 = icmp slt i64 %57, %1
  br i1 %58, label %51, label %48, !llvm.loop !31

59:
  %60 = phi i64 [ %0, %26 ], [ %127, %126 ]
  %61 = phi ptr [ %3, %26 ], [ %128, %126 ]
  %62 = phi ptr [ %10, %26 ], [ %129, %126 ]
  %63 = tail call i64 @llvm.umin.i64(i64 %60, i64 6)
  br i1 %18, label %64, label %119

64:
  %65 = add nsw i64 %60, -1
  %66 = icmp eq i64 %65, 0
  %67 = select i1 %66, i64 0, i64 %4
  %68 = tail call i64 @llvm.umin.i64(i64 %65, i64 2)
  %69 = mul nsw i64 %68, %4
  %70 = tail call i64 @llvm.umin.i64(i64 %65, i64 3)
  %71 = mul nsw i64 %70, %4
  %72 = tail call i64 @llvm.umin.i64(i64 %65, i64 4)
  %73 = mul nsw i64 %72, %4
  %74 = tail call i64 @llvm.umin.i64(i64 %65, i64 5)
  %75 = mul nsw i64 %74, %4
  br label %76

76:
  %77 = phi <8 x double> [ zeroinitializer, %64 ], [ %116, %76 ]
  %78 = phi <8 x double> [ zeroinitializer, %64 ], [ %111, %76 ]
  %79 = phi <8 x double> [ zeroinitializer, %64 ], [ %106, %76 ]
  %80 = phi <8 x double> [ zeroinitializer, %64 ], [ %101, %76 ]
  %81 = phi <8 x double> [ zeroinitializer, %64 ], [ %96, %76 ]
  %82 = phi <8 x double> [ zeroinitializer, %64 ], [ %91, %76 ]
  %83 = phi i64 [ 0, %64 ], [ %117, %76 ]
  %84 = mul nsw i64 %83, %5
  %85 = getelementptr double, ptr %61, i64 %84
  %86 = getelementptr inbounds nuw <8 x double>, ptr %14, i64 %83
  %87 = load <8 x double>, ptr %86, align 64, !tbaa !16
  %88 = load double, ptr %85, align 8, !tbaa !24
  %89 = insertelement <8 x double> poison, double %88, i64 0
  %90 = shufflevector <8 x double> %89, <8 x double> poison, <8 x i32> zeroinitializer
  %91 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %87, <8 x double> %82)
  %92 = getelementptr double, ptr %85, i64 %67
  %93 = load double, ptr %92, align 8, !tbaa !24
  %94 = insertelement <8 x double> poison, double %93, i64 0
  %95 = shufflevector <8 x double> %94, <8 x double> poison, <8 x i32> zeroinitializer
  %96 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %95, <8 x double> %87, <8 x double> %81)
  %97 = getelementptr double, ptr %85, i64 %69
  %98 = load double, ptr %97, align 8, !tbaa !24
  %99 = insertelement <8 x double> poison, double %98, i64 0
  %100 = shufflevector <8 x double> %99, <8 x double> poison, <8 x i32> zeroinitializer
  %101 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %100, <8 x double> %87, <8 x double> %80)
  %102 = getelementptr double, ptr %85, i64 %71
  %103 = load double, ptr %102, align 8, !tbaa !24
  %104 = insertelement <8 x double> poison, double %103, i64 0
  %105 = shufflevector <8 x double> %104, <8 x double> poison, <8 x i32> zeroinitializer
  %106 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %105, <8 x double> %87, <8 x double> %79)
  %107 = getelementptr double, ptr %85, i64 %73
  %108 = load double, ptr %107, align 8, !tbaa !24
  %109 = insertelement <8 x double> poison, double %108, i64 0
  %110 = shufflevector <8 x double> %109, <8 x double> poison, <8 x i32> zeroinitializer
  %111 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %110, <8 x double> %87, <8 x double> %78)
  %112 = getelementptr double, ptr %85, i64 %75
  %113 = load double, ptr %112, align 8, !tbaa !24
  %114 = insertelement <8 x double> poison, double %113, i64 0
  %115 = shufflevector <8 x double> %114, <8 x double> poison, <8 x i32> zeroinitializer
  %116 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %115, <8 x double> %87, <8 x double> %77)
  %117 = add nuw nsw i64 %83, 1
  %118 = icmp eq i64 %117, %2
  br i1 %118, label %119, label %76, !llvm.loop !32

119:
  %120 = phi <8 x double> [ zeroinitializer, %59 ], [ %116, %76 ]
  %121 = phi <8 x double> [ zeroinitializer, %59 ], [ %111, %76 ]
  %122 = phi <8 x double> [ zeroinitializer, %59 ], [ %106, %76 ]
  %123 = phi <8 x double> [ zeroinitializer, %59 ], [ %101, %76 ]
  %124 = phi <8 x double> [ zeroinitializer, %59 ], [ %96, %76 ]
  %125 = phi <8 x double> [ zeroinitializer, %59 ], [ %91, %76 ]
  store <8 x double> %125, ptr %15, align 16, !tbaa !16
  store <8 x double> %124, ptr %31, align 16, !tbaa !16
  store <8 x double> %123, ptr %32, align 16, !tbaa !16
  store <8 x double> %122, ptr %33, align 16, !tbaa !16
  store <8 x double> %121, ptr %34, align 16, !tbaa !16
  store <8 x double> %120, ptr %35, align 16, !tbaa !16
  br label %131

126:
  %127 = add nsw i64 %60, -6
  %128 = getelementptr inbounds double, ptr %61, i64 %6
  %129 = getelementptr inbounds i8, ptr %62, i64 %30
  %130 = icmp sgt i64 %60, 6
  br i1 %130, label %59, label %158, !llvm.loop !33

131:
  %132 = phi i64 [ %156, %155 ], [ 0, %119 ]
  br i1 %28, label %138, label %133

133:
  br i1 %29, label %134, label %155

134:
  %135 = getelementptr inbounds nuw <8 x double>, ptr %15, i64 %132
  %136 = mul nsw i64 %132, %11
  %137 = getelementptr double, ptr %62, i64 %136
  br label %145

138:
  %139 = getelementptr inbounds nuw <8 x double>, ptr %15, i64 %132
  %140 = load <8 x double>, ptr %139, align 16, !tbaa !16
  %141 = mul nsw i64 %132, %11
  %142 = getelementptr inbounds double, ptr %62, i64 %141
  %143 = load <8 x double>, ptr %142, align 8, !tbaa !16
  %144 = fadd <8 x double> %140, %143
  store <8 x double> %144, ptr %142, align 8, !tbaa !16
  br label %155

145:
  %146 = phi i64 [ 0, %134 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw double, ptr %135, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !24
  %149 = mul nsw i64 %146, %12
  %150 = getelementptr double, ptr %137, i64 %149
  %151 = load double, ptr %150, align 8, !tbaa !24
  %152 = fadd double %148, %151
  store double %152, ptr %150, align 8, !tbaa !24
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %1
  br i1 %154, label %155, label %145, !llvm.loop !34

155:
  %156 = add nuw nsw i64 %132, 1
  %157 = icmp eq i64 %156, %63
  br i1 %157, label %126, label %131, !llvm.loop !35

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #11
  ret void
}

define linkonce_odr void @xad_product_f32_wide(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11) local_unnamed_addr #0 {
  br label %13

13:
  %14 = phi i64 [ %0, %12 ], [ %15, %13 ]
  %15 = phi i64 [ %1, %12 ], [ %14, %13 ]
  %16 = phi ptr [ %3, %12 ], [ %19, %13 ]
  %17 = phi i64 [ %4, %12 ], [ %21, %13 ]
  %18 = phi i64 [ %5, %12 ], [ %20, %13 ]
  %19 = phi ptr [ %6, %12 ], [ %16, %13 ]
  %20 = phi i64 [ %7, %12 ], [ %18, %13 ]
  %21 = phi i64 [ %8, %12 ], [ %17, %13 ]
  %22 = phi i64 [ %10, %12 ], [ %23, %13 ]
  %23 = phi i64 [ %11, %12 ], [ 1, %13 ]
  %24 = icmp eq i64 %22, 1
  %25 = icmp ne i64 %23, 1
  %26 = and i1 %24, %25
  br i1 %26, label %13, label %27

27:
  %28 = load atomic i64, ptr @xad_product_f32_wide.known acquire, align 8
  %29 = inttoptr i64 %28 to ptr
  %30 = icmp eq i64 %28, 0
  br i1 %30, label %31, label %36

31:
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str, i32 noundef 1)
  %33 = icmp eq ptr %32, null
  %34 = select i1 %33, ptr @xad_product_f32_wide.known, ptr %32
  %35 = ptrtoint ptr %34 to i64
  store atomic i64 %35, ptr @xad_product_f32_wide.known release, align 8
  br label %36

36:
  %37 = phi ptr [ %29, %27 ], [ %34, %31 ]
  %38 = icmp eq ptr %37, @xad_product_f32_wide.known
  %39 = select i1 %38, ptr null, ptr %37
  %40 = icmp ne i64 %18, 1
  %41 = icmp sgt i64 %2, %17
  %42 = icmp sgt i64 %17, 2147483647
  %43 = or i1 %41, %42
  %44 = or i1 %40, %43
  %45 = icmp eq i64 %17, 0
  %46 = select i1 %44, i1 true, i1 %45
  br i1 %46, label %47, label %54

47:
  %48 = icmp eq i64 %17, 1
  %49 = icmp sle i64 %14, %18
  %50 = icmp slt i64 %18, 2147483648
  %51 = and i1 %49, %50
  %52 = and i1 %48, %51
  %53 = select i1 %52, i64 %18, i64 0
  br label %54

54:
  %55 = phi i64 [ %53, %47 ], [ %17, %36 ]
  %56 = icmp ne i64 %21, 1
  %57 = icmp sgt i64 %15, %20
  %58 = icmp sgt i64 %20, 2147483647
  %59 = or i1 %57, %58
  %60 = or i1 %56, %59
  %61 = icmp eq i64 %20, 0
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %63, label %70

63:
  %64 = icmp eq i64 %20, 1
  %65 = icmp sle i64 %2, %21
  %66 = icmp slt i64 %21, 2147483648
  %67 = and i1 %65, %66
  %68 = and i1 %64, %67
  %69 = select i1 %68, i64 %21, i64 0
  br label %70

70:
  %71 = phi i64 [ %69, %63 ], [ %20, %54 ]
  %72 = icmp ne ptr %39, null
  %73 = icmp ne i64 %55, 0
  %74 = and i1 %72, %73
  %75 = icmp ne i64 %71, 0
  %76 = and i1 %74, %75
  br i1 %76, label %77, label %97

77:
  %78 = icmp sgt i64 %15, %22
  %79 = icmp sgt i64 %22, 2147483647
  %80 = or i1 %78, %79
  %81 = icmp eq i64 %22, 0
  %82 = or i1 %80, %81
  %83 = or i1 %82, %25
  br i1 %83, label %97, label %84

84:
  %85 = or i64 %14, %2
  %86 = or i64 %85, %15
  %87 = icmp slt i64 %86, 2147483648
  br i1 %87, label %88, label %97

88:
  %89 = select i1 %46, i32 112, i32 111
  %90 = select i1 %62, i32 112, i32 111
  %91 = trunc i64 %14 to i32
  %92 = trunc i64 %15 to i32
  %93 = trunc i64 %2 to i32
  %94 = trunc i64 %55 to i32
  %95 = trunc i64 %71 to i32
  %96 = trunc i64 %22 to i32
  tail call void %39(i32 noundef 101, i32 noundef %89, i32 noundef %90, i32 noundef %91, i32 noundef %92, i32 noundef %93, float noundef 1.000000e+00, ptr noundef %16, i32 noundef %94, ptr noundef %19, i32 noundef %95, float noundef 1.000000e+00, ptr noundef %9, i32 noundef %96)
  br label %215

97:
  %98 = icmp ne i64 %18, 1
  %99 = icmp sgt i64 %15, 128
  %100 = and i1 %99, %98
  br i1 %100, label %101, label %105

101:
  %102 = tail call i64 @llvm.smin.i64(i64 %2, i64 256)
  %103 = mul i64 %102, 960
  %104 = tail call noalias ptr @malloc(i64 noundef %103) #10
  br label %105

105:
  %106 = phi ptr [ %104, %101 ], [ null, %97 ]
  %107 = icmp sgt i64 %2, 0
  br i1 %107, label %108, label %129

108:
  %109 = icmp sgt i64 %14, 0
  %110 = icmp ne ptr %106, null
  %111 = icmp sgt i64 %15, 0
  %112 = select i1 %110, i64 1, i64 %17
  %113 = select i1 %110, i64 6, i64 %18
  br label %114

114:
  %115 = phi i64 [ %2, %108 ], [ %133, %130 ]
  %116 = phi i64 [ 0, %108 ], [ %131, %130 ]
  %117 = tail call i64 @llvm.smax.i64(i64 %115, i64 1)
  %118 = tail call i64 @llvm.umin.i64(i64 %117, i64 256)
  br i1 %109, label %119, label %130

119:
  %120 = sub nsw i64 %2, %116
  %121 = tail call i64 @llvm.smin.i64(i64 %120, i64 256)
  %122 = mul nsw i64 %116, %18
  %123 = getelementptr float, ptr %16, i64 %122
  %124 = icmp sgt i64 %120, 0
  %125 = select i1 %110, i64 %121, i64 %17
  %126 = mul nsw i64 %125, 6
  %127 = mul nsw i64 %116, %20
  %128 = getelementptr inbounds float, ptr %19, i64 %127
  br label %134

129:
  tail call void @free(ptr noundef %106) #11
  br label %215

130:
  %131 = add nuw nsw i64 %116, 256
  %132 = icmp slt i64 %131, %2
  %133 = add i64 %115, -256
  br i1 %132, label %114, label %129, !llvm.loop !36

134:
  %135 = phi i64 [ 0, %119 ], [ %200, %199 ]
  %136 = sub nsw i64 %14, %135
  %137 = tail call i64 @llvm.smin.i64(i64 %136, i64 240)
  %138 = mul nsw i64 %135, %17
  %139 = getelementptr float, ptr %123, i64 %138
  %140 = icmp sgt i64 %136, 0
  %141 = select i1 %110, i1 %140, i1 false
  br i1 %141, label %142, label %144

142:
  %143 = add nsw i64 %137, -1
  br label %149

144:
  br i1 %111, label %145, label %199

145:
  %146 = select i1 %110, ptr %106, ptr %139
  %147 = mul nsw i64 %135, %22
  %148 = getelementptr inbounds float, ptr %9, i64 %147
  br label %202

149:
  %150 = phi i64 [ 0, %142 ], [ %197, %196 ]
  br i1 %124, label %151, label %196

151:
  %152 = mul nuw nsw i64 %150, %121
  %153 = getelementptr float, ptr %106, i64 %152
  %154 = tail call i64 @llvm.smin.i64(i64 %150, i64 %143)
  %155 = mul nsw i64 %154, %17
  %156 = or disjoint i64 %150, 1
  %157 = tail call i64 @llvm.smin.i64(i64 %156, i64 %143)
  %158 = mul nsw i64 %157, %17
  %159 = add nuw nsw i64 %150, 2
  %160 = tail call i64 @llvm.smin.i64(i64 %159, i64 %143)
  %161 = mul nsw i64 %160, %17
  %162 = add nuw nsw i64 %150, 3
  %163 = tail call i64 @llvm.smin.i64(i64 %162, i64 %143)
  %164 = mul nsw i64 %163, %17
  %165 = add nuw nsw i64 %150, 4
  %166 = tail call i64 @llvm.smin.i64(i64 %165, i64 %143)
  %167 = mul nsw i64 %166, %17
  %168 = add nuw nsw i64 %150, 5
  %169 = tail call i64 @llvm.smin.i64(i64 %168, i64 %143)
  %170 = mul nsw i64 %169, %17
  br label %171

171:
  %172 = phi i64 [ 0, %151 ], [ %194, %171 ]
  %173 = mul nsw i64 %172, %18
  %174 = getelementptr float, ptr %139, i64 %173
  %175 = mul nuw nsw i64 %172, 24
  %176 = getelementptr i8, ptr %153, i64 %175
  %177 = getelementptr float, ptr %174, i64 %155
  %178 = load float, ptr %177, align 4, !tbaa !10
  store float %178, ptr %176, align 4, !tbaa !10
  %179 = getelementptr float, ptr %174, i64 %158
  %180 = load float, ptr %179, align 4, !tbaa !10
  %181 = getelementptr i8, ptr %176, i64 4
  store float %180, ptr %181, align 4, !tbaa !10
  %182 = getelementptr float, ptr %174, i64 %161
  %183 = load float, ptr %182, align 4, !tbaa !10
  %184 = getelementptr i8, ptr %176, i64 8
  store float %183, ptr %184, align 4, !tbaa !10
  %185 = getelementptr float, ptr %174, i64 %164
  %186 = load float, ptr %185, align 4, !tbaa !10
  %187 = getelementptr i8, ptr %176, i64 12
  store float %186, ptr %187, align 4, !tbaa !10
  %188 = getelementptr float, ptr %174, i64 %167
  %189 = load float, ptr %188, align 4, !tbaa !10
  %190 = getelementptr i8, ptr %176, i64 16
  store float %189, ptr %190, align 4, !tbaa !10
  %191 = getelementptr float, ptr %174, i64 %170
  %192 = load float, ptr %191, align 4, !tbaa !10
  %193 = getelementptr i8, ptr %176, i64 20
  store float %192, ptr %193, align 4, !tbaa !10
  %194 = add nuw nsw i64 %172, 1
  %195 = icmp eq i64 %194, %118
  br i1 %195, label %196, label %171, !llvm.loop !37

196:
  %197 = add nuw nsw i64 %150, 6
  %198 = icmp slt i64 %197, %137
  br i1 %198, label %149, label %144, !llvm.loop !38

199:
  %200 = add nuw nsw i64 %135, 240
  %201 = icmp slt i64 %200, %14
  br i1 %201, label %134, label %130, !llvm.loop !39

202:
  %203 = phi i64 [ 0, %145 ], [ %213, %202 ]
  %204 = sub nsw i64 %15, %203
  %205 = shl i64 %204, 2
  %206 = icmp ugt i64 %205, 64
  %207 = select i1 %206, ptr @xad_panel_float128, ptr @xad_panel_float64
  %208 = tail call i64 @llvm.smin.i64(i64 %204, i64 32)
  %209 = mul nsw i64 %203, %21
  %210 = getelementptr inbounds float, ptr %128, i64 %209
  %211 = mul nsw i64 %203, %23
  %212 = getelementptr inbounds float, ptr %148, i64 %211
  tail call void %207(i64 noundef %137, i64 noundef %208, i64 noundef %121, ptr noundef %146, i64 noundef %112, i64 noundef %113, i64 noundef %126, ptr noundef %210, i64 noundef %20, i64 noundef %21, ptr noundef %212, i64 noundef %22, i64 noundef %23), !callees !40
  %213 = add nuw nsw i64 %203, 32
  %214 = icmp slt i64 %213, %15
  br i1 %214, label %202, label %199, !llvm.loop !41

215:
  ret void
}

define internal void @xad_panel_float128(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, ptr noundef readonly captures(none) %7, i64 noundef %8, i64 noundef %9, ptr noundef captures(none) %10, i64 noundef %11, i64 noundef %12) unnamed_addr #3 {
  %14 = alloca [256 x <32 x float>], align 64
  %15 = alloca [6 x <32 x float>], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #11
  %16 = and i64 %1, 4611686018427387903
  %17 = icmp eq i64 %16, 32
  %18 = icmp sgt i64 %2, 0
  br i1 %18, label %19, label %24

19:
  %20 = icmp eq i64 %9, 1
  %21 = and i1 %17, %20
  %22 = icmp slt i64 %1, 1
  %23 = or i1 %21, %22
  br label %36

24:
  %25 = icmp sgt i64 %0, 0
  br i1 %25, label %26, label %158

26:
  %27 = icmp eq i64 %12, 1
  %28 = and i1 %17, %27
  %29 = icmp sgt i64 %1, 0
  %30 = mul nsw i64 %11, 24
  %31 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 256
  %33 = getelementptr inbounds nuw i8, ptr %15, i64 384
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 512
  %35 = getelementptr inbounds nuw i8, ptr %15, i64 640
  br label %59

36:
  %37 = phi i64 [ 0, %19 ], [ %49, %48 ]
  br i1 %21, label %38, label %43

38:
  %39 = mul nsw i64 %37, %8
  %40 = getelementptr inbounds float, ptr %7, i64 %39
  %41 = load <32 x float>, ptr %40, align 4, !tbaa !16
  %42 = getelementptr inbounds nuw <32 x float>, ptr %14, i64 %37
  store <32 x float> %41, ptr %42, align 64, !tbaa !16
  br label %48

43:
  %44 = getelementptr inbounds nuw <32 x float>, ptr %14, i64 %37
  store <32 x float> zeroinitializer, ptr %44, align 64, !tbaa !16
  br i1 %23, label %48, label %45

45:
  %46 = mul nsw i64 %37, %8
  %47 = getelementptr float, ptr %7, i64 %46
  br label %51

48:
  %49 = add nuw nsw i64 %37, 1
  %50 = icmp eq i64 %49, %2
  br i1 %50, label %24, label %36, !llvm.loop !42

51:
  %52 = phi i64 [ 0, %45 ], [ %57, %51 ]
  %53 = mul nsw i64 %52, %9
  %54 = getelementptr float, ptr %47, i64 %53
  %55 = load float, ptr %54, align 4, !tbaa !10
  %56 = getelementptr inbounds nuw float, ptr %44, i64 %52
  store float %55, ptr %56, align 4, !tbaa !10
  %57 = add nuw nsw i64 %52, 1
  %58 = icmp slt i64 %57, %1
  br i1 %58, label %51, label %48, !llvm.loop !43

59:
  %60 = phi i64 [ %0, %26 ], [ %127, %126 ]
  %61 = phi ptr [ %3, %26 ], [ %128, %126 ]
  %62 = phi ptr [ %10, %26 ], [ %129, %126 ]
  %63 = tail call i64 @llvm.umin.i64(i64 %60, i64 6)
  br i1 %18, label %64, label %119

64:
  %65 = add nsw i64 %60, -1
  %66 = icmp eq i64 %65, 0
  %67 = select i1 %66, i64 0, i64 %4
  %68 = tail call i64 @llvm.umin.i64(i64 %65, i64 2)
  %69 = mul nsw i64 %68, %4
  %70 = tail call i64 @llvm.umin.i64(i64 %65, i64 3)
  %71 = mul nsw i64 %70, %4
  %72 = tail call i64 @llvm.umin.i64(i64 %65, i64 4)
  %73 = mul nsw i64 %72, %4
  %74 = tail call i64 @llvm.umin.i64(i64 %65, i64 5)
  %75 = mul nsw i64 %74, %4
  br label %76

76:
  %77 = phi <32 x float> [ zeroinitializer, %64 ], [ %116, %76 ]
  %78 = phi <32 x float> [ zeroinitializer, %64 ], [ %111, %76 ]
  %79 = phi <32 x float> [ zeroinitializer, %64 ], [ %106, %76 ]
  %80 = phi <32 x float> [ zeroinitializer, %64 ], [ %101, %76 ]
  %81 = phi <32 x float> [ zeroinitializer, %64 ], [ %96, %76 ]
  %82 = phi <32 x float> [ zeroinitializer, %64 ], [ %91, %76 ]
  %83 = phi i64 [ 0, %64 ], [ %117, %76 ]
  %84 = mul nsw i64 %83, %5
  %85 = getelementptr float, ptr %61, i64 %84
  %86 = getelementptr inbounds nuw <32 x float>, ptr %14, i64 %83
  %87 = load <32 x float>, ptr %86, align 64, !tbaa !16
  %88 = load float, ptr %85, align 4, !tbaa !10
  %89 = insertelement <32 x float> poison, float %88, i64 0
  %90 = shufflevector <32 x float> %89, <32 x float> poison, <32 x i32> zeroinitializer
  %91 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %90, <32 x float> %87, <32 x float> %82)
  %92 = getelementptr float, ptr %85, i64 %67
  %93 = load float, ptr %92, align 4, !tbaa !10
  %94 = insertelement <32 x float> poison, float %93, i64 0
  %95 = shufflevector <32 x float> %94, <32 x float> poison, <32 x i32> zeroinitializer
  %96 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %95, <32 x float> %87, <32 x float> %81)
  %97 = getelementptr float, ptr %85, i64 %69
  %98 = load float, ptr %97, align 4, !tbaa !10
  %99 = insertelement <32 x float> poison, float %98, i64 0
  %100 = shufflevector <32 x float> %99, <32 x float> poison, <32 x i32> zeroinitializer
  %101 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %100, <32 x float> %87, <32 x float> %80)
  %102 = getelementptr float, ptr %85, i64 %71
  %103 = load float, ptr %102, align 4, !tbaa !10
  %104 = insertelement <32 x float> poison, float %103, i64 0
  %105 = shufflevector <32 x float> %104, <32 x float> poison, <32 x i32> zeroinitializer
  %106 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %105, <32 x float> %87, <32 x float> %79)
  %107 = getelementptr float, ptr %85, i64 %73
  %108 = load float, ptr %107, align 4, !tbaa !10
  %109 = insertelement <32 x float> poison, float %108, i64 0
  %110 = shufflevector <32 x float> %109, <32 x float> poison, <32 x i32> zeroinitializer
  %111 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %110, <32 x float> %87, <32 x float> %78)
  %112 = getelementptr float, ptr %85, i64 %75
  %113 = load float, ptr %112, align 4, !tbaa !10
  %114 = insertelement <32 x float> poison, float %113, i64 0
  %115 = shufflevector <32 x float> %114, <32 x float> poison, <32 x i32> zeroinitializer
  %116 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %115, <32 x float> %87, <32 x float> %77)
  %117 = add nuw nsw i64 %83, 1
  %118 = icmp eq i64 %117, %2
  br i1 %118, label %119, label %76, !llvm.loop !44

119:
  %120 = phi <32 x float> [ zeroinitializer, %59 ], [ %116, %76 ]
  %121 = phi <32 x float> [ zeroinitializer, %59 ], [ %111, %76 ]
  %122 = phi <32 x float> [ zeroinitializer, %59 ], [ %106, %76 ]
  %123 = phi <32 x float> [ zeroinitializer, %59 ], [ %101, %76 ]
  %124 = phi <32 x float> [ zeroinitializer, %59 ], [ %96, %76 ]
  %125 = phi <32 x float> [ zeroinitializer, %59 ], [ %91, %76 ]
  store <32 x float> %125, ptr %15, align 16, !tbaa !16
  store <32 x float> %124, ptr %31, align 16, !tbaa !16
  store <32 x float> %123, ptr %32, align 16, !tbaa !16
  store <32 x float> %122, ptr %33, align 16, !tbaa !16
  store <32 x float> %121, ptr %34, align 16, !tbaa !16
  store <32 x float> %120, ptr %35, align 16, !tbaa !16
  br label %131

126:
  %127 = add nsw i64 %60, -6
  %128 = getelementptr inbounds float, ptr %61, i64 %6
  %129 = getelementptr inbounds i8, ptr %62, i64 %30
  %130 = icmp sgt i64 %60, 6
  br i1 %130, label %59, label %158, !llvm.loop !45

131:
  %132 = phi i64 [ %156, %155 ], [ 0, %119 ]
  br i1 %28, label %138, label %133

133:
  br i1 %29, label %134, label %155

134:
  %135 = getelementptr inbounds nuw <32 x float>, ptr %15, i64 %132
  %136 = mul nsw i64 %132, %11
  %137 = getelementptr float, ptr %62, i64 %136
  br label %145

138:
  %139 = getelementptr inbounds nuw <32 x float>, ptr %15, i64 %132
  %140 = load <32 x float>, ptr %139, align 16, !tbaa !16
  %141 = mul nsw i64 %132, %11
  %142 = getelementptr inbounds float, ptr %62, i64 %141
  %143 = load <32 x float>, ptr %142, align 4, !tbaa !16
  %144 = fadd <32 x float> %140, %143
  store <32 x float> %144, ptr %142, align 4, !tbaa !16
  br label %155

145:
  %146 = phi i64 [ 0, %134 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw float, ptr %135, i64 %146
  %148 = load float, ptr %147, align 4, !tbaa !10
  %149 = mul nsw i64 %146, %12
  %150 = getelementptr float, ptr %137, i64 %149
  %151 = load float, ptr %150, align 4, !tbaa !10
  %152 = fadd float %148, %151
  store float %152, ptr %150, align 4, !tbaa !10
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %1
  br i1 %154, label %155, label %145, !llvm.loop !46

155:
  %156 = add nuw nsw i64 %132, 1
  %157 = icmp eq i64 %156, %63
  br i1 %157, label %126, label %131, !llvm.loop !47

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #11
  ret void
}

define linkonce_odr void @xad_product_f64_wide(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11) local_unnamed_addr #0 {
  br label %13

13:
  %14 = phi i64 [ %0, %12 ], [ %15, %13 ]
  %15 = phi i64 [ %1, %12 ], [ %14, %13 ]
  %16 = phi ptr [ %3, %12 ], [ %19, %13 ]
  %17 = phi i64 [ %4, %12 ], [ %21, %13 ]
  %18 = phi i64 [ %5, %12 ], [ %20, %13 ]
  %19 = phi ptr [ %6, %12 ], [ %16, %13 ]
  %20 = phi i64 [ %7, %12 ], [ %18, %13 ]
  %21 = phi i64 [ %8, %12 ], [ %17, %13 ]
  %22 = phi i64 [ %10, %12 ], [ %23, %13 ]
  %23 = phi i64 [ %11, %12 ], [ 1, %13 ]
  %24 = icmp eq i64 %22, 1
  %25 = icmp ne i64 %23, 1
  %26 = and i1 %24, %25
  br i1 %26, label %13, label %27

27:
  %28 = load atomic i64, ptr @xad_product_f64_wide.known acquire, align 8
  %29 = inttoptr i64 %28 to ptr
  %30 = icmp eq i64 %28, 0
  br i1 %30, label %31, label %36

31:
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str.1, i32 noundef 1)
  %33 = icmp eq ptr %32, null
  %34 = select i1 %33, ptr @xad_product_f64_wide.known, ptr %32
  %35 = ptrtoint ptr %34 to i64
  store atomic i64 %35, ptr @xad_product_f64_wide.known release, align 8
  br label %36

36:
  %37 = phi ptr [ %29, %27 ], [ %34, %31 ]
  %38 = icmp eq ptr %37, @xad_product_f64_wide.known
  %39 = select i1 %38, ptr null, ptr %37
  %40 = icmp ne i64 %18, 1
  %41 = icmp sgt i64 %2, %17
  %42 = icmp sgt i64 %17, 2147483647
  %43 = or i1 %41, %42
  %44 = or i1 %40, %43
  %45 = icmp eq i64 %17, 0
  %46 = select i1 %44, i1 true, i1 %45
  br i1 %46, label %47, label %54

47:
  %48 = icmp eq i64 %17, 1
  %49 = icmp sle i64 %14, %18
  %50 = icmp slt i64 %18, 2147483648
  %51 = and i1 %49, %50
  %52 = and i1 %48, %51
  %53 = select i1 %52, i64 %18, i64 0
  br label %54

54:
  %55 = phi i64 [ %53, %47 ], [ %17, %36 ]
  %56 = icmp ne i64 %21, 1
  %57 = icmp sgt i64 %15, %20
  %58 = icmp sgt i64 %20, 2147483647
  %59 = or i1 %57, %58
  %60 = or i1 %56, %59
  %61 = icmp eq i64 %20, 0
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %63, label %70

63:
  %64 = icmp eq i64 %20, 1
  %65 = icmp sle i64 %2, %21
  %66 = icmp slt i64 %21, 2147483648
  %67 = and i1 %65, %66
  %68 = and i1 %64, %67
  %69 = select i1 %68, i64 %21, i64 0
  br label %70

70:
  %71 = phi i64 [ %69, %63 ], [ %20, %54 ]
  %72 = icmp ne ptr %39, null
  %73 = icmp ne i64 %55, 0
  %74 = and i1 %72, %73
  %75 = icmp ne i64 %71, 0
  %76 = and i1 %74, %75
  br i1 %76, label %77, label %97

77:
  %78 = icmp sgt i64 %15, %22
  %79 = icmp sgt i64 %22, 2147483647
  %80 = or i1 %78, %79
  %81 = icmp eq i64 %22, 0
  %82 = or i1 %80, %81
  %83 = or i1 %82, %25
  br i1 %83, label %97, label %84

84:
  %85 = or i64 %14, %2
  %86 = or i64 %85, %15
  %87 = icmp slt i64 %86, 2147483648
  br i1 %87, label %88, label %97

88:
  %89 = select i1 %46, i32 112, i32 111
  %90 = select i1 %62, i32 112, i32 111
  %91 = trunc i64 %14 to i32
  %92 = trunc i64 %15 to i32
  %93 = trunc i64 %2 to i32
  %94 = trunc i64 %55 to i32
  %95 = trunc i64 %71 to i32
  %96 = trunc i64 %22 to i32
  tail call void %39(i32 noundef 101, i32 noundef %89, i32 noundef %90, i32 noundef %91, i32 noundef %92, i32 noundef %93, double noundef 1.000000e+00, ptr noundef %16, i32 noundef %94, ptr noundef %19, i32 noundef %95, double noundef 1.000000e+00, ptr noundef %9, i32 noundef %96)
  br label %215

97:
  %98 = icmp ne i64 %18, 1
  %99 = icmp sgt i64 %15, 64
  %100 = and i1 %99, %98
  br i1 %100, label %101, label %105

101:
  %102 = tail call i64 @llvm.smin.i64(i64 %2, i64 256)
  %103 = mul i64 %102, 1920
  %104 = tail call noalias ptr @malloc(i64 noundef %103) #10
  br label %105

105:
  %106 = phi ptr [ %104, %101 ], [ null, %97 ]
  %107 = icmp sgt i64 %2, 0
  br i1 %107, label %108, label %129

108:
  %109 = icmp sgt i64 %14, 0
  %110 = icmp ne ptr %106, null
  %111 = icmp sgt i64 %15, 0
  %112 = select i1 %110, i64 1, i64 %17
  %113 = select i1 %110, i64 6, i64 %18
  br label %114

114:
  %115 = phi i64 [ %2, %108 ], [ %133, %130 ]
  %116 = phi i64 [ 0, %108 ], [ %131, %130 ]
  %117 = tail call i64 @llvm.smax.i64(i64 %115, i64 1)
  %118 = tail call i64 @llvm.umin.i64(i64 %117, i64 256)
  br i1 %109, label %119, label %130

119:
  %120 = sub nsw i64 %2, %116
  %121 = tail call i64 @llvm.smin.i64(i64 %120, i64 256)
  %122 = mul nsw i64 %116, %18
  %123 = getelementptr double, ptr %16, i64 %122
  %124 = icmp sgt i64 %120, 0
  %125 = select i1 %110, i64 %121, i64 %17
  %126 = mul nsw i64 %125, 6
  %127 = mul nsw i64 %116, %20
  %128 = getelementptr inbounds double, ptr %19, i64 %127
  br label %134

129:
  tail call void @free(ptr noundef %106) #11
  br label %215

130:
  %131 = add nuw nsw i64 %116, 256
  %132 = icmp slt i64 %131, %2
  %133 = add i64 %115, -256
  br i1 %132, label %114, label %129, !llvm.loop !48

134:
  %135 = phi i64 [ 0, %119 ], [ %200, %199 ]
  %136 = sub nsw i64 %14, %135
  %137 = tail call i64 @llvm.smin.i64(i64 %136, i64 240)
  %138 = mul nsw i64 %135, %17
  %139 = getelementptr double, ptr %123, i64 %138
  %140 = icmp sgt i64 %136, 0
  %141 = select i1 %110, i1 %140, i1 false
  br i1 %141, label %142, label %144

142:
  %143 = add nsw i64 %137, -1
  br label %149

144:
  br i1 %111, label %145, label %199

145:
  %146 = select i1 %110, ptr %106, ptr %139
  %147 = mul nsw i64 %135, %22
  %148 = getelementptr inbounds double, ptr %9, i64 %147
  br label %202

149:
  %150 = phi i64 [ 0, %142 ], [ %197, %196 ]
  br i1 %124, label %151, label %196

151:
  %152 = mul nuw nsw i64 %150, %121
  %153 = getelementptr double, ptr %106, i64 %152
  %154 = tail call i64 @llvm.smin.i64(i64 %150, i64 %143)
  %155 = mul nsw i64 %154, %17
  %156 = or disjoint i64 %150, 1
  %157 = tail call i64 @llvm.smin.i64(i64 %156, i64 %143)
  %158 = mul nsw i64 %157, %17
  %159 = add nuw nsw i64 %150, 2
  %160 = tail call i64 @llvm.smin.i64(i64 %159, i64 %143)
  %161 = mul nsw i64 %160, %17
  %162 = add nuw nsw i64 %150, 3
  %163 = tail call i64 @llvm.smin.i64(i64 %162, i64 %143)
  %164 = mul nsw i64 %163, %17
  %165 = add nuw nsw i64 %150, 4
  %166 = tail call i64 @llvm.smin.i64(i64 %165, i64 %143)
  %167 = mul nsw i64 %166, %17
  %168 = add nuw nsw i64 %150, 5
  %169 = tail call i64 @llvm.smin.i64(i64 %168, i64 %143)
  %170 = mul nsw i64 %169, %17
  br label %171

171:
  %172 = phi i64 [ 0, %151 ], [ %194, %171 ]
  %173 = mul nsw i64 %172, %18
  %174 = getelementptr double, ptr %139, i64 %173
  %175 = mul nuw nsw i64 %172, 48
  %176 = getelementptr i8, ptr %153, i64 %175
  %177 = getelementptr double, ptr %174, i64 %155
  %178 = load double, ptr %177, align 8, !tbaa !24
  store double %178, ptr %176, align 8, !tbaa !24
  %179 = getelementptr double, ptr %174, i64 %158
  %180 = load double, ptr %179, align 8, !tbaa !24
  %181 = getelementptr i8, ptr %176, i64 8
  store double %180, ptr %181, align 8, !tbaa !24
  %182 = getelementptr double, ptr %174, i64 %161
  %183 = load double, ptr %182, align 8, !tbaa !24
  %184 = getelementptr i8, ptr %176, i64 16
  store double %183, ptr %184, align 8, !tbaa !24
  %185 = getelementptr double, ptr %174, i64 %164
  %186 = load double, ptr %185, align 8, !tbaa !24
  %187 = getelementptr i8, ptr %176, i64 24
  store double %186, ptr %187, align 8, !tbaa !24
  %188 = getelementptr double, ptr %174, i64 %167
  %189 = load double, ptr %188, align 8, !tbaa !24
  %190 = getelementptr i8, ptr %176, i64 32
  store double %189, ptr %190, align 8, !tbaa !24
  %191 = getelementptr double, ptr %174, i64 %170
  %192 = load double, ptr %191, align 8, !tbaa !24
  %193 = getelementptr i8, ptr %176, i64 40
  store double %192, ptr %193, align 8, !tbaa !24
  %194 = add nuw nsw i64 %172, 1
  %195 = icmp eq i64 %194, %118
  br i1 %195, label %196, label %171, !llvm.loop !49

196:
  %197 = add nuw nsw i64 %150, 6
  %198 = icmp slt i64 %197, %137
  br i1 %198, label %149, label %144, !llvm.loop !50

199:
  %200 = add nuw nsw i64 %135, 240
  %201 = icmp slt i64 %200, %14
  br i1 %201, label %134, label %130, !llvm.loop !51

202:
  %203 = phi i64 [ 0, %145 ], [ %213, %202 ]
  %204 = sub nsw i64 %15, %203
  %205 = shl i64 %204, 3
  %206 = icmp ugt i64 %205, 64
  %207 = select i1 %206, ptr @xad_panel_double128, ptr @xad_panel_double64
  %208 = tail call i64 @llvm.smin.i64(i64 %204, i64 16)
  %209 = mul nsw i64 %203, %21
  %210 = getelementptr inbounds double, ptr %128, i64 %209
  %211 = mul nsw i64 %203, %23
  %212 = getelementptr inbounds double, ptr %148, i64 %211
  tail call void %207(i64 noundef %137, i64 noundef %208, i64 noundef %121, ptr noundef %146, i64 noundef %112, i64 noundef %113, i64 noundef %126, ptr noundef %210, i64 noundef %20, i64 noundef %21, ptr noundef %212, i64 noundef %22, i64 noundef %23), !callees !52
  %213 = add nuw nsw i64 %203, 16
  %214 = icmp slt i64 %213, %15
  br i1 %214, label %202, label %199, !llvm.loop !53

215:
  ret void
}

define internal void @xad_panel_double128(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, ptr noundef readonly captures(none) %7, i64 noundef %8, i64 noundef %9, ptr noundef captures(none) %10, i64 noundef %11, i64 noundef %12) unnamed_addr #3 {
  %14 = alloca [256 x <16 x double>], align 64
  %15 = alloca [6 x <16 x double>], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #11
  %16 = and i64 %1, 2305843009213693951
  %17 = icmp eq i64 %16, 16
  %18 = icmp sgt i64 %2, 0
  br i1 %18, label %19, label %24

19:
  %20 = icmp eq i64 %9, 1
  %21 = and i1 %17, %20
  %22 = icmp slt i64 %1, 1
  %23 = or i1 %21, %22
  br label %36

24:
  %25 = icmp sgt i64 %0, 0
  br i1 %25, label %26, label %158

26:
  %27 = icmp eq i64 %12, 1
  %28 = and i1 %17, %27
  %29 = icmp sgt i64 %1, 0
  %30 = mul nsw i64 %11, 48
  %31 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 256
  %33 = getelementptr inbounds nuw i8, ptr %15, i64 384
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 512
  %35 = getelementptr inbounds nuw i8, ptr %15, i64 640
  br label %59

36:
  %37 = phi i64 [ 0, %19 ], [ %49, %48 ]
  br i1 %21, label %38, label %43

38:
  %39 = mul nsw i64 %37, %8
  %40 = getelementptr inbounds double, ptr %7, i64 %39
  %41 = load <16 x double>, ptr %40, align 8, !tbaa !16
  %42 = getelementptr inbounds nuw <16 x double>, ptr %14, i64 %37
  store <16 x double> %41, ptr %42, align 64, !tbaa !16
  br label %48

43:
  %44 = getelementptr inbounds nuw <16 x double>, ptr %14, i64 %37
  store <16 x double> zeroinitializer, ptr %44, align 64, !tbaa !16
  br i1 %23, label %48, label %45

45:
  %46 = mul nsw i64 %37, %8
  %47 = getelementptr double, ptr %7, i64 %46
  br label %51

48:
  %49 = add nuw nsw i64 %37, 1
  %50 = icmp eq i64 %49, %2
  br i1 %50, label %24, label %36, !llvm.loop !54

51:
  %52 = phi i64 [ 0, %45 ], [ %57, %51 ]
  %53 = mul nsw i64 %52, %9
  %54 = getelementptr double, ptr %47, i64 %53
  %55 = load double, ptr %54, align 8, !tbaa !24
  %56 = getelementptr inbounds nuw double, ptr %44, i64 %52
  store double %55, ptr %56, align 8, !tbaa !24
  %57 = add nuw nsw i64 %52, 1
  %58 = icmp slt i64 %57, %1
  br i1 %58, label %51, label %48, !llvm.loop !55

59:
  %60 = phi i64 [ %0, %26 ], [ %127, %126 ]
  %61 = phi ptr [ %3, %26 ], [ %128, %126 ]
  %62 = phi ptr [ %10, %26 ], [ %129, %126 ]
  %63 = tail call i64 @llvm.umin.i64(i64 %60, i64 6)
  br i1 %18, label %64, label %119

64:
  %65 = add nsw i64 %60, -1
  %66 = icmp eq i64 %65, 0
  %67 = select i1 %66, i64 0, i64 %4
  %68 = tail call i64 @llvm.umin.i64(i64 %65, i64 2)
  %69 = mul nsw i64 %68, %4
  %70 = tail call i64 @llvm.umin.i64(i64 %65, i64 3)
  %71 = mul nsw i64 %70, %4
  %72 = tail call i64 @llvm.umin.i64(i64 %65, i64 4)
  %73 = mul nsw i64 %72, %4
  %74 = tail call i64 @llvm.umin.i64(i64 %65, i64 5)
  %75 = mul nsw i64 %74, %4
  br label %76

76:
  %77 = phi <16 x double> [ zeroinitializer, %64 ], [ %116, %76 ]
  %78 = phi <16 x double> [ zeroinitializer, %64 ], [ %111, %76 ]
  %79 = phi <16 x double> [ zeroinitializer, %64 ], [ %106, %76 ]
  %80 = phi <16 x double> [ zeroinitializer, %64 ], [ %101, %76 ]
  %81 = phi <16 x double> [ zeroinitializer, %64 ], [ %96, %76 ]
  %82 = phi <16 x double> [ zeroinitializer, %64 ], [ %91, %76 ]
  %83 = phi i64 [ 0, %64 ], [ %117, %76 ]
  %84 = mul nsw i64 %83, %5
  %85 = getelementptr double, ptr %61, i64 %84
  %86 = getelementptr inbounds nuw <16 x double>, ptr %14, i64 %83
  %87 = load <16 x double>, ptr %86, align 64, !tbaa !16
  %88 = load double, ptr %85, align 8, !tbaa !24
  %89 = insertelement <16 x double> poison, double %88, i64 0
  %90 = shufflevector <16 x double> %89, <16 x double> poison, <16 x i32> zeroinitializer
  %91 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %90, <16 x double> %87, <16 x double> %82)
  %92 = getelementptr double, ptr %85, i64 %67
  %93 = load double, ptr %92, align 8, !tbaa !24
  %94 = insertelement <16 x double> poison, double %93, i64 0
  %95 = shufflevector <16 x double> %94, <16 x double> poison, <16 x i32> zeroinitializer
  %96 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %95, <16 x double> %87, <16 x double> %81)
  %97 = getelementptr double, ptr %85, i64 %69
  %98 = load double, ptr %97, align 8, !tbaa !24
  %99 = insertelement <16 x double> poison, double %98, i64 0
  %100 = shufflevector <16 x double> %99, <16 x double> poison, <16 x i32> zeroinitializer
  %101 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %100, <16 x double> %87, <16 x double> %80)
  %102 = getelementptr double, ptr %85, i64 %71
  %103 = load double, ptr %102, align 8, !tbaa !24
  %104 = insertelement <16 x double> poison, double %103, i64 0
  %105 = shufflevector <16 x double> %104, <16 x double> poison, <16 x i32> zeroinitializer
  %106 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %105, <16 x double> %87, <16 x double> %79)
  %107 = getelementptr double, ptr %85, i64 %73
  %108 = load double, ptr %107, align 8, !tbaa !24
  %109 = insertelement <16 x double> poison, double %108, i64 0
  %110 = shufflevector <16 x double> %109, <16 x double> poison, <16 x i32> zeroinitializer
  %111 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %110, <16 x double> %87, <16 x double> %78)
  %112 = getelementptr double, ptr %85, i64 %75
  %113 = load double, ptr %112, align 8, !tbaa !24
  %114 = insertelement <16 x double> poison, double %113, i64 0
  %115 = shufflevector <16 x double> %114, <16 x double> poison, <16 x i32> zeroinitializer
  %116 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %115, <16 x double> %87, <16 x double> %77)
  %117 = add nuw nsw i64 %83, 1
  %118 = icmp eq i64 %117, %2
  br i1 %118, label %119, label %76, !llvm.loop !56

119:
  %120 = phi <16 x double> [ zeroinitializer, %59 ], [ %116, %76 ]
  %121 = phi <16 x double> [ zeroinitializer, %59 ], [ %111, %76 ]
  %122 = phi <16 x double> [ zeroinitializer, %59 ], [ %106, %76 ]
  %123 = phi <16 x double> [ zeroinitializer, %59 ], [ %101, %76 ]
  %124 = phi <16 x double> [ zeroinitializer, %59 ], [ %96, %76 ]
  %125 = phi <16 x double> [ zeroinitializer, %59 ], [ %91, %76 ]
  store <16 x double> %125, ptr %15, align 16, !tbaa !16
  store <16 x double> %124, ptr %31, align 16, !tbaa !16
  store <16 x double> %123, ptr %32, align 16, !tbaa !16
  store <16 x double> %122, ptr %33, align 16, !tbaa !16
  store <16 x double> %121, ptr %34, align 16, !tbaa !16
  store <16 x double> %120, ptr %35, align 16, !tbaa !16
  br label %131

126:
  %127 = add nsw i64 %60, -6
  %128 = getelementptr inbounds double, ptr %61, i64 %6
  %129 = getelementptr inbounds i8, ptr %62, i64 %30
  %130 = icmp sgt i64 %60, 6
  br i1 %130, label %59, label %158, !llvm.loop !57

131:
  %132 = phi i64 [ %156, %155 ], [ 0, %119 ]
  br i1 %28, label %138, label %133

133:
  br i1 %29, label %134, label %155

134:
  %135 = getelementptr inbounds nuw <16 x double>, ptr %15, i64 %132
  %136 = mul nsw i64 %132, %11
  %137 = getelementptr double, ptr %62, i64 %136
  br label %145

138:
  %139 = getelementptr inbounds nuw <16 x double>, ptr %15, i64 %132
  %140 = load <16 x double>, ptr %139, align 16, !tbaa !16
  %141 = mul nsw i64 %132, %11
  %142 = getelementptr inbounds double, ptr %62, i64 %141
  %143 = load <16 x double>, ptr %142, align 8, !tbaa !16
  %144 = fadd <16 x double> %140, %143
  store <16 x double> %144, ptr %142, align 8, !tbaa !16
  br label %155

145:
  %146 = phi i64 [ 0, %134 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw double, ptr %135, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !24
  %149 = mul nsw i64 %146, %12
  %150 = getelementptr double, ptr %137, i64 %149
  %151 = load double, ptr %150, align 8, !tbaa !24
  %152 = fadd double %148, %151
  store double %152, ptr %150, align 8, !tbaa !24
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %1
  br i1 %154, label %155, label %145, !llvm.loop !58

155:
  %156 = add nuw nsw i64 %132, 1
  %157 = icmp eq i64 %156, %63
  br i1 %157, label %126, label %131, !llvm.loop !59

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #11
  ret void
}

define internal fastcc ptr @xad_blas_find(ptr noundef %0, i32 noundef range(i32 0, 2) %1) unnamed_addr #0 {
  %3 = tail call ptr @getenv(ptr noundef nonnull @.str.2) #11
  %4 = icmp eq ptr %3, null
  br i1 %4, label %11, label %5

5:
  %6 = load i8, ptr %3, align 1, !tbaa !16
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %11, label %8

8:
  %9 = tail call ptr @dlopen(ptr noundef nonnull %3, i32 noundef 1) #11
  %10 = icmp eq ptr %9, null
  br i1 %10, label %52, label %49

11:
  %12 = tail call ptr @dlsym(ptr noundef null, ptr noundef %0) #11
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %52

14:
  %15 = tail call ptr @dlopen(ptr noundef nonnull @.str.3, i32 noundef 1) #11
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %22

17:
  %18 = tail call ptr @dlopen(ptr noundef nonnull @.str.4, i32 noundef 1) #11
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %22

20:
  %21 = tail call ptr @dlopen(ptr noundef nonnull @.str.5, i32 noundef 1) #11
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %21, %20 ], [ %15, %14 ]
  %24 = icmp eq i32 %1, 0
  %25 = icmp eq ptr %23, null
  br i1 %24, label %48, label %26

26:
  br i1 %25, label %52, label %27

27:
  %28 = tail call ptr @dlsym(ptr noundef nonnull %23, ptr noundef nonnull @.str.6) #11
  %29 = tail call ptr @dlsym(ptr noundef nonnull %23, ptr noundef nonnull @.str.7) #11
  %30 = icmp ne ptr %28, null
  %31 = icmp ne ptr %29, null
  %32 = select i1 %30, i1 %31, i1 false
  br i1 %32, label %33, label %49

33:
  %34 = tail call i32 %29()
  %35 = icmp sgt i32 %34, 1
  br i1 %35, label %49, label %36

36:
  %37 = tail call ptr %28()
  %38 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %37, ptr noundef nonnull dereferenceable(8) @.str.8) #12
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %52, label %40

40:
  %41 = tail call ptr %28()
  %42 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %41, ptr noundef nonnull dereferenceable(4) @.str.9) #12
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %52, label %44

44:
  %45 = tail call ptr %28()
  %46 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %45, ptr noundef nonnull dereferenceable(9) @.str.10) #12
  %47 = icmp eq i32 %46, 0
  br i1 %47, label %52, label %49

48:
  br i1 %25, label %52, label %49

49:
  %50 = phi ptr [ %9, %8 ], [ %23, %27 ], [ %23, %33 ], [ %23, %44 ], [ %23, %48 ]
  %51 = tail call ptr @dlsym(ptr noundef nonnull %50, ptr noundef %0) #11
  br label %52

52:
  %53 = phi ptr [ null, %44 ], [ %12, %11 ], [ null, %48 ], [ null, %40 ], [ null, %8 ], [ null, %26 ], [ null, %36 ], [ %51, %49 ]
  ret ptr %53
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #5

declare ptr @dlopen(ptr noundef, i32 noundef) local_unnamed_addr #6

declare ptr @dlsym(ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @strcmp(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #7

declare <16 x float> @llvm.fmuladd.v16f32(<16 x float>, <16 x float>, <16 x float>) #8

declare <8 x double> @llvm.fmuladd.v8f64(<8 x double>, <8 x double>, <8 x double>) #8

declare <32 x float> @llvm.fmuladd.v32f32(<32 x float>, <32 x float>, <32 x float>) #8

declare <16 x double> @llvm.fmuladd.v16f64(<16 x double>, <16 x double>, <16 x double>) #8

declare i64 @llvm.smin.i64(i64, i64) #9

declare i64 @llvm.smax.i64(i64, i64) #9

declare i64 @llvm.umin.i64(i64, i64) #9

attributes #0 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind allocsize(0) }
attributes #11 = { nounwind }
attributes #12 = { nounwind willreturn memory(read) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !5, i64 0}
!12 = distinct !{!12, !8, !9}
!13 = distinct !{!13, !8, !9}
!14 = distinct !{!14, !8, !9}
!15 = distinct !{!15, !8, !9}
!16 = !{!5, !5, i64 0}
!17 = distinct !{!17, !8, !9}
!18 = distinct !{!18, !8, !9}
!19 = distinct !{!19, !8, !9}
!20 = distinct !{!20, !8, !9}
!21 = distinct !{!21, !8, !9}
!22 = distinct !{!22, !8, !9}
!23 = distinct !{!23, !8, !9}
!24 = !{!25, !25, i64 0}
!25 = !{!"double", !5, i64 0}
!26 = distinct !{!26, !8, !9}
!27 = distinct !{!27, !8, !9}
!28 = distinct !{!28, !8, !9}
!29 = distinct !{!29, !8, !9}
!30 = distinct !{!30, !8, !9}
!31 = distinct !{!31, !8, !9}
!32 = distinct !{!32, !8, !9}
!33 = distinct !{!33, !8, !9}
!34 = distinct !{!34, !8, !9}
!35 = distinct !{!35, !8, !9}
!36 = distinct !{!36, !8, !9}
!37 = distinct !{!37, !8, !9}
!38 = distinct !{!38, !8, !9}
!39 = distinct !{!39, !8, !9}
!40 = !{ptr @xad_panel_float128, ptr @xad_panel_float64}
!41 = distinct !{!41, !8, !9}
!42 = distinct !{!42, !8, !9}
!43 = distinct !{!43, !8, !9}
!44 = distinct !{!44, !8, !9}
!45 = distinct !{!45, !8, !9}
!46 = distinct !{!46, !8, !9}
!47 = distinct !{!47, !8, !9}
!48 = distinct !{!48, !8, !9}
!49 = distinct !{!49, !8, !9}
!50 = distinct !{!50, !8, !9}
!51 = distinct !{!51, !8, !9}
!52 = !{ptr @xad_panel_double128, ptr @xad_panel_double64}
!53 = distinct !{!53, !8, !9}
!54 = distinct !{!54, !8, !9}
!55 = distinct !{!55, !8, !9}
!56 = distinct !{!56, !8, !9}
!57 = distinct !{!57, !8, !9}
!58 = distinct !{!58, !8, !9}
!59 = distinct !{!59, !8, !9}
