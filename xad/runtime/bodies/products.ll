; Made by `make bodies` from products.c (e30596237044edcf). Do not edit.

@xad_product_f32.known = internal global ptr null, align 8
@.str = private unnamed_addr constant [12 x i8] c"cblas_sgemm\00", align 1
@xad_product_f64.known = internal global ptr null, align 8
@.str.1 = private unnamed_addr constant [12 x i8] c"cblas_dgemm\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"XAD_BLAS\00", align 1
@.str.3 = private unnamed_addr constant [17 x i8] c"libopenblas.so.0\00", align 1
@.str.4 = private unnamed_addr constant [13 x i8] c"libmkl_rt.so\00", align 1
@.str.5 = private unnamed_addr constant [13 x i8] c"libblis.so.4\00", align 1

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
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str)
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
  br label %123

97:
  %98 = icmp sgt i64 %2, 0
  br i1 %98, label %99, label %123

99:
  %100 = icmp sgt i64 %14, 0
  br label %101

101:
  %102 = phi i64 [ 0, %99 ], [ %111, %110 ]
  br i1 %100, label %103, label %110

103:
  %104 = sub nsw i64 %2, %102
  %105 = tail call i64 @llvm.smin.i64(i64 %104, i64 256)
  %106 = mul nsw i64 %102, %18
  %107 = getelementptr float, ptr %16, i64 %106
  %108 = mul nsw i64 %102, %20
  %109 = getelementptr inbounds float, ptr %19, i64 %108
  br label %113

110:
  %111 = add nuw nsw i64 %102, 256
  %112 = icmp slt i64 %111, %2
  br i1 %112, label %101, label %123, !llvm.loop !7

113:
  %114 = phi i64 [ 0, %103 ], [ %121, %113 ]
  %115 = sub nsw i64 %14, %114
  %116 = tail call i64 @llvm.smin.i64(i64 %115, i64 240)
  %117 = mul nsw i64 %114, %17
  %118 = getelementptr float, ptr %107, i64 %117
  %119 = mul nsw i64 %114, %22
  %120 = getelementptr inbounds float, ptr %9, i64 %119
  tail call fastcc void @xad_tiles_f32(i64 noundef %116, i64 noundef %15, i64 noundef %105, ptr noundef %118, i64 noundef %17, i64 noundef %18, ptr noundef %109, i64 noundef %20, i64 noundef %21, ptr noundef %120, i64 noundef %22, i64 noundef %23)
  %121 = add nuw nsw i64 %114, 240
  %122 = icmp slt i64 %121, %14
  br i1 %122, label %113, label %110, !llvm.loop !10

123:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc void @xad_tiles_f32(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, ptr noundef readonly captures(none) %6, i64 noundef %7, i64 noundef %8, ptr noundef captures(none) %9, i64 noundef %10, i64 noundef %11) unnamed_addr #2 {
  %13 = alloca [6 x <16 x float>], align 64
  %14 = alloca [256 x <16 x float>], align 64
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #9
  %15 = icmp sgt i64 %1, 0
  br i1 %15, label %16, label %25

16:
  %17 = icmp sgt i64 %2, 0
  %18 = icmp eq i64 %8, 1
  %19 = icmp sgt i64 %0, 0
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 128
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 192
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 256
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 320
  br label %26

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #9
  ret void

26:
  %27 = phi i64 [ %1, %16 ], [ %64, %61 ]
  %28 = phi i64 [ 0, %16 ], [ %62, %61 ]
  %29 = tail call i64 @llvm.smax.i64(i64 %27, i64 1)
  %30 = tail call i64 @llvm.umin.i64(i64 %29, i64 16)
  %31 = sub nsw i64 %1, %28
  %32 = tail call i64 @llvm.smin.i64(i64 %31, i64 16)
  br i1 %17, label %33, label %39

33:
  %34 = mul nsw i64 %28, %8
  %35 = getelementptr float, ptr %6, i64 %34
  %36 = icmp sgt i64 %31, 15
  %37 = and i1 %18, %36
  %38 = icmp sgt i64 %31, 0
  br label %43

39:
  br i1 %19, label %40, label %61

40:
  %41 = mul nsw i64 %28, %11
  %42 = getelementptr float, ptr %9, i64 %41
  br label %65

43:
  %44 = phi i64 [ 0, %33 ], [ %59, %58 ]
  %45 = mul nsw i64 %44, %7
  %46 = getelementptr float, ptr %35, i64 %45
  %47 = getelementptr inbounds nuw <16 x float>, ptr %14, i64 %44
  store <16 x float> zeroinitializer, ptr %47, align 64, !tbaa !11
  br i1 %37, label %49, label %48

48:
  br i1 %38, label %50, label %58

49:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 64 dereferenceable(64) %47, ptr noundef nonnull align 4 dereferenceable(64) %46, i64 64, i1 false)
  br label %58

50:
  %51 = phi i64 [ %56, %50 ], [ 0, %48 ]
  %52 = mul nsw i64 %51, %8
  %53 = getelementptr inbounds float, ptr %46, i64 %52
  %54 = load float, ptr %53, align 4, !tbaa !12
  %55 = getelementptr inbounds nuw float, ptr %47, i64 %51
  store float %54, ptr %55, align 4, !tbaa !12
  %56 = add nuw nsw i64 %51, 1
  %57 = icmp eq i64 %56, %30
  br i1 %57, label %58, label %50, !llvm.loop !14

58:
  %59 = add nuw nsw i64 %44, 1
  %60 = icmp eq i64 %59, %2
  br i1 %60, label %39, label %43, !llvm.loop !15

61:
  %62 = add nuw nsw i64 %28, 16
  %63 = icmp slt i64 %62, %1
  %64 = add i64 %27, -16
  br i1 %63, label %26, label %25, !llvm.loop !16

65:
  %66 = phi i64 [ 0, %40 ], [ %156, %155 ]
  %67 = sub nsw i64 %0, %66
  %68 = tail call i64 @llvm.smin.i64(i64 %67, i64 6)
  %69 = mul nsw i64 %66, %4
  %70 = getelementptr inbounds float, ptr %3, i64 %69
  %71 = mul nsw i64 %66, %10
  %72 = getelementptr float, ptr %42, i64 %71
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #9
  br i1 %17, label %73, label %130

73:
  %74 = add nsw i64 %68, -1
  %75 = tail call i64 @llvm.smin.i64(i64 %74, i64 0)
  %76 = mul nsw i64 %75, %4
  %77 = tail call i64 @llvm.smin.i64(i64 %74, i64 1)
  %78 = mul nsw i64 %77, %4
  %79 = tail call i64 @llvm.smin.i64(i64 %74, i64 2)
  %80 = mul nsw i64 %79, %4
  %81 = tail call i64 @llvm.smin.i64(i64 %74, i64 3)
  %82 = mul nsw i64 %81, %4
  %83 = tail call i64 @llvm.smin.i64(i64 %74, i64 4)
  %84 = mul nsw i64 %83, %4
  %85 = mul nsw i64 %74, %4
  br label %86

86:
  %87 = phi <16 x float> [ zeroinitializer, %73 ], [ %127, %86 ]
  %88 = phi <16 x float> [ zeroinitializer, %73 ], [ %122, %86 ]
  %89 = phi <16 x float> [ zeroinitializer, %73 ], [ %117, %86 ]
  %90 = phi <16 x float> [ zeroinitializer, %73 ], [ %112, %86 ]
  %91 = phi <16 x float> [ zeroinitializer, %73 ], [ %107, %86 ]
  %92 = phi <16 x float> [ zeroinitializer, %73 ], [ %102, %86 ]
  %93 = phi i64 [ 0, %73 ], [ %128, %86 ]
  %94 = mul nsw i64 %93, %5
  %95 = getelementptr float, ptr %70, i64 %94
  %96 = getelementptr inbounds nuw <16 x float>, ptr %14, i64 %93
  %97 = load <16 x float>, ptr %96, align 64, !tbaa !11
  %98 = getelementptr float, ptr %95, i64 %76
  %99 = load float, ptr %98, align 4, !tbaa !12
  %100 = insertelement <16 x float> poison, float %99, i64 0
  %101 = shufflevector <16 x float> %100, <16 x float> poison, <16 x i32> zeroinitializer
  %102 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %101, <16 x float> %97, <16 x float> %92)
  %103 = getelementptr float, ptr %95, i64 %78
  %104 = load float, ptr %103, align 4, !tbaa !12
  %105 = insertelement <16 x float> poison, float %104, i64 0
  %106 = shufflevector <16 x float> %105, <16 x float> poison, <16 x i32> zeroinitializer
  %107 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %106, <16 x float> %97, <16 x float> %91)
  %108 = getelementptr float, ptr %95, i64 %80
  %109 = load float, ptr %108, align 4, !tbaa !12
  %110 = insertelement <16 x float> poison, float %109, i64 0
  %111 = shufflevector <16 x float> %110, <16 x float> poison, <16 x i32> zeroinitializer
  %112 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %111, <16 x float> %97, <16 x float> %90)
  %113 = getelementptr float, ptr %95, i64 %82
  %114 = load float, ptr %113, align 4, !tbaa !12
  %115 = insertelement <16 x float> poison, float %114, i64 0
  %116 = shufflevector <16 x float> %115, <16 x float> poison, <16 x i32> zeroinitializer
  %117 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %116, <16 x float> %97, <16 x float> %89)
  %118 = getelementptr float, ptr %95, i64 %84
  %119 = load float, ptr %118, align 4, !tbaa !12
  %120 = insertelement <16 x float> poison, float %119, i64 0
  %121 = shufflevector <16 x float> %120, <16 x float> poison, <16 x i32> zeroinitializer
  %122 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %121, <16 x float> %97, <16 x float> %88)
  %123 = getelementptr float, ptr %95, i64 %85
  %124 = load float, ptr %123, align 4, !tbaa !12
  %125 = insertelement <16 x float> poison, float %124, i64 0
  %126 = shufflevector <16 x float> %125, <16 x float> poison, <16 x i32> zeroinitializer
  %127 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %126, <16 x float> %97, <16 x float> %87)
  %128 = add nuw nsw i64 %93, 1
  %129 = icmp eq i64 %128, %2
  br i1 %129, label %130, label %86, !llvm.loop !17

130:
  %131 = phi <16 x float> [ zeroinitializer, %65 ], [ %127, %86 ]
  %132 = phi <16 x float> [ zeroinitializer, %65 ], [ %122, %86 ]
  %133 = phi <16 x float> [ zeroinitializer, %65 ], [ %117, %86 ]
  %134 = phi <16 x float> [ zeroinitializer, %65 ], [ %112, %86 ]
  %135 = phi <16 x float> [ zeroinitializer, %65 ], [ %107, %86 ]
  %136 = phi <16 x float> [ zeroinitializer, %65 ], [ %102, %86 ]
  store <16 x float> %136, ptr %13, align 64, !tbaa !11
  store <16 x float> %135, ptr %20, align 64, !tbaa !11
  store <16 x float> %134, ptr %21, align 64, !tbaa !11
  store <16 x float> %133, ptr %22, align 64, !tbaa !11
  store <16 x float> %132, ptr %23, align 64, !tbaa !11
  store <16 x float> %131, ptr %24, align 64, !tbaa !11
  br label %137

137:
  %138 = phi i64 [ 0, %130 ], [ %143, %142 ]
  %139 = getelementptr inbounds nuw <16 x float>, ptr %13, i64 %138
  %140 = mul nsw i64 %138, %10
  %141 = getelementptr float, ptr %72, i64 %140
  br label %145

142:
  %143 = add nuw nsw i64 %138, 1
  %144 = icmp eq i64 %143, %68
  br i1 %144, label %155, label %137, !llvm.loop !18

145:
  %146 = phi i64 [ 0, %137 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw float, ptr %139, i64 %146
  %148 = load float, ptr %147, align 4, !tbaa !12
  %149 = mul nsw i64 %146, %11
  %150 = getelementptr float, ptr %141, i64 %149
  %151 = load float, ptr %150, align 4, !tbaa !12
  %152 = fadd float %148, %151
  store float %152, ptr %150, align 4, !tbaa !12
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %32
  br i1 %154, label %142, label %145, !llvm.loop !19

155:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #9
  %156 = add nuw nsw i64 %66, 6
  %157 = icmp slt i64 %156, %0
  br i1 %157, label %65, label %61, !llvm.loop !20
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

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
  %32 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str.1)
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
  br label %123

97:
  %98 = icmp sgt i64 %2, 0
  br i1 %98, label %99, label %123

99:
  %100 = icmp sgt i64 %14, 0
  br label %101

101:
  %102 = phi i64 [ 0, %99 ], [ %111, %110 ]
  br i1 %100, label %103, label %110

103:
  %104 = sub nsw i64 %2, %102
  %105 = tail call i64 @llvm.smin.i64(i64 %104, i64 256)
  %106 = mul nsw i64 %102, %18
  %107 = getelementptr double, ptr %16, i64 %106
  %108 = mul nsw i64 %102, %20
  %109 = getelementptr inbounds double, ptr %19, i64 %108
  br label %113

110:
  %111 = add nuw nsw i64 %102, 256
  %112 = icmp slt i64 %111, %2
  br i1 %112, label %101, label %123, !llvm.loop !21

113:
  %114 = phi i64 [ 0, %103 ], [ %121, %113 ]
  %115 = sub nsw i64 %14, %114
  %116 = tail call i64 @llvm.smin.i64(i64 %115, i64 240)
  %117 = mul nsw i64 %114, %17
  %118 = getelementptr double, ptr %107, i64 %117
  %119 = mul nsw i64 %114, %22
  %120 = getelementptr inbounds double, ptr %9, i64 %119
  tail call fastcc void @xad_tiles_f64(i64 noundef %116, i64 noundef %15, i64 noundef %105, ptr noundef %118, i64 noundef %17, i64 noundef %18, ptr noundef %109, i64 noundef %20, i64 noundef %21, ptr noundef %120, i64 noundef %22, i64 noundef %23)
  %121 = add nuw nsw i64 %114, 240
  %122 = icmp slt i64 %121, %14
  br i1 %122, label %113, label %110, !llvm.loop !22

123:
  ret void
}

define internal fastcc void @xad_tiles_f64(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, i64 noundef %5, ptr noundef readonly captures(none) %6, i64 noundef %7, i64 noundef %8, ptr noundef captures(none) %9, i64 noundef %10, i64 noundef %11) unnamed_addr #2 {
  %13 = alloca [6 x <8 x double>], align 64
  %14 = alloca [256 x <8 x double>], align 64
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #9
  %15 = icmp sgt i64 %1, 0
  br i1 %15, label %16, label %25

16:
  %17 = icmp sgt i64 %2, 0
  %18 = icmp eq i64 %8, 1
  %19 = icmp sgt i64 %0, 0
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 128
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 192
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 256
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 320
  br label %26

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #9
  ret void

26:
  %27 = phi i64 [ %1, %16 ], [ %64, %61 ]
  %28 = phi i64 [ 0, %16 ], [ %62, %61 ]
  %29 = tail call i64 @llvm.smax.i64(i64 %27, i64 1)
  %30 = tail call i64 @llvm.umin.i64(i64 %29, i64 8)
  %31 = sub nsw i64 %1, %28
  %32 = tail call i64 @llvm.smin.i64(i64 %31, i64 8)
  br i1 %17, label %33, label %39

33:
  %34 = mul nsw i64 %28, %8
  %35 = getelementptr double, ptr %6, i64 %34
  %36 = icmp sgt i64 %31, 7
  %37 = and i1 %18, %36
  %38 = icmp sgt i64 %31, 0
  br label %43

39:
  br i1 %19, label %40, label %61

40:
  %41 = mul nsw i64 %28, %11
  %42 = getelementptr double, ptr %9, i64 %41
  br label %65

43:
  %44 = phi i64 [ 0, %33 ], [ %59, %58 ]
  %45 = mul nsw i64 %44, %7
  %46 = getelementptr double, ptr %35, i64 %45
  %47 = getelementptr inbounds nuw <8 x double>, ptr %14, i64 %44
  store <8 x double> zeroinitializer, ptr %47, align 64, !tbaa !11
  br i1 %37, label %49, label %48

48:
  br i1 %38, label %50, label %58

49:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 64 dereferenceable(64) %47, ptr noundef nonnull align 8 dereferenceable(64) %46, i64 64, i1 false)
  br label %58

50:
  %51 = phi i64 [ %56, %50 ], [ 0, %48 ]
  %52 = mul nsw i64 %51, %8
  %53 = getelementptr inbounds double, ptr %46, i64 %52
  %54 = load double, ptr %53, align 8, !tbaa !23
  %55 = getelementptr inbounds nuw double, ptr %47, i64 %51
  store double %54, ptr %55, align 8, !tbaa !23
  %56 = add nuw nsw i64 %51, 1
  %57 = icmp eq i64 %56, %30
  br i1 %57, label %58, label %50, !llvm.loop !25

58:
  %59 = add nuw nsw i64 %44, 1
  %60 = icmp eq i64 %59, %2
  br i1 %60, label %39, label %43, !llvm.loop !26

61:
  %62 = add nuw nsw i64 %28, 8
  %63 = icmp slt i64 %62, %1
  %64 = add i64 %27, -8
  br i1 %63, label %26, label %25, !llvm.loop !27

65:
  %66 = phi i64 [ 0, %40 ], [ %156, %155 ]
  %67 = sub nsw i64 %0, %66
  %68 = tail call i64 @llvm.smin.i64(i64 %67, i64 6)
  %69 = mul nsw i64 %66, %4
  %70 = getelementptr inbounds double, ptr %3, i64 %69
  %71 = mul nsw i64 %66, %10
  %72 = getelementptr double, ptr %42, i64 %71
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #9
  br i1 %17, label %73, label %130

73:
  %74 = add nsw i64 %68, -1
  %75 = tail call i64 @llvm.smin.i64(i64 %74, i64 0)
  %76 = mul nsw i64 %75, %4
  %77 = tail call i64 @llvm.smin.i64(i64 %74, i64 1)
  %78 = mul nsw i64 %77, %4
  %79 = tail call i64 @llvm.smin.i64(i64 %74, i64 2)
  %80 = mul nsw i64 %79, %4
  %81 = tail call i64 @llvm.smin.i64(i64 %74, i64 3)
  %82 = mul nsw i64 %81, %4
  %83 = tail call i64 @llvm.smin.i64(i64 %74, i64 4)
  %84 = mul nsw i64 %83, %4
  %85 = mul nsw i64 %74, %4
  br label %86

86:
  %87 = phi <8 x double> [ zeroinitializer, %73 ], [ %127, %86 ]
  %88 = phi <8 x double> [ zeroinitializer, %73 ], [ %122, %86 ]
  %89 = phi <8 x double> [ zeroinitializer, %73 ], [ %117, %86 ]
  %90 = phi <8 x double> [ zeroinitializer, %73 ], [ %112, %86 ]
  %91 = phi <8 x double> [ zeroinitializer, %73 ], [ %107, %86 ]
  %92 = phi <8 x double> [ zeroinitializer, %73 ], [ %102, %86 ]
  %93 = phi i64 [ 0, %73 ], [ %128, %86 ]
  %94 = mul nsw i64 %93, %5
  %95 = getelementptr double, ptr %70, i64 %94
  %96 = getelementptr inbounds nuw <8 x double>, ptr %14, i64 %93
  %97 = load <8 x double>, ptr %96, align 64, !tbaa !11
  %98 = getelementptr double, ptr %95, i64 %76
  %99 = load double, ptr %98, align 8, !tbaa !23
  %100 = insertelement <8 x double> poison, double %99, i64 0
  %101 = shufflevector <8 x double> %100, <8 x double> poison, <8 x i32> zeroinitializer
  %102 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %101, <8 x double> %97, <8 x double> %92)
  %103 = getelementptr double, ptr %95, i64 %78
  %104 = load double, ptr %103, align 8, !tbaa !23
  %105 = insertelement <8 x double> poison, double %104, i64 0
  %106 = shufflevector <8 x double> %105, <8 x double> poison, <8 x i32> zeroinitializer
  %107 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %106, <8 x double> %97, <8 x double> %91)
  %108 = getelementptr double, ptr %95, i64 %80
  %109 = load double, ptr %108, align 8, !tbaa !23
  %110 = insertelement <8 x double> poison, double %109, i64 0
  %111 = shufflevector <8 x double> %110, <8 x double> poison, <8 x i32> zeroinitializer
  %112 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %111, <8 x double> %97, <8 x double> %90)
  %113 = getelementptr double, ptr %95, i64 %82
  %114 = load double, ptr %113, align 8, !tbaa !23
  %115 = insertelement <8 x double> poison, double %114, i64 0
  %116 = shufflevector <8 x double> %115, <8 x double> poison, <8 x i32> zeroinitializer
  %117 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %116, <8 x double> %97, <8 x double> %89)
  %118 = getelementptr double, ptr %95, i64 %84
  %119 = load double, ptr %118, align 8, !tbaa !23
  %120 = insertelement <8 x double> poison, double %119, i64 0
  %121 = shufflevector <8 x double> %120, <8 x double> poison, <8 x i32> zeroinitializer
  %122 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %121, <8 x double> %97, <8 x double> %88)
  %123 = getelementptr double, ptr %95, i64 %85
  %124 = load double, ptr %123, align 8, !tbaa !23
  %125 = insertelement <8 x double> poison, double %124, i64 0
  %126 = shufflevector <8 x double> %125, <8 x double> poison, <8 x i32> zeroinitializer
  %127 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %126, <8 x double> %97, <8 x double> %87)
  %128 = add nuw nsw i64 %93, 1
  %129 = icmp eq i64 %128, %2
  br i1 %129, label %130, label %86, !llvm.loop !28

130:
  %131 = phi <8 x double> [ zeroinitializer, %65 ], [ %127, %86 ]
  %132 = phi <8 x double> [ zeroinitializer, %65 ], [ %122, %86 ]
  %133 = phi <8 x double> [ zeroinitializer, %65 ], [ %117, %86 ]
  %134 = phi <8 x double> [ zeroinitializer, %65 ], [ %112, %86 ]
  %135 = phi <8 x double> [ zeroinitializer, %65 ], [ %107, %86 ]
  %136 = phi <8 x double> [ zeroinitializer, %65 ], [ %102, %86 ]
  store <8 x double> %136, ptr %13, align 64, !tbaa !11
  store <8 x double> %135, ptr %20, align 64, !tbaa !11
  store <8 x double> %134, ptr %21, align 64, !tbaa !11
  store <8 x double> %133, ptr %22, align 64, !tbaa !11
  store <8 x double> %132, ptr %23, align 64, !tbaa !11
  store <8 x double> %131, ptr %24, align 64, !tbaa !11
  br label %137

137:
  %138 = phi i64 [ 0, %130 ], [ %143, %142 ]
  %139 = getelementptr inbounds nuw <8 x double>, ptr %13, i64 %138
  %140 = mul nsw i64 %138, %10
  %141 = getelementptr double, ptr %72, i64 %140
  br label %145

142:
  %143 = add nuw nsw i64 %138, 1
  %144 = icmp eq i64 %143, %68
  br i1 %144, label %155, label %137, !llvm.loop !29

145:
  %146 = phi i64 [ 0, %137 ], [ %153, %145 ]
  %147 = getelementptr inbounds nuw double, ptr %139, i64 %146
  %148 = load double, ptr %147, align 8, !tbaa !23
  %149 = mul nsw i64 %146, %11
  %150 = getelementptr double, ptr %141, i64 %149
  %151 = load double, ptr %150, align 8, !tbaa !23
  %152 = fadd double %148, %151
  store double %152, ptr %150, align 8, !tbaa !23
  %153 = add nuw nsw i64 %146, 1
  %154 = icmp eq i64 %153, %32
  br i1 %154, label %142, label %145, !llvm.loop !30

155:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #9
  %156 = add nuw nsw i64 %66, 6
  %157 = icmp slt i64 %156, %0
  br i1 %157, label %65, label %61, !llvm.loop !31
}

define internal fastcc ptr @xad_blas_find(ptr noundef %0) unnamed_addr #3 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str.2) #9
  %3 = icmp eq ptr %2, null
  br i1 %3, label %10, label %4

4:
  %5 = load i8, ptr %2, align 1, !tbaa !11
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = tail call ptr @dlopen(ptr noundef nonnull %2, i32 noundef 1) #9
  %9 = icmp eq ptr %8, null
  br i1 %9, label %31, label %28

10:
  %11 = tail call ptr @dlsym(ptr noundef null, ptr noundef %0) #9
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %31

13:
  %14 = tail call ptr @dlopen(ptr noundef nonnull @.str.3, i32 noundef 1) #9
  %15 = icmp eq ptr %14, null
  br i1 %15, label %19, label %16

16:
  %17 = tail call ptr @dlsym(ptr noundef nonnull %14, ptr noundef %0) #9
  %18 = icmp eq ptr %17, null
  br i1 %18, label %19, label %31

19:
  %20 = tail call ptr @dlopen(ptr noundef nonnull @.str.4, i32 noundef 1) #9
  %21 = icmp eq ptr %20, null
  br i1 %21, label %25, label %22

22:
  %23 = tail call ptr @dlsym(ptr noundef nonnull %20, ptr noundef %0) #9
  %24 = icmp eq ptr %23, null
  br i1 %24, label %25, label %31

25:
  %26 = tail call ptr @dlopen(ptr noundef nonnull @.str.5, i32 noundef 1) #9
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = phi ptr [ %8, %7 ], [ %26, %25 ]
  %30 = tail call ptr @dlsym(ptr noundef nonnull %29, ptr noundef %0) #9
  br label %31

31:
  %32 = phi ptr [ %23, %22 ], [ null, %25 ], [ %17, %16 ], [ null, %7 ], [ %11, %10 ], [ %30, %28 ]
  ret ptr %32
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #4

declare ptr @dlsym(ptr noundef, ptr noundef) local_unnamed_addr #5

declare ptr @dlopen(ptr noundef, i32 noundef) local_unnamed_addr #5

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

declare <16 x float> @llvm.fmuladd.v16f32(<16 x float>, <16 x float>, <16 x float>) #7

declare <8 x double> @llvm.fmuladd.v8f64(<8 x double>, <8 x double>, <8 x double>) #7

declare i64 @llvm.smin.i64(i64, i64) #8

declare i64 @llvm.smax.i64(i64, i64) #8

declare i64 @llvm.umin.i64(i64, i64) #8

attributes #0 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !8, !9}
!11 = !{!5, !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !5, i64 0}
!14 = distinct !{!14, !8, !9}
!15 = distinct !{!15, !8, !9}
!16 = distinct !{!16, !8, !9}
!17 = distinct !{!17, !8, !9}
!18 = distinct !{!18, !8, !9}
!19 = distinct !{!19, !8, !9}
!20 = distinct !{!20, !8, !9}
!21 = distinct !{!21, !8, !9}
!22 = distinct !{!22, !8, !9}
!23 = !{!24, !24, i64 0}
!24 = !{!"double", !5, i64 0}
!25 = distinct !{!25, !8, !9}
!26 = distinct !{!26, !8, !9}
!27 = distinct !{!27, !8, !9}
!28 = distinct !{!28, !8, !9}
!29 = distinct !{!29, !8, !9}
!30 = distinct !{!30, !8, !9}
!31 = distinct !{!31, !8, !9}
