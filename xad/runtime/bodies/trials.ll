; Made by `make bodies` from trials.c (dc51bd6bc23363b4). Do not edit.

%struct.Line = type { i64, [2 x i64], i64, [3 x i64], [2 x [64 x i8]] }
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
  %31 = icmp ne i64 %4, 0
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
  %50 = getelementptr inbounds i8, ptr %36, i64 %4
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
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  %49 = icmp eq i64 %38, %30
  br i1 %49, label %109, label %61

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
  %62 = ptrtoint ptr %0 to i64
  %63 = icmp ult i64 %1, %62
  br i1 %63, label %64, label %68

64:
  %65 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %66 = ptrtoint ptr %65 to i64
  %67 = icmp ult i64 %1, %66
  br i1 %67, label %68, label %74

68:
  %69 = icmp ugt i64 %1, 4611686018427387903
  br i1 %69, label %70, label %83

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %72 = load i64, ptr %71, align 8, !tbaa !34
  %73 = icmp ult i64 %1, %72
  br i1 %73, label %74, label %83

74:
  %75 = icmp ne i64 %38, 0
  %76 = or i1 %4, %75
  %77 = icmp ult i64 %1, 4611686018427387904
  %78 = xor i1 %76, true
  %79 = and i1 %77, %78
  %80 = zext i1 %79 to i8
  %81 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %82 = or i8 %81, %80
  store i8 %82, ptr %0, align 8, !tbaa !7
  br label %109

83:
  %84 = lshr i64 %1, 12
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %86 = and i64 %84, 31
  %87 = getelementptr inbounds nuw i64, ptr %85, i64 %86
  %88 = load i64, ptr %87, align 8, !tbaa !30
  %89 = icmp eq i64 %88, %84
  br i1 %89, label %104, label %90

90:
  %91 = tail call ptr @__errno_location() #22
  %92 = load i32, ptr %91, align 4, !tbaa !3
  %93 = and i64 %1, -8
  %94 = tail call i64 (i64, ...) @syscall(i64 noundef 14, i64 noundef -1, i64 noundef %93, i64 noundef 0, i64 noundef 8) #23
  %95 = icmp eq i64 %84, 0
  br i1 %95, label %96, label %97

96:
  store i32 %92, ptr %91, align 4, !tbaa !3
  br label %108

97:
  %98 = icmp sgt i64 %94, -1
  br i1 %98, label %102, label %99

99:
  %100 = load i32, ptr %91, align 4, !tbaa !3
  %101 = icmp eq i32 %100, 22
  store i32 %92, ptr %91, align 4, !tbaa !3
  br i1 %101, label %103, label %108

102:
  store i32 %92, ptr %91, align 4, !tbaa !3
  br label %103

103:
  store i64 %84, ptr %87, align 8, !tbaa !30
  br label %106

104:
  %105 = icmp eq i64 %84, 0
  br i1 %105, label %108, label %106

106:
  %107 = inttoptr i64 %1 to ptr
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 %107, i64 %3, i1 false)
  br label %109

108:
  store i8 1, ptr %0, align 8, !tbaa !7
  br label %109

109:
  %110 = icmp ne i64 %38, 0
  %111 = icmp ne i64 %3, 0
  %112 = and i1 %110, %111
  br i1 %112, label %113, label %115

113:
  %114 = getelementptr inbounds nuw i8, ptr %18, i64 120
  br label %116

115:
  ret void

116:
  %117 = phi i64 [ %29, %113 ], [ %128, %126 ]
  %118 = phi i64 [ 0, %113 ], [ %127, %126 ]
  %119 = shl nuw i64 1, %117
  %120 = and i64 %119, %38
  %121 = icmp eq i64 %120, 0
  br i1 %121, label %126, label %122

122:
  %123 = getelementptr inbounds nuw i8, ptr %114, i64 %117
  %124 = load i8, ptr %123, align 1, !tbaa !35
  %125 = getelementptr inbounds nuw i8, ptr %2, i64 %118
  store i8 %124, ptr %125, align 1, !tbaa !35
  br label %126

126:
  %127 = add nuw i64 %118, 1
  %128 = add i64 %117, 1
  %129 = icmp ult i64 %127, %3
  br i1 %129, label %116, label %115, !llvm.loop !36
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define linkonce_odr void @xad_trial_store(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i64 %3, 0
  br i1 %6, label %22, label %7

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
  %17 = udiv i64 %4, 5
  br label %18

18:
  %19 = phi i64 [ 0, %7 ], [ %173, %172 ]
  %20 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %23

22:
  ret void

23:
  %24 = add i64 %19, %8
  %25 = sub i64 %3, %19
  %26 = and i64 %24, 63
  %27 = sub nuw nsw i64 64, %26
  %28 = tail call i64 @llvm.umin.i64(i64 %25, i64 %27)
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 %19
  %30 = icmp ult i64 %24, %9
  br i1 %30, label %31, label %35

31:
  %32 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %33 = ptrtoint ptr %32 to i64
  %34 = icmp ult i64 %24, %33
  br i1 %34, label %35, label %60

35:
  %36 = icmp ugt i64 %24, 4611686018427387903
  br i1 %36, label %37, label %40

37:
  %38 = load i64, ptr %10, align 8, !tbaa !34
  %39 = icmp ult i64 %24, %38
  br i1 %39, label %60, label %40

40:
  %41 = lshr i64 %24, 12
  %42 = and i64 %41, 31
  %43 = getelementptr inbounds nuw i64, ptr %12, i64 %42
  %44 = load i64, ptr %43, align 8, !tbaa !30
  %45 = icmp eq i64 %44, %41
  br i1 %45, label %46, label %49

46:
  %47 = icmp eq i64 %41, 0
  %48 = zext i1 %47 to i8
  br label %60

49:
  %50 = tail call ptr @__errno_location() #22
  %51 = load i32, ptr %50, align 4, !tbaa !3
  %52 = and i64 %24, -8
  %53 = tail call i64 (i64, ...) @syscall(i64 noundef 202, i64 noundef %52, i32 noundef 133, i64 noundef 0, i64 noundef 0, i64 noundef %52, i32 noundef 301989888) #23
  %54 = icmp eq i64 %41, 0
  br i1 %54, label %55, label %56

55:
  store i32 %51, ptr %50, align 4, !tbaa !3
  br label %60

56:
  %57 = icmp sgt i64 %53, -1
  store i32 %51, ptr %50, align 4, !tbaa !3
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i64, ptr %11, i64 %42
  store i64 %41, ptr %59, align 8, !tbaa !30
  store i64 %41, ptr %43, align 8, !tbaa !30
  br label %60

60:
  %61 = phi i1 [ true, %37 ], [ true, %31 ], [ false, %46 ], [ false, %55 ], [ false, %56 ], [ false, %58 ]
  %62 = phi i8 [ 0, %37 ], [ 0, %31 ], [ %48, %46 ], [ 1, %55 ], [ 1, %56 ], [ 0, %58 ]
  %63 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %64 = or i8 %63, %62
  store i8 %64, ptr %0, align 8, !tbaa !7
  %65 = load i64, ptr %13, align 8, !tbaa !37
  %66 = shl i64 %65, 2
  %67 = load i64, ptr %14, align 8, !tbaa !26
  %68 = mul i64 %67, 3
  %69 = icmp ult i64 %66, %68
  br i1 %69, label %109, label %70

70:
  %71 = load ptr, ptr %15, align 8, !tbaa !25
  %72 = shl i64 %67, 2
  %73 = tail call noalias ptr @calloc(i64 noundef %72, i64 noundef 184) #24
  %74 = icmp eq ptr %73, null
  br i1 %74, label %106, label %75

75:
  store ptr %73, ptr %15, align 8, !tbaa !25
  store i64 %72, ptr %14, align 8, !tbaa !26
  %76 = mul nuw nsw i64 %67, 184
  %77 = getelementptr inbounds nuw i8, ptr %71, i64 %76
  %78 = icmp eq i64 %67, 0
  br i1 %78, label %79, label %81

79:
  %80 = icmp eq ptr %71, %16
  br i1 %80, label %106, label %105

81:
  %82 = phi ptr [ %103, %102 ], [ %71, %75 ]
  %83 = load i64, ptr %82, align 8, !tbaa !27
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %102, label %85

85:
  %86 = lshr i64 %83, 6
  %87 = mul i64 %86, -7046029254386353131
  %88 = lshr i64 %87, 32
  %89 = load ptr, ptr %15, align 8, !tbaa !25
  %90 = load i64, ptr %14, align 8, !tbaa !26
  %91 = add i64 %90, -1
  br label %92

92:
  %93 = phi i64 [ %88, %85 ], [ %100, %92 ]
  %94 = and i64 %93, %91
  %95 = getelementptr inbounds nuw %struct.Line, ptr %89, i64 %94
  %96 = load i64, ptr %95, align 8, !tbaa !27
  %97 = icmp ne i64 %96, %83
  %98 = icmp ne i64 %96, 0
  %99 = and i1 %97, %98
  %100 = add i64 %93, 1
  br i1 %99, label %92, label %101, !llvm.loop !29

101:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %95, ptr noundef nonnull align 8 dereferenceable(184) %82, i64 184, i1 false), !tbaa.struct !38
  br label %102

102:
  %103 = getelementptr inbounds nuw i8, ptr %82, i64 184
  %104 = icmp ult ptr %103, %77
  br i1 %104, label %81, label %79, !llvm.loop !39

105:
  tail call void @free(ptr noundef %71) #23
  br label %106

106:
  %107 = zext i1 %74 to i32
  %108 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %109

109:
  %110 = phi i8 [ %64, %60 ], [ %108, %106 ]
  %111 = phi i32 [ 0, %60 ], [ %107, %106 ]
  %112 = zext nneg i8 %110 to i32
  %113 = or i32 %111, %112
  %114 = icmp eq i32 %113, 0
  %115 = trunc nuw nsw i32 %113 to i8
  store i8 %115, ptr %0, align 8, !tbaa !7
  br i1 %114, label %116, label %172

116:
  %117 = and i64 %24, -64
  %118 = lshr i64 %24, 6
  %119 = mul i64 %118, -7046029254386353131
  %120 = lshr i64 %119, 32
  %121 = load ptr, ptr %15, align 8, !tbaa !25
  %122 = load i64, ptr %14, align 8, !tbaa !26
  %123 = add i64 %122, -1
  br label %124

124:
  %125 = phi i64 [ %120, %116 ], [ %132, %124 ]
  %126 = and i64 %125, %123
  %127 = getelementptr inbounds nuw %struct.Line, ptr %121, i64 %126
  %128 = load i64, ptr %127, align 8, !tbaa !27
  %129 = icmp ne i64 %128, %117
  %130 = icmp ne i64 %128, 0
  %131 = and i1 %129, %130
  %132 = add i64 %125, 1
  br i1 %131, label %124, label %133, !llvm.loop !29

133:
  %134 = icmp eq i64 %128, 0
  br i1 %134, label %135, label %139

135:
  store i64 %117, ptr %127, align 8, !tbaa !30
  %136 = getelementptr inbounds nuw i8, ptr %127, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(176) %136, i8 0, i64 176, i1 false)
  %137 = load i64, ptr %13, align 8, !tbaa !37
  %138 = add i64 %137, 1
  store i64 %138, ptr %13, align 8, !tbaa !37
  br label %139

139:
  %140 = getelementptr inbounds nuw i8, ptr %127, i64 120
  %141 = getelementptr inbounds nuw i8, ptr %140, i64 %26
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %141, ptr readonly align 1 %29, i64 %28, i1 false)
  %142 = icmp eq i64 %28, 64
  %143 = shl nsw i64 -1, %28
  %144 = xor i64 %143, -1
  %145 = select i1 %142, i64 -1, i64 %144
  %146 = shl i64 %145, %26
  %147 = getelementptr inbounds nuw i8, ptr %127, i64 16
  %148 = load i64, ptr %147, align 8, !tbaa !30
  %149 = or i64 %148, %146
  store i64 %149, ptr %147, align 8, !tbaa !30
  br i1 %61, label %150, label %154

150:
  %151 = getelementptr inbounds nuw i8, ptr %127, i64 24
  %152 = load i64, ptr %151, align 8, !tbaa !40
  %153 = or i64 %152, %146
  store i64 %153, ptr %151, align 8, !tbaa !40
  br label %154

154:
  %155 = getelementptr inbounds nuw i8, ptr %127, i64 32
  %156 = getelementptr inbounds nuw i64, ptr %155, i64 %17
  switch i64 %4, label %172 [
    i64 10, label %157
    i64 8, label %157
    i64 4, label %157
  ]

157:
  %158 = icmp ugt i64 %4, %28
  br i1 %158, label %172, label %159

159:
  %160 = load i64, ptr %156, align 8, !tbaa !30
  br label %161

161:
  %162 = phi i64 [ %160, %159 ], [ %168, %161 ]
  %163 = phi i64 [ %4, %159 ], [ %169, %161 ]
  %164 = phi i64 [ 0, %159 ], [ %163, %161 ]
  %165 = add i64 %164, %24
  %166 = and i64 %165, 63
  %167 = shl nuw i64 1, %166
  %168 = or i64 %167, %162
  %169 = add i64 %163, %4
  %170 = icmp ugt i64 %169, %28
  br i1 %170, label %171, label %161, !llvm.loop !41

171:
  store i64 %168, ptr %156, align 8, !tbaa !30
  br label %172

172:
  %173 = add i64 %28, %19
  %174 = icmp ult i64 %173, %3
  br i1 %174, label %18, label %22, !llvm.loop !42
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
  br i1 %27, label %14, label %18, !llvm.loop !43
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
  br i1 %18, label %8, label %12, !llvm.loop !44
}

define linkonce_odr ptr @xad_trial_allocate(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %4 = load i64, ptr %3, align 8, !tbaa !34
  %5 = icmp ugt i64 %1, 1099511627775
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = and i64 %1, 1099511623680
  %10 = add nuw nsw i64 %9, 4096
  %11 = add i64 %10, %4
  store i64 %11, ptr %3, align 8, !tbaa !34
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %13 = load i64, ptr %12, align 8, !tbaa !45
  %14 = add nsw i64 %13, 1
  store i64 %14, ptr %12, align 8, !tbaa !45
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
  %10 = load i64, ptr %9, align 8, !tbaa !45
  %11 = add nsw i64 %10, -1
  store i64 %11, ptr %9, align 8, !tbaa !45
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
  store i64 0, ptr %6, align 8, !tbaa !37
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 616
  store i64 16, ptr %7, align 8, !tbaa !26
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 600
  store ptr null, ptr %8, align 8, !tbaa !46
  ret void

9:
  %10 = phi i64 [ 0, %1 ], [ %12, %9 ]
  %11 = getelementptr inbounds nuw %struct.Line, ptr %3, i64 %10
  store i64 0, ptr %11, align 8, !tbaa !27
  %12 = add nuw nsw i64 %10, 1
  %13 = icmp eq i64 %12, 16
  br i1 %13, label %4, label %9, !llvm.loop !47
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
  store i64 4611686018427387904, ptr %13, align 8, !tbaa !34
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 592
  store i64 0, ptr %14, align 8, !tbaa !45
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
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 184
  %26 = getelementptr inbounds nuw %struct.Line, ptr %4, i64 %24
  %27 = icmp ult ptr %25, %26
  br i1 %27, label %15, label %8, !llvm.loop !48
}

define linkonce_odr void @xad_trial_keep(ptr noundef captures(none) %0) local_unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %3 = load i64, ptr %2, align 8, !tbaa !45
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
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 56
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 120
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %25, ptr noundef nonnull align 8 dereferenceable(64) %26, i64 64, i1 false)
  %27 = load ptr, ptr %8, align 8, !tbaa !25
  %28 = load i64, ptr %9, align 8, !tbaa !26
  br label %29

29:
  %30 = phi i64 [ %16, %15 ], [ %28, %21 ]
  %31 = phi ptr [ %17, %15 ], [ %27, %21 ]
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 184
  %33 = getelementptr inbounds nuw %struct.Line, ptr %31, i64 %30
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %15, label %14, !llvm.loop !49
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

define linkonce_odr range(i32 0, 2) i32 @xad_trial_agrees(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = alloca [2 x [80 x i8]], align 16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %6 = load ptr, ptr %5, align 8, !tbaa !46
  %7 = icmp eq ptr %6, null
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 80
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 10
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 10
  br i1 %7, label %16, label %15

15:
  store i64 0, ptr %6, align 8, !tbaa !30
  br label %16

16:
  %17 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %184, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %21 = load i64, ptr %20, align 8, !tbaa !45
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %184

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %26 = load i64, ptr %25, align 8, !tbaa !26
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %184, label %28

28:
  %29 = load ptr, ptr %24, align 8, !tbaa !25
  br label %30

30:
  %31 = phi i64 [ %176, %175 ], [ %26, %28 ]
  %32 = phi ptr [ %177, %175 ], [ %29, %28 ]
  %33 = phi i64 [ %178, %175 ], [ %26, %28 ]
  %34 = phi ptr [ %179, %175 ], [ %29, %28 ]
  %35 = phi ptr [ %180, %175 ], [ %29, %28 ]
  %36 = load i64, ptr %35, align 8, !tbaa !27
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %175, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !30
  %41 = getelementptr inbounds nuw i8, ptr %35, i64 16
  %42 = load i64, ptr %41, align 8, !tbaa !30
  %43 = or i64 %42, %40
  %44 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %45 = load i64, ptr %44, align 8, !tbaa !40
  %46 = xor i64 %45, -1
  %47 = and i64 %43, %46
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #23
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) %4, i8 0, i64 160, i1 false)
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %35, i64 56
  %50 = inttoptr i64 %36 to ptr
  br label %51

51:
  %52 = phi i1 [ true, %38 ], [ false, %65 ]
  %53 = phi ptr [ %4, %38 ], [ %8, %65 ]
  %54 = phi i64 [ 0, %38 ], [ 1, %65 ]
  br i1 %48, label %64, label %55

55:
  %56 = getelementptr inbounds nuw i64, ptr %39, i64 %54
  %57 = load i64, ptr %56, align 8, !tbaa !30
  %58 = getelementptr inbounds nuw [64 x i8], ptr %49, i64 %54
  br label %66

59:
  %60 = getelementptr inbounds nuw i8, ptr %35, i64 32
  %61 = getelementptr inbounds nuw i8, ptr %35, i64 48
  %62 = getelementptr inbounds nuw i8, ptr %35, i64 40
  br label %79

63:
  br i1 %52, label %65, label %59

64:
  br i1 %52, label %65, label %172

65:
  br label %51, !llvm.loop !50

66:
  %67 = phi i64 [ %47, %55 ], [ %77, %66 ]
  %68 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %67, i1 true)
  %69 = shl nuw i64 1, %68
  %70 = and i64 %69, %57
  %71 = icmp eq i64 %70, 0
  %72 = select i1 %71, ptr %50, ptr %58
  %73 = getelementptr inbounds nuw i8, ptr %72, i64 %68
  %74 = load i8, ptr %73, align 1, !tbaa !35
  %75 = getelementptr inbounds nuw i8, ptr %53, i64 %68
  store i8 %74, ptr %75, align 1, !tbaa !35
  %76 = add i64 %67, -1
  %77 = and i64 %76, %67
  %78 = icmp eq i64 %77, 0
  br i1 %78, label %63, label %66, !llvm.loop !51

79:
  %80 = phi i64 [ 0, %59 ], [ %167, %165 ]
  %81 = load i64, ptr %61, align 8, !tbaa !30
  %82 = shl nuw i64 1, %80
  %83 = and i64 %81, %82
  %84 = icmp eq i64 %83, 0
  br i1 %84, label %85, label %99

85:
  %86 = load i64, ptr %62, align 8, !tbaa !30
  %87 = and i64 %86, %82
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %99

89:
  %90 = load i64, ptr %60, align 8, !tbaa !30
  %91 = and i64 %90, %82
  %92 = icmp eq i64 %91, 0
  br i1 %92, label %93, label %99

93:
  %94 = getelementptr inbounds nuw i8, ptr %4, i64 %80
  %95 = getelementptr inbounds nuw i8, ptr %8, i64 %80
  %96 = load i8, ptr %94, align 1, !tbaa !35
  %97 = load i8, ptr %95, align 1, !tbaa !35
  %98 = icmp eq i8 %96, %97
  br i1 %98, label %165, label %183

99:
  %100 = phi i1 [ false, %85 ], [ true, %89 ], [ false, %79 ]
  %101 = phi i1 [ true, %85 ], [ false, %89 ], [ false, %79 ]
  %102 = phi ptr [ %9, %85 ], [ %10, %89 ], [ %11, %79 ]
  %103 = phi ptr [ %12, %85 ], [ %13, %89 ], [ %14, %79 ]
  %104 = phi i64 [ 8, %85 ], [ 4, %89 ], [ 10, %79 ]
  %105 = getelementptr inbounds nuw i8, ptr %4, i64 %80
  %106 = getelementptr inbounds nuw i8, ptr %8, i64 %80
  %107 = call i32 @bcmp(ptr noundef nonnull dereferenceable(1) %105, ptr noundef nonnull dereferenceable(1) %106, i64 %104)
  %108 = icmp eq i32 %107, 0
  br i1 %108, label %165, label %109

109:
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %110 = sub nuw nsw i64 16, %104
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %102, i8 0, i64 %110, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %3, ptr noundef nonnull readonly align 1 dereferenceable(1) %105, i64 %104, i1 false)
  br i1 %100, label %111, label %116

111:
  %112 = load float, ptr %3, align 16, !tbaa !35
  %113 = fpext float %112 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %114 = load float, ptr %106, align 1
  %115 = fpext float %114 to double
  br label %125

116:
  %117 = load double, ptr %3, align 16
  %118 = load x86_fp80, ptr %3, align 16
  %119 = fptrunc x86_fp80 %118 to double
  %120 = select i1 %101, double %117, double %119
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %103, i8 0, i64 %110, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %2, ptr noundef nonnull readonly align 1 dereferenceable(1) %106, i64 %104, i1 false)
  %121 = load double, ptr %2, align 16
  %122 = load x86_fp80, ptr %2, align 16
  %123 = fptrunc x86_fp80 %122 to double
  %124 = select i1 %101, double %121, double %123
  br label %125

125:
  %126 = phi double [ 1.000000e-05, %111 ], [ 0x3D719799812DEA11, %116 ]
  %127 = phi double [ %113, %111 ], [ %120, %116 ]
  %128 = phi double [ %115, %111 ], [ %124, %116 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %129 = fsub double %127, %128
  %130 = tail call double @llvm.fabs.f64(double %129)
  %131 = tail call double @llvm.fabs.f64(double %127)
  %132 = fadd double %131, 1.000000e-02
  %133 = fmul double %126, %132
  %134 = fcmp olt double %130, %133
  br i1 %134, label %135, label %183

135:
  %136 = load i64, ptr %35, align 8, !tbaa !27
  %137 = add i64 %136, %80
  %138 = load ptr, ptr %5, align 8, !tbaa !46
  %139 = icmp eq ptr %138, null
  br i1 %139, label %145, label %140

140:
  %141 = load i64, ptr %138, align 8, !tbaa !30
  %142 = getelementptr inbounds nuw i8, ptr %138, i64 8
  %143 = load i64, ptr %142, align 8, !tbaa !30
  %144 = icmp eq i64 %141, %143
  br i1 %144, label %145, label %155

145:
  %146 = phi i64 [ %141, %140 ], [ 0, %135 ]
  %147 = shl nsw i64 %146, 1
  %148 = add nsw i64 %147, 8
  %149 = shl i64 %148, 5
  %150 = or disjoint i64 %149, 16
  %151 = tail call ptr @realloc(ptr noundef %138, i64 noundef %150) #26
  %152 = icmp eq ptr %151, null
  br i1 %152, label %183, label %153

153:
  %154 = getelementptr inbounds nuw i8, ptr %151, i64 8
  store i64 %148, ptr %154, align 8, !tbaa !30
  store ptr %151, ptr %5, align 8, !tbaa !46
  br label %155

155:
  %156 = phi i64 [ %146, %153 ], [ %141, %140 ]
  %157 = phi ptr [ %151, %153 ], [ %138, %140 ]
  %158 = getelementptr inbounds nuw i8, ptr %157, i64 16
  %159 = getelementptr inbounds %struct.Patch, ptr %158, i64 %156
  %160 = inttoptr i64 %137 to ptr
  store ptr %160, ptr %159, align 8, !tbaa !52
  %161 = getelementptr inbounds nuw i8, ptr %159, i64 8
  store i64 %104, ptr %161, align 8, !tbaa !30
  %162 = getelementptr inbounds nuw i8, ptr %159, i64 16
  %163 = getelementptr i8, ptr %162, i64 %104
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1) %163, i8 0, i64 %110, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %162, ptr noundef nonnull readonly align 1 dereferenceable(1) %105, i64 range(i64 2, 11) %104, i1 false)
  %164 = add nsw i64 %156, 1
  store i64 %164, ptr %157, align 8, !tbaa !30
  br label %165

165:
  %166 = phi i64 [ 1, %93 ], [ %104, %155 ], [ %104, %99 ]
  %167 = add nuw nsw i64 %166, %80
  %168 = icmp samesign ugt i64 %167, 63
  br i1 %168, label %169, label %79, !llvm.loop !54

169:
  %170 = load ptr, ptr %24, align 8, !tbaa !25
  %171 = load i64, ptr %25, align 8, !tbaa !26
  br label %172

172:
  %173 = phi i64 [ %171, %169 ], [ %31, %64 ]
  %174 = phi ptr [ %170, %169 ], [ %32, %64 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %175

175:
  %176 = phi i64 [ %173, %172 ], [ %31, %30 ]
  %177 = phi ptr [ %174, %172 ], [ %32, %30 ]
  %178 = phi i64 [ %173, %172 ], [ %33, %30 ]
  %179 = phi ptr [ %174, %172 ], [ %34, %30 ]
  %180 = getelementptr inbounds nuw i8, ptr %35, i64 184
  %181 = getelementptr inbounds nuw %struct.Line, ptr %179, i64 %178
  %182 = icmp ult ptr %180, %181
  br i1 %182, label %30, label %184, !llvm.loop !55

183:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %184

184:
  %185 = phi i32 [ 0, %19 ], [ 0, %16 ], [ 0, %183 ], [ 1, %23 ], [ 1, %175 ]
  ret i32 %185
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
  %11 = load ptr, ptr %10, align 8, !tbaa !46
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
  %10 = phi i64 [ %45, %44 ], [ %6, %1 ]
  %11 = phi ptr [ %46, %44 ], [ %5, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = load ptr, ptr %11, align 8, !tbaa !56
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %15 = load i64, ptr %14, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %3, ptr nonnull readonly align 1 %12, i64 %15, i1 false)
  %16 = icmp eq i64 %15, 4
  br i1 %16, label %17, label %22

17:
  %18 = load float, ptr %3, align 16, !tbaa !35
  %19 = fpext float %18 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  %20 = load float, ptr %13, align 1
  %21 = fpext float %20 to double
  br label %32

22:
  %23 = icmp eq i64 %15, 8
  %24 = load double, ptr %3, align 16
  %25 = load x86_fp80, ptr %3, align 16
  %26 = fptrunc x86_fp80 %25 to double
  %27 = select i1 %23, double %24, double %26
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %2)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %2, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %2, ptr readonly align 1 %13, i64 %15, i1 false)
  %28 = load double, ptr %2, align 16
  %29 = load x86_fp80, ptr %2, align 16
  %30 = fptrunc x86_fp80 %29 to double
  %31 = select i1 %23, double %28, double %30
  br label %32

32:
  %33 = phi double [ 1.000000e-05, %17 ], [ 0x3D719799812DEA11, %22 ]
  %34 = phi double [ %19, %17 ], [ %27, %22 ]
  %35 = phi double [ %21, %17 ], [ %31, %22 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2)
  %36 = fsub double %34, %35
  %37 = tail call double @llvm.fabs.f64(double %36)
  %38 = tail call double @llvm.fabs.f64(double %34)
  %39 = fadd double %38, 1.000000e-02
  %40 = fmul double %33, %39
  %41 = fcmp olt double %37, %40
  br i1 %41, label %42, label %44

42:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %13, ptr nonnull align 8 %12, i64 %15, i1 false)
  %43 = load i64, ptr %4, align 8, !tbaa !30
  br label %44

44:
  %45 = phi i64 [ %10, %32 ], [ %43, %42 ]
  %46 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %47 = getelementptr inbounds %struct.Patch, ptr %5, i64 %45
  %48 = icmp ult ptr %46, %47
  br i1 %48, label %9, label %8, !llvm.loop !59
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
  br i1 %37, label %73, label %25, !llvm.loop !60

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
  br i1 %48, label %33, label %38, !llvm.loop !61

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
  br i1 %66, label %25, label %49, !llvm.loop !62

67:
  %68 = phi i64 [ %71, %67 ], [ 0, %49 ]
  %69 = phi double [ %70, %67 ], [ %60, %49 ]
  %70 = fdiv double %69, %51
  %71 = add nuw nsw i64 %68, 1
  %72 = icmp eq i64 %71, %5
  br i1 %72, label %62, label %67, !llvm.loop !63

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
  br i1 %89, label %125, label %77, !llvm.loop !60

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
  br i1 %100, label %85, label %90, !llvm.loop !61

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
  br i1 %118, label %77, label %101, !llvm.loop !62

119:
  %120 = phi i64 [ %123, %119 ], [ 0, %101 ]
  %121 = phi double [ %122, %119 ], [ %112, %101 ]
  %122 = fdiv double %121, %103
  %123 = add nuw nsw i64 %120, 1
  %124 = icmp eq i64 %123, %5
  br i1 %124, label %114, label %119, !llvm.loop !63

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
  br i1 %152, label %176, label %140, !llvm.loop !60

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
  br i1 %163, label %148, label %153, !llvm.loop !61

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
  br i1 %175, label %140, label %164, !llvm.loop !62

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
  br i1 %197, label %198, label %19, !llvm.loop !64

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
!28 = !{!"", !10, i64 0, !5, i64 8, !10, i64 24, !5, i64 32, !5, i64 56}
!29 = distinct !{!29, !17}
!30 = !{!10, !10, i64 0}
!31 = !{!8, !4, i64 4}
!32 = !{!8, !9, i64 1}
!33 = distinct !{!33, !16, !17}
!34 = !{!8, !10, i64 584}
!35 = !{!5, !5, i64 0}
!36 = distinct !{!36, !16, !17}
!37 = !{!8, !10, i64 608}
!38 = !{i64 0, i64 8, !30, i64 8, i64 16, !35, i64 24, i64 8, !30, i64 32, i64 24, !35, i64 56, i64 128, !35}
!39 = distinct !{!39, !16, !17}
!40 = !{!28, !10, i64 24}
!41 = distinct !{!41, !16, !17}
!42 = distinct !{!42, !16, !17}
!43 = distinct !{!43, !16, !17}
!44 = distinct !{!44, !16, !17}
!45 = !{!8, !10, i64 592}
!46 = !{!8, !11, i64 600}
!47 = distinct !{!47, !16, !17}
!48 = distinct !{!48, !16, !17}
!49 = distinct !{!49, !16, !17}
!50 = distinct !{!50, !16, !17}
!51 = distinct !{!51, !16, !17}
!52 = !{!53, !53, i64 0}
!53 = !{!"p1 omnipotent char", !11, i64 0}
!54 = distinct !{!54, !16, !17}
!55 = distinct !{!55, !16, !17}
!56 = !{!57, !53, i64 0}
!57 = !{!"", !53, i64 0, !10, i64 8, !5, i64 16}
!58 = !{!57, !10, i64 8}
!59 = distinct !{!59, !16, !17}
!60 = distinct !{!60, !16, !17}
!61 = distinct !{!61, !16, !17}
!62 = distinct !{!62, !16, !17}
!63 = distinct !{!63, !16, !17}
!64 = distinct !{!64, !16, !17}
