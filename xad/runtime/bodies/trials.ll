; Made by `make bodies` from trials.c (e1e7c7825dbb96e4). Do not edit.

%struct.Line = type { i64, [2 x i64], i64, [3 x i64], i64, [2 x [64 x i8]] }
%union.anon = type { x86_fp80 }
%struct.Patch = type { ptr, i64, [16 x i8] }

define linkonce_odr void @xad_trial_load(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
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
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %21 = load ptr, ptr %20, align 8, !tbaa !14
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 640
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
  %45 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !21
  %47 = icmp sgt i32 %46, 0
  br i1 %47, label %48, label %54

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 32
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
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 608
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
  %95 = getelementptr inbounds nuw i8, ptr %0, i64 96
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
  %124 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %125 = load i32, ptr %124, align 8, !tbaa !29
  switch i32 %125, label %216 [
    i32 1, label %126
    i32 2, label %148
  ]

126:
  %127 = icmp sgt i64 %4, 0
  %128 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %129 = icmp ne i64 %3, 0
  %130 = and i1 %129, %127
  br i1 %130, label %131, label %216

131:
  %132 = phi ptr [ %146, %145 ], [ %2, %126 ]
  switch i64 %4, label %145 [
    i64 4, label %133
    i64 8, label %137
    i64 10, label %141
  ]

133:
  %134 = load float, ptr %132, align 4, !tbaa !30
  %135 = fcmp oeq float %134, 0.000000e+00
  br i1 %135, label %136, label %145

136:
  store float 0x3E10000000000000, ptr %132, align 4, !tbaa !30
  br label %145

137:
  %138 = load double, ptr %132, align 8, !tbaa !32
  %139 = fcmp oeq double %138, 0.000000e+00
  br i1 %139, label %140, label %145

140:
  store double 0x39B0000000000000, ptr %132, align 8, !tbaa !32
  br label %145

141:
  %142 = load x86_fp80, ptr %132, align 16, !tbaa !34
  %143 = fcmp oeq x86_fp80 %142, 0xK00000000000000000000
  br i1 %143, label %144, label %145

144:
  store x86_fp80 0xK3F9B8000000000000000, ptr %132, align 16, !tbaa !34
  br label %145

145:
  %146 = getelementptr inbounds nuw i8, ptr %132, i64 %4
  %147 = icmp ult ptr %146, %128
  br i1 %147, label %131, label %216, !llvm.loop !36

148:
  %149 = ptrtoint ptr %1 to i64
  %150 = and i64 %149, -64
  %151 = lshr i64 %149, 6
  %152 = mul i64 %151, -7046029254386353131
  %153 = lshr i64 %152, 32
  %154 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %155 = load ptr, ptr %154, align 8, !tbaa !14
  %156 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %157 = load i64, ptr %156, align 8, !tbaa !15
  %158 = add i64 %157, -1
  br label %159

159:
  %160 = phi i64 [ %153, %148 ], [ %167, %159 ]
  %161 = and i64 %160, %158
  %162 = getelementptr inbounds nuw %struct.Line, ptr %155, i64 %161
  %163 = load i64, ptr %162, align 8, !tbaa !16
  %164 = icmp ne i64 %163, %150
  %165 = icmp ne i64 %163, 0
  %166 = and i1 %164, %165
  %167 = add i64 %160, 1
  br i1 %166, label %159, label %168, !llvm.loop !18

168:
  %169 = icmp eq i64 %163, 0
  br i1 %169, label %177, label %170

170:
  %171 = getelementptr inbounds nuw i8, ptr %162, i64 16
  %172 = load i64, ptr %171, align 8, !tbaa !20
  %173 = and i64 %149, 63
  %174 = shl nuw i64 1, %173
  %175 = and i64 %172, %174
  %176 = icmp eq i64 %175, 0
  br i1 %176, label %177, label %216

177:
  %178 = icmp sgt i64 %4, 0
  %179 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %180 = icmp ne i64 %3, 0
  %181 = and i1 %180, %178
  br i1 %181, label %182, label %216

182:
  %183 = ptrtoint ptr %2 to i64
  %184 = sub i64 %149, %183
  br label %185

185:
  %186 = phi ptr [ %2, %182 ], [ %214, %213 ]
  %187 = ptrtoint ptr %186 to i64
  %188 = add i64 %184, %187
  %189 = udiv i64 %188, %4
  %190 = urem i64 %189, 61
  %191 = add nuw nsw i64 %190, 1
  %192 = uitofp nneg i64 %191 to double
  %193 = fdiv double 0x3F50000000000000, %192
  switch i64 %4, label %213 [
    i64 4, label %194
    i64 8, label %202
    i64 10, label %207
  ]

194:
  %195 = load float, ptr %186, align 4, !tbaa !30
  %196 = fcmp une float %195, 0.000000e+00
  %197 = select i1 %196, float %195, float 1.000000e+00
  %198 = fpext float %197 to double
  %199 = fpext float %195 to double
  %200 = tail call double @llvm.fmuladd.f64(double %193, double %198, double %199)
  %201 = fptrunc double %200 to float
  store float %201, ptr %186, align 4, !tbaa !30
  br label %213

202:
  %203 = load double, ptr %186, align 8, !tbaa !32
  %204 = fcmp une double %203, 0.000000e+00
  %205 = select i1 %204, double %203, double 1.000000e+00
  %206 = tail call double @llvm.fmuladd.f64(double %193, double %205, double %203)
  store double %206, ptr %186, align 8, !tbaa !32
  br label %213

207:
  %208 = fpext double %193 to x86_fp80
  %209 = load x86_fp80, ptr %186, align 16, !tbaa !34
  %210 = fcmp une x86_fp80 %209, 0xK00000000000000000000
  %211 = select i1 %210, x86_fp80 %209, x86_fp80 0xK3FFF8000000000000000
  %212 = tail call x86_fp80 @llvm.fmuladd.f80(x86_fp80 %208, x86_fp80 %211, x86_fp80 %209)
  store x86_fp80 %212, ptr %186, align 16, !tbaa !34
  br label %213

213:
  %214 = getelementptr inbounds nuw i8, ptr %186, i64 %4
  %215 = icmp ult ptr %214, %179
  br i1 %215, label %185, label %216, !llvm.loop !37

216:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define internal fastcc void @read_all(ptr noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #2 {
  %6 = icmp eq i64 %3, 0
  br i1 %6, label %20, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %13 = ptrtoint ptr %0 to i64
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 96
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
  br i1 %137, label %16, label %20, !llvm.loop !38
}

define linkonce_odr void @xad_trial_store(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = icmp eq i64 %3, 8
  %7 = ptrtoint ptr %1 to i64
  %8 = and i64 %7, 7
  %9 = icmp eq i64 %8, 0
  %10 = and i1 %6, %9
  br i1 %10, label %24, label %11

11:
  %12 = icmp eq i64 %3, 0
  br i1 %12, label %343, label %13

13:
  %14 = ptrtoint ptr %0 to i64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 656
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %22 = icmp eq i64 %4, -1
  %23 = udiv i64 %4, 5
  br label %180

24:
  %25 = icmp ult ptr %1, %0
  br i1 %25, label %26, label %29

26:
  %27 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %28 = icmp ult ptr %1, %27
  br i1 %28, label %29, label %48

29:
  %30 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %30, label %31, label %35

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 608
  %33 = load i64, ptr %32, align 8, !tbaa !26
  %34 = icmp ugt i64 %33, %7
  br i1 %34, label %48, label %35

35:
  %36 = lshr i64 %7, 12
  %37 = icmp eq i64 %36, 0
  br i1 %37, label %44, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %40 = and i64 %36, 31
  %41 = getelementptr inbounds nuw i64, ptr %39, i64 %40
  %42 = load i64, ptr %41, align 8, !tbaa !20
  %43 = icmp eq i64 %42, %36
  br i1 %43, label %48, label %44

44:
  %45 = tail call fastcc zeroext i1 @probe(ptr noundef %0, i64 noundef %7, i1 noundef zeroext true)
  %46 = xor i1 %45, true
  %47 = zext i1 %46 to i8
  br label %48

48:
  %49 = phi i1 [ true, %31 ], [ true, %26 ], [ false, %38 ], [ false, %44 ]
  %50 = phi i8 [ 0, %31 ], [ 0, %26 ], [ 0, %38 ], [ %47, %44 ]
  %51 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %52 = or i8 %51, %50
  store i8 %52, ptr %0, align 8, !tbaa !7
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 632
  %54 = load i64, ptr %53, align 8, !tbaa !39
  %55 = shl i64 %54, 2
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %57 = load i64, ptr %56, align 8, !tbaa !15
  %58 = mul i64 %57, 3
  %59 = icmp ult i64 %55, %58
  br i1 %59, label %101, label %60

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %62 = load ptr, ptr %61, align 8, !tbaa !14
  %63 = shl i64 %57, 2
  %64 = tail call noalias ptr @calloc(i64 noundef %63, i64 noundef 192) #23
  %65 = icmp eq ptr %64, null
  br i1 %65, label %98, label %66

66:
  store ptr %64, ptr %61, align 8, !tbaa !14
  store i64 %63, ptr %56, align 8, !tbaa !15
  %67 = mul nuw nsw i64 %57, 192
  %68 = getelementptr inbounds nuw i8, ptr %62, i64 %67
  %69 = icmp eq i64 %57, 0
  br i1 %69, label %70, label %73

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 656
  %72 = icmp eq ptr %62, %71
  br i1 %72, label %98, label %97

73:
  %74 = phi ptr [ %95, %94 ], [ %62, %66 ]
  %75 = load i64, ptr %74, align 8, !tbaa !16
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %94, label %77

77:
  %78 = lshr i64 %75, 6
  %79 = mul i64 %78, -7046029254386353131
  %80 = lshr i64 %79, 32
  %81 = load ptr, ptr %61, align 8, !tbaa !14
  %82 = load i64, ptr %56, align 8, !tbaa !15
  %83 = add i64 %82, -1
  br label %84

84:
  %85 = phi i64 [ %80, %77 ], [ %92, %84 ]
  %86 = and i64 %85, %83
  %87 = getelementptr inbounds nuw %struct.Line, ptr %81, i64 %86
  %88 = load i64, ptr %87, align 8, !tbaa !16
  %89 = icmp ne i64 %88, %75
  %90 = icmp ne i64 %88, 0
  %91 = and i1 %89, %90
  %92 = add i64 %85, 1
  br i1 %91, label %84, label %93, !llvm.loop !18

93:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %87, ptr noundef nonnull align 8 dereferenceable(192) %74, i64 192, i1 false), !tbaa.struct !40
  br label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %74, i64 192
  %96 = icmp ult ptr %95, %68
  br i1 %96, label %73, label %70, !llvm.loop !41

97:
  tail call void @free(ptr noundef %62) #24
  br label %98

98:
  %99 = zext i1 %65 to i32
  %100 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %101

101:
  %102 = phi i8 [ %52, %48 ], [ %100, %98 ]
  %103 = phi i32 [ 0, %48 ], [ %99, %98 ]
  %104 = zext nneg i8 %102 to i32
  %105 = or i32 %103, %104
  %106 = icmp eq i32 %105, 0
  %107 = trunc nuw nsw i32 %105 to i8
  store i8 %107, ptr %0, align 8, !tbaa !7
  br i1 %106, label %108, label %343

108:
  %109 = and i64 %7, -64
  %110 = lshr i64 %7, 6
  %111 = mul i64 %110, -7046029254386353131
  %112 = lshr i64 %111, 32
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %114 = load ptr, ptr %113, align 8, !tbaa !14
  %115 = load i64, ptr %56, align 8, !tbaa !15
  %116 = add i64 %115, -1
  br label %117

117:
  %118 = phi i64 [ %112, %108 ], [ %125, %117 ]
  %119 = and i64 %116, %118
  %120 = getelementptr inbounds nuw %struct.Line, ptr %114, i64 %119
  %121 = load i64, ptr %120, align 8, !tbaa !16
  %122 = icmp ne i64 %121, %109
  %123 = icmp ne i64 %121, 0
  %124 = and i1 %122, %123
  %125 = add i64 %118, 1
  br i1 %124, label %117, label %126, !llvm.loop !18

126:
  %127 = load i64, ptr %120, align 8, !tbaa !16
  %128 = icmp eq i64 %127, 0
  br i1 %128, label %129, label %141

129:
  br i1 %49, label %137, label %130

130:
  %131 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %132 = load i32, ptr %131, align 8, !tbaa !29
  %133 = icmp eq i32 %132, 2
  br i1 %133, label %137, label %134

134:
  %135 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(8) %1, ptr noundef nonnull dereferenceable(8) %2, i64 8)
  %136 = icmp eq i32 %135, 0
  br i1 %136, label %343, label %137

137:
  store i64 %109, ptr %120, align 8, !tbaa !20
  %138 = getelementptr inbounds nuw i8, ptr %120, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %138, i8 0, i64 184, i1 false)
  %139 = load i64, ptr %53, align 8, !tbaa !39
  %140 = add i64 %139, 1
  store i64 %140, ptr %53, align 8, !tbaa !39
  br label %141

141:
  %142 = getelementptr inbounds nuw i8, ptr %120, i64 128
  %143 = and i64 %7, 56
  %144 = getelementptr inbounds nuw i8, ptr %142, i64 %143
  %145 = load i64, ptr %2, align 1
  store i64 %145, ptr %144, align 1
  %146 = shl nuw i64 255, %143
  %147 = getelementptr inbounds nuw i8, ptr %120, i64 16
  %148 = load i64, ptr %147, align 8, !tbaa !20
  %149 = or i64 %148, %146
  store i64 %149, ptr %147, align 8, !tbaa !20
  %150 = xor i64 %146, -1
  %151 = getelementptr inbounds nuw i8, ptr %120, i64 56
  %152 = load i64, ptr %151, align 8, !tbaa !25
  %153 = and i64 %152, %150
  %154 = icmp eq i64 %4, -1
  %155 = or i64 %152, %146
  %156 = select i1 %154, i64 %155, i64 %153
  store i64 %156, ptr %151, align 8, !tbaa !25
  br i1 %49, label %157, label %161

157:
  %158 = getelementptr inbounds nuw i8, ptr %120, i64 24
  %159 = load i64, ptr %158, align 8, !tbaa !42
  %160 = or i64 %159, %146
  store i64 %160, ptr %158, align 8, !tbaa !42
  br label %161

161:
  %162 = getelementptr inbounds nuw i8, ptr %120, i64 32
  %163 = udiv i64 %4, 5
  %164 = getelementptr inbounds nuw i64, ptr %162, i64 %163
  switch i64 %4, label %343 [
    i64 10, label %165
    i64 8, label %165
    i64 4, label %165
  ]

165:
  %166 = icmp samesign ugt i64 %4, 8
  br i1 %166, label %343, label %167

167:
  %168 = load i64, ptr %164, align 8, !tbaa !20
  br label %169

169:
  %170 = phi i64 [ %168, %167 ], [ %176, %169 ]
  %171 = phi i64 [ %4, %167 ], [ %177, %169 ]
  %172 = phi i64 [ 0, %167 ], [ %171, %169 ]
  %173 = add i64 %172, %7
  %174 = and i64 %173, 63
  %175 = shl nuw i64 1, %174
  %176 = or i64 %170, %175
  %177 = add nuw nsw i64 %171, %4
  %178 = icmp ugt i64 %177, 8
  br i1 %178, label %179, label %169, !llvm.loop !43

179:
  store i64 %176, ptr %164, align 8, !tbaa !20
  br label %343

180:
  %181 = phi i64 [ 0, %13 ], [ %341, %340 ]
  %182 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %183 = trunc nuw i8 %182 to i1
  br i1 %183, label %343, label %184

184:
  %185 = add i64 %181, %7
  %186 = sub i64 %3, %181
  %187 = and i64 %185, 63
  %188 = sub nuw nsw i64 64, %187
  %189 = tail call i64 @llvm.umin.i64(i64 %186, i64 %188)
  %190 = getelementptr inbounds nuw i8, ptr %2, i64 %181
  %191 = icmp ult i64 %185, %14
  br i1 %191, label %192, label %196

192:
  %193 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %194 = ptrtoint ptr %193 to i64
  %195 = icmp ult i64 %185, %194
  br i1 %195, label %196, label %215

196:
  %197 = icmp ugt i64 %185, 4611686018427387903
  br i1 %197, label %198, label %201

198:
  %199 = load i64, ptr %15, align 8, !tbaa !26
  %200 = icmp ult i64 %185, %199
  br i1 %200, label %215, label %201

201:
  %202 = lshr i64 %185, 12
  %203 = icmp eq i64 %202, 0
  br i1 %203, label %209, label %204

204:
  %205 = and i64 %202, 31
  %206 = getelementptr inbounds nuw i64, ptr %16, i64 %205
  %207 = load i64, ptr %206, align 8, !tbaa !20
  %208 = icmp eq i64 %207, %202
  br i1 %208, label %215, label %209

209:
  %210 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %185, i1 noundef zeroext true)
  %211 = xor i1 %210, true
  %212 = zext i1 %211 to i8
  %213 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  %214 = or i8 %213, %212
  br label %215

215:
  %216 = phi i8 [ 0, %198 ], [ 0, %192 ], [ 0, %204 ], [ %214, %209 ]
  %217 = phi i1 [ true, %198 ], [ true, %192 ], [ false, %204 ], [ false, %209 ]
  store i8 %216, ptr %0, align 8, !tbaa !7
  %218 = load i64, ptr %17, align 8, !tbaa !39
  %219 = shl i64 %218, 2
  %220 = load i64, ptr %18, align 8, !tbaa !15
  %221 = mul i64 %220, 3
  %222 = icmp ult i64 %219, %221
  br i1 %222, label %262, label %223

223:
  %224 = load ptr, ptr %19, align 8, !tbaa !14
  %225 = shl i64 %220, 2
  %226 = tail call noalias ptr @calloc(i64 noundef %225, i64 noundef 192) #23
  %227 = icmp eq ptr %226, null
  br i1 %227, label %259, label %228

228:
  store ptr %226, ptr %19, align 8, !tbaa !14
  store i64 %225, ptr %18, align 8, !tbaa !15
  %229 = mul nuw nsw i64 %220, 192
  %230 = getelementptr inbounds nuw i8, ptr %224, i64 %229
  %231 = icmp eq i64 %220, 0
  br i1 %231, label %232, label %234

232:
  %233 = icmp eq ptr %224, %20
  br i1 %233, label %259, label %258

234:
  %235 = phi ptr [ %256, %255 ], [ %224, %228 ]
  %236 = load i64, ptr %235, align 8, !tbaa !16
  %237 = icmp eq i64 %236, 0
  br i1 %237, label %255, label %238

238:
  %239 = lshr i64 %236, 6
  %240 = mul i64 %239, -7046029254386353131
  %241 = lshr i64 %240, 32
  %242 = load ptr, ptr %19, align 8, !tbaa !14
  %243 = load i64, ptr %18, align 8, !tbaa !15
  %244 = add i64 %243, -1
  br label %245

245:
  %246 = phi i64 [ %241, %238 ], [ %253, %245 ]
  %247 = and i64 %246, %244
  %248 = getelementptr inbounds nuw %struct.Line, ptr %242, i64 %247
  %249 = load i64, ptr %248, align 8, !tbaa !16
  %250 = icmp ne i64 %249, %236
  %251 = icmp ne i64 %249, 0
  %252 = and i1 %250, %251
  %253 = add i64 %246, 1
  br i1 %252, label %245, label %254, !llvm.loop !18

254:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %248, ptr noundef nonnull align 8 dereferenceable(192) %235, i64 192, i1 false), !tbaa.struct !40
  br label %255

255:
  %256 = getelementptr inbounds nuw i8, ptr %235, i64 192
  %257 = icmp ult ptr %256, %230
  br i1 %257, label %234, label %232, !llvm.loop !41

258:
  tail call void @free(ptr noundef %224) #24
  br label %259

259:
  %260 = zext i1 %227 to i32
  %261 = load i8, ptr %0, align 8, !tbaa !7, !range !12
  br label %262

262:
  %263 = phi i8 [ %216, %215 ], [ %261, %259 ]
  %264 = phi i32 [ 0, %215 ], [ %260, %259 ]
  %265 = zext nneg i8 %263 to i32
  %266 = or i32 %264, %265
  %267 = icmp eq i32 %266, 0
  %268 = trunc nuw nsw i32 %266 to i8
  store i8 %268, ptr %0, align 8, !tbaa !7
  br i1 %267, label %269, label %340

269:
  %270 = and i64 %185, -64
  %271 = lshr i64 %185, 6
  %272 = mul i64 %271, -7046029254386353131
  %273 = lshr i64 %272, 32
  %274 = load ptr, ptr %19, align 8, !tbaa !14
  %275 = load i64, ptr %18, align 8, !tbaa !15
  %276 = add i64 %275, -1
  br label %277

277:
  %278 = phi i64 [ %273, %269 ], [ %285, %277 ]
  %279 = and i64 %276, %278
  %280 = getelementptr inbounds nuw %struct.Line, ptr %274, i64 %279
  %281 = load i64, ptr %280, align 8, !tbaa !16
  %282 = icmp ne i64 %281, %270
  %283 = icmp ne i64 %281, 0
  %284 = and i1 %282, %283
  %285 = add i64 %278, 1
  br i1 %284, label %277, label %286, !llvm.loop !18

286:
  %287 = load i64, ptr %280, align 8, !tbaa !16
  %288 = icmp eq i64 %287, 0
  br i1 %288, label %289, label %301

289:
  br i1 %217, label %297, label %290

290:
  %291 = load i32, ptr %21, align 8, !tbaa !29
  %292 = icmp eq i32 %291, 2
  br i1 %292, label %297, label %293

293:
  %294 = inttoptr i64 %185 to ptr
  %295 = tail call i32 @bcmp(ptr %294, ptr %190, i64 %189)
  %296 = icmp eq i32 %295, 0
  br i1 %296, label %340, label %297

297:
  store i64 %270, ptr %280, align 8, !tbaa !20
  %298 = getelementptr inbounds nuw i8, ptr %280, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(184) %298, i8 0, i64 184, i1 false)
  %299 = load i64, ptr %17, align 8, !tbaa !39
  %300 = add i64 %299, 1
  store i64 %300, ptr %17, align 8, !tbaa !39
  br label %301

301:
  %302 = getelementptr inbounds nuw i8, ptr %280, i64 128
  %303 = getelementptr inbounds nuw i8, ptr %302, i64 %187
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %303, ptr align 1 %190, i64 %189, i1 false)
  %304 = icmp eq i64 %189, 64
  %305 = shl nsw i64 -1, %189
  %306 = xor i64 %305, -1
  %307 = select i1 %304, i64 -1, i64 %306
  %308 = shl i64 %307, %187
  %309 = getelementptr inbounds nuw i8, ptr %280, i64 16
  %310 = load i64, ptr %309, align 8, !tbaa !20
  %311 = or i64 %310, %308
  store i64 %311, ptr %309, align 8, !tbaa !20
  %312 = xor i64 %308, -1
  %313 = getelementptr inbounds nuw i8, ptr %280, i64 56
  %314 = load i64, ptr %313, align 8, !tbaa !25
  %315 = and i64 %314, %312
  %316 = or i64 %314, %308
  %317 = select i1 %22, i64 %316, i64 %315
  store i64 %317, ptr %313, align 8, !tbaa !25
  br i1 %217, label %318, label %322

318:
  %319 = getelementptr inbounds nuw i8, ptr %280, i64 24
  %320 = load i64, ptr %319, align 8, !tbaa !42
  %321 = or i64 %320, %308
  store i64 %321, ptr %319, align 8, !tbaa !42
  br label %322

322:
  %323 = getelementptr inbounds nuw i8, ptr %280, i64 32
  %324 = getelementptr inbounds nuw i64, ptr %323, i64 %23
  switch i64 %4, label %340 [
    i64 10, label %325
    i64 8, label %325
    i64 4, label %325
  ]

325:
  %326 = icmp ugt i64 %4, %189
  br i1 %326, label %340, label %327

327:
  %328 = load i64, ptr %324, align 8, !tbaa !20
  br label %329

329:
  %330 = phi i64 [ %328, %327 ], [ %336, %329 ]
  %331 = phi i64 [ %4, %327 ], [ %337, %329 ]
  %332 = phi i64 [ 0, %327 ], [ %331, %329 ]
  %333 = add i64 %332, %185
  %334 = and i64 %333, 63
  %335 = shl nuw i64 1, %334
  %336 = or i64 %330, %335
  %337 = add i64 %331, %4
  %338 = icmp ugt i64 %337, %189
  br i1 %338, label %339, label %329, !llvm.loop !43

339:
  store i64 %336, ptr %324, align 8, !tbaa !20
  br label %340

340:
  %341 = add i64 %189, %181
  %342 = icmp ult i64 %341, %3
  br i1 %342, label %180, label %343, !llvm.loop !44

343:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_trial_move(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = add i64 %3, 1
  %6 = tail call noalias ptr @malloc(i64 noundef %5) #25
  %7 = icmp eq ptr %6, null
  %8 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %9 = zext i1 %7 to i8
  %10 = or i8 %8, %9
  store i8 %10, ptr %0, align 8, !tbaa !7
  %11 = ptrtoint ptr %2 to i64
  tail call fastcc void @read_all(ptr noundef nonnull %0, i64 noundef %11, ptr noundef %6, i64 noundef %3, i1 noundef zeroext true)
  tail call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %6, i64 noundef %3, i64 noundef 0)
  tail call void @free(ptr noundef %6) #24
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

define linkonce_odr void @xad_trial_fill(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca [64 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #24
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
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #24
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
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 608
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
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 616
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
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %10 = load i64, ptr %9, align 8, !tbaa !46
  %11 = add nsw i64 %10, -1
  store i64 %11, ptr %9, align 8, !tbaa !46
  br label %12

12:
  ret void
}

define linkonce_odr void @xad_trial_watch(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %4 = load i32, ptr %3, align 4, !tbaa !21
  %5 = icmp slt i32 %4, 8
  br i1 %5, label %6, label %12

6:
  %7 = ptrtoint ptr %1 to i64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = add nsw i32 %4, 1
  store i32 %9, ptr %3, align 4, !tbaa !21
  %10 = sext i32 %4 to i64
  %11 = getelementptr inbounds i64, ptr %8, i64 %10
  store i64 %7, ptr %11, align 8, !tbaa !20
  br label %12

12:
  ret void
}

define linkonce_odr void @xad_trial_begin(ptr noundef initializes((96, 608)) %0) local_unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %2, i8 0, i64 512, i1 false)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 656
  br label %9

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 648
  store ptr %3, ptr %5, align 8, !tbaa !14
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 632
  store i64 0, ptr %6, align 8, !tbaa !39
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 640
  store i64 16, ptr %7, align 8, !tbaa !15
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 624
  store ptr null, ptr %8, align 8, !tbaa !47
  ret void

9:
  %10 = phi i64 [ 0, %1 ], [ %12, %9 ]
  %11 = getelementptr inbounds nuw %struct.Line, ptr %3, i64 %10
  store i64 0, ptr %11, align 8, !tbaa !16
  %12 = add nuw nsw i64 %10, 1
  %13 = icmp eq i64 %12, 16
  br i1 %13, label %4, label %9, !llvm.loop !48
}

define linkonce_odr void @xad_trial_start(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #8 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %4 = load ptr, ptr %3, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 640
  %6 = load i64, ptr %5, align 8, !tbaa !15
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %13

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %1, ptr %9, align 8, !tbaa !29
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 0, ptr %10, align 4, !tbaa !21
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 608
  store i64 4611686018427387904, ptr %11, align 8, !tbaa !26
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 616
  store i64 0, ptr %12, align 8, !tbaa !46
  ret void

13:
  %14 = phi i64 [ %22, %21 ], [ %6, %2 ]
  %15 = phi ptr [ %23, %21 ], [ %4, %2 ]
  %16 = load i64, ptr %15, align 8, !tbaa !16
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %21, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 16
  store i64 0, ptr %19, align 8, !tbaa !20
  %20 = load i64, ptr %5, align 8, !tbaa !15
  br label %21

21:
  %22 = phi i64 [ %14, %13 ], [ %20, %18 ]
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 192
  %24 = getelementptr inbounds nuw %struct.Line, ptr %4, i64 %22
  %25 = icmp ult ptr %23, %24
  br i1 %25, label %13, label %8, !llvm.loop !49
}

define linkonce_odr void @xad_trial_keep(ptr noundef captures(none) %0) local_unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %3 = load i64, ptr %2, align 8, !tbaa !46
  %4 = icmp ne i64 %3, 0
  %5 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %6 = zext i1 %4 to i8
  %7 = or i8 %5, %6
  store i8 %7, ptr %0, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 640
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
  br i1 %34, label %15, label %14, !llvm.loop !50
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

define linkonce_odr range(i32 0, 2) i32 @xad_trial_agrees(ptr noundef captures(none) %0) local_unnamed_addr #10 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = alloca [2 x [80 x i8]], align 16
  %5 = alloca [2 x i8], align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 624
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
  store i64 0, ptr %7, align 8, !tbaa !20
  br label %17

17:
  %18 = load i8, ptr %0, align 8, !tbaa !7, !range !12, !noundef !13
  %19 = trunc nuw i8 %18 to i1
  br i1 %19, label %199, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 616
  %22 = load i64, ptr %21, align 8, !tbaa !46
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %24, label %199

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 640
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
  %47 = load i64, ptr %46, align 8, !tbaa !42
  %48 = xor i64 %47, -1
  %49 = and i64 %45, %48
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #24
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
  br label %53, !llvm.loop !51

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
  br i1 %81, label %66, label %69, !llvm.loop !52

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
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #24
  store i8 %147, ptr %5, align 1, !tbaa !27
  store i8 %146, ptr %31, align 1, !tbaa !27
  %151 = load i64, ptr %37, align 8, !tbaa !16
  %152 = add i64 %151, %83
  %153 = load ptr, ptr %6, align 8, !tbaa !47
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
  %166 = tail call ptr @realloc(ptr noundef %153, i64 noundef %165) #26
  %167 = icmp eq ptr %166, null
  br i1 %167, label %168, label %169

168:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #24
  br label %198

169:
  %170 = getelementptr inbounds nuw i8, ptr %166, i64 8
  store i64 %163, ptr %170, align 8, !tbaa !20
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
  store i64 %148, ptr %177, align 8, !tbaa !20
  %178 = getelementptr inbounds nuw i8, ptr %175, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %178, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %178, ptr noundef nonnull readonly align 1 dereferenceable(1) %150, i64 %149, i1 false)
  %179 = add nsw i64 %172, 1
  store i64 %179, ptr %173, align 8, !tbaa !20
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #24
  br label %180

180:
  %181 = phi i64 [ %148, %171 ], [ %107, %102 ], [ 1, %96 ]
  %182 = add nuw nsw i64 %181, %83
  %183 = icmp samesign ugt i64 %182, 63
  br i1 %183, label %184, label %82, !llvm.loop !55

184:
  %185 = load ptr, ptr %25, align 8, !tbaa !14
  %186 = load i64, ptr %26, align 8, !tbaa !15
  br label %187

187:
  %188 = phi i64 [ %186, %184 ], [ %33, %67 ]
  %189 = phi ptr [ %185, %184 ], [ %34, %67 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #24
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
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #24
  br label %199

199:
  %200 = phi i32 [ 0, %20 ], [ 0, %17 ], [ 0, %198 ], [ 1, %24 ], [ 1, %190 ]
  ret i32 %200
}

define linkonce_odr i64 @xad_trial_end(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #11 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 648
  %4 = load ptr, ptr %3, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 656
  %6 = icmp eq ptr %4, %5
  br i1 %6, label %8, label %7

7:
  tail call void @free(ptr noundef %4) #24
  br label %8

8:
  %9 = icmp eq i32 %1, 0
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 624
  %11 = load ptr, ptr %10, align 8, !tbaa !47
  br i1 %9, label %14, label %12

12:
  %13 = ptrtoint ptr %11 to i64
  br label %15

14:
  tail call void @free(ptr noundef %11) #24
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
  tail call void @free(ptr noundef nonnull %4) #24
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
  %17 = load i8, ptr %16, align 1, !tbaa !27
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 17
  %19 = load i8, ptr %18, align 1, !tbaa !27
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
  br i1 %58, label %9, label %8, !llvm.loop !60
}

define linkonce_odr double @xad_trial_coefficient(ptr noundef readonly captures(none) %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #12 {
  %7 = shl i64 %3, 4
  %8 = getelementptr i8, ptr %0, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -8
  %10 = load double, ptr %9, align 8, !tbaa !32
  %11 = fcmp uno double %10, 0.000000e+00
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr i8, ptr %8, i64 -16
  %14 = load double, ptr %13, align 8, !tbaa !32
  %15 = fcmp uno double %14, 0.000000e+00
  %16 = select i1 %15, i32 1, i32 2
  br label %17

17:
  %18 = phi i32 [ %16, %12 ], [ 0, %6 ]
  %19 = icmp eq i64 %4, 4
  %20 = select i1 %19, double 1.000000e-03, double 0x3E7AD7F29ABCAF48
  %21 = tail call fastcc double @fit(ptr noundef nonnull %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i32 noundef 2, double noundef %20)
  %22 = fcmp uno double %21, 0.000000e+00
  %23 = icmp ne i32 %18, 2
  %24 = select i1 %22, i1 %23, i1 false
  br i1 %24, label %25, label %27

25:
  %26 = tail call fastcc double @fit(ptr noundef nonnull %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i32 noundef %18, double noundef %20)
  br label %27

27:
  %28 = phi double [ %26, %25 ], [ %21, %17 ]
  %29 = fcmp uno double %28, 0.000000e+00
  %30 = icmp sgt i64 %4, 4
  %31 = and i1 %30, %29
  %32 = icmp sgt i64 %3, 2
  %33 = and i1 %32, %31
  br i1 %33, label %34, label %80

34:
  %35 = tail call double @llvm.fabs.f64(double %2)
  %36 = fmul double %35, 0x3D719799812DEA11
  br label %37

37:
  %38 = phi ptr [ %0, %34 ], [ %75, %73 ]
  %39 = phi i64 [ 0, %34 ], [ %74, %73 ]
  %40 = load double, ptr %38, align 8, !tbaa !32
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %42 = load double, ptr %41, align 8, !tbaa !32
  %43 = fsub double %40, %42
  %44 = tail call double @llvm.fabs.f64(double %43)
  %45 = fcmp ogt double %44, %36
  %46 = fmul double %44, 5.000000e-03
  %47 = fmul double %44, 1.000000e-01
  br label %48

48:
  %49 = phi i64 [ 0, %37 ], [ %70, %48 ]
  %50 = phi i1 [ %45, %37 ], [ %69, %48 ]
  %51 = shl nuw nsw i64 %49, 4
  %52 = getelementptr inbounds nuw i8, ptr %38, i64 %51
  %53 = load double, ptr %52, align 8, !tbaa !32
  %54 = trunc nuw nsw i64 %49 to i32
  %55 = shl nuw nsw i32 1, %54
  %56 = uitofp nneg i32 %55 to double
  %57 = fmul double %53, %56
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %59 = load double, ptr %58, align 8, !tbaa !32
  %60 = fmul double %59, %56
  %61 = fsub double %57, %60
  %62 = fsub double %61, %43
  %63 = tail call double @llvm.fabs.f64(double %62)
  %64 = fcmp olt double %63, %46
  %65 = fadd double %57, %60
  %66 = tail call double @llvm.fabs.f64(double %65)
  %67 = fcmp olt double %66, %47
  %68 = and i1 %67, %64
  %69 = and i1 %50, %68
  %70 = add nuw nsw i64 %49, 1
  %71 = icmp eq i64 %70, 3
  br i1 %71, label %72, label %48, !llvm.loop !61

72:
  br i1 %69, label %78, label %73

73:
  %74 = add nuw nsw i64 %39, 1
  %75 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %76 = add nuw nsw i64 %39, 4
  %77 = icmp sgt i64 %76, %3
  br i1 %77, label %80, label %37, !llvm.loop !62

78:
  %79 = tail call fastcc double @fit(ptr noundef nonnull %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i32 noundef 2, double noundef 1.000000e-05)
  br label %80

80:
  %81 = phi double [ %79, %78 ], [ %28, %27 ], [ %28, %73 ]
  %82 = icmp eq i64 %5, 1
  %83 = fcmp ueq double %81, 0.000000e+00
  %84 = select i1 %82, i1 %83, i1 false
  %85 = and i1 %32, %84
  br i1 %85, label %86, label %131

86:
  %87 = select i1 %19, double 1.000000e-03, double 0x3D719799812DEA11
  %88 = tail call double @llvm.fabs.f64(double %2)
  %89 = fmul double %88, %87
  br label %90

90:
  %91 = phi ptr [ %0, %86 ], [ %128, %126 ]
  %92 = phi i64 [ 0, %86 ], [ %127, %126 ]
  %93 = load double, ptr %91, align 8, !tbaa !32
  %94 = getelementptr inbounds nuw i8, ptr %91, i64 8
  %95 = load double, ptr %94, align 8, !tbaa !32
  %96 = fsub double %93, %95
  %97 = tail call double @llvm.fabs.f64(double %96)
  %98 = fcmp ogt double %97, %89
  %99 = fmul double %97, 5.000000e-03
  %100 = fmul double %97, 1.000000e-01
  br label %101

101:
  %102 = phi i64 [ 0, %90 ], [ %123, %101 ]
  %103 = phi i1 [ %98, %90 ], [ %122, %101 ]
  %104 = shl nuw nsw i64 %102, 4
  %105 = getelementptr inbounds nuw i8, ptr %91, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !32
  %107 = trunc nuw nsw i64 %102 to i32
  %108 = shl nuw nsw i32 1, %107
  %109 = uitofp nneg i32 %108 to double
  %110 = fmul double %106, %109
  %111 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %112 = load double, ptr %111, align 8, !tbaa !32
  %113 = fmul double %112, %109
  %114 = fsub double %110, %113
  %115 = fsub double %114, %96
  %116 = tail call double @llvm.fabs.f64(double %115)
  %117 = fcmp olt double %116, %99
  %118 = fadd double %110, %113
  %119 = tail call double @llvm.fabs.f64(double %118)
  %120 = fcmp olt double %119, %100
  %121 = and i1 %120, %117
  %122 = and i1 %103, %121
  %123 = add nuw nsw i64 %102, 1
  %124 = icmp eq i64 %123, 3
  br i1 %124, label %125, label %101, !llvm.loop !61

125:
  br i1 %122, label %131, label %126

126:
  %127 = add nuw nsw i64 %92, 1
  %128 = getelementptr inbounds nuw i8, ptr %91, i64 16
  %129 = add nuw nsw i64 %92, 4
  %130 = icmp sgt i64 %129, %3
  br i1 %130, label %131, label %90, !llvm.loop !62

131:
  %132 = phi double [ %81, %80 ], [ %81, %126 ], [ 0x7FF0000000000000, %125 ]
  ret double %132
}

define internal fastcc double @fit(ptr noundef readonly captures(none) %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i32 noundef range(i32 0, 3) %6, double noundef %7) unnamed_addr #13 {
  %9 = alloca [4 x double], align 16
  %10 = alloca [4 x double], align 16
  %11 = alloca [4 x double], align 16
  %12 = icmp slt i64 %3, 6
  br i1 %12, label %256, label %13

13:
  %14 = icmp eq i64 %4, 4
  %15 = icmp eq i32 %6, 1
  %16 = icmp eq i32 %6, 2
  %17 = icmp sgt i64 %5, 0
  %18 = icmp eq i64 %5, 2
  %19 = zext nneg i32 %6 to i64
  %20 = icmp eq i64 %5, 1
  %21 = select i1 %20, double -1.000000e+00, double 1.000000e+00
  %22 = select i1 %16, i32 4, i32 2
  %23 = select i1 %16, i32 2, i32 1
  %24 = zext i1 %15 to i64
  %25 = icmp ne i32 %6, 0
  %26 = zext i1 %25 to i64
  %27 = select i1 %14, double 6.400000e-06, double 6.400000e-15
  %28 = tail call double @llvm.fabs.f64(double %2)
  %29 = fmul double %28, %27
  %30 = and i1 %14, %16
  br label %31

31:
  %32 = phi ptr [ %0, %13 ], [ %102, %250 ]
  %33 = phi double [ %1, %13 ], [ %103, %250 ]
  %34 = phi double [ 0x7FF8000000000000, %13 ], [ %252, %250 ]
  %35 = phi double [ 0x7FF0000000000000, %13 ], [ %251, %250 ]
  %36 = phi i64 [ 0, %13 ], [ %253, %250 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #24
  %37 = fneg double %33
  %38 = select i1 %15, double %37, double %33
  br label %63

39:
  %40 = phi i64 [ %50, %47 ], [ 3, %89 ]
  %41 = phi i32 [ %49, %47 ], [ %22, %89 ]
  %42 = phi i32 [ %48, %47 ], [ 1, %89 ]
  %43 = uitofp nneg i32 %41 to double
  %44 = add nsw i32 %41, -1
  %45 = sitofp i32 %44 to double
  %46 = load double, ptr %11, align 16, !tbaa !32
  br label %52

47:
  %48 = add nuw nsw i32 %42, 1
  %49 = shl nuw i32 %41, %23
  %50 = add nsw i64 %40, -1
  %51 = icmp eq i32 %48, 4
  br i1 %51, label %100, label %39, !llvm.loop !63

52:
  %53 = phi double [ %46, %39 ], [ %57, %52 ]
  %54 = phi i64 [ 0, %39 ], [ %55, %52 ]
  %55 = add nuw nsw i64 %54, 1
  %56 = getelementptr inbounds nuw double, ptr %11, i64 %55
  %57 = load double, ptr %56, align 8, !tbaa !32
  %58 = getelementptr inbounds nuw double, ptr %11, i64 %54
  %59 = fneg double %53
  %60 = tail call double @llvm.fmuladd.f64(double %43, double %57, double %59)
  %61 = fdiv double %60, %45
  store double %61, ptr %58, align 8, !tbaa !32
  %62 = icmp eq i64 %55, %40
  br i1 %62, label %47, label %52, !llvm.loop !64

63:
  %64 = phi i64 [ 0, %31 ], [ %90, %89 ]
  %65 = phi ptr [ %32, %31 ], [ %92, %89 ]
  %66 = phi double [ %38, %31 ], [ %91, %89 ]
  br i1 %16, label %67, label %73

67:
  %68 = load double, ptr %65, align 8, !tbaa !32
  %69 = getelementptr inbounds nuw i8, ptr %65, i64 8
  %70 = load double, ptr %69, align 8, !tbaa !32
  %71 = tail call double @llvm.fmuladd.f64(double %21, double %70, double %68)
  %72 = fmul double %71, 5.000000e-01
  br label %82

73:
  %74 = getelementptr inbounds nuw double, ptr %65, i64 %19
  %75 = load double, ptr %74, align 8, !tbaa !32
  br i1 %18, label %76, label %82

76:
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %78 = load double, ptr %77, align 8, !tbaa !32
  %79 = fmul double %78, -4.000000e+00
  %80 = tail call double @llvm.fmuladd.f64(double %75, double 2.000000e+00, double %79)
  %81 = getelementptr inbounds nuw double, ptr %11, i64 %64
  store double %80, ptr %81, align 8, !tbaa !32
  br label %85

82:
  %83 = phi double [ %72, %67 ], [ %75, %73 ]
  %84 = getelementptr inbounds nuw double, ptr %11, i64 %64
  store double %83, ptr %84, align 8, !tbaa !32
  br i1 %17, label %85, label %89

85:
  %86 = phi ptr [ %81, %76 ], [ %84, %82 ]
  %87 = phi double [ %80, %76 ], [ %83, %82 ]
  br label %94

88:
  store double %97, ptr %86, align 8, !tbaa !32
  br label %89

89:
  %90 = add nuw nsw i64 %64, 1
  %91 = fmul double %66, 5.000000e-01
  %92 = getelementptr inbounds nuw i8, ptr %65, i64 16
  %93 = icmp eq i64 %90, 4
  br i1 %93, label %39, label %63, !llvm.loop !65

94:
  %95 = phi i64 [ 0, %85 ], [ %98, %94 ]
  %96 = phi double [ %87, %85 ], [ %97, %94 ]
  %97 = fdiv double %96, %66
  %98 = add nuw nsw i64 %95, 1
  %99 = icmp eq i64 %98, %5
  br i1 %99, label %88, label %94, !llvm.loop !66

100:
  %101 = load double, ptr %11, align 16, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #24
  %102 = getelementptr inbounds nuw i8, ptr %32, i64 16
  %103 = fmul double %33, 5.000000e-01
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #24
  %104 = fneg double %103
  %105 = select i1 %15, double %104, double %103
  br label %130

106:
  %107 = phi i64 [ %117, %114 ], [ 3, %156 ]
  %108 = phi i32 [ %116, %114 ], [ %22, %156 ]
  %109 = phi i32 [ %115, %114 ], [ 1, %156 ]
  %110 = uitofp nneg i32 %108 to double
  %111 = add nsw i32 %108, -1
  %112 = sitofp i32 %111 to double
  %113 = load double, ptr %10, align 16, !tbaa !32
  br label %119

114:
  %115 = add nuw nsw i32 %109, 1
  %116 = shl nuw i32 %108, %23
  %117 = add nsw i64 %107, -1
  %118 = icmp eq i32 %115, 4
  br i1 %118, label %167, label %106, !llvm.loop !63

119:
  %120 = phi double [ %113, %106 ], [ %124, %119 ]
  %121 = phi i64 [ 0, %106 ], [ %122, %119 ]
  %122 = add nuw nsw i64 %121, 1
  %123 = getelementptr inbounds nuw double, ptr %10, i64 %122
  %124 = load double, ptr %123, align 8, !tbaa !32
  %125 = getelementptr inbounds nuw double, ptr %10, i64 %121
  %126 = fneg double %120
  %127 = tail call double @llvm.fmuladd.f64(double %110, double %124, double %126)
  %128 = fdiv double %127, %112
  store double %128, ptr %125, align 8, !tbaa !32
  %129 = icmp eq i64 %122, %107
  br i1 %129, label %114, label %119, !llvm.loop !64

130:
  %131 = phi i64 [ 0, %100 ], [ %157, %156 ]
  %132 = phi ptr [ %102, %100 ], [ %159, %156 ]
  %133 = phi double [ %105, %100 ], [ %158, %156 ]
  br i1 %16, label %134, label %140

134:
  %135 = load double, ptr %132, align 8, !tbaa !32
  %136 = getelementptr inbounds nuw i8, ptr %132, i64 8
  %137 = load double, ptr %136, align 8, !tbaa !32
  %138 = tail call double @llvm.fmuladd.f64(double %21, double %137, double %135)
  %139 = fmul double %138, 5.000000e-01
  br label %149

140:
  %141 = getelementptr inbounds nuw double, ptr %132, i64 %19
  %142 = load double, ptr %141, align 8, !tbaa !32
  br i1 %18, label %143, label %149

143:
  %144 = getelementptr inbounds nuw i8, ptr %141, i64 16
  %145 = load double, ptr %144, align 8, !tbaa !32
  %146 = fmul double %145, -4.000000e+00
  %147 = tail call double @llvm.fmuladd.f64(double %142, double 2.000000e+00, double %146)
  %148 = getelementptr inbounds nuw double, ptr %10, i64 %131
  store double %147, ptr %148, align 8, !tbaa !32
  br label %152

149:
  %150 = phi double [ %139, %134 ], [ %142, %140 ]
  %151 = getelementptr inbounds nuw double, ptr %10, i64 %131
  store double %150, ptr %151, align 8, !tbaa !32
  br i1 %17, label %152, label %156

152:
  %153 = phi ptr [ %148, %143 ], [ %151, %149 ]
  %154 = phi double [ %147, %143 ], [ %150, %149 ]
  br label %161

155:
  store double %164, ptr %153, align 8, !tbaa !32
  br label %156

156:
  %157 = add nuw nsw i64 %131, 1
  %158 = fmul double %133, 5.000000e-01
  %159 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %160 = icmp eq i64 %157, 4
  br i1 %160, label %106, label %130, !llvm.loop !65

161:
  %162 = phi i64 [ 0, %152 ], [ %165, %161 ]
  %163 = phi double [ %154, %152 ], [ %164, %161 ]
  %164 = fdiv double %163, %133
  %165 = add nuw nsw i64 %162, 1
  %166 = icmp eq i64 %165, %5
  br i1 %166, label %155, label %161, !llvm.loop !66

167:
  %168 = fmul double %33, %33
  %169 = select i1 %20, double %33, double %168
  %170 = load double, ptr %10, align 16, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #24
  %171 = fsub double %101, %170
  %172 = tail call double @llvm.fabs.f64(double %171)
  %173 = getelementptr inbounds nuw double, ptr %32, i64 %24
  %174 = load double, ptr %173, align 8, !tbaa !32
  %175 = tail call double @llvm.fabs.f64(double %174)
  %176 = getelementptr inbounds nuw double, ptr %32, i64 %26
  %177 = load double, ptr %176, align 8, !tbaa !32
  %178 = tail call double @llvm.fabs.f64(double %177)
  %179 = fadd double %175, %178
  %180 = fdiv double %29, %169
  %181 = fcmp uno double %34, 0.000000e+00
  %182 = fcmp ult double %172, %35
  %183 = select i1 %181, i1 true, i1 %182
  br i1 %183, label %184, label %256

184:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #24
  br label %209

185:
  %186 = phi i64 [ %196, %193 ], [ 3, %221 ]
  %187 = phi i32 [ %195, %193 ], [ %22, %221 ]
  %188 = phi i32 [ %194, %193 ], [ 1, %221 ]
  %189 = uitofp nneg i32 %187 to double
  %190 = add nsw i32 %187, -1
  %191 = sitofp i32 %190 to double
  %192 = load double, ptr %9, align 16, !tbaa !32
  br label %198

193:
  %194 = add nuw nsw i32 %188, 1
  %195 = shl nuw i32 %187, %23
  %196 = add nsw i64 %186, -1
  %197 = icmp eq i32 %194, 4
  br i1 %197, label %227, label %185, !llvm.loop !63

198:
  %199 = phi double [ %192, %185 ], [ %203, %198 ]
  %200 = phi i64 [ 0, %185 ], [ %201, %198 ]
  %201 = add nuw nsw i64 %200, 1
  %202 = getelementptr inbounds nuw double, ptr %9, i64 %201
  %203 = load double, ptr %202, align 8, !tbaa !32
  %204 = getelementptr inbounds nuw double, ptr %9, i64 %200
  %205 = fneg double %199
  %206 = tail call double @llvm.fmuladd.f64(double %189, double %203, double %205)
  %207 = fdiv double %206, %191
  store double %207, ptr %204, align 8, !tbaa !32
  %208 = icmp eq i64 %201, %186
  br i1 %208, label %193, label %198, !llvm.loop !64

209:
  %210 = phi i64 [ 0, %184 ], [ %224, %221 ]
  %211 = phi ptr [ %32, %184 ], [ %225, %221 ]
  br i1 %16, label %212, label %218

212:
  %213 = load double, ptr %211, align 8, !tbaa !32
  %214 = getelementptr inbounds nuw i8, ptr %211, i64 8
  %215 = load double, ptr %214, align 8, !tbaa !32
  %216 = fadd double %213, %215
  %217 = fmul double %216, 5.000000e-01
  br label %221

218:
  %219 = getelementptr inbounds nuw double, ptr %211, i64 %19
  %220 = load double, ptr %219, align 8, !tbaa !32
  br label %221

221:
  %222 = phi double [ %217, %212 ], [ %220, %218 ]
  %223 = getelementptr inbounds nuw double, ptr %9, i64 %210
  store double %222, ptr %223, align 8, !tbaa !32
  %224 = add nuw nsw i64 %210, 1
  %225 = getelementptr inbounds nuw i8, ptr %211, i64 16
  %226 = icmp eq i64 %224, 4
  br i1 %226, label %185, label %209, !llvm.loop !65

227:
  %228 = load double, ptr %9, align 16, !tbaa !32
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #24
  %229 = tail call double @llvm.fabs.f64(double %228)
  %230 = fmul double %169, %180
  %231 = tail call double @llvm.fmuladd.f64(double %7, double %179, double %230)
  %232 = fcmp ugt double %229, %231
  br i1 %232, label %250, label %233

233:
  %234 = fmul double %7, %179
  %235 = fdiv double %234, %169
  %236 = fadd double %180, %235
  %237 = fcmp ole double %172, %236
  %238 = fcmp one double %179, 0x7FF0000000000000
  %239 = select i1 %237, i1 %238, i1 false
  br i1 %239, label %240, label %250

240:
  %241 = tail call double @llvm.fabs.f64(double %101)
  %242 = fmul double %241, 5.000000e-03
  %243 = fcmp ugt double %172, %242
  %244 = fadd double %180, %172
  %245 = fcmp ogt double %241, %244
  br i1 %243, label %246, label %248

246:
  %247 = select i1 %30, i1 %245, i1 false
  br i1 %247, label %249, label %250

248:
  br i1 %245, label %249, label %250

249:
  br label %250

250:
  %251 = phi double [ %172, %249 ], [ %172, %248 ], [ %172, %246 ], [ %35, %233 ], [ %35, %227 ]
  %252 = phi double [ %101, %249 ], [ 0.000000e+00, %248 ], [ 0.000000e+00, %246 ], [ %34, %233 ], [ %34, %227 ]
  %253 = add nuw nsw i64 %36, 1
  %254 = add nuw nsw i64 %36, 7
  %255 = icmp sgt i64 %254, %3
  br i1 %255, label %256, label %31, !llvm.loop !67

256:
  %257 = phi double [ 0x7FF8000000000000, %8 ], [ %34, %167 ], [ %252, %250 ]
  ret double %257
}

declare ptr @llvm.frameaddress.p0(i32 immarg) #14

define internal fastcc noundef zeroext i1 @probe(ptr noundef writeonly captures(none) %0, i64 noundef %1, i1 noundef zeroext %2) unnamed_addr #0 {
  %4 = lshr i64 %1, 12
  %5 = tail call ptr @__errno_location() #27
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = and i64 %1, -8
  br i1 %2, label %8, label %10

8:
  %9 = tail call i64 (i64, ...) @syscall(i64 noundef 202, i64 noundef %7, i32 noundef 133, i64 noundef 0, i64 noundef 0, i64 noundef %7, i32 noundef 301989888) #24
  br label %12

10:
  %11 = tail call i64 (i64, ...) @syscall(i64 noundef 14, i64 noundef -1, i64 noundef %7, i64 noundef 0, i64 noundef 8) #24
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
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 96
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

declare double @llvm.fmuladd.f64(double, double, double) #17

declare x86_fp80 @llvm.fmuladd.f80(x86_fp80, x86_fp80, x86_fp80) #17

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #18

declare i64 @llvm.cttz.i64(i64, i1 immarg) #19

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #20

declare double @llvm.fabs.f64(double) #17

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #21

declare i64 @llvm.umin.i64(i64, i64) #22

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
attributes #13 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #15 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #18 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #22 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { nounwind allocsize(0,1) }
attributes #24 = { nounwind }
attributes #25 = { nounwind allocsize(0) }
attributes #26 = { nounwind allocsize(1) }
attributes #27 = { nounwind willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !9, i64 1, !9, i64 2, !9, i64 3, !10, i64 8, !10, i64 16, !4, i64 24, !4, i64 28, !5, i64 32, !5, i64 96, !10, i64 608, !10, i64 616, !11, i64 624, !10, i64 632, !10, i64 640, !11, i64 648, !5, i64 656}
!9 = !{!"bool", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{i8 0, i8 2}
!13 = !{}
!14 = !{!8, !11, i64 648}
!15 = !{!8, !10, i64 640}
!16 = !{!17, !10, i64 0}
!17 = !{!"", !10, i64 0, !5, i64 8, !10, i64 24, !5, i64 32, !10, i64 56, !5, i64 64}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.unroll.disable"}
!20 = !{!10, !10, i64 0}
!21 = !{!8, !4, i64 28}
!22 = !{!8, !9, i64 1}
!23 = distinct !{!23, !24, !19}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!17, !10, i64 56}
!26 = !{!8, !10, i64 608}
!27 = !{!5, !5, i64 0}
!28 = distinct !{!28, !24, !19}
!29 = !{!8, !4, i64 24}
!30 = !{!31, !31, i64 0}
!31 = !{!"float", !5, i64 0}
!32 = !{!33, !33, i64 0}
!33 = !{!"double", !5, i64 0}
!34 = !{!35, !35, i64 0}
!35 = !{!"long double", !5, i64 0}
!36 = distinct !{!36, !24, !19}
!37 = distinct !{!37, !24, !19}
!38 = distinct !{!38, !24, !19}
!39 = !{!8, !10, i64 632}
!40 = !{i64 0, i64 8, !20, i64 8, i64 16, !27, i64 24, i64 8, !20, i64 32, i64 24, !27, i64 56, i64 8, !20, i64 64, i64 128, !27}
!41 = distinct !{!41, !24, !19}
!42 = !{!17, !10, i64 24}
!43 = distinct !{!43, !24, !19}
!44 = distinct !{!44, !24, !19}
!45 = distinct !{!45, !24, !19}
!46 = !{!8, !10, i64 616}
!47 = !{!8, !11, i64 624}
!48 = distinct !{!48, !24, !19}
!49 = distinct !{!49, !24, !19}
!50 = distinct !{!50, !24, !19}
!51 = distinct !{!51, !24, !19}
!52 = distinct !{!52, !24, !19}
!53 = !{!54, !54, i64 0}
!54 = !{!"p1 omnipotent char", !11, i64 0}
!55 = distinct !{!55, !24, !19}
!56 = distinct !{!56, !24, !19}
!57 = !{!58, !10, i64 8}
!58 = !{!"", !54, i64 0, !10, i64 8, !5, i64 16}
!59 = !{!58, !54, i64 0}
!60 = distinct !{!60, !24, !19}
!61 = distinct !{!61, !24, !19}
!62 = distinct !{!62, !24, !19}
!63 = distinct !{!63, !24, !19}
!64 = distinct !{!64, !24, !19}
!65 = distinct !{!65, !24, !19}
!66 = distinct !{!66, !24, !19}
!67 = distinct !{!67, !24, !19}
