; Made by `make bodies` from trials.c (c3a882a1f9fa2b23). Do not edit.

%struct.Line = type { i64, [2 x i64], i64, [3 x i64], i64, [2 x [64 x i8]] }
%union.anon = type { x86_fp80 }
%struct.Patch = type { ptr, i64, [16 x i8] }

define linkonce_odr void @xad_trial_load(ptr noundef %0, ptr noundef %1, ptr noundef captures(address) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  br label %9

9:
  %10 = icmp eq i64 %3, 0
  br i1 %10, label %17, label %11

11:
  %12 = ptrtoint ptr %1 to i64
  br label %13

13:
  %14 = phi i64 [ 0, %11 ], [ %28, %21 ]
  %15 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %21

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 3
  %19 = load i8, ptr %18, align 1, !tbaa !14, !range !12, !noundef !13
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %30, label %52

21:
  %22 = add i64 %14, %12
  %23 = sub i64 %3, %14
  %24 = and i64 %22, 63
  %25 = sub nuw nsw i64 64, %24
  %26 = tail call i64 @llvm.umin.i64(i64 %23, i64 %25)
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 %14
  tail call fastcc void @read_piece(ptr noundef nonnull %0, i64 noundef %22, ptr noundef %27, i64 noundef %26, i1 noundef zeroext false)
  %28 = add i64 %26, %14
  %29 = icmp ult i64 %28, %3
  br i1 %29, label %13, label %17, !llvm.loop !15

30:
  %31 = icmp sgt i64 %4, 0
  %32 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %33 = icmp ne i64 %3, 0
  %34 = and i1 %33, %31
  br i1 %34, label %35, label %52

35:
  %36 = phi ptr [ %50, %49 ], [ %2, %30 ]
  switch i64 %4, label %49 [
    i64 4, label %37
    i64 8, label %41
    i64 10, label %45
  ]

37:
  %38 = load float, ptr %36, align 4, !tbaa !18
  %39 = fcmp oeq float %38, 0.000000e+00
  br i1 %39, label %40, label %49

40:
  store float 0x3E10000000000000, ptr %36, align 4, !tbaa !18
  br label %49

41:
  %42 = load double, ptr %36, align 8, !tbaa !20
  %43 = fcmp oeq double %42, 0.000000e+00
  br i1 %43, label %44, label %49

44:
  store double 0x39B0000000000000, ptr %36, align 8, !tbaa !20
  br label %49

45:
  %46 = load x86_fp80, ptr %36, align 16, !tbaa !22
  %47 = fcmp oeq x86_fp80 %46, 0xK00000000000000000000
  br i1 %47, label %48, label %49

48:
  store x86_fp80 0xK3F9B8000000000000000, ptr %36, align 16, !tbaa !22
  br label %49

49:
  %50 = getelementptr inbounds nuw i8, ptr %36, i64 %4
  %51 = icmp ult ptr %50, %32
  br i1 %51, label %35, label %52, !llvm.loop !24

52:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

define internal fastcc void @read_piece(ptr noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #3 {
  %6 = and i64 %1, -64
  %7 = lshr i64 %1, 6
  %8 = mul i64 %7, -7046029254386353131
  %9 = lshr i64 %8, 32
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %11 = load ptr, ptr %10, align 8, !tbaa !25
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %13 = load i64, ptr %12, align 8, !tbaa !26
  %14 = add i64 %13, -1
  br label %15

15:
  %16 = phi i64 [ %9, %5 ], [ %23, %15 ]
  %17 = and i64 %14, %16
  %18 = getelementptr inbounds nuw %struct.Line, ptr %11, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !27
  %20 = icmp ne i64 %19, %6
  %21 = icmp ne i64 %19, 0
  %22 = and i1 %20, %21
  %23 = add i64 %16, 1
  br i1 %22, label %15, label %24, !llvm.loop !29

24:
  %25 = icmp eq i64 %3, 64
  %26 = shl nsw i64 -1, %3
  %27 = xor i64 %26, -1
  %28 = select i1 %25, i64 -1, i64 %27
  %29 = and i64 %1, 63
  %30 = shl i64 %28, %29
  %31 = load i64, ptr %18, align 8, !tbaa !27
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %37, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !30
  %36 = and i64 %35, %30
  br label %37

37:
  %38 = phi i64 [ %36, %33 ], [ 0, %24 ]
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %40 = load i32, ptr %39, align 4, !tbaa !31
  %41 = icmp sgt i32 %40, 0
  br i1 %41, label %42, label %48

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %45 = load i8, ptr %44, align 1, !tbaa !32
  %46 = zext nneg i32 %40 to i64
  br label %50

47:
  store i8 %58, ptr %44, align 1, !tbaa !32
  br label %48

48:
  %49 = icmp ne i64 %38, 0
  br i1 %49, label %61, label %66

50:
  %51 = phi i64 [ 0, %42 ], [ %59, %50 ]
  %52 = phi i8 [ %45, %42 ], [ %58, %50 ]
  %53 = getelementptr inbounds nuw i64, ptr %43, i64 %51
  %54 = load i64, ptr %53, align 8, !tbaa !30
  %55 = sub i64 %54, %1
  %56 = icmp ult i64 %55, %3
  %57 = zext i1 %56 to i8
  %58 = or i8 %52, %57
  %59 = add nuw nsw i64 %51, 1
  %60 = icmp eq i64 %59, %46
  br i1 %60, label %47, label %50, !llvm.loop !33

61:
  %62 = xor i64 %30, -1
  %63 = getelementptr inbounds nuw i8, ptr %18, i64 56
  %64 = load i64, ptr %63, align 8, !tbaa !34
  %65 = and i64 %64, %62
  store i64 %65, ptr %63, align 8, !tbaa !34
  br label %66

66:
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  %67 = icmp eq i64 %38, %30
  br i1 %67, label %115, label %68

68:
  %69 = ptrtoint ptr %0 to i64
  %70 = icmp ult i64 %1, %69
  br i1 %70, label %71, label %75

71:
  %72 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %73 = ptrtoint ptr %72 to i64
  %74 = icmp ult i64 %1, %73
  br i1 %74, label %75, label %81

75:
  %76 = icmp ugt i64 %1, 4611686018427387903
  br i1 %76, label %77, label %89

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %79 = load i64, ptr %78, align 8, !tbaa !35
  %80 = icmp ult i64 %1, %79
  br i1 %80, label %81, label %89

81:
  %82 = or i1 %4, %49
  %83 = icmp ult i64 %1, 4611686018427387904
  %84 = xor i1 %82, true
  %85 = and i1 %83, %84
  %86 = zext i1 %85 to i8
  %87 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %88 = or i8 %87, %86
  store i8 %88, ptr %0, align 8, !tbaa !7
  br label %115

89:
  %90 = lshr i64 %1, 12
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %92 = and i64 %90, 31
  %93 = getelementptr inbounds nuw i64, ptr %91, i64 %92
  %94 = load i64, ptr %93, align 8, !tbaa !30
  %95 = icmp eq i64 %94, %90
  br i1 %95, label %110, label %96

96:
  %97 = tail call ptr @__errno_location() #22
  %98 = load i32, ptr %97, align 4, !tbaa !3
  %99 = and i64 %1, -8
  %100 = tail call i64 (i64, ...) @syscall(i64 noundef 14, i64 noundef -1, i64 noundef %99, i64 noundef 0, i64 noundef 8) #23
  %101 = icmp eq i64 %90, 0
  br i1 %101, label %102, label %103

102:
  store i32 %98, ptr %97, align 4, !tbaa !3
  br label %114

103:
  %104 = icmp sgt i64 %100, -1
  br i1 %104, label %108, label %105

105:
  %106 = load i32, ptr %97, align 4, !tbaa !3
  %107 = icmp eq i32 %106, 22
  store i32 %98, ptr %97, align 4, !tbaa !3
  br i1 %107, label %109, label %114

108:
  store i32 %98, ptr %97, align 4, !tbaa !3
  br label %109

109:
  store i64 %90, ptr %93, align 8, !tbaa !30
  br label %112

110:
  %111 = icmp eq i64 %90, 0
  br i1 %111, label %114, label %112

112:
  %113 = inttoptr i64 %1 to ptr
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 %113, i64 %3, i1 false)
  br label %115

114:
  store i8 1, ptr %0, align 8, !tbaa !7
  br label %115

115:
  %116 = icmp ne i64 %3, 0
  %117 = and i1 %49, %116
  br i1 %117, label %118, label %120

118:
  %119 = getelementptr inbounds nuw i8, ptr %18, i64 128
  br label %121

120:
  ret void

121:
  %122 = phi i64 [ %29, %118 ], [ %133, %131 ]
  %123 = phi i64 [ 0, %118 ], [ %132, %131 ]
  %124 = shl nuw i64 1, %122
  %125 = and i64 %124, %38
  %126 = icmp eq i64 %125, 0
  br i1 %126, label %131, label %127

127:
  %128 = getelementptr inbounds nuw i8, ptr %119, i64 %122
  %129 = load i8, ptr %128, align 1, !tbaa !36
  %130 = getelementptr inbounds nuw i8, ptr %2, i64 %123
  store i8 %129, ptr %130, align 1, !tbaa !36
  br label %131

131:
  %132 = add nuw i64 %123, 1
  %133 = add i64 %122, 1
  %134 = icmp ult i64 %132, %3
  br i1 %134, label %121, label %120, !llvm.loop !37
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define linkonce_odr void @xad_trial_store(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i64 %3, 0
  br i1 %6, label %23, label %7

7:
  %8 = ptrtoint ptr %1 to i64
  %9 = ptrtoint ptr %0 to i64
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %17 = icmp eq i64 %4, -1
  %18 = udiv i64 %4, 5
  br label %19

19:
  %20 = phi i64 [ 0, %7 ], [ %183, %182 ]
  %21 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %23, label %24

23:
  ret void

24:
  %25 = add i64 %20, %8
  %26 = sub i64 %3, %20
  %27 = and i64 %25, 63
  %28 = sub nuw nsw i64 64, %27
  %29 = tail call i64 @llvm.umin.i64(i64 %26, i64 %28)
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 %20
  %31 = icmp ult i64 %25, %9
  br i1 %31, label %32, label %36

32:
  %33 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %34 = ptrtoint ptr %33 to i64
  %35 = icmp ult i64 %25, %34
  br i1 %35, label %36, label %61

36:
  %37 = icmp ugt i64 %25, 4611686018427387903
  br i1 %37, label %38, label %41

38:
  %39 = load i64, ptr %10, align 8, !tbaa !35
  %40 = icmp ult i64 %25, %39
  br i1 %40, label %61, label %41

41:
  %42 = lshr i64 %25, 12
  %43 = and i64 %42, 31
  %44 = getelementptr inbounds nuw i64, ptr %12, i64 %43
  %45 = load i64, ptr %44, align 8, !tbaa !30
  %46 = icmp eq i64 %45, %42
  br i1 %46, label %47, label %50

47:
  %48 = icmp eq i64 %42, 0
  %49 = zext i1 %48 to i8
  br label %61

50:
  %51 = tail call ptr @__errno_location() #22
  %52 = load i32, ptr %51, align 4, !tbaa !3
  %53 = and i64 %25, -8
  %54 = tail call i64 (i64, ...) @syscall(i64 noundef 202, i64 noundef %53, i32 noundef 133, i64 noundef 0, i64 noundef 0, i64 noundef %53, i32 noundef 301989888) #23
  %55 = icmp eq i64 %42, 0
  br i1 %55, label %56, label %57

56:
  store i32 %52, ptr %51, align 4, !tbaa !3
  br label %61

57:
  %58 = icmp sgt i64 %54, -1
  store i32 %52, ptr %51, align 4, !tbaa !3
  br i1 %58, label %59, label %61

59:
  %60 = getelementptr inbounds nuw i64, ptr %11, i64 %43
  store i64 %42, ptr %60, align 8, !tbaa !30
  store i64 %42, ptr %44, align 8, !tbaa !30
  br label %61

61:
  %62 = phi i1 [ true, %38 ], [ true, %32 ], [ false, %47 ], [ false, %56 ], [ false, %57 ], [ false, %59 ]
  %63 = phi i8 [ 0, %38 ], [ 0, %32 ], [ %49, %47 ], [ 1, %56 ], [ 1, %57 ], [ 0, %59 ]
  %64 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %65 = or i8 %64, %63
  store i8 %65, ptr %0, align 8, !tbaa !7
  %66 = load i64, ptr %13, align 8, !tbaa !38
  %67 = shl i64 %66, 2
  %68 = load i64, ptr %14, align 8, !tbaa !26
  %69 = mul i64 %68, 3
  %70 = icmp ult i64 %67, %69
  br i1 %70, label %110, label %71

71:
  %72 = load ptr, ptr %15, align 8, !tbaa !25
  %73 = shl i64 %68, 2
  %74 = tail call noalias ptr @calloc(i64 noundef %73, i64 noundef 192) #24
  %75 = icmp eq ptr %74, null
  br i1 %75, label %107, label %76

76:
  store ptr %74, ptr %15, align 8, !tbaa !25
  store i64 %73, ptr %14, align 8, !tbaa !26
  %77 = mul nuw nsw i64 %68, 192
  %78 = getelementptr inbounds nuw i8, ptr %72, i64 %77
  %79 = icmp eq i64 %68, 0
  br i1 %79, label %80, label %82

80:
  %81 = icmp eq ptr %72, %16
  br i1 %81, label %107, label %106

82:
  %83 = phi ptr [ %104, %103 ], [ %72, %76 ]
  %84 = load i64, ptr %83, align 8, !tbaa !27
  %85 = icmp eq i64 %84, 0
  br i1 %85, label %103, label %86

86:
  %87 = lshr i64 %84, 6
  %88 = mul i64 %87, -7046029254386353131
  %89 = lshr i64 %88, 32
  %90 = load ptr, ptr %15, align 8, !tbaa !25
  %91 = load i64, ptr %14, align 8, !tbaa !26
  %92 = add i64 %91, -1
  br label %93

93:
  %94 = phi i64 [ %89, %86 ], [ %101, %93 ]
  %95 = and i64 %94, %92
  %96 = getelementptr inbounds nuw %struct.Line, ptr %90, i64 %95
  %97 = load i64, ptr %96, align 8, !tbaa !27
  %98 = icmp ne i64 %97, %84
  %99 = icmp ne i64 %97, 0
  %100 = and i1 %98, %99
  %101 = add i64 %94, 1
  br i1 %100, label %93, label %102, !llvm.loop !29

102:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %96, ptr noundef nonnull align 8 dereferenceable(192) %83, i64 192, i1 false), !tbaa.struct !39
  br label %103

103:
  %104 = getelementptr inbounds nuw i8, ptr %83, i64 192
  %105 = icmp ult ptr %104, %78
  br i1 %105, label %82, label %80, !llvm.loop !40

106:
  tail call void @free(ptr noundef %72) #23
  br label %107

107:
  %108 = zext i1 %75 to i32
  %109 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %110

110:
  %111 = phi i8 [ %65, %61 ], [ %109, %107 ]
  %112 = phi i32 [ 0, %61 ], [ %108, %107 ]
  %113 = zext nneg i8 %111 to i32
  %114 = or i32 %112, %113
  %115 = icmp eq i32 %114, 0
  %116 = trunc nuw nsw i32 %114 to i8
  store i8 %116, ptr %0, align 8, !tbaa !7
  br i1 %115, label %117, label %182

117:
  %118 = and i64 %25, -64
  %119 = lshr i64 %25, 6
  %120 = mul i64 %119, -7046029254386353131
  %121 = lshr i64 %120, 32
  %122 = load ptr, ptr %15, align 8, !tbaa !25
  %123 = load i64, ptr %14, align 8, !tbaa !26
  %124 = add i64 %123, -1
  br label %125

125:
  %126 = phi i64 [ %121, %117 ], [ %133, %125 ]
  %127 = and i64 %126, %124
  %128 = getelementptr inbounds nuw %struct.Line, ptr %122, i64 %127
  %129 = load i64, ptr %128, align 8, !tbaa !27
  %130 = icmp ne i64 %129, %118
  %131 = icmp ne i64 %129, 0
  %132 = and i1 %130, %131
  %133 = add i64 %126, 1
  br i1 %132, label %125, label %134, !llvm.loop !29

134:
  %135 = icmp eq i64 %129, 0
  br i1 %135, label %139, label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %128, i64 56
  %138 = load i64, ptr %137, align 8, !tbaa !34
  br label %143

139:
  store i64 %118, ptr %128, align 8, !tbaa !30
  %140 = getelementptr inbounds nuw i8, ptr %128, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %140, i8 0, i64 184, i1 false)
  %141 = load i64, ptr %13, align 8, !tbaa !38
  %142 = add i64 %141, 1
  store i64 %142, ptr %13, align 8, !tbaa !38
  br label %143

143:
  %144 = phi i64 [ %138, %136 ], [ 0, %139 ]
  %145 = getelementptr inbounds nuw i8, ptr %128, i64 128
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 %27
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %146, ptr readonly align 1 %30, i64 %29, i1 false)
  %147 = icmp eq i64 %29, 64
  %148 = shl nsw i64 -1, %29
  %149 = xor i64 %148, -1
  %150 = select i1 %147, i64 -1, i64 %149
  %151 = shl i64 %150, %27
  %152 = getelementptr inbounds nuw i8, ptr %128, i64 16
  %153 = load i64, ptr %152, align 8, !tbaa !30
  %154 = or i64 %153, %151
  store i64 %154, ptr %152, align 8, !tbaa !30
  %155 = xor i64 %151, -1
  %156 = getelementptr inbounds nuw i8, ptr %128, i64 56
  %157 = and i64 %144, %155
  %158 = or i64 %144, %151
  %159 = select i1 %17, i64 %158, i64 %157
  store i64 %159, ptr %156, align 8, !tbaa !34
  br i1 %62, label %160, label %164

160:
  %161 = getelementptr inbounds nuw i8, ptr %128, i64 24
  %162 = load i64, ptr %161, align 8, !tbaa !41
  %163 = or i64 %162, %151
  store i64 %163, ptr %161, align 8, !tbaa !41
  br label %164

164:
  %165 = getelementptr inbounds nuw i8, ptr %128, i64 32
  %166 = getelementptr inbounds nuw i64, ptr %165, i64 %18
  switch i64 %4, label %182 [
    i64 10, label %167
    i64 8, label %167
    i64 4, label %167
  ]

167:
  %168 = icmp ugt i64 %4, %29
  br i1 %168, label %182, label %169

169:
  %170 = load i64, ptr %166, align 8, !tbaa !30
  br label %171

171:
  %172 = phi i64 [ %170, %169 ], [ %178, %171 ]
  %173 = phi i64 [ %4, %169 ], [ %179, %171 ]
  %174 = phi i64 [ 0, %169 ], [ %173, %171 ]
  %175 = add i64 %174, %25
  %176 = and i64 %175, 63
  %177 = shl nuw i64 1, %176
  %178 = or i64 %177, %172
  %179 = add i64 %173, %4
  %180 = icmp ugt i64 %179, %29
  br i1 %180, label %181, label %171, !llvm.loop !42

181:
  store i64 %178, ptr %166, align 8, !tbaa !30
  br label %182

182:
  %183 = add i64 %29, %20
  %184 = icmp ult i64 %183, %3
  br i1 %184, label %19, label %23, !llvm.loop !43
}

define linkonce_odr void @xad_trial_move(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = add i64 %3, 1
  %6 = tail call noalias ptr @malloc(i64 noundef %5) #25
  %7 = icmp eq ptr %6, null
  %8 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %9 = zext i1 %7 to i8
  %10 = or i8 %8, %9
  store i8 %10, ptr %0, align 8, !tbaa !7
  %11 = icmp eq i64 %3, 0
  br i1 %11, label %18, label %12

12:
  %13 = ptrtoint ptr %2 to i64
  br label %14

14:
  %15 = phi i64 [ 0, %12 ], [ %26, %19 ]
  %16 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %18, label %19

18:
  tail call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %6, i64 noundef %3, i64 noundef 0)
  tail call void @free(ptr noundef %6) #23
  ret void

19:
  %20 = add i64 %15, %13
  %21 = sub i64 %3, %15
  %22 = and i64 %20, 63
  %23 = sub nuw nsw i64 64, %22
  %24 = tail call i64 @llvm.umin.i64(i64 %21, i64 %23)
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 %15
  tail call fastcc void @read_piece(ptr noundef nonnull %0, i64 noundef %20, ptr noundef %25, i64 noundef %24, i1 noundef zeroext true)
  %26 = add i64 %24, %15
  %27 = icmp ult i64 %26, %3
  br i1 %27, label %14, label %18, !llvm.loop !44
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

define linkonce_odr void @xad_trial_fill(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca [64 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #23
  %6 = trunc i32 %2 to i8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(64) %5, i8 %6, i64 64, i1 false)
  %7 = icmp eq i64 %3, 0
  br i1 %7, label %12, label %8

8:
  %9 = phi i64 [ %17, %13 ], [ 0, %4 ]
  %10 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %12, label %13

12:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  ret void

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 %9
  %15 = sub i64 %3, %9
  %16 = tail call i64 @llvm.umin.i64(i64 %15, i64 64)
  call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %14, ptr noundef nonnull %5, i64 noundef %16, i64 noundef 0)
  %17 = add i64 %9, 64
  %18 = icmp ult i64 %17, %3
  br i1 %18, label %8, label %12, !llvm.loop !45
}

define linkonce_odr ptr @xad_trial_allocate(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %4 = load i64, ptr %3, align 8, !tbaa !35
  %5 = icmp ugt i64 %1, 1099511627775
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = and i64 %1, 1099511623680
  %10 = add nuw nsw i64 %9, 4096
  %11 = add i64 %10, %4
  store i64 %11, ptr %3, align 8, !tbaa !35
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %13 = load i64, ptr %12, align 8, !tbaa !46
  %14 = add nsw i64 %13, 1
  store i64 %14, ptr %12, align 8, !tbaa !46
  %15 = inttoptr i64 %4 to ptr
  ret ptr %15
}

define linkonce_odr void @xad_trial_release(ptr noundef captures(none) %0, ptr noundef readnone captures(address) %1) local_unnamed_addr #6 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %12, label %4

4:
  %5 = icmp ult ptr %1, inttoptr (i64 4611686018427387904 to ptr)
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %10 = load i64, ptr %9, align 8, !tbaa !46
  %11 = add nsw i64 %10, -1
  store i64 %11, ptr %9, align 8, !tbaa !46
  br label %12

12:
  ret void
}

define linkonce_odr void @xad_trial_watch(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %4 = load i32, ptr %3, align 4, !tbaa !31
  %5 = icmp slt i32 %4, 8
  br i1 %5, label %6, label %12

6:
  %7 = ptrtoint ptr %1 to i64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = add nsw i32 %4, 1
  store i32 %9, ptr %3, align 4, !tbaa !31
  %10 = sext i32 %4 to i64
  %11 = getelementptr inbounds i64, ptr %8, i64 %10
  store i64 %7, ptr %11, align 8, !tbaa !30
  br label %12

12:
  ret void
}

define linkonce_odr void @xad_trial_begin(ptr noundef initializes((72, 584)) %0) local_unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 72
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %2, i8 0, i64 512, i1 false)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 632
  br label %9

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 624
  store ptr %3, ptr %5, align 8, !tbaa !25
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 608
  store i64 0, ptr %6, align 8, !tbaa !38
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 616
  store i64 16, ptr %7, align 8, !tbaa !26
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 600
  store ptr null, ptr %8, align 8, !tbaa !47
  ret void

9:
  %10 = phi i64 [ 0, %1 ], [ %12, %9 ]
  %11 = getelementptr inbounds nuw %struct.Line, ptr %3, i64 %10
  store i64 0, ptr %11, align 8, !tbaa !27
  %12 = add nuw nsw i64 %10, 1
  %13 = icmp eq i64 %12, 16
  br i1 %13, label %4, label %9, !llvm.loop !48
}

define linkonce_odr void @xad_trial_start(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %4 = load ptr, ptr %3, align 8, !tbaa !25
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %6 = load i64, ptr %5, align 8, !tbaa !26
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %15

8:
  %9 = icmp ne i32 %1, 0
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 3
  %11 = zext i1 %9 to i8
  store i8 %11, ptr %10, align 1, !tbaa !14
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 0, ptr %12, align 4, !tbaa !31
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 584
  store i64 4611686018427387904, ptr %13, align 8, !tbaa !35
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 592
  store i64 0, ptr %14, align 8, !tbaa !46
  ret void

15:
  %16 = phi i64 [ %24, %23 ], [ %6, %2 ]
  %17 = phi ptr [ %25, %23 ], [ %4, %2 ]
  %18 = load i64, ptr %17, align 8, !tbaa !27
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store i64 0, ptr %21, align 8, !tbaa !30
  %22 = load i64, ptr %5, align 8, !tbaa !26
  br label %23

23:
  %24 = phi i64 [ %16, %15 ], [ %22, %20 ]
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 192
  %26 = getelementptr inbounds nuw %struct.Line, ptr %4, i64 %24
  %27 = icmp ult ptr %25, %26
  br i1 %27, label %15, label %8, !llvm.loop !49
}

define linkonce_odr void @xad_trial_keep(ptr noundef captures(none) %0) local_unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %3 = load i64, ptr %2, align 8, !tbaa !46
  %4 = icmp ne i64 %3, 0
  %5 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %6 = zext i1 %4 to i8
  %7 = or i8 %5, %6
  store i8 %7, ptr %0, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %10 = load i64, ptr %9, align 8, !tbaa !26
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %14, label %12

12:
  %13 = load ptr, ptr %8, align 8, !tbaa !25
  br label %15

14:
  ret void

15:
  %16 = phi i64 [ %30, %29 ], [ %10, %12 ]
  %17 = phi ptr [ %31, %29 ], [ %13, %12 ]
  %18 = phi ptr [ %32, %29 ], [ %13, %12 ]
  %19 = load i64, ptr %18, align 8, !tbaa !27
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %29, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !30
  store i64 %24, ptr %22, align 8, !tbaa !30
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 64
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 128
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %25, ptr noundef nonnull align 8 dereferenceable(64) %26, i64 64, i1 false)
  %27 = load ptr, ptr %8, align 8, !tbaa !25
  %28 = load i64, ptr %9, align 8, !tbaa !26
  br label %29

29:
  %30 = phi i64 [ %16, %15 ], [ %28, %21 ]
  %31 = phi ptr [ %17, %15 ], [ %27, %21 ]
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 192
  %33 = getelementptr inbounds nuw %struct.Line, ptr %31, i64 %30
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %15, label %14, !llvm.loop !50
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

define linkonce_odr range(i32 0, 2) i32 @xad_trial_agrees(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = alloca [2 x [80 x i8]], align 16
  %5 = alloca [2 x i8], align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %7 = load ptr, ptr %6, align 8, !tbaa !47
  %8 = icmp eq ptr %7, null
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 80
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 10
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 10
  br i1 %8, label %17, label %16

16:
  store i64 0, ptr %7, align 8, !tbaa !30
  br label %17

17:
  %18 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %199, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %22 = load i64, ptr %21, align 8, !tbaa !46
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %199

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %27 = load i64, ptr %26, align 8, !tbaa !26
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %199, label %29

29:
  %30 = load ptr, ptr %25, align 8, !tbaa !25
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 1
  br label %32

32:
  %33 = phi i64 [ %27, %29 ], [ %191, %190 ]
  %34 = phi ptr [ %30, %29 ], [ %192, %190 ]
  %35 = phi i64 [ %27, %29 ], [ %193, %190 ]
  %36 = phi ptr [ %30, %29 ], [ %194, %190 ]
  %37 = phi ptr [ %30, %29 ], [ %195, %190 ]
  %38 = load i64, ptr %37, align 8, !tbaa !27
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %190, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !30
  %43 = getelementptr inbounds nuw i8, ptr %37, i64 16
  %44 = load i64, ptr %43, align 8, !tbaa !30
  %45 = or i64 %44, %42
  %46 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %47 = load i64, ptr %46, align 8, !tbaa !41
  %48 = xor i64 %47, -1
  %49 = and i64 %45, %48
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) %4, i8 0, i64 160, i1 false)
  %50 = icmp eq i64 %49, 0
  %51 = getelementptr inbounds nuw i8, ptr %37, i64 64
  %52 = inttoptr i64 %38 to ptr
  br label %53

53:
  %54 = phi i1 [ true, %40 ], [ false, %68 ]
  %55 = phi ptr [ %4, %40 ], [ %9, %68 ]
  %56 = phi i64 [ 0, %40 ], [ 1, %68 ]
  br i1 %50, label %67, label %57

57:
  %58 = getelementptr inbounds nuw i64, ptr %41, i64 %56
  %59 = load i64, ptr %58, align 8, !tbaa !30
  %60 = getelementptr inbounds nuw [64 x i8], ptr %51, i64 %56
  br label %69

61:
  %62 = getelementptr inbounds nuw i8, ptr %37, i64 32
  %63 = getelementptr inbounds nuw i8, ptr %37, i64 48
  %64 = getelementptr inbounds nuw i8, ptr %37, i64 40
  %65 = getelementptr inbounds nuw i8, ptr %37, i64 56
  br label %82

66:
  br i1 %54, label %68, label %61

67:
  br i1 %54, label %68, label %187

68:
  br label %53, !llvm.loop !51

69:
  %70 = phi i64 [ %49, %57 ], [ %80, %69 ]
  %71 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %70, i1 true)
  %72 = shl nuw i64 1, %71
  %73 = and i64 %72, %59
  %74 = icmp eq i64 %73, 0
  %75 = select i1 %74, ptr %52, ptr %60
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 %71
  %77 = load i8, ptr %76, align 1, !tbaa !36
  %78 = getelementptr inbounds nuw i8, ptr %55, i64 %71
  store i8 %77, ptr %78, align 1, !tbaa !36
  %79 = add i64 %70, -1
  %80 = and i64 %79, %70
  %81 = icmp eq i64 %80, 0
  br i1 %81, label %66, label %69, !llvm.loop !52

82:
  %83 = phi i64 [ 0, %61 ], [ %182, %180 ]
  %84 = load i64, ptr %63, align 8, !tbaa !30
  %85 = shl nuw i64 1, %83
  %86 = and i64 %84, %85
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %88, label %102

88:
  %89 = load i64, ptr %64, align 8, !tbaa !30
  %90 = and i64 %89, %85
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %102

92:
  %93 = load i64, ptr %62, align 8, !tbaa !30
  %94 = and i64 %93, %85
  %95 = icmp eq i64 %94, 0
  br i1 %95, label %96, label %102

96:
  %97 = getelementptr inbounds nuw i8, ptr %4, i64 %83
  %98 = getelementptr inbounds nuw i8, ptr %9, i64 %83
  %99 = load i8, ptr %97, align 1, !tbaa !36
  %100 = load i8, ptr %98, align 1, !tbaa !36
  %101 = icmp eq i8 %99, %100
  br i1 %101, label %180, label %112

102:
  %103 = phi i1 [ false, %88 ], [ true, %92 ], [ false, %82 ]
  %104 = phi i1 [ true, %88 ], [ false, %92 ], [ false, %82 ]
  %105 = phi ptr [ %10, %88 ], [ %11, %92 ], [ %12, %82 ]
  %106 = phi ptr [ %13, %88 ], [ %14, %92 ], [ %15, %82 ]
  %107 = phi i64 [ 8, %88 ], [ 4, %92 ], [ 10, %82 ]
  %108 = getelementptr inbounds nuw i8, ptr %4, i64 %83
  %109 = getelementptr inbounds nuw i8, ptr %9, i64 %83
  %110 = call i32 @bcmp(ptr noundef nonnull dereferenceable(1) %108, ptr noundef nonnull dereferenceable(1) %109, i64 %107)
  %111 = icmp eq i32 %110, 0
  br i1 %111, label %180, label %116

112:
  %113 = load i64, ptr %65, align 8, !tbaa !34
  %114 = and i64 %113, %85
  %115 = icmp eq i64 %114, 0
  br i1 %115, label %198, label %145

116:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %117 = sub nuw nsw i64 16, %107
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %105, i8 0, i64 %117, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %3, ptr noundef nonnull readonly align 1 dereferenceable(1) %108, i64 range(i64 2, 1) %107, i1 false)
  br i1 %103, label %118, label %123

118:
  %119 = load float, ptr %3, align 16, !tbaa !36
  %120 = fpext float %119 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %121 = load float, ptr %109, align 1
  %122 = fpext float %121 to double
  br label %132

123:
  %124 = load double, ptr %3, align 16
  %125 = load x86_fp80, ptr %3, align 16
  %126 = fptrunc x86_fp80 %125 to double
  %127 = select i1 %104, double %124, double %126
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %106, i8 0, i64 %117, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %2, ptr noundef nonnull readonly align 1 dereferenceable(1) %109, i64 range(i64 2, 1) %107, i1 false)
  %128 = load double, ptr %2, align 16
  %129 = load x86_fp80, ptr %2, align 16
  %130 = fptrunc x86_fp80 %129 to double
  %131 = select i1 %104, double %128, double %130
  br label %132

132:
  %133 = phi double [ 1.000000e-05, %118 ], [ 0x3D719799812DEA11, %123 ]
  %134 = phi double [ %120, %118 ], [ %127, %123 ]
  %135 = phi double [ %122, %118 ], [ %131, %123 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %136 = fsub double %134, %135
  %137 = tail call double @llvm.fabs.f64(double %136)
  %138 = tail call double @llvm.fabs.f64(double %134)
  %139 = fadd double %138, 1.000000e-02
  %140 = fmul double %133, %139
  %141 = fcmp olt double %137, %140
  br i1 %141, label %142, label %198

142:
  %143 = load i8, ptr %108, align 1, !tbaa !36
  %144 = load i8, ptr %109, align 1, !tbaa !36
  br label %145

145:
  %146 = phi i8 [ %144, %142 ], [ %100, %112 ]
  %147 = phi i8 [ %143, %142 ], [ %99, %112 ]
  %148 = phi i64 [ %107, %142 ], [ 1, %112 ]
  %149 = phi i64 [ %107, %142 ], [ 2, %112 ]
  %150 = phi ptr [ %108, %142 ], [ %5, %112 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #23
  store i8 %147, ptr %5, align 1, !tbaa !36
  store i8 %146, ptr %31, align 1, !tbaa !36
  %151 = load i64, ptr %37, align 8, !tbaa !27
  %152 = add i64 %151, %83
  %153 = load ptr, ptr %6, align 8, !tbaa !47
  %154 = icmp eq ptr %153, null
  br i1 %154, label %160, label %155

155:
  %156 = load i64, ptr %153, align 8, !tbaa !30
  %157 = getelementptr inbounds nuw i8, ptr %153, i64 8
  %158 = load i64, ptr %157, align 8, !tbaa !30
  %159 = icmp eq i64 %156, %158
  br i1 %159, label %160, label %171

160:
  %161 = phi i64 [ %156, %155 ], [ 0, %145 ]
  %162 = shl nsw i64 %161, 1
  %163 = add nsw i64 %162, 8
  %164 = shl i64 %163, 5
  %165 = or disjoint i64 %164, 16
  %166 = tail call ptr @realloc(ptr noundef %153, i64 noundef %165) #26
  %167 = icmp eq ptr %166, null
  br i1 %167, label %168, label %169

168:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  br label %198

169:
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 8
  store i64 %163, ptr %170, align 8, !tbaa !30
  store ptr %166, ptr %6, align 8, !tbaa !47
  br label %171

171:
  %172 = phi i64 [ %161, %169 ], [ %156, %155 ]
  %173 = phi ptr [ %166, %169 ], [ %153, %155 ]
  %174 = getelementptr inbounds nuw i8, ptr %173, i64 16
  %175 = getelementptr inbounds %struct.Patch, ptr %174, i64 %172
  %176 = inttoptr i64 %152 to ptr
  store ptr %176, ptr %175, align 8, !tbaa !53
  %177 = getelementptr inbounds nuw i8, ptr %175, i64 8
  store i64 %148, ptr %177, align 8, !tbaa !30
  %178 = getelementptr inbounds nuw i8, ptr %175, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %178, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %178, ptr noundef nonnull readonly align 1 dereferenceable(1) %150, i64 %149, i1 false)
  %179 = add nsw i64 %172, 1
  store i64 %179, ptr %173, align 8, !tbaa !30
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  br label %180

180:
  %181 = phi i64 [ %148, %171 ], [ %107, %102 ], [ 1, %96 ]
  %182 = add nuw nsw i64 %181, %83
  %183 = icmp samesign ugt i64 %182, 63
  br i1 %183, label %184, label %82, !llvm.loop !55

184:
  %185 = load ptr, ptr %25, align 8, !tbaa !25
  %186 = load i64, ptr %26, align 8, !tbaa !26
  br label %187

187:
  %188 = phi i64 [ %186, %184 ], [ %33, %67 ]
  %189 = phi ptr [ %185, %184 ], [ %34, %67 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %190

190:
  %191 = phi i64 [ %188, %187 ], [ %33, %32 ]
  %192 = phi ptr [ %189, %187 ], [ %34, %32 ]
  %193 = phi i64 [ %188, %187 ], [ %35, %32 ]
  %194 = phi ptr [ %189, %187 ], [ %36, %32 ]
  %195 = getelementptr inbounds nuw i8, ptr %37, i64 192
  %196 = getelementptr inbounds nuw %struct.Line, ptr %194, i64 %193
  %197 = icmp ult ptr %195, %196
  br i1 %197, label %32, label %199, !llvm.loop !56

198:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %199

199:
  %200 = phi i32 [ 0, %20 ], [ 0, %17 ], [ 0, %198 ], [ 1, %24 ], [ 1, %190 ]
  ret i32 %200
}

define linkonce_odr i64 @xad_trial_end(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #11 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %4 = load ptr, ptr %3, align 8, !tbaa !25
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %6 = icmp eq ptr %4, %5
  br i1 %6, label %8, label %7

7:
  tail call void @free(ptr noundef %4) #23
  br label %8

8:
  %9 = icmp eq i32 %1, 0
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %11 = load ptr, ptr %10, align 8, !tbaa !47
  br i1 %9, label %14, label %12

12:
  %13 = ptrtoint ptr %11 to i64
  br label %15

14:
  tail call void @free(ptr noundef %11) #23
  br label %15

15:
  %16 = phi i64 [ %13, %12 ], [ 0, %14 ]
  ret i64 %16
}

define linkonce_odr void @xad_trial_restore(i64 noundef %0) local_unnamed_addr #10 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = inttoptr i64 %0 to ptr
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %6 = load i64, ptr %4, align 8, !tbaa !30
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %9, label %8

8:
  tail call void @free(ptr noundef nonnull %4) #23
  ret void

9:
  %10 = phi i64 [ %55, %54 ], [ %6, %1 ]
  %11 = phi ptr [ %56, %54 ], [ %5, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !57
  %14 = icmp eq i64 %13, 1
  br i1 %14, label %15, label %21

15:
  %16 = load ptr, ptr %11, align 8, !tbaa !59
  %17 = load i8, ptr %16, align 1, !tbaa !36
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 17
  %19 = load i8, ptr %18, align 1, !tbaa !36
  %20 = icmp eq i8 %17, %19
  br i1 %20, label %50, label %54

21:
  %22 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %23 = load ptr, ptr %11, align 8, !tbaa !59
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %3, ptr nonnull readonly align 1 %22, i64 range(i64 2, 1) %13, i1 false)
  %24 = icmp eq i64 %13, 4
  br i1 %24, label %25, label %30

25:
  %26 = load float, ptr %3, align 16, !tbaa !36
  %27 = fpext float %26 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %28 = load float, ptr %23, align 1
  %29 = fpext float %28 to double
  br label %40

30:
  %31 = icmp eq i64 %13, 8
  %32 = load double, ptr %3, align 16
  %33 = load x86_fp80, ptr %3, align 16
  %34 = fptrunc x86_fp80 %33 to double
  %35 = select i1 %31, double %32, double %34
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %2, ptr readonly align 1 %23, i64 range(i64 2, 1) %13, i1 false)
  %36 = load double, ptr %2, align 16
  %37 = load x86_fp80, ptr %2, align 16
  %38 = fptrunc x86_fp80 %37 to double
  %39 = select i1 %31, double %36, double %38
  br label %40

40:
  %41 = phi double [ 1.000000e-05, %25 ], [ 0x3D719799812DEA11, %30 ]
  %42 = phi double [ %27, %25 ], [ %35, %30 ]
  %43 = phi double [ %29, %25 ], [ %39, %30 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %44 = fsub double %42, %43
  %45 = tail call double @llvm.fabs.f64(double %44)
  %46 = tail call double @llvm.fabs.f64(double %42)
  %47 = fadd double %46, 1.000000e-02
  %48 = fmul double %41, %47
  %49 = fcmp olt double %45, %48
  br i1 %49, label %50, label %54

50:
  %51 = phi ptr [ %23, %40 ], [ %16, %15 ]
  %52 = getelementptr inbounds nuw i8, ptr %11, i64 16
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %51, ptr nonnull align 8 %52, i64 %13, i1 false)
  %53 = load i64, ptr %4, align 8, !tbaa !30
  br label %54

54:
  %55 = phi i64 [ %10, %15 ], [ %10, %40 ], [ %53, %50 ]
  %56 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %57 = getelementptr inbounds %struct.Patch, ptr %5, i64 %55
  %58 = icmp ult ptr %56, %57
  br i1 %58, label %9, label %8, !llvm.loop !60
}

define linkonce_odr double @xad_trial_coefficient(ptr noundef readonly captures(none) %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #12 {
  %7 = alloca [4 x double], align 16
  %8 = alloca [4 x double], align 16
  %9 = alloca [4 x double], align 16
  %10 = icmp eq i64 %4, 4
  %11 = select i1 %10, double 1.000000e-03, double 0x3E7AD7F29ABCAF48
  %12 = icmp slt i64 %3, 5
  br i1 %12, label %198, label %13

13:
  %14 = icmp eq i64 %5, 1
  %15 = icmp sgt i64 %5, 0
  %16 = select i1 %10, double 6.400000e-06, double 6.400000e-15
  %17 = tail call double @llvm.fabs.f64(double %2)
  %18 = fmul double %17, %16
  br label %19

19:
  %20 = phi ptr [ %0, %13 ], [ %75, %192 ]
  %21 = phi double [ %1, %13 ], [ %76, %192 ]
  %22 = phi double [ 0.000000e+00, %13 ], [ %194, %192 ]
  %23 = phi double [ 0x7FF0000000000000, %13 ], [ %193, %192 ]
  %24 = phi i64 [ 0, %13 ], [ %195, %192 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #23
  br label %49

25:
  %26 = phi i64 [ %36, %33 ], [ 3, %63 ]
  %27 = phi i32 [ %35, %33 ], [ 4, %63 ]
  %28 = phi i32 [ %34, %33 ], [ 1, %63 ]
  %29 = sitofp i32 %27 to double
  %30 = add nsw i32 %27, -1
  %31 = sitofp i32 %30 to double
  %32 = load double, ptr %9, align 16, !tbaa !20
  br label %38

33:
  %34 = add nuw nsw i32 %28, 1
  %35 = shl nsw i32 %27, 2
  %36 = add nsw i64 %26, -1
  %37 = icmp eq i32 %34, 4
  br i1 %37, label %73, label %25, !llvm.loop !61

38:
  %39 = phi double [ %32, %25 ], [ %43, %38 ]
  %40 = phi i64 [ 0, %25 ], [ %41, %38 ]
  %41 = add nuw nsw i64 %40, 1
  %42 = getelementptr inbounds nuw double, ptr %9, i64 %41
  %43 = load double, ptr %42, align 8, !tbaa !20
  %44 = getelementptr inbounds nuw double, ptr %9, i64 %40
  %45 = fneg double %39
  %46 = tail call double @llvm.fmuladd.f64(double %29, double %43, double %45)
  %47 = fdiv double %46, %31
  store double %47, ptr %44, align 8, !tbaa !20
  %48 = icmp eq i64 %41, %26
  br i1 %48, label %33, label %38, !llvm.loop !62

49:
  %50 = phi i64 [ 0, %19 ], [ %64, %63 ]
  %51 = phi double [ %21, %19 ], [ %65, %63 ]
  %52 = shl nuw nsw i64 %50, 4
  %53 = getelementptr inbounds nuw i8, ptr %20, i64 %52
  %54 = load double, ptr %53, align 8, !tbaa !20
  %55 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %56 = load double, ptr %55, align 8, !tbaa !20
  %57 = fneg double %56
  %58 = select i1 %14, double %57, double %56
  %59 = fadd double %54, %58
  %60 = fmul double %59, 5.000000e-01
  %61 = getelementptr inbounds nuw double, ptr %9, i64 %50
  store double %60, ptr %61, align 8, !tbaa !20
  br i1 %15, label %67, label %63

62:
  store double %70, ptr %61, align 8, !tbaa !20
  br label %63

63:
  %64 = add nuw nsw i64 %50, 1
  %65 = fmul double %51, 5.000000e-01
  %66 = icmp eq i64 %64, 4
  br i1 %66, label %25, label %49, !llvm.loop !63

67:
  %68 = phi i64 [ %71, %67 ], [ 0, %49 ]
  %69 = phi double [ %70, %67 ], [ %60, %49 ]
  %70 = fdiv double %69, %51
  %71 = add nuw nsw i64 %68, 1
  %72 = icmp eq i64 %71, %5
  br i1 %72, label %62, label %67, !llvm.loop !64

73:
  %74 = load double, ptr %9, align 16, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #23
  %75 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %76 = fmul double %21, 5.000000e-01
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #23
  br label %101

77:
  %78 = phi i64 [ %88, %85 ], [ 3, %115 ]
  %79 = phi i32 [ %87, %85 ], [ 4, %115 ]
  %80 = phi i32 [ %86, %85 ], [ 1, %115 ]
  %81 = sitofp i32 %79 to double
  %82 = add nsw i32 %79, -1
  %83 = sitofp i32 %82 to double
  %84 = load double, ptr %8, align 16, !tbaa !20
  br label %90

85:
  %86 = add nuw nsw i32 %80, 1
  %87 = shl nsw i32 %79, 2
  %88 = add nsw i64 %78, -1
  %89 = icmp eq i32 %86, 4
  br i1 %89, label %125, label %77, !llvm.loop !61

90:
  %91 = phi double [ %84, %77 ], [ %95, %90 ]
  %92 = phi i64 [ 0, %77 ], [ %93, %90 ]
  %93 = add nuw nsw i64 %92, 1
  %94 = getelementptr inbounds nuw double, ptr %8, i64 %93
  %95 = load double, ptr %94, align 8, !tbaa !20
  %96 = getelementptr inbounds nuw double, ptr %8, i64 %92
  %97 = fneg double %91
  %98 = tail call double @llvm.fmuladd.f64(double %81, double %95, double %97)
  %99 = fdiv double %98, %83
  store double %99, ptr %96, align 8, !tbaa !20
  %100 = icmp eq i64 %93, %78
  br i1 %100, label %85, label %90, !llvm.loop !62

101:
  %102 = phi i64 [ 0, %73 ], [ %116, %115 ]
  %103 = phi double [ %76, %73 ], [ %117, %115 ]
  %104 = shl nuw nsw i64 %102, 4
  %105 = getelementptr inbounds nuw i8, ptr %75, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !20
  %107 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %108 = load double, ptr %107, align 8, !tbaa !20
  %109 = fneg double %108
  %110 = select i1 %14, double %109, double %108
  %111 = fadd double %106, %110
  %112 = fmul double %111, 5.000000e-01
  %113 = getelementptr inbounds nuw double, ptr %8, i64 %102
  store double %112, ptr %113, align 8, !tbaa !20
  br i1 %15, label %119, label %115

114:
  store double %122, ptr %113, align 8, !tbaa !20
  br label %115

115:
  %116 = add nuw nsw i64 %102, 1
  %117 = fmul double %103, 5.000000e-01
  %118 = icmp eq i64 %116, 4
  br i1 %118, label %77, label %101, !llvm.loop !63

119:
  %120 = phi i64 [ %123, %119 ], [ 0, %101 ]
  %121 = phi double [ %122, %119 ], [ %112, %101 ]
  %122 = fdiv double %121, %103
  %123 = add nuw nsw i64 %120, 1
  %124 = icmp eq i64 %123, %5
  br i1 %124, label %114, label %119, !llvm.loop !64

125:
  %126 = fmul double %21, %21
  %127 = select i1 %14, double %21, double %126
  %128 = load double, ptr %8, align 16, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #23
  %129 = fsub double %74, %128
  %130 = tail call double @llvm.fabs.f64(double %129)
  %131 = load double, ptr %20, align 8, !tbaa !20
  %132 = tail call double @llvm.fabs.f64(double %131)
  %133 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %134 = load double, ptr %133, align 8, !tbaa !20
  %135 = tail call double @llvm.fabs.f64(double %134)
  %136 = fadd double %132, %135
  %137 = fdiv double %18, %127
  %138 = fcmp ult double %130, %23
  br i1 %138, label %139, label %198

139:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #23
  br label %164

140:
  %141 = phi i64 [ %151, %148 ], [ 3, %164 ]
  %142 = phi i32 [ %150, %148 ], [ 4, %164 ]
  %143 = phi i32 [ %149, %148 ], [ 1, %164 ]
  %144 = sitofp i32 %142 to double
  %145 = add nsw i32 %142, -1
  %146 = sitofp i32 %145 to double
  %147 = load double, ptr %7, align 16, !tbaa !20
  br label %153

148:
  %149 = add nuw nsw i32 %143, 1
  %150 = shl nsw i32 %142, 2
  %151 = add nsw i64 %141, -1
  %152 = icmp eq i32 %149, 4
  br i1 %152, label %176, label %140, !llvm.loop !61

153:
  %154 = phi double [ %147, %140 ], [ %158, %153 ]
  %155 = phi i64 [ 0, %140 ], [ %156, %153 ]
  %156 = add nuw nsw i64 %155, 1
  %157 = getelementptr inbounds nuw double, ptr %7, i64 %156
  %158 = load double, ptr %157, align 8, !tbaa !20
  %159 = getelementptr inbounds nuw double, ptr %7, i64 %155
  %160 = fneg double %154
  %161 = tail call double @llvm.fmuladd.f64(double %144, double %158, double %160)
  %162 = fdiv double %161, %146
  store double %162, ptr %159, align 8, !tbaa !20
  %163 = icmp eq i64 %156, %141
  br i1 %163, label %148, label %153, !llvm.loop !62

164:
  %165 = phi i64 [ 0, %139 ], [ %174, %164 ]
  %166 = shl nuw nsw i64 %165, 4
  %167 = getelementptr inbounds nuw i8, ptr %20, i64 %166
  %168 = load double, ptr %167, align 8, !tbaa !20
  %169 = getelementptr inbounds nuw i8, ptr %167, i64 8
  %170 = load double, ptr %169, align 8, !tbaa !20
  %171 = fadd double %168, %170
  %172 = fmul double %171, 5.000000e-01
  %173 = getelementptr inbounds nuw double, ptr %7, i64 %165
  store double %172, ptr %173, align 8, !tbaa !20
  %174 = add nuw nsw i64 %165, 1
  %175 = icmp eq i64 %174, 4
  br i1 %175, label %140, label %164, !llvm.loop !63

176:
  %177 = load double, ptr %7, align 16, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #23
  %178 = tail call double @llvm.fabs.f64(double %177)
  %179 = fmul double %127, %137
  %180 = tail call double @llvm.fmuladd.f64(double %11, double %136, double %179)
  %181 = fcmp ugt double %178, %180
  br i1 %181, label %192, label %182

182:
  %183 = fmul double %11, %136
  %184 = fdiv double %183, %127
  %185 = fadd double %137, %184
  %186 = fcmp ugt double %130, %185
  br i1 %186, label %192, label %187

187:
  %188 = tail call double @llvm.fabs.f64(double %74)
  %189 = fadd double %137, %130
  %190 = fcmp ogt double %188, %189
  %191 = select i1 %190, double %74, double 0.000000e+00
  br label %192

192:
  %193 = phi double [ %23, %176 ], [ %130, %187 ], [ %23, %182 ]
  %194 = phi double [ %22, %176 ], [ %191, %187 ], [ %22, %182 ]
  %195 = add nuw nsw i64 %24, 1
  %196 = add nuw nsw i64 %24, 6
  %197 = icmp sgt i64 %196, %3
  br i1 %197, label %198, label %19, !llvm.loop !65

198:
  %199 = phi double [ 0.000000e+00, %6 ], [ %22, %125 ], [ %194, %192 ]
  ret double %199
}

declare double @llvm.fabs.f64(double) #13

declare double @llvm.fmuladd.f64(double, double, double) #13

declare ptr @llvm.frameaddress.p0(i32 immarg) #14

declare ptr @__errno_location() local_unnamed_addr #15

declare i64 @syscall(i64 noundef, ...) local_unnamed_addr #16

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #17

declare i64 @llvm.cttz.i64(i64, i1 immarg) #18

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #19

declare i64 @llvm.umin.i64(i64, i64) #20

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #21

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noinline norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress noinline nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #15 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #19 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #21 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #22 = { nounwind willreturn memory(none) }
attributes #23 = { nounwind }
attributes #24 = { nounwind allocsize(0,1) }
attributes #25 = { nounwind allocsize(0) }
attributes #26 = { nounwind allocsize(1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !9, i64 1, !9, i64 2, !9, i64 3, !4, i64 4, !5, i64 8, !5, i64 72, !10, i64 584, !10, i64 592, !11, i64 600, !10, i64 608, !10, i64 616, !11, i64 624, !5, i64 632}
!9 = !{!"bool", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{i8 0, i8 2}
!13 = !{}
!14 = !{!8, !9, i64 3}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = !{!19, !19, i64 0}
!19 = !{!"float", !5, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"double", !5, i64 0}
!22 = !{!23, !23, i64 0}
!23 = !{!"long double", !5, i64 0}
!24 = distinct !{!24, !16, !17}
!25 = !{!8, !11, i64 624}
!26 = !{!8, !10, i64 616}
!27 = !{!28, !10, i64 0}
!28 = !{!"", !10, i64 0, !5, i64 8, !10, i64 24, !5, i64 32, !10, i64 56, !5, i64 64}
!29 = distinct !{!29, !17}
!30 = !{!10, !10, i64 0}
!31 = !{!8, !4, i64 4}
!32 = !{!8, !9, i64 1}
!33 = distinct !{!33, !16, !17}
!34 = !{!28, !10, i64 56}
!35 = !{!8, !10, i64 584}
!36 = !{!5, !5, i64 0}
!37 = distinct !{!37, !16, !17}
!38 = !{!8, !10, i64 608}
!39 = !{i64 0, i64 8, !30, i64 8, i64 16, !36, i64 24, i64 8, !30, i64 32, i64 24, !36, i64 56, i64 8, !30, i64 64, i64 128, !36}
!40 = distinct !{!40, !16, !17}
!41 = !{!28, !10, i64 24}
!42 = distinct !{!42, !16, !17}
!43 = distinct !{!43, !16, !17}
!44 = distinct !{!44, !16, !17}
!45 = distinct !{!45, !16, !17}
!46 = !{!8, !10, i64 592}
!47 = !{!8, !11, i64 600}
!48 = distinct !{!48, !16, !17}
!49 = distinct !{!49, !16, !17}
!50 = distinct !{!50, !16, !17}
!51 = distinct !{!51, !16, !17}
!52 = distinct !{!52, !16, !17}
!53 = !{!54, !54, i64 0}
!54 = !{!"p1 omnipotent char", !11, i64 0}
!55 = distinct !{!55, !16, !17}
!56 = distinct !{!56, !16, !17}
!57 = !{!58, !10, i64 8}
!58 = !{!"", !54, i64 0, !10, i64 8, !5, i64 16}
!59 = !{!58, !54, i64 0}
!60 = distinct !{!60, !16, !17}
!61 = distinct !{!61, !16, !17}
!62 = distinct !{!62, !16, !17}
!63 = distinct !{!63, !16, !17}
!64 = distinct !{!64, !16, !17}
!65 = distinct !{!65, !16, !17}
