; Made by `make bodies` from fortran_intrinsics.c (0e9daeea7b7f2a27). Do not edit.

%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }
%struct.Descriptor = type { ptr, i64, i32, i8, i8, i8, i8, [0 x %struct.Dimension] }

@.str = private unnamed_addr constant [28 x i8] c"SPREAD: DIM is out of range\00", align 1
@.str.1 = private unnamed_addr constant [72 x i8] c"xad cannot differentiate code that has arrays of more than 7 dimensions\00", align 1
@.str.2 = private unnamed_addr constant [50 x i8] c"RESHAPE: SOURCE is too small, and there is no PAD\00", align 1
@.str.3 = private unnamed_addr constant [26 x i8] c"PACK: VECTOR is too short\00", align 1
@.str.4 = private unnamed_addr constant [20 x i8] c"DIM is out of range\00", align 1
@.str.5 = private unnamed_addr constant [91 x i8] c"xad cannot differentiate code that has Sum of this kind along a DIM that is not a constant\00", align 1
@.str.6 = private unnamed_addr constant [95 x i8] c"xad cannot differentiate code that has Product of this kind along a DIM that is not a constant\00", align 1
@.str.7 = private unnamed_addr constant [94 x i8] c"xad cannot differentiate code that has Maxval of this kind along a DIM that is not a constant\00", align 1
@.str.8 = private unnamed_addr constant [94 x i8] c"xad cannot differentiate code that has Minval of this kind along a DIM that is not a constant\00", align 1
@.str.9 = private unnamed_addr constant [93 x i8] c"xad cannot differentiate code that has Norm2 of this kind along a DIM that is not a constant\00", align 1
@.str.10 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define linkonce_odr void @_FortranATranspose(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %10 = load i8, ptr %9, align 1, !tbaa !7
  %11 = zext i8 %10 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %1, i32 noundef 2, i32 noundef %11)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !8
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 56
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %12, ptr noundef nonnull align 8 dereferenceable(24) %14, i64 24, i1 false), !tbaa.struct !16
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 56
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %15, ptr noundef nonnull align 8 dereferenceable(24) %13, i64 24, i1 false), !tbaa.struct !16
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %5, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false)
  %16 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i64 1, ptr %16, align 8, !tbaa !17, !noalias !19
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 56
  store i64 1, ptr %17, align 8, !tbaa !17, !noalias !19
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 80
  store i64 1, ptr %18, align 8, !tbaa !17, !noalias !19
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 104
  store i64 1, ptr %19, align 8, !tbaa !17, !noalias !19
  %20 = getelementptr inbounds nuw i8, ptr %5, i64 128
  store i64 1, ptr %20, align 8, !tbaa !17, !noalias !19
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 152
  store i64 1, ptr %21, align 8, !tbaa !17, !noalias !19
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 176
  store i64 1, ptr %22, align 8, !tbaa !17, !noalias !19
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %5), !noalias !19
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %5), !noalias !19
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %5, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @xad_fortran_move_all(ptr noundef nonnull %8, ptr noundef nonnull %7)
  call void @xad_fortran_own_all(ptr noundef nonnull %8, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @xad_fortran_view_as(ptr dead_on_unwind writable sret(%struct.Array) align 8, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare void @xad_fortran_move_all(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @xad_fortran_own_all(ptr noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @_FortranASpread(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !22
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !22
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false), !tbaa.struct !8
  %17 = icmp sgt i32 %2, 0
  br i1 %17, label %18, label %23

18:
  %19 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %20 = load i32, ptr %19, align 8, !tbaa !25
  %21 = add nsw i32 %20, 1
  %22 = icmp sgt i32 %2, %21
  br i1 %22, label %23, label %24

23:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %4, i32 noundef %5) #13
  unreachable

24:
  %25 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %26 = load i32, ptr %25, align 8, !tbaa !25
  %27 = add nsw i32 %26, 1
  store i32 %27, ptr %25, align 8, !tbaa !25
  %28 = icmp sgt i32 %26, 6
  br i1 %28, label %39, label %29

29:
  %30 = call i64 @llvm.smax.i64(i64 %3, i64 0)
  %31 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %32 = load i64, ptr %31, align 8, !tbaa !12
  %33 = icmp eq i32 %2, 1
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %35 = load i64, ptr %34, align 8, !tbaa !12
  %36 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 72
  br i1 %33, label %40, label %42

39:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef null, i32 noundef 0) #13
  unreachable

40:
  store i64 %30, ptr %36, align 8, !tbaa !27
  store i64 0, ptr %37, align 8, !tbaa !28
  %41 = load i64, ptr %38, align 8, !tbaa !12
  br label %45

42:
  store i64 %35, ptr %36, align 8, !tbaa !27
  store i64 %32, ptr %37, align 8, !tbaa !28
  %43 = load i64, ptr %38, align 8, !tbaa !12
  %44 = icmp samesign ugt i32 %2, 2
  br i1 %44, label %53, label %45

45:
  %46 = phi i64 [ 0, %42 ], [ %32, %40 ]
  %47 = phi i64 [ %43, %42 ], [ %41, %40 ]
  %48 = phi i64 [ %30, %42 ], [ %35, %40 ]
  %49 = getelementptr inbounds nuw i8, ptr %9, i64 64
  store i64 %48, ptr %49, align 8, !tbaa !27
  %50 = getelementptr inbounds nuw i8, ptr %9, i64 72
  store i64 %46, ptr %50, align 8, !tbaa !28
  %51 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %52 = load i64, ptr %51, align 8, !tbaa !12
  br label %61

53:
  %54 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %55 = load i64, ptr %54, align 8, !tbaa !12
  %56 = getelementptr inbounds nuw i8, ptr %9, i64 64
  store i64 %55, ptr %56, align 8, !tbaa !27
  %57 = getelementptr inbounds nuw i8, ptr %9, i64 72
  store i64 %43, ptr %57, align 8, !tbaa !28
  %58 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %59 = load i64, ptr %58, align 8, !tbaa !12
  %60 = icmp eq i32 %2, 3
  br i1 %60, label %61, label %73

61:
  %62 = phi i64 [ %52, %45 ], [ %59, %53 ]
  %63 = phi i64 [ %47, %45 ], [ %43, %53 ]
  %64 = phi i1 [ false, %45 ], [ true, %53 ]
  %65 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %66 = load i64, ptr %65, align 8, !tbaa !12
  %67 = select i1 %64, i64 %30, i64 %66
  %68 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store i64 %67, ptr %68, align 8, !tbaa !27
  %69 = select i1 %64, i64 0, i64 %63
  %70 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store i64 %69, ptr %70, align 8, !tbaa !28
  %71 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %72 = load i64, ptr %71, align 8, !tbaa !12
  br label %81

73:
  %74 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %75 = load i64, ptr %74, align 8, !tbaa !12
  %76 = getelementptr inbounds nuw i8, ptr %9, i64 88
  store i64 %75, ptr %76, align 8, !tbaa !27
  %77 = getelementptr inbounds nuw i8, ptr %9, i64 96
  store i64 %59, ptr %77, align 8, !tbaa !28
  %78 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %79 = load i64, ptr %78, align 8, !tbaa !12
  %80 = icmp samesign ugt i32 %2, 4
  br i1 %80, label %93, label %81

81:
  %82 = phi i64 [ %72, %61 ], [ %79, %73 ]
  %83 = phi i64 [ %62, %61 ], [ %59, %73 ]
  %84 = phi i1 [ false, %61 ], [ true, %73 ]
  %85 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %86 = load i64, ptr %85, align 8, !tbaa !12
  %87 = select i1 %84, i64 %30, i64 %86
  %88 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store i64 %87, ptr %88, align 8, !tbaa !27
  %89 = select i1 %84, i64 0, i64 %83
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 120
  store i64 %89, ptr %90, align 8, !tbaa !28
  %91 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %92 = load i64, ptr %91, align 8, !tbaa !12
  br label %101

93:
  %94 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %95 = load i64, ptr %94, align 8, !tbaa !12
  %96 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store i64 %95, ptr %96, align 8, !tbaa !27
  %97 = getelementptr inbounds nuw i8, ptr %9, i64 120
  store i64 %79, ptr %97, align 8, !tbaa !28
  %98 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %99 = load i64, ptr %98, align 8, !tbaa !12
  %100 = icmp eq i32 %2, 5
  br i1 %100, label %101, label %113

101:
  %102 = phi i64 [ %92, %81 ], [ %99, %93 ]
  %103 = phi i64 [ %82, %81 ], [ %79, %93 ]
  %104 = phi i1 [ false, %81 ], [ true, %93 ]
  %105 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %106 = load i64, ptr %105, align 8, !tbaa !12
  %107 = select i1 %104, i64 %30, i64 %106
  %108 = getelementptr inbounds nuw i8, ptr %9, i64 136
  store i64 %107, ptr %108, align 8, !tbaa !27
  %109 = select i1 %104, i64 0, i64 %103
  %110 = getelementptr inbounds nuw i8, ptr %9, i64 144
  store i64 %109, ptr %110, align 8, !tbaa !28
  %111 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %112 = load i64, ptr %111, align 8, !tbaa !12
  br label %121

113:
  %114 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %115 = load i64, ptr %114, align 8, !tbaa !12
  %116 = getelementptr inbounds nuw i8, ptr %9, i64 136
  store i64 %115, ptr %116, align 8, !tbaa !27
  %117 = getelementptr inbounds nuw i8, ptr %9, i64 144
  store i64 %99, ptr %117, align 8, !tbaa !28
  %118 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %119 = load i64, ptr %118, align 8, !tbaa !12
  %120 = icmp samesign ugt i32 %2, 6
  br i1 %120, label %131, label %121

121:
  %122 = phi i64 [ %112, %101 ], [ %119, %113 ]
  %123 = phi i64 [ %102, %101 ], [ %99, %113 ]
  %124 = phi i1 [ false, %101 ], [ true, %113 ]
  %125 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %126 = load i64, ptr %125, align 8, !tbaa !12
  %127 = select i1 %124, i64 %30, i64 %126
  %128 = getelementptr inbounds nuw i8, ptr %9, i64 160
  store i64 %127, ptr %128, align 8, !tbaa !27
  %129 = select i1 %124, i64 0, i64 %123
  %130 = getelementptr inbounds nuw i8, ptr %9, i64 168
  store i64 %129, ptr %130, align 8, !tbaa !28
  br label %137

131:
  %132 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %133 = load i64, ptr %132, align 8, !tbaa !12
  %134 = getelementptr inbounds nuw i8, ptr %9, i64 160
  store i64 %133, ptr %134, align 8, !tbaa !27
  %135 = getelementptr inbounds nuw i8, ptr %9, i64 168
  store i64 %119, ptr %135, align 8, !tbaa !28
  %136 = icmp eq i32 %2, 7
  br i1 %136, label %137, label %144

137:
  %138 = phi i64 [ %122, %121 ], [ %119, %131 ]
  %139 = phi i1 [ false, %121 ], [ true, %131 ]
  %140 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %141 = load i64, ptr %140, align 8, !tbaa !12
  %142 = select i1 %139, i64 %30, i64 %141
  %143 = select i1 %139, i64 0, i64 %138
  br label %149

144:
  %145 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %146 = load i64, ptr %145, align 8, !tbaa !12
  %147 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %148 = load i64, ptr %147, align 8, !tbaa !12
  br label %149

149:
  %150 = phi i64 [ %146, %144 ], [ %143, %137 ]
  %151 = phi i64 [ %148, %144 ], [ %142, %137 ]
  %152 = getelementptr inbounds nuw i8, ptr %9, i64 184
  store i64 %151, ptr %152, align 8, !tbaa !27
  %153 = getelementptr inbounds nuw i8, ptr %9, i64 192
  store i64 %150, ptr %153, align 8, !tbaa !28
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %9, i64 200, i1 false)
  %154 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %154, align 8, !tbaa !17, !noalias !29
  %155 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %155, align 8, !tbaa !17, !noalias !29
  %156 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %156, align 8, !tbaa !17, !noalias !29
  %157 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %157, align 8, !tbaa !17, !noalias !29
  %158 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %158, align 8, !tbaa !17, !noalias !29
  %159 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %159, align 8, !tbaa !17, !noalias !29
  %160 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %160, align 8, !tbaa !17, !noalias !29
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !29
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !29
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @xad_fortran_move_all(ptr noundef nonnull %10, ptr noundef nonnull %9)
  call void @xad_fortran_own_all(ptr noundef nonnull %10, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

define linkonce_odr void @_FortranAReshape(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  %12 = alloca %struct.Array, align 8
  %13 = alloca %struct.Array, align 8
  %14 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %16 = load i8, ptr %15, align 4, !tbaa !7, !noalias !32
  %17 = zext i8 %16 to i32
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %19 = load i8, ptr %18, align 1, !tbaa !7, !noalias !32
  %20 = zext i8 %19 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %1, i32 noundef %17, i32 noundef %20)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7, !noalias !35
  %23 = zext i8 %22 to i32
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %25 = load i8, ptr %24, align 1, !tbaa !7, !noalias !35
  %26 = zext i8 %25 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef %2, i32 noundef %23, i32 noundef %26)
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !38)
  %27 = icmp eq ptr %3, null
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %30 = load i8, ptr %29, align 4, !tbaa !7, !noalias !41
  %31 = zext i8 %30 to i32
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 21
  %33 = load i8, ptr %32, align 1, !tbaa !7, !noalias !41
  %34 = zext i8 %33 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %11, ptr noundef nonnull %3, i32 noundef %31, i32 noundef %34)
  br label %36

35:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, i8 0, i64 200, i1 false), !alias.scope !38
  br label %36

36:
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !44)
  %37 = icmp eq ptr %4, null
  br i1 %37, label %45, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %40 = load i8, ptr %39, align 4, !tbaa !7, !noalias !47
  %41 = zext i8 %40 to i32
  %42 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %43 = load i8, ptr %42, align 1, !tbaa !7, !noalias !47
  %44 = zext i8 %43 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %12, ptr noundef nonnull %4, i32 noundef %41, i32 noundef %44)
  br label %46

45:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %12, i8 0, i64 200, i1 false), !alias.scope !44
  br label %46

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %13, ptr noundef nonnull align 8 dereferenceable(200) %9, i64 200, i1 false), !tbaa.struct !8
  %47 = getelementptr inbounds nuw i8, ptr %10, i64 40
  %48 = load i64, ptr %47, align 8, !tbaa !27
  %49 = trunc i64 %48 to i32
  %50 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store i32 %49, ptr %50, align 8, !tbaa !25
  %51 = icmp sgt i32 %49, 7
  br i1 %51, label %57, label %52

52:
  %53 = trunc i64 %48 to i32
  %54 = icmp sgt i32 %53, 0
  br i1 %54, label %62, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store i64 1, ptr %56, align 8, !tbaa !27
  br label %67

57:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef null, i32 noundef 0) #13
  unreachable

58:
  %59 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %60 = load i32, ptr %50, align 8, !tbaa !25
  %61 = icmp sgt i32 %60, 0
  br i1 %61, label %135, label %749

62:
  %63 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 0)
  %64 = load i32, ptr %50, align 8, !tbaa !25
  %65 = icmp sgt i32 %64, 1
  %66 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store i64 %63, ptr %66, align 8, !tbaa !27
  br i1 %65, label %70, label %67

67:
  %68 = phi ptr [ %56, %55 ], [ %66, %62 ]
  %69 = getelementptr inbounds nuw i8, ptr %13, i64 64
  store i64 1, ptr %69, align 8, !tbaa !27
  br label %75

70:
  %71 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 1)
  %72 = load i32, ptr %50, align 8, !tbaa !25
  %73 = icmp sgt i32 %72, 2
  %74 = getelementptr inbounds nuw i8, ptr %13, i64 64
  store i64 %71, ptr %74, align 8, !tbaa !27
  br i1 %73, label %79, label %75

75:
  %76 = phi ptr [ %69, %67 ], [ %74, %70 ]
  %77 = phi ptr [ %68, %67 ], [ %66, %70 ]
  %78 = getelementptr inbounds nuw i8, ptr %13, i64 88
  store i64 1, ptr %78, align 8, !tbaa !27
  br label %84

79:
  %80 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 2)
  %81 = load i32, ptr %50, align 8, !tbaa !25
  %82 = icmp sgt i32 %81, 3
  %83 = getelementptr inbounds nuw i8, ptr %13, i64 88
  store i64 %80, ptr %83, align 8, !tbaa !27
  br i1 %82, label %89, label %84

84:
  %85 = phi ptr [ %78, %75 ], [ %83, %79 ]
  %86 = phi ptr [ %77, %75 ], [ %66, %79 ]
  %87 = phi ptr [ %76, %75 ], [ %74, %79 ]
  %88 = getelementptr inbounds nuw i8, ptr %13, i64 112
  store i64 1, ptr %88, align 8, !tbaa !27
  br label %94

89:
  %90 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 3)
  %91 = load i32, ptr %50, align 8, !tbaa !25
  %92 = icmp sgt i32 %91, 4
  %93 = getelementptr inbounds nuw i8, ptr %13, i64 112
  store i64 %90, ptr %93, align 8, !tbaa !27
  br i1 %92, label %100, label %94

94:
  %95 = phi ptr [ %88, %84 ], [ %93, %89 ]
  %96 = phi ptr [ %87, %84 ], [ %74, %89 ]
  %97 = phi ptr [ %86, %84 ], [ %66, %89 ]
  %98 = phi ptr [ %85, %84 ], [ %83, %89 ]
  %99 = getelementptr inbounds nuw i8, ptr %13, i64 136
  store i64 1, ptr %99, align 8, !tbaa !27
  br label %105

100:
  %101 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 4)
  %102 = load i32, ptr %50, align 8, !tbaa !25
  %103 = icmp sgt i32 %102, 5
  %104 = getelementptr inbounds nuw i8, ptr %13, i64 136
  store i64 %101, ptr %104, align 8, !tbaa !27
  br i1 %103, label %112, label %105

105:
  %106 = phi ptr [ %99, %94 ], [ %104, %100 ]
  %107 = phi ptr [ %98, %94 ], [ %83, %100 ]
  %108 = phi ptr [ %97, %94 ], [ %66, %100 ]
  %109 = phi ptr [ %96, %94 ], [ %74, %100 ]
  %110 = phi ptr [ %95, %94 ], [ %93, %100 ]
  %111 = getelementptr inbounds nuw i8, ptr %13, i64 160
  store i64 1, ptr %111, align 8, !tbaa !27
  br label %119

112:
  %113 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 5)
  %114 = load i32, ptr %50, align 8, !tbaa !25
  %115 = icmp sgt i32 %114, 6
  %116 = getelementptr inbounds nuw i8, ptr %13, i64 160
  store i64 %113, ptr %116, align 8, !tbaa !27
  br i1 %115, label %117, label %119

117:
  %118 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %10, i64 noundef 6)
  br label %119

119:
  %120 = phi ptr [ %116, %117 ], [ %116, %112 ], [ %111, %105 ]
  %121 = phi ptr [ %93, %117 ], [ %93, %112 ], [ %110, %105 ]
  %122 = phi ptr [ %74, %117 ], [ %74, %112 ], [ %109, %105 ]
  %123 = phi ptr [ %66, %117 ], [ %66, %112 ], [ %108, %105 ]
  %124 = phi ptr [ %83, %117 ], [ %83, %112 ], [ %107, %105 ]
  %125 = phi ptr [ %104, %117 ], [ %104, %112 ], [ %106, %105 ]
  %126 = phi i64 [ %118, %117 ], [ 1, %112 ], [ 1, %105 ]
  %127 = getelementptr inbounds nuw i8, ptr %13, i64 184
  store i64 %126, ptr %127, align 8, !tbaa !27
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %13, i64 200, i1 false)
  %128 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %128, align 8, !tbaa !17, !noalias !50
  %129 = getelementptr inbounds nuw i8, ptr %8, i64 56
  store i64 1, ptr %129, align 8, !tbaa !17, !noalias !50
  %130 = getelementptr inbounds nuw i8, ptr %8, i64 80
  store i64 1, ptr %130, align 8, !tbaa !17, !noalias !50
  %131 = getelementptr inbounds nuw i8, ptr %8, i64 104
  store i64 1, ptr %131, align 8, !tbaa !17, !noalias !50
  %132 = getelementptr inbounds nuw i8, ptr %8, i64 128
  store i64 1, ptr %132, align 8, !tbaa !17, !noalias !50
  %133 = getelementptr inbounds nuw i8, ptr %8, i64 152
  store i64 1, ptr %133, align 8, !tbaa !17, !noalias !50
  %134 = getelementptr inbounds nuw i8, ptr %8, i64 176
  store i64 1, ptr %134, align 8, !tbaa !17, !noalias !50
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %8), !noalias !50
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %8), !noalias !50
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %13, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %14, ptr noundef nonnull align 8 dereferenceable(200) %13, i64 200, i1 false), !tbaa.struct !8
  br i1 %37, label %749, label %58

135:
  %136 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 0)
  %137 = shl i64 %136, 32
  %138 = ashr exact i64 %137, 32
  %139 = and i64 %136, 4294967295
  %140 = icmp sgt i64 %138, 1
  br i1 %140, label %141, label %143

141:
  %142 = load i64, ptr %123, align 8, !tbaa !27
  br label %143

143:
  %144 = phi i64 [ %142, %141 ], [ 1, %135 ]
  %145 = icmp eq i64 %139, 1
  br i1 %145, label %146, label %148

146:
  %147 = load i64, ptr %123, align 8, !tbaa !27
  br label %148

148:
  %149 = phi i64 [ %147, %146 ], [ 1, %143 ]
  %150 = icmp sgt i64 %138, 2
  br i1 %150, label %151, label %154

151:
  %152 = load i64, ptr %122, align 8, !tbaa !27
  %153 = mul nsw i64 %152, %144
  br label %154

154:
  %155 = phi i64 [ %153, %151 ], [ %144, %148 ]
  %156 = icmp eq i64 %139, 2
  br i1 %156, label %157, label %160

157:
  %158 = load i64, ptr %122, align 8, !tbaa !27
  %159 = mul nsw i64 %158, %149
  br label %160

160:
  %161 = phi i64 [ %159, %157 ], [ %149, %154 ]
  %162 = icmp sgt i64 %138, 3
  br i1 %162, label %163, label %166

163:
  %164 = load i64, ptr %124, align 8, !tbaa !27
  %165 = mul nsw i64 %164, %155
  br label %166

166:
  %167 = phi i64 [ %165, %163 ], [ %155, %160 ]
  %168 = icmp eq i64 %139, 3
  br i1 %168, label %169, label %172

169:
  %170 = load i64, ptr %124, align 8, !tbaa !27
  %171 = mul nsw i64 %170, %161
  br label %172

172:
  %173 = phi i64 [ %171, %169 ], [ %161, %166 ]
  %174 = icmp sgt i64 %138, 4
  br i1 %174, label %175, label %178

175:
  %176 = load i64, ptr %121, align 8, !tbaa !27
  %177 = mul nsw i64 %176, %167
  br label %178

178:
  %179 = phi i64 [ %177, %175 ], [ %167, %172 ]
  %180 = icmp eq i64 %139, 4
  br i1 %180, label %181, label %184

181:
  %182 = load i64, ptr %121, align 8, !tbaa !27
  %183 = mul nsw i64 %182, %173
  br label %184

184:
  %185 = phi i64 [ %183, %181 ], [ %173, %178 ]
  %186 = icmp sgt i64 %138, 5
  br i1 %186, label %187, label %190

187:
  %188 = load i64, ptr %125, align 8, !tbaa !27
  %189 = mul nsw i64 %188, %179
  br label %190

190:
  %191 = phi i64 [ %189, %187 ], [ %179, %184 ]
  %192 = icmp eq i64 %139, 5
  br i1 %192, label %193, label %196

193:
  %194 = load i64, ptr %125, align 8, !tbaa !27
  %195 = mul nsw i64 %194, %185
  br label %196

196:
  %197 = phi i64 [ %195, %193 ], [ %185, %190 ]
  %198 = icmp sgt i64 %138, 6
  br i1 %198, label %199, label %202

199:
  %200 = load i64, ptr %120, align 8, !tbaa !27
  %201 = mul nsw i64 %200, %191
  br label %202

202:
  %203 = phi i64 [ %201, %199 ], [ %191, %196 ]
  %204 = icmp eq i64 %139, 6
  br i1 %204, label %205, label %208

205:
  %206 = load i64, ptr %120, align 8, !tbaa !27
  %207 = mul nsw i64 %206, %197
  br label %208

208:
  %209 = phi i64 [ %207, %205 ], [ %197, %202 ]
  %210 = icmp sgt i64 %138, 7
  %211 = load i64, ptr %127, align 8
  %212 = select i1 %210, i64 %211, i64 1
  %213 = mul nsw i64 %203, %212
  %214 = icmp eq i64 %139, 7
  %215 = select i1 %214, i64 %211, i64 1
  %216 = mul nsw i64 %209, %215
  %217 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %216, ptr %217, align 8, !tbaa !27
  %218 = load i64, ptr %59, align 8, !tbaa !53
  %219 = mul nsw i64 %218, %213
  %220 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store i64 %219, ptr %220, align 8, !tbaa !28
  %221 = load i32, ptr %50, align 8, !tbaa !25
  %222 = icmp sgt i32 %221, 1
  br i1 %222, label %223, label %749

223:
  %224 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 1)
  %225 = shl i64 %224, 32
  %226 = ashr exact i64 %225, 32
  %227 = and i64 %224, 4294967295
  %228 = icmp sgt i64 %226, 1
  br i1 %228, label %229, label %231

229:
  %230 = load i64, ptr %123, align 8, !tbaa !27
  br label %231

231:
  %232 = phi i64 [ %230, %229 ], [ 1, %223 ]
  %233 = icmp eq i64 %227, 1
  br i1 %233, label %234, label %236

234:
  %235 = load i64, ptr %123, align 8, !tbaa !27
  br label %236

236:
  %237 = phi i64 [ %235, %234 ], [ 1, %231 ]
  %238 = icmp sgt i64 %226, 2
  br i1 %238, label %239, label %242

239:
  %240 = load i64, ptr %122, align 8, !tbaa !27
  %241 = mul nsw i64 %240, %232
  br label %242

242:
  %243 = phi i64 [ %241, %239 ], [ %232, %236 ]
  %244 = icmp eq i64 %227, 2
  br i1 %244, label %245, label %248

245:
  %246 = load i64, ptr %122, align 8, !tbaa !27
  %247 = mul nsw i64 %246, %237
  br label %248

248:
  %249 = phi i64 [ %247, %245 ], [ %237, %242 ]
  %250 = icmp sgt i64 %226, 3
  br i1 %250, label %251, label %254

251:
  %252 = load i64, ptr %124, align 8, !tbaa !27
  %253 = mul nsw i64 %252, %243
  br label %254

254:
  %255 = phi i64 [ %253, %251 ], [ %243, %248 ]
  %256 = icmp eq i64 %227, 3
  br i1 %256, label %257, label %260

257:
  %258 = load i64, ptr %124, align 8, !tbaa !27
  %259 = mul nsw i64 %258, %249
  br label %260

260:
  %261 = phi i64 [ %259, %257 ], [ %249, %254 ]
  %262 = icmp sgt i64 %226, 4
  br i1 %262, label %263, label %266

263:
  %264 = load i64, ptr %121, align 8, !tbaa !27
  %265 = mul nsw i64 %264, %255
  br label %266

266:
  %267 = phi i64 [ %265, %263 ], [ %255, %260 ]
  %268 = icmp eq i64 %227, 4
  br i1 %268, label %269, label %272

269:
  %270 = load i64, ptr %121, align 8, !tbaa !27
  %271 = mul nsw i64 %270, %261
  br label %272

272:
  %273 = phi i64 [ %271, %269 ], [ %261, %266 ]
  %274 = icmp sgt i64 %226, 5
  br i1 %274, label %275, label %278

275:
  %276 = load i64, ptr %125, align 8, !tbaa !27
  %277 = mul nsw i64 %276, %267
  br label %278

278:
  %279 = phi i64 [ %277, %275 ], [ %267, %272 ]
  %280 = icmp eq i64 %227, 5
  br i1 %280, label %281, label %284

281:
  %282 = load i64, ptr %125, align 8, !tbaa !27
  %283 = mul nsw i64 %282, %273
  br label %284

284:
  %285 = phi i64 [ %283, %281 ], [ %273, %278 ]
  %286 = icmp sgt i64 %226, 6
  br i1 %286, label %287, label %290

287:
  %288 = load i64, ptr %120, align 8, !tbaa !27
  %289 = mul nsw i64 %288, %279
  br label %290

290:
  %291 = phi i64 [ %289, %287 ], [ %279, %284 ]
  %292 = icmp eq i64 %227, 6
  br i1 %292, label %293, label %296

293:
  %294 = load i64, ptr %120, align 8, !tbaa !27
  %295 = mul nsw i64 %294, %285
  br label %296

296:
  %297 = phi i64 [ %295, %293 ], [ %285, %290 ]
  %298 = icmp sgt i64 %226, 7
  %299 = load i64, ptr %127, align 8
  %300 = select i1 %298, i64 %299, i64 1
  %301 = mul nsw i64 %291, %300
  %302 = icmp eq i64 %227, 7
  %303 = select i1 %302, i64 %299, i64 1
  %304 = mul nsw i64 %297, %303
  %305 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %304, ptr %305, align 8, !tbaa !27
  %306 = load i64, ptr %59, align 8, !tbaa !53
  %307 = mul nsw i64 %306, %301
  %308 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store i64 %307, ptr %308, align 8, !tbaa !28
  %309 = load i32, ptr %50, align 8, !tbaa !25
  %310 = icmp sgt i32 %309, 2
  br i1 %310, label %311, label %749

311:
  %312 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 2)
  %313 = shl i64 %312, 32
  %314 = ashr exact i64 %313, 32
  %315 = and i64 %312, 4294967295
  %316 = icmp sgt i64 %314, 1
  br i1 %316, label %317, label %319

317:
  %318 = load i64, ptr %123, align 8, !tbaa !27
  br label %319

319:
  %320 = phi i64 [ %318, %317 ], [ 1, %311 ]
  %321 = icmp eq i64 %315, 1
  br i1 %321, label %322, label %324

322:
  %323 = load i64, ptr %123, align 8, !tbaa !27
  br label %324

324:
  %325 = phi i64 [ %323, %322 ], [ 1, %319 ]
  %326 = icmp sgt i64 %314, 2
  br i1 %326, label %327, label %330

327:
  %328 = load i64, ptr %122, align 8, !tbaa !27
  %329 = mul nsw i64 %328, %320
  br label %330

330:
  %331 = phi i64 [ %329, %327 ], [ %320, %324 ]
  %332 = icmp eq i64 %315, 2
  br i1 %332, label %333, label %336

333:
  %334 = load i64, ptr %122, align 8, !tbaa !27
  %335 = mul nsw i64 %334, %325
  br label %336

336:
  %337 = phi i64 [ %335, %333 ], [ %325, %330 ]
  %338 = icmp sgt i64 %314, 3
  br i1 %338, label %339, label %342

339:
  %340 = load i64, ptr %124, align 8, !tbaa !27
  %341 = mul nsw i64 %340, %331
  br label %342

342:
  %343 = phi i64 [ %341, %339 ], [ %331, %336 ]
  %344 = icmp eq i64 %315, 3
  br i1 %344, label %345, label %348

345:
  %346 = load i64, ptr %124, align 8, !tbaa !27
  %347 = mul nsw i64 %346, %337
  br label %348

348:
  %349 = phi i64 [ %347, %345 ], [ %337, %342 ]
  %350 = icmp sgt i64 %314, 4
  br i1 %350, label %351, label %354

351:
  %352 = load i64, ptr %121, align 8, !tbaa !27
  %353 = mul nsw i64 %352, %343
  br label %354

354:
  %355 = phi i64 [ %353, %351 ], [ %343, %348 ]
  %356 = icmp eq i64 %315, 4
  br i1 %356, label %357, label %360

357:
  %358 = load i64, ptr %121, align 8, !tbaa !27
  %359 = mul nsw i64 %358, %349
  br label %360

360:
  %361 = phi i64 [ %359, %357 ], [ %349, %354 ]
  %362 = icmp sgt i64 %314, 5
  br i1 %362, label %363, label %366

363:
  %364 = load i64, ptr %125, align 8, !tbaa !27
  %365 = mul nsw i64 %364, %355
  br label %366

366:
  %367 = phi i64 [ %365, %363 ], [ %355, %360 ]
  %368 = icmp eq i64 %315, 5
  br i1 %368, label %369, label %372

369:
  %370 = load i64, ptr %125, align 8, !tbaa !27
  %371 = mul nsw i64 %370, %361
  br label %372

372:
  %373 = phi i64 [ %371, %369 ], [ %361, %366 ]
  %374 = icmp sgt i64 %314, 6
  br i1 %374, label %375, label %378

375:
  %376 = load i64, ptr %120, align 8, !tbaa !27
  %377 = mul nsw i64 %376, %367
  br label %378

378:
  %379 = phi i64 [ %377, %375 ], [ %367, %372 ]
  %380 = icmp eq i64 %315, 6
  br i1 %380, label %381, label %384

381:
  %382 = load i64, ptr %120, align 8, !tbaa !27
  %383 = mul nsw i64 %382, %373
  br label %384

384:
  %385 = phi i64 [ %383, %381 ], [ %373, %378 ]
  %386 = icmp sgt i64 %314, 7
  %387 = load i64, ptr %127, align 8
  %388 = select i1 %386, i64 %387, i64 1
  %389 = mul nsw i64 %379, %388
  %390 = icmp eq i64 %315, 7
  %391 = select i1 %390, i64 %387, i64 1
  %392 = mul nsw i64 %385, %391
  %393 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %392, ptr %393, align 8, !tbaa !27
  %394 = load i64, ptr %59, align 8, !tbaa !53
  %395 = mul nsw i64 %394, %389
  %396 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store i64 %395, ptr %396, align 8, !tbaa !28
  %397 = load i32, ptr %50, align 8, !tbaa !25
  %398 = icmp sgt i32 %397, 3
  br i1 %398, label %399, label %749

399:
  %400 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 3)
  %401 = shl i64 %400, 32
  %402 = ashr exact i64 %401, 32
  %403 = and i64 %400, 4294967295
  %404 = icmp sgt i64 %402, 1
  br i1 %404, label %405, label %407

405:
  %406 = load i64, ptr %123, align 8, !tbaa !27
  br label %407

407:
  %408 = phi i64 [ %406, %405 ], [ 1, %399 ]
  %409 = icmp eq i64 %403, 1
  br i1 %409, label %410, label %412

410:
  %411 = load i64, ptr %123, align 8, !tbaa !27
  br label %412

412:
  %413 = phi i64 [ %411, %410 ], [ 1, %407 ]
  %414 = icmp sgt i64 %402, 2
  br i1 %414, label %415, label %418

415:
  %416 = load i64, ptr %122, align 8, !tbaa !27
  %417 = mul nsw i64 %416, %408
  br label %418

418:
  %419 = phi i64 [ %417, %415 ], [ %408, %412 ]
  %420 = icmp eq i64 %403, 2
  br i1 %420, label %421, label %424

421:
  %422 = load i64, ptr %122, align 8, !tbaa !27
  %423 = mul nsw i64 %422, %413
  br label %424

424:
  %425 = phi i64 [ %423, %421 ], [ %413, %418 ]
  %426 = icmp sgt i64 %402, 3
  br i1 %426, label %427, label %430

427:
  %428 = load i64, ptr %124, align 8, !tbaa !27
  %429 = mul nsw i64 %428, %419
  br label %430

430:
  %431 = phi i64 [ %429, %427 ], [ %419, %424 ]
  %432 = icmp eq i64 %403, 3
  br i1 %432, label %433, label %436

433:
  %434 = load i64, ptr %124, align 8, !tbaa !27
  %435 = mul nsw i64 %434, %425
  br label %436

436:
  %437 = phi i64 [ %435, %433 ], [ %425, %430 ]
  %438 = icmp sgt i64 %402, 4
  br i1 %438, label %439, label %442

439:
  %440 = load i64, ptr %121, align 8, !tbaa !27
  %441 = mul nsw i64 %440, %431
  br label %442

442:
  %443 = phi i64 [ %441, %439 ], [ %431, %436 ]
  %444 = icmp eq i64 %403, 4
  br i1 %444, label %445, label %448

445:
  %446 = load i64, ptr %121, align 8, !tbaa !27
  %447 = mul nsw i64 %446, %437
  br label %448

448:
  %449 = phi i64 [ %447, %445 ], [ %437, %442 ]
  %450 = icmp sgt i64 %402, 5
  br i1 %450, label %451, label %454

451:
  %452 = load i64, ptr %125, align 8, !tbaa !27
  %453 = mul nsw i64 %452, %443
  br label %454

454:
  %455 = phi i64 [ %453, %451 ], [ %443, %448 ]
  %456 = icmp eq i64 %403, 5
  br i1 %456, label %457, label %460

457:
  %458 = load i64, ptr %125, align 8, !tbaa !27
  %459 = mul nsw i64 %458, %449
  br label %460

460:
  %461 = phi i64 [ %459, %457 ], [ %449, %454 ]
  %462 = icmp sgt i64 %402, 6
  br i1 %462, label %463, label %466

463:
  %464 = load i64, ptr %120, align 8, !tbaa !27
  %465 = mul nsw i64 %464, %455
  br label %466

466:
  %467 = phi i64 [ %465, %463 ], [ %455, %460 ]
  %468 = icmp eq i64 %403, 6
  br i1 %468, label %469, label %472

469:
  %470 = load i64, ptr %120, align 8, !tbaa !27
  %471 = mul nsw i64 %470, %461
  br label %472

472:
  %473 = phi i64 [ %471, %469 ], [ %461, %466 ]
  %474 = icmp sgt i64 %402, 7
  %475 = load i64, ptr %127, align 8
  %476 = select i1 %474, i64 %475, i64 1
  %477 = mul nsw i64 %467, %476
  %478 = icmp eq i64 %403, 7
  %479 = select i1 %478, i64 %475, i64 1
  %480 = mul nsw i64 %473, %479
  %481 = getelementptr inbounds nuw i8, ptr %14, i64 112
  store i64 %480, ptr %481, align 8, !tbaa !27
  %482 = load i64, ptr %59, align 8, !tbaa !53
  %483 = mul nsw i64 %482, %477
  %484 = getelementptr inbounds nuw i8, ptr %14, i64 120
  store i64 %483, ptr %484, align 8, !tbaa !28
  %485 = load i32, ptr %50, align 8, !tbaa !25
  %486 = icmp sgt i32 %485, 4
  br i1 %486, label %487, label %749

487:
  %488 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 4)
  %489 = shl i64 %488, 32
  %490 = ashr exact i64 %489, 32
  %491 = and i64 %488, 4294967295
  %492 = icmp sgt i64 %490, 1
  br i1 %492, label %493, label %495

493:
  %494 = load i64, ptr %123, align 8, !tbaa !27
  br label %495

495:
  %496 = phi i64 [ %494, %493 ], [ 1, %487 ]
  %497 = icmp eq i64 %491, 1
  br i1 %497, label %498, label %500

498:
  %499 = load i64, ptr %123, align 8, !tbaa !27
  br label %500

500:
  %501 = phi i64 [ %499, %498 ], [ 1, %495 ]
  %502 = icmp sgt i64 %490, 2
  br i1 %502, label %503, label %506

503:
  %504 = load i64, ptr %122, align 8, !tbaa !27
  %505 = mul nsw i64 %504, %496
  br label %506

506:
  %507 = phi i64 [ %505, %503 ], [ %496, %500 ]
  %508 = icmp eq i64 %491, 2
  br i1 %508, label %509, label %512

509:
  %510 = load i64, ptr %122, align 8, !tbaa !27
  %511 = mul nsw i64 %510, %501
  br label %512

512:
  %513 = phi i64 [ %511, %509 ], [ %501, %506 ]
  %514 = icmp sgt i64 %490, 3
  br i1 %514, label %515, label %518

515:
  %516 = load i64, ptr %124, align 8, !tbaa !27
  %517 = mul nsw i64 %516, %507
  br label %518

518:
  %519 = phi i64 [ %517, %515 ], [ %507, %512 ]
  %520 = icmp eq i64 %491, 3
  br i1 %520, label %521, label %524

521:
  %522 = load i64, ptr %124, align 8, !tbaa !27
  %523 = mul nsw i64 %522, %513
  br label %524

524:
  %525 = phi i64 [ %523, %521 ], [ %513, %518 ]
  %526 = icmp sgt i64 %490, 4
  br i1 %526, label %527, label %530

527:
  %528 = load i64, ptr %121, align 8, !tbaa !27
  %529 = mul nsw i64 %528, %519
  br label %530

530:
  %531 = phi i64 [ %529, %527 ], [ %519, %524 ]
  %532 = icmp eq i64 %491, 4
  br i1 %532, label %533, label %536

533:
  %534 = load i64, ptr %121, align 8, !tbaa !27
  %535 = mul nsw i64 %534, %525
  br label %536

536:
  %537 = phi i64 [ %535, %533 ], [ %525, %530 ]
  %538 = icmp sgt i64 %490, 5
  br i1 %538, label %539, label %542

539:
  %540 = load i64, ptr %125, align 8, !tbaa !27
  %541 = mul nsw i64 %540, %531
  br label %542

542:
  %543 = phi i64 [ %541, %539 ], [ %531, %536 ]
  %544 = icmp eq i64 %491, 5
  br i1 %544, label %545, label %548

545:
  %546 = load i64, ptr %125, align 8, !tbaa !27
  %547 = mul nsw i64 %546, %537
  br label %548

548:
  %549 = phi i64 [ %547, %545 ], [ %537, %542 ]
  %550 = icmp sgt i64 %490, 6
  br i1 %550, label %551, label %554

551:
  %552 = load i64, ptr %120, align 8, !tbaa !27
  %553 = mul nsw i64 %552, %543
  br label %554

554:
  %555 = phi i64 [ %553, %551 ], [ %543, %548 ]
  %556 = icmp eq i64 %491, 6
  br i1 %556, label %557, label %560

557:
  %558 = load i64, ptr %120, align 8, !tbaa !27
  %559 = mul nsw i64 %558, %549
  br label %560

560:
  %561 = phi i64 [ %559, %557 ], [ %549, %554 ]
  %562 = icmp sgt i64 %490, 7
  %563 = load i64, ptr %127, align 8
  %564 = select i1 %562, i64 %563, i64 1
  %565 = mul nsw i64 %555, %564
  %566 = icmp eq i64 %491, 7
  %567 = select i1 %566, i64 %563, i64 1
  %568 = mul nsw i64 %561, %567
  %569 = getelementptr inbounds nuw i8, ptr %14, i64 136
  store i64 %568, ptr %569, align 8, !tbaa !27
  %570 = load i64, ptr %59, align 8, !tbaa !53
  %571 = mul nsw i64 %570, %565
  %572 = getelementptr inbounds nuw i8, ptr %14, i64 144
  store i64 %571, ptr %572, align 8, !tbaa !28
  %573 = load i32, ptr %50, align 8, !tbaa !25
  %574 = icmp sgt i32 %573, 5
  br i1 %574, label %575, label %749

575:
  %576 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 5)
  %577 = shl i64 %576, 32
  %578 = ashr exact i64 %577, 32
  %579 = and i64 %576, 4294967295
  %580 = icmp sgt i64 %578, 1
  br i1 %580, label %581, label %583

581:
  %582 = load i64, ptr %123, align 8, !tbaa !27
  br label %583

583:
  %584 = phi i64 [ %582, %581 ], [ 1, %575 ]
  %585 = icmp eq i64 %579, 1
  br i1 %585, label %586, label %588

586:
  %587 = load i64, ptr %123, align 8, !tbaa !27
  br label %588

588:
  %589 = phi i64 [ %587, %586 ], [ 1, %583 ]
  %590 = icmp sgt i64 %578, 2
  br i1 %590, label %591, label %594

591:
  %592 = load i64, ptr %122, align 8, !tbaa !27
  %593 = mul nsw i64 %592, %584
  br label %594

594:
  %595 = phi i64 [ %593, %591 ], [ %584, %588 ]
  %596 = icmp eq i64 %579, 2
  br i1 %596, label %597, label %600

597:
  %598 = load i64, ptr %122, align 8, !tbaa !27
  %599 = mul nsw i64 %598, %589
  br label %600

600:
  %601 = phi i64 [ %599, %597 ], [ %589, %594 ]
  %602 = icmp sgt i64 %578, 3
  br i1 %602, label %603, label %606

603:
  %604 = load i64, ptr %124, align 8, !tbaa !27
  %605 = mul nsw i64 %604, %595
  br label %606

606:
  %607 = phi i64 [ %605, %603 ], [ %595, %600 ]
  %608 = icmp eq i64 %579, 3
  br i1 %608, label %609, label %612

609:
  %610 = load i64, ptr %124, align 8, !tbaa !27
  %611 = mul nsw i64 %610, %601
  br label %612

612:
  %613 = phi i64 [ %611, %609 ], [ %601, %606 ]
  %614 = icmp sgt i64 %578, 4
  br i1 %614, label %615, label %618

615:
  %616 = load i64, ptr %121, align 8, !tbaa !27
  %617 = mul nsw i64 %616, %607
  br label %618

618:
  %619 = phi i64 [ %617, %615 ], [ %607, %612 ]
  %620 = icmp eq i64 %579, 4
  br i1 %620, label %621, label %624

621:
  %622 = load i64, ptr %121, align 8, !tbaa !27
  %623 = mul nsw i64 %622, %613
  br label %624

624:
  %625 = phi i64 [ %623, %621 ], [ %613, %618 ]
  %626 = icmp sgt i64 %578, 5
  br i1 %626, label %627, label %630

627:
  %628 = load i64, ptr %125, align 8, !tbaa !27
  %629 = mul nsw i64 %628, %619
  br label %630

630:
  %631 = phi i64 [ %629, %627 ], [ %619, %624 ]
  %632 = icmp eq i64 %579, 5
  br i1 %632, label %633, label %636

633:
  %634 = load i64, ptr %125, align 8, !tbaa !27
  %635 = mul nsw i64 %634, %625
  br label %636

636:
  %637 = phi i64 [ %635, %633 ], [ %625, %630 ]
  %638 = icmp sgt i64 %578, 6
  br i1 %638, label %639, label %642

639:
  %640 = load i64, ptr %120, align 8, !tbaa !27
  %641 = mul nsw i64 %640, %631
  br label %642

642:
  %643 = phi i64 [ %641, %639 ], [ %631, %636 ]
  %644 = icmp eq i64 %579, 6
  br i1 %644, label %645, label %648

645:
  %646 = load i64, ptr %120, align 8, !tbaa !27
  %647 = mul nsw i64 %646, %637
  br label %648

648:
  %649 = phi i64 [ %647, %645 ], [ %637, %642 ]
  %650 = icmp sgt i64 %578, 7
  %651 = load i64, ptr %127, align 8
  %652 = select i1 %650, i64 %651, i64 1
  %653 = mul nsw i64 %643, %652
  %654 = icmp eq i64 %579, 7
  %655 = select i1 %654, i64 %651, i64 1
  %656 = mul nsw i64 %649, %655
  %657 = getelementptr inbounds nuw i8, ptr %14, i64 160
  store i64 %656, ptr %657, align 8, !tbaa !27
  %658 = load i64, ptr %59, align 8, !tbaa !53
  %659 = mul nsw i64 %658, %653
  %660 = getelementptr inbounds nuw i8, ptr %14, i64 168
  store i64 %659, ptr %660, align 8, !tbaa !28
  %661 = load i32, ptr %50, align 8, !tbaa !25
  %662 = icmp sgt i32 %661, 6
  br i1 %662, label %663, label %749

663:
  %664 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef 6)
  %665 = shl i64 %664, 32
  %666 = ashr exact i64 %665, 32
  %667 = and i64 %664, 4294967295
  %668 = icmp sgt i64 %666, 1
  br i1 %668, label %669, label %671

669:
  %670 = load i64, ptr %123, align 8, !tbaa !27
  br label %671

671:
  %672 = phi i64 [ %670, %669 ], [ 1, %663 ]
  %673 = icmp eq i64 %667, 1
  br i1 %673, label %674, label %676

674:
  %675 = load i64, ptr %123, align 8, !tbaa !27
  br label %676

676:
  %677 = phi i64 [ %675, %674 ], [ 1, %671 ]
  %678 = icmp sgt i64 %666, 2
  br i1 %678, label %679, label %682

679:
  %680 = load i64, ptr %122, align 8, !tbaa !27
  %681 = mul nsw i64 %680, %672
  br label %682

682:
  %683 = phi i64 [ %681, %679 ], [ %672, %676 ]
  %684 = icmp eq i64 %667, 2
  br i1 %684, label %685, label %688

685:
  %686 = load i64, ptr %122, align 8, !tbaa !27
  %687 = mul nsw i64 %686, %677
  br label %688

688:
  %689 = phi i64 [ %687, %685 ], [ %677, %682 ]
  %690 = icmp sgt i64 %666, 3
  br i1 %690, label %691, label %694

691:
  %692 = load i64, ptr %124, align 8, !tbaa !27
  %693 = mul nsw i64 %692, %683
  br label %694

694:
  %695 = phi i64 [ %693, %691 ], [ %683, %688 ]
  %696 = icmp eq i64 %667, 3
  br i1 %696, label %697, label %700

697:
  %698 = load i64, ptr %124, align 8, !tbaa !27
  %699 = mul nsw i64 %698, %689
  br label %700

700:
  %701 = phi i64 [ %699, %697 ], [ %689, %694 ]
  %702 = icmp sgt i64 %666, 4
  br i1 %702, label %703, label %706

703:
  %704 = load i64, ptr %121, align 8, !tbaa !27
  %705 = mul nsw i64 %704, %695
  br label %706

706:
  %707 = phi i64 [ %705, %703 ], [ %695, %700 ]
  %708 = icmp eq i64 %667, 4
  br i1 %708, label %709, label %712

709:
  %710 = load i64, ptr %121, align 8, !tbaa !27
  %711 = mul nsw i64 %710, %701
  br label %712

712:
  %713 = phi i64 [ %711, %709 ], [ %701, %706 ]
  %714 = icmp sgt i64 %666, 5
  br i1 %714, label %715, label %718

715:
  %716 = load i64, ptr %125, align 8, !tbaa !27
  %717 = mul nsw i64 %716, %707
  br label %718

718:
  %719 = phi i64 [ %717, %715 ], [ %707, %712 ]
  %720 = icmp eq i64 %667, 5
  br i1 %720, label %721, label %724

721:
  %722 = load i64, ptr %125, align 8, !tbaa !27
  %723 = mul nsw i64 %722, %713
  br label %724

724:
  %725 = phi i64 [ %723, %721 ], [ %713, %718 ]
  %726 = icmp sgt i64 %666, 6
  br i1 %726, label %727, label %730

727:
  %728 = load i64, ptr %120, align 8, !tbaa !27
  %729 = mul nsw i64 %728, %719
  br label %730

730:
  %731 = phi i64 [ %729, %727 ], [ %719, %724 ]
  %732 = icmp eq i64 %667, 6
  br i1 %732, label %733, label %736

733:
  %734 = load i64, ptr %120, align 8, !tbaa !27
  %735 = mul nsw i64 %734, %725
  br label %736

736:
  %737 = phi i64 [ %735, %733 ], [ %725, %730 ]
  %738 = icmp sgt i64 %666, 7
  %739 = load i64, ptr %127, align 8
  %740 = select i1 %738, i64 %739, i64 1
  %741 = mul nsw i64 %731, %740
  %742 = icmp eq i64 %667, 7
  %743 = select i1 %742, i64 %739, i64 1
  %744 = mul nsw i64 %737, %743
  %745 = getelementptr inbounds nuw i8, ptr %14, i64 184
  store i64 %744, ptr %745, align 8, !tbaa !27
  %746 = load i64, ptr %59, align 8, !tbaa !53
  %747 = mul nsw i64 %746, %741
  %748 = getelementptr inbounds nuw i8, ptr %14, i64 192
  store i64 %747, ptr %748, align 8, !tbaa !28
  br label %749

749:
  %750 = call i64 @xad_fortran_count(ptr noundef nonnull %9)
  %751 = call i64 @xad_fortran_count(ptr noundef nonnull %13)
  %752 = icmp slt i64 %750, %751
  br i1 %752, label %753, label %758

753:
  br i1 %27, label %757, label %754

754:
  %755 = call i64 @xad_fortran_count(ptr noundef nonnull %11)
  %756 = icmp eq i64 %755, 0
  br i1 %756, label %757, label %758

757:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.2, ptr noundef %5, i32 noundef %6) #13
  unreachable

758:
  %759 = icmp sgt i64 %751, 0
  br i1 %759, label %760, label %762

760:
  %761 = icmp ne ptr %3, null
  br label %763

762:
  call void @xad_fortran_own_all(ptr noundef nonnull %13, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  ret void

763:
  %764 = phi i64 [ 0, %760 ], [ %777, %774 ]
  %765 = icmp sge i64 %764, %750
  %766 = and i1 %761, %765
  br i1 %766, label %769, label %767

767:
  %768 = call ptr @xad_fortran_element(ptr noundef nonnull %9, i64 noundef %764)
  br label %774

769:
  %770 = sub nsw i64 %764, %750
  %771 = call i64 @xad_fortran_count(ptr noundef nonnull %11)
  %772 = srem i64 %770, %771
  %773 = call ptr @xad_fortran_element(ptr noundef nonnull %11, i64 noundef %772)
  br label %774

774:
  %775 = phi ptr [ %768, %767 ], [ %773, %769 ]
  %776 = call ptr @xad_fortran_element(ptr noundef nonnull %14, i64 noundef %764)
  call void @xad_fortran_move_element(ptr noundef nonnull %13, ptr noundef %776, ptr noundef nonnull %9, ptr noundef %775)
  %777 = add nuw nsw i64 %764, 1
  %778 = icmp eq i64 %777, %751
  br i1 %778, label %762, label %763, !llvm.loop !54
}

declare i64 @xad_fortran_integer_at(ptr noundef, i64 noundef) local_unnamed_addr #2

declare i64 @xad_fortran_count(ptr noundef) local_unnamed_addr #2

declare ptr @xad_fortran_element(ptr noundef, i64 noundef) local_unnamed_addr #2

declare void @xad_fortran_move_element(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranACshift(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !57
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !57
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %11, ptr noundef %2, i32 noundef %14, i32 noundef %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7, !noalias !60
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7, !noalias !60
  %23 = zext i8 %22 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %20, i32 noundef %23)
  %24 = icmp slt i32 %3, 1
  %25 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %26 = load i32, ptr %25, align 8
  %27 = icmp sgt i32 %3, %26
  %28 = select i1 %24, i1 true, i1 %27
  br i1 %28, label %29, label %30

29:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %4, i32 noundef %5) #13
  unreachable

30:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %31, align 8, !tbaa !17, !noalias !63
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %32, align 8, !tbaa !17, !noalias !63
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %33, align 8, !tbaa !17, !noalias !63
  %34 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %34, align 8, !tbaa !17, !noalias !63
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %35, align 8, !tbaa !17, !noalias !63
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %36, align 8, !tbaa !17, !noalias !63
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %37, align 8, !tbaa !17, !noalias !63
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !63
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !63
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %38 = load i32, ptr %25, align 8
  %39 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %50 = load i64, ptr %49, align 8
  %51 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %58 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %59 = load i64, ptr %58, align 8
  %60 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %61 = load i64, ptr %60, align 8
  %62 = add nsw i32 %38, -1
  %63 = icmp samesign ugt i32 %3, 1
  br i1 %63, label %64, label %77

64:
  %65 = icmp eq i32 %3, 2
  br i1 %65, label %77, label %66

66:
  %67 = icmp samesign ugt i32 %3, 3
  br i1 %67, label %68, label %77

68:
  %69 = icmp eq i32 %3, 4
  br i1 %69, label %77, label %70

70:
  %71 = icmp samesign ugt i32 %3, 5
  br i1 %71, label %72, label %77

72:
  %73 = icmp eq i32 %3, 6
  br i1 %73, label %77, label %74

74:
  %75 = icmp samesign ugt i32 %3, 7
  %76 = select i1 %75, i64 %59, i64 1
  br label %77

77:
  %78 = phi i64 [ %59, %30 ], [ %56, %74 ], [ %59, %72 ], [ %59, %70 ], [ %59, %68 ], [ %59, %66 ], [ %59, %64 ]
  %79 = phi i64 [ %53, %30 ], [ %50, %74 ], [ %50, %72 ], [ %50, %70 ], [ %53, %68 ], [ %53, %66 ], [ %53, %64 ]
  %80 = phi i64 [ %47, %30 ], [ %44, %74 ], [ %44, %72 ], [ %44, %70 ], [ %44, %68 ], [ %44, %66 ], [ %47, %64 ]
  %81 = phi i64 [ %44, %30 ], [ %41, %74 ], [ %41, %72 ], [ %41, %70 ], [ %41, %68 ], [ %41, %66 ], [ %41, %64 ]
  %82 = phi i64 [ %50, %30 ], [ %47, %74 ], [ %47, %72 ], [ %47, %70 ], [ %47, %68 ], [ %50, %66 ], [ %50, %64 ]
  %83 = phi i64 [ %56, %30 ], [ %53, %74 ], [ %53, %72 ], [ %56, %70 ], [ %56, %68 ], [ %56, %66 ], [ %56, %64 ]
  %84 = phi i64 [ 1, %30 ], [ %76, %74 ], [ 1, %72 ], [ 1, %70 ], [ 1, %68 ], [ 1, %66 ], [ 1, %64 ]
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %10, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %85 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 %62, ptr %85, align 8, !tbaa !3
  %86 = getelementptr inbounds nuw i8, ptr %10, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %86, ptr noundef nonnull align 4 dereferenceable(20) %39, i64 20, i1 false)
  %87 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 %81, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %10, i64 48
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %88, ptr noundef nonnull align 8 dereferenceable(16) %42, i64 16, i1 false)
  %89 = getelementptr inbounds nuw i8, ptr %10, i64 64
  store i64 %80, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %10, i64 72
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %90, ptr noundef nonnull align 8 dereferenceable(16) %45, i64 16, i1 false)
  %91 = getelementptr inbounds nuw i8, ptr %10, i64 88
  store i64 %82, ptr %91, align 8
  %92 = getelementptr inbounds nuw i8, ptr %10, i64 96
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %92, ptr noundef nonnull align 8 dereferenceable(16) %48, i64 16, i1 false)
  %93 = getelementptr inbounds nuw i8, ptr %10, i64 112
  store i64 %79, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %10, i64 120
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %94, ptr noundef nonnull align 8 dereferenceable(16) %51, i64 16, i1 false)
  %95 = getelementptr inbounds nuw i8, ptr %10, i64 136
  store i64 %83, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %10, i64 144
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %96, ptr noundef nonnull align 8 dereferenceable(16) %54, i64 16, i1 false)
  %97 = getelementptr inbounds nuw i8, ptr %10, i64 160
  store i64 %78, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %10, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %98, ptr noundef nonnull align 8 dereferenceable(16) %57, i64 16, i1 false)
  %99 = getelementptr inbounds nuw i8, ptr %10, i64 184
  store i64 %84, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %10, i64 192
  store i64 %61, ptr %100, align 8, !tbaa !7
  %101 = icmp samesign ugt i32 %3, 1
  br i1 %101, label %102, label %121

102:
  %103 = icmp eq i32 %3, 2
  br i1 %103, label %121, label %104

104:
  %105 = mul nsw i64 %44, %41
  %106 = icmp samesign ugt i32 %3, 3
  br i1 %106, label %107, label %121

107:
  %108 = mul nsw i64 %47, %105
  %109 = icmp eq i32 %3, 4
  br i1 %109, label %121, label %110

110:
  %111 = mul nsw i64 %50, %108
  %112 = icmp samesign ugt i32 %3, 5
  br i1 %112, label %113, label %121

113:
  %114 = mul nsw i64 %53, %111
  %115 = icmp eq i32 %3, 6
  br i1 %115, label %121, label %116

116:
  %117 = mul nsw i64 %56, %114
  %118 = icmp samesign ugt i32 %3, 7
  br i1 %118, label %119, label %121

119:
  %120 = mul nsw i64 %59, %117
  br label %125

121:
  %122 = phi i64 [ %114, %113 ], [ 1, %77 ], [ %111, %110 ], [ %108, %107 ], [ %105, %104 ], [ %41, %102 ], [ %117, %116 ]
  %123 = phi i64 [ %56, %113 ], [ %41, %77 ], [ %53, %110 ], [ %50, %107 ], [ %47, %104 ], [ %44, %102 ], [ %59, %116 ]
  %124 = icmp eq i64 %123, 0
  br i1 %124, label %162, label %125

125:
  %126 = phi i64 [ 1, %119 ], [ %123, %121 ]
  %127 = phi i64 [ %120, %119 ], [ %122, %121 ]
  %128 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %129 = icmp sgt i64 %128, 0
  br i1 %129, label %130, label %162

130:
  %131 = icmp sgt i64 %126, 0
  %132 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br label %133

133:
  %134 = phi i64 [ 0, %130 ], [ %143, %142 ]
  %135 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %11, i64 noundef %134)
  %136 = srem i64 %135, %126
  %137 = add nsw i64 %136, %126
  br i1 %131, label %138, label %142

138:
  %139 = srem i64 %134, %127
  %140 = sdiv i64 %134, %127
  %141 = mul nsw i64 %140, %126
  br label %145

142:
  %143 = add nuw nsw i64 %134, 1
  %144 = icmp eq i64 %143, %128
  br i1 %144, label %162, label %133, !llvm.loop !66

145:
  %146 = phi i64 [ 0, %138 ], [ %160, %145 ]
  %147 = add nsw i64 %141, %146
  %148 = mul nsw i64 %147, %127
  %149 = add nsw i64 %148, %139
  %150 = add nsw i64 %137, %146
  %151 = srem i64 %150, %126
  %152 = add nsw i64 %151, %141
  %153 = mul nsw i64 %152, %127
  %154 = add nsw i64 %153, %139
  %155 = load ptr, ptr %9, align 8, !tbaa !67
  %156 = load i64, ptr %132, align 8, !tbaa !53
  %157 = mul nsw i64 %149, %156
  %158 = getelementptr inbounds i8, ptr %155, i64 %157
  %159 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %154)
  call void @xad_fortran_move_element(ptr noundef nonnull %9, ptr noundef %158, ptr noundef nonnull %8, ptr noundef %159)
  %160 = add nuw nsw i64 %146, 1
  %161 = icmp eq i64 %160, %126
  br i1 %161, label %142, label %145, !llvm.loop !68

162:
  call void @xad_fortran_own_all(ptr noundef nonnull %9, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  ret void
}

define linkonce_odr void @_FortranACshiftVector(ptr noundef %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Descriptor, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca i64, align 8
  %12 = alloca %struct.Array, align 8
  store i64 %2, ptr %11, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12, !noalias !69
  store ptr %11, ptr %6, align 8, !tbaa !9, !noalias !69
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 8, ptr %13, align 8, !tbaa !12, !noalias !69
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i64 0, ptr %14, align 8
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %12, ptr noundef nonnull %6, i32 noundef 0, i32 noundef 10)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12, !noalias !69
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %16 = load i8, ptr %15, align 4, !tbaa !7, !noalias !72
  %17 = zext i8 %16 to i32
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %19 = load i8, ptr %18, align 1, !tbaa !7, !noalias !72
  %20 = zext i8 %19 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %17, i32 noundef %20)
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %22 = load i32, ptr %21, align 8
  %23 = icmp slt i32 %22, 1
  br i1 %23, label %24, label %25

24:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false)
  %26 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %26, align 8, !tbaa !17, !noalias !75
  %27 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %27, align 8, !tbaa !17, !noalias !75
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %28, align 8, !tbaa !17, !noalias !75
  %29 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %29, align 8, !tbaa !17, !noalias !75
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %30, align 8, !tbaa !17, !noalias !75
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %31, align 8, !tbaa !17, !noalias !75
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %32, align 8, !tbaa !17, !noalias !75
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !75
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !75
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %10, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %33 = load i32, ptr %21, align 8
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %35 = getelementptr inbounds nuw i8, ptr %10, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %35, ptr noundef nonnull align 4 dereferenceable(20) %34, i64 20, i1 false)
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %10, i64 48
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %38, ptr noundef nonnull align 8 dereferenceable(16) %37, i64 16, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %40 = load i64, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %42 = getelementptr inbounds nuw i8, ptr %10, i64 72
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %42, ptr noundef nonnull align 8 dereferenceable(16) %41, i64 16, i1 false)
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %44 = load i64, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %46 = getelementptr inbounds nuw i8, ptr %10, i64 96
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %46, ptr noundef nonnull align 8 dereferenceable(16) %45, i64 16, i1 false)
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %50 = getelementptr inbounds nuw i8, ptr %10, i64 120
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %50, ptr noundef nonnull align 8 dereferenceable(16) %49, i64 16, i1 false)
  %51 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %52 = load i64, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %54 = getelementptr inbounds nuw i8, ptr %10, i64 144
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %54, ptr noundef nonnull align 8 dereferenceable(16) %53, i64 16, i1 false)
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %56 = load i64, ptr %55, align 8
  %57 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %58 = getelementptr inbounds nuw i8, ptr %10, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %58, ptr noundef nonnull align 8 dereferenceable(16) %57, i64 16, i1 false)
  %59 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %62 = load i64, ptr %61, align 8
  %63 = add nsw i32 %33, -1
  %64 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 %63, ptr %64, align 8, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 %40, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %10, i64 64
  store i64 %44, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %10, i64 88
  store i64 %48, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %10, i64 112
  store i64 %52, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %10, i64 136
  store i64 %56, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %10, i64 160
  store i64 %60, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %10, i64 184
  store i64 1, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %10, i64 192
  store i64 %62, ptr %72, align 8, !tbaa !7
  %73 = load i64, ptr %36, align 8, !tbaa !27
  %74 = icmp eq i64 %73, 0
  br i1 %74, label %104, label %75

75:
  %76 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %77 = icmp sgt i64 %76, 0
  br i1 %77, label %78, label %104

78:
  %79 = icmp sgt i64 %73, 0
  %80 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br label %81

81:
  %82 = phi i64 [ 0, %78 ], [ %89, %88 ]
  %83 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %12, i64 noundef %82)
  %84 = srem i64 %83, %73
  %85 = add nsw i64 %84, %73
  br i1 %79, label %86, label %88

86:
  %87 = mul nuw nsw i64 %82, %73
  br label %91

88:
  %89 = add nuw nsw i64 %82, 1
  %90 = icmp eq i64 %89, %76
  br i1 %90, label %104, label %81, !llvm.loop !66

91:
  %92 = phi i64 [ 0, %86 ], [ %102, %91 ]
  %93 = add nuw nsw i64 %92, %87
  %94 = add nsw i64 %85, %92
  %95 = srem i64 %94, %73
  %96 = add nsw i64 %95, %87
  %97 = load ptr, ptr %9, align 8, !tbaa !67
  %98 = load i64, ptr %80, align 8, !tbaa !53
  %99 = mul nsw i64 %98, %93
  %100 = getelementptr inbounds i8, ptr %97, i64 %99
  %101 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %96)
  call void @xad_fortran_move_element(ptr noundef nonnull %9, ptr noundef %100, ptr noundef nonnull %8, ptr noundef %101)
  %102 = add nuw nsw i64 %92, 1
  %103 = icmp eq i64 %102, %73
  br i1 %103, label %88, label %91, !llvm.loop !68

104:
  call void @xad_fortran_own_all(ptr noundef nonnull %9, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #12
  ret void
}

define linkonce_odr void @_FortranAEoshift(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  %12 = alloca %struct.Array, align 8
  %13 = alloca %struct.Array, align 8
  %14 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #12
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %16 = load i8, ptr %15, align 4, !tbaa !7, !noalias !78
  %17 = zext i8 %16 to i32
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %19 = load i8, ptr %18, align 1, !tbaa !7, !noalias !78
  %20 = zext i8 %19 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %14, ptr noundef %2, i32 noundef %17, i32 noundef %20)
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7, !noalias !81
  %23 = zext i8 %22 to i32
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %25 = load i8, ptr %24, align 1, !tbaa !7, !noalias !81
  %26 = zext i8 %25 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %1, i32 noundef %23, i32 noundef %26)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !84)
  %27 = icmp eq ptr %3, null
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %30 = load i8, ptr %29, align 4, !tbaa !7, !noalias !87
  %31 = zext i8 %30 to i32
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 21
  %33 = load i8, ptr %32, align 1, !tbaa !7, !noalias !87
  %34 = zext i8 %33 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef nonnull %3, i32 noundef %31, i32 noundef %34)
  br label %36

35:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, i8 0, i64 200, i1 false), !alias.scope !84
  br label %36

36:
  %37 = icmp slt i32 %4, 1
  %38 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %39 = load i32, ptr %38, align 8
  %40 = icmp sgt i32 %4, %39
  %41 = select i1 %37, i1 true, i1 %40
  br i1 %41, label %42, label %43

42:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %5, i32 noundef %6) #13
  unreachable

43:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %9, i64 200, i1 false)
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %44, align 8, !tbaa !17, !noalias !90
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 56
  store i64 1, ptr %45, align 8, !tbaa !17, !noalias !90
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 80
  store i64 1, ptr %46, align 8, !tbaa !17, !noalias !90
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 104
  store i64 1, ptr %47, align 8, !tbaa !17, !noalias !90
  %48 = getelementptr inbounds nuw i8, ptr %8, i64 128
  store i64 1, ptr %48, align 8, !tbaa !17, !noalias !90
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 152
  store i64 1, ptr %49, align 8, !tbaa !17, !noalias !90
  %50 = getelementptr inbounds nuw i8, ptr %8, i64 176
  store i64 1, ptr %50, align 8, !tbaa !17, !noalias !90
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %8), !noalias !90
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %8), !noalias !90
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #12
  %51 = load i32, ptr %38, align 8
  %52 = getelementptr inbounds nuw i8, ptr %9, i64 20
  %53 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %56 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %59 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %9, i64 96
  %62 = getelementptr inbounds nuw i8, ptr %9, i64 112
  %63 = load i64, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %9, i64 120
  %65 = getelementptr inbounds nuw i8, ptr %9, i64 136
  %66 = load i64, ptr %65, align 8
  %67 = getelementptr inbounds nuw i8, ptr %9, i64 144
  %68 = getelementptr inbounds nuw i8, ptr %9, i64 160
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %9, i64 168
  %71 = getelementptr inbounds nuw i8, ptr %9, i64 184
  %72 = load i64, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %9, i64 192
  %74 = load i64, ptr %73, align 8
  %75 = add nsw i32 %51, -1
  %76 = icmp samesign ugt i32 %4, 1
  br i1 %76, label %77, label %90

77:
  %78 = icmp eq i32 %4, 2
  br i1 %78, label %90, label %79

79:
  %80 = icmp samesign ugt i32 %4, 3
  br i1 %80, label %81, label %90

81:
  %82 = icmp eq i32 %4, 4
  br i1 %82, label %90, label %83

83:
  %84 = icmp samesign ugt i32 %4, 5
  br i1 %84, label %85, label %90

85:
  %86 = icmp eq i32 %4, 6
  br i1 %86, label %90, label %87

87:
  %88 = icmp samesign ugt i32 %4, 7
  %89 = select i1 %88, i64 %72, i64 1
  br label %90

90:
  %91 = phi i64 [ %72, %43 ], [ %69, %87 ], [ %72, %85 ], [ %72, %83 ], [ %72, %81 ], [ %72, %79 ], [ %72, %77 ]
  %92 = phi i64 [ %66, %43 ], [ %63, %87 ], [ %63, %85 ], [ %63, %83 ], [ %66, %81 ], [ %66, %79 ], [ %66, %77 ]
  %93 = phi i64 [ %60, %43 ], [ %57, %87 ], [ %57, %85 ], [ %57, %83 ], [ %57, %81 ], [ %57, %79 ], [ %60, %77 ]
  %94 = phi i64 [ %57, %43 ], [ %54, %87 ], [ %54, %85 ], [ %54, %83 ], [ %54, %81 ], [ %54, %79 ], [ %54, %77 ]
  %95 = phi i64 [ %63, %43 ], [ %60, %87 ], [ %60, %85 ], [ %60, %83 ], [ %60, %81 ], [ %63, %79 ], [ %63, %77 ]
  %96 = phi i64 [ %69, %43 ], [ %66, %87 ], [ %66, %85 ], [ %69, %83 ], [ %69, %81 ], [ %69, %79 ], [ %69, %77 ]
  %97 = phi i64 [ 1, %43 ], [ %89, %87 ], [ 1, %85 ], [ 1, %83 ], [ 1, %81 ], [ 1, %79 ], [ 1, %77 ]
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %9, i64 16, i1 false)
  %98 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store i32 %75, ptr %98, align 8, !tbaa !3
  %99 = getelementptr inbounds nuw i8, ptr %12, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %99, ptr noundef nonnull align 4 dereferenceable(20) %52, i64 20, i1 false)
  %100 = getelementptr inbounds nuw i8, ptr %12, i64 40
  store i64 %94, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %12, i64 48
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %101, ptr noundef nonnull align 8 dereferenceable(16) %55, i64 16, i1 false)
  %102 = getelementptr inbounds nuw i8, ptr %12, i64 64
  store i64 %93, ptr %102, align 8
  %103 = getelementptr inbounds nuw i8, ptr %12, i64 72
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %103, ptr noundef nonnull align 8 dereferenceable(16) %58, i64 16, i1 false)
  %104 = getelementptr inbounds nuw i8, ptr %12, i64 88
  store i64 %95, ptr %104, align 8
  %105 = getelementptr inbounds nuw i8, ptr %12, i64 96
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %105, ptr noundef nonnull align 8 dereferenceable(16) %61, i64 16, i1 false)
  %106 = getelementptr inbounds nuw i8, ptr %12, i64 112
  store i64 %92, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %12, i64 120
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %107, ptr noundef nonnull align 8 dereferenceable(16) %64, i64 16, i1 false)
  %108 = getelementptr inbounds nuw i8, ptr %12, i64 136
  store i64 %96, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %12, i64 144
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %109, ptr noundef nonnull align 8 dereferenceable(16) %67, i64 16, i1 false)
  %110 = getelementptr inbounds nuw i8, ptr %12, i64 160
  store i64 %91, ptr %110, align 8
  %111 = getelementptr inbounds nuw i8, ptr %12, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %111, ptr noundef nonnull align 8 dereferenceable(16) %70, i64 16, i1 false)
  %112 = getelementptr inbounds nuw i8, ptr %12, i64 184
  store i64 %97, ptr %112, align 8
  %113 = getelementptr inbounds nuw i8, ptr %12, i64 192
  store i64 %74, ptr %113, align 8, !tbaa !7
  %114 = icmp samesign ugt i32 %4, 1
  br i1 %114, label %115, label %134

115:
  %116 = icmp eq i32 %4, 2
  br i1 %116, label %134, label %117

117:
  %118 = mul nsw i64 %57, %54
  %119 = icmp samesign ugt i32 %4, 3
  br i1 %119, label %120, label %134

120:
  %121 = mul nsw i64 %60, %118
  %122 = icmp eq i32 %4, 4
  br i1 %122, label %134, label %123

123:
  %124 = mul nsw i64 %63, %121
  %125 = icmp samesign ugt i32 %4, 5
  br i1 %125, label %126, label %134

126:
  %127 = mul nsw i64 %66, %124
  %128 = icmp eq i32 %4, 6
  br i1 %128, label %134, label %129

129:
  %130 = mul nsw i64 %69, %127
  %131 = icmp samesign ugt i32 %4, 7
  br i1 %131, label %132, label %134

132:
  %133 = mul nsw i64 %72, %130
  br label %138

134:
  %135 = phi i64 [ %127, %126 ], [ 1, %90 ], [ %124, %123 ], [ %121, %120 ], [ %118, %117 ], [ %54, %115 ], [ %130, %129 ]
  %136 = phi i64 [ %69, %126 ], [ %54, %90 ], [ %66, %123 ], [ %63, %120 ], [ %60, %117 ], [ %57, %115 ], [ %72, %129 ]
  %137 = icmp eq i64 %136, 0
  br i1 %137, label %190, label %138

138:
  %139 = phi i64 [ 1, %132 ], [ %136, %134 ]
  %140 = phi i64 [ %133, %132 ], [ %135, %134 ]
  %141 = call i64 @xad_fortran_count(ptr noundef nonnull %12)
  %142 = icmp sgt i64 %141, 0
  br i1 %142, label %143, label %190

143:
  %144 = icmp sgt i64 %139, 0
  %145 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br label %146

146:
  %147 = phi i64 [ 0, %143 ], [ %154, %153 ]
  %148 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %14, i64 noundef %147)
  br i1 %144, label %149, label %153

149:
  %150 = srem i64 %147, %140
  %151 = sdiv i64 %147, %140
  %152 = mul nsw i64 %151, %139
  br label %156

153:
  %154 = add nuw nsw i64 %147, 1
  %155 = icmp eq i64 %154, %141
  br i1 %155, label %190, label %146, !llvm.loop !66

156:
  %157 = phi i64 [ 0, %149 ], [ %188, %187 ]
  %158 = add nsw i64 %152, %157
  %159 = mul nsw i64 %158, %140
  %160 = add nsw i64 %159, %150
  %161 = add nsw i64 %157, %148
  %162 = icmp ult i64 %161, %139
  br i1 %162, label %163, label %172

163:
  %164 = add nsw i64 %152, %161
  %165 = mul nsw i64 %164, %140
  %166 = add nsw i64 %165, %150
  %167 = load ptr, ptr %11, align 8, !tbaa !67
  %168 = load i64, ptr %145, align 8, !tbaa !53
  %169 = mul nsw i64 %168, %160
  %170 = getelementptr inbounds i8, ptr %167, i64 %169
  %171 = call ptr @xad_fortran_element(ptr noundef nonnull %9, i64 noundef %166)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %170, ptr noundef nonnull %9, ptr noundef %171)
  br label %187

172:
  br i1 %27, label %179, label %173

173:
  %174 = load ptr, ptr %11, align 8, !tbaa !67
  %175 = load i64, ptr %145, align 8, !tbaa !53
  %176 = mul nsw i64 %175, %160
  %177 = getelementptr inbounds i8, ptr %174, i64 %176
  %178 = call ptr @xad_fortran_element(ptr noundef nonnull %10, i64 noundef %147)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %177, ptr noundef nonnull %10, ptr noundef %178)
  br label %187

179:
  %180 = load i32, ptr %52, align 4, !tbaa !93
  %181 = load ptr, ptr %11, align 8, !tbaa !67
  %182 = load i64, ptr %145, align 8, !tbaa !53
  %183 = mul nsw i64 %182, %160
  %184 = getelementptr inbounds i8, ptr %181, i64 %183
  switch i32 %180, label %186 [
    i32 43, label %185
    i32 40, label %185
    i32 44, label %185
  ]

185:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %13, i8 0, i64 200, i1 false)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %184, ptr noundef nonnull %13, ptr noundef nonnull @.str.10)
  br label %187

186:
  call void @llvm.memset.p0.i64(ptr align 1 %184, i8 0, i64 %182, i1 false)
  br label %187

187:
  %188 = add nuw nsw i64 %157, 1
  %189 = icmp eq i64 %188, %139
  br i1 %189, label %153, label %156, !llvm.loop !68

190:
  call void @xad_fortran_own_all(ptr noundef nonnull %11, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #12
  ret void
}

define linkonce_odr void @_FortranAEoshiftVector(ptr noundef %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Descriptor, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  %12 = alloca %struct.Array, align 8
  %13 = alloca %struct.Array, align 8
  %14 = alloca i64, align 8
  %15 = alloca %struct.Array, align 8
  store i64 %2, ptr %14, align 8, !tbaa !12
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12, !noalias !94
  store ptr %14, ptr %7, align 8, !tbaa !9, !noalias !94
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 8, ptr %16, align 8, !tbaa !12, !noalias !94
  %17 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i64 0, ptr %17, align 8
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %15, ptr noundef nonnull %7, i32 noundef 0, i32 noundef 10)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12, !noalias !94
  call void @llvm.lifetime.start.p0(ptr nonnull %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7, !noalias !97
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7, !noalias !97
  %23 = zext i8 %22 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %1, i32 noundef %20, i32 noundef %23)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !100)
  %24 = icmp eq ptr %3, null
  br i1 %24, label %32, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %27 = load i8, ptr %26, align 4, !tbaa !7, !noalias !103
  %28 = zext i8 %27 to i32
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 21
  %30 = load i8, ptr %29, align 1, !tbaa !7, !noalias !103
  %31 = zext i8 %30 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef nonnull %3, i32 noundef %28, i32 noundef %31)
  br label %33

32:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, i8 0, i64 200, i1 false), !alias.scope !100
  br label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %35 = load i32, ptr %34, align 8
  %36 = icmp slt i32 %35, 1
  br i1 %36, label %37, label %38

37:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %4, i32 noundef %5) #13
  unreachable

38:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %9, i64 200, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %8, i64 32
  store i64 1, ptr %39, align 8, !tbaa !17, !noalias !106
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 56
  store i64 1, ptr %40, align 8, !tbaa !17, !noalias !106
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 80
  store i64 1, ptr %41, align 8, !tbaa !17, !noalias !106
  %42 = getelementptr inbounds nuw i8, ptr %8, i64 104
  store i64 1, ptr %42, align 8, !tbaa !17, !noalias !106
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 128
  store i64 1, ptr %43, align 8, !tbaa !17, !noalias !106
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 152
  store i64 1, ptr %44, align 8, !tbaa !17, !noalias !106
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 176
  store i64 1, ptr %45, align 8, !tbaa !17, !noalias !106
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %8), !noalias !106
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %8), !noalias !106
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %9, i64 16, i1 false)
  %46 = load i32, ptr %34, align 8
  %47 = getelementptr inbounds nuw i8, ptr %9, i64 20
  %48 = getelementptr inbounds nuw i8, ptr %12, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %48, ptr noundef nonnull align 4 dereferenceable(20) %47, i64 20, i1 false)
  %49 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %50 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %51 = getelementptr inbounds nuw i8, ptr %12, i64 48
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %51, ptr noundef nonnull align 8 dereferenceable(16) %50, i64 16, i1 false)
  %52 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %55 = getelementptr inbounds nuw i8, ptr %12, i64 72
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %55, ptr noundef nonnull align 8 dereferenceable(16) %54, i64 16, i1 false)
  %56 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %9, i64 96
  %59 = getelementptr inbounds nuw i8, ptr %12, i64 96
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %59, ptr noundef nonnull align 8 dereferenceable(16) %58, i64 16, i1 false)
  %60 = getelementptr inbounds nuw i8, ptr %9, i64 112
  %61 = load i64, ptr %60, align 8
  %62 = getelementptr inbounds nuw i8, ptr %9, i64 120
  %63 = getelementptr inbounds nuw i8, ptr %12, i64 120
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %63, ptr noundef nonnull align 8 dereferenceable(16) %62, i64 16, i1 false)
  %64 = getelementptr inbounds nuw i8, ptr %9, i64 136
  %65 = load i64, ptr %64, align 8
  %66 = getelementptr inbounds nuw i8, ptr %9, i64 144
  %67 = getelementptr inbounds nuw i8, ptr %12, i64 144
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %67, ptr noundef nonnull align 8 dereferenceable(16) %66, i64 16, i1 false)
  %68 = getelementptr inbounds nuw i8, ptr %9, i64 160
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %9, i64 168
  %71 = getelementptr inbounds nuw i8, ptr %12, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %71, ptr noundef nonnull align 8 dereferenceable(16) %70, i64 16, i1 false)
  %72 = getelementptr inbounds nuw i8, ptr %9, i64 184
  %73 = load i64, ptr %72, align 8
  %74 = getelementptr inbounds nuw i8, ptr %9, i64 192
  %75 = load i64, ptr %74, align 8
  %76 = add nsw i32 %46, -1
  %77 = getelementptr inbounds nuw i8, ptr %12, i64 16
  store i32 %76, ptr %77, align 8, !tbaa !3
  %78 = getelementptr inbounds nuw i8, ptr %12, i64 40
  store i64 %53, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %12, i64 64
  store i64 %57, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %12, i64 88
  store i64 %61, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %12, i64 112
  store i64 %65, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %12, i64 136
  store i64 %69, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %12, i64 160
  store i64 %73, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %12, i64 184
  store i64 1, ptr %84, align 8
  %85 = getelementptr inbounds nuw i8, ptr %12, i64 192
  store i64 %75, ptr %85, align 8, !tbaa !7
  %86 = load i64, ptr %49, align 8, !tbaa !27
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %132, label %88

88:
  %89 = call i64 @xad_fortran_count(ptr noundef nonnull %12)
  %90 = icmp sgt i64 %89, 0
  br i1 %90, label %91, label %132

91:
  %92 = icmp sgt i64 %86, 0
  %93 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br label %94

94:
  %95 = phi i64 [ 0, %91 ], [ %100, %99 ]
  %96 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %15, i64 noundef %95)
  br i1 %92, label %97, label %99

97:
  %98 = mul nuw nsw i64 %95, %86
  br label %102

99:
  %100 = add nuw nsw i64 %95, 1
  %101 = icmp eq i64 %100, %89
  br i1 %101, label %132, label %94, !llvm.loop !66

102:
  %103 = phi i64 [ 0, %97 ], [ %130, %129 ]
  %104 = add nuw nsw i64 %103, %98
  %105 = add nsw i64 %103, %96
  %106 = icmp ult i64 %105, %86
  br i1 %106, label %107, label %114

107:
  %108 = add nsw i64 %105, %98
  %109 = load ptr, ptr %11, align 8, !tbaa !67
  %110 = load i64, ptr %93, align 8, !tbaa !53
  %111 = mul nsw i64 %110, %104
  %112 = getelementptr inbounds i8, ptr %109, i64 %111
  %113 = call ptr @xad_fortran_element(ptr noundef nonnull %9, i64 noundef %108)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %112, ptr noundef nonnull %9, ptr noundef %113)
  br label %129

114:
  br i1 %24, label %121, label %115

115:
  %116 = load ptr, ptr %11, align 8, !tbaa !67
  %117 = load i64, ptr %93, align 8, !tbaa !53
  %118 = mul nsw i64 %117, %104
  %119 = getelementptr inbounds i8, ptr %116, i64 %118
  %120 = call ptr @xad_fortran_element(ptr noundef nonnull %10, i64 noundef %95)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %119, ptr noundef nonnull %10, ptr noundef %120)
  br label %129

121:
  %122 = load i32, ptr %47, align 4, !tbaa !93
  %123 = load ptr, ptr %11, align 8, !tbaa !67
  %124 = load i64, ptr %93, align 8, !tbaa !53
  %125 = mul nsw i64 %124, %104
  %126 = getelementptr inbounds i8, ptr %123, i64 %125
  switch i32 %122, label %128 [
    i32 43, label %127
    i32 40, label %127
    i32 44, label %127
  ]

127:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %13, i8 0, i64 200, i1 false)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %126, ptr noundef nonnull %13, ptr noundef nonnull @.str.10)
  br label %129

128:
  call void @llvm.memset.p0.i64(ptr align 1 %126, i8 0, i64 %124, i1 false)
  br label %129

129:
  %130 = add nuw nsw i64 %103, 1
  %131 = icmp eq i64 %130, %86
  br i1 %131, label %99, label %102, !llvm.loop !68

132:
  call void @xad_fortran_own_all(ptr noundef nonnull %11, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %13)
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #12
  ret void
}

define linkonce_odr void @_FortranAPack(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !109
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !109
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %14, i32 noundef %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7, !noalias !112
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7, !noalias !112
  %23 = zext i8 %22 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %2, i32 noundef %20, i32 noundef %23)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !115)
  %24 = icmp eq ptr %3, null
  br i1 %24, label %32, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %27 = load i8, ptr %26, align 4, !tbaa !7, !noalias !118
  %28 = zext i8 %27 to i32
  %29 = getelementptr inbounds nuw i8, ptr %3, i64 21
  %30 = load i8, ptr %29, align 1, !tbaa !7, !noalias !118
  %31 = zext i8 %30 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef nonnull %3, i32 noundef %28, i32 noundef %31)
  br label %33

32:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, i8 0, i64 200, i1 false), !alias.scope !115
  br label %33

33:
  %34 = call i64 @xad_fortran_count(ptr noundef nonnull %8)
  %35 = icmp sgt i64 %34, 0
  br i1 %35, label %38, label %36

36:
  %37 = phi i64 [ 0, %33 ], [ %44, %38 ]
  br i1 %24, label %53, label %47

38:
  %39 = phi i64 [ %45, %38 ], [ 0, %33 ]
  %40 = phi i64 [ %44, %38 ], [ 0, %33 ]
  %41 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %39)
  %42 = icmp ne i64 %41, 0
  %43 = zext i1 %42 to i64
  %44 = add nuw nsw i64 %40, %43
  %45 = add nuw nsw i64 %39, 1
  %46 = icmp eq i64 %45, %34
  br i1 %46, label %36, label %38, !llvm.loop !121

47:
  %48 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %49 = icmp slt i64 %48, %37
  br i1 %49, label %50, label %51

50:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.3, ptr noundef %4, i32 noundef %5) #13
  unreachable

51:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  %52 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  br label %54

53:
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  br label %54

54:
  %55 = phi i64 [ %52, %51 ], [ %37, %53 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %56 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %57 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %57, ptr noundef nonnull align 4 dereferenceable(20) %56, i64 12, i1 false)
  %58 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %59 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %60 = load i64, ptr %58, align 8
  store i64 %60, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %62 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %63 = load i64, ptr %61, align 8
  store i64 %63, ptr %62, align 8
  %64 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %66 = load i64, ptr %64, align 8
  store i64 %66, ptr %65, align 8
  %67 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %68 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %69 = load i64, ptr %67, align 8
  store i64 %69, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %71 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %72 = load i64, ptr %70, align 8
  store i64 %72, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %74 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %75 = load i64, ptr %73, align 8
  store i64 %75, ptr %74, align 8
  %76 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %77 = load i64, ptr %76, align 8
  %78 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 1, ptr %78, align 8
  %79 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %55, ptr %79, align 8
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 1, ptr %80, align 8
  %81 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 1, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 1, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 1, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 1, ptr %84, align 8
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 1, ptr %85, align 8
  %86 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %77, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %87, align 8, !tbaa !17, !noalias !122
  %88 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %88, align 8, !tbaa !17, !noalias !122
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %89, align 8, !tbaa !17, !noalias !122
  %90 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %90, align 8, !tbaa !17, !noalias !122
  %91 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %91, align 8, !tbaa !17, !noalias !122
  %92 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %92, align 8, !tbaa !17, !noalias !122
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %93, align 8, !tbaa !17, !noalias !122
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !122
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !122
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  br i1 %35, label %94, label %96

94:
  %95 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br label %101

96:
  br i1 %24, label %117, label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %99 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %100 = icmp slt i64 %37, %99
  br i1 %100, label %118, label %117

101:
  %102 = phi i64 [ 0, %94 ], [ %115, %113 ]
  %103 = phi i64 [ 0, %94 ], [ %114, %113 ]
  %104 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %102)
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %113, label %106

106:
  %107 = add nsw i64 %103, 1
  %108 = load ptr, ptr %11, align 8, !tbaa !67
  %109 = load i64, ptr %95, align 8, !tbaa !53
  %110 = mul nsw i64 %109, %103
  %111 = getelementptr inbounds i8, ptr %108, i64 %110
  %112 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %102)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %111, ptr noundef nonnull %8, ptr noundef %112)
  br label %113

113:
  %114 = phi i64 [ %107, %106 ], [ %103, %101 ]
  %115 = add nuw nsw i64 %102, 1
  %116 = icmp eq i64 %115, %34
  br i1 %116, label %96, label %101, !llvm.loop !125

117:
  call void @xad_fortran_own_all(ptr noundef nonnull %11, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

118:
  %119 = phi i64 [ %125, %118 ], [ %37, %97 ]
  %120 = load ptr, ptr %11, align 8, !tbaa !67
  %121 = load i64, ptr %98, align 8, !tbaa !53
  %122 = mul nsw i64 %121, %119
  %123 = getelementptr inbounds i8, ptr %120, i64 %122
  %124 = call ptr @xad_fortran_element(ptr noundef nonnull %10, i64 noundef %119)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %123, ptr noundef nonnull %10, ptr noundef %124)
  %125 = add nuw nsw i64 %119, 1
  %126 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %127 = icmp slt i64 %125, %126
  br i1 %127, label %118, label %117
}

define linkonce_odr void @_FortranAUnpack(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef readnone captures(none) %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !126
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !126
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %14, i32 noundef %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7, !noalias !129
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7, !noalias !129
  %23 = zext i8 %22 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %2, i32 noundef %20, i32 noundef %23)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %24 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %25 = load i8, ptr %24, align 4, !tbaa !7, !noalias !132
  %26 = zext i8 %25 to i32
  %27 = getelementptr inbounds nuw i8, ptr %3, i64 21
  %28 = load i8, ptr %27, align 1, !tbaa !7, !noalias !132
  %29 = zext i8 %28 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef %3, i32 noundef %26, i32 noundef %29)
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, ptr noundef nonnull align 8 dereferenceable(200) %9, i64 200, i1 false), !tbaa.struct !8
  %30 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !53
  %32 = getelementptr inbounds nuw i8, ptr %11, i64 8
  store i64 %31, ptr %32, align 8, !tbaa !53
  %33 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %34 = load i32, ptr %33, align 4, !tbaa !93
  %35 = getelementptr inbounds nuw i8, ptr %11, i64 20
  store i32 %34, ptr %35, align 4, !tbaa !93
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %37 = load ptr, ptr %36, align 8, !tbaa !135
  %38 = getelementptr inbounds nuw i8, ptr %11, i64 24
  store ptr %37, ptr %38, align 8, !tbaa !135
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %11, i64 200, i1 false)
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %39, align 8, !tbaa !17, !noalias !136
  %40 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %40, align 8, !tbaa !17, !noalias !136
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %41, align 8, !tbaa !17, !noalias !136
  %42 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %42, align 8, !tbaa !17, !noalias !136
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %43, align 8, !tbaa !17, !noalias !136
  %44 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %44, align 8, !tbaa !17, !noalias !136
  %45 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %45, align 8, !tbaa !17, !noalias !136
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !136
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !136
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false)
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %46 = call i64 @xad_fortran_count(ptr noundef nonnull %11)
  %47 = icmp sgt i64 %46, 0
  br i1 %47, label %49, label %48

48:
  call void @xad_fortran_own_all(ptr noundef nonnull %11, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

49:
  %50 = phi i64 [ %68, %67 ], [ 0, %6 ]
  %51 = phi i64 [ %69, %67 ], [ 0, %6 ]
  %52 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %51)
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %61, label %54

54:
  %55 = add nsw i64 %50, 1
  %56 = load ptr, ptr %11, align 8, !tbaa !67
  %57 = load i64, ptr %32, align 8, !tbaa !53
  %58 = mul nsw i64 %57, %51
  %59 = getelementptr inbounds i8, ptr %56, i64 %58
  %60 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %50)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %59, ptr noundef nonnull %8, ptr noundef %60)
  br label %67

61:
  %62 = load ptr, ptr %11, align 8, !tbaa !67
  %63 = load i64, ptr %32, align 8, !tbaa !53
  %64 = mul nsw i64 %63, %51
  %65 = getelementptr inbounds i8, ptr %62, i64 %64
  %66 = call ptr @xad_fortran_element(ptr noundef nonnull %10, i64 noundef %51)
  call void @xad_fortran_move_element(ptr noundef nonnull %11, ptr noundef %65, ptr noundef nonnull %10, ptr noundef %66)
  br label %67

67:
  %68 = phi i64 [ %55, %54 ], [ %50, %61 ]
  %69 = add nuw nsw i64 %51, 1
  %70 = icmp eq i64 %69, %46
  br i1 %70, label %48, label %49, !llvm.loop !139
}

define linkonce_odr void @_FortranATransferSize(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readnone captures(none) %3, i32 noundef %4, i64 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !140
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !140
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %14, i32 noundef %17)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, ptr noundef nonnull align 8 dereferenceable(200) %8, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7, !noalias !143
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7, !noalias !143
  %23 = zext i8 %22 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %11, ptr noundef %2, i32 noundef %20, i32 noundef %23)
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %25 = load i8, ptr %24, align 4, !tbaa !7
  %26 = zext i8 %25 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %11, i64 16, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %11, i64 20
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %28, ptr noundef nonnull align 4 dereferenceable(20) %27, i64 12, i1 false)
  %29 = getelementptr inbounds nuw i8, ptr %11, i64 48
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %31 = load i64, ptr %29, align 8
  store i64 %31, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %11, i64 72
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %34 = load i64, ptr %32, align 8
  store i64 %34, ptr %33, align 8
  %35 = getelementptr inbounds nuw i8, ptr %11, i64 96
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %37 = load i64, ptr %35, align 8
  store i64 %37, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %11, i64 120
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %40 = load i64, ptr %38, align 8
  store i64 %40, ptr %39, align 8
  %41 = getelementptr inbounds nuw i8, ptr %11, i64 144
  %42 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %43 = load i64, ptr %41, align 8
  store i64 %43, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %11, i64 168
  %45 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %46 = load i64, ptr %44, align 8
  store i64 %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %11, i64 192
  %48 = load i64, ptr %47, align 8
  %49 = icmp eq i8 %25, 0
  %50 = select i1 %49, i64 1, i64 %5
  %51 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 %26, ptr %51, align 8
  %52 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %50, ptr %52, align 8
  %53 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 1, ptr %53, align 8
  %54 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 1, ptr %54, align 8
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 1, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 1, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 1, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 1, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %48, ptr %59, align 8
  %60 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %60, align 8, !tbaa !17, !noalias !146
  %61 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %61, align 8, !tbaa !17, !noalias !146
  %62 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %62, align 8, !tbaa !17, !noalias !146
  %63 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %63, align 8, !tbaa !17, !noalias !146
  %64 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %64, align 8, !tbaa !17, !noalias !146
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %65, align 8, !tbaa !17, !noalias !146
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %66, align 8, !tbaa !17, !noalias !146
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !146
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !146
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %67 = call i64 @xad_fortran_compact(ptr noundef nonnull %9)
  %68 = call i64 @xad_fortran_compact(ptr noundef nonnull %10)
  call void @xad_fortran_allocate(ptr noundef nonnull %9)
  call void @xad_fortran_move_all(ptr noundef nonnull %9, ptr noundef nonnull %8)
  %69 = load ptr, ptr %10, align 8, !tbaa !67
  %70 = load ptr, ptr %9, align 8, !tbaa !67
  %71 = call i64 @llvm.smin.i64(i64 %67, i64 %68)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %69, ptr align 1 %70, i64 %71, i1 false)
  %72 = load ptr, ptr %9, align 8, !tbaa !67
  call void @free(ptr noundef %72) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void
}

declare i64 @xad_fortran_compact(ptr noundef) local_unnamed_addr #2

declare void @xad_fortran_allocate(ptr noundef) local_unnamed_addr #2

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

define linkonce_odr void @_FortranATransfer(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readnone captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #12
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !149
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !149
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %11, ptr noundef %1, i32 noundef %14, i32 noundef %17)
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !12
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %27, label %21

21:
  %22 = call i64 @xad_fortran_compact(ptr noundef nonnull %11)
  %23 = load i64, ptr %18, align 8, !tbaa !12
  %24 = add i64 %22, -1
  %25 = add i64 %24, %23
  %26 = sdiv i64 %25, %23
  br label %27

27:
  %28 = phi i64 [ %26, %21 ], [ 0, %5 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  %29 = load i8, ptr %12, align 4, !tbaa !7, !noalias !152
  %30 = zext i8 %29 to i32
  %31 = load i8, ptr %15, align 1, !tbaa !7, !noalias !152
  %32 = zext i8 %31 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %1, i32 noundef %30, i32 noundef %32)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  %33 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %34 = load i8, ptr %33, align 4, !tbaa !7, !noalias !155
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %37 = load i8, ptr %36, align 1, !tbaa !7, !noalias !155
  %38 = zext i8 %37 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef nonnull %2, i32 noundef %35, i32 noundef %38)
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %40 = load i8, ptr %39, align 4, !tbaa !7
  %41 = zext i8 %40 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %6, ptr noundef nonnull align 8 dereferenceable(16) %10, i64 16, i1 false)
  %42 = getelementptr inbounds nuw i8, ptr %10, i64 20
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %43, ptr noundef nonnull align 4 dereferenceable(20) %42, i64 12, i1 false)
  %44 = getelementptr inbounds nuw i8, ptr %10, i64 48
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %46 = load i64, ptr %44, align 8
  store i64 %46, ptr %45, align 8
  %47 = getelementptr inbounds nuw i8, ptr %10, i64 72
  %48 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %49 = load i64, ptr %47, align 8
  store i64 %49, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %10, i64 96
  %51 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %52 = load i64, ptr %50, align 8
  store i64 %52, ptr %51, align 8
  %53 = getelementptr inbounds nuw i8, ptr %10, i64 120
  %54 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %55 = load i64, ptr %53, align 8
  store i64 %55, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %10, i64 144
  %57 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %58 = load i64, ptr %56, align 8
  store i64 %58, ptr %57, align 8
  %59 = getelementptr inbounds nuw i8, ptr %10, i64 168
  %60 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %61 = load i64, ptr %59, align 8
  store i64 %61, ptr %60, align 8
  %62 = getelementptr inbounds nuw i8, ptr %10, i64 192
  %63 = load i64, ptr %62, align 8
  %64 = icmp eq i8 %40, 0
  %65 = select i1 %64, i64 1, i64 %28
  %66 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 %41, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %65, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 64
  store i64 1, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 88
  store i64 1, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store i64 1, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 136
  store i64 1, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %6, i64 160
  store i64 1, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store i64 1, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %6, i64 192
  store i64 %63, ptr %74, align 8
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %75, align 8, !tbaa !17, !noalias !158
  %76 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 1, ptr %76, align 8, !tbaa !17, !noalias !158
  %77 = getelementptr inbounds nuw i8, ptr %6, i64 80
  store i64 1, ptr %77, align 8, !tbaa !17, !noalias !158
  %78 = getelementptr inbounds nuw i8, ptr %6, i64 104
  store i64 1, ptr %78, align 8, !tbaa !17, !noalias !158
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 128
  store i64 1, ptr %79, align 8, !tbaa !17, !noalias !158
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 152
  store i64 1, ptr %80, align 8, !tbaa !17, !noalias !158
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store i64 1, ptr %81, align 8, !tbaa !17, !noalias !158
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %6), !noalias !158
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %6), !noalias !158
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %82 = call i64 @xad_fortran_compact(ptr noundef nonnull %8)
  %83 = call i64 @xad_fortran_compact(ptr noundef nonnull %9)
  call void @xad_fortran_allocate(ptr noundef nonnull %8)
  call void @xad_fortran_move_all(ptr noundef nonnull %8, ptr noundef nonnull %7)
  %84 = load ptr, ptr %9, align 8, !tbaa !67
  %85 = load ptr, ptr %8, align 8, !tbaa !67
  %86 = call i64 @llvm.smin.i64(i64 %82, i64 %83)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %84, ptr align 1 %85, i64 %86, i1 false)
  %87 = load ptr, ptr %8, align 8, !tbaa !67
  call void @free(ptr noundef %87) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #12
  ret void
}

define linkonce_odr void @_FortranASumDim(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #6 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !161
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !161
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !164)
  %17 = icmp eq ptr %5, null
  br i1 %17, label %25, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %20 = load i8, ptr %19, align 4, !tbaa !7, !noalias !167
  %21 = zext i8 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 21
  %23 = load i8, ptr %22, align 1, !tbaa !7, !noalias !167
  %24 = zext i8 %23 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef nonnull %5, i32 noundef %21, i32 noundef %24)
  br label %26

25:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, i8 0, i64 200, i1 false), !alias.scope !164
  br label %26

26:
  %27 = icmp slt i32 %2, 1
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %29 = load i32, ptr %28, align 8
  %30 = icmp sgt i32 %2, %29
  %31 = select i1 %27, i1 true, i1 %30
  br i1 %31, label %32, label %33

32:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %35 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %50 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %56 = load i64, ptr %55, align 8
  %57 = add nsw i32 %29, -1
  %58 = icmp samesign ugt i32 %2, 1
  br i1 %58, label %59, label %72

59:
  %60 = icmp eq i32 %2, 2
  br i1 %60, label %72, label %61

61:
  %62 = icmp samesign ugt i32 %2, 3
  br i1 %62, label %63, label %72

63:
  %64 = icmp eq i32 %2, 4
  br i1 %64, label %72, label %65

65:
  %66 = icmp samesign ugt i32 %2, 5
  br i1 %66, label %67, label %72

67:
  %68 = icmp eq i32 %2, 6
  br i1 %68, label %72, label %69

69:
  %70 = icmp samesign ugt i32 %2, 7
  %71 = select i1 %70, i64 %54, i64 1
  br label %72

72:
  %73 = phi i64 [ %54, %33 ], [ %51, %69 ], [ %54, %67 ], [ %54, %65 ], [ %54, %63 ], [ %54, %61 ], [ %54, %59 ]
  %74 = phi i64 [ %48, %33 ], [ %45, %69 ], [ %45, %67 ], [ %45, %65 ], [ %48, %63 ], [ %48, %61 ], [ %48, %59 ]
  %75 = phi i64 [ %42, %33 ], [ %39, %69 ], [ %39, %67 ], [ %39, %65 ], [ %39, %63 ], [ %39, %61 ], [ %42, %59 ]
  %76 = phi i64 [ %39, %33 ], [ %36, %69 ], [ %36, %67 ], [ %36, %65 ], [ %36, %63 ], [ %36, %61 ], [ %36, %59 ]
  %77 = phi i64 [ %45, %33 ], [ %42, %69 ], [ %42, %67 ], [ %42, %65 ], [ %42, %63 ], [ %45, %61 ], [ %45, %59 ]
  %78 = phi i64 [ %51, %33 ], [ %48, %69 ], [ %48, %67 ], [ %51, %65 ], [ %51, %63 ], [ %51, %61 ], [ %51, %59 ]
  %79 = phi i64 [ 1, %33 ], [ %71, %69 ], [ 1, %67 ], [ 1, %65 ], [ 1, %63 ], [ 1, %61 ], [ 1, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %80, ptr noundef nonnull align 4 dereferenceable(12) %34, i64 12, i1 false)
  %81 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %82 = load i64, ptr %37, align 8
  store i64 %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %84 = load i64, ptr %40, align 8
  store i64 %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %86 = load i64, ptr %43, align 8
  store i64 %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %88 = load i64, ptr %46, align 8
  store i64 %88, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %90 = load i64, ptr %49, align 8
  store i64 %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %92 = load i64, ptr %52, align 8
  store i64 %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 %57, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %76, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 %75, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 %77, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 %74, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 %78, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 %73, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 %79, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %56, ptr %101, align 8
  %102 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %102, align 8, !tbaa !17, !noalias !170
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %103, align 8, !tbaa !17, !noalias !170
  %104 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %104, align 8, !tbaa !17, !noalias !170
  %105 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %105, align 8, !tbaa !17, !noalias !170
  %106 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %106, align 8, !tbaa !17, !noalias !170
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %107, align 8, !tbaa !17, !noalias !170
  %108 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %108, align 8, !tbaa !17, !noalias !170
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !170
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !170
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %109 = icmp samesign ugt i32 %2, 1
  %110 = load i64, ptr %35, align 8, !tbaa !27
  br i1 %109, label %111, label %143

111:
  %112 = icmp eq i32 %2, 2
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %114 = load i64, ptr %113, align 8, !tbaa !27
  br i1 %112, label %143, label %115

115:
  %116 = mul nsw i64 %114, %110
  %117 = icmp samesign ugt i32 %2, 3
  %118 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %119 = load i64, ptr %118, align 8, !tbaa !27
  br i1 %117, label %120, label %143

120:
  %121 = mul nsw i64 %119, %116
  %122 = icmp eq i32 %2, 4
  %123 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %124 = load i64, ptr %123, align 8, !tbaa !27
  br i1 %122, label %143, label %125

125:
  %126 = mul nsw i64 %124, %121
  %127 = icmp samesign ugt i32 %2, 5
  %128 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %129 = load i64, ptr %128, align 8, !tbaa !27
  br i1 %127, label %130, label %143

130:
  %131 = mul nsw i64 %129, %126
  %132 = icmp eq i32 %2, 6
  %133 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %134 = load i64, ptr %133, align 8, !tbaa !27
  br i1 %132, label %143, label %135

135:
  %136 = mul nsw i64 %134, %131
  %137 = icmp samesign ugt i32 %2, 7
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %139 = load i64, ptr %138, align 8, !tbaa !27
  %140 = select i1 %137, i64 %139, i64 1
  %141 = mul nsw i64 %136, %140
  %142 = select i1 %137, i64 1, i64 %139
  br label %143

143:
  %144 = phi i64 [ %131, %130 ], [ %141, %135 ], [ %126, %125 ], [ %121, %120 ], [ %116, %115 ], [ %110, %111 ], [ 1, %72 ]
  %145 = phi i64 [ %134, %130 ], [ %142, %135 ], [ %129, %125 ], [ %124, %120 ], [ %119, %115 ], [ %114, %111 ], [ %110, %72 ]
  %146 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %147 = icmp sgt i64 %146, 0
  br i1 %147, label %148, label %150

148:
  %149 = icmp sgt i64 %145, 0
  br label %151

150:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

151:
  %152 = phi i64 [ 0, %148 ], [ %338, %337 ]
  %153 = load i32, ptr %34, align 4, !tbaa !93
  switch i32 %153, label %336 [
    i32 27, label %179
    i32 28, label %174
    i32 9, label %169
    i32 10, label %164
    i32 34, label %159
    i32 35, label %154
  ]

154:
  br i1 %149, label %155, label %330

155:
  %156 = srem i64 %152, %144
  %157 = sdiv i64 %152, %144
  %158 = mul nsw i64 %157, %145
  br label %306

159:
  br i1 %149, label %160, label %300

160:
  %161 = srem i64 %152, %144
  %162 = sdiv i64 %152, %144
  %163 = mul nsw i64 %162, %145
  br label %276

164:
  br i1 %149, label %165, label %272

165:
  %166 = srem i64 %152, %144
  %167 = sdiv i64 %152, %144
  %168 = mul nsw i64 %167, %145
  br label %253

169:
  br i1 %149, label %170, label %249

170:
  %171 = srem i64 %152, %144
  %172 = sdiv i64 %152, %144
  %173 = mul nsw i64 %172, %145
  br label %230

174:
  br i1 %149, label %175, label %226

175:
  %176 = srem i64 %152, %144
  %177 = sdiv i64 %152, %144
  %178 = mul nsw i64 %177, %145
  br label %207

179:
  br i1 %149, label %180, label %203

180:
  %181 = srem i64 %152, %144
  %182 = sdiv i64 %152, %144
  %183 = mul nsw i64 %182, %145
  br label %184

184:
  %185 = phi float [ %200, %199 ], [ 0.000000e+00, %180 ]
  %186 = phi i64 [ %201, %199 ], [ 0, %180 ]
  %187 = load ptr, ptr %9, align 8, !tbaa !67
  %188 = icmp eq ptr %187, null
  %189 = add nsw i64 %183, %186
  %190 = mul nsw i64 %189, %144
  %191 = add nsw i64 %190, %181
  br i1 %188, label %195, label %192

192:
  %193 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %191)
  %194 = icmp eq i64 %193, 0
  br i1 %194, label %199, label %195

195:
  %196 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %191)
  %197 = load float, ptr %196, align 4, !tbaa !173
  %198 = fadd float %185, %197
  br label %199

199:
  %200 = phi float [ %198, %195 ], [ %185, %192 ]
  %201 = add nuw nsw i64 %186, 1
  %202 = icmp eq i64 %201, %145
  br i1 %202, label %203, label %184, !llvm.loop !175

203:
  %204 = phi float [ 0.000000e+00, %179 ], [ %200, %199 ]
  %205 = load ptr, ptr %10, align 8, !tbaa !67
  %206 = getelementptr inbounds nuw float, ptr %205, i64 %152
  store float %204, ptr %206, align 4, !tbaa !173
  br label %337

207:
  %208 = phi double [ %223, %222 ], [ 0.000000e+00, %175 ]
  %209 = phi i64 [ %224, %222 ], [ 0, %175 ]
  %210 = load ptr, ptr %9, align 8, !tbaa !67
  %211 = icmp eq ptr %210, null
  %212 = add nsw i64 %178, %209
  %213 = mul nsw i64 %212, %144
  %214 = add nsw i64 %213, %176
  br i1 %211, label %218, label %215

215:
  %216 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %214)
  %217 = icmp eq i64 %216, 0
  br i1 %217, label %222, label %218

218:
  %219 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %214)
  %220 = load double, ptr %219, align 8, !tbaa !176
  %221 = fadd double %208, %220
  br label %222

222:
  %223 = phi double [ %221, %218 ], [ %208, %215 ]
  %224 = add nuw nsw i64 %209, 1
  %225 = icmp eq i64 %224, %145
  br i1 %225, label %226, label %207, !llvm.loop !178

226:
  %227 = phi double [ 0.000000e+00, %174 ], [ %223, %222 ]
  %228 = load ptr, ptr %10, align 8, !tbaa !67
  %229 = getelementptr inbounds nuw double, ptr %228, i64 %152
  store double %227, ptr %229, align 8, !tbaa !176
  br label %337

230:
  %231 = phi i32 [ %246, %245 ], [ 0, %170 ]
  %232 = phi i64 [ %247, %245 ], [ 0, %170 ]
  %233 = load ptr, ptr %9, align 8, !tbaa !67
  %234 = icmp eq ptr %233, null
  %235 = add nsw i64 %173, %232
  %236 = mul nsw i64 %235, %144
  %237 = add nsw i64 %236, %171
  br i1 %234, label %241, label %238

238:
  %239 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %237)
  %240 = icmp eq i64 %239, 0
  br i1 %240, label %245, label %241

241:
  %242 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %237)
  %243 = load i32, ptr %242, align 4, !tbaa !3
  %244 = add nsw i32 %243, %231
  br label %245

245:
  %246 = phi i32 [ %244, %241 ], [ %231, %238 ]
  %247 = add nuw nsw i64 %232, 1
  %248 = icmp eq i64 %247, %145
  br i1 %248, label %249, label %230, !llvm.loop !179

249:
  %250 = phi i32 [ 0, %169 ], [ %246, %245 ]
  %251 = load ptr, ptr %10, align 8, !tbaa !67
  %252 = getelementptr inbounds nuw i32, ptr %251, i64 %152
  store i32 %250, ptr %252, align 4, !tbaa !3
  br label %337

253:
  %254 = phi i64 [ %269, %268 ], [ 0, %165 ]
  %255 = phi i64 [ %270, %268 ], [ 0, %165 ]
  %256 = load ptr, ptr %9, align 8, !tbaa !67
  %257 = icmp eq ptr %256, null
  %258 = add nsw i64 %168, %255
  %259 = mul nsw i64 %258, %144
  %260 = add nsw i64 %259, %166
  br i1 %257, label %264, label %261

261:
  %262 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %260)
  %263 = icmp eq i64 %262, 0
  br i1 %263, label %268, label %264

264:
  %265 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %260)
  %266 = load i64, ptr %265, align 8, !tbaa !12
  %267 = add nsw i64 %266, %254
  br label %268

268:
  %269 = phi i64 [ %267, %264 ], [ %254, %261 ]
  %270 = add nuw nsw i64 %255, 1
  %271 = icmp eq i64 %270, %145
  br i1 %271, label %272, label %253, !llvm.loop !180

272:
  %273 = phi i64 [ 0, %164 ], [ %269, %268 ]
  %274 = load ptr, ptr %10, align 8, !tbaa !67
  %275 = getelementptr inbounds nuw i64, ptr %274, i64 %152
  store i64 %273, ptr %275, align 8, !tbaa !12
  br label %337

276:
  %277 = phi float [ %297, %295 ], [ 0.000000e+00, %160 ]
  %278 = phi i64 [ %298, %295 ], [ 0, %160 ]
  %279 = phi float [ %296, %295 ], [ 0.000000e+00, %160 ]
  %280 = load ptr, ptr %9, align 8, !tbaa !67
  %281 = icmp eq ptr %280, null
  %282 = add nsw i64 %163, %278
  %283 = mul nsw i64 %282, %144
  %284 = add nsw i64 %283, %161
  br i1 %281, label %288, label %285

285:
  %286 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %284)
  %287 = icmp eq i64 %286, 0
  br i1 %287, label %295, label %288

288:
  %289 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %284)
  %290 = load float, ptr %289, align 4
  %291 = getelementptr inbounds nuw i8, ptr %289, i64 4
  %292 = load float, ptr %291, align 4
  %293 = fadd float %279, %290
  %294 = fadd float %277, %292
  br label %295

295:
  %296 = phi float [ %293, %288 ], [ %279, %285 ]
  %297 = phi float [ %294, %288 ], [ %277, %285 ]
  %298 = add nuw nsw i64 %278, 1
  %299 = icmp eq i64 %298, %145
  br i1 %299, label %300, label %276, !llvm.loop !181

300:
  %301 = phi float [ 0.000000e+00, %159 ], [ %296, %295 ]
  %302 = phi float [ 0.000000e+00, %159 ], [ %297, %295 ]
  %303 = load ptr, ptr %10, align 8, !tbaa !67
  %304 = getelementptr inbounds nuw { float, float }, ptr %303, i64 %152
  %305 = getelementptr inbounds nuw i8, ptr %304, i64 4
  store float %301, ptr %304, align 4
  store float %302, ptr %305, align 4
  br label %337

306:
  %307 = phi double [ %327, %325 ], [ 0.000000e+00, %155 ]
  %308 = phi double [ %326, %325 ], [ 0.000000e+00, %155 ]
  %309 = phi i64 [ %328, %325 ], [ 0, %155 ]
  %310 = load ptr, ptr %9, align 8, !tbaa !67
  %311 = icmp eq ptr %310, null
  %312 = add nsw i64 %158, %309
  %313 = mul nsw i64 %312, %144
  %314 = add nsw i64 %313, %156
  br i1 %311, label %318, label %315

315:
  %316 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %314)
  %317 = icmp eq i64 %316, 0
  br i1 %317, label %325, label %318

318:
  %319 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %314)
  %320 = load double, ptr %319, align 8
  %321 = getelementptr inbounds nuw i8, ptr %319, i64 8
  %322 = load double, ptr %321, align 8
  %323 = fadd double %308, %320
  %324 = fadd double %307, %322
  br label %325

325:
  %326 = phi double [ %323, %318 ], [ %308, %315 ]
  %327 = phi double [ %324, %318 ], [ %307, %315 ]
  %328 = add nuw nsw i64 %309, 1
  %329 = icmp eq i64 %328, %145
  br i1 %329, label %330, label %306, !llvm.loop !182

330:
  %331 = phi double [ 0.000000e+00, %154 ], [ %326, %325 ]
  %332 = phi double [ 0.000000e+00, %154 ], [ %327, %325 ]
  %333 = load ptr, ptr %10, align 8, !tbaa !67
  %334 = getelementptr inbounds nuw { double, double }, ptr %333, i64 %152
  %335 = getelementptr inbounds nuw i8, ptr %334, i64 8
  store double %331, ptr %334, align 8
  store double %332, ptr %335, align 8
  br label %337

336:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.5, ptr noundef null, i32 noundef 0) #13
  unreachable

337:
  %338 = add nuw nsw i64 %152, 1
  %339 = icmp eq i64 %338, %146
  br i1 %339, label %150, label %151, !llvm.loop !183
}

define linkonce_odr void @_FortranAProductDim(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #6 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !184
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !184
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !187)
  %17 = icmp eq ptr %5, null
  br i1 %17, label %25, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %20 = load i8, ptr %19, align 4, !tbaa !7, !noalias !190
  %21 = zext i8 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 21
  %23 = load i8, ptr %22, align 1, !tbaa !7, !noalias !190
  %24 = zext i8 %23 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef nonnull %5, i32 noundef %21, i32 noundef %24)
  br label %26

25:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, i8 0, i64 200, i1 false), !alias.scope !187
  br label %26

26:
  %27 = icmp slt i32 %2, 1
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %29 = load i32, ptr %28, align 8
  %30 = icmp sgt i32 %2, %29
  %31 = select i1 %27, i1 true, i1 %30
  br i1 %31, label %32, label %33

32:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %35 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %50 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %56 = load i64, ptr %55, align 8
  %57 = add nsw i32 %29, -1
  %58 = icmp samesign ugt i32 %2, 1
  br i1 %58, label %59, label %72

59:
  %60 = icmp eq i32 %2, 2
  br i1 %60, label %72, label %61

61:
  %62 = icmp samesign ugt i32 %2, 3
  br i1 %62, label %63, label %72

63:
  %64 = icmp eq i32 %2, 4
  br i1 %64, label %72, label %65

65:
  %66 = icmp samesign ugt i32 %2, 5
  br i1 %66, label %67, label %72

67:
  %68 = icmp eq i32 %2, 6
  br i1 %68, label %72, label %69

69:
  %70 = icmp samesign ugt i32 %2, 7
  %71 = select i1 %70, i64 %54, i64 1
  br label %72

72:
  %73 = phi i64 [ %54, %33 ], [ %51, %69 ], [ %54, %67 ], [ %54, %65 ], [ %54, %63 ], [ %54, %61 ], [ %54, %59 ]
  %74 = phi i64 [ %48, %33 ], [ %45, %69 ], [ %45, %67 ], [ %45, %65 ], [ %48, %63 ], [ %48, %61 ], [ %48, %59 ]
  %75 = phi i64 [ %42, %33 ], [ %39, %69 ], [ %39, %67 ], [ %39, %65 ], [ %39, %63 ], [ %39, %61 ], [ %42, %59 ]
  %76 = phi i64 [ %39, %33 ], [ %36, %69 ], [ %36, %67 ], [ %36, %65 ], [ %36, %63 ], [ %36, %61 ], [ %36, %59 ]
  %77 = phi i64 [ %45, %33 ], [ %42, %69 ], [ %42, %67 ], [ %42, %65 ], [ %42, %63 ], [ %45, %61 ], [ %45, %59 ]
  %78 = phi i64 [ %51, %33 ], [ %48, %69 ], [ %48, %67 ], [ %51, %65 ], [ %51, %63 ], [ %51, %61 ], [ %51, %59 ]
  %79 = phi i64 [ 1, %33 ], [ %71, %69 ], [ 1, %67 ], [ 1, %65 ], [ 1, %63 ], [ 1, %61 ], [ 1, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %80, ptr noundef nonnull align 4 dereferenceable(12) %34, i64 12, i1 false)
  %81 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %82 = load i64, ptr %37, align 8
  store i64 %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %84 = load i64, ptr %40, align 8
  store i64 %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %86 = load i64, ptr %43, align 8
  store i64 %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %88 = load i64, ptr %46, align 8
  store i64 %88, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %90 = load i64, ptr %49, align 8
  store i64 %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %92 = load i64, ptr %52, align 8
  store i64 %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 %57, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %76, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 %75, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 %77, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 %74, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 %78, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 %73, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 %79, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %56, ptr %101, align 8
  %102 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %102, align 8, !tbaa !17, !noalias !193
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %103, align 8, !tbaa !17, !noalias !193
  %104 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %104, align 8, !tbaa !17, !noalias !193
  %105 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %105, align 8, !tbaa !17, !noalias !193
  %106 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %106, align 8, !tbaa !17, !noalias !193
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %107, align 8, !tbaa !17, !noalias !193
  %108 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %108, align 8, !tbaa !17, !noalias !193
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !193
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !193
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %109 = icmp samesign ugt i32 %2, 1
  %110 = load i64, ptr %35, align 8, !tbaa !27
  br i1 %109, label %111, label %143

111:
  %112 = icmp eq i32 %2, 2
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %114 = load i64, ptr %113, align 8, !tbaa !27
  br i1 %112, label %143, label %115

115:
  %116 = mul nsw i64 %114, %110
  %117 = icmp samesign ugt i32 %2, 3
  %118 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %119 = load i64, ptr %118, align 8, !tbaa !27
  br i1 %117, label %120, label %143

120:
  %121 = mul nsw i64 %119, %116
  %122 = icmp eq i32 %2, 4
  %123 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %124 = load i64, ptr %123, align 8, !tbaa !27
  br i1 %122, label %143, label %125

125:
  %126 = mul nsw i64 %124, %121
  %127 = icmp samesign ugt i32 %2, 5
  %128 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %129 = load i64, ptr %128, align 8, !tbaa !27
  br i1 %127, label %130, label %143

130:
  %131 = mul nsw i64 %129, %126
  %132 = icmp eq i32 %2, 6
  %133 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %134 = load i64, ptr %133, align 8, !tbaa !27
  br i1 %132, label %143, label %135

135:
  %136 = mul nsw i64 %134, %131
  %137 = icmp samesign ugt i32 %2, 7
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %139 = load i64, ptr %138, align 8, !tbaa !27
  %140 = select i1 %137, i64 %139, i64 1
  %141 = mul nsw i64 %136, %140
  %142 = select i1 %137, i64 1, i64 %139
  br label %143

143:
  %144 = phi i64 [ %131, %130 ], [ %141, %135 ], [ %126, %125 ], [ %121, %120 ], [ %116, %115 ], [ %110, %111 ], [ 1, %72 ]
  %145 = phi i64 [ %134, %130 ], [ %142, %135 ], [ %129, %125 ], [ %124, %120 ], [ %119, %115 ], [ %114, %111 ], [ %110, %72 ]
  %146 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %147 = icmp sgt i64 %146, 0
  br i1 %147, label %148, label %150

148:
  %149 = icmp sgt i64 %145, 0
  br label %151

150:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

151:
  %152 = phi i64 [ 0, %148 ], [ %360, %359 ]
  %153 = load i32, ptr %34, align 4, !tbaa !93
  switch i32 %153, label %358 [
    i32 27, label %179
    i32 28, label %174
    i32 9, label %169
    i32 10, label %164
    i32 34, label %159
    i32 35, label %154
  ]

154:
  br i1 %149, label %155, label %352

155:
  %156 = srem i64 %152, %144
  %157 = sdiv i64 %152, %144
  %158 = mul nsw i64 %157, %145
  br label %317

159:
  br i1 %149, label %160, label %311

160:
  %161 = srem i64 %152, %144
  %162 = sdiv i64 %152, %144
  %163 = mul nsw i64 %162, %145
  br label %276

164:
  br i1 %149, label %165, label %272

165:
  %166 = srem i64 %152, %144
  %167 = sdiv i64 %152, %144
  %168 = mul nsw i64 %167, %145
  br label %253

169:
  br i1 %149, label %170, label %249

170:
  %171 = srem i64 %152, %144
  %172 = sdiv i64 %152, %144
  %173 = mul nsw i64 %172, %145
  br label %230

174:
  br i1 %149, label %175, label %226

175:
  %176 = srem i64 %152, %144
  %177 = sdiv i64 %152, %144
  %178 = mul nsw i64 %177, %145
  br label %207

179:
  br i1 %149, label %180, label %203

180:
  %181 = srem i64 %152, %144
  %182 = sdiv i64 %152, %144
  %183 = mul nsw i64 %182, %145
  br label %184

184:
  %185 = phi float [ %200, %199 ], [ 1.000000e+00, %180 ]
  %186 = phi i64 [ %201, %199 ], [ 0, %180 ]
  %187 = load ptr, ptr %9, align 8, !tbaa !67
  %188 = icmp eq ptr %187, null
  %189 = add nsw i64 %183, %186
  %190 = mul nsw i64 %189, %144
  %191 = add nsw i64 %190, %181
  br i1 %188, label %195, label %192

192:
  %193 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %191)
  %194 = icmp eq i64 %193, 0
  br i1 %194, label %199, label %195

195:
  %196 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %191)
  %197 = load float, ptr %196, align 4, !tbaa !173
  %198 = fmul float %185, %197
  br label %199

199:
  %200 = phi float [ %198, %195 ], [ %185, %192 ]
  %201 = add nuw nsw i64 %186, 1
  %202 = icmp eq i64 %201, %145
  br i1 %202, label %203, label %184, !llvm.loop !196

203:
  %204 = phi float [ 1.000000e+00, %179 ], [ %200, %199 ]
  %205 = load ptr, ptr %10, align 8, !tbaa !67
  %206 = getelementptr inbounds nuw float, ptr %205, i64 %152
  store float %204, ptr %206, align 4, !tbaa !173
  br label %359

207:
  %208 = phi double [ %223, %222 ], [ 1.000000e+00, %175 ]
  %209 = phi i64 [ %224, %222 ], [ 0, %175 ]
  %210 = load ptr, ptr %9, align 8, !tbaa !67
  %211 = icmp eq ptr %210, null
  %212 = add nsw i64 %178, %209
  %213 = mul nsw i64 %212, %144
  %214 = add nsw i64 %213, %176
  br i1 %211, label %218, label %215

215:
  %216 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %214)
  %217 = icmp eq i64 %216, 0
  br i1 %217, label %222, label %218

218:
  %219 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %214)
  %220 = load double, ptr %219, align 8, !tbaa !176
  %221 = fmul double %208, %220
  br label %222

222:
  %223 = phi double [ %221, %218 ], [ %208, %215 ]
  %224 = add nuw nsw i64 %209, 1
  %225 = icmp eq i64 %224, %145
  br i1 %225, label %226, label %207, !llvm.loop !197

226:
  %227 = phi double [ 1.000000e+00, %174 ], [ %223, %222 ]
  %228 = load ptr, ptr %10, align 8, !tbaa !67
  %229 = getelementptr inbounds nuw double, ptr %228, i64 %152
  store double %227, ptr %229, align 8, !tbaa !176
  br label %359

230:
  %231 = phi i32 [ %246, %245 ], [ 1, %170 ]
  %232 = phi i64 [ %247, %245 ], [ 0, %170 ]
  %233 = load ptr, ptr %9, align 8, !tbaa !67
  %234 = icmp eq ptr %233, null
  %235 = add nsw i64 %173, %232
  %236 = mul nsw i64 %235, %144
  %237 = add nsw i64 %236, %171
  br i1 %234, label %241, label %238

238:
  %239 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %237)
  %240 = icmp eq i64 %239, 0
  br i1 %240, label %245, label %241

241:
  %242 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %237)
  %243 = load i32, ptr %242, align 4, !tbaa !3
  %244 = mul nsw i32 %243, %231
  br label %245

245:
  %246 = phi i32 [ %244, %241 ], [ %231, %238 ]
  %247 = add nuw nsw i64 %232, 1
  %248 = icmp eq i64 %247, %145
  br i1 %248, label %249, label %230, !llvm.loop !198

249:
  %250 = phi i32 [ 1, %169 ], [ %246, %245 ]
  %251 = load ptr, ptr %10, align 8, !tbaa !67
  %252 = getelementptr inbounds nuw i32, ptr %251, i64 %152
  store i32 %250, ptr %252, align 4, !tbaa !3
  br label %359

253:
  %254 = phi i64 [ %269, %268 ], [ 1, %165 ]
  %255 = phi i64 [ %270, %268 ], [ 0, %165 ]
  %256 = load ptr, ptr %9, align 8, !tbaa !67
  %257 = icmp eq ptr %256, null
  %258 = add nsw i64 %168, %255
  %259 = mul nsw i64 %258, %144
  %260 = add nsw i64 %259, %166
  br i1 %257, label %264, label %261

261:
  %262 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %260)
  %263 = icmp eq i64 %262, 0
  br i1 %263, label %268, label %264

264:
  %265 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %260)
  %266 = load i64, ptr %265, align 8, !tbaa !12
  %267 = mul nsw i64 %266, %254
  br label %268

268:
  %269 = phi i64 [ %267, %264 ], [ %254, %261 ]
  %270 = add nuw nsw i64 %255, 1
  %271 = icmp eq i64 %270, %145
  br i1 %271, label %272, label %253, !llvm.loop !199

272:
  %273 = phi i64 [ 1, %164 ], [ %269, %268 ]
  %274 = load ptr, ptr %10, align 8, !tbaa !67
  %275 = getelementptr inbounds nuw i64, ptr %274, i64 %152
  store i64 %273, ptr %275, align 8, !tbaa !12
  br label %359

276:
  %277 = phi float [ %308, %306 ], [ 0.000000e+00, %160 ]
  %278 = phi float [ %307, %306 ], [ 1.000000e+00, %160 ]
  %279 = phi i64 [ %309, %306 ], [ 0, %160 ]
  %280 = load ptr, ptr %9, align 8, !tbaa !67
  %281 = icmp eq ptr %280, null
  %282 = add nsw i64 %163, %279
  %283 = mul nsw i64 %282, %144
  %284 = add nsw i64 %283, %161
  br i1 %281, label %288, label %285

285:
  %286 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %284)
  %287 = icmp eq i64 %286, 0
  br i1 %287, label %306, label %288

288:
  %289 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %284)
  %290 = load float, ptr %289, align 4
  %291 = getelementptr inbounds nuw i8, ptr %289, i64 4
  %292 = load float, ptr %291, align 4
  %293 = fmul float %278, %290
  %294 = fmul float %277, %292
  %295 = fmul float %278, %292
  %296 = fmul float %277, %290
  %297 = fsub float %293, %294
  %298 = fadd float %296, %295
  %299 = fcmp uno float %297, 0.000000e+00
  br i1 %299, label %300, label %306, !prof !200

300:
  %301 = fcmp uno float %298, 0.000000e+00
  br i1 %301, label %302, label %306, !prof !200

302:
  %303 = call <2 x float> @__mulsc3(float noundef %278, float noundef %277, float noundef %290, float noundef %292) #12
  %304 = extractelement <2 x float> %303, i64 0
  %305 = extractelement <2 x float> %303, i64 1
  br label %306

306:
  %307 = phi float [ %278, %285 ], [ %297, %288 ], [ %297, %300 ], [ %304, %302 ]
  %308 = phi float [ %277, %285 ], [ %298, %288 ], [ %298, %300 ], [ %305, %302 ]
  %309 = add nuw nsw i64 %279, 1
  %310 = icmp eq i64 %309, %145
  br i1 %310, label %311, label %276, !llvm.loop !201

311:
  %312 = phi float [ 1.000000e+00, %159 ], [ %307, %306 ]
  %313 = phi float [ 0.000000e+00, %159 ], [ %308, %306 ]
  %314 = load ptr, ptr %10, align 8, !tbaa !67
  %315 = getelementptr inbounds nuw { float, float }, ptr %314, i64 %152
  %316 = getelementptr inbounds nuw i8, ptr %315, i64 4
  store float %312, ptr %315, align 4
  store float %313, ptr %316, align 4
  br label %359

317:
  %318 = phi double [ %349, %347 ], [ 0.000000e+00, %155 ]
  %319 = phi double [ %348, %347 ], [ 1.000000e+00, %155 ]
  %320 = phi i64 [ %350, %347 ], [ 0, %155 ]
  %321 = load ptr, ptr %9, align 8, !tbaa !67
  %322 = icmp eq ptr %321, null
  %323 = add nsw i64 %158, %320
  %324 = mul nsw i64 %323, %144
  %325 = add nsw i64 %324, %156
  br i1 %322, label %329, label %326

326:
  %327 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %325)
  %328 = icmp eq i64 %327, 0
  br i1 %328, label %347, label %329

329:
  %330 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %325)
  %331 = load double, ptr %330, align 8
  %332 = getelementptr inbounds nuw i8, ptr %330, i64 8
  %333 = load double, ptr %332, align 8
  %334 = fmul double %319, %331
  %335 = fmul double %318, %333
  %336 = fmul double %319, %333
  %337 = fmul double %318, %331
  %338 = fsub double %334, %335
  %339 = fadd double %337, %336
  %340 = fcmp uno double %338, 0.000000e+00
  br i1 %340, label %341, label %347, !prof !200

341:
  %342 = fcmp uno double %339, 0.000000e+00
  br i1 %342, label %343, label %347, !prof !200

343:
  %344 = call { double, double } @__muldc3(double noundef %319, double noundef %318, double noundef %331, double noundef %333) #12
  %345 = extractvalue { double, double } %344, 0
  %346 = extractvalue { double, double } %344, 1
  br label %347

347:
  %348 = phi double [ %319, %326 ], [ %338, %329 ], [ %338, %341 ], [ %345, %343 ]
  %349 = phi double [ %318, %326 ], [ %339, %329 ], [ %339, %341 ], [ %346, %343 ]
  %350 = add nuw nsw i64 %320, 1
  %351 = icmp eq i64 %350, %145
  br i1 %351, label %352, label %317, !llvm.loop !202

352:
  %353 = phi double [ 1.000000e+00, %154 ], [ %348, %347 ]
  %354 = phi double [ 0.000000e+00, %154 ], [ %349, %347 ]
  %355 = load ptr, ptr %10, align 8, !tbaa !67
  %356 = getelementptr inbounds nuw { double, double }, ptr %355, i64 %152
  %357 = getelementptr inbounds nuw i8, ptr %356, i64 8
  store double %353, ptr %356, align 8
  store double %354, ptr %357, align 8
  br label %359

358:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.6, ptr noundef null, i32 noundef 0) #13
  unreachable

359:
  %360 = add nuw nsw i64 %152, 1
  %361 = icmp eq i64 %360, %146
  br i1 %361, label %150, label %151, !llvm.loop !203
}

define linkonce_odr void @_FortranAMaxvalDim(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !204
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !204
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !207)
  %17 = icmp eq ptr %5, null
  br i1 %17, label %25, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %20 = load i8, ptr %19, align 4, !tbaa !7, !noalias !210
  %21 = zext i8 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 21
  %23 = load i8, ptr %22, align 1, !tbaa !7, !noalias !210
  %24 = zext i8 %23 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef nonnull %5, i32 noundef %21, i32 noundef %24)
  br label %26

25:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, i8 0, i64 200, i1 false), !alias.scope !207
  br label %26

26:
  %27 = icmp slt i32 %2, 1
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %29 = load i32, ptr %28, align 8
  %30 = icmp sgt i32 %2, %29
  %31 = select i1 %27, i1 true, i1 %30
  br i1 %31, label %32, label %33

32:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %35 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %50 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %56 = load i64, ptr %55, align 8
  %57 = add nsw i32 %29, -1
  %58 = icmp samesign ugt i32 %2, 1
  br i1 %58, label %59, label %72

59:
  %60 = icmp eq i32 %2, 2
  br i1 %60, label %72, label %61

61:
  %62 = icmp samesign ugt i32 %2, 3
  br i1 %62, label %63, label %72

63:
  %64 = icmp eq i32 %2, 4
  br i1 %64, label %72, label %65

65:
  %66 = icmp samesign ugt i32 %2, 5
  br i1 %66, label %67, label %72

67:
  %68 = icmp eq i32 %2, 6
  br i1 %68, label %72, label %69

69:
  %70 = icmp samesign ugt i32 %2, 7
  %71 = select i1 %70, i64 %54, i64 1
  br label %72

72:
  %73 = phi i64 [ %54, %33 ], [ %51, %69 ], [ %54, %67 ], [ %54, %65 ], [ %54, %63 ], [ %54, %61 ], [ %54, %59 ]
  %74 = phi i64 [ %48, %33 ], [ %45, %69 ], [ %45, %67 ], [ %45, %65 ], [ %48, %63 ], [ %48, %61 ], [ %48, %59 ]
  %75 = phi i64 [ %42, %33 ], [ %39, %69 ], [ %39, %67 ], [ %39, %65 ], [ %39, %63 ], [ %39, %61 ], [ %42, %59 ]
  %76 = phi i64 [ %39, %33 ], [ %36, %69 ], [ %36, %67 ], [ %36, %65 ], [ %36, %63 ], [ %36, %61 ], [ %36, %59 ]
  %77 = phi i64 [ %45, %33 ], [ %42, %69 ], [ %42, %67 ], [ %42, %65 ], [ %42, %63 ], [ %45, %61 ], [ %45, %59 ]
  %78 = phi i64 [ %51, %33 ], [ %48, %69 ], [ %48, %67 ], [ %51, %65 ], [ %51, %63 ], [ %51, %61 ], [ %51, %59 ]
  %79 = phi i64 [ 1, %33 ], [ %71, %69 ], [ 1, %67 ], [ 1, %65 ], [ 1, %63 ], [ 1, %61 ], [ 1, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %80, ptr noundef nonnull align 4 dereferenceable(12) %34, i64 12, i1 false)
  %81 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %82 = load i64, ptr %37, align 8
  store i64 %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %84 = load i64, ptr %40, align 8
  store i64 %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %86 = load i64, ptr %43, align 8
  store i64 %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %88 = load i64, ptr %46, align 8
  store i64 %88, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %90 = load i64, ptr %49, align 8
  store i64 %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %92 = load i64, ptr %52, align 8
  store i64 %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 %57, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %76, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 %75, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 %77, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 %74, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 %78, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 %73, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 %79, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %56, ptr %101, align 8
  %102 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %102, align 8, !tbaa !17, !noalias !213
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %103, align 8, !tbaa !17, !noalias !213
  %104 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %104, align 8, !tbaa !17, !noalias !213
  %105 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %105, align 8, !tbaa !17, !noalias !213
  %106 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %106, align 8, !tbaa !17, !noalias !213
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %107, align 8, !tbaa !17, !noalias !213
  %108 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %108, align 8, !tbaa !17, !noalias !213
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !213
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !213
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %109 = icmp samesign ugt i32 %2, 1
  %110 = load i64, ptr %35, align 8, !tbaa !27
  br i1 %109, label %111, label %143

111:
  %112 = icmp eq i32 %2, 2
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %114 = load i64, ptr %113, align 8, !tbaa !27
  br i1 %112, label %143, label %115

115:
  %116 = mul nsw i64 %114, %110
  %117 = icmp samesign ugt i32 %2, 3
  %118 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %119 = load i64, ptr %118, align 8, !tbaa !27
  br i1 %117, label %120, label %143

120:
  %121 = mul nsw i64 %119, %116
  %122 = icmp eq i32 %2, 4
  %123 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %124 = load i64, ptr %123, align 8, !tbaa !27
  br i1 %122, label %143, label %125

125:
  %126 = mul nsw i64 %124, %121
  %127 = icmp samesign ugt i32 %2, 5
  %128 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %129 = load i64, ptr %128, align 8, !tbaa !27
  br i1 %127, label %130, label %143

130:
  %131 = mul nsw i64 %129, %126
  %132 = icmp eq i32 %2, 6
  %133 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %134 = load i64, ptr %133, align 8, !tbaa !27
  br i1 %132, label %143, label %135

135:
  %136 = mul nsw i64 %134, %131
  %137 = icmp samesign ugt i32 %2, 7
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %139 = load i64, ptr %138, align 8, !tbaa !27
  %140 = select i1 %137, i64 %139, i64 1
  %141 = mul nsw i64 %136, %140
  %142 = select i1 %137, i64 1, i64 %139
  br label %143

143:
  %144 = phi i64 [ %131, %130 ], [ %141, %135 ], [ %126, %125 ], [ %121, %120 ], [ %116, %115 ], [ %110, %111 ], [ 1, %72 ]
  %145 = phi i64 [ %134, %130 ], [ %142, %135 ], [ %129, %125 ], [ %124, %120 ], [ %119, %115 ], [ %114, %111 ], [ %110, %72 ]
  %146 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %147 = icmp sgt i64 %146, 0
  br i1 %147, label %148, label %150

148:
  %149 = icmp sgt i64 %145, 0
  br label %151

150:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

151:
  %152 = phi i64 [ 0, %148 ], [ %294, %293 ]
  %153 = load i32, ptr %34, align 4, !tbaa !93
  switch i32 %153, label %292 [
    i32 27, label %169
    i32 28, label %164
    i32 9, label %159
    i32 10, label %154
  ]

154:
  br i1 %149, label %155, label %288

155:
  %156 = srem i64 %152, %144
  %157 = sdiv i64 %152, %144
  %158 = mul nsw i64 %157, %145
  br label %264

159:
  br i1 %149, label %160, label %260

160:
  %161 = srem i64 %152, %144
  %162 = sdiv i64 %152, %144
  %163 = mul nsw i64 %162, %145
  br label %236

164:
  br i1 %149, label %165, label %232

165:
  %166 = srem i64 %152, %144
  %167 = sdiv i64 %152, %144
  %168 = mul nsw i64 %167, %145
  br label %205

169:
  br i1 %149, label %170, label %201

170:
  %171 = srem i64 %152, %144
  %172 = sdiv i64 %152, %144
  %173 = mul nsw i64 %172, %145
  br label %174

174:
  %175 = phi float [ %198, %196 ], [ 0xC7EFFFFFE0000000, %170 ]
  %176 = phi i64 [ %197, %196 ], [ 0, %170 ]
  %177 = phi i64 [ %199, %196 ], [ 0, %170 ]
  %178 = load ptr, ptr %9, align 8, !tbaa !67
  %179 = icmp eq ptr %178, null
  %180 = add nsw i64 %173, %177
  %181 = mul nsw i64 %180, %144
  %182 = add nsw i64 %181, %171
  br i1 %179, label %186, label %183

183:
  %184 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %182)
  %185 = icmp eq i64 %184, 0
  br i1 %185, label %196, label %186

186:
  %187 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %182)
  %188 = load float, ptr %187, align 4, !tbaa !173
  %189 = icmp eq i64 %176, 0
  %190 = fcmp ogt float %188, %175
  %191 = fcmp uno float %175, 0.000000e+00
  %192 = or i1 %191, %190
  %193 = select i1 %189, i1 true, i1 %192
  %194 = select i1 %193, float %188, float %175
  %195 = add nsw i64 %176, 1
  br label %196

196:
  %197 = phi i64 [ %195, %186 ], [ %176, %183 ]
  %198 = phi float [ %194, %186 ], [ %175, %183 ]
  %199 = add nuw nsw i64 %177, 1
  %200 = icmp eq i64 %199, %145
  br i1 %200, label %201, label %174, !llvm.loop !216

201:
  %202 = phi float [ 0xC7EFFFFFE0000000, %169 ], [ %198, %196 ]
  %203 = load ptr, ptr %10, align 8, !tbaa !67
  %204 = getelementptr inbounds nuw float, ptr %203, i64 %152
  store float %202, ptr %204, align 4, !tbaa !173
  br label %293

205:
  %206 = phi double [ %229, %227 ], [ 0xFFEFFFFFFFFFFFFF, %165 ]
  %207 = phi i64 [ %228, %227 ], [ 0, %165 ]
  %208 = phi i64 [ %230, %227 ], [ 0, %165 ]
  %209 = load ptr, ptr %9, align 8, !tbaa !67
  %210 = icmp eq ptr %209, null
  %211 = add nsw i64 %168, %208
  %212 = mul nsw i64 %211, %144
  %213 = add nsw i64 %212, %166
  br i1 %210, label %217, label %214

214:
  %215 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %213)
  %216 = icmp eq i64 %215, 0
  br i1 %216, label %227, label %217

217:
  %218 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %213)
  %219 = load double, ptr %218, align 8, !tbaa !176
  %220 = icmp eq i64 %207, 0
  %221 = fcmp ogt double %219, %206
  %222 = fcmp uno double %206, 0.000000e+00
  %223 = or i1 %222, %221
  %224 = select i1 %220, i1 true, i1 %223
  %225 = select i1 %224, double %219, double %206
  %226 = add nsw i64 %207, 1
  br label %227

227:
  %228 = phi i64 [ %226, %217 ], [ %207, %214 ]
  %229 = phi double [ %225, %217 ], [ %206, %214 ]
  %230 = add nuw nsw i64 %208, 1
  %231 = icmp eq i64 %230, %145
  br i1 %231, label %232, label %205, !llvm.loop !217

232:
  %233 = phi double [ 0xFFEFFFFFFFFFFFFF, %164 ], [ %229, %227 ]
  %234 = load ptr, ptr %10, align 8, !tbaa !67
  %235 = getelementptr inbounds nuw double, ptr %234, i64 %152
  store double %233, ptr %235, align 8, !tbaa !176
  br label %293

236:
  %237 = phi i32 [ %257, %255 ], [ -2147483648, %160 ]
  %238 = phi i64 [ %256, %255 ], [ 0, %160 ]
  %239 = phi i64 [ %258, %255 ], [ 0, %160 ]
  %240 = load ptr, ptr %9, align 8, !tbaa !67
  %241 = icmp eq ptr %240, null
  %242 = add nsw i64 %163, %239
  %243 = mul nsw i64 %242, %144
  %244 = add nsw i64 %243, %161
  br i1 %241, label %248, label %245

245:
  %246 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %244)
  %247 = icmp eq i64 %246, 0
  br i1 %247, label %255, label %248

248:
  %249 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %244)
  %250 = load i32, ptr %249, align 4, !tbaa !3
  %251 = icmp eq i64 %238, 0
  %252 = call i32 @llvm.smax.i32(i32 %250, i32 %237)
  %253 = select i1 %251, i32 %250, i32 %252
  %254 = add nsw i64 %238, 1
  br label %255

255:
  %256 = phi i64 [ %254, %248 ], [ %238, %245 ]
  %257 = phi i32 [ %253, %248 ], [ %237, %245 ]
  %258 = add nuw nsw i64 %239, 1
  %259 = icmp eq i64 %258, %145
  br i1 %259, label %260, label %236, !llvm.loop !218

260:
  %261 = phi i32 [ -2147483648, %159 ], [ %257, %255 ]
  %262 = load ptr, ptr %10, align 8, !tbaa !67
  %263 = getelementptr inbounds nuw i32, ptr %262, i64 %152
  store i32 %261, ptr %263, align 4, !tbaa !3
  br label %293

264:
  %265 = phi i64 [ %285, %283 ], [ -9223372036854775808, %155 ]
  %266 = phi i64 [ %284, %283 ], [ 0, %155 ]
  %267 = phi i64 [ %286, %283 ], [ 0, %155 ]
  %268 = load ptr, ptr %9, align 8, !tbaa !67
  %269 = icmp eq ptr %268, null
  %270 = add nsw i64 %158, %267
  %271 = mul nsw i64 %270, %144
  %272 = add nsw i64 %271, %156
  br i1 %269, label %276, label %273

273:
  %274 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %272)
  %275 = icmp eq i64 %274, 0
  br i1 %275, label %283, label %276

276:
  %277 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %272)
  %278 = load i64, ptr %277, align 8, !tbaa !12
  %279 = icmp eq i64 %266, 0
  %280 = call i64 @llvm.smax.i64(i64 %278, i64 %265)
  %281 = select i1 %279, i64 %278, i64 %280
  %282 = add nsw i64 %266, 1
  br label %283

283:
  %284 = phi i64 [ %282, %276 ], [ %266, %273 ]
  %285 = phi i64 [ %281, %276 ], [ %265, %273 ]
  %286 = add nuw nsw i64 %267, 1
  %287 = icmp eq i64 %286, %145
  br i1 %287, label %288, label %264, !llvm.loop !219

288:
  %289 = phi i64 [ -9223372036854775808, %154 ], [ %285, %283 ]
  %290 = load ptr, ptr %10, align 8, !tbaa !67
  %291 = getelementptr inbounds nuw i64, ptr %290, i64 %152
  store i64 %289, ptr %291, align 8, !tbaa !12
  br label %293

292:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.7, ptr noundef null, i32 noundef 0) #13
  unreachable

293:
  %294 = add nuw nsw i64 %152, 1
  %295 = icmp eq i64 %294, %146
  br i1 %295, label %150, label %151, !llvm.loop !220
}

define linkonce_odr void @_FortranAMinvalDim(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !221
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !221
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !224)
  %17 = icmp eq ptr %5, null
  br i1 %17, label %25, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %20 = load i8, ptr %19, align 4, !tbaa !7, !noalias !227
  %21 = zext i8 %20 to i32
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 21
  %23 = load i8, ptr %22, align 1, !tbaa !7, !noalias !227
  %24 = zext i8 %23 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef nonnull %5, i32 noundef %21, i32 noundef %24)
  br label %26

25:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %9, i8 0, i64 200, i1 false), !alias.scope !224
  br label %26

26:
  %27 = icmp slt i32 %2, 1
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %29 = load i32, ptr %28, align 8
  %30 = icmp sgt i32 %2, %29
  %31 = select i1 %27, i1 true, i1 %30
  br i1 %31, label %32, label %33

32:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #12
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 20
  %35 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %38 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 72
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 120
  %47 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %48 = load i64, ptr %47, align 8
  %49 = getelementptr inbounds nuw i8, ptr %8, i64 144
  %50 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %8, i64 168
  %53 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %54 = load i64, ptr %53, align 8
  %55 = getelementptr inbounds nuw i8, ptr %8, i64 192
  %56 = load i64, ptr %55, align 8
  %57 = add nsw i32 %29, -1
  %58 = icmp samesign ugt i32 %2, 1
  br i1 %58, label %59, label %72

59:
  %60 = icmp eq i32 %2, 2
  br i1 %60, label %72, label %61

61:
  %62 = icmp samesign ugt i32 %2, 3
  br i1 %62, label %63, label %72

63:
  %64 = icmp eq i32 %2, 4
  br i1 %64, label %72, label %65

65:
  %66 = icmp samesign ugt i32 %2, 5
  br i1 %66, label %67, label %72

67:
  %68 = icmp eq i32 %2, 6
  br i1 %68, label %72, label %69

69:
  %70 = icmp samesign ugt i32 %2, 7
  %71 = select i1 %70, i64 %54, i64 1
  br label %72

72:
  %73 = phi i64 [ %54, %33 ], [ %51, %69 ], [ %54, %67 ], [ %54, %65 ], [ %54, %63 ], [ %54, %61 ], [ %54, %59 ]
  %74 = phi i64 [ %48, %33 ], [ %45, %69 ], [ %45, %67 ], [ %45, %65 ], [ %48, %63 ], [ %48, %61 ], [ %48, %59 ]
  %75 = phi i64 [ %42, %33 ], [ %39, %69 ], [ %39, %67 ], [ %39, %65 ], [ %39, %63 ], [ %39, %61 ], [ %42, %59 ]
  %76 = phi i64 [ %39, %33 ], [ %36, %69 ], [ %36, %67 ], [ %36, %65 ], [ %36, %63 ], [ %36, %61 ], [ %36, %59 ]
  %77 = phi i64 [ %45, %33 ], [ %42, %69 ], [ %42, %67 ], [ %42, %65 ], [ %42, %63 ], [ %45, %61 ], [ %45, %59 ]
  %78 = phi i64 [ %51, %33 ], [ %48, %69 ], [ %48, %67 ], [ %51, %65 ], [ %51, %63 ], [ %51, %61 ], [ %51, %59 ]
  %79 = phi i64 [ 1, %33 ], [ %71, %69 ], [ 1, %67 ], [ 1, %65 ], [ 1, %63 ], [ 1, %61 ], [ 1, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %7, ptr noundef nonnull align 8 dereferenceable(16) %8, i64 16, i1 false)
  %80 = getelementptr inbounds nuw i8, ptr %7, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %80, ptr noundef nonnull align 4 dereferenceable(12) %34, i64 12, i1 false)
  %81 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %82 = load i64, ptr %37, align 8
  store i64 %82, ptr %81, align 8
  %83 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %84 = load i64, ptr %40, align 8
  store i64 %84, ptr %83, align 8
  %85 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %86 = load i64, ptr %43, align 8
  store i64 %86, ptr %85, align 8
  %87 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %88 = load i64, ptr %46, align 8
  store i64 %88, ptr %87, align 8
  %89 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %90 = load i64, ptr %49, align 8
  store i64 %90, ptr %89, align 8
  %91 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %92 = load i64, ptr %52, align 8
  store i64 %92, ptr %91, align 8
  %93 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 %57, ptr %93, align 8
  %94 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 %76, ptr %94, align 8
  %95 = getelementptr inbounds nuw i8, ptr %7, i64 64
  store i64 %75, ptr %95, align 8
  %96 = getelementptr inbounds nuw i8, ptr %7, i64 88
  store i64 %77, ptr %96, align 8
  %97 = getelementptr inbounds nuw i8, ptr %7, i64 112
  store i64 %74, ptr %97, align 8
  %98 = getelementptr inbounds nuw i8, ptr %7, i64 136
  store i64 %78, ptr %98, align 8
  %99 = getelementptr inbounds nuw i8, ptr %7, i64 160
  store i64 %73, ptr %99, align 8
  %100 = getelementptr inbounds nuw i8, ptr %7, i64 184
  store i64 %79, ptr %100, align 8
  %101 = getelementptr inbounds nuw i8, ptr %7, i64 192
  store i64 %56, ptr %101, align 8
  %102 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %102, align 8, !tbaa !17, !noalias !230
  %103 = getelementptr inbounds nuw i8, ptr %7, i64 56
  store i64 1, ptr %103, align 8, !tbaa !17, !noalias !230
  %104 = getelementptr inbounds nuw i8, ptr %7, i64 80
  store i64 1, ptr %104, align 8, !tbaa !17, !noalias !230
  %105 = getelementptr inbounds nuw i8, ptr %7, i64 104
  store i64 1, ptr %105, align 8, !tbaa !17, !noalias !230
  %106 = getelementptr inbounds nuw i8, ptr %7, i64 128
  store i64 1, ptr %106, align 8, !tbaa !17, !noalias !230
  %107 = getelementptr inbounds nuw i8, ptr %7, i64 152
  store i64 1, ptr %107, align 8, !tbaa !17, !noalias !230
  %108 = getelementptr inbounds nuw i8, ptr %7, i64 176
  store i64 1, ptr %108, align 8, !tbaa !17, !noalias !230
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %7), !noalias !230
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %7), !noalias !230
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  %109 = icmp samesign ugt i32 %2, 1
  %110 = load i64, ptr %35, align 8, !tbaa !27
  br i1 %109, label %111, label %143

111:
  %112 = icmp eq i32 %2, 2
  %113 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %114 = load i64, ptr %113, align 8, !tbaa !27
  br i1 %112, label %143, label %115

115:
  %116 = mul nsw i64 %114, %110
  %117 = icmp samesign ugt i32 %2, 3
  %118 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %119 = load i64, ptr %118, align 8, !tbaa !27
  br i1 %117, label %120, label %143

120:
  %121 = mul nsw i64 %119, %116
  %122 = icmp eq i32 %2, 4
  %123 = getelementptr inbounds nuw i8, ptr %8, i64 112
  %124 = load i64, ptr %123, align 8, !tbaa !27
  br i1 %122, label %143, label %125

125:
  %126 = mul nsw i64 %124, %121
  %127 = icmp samesign ugt i32 %2, 5
  %128 = getelementptr inbounds nuw i8, ptr %8, i64 136
  %129 = load i64, ptr %128, align 8, !tbaa !27
  br i1 %127, label %130, label %143

130:
  %131 = mul nsw i64 %129, %126
  %132 = icmp eq i32 %2, 6
  %133 = getelementptr inbounds nuw i8, ptr %8, i64 160
  %134 = load i64, ptr %133, align 8, !tbaa !27
  br i1 %132, label %143, label %135

135:
  %136 = mul nsw i64 %134, %131
  %137 = icmp samesign ugt i32 %2, 7
  %138 = getelementptr inbounds nuw i8, ptr %8, i64 184
  %139 = load i64, ptr %138, align 8, !tbaa !27
  %140 = select i1 %137, i64 %139, i64 1
  %141 = mul nsw i64 %136, %140
  %142 = select i1 %137, i64 1, i64 %139
  br label %143

143:
  %144 = phi i64 [ %131, %130 ], [ %141, %135 ], [ %126, %125 ], [ %121, %120 ], [ %116, %115 ], [ %110, %111 ], [ 1, %72 ]
  %145 = phi i64 [ %134, %130 ], [ %142, %135 ], [ %129, %125 ], [ %124, %120 ], [ %119, %115 ], [ %114, %111 ], [ %110, %72 ]
  %146 = call i64 @xad_fortran_count(ptr noundef nonnull %10)
  %147 = icmp sgt i64 %146, 0
  br i1 %147, label %148, label %150

148:
  %149 = icmp sgt i64 %145, 0
  br label %151

150:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  ret void

151:
  %152 = phi i64 [ 0, %148 ], [ %294, %293 ]
  %153 = load i32, ptr %34, align 4, !tbaa !93
  switch i32 %153, label %292 [
    i32 27, label %169
    i32 28, label %164
    i32 9, label %159
    i32 10, label %154
  ]

154:
  br i1 %149, label %155, label %288

155:
  %156 = srem i64 %152, %144
  %157 = sdiv i64 %152, %144
  %158 = mul nsw i64 %157, %145
  br label %264

159:
  br i1 %149, label %160, label %260

160:
  %161 = srem i64 %152, %144
  %162 = sdiv i64 %152, %144
  %163 = mul nsw i64 %162, %145
  br label %236

164:
  br i1 %149, label %165, label %232

165:
  %166 = srem i64 %152, %144
  %167 = sdiv i64 %152, %144
  %168 = mul nsw i64 %167, %145
  br label %205

169:
  br i1 %149, label %170, label %201

170:
  %171 = srem i64 %152, %144
  %172 = sdiv i64 %152, %144
  %173 = mul nsw i64 %172, %145
  br label %174

174:
  %175 = phi float [ %198, %196 ], [ 0x47EFFFFFE0000000, %170 ]
  %176 = phi i64 [ %197, %196 ], [ 0, %170 ]
  %177 = phi i64 [ %199, %196 ], [ 0, %170 ]
  %178 = load ptr, ptr %9, align 8, !tbaa !67
  %179 = icmp eq ptr %178, null
  %180 = add nsw i64 %173, %177
  %181 = mul nsw i64 %180, %144
  %182 = add nsw i64 %181, %171
  br i1 %179, label %186, label %183

183:
  %184 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %182)
  %185 = icmp eq i64 %184, 0
  br i1 %185, label %196, label %186

186:
  %187 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %182)
  %188 = load float, ptr %187, align 4, !tbaa !173
  %189 = icmp eq i64 %176, 0
  %190 = fcmp olt float %188, %175
  %191 = fcmp uno float %175, 0.000000e+00
  %192 = or i1 %191, %190
  %193 = select i1 %189, i1 true, i1 %192
  %194 = select i1 %193, float %188, float %175
  %195 = add nsw i64 %176, 1
  br label %196

196:
  %197 = phi i64 [ %195, %186 ], [ %176, %183 ]
  %198 = phi float [ %194, %186 ], [ %175, %183 ]
  %199 = add nuw nsw i64 %177, 1
  %200 = icmp eq i64 %199, %145
  br i1 %200, label %201, label %174, !llvm.loop !233

201:
  %202 = phi float [ 0x47EFFFFFE0000000, %169 ], [ %198, %196 ]
  %203 = load ptr, ptr %10, align 8, !tbaa !67
  %204 = getelementptr inbounds nuw float, ptr %203, i64 %152
  store float %202, ptr %204, align 4, !tbaa !173
  br label %293

205:
  %206 = phi double [ %229, %227 ], [ 0x7FEFFFFFFFFFFFFF, %165 ]
  %207 = phi i64 [ %228, %227 ], [ 0, %165 ]
  %208 = phi i64 [ %230, %227 ], [ 0, %165 ]
  %209 = load ptr, ptr %9, align 8, !tbaa !67
  %210 = icmp eq ptr %209, null
  %211 = add nsw i64 %168, %208
  %212 = mul nsw i64 %211, %144
  %213 = add nsw i64 %212, %166
  br i1 %210, label %217, label %214

214:
  %215 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %213)
  %216 = icmp eq i64 %215, 0
  br i1 %216, label %227, label %217

217:
  %218 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %213)
  %219 = load double, ptr %218, align 8, !tbaa !176
  %220 = icmp eq i64 %207, 0
  %221 = fcmp olt double %219, %206
  %222 = fcmp uno double %206, 0.000000e+00
  %223 = or i1 %222, %221
  %224 = select i1 %220, i1 true, i1 %223
  %225 = select i1 %224, double %219, double %206
  %226 = add nsw i64 %207, 1
  br label %227

227:
  %228 = phi i64 [ %226, %217 ], [ %207, %214 ]
  %229 = phi double [ %225, %217 ], [ %206, %214 ]
  %230 = add nuw nsw i64 %208, 1
  %231 = icmp eq i64 %230, %145
  br i1 %231, label %232, label %205, !llvm.loop !234

232:
  %233 = phi double [ 0x7FEFFFFFFFFFFFFF, %164 ], [ %229, %227 ]
  %234 = load ptr, ptr %10, align 8, !tbaa !67
  %235 = getelementptr inbounds nuw double, ptr %234, i64 %152
  store double %233, ptr %235, align 8, !tbaa !176
  br label %293

236:
  %237 = phi i32 [ %257, %255 ], [ 2147483647, %160 ]
  %238 = phi i64 [ %256, %255 ], [ 0, %160 ]
  %239 = phi i64 [ %258, %255 ], [ 0, %160 ]
  %240 = load ptr, ptr %9, align 8, !tbaa !67
  %241 = icmp eq ptr %240, null
  %242 = add nsw i64 %163, %239
  %243 = mul nsw i64 %242, %144
  %244 = add nsw i64 %243, %161
  br i1 %241, label %248, label %245

245:
  %246 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %244)
  %247 = icmp eq i64 %246, 0
  br i1 %247, label %255, label %248

248:
  %249 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %244)
  %250 = load i32, ptr %249, align 4, !tbaa !3
  %251 = icmp eq i64 %238, 0
  %252 = call i32 @llvm.smin.i32(i32 %250, i32 %237)
  %253 = select i1 %251, i32 %250, i32 %252
  %254 = add nsw i64 %238, 1
  br label %255

255:
  %256 = phi i64 [ %254, %248 ], [ %238, %245 ]
  %257 = phi i32 [ %253, %248 ], [ %237, %245 ]
  %258 = add nuw nsw i64 %239, 1
  %259 = icmp eq i64 %258, %145
  br i1 %259, label %260, label %236, !llvm.loop !235

260:
  %261 = phi i32 [ 2147483647, %159 ], [ %257, %255 ]
  %262 = load ptr, ptr %10, align 8, !tbaa !67
  %263 = getelementptr inbounds nuw i32, ptr %262, i64 %152
  store i32 %261, ptr %263, align 4, !tbaa !3
  br label %293

264:
  %265 = phi i64 [ %285, %283 ], [ 9223372036854775807, %155 ]
  %266 = phi i64 [ %284, %283 ], [ 0, %155 ]
  %267 = phi i64 [ %286, %283 ], [ 0, %155 ]
  %268 = load ptr, ptr %9, align 8, !tbaa !67
  %269 = icmp eq ptr %268, null
  %270 = add nsw i64 %158, %267
  %271 = mul nsw i64 %270, %144
  %272 = add nsw i64 %271, %156
  br i1 %269, label %276, label %273

273:
  %274 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %9, i64 noundef %272)
  %275 = icmp eq i64 %274, 0
  br i1 %275, label %283, label %276

276:
  %277 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %272)
  %278 = load i64, ptr %277, align 8, !tbaa !12
  %279 = icmp eq i64 %266, 0
  %280 = call i64 @llvm.smin.i64(i64 %278, i64 %265)
  %281 = select i1 %279, i64 %278, i64 %280
  %282 = add nsw i64 %266, 1
  br label %283

283:
  %284 = phi i64 [ %282, %276 ], [ %266, %273 ]
  %285 = phi i64 [ %281, %276 ], [ %265, %273 ]
  %286 = add nuw nsw i64 %267, 1
  %287 = icmp eq i64 %286, %145
  br i1 %287, label %288, label %264, !llvm.loop !236

288:
  %289 = phi i64 [ 9223372036854775807, %154 ], [ %285, %283 ]
  %290 = load ptr, ptr %10, align 8, !tbaa !67
  %291 = getelementptr inbounds nuw i64, ptr %290, i64 %152
  store i64 %289, ptr %291, align 8, !tbaa !12
  br label %293

292:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.8, ptr noundef null, i32 noundef 0) #13
  unreachable

293:
  %294 = add nuw nsw i64 %152, 1
  %295 = icmp eq i64 %294, %146
  br i1 %295, label %150, label %151, !llvm.loop !237
}

define linkonce_odr void @_FortranANorm2Dim(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %10 = load i8, ptr %9, align 4, !tbaa !7, !noalias !238
  %11 = zext i8 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %13 = load i8, ptr %12, align 1, !tbaa !7, !noalias !238
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef %1, i32 noundef %11, i32 noundef %14)
  %15 = icmp slt i32 %2, 1
  %16 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %17 = load i32, ptr %16, align 8
  %18 = icmp sgt i32 %2, %17
  %19 = select i1 %15, i1 true, i1 %18
  br i1 %19, label %20, label %21

20:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.4, ptr noundef %3, i32 noundef %4) #13
  unreachable

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %23 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %26 = getelementptr inbounds nuw i8, ptr %7, i64 64
  %27 = load i64, ptr %26, align 8
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %29 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %30 = load i64, ptr %29, align 8
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 112
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 136
  %36 = load i64, ptr %35, align 8
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 160
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 184
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 192
  %44 = load i64, ptr %43, align 8
  %45 = add nsw i32 %17, -1
  %46 = icmp samesign ugt i32 %2, 1
  br i1 %46, label %47, label %60

47:
  %48 = icmp eq i32 %2, 2
  br i1 %48, label %60, label %49

49:
  %50 = icmp samesign ugt i32 %2, 3
  br i1 %50, label %51, label %60

51:
  %52 = icmp eq i32 %2, 4
  br i1 %52, label %60, label %53

53:
  %54 = icmp samesign ugt i32 %2, 5
  br i1 %54, label %55, label %60

55:
  %56 = icmp eq i32 %2, 6
  br i1 %56, label %60, label %57

57:
  %58 = icmp samesign ugt i32 %2, 7
  %59 = select i1 %58, i64 %42, i64 1
  br label %60

60:
  %61 = phi i64 [ %42, %21 ], [ %39, %57 ], [ %42, %55 ], [ %42, %53 ], [ %42, %51 ], [ %42, %49 ], [ %42, %47 ]
  %62 = phi i64 [ %36, %21 ], [ %33, %57 ], [ %33, %55 ], [ %33, %53 ], [ %36, %51 ], [ %36, %49 ], [ %36, %47 ]
  %63 = phi i64 [ %30, %21 ], [ %27, %57 ], [ %27, %55 ], [ %27, %53 ], [ %27, %51 ], [ %27, %49 ], [ %30, %47 ]
  %64 = phi i64 [ %27, %21 ], [ %24, %57 ], [ %24, %55 ], [ %24, %53 ], [ %24, %51 ], [ %24, %49 ], [ %24, %47 ]
  %65 = phi i64 [ %33, %21 ], [ %30, %57 ], [ %30, %55 ], [ %30, %53 ], [ %30, %51 ], [ %33, %49 ], [ %33, %47 ]
  %66 = phi i64 [ %39, %21 ], [ %36, %57 ], [ %36, %55 ], [ %39, %53 ], [ %39, %51 ], [ %39, %49 ], [ %39, %47 ]
  %67 = phi i64 [ 1, %21 ], [ %59, %57 ], [ 1, %55 ], [ 1, %53 ], [ 1, %51 ], [ 1, %49 ], [ 1, %47 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %6, ptr noundef nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %68, ptr noundef nonnull align 4 dereferenceable(12) %22, i64 12, i1 false)
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %70 = load i64, ptr %25, align 8
  store i64 %70, ptr %69, align 8
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %72 = load i64, ptr %28, align 8
  store i64 %72, ptr %71, align 8
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %74 = load i64, ptr %31, align 8
  store i64 %74, ptr %73, align 8
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %76 = load i64, ptr %34, align 8
  store i64 %76, ptr %75, align 8
  %77 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %78 = load i64, ptr %37, align 8
  store i64 %78, ptr %77, align 8
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %80 = load i64, ptr %40, align 8
  store i64 %80, ptr %79, align 8
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 %45, ptr %81, align 8
  %82 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %64, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %6, i64 64
  store i64 %63, ptr %83, align 8
  %84 = getelementptr inbounds nuw i8, ptr %6, i64 88
  store i64 %65, ptr %84, align 8
  %85 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store i64 %62, ptr %85, align 8
  %86 = getelementptr inbounds nuw i8, ptr %6, i64 136
  store i64 %66, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %6, i64 160
  store i64 %61, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store i64 %67, ptr %88, align 8
  %89 = getelementptr inbounds nuw i8, ptr %6, i64 192
  store i64 %44, ptr %89, align 8
  %90 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %90, align 8, !tbaa !17, !noalias !241
  %91 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 1, ptr %91, align 8, !tbaa !17, !noalias !241
  %92 = getelementptr inbounds nuw i8, ptr %6, i64 80
  store i64 1, ptr %92, align 8, !tbaa !17, !noalias !241
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 104
  store i64 1, ptr %93, align 8, !tbaa !17, !noalias !241
  %94 = getelementptr inbounds nuw i8, ptr %6, i64 128
  store i64 1, ptr %94, align 8, !tbaa !17, !noalias !241
  %95 = getelementptr inbounds nuw i8, ptr %6, i64 152
  store i64 1, ptr %95, align 8, !tbaa !17, !noalias !241
  %96 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store i64 1, ptr %96, align 8, !tbaa !17, !noalias !241
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %6), !noalias !241
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %6), !noalias !241
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %8, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %97 = icmp samesign ugt i32 %2, 1
  %98 = load i64, ptr %23, align 8, !tbaa !27
  br i1 %97, label %99, label %131

99:
  %100 = icmp eq i32 %2, 2
  %101 = getelementptr inbounds nuw i8, ptr %7, i64 64
  %102 = load i64, ptr %101, align 8, !tbaa !27
  br i1 %100, label %131, label %103

103:
  %104 = mul nsw i64 %102, %98
  %105 = icmp samesign ugt i32 %2, 3
  %106 = getelementptr inbounds nuw i8, ptr %7, i64 88
  %107 = load i64, ptr %106, align 8, !tbaa !27
  br i1 %105, label %108, label %131

108:
  %109 = mul nsw i64 %107, %104
  %110 = icmp eq i32 %2, 4
  %111 = getelementptr inbounds nuw i8, ptr %7, i64 112
  %112 = load i64, ptr %111, align 8, !tbaa !27
  br i1 %110, label %131, label %113

113:
  %114 = mul nsw i64 %112, %109
  %115 = icmp samesign ugt i32 %2, 5
  %116 = getelementptr inbounds nuw i8, ptr %7, i64 136
  %117 = load i64, ptr %116, align 8, !tbaa !27
  br i1 %115, label %118, label %131

118:
  %119 = mul nsw i64 %117, %114
  %120 = icmp eq i32 %2, 6
  %121 = getelementptr inbounds nuw i8, ptr %7, i64 160
  %122 = load i64, ptr %121, align 8, !tbaa !27
  br i1 %120, label %131, label %123

123:
  %124 = mul nsw i64 %122, %119
  %125 = icmp samesign ugt i32 %2, 7
  %126 = getelementptr inbounds nuw i8, ptr %7, i64 184
  %127 = load i64, ptr %126, align 8, !tbaa !27
  %128 = select i1 %125, i64 %127, i64 1
  %129 = mul nsw i64 %124, %128
  %130 = select i1 %125, i64 1, i64 %127
  br label %131

131:
  %132 = phi i64 [ %119, %118 ], [ %129, %123 ], [ %114, %113 ], [ %109, %108 ], [ %104, %103 ], [ %98, %99 ], [ 1, %60 ]
  %133 = phi i64 [ %122, %118 ], [ %130, %123 ], [ %117, %113 ], [ %112, %108 ], [ %107, %103 ], [ %102, %99 ], [ %98, %60 ]
  %134 = call i64 @xad_fortran_count(ptr noundef nonnull %8)
  %135 = icmp sgt i64 %134, 0
  br i1 %135, label %136, label %138

136:
  %137 = icmp sgt i64 %133, 0
  br label %139

138:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  ret void

139:
  %140 = phi i64 [ 0, %136 ], [ %271, %270 ]
  %141 = load i32, ptr %22, align 4, !tbaa !93
  switch i32 %141, label %269 [
    i32 27, label %147
    i32 28, label %142
  ]

142:
  br i1 %137, label %143, label %263

143:
  %144 = srem i64 %140, %132
  %145 = sdiv i64 %140, %132
  %146 = mul nsw i64 %145, %133
  br label %222

147:
  br i1 %137, label %148, label %205

148:
  %149 = srem i64 %140, %132
  %150 = sdiv i64 %140, %132
  %151 = mul nsw i64 %150, %133
  br label %162

152:
  %153 = fadd double %185, 1.000000e+00
  %154 = call double @llvm.sqrt.f64(double %153)
  %155 = fcmp ogt double %184, 0x58F0000000000000
  %156 = fcmp olt double %184, 0x26F0000000000000
  %157 = select i1 %156, double 0x6570000000000000, double 1.000000e+00
  %158 = select i1 %155, double 0x1A70000000000000, double %157
  %159 = srem i64 %140, %132
  %160 = sdiv i64 %140, %132
  %161 = mul nsw i64 %160, %133
  br label %188

162:
  %163 = phi double [ 0.000000e+00, %148 ], [ %184, %183 ]
  %164 = phi double [ 0.000000e+00, %148 ], [ %185, %183 ]
  %165 = phi i64 [ 0, %148 ], [ %186, %183 ]
  %166 = add nsw i64 %151, %165
  %167 = mul nsw i64 %166, %132
  %168 = add nsw i64 %167, %149
  %169 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %168)
  %170 = load float, ptr %169, align 4, !tbaa !173
  %171 = call float @llvm.fabs.f32(float %170)
  %172 = fpext float %171 to double
  %173 = fcmp oeq double %163, 0.000000e+00
  br i1 %173, label %183, label %174

174:
  %175 = fcmp olt double %163, %172
  %176 = select i1 %175, double %163, double %172
  %177 = select i1 %175, double %172, double %163
  %178 = fdiv double %176, %177
  %179 = fmul double %178, %178
  %180 = fmul double %164, %179
  %181 = select i1 %175, double %180, double %164
  %182 = fadd double %179, %181
  br label %183

183:
  %184 = phi double [ %177, %174 ], [ %172, %162 ]
  %185 = phi double [ %182, %174 ], [ %164, %162 ]
  %186 = add nuw nsw i64 %165, 1
  %187 = icmp eq i64 %186, %133
  br i1 %187, label %152, label %162, !llvm.loop !244

188:
  %189 = phi i64 [ 0, %152 ], [ %199, %188 ]
  %190 = phi double [ 0.000000e+00, %152 ], [ %198, %188 ]
  %191 = add nsw i64 %161, %189
  %192 = mul nsw i64 %191, %132
  %193 = add nsw i64 %192, %159
  %194 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %193)
  %195 = load float, ptr %194, align 4, !tbaa !173
  %196 = fpext float %195 to double
  %197 = fmul double %158, %196
  %198 = call double @llvm.fmuladd.f64(double %197, double %197, double %190)
  %199 = add nuw nsw i64 %189, 1
  %200 = icmp eq i64 %199, %133
  br i1 %200, label %201, label %188, !llvm.loop !245

201:
  %202 = call double @llvm.sqrt.f64(double %198)
  %203 = fmul double %184, %154
  %204 = fdiv double %202, %158
  br label %205

205:
  %206 = phi double [ 0.000000e+00, %147 ], [ %203, %201 ]
  %207 = phi double [ 0.000000e+00, %147 ], [ %204, %201 ]
  %208 = call double @xad_surrogate(double noundef %206, double noundef %207) #14
  %209 = fptrunc double %208 to float
  %210 = load ptr, ptr %8, align 8, !tbaa !67
  %211 = getelementptr inbounds nuw float, ptr %210, i64 %140
  store float %209, ptr %211, align 4, !tbaa !173
  br label %270

212:
  %213 = fadd double %244, 1.000000e+00
  %214 = call double @llvm.sqrt.f64(double %213)
  %215 = fcmp ogt double %243, 0x58F0000000000000
  %216 = fcmp olt double %243, 0x26F0000000000000
  %217 = select i1 %216, double 0x6570000000000000, double 1.000000e+00
  %218 = select i1 %215, double 0x1A70000000000000, double %217
  %219 = srem i64 %140, %132
  %220 = sdiv i64 %140, %132
  %221 = mul nsw i64 %220, %133
  br label %247

222:
  %223 = phi double [ 0.000000e+00, %143 ], [ %243, %242 ]
  %224 = phi double [ 0.000000e+00, %143 ], [ %244, %242 ]
  %225 = phi i64 [ 0, %143 ], [ %245, %242 ]
  %226 = add nsw i64 %146, %225
  %227 = mul nsw i64 %226, %132
  %228 = add nsw i64 %227, %144
  %229 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %228)
  %230 = load double, ptr %229, align 8, !tbaa !176
  %231 = call double @llvm.fabs.f64(double %230)
  %232 = fcmp oeq double %223, 0.000000e+00
  br i1 %232, label %242, label %233

233:
  %234 = fcmp ogt double %231, %223
  %235 = select i1 %234, double %223, double %231
  %236 = select i1 %234, double %231, double %223
  %237 = fdiv double %235, %236
  %238 = fmul double %237, %237
  %239 = fmul double %224, %238
  %240 = select i1 %234, double %239, double %224
  %241 = fadd double %238, %240
  br label %242

242:
  %243 = phi double [ %236, %233 ], [ %231, %222 ]
  %244 = phi double [ %241, %233 ], [ %224, %222 ]
  %245 = add nuw nsw i64 %225, 1
  %246 = icmp eq i64 %245, %133
  br i1 %246, label %212, label %222, !llvm.loop !246

247:
  %248 = phi i64 [ 0, %212 ], [ %257, %247 ]
  %249 = phi double [ 0.000000e+00, %212 ], [ %256, %247 ]
  %250 = add nsw i64 %221, %248
  %251 = mul nsw i64 %250, %132
  %252 = add nsw i64 %251, %219
  %253 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %252)
  %254 = load double, ptr %253, align 8, !tbaa !176
  %255 = fmul double %218, %254
  %256 = call double @llvm.fmuladd.f64(double %255, double %255, double %249)
  %257 = add nuw nsw i64 %248, 1
  %258 = icmp eq i64 %257, %133
  br i1 %258, label %259, label %247, !llvm.loop !247

259:
  %260 = call double @llvm.sqrt.f64(double %256)
  %261 = fmul double %243, %214
  %262 = fdiv double %260, %218
  br label %263

263:
  %264 = phi double [ 0.000000e+00, %142 ], [ %261, %259 ]
  %265 = phi double [ 0.000000e+00, %142 ], [ %262, %259 ]
  %266 = call double @xad_surrogate(double noundef %264, double noundef %265) #14
  %267 = load ptr, ptr %8, align 8, !tbaa !67
  %268 = getelementptr inbounds nuw double, ptr %267, i64 %140
  store double %266, ptr %268, align 8, !tbaa !176
  br label %270

269:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.9, ptr noundef null, i32 noundef 0) #13
  unreachable

270:
  %271 = add nuw nsw i64 %140, 1
  %272 = icmp eq i64 %271, %134
  br i1 %272, label %138, label %139, !llvm.loop !248
}

define linkonce_odr float @_FortranASumReal4(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !249)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !252
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !252
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !249
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %39

23:
  %24 = phi float [ %36, %35 ], [ 0.000000e+00, %20 ]
  %25 = phi i64 [ %37, %35 ], [ 0, %20 ]
  %26 = load ptr, ptr %7, align 8, !tbaa !67
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %25)
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %35, label %31

31:
  %32 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %25)
  %33 = load float, ptr %32, align 4, !tbaa !173
  %34 = fadd float %24, %33
  br label %35

35:
  %36 = phi float [ %34, %31 ], [ %24, %28 ]
  %37 = add nuw nsw i64 %25, 1
  %38 = icmp eq i64 %37, %21
  br i1 %38, label %39, label %23, !llvm.loop !175

39:
  %40 = phi float [ 0.000000e+00, %20 ], [ %36, %35 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret float %40
}

define linkonce_odr float @_FortranAProductReal4(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !255)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !258
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !258
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !255
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %39

23:
  %24 = phi float [ %36, %35 ], [ 1.000000e+00, %20 ]
  %25 = phi i64 [ %37, %35 ], [ 0, %20 ]
  %26 = load ptr, ptr %7, align 8, !tbaa !67
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %25)
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %35, label %31

31:
  %32 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %25)
  %33 = load float, ptr %32, align 4, !tbaa !173
  %34 = fmul float %24, %33
  br label %35

35:
  %36 = phi float [ %34, %31 ], [ %24, %28 ]
  %37 = add nuw nsw i64 %25, 1
  %38 = icmp eq i64 %37, %21
  br i1 %38, label %39, label %23, !llvm.loop !196

39:
  %40 = phi float [ 1.000000e+00, %20 ], [ %36, %35 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret float %40
}

define linkonce_odr float @_FortranAMaxvalReal4(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !261)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !264
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !264
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !261
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %47

23:
  %24 = phi float [ %44, %42 ], [ 0xC7EFFFFFE0000000, %20 ]
  %25 = phi i64 [ %43, %42 ], [ 0, %20 ]
  %26 = phi i64 [ %45, %42 ], [ 0, %20 ]
  %27 = load ptr, ptr %7, align 8, !tbaa !67
  %28 = icmp eq ptr %27, null
  br i1 %28, label %32, label %29

29:
  %30 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %26)
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %42, label %32

32:
  %33 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %26)
  %34 = load float, ptr %33, align 4, !tbaa !173
  %35 = icmp eq i64 %25, 0
  %36 = fcmp ogt float %34, %24
  %37 = fcmp uno float %24, 0.000000e+00
  %38 = or i1 %37, %36
  %39 = select i1 %35, i1 true, i1 %38
  %40 = select i1 %39, float %34, float %24
  %41 = add nsw i64 %25, 1
  br label %42

42:
  %43 = phi i64 [ %41, %32 ], [ %25, %29 ]
  %44 = phi float [ %40, %32 ], [ %24, %29 ]
  %45 = add nuw nsw i64 %26, 1
  %46 = icmp eq i64 %45, %21
  br i1 %46, label %47, label %23, !llvm.loop !216

47:
  %48 = phi float [ 0xC7EFFFFFE0000000, %20 ], [ %44, %42 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret float %48
}

define linkonce_odr float @_FortranAMinvalReal4(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !267)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !270
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !270
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !267
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %47

23:
  %24 = phi float [ %44, %42 ], [ 0x47EFFFFFE0000000, %20 ]
  %25 = phi i64 [ %43, %42 ], [ 0, %20 ]
  %26 = phi i64 [ %45, %42 ], [ 0, %20 ]
  %27 = load ptr, ptr %7, align 8, !tbaa !67
  %28 = icmp eq ptr %27, null
  br i1 %28, label %32, label %29

29:
  %30 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %26)
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %42, label %32

32:
  %33 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %26)
  %34 = load float, ptr %33, align 4, !tbaa !173
  %35 = icmp eq i64 %25, 0
  %36 = fcmp olt float %34, %24
  %37 = fcmp uno float %24, 0.000000e+00
  %38 = or i1 %37, %36
  %39 = select i1 %35, i1 true, i1 %38
  %40 = select i1 %39, float %34, float %24
  %41 = add nsw i64 %25, 1
  br label %42

42:
  %43 = phi i64 [ %41, %32 ], [ %25, %29 ]
  %44 = phi float [ %40, %32 ], [ %24, %29 ]
  %45 = add nuw nsw i64 %26, 1
  %46 = icmp eq i64 %45, %21
  br i1 %46, label %47, label %23, !llvm.loop !233

47:
  %48 = phi float [ 0x47EFFFFFE0000000, %20 ], [ %44, %42 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret float %48
}

define linkonce_odr float @_FortranANorm2_4(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %7 = load i8, ptr %6, align 4, !tbaa !7
  %8 = zext i8 %7 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %0, i32 noundef %8, i32 noundef 27)
  %9 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %18, label %55

11:
  %12 = fadd double %38, 1.000000e+00
  %13 = call double @llvm.sqrt.f64(double %12)
  %14 = fcmp ogt double %37, 0x58F0000000000000
  %15 = fcmp olt double %37, 0x26F0000000000000
  %16 = select i1 %15, double 0x6570000000000000, double 1.000000e+00
  %17 = select i1 %14, double 0x1A70000000000000, double %16
  br label %41

18:
  %19 = phi double [ %37, %36 ], [ 0.000000e+00, %4 ]
  %20 = phi double [ %38, %36 ], [ 0.000000e+00, %4 ]
  %21 = phi i64 [ %39, %36 ], [ 0, %4 ]
  %22 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %21)
  %23 = load float, ptr %22, align 4, !tbaa !173
  %24 = call float @llvm.fabs.f32(float %23)
  %25 = fpext float %24 to double
  %26 = fcmp oeq double %19, 0.000000e+00
  br i1 %26, label %36, label %27

27:
  %28 = fcmp olt double %19, %25
  %29 = select i1 %28, double %19, double %25
  %30 = select i1 %28, double %25, double %19
  %31 = fdiv double %29, %30
  %32 = fmul double %31, %31
  %33 = fmul double %20, %32
  %34 = select i1 %28, double %33, double %20
  %35 = fadd double %32, %34
  br label %36

36:
  %37 = phi double [ %30, %27 ], [ %25, %18 ]
  %38 = phi double [ %35, %27 ], [ %20, %18 ]
  %39 = add nuw nsw i64 %21, 1
  %40 = icmp eq i64 %39, %9
  br i1 %40, label %11, label %18, !llvm.loop !244

41:
  %42 = phi i64 [ %49, %41 ], [ 0, %11 ]
  %43 = phi double [ %48, %41 ], [ 0.000000e+00, %11 ]
  %44 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %42)
  %45 = load float, ptr %44, align 4, !tbaa !173
  %46 = fpext float %45 to double
  %47 = fmul double %17, %46
  %48 = call double @llvm.fmuladd.f64(double %47, double %47, double %43)
  %49 = add nuw nsw i64 %42, 1
  %50 = icmp eq i64 %49, %9
  br i1 %50, label %51, label %41, !llvm.loop !245

51:
  %52 = call double @llvm.sqrt.f64(double %48)
  %53 = fmul double %37, %13
  %54 = fdiv double %52, %17
  br label %55

55:
  %56 = phi double [ 0.000000e+00, %4 ], [ %53, %51 ]
  %57 = phi double [ 0.000000e+00, %4 ], [ %54, %51 ]
  %58 = call double @xad_surrogate(double noundef %56, double noundef %57) #14
  %59 = fptrunc double %58 to float
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret float %59
}

define linkonce_odr float @_FortranADotProductReal4(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %0, i32 noundef 1, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %1, i32 noundef 1, i32 noundef 27)
  %7 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = phi float [ 0.000000e+00, %4 ], [ %18, %11 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret float %10

11:
  %12 = phi i64 [ %19, %11 ], [ 0, %4 ]
  %13 = phi float [ %18, %11 ], [ 0.000000e+00, %4 ]
  %14 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %12)
  %15 = load float, ptr %14, align 4, !tbaa !173
  %16 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %12)
  %17 = load float, ptr %16, align 4, !tbaa !173
  %18 = call float @llvm.fmuladd.f32(float %15, float %17, float %13)
  %19 = add nuw nsw i64 %12, 1
  %20 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %21 = icmp slt i64 %19, %20
  br i1 %21, label %11, label %9, !llvm.loop !273
}

declare float @llvm.fmuladd.f32(float, float, float) #7

define linkonce_odr void @_FortranAMatmulReal4Real4(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readnone captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %10 = load i8, ptr %9, align 4, !tbaa !7
  %11 = zext i8 %10 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef %1, i32 noundef %11, i32 noundef 27)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %2, i32 noundef %14, i32 noundef 27)
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %16 = load i32, ptr %15, align 8, !tbaa !25
  %17 = icmp eq i32 %16, 2
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %21 = load i64, ptr %20, align 8, !tbaa !27
  %22 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %23 = load i64, ptr %22, align 8, !tbaa !27
  %24 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %25 = load i32, ptr %24, align 8, !tbaa !25
  %26 = add i32 %16, -2
  %27 = add i32 %26, %25
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %6, ptr noundef nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %29, ptr noundef nonnull align 4 dereferenceable(20) %28, i64 12, i1 false)
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %31 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %32 = load i64, ptr %30, align 8
  store i64 %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %34 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %35 = load i64, ptr %33, align 8
  store i64 %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %37 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %38 = load i64, ptr %36, align 8
  store i64 %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %40 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %41 = load i64, ptr %39, align 8
  store i64 %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %44 = load i64, ptr %42, align 8
  store i64 %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %46 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %47 = load i64, ptr %45, align 8
  store i64 %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 192
  %49 = load i64, ptr %48, align 8
  %50 = icmp sgt i32 %27, 0
  %51 = select i1 %17, i64 %19, i64 %23
  %52 = select i1 %50, i64 %51, i64 1
  %53 = icmp sgt i32 %27, 1
  %54 = select i1 %53, i64 %23, i64 1
  %55 = icmp sgt i32 %27, 2
  %56 = select i1 %55, i64 %23, i64 1
  %57 = icmp sgt i32 %27, 3
  %58 = select i1 %57, i64 %23, i64 1
  %59 = icmp sgt i32 %27, 4
  %60 = select i1 %59, i64 %23, i64 1
  %61 = icmp sgt i32 %27, 5
  %62 = select i1 %61, i64 %23, i64 1
  %63 = icmp sgt i32 %27, 6
  %64 = select i1 %63, i64 %23, i64 1
  %65 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 %27, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %52, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %6, i64 64
  store i64 %54, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 88
  store i64 %56, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store i64 %58, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %6, i64 136
  store i64 %60, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 160
  store i64 %62, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store i64 %64, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 192
  store i64 %49, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %74, align 8, !tbaa !17, !noalias !274
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 1, ptr %75, align 8, !tbaa !17, !noalias !274
  %76 = getelementptr inbounds nuw i8, ptr %6, i64 80
  store i64 1, ptr %76, align 8, !tbaa !17, !noalias !274
  %77 = getelementptr inbounds nuw i8, ptr %6, i64 104
  store i64 1, ptr %77, align 8, !tbaa !17, !noalias !274
  %78 = getelementptr inbounds nuw i8, ptr %6, i64 128
  store i64 1, ptr %78, align 8, !tbaa !17, !noalias !274
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 152
  store i64 1, ptr %79, align 8, !tbaa !17, !noalias !274
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store i64 1, ptr %80, align 8, !tbaa !17, !noalias !274
  %81 = select i1 %17, i64 %19, i64 1
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %6), !noalias !274
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %6), !noalias !274
  %82 = load ptr, ptr %6, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %83 = icmp sgt i64 %23, 0
  br i1 %83, label %84, label %93

84:
  %85 = icmp sgt i64 %81, 0
  %86 = icmp sgt i64 %21, 0
  br label %87

87:
  %88 = phi i64 [ 0, %84 ], [ %97, %96 ]
  br i1 %85, label %89, label %96

89:
  %90 = mul nsw i64 %88, %21
  %91 = mul nuw nsw i64 %88, %81
  %92 = getelementptr float, ptr %82, i64 %91
  br label %94

93:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  ret void

94:
  %95 = phi i64 [ 0, %89 ], [ %102, %99 ]
  br i1 %86, label %104, label %99

96:
  %97 = add nuw nsw i64 %88, 1
  %98 = icmp eq i64 %97, %23
  br i1 %98, label %93, label %87, !llvm.loop !277

99:
  %100 = phi float [ 0.000000e+00, %94 ], [ %114, %104 ]
  %101 = getelementptr float, ptr %92, i64 %95
  store float %100, ptr %101, align 4, !tbaa !173
  %102 = add nuw nsw i64 %95, 1
  %103 = icmp eq i64 %102, %81
  br i1 %103, label %96, label %94, !llvm.loop !278

104:
  %105 = phi i64 [ %115, %104 ], [ 0, %94 ]
  %106 = phi float [ %114, %104 ], [ 0.000000e+00, %94 ]
  %107 = mul nuw nsw i64 %105, %81
  %108 = add nuw nsw i64 %107, %95
  %109 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %108)
  %110 = load float, ptr %109, align 4, !tbaa !173
  %111 = add nuw nsw i64 %105, %90
  %112 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %111)
  %113 = load float, ptr %112, align 4, !tbaa !173
  %114 = call float @llvm.fmuladd.f32(float %110, float %113, float %106)
  %115 = add nuw nsw i64 %105, 1
  %116 = icmp eq i64 %115, %21
  br i1 %116, label %99, label %104, !llvm.loop !279
}

define linkonce_odr double @_FortranASumReal8(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !280)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !283
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !283
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !280
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %39

23:
  %24 = phi double [ %36, %35 ], [ 0.000000e+00, %20 ]
  %25 = phi i64 [ %37, %35 ], [ 0, %20 ]
  %26 = load ptr, ptr %7, align 8, !tbaa !67
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %25)
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %35, label %31

31:
  %32 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %25)
  %33 = load double, ptr %32, align 8, !tbaa !176
  %34 = fadd double %24, %33
  br label %35

35:
  %36 = phi double [ %34, %31 ], [ %24, %28 ]
  %37 = add nuw nsw i64 %25, 1
  %38 = icmp eq i64 %37, %21
  br i1 %38, label %39, label %23, !llvm.loop !178

39:
  %40 = phi double [ 0.000000e+00, %20 ], [ %36, %35 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret double %40
}

define linkonce_odr double @_FortranAProductReal8(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !286)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !289
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !289
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !286
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %39

23:
  %24 = phi double [ %36, %35 ], [ 1.000000e+00, %20 ]
  %25 = phi i64 [ %37, %35 ], [ 0, %20 ]
  %26 = load ptr, ptr %7, align 8, !tbaa !67
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %25)
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %35, label %31

31:
  %32 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %25)
  %33 = load double, ptr %32, align 8, !tbaa !176
  %34 = fmul double %24, %33
  br label %35

35:
  %36 = phi double [ %34, %31 ], [ %24, %28 ]
  %37 = add nuw nsw i64 %25, 1
  %38 = icmp eq i64 %37, %21
  br i1 %38, label %39, label %23, !llvm.loop !197

39:
  %40 = phi double [ 1.000000e+00, %20 ], [ %36, %35 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret double %40
}

define linkonce_odr double @_FortranAMaxvalReal8(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !292)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !295
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !295
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !292
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %47

23:
  %24 = phi double [ %44, %42 ], [ 0xFFEFFFFFFFFFFFFF, %20 ]
  %25 = phi i64 [ %43, %42 ], [ 0, %20 ]
  %26 = phi i64 [ %45, %42 ], [ 0, %20 ]
  %27 = load ptr, ptr %7, align 8, !tbaa !67
  %28 = icmp eq ptr %27, null
  br i1 %28, label %32, label %29

29:
  %30 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %26)
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %42, label %32

32:
  %33 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %26)
  %34 = load double, ptr %33, align 8, !tbaa !176
  %35 = icmp eq i64 %25, 0
  %36 = fcmp ogt double %34, %24
  %37 = fcmp uno double %24, 0.000000e+00
  %38 = or i1 %37, %36
  %39 = select i1 %35, i1 true, i1 %38
  %40 = select i1 %39, double %34, double %24
  %41 = add nsw i64 %25, 1
  br label %42

42:
  %43 = phi i64 [ %41, %32 ], [ %25, %29 ]
  %44 = phi double [ %40, %32 ], [ %24, %29 ]
  %45 = add nuw nsw i64 %26, 1
  %46 = icmp eq i64 %45, %21
  br i1 %46, label %47, label %23, !llvm.loop !217

47:
  %48 = phi double [ 0xFFEFFFFFFFFFFFFF, %20 ], [ %44, %42 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret double %48
}

define linkonce_odr double @_FortranAMinvalReal8(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %10, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  call void @llvm.experimental.noalias.scope.decl(metadata !298)
  %11 = icmp eq ptr %4, null
  br i1 %11, label %19, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %14 = load i8, ptr %13, align 4, !tbaa !7, !noalias !301
  %15 = zext i8 %14 to i32
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 21
  %17 = load i8, ptr %16, align 1, !tbaa !7, !noalias !301
  %18 = zext i8 %17 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %4, i32 noundef %15, i32 noundef %18)
  br label %20

19:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, i8 0, i64 200, i1 false), !alias.scope !298
  br label %20

20:
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %6)
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %47

23:
  %24 = phi double [ %44, %42 ], [ 0x7FEFFFFFFFFFFFFF, %20 ]
  %25 = phi i64 [ %43, %42 ], [ 0, %20 ]
  %26 = phi i64 [ %45, %42 ], [ 0, %20 ]
  %27 = load ptr, ptr %7, align 8, !tbaa !67
  %28 = icmp eq ptr %27, null
  br i1 %28, label %32, label %29

29:
  %30 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %7, i64 noundef %26)
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %42, label %32

32:
  %33 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %26)
  %34 = load double, ptr %33, align 8, !tbaa !176
  %35 = icmp eq i64 %25, 0
  %36 = fcmp olt double %34, %24
  %37 = fcmp uno double %24, 0.000000e+00
  %38 = or i1 %37, %36
  %39 = select i1 %35, i1 true, i1 %38
  %40 = select i1 %39, double %34, double %24
  %41 = add nsw i64 %25, 1
  br label %42

42:
  %43 = phi i64 [ %41, %32 ], [ %25, %29 ]
  %44 = phi double [ %40, %32 ], [ %24, %29 ]
  %45 = add nuw nsw i64 %26, 1
  %46 = icmp eq i64 %45, %21
  br i1 %46, label %47, label %23, !llvm.loop !234

47:
  %48 = phi double [ 0x7FEFFFFFFFFFFFFF, %20 ], [ %44, %42 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret double %48
}

define linkonce_odr double @_FortranANorm2_8(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %7 = load i8, ptr %6, align 4, !tbaa !7
  %8 = zext i8 %7 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %0, i32 noundef %8, i32 noundef 28)
  %9 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %10 = icmp sgt i64 %9, 0
  br i1 %10, label %18, label %53

11:
  %12 = fadd double %37, 1.000000e+00
  %13 = call double @llvm.sqrt.f64(double %12)
  %14 = fcmp ogt double %36, 0x58F0000000000000
  %15 = fcmp olt double %36, 0x26F0000000000000
  %16 = select i1 %15, double 0x6570000000000000, double 1.000000e+00
  %17 = select i1 %14, double 0x1A70000000000000, double %16
  br label %40

18:
  %19 = phi double [ %36, %35 ], [ 0.000000e+00, %4 ]
  %20 = phi double [ %37, %35 ], [ 0.000000e+00, %4 ]
  %21 = phi i64 [ %38, %35 ], [ 0, %4 ]
  %22 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %21)
  %23 = load double, ptr %22, align 8, !tbaa !176
  %24 = call double @llvm.fabs.f64(double %23)
  %25 = fcmp oeq double %19, 0.000000e+00
  br i1 %25, label %35, label %26

26:
  %27 = fcmp ogt double %24, %19
  %28 = select i1 %27, double %19, double %24
  %29 = select i1 %27, double %24, double %19
  %30 = fdiv double %28, %29
  %31 = fmul double %30, %30
  %32 = fmul double %20, %31
  %33 = select i1 %27, double %32, double %20
  %34 = fadd double %31, %33
  br label %35

35:
  %36 = phi double [ %29, %26 ], [ %24, %18 ]
  %37 = phi double [ %34, %26 ], [ %20, %18 ]
  %38 = add nuw nsw i64 %21, 1
  %39 = icmp eq i64 %38, %9
  br i1 %39, label %11, label %18, !llvm.loop !246

40:
  %41 = phi i64 [ %47, %40 ], [ 0, %11 ]
  %42 = phi double [ %46, %40 ], [ 0.000000e+00, %11 ]
  %43 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %41)
  %44 = load double, ptr %43, align 8, !tbaa !176
  %45 = fmul double %17, %44
  %46 = call double @llvm.fmuladd.f64(double %45, double %45, double %42)
  %47 = add nuw nsw i64 %41, 1
  %48 = icmp eq i64 %47, %9
  br i1 %48, label %49, label %40, !llvm.loop !247

49:
  %50 = call double @llvm.sqrt.f64(double %46)
  %51 = fmul double %36, %13
  %52 = fdiv double %50, %17
  br label %53

53:
  %54 = phi double [ 0.000000e+00, %4 ], [ %51, %49 ]
  %55 = phi double [ 0.000000e+00, %4 ], [ %52, %49 ]
  %56 = call double @xad_surrogate(double noundef %54, double noundef %55) #14
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret double %56
}

define linkonce_odr double @_FortranADotProductReal8(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %0, i32 noundef 1, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %1, i32 noundef 1, i32 noundef 28)
  %7 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = phi double [ 0.000000e+00, %4 ], [ %18, %11 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  ret double %10

11:
  %12 = phi i64 [ %19, %11 ], [ 0, %4 ]
  %13 = phi double [ %18, %11 ], [ 0.000000e+00, %4 ]
  %14 = call ptr @xad_fortran_element(ptr noundef nonnull %5, i64 noundef %12)
  %15 = load double, ptr %14, align 8, !tbaa !176
  %16 = call ptr @xad_fortran_element(ptr noundef nonnull %6, i64 noundef %12)
  %17 = load double, ptr %16, align 8, !tbaa !176
  %18 = call double @llvm.fmuladd.f64(double %15, double %17, double %13)
  %19 = add nuw nsw i64 %12, 1
  %20 = call i64 @xad_fortran_count(ptr noundef nonnull %5)
  %21 = icmp slt i64 %19, %20
  br i1 %21, label %11, label %9, !llvm.loop !304
}

declare double @llvm.fmuladd.f64(double, double, double) #7

define linkonce_odr void @_FortranAMatmulReal8Real8(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readnone captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #12
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %10 = load i8, ptr %9, align 4, !tbaa !7
  %11 = zext i8 %10 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef %1, i32 noundef %11, i32 noundef 28)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #12
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef %2, i32 noundef %14, i32 noundef 28)
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %16 = load i32, ptr %15, align 8, !tbaa !25
  %17 = icmp eq i32 %16, 2
  %18 = getelementptr inbounds nuw i8, ptr %7, i64 40
  %19 = load i64, ptr %18, align 8
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %21 = load i64, ptr %20, align 8, !tbaa !27
  %22 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %23 = load i64, ptr %22, align 8, !tbaa !27
  %24 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %25 = load i32, ptr %24, align 8, !tbaa !25
  %26 = add i32 %16, -2
  %27 = add i32 %26, %25
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %6, ptr noundef nonnull align 8 dereferenceable(16) %7, i64 16, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 20
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %29, ptr noundef nonnull align 4 dereferenceable(20) %28, i64 12, i1 false)
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 48
  %31 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %32 = load i64, ptr %30, align 8
  store i64 %32, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 72
  %34 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %35 = load i64, ptr %33, align 8
  store i64 %35, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %37 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %38 = load i64, ptr %36, align 8
  store i64 %38, ptr %37, align 8
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 120
  %40 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %41 = load i64, ptr %39, align 8
  store i64 %41, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %7, i64 144
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %44 = load i64, ptr %42, align 8
  store i64 %44, ptr %43, align 8
  %45 = getelementptr inbounds nuw i8, ptr %7, i64 168
  %46 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %47 = load i64, ptr %45, align 8
  store i64 %47, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %7, i64 192
  %49 = load i64, ptr %48, align 8
  %50 = icmp sgt i32 %27, 0
  %51 = select i1 %17, i64 %19, i64 %23
  %52 = select i1 %50, i64 %51, i64 1
  %53 = icmp sgt i32 %27, 1
  %54 = select i1 %53, i64 %23, i64 1
  %55 = icmp sgt i32 %27, 2
  %56 = select i1 %55, i64 %23, i64 1
  %57 = icmp sgt i32 %27, 3
  %58 = select i1 %57, i64 %23, i64 1
  %59 = icmp sgt i32 %27, 4
  %60 = select i1 %59, i64 %23, i64 1
  %61 = icmp sgt i32 %27, 5
  %62 = select i1 %61, i64 %23, i64 1
  %63 = icmp sgt i32 %27, 6
  %64 = select i1 %63, i64 %23, i64 1
  %65 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store i32 %27, ptr %65, align 8
  %66 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %52, ptr %66, align 8
  %67 = getelementptr inbounds nuw i8, ptr %6, i64 64
  store i64 %54, ptr %67, align 8
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 88
  store i64 %56, ptr %68, align 8
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store i64 %58, ptr %69, align 8
  %70 = getelementptr inbounds nuw i8, ptr %6, i64 136
  store i64 %60, ptr %70, align 8
  %71 = getelementptr inbounds nuw i8, ptr %6, i64 160
  store i64 %62, ptr %71, align 8
  %72 = getelementptr inbounds nuw i8, ptr %6, i64 184
  store i64 %64, ptr %72, align 8
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 192
  store i64 %49, ptr %73, align 8
  %74 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 1, ptr %74, align 8, !tbaa !17, !noalias !305
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 1, ptr %75, align 8, !tbaa !17, !noalias !305
  %76 = getelementptr inbounds nuw i8, ptr %6, i64 80
  store i64 1, ptr %76, align 8, !tbaa !17, !noalias !305
  %77 = getelementptr inbounds nuw i8, ptr %6, i64 104
  store i64 1, ptr %77, align 8, !tbaa !17, !noalias !305
  %78 = getelementptr inbounds nuw i8, ptr %6, i64 128
  store i64 1, ptr %78, align 8, !tbaa !17, !noalias !305
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 152
  store i64 1, ptr %79, align 8, !tbaa !17, !noalias !305
  %80 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store i64 1, ptr %80, align 8, !tbaa !17, !noalias !305
  %81 = select i1 %17, i64 %19, i64 1
  call void @xad_fortran_allocate(ptr noundef nonnull align 8 %6), !noalias !305
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull align 8 %6), !noalias !305
  %82 = load ptr, ptr %6, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %83 = icmp sgt i64 %23, 0
  br i1 %83, label %84, label %93

84:
  %85 = icmp sgt i64 %81, 0
  %86 = icmp sgt i64 %21, 0
  br label %87

87:
  %88 = phi i64 [ 0, %84 ], [ %97, %96 ]
  br i1 %85, label %89, label %96

89:
  %90 = mul nsw i64 %88, %21
  %91 = mul nuw nsw i64 %88, %81
  %92 = getelementptr double, ptr %82, i64 %91
  br label %94

93:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #12
  ret void

94:
  %95 = phi i64 [ 0, %89 ], [ %102, %99 ]
  br i1 %86, label %104, label %99

96:
  %97 = add nuw nsw i64 %88, 1
  %98 = icmp eq i64 %97, %23
  br i1 %98, label %93, label %87, !llvm.loop !308

99:
  %100 = phi double [ 0.000000e+00, %94 ], [ %114, %104 ]
  %101 = getelementptr double, ptr %92, i64 %95
  store double %100, ptr %101, align 8, !tbaa !176
  %102 = add nuw nsw i64 %95, 1
  %103 = icmp eq i64 %102, %81
  br i1 %103, label %96, label %94, !llvm.loop !309

104:
  %105 = phi i64 [ %115, %104 ], [ 0, %94 ]
  %106 = phi double [ %114, %104 ], [ 0.000000e+00, %94 ]
  %107 = mul nuw nsw i64 %105, %81
  %108 = add nuw nsw i64 %107, %95
  %109 = call ptr @xad_fortran_element(ptr noundef nonnull %7, i64 noundef %108)
  %110 = load double, ptr %109, align 8, !tbaa !176
  %111 = add nuw nsw i64 %105, %90
  %112 = call ptr @xad_fortran_element(ptr noundef nonnull %8, i64 noundef %111)
  %113 = load double, ptr %112, align 8, !tbaa !176
  %114 = call double @llvm.fmuladd.f64(double %110, double %113, double %106)
  %115 = add nuw nsw i64 %105, 1
  %116 = icmp eq i64 %115, %21
  br i1 %116, label %99, label %104, !llvm.loop !310
}

declare void @xad_fortran_describe(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

declare <2 x float> @__mulsc3(float, float, float, float) local_unnamed_addr

declare { double, double } @__muldc3(double, double, double, double) local_unnamed_addr

declare double @llvm.fabs.f64(double) #7

declare double @xad_surrogate(double noundef, double noundef) local_unnamed_addr #9

declare double @llvm.sqrt.f64(double) #7

declare i64 @llvm.smax.i64(i64, i64) #10

declare i64 @llvm.smin.i64(i64, i64) #10

declare float @llvm.fabs.f32(float) #10

declare void @llvm.experimental.noalias.scope.decl(metadata) #11

declare i32 @llvm.smax.i32(i32, i32) #10

declare i32 @llvm.smin.i32(i32, i32) #10

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { alwaysinline uwtable "min-legal-vector-width"="64" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #12 = { nounwind }
attributes #13 = { noreturn }
attributes #14 = { nounwind willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{i64 0, i64 8, !9, i64 8, i64 8, !12, i64 16, i64 4, !3, i64 20, i64 4, !3, i64 24, i64 8, !14, i64 32, i64 168, !7}
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"long", !5, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 _ZTS4Type", !11, i64 0}
!16 = !{i64 0, i64 8, !12, i64 8, i64 8, !12, i64 16, i64 8, !12}
!17 = !{!18, !13, i64 0}
!18 = !{!"", !13, i64 0, !13, i64 8, !13, i64 16}
!19 = !{!20}
!20 = distinct !{!20, !21, !"create: argument 0"}
!21 = distinct !{!21, !"create"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"view: argument 0"}
!24 = distinct !{!24, !"view"}
!25 = !{!26, !4, i64 16}
!26 = !{!"", !10, i64 0, !13, i64 8, !4, i64 16, !4, i64 20, !15, i64 24, !5, i64 32}
!27 = !{!18, !13, i64 8}
!28 = !{!18, !13, i64 16}
!29 = !{!30}
!30 = distinct !{!30, !31, !"create: argument 0"}
!31 = distinct !{!31, !"create"}
!32 = !{!33}
!33 = distinct !{!33, !34, !"view: argument 0"}
!34 = distinct !{!34, !"view"}
!35 = !{!36}
!36 = distinct !{!36, !37, !"view: argument 0"}
!37 = distinct !{!37, !"view"}
!38 = !{!39}
!39 = distinct !{!39, !40, !"optional: argument 0"}
!40 = distinct !{!40, !"optional"}
!41 = !{!42, !39}
!42 = distinct !{!42, !43, !"view: argument 0"}
!43 = distinct !{!43, !"view"}
!44 = !{!45}
!45 = distinct !{!45, !46, !"optional: argument 0"}
!46 = distinct !{!46, !"optional"}
!47 = !{!48, !45}
!48 = distinct !{!48, !49, !"view: argument 0"}
!49 = distinct !{!49, !"view"}
!50 = !{!51}
!51 = distinct !{!51, !52, !"create: argument 0"}
!52 = distinct !{!52, !"create"}
!53 = !{!26, !13, i64 8}
!54 = distinct !{!54, !55, !56}
!55 = !{!"llvm.loop.mustprogress"}
!56 = !{!"llvm.loop.unroll.disable"}
!57 = !{!58}
!58 = distinct !{!58, !59, !"view: argument 0"}
!59 = distinct !{!59, !"view"}
!60 = !{!61}
!61 = distinct !{!61, !62, !"view: argument 0"}
!62 = distinct !{!62, !"view"}
!63 = !{!64}
!64 = distinct !{!64, !65, !"create: argument 0"}
!65 = distinct !{!65, !"create"}
!66 = distinct !{!66, !55, !56}
!67 = !{!26, !10, i64 0}
!68 = distinct !{!68, !55, !56}
!69 = !{!70}
!70 = distinct !{!70, !71, !"scalar: argument 0"}
!71 = distinct !{!71, !"scalar"}
!72 = !{!73}
!73 = distinct !{!73, !74, !"view: argument 0"}
!74 = distinct !{!74, !"view"}
!75 = !{!76}
!76 = distinct !{!76, !77, !"create: argument 0"}
!77 = distinct !{!77, !"create"}
!78 = !{!79}
!79 = distinct !{!79, !80, !"view: argument 0"}
!80 = distinct !{!80, !"view"}
!81 = !{!82}
!82 = distinct !{!82, !83, !"view: argument 0"}
!83 = distinct !{!83, !"view"}
!84 = !{!85}
!85 = distinct !{!85, !86, !"optional: argument 0"}
!86 = distinct !{!86, !"optional"}
!87 = !{!88, !85}
!88 = distinct !{!88, !89, !"view: argument 0"}
!89 = distinct !{!89, !"view"}
!90 = !{!91}
!91 = distinct !{!91, !92, !"create: argument 0"}
!92 = distinct !{!92, !"create"}
!93 = !{!26, !4, i64 20}
!94 = !{!95}
!95 = distinct !{!95, !96, !"scalar: argument 0"}
!96 = distinct !{!96, !"scalar"}
!97 = !{!98}
!98 = distinct !{!98, !99, !"view: argument 0"}
!99 = distinct !{!99, !"view"}
!100 = !{!101}
!101 = distinct !{!101, !102, !"optional: argument 0"}
!102 = distinct !{!102, !"optional"}
!103 = !{!104, !101}
!104 = distinct !{!104, !105, !"view: argument 0"}
!105 = distinct !{!105, !"view"}
!106 = !{!107}
!107 = distinct !{!107, !108, !"create: argument 0"}
!108 = distinct !{!108, !"create"}
!109 = !{!110}
!110 = distinct !{!110, !111, !"view: argument 0"}
!111 = distinct !{!111, !"view"}
!112 = !{!113}
!113 = distinct !{!113, !114, !"view: argument 0"}
!114 = distinct !{!114, !"view"}
!115 = !{!116}
!116 = distinct !{!116, !117, !"optional: argument 0"}
!117 = distinct !{!117, !"optional"}
!118 = !{!119, !116}
!119 = distinct !{!119, !120, !"view: argument 0"}
!120 = distinct !{!120, !"view"}
!121 = distinct !{!121, !55, !56}
!122 = !{!123}
!123 = distinct !{!123, !124, !"create: argument 0"}
!124 = distinct !{!124, !"create"}
!125 = distinct !{!125, !55, !56}
!126 = !{!127}
!127 = distinct !{!127, !128, !"view: argument 0"}
!128 = distinct !{!128, !"view"}
!129 = !{!130}
!130 = distinct !{!130, !131, !"view: argument 0"}
!131 = distinct !{!131, !"view"}
!132 = !{!133}
!133 = distinct !{!133, !134, !"view: argument 0"}
!134 = distinct !{!134, !"view"}
!135 = !{!26, !15, i64 24}
!136 = !{!137}
!137 = distinct !{!137, !138, !"create: argument 0"}
!138 = distinct !{!138, !"create"}
!139 = distinct !{!139, !55, !56}
!140 = !{!141}
!141 = distinct !{!141, !142, !"view: argument 0"}
!142 = distinct !{!142, !"view"}
!143 = !{!144}
!144 = distinct !{!144, !145, !"view: argument 0"}
!145 = distinct !{!145, !"view"}
!146 = !{!147}
!147 = distinct !{!147, !148, !"create: argument 0"}
!148 = distinct !{!148, !"create"}
!149 = !{!150}
!150 = distinct !{!150, !151, !"view: argument 0"}
!151 = distinct !{!151, !"view"}
!152 = !{!153}
!153 = distinct !{!153, !154, !"view: argument 0"}
!154 = distinct !{!154, !"view"}
!155 = !{!156}
!156 = distinct !{!156, !157, !"view: argument 0"}
!157 = distinct !{!157, !"view"}
!158 = !{!159}
!159 = distinct !{!159, !160, !"create: argument 0"}
!160 = distinct !{!160, !"create"}
!161 = !{!162}
!162 = distinct !{!162, !163, !"view: argument 0"}
!163 = distinct !{!163, !"view"}
!164 = !{!165}
!165 = distinct !{!165, !166, !"optional: argument 0"}
!166 = distinct !{!166, !"optional"}
!167 = !{!168, !165}
!168 = distinct !{!168, !169, !"view: argument 0"}
!169 = distinct !{!169, !"view"}
!170 = !{!171}
!171 = distinct !{!171, !172, !"create: argument 0"}
!172 = distinct !{!172, !"create"}
!173 = !{!174, !174, i64 0}
!174 = !{!"float", !5, i64 0}
!175 = distinct !{!175, !55, !56}
!176 = !{!177, !177, i64 0}
!177 = !{!"double", !5, i64 0}
!178 = distinct !{!178, !55, !56}
!179 = distinct !{!179, !55, !56}
!180 = distinct !{!180, !55, !56}
!181 = distinct !{!181, !55, !56}
!182 = distinct !{!182, !55, !56}
!183 = distinct !{!183, !55, !56}
!184 = !{!185}
!185 = distinct !{!185, !186, !"view: argument 0"}
!186 = distinct !{!186, !"view"}
!187 = !{!188}
!188 = distinct !{!188, !189, !"optional: argument 0"}
!189 = distinct !{!189, !"optional"}
!190 = !{!191, !188}
!191 = distinct !{!191, !192, !"view: argument 0"}
!192 = distinct !{!192, !"view"}
!193 = !{!194}
!194 = distinct !{!194, !195, !"create: argument 0"}
!195 = distinct !{!195, !"create"}
!196 = distinct !{!196, !55, !56}
!197 = distinct !{!197, !55, !56}
!198 = distinct !{!198, !55, !56}
!199 = distinct !{!199, !55, !56}
!200 = !{!"branch_weights", i32 1, i32 1048575}
!201 = distinct !{!201, !55, !56}
!202 = distinct !{!202, !55, !56}
!203 = distinct !{!203, !55, !56}
!204 = !{!205}
!205 = distinct !{!205, !206, !"view: argument 0"}
!206 = distinct !{!206, !"view"}
!207 = !{!208}
!208 = distinct !{!208, !209, !"optional: argument 0"}
!209 = distinct !{!209, !"optional"}
!210 = !{!211, !208}
!211 = distinct !{!211, !212, !"view: argument 0"}
!212 = distinct !{!212, !"view"}
!213 = !{!214}
!214 = distinct !{!214, !215, !"create: argument 0"}
!215 = distinct !{!215, !"create"}
!216 = distinct !{!216, !55, !56}
!217 = distinct !{!217, !55, !56}
!218 = distinct !{!218, !55, !56}
!219 = distinct !{!219, !55, !56}
!220 = distinct !{!220, !55, !56}
!221 = !{!222}
!222 = distinct !{!222, !223, !"view: argument 0"}
!223 = distinct !{!223, !"view"}
!224 = !{!225}
!225 = distinct !{!225, !226, !"optional: argument 0"}
!226 = distinct !{!226, !"optional"}
!227 = !{!228, !225}
!228 = distinct !{!228, !229, !"view: argument 0"}
!229 = distinct !{!229, !"view"}
!230 = !{!231}
!231 = distinct !{!231, !232, !"create: argument 0"}
!232 = distinct !{!232, !"create"}
!233 = distinct !{!233, !55, !56}
!234 = distinct !{!234, !55, !56}
!235 = distinct !{!235, !55, !56}
!236 = distinct !{!236, !55, !56}
!237 = distinct !{!237, !55, !56}
!238 = !{!239}
!239 = distinct !{!239, !240, !"view: argument 0"}
!240 = distinct !{!240, !"view"}
!241 = !{!242}
!242 = distinct !{!242, !243, !"create: argument 0"}
!243 = distinct !{!243, !"create"}
!244 = distinct !{!244, !55, !56}
!245 = distinct !{!245, !55, !56}
!246 = distinct !{!246, !55, !56}
!247 = distinct !{!247, !55, !56}
!248 = distinct !{!248, !55, !56}
!249 = !{!250}
!250 = distinct !{!250, !251, !"optional: argument 0"}
!251 = distinct !{!251, !"optional"}
!252 = !{!253, !250}
!253 = distinct !{!253, !254, !"view: argument 0"}
!254 = distinct !{!254, !"view"}
!255 = !{!256}
!256 = distinct !{!256, !257, !"optional: argument 0"}
!257 = distinct !{!257, !"optional"}
!258 = !{!259, !256}
!259 = distinct !{!259, !260, !"view: argument 0"}
!260 = distinct !{!260, !"view"}
!261 = !{!262}
!262 = distinct !{!262, !263, !"optional: argument 0"}
!263 = distinct !{!263, !"optional"}
!264 = !{!265, !262}
!265 = distinct !{!265, !266, !"view: argument 0"}
!266 = distinct !{!266, !"view"}
!267 = !{!268}
!268 = distinct !{!268, !269, !"optional: argument 0"}
!269 = distinct !{!269, !"optional"}
!270 = !{!271, !268}
!271 = distinct !{!271, !272, !"view: argument 0"}
!272 = distinct !{!272, !"view"}
!273 = distinct !{!273, !55, !56}
!274 = !{!275}
!275 = distinct !{!275, !276, !"create: argument 0"}
!276 = distinct !{!276, !"create"}
!277 = distinct !{!277, !55, !56}
!278 = distinct !{!278, !55, !56}
!279 = distinct !{!279, !55, !56}
!280 = !{!281}
!281 = distinct !{!281, !282, !"optional: argument 0"}
!282 = distinct !{!282, !"optional"}
!283 = !{!284, !281}
!284 = distinct !{!284, !285, !"view: argument 0"}
!285 = distinct !{!285, !"view"}
!286 = !{!287}
!287 = distinct !{!287, !288, !"optional: argument 0"}
!288 = distinct !{!288, !"optional"}
!289 = !{!290, !287}
!290 = distinct !{!290, !291, !"view: argument 0"}
!291 = distinct !{!291, !"view"}
!292 = !{!293}
!293 = distinct !{!293, !294, !"optional: argument 0"}
!294 = distinct !{!294, !"optional"}
!295 = !{!296, !293}
!296 = distinct !{!296, !297, !"view: argument 0"}
!297 = distinct !{!297, !"view"}
!298 = !{!299}
!299 = distinct !{!299, !300, !"optional: argument 0"}
!300 = distinct !{!300, !"optional"}
!301 = !{!302, !299}
!302 = distinct !{!302, !303, !"view: argument 0"}
!303 = distinct !{!303, !"view"}
!304 = distinct !{!304, !55, !56}
!305 = !{!306}
!306 = distinct !{!306, !307, !"create: argument 0"}
!307 = distinct !{!307, !"create"}
!308 = distinct !{!308, !55, !56}
!309 = distinct !{!309, !55, !56}
!310 = distinct !{!310, !55, !56}
