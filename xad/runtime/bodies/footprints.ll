; Made by `make bodies` from footprints.c (d4df7d44dc55ddbf). Do not edit.

%struct.Block = type { i64, i64, i64, i64, i64, i64, i64, i64 }

define linkonce_odr void @xad_footprints_open(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 368
  store ptr %2, ptr %0, align 8, !tbaa !7
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i64 0, ptr %3, align 8, !tbaa !13
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 0, ptr %4, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 24, ptr %5, align 8, !tbaa !15
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 352
  store ptr null, ptr %6, align 8, !tbaa !16
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 360
  store i8 0, ptr %7, align 8, !tbaa !17
  ret void
}

define linkonce_odr void @xad_footprints_close(ptr noundef readonly captures(none) %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %3 = load ptr, ptr %2, align 8, !tbaa !16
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

define linkonce_odr void @xad_footprints_note(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #3 {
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
  br i1 %24, label %365, label %25

25:
  %26 = icmp uge i64 %4, %12
  %27 = icmp ult i64 %12, 4097
  %28 = or i1 %26, %27
  br i1 %28, label %365, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %32 = load i64, ptr %31, align 8, !tbaa !13
  %33 = mul nuw nsw i64 %32, 40
  %34 = getelementptr inbounds nuw i8, ptr %30, i64 %33
  %35 = icmp eq i64 %32, 0
  br i1 %35, label %99, label %36

36:
  %37 = load ptr, ptr %0, align 8, !tbaa !7
  %38 = and i64 %3, 7
  %39 = icmp eq i64 %38, 0
  %40 = lshr exact i64 %3, 3
  %41 = sub i64 %4, %1
  %42 = sub i64 %12, %1
  br label %43

43:
  %44 = phi ptr [ %30, %36 ], [ %97, %96 ]
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 32
  %46 = load i64, ptr %45, align 8, !tbaa !18
  %47 = getelementptr inbounds nuw %struct.Block, ptr %37, i64 %46
  br i1 %39, label %48, label %96

48:
  %49 = load i64, ptr %44, align 8, !tbaa !20
  %50 = getelementptr inbounds nuw i8, ptr %44, i64 8
  %51 = load i64, ptr %50, align 8, !tbaa !21
  %52 = mul i64 %51, %40
  %53 = add i64 %52, %49
  %54 = icmp eq i64 %1, %53
  br i1 %54, label %55, label %96

55:
  %56 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %57 = load i64, ptr %56, align 8, !tbaa !22
  %58 = tail call i64 @llvm.smin.i64(i64 %57, i64 %41)
  %59 = getelementptr inbounds nuw i8, ptr %44, i64 24
  %60 = load i64, ptr %59, align 8, !tbaa !23
  %61 = tail call i64 @llvm.smax.i64(i64 %60, i64 %42)
  %62 = sub nsw i64 %61, %58
  %63 = icmp sgt i64 %62, %51
  br i1 %63, label %96, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %47, i64 40
  %66 = load i64, ptr %65, align 8, !tbaa !24
  %67 = icmp eq i64 %66, %6
  br i1 %67, label %68, label %96

68:
  %69 = getelementptr inbounds nuw i8, ptr %47, i64 56
  %70 = load i64, ptr %69, align 8, !tbaa !26
  %71 = icmp eq i64 %70, %8
  br i1 %71, label %72, label %96

72:
  %73 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %74 = load i64, ptr %73, align 8, !tbaa !27
  %75 = icmp eq i64 %74, %2
  br i1 %75, label %76, label %96

76:
  %77 = getelementptr inbounds nuw i8, ptr %47, i64 48
  %78 = load i64, ptr %77, align 8, !tbaa !28
  %79 = icmp eq i64 %78, %7
  br i1 %79, label %80, label %96

80:
  %81 = getelementptr inbounds nuw i8, ptr %44, i64 16
  %82 = getelementptr inbounds nuw i8, ptr %44, i64 24
  store i64 %58, ptr %81, align 8, !tbaa !22
  store i64 %61, ptr %82, align 8, !tbaa !23
  %83 = load i64, ptr %47, align 8, !tbaa !29
  %84 = icmp ult i64 %1, %83
  br i1 %84, label %85, label %86

85:
  store i64 %1, ptr %47, align 8, !tbaa !29
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %47, i64 24
  %88 = load i64, ptr %87, align 8, !tbaa !30
  %89 = icmp ult i64 %4, %88
  br i1 %89, label %90, label %91

90:
  store i64 %4, ptr %87, align 8, !tbaa !30
  br label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %47, i64 32
  %93 = load i64, ptr %92, align 8, !tbaa !31
  %94 = icmp ugt i64 %12, %93
  br i1 %94, label %95, label %365

95:
  store i64 %12, ptr %92, align 8, !tbaa !31
  br label %365

96:
  %97 = getelementptr inbounds nuw i8, ptr %44, i64 40
  %98 = icmp ult ptr %97, %34
  br i1 %98, label %43, label %99, !llvm.loop !32

99:
  %100 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %101 = load ptr, ptr %100, align 8, !tbaa !16
  %102 = icmp eq ptr %101, null
  br i1 %102, label %142, label %103

103:
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %105 = load i64, ptr %104, align 8, !tbaa !15
  %106 = shl i64 %105, 1
  %107 = add i64 %106, -1
  %108 = mul i64 %3, -7046029254386353131
  %109 = lshr i64 %108, 32
  %110 = and i64 %107, %109
  %111 = getelementptr inbounds nuw i32, ptr %101, i64 %110
  %112 = load i32, ptr %111, align 4, !tbaa !3
  %113 = icmp eq i32 %112, 0
  br i1 %113, label %180, label %114

114:
  %115 = load ptr, ptr %0, align 8, !tbaa !7
  br label %116

116:
  %117 = phi i32 [ %112, %114 ], [ %140, %136 ]
  %118 = phi i64 [ %110, %114 ], [ %138, %136 ]
  %119 = add i32 %117, -1
  %120 = zext i32 %119 to i64
  %121 = getelementptr inbounds nuw %struct.Block, ptr %115, i64 %120
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 16
  %123 = load i64, ptr %122, align 8, !tbaa !35
  %124 = icmp eq i64 %123, %3
  br i1 %124, label %125, label %136

125:
  %126 = load i64, ptr %121, align 8, !tbaa !29
  %127 = icmp eq i64 %126, %1
  br i1 %127, label %128, label %136

128:
  %129 = getelementptr inbounds nuw i8, ptr %121, i64 40
  %130 = load i64, ptr %129, align 8, !tbaa !24
  %131 = icmp eq i64 %130, %6
  br i1 %131, label %132, label %136

132:
  %133 = getelementptr inbounds nuw i8, ptr %121, i64 56
  %134 = load i64, ptr %133, align 8, !tbaa !26
  %135 = icmp eq i64 %134, %8
  br i1 %135, label %169, label %136

136:
  %137 = add i64 %118, 1
  %138 = and i64 %137, %107
  %139 = getelementptr inbounds nuw i32, ptr %101, i64 %138
  %140 = load i32, ptr %139, align 4, !tbaa !3
  %141 = icmp eq i32 %140, 0
  br i1 %141, label %180, label %116, !llvm.loop !36

142:
  %143 = load ptr, ptr %0, align 8, !tbaa !7
  %144 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %145 = load i64, ptr %144, align 8, !tbaa !14
  %146 = icmp eq i64 %145, 0
  br i1 %146, label %180, label %147

147:
  %148 = shl nuw nsw i64 %145, 6
  %149 = getelementptr inbounds nuw i8, ptr %143, i64 %148
  br label %150

150:
  %151 = phi ptr [ %149, %147 ], [ %152, %167 ]
  %152 = getelementptr inbounds i8, ptr %151, i64 -64
  %153 = getelementptr inbounds i8, ptr %151, i64 -48
  %154 = load i64, ptr %153, align 8, !tbaa !35
  %155 = icmp eq i64 %154, %3
  br i1 %155, label %156, label %167

156:
  %157 = load i64, ptr %152, align 8, !tbaa !29
  %158 = icmp eq i64 %157, %1
  br i1 %158, label %159, label %167

159:
  %160 = getelementptr inbounds i8, ptr %151, i64 -24
  %161 = load i64, ptr %160, align 8, !tbaa !24
  %162 = icmp eq i64 %161, %6
  br i1 %162, label %163, label %167

163:
  %164 = getelementptr inbounds i8, ptr %151, i64 -8
  %165 = load i64, ptr %164, align 8, !tbaa !26
  %166 = icmp eq i64 %165, %8
  br i1 %166, label %169, label %167

167:
  %168 = icmp ugt ptr %152, %143
  br i1 %168, label %150, label %180, !llvm.loop !37

169:
  %170 = phi ptr [ %152, %163 ], [ %121, %132 ]
  %171 = getelementptr inbounds nuw i8, ptr %170, i64 24
  %172 = load i64, ptr %171, align 8, !tbaa !30
  %173 = icmp ult i64 %4, %172
  br i1 %173, label %174, label %175

174:
  store i64 %4, ptr %171, align 8, !tbaa !30
  br label %175

175:
  %176 = getelementptr inbounds nuw i8, ptr %170, i64 32
  %177 = load i64, ptr %176, align 8, !tbaa !31
  %178 = icmp ugt i64 %12, %177
  br i1 %178, label %179, label %365

179:
  store i64 %12, ptr %176, align 8, !tbaa !31
  br label %365

180:
  %181 = and i64 %8, 8
  %182 = or i64 %181, %7
  %183 = icmp ne i64 %182, 0
  %184 = icmp ne i64 %32, 8
  %185 = and i1 %183, %184
  %186 = and i64 %8, 49
  %187 = icmp eq i64 %186, 0
  %188 = and i1 %187, %185
  %189 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %190 = load i64, ptr %189, align 8, !tbaa !14
  br i1 %188, label %191, label %298

191:
  %192 = add i64 %190, 1
  %193 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %194 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %195 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %196 = getelementptr inbounds nuw i8, ptr %34, i64 32
  %197 = and i64 %3, 7
  %198 = icmp eq i64 %197, 0
  %199 = lshr exact i64 %3, 3
  %200 = sub i64 %4, %1
  %201 = sub i64 %12, %1
  br label %202

202:
  %203 = phi i64 [ 1, %191 ], [ %292, %291 ]
  %204 = icmp eq i64 %203, %192
  br i1 %204, label %298, label %205

205:
  %206 = load ptr, ptr %0, align 8, !tbaa !7
  %207 = sub nuw i64 %190, %203
  %208 = getelementptr inbounds nuw %struct.Block, ptr %206, i64 %207
  %209 = getelementptr inbounds nuw i8, ptr %208, i64 16
  %210 = load i64, ptr %209, align 8, !tbaa !35
  %211 = sub i64 %3, %210
  %212 = sdiv i64 %211, 8
  %213 = getelementptr inbounds nuw i8, ptr %208, i64 40
  %214 = load i64, ptr %213, align 8, !tbaa !24
  %215 = icmp eq i64 %214, %6
  br i1 %215, label %216, label %291

216:
  %217 = getelementptr inbounds nuw i8, ptr %208, i64 56
  %218 = load i64, ptr %217, align 8, !tbaa !26
  %219 = icmp eq i64 %218, %8
  br i1 %219, label %220, label %291

220:
  %221 = getelementptr inbounds nuw i8, ptr %208, i64 8
  %222 = load i64, ptr %221, align 8, !tbaa !27
  %223 = icmp eq i64 %222, %2
  br i1 %223, label %224, label %291

224:
  %225 = getelementptr inbounds nuw i8, ptr %208, i64 48
  %226 = load i64, ptr %225, align 8, !tbaa !28
  %227 = icmp eq i64 %226, %7
  %228 = add i64 %211, -8
  %229 = icmp ult i64 %228, -15
  %230 = select i1 %227, i1 %229, i1 false
  br i1 %230, label %231, label %291

231:
  %232 = and i64 %210, 7
  %233 = icmp ne i64 %232, 0
  %234 = icmp ult i64 %210, 4096
  %235 = or i1 %234, %233
  br i1 %235, label %291, label %236

236:
  %237 = load i64, ptr %208, align 8, !tbaa !29
  %238 = sub i64 %1, %237
  %239 = sdiv i64 %238, %212
  %240 = icmp ugt i64 %239, 256
  br i1 %240, label %291, label %241

241:
  %242 = getelementptr inbounds nuw i8, ptr %208, i64 32
  %243 = load i64, ptr %242, align 8, !tbaa !31
  %244 = getelementptr inbounds nuw i8, ptr %208, i64 24
  %245 = load i64, ptr %244, align 8, !tbaa !30
  %246 = add i64 %243, 32
  %247 = sub i64 %246, %245
  %248 = icmp ult i64 %239, %247
  br i1 %248, label %249, label %291

249:
  %250 = lshr exact i64 %210, 3
  %251 = mul i64 %239, %250
  %252 = sub i64 %237, %251
  %253 = sub i64 %245, %237
  %254 = sub i64 %243, %237
  store i64 %252, ptr %34, align 8, !tbaa !38
  store i64 %239, ptr %193, align 8, !tbaa !38
  store i64 %253, ptr %194, align 8, !tbaa !38
  store i64 %254, ptr %195, align 8, !tbaa !38
  store i64 %207, ptr %196, align 8, !tbaa !38
  br i1 %198, label %255, label %291

255:
  %256 = mul i64 %239, %199
  %257 = add i64 %252, %256
  %258 = icmp eq i64 %1, %257
  br i1 %258, label %259, label %291

259:
  %260 = tail call i64 @llvm.smin.i64(i64 %253, i64 %200)
  %261 = tail call i64 @llvm.smax.i64(i64 %254, i64 %201)
  %262 = sub nsw i64 %261, %260
  %263 = icmp sgt i64 %262, %239
  br i1 %263, label %291, label %264

264:
  %265 = load i64, ptr %213, align 8, !tbaa !24
  %266 = icmp eq i64 %265, %6
  br i1 %266, label %267, label %291

267:
  %268 = load i64, ptr %217, align 8, !tbaa !26
  %269 = icmp eq i64 %268, %8
  br i1 %269, label %270, label %291

270:
  %271 = load i64, ptr %221, align 8, !tbaa !27
  %272 = icmp eq i64 %271, %2
  br i1 %272, label %273, label %291

273:
  %274 = load i64, ptr %225, align 8, !tbaa !28
  %275 = icmp eq i64 %274, %7
  br i1 %275, label %276, label %291

276:
  %277 = getelementptr inbounds nuw i8, ptr %208, i64 16
  %278 = getelementptr inbounds nuw i8, ptr %208, i64 32
  %279 = getelementptr inbounds nuw i8, ptr %208, i64 24
  store i64 %260, ptr %194, align 8, !tbaa !22
  store i64 %261, ptr %195, align 8, !tbaa !23
  %280 = load i64, ptr %208, align 8, !tbaa !29
  %281 = icmp ult i64 %1, %280
  br i1 %281, label %282, label %283

282:
  store i64 %1, ptr %208, align 8, !tbaa !29
  br label %283

283:
  %284 = load i64, ptr %279, align 8, !tbaa !30
  %285 = icmp ult i64 %4, %284
  br i1 %285, label %286, label %287

286:
  store i64 %4, ptr %279, align 8, !tbaa !30
  br label %287

287:
  %288 = load i64, ptr %278, align 8, !tbaa !31
  %289 = icmp ugt i64 %12, %288
  br i1 %289, label %290, label %294

290:
  store i64 %12, ptr %278, align 8, !tbaa !31
  br label %294

291:
  %292 = add nuw nsw i64 %203, 1
  %293 = icmp eq i64 %292, 9
  br i1 %293, label %298, label %202, !llvm.loop !39

294:
  %295 = ptrtoint ptr %34 to i64
  %296 = add i64 %295, 1
  store i64 %296, ptr %277, align 8, !tbaa !35
  %297 = add i64 %32, 1
  store i64 %297, ptr %31, align 8, !tbaa !13
  br label %365

298:
  %299 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %300 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %301 = load i64, ptr %300, align 8, !tbaa !15
  %302 = icmp ult i64 %190, %301
  br i1 %302, label %308, label %303

303:
  %304 = tail call fastcc zeroext i1 @grow(ptr noundef nonnull %0)
  br i1 %304, label %305, label %363

305:
  %306 = load i64, ptr %299, align 8, !tbaa !14
  %307 = load ptr, ptr %100, align 8, !tbaa !16
  br label %308

308:
  %309 = phi ptr [ %307, %305 ], [ %101, %298 ]
  %310 = phi i64 [ %306, %305 ], [ %190, %298 ]
  %311 = load ptr, ptr %0, align 8, !tbaa !7
  %312 = add i64 %310, 1
  store i64 %312, ptr %299, align 8, !tbaa !14
  %313 = getelementptr inbounds nuw %struct.Block, ptr %311, i64 %310
  store i64 %1, ptr %313, align 8, !tbaa !38
  %314 = getelementptr inbounds nuw i8, ptr %313, i64 8
  store i64 %2, ptr %314, align 8, !tbaa !38
  %315 = getelementptr inbounds nuw i8, ptr %313, i64 16
  store i64 %3, ptr %315, align 8, !tbaa !38
  %316 = getelementptr inbounds nuw i8, ptr %313, i64 24
  store i64 %4, ptr %316, align 8, !tbaa !38
  %317 = getelementptr inbounds nuw i8, ptr %313, i64 32
  store i64 %12, ptr %317, align 8, !tbaa !38
  %318 = getelementptr inbounds nuw i8, ptr %313, i64 40
  store i64 %6, ptr %318, align 8, !tbaa !38
  %319 = getelementptr inbounds nuw i8, ptr %313, i64 48
  store i64 %7, ptr %319, align 8, !tbaa !38
  %320 = getelementptr inbounds nuw i8, ptr %313, i64 56
  store i64 %8, ptr %320, align 8, !tbaa !38
  %321 = icmp eq ptr %309, null
  br i1 %321, label %365, label %322

322:
  %323 = load i64, ptr %299, align 8, !tbaa !14
  %324 = trunc i64 %323 to i32
  %325 = load i64, ptr %300, align 8, !tbaa !15
  %326 = shl i64 %325, 1
  %327 = add i64 %326, -1
  %328 = mul i64 %3, -7046029254386353131
  %329 = lshr i64 %328, 32
  %330 = and i64 %327, %329
  %331 = getelementptr inbounds nuw i32, ptr %309, i64 %330
  %332 = load i32, ptr %331, align 4, !tbaa !3
  %333 = icmp eq i32 %332, 0
  br i1 %333, label %360, label %334

334:
  %335 = phi i32 [ %358, %354 ], [ %332, %322 ]
  %336 = phi i64 [ %356, %354 ], [ %330, %322 ]
  %337 = add i32 %335, -1
  %338 = zext i32 %337 to i64
  %339 = getelementptr inbounds nuw %struct.Block, ptr %311, i64 %338
  %340 = getelementptr inbounds nuw i8, ptr %339, i64 16
  %341 = load i64, ptr %340, align 8, !tbaa !35
  %342 = icmp eq i64 %341, %3
  br i1 %342, label %343, label %354

343:
  %344 = load i64, ptr %339, align 8, !tbaa !29
  %345 = icmp eq i64 %344, %1
  br i1 %345, label %346, label %354

346:
  %347 = getelementptr inbounds nuw i8, ptr %339, i64 40
  %348 = load i64, ptr %347, align 8, !tbaa !24
  %349 = icmp eq i64 %348, %6
  br i1 %349, label %350, label %354

350:
  %351 = getelementptr inbounds nuw i8, ptr %339, i64 56
  %352 = load i64, ptr %351, align 8, !tbaa !26
  %353 = icmp eq i64 %352, %8
  br i1 %353, label %360, label %354

354:
  %355 = add i64 %336, 1
  %356 = and i64 %355, %327
  %357 = getelementptr inbounds nuw i32, ptr %309, i64 %356
  %358 = load i32, ptr %357, align 4, !tbaa !3
  %359 = icmp eq i32 %358, 0
  br i1 %359, label %360, label %334, !llvm.loop !36

360:
  %361 = phi i64 [ %330, %322 ], [ %336, %350 ], [ %356, %354 ]
  %362 = getelementptr inbounds nuw i32, ptr %309, i64 %361
  store i32 %324, ptr %362, align 4, !tbaa !3
  br label %365

363:
  %364 = getelementptr inbounds nuw i8, ptr %0, i64 360
  store i8 1, ptr %364, align 8, !tbaa !17
  br label %365

365:
  ret void
}

define internal fastcc noundef zeroext i1 @grow(ptr noundef captures(none) %0) unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 352
  %3 = load ptr, ptr %2, align 8, !tbaa !16
  %4 = icmp eq ptr %3, null
  br i1 %4, label %9, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !15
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
  %17 = load i64, ptr %16, align 8, !tbaa !14
  %18 = shl i64 %17, 6
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %12, ptr align 8 %15, i64 %18, i1 false)
  br i1 %4, label %21, label %19

19:
  tail call void @free(ptr noundef %15) #12
  %20 = load i64, ptr %16, align 8, !tbaa !14
  br label %21

21:
  %22 = phi i64 [ %17, %14 ], [ %20, %19 ]
  store ptr %12, ptr %0, align 8, !tbaa !7
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %10, ptr %23, align 8, !tbaa !15
  %24 = getelementptr inbounds nuw %struct.Block, ptr %12, i64 %10
  %25 = shl i64 %10, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %24, i8 0, i64 %25, i1 false)
  store ptr %24, ptr %2, align 8, !tbaa !16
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
  %36 = load i64, ptr %35, align 8, !tbaa !35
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
  %53 = load i64, ptr %52, align 8, !tbaa !35
  %54 = icmp eq i64 %53, %36
  br i1 %54, label %55, label %69

55:
  %56 = load i64, ptr %51, align 8, !tbaa !29
  %57 = load i64, ptr %34, align 8, !tbaa !29
  %58 = icmp eq i64 %56, %57
  br i1 %58, label %59, label %69

59:
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %61 = load i64, ptr %60, align 8, !tbaa !24
  %62 = load i64, ptr %44, align 8, !tbaa !24
  %63 = icmp eq i64 %61, %62
  br i1 %63, label %64, label %69

64:
  %65 = getelementptr inbounds nuw i8, ptr %51, i64 56
  %66 = load i64, ptr %65, align 8, !tbaa !26
  %67 = load i64, ptr %45, align 8, !tbaa !26
  %68 = icmp eq i64 %66, %67
  br i1 %68, label %75, label %69

69:
  %70 = add i64 %48, 1
  %71 = and i64 %70, %29
  %72 = getelementptr inbounds nuw i32, ptr %24, i64 %71
  %73 = load i32, ptr %72, align 4, !tbaa !3
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %75, label %46, !llvm.loop !36

75:
  %76 = phi i64 [ %39, %30 ], [ %48, %64 ], [ %71, %69 ]
  %77 = getelementptr inbounds nuw i32, ptr %24, i64 %76
  store i32 %33, ptr %77, align 4, !tbaa !3
  %78 = icmp eq i64 %32, %22
  br i1 %78, label %79, label %30, !llvm.loop !40

79:
  ret i1 %13
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

define linkonce_odr i64 @xad_footprints_count(ptr noundef readonly captures(none) %0) local_unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load i64, ptr %2, align 8, !tbaa !14
  ret i64 %3
}

define linkonce_odr ptr @xad_footprints_block(ptr noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = load ptr, ptr %0, align 8, !tbaa !7
  %4 = getelementptr inbounds nuw %struct.Block, ptr %3, i64 %1
  ret ptr %4
}

define linkonce_odr noundef zeroext i1 @xad_footprints_are_separate(ptr noundef captures(none) %0) local_unnamed_addr #6 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 360
  %3 = load i8, ptr %2, align 8, !tbaa !17, !range !41, !noundef !42
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %48, label %5

5:
  %6 = tail call fastcc zeroext i1 @any_overlap(ptr noundef nonnull %0, ptr noundef nonnull @are_two_names)
  br i1 %6, label %48, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !14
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
  %19 = load i64, ptr %18, align 8, !tbaa !27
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
  %28 = load i64, ptr %27, align 8, !tbaa !30
  %29 = add i64 %28, %19
  store i64 %29, ptr %27, align 8, !tbaa !30
  %30 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %31 = load i64, ptr %30, align 8, !tbaa !31
  %32 = add i64 %31, %19
  store i64 %32, ptr %30, align 8, !tbaa !31
  %33 = add i64 %17, 1
  %34 = getelementptr inbounds nuw %struct.Block, ptr %15, i64 %17
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %34, ptr noundef nonnull align 8 dereferenceable(64) %16, i64 64, i1 false), !tbaa.struct !43
  %35 = load ptr, ptr %0, align 8, !tbaa !7
  %36 = load i64, ptr %8, align 8, !tbaa !14
  br label %37

37:
  %38 = phi i64 [ %36, %26 ], [ %14, %21 ]
  %39 = phi ptr [ %35, %26 ], [ %15, %21 ]
  %40 = phi i64 [ %33, %26 ], [ %17, %21 ]
  %41 = getelementptr inbounds nuw i8, ptr %16, i64 64
  %42 = getelementptr inbounds nuw %struct.Block, ptr %39, i64 %38
  %43 = icmp ult ptr %41, %42
  br i1 %43, label %13, label %44, !llvm.loop !44

44:
  %45 = phi i64 [ 0, %7 ], [ %40, %37 ]
  store i64 %45, ptr %8, align 8, !tbaa !14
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
  %5 = load i64, ptr %4, align 8, !tbaa !14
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
  %15 = load i64, ptr %14, align 8, !tbaa !30
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %17 = load i64, ptr %16, align 8, !tbaa !30
  %18 = icmp eq i64 %15, %17
  br i1 %18, label %21, label %19

19:
  %20 = icmp ult i64 %15, %17
  br i1 %20, label %27, label %30

21:
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %23 = load i64, ptr %22, align 8, !tbaa !24
  %24 = getelementptr inbounds nuw i8, ptr %13, i64 104
  %25 = load i64, ptr %24, align 8, !tbaa !24
  %26 = icmp ugt i64 %23, %25
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %12, i64 64
  %29 = icmp ult ptr %28, %7
  br i1 %29, label %11, label %31, !llvm.loop !45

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
  %42 = load i64, ptr %41, align 8, !tbaa !30
  %43 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %44 = load i64, ptr %43, align 8, !tbaa !30
  %45 = icmp eq i64 %42, %44
  br i1 %45, label %46, label %70

46:
  %47 = getelementptr inbounds i8, ptr %36, i64 -96
  %48 = load i64, ptr %47, align 8, !tbaa !31
  %49 = getelementptr inbounds nuw i8, ptr %36, i64 32
  %50 = load i64, ptr %49, align 8, !tbaa !31
  %51 = icmp ult i64 %48, %50
  br i1 %51, label %70, label %52

52:
  %53 = getelementptr inbounds i8, ptr %36, i64 -88
  %54 = load i64, ptr %53, align 8, !tbaa !24
  %55 = getelementptr inbounds nuw i8, ptr %36, i64 40
  %56 = load i64, ptr %55, align 8, !tbaa !24
  %57 = icmp eq i64 %54, %56
  br i1 %57, label %58, label %70

58:
  %59 = getelementptr inbounds i8, ptr %36, i64 -72
  %60 = load i64, ptr %59, align 8, !tbaa !26
  %61 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %62 = load i64, ptr %61, align 8, !tbaa !26
  %63 = icmp eq i64 %60, %62
  br i1 %63, label %64, label %70

64:
  %65 = getelementptr inbounds i8, ptr %36, i64 -120
  %66 = load i64, ptr %65, align 8, !tbaa !27
  %67 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %68 = load i64, ptr %67, align 8, !tbaa !27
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
  %78 = load i64, ptr %77, align 8, !tbaa !30
  %79 = load i64, ptr %71, align 8, !tbaa !31
  %80 = icmp ult i64 %78, %79
  br i1 %80, label %81, label %83

81:
  %82 = tail call zeroext i1 %1(ptr noundef nonnull %36, ptr noundef nonnull %74), !callees !46
  br i1 %82, label %86, label %72, !llvm.loop !47

83:
  %84 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %85 = icmp ult ptr %84, %7
  br i1 %85, label %35, label %86, !llvm.loop !48

86:
  %87 = phi i1 [ true, %81 ], [ false, %31 ], [ false, %83 ]
  ret i1 %87
}

define internal zeroext i1 @are_two_names(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #5 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load i64, ptr %5, align 8, !tbaa !35
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !35
  %9 = icmp eq i64 %6, %8
  %10 = load i64, ptr %3, align 8, !tbaa !26
  %11 = load i64, ptr %4, align 8, !tbaa !26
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
  %4 = load i64, ptr %3, align 8, !tbaa !14
  %5 = shl nuw nsw i64 %4, 6
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 %5
  %7 = icmp eq i64 %4, 0
  br i1 %7, label %75, label %8

8:
  %9 = phi ptr [ %73, %72 ], [ %2, %1 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %11 = load i64, ptr %10, align 8, !tbaa !26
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
  %24 = load i64, ptr %23, align 8, !tbaa !26
  %25 = or i64 %24, %11
  %26 = and i64 %25, 32
  %27 = icmp eq i64 %26, 0
  br i1 %27, label %32, label %28

28:
  %29 = load i64, ptr %9, align 8, !tbaa !29
  %30 = load i64, ptr %20, align 8, !tbaa !29
  %31 = icmp eq i64 %29, %30
  br i1 %31, label %32, label %69

32:
  %33 = load i64, ptr %15, align 8, !tbaa !35
  %34 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %35 = load i64, ptr %34, align 8, !tbaa !35
  %36 = icmp eq i64 %33, %35
  br i1 %36, label %37, label %48

37:
  %38 = load i64, ptr %16, align 8, !tbaa !27
  %39 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !27
  %41 = icmp eq i64 %38, %40
  br i1 %41, label %42, label %48

42:
  %43 = load i64, ptr %17, align 8, !tbaa !24
  %44 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %45 = load i64, ptr %44, align 8, !tbaa !24
  %46 = and i64 %45, %43
  %47 = icmp eq i64 %46, 0
  br i1 %47, label %48, label %69

48:
  %49 = load i64, ptr %18, align 8, !tbaa !28
  %50 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %51 = load i64, ptr %50, align 8, !tbaa !24
  %52 = and i64 %51, %49
  %53 = icmp eq i64 %52, 0
  br i1 %53, label %69, label %54

54:
  %55 = load i64, ptr %16, align 8, !tbaa !27
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %59 = load i64, ptr %58, align 8, !tbaa !27
  %60 = icmp eq i64 %55, %59
  br i1 %60, label %69, label %61

61:
  %62 = load i64, ptr %20, align 8, !tbaa !29
  %63 = load i64, ptr %9, align 8, !tbaa !29
  %64 = icmp ugt i64 %62, %63
  br i1 %64, label %69, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %67 = load i64, ptr %66, align 8, !tbaa !31
  %68 = icmp ult i64 %63, %67
  br i1 %68, label %81, label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %20, i64 64
  %71 = icmp ult ptr %70, %6
  br i1 %71, label %19, label %72, !llvm.loop !49

72:
  %73 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %74 = icmp ult ptr %73, %6
  br i1 %74, label %8, label %75, !llvm.loop !50

75:
  %76 = getelementptr inbounds nuw i8, ptr %0, i64 360
  %77 = load i8, ptr %76, align 8, !tbaa !17, !range !41, !noundef !42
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
  %4 = load i64, ptr %3, align 8, !tbaa !26
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 56
  %6 = load i64, ptr %5, align 8, !tbaa !26
  %7 = or i64 %6, %4
  %8 = and i64 %7, 32
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %14, label %10

10:
  %11 = load i64, ptr %0, align 8, !tbaa !29
  %12 = load i64, ptr %1, align 8, !tbaa !29
  %13 = icmp eq i64 %11, %12
  br i1 %13, label %14, label %48

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %16 = load i64, ptr %15, align 8, !tbaa !35
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %18 = load i64, ptr %17, align 8, !tbaa !35
  %19 = icmp eq i64 %16, %18
  br i1 %19, label %20, label %33

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !27
  %23 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %24 = load i64, ptr %23, align 8, !tbaa !27
  %25 = icmp eq i64 %22, %24
  br i1 %25, label %26, label %33

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %28 = load i64, ptr %27, align 8, !tbaa !24
  %29 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %30 = load i64, ptr %29, align 8, !tbaa !24
  %31 = and i64 %30, %28
  %32 = icmp eq i64 %31, 0
  br i1 %32, label %33, label %48

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %35 = load i64, ptr %34, align 8, !tbaa !28
  %36 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %37 = load i64, ptr %36, align 8, !tbaa !24
  %38 = and i64 %37, %35
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %48, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !27
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %48, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %46 = load i64, ptr %45, align 8, !tbaa !27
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
  %4 = load i64, ptr %3, align 8, !tbaa !30
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %6 = load i64, ptr %5, align 8, !tbaa !30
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

declare void @qsort(ptr noundef, i64 noundef, i64 noundef, ptr noundef captures(none)) local_unnamed_addr #10

declare range(i32 -1, 2) i32 @llvm.ucmp.i32.i64(i64, i64) #11

declare i64 @llvm.smin.i64(i64, i64) #11

declare i64 @llvm.smax.i64(i64, i64) #11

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
!8 = !{!"", !9, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !5, i64 32, !11, i64 352, !12, i64 360, !5, i64 368}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!"long", !5, i64 0}
!11 = !{!"p1 int", !9, i64 0}
!12 = !{!"bool", !5, i64 0}
!13 = !{!8, !10, i64 24}
!14 = !{!8, !10, i64 8}
!15 = !{!8, !10, i64 16}
!16 = !{!8, !11, i64 352}
!17 = !{!8, !12, i64 360}
!18 = !{!19, !10, i64 32}
!19 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !10, i64 32}
!20 = !{!19, !10, i64 0}
!21 = !{!19, !10, i64 8}
!22 = !{!19, !10, i64 16}
!23 = !{!19, !10, i64 24}
!24 = !{!25, !10, i64 40}
!25 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16, !10, i64 24, !10, i64 32, !10, i64 40, !10, i64 48, !10, i64 56}
!26 = !{!25, !10, i64 56}
!27 = !{!25, !10, i64 8}
!28 = !{!25, !10, i64 48}
!29 = !{!25, !10, i64 0}
!30 = !{!25, !10, i64 24}
!31 = !{!25, !10, i64 32}
!32 = distinct !{!32, !33, !34}
!33 = !{!"llvm.loop.mustprogress"}
!34 = !{!"llvm.loop.unroll.disable"}
!35 = !{!25, !10, i64 16}
!36 = distinct !{!36, !33, !34}
!37 = distinct !{!37, !33, !34}
!38 = !{!10, !10, i64 0}
!39 = distinct !{!39, !33, !34}
!40 = distinct !{!40, !33, !34}
!41 = !{i8 0, i8 2}
!42 = !{}
!43 = !{i64 0, i64 8, !38, i64 8, i64 8, !38, i64 16, i64 8, !38, i64 24, i64 8, !38, i64 32, i64 8, !38, i64 40, i64 8, !38, i64 48, i64 8, !38, i64 56, i64 8, !38}
!44 = distinct !{!44, !33, !34}
!45 = distinct !{!45, !33, !34}
!46 = !{ptr @are_two_names, ptr @disagree}
!47 = distinct !{!47, !33, !34}
!48 = distinct !{!48, !33, !34}
!49 = distinct !{!49, !33, !34}
!50 = distinct !{!50, !33, !34}
