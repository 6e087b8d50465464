; Made by `make bodies` from fortran_searches.c (df9f8926ba2035b2). Do not edit.

%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }
%struct.Vector = type { ptr, i64, i32, i8, i8, i8, i8, %struct.Dimension }

@.str = private unnamed_addr constant [29 x i8] c"FINDLOC: DIM is out of range\00", align 1

define linkonce_odr void @_FortranAFindloc(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i1 noundef zeroext %7) local_unnamed_addr #0 {
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  %11 = alloca %struct.Array, align 8
  %12 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %13 = load i8, ptr %12, align 1, !tbaa !7
  %14 = zext i8 %13 to i32
  %15 = add i8 %13, -27
  %16 = icmp ult i8 %15, 2
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %19 = load i8, ptr %18, align 1, !tbaa !7
  %20 = add i8 %19, -27
  %21 = icmp ult i8 %20, 2
  br i1 %21, label %23, label %22

22:
  tail call void @"\01_FortranAFindloc"(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i1 noundef zeroext %7)
  br label %470

23:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #10
  %24 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %25 = load i8, ptr %24, align 4, !tbaa !7, !noalias !8
  %26 = zext i8 %25 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef nonnull %1, i32 noundef %26, i32 noundef %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #10
  %27 = icmp eq ptr %6, null
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %30 = load i8, ptr %29, align 4, !tbaa !7, !noalias !11
  %31 = zext i8 %30 to i32
  %32 = getelementptr inbounds nuw i8, ptr %6, i64 21
  %33 = load i8, ptr %32, align 1, !tbaa !7, !noalias !11
  %34 = zext i8 %33 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef nonnull %6, i32 noundef %31, i32 noundef %34)
  br label %36

35:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %10, i8 0, i64 200, i1 false)
  br label %36

36:
  %37 = load ptr, ptr %2, align 8, !tbaa !14
  %38 = load i8, ptr %18, align 1, !tbaa !7
  %39 = icmp eq i8 %38, 27
  br i1 %39, label %40, label %43

40:
  %41 = load float, ptr %37, align 4, !tbaa !17
  %42 = fpext float %41 to double
  br label %45

43:
  %44 = load double, ptr %37, align 8, !tbaa !19
  br label %45

45:
  %46 = phi double [ %42, %40 ], [ %44, %43 ]
  %47 = call i64 @xad_fortran_count(ptr noundef nonnull %9)
  %48 = icmp sgt i64 %47, 0
  br i1 %48, label %49, label %52

49:
  %50 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %51 = getelementptr inbounds nuw i8, ptr %9, i64 20
  br label %88

52:
  %53 = phi i64 [ -1, %45 ], [ %115, %114 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #10
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %11, i8 0, i64 32, i1 false)
  %54 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %55 = sext i32 %3 to i64
  store i64 %55, ptr %54, align 8, !tbaa !21
  %56 = getelementptr inbounds nuw i8, ptr %11, i64 16
  store i32 1, ptr %56, align 8, !tbaa !25
  %57 = getelementptr inbounds nuw i8, ptr %11, i64 20
  %58 = call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %3, i1 true)
  %59 = add nuw nsw i32 %58, 7
  store i32 %59, ptr %57, align 4, !tbaa !26
  %60 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %61 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %62 = load i32, ptr %61, align 8
  %63 = sext i32 %62 to i64
  store i64 1, ptr %60, align 8, !tbaa !27
  %64 = getelementptr inbounds nuw i8, ptr %11, i64 40
  store i64 %63, ptr %64, align 8, !tbaa !27
  %65 = getelementptr inbounds nuw i8, ptr %11, i64 48
  store i64 0, ptr %65, align 8, !tbaa !27
  %66 = getelementptr inbounds nuw i8, ptr %11, i64 56
  store i64 1, ptr %66, align 8, !tbaa !27
  %67 = getelementptr inbounds nuw i8, ptr %11, i64 64
  store i64 1, ptr %67, align 8, !tbaa !27
  %68 = getelementptr inbounds nuw i8, ptr %11, i64 72
  store i64 0, ptr %68, align 8, !tbaa !27
  %69 = getelementptr inbounds nuw i8, ptr %11, i64 80
  store i64 1, ptr %69, align 8, !tbaa !27
  %70 = getelementptr inbounds nuw i8, ptr %11, i64 88
  store i64 1, ptr %70, align 8, !tbaa !27
  %71 = getelementptr inbounds nuw i8, ptr %11, i64 96
  store i64 0, ptr %71, align 8, !tbaa !27
  %72 = getelementptr inbounds nuw i8, ptr %11, i64 104
  store i64 1, ptr %72, align 8, !tbaa !27
  %73 = getelementptr inbounds nuw i8, ptr %11, i64 112
  store i64 1, ptr %73, align 8, !tbaa !27
  %74 = getelementptr inbounds nuw i8, ptr %11, i64 120
  store i64 0, ptr %74, align 8, !tbaa !27
  %75 = getelementptr inbounds nuw i8, ptr %11, i64 128
  store i64 1, ptr %75, align 8, !tbaa !27
  %76 = getelementptr inbounds nuw i8, ptr %11, i64 136
  store i64 1, ptr %76, align 8, !tbaa !27
  %77 = getelementptr inbounds nuw i8, ptr %11, i64 144
  store i64 0, ptr %77, align 8, !tbaa !27
  %78 = getelementptr inbounds nuw i8, ptr %11, i64 152
  store i64 1, ptr %78, align 8, !tbaa !27
  %79 = getelementptr inbounds nuw i8, ptr %11, i64 160
  store i64 1, ptr %79, align 8, !tbaa !27
  %80 = getelementptr inbounds nuw i8, ptr %11, i64 168
  store i64 0, ptr %80, align 8, !tbaa !27
  %81 = getelementptr inbounds nuw i8, ptr %11, i64 176
  store i64 1, ptr %81, align 8, !tbaa !27
  %82 = getelementptr inbounds nuw i8, ptr %11, i64 184
  store i64 1, ptr %82, align 8, !tbaa !27
  %83 = getelementptr inbounds nuw i8, ptr %11, i64 192
  store i64 0, ptr %83, align 8, !tbaa !27
  call void @xad_fortran_allocate(ptr noundef nonnull %11)
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %11)
  %84 = call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %3)
  %85 = icmp eq i32 %84, 1
  %86 = load i32, ptr %61, align 8, !tbaa !25
  %87 = icmp sgt i32 %86, 0
  br i1 %87, label %120, label %469

88:
  %89 = phi i64 [ -1, %49 ], [ %115, %114 ]
  %90 = phi i64 [ 0, %49 ], [ %116, %114 ]
  %91 = xor i64 %90, -1
  %92 = add nsw i64 %47, %91
  %93 = select i1 %7, i64 %92, i64 %90
  br i1 %27, label %101, label %94

94:
  %95 = load i8, ptr %50, align 4, !tbaa !7
  %96 = icmp eq i8 %95, 0
  %97 = select i1 %96, i64 0, i64 %93
  %98 = call ptr @xad_fortran_element(ptr noundef nonnull %10, i64 noundef %97)
  %99 = load i8, ptr %98, align 1, !tbaa !7
  %100 = icmp eq i8 %99, 0
  br i1 %100, label %114, label %101

101:
  %102 = call ptr @xad_fortran_element(ptr noundef nonnull %9, i64 noundef %93)
  %103 = load i32, ptr %51, align 4, !tbaa !26
  %104 = icmp eq i32 %103, 27
  br i1 %104, label %105, label %108

105:
  %106 = load float, ptr %102, align 4, !tbaa !17
  %107 = fpext float %106 to double
  br label %110

108:
  %109 = load double, ptr %102, align 8, !tbaa !19
  br label %110

110:
  %111 = phi double [ %107, %105 ], [ %109, %108 ]
  %112 = fcmp oeq double %111, %46
  %113 = select i1 %112, i64 %93, i64 %89
  br label %114

114:
  %115 = phi i64 [ %113, %110 ], [ %89, %94 ]
  %116 = add nuw nsw i64 %90, 1
  %117 = icmp slt i64 %116, %47
  %118 = icmp slt i64 %115, 0
  %119 = select i1 %117, i1 %118, i1 false
  br i1 %119, label %88, label %52, !llvm.loop !28

120:
  %121 = icmp ne i32 %86, 1
  %122 = icmp sgt i64 %53, -1
  %123 = select i1 %121, i1 %122, i1 false
  br i1 %123, label %126, label %124

124:
  %125 = load ptr, ptr %11, align 8, !tbaa !31
  br label %145

126:
  %127 = getelementptr inbounds nuw i8, ptr %9, i64 40
  %128 = load i64, ptr %127, align 8, !tbaa !32
  %129 = load ptr, ptr %11, align 8, !tbaa !31
  %130 = icmp eq i64 %128, 0
  br i1 %130, label %145, label %131

131:
  %132 = srem i64 %53, %128
  %133 = sdiv i64 %53, %128
  %134 = add nuw nsw i64 %132, 1
  br i1 %85, label %135, label %143

135:
  switch i32 %58, label %143 [
    i32 0, label %136
    i32 1, label %138
    i32 2, label %140
    i32 3, label %142
  ]

136:
  %137 = trunc i64 %134 to i8
  store i8 %137, ptr %129, align 1, !tbaa !7
  br label %158

138:
  %139 = trunc i64 %134 to i16
  store i16 %139, ptr %129, align 2, !tbaa !34
  br label %158

140:
  %141 = trunc i64 %134 to i32
  store i32 %141, ptr %129, align 4, !tbaa !3
  br label %158

142:
  store i64 %134, ptr %129, align 8, !tbaa !27
  br label %158

143:
  %144 = zext nneg i64 %134 to i128
  store i128 %144, ptr %129, align 16, !tbaa !36
  br label %158

145:
  %146 = phi ptr [ %125, %124 ], [ %129, %126 ]
  %147 = add nsw i64 %53, 1
  br i1 %85, label %148, label %156

148:
  switch i32 %58, label %156 [
    i32 0, label %149
    i32 1, label %151
    i32 2, label %153
    i32 3, label %155
  ]

149:
  %150 = trunc i64 %147 to i8
  store i8 %150, ptr %146, align 1, !tbaa !7
  br label %158

151:
  %152 = trunc i64 %147 to i16
  store i16 %152, ptr %146, align 2, !tbaa !34
  br label %158

153:
  %154 = trunc i64 %147 to i32
  store i32 %154, ptr %146, align 4, !tbaa !3
  br label %158

155:
  store i64 %147, ptr %146, align 8, !tbaa !27
  br label %158

156:
  %157 = sext i64 %147 to i128
  store i128 %157, ptr %146, align 16, !tbaa !36
  br label %158

158:
  %159 = phi i64 [ %53, %156 ], [ %53, %155 ], [ %53, %153 ], [ %53, %151 ], [ %53, %149 ], [ %133, %136 ], [ %133, %138 ], [ %133, %140 ], [ %133, %142 ], [ %133, %143 ]
  %160 = load i32, ptr %61, align 8, !tbaa !25
  %161 = icmp sgt i32 %160, 1
  br i1 %161, label %162, label %469

162:
  %163 = icmp ne i32 %160, 2
  %164 = icmp sgt i64 %159, -1
  %165 = select i1 %163, i1 %164, i1 false
  br i1 %165, label %168, label %166

166:
  %167 = load ptr, ptr %11, align 8, !tbaa !31
  br label %192

168:
  %169 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %170 = load i64, ptr %169, align 8, !tbaa !32
  %171 = load ptr, ptr %11, align 8, !tbaa !31
  %172 = icmp eq i64 %170, 0
  br i1 %172, label %192, label %173

173:
  %174 = srem i64 %159, %170
  %175 = sdiv i64 %159, %170
  %176 = add nuw nsw i64 %174, 1
  br i1 %85, label %177, label %189

177:
  switch i32 %58, label %189 [
    i32 0, label %186
    i32 1, label %183
    i32 2, label %180
    i32 3, label %178
  ]

178:
  %179 = getelementptr inbounds nuw i8, ptr %171, i64 8
  store i64 %176, ptr %179, align 8, !tbaa !27
  br label %210

180:
  %181 = trunc i64 %176 to i32
  %182 = getelementptr inbounds nuw i8, ptr %171, i64 4
  store i32 %181, ptr %182, align 4, !tbaa !3
  br label %210

183:
  %184 = trunc i64 %176 to i16
  %185 = getelementptr inbounds nuw i8, ptr %171, i64 2
  store i16 %184, ptr %185, align 2, !tbaa !34
  br label %210

186:
  %187 = trunc i64 %176 to i8
  %188 = getelementptr inbounds nuw i8, ptr %171, i64 1
  store i8 %187, ptr %188, align 1, !tbaa !7
  br label %210

189:
  %190 = zext nneg i64 %176 to i128
  %191 = getelementptr inbounds nuw i8, ptr %171, i64 16
  store i128 %190, ptr %191, align 16, !tbaa !36
  br label %210

192:
  %193 = phi ptr [ %167, %166 ], [ %171, %168 ]
  %194 = add nsw i64 %159, 1
  br i1 %85, label %195, label %207

195:
  switch i32 %58, label %207 [
    i32 0, label %204
    i32 1, label %201
    i32 2, label %198
    i32 3, label %196
  ]

196:
  %197 = getelementptr inbounds nuw i8, ptr %193, i64 8
  store i64 %194, ptr %197, align 8, !tbaa !27
  br label %210

198:
  %199 = trunc i64 %194 to i32
  %200 = getelementptr inbounds nuw i8, ptr %193, i64 4
  store i32 %199, ptr %200, align 4, !tbaa !3
  br label %210

201:
  %202 = trunc i64 %194 to i16
  %203 = getelementptr inbounds nuw i8, ptr %193, i64 2
  store i16 %202, ptr %203, align 2, !tbaa !34
  br label %210

204:
  %205 = trunc i64 %194 to i8
  %206 = getelementptr inbounds nuw i8, ptr %193, i64 1
  store i8 %205, ptr %206, align 1, !tbaa !7
  br label %210

207:
  %208 = sext i64 %194 to i128
  %209 = getelementptr inbounds nuw i8, ptr %193, i64 16
  store i128 %208, ptr %209, align 16, !tbaa !36
  br label %210

210:
  %211 = phi i64 [ %159, %207 ], [ %159, %196 ], [ %159, %198 ], [ %159, %201 ], [ %159, %204 ], [ %175, %189 ], [ %175, %186 ], [ %175, %183 ], [ %175, %180 ], [ %175, %178 ]
  %212 = load i32, ptr %61, align 8, !tbaa !25
  %213 = icmp sgt i32 %212, 2
  br i1 %213, label %214, label %469

214:
  %215 = icmp ne i32 %212, 3
  %216 = icmp sgt i64 %211, -1
  %217 = select i1 %215, i1 %216, i1 false
  br i1 %217, label %220, label %218

218:
  %219 = load ptr, ptr %11, align 8, !tbaa !31
  br label %244

220:
  %221 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %222 = load i64, ptr %221, align 8, !tbaa !32
  %223 = load ptr, ptr %11, align 8, !tbaa !31
  %224 = icmp eq i64 %222, 0
  br i1 %224, label %244, label %225

225:
  %226 = srem i64 %211, %222
  %227 = sdiv i64 %211, %222
  %228 = add nuw nsw i64 %226, 1
  br i1 %85, label %229, label %241

229:
  switch i32 %58, label %241 [
    i32 0, label %238
    i32 1, label %235
    i32 2, label %232
    i32 3, label %230
  ]

230:
  %231 = getelementptr inbounds nuw i8, ptr %223, i64 16
  store i64 %228, ptr %231, align 8, !tbaa !27
  br label %262

232:
  %233 = trunc i64 %228 to i32
  %234 = getelementptr inbounds nuw i8, ptr %223, i64 8
  store i32 %233, ptr %234, align 4, !tbaa !3
  br label %262

235:
  %236 = trunc i64 %228 to i16
  %237 = getelementptr inbounds nuw i8, ptr %223, i64 4
  store i16 %236, ptr %237, align 2, !tbaa !34
  br label %262

238:
  %239 = trunc i64 %228 to i8
  %240 = getelementptr inbounds nuw i8, ptr %223, i64 2
  store i8 %239, ptr %240, align 1, !tbaa !7
  br label %262

241:
  %242 = zext nneg i64 %228 to i128
  %243 = getelementptr inbounds nuw i8, ptr %223, i64 32
  store i128 %242, ptr %243, align 16, !tbaa !36
  br label %262

244:
  %245 = phi ptr [ %219, %218 ], [ %223, %220 ]
  %246 = add nsw i64 %211, 1
  br i1 %85, label %247, label %259

247:
  switch i32 %58, label %259 [
    i32 0, label %256
    i32 1, label %253
    i32 2, label %250
    i32 3, label %248
  ]

248:
  %249 = getelementptr inbounds nuw i8, ptr %245, i64 16
  store i64 %246, ptr %249, align 8, !tbaa !27
  br label %262

250:
  %251 = trunc i64 %246 to i32
  %252 = getelementptr inbounds nuw i8, ptr %245, i64 8
  store i32 %251, ptr %252, align 4, !tbaa !3
  br label %262

253:
  %254 = trunc i64 %246 to i16
  %255 = getelementptr inbounds nuw i8, ptr %245, i64 4
  store i16 %254, ptr %255, align 2, !tbaa !34
  br label %262

256:
  %257 = trunc i64 %246 to i8
  %258 = getelementptr inbounds nuw i8, ptr %245, i64 2
  store i8 %257, ptr %258, align 1, !tbaa !7
  br label %262

259:
  %260 = sext i64 %246 to i128
  %261 = getelementptr inbounds nuw i8, ptr %245, i64 32
  store i128 %260, ptr %261, align 16, !tbaa !36
  br label %262

262:
  %263 = phi i64 [ %211, %256 ], [ %211, %253 ], [ %211, %250 ], [ %211, %248 ], [ %211, %259 ], [ %227, %241 ], [ %227, %238 ], [ %227, %235 ], [ %227, %232 ], [ %227, %230 ]
  %264 = load i32, ptr %61, align 8, !tbaa !25
  %265 = icmp sgt i32 %264, 3
  br i1 %265, label %266, label %469

266:
  %267 = icmp ne i32 %264, 4
  %268 = icmp sgt i64 %263, -1
  %269 = select i1 %267, i1 %268, i1 false
  br i1 %269, label %272, label %270

270:
  %271 = load ptr, ptr %11, align 8, !tbaa !31
  br label %296

272:
  %273 = getelementptr inbounds nuw i8, ptr %9, i64 112
  %274 = load i64, ptr %273, align 8, !tbaa !32
  %275 = load ptr, ptr %11, align 8, !tbaa !31
  %276 = icmp eq i64 %274, 0
  br i1 %276, label %296, label %277

277:
  %278 = srem i64 %263, %274
  %279 = sdiv i64 %263, %274
  %280 = add nuw nsw i64 %278, 1
  br i1 %85, label %281, label %293

281:
  switch i32 %58, label %293 [
    i32 0, label %290
    i32 1, label %287
    i32 2, label %284
    i32 3, label %282
  ]

282:
  %283 = getelementptr inbounds nuw i8, ptr %275, i64 24
  store i64 %280, ptr %283, align 8, !tbaa !27
  br label %314

284:
  %285 = trunc i64 %280 to i32
  %286 = getelementptr inbounds nuw i8, ptr %275, i64 12
  store i32 %285, ptr %286, align 4, !tbaa !3
  br label %314

287:
  %288 = trunc i64 %280 to i16
  %289 = getelementptr inbounds nuw i8, ptr %275, i64 6
  store i16 %288, ptr %289, align 2, !tbaa !34
  br label %314

290:
  %291 = trunc i64 %280 to i8
  %292 = getelementptr inbounds nuw i8, ptr %275, i64 3
  store i8 %291, ptr %292, align 1, !tbaa !7
  br label %314

293:
  %294 = zext nneg i64 %280 to i128
  %295 = getelementptr inbounds nuw i8, ptr %275, i64 48
  store i128 %294, ptr %295, align 16, !tbaa !36
  br label %314

296:
  %297 = phi ptr [ %271, %270 ], [ %275, %272 ]
  %298 = add nsw i64 %263, 1
  br i1 %85, label %299, label %311

299:
  switch i32 %58, label %311 [
    i32 0, label %308
    i32 1, label %305
    i32 2, label %302
    i32 3, label %300
  ]

300:
  %301 = getelementptr inbounds nuw i8, ptr %297, i64 24
  store i64 %298, ptr %301, align 8, !tbaa !27
  br label %314

302:
  %303 = trunc i64 %298 to i32
  %304 = getelementptr inbounds nuw i8, ptr %297, i64 12
  store i32 %303, ptr %304, align 4, !tbaa !3
  br label %314

305:
  %306 = trunc i64 %298 to i16
  %307 = getelementptr inbounds nuw i8, ptr %297, i64 6
  store i16 %306, ptr %307, align 2, !tbaa !34
  br label %314

308:
  %309 = trunc i64 %298 to i8
  %310 = getelementptr inbounds nuw i8, ptr %297, i64 3
  store i8 %309, ptr %310, align 1, !tbaa !7
  br label %314

311:
  %312 = sext i64 %298 to i128
  %313 = getelementptr inbounds nuw i8, ptr %297, i64 48
  store i128 %312, ptr %313, align 16, !tbaa !36
  br label %314

314:
  %315 = phi i64 [ %263, %311 ], [ %263, %300 ], [ %263, %302 ], [ %263, %305 ], [ %263, %308 ], [ %279, %293 ], [ %279, %290 ], [ %279, %287 ], [ %279, %284 ], [ %279, %282 ]
  %316 = load i32, ptr %61, align 8, !tbaa !25
  %317 = icmp sgt i32 %316, 4
  br i1 %317, label %318, label %469

318:
  %319 = icmp ne i32 %316, 5
  %320 = icmp sgt i64 %315, -1
  %321 = select i1 %319, i1 %320, i1 false
  br i1 %321, label %324, label %322

322:
  %323 = load ptr, ptr %11, align 8, !tbaa !31
  br label %348

324:
  %325 = getelementptr inbounds nuw i8, ptr %9, i64 136
  %326 = load i64, ptr %325, align 8, !tbaa !32
  %327 = load ptr, ptr %11, align 8, !tbaa !31
  %328 = icmp eq i64 %326, 0
  br i1 %328, label %348, label %329

329:
  %330 = srem i64 %315, %326
  %331 = sdiv i64 %315, %326
  %332 = add nuw nsw i64 %330, 1
  br i1 %85, label %333, label %345

333:
  switch i32 %58, label %345 [
    i32 0, label %342
    i32 1, label %339
    i32 2, label %336
    i32 3, label %334
  ]

334:
  %335 = getelementptr inbounds nuw i8, ptr %327, i64 32
  store i64 %332, ptr %335, align 8, !tbaa !27
  br label %366

336:
  %337 = trunc i64 %332 to i32
  %338 = getelementptr inbounds nuw i8, ptr %327, i64 16
  store i32 %337, ptr %338, align 4, !tbaa !3
  br label %366

339:
  %340 = trunc i64 %332 to i16
  %341 = getelementptr inbounds nuw i8, ptr %327, i64 8
  store i16 %340, ptr %341, align 2, !tbaa !34
  br label %366

342:
  %343 = trunc i64 %332 to i8
  %344 = getelementptr inbounds nuw i8, ptr %327, i64 4
  store i8 %343, ptr %344, align 1, !tbaa !7
  br label %366

345:
  %346 = zext nneg i64 %332 to i128
  %347 = getelementptr inbounds nuw i8, ptr %327, i64 64
  store i128 %346, ptr %347, align 16, !tbaa !36
  br label %366

348:
  %349 = phi ptr [ %323, %322 ], [ %327, %324 ]
  %350 = add nsw i64 %315, 1
  br i1 %85, label %351, label %363

351:
  switch i32 %58, label %363 [
    i32 0, label %360
    i32 1, label %357
    i32 2, label %354
    i32 3, label %352
  ]

352:
  %353 = getelementptr inbounds nuw i8, ptr %349, i64 32
  store i64 %350, ptr %353, align 8, !tbaa !27
  br label %366

354:
  %355 = trunc i64 %350 to i32
  %356 = getelementptr inbounds nuw i8, ptr %349, i64 16
  store i32 %355, ptr %356, align 4, !tbaa !3
  br label %366

357:
  %358 = trunc i64 %350 to i16
  %359 = getelementptr inbounds nuw i8, ptr %349, i64 8
  store i16 %358, ptr %359, align 2, !tbaa !34
  br label %366

360:
  %361 = trunc i64 %350 to i8
  %362 = getelementptr inbounds nuw i8, ptr %349, i64 4
  store i8 %361, ptr %362, align 1, !tbaa !7
  br label %366

363:
  %364 = sext i64 %350 to i128
  %365 = getelementptr inbounds nuw i8, ptr %349, i64 64
  store i128 %364, ptr %365, align 16, !tbaa !36
  br label %366

366:
  %367 = phi i64 [ %315, %363 ], [ %315, %352 ], [ %315, %354 ], [ %315, %357 ], [ %315, %360 ], [ %331, %345 ], [ %331, %342 ], [ %331, %339 ], [ %331, %336 ], [ %331, %334 ]
  %368 = load i32, ptr %61, align 8, !tbaa !25
  %369 = icmp sgt i32 %368, 5
  br i1 %369, label %370, label %469

370:
  %371 = icmp ne i32 %368, 6
  %372 = icmp sgt i64 %367, -1
  %373 = select i1 %371, i1 %372, i1 false
  br i1 %373, label %376, label %374

374:
  %375 = load ptr, ptr %11, align 8, !tbaa !31
  br label %400

376:
  %377 = getelementptr inbounds nuw i8, ptr %9, i64 160
  %378 = load i64, ptr %377, align 8, !tbaa !32
  %379 = load ptr, ptr %11, align 8, !tbaa !31
  %380 = icmp eq i64 %378, 0
  br i1 %380, label %400, label %381

381:
  %382 = srem i64 %367, %378
  %383 = sdiv i64 %367, %378
  %384 = add nuw nsw i64 %382, 1
  br i1 %85, label %385, label %397

385:
  switch i32 %58, label %397 [
    i32 0, label %394
    i32 1, label %391
    i32 2, label %388
    i32 3, label %386
  ]

386:
  %387 = getelementptr inbounds nuw i8, ptr %379, i64 40
  store i64 %384, ptr %387, align 8, !tbaa !27
  br label %418

388:
  %389 = trunc i64 %384 to i32
  %390 = getelementptr inbounds nuw i8, ptr %379, i64 20
  store i32 %389, ptr %390, align 4, !tbaa !3
  br label %418

391:
  %392 = trunc i64 %384 to i16
  %393 = getelementptr inbounds nuw i8, ptr %379, i64 10
  store i16 %392, ptr %393, align 2, !tbaa !34
  br label %418

394:
  %395 = trunc i64 %384 to i8
  %396 = getelementptr inbounds nuw i8, ptr %379, i64 5
  store i8 %395, ptr %396, align 1, !tbaa !7
  br label %418

397:
  %398 = zext nneg i64 %384 to i128
  %399 = getelementptr inbounds nuw i8, ptr %379, i64 80
  store i128 %398, ptr %399, align 16, !tbaa !36
  br label %418

400:
  %401 = phi ptr [ %375, %374 ], [ %379, %376 ]
  %402 = add nsw i64 %367, 1
  br i1 %85, label %403, label %415

403:
  switch i32 %58, label %415 [
    i32 0, label %412
    i32 1, label %409
    i32 2, label %406
    i32 3, label %404
  ]

404:
  %405 = getelementptr inbounds nuw i8, ptr %401, i64 40
  store i64 %402, ptr %405, align 8, !tbaa !27
  br label %418

406:
  %407 = trunc i64 %402 to i32
  %408 = getelementptr inbounds nuw i8, ptr %401, i64 20
  store i32 %407, ptr %408, align 4, !tbaa !3
  br label %418

409:
  %410 = trunc i64 %402 to i16
  %411 = getelementptr inbounds nuw i8, ptr %401, i64 10
  store i16 %410, ptr %411, align 2, !tbaa !34
  br label %418

412:
  %413 = trunc i64 %402 to i8
  %414 = getelementptr inbounds nuw i8, ptr %401, i64 5
  store i8 %413, ptr %414, align 1, !tbaa !7
  br label %418

415:
  %416 = sext i64 %402 to i128
  %417 = getelementptr inbounds nuw i8, ptr %401, i64 80
  store i128 %416, ptr %417, align 16, !tbaa !36
  br label %418

418:
  %419 = phi i64 [ %367, %415 ], [ %367, %404 ], [ %367, %406 ], [ %367, %409 ], [ %367, %412 ], [ %383, %397 ], [ %383, %394 ], [ %383, %391 ], [ %383, %388 ], [ %383, %386 ]
  %420 = load i32, ptr %61, align 8, !tbaa !25
  %421 = icmp sgt i32 %420, 6
  br i1 %421, label %422, label %469

422:
  %423 = icmp ne i32 %420, 7
  %424 = icmp sgt i64 %419, -1
  %425 = select i1 %423, i1 %424, i1 false
  br i1 %425, label %428, label %426

426:
  %427 = load ptr, ptr %11, align 8, !tbaa !31
  br label %451

428:
  %429 = getelementptr inbounds nuw i8, ptr %9, i64 184
  %430 = load i64, ptr %429, align 8, !tbaa !32
  %431 = load ptr, ptr %11, align 8, !tbaa !31
  %432 = icmp eq i64 %430, 0
  br i1 %432, label %451, label %433

433:
  %434 = srem i64 %419, %430
  %435 = add nuw nsw i64 %434, 1
  br i1 %85, label %436, label %448

436:
  switch i32 %58, label %448 [
    i32 0, label %445
    i32 1, label %442
    i32 2, label %439
    i32 3, label %437
  ]

437:
  %438 = getelementptr inbounds nuw i8, ptr %431, i64 48
  store i64 %435, ptr %438, align 8, !tbaa !27
  br label %469

439:
  %440 = trunc i64 %435 to i32
  %441 = getelementptr inbounds nuw i8, ptr %431, i64 24
  store i32 %440, ptr %441, align 4, !tbaa !3
  br label %469

442:
  %443 = trunc i64 %435 to i16
  %444 = getelementptr inbounds nuw i8, ptr %431, i64 12
  store i16 %443, ptr %444, align 2, !tbaa !34
  br label %469

445:
  %446 = trunc i64 %435 to i8
  %447 = getelementptr inbounds nuw i8, ptr %431, i64 6
  store i8 %446, ptr %447, align 1, !tbaa !7
  br label %469

448:
  %449 = zext nneg i64 %435 to i128
  %450 = getelementptr inbounds nuw i8, ptr %431, i64 96
  store i128 %449, ptr %450, align 16, !tbaa !36
  br label %469

451:
  %452 = phi ptr [ %427, %426 ], [ %431, %428 ]
  %453 = add nsw i64 %419, 1
  br i1 %85, label %454, label %466

454:
  switch i32 %58, label %466 [
    i32 0, label %463
    i32 1, label %460
    i32 2, label %457
    i32 3, label %455
  ]

455:
  %456 = getelementptr inbounds nuw i8, ptr %452, i64 48
  store i64 %453, ptr %456, align 8, !tbaa !27
  br label %469

457:
  %458 = trunc i64 %453 to i32
  %459 = getelementptr inbounds nuw i8, ptr %452, i64 24
  store i32 %458, ptr %459, align 4, !tbaa !3
  br label %469

460:
  %461 = trunc i64 %453 to i16
  %462 = getelementptr inbounds nuw i8, ptr %452, i64 12
  store i16 %461, ptr %462, align 2, !tbaa !34
  br label %469

463:
  %464 = trunc i64 %453 to i8
  %465 = getelementptr inbounds nuw i8, ptr %452, i64 6
  store i8 %464, ptr %465, align 1, !tbaa !7
  br label %469

466:
  %467 = sext i64 %453 to i128
  %468 = getelementptr inbounds nuw i8, ptr %452, i64 96
  store i128 %467, ptr %468, align 16, !tbaa !36
  br label %469

469:
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #10
  br label %470

470:
  ret void
}

declare void @"\01_FortranAFindloc"(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i1 noundef zeroext) local_unnamed_addr #1

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

declare i64 @xad_fortran_count(ptr noundef) local_unnamed_addr #1

declare ptr @xad_fortran_element(ptr noundef, i64 noundef) local_unnamed_addr #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare i32 @llvm.cttz.i32(i32, i1 immarg) #4

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

declare void @xad_fortran_allocate(ptr noundef) local_unnamed_addr #1

declare void @xad_fortran_describe(ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @_FortranAFindlocDim(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i1 noundef zeroext %8) local_unnamed_addr #0 {
  %10 = alloca %struct.Vector, align 8
  %11 = alloca %struct.Vector, align 8
  %12 = alloca %struct.Array, align 8
  %13 = alloca %struct.Array, align 8
  %14 = alloca %struct.Array, align 8
  %15 = alloca %struct.Array, align 8
  %16 = alloca %struct.Array, align 8
  %17 = alloca %struct.Array, align 8
  %18 = alloca %struct.Vector, align 8
  %19 = icmp sgt i32 %4, 0
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7
  %23 = zext i8 %22 to i32
  %24 = icmp samesign ugt i32 %4, %23
  br i1 %24, label %25, label %26

25:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %5, i32 noundef %6) #11
  unreachable

26:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #10
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %28 = load i8, ptr %27, align 1, !tbaa !7, !noalias !38
  %29 = zext i8 %28 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %17, ptr noundef nonnull %1, i32 noundef %23, i32 noundef %29)
  %30 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %31 = load i32, ptr %30, align 8
  %32 = getelementptr inbounds nuw i8, ptr %17, i64 40
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %17, i64 48
  %35 = load i64, ptr %34, align 8
  %36 = getelementptr inbounds nuw i8, ptr %17, i64 64
  %37 = load i64, ptr %36, align 8
  %38 = getelementptr inbounds nuw i8, ptr %17, i64 72
  %39 = load i64, ptr %38, align 8
  %40 = getelementptr inbounds nuw i8, ptr %17, i64 88
  %41 = load i64, ptr %40, align 8
  %42 = getelementptr inbounds nuw i8, ptr %17, i64 96
  %43 = load i64, ptr %42, align 8
  %44 = getelementptr inbounds nuw i8, ptr %17, i64 112
  %45 = load i64, ptr %44, align 8
  %46 = getelementptr inbounds nuw i8, ptr %17, i64 120
  %47 = load i64, ptr %46, align 8
  %48 = getelementptr inbounds nuw i8, ptr %17, i64 136
  %49 = load i64, ptr %48, align 8
  %50 = getelementptr inbounds nuw i8, ptr %17, i64 144
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %17, i64 160
  %53 = load i64, ptr %52, align 8
  %54 = getelementptr inbounds nuw i8, ptr %17, i64 168
  %55 = load i64, ptr %54, align 8
  %56 = getelementptr inbounds nuw i8, ptr %17, i64 184
  %57 = load i64, ptr %56, align 8
  %58 = getelementptr inbounds nuw i8, ptr %17, i64 192
  %59 = load i64, ptr %58, align 8
  %60 = icmp sgt i32 %31, 0
  %61 = sext i1 %60 to i32
  %62 = add i32 %31, %61
  %63 = icmp eq i32 %4, 1
  br i1 %63, label %77, label %64

64:
  %65 = icmp samesign ugt i32 %4, 2
  br i1 %65, label %66, label %77

66:
  %67 = icmp eq i32 %4, 3
  br i1 %67, label %77, label %68

68:
  %69 = icmp samesign ugt i32 %4, 4
  br i1 %69, label %70, label %77

70:
  %71 = icmp eq i32 %4, 5
  br i1 %71, label %77, label %72

72:
  %73 = icmp samesign ugt i32 %4, 6
  br i1 %73, label %74, label %77

74:
  %75 = icmp eq i32 %4, 7
  br i1 %75, label %76, label %77

76:
  br label %77

77:
  %78 = phi i1 [ true, %74 ], [ false, %76 ], [ false, %70 ], [ false, %66 ], [ false, %26 ], [ false, %64 ], [ false, %68 ], [ false, %72 ]
  %79 = phi i64 [ %53, %74 ], [ %53, %76 ], [ %57, %70 ], [ %57, %66 ], [ %57, %26 ], [ %57, %64 ], [ %57, %68 ], [ %57, %72 ]
  %80 = phi i64 [ %55, %74 ], [ %55, %76 ], [ %59, %70 ], [ %59, %66 ], [ %59, %26 ], [ %59, %64 ], [ %59, %68 ], [ %59, %72 ]
  %81 = phi i1 [ true, %74 ], [ true, %76 ], [ false, %70 ], [ false, %66 ], [ false, %26 ], [ false, %64 ], [ false, %68 ], [ true, %72 ]
  %82 = phi i64 [ %45, %74 ], [ %45, %76 ], [ %45, %70 ], [ %49, %66 ], [ %49, %26 ], [ %49, %64 ], [ %49, %68 ], [ %45, %72 ]
  %83 = phi i64 [ %47, %74 ], [ %47, %76 ], [ %47, %70 ], [ %51, %66 ], [ %51, %26 ], [ %51, %64 ], [ %51, %68 ], [ %47, %72 ]
  %84 = phi i1 [ true, %74 ], [ true, %76 ], [ true, %70 ], [ false, %66 ], [ false, %26 ], [ false, %64 ], [ true, %68 ], [ true, %72 ]
  %85 = phi i64 [ %37, %74 ], [ %37, %76 ], [ %37, %70 ], [ %37, %66 ], [ %41, %26 ], [ %41, %64 ], [ %37, %68 ], [ %37, %72 ]
  %86 = phi i64 [ %39, %74 ], [ %39, %76 ], [ %39, %70 ], [ %39, %66 ], [ %43, %26 ], [ %43, %64 ], [ %39, %68 ], [ %39, %72 ]
  %87 = phi i64 [ %35, %74 ], [ %35, %76 ], [ %35, %70 ], [ %35, %66 ], [ %39, %26 ], [ %35, %64 ], [ %35, %68 ], [ %35, %72 ]
  %88 = phi i64 [ %33, %74 ], [ %33, %76 ], [ %33, %70 ], [ %33, %66 ], [ %37, %26 ], [ %33, %64 ], [ %33, %68 ], [ %33, %72 ]
  %89 = phi i1 [ true, %74 ], [ true, %76 ], [ true, %70 ], [ true, %66 ], [ false, %26 ], [ false, %64 ], [ true, %68 ], [ true, %72 ]
  %90 = phi i64 [ %43, %74 ], [ %43, %76 ], [ %43, %70 ], [ %47, %66 ], [ %47, %26 ], [ %47, %64 ], [ %43, %68 ], [ %43, %72 ]
  %91 = phi i64 [ %41, %74 ], [ %41, %76 ], [ %41, %70 ], [ %45, %66 ], [ %45, %26 ], [ %45, %64 ], [ %41, %68 ], [ %41, %72 ]
  %92 = phi i1 [ true, %74 ], [ true, %76 ], [ true, %70 ], [ false, %66 ], [ false, %26 ], [ false, %64 ], [ false, %68 ], [ true, %72 ]
  %93 = phi i64 [ %51, %74 ], [ %51, %76 ], [ %55, %70 ], [ %55, %66 ], [ %55, %26 ], [ %55, %64 ], [ %55, %68 ], [ %51, %72 ]
  %94 = phi i64 [ %49, %74 ], [ %49, %76 ], [ %53, %70 ], [ %53, %66 ], [ %53, %26 ], [ %53, %64 ], [ %53, %68 ], [ %49, %72 ]
  %95 = phi i1 [ true, %74 ], [ true, %76 ], [ false, %70 ], [ false, %66 ], [ false, %26 ], [ false, %64 ], [ false, %68 ], [ false, %72 ]
  %96 = phi i64 [ %59, %74 ], [ 0, %76 ], [ 0, %70 ], [ 0, %66 ], [ 0, %26 ], [ 0, %64 ], [ 0, %68 ], [ 0, %72 ]
  %97 = phi i64 [ %57, %74 ], [ 1, %76 ], [ 1, %70 ], [ 1, %66 ], [ 1, %26 ], [ 1, %64 ], [ 1, %68 ], [ 1, %72 ]
  %98 = load i64, ptr %17, align 8
  store i64 %98, ptr %16, align 8
  %99 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store i32 %62, ptr %99, align 8, !tbaa !3
  %100 = getelementptr inbounds nuw i8, ptr %16, i64 20
  %101 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %102 = getelementptr inbounds nuw i8, ptr %16, i64 40
  store i64 %88, ptr %102, align 8
  %103 = getelementptr inbounds nuw i8, ptr %16, i64 48
  store i64 %87, ptr %103, align 8
  %104 = getelementptr inbounds nuw i8, ptr %16, i64 64
  store i64 %85, ptr %104, align 8
  %105 = getelementptr inbounds nuw i8, ptr %16, i64 72
  store i64 %86, ptr %105, align 8
  %106 = getelementptr inbounds nuw i8, ptr %16, i64 88
  store i64 %91, ptr %106, align 8
  %107 = getelementptr inbounds nuw i8, ptr %16, i64 96
  store i64 %90, ptr %107, align 8
  %108 = getelementptr inbounds nuw i8, ptr %16, i64 112
  store i64 %82, ptr %108, align 8
  %109 = getelementptr inbounds nuw i8, ptr %16, i64 120
  store i64 %83, ptr %109, align 8
  %110 = getelementptr inbounds nuw i8, ptr %16, i64 136
  store i64 %94, ptr %110, align 8
  %111 = getelementptr inbounds nuw i8, ptr %16, i64 144
  store i64 %93, ptr %111, align 8
  %112 = getelementptr inbounds nuw i8, ptr %16, i64 160
  store i64 %79, ptr %112, align 8
  %113 = getelementptr inbounds nuw i8, ptr %16, i64 168
  store i64 %80, ptr %113, align 8
  %114 = getelementptr inbounds nuw i8, ptr %16, i64 184
  store i64 %97, ptr %114, align 8
  %115 = getelementptr inbounds nuw i8, ptr %16, i64 192
  store i64 %96, ptr %115, align 8, !tbaa !7
  %116 = sext i32 %3 to i64
  %117 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store i64 %116, ptr %117, align 8, !tbaa !21
  %118 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store ptr null, ptr %118, align 8, !tbaa !41
  %119 = call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %3, i1 true)
  %120 = add nuw nsw i32 %119, 7
  store i32 %120, ptr %100, align 4, !tbaa !26
  store i64 1, ptr %101, align 8, !tbaa !42
  %121 = getelementptr inbounds nuw i8, ptr %16, i64 56
  store i64 1, ptr %121, align 8, !tbaa !42
  %122 = getelementptr inbounds nuw i8, ptr %16, i64 80
  store i64 1, ptr %122, align 8, !tbaa !42
  %123 = getelementptr inbounds nuw i8, ptr %16, i64 104
  store i64 1, ptr %123, align 8, !tbaa !42
  %124 = getelementptr inbounds nuw i8, ptr %16, i64 128
  store i64 1, ptr %124, align 8, !tbaa !42
  %125 = getelementptr inbounds nuw i8, ptr %16, i64 152
  store i64 1, ptr %125, align 8, !tbaa !42
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 176
  store i64 1, ptr %126, align 8, !tbaa !42
  call void @xad_fortran_allocate(ptr noundef nonnull %16)
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %16)
  %127 = call i64 @xad_fortran_count(ptr noundef nonnull %16)
  %128 = icmp sgt i64 %127, 0
  br i1 %128, label %129, label %290

129:
  %130 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %132 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %133 = icmp eq ptr %7, null
  %134 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %135 = getelementptr inbounds nuw i8, ptr %7, i64 21
  %136 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %137 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %138 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %139 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %140 = getelementptr inbounds nuw i8, ptr %18, i64 20
  %141 = getelementptr inbounds nuw i8, ptr %18, i64 21
  %142 = getelementptr inbounds nuw i8, ptr %18, i64 22
  %143 = getelementptr inbounds nuw i8, ptr %18, i64 23
  %144 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %145 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %146 = getelementptr inbounds nuw i8, ptr %18, i64 40
  %147 = getelementptr inbounds nuw i8, ptr %14, i64 32
  %148 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %149 = select i1 %133, ptr null, ptr %18
  %150 = getelementptr inbounds nuw i8, ptr %11, i64 8
  %151 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %152 = getelementptr inbounds nuw i8, ptr %11, i64 20
  %153 = getelementptr inbounds nuw i8, ptr %11, i64 21
  %154 = getelementptr inbounds nuw i8, ptr %11, i64 22
  %155 = getelementptr inbounds nuw i8, ptr %11, i64 23
  %156 = getelementptr inbounds nuw i8, ptr %11, i64 24
  %157 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %158 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %159 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %160 = getelementptr inbounds nuw i8, ptr %10, i64 16
  %161 = getelementptr inbounds nuw i8, ptr %10, i64 20
  %162 = getelementptr inbounds nuw i8, ptr %10, i64 21
  %163 = getelementptr inbounds nuw i8, ptr %10, i64 22
  %164 = getelementptr inbounds nuw i8, ptr %10, i64 23
  %165 = call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %3)
  %166 = icmp eq i32 %165, 1
  %167 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %168 = getelementptr inbounds nuw i8, ptr %12, i64 20
  %169 = getelementptr inbounds nuw i8, ptr %12, i64 40
  %170 = getelementptr inbounds nuw i8, ptr %12, i64 48
  %171 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %172 = getelementptr inbounds nuw i8, ptr %12, i64 64
  %173 = getelementptr inbounds nuw i8, ptr %12, i64 72
  %174 = getelementptr inbounds nuw i8, ptr %12, i64 80
  %175 = getelementptr inbounds nuw i8, ptr %12, i64 88
  %176 = getelementptr inbounds nuw i8, ptr %12, i64 96
  %177 = getelementptr inbounds nuw i8, ptr %12, i64 104
  %178 = getelementptr inbounds nuw i8, ptr %12, i64 112
  %179 = getelementptr inbounds nuw i8, ptr %12, i64 120
  %180 = getelementptr inbounds nuw i8, ptr %12, i64 128
  %181 = getelementptr inbounds nuw i8, ptr %12, i64 136
  %182 = getelementptr inbounds nuw i8, ptr %12, i64 144
  %183 = getelementptr inbounds nuw i8, ptr %12, i64 152
  %184 = getelementptr inbounds nuw i8, ptr %12, i64 160
  %185 = getelementptr inbounds nuw i8, ptr %12, i64 168
  %186 = getelementptr inbounds nuw i8, ptr %12, i64 176
  %187 = getelementptr inbounds nuw i8, ptr %12, i64 184
  %188 = getelementptr inbounds nuw i8, ptr %12, i64 192
  %189 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %190 = getelementptr inbounds nuw i8, ptr %13, i64 20
  %191 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %192 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %193 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %194 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %195 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %196 = getelementptr inbounds nuw i8, ptr %13, i64 72
  %197 = getelementptr inbounds nuw i8, ptr %13, i64 80
  %198 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %199 = getelementptr inbounds nuw i8, ptr %13, i64 96
  %200 = getelementptr inbounds nuw i8, ptr %13, i64 104
  %201 = getelementptr inbounds nuw i8, ptr %13, i64 112
  %202 = getelementptr inbounds nuw i8, ptr %13, i64 120
  %203 = getelementptr inbounds nuw i8, ptr %13, i64 128
  %204 = getelementptr inbounds nuw i8, ptr %13, i64 136
  %205 = getelementptr inbounds nuw i8, ptr %13, i64 144
  %206 = getelementptr inbounds nuw i8, ptr %13, i64 152
  %207 = getelementptr inbounds nuw i8, ptr %13, i64 160
  %208 = getelementptr inbounds nuw i8, ptr %13, i64 168
  %209 = getelementptr inbounds nuw i8, ptr %13, i64 176
  %210 = getelementptr inbounds nuw i8, ptr %13, i64 184
  %211 = getelementptr inbounds nuw i8, ptr %13, i64 192
  %212 = icmp ne i32 %4, 1
  %213 = getelementptr inbounds nuw i8, ptr %12, i64 40
  %214 = getelementptr inbounds nuw i8, ptr %12, i64 48
  %215 = icmp ne i32 %4, 2
  %216 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %217 = getelementptr inbounds nuw i8, ptr %12, i64 64
  %218 = getelementptr inbounds nuw i8, ptr %12, i64 72
  %219 = icmp ne i32 %4, 3
  %220 = getelementptr inbounds nuw i8, ptr %12, i64 80
  %221 = getelementptr inbounds nuw i8, ptr %12, i64 88
  %222 = getelementptr inbounds nuw i8, ptr %12, i64 96
  %223 = icmp ne i32 %4, 4
  %224 = getelementptr inbounds nuw i8, ptr %12, i64 104
  %225 = getelementptr inbounds nuw i8, ptr %12, i64 112
  %226 = getelementptr inbounds nuw i8, ptr %12, i64 120
  %227 = icmp ne i32 %4, 5
  %228 = getelementptr inbounds nuw i8, ptr %12, i64 128
  %229 = getelementptr inbounds nuw i8, ptr %12, i64 136
  %230 = getelementptr inbounds nuw i8, ptr %12, i64 144
  %231 = icmp ne i32 %4, 6
  %232 = getelementptr inbounds nuw i8, ptr %12, i64 152
  %233 = getelementptr inbounds nuw i8, ptr %12, i64 160
  %234 = getelementptr inbounds nuw i8, ptr %12, i64 168
  %235 = icmp ne i32 %4, 7
  %236 = getelementptr inbounds nuw i8, ptr %12, i64 176
  %237 = getelementptr inbounds nuw i8, ptr %12, i64 184
  %238 = getelementptr inbounds nuw i8, ptr %12, i64 192
  %239 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %240 = getelementptr inbounds nuw i8, ptr %14, i64 20
  %241 = getelementptr inbounds nuw i8, ptr %14, i64 40
  %242 = getelementptr inbounds nuw i8, ptr %14, i64 48
  %243 = getelementptr inbounds nuw i8, ptr %14, i64 56
  %244 = getelementptr inbounds nuw i8, ptr %14, i64 64
  %245 = getelementptr inbounds nuw i8, ptr %14, i64 72
  %246 = getelementptr inbounds nuw i8, ptr %14, i64 80
  %247 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %248 = getelementptr inbounds nuw i8, ptr %14, i64 96
  %249 = getelementptr inbounds nuw i8, ptr %14, i64 104
  %250 = getelementptr inbounds nuw i8, ptr %14, i64 112
  %251 = getelementptr inbounds nuw i8, ptr %14, i64 120
  %252 = getelementptr inbounds nuw i8, ptr %14, i64 128
  %253 = getelementptr inbounds nuw i8, ptr %14, i64 136
  %254 = getelementptr inbounds nuw i8, ptr %14, i64 144
  %255 = getelementptr inbounds nuw i8, ptr %14, i64 152
  %256 = getelementptr inbounds nuw i8, ptr %14, i64 160
  %257 = getelementptr inbounds nuw i8, ptr %14, i64 168
  %258 = getelementptr inbounds nuw i8, ptr %14, i64 176
  %259 = getelementptr inbounds nuw i8, ptr %14, i64 184
  %260 = getelementptr inbounds nuw i8, ptr %14, i64 192
  %261 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %262 = getelementptr inbounds nuw i8, ptr %15, i64 20
  %263 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %264 = getelementptr inbounds nuw i8, ptr %15, i64 40
  %265 = getelementptr inbounds nuw i8, ptr %15, i64 48
  %266 = getelementptr inbounds nuw i8, ptr %15, i64 56
  %267 = getelementptr inbounds nuw i8, ptr %15, i64 64
  %268 = getelementptr inbounds nuw i8, ptr %15, i64 72
  %269 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %270 = getelementptr inbounds nuw i8, ptr %15, i64 88
  %271 = getelementptr inbounds nuw i8, ptr %15, i64 96
  %272 = getelementptr inbounds nuw i8, ptr %15, i64 104
  %273 = getelementptr inbounds nuw i8, ptr %15, i64 112
  %274 = getelementptr inbounds nuw i8, ptr %15, i64 120
  %275 = getelementptr inbounds nuw i8, ptr %15, i64 128
  %276 = getelementptr inbounds nuw i8, ptr %15, i64 136
  %277 = getelementptr inbounds nuw i8, ptr %15, i64 144
  %278 = getelementptr inbounds nuw i8, ptr %15, i64 152
  %279 = getelementptr inbounds nuw i8, ptr %15, i64 160
  %280 = getelementptr inbounds nuw i8, ptr %15, i64 168
  %281 = getelementptr inbounds nuw i8, ptr %15, i64 176
  %282 = getelementptr inbounds nuw i8, ptr %15, i64 184
  %283 = getelementptr inbounds nuw i8, ptr %15, i64 192
  %284 = getelementptr inbounds nuw i8, ptr %14, i64 56
  %285 = getelementptr inbounds nuw i8, ptr %14, i64 80
  %286 = getelementptr inbounds nuw i8, ptr %14, i64 104
  %287 = getelementptr inbounds nuw i8, ptr %14, i64 128
  %288 = getelementptr inbounds nuw i8, ptr %14, i64 152
  %289 = getelementptr inbounds nuw i8, ptr %14, i64 176
  br label %291

290:
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #10
  ret void

291:
  %292 = phi i64 [ 0, %129 ], [ %555, %554 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #10, !noalias !43
  %293 = load i8, ptr %21, align 4, !tbaa !7, !noalias !46
  %294 = zext i8 %293 to i32
  %295 = load i8, ptr %27, align 1, !tbaa !7, !noalias !46
  %296 = zext i8 %295 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %12, ptr noundef nonnull %1, i32 noundef %294, i32 noundef %296), !noalias !43
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #10, !noalias !43
  %297 = load i32, ptr %167, align 8, !noalias !43
  %298 = load i64, ptr %132, align 8, !noalias !43
  %299 = load i64, ptr %169, align 8, !noalias !43
  %300 = load i64, ptr %170, align 8, !noalias !43
  %301 = load i64, ptr %171, align 8, !noalias !43
  %302 = load i64, ptr %172, align 8, !noalias !43
  %303 = load i64, ptr %173, align 8, !noalias !43
  %304 = load i64, ptr %174, align 8, !noalias !43
  %305 = load i64, ptr %175, align 8, !noalias !43
  %306 = load i64, ptr %176, align 8, !noalias !43
  %307 = load i64, ptr %177, align 8, !noalias !43
  %308 = load i64, ptr %178, align 8, !noalias !43
  %309 = load i64, ptr %179, align 8, !noalias !43
  %310 = load i64, ptr %180, align 8, !noalias !43
  %311 = load i64, ptr %181, align 8, !noalias !43
  %312 = load i64, ptr %182, align 8, !noalias !43
  %313 = load i64, ptr %183, align 8, !noalias !43
  %314 = load i64, ptr %184, align 8, !noalias !43
  %315 = load i64, ptr %185, align 8, !noalias !43
  %316 = load i64, ptr %186, align 8, !noalias !43
  %317 = load i64, ptr %187, align 8, !noalias !43
  %318 = load i64, ptr %188, align 8, !noalias !43
  %319 = icmp sgt i32 %297, 0
  %320 = sext i1 %319 to i32
  %321 = add i32 %297, %320
  %322 = select i1 %63, i64 %303, i64 %300
  %323 = select i1 %63, i64 %302, i64 %299
  %324 = select i1 %63, i64 %301, i64 %298
  %325 = select i1 %89, i64 %303, i64 %306
  %326 = select i1 %89, i64 %302, i64 %305
  %327 = select i1 %89, i64 %301, i64 %304
  %328 = select i1 %84, i64 %306, i64 %309
  %329 = select i1 %84, i64 %305, i64 %308
  %330 = select i1 %84, i64 %304, i64 %307
  %331 = select i1 %92, i64 %309, i64 %312
  %332 = select i1 %92, i64 %308, i64 %311
  %333 = select i1 %92, i64 %307, i64 %310
  %334 = select i1 %81, i64 %312, i64 %315
  %335 = select i1 %81, i64 %311, i64 %314
  %336 = select i1 %81, i64 %310, i64 %313
  %337 = select i1 %95, i64 %315, i64 %318
  %338 = select i1 %95, i64 %314, i64 %317
  %339 = select i1 %95, i64 %313, i64 %316
  %340 = select i1 %78, i64 %318, i64 0
  %341 = select i1 %78, i64 %317, i64 1
  %342 = select i1 %78, i64 %316, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %13, ptr noundef nonnull align 8 dereferenceable(16) %12, i64 16, i1 false)
  store i32 %321, ptr %189, align 8, !tbaa !3, !noalias !43
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %190, ptr noundef nonnull align 4 dereferenceable(12) %168, i64 12, i1 false)
  store i64 %324, ptr %191, align 8, !noalias !43
  store i64 %323, ptr %192, align 8, !noalias !43
  store i64 %322, ptr %193, align 8, !noalias !43
  store i64 %327, ptr %194, align 8, !noalias !43
  store i64 %326, ptr %195, align 8, !noalias !43
  store i64 %325, ptr %196, align 8, !noalias !43
  store i64 %330, ptr %197, align 8, !noalias !43
  store i64 %329, ptr %198, align 8, !noalias !43
  store i64 %328, ptr %199, align 8, !noalias !43
  store i64 %333, ptr %200, align 8, !noalias !43
  store i64 %332, ptr %201, align 8, !noalias !43
  store i64 %331, ptr %202, align 8, !noalias !43
  store i64 %336, ptr %203, align 8, !noalias !43
  store i64 %335, ptr %204, align 8, !noalias !43
  store i64 %334, ptr %205, align 8, !noalias !43
  store i64 %339, ptr %206, align 8, !noalias !43
  store i64 %338, ptr %207, align 8, !noalias !43
  store i64 %337, ptr %208, align 8, !noalias !43
  store i64 %342, ptr %209, align 8, !noalias !43
  store i64 %341, ptr %210, align 8, !noalias !43
  store i64 %340, ptr %211, align 8, !tbaa !7, !noalias !43
  %343 = call ptr @xad_fortran_element(ptr noundef nonnull %13, i64 noundef %292), !noalias !43
  %344 = load i64, ptr %130, align 8, !tbaa !27, !noalias !43
  %345 = load i32, ptr %131, align 8, !tbaa !3, !noalias !43
  %346 = load i8, ptr %21, align 4, !tbaa !7, !noalias !43
  %347 = load i8, ptr %27, align 1, !tbaa !7, !noalias !43
  %348 = icmp eq i8 %346, 0
  %349 = select i1 %212, i1 true, i1 %348
  br i1 %349, label %354, label %350

350:
  %351 = load i64, ptr %132, align 8, !tbaa !27
  %352 = load i64, ptr %213, align 8, !tbaa !27
  %353 = load i64, ptr %214, align 8, !tbaa !27
  br label %390

354:
  %355 = select i1 %215, i1 true, i1 %348
  br i1 %355, label %360, label %356

356:
  %357 = load i64, ptr %216, align 8, !tbaa !27
  %358 = load i64, ptr %217, align 8, !tbaa !27
  %359 = load i64, ptr %218, align 8, !tbaa !27
  br label %390

360:
  %361 = select i1 %219, i1 true, i1 %348
  br i1 %361, label %366, label %362

362:
  %363 = load i64, ptr %220, align 8, !tbaa !27
  %364 = load i64, ptr %221, align 8, !tbaa !27
  %365 = load i64, ptr %222, align 8, !tbaa !27
  br label %390

366:
  %367 = select i1 %223, i1 true, i1 %348
  br i1 %367, label %372, label %368

368:
  %369 = load i64, ptr %224, align 8, !tbaa !27
  %370 = load i64, ptr %225, align 8, !tbaa !27
  %371 = load i64, ptr %226, align 8, !tbaa !27
  br label %390

372:
  %373 = select i1 %227, i1 true, i1 %348
  br i1 %373, label %378, label %374

374:
  %375 = load i64, ptr %228, align 8, !tbaa !27
  %376 = load i64, ptr %229, align 8, !tbaa !27
  %377 = load i64, ptr %230, align 8, !tbaa !27
  br label %390

378:
  %379 = select i1 %231, i1 true, i1 %348
  br i1 %379, label %384, label %380

380:
  %381 = load i64, ptr %232, align 8, !tbaa !27
  %382 = load i64, ptr %233, align 8, !tbaa !27
  %383 = load i64, ptr %234, align 8, !tbaa !27
  br label %390

384:
  %385 = select i1 %235, i1 true, i1 %348
  br i1 %385, label %390, label %386

386:
  %387 = load i64, ptr %236, align 8, !tbaa !27
  %388 = load i64, ptr %237, align 8, !tbaa !27
  %389 = load i64, ptr %238, align 8, !tbaa !27
  br label %390

390:
  %391 = phi i1 [ %235, %384 ], [ %235, %386 ], [ true, %374 ], [ true, %362 ], [ true, %350 ], [ true, %356 ], [ true, %368 ], [ true, %380 ]
  %392 = phi i1 [ %227, %384 ], [ %227, %386 ], [ %227, %374 ], [ true, %362 ], [ true, %350 ], [ true, %356 ], [ true, %368 ], [ %227, %380 ]
  %393 = phi i1 [ %219, %384 ], [ %219, %386 ], [ %219, %374 ], [ %219, %362 ], [ true, %350 ], [ true, %356 ], [ %219, %368 ], [ %219, %380 ]
  %394 = phi i1 [ %215, %384 ], [ %215, %386 ], [ %215, %374 ], [ %215, %362 ], [ true, %350 ], [ %215, %356 ], [ %215, %368 ], [ %215, %380 ]
  %395 = phi i1 [ %223, %384 ], [ %223, %386 ], [ %223, %374 ], [ true, %362 ], [ true, %350 ], [ true, %356 ], [ %223, %368 ], [ %223, %380 ]
  %396 = phi i1 [ %231, %384 ], [ %231, %386 ], [ true, %374 ], [ true, %362 ], [ true, %350 ], [ true, %356 ], [ true, %368 ], [ %231, %380 ]
  %397 = phi i64 [ 1, %384 ], [ %387, %386 ], [ %375, %374 ], [ %363, %362 ], [ %351, %350 ], [ %357, %356 ], [ %369, %368 ], [ %381, %380 ]
  %398 = phi i64 [ 1, %384 ], [ %388, %386 ], [ %376, %374 ], [ %364, %362 ], [ %352, %350 ], [ %358, %356 ], [ %370, %368 ], [ %382, %380 ]
  %399 = phi i64 [ 0, %384 ], [ %389, %386 ], [ %377, %374 ], [ %365, %362 ], [ %353, %350 ], [ %359, %356 ], [ %371, %368 ], [ %383, %380 ]
  %400 = icmp ne i8 %346, 0
  %401 = zext i1 %400 to i8
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #10, !noalias !43
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #10, !noalias !43
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #10
  br i1 %133, label %483, label %402

402:
  call void @llvm.experimental.noalias.scope.decl(metadata !49)
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #10, !noalias !49
  %403 = load i8, ptr %134, align 4, !tbaa !7, !noalias !52
  %404 = zext i8 %403 to i32
  %405 = load i8, ptr %135, align 1, !tbaa !7, !noalias !52
  %406 = zext i8 %405 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %14, ptr noundef nonnull %7, i32 noundef %404, i32 noundef %406), !noalias !49
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #10, !noalias !49
  %407 = load i32, ptr %239, align 8, !noalias !49
  %408 = load i64, ptr %147, align 8, !noalias !49
  %409 = load i64, ptr %241, align 8, !noalias !49
  %410 = load i64, ptr %242, align 8, !noalias !49
  %411 = load i64, ptr %243, align 8, !noalias !49
  %412 = load i64, ptr %244, align 8, !noalias !49
  %413 = load i64, ptr %245, align 8, !noalias !49
  %414 = load i64, ptr %246, align 8, !noalias !49
  %415 = load i64, ptr %247, align 8, !noalias !49
  %416 = load i64, ptr %248, align 8, !noalias !49
  %417 = load i64, ptr %249, align 8, !noalias !49
  %418 = load i64, ptr %250, align 8, !noalias !49
  %419 = load i64, ptr %251, align 8, !noalias !49
  %420 = load i64, ptr %252, align 8, !noalias !49
  %421 = load i64, ptr %253, align 8, !noalias !49
  %422 = load i64, ptr %254, align 8, !noalias !49
  %423 = load i64, ptr %255, align 8, !noalias !49
  %424 = load i64, ptr %256, align 8, !noalias !49
  %425 = load i64, ptr %257, align 8, !noalias !49
  %426 = load i64, ptr %258, align 8, !noalias !49
  %427 = load i64, ptr %259, align 8, !noalias !49
  %428 = load i64, ptr %260, align 8, !noalias !49
  %429 = icmp sgt i32 %407, 0
  %430 = sext i1 %429 to i32
  %431 = add i32 %407, %430
  %432 = select i1 %63, i64 %413, i64 %410
  %433 = select i1 %63, i64 %412, i64 %409
  %434 = select i1 %63, i64 %411, i64 %408
  %435 = select i1 %89, i64 %413, i64 %416
  %436 = select i1 %89, i64 %412, i64 %415
  %437 = select i1 %89, i64 %411, i64 %414
  %438 = select i1 %84, i64 %416, i64 %419
  %439 = select i1 %84, i64 %415, i64 %418
  %440 = select i1 %84, i64 %414, i64 %417
  %441 = select i1 %92, i64 %419, i64 %422
  %442 = select i1 %92, i64 %418, i64 %421
  %443 = select i1 %92, i64 %417, i64 %420
  %444 = select i1 %81, i64 %422, i64 %425
  %445 = select i1 %81, i64 %421, i64 %424
  %446 = select i1 %81, i64 %420, i64 %423
  %447 = select i1 %95, i64 %425, i64 %428
  %448 = select i1 %95, i64 %424, i64 %427
  %449 = select i1 %95, i64 %423, i64 %426
  %450 = select i1 %78, i64 %428, i64 0
  %451 = select i1 %78, i64 %427, i64 1
  %452 = select i1 %78, i64 %426, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %15, ptr noundef nonnull align 8 dereferenceable(16) %14, i64 16, i1 false)
  store i32 %431, ptr %261, align 8, !tbaa !3, !noalias !49
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %262, ptr noundef nonnull align 4 dereferenceable(12) %240, i64 12, i1 false)
  store i64 %434, ptr %263, align 8, !noalias !49
  store i64 %433, ptr %264, align 8, !noalias !49
  store i64 %432, ptr %265, align 8, !noalias !49
  store i64 %437, ptr %266, align 8, !noalias !49
  store i64 %436, ptr %267, align 8, !noalias !49
  store i64 %435, ptr %268, align 8, !noalias !49
  store i64 %440, ptr %269, align 8, !noalias !49
  store i64 %439, ptr %270, align 8, !noalias !49
  store i64 %438, ptr %271, align 8, !noalias !49
  store i64 %443, ptr %272, align 8, !noalias !49
  store i64 %442, ptr %273, align 8, !noalias !49
  store i64 %441, ptr %274, align 8, !noalias !49
  store i64 %446, ptr %275, align 8, !noalias !49
  store i64 %445, ptr %276, align 8, !noalias !49
  store i64 %444, ptr %277, align 8, !noalias !49
  store i64 %449, ptr %278, align 8, !noalias !49
  store i64 %448, ptr %279, align 8, !noalias !49
  store i64 %447, ptr %280, align 8, !noalias !49
  store i64 %452, ptr %281, align 8, !noalias !49
  store i64 %451, ptr %282, align 8, !noalias !49
  store i64 %450, ptr %283, align 8, !tbaa !7, !noalias !49
  %453 = call ptr @xad_fortran_element(ptr noundef nonnull %15, i64 noundef %292), !noalias !49
  store ptr %453, ptr %18, align 8, !tbaa !55, !alias.scope !49
  %454 = load i64, ptr %137, align 8, !tbaa !27, !noalias !49
  store i64 %454, ptr %136, align 8, !tbaa !57, !alias.scope !49
  %455 = load i32, ptr %139, align 8, !tbaa !3, !noalias !49
  store i32 %455, ptr %138, align 8, !tbaa !58, !alias.scope !49
  %456 = load i8, ptr %134, align 4, !tbaa !7, !noalias !49
  %457 = icmp ne i8 %456, 0
  %458 = zext i1 %457 to i8
  store i8 %458, ptr %140, align 4, !tbaa !59, !alias.scope !49
  %459 = load i8, ptr %135, align 1, !tbaa !7, !noalias !49
  store i8 %459, ptr %141, align 1, !tbaa !60, !alias.scope !49
  store i8 0, ptr %142, align 2, !tbaa !61, !alias.scope !49
  store i8 0, ptr %143, align 1, !tbaa !62, !alias.scope !49
  store i64 1, ptr %144, align 8, !tbaa !42, !alias.scope !49
  store i64 1, ptr %145, align 8, !tbaa !32, !alias.scope !49
  store i64 0, ptr %146, align 8, !tbaa !63, !alias.scope !49
  %460 = icmp eq i8 %456, 0
  %461 = select i1 %212, i1 true, i1 %460
  br i1 %461, label %463, label %462

462:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %147, i64 24, i1 false), !tbaa.struct !64
  br label %463

463:
  %464 = select i1 %394, i1 true, i1 %460
  br i1 %464, label %466, label %465

465:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %284, i64 24, i1 false), !tbaa.struct !64
  br label %466

466:
  %467 = select i1 %393, i1 true, i1 %460
  br i1 %467, label %469, label %468

468:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %285, i64 24, i1 false), !tbaa.struct !64
  br label %469

469:
  %470 = select i1 %395, i1 true, i1 %460
  br i1 %470, label %472, label %471

471:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %286, i64 24, i1 false), !tbaa.struct !64
  br label %472

472:
  %473 = select i1 %392, i1 true, i1 %460
  br i1 %473, label %475, label %474

474:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %287, i64 24, i1 false), !tbaa.struct !64
  br label %475

475:
  %476 = select i1 %396, i1 true, i1 %460
  br i1 %476, label %478, label %477

477:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %288, i64 24, i1 false), !tbaa.struct !64
  br label %478

478:
  %479 = select i1 %391, i1 true, i1 %460
  br i1 %479, label %481, label %480

480:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %289, i64 24, i1 false), !tbaa.struct !64
  br label %481

481:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #10, !noalias !49
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #10, !noalias !49
  %482 = load i8, ptr %27, align 1, !tbaa !7
  br label %484

483:
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(48) %18, i8 0, i64 48, i1 false)
  br label %484

484:
  %485 = phi ptr [ null, %483 ], [ %453, %481 ]
  %486 = phi i8 [ %347, %483 ], [ %482, %481 ]
  %487 = add i8 %486, -27
  %488 = icmp ult i8 %487, 2
  br i1 %488, label %489, label %533

489:
  %490 = load i8, ptr %148, align 1, !tbaa !7
  %491 = add i8 %490, -27
  %492 = icmp ult i8 %491, 2
  br i1 %492, label %493, label %533

493:
  %494 = load ptr, ptr %2, align 8, !tbaa !14
  %495 = icmp eq i8 %490, 27
  br i1 %495, label %496, label %499

496:
  %497 = load float, ptr %494, align 4, !tbaa !17
  %498 = fpext float %497 to double
  br label %501

499:
  %500 = load double, ptr %494, align 8, !tbaa !19
  br label %501

501:
  %502 = phi double [ %498, %496 ], [ %500, %499 ]
  %503 = icmp sgt i64 %398, 0
  br i1 %503, label %504, label %536

504:
  %505 = load i64, ptr %146, align 8
  %506 = icmp eq i8 %347, 27
  br label %507

507:
  %508 = phi i64 [ 0, %504 ], [ %531, %530 ]
  %509 = xor i64 %508, -1
  %510 = add nsw i64 %398, %509
  %511 = select i1 %8, i64 %510, i64 %508
  br i1 %133, label %517, label %512

512:
  %513 = mul nsw i64 %505, %511
  %514 = getelementptr inbounds i8, ptr %485, i64 %513
  %515 = load i8, ptr %514, align 1, !tbaa !7
  %516 = icmp eq i8 %515, 0
  br i1 %516, label %530, label %517

517:
  %518 = mul nsw i64 %511, %399
  %519 = getelementptr inbounds i8, ptr %343, i64 %518
  br i1 %506, label %520, label %523

520:
  %521 = load float, ptr %519, align 4, !tbaa !17
  %522 = fpext float %521 to double
  br label %525

523:
  %524 = load double, ptr %519, align 8, !tbaa !19
  br label %525

525:
  %526 = phi double [ %522, %520 ], [ %524, %523 ]
  %527 = fcmp oeq double %526, %502
  br i1 %527, label %528, label %530

528:
  %529 = add nsw i64 %511, 1
  br label %536

530:
  %531 = add nuw nsw i64 %508, 1
  %532 = icmp eq i64 %531, %398
  br i1 %532, label %536, label %507, !llvm.loop !65

533:
  call void @llvm.lifetime.start.p0(ptr nonnull %11)
  store ptr %343, ptr %11, align 8
  store i64 %344, ptr %150, align 8
  store i32 %345, ptr %151, align 8
  store i8 %401, ptr %152, align 4
  store i8 %347, ptr %153, align 1
  store i8 0, ptr %154, align 2
  store i8 0, ptr %155, align 1
  store i64 %397, ptr %156, align 8
  store i64 %398, ptr %157, align 8
  store i64 %399, ptr %158, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #10
  store ptr null, ptr %10, align 8, !tbaa !55
  store i64 8, ptr %159, align 8, !tbaa !57
  store i32 %345, ptr %160, align 8, !tbaa !58
  store i8 1, ptr %161, align 4, !tbaa !59
  store i8 10, ptr %162, align 1, !tbaa !60
  store i8 2, ptr %163, align 2, !tbaa !61
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(25) %164, i8 0, i64 25, i1 false)
  call void @"\01_FortranAFindloc"(ptr noundef nonnull %10, ptr noundef nonnull align 8 %11, ptr noundef %2, i32 noundef 8, ptr noundef %5, i32 noundef %6, ptr noundef %149, i1 noundef zeroext %8)
  %534 = load ptr, ptr %10, align 8, !tbaa !55
  %535 = load i64, ptr %534, align 8, !tbaa !27
  call void @free(ptr noundef %534) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #10
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %536

536:
  %537 = phi i64 [ %535, %533 ], [ %529, %528 ], [ 0, %501 ], [ 0, %530 ]
  %538 = load ptr, ptr %16, align 8, !tbaa !31
  br i1 %166, label %539, label %551

539:
  switch i32 %119, label %551 [
    i32 0, label %540
    i32 1, label %543
    i32 2, label %546
    i32 3, label %549
  ]

540:
  %541 = trunc i64 %537 to i8
  %542 = getelementptr inbounds nuw i8, ptr %538, i64 %292
  store i8 %541, ptr %542, align 1, !tbaa !7
  br label %554

543:
  %544 = trunc i64 %537 to i16
  %545 = getelementptr inbounds nuw i16, ptr %538, i64 %292
  store i16 %544, ptr %545, align 2, !tbaa !34
  br label %554

546:
  %547 = trunc i64 %537 to i32
  %548 = getelementptr inbounds nuw i32, ptr %538, i64 %292
  store i32 %547, ptr %548, align 4, !tbaa !3
  br label %554

549:
  %550 = getelementptr inbounds nuw i64, ptr %538, i64 %292
  store i64 %537, ptr %550, align 8, !tbaa !27
  br label %554

551:
  %552 = sext i64 %537 to i128
  %553 = getelementptr inbounds nuw i128, ptr %538, i64 %292
  store i128 %552, ptr %553, align 16, !tbaa !36
  br label %554

554:
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #10
  %555 = add nuw nsw i64 %292, 1
  %556 = icmp eq i64 %555, %127
  br i1 %556, label %290, label %291, !llvm.loop !66
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

declare void @xad_fortran_view_as(ptr dead_on_unwind writable sret(%struct.Array) align 8, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

declare i32 @llvm.ctpop.i32(i32) #8

declare void @llvm.experimental.noalias.scope.decl(metadata) #9

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { nounwind }
attributes #11 = { noreturn }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{!9}
!9 = distinct !{!9, !10, !"view: argument 0"}
!10 = distinct !{!10, !"view"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"view: argument 0"}
!13 = distinct !{!13, !"view"}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 omnipotent char", !16, i64 0}
!16 = !{!"any pointer", !5, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"float", !5, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"double", !5, i64 0}
!21 = !{!22, !23, i64 8}
!22 = !{!"", !15, i64 0, !23, i64 8, !4, i64 16, !4, i64 20, !24, i64 24, !5, i64 32}
!23 = !{!"long", !5, i64 0}
!24 = !{!"p1 _ZTS4Type", !16, i64 0}
!25 = !{!22, !4, i64 16}
!26 = !{!22, !4, i64 20}
!27 = !{!23, !23, i64 0}
!28 = distinct !{!28, !29, !30}
!29 = !{!"llvm.loop.mustprogress"}
!30 = !{!"llvm.loop.unroll.disable"}
!31 = !{!22, !15, i64 0}
!32 = !{!33, !23, i64 8}
!33 = !{!"", !23, i64 0, !23, i64 8, !23, i64 16}
!34 = !{!35, !35, i64 0}
!35 = !{!"short", !5, i64 0}
!36 = !{!37, !37, i64 0}
!37 = !{!"__int128", !5, i64 0}
!38 = !{!39}
!39 = distinct !{!39, !40, !"view: argument 0"}
!40 = distinct !{!40, !"view"}
!41 = !{!22, !24, i64 24}
!42 = !{!33, !23, i64 0}
!43 = !{!44}
!44 = distinct !{!44, !45, !"line_of: argument 0"}
!45 = distinct !{!45, !"line_of"}
!46 = !{!47, !44}
!47 = distinct !{!47, !48, !"view: argument 0"}
!48 = distinct !{!48, !"view"}
!49 = !{!50}
!50 = distinct !{!50, !51, !"line_of: argument 0"}
!51 = distinct !{!51, !"line_of"}
!52 = !{!53, !50}
!53 = distinct !{!53, !54, !"view: argument 0"}
!54 = distinct !{!54, !"view"}
!55 = !{!56, !15, i64 0}
!56 = !{!"", !15, i64 0, !23, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !33, i64 24}
!57 = !{!56, !23, i64 8}
!58 = !{!56, !4, i64 16}
!59 = !{!56, !5, i64 20}
!60 = !{!56, !5, i64 21}
!61 = !{!56, !5, i64 22}
!62 = !{!56, !5, i64 23}
!63 = !{!33, !23, i64 16}
!64 = !{i64 0, i64 8, !27, i64 8, i64 8, !27, i64 16, i64 8, !27}
!65 = distinct !{!65, !29, !30}
!66 = distinct !{!66, !29, !30}
