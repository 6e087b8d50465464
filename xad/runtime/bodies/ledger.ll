; Made by `make bodies` from ledger.c (71a8678a73fe57a5). Do not edit.

%struct.Entry = type { i64, i8 }
%struct.timespec = type { i64, i64 }
%struct.stat = type { i64, i64, i64, i32, i32, i32, i32, i64, i64, i64, i64, %struct.timespec, %struct.timespec, %struct.timespec, [3 x i64] }
%struct.File = type { i64, i32, i8, i8, i64 }

@.str = private unnamed_addr constant [16 x i8] c"13basic_filebuf\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %19, i1 noundef zeroext true)
  br label %20

20:
  ret void
}

define internal fastcc void @set(ptr noundef captures(none) %0, i64 noundef range(i64 1, 0) %1, i1 noundef zeroext %2) unnamed_addr #5 {
  %4 = zext i1 %2 to i8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %6 = load i8, ptr %5, align 1, !tbaa !16, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %13

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %10

10:
  %11 = atomicrmw xchg ptr %9, i8 1 acquire, align 2
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %13, label %10, !llvm.loop !17

13:
  br i1 %2, label %17, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8, !tbaa !20
  br label %61

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !21
  %20 = shl i64 %19, 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !20
  %23 = icmp ult i64 %20, %22
  br i1 %23, label %64, label %24

24:
  %25 = icmp eq i64 %22, 0
  %26 = shl i64 %22, 1
  %27 = select i1 %25, i64 64, i64 %26
  %28 = tail call noalias ptr @calloc(i64 noundef %27, i64 noundef 16) #23
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %31

30:
  tail call void @abort() #24
  unreachable

31:
  store i64 0, ptr %18, align 8, !tbaa !21
  %32 = load ptr, ptr %0, align 8, !tbaa !7
  br i1 %25, label %60, label %33

33:
  %34 = add i64 %26, -1
  br label %35

35:
  %36 = phi i64 [ 0, %33 ], [ %57, %56 ]
  %37 = phi i64 [ 0, %33 ], [ %58, %56 ]
  %38 = getelementptr inbounds nuw %struct.Entry, ptr %32, i64 %37
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %40 = load i8, ptr %39, align 8, !tbaa !22, !range !14, !noundef !15
  %41 = trunc nuw i8 %40 to i1
  br i1 %41, label %42, label %56

42:
  %43 = load i64, ptr %38, align 8, !tbaa !24
  %44 = lshr i64 %43, 1
  br label %45

45:
  %46 = phi i64 [ %44, %42 ], [ %53, %45 ]
  %47 = and i64 %46, %34
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %28, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !24
  %50 = icmp ne i64 %49, %43
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !25

54:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %48, ptr noundef nonnull align 8 dereferenceable(16) %38, i64 16, i1 false), !tbaa.struct !26
  %55 = add i64 %36, 1
  store i64 %55, ptr %18, align 8, !tbaa !21
  br label %56

56:
  %57 = phi i64 [ %36, %35 ], [ %55, %54 ]
  %58 = add nuw i64 %37, 1
  %59 = icmp eq i64 %58, %22
  br i1 %59, label %60, label %35, !llvm.loop !28

60:
  tail call void @free(ptr noundef %32) #22
  store ptr %28, ptr %0, align 8, !tbaa !7
  store i64 %27, ptr %21, align 8, !tbaa !20
  br label %61

61:
  %62 = phi i64 [ %16, %14 ], [ %27, %60 ]
  %63 = icmp eq i64 %62, 0
  br i1 %63, label %88, label %64

64:
  %65 = phi i64 [ %62, %61 ], [ %22, %17 ]
  %66 = load ptr, ptr %0, align 8, !tbaa !7
  %67 = lshr i64 %1, 1
  %68 = add i64 %65, -1
  br label %69

69:
  %70 = phi i64 [ %67, %64 ], [ %77, %69 ]
  %71 = and i64 %70, %68
  %72 = getelementptr inbounds nuw %struct.Entry, ptr %66, i64 %71
  %73 = load i64, ptr %72, align 8, !tbaa !24
  %74 = icmp ne i64 %73, %1
  %75 = icmp ne i64 %73, 0
  %76 = and i1 %74, %75
  %77 = add i64 %70, 1
  br i1 %76, label %69, label %78, !llvm.loop !25

78:
  %79 = or i1 %2, %75
  br i1 %79, label %80, label %88

80:
  %81 = xor i1 %75, true
  %82 = zext i1 %81 to i64
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %84 = load i64, ptr %83, align 8, !tbaa !21
  %85 = add i64 %84, %82
  store i64 %85, ptr %83, align 8, !tbaa !21
  store i64 %1, ptr %72, align 8, !tbaa !27
  %86 = getelementptr inbounds nuw i8, ptr %72, i64 8
  store i8 %4, ptr %86, align 8, !tbaa !12
  %87 = getelementptr inbounds nuw i8, ptr %72, i64 9
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %87, i8 0, i64 7, i1 false)
  br label %88

88:
  %89 = load i8, ptr %5, align 1, !tbaa !16, !range !14, !noundef !15
  %90 = trunc nuw i8 %89 to i1
  br i1 %90, label %91, label %93

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %92 release, align 2
  br label %93

93:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_step(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %54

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
  br i1 %28, label %48, label %29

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
  %39 = load i64, ptr %38, align 8, !tbaa !24
  %40 = icmp ne i64 %39, %16
  %41 = icmp ne i64 %39, 0
  %42 = and i1 %40, %41
  %43 = add i64 %36, 1
  br i1 %42, label %35, label %44, !llvm.loop !25

44:
  %45 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %46 = load i8, ptr %45, align 8, !tbaa !22, !range !14, !noundef !15
  %47 = zext nneg i8 %46 to i64
  br label %48

48:
  %49 = phi i64 [ 0, %25 ], [ %47, %44 ]
  %50 = load i8, ptr %17, align 1, !tbaa !16, !range !14, !noundef !15
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %52, label %54

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %53 release, align 2
  br label %54

54:
  %55 = phi i64 [ 0, %2 ], [ %49, %48 ], [ %49, %52 ]
  ret i64 %55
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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %28, i1 noundef zeroext true)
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
  store i8 37, ptr %9, align 1, !tbaa !29
  %40 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store i8 46, ptr %40, align 1, !tbaa !29
  %41 = getelementptr inbounds nuw i8, ptr %9, i64 2
  store i8 42, ptr %41, align 1, !tbaa !29
  %42 = getelementptr inbounds nuw i8, ptr %9, i64 3
  store i8 %38, ptr %42, align 1, !tbaa !29
  %43 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i8 0, ptr %43, align 1, !tbaa !29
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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %61, i1 noundef zeroext true)
  store i32 %45, ptr %44, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #22
  br label %103

62:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #22
  store i8 37, ptr %7, align 1, !tbaa !29
  %63 = getelementptr inbounds nuw i8, ptr %7, i64 1
  store i8 46, ptr %63, align 1, !tbaa !29
  %64 = getelementptr inbounds nuw i8, ptr %7, i64 2
  store i8 42, ptr %64, align 1, !tbaa !29
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 3
  store i8 102, ptr %65, align 1, !tbaa !29
  %66 = getelementptr inbounds nuw i8, ptr %7, i64 4
  store i8 0, ptr %66, align 1, !tbaa !29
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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %82, i1 noundef zeroext true)
  store i32 %36, ptr %35, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #22
  br label %103

83:
  %84 = phi i32 [ 0, %30 ], [ %101, %83 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  store i8 37, ptr %5, align 1, !tbaa !29
  store i8 46, ptr %31, align 1, !tbaa !29
  store i8 42, ptr %32, align 1, !tbaa !29
  store i8 101, ptr %33, align 1, !tbaa !29
  store i8 0, ptr %34, align 1, !tbaa !29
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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %100, i1 noundef zeroext true)
  store i32 %36, ptr %35, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  %101 = add nuw nsw i32 %84, 1
  %102 = icmp eq i32 %101, 17
  br i1 %102, label %62, label %83, !llvm.loop !30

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
  %9 = load ptr, ptr %2, align 8, !tbaa !31
  %10 = getelementptr inbounds i8, ptr %9, i64 -24
  %11 = load i64, ptr %10, align 8, !tbaa !27
  %12 = getelementptr inbounds i8, ptr %2, i64 %11
  %13 = icmp eq i64 %3, 0
  %14 = select i1 %13, i64 24, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 %14
  %16 = load i32, ptr %15, align 4, !tbaa !3
  %17 = select i1 %13, i64 8, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %12, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !27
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
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef -2886753501206757669, i1 noundef zeroext true)
  br label %6

6:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_number(ptr noundef captures(none) %0, double noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %91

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
  %28 = load i64, ptr %27, align 8, !tbaa !24
  %29 = add i64 %25, 1
  switch i64 %28, label %24 [
    i64 -2886753501206757669, label %30
    i64 0, label %30
  ]

30:
  %31 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %32 = load i8, ptr %31, align 8, !tbaa !22, !range !14, !noundef !15
  %33 = trunc nuw i8 %32 to i1
  br label %34

34:
  %35 = phi i1 [ false, %15 ], [ %33, %30 ]
  %36 = load i8, ptr %7, align 1, !tbaa !16, !range !14, !noundef !15
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %38, label %40

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %39 release, align 2
  br label %40

40:
  br i1 %35, label %91, label %41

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
  br i1 %65, label %85, label %66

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
  %76 = load i64, ptr %75, align 8, !tbaa !24
  %77 = icmp ne i64 %76, %55
  %78 = icmp ne i64 %76, 0
  %79 = and i1 %77, %78
  %80 = add i64 %73, 1
  br i1 %79, label %72, label %81, !llvm.loop !25

81:
  %82 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %83 = load i8, ptr %82, align 8, !tbaa !22, !range !14, !noundef !15
  %84 = zext nneg i8 %83 to i64
  br label %85

85:
  %86 = phi i64 [ 0, %63 ], [ %84, %81 ]
  %87 = load i8, ptr %7, align 1, !tbaa !16, !range !14, !noundef !15
  %88 = trunc nuw i8 %87 to i1
  br i1 %88, label %89, label %91

89:
  %90 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %90 release, align 2
  br label %91

91:
  %92 = phi i64 [ 0, %2 ], [ 1, %40 ], [ %86, %85 ], [ %86, %89 ]
  ret i64 %92
}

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
  %11 = load i64, ptr %10, align 8, !tbaa !33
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
  store i64 %19, ptr %10, align 8, !tbaa !33
  call fastcc void @set(ptr noundef nonnull %0, i64 noundef 3497389314530649857, i1 noundef zeroext true)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  br label %20

20:
  ret void
}

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr void @xad_ledger_note_write(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #9 {
  %8 = alloca %struct.stat, align 8
  %9 = alloca %struct.File, align 8
  %10 = alloca %struct.File, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !13, !range !14, !noundef !15
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %98

14:
  %15 = icmp ne i64 %5, 0
  %16 = or i64 %6, %5
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %98, label %18

18:
  %19 = tail call ptr @__errno_location() #25
  %20 = load i32, ptr %19, align 4, !tbaa !3
  %21 = icmp eq i64 %2, 7
  br i1 %21, label %24, label %22

22:
  %23 = trunc i64 %2 to i32
  call fastcc void @identify(ptr dead_on_unwind writable sret(%struct.File) align 8 %9, i32 noundef %23, i64 noundef %3, i64 noundef %4)
  tail call fastcc void @note_file(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %9, i1 noundef zeroext %15)
  br label %97

24:
  %25 = phi i32 [ %27, %33 ], [ 2, %18 ]
  %26 = phi i32 [ %34, %33 ], [ 2, %18 ]
  %27 = add nuw nsw i32 %25, 1
  %28 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %27, i32 noundef 3)
  %29 = icmp slt i32 %28, 0
  br i1 %29, label %33, label %30

30:
  %31 = and i32 %28, 3
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %37

33:
  %34 = phi i32 [ %26, %24 ], [ %27, %30 ]
  %35 = add nuw nsw i32 %34, 15
  %36 = icmp slt i32 %25, %35
  br i1 %36, label %24, label %97, !llvm.loop !34

37:
  %38 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %39 = getelementptr inbounds nuw i8, ptr %10, i64 12
  %40 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %41 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %42 = getelementptr inbounds nuw i8, ptr %10, i64 13
  %43 = getelementptr inbounds nuw i8, ptr %10, i64 14
  %44 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 96
  br label %47

47:
  %48 = phi i32 [ %27, %37 ], [ %85, %95 ]
  tail call void @llvm.experimental.noalias.scope.decl(metadata !35)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #22, !noalias !35
  %49 = call i32 @fstat(i32 noundef %48, ptr noundef nonnull %8) #22, !noalias !35
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %52, label %51

51:
  store i64 0, ptr %10, align 8, !tbaa !38, !alias.scope !40
  store i32 -1, ptr %38, align 8, !tbaa !43, !alias.scope !40
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %39, i8 0, i64 12, i1 false), !alias.scope !40
  br label %81

52:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !44)
  %53 = load i32, ptr %40, align 8, !tbaa !47, !noalias !50
  %54 = and i32 %53, 61440
  %55 = icmp eq i32 %54, 8192
  br i1 %55, label %56, label %57

56:
  store i64 0, ptr %10, align 8, !tbaa !38, !alias.scope !51
  store i32 -1, ptr %38, align 8, !tbaa !43, !alias.scope !51
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %39, i8 0, i64 12, i1 false), !alias.scope !51
  br label %81

57:
  %58 = load i64, ptr %8, align 8, !tbaa !54, !noalias !50
  %59 = lshr i64 %58, 30
  %60 = xor i64 %59, %58
  %61 = mul i64 %60, -4658895280553007687
  %62 = lshr i64 %61, 27
  %63 = xor i64 %62, %61
  %64 = mul i64 %63, -7723592293110705685
  %65 = lshr i64 %64, 31
  %66 = load i64, ptr %41, align 8, !tbaa !55, !noalias !50
  %67 = xor i64 %66, %65
  %68 = xor i64 %67, %64
  store i64 %68, ptr %10, align 8, !tbaa !38, !alias.scope !50
  store i32 %48, ptr %38, align 8, !tbaa !43, !alias.scope !50
  %69 = icmp eq i32 %54, 4096
  %70 = zext i1 %69 to i8
  store i8 %70, ptr %39, align 4, !tbaa !56, !alias.scope !50
  %71 = icmp eq i32 %54, 49152
  %72 = zext i1 %71 to i8
  store i8 %72, ptr %42, align 1, !tbaa !57, !alias.scope !50
  store i16 0, ptr %43, align 2, !alias.scope !50
  %73 = icmp eq i32 %54, 32768
  br i1 %73, label %74, label %79

74:
  %75 = load i64, ptr %45, align 8, !noalias !50
  %76 = load i64, ptr %46, align 8, !noalias !50
  %77 = mul nsw i64 %75, 1000000000
  %78 = add nsw i64 %77, %76
  br label %79

79:
  %80 = phi i64 [ %78, %74 ], [ 0, %57 ]
  store i64 %80, ptr %44, align 8, !tbaa !58, !alias.scope !50
  br label %81

81:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #22, !noalias !35
  tail call fastcc void @note_file(ptr noundef %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %10, i1 noundef zeroext true)
  br label %82

82:
  %83 = phi i32 [ %48, %81 ], [ %85, %91 ]
  %84 = phi i32 [ %48, %81 ], [ %92, %91 ]
  %85 = add nuw nsw i32 %83, 1
  %86 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %85, i32 noundef 3)
  %87 = icmp slt i32 %86, 0
  br i1 %87, label %91, label %88

88:
  %89 = and i32 %86, 3
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %91, label %95

91:
  %92 = phi i32 [ %84, %82 ], [ %85, %88 ]
  %93 = add nuw nsw i32 %92, 15
  %94 = icmp slt i32 %83, %93
  br i1 %94, label %82, label %97, !llvm.loop !34

95:
  %96 = icmp sgt i32 %83, -2
  br i1 %96, label %47, label %97, !llvm.loop !59

97:
  store i32 %20, ptr %19, align 4, !tbaa !3
  br label %98

98:
  ret void
}

declare ptr @__errno_location() local_unnamed_addr #10

define internal fastcc void @note_file(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly byval(%struct.File) align 8 captures(none) %2, i1 noundef zeroext %3) unnamed_addr #9 {
  %5 = alloca %struct.stat, align 8
  %6 = load i64, ptr %2, align 8, !tbaa !38
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %106, label %8

8:
  %9 = lshr i64 %6, 30
  %10 = xor i64 %9, %6
  %11 = mul i64 %10, -4658895280553007687
  %12 = lshr i64 %11, 27
  %13 = xor i64 %12, %11
  %14 = mul i64 %13, -7723592293110705685
  %15 = lshr i64 %14, 31
  %16 = xor i64 %15, %14
  %17 = add i64 %16, %1
  %18 = xor i64 %17, -5213918032843888364
  %19 = lshr i64 %18, 30
  %20 = xor i64 %19, %18
  %21 = mul i64 %20, -4658895280553007687
  %22 = lshr i64 %21, 27
  %23 = xor i64 %22, %21
  %24 = mul i64 %23, -7723592293110705685
  %25 = lshr i64 %24, 31
  %26 = xor i64 %25, %24
  %27 = or i64 %26, 1
  tail call fastcc void @set(ptr noundef %0, i64 noundef %27, i1 noundef zeroext %3)
  %28 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %29 = load i32, ptr %28, align 8
  %30 = add i32 %29, -3
  %31 = icmp ult i32 %30, -2
  %32 = select i1 %3, i1 %31, i1 false
  br i1 %32, label %33, label %106

33:
  %34 = xor i64 %1, -5278393320434088484
  %35 = lshr i64 %34, 30
  %36 = xor i64 %35, %34
  %37 = mul i64 %36, -4658895280553007687
  %38 = lshr i64 %37, 27
  %39 = xor i64 %38, %37
  %40 = mul i64 %39, -7723592293110705685
  %41 = lshr i64 %40, 31
  %42 = xor i64 %41, %40
  %43 = or i64 %42, 1
  tail call fastcc void @set(ptr noundef %0, i64 noundef %43, i1 noundef zeroext true)
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 13
  %45 = load i8, ptr %44, align 1, !tbaa !57, !range !14, !noundef !15
  %46 = trunc nuw i8 %45 to i1
  br i1 %46, label %105, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %49 = load i8, ptr %48, align 4, !tbaa !56, !range !14, !noundef !15
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %51, label %106

51:
  %52 = phi i32 [ %54, %60 ], [ 2, %47 ]
  %53 = phi i32 [ %61, %60 ], [ 2, %47 ]
  %54 = add nuw nsw i32 %52, 1
  %55 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %54, i32 noundef 3)
  %56 = icmp slt i32 %55, 0
  br i1 %56, label %60, label %57

57:
  %58 = and i32 %55, 3
  %59 = icmp eq i32 %58, 1
  br i1 %59, label %60, label %64

60:
  %61 = phi i32 [ %53, %51 ], [ %54, %57 ]
  %62 = add nuw nsw i32 %61, 15
  %63 = icmp slt i32 %52, %62
  br i1 %63, label %51, label %105, !llvm.loop !34

64:
  %65 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %66 = getelementptr inbounds nuw i8, ptr %5, i64 8
  br label %67

67:
  %68 = phi i32 [ %54, %64 ], [ %93, %103 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22, !noalias !60
  %69 = call i32 @fstat(i32 noundef %68, ptr noundef nonnull %5) #22, !noalias !60
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %71, label %88

71:
  %72 = load i32, ptr %65, align 8, !tbaa !47, !noalias !63
  %73 = and i32 %72, 61440
  %74 = icmp eq i32 %73, 8192
  br i1 %74, label %88, label %75

75:
  %76 = load i64, ptr %5, align 8, !tbaa !54, !noalias !63
  %77 = lshr i64 %76, 30
  %78 = xor i64 %77, %76
  %79 = mul i64 %78, -4658895280553007687
  %80 = lshr i64 %79, 27
  %81 = xor i64 %80, %79
  %82 = mul i64 %81, -7723592293110705685
  %83 = lshr i64 %82, 31
  %84 = load i64, ptr %66, align 8, !tbaa !55, !noalias !63
  %85 = xor i64 %84, %83
  %86 = xor i64 %85, %82
  %87 = icmp eq i64 %86, %6
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22, !noalias !60
  br i1 %87, label %106, label %89

88:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22, !noalias !60
  br label %89

89:
  br label %90

90:
  %91 = phi i32 [ %93, %99 ], [ %68, %89 ]
  %92 = phi i32 [ %100, %99 ], [ %68, %89 ]
  %93 = add nuw nsw i32 %91, 1
  %94 = tail call i32 (i32, i32, ...) @fcntl(i32 noundef %93, i32 noundef 3)
  %95 = icmp slt i32 %94, 0
  br i1 %95, label %99, label %96

96:
  %97 = and i32 %94, 3
  %98 = icmp eq i32 %97, 1
  br i1 %98, label %99, label %103

99:
  %100 = phi i32 [ %92, %90 ], [ %93, %96 ]
  %101 = add nuw nsw i32 %100, 15
  %102 = icmp slt i32 %91, %101
  br i1 %102, label %90, label %105, !llvm.loop !34

103:
  %104 = icmp sgt i32 %91, -2
  br i1 %104, label %67, label %105, !llvm.loop !66

105:
  tail call fastcc void @set(ptr noundef %0, i64 noundef 3497389314530649857, i1 noundef zeroext true)
  br label %106

106:
  ret void
}

define internal fastcc void @identify(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) unnamed_addr #11 {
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
  tail call void @llvm.experimental.noalias.scope.decl(metadata !67)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #22, !noalias !67
  %10 = call i32 @fstat(i32 noundef %9, ptr noundef nonnull %6) #22, !noalias !67
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %15, label %12

12:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !70
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %13, align 8, !tbaa !43, !alias.scope !70
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %14, i8 0, i64 12, i1 false), !alias.scope !70
  br label %55

15:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !73)
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %17 = load i32, ptr %16, align 8, !tbaa !47, !noalias !76
  %18 = and i32 %17, 61440
  %19 = icmp eq i32 %18, 8192
  br i1 %19, label %20, label %23

20:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !77
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %21, align 8, !tbaa !43, !alias.scope !77
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %22, i8 0, i64 12, i1 false), !alias.scope !77
  br label %55

23:
  %24 = load i64, ptr %6, align 8, !tbaa !54, !noalias !76
  %25 = lshr i64 %24, 30
  %26 = xor i64 %25, %24
  %27 = mul i64 %26, -4658895280553007687
  %28 = lshr i64 %27, 27
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -7723592293110705685
  %31 = lshr i64 %30, 31
  %32 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !55, !noalias !76
  %34 = xor i64 %33, %31
  %35 = xor i64 %34, %30
  store i64 %35, ptr %0, align 8, !tbaa !38, !alias.scope !76
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %9, ptr %36, align 8, !tbaa !43, !alias.scope !76
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %38 = icmp eq i32 %18, 4096
  %39 = zext i1 %38 to i8
  store i8 %39, ptr %37, align 4, !tbaa !56, !alias.scope !76
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %41 = icmp eq i32 %18, 49152
  %42 = zext i1 %41 to i8
  store i8 %42, ptr %40, align 1, !tbaa !57, !alias.scope !76
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %43, align 2, !alias.scope !76
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %45 = icmp eq i32 %18, 32768
  br i1 %45, label %46, label %53

46:
  %47 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %48 = load i64, ptr %47, align 8, !noalias !76
  %49 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %50 = load i64, ptr %49, align 8, !noalias !76
  %51 = mul nsw i64 %48, 1000000000
  %52 = add nsw i64 %51, %50
  br label %53

53:
  %54 = phi i64 [ %52, %46 ], [ 0, %23 ]
  store i64 %54, ptr %44, align 8, !tbaa !58, !alias.scope !76
  br label %55

55:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #22, !noalias !67
  br label %143

56:
  tail call fastcc void @from_c_file(ptr dead_on_unwind writable sret(%struct.File) align 8 %0, ptr noundef %7)
  br label %143

57:
  %58 = load ptr, ptr %7, align 8, !tbaa !31
  %59 = getelementptr inbounds i8, ptr %58, i64 -24
  %60 = load i64, ptr %59, align 8, !tbaa !27
  %61 = getelementptr inbounds i8, ptr %7, i64 %60
  %62 = icmp eq i64 %3, 0
  %63 = select i1 %62, i64 232, i64 40
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 %63
  %65 = load ptr, ptr %64, align 8, !tbaa !80
  br label %66

66:
  %67 = phi ptr [ %65, %57 ], [ %7, %4 ]
  %68 = icmp eq i64 %3, 0
  tail call void @llvm.experimental.noalias.scope.decl(metadata !82)
  %69 = icmp eq ptr %67, null
  br i1 %69, label %82, label %70

70:
  %71 = load ptr, ptr %67, align 8, !tbaa !85, !noalias !82
  %72 = getelementptr inbounds i8, ptr %71, i64 -8
  %73 = load ptr, ptr %72, align 8, !tbaa !89, !noalias !82
  %74 = icmp eq ptr %73, null
  br i1 %74, label %78, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %73, i64 8
  %77 = load ptr, ptr %76, align 8, !tbaa !80, !noalias !82
  br label %78

78:
  %79 = phi ptr [ %77, %75 ], [ @.str.1, %70 ]
  %80 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %79, ptr noundef nonnull dereferenceable(1) @.str) #26, !noalias !82
  %81 = icmp eq ptr %80, null
  br i1 %81, label %82, label %86

82:
  %83 = ptrtoint ptr %67 to i64
  store i64 %83, ptr %0, align 8, !tbaa !38, !alias.scope !91
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %84, align 8, !tbaa !43, !alias.scope !91
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %85, i8 0, i64 12, i1 false), !alias.scope !91
  br label %143

86:
  %87 = select i1 %68, i64 104, i64 120
  %88 = getelementptr inbounds nuw i8, ptr %67, i64 %87
  %89 = load ptr, ptr %88, align 8, !tbaa !94, !noalias !82
  tail call fastcc void @from_c_file(ptr dead_on_unwind nonnull writable sret(%struct.File) align 8 %0, ptr noundef %89)
  br label %143

90:
  %91 = load i32, ptr %7, align 4, !tbaa !3
  tail call void @llvm.experimental.noalias.scope.decl(metadata !96)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22, !noalias !96
  %92 = call i32 @fstat(i32 noundef %91, ptr noundef nonnull %5) #22, !noalias !96
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %97, label %94

94:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !99
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %95, align 8, !tbaa !43, !alias.scope !99
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %96, i8 0, i64 12, i1 false), !alias.scope !99
  br label %137

97:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !102)
  %98 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %99 = load i32, ptr %98, align 8, !tbaa !47, !noalias !105
  %100 = and i32 %99, 61440
  %101 = icmp eq i32 %100, 8192
  br i1 %101, label %102, label %105

102:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !106
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %103, align 8, !tbaa !43, !alias.scope !106
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %104, i8 0, i64 12, i1 false), !alias.scope !106
  br label %137

105:
  %106 = load i64, ptr %5, align 8, !tbaa !54, !noalias !105
  %107 = lshr i64 %106, 30
  %108 = xor i64 %107, %106
  %109 = mul i64 %108, -4658895280553007687
  %110 = lshr i64 %109, 27
  %111 = xor i64 %110, %109
  %112 = mul i64 %111, -7723592293110705685
  %113 = lshr i64 %112, 31
  %114 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %115 = load i64, ptr %114, align 8, !tbaa !55, !noalias !105
  %116 = xor i64 %115, %113
  %117 = xor i64 %116, %112
  store i64 %117, ptr %0, align 8, !tbaa !38, !alias.scope !105
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %91, ptr %118, align 8, !tbaa !43, !alias.scope !105
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %120 = icmp eq i32 %100, 4096
  %121 = zext i1 %120 to i8
  store i8 %121, ptr %119, align 4, !tbaa !56, !alias.scope !105
  %122 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %123 = icmp eq i32 %100, 49152
  %124 = zext i1 %123 to i8
  store i8 %124, ptr %122, align 1, !tbaa !57, !alias.scope !105
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %125, align 2, !alias.scope !105
  %126 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %127 = icmp eq i32 %100, 32768
  br i1 %127, label %128, label %135

128:
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %130 = load i64, ptr %129, align 8, !noalias !105
  %131 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %132 = load i64, ptr %131, align 8, !noalias !105
  %133 = mul nsw i64 %130, 1000000000
  %134 = add nsw i64 %133, %132
  br label %135

135:
  %136 = phi i64 [ %134, %128 ], [ 0, %105 ]
  store i64 %136, ptr %126, align 8, !tbaa !58, !alias.scope !105
  br label %137

137:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22, !noalias !96
  br label %143

138:
  tail call fastcc void @from_path(ptr dead_on_unwind writable sret(%struct.File) align 8 %0, ptr noundef %7, i64 noundef %3)
  br label %143

139:
  %140 = sext i32 %1 to i64
  store i64 %140, ptr %0, align 8, !tbaa !38, !alias.scope !109
  %141 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %141, align 8, !tbaa !43, !alias.scope !109
  %142 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %142, i8 0, i64 12, i1 false), !alias.scope !109
  br label %143

143:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_written(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #5 {
  %6 = alloca %struct.File, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %8 = load i8, ptr %7, align 8, !tbaa !13, !range !14, !noundef !15
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %68

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = load i64, ptr %11, align 8, !tbaa !21
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %68, label %14

14:
  %15 = icmp eq i64 %2, 8
  br i1 %15, label %16, label %63

16:
  %17 = xor i64 %1, -5278393320434088484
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
  br i1 %29, label %30, label %38

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %32

32:
  %33 = atomicrmw xchg ptr %31, i8 1 acquire, align 2
  %34 = icmp eq i8 %33, 0
  br i1 %34, label %35, label %32, !llvm.loop !17

35:
  %36 = load i64, ptr %11, align 8, !tbaa !21
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %57, label %38

38:
  %39 = load ptr, ptr %0, align 8, !tbaa !7
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %41 = load i64, ptr %40, align 8, !tbaa !20
  %42 = lshr i64 %25, 1
  %43 = add i64 %41, -1
  br label %44

44:
  %45 = phi i64 [ %42, %38 ], [ %52, %44 ]
  %46 = and i64 %45, %43
  %47 = getelementptr inbounds nuw %struct.Entry, ptr %39, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !24
  %49 = icmp ne i64 %48, %26
  %50 = icmp ne i64 %48, 0
  %51 = and i1 %49, %50
  %52 = add i64 %45, 1
  br i1 %51, label %44, label %53, !llvm.loop !25

53:
  %54 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %55 = load i8, ptr %54, align 8, !tbaa !22, !range !14, !noundef !15
  %56 = trunc nuw i8 %55 to i1
  br label %57

57:
  %58 = phi i1 [ false, %35 ], [ %56, %53 ]
  %59 = load i8, ptr %27, align 1, !tbaa !16, !range !14, !noundef !15
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %62 release, align 2
  br label %68

63:
  %64 = tail call ptr @__errno_location() #25
  %65 = load i32, ptr %64, align 4, !tbaa !3
  %66 = trunc i64 %2 to i32
  call fastcc void @identify(ptr dead_on_unwind writable sret(%struct.File) align 8 %6, i32 noundef %66, i64 noundef %3, i64 noundef %4)
  %67 = tail call fastcc zeroext i1 @file_carries(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %6)
  store i32 %65, ptr %64, align 4, !tbaa !3
  br label %68

68:
  %69 = phi i1 [ false, %5 ], [ %67, %63 ], [ false, %10 ], [ %58, %57 ], [ %58, %61 ]
  %70 = zext i1 %69 to i64
  ret i64 %70
}

define internal fastcc noundef zeroext i1 @file_carries(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly byval(%struct.File) align 8 captures(none) %2) unnamed_addr #5 {
  %4 = load i64, ptr %2, align 8, !tbaa !38
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %64, label %6

6:
  %7 = lshr i64 %4, 30
  %8 = xor i64 %7, %4
  %9 = mul i64 %8, -4658895280553007687
  %10 = lshr i64 %9, 27
  %11 = xor i64 %10, %9
  %12 = mul i64 %11, -7723592293110705685
  %13 = lshr i64 %12, 31
  %14 = xor i64 %13, %12
  %15 = add i64 %14, %1
  %16 = xor i64 %15, -5213918032843888364
  %17 = lshr i64 %16, 30
  %18 = xor i64 %17, %16
  %19 = mul i64 %18, -4658895280553007687
  %20 = lshr i64 %19, 27
  %21 = xor i64 %20, %19
  %22 = mul i64 %21, -7723592293110705685
  %23 = lshr i64 %22, 31
  %24 = xor i64 %23, %22
  %25 = or i64 %24, 1
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %27 = load i8, ptr %26, align 1, !tbaa !16, !range !14, !noundef !15
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %34

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %31

31:
  %32 = atomicrmw xchg ptr %30, i8 1 acquire, align 2
  %33 = icmp eq i8 %32, 0
  br i1 %33, label %34, label %31, !llvm.loop !17

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %36 = load i64, ptr %35, align 8, !tbaa !21
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %57, label %38

38:
  %39 = load ptr, ptr %0, align 8, !tbaa !7
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %41 = load i64, ptr %40, align 8, !tbaa !20
  %42 = lshr i64 %24, 1
  %43 = add i64 %41, -1
  br label %44

44:
  %45 = phi i64 [ %42, %38 ], [ %52, %44 ]
  %46 = and i64 %45, %43
  %47 = getelementptr inbounds nuw %struct.Entry, ptr %39, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !24
  %49 = icmp ne i64 %48, %25
  %50 = icmp ne i64 %48, 0
  %51 = and i1 %49, %50
  %52 = add i64 %45, 1
  br i1 %51, label %44, label %53, !llvm.loop !25

53:
  %54 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %55 = load i8, ptr %54, align 8, !tbaa !22, !range !14, !noundef !15
  %56 = trunc nuw i8 %55 to i1
  br label %57

57:
  %58 = phi i1 [ false, %34 ], [ %56, %53 ]
  %59 = load i8, ptr %26, align 1, !tbaa !16, !range !14, !noundef !15
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %61, label %63

61:
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %62 release, align 2
  br label %63

63:
  br i1 %58, label %123, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %2, i64 12
  %66 = load i8, ptr %65, align 4, !tbaa !56, !range !14, !noundef !15
  %67 = trunc nuw i8 %66 to i1
  %68 = getelementptr inbounds nuw i8, ptr %2, i64 13
  %69 = load i8, ptr %68, align 1, !range !14
  %70 = trunc nuw i8 %69 to i1
  %71 = select i1 %67, i1 true, i1 %70
  br i1 %71, label %72, label %109

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %74 = load i8, ptr %73, align 1, !tbaa !16, !range !14, !noundef !15
  %75 = trunc nuw i8 %74 to i1
  br i1 %75, label %76, label %81

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 34
  br label %78

78:
  %79 = atomicrmw xchg ptr %77, i8 1 acquire, align 2
  %80 = icmp eq i8 %79, 0
  br i1 %80, label %81, label %78, !llvm.loop !17

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %83 = load i64, ptr %82, align 8, !tbaa !21
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %102, label %85

85:
  %86 = load ptr, ptr %0, align 8, !tbaa !7
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %88 = load i64, ptr %87, align 8, !tbaa !20
  %89 = add i64 %88, -1
  br label %90

90:
  %91 = phi i64 [ 1748694657265324928, %85 ], [ %95, %90 ]
  %92 = and i64 %91, %89
  %93 = getelementptr inbounds nuw %struct.Entry, ptr %86, i64 %92
  %94 = load i64, ptr %93, align 8, !tbaa !24
  %95 = add i64 %91, 1
  switch i64 %94, label %90 [
    i64 3497389314530649857, label %96
    i64 0, label %96
  ]

96:
  %97 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %98 = load i8, ptr %97, align 8, !tbaa !22, !range !14, !noundef !15
  %99 = trunc nuw i8 %98 to i1
  %100 = load i8, ptr %73, align 1, !tbaa !16, !range !14, !noundef !15
  %101 = trunc nuw i8 %100 to i1
  br i1 %101, label %107, label %117

102:
  %103 = load i8, ptr %73, align 1, !tbaa !16, !range !14, !noundef !15
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %105, label %123

105:
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %106 release, align 2
  br label %123

107:
  %108 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %108 release, align 2
  br i1 %99, label %118, label %123

109:
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %111 = load i64, ptr %110, align 8, !tbaa !33
  %112 = icmp ne i64 %111, 0
  %113 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %114 = load i64, ptr %113, align 8
  %115 = icmp sge i64 %114, %111
  %116 = select i1 %112, i1 %115, i1 false
  br i1 %116, label %118, label %123

117:
  br i1 %99, label %118, label %123

118:
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %120 = load i8, ptr %119, align 8, !tbaa !13, !range !14, !noundef !15
  %121 = trunc nuw i8 %120 to i1
  br i1 %121, label %122, label %123

122:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef -2886753501206757669, i1 noundef zeroext true)
  br label %123

123:
  %124 = phi i1 [ true, %63 ], [ false, %107 ], [ false, %117 ], [ false, %109 ], [ true, %118 ], [ true, %122 ], [ false, %105 ], [ false, %102 ]
  ret i1 %124
}

define linkonce_odr void @xad_ledger_note_unit_write(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #9 {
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
  tail call fastcc void @note_file(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %5, i1 noundef zeroext true)
  br label %17

17:
  ret void
}

define internal fastcc void @from_unit(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) %0, i32 noundef %1) unnamed_addr #9 {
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
  %11 = load i8, ptr %10, align 1, !tbaa !29
  %12 = icmp eq i8 %11, 32
  br i1 %12, label %13, label %16

13:
  %14 = add nsw i64 %8, -1
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %17, label %7, !llvm.loop !112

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
  store i64 %27, ptr %0, align 8, !tbaa !38, !alias.scope !113
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %28, align 8, !tbaa !43, !alias.scope !113
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 12
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %29, i8 0, i64 12, i1 false), !alias.scope !113
  br label %30

30:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_written_unit(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #9 {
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
  %14 = tail call fastcc zeroext i1 @file_carries(ptr noundef nonnull %0, i64 noundef %1, ptr noundef nonnull byval(%struct.File) align 8 %4)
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
  br i1 %9, label %10, label %29

10:
  %11 = icmp ne i64 %3, 0
  br label %12

12:
  %13 = phi i64 [ 0, %10 ], [ %27, %12 ]
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 %13
  %15 = ptrtoint ptr %14 to i64
  %16 = lshr i64 %15, 2
  %17 = xor i64 %16, 1346066267577507604
  %18 = lshr i64 %17, 30
  %19 = xor i64 %18, %17
  %20 = mul i64 %19, -4658895280553007687
  %21 = lshr i64 %20, 27
  %22 = xor i64 %21, %20
  %23 = mul i64 %22, -7723592293110705685
  %24 = lshr i64 %23, 31
  %25 = xor i64 %24, %23
  %26 = or i64 %25, 1
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %26, i1 noundef zeroext %11)
  %27 = add nuw nsw i64 %13, 4
  %28 = icmp slt i64 %27, %2
  br i1 %28, label %12, label %29, !llvm.loop !116

29:
  ret void
}

define linkonce_odr void @xad_ledger_note_keys_moved(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #5 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load i8, ptr %5, align 8, !tbaa !13, !range !14, !noundef !15
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %83

8:
  %9 = add nsw i64 %3, -1
  %10 = sdiv i64 %9, 4
  %11 = shl nsw i64 %10, 2
  %12 = icmp sgt i64 %3, 0
  br i1 %12, label %13, label %83

13:
  %14 = icmp ult ptr %1, %2
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %19

19:
  %20 = phi i64 [ 0, %13 ], [ %81, %80 ]
  %21 = sub nsw i64 %11, %20
  %22 = select i1 %14, i64 %20, i64 %21
  %23 = getelementptr inbounds i8, ptr %1, i64 %22
  %24 = ptrtoint ptr %23 to i64
  %25 = lshr i64 %24, 2
  %26 = xor i64 %25, 1346066267577507604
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
  %39 = xor i64 %38, 1346066267577507604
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
  br i1 %56, label %75, label %57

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
  %66 = load i64, ptr %65, align 8, !tbaa !24
  %67 = icmp ne i64 %66, %48
  %68 = icmp ne i64 %66, 0
  %69 = and i1 %67, %68
  %70 = add i64 %63, 1
  br i1 %69, label %62, label %71, !llvm.loop !25

71:
  %72 = getelementptr inbounds nuw i8, ptr %65, i64 8
  %73 = load i8, ptr %72, align 8, !tbaa !22, !range !14, !noundef !15
  %74 = trunc nuw i8 %73 to i1
  br label %75

75:
  %76 = phi i1 [ false, %54 ], [ %74, %71 ]
  %77 = load i8, ptr %15, align 1, !tbaa !16, !range !14, !noundef !15
  %78 = trunc nuw i8 %77 to i1
  br i1 %78, label %79, label %80

79:
  store atomic i8 0, ptr %16 release, align 2
  br label %80

80:
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %35, i1 noundef zeroext %76)
  %81 = add nuw nsw i64 %20, 4
  %82 = icmp slt i64 %81, %3
  br i1 %82, label %19, label %83, !llvm.loop !117

83:
  ret void
}

define linkonce_odr void @xad_ledger_note_key_loaded(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #5 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %7 = load i8, ptr %6, align 8, !tbaa !13, !range !14, !noundef !15
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %100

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
  %30 = xor i64 %29, -3068323830470825496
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
  br i1 %40, label %98, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %46 = load i8, ptr %42, align 1, !tbaa !16, !range !14
  br label %47

47:
  %48 = phi i8 [ %46, %41 ], [ %91, %94 ]
  %49 = phi i64 [ 0, %41 ], [ %95, %94 ]
  %50 = getelementptr inbounds nuw i8, ptr %2, i64 %49
  %51 = ptrtoint ptr %50 to i64
  %52 = lshr i64 %51, 2
  %53 = xor i64 %52, 1346066267577507604
  %54 = lshr i64 %53, 30
  %55 = xor i64 %54, %53
  %56 = mul i64 %55, -4658895280553007687
  %57 = lshr i64 %56, 27
  %58 = xor i64 %57, %56
  %59 = mul i64 %58, -7723592293110705685
  %60 = lshr i64 %59, 31
  %61 = xor i64 %60, %59
  %62 = or i64 %61, 1
  %63 = trunc nuw i8 %48 to i1
  br i1 %63, label %64, label %67

64:
  %65 = atomicrmw xchg ptr %43, i8 1 acquire, align 2
  %66 = icmp eq i8 %65, 0
  br i1 %66, label %67, label %64, !llvm.loop !17

67:
  %68 = load i64, ptr %44, align 8, !tbaa !21
  %69 = icmp eq i64 %68, 0
  br i1 %69, label %89, label %70

70:
  %71 = load ptr, ptr %0, align 8, !tbaa !7
  %72 = load i64, ptr %45, align 8, !tbaa !20
  %73 = lshr i64 %61, 1
  %74 = add i64 %72, -1
  br label %75

75:
  %76 = phi i64 [ %73, %70 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Entry, ptr %71, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !24
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !25

84:
  %85 = getelementptr inbounds nuw i8, ptr %78, i64 8
  %86 = load i8, ptr %85, align 8, !tbaa !22, !range !14, !noundef !15
  %87 = trunc nuw i8 %86 to i1
  %88 = xor i1 %87, true
  br label %89

89:
  %90 = phi i1 [ true, %67 ], [ %88, %84 ]
  %91 = load i8, ptr %42, align 1, !tbaa !16, !range !14, !noundef !15
  %92 = trunc nuw i8 %91 to i1
  br i1 %92, label %93, label %94

93:
  store atomic i8 0, ptr %43 release, align 2
  br label %94

94:
  %95 = add nuw nsw i64 %49, 4
  %96 = icmp slt i64 %95, %3
  %97 = select i1 %90, i1 %96, i1 false
  br i1 %97, label %47, label %98, !llvm.loop !118

98:
  %99 = phi i1 [ true, %9 ], [ %90, %94 ]
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %39, i1 noundef zeroext %99)
  br label %100

100:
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
  br i1 %26, label %27, label %10, !llvm.loop !119

27:
  ret void
}

define linkonce_odr void @xad_ledger_forget_key(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #12 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %71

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
  %28 = xor i64 %27, -3068323830470825496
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
  br i1 %49, label %66, label %50

50:
  %51 = load ptr, ptr %0, align 8, !tbaa !7
  %52 = lshr i64 %36, 1
  %53 = add i64 %48, -1
  br label %54

54:
  %55 = phi i64 [ %52, %50 ], [ %62, %54 ]
  %56 = and i64 %55, %53
  %57 = getelementptr inbounds nuw %struct.Entry, ptr %51, i64 %56
  %58 = load i64, ptr %57, align 8, !tbaa !24
  %59 = icmp ne i64 %58, %37
  %60 = icmp ne i64 %58, 0
  %61 = and i1 %59, %60
  %62 = add i64 %55, 1
  br i1 %61, label %54, label %63, !llvm.loop !25

63:
  br i1 %60, label %64, label %66

64:
  store i64 %37, ptr %57, align 8, !tbaa !27
  %65 = getelementptr inbounds nuw i8, ptr %57, i64 8
  store i64 0, ptr %65, align 8
  br label %66

66:
  %67 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %68 = trunc nuw i8 %67 to i1
  br i1 %68, label %69, label %71

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %70 release, align 2
  br label %71

71:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_is_stale_key(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %75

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
  %28 = xor i64 %27, -3068323830470825496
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
  br i1 %49, label %69, label %50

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
  %60 = load i64, ptr %59, align 8, !tbaa !24
  %61 = icmp ne i64 %60, %37
  %62 = icmp ne i64 %60, 0
  %63 = and i1 %61, %62
  %64 = add i64 %57, 1
  br i1 %63, label %56, label %65, !llvm.loop !25

65:
  %66 = getelementptr inbounds nuw i8, ptr %59, i64 8
  %67 = load i8, ptr %66, align 8, !tbaa !22, !range !14, !noundef !15
  %68 = zext nneg i8 %67 to i64
  br label %69

69:
  %70 = phi i64 [ 0, %46 ], [ %68, %65 ]
  %71 = load i8, ptr %38, align 1, !tbaa !16, !range !14, !noundef !15
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %75

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %74 release, align 2
  br label %75

75:
  %76 = phi i64 [ 0, %3 ], [ %70, %69 ], [ %70, %73 ]
  ret i64 %76
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_is_stale_memory(ptr noundef captures(none) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  %7 = icmp ne i64 %2, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %70

9:
  %10 = icmp slt i64 %2, 1
  br i1 %10, label %70, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 34
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i8, ptr %12, align 1, !tbaa !16, !range !14
  br label %17

17:
  %18 = phi i8 [ %16, %11 ], [ %61, %64 ]
  %19 = phi i64 [ 0, %11 ], [ %65, %64 ]
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 %19
  %21 = ptrtoint ptr %20 to i64
  %22 = lshr i64 %21, 2
  %23 = xor i64 %22, 1346066267577507604
  %24 = lshr i64 %23, 30
  %25 = xor i64 %24, %23
  %26 = mul i64 %25, -4658895280553007687
  %27 = lshr i64 %26, 27
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -7723592293110705685
  %30 = lshr i64 %29, 31
  %31 = xor i64 %30, %29
  %32 = or i64 %31, 1
  %33 = trunc nuw i8 %18 to i1
  br i1 %33, label %34, label %37

34:
  %35 = atomicrmw xchg ptr %13, i8 1 acquire, align 2
  %36 = icmp eq i8 %35, 0
  br i1 %36, label %37, label %34, !llvm.loop !17

37:
  %38 = load i64, ptr %14, align 8, !tbaa !21
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %59, label %40

40:
  %41 = load ptr, ptr %0, align 8, !tbaa !7
  %42 = load i64, ptr %15, align 8, !tbaa !20
  %43 = lshr i64 %31, 1
  %44 = add i64 %42, -1
  br label %45

45:
  %46 = phi i64 [ %43, %40 ], [ %53, %45 ]
  %47 = and i64 %46, %44
  %48 = getelementptr inbounds nuw %struct.Entry, ptr %41, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !24
  %50 = icmp ne i64 %49, %32
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !25

54:
  %55 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %56 = load i8, ptr %55, align 8, !tbaa !22, !range !14, !noundef !15
  %57 = trunc nuw i8 %56 to i1
  %58 = xor i1 %57, true
  br label %59

59:
  %60 = phi i1 [ true, %37 ], [ %58, %54 ]
  %61 = load i8, ptr %12, align 1, !tbaa !16, !range !14, !noundef !15
  %62 = trunc nuw i8 %61 to i1
  br i1 %62, label %63, label %64

63:
  store atomic i8 0, ptr %13 release, align 2
  br label %64

64:
  %65 = add nuw nsw i64 %19, 4
  %66 = icmp slt i64 %65, %2
  %67 = select i1 %60, i1 %66, i1 false
  br i1 %67, label %17, label %68, !llvm.loop !118

68:
  %69 = zext i1 %60 to i64
  br label %70

70:
  %71 = phi i64 [ 0, %3 ], [ 1, %9 ], [ %69, %68 ]
  ret i64 %71
}

define linkonce_odr void @xad_ledger_note_match(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load i8, ptr %4, align 8, !tbaa !13, !range !14, !noundef !15
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %38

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
  %27 = xor i64 %26, -9048740180577658153
  %28 = lshr i64 %27, 30
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -4658895280553007687
  %31 = lshr i64 %30, 27
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -7723592293110705685
  %34 = lshr i64 %33, 31
  %35 = xor i64 %34, %33
  %36 = or i64 %35, 1
  %37 = icmp ne i64 %2, 0
  tail call fastcc void @set(ptr noundef nonnull %0, i64 noundef %36, i1 noundef zeroext %37)
  br label %38

38:
  ret void
}

define linkonce_odr range(i64 0, 2) i64 @xad_ledger_has_stale_match(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load i8, ptr %3, align 8, !tbaa !13, !range !14, !noundef !15
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %73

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
  %26 = xor i64 %25, -9048740180577658153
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
  br i1 %47, label %67, label %48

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
  %58 = load i64, ptr %57, align 8, !tbaa !24
  %59 = icmp ne i64 %58, %35
  %60 = icmp ne i64 %58, 0
  %61 = and i1 %59, %60
  %62 = add i64 %55, 1
  br i1 %61, label %54, label %63, !llvm.loop !25

63:
  %64 = getelementptr inbounds nuw i8, ptr %57, i64 8
  %65 = load i8, ptr %64, align 8, !tbaa !22, !range !14, !noundef !15
  %66 = zext nneg i8 %65 to i64
  br label %67

67:
  %68 = phi i64 [ 0, %44 ], [ %66, %63 ]
  %69 = load i8, ptr %36, align 1, !tbaa !16, !range !14, !noundef !15
  %70 = trunc nuw i8 %69 to i1
  br i1 %70, label %71, label %73

71:
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 34
  store atomic i8 0, ptr %72 release, align 2
  br label %73

73:
  %74 = phi i64 [ 0, %2 ], [ %68, %67 ], [ %68, %71 ]
  ret i64 %74
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #13

declare void @abort() local_unnamed_addr #14

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #15

declare double @strtod(ptr noundef readonly, ptr noundef captures(none)) local_unnamed_addr #16

define internal fastcc void @from_c_file(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, ptr noundef %1) unnamed_addr #11 {
  %3 = alloca %struct.stat, align 8
  %4 = icmp eq ptr %1, null
  br i1 %4, label %8, label %5

5:
  %6 = tail call i32 @fileno(ptr noundef nonnull %1) #22
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %8, label %12

8:
  %9 = ptrtoint ptr %1 to i64
  store i64 %9, ptr %0, align 8, !tbaa !38, !alias.scope !120
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %10, align 8, !tbaa !43, !alias.scope !120
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %11, i8 0, i64 12, i1 false), !alias.scope !120
  br label %59

12:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !123)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #22, !noalias !123
  %13 = call i32 @fstat(i32 noundef %6, ptr noundef nonnull %3) #22, !noalias !123
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %18, label %15

15:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !126
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %16, align 8, !tbaa !43, !alias.scope !126
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %17, i8 0, i64 12, i1 false), !alias.scope !126
  br label %58

18:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !129)
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %20 = load i32, ptr %19, align 8, !tbaa !47, !noalias !132
  %21 = and i32 %20, 61440
  %22 = icmp eq i32 %21, 8192
  br i1 %22, label %23, label %26

23:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !133
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %24, align 8, !tbaa !43, !alias.scope !133
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %25, i8 0, i64 12, i1 false), !alias.scope !133
  br label %58

26:
  %27 = load i64, ptr %3, align 8, !tbaa !54, !noalias !132
  %28 = lshr i64 %27, 30
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -4658895280553007687
  %31 = lshr i64 %30, 27
  %32 = xor i64 %31, %30
  %33 = mul i64 %32, -7723592293110705685
  %34 = lshr i64 %33, 31
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %36 = load i64, ptr %35, align 8, !tbaa !55, !noalias !132
  %37 = xor i64 %36, %34
  %38 = xor i64 %37, %33
  store i64 %38, ptr %0, align 8, !tbaa !38, !alias.scope !132
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 %6, ptr %39, align 8, !tbaa !43, !alias.scope !132
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %41 = icmp eq i32 %21, 4096
  %42 = zext i1 %41 to i8
  store i8 %42, ptr %40, align 4, !tbaa !56, !alias.scope !132
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %44 = icmp eq i32 %21, 49152
  %45 = zext i1 %44 to i8
  store i8 %45, ptr %43, align 1, !tbaa !57, !alias.scope !132
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %46, align 2, !alias.scope !132
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %48 = icmp eq i32 %21, 32768
  br i1 %48, label %49, label %56

49:
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 88
  %51 = load i64, ptr %50, align 8, !noalias !132
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %53 = load i64, ptr %52, align 8, !noalias !132
  %54 = mul nsw i64 %51, 1000000000
  %55 = add nsw i64 %54, %53
  br label %56

56:
  %57 = phi i64 [ %55, %49 ], [ 0, %26 ]
  store i64 %57, ptr %47, align 8, !tbaa !58, !alias.scope !132
  br label %58

58:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #22, !noalias !123
  br label %59

59:
  ret void
}

define internal fastcc void @from_path(ptr dead_on_unwind noalias nonnull writable writeonly sret(%struct.File) align 8 captures(none) initializes((0, 24)) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) unnamed_addr #11 {
  %4 = alloca [4096 x i8], align 16
  %5 = alloca %struct.stat, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #22
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #22
  %6 = icmp ugt i64 %2, 4095
  br i1 %6, label %7, label %10

7:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !136
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %8, align 8, !tbaa !43, !alias.scope !136
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %9, i8 0, i64 12, i1 false), !alias.scope !136
  br label %57

10:
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %4, ptr align 1 %1, i64 %2, i1 false)
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 %2
  store i8 0, ptr %11, align 1, !tbaa !29
  %12 = call i32 @stat(ptr noundef nonnull %4, ptr noundef nonnull %5) #22
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %17, label %14

14:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !139
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %15, align 8, !tbaa !43, !alias.scope !139
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %16, i8 0, i64 12, i1 false), !alias.scope !139
  br label %57

17:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !142)
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %19 = load i32, ptr %18, align 8, !tbaa !47, !noalias !142
  %20 = and i32 %19, 61440
  %21 = icmp eq i32 %20, 8192
  br i1 %21, label %22, label %25

22:
  store i64 0, ptr %0, align 8, !tbaa !38, !alias.scope !145
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %23, align 8, !tbaa !43, !alias.scope !145
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 12
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %24, i8 0, i64 12, i1 false), !alias.scope !145
  br label %57

25:
  %26 = load i64, ptr %5, align 8, !tbaa !54, !noalias !142
  %27 = lshr i64 %26, 30
  %28 = xor i64 %27, %26
  %29 = mul i64 %28, -4658895280553007687
  %30 = lshr i64 %29, 27
  %31 = xor i64 %30, %29
  %32 = mul i64 %31, -7723592293110705685
  %33 = lshr i64 %32, 31
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %35 = load i64, ptr %34, align 8, !tbaa !55, !noalias !142
  %36 = xor i64 %35, %33
  %37 = xor i64 %36, %32
  store i64 %37, ptr %0, align 8, !tbaa !38, !alias.scope !142
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i32 -1, ptr %38, align 8, !tbaa !43, !alias.scope !142
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %40 = icmp eq i32 %20, 4096
  %41 = zext i1 %40 to i8
  store i8 %41, ptr %39, align 4, !tbaa !56, !alias.scope !142
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %43 = icmp eq i32 %20, 49152
  %44 = zext i1 %43 to i8
  store i8 %44, ptr %42, align 1, !tbaa !57, !alias.scope !142
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 14
  store i16 0, ptr %45, align 2, !alias.scope !142
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %47 = icmp eq i32 %20, 32768
  br i1 %47, label %48, label %55

48:
  %49 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %50 = load i64, ptr %49, align 8, !noalias !142
  %51 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %52 = load i64, ptr %51, align 8, !noalias !142
  %53 = mul nsw i64 %50, 1000000000
  %54 = add nsw i64 %53, %52
  br label %55

55:
  %56 = phi i64 [ %54, %48 ], [ 0, %25 ]
  store i64 %56, ptr %46, align 8, !tbaa !58, !alias.scope !142
  br label %57

57:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #22
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #22
  ret void
}

declare noundef i32 @fileno(ptr noundef captures(none)) local_unnamed_addr #15

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #17

declare noundef i32 @stat(ptr noundef readonly captures(none), ptr noundef captures(none)) local_unnamed_addr #15

declare i32 @fcntl(i32 noundef, i32 noundef, ...) local_unnamed_addr #18

declare noundef i32 @fstat(i32 noundef, ptr noundef captures(none)) local_unnamed_addr #15

declare ptr @_FortranAioBeginInquireUnit(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #18

declare zeroext i1 @_FortranAioInquireCharacter(ptr noundef, i64 noundef, ptr noundef, i64 noundef) local_unnamed_addr #18

declare i32 @_FortranAioEndIoStatement(ptr noundef) local_unnamed_addr #18

declare ptr @llvm.thread.pointer.p0() #19

declare float @llvm.fabs.f32(float) #20

declare void @llvm.experimental.noalias.scope.decl(metadata) #21

attributes #0 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree norecurse nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!22 = !{!23, !11, i64 8}
!23 = !{!"", !10, i64 0, !11, i64 8}
!24 = !{!23, !10, i64 0}
!25 = distinct !{!25, !19}
!26 = !{i64 0, i64 8, !27, i64 8, i64 1, !12}
!27 = !{!10, !10, i64 0}
!28 = distinct !{!28, !18, !19}
!29 = !{!5, !5, i64 0}
!30 = distinct !{!30, !18, !19}
!31 = !{!32, !32, i64 0}
!32 = !{!"p1 long", !9, i64 0}
!33 = !{!8, !10, i64 24}
!34 = distinct !{!34, !18, !19}
!35 = !{!36}
!36 = distinct !{!36, !37, !"from_descriptor: argument 0"}
!37 = distinct !{!37, !"from_descriptor"}
!38 = !{!39, !10, i64 0}
!39 = !{!"", !10, i64 0, !4, i64 8, !11, i64 12, !11, i64 13, !10, i64 16}
!40 = !{!41, !36}
!41 = distinct !{!41, !42, !"in_memory: argument 0"}
!42 = distinct !{!42, !"in_memory"}
!43 = !{!39, !4, i64 8}
!44 = !{!45}
!45 = distinct !{!45, !46, !"from_status: argument 0"}
!46 = distinct !{!46, !"from_status"}
!47 = !{!48, !4, i64 24}
!48 = !{!"stat", !10, i64 0, !10, i64 8, !10, i64 16, !4, i64 24, !4, i64 28, !4, i64 32, !4, i64 36, !10, i64 40, !10, i64 48, !10, i64 56, !10, i64 64, !49, i64 72, !49, i64 88, !49, i64 104, !5, i64 120}
!49 = !{!"timespec", !10, i64 0, !10, i64 8}
!50 = !{!45, !36}
!51 = !{!52, !45, !36}
!52 = distinct !{!52, !53, !"in_memory: argument 0"}
!53 = distinct !{!53, !"in_memory"}
!54 = !{!48, !10, i64 0}
!55 = !{!48, !10, i64 8}
!56 = !{!39, !11, i64 12}
!57 = !{!39, !11, i64 13}
!58 = !{!39, !10, i64 16}
!59 = distinct !{!59, !18, !19}
!60 = !{!61}
!61 = distinct !{!61, !62, !"from_descriptor: argument 0"}
!62 = distinct !{!62, !"from_descriptor"}
!63 = !{!64, !61}
!64 = distinct !{!64, !65, !"from_status: argument 0"}
!65 = distinct !{!65, !"from_status"}
!66 = distinct !{!66, !18, !19}
!67 = !{!68}
!68 = distinct !{!68, !69, !"from_descriptor: argument 0"}
!69 = distinct !{!69, !"from_descriptor"}
!70 = !{!71, !68}
!71 = distinct !{!71, !72, !"in_memory: argument 0"}
!72 = distinct !{!72, !"in_memory"}
!73 = !{!74}
!74 = distinct !{!74, !75, !"from_status: argument 0"}
!75 = distinct !{!75, !"from_status"}
!76 = !{!74, !68}
!77 = !{!78, !74, !68}
!78 = distinct !{!78, !79, !"in_memory: argument 0"}
!79 = distinct !{!79, !"in_memory"}
!80 = !{!81, !81, i64 0}
!81 = !{!"p1 omnipotent char", !9, i64 0}
!82 = !{!83}
!83 = distinct !{!83, !84, !"from_stream_buffer: argument 0"}
!84 = distinct !{!84, !"from_stream_buffer"}
!85 = !{!86, !86, i64 0}
!86 = !{!"p3 omnipotent char", !87, i64 0}
!87 = !{!"any p3 pointer", !88, i64 0}
!88 = !{!"any p2 pointer", !9, i64 0}
!89 = !{!90, !90, i64 0}
!90 = !{!"p2 omnipotent char", !88, i64 0}
!91 = !{!92, !83}
!92 = distinct !{!92, !93, !"in_memory: argument 0"}
!93 = distinct !{!93, !"in_memory"}
!94 = !{!95, !95, i64 0}
!95 = !{!"p1 _ZTS8_IO_FILE", !9, i64 0}
!96 = !{!97}
!97 = distinct !{!97, !98, !"from_descriptor: argument 0"}
!98 = distinct !{!98, !"from_descriptor"}
!99 = !{!100, !97}
!100 = distinct !{!100, !101, !"in_memory: argument 0"}
!101 = distinct !{!101, !"in_memory"}
!102 = !{!103}
!103 = distinct !{!103, !104, !"from_status: argument 0"}
!104 = distinct !{!104, !"from_status"}
!105 = !{!103, !97}
!106 = !{!107, !103, !97}
!107 = distinct !{!107, !108, !"in_memory: argument 0"}
!108 = distinct !{!108, !"in_memory"}
!109 = !{!110}
!110 = distinct !{!110, !111, !"in_memory: argument 0"}
!111 = distinct !{!111, !"in_memory"}
!112 = distinct !{!112, !18, !19}
!113 = !{!114}
!114 = distinct !{!114, !115, !"in_memory: argument 0"}
!115 = distinct !{!115, !"in_memory"}
!116 = distinct !{!116, !18, !19}
!117 = distinct !{!117, !18, !19}
!118 = distinct !{!118, !18, !19}
!119 = distinct !{!119, !18, !19}
!120 = !{!121}
!121 = distinct !{!121, !122, !"in_memory: argument 0"}
!122 = distinct !{!122, !"in_memory"}
!123 = !{!124}
!124 = distinct !{!124, !125, !"from_descriptor: argument 0"}
!125 = distinct !{!125, !"from_descriptor"}
!126 = !{!127, !124}
!127 = distinct !{!127, !128, !"in_memory: argument 0"}
!128 = distinct !{!128, !"in_memory"}
!129 = !{!130}
!130 = distinct !{!130, !131, !"from_status: argument 0"}
!131 = distinct !{!131, !"from_status"}
!132 = !{!130, !124}
!133 = !{!134, !130, !124}
!134 = distinct !{!134, !135, !"in_memory: argument 0"}
!135 = distinct !{!135, !"in_memory"}
!136 = !{!137}
!137 = distinct !{!137, !138, !"in_memory: argument 0"}
!138 = distinct !{!138, !"in_memory"}
!139 = !{!140}
!140 = distinct !{!140, !141, !"in_memory: argument 0"}
!141 = distinct !{!141, !"in_memory"}
!142 = !{!143}
!143 = distinct !{!143, !144, !"from_status: argument 0"}
!144 = distinct !{!144, !"from_status"}
!145 = !{!146, !143}
!146 = distinct !{!146, !147, !"in_memory: argument 0"}
!147 = distinct !{!147, !"in_memory"}
