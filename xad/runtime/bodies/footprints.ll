; Made by `make bodies` from footprints.c (171fba111172d1d2). Do not edit.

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
  tail call void @free(ptr noundef %6) #13
  br label %7

7:
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #2

define linkonce_odr void @xad_footprints_note(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #3 {
  %10 = shl i64 %8, 5
  %11 = and i64 %10, 32
  %12 = add i64 %11, %5
  %13 = icmp eq i64 %3, 0
  br i1 %13, label %167, label %14

14:
  %15 = icmp uge i64 %4, %12
  %16 = icmp ult i64 %12, 4097
  %17 = or i1 %15, %16
  br i1 %17, label %167, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !15
  %21 = icmp eq ptr %20, null
  br i1 %21, label %61, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !14
  %25 = shl i64 %24, 1
  %26 = add i64 %25, -1
  %27 = mul i64 %3, -7046029254386353131
  %28 = lshr i64 %27, 32
  %29 = and i64 %26, %28
  %30 = getelementptr inbounds nuw i32, ptr %20, i64 %29
  %31 = load i32, ptr %30, align 4, !tbaa !3
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %99, label %33

33:
  %34 = load ptr, ptr %0, align 8, !tbaa !7
  br label %35

35:
  %36 = phi i32 [ %31, %33 ], [ %59, %55 ]
  %37 = phi i64 [ %29, %33 ], [ %57, %55 ]
  %38 = add i32 %36, -1
  %39 = zext i32 %38 to i64
  %40 = getelementptr inbounds nuw %struct.Block, ptr %34, i64 %39
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 16
  %42 = load i64, ptr %41, align 8, !tbaa !17
  %43 = icmp eq i64 %42, %3
  br i1 %43, label %44, label %55

44:
  %45 = load i64, ptr %40, align 8, !tbaa !19
  %46 = icmp eq i64 %45, %1
  br i1 %46, label %47, label %55

47:
  %48 = getelementptr inbounds nuw i8, ptr %40, i64 40
  %49 = load i64, ptr %48, align 8, !tbaa !20
  %50 = icmp eq i64 %49, %6
  br i1 %50, label %51, label %55

51:
  %52 = getelementptr inbounds nuw i8, ptr %40, i64 56
  %53 = load i64, ptr %52, align 8, !tbaa !21
  %54 = icmp eq i64 %53, %8
  br i1 %54, label %88, label %55

55:
  %56 = add i64 %37, 1
  %57 = and i64 %56, %26
  %58 = getelementptr inbounds nuw i32, ptr %20, i64 %57
  %59 = load i32, ptr %58, align 4, !tbaa !3
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %99, label %35, !llvm.loop !22

61:
  %62 = load ptr, ptr %0, align 8, !tbaa !7
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %64 = load i64, ptr %63, align 8, !tbaa !13
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %99, label %66

66:
  %67 = shl nuw nsw i64 %64, 6
  %68 = getelementptr inbounds nuw i8, ptr %62, i64 %67
  br label %69

69:
  %70 = phi ptr [ %68, %66 ], [ %71, %86 ]
  %71 = getelementptr inbounds i8, ptr %70, i64 -64
  %72 = getelementptr inbounds i8, ptr %70, i64 -48
  %73 = load i64, ptr %72, align 8, !tbaa !17
  %74 = icmp eq i64 %73, %3
  br i1 %74, label %75, label %86

75:
  %76 = load i64, ptr %71, align 8, !tbaa !19
  %77 = icmp eq i64 %76, %1
  br i1 %77, label %78, label %86

78:
  %79 = getelementptr inbounds i8, ptr %70, i64 -24
  %80 = load i64, ptr %79, align 8, !tbaa !20
  %81 = icmp eq i64 %80, %6
  br i1 %81, label %82, label %86

82:
  %83 = getelementptr inbounds i8, ptr %70, i64 -8
  %84 = load i64, ptr %83, align 8, !tbaa !21
  %85 = icmp eq i64 %84, %8
  br i1 %85, label %88, label %86

86:
  %87 = icmp ugt ptr %71, %62
  br i1 %87, label %69, label %99, !llvm.loop !25

88:
  %89 = phi ptr [ %71, %82 ], [ %40, %51 ]
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 24
  %91 = load i64, ptr %90, align 8, !tbaa !26
  %92 = icmp ult i64 %4, %91
  br i1 %92, label %93, label %94

93:
  store i64 %4, ptr %90, align 8, !tbaa !26
  br label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %89, i64 32
  %96 = load i64, ptr %95, align 8, !tbaa !27
  %97 = icmp ugt i64 %12, %96
  br i1 %97, label %98, label %167

98:
  store i64 %12, ptr %95, align 8, !tbaa !27
  br label %167

99:
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %101 = load i64, ptr %100, align 8, !tbaa !13
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %103 = load i64, ptr %102, align 8, !tbaa !14
  %104 = icmp ult i64 %101, %103
  br i1 %104, label %110, label %105

105:
  %106 = tail call fastcc zeroext i1 @grow(ptr noundef nonnull %0)
  br i1 %106, label %107, label %165

107:
  %108 = load i64, ptr %100, align 8, !tbaa !13
  %109 = load ptr, ptr %19, align 8, !tbaa !15
  br label %110

110:
  %111 = phi ptr [ %109, %107 ], [ %20, %99 ]
  %112 = phi i64 [ %108, %107 ], [ %101, %99 ]
  %113 = load ptr, ptr %0, align 8, !tbaa !7
  %114 = add i64 %112, 1
  store i64 %114, ptr %100, align 8, !tbaa !13
  %115 = getelementptr inbounds nuw %struct.Block, ptr %113, i64 %112
  store i64 %1, ptr %115, align 8, !tbaa !28
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 8
  store i64 %2, ptr %116, align 8, !tbaa !28
  %117 = getelementptr inbounds nuw i8, ptr %115, i64 16
  store i64 %3, ptr %117, align 8, !tbaa !28
  %118 = getelementptr inbounds nuw i8, ptr %115, i64 24
  store i64 %4, ptr %118, align 8, !tbaa !28
  %119 = getelementptr inbounds nuw i8, ptr %115, i64 32
  store i64 %12, ptr %119, align 8, !tbaa !28
  %120 = getelementptr inbounds nuw i8, ptr %115, i64 40
  store i64 %6, ptr %120, align 8, !tbaa !28
  %121 = getelementptr inbounds nuw i8, ptr %115, i64 48
  store i64 %7, ptr %121, align 8, !tbaa !28
  %122 = getelementptr inbounds nuw i8, ptr %115, i64 56
  store i64 %8, ptr %122, align 8, !tbaa !28
  %123 = icmp eq ptr %111, null
  br i1 %123, label %167, label %124

124:
  %125 = load i64, ptr %100, align 8, !tbaa !13
  %126 = trunc i64 %125 to i32
  %127 = load i64, ptr %102, align 8, !tbaa !14
  %128 = shl i64 %127, 1
  %129 = add i64 %128, -1
  %130 = mul i64 %3, -7046029254386353131
  %131 = lshr i64 %130, 32
  %132 = and i64 %129, %131
  %133 = getelementptr inbounds nuw i32, ptr %111, i64 %132
  %134 = load i32, ptr %133, align 4, !tbaa !3
  %135 = icmp eq i32 %134, 0
  br i1 %135, label %162, label %136

136:
  %137 = phi i32 [ %160, %156 ], [ %134, %124 ]
  %138 = phi i64 [ %158, %156 ], [ %132, %124 ]
  %139 = add i32 %137, -1
  %140 = zext i32 %139 to i64
  %141 = getelementptr inbounds nuw %struct.Block, ptr %113, i64 %140
  %142 = getelementptr inbounds nuw i8, ptr %141, i64 16
  %143 = load i64, ptr %142, align 8, !tbaa !17
  %144 = icmp eq i64 %143, %3
  br i1 %144, label %145, label %156

145:
  %146 = load i64, ptr %141, align 8, !tbaa !19
  %147 = icmp eq i64 %146, %1
  br i1 %147, label %148, label %156

148:
  %149 = getelementptr inbounds nuw i8, ptr %141, i64 40
  %150 = load i64, ptr %149, align 8, !tbaa !20
  %151 = icmp eq i64 %150, %6
  br i1 %151, label %152, label %156

152:
  %153 = getelementptr inbounds nuw i8, ptr %141, i64 56
  %154 = load i64, ptr %153, align 8, !tbaa !21
  %155 = icmp eq i64 %154, %8
  br i1 %155, label %162, label %156

156:
  %157 = add i64 %138, 1
  %158 = and i64 %157, %129
  %159 = getelementptr inbounds nuw i32, ptr %111, i64 %158
  %160 = load i32, ptr %159, align 4, !tbaa !3
  %161 = icmp eq i32 %160, 0
  br i1 %161, label %162, label %136, !llvm.loop !22

162:
  %163 = phi i64 [ %132, %124 ], [ %138, %152 ], [ %158, %156 ]
  %164 = getelementptr inbounds nuw i32, ptr %111, i64 %163
  store i32 %126, ptr %164, align 4, !tbaa !3
  br label %167

165:
  %166 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i8 1, ptr %166, align 8, !tbaa !16
  br label %167

167:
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
  %12 = tail call noalias ptr @malloc(i64 noundef %11) #14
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
  tail call void @free(ptr noundef %15) #13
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
  %13 = lshr i64 %11, 4
  %14 = lshr i64 %10, 4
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

define linkonce_odr zeroext i1 @xad_footprints_conflict(ptr noundef readonly captures(none) %0) local_unnamed_addr #8 {
  %2 = load ptr, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !13
  %5 = shl nuw nsw i64 %4, 6
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 %5
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %51, label %8

8:
  %9 = phi ptr [ %45, %44 ], [ %2, %1 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %11 = load i64, ptr %10, align 8, !tbaa !21
  %12 = and i64 %11, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %44, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 48
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br label %17

17:
  %18 = phi ptr [ %2, %14 ], [ %42, %41 ]
  %19 = icmp eq ptr %9, %18
  br i1 %19, label %41, label %20

20:
  %21 = load i64, ptr %15, align 8, !tbaa !39
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 40
  %23 = load i64, ptr %22, align 8, !tbaa !20
  %24 = and i64 %23, %21
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %41, label %26

26:
  %27 = load i64, ptr %16, align 8, !tbaa !32
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %33, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !32
  %32 = icmp eq i64 %27, %31
  br i1 %32, label %41, label %33

33:
  %34 = load i64, ptr %18, align 8, !tbaa !19
  %35 = load i64, ptr %9, align 8, !tbaa !19
  %36 = icmp ugt i64 %34, %35
  br i1 %36, label %41, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %39 = load i64, ptr %38, align 8, !tbaa !27
  %40 = icmp ult i64 %35, %39
  br i1 %40, label %149, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %18, i64 64
  %43 = icmp ult ptr %42, %6
  br i1 %43, label %17, label %44, !llvm.loop !40

44:
  %45 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %46 = icmp ult ptr %45, %6
  br i1 %46, label %8, label %47, !llvm.loop !41

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %49 = load i8, ptr %48, align 8, !tbaa !16, !range !30, !noundef !31
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %149, label %55

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %53 = load i8, ptr %52, align 8, !tbaa !16, !range !30, !noundef !31
  %54 = trunc nuw i8 %53 to i1
  br label %149

55:
  %56 = icmp eq i64 %4, 1
  br i1 %56, label %79, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %2, i64 64
  br label %59

59:
  %60 = phi ptr [ %76, %75 ], [ %58, %57 ]
  %61 = phi ptr [ %60, %75 ], [ %2, %57 ]
  %62 = getelementptr inbounds nuw i8, ptr %61, i64 24
  %63 = load i64, ptr %62, align 8, !tbaa !26
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 88
  %65 = load i64, ptr %64, align 8, !tbaa !26
  %66 = icmp eq i64 %63, %65
  br i1 %66, label %69, label %67

67:
  %68 = icmp ult i64 %63, %65
  br i1 %68, label %75, label %78

69:
  %70 = getelementptr inbounds nuw i8, ptr %61, i64 40
  %71 = load i64, ptr %70, align 8, !tbaa !20
  %72 = getelementptr inbounds nuw i8, ptr %61, i64 104
  %73 = load i64, ptr %72, align 8, !tbaa !20
  %74 = icmp ugt i64 %71, %73
  br i1 %74, label %78, label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %60, i64 64
  %77 = icmp ult ptr %76, %6
  br i1 %77, label %59, label %79, !llvm.loop !35

78:
  tail call void @qsort(ptr noundef %2, i64 noundef %4, i64 noundef 64, ptr noundef nonnull @by_address)
  br label %79

79:
  %80 = ptrtoint ptr %2 to i64
  br label %81

81:
  %82 = phi ptr [ %2, %79 ], [ %147, %146 ]
  %83 = ptrtoint ptr %82 to i64
  %84 = sub i64 %83, %80
  %85 = icmp sgt i64 %84, 64
  br i1 %85, label %86, label %116

86:
  %87 = getelementptr inbounds i8, ptr %82, i64 -104
  %88 = load i64, ptr %87, align 8, !tbaa !26
  %89 = getelementptr inbounds nuw i8, ptr %82, i64 24
  %90 = load i64, ptr %89, align 8, !tbaa !26
  %91 = icmp eq i64 %88, %90
  br i1 %91, label %92, label %116

92:
  %93 = getelementptr inbounds i8, ptr %82, i64 -96
  %94 = load i64, ptr %93, align 8, !tbaa !27
  %95 = getelementptr inbounds nuw i8, ptr %82, i64 32
  %96 = load i64, ptr %95, align 8, !tbaa !27
  %97 = icmp ult i64 %94, %96
  br i1 %97, label %116, label %98

98:
  %99 = getelementptr inbounds i8, ptr %82, i64 -88
  %100 = load i64, ptr %99, align 8, !tbaa !20
  %101 = getelementptr inbounds nuw i8, ptr %82, i64 40
  %102 = load i64, ptr %101, align 8, !tbaa !20
  %103 = icmp eq i64 %100, %102
  br i1 %103, label %104, label %116

104:
  %105 = getelementptr inbounds i8, ptr %82, i64 -72
  %106 = load i64, ptr %105, align 8, !tbaa !21
  %107 = getelementptr inbounds nuw i8, ptr %82, i64 56
  %108 = load i64, ptr %107, align 8, !tbaa !21
  %109 = icmp eq i64 %106, %108
  br i1 %109, label %110, label %116

110:
  %111 = getelementptr inbounds i8, ptr %82, i64 -120
  %112 = load i64, ptr %111, align 8, !tbaa !32
  %113 = getelementptr inbounds nuw i8, ptr %82, i64 8
  %114 = load i64, ptr %113, align 8, !tbaa !32
  %115 = icmp eq i64 %112, %114
  br i1 %115, label %146, label %116

116:
  %117 = getelementptr inbounds nuw i8, ptr %82, i64 64
  %118 = icmp ult ptr %117, %6
  br i1 %118, label %119, label %146

119:
  %120 = getelementptr inbounds nuw i8, ptr %82, i64 32
  %121 = load i64, ptr %120, align 8, !tbaa !27
  %122 = getelementptr inbounds nuw i8, ptr %82, i64 48
  %123 = getelementptr inbounds nuw i8, ptr %82, i64 8
  br label %124

124:
  %125 = phi ptr [ %117, %119 ], [ %144, %143 ]
  %126 = phi ptr [ %82, %119 ], [ %125, %143 ]
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 88
  %128 = load i64, ptr %127, align 8, !tbaa !26
  %129 = icmp ult i64 %128, %121
  br i1 %129, label %130, label %146

130:
  %131 = load i64, ptr %122, align 8, !tbaa !39
  %132 = getelementptr inbounds nuw i8, ptr %126, i64 104
  %133 = load i64, ptr %132, align 8, !tbaa !20
  %134 = and i64 %133, %131
  %135 = icmp eq i64 %134, 0
  br i1 %135, label %143, label %136

136:
  %137 = load i64, ptr %123, align 8, !tbaa !32
  %138 = icmp eq i64 %137, 0
  br i1 %138, label %149, label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %126, i64 72
  %141 = load i64, ptr %140, align 8, !tbaa !32
  %142 = icmp eq i64 %137, %141
  br i1 %142, label %143, label %149

143:
  %144 = getelementptr inbounds nuw i8, ptr %125, i64 64
  %145 = icmp ult ptr %144, %6
  br i1 %145, label %124, label %146, !llvm.loop !37

146:
  %147 = getelementptr inbounds nuw i8, ptr %82, i64 64
  %148 = icmp ult ptr %147, %6
  br i1 %148, label %81, label %149, !llvm.loop !38

149:
  %150 = phi i1 [ true, %136 ], [ true, %47 ], [ false, %146 ], [ %54, %51 ], [ true, %139 ], [ true, %37 ]
  ret i1 %150
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #9

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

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

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr noundef captures(none)) local_unnamed_addr #11

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i64(i64, i64) #12

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { nofree "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nounwind }
attributes #14 = { nounwind allocsize(0) }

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
!36 = distinct !{ptr @are_two_names, null}
!37 = distinct !{!37, !23, !24}
!38 = distinct !{!38, !23, !24}
!39 = !{!18, !10, i64 48}
!40 = distinct !{!40, !23, !24}
!41 = distinct !{!41, !23, !24}
