; Made by `make bodies` from trials.c (6067efa767476589). Do not edit.

%struct.Line = type { i64, [2 x i64], i64, [3 x i64], i64, i64, [2 x [64 x i8]] }
%struct.anon = type { i64, i64 }
%union.anon = type { x86_fp80 }
%struct.Patch = type { ptr, i64, [10 x i8], [10 x i8] }

define linkonce_odr void @xad_trial_load(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  br label %185

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %11 = load i8, ptr %10, align 4, !tbaa !15, !range !13, !noundef !14
  %12 = trunc nuw i8 %11 to i1
  %13 = ptrtoint ptr %1 to i64
  br i1 %12, label %14, label %72

14:
  %15 = and i64 %13, -64
  %16 = lshr i64 %13, 6
  %17 = mul i64 %16, -7046029254386353131
  %18 = lshr i64 %17, 32
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %20 = load ptr, ptr %19, align 8, !tbaa !16
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %22 = load i64, ptr %21, align 8, !tbaa !17
  %23 = add i64 %22, -1
  br label %24

24:
  %25 = phi i64 [ %18, %14 ], [ %32, %24 ]
  %26 = and i64 %25, %23
  %27 = getelementptr inbounds nuw %struct.Line, ptr %20, i64 %26
  %28 = load i64, ptr %27, align 8, !tbaa !18
  %29 = icmp ne i64 %28, %15
  %30 = icmp ne i64 %28, 0
  %31 = and i1 %29, %30
  %32 = add i64 %25, 1
  br i1 %31, label %24, label %33, !llvm.loop !20

33:
  %34 = icmp eq i64 %28, 0
  br i1 %34, label %42, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %37 = load i64, ptr %36, align 8, !tbaa !22
  %38 = and i64 %13, 63
  %39 = shl nuw i64 1, %38
  %40 = and i64 %37, %39
  %41 = icmp eq i64 %40, 0
  br label %42

42:
  %43 = phi i1 [ true, %33 ], [ %41, %35 ]
  %44 = add i64 %13, -1152921504606846976
  %45 = icmp ult i64 %44, 2305843009213693952
  br i1 %45, label %54, label %46

46:
  %47 = icmp ult ptr %1, %0
  br i1 %47, label %48, label %72

48:
  %49 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %50 = icmp uge ptr %1, %49
  %51 = icmp ult ptr %1, inttoptr (i64 4611686018427387904 to ptr)
  %52 = and i1 %51, %50
  %53 = select i1 %52, i1 %43, i1 false
  br i1 %53, label %54, label %72

54:
  tail call void @llvm.memset.p0.i64(ptr align 1 %2, i8 0, i64 %3, i1 false)
  switch i64 %4, label %59 [
    i64 -2, label %55
    i64 0, label %56
  ]

55:
  store i64 2305843009213693952, ptr %2, align 8, !tbaa !22
  br label %185

56:
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 6
  %58 = load i8, ptr %57, align 2, !tbaa !23, !range !13, !noundef !14
  store i8 %58, ptr %2, align 1, !tbaa !24
  br label %185

59:
  %60 = icmp sgt i64 %4, 0
  %61 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %62 = icmp ne i64 %3, 0
  %63 = and i1 %62, %60
  br i1 %63, label %64, label %185

64:
  %65 = phi ptr [ %70, %69 ], [ %2, %59 ]
  switch i64 %4, label %69 [
    i64 4, label %66
    i64 8, label %67
    i64 10, label %68
  ]

66:
  store float 7.500000e-01, ptr %65, align 4, !tbaa !25
  br label %69

67:
  store double 7.500000e-01, ptr %65, align 8, !tbaa !27
  br label %69

68:
  store x86_fp80 0xK3FFEC000000000000000, ptr %65, align 16, !tbaa !28
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %65, i64 %4
  %71 = icmp ult ptr %70, %61
  br i1 %71, label %64, label %185, !llvm.loop !30

72:
  %73 = icmp eq i64 %3, 8
  %74 = and i64 %13, 7
  %75 = icmp eq i64 %74, 0
  %76 = and i1 %73, %75
  br i1 %76, label %77, label %184

77:
  %78 = and i64 %13, -64
  %79 = lshr i64 %13, 6
  %80 = mul i64 %79, -7046029254386353131
  %81 = lshr i64 %80, 32
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %83 = load ptr, ptr %82, align 8, !tbaa !16
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %85 = load i64, ptr %84, align 8, !tbaa !17
  %86 = add i64 %85, -1
  br label %87

87:
  %88 = phi i64 [ %81, %77 ], [ %95, %87 ]
  %89 = and i64 %86, %88
  %90 = getelementptr inbounds nuw %struct.Line, ptr %83, i64 %89
  %91 = load i64, ptr %90, align 8, !tbaa !18
  %92 = icmp ne i64 %91, %78
  %93 = icmp ne i64 %91, 0
  %94 = and i1 %92, %93
  %95 = add i64 %88, 1
  br i1 %94, label %87, label %96, !llvm.loop !20

96:
  %97 = and i64 %13, 56
  %98 = shl nuw i64 255, %97
  %99 = load i64, ptr %90, align 8, !tbaa !18
  %100 = icmp eq i64 %99, 0
  br i1 %100, label %105, label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %103 = load i64, ptr %102, align 8, !tbaa !22
  %104 = and i64 %103, %98
  br label %105

105:
  %106 = phi i64 [ %104, %101 ], [ 0, %96 ]
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 180
  %108 = load i32, ptr %107, align 4, !tbaa !32
  %109 = icmp sgt i32 %108, 0
  br i1 %109, label %110, label %116

110:
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %113 = load i8, ptr %112, align 1, !tbaa !33
  %114 = zext nneg i32 %108 to i64
  br label %118

115:
  store i8 %126, ptr %112, align 1, !tbaa !33
  br label %116

116:
  %117 = icmp eq i64 %106, 0
  br i1 %117, label %134, label %129

118:
  %119 = phi i64 [ 0, %110 ], [ %127, %118 ]
  %120 = phi i8 [ %113, %110 ], [ %126, %118 ]
  %121 = getelementptr inbounds nuw i64, ptr %111, i64 %119
  %122 = load i64, ptr %121, align 8, !tbaa !22
  %123 = sub i64 %122, %13
  %124 = icmp ult i64 %123, 8
  %125 = zext i1 %124 to i8
  %126 = or i8 %120, %125
  %127 = add nuw nsw i64 %119, 1
  %128 = icmp eq i64 %127, %114
  br i1 %128, label %115, label %118, !llvm.loop !34

129:
  %130 = xor i64 %98, -1
  %131 = getelementptr inbounds nuw i8, ptr %90, i64 56
  %132 = load i64, ptr %131, align 8, !tbaa !35
  %133 = and i64 %132, %130
  store i64 %133, ptr %131, align 8, !tbaa !35
  br label %134

134:
  store i64 0, ptr %2, align 1
  %135 = icmp eq i64 %106, %98
  br i1 %135, label %168, label %136

136:
  %137 = icmp ult ptr %1, %0
  br i1 %137, label %138, label %141

138:
  %139 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %140 = icmp ult ptr %1, %139
  br i1 %140, label %141, label %147

141:
  %142 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %142, label %143, label %153

143:
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %145 = load i64, ptr %144, align 8, !tbaa !36
  %146 = icmp ugt i64 %145, %13
  br i1 %146, label %147, label %153

147:
  %148 = icmp ult ptr %1, inttoptr (i64 4611686018427387904 to ptr)
  %149 = and i1 %148, %117
  %150 = zext i1 %149 to i8
  %151 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %152 = or i8 %151, %150
  store i8 %152, ptr %0, align 8, !tbaa !7
  br label %167

153:
  %154 = lshr i64 %13, 12
  %155 = icmp eq i64 %154, 0
  br i1 %155, label %162, label %156

156:
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %158 = and i64 %154, 31
  %159 = getelementptr inbounds nuw i64, ptr %157, i64 %158
  %160 = load i64, ptr %159, align 8, !tbaa !22
  %161 = icmp eq i64 %160, %154
  br i1 %161, label %164, label %162

162:
  %163 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %13, i1 noundef zeroext false)
  br i1 %163, label %164, label %166

164:
  %165 = load i64, ptr %1, align 1
  store i64 %165, ptr %2, align 1
  br label %167

166:
  store i8 1, ptr %0, align 8, !tbaa !7
  br label %167

167:
  br i1 %117, label %185, label %168

168:
  %169 = getelementptr inbounds nuw i8, ptr %90, i64 136
  br label %170

170:
  %171 = phi i64 [ %97, %168 ], [ %182, %180 ]
  %172 = phi i64 [ 0, %168 ], [ %181, %180 ]
  %173 = shl nuw i64 1, %171
  %174 = and i64 %173, %106
  %175 = icmp eq i64 %174, 0
  br i1 %175, label %180, label %176

176:
  %177 = getelementptr inbounds nuw i8, ptr %169, i64 %171
  %178 = load i8, ptr %177, align 1, !tbaa !24
  %179 = getelementptr inbounds nuw i8, ptr %2, i64 %172
  store i8 %178, ptr %179, align 1, !tbaa !24
  br label %180

180:
  %181 = add nuw nsw i64 %172, 1
  %182 = add nuw nsw i64 %171, 1
  %183 = icmp eq i64 %181, 8
  br i1 %183, label %185, label %170, !llvm.loop !37

184:
  tail call fastcc void @read_all(ptr noundef nonnull %0, i64 noundef %13, ptr noundef %2, i64 noundef %3, i1 noundef zeroext false)
  br label %185

185:
  %186 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %187 = load i32, ptr %186, align 8, !tbaa !38
  switch i32 %187, label %363 [
    i32 1, label %188
    i32 2, label %210
    i32 3, label %280
  ]

188:
  %189 = icmp sgt i64 %4, 0
  %190 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %191 = icmp ne i64 %3, 0
  %192 = and i1 %191, %189
  br i1 %192, label %193, label %363

193:
  %194 = phi ptr [ %208, %207 ], [ %2, %188 ]
  switch i64 %4, label %207 [
    i64 4, label %195
    i64 8, label %199
    i64 10, label %203
  ]

195:
  %196 = load float, ptr %194, align 4, !tbaa !25
  %197 = fcmp oeq float %196, 0.000000e+00
  br i1 %197, label %198, label %207

198:
  store float 0x3E10000000000000, ptr %194, align 4, !tbaa !25
  br label %207

199:
  %200 = load double, ptr %194, align 8, !tbaa !27
  %201 = fcmp oeq double %200, 0.000000e+00
  br i1 %201, label %202, label %207

202:
  store double 0x39B0000000000000, ptr %194, align 8, !tbaa !27
  br label %207

203:
  %204 = load x86_fp80, ptr %194, align 16, !tbaa !28
  %205 = fcmp oeq x86_fp80 %204, 0xK00000000000000000000
  br i1 %205, label %206, label %207

206:
  store x86_fp80 0xK3F9B8000000000000000, ptr %194, align 16, !tbaa !28
  br label %207

207:
  %208 = getelementptr inbounds nuw i8, ptr %194, i64 %4
  %209 = icmp ult ptr %208, %190
  br i1 %209, label %193, label %363, !llvm.loop !39

210:
  %211 = ptrtoint ptr %1 to i64
  %212 = and i64 %211, -64
  %213 = lshr i64 %211, 6
  %214 = mul i64 %213, -7046029254386353131
  %215 = lshr i64 %214, 32
  %216 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %217 = load ptr, ptr %216, align 8, !tbaa !16
  %218 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %219 = load i64, ptr %218, align 8, !tbaa !17
  %220 = add i64 %219, -1
  br label %221

221:
  %222 = phi i64 [ %215, %210 ], [ %229, %221 ]
  %223 = and i64 %222, %220
  %224 = getelementptr inbounds nuw %struct.Line, ptr %217, i64 %223
  %225 = load i64, ptr %224, align 8, !tbaa !18
  %226 = icmp ne i64 %225, %212
  %227 = icmp ne i64 %225, 0
  %228 = and i1 %226, %227
  %229 = add i64 %222, 1
  br i1 %228, label %221, label %230, !llvm.loop !20

230:
  %231 = icmp eq i64 %225, 0
  br i1 %231, label %239, label %232

232:
  %233 = getelementptr inbounds nuw i8, ptr %224, i64 16
  %234 = load i64, ptr %233, align 8, !tbaa !22
  %235 = and i64 %211, 63
  %236 = shl nuw i64 1, %235
  %237 = and i64 %234, %236
  %238 = icmp eq i64 %237, 0
  br i1 %238, label %239, label %363

239:
  %240 = icmp sgt i64 %4, 0
  %241 = getelementptr inbounds nuw i8, ptr %2, i64 %3
  %242 = icmp ne i64 %3, 0
  %243 = and i1 %242, %240
  br i1 %243, label %244, label %363

244:
  %245 = ptrtoint ptr %2 to i64
  %246 = sub i64 %211, %245
  br label %247

247:
  %248 = phi ptr [ %2, %244 ], [ %276, %275 ]
  %249 = ptrtoint ptr %248 to i64
  %250 = add i64 %246, %249
  %251 = udiv i64 %250, %4
  %252 = urem i64 %251, 61
  %253 = add nuw nsw i64 %252, 1
  %254 = uitofp nneg i64 %253 to double
  %255 = fdiv double 0x3F50000000000000, %254
  switch i64 %4, label %275 [
    i64 4, label %256
    i64 8, label %264
    i64 10, label %269
  ]

256:
  %257 = load float, ptr %248, align 4, !tbaa !25
  %258 = fcmp une float %257, 0.000000e+00
  %259 = select i1 %258, float %257, float 1.000000e+00
  %260 = fpext float %259 to double
  %261 = fpext float %257 to double
  %262 = tail call double @llvm.fmuladd.f64(double %255, double %260, double %261)
  %263 = fptrunc double %262 to float
  store float %263, ptr %248, align 4, !tbaa !25
  br label %275

264:
  %265 = load double, ptr %248, align 8, !tbaa !27
  %266 = fcmp une double %265, 0.000000e+00
  %267 = select i1 %266, double %265, double 1.000000e+00
  %268 = tail call double @llvm.fmuladd.f64(double %255, double %267, double %265)
  store double %268, ptr %248, align 8, !tbaa !27
  br label %275

269:
  %270 = fpext double %255 to x86_fp80
  %271 = load x86_fp80, ptr %248, align 16, !tbaa !28
  %272 = fcmp une x86_fp80 %271, 0xK00000000000000000000
  %273 = select i1 %272, x86_fp80 %271, x86_fp80 0xK3FFF8000000000000000
  %274 = tail call x86_fp80 @llvm.fmuladd.f80(x86_fp80 %270, x86_fp80 %273, x86_fp80 %271)
  store x86_fp80 %274, ptr %248, align 16, !tbaa !28
  br label %275

275:
  %276 = getelementptr inbounds nuw i8, ptr %248, i64 %4
  %277 = icmp ult ptr %276, %241
  br i1 %277, label %247, label %278, !llvm.loop !40

278:
  %279 = icmp eq i32 %187, 3
  br i1 %279, label %280, label %363

280:
  %281 = ptrtoint ptr %1 to i64
  %282 = and i64 %281, -64
  %283 = lshr i64 %281, 6
  %284 = mul i64 %283, -7046029254386353131
  %285 = lshr i64 %284, 32
  %286 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %287 = load ptr, ptr %286, align 8, !tbaa !16
  %288 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %289 = load i64, ptr %288, align 8, !tbaa !17
  %290 = add i64 %289, -1
  br label %291

291:
  %292 = phi i64 [ %285, %280 ], [ %299, %291 ]
  %293 = and i64 %292, %290
  %294 = getelementptr inbounds nuw %struct.Line, ptr %287, i64 %293
  %295 = load i64, ptr %294, align 8, !tbaa !18
  %296 = icmp ne i64 %295, %282
  %297 = icmp ne i64 %295, 0
  %298 = and i1 %296, %297
  %299 = add i64 %292, 1
  br i1 %298, label %291, label %300, !llvm.loop !20

300:
  %301 = icmp eq i64 %295, 0
  br i1 %301, label %309, label %302

302:
  %303 = getelementptr inbounds nuw i8, ptr %294, i64 16
  %304 = load i64, ptr %303, align 8, !tbaa !22
  %305 = and i64 %281, 63
  %306 = shl nuw i64 1, %305
  %307 = and i64 %304, %306
  %308 = icmp eq i64 %307, 0
  br i1 %308, label %309, label %363

309:
  %310 = icmp sgt i64 %4, 0
  %311 = icmp ne i64 %3, 0
  %312 = and i1 %311, %310
  br i1 %312, label %313, label %363

313:
  %314 = getelementptr inbounds nuw i8, ptr %0, i64 180
  %315 = load i32, ptr %314, align 4, !tbaa !32
  %316 = icmp sgt i32 %315, 0
  %317 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %318 = icmp eq i64 %4, 4
  %319 = icmp eq i64 %4, 8
  %320 = icmp eq i64 %4, 10
  %321 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %322 = zext nneg i32 %315 to i64
  br label %323

323:
  %324 = phi i64 [ 0, %313 ], [ %361, %360 ]
  br i1 %316, label %325, label %360

325:
  %326 = add i64 %324, %281
  br label %329

327:
  %328 = and i1 %318, %335
  br i1 %328, label %338, label %345

329:
  %330 = phi i64 [ 0, %325 ], [ %336, %329 ]
  %331 = phi i1 [ false, %325 ], [ %335, %329 ]
  %332 = getelementptr inbounds nuw i64, ptr %317, i64 %330
  %333 = load i64, ptr %332, align 8, !tbaa !22
  %334 = icmp eq i64 %333, %326
  %335 = or i1 %331, %334
  %336 = add nuw nsw i64 %330, 1
  %337 = icmp eq i64 %336, %322
  br i1 %337, label %327, label %329, !llvm.loop !41

338:
  %339 = load double, ptr %321, align 8, !tbaa !42
  %340 = getelementptr inbounds nuw i8, ptr %2, i64 %324
  %341 = load float, ptr %340, align 4, !tbaa !25
  %342 = fpext float %341 to double
  %343 = fadd double %339, %342
  %344 = fptrunc double %343 to float
  store float %344, ptr %340, align 4, !tbaa !25
  br label %360

345:
  %346 = and i1 %319, %335
  br i1 %346, label %347, label %352

347:
  %348 = load double, ptr %321, align 8, !tbaa !42
  %349 = getelementptr inbounds nuw i8, ptr %2, i64 %324
  %350 = load double, ptr %349, align 8, !tbaa !27
  %351 = fadd double %348, %350
  store double %351, ptr %349, align 8, !tbaa !27
  br label %360

352:
  %353 = and i1 %320, %335
  br i1 %353, label %354, label %360

354:
  %355 = load double, ptr %321, align 8, !tbaa !42
  %356 = fpext double %355 to x86_fp80
  %357 = getelementptr inbounds nuw i8, ptr %2, i64 %324
  %358 = load x86_fp80, ptr %357, align 16, !tbaa !28
  %359 = fadd x86_fp80 %358, %356
  store x86_fp80 %359, ptr %357, align 16, !tbaa !28
  br label %360

360:
  %361 = add i64 %324, %4
  %362 = icmp ult i64 %361, %3
  br i1 %362, label %323, label %363, !llvm.loop !43

363:
  %364 = getelementptr inbounds nuw i8, ptr %0, i64 7
  %365 = load i8, ptr %364, align 1, !tbaa !44, !range !13, !noundef !14
  %366 = trunc nuw i8 %365 to i1
  %367 = icmp ult i64 %3, 9
  %368 = and i1 %367, %366
  br i1 %368, label %369, label %379

369:
  %370 = ptrtoint ptr %1 to i64
  %371 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %372 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %373 = load i32, ptr %372, align 8, !tbaa !45
  %374 = add i32 %373, 1
  store i32 %374, ptr %372, align 8, !tbaa !45
  %375 = and i32 %373, 7
  %376 = zext nneg i32 %375 to i64
  %377 = getelementptr inbounds nuw %struct.anon, ptr %371, i64 %376
  store i64 %370, ptr %377, align 8, !tbaa !22
  %378 = getelementptr inbounds nuw i8, ptr %377, i64 8
  store i64 0, ptr %378, align 8, !tbaa !22
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %378, ptr readonly align 1 %2, i64 range(i64 0, 9) %3, i1 false)
  br label %379

379:
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

define internal fastcc void @read_all(ptr noundef %0, i64 noundef %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #2 {
  %6 = icmp eq i64 %3, 0
  br i1 %6, label %20, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 180
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 1
  %13 = ptrtoint ptr %0 to i64
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 248
  br label %16

16:
  %17 = phi i64 [ 0, %7 ], [ %136, %135 ]
  %18 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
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
  %27 = load ptr, ptr %8, align 8, !tbaa !16
  %28 = load i64, ptr %9, align 8, !tbaa !17
  %29 = add i64 %28, -1
  br label %30

30:
  %31 = phi i64 [ %26, %21 ], [ %38, %30 ]
  %32 = and i64 %29, %31
  %33 = getelementptr inbounds nuw %struct.Line, ptr %27, i64 %32
  %34 = load i64, ptr %33, align 8, !tbaa !18
  %35 = icmp ne i64 %34, %23
  %36 = icmp ne i64 %34, 0
  %37 = and i1 %35, %36
  %38 = add i64 %31, 1
  br i1 %37, label %30, label %39, !llvm.loop !20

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
  %50 = load i64, ptr %33, align 8, !tbaa !18
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %33, i64 16
  %54 = load i64, ptr %53, align 8, !tbaa !22
  %55 = and i64 %54, %49
  br label %56

56:
  %57 = phi i64 [ %55, %52 ], [ 0, %39 ]
  %58 = load i32, ptr %10, align 4, !tbaa !32
  %59 = icmp sgt i32 %58, 0
  br i1 %59, label %60, label %64

60:
  %61 = load i8, ptr %12, align 1, !tbaa !33
  %62 = zext nneg i32 %58 to i64
  br label %66

63:
  store i8 %74, ptr %12, align 1, !tbaa !33
  br label %64

64:
  %65 = icmp ne i64 %57, 0
  br i1 %65, label %77, label %82

66:
  %67 = phi i64 [ 0, %60 ], [ %75, %66 ]
  %68 = phi i8 [ %61, %60 ], [ %74, %66 ]
  %69 = getelementptr inbounds nuw i64, ptr %11, i64 %67
  %70 = load i64, ptr %69, align 8, !tbaa !22
  %71 = sub i64 %70, %22
  %72 = icmp ult i64 %71, %43
  %73 = zext i1 %72 to i8
  %74 = or i8 %68, %73
  %75 = add nuw nsw i64 %67, 1
  %76 = icmp eq i64 %75, %62
  br i1 %76, label %63, label %66, !llvm.loop !34

77:
  %78 = xor i64 %49, -1
  %79 = getelementptr inbounds nuw i8, ptr %33, i64 56
  %80 = load i64, ptr %79, align 8, !tbaa !35
  %81 = and i64 %80, %78
  store i64 %81, ptr %79, align 8, !tbaa !35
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
  %93 = load i64, ptr %14, align 8, !tbaa !36
  %94 = icmp ult i64 %22, %93
  br i1 %94, label %95, label %103

95:
  %96 = or i1 %4, %65
  %97 = icmp ult i64 %22, 4611686018427387904
  %98 = xor i1 %96, true
  %99 = and i1 %97, %98
  %100 = zext i1 %99 to i8
  %101 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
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
  %109 = load i64, ptr %108, align 8, !tbaa !22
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
  %120 = getelementptr inbounds nuw i8, ptr %33, i64 136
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
  %129 = load i8, ptr %128, align 1, !tbaa !24
  %130 = getelementptr inbounds nuw i8, ptr %44, i64 %123
  store i8 %129, ptr %130, align 1, !tbaa !24
  br label %131

131:
  %132 = add nuw nsw i64 %123, 1
  %133 = add nuw nsw i64 %122, 1
  %134 = icmp samesign ult i64 %132, %43
  br i1 %134, label %121, label %135, !llvm.loop !37

135:
  %136 = add i64 %43, %17
  %137 = icmp ult i64 %136, %3
  br i1 %137, label %16, label %20, !llvm.loop !46
}

define linkonce_odr void @xad_trial_store(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %7 = load i8, ptr %6, align 4, !tbaa !15, !range !13, !noundef !14
  %8 = trunc nuw i8 %7 to i1
  %9 = ptrtoint ptr %1 to i64
  %10 = add i64 %9, -1152921504606846976
  %11 = icmp ult i64 %10, 2305843009213693952
  %12 = and i1 %11, %8
  br i1 %12, label %413, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 7
  %15 = load i8, ptr %14, align 1, !tbaa !44, !range !13, !noundef !14
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %72

17:
  %18 = icmp ult ptr %1, %0
  br i1 %18, label %19, label %22

19:
  %20 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %21 = icmp ult ptr %1, %20
  br i1 %21, label %22, label %72

22:
  %23 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %23, label %24, label %28

24:
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %26 = load i64, ptr %25, align 8, !tbaa !36
  %27 = icmp ugt i64 %26, %9
  br i1 %27, label %72, label %28

28:
  %29 = icmp ult i64 %3, 9
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br i1 %29, label %31, label %49

31:
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %33 = load i32, ptr %32, align 8, !tbaa !45
  %34 = zext i32 %33 to i64
  br label %35

35:
  %36 = phi i64 [ 0, %31 ], [ %47, %46 ]
  %37 = icmp eq i64 %36, %34
  br i1 %37, label %49, label %38

38:
  %39 = getelementptr inbounds nuw %struct.anon, ptr %30, i64 %36
  %40 = load i64, ptr %39, align 8, !tbaa !47
  %41 = icmp eq i64 %40, %9
  br i1 %41, label %42, label %46

42:
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %44 = tail call i32 @bcmp(ptr nonnull %43, ptr readonly %2, i64 %3)
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %55, label %46

46:
  %47 = add nuw nsw i64 %36, 1
  %48 = icmp eq i64 %47, 8
  br i1 %48, label %49, label %35, !llvm.loop !49

49:
  store i8 1, ptr %6, align 4, !tbaa !15
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %51 = load i8, ptr %50, align 1, !tbaa !50, !range !13, !noundef !14
  %52 = xor i8 %51, 1
  %53 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %54 = or i8 %53, %52
  store i8 %54, ptr %0, align 8, !tbaa !7
  br label %72

55:
  %56 = lshr i64 %9, 12
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %64, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 504
  %60 = and i64 %56, 31
  %61 = getelementptr inbounds nuw i64, ptr %59, i64 %60
  %62 = load i64, ptr %61, align 8, !tbaa !22
  %63 = icmp eq i64 %62, %56
  br i1 %63, label %68, label %64

64:
  %65 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %9, i1 noundef zeroext true)
  %66 = xor i1 %65, true
  %67 = zext i1 %66 to i8
  br label %68

68:
  %69 = phi i8 [ 0, %58 ], [ %67, %64 ]
  %70 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %71 = or i8 %70, %69
  store i8 %71, ptr %0, align 8, !tbaa !7
  br label %413

72:
  %73 = icmp eq i64 %3, 8
  %74 = and i64 %9, 7
  %75 = icmp eq i64 %74, 0
  %76 = and i1 %73, %75
  br i1 %76, label %91, label %77

77:
  %78 = icmp eq i64 %3, 0
  br i1 %78, label %413, label %79

79:
  %80 = ptrtoint ptr %0 to i64
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 504
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 784
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 808
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %88 = icmp eq i64 %4, -1
  %89 = icmp eq i64 %4, -3
  %90 = udiv i64 %4, 5
  br label %249

91:
  %92 = icmp ult ptr %1, %0
  br i1 %92, label %93, label %96

93:
  %94 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %95 = icmp ult ptr %1, %94
  br i1 %95, label %96, label %115

96:
  %97 = icmp ugt ptr %1, inttoptr (i64 4611686018427387903 to ptr)
  br i1 %97, label %98, label %102

98:
  %99 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %100 = load i64, ptr %99, align 8, !tbaa !36
  %101 = icmp ugt i64 %100, %9
  br i1 %101, label %115, label %102

102:
  %103 = lshr i64 %9, 12
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %111, label %105

105:
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 504
  %107 = and i64 %103, 31
  %108 = getelementptr inbounds nuw i64, ptr %106, i64 %107
  %109 = load i64, ptr %108, align 8, !tbaa !22
  %110 = icmp eq i64 %109, %103
  br i1 %110, label %115, label %111

111:
  %112 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %9, i1 noundef zeroext true)
  %113 = xor i1 %112, true
  %114 = zext i1 %113 to i8
  br label %115

115:
  %116 = phi i1 [ true, %98 ], [ true, %93 ], [ false, %111 ], [ false, %105 ]
  %117 = phi i8 [ 0, %98 ], [ 0, %93 ], [ %114, %111 ], [ 0, %105 ]
  %118 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %119 = or i8 %118, %117
  store i8 %119, ptr %0, align 8, !tbaa !7
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 784
  %121 = load i64, ptr %120, align 8, !tbaa !51
  %122 = shl i64 %121, 2
  %123 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %124 = load i64, ptr %123, align 8, !tbaa !17
  %125 = mul i64 %124, 3
  %126 = icmp ult i64 %122, %125
  br i1 %126, label %168, label %127

127:
  %128 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %129 = load ptr, ptr %128, align 8, !tbaa !16
  %130 = shl i64 %124, 2
  %131 = tail call noalias ptr @calloc(i64 noundef %130, i64 noundef 200) #27
  %132 = icmp eq ptr %131, null
  br i1 %132, label %165, label %133

133:
  store ptr %131, ptr %128, align 8, !tbaa !16
  store i64 %130, ptr %123, align 8, !tbaa !17
  %134 = mul nuw nsw i64 %124, 200
  %135 = getelementptr inbounds nuw i8, ptr %129, i64 %134
  %136 = icmp eq i64 %124, 0
  br i1 %136, label %137, label %140

137:
  %138 = getelementptr inbounds nuw i8, ptr %0, i64 808
  %139 = icmp eq ptr %129, %138
  br i1 %139, label %165, label %164

140:
  %141 = phi ptr [ %162, %161 ], [ %129, %133 ]
  %142 = load i64, ptr %141, align 8, !tbaa !18
  %143 = icmp eq i64 %142, 0
  br i1 %143, label %161, label %144

144:
  %145 = lshr i64 %142, 6
  %146 = mul i64 %145, -7046029254386353131
  %147 = lshr i64 %146, 32
  %148 = load ptr, ptr %128, align 8, !tbaa !16
  %149 = load i64, ptr %123, align 8, !tbaa !17
  %150 = add i64 %149, -1
  br label %151

151:
  %152 = phi i64 [ %147, %144 ], [ %159, %151 ]
  %153 = and i64 %152, %150
  %154 = getelementptr inbounds nuw %struct.Line, ptr %148, i64 %153
  %155 = load i64, ptr %154, align 8, !tbaa !18
  %156 = icmp ne i64 %155, %142
  %157 = icmp ne i64 %155, 0
  %158 = and i1 %156, %157
  %159 = add i64 %152, 1
  br i1 %158, label %151, label %160, !llvm.loop !20

160:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %154, ptr noundef nonnull align 8 dereferenceable(200) %141, i64 200, i1 false), !tbaa.struct !52
  br label %161

161:
  %162 = getelementptr inbounds nuw i8, ptr %141, i64 200
  %163 = icmp ult ptr %162, %135
  br i1 %163, label %140, label %137, !llvm.loop !53

164:
  tail call void @free(ptr noundef %129) #28
  br label %165

165:
  %166 = zext i1 %132 to i32
  %167 = load i8, ptr %0, align 8, !tbaa !7, !range !13
  br label %168

168:
  %169 = phi i8 [ %119, %115 ], [ %167, %165 ]
  %170 = phi i32 [ 0, %115 ], [ %166, %165 ]
  %171 = zext nneg i8 %169 to i32
  %172 = or i32 %170, %171
  %173 = icmp eq i32 %172, 0
  %174 = trunc nuw nsw i32 %172 to i8
  store i8 %174, ptr %0, align 8, !tbaa !7
  br i1 %173, label %175, label %413

175:
  %176 = and i64 %9, -64
  %177 = lshr i64 %9, 6
  %178 = mul i64 %177, -7046029254386353131
  %179 = lshr i64 %178, 32
  %180 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %181 = load ptr, ptr %180, align 8, !tbaa !16
  %182 = load i64, ptr %123, align 8, !tbaa !17
  %183 = add i64 %182, -1
  br label %184

184:
  %185 = phi i64 [ %179, %175 ], [ %192, %184 ]
  %186 = and i64 %183, %185
  %187 = getelementptr inbounds nuw %struct.Line, ptr %181, i64 %186
  %188 = load i64, ptr %187, align 8, !tbaa !18
  %189 = icmp ne i64 %188, %176
  %190 = icmp ne i64 %188, 0
  %191 = and i1 %189, %190
  %192 = add i64 %185, 1
  br i1 %191, label %184, label %193, !llvm.loop !20

193:
  %194 = load i64, ptr %187, align 8, !tbaa !18
  %195 = icmp eq i64 %194, 0
  br i1 %195, label %196, label %208

196:
  br i1 %116, label %204, label %197

197:
  %198 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %199 = load i32, ptr %198, align 8, !tbaa !38
  %200 = icmp eq i32 %199, 2
  br i1 %200, label %204, label %201

201:
  %202 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(8) %1, ptr noundef nonnull dereferenceable(8) %2, i64 8)
  %203 = icmp eq i32 %202, 0
  br i1 %203, label %413, label %204

204:
  store i64 %176, ptr %187, align 8, !tbaa !22
  %205 = getelementptr inbounds nuw i8, ptr %187, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %205, i8 0, i64 192, i1 false)
  %206 = load i64, ptr %120, align 8, !tbaa !51
  %207 = add i64 %206, 1
  store i64 %207, ptr %120, align 8, !tbaa !51
  br label %208

208:
  %209 = getelementptr inbounds nuw i8, ptr %187, i64 136
  %210 = and i64 %9, 56
  %211 = getelementptr inbounds nuw i8, ptr %209, i64 %210
  %212 = load i64, ptr %2, align 1
  store i64 %212, ptr %211, align 1
  %213 = shl nuw i64 255, %210
  %214 = getelementptr inbounds nuw i8, ptr %187, i64 16
  %215 = load i64, ptr %214, align 8, !tbaa !22
  %216 = or i64 %215, %213
  store i64 %216, ptr %214, align 8, !tbaa !22
  %217 = xor i64 %213, -1
  %218 = getelementptr inbounds nuw i8, ptr %187, i64 56
  %219 = load i64, ptr %218, align 8, !tbaa !35
  %220 = and i64 %219, %217
  %221 = icmp eq i64 %4, -1
  %222 = or i64 %219, %213
  %223 = select i1 %221, i64 %222, i64 %220
  store i64 %223, ptr %218, align 8, !tbaa !35
  %224 = icmp eq i64 %4, -3
  %225 = or i1 %224, %116
  br i1 %225, label %226, label %230

226:
  %227 = getelementptr inbounds nuw i8, ptr %187, i64 24
  %228 = load i64, ptr %227, align 8, !tbaa !54
  %229 = or i64 %228, %213
  store i64 %229, ptr %227, align 8, !tbaa !54
  br label %230

230:
  %231 = getelementptr inbounds nuw i8, ptr %187, i64 32
  %232 = udiv i64 %4, 5
  %233 = getelementptr inbounds nuw i64, ptr %231, i64 %232
  switch i64 %4, label %413 [
    i64 10, label %234
    i64 8, label %234
    i64 4, label %234
  ]

234:
  %235 = icmp samesign ugt i64 %4, 8
  br i1 %235, label %413, label %236

236:
  %237 = load i64, ptr %233, align 8, !tbaa !22
  br label %238

238:
  %239 = phi i64 [ %237, %236 ], [ %245, %238 ]
  %240 = phi i64 [ %4, %236 ], [ %246, %238 ]
  %241 = phi i64 [ 0, %236 ], [ %240, %238 ]
  %242 = add i64 %241, %9
  %243 = and i64 %242, 63
  %244 = shl nuw i64 1, %243
  %245 = or i64 %239, %244
  %246 = add nuw nsw i64 %240, %4
  %247 = icmp ugt i64 %246, 8
  br i1 %247, label %248, label %238, !llvm.loop !55

248:
  store i64 %245, ptr %233, align 8, !tbaa !22
  br label %413

249:
  %250 = phi i64 [ 0, %79 ], [ %411, %410 ]
  %251 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %252 = trunc nuw i8 %251 to i1
  br i1 %252, label %413, label %253

253:
  %254 = add i64 %250, %9
  %255 = sub i64 %3, %250
  %256 = and i64 %254, 63
  %257 = sub nuw nsw i64 64, %256
  %258 = tail call i64 @llvm.umin.i64(i64 %255, i64 %257)
  %259 = getelementptr inbounds nuw i8, ptr %2, i64 %250
  %260 = icmp ult i64 %254, %80
  br i1 %260, label %261, label %265

261:
  %262 = tail call ptr @llvm.frameaddress.p0(i32 0)
  %263 = ptrtoint ptr %262 to i64
  %264 = icmp ult i64 %254, %263
  br i1 %264, label %265, label %284

265:
  %266 = icmp ugt i64 %254, 4611686018427387903
  br i1 %266, label %267, label %270

267:
  %268 = load i64, ptr %81, align 8, !tbaa !36
  %269 = icmp ult i64 %254, %268
  br i1 %269, label %284, label %270

270:
  %271 = lshr i64 %254, 12
  %272 = icmp eq i64 %271, 0
  br i1 %272, label %278, label %273

273:
  %274 = and i64 %271, 31
  %275 = getelementptr inbounds nuw i64, ptr %82, i64 %274
  %276 = load i64, ptr %275, align 8, !tbaa !22
  %277 = icmp eq i64 %276, %271
  br i1 %277, label %284, label %278

278:
  %279 = tail call fastcc zeroext i1 @probe(ptr noundef nonnull %0, i64 noundef %254, i1 noundef zeroext true)
  %280 = xor i1 %279, true
  %281 = zext i1 %280 to i8
  %282 = load i8, ptr %0, align 8, !tbaa !7, !range !13
  %283 = or i8 %282, %281
  br label %284

284:
  %285 = phi i8 [ 0, %267 ], [ 0, %261 ], [ %283, %278 ], [ 0, %273 ]
  %286 = phi i1 [ true, %267 ], [ true, %261 ], [ false, %278 ], [ false, %273 ]
  store i8 %285, ptr %0, align 8, !tbaa !7
  %287 = load i64, ptr %83, align 8, !tbaa !51
  %288 = shl i64 %287, 2
  %289 = load i64, ptr %84, align 8, !tbaa !17
  %290 = mul i64 %289, 3
  %291 = icmp ult i64 %288, %290
  br i1 %291, label %331, label %292

292:
  %293 = load ptr, ptr %85, align 8, !tbaa !16
  %294 = shl i64 %289, 2
  %295 = tail call noalias ptr @calloc(i64 noundef %294, i64 noundef 200) #27
  %296 = icmp eq ptr %295, null
  br i1 %296, label %328, label %297

297:
  store ptr %295, ptr %85, align 8, !tbaa !16
  store i64 %294, ptr %84, align 8, !tbaa !17
  %298 = mul nuw nsw i64 %289, 200
  %299 = getelementptr inbounds nuw i8, ptr %293, i64 %298
  %300 = icmp eq i64 %289, 0
  br i1 %300, label %301, label %303

301:
  %302 = icmp eq ptr %293, %86
  br i1 %302, label %328, label %327

303:
  %304 = phi ptr [ %325, %324 ], [ %293, %297 ]
  %305 = load i64, ptr %304, align 8, !tbaa !18
  %306 = icmp eq i64 %305, 0
  br i1 %306, label %324, label %307

307:
  %308 = lshr i64 %305, 6
  %309 = mul i64 %308, -7046029254386353131
  %310 = lshr i64 %309, 32
  %311 = load ptr, ptr %85, align 8, !tbaa !16
  %312 = load i64, ptr %84, align 8, !tbaa !17
  %313 = add i64 %312, -1
  br label %314

314:
  %315 = phi i64 [ %310, %307 ], [ %322, %314 ]
  %316 = and i64 %315, %313
  %317 = getelementptr inbounds nuw %struct.Line, ptr %311, i64 %316
  %318 = load i64, ptr %317, align 8, !tbaa !18
  %319 = icmp ne i64 %318, %305
  %320 = icmp ne i64 %318, 0
  %321 = and i1 %319, %320
  %322 = add i64 %315, 1
  br i1 %321, label %314, label %323, !llvm.loop !20

323:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %317, ptr noundef nonnull align 8 dereferenceable(200) %304, i64 200, i1 false), !tbaa.struct !52
  br label %324

324:
  %325 = getelementptr inbounds nuw i8, ptr %304, i64 200
  %326 = icmp ult ptr %325, %299
  br i1 %326, label %303, label %301, !llvm.loop !53

327:
  tail call void @free(ptr noundef %293) #28
  br label %328

328:
  %329 = zext i1 %296 to i32
  %330 = load i8, ptr %0, align 8, !tbaa !7, !range !13
  br label %331

331:
  %332 = phi i8 [ %285, %284 ], [ %330, %328 ]
  %333 = phi i32 [ 0, %284 ], [ %329, %328 ]
  %334 = zext nneg i8 %332 to i32
  %335 = or i32 %333, %334
  %336 = icmp eq i32 %335, 0
  %337 = trunc nuw nsw i32 %335 to i8
  store i8 %337, ptr %0, align 8, !tbaa !7
  br i1 %336, label %338, label %410

338:
  %339 = and i64 %254, -64
  %340 = lshr i64 %254, 6
  %341 = mul i64 %340, -7046029254386353131
  %342 = lshr i64 %341, 32
  %343 = load ptr, ptr %85, align 8, !tbaa !16
  %344 = load i64, ptr %84, align 8, !tbaa !17
  %345 = add i64 %344, -1
  br label %346

346:
  %347 = phi i64 [ %342, %338 ], [ %354, %346 ]
  %348 = and i64 %345, %347
  %349 = getelementptr inbounds nuw %struct.Line, ptr %343, i64 %348
  %350 = load i64, ptr %349, align 8, !tbaa !18
  %351 = icmp ne i64 %350, %339
  %352 = icmp ne i64 %350, 0
  %353 = and i1 %351, %352
  %354 = add i64 %347, 1
  br i1 %353, label %346, label %355, !llvm.loop !20

355:
  %356 = load i64, ptr %349, align 8, !tbaa !18
  %357 = icmp eq i64 %356, 0
  br i1 %357, label %358, label %370

358:
  br i1 %286, label %366, label %359

359:
  %360 = load i32, ptr %87, align 8, !tbaa !38
  %361 = icmp eq i32 %360, 2
  br i1 %361, label %366, label %362

362:
  %363 = inttoptr i64 %254 to ptr
  %364 = tail call i32 @bcmp(ptr %363, ptr %259, i64 %258)
  %365 = icmp eq i32 %364, 0
  br i1 %365, label %410, label %366

366:
  store i64 %339, ptr %349, align 8, !tbaa !22
  %367 = getelementptr inbounds nuw i8, ptr %349, i64 8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %367, i8 0, i64 192, i1 false)
  %368 = load i64, ptr %83, align 8, !tbaa !51
  %369 = add i64 %368, 1
  store i64 %369, ptr %83, align 8, !tbaa !51
  br label %370

370:
  %371 = getelementptr inbounds nuw i8, ptr %349, i64 136
  %372 = getelementptr inbounds nuw i8, ptr %371, i64 %256
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %372, ptr align 1 %259, i64 %258, i1 false)
  %373 = icmp eq i64 %258, 64
  %374 = shl nsw i64 -1, %258
  %375 = xor i64 %374, -1
  %376 = select i1 %373, i64 -1, i64 %375
  %377 = shl i64 %376, %256
  %378 = getelementptr inbounds nuw i8, ptr %349, i64 16
  %379 = load i64, ptr %378, align 8, !tbaa !22
  %380 = or i64 %379, %377
  store i64 %380, ptr %378, align 8, !tbaa !22
  %381 = xor i64 %377, -1
  %382 = getelementptr inbounds nuw i8, ptr %349, i64 56
  %383 = load i64, ptr %382, align 8, !tbaa !35
  %384 = and i64 %383, %381
  %385 = or i64 %383, %377
  %386 = select i1 %88, i64 %385, i64 %384
  store i64 %386, ptr %382, align 8, !tbaa !35
  %387 = or i1 %89, %286
  br i1 %387, label %388, label %392

388:
  %389 = getelementptr inbounds nuw i8, ptr %349, i64 24
  %390 = load i64, ptr %389, align 8, !tbaa !54
  %391 = or i64 %390, %377
  store i64 %391, ptr %389, align 8, !tbaa !54
  br label %392

392:
  %393 = getelementptr inbounds nuw i8, ptr %349, i64 32
  %394 = getelementptr inbounds nuw i64, ptr %393, i64 %90
  switch i64 %4, label %410 [
    i64 10, label %395
    i64 8, label %395
    i64 4, label %395
  ]

395:
  %396 = icmp ugt i64 %4, %258
  br i1 %396, label %410, label %397

397:
  %398 = load i64, ptr %394, align 8, !tbaa !22
  br label %399

399:
  %400 = phi i64 [ %398, %397 ], [ %406, %399 ]
  %401 = phi i64 [ %4, %397 ], [ %407, %399 ]
  %402 = phi i64 [ 0, %397 ], [ %401, %399 ]
  %403 = add i64 %402, %254
  %404 = and i64 %403, 63
  %405 = shl nuw i64 1, %404
  %406 = or i64 %400, %405
  %407 = add i64 %401, %4
  %408 = icmp ugt i64 %407, %258
  br i1 %408, label %409, label %399, !llvm.loop !55

409:
  store i64 %406, ptr %394, align 8, !tbaa !22
  br label %410

410:
  %411 = add i64 %258, %250
  %412 = icmp ult i64 %411, %3
  br i1 %412, label %249, label %413, !llvm.loop !56

413:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_trial_move(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = add i64 %3, 1
  %6 = tail call noalias ptr @malloc(i64 noundef %5) #29
  %7 = icmp eq ptr %6, null
  %8 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %9 = zext i1 %7 to i8
  %10 = or i8 %8, %9
  store i8 %10, ptr %0, align 8, !tbaa !7
  %11 = ptrtoint ptr %2 to i64
  tail call fastcc void @read_all(ptr noundef nonnull %0, i64 noundef %11, ptr noundef %6, i64 noundef %3, i1 noundef zeroext true)
  tail call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %6, i64 noundef %3, i64 noundef 0)
  tail call void @free(ptr noundef %6) #28
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #5

define linkonce_odr void @xad_trial_fill(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca [64 x i8], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #28
  %6 = trunc i32 %2 to i8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(64) %5, i8 %6, i64 64, i1 false)
  %7 = icmp eq i64 %3, 0
  br i1 %7, label %12, label %8

8:
  %9 = phi i64 [ %17, %13 ], [ 0, %4 ]
  %10 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %12, label %13

12:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #28
  ret void

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 %9
  %15 = sub i64 %3, %9
  %16 = tail call i64 @llvm.umin.i64(i64 %15, i64 64)
  call void @xad_trial_store(ptr noundef nonnull %0, ptr noundef %14, ptr noundef nonnull %5, i64 noundef %16, i64 noundef 0)
  %17 = add i64 %9, 64
  %18 = icmp ult i64 %17, %3
  br i1 %18, label %8, label %12, !llvm.loop !57
}

define linkonce_odr ptr @xad_trial_allocate(ptr noundef captures(none) %0, i64 noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 760
  %4 = load i64, ptr %3, align 8, !tbaa !36
  %5 = icmp ugt i64 %1, 1099511627775
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = and i64 %1, 1099511623680
  %10 = add nuw nsw i64 %9, 4096
  %11 = add i64 %10, %4
  store i64 %11, ptr %3, align 8, !tbaa !36
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 768
  %13 = load i64, ptr %12, align 8, !tbaa !58
  %14 = add nsw i64 %13, 1
  store i64 %14, ptr %12, align 8, !tbaa !58
  %15 = inttoptr i64 %4 to ptr
  ret ptr %15
}

define linkonce_odr void @xad_trial_release(ptr noundef captures(none) %0, ptr noundef readnone captures(address) %1) local_unnamed_addr #6 {
  %3 = icmp eq ptr %1, null
  br i1 %3, label %12, label %4

4:
  %5 = icmp ult ptr %1, inttoptr (i64 4611686018427387904 to ptr)
  %6 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %7 = zext i1 %5 to i8
  %8 = or i8 %6, %7
  store i8 %8, ptr %0, align 8, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 768
  %10 = load i64, ptr %9, align 8, !tbaa !58
  %11 = add nsw i64 %10, -1
  store i64 %11, ptr %9, align 8, !tbaa !58
  br label %12

12:
  ret void
}

define linkonce_odr void @xad_trial_watch(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 180
  %4 = load i32, ptr %3, align 4, !tbaa !32
  %5 = icmp slt i32 %4, 8
  br i1 %5, label %6, label %12

6:
  %7 = ptrtoint ptr %1 to i64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %9 = add nsw i32 %4, 1
  store i32 %9, ptr %3, align 4, !tbaa !32
  %10 = sext i32 %4 to i64
  %11 = getelementptr inbounds i64, ptr %8, i64 %10
  store i64 %7, ptr %11, align 8, !tbaa !22
  br label %12

12:
  ret void
}

define linkonce_odr noundef i32 @xad_trial_is_varied(double noundef %0) local_unnamed_addr #7 {
  ret i32 1
}

define linkonce_odr void @xad_trial_begin(ptr noundef initializes((248, 760)) %0) local_unnamed_addr #8 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 248
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %2, i8 0, i64 512, i1 false)
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 808
  br label %12

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 800
  store ptr %3, ptr %5, align 8, !tbaa !16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 784
  store i64 0, ptr %6, align 8, !tbaa !51
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 792
  store i64 16, ptr %7, align 8, !tbaa !17
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 776
  store ptr null, ptr %8, align 8, !tbaa !59
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 6
  store i8 0, ptr %9, align 2, !tbaa !23
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 5
  store i8 0, ptr %10, align 1, !tbaa !50
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i8 0, ptr %11, align 4, !tbaa !15
  ret void

12:
  %13 = phi i64 [ 0, %1 ], [ %15, %12 ]
  %14 = getelementptr inbounds nuw %struct.Line, ptr %3, i64 %13
  store i64 0, ptr %14, align 8, !tbaa !18
  %15 = add nuw nsw i64 %13, 1
  %16 = icmp eq i64 %15, 16
  br i1 %16, label %4, label %12, !llvm.loop !60
}

define linkonce_odr void @xad_trial_start(ptr noundef captures(none) %0, i32 noundef %1) local_unnamed_addr #9 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %4 = load ptr, ptr %3, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %6 = load i64, ptr %5, align 8, !tbaa !17
  %7 = icmp eq i64 %6, 0
  br i1 %7, label %8, label %15

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %1, ptr %9, align 8, !tbaa !38
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i32 0, ptr %10, align 8, !tbaa !45
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 180
  store i32 0, ptr %11, align 4, !tbaa !32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 7
  store i8 0, ptr %12, align 1, !tbaa !44
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 760
  store i64 4611686018427387904, ptr %13, align 8, !tbaa !36
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 768
  store i64 0, ptr %14, align 8, !tbaa !58
  ret void

15:
  %16 = phi i64 [ %24, %23 ], [ %6, %2 ]
  %17 = phi ptr [ %25, %23 ], [ %4, %2 ]
  %18 = load i64, ptr %17, align 8, !tbaa !18
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 16
  store i64 0, ptr %21, align 8, !tbaa !22
  %22 = load i64, ptr %5, align 8, !tbaa !17
  br label %23

23:
  %24 = phi i64 [ %16, %15 ], [ %22, %20 ]
  %25 = getelementptr inbounds nuw i8, ptr %17, i64 200
  %26 = getelementptr inbounds nuw %struct.Line, ptr %4, i64 %24
  %27 = icmp ult ptr %25, %26
  br i1 %27, label %15, label %8, !llvm.loop !61
}

define linkonce_odr void @xad_trial_keep(ptr noundef captures(none) %0) local_unnamed_addr #9 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 768
  %3 = load i64, ptr %2, align 8, !tbaa !58
  %4 = icmp ne i64 %3, 0
  %5 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %6 = zext i1 %4 to i8
  %7 = or i8 %5, %6
  store i8 %7, ptr %0, align 8, !tbaa !7
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %10 = load i64, ptr %9, align 8, !tbaa !17
  %11 = icmp eq i64 %10, 0
  br i1 %11, label %14, label %12

12:
  %13 = load ptr, ptr %8, align 8, !tbaa !16
  br label %15

14:
  ret void

15:
  %16 = phi i64 [ %30, %29 ], [ %10, %12 ]
  %17 = phi ptr [ %31, %29 ], [ %13, %12 ]
  %18 = phi ptr [ %32, %29 ], [ %13, %12 ]
  %19 = load i64, ptr %18, align 8, !tbaa !18
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %29, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %24 = load i64, ptr %23, align 8, !tbaa !22
  store i64 %24, ptr %22, align 8, !tbaa !22
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 136
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %25, ptr noundef nonnull align 8 dereferenceable(64) %26, i64 64, i1 false)
  %27 = load ptr, ptr %8, align 8, !tbaa !16
  %28 = load i64, ptr %9, align 8, !tbaa !17
  br label %29

29:
  %30 = phi i64 [ %16, %15 ], [ %28, %21 ]
  %31 = phi ptr [ %17, %15 ], [ %27, %21 ]
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 200
  %33 = getelementptr inbounds nuw %struct.Line, ptr %31, i64 %30
  %34 = icmp ult ptr %32, %33
  br i1 %34, label %15, label %14, !llvm.loop !62
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #10

define linkonce_odr range(i32 0, 2) i32 @xad_trial_set_apart(ptr noundef readonly captures(none) %0) local_unnamed_addr #11 {
  %2 = alloca [2 x [80 x i8]], align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %4 = load ptr, ptr %3, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %7 = load i64, ptr %6, align 8, !tbaa !17
  %8 = mul nuw nsw i64 %7, 200
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 %8
  %10 = icmp eq i64 %7, 0
  br i1 %10, label %14, label %16

11:
  %12 = xor i8 %114, 1
  %13 = zext nneg i8 %12 to i32
  br label %14

14:
  %15 = phi i32 [ 1, %1 ], [ %13, %11 ]
  ret i32 %15

16:
  %17 = phi i8 [ %114, %113 ], [ 0, %1 ]
  %18 = phi ptr [ %115, %113 ], [ %4, %1 ]
  %19 = load i64, ptr %18, align 8, !tbaa !18
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %113, label %21

21:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #28
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) %2, i8 0, i64 160, i1 false)
  %22 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %23 = trunc nuw i8 %22 to i1
  br i1 %23, label %67, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !22
  %27 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %28 = load i64, ptr %27, align 8, !tbaa !22
  %29 = or i64 %28, %26
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %31 = load i64, ptr %30, align 8, !tbaa !54
  %32 = xor i64 %31, -1
  %33 = and i64 %29, %32
  %34 = icmp eq i64 %33, 0
  %35 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %36 = inttoptr i64 %19 to ptr
  br label %37

37:
  %38 = phi i1 [ true, %24 ], [ false, %46 ]
  %39 = phi ptr [ %2, %24 ], [ %5, %46 ]
  %40 = phi i64 [ 0, %24 ], [ 1, %46 ]
  br i1 %34, label %47, label %41

41:
  %42 = getelementptr inbounds nuw i64, ptr %25, i64 %40
  %43 = getelementptr inbounds nuw [64 x i8], ptr %35, i64 %40
  %44 = load i64, ptr %42, align 8, !tbaa !22
  br label %48

45:
  br i1 %38, label %46, label %61

46:
  br label %37, !llvm.loop !63

47:
  br i1 %38, label %46, label %67

48:
  %49 = phi i64 [ %33, %41 ], [ %59, %48 ]
  %50 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %49, i1 true)
  %51 = shl nuw i64 1, %50
  %52 = and i64 %51, %44
  %53 = icmp eq i64 %52, 0
  %54 = select i1 %53, ptr %36, ptr %43
  %55 = getelementptr inbounds nuw i8, ptr %54, i64 %50
  %56 = load i8, ptr %55, align 1, !tbaa !24
  %57 = getelementptr inbounds nuw i8, ptr %39, i64 %50
  store i8 %56, ptr %57, align 1, !tbaa !24
  %58 = add i64 %49, -1
  %59 = and i64 %58, %49
  %60 = icmp eq i64 %59, 0
  br i1 %60, label %45, label %48, !llvm.loop !64

61:
  %62 = getelementptr inbounds nuw i8, ptr %18, i64 64
  store i64 0, ptr %62, align 8, !tbaa !65
  %63 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %64 = getelementptr inbounds nuw i8, ptr %18, i64 48
  %65 = getelementptr inbounds nuw i8, ptr %18, i64 40
  %66 = load i64, ptr %64, align 8, !tbaa !22
  br label %77

67:
  %68 = getelementptr inbounds nuw i8, ptr %18, i64 64
  store i64 0, ptr %68, align 8, !tbaa !65
  br label %69

69:
  %70 = phi i64 [ 0, %67 ], [ %99, %109 ]
  %71 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %72 = load i64, ptr %71, align 8, !tbaa !22
  %73 = and i64 %72, %70
  %74 = icmp ne i64 %73, 0
  %75 = zext i1 %74 to i8
  %76 = or i8 %17, %75
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #28
  br label %113

77:
  %78 = phi i64 [ 0, %61 ], [ %99, %109 ]
  %79 = phi i64 [ 0, %61 ], [ %111, %109 ]
  %80 = shl nuw i64 1, %79
  %81 = and i64 %66, %80
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %92

83:
  %84 = load i64, ptr %65, align 8, !tbaa !22
  %85 = and i64 %84, %80
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %92

87:
  %88 = load i64, ptr %63, align 8, !tbaa !22
  %89 = and i64 %88, %80
  %90 = icmp eq i64 %89, 0
  %91 = select i1 %90, i64 1, i64 4
  br label %92

92:
  %93 = phi i64 [ 10, %77 ], [ %91, %87 ], [ 8, %83 ]
  %94 = call fastcc double @gap_at(ptr noundef %2, i64 noundef %79, i64 noundef %93)
  %95 = fcmp une double %94, 0.000000e+00
  br i1 %95, label %96, label %98

96:
  %97 = or i64 %78, %80
  store i64 %97, ptr %62, align 8, !tbaa !65
  br label %98

98:
  %99 = phi i64 [ %78, %92 ], [ %97, %96 ]
  br i1 %82, label %100, label %109

100:
  %101 = load i64, ptr %65, align 8, !tbaa !22
  %102 = and i64 %101, %80
  %103 = icmp eq i64 %102, 0
  br i1 %103, label %104, label %109

104:
  %105 = load i64, ptr %63, align 8, !tbaa !22
  %106 = and i64 %105, %80
  %107 = icmp eq i64 %106, 0
  %108 = select i1 %107, i64 1, i64 4
  br label %109

109:
  %110 = phi i64 [ 10, %98 ], [ %108, %104 ], [ 8, %100 ]
  %111 = add nuw nsw i64 %110, %79
  %112 = icmp samesign ult i64 %111, 64
  br i1 %112, label %77, label %69, !llvm.loop !66

113:
  %114 = phi i8 [ %76, %69 ], [ %17, %16 ]
  %115 = getelementptr inbounds nuw i8, ptr %18, i64 200
  %116 = icmp ult ptr %115, %9
  br i1 %116, label %16, label %11, !llvm.loop !67
}

define internal fastcc double @gap_at(ptr noundef nonnull readonly captures(none) %0, i64 noundef range(i64 -9223372036854775808, 64) %1, i64 noundef range(i64 1, 11) %2) unnamed_addr #12 {
  %4 = alloca %union.anon, align 16
  %5 = alloca %union.anon, align 16
  %6 = alloca %union.anon, align 16
  %7 = alloca %union.anon, align 16
  %8 = getelementptr inbounds i8, ptr %0, i64 %1
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %10 = getelementptr inbounds i8, ptr %9, i64 %1
  %11 = icmp eq i64 %2, 1
  br i1 %11, label %70, label %12

12:
  %13 = tail call i32 @bcmp(ptr noundef nonnull dereferenceable(1) %8, ptr noundef nonnull dereferenceable(1) %10, i64 %2)
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %70, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  %16 = sub nuw nsw i64 16, %2
  %17 = getelementptr i8, ptr %7, i64 %2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1) %17, i8 0, i64 %16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %7, ptr noundef nonnull readonly align 1 dereferenceable(1) %8, i64 range(i64 2, 1) %2, i1 false)
  %18 = icmp eq i64 %2, 4
  br i1 %18, label %19, label %24

19:
  %20 = load float, ptr %7, align 16, !tbaa !24
  %21 = fpext float %20 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %22 = load float, ptr %10, align 1
  %23 = fpext float %22 to double
  br label %36

24:
  %25 = icmp eq i64 %2, 8
  %26 = load double, ptr %7, align 16
  %27 = load x86_fp80, ptr %7, align 16
  %28 = fptrunc x86_fp80 %27 to double
  %29 = select i1 %25, double %26, double %28
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %30 = sub nuw nsw i64 16, %2
  %31 = getelementptr i8, ptr %6, i64 %2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1) %31, i8 0, i64 %30, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %6, ptr noundef nonnull readonly align 1 dereferenceable(1) %10, i64 range(i64 2, 1) %2, i1 false)
  %32 = load double, ptr %6, align 16
  %33 = load x86_fp80, ptr %6, align 16
  %34 = fptrunc x86_fp80 %33 to double
  %35 = select i1 %25, double %32, double %34
  br label %36

36:
  %37 = phi double [ 1.000000e-05, %19 ], [ 0x3D719799812DEA11, %24 ]
  %38 = phi double [ %21, %19 ], [ %29, %24 ]
  %39 = phi double [ %23, %19 ], [ %35, %24 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  %40 = fsub double %38, %39
  %41 = tail call double @llvm.fabs.f64(double %40)
  %42 = tail call double @llvm.fabs.f64(double %38)
  %43 = fadd double %42, 1.000000e-02
  %44 = fmul double %37, %43
  %45 = fcmp olt double %41, %44
  br i1 %45, label %70, label %46

46:
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  %47 = sub nuw nsw i64 16, %2
  %48 = getelementptr i8, ptr %5, i64 %2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1) %48, i8 0, i64 %47, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %5, ptr noundef nonnull readonly align 1 dereferenceable(1) %10, i64 range(i64 2, 1) %2, i1 false)
  br i1 %18, label %49, label %54

49:
  %50 = load float, ptr %5, align 16, !tbaa !24
  %51 = fpext float %50 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %52 = load float, ptr %8, align 1
  %53 = fpext float %52 to double
  br label %66

54:
  %55 = icmp eq i64 %2, 8
  %56 = load double, ptr %5, align 16
  %57 = load x86_fp80, ptr %5, align 16
  %58 = fptrunc x86_fp80 %57 to double
  %59 = select i1 %55, double %56, double %58
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %60 = sub nuw nsw i64 16, %2
  %61 = getelementptr i8, ptr %4, i64 %2
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1) %61, i8 0, i64 %60, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %4, ptr noundef nonnull readonly align 1 dereferenceable(1) %8, i64 range(i64 2, 1) %2, i1 false)
  %62 = load double, ptr %4, align 16
  %63 = load x86_fp80, ptr %4, align 16
  %64 = fptrunc x86_fp80 %63 to double
  %65 = select i1 %55, double %62, double %64
  br label %66

66:
  %67 = phi double [ %51, %49 ], [ %59, %54 ]
  %68 = phi double [ %53, %49 ], [ %65, %54 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  %69 = fsub double %67, %68
  br label %70

70:
  %71 = phi double [ %69, %66 ], [ 0.000000e+00, %36 ], [ 0.000000e+00, %12 ], [ 0.000000e+00, %3 ]
  ret double %71
}

define linkonce_odr double @xad_trial_gap(ptr noundef readonly captures(none) %0) local_unnamed_addr #13 {
  %2 = alloca [2 x [80 x i8]], align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %4 = load ptr, ptr %3, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %7 = load i64, ptr %6, align 8, !tbaa !17
  %8 = mul nuw nsw i64 %7, 200
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 %8
  %10 = icmp eq i64 %7, 0
  br i1 %10, label %11, label %13

11:
  %12 = phi double [ 0.000000e+00, %1 ], [ %112, %111 ]
  ret double %12

13:
  %14 = phi double [ %112, %111 ], [ 0.000000e+00, %1 ]
  %15 = phi ptr [ %113, %111 ], [ %4, %1 ]
  %16 = load i64, ptr %15, align 8, !tbaa !18
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %111, label %18

18:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #28
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) %2, i8 0, i64 160, i1 false)
  %19 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %65, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %23 = load i64, ptr %22, align 8, !tbaa !22
  %24 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %25 = load i64, ptr %24, align 8, !tbaa !22
  %26 = or i64 %25, %23
  %27 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %28 = load i64, ptr %27, align 8, !tbaa !54
  %29 = xor i64 %28, -1
  %30 = and i64 %26, %29
  %31 = icmp eq i64 %30, 0
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 72
  %33 = inttoptr i64 %16 to ptr
  br label %34

34:
  %35 = phi i1 [ true, %21 ], [ false, %43 ]
  %36 = phi ptr [ %2, %21 ], [ %5, %43 ]
  %37 = phi i64 [ 0, %21 ], [ 1, %43 ]
  br i1 %31, label %44, label %38

38:
  %39 = getelementptr inbounds nuw i64, ptr %22, i64 %37
  %40 = getelementptr inbounds nuw [64 x i8], ptr %32, i64 %37
  %41 = load i64, ptr %39, align 8, !tbaa !22
  br label %45

42:
  br i1 %35, label %43, label %58

43:
  br label %34, !llvm.loop !63

44:
  br i1 %35, label %43, label %65

45:
  %46 = phi i64 [ %30, %38 ], [ %56, %45 ]
  %47 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %46, i1 true)
  %48 = shl nuw i64 1, %47
  %49 = and i64 %48, %41
  %50 = icmp eq i64 %49, 0
  %51 = select i1 %50, ptr %33, ptr %40
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 %47
  %53 = load i8, ptr %52, align 1, !tbaa !24
  %54 = getelementptr inbounds nuw i8, ptr %36, i64 %47
  store i8 %53, ptr %54, align 1, !tbaa !24
  %55 = add i64 %46, -1
  %56 = and i64 %55, %46
  %57 = icmp eq i64 %56, 0
  br i1 %57, label %42, label %45, !llvm.loop !64

58:
  %59 = getelementptr inbounds nuw i8, ptr %15, i64 64
  %60 = load i64, ptr %59, align 8, !tbaa !65
  %61 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %62 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %63 = getelementptr inbounds nuw i8, ptr %15, i64 40
  %64 = load i64, ptr %62, align 8, !tbaa !22
  br label %67

65:
  %66 = phi double [ %14, %18 ], [ %96, %107 ], [ %14, %44 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #28
  br label %111

67:
  %68 = phi i64 [ 0, %58 ], [ %109, %107 ]
  %69 = phi double [ %14, %58 ], [ %96, %107 ]
  %70 = shl nuw i64 1, %68
  %71 = and i64 %60, %70
  %72 = icmp eq i64 %71, 0
  %73 = and i64 %64, %70
  br i1 %72, label %74, label %95

74:
  %75 = icmp eq i64 %73, 0
  br i1 %75, label %76, label %85

76:
  %77 = load i64, ptr %63, align 8, !tbaa !22
  %78 = and i64 %77, %70
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %85

80:
  %81 = load i64, ptr %61, align 8, !tbaa !22
  %82 = and i64 %81, %70
  %83 = icmp eq i64 %82, 0
  %84 = select i1 %83, i64 1, i64 4
  br label %85

85:
  %86 = phi i64 [ 10, %74 ], [ %84, %80 ], [ 8, %76 ]
  %87 = call fastcc double @gap_at(ptr noundef %2, i64 noundef %68, i64 noundef %86)
  %88 = add i64 %16, %68
  %89 = lshr i64 %88, 2
  %90 = urem i64 %89, 61
  %91 = uitofp nneg i64 %90 to double
  %92 = fdiv double %91, 6.100000e+01
  %93 = fadd double %92, 1.000000e+00
  %94 = tail call double @llvm.fmuladd.f64(double %87, double %93, double %69)
  br label %95

95:
  %96 = phi double [ %94, %85 ], [ %69, %67 ]
  %97 = icmp eq i64 %73, 0
  br i1 %97, label %98, label %107

98:
  %99 = load i64, ptr %63, align 8, !tbaa !22
  %100 = and i64 %99, %70
  %101 = icmp eq i64 %100, 0
  br i1 %101, label %102, label %107

102:
  %103 = load i64, ptr %61, align 8, !tbaa !22
  %104 = and i64 %103, %70
  %105 = icmp eq i64 %104, 0
  %106 = select i1 %105, i64 1, i64 4
  br label %107

107:
  %108 = phi i64 [ 10, %95 ], [ %106, %102 ], [ 8, %98 ]
  %109 = add nuw nsw i64 %108, %68
  %110 = icmp samesign ult i64 %109, 64
  br i1 %110, label %67, label %65, !llvm.loop !68

111:
  %112 = phi double [ %66, %65 ], [ %14, %13 ]
  %113 = getelementptr inbounds nuw i8, ptr %15, i64 200
  %114 = icmp ult ptr %113, %9
  br i1 %114, label %13, label %11, !llvm.loop !69
}

declare double @llvm.fmuladd.f64(double, double, double) #14

define linkonce_odr range(i32 0, 2) i32 @xad_trial_agrees(ptr noundef captures(none) %0, double noundef %1) local_unnamed_addr #15 {
  %3 = alloca %union.anon, align 16
  %4 = alloca %union.anon, align 16
  %5 = alloca [2 x [80 x i8]], align 16
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 776
  %7 = load ptr, ptr %6, align 8, !tbaa !59
  %8 = icmp eq ptr %7, null
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 4
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 10
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 10
  br i1 %8, label %16, label %15

15:
  store i64 0, ptr %7, align 8, !tbaa !22
  br label %16

16:
  %17 = load i8, ptr %0, align 8, !tbaa !7, !range !13, !noundef !14
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %196, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 768
  %21 = load i64, ptr %20, align 8, !tbaa !58
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %196

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 792
  %26 = load i64, ptr %25, align 8, !tbaa !17
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %196, label %28

28:
  %29 = load ptr, ptr %24, align 8, !tbaa !16
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 80
  br label %31

31:
  %32 = phi i64 [ %26, %28 ], [ %188, %187 ]
  %33 = phi ptr [ %29, %28 ], [ %189, %187 ]
  %34 = phi i64 [ %26, %28 ], [ %190, %187 ]
  %35 = phi ptr [ %29, %28 ], [ %191, %187 ]
  %36 = phi ptr [ %29, %28 ], [ %192, %187 ]
  %37 = load i64, ptr %36, align 8, !tbaa !18
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %187, label %39

39:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #28
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(160) %5, i8 0, i64 160, i1 false)
  %40 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %41 = load i64, ptr %40, align 8, !tbaa !22
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 16
  %43 = load i64, ptr %42, align 8, !tbaa !22
  %44 = or i64 %43, %41
  %45 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %46 = load i64, ptr %45, align 8, !tbaa !54
  %47 = xor i64 %46, -1
  %48 = and i64 %44, %47
  %49 = icmp eq i64 %48, 0
  %50 = getelementptr inbounds nuw i8, ptr %36, i64 72
  %51 = inttoptr i64 %37 to ptr
  br label %52

52:
  %53 = phi i1 [ true, %39 ], [ false, %62 ]
  %54 = phi ptr [ %5, %39 ], [ %30, %62 ]
  %55 = phi i64 [ 0, %39 ], [ 1, %62 ]
  br i1 %49, label %61, label %56

56:
  %57 = getelementptr inbounds nuw i64, ptr %40, i64 %55
  %58 = getelementptr inbounds nuw [64 x i8], ptr %50, i64 %55
  %59 = load i64, ptr %57, align 8, !tbaa !22
  br label %68

60:
  br i1 %53, label %62, label %63

61:
  br i1 %53, label %62, label %184

62:
  br label %52, !llvm.loop !63

63:
  %64 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %65 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %66 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 40
  br label %81

68:
  %69 = phi i64 [ %48, %56 ], [ %79, %68 ]
  %70 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %69, i1 true)
  %71 = shl nuw i64 1, %70
  %72 = and i64 %71, %59
  %73 = icmp eq i64 %72, 0
  %74 = select i1 %73, ptr %51, ptr %58
  %75 = getelementptr inbounds nuw i8, ptr %74, i64 %70
  %76 = load i8, ptr %75, align 1, !tbaa !24
  %77 = getelementptr inbounds nuw i8, ptr %54, i64 %70
  store i8 %76, ptr %77, align 1, !tbaa !24
  %78 = add i64 %69, -1
  %79 = and i64 %78, %69
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %60, label %68, !llvm.loop !64

81:
  %82 = phi i64 [ 0, %63 ], [ %179, %177 ]
  %83 = load i64, ptr %66, align 8, !tbaa !22
  %84 = shl nuw i64 1, %82
  %85 = and i64 %83, %84
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %101

87:
  %88 = load i64, ptr %67, align 8, !tbaa !22
  %89 = and i64 %88, %84
  %90 = icmp eq i64 %89, 0
  br i1 %90, label %91, label %101

91:
  %92 = load i64, ptr %65, align 8, !tbaa !22
  %93 = and i64 %92, %84
  %94 = icmp eq i64 %93, 0
  br i1 %94, label %95, label %101

95:
  %96 = getelementptr inbounds nuw i8, ptr %5, i64 %82
  %97 = getelementptr inbounds nuw i8, ptr %30, i64 %82
  %98 = load i8, ptr %96, align 1, !tbaa !24
  %99 = load i8, ptr %97, align 1, !tbaa !24
  %100 = icmp eq i8 %98, %99
  br i1 %100, label %177, label %111

101:
  %102 = phi i1 [ false, %87 ], [ true, %91 ], [ false, %81 ]
  %103 = phi i1 [ true, %87 ], [ false, %91 ], [ false, %81 ]
  %104 = phi ptr [ %9, %87 ], [ %10, %91 ], [ %11, %81 ]
  %105 = phi ptr [ %12, %87 ], [ %13, %91 ], [ %14, %81 ]
  %106 = phi i64 [ 8, %87 ], [ 4, %91 ], [ 10, %81 ]
  %107 = getelementptr inbounds nuw i8, ptr %5, i64 %82
  %108 = getelementptr inbounds nuw i8, ptr %30, i64 %82
  %109 = call i32 @bcmp(ptr noundef nonnull dereferenceable(1) %107, ptr noundef nonnull dereferenceable(1) %108, i64 %106)
  %110 = icmp eq i32 %109, 0
  br i1 %110, label %177, label %115

111:
  %112 = load i64, ptr %64, align 8, !tbaa !35
  %113 = and i64 %112, %84
  %114 = icmp eq i64 %113, 0
  br i1 %114, label %195, label %142

115:
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  %116 = sub nuw nsw i64 16, %106
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %104, i8 0, i64 %116, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %4, ptr noundef nonnull readonly align 1 dereferenceable(1) %107, i64 range(i64 2, 1) %106, i1 false)
  br i1 %102, label %117, label %122

117:
  %118 = load float, ptr %4, align 16, !tbaa !24
  %119 = fpext float %118 to double
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  %120 = load float, ptr %108, align 1
  %121 = fpext float %120 to double
  br label %131

122:
  %123 = load double, ptr %4, align 16
  %124 = load x86_fp80, ptr %4, align 16
  %125 = fptrunc x86_fp80 %124 to double
  %126 = select i1 %103, double %123, double %125
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %105, i8 0, i64 %116, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(1) %3, ptr noundef nonnull readonly align 1 dereferenceable(1) %108, i64 range(i64 2, 1) %106, i1 false)
  %127 = load double, ptr %3, align 16
  %128 = load x86_fp80, ptr %3, align 16
  %129 = fptrunc x86_fp80 %128 to double
  %130 = select i1 %103, double %127, double %129
  br label %131

131:
  %132 = phi double [ 1.000000e-05, %117 ], [ 0x3D719799812DEA11, %122 ]
  %133 = phi double [ %119, %117 ], [ %126, %122 ]
  %134 = phi double [ %121, %117 ], [ %130, %122 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  %135 = tail call double @llvm.maxnum.f64(double %132, double %1)
  %136 = fsub double %133, %134
  %137 = tail call double @llvm.fabs.f64(double %136)
  %138 = tail call double @llvm.fabs.f64(double %133)
  %139 = fadd double %138, 1.000000e-02
  %140 = fmul double %135, %139
  %141 = fcmp uge double %137, %140
  br i1 %141, label %195, label %142

142:
  %143 = phi ptr [ %97, %111 ], [ %108, %131 ]
  %144 = phi ptr [ %96, %111 ], [ %107, %131 ]
  %145 = phi i64 [ 1, %111 ], [ %106, %131 ]
  %146 = load i64, ptr %36, align 8, !tbaa !18
  %147 = add i64 %146, %82
  %148 = load ptr, ptr %6, align 8, !tbaa !59
  %149 = icmp eq ptr %148, null
  br i1 %149, label %155, label %150

150:
  %151 = load i64, ptr %148, align 8, !tbaa !22
  %152 = getelementptr inbounds nuw i8, ptr %148, i64 8
  %153 = load i64, ptr %152, align 8, !tbaa !22
  %154 = icmp eq i64 %151, %153
  br i1 %154, label %155, label %165

155:
  %156 = phi i64 [ %151, %150 ], [ 0, %142 ]
  %157 = shl nsw i64 %156, 1
  %158 = add nsw i64 %157, 8
  %159 = mul i64 %158, 40
  %160 = add i64 %159, 16
  %161 = tail call ptr @realloc(ptr noundef %148, i64 noundef %160) #30
  %162 = icmp eq ptr %161, null
  br i1 %162, label %195, label %163

163:
  %164 = getelementptr inbounds nuw i8, ptr %161, i64 8
  store i64 %158, ptr %164, align 8, !tbaa !22
  store ptr %161, ptr %6, align 8, !tbaa !59
  br label %165

165:
  %166 = phi i64 [ %156, %163 ], [ %151, %150 ]
  %167 = phi ptr [ %161, %163 ], [ %148, %150 ]
  %168 = getelementptr inbounds nuw i8, ptr %167, i64 16
  %169 = getelementptr inbounds %struct.Patch, ptr %168, i64 %166
  %170 = inttoptr i64 %147 to ptr
  store ptr %170, ptr %169, align 8, !tbaa !70
  %171 = getelementptr inbounds nuw i8, ptr %169, i64 8
  store i64 %145, ptr %171, align 8, !tbaa !22
  %172 = getelementptr inbounds nuw i8, ptr %169, i64 16
  %173 = getelementptr inbounds nuw i8, ptr %169, i64 26
  %174 = sub nuw nsw i64 24, %145
  %175 = getelementptr i8, ptr %172, i64 %145
  tail call void @llvm.memset.p0.i64(ptr align 1 %175, i8 0, i64 %174, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(1) %172, ptr noundef nonnull readonly align 1 dereferenceable(1) %144, i64 range(i64 1, 11) %145, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 2 dereferenceable(1) %173, ptr noundef nonnull readonly align 1 dereferenceable(1) %143, i64 range(i64 1, 11) %145, i1 false)
  %176 = add nsw i64 %166, 1
  store i64 %176, ptr %167, align 8, !tbaa !22
  br label %177

177:
  %178 = phi i64 [ 1, %95 ], [ %106, %101 ], [ %145, %165 ]
  %179 = add nuw nsw i64 %178, %82
  %180 = icmp samesign ugt i64 %179, 63
  br i1 %180, label %181, label %81, !llvm.loop !72

181:
  %182 = load ptr, ptr %24, align 8, !tbaa !16
  %183 = load i64, ptr %25, align 8, !tbaa !17
  br label %184

184:
  %185 = phi i64 [ %183, %181 ], [ %32, %61 ]
  %186 = phi ptr [ %182, %181 ], [ %33, %61 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #28
  br label %187

187:
  %188 = phi i64 [ %185, %184 ], [ %32, %31 ]
  %189 = phi ptr [ %186, %184 ], [ %33, %31 ]
  %190 = phi i64 [ %185, %184 ], [ %34, %31 ]
  %191 = phi ptr [ %186, %184 ], [ %35, %31 ]
  %192 = getelementptr inbounds nuw i8, ptr %36, i64 200
  %193 = getelementptr inbounds nuw %struct.Line, ptr %191, i64 %190
  %194 = icmp ult ptr %192, %193
  br i1 %194, label %31, label %196, !llvm.loop !73

195:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #28
  br label %196

196:
  %197 = phi i32 [ 0, %19 ], [ 0, %16 ], [ 0, %195 ], [ 1, %23 ], [ 1, %187 ]
  ret i32 %197
}

define linkonce_odr i64 @xad_trial_end(ptr noundef readonly captures(address) %0, i32 noundef %1) local_unnamed_addr #16 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 800
  %4 = load ptr, ptr %3, align 8, !tbaa !16
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 808
  %6 = icmp eq ptr %4, %5
  br i1 %6, label %8, label %7

7:
  tail call void @free(ptr noundef %4) #28
  br label %8

8:
  %9 = icmp eq i32 %1, 0
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 776
  %11 = load ptr, ptr %10, align 8, !tbaa !59
  br i1 %9, label %14, label %12

12:
  %13 = ptrtoint ptr %11 to i64
  br label %15

14:
  tail call void @free(ptr noundef %11) #28
  br label %15

15:
  %16 = phi i64 [ %13, %12 ], [ 0, %14 ]
  ret i64 %16
}

define linkonce_odr void @xad_trial_restore(i64 noundef %0) local_unnamed_addr #15 {
  %2 = alloca %union.anon, align 16
  %3 = alloca %union.anon, align 16
  %4 = inttoptr i64 %0 to ptr
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %6 = load i64, ptr %4, align 8, !tbaa !22
  %7 = icmp sgt i64 %6, 0
  br i1 %7, label %9, label %8

8:
  tail call void @free(ptr noundef nonnull %4) #28
  ret void

9:
  %10 = phi i64 [ %55, %54 ], [ %6, %1 ]
  %11 = phi ptr [ %56, %54 ], [ %5, %1 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %13 = load i64, ptr %12, align 8, !tbaa !74
  %14 = icmp eq i64 %13, 1
  br i1 %14, label %15, label %21

15:
  %16 = load ptr, ptr %11, align 8, !tbaa !76
  %17 = load i8, ptr %16, align 1, !tbaa !24
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 26
  %19 = load i8, ptr %18, align 2, !tbaa !24
  %20 = icmp eq i8 %17, %19
  br i1 %20, label %50, label %54

21:
  %22 = getelementptr inbounds nuw i8, ptr %11, i64 26
  %23 = load ptr, ptr %11, align 8, !tbaa !76
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %3, i8 0, i64 16, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 16 %3, ptr nonnull readonly align 1 %22, i64 range(i64 2, 1) %13, i1 false)
  %24 = icmp eq i64 %13, 4
  br i1 %24, label %25, label %30

25:
  %26 = load float, ptr %3, align 16, !tbaa !24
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
  %53 = load i64, ptr %4, align 8, !tbaa !22
  br label %54

54:
  %55 = phi i64 [ %10, %15 ], [ %10, %40 ], [ %53, %50 ]
  %56 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %57 = getelementptr inbounds %struct.Patch, ptr %5, i64 %55
  %58 = icmp ult ptr %56, %57
  br i1 %58, label %9, label %8, !llvm.loop !77
}

define linkonce_odr double @xad_trial_coefficient(ptr noundef readonly captures(none) %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5) local_unnamed_addr #17 {
  %7 = shl i64 %3, 4
  %8 = getelementptr i8, ptr %0, i64 %7
  %9 = getelementptr i8, ptr %8, i64 -8
  %10 = load double, ptr %9, align 8, !tbaa !27
  %11 = fcmp uno double %10, 0.000000e+00
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr i8, ptr %8, i64 -16
  %14 = load double, ptr %13, align 8, !tbaa !27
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
  %40 = load double, ptr %38, align 8, !tbaa !27
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 8
  %42 = load double, ptr %41, align 8, !tbaa !27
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
  %53 = load double, ptr %52, align 8, !tbaa !27
  %54 = trunc nuw nsw i64 %49 to i32
  %55 = shl nuw nsw i32 1, %54
  %56 = uitofp nneg i32 %55 to double
  %57 = fmul double %53, %56
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %59 = load double, ptr %58, align 8, !tbaa !27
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
  br i1 %71, label %72, label %48, !llvm.loop !78

72:
  br i1 %69, label %78, label %73

73:
  %74 = add nuw nsw i64 %39, 1
  %75 = getelementptr inbounds nuw i8, ptr %38, i64 16
  %76 = add nuw nsw i64 %39, 4
  %77 = icmp sgt i64 %76, %3
  br i1 %77, label %80, label %37, !llvm.loop !79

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
  %93 = load double, ptr %91, align 8, !tbaa !27
  %94 = getelementptr inbounds nuw i8, ptr %91, i64 8
  %95 = load double, ptr %94, align 8, !tbaa !27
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
  %106 = load double, ptr %105, align 8, !tbaa !27
  %107 = trunc nuw nsw i64 %102 to i32
  %108 = shl nuw nsw i32 1, %107
  %109 = uitofp nneg i32 %108 to double
  %110 = fmul double %106, %109
  %111 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %112 = load double, ptr %111, align 8, !tbaa !27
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
  br i1 %124, label %125, label %101, !llvm.loop !78

125:
  br i1 %122, label %131, label %126

126:
  %127 = add nuw nsw i64 %92, 1
  %128 = getelementptr inbounds nuw i8, ptr %91, i64 16
  %129 = add nuw nsw i64 %92, 4
  %130 = icmp sgt i64 %129, %3
  br i1 %130, label %131, label %90, !llvm.loop !79

131:
  %132 = phi double [ %81, %80 ], [ %81, %126 ], [ 0x7FF0000000000000, %125 ]
  ret double %132
}

define internal fastcc double @fit(ptr noundef readonly captures(none) %0, double noundef %1, double noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i32 noundef range(i32 0, 3) %6, double noundef %7) unnamed_addr #18 {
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
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #28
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
  %46 = load double, ptr %11, align 16, !tbaa !27
  br label %52

47:
  %48 = add nuw nsw i32 %42, 1
  %49 = shl nuw i32 %41, %23
  %50 = add nsw i64 %40, -1
  %51 = icmp eq i32 %48, 4
  br i1 %51, label %100, label %39, !llvm.loop !80

52:
  %53 = phi double [ %46, %39 ], [ %57, %52 ]
  %54 = phi i64 [ 0, %39 ], [ %55, %52 ]
  %55 = add nuw nsw i64 %54, 1
  %56 = getelementptr inbounds nuw double, ptr %11, i64 %55
  %57 = load double, ptr %56, align 8, !tbaa !27
  %58 = getelementptr inbounds nuw double, ptr %11, i64 %54
  %59 = fneg double %53
  %60 = tail call double @llvm.fmuladd.f64(double %43, double %57, double %59)
  %61 = fdiv double %60, %45
  store double %61, ptr %58, align 8, !tbaa !27
  %62 = icmp eq i64 %55, %40
  br i1 %62, label %47, label %52, !llvm.loop !81

63:
  %64 = phi i64 [ 0, %31 ], [ %90, %89 ]
  %65 = phi ptr [ %32, %31 ], [ %92, %89 ]
  %66 = phi double [ %38, %31 ], [ %91, %89 ]
  br i1 %16, label %67, label %73

67:
  %68 = load double, ptr %65, align 8, !tbaa !27
  %69 = getelementptr inbounds nuw i8, ptr %65, i64 8
  %70 = load double, ptr %69, align 8, !tbaa !27
  %71 = tail call double @llvm.fmuladd.f64(double %21, double %70, double %68)
  %72 = fmul double %71, 5.000000e-01
  br label %82

73:
  %74 = getelementptr inbounds nuw double, ptr %65, i64 %19
  %75 = load double, ptr %74, align 8, !tbaa !27
  br i1 %18, label %76, label %82

76:
  %77 = getelementptr inbounds nuw i8, ptr %74, i64 16
  %78 = load double, ptr %77, align 8, !tbaa !27
  %79 = fmul double %78, -4.000000e+00
  %80 = tail call double @llvm.fmuladd.f64(double %75, double 2.000000e+00, double %79)
  %81 = getelementptr inbounds nuw double, ptr %11, i64 %64
  store double %80, ptr %81, align 8, !tbaa !27
  br label %85

82:
  %83 = phi double [ %72, %67 ], [ %75, %73 ]
  %84 = getelementptr inbounds nuw double, ptr %11, i64 %64
  store double %83, ptr %84, align 8, !tbaa !27
  br i1 %17, label %85, label %89

85:
  %86 = phi ptr [ %81, %76 ], [ %84, %82 ]
  %87 = phi double [ %80, %76 ], [ %83, %82 ]
  br label %94

88:
  store double %97, ptr %86, align 8, !tbaa !27
  br label %89

89:
  %90 = add nuw nsw i64 %64, 1
  %91 = fmul double %66, 5.000000e-01
  %92 = getelementptr inbounds nuw i8, ptr %65, i64 16
  %93 = icmp eq i64 %90, 4
  br i1 %93, label %39, label %63, !llvm.loop !82

94:
  %95 = phi i64 [ 0, %85 ], [ %98, %94 ]
  %96 = phi double [ %87, %85 ], [ %97, %94 ]
  %97 = fdiv double %96, %66
  %98 = add nuw nsw i64 %95, 1
  %99 = icmp eq i64 %98, %5
  br i1 %99, label %88, label %94, !llvm.loop !83

100:
  %101 = load double, ptr %11, align 16, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #28
  %102 = getelementptr inbounds nuw i8, ptr %32, i64 16
  %103 = fmul double %33, 5.000000e-01
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #28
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
  %113 = load double, ptr %10, align 16, !tbaa !27
  br label %119

114:
  %115 = add nuw nsw i32 %109, 1
  %116 = shl nuw i32 %108, %23
  %117 = add nsw i64 %107, -1
  %118 = icmp eq i32 %115, 4
  br i1 %118, label %167, label %106, !llvm.loop !80

119:
  %120 = phi double [ %113, %106 ], [ %124, %119 ]
  %121 = phi i64 [ 0, %106 ], [ %122, %119 ]
  %122 = add nuw nsw i64 %121, 1
  %123 = getelementptr inbounds nuw double, ptr %10, i64 %122
  %124 = load double, ptr %123, align 8, !tbaa !27
  %125 = getelementptr inbounds nuw double, ptr %10, i64 %121
  %126 = fneg double %120
  %127 = tail call double @llvm.fmuladd.f64(double %110, double %124, double %126)
  %128 = fdiv double %127, %112
  store double %128, ptr %125, align 8, !tbaa !27
  %129 = icmp eq i64 %122, %107
  br i1 %129, label %114, label %119, !llvm.loop !81

130:
  %131 = phi i64 [ 0, %100 ], [ %157, %156 ]
  %132 = phi ptr [ %102, %100 ], [ %159, %156 ]
  %133 = phi double [ %105, %100 ], [ %158, %156 ]
  br i1 %16, label %134, label %140

134:
  %135 = load double, ptr %132, align 8, !tbaa !27
  %136 = getelementptr inbounds nuw i8, ptr %132, i64 8
  %137 = load double, ptr %136, align 8, !tbaa !27
  %138 = tail call double @llvm.fmuladd.f64(double %21, double %137, double %135)
  %139 = fmul double %138, 5.000000e-01
  br label %149

140:
  %141 = getelementptr inbounds nuw double, ptr %132, i64 %19
  %142 = load double, ptr %141, align 8, !tbaa !27
  br i1 %18, label %143, label %149

143:
  %144 = getelementptr inbounds nuw i8, ptr %141, i64 16
  %145 = load double, ptr %144, align 8, !tbaa !27
  %146 = fmul double %145, -4.000000e+00
  %147 = tail call double @llvm.fmuladd.f64(double %142, double 2.000000e+00, double %146)
  %148 = getelementptr inbounds nuw double, ptr %10, i64 %131
  store double %147, ptr %148, align 8, !tbaa !27
  br label %152

149:
  %150 = phi double [ %139, %134 ], [ %142, %140 ]
  %151 = getelementptr inbounds nuw double, ptr %10, i64 %131
  store double %150, ptr %151, align 8, !tbaa !27
  br i1 %17, label %152, label %156

152:
  %153 = phi ptr [ %148, %143 ], [ %151, %149 ]
  %154 = phi double [ %147, %143 ], [ %150, %149 ]
  br label %161

155:
  store double %164, ptr %153, align 8, !tbaa !27
  br label %156

156:
  %157 = add nuw nsw i64 %131, 1
  %158 = fmul double %133, 5.000000e-01
  %159 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %160 = icmp eq i64 %157, 4
  br i1 %160, label %106, label %130, !llvm.loop !82

161:
  %162 = phi i64 [ 0, %152 ], [ %165, %161 ]
  %163 = phi double [ %154, %152 ], [ %164, %161 ]
  %164 = fdiv double %163, %133
  %165 = add nuw nsw i64 %162, 1
  %166 = icmp eq i64 %165, %5
  br i1 %166, label %155, label %161, !llvm.loop !83

167:
  %168 = fmul double %33, %33
  %169 = select i1 %20, double %33, double %168
  %170 = load double, ptr %10, align 16, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #28
  %171 = fsub double %101, %170
  %172 = tail call double @llvm.fabs.f64(double %171)
  %173 = getelementptr inbounds nuw double, ptr %32, i64 %24
  %174 = load double, ptr %173, align 8, !tbaa !27
  %175 = tail call double @llvm.fabs.f64(double %174)
  %176 = getelementptr inbounds nuw double, ptr %32, i64 %26
  %177 = load double, ptr %176, align 8, !tbaa !27
  %178 = tail call double @llvm.fabs.f64(double %177)
  %179 = fadd double %175, %178
  %180 = fdiv double %29, %169
  %181 = fcmp uno double %34, 0.000000e+00
  %182 = fcmp ult double %172, %35
  %183 = select i1 %181, i1 true, i1 %182
  br i1 %183, label %184, label %256

184:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #28
  br label %209

185:
  %186 = phi i64 [ %196, %193 ], [ 3, %221 ]
  %187 = phi i32 [ %195, %193 ], [ %22, %221 ]
  %188 = phi i32 [ %194, %193 ], [ 1, %221 ]
  %189 = uitofp nneg i32 %187 to double
  %190 = add nsw i32 %187, -1
  %191 = sitofp i32 %190 to double
  %192 = load double, ptr %9, align 16, !tbaa !27
  br label %198

193:
  %194 = add nuw nsw i32 %188, 1
  %195 = shl nuw i32 %187, %23
  %196 = add nsw i64 %186, -1
  %197 = icmp eq i32 %194, 4
  br i1 %197, label %227, label %185, !llvm.loop !80

198:
  %199 = phi double [ %192, %185 ], [ %203, %198 ]
  %200 = phi i64 [ 0, %185 ], [ %201, %198 ]
  %201 = add nuw nsw i64 %200, 1
  %202 = getelementptr inbounds nuw double, ptr %9, i64 %201
  %203 = load double, ptr %202, align 8, !tbaa !27
  %204 = getelementptr inbounds nuw double, ptr %9, i64 %200
  %205 = fneg double %199
  %206 = tail call double @llvm.fmuladd.f64(double %189, double %203, double %205)
  %207 = fdiv double %206, %191
  store double %207, ptr %204, align 8, !tbaa !27
  %208 = icmp eq i64 %201, %186
  br i1 %208, label %193, label %198, !llvm.loop !81

209:
  %210 = phi i64 [ 0, %184 ], [ %224, %221 ]
  %211 = phi ptr [ %32, %184 ], [ %225, %221 ]
  br i1 %16, label %212, label %218

212:
  %213 = load double, ptr %211, align 8, !tbaa !27
  %214 = getelementptr inbounds nuw i8, ptr %211, i64 8
  %215 = load double, ptr %214, align 8, !tbaa !27
  %216 = fadd double %213, %215
  %217 = fmul double %216, 5.000000e-01
  br label %221

218:
  %219 = getelementptr inbounds nuw double, ptr %211, i64 %19
  %220 = load double, ptr %219, align 8, !tbaa !27
  br label %221

221:
  %222 = phi double [ %217, %212 ], [ %220, %218 ]
  %223 = getelementptr inbounds nuw double, ptr %9, i64 %210
  store double %222, ptr %223, align 8, !tbaa !27
  %224 = add nuw nsw i64 %210, 1
  %225 = getelementptr inbounds nuw i8, ptr %211, i64 16
  %226 = icmp eq i64 %224, 4
  br i1 %226, label %185, label %209, !llvm.loop !82

227:
  %228 = load double, ptr %9, align 16, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #28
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
  br i1 %255, label %256, label %31, !llvm.loop !84

256:
  %257 = phi double [ 0x7FF8000000000000, %8 ], [ %34, %167 ], [ %252, %250 ]
  ret double %257
}

declare x86_fp80 @llvm.fmuladd.f80(x86_fp80, x86_fp80, x86_fp80) #14

declare ptr @llvm.frameaddress.p0(i32 immarg) #19

define internal fastcc noundef zeroext i1 @probe(ptr noundef writeonly captures(none) %0, i64 noundef %1, i1 noundef zeroext %2) unnamed_addr #0 {
  %4 = lshr i64 %1, 12
  %5 = tail call ptr @__errno_location() #31
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = and i64 %1, -8
  br i1 %2, label %8, label %10

8:
  %9 = tail call i64 (i64, ...) @syscall(i64 noundef 202, i64 noundef %7, i32 noundef 133, i64 noundef 0, i64 noundef 0, i64 noundef %7, i32 noundef 301989888) #28
  br label %12

10:
  %11 = tail call i64 (i64, ...) @syscall(i64 noundef 14, i64 noundef -1, i64 noundef %7, i64 noundef 0, i64 noundef 8) #28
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
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %25 = and i64 %4, 31
  %26 = getelementptr inbounds nuw i64, ptr %24, i64 %25
  store i64 %4, ptr %26, align 8, !tbaa !22
  %27 = zext i1 %2 to i64
  %28 = getelementptr inbounds nuw [32 x i64], ptr %24, i64 %27
  %29 = getelementptr inbounds nuw i64, ptr %28, i64 %25
  store i64 %4, ptr %29, align 8, !tbaa !22
  br label %30

30:
  %31 = phi i1 [ false, %15 ], [ true, %23 ], [ false, %22 ], [ false, %19 ]
  ret i1 %31
}

declare ptr @__errno_location() local_unnamed_addr #20

declare i64 @syscall(i64 noundef, ...) local_unnamed_addr #21

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #22

declare i64 @llvm.cttz.i64(i64, i1 immarg) #23

declare noalias noundef ptr @realloc(ptr allocptr noundef captures(none), i64 noundef) local_unnamed_addr #24

declare double @llvm.maxnum.f64(double, double) #14

declare double @llvm.fabs.f64(double) #14

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #25

declare i64 @llvm.umin.i64(i64, i64) #26

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #11 = { nofree noinline norecurse nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree norecurse nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { nofree noinline norecurse nounwind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #15 = { noinline nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { mustprogress noinline nounwind willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { nofree noinline norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #20 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #24 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #25 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #26 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #27 = { nounwind allocsize(0,1) }
attributes #28 = { nounwind }
attributes #29 = { nounwind allocsize(0) }
attributes #30 = { nounwind allocsize(1) }
attributes #31 = { nounwind willreturn memory(none) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"", !9, i64 0, !9, i64 1, !9, i64 2, !9, i64 3, !9, i64 4, !9, i64 5, !9, i64 6, !9, i64 7, !9, i64 8, !10, i64 16, !10, i64 24, !11, i64 32, !4, i64 40, !5, i64 48, !4, i64 176, !4, i64 180, !5, i64 184, !5, i64 248, !10, i64 760, !10, i64 768, !12, i64 776, !10, i64 784, !10, i64 792, !12, i64 800, !5, i64 808}
!9 = !{!"bool", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"double", !5, i64 0}
!12 = !{!"any pointer", !5, i64 0}
!13 = !{i8 0, i8 2}
!14 = !{}
!15 = !{!8, !9, i64 4}
!16 = !{!8, !12, i64 800}
!17 = !{!8, !10, i64 792}
!18 = !{!19, !10, i64 0}
!19 = !{!"", !10, i64 0, !5, i64 8, !10, i64 24, !5, i64 32, !10, i64 56, !10, i64 64, !5, i64 72}
!20 = distinct !{!20, !21}
!21 = !{!"llvm.loop.unroll.disable"}
!22 = !{!10, !10, i64 0}
!23 = !{!8, !9, i64 6}
!24 = !{!5, !5, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"float", !5, i64 0}
!27 = !{!11, !11, i64 0}
!28 = !{!29, !29, i64 0}
!29 = !{!"long double", !5, i64 0}
!30 = distinct !{!30, !31, !21}
!31 = !{!"llvm.loop.mustprogress"}
!32 = !{!8, !4, i64 180}
!33 = !{!8, !9, i64 1}
!34 = distinct !{!34, !31, !21}
!35 = !{!19, !10, i64 56}
!36 = !{!8, !10, i64 760}
!37 = distinct !{!37, !31, !21}
!38 = !{!8, !4, i64 40}
!39 = distinct !{!39, !31, !21}
!40 = distinct !{!40, !31, !21}
!41 = distinct !{!41, !31, !21}
!42 = !{!8, !11, i64 32}
!43 = distinct !{!43, !31, !21}
!44 = !{!8, !9, i64 7}
!45 = !{!8, !4, i64 176}
!46 = distinct !{!46, !31, !21}
!47 = !{!48, !10, i64 0}
!48 = !{!"", !10, i64 0, !10, i64 8}
!49 = distinct !{!49, !31, !21}
!50 = !{!8, !9, i64 5}
!51 = !{!8, !10, i64 784}
!52 = !{i64 0, i64 8, !22, i64 8, i64 16, !24, i64 24, i64 8, !22, i64 32, i64 24, !24, i64 56, i64 8, !22, i64 64, i64 8, !22, i64 72, i64 128, !24}
!53 = distinct !{!53, !31, !21}
!54 = !{!19, !10, i64 24}
!55 = distinct !{!55, !31, !21}
!56 = distinct !{!56, !31, !21}
!57 = distinct !{!57, !31, !21}
!58 = !{!8, !10, i64 768}
!59 = !{!8, !12, i64 776}
!60 = distinct !{!60, !31, !21}
!61 = distinct !{!61, !31, !21}
!62 = distinct !{!62, !31, !21}
!63 = distinct !{!63, !31, !21}
!64 = distinct !{!64, !31, !21}
!65 = !{!19, !10, i64 64}
!66 = distinct !{!66, !31, !21}
!67 = distinct !{!67, !31, !21}
!68 = distinct !{!68, !31, !21}
!69 = distinct !{!69, !31, !21}
!70 = !{!71, !71, i64 0}
!71 = !{!"p1 omnipotent char", !12, i64 0}
!72 = distinct !{!72, !31, !21}
!73 = distinct !{!73, !31, !21}
!74 = !{!75, !10, i64 8}
!75 = !{!"", !71, i64 0, !10, i64 8, !5, i64 16, !5, i64 26}
!76 = !{!75, !71, i64 0}
!77 = distinct !{!77, !31, !21}
!78 = distinct !{!78, !31, !21}
!79 = distinct !{!79, !31, !21}
!80 = distinct !{!80, !31, !21}
!81 = distinct !{!81, !31, !21}
!82 = distinct !{!82, !31, !21}
!83 = distinct !{!83, !31, !21}
!84 = distinct !{!84, !31, !21}
