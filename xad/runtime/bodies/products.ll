; Made by `make bodies` from products.c (fcbd5853df07c7a1). Do not edit.

%struct.anon = type { i64, i64, i64, ptr, ptr, [24 x i8], i64, i64, i64, i32, i8, [35 x i8] }
%struct.timespec = type { i64, i64 }
%struct.Part = type { i64, i64 }
%struct.cpu_set_t = type { [16 x i64] }
%struct.Dl_info = type { ptr, ptr, ptr, ptr }
%struct.Product = type { i64, i64, i64, ptr, i64, i64, ptr, i64, i64, ptr, i64, i64, i64 }

@xad_product_f32.known = internal global ptr null, align 8
@.str = private unnamed_addr constant [12 x i8] c"cblas_sgemm\00", align 1
@xad_product_f64.known = internal global ptr null, align 8
@.str.1 = private unnamed_addr constant [12 x i8] c"cblas_dgemm\00", align 1
@xad_product_f32_wide.known = internal global ptr null, align 8
@xad_product_f64_wide.known = internal global ptr null, align 8
@xad_workers = internal global %struct.anon zeroinitializer, align 64
@.str.2 = private unnamed_addr constant [16 x i8] c"OMP_NUM_THREADS\00", align 1
@.str.3 = private unnamed_addr constant [9 x i8] c"XAD_BLAS\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"libopenblas.so.0\00", align 1
@.str.5 = private unnamed_addr constant [13 x i8] c"libmkl_rt.so\00", align 1
@.str.6 = private unnamed_addr constant [13 x i8] c"libblis.so.4\00", align 1
@.str.7 = private unnamed_addr constant [22 x i8] c"openblas_get_corename\00", align 1
@.str.8 = private unnamed_addr constant [8 x i8] c"Haswell\00", align 1
@.str.9 = private unnamed_addr constant [4 x i8] c"Zen\00", align 1
@.str.10 = private unnamed_addr constant [9 x i8] c"Prescott\00", align 1

define linkonce_odr void @xad_workers_loop(ptr noundef readnone captures(none) %0, ptr noundef captures(none) initializes((16, 24)) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = load i64, ptr %1, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %7, ptr %8, align 8, !tbaa !7
  %9 = icmp sgt i64 %7, 1
  br i1 %9, label %10, label %12

10:
  %11 = tail call fastcc i64 @xad_workers_reserve()
  br label %12

12:
  %13 = phi i64 [ %11, %10 ], [ 1, %6 ]
  tail call fastcc void @xad_workers_run(i64 noundef %13, i64 noundef %7, ptr noundef %2, ptr noundef %3)
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc void @xad_workers_run(i64 noundef %0, i64 noundef %1, ptr noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = alloca %struct.timespec, align 8
  %6 = alloca %struct.timespec, align 8
  %7 = alloca %struct.Part, align 8
  %8 = icmp slt i64 %0, 2
  br i1 %8, label %9, label %17

9:
  %10 = icmp sgt i64 %1, 0
  br i1 %10, label %11, label %44

11:
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 8
  br label %13

13:
  %14 = phi i64 [ 0, %11 ], [ %15, %13 ]
  store i64 %14, ptr %7, align 8, !tbaa !9
  store i64 %1, ptr %12, align 8, !tbaa !11
  call void %2(ptr noundef null, ptr noundef nonnull %7, ptr noundef %3)
  %15 = add nuw nsw i64 %14, 1
  %16 = icmp eq i64 %15, %1
  br i1 %16, label %44, label %13, !llvm.loop !12

17:
  store ptr %2, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 24), align 8, !tbaa !15
  store ptr %3, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 32), align 32, !tbaa !18
  store atomic i64 %1, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 8) release, align 8
  store atomic i64 %1, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 16) release, align 16
  %18 = tail call i64 @llvm.smin.i64(i64 %0, i64 %1)
  store atomic i64 %18, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 72) release, align 8
  %19 = sub nsw i64 64, %1
  %20 = lshr i64 -1, %19
  store atomic i64 %20, ptr @xad_workers release, align 64
  tail call fastcc void @xad_workers_recruit()
  tail call fastcc void @xad_workers_drain(i64 noundef 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  %21 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %6) #20
  %22 = load i64, ptr %6, align 8, !tbaa !19
  %23 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %24 = load i64, ptr %23, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  %25 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 16) acquire, align 16
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %29, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %5, i64 8
  br label %30

29:
  store atomic i8 0, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 92) release, align 4
  br label %44

30:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #20
  %31 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %5) #20
  %32 = load i64, ptr %5, align 8, !tbaa !19
  %33 = load i64, ptr %28, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #20
  %34 = sub i64 %32, %22
  %35 = mul i64 %34, 1000000000
  %36 = sub i64 %33, %24
  %37 = add i64 %36, %35
  %38 = icmp sgt i64 %37, 50000
  br i1 %38, label %39, label %41

39:
  %40 = call i32 @usleep(i32 noundef 20)
  br label %41

41:
  %42 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 16) acquire, align 16
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %29, label %30, !llvm.loop !22

44:
  ret void
}

define internal fastcc i64 @xad_workers_reserve() unnamed_addr #3 {
  %1 = alloca %struct.cpu_set_t, align 8
  %2 = alloca %struct.Dl_info, align 8
  %3 = load atomic i8, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 92) acquire, align 4
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %5, label %45

5:
  %6 = atomicrmw xchg ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 92), i8 1 acquire, align 4
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %8, label %45

8:
  %9 = load i32, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 88), align 8, !tbaa !23
  %10 = tail call i32 @getpid() #20
  %11 = icmp eq i32 %9, %10
  br i1 %11, label %20, label %12

12:
  %13 = tail call i32 @getpid() #20
  store i32 %13, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 88), align 8, !tbaa !23
  store atomic i64 0, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64) release, align 64
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #20
  %14 = call i32 @dladdr(ptr noundef nonnull @xad_workers, ptr noundef nonnull %2) #20
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %19, label %16

16:
  %17 = load ptr, ptr %2, align 8, !tbaa !24
  %18 = call ptr @dlopen(ptr noundef %17, i32 noundef 4101) #20
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #20
  br label %20

20:
  %21 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64) acquire, align 64
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %39

23:
  %24 = call ptr @getenv(ptr noundef nonnull @.str.2) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #20
  %25 = icmp eq ptr %24, null
  br i1 %25, label %31, label %26

26:
  %27 = call i64 @strtol(ptr noundef nonnull captures(none) %24, ptr noundef null, i32 noundef 10) #20
  %28 = icmp sgt i64 %27, 0
  br i1 %28, label %29, label %31

29:
  %30 = call i64 @strtol(ptr noundef nonnull captures(none) %24, ptr noundef null, i32 noundef 10) #20
  br label %37

31:
  %32 = call i32 @sched_getaffinity(i32 noundef 0, i64 noundef 128, ptr noundef nonnull %1) #20
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %37

34:
  %35 = call i32 @__sched_cpucount(i64 noundef 128, ptr noundef nonnull %1) #20
  %36 = sext i32 %35 to i64
  br label %37

37:
  %38 = phi i64 [ %30, %29 ], [ %36, %34 ], [ 1, %31 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #20
  store i64 %38, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 80), align 16, !tbaa !27
  br label %41

39:
  %40 = load i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 80), align 16, !tbaa !27
  br label %41

41:
  %42 = phi i64 [ %40, %39 ], [ %38, %37 ]
  %43 = icmp slt i64 %42, 2
  br i1 %43, label %44, label %45

44:
  store atomic i8 0, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 92) release, align 4
  br label %45

45:
  %46 = phi i64 [ 1, %0 ], [ 1, %5 ], [ %42, %44 ], [ %42, %41 ]
  ret i64 %46
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_product_f32(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11, i64 noundef %12) local_unnamed_addr #2 {
  %14 = alloca %struct.Product, align 8
  br label %15

15:
  %16 = phi i64 [ %0, %13 ], [ %17, %15 ]
  %17 = phi i64 [ %1, %13 ], [ %16, %15 ]
  %18 = phi ptr [ %3, %13 ], [ %21, %15 ]
  %19 = phi i64 [ %4, %13 ], [ %23, %15 ]
  %20 = phi i64 [ %5, %13 ], [ %22, %15 ]
  %21 = phi ptr [ %6, %13 ], [ %18, %15 ]
  %22 = phi i64 [ %7, %13 ], [ %20, %15 ]
  %23 = phi i64 [ %8, %13 ], [ %19, %15 ]
  %24 = phi i64 [ %10, %13 ], [ %25, %15 ]
  %25 = phi i64 [ %11, %13 ], [ 1, %15 ]
  %26 = icmp eq i64 %24, 1
  %27 = icmp ne i64 %25, 1
  %28 = and i1 %26, %27
  br i1 %28, label %15, label %29

29:
  %30 = load atomic i64, ptr @xad_product_f32.known acquire, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = icmp eq i64 %30, 0
  br i1 %32, label %33, label %38

33:
  %34 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str, i32 noundef 0)
  %35 = icmp eq ptr %34, null
  %36 = select i1 %35, ptr @xad_product_f32.known, ptr %34
  %37 = ptrtoint ptr %36 to i64
  store atomic i64 %37, ptr @xad_product_f32.known release, align 8
  br label %38

38:
  %39 = phi ptr [ %31, %29 ], [ %36, %33 ]
  %40 = icmp eq ptr %39, @xad_product_f32.known
  %41 = select i1 %40, ptr null, ptr %39
  %42 = icmp ne i64 %20, 1
  %43 = icmp sgt i64 %2, %19
  %44 = icmp sgt i64 %19, 2147483647
  %45 = or i1 %43, %44
  %46 = or i1 %42, %45
  %47 = icmp eq i64 %19, 0
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %49, label %56

49:
  %50 = icmp eq i64 %19, 1
  %51 = icmp sle i64 %16, %20
  %52 = icmp slt i64 %20, 2147483648
  %53 = and i1 %51, %52
  %54 = and i1 %50, %53
  %55 = select i1 %54, i64 %20, i64 0
  br label %56

56:
  %57 = phi i64 [ %55, %49 ], [ %19, %38 ]
  %58 = icmp ne i64 %23, 1
  %59 = icmp sgt i64 %17, %22
  %60 = icmp sgt i64 %22, 2147483647
  %61 = or i1 %59, %60
  %62 = or i1 %58, %61
  %63 = icmp eq i64 %22, 0
  %64 = select i1 %62, i1 true, i1 %63
  br i1 %64, label %65, label %72

65:
  %66 = icmp eq i64 %22, 1
  %67 = icmp sle i64 %2, %23
  %68 = icmp slt i64 %23, 2147483648
  %69 = and i1 %67, %68
  %70 = and i1 %66, %69
  %71 = select i1 %70, i64 %23, i64 0
  br label %72

72:
  %73 = phi i64 [ %71, %65 ], [ %22, %56 ]
  %74 = icmp ne ptr %41, null
  %75 = icmp ne i64 %57, 0
  %76 = and i1 %74, %75
  %77 = icmp ne i64 %73, 0
  %78 = and i1 %76, %77
  br i1 %78, label %79, label %106

79:
  %80 = icmp sgt i64 %17, %24
  %81 = icmp sgt i64 %24, 2147483647
  %82 = or i1 %80, %81
  %83 = icmp eq i64 %24, 0
  %84 = or i1 %82, %83
  %85 = or i1 %84, %27
  br i1 %85, label %106, label %86

86:
  %87 = or i64 %16, %2
  %88 = or i64 %87, %17
  %89 = icmp slt i64 %88, 2147483648
  br i1 %89, label %96, label %90

90:
  %91 = mul i64 %16, %2
  %92 = mul i64 %91, %17
  %93 = icmp slt i64 %92, 67108864
  %94 = sdiv i64 %92, 1048576
  %95 = select i1 %93, i64 %94, i64 64
  br label %113

96:
  %97 = select i1 %48, i32 112, i32 111
  %98 = select i1 %64, i32 112, i32 111
  %99 = trunc i64 %16 to i32
  %100 = trunc i64 %17 to i32
  %101 = trunc i64 %2 to i32
  %102 = trunc i64 %57 to i32
  %103 = trunc i64 %73 to i32
  %104 = sitofp i64 %12 to float
  %105 = trunc i64 %24 to i32
  tail call void %41(i32 noundef 101, i32 noundef %97, i32 noundef %98, i32 noundef %99, i32 noundef %100, i32 noundef %101, float noundef 1.000000e+00, ptr noundef %18, i32 noundef %102, ptr noundef %21, i32 noundef %103, float noundef %104, ptr noundef %9, i32 noundef %105)
  br label %146

106:
  %107 = mul i64 %16, %2
  %108 = mul i64 %107, %17
  %109 = icmp slt i64 %108, 67108864
  %110 = sdiv i64 %108, 1048576
  %111 = select i1 %109, i64 %110, i64 64
  %112 = icmp sgt i64 %25, 0
  br i1 %112, label %113, label %128

113:
  %114 = phi i64 [ %95, %90 ], [ %111, %106 ]
  %115 = mul nsw i64 %25, %17
  %116 = icmp slt i64 %24, %115
  br i1 %116, label %117, label %122

117:
  %118 = icmp sgt i64 %24, 0
  br i1 %118, label %119, label %128

119:
  %120 = mul nsw i64 %24, %16
  %121 = icmp sge i64 %25, %120
  br label %122

122:
  %123 = phi i1 [ %121, %119 ], [ true, %113 ]
  %124 = icmp sgt i64 %114, 1
  %125 = select i1 %124, i1 %123, i1 false
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc i64 @xad_workers_reserve()
  br label %128

128:
  %129 = phi i64 [ %114, %126 ], [ %114, %122 ], [ %111, %106 ], [ %114, %117 ]
  %130 = phi i64 [ %127, %126 ], [ 1, %122 ], [ 1, %106 ], [ 1, %117 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #20
  store i64 %16, ptr %14, align 8, !tbaa !28
  %131 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %17, ptr %131, align 8, !tbaa !30
  %132 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %2, ptr %132, align 8, !tbaa !31
  %133 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %18, ptr %133, align 8, !tbaa !32
  %134 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %19, ptr %134, align 8, !tbaa !33
  %135 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %20, ptr %135, align 8, !tbaa !34
  %136 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store ptr %21, ptr %136, align 8, !tbaa !35
  %137 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store i64 %22, ptr %137, align 8, !tbaa !36
  %138 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %23, ptr %138, align 8, !tbaa !37
  %139 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store ptr %9, ptr %139, align 8, !tbaa !38
  %140 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store i64 %24, ptr %140, align 8, !tbaa !39
  %141 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %25, ptr %141, align 8, !tbaa !40
  %142 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store i64 %12, ptr %142, align 8, !tbaa !41
  %143 = icmp sgt i64 %130, 1
  %144 = tail call i64 @llvm.smin.i64(i64 %129, i64 %130)
  %145 = select i1 %143, i64 %144, i64 1
  call fastcc void @xad_workers_run(i64 noundef %130, i64 noundef %145, ptr noundef nonnull @xad_product_f32_part, ptr noundef nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #20
  br label %146

146:
  ret void
}

define internal void @xad_product_f32_part(ptr readnone captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2) #4 {
  %4 = alloca %struct.Product, align 8
  %5 = load i64, ptr %2, align 8, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !42
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %17 = load ptr, ptr %16, align 8, !tbaa !42
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %19 = load i64, ptr %18, align 8, !tbaa !7
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %21 = load i64, ptr %20, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !42
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %25 = load i64, ptr %24, align 8, !tbaa !7
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %27 = load i64, ptr %26, align 8, !tbaa !7
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !11
  %32 = mul nsw i64 %31, 48
  %33 = tail call i64 @llvm.smin.i64(i64 %7, i64 %32)
  %34 = icmp slt i64 %5, %33
  %35 = select i1 %34, i64 %7, i64 %5
  %36 = select i1 %34, i64 -16, i64 -2
  %37 = select i1 %34, i64 16, i64 2
  %38 = add nsw i64 %35, -1
  %39 = sdiv i64 %38, %31
  %40 = add nsw i64 %37, %39
  %41 = and i64 %40, %36
  %42 = load i64, ptr %1, align 8, !tbaa !9
  %43 = mul nsw i64 %41, %42
  %44 = add nsw i64 %43, %41
  %45 = tail call i64 @llvm.smin.i64(i64 %44, i64 %35)
  %46 = select i1 %34, i64 0, i64 %43
  %47 = select i1 %34, i64 %5, i64 %45
  %48 = select i1 %34, i64 %43, i64 0
  %49 = select i1 %34, i64 %45, i64 %7
  %50 = icmp ne i64 %15, 1
  %51 = sub nsw i64 %49, %48
  %52 = icmp sgt i64 %51, 64
  %53 = select i1 %50, i1 %52, i1 false
  br i1 %53, label %54, label %56

54:
  %55 = tail call noalias dereferenceable_or_null(245760) ptr @malloc(i64 noundef 245760) #21
  br label %56

56:
  %57 = phi ptr [ %55, %54 ], [ null, %3 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %7, ptr %58, align 8, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %60 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 %13, ptr %61, align 8, !tbaa !7
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %15, ptr %62, align 8, !tbaa !7
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store ptr %17, ptr %63, align 8, !tbaa !42
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 %19, ptr %64, align 8, !tbaa !7
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %21, ptr %65, align 8, !tbaa !7
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 72
  store ptr %23, ptr %66, align 8, !tbaa !42
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 %25, ptr %67, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %27, ptr %68, align 8, !tbaa !7
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 96
  store i64 %29, ptr %69, align 8, !tbaa !7
  %70 = icmp sgt i64 %9, 0
  br i1 %70, label %71, label %90

71:
  %72 = icmp slt i64 %46, %47
  %73 = icmp ne ptr %57, null
  %74 = icmp slt i64 %48, %49
  br label %75

75:
  %76 = phi i64 [ %9, %71 ], [ %94, %91 ]
  %77 = phi i64 [ 0, %71 ], [ %92, %91 ]
  %78 = tail call i64 @llvm.smax.i64(i64 %76, i64 1)
  %79 = tail call i64 @llvm.umin.i64(i64 %78, i64 256)
  br i1 %72, label %80, label %91

80:
  %81 = sub nsw i64 %9, %77
  %82 = tail call i64 @llvm.smin.i64(i64 %81, i64 256)
  %83 = mul nsw i64 %77, %15
  %84 = getelementptr float, ptr %11, i64 %83
  %85 = icmp sgt i64 %81, 0
  %86 = mul nsw i64 %77, %19
  %87 = getelementptr inbounds float, ptr %17, i64 %86
  %88 = select i1 %73, i64 %82, i64 %13
  %89 = mul nsw i64 %88, 6
  br label %95

90:
  tail call void @free(ptr noundef %57) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  ret void

91:
  %92 = add nuw nsw i64 %77, 256
  store i64 1, ptr %69, align 8, !tbaa !7
  %93 = icmp slt i64 %92, %9
  %94 = add i64 %76, -256
  br i1 %93, label %75, label %90, !llvm.loop !43

95:
  %96 = phi i64 [ %46, %80 ], [ %165, %164 ]
  %97 = sub nsw i64 %47, %96
  %98 = icmp sgt i64 %97, 480
  %99 = or i1 %73, %98
  %100 = tail call i64 @llvm.smin.i64(i64 %97, i64 240)
  %101 = select i1 %99, i64 %100, i64 %97
  store i64 %101, ptr %4, align 8, !tbaa !28
  store i64 %82, ptr %59, align 8, !tbaa !31
  %102 = mul nsw i64 %96, %13
  %103 = getelementptr float, ptr %84, i64 %102
  store ptr %103, ptr %60, align 8, !tbaa !32
  %104 = icmp sgt i64 %101, 0
  %105 = select i1 %73, i1 %104, i1 false
  br i1 %105, label %106, label %130

106:
  %107 = add nsw i64 %101, -1
  br label %108

108:
  %109 = phi i64 [ 0, %106 ], [ %157, %156 ]
  br i1 %85, label %110, label %156

110:
  %111 = mul nuw nsw i64 %109, %82
  %112 = getelementptr float, ptr %57, i64 %111
  %113 = tail call i64 @llvm.smin.i64(i64 %109, i64 %107)
  %114 = mul nsw i64 %113, %13
  %115 = or disjoint i64 %109, 1
  %116 = tail call i64 @llvm.smin.i64(i64 %115, i64 %107)
  %117 = mul nsw i64 %116, %13
  %118 = add nuw nsw i64 %109, 2
  %119 = tail call i64 @llvm.smin.i64(i64 %118, i64 %107)
  %120 = mul nsw i64 %119, %13
  %121 = add nuw nsw i64 %109, 3
  %122 = tail call i64 @llvm.smin.i64(i64 %121, i64 %107)
  %123 = mul nsw i64 %122, %13
  %124 = add nuw nsw i64 %109, 4
  %125 = tail call i64 @llvm.smin.i64(i64 %124, i64 %107)
  %126 = mul nsw i64 %125, %13
  %127 = add nuw nsw i64 %109, 5
  %128 = tail call i64 @llvm.smin.i64(i64 %127, i64 %107)
  %129 = mul nsw i64 %128, %13
  br label %131

130:
  br i1 %73, label %159, label %160

131:
  %132 = phi i64 [ 0, %110 ], [ %154, %131 ]
  %133 = mul nsw i64 %132, %15
  %134 = getelementptr float, ptr %103, i64 %133
  %135 = mul nuw nsw i64 %132, 24
  %136 = getelementptr i8, ptr %112, i64 %135
  %137 = getelementptr float, ptr %134, i64 %114
  %138 = load float, ptr %137, align 4, !tbaa !44
  store float %138, ptr %136, align 4, !tbaa !44
  %139 = getelementptr float, ptr %134, i64 %117
  %140 = load float, ptr %139, align 4, !tbaa !44
  %141 = getelementptr i8, ptr %136, i64 4
  store float %140, ptr %141, align 4, !tbaa !44
  %142 = getelementptr float, ptr %134, i64 %120
  %143 = load float, ptr %142, align 4, !tbaa !44
  %144 = getelementptr i8, ptr %136, i64 8
  store float %143, ptr %144, align 4, !tbaa !44
  %145 = getelementptr float, ptr %134, i64 %123
  %146 = load float, ptr %145, align 4, !tbaa !44
  %147 = getelementptr i8, ptr %136, i64 12
  store float %146, ptr %147, align 4, !tbaa !44
  %148 = getelementptr float, ptr %134, i64 %126
  %149 = load float, ptr %148, align 4, !tbaa !44
  %150 = getelementptr i8, ptr %136, i64 16
  store float %149, ptr %150, align 4, !tbaa !44
  %151 = getelementptr float, ptr %134, i64 %129
  %152 = load float, ptr %151, align 4, !tbaa !44
  %153 = getelementptr i8, ptr %136, i64 20
  store float %152, ptr %153, align 4, !tbaa !44
  %154 = add nuw nsw i64 %132, 1
  %155 = icmp eq i64 %154, %79
  br i1 %155, label %156, label %131, !llvm.loop !46

156:
  %157 = add nuw nsw i64 %109, 6
  %158 = icmp slt i64 %157, %101
  br i1 %158, label %108, label %130, !llvm.loop !47

159:
  store ptr %57, ptr %60, align 8, !tbaa !32
  store i64 1, ptr %61, align 8, !tbaa !33
  store i64 6, ptr %62, align 8, !tbaa !34
  br label %160

160:
  br i1 %74, label %161, label %164

161:
  %162 = mul nsw i64 %96, %25
  %163 = getelementptr inbounds float, ptr %23, i64 %162
  br label %167

164:
  %165 = add nsw i64 %101, %96
  %166 = icmp slt i64 %165, %47
  br i1 %166, label %95, label %91, !llvm.loop !48

167:
  %168 = phi i64 [ %48, %161 ], [ %177, %167 ]
  %169 = sub nsw i64 %49, %168
  %170 = shl i64 %169, 2
  %171 = tail call i64 @llvm.smin.i64(i64 %170, i64 64)
  %172 = lshr exact i64 %171, 2
  store i64 %172, ptr %58, align 8, !tbaa !30
  %173 = mul nsw i64 %168, %21
  %174 = getelementptr inbounds float, ptr %87, i64 %173
  store ptr %174, ptr %63, align 8, !tbaa !35
  %175 = mul nsw i64 %168, %27
  %176 = getelementptr inbounds float, ptr %163, i64 %175
  store ptr %176, ptr %66, align 8, !tbaa !38
  call fastcc void @xad_panel_float64(ptr noundef %4, i64 noundef %89)
  %177 = add nsw i64 %172, %168
  %178 = icmp slt i64 %177, %49
  br i1 %178, label %167, label %164, !llvm.loop !49
}

define linkonce_odr void @xad_product_f64(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11, i64 noundef %12) local_unnamed_addr #2 {
  %14 = alloca %struct.Product, align 8
  br label %15

15:
  %16 = phi i64 [ %0, %13 ], [ %17, %15 ]
  %17 = phi i64 [ %1, %13 ], [ %16, %15 ]
  %18 = phi ptr [ %3, %13 ], [ %21, %15 ]
  %19 = phi i64 [ %4, %13 ], [ %23, %15 ]
  %20 = phi i64 [ %5, %13 ], [ %22, %15 ]
  %21 = phi ptr [ %6, %13 ], [ %18, %15 ]
  %22 = phi i64 [ %7, %13 ], [ %20, %15 ]
  %23 = phi i64 [ %8, %13 ], [ %19, %15 ]
  %24 = phi i64 [ %10, %13 ], [ %25, %15 ]
  %25 = phi i64 [ %11, %13 ], [ 1, %15 ]
  %26 = icmp eq i64 %24, 1
  %27 = icmp ne i64 %25, 1
  %28 = and i1 %26, %27
  br i1 %28, label %15, label %29

29:
  %30 = load atomic i64, ptr @xad_product_f64.known acquire, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = icmp eq i64 %30, 0
  br i1 %32, label %33, label %38

33:
  %34 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str.1, i32 noundef 0)
  %35 = icmp eq ptr %34, null
  %36 = select i1 %35, ptr @xad_product_f64.known, ptr %34
  %37 = ptrtoint ptr %36 to i64
  store atomic i64 %37, ptr @xad_product_f64.known release, align 8
  br label %38

38:
  %39 = phi ptr [ %31, %29 ], [ %36, %33 ]
  %40 = icmp eq ptr %39, @xad_product_f64.known
  %41 = select i1 %40, ptr null, ptr %39
  %42 = icmp ne i64 %20, 1
  %43 = icmp sgt i64 %2, %19
  %44 = icmp sgt i64 %19, 2147483647
  %45 = or i1 %43, %44
  %46 = or i1 %42, %45
  %47 = icmp eq i64 %19, 0
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %49, label %56

49:
  %50 = icmp eq i64 %19, 1
  %51 = icmp sle i64 %16, %20
  %52 = icmp slt i64 %20, 2147483648
  %53 = and i1 %51, %52
  %54 = and i1 %50, %53
  %55 = select i1 %54, i64 %20, i64 0
  br label %56

56:
  %57 = phi i64 [ %55, %49 ], [ %19, %38 ]
  %58 = icmp ne i64 %23, 1
  %59 = icmp sgt i64 %17, %22
  %60 = icmp sgt i64 %22, 2147483647
  %61 = or i1 %59, %60
  %62 = or i1 %58, %61
  %63 = icmp eq i64 %22, 0
  %64 = select i1 %62, i1 true, i1 %63
  br i1 %64, label %65, label %72

65:
  %66 = icmp eq i64 %22, 1
  %67 = icmp sle i64 %2, %23
  %68 = icmp slt i64 %23, 2147483648
  %69 = and i1 %67, %68
  %70 = and i1 %66, %69
  %71 = select i1 %70, i64 %23, i64 0
  br label %72

72:
  %73 = phi i64 [ %71, %65 ], [ %22, %56 ]
  %74 = icmp ne ptr %41, null
  %75 = icmp ne i64 %57, 0
  %76 = and i1 %74, %75
  %77 = icmp ne i64 %73, 0
  %78 = and i1 %76, %77
  br i1 %78, label %79, label %106

79:
  %80 = icmp sgt i64 %17, %24
  %81 = icmp sgt i64 %24, 2147483647
  %82 = or i1 %80, %81
  %83 = icmp eq i64 %24, 0
  %84 = or i1 %82, %83
  %85 = or i1 %84, %27
  br i1 %85, label %106, label %86

86:
  %87 = or i64 %16, %2
  %88 = or i64 %87, %17
  %89 = icmp slt i64 %88, 2147483648
  br i1 %89, label %96, label %90

90:
  %91 = mul i64 %16, %2
  %92 = mul i64 %91, %17
  %93 = icmp slt i64 %92, 33554432
  %94 = sdiv i64 %92, 524288
  %95 = select i1 %93, i64 %94, i64 64
  br label %113

96:
  %97 = select i1 %48, i32 112, i32 111
  %98 = select i1 %64, i32 112, i32 111
  %99 = trunc i64 %16 to i32
  %100 = trunc i64 %17 to i32
  %101 = trunc i64 %2 to i32
  %102 = trunc i64 %57 to i32
  %103 = trunc i64 %73 to i32
  %104 = sitofp i64 %12 to double
  %105 = trunc i64 %24 to i32
  tail call void %41(i32 noundef 101, i32 noundef %97, i32 noundef %98, i32 noundef %99, i32 noundef %100, i32 noundef %101, double noundef 1.000000e+00, ptr noundef %18, i32 noundef %102, ptr noundef %21, i32 noundef %103, double noundef %104, ptr noundef %9, i32 noundef %105)
  br label %146

106:
  %107 = mul i64 %16, %2
  %108 = mul i64 %107, %17
  %109 = icmp slt i64 %108, 33554432
  %110 = sdiv i64 %108, 524288
  %111 = select i1 %109, i64 %110, i64 64
  %112 = icmp sgt i64 %25, 0
  br i1 %112, label %113, label %128

113:
  %114 = phi i64 [ %95, %90 ], [ %111, %106 ]
  %115 = mul nsw i64 %25, %17
  %116 = icmp slt i64 %24, %115
  br i1 %116, label %117, label %122

117:
  %118 = icmp sgt i64 %24, 0
  br i1 %118, label %119, label %128

119:
  %120 = mul nsw i64 %24, %16
  %121 = icmp sge i64 %25, %120
  br label %122

122:
  %123 = phi i1 [ %121, %119 ], [ true, %113 ]
  %124 = icmp sgt i64 %114, 1
  %125 = select i1 %124, i1 %123, i1 false
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc i64 @xad_workers_reserve()
  br label %128

128:
  %129 = phi i64 [ %114, %126 ], [ %114, %122 ], [ %111, %106 ], [ %114, %117 ]
  %130 = phi i64 [ %127, %126 ], [ 1, %122 ], [ 1, %106 ], [ 1, %117 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #20
  store i64 %16, ptr %14, align 8, !tbaa !28
  %131 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %17, ptr %131, align 8, !tbaa !30
  %132 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %2, ptr %132, align 8, !tbaa !31
  %133 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %18, ptr %133, align 8, !tbaa !32
  %134 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %19, ptr %134, align 8, !tbaa !33
  %135 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %20, ptr %135, align 8, !tbaa !34
  %136 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store ptr %21, ptr %136, align 8, !tbaa !35
  %137 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store i64 %22, ptr %137, align 8, !tbaa !36
  %138 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %23, ptr %138, align 8, !tbaa !37
  %139 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store ptr %9, ptr %139, align 8, !tbaa !38
  %140 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store i64 %24, ptr %140, align 8, !tbaa !39
  %141 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %25, ptr %141, align 8, !tbaa !40
  %142 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store i64 %12, ptr %142, align 8, !tbaa !41
  %143 = icmp sgt i64 %130, 1
  %144 = tail call i64 @llvm.smin.i64(i64 %129, i64 %130)
  %145 = select i1 %143, i64 %144, i64 1
  call fastcc void @xad_workers_run(i64 noundef %130, i64 noundef %145, ptr noundef nonnull @xad_product_f64_part, ptr noundef nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #20
  br label %146

146:
  ret void
}

define internal void @xad_product_f64_part(ptr readnone captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2) #4 {
  %4 = alloca %struct.Product, align 8
  %5 = load i64, ptr %2, align 8, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !42
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %17 = load ptr, ptr %16, align 8, !tbaa !42
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %19 = load i64, ptr %18, align 8, !tbaa !7
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %21 = load i64, ptr %20, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !42
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %25 = load i64, ptr %24, align 8, !tbaa !7
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %27 = load i64, ptr %26, align 8, !tbaa !7
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !11
  %32 = mul nsw i64 %31, 48
  %33 = tail call i64 @llvm.smin.i64(i64 %7, i64 %32)
  %34 = icmp slt i64 %5, %33
  %35 = select i1 %34, i64 %7, i64 %5
  %36 = select i1 %34, i64 -8, i64 -2
  %37 = select i1 %34, i64 8, i64 2
  %38 = add nsw i64 %35, -1
  %39 = sdiv i64 %38, %31
  %40 = add nsw i64 %37, %39
  %41 = and i64 %40, %36
  %42 = load i64, ptr %1, align 8, !tbaa !9
  %43 = mul nsw i64 %41, %42
  %44 = add nsw i64 %43, %41
  %45 = tail call i64 @llvm.smin.i64(i64 %44, i64 %35)
  %46 = select i1 %34, i64 0, i64 %43
  %47 = select i1 %34, i64 %5, i64 %45
  %48 = select i1 %34, i64 %43, i64 0
  %49 = select i1 %34, i64 %45, i64 %7
  %50 = icmp ne i64 %15, 1
  %51 = sub nsw i64 %49, %48
  %52 = icmp sgt i64 %51, 32
  %53 = select i1 %50, i1 %52, i1 false
  br i1 %53, label %54, label %56

54:
  %55 = tail call noalias dereferenceable_or_null(491520) ptr @malloc(i64 noundef 491520) #21
  br label %56

56:
  %57 = phi ptr [ %55, %54 ], [ null, %3 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %7, ptr %58, align 8, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %60 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 %13, ptr %61, align 8, !tbaa !7
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %15, ptr %62, align 8, !tbaa !7
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store ptr %17, ptr %63, align 8, !tbaa !42
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 %19, ptr %64, align 8, !tbaa !7
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %21, ptr %65, align 8, !tbaa !7
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 72
  store ptr %23, ptr %66, align 8, !tbaa !42
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 %25, ptr %67, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %27, ptr %68, align 8, !tbaa !7
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 96
  store i64 %29, ptr %69, align 8, !tbaa !7
  %70 = icmp sgt i64 %9, 0
  br i1 %70, label %71, label %90

71:
  %72 = icmp slt i64 %46, %47
  %73 = icmp ne ptr %57, null
  %74 = icmp slt i64 %48, %49
  br label %75

75:
  %76 = phi i64 [ %9, %71 ], [ %94, %91 ]
  %77 = phi i64 [ 0, %71 ], [ %92, %91 ]
  %78 = tail call i64 @llvm.smax.i64(i64 %76, i64 1)
  %79 = tail call i64 @llvm.umin.i64(i64 %78, i64 256)
  br i1 %72, label %80, label %91

80:
  %81 = sub nsw i64 %9, %77
  %82 = tail call i64 @llvm.smin.i64(i64 %81, i64 256)
  %83 = mul nsw i64 %77, %15
  %84 = getelementptr double, ptr %11, i64 %83
  %85 = icmp sgt i64 %81, 0
  %86 = mul nsw i64 %77, %19
  %87 = getelementptr inbounds double, ptr %17, i64 %86
  %88 = select i1 %73, i64 %82, i64 %13
  %89 = mul nsw i64 %88, 6
  br label %95

90:
  tail call void @free(ptr noundef %57) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  ret void

91:
  %92 = add nuw nsw i64 %77, 256
  store i64 1, ptr %69, align 8, !tbaa !7
  %93 = icmp slt i64 %92, %9
  %94 = add i64 %76, -256
  br i1 %93, label %75, label %90, !llvm.loop !50

95:
  %96 = phi i64 [ %46, %80 ], [ %165, %164 ]
  %97 = sub nsw i64 %47, %96
  %98 = icmp sgt i64 %97, 480
  %99 = or i1 %73, %98
  %100 = tail call i64 @llvm.smin.i64(i64 %97, i64 240)
  %101 = select i1 %99, i64 %100, i64 %97
  store i64 %101, ptr %4, align 8, !tbaa !28
  store i64 %82, ptr %59, align 8, !tbaa !31
  %102 = mul nsw i64 %96, %13
  %103 = getelementptr double, ptr %84, i64 %102
  store ptr %103, ptr %60, align 8, !tbaa !32
  %104 = icmp sgt i64 %101, 0
  %105 = select i1 %73, i1 %104, i1 false
  br i1 %105, label %106, label %130

106:
  %107 = add nsw i64 %101, -1
  br label %108

108:
  %109 = phi i64 [ 0, %106 ], [ %157, %156 ]
  br i1 %85, label %110, label %156

110:
  %111 = mul nuw nsw i64 %109, %82
  %112 = getelementptr double, ptr %57, i64 %111
  %113 = tail call i64 @llvm.smin.i64(i64 %109, i64 %107)
  %114 = mul nsw i64 %113, %13
  %115 = or disjoint i64 %109, 1
  %116 = tail call i64 @llvm.smin.i64(i64 %115, i64 %107)
  %117 = mul nsw i64 %116, %13
  %118 = add nuw nsw i64 %109, 2
  %119 = tail call i64 @llvm.smin.i64(i64 %118, i64 %107)
  %120 = mul nsw i64 %119, %13
  %121 = add nuw nsw i64 %109, 3
  %122 = tail call i64 @llvm.smin.i64(i64 %121, i64 %107)
  %123 = mul nsw i64 %122, %13
  %124 = add nuw nsw i64 %109, 4
  %125 = tail call i64 @llvm.smin.i64(i64 %124, i64 %107)
  %126 = mul nsw i64 %125, %13
  %127 = add nuw nsw i64 %109, 5
  %128 = tail call i64 @llvm.smin.i64(i64 %127, i64 %107)
  %129 = mul nsw i64 %128, %13
  br label %131

130:
  br i1 %73, label %159, label %160

131:
  %132 = phi i64 [ 0, %110 ], [ %154, %131 ]
  %133 = mul nsw i64 %132, %15
  %134 = getelementptr double, ptr %103, i64 %133
  %135 = mul nuw nsw i64 %132, 48
  %136 = getelementptr i8, ptr %112, i64 %135
  %137 = getelementptr double, ptr %134, i64 %114
  %138 = load double, ptr %137, align 8, !tbaa !51
  store double %138, ptr %136, align 8, !tbaa !51
  %139 = getelementptr double, ptr %134, i64 %117
  %140 = load double, ptr %139, align 8, !tbaa !51
  %141 = getelementptr i8, ptr %136, i64 8
  store double %140, ptr %141, align 8, !tbaa !51
  %142 = getelementptr double, ptr %134, i64 %120
  %143 = load double, ptr %142, align 8, !tbaa !51
  %144 = getelementptr i8, ptr %136, i64 16
  store double %143, ptr %144, align 8, !tbaa !51
  %145 = getelementptr double, ptr %134, i64 %123
  %146 = load double, ptr %145, align 8, !tbaa !51
  %147 = getelementptr i8, ptr %136, i64 24
  store double %146, ptr %147, align 8, !tbaa !51
  %148 = getelementptr double, ptr %134, i64 %126
  %149 = load double, ptr %148, align 8, !tbaa !51
  %150 = getelementptr i8, ptr %136, i64 32
  store double %149, ptr %150, align 8, !tbaa !51
  %151 = getelementptr double, ptr %134, i64 %129
  %152 = load double, ptr %151, align 8, !tbaa !51
  %153 = getelementptr i8, ptr %136, i64 40
  store double %152, ptr %153, align 8, !tbaa !51
  %154 = add nuw nsw i64 %132, 1
  %155 = icmp eq i64 %154, %79
  br i1 %155, label %156, label %131, !llvm.loop !53

156:
  %157 = add nuw nsw i64 %109, 6
  %158 = icmp slt i64 %157, %101
  br i1 %158, label %108, label %130, !llvm.loop !54

159:
  store ptr %57, ptr %60, align 8, !tbaa !32
  store i64 1, ptr %61, align 8, !tbaa !33
  store i64 6, ptr %62, align 8, !tbaa !34
  br label %160

160:
  br i1 %74, label %161, label %164

161:
  %162 = mul nsw i64 %96, %25
  %163 = getelementptr inbounds double, ptr %23, i64 %162
  br label %167

164:
  %165 = add nsw i64 %101, %96
  %166 = icmp slt i64 %165, %47
  br i1 %166, label %95, label %91, !llvm.loop !55

167:
  %168 = phi i64 [ %48, %161 ], [ %177, %167 ]
  %169 = sub nsw i64 %49, %168
  %170 = shl i64 %169, 3
  %171 = tail call i64 @llvm.smin.i64(i64 %170, i64 64)
  %172 = lshr exact i64 %171, 3
  store i64 %172, ptr %58, align 8, !tbaa !30
  %173 = mul nsw i64 %168, %21
  %174 = getelementptr inbounds double, ptr %87, i64 %173
  store ptr %174, ptr %63, align 8, !tbaa !35
  %175 = mul nsw i64 %168, %27
  %176 = getelementptr inbounds double, ptr %163, i64 %175
  store ptr %176, ptr %66, align 8, !tbaa !38
  call fastcc void @xad_panel_double64(ptr noundef %4, i64 noundef %89)
  %177 = add nsw i64 %172, %168
  %178 = icmp slt i64 %177, %49
  br i1 %178, label %167, label %164, !llvm.loop !56
}

define linkonce_odr void @xad_product_f32_wide(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11, i64 noundef %12) local_unnamed_addr #2 {
  %14 = alloca %struct.Product, align 8
  br label %15

15:
  %16 = phi i64 [ %0, %13 ], [ %17, %15 ]
  %17 = phi i64 [ %1, %13 ], [ %16, %15 ]
  %18 = phi ptr [ %3, %13 ], [ %21, %15 ]
  %19 = phi i64 [ %4, %13 ], [ %23, %15 ]
  %20 = phi i64 [ %5, %13 ], [ %22, %15 ]
  %21 = phi ptr [ %6, %13 ], [ %18, %15 ]
  %22 = phi i64 [ %7, %13 ], [ %20, %15 ]
  %23 = phi i64 [ %8, %13 ], [ %19, %15 ]
  %24 = phi i64 [ %10, %13 ], [ %25, %15 ]
  %25 = phi i64 [ %11, %13 ], [ 1, %15 ]
  %26 = icmp eq i64 %24, 1
  %27 = icmp ne i64 %25, 1
  %28 = and i1 %26, %27
  br i1 %28, label %15, label %29

29:
  %30 = load atomic i64, ptr @xad_product_f32_wide.known acquire, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = icmp eq i64 %30, 0
  br i1 %32, label %33, label %38

33:
  %34 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str, i32 noundef 1)
  %35 = icmp eq ptr %34, null
  %36 = select i1 %35, ptr @xad_product_f32_wide.known, ptr %34
  %37 = ptrtoint ptr %36 to i64
  store atomic i64 %37, ptr @xad_product_f32_wide.known release, align 8
  br label %38

38:
  %39 = phi ptr [ %31, %29 ], [ %36, %33 ]
  %40 = icmp eq ptr %39, @xad_product_f32_wide.known
  %41 = select i1 %40, ptr null, ptr %39
  %42 = icmp ne i64 %20, 1
  %43 = icmp sgt i64 %2, %19
  %44 = icmp sgt i64 %19, 2147483647
  %45 = or i1 %43, %44
  %46 = or i1 %42, %45
  %47 = icmp eq i64 %19, 0
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %49, label %56

49:
  %50 = icmp eq i64 %19, 1
  %51 = icmp sle i64 %16, %20
  %52 = icmp slt i64 %20, 2147483648
  %53 = and i1 %51, %52
  %54 = and i1 %50, %53
  %55 = select i1 %54, i64 %20, i64 0
  br label %56

56:
  %57 = phi i64 [ %55, %49 ], [ %19, %38 ]
  %58 = icmp ne i64 %23, 1
  %59 = icmp sgt i64 %17, %22
  %60 = icmp sgt i64 %22, 2147483647
  %61 = or i1 %59, %60
  %62 = or i1 %58, %61
  %63 = icmp eq i64 %22, 0
  %64 = select i1 %62, i1 true, i1 %63
  br i1 %64, label %65, label %72

65:
  %66 = icmp eq i64 %22, 1
  %67 = icmp sle i64 %2, %23
  %68 = icmp slt i64 %23, 2147483648
  %69 = and i1 %67, %68
  %70 = and i1 %66, %69
  %71 = select i1 %70, i64 %23, i64 0
  br label %72

72:
  %73 = phi i64 [ %71, %65 ], [ %22, %56 ]
  %74 = icmp ne ptr %41, null
  %75 = icmp ne i64 %57, 0
  %76 = and i1 %74, %75
  %77 = icmp ne i64 %73, 0
  %78 = and i1 %76, %77
  br i1 %78, label %79, label %106

79:
  %80 = icmp sgt i64 %17, %24
  %81 = icmp sgt i64 %24, 2147483647
  %82 = or i1 %80, %81
  %83 = icmp eq i64 %24, 0
  %84 = or i1 %82, %83
  %85 = or i1 %84, %27
  br i1 %85, label %106, label %86

86:
  %87 = or i64 %16, %2
  %88 = or i64 %87, %17
  %89 = icmp slt i64 %88, 2147483648
  br i1 %89, label %96, label %90

90:
  %91 = mul i64 %16, %2
  %92 = mul i64 %91, %17
  %93 = icmp slt i64 %92, 67108864
  %94 = sdiv i64 %92, 1048576
  %95 = select i1 %93, i64 %94, i64 64
  br label %113

96:
  %97 = select i1 %48, i32 112, i32 111
  %98 = select i1 %64, i32 112, i32 111
  %99 = trunc i64 %16 to i32
  %100 = trunc i64 %17 to i32
  %101 = trunc i64 %2 to i32
  %102 = trunc i64 %57 to i32
  %103 = trunc i64 %73 to i32
  %104 = sitofp i64 %12 to float
  %105 = trunc i64 %24 to i32
  tail call void %41(i32 noundef 101, i32 noundef %97, i32 noundef %98, i32 noundef %99, i32 noundef %100, i32 noundef %101, float noundef 1.000000e+00, ptr noundef %18, i32 noundef %102, ptr noundef %21, i32 noundef %103, float noundef %104, ptr noundef %9, i32 noundef %105)
  br label %146

106:
  %107 = mul i64 %16, %2
  %108 = mul i64 %107, %17
  %109 = icmp slt i64 %108, 67108864
  %110 = sdiv i64 %108, 1048576
  %111 = select i1 %109, i64 %110, i64 64
  %112 = icmp sgt i64 %25, 0
  br i1 %112, label %113, label %128

113:
  %114 = phi i64 [ %95, %90 ], [ %111, %106 ]
  %115 = mul nsw i64 %25, %17
  %116 = icmp slt i64 %24, %115
  br i1 %116, label %117, label %122

117:
  %118 = icmp sgt i64 %24, 0
  br i1 %118, label %119, label %128

119:
  %120 = mul nsw i64 %24, %16
  %121 = icmp sge i64 %25, %120
  br label %122

122:
  %123 = phi i1 [ %121, %119 ], [ true, %113 ]
  %124 = icmp sgt i64 %114, 1
  %125 = select i1 %124, i1 %123, i1 false
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc i64 @xad_workers_reserve()
  br label %128

128:
  %129 = phi i64 [ %114, %126 ], [ %114, %122 ], [ %111, %106 ], [ %114, %117 ]
  %130 = phi i64 [ %127, %126 ], [ 1, %122 ], [ 1, %106 ], [ 1, %117 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #20
  store i64 %16, ptr %14, align 8, !tbaa !28
  %131 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %17, ptr %131, align 8, !tbaa !30
  %132 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %2, ptr %132, align 8, !tbaa !31
  %133 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %18, ptr %133, align 8, !tbaa !32
  %134 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %19, ptr %134, align 8, !tbaa !33
  %135 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %20, ptr %135, align 8, !tbaa !34
  %136 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store ptr %21, ptr %136, align 8, !tbaa !35
  %137 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store i64 %22, ptr %137, align 8, !tbaa !36
  %138 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %23, ptr %138, align 8, !tbaa !37
  %139 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store ptr %9, ptr %139, align 8, !tbaa !38
  %140 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store i64 %24, ptr %140, align 8, !tbaa !39
  %141 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %25, ptr %141, align 8, !tbaa !40
  %142 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store i64 %12, ptr %142, align 8, !tbaa !41
  %143 = icmp sgt i64 %130, 1
  %144 = tail call i64 @llvm.smin.i64(i64 %129, i64 %130)
  %145 = select i1 %143, i64 %144, i64 1
  call fastcc void @xad_workers_run(i64 noundef %130, i64 noundef %145, ptr noundef nonnull @xad_product_f32_wide_part, ptr noundef nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #20
  br label %146

146:
  ret void
}

define internal void @xad_product_f32_wide_part(ptr readnone captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = alloca %struct.Product, align 8
  %5 = load i64, ptr %2, align 8, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !42
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %17 = load ptr, ptr %16, align 8, !tbaa !42
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %19 = load i64, ptr %18, align 8, !tbaa !7
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %21 = load i64, ptr %20, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !42
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %25 = load i64, ptr %24, align 8, !tbaa !7
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %27 = load i64, ptr %26, align 8, !tbaa !7
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !11
  %32 = mul nsw i64 %31, 48
  %33 = tail call i64 @llvm.smin.i64(i64 %7, i64 %32)
  %34 = icmp slt i64 %5, %33
  %35 = select i1 %34, i64 %7, i64 %5
  %36 = select i1 %34, i64 -16, i64 -2
  %37 = select i1 %34, i64 16, i64 2
  %38 = add nsw i64 %35, -1
  %39 = sdiv i64 %38, %31
  %40 = add nsw i64 %37, %39
  %41 = and i64 %40, %36
  %42 = load i64, ptr %1, align 8, !tbaa !9
  %43 = mul nsw i64 %41, %42
  %44 = add nsw i64 %43, %41
  %45 = tail call i64 @llvm.smin.i64(i64 %44, i64 %35)
  %46 = select i1 %34, i64 0, i64 %43
  %47 = select i1 %34, i64 %5, i64 %45
  %48 = select i1 %34, i64 %43, i64 0
  %49 = select i1 %34, i64 %45, i64 %7
  %50 = icmp ne i64 %15, 1
  %51 = sub nsw i64 %49, %48
  %52 = icmp sgt i64 %51, 256
  %53 = select i1 %50, i1 %52, i1 false
  br i1 %53, label %54, label %56

54:
  %55 = tail call noalias dereferenceable_or_null(245760) ptr @malloc(i64 noundef 245760) #21
  br label %56

56:
  %57 = phi ptr [ %55, %54 ], [ null, %3 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %7, ptr %58, align 8, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %60 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 %13, ptr %61, align 8, !tbaa !7
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %15, ptr %62, align 8, !tbaa !7
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store ptr %17, ptr %63, align 8, !tbaa !42
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 %19, ptr %64, align 8, !tbaa !7
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %21, ptr %65, align 8, !tbaa !7
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 72
  store ptr %23, ptr %66, align 8, !tbaa !42
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 %25, ptr %67, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %27, ptr %68, align 8, !tbaa !7
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 96
  store i64 %29, ptr %69, align 8, !tbaa !7
  %70 = icmp sgt i64 %9, 0
  br i1 %70, label %71, label %90

71:
  %72 = icmp slt i64 %46, %47
  %73 = icmp ne ptr %57, null
  %74 = icmp slt i64 %48, %49
  br label %75

75:
  %76 = phi i64 [ %9, %71 ], [ %94, %91 ]
  %77 = phi i64 [ 0, %71 ], [ %92, %91 ]
  %78 = call i64 @llvm.smax.i64(i64 %76, i64 1)
  %79 = call i64 @llvm.umin.i64(i64 %78, i64 256)
  br i1 %72, label %80, label %91

80:
  %81 = sub nsw i64 %9, %77
  %82 = call i64 @llvm.smin.i64(i64 %81, i64 256)
  %83 = mul nsw i64 %77, %15
  %84 = getelementptr float, ptr %11, i64 %83
  %85 = icmp sgt i64 %81, 0
  %86 = select i1 %73, i64 %82, i64 %13
  %87 = mul nsw i64 %86, 6
  %88 = mul nsw i64 %77, %19
  %89 = getelementptr inbounds float, ptr %17, i64 %88
  br label %95

90:
  call void @free(ptr noundef %57) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  ret void

91:
  %92 = add nuw nsw i64 %77, 256
  store i64 1, ptr %69, align 8, !tbaa !7
  %93 = icmp slt i64 %92, %9
  %94 = add i64 %76, -256
  br i1 %93, label %75, label %90, !llvm.loop !57

95:
  %96 = phi i64 [ %46, %80 ], [ %168, %166 ]
  %97 = sub nsw i64 %47, %96
  %98 = icmp sgt i64 %97, 480
  %99 = or i1 %73, %98
  %100 = call i64 @llvm.smin.i64(i64 %97, i64 240)
  %101 = select i1 %99, i64 %100, i64 %97
  store i64 %101, ptr %4, align 8, !tbaa !28
  store i64 %82, ptr %59, align 8, !tbaa !31
  %102 = mul nsw i64 %96, %13
  %103 = getelementptr float, ptr %84, i64 %102
  store ptr %103, ptr %60, align 8, !tbaa !32
  %104 = icmp sgt i64 %101, 0
  %105 = select i1 %73, i1 %104, i1 false
  br i1 %105, label %106, label %130

106:
  %107 = add nsw i64 %101, -1
  br label %108

108:
  %109 = phi i64 [ 0, %106 ], [ %157, %156 ]
  br i1 %85, label %110, label %156

110:
  %111 = mul nuw nsw i64 %109, %82
  %112 = getelementptr float, ptr %57, i64 %111
  %113 = call i64 @llvm.smin.i64(i64 %109, i64 %107)
  %114 = mul nsw i64 %113, %13
  %115 = or disjoint i64 %109, 1
  %116 = call i64 @llvm.smin.i64(i64 %115, i64 %107)
  %117 = mul nsw i64 %116, %13
  %118 = add nuw nsw i64 %109, 2
  %119 = call i64 @llvm.smin.i64(i64 %118, i64 %107)
  %120 = mul nsw i64 %119, %13
  %121 = add nuw nsw i64 %109, 3
  %122 = call i64 @llvm.smin.i64(i64 %121, i64 %107)
  %123 = mul nsw i64 %122, %13
  %124 = add nuw nsw i64 %109, 4
  %125 = call i64 @llvm.smin.i64(i64 %124, i64 %107)
  %126 = mul nsw i64 %125, %13
  %127 = add nuw nsw i64 %109, 5
  %128 = call i64 @llvm.smin.i64(i64 %127, i64 %107)
  %129 = mul nsw i64 %128, %13
  br label %131

130:
  br i1 %73, label %159, label %160

131:
  %132 = phi i64 [ 0, %110 ], [ %154, %131 ]
  %133 = mul nsw i64 %132, %15
  %134 = getelementptr float, ptr %103, i64 %133
  %135 = mul nuw nsw i64 %132, 24
  %136 = getelementptr i8, ptr %112, i64 %135
  %137 = getelementptr float, ptr %134, i64 %114
  %138 = load float, ptr %137, align 4, !tbaa !44
  store float %138, ptr %136, align 4, !tbaa !44
  %139 = getelementptr float, ptr %134, i64 %117
  %140 = load float, ptr %139, align 4, !tbaa !44
  %141 = getelementptr i8, ptr %136, i64 4
  store float %140, ptr %141, align 4, !tbaa !44
  %142 = getelementptr float, ptr %134, i64 %120
  %143 = load float, ptr %142, align 4, !tbaa !44
  %144 = getelementptr i8, ptr %136, i64 8
  store float %143, ptr %144, align 4, !tbaa !44
  %145 = getelementptr float, ptr %134, i64 %123
  %146 = load float, ptr %145, align 4, !tbaa !44
  %147 = getelementptr i8, ptr %136, i64 12
  store float %146, ptr %147, align 4, !tbaa !44
  %148 = getelementptr float, ptr %134, i64 %126
  %149 = load float, ptr %148, align 4, !tbaa !44
  %150 = getelementptr i8, ptr %136, i64 16
  store float %149, ptr %150, align 4, !tbaa !44
  %151 = getelementptr float, ptr %134, i64 %129
  %152 = load float, ptr %151, align 4, !tbaa !44
  %153 = getelementptr i8, ptr %136, i64 20
  store float %152, ptr %153, align 4, !tbaa !44
  %154 = add nuw nsw i64 %132, 1
  %155 = icmp eq i64 %154, %79
  br i1 %155, label %156, label %131, !llvm.loop !58

156:
  %157 = add nuw nsw i64 %109, 6
  %158 = icmp slt i64 %157, %101
  br i1 %158, label %108, label %130, !llvm.loop !59

159:
  store ptr %57, ptr %60, align 8, !tbaa !32
  store i64 1, ptr %61, align 8, !tbaa !33
  store i64 6, ptr %62, align 8, !tbaa !34
  br label %160

160:
  br i1 %74, label %161, label %166

161:
  %162 = mul nsw i64 %96, %25
  %163 = getelementptr inbounds float, ptr %23, i64 %162
  br label %170

164:
  %165 = load i64, ptr %4, align 8, !tbaa !28
  br label %166

166:
  %167 = phi i64 [ %165, %164 ], [ %101, %160 ]
  %168 = add nsw i64 %167, %96
  %169 = icmp slt i64 %168, %47
  br i1 %169, label %95, label %91, !llvm.loop !60

170:
  %171 = phi i64 [ %48, %161 ], [ %189, %187 ]
  %172 = sub nsw i64 %49, %171
  %173 = shl i64 %172, 2
  %174 = icmp slt i64 %173, 65
  %175 = icmp slt i64 %173, 193
  %176 = select i1 %175, i64 128, i64 256
  %177 = select i1 %174, i64 64, i64 %176
  %178 = call i64 @llvm.smin.i64(i64 %177, i64 %173)
  %179 = lshr exact i64 %178, 2
  store i64 %179, ptr %58, align 8, !tbaa !30
  %180 = mul nsw i64 %171, %21
  %181 = getelementptr inbounds float, ptr %89, i64 %180
  store ptr %181, ptr %63, align 8, !tbaa !35
  %182 = mul nsw i64 %171, %27
  %183 = getelementptr inbounds float, ptr %163, i64 %182
  store ptr %183, ptr %66, align 8, !tbaa !38
  br i1 %174, label %184, label %185

184:
  call fastcc void @xad_panel_float64(ptr noundef %4, i64 noundef %87)
  br label %187

185:
  %186 = select i1 %175, ptr @xad_panel_float128, ptr @xad_panel_float256
  call void %186(ptr noundef nonnull %4, i64 noundef %87), !callees !61
  br label %187

187:
  %188 = load i64, ptr %58, align 8, !tbaa !30
  %189 = add nsw i64 %188, %171
  %190 = icmp slt i64 %189, %49
  br i1 %190, label %170, label %164, !llvm.loop !62
}

define linkonce_odr void @xad_product_f64_wide(i64 noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, i64 noundef %4, i64 noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, ptr noundef %9, i64 noundef %10, i64 noundef %11, i64 noundef %12) local_unnamed_addr #2 {
  %14 = alloca %struct.Product, align 8
  br label %15

15:
  %16 = phi i64 [ %0, %13 ], [ %17, %15 ]
  %17 = phi i64 [ %1, %13 ], [ %16, %15 ]
  %18 = phi ptr [ %3, %13 ], [ %21, %15 ]
  %19 = phi i64 [ %4, %13 ], [ %23, %15 ]
  %20 = phi i64 [ %5, %13 ], [ %22, %15 ]
  %21 = phi ptr [ %6, %13 ], [ %18, %15 ]
  %22 = phi i64 [ %7, %13 ], [ %20, %15 ]
  %23 = phi i64 [ %8, %13 ], [ %19, %15 ]
  %24 = phi i64 [ %10, %13 ], [ %25, %15 ]
  %25 = phi i64 [ %11, %13 ], [ 1, %15 ]
  %26 = icmp eq i64 %24, 1
  %27 = icmp ne i64 %25, 1
  %28 = and i1 %26, %27
  br i1 %28, label %15, label %29

29:
  %30 = load atomic i64, ptr @xad_product_f64_wide.known acquire, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = icmp eq i64 %30, 0
  br i1 %32, label %33, label %38

33:
  %34 = tail call fastcc ptr @xad_blas_find(ptr noundef nonnull @.str.1, i32 noundef 1)
  %35 = icmp eq ptr %34, null
  %36 = select i1 %35, ptr @xad_product_f64_wide.known, ptr %34
  %37 = ptrtoint ptr %36 to i64
  store atomic i64 %37, ptr @xad_product_f64_wide.known release, align 8
  br label %38

38:
  %39 = phi ptr [ %31, %29 ], [ %36, %33 ]
  %40 = icmp eq ptr %39, @xad_product_f64_wide.known
  %41 = select i1 %40, ptr null, ptr %39
  %42 = icmp ne i64 %20, 1
  %43 = icmp sgt i64 %2, %19
  %44 = icmp sgt i64 %19, 2147483647
  %45 = or i1 %43, %44
  %46 = or i1 %42, %45
  %47 = icmp eq i64 %19, 0
  %48 = select i1 %46, i1 true, i1 %47
  br i1 %48, label %49, label %56

49:
  %50 = icmp eq i64 %19, 1
  %51 = icmp sle i64 %16, %20
  %52 = icmp slt i64 %20, 2147483648
  %53 = and i1 %51, %52
  %54 = and i1 %50, %53
  %55 = select i1 %54, i64 %20, i64 0
  br label %56

56:
  %57 = phi i64 [ %55, %49 ], [ %19, %38 ]
  %58 = icmp ne i64 %23, 1
  %59 = icmp sgt i64 %17, %22
  %60 = icmp sgt i64 %22, 2147483647
  %61 = or i1 %59, %60
  %62 = or i1 %58, %61
  %63 = icmp eq i64 %22, 0
  %64 = select i1 %62, i1 true, i1 %63
  br i1 %64, label %65, label %72

65:
  %66 = icmp eq i64 %22, 1
  %67 = icmp sle i64 %2, %23
  %68 = icmp slt i64 %23, 2147483648
  %69 = and i1 %67, %68
  %70 = and i1 %66, %69
  %71 = select i1 %70, i64 %23, i64 0
  br label %72

72:
  %73 = phi i64 [ %71, %65 ], [ %22, %56 ]
  %74 = icmp ne ptr %41, null
  %75 = icmp ne i64 %57, 0
  %76 = and i1 %74, %75
  %77 = icmp ne i64 %73, 0
  %78 = and i1 %76, %77
  br i1 %78, label %79, label %106

79:
  %80 = icmp sgt i64 %17, %24
  %81 = icmp sgt i64 %24, 2147483647
  %82 = or i1 %80, %81
  %83 = icmp eq i64 %24, 0
  %84 = or i1 %82, %83
  %85 = or i1 %84, %27
  br i1 %85, label %106, label %86

86:
  %87 = or i64 %16, %2
  %88 = or i64 %87, %17
  %89 = icmp slt i64 %88, 2147483648
  br i1 %89, label %96, label %90

90:
  %91 = mul i64 %16, %2
  %92 = mul i64 %91, %17
  %93 = icmp slt i64 %92, 33554432
  %94 = sdiv i64 %92, 524288
  %95 = select i1 %93, i64 %94, i64 64
  br label %113

96:
  %97 = select i1 %48, i32 112, i32 111
  %98 = select i1 %64, i32 112, i32 111
  %99 = trunc i64 %16 to i32
  %100 = trunc i64 %17 to i32
  %101 = trunc i64 %2 to i32
  %102 = trunc i64 %57 to i32
  %103 = trunc i64 %73 to i32
  %104 = sitofp i64 %12 to double
  %105 = trunc i64 %24 to i32
  tail call void %41(i32 noundef 101, i32 noundef %97, i32 noundef %98, i32 noundef %99, i32 noundef %100, i32 noundef %101, double noundef 1.000000e+00, ptr noundef %18, i32 noundef %102, ptr noundef %21, i32 noundef %103, double noundef %104, ptr noundef %9, i32 noundef %105)
  br label %146

106:
  %107 = mul i64 %16, %2
  %108 = mul i64 %107, %17
  %109 = icmp slt i64 %108, 33554432
  %110 = sdiv i64 %108, 524288
  %111 = select i1 %109, i64 %110, i64 64
  %112 = icmp sgt i64 %25, 0
  br i1 %112, label %113, label %128

113:
  %114 = phi i64 [ %95, %90 ], [ %111, %106 ]
  %115 = mul nsw i64 %25, %17
  %116 = icmp slt i64 %24, %115
  br i1 %116, label %117, label %122

117:
  %118 = icmp sgt i64 %24, 0
  br i1 %118, label %119, label %128

119:
  %120 = mul nsw i64 %24, %16
  %121 = icmp sge i64 %25, %120
  br label %122

122:
  %123 = phi i1 [ %121, %119 ], [ true, %113 ]
  %124 = icmp sgt i64 %114, 1
  %125 = select i1 %124, i1 %123, i1 false
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc i64 @xad_workers_reserve()
  br label %128

128:
  %129 = phi i64 [ %114, %126 ], [ %114, %122 ], [ %111, %106 ], [ %114, %117 ]
  %130 = phi i64 [ %127, %126 ], [ 1, %122 ], [ 1, %106 ], [ 1, %117 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #20
  store i64 %16, ptr %14, align 8, !tbaa !28
  %131 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %17, ptr %131, align 8, !tbaa !30
  %132 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %2, ptr %132, align 8, !tbaa !31
  %133 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %18, ptr %133, align 8, !tbaa !32
  %134 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %19, ptr %134, align 8, !tbaa !33
  %135 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %20, ptr %135, align 8, !tbaa !34
  %136 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store ptr %21, ptr %136, align 8, !tbaa !35
  %137 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store i64 %22, ptr %137, align 8, !tbaa !36
  %138 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %23, ptr %138, align 8, !tbaa !37
  %139 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store ptr %9, ptr %139, align 8, !tbaa !38
  %140 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store i64 %24, ptr %140, align 8, !tbaa !39
  %141 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %25, ptr %141, align 8, !tbaa !40
  %142 = getelementptr inbounds nuw i8, ptr %14, i64 96
  store i64 %12, ptr %142, align 8, !tbaa !41
  %143 = icmp sgt i64 %130, 1
  %144 = tail call i64 @llvm.smin.i64(i64 %129, i64 %130)
  %145 = select i1 %143, i64 %144, i64 1
  call fastcc void @xad_workers_run(i64 noundef %130, i64 noundef %145, ptr noundef nonnull @xad_product_f64_wide_part, ptr noundef nonnull %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #20
  br label %146

146:
  ret void
}

define internal void @xad_product_f64_wide_part(ptr readnone captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = alloca %struct.Product, align 8
  %5 = load i64, ptr %2, align 8, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %7 = load i64, ptr %6, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = load i64, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load ptr, ptr %10, align 8, !tbaa !42
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %13 = load i64, ptr %12, align 8, !tbaa !7
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %17 = load ptr, ptr %16, align 8, !tbaa !42
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %19 = load i64, ptr %18, align 8, !tbaa !7
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %21 = load i64, ptr %20, align 8, !tbaa !7
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !42
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %25 = load i64, ptr %24, align 8, !tbaa !7
  %26 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %27 = load i64, ptr %26, align 8, !tbaa !7
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %29 = load i64, ptr %28, align 8, !tbaa !7
  %30 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !11
  %32 = mul nsw i64 %31, 48
  %33 = tail call i64 @llvm.smin.i64(i64 %7, i64 %32)
  %34 = icmp slt i64 %5, %33
  %35 = select i1 %34, i64 %7, i64 %5
  %36 = select i1 %34, i64 -8, i64 -2
  %37 = select i1 %34, i64 8, i64 2
  %38 = add nsw i64 %35, -1
  %39 = sdiv i64 %38, %31
  %40 = add nsw i64 %37, %39
  %41 = and i64 %40, %36
  %42 = load i64, ptr %1, align 8, !tbaa !9
  %43 = mul nsw i64 %41, %42
  %44 = add nsw i64 %43, %41
  %45 = tail call i64 @llvm.smin.i64(i64 %44, i64 %35)
  %46 = select i1 %34, i64 0, i64 %43
  %47 = select i1 %34, i64 %5, i64 %45
  %48 = select i1 %34, i64 %43, i64 0
  %49 = select i1 %34, i64 %45, i64 %7
  %50 = icmp ne i64 %15, 1
  %51 = sub nsw i64 %49, %48
  %52 = icmp sgt i64 %51, 128
  %53 = select i1 %50, i1 %52, i1 false
  br i1 %53, label %54, label %56

54:
  %55 = tail call noalias dereferenceable_or_null(491520) ptr @malloc(i64 noundef 491520) #21
  br label %56

56:
  %57 = phi ptr [ %55, %54 ], [ null, %3 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %58 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %7, ptr %58, align 8, !tbaa !7
  %59 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %60 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %61 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i64 %13, ptr %61, align 8, !tbaa !7
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %15, ptr %62, align 8, !tbaa !7
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 48
  store ptr %17, ptr %63, align 8, !tbaa !42
  %64 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 %19, ptr %64, align 8, !tbaa !7
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %21, ptr %65, align 8, !tbaa !7
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 72
  store ptr %23, ptr %66, align 8, !tbaa !42
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 %25, ptr %67, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %27, ptr %68, align 8, !tbaa !7
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 96
  store i64 %29, ptr %69, align 8, !tbaa !7
  %70 = icmp sgt i64 %9, 0
  br i1 %70, label %71, label %90

71:
  %72 = icmp slt i64 %46, %47
  %73 = icmp ne ptr %57, null
  %74 = icmp slt i64 %48, %49
  br label %75

75:
  %76 = phi i64 [ %9, %71 ], [ %94, %91 ]
  %77 = phi i64 [ 0, %71 ], [ %92, %91 ]
  %78 = call i64 @llvm.smax.i64(i64 %76, i64 1)
  %79 = call i64 @llvm.umin.i64(i64 %78, i64 256)
  br i1 %72, label %80, label %91

80:
  %81 = sub nsw i64 %9, %77
  %82 = call i64 @llvm.smin.i64(i64 %81, i64 256)
  %83 = mul nsw i64 %77, %15
  %84 = getelementptr double, ptr %11, i64 %83
  %85 = icmp sgt i64 %81, 0
  %86 = select i1 %73, i64 %82, i64 %13
  %87 = mul nsw i64 %86, 6
  %88 = mul nsw i64 %77, %19
  %89 = getelementptr inbounds double, ptr %17, i64 %88
  br label %95

90:
  call void @free(ptr noundef %57) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  ret void

91:
  %92 = add nuw nsw i64 %77, 256
  store i64 1, ptr %69, align 8, !tbaa !7
  %93 = icmp slt i64 %92, %9
  %94 = add i64 %76, -256
  br i1 %93, label %75, label %90, !llvm.loop !63

95:
  %96 = phi i64 [ %46, %80 ], [ %168, %166 ]
  %97 = sub nsw i64 %47, %96
  %98 = icmp sgt i64 %97, 480
  %99 = or i1 %73, %98
  %100 = call i64 @llvm.smin.i64(i64 %97, i64 240)
  %101 = select i1 %99, i64 %100, i64 %97
  store i64 %101, ptr %4, align 8, !tbaa !28
  store i64 %82, ptr %59, align 8, !tbaa !31
  %102 = mul nsw i64 %96, %13
  %103 = getelementptr double, ptr %84, i64 %102
  store ptr %103, ptr %60, align 8, !tbaa !32
  %104 = icmp sgt i64 %101, 0
  %105 = select i1 %73, i1 %104, i1 false
  br i1 %105, label %106, label %130

106:
  %107 = add nsw i64 %101, -1
  br label %108

108:
  %109 = phi i64 [ 0, %106 ], [ %157, %156 ]
  br i1 %85, label %110, label %156

110:
  %111 = mul nuw nsw i64 %109, %82
  %112 = getelementptr double, ptr %57, i64 %111
  %113 = call i64 @llvm.smin.i64(i64 %109, i64 %107)
  %114 = mul nsw i64 %113, %13
  %115 = or disjoint i64 %109, 1
  %116 = call i64 @llvm.smin.i64(i64 %115, i64 %107)
  %117 = mul nsw i64 %116, %13
  %118 = add nuw nsw i64 %109, 2
  %119 = call i64 @llvm.smin.i64(i64 %118, i64 %107)
  %120 = mul nsw i64 %119, %13
  %121 = add nuw nsw i64 %109, 3
  %122 = call i64 @llvm.smin.i64(i64 %121, i64 %107)
  %123 = mul nsw i64 %122, %13
  %124 = add nuw nsw i64 %109, 4
  %125 = call i64 @llvm.smin.i64(i64 %124, i64 %107)
  %126 = mul nsw i64 %125, %13
  %127 = add nuw nsw i64 %109, 5
  %128 = call i64 @llvm.smin.i64(i64 %127, i64 %107)
  %129 = mul nsw i64 %128, %13
  br label %131

130:
  br i1 %73, label %159, label %160

131:
  %132 = phi i64 [ 0, %110 ], [ %154, %131 ]
  %133 = mul nsw i64 %132, %15
  %134 = getelementptr double, ptr %103, i64 %133
  %135 = mul nuw nsw i64 %132, 48
  %136 = getelementptr i8, ptr %112, i64 %135
  %137 = getelementptr double, ptr %134, i64 %114
  %138 = load double, ptr %137, align 8, !tbaa !51
  store double %138, ptr %136, align 8, !tbaa !51
  %139 = getelementptr double, ptr %134, i64 %117
  %140 = load double, ptr %139, align 8, !tbaa !51
  %141 = getelementptr i8, ptr %136, i64 8
  store double %140, ptr %141, align 8, !tbaa !51
  %142 = getelementptr double, ptr %134, i64 %120
  %143 = load double, ptr %142, align 8, !tbaa !51
  %144 = getelementptr i8, ptr %136, i64 16
  store double %143, ptr %144, align 8, !tbaa !51
  %145 = getelementptr double, ptr %134, i64 %123
  %146 = load double, ptr %145, align 8, !tbaa !51
  %147 = getelementptr i8, ptr %136, i64 24
  store double %146, ptr %147, align 8, !tbaa !51
  %148 = getelementptr double, ptr %134, i64 %126
  %149 = load double, ptr %148, align 8, !tbaa !51
  %150 = getelementptr i8, ptr %136, i64 32
  store double %149, ptr %150, align 8, !tbaa !51
  %151 = getelementptr double, ptr %134, i64 %129
  %152 = load double, ptr %151, align 8, !tbaa !51
  %153 = getelementptr i8, ptr %136, i64 40
  store double %152, ptr %153, align 8, !tbaa !51
  %154 = add nuw nsw i64 %132, 1
  %155 = icmp eq i64 %154, %79
  br i1 %155, label %156, label %131, !llvm.loop !64

156:
  %157 = add nuw nsw i64 %109, 6
  %158 = icmp slt i64 %157, %101
  br i1 %158, label %108, label %130, !llvm.loop !65

159:
  store ptr %57, ptr %60, align 8, !tbaa !32
  store i64 1, ptr %61, align 8, !tbaa !33
  store i64 6, ptr %62, align 8, !tbaa !34
  br label %160

160:
  br i1 %74, label %161, label %166

161:
  %162 = mul nsw i64 %96, %25
  %163 = getelementptr inbounds double, ptr %23, i64 %162
  br label %170

164:
  %165 = load i64, ptr %4, align 8, !tbaa !28
  br label %166

166:
  %167 = phi i64 [ %165, %164 ], [ %101, %160 ]
  %168 = add nsw i64 %167, %96
  %169 = icmp slt i64 %168, %47
  br i1 %169, label %95, label %91, !llvm.loop !66

170:
  %171 = phi i64 [ %48, %161 ], [ %189, %187 ]
  %172 = sub nsw i64 %49, %171
  %173 = shl i64 %172, 3
  %174 = icmp slt i64 %173, 65
  %175 = icmp slt i64 %173, 193
  %176 = select i1 %175, i64 128, i64 256
  %177 = select i1 %174, i64 64, i64 %176
  %178 = call i64 @llvm.smin.i64(i64 %177, i64 %173)
  %179 = lshr exact i64 %178, 3
  store i64 %179, ptr %58, align 8, !tbaa !30
  %180 = mul nsw i64 %171, %21
  %181 = getelementptr inbounds double, ptr %89, i64 %180
  store ptr %181, ptr %63, align 8, !tbaa !35
  %182 = mul nsw i64 %171, %27
  %183 = getelementptr inbounds double, ptr %163, i64 %182
  store ptr %183, ptr %66, align 8, !tbaa !38
  br i1 %174, label %184, label %185

184:
  call fastcc void @xad_panel_double64(ptr noundef %4, i64 noundef %87)
  br label %187

185:
  %186 = select i1 %175, ptr @xad_panel_double128, ptr @xad_panel_double256
  call void %186(ptr noundef nonnull %4, i64 noundef %87), !callees !67
  br label %187

187:
  %188 = load i64, ptr %58, align 8, !tbaa !30
  %189 = add nsw i64 %188, %171
  %190 = icmp slt i64 %189, %49
  br i1 %190, label %170, label %164, !llvm.loop !68
}

define internal fastcc void @xad_workers_recruit() unnamed_addr #3 {
  %1 = alloca i64, align 8
  %2 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64) acquire, align 64
  %3 = and i64 %2, -2
  %4 = xor i64 %3, -2
  %5 = tail call range(i64 1, 65) i64 @llvm.cttz.i64(i64 %4, i1 true)
  %6 = icmp ugt i64 %2, -3
  %7 = select i1 %6, i64 64, i64 %5
  %8 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 72) acquire, align 8
  %9 = icmp slt i64 %7, %8
  br i1 %9, label %10, label %26

10:
  %11 = shl nuw i64 1, %7
  %12 = atomicrmw or ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64), i64 %11 acq_rel, align 64
  %13 = and i64 %12, %11
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %15, label %26

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #20
  %16 = inttoptr i64 %7 to ptr
  %17 = call i32 @pthread_create(ptr noundef nonnull %1, ptr noundef null, ptr noundef nonnull @xad_workers_serve, ptr noundef nonnull %16) #20
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %22, label %19

19:
  %20 = xor i64 %11, -1
  %21 = atomicrmw and ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64), i64 %20 acq_rel, align 64
  br label %25

22:
  %23 = load i64, ptr %1, align 8, !tbaa !7
  %24 = call i32 @pthread_detach(i64 noundef %23) #20
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #20
  br label %26

26:
  ret void
}

define internal fastcc void @xad_workers_drain(i64 noundef %0) unnamed_addr #2 {
  %2 = alloca %struct.Part, align 8
  %3 = load atomic i64, ptr @xad_workers acquire, align 64
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %7, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  br label %8

7:
  ret void

8:
  %9 = phi i64 [ %3, %5 ], [ %36, %35 ]
  %10 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 8) acquire, align 8
  %11 = mul nsw i64 %10, %0
  %12 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 72) acquire, align 8
  %13 = sdiv i64 %11, %12
  %14 = and i64 %13, 63
  %15 = shl nsw i64 -1, %14
  %16 = and i64 %15, %9
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %20, label %18

18:
  %19 = call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %16, i1 true)
  br label %23

20:
  %21 = call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %22 = xor i64 %21, 63
  br label %23

23:
  %24 = phi i64 [ %19, %18 ], [ %22, %20 ]
  %25 = shl nuw i64 1, %24
  %26 = xor i64 %25, -1
  %27 = atomicrmw and ptr @xad_workers, i64 %26 acq_rel, align 64
  %28 = and i64 %27, %25
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %35, label %30, !llvm.loop !69

30:
  %31 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 24), align 8, !tbaa !15
  store i64 %24, ptr %2, align 8, !tbaa !9
  %32 = load atomic i64, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 8) acquire, align 8
  store i64 %32, ptr %6, align 8, !tbaa !11
  %33 = load ptr, ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 32), align 32, !tbaa !18
  call void %31(ptr noundef null, ptr noundef nonnull %2, ptr noundef %33)
  %34 = atomicrmw sub ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 16), i64 1 acq_rel, align 16
  br label %35

35:
  %36 = load atomic i64, ptr @xad_workers acquire, align 64
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %7, label %8
}

declare i32 @usleep(i32 noundef) local_unnamed_addr #5

declare i64 @llvm.cttz.i64(i64, i1 immarg) #6

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #7

define internal noalias noundef ptr @xad_workers_serve(ptr noundef %0) #0 {
  %2 = alloca %struct.timespec, align 8
  %3 = alloca %struct.timespec, align 8
  %4 = alloca %struct.timespec, align 8
  tail call fastcc void @xad_workers_recruit()
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %5 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %4) #20
  %6 = load i64, ptr %4, align 8, !tbaa !19
  %7 = mul nsw i64 %6, 1000000000
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !21
  %10 = add nsw i64 %7, %9
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %11 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %3) #20
  %12 = load i64, ptr %3, align 8, !tbaa !19
  %13 = mul nsw i64 %12, 1000000000
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %15 = load i64, ptr %14, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  %16 = sub i64 %15, %10
  %17 = add i64 %16, %13
  %18 = icmp slt i64 %17, 500000
  %19 = ptrtoint ptr %0 to i64
  br i1 %18, label %20, label %22

20:
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 8
  br label %26

22:
  %23 = shl nuw i64 1, %19
  %24 = xor i64 %23, -1
  %25 = atomicrmw and ptr getelementptr inbounds nuw (i8, ptr @xad_workers, i64 64), i64 %24 acq_rel, align 64
  ret ptr null

26:
  %27 = phi i64 [ %10, %20 ], [ %39, %38 ]
  %28 = load atomic i64, ptr @xad_workers acquire, align 64
  %29 = icmp eq i64 %28, 0
  br i1 %29, label %36, label %30

30:
  call fastcc void @xad_workers_drain(i64 noundef %19)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #20
  %31 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %2) #20
  %32 = load i64, ptr %2, align 8, !tbaa !19
  %33 = mul nsw i64 %32, 1000000000
  %34 = load i64, ptr %21, align 8, !tbaa !21
  %35 = add nsw i64 %33, %34
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #20
  br label %38

36:
  %37 = call i32 @sched_yield() #20
  br label %38

38:
  %39 = phi i64 [ %35, %30 ], [ %27, %36 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  %40 = call i32 @clock_gettime(i32 noundef 1, ptr noundef nonnull %3) #20
  %41 = load i64, ptr %3, align 8, !tbaa !19
  %42 = mul nsw i64 %41, 1000000000
  %43 = load i64, ptr %14, align 8, !tbaa !21
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  %44 = sub i64 %43, %39
  %45 = add i64 %44, %42
  %46 = icmp slt i64 %45, 500000
  br i1 %46, label %26, label %22, !llvm.loop !70
}

declare i32 @pthread_detach(i64 noundef) local_unnamed_addr #7

declare i32 @sched_yield() local_unnamed_addr #7

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #6

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #7

declare i32 @getpid() local_unnamed_addr #7

declare i32 @dladdr(ptr noundef, ptr noundef) local_unnamed_addr #7

declare ptr @dlopen(ptr noundef, i32 noundef) local_unnamed_addr #7

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #8

declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #9

declare i32 @sched_getaffinity(i32 noundef, i64 noundef, ptr noundef) local_unnamed_addr #7

declare i32 @__sched_cpucount(i64 noundef, ptr noundef) local_unnamed_addr #7

define internal fastcc ptr @xad_blas_find(ptr noundef %0, i32 noundef range(i32 0, 2) %1) unnamed_addr #2 {
  %3 = tail call ptr @getenv(ptr noundef nonnull @.str.3) #20
  %4 = icmp eq ptr %3, null
  br i1 %4, label %11, label %5

5:
  %6 = load i8, ptr %3, align 1, !tbaa !71
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %11, label %8

8:
  %9 = tail call ptr @dlopen(ptr noundef nonnull %3, i32 noundef 1) #20
  %10 = icmp eq ptr %9, null
  br i1 %10, label %46, label %43

11:
  %12 = tail call ptr @dlsym(ptr noundef null, ptr noundef %0) #20
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %46

14:
  %15 = tail call ptr @dlopen(ptr noundef nonnull @.str.4, i32 noundef 1) #20
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %22

17:
  %18 = tail call ptr @dlopen(ptr noundef nonnull @.str.5, i32 noundef 1) #20
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %22

20:
  %21 = tail call ptr @dlopen(ptr noundef nonnull @.str.6, i32 noundef 1) #20
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %21, %20 ], [ %15, %14 ]
  %24 = icmp eq i32 %1, 0
  %25 = icmp eq ptr %23, null
  br i1 %24, label %42, label %26

26:
  br i1 %25, label %46, label %27

27:
  %28 = tail call ptr @dlsym(ptr noundef nonnull %23, ptr noundef nonnull @.str.7) #20
  %29 = icmp eq ptr %28, null
  br i1 %29, label %43, label %30

30:
  %31 = tail call ptr %28()
  %32 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %31, ptr noundef nonnull dereferenceable(8) @.str.8) #22
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %46, label %34

34:
  %35 = tail call ptr %28()
  %36 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %35, ptr noundef nonnull dereferenceable(4) @.str.9) #22
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %46, label %38

38:
  %39 = tail call ptr %28()
  %40 = tail call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %39, ptr noundef nonnull dereferenceable(9) @.str.10) #22
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %46, label %43

42:
  br i1 %25, label %46, label %43

43:
  %44 = phi ptr [ %9, %8 ], [ %23, %27 ], [ %23, %38 ], [ %23, %42 ]
  %45 = tail call ptr @dlsym(ptr noundef nonnull %44, ptr noundef %0) #20
  br label %46

46:
  %47 = phi ptr [ null, %38 ], [ %12, %11 ], [ null, %42 ], [ null, %30 ], [ null, %8 ], [ null, %26 ], [ null, %34 ], [ %45, %43 ]
  ret ptr %47
}

declare ptr @dlsym(ptr noundef, ptr noundef) local_unnamed_addr #7

declare i32 @strcmp(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #10

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #11

define internal fastcc void @xad_panel_float64(ptr noundef nonnull readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <16 x float>], align 64
  %4 = alloca [6 x <16 x float>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = trunc i64 %30 to i16
  %32 = bitcast i16 %31 to <16 x i1>
  %33 = icmp eq i64 %6, 16
  %34 = icmp eq i64 %16, 1
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %46

36:
  %37 = icmp sgt i64 %8, 0
  br i1 %37, label %38, label %62

38:
  %39 = phi i64 [ %44, %38 ], [ 0, %36 ]
  %40 = mul nsw i64 %39, %14
  %41 = getelementptr inbounds float, ptr %26, i64 %40
  %42 = load <16 x float>, ptr %41, align 4, !tbaa !71
  %43 = getelementptr inbounds nuw <16 x float>, ptr %3, i64 %39
  store <16 x float> %42, ptr %43, align 64, !tbaa !71
  %44 = add nuw nsw i64 %39, 1
  %45 = icmp eq i64 %44, %8
  br i1 %45, label %62, label %38, !llvm.loop !72

46:
  br i1 %34, label %47, label %57

47:
  %48 = icmp sgt i64 %8, 0
  br i1 %48, label %49, label %62

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %47 ]
  %51 = mul nsw i64 %50, %14
  %52 = getelementptr inbounds float, ptr %26, i64 %51
  %53 = tail call <16 x float> @llvm.masked.load.v16f32.p0(ptr align 4 %52, <16 x i1> %32, <16 x float> zeroinitializer)
  %54 = getelementptr inbounds nuw <16 x float>, ptr %3, i64 %50
  store <16 x float> %53, ptr %54, align 64, !tbaa !71
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %8
  br i1 %56, label %62, label %49, !llvm.loop !73

57:
  %58 = icmp slt i64 %6, 16
  br i1 %58, label %59, label %61

59:
  %60 = shl nsw i64 %8, 6
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %60, i1 false)
  br label %61

61:
  call fastcc void @xad_gather_float(ptr noundef %3, i64 noundef 16, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %62

62:
  %63 = load i64, ptr %0, align 8, !tbaa !28
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %77

65:
  %66 = icmp sgt i64 %8, 0
  %67 = icmp eq i64 %20, 1
  %68 = select i1 %33, i1 %67, i1 false
  %69 = icmp sgt i64 %6, 0
  %70 = icmp eq i64 %22, 0
  %71 = mul nsw i64 %18, 24
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 128
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 192
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 320
  br label %78

77:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

78:
  %79 = phi ptr [ %24, %65 ], [ %201, %199 ]
  %80 = phi ptr [ %28, %65 ], [ %202, %199 ]
  %81 = phi i64 [ %63, %65 ], [ %200, %199 ]
  %82 = tail call i64 @llvm.umin.i64(i64 %81, i64 6)
  br i1 %66, label %83, label %95

83:
  %84 = add nsw i64 %81, -1
  %85 = icmp eq i64 %84, 0
  %86 = select i1 %85, i64 0, i64 %10
  %87 = tail call i64 @llvm.umin.i64(i64 %84, i64 2)
  %88 = mul nsw i64 %87, %10
  %89 = tail call i64 @llvm.umin.i64(i64 %84, i64 3)
  %90 = mul nsw i64 %89, %10
  %91 = tail call i64 @llvm.umin.i64(i64 %84, i64 4)
  %92 = mul nsw i64 %91, %10
  %93 = tail call i64 @llvm.umin.i64(i64 %84, i64 5)
  %94 = mul nsw i64 %93, %10
  br label %102

95:
  %96 = phi <16 x float> [ zeroinitializer, %78 ], [ %142, %102 ]
  %97 = phi <16 x float> [ zeroinitializer, %78 ], [ %137, %102 ]
  %98 = phi <16 x float> [ zeroinitializer, %78 ], [ %132, %102 ]
  %99 = phi <16 x float> [ zeroinitializer, %78 ], [ %127, %102 ]
  %100 = phi <16 x float> [ zeroinitializer, %78 ], [ %122, %102 ]
  %101 = phi <16 x float> [ zeroinitializer, %78 ], [ %117, %102 ]
  store <16 x float> %101, ptr %4, align 64, !tbaa !71
  store <16 x float> %100, ptr %72, align 64, !tbaa !71
  store <16 x float> %99, ptr %73, align 64, !tbaa !71
  store <16 x float> %98, ptr %74, align 64, !tbaa !71
  store <16 x float> %97, ptr %75, align 64, !tbaa !71
  store <16 x float> %96, ptr %76, align 64, !tbaa !71
  br i1 %68, label %145, label %164

102:
  %103 = phi <16 x float> [ zeroinitializer, %83 ], [ %142, %102 ]
  %104 = phi <16 x float> [ zeroinitializer, %83 ], [ %137, %102 ]
  %105 = phi <16 x float> [ zeroinitializer, %83 ], [ %132, %102 ]
  %106 = phi <16 x float> [ zeroinitializer, %83 ], [ %127, %102 ]
  %107 = phi <16 x float> [ zeroinitializer, %83 ], [ %122, %102 ]
  %108 = phi <16 x float> [ zeroinitializer, %83 ], [ %117, %102 ]
  %109 = phi i64 [ 0, %83 ], [ %143, %102 ]
  %110 = mul nsw i64 %109, %12
  %111 = getelementptr float, ptr %79, i64 %110
  %112 = getelementptr inbounds nuw <16 x float>, ptr %3, i64 %109
  %113 = load <16 x float>, ptr %112, align 64, !tbaa !71
  %114 = load float, ptr %111, align 4, !tbaa !44
  %115 = insertelement <16 x float> poison, float %114, i64 0
  %116 = shufflevector <16 x float> %115, <16 x float> poison, <16 x i32> zeroinitializer
  %117 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %116, <16 x float> %113, <16 x float> %108)
  %118 = getelementptr float, ptr %111, i64 %86
  %119 = load float, ptr %118, align 4, !tbaa !44
  %120 = insertelement <16 x float> poison, float %119, i64 0
  %121 = shufflevector <16 x float> %120, <16 x float> poison, <16 x i32> zeroinitializer
  %122 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %121, <16 x float> %113, <16 x float> %107)
  %123 = getelementptr float, ptr %111, i64 %88
  %124 = load float, ptr %123, align 4, !tbaa !44
  %125 = insertelement <16 x float> poison, float %124, i64 0
  %126 = shufflevector <16 x float> %125, <16 x float> poison, <16 x i32> zeroinitializer
  %127 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %126, <16 x float> %113, <16 x float> %106)
  %128 = getelementptr float, ptr %111, i64 %90
  %129 = load float, ptr %128, align 4, !tbaa !44
  %130 = insertelement <16 x float> poison, float %129, i64 0
  %131 = shufflevector <16 x float> %130, <16 x float> poison, <16 x i32> zeroinitializer
  %132 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %131, <16 x float> %113, <16 x float> %105)
  %133 = getelementptr float, ptr %111, i64 %92
  %134 = load float, ptr %133, align 4, !tbaa !44
  %135 = insertelement <16 x float> poison, float %134, i64 0
  %136 = shufflevector <16 x float> %135, <16 x float> poison, <16 x i32> zeroinitializer
  %137 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %136, <16 x float> %113, <16 x float> %104)
  %138 = getelementptr float, ptr %111, i64 %94
  %139 = load float, ptr %138, align 4, !tbaa !44
  %140 = insertelement <16 x float> poison, float %139, i64 0
  %141 = shufflevector <16 x float> %140, <16 x float> poison, <16 x i32> zeroinitializer
  %142 = tail call <16 x float> @llvm.fmuladd.v16f32(<16 x float> %141, <16 x float> %113, <16 x float> %103)
  %143 = add nuw nsw i64 %109, 1
  %144 = icmp eq i64 %143, %8
  br i1 %144, label %95, label %102, !llvm.loop !74

145:
  %146 = phi i64 [ %162, %158 ], [ 0, %95 ]
  br i1 %70, label %154, label %147

147:
  %148 = mul nsw i64 %146, %18
  %149 = getelementptr inbounds float, ptr %80, i64 %148
  %150 = load <16 x float>, ptr %149, align 4, !tbaa !71
  %151 = getelementptr inbounds nuw <16 x float>, ptr %4, i64 %146
  %152 = load <16 x float>, ptr %151, align 64, !tbaa !71
  %153 = fadd <16 x float> %150, %152
  br label %158

154:
  %155 = getelementptr inbounds nuw <16 x float>, ptr %4, i64 %146
  %156 = load <16 x float>, ptr %155, align 64, !tbaa !71
  %157 = mul nsw i64 %146, %18
  br label %158

158:
  %159 = phi i64 [ %157, %154 ], [ %148, %147 ]
  %160 = phi <16 x float> [ %156, %154 ], [ %153, %147 ]
  %161 = getelementptr inbounds float, ptr %80, i64 %159
  store <16 x float> %160, ptr %161, align 4, !tbaa !71
  %162 = add nuw nsw i64 %146, 1
  %163 = icmp eq i64 %162, %82
  br i1 %163, label %199, label %145, !llvm.loop !75

164:
  %165 = phi i64 [ %197, %196 ], [ 0, %95 ]
  br i1 %67, label %171, label %166

166:
  br i1 %69, label %167, label %196

167:
  %168 = mul nsw i64 %165, %18
  %169 = getelementptr float, ptr %80, i64 %168
  %170 = getelementptr inbounds nuw <16 x float>, ptr %4, i64 %165
  br label %182

171:
  %172 = mul nsw i64 %165, %18
  br i1 %70, label %176, label %173

173:
  %174 = getelementptr inbounds float, ptr %80, i64 %172
  %175 = tail call <16 x float> @llvm.masked.load.v16f32.p0(ptr align 4 %174, <16 x i1> %32, <16 x float> zeroinitializer)
  br label %176

176:
  %177 = phi <16 x float> [ %175, %173 ], [ zeroinitializer, %171 ]
  %178 = getelementptr inbounds nuw <16 x float>, ptr %4, i64 %165
  %179 = load <16 x float>, ptr %178, align 64, !tbaa !71
  %180 = fadd <16 x float> %177, %179
  %181 = getelementptr inbounds float, ptr %80, i64 %172
  tail call void @llvm.masked.store.v16f32.p0(<16 x float> %180, ptr align 4 %181, <16 x i1> %32)
  br label %196

182:
  %183 = phi i64 [ 0, %167 ], [ %194, %188 ]
  %184 = mul nsw i64 %183, %20
  br i1 %70, label %188, label %185

185:
  %186 = getelementptr float, ptr %169, i64 %184
  %187 = load float, ptr %186, align 4, !tbaa !44
  br label %188

188:
  %189 = phi float [ %187, %185 ], [ 0.000000e+00, %182 ]
  %190 = getelementptr inbounds nuw float, ptr %170, i64 %183
  %191 = load float, ptr %190, align 4, !tbaa !44
  %192 = fadd float %189, %191
  %193 = getelementptr float, ptr %169, i64 %184
  store float %192, ptr %193, align 4, !tbaa !44
  %194 = add nuw nsw i64 %183, 1
  %195 = icmp eq i64 %194, %6
  br i1 %195, label %196, label %182, !llvm.loop !76

196:
  %197 = add nuw nsw i64 %165, 1
  %198 = icmp eq i64 %197, %82
  br i1 %198, label %199, label %164, !llvm.loop !77

199:
  %200 = add nsw i64 %81, -6
  %201 = getelementptr inbounds float, ptr %79, i64 %1
  %202 = getelementptr inbounds i8, ptr %80, i64 %71
  %203 = icmp sgt i64 %81, 6
  br i1 %203, label %78, label %77, !llvm.loop !78
}

define internal void @xad_panel_float128(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <32 x float>], align 64
  %4 = alloca [6 x <32 x float>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = trunc i64 %30 to i32
  %32 = bitcast i32 %31 to <32 x i1>
  %33 = icmp eq i64 %6, 32
  %34 = icmp eq i64 %16, 1
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %46

36:
  %37 = icmp sgt i64 %8, 0
  br i1 %37, label %38, label %62

38:
  %39 = phi i64 [ %44, %38 ], [ 0, %36 ]
  %40 = mul nsw i64 %39, %14
  %41 = getelementptr inbounds float, ptr %26, i64 %40
  %42 = load <32 x float>, ptr %41, align 4, !tbaa !71
  %43 = getelementptr inbounds nuw <32 x float>, ptr %3, i64 %39
  store <32 x float> %42, ptr %43, align 64, !tbaa !71
  %44 = add nuw nsw i64 %39, 1
  %45 = icmp eq i64 %44, %8
  br i1 %45, label %62, label %38, !llvm.loop !79

46:
  br i1 %34, label %47, label %57

47:
  %48 = icmp sgt i64 %8, 0
  br i1 %48, label %49, label %62

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %47 ]
  %51 = mul nsw i64 %50, %14
  %52 = getelementptr inbounds float, ptr %26, i64 %51
  %53 = tail call <32 x float> @llvm.masked.load.v32f32.p0(ptr align 4 %52, <32 x i1> %32, <32 x float> zeroinitializer)
  %54 = getelementptr inbounds nuw <32 x float>, ptr %3, i64 %50
  store <32 x float> %53, ptr %54, align 64, !tbaa !71
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %8
  br i1 %56, label %62, label %49, !llvm.loop !80

57:
  %58 = icmp slt i64 %6, 32
  br i1 %58, label %59, label %61

59:
  %60 = shl nsw i64 %8, 7
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %60, i1 false)
  br label %61

61:
  call fastcc void @xad_gather_float(ptr noundef %3, i64 noundef 32, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %62

62:
  %63 = load i64, ptr %0, align 8, !tbaa !28
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %77

65:
  %66 = icmp sgt i64 %8, 0
  %67 = icmp eq i64 %20, 1
  %68 = select i1 %33, i1 %67, i1 false
  %69 = icmp sgt i64 %6, 0
  %70 = icmp eq i64 %22, 0
  %71 = mul nsw i64 %18, 24
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 128
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 384
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 640
  br label %78

77:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

78:
  %79 = phi ptr [ %24, %65 ], [ %201, %199 ]
  %80 = phi ptr [ %28, %65 ], [ %202, %199 ]
  %81 = phi i64 [ %63, %65 ], [ %200, %199 ]
  %82 = tail call i64 @llvm.umin.i64(i64 %81, i64 6)
  br i1 %66, label %83, label %95

83:
  %84 = add nsw i64 %81, -1
  %85 = icmp eq i64 %84, 0
  %86 = select i1 %85, i64 0, i64 %10
  %87 = tail call i64 @llvm.umin.i64(i64 %84, i64 2)
  %88 = mul nsw i64 %87, %10
  %89 = tail call i64 @llvm.umin.i64(i64 %84, i64 3)
  %90 = mul nsw i64 %89, %10
  %91 = tail call i64 @llvm.umin.i64(i64 %84, i64 4)
  %92 = mul nsw i64 %91, %10
  %93 = tail call i64 @llvm.umin.i64(i64 %84, i64 5)
  %94 = mul nsw i64 %93, %10
  br label %102

95:
  %96 = phi <32 x float> [ zeroinitializer, %78 ], [ %142, %102 ]
  %97 = phi <32 x float> [ zeroinitializer, %78 ], [ %137, %102 ]
  %98 = phi <32 x float> [ zeroinitializer, %78 ], [ %132, %102 ]
  %99 = phi <32 x float> [ zeroinitializer, %78 ], [ %127, %102 ]
  %100 = phi <32 x float> [ zeroinitializer, %78 ], [ %122, %102 ]
  %101 = phi <32 x float> [ zeroinitializer, %78 ], [ %117, %102 ]
  store <32 x float> %101, ptr %4, align 64, !tbaa !71
  store <32 x float> %100, ptr %72, align 64, !tbaa !71
  store <32 x float> %99, ptr %73, align 64, !tbaa !71
  store <32 x float> %98, ptr %74, align 64, !tbaa !71
  store <32 x float> %97, ptr %75, align 64, !tbaa !71
  store <32 x float> %96, ptr %76, align 64, !tbaa !71
  br i1 %68, label %145, label %164

102:
  %103 = phi <32 x float> [ zeroinitializer, %83 ], [ %142, %102 ]
  %104 = phi <32 x float> [ zeroinitializer, %83 ], [ %137, %102 ]
  %105 = phi <32 x float> [ zeroinitializer, %83 ], [ %132, %102 ]
  %106 = phi <32 x float> [ zeroinitializer, %83 ], [ %127, %102 ]
  %107 = phi <32 x float> [ zeroinitializer, %83 ], [ %122, %102 ]
  %108 = phi <32 x float> [ zeroinitializer, %83 ], [ %117, %102 ]
  %109 = phi i64 [ 0, %83 ], [ %143, %102 ]
  %110 = mul nsw i64 %109, %12
  %111 = getelementptr float, ptr %79, i64 %110
  %112 = getelementptr inbounds nuw <32 x float>, ptr %3, i64 %109
  %113 = load <32 x float>, ptr %112, align 64, !tbaa !71
  %114 = load float, ptr %111, align 4, !tbaa !44
  %115 = insertelement <32 x float> poison, float %114, i64 0
  %116 = shufflevector <32 x float> %115, <32 x float> poison, <32 x i32> zeroinitializer
  %117 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %116, <32 x float> %113, <32 x float> %108)
  %118 = getelementptr float, ptr %111, i64 %86
  %119 = load float, ptr %118, align 4, !tbaa !44
  %120 = insertelement <32 x float> poison, float %119, i64 0
  %121 = shufflevector <32 x float> %120, <32 x float> poison, <32 x i32> zeroinitializer
  %122 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %121, <32 x float> %113, <32 x float> %107)
  %123 = getelementptr float, ptr %111, i64 %88
  %124 = load float, ptr %123, align 4, !tbaa !44
  %125 = insertelement <32 x float> poison, float %124, i64 0
  %126 = shufflevector <32 x float> %125, <32 x float> poison, <32 x i32> zeroinitializer
  %127 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %126, <32 x float> %113, <32 x float> %106)
  %128 = getelementptr float, ptr %111, i64 %90
  %129 = load float, ptr %128, align 4, !tbaa !44
  %130 = insertelement <32 x float> poison, float %129, i64 0
  %131 = shufflevector <32 x float> %130, <32 x float> poison, <32 x i32> zeroinitializer
  %132 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %131, <32 x float> %113, <32 x float> %105)
  %133 = getelementptr float, ptr %111, i64 %92
  %134 = load float, ptr %133, align 4, !tbaa !44
  %135 = insertelement <32 x float> poison, float %134, i64 0
  %136 = shufflevector <32 x float> %135, <32 x float> poison, <32 x i32> zeroinitializer
  %137 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %136, <32 x float> %113, <32 x float> %104)
  %138 = getelementptr float, ptr %111, i64 %94
  %139 = load float, ptr %138, align 4, !tbaa !44
  %140 = insertelement <32 x float> poison, float %139, i64 0
  %141 = shufflevector <32 x float> %140, <32 x float> poison, <32 x i32> zeroinitializer
  %142 = tail call <32 x float> @llvm.fmuladd.v32f32(<32 x float> %141, <32 x float> %113, <32 x float> %103)
  %143 = add nuw nsw i64 %109, 1
  %144 = icmp eq i64 %143, %8
  br i1 %144, label %95, label %102, !llvm.loop !81

145:
  %146 = phi i64 [ %162, %158 ], [ 0, %95 ]
  br i1 %70, label %154, label %147

147:
  %148 = mul nsw i64 %146, %18
  %149 = getelementptr inbounds float, ptr %80, i64 %148
  %150 = load <32 x float>, ptr %149, align 4, !tbaa !71
  %151 = getelementptr inbounds nuw <32 x float>, ptr %4, i64 %146
  %152 = load <32 x float>, ptr %151, align 64, !tbaa !71
  %153 = fadd <32 x float> %150, %152
  br label %158

154:
  %155 = getelementptr inbounds nuw <32 x float>, ptr %4, i64 %146
  %156 = load <32 x float>, ptr %155, align 64, !tbaa !71
  %157 = mul nsw i64 %146, %18
  br label %158

158:
  %159 = phi i64 [ %157, %154 ], [ %148, %147 ]
  %160 = phi <32 x float> [ %156, %154 ], [ %153, %147 ]
  %161 = getelementptr inbounds float, ptr %80, i64 %159
  store <32 x float> %160, ptr %161, align 4, !tbaa !71
  %162 = add nuw nsw i64 %146, 1
  %163 = icmp eq i64 %162, %82
  br i1 %163, label %199, label %145, !llvm.loop !82

164:
  %165 = phi i64 [ %197, %196 ], [ 0, %95 ]
  br i1 %67, label %171, label %166

166:
  br i1 %69, label %167, label %196

167:
  %168 = mul nsw i64 %165, %18
  %169 = getelementptr float, ptr %80, i64 %168
  %170 = getelementptr inbounds nuw <32 x float>, ptr %4, i64 %165
  br label %182

171:
  %172 = mul nsw i64 %165, %18
  br i1 %70, label %176, label %173

173:
  %174 = getelementptr inbounds float, ptr %80, i64 %172
  %175 = tail call <32 x float> @llvm.masked.load.v32f32.p0(ptr align 4 %174, <32 x i1> %32, <32 x float> zeroinitializer)
  br label %176

176:
  %177 = phi <32 x float> [ %175, %173 ], [ zeroinitializer, %171 ]
  %178 = getelementptr inbounds nuw <32 x float>, ptr %4, i64 %165
  %179 = load <32 x float>, ptr %178, align 64, !tbaa !71
  %180 = fadd <32 x float> %177, %179
  %181 = getelementptr inbounds float, ptr %80, i64 %172
  tail call void @llvm.masked.store.v32f32.p0(<32 x float> %180, ptr align 4 %181, <32 x i1> %32)
  br label %196

182:
  %183 = phi i64 [ 0, %167 ], [ %194, %188 ]
  %184 = mul nsw i64 %183, %20
  br i1 %70, label %188, label %185

185:
  %186 = getelementptr float, ptr %169, i64 %184
  %187 = load float, ptr %186, align 4, !tbaa !44
  br label %188

188:
  %189 = phi float [ %187, %185 ], [ 0.000000e+00, %182 ]
  %190 = getelementptr inbounds nuw float, ptr %170, i64 %183
  %191 = load float, ptr %190, align 4, !tbaa !44
  %192 = fadd float %189, %191
  %193 = getelementptr float, ptr %169, i64 %184
  store float %192, ptr %193, align 4, !tbaa !44
  %194 = add nuw nsw i64 %183, 1
  %195 = icmp eq i64 %194, %6
  br i1 %195, label %196, label %182, !llvm.loop !83

196:
  %197 = add nuw nsw i64 %165, 1
  %198 = icmp eq i64 %197, %82
  br i1 %198, label %199, label %164, !llvm.loop !84

199:
  %200 = add nsw i64 %81, -6
  %201 = getelementptr inbounds float, ptr %79, i64 %1
  %202 = getelementptr inbounds i8, ptr %80, i64 %71
  %203 = icmp sgt i64 %81, 6
  br i1 %203, label %78, label %77, !llvm.loop !85
}

define internal void @xad_panel_float256(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <64 x float>], align 64
  %4 = alloca [6 x <64 x float>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = bitcast i64 %30 to <64 x i1>
  %32 = icmp eq i64 %6, 64
  %33 = icmp eq i64 %16, 1
  %34 = select i1 %32, i1 %33, i1 false
  br i1 %34, label %35, label %45

35:
  %36 = icmp sgt i64 %8, 0
  br i1 %36, label %37, label %61

37:
  %38 = phi i64 [ %43, %37 ], [ 0, %35 ]
  %39 = mul nsw i64 %38, %14
  %40 = getelementptr inbounds float, ptr %26, i64 %39
  %41 = load <64 x float>, ptr %40, align 4, !tbaa !71
  %42 = getelementptr inbounds nuw <64 x float>, ptr %3, i64 %38
  store <64 x float> %41, ptr %42, align 64, !tbaa !71
  %43 = add nuw nsw i64 %38, 1
  %44 = icmp eq i64 %43, %8
  br i1 %44, label %61, label %37, !llvm.loop !86

45:
  br i1 %33, label %46, label %56

46:
  %47 = icmp sgt i64 %8, 0
  br i1 %47, label %48, label %61

48:
  %49 = phi i64 [ %54, %48 ], [ 0, %46 ]
  %50 = mul nsw i64 %49, %14
  %51 = getelementptr inbounds float, ptr %26, i64 %50
  %52 = tail call <64 x float> @llvm.masked.load.v64f32.p0(ptr align 4 %51, <64 x i1> %31, <64 x float> zeroinitializer)
  %53 = getelementptr inbounds nuw <64 x float>, ptr %3, i64 %49
  store <64 x float> %52, ptr %53, align 64, !tbaa !71
  %54 = add nuw nsw i64 %49, 1
  %55 = icmp eq i64 %54, %8
  br i1 %55, label %61, label %48, !llvm.loop !87

56:
  %57 = icmp slt i64 %6, 64
  br i1 %57, label %58, label %60

58:
  %59 = shl nsw i64 %8, 8
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %59, i1 false)
  br label %60

60:
  call fastcc void @xad_gather_float(ptr noundef %3, i64 noundef 64, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %61

61:
  %62 = load i64, ptr %0, align 8, !tbaa !28
  %63 = icmp sgt i64 %62, 0
  br i1 %63, label %64, label %82

64:
  %65 = icmp sgt i64 %8, 0
  %66 = icmp eq i64 %20, 1
  %67 = select i1 %32, i1 %66, i1 false
  %68 = icmp sgt i64 %6, 0
  %69 = icmp eq i64 %22, 0
  %70 = mul nsw i64 %18, 24
  %71 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 768
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 1024
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 1280
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %77 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %78 = getelementptr inbounds nuw i8, ptr %4, i64 768
  %79 = shl i64 %10, 3
  %80 = mul i64 %10, 12
  %81 = shl i64 %10, 4
  br label %83

82:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

83:
  %84 = phi ptr [ %24, %64 ], [ %245, %243 ]
  %85 = phi ptr [ %28, %64 ], [ %246, %243 ]
  %86 = phi i64 [ %62, %64 ], [ %244, %243 ]
  %87 = tail call i64 @llvm.umin.i64(i64 %86, i64 6)
  %88 = icmp samesign ult i64 %86, 5
  br i1 %88, label %89, label %133

89:
  br i1 %65, label %90, label %97

90:
  %91 = add nsw i64 %86, -1
  %92 = icmp eq i64 %91, 0
  %93 = select i1 %92, i64 0, i64 %10
  %94 = tail call i64 @llvm.umin.i64(i64 %91, i64 2)
  %95 = mul nsw i64 %94, %10
  %96 = mul nsw i64 %91, %10
  br label %102

97:
  %98 = phi <64 x float> [ zeroinitializer, %89 ], [ %130, %102 ]
  %99 = phi <64 x float> [ zeroinitializer, %89 ], [ %125, %102 ]
  %100 = phi <64 x float> [ zeroinitializer, %89 ], [ %120, %102 ]
  %101 = phi <64 x float> [ zeroinitializer, %89 ], [ %115, %102 ]
  store <64 x float> %101, ptr %4, align 64, !tbaa !71
  store <64 x float> %100, ptr %76, align 64, !tbaa !71
  store <64 x float> %99, ptr %77, align 64, !tbaa !71
  store <64 x float> %98, ptr %78, align 64, !tbaa !71
  br label %188

102:
  %103 = phi <64 x float> [ zeroinitializer, %90 ], [ %130, %102 ]
  %104 = phi <64 x float> [ zeroinitializer, %90 ], [ %125, %102 ]
  %105 = phi <64 x float> [ zeroinitializer, %90 ], [ %120, %102 ]
  %106 = phi <64 x float> [ zeroinitializer, %90 ], [ %115, %102 ]
  %107 = phi i64 [ 0, %90 ], [ %131, %102 ]
  %108 = mul nsw i64 %107, %12
  %109 = getelementptr float, ptr %84, i64 %108
  %110 = getelementptr inbounds nuw <64 x float>, ptr %3, i64 %107
  %111 = load <64 x float>, ptr %110, align 64, !tbaa !71
  %112 = load float, ptr %109, align 4, !tbaa !44
  %113 = insertelement <64 x float> poison, float %112, i64 0
  %114 = shufflevector <64 x float> %113, <64 x float> poison, <64 x i32> zeroinitializer
  %115 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %114, <64 x float> %111, <64 x float> %106)
  %116 = getelementptr float, ptr %109, i64 %93
  %117 = load float, ptr %116, align 4, !tbaa !44
  %118 = insertelement <64 x float> poison, float %117, i64 0
  %119 = shufflevector <64 x float> %118, <64 x float> poison, <64 x i32> zeroinitializer
  %120 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %119, <64 x float> %111, <64 x float> %105)
  %121 = getelementptr float, ptr %109, i64 %95
  %122 = load float, ptr %121, align 4, !tbaa !44
  %123 = insertelement <64 x float> poison, float %122, i64 0
  %124 = shufflevector <64 x float> %123, <64 x float> poison, <64 x i32> zeroinitializer
  %125 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %124, <64 x float> %111, <64 x float> %104)
  %126 = getelementptr float, ptr %109, i64 %96
  %127 = load float, ptr %126, align 4, !tbaa !44
  %128 = insertelement <64 x float> poison, float %127, i64 0
  %129 = shufflevector <64 x float> %128, <64 x float> poison, <64 x i32> zeroinitializer
  %130 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %129, <64 x float> %111, <64 x float> %103)
  %131 = add nuw nsw i64 %107, 1
  %132 = icmp eq i64 %131, %8
  br i1 %132, label %97, label %102, !llvm.loop !88

133:
  br i1 %65, label %134, label %138

134:
  %135 = add nsw i64 %86, -1
  %136 = tail call i64 @llvm.umin.i64(i64 %135, i64 5)
  %137 = mul nsw i64 %136, %10
  br label %145

138:
  %139 = phi <64 x float> [ zeroinitializer, %133 ], [ %185, %145 ]
  %140 = phi <64 x float> [ zeroinitializer, %133 ], [ %180, %145 ]
  %141 = phi <64 x float> [ zeroinitializer, %133 ], [ %175, %145 ]
  %142 = phi <64 x float> [ zeroinitializer, %133 ], [ %170, %145 ]
  %143 = phi <64 x float> [ zeroinitializer, %133 ], [ %165, %145 ]
  %144 = phi <64 x float> [ zeroinitializer, %133 ], [ %160, %145 ]
  store <64 x float> %144, ptr %4, align 64, !tbaa !71
  store <64 x float> %143, ptr %71, align 64, !tbaa !71
  store <64 x float> %142, ptr %72, align 64, !tbaa !71
  store <64 x float> %141, ptr %73, align 64, !tbaa !71
  store <64 x float> %140, ptr %74, align 64, !tbaa !71
  store <64 x float> %139, ptr %75, align 64, !tbaa !71
  br label %188

145:
  %146 = phi <64 x float> [ zeroinitializer, %134 ], [ %185, %145 ]
  %147 = phi <64 x float> [ zeroinitializer, %134 ], [ %180, %145 ]
  %148 = phi <64 x float> [ zeroinitializer, %134 ], [ %175, %145 ]
  %149 = phi <64 x float> [ zeroinitializer, %134 ], [ %170, %145 ]
  %150 = phi <64 x float> [ zeroinitializer, %134 ], [ %165, %145 ]
  %151 = phi <64 x float> [ zeroinitializer, %134 ], [ %160, %145 ]
  %152 = phi i64 [ 0, %134 ], [ %186, %145 ]
  %153 = mul nsw i64 %152, %12
  %154 = getelementptr float, ptr %84, i64 %153
  %155 = getelementptr inbounds nuw <64 x float>, ptr %3, i64 %152
  %156 = load <64 x float>, ptr %155, align 64, !tbaa !71
  %157 = load float, ptr %154, align 4, !tbaa !44
  %158 = insertelement <64 x float> poison, float %157, i64 0
  %159 = shufflevector <64 x float> %158, <64 x float> poison, <64 x i32> zeroinitializer
  %160 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %159, <64 x float> %156, <64 x float> %151)
  %161 = getelementptr float, ptr %154, i64 %10
  %162 = load float, ptr %161, align 4, !tbaa !44
  %163 = insertelement <64 x float> poison, float %162, i64 0
  %164 = shufflevector <64 x float> %163, <64 x float> poison, <64 x i32> zeroinitializer
  %165 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %164, <64 x float> %156, <64 x float> %150)
  %166 = getelementptr i8, ptr %154, i64 %79
  %167 = load float, ptr %166, align 4, !tbaa !44
  %168 = insertelement <64 x float> poison, float %167, i64 0
  %169 = shufflevector <64 x float> %168, <64 x float> poison, <64 x i32> zeroinitializer
  %170 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %169, <64 x float> %156, <64 x float> %149)
  %171 = getelementptr i8, ptr %154, i64 %80
  %172 = load float, ptr %171, align 4, !tbaa !44
  %173 = insertelement <64 x float> poison, float %172, i64 0
  %174 = shufflevector <64 x float> %173, <64 x float> poison, <64 x i32> zeroinitializer
  %175 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %174, <64 x float> %156, <64 x float> %148)
  %176 = getelementptr i8, ptr %154, i64 %81
  %177 = load float, ptr %176, align 4, !tbaa !44
  %178 = insertelement <64 x float> poison, float %177, i64 0
  %179 = shufflevector <64 x float> %178, <64 x float> poison, <64 x i32> zeroinitializer
  %180 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %179, <64 x float> %156, <64 x float> %147)
  %181 = getelementptr float, ptr %154, i64 %137
  %182 = load float, ptr %181, align 4, !tbaa !44
  %183 = insertelement <64 x float> poison, float %182, i64 0
  %184 = shufflevector <64 x float> %183, <64 x float> poison, <64 x i32> zeroinitializer
  %185 = tail call <64 x float> @llvm.fmuladd.v64f32(<64 x float> %184, <64 x float> %156, <64 x float> %146)
  %186 = add nuw nsw i64 %152, 1
  %187 = icmp eq i64 %186, %8
  br i1 %187, label %138, label %145, !llvm.loop !89

188:
  br i1 %67, label %189, label %208

189:
  %190 = phi i64 [ %206, %202 ], [ 0, %188 ]
  br i1 %69, label %198, label %191

191:
  %192 = mul nsw i64 %190, %18
  %193 = getelementptr inbounds float, ptr %85, i64 %192
  %194 = load <64 x float>, ptr %193, align 4, !tbaa !71
  %195 = getelementptr inbounds nuw <64 x float>, ptr %4, i64 %190
  %196 = load <64 x float>, ptr %195, align 64, !tbaa !71
  %197 = fadd <64 x float> %194, %196
  br label %202

198:
  %199 = getelementptr inbounds nuw <64 x float>, ptr %4, i64 %190
  %200 = load <64 x float>, ptr %199, align 64, !tbaa !71
  %201 = mul nsw i64 %190, %18
  br label %202

202:
  %203 = phi i64 [ %201, %198 ], [ %192, %191 ]
  %204 = phi <64 x float> [ %200, %198 ], [ %197, %191 ]
  %205 = getelementptr inbounds float, ptr %85, i64 %203
  store <64 x float> %204, ptr %205, align 4, !tbaa !71
  %206 = add nuw nsw i64 %190, 1
  %207 = icmp eq i64 %206, %87
  br i1 %207, label %243, label %189, !llvm.loop !90

208:
  %209 = phi i64 [ %241, %240 ], [ 0, %188 ]
  br i1 %66, label %215, label %210

210:
  br i1 %68, label %211, label %240

211:
  %212 = mul nsw i64 %209, %18
  %213 = getelementptr float, ptr %85, i64 %212
  %214 = getelementptr inbounds nuw <64 x float>, ptr %4, i64 %209
  br label %226

215:
  %216 = mul nsw i64 %209, %18
  br i1 %69, label %220, label %217

217:
  %218 = getelementptr inbounds float, ptr %85, i64 %216
  %219 = tail call <64 x float> @llvm.masked.load.v64f32.p0(ptr align 4 %218, <64 x i1> %31, <64 x float> zeroinitializer)
  br label %220

220:
  %221 = phi <64 x float> [ %219, %217 ], [ zeroinitializer, %215 ]
  %222 = getelementptr inbounds nuw <64 x float>, ptr %4, i64 %209
  %223 = load <64 x float>, ptr %222, align 64, !tbaa !71
  %224 = fadd <64 x float> %221, %223
  %225 = getelementptr inbounds float, ptr %85, i64 %216
  tail call void @llvm.masked.store.v64f32.p0(<64 x float> %224, ptr align 4 %225, <64 x i1> %31)
  br label %240

226:
  %227 = phi i64 [ 0, %211 ], [ %238, %232 ]
  %228 = mul nsw i64 %227, %20
  br i1 %69, label %232, label %229

229:
  %230 = getelementptr float, ptr %213, i64 %228
  %231 = load float, ptr %230, align 4, !tbaa !44
  br label %232

232:
  %233 = phi float [ %231, %229 ], [ 0.000000e+00, %226 ]
  %234 = getelementptr inbounds nuw float, ptr %214, i64 %227
  %235 = load float, ptr %234, align 4, !tbaa !44
  %236 = fadd float %233, %235
  %237 = getelementptr float, ptr %213, i64 %228
  store float %236, ptr %237, align 4, !tbaa !44
  %238 = add nuw nsw i64 %227, 1
  %239 = icmp eq i64 %238, %6
  br i1 %239, label %240, label %226, !llvm.loop !91

240:
  %241 = add nuw nsw i64 %209, 1
  %242 = icmp eq i64 %241, %87
  br i1 %242, label %243, label %208, !llvm.loop !92

243:
  %244 = add nsw i64 %86, -6
  %245 = getelementptr inbounds float, ptr %84, i64 %1
  %246 = getelementptr inbounds i8, ptr %85, i64 %70
  %247 = icmp sgt i64 %86, 6
  br i1 %247, label %83, label %82, !llvm.loop !93
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #13

declare <16 x float> @llvm.masked.load.v16f32.p0(ptr captures(none), <16 x i1>, <16 x float>) #14

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #15

define internal fastcc void @xad_gather_float(ptr noalias noundef nonnull writeonly captures(none) %0, i64 noundef range(i64 16, 65) %1, i64 noundef %2, i64 noundef %3, ptr noundef readonly captures(none) %4, i64 noundef %5, i64 noundef range(i64 2, 1) %6) unnamed_addr #16 {
  %8 = icmp eq i64 %5, 1
  %9 = and i64 %2, -8
  %10 = select i1 %8, i64 %9, i64 0
  %11 = and i64 %3, -8
  %12 = icmp sgt i64 %10, 0
  br i1 %12, label %13, label %34

13:
  %14 = icmp sgt i64 %3, 7
  br label %15

15:
  %16 = phi i64 [ 0, %13 ], [ %39, %38 ]
  br i1 %14, label %17, label %38

17:
  %18 = getelementptr inbounds nuw float, ptr %0, i64 %16
  %19 = mul nsw i64 %16, %6
  %20 = or disjoint i64 %16, 1
  %21 = mul nsw i64 %20, %6
  %22 = or disjoint i64 %16, 2
  %23 = mul nsw i64 %22, %6
  %24 = or disjoint i64 %16, 3
  %25 = mul nsw i64 %24, %6
  %26 = or disjoint i64 %16, 4
  %27 = mul nsw i64 %26, %6
  %28 = or disjoint i64 %16, 5
  %29 = mul nsw i64 %28, %6
  %30 = or disjoint i64 %16, 6
  %31 = mul nsw i64 %30, %6
  %32 = or disjoint i64 %16, 7
  %33 = mul nsw i64 %32, %6
  br label %41

34:
  %35 = icmp eq i64 %11, %3
  %36 = select i1 %35, i64 %10, i64 0
  %37 = icmp slt i64 %36, %2
  br i1 %37, label %110, label %109

38:
  %39 = add nuw nsw i64 %16, 8
  %40 = icmp slt i64 %39, %10
  br i1 %40, label %15, label %34, !llvm.loop !94

41:
  %42 = phi i64 [ 0, %17 ], [ %107, %41 ]
  %43 = getelementptr float, ptr %4, i64 %42
  %44 = getelementptr float, ptr %43, i64 %19
  %45 = load <8 x float>, ptr %44, align 4, !tbaa !71
  %46 = getelementptr float, ptr %43, i64 %21
  %47 = load <8 x float>, ptr %46, align 4, !tbaa !71
  %48 = getelementptr float, ptr %43, i64 %23
  %49 = load <8 x float>, ptr %48, align 4, !tbaa !71
  %50 = getelementptr float, ptr %43, i64 %25
  %51 = load <8 x float>, ptr %50, align 4, !tbaa !71
  %52 = getelementptr float, ptr %43, i64 %27
  %53 = load <8 x float>, ptr %52, align 4, !tbaa !71
  %54 = getelementptr float, ptr %43, i64 %29
  %55 = load <8 x float>, ptr %54, align 4, !tbaa !71
  %56 = getelementptr float, ptr %43, i64 %31
  %57 = load <8 x float>, ptr %56, align 4, !tbaa !71
  %58 = getelementptr float, ptr %43, i64 %33
  %59 = load <8 x float>, ptr %58, align 4, !tbaa !71
  %60 = shufflevector <8 x float> %45, <8 x float> %53, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %61 = shufflevector <8 x float> %45, <8 x float> %53, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %62 = shufflevector <8 x float> %47, <8 x float> %55, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %63 = shufflevector <8 x float> %47, <8 x float> %55, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %64 = shufflevector <8 x float> %49, <8 x float> %57, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %65 = shufflevector <8 x float> %49, <8 x float> %57, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %66 = shufflevector <8 x float> %51, <8 x float> %59, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %67 = shufflevector <8 x float> %51, <8 x float> %59, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %68 = shufflevector <8 x float> %60, <8 x float> %64, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %69 = shufflevector <8 x float> %60, <8 x float> %64, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %70 = shufflevector <8 x float> %61, <8 x float> %65, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %71 = shufflevector <8 x float> %61, <8 x float> %65, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %72 = shufflevector <8 x float> %62, <8 x float> %66, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %73 = shufflevector <8 x float> %62, <8 x float> %66, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %74 = shufflevector <8 x float> %63, <8 x float> %67, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %75 = shufflevector <8 x float> %63, <8 x float> %67, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %76 = shufflevector <8 x float> %68, <8 x float> %72, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %77 = shufflevector <8 x float> %68, <8 x float> %72, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %78 = shufflevector <8 x float> %69, <8 x float> %73, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %79 = shufflevector <8 x float> %69, <8 x float> %73, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %80 = shufflevector <8 x float> %70, <8 x float> %74, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %81 = shufflevector <8 x float> %70, <8 x float> %74, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %82 = shufflevector <8 x float> %71, <8 x float> %75, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %83 = shufflevector <8 x float> %71, <8 x float> %75, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %84 = mul nuw nsw i64 %42, %1
  %85 = getelementptr inbounds nuw float, ptr %18, i64 %84
  store <8 x float> %76, ptr %85, align 4, !tbaa !71
  %86 = or disjoint i64 %42, 1
  %87 = mul nuw nsw i64 %86, %1
  %88 = getelementptr inbounds nuw float, ptr %18, i64 %87
  store <8 x float> %77, ptr %88, align 4, !tbaa !71
  %89 = or disjoint i64 %42, 2
  %90 = mul nuw nsw i64 %89, %1
  %91 = getelementptr inbounds nuw float, ptr %18, i64 %90
  store <8 x float> %78, ptr %91, align 4, !tbaa !71
  %92 = or disjoint i64 %42, 3
  %93 = mul nuw nsw i64 %92, %1
  %94 = getelementptr inbounds nuw float, ptr %18, i64 %93
  store <8 x float> %79, ptr %94, align 4, !tbaa !71
  %95 = or disjoint i64 %42, 4
  %96 = mul nuw nsw i64 %95, %1
  %97 = getelementptr inbounds nuw float, ptr %18, i64 %96
  store <8 x float> %80, ptr %97, align 4, !tbaa !71
  %98 = or disjoint i64 %42, 5
  %99 = mul nuw nsw i64 %98, %1
  %100 = getelementptr inbounds nuw float, ptr %18, i64 %99
  store <8 x float> %81, ptr %100, align 4, !tbaa !71
  %101 = or disjoint i64 %42, 6
  %102 = mul nuw nsw i64 %101, %1
  %103 = getelementptr inbounds nuw float, ptr %18, i64 %102
  store <8 x float> %82, ptr %103, align 4, !tbaa !71
  %104 = or disjoint i64 %42, 7
  %105 = mul nuw nsw i64 %104, %1
  %106 = getelementptr inbounds nuw float, ptr %18, i64 %105
  store <8 x float> %83, ptr %106, align 4, !tbaa !71
  %107 = add nuw nsw i64 %42, 8
  %108 = icmp slt i64 %107, %11
  br i1 %108, label %41, label %38, !llvm.loop !95

109:
  ret void

110:
  %111 = phi i64 [ %120, %119 ], [ %36, %34 ]
  %112 = icmp slt i64 %111, %10
  %113 = select i1 %112, i64 %11, i64 0
  %114 = getelementptr float, ptr %0, i64 %111
  %115 = icmp slt i64 %113, %3
  br i1 %115, label %116, label %119

116:
  %117 = mul nsw i64 %111, %6
  %118 = getelementptr float, ptr %4, i64 %117
  br label %122

119:
  %120 = add nsw i64 %111, 1
  %121 = icmp eq i64 %120, %2
  br i1 %121, label %109, label %110, !llvm.loop !96

122:
  %123 = phi i64 [ %113, %116 ], [ %129, %122 ]
  %124 = mul nsw i64 %123, %5
  %125 = getelementptr float, ptr %118, i64 %124
  %126 = load float, ptr %125, align 4, !tbaa !44
  %127 = mul nsw i64 %123, %1
  %128 = getelementptr float, ptr %114, i64 %127
  store float %126, ptr %128, align 4, !tbaa !44
  %129 = add nsw i64 %123, 1
  %130 = icmp eq i64 %129, %3
  br i1 %130, label %119, label %122, !llvm.loop !97
}

declare <16 x float> @llvm.fmuladd.v16f32(<16 x float>, <16 x float>, <16 x float>) #17

declare void @llvm.masked.store.v16f32.p0(<16 x float>, ptr captures(none), <16 x i1>) #18

declare <32 x float> @llvm.masked.load.v32f32.p0(ptr captures(none), <32 x i1>, <32 x float>) #14

declare <32 x float> @llvm.fmuladd.v32f32(<32 x float>, <32 x float>, <32 x float>) #17

declare void @llvm.masked.store.v32f32.p0(<32 x float>, ptr captures(none), <32 x i1>) #18

declare <64 x float> @llvm.masked.load.v64f32.p0(ptr captures(none), <64 x i1>, <64 x float>) #14

declare <64 x float> @llvm.fmuladd.v64f32(<64 x float>, <64 x float>, <64 x float>) #17

declare void @llvm.masked.store.v64f32.p0(<64 x float>, ptr captures(none), <64 x i1>) #18

define internal fastcc void @xad_panel_double64(ptr noundef nonnull readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <8 x double>], align 64
  %4 = alloca [6 x <8 x double>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = trunc i64 %30 to i8
  %32 = bitcast i8 %31 to <8 x i1>
  %33 = icmp eq i64 %6, 8
  %34 = icmp eq i64 %16, 1
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %46

36:
  %37 = icmp sgt i64 %8, 0
  br i1 %37, label %38, label %62

38:
  %39 = phi i64 [ %44, %38 ], [ 0, %36 ]
  %40 = mul nsw i64 %39, %14
  %41 = getelementptr inbounds double, ptr %26, i64 %40
  %42 = load <8 x double>, ptr %41, align 8, !tbaa !71
  %43 = getelementptr inbounds nuw <8 x double>, ptr %3, i64 %39
  store <8 x double> %42, ptr %43, align 64, !tbaa !71
  %44 = add nuw nsw i64 %39, 1
  %45 = icmp eq i64 %44, %8
  br i1 %45, label %62, label %38, !llvm.loop !98

46:
  br i1 %34, label %47, label %57

47:
  %48 = icmp sgt i64 %8, 0
  br i1 %48, label %49, label %62

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %47 ]
  %51 = mul nsw i64 %50, %14
  %52 = getelementptr inbounds double, ptr %26, i64 %51
  %53 = tail call <8 x double> @llvm.masked.load.v8f64.p0(ptr align 8 %52, <8 x i1> %32, <8 x double> zeroinitializer)
  %54 = getelementptr inbounds nuw <8 x double>, ptr %3, i64 %50
  store <8 x double> %53, ptr %54, align 64, !tbaa !71
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %8
  br i1 %56, label %62, label %49, !llvm.loop !99

57:
  %58 = icmp slt i64 %6, 8
  br i1 %58, label %59, label %61

59:
  %60 = shl nsw i64 %8, 6
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %60, i1 false)
  br label %61

61:
  call fastcc void @xad_gather_double(ptr noundef %3, i64 noundef 8, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %62

62:
  %63 = load i64, ptr %0, align 8, !tbaa !28
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %77

65:
  %66 = icmp sgt i64 %8, 0
  %67 = icmp eq i64 %20, 1
  %68 = select i1 %33, i1 %67, i1 false
  %69 = icmp sgt i64 %6, 0
  %70 = icmp eq i64 %22, 0
  %71 = mul nsw i64 %18, 48
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 64
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 128
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 192
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 320
  br label %78

77:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

78:
  %79 = phi ptr [ %24, %65 ], [ %201, %199 ]
  %80 = phi ptr [ %28, %65 ], [ %202, %199 ]
  %81 = phi i64 [ %63, %65 ], [ %200, %199 ]
  %82 = tail call i64 @llvm.umin.i64(i64 %81, i64 6)
  br i1 %66, label %83, label %95

83:
  %84 = add nsw i64 %81, -1
  %85 = icmp eq i64 %84, 0
  %86 = select i1 %85, i64 0, i64 %10
  %87 = tail call i64 @llvm.umin.i64(i64 %84, i64 2)
  %88 = mul nsw i64 %87, %10
  %89 = tail call i64 @llvm.umin.i64(i64 %84, i64 3)
  %90 = mul nsw i64 %89, %10
  %91 = tail call i64 @llvm.umin.i64(i64 %84, i64 4)
  %92 = mul nsw i64 %91, %10
  %93 = tail call i64 @llvm.umin.i64(i64 %84, i64 5)
  %94 = mul nsw i64 %93, %10
  br label %102

95:
  %96 = phi <8 x double> [ zeroinitializer, %78 ], [ %142, %102 ]
  %97 = phi <8 x double> [ zeroinitializer, %78 ], [ %137, %102 ]
  %98 = phi <8 x double> [ zeroinitializer, %78 ], [ %132, %102 ]
  %99 = phi <8 x double> [ zeroinitializer, %78 ], [ %127, %102 ]
  %100 = phi <8 x double> [ zeroinitializer, %78 ], [ %122, %102 ]
  %101 = phi <8 x double> [ zeroinitializer, %78 ], [ %117, %102 ]
  store <8 x double> %101, ptr %4, align 64, !tbaa !71
  store <8 x double> %100, ptr %72, align 64, !tbaa !71
  store <8 x double> %99, ptr %73, align 64, !tbaa !71
  store <8 x double> %98, ptr %74, align 64, !tbaa !71
  store <8 x double> %97, ptr %75, align 64, !tbaa !71
  store <8 x double> %96, ptr %76, align 64, !tbaa !71
  br i1 %68, label %145, label %164

102:
  %103 = phi <8 x double> [ zeroinitializer, %83 ], [ %142, %102 ]
  %104 = phi <8 x double> [ zeroinitializer, %83 ], [ %137, %102 ]
  %105 = phi <8 x double> [ zeroinitializer, %83 ], [ %132, %102 ]
  %106 = phi <8 x double> [ zeroinitializer, %83 ], [ %127, %102 ]
  %107 = phi <8 x double> [ zeroinitializer, %83 ], [ %122, %102 ]
  %108 = phi <8 x double> [ zeroinitializer, %83 ], [ %117, %102 ]
  %109 = phi i64 [ 0, %83 ], [ %143, %102 ]
  %110 = mul nsw i64 %109, %12
  %111 = getelementptr double, ptr %79, i64 %110
  %112 = getelementptr inbounds nuw <8 x double>, ptr %3, i64 %109
  %113 = load <8 x double>, ptr %112, align 64, !tbaa !71
  %114 = load double, ptr %111, align 8, !tbaa !51
  %115 = insertelement <8 x double> poison, double %114, i64 0
  %116 = shufflevector <8 x double> %115, <8 x double> poison, <8 x i32> zeroinitializer
  %117 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %116, <8 x double> %113, <8 x double> %108)
  %118 = getelementptr double, ptr %111, i64 %86
  %119 = load double, ptr %118, align 8, !tbaa !51
  %120 = insertelement <8 x double> poison, double %119, i64 0
  %121 = shufflevector <8 x double> %120, <8 x double> poison, <8 x i32> zeroinitializer
  %122 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %121, <8 x double> %113, <8 x double> %107)
  %123 = getelementptr double, ptr %111, i64 %88
  %124 = load double, ptr %123, align 8, !tbaa !51
  %125 = insertelement <8 x double> poison, double %124, i64 0
  %126 = shufflevector <8 x double> %125, <8 x double> poison, <8 x i32> zeroinitializer
  %127 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %126, <8 x double> %113, <8 x double> %106)
  %128 = getelementptr double, ptr %111, i64 %90
  %129 = load double, ptr %128, align 8, !tbaa !51
  %130 = insertelement <8 x double> poison, double %129, i64 0
  %131 = shufflevector <8 x double> %130, <8 x double> poison, <8 x i32> zeroinitializer
  %132 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %131, <8 x double> %113, <8 x double> %105)
  %133 = getelementptr double, ptr %111, i64 %92
  %134 = load double, ptr %133, align 8, !tbaa !51
  %135 = insertelement <8 x double> poison, double %134, i64 0
  %136 = shufflevector <8 x double> %135, <8 x double> poison, <8 x i32> zeroinitializer
  %137 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %136, <8 x double> %113, <8 x double> %104)
  %138 = getelementptr double, ptr %111, i64 %94
  %139 = load double, ptr %138, align 8, !tbaa !51
  %140 = insertelement <8 x double> poison, double %139, i64 0
  %141 = shufflevector <8 x double> %140, <8 x double> poison, <8 x i32> zeroinitializer
  %142 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %141, <8 x double> %113, <8 x double> %103)
  %143 = add nuw nsw i64 %109, 1
  %144 = icmp eq i64 %143, %8
  br i1 %144, label %95, label %102, !llvm.loop !100

145:
  %146 = phi i64 [ %162, %158 ], [ 0, %95 ]
  br i1 %70, label %154, label %147

147:
  %148 = mul nsw i64 %146, %18
  %149 = getelementptr inbounds double, ptr %80, i64 %148
  %150 = load <8 x double>, ptr %149, align 8, !tbaa !71
  %151 = getelementptr inbounds nuw <8 x double>, ptr %4, i64 %146
  %152 = load <8 x double>, ptr %151, align 64, !tbaa !71
  %153 = fadd <8 x double> %150, %152
  br label %158

154:
  %155 = getelementptr inbounds nuw <8 x double>, ptr %4, i64 %146
  %156 = load <8 x double>, ptr %155, align 64, !tbaa !71
  %157 = mul nsw i64 %146, %18
  br label %158

158:
  %159 = phi i64 [ %157, %154 ], [ %148, %147 ]
  %160 = phi <8 x double> [ %156, %154 ], [ %153, %147 ]
  %161 = getelementptr inbounds double, ptr %80, i64 %159
  store <8 x double> %160, ptr %161, align 8, !tbaa !71
  %162 = add nuw nsw i64 %146, 1
  %163 = icmp eq i64 %162, %82
  br i1 %163, label %199, label %145, !llvm.loop !101

164:
  %165 = phi i64 [ %197, %196 ], [ 0, %95 ]
  br i1 %67, label %171, label %166

166:
  br i1 %69, label %167, label %196

167:
  %168 = mul nsw i64 %165, %18
  %169 = getelementptr double, ptr %80, i64 %168
  %170 = getelementptr inbounds nuw <8 x double>, ptr %4, i64 %165
  br label %182

171:
  %172 = mul nsw i64 %165, %18
  br i1 %70, label %176, label %173

173:
  %174 = getelementptr inbounds double, ptr %80, i64 %172
  %175 = tail call <8 x double> @llvm.masked.load.v8f64.p0(ptr align 8 %174, <8 x i1> %32, <8 x double> zeroinitializer)
  br label %176

176:
  %177 = phi <8 x double> [ %175, %173 ], [ zeroinitializer, %171 ]
  %178 = getelementptr inbounds nuw <8 x double>, ptr %4, i64 %165
  %179 = load <8 x double>, ptr %178, align 64, !tbaa !71
  %180 = fadd <8 x double> %177, %179
  %181 = getelementptr inbounds double, ptr %80, i64 %172
  tail call void @llvm.masked.store.v8f64.p0(<8 x double> %180, ptr align 8 %181, <8 x i1> %32)
  br label %196

182:
  %183 = phi i64 [ 0, %167 ], [ %194, %188 ]
  %184 = mul nsw i64 %183, %20
  br i1 %70, label %188, label %185

185:
  %186 = getelementptr double, ptr %169, i64 %184
  %187 = load double, ptr %186, align 8, !tbaa !51
  br label %188

188:
  %189 = phi double [ %187, %185 ], [ 0.000000e+00, %182 ]
  %190 = getelementptr inbounds nuw double, ptr %170, i64 %183
  %191 = load double, ptr %190, align 8, !tbaa !51
  %192 = fadd double %189, %191
  %193 = getelementptr double, ptr %169, i64 %184
  store double %192, ptr %193, align 8, !tbaa !51
  %194 = add nuw nsw i64 %183, 1
  %195 = icmp eq i64 %194, %6
  br i1 %195, label %196, label %182, !llvm.loop !102

196:
  %197 = add nuw nsw i64 %165, 1
  %198 = icmp eq i64 %197, %82
  br i1 %198, label %199, label %164, !llvm.loop !103

199:
  %200 = add nsw i64 %81, -6
  %201 = getelementptr inbounds double, ptr %79, i64 %1
  %202 = getelementptr inbounds i8, ptr %80, i64 %71
  %203 = icmp sgt i64 %81, 6
  br i1 %203, label %78, label %77, !llvm.loop !104
}

define internal void @xad_panel_double128(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <16 x double>], align 64
  %4 = alloca [6 x <16 x double>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = trunc i64 %30 to i16
  %32 = bitcast i16 %31 to <16 x i1>
  %33 = icmp eq i64 %6, 16
  %34 = icmp eq i64 %16, 1
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %46

36:
  %37 = icmp sgt i64 %8, 0
  br i1 %37, label %38, label %62

38:
  %39 = phi i64 [ %44, %38 ], [ 0, %36 ]
  %40 = mul nsw i64 %39, %14
  %41 = getelementptr inbounds double, ptr %26, i64 %40
  %42 = load <16 x double>, ptr %41, align 8, !tbaa !71
  %43 = getelementptr inbounds nuw <16 x double>, ptr %3, i64 %39
  store <16 x double> %42, ptr %43, align 64, !tbaa !71
  %44 = add nuw nsw i64 %39, 1
  %45 = icmp eq i64 %44, %8
  br i1 %45, label %62, label %38, !llvm.loop !105

46:
  br i1 %34, label %47, label %57

47:
  %48 = icmp sgt i64 %8, 0
  br i1 %48, label %49, label %62

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %47 ]
  %51 = mul nsw i64 %50, %14
  %52 = getelementptr inbounds double, ptr %26, i64 %51
  %53 = tail call <16 x double> @llvm.masked.load.v16f64.p0(ptr align 8 %52, <16 x i1> %32, <16 x double> zeroinitializer)
  %54 = getelementptr inbounds nuw <16 x double>, ptr %3, i64 %50
  store <16 x double> %53, ptr %54, align 64, !tbaa !71
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %8
  br i1 %56, label %62, label %49, !llvm.loop !106

57:
  %58 = icmp slt i64 %6, 16
  br i1 %58, label %59, label %61

59:
  %60 = shl nsw i64 %8, 7
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %60, i1 false)
  br label %61

61:
  call fastcc void @xad_gather_double(ptr noundef %3, i64 noundef 16, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %62

62:
  %63 = load i64, ptr %0, align 8, !tbaa !28
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %77

65:
  %66 = icmp sgt i64 %8, 0
  %67 = icmp eq i64 %20, 1
  %68 = select i1 %33, i1 %67, i1 false
  %69 = icmp sgt i64 %6, 0
  %70 = icmp eq i64 %22, 0
  %71 = mul nsw i64 %18, 48
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 128
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 384
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 640
  br label %78

77:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

78:
  %79 = phi ptr [ %24, %65 ], [ %201, %199 ]
  %80 = phi ptr [ %28, %65 ], [ %202, %199 ]
  %81 = phi i64 [ %63, %65 ], [ %200, %199 ]
  %82 = tail call i64 @llvm.umin.i64(i64 %81, i64 6)
  br i1 %66, label %83, label %95

83:
  %84 = add nsw i64 %81, -1
  %85 = icmp eq i64 %84, 0
  %86 = select i1 %85, i64 0, i64 %10
  %87 = tail call i64 @llvm.umin.i64(i64 %84, i64 2)
  %88 = mul nsw i64 %87, %10
  %89 = tail call i64 @llvm.umin.i64(i64 %84, i64 3)
  %90 = mul nsw i64 %89, %10
  %91 = tail call i64 @llvm.umin.i64(i64 %84, i64 4)
  %92 = mul nsw i64 %91, %10
  %93 = tail call i64 @llvm.umin.i64(i64 %84, i64 5)
  %94 = mul nsw i64 %93, %10
  br label %102

95:
  %96 = phi <16 x double> [ zeroinitializer, %78 ], [ %142, %102 ]
  %97 = phi <16 x double> [ zeroinitializer, %78 ], [ %137, %102 ]
  %98 = phi <16 x double> [ zeroinitializer, %78 ], [ %132, %102 ]
  %99 = phi <16 x double> [ zeroinitializer, %78 ], [ %127, %102 ]
  %100 = phi <16 x double> [ zeroinitializer, %78 ], [ %122, %102 ]
  %101 = phi <16 x double> [ zeroinitializer, %78 ], [ %117, %102 ]
  store <16 x double> %101, ptr %4, align 64, !tbaa !71
  store <16 x double> %100, ptr %72, align 64, !tbaa !71
  store <16 x double> %99, ptr %73, align 64, !tbaa !71
  store <16 x double> %98, ptr %74, align 64, !tbaa !71
  store <16 x double> %97, ptr %75, align 64, !tbaa !71
  store <16 x double> %96, ptr %76, align 64, !tbaa !71
  br i1 %68, label %145, label %164

102:
  %103 = phi <16 x double> [ zeroinitializer, %83 ], [ %142, %102 ]
  %104 = phi <16 x double> [ zeroinitializer, %83 ], [ %137, %102 ]
  %105 = phi <16 x double> [ zeroinitializer, %83 ], [ %132, %102 ]
  %106 = phi <16 x double> [ zeroinitializer, %83 ], [ %127, %102 ]
  %107 = phi <16 x double> [ zeroinitializer, %83 ], [ %122, %102 ]
  %108 = phi <16 x double> [ zeroinitializer, %83 ], [ %117, %102 ]
  %109 = phi i64 [ 0, %83 ], [ %143, %102 ]
  %110 = mul nsw i64 %109, %12
  %111 = getelementptr double, ptr %79, i64 %110
  %112 = getelementptr inbounds nuw <16 x double>, ptr %3, i64 %109
  %113 = load <16 x double>, ptr %112, align 64, !tbaa !71
  %114 = load double, ptr %111, align 8, !tbaa !51
  %115 = insertelement <16 x double> poison, double %114, i64 0
  %116 = shufflevector <16 x double> %115, <16 x double> poison, <16 x i32> zeroinitializer
  %117 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %116, <16 x double> %113, <16 x double> %108)
  %118 = getelementptr double, ptr %111, i64 %86
  %119 = load double, ptr %118, align 8, !tbaa !51
  %120 = insertelement <16 x double> poison, double %119, i64 0
  %121 = shufflevector <16 x double> %120, <16 x double> poison, <16 x i32> zeroinitializer
  %122 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %121, <16 x double> %113, <16 x double> %107)
  %123 = getelementptr double, ptr %111, i64 %88
  %124 = load double, ptr %123, align 8, !tbaa !51
  %125 = insertelement <16 x double> poison, double %124, i64 0
  %126 = shufflevector <16 x double> %125, <16 x double> poison, <16 x i32> zeroinitializer
  %127 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %126, <16 x double> %113, <16 x double> %106)
  %128 = getelementptr double, ptr %111, i64 %90
  %129 = load double, ptr %128, align 8, !tbaa !51
  %130 = insertelement <16 x double> poison, double %129, i64 0
  %131 = shufflevector <16 x double> %130, <16 x double> poison, <16 x i32> zeroinitializer
  %132 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %131, <16 x double> %113, <16 x double> %105)
  %133 = getelementptr double, ptr %111, i64 %92
  %134 = load double, ptr %133, align 8, !tbaa !51
  %135 = insertelement <16 x double> poison, double %134, i64 0
  %136 = shufflevector <16 x double> %135, <16 x double> poison, <16 x i32> zeroinitializer
  %137 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %136, <16 x double> %113, <16 x double> %104)
  %138 = getelementptr double, ptr %111, i64 %94
  %139 = load double, ptr %138, align 8, !tbaa !51
  %140 = insertelement <16 x double> poison, double %139, i64 0
  %141 = shufflevector <16 x double> %140, <16 x double> poison, <16 x i32> zeroinitializer
  %142 = tail call <16 x double> @llvm.fmuladd.v16f64(<16 x double> %141, <16 x double> %113, <16 x double> %103)
  %143 = add nuw nsw i64 %109, 1
  %144 = icmp eq i64 %143, %8
  br i1 %144, label %95, label %102, !llvm.loop !107

145:
  %146 = phi i64 [ %162, %158 ], [ 0, %95 ]
  br i1 %70, label %154, label %147

147:
  %148 = mul nsw i64 %146, %18
  %149 = getelementptr inbounds double, ptr %80, i64 %148
  %150 = load <16 x double>, ptr %149, align 8, !tbaa !71
  %151 = getelementptr inbounds nuw <16 x double>, ptr %4, i64 %146
  %152 = load <16 x double>, ptr %151, align 64, !tbaa !71
  %153 = fadd <16 x double> %150, %152
  br label %158

154:
  %155 = getelementptr inbounds nuw <16 x double>, ptr %4, i64 %146
  %156 = load <16 x double>, ptr %155, align 64, !tbaa !71
  %157 = mul nsw i64 %146, %18
  br label %158

158:
  %159 = phi i64 [ %157, %154 ], [ %148, %147 ]
  %160 = phi <16 x double> [ %156, %154 ], [ %153, %147 ]
  %161 = getelementptr inbounds double, ptr %80, i64 %159
  store <16 x double> %160, ptr %161, align 8, !tbaa !71
  %162 = add nuw nsw i64 %146, 1
  %163 = icmp eq i64 %162, %82
  br i1 %163, label %199, label %145, !llvm.loop !108

164:
  %165 = phi i64 [ %197, %196 ], [ 0, %95 ]
  br i1 %67, label %171, label %166

166:
  br i1 %69, label %167, label %196

167:
  %168 = mul nsw i64 %165, %18
  %169 = getelementptr double, ptr %80, i64 %168
  %170 = getelementptr inbounds nuw <16 x double>, ptr %4, i64 %165
  br label %182

171:
  %172 = mul nsw i64 %165, %18
  br i1 %70, label %176, label %173

173:
  %174 = getelementptr inbounds double, ptr %80, i64 %172
  %175 = tail call <16 x double> @llvm.masked.load.v16f64.p0(ptr align 8 %174, <16 x i1> %32, <16 x double> zeroinitializer)
  br label %176

176:
  %177 = phi <16 x double> [ %175, %173 ], [ zeroinitializer, %171 ]
  %178 = getelementptr inbounds nuw <16 x double>, ptr %4, i64 %165
  %179 = load <16 x double>, ptr %178, align 64, !tbaa !71
  %180 = fadd <16 x double> %177, %179
  %181 = getelementptr inbounds double, ptr %80, i64 %172
  tail call void @llvm.masked.store.v16f64.p0(<16 x double> %180, ptr align 8 %181, <16 x i1> %32)
  br label %196

182:
  %183 = phi i64 [ 0, %167 ], [ %194, %188 ]
  %184 = mul nsw i64 %183, %20
  br i1 %70, label %188, label %185

185:
  %186 = getelementptr double, ptr %169, i64 %184
  %187 = load double, ptr %186, align 8, !tbaa !51
  br label %188

188:
  %189 = phi double [ %187, %185 ], [ 0.000000e+00, %182 ]
  %190 = getelementptr inbounds nuw double, ptr %170, i64 %183
  %191 = load double, ptr %190, align 8, !tbaa !51
  %192 = fadd double %189, %191
  %193 = getelementptr double, ptr %169, i64 %184
  store double %192, ptr %193, align 8, !tbaa !51
  %194 = add nuw nsw i64 %183, 1
  %195 = icmp eq i64 %194, %6
  br i1 %195, label %196, label %182, !llvm.loop !109

196:
  %197 = add nuw nsw i64 %165, 1
  %198 = icmp eq i64 %197, %82
  br i1 %198, label %199, label %164, !llvm.loop !110

199:
  %200 = add nsw i64 %81, -6
  %201 = getelementptr inbounds double, ptr %79, i64 %1
  %202 = getelementptr inbounds i8, ptr %80, i64 %71
  %203 = icmp sgt i64 %81, 6
  br i1 %203, label %78, label %77, !llvm.loop !111
}

define internal void @xad_panel_double256(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #12 {
  %3 = alloca [256 x <32 x double>], align 64
  %4 = alloca [6 x <32 x double>], align 64
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !30
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !34
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %14 = load i64, ptr %13, align 8, !tbaa !36
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %16 = load i64, ptr %15, align 8, !tbaa !37
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %18 = load i64, ptr %17, align 8, !tbaa !39
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %20 = load i64, ptr %19, align 8, !tbaa !40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load i64, ptr %21, align 8, !tbaa !41
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %24 = load ptr, ptr %23, align 8, !tbaa !32
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %26 = load ptr, ptr %25, align 8, !tbaa !35
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %28 = load ptr, ptr %27, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #20
  %29 = sub nsw i64 64, %6
  %30 = lshr i64 -1, %29
  %31 = trunc i64 %30 to i32
  %32 = bitcast i32 %31 to <32 x i1>
  %33 = icmp eq i64 %6, 32
  %34 = icmp eq i64 %16, 1
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %46

36:
  %37 = icmp sgt i64 %8, 0
  br i1 %37, label %38, label %62

38:
  %39 = phi i64 [ %44, %38 ], [ 0, %36 ]
  %40 = mul nsw i64 %39, %14
  %41 = getelementptr inbounds double, ptr %26, i64 %40
  %42 = load <32 x double>, ptr %41, align 8, !tbaa !71
  %43 = getelementptr inbounds nuw <32 x double>, ptr %3, i64 %39
  store <32 x double> %42, ptr %43, align 64, !tbaa !71
  %44 = add nuw nsw i64 %39, 1
  %45 = icmp eq i64 %44, %8
  br i1 %45, label %62, label %38, !llvm.loop !112

46:
  br i1 %34, label %47, label %57

47:
  %48 = icmp sgt i64 %8, 0
  br i1 %48, label %49, label %62

49:
  %50 = phi i64 [ %55, %49 ], [ 0, %47 ]
  %51 = mul nsw i64 %50, %14
  %52 = getelementptr inbounds double, ptr %26, i64 %51
  %53 = tail call <32 x double> @llvm.masked.load.v32f64.p0(ptr align 8 %52, <32 x i1> %32, <32 x double> zeroinitializer)
  %54 = getelementptr inbounds nuw <32 x double>, ptr %3, i64 %50
  store <32 x double> %53, ptr %54, align 64, !tbaa !71
  %55 = add nuw nsw i64 %50, 1
  %56 = icmp eq i64 %55, %8
  br i1 %56, label %62, label %49, !llvm.loop !113

57:
  %58 = icmp slt i64 %6, 32
  br i1 %58, label %59, label %61

59:
  %60 = shl nsw i64 %8, 8
  call void @llvm.memset.p0.i64(ptr nonnull align 64 %3, i8 0, i64 %60, i1 false)
  br label %61

61:
  call fastcc void @xad_gather_double(ptr noundef %3, i64 noundef 32, i64 noundef %6, i64 noundef %8, ptr noundef %26, i64 noundef %14, i64 noundef %16)
  br label %62

62:
  %63 = load i64, ptr %0, align 8, !tbaa !28
  %64 = icmp sgt i64 %63, 0
  br i1 %64, label %65, label %83

65:
  %66 = icmp sgt i64 %8, 0
  %67 = icmp eq i64 %20, 1
  %68 = select i1 %33, i1 %67, i1 false
  %69 = icmp sgt i64 %6, 0
  %70 = icmp eq i64 %22, 0
  %71 = mul nsw i64 %18, 48
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %73 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %74 = getelementptr inbounds nuw i8, ptr %4, i64 768
  %75 = getelementptr inbounds nuw i8, ptr %4, i64 1024
  %76 = getelementptr inbounds nuw i8, ptr %4, i64 1280
  %77 = getelementptr inbounds nuw i8, ptr %4, i64 256
  %78 = getelementptr inbounds nuw i8, ptr %4, i64 512
  %79 = getelementptr inbounds nuw i8, ptr %4, i64 768
  %80 = shl i64 %10, 4
  %81 = mul i64 %10, 24
  %82 = shl i64 %10, 5
  br label %84

83:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #20
  ret void

84:
  %85 = phi ptr [ %24, %65 ], [ %246, %244 ]
  %86 = phi ptr [ %28, %65 ], [ %247, %244 ]
  %87 = phi i64 [ %63, %65 ], [ %245, %244 ]
  %88 = tail call i64 @llvm.umin.i64(i64 %87, i64 6)
  %89 = icmp samesign ult i64 %87, 5
  br i1 %89, label %90, label %134

90:
  br i1 %66, label %91, label %98

91:
  %92 = add nsw i64 %87, -1
  %93 = icmp eq i64 %92, 0
  %94 = select i1 %93, i64 0, i64 %10
  %95 = tail call i64 @llvm.umin.i64(i64 %92, i64 2)
  %96 = mul nsw i64 %95, %10
  %97 = mul nsw i64 %92, %10
  br label %103

98:
  %99 = phi <32 x double> [ zeroinitializer, %90 ], [ %131, %103 ]
  %100 = phi <32 x double> [ zeroinitializer, %90 ], [ %126, %103 ]
  %101 = phi <32 x double> [ zeroinitializer, %90 ], [ %121, %103 ]
  %102 = phi <32 x double> [ zeroinitializer, %90 ], [ %116, %103 ]
  store <32 x double> %102, ptr %4, align 64, !tbaa !71
  store <32 x double> %101, ptr %77, align 64, !tbaa !71
  store <32 x double> %100, ptr %78, align 64, !tbaa !71
  store <32 x double> %99, ptr %79, align 64, !tbaa !71
  br label %189

103:
  %104 = phi <32 x double> [ zeroinitializer, %91 ], [ %131, %103 ]
  %105 = phi <32 x double> [ zeroinitializer, %91 ], [ %126, %103 ]
  %106 = phi <32 x double> [ zeroinitializer, %91 ], [ %121, %103 ]
  %107 = phi <32 x double> [ zeroinitializer, %91 ], [ %116, %103 ]
  %108 = phi i64 [ 0, %91 ], [ %132, %103 ]
  %109 = mul nsw i64 %108, %12
  %110 = getelementptr double, ptr %85, i64 %109
  %111 = getelementptr inbounds nuw <32 x double>, ptr %3, i64 %108
  %112 = load <32 x double>, ptr %111, align 64, !tbaa !71
  %113 = load double, ptr %110, align 8, !tbaa !51
  %114 = insertelement <32 x double> poison, double %113, i64 0
  %115 = shufflevector <32 x double> %114, <32 x double> poison, <32 x i32> zeroinitializer
  %116 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %115, <32 x double> %112, <32 x double> %107)
  %117 = getelementptr double, ptr %110, i64 %94
  %118 = load double, ptr %117, align 8, !tbaa !51
  %119 = insertelement <32 x double> poison, double %118, i64 0
  %120 = shufflevector <32 x double> %119, <32 x double> poison, <32 x i32> zeroinitializer
  %121 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %120, <32 x double> %112, <32 x double> %106)
  %122 = getelementptr double, ptr %110, i64 %96
  %123 = load double, ptr %122, align 8, !tbaa !51
  %124 = insertelement <32 x double> poison, double %123, i64 0
  %125 = shufflevector <32 x double> %124, <32 x double> poison, <32 x i32> zeroinitializer
  %126 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %125, <32 x double> %112, <32 x double> %105)
  %127 = getelementptr double, ptr %110, i64 %97
  %128 = load double, ptr %127, align 8, !tbaa !51
  %129 = insertelement <32 x double> poison, double %128, i64 0
  %130 = shufflevector <32 x double> %129, <32 x double> poison, <32 x i32> zeroinitializer
  %131 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %130, <32 x double> %112, <32 x double> %104)
  %132 = add nuw nsw i64 %108, 1
  %133 = icmp eq i64 %132, %8
  br i1 %133, label %98, label %103, !llvm.loop !114

134:
  br i1 %66, label %135, label %139

135:
  %136 = add nsw i64 %87, -1
  %137 = tail call i64 @llvm.umin.i64(i64 %136, i64 5)
  %138 = mul nsw i64 %137, %10
  br label %146

139:
  %140 = phi <32 x double> [ zeroinitializer, %134 ], [ %186, %146 ]
  %141 = phi <32 x double> [ zeroinitializer, %134 ], [ %181, %146 ]
  %142 = phi <32 x double> [ zeroinitializer, %134 ], [ %176, %146 ]
  %143 = phi <32 x double> [ zeroinitializer, %134 ], [ %171, %146 ]
  %144 = phi <32 x double> [ zeroinitializer, %134 ], [ %166, %146 ]
  %145 = phi <32 x double> [ zeroinitializer, %134 ], [ %161, %146 ]
  store <32 x double> %145, ptr %4, align 64, !tbaa !71
  store <32 x double> %144, ptr %72, align 64, !tbaa !71
  store <32 x double> %143, ptr %73, align 64, !tbaa !71
  store <32 x double> %142, ptr %74, align 64, !tbaa !71
  store <32 x double> %141, ptr %75, align 64, !tbaa !71
  store <32 x double> %140, ptr %76, align 64, !tbaa !71
  br label %189

146:
  %147 = phi <32 x double> [ zeroinitializer, %135 ], [ %186, %146 ]
  %148 = phi <32 x double> [ zeroinitializer, %135 ], [ %181, %146 ]
  %149 = phi <32 x double> [ zeroinitializer, %135 ], [ %176, %146 ]
  %150 = phi <32 x double> [ zeroinitializer, %135 ], [ %171, %146 ]
  %151 = phi <32 x double> [ zeroinitializer, %135 ], [ %166, %146 ]
  %152 = phi <32 x double> [ zeroinitializer, %135 ], [ %161, %146 ]
  %153 = phi i64 [ 0, %135 ], [ %187, %146 ]
  %154 = mul nsw i64 %153, %12
  %155 = getelementptr double, ptr %85, i64 %154
  %156 = getelementptr inbounds nuw <32 x double>, ptr %3, i64 %153
  %157 = load <32 x double>, ptr %156, align 64, !tbaa !71
  %158 = load double, ptr %155, align 8, !tbaa !51
  %159 = insertelement <32 x double> poison, double %158, i64 0
  %160 = shufflevector <32 x double> %159, <32 x double> poison, <32 x i32> zeroinitializer
  %161 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %160, <32 x double> %157, <32 x double> %152)
  %162 = getelementptr double, ptr %155, i64 %10
  %163 = load double, ptr %162, align 8, !tbaa !51
  %164 = insertelement <32 x double> poison, double %163, i64 0
  %165 = shufflevector <32 x double> %164, <32 x double> poison, <32 x i32> zeroinitializer
  %166 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %165, <32 x double> %157, <32 x double> %151)
  %167 = getelementptr i8, ptr %155, i64 %80
  %168 = load double, ptr %167, align 8, !tbaa !51
  %169 = insertelement <32 x double> poison, double %168, i64 0
  %170 = shufflevector <32 x double> %169, <32 x double> poison, <32 x i32> zeroinitializer
  %171 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %170, <32 x double> %157, <32 x double> %150)
  %172 = getelementptr i8, ptr %155, i64 %81
  %173 = load double, ptr %172, align 8, !tbaa !51
  %174 = insertelement <32 x double> poison, double %173, i64 0
  %175 = shufflevector <32 x double> %174, <32 x double> poison, <32 x i32> zeroinitializer
  %176 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %175, <32 x double> %157, <32 x double> %149)
  %177 = getelementptr i8, ptr %155, i64 %82
  %178 = load double, ptr %177, align 8, !tbaa !51
  %179 = insertelement <32 x double> poison, double %178, i64 0
  %180 = shufflevector <32 x double> %179, <32 x double> poison, <32 x i32> zeroinitializer
  %181 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %180, <32 x double> %157, <32 x double> %148)
  %182 = getelementptr double, ptr %155, i64 %138
  %183 = load double, ptr %182, align 8, !tbaa !51
  %184 = insertelement <32 x double> poison, double %183, i64 0
  %185 = shufflevector <32 x double> %184, <32 x double> poison, <32 x i32> zeroinitializer
  %186 = tail call <32 x double> @llvm.fmuladd.v32f64(<32 x double> %185, <32 x double> %157, <32 x double> %147)
  %187 = add nuw nsw i64 %153, 1
  %188 = icmp eq i64 %187, %8
  br i1 %188, label %139, label %146, !llvm.loop !115

189:
  br i1 %68, label %190, label %209

190:
  %191 = phi i64 [ %207, %203 ], [ 0, %189 ]
  br i1 %70, label %199, label %192

192:
  %193 = mul nsw i64 %191, %18
  %194 = getelementptr inbounds double, ptr %86, i64 %193
  %195 = load <32 x double>, ptr %194, align 8, !tbaa !71
  %196 = getelementptr inbounds nuw <32 x double>, ptr %4, i64 %191
  %197 = load <32 x double>, ptr %196, align 64, !tbaa !71
  %198 = fadd <32 x double> %195, %197
  br label %203

199:
  %200 = getelementptr inbounds nuw <32 x double>, ptr %4, i64 %191
  %201 = load <32 x double>, ptr %200, align 64, !tbaa !71
  %202 = mul nsw i64 %191, %18
  br label %203

203:
  %204 = phi i64 [ %202, %199 ], [ %193, %192 ]
  %205 = phi <32 x double> [ %201, %199 ], [ %198, %192 ]
  %206 = getelementptr inbounds double, ptr %86, i64 %204
  store <32 x double> %205, ptr %206, align 8, !tbaa !71
  %207 = add nuw nsw i64 %191, 1
  %208 = icmp eq i64 %207, %88
  br i1 %208, label %244, label %190, !llvm.loop !116

209:
  %210 = phi i64 [ %242, %241 ], [ 0, %189 ]
  br i1 %67, label %216, label %211

211:
  br i1 %69, label %212, label %241

212:
  %213 = mul nsw i64 %210, %18
  %214 = getelementptr double, ptr %86, i64 %213
  %215 = getelementptr inbounds nuw <32 x double>, ptr %4, i64 %210
  br label %227

216:
  %217 = mul nsw i64 %210, %18
  br i1 %70, label %221, label %218

218:
  %219 = getelementptr inbounds double, ptr %86, i64 %217
  %220 = tail call <32 x double> @llvm.masked.load.v32f64.p0(ptr align 8 %219, <32 x i1> %32, <32 x double> zeroinitializer)
  br label %221

221:
  %222 = phi <32 x double> [ %220, %218 ], [ zeroinitializer, %216 ]
  %223 = getelementptr inbounds nuw <32 x double>, ptr %4, i64 %210
  %224 = load <32 x double>, ptr %223, align 64, !tbaa !71
  %225 = fadd <32 x double> %222, %224
  %226 = getelementptr inbounds double, ptr %86, i64 %217
  tail call void @llvm.masked.store.v32f64.p0(<32 x double> %225, ptr align 8 %226, <32 x i1> %32)
  br label %241

227:
  %228 = phi i64 [ 0, %212 ], [ %239, %233 ]
  %229 = mul nsw i64 %228, %20
  br i1 %70, label %233, label %230

230:
  %231 = getelementptr double, ptr %214, i64 %229
  %232 = load double, ptr %231, align 8, !tbaa !51
  br label %233

233:
  %234 = phi double [ %232, %230 ], [ 0.000000e+00, %227 ]
  %235 = getelementptr inbounds nuw double, ptr %215, i64 %228
  %236 = load double, ptr %235, align 8, !tbaa !51
  %237 = fadd double %234, %236
  %238 = getelementptr double, ptr %214, i64 %229
  store double %237, ptr %238, align 8, !tbaa !51
  %239 = add nuw nsw i64 %228, 1
  %240 = icmp eq i64 %239, %6
  br i1 %240, label %241, label %227, !llvm.loop !117

241:
  %242 = add nuw nsw i64 %210, 1
  %243 = icmp eq i64 %242, %88
  br i1 %243, label %244, label %209, !llvm.loop !118

244:
  %245 = add nsw i64 %87, -6
  %246 = getelementptr inbounds double, ptr %85, i64 %1
  %247 = getelementptr inbounds i8, ptr %86, i64 %71
  %248 = icmp sgt i64 %87, 6
  br i1 %248, label %84, label %83, !llvm.loop !119
}

declare <8 x double> @llvm.masked.load.v8f64.p0(ptr captures(none), <8 x i1>, <8 x double>) #14

define internal fastcc void @xad_gather_double(ptr noalias noundef nonnull writeonly captures(none) %0, i64 noundef range(i64 8, 33) %1, i64 noundef %2, i64 noundef %3, ptr noundef readonly captures(none) %4, i64 noundef %5, i64 noundef range(i64 2, 1) %6) unnamed_addr #16 {
  %8 = icmp eq i64 %5, 1
  %9 = and i64 %2, -8
  %10 = select i1 %8, i64 %9, i64 0
  %11 = and i64 %3, -8
  %12 = icmp sgt i64 %10, 0
  br i1 %12, label %13, label %34

13:
  %14 = icmp sgt i64 %3, 7
  br label %15

15:
  %16 = phi i64 [ 0, %13 ], [ %39, %38 ]
  br i1 %14, label %17, label %38

17:
  %18 = getelementptr inbounds nuw double, ptr %0, i64 %16
  %19 = mul nsw i64 %16, %6
  %20 = or disjoint i64 %16, 1
  %21 = mul nsw i64 %20, %6
  %22 = or disjoint i64 %16, 2
  %23 = mul nsw i64 %22, %6
  %24 = or disjoint i64 %16, 3
  %25 = mul nsw i64 %24, %6
  %26 = or disjoint i64 %16, 4
  %27 = mul nsw i64 %26, %6
  %28 = or disjoint i64 %16, 5
  %29 = mul nsw i64 %28, %6
  %30 = or disjoint i64 %16, 6
  %31 = mul nsw i64 %30, %6
  %32 = or disjoint i64 %16, 7
  %33 = mul nsw i64 %32, %6
  br label %41

34:
  %35 = icmp eq i64 %11, %3
  %36 = select i1 %35, i64 %10, i64 0
  %37 = icmp slt i64 %36, %2
  br i1 %37, label %110, label %109

38:
  %39 = add nuw nsw i64 %16, 8
  %40 = icmp slt i64 %39, %10
  br i1 %40, label %15, label %34, !llvm.loop !120

41:
  %42 = phi i64 [ 0, %17 ], [ %107, %41 ]
  %43 = getelementptr double, ptr %4, i64 %42
  %44 = getelementptr double, ptr %43, i64 %19
  %45 = load <8 x double>, ptr %44, align 8, !tbaa !71
  %46 = getelementptr double, ptr %43, i64 %21
  %47 = load <8 x double>, ptr %46, align 8, !tbaa !71
  %48 = getelementptr double, ptr %43, i64 %23
  %49 = load <8 x double>, ptr %48, align 8, !tbaa !71
  %50 = getelementptr double, ptr %43, i64 %25
  %51 = load <8 x double>, ptr %50, align 8, !tbaa !71
  %52 = getelementptr double, ptr %43, i64 %27
  %53 = load <8 x double>, ptr %52, align 8, !tbaa !71
  %54 = getelementptr double, ptr %43, i64 %29
  %55 = load <8 x double>, ptr %54, align 8, !tbaa !71
  %56 = getelementptr double, ptr %43, i64 %31
  %57 = load <8 x double>, ptr %56, align 8, !tbaa !71
  %58 = getelementptr double, ptr %43, i64 %33
  %59 = load <8 x double>, ptr %58, align 8, !tbaa !71
  %60 = shufflevector <8 x double> %45, <8 x double> %53, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %61 = shufflevector <8 x double> %45, <8 x double> %53, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %62 = shufflevector <8 x double> %47, <8 x double> %55, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %63 = shufflevector <8 x double> %47, <8 x double> %55, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %64 = shufflevector <8 x double> %49, <8 x double> %57, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %65 = shufflevector <8 x double> %49, <8 x double> %57, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %66 = shufflevector <8 x double> %51, <8 x double> %59, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %67 = shufflevector <8 x double> %51, <8 x double> %59, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %68 = shufflevector <8 x double> %60, <8 x double> %64, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %69 = shufflevector <8 x double> %60, <8 x double> %64, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %70 = shufflevector <8 x double> %61, <8 x double> %65, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %71 = shufflevector <8 x double> %61, <8 x double> %65, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %72 = shufflevector <8 x double> %62, <8 x double> %66, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %73 = shufflevector <8 x double> %62, <8 x double> %66, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %74 = shufflevector <8 x double> %63, <8 x double> %67, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %75 = shufflevector <8 x double> %63, <8 x double> %67, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %76 = shufflevector <8 x double> %68, <8 x double> %72, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %77 = shufflevector <8 x double> %68, <8 x double> %72, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %78 = shufflevector <8 x double> %69, <8 x double> %73, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %79 = shufflevector <8 x double> %69, <8 x double> %73, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %80 = shufflevector <8 x double> %70, <8 x double> %74, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %81 = shufflevector <8 x double> %70, <8 x double> %74, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %82 = shufflevector <8 x double> %71, <8 x double> %75, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %83 = shufflevector <8 x double> %71, <8 x double> %75, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %84 = mul nuw nsw i64 %42, %1
  %85 = getelementptr inbounds nuw double, ptr %18, i64 %84
  store <8 x double> %76, ptr %85, align 8, !tbaa !71
  %86 = or disjoint i64 %42, 1
  %87 = mul nuw nsw i64 %86, %1
  %88 = getelementptr inbounds nuw double, ptr %18, i64 %87
  store <8 x double> %77, ptr %88, align 8, !tbaa !71
  %89 = or disjoint i64 %42, 2
  %90 = mul nuw nsw i64 %89, %1
  %91 = getelementptr inbounds nuw double, ptr %18, i64 %90
  store <8 x double> %78, ptr %91, align 8, !tbaa !71
  %92 = or disjoint i64 %42, 3
  %93 = mul nuw nsw i64 %92, %1
  %94 = getelementptr inbounds nuw double, ptr %18, i64 %93
  store <8 x double> %79, ptr %94, align 8, !tbaa !71
  %95 = or disjoint i64 %42, 4
  %96 = mul nuw nsw i64 %95, %1
  %97 = getelementptr inbounds nuw double, ptr %18, i64 %96
  store <8 x double> %80, ptr %97, align 8, !tbaa !71
  %98 = or disjoint i64 %42, 5
  %99 = mul nuw nsw i64 %98, %1
  %100 = getelementptr inbounds nuw double, ptr %18, i64 %99
  store <8 x double> %81, ptr %100, align 8, !tbaa !71
  %101 = or disjoint i64 %42, 6
  %102 = mul nuw nsw i64 %101, %1
  %103 = getelementptr inbounds nuw double, ptr %18, i64 %102
  store <8 x double> %82, ptr %103, align 8, !tbaa !71
  %104 = or disjoint i64 %42, 7
  %105 = mul nuw nsw i64 %104, %1
  %106 = getelementptr inbounds nuw double, ptr %18, i64 %105
  store <8 x double> %83, ptr %106, align 8, !tbaa !71
  %107 = add nuw nsw i64 %42, 8
  %108 = icmp slt i64 %107, %11
  br i1 %108, label %41, label %38, !llvm.loop !121

109:
  ret void

110:
  %111 = phi i64 [ %120, %119 ], [ %36, %34 ]
  %112 = icmp slt i64 %111, %10
  %113 = select i1 %112, i64 %11, i64 0
  %114 = getelementptr double, ptr %0, i64 %111
  %115 = icmp slt i64 %113, %3
  br i1 %115, label %116, label %119

116:
  %117 = mul nsw i64 %111, %6
  %118 = getelementptr double, ptr %4, i64 %117
  br label %122

119:
  %120 = add nsw i64 %111, 1
  %121 = icmp eq i64 %120, %2
  br i1 %121, label %109, label %110, !llvm.loop !122

122:
  %123 = phi i64 [ %113, %116 ], [ %129, %122 ]
  %124 = mul nsw i64 %123, %5
  %125 = getelementptr double, ptr %118, i64 %124
  %126 = load double, ptr %125, align 8, !tbaa !51
  %127 = mul nsw i64 %123, %1
  %128 = getelementptr double, ptr %114, i64 %127
  store double %126, ptr %128, align 8, !tbaa !51
  %129 = add nsw i64 %123, 1
  %130 = icmp eq i64 %129, %3
  br i1 %130, label %119, label %122, !llvm.loop !123
}

declare <8 x double> @llvm.fmuladd.v8f64(<8 x double>, <8 x double>, <8 x double>) #17

declare void @llvm.masked.store.v8f64.p0(<8 x double>, ptr captures(none), <8 x i1>) #18

declare <16 x double> @llvm.masked.load.v16f64.p0(ptr captures(none), <16 x i1>, <16 x double>) #14

declare <16 x double> @llvm.fmuladd.v16f64(<16 x double>, <16 x double>, <16 x double>) #17

declare void @llvm.masked.store.v16f64.p0(<16 x double>, ptr captures(none), <16 x i1>) #18

declare <32 x double> @llvm.masked.load.v32f64.p0(ptr captures(none), <32 x i1>, <32 x double>) #14

declare <32 x double> @llvm.fmuladd.v32f64(<32 x double>, <32 x double>, <32 x double>) #17

declare void @llvm.masked.store.v32f64.p0(<32 x double>, ptr captures(none), <32 x i1>) #18

declare i64 @llvm.smin.i64(i64, i64) #19

declare i64 @llvm.smax.i64(i64, i64) #19

declare i64 @llvm.umin.i64(i64, i64) #19

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #15 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #16 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #19 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nounwind }
attributes #21 = { nounwind allocsize(0) }
attributes #22 = { nounwind willreturn memory(read) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"long", !5, i64 0}
!9 = !{!10, !8, i64 0}
!10 = !{!"", !8, i64 0, !8, i64 8}
!11 = !{!10, !8, i64 8}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = !{!16, !17, i64 24}
!16 = !{!"", !8, i64 0, !8, i64 8, !8, i64 16, !17, i64 24, !17, i64 32, !8, i64 64, !8, i64 72, !8, i64 80, !4, i64 88, !5, i64 92}
!17 = !{!"any pointer", !5, i64 0}
!18 = !{!16, !17, i64 32}
!19 = !{!20, !8, i64 0}
!20 = !{!"timespec", !8, i64 0, !8, i64 8}
!21 = !{!20, !8, i64 8}
!22 = distinct !{!22, !13, !14}
!23 = !{!16, !4, i64 88}
!24 = !{!25, !26, i64 0}
!25 = !{!"", !26, i64 0, !17, i64 8, !26, i64 16, !17, i64 24}
!26 = !{!"p1 omnipotent char", !17, i64 0}
!27 = !{!16, !8, i64 80}
!28 = !{!29, !8, i64 0}
!29 = !{!"", !8, i64 0, !8, i64 8, !8, i64 16, !17, i64 24, !8, i64 32, !8, i64 40, !17, i64 48, !8, i64 56, !8, i64 64, !17, i64 72, !8, i64 80, !8, i64 88, !8, i64 96}
!30 = !{!29, !8, i64 8}
!31 = !{!29, !8, i64 16}
!32 = !{!29, !17, i64 24}
!33 = !{!29, !8, i64 32}
!34 = !{!29, !8, i64 40}
!35 = !{!29, !17, i64 48}
!36 = !{!29, !8, i64 56}
!37 = !{!29, !8, i64 64}
!38 = !{!29, !17, i64 72}
!39 = !{!29, !8, i64 80}
!40 = !{!29, !8, i64 88}
!41 = !{!29, !8, i64 96}
!42 = !{!17, !17, i64 0}
!43 = distinct !{!43, !13, !14}
!44 = !{!45, !45, i64 0}
!45 = !{!"float", !5, i64 0}
!46 = distinct !{!46, !13, !14}
!47 = distinct !{!47, !13, !14}
!48 = distinct !{!48, !13, !14}
!49 = distinct !{!49, !13, !14}
!50 = distinct !{!50, !13, !14}
!51 = !{!52, !52, i64 0}
!52 = !{!"double", !5, i64 0}
!53 = distinct !{!53, !13, !14}
!54 = distinct !{!54, !13, !14}
!55 = distinct !{!55, !13, !14}
!56 = distinct !{!56, !13, !14}
!57 = distinct !{!57, !13, !14}
!58 = distinct !{!58, !13, !14}
!59 = distinct !{!59, !13, !14}
!60 = distinct !{!60, !13, !14}
!61 = !{ptr @xad_panel_float128, ptr @xad_panel_float256}
!62 = distinct !{!62, !13, !14}
!63 = distinct !{!63, !13, !14}
!64 = distinct !{!64, !13, !14}
!65 = distinct !{!65, !13, !14}
!66 = distinct !{!66, !13, !14}
!67 = !{ptr @xad_panel_double128, ptr @xad_panel_double256}
!68 = distinct !{!68, !13, !14}
!69 = distinct !{!69, !13, !14}
!70 = distinct !{!70, !13, !14}
!71 = !{!5, !5, i64 0}
!72 = distinct !{!72, !13, !14}
!73 = distinct !{!73, !13, !14}
!74 = distinct !{!74, !13, !14}
!75 = distinct !{!75, !13, !14}
!76 = distinct !{!76, !13, !14}
!77 = distinct !{!77, !13, !14}
!78 = distinct !{!78, !13, !14}
!79 = distinct !{!79, !13, !14}
!80 = distinct !{!80, !13, !14}
!81 = distinct !{!81, !13, !14}
!82 = distinct !{!82, !13, !14}
!83 = distinct !{!83, !13, !14}
!84 = distinct !{!84, !13, !14}
!85 = distinct !{!85, !13, !14}
!86 = distinct !{!86, !13, !14}
!87 = distinct !{!87, !13, !14}
!88 = distinct !{!88, !13, !14}
!89 = distinct !{!89, !13, !14}
!90 = distinct !{!90, !13, !14}
!91 = distinct !{!91, !13, !14}
!92 = distinct !{!92, !13, !14}
!93 = distinct !{!93, !13, !14}
!94 = distinct !{!94, !13, !14}
!95 = distinct !{!95, !13, !14}
!96 = distinct !{!96, !13, !14}
!97 = distinct !{!97, !13, !14}
!98 = distinct !{!98, !13, !14}
!99 = distinct !{!99, !13, !14}
!100 = distinct !{!100, !13, !14}
!101 = distinct !{!101, !13, !14}
!102 = distinct !{!102, !13, !14}
!103 = distinct !{!103, !13, !14}
!104 = distinct !{!104, !13, !14}
!105 = distinct !{!105, !13, !14}
!106 = distinct !{!106, !13, !14}
!107 = distinct !{!107, !13, !14}
!108 = distinct !{!108, !13, !14}
!109 = distinct !{!109, !13, !14}
!110 = distinct !{!110, !13, !14}
!111 = distinct !{!111, !13, !14}
!112 = distinct !{!112, !13, !14}
!113 = distinct !{!113, !13, !14}
!114 = distinct !{!114, !13, !14}
!115 = distinct !{!115, !13, !14}
!116 = distinct !{!116, !13, !14}
!117 = distinct !{!117, !13, !14}
!118 = distinct !{!118, !13, !14}
!119 = distinct !{!119, !13, !14}
!120 = distinct !{!120, !13, !14}
!121 = distinct !{!121, !13, !14}
!122 = distinct !{!122, !13, !14}
!123 = distinct !{!123, !13, !14}
