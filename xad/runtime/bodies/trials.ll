; Made by `make bodies` from trials.c (fadad5c32f0499ba). Do not edit.

%struct.Line = type { i64, [2 x i64], i64, [3 x i64], i64, [2 x [64 x i8]] }
%union.anon = type { x86_fp80 }
%struct.Patch = type { ptr, i64, [16 x i8] }

define linkonce_odr void @xad_trial_load(ptr noundef %0, ptr noundef %1, ptr noundef captures(address) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  br label %123

9:
  %10 = icmp eq i64 %3, 8
  %11 = ptrtoint ptr %1 to i64
  %12 = and i64 %11, 7
  %13 = icmp eq i64 %12, 0
  %14 = and i1 %10, %13
  br i1 %14, label %15, label %122

15:
  %16 = and i64 %11, -64
  %17 = lshr i64 %11, 6
  %18 = mul i64 %17, -7046029254386353131
  %19 = lshr i64 %18, 32
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %21 = load ptr, ptr %20, align 8, !tbaa !14
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %23 = load i64, ptr %22, align 8, !tbaa !15
  %24 = add i64 %23, -1
  br label %25

25:
  %26 = phi i64 [ %19, %15 ], [ %33, %25 ]
  %27 = and i64 %24, %26
  %28 = getelementptr inbounds nuw %struct.Line, ptr %21, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !16
  %30 = icmp ne i64 %29, %16
  %31 = icmp ne i64 %29, 0
  %32 = and i1 %30, %31
  %33 = add i64 %26, 1
  br i1 %32, label %25, label %34, !llvm.loop !18

34:
  %35 = and i64 %11, 56
  %36 = shl nuw i64 255, %35
  %37 = load i64, ptr %28, align 8, !tbaa !16
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %43, label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %28, i64 16
  %41 = load i64, ptr %40, align 8, !tbaa !20
  %42 = and i64 %41, %36
  br label %43

43:
  %44 = phi i64 [ %42, %39 ], [ 0, %34 ]
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %46 = load i32, ptr %45, align 4, !tbaa !21
  %47 = icmp sgt i32 %46, 0
  br i1 %47, label %48, label %54

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %51 = load i8, ptr %50, align 1, !tbaa !22
  %52 = zext nneg i32 %46 to i64
  br label %56

53:
  store i8 %64, ptr %50, align 1, !tbaa !22
  br label %54

54:
  %55 = icmp eq i64 %44, 0
  br i1 %55, label %72, label %67

56:
  %57 = phi i64 [ 0, %48 ], [ %65, %56 ]
  %58 = phi i8 [ %51, %48 ], [ %64, %56 ]
  %59 = getelementptr inbounds nuw i64, ptr %49, i64 %57
  %60 = load i64, ptr %59, align 8, !tbaa !20
  %61 = sub i64 %60, %11
  %62 = icmp ult i64 %61, 8
  %63 = zext i1 %62 to i8
  %64 = or i8 %58, %63
  %65 = add nuw nsw i64 %57, 1
  %66 = icmp eq i64 %65, %52
  br i1 %66, label %53, label %56, !llvm.loop !23

67:
  %68 = xor i64 %36, -1
  %69 = getelementptr inbounds nuw i8, ptr %28, i64 56
  %70 = load i64, ptr %69, align 8, !tbaa !25
  %71 = and i64 %70, %68
  store i64 %71, ptr %69, align 8, !tbaa !25
  br label %72

72:
  store i64 0, ptr %2, align 1
  %73 = icmp eq i64 %44, %36
  br i1 %73, label %106, label %74

74:
  %75 = icmp ult ptr %1, %0
  br i1 %75, label %76, label %79

76:
  %77 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %78 = icmp ult ptr %1, %77
  br i1 %78, label %79, label %85

79:
  %80 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %80, label %81, label %91

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %83 = load i64, ptr %82, align 8, !tbaa !26
  %84 = icmp ugt i64 %83, %11
  br i1 %84, label %85, label %91

85:
  %86 = icmp ult ptr %1, inttoptr (i64 4611686018427387904 to ptr)
  %87 = and i1 %86, %55
  %88 = zext i1 %87 to i8
  %89 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %90 = or i8 %89, %88
  store i8 %90, ptr %0, align 8, !tbaa !7
  br label %105

91:
  %92 = lshr i64 %11, 12
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %100, label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %96 = and i64 %92, 31
  %97 = getelementptr inbounds nuw i64, ptr %95, i64 %96
  %98 = load i64, ptr %97, align 8, !tbaa !20
  %99 = icmp eq i64 %98, %92
  br i1 %99, label %102, label %100

100:
  %101 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %11, i1 noundef zeroext false)
  br i1 %101, label %102, label %104

102:
  %103 = load i64, ptr %1, align 1
  store i64 %103, ptr %2, align 1
  br label %105

104:
  store i8 1, ptr %0, align 8, !tbaa !7
  br label %105

105:
  br i1 %55, label %123, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %28, i64 128
  br label %108

108:
  %109 = phi i64 [ %35, %106 ], [ %120, %118 ]
  %110 = phi i64 [ 0, %106 ], [ %119, %118 ]
  %111 = shl nuw i64 1, %109
  %112 = and i64 %111, %44
  %113 = icmp eq i64 %112, 0
  br i1 %113, label %118, label %114

114:
  %115 = getelementptr inbounds nuw i8, ptr %107, i64 %109
  %116 = load i8, ptr %115, align 1, !tbaa !27
  %117 = getelementptr inbounds nuw i8, ptr %2, i64 %110
  store i8 %116, ptr %117, align 1, !tbaa !27
  br label %118

118:
  %119 = add nuw nsw i64 %110, 1
  %120 = add nuw nsw i64 %109, 1
  %121 = icmp eq i64 %119, 8
  br i1 %121, label %123, label %108, !llvm.loop !28

122:
  tail call fastcc void @read_all(ptr noundef nonnull %0, i64 noundef %11, ptr noundef %2, i64 noundef %3, i1 noundef zeroext false)
  br label %123

123:
  %124 = getelementptr inbounds nuw i8, ptr %0, i64 3
  %125 = load i8, ptr %124, align 1, !tbaa !29, !range !12, !noundef !13
  %126 = trunc nuw i8 %125 to i1
  br i1 %126, label %127, label %149

127:
  %128 = icmp sgt i64 %4, 0
  %129 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %130 = icmp ne i64 %3, 0
  %131 = and i1 %130, %128
  br i1 %131, label %132, label %149

132:
  %133 = phi ptr [ %147, %146 ], [ %2, %127 ]
  switch i64 %4, label %146 [
    i64 4, label %134
    i64 8, label %138
    i64 10, label %142
  ]

134:
  %135 = load float, ptr %133, align 4, !tbaa !30
  %136 = fcmp oeq float %135, 0.000000e+00
  br i1 %136, label %137, label %146

137:
  store float 0x3E10000000000000, ptr %133, align 4, !tbaa !30
  br label %146

138:
  %139 = load double, ptr %133, align 8, !tbaa !32
  %140 = fcmp oeq double %139, 0.000000e+00
  br i1 %140, label %141, label %146

141:
  store double 0x39B0000000000000, ptr %133, align 8, !tbaa !32
  br label %146

142:
  %143 = load x86_fp80, ptr %133, align 16, !tbaa !34
  %144 = fcmp oeq x86_fp80 %143, 0xK00000000000000000000
  br i1 %144, label %145, label %146

145:
  store x86_fp80 0xK3F9B8000000000000000, ptr %133, align 16, !tbaa !34
  br label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %133, i64 %4
  %148 = icmp ult ptr %147, %129
  br i1 %148, label %132, label %149, !llvm.loop !36

149:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define internal fastcc void @read_all(ptr noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #2 {
  %6 = icmp eq i64 %3, 0
  br i1 %6, label %20, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %13 = ptrtoint ptr %0 to i64
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 72
  br label %16

16:
  %17 = phi i64 [ 0, %7 ], [ %136, %135 ]
  %18 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %20, label %21

20:
  ret void

21:
  %22 = add i64 %17, %1
  %23 = and i64 %22, -64
  %24 = lshr i64 %22, 6
  %25 = mul i64 %24, -7046029254386353131
  %26 = lshr i64 %25, 32
  %27 = load ptr, ptr %8, align 8, !tbaa !14
  %28 = load i64, ptr %9, align 8, !tbaa !15
  %29 = add i64 %28, -1
  br label %30

30:
  %31 = phi i64 [ %26, %21 ], [ %38, %30 ]
  %32 = and i64 %29, %31
  %33 = getelementptr inbounds nuw %struct.Line, ptr %27, i64 %32
  %34 = load i64, ptr %33, align 8, !tbaa !16
  %35 = icmp ne i64 %34, %23
  %36 = icmp ne i64 %34, 0
  %37 = and i1 %35, %36
  %38 = add i64 %31, 1
  br i1 %37, label %30, label %39, !llvm.loop !18

39:
  %40 = sub i64 %3, %17
  %41 = and i64 %22, 63
  %42 = sub nuw nsw i64 64, %41
  %43 = tail call i64 @llvm.umin.i64(i64 %40, i64 %42)
  %44 = getelementptr inbounds nuw i8, ptr %2, i64 %17
  %45 = icmp eq i64 %43, 64
  %46 = shl nsw i64 -1, %43
  %47 = xor i64 %46, -1
  %48 = select i1 %45, i64 -1, i64 %47
  %49 = shl i64 %48, %41
  %50 = load i64, ptr %33, align 8, !tbaa !16
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %54 = load i64, ptr %53, align 8, !tbaa !20
  %55 = and i64 %54, %49
  br label %56

56:
  %57 = phi i64 [ %55, %52 ], [ 0, %39 ]
  %58 = load i32, ptr %10, align 4, !tbaa !21
  %59 = icmp sgt i32 %58, 0
  br i1 %59, label %60, label %64

60:
  %61 = load i8, ptr %12, align 1, !tbaa !22
  %62 = zext nneg i32 %58 to i64
  br label %66

63:
  store i8 %74, ptr %12, align 1, !tbaa !22
  br label %64

64:
  %65 = icmp ne i64 %57, 0
  br i1 %65, label %77, label %82

66:
  %67 = phi i64 [ 0, %60 ], [ %75, %66 ]
  %68 = phi i8 [ %61, %60 ], [ %74, %66 ]
  %69 = getelementptr inbounds nuw i64, ptr %11, i64 %67
  %70 = load i64, ptr %69, align 8, !tbaa !20
  %71 = sub i64 %70, %22
  %72 = icmp ult i64 %71, %43
  %73 = zext i1 %72 to i8
  %74 = or i8 %68, %73
  %75 = add nuw nsw i64 %67, 1
  %76 = icmp eq i64 %75, %62
  br i1 %76, label %63, label %66, !llvm.loop !23

77:
  %78 = xor i64 %49, -1
  %79 = getelementptr inbounds nuw i8, ptr %33, i64 56
  %80 = load i64, ptr %79, align 8, !tbaa !25
  %81 = and i64 %80, %78
  store i64 %81, ptr %79, align 8, !tbaa !25
  br label %82

82:
  tail call void @llvm.memset.p0.i64(ptr align 1 %44, i8 0, i64 %43, i1 false)
  %83 = icmp eq i64 %57, %49
  br i1 %83, label %116, label %84

84:
  %85 = icmp ult i64 %22, %13
  br i1 %85, label %86, label %90

86:
  %87 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %88 = ptrtoint ptr %87 to i64
  %89 = icmp ult i64 %22, %88
  br i1 %89, label %90, label %95

90:
  %91 = icmp ugt i64 %22, 4611686018427387903
  br i1 %91, label %92, label %103

92:
  %93 = load i64, ptr %14, align 8, !tbaa !26
  %94 = icmp ult i64 %22, %93
  br i1 %94, label %95, label %103

95:
  %96 = or i1 %4, %65
  %97 = icmp ult i64 %22, 4611686018427387904
  %98 = xor i1 %96, true
  %99 = and i1 %97, %98
  %100 = zext i1 %99 to i8
  %101 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %102 = or i8 %101, %100
  store i8 %102, ptr %0, align 8, !tbaa !7
  br label %116

103:
  %104 = lshr i64 %22, 12
  %105 = icmp eq i64 %104, 0
  br i1 %105, label %111, label %106

106:
  %107 = and i64 %104, 31
  %108 = getelementptr inbounds nuw i64, ptr %15, i64 %107
  %109 = load i64, ptr %108, align 8, !tbaa !20
  %110 = icmp eq i64 %109, %104
  br i1 %110, label %113, label %111

111:
  %112 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %22, i1 noundef zeroext false)
  br i1 %112, label %113, label %115

113:
  %114 = inttoptr i64 %22 to ptr
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %44, ptr align 1 %114, i64 %43, i1 false)
  br label %116

115:
  store i8 1, ptr %0, align 8, !tbaa !7
  br label %116

116:
  %117 = icmp ne i64 %3, %17
  %118 = and i1 %65, %117
  br i1 %118, label %119, label %135

119:
  %120 = getelementptr inbounds nuw i8, ptr %33, i64 128
  br label %121

121:
  %122 = phi i64 [ %41, %119 ], [ %133, %131 ]
  %123 = phi i64 [ 0, %119 ], [ %132, %131 ]
  %124 = shl nuw i64 1, %122
  %125 = and i64 %124, %57
  %126 = icmp eq i64 %125, 0
  br i1 %126, label %131, label %127

127:
  %128 = getelementptr inbounds nuw i8, ptr %120, i64 %122
  %129 = load i8, ptr %128, align 1, !tbaa !27
  %130 = getelementptr inbounds nuw i8, ptr %44, i64 %123
  store i8 %129, ptr %130, align 1, !tbaa !27
  br label %131

131:
  %132 = add nuw nsw i64 %123, 1
  %133 = add nuw nsw i64 %122, 1
  %134 = icmp samesign ult i64 %132, %43
  br i1 %134, label %121, label %135, !llvm.loop !28

135:
  %136 = add i64 %43, %17
  %137 = icmp ult i64 %136, %3
  br i1 %137, label %16, label %20, !llvm.loop !37
}

define linkonce_odr void @xad_trial_store(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i64 %3, 8
  %7 = ptrtoint ptr %1 to i64
  %8 = and i64 %7, 7
  %9 = icmp eq i64 %8, 0
  %10 = and i1 %6, %9
  br i1 %10, label %23, label %11

11:
  %12 = icmp eq i64 %3, 0
  br i1 %12, label %335, label %13

13:
  %14 = ptrtoint ptr %0 to i64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %21 = icmp eq i64 %4, -1
  %22 = udiv i64 %4, 5
  br label %175

23:
  %24 = icmp ult ptr %1, %0
  br i1 %24, label %25, label %28

25:
  %26 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %27 = icmp ult ptr %1, %26
  br i1 %27, label %28, label %47

28:
  %29 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %29, label %30, label %34

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 584
  %32 = load i64, ptr %31, align 8, !tbaa !26
  %33 = icmp ugt i64 %32, %7
  br i1 %33, label %47, label %34

34:
  %35 = lshr i64 %7, 12
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %43, label %37

37:
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %39 = and i64 %35, 31
  %40 = getelementptr inbounds nuw i64, ptr %38, i64 %39
  %41 = load i64, ptr %40, align 8, !tbaa !20
  %42 = icmp eq i64 %41, %35
  br i1 %42, label %47, label %43

43:
  %44 = tail call fastcc zeroext i1 @probe(ptr noundef %0, i64 noundef %7, i1 noundef zeroext true)
  %45 = xor i1 %44, true
  %46 = zext i1 %45 to i8
  br label %47

47:
  %48 = phi i1 [ true, %30 ], [ true, %25 ], [ false, %37 ], [ false, %43 ]
  %49 = phi i8 [ 0, %30 ], [ 0, %25 ], [ 0, %37 ], [ %46, %43 ]
  %50 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %51 = or i8 %50, %49
  store i8 %51, ptr %0, align 8, !tbaa !7
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %53 = load i64, ptr %52, align 8, !tbaa !38
  %54 = shl i64 %53, 2
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %56 = load i64, ptr %55, align 8, !tbaa !15
  %57 = mul i64 %56, 3
  %58 = icmp ult i64 %54, %57
  br i1 %58, label %100, label %59

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %61 = load ptr, ptr %60, align 8, !tbaa !14
  %62 = shl i64 %56, 2
  %63 = tail call noalias ptr @calloc(i64 noundef %62, i64 noundef 192) #22
  %64 = icmp eq ptr %63, null
  br i1 %64, label %97, label %65

65:
  store ptr %63, ptr %60, align 8, !tbaa !14
  store i64 %62, ptr %55, align 8, !tbaa !15
  %66 = mul nuw nsw i64 %56, 192
  %67 = getelementptr inbounds nuw i8, ptr %61, i64 %66
  %68 = icmp eq i64 %56, 0
  br i1 %68, label %69, label %72

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %71 = icmp eq ptr %61, %70
  br i1 %71, label %97, label %96

72:
  %73 = phi ptr [ %94, %93 ], [ %61, %65 ]
  %74 = load i64, ptr %73, align 8, !tbaa !16
  %75 = icmp eq i64 %74, 0
  br i1 %75, label %93, label %76

76:
  %77 = lshr i64 %74, 6
  %78 = mul i64 %77, -7046029254386353131
  %79 = lshr i64 %78, 32
  %80 = load ptr, ptr %60, align 8, !tbaa !14
  %81 = load i64, ptr %55, align 8, !tbaa !15
  %82 = add i64 %81, -1
  br label %83

83:
  %84 = phi i64 [ %79, %76 ], [ %91, %83 ]
  %85 = and i64 %84, %82
  %86 = getelementptr inbounds nuw %struct.Line, ptr %80, i64 %85
  %87 = load i64, ptr %86, align 8, !tbaa !16
  %88 = icmp ne i64 %87, %74
  %89 = icmp ne i64 %87, 0
  %90 = and i1 %88, %89
  %91 = add i64 %84, 1
  br i1 %90, label %83, label %92, !llvm.loop !18

92:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %86, ptr noundef nonnull align 8 dereferenceable(192) %73, i64 192, i1 false), !tbaa.struct !39
  br label %93

93:
  %94 = getelementptr inbounds nuw i8, ptr %73, i64 192
  %95 = icmp ult ptr %94, %67
  br i1 %95, label %72, label %69, !llvm.loop !40

96:
  tail call void @free(ptr noundef %61) #23
  br label %97

97:
  %98 = zext i1 %64 to i32
  %99 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %100

100:
  %101 = phi i8 [ %51, %47 ], [ %99, %97 ]
  %102 = phi i32 [ 0, %47 ], [ %98, %97 ]
  %103 = zext nneg i8 %101 to i32
  %104 = or i32 %102, %103
  %105 = icmp eq i32 %104, 0
  %106 = trunc nuw nsw i32 %104 to i8
  store i8 %106, ptr %0, align 8, !tbaa !7
  br i1 %105, label %107, label %335

107:
  %108 = and i64 %7, -64
  %109 = lshr i64 %7, 6
  %110 = mul i64 %109, -7046029254386353131
  %111 = lshr i64 %110, 32
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %113 = load ptr, ptr %112, align 8, !tbaa !14
  %114 = load i64, ptr %55, align 8, !tbaa !15
  %115 = add i64 %114, -1
  br label %116

116:
  %117 = phi i64 [ %111, %107 ], [ %124, %116 ]
  %118 = and i64 %115, %117
  %119 = getelementptr inbounds nuw %struct.Line, ptr %113, i64 %118
  %120 = load i64, ptr %119, align 8, !tbaa !16
  %121 = icmp ne i64 %120, %108
  %122 = icmp ne i64 %120, 0
  %123 = and i1 %121, %122
  %124 = add i64 %117, 1
  br i1 %123, label %116, label %125, !llvm.loop !18

125:
  %126 = load i64, ptr %119, align 8, !tbaa !16
  %127 = icmp eq i64 %126, 0
  br i1 %127, label %128, label %136

128:
  br i1 %48, label %132, label %129

129:
  %130 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(8) %1, ptr noundef nonnull dereferenceable(8) %2, i64 8)
  %131 = icmp eq i32 %130, 0
  br i1 %131, label %335, label %132

132:
  store i64 %108, ptr %119, align 8, !tbaa !20
  %133 = getelementptr inbounds nuw i8, ptr %119, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %133, i8 0, i64 184, i1 false)
  %134 = load i64, ptr %52, align 8, !tbaa !38
  %135 = add i64 %134, 1
  store i64 %135, ptr %52, align 8, !tbaa !38
  br label %136

136:
  %137 = getelementptr inbounds nuw i8, ptr %119, i64 128
  %138 = and i64 %7, 56
  %139 = getelementptr inbounds nuw i8, ptr %137, i64 %138
  %140 = load i64, ptr %2, align 1
  store i64 %140, ptr %139, align 1
  %141 = shl nuw i64 255, %138
  %142 = getelementptr inbounds nuw i8, ptr %119, i64 16
  %143 = load i64, ptr %142, align 8, !tbaa !20
  %144 = or i64 %143, %141
  store i64 %144, ptr %142, align 8, !tbaa !20
  %145 = xor i64 %141, -1
  %146 = getelementptr inbounds nuw i8, ptr %119, i64 56
  %147 = load i64, ptr %146, align 8, !tbaa !25
  %148 = and i64 %147, %145
  %149 = icmp eq i64 %4, -1
  %150 = or i64 %147, %141
  %151 = select i1 %149, i64 %150, i64 %148
  store i64 %151, ptr %146, align 8, !tbaa !25
  br i1 %48, label %152, label %156

152:
  %153 = getelementptr inbounds nuw i8, ptr %119, i64 24
  %154 = load i64, ptr %153, align 8, !tbaa !41
  %155 = or i64 %154, %141
  store i64 %155, ptr %153, align 8, !tbaa !41
  br label %156

156:
  %157 = getelementptr inbounds nuw i8, ptr %119, i64 32
  %158 = udiv i64 %4, 5
  %159 = getelementptr inbounds nuw i64, ptr %157, i64 %158
  switch i64 %4, label %335 [
    i64 10, label %160
    i64 8, label %160
    i64 4, label %160
  ]

160:
  %161 = icmp samesign ugt i64 %4, 8
  br i1 %161, label %335, label %162

162:
  %163 = load i64, ptr %159, align 8, !tbaa !20
  br label %164

164:
  %165 = phi i64 [ %163, %162 ], [ %171, %164 ]
  %166 = phi i64 [ %4, %162 ], [ %172, %164 ]
  %167 = phi i64 [ 0, %162 ], [ %166, %164 ]
  %168 = add i64 %167, %7
  %169 = and i64 %168, 63
  %170 = shl nuw i64 1, %169
  %171 = or i64 %165, %170
  %172 = add nuw nsw i64 %166, %4
  %173 = icmp ugt i64 %172, 8
  br i1 %173, label %174, label %164, !llvm.loop !42

174:
  store i64 %171, ptr %159, align 8, !tbaa !20
  br label %335

175:
  %176 = phi i64 [ 0, %13 ], [ %333, %332 ]
  %177 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %178 = trunc nuw i8 %177 to i1
  br i1 %178, label %335, label %179

179:
  %180 = add i64 %176, %7
  %181 = sub i64 %3, %176
  %182 = and i64 %180, 63
  %183 = sub nuw nsw i64 64, %182
  %184 = tail call i64 @llvm.umin.i64(i64 %181, i64 %183)
  %185 = getelementptr inbounds nuw i8, ptr %2, i64 %176
  %186 = icmp ult i64 %180, %14
  br i1 %186, label %187, label %191

187:
  %188 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %189 = ptrtoint ptr %188 to i64
  %190 = icmp ult i64 %180, %189
  br i1 %190, label %191, label %210

191:
  %192 = icmp ugt i64 %180, 4611686018427387903
  br i1 %192, label %193, label %196

193:
  %194 = load i64, ptr %15, align 8, !tbaa !26
  %195 = icmp ult i64 %180, %194
  br i1 %195, label %210, label %196

196:
  %197 = lshr i64 %180, 12
  %198 = icmp eq i64 %197, 0
  br i1 %198, label %204, label %199

199:
  %200 = and i64 %197, 31
  %201 = getelementptr inbounds nuw i64, ptr %16, i64 %200
  %202 = load i64, ptr %201, align 8, !tbaa !20
  %203 = icmp eq i64 %202, %197
  br i1 %203, label %210, label %204

204:
  %205 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %180, i1 noundef zeroext true)
  %206 = xor i1 %205, true
  %207 = zext i1 %206 to i8
  %208 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  %209 = or i8 %208, %207
  br label %210

210:
  %211 = phi i8 [ 0, %193 ], [ 0, %187 ], [ 0, %199 ], [ %209, %204 ]
  %212 = phi i1 [ true, %193 ], [ true, %187 ], [ false, %199 ], [ false, %204 ]
  store i8 %211, ptr %0, align 8, !tbaa !7
  %213 = load i64, ptr %17, align 8, !tbaa !38
  %214 = shl i64 %213, 2
  %215 = load i64, ptr %18, align 8, !tbaa !15
  %216 = mul i64 %215, 3
  %217 = icmp ult i64 %214, %216
  br i1 %217, label %257, label %218

218:
  %219 = load ptr, ptr %19, align 8, !tbaa !14
  %220 = shl i64 %215, 2
  %221 = tail call noalias ptr @calloc(i64 noundef %220, i64 noundef 192) #22
  %222 = icmp eq ptr %221, null
  br i1 %222, label %254, label %223

223:
  store ptr %221, ptr %19, align 8, !tbaa !14
  store i64 %220, ptr %18, align 8, !tbaa !15
  %224 = mul nuw nsw i64 %215, 192
  %225 = getelementptr inbounds nuw i8, ptr %219, i64 %224
  %226 = icmp eq i64 %215, 0
  br i1 %226, label %227, label %229

227:
  %228 = icmp eq ptr %219, %20
  br i1 %228, label %254, label %253

229:
  %230 = phi ptr [ %251, %250 ], [ %219, %223 ]
  %231 = load i64, ptr %230, align 8, !tbaa !16
  %232 = icmp eq i64 %231, 0
  br i1 %232, label %250, label %233

233:
  %234 = lshr i64 %231, 6
  %235 = mul i64 %234, -7046029254386353131
  %236 = lshr i64 %235, 32
  %237 = load ptr, ptr %19, align 8, !tbaa !14
  %238 = load i64, ptr %18, align 8, !tbaa !15
  %239 = add i64 %238, -1
  br label %240

240:
  %241 = phi i64 [ %236, %233 ], [ %248, %240 ]
  %242 = and i64 %241, %239
  %243 = getelementptr inbounds nuw %struct.Line, ptr %237, i64 %242
  %244 = load i64, ptr %243, align 8, !tbaa !16
  %245 = icmp ne i64 %244, %231
  %246 = icmp ne i64 %244, 0
  %247 = and i1 %245, %246
  %248 = add i64 %241, 1
  br i1 %247, label %240, label %249, !llvm.loop !18

249:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %243, ptr noundef nonnull align 8 dereferenceable(192) %230, i64 192, i1 false), !tbaa.struct !39
  br label %250

250:
  %251 = getelementptr inbounds nuw i8, ptr %230, i64 192
  %252 = icmp ult ptr %251, %225
  br i1 %252, label %229, label %227, !llvm.loop !40

253:
  tail call void @free(ptr noundef %219) #23
  br label %254

254:
  %255 = zext i1 %222 to i32
  %256 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %257

257:
  %258 = phi i8 [ %211, %210 ], [ %256, %254 ]
  %259 = phi i32 [ 0, %210 ], [ %255, %254 ]
  %260 = zext nneg i8 %258 to i32
  %261 = or i32 %259, %260
  %262 = icmp eq i32 %261, 0
  %263 = trunc nuw nsw i32 %261 to i8
  store i8 %263, ptr %0, align 8, !tbaa !7
  br i1 %262, label %264, label %332

264:
  %265 = and i64 %180, -64
  %266 = lshr i64 %180, 6
  %267 = mul i64 %266, -7046029254386353131
  %268 = lshr i64 %267, 32
  %269 = load ptr, ptr %19, align 8, !tbaa !14
  %270 = load i64, ptr %18, align 8, !tbaa !15
  %271 = add i64 %270, -1
  br label %272

272:
  %273 = phi i64 [ %268, %264 ], [ %280, %272 ]
  %274 = and i64 %271, %273
  %275 = getelementptr inbounds nuw %struct.Line, ptr %269, i64 %274
  %276 = load i64, ptr %275, align 8, !tbaa !16
  %277 = icmp ne i64 %276, %265
  %278 = icmp ne i64 %276, 0
  %279 = and i1 %277, %278
  %280 = add i64 %273, 1
  br i1 %279, label %272, label %281, !llvm.loop !18

281:
  %282 = load i64, ptr %275, align 8, !tbaa !16
  %283 = icmp eq i64 %282, 0
  br i1 %283, label %284, label %293

284:
  br i1 %212, label %289, label %285

285:
  %286 = inttoptr i64 %180 to ptr
  %287 = tail call i32 @bcmp(ptr %286, ptr %185, i64 %184)
  %288 = icmp eq i32 %287, 0
  br i1 %288, label %332, label %289

289:
  store i64 %265, ptr %275, align 8, !tbaa !20
  %290 = getelementptr inbounds nuw i8, ptr %275, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %290, i8 0, i64 184, i1 false)
  %291 = load i64, ptr %17, align 8, !tbaa !38
  %292 = add i64 %291, 1
  store i64 %292, ptr %17, align 8, !tbaa !38
  br label %293

293:
  %294 = getelementptr inbounds nuw i8, ptr %275, i64 128
  %295 = getelementptr inbounds nuw i8, ptr %294, i64 %182
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %295, ptr align 1 %185, i64 %184, i1 false)
  %296 = icmp eq i64 %184, 64
  %297 = shl nsw i64 -1, %184
  %298 = xor i64 %297, -1
  %299 = select i1 %296, i64 -1, i64 %298
  %300 = shl i64 %299, %182
  %301 = getelementptr inbounds nuw i8, ptr %275, i64 16
  %302 = load i64, ptr %301, align 8, !tbaa !20
  %303 = or i64 %302, %300
  store i64 %303, ptr %301, align 8, !tbaa !20
  %304 = xor i64 %300, -1
  %305 = getelementptr inbounds nuw i8, ptr %275, i64 56
  %306 = load i64, ptr %305, align 8, !tbaa !25
  %307 = and i64 %306, %304
  %308 = or i64 %306, %300
  %309 = select i1 %21, i64 %308, i64 %307
  store i64 %309, ptr %305, align 8, !tbaa !25
  br i1 %212, label %310, label %314

310:
  %311 = getelementptr inbounds nuw i8, ptr %275, i64 24
  %312 = load i64, ptr %311, align 8, !tbaa !41
  %313 = or i64 %312, %300
  store i64 %313, ptr %311, align 8, !tbaa !41
  br label %314

314:
  %315 = getelementptr inbounds nuw i8, ptr %275, i64 32
  %316 = getelementptr inbounds nuw i64, ptr %315, i64 %22
  switch i64 %4, label %332 [
    i64 10, label %317
    i64 8, label %317
    i64 4, label %317
  ]

317:
  %318 = icmp ugt i64 %4, %184
  br i1 %318, label %332, label %319

319:
  %320 = load i64, ptr %316, align 8, !tbaa !20
  br label %321

321:
  %322 = phi i64 [ %320, %319 ], [ %328, %321 ]
  %323 = phi i64 [ %4, %319 ], [ %329, %321 ]
  %324 = phi i64 [ 0, %319 ], [ %323, %321 ]
  %325 = add i64 %324, %180
  %326 = and i64 %325, 63
  %327 = shl nuw i64 1, %326
  %328 = or i64 %322, %327
  %329 = add i64 %323, %4
  %330 = icmp ugt i64 %329, %184
  br i1 %330, label %331, label %321, !llvm.loop !42

331:
  store i64 %328, ptr %316, align 8, !tbaa !20
  br label %332

332:
  %333 = add i64 %184, %176
  %334 = icmp ult i64 %333, %3
  br i1 %334, label %175, label %335, !llvm.loop !43

335:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_trial_move(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = add i64 %3, 1
  %6 = tail call noalias ptr @malloc(i64 noundef %5) #24
  %7 = icmp eq ptr %6, null
  %8 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %9 = zext i1 %7 to i8
  %10 = or i8 %8, %9
  store i8 %10, ptr %0, align 8, !tbaa !7
  %11 = ptrtoint ptr %2 to i64
  tail call fastcc void @read_all(ptr noundef nonnull %0, i64 noundef %11, ptr noundef %6, i64 noundef %3, i1 noundef zeroext true)
  tail call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %6, i64 noundef %3, i64 noundef 0)
  tail call void @free(ptr noundef %6) #23
  ret void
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
  %4 = load i64, ptr %3, align 8, !tbaa !26
  %5 = icmp ugt i64 %1, 1099511627775
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = and i64 %1, 1099511623680
  %10 = add nuw nsw i64 %9, 4096
  %11 = add i64 %10, %4
  store i64 %11, ptr %3, align 8, !tbaa !26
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
  %4 = load i32, ptr %3, align 4, !tbaa !21
  %5 = icmp slt i32 %4, 8
  br i1 %5, label %6, label %12

6:
  %7 = ptrtoint ptr %1 to i64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = add nsw i32 %4, 1
  store i32 %9, ptr %3, align 4, !tbaa !21
  %10 = sext i32 %4 to i64
  %11 = getelementptr inbounds i64, ptr %8, i64 %10
  store i64 %7, ptr %11, align 8, !tbaa !20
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
  store ptr %3, ptr %5, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 608
  store i64 0, ptr %6, align 8, !tbaa !38
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 616
  store i64 16, ptr %7, align 8, !tbaa !15
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 600
  store ptr null, ptr %8, align 8, !tbaa !46
  ret void

9:
  %10 = phi i64 [ 0, %1 ], [ %12, %9 ]
  %11 = getelementptr inbounds nuw %struct.Line, ptr %3, i64 %10
  store i64 0, ptr %11, align 8, !tbaa !16
  %12 = add nuw nsw i64 %10, 1
  %13 = icmp eq i64 %12, 16
  br i1 %13, label %4, label %9, !llvm.loop !47
}

define linkonce_odr void @xad_trial_start(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %4 = load ptr, ptr %3, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %6 = load i64, ptr %5, align 8, !tbaa !15
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %15

8:
  %9 = icmp ne i32 %1, 0
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 3
  %11 = zext i1 %9 to i8
  store i8 %11, ptr %10, align 1, !tbaa !29
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 0, ptr %12, align 4, !tbaa !21
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 584
  store i64 4611686018427387904, ptr %13, align 8, !tbaa !26
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 592
  store i64 0, ptr %14, align 8, !tbaa !45
  ret void

15:
  %16 = phi i64 [ %24, %23 ], [ %6, %2 ]
  %17 = phi ptr [ %25, %23 ], [ %4, %2 ]
  %18 = load i64, ptr %17, align 8, !tbaa !16
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store i64 0, ptr %21, align 8, !tbaa !20
  %22 = load i64, ptr %5, align 8, !tbaa !15
  br label %23

23:
  %24 = phi i64 [ %16, %15 ], [ %22, %20 ]
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 192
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
  %10 = load i64, ptr %9, align 8, !tbaa !15
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %14, label %12

12:
  %13 = load ptr, ptr %8, align 8, !tbaa !14
  br label %15

14:
  ret void

15:
  %16 = phi i64 [ %30, %29 ], [ %10, %12 ]
  %17 = phi ptr [ %31, %29 ], [ %13, %12 ]
  %18 = phi ptr [ %32, %29 ], [ %13, %12 ]
  %19 = load i64, ptr %18, align 8, !tbaa !16
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %29, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !20
  store i64 %24, ptr %22, align 8, !tbaa !20
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 64
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 128
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %25, ptr noundef nonnull align 8 dereferenceable(64) %26, i64 64, i1 false)
  %27 = load ptr, ptr %8, align 8, !tbaa !14
  %28 = load i64, ptr %9, align 8, !tbaa !15
  br label %29

29:
  %30 = phi i64 [ %16, %15 ], [ %28, %21 ]
  %31 = phi ptr [ %17, %15 ], [ %27, %21 ]
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 192
  %33 = getelementptr inbounds nuw %struct.Line, ptr %31, i64 %30
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %15, label %14, !llvm.loop !49
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

define linkonce_odr range(i32 0, 2) i32 @xad_trial_agrees(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = alloca [2 x [80 x i8]], align 16
  %5 = alloca [2 x i8], align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 600
  %7 = load ptr, ptr %6, align 8, !tbaa !46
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
  store i64 0, ptr %7, align 8, !tbaa !20
  br label %17

17:
  %18 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %199, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 592
  %22 = load i64, ptr %21, align 8, !tbaa !45
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %199

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %27 = load i64, ptr %26, align 8, !tbaa !15
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %199, label %29

29:
  %30 = load ptr, ptr %25, align 8, !tbaa !14
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 1
  br label %32

32:
  %33 = phi i64 [ %27, %29 ], [ %191, %190 ]
  %34 = phi ptr [ %30, %29 ], [ %192, %190 ]
  %35 = phi i64 [ %27, %29 ], [ %193, %190 ]
  %36 = phi ptr [ %30, %29 ], [ %194, %190 ]
  %37 = phi ptr [ %30, %29 ], [ %195, %190 ]
  %38 = load i64, ptr %37, align 8, !tbaa !16
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %190, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !20
  %43 = getelementptr inbounds nuw i8, ptr %37, i64 16
  %44 = load i64, ptr %43, align 8, !tbaa !20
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
  %59 = load i64, ptr %58, align 8, !tbaa !20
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
  br label %53, !llvm.loop !50

69:
  %70 = phi i64 [ %49, %57 ], [ %80, %69 ]
  %71 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %70, i1 true)
  %72 = shl nuw i64 1, %71
  %73 = and i64 %72, %59
  %74 = icmp eq i64 %73, 0
  %75 = select i1 %74, ptr %52, ptr %60
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 %71
  %77 = load i8, ptr %76, align 1, !tbaa !27
  %78 = getelementptr inbounds nuw i8, ptr %55, i64 %71
  store i8 %77, ptr %78, align 1, !tbaa !27
  %79 = add i64 %70, -1
  %80 = and i64 %79, %70
  %81 = icmp eq i64 %80, 0
  br i1 %81, label %66, label %69, !llvm.loop !51

82:
  %83 = phi i64 [ 0, %61 ], [ %182, %180 ]
  %84 = load i64, ptr %63, align 8, !tbaa !20
  %85 = shl nuw i64 1, %83
  %86 = and i64 %84, %85
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %88, label %102

88:
  %89 = load i64, ptr %64, align 8, !tbaa !20
  %90 = and i64 %89, %85
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %102

92:
  %93 = load i64, ptr %62, align 8, !tbaa !20
  %94 = and i64 %93, %85
  %95 = icmp eq i64 %94, 0
  br i1 %95, label %96, label %102

96:
  %97 = getelementptr inbounds nuw i8, ptr %4, i64 %83
  %98 = getelementptr inbounds nuw i8, ptr %9, i64 %83
  %99 = load i8, ptr %97, align 1, !tbaa !27
  %100 = load i8, ptr %98, align 1, !tbaa !27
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
  %113 = load i64, ptr %65, align 8, !tbaa !25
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
  %119 = load float, ptr %3, align 16, !tbaa !27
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
  %143 = load i8, ptr %108, align 1, !tbaa !27
  %144 = load i8, ptr %109, align 1, !tbaa !27
  br label %145

145:
  %146 = phi i8 [ %144, %142 ], [ %100, %112 ]
  %147 = phi i8 [ %143, %142 ], [ %99, %112 ]
  %148 = phi i64 [ %107, %142 ], [ 1, %112 ]
  %149 = phi i64 [ %107, %142 ], [ 2, %112 ]
  %150 = phi ptr [ %108, %142 ], [ %5, %112 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #23
  store i8 %147, ptr %5, align 1, !tbaa !27
  store i8 %146, ptr %31, align 1, !tbaa !27
  %151 = load i64, ptr %37, align 8, !tbaa !16
  %152 = add i64 %151, %83
  %153 = load ptr, ptr %6, align 8, !tbaa !46
  %154 = icmp eq ptr %153, null
  br i1 %154, label %160, label %155

155:
  %156 = load i64, ptr %153, align 8, !tbaa !20
  %157 = getelementptr inbounds nuw i8, ptr %153, i64 8
  %158 = load i64, ptr %157, align 8, !tbaa !20
  %159 = icmp eq i64 %156, %158
  br i1 %159, label %160, label %171

160:
  %161 = phi i64 [ %156, %155 ], [ 0, %145 ]
  %162 = shl nsw i64 %161, 1
  %163 = add nsw i64 %162, 8
  %164 = shl i64 %163, 5
  %165 = or disjoint i64 %164, 16
  %166 = tail call ptr @realloc(ptr noundef %153, i64 noundef %165) #25
  %167 = icmp eq ptr %166, null
  br i1 %167, label %168, label %169

168:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  br label %198

169:
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 8
  store i64 %163, ptr %170, align 8, !tbaa !20
  store ptr %166, ptr %6, align 8, !tbaa !46
  br label %171

171:
  %172 = phi i64 [ %161, %169 ], [ %156, %155 ]
  %173 = phi ptr [ %166, %169 ], [ %153, %155 ]
  %174 = getelementptr inbounds nuw i8, ptr %173, i64 16
  %175 = getelementptr inbounds %struct.Patch, ptr %174, i64 %172
  %176 = inttoptr i64 %152 to ptr
  store ptr %176, ptr %175, align 8, !tbaa !52
  %177 = getelementptr inbounds nuw i8, ptr %175, i64 8
  store i64 %148, ptr %177, align 8, !tbaa !20
  %178 = getelementptr inbounds nuw i8, ptr %175, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %178, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %178, ptr noundef nonnull readonly align 1 dereferenceable(1) %150, i64 %149, i1 false)
  %179 = add nsw i64 %172, 1
  store i64 %179, ptr %173, align 8, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #23
  br label %180

180:
  %181 = phi i64 [ %148, %171 ], [ %107, %102 ], [ 1, %96 ]
  %182 = add nuw nsw i64 %181, %83
  %183 = icmp samesign ugt i64 %182, 63
  br i1 %183, label %184, label %82, !llvm.loop !54

184:
  %185 = load ptr, ptr %25, align 8, !tbaa !14
  %186 = load i64, ptr %26, align 8, !tbaa !15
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
  br i1 %197, label %32, label %199, !llvm.loop !55

198:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #23
  br label %199

199:
  %200 = phi i32 [ 0, %20 ], [ 0, %17 ], [ 0, %198 ], [ 1, %24 ], [ 1, %190 ]
  ret i32 %200
}

define linkonce_odr i64 @xad_trial_end(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #11 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %4 = load ptr, ptr %3, align 8, !tbaa !14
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
  %6 = load i64, ptr %4, align 8, !tbaa !20
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %9, label %8

8:
  tail call void @free(ptr noundef nonnull %4) #23
  ret void

9:
  %10 = phi i64 [ %55, %54 ], [ %6, %1 ]
  %11 = phi ptr [ %56, %54 ], [ %5, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !56
  %14 = icmp eq i64 %13, 1
  br i1 %14, label %15, label %21

15:
  %16 = load ptr, ptr %11, align 8, !tbaa !58
  %17 = load i8, ptr %16, align 1, !tbaa !27
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 17
  %19 = load i8, ptr %18, align 1, !tbaa !27
  %20 = icmp eq i8 %17, %19
  br i1 %20, label %50, label %54

21:
  %22 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %23 = load ptr, ptr %11, align 8, !tbaa !58
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %3, ptr nonnull readonly align 1 %22, i64 range(i64 2, 1) %13, i1 false)
  %24 = icmp eq i64 %13, 4
  br i1 %24, label %25, label %30

25:
  %26 = load float, ptr %3, align 16, !tbaa !27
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
  %53 = load i64, ptr %4, align 8, !tbaa !20
  br label %54

54:
  %55 = phi i64 [ %10, %15 ], [ %10, %40 ], [ %53, %50 ]
  %56 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %57 = getelementptr inbounds %struct.Patch, ptr %5, i64 %55
  %58 = icmp ult ptr %56, %57
  br i1 %58, label %9, label %8, !llvm.loop !59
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
  %32 = load double, ptr %9, align 16, !tbaa !32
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
  %43 = load double, ptr %42, align 8, !tbaa !32
  %44 = getelementptr inbounds nuw double, ptr %9, i64 %40
  %45 = fneg double %39
  %46 = tail call double @llvm.fmuladd.f64(double %29, double %43, double %45)
  %47 = fdiv double %46, %31
  store double %47, ptr %44, align 8, !tbaa !32
  %48 = icmp eq i64 %41, %26
  br i1 %48, label %33, label %38, !llvm.loop !61

49:
  %50 = phi i64 [ 0, %19 ], [ %64, %63 ]
  %51 = phi double [ %21, %19 ], [ %65, %63 ]
  %52 = shl nuw nsw i64 %50, 4
  %53 = getelementptr inbounds nuw i8, ptr %20, i64 %52
  %54 = load double, ptr %53, align 8, !tbaa !32
  %55 = getelementptr inbounds nuw i8, ptr %53, i64 8
  %56 = load double, ptr %55, align 8, !tbaa !32
  %57 = fneg double %56
  %58 = select i1 %14, double %57, double %56
  %59 = fadd double %54, %58
  %60 = fmul double %59, 5.000000e-01
  %61 = getelementptr inbounds nuw double, ptr %9, i64 %50
  store double %60, ptr %61, align 8, !tbaa !32
  br i1 %15, label %67, label %63

62:
  store double %70, ptr %61, align 8, !tbaa !32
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
  %74 = load double, ptr %9, align 16, !tbaa !32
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
  %84 = load double, ptr %8, align 16, !tbaa !32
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
  %95 = load double, ptr %94, align 8, !tbaa !32
  %96 = getelementptr inbounds nuw double, ptr %8, i64 %92
  %97 = fneg double %91
  %98 = tail call double @llvm.fmuladd.f64(double %81, double %95, double %97)
  %99 = fdiv double %98, %83
  store double %99, ptr %96, align 8, !tbaa !32
  %100 = icmp eq i64 %93, %78
  br i1 %100, label %85, label %90, !llvm.loop !61

101:
  %102 = phi i64 [ 0, %73 ], [ %116, %115 ]
  %103 = phi double [ %76, %73 ], [ %117, %115 ]
  %104 = shl nuw nsw i64 %102, 4
  %105 = getelementptr inbounds nuw i8, ptr %75, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !32
  %107 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %108 = load double, ptr %107, align 8, !tbaa !32
  %109 = fneg double %108
  %110 = select i1 %14, double %109, double %108
  %111 = fadd double %106, %110
  %112 = fmul double %111, 5.000000e-01
  %113 = getelementptr inbounds nuw double, ptr %8, i64 %102
  store double %112, ptr %113, align 8, !tbaa !32
  br i1 %15, label %119, label %115

114:
  store double %122, ptr %113, align 8, !tbaa !32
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
  %128 = load double, ptr %8, align 16, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #23
  %129 = fsub double %74, %128
  %130 = tail call double @llvm.fabs.f64(double %129)
  %131 = load double, ptr %20, align 8, !tbaa !32
  %132 = tail call double @llvm.fabs.f64(double %131)
  %133 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %134 = load double, ptr %133, align 8, !tbaa !32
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
  %147 = load double, ptr %7, align 16, !tbaa !32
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
  %158 = load double, ptr %157, align 8, !tbaa !32
  %159 = getelementptr inbounds nuw double, ptr %7, i64 %155
  %160 = fneg double %154
  %161 = tail call double @llvm.fmuladd.f64(double %144, double %158, double %160)
  %162 = fdiv double %161, %146
  store double %162, ptr %159, align 8, !tbaa !32
  %163 = icmp eq i64 %156, %141
  br i1 %163, label %148, label %153, !llvm.loop !61

164:
  %165 = phi i64 [ 0, %139 ], [ %174, %164 ]
  %166 = shl nuw nsw i64 %165, 4
  %167 = getelementptr inbounds nuw i8, ptr %20, i64 %166
  %168 = load double, ptr %167, align 8, !tbaa !32
  %169 = getelementptr inbounds nuw i8, ptr %167, i64 8
  %170 = load double, ptr %169, align 8, !tbaa !32
  %171 = fadd double %168, %170
  %172 = fmul double %171, 5.000000e-01
  %173 = getelementptr inbounds nuw double, ptr %7, i64 %165
  store double %172, ptr %173, align 8, !tbaa !32
  %174 = add nuw nsw i64 %165, 1
  %175 = icmp eq i64 %174, 4
  br i1 %175, label %140, label %164, !llvm.loop !62

176:
  %177 = load double, ptr %7, align 16, !tbaa !32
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

define internal fastcc noundef zeroext i1 @probe(ptr noundef writeonly captures(none) %0, i64 noundef %1, i1 noundef zeroext %2) unnamed_addr #0 {
  %4 = lshr i64 %1, 12
  %5 = tail call ptr @__errno_location() #26
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = and i64 %1, -8
  br i1 %2, label %8, label %10

8:
  %9 = tail call i64 (i64, ...) @syscall(i64 noundef 202, i64 noundef %7, i32 noundef 133, i64 noundef 0, i64 noundef 0, i64 noundef %7, i32 noundef 301989888) #23
  br label %12

10:
  %11 = tail call i64 (i64, ...) @syscall(i64 noundef 14, i64 noundef -1, i64 noundef %7, i64 noundef 0, i64 noundef 8) #23
  br label %12

12:
  %13 = phi i64 [ %9, %8 ], [ %11, %10 ]
  %14 = icmp eq i64 %4, 0
  br i1 %14, label %15, label %16

15:
  store i32 %6, ptr %5, align 4, !tbaa !3
  br label %30

16:
  %17 = icmp sgt i64 %13, -1
  %18 = or i1 %2, %17
  br i1 %18, label %22, label %19

19:
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = icmp eq i32 %20, 22
  store i32 %6, ptr %5, align 4, !tbaa !3
  br i1 %21, label %23, label %30

22:
  store i32 %6, ptr %5, align 4, !tbaa !3
  br i1 %17, label %23, label %30

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %25 = and i64 %4, 31
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  store i64 %4, ptr %26, align 8, !tbaa !20
  %27 = zext i1 %2 to i64
  %28 = getelementptr inbounds nuw [32 x i64], ptr %24, i64 %27
  %29 = getelementptr inbounds nuw i64, ptr %28, i64 %25
  store i64 %4, ptr %29, align 8, !tbaa !20
  br label %30

30:
  %31 = phi i1 [ false, %15 ], [ true, %23 ], [ false, %22 ], [ false, %19 ]
  ret i1 %31
}

declare ptr @__errno_location() local_unnamed_addr #15

declare i64 @syscall(i64 noundef, ...) local_unnamed_addr #16

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #17

declare i64 @llvm.cttz.i64(i64, i1 immarg) #18

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #19

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #20

declare i64 @llvm.umin.i64(i64, i64) #21

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
attributes #20 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #21 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #22 = { nounwind allocsize(0,1) }
attributes #23 = { nounwind }
attributes #24 = { nounwind allocsize(0) }
attributes #25 = { nounwind allocsize(1) }
attributes #26 = { nounwind willreturn memory(none) }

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
!14 = !{!8, !11, i64 624}
!15 = !{!8, !10, i64 616}
!16 = !{!17, !10, i64 0}
!17 = !{!"", !10, i64 0, !5, i64 8, !10, i64 24, !5, i64 32, !10, i64 56, !5, i64 64}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!10, !10, i64 0}
!21 = !{!8, !4, i64 4}
!22 = !{!8, !9, i64 1}
!23 = distinct !{!23, !24, !19}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!17, !10, i64 56}
!26 = !{!8, !10, i64 584}
!27 = !{!5, !5, i64 0}
!28 = distinct !{!28, !24, !19}
!29 = !{!8, !9, i64 3}
!30 = !{!31, !31, i64 0}
!31 = !{!"float", !5, i64 0}
!32 = !{!33, !33, i64 0}
!33 = !{!"double", !5, i64 0}
!34 = !{!35, !35, i64 0}
!35 = !{!"long double", !5, i64 0}
!36 = distinct !{!36, !24, !19}
!37 = distinct !{!37, !24, !19}
!38 = !{!8, !10, i64 608}
!39 = !{i64 0, i64 8, !20, i64 8, i64 16, !27, i64 24, i64 8, !20, i64 32, i64 24, !27, i64 56, i64 8, !20, i64 64, i64 128, !27}
!40 = distinct !{!40, !24, !19}
!41 = !{!17, !10, i64 24}
!42 = distinct !{!42, !24, !19}
!43 = distinct !{!43, !24, !19}
!44 = distinct !{!44, !24, !19}
!45 = !{!8, !10, i64 592}
!46 = !{!8, !11, i64 600}
!47 = distinct !{!47, !24, !19}
!48 = distinct !{!48, !24, !19}
!49 = distinct !{!49, !24, !19}
!50 = distinct !{!50, !24, !19}
!51 = distinct !{!51, !24, !19}
!52 = !{!53, !53, i64 0}
!53 = !{!"p1 omnipotent char", !11, i64 0}
!54 = distinct !{!54, !24, !19}
!55 = distinct !{!55, !24, !19}
!56 = !{!57, !10, i64 8}
!57 = !{!"", !53, i64 0, !10, i64 8, !5, i64 16}
!58 = !{!57, !53, i64 0}
!59 = distinct !{!59, !24, !19}
!60 = distinct !{!60, !24, !19}
!61 = distinct !{!61, !24, !19}
!62 = distinct !{!62, !24, !19}
!63 = distinct !{!63, !24, !19}
!64 = distinct !{!64, !24, !19}
