; Made by `make bodies` from footprints.c (9eecbbb776df071e). Do not edit.

%struct.Block = type { i64, i64, i64, i64, i64, i64, i64, i64 }

define linkonce_odr void @xad_footprints_open(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store ptr %2, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 0, ptr %3, align 8, !tbaa !13
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 24, ptr %4, align 8, !tbaa !14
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
  tail call void @free(ptr noundef %6) #12
  br label %7

7:
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #2

define linkonce_odr void @xad_footprints_note(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #3 {
  %10 = shl i64 %8, 5
  %11 = and i64 %10, 32
  %12 = add i64 %11, %5
  %13 = and i64 %8, 16
  %14 = icmp ne i64 %13, 0
  %15 = icmp ult i64 %4, %12
  %16 = and i1 %14, %15
  br i1 %16, label %17, label %23

17:
  %18 = icmp uge i64 %1, %4
  %19 = icmp ugt i64 %12, %1
  %20 = and i1 %18, %19
  br i1 %20, label %23, label %21

21:
  %22 = add i64 %1, 1
  tail call void @xad_footprints_note(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %1, i64 noundef %22, i64 noundef %6, i64 noundef %7, i64 noundef 32)
  br label %23

23:
  %24 = icmp eq i64 %3, 0
  br i1 %24, label %178, label %25

25:
  %26 = icmp uge i64 %4, %12
  %27 = icmp ult i64 %12, 4097
  %28 = or i1 %26, %27
  br i1 %28, label %178, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %31 = load ptr, ptr %30, align 8, !tbaa !15
  %32 = icmp eq ptr %31, null
  br i1 %32, label %72, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !14
  %36 = shl i64 %35, 1
  %37 = add i64 %36, -1
  %38 = mul i64 %3, -7046029254386353131
  %39 = lshr i64 %38, 32
  %40 = and i64 %37, %39
  %41 = getelementptr inbounds nuw i32, ptr %31, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !3
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %110, label %44

44:
  %45 = load ptr, ptr %0, align 8, !tbaa !7
  br label %46

46:
  %47 = phi i32 [ %42, %44 ], [ %70, %66 ]
  %48 = phi i64 [ %40, %44 ], [ %68, %66 ]
  %49 = add i32 %47, -1
  %50 = zext i32 %49 to i64
  %51 = getelementptr inbounds nuw %struct.Block, ptr %45, i64 %50
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %53 = load i64, ptr %52, align 8, !tbaa !17
  %54 = icmp eq i64 %53, %3
  br i1 %54, label %55, label %66

55:
  %56 = load i64, ptr %51, align 8, !tbaa !19
  %57 = icmp eq i64 %56, %1
  br i1 %57, label %58, label %66

58:
  %59 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %60 = load i64, ptr %59, align 8, !tbaa !20
  %61 = icmp eq i64 %60, %6
  br i1 %61, label %62, label %66

62:
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 56
  %64 = load i64, ptr %63, align 8, !tbaa !21
  %65 = icmp eq i64 %64, %8
  br i1 %65, label %99, label %66

66:
  %67 = add i64 %48, 1
  %68 = and i64 %67, %37
  %69 = getelementptr inbounds nuw i32, ptr %31, i64 %68
  %70 = load i32, ptr %69, align 4, !tbaa !3
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %110, label %46, !llvm.loop !22

72:
  %73 = load ptr, ptr %0, align 8, !tbaa !7
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %75 = load i64, ptr %74, align 8, !tbaa !13
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %110, label %77

77:
  %78 = shl nuw nsw i64 %75, 6
  %79 = getelementptr inbounds nuw i8, ptr %73, i64 %78
  br label %80

80:
  %81 = phi ptr [ %79, %77 ], [ %82, %97 ]
  %82 = getelementptr inbounds i8, ptr %81, i64 -64
  %83 = getelementptr inbounds i8, ptr %81, i64 -48
  %84 = load i64, ptr %83, align 8, !tbaa !17
  %85 = icmp eq i64 %84, %3
  br i1 %85, label %86, label %97

86:
  %87 = load i64, ptr %82, align 8, !tbaa !19
  %88 = icmp eq i64 %87, %1
  br i1 %88, label %89, label %97

89:
  %90 = getelementptr inbounds i8, ptr %81, i64 -24
  %91 = load i64, ptr %90, align 8, !tbaa !20
  %92 = icmp eq i64 %91, %6
  br i1 %92, label %93, label %97

93:
  %94 = getelementptr inbounds i8, ptr %81, i64 -8
  %95 = load i64, ptr %94, align 8, !tbaa !21
  %96 = icmp eq i64 %95, %8
  br i1 %96, label %99, label %97

97:
  %98 = icmp ugt ptr %82, %73
  br i1 %98, label %80, label %110, !llvm.loop !25

99:
  %100 = phi ptr [ %82, %93 ], [ %51, %62 ]
  %101 = getelementptr inbounds nuw i8, ptr %100, i64 24
  %102 = load i64, ptr %101, align 8, !tbaa !26
  %103 = icmp ult i64 %4, %102
  br i1 %103, label %104, label %105

104:
  store i64 %4, ptr %101, align 8, !tbaa !26
  br label %105

105:
  %106 = getelementptr inbounds nuw i8, ptr %100, i64 32
  %107 = load i64, ptr %106, align 8, !tbaa !27
  %108 = icmp ugt i64 %12, %107
  br i1 %108, label %109, label %178

109:
  store i64 %12, ptr %106, align 8, !tbaa !27
  br label %178

110:
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %112 = load i64, ptr %111, align 8, !tbaa !13
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %114 = load i64, ptr %113, align 8, !tbaa !14
  %115 = icmp ult i64 %112, %114
  br i1 %115, label %121, label %116

116:
  %117 = tail call fastcc zeroext i1 @grow(ptr noundef nonnull %0)
  br i1 %117, label %118, label %176

118:
  %119 = load i64, ptr %111, align 8, !tbaa !13
  %120 = load ptr, ptr %30, align 8, !tbaa !15
  br label %121

121:
  %122 = phi ptr [ %120, %118 ], [ %31, %110 ]
  %123 = phi i64 [ %119, %118 ], [ %112, %110 ]
  %124 = load ptr, ptr %0, align 8, !tbaa !7
  %125 = add i64 %123, 1
  store i64 %125, ptr %111, align 8, !tbaa !13
  %126 = getelementptr inbounds nuw %struct.Block, ptr %124, i64 %123
  store i64 %1, ptr %126, align 8, !tbaa !28
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 8
  store i64 %2, ptr %127, align 8, !tbaa !28
  %128 = getelementptr inbounds nuw i8, ptr %126, i64 16
  store i64 %3, ptr %128, align 8, !tbaa !28
  %129 = getelementptr inbounds nuw i8, ptr %126, i64 24
  store i64 %4, ptr %129, align 8, !tbaa !28
  %130 = getelementptr inbounds nuw i8, ptr %126, i64 32
  store i64 %12, ptr %130, align 8, !tbaa !28
  %131 = getelementptr inbounds nuw i8, ptr %126, i64 40
  store i64 %6, ptr %131, align 8, !tbaa !28
  %132 = getelementptr inbounds nuw i8, ptr %126, i64 48
  store i64 %7, ptr %132, align 8, !tbaa !28
  %133 = getelementptr inbounds nuw i8, ptr %126, i64 56
  store i64 %8, ptr %133, align 8, !tbaa !28
  %134 = icmp eq ptr %122, null
  br i1 %134, label %178, label %135

135:
  %136 = load i64, ptr %111, align 8, !tbaa !13
  %137 = trunc i64 %136 to i32
  %138 = load i64, ptr %113, align 8, !tbaa !14
  %139 = shl i64 %138, 1
  %140 = add i64 %139, -1
  %141 = mul i64 %3, -7046029254386353131
  %142 = lshr i64 %141, 32
  %143 = and i64 %140, %142
  %144 = getelementptr inbounds nuw i32, ptr %122, i64 %143
  %145 = load i32, ptr %144, align 4, !tbaa !3
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %173, label %147

147:
  %148 = phi i32 [ %171, %167 ], [ %145, %135 ]
  %149 = phi i64 [ %169, %167 ], [ %143, %135 ]
  %150 = add i32 %148, -1
  %151 = zext i32 %150 to i64
  %152 = getelementptr inbounds nuw %struct.Block, ptr %124, i64 %151
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 16
  %154 = load i64, ptr %153, align 8, !tbaa !17
  %155 = icmp eq i64 %154, %3
  br i1 %155, label %156, label %167

156:
  %157 = load i64, ptr %152, align 8, !tbaa !19
  %158 = icmp eq i64 %157, %1
  br i1 %158, label %159, label %167

159:
  %160 = getelementptr inbounds nuw i8, ptr %152, i64 40
  %161 = load i64, ptr %160, align 8, !tbaa !20
  %162 = icmp eq i64 %161, %6
  br i1 %162, label %163, label %167

163:
  %164 = getelementptr inbounds nuw i8, ptr %152, i64 56
  %165 = load i64, ptr %164, align 8, !tbaa !21
  %166 = icmp eq i64 %165, %8
  br i1 %166, label %173, label %167

167:
  %168 = add i64 %149, 1
  %169 = and i64 %168, %140
  %170 = getelementptr inbounds nuw i32, ptr %122, i64 %169
  %171 = load i32, ptr %170, align 4, !tbaa !3
  %172 = icmp eq i32 %171, 0
  br i1 %172, label %173, label %147, !llvm.loop !22

173:
  %174 = phi i64 [ %143, %135 ], [ %149, %163 ], [ %169, %167 ]
  %175 = getelementptr inbounds nuw i32, ptr %122, i64 %174
  store i32 %137, ptr %175, align 4, !tbaa !3
  br label %178

176:
  %177 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i8 1, ptr %177, align 8, !tbaa !16
  br label %178

178:
  ret void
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
  %11 = mul i64 %10, 72
  %12 = tail call noalias ptr @malloc(i64 noundef %11) #13
  %13 = icmp ne ptr %12, null
  br i1 %13, label %14, label %79

14:
  %15 = load ptr, ptr %0, align 8, !tbaa !7
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load i64, ptr %16, align 8, !tbaa !13
  %18 = shl i64 %17, 6
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %12, ptr align 8 %15, i64 %18, i1 false)
  br i1 %4, label %21, label %19

19:
  tail call void @free(ptr noundef %15) #12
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
  br i1 %26, label %79, label %27

27:
  %28 = shl i64 %10, 1
  %29 = add i64 %28, -1
  br label %30

30:
  %31 = phi i64 [ 0, %27 ], [ %32, %75 ]
  %32 = add nuw i64 %31, 1
  %33 = trunc i64 %32 to i32
  %34 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %31
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %36 = load i64, ptr %35, align 8, !tbaa !17
  %37 = mul i64 %36, -7046029254386353131
  %38 = lshr i64 %37, 32
  %39 = and i64 %38, %29
  %40 = getelementptr inbounds nuw i32, ptr %24, i64 %39
  %41 = load i32, ptr %40, align 4, !tbaa !3
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %75, label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %34, i64 40
  %45 = getelementptr inbounds nuw i8, ptr %34, i64 56
  br label %46

46:
  %47 = phi i32 [ %41, %43 ], [ %73, %69 ]
  %48 = phi i64 [ %39, %43 ], [ %71, %69 ]
  %49 = add i32 %47, -1
  %50 = zext i32 %49 to i64
  %51 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %50
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %53 = load i64, ptr %52, align 8, !tbaa !17
  %54 = icmp eq i64 %53, %36
  br i1 %54, label %55, label %69

55:
  %56 = load i64, ptr %51, align 8, !tbaa !19
  %57 = load i64, ptr %34, align 8, !tbaa !19
  %58 = icmp eq i64 %56, %57
  br i1 %58, label %59, label %69

59:
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %61 = load i64, ptr %60, align 8, !tbaa !20
  %62 = load i64, ptr %44, align 8, !tbaa !20
  %63 = icmp eq i64 %61, %62
  br i1 %63, label %64, label %69

64:
  %65 = getelementptr inbounds nuw i8, ptr %51, i64 56
  %66 = load i64, ptr %65, align 8, !tbaa !21
  %67 = load i64, ptr %45, align 8, !tbaa !21
  %68 = icmp eq i64 %66, %67
  br i1 %68, label %75, label %69

69:
  %70 = add i64 %48, 1
  %71 = and i64 %70, %29
  %72 = getelementptr inbounds nuw i32, ptr %24, i64 %71
  %73 = load i32, ptr %72, align 4, !tbaa !3
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %75, label %46, !llvm.loop !22

75:
  %76 = phi i64 [ %39, %30 ], [ %48, %64 ], [ %71, %69 ]
  %77 = getelementptr inbounds nuw i32, ptr %24, i64 %76
  store i32 %33, ptr %77, align 4, !tbaa !3
  %78 = icmp eq i64 %32, %22
  br i1 %78, label %79, label %30, !llvm.loop !29

79:
  ret i1 %13
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

define linkonce_odr i64 @xad_footprints_count(ptr noundef readonly captures(none) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8, !tbaa !13
  ret i64 %3
}

define linkonce_odr ptr @xad_footprints_block(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw %struct.Block, ptr %3, i64 %1
  ret ptr %4
}

define linkonce_odr noundef zeroext i1 @xad_footprints_are_separate(ptr noundef captures(none) %0) local_unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load i8, ptr %2, align 8, !tbaa !16, !range !30, !noundef !31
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
  %19 = load i64, ptr %18, align 8, !tbaa !32
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %21, label %26

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %23 = load i64, ptr %22, align 8, !tbaa !21
  %24 = and i64 %23, 4
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %37, label %48

26:
  %27 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %28 = load i64, ptr %27, align 8, !tbaa !26
  %29 = add i64 %28, %19
  store i64 %29, ptr %27, align 8, !tbaa !26
  %30 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %31 = load i64, ptr %30, align 8, !tbaa !27
  %32 = add i64 %31, %19
  store i64 %32, ptr %30, align 8, !tbaa !27
  %33 = add i64 %17, 1
  %34 = getelementptr inbounds nuw %struct.Block, ptr %15, i64 %17
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %34, ptr noundef nonnull align 8 dereferenceable(64) %16, i64 64, i1 false), !tbaa.struct !33
  %35 = load ptr, ptr %0, align 8, !tbaa !7
  %36 = load i64, ptr %8, align 8, !tbaa !13
  br label %37

37:
  %38 = phi i64 [ %36, %26 ], [ %14, %21 ]
  %39 = phi ptr [ %35, %26 ], [ %15, %21 ]
  %40 = phi i64 [ %33, %26 ], [ %17, %21 ]
  %41 = getelementptr inbounds nuw i8, ptr %16, i64 64
  %42 = getelementptr inbounds nuw %struct.Block, ptr %39, i64 %38
  %43 = icmp ult ptr %41, %42
  br i1 %43, label %13, label %44, !llvm.loop !34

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

define internal fastcc noundef zeroext i1 @any_overlap(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #7 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !13
  %6 = shl nuw nsw i64 %5, 6
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 %6
  %8 = icmp ugt i64 %5, 1
  br i1 %8, label %9, label %31

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 64
  br label %11

11:
  %12 = phi ptr [ %28, %27 ], [ %10, %9 ]
  %13 = phi ptr [ %12, %27 ], [ %3, %9 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %15 = load i64, ptr %14, align 8, !tbaa !26
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %17 = load i64, ptr %16, align 8, !tbaa !26
  %18 = icmp eq i64 %15, %17
  br i1 %18, label %21, label %19

19:
  %20 = icmp ult i64 %15, %17
  br i1 %20, label %27, label %30

21:
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %23 = load i64, ptr %22, align 8, !tbaa !20
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 104
  %25 = load i64, ptr %24, align 8, !tbaa !20
  %26 = icmp ugt i64 %23, %25
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 64
  %29 = icmp ult ptr %28, %7
  br i1 %29, label %11, label %31, !llvm.loop !35

30:
  tail call void @qsort(ptr noundef %3, i64 noundef %5, i64 noundef 64, ptr noundef nonnull @by_address)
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
  %39 = icmp sgt i64 %38, 64
  br i1 %39, label %40, label %70

40:
  %41 = getelementptr inbounds i8, ptr %36, i64 -104
  %42 = load i64, ptr %41, align 8, !tbaa !26
  %43 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %44 = load i64, ptr %43, align 8, !tbaa !26
  %45 = icmp eq i64 %42, %44
  br i1 %45, label %46, label %70

46:
  %47 = getelementptr inbounds i8, ptr %36, i64 -96
  %48 = load i64, ptr %47, align 8, !tbaa !27
  %49 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %50 = load i64, ptr %49, align 8, !tbaa !27
  %51 = icmp ult i64 %48, %50
  br i1 %51, label %70, label %52

52:
  %53 = getelementptr inbounds i8, ptr %36, i64 -88
  %54 = load i64, ptr %53, align 8, !tbaa !20
  %55 = getelementptr inbounds nuw i8, ptr %36, i64 40
  %56 = load i64, ptr %55, align 8, !tbaa !20
  %57 = icmp eq i64 %54, %56
  br i1 %57, label %58, label %70

58:
  %59 = getelementptr inbounds i8, ptr %36, i64 -72
  %60 = load i64, ptr %59, align 8, !tbaa !21
  %61 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %62 = load i64, ptr %61, align 8, !tbaa !21
  %63 = icmp eq i64 %60, %62
  br i1 %63, label %64, label %70

64:
  %65 = getelementptr inbounds i8, ptr %36, i64 -120
  %66 = load i64, ptr %65, align 8, !tbaa !32
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %68 = load i64, ptr %67, align 8, !tbaa !32
  %69 = icmp eq i64 %66, %68
  br i1 %69, label %83, label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %36, i64 32
  br label %72

72:
  %73 = phi ptr [ %36, %70 ], [ %74, %81 ]
  %74 = getelementptr inbounds nuw i8, ptr %73, i64 64
  %75 = icmp ult ptr %74, %7
  br i1 %75, label %76, label %83

76:
  %77 = getelementptr inbounds nuw i8, ptr %73, i64 88
  %78 = load i64, ptr %77, align 8, !tbaa !26
  %79 = load i64, ptr %71, align 8, !tbaa !27
  %80 = icmp ult i64 %78, %79
  br i1 %80, label %81, label %83

81:
  %82 = tail call zeroext i1 %1(ptr noundef nonnull %36, ptr noundef nonnull %74), !callees !36
  br i1 %82, label %86, label %72, !llvm.loop !37

83:
  %84 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %85 = icmp ult ptr %84, %7
  br i1 %85, label %35, label %86, !llvm.loop !38

86:
  %87 = phi i1 [ true, %81 ], [ false, %31 ], [ false, %83 ]
  ret i1 %87
}

define internal zeroext i1 @are_two_names(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !17
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !17
  %9 = icmp eq i64 %6, %8
  %10 = load i64, ptr %3, align 8, !tbaa !21
  %11 = load i64, ptr %4, align 8, !tbaa !21
  br i1 %9, label %12, label %20

12:
  %13 = lshr i64 %11, 6
  %14 = lshr i64 %10, 6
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

define linkonce_odr noundef zeroext i1 @xad_footprints_conflict(ptr noundef readonly captures(none) %0) local_unnamed_addr #6 {
  %2 = load ptr, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !13
  %5 = shl nuw nsw i64 %4, 6
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 %5
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %75, label %8

8:
  %9 = phi ptr [ %73, %72 ], [ %2, %1 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %11 = load i64, ptr %10, align 8, !tbaa !21
  %12 = and i64 %11, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %72, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 48
  br label %19

19:
  %20 = phi ptr [ %2, %14 ], [ %70, %69 ]
  %21 = icmp eq ptr %9, %20
  br i1 %21, label %69, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 56
  %24 = load i64, ptr %23, align 8, !tbaa !21
  %25 = or i64 %24, %11
  %26 = and i64 %25, 32
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %32, label %28

28:
  %29 = load i64, ptr %9, align 8, !tbaa !19
  %30 = load i64, ptr %20, align 8, !tbaa !19
  %31 = icmp eq i64 %29, %30
  br i1 %31, label %32, label %69

32:
  %33 = load i64, ptr %15, align 8, !tbaa !17
  %34 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !17
  %36 = icmp eq i64 %33, %35
  br i1 %36, label %37, label %48

37:
  %38 = load i64, ptr %16, align 8, !tbaa !32
  %39 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !32
  %41 = icmp eq i64 %38, %40
  br i1 %41, label %42, label %48

42:
  %43 = load i64, ptr %17, align 8, !tbaa !20
  %44 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %45 = load i64, ptr %44, align 8, !tbaa !20
  %46 = and i64 %45, %43
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %48, label %69

48:
  %49 = load i64, ptr %18, align 8, !tbaa !39
  %50 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %51 = load i64, ptr %50, align 8, !tbaa !20
  %52 = and i64 %51, %49
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %69, label %54

54:
  %55 = load i64, ptr %16, align 8, !tbaa !32
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %59 = load i64, ptr %58, align 8, !tbaa !32
  %60 = icmp eq i64 %55, %59
  br i1 %60, label %69, label %61

61:
  %62 = load i64, ptr %20, align 8, !tbaa !19
  %63 = load i64, ptr %9, align 8, !tbaa !19
  %64 = icmp ugt i64 %62, %63
  br i1 %64, label %69, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %67 = load i64, ptr %66, align 8, !tbaa !27
  %68 = icmp ult i64 %63, %67
  br i1 %68, label %81, label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %20, i64 64
  %71 = icmp ult ptr %70, %6
  br i1 %71, label %19, label %72, !llvm.loop !40

72:
  %73 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %74 = icmp ult ptr %73, %6
  br i1 %74, label %8, label %75, !llvm.loop !41

75:
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %77 = load i8, ptr %76, align 8, !tbaa !16, !range !30, !noundef !31
  %78 = trunc nuw i8 %77 to i1
  br i1 %78, label %81, label %79

79:
  %80 = tail call fastcc zeroext i1 @any_overlap(ptr noundef nonnull %0, ptr noundef nonnull @disagree)
  br label %81

81:
  %82 = phi i1 [ %80, %79 ], [ true, %75 ], [ true, %65 ]
  ret i1 %82
}

define internal zeroext i1 @disagree(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = load i64, ptr %3, align 8, !tbaa !21
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %6 = load i64, ptr %5, align 8, !tbaa !21
  %7 = or i64 %6, %4
  %8 = and i64 %7, 32
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %14, label %10

10:
  %11 = load i64, ptr %0, align 8, !tbaa !19
  %12 = load i64, ptr %1, align 8, !tbaa !19
  %13 = icmp eq i64 %11, %12
  br i1 %13, label %14, label %48

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8, !tbaa !17
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %18 = load i64, ptr %17, align 8, !tbaa !17
  %19 = icmp eq i64 %16, %18
  br i1 %19, label %20, label %33

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !32
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = load i64, ptr %23, align 8, !tbaa !32
  %25 = icmp eq i64 %22, %24
  br i1 %25, label %26, label %33

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load i64, ptr %27, align 8, !tbaa !20
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %30 = load i64, ptr %29, align 8, !tbaa !20
  %31 = and i64 %30, %28
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %33, label %48

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %35 = load i64, ptr %34, align 8, !tbaa !39
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %37 = load i64, ptr %36, align 8, !tbaa !20
  %38 = and i64 %37, %35
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %48, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !32
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %48, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %46 = load i64, ptr %45, align 8, !tbaa !32
  %47 = icmp ne i64 %42, %46
  br label %48

48:
  %49 = phi i1 [ false, %26 ], [ false, %10 ], [ false, %33 ], [ true, %40 ], [ %47, %44 ]
  ret i1 %49
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #8

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

define internal range(i32 -1, 2) i32 @by_address(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = load i64, ptr %3, align 8, !tbaa !26
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %6 = load i64, ptr %5, align 8, !tbaa !26
  %7 = icmp eq i64 %4, %6
  br i1 %7, label %11, label %8

8:
  %9 = icmp ult i64 %4, %6
  %10 = select i1 %9, i32 -1, i32 1
  br label %17

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %13 = load i64, ptr %12, align 8, !tbaa !20
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %15 = load i64, ptr %14, align 8, !tbaa !20
  %16 = tail call i32 @llvm.ucmp.i32.i64(i64 %13, i64 %15)
  br label %17

17:
  %18 = phi i32 [ %10, %8 ], [ %16, %11 ]
  ret i32 %18
}

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr noundef captures(none)) local_unnamed_addr #10

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i64(i64, i64) #11

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nofree "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nounwind }
attributes #13 = { nounwind allocsize(0) }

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
!17 = !{!18, !10, i64 16}
!18 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !10, i64 32, !10, i64 40, !10, i64 48, !10, i64 56}
!19 = !{!18, !10, i64 0}
!20 = !{!18, !10, i64 40}
!21 = !{!18, !10, i64 56}
!22 = distinct !{!22, !23, !24}
!23 = !{!"llvm.loop.mustprogress"}
!24 = !{!"llvm.loop.unroll.disable"}
!25 = distinct !{!25, !23, !24}
!26 = !{!18, !10, i64 24}
!27 = !{!18, !10, i64 32}
!28 = !{!10, !10, i64 0}
!29 = distinct !{!29, !23, !24}
!30 = !{i8 0, i8 2}
!31 = !{}
!32 = !{!18, !10, i64 8}
!33 = !{i64 0, i64 8, !28, i64 8, i64 8, !28, i64 16, i64 8, !28, i64 24, i64 8, !28, i64 32, i64 8, !28, i64 40, i64 8, !28, i64 48, i64 8, !28, i64 56, i64 8, !28}
!34 = distinct !{!34, !23, !24}
!35 = distinct !{!35, !23, !24}
!36 = !{ptr @are_two_names, ptr @disagree}
!37 = distinct !{!37, !23, !24}
!38 = distinct !{!38, !23, !24}
!39 = !{!18, !10, i64 48}
!40 = distinct !{!40, !23, !24}
!41 = distinct !{!41, !23, !24}
