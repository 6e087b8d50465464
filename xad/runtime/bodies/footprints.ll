; Made by `make bodies` from footprints.c (fa83361f0e57294f). Do not edit.

%struct.Block = type { i64, i64, i64, i64, i64, i64, i64, i64, %struct.Rows }
%struct.Rows = type { i64, i64, i64, i64 }
%struct.Footprints = type { ptr, i64, i64, ptr, i8, [20 x %struct.Block] }

define linkonce_odr void @xad_footprints_open(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %2, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 0, ptr %3, align 8, !tbaa !13
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 20, ptr %4, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr null, ptr %5, align 8, !tbaa !15
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i8 0, ptr %6, align 8, !tbaa !16
  ret void
}

define linkonce_odr void @xad_footprints_close(ptr noundef readonly captures(none) %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !15
  %4 = icmp eq ptr %3, null
  br i1 %4, label %7, label %5

5:
  %6 = load ptr, ptr %0, align 8, !tbaa !7
  tail call void @free(ptr noundef %6) #19
  br label %7

7:
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #2

define linkonce_odr void @xad_footprints_note(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #3 {
  %10 = alloca %struct.Block, align 8
  %11 = shl i64 %8, 5
  %12 = and i64 %11, 32
  %13 = add i64 %12, %5
  %14 = and i64 %8, 16
  %15 = icmp ne i64 %14, 0
  %16 = icmp ult i64 %4, %13
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %24

18:
  %19 = icmp uge i64 %1, %4
  %20 = icmp ugt i64 %13, %1
  %21 = and i1 %19, %20
  br i1 %21, label %24, label %22

22:
  %23 = add i64 %1, 1
  tail call void @xad_footprints_note(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %1, i64 noundef %23, i64 noundef %6, i64 noundef %7, i64 noundef 32)
  br label %24

24:
  %25 = icmp eq i64 %3, 0
  br i1 %25, label %40, label %26

26:
  %27 = icmp uge i64 %4, %13
  %28 = icmp ult i64 %13, 4097
  %29 = or i1 %27, %28
  br i1 %29, label %40, label %30

30:
  store i64 %1, ptr %10, align 8, !tbaa !17
  %31 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i64 %2, ptr %31, align 8, !tbaa !20
  %32 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i64 %3, ptr %32, align 8, !tbaa !21
  %33 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i64 %4, ptr %33, align 8, !tbaa !22
  %34 = getelementptr inbounds nuw i8, ptr %10, i64 32
  store i64 %13, ptr %34, align 8, !tbaa !23
  %35 = getelementptr inbounds nuw i8, ptr %10, i64 40
  store i64 %6, ptr %35, align 8, !tbaa !24
  %36 = getelementptr inbounds nuw i8, ptr %10, i64 48
  store i64 %7, ptr %36, align 8, !tbaa !25
  %37 = getelementptr inbounds nuw i8, ptr %10, i64 56
  store i64 %8, ptr %37, align 8, !tbaa !26
  %38 = getelementptr inbounds nuw i8, ptr %10, i64 64
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %38, i8 0, i64 32, i1 false)
  %39 = call fastcc i64 @note(ptr noundef %0, ptr noundef %10)
  br label %40

40:
  ret void
}

define internal fastcc range(i64 -96076792050570580, 96076792050570583) i64 @note(ptr noundef captures(none) %0, ptr noundef nonnull readonly captures(none) %1) unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load ptr, ptr %3, align 8, !tbaa !15
  %5 = icmp eq ptr %4, null
  br i1 %5, label %58, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !14
  %9 = shl i64 %8, 1
  %10 = add i64 %9, -1
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %12 = load i64, ptr %11, align 8, !tbaa !21
  %13 = mul i64 %12, -7046029254386353131
  %14 = lshr i64 %13, 32
  %15 = and i64 %14, %10
  %16 = getelementptr inbounds nuw i32, ptr %4, i64 %15
  %17 = load i32, ptr %16, align 4, !tbaa !3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %134, label %19

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !7
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %22 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 64
  br label %24

24:
  %25 = phi i32 [ %17, %19 ], [ %56, %52 ]
  %26 = phi i64 [ %15, %19 ], [ %54, %52 ]
  %27 = add i32 %25, -1
  %28 = zext i32 %27 to i64
  %29 = getelementptr inbounds nuw %struct.Block, ptr %20, i64 %28
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 16
  %31 = load i64, ptr %30, align 8, !tbaa !21
  %32 = icmp eq i64 %31, %12
  br i1 %32, label %33, label %52

33:
  %34 = load i64, ptr %29, align 8, !tbaa !17
  %35 = load i64, ptr %1, align 8, !tbaa !17
  %36 = icmp eq i64 %34, %35
  br i1 %36, label %37, label %52

37:
  %38 = getelementptr inbounds nuw i8, ptr %29, i64 40
  %39 = load i64, ptr %38, align 8, !tbaa !24
  %40 = load i64, ptr %21, align 8, !tbaa !24
  %41 = icmp eq i64 %39, %40
  br i1 %41, label %42, label %52

42:
  %43 = getelementptr inbounds nuw i8, ptr %29, i64 56
  %44 = load i64, ptr %43, align 8, !tbaa !26
  %45 = load i64, ptr %22, align 8, !tbaa !26
  %46 = icmp eq i64 %44, %45
  br i1 %46, label %47, label %52

47:
  %48 = getelementptr inbounds nuw i8, ptr %29, i64 64
  %49 = load i64, ptr %48, align 8, !tbaa !27
  %50 = load i64, ptr %23, align 8, !tbaa !27
  %51 = icmp eq i64 %49, %50
  br i1 %51, label %98, label %52

52:
  %53 = add i64 %26, 1
  %54 = and i64 %53, %10
  %55 = getelementptr inbounds nuw i32, ptr %4, i64 %54
  %56 = load i32, ptr %55, align 4, !tbaa !3
  %57 = icmp eq i32 %56, 0
  br i1 %57, label %134, label %24, !llvm.loop !28

58:
  %59 = load ptr, ptr %0, align 8, !tbaa !7
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %61 = load i64, ptr %60, align 8, !tbaa !13
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %134, label %63

63:
  %64 = mul nuw nsw i64 %61, 96
  %65 = getelementptr inbounds nuw i8, ptr %59, i64 %64
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %67 = load i64, ptr %66, align 8, !tbaa !21
  %68 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %69 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 64
  br label %71

71:
  %72 = phi ptr [ %65, %63 ], [ %73, %96 ]
  %73 = getelementptr inbounds i8, ptr %72, i64 -96
  %74 = getelementptr inbounds i8, ptr %72, i64 -80
  %75 = load i64, ptr %74, align 8, !tbaa !21
  %76 = icmp eq i64 %75, %67
  br i1 %76, label %77, label %96

77:
  %78 = load i64, ptr %73, align 8, !tbaa !17
  %79 = load i64, ptr %1, align 8, !tbaa !17
  %80 = icmp eq i64 %78, %79
  br i1 %80, label %81, label %96

81:
  %82 = getelementptr inbounds i8, ptr %72, i64 -56
  %83 = load i64, ptr %82, align 8, !tbaa !24
  %84 = load i64, ptr %68, align 8, !tbaa !24
  %85 = icmp eq i64 %83, %84
  br i1 %85, label %86, label %96

86:
  %87 = getelementptr inbounds i8, ptr %72, i64 -40
  %88 = load i64, ptr %87, align 8, !tbaa !26
  %89 = load i64, ptr %69, align 8, !tbaa !26
  %90 = icmp eq i64 %88, %89
  br i1 %90, label %91, label %96

91:
  %92 = getelementptr inbounds i8, ptr %72, i64 -32
  %93 = load i64, ptr %92, align 8, !tbaa !27
  %94 = load i64, ptr %70, align 8, !tbaa !27
  %95 = icmp eq i64 %93, %94
  br i1 %95, label %98, label %96

96:
  %97 = icmp ugt ptr %73, %59
  br i1 %97, label %71, label %134, !llvm.loop !31

98:
  %99 = phi ptr [ %59, %91 ], [ %20, %47 ]
  %100 = phi ptr [ %73, %91 ], [ %29, %47 ]
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %102 = load i64, ptr %101, align 8, !tbaa !22
  %103 = getelementptr inbounds nuw i8, ptr %100, i64 24
  %104 = load i64, ptr %103, align 8, !tbaa !22
  %105 = icmp ult i64 %102, %104
  br i1 %105, label %106, label %107

106:
  store i64 %102, ptr %103, align 8, !tbaa !22
  br label %107

107:
  %108 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %109 = load i64, ptr %108, align 8, !tbaa !23
  %110 = getelementptr inbounds nuw i8, ptr %100, i64 32
  %111 = load i64, ptr %110, align 8, !tbaa !23
  %112 = icmp ugt i64 %109, %111
  br i1 %112, label %113, label %114

113:
  store i64 %109, ptr %110, align 8, !tbaa !23
  br label %114

114:
  %115 = getelementptr inbounds nuw i8, ptr %1, i64 80
  %116 = load i64, ptr %115, align 8, !tbaa !32
  %117 = getelementptr inbounds nuw i8, ptr %100, i64 80
  %118 = load i64, ptr %117, align 8, !tbaa !32
  %119 = icmp slt i64 %116, %118
  br i1 %119, label %120, label %121

120:
  store i64 %116, ptr %117, align 8, !tbaa !32
  br label %121

121:
  %122 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %123 = load i64, ptr %122, align 8, !tbaa !33
  %124 = getelementptr inbounds nuw i8, ptr %100, i64 88
  %125 = load i64, ptr %124, align 8, !tbaa !33
  %126 = icmp sgt i64 %123, %125
  br i1 %126, label %127, label %128

127:
  store i64 %123, ptr %124, align 8, !tbaa !33
  br label %128

128:
  %129 = getelementptr inbounds nuw i8, ptr %1, i64 72
  %130 = load i64, ptr %129, align 8, !tbaa !34
  %131 = getelementptr inbounds nuw i8, ptr %100, i64 72
  %132 = load i64, ptr %131, align 8, !tbaa !34
  %133 = add i64 %132, %130
  store i64 %133, ptr %131, align 8, !tbaa !34
  br label %139

134:
  %135 = tail call fastcc ptr @append(ptr noundef %0, ptr noundef nonnull %1)
  %136 = icmp eq ptr %135, null
  br i1 %136, label %147, label %137

137:
  %138 = load ptr, ptr %0, align 8, !tbaa !7
  br label %139

139:
  %140 = phi ptr [ %99, %128 ], [ %138, %137 ]
  %141 = phi ptr [ %100, %128 ], [ %135, %137 ]
  %142 = ptrtoint ptr %141 to i64
  %143 = ptrtoint ptr %140 to i64
  %144 = sub i64 %142, %143
  %145 = sdiv exact i64 %144, 96
  %146 = add nsw i64 %145, 1
  br label %147

147:
  %148 = phi i64 [ %146, %139 ], [ 0, %134 ]
  ret i64 %148
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #4

define linkonce_odr i64 @xad_footprints_note_rows(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9, i64 noundef %10, i64 noundef %11, i64 noundef %12) local_unnamed_addr #5 {
  %14 = alloca %struct.Block, align 8
  %15 = icmp ne i64 %6, 0
  %16 = icmp slt i64 %7, %8
  %17 = and i1 %15, %16
  br i1 %17, label %18, label %79

18:
  %19 = and i64 %12, 16
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %24, label %21

21:
  %22 = tail call i64 @llvm.smin.i64(i64 %7, i64 0)
  %23 = tail call i64 @llvm.smax.i64(i64 %8, i64 1)
  br label %24

24:
  %25 = phi i64 [ %23, %21 ], [ %8, %18 ]
  %26 = phi i64 [ %22, %21 ], [ %7, %18 ]
  %27 = urem i64 %4, %9
  %28 = add i64 %5, 1
  %29 = icmp eq i64 %1, 0
  br i1 %29, label %42, label %30

30:
  %31 = load ptr, ptr %0, align 8, !tbaa !7
  %32 = getelementptr %struct.Block, ptr %31, i64 %1
  %33 = getelementptr i8, ptr %32, i64 -96
  %34 = icmp eq ptr %33, null
  br i1 %34, label %42, label %35

35:
  %36 = getelementptr i8, ptr %32, i64 -80
  %37 = load i64, ptr %36, align 8, !tbaa !21
  %38 = icmp eq i64 %37, %3
  br i1 %38, label %39, label %42

39:
  %40 = load i64, ptr %33, align 8, !tbaa !17
  %41 = icmp eq i64 %40, %27
  br i1 %41, label %55, label %42

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #19
  store i64 %27, ptr %14, align 8, !tbaa !35
  %43 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store i64 %2, ptr %43, align 8, !tbaa !35
  %44 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i64 %3, ptr %44, align 8, !tbaa !35
  %45 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i64 %4, ptr %45, align 8, !tbaa !35
  %46 = getelementptr inbounds nuw i8, ptr %14, i64 32
  store i64 %28, ptr %46, align 8, !tbaa !35
  %47 = getelementptr inbounds nuw i8, ptr %14, i64 40
  store i64 %10, ptr %47, align 8, !tbaa !35
  %48 = getelementptr inbounds nuw i8, ptr %14, i64 48
  store i64 %11, ptr %48, align 8, !tbaa !35
  %49 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store i64 %12, ptr %49, align 8, !tbaa !35
  %50 = getelementptr inbounds nuw i8, ptr %14, i64 64
  store i64 %9, ptr %50, align 8, !tbaa !35
  %51 = getelementptr inbounds nuw i8, ptr %14, i64 72
  store i64 %6, ptr %51, align 8, !tbaa !35
  %52 = getelementptr inbounds nuw i8, ptr %14, i64 80
  store i64 %26, ptr %52, align 8, !tbaa !35
  %53 = getelementptr inbounds nuw i8, ptr %14, i64 88
  store i64 %25, ptr %53, align 8, !tbaa !35
  %54 = call fastcc i64 @note(ptr noundef %0, ptr noundef %14)
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #19
  br label %79

55:
  %56 = getelementptr i8, ptr %32, i64 -72
  %57 = load i64, ptr %56, align 8, !tbaa !22
  %58 = icmp ult i64 %4, %57
  br i1 %58, label %59, label %60

59:
  store i64 %4, ptr %56, align 8, !tbaa !22
  br label %60

60:
  %61 = getelementptr i8, ptr %32, i64 -64
  %62 = load i64, ptr %61, align 8, !tbaa !23
  %63 = icmp ugt i64 %28, %62
  br i1 %63, label %64, label %65

64:
  store i64 %28, ptr %61, align 8, !tbaa !23
  br label %65

65:
  %66 = getelementptr i8, ptr %32, i64 -16
  %67 = load i64, ptr %66, align 8, !tbaa !32
  %68 = icmp slt i64 %26, %67
  br i1 %68, label %69, label %70

69:
  store i64 %26, ptr %66, align 8, !tbaa !32
  br label %70

70:
  %71 = getelementptr i8, ptr %32, i64 -8
  %72 = load i64, ptr %71, align 8, !tbaa !33
  %73 = icmp sgt i64 %25, %72
  br i1 %73, label %74, label %75

74:
  store i64 %25, ptr %71, align 8, !tbaa !33
  br label %75

75:
  %76 = getelementptr i8, ptr %32, i64 -24
  %77 = load i64, ptr %76, align 8, !tbaa !34
  %78 = add i64 %77, %6
  store i64 %78, ptr %76, align 8, !tbaa !34
  br label %79

79:
  %80 = phi i64 [ %1, %13 ], [ %54, %42 ], [ %1, %75 ]
  ret i64 %80
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

define linkonce_odr noundef zeroext i1 @xad_footprints_can_read(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #8 {
  %3 = load i64, ptr %0, align 8, !tbaa !36
  %4 = sub i64 %1, %3
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i64, ptr %5, align 8, !tbaa !38
  %7 = icmp uge i64 %4, %6
  %8 = add i64 %4, 8
  %9 = icmp ugt i64 %8, %6
  %10 = or i1 %7, %9
  br i1 %10, label %11, label %13

11:
  %12 = tail call fastcc zeroext i1 @move_window(ptr noundef nonnull %0, i64 noundef %1)
  br label %13

13:
  %14 = phi i1 [ true, %2 ], [ %12, %11 ]
  ret i1 %14
}

define internal fastcc noundef zeroext i1 @move_window(ptr noundef captures(none) %0, i64 noundef %1) unnamed_addr #9 {
  %3 = and i64 %1, -4096
  %4 = add i64 %1, 4103
  %5 = and i64 %4, -4096
  %6 = icmp ugt i64 %5, %3
  br i1 %6, label %7, label %48

7:
  %8 = tail call ptr @__errno_location() #20
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = inttoptr i64 %3 to ptr
  %11 = sub nuw i64 %5, %3
  %12 = tail call i32 @madvise(ptr noundef %10, i64 noundef %11, i32 noundef 22) #19
  %13 = icmp eq i32 %12, 0
  store i32 %9, ptr %8, align 4, !tbaa !3
  br i1 %13, label %14, label %48

14:
  %15 = load i64, ptr %0, align 8, !tbaa !36
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load i64, ptr %16, align 8, !tbaa !38
  %18 = add i64 %17, %15
  %19 = icmp ne i64 %17, 0
  %20 = add i64 %18, 1048576
  %21 = icmp ult i64 %3, %20
  %22 = select i1 %19, i1 %21, i1 false
  %23 = add i64 %5, 1048576
  %24 = icmp ult i64 %15, %23
  %25 = select i1 %22, i1 %24, i1 false
  br i1 %25, label %26, label %45

26:
  %27 = icmp ult i64 %18, %3
  br i1 %27, label %28, label %33

28:
  %29 = inttoptr i64 %18 to ptr
  %30 = sub nuw i64 %3, %18
  %31 = tail call i32 @madvise(ptr noundef %29, i64 noundef %30, i32 noundef 22) #19
  %32 = icmp eq i32 %31, 0
  store i32 %9, ptr %8, align 4, !tbaa !3
  br i1 %32, label %33, label %45

33:
  %34 = icmp ult i64 %5, %15
  br i1 %34, label %36, label %35

35:
  store i32 %9, ptr %8, align 4, !tbaa !3
  br label %41

36:
  %37 = inttoptr i64 %5 to ptr
  %38 = sub nuw i64 %15, %5
  %39 = tail call i32 @madvise(ptr noundef nonnull %37, i64 noundef %38, i32 noundef 22) #19
  %40 = icmp eq i32 %39, 0
  store i32 %9, ptr %8, align 4, !tbaa !3
  br i1 %40, label %41, label %45

41:
  %42 = tail call i64 @llvm.umin.i64(i64 %15, i64 %3)
  %43 = tail call i64 @llvm.umax.i64(i64 %18, i64 %5)
  %44 = sub i64 %43, %42
  br label %45

45:
  %46 = phi i64 [ %44, %41 ], [ %11, %36 ], [ %11, %28 ], [ %11, %14 ]
  %47 = phi i64 [ %42, %41 ], [ %3, %36 ], [ %3, %28 ], [ %3, %14 ]
  store i64 %47, ptr %0, align 8, !tbaa !35
  store i64 %46, ptr %16, align 8, !tbaa !35
  br label %48

48:
  %49 = phi i1 [ true, %45 ], [ false, %7 ], [ false, %2 ]
  ret i1 %49
}

define linkonce_odr i64 @xad_footprints_count(ptr noundef readonly captures(none) %0) local_unnamed_addr #10 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8, !tbaa !13
  ret i64 %3
}

define linkonce_odr ptr @xad_footprints_block(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #10 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw %struct.Block, ptr %3, i64 %1
  ret ptr %4
}

define linkonce_odr noundef zeroext i1 @xad_footprints_are_separate(ptr noundef captures(none) %0) local_unnamed_addr #11 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load i8, ptr %2, align 8, !tbaa !16, !range !39, !noundef !40
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %48, label %5

5:
  %6 = tail call fastcc zeroext i1 @any_overlap(ptr noundef nonnull %0, ptr noundef nonnull @are_two_names)
  br i1 %6, label %48, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !13
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %44, label %11

11:
  %12 = load ptr, ptr %0, align 8, !tbaa !7
  br label %13

13:
  %14 = phi i64 [ %38, %37 ], [ %9, %11 ]
  %15 = phi ptr [ %39, %37 ], [ %12, %11 ]
  %16 = phi ptr [ %41, %37 ], [ %12, %11 ]
  %17 = phi i64 [ %40, %37 ], [ 0, %11 ]
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !20
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %26

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %23 = load i64, ptr %22, align 8, !tbaa !26
  %24 = and i64 %23, 4
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %37, label %48

26:
  %27 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %28 = load i64, ptr %27, align 8, !tbaa !22
  %29 = add i64 %28, %19
  store i64 %29, ptr %27, align 8, !tbaa !22
  %30 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %31 = load i64, ptr %30, align 8, !tbaa !23
  %32 = add i64 %31, %19
  store i64 %32, ptr %30, align 8, !tbaa !23
  %33 = add i64 %17, 1
  %34 = getelementptr inbounds nuw %struct.Block, ptr %15, i64 %17
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(96) %34, ptr noundef nonnull align 8 dereferenceable(96) %16, i64 96, i1 false), !tbaa.struct !41
  %35 = load ptr, ptr %0, align 8, !tbaa !7
  %36 = load i64, ptr %8, align 8, !tbaa !13
  br label %37

37:
  %38 = phi i64 [ %36, %26 ], [ %14, %21 ]
  %39 = phi ptr [ %35, %26 ], [ %15, %21 ]
  %40 = phi i64 [ %33, %26 ], [ %17, %21 ]
  %41 = getelementptr inbounds nuw i8, ptr %16, i64 96
  %42 = getelementptr inbounds nuw %struct.Block, ptr %39, i64 %38
  %43 = icmp ult ptr %41, %42
  br i1 %43, label %13, label %44, !llvm.loop !42

44:
  %45 = phi i64 [ 0, %7 ], [ %40, %37 ]
  store i64 %45, ptr %8, align 8, !tbaa !13
  %46 = tail call fastcc zeroext i1 @any_overlap(ptr noundef nonnull %0, ptr noundef nonnull @are_two_names)
  %47 = xor i1 %46, true
  br label %48

48:
  %49 = phi i1 [ false, %1 ], [ false, %5 ], [ %47, %44 ], [ false, %21 ]
  ret i1 %49
}

define internal fastcc noundef zeroext i1 @any_overlap(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #12 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !13
  %6 = mul nuw nsw i64 %5, 96
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 %6
  %8 = icmp ugt i64 %5, 1
  br i1 %8, label %9, label %31

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 96
  br label %11

11:
  %12 = phi ptr [ %28, %27 ], [ %10, %9 ]
  %13 = phi ptr [ %12, %27 ], [ %3, %9 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %15 = load i64, ptr %14, align 8, !tbaa !22
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 120
  %17 = load i64, ptr %16, align 8, !tbaa !22
  %18 = icmp eq i64 %15, %17
  br i1 %18, label %21, label %19

19:
  %20 = icmp ult i64 %15, %17
  br i1 %20, label %27, label %30

21:
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %23 = load i64, ptr %22, align 8, !tbaa !24
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 136
  %25 = load i64, ptr %24, align 8, !tbaa !24
  %26 = icmp ugt i64 %23, %25
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 96
  %29 = icmp ult ptr %28, %7
  br i1 %29, label %11, label %31, !llvm.loop !43

30:
  tail call void @qsort(ptr noundef %3, i64 noundef %5, i64 noundef 96, ptr noundef nonnull @by_address)
  br label %31

31:
  %32 = icmp eq i64 %5, 0
  br i1 %32, label %86, label %33

33:
  %34 = ptrtoint ptr %3 to i64
  br label %35

35:
  %36 = phi ptr [ %3, %33 ], [ %84, %83 ]
  %37 = ptrtoint ptr %36 to i64
  %38 = sub i64 %37, %34
  %39 = icmp sgt i64 %38, 96
  br i1 %39, label %40, label %70

40:
  %41 = getelementptr inbounds i8, ptr %36, i64 -168
  %42 = load i64, ptr %41, align 8, !tbaa !22
  %43 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %44 = load i64, ptr %43, align 8, !tbaa !22
  %45 = icmp eq i64 %42, %44
  br i1 %45, label %46, label %70

46:
  %47 = getelementptr inbounds i8, ptr %36, i64 -160
  %48 = load i64, ptr %47, align 8, !tbaa !23
  %49 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %50 = load i64, ptr %49, align 8, !tbaa !23
  %51 = icmp ult i64 %48, %50
  br i1 %51, label %70, label %52

52:
  %53 = getelementptr inbounds i8, ptr %36, i64 -152
  %54 = load i64, ptr %53, align 8, !tbaa !24
  %55 = getelementptr inbounds nuw i8, ptr %36, i64 40
  %56 = load i64, ptr %55, align 8, !tbaa !24
  %57 = icmp eq i64 %54, %56
  br i1 %57, label %58, label %70

58:
  %59 = getelementptr inbounds i8, ptr %36, i64 -136
  %60 = load i64, ptr %59, align 8, !tbaa !26
  %61 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %62 = load i64, ptr %61, align 8, !tbaa !26
  %63 = icmp eq i64 %60, %62
  br i1 %63, label %64, label %70

64:
  %65 = getelementptr inbounds i8, ptr %36, i64 -184
  %66 = load i64, ptr %65, align 8, !tbaa !20
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %68 = load i64, ptr %67, align 8, !tbaa !20
  %69 = icmp eq i64 %66, %68
  br i1 %69, label %83, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %36, i64 32
  br label %72

72:
  %73 = phi ptr [ %36, %70 ], [ %74, %81 ]
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 96
  %75 = icmp ult ptr %74, %7
  br i1 %75, label %76, label %83

76:
  %77 = getelementptr inbounds nuw i8, ptr %73, i64 120
  %78 = load i64, ptr %77, align 8, !tbaa !22
  %79 = load i64, ptr %71, align 8, !tbaa !23
  %80 = icmp ult i64 %78, %79
  br i1 %80, label %81, label %83

81:
  %82 = tail call zeroext i1 %1(ptr noundef nonnull %36, ptr noundef nonnull %74), !callees !44
  br i1 %82, label %86, label %72, !llvm.loop !45

83:
  %84 = getelementptr inbounds nuw i8, ptr %36, i64 96
  %85 = icmp ult ptr %84, %7
  br i1 %85, label %35, label %86, !llvm.loop !46

86:
  %87 = phi i1 [ true, %81 ], [ false, %31 ], [ false, %83 ]
  ret i1 %87
}

define internal zeroext i1 @are_two_names(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #10 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !21
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !21
  %9 = icmp eq i64 %6, %8
  %10 = load i64, ptr %3, align 8, !tbaa !26
  %11 = load i64, ptr %4, align 8, !tbaa !26
  br i1 %9, label %12, label %20

12:
  %13 = lshr i64 %11, 7
  %14 = lshr i64 %10, 7
  %15 = icmp eq i64 %14, %13
  %16 = icmp eq i64 %14, 0
  %17 = or i1 %15, %16
  %18 = icmp eq i64 %13, 0
  %19 = or i1 %18, %17
  br i1 %19, label %28, label %20

20:
  %21 = and i64 %10, 8
  %22 = and i64 %21, %11
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %28, label %24

24:
  %25 = or i64 %11, %10
  %26 = and i64 %25, 2
  %27 = icmp ne i64 %26, 0
  br label %28

28:
  %29 = phi i1 [ false, %20 ], [ false, %12 ], [ %27, %24 ]
  ret i1 %29
}

define linkonce_odr noundef zeroext i1 @xad_footprints_conflict(ptr noundef readonly captures(none) %0) local_unnamed_addr #11 {
  %2 = load ptr, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !13
  %5 = mul nuw nsw i64 %4, 96
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 %5
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %78, label %8

8:
  %9 = phi ptr [ %76, %75 ], [ %2, %1 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %11 = load i64, ptr %10, align 8, !tbaa !26
  %12 = and i64 %11, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %75, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 48
  br label %19

19:
  %20 = phi ptr [ %2, %14 ], [ %73, %72 ]
  %21 = icmp eq ptr %9, %20
  br i1 %21, label %72, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 56
  %24 = load i64, ptr %23, align 8, !tbaa !26
  %25 = or i64 %24, %11
  %26 = and i64 %25, 32
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %35, label %28

28:
  %29 = load i64, ptr %9, align 8, !tbaa !17
  %30 = load i64, ptr %20, align 8, !tbaa !17
  %31 = icmp ne i64 %29, %30
  %32 = and i64 %25, 64
  %33 = icmp eq i64 %32, 0
  %34 = and i1 %33, %31
  br i1 %34, label %72, label %35

35:
  %36 = load i64, ptr %15, align 8, !tbaa !21
  %37 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %38 = load i64, ptr %37, align 8, !tbaa !21
  %39 = icmp eq i64 %36, %38
  br i1 %39, label %40, label %51

40:
  %41 = load i64, ptr %16, align 8, !tbaa !20
  %42 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %43 = load i64, ptr %42, align 8, !tbaa !20
  %44 = icmp eq i64 %41, %43
  br i1 %44, label %45, label %51

45:
  %46 = load i64, ptr %17, align 8, !tbaa !24
  %47 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %48 = load i64, ptr %47, align 8, !tbaa !24
  %49 = and i64 %48, %46
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %51, label %72

51:
  %52 = load i64, ptr %18, align 8, !tbaa !25
  %53 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %54 = load i64, ptr %53, align 8, !tbaa !24
  %55 = and i64 %54, %52
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %72, label %57

57:
  %58 = load i64, ptr %16, align 8, !tbaa !20
  %59 = icmp eq i64 %58, 0
  br i1 %59, label %64, label %60

60:
  %61 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %62 = load i64, ptr %61, align 8, !tbaa !20
  %63 = icmp eq i64 %58, %62
  br i1 %63, label %72, label %64

64:
  %65 = load i64, ptr %20, align 8, !tbaa !17
  %66 = load i64, ptr %9, align 8, !tbaa !17
  %67 = icmp ugt i64 %65, %66
  br i1 %67, label %72, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %70 = load i64, ptr %69, align 8, !tbaa !23
  %71 = icmp ult i64 %66, %70
  br i1 %71, label %84, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %20, i64 96
  %74 = icmp ult ptr %73, %6
  br i1 %74, label %19, label %75, !llvm.loop !47

75:
  %76 = getelementptr inbounds nuw i8, ptr %9, i64 96
  %77 = icmp ult ptr %76, %6
  br i1 %77, label %8, label %78, !llvm.loop !48

78:
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %80 = load i8, ptr %79, align 8, !tbaa !16, !range !39, !noundef !40
  %81 = trunc nuw i8 %80 to i1
  br i1 %81, label %84, label %82

82:
  %83 = tail call fastcc zeroext i1 @any_overlap(ptr noundef nonnull %0, ptr noundef nonnull @disagree)
  br label %84

84:
  %85 = phi i1 [ %83, %82 ], [ true, %78 ], [ true, %68 ]
  ret i1 %85
}

define internal zeroext i1 @disagree(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #10 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load i64, ptr %3, align 8, !tbaa !26
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %6 = load i64, ptr %5, align 8, !tbaa !26
  %7 = or i64 %6, %4
  %8 = and i64 %7, 32
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %17, label %10

10:
  %11 = load i64, ptr %0, align 8, !tbaa !17
  %12 = load i64, ptr %1, align 8, !tbaa !17
  %13 = icmp ne i64 %11, %12
  %14 = and i64 %7, 64
  %15 = icmp eq i64 %14, 0
  %16 = and i1 %15, %13
  br i1 %16, label %51, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load i64, ptr %18, align 8, !tbaa !21
  %20 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %21 = load i64, ptr %20, align 8, !tbaa !21
  %22 = icmp eq i64 %19, %21
  br i1 %22, label %23, label %36

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %25 = load i64, ptr %24, align 8, !tbaa !20
  %26 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %27 = load i64, ptr %26, align 8, !tbaa !20
  %28 = icmp eq i64 %25, %27
  br i1 %28, label %29, label %36

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %31 = load i64, ptr %30, align 8, !tbaa !24
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %33 = load i64, ptr %32, align 8, !tbaa !24
  %34 = and i64 %33, %31
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %36, label %51

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %38 = load i64, ptr %37, align 8, !tbaa !25
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %40 = load i64, ptr %39, align 8, !tbaa !24
  %41 = and i64 %40, %38
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %51, label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %45 = load i64, ptr %44, align 8, !tbaa !20
  %46 = icmp eq i64 %45, 0
  br i1 %46, label %51, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %49 = load i64, ptr %48, align 8, !tbaa !20
  %50 = icmp ne i64 %45, %49
  br label %51

51:
  %52 = phi i1 [ false, %10 ], [ false, %29 ], [ false, %36 ], [ true, %43 ], [ %50, %47 ]
  ret i1 %52
}

define linkonce_odr noundef zeroext i1 @xad_footprints_are_clear(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1) local_unnamed_addr #11 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !13
  %6 = mul nuw nsw i64 %5, 96
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 %6
  %8 = icmp eq i64 %5, 0
  br i1 %8, label %28, label %9

9:
  %10 = phi ptr [ %26, %25 ], [ %3, %2 ]
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 64
  %12 = load i64, ptr %11, align 8, !tbaa !49
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %25, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %16 = load i64, ptr %15, align 8, !tbaa !23
  %17 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %18 = load i64, ptr %17, align 8, !tbaa !22
  %19 = sub i64 %16, %18
  %20 = udiv i64 %19, %12
  %21 = getelementptr inbounds nuw i8, ptr %10, i64 72
  %22 = load i64, ptr %21, align 8, !tbaa !50
  %23 = shl i64 %22, 4
  %24 = icmp ugt i64 %20, %23
  br i1 %24, label %36, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 96
  %27 = icmp ult ptr %26, %7
  br i1 %27, label %9, label %28, !llvm.loop !51

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %30 = load i8, ptr %29, align 8, !tbaa !16, !range !39, !noundef !40
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %36, label %32

32:
  %33 = tail call fastcc zeroext i1 @are_clear(ptr noundef nonnull %0, i64 noundef -1, i1 noundef zeroext %1)
  br i1 %33, label %36, label %34

34:
  %35 = tail call fastcc zeroext i1 @are_clear(ptr noundef nonnull %0, i64 noundef 0, i1 noundef zeroext %1)
  br label %36

36:
  %37 = phi i1 [ %35, %34 ], [ false, %28 ], [ true, %32 ], [ false, %14 ]
  ret i1 %37
}

define internal fastcc noundef zeroext i1 @are_clear(ptr noundef readonly captures(none) %0, i64 noundef range(i64 -1, 1) %1, i1 noundef zeroext %2) unnamed_addr #12 {
  %4 = alloca %struct.Block, align 8
  %5 = alloca %struct.Footprints, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #19
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store ptr %6, ptr %5, align 8, !tbaa !7
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %7, align 8, !tbaa !13
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i64 20, ptr %8, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr null, ptr %9, align 8, !tbaa !15
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 32
  store i8 0, ptr %10, align 8, !tbaa !16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !13
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %24, label %14

14:
  %15 = load ptr, ptr %0, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %20 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 64
  br label %29

24:
  %25 = call zeroext i1 @xad_footprints_conflict(ptr noundef nonnull %5)
  %26 = xor i1 %2, true
  %27 = or i1 %25, %26
  %28 = xor i1 %25, true
  br i1 %27, label %131, label %129

29:
  %30 = phi ptr [ %15, %14 ], [ %124, %123 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 64
  %32 = load i64, ptr %31, align 8, !tbaa !27
  %33 = icmp eq i64 %32, 0
  br i1 %33, label %34, label %36

34:
  %35 = call fastcc ptr @append(ptr noundef nonnull %5, ptr noundef nonnull %30)
  br label %123

36:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %37 = getelementptr inbounds nuw i8, ptr %30, i64 80
  %38 = load i64, ptr %37, align 8, !tbaa !35
  %39 = getelementptr inbounds nuw i8, ptr %30, i64 88
  %40 = load i64, ptr %39, align 8, !tbaa !35
  %41 = load i64, ptr %7, align 8, !tbaa !13
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %62, label %43

43:
  %44 = load ptr, ptr %5, align 8, !tbaa !7
  %45 = getelementptr %struct.Block, ptr %44, i64 %41
  %46 = getelementptr i8, ptr %45, i64 -96
  %47 = icmp eq ptr %46, null
  br i1 %47, label %62, label %48

48:
  %49 = getelementptr i8, ptr %45, i64 -40
  %50 = load i64, ptr %49, align 8, !tbaa !26
  %51 = getelementptr inbounds nuw i8, ptr %30, i64 56
  %52 = load i64, ptr %51, align 8, !tbaa !26
  %53 = or i64 %52, 64
  %54 = icmp eq i64 %50, %53
  br i1 %54, label %55, label %61

55:
  %56 = getelementptr i8, ptr %45, i64 -56
  %57 = load i64, ptr %56, align 8, !tbaa !24
  %58 = getelementptr inbounds nuw i8, ptr %30, i64 40
  %59 = load i64, ptr %58, align 8, !tbaa !24
  %60 = icmp eq i64 %57, %59
  br i1 %60, label %62, label %61

61:
  br label %62

62:
  %63 = phi ptr [ null, %61 ], [ %46, %55 ], [ null, %43 ], [ null, %36 ]
  %64 = getelementptr inbounds nuw i8, ptr %30, i64 24
  %65 = load i64, ptr %64, align 8, !tbaa !22
  %66 = getelementptr inbounds nuw i8, ptr %30, i64 32
  %67 = load i64, ptr %66, align 8, !tbaa !23
  %68 = icmp ult i64 %65, %67
  br i1 %68, label %69, label %122

69:
  %70 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %71 = getelementptr inbounds nuw i8, ptr %30, i64 40
  %72 = getelementptr inbounds nuw i8, ptr %30, i64 48
  %73 = getelementptr inbounds nuw i8, ptr %30, i64 56
  br label %74

74:
  %75 = phi ptr [ %63, %69 ], [ %118, %117 ]
  %76 = phi i64 [ %65, %69 ], [ %119, %117 ]
  %77 = load i8, ptr %10, align 8, !tbaa !16, !range !39, !noundef !40
  %78 = trunc nuw i8 %77 to i1
  br i1 %78, label %122, label %79

79:
  %80 = inttoptr i64 %76 to ptr
  %81 = load i64, ptr %80, align 1
  %82 = load i64, ptr %70, align 8, !tbaa !20
  %83 = add i64 %82, %76
  %84 = inttoptr i64 %83 to ptr
  %85 = load i64, ptr %84, align 1
  %86 = add i64 %81, %38
  %87 = add i64 %81, %40
  %88 = icmp eq i64 %85, 0
  %89 = sub i64 %85, %81
  %90 = select i1 %88, i64 0, i64 %89
  %91 = icmp ult i64 %87, 4097
  br i1 %91, label %117, label %92

92:
  %93 = icmp eq ptr %75, null
  br i1 %93, label %109, label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %75, i64 32
  %96 = load i64, ptr %95, align 8, !tbaa !23
  %97 = icmp ult i64 %86, %96
  %98 = sub nuw i64 %86, %96
  %99 = icmp ugt i64 %98, %1
  %100 = select i1 %97, i1 true, i1 %99
  br i1 %100, label %109, label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %75, i64 8
  %103 = load i64, ptr %102, align 8, !tbaa !20
  %104 = icmp eq i64 %90, %103
  br i1 %104, label %105, label %109

105:
  store i64 %87, ptr %95, align 8, !tbaa !23
  %106 = load i64, ptr %75, align 8, !tbaa !17
  %107 = icmp ult i64 %81, %106
  br i1 %107, label %108, label %117

108:
  store i64 %81, ptr %75, align 8, !tbaa !17
  br label %117

109:
  %110 = load i64, ptr %7, align 8, !tbaa !13
  %111 = xor i64 %110, -1
  store i64 %81, ptr %4, align 8, !tbaa !17
  store i64 %90, ptr %16, align 8, !tbaa !20
  store i64 %111, ptr %17, align 8, !tbaa !21
  store i64 %86, ptr %18, align 8, !tbaa !22
  store i64 %87, ptr %19, align 8, !tbaa !23
  %112 = load i64, ptr %71, align 8, !tbaa !24
  store i64 %112, ptr %20, align 8, !tbaa !24
  %113 = load i64, ptr %72, align 8, !tbaa !25
  store i64 %113, ptr %21, align 8, !tbaa !25
  %114 = load i64, ptr %73, align 8, !tbaa !26
  %115 = or i64 %114, 64
  store i64 %115, ptr %22, align 8, !tbaa !26
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(32) %23, i8 0, i64 32, i1 false)
  %116 = call fastcc ptr @append(ptr noundef nonnull %5, ptr noundef nonnull %4)
  br label %117

117:
  %118 = phi ptr [ %75, %79 ], [ %75, %108 ], [ %75, %105 ], [ %116, %109 ]
  %119 = add i64 %76, %32
  %120 = load i64, ptr %66, align 8, !tbaa !23
  %121 = icmp ult i64 %119, %120
  br i1 %121, label %74, label %122, !llvm.loop !52

122:
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br label %123

123:
  %124 = getelementptr inbounds nuw i8, ptr %30, i64 96
  %125 = load ptr, ptr %0, align 8, !tbaa !7
  %126 = load i64, ptr %11, align 8, !tbaa !13
  %127 = getelementptr inbounds nuw %struct.Block, ptr %125, i64 %126
  %128 = icmp ult ptr %124, %127
  br i1 %128, label %29, label %24, !llvm.loop !53

129:
  %130 = call zeroext i1 @xad_footprints_are_separate(ptr noundef nonnull %5)
  br label %131

131:
  %132 = phi i1 [ %28, %24 ], [ %130, %129 ]
  %133 = load ptr, ptr %9, align 8, !tbaa !15
  %134 = icmp eq ptr %133, null
  br i1 %134, label %137, label %135

135:
  %136 = load ptr, ptr %5, align 8, !tbaa !7
  call void @free(ptr noundef %136) #19
  br label %137

137:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #19
  ret i1 %132
}

define internal fastcc ptr @append(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #13 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !13
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !14
  %7 = icmp eq i64 %4, %6
  br i1 %7, label %8, label %14

8:
  %9 = tail call fastcc zeroext i1 @grow(ptr noundef nonnull %0)
  br i1 %9, label %10, label %12

10:
  %11 = load i64, ptr %3, align 8, !tbaa !13
  br label %14

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i8 1, ptr %13, align 8, !tbaa !16
  br label %82

14:
  %15 = phi i64 [ %11, %10 ], [ %4, %2 ]
  %16 = load ptr, ptr %0, align 8, !tbaa !7
  %17 = add i64 %15, 1
  store i64 %17, ptr %3, align 8, !tbaa !13
  %18 = getelementptr inbounds nuw %struct.Block, ptr %16, i64 %15
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(96) %18, ptr noundef nonnull align 8 dereferenceable(96) %1, i64 96, i1 false), !tbaa.struct !41
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !15
  %21 = icmp eq ptr %20, null
  %22 = load i64, ptr %3, align 8, !tbaa !13
  br i1 %21, label %78, label %23

23:
  %24 = trunc i64 %22 to i32
  %25 = load i64, ptr %5, align 8, !tbaa !14
  %26 = shl i64 %25, 1
  %27 = add i64 %26, -1
  %28 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %29 = load i64, ptr %28, align 8, !tbaa !21
  %30 = mul i64 %29, -7046029254386353131
  %31 = lshr i64 %30, 32
  %32 = and i64 %31, %27
  %33 = getelementptr inbounds nuw i32, ptr %20, i64 %32
  %34 = load i32, ptr %33, align 4, !tbaa !3
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %75, label %36

36:
  %37 = load ptr, ptr %0, align 8, !tbaa !7
  %38 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %39 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 64
  br label %41

41:
  %42 = phi i32 [ %34, %36 ], [ %73, %69 ]
  %43 = phi i64 [ %32, %36 ], [ %71, %69 ]
  %44 = add i32 %42, -1
  %45 = zext i32 %44 to i64
  %46 = getelementptr inbounds nuw %struct.Block, ptr %37, i64 %45
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 16
  %48 = load i64, ptr %47, align 8, !tbaa !21
  %49 = icmp eq i64 %48, %29
  br i1 %49, label %50, label %69

50:
  %51 = load i64, ptr %46, align 8, !tbaa !17
  %52 = load i64, ptr %1, align 8, !tbaa !17
  %53 = icmp eq i64 %51, %52
  br i1 %53, label %54, label %69

54:
  %55 = getelementptr inbounds nuw i8, ptr %46, i64 40
  %56 = load i64, ptr %55, align 8, !tbaa !24
  %57 = load i64, ptr %38, align 8, !tbaa !24
  %58 = icmp eq i64 %56, %57
  br i1 %58, label %59, label %69

59:
  %60 = getelementptr inbounds nuw i8, ptr %46, i64 56
  %61 = load i64, ptr %60, align 8, !tbaa !26
  %62 = load i64, ptr %39, align 8, !tbaa !26
  %63 = icmp eq i64 %61, %62
  br i1 %63, label %64, label %69

64:
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 64
  %66 = load i64, ptr %65, align 8, !tbaa !27
  %67 = load i64, ptr %40, align 8, !tbaa !27
  %68 = icmp eq i64 %66, %67
  br i1 %68, label %75, label %69

69:
  %70 = add i64 %43, 1
  %71 = and i64 %70, %27
  %72 = getelementptr inbounds nuw i32, ptr %20, i64 %71
  %73 = load i32, ptr %72, align 4, !tbaa !3
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %75, label %41, !llvm.loop !28

75:
  %76 = phi i64 [ %32, %23 ], [ %43, %64 ], [ %71, %69 ]
  %77 = getelementptr inbounds nuw i32, ptr %20, i64 %76
  store i32 %24, ptr %77, align 4, !tbaa !3
  br label %78

78:
  %79 = load ptr, ptr %0, align 8, !tbaa !7
  %80 = getelementptr %struct.Block, ptr %79, i64 %22
  %81 = getelementptr i8, ptr %80, i64 -96
  br label %82

82:
  %83 = phi ptr [ %81, %78 ], [ null, %12 ]
  ret ptr %83
}

define internal fastcc noundef zeroext i1 @grow(ptr noundef captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8, !tbaa !15
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !14
  %8 = shl i64 %7, 2
  br label %9

9:
  %10 = phi i64 [ %8, %5 ], [ 256, %1 ]
  %11 = mul i64 %10, 104
  %12 = tail call noalias ptr @malloc(i64 noundef %11) #21
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %85

14:
  %15 = load ptr, ptr %0, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load i64, ptr %16, align 8, !tbaa !13
  %18 = mul i64 %17, 96
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %12, ptr align 8 %15, i64 %18, i1 false)
  br i1 %4, label %21, label %19

19:
  tail call void @free(ptr noundef %15) #19
  %20 = load i64, ptr %16, align 8, !tbaa !13
  br label %21

21:
  %22 = phi i64 [ %17, %14 ], [ %20, %19 ]
  store ptr %12, ptr %0, align 8, !tbaa !7
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %10, ptr %23, align 8, !tbaa !14
  %24 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %10
  %25 = shl i64 %10, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %24, i8 0, i64 %25, i1 false)
  store ptr %24, ptr %2, align 8, !tbaa !15
  %26 = icmp eq i64 %22, 0
  br i1 %26, label %85, label %27

27:
  %28 = shl i64 %10, 1
  %29 = add i64 %28, -1
  br label %30

30:
  %31 = phi i64 [ 0, %27 ], [ %32, %81 ]
  %32 = add nuw i64 %31, 1
  %33 = trunc i64 %32 to i32
  %34 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %31
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %36 = load i64, ptr %35, align 8, !tbaa !21
  %37 = mul i64 %36, -7046029254386353131
  %38 = lshr i64 %37, 32
  %39 = and i64 %38, %29
  %40 = getelementptr inbounds nuw i32, ptr %24, i64 %39
  %41 = load i32, ptr %40, align 4, !tbaa !3
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %81, label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %45 = getelementptr inbounds nuw i8, ptr %34, i64 56
  %46 = getelementptr inbounds nuw i8, ptr %34, i64 64
  br label %47

47:
  %48 = phi i32 [ %41, %43 ], [ %79, %75 ]
  %49 = phi i64 [ %39, %43 ], [ %77, %75 ]
  %50 = add i32 %48, -1
  %51 = zext i32 %50 to i64
  %52 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %51
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 16
  %54 = load i64, ptr %53, align 8, !tbaa !21
  %55 = icmp eq i64 %54, %36
  br i1 %55, label %56, label %75

56:
  %57 = load i64, ptr %52, align 8, !tbaa !17
  %58 = load i64, ptr %34, align 8, !tbaa !17
  %59 = icmp eq i64 %57, %58
  br i1 %59, label %60, label %75

60:
  %61 = getelementptr inbounds nuw i8, ptr %52, i64 40
  %62 = load i64, ptr %61, align 8, !tbaa !24
  %63 = load i64, ptr %44, align 8, !tbaa !24
  %64 = icmp eq i64 %62, %63
  br i1 %64, label %65, label %75

65:
  %66 = getelementptr inbounds nuw i8, ptr %52, i64 56
  %67 = load i64, ptr %66, align 8, !tbaa !26
  %68 = load i64, ptr %45, align 8, !tbaa !26
  %69 = icmp eq i64 %67, %68
  br i1 %69, label %70, label %75

70:
  %71 = getelementptr inbounds nuw i8, ptr %52, i64 64
  %72 = load i64, ptr %71, align 8, !tbaa !27
  %73 = load i64, ptr %46, align 8, !tbaa !27
  %74 = icmp eq i64 %72, %73
  br i1 %74, label %81, label %75

75:
  %76 = add i64 %49, 1
  %77 = and i64 %76, %29
  %78 = getelementptr inbounds nuw i32, ptr %24, i64 %77
  %79 = load i32, ptr %78, align 4, !tbaa !3
  %80 = icmp eq i32 %79, 0
  br i1 %80, label %81, label %47, !llvm.loop !28

81:
  %82 = phi i64 [ %39, %30 ], [ %49, %70 ], [ %77, %75 ]
  %83 = getelementptr inbounds nuw i32, ptr %24, i64 %82
  store i32 %33, ptr %83, align 4, !tbaa !3
  %84 = icmp eq i64 %32, %22
  br i1 %84, label %85, label %30, !llvm.loop !54

85:
  ret i1 %13
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #14

declare ptr @__errno_location() local_unnamed_addr #15

declare i32 @madvise(ptr noundef, i64 noundef, i32 noundef) local_unnamed_addr #16

define internal range(i32 -1, 2) i32 @by_address(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #10 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i64, ptr %3, align 8, !tbaa !22
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %6 = load i64, ptr %5, align 8, !tbaa !22
  %7 = icmp eq i64 %4, %6
  br i1 %7, label %11, label %8

8:
  %9 = icmp ult i64 %4, %6
  %10 = select i1 %9, i32 -1, i32 1
  br label %17

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %13 = load i64, ptr %12, align 8, !tbaa !24
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !24
  %16 = tail call i32 @llvm.ucmp.i32.i64(i64 %13, i64 %15)
  br label %17

17:
  %18 = phi i32 [ %10, %8 ], [ %16, %11 ]
  ret i32 %18
}

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr noundef captures(none)) local_unnamed_addr #17

declare i64 @llvm.smin.i64(i64, i64) #18

declare i64 @llvm.smax.i64(i64, i64) #18

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i64(i64, i64) #18

declare i64 @llvm.umin.i64(i64, i64) #18

declare i64 @llvm.umax.i64(i64, i64) #18

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { alwaysinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { alwaysinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { nofree "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { nounwind }
attributes #20 = { nounwind willreturn memory(none) }
attributes #21 = { nounwind allocsize(0) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !10, i64 8, !10, i64 16, !11, i64 24, !12, i64 32, !5, i64 40}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"p1 int", !9, i64 0}
!12 = !{!"bool", !5, i64 0}
!13 = !{!8, !10, i64 8}
!14 = !{!8, !10, i64 16}
!15 = !{!8, !11, i64 24}
!16 = !{!8, !12, i64 32}
!17 = !{!18, !10, i64 0}
!18 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !10, i64 32, !10, i64 40, !10, i64 48, !10, i64 56, !19, i64 64}
!19 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24}
!20 = !{!18, !10, i64 8}
!21 = !{!18, !10, i64 16}
!22 = !{!18, !10, i64 24}
!23 = !{!18, !10, i64 32}
!24 = !{!18, !10, i64 40}
!25 = !{!18, !10, i64 48}
!26 = !{!18, !10, i64 56}
!27 = !{!18, !10, i64 64}
!28 = distinct !{!28, !29, !30}
!29 = !{!"llvm.loop.mustprogress"}
!30 = !{!"llvm.loop.unroll.disable"}
!31 = distinct !{!31, !29, !30}
!32 = !{!18, !10, i64 80}
!33 = !{!18, !10, i64 88}
!34 = !{!18, !10, i64 72}
!35 = !{!10, !10, i64 0}
!36 = !{!37, !10, i64 0}
!37 = !{!"", !10, i64 0, !10, i64 8}
!38 = !{!37, !10, i64 8}
!39 = !{i8 0, i8 2}
!40 = !{}
!41 = !{i64 0, i64 8, !35, i64 8, i64 8, !35, i64 16, i64 8, !35, i64 24, i64 8, !35, i64 32, i64 8, !35, i64 40, i64 8, !35, i64 48, i64 8, !35, i64 56, i64 8, !35, i64 64, i64 8, !35, i64 72, i64 8, !35, i64 80, i64 8, !35, i64 88, i64 8, !35}
!42 = distinct !{!42, !29, !30}
!43 = distinct !{!43, !29, !30}
!44 = !{ptr @are_two_names, ptr @disagree}
!45 = distinct !{!45, !29, !30}
!46 = distinct !{!46, !29, !30}
!47 = distinct !{!47, !29, !30}
!48 = distinct !{!48, !29, !30}
!49 = !{!19, !10, i64 0}
!50 = !{!19, !10, i64 8}
!51 = distinct !{!51, !29, !30}
!52 = distinct !{!52, !29, !30}
!53 = distinct !{!53, !29, !30}
!54 = distinct !{!54, !29, !30}
