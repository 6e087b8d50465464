; Made by `make bodies` from ledger.c (755168fffbb3c81f). Do not edit.

%struct.Entry = type { i64, i64 }
%struct.stat = type { i64, i64, i64, i32, i32, i32, i32, i64, i64, i64, i64, %struct.timespec, %struct.timespec, %struct.timespec, [3 x i64] }
%struct.timespec = type { i64, i64 }
%struct.File = type { i64, i32, i8, i8, i64 }

@.str = private unnamed_addr constant [16 x i8] c"/proc/self/task\00", align 1
@.str.1 = private unnamed_addr constant [16 x i8] c"13basic_filebuf\00", align 1
@.str.2 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define linkonce_odr void @xad_ledger_close(ptr noundef captures(none) initializes((8, 40)) %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !7
  tail call void @free(ptr noundef %2) #22
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(40) %0, i8 0, i64 40, i1 false)
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

define linkonce_odr void @xad_ledger_open(ptr noundef writeonly captures(none) initializes((0, 40)) %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = icmp ne i64 %1, 0
  %4 = zext i1 %3 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %0, i8 0, i64 32, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i8 1, ptr %5, align 8, !tbaa !12
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 33
  store i8 %4, ptr %6, align 1, !tbaa !12
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 34
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(6) %7, i8 0, i64 6, i1 false)
  ret void
}

define linkonce_odr void @xad_ledger_note_step(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  %7 = icmp ne i64 %2, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %20

9:
  %10 = xor i64 %1, 6238072747940578789
  %11 = lshr i64 %10, 30
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 27
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -7723592293110705685
  %17 = lshr i64 %16, 31
  %18 = xor i64 %17, %16
  %19 = or i64 %18, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %19, i64 noundef 1)
  br label %20

20:
  ret void
}

define internal fastcc void @set(ptr noundef captures(none) %0, i64 noundef range(i64 1, 0) %1, i64 noundef %2) unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %5 = load i8, ptr %4, align 1, !tbaa !16, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %12

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %9

9:
  %10 = atomicrmw xchg ptr %8, i8 1 acquire, align 2
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %9, !llvm.loop !17

12:
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %14, label %17

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8, !tbaa !20
  br label %81

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !21
  %20 = shl i64 %19, 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !20
  %23 = icmp ult i64 %20, %22
  br i1 %23, label %84, label %24

24:
  %25 = icmp eq i64 %22, 0
  br i1 %25, label %30, label %26

26:
  %27 = load ptr, ptr %0, align 8, !tbaa !7
  br label %32

28:
  %29 = shl i64 %40, 2
  br label %30

30:
  %31 = phi i64 [ 0, %24 ], [ %29, %28 ]
  br label %43

32:
  %33 = phi i64 [ 0, %26 ], [ %41, %32 ]
  %34 = phi i64 [ 0, %26 ], [ %40, %32 ]
  %35 = getelementptr inbounds nuw %struct.Entry, ptr %27, i64 %33
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %37 = load i64, ptr %36, align 8, !tbaa !22
  %38 = icmp ne i64 %37, 0
  %39 = zext i1 %38 to i64
  %40 = add i64 %34, %39
  %41 = add nuw i64 %33, 1
  %42 = icmp eq i64 %41, %22
  br i1 %42, label %28, label %32, !llvm.loop !24

43:
  %44 = phi i64 [ %46, %43 ], [ 64, %30 ]
  %45 = icmp ult i64 %44, %31
  %46 = shl i64 %44, 1
  br i1 %45, label %43, label %47, !llvm.loop !25

47:
  %48 = tail call noalias ptr @calloc(i64 noundef %44, i64 noundef 16) #23
  %49 = icmp eq ptr %48, null
  br i1 %49, label %50, label %51

50:
  tail call void @abort() #24
  unreachable

51:
  store i64 0, ptr %18, align 8, !tbaa !21
  %52 = load ptr, ptr %0, align 8, !tbaa !7
  br i1 %25, label %80, label %53

53:
  %54 = add i64 %44, -1
  br label %55

55:
  %56 = phi i64 [ 0, %53 ], [ %77, %76 ]
  %57 = phi i64 [ 0, %53 ], [ %78, %76 ]
  %58 = getelementptr inbounds nuw %struct.Entry, ptr %52, i64 %57
  %59 = getelementptr inbounds nuw i8, ptr %58, i64 8
  %60 = load i64, ptr %59, align 8, !tbaa !22
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %76, label %62

62:
  %63 = load i64, ptr %58, align 8, !tbaa !26
  %64 = lshr i64 %63, 1
  br label %65

65:
  %66 = phi i64 [ %64, %62 ], [ %73, %65 ]
  %67 = and i64 %66, %54
  %68 = getelementptr inbounds nuw %struct.Entry, ptr %48, i64 %67
  %69 = load i64, ptr %68, align 8, !tbaa !26
  %70 = icmp ne i64 %69, %63
  %71 = icmp ne i64 %69, 0
  %72 = and i1 %70, %71
  %73 = add i64 %66, 1
  br i1 %72, label %65, label %74, !llvm.loop !27

74:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %68, ptr noundef nonnull align 8 dereferenceable(16) %58, i64 16, i1 false), !tbaa.struct !28
  %75 = add i64 %56, 1
  store i64 %75, ptr %18, align 8, !tbaa !21
  br label %76

76:
  %77 = phi i64 [ %56, %55 ], [ %75, %74 ]
  %78 = add nuw i64 %57, 1
  %79 = icmp eq i64 %78, %22
  br i1 %79, label %80, label %55, !llvm.loop !30

80:
  tail call void @free(ptr noundef %52) #22
  store ptr %48, ptr %0, align 8, !tbaa !7
  store i64 %44, ptr %21, align 8, !tbaa !20
  br label %81

81:
  %82 = phi i64 [ %16, %14 ], [ %44, %80 ]
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %108, label %84

84:
  %85 = phi i64 [ %82, %81 ], [ %22, %17 ]
  %86 = load ptr, ptr %0, align 8, !tbaa !7
  %87 = lshr i64 %1, 1
  %88 = add i64 %85, -1
  br label %89

89:
  %90 = phi i64 [ %87, %84 ], [ %97, %89 ]
  %91 = and i64 %90, %88
  %92 = getelementptr inbounds nuw %struct.Entry, ptr %86, i64 %91
  %93 = load i64, ptr %92, align 8, !tbaa !26
  %94 = icmp ne i64 %93, %1
  %95 = icmp ne i64 %93, 0
  %96 = and i1 %94, %95
  %97 = add i64 %90, 1
  br i1 %96, label %89, label %98, !llvm.loop !27

98:
  %99 = or i64 %93, %2
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %108, label %101

101:
  %102 = icmp eq i64 %93, 0
  %103 = zext i1 %102 to i64
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %105 = load i64, ptr %104, align 8, !tbaa !21
  %106 = add i64 %105, %103
  store i64 %106, ptr %104, align 8, !tbaa !21
  store i64 %1, ptr %92, align 8, !tbaa !29
  %107 = getelementptr inbounds nuw i8, ptr %92, i64 8
  store i64 %2, ptr %107, align 8, !tbaa !29
  br label %108

108:
  %109 = load i8, ptr %4, align 1, !tbaa !16, !range !14, !noundef !15
  %110 = trunc nuw i8 %109 to i1
  br i1 %110, label %111, label %113

111:
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %112 release, align 2
  br label %113

113:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_step(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %55

6:
  %7 = xor i64 %1, 6238072747940578789
  %8 = lshr i64 %7, 30
  %9 = xor i64 %8, %7
  %10 = mul i64 %9, -4658895280553007687
  %11 = lshr i64 %10, 27
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -7723592293110705685
  %14 = lshr i64 %13, 31
  %15 = xor i64 %14, %13
  %16 = or i64 %15, 1
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %18 = load i8, ptr %17, align 1, !tbaa !16, !range !14, !noundef !15
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %22

22:
  %23 = atomicrmw xchg ptr %21, i8 1 acquire, align 2
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %25, label %22, !llvm.loop !17

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %27 = load i64, ptr %26, align 8, !tbaa !21
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %49, label %29

29:
  %30 = load ptr, ptr %0, align 8, !tbaa !7
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !20
  %33 = lshr i64 %15, 1
  %34 = add i64 %32, -1
  br label %35

35:
  %36 = phi i64 [ %33, %29 ], [ %43, %35 ]
  %37 = and i64 %36, %34
  %38 = getelementptr inbounds nuw %struct.Entry, ptr %30, i64 %37
  %39 = load i64, ptr %38, align 8, !tbaa !26
  %40 = icmp ne i64 %39, %16
  %41 = icmp ne i64 %39, 0
  %42 = and i1 %40, %41
  %43 = add i64 %36, 1
  br i1 %42, label %35, label %44, !llvm.loop !27

44:
  %45 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %46 = load i64, ptr %45, align 8, !tbaa !22
  %47 = icmp ne i64 %46, 0
  %48 = zext i1 %47 to i64
  br label %49

49:
  %50 = phi i64 [ %48, %44 ], [ 0, %25 ]
  %51 = load i8, ptr %17, align 1, !tbaa !16, !range !14, !noundef !15
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %53, label %55

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %54 release, align 2
  br label %55

55:
  %56 = phi i64 [ 0, %2 ], [ %50, %49 ], [ %50, %53 ]
  ret i64 %56
}

define linkonce_odr void @xad_ledger_note_number(ptr noundef captures(none) %0, double noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = alloca [5 x i8], align 1
  %6 = alloca [400 x i8], align 16
  %7 = alloca [5 x i8], align 1
  %8 = alloca [400 x i8], align 16
  %9 = alloca [5 x i8], align 1
  %10 = alloca [400 x i8], align 16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !13, !range !14, !noundef !15
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %103

14:
  %15 = fptrunc double %1 to float
  %16 = tail call float @llvm.fabs.f32(float %15)
  %17 = bitcast float %16 to i32
  %18 = zext nneg i32 %17 to i64
  %19 = xor i64 %18, -2606959012126976886
  %20 = lshr i64 %19, 30
  %21 = xor i64 %20, %19
  %22 = mul i64 %21, -4658895280553007687
  %23 = lshr i64 %22, 27
  %24 = xor i64 %23, %22
  %25 = mul i64 %24, -7723592293110705685
  %26 = lshr i64 %25, 31
  %27 = xor i64 %26, %25
  %28 = or i64 %27, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %28, i64 noundef 1)
  %29 = icmp eq i64 %2, 0
  br i1 %29, label %30, label %37

30:
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 1
  %32 = getelementptr inbounds nuw i8, ptr %5, i64 2
  %33 = getelementptr inbounds nuw i8, ptr %5, i64 3
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %35 = tail call ptr @__errno_location() #25
  %36 = load i32, ptr %35, align 4, !tbaa !3
  br label %83

37:
  %38 = trunc i64 %2 to i8
  %39 = trunc i64 %3 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #22
  store i8 37, ptr %9, align 1, !tbaa !31
  %40 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store i8 46, ptr %40, align 1, !tbaa !31
  %41 = getelementptr inbounds nuw i8, ptr %9, i64 2
  store i8 42, ptr %41, align 1, !tbaa !31
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 3
  store i8 %38, ptr %42, align 1, !tbaa !31
  %43 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i8 0, ptr %43, align 1, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #22
  %44 = tail call ptr @__errno_location() #25
  %45 = load i32, ptr %44, align 4, !tbaa !3
  %46 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %10, i64 noundef 400, ptr noundef nonnull %9, i32 noundef %39, double noundef %1) #22
  %47 = call double @strtod(ptr noundef nonnull captures(none) %10, ptr noundef null) #22
  %48 = fptrunc double %47 to float
  %49 = tail call float @llvm.fabs.f32(float %48)
  %50 = bitcast float %49 to i32
  %51 = zext nneg i32 %50 to i64
  %52 = xor i64 %51, -2606959012126976886
  %53 = lshr i64 %52, 30
  %54 = xor i64 %53, %52
  %55 = mul i64 %54, -4658895280553007687
  %56 = lshr i64 %55, 27
  %57 = xor i64 %56, %55
  %58 = mul i64 %57, -7723592293110705685
  %59 = lshr i64 %58, 31
  %60 = xor i64 %59, %58
  %61 = or i64 %60, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %61, i64 noundef 1)
  store i32 %45, ptr %44, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #22
  br label %103

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #22
  store i8 37, ptr %7, align 1, !tbaa !31
  %63 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store i8 46, ptr %63, align 1, !tbaa !31
  %64 = getelementptr inbounds nuw i8, ptr %7, i64 2
  store i8 42, ptr %64, align 1, !tbaa !31
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 3
  store i8 102, ptr %65, align 1, !tbaa !31
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store i8 0, ptr %66, align 1, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #22
  %67 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %8, i64 noundef 400, ptr noundef nonnull %7, i32 noundef 0, double noundef %1) #22
  %68 = call double @strtod(ptr noundef nonnull captures(none) %8, ptr noundef null) #22
  %69 = fptrunc double %68 to float
  %70 = tail call float @llvm.fabs.f32(float %69)
  %71 = bitcast float %70 to i32
  %72 = zext nneg i32 %71 to i64
  %73 = xor i64 %72, -2606959012126976886
  %74 = lshr i64 %73, 30
  %75 = xor i64 %74, %73
  %76 = mul i64 %75, -4658895280553007687
  %77 = lshr i64 %76, 27
  %78 = xor i64 %77, %76
  %79 = mul i64 %78, -7723592293110705685
  %80 = lshr i64 %79, 31
  %81 = xor i64 %80, %79
  %82 = or i64 %81, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %82, i64 noundef 1)
  store i32 %36, ptr %35, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #22
  br label %103

83:
  %84 = phi i32 [ 0, %30 ], [ %101, %83 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  store i8 37, ptr %5, align 1, !tbaa !31
  store i8 46, ptr %31, align 1, !tbaa !31
  store i8 42, ptr %32, align 1, !tbaa !31
  store i8 101, ptr %33, align 1, !tbaa !31
  store i8 0, ptr %34, align 1, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #22
  %85 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %6, i64 noundef 400, ptr noundef nonnull %5, i32 noundef %84, double noundef %1) #22
  %86 = call double @strtod(ptr noundef nonnull captures(none) %6, ptr noundef null) #22
  %87 = fptrunc double %86 to float
  %88 = tail call float @llvm.fabs.f32(float %87)
  %89 = bitcast float %88 to i32
  %90 = zext nneg i32 %89 to i64
  %91 = xor i64 %90, -2606959012126976886
  %92 = lshr i64 %91, 30
  %93 = xor i64 %92, %91
  %94 = mul i64 %93, -4658895280553007687
  %95 = lshr i64 %94, 27
  %96 = xor i64 %95, %94
  %97 = mul i64 %96, -7723592293110705685
  %98 = lshr i64 %97, 31
  %99 = xor i64 %98, %97
  %100 = or i64 %99, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %100, i64 noundef 1)
  store i32 %36, ptr %35, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  %101 = add nuw nsw i32 %84, 1
  %102 = icmp eq i32 %101, 17
  br i1 %102, label %62, label %83, !llvm.loop !32

103:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

define linkonce_odr void @xad_ledger_note_streamed(ptr noundef captures(none) %0, double noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %26

8:
  %9 = load ptr, ptr %2, align 8, !tbaa !33
  %10 = getelementptr inbounds i8, ptr %9, i64 -24
  %11 = load i64, ptr %10, align 8, !tbaa !29
  %12 = getelementptr inbounds i8, ptr %2, i64 %11
  %13 = icmp eq i64 %3, 0
  %14 = select i1 %13, i64 24, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !3
  %17 = select i1 %13, i64 8, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !29
  %20 = and i32 %16, 4
  %21 = icmp eq i32 %20, 0
  %22 = and i32 %16, 256
  %23 = icmp eq i32 %22, 0
  %24 = select i1 %23, i64 103, i64 101
  %25 = select i1 %21, i64 %24, i64 102
  tail call void @xad_ledger_note_number(ptr noundef nonnull %0, double noundef %1, i64 noundef %25, i64 noundef %19)
  br label %26

26:
  ret void
}

define linkonce_odr void @xad_ledger_note_any_number(ptr noundef captures(none) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load i8, ptr %2, align 8, !tbaa !13, !range !14, !noundef !15
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef -2886753501206757669, i64 noundef 1)
  br label %6

6:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_number(ptr noundef captures(none) %0, double noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %92

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %8 = load i8, ptr %7, align 1, !tbaa !16, !range !14, !noundef !15
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %15

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %12

12:
  %13 = atomicrmw xchg ptr %11, i8 1 acquire, align 2
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %15, label %12, !llvm.loop !17

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !21
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %34, label %19

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !7
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !20
  %23 = add i64 %22, -1
  br label %24

24:
  %25 = phi i64 [ 7779995286251396973, %19 ], [ %29, %24 ]
  %26 = and i64 %25, %23
  %27 = getelementptr inbounds nuw %struct.Entry, ptr %20, i64 %26
  %28 = load i64, ptr %27, align 8, !tbaa !26
  %29 = add i64 %25, 1
  switch i64 %28, label %24 [
    i64 -2886753501206757669, label %30
    i64 0, label %30
  ]

30:
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !22
  %33 = icmp eq i64 %32, 0
  br label %34

34:
  %35 = phi i1 [ %33, %30 ], [ true, %15 ]
  %36 = load i8, ptr %7, align 1, !tbaa !16, !range !14, !noundef !15
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %38, label %40

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %39 release, align 2
  br label %40

40:
  br i1 %35, label %41, label %92

41:
  %42 = fptrunc double %1 to float
  %43 = tail call float @llvm.fabs.f32(float %42)
  %44 = bitcast float %43 to i32
  %45 = zext nneg i32 %44 to i64
  %46 = xor i64 %45, -2606959012126976886
  %47 = lshr i64 %46, 30
  %48 = xor i64 %47, %46
  %49 = mul i64 %48, -4658895280553007687
  %50 = lshr i64 %49, 27
  %51 = xor i64 %50, %49
  %52 = mul i64 %51, -7723592293110705685
  %53 = lshr i64 %52, 31
  %54 = xor i64 %53, %52
  %55 = or i64 %54, 1
  br i1 %37, label %56, label %63

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %58

58:
  %59 = atomicrmw xchg ptr %57, i8 1 acquire, align 2
  %60 = icmp eq i8 %59, 0
  br i1 %60, label %61, label %58, !llvm.loop !17

61:
  %62 = load i64, ptr %16, align 8, !tbaa !21
  br label %63

63:
  %64 = phi i64 [ %62, %61 ], [ %17, %41 ]
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %86, label %66

66:
  %67 = load ptr, ptr %0, align 8, !tbaa !7
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %69 = load i64, ptr %68, align 8, !tbaa !20
  %70 = lshr i64 %54, 1
  %71 = add i64 %69, -1
  br label %72

72:
  %73 = phi i64 [ %70, %66 ], [ %80, %72 ]
  %74 = and i64 %73, %71
  %75 = getelementptr inbounds nuw %struct.Entry, ptr %67, i64 %74
  %76 = load i64, ptr %75, align 8, !tbaa !26
  %77 = icmp ne i64 %76, %55
  %78 = icmp ne i64 %76, 0
  %79 = and i1 %77, %78
  %80 = add i64 %73, 1
  br i1 %79, label %72, label %81, !llvm.loop !27

81:
  %82 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %83 = load i64, ptr %82, align 8, !tbaa !22
  %84 = icmp ne i64 %83, 0
  %85 = zext i1 %84 to i64
  br label %86

86:
  %87 = phi i64 [ %85, %81 ], [ 0, %63 ]
  %88 = load i8, ptr %7, align 1, !tbaa !16, !range !14, !noundef !15
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %90, label %92

90:
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %91 release, align 2
  br label %92

92:
  %93 = phi i64 [ 0, %2 ], [ 1, %40 ], [ %87, %86 ], [ %87, %90 ]
  ret i64 %93
}

define linkonce_odr void @xad_ledger_note_edit(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = alloca [81 x i8], align 16
  %5 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  %6 = call fastcc i32 @find_printed(ptr noundef %0, ptr noundef %1, ptr noundef %4)
  %7 = tail call ptr @__errno_location() #25
  %8 = load i32, ptr %7, align 4, !tbaa !3
  %9 = icmp slt i32 %6, 0
  br i1 %9, label %38, label %10

10:
  %11 = trunc i64 %2 to i8
  %12 = zext nneg i32 %6 to i64
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 %12
  store i8 %11, ptr %13, align 1, !tbaa !31
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 1
  br label %16

15:
  store i32 %8, ptr %7, align 4, !tbaa !3
  br label %38

16:
  %17 = phi ptr [ %4, %10 ], [ %14, %36 ]
  %18 = call double @strtod(ptr noundef nonnull %17, ptr noundef nonnull %5) #22
  %19 = load ptr, ptr %5, align 8, !tbaa !35
  %20 = icmp eq ptr %19, %17
  br i1 %20, label %36, label %21

21:
  %22 = fptrunc double %18 to float
  %23 = call float @llvm.fabs.f32(float %22)
  %24 = bitcast float %23 to i32
  %25 = zext nneg i32 %24 to i64
  %26 = xor i64 %25, -2606959012126976886
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = xor i64 %33, %32
  %35 = or i64 %34, 1
  call fastcc void @set(ptr noundef %0, i64 noundef %35, i64 noundef 1)
  br label %36

36:
  %37 = icmp eq ptr %17, %4
  br i1 %37, label %16, label %15

38:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #22
  ret void
}

define internal fastcc i32 @find_printed(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef nonnull %2) unnamed_addr #8 {
  %4 = ptrtoint ptr %1 to i64
  %5 = alloca ptr, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i8, ptr %6, align 8, !tbaa !13, !range !14, !noundef !15
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %133

9:
  %10 = load i8, ptr %1, align 1, !tbaa !31
  %11 = add i8 %10, -48
  %12 = icmp ult i8 %11, 10
  br i1 %12, label %17, label %13

13:
  switch i8 %10, label %14 [
    i8 46, label %17
    i8 45, label %17
    i8 43, label %17
  ]

14:
  %15 = and i8 %10, -33
  %16 = icmp eq i8 %15, 69
  br i1 %16, label %17, label %133

17:
  %18 = tail call ptr @__errno_location() #25
  %19 = load i32, ptr %18, align 4, !tbaa !3
  %20 = trunc i64 %4 to i32
  %21 = and i32 %20, 4095
  %22 = and i64 %4, 4095
  br label %23

23:
  %24 = phi i64 [ 0, %17 ], [ %37, %36 ]
  %25 = icmp eq i64 %24, %22
  br i1 %25, label %41, label %26

26:
  %27 = xor i64 %24, -1
  %28 = getelementptr inbounds i8, ptr %1, i64 %27
  %29 = load i8, ptr %28, align 1, !tbaa !31
  %30 = add i8 %29, -48
  %31 = icmp ult i8 %30, 10
  br i1 %31, label %36, label %32

32:
  switch i8 %29, label %33 [
    i8 46, label %36
    i8 45, label %36
    i8 43, label %36
  ]

33:
  %34 = and i8 %29, -33
  %35 = icmp eq i8 %34, 69
  br i1 %35, label %36, label %39

36:
  %37 = add nuw nsw i64 %24, 1
  %38 = icmp eq i64 %37, 40
  br i1 %38, label %41, label %23, !llvm.loop !37

39:
  %40 = trunc nuw nsw i64 %24 to i32
  br label %41

41:
  %42 = phi i32 [ %40, %39 ], [ %21, %23 ], [ 40, %36 ]
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %47 = add nuw nsw i32 %42, 39
  %48 = zext nneg i32 %42 to i64
  br label %49

49:
  %50 = phi i64 [ %48, %41 ], [ %128, %127 ]
  %51 = phi i32 [ %47, %41 ], [ %130, %127 ]
  %52 = tail call i32 @llvm.smax.i32(i32 %51, i32 0)
  %53 = add nuw nsw i32 %52, 1
  %54 = zext nneg i32 %53 to i64
  br label %55

55:
  %56 = phi i64 [ 0, %49 ], [ %68, %66 ]
  %57 = sub nsw i64 %56, %50
  %58 = getelementptr inbounds i8, ptr %1, i64 %57
  %59 = load i8, ptr %58, align 1, !tbaa !31
  %60 = add i8 %59, -48
  %61 = icmp ult i8 %60, 10
  br i1 %61, label %66, label %62

62:
  switch i8 %59, label %63 [
    i8 46, label %66
    i8 45, label %66
    i8 43, label %66
  ]

63:
  %64 = and i8 %59, -33
  %65 = icmp eq i8 %64, 69
  br i1 %65, label %66, label %70

66:
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 %56
  store i8 %59, ptr %67, align 1, !tbaa !31
  %68 = add nuw nsw i64 %56, 1
  %69 = icmp eq i64 %68, %54
  br i1 %69, label %70, label %55, !llvm.loop !38

70:
  %71 = phi i64 [ %56, %63 ], [ %68, %66 ]
  %72 = and i64 %71, 4294967295
  %73 = getelementptr inbounds nuw i8, ptr %2, i64 %72
  store i8 0, ptr %73, align 1, !tbaa !31
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  %74 = call double @strtod(ptr noundef nonnull %2, ptr noundef nonnull %5) #22
  %75 = load ptr, ptr %5, align 8, !tbaa !35
  %76 = getelementptr inbounds nuw i8, ptr %2, i64 %50
  %77 = icmp ugt ptr %75, %76
  br i1 %77, label %78, label %127

78:
  %79 = fptrunc double %74 to float
  %80 = tail call float @llvm.fabs.f32(float %79)
  %81 = bitcast float %80 to i32
  %82 = zext nneg i32 %81 to i64
  %83 = xor i64 %82, -2606959012126976886
  %84 = lshr i64 %83, 30
  %85 = xor i64 %84, %83
  %86 = mul i64 %85, -4658895280553007687
  %87 = lshr i64 %86, 27
  %88 = xor i64 %87, %86
  %89 = mul i64 %88, -7723592293110705685
  %90 = lshr i64 %89, 31
  %91 = xor i64 %90, %89
  %92 = or i64 %91, 1
  %93 = load i8, ptr %43, align 1, !tbaa !16, !range !14, !noundef !15
  %94 = trunc nuw i8 %93 to i1
  br i1 %94, label %95, label %98

95:
  %96 = atomicrmw xchg ptr %44, i8 1 acquire, align 2
  %97 = icmp eq i8 %96, 0
  br i1 %97, label %98, label %95, !llvm.loop !17

98:
  %99 = load i64, ptr %45, align 8, !tbaa !21
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %119, label %101

101:
  %102 = load ptr, ptr %0, align 8, !tbaa !7
  %103 = load i64, ptr %46, align 8, !tbaa !20
  %104 = lshr i64 %91, 1
  %105 = add i64 %103, -1
  br label %106

106:
  %107 = phi i64 [ %104, %101 ], [ %114, %106 ]
  %108 = and i64 %107, %105
  %109 = getelementptr inbounds nuw %struct.Entry, ptr %102, i64 %108
  %110 = load i64, ptr %109, align 8, !tbaa !26
  %111 = icmp ne i64 %110, %92
  %112 = icmp ne i64 %110, 0
  %113 = and i1 %111, %112
  %114 = add i64 %107, 1
  br i1 %113, label %106, label %115, !llvm.loop !27

115:
  %116 = getelementptr inbounds nuw i8, ptr %109, i64 8
  %117 = load i64, ptr %116, align 8, !tbaa !22
  %118 = icmp eq i64 %117, 0
  br label %119

119:
  %120 = phi i1 [ %118, %115 ], [ true, %98 ]
  %121 = load i8, ptr %43, align 1, !tbaa !16, !range !14, !noundef !15
  %122 = trunc nuw i8 %121 to i1
  br i1 %122, label %123, label %124

123:
  store atomic i8 0, ptr %44 release, align 2
  br label %124

124:
  br i1 %120, label %127, label %125

125:
  %126 = trunc nuw nsw i64 %50 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  br label %131

127:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  %128 = add nsw i64 %50, -1
  %129 = icmp sgt i64 %50, 0
  %130 = add nsw i32 %51, -1
  br i1 %129, label %49, label %131, !llvm.loop !39

131:
  %132 = phi i32 [ %126, %125 ], [ -1, %127 ]
  store i32 %19, ptr %18, align 4, !tbaa !3
  br label %133

133:
  %134 = phi i32 [ %132, %131 ], [ -1, %14 ], [ -1, %3 ]
  ret i32 %134
}

declare ptr @__errno_location() local_unnamed_addr #9

declare double @strtod(ptr noundef readonly, ptr noundef captures(none)) local_unnamed_addr #10

define linkonce_odr void @xad_ledger_note_taken(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = alloca [81 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #22
  %5 = call fastcc i32 @find_printed(ptr noundef %0, ptr noundef %1, ptr noundef %4)
  %6 = icmp eq i64 %2, 0
  %7 = zext i1 %6 to i32
  %8 = icmp slt i32 %5, %7
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %11 = load i8, ptr %10, align 8, !tbaa !13, !range !14, !noundef !15
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %14

13:
  call fastcc void @set(ptr noundef nonnull %0, i64 noundef -2886753501206757669, i64 noundef 1)
  br label %14

14:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #22
  ret void
}

define linkonce_odr void @xad_ledger_note_send(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %9

6:
  %7 = tail call fastcc zeroext i1 @may_reach_thread(i64 noundef %1)
  br i1 %7, label %8, label %9

8:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef -5220904277346556025, i64 noundef 1)
  br label %9

9:
  ret void
}

define internal fastcc zeroext i1 @may_reach_thread(i64 noundef %0) unnamed_addr #8 {
  %2 = alloca %struct.stat, align 8
  %3 = alloca %struct.stat, align 8
  %4 = tail call ptr @__errno_location() #25
  %5 = load i32, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22
  %6 = call i32 @stat(ptr noundef nonnull @.str, ptr noundef nonnull %3) #22
  %7 = icmp eq i32 %6, 0
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %9 = load i64, ptr %8, align 8
  %10 = icmp ult i64 %9, 4
  %11 = select i1 %7, i1 %10, i1 false
  %12 = trunc i64 %0 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #22, !noalias !40
  %13 = call i32 @fstat(i32 noundef %12, ptr noundef nonnull %2) #22, !noalias !40
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %42

15:
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %17 = load i32, ptr %16, align 8, !tbaa !43, !noalias !46
  %18 = and i32 %17, 61440
  %19 = icmp eq i32 %18, 8192
  br i1 %19, label %42, label %20

20:
  %21 = load i64, ptr %2, align 8, !tbaa !49, !noalias !46
  %22 = lshr i64 %21, 30
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -4658895280553007687
  %25 = lshr i64 %24, 27
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -7723592293110705685
  %28 = lshr i64 %27, 31
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %30 = load i64, ptr %29, align 8, !tbaa !50, !noalias !46
  %31 = xor i64 %30, %28
  %32 = xor i64 %31, %27
  %33 = icmp eq i32 %18, 32768
  br i1 %33, label %34, label %42

34:
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %36 = load i64, ptr %35, align 8, !noalias !46
  %37 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %38 = load i64, ptr %37, align 8, !noalias !46
  %39 = mul nsw i64 %36, 1000000000
  %40 = sub i64 0, %38
  %41 = icmp eq i64 %39, %40
  br label %42

42:
  %43 = phi i1 [ true, %1 ], [ true, %15 ], [ %41, %34 ], [ true, %20 ]
  %44 = phi i64 [ 0, %1 ], [ 0, %15 ], [ %32, %34 ], [ %32, %20 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #22, !noalias !40
  store i32 %5, ptr %4, align 4, !tbaa !3
  br i1 %11, label %52, label %45

45:
  %46 = icmp slt i64 %0, 0
  br i1 %46, label %52, label %47

47:
  %48 = icmp samesign ugt i64 %0, 2
  %49 = icmp ne i64 %44, 0
  %50 = select i1 %48, i1 %49, i1 false
  %51 = select i1 %50, i1 %43, i1 false
  br label %52

52:
  %53 = phi i1 [ false, %42 ], [ true, %45 ], [ %51, %47 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  ret i1 %53
}

define linkonce_odr i64 @xad_ledger_may_hear_thread(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %44

6:
  %7 = icmp slt i64 %1, 0
  br i1 %7, label %8, label %41

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %10 = load i8, ptr %9, align 1, !tbaa !16, !range !14, !noundef !15
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %12, label %17

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %14

14:
  %15 = atomicrmw xchg ptr %13, i8 1 acquire, align 2
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %14, !llvm.loop !17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !21
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %35, label %21

21:
  %22 = load ptr, ptr %0, align 8, !tbaa !7
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %24 = load i64, ptr %23, align 8, !tbaa !20
  %25 = add i64 %24, -1
  br label %26

26:
  %27 = phi i64 [ 6612919898181497795, %21 ], [ %31, %26 ]
  %28 = and i64 %27, %25
  %29 = getelementptr inbounds nuw %struct.Entry, ptr %22, i64 %28
  %30 = load i64, ptr %29, align 8, !tbaa !26
  %31 = add i64 %27, 1
  switch i64 %30, label %26 [
    i64 -5220904277346556025, label %32
    i64 0, label %32
  ]

32:
  %33 = getelementptr inbounds nuw i8, ptr %29, i64 8
  %34 = load i64, ptr %33, align 8, !tbaa !22
  br label %35

35:
  %36 = phi i64 [ %34, %32 ], [ 0, %17 ]
  %37 = load i8, ptr %9, align 1, !tbaa !16, !range !14, !noundef !15
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %39, label %44

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %40 release, align 2
  br label %44

41:
  %42 = tail call fastcc zeroext i1 @may_reach_thread(i64 noundef %1)
  %43 = zext i1 %42 to i64
  br label %44

44:
  %45 = phi i64 [ 0, %2 ], [ %43, %41 ], [ %36, %35 ], [ %36, %39 ]
  ret i64 %45
}

define linkonce_odr i64 @xad_ledger_position(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %19

7:
  %8 = tail call ptr @__errno_location() #25
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = icmp eq i64 %1, 1
  br i1 %10, label %11, label %14

11:
  %12 = inttoptr i64 %2 to ptr
  %13 = tail call i64 @ftell(ptr noundef %12)
  br label %17

14:
  %15 = trunc i64 %2 to i32
  %16 = tail call i64 @lseek(i32 noundef %15, i64 noundef 0, i32 noundef 1) #22
  br label %17

17:
  %18 = phi i64 [ %13, %11 ], [ %16, %14 ]
  store i32 %9, ptr %8, align 4, !tbaa !3
  br label %19

19:
  %20 = phi i64 [ %18, %17 ], [ -1, %3 ]
  ret i64 %20
}

declare noundef i64 @ftell(ptr noundef captures(none)) local_unnamed_addr #11

declare i64 @lseek(i32 noundef, i64 noundef, i32 noundef) local_unnamed_addr #12

define linkonce_odr void @xad_ledger_note_process(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = alloca %struct.timespec, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  %7 = icmp ne i64 %1, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %20

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %11 = load i64, ptr %10, align 8, !tbaa !51
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %20

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22
  %14 = call i32 @clock_gettime(i32 noundef 5, ptr noundef nonnull %3) #22
  %15 = load i64, ptr %3, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %17 = load i64, ptr %16, align 8
  %18 = mul nsw i64 %15, 1000000000
  %19 = add nsw i64 %18, %17
  store i64 %19, ptr %10, align 8, !tbaa !51
  call fastcc void @set(ptr noundef nonnull %0, i64 noundef 3497389314530649857, i64 noundef 1)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  br label %20

20:
  ret void
}

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #12

define linkonce_odr void @xad_ledger_note_write(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7) local_unnamed_addr #13 {
  %9 = alloca %struct.stat, align 8
  %10 = alloca %struct.File, align 8
  %11 = alloca %struct.File, align 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %13 = load i8, ptr %12, align 8, !tbaa !13, !range !14, !noundef !15
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %99

15:
  %16 = icmp ne i64 %6, 0
  %17 = or i64 %7, %6
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %99, label %19

19:
  %20 = tail call ptr @__errno_location() #25
  %21 = load i32, ptr %20, align 4, !tbaa !3
  %22 = icmp eq i64 %2, 7
  br i1 %22, label %25, label %23

23:
  %24 = trunc i64 %2 to i32
  call fastcc void @identify(ptr dead_on_unwind writable sret(%struct.File) align 8 %10, i32 noundef %24, i64 noundef %3, i64 noundef %4)
  tail call fastcc void @note_file(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %10, i64 noundef %5, i1 noundef zeroext %16)
  br label %98

25:
  %26 = phi i32 [ %28, %34 ], [ 2, %19 ]
  %27 = phi i32 [ %35, %34 ], [ 2, %19 ]
  %28 = add nuw nsw i32 %26, 1
  %29 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %28, i32 noundef 3)
  %30 = icmp slt i32 %29, 0
  br i1 %30, label %34, label %31

31:
  %32 = and i32 %29, 3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %38

34:
  %35 = phi i32 [ %27, %25 ], [ %28, %31 ]
  %36 = add nuw nsw i32 %35, 15
  %37 = icmp slt i32 %26, %36
  br i1 %37, label %25, label %98, !llvm.loop !52

38:
  %39 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %40 = getelementptr inbounds nuw i8, ptr %11, i64 12
  %41 = getelementptr inbounds nuw i8, ptr %9, i64 24
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %43 = getelementptr inbounds nuw i8, ptr %11, i64 13
  %44 = getelementptr inbounds nuw i8, ptr %11, i64 14
  %45 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %46 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %47 = getelementptr inbounds nuw i8, ptr %9, i64 96
  br label %48

48:
  %49 = phi i32 [ %28, %38 ], [ %86, %96 ]
  tail call void @llvm.experimental.noalias.scope.decl(metadata !53)
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #22, !noalias !53
  %50 = call i32 @fstat(i32 noundef %49, ptr noundef nonnull %9) #22, !noalias !53
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %53, label %52

52:
  store i64 0, ptr %11, align 8, !tbaa !56, !alias.scope !58
  store i32 -1, ptr %39, align 8, !tbaa !61, !alias.scope !58
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %40, i8 0, i64 12, i1 false), !alias.scope !58
  br label %82

53:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !62)
  %54 = load i32, ptr %41, align 8, !tbaa !43, !noalias !65
  %55 = and i32 %54, 61440
  %56 = icmp eq i32 %55, 8192
  br i1 %56, label %57, label %58

57:
  store i64 0, ptr %11, align 8, !tbaa !56, !alias.scope !66
  store i32 -1, ptr %39, align 8, !tbaa !61, !alias.scope !66
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %40, i8 0, i64 12, i1 false), !alias.scope !66
  br label %82

58:
  %59 = load i64, ptr %9, align 8, !tbaa !49, !noalias !65
  %60 = lshr i64 %59, 30
  %61 = xor i64 %60, %59
  %62 = mul i64 %61, -4658895280553007687
  %63 = lshr i64 %62, 27
  %64 = xor i64 %63, %62
  %65 = mul i64 %64, -7723592293110705685
  %66 = lshr i64 %65, 31
  %67 = load i64, ptr %42, align 8, !tbaa !50, !noalias !65
  %68 = xor i64 %67, %66
  %69 = xor i64 %68, %65
  store i64 %69, ptr %11, align 8, !tbaa !56, !alias.scope !65
  store i32 %49, ptr %39, align 8, !tbaa !61, !alias.scope !65
  %70 = icmp eq i32 %55, 4096
  %71 = zext i1 %70 to i8
  store i8 %71, ptr %40, align 4, !tbaa !69, !alias.scope !65
  %72 = icmp eq i32 %55, 49152
  %73 = zext i1 %72 to i8
  store i8 %73, ptr %43, align 1, !tbaa !70, !alias.scope !65
  store i16 0, ptr %44, align 2, !alias.scope !65
  %74 = icmp eq i32 %55, 32768
  br i1 %74, label %75, label %80

75:
  %76 = load i64, ptr %46, align 8, !noalias !65
  %77 = load i64, ptr %47, align 8, !noalias !65
  %78 = mul nsw i64 %76, 1000000000
  %79 = add nsw i64 %78, %77
  br label %80

80:
  %81 = phi i64 [ %79, %75 ], [ 0, %58 ]
  store i64 %81, ptr %45, align 8, !tbaa !71, !alias.scope !65
  br label %82

82:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #22, !noalias !53
  tail call fastcc void @note_file(ptr noundef %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %11, i64 noundef 0, i1 noundef zeroext true)
  br label %83

83:
  %84 = phi i32 [ %49, %82 ], [ %86, %92 ]
  %85 = phi i32 [ %49, %82 ], [ %93, %92 ]
  %86 = add nuw nsw i32 %84, 1
  %87 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %86, i32 noundef 3)
  %88 = icmp slt i32 %87, 0
  br i1 %88, label %92, label %89

89:
  %90 = and i32 %87, 3
  %91 = icmp eq i32 %90, 0
  br i1 %91, label %92, label %96

92:
  %93 = phi i32 [ %85, %83 ], [ %86, %89 ]
  %94 = add nuw nsw i32 %93, 15
  %95 = icmp slt i32 %84, %94
  br i1 %95, label %83, label %98, !llvm.loop !52

96:
  %97 = icmp sgt i32 %84, -2
  br i1 %97, label %48, label %98, !llvm.loop !72

98:
  store i32 %21, ptr %20, align 4, !tbaa !3
  br label %99

99:
  ret void
}

define internal fastcc void @note_file(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly byval(%struct.File) align 8 captures(none) %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #13 {
  %6 = alloca %struct.stat, align 8
  %7 = load i64, ptr %2, align 8, !tbaa !56
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %181, label %9

9:
  %10 = lshr i64 %7, 30
  %11 = xor i64 %10, %7
  %12 = mul i64 %11, -4658895280553007687
  %13 = lshr i64 %12, 27
  %14 = xor i64 %13, %12
  %15 = mul i64 %14, -7723592293110705685
  %16 = lshr i64 %15, 31
  %17 = xor i64 %16, %15
  %18 = add i64 %17, %1
  %19 = xor i64 %18, -5213918032843888364
  %20 = lshr i64 %19, 30
  %21 = xor i64 %20, %19
  %22 = mul i64 %21, -4658895280553007687
  %23 = lshr i64 %22, 27
  %24 = xor i64 %23, %22
  %25 = mul i64 %24, -7723592293110705685
  %26 = lshr i64 %25, 31
  %27 = xor i64 %26, %25
  %28 = or i64 %27, 1
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %30 = load i8, ptr %29, align 1, !tbaa !16, !range !14, !noundef !15
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %32, label %37

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %34

34:
  %35 = atomicrmw xchg ptr %33, i8 1 acquire, align 2
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %34, !llvm.loop !17

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %39 = load i64, ptr %38, align 8, !tbaa !21
  %40 = icmp eq i64 %39, 0
  br i1 %40, label %59, label %41

41:
  %42 = load ptr, ptr %0, align 8, !tbaa !7
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %44 = load i64, ptr %43, align 8, !tbaa !20
  %45 = lshr i64 %27, 1
  %46 = add i64 %44, -1
  br label %47

47:
  %48 = phi i64 [ %45, %41 ], [ %55, %47 ]
  %49 = and i64 %48, %46
  %50 = getelementptr inbounds nuw %struct.Entry, ptr %42, i64 %49
  %51 = load i64, ptr %50, align 8, !tbaa !26
  %52 = icmp ne i64 %51, %28
  %53 = icmp ne i64 %51, 0
  %54 = and i1 %52, %53
  %55 = add i64 %48, 1
  br i1 %54, label %47, label %56, !llvm.loop !27

56:
  %57 = getelementptr inbounds nuw i8, ptr %50, i64 8
  %58 = load i64, ptr %57, align 8, !tbaa !22
  br label %59

59:
  %60 = phi i64 [ %58, %56 ], [ 0, %37 ]
  %61 = load i8, ptr %29, align 1, !tbaa !16, !range !14, !noundef !15
  %62 = trunc nuw i8 %61 to i1
  br i1 %62, label %63, label %65

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %64 release, align 2
  br label %65

65:
  %66 = icmp sgt i64 %3, 0
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %68 = load i64, ptr %67, align 8
  %69 = icmp ne i64 %68, 0
  %70 = select i1 %66, i1 %69, i1 false
  %71 = add nsw i64 %3, 1
  %72 = select i1 %70, i64 %71, i64 1
  %73 = icmp eq i64 %60, 0
  %74 = xor i1 %4, true
  %75 = select i1 %74, i1 true, i1 %73
  %76 = icmp slt i64 %72, %60
  %77 = select i1 %75, i1 true, i1 %76
  br i1 %77, label %78, label %100

78:
  %79 = load i64, ptr %2, align 8, !tbaa !56
  %80 = lshr i64 %79, 30
  %81 = xor i64 %80, %79
  %82 = mul i64 %81, -4658895280553007687
  %83 = lshr i64 %82, 27
  %84 = xor i64 %83, %82
  %85 = mul i64 %84, -7723592293110705685
  %86 = lshr i64 %85, 31
  %87 = xor i64 %86, %85
  %88 = add i64 %87, %1
  %89 = xor i64 %88, -5213918032843888364
  %90 = lshr i64 %89, 30
  %91 = xor i64 %90, %89
  %92 = mul i64 %91, -4658895280553007687
  %93 = lshr i64 %92, 27
  %94 = xor i64 %93, %92
  %95 = mul i64 %94, -7723592293110705685
  %96 = lshr i64 %95, 31
  %97 = xor i64 %96, %95
  %98 = or i64 %97, 1
  %99 = select i1 %4, i64 %72, i64 0
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %98, i64 noundef %99)
  br label %100

100:
  %101 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %102 = load i32, ptr %101, align 8
  %103 = add i32 %102, -3
  %104 = icmp ult i32 %103, -2
  %105 = select i1 %4, i1 %104, i1 false
  br i1 %105, label %106, label %181

106:
  %107 = xor i64 %1, -5278393320434088484
  %108 = lshr i64 %107, 30
  %109 = xor i64 %108, %107
  %110 = mul i64 %109, -4658895280553007687
  %111 = lshr i64 %110, 27
  %112 = xor i64 %111, %110
  %113 = mul i64 %112, -7723592293110705685
  %114 = lshr i64 %113, 31
  %115 = xor i64 %114, %113
  %116 = or i64 %115, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %116, i64 noundef 1)
  %117 = getelementptr inbounds nuw i8, ptr %2, i64 13
  %118 = load i8, ptr %117, align 1, !tbaa !70, !range !14, !noundef !15
  %119 = trunc nuw i8 %118 to i1
  br i1 %119, label %180, label %120

120:
  %121 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %122 = load i8, ptr %121, align 4, !tbaa !69, !range !14, !noundef !15
  %123 = trunc nuw i8 %122 to i1
  br i1 %123, label %124, label %181

124:
  %125 = load i64, ptr %2, align 8
  br label %126

126:
  %127 = phi i32 [ 2, %124 ], [ %129, %135 ]
  %128 = phi i32 [ 2, %124 ], [ %136, %135 ]
  %129 = add nuw nsw i32 %127, 1
  %130 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %129, i32 noundef 3)
  %131 = icmp slt i32 %130, 0
  br i1 %131, label %135, label %132

132:
  %133 = and i32 %130, 3
  %134 = icmp eq i32 %133, 1
  br i1 %134, label %135, label %139

135:
  %136 = phi i32 [ %128, %126 ], [ %129, %132 ]
  %137 = add nuw nsw i32 %136, 15
  %138 = icmp slt i32 %127, %137
  br i1 %138, label %126, label %180, !llvm.loop !52

139:
  %140 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %141 = getelementptr inbounds nuw i8, ptr %6, i64 8
  br label %142

142:
  %143 = phi i32 [ %129, %139 ], [ %168, %178 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #22, !noalias !73
  %144 = call i32 @fstat(i32 noundef %143, ptr noundef nonnull %6) #22, !noalias !73
  %145 = icmp eq i32 %144, 0
  br i1 %145, label %146, label %162

146:
  %147 = load i32, ptr %140, align 8, !tbaa !43, !noalias !76
  %148 = and i32 %147, 61440
  %149 = icmp eq i32 %148, 8192
  br i1 %149, label %162, label %150

150:
  %151 = load i64, ptr %6, align 8, !tbaa !49, !noalias !76
  %152 = lshr i64 %151, 30
  %153 = xor i64 %152, %151
  %154 = mul i64 %153, -4658895280553007687
  %155 = lshr i64 %154, 27
  %156 = xor i64 %155, %154
  %157 = mul i64 %156, -7723592293110705685
  %158 = lshr i64 %157, 31
  %159 = load i64, ptr %141, align 8, !tbaa !50, !noalias !76
  %160 = xor i64 %159, %158
  %161 = xor i64 %160, %157
  br label %162

162:
  %163 = phi i64 [ 0, %142 ], [ 0, %146 ], [ %161, %150 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #22, !noalias !73
  %164 = icmp eq i64 %163, %125
  br i1 %164, label %181, label %165

165:
  %166 = phi i32 [ %168, %174 ], [ %143, %162 ]
  %167 = phi i32 [ %175, %174 ], [ %143, %162 ]
  %168 = add nuw nsw i32 %166, 1
  %169 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %168, i32 noundef 3)
  %170 = icmp slt i32 %169, 0
  br i1 %170, label %174, label %171

171:
  %172 = and i32 %169, 3
  %173 = icmp eq i32 %172, 1
  br i1 %173, label %174, label %178

174:
  %175 = phi i32 [ %167, %165 ], [ %168, %171 ]
  %176 = add nuw nsw i32 %175, 15
  %177 = icmp slt i32 %166, %176
  br i1 %177, label %165, label %180, !llvm.loop !52

178:
  %179 = icmp sgt i32 %166, -2
  br i1 %179, label %142, label %180, !llvm.loop !79

180:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef 3497389314530649857, i64 noundef 1)
  br label %181

181:
  ret void
}

define internal fastcc void @identify(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) unnamed_addr #8 {
  %5 = alloca %struct.stat, align 8
  %6 = alloca %struct.stat, align 8
  %7 = inttoptr i64 %2 to ptr
  switch i32 %1, label %139 [
    i32 0, label %8
    i32 1, label %56
    i32 2, label %57
    i32 3, label %66
    i32 4, label %90
    i32 5, label %138
  ]

8:
  %9 = trunc i64 %2 to i32
  tail call void @llvm.experimental.noalias.scope.decl(metadata !80)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #22, !noalias !80
  %10 = call i32 @fstat(i32 noundef %9, ptr noundef nonnull %6) #22, !noalias !80
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %15, label %12

12:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !83
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %13, align 8, !tbaa !61, !alias.scope !83
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %14, i8 0, i64 12, i1 false), !alias.scope !83
  br label %55

15:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !86)
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %17 = load i32, ptr %16, align 8, !tbaa !43, !noalias !89
  %18 = and i32 %17, 61440
  %19 = icmp eq i32 %18, 8192
  br i1 %19, label %20, label %23

20:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !90
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %21, align 8, !tbaa !61, !alias.scope !90
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %22, i8 0, i64 12, i1 false), !alias.scope !90
  br label %55

23:
  %24 = load i64, ptr %6, align 8, !tbaa !49, !noalias !89
  %25 = lshr i64 %24, 30
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -4658895280553007687
  %28 = lshr i64 %27, 27
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -7723592293110705685
  %31 = lshr i64 %30, 31
  %32 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !50, !noalias !89
  %34 = xor i64 %33, %31
  %35 = xor i64 %34, %30
  store i64 %35, ptr %0, align 8, !tbaa !56, !alias.scope !89
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %9, ptr %36, align 8, !tbaa !61, !alias.scope !89
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %38 = icmp eq i32 %18, 4096
  %39 = zext i1 %38 to i8
  store i8 %39, ptr %37, align 4, !tbaa !69, !alias.scope !89
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %41 = icmp eq i32 %18, 49152
  %42 = zext i1 %41 to i8
  store i8 %42, ptr %40, align 1, !tbaa !70, !alias.scope !89
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %43, align 2, !alias.scope !89
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %45 = icmp eq i32 %18, 32768
  br i1 %45, label %46, label %53

46:
  %47 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %48 = load i64, ptr %47, align 8, !noalias !89
  %49 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %50 = load i64, ptr %49, align 8, !noalias !89
  %51 = mul nsw i64 %48, 1000000000
  %52 = add nsw i64 %51, %50
  br label %53

53:
  %54 = phi i64 [ %52, %46 ], [ 0, %23 ]
  store i64 %54, ptr %44, align 8, !tbaa !71, !alias.scope !89
  br label %55

55:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #22, !noalias !80
  br label %143

56:
  tail call fastcc void @from_c_file(ptr dead_on_unwind writable sret(%struct.File) align 8 %0, ptr noundef %7)
  br label %143

57:
  %58 = load ptr, ptr %7, align 8, !tbaa !33
  %59 = getelementptr inbounds i8, ptr %58, i64 -24
  %60 = load i64, ptr %59, align 8, !tbaa !29
  %61 = getelementptr inbounds i8, ptr %7, i64 %60
  %62 = icmp eq i64 %3, 0
  %63 = select i1 %62, i64 232, i64 40
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 %63
  %65 = load ptr, ptr %64, align 8, !tbaa !35
  br label %66

66:
  %67 = phi ptr [ %65, %57 ], [ %7, %4 ]
  %68 = icmp eq i64 %3, 0
  tail call void @llvm.experimental.noalias.scope.decl(metadata !93)
  %69 = icmp eq ptr %67, null
  br i1 %69, label %82, label %70

70:
  %71 = load ptr, ptr %67, align 8, !tbaa !96, !noalias !93
  %72 = getelementptr inbounds i8, ptr %71, i64 -8
  %73 = load ptr, ptr %72, align 8, !tbaa !100, !noalias !93
  %74 = icmp eq ptr %73, null
  br i1 %74, label %78, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %77 = load ptr, ptr %76, align 8, !tbaa !35, !noalias !93
  br label %78

78:
  %79 = phi ptr [ %77, %75 ], [ @.str.2, %70 ]
  %80 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %79, ptr noundef nonnull dereferenceable(1) @.str.1) #26, !noalias !93
  %81 = icmp eq ptr %80, null
  br i1 %81, label %82, label %86

82:
  %83 = ptrtoint ptr %67 to i64
  store i64 %83, ptr %0, align 8, !tbaa !56, !alias.scope !102
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %84, align 8, !tbaa !61, !alias.scope !102
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %85, i8 0, i64 12, i1 false), !alias.scope !102
  br label %143

86:
  %87 = select i1 %68, i64 104, i64 120
  %88 = getelementptr inbounds nuw i8, ptr %67, i64 %87
  %89 = load ptr, ptr %88, align 8, !tbaa !105, !noalias !93
  tail call fastcc void @from_c_file(ptr dead_on_unwind nonnull writable sret(%struct.File) align 8 %0, ptr noundef %89)
  br label %143

90:
  %91 = load i32, ptr %7, align 4, !tbaa !3
  tail call void @llvm.experimental.noalias.scope.decl(metadata !107)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22, !noalias !107
  %92 = call i32 @fstat(i32 noundef %91, ptr noundef nonnull %5) #22, !noalias !107
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %97, label %94

94:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !110
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %95, align 8, !tbaa !61, !alias.scope !110
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %96, i8 0, i64 12, i1 false), !alias.scope !110
  br label %137

97:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !113)
  %98 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %99 = load i32, ptr %98, align 8, !tbaa !43, !noalias !116
  %100 = and i32 %99, 61440
  %101 = icmp eq i32 %100, 8192
  br i1 %101, label %102, label %105

102:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !117
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %103, align 8, !tbaa !61, !alias.scope !117
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %104, i8 0, i64 12, i1 false), !alias.scope !117
  br label %137

105:
  %106 = load i64, ptr %5, align 8, !tbaa !49, !noalias !116
  %107 = lshr i64 %106, 30
  %108 = xor i64 %107, %106
  %109 = mul i64 %108, -4658895280553007687
  %110 = lshr i64 %109, 27
  %111 = xor i64 %110, %109
  %112 = mul i64 %111, -7723592293110705685
  %113 = lshr i64 %112, 31
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %115 = load i64, ptr %114, align 8, !tbaa !50, !noalias !116
  %116 = xor i64 %115, %113
  %117 = xor i64 %116, %112
  store i64 %117, ptr %0, align 8, !tbaa !56, !alias.scope !116
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %91, ptr %118, align 8, !tbaa !61, !alias.scope !116
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %120 = icmp eq i32 %100, 4096
  %121 = zext i1 %120 to i8
  store i8 %121, ptr %119, align 4, !tbaa !69, !alias.scope !116
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %123 = icmp eq i32 %100, 49152
  %124 = zext i1 %123 to i8
  store i8 %124, ptr %122, align 1, !tbaa !70, !alias.scope !116
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %125, align 2, !alias.scope !116
  %126 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %127 = icmp eq i32 %100, 32768
  br i1 %127, label %128, label %135

128:
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %130 = load i64, ptr %129, align 8, !noalias !116
  %131 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %132 = load i64, ptr %131, align 8, !noalias !116
  %133 = mul nsw i64 %130, 1000000000
  %134 = add nsw i64 %133, %132
  br label %135

135:
  %136 = phi i64 [ %134, %128 ], [ 0, %105 ]
  store i64 %136, ptr %126, align 8, !tbaa !71, !alias.scope !116
  br label %137

137:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22, !noalias !107
  br label %143

138:
  tail call fastcc void @from_path(ptr dead_on_unwind writable sret(%struct.File) align 8 %0, ptr noundef %7, i64 noundef %3)
  br label %143

139:
  %140 = sext i32 %1 to i64
  store i64 %140, ptr %0, align 8, !tbaa !56, !alias.scope !120
  %141 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %141, align 8, !tbaa !61, !alias.scope !120
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %142, i8 0, i64 12, i1 false), !alias.scope !120
  br label %143

143:
  ret void
}

define linkonce_odr i64 @xad_ledger_has_written(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #5 {
  %7 = alloca %struct.File, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load i8, ptr %8, align 8, !tbaa !13, !range !14, !noundef !15
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %11, label %69

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = load i64, ptr %12, align 8, !tbaa !21
  %14 = icmp eq i64 %13, 0
  br i1 %14, label %69, label %15

15:
  %16 = icmp eq i64 %2, 8
  br i1 %16, label %17, label %63

17:
  %18 = xor i64 %1, -5278393320434088484
  %19 = lshr i64 %18, 30
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -4658895280553007687
  %22 = lshr i64 %21, 27
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -7723592293110705685
  %25 = lshr i64 %24, 31
  %26 = xor i64 %25, %24
  %27 = or i64 %26, 1
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %29 = load i8, ptr %28, align 1, !tbaa !16, !range !14, !noundef !15
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %39

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %33

33:
  %34 = atomicrmw xchg ptr %32, i8 1 acquire, align 2
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %36, label %33, !llvm.loop !17

36:
  %37 = load i64, ptr %12, align 8, !tbaa !21
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %57, label %39

39:
  %40 = load ptr, ptr %0, align 8, !tbaa !7
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !20
  %43 = lshr i64 %26, 1
  %44 = add i64 %42, -1
  br label %45

45:
  %46 = phi i64 [ %43, %39 ], [ %53, %45 ]
  %47 = and i64 %46, %44
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %40, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !26
  %50 = icmp ne i64 %49, %27
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !27

54:
  %55 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %56 = load i64, ptr %55, align 8, !tbaa !22
  br label %57

57:
  %58 = phi i64 [ %56, %54 ], [ 0, %36 ]
  %59 = load i8, ptr %28, align 1, !tbaa !16, !range !14, !noundef !15
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %69

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %62 release, align 2
  br label %69

63:
  %64 = tail call ptr @__errno_location() #25
  %65 = load i32, ptr %64, align 4, !tbaa !3
  %66 = trunc i64 %2 to i32
  call fastcc void @identify(ptr dead_on_unwind writable sret(%struct.File) align 8 %7, i32 noundef %66, i64 noundef %3, i64 noundef %4)
  %67 = tail call fastcc zeroext i1 @file_carries(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %7, i64 noundef %5)
  store i32 %65, ptr %64, align 4, !tbaa !3
  %68 = zext i1 %67 to i64
  br label %69

69:
  %70 = phi i64 [ 0, %6 ], [ %68, %63 ], [ 0, %11 ], [ %58, %57 ], [ %58, %61 ]
  ret i64 %70
}

define internal fastcc noundef zeroext i1 @file_carries(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly byval(%struct.File) align 8 captures(none) %2, i64 noundef %3) unnamed_addr #5 {
  %5 = load i64, ptr %2, align 8, !tbaa !56
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %69, label %7

7:
  %8 = lshr i64 %5, 30
  %9 = xor i64 %8, %5
  %10 = mul i64 %9, -4658895280553007687
  %11 = lshr i64 %10, 27
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -7723592293110705685
  %14 = lshr i64 %13, 31
  %15 = xor i64 %14, %13
  %16 = add i64 %15, %1
  %17 = xor i64 %16, -5213918032843888364
  %18 = lshr i64 %17, 30
  %19 = xor i64 %18, %17
  %20 = mul i64 %19, -4658895280553007687
  %21 = lshr i64 %20, 27
  %22 = xor i64 %21, %20
  %23 = mul i64 %22, -7723592293110705685
  %24 = lshr i64 %23, 31
  %25 = xor i64 %24, %23
  %26 = or i64 %25, 1
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %28 = load i8, ptr %27, align 1, !tbaa !16, !range !14, !noundef !15
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %35

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %32

32:
  %33 = atomicrmw xchg ptr %31, i8 1 acquire, align 2
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %35, label %32, !llvm.loop !17

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %37 = load i64, ptr %36, align 8, !tbaa !21
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %57, label %39

39:
  %40 = load ptr, ptr %0, align 8, !tbaa !7
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !20
  %43 = lshr i64 %25, 1
  %44 = add i64 %42, -1
  br label %45

45:
  %46 = phi i64 [ %43, %39 ], [ %53, %45 ]
  %47 = and i64 %46, %44
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %40, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !26
  %50 = icmp ne i64 %49, %26
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !27

54:
  %55 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %56 = load i64, ptr %55, align 8, !tbaa !22
  br label %57

57:
  %58 = phi i64 [ %56, %54 ], [ 0, %35 ]
  %59 = load i8, ptr %27, align 1, !tbaa !16, !range !14, !noundef !15
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %63

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %62 release, align 2
  br label %63

63:
  %64 = icmp eq i64 %58, 0
  br i1 %64, label %69, label %65

65:
  %66 = icmp sgt i64 %3, -1
  %67 = icmp slt i64 %3, %58
  %68 = and i1 %66, %67
  br i1 %68, label %69, label %126

69:
  %70 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %71 = load i8, ptr %70, align 4, !tbaa !69, !range !14, !noundef !15
  %72 = trunc nuw i8 %71 to i1
  %73 = getelementptr inbounds nuw i8, ptr %2, i64 13
  %74 = load i8, ptr %73, align 1, !range !14
  %75 = trunc nuw i8 %74 to i1
  %76 = select i1 %72, i1 true, i1 %75
  br i1 %76, label %77, label %110

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %79 = load i8, ptr %78, align 1, !tbaa !16, !range !14, !noundef !15
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %81, label %86

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %83

83:
  %84 = atomicrmw xchg ptr %82, i8 1 acquire, align 2
  %85 = icmp eq i8 %84, 0
  br i1 %85, label %86, label %83, !llvm.loop !17

86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %88 = load i64, ptr %87, align 8, !tbaa !21
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %104, label %90

90:
  %91 = load ptr, ptr %0, align 8, !tbaa !7
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %93 = load i64, ptr %92, align 8, !tbaa !20
  %94 = add i64 %93, -1
  br label %95

95:
  %96 = phi i64 [ 1748694657265324928, %90 ], [ %100, %95 ]
  %97 = and i64 %96, %94
  %98 = getelementptr inbounds nuw %struct.Entry, ptr %91, i64 %97
  %99 = load i64, ptr %98, align 8, !tbaa !26
  %100 = add i64 %96, 1
  switch i64 %99, label %95 [
    i64 3497389314530649857, label %101
    i64 0, label %101
  ]

101:
  %102 = getelementptr inbounds nuw i8, ptr %98, i64 8
  %103 = load i64, ptr %102, align 8, !tbaa !22
  br label %104

104:
  %105 = phi i64 [ %103, %101 ], [ 0, %86 ]
  %106 = load i8, ptr %78, align 1, !tbaa !16, !range !14, !noundef !15
  %107 = trunc nuw i8 %106 to i1
  br i1 %107, label %108, label %118

108:
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %109 release, align 2
  br label %118

110:
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %112 = load i64, ptr %111, align 8, !tbaa !51
  %113 = icmp eq i64 %112, 0
  %114 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %115 = load i64, ptr %114, align 8
  %116 = icmp sge i64 %115, %112
  %117 = zext i1 %116 to i64
  br i1 %113, label %126, label %118

118:
  %119 = phi i64 [ %117, %110 ], [ %105, %104 ], [ %105, %108 ]
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %126, label %121

121:
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %123 = load i8, ptr %122, align 8, !tbaa !13, !range !14, !noundef !15
  %124 = trunc nuw i8 %123 to i1
  br i1 %124, label %125, label %126

125:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef -2886753501206757669, i64 noundef 1)
  br label %126

126:
  %127 = phi i1 [ true, %65 ], [ true, %125 ], [ false, %118 ], [ true, %121 ], [ false, %110 ]
  ret i1 %127
}

define linkonce_odr void @xad_ledger_note_unit_write(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #13 {
  %5 = alloca %struct.File, align 8
  %6 = icmp ne i64 %2, 0
  %7 = icmp ne i64 %2, 6
  %8 = and i1 %6, %7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load i8, ptr %9, align 8, !tbaa !13, !range !14, !noundef !15
  %11 = trunc nuw i8 %10 to i1
  %12 = icmp ne i64 %3, 0
  %13 = and i1 %12, %11
  %14 = and i1 %8, %13
  br i1 %14, label %15, label %17

15:
  %16 = trunc i64 %2 to i32
  call fastcc void @from_unit(ptr dead_on_unwind writable sret(%struct.File) align 8 %5, i32 noundef %16)
  tail call fastcc void @note_file(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %5, i64 noundef 0, i1 noundef zeroext true)
  br label %17

17:
  ret void
}

define internal fastcc void @from_unit(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) %0, i32 noundef %1) unnamed_addr #13 {
  %3 = alloca [1024 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(1024) %3, i8 32, i64 1024, i1 false)
  %4 = tail call ptr @_FortranAioBeginInquireUnit(i32 noundef %1, ptr noundef null, i32 noundef 0)
  %5 = call zeroext i1 @_FortranAioInquireCharacter(ptr noundef %4, i64 noundef 685780, ptr noundef nonnull %3, i64 noundef 1024)
  %6 = call i32 @_FortranAioEndIoStatement(ptr noundef %4)
  br label %7

7:
  %8 = phi i64 [ 1024, %2 ], [ %14, %13 ]
  %9 = getelementptr i8, ptr %3, i64 %8
  %10 = getelementptr i8, ptr %9, i64 -1
  %11 = load i8, ptr %10, align 1, !tbaa !31
  %12 = icmp eq i8 %11, 32
  br i1 %12, label %13, label %16

13:
  %14 = add nsw i64 %8, -1
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %17, label %7, !llvm.loop !123

16:
  call fastcc void @from_path(ptr dead_on_unwind writable sret(%struct.File) align 8 %0, ptr noundef nonnull %3, i64 noundef %8)
  br label %30

17:
  %18 = sext i32 %1 to i64
  %19 = lshr i64 %18, 30
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -4658895280553007687
  %22 = lshr i64 %21, 27
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -7723592293110705685
  %25 = lshr i64 %24, 31
  %26 = xor i64 %25, %24
  %27 = add i64 %26, 1
  store i64 %27, ptr %0, align 8, !tbaa !56, !alias.scope !124
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %28, align 8, !tbaa !61, !alias.scope !124
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 12
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %29, i8 0, i64 12, i1 false), !alias.scope !124
  br label %30

30:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_written_unit(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #13 {
  %4 = alloca %struct.File, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %16

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load i64, ptr %9, align 8, !tbaa !21
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = trunc i64 %2 to i32
  call fastcc void @from_unit(ptr dead_on_unwind writable sret(%struct.File) align 8 %4, i32 noundef %13)
  %14 = tail call fastcc zeroext i1 @file_carries(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %4, i64 noundef -1)
  %15 = zext i1 %14 to i64
  br label %16

16:
  %17 = phi i64 [ 0, %8 ], [ 0, %3 ], [ %15, %12 ]
  ret i64 %17
}

define linkonce_odr void @xad_ledger_note_key_stored(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %27

10:
  %11 = phi i64 [ %25, %10 ], [ 0, %4 ]
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 %11
  %13 = ptrtoint ptr %12 to i64
  %14 = lshr i64 %13, 2
  %15 = xor i64 %14, -3068323830470825496
  %16 = lshr i64 %15, 30
  %17 = xor i64 %16, %15
  %18 = mul i64 %17, -4658895280553007687
  %19 = lshr i64 %18, 27
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -7723592293110705685
  %22 = lshr i64 %21, 31
  %23 = xor i64 %22, %21
  %24 = or i64 %23, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %24, i64 noundef %3)
  %25 = add nuw nsw i64 %11, 4
  %26 = icmp slt i64 %25, %2
  br i1 %26, label %10, label %27, !llvm.loop !127

27:
  ret void
}

define linkonce_odr void @xad_ledger_note_keys_moved(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %82

8:
  %9 = add nsw i64 %3, -1
  %10 = sdiv i64 %9, 4
  %11 = shl nsw i64 %10, 2
  %12 = icmp sgt i64 %3, 0
  br i1 %12, label %13, label %82

13:
  %14 = icmp ult ptr %1, %2
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %19

19:
  %20 = phi i64 [ 0, %13 ], [ %80, %79 ]
  %21 = sub nsw i64 %11, %20
  %22 = select i1 %14, i64 %20, i64 %21
  %23 = getelementptr inbounds i8, ptr %1, i64 %22
  %24 = ptrtoint ptr %23 to i64
  %25 = lshr i64 %24, 2
  %26 = xor i64 %25, -3068323830470825496
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = xor i64 %33, %32
  %35 = or i64 %34, 1
  %36 = getelementptr inbounds i8, ptr %2, i64 %22
  %37 = ptrtoint ptr %36 to i64
  %38 = lshr i64 %37, 2
  %39 = xor i64 %38, -3068323830470825496
  %40 = lshr i64 %39, 30
  %41 = xor i64 %40, %39
  %42 = mul i64 %41, -4658895280553007687
  %43 = lshr i64 %42, 27
  %44 = xor i64 %43, %42
  %45 = mul i64 %44, -7723592293110705685
  %46 = lshr i64 %45, 31
  %47 = xor i64 %46, %45
  %48 = or i64 %47, 1
  %49 = load i8, ptr %15, align 1, !tbaa !16, !range !14, !noundef !15
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %51, label %54

51:
  %52 = atomicrmw xchg ptr %16, i8 1 acquire, align 2
  %53 = icmp eq i8 %52, 0
  br i1 %53, label %54, label %51, !llvm.loop !17

54:
  %55 = load i64, ptr %17, align 8, !tbaa !21
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %74, label %57

57:
  %58 = load ptr, ptr %0, align 8, !tbaa !7
  %59 = load i64, ptr %18, align 8, !tbaa !20
  %60 = lshr i64 %47, 1
  %61 = add i64 %59, -1
  br label %62

62:
  %63 = phi i64 [ %60, %57 ], [ %70, %62 ]
  %64 = and i64 %63, %61
  %65 = getelementptr inbounds nuw %struct.Entry, ptr %58, i64 %64
  %66 = load i64, ptr %65, align 8, !tbaa !26
  %67 = icmp ne i64 %66, %48
  %68 = icmp ne i64 %66, 0
  %69 = and i1 %67, %68
  %70 = add i64 %63, 1
  br i1 %69, label %62, label %71, !llvm.loop !27

71:
  %72 = getelementptr inbounds nuw i8, ptr %65, i64 8
  %73 = load i64, ptr %72, align 8, !tbaa !22
  br label %74

74:
  %75 = phi i64 [ %73, %71 ], [ 0, %54 ]
  %76 = load i8, ptr %15, align 1, !tbaa !16, !range !14, !noundef !15
  %77 = trunc nuw i8 %76 to i1
  br i1 %77, label %78, label %79

78:
  store atomic i8 0, ptr %16 release, align 2
  br label %79

79:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %35, i64 noundef %75)
  %80 = add nuw nsw i64 %20, 4
  %81 = icmp slt i64 %80, %3
  br i1 %81, label %19, label %82, !llvm.loop !128

82:
  ret void
}

define linkonce_odr void @xad_ledger_note_key_loaded(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #5 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i8, ptr %6, align 8, !tbaa !13, !range !14, !noundef !15
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %99

9:
  %10 = tail call ptr @llvm.thread.pointer.p0()
  %11 = ptrtoint ptr %10 to i64
  %12 = add i64 %1, %11
  %13 = lshr i64 %12, 30
  %14 = xor i64 %13, %12
  %15 = mul i64 %14, -4658895280553007687
  %16 = lshr i64 %15, 27
  %17 = xor i64 %16, %15
  %18 = mul i64 %17, -7723592293110705685
  %19 = lshr i64 %18, 31
  %20 = xor i64 %4, %19
  %21 = xor i64 %20, %18
  %22 = lshr i64 %21, 30
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -4658895280553007687
  %25 = lshr i64 %24, 27
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -7723592293110705685
  %28 = lshr i64 %27, 31
  %29 = xor i64 %27, %28
  %30 = xor i64 %29, -9048740180577658153
  %31 = lshr i64 %30, 30
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -4658895280553007687
  %34 = lshr i64 %33, 27
  %35 = xor i64 %34, %33
  %36 = mul i64 %35, -7723592293110705685
  %37 = lshr i64 %36, 31
  %38 = xor i64 %37, %36
  %39 = or i64 %38, 1
  %40 = icmp slt i64 %3, 1
  br i1 %40, label %97, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %46 = load i8, ptr %42, align 1, !tbaa !16, !range !14
  br label %50

47:
  %48 = add nuw nsw i64 %52, 4
  %49 = icmp slt i64 %48, %3
  br i1 %49, label %50, label %97, !llvm.loop !129

50:
  %51 = phi i8 [ %46, %41 ], [ %93, %47 ]
  %52 = phi i64 [ 0, %41 ], [ %48, %47 ]
  %53 = getelementptr inbounds nuw i8, ptr %2, i64 %52
  %54 = ptrtoint ptr %53 to i64
  %55 = lshr i64 %54, 2
  %56 = xor i64 %55, -3068323830470825496
  %57 = lshr i64 %56, 30
  %58 = xor i64 %57, %56
  %59 = mul i64 %58, -4658895280553007687
  %60 = lshr i64 %59, 27
  %61 = xor i64 %60, %59
  %62 = mul i64 %61, -7723592293110705685
  %63 = lshr i64 %62, 31
  %64 = xor i64 %63, %62
  %65 = or i64 %64, 1
  %66 = trunc nuw i8 %51 to i1
  br i1 %66, label %67, label %70

67:
  %68 = atomicrmw xchg ptr %43, i8 1 acquire, align 2
  %69 = icmp eq i8 %68, 0
  br i1 %69, label %70, label %67, !llvm.loop !17

70:
  %71 = load i64, ptr %44, align 8, !tbaa !21
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %91, label %73

73:
  %74 = load ptr, ptr %0, align 8, !tbaa !7
  %75 = load i64, ptr %45, align 8, !tbaa !20
  %76 = lshr i64 %64, 1
  %77 = add i64 %75, -1
  br label %78

78:
  %79 = phi i64 [ %76, %73 ], [ %86, %78 ]
  %80 = and i64 %79, %77
  %81 = getelementptr inbounds nuw %struct.Entry, ptr %74, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !26
  %83 = icmp ne i64 %82, %65
  %84 = icmp ne i64 %82, 0
  %85 = and i1 %83, %84
  %86 = add i64 %79, 1
  br i1 %85, label %78, label %87, !llvm.loop !27

87:
  %88 = getelementptr inbounds nuw i8, ptr %81, i64 8
  %89 = load i64, ptr %88, align 8, !tbaa !22
  %90 = icmp eq i64 %89, 0
  br label %91

91:
  %92 = phi i1 [ %90, %87 ], [ true, %70 ]
  %93 = load i8, ptr %42, align 1, !tbaa !16, !range !14, !noundef !15
  %94 = trunc nuw i8 %93 to i1
  br i1 %94, label %95, label %96

95:
  store atomic i8 0, ptr %43 release, align 2
  br label %96

96:
  br i1 %92, label %47, label %97

97:
  %98 = phi i64 [ 1, %9 ], [ 0, %96 ], [ 1, %47 ]
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %39, i64 noundef %98)
  br label %99

99:
  ret void
}

define linkonce_odr void @xad_ledger_note_keys_copied(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  %8 = icmp sgt i64 %3, 3
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %27

10:
  %11 = phi i64 [ %25, %24 ], [ 4, %4 ]
  %12 = phi i64 [ %11, %24 ], [ 0, %4 ]
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 %12
  %14 = load float, ptr %13, align 1
  %15 = fpext float %14 to double
  %16 = bitcast double %15 to i64
  tail call void @xad_ledger_note_key_loaded(ptr noundef %0, i64 noundef %1, ptr noundef nonnull %13, i64 noundef 4, i64 noundef %16)
  %17 = and i64 %12, 4
  %18 = icmp ne i64 %17, 0
  %19 = add nuw i64 %12, 8
  %20 = icmp ugt i64 %19, %3
  %21 = select i1 %18, i1 true, i1 %20
  br i1 %21, label %24, label %22

22:
  %23 = load i64, ptr %13, align 1
  tail call void @xad_ledger_note_key_loaded(ptr noundef %0, i64 noundef %1, ptr noundef nonnull %13, i64 noundef 8, i64 noundef %23)
  br label %24

24:
  %25 = add nuw nsw i64 %11, 4
  %26 = icmp sgt i64 %25, %3
  br i1 %26, label %27, label %10, !llvm.loop !130

27:
  ret void
}

define linkonce_odr void @xad_ledger_forget_key(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #14 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %72

7:
  %8 = tail call ptr @llvm.thread.pointer.p0()
  %9 = ptrtoint ptr %8 to i64
  %10 = add i64 %1, %9
  %11 = lshr i64 %10, 30
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 27
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -7723592293110705685
  %17 = lshr i64 %16, 31
  %18 = xor i64 %2, %17
  %19 = xor i64 %18, %16
  %20 = lshr i64 %19, 30
  %21 = xor i64 %20, %19
  %22 = mul i64 %21, -4658895280553007687
  %23 = lshr i64 %22, 27
  %24 = xor i64 %23, %22
  %25 = mul i64 %24, -7723592293110705685
  %26 = lshr i64 %25, 31
  %27 = xor i64 %25, %26
  %28 = xor i64 %27, -9048740180577658153
  %29 = lshr i64 %28, 30
  %30 = xor i64 %29, %28
  %31 = mul i64 %30, -4658895280553007687
  %32 = lshr i64 %31, 27
  %33 = xor i64 %32, %31
  %34 = mul i64 %33, -7723592293110705685
  %35 = lshr i64 %34, 31
  %36 = xor i64 %35, %34
  %37 = or i64 %36, 1
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %39 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %40 = trunc nuw i8 %39 to i1
  br i1 %40, label %41, label %46

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %43

43:
  %44 = atomicrmw xchg ptr %42, i8 1 acquire, align 2
  %45 = icmp eq i8 %44, 0
  br i1 %45, label %46, label %43, !llvm.loop !17

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %48 = load i64, ptr %47, align 8, !tbaa !20
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %67, label %50

50:
  %51 = load ptr, ptr %0, align 8, !tbaa !7
  %52 = lshr i64 %36, 1
  %53 = add i64 %48, -1
  br label %54

54:
  %55 = phi i64 [ %52, %50 ], [ %62, %54 ]
  %56 = and i64 %55, %53
  %57 = getelementptr inbounds nuw %struct.Entry, ptr %51, i64 %56
  %58 = load i64, ptr %57, align 8, !tbaa !26
  %59 = icmp ne i64 %58, %37
  %60 = icmp ne i64 %58, 0
  %61 = and i1 %59, %60
  %62 = add i64 %55, 1
  br i1 %61, label %54, label %63, !llvm.loop !27

63:
  %64 = icmp eq i64 %58, 0
  br i1 %64, label %67, label %65

65:
  store i64 %37, ptr %57, align 8, !tbaa !29
  %66 = getelementptr inbounds nuw i8, ptr %57, i64 8
  store i64 0, ptr %66, align 8, !tbaa !29
  br label %67

67:
  %68 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %69 = trunc nuw i8 %68 to i1
  br i1 %69, label %70, label %72

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %71 release, align 2
  br label %72

72:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_is_stale_key(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %76

7:
  %8 = tail call ptr @llvm.thread.pointer.p0()
  %9 = ptrtoint ptr %8 to i64
  %10 = add i64 %1, %9
  %11 = lshr i64 %10, 30
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 27
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -7723592293110705685
  %17 = lshr i64 %16, 31
  %18 = xor i64 %2, %17
  %19 = xor i64 %18, %16
  %20 = lshr i64 %19, 30
  %21 = xor i64 %20, %19
  %22 = mul i64 %21, -4658895280553007687
  %23 = lshr i64 %22, 27
  %24 = xor i64 %23, %22
  %25 = mul i64 %24, -7723592293110705685
  %26 = lshr i64 %25, 31
  %27 = xor i64 %25, %26
  %28 = xor i64 %27, -9048740180577658153
  %29 = lshr i64 %28, 30
  %30 = xor i64 %29, %28
  %31 = mul i64 %30, -4658895280553007687
  %32 = lshr i64 %31, 27
  %33 = xor i64 %32, %31
  %34 = mul i64 %33, -7723592293110705685
  %35 = lshr i64 %34, 31
  %36 = xor i64 %35, %34
  %37 = or i64 %36, 1
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %39 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %40 = trunc nuw i8 %39 to i1
  br i1 %40, label %41, label %46

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %43

43:
  %44 = atomicrmw xchg ptr %42, i8 1 acquire, align 2
  %45 = icmp eq i8 %44, 0
  br i1 %45, label %46, label %43, !llvm.loop !17

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %48 = load i64, ptr %47, align 8, !tbaa !21
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %70, label %50

50:
  %51 = load ptr, ptr %0, align 8, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %53 = load i64, ptr %52, align 8, !tbaa !20
  %54 = lshr i64 %36, 1
  %55 = add i64 %53, -1
  br label %56

56:
  %57 = phi i64 [ %54, %50 ], [ %64, %56 ]
  %58 = and i64 %57, %55
  %59 = getelementptr inbounds nuw %struct.Entry, ptr %51, i64 %58
  %60 = load i64, ptr %59, align 8, !tbaa !26
  %61 = icmp ne i64 %60, %37
  %62 = icmp ne i64 %60, 0
  %63 = and i1 %61, %62
  %64 = add i64 %57, 1
  br i1 %63, label %56, label %65, !llvm.loop !27

65:
  %66 = getelementptr inbounds nuw i8, ptr %59, i64 8
  %67 = load i64, ptr %66, align 8, !tbaa !22
  %68 = icmp ne i64 %67, 0
  %69 = zext i1 %68 to i64
  br label %70

70:
  %71 = phi i64 [ %69, %65 ], [ 0, %46 ]
  %72 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %73 = trunc nuw i8 %72 to i1
  br i1 %73, label %74, label %76

74:
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %75 release, align 2
  br label %76

76:
  %77 = phi i64 [ 0, %3 ], [ %71, %70 ], [ %71, %74 ]
  ret i64 %77
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_is_stale_memory(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  %7 = icmp ne i64 %2, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %67

9:
  %10 = icmp slt i64 %2, 1
  br i1 %10, label %67, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i8, ptr %12, align 1, !tbaa !16, !range !14
  br label %20

17:
  %18 = add nuw nsw i64 %22, 4
  %19 = icmp slt i64 %18, %2
  br i1 %19, label %20, label %67, !llvm.loop !129

20:
  %21 = phi i8 [ %16, %11 ], [ %63, %17 ]
  %22 = phi i64 [ 0, %11 ], [ %18, %17 ]
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 %22
  %24 = ptrtoint ptr %23 to i64
  %25 = lshr i64 %24, 2
  %26 = xor i64 %25, -3068323830470825496
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = xor i64 %33, %32
  %35 = or i64 %34, 1
  %36 = trunc nuw i8 %21 to i1
  br i1 %36, label %37, label %40

37:
  %38 = atomicrmw xchg ptr %13, i8 1 acquire, align 2
  %39 = icmp eq i8 %38, 0
  br i1 %39, label %40, label %37, !llvm.loop !17

40:
  %41 = load i64, ptr %14, align 8, !tbaa !21
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %61, label %43

43:
  %44 = load ptr, ptr %0, align 8, !tbaa !7
  %45 = load i64, ptr %15, align 8, !tbaa !20
  %46 = lshr i64 %34, 1
  %47 = add i64 %45, -1
  br label %48

48:
  %49 = phi i64 [ %46, %43 ], [ %56, %48 ]
  %50 = and i64 %49, %47
  %51 = getelementptr inbounds nuw %struct.Entry, ptr %44, i64 %50
  %52 = load i64, ptr %51, align 8, !tbaa !26
  %53 = icmp ne i64 %52, %35
  %54 = icmp ne i64 %52, 0
  %55 = and i1 %53, %54
  %56 = add i64 %49, 1
  br i1 %55, label %48, label %57, !llvm.loop !27

57:
  %58 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %59 = load i64, ptr %58, align 8, !tbaa !22
  %60 = icmp eq i64 %59, 0
  br label %61

61:
  %62 = phi i1 [ %60, %57 ], [ true, %40 ]
  %63 = load i8, ptr %12, align 1, !tbaa !16, !range !14, !noundef !15
  %64 = trunc nuw i8 %63 to i1
  br i1 %64, label %65, label %66

65:
  store atomic i8 0, ptr %13 release, align 2
  br label %66

66:
  br i1 %62, label %17, label %67

67:
  %68 = phi i64 [ 0, %3 ], [ 1, %9 ], [ 0, %66 ], [ 1, %17 ]
  ret i64 %68
}

define linkonce_odr void @xad_ledger_note_match(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %37

7:
  %8 = tail call ptr @llvm.thread.pointer.p0()
  %9 = ptrtoint ptr %8 to i64
  %10 = add i64 %1, %9
  %11 = lshr i64 %10, 30
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 27
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -7723592293110705685
  %17 = lshr i64 %16, 31
  %18 = xor i64 %17, %16
  %19 = lshr i64 %18, 30
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -4658895280553007687
  %22 = lshr i64 %21, 27
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -7723592293110705685
  %25 = lshr i64 %24, 31
  %26 = xor i64 %24, %25
  %27 = xor i64 %26, 530445201382180217
  %28 = lshr i64 %27, 30
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -4658895280553007687
  %31 = lshr i64 %30, 27
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -7723592293110705685
  %34 = lshr i64 %33, 31
  %35 = xor i64 %34, %33
  %36 = or i64 %35, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %36, i64 noundef %2)
  br label %37

37:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_stale_match(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %74

6:
  %7 = tail call ptr @llvm.thread.pointer.p0()
  %8 = ptrtoint ptr %7 to i64
  %9 = add i64 %1, %8
  %10 = lshr i64 %9, 30
  %11 = xor i64 %10, %9
  %12 = mul i64 %11, -4658895280553007687
  %13 = lshr i64 %12, 27
  %14 = xor i64 %13, %12
  %15 = mul i64 %14, -7723592293110705685
  %16 = lshr i64 %15, 31
  %17 = xor i64 %16, %15
  %18 = lshr i64 %17, 30
  %19 = xor i64 %18, %17
  %20 = mul i64 %19, -4658895280553007687
  %21 = lshr i64 %20, 27
  %22 = xor i64 %21, %20
  %23 = mul i64 %22, -7723592293110705685
  %24 = lshr i64 %23, 31
  %25 = xor i64 %23, %24
  %26 = xor i64 %25, 530445201382180217
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = xor i64 %33, %32
  %35 = or i64 %34, 1
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %37 = load i8, ptr %36, align 1, !tbaa !16, !range !14, !noundef !15
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %39, label %44

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %41

41:
  %42 = atomicrmw xchg ptr %40, i8 1 acquire, align 2
  %43 = icmp eq i8 %42, 0
  br i1 %43, label %44, label %41, !llvm.loop !17

44:
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %46 = load i64, ptr %45, align 8, !tbaa !21
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %68, label %48

48:
  %49 = load ptr, ptr %0, align 8, !tbaa !7
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %51 = load i64, ptr %50, align 8, !tbaa !20
  %52 = lshr i64 %34, 1
  %53 = add i64 %51, -1
  br label %54

54:
  %55 = phi i64 [ %52, %48 ], [ %62, %54 ]
  %56 = and i64 %55, %53
  %57 = getelementptr inbounds nuw %struct.Entry, ptr %49, i64 %56
  %58 = load i64, ptr %57, align 8, !tbaa !26
  %59 = icmp ne i64 %58, %35
  %60 = icmp ne i64 %58, 0
  %61 = and i1 %59, %60
  %62 = add i64 %55, 1
  br i1 %61, label %54, label %63, !llvm.loop !27

63:
  %64 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %65 = load i64, ptr %64, align 8, !tbaa !22
  %66 = icmp ne i64 %65, 0
  %67 = zext i1 %66 to i64
  br label %68

68:
  %69 = phi i64 [ %67, %63 ], [ 0, %44 ]
  %70 = load i8, ptr %36, align 1, !tbaa !16, !range !14, !noundef !15
  %71 = trunc nuw i8 %70 to i1
  br i1 %71, label %72, label %74

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %73 release, align 2
  br label %74

74:
  %75 = phi i64 [ 0, %2 ], [ %69, %68 ], [ %69, %72 ]
  ret i64 %75
}

define linkonce_odr void @xad_ledger_note_floats(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %81

10:
  %11 = icmp eq i64 %3, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %16

16:
  %17 = phi i64 [ 0, %10 ], [ %79, %78 ]
  br i1 %11, label %18, label %64

18:
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 %17
  %20 = ptrtoint ptr %19 to i64
  %21 = lshr i64 %20, 2
  %22 = xor i64 %21, 3774817245553408877
  %23 = lshr i64 %22, 30
  %24 = xor i64 %23, %22
  %25 = mul i64 %24, -4658895280553007687
  %26 = lshr i64 %25, 27
  %27 = xor i64 %26, %25
  %28 = mul i64 %27, -7723592293110705685
  %29 = lshr i64 %28, 31
  %30 = xor i64 %29, %28
  %31 = or i64 %30, 1
  %32 = load i8, ptr %12, align 1, !tbaa !16, !range !14, !noundef !15
  %33 = trunc nuw i8 %32 to i1
  br i1 %33, label %34, label %37

34:
  %35 = atomicrmw xchg ptr %13, i8 1 acquire, align 2
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %34, !llvm.loop !17

37:
  %38 = load i64, ptr %14, align 8, !tbaa !21
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %58, label %40

40:
  %41 = load ptr, ptr %0, align 8, !tbaa !7
  %42 = load i64, ptr %15, align 8, !tbaa !20
  %43 = lshr i64 %30, 1
  %44 = add i64 %42, -1
  br label %45

45:
  %46 = phi i64 [ %43, %40 ], [ %53, %45 ]
  %47 = and i64 %46, %44
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %41, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !26
  %50 = icmp ne i64 %49, %31
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !27

54:
  %55 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %56 = load i64, ptr %55, align 8, !tbaa !22
  %57 = icmp eq i64 %56, 0
  br label %58

58:
  %59 = phi i1 [ %57, %54 ], [ true, %37 ]
  %60 = load i8, ptr %12, align 1, !tbaa !16, !range !14, !noundef !15
  %61 = trunc nuw i8 %60 to i1
  br i1 %61, label %62, label %63

62:
  store atomic i8 0, ptr %13 release, align 2
  br label %63

63:
  br i1 %59, label %78, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %1, i64 %17
  %66 = ptrtoint ptr %65 to i64
  %67 = lshr i64 %66, 2
  %68 = xor i64 %67, 3774817245553408877
  %69 = lshr i64 %68, 30
  %70 = xor i64 %69, %68
  %71 = mul i64 %70, -4658895280553007687
  %72 = lshr i64 %71, 27
  %73 = xor i64 %72, %71
  %74 = mul i64 %73, -7723592293110705685
  %75 = lshr i64 %74, 31
  %76 = xor i64 %75, %74
  %77 = or i64 %76, 1
  tail call fastcc void @set(ptr noundef %0, i64 noundef %77, i64 noundef %3)
  br label %78

78:
  %79 = add nuw nsw i64 %17, 4
  %80 = icmp slt i64 %79, %2
  br i1 %80, label %16, label %81, !llvm.loop !131

81:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_floats(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  %7 = icmp sgt i64 %2, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %68

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %14 = load i8, ptr %10, align 1, !tbaa !16, !range !14
  br label %21

15:
  %16 = add nuw nsw i64 %23, 4
  %17 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %18 = trunc nuw i8 %17 to i1
  %19 = icmp slt i64 %16, %2
  %20 = select i1 %18, i1 %19, i1 false
  br i1 %20, label %21, label %68, !llvm.loop !132

21:
  %22 = phi i8 [ %14, %9 ], [ %64, %15 ]
  %23 = phi i64 [ 0, %9 ], [ %16, %15 ]
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 %23
  %25 = ptrtoint ptr %24 to i64
  %26 = lshr i64 %25, 2
  %27 = xor i64 %26, 3774817245553408877
  %28 = lshr i64 %27, 30
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -4658895280553007687
  %31 = lshr i64 %30, 27
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -7723592293110705685
  %34 = lshr i64 %33, 31
  %35 = xor i64 %34, %33
  %36 = or i64 %35, 1
  %37 = trunc nuw i8 %22 to i1
  br i1 %37, label %38, label %41

38:
  %39 = atomicrmw xchg ptr %11, i8 1 acquire, align 2
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %41, label %38, !llvm.loop !17

41:
  %42 = load i64, ptr %12, align 8, !tbaa !21
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %62, label %44

44:
  %45 = load ptr, ptr %0, align 8, !tbaa !7
  %46 = load i64, ptr %13, align 8, !tbaa !20
  %47 = lshr i64 %35, 1
  %48 = add i64 %46, -1
  br label %49

49:
  %50 = phi i64 [ %47, %44 ], [ %57, %49 ]
  %51 = and i64 %50, %48
  %52 = getelementptr inbounds nuw %struct.Entry, ptr %45, i64 %51
  %53 = load i64, ptr %52, align 8, !tbaa !26
  %54 = icmp ne i64 %53, %36
  %55 = icmp ne i64 %53, 0
  %56 = and i1 %54, %55
  %57 = add i64 %50, 1
  br i1 %56, label %49, label %58, !llvm.loop !27

58:
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %60 = load i64, ptr %59, align 8, !tbaa !22
  %61 = icmp sgt i64 %60, 0
  br label %62

62:
  %63 = phi i1 [ %61, %58 ], [ false, %41 ]
  %64 = load i8, ptr %10, align 1, !tbaa !16, !range !14, !noundef !15
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %66, label %67

66:
  store atomic i8 0, ptr %11 release, align 2
  br label %67

67:
  br i1 %63, label %68, label %15

68:
  %69 = phi i64 [ 0, %3 ], [ 0, %15 ], [ 1, %67 ]
  ret i64 %69
}

define linkonce_odr void @xad_ledger_note_integer_message(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  %8 = icmp sgt i64 %2, 0
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %12

10:
  %11 = sub nsw i64 0, %3
  br label %13

12:
  ret void

13:
  %14 = phi i64 [ 0, %10 ], [ %28, %13 ]
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 %14
  %16 = ptrtoint ptr %15 to i64
  %17 = lshr i64 %16, 2
  %18 = xor i64 %17, 3774817245553408877
  %19 = lshr i64 %18, 30
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -4658895280553007687
  %22 = lshr i64 %21, 27
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -7723592293110705685
  %25 = lshr i64 %24, 31
  %26 = xor i64 %25, %24
  %27 = or i64 %26, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %27, i64 noundef %11)
  %28 = add nuw nsw i64 %14, 4
  %29 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %30 = trunc nuw i8 %29 to i1
  %31 = icmp slt i64 %28, %2
  %32 = select i1 %30, i1 %31, i1 false
  br i1 %32, label %13, label %12, !llvm.loop !133
}

define linkonce_odr range(i64 -9223372036854775807, -9223372036854775808) i64 @xad_ledger_note_float_read(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %65

7:
  %8 = ptrtoint ptr %1 to i64
  %9 = lshr i64 %8, 2
  %10 = xor i64 %9, 3774817245553408877
  %11 = lshr i64 %10, 30
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 27
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -7723592293110705685
  %17 = lshr i64 %16, 31
  %18 = xor i64 %17, %16
  %19 = or i64 %18, 1
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %21 = load i8, ptr %20, align 1, !tbaa !16, !range !14, !noundef !15
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %23, label %28

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %25

25:
  %26 = atomicrmw xchg ptr %24, i8 1 acquire, align 2
  %27 = icmp eq i8 %26, 0
  br i1 %27, label %28, label %25, !llvm.loop !17

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load i64, ptr %29, align 8, !tbaa !21
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %50, label %32

32:
  %33 = load ptr, ptr %0, align 8, !tbaa !7
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %35 = load i64, ptr %34, align 8, !tbaa !20
  %36 = lshr i64 %18, 1
  %37 = add i64 %35, -1
  br label %38

38:
  %39 = phi i64 [ %36, %32 ], [ %46, %38 ]
  %40 = and i64 %39, %37
  %41 = getelementptr inbounds nuw %struct.Entry, ptr %33, i64 %40
  %42 = load i64, ptr %41, align 8, !tbaa !26
  %43 = icmp ne i64 %42, %19
  %44 = icmp ne i64 %42, 0
  %45 = and i1 %43, %44
  %46 = add i64 %39, 1
  br i1 %45, label %38, label %47, !llvm.loop !27

47:
  %48 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %49 = load i64, ptr %48, align 8, !tbaa !22
  br label %50

50:
  %51 = phi i64 [ %49, %47 ], [ 0, %28 ]
  %52 = load i8, ptr %20, align 1, !tbaa !16, !range !14, !noundef !15
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %54, label %56

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %55 release, align 2
  br label %56

56:
  %57 = icmp eq i64 %51, 0
  %58 = icmp ne i64 %2, 0
  %59 = and i1 %58, %57
  br i1 %59, label %60, label %61

60:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %19, i64 noundef 1)
  br label %61

61:
  %62 = icmp slt i64 %51, 0
  %63 = sub nsw i64 0, %51
  %64 = select i1 %62, i64 %63, i64 0
  br label %65

65:
  %66 = phi i64 [ %64, %61 ], [ 0, %3 ]
  ret i64 %66
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #15

declare void @abort() local_unnamed_addr #16

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #11

declare noundef i32 @stat(ptr noundef readonly captures(none), ptr noundef captures(none)) local_unnamed_addr #11

define internal fastcc void @from_c_file(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, ptr noundef captures(address_is_null) %1) unnamed_addr #8 {
  %3 = alloca %struct.stat, align 8
  %4 = icmp eq ptr %1, null
  br i1 %4, label %5, label %8

5:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !134
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %6, align 8, !tbaa !61, !alias.scope !134
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %7, i8 0, i64 12, i1 false), !alias.scope !134
  br label %61

8:
  %9 = tail call i32 @fileno(ptr noundef nonnull %1) #22
  %10 = icmp slt i32 %9, 0
  br i1 %10, label %11, label %14

11:
  store i64 9, ptr %0, align 8, !tbaa !56, !alias.scope !137
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %12, align 8, !tbaa !61, !alias.scope !137
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %13, i8 0, i64 12, i1 false), !alias.scope !137
  br label %61

14:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !140)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22, !noalias !140
  %15 = call i32 @fstat(i32 noundef %9, ptr noundef nonnull %3) #22, !noalias !140
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17

17:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !143
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %18, align 8, !tbaa !61, !alias.scope !143
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %19, i8 0, i64 12, i1 false), !alias.scope !143
  br label %60

20:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !146)
  %21 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %22 = load i32, ptr %21, align 8, !tbaa !43, !noalias !149
  %23 = and i32 %22, 61440
  %24 = icmp eq i32 %23, 8192
  br i1 %24, label %25, label %28

25:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !150
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %26, align 8, !tbaa !61, !alias.scope !150
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %27, i8 0, i64 12, i1 false), !alias.scope !150
  br label %60

28:
  %29 = load i64, ptr %3, align 8, !tbaa !49, !noalias !149
  %30 = lshr i64 %29, 30
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -4658895280553007687
  %33 = lshr i64 %32, 27
  %34 = xor i64 %33, %32
  %35 = mul i64 %34, -7723592293110705685
  %36 = lshr i64 %35, 31
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !50, !noalias !149
  %39 = xor i64 %38, %36
  %40 = xor i64 %39, %35
  store i64 %40, ptr %0, align 8, !tbaa !56, !alias.scope !149
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %9, ptr %41, align 8, !tbaa !61, !alias.scope !149
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %43 = icmp eq i32 %23, 4096
  %44 = zext i1 %43 to i8
  store i8 %44, ptr %42, align 4, !tbaa !69, !alias.scope !149
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %46 = icmp eq i32 %23, 49152
  %47 = zext i1 %46 to i8
  store i8 %47, ptr %45, align 1, !tbaa !70, !alias.scope !149
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %48, align 2, !alias.scope !149
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %50 = icmp eq i32 %23, 32768
  br i1 %50, label %51, label %58

51:
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %53 = load i64, ptr %52, align 8, !noalias !149
  %54 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %55 = load i64, ptr %54, align 8, !noalias !149
  %56 = mul nsw i64 %53, 1000000000
  %57 = add nsw i64 %56, %55
  br label %58

58:
  %59 = phi i64 [ %57, %51 ], [ 0, %28 ]
  store i64 %59, ptr %49, align 8, !tbaa !71, !alias.scope !149
  br label %60

60:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22, !noalias !140
  br label %61

61:
  ret void
}

define internal fastcc void @from_path(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) unnamed_addr #8 {
  %4 = alloca [4096 x i8], align 16
  %5 = alloca %struct.stat, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  %6 = icmp ugt i64 %2, 4095
  br i1 %6, label %7, label %10

7:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !153
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %8, align 8, !tbaa !61, !alias.scope !153
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %9, i8 0, i64 12, i1 false), !alias.scope !153
  br label %57

10:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %4, ptr align 1 %1, i64 %2, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 %2
  store i8 0, ptr %11, align 1, !tbaa !31
  %12 = call i32 @stat(ptr noundef nonnull %4, ptr noundef nonnull %5) #22
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %17, label %14

14:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !156
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %15, align 8, !tbaa !61, !alias.scope !156
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %16, i8 0, i64 12, i1 false), !alias.scope !156
  br label %57

17:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !159)
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %19 = load i32, ptr %18, align 8, !tbaa !43, !noalias !159
  %20 = and i32 %19, 61440
  %21 = icmp eq i32 %20, 8192
  br i1 %21, label %22, label %25

22:
  store i64 0, ptr %0, align 8, !tbaa !56, !alias.scope !162
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %23, align 8, !tbaa !61, !alias.scope !162
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %24, i8 0, i64 12, i1 false), !alias.scope !162
  br label %57

25:
  %26 = load i64, ptr %5, align 8, !tbaa !49, !noalias !159
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %35 = load i64, ptr %34, align 8, !tbaa !50, !noalias !159
  %36 = xor i64 %35, %33
  %37 = xor i64 %36, %32
  store i64 %37, ptr %0, align 8, !tbaa !56, !alias.scope !159
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %38, align 8, !tbaa !61, !alias.scope !159
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %40 = icmp eq i32 %20, 4096
  %41 = zext i1 %40 to i8
  store i8 %41, ptr %39, align 4, !tbaa !69, !alias.scope !159
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %43 = icmp eq i32 %20, 49152
  %44 = zext i1 %43 to i8
  store i8 %44, ptr %42, align 1, !tbaa !70, !alias.scope !159
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %45, align 2, !alias.scope !159
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %47 = icmp eq i32 %20, 32768
  br i1 %47, label %48, label %55

48:
  %49 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %50 = load i64, ptr %49, align 8, !noalias !159
  %51 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %52 = load i64, ptr %51, align 8, !noalias !159
  %53 = mul nsw i64 %50, 1000000000
  %54 = add nsw i64 %53, %52
  br label %55

55:
  %56 = phi i64 [ %54, %48 ], [ 0, %25 ]
  store i64 %56, ptr %46, align 8, !tbaa !71, !alias.scope !159
  br label %57

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #22
  ret void
}

declare noundef i32 @fileno(ptr noundef captures(none)) local_unnamed_addr #11

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #17

declare i32 @fcntl(i32 noundef, i32 noundef, ...) local_unnamed_addr #18

declare noundef i32 @fstat(i32 noundef, ptr noundef captures(none)) local_unnamed_addr #11

declare ptr @_FortranAioBeginInquireUnit(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #18

declare zeroext i1 @_FortranAioInquireCharacter(ptr noundef, i64 noundef, ptr noundef, i64 noundef) local_unnamed_addr #18

declare i32 @_FortranAioEndIoStatement(ptr noundef) local_unnamed_addr #18

declare ptr @llvm.thread.pointer.p0() #19

declare float @llvm.fabs.f32(float) #20

declare i32 @llvm.smax.i32(i32, i32) #20

declare void @llvm.experimental.noalias.scope.decl(metadata) #21

attributes #0 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #20 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #21 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #22 = { nounwind }
attributes #23 = { nounwind allocsize(0,1) }
attributes #24 = { noreturn nounwind }
attributes #25 = { nounwind willreturn memory(none) }
attributes #26 = { nounwind willreturn memory(read) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !11, i64 32, !11, i64 33, !11, i64 34}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = !{!11, !11, i64 0}
!13 = !{!8, !11, i64 32}
!14 = !{i8 0, i8 2}
!15 = !{}
!16 = !{!8, !11, i64 33}
!17 = distinct !{!17, !18, !19}
!18 = !{!"llvm.loop.mustprogress"}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!8, !10, i64 8}
!21 = !{!8, !10, i64 16}
!22 = !{!23, !10, i64 8}
!23 = !{!"", !10, i64 0, !10, i64 8}
!24 = distinct !{!24, !18, !19}
!25 = distinct !{!25, !18, !19}
!26 = !{!23, !10, i64 0}
!27 = distinct !{!27, !19}
!28 = !{i64 0, i64 8, !29, i64 8, i64 8, !29}
!29 = !{!10, !10, i64 0}
!30 = distinct !{!30, !18, !19}
!31 = !{!5, !5, i64 0}
!32 = distinct !{!32, !18, !19}
!33 = !{!34, !34, i64 0}
!34 = !{!"p1 long", !9, i64 0}
!35 = !{!36, !36, i64 0}
!36 = !{!"p1 omnipotent char", !9, i64 0}
!37 = distinct !{!37, !18, !19}
!38 = distinct !{!38, !18, !19}
!39 = distinct !{!39, !18, !19}
!40 = !{!41}
!41 = distinct !{!41, !42, !"from_descriptor: argument 0"}
!42 = distinct !{!42, !"from_descriptor"}
!43 = !{!44, !4, i64 24}
!44 = !{!"stat", !10, i64 0, !10, i64 8, !10, i64 16, !4, i64 24, !4, i64 28, !4, i64 32, !4, i64 36, !10, i64 40, !10, i64 48, !10, i64 56, !10, i64 64, !45, i64 72, !45, i64 88, !45, i64 104, !5, i64 120}
!45 = !{!"timespec", !10, i64 0, !10, i64 8}
!46 = !{!47, !41}
!47 = distinct !{!47, !48, !"from_status: argument 0"}
!48 = distinct !{!48, !"from_status"}
!49 = !{!44, !10, i64 0}
!50 = !{!44, !10, i64 8}
!51 = !{!8, !10, i64 24}
!52 = distinct !{!52, !18, !19}
!53 = !{!54}
!54 = distinct !{!54, !55, !"from_descriptor: argument 0"}
!55 = distinct !{!55, !"from_descriptor"}
!56 = !{!57, !10, i64 0}
!57 = !{!"", !10, i64 0, !4, i64 8, !11, i64 12, !11, i64 13, !10, i64 16}
!58 = !{!59, !54}
!59 = distinct !{!59, !60, !"in_memory: argument 0"}
!60 = distinct !{!60, !"in_memory"}
!61 = !{!57, !4, i64 8}
!62 = !{!63}
!63 = distinct !{!63, !64, !"from_status: argument 0"}
!64 = distinct !{!64, !"from_status"}
!65 = !{!63, !54}
!66 = !{!67, !63, !54}
!67 = distinct !{!67, !68, !"in_memory: argument 0"}
!68 = distinct !{!68, !"in_memory"}
!69 = !{!57, !11, i64 12}
!70 = !{!57, !11, i64 13}
!71 = !{!57, !10, i64 16}
!72 = distinct !{!72, !18, !19}
!73 = !{!74}
!74 = distinct !{!74, !75, !"from_descriptor: argument 0"}
!75 = distinct !{!75, !"from_descriptor"}
!76 = !{!77, !74}
!77 = distinct !{!77, !78, !"from_status: argument 0"}
!78 = distinct !{!78, !"from_status"}
!79 = distinct !{!79, !18, !19}
!80 = !{!81}
!81 = distinct !{!81, !82, !"from_descriptor: argument 0"}
!82 = distinct !{!82, !"from_descriptor"}
!83 = !{!84, !81}
!84 = distinct !{!84, !85, !"in_memory: argument 0"}
!85 = distinct !{!85, !"in_memory"}
!86 = !{!87}
!87 = distinct !{!87, !88, !"from_status: argument 0"}
!88 = distinct !{!88, !"from_status"}
!89 = !{!87, !81}
!90 = !{!91, !87, !81}
!91 = distinct !{!91, !92, !"in_memory: argument 0"}
!92 = distinct !{!92, !"in_memory"}
!93 = !{!94}
!94 = distinct !{!94, !95, !"from_stream_buffer: argument 0"}
!95 = distinct !{!95, !"from_stream_buffer"}
!96 = !{!97, !97, i64 0}
!97 = !{!"p3 omnipotent char", !98, i64 0}
!98 = !{!"any p3 pointer", !99, i64 0}
!99 = !{!"any p2 pointer", !9, i64 0}
!100 = !{!101, !101, i64 0}
!101 = !{!"p2 omnipotent char", !99, i64 0}
!102 = !{!103, !94}
!103 = distinct !{!103, !104, !"in_memory: argument 0"}
!104 = distinct !{!104, !"in_memory"}
!105 = !{!106, !106, i64 0}
!106 = !{!"p1 _ZTS8_IO_FILE", !9, i64 0}
!107 = !{!108}
!108 = distinct !{!108, !109, !"from_descriptor: argument 0"}
!109 = distinct !{!109, !"from_descriptor"}
!110 = !{!111, !108}
!111 = distinct !{!111, !112, !"in_memory: argument 0"}
!112 = distinct !{!112, !"in_memory"}
!113 = !{!114}
!114 = distinct !{!114, !115, !"from_status: argument 0"}
!115 = distinct !{!115, !"from_status"}
!116 = !{!114, !108}
!117 = !{!118, !114, !108}
!118 = distinct !{!118, !119, !"in_memory: argument 0"}
!119 = distinct !{!119, !"in_memory"}
!120 = !{!121}
!121 = distinct !{!121, !122, !"in_memory: argument 0"}
!122 = distinct !{!122, !"in_memory"}
!123 = distinct !{!123, !18, !19}
!124 = !{!125}
!125 = distinct !{!125, !126, !"in_memory: argument 0"}
!126 = distinct !{!126, !"in_memory"}
!127 = distinct !{!127, !18, !19}
!128 = distinct !{!128, !18, !19}
!129 = distinct !{!129, !18, !19}
!130 = distinct !{!130, !18, !19}
!131 = distinct !{!131, !18, !19}
!132 = distinct !{!132, !18, !19}
!133 = distinct !{!133, !18, !19}
!134 = !{!135}
!135 = distinct !{!135, !136, !"in_memory: argument 0"}
!136 = distinct !{!136, !"in_memory"}
!137 = !{!138}
!138 = distinct !{!138, !139, !"in_memory: argument 0"}
!139 = distinct !{!139, !"in_memory"}
!140 = !{!141}
!141 = distinct !{!141, !142, !"from_descriptor: argument 0"}
!142 = distinct !{!142, !"from_descriptor"}
!143 = !{!144, !141}
!144 = distinct !{!144, !145, !"in_memory: argument 0"}
!145 = distinct !{!145, !"in_memory"}
!146 = !{!147}
!147 = distinct !{!147, !148, !"from_status: argument 0"}
!148 = distinct !{!148, !"from_status"}
!149 = !{!147, !141}
!150 = !{!151, !147, !141}
!151 = distinct !{!151, !152, !"in_memory: argument 0"}
!152 = distinct !{!152, !"in_memory"}
!153 = !{!154}
!154 = distinct !{!154, !155, !"in_memory: argument 0"}
!155 = distinct !{!155, !"in_memory"}
!156 = !{!157}
!157 = distinct !{!157, !158, !"in_memory: argument 0"}
!158 = distinct !{!158, !"in_memory"}
!159 = !{!160}
!160 = distinct !{!160, !161, !"from_status: argument 0"}
!161 = distinct !{!161, !"from_status"}
!162 = !{!163, !160}
!163 = distinct !{!163, !164, !"in_memory: argument 0"}
!164 = distinct !{!164, !"in_memory"}
