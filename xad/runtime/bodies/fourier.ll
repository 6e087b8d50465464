; Made by `make bodies` from fourier.c (33ae2ffa90f5d4d8). Do not edit.

%struct.Signal = type { ptr, ptr }
%struct.Stage = type { i64, i64, %struct.Signal, %struct.Signal }
%struct.Complex = type { <8 x double>, <8 x double> }

@plan_for.plans = internal global ptr null, align 8

define linkonce_odr void @xad_fourier(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.Signal, align 8
  %9 = alloca %struct.Signal, align 8
  %10 = alloca %struct.Signal, align 8
  %11 = alloca [2048 x double], align 64
  %12 = icmp ne i64 %5, 0
  %13 = and i64 %3, 1
  %14 = icmp eq i64 %13, 0
  %15 = and i1 %14, %12
  %16 = sdiv i64 %3, 2
  %17 = select i1 %15, i64 %16, i64 %3
  %18 = load atomic i64, ptr @plan_for.plans acquire, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %30, label %20

20:
  %21 = inttoptr i64 %18 to ptr
  br label %22

22:
  %23 = phi ptr [ %28, %27 ], [ %21, %20 ]
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 8
  %25 = load i64, ptr %24, align 8, !tbaa !7
  %26 = icmp eq i64 %25, %17
  br i1 %26, label %41, label %27

27:
  %28 = load ptr, ptr %23, align 8, !tbaa !14
  %29 = icmp eq ptr %28, null
  br i1 %29, label %30, label %22, !llvm.loop !15

30:
  %31 = tail call fastcc ptr @new_plan(i64 noundef %17)
  %32 = ptrtoint ptr %31 to i64
  %33 = load i64, ptr %31, align 8
  %34 = cmpxchg ptr @plan_for.plans, i64 %33, i64 %32 release monotonic, align 8
  %35 = extractvalue { i64, i1 } %34, 1
  br i1 %35, label %41, label %36

36:
  %37 = phi { i64, i1 } [ %39, %36 ], [ %34, %30 ]
  %38 = extractvalue { i64, i1 } %37, 0
  store i64 %38, ptr %31, align 8
  %39 = cmpxchg ptr @plan_for.plans, i64 %38, i64 %32 release monotonic, align 8
  %40 = extractvalue { i64, i1 } %39, 1
  br i1 %40, label %41, label %36, !llvm.loop !18

41:
  %42 = phi ptr [ %31, %30 ], [ %31, %36 ], [ %23, %22 ]
  %43 = select i1 %12, i64 1, i64 2
  %44 = add nsw i64 %16, 1
  %45 = select i1 %12, i64 %44, i64 %3
  %46 = icmp ne i64 %6, 0
  %47 = select i1 %46, i64 %45, i64 %3
  %48 = select i1 %46, i64 %43, i64 2
  %49 = select i1 %46, i64 %3, i64 %45
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #20
  %50 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %51 = load i64, ptr %50, align 8, !tbaa !19
  %52 = add nsw i64 %51, 1
  %53 = mul nsw i64 %52, %4
  %54 = add nsw i64 %53, 71
  %55 = and i64 %54, -8
  %56 = icmp sgt i64 %55, 510
  br i1 %56, label %57, label %63

57:
  %58 = shl i64 %55, 5
  %59 = or disjoint i64 %58, 128
  %60 = tail call noalias ptr @malloc(i64 noundef %59) #21
  %61 = icmp eq ptr %60, null
  br i1 %61, label %62, label %63

62:
  tail call void @abort() #22
  unreachable

63:
  %64 = phi ptr [ null, %41 ], [ %60, %57 ]
  %65 = icmp eq ptr %64, null
  %66 = getelementptr inbounds nuw i8, ptr %64, i64 63
  %67 = tail call align 64 ptr @llvm.ptrmask.p0.i64(ptr nonnull %66, i64 -64)
  %68 = select i1 %65, ptr %11, ptr %67
  %69 = getelementptr inbounds nuw i8, ptr %68, i64 64
  %70 = getelementptr inbounds double, ptr %69, i64 %55
  %71 = shl nsw i64 %55, 4
  %72 = getelementptr inbounds i8, ptr %69, i64 %71
  %73 = mul nsw i64 %55, 24
  %74 = getelementptr inbounds i8, ptr %69, i64 %73
  %75 = icmp sgt i64 %2, 0
  br i1 %75, label %76, label %93

76:
  %77 = xor i1 %12, true
  %78 = or i1 %46, %77
  %79 = zext i1 %78 to i64
  %80 = mul i64 %47, %4
  %81 = and i1 %12, %46
  %82 = xor i1 %81, true
  %83 = zext i1 %82 to i64
  %84 = mul i64 %49, %4
  %85 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %86 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %87 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %88 = icmp eq i64 %4, 1
  %89 = icmp sgt i64 %4, 7
  %90 = icmp sgt i64 %4, 0
  %91 = add nsw i64 %4, -8
  %92 = getelementptr inbounds nuw i8, ptr %9, i64 8
  br label %94

93:
  call void @free(ptr noundef %64) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #20
  ret void

94:
  %95 = phi i64 [ 0, %76 ], [ %303, %302 ]
  %96 = shl nuw i64 %95, %79
  %97 = mul i64 %80, %96
  %98 = getelementptr inbounds double, ptr %0, i64 %97
  %99 = shl nuw i64 %95, %83
  %100 = mul i64 %84, %99
  %101 = getelementptr inbounds double, ptr %1, i64 %100
  br i1 %15, label %131, label %102

102:
  call void @llvm.lifetime.start.p0(ptr nonnull %10)
  store ptr %72, ptr %10, align 8
  store ptr %74, ptr %85, align 8
  br label %107

103:
  %104 = call fastcc { ptr, ptr } @transform(ptr noundef nonnull %42, ptr nonnull %69, ptr nonnull %70, ptr noundef nonnull align 8 %10, i64 noundef %4, i1 noundef zeroext %46)
  %105 = extractvalue { ptr, ptr } %104, 0
  %106 = extractvalue { ptr, ptr } %104, 1
  br label %122

107:
  %108 = phi i1 [ true, %102 ], [ false, %107 ]
  %109 = phi i64 [ 0, %102 ], [ 1, %107 ]
  %110 = select i1 %108, ptr %69, ptr %70
  %111 = icmp samesign ugt i64 %43, %109
  %112 = select i1 %46, i1 true, i1 %111
  %113 = select i1 %112, i64 %80, i64 0
  %114 = mul nuw nsw i64 %113, %109
  %115 = getelementptr inbounds double, ptr %98, i64 %114
  %116 = shl i64 %113, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 64 %110, ptr align 8 %115, i64 %116, i1 false)
  %117 = getelementptr inbounds double, ptr %110, i64 %113
  %118 = load i64, ptr %86, align 8, !tbaa !7
  %119 = mul nsw i64 %118, %4
  %120 = sub nsw i64 %119, %113
  %121 = shl i64 %120, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %117, i8 0, i64 %121, i1 false)
  br i1 %108, label %107, label %103, !llvm.loop !20

122:
  %123 = phi i64 [ 0, %103 ], [ %128, %122 ]
  %124 = mul i64 %84, %123
  %125 = getelementptr inbounds double, ptr %101, i64 %124
  %126 = icmp eq i64 %123, 0
  %127 = select i1 %126, ptr %105, ptr %106
  call fastcc void @add(ptr noundef %125, ptr noundef %127, i64 noundef %84)
  %128 = add nuw nsw i64 %123, 1
  %129 = icmp eq i64 %128, %48
  br i1 %129, label %130, label %122, !llvm.loop !21

130:
  call void @llvm.lifetime.end.p0(ptr nonnull %10)
  br label %302

131:
  br i1 %46, label %132, label %204

132:
  call void @llvm.lifetime.start.p0(ptr nonnull %9)
  store ptr %72, ptr %9, align 8
  store ptr %74, ptr %92, align 8
  %133 = load i64, ptr %86, align 8, !tbaa !7
  %134 = mul nsw i64 %133, %4
  %135 = add nsw i64 %134, %4
  %136 = getelementptr inbounds double, ptr %98, i64 %135
  %137 = select i1 %88, i64 %133, i64 %4
  %138 = icmp slt i64 %137, 8
  br i1 %138, label %139, label %143

139:
  %140 = shl i64 %135, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 64 %72, ptr align 8 %98, i64 %140, i1 false)
  %141 = load ptr, ptr %92, align 8, !tbaa !22
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %141, ptr align 8 %136, i64 %140, i1 false)
  %142 = load ptr, ptr %9, align 8, !tbaa !23
  br label %143

143:
  %144 = phi ptr [ %142, %139 ], [ %98, %132 ]
  %145 = phi ptr [ %141, %139 ], [ %136, %132 ]
  call fastcc void @unpack(ptr noundef nonnull %42, ptr %144, ptr %145, ptr nonnull %69, ptr nonnull %70, i64 noundef %4, double noundef -1.000000e+00)
  br i1 %90, label %146, label %162

146:
  %147 = getelementptr double, ptr %98, i64 %134
  br label %148

148:
  %149 = phi i64 [ 0, %146 ], [ %160, %148 ]
  %150 = getelementptr inbounds nuw double, ptr %98, i64 %149
  %151 = load double, ptr %150, align 8, !tbaa !24
  %152 = getelementptr double, ptr %147, i64 %149
  %153 = load double, ptr %152, align 8, !tbaa !24
  %154 = fadd double %151, %153
  %155 = getelementptr inbounds nuw double, ptr %69, i64 %149
  store double %154, ptr %155, align 8, !tbaa !24
  %156 = load double, ptr %150, align 8, !tbaa !24
  %157 = load double, ptr %152, align 8, !tbaa !24
  %158 = fsub double %156, %157
  %159 = getelementptr inbounds nuw double, ptr %70, i64 %149
  store double %158, ptr %159, align 8, !tbaa !24
  %160 = add nuw nsw i64 %149, 1
  %161 = icmp eq i64 %160, %4
  br i1 %161, label %162, label %148, !llvm.loop !26

162:
  %163 = call fastcc { ptr, ptr } @transform(ptr noundef nonnull %42, ptr nonnull %69, ptr nonnull %70, ptr noundef nonnull align 8 %9, i64 noundef %4, i1 noundef zeroext true)
  %164 = extractvalue { ptr, ptr } %163, 0
  %165 = extractvalue { ptr, ptr } %163, 1
  %166 = load i64, ptr %86, align 8, !tbaa !7
  %167 = icmp sgt i64 %166, 7
  %168 = select i1 %88, i1 %167, i1 false
  br i1 %168, label %172, label %169

169:
  %170 = phi i64 [ 0, %162 ], [ %173, %172 ]
  %171 = icmp slt i64 %170, %166
  br i1 %171, label %190, label %203

172:
  %173 = phi i64 [ %188, %172 ], [ 8, %162 ]
  %174 = phi i64 [ %173, %172 ], [ 0, %162 ]
  %175 = getelementptr inbounds nuw double, ptr %164, i64 %174
  %176 = load <8 x double>, ptr %175, align 8, !tbaa !28, !noalias !29
  %177 = getelementptr inbounds nuw double, ptr %165, i64 %174
  %178 = load <8 x double>, ptr %177, align 8, !tbaa !28, !noalias !29
  %179 = shufflevector <8 x double> %176, <8 x double> %178, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %180 = shl nuw nsw i64 %174, 4
  %181 = getelementptr inbounds nuw i8, ptr %101, i64 %180
  %182 = load <8 x double>, ptr %181, align 8, !tbaa !28
  %183 = fadd <8 x double> %182, %179
  store <8 x double> %183, ptr %181, align 8, !tbaa !28
  %184 = shufflevector <8 x double> %176, <8 x double> %178, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %185 = getelementptr inbounds nuw i8, ptr %181, i64 64
  %186 = load <8 x double>, ptr %185, align 8, !tbaa !28
  %187 = fadd <8 x double> %184, %186
  store <8 x double> %187, ptr %185, align 8, !tbaa !28
  %188 = add nuw nsw i64 %173, 8
  %189 = icmp sgt i64 %188, %166
  br i1 %189, label %169, label %172, !llvm.loop !32

190:
  %191 = phi i64 [ %201, %190 ], [ %170, %169 ]
  %192 = shl nuw nsw i64 %191, 1
  %193 = mul nsw i64 %192, %4
  %194 = getelementptr inbounds double, ptr %101, i64 %193
  %195 = mul nsw i64 %191, %4
  %196 = getelementptr inbounds double, ptr %164, i64 %195
  call fastcc void @add(ptr noundef %194, ptr noundef %196, i64 noundef %4)
  %197 = or disjoint i64 %192, 1
  %198 = mul nsw i64 %197, %4
  %199 = getelementptr inbounds double, ptr %101, i64 %198
  %200 = getelementptr inbounds double, ptr %165, i64 %195
  call fastcc void @add(ptr noundef %199, ptr noundef %200, i64 noundef %4)
  %201 = add nuw i64 %191, 1
  %202 = icmp eq i64 %201, %166
  br i1 %202, label %203, label %190, !llvm.loop !33

203:
  call void @llvm.lifetime.end.p0(ptr nonnull %9)
  br label %302

204:
  call void @llvm.lifetime.start.p0(ptr nonnull %8)
  store ptr %72, ptr %8, align 8
  store ptr %74, ptr %87, align 8
  %205 = load i64, ptr %86, align 8, !tbaa !7
  %206 = mul nsw i64 %205, %4
  %207 = icmp sgt i64 %205, 7
  %208 = select i1 %88, i1 %207, i1 false
  br i1 %208, label %212, label %209

209:
  %210 = phi i64 [ 0, %204 ], [ %213, %212 ]
  %211 = icmp slt i64 %210, %205
  br i1 %211, label %226, label %268

212:
  %213 = phi i64 [ %224, %212 ], [ 8, %204 ]
  %214 = phi i64 [ %213, %212 ], [ 0, %204 ]
  %215 = shl nuw nsw i64 %214, 4
  %216 = getelementptr inbounds nuw i8, ptr %98, i64 %215
  %217 = load <8 x double>, ptr %216, align 8, !tbaa !28
  %218 = getelementptr inbounds nuw i8, ptr %216, i64 64
  %219 = load <8 x double>, ptr %218, align 8, !tbaa !28
  %220 = shufflevector <8 x double> %217, <8 x double> %219, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %221 = shufflevector <8 x double> %217, <8 x double> %219, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %222 = getelementptr inbounds nuw double, ptr %69, i64 %214
  store <8 x double> %220, ptr %222, align 64, !tbaa !28
  %223 = getelementptr inbounds nuw double, ptr %70, i64 %214
  store <8 x double> %221, ptr %223, align 64, !tbaa !28
  %224 = add nuw nsw i64 %213, 8
  %225 = icmp sgt i64 %224, %205
  br i1 %225, label %209, label %212, !llvm.loop !34

226:
  %227 = phi i64 [ %266, %265 ], [ %210, %209 ]
  %228 = shl nuw nsw i64 %227, 1
  %229 = mul nsw i64 %228, %4
  %230 = getelementptr inbounds double, ptr %98, i64 %229
  %231 = or disjoint i64 %228, 1
  %232 = mul nsw i64 %231, %4
  %233 = getelementptr inbounds double, ptr %98, i64 %232
  br i1 %89, label %237, label %234

234:
  br i1 %90, label %235, label %265

235:
  %236 = mul nuw nsw i64 %227, %4
  br label %254

237:
  %238 = mul nuw nsw i64 %227, %4
  br label %239

239:
  %240 = phi i64 [ 0, %237 ], [ %252, %239 ]
  %241 = phi i64 [ 0, %237 ], [ %249, %239 ]
  %242 = add nsw i64 %240, %238
  %243 = getelementptr inbounds double, ptr %230, i64 %240
  %244 = load <8 x double>, ptr %243, align 8, !tbaa !28, !noalias !35
  %245 = getelementptr inbounds double, ptr %233, i64 %240
  %246 = load <8 x double>, ptr %245, align 8, !tbaa !28, !noalias !35
  %247 = getelementptr inbounds double, ptr %69, i64 %242
  store <8 x double> %244, ptr %247, align 8, !tbaa !28
  %248 = getelementptr inbounds double, ptr %70, i64 %242
  store <8 x double> %246, ptr %248, align 8, !tbaa !28
  %249 = add nuw nsw i64 %241, 8
  %250 = add nuw nsw i64 %241, 16
  %251 = icmp sgt i64 %250, %4
  %252 = select i1 %251, i64 %91, i64 %249
  %253 = icmp slt i64 %249, %4
  br i1 %253, label %239, label %265, !llvm.loop !38

254:
  %255 = phi i64 [ 0, %235 ], [ %263, %254 ]
  %256 = getelementptr inbounds nuw double, ptr %230, i64 %255
  %257 = load double, ptr %256, align 8, !tbaa !24
  %258 = add nuw nsw i64 %255, %236
  %259 = getelementptr inbounds nuw double, ptr %69, i64 %258
  store double %257, ptr %259, align 8, !tbaa !24
  %260 = getelementptr inbounds nuw double, ptr %233, i64 %255
  %261 = load double, ptr %260, align 8, !tbaa !24
  %262 = getelementptr inbounds nuw double, ptr %70, i64 %258
  store double %261, ptr %262, align 8, !tbaa !24
  %263 = add nuw nsw i64 %255, 1
  %264 = icmp eq i64 %263, %4
  br i1 %264, label %265, label %254, !llvm.loop !39

265:
  %266 = add nuw nsw i64 %227, 1
  %267 = icmp eq i64 %266, %205
  br i1 %267, label %268, label %226, !llvm.loop !40

268:
  %269 = call fastcc { ptr, ptr } @transform(ptr noundef %42, ptr nonnull %69, ptr nonnull %70, ptr noundef nonnull align 8 %8, i64 noundef %4, i1 noundef zeroext false)
  %270 = extractvalue { ptr, ptr } %269, 0
  %271 = extractvalue { ptr, ptr } %269, 1
  %272 = load ptr, ptr %8, align 8
  %273 = load ptr, ptr %87, align 8
  call fastcc void @unpack(ptr noundef %42, ptr %270, ptr %271, ptr %272, ptr %273, i64 noundef %4, double noundef 1.000000e+00)
  br i1 %90, label %274, label %294

274:
  %275 = getelementptr double, ptr %101, i64 %206
  br label %276

276:
  %277 = phi i64 [ 0, %274 ], [ %292, %276 ]
  %278 = getelementptr inbounds nuw double, ptr %270, i64 %277
  %279 = load double, ptr %278, align 8, !tbaa !24
  %280 = getelementptr inbounds nuw double, ptr %271, i64 %277
  %281 = load double, ptr %280, align 8, !tbaa !24
  %282 = fadd double %279, %281
  %283 = getelementptr inbounds nuw double, ptr %101, i64 %277
  %284 = load double, ptr %283, align 8, !tbaa !24
  %285 = fadd double %284, %282
  store double %285, ptr %283, align 8, !tbaa !24
  %286 = load double, ptr %278, align 8, !tbaa !24
  %287 = load double, ptr %280, align 8, !tbaa !24
  %288 = fsub double %286, %287
  %289 = getelementptr double, ptr %275, i64 %277
  %290 = load double, ptr %289, align 8, !tbaa !24
  %291 = fadd double %290, %288
  store double %291, ptr %289, align 8, !tbaa !24
  %292 = add nuw nsw i64 %277, 1
  %293 = icmp eq i64 %292, %4
  br i1 %293, label %294, label %276, !llvm.loop !41

294:
  %295 = getelementptr inbounds double, ptr %101, i64 %4
  %296 = getelementptr inbounds double, ptr %272, i64 %4
  %297 = sub nsw i64 %206, %4
  call fastcc void @add(ptr noundef %295, ptr noundef %296, i64 noundef %297)
  %298 = getelementptr double, ptr %101, i64 %206
  %299 = getelementptr double, ptr %298, i64 %4
  %300 = getelementptr inbounds double, ptr %299, i64 %4
  %301 = getelementptr inbounds double, ptr %273, i64 %4
  call fastcc void @add(ptr noundef %300, ptr noundef %301, i64 noundef %297)
  call void @llvm.lifetime.end.p0(ptr nonnull %8)
  br label %302

302:
  %303 = add nuw nsw i64 %95, 1
  %304 = icmp eq i64 %303, %2
  br i1 %304, label %93, label %94, !llvm.loop !42
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

define internal fastcc nonnull ptr @checked(ptr noundef readnone returned captures(address_is_null, ret: address, provenance) %0) unnamed_addr #3 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %4

3:
  tail call void @abort() #22
  unreachable

4:
  ret ptr %0
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #4

declare ptr @llvm.ptrmask.p0.i64(ptr, i64) #5

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #6

define internal fastcc nonnull ptr @new_plan(i64 noundef %0) unnamed_addr #7 {
  %2 = alloca %struct.Signal, align 8
  %3 = tail call noalias dereferenceable_or_null(3152) ptr @calloc(i64 noundef 1, i64 noundef 3152) #23
  %4 = tail call fastcc ptr @checked(ptr noundef %3)
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %0, ptr %5, align 8, !tbaa !7
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 %0, ptr %6, align 8, !tbaa !19
  br label %7

7:
  %8 = phi i64 [ %0, %1 ], [ %12, %11 ]
  %9 = tail call fastcc i64 @radix_for(i64 noundef %8)
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %13, label %11

11:
  %12 = sdiv i64 %8, %9
  br label %7, !llvm.loop !43

13:
  %14 = icmp sgt i64 %8, 1
  br i1 %14, label %15, label %28

15:
  %16 = shl nsw i64 %0, 1
  br label %17

17:
  %18 = phi i64 [ %21, %17 ], [ 1, %15 ]
  %19 = shl nsw i64 %18, 3
  %20 = icmp slt i64 %19, %16
  %21 = shl nsw i64 %18, 1
  br i1 %20, label %17, label %22, !llvm.loop !44

22:
  %23 = add nsw i64 %18, %16
  %24 = freeze i64 %23
  %25 = add i64 %24, -1
  %26 = srem i64 %25, %18
  %27 = sub nsw i64 %25, %26
  store i64 %27, ptr %6, align 8, !tbaa !19
  br label %28

28:
  %29 = phi i64 [ %27, %22 ], [ %0, %13 ]
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 80
  %31 = getelementptr inbounds nuw i8, ptr %3, i64 16
  br label %32

32:
  %33 = phi i64 [ 0, %28 ], [ %63, %62 ]
  %34 = phi i64 [ %29, %28 ], [ %40, %62 ]
  %35 = icmp sgt i64 %34, 1
  br i1 %35, label %38, label %36

36:
  %37 = icmp sgt i64 %29, %0
  br i1 %37, label %77, label %123

38:
  %39 = tail call fastcc i64 @radix_for(i64 noundef %34)
  %40 = udiv i64 %34, %39
  %41 = sub nsw i64 %34, %40
  %42 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %41)
  %43 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %39)
  %44 = extractvalue { ptr, ptr } %43, 0
  %45 = extractvalue { ptr, ptr } %43, 1
  br label %46

46:
  %47 = phi i64 [ 0, %38 ], [ %55, %54 ]
  %48 = icmp eq i64 %47, %39
  br i1 %48, label %49, label %54

49:
  %50 = extractvalue { ptr, ptr } %42, 0
  %51 = extractvalue { ptr, ptr } %42, 1
  %52 = tail call i64 @llvm.smax.i64(i64 %39, i64 1)
  %53 = add nsw i64 %52, -1
  br label %56

54:
  tail call fastcc void @set_root(ptr %44, ptr %45, i64 noundef %47, i64 noundef %47, i64 noundef %39)
  %55 = add nuw nsw i64 %47, 1
  br label %46, !llvm.loop !45

56:
  %57 = phi i64 [ 0, %49 ], [ %61, %70 ]
  %58 = icmp eq i64 %57, %53
  br i1 %58, label %62, label %59

59:
  %60 = mul nuw nsw i64 %57, %40
  %61 = add nuw nsw i64 %57, 1
  br label %70

62:
  %63 = add nuw nsw i64 %33, 1
  store i64 %63, ptr %31, align 8, !tbaa !46
  %64 = getelementptr inbounds nuw %struct.Stage, ptr %30, i64 %33
  store i64 %39, ptr %64, align 8, !tbaa !47
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 8
  store i64 %40, ptr %65, align 8, !tbaa !47
  %66 = getelementptr inbounds nuw i8, ptr %64, i64 16
  store ptr %50, ptr %66, align 8, !tbaa !23
  %67 = getelementptr inbounds nuw i8, ptr %64, i64 24
  store ptr %51, ptr %67, align 8, !tbaa !23
  %68 = getelementptr inbounds nuw i8, ptr %64, i64 32
  store ptr %44, ptr %68, align 8, !tbaa !23
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 40
  store ptr %45, ptr %69, align 8, !tbaa !23
  br label %32, !llvm.loop !48

70:
  %71 = phi i64 [ %76, %73 ], [ 0, %59 ]
  %72 = icmp slt i64 %71, %40
  br i1 %72, label %73, label %56, !llvm.loop !49

73:
  %74 = add nuw nsw i64 %71, %60
  %75 = mul nuw nsw i64 %71, %61
  tail call fastcc void @set_root(ptr %50, ptr %51, i64 noundef %74, i64 noundef %75, i64 noundef %34)
  %76 = add nuw nsw i64 %71, 1
  br label %70, !llvm.loop !50

77:
  %78 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %79 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %0)
  %80 = extractvalue { ptr, ptr } %79, 0
  %81 = extractvalue { ptr, ptr } %79, 1
  store ptr %80, ptr %78, align 8, !tbaa !23
  %82 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store ptr %81, ptr %82, align 8, !tbaa !23
  %83 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %29)
  %84 = extractvalue { ptr, ptr } %83, 0
  %85 = extractvalue { ptr, ptr } %83, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #20
  %86 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %29)
  %87 = extractvalue { ptr, ptr } %86, 0
  store ptr %87, ptr %2, align 8
  %88 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %89 = extractvalue { ptr, ptr } %86, 1
  store ptr %89, ptr %88, align 8
  %90 = icmp sgt i64 %0, 0
  br i1 %90, label %91, label %116

91:
  %92 = shl nuw nsw i64 %0, 1
  %93 = sitofp i64 %29 to double
  br label %94

94:
  %95 = phi i64 [ 0, %91 ], [ %114, %94 ]
  %96 = phi i64 [ 0, %91 ], [ %113, %94 ]
  tail call fastcc void @set_root(ptr %80, ptr %81, i64 noundef %95, i64 noundef %96, i64 noundef %92)
  %97 = getelementptr inbounds nuw double, ptr %80, i64 %95
  %98 = load double, ptr %97, align 8, !tbaa !24
  %99 = fdiv double %98, %93
  %100 = sub nsw i64 %29, %95
  %101 = srem i64 %100, %29
  %102 = getelementptr inbounds double, ptr %84, i64 %101
  store double %99, ptr %102, align 8, !tbaa !24
  %103 = getelementptr inbounds nuw double, ptr %84, i64 %95
  store double %99, ptr %103, align 8, !tbaa !24
  %104 = getelementptr inbounds nuw double, ptr %81, i64 %95
  %105 = load double, ptr %104, align 8, !tbaa !24
  %106 = fneg double %105
  %107 = fdiv double %106, %93
  %108 = getelementptr inbounds double, ptr %85, i64 %101
  store double %107, ptr %108, align 8, !tbaa !24
  %109 = getelementptr inbounds nuw double, ptr %85, i64 %95
  store double %107, ptr %109, align 8, !tbaa !24
  %110 = shl nuw nsw i64 %95, 1
  %111 = add nsw i64 %96, 1
  %112 = add i64 %111, %110
  %113 = srem i64 %112, %92
  %114 = add nuw nsw i64 %95, 1
  %115 = icmp eq i64 %114, %0
  br i1 %115, label %116, label %94, !llvm.loop !51

116:
  %117 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %118 = call fastcc { ptr, ptr } @run_stages(ptr noundef nonnull %3, ptr %84, ptr %85, ptr noundef nonnull %2, i64 noundef 1)
  %119 = extractvalue { ptr, ptr } %118, 0
  %120 = extractvalue { ptr, ptr } %118, 1
  store ptr %119, ptr %117, align 8, !tbaa !23
  %121 = getelementptr inbounds nuw i8, ptr %3, i64 56
  store ptr %120, ptr %121, align 8, !tbaa !23
  %122 = load ptr, ptr %2, align 8, !tbaa !52
  tail call void @free(ptr noundef %122) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #20
  br label %123

123:
  %124 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %125 = tail call fastcc { ptr, ptr } @new_signal(i64 noundef %0)
  %126 = extractvalue { ptr, ptr } %125, 0
  %127 = extractvalue { ptr, ptr } %125, 1
  store ptr %126, ptr %124, align 8, !tbaa !23
  %128 = getelementptr inbounds nuw i8, ptr %3, i64 72
  store ptr %127, ptr %128, align 8, !tbaa !23
  %129 = shl nsw i64 %0, 1
  %130 = tail call i64 @llvm.smax.i64(i64 %0, i64 0)
  br label %131

131:
  %132 = phi i64 [ 0, %123 ], [ %143, %135 ]
  %133 = icmp eq i64 %132, %130
  br i1 %133, label %134, label %135

134:
  ret ptr %3

135:
  tail call fastcc void @set_root(ptr %127, ptr %126, i64 noundef %132, i64 noundef %132, i64 noundef %129)
  %136 = getelementptr inbounds nuw double, ptr %126, i64 %132
  %137 = load double, ptr %136, align 8, !tbaa !24
  %138 = fadd double %137, 1.000000e+00
  %139 = fmul double %138, 5.000000e-01
  store double %139, ptr %136, align 8, !tbaa !24
  %140 = getelementptr inbounds nuw double, ptr %127, i64 %132
  %141 = load double, ptr %140, align 8, !tbaa !24
  %142 = fmul double %141, -5.000000e-01
  store double %142, ptr %140, align 8, !tbaa !24
  %143 = add nuw i64 %132, 1
  br label %131, !llvm.loop !53
}

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #8

define internal fastcc range(i64 0, 128) i64 @radix_for(i64 noundef %0) unnamed_addr #9 {
  %2 = and i64 %0, 7
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %18, label %4

4:
  %5 = and i64 %0, 3
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %18, label %7

7:
  %8 = phi i64 [ %12, %11 ], [ 3, %4 ]
  %9 = srem i64 %0, %8
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %18, label %11

11:
  %12 = add nuw nsw i64 %8, 2
  %13 = icmp samesign ult i64 %8, 126
  br i1 %13, label %7, label %14, !llvm.loop !54

14:
  %15 = shl i64 %0, 1
  %16 = and i64 %15, 2
  %17 = xor i64 %16, 2
  br label %18

18:
  %19 = phi i64 [ 4, %4 ], [ 8, %1 ], [ %17, %14 ], [ %8, %7 ]
  ret i64 %19
}

define internal fastcc { ptr, ptr } @new_signal(i64 noundef %0) unnamed_addr #10 {
  %2 = add nsw i64 %0, 71
  %3 = and i64 %2, -8
  %4 = shl nsw i64 %3, 1
  %5 = tail call noalias ptr @calloc(i64 noundef %4, i64 noundef 8) #23
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #22
  unreachable

8:
  %9 = getelementptr inbounds double, ptr %5, i64 %3
  %10 = insertvalue { ptr, ptr } poison, ptr %5, 0
  %11 = insertvalue { ptr, ptr } %10, ptr %9, 1
  ret { ptr, ptr } %11
}

define internal fastcc void @set_root(ptr writeonly captures(none) %0, ptr writeonly captures(none) %1, i64 noundef %2, i64 noundef %3, i64 noundef %4) unnamed_addr #11 {
  %6 = alloca [4 x double], align 16
  %7 = shl nsw i64 %3, 3
  %8 = add nsw i64 %7, %4
  %9 = shl nsw i64 %4, 1
  %10 = sdiv i64 %8, %9
  %11 = shl nsw i64 %3, 2
  %12 = mul nsw i64 %10, %4
  %13 = sub nsw i64 %11, %12
  %14 = sitofp i64 %13 to double
  %15 = fmul double %14, 0x3FF921FB54442D18
  %16 = sitofp i64 %4 to double
  %17 = fdiv double %15, %16
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #20
  %18 = tail call double @llvm.cos.f64(double %17)
  store double %18, ptr %6, align 16, !tbaa !24
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %20 = tail call double @llvm.sin.f64(double %17)
  %21 = fneg double %20
  store double %21, ptr %19, align 8, !tbaa !24
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 16
  %23 = fneg double %18
  store double %23, ptr %22, align 16, !tbaa !24
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store double %20, ptr %24, align 8, !tbaa !24
  %25 = srem i64 %10, 4
  %26 = getelementptr inbounds double, ptr %6, i64 %25
  %27 = load double, ptr %26, align 8, !tbaa !24
  %28 = getelementptr inbounds double, ptr %0, i64 %2
  store double %27, ptr %28, align 8, !tbaa !24
  %29 = add nsw i64 %10, 1
  %30 = srem i64 %29, 4
  %31 = getelementptr inbounds double, ptr %6, i64 %30
  %32 = load double, ptr %31, align 8, !tbaa !24
  %33 = getelementptr inbounds double, ptr %1, i64 %2
  store double %32, ptr %33, align 8, !tbaa !24
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #20
  ret void
}

declare double @llvm.cos.f64(double) #5

declare double @llvm.sin.f64(double) #5

define internal fastcc { ptr, ptr } @run_stages(ptr noundef readonly captures(none) %0, ptr %1, ptr %2, ptr noundef captures(none) %3, i64 noundef %4) unnamed_addr #12 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load i64, ptr %6, align 8, !tbaa !46
  %8 = icmp sgt i64 %7, 0
  br i1 %8, label %9, label %14

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %12 = load ptr, ptr %3, align 8, !tbaa !23
  %13 = load ptr, ptr %11, align 8, !tbaa !23
  br label %19

14:
  %15 = phi ptr [ %1, %5 ], [ %21, %34 ]
  %16 = phi ptr [ %2, %5 ], [ %20, %34 ]
  %17 = insertvalue { ptr, ptr } poison, ptr %15, 0
  %18 = insertvalue { ptr, ptr } %17, ptr %16, 1
  ret { ptr, ptr } %18

19:
  %20 = phi ptr [ %13, %9 ], [ %22, %34 ]
  %21 = phi ptr [ %12, %9 ], [ %23, %34 ]
  %22 = phi ptr [ %2, %9 ], [ %20, %34 ]
  %23 = phi ptr [ %1, %9 ], [ %21, %34 ]
  %24 = phi i64 [ 0, %9 ], [ %35, %34 ]
  %25 = phi i64 [ %4, %9 ], [ %37, %34 ]
  %26 = getelementptr inbounds nuw %struct.Stage, ptr %10, i64 %24
  %27 = load i64, ptr %26, align 8, !tbaa !55
  switch i64 %27, label %33 [
    i64 2, label %28
    i64 3, label %29
    i64 4, label %30
    i64 5, label %31
    i64 8, label %32
  ]

28:
  tail call fastcc void @stage_of_2(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

29:
  tail call fastcc void @stage_of_3(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

30:
  tail call fastcc void @stage_of_4(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

31:
  tail call fastcc void @stage_of_5(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

32:
  tail call fastcc void @stage_of_8(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

33:
  tail call fastcc void @odd_stage(ptr noundef nonnull %26, ptr %23, ptr %22, ptr %21, ptr %20, i64 noundef %25)
  br label %34

34:
  store ptr %23, ptr %3, align 8, !tbaa !23
  store ptr %22, ptr %11, align 8, !tbaa !23
  %35 = add nuw nsw i64 %24, 1
  %36 = load i64, ptr %26, align 8, !tbaa !55
  %37 = mul nsw i64 %36, %25
  %38 = load i64, ptr %6, align 8, !tbaa !46
  %39 = icmp slt i64 %35, %38
  br i1 %39, label %19, label %14, !llvm.loop !57
}

define internal fastcc void @stage_of_2(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !47
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = icmp eq i64 %5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %16 = select i1 %14, ptr %7, ptr %3
  %17 = select i1 %14, ptr %15, ptr %4
  %18 = icmp sgt i64 %9, 0
  br i1 %18, label %19, label %23

19:
  %20 = select i1 %14, i64 8, i64 %5
  %21 = icmp sgt i64 %5, 0
  %22 = add nsw i64 %5, -8
  br label %24

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

24:
  %25 = phi i64 [ 0, %19 ], [ %94, %92 ]
  %26 = shl nuw nsw i64 %25, 1
  %27 = mul nsw i64 %26, %5
  %28 = select i1 %14, i64 0, i64 %27
  br i1 %21, label %29, label %92

29:
  %30 = icmp eq i64 %25, 0
  %31 = getelementptr inbounds nuw double, ptr %11, i64 %25
  %32 = getelementptr inbounds nuw double, ptr %13, i64 %25
  %33 = mul nuw nsw i64 %25, %5
  %34 = add nuw nsw i64 %9, %25
  %35 = mul nuw nsw i64 %34, %5
  br label %37

36:
  br i1 %14, label %89, label %92

37:
  %38 = phi i64 [ 0, %29 ], [ %87, %75 ]
  %39 = phi i64 [ 0, %29 ], [ %84, %75 ]
  %40 = add nsw i64 %33, %38
  %41 = getelementptr inbounds double, ptr %1, i64 %40
  %42 = load <8 x double>, ptr %41, align 8, !tbaa !28, !noalias !58
  %43 = getelementptr inbounds double, ptr %2, i64 %40
  %44 = load <8 x double>, ptr %43, align 8, !tbaa !28, !noalias !58
  %45 = add nsw i64 %35, %38
  %46 = getelementptr inbounds double, ptr %1, i64 %45
  %47 = load <8 x double>, ptr %46, align 8, !tbaa !28, !noalias !58
  %48 = getelementptr inbounds double, ptr %2, i64 %45
  %49 = load <8 x double>, ptr %48, align 8, !tbaa !28, !noalias !58
  %50 = fadd <8 x double> %47, %42
  %51 = fadd <8 x double> %49, %44
  %52 = fsub <8 x double> %42, %47
  %53 = fsub <8 x double> %44, %49
  br i1 %14, label %54, label %62

54:
  %55 = load <8 x double>, ptr %31, align 8, !tbaa !28, !noalias !61
  %56 = load <8 x double>, ptr %32, align 8, !tbaa !28, !noalias !61
  %57 = fneg <8 x double> %56
  %58 = fmul <8 x double> %53, %57
  %59 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %52, <8 x double> %55, <8 x double> %58)
  %60 = fmul <8 x double> %53, %55
  %61 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %52, <8 x double> %56, <8 x double> %60)
  br label %75

62:
  br i1 %30, label %75, label %63

63:
  %64 = load double, ptr %31, align 8, !tbaa !24, !noalias !64
  %65 = insertelement <8 x double> poison, double %64, i64 0
  %66 = shufflevector <8 x double> %65, <8 x double> poison, <8 x i32> zeroinitializer
  %67 = load double, ptr %32, align 8, !tbaa !24, !noalias !64
  %68 = insertelement <8 x double> poison, double %67, i64 0
  %69 = shufflevector <8 x double> %68, <8 x double> poison, <8 x i32> zeroinitializer
  %70 = fneg <8 x double> %69
  %71 = fmul <8 x double> %53, %70
  %72 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %52, <8 x double> %66, <8 x double> %71)
  %73 = fmul <8 x double> %53, %66
  %74 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %52, <8 x double> %69, <8 x double> %73)
  br label %75

75:
  %76 = phi <8 x double> [ %59, %54 ], [ %52, %62 ], [ %72, %63 ]
  %77 = phi <8 x double> [ %61, %54 ], [ %53, %62 ], [ %74, %63 ]
  %78 = add i64 %38, %28
  %79 = getelementptr inbounds double, ptr %16, i64 %78
  store <8 x double> %50, ptr %79, align 8, !tbaa !28
  %80 = getelementptr inbounds double, ptr %17, i64 %78
  store <8 x double> %51, ptr %80, align 8, !tbaa !28
  %81 = add i64 %78, %20
  %82 = getelementptr inbounds double, ptr %16, i64 %81
  store <8 x double> %76, ptr %82, align 8, !tbaa !28
  %83 = getelementptr inbounds double, ptr %17, i64 %81
  store <8 x double> %77, ptr %83, align 8, !tbaa !28
  %84 = add nuw nsw i64 %39, 8
  %85 = add nuw nsw i64 %39, 16
  %86 = icmp sgt i64 %85, %5
  %87 = select i1 %86, i64 %22, i64 %84
  %88 = icmp slt i64 %84, %5
  br i1 %88, label %37, label %36, !llvm.loop !67

89:
  %90 = getelementptr inbounds nuw double, ptr %3, i64 %26
  call fastcc void @store_columns(ptr noundef %90, ptr noundef %7, i64 noundef 2)
  %91 = getelementptr inbounds nuw double, ptr %4, i64 %26
  call fastcc void @store_columns(ptr noundef %91, ptr noundef %15, i64 noundef 2)
  br label %92

92:
  %93 = phi i64 [ 8, %89 ], [ 1, %36 ], [ 1, %24 ]
  %94 = add nuw nsw i64 %93, %25
  %95 = icmp slt i64 %94, %9
  br i1 %95, label %24, label %23, !llvm.loop !68
}

define internal fastcc void @stage_of_3(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !47
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load ptr, ptr %14, align 8, !tbaa !23
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load ptr, ptr %16, align 8, !tbaa !23
  %18 = icmp eq i64 %5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %20 = select i1 %18, ptr %7, ptr %3
  %21 = select i1 %18, ptr %19, ptr %4
  %22 = icmp sgt i64 %9, 0
  br i1 %22, label %23, label %31

23:
  %24 = select i1 %18, i64 8, i64 %5
  %25 = icmp sgt i64 %5, 0
  %26 = add nsw i64 %5, -8
  %27 = shl nuw nsw i64 %9, 1
  %28 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %30 = shl nuw nsw i64 %24, 1
  br label %32

31:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

32:
  %33 = phi i64 [ 0, %23 ], [ %155, %153 ]
  %34 = mul nuw nsw i64 %33, 3
  %35 = mul nsw i64 %34, %5
  %36 = select i1 %18, i64 0, i64 %35
  br i1 %25, label %37, label %153

37:
  %38 = icmp eq i64 %33, 0
  %39 = mul nuw nsw i64 %33, %5
  %40 = add nuw nsw i64 %9, %33
  %41 = mul nuw nsw i64 %40, %5
  %42 = add nuw nsw i64 %27, %33
  %43 = mul nuw nsw i64 %42, %5
  %44 = getelementptr inbounds nuw double, ptr %11, i64 %33
  %45 = getelementptr inbounds nuw double, ptr %13, i64 %33
  %46 = getelementptr inbounds nuw double, ptr %11, i64 %40
  %47 = getelementptr inbounds nuw double, ptr %13, i64 %40
  %48 = getelementptr inbounds nuw double, ptr %11, i64 %33
  %49 = getelementptr inbounds nuw double, ptr %13, i64 %33
  %50 = getelementptr inbounds nuw double, ptr %11, i64 %40
  %51 = getelementptr inbounds nuw double, ptr %13, i64 %40
  br label %53

52:
  br i1 %18, label %150, label %153

53:
  %54 = phi i64 [ 0, %37 ], [ %148, %131 ]
  %55 = phi i64 [ 0, %37 ], [ %145, %131 ]
  %56 = add nsw i64 %39, %54
  %57 = getelementptr inbounds double, ptr %1, i64 %56
  %58 = load <8 x double>, ptr %57, align 8, !tbaa !28, !noalias !69
  %59 = getelementptr inbounds double, ptr %2, i64 %56
  %60 = load <8 x double>, ptr %59, align 8, !tbaa !28, !noalias !69
  %61 = add nsw i64 %41, %54
  %62 = getelementptr inbounds double, ptr %1, i64 %61
  %63 = load <8 x double>, ptr %62, align 8, !tbaa !28, !noalias !69
  %64 = getelementptr inbounds double, ptr %2, i64 %61
  %65 = load <8 x double>, ptr %64, align 8, !tbaa !28, !noalias !69
  %66 = add nsw i64 %43, %54
  %67 = getelementptr inbounds double, ptr %1, i64 %66
  %68 = load <8 x double>, ptr %67, align 8, !tbaa !28, !noalias !69
  %69 = getelementptr inbounds double, ptr %2, i64 %66
  %70 = load <8 x double>, ptr %69, align 8, !tbaa !28, !noalias !69
  %71 = fadd <8 x double> %63, %68
  %72 = fadd <8 x double> %65, %70
  %73 = fsub <8 x double> %63, %68
  %74 = fsub <8 x double> %65, %70
  %75 = fneg <8 x double> %73
  %76 = fadd <8 x double> %71, %58
  %77 = fadd <8 x double> %72, %60
  %78 = load double, ptr %28, align 8, !tbaa !24
  %79 = insertelement <8 x double> poison, double %78, i64 0
  %80 = shufflevector <8 x double> %79, <8 x double> poison, <8 x i32> zeroinitializer
  %81 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %80, <8 x double> %71, <8 x double> %58)
  %82 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %80, <8 x double> %72, <8 x double> %60)
  %83 = load double, ptr %29, align 8, !tbaa !24
  %84 = insertelement <8 x double> poison, double %83, i64 0
  %85 = shufflevector <8 x double> %84, <8 x double> poison, <8 x i32> zeroinitializer
  %86 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %85, <8 x double> %74, <8 x double> zeroinitializer)
  %87 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %85, <8 x double> %75, <8 x double> zeroinitializer)
  %88 = fsub <8 x double> %81, %86
  %89 = fsub <8 x double> %82, %87
  %90 = fadd <8 x double> %86, %81
  %91 = fadd <8 x double> %87, %82
  br i1 %18, label %92, label %107

92:
  %93 = load <8 x double>, ptr %48, align 8, !tbaa !28, !noalias !72
  %94 = load <8 x double>, ptr %49, align 8, !tbaa !28, !noalias !72
  %95 = fneg <8 x double> %94
  %96 = fmul <8 x double> %89, %95
  %97 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %93, <8 x double> %96)
  %98 = fmul <8 x double> %93, %89
  %99 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %94, <8 x double> %98)
  %100 = load <8 x double>, ptr %50, align 8, !tbaa !28, !noalias !72
  %101 = load <8 x double>, ptr %51, align 8, !tbaa !28, !noalias !72
  %102 = fneg <8 x double> %101
  %103 = fmul <8 x double> %91, %102
  %104 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %100, <8 x double> %103)
  %105 = fmul <8 x double> %100, %91
  %106 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %101, <8 x double> %105)
  br label %131

107:
  br i1 %38, label %131, label %108

108:
  %109 = load double, ptr %44, align 8, !tbaa !24, !noalias !75
  %110 = insertelement <8 x double> poison, double %109, i64 0
  %111 = shufflevector <8 x double> %110, <8 x double> poison, <8 x i32> zeroinitializer
  %112 = load double, ptr %45, align 8, !tbaa !24, !noalias !75
  %113 = insertelement <8 x double> poison, double %112, i64 0
  %114 = shufflevector <8 x double> %113, <8 x double> poison, <8 x i32> zeroinitializer
  %115 = fneg <8 x double> %114
  %116 = fmul <8 x double> %89, %115
  %117 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %111, <8 x double> %116)
  %118 = fmul <8 x double> %111, %89
  %119 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %114, <8 x double> %118)
  %120 = load double, ptr %46, align 8, !tbaa !24, !noalias !75
  %121 = insertelement <8 x double> poison, double %120, i64 0
  %122 = shufflevector <8 x double> %121, <8 x double> poison, <8 x i32> zeroinitializer
  %123 = load double, ptr %47, align 8, !tbaa !24, !noalias !75
  %124 = insertelement <8 x double> poison, double %123, i64 0
  %125 = shufflevector <8 x double> %124, <8 x double> poison, <8 x i32> zeroinitializer
  %126 = fneg <8 x double> %125
  %127 = fmul <8 x double> %91, %126
  %128 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %122, <8 x double> %127)
  %129 = fmul <8 x double> %122, %91
  %130 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %125, <8 x double> %129)
  br label %131

131:
  %132 = phi <8 x double> [ %106, %92 ], [ %91, %107 ], [ %130, %108 ]
  %133 = phi <8 x double> [ %104, %92 ], [ %90, %107 ], [ %128, %108 ]
  %134 = phi <8 x double> [ %99, %92 ], [ %89, %107 ], [ %119, %108 ]
  %135 = phi <8 x double> [ %97, %92 ], [ %88, %107 ], [ %117, %108 ]
  %136 = add i64 %54, %36
  %137 = getelementptr inbounds double, ptr %20, i64 %136
  store <8 x double> %76, ptr %137, align 8, !tbaa !28
  %138 = getelementptr inbounds double, ptr %21, i64 %136
  store <8 x double> %77, ptr %138, align 8, !tbaa !28
  %139 = add i64 %136, %24
  %140 = getelementptr inbounds double, ptr %20, i64 %139
  store <8 x double> %135, ptr %140, align 8, !tbaa !28
  %141 = getelementptr inbounds double, ptr %21, i64 %139
  store <8 x double> %134, ptr %141, align 8, !tbaa !28
  %142 = add i64 %136, %30
  %143 = getelementptr inbounds double, ptr %20, i64 %142
  store <8 x double> %133, ptr %143, align 8, !tbaa !28
  %144 = getelementptr inbounds double, ptr %21, i64 %142
  store <8 x double> %132, ptr %144, align 8, !tbaa !28
  %145 = add nuw nsw i64 %55, 8
  %146 = add nuw nsw i64 %55, 16
  %147 = icmp sgt i64 %146, %5
  %148 = select i1 %147, i64 %26, i64 %145
  %149 = icmp slt i64 %145, %5
  br i1 %149, label %53, label %52, !llvm.loop !78

150:
  %151 = getelementptr inbounds nuw double, ptr %3, i64 %34
  call fastcc void @store_columns(ptr noundef %151, ptr noundef %7, i64 noundef 3)
  %152 = getelementptr inbounds nuw double, ptr %4, i64 %34
  call fastcc void @store_columns(ptr noundef %152, ptr noundef %19, i64 noundef 3)
  br label %153

153:
  %154 = phi i64 [ 8, %150 ], [ 1, %52 ], [ 1, %32 ]
  %155 = add nuw nsw i64 %154, %33
  %156 = icmp slt i64 %155, %9
  br i1 %156, label %32, label %31, !llvm.loop !79
}

define internal fastcc void @stage_of_4(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !47
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = icmp eq i64 %5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %16 = select i1 %14, ptr %7, ptr %3
  %17 = select i1 %14, ptr %15, ptr %4
  %18 = icmp sgt i64 %9, 0
  br i1 %18, label %19, label %27

19:
  %20 = select i1 %14, i64 8, i64 %5
  %21 = icmp sgt i64 %5, 0
  %22 = add nsw i64 %5, -8
  %23 = shl nuw nsw i64 %9, 1
  %24 = mul nuw nsw i64 %9, 3
  %25 = shl nuw nsw i64 %20, 1
  %26 = mul nuw nsw i64 %20, 3
  br label %28

27:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

28:
  %29 = phi i64 [ 0, %19 ], [ %180, %178 ]
  %30 = shl nsw i64 %29, 2
  %31 = mul nsw i64 %30, %5
  %32 = select i1 %14, i64 0, i64 %31
  br i1 %21, label %33, label %178

33:
  %34 = icmp eq i64 %29, 0
  %35 = mul nuw nsw i64 %29, %5
  %36 = add nuw nsw i64 %9, %29
  %37 = mul nuw nsw i64 %36, %5
  %38 = add nuw nsw i64 %23, %29
  %39 = mul nuw nsw i64 %38, %5
  %40 = add nuw nsw i64 %24, %29
  %41 = mul nuw nsw i64 %40, %5
  %42 = getelementptr inbounds nuw double, ptr %11, i64 %29
  %43 = getelementptr inbounds nuw double, ptr %13, i64 %29
  %44 = getelementptr inbounds nuw double, ptr %11, i64 %36
  %45 = getelementptr inbounds nuw double, ptr %13, i64 %36
  %46 = getelementptr inbounds nuw double, ptr %11, i64 %38
  %47 = getelementptr inbounds nuw double, ptr %13, i64 %38
  %48 = getelementptr inbounds nuw double, ptr %11, i64 %29
  %49 = getelementptr inbounds nuw double, ptr %13, i64 %29
  %50 = getelementptr inbounds nuw double, ptr %11, i64 %36
  %51 = getelementptr inbounds nuw double, ptr %13, i64 %36
  %52 = getelementptr inbounds nuw double, ptr %11, i64 %38
  %53 = getelementptr inbounds nuw double, ptr %13, i64 %38
  br label %55

54:
  br i1 %14, label %175, label %178

55:
  %56 = phi i64 [ 0, %33 ], [ %173, %151 ]
  %57 = phi i64 [ 0, %33 ], [ %170, %151 ]
  %58 = add nsw i64 %35, %56
  %59 = getelementptr inbounds double, ptr %1, i64 %58
  %60 = load <8 x double>, ptr %59, align 8, !tbaa !28, !noalias !80
  %61 = getelementptr inbounds double, ptr %2, i64 %58
  %62 = load <8 x double>, ptr %61, align 8, !tbaa !28, !noalias !80
  %63 = add nsw i64 %37, %56
  %64 = getelementptr inbounds double, ptr %1, i64 %63
  %65 = load <8 x double>, ptr %64, align 8, !tbaa !28, !noalias !80
  %66 = getelementptr inbounds double, ptr %2, i64 %63
  %67 = load <8 x double>, ptr %66, align 8, !tbaa !28, !noalias !80
  %68 = add nsw i64 %39, %56
  %69 = getelementptr inbounds double, ptr %1, i64 %68
  %70 = load <8 x double>, ptr %69, align 8, !tbaa !28, !noalias !80
  %71 = getelementptr inbounds double, ptr %2, i64 %68
  %72 = load <8 x double>, ptr %71, align 8, !tbaa !28, !noalias !80
  %73 = add nsw i64 %41, %56
  %74 = getelementptr inbounds double, ptr %1, i64 %73
  %75 = load <8 x double>, ptr %74, align 8, !tbaa !28, !noalias !80
  %76 = getelementptr inbounds double, ptr %2, i64 %73
  %77 = load <8 x double>, ptr %76, align 8, !tbaa !28, !noalias !80
  %78 = fadd <8 x double> %70, %60
  %79 = fadd <8 x double> %72, %62
  %80 = fsub <8 x double> %60, %70
  %81 = fsub <8 x double> %62, %72
  %82 = fadd <8 x double> %75, %65
  %83 = fadd <8 x double> %77, %67
  %84 = fsub <8 x double> %65, %75
  %85 = fsub <8 x double> %67, %77
  %86 = fadd <8 x double> %78, %82
  %87 = fadd <8 x double> %79, %83
  %88 = fsub <8 x double> %78, %82
  %89 = fsub <8 x double> %79, %83
  %90 = fadd <8 x double> %80, %85
  %91 = fsub <8 x double> %81, %84
  %92 = fsub <8 x double> %80, %85
  %93 = fadd <8 x double> %81, %84
  br i1 %14, label %94, label %116

94:
  %95 = load <8 x double>, ptr %48, align 8, !tbaa !28, !noalias !83
  %96 = load <8 x double>, ptr %49, align 8, !tbaa !28, !noalias !83
  %97 = fneg <8 x double> %96
  %98 = fmul <8 x double> %91, %97
  %99 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %95, <8 x double> %98)
  %100 = fmul <8 x double> %95, %91
  %101 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %96, <8 x double> %100)
  %102 = load <8 x double>, ptr %50, align 8, !tbaa !28, !noalias !83
  %103 = load <8 x double>, ptr %51, align 8, !tbaa !28, !noalias !83
  %104 = fneg <8 x double> %103
  %105 = fmul <8 x double> %89, %104
  %106 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %102, <8 x double> %105)
  %107 = fmul <8 x double> %102, %89
  %108 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %103, <8 x double> %107)
  %109 = load <8 x double>, ptr %52, align 8, !tbaa !28, !noalias !83
  %110 = load <8 x double>, ptr %53, align 8, !tbaa !28, !noalias !83
  %111 = fneg <8 x double> %110
  %112 = fmul <8 x double> %93, %111
  %113 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %92, <8 x double> %109, <8 x double> %112)
  %114 = fmul <8 x double> %109, %93
  %115 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %92, <8 x double> %110, <8 x double> %114)
  br label %151

116:
  br i1 %34, label %151, label %117

117:
  %118 = load double, ptr %42, align 8, !tbaa !24, !noalias !86
  %119 = insertelement <8 x double> poison, double %118, i64 0
  %120 = shufflevector <8 x double> %119, <8 x double> poison, <8 x i32> zeroinitializer
  %121 = load double, ptr %43, align 8, !tbaa !24, !noalias !86
  %122 = insertelement <8 x double> poison, double %121, i64 0
  %123 = shufflevector <8 x double> %122, <8 x double> poison, <8 x i32> zeroinitializer
  %124 = fneg <8 x double> %123
  %125 = fmul <8 x double> %91, %124
  %126 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %120, <8 x double> %125)
  %127 = fmul <8 x double> %120, %91
  %128 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %90, <8 x double> %123, <8 x double> %127)
  %129 = load double, ptr %44, align 8, !tbaa !24, !noalias !86
  %130 = insertelement <8 x double> poison, double %129, i64 0
  %131 = shufflevector <8 x double> %130, <8 x double> poison, <8 x i32> zeroinitializer
  %132 = load double, ptr %45, align 8, !tbaa !24, !noalias !86
  %133 = insertelement <8 x double> poison, double %132, i64 0
  %134 = shufflevector <8 x double> %133, <8 x double> poison, <8 x i32> zeroinitializer
  %135 = fneg <8 x double> %134
  %136 = fmul <8 x double> %89, %135
  %137 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %131, <8 x double> %136)
  %138 = fmul <8 x double> %131, %89
  %139 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %134, <8 x double> %138)
  %140 = load double, ptr %46, align 8, !tbaa !24, !noalias !86
  %141 = insertelement <8 x double> poison, double %140, i64 0
  %142 = shufflevector <8 x double> %141, <8 x double> poison, <8 x i32> zeroinitializer
  %143 = load double, ptr %47, align 8, !tbaa !24, !noalias !86
  %144 = insertelement <8 x double> poison, double %143, i64 0
  %145 = shufflevector <8 x double> %144, <8 x double> poison, <8 x i32> zeroinitializer
  %146 = fneg <8 x double> %145
  %147 = fmul <8 x double> %93, %146
  %148 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %92, <8 x double> %142, <8 x double> %147)
  %149 = fmul <8 x double> %142, %93
  %150 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %92, <8 x double> %145, <8 x double> %149)
  br label %151

151:
  %152 = phi <8 x double> [ %108, %94 ], [ %89, %116 ], [ %139, %117 ]
  %153 = phi <8 x double> [ %106, %94 ], [ %88, %116 ], [ %137, %117 ]
  %154 = phi <8 x double> [ %101, %94 ], [ %91, %116 ], [ %128, %117 ]
  %155 = phi <8 x double> [ %99, %94 ], [ %90, %116 ], [ %126, %117 ]
  %156 = phi <8 x double> [ %113, %94 ], [ %92, %116 ], [ %148, %117 ]
  %157 = phi <8 x double> [ %115, %94 ], [ %93, %116 ], [ %150, %117 ]
  %158 = add i64 %56, %32
  %159 = getelementptr inbounds double, ptr %16, i64 %158
  store <8 x double> %86, ptr %159, align 8, !tbaa !28
  %160 = getelementptr inbounds double, ptr %17, i64 %158
  store <8 x double> %87, ptr %160, align 8, !tbaa !28
  %161 = add i64 %158, %20
  %162 = getelementptr inbounds double, ptr %16, i64 %161
  store <8 x double> %155, ptr %162, align 8, !tbaa !28
  %163 = getelementptr inbounds double, ptr %17, i64 %161
  store <8 x double> %154, ptr %163, align 8, !tbaa !28
  %164 = add i64 %158, %25
  %165 = getelementptr inbounds double, ptr %16, i64 %164
  store <8 x double> %153, ptr %165, align 8, !tbaa !28
  %166 = getelementptr inbounds double, ptr %17, i64 %164
  store <8 x double> %152, ptr %166, align 8, !tbaa !28
  %167 = add i64 %158, %26
  %168 = getelementptr inbounds double, ptr %16, i64 %167
  store <8 x double> %156, ptr %168, align 8, !tbaa !28
  %169 = getelementptr inbounds double, ptr %17, i64 %167
  store <8 x double> %157, ptr %169, align 8, !tbaa !28
  %170 = add nuw nsw i64 %57, 8
  %171 = add nuw nsw i64 %57, 16
  %172 = icmp sgt i64 %171, %5
  %173 = select i1 %172, i64 %22, i64 %170
  %174 = icmp slt i64 %170, %5
  br i1 %174, label %55, label %54, !llvm.loop !89

175:
  %176 = getelementptr inbounds nuw double, ptr %3, i64 %30
  call fastcc void @store_columns(ptr noundef %176, ptr noundef %7, i64 noundef 4)
  %177 = getelementptr inbounds nuw double, ptr %4, i64 %30
  call fastcc void @store_columns(ptr noundef %177, ptr noundef %15, i64 noundef 4)
  br label %178

178:
  %179 = phi i64 [ 8, %175 ], [ 1, %54 ], [ 1, %28 ]
  %180 = add nuw nsw i64 %179, %29
  %181 = icmp slt i64 %180, %9
  br i1 %181, label %28, label %27, !llvm.loop !90
}

define internal fastcc void @stage_of_5(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !47
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %15 = load ptr, ptr %14, align 8, !tbaa !23
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %17 = load ptr, ptr %16, align 8, !tbaa !23
  %18 = icmp eq i64 %5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %19 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %20 = select i1 %18, ptr %7, ptr %3
  %21 = select i1 %18, ptr %19, ptr %4
  %22 = icmp sgt i64 %9, 0
  br i1 %22, label %23, label %39

23:
  %24 = select i1 %18, i64 8, i64 %5
  %25 = icmp sgt i64 %5, 0
  %26 = add nsw i64 %5, -8
  %27 = shl nuw nsw i64 %9, 1
  %28 = mul nuw nsw i64 %9, 3
  %29 = shl nuw nsw i64 %9, 2
  %30 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %31 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %33 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 32
  %35 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %36 = shl nuw nsw i64 %24, 1
  %37 = mul nuw nsw i64 %24, 3
  %38 = shl nuw nsw i64 %24, 2
  br label %40

39:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

40:
  %41 = phi i64 [ 0, %23 ], [ %266, %264 ]
  %42 = mul nuw nsw i64 %41, 5
  %43 = mul nsw i64 %42, %5
  %44 = select i1 %18, i64 0, i64 %43
  br i1 %25, label %45, label %264

45:
  %46 = icmp eq i64 %41, 0
  %47 = mul nuw nsw i64 %41, %5
  %48 = add nuw nsw i64 %9, %41
  %49 = mul nuw nsw i64 %48, %5
  %50 = add nuw nsw i64 %27, %41
  %51 = mul nuw nsw i64 %50, %5
  %52 = add nuw nsw i64 %28, %41
  %53 = mul nuw nsw i64 %52, %5
  %54 = add nuw nsw i64 %29, %41
  %55 = mul nuw nsw i64 %54, %5
  %56 = getelementptr inbounds nuw double, ptr %11, i64 %41
  %57 = getelementptr inbounds nuw double, ptr %13, i64 %41
  %58 = getelementptr inbounds nuw double, ptr %11, i64 %48
  %59 = getelementptr inbounds nuw double, ptr %13, i64 %48
  %60 = getelementptr inbounds nuw double, ptr %11, i64 %50
  %61 = getelementptr inbounds nuw double, ptr %13, i64 %50
  %62 = getelementptr inbounds nuw double, ptr %11, i64 %52
  %63 = getelementptr inbounds nuw double, ptr %13, i64 %52
  %64 = getelementptr inbounds nuw double, ptr %11, i64 %41
  %65 = getelementptr inbounds nuw double, ptr %13, i64 %41
  %66 = getelementptr inbounds nuw double, ptr %11, i64 %48
  %67 = getelementptr inbounds nuw double, ptr %13, i64 %48
  %68 = getelementptr inbounds nuw double, ptr %11, i64 %50
  %69 = getelementptr inbounds nuw double, ptr %13, i64 %50
  %70 = getelementptr inbounds nuw double, ptr %11, i64 %52
  %71 = getelementptr inbounds nuw double, ptr %13, i64 %52
  br label %73

72:
  br i1 %18, label %261, label %264

73:
  %74 = phi i64 [ 0, %45 ], [ %259, %232 ]
  %75 = phi i64 [ 0, %45 ], [ %256, %232 ]
  %76 = add nsw i64 %47, %74
  %77 = getelementptr inbounds double, ptr %1, i64 %76
  %78 = load <8 x double>, ptr %77, align 8, !tbaa !28, !noalias !91
  %79 = getelementptr inbounds double, ptr %2, i64 %76
  %80 = load <8 x double>, ptr %79, align 8, !tbaa !28, !noalias !91
  %81 = add nsw i64 %49, %74
  %82 = getelementptr inbounds double, ptr %1, i64 %81
  %83 = load <8 x double>, ptr %82, align 8, !tbaa !28, !noalias !91
  %84 = getelementptr inbounds double, ptr %2, i64 %81
  %85 = load <8 x double>, ptr %84, align 8, !tbaa !28, !noalias !91
  %86 = add nsw i64 %51, %74
  %87 = getelementptr inbounds double, ptr %1, i64 %86
  %88 = load <8 x double>, ptr %87, align 8, !tbaa !28, !noalias !91
  %89 = getelementptr inbounds double, ptr %2, i64 %86
  %90 = load <8 x double>, ptr %89, align 8, !tbaa !28, !noalias !91
  %91 = add nsw i64 %53, %74
  %92 = getelementptr inbounds double, ptr %1, i64 %91
  %93 = load <8 x double>, ptr %92, align 8, !tbaa !28, !noalias !91
  %94 = getelementptr inbounds double, ptr %2, i64 %91
  %95 = load <8 x double>, ptr %94, align 8, !tbaa !28, !noalias !91
  %96 = add nsw i64 %55, %74
  %97 = getelementptr inbounds double, ptr %1, i64 %96
  %98 = load <8 x double>, ptr %97, align 8, !tbaa !28, !noalias !91
  %99 = getelementptr inbounds double, ptr %2, i64 %96
  %100 = load <8 x double>, ptr %99, align 8, !tbaa !28, !noalias !91
  %101 = fadd <8 x double> %83, %98
  %102 = fadd <8 x double> %85, %100
  %103 = fsub <8 x double> %83, %98
  %104 = fsub <8 x double> %85, %100
  %105 = fneg <8 x double> %103
  %106 = fadd <8 x double> %101, %78
  %107 = fadd <8 x double> %102, %80
  %108 = fadd <8 x double> %88, %93
  %109 = fadd <8 x double> %90, %95
  %110 = fsub <8 x double> %88, %93
  %111 = fsub <8 x double> %90, %95
  %112 = fneg <8 x double> %110
  %113 = fadd <8 x double> %108, %106
  %114 = fadd <8 x double> %109, %107
  %115 = load double, ptr %30, align 8, !tbaa !24
  %116 = insertelement <8 x double> poison, double %115, i64 0
  %117 = shufflevector <8 x double> %116, <8 x double> poison, <8 x i32> zeroinitializer
  %118 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %117, <8 x double> %101, <8 x double> %78)
  %119 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %117, <8 x double> %102, <8 x double> %80)
  %120 = load double, ptr %31, align 8, !tbaa !24
  %121 = insertelement <8 x double> poison, double %120, i64 0
  %122 = shufflevector <8 x double> %121, <8 x double> poison, <8 x i32> zeroinitializer
  %123 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %122, <8 x double> %104, <8 x double> zeroinitializer)
  %124 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %122, <8 x double> %105, <8 x double> zeroinitializer)
  %125 = load double, ptr %32, align 8, !tbaa !24
  %126 = insertelement <8 x double> poison, double %125, i64 0
  %127 = shufflevector <8 x double> %126, <8 x double> poison, <8 x i32> zeroinitializer
  %128 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %127, <8 x double> %108, <8 x double> %118)
  %129 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %127, <8 x double> %109, <8 x double> %119)
  %130 = load double, ptr %33, align 8, !tbaa !24
  %131 = insertelement <8 x double> poison, double %130, i64 0
  %132 = shufflevector <8 x double> %131, <8 x double> poison, <8 x i32> zeroinitializer
  %133 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %132, <8 x double> %111, <8 x double> %123)
  %134 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %132, <8 x double> %112, <8 x double> %124)
  %135 = fsub <8 x double> %128, %133
  %136 = fsub <8 x double> %129, %134
  %137 = fadd <8 x double> %133, %128
  %138 = fadd <8 x double> %134, %129
  %139 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %127, <8 x double> %101, <8 x double> %78)
  %140 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %127, <8 x double> %102, <8 x double> %80)
  %141 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %132, <8 x double> %104, <8 x double> zeroinitializer)
  %142 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %132, <8 x double> %105, <8 x double> zeroinitializer)
  %143 = load double, ptr %34, align 8, !tbaa !24
  %144 = insertelement <8 x double> poison, double %143, i64 0
  %145 = shufflevector <8 x double> %144, <8 x double> poison, <8 x i32> zeroinitializer
  %146 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %145, <8 x double> %108, <8 x double> %139)
  %147 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %145, <8 x double> %109, <8 x double> %140)
  %148 = load double, ptr %35, align 8, !tbaa !24
  %149 = insertelement <8 x double> poison, double %148, i64 0
  %150 = shufflevector <8 x double> %149, <8 x double> poison, <8 x i32> zeroinitializer
  %151 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %150, <8 x double> %111, <8 x double> %141)
  %152 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %150, <8 x double> %112, <8 x double> %142)
  %153 = fsub <8 x double> %146, %151
  %154 = fsub <8 x double> %147, %152
  %155 = fadd <8 x double> %151, %146
  %156 = fadd <8 x double> %152, %147
  br i1 %18, label %157, label %186

157:
  %158 = load <8 x double>, ptr %64, align 8, !tbaa !28, !noalias !94
  %159 = load <8 x double>, ptr %65, align 8, !tbaa !28, !noalias !94
  %160 = fneg <8 x double> %159
  %161 = fmul <8 x double> %136, %160
  %162 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %135, <8 x double> %158, <8 x double> %161)
  %163 = fmul <8 x double> %158, %136
  %164 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %135, <8 x double> %159, <8 x double> %163)
  %165 = load <8 x double>, ptr %66, align 8, !tbaa !28, !noalias !94
  %166 = load <8 x double>, ptr %67, align 8, !tbaa !28, !noalias !94
  %167 = fneg <8 x double> %166
  %168 = fmul <8 x double> %154, %167
  %169 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %153, <8 x double> %165, <8 x double> %168)
  %170 = fmul <8 x double> %165, %154
  %171 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %153, <8 x double> %166, <8 x double> %170)
  %172 = load <8 x double>, ptr %68, align 8, !tbaa !28, !noalias !94
  %173 = load <8 x double>, ptr %69, align 8, !tbaa !28, !noalias !94
  %174 = fneg <8 x double> %173
  %175 = fmul <8 x double> %156, %174
  %176 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %155, <8 x double> %172, <8 x double> %175)
  %177 = fmul <8 x double> %172, %156
  %178 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %155, <8 x double> %173, <8 x double> %177)
  %179 = load <8 x double>, ptr %70, align 8, !tbaa !28, !noalias !94
  %180 = load <8 x double>, ptr %71, align 8, !tbaa !28, !noalias !94
  %181 = fneg <8 x double> %180
  %182 = fmul <8 x double> %138, %181
  %183 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %137, <8 x double> %179, <8 x double> %182)
  %184 = fmul <8 x double> %179, %138
  %185 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %137, <8 x double> %180, <8 x double> %184)
  br label %232

186:
  br i1 %46, label %232, label %187

187:
  %188 = load double, ptr %56, align 8, !tbaa !24, !noalias !97
  %189 = insertelement <8 x double> poison, double %188, i64 0
  %190 = shufflevector <8 x double> %189, <8 x double> poison, <8 x i32> zeroinitializer
  %191 = load double, ptr %57, align 8, !tbaa !24, !noalias !97
  %192 = insertelement <8 x double> poison, double %191, i64 0
  %193 = shufflevector <8 x double> %192, <8 x double> poison, <8 x i32> zeroinitializer
  %194 = fneg <8 x double> %193
  %195 = fmul <8 x double> %136, %194
  %196 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %135, <8 x double> %190, <8 x double> %195)
  %197 = fmul <8 x double> %190, %136
  %198 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %135, <8 x double> %193, <8 x double> %197)
  %199 = load double, ptr %58, align 8, !tbaa !24, !noalias !97
  %200 = insertelement <8 x double> poison, double %199, i64 0
  %201 = shufflevector <8 x double> %200, <8 x double> poison, <8 x i32> zeroinitializer
  %202 = load double, ptr %59, align 8, !tbaa !24, !noalias !97
  %203 = insertelement <8 x double> poison, double %202, i64 0
  %204 = shufflevector <8 x double> %203, <8 x double> poison, <8 x i32> zeroinitializer
  %205 = fneg <8 x double> %204
  %206 = fmul <8 x double> %154, %205
  %207 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %153, <8 x double> %201, <8 x double> %206)
  %208 = fmul <8 x double> %201, %154
  %209 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %153, <8 x double> %204, <8 x double> %208)
  %210 = load double, ptr %60, align 8, !tbaa !24, !noalias !97
  %211 = insertelement <8 x double> poison, double %210, i64 0
  %212 = shufflevector <8 x double> %211, <8 x double> poison, <8 x i32> zeroinitializer
  %213 = load double, ptr %61, align 8, !tbaa !24, !noalias !97
  %214 = insertelement <8 x double> poison, double %213, i64 0
  %215 = shufflevector <8 x double> %214, <8 x double> poison, <8 x i32> zeroinitializer
  %216 = fneg <8 x double> %215
  %217 = fmul <8 x double> %156, %216
  %218 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %155, <8 x double> %212, <8 x double> %217)
  %219 = fmul <8 x double> %212, %156
  %220 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %155, <8 x double> %215, <8 x double> %219)
  %221 = load double, ptr %62, align 8, !tbaa !24, !noalias !97
  %222 = insertelement <8 x double> poison, double %221, i64 0
  %223 = shufflevector <8 x double> %222, <8 x double> poison, <8 x i32> zeroinitializer
  %224 = load double, ptr %63, align 8, !tbaa !24, !noalias !97
  %225 = insertelement <8 x double> poison, double %224, i64 0
  %226 = shufflevector <8 x double> %225, <8 x double> poison, <8 x i32> zeroinitializer
  %227 = fneg <8 x double> %226
  %228 = fmul <8 x double> %138, %227
  %229 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %137, <8 x double> %223, <8 x double> %228)
  %230 = fmul <8 x double> %223, %138
  %231 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %137, <8 x double> %226, <8 x double> %230)
  br label %232

232:
  %233 = phi <8 x double> [ %185, %157 ], [ %138, %186 ], [ %231, %187 ]
  %234 = phi <8 x double> [ %183, %157 ], [ %137, %186 ], [ %229, %187 ]
  %235 = phi <8 x double> [ %178, %157 ], [ %156, %186 ], [ %220, %187 ]
  %236 = phi <8 x double> [ %176, %157 ], [ %155, %186 ], [ %218, %187 ]
  %237 = phi <8 x double> [ %171, %157 ], [ %154, %186 ], [ %209, %187 ]
  %238 = phi <8 x double> [ %169, %157 ], [ %153, %186 ], [ %207, %187 ]
  %239 = phi <8 x double> [ %164, %157 ], [ %136, %186 ], [ %198, %187 ]
  %240 = phi <8 x double> [ %162, %157 ], [ %135, %186 ], [ %196, %187 ]
  %241 = add i64 %74, %44
  %242 = getelementptr inbounds double, ptr %20, i64 %241
  store <8 x double> %113, ptr %242, align 8, !tbaa !28
  %243 = getelementptr inbounds double, ptr %21, i64 %241
  store <8 x double> %114, ptr %243, align 8, !tbaa !28
  %244 = add i64 %241, %24
  %245 = getelementptr inbounds double, ptr %20, i64 %244
  store <8 x double> %240, ptr %245, align 8, !tbaa !28
  %246 = getelementptr inbounds double, ptr %21, i64 %244
  store <8 x double> %239, ptr %246, align 8, !tbaa !28
  %247 = add i64 %241, %36
  %248 = getelementptr inbounds double, ptr %20, i64 %247
  store <8 x double> %238, ptr %248, align 8, !tbaa !28
  %249 = getelementptr inbounds double, ptr %21, i64 %247
  store <8 x double> %237, ptr %249, align 8, !tbaa !28
  %250 = add i64 %241, %37
  %251 = getelementptr inbounds double, ptr %20, i64 %250
  store <8 x double> %236, ptr %251, align 8, !tbaa !28
  %252 = getelementptr inbounds double, ptr %21, i64 %250
  store <8 x double> %235, ptr %252, align 8, !tbaa !28
  %253 = add i64 %241, %38
  %254 = getelementptr inbounds double, ptr %20, i64 %253
  store <8 x double> %234, ptr %254, align 8, !tbaa !28
  %255 = getelementptr inbounds double, ptr %21, i64 %253
  store <8 x double> %233, ptr %255, align 8, !tbaa !28
  %256 = add nuw nsw i64 %75, 8
  %257 = add nuw nsw i64 %75, 16
  %258 = icmp sgt i64 %257, %5
  %259 = select i1 %258, i64 %26, i64 %256
  %260 = icmp slt i64 %256, %5
  br i1 %260, label %73, label %72, !llvm.loop !100

261:
  %262 = getelementptr inbounds nuw double, ptr %3, i64 %42
  call fastcc void @store_columns(ptr noundef %262, ptr noundef %7, i64 noundef 5)
  %263 = getelementptr inbounds nuw double, ptr %4, i64 %42
  call fastcc void @store_columns(ptr noundef %263, ptr noundef %19, i64 noundef 5)
  br label %264

264:
  %265 = phi i64 [ 8, %261 ], [ 1, %72 ], [ 1, %40 ]
  %266 = add nuw nsw i64 %265, %41
  %267 = icmp slt i64 %266, %9
  br i1 %267, label %40, label %39, !llvm.loop !101
}

define internal fastcc void @stage_of_8(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !47
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = icmp eq i64 %5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %16 = select i1 %14, ptr %7, ptr %3
  %17 = select i1 %14, ptr %15, ptr %4
  %18 = icmp sgt i64 %9, 0
  br i1 %18, label %19, label %35

19:
  %20 = select i1 %14, i64 8, i64 %5
  %21 = icmp sgt i64 %5, 0
  %22 = add nsw i64 %5, -8
  %23 = shl nuw nsw i64 %9, 1
  %24 = mul nuw nsw i64 %9, 3
  %25 = shl nuw nsw i64 %9, 2
  %26 = mul nuw nsw i64 %9, 5
  %27 = mul nuw nsw i64 %9, 6
  %28 = mul nuw nsw i64 %9, 7
  %29 = shl nuw nsw i64 %20, 1
  %30 = mul nuw nsw i64 %20, 3
  %31 = shl nuw nsw i64 %20, 2
  %32 = mul nuw nsw i64 %20, 5
  %33 = mul nuw nsw i64 %20, 6
  %34 = mul nuw nsw i64 %20, 7
  br label %36

35:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

36:
  %37 = phi i64 [ 0, %19 ], [ %361, %359 ]
  %38 = shl nsw i64 %37, 3
  %39 = mul nsw i64 %38, %5
  %40 = select i1 %14, i64 0, i64 %39
  br i1 %21, label %41, label %359

41:
  %42 = icmp eq i64 %37, 0
  %43 = mul nuw nsw i64 %37, %5
  %44 = add nuw nsw i64 %9, %37
  %45 = mul nuw nsw i64 %44, %5
  %46 = add nuw nsw i64 %23, %37
  %47 = mul nuw nsw i64 %46, %5
  %48 = add nuw nsw i64 %24, %37
  %49 = mul nuw nsw i64 %48, %5
  %50 = add nuw nsw i64 %25, %37
  %51 = mul nuw nsw i64 %50, %5
  %52 = add nuw nsw i64 %26, %37
  %53 = mul nuw nsw i64 %52, %5
  %54 = add nuw nsw i64 %27, %37
  %55 = mul nuw nsw i64 %54, %5
  %56 = add nuw nsw i64 %28, %37
  %57 = mul nuw nsw i64 %56, %5
  %58 = getelementptr inbounds nuw double, ptr %11, i64 %37
  %59 = getelementptr inbounds nuw double, ptr %13, i64 %37
  %60 = getelementptr inbounds nuw double, ptr %11, i64 %44
  %61 = getelementptr inbounds nuw double, ptr %13, i64 %44
  %62 = getelementptr inbounds nuw double, ptr %11, i64 %46
  %63 = getelementptr inbounds nuw double, ptr %13, i64 %46
  %64 = getelementptr inbounds nuw double, ptr %11, i64 %48
  %65 = getelementptr inbounds nuw double, ptr %13, i64 %48
  %66 = getelementptr inbounds nuw double, ptr %11, i64 %50
  %67 = getelementptr inbounds nuw double, ptr %13, i64 %50
  %68 = getelementptr inbounds nuw double, ptr %11, i64 %52
  %69 = getelementptr inbounds nuw double, ptr %13, i64 %52
  %70 = getelementptr inbounds nuw double, ptr %11, i64 %54
  %71 = getelementptr inbounds nuw double, ptr %13, i64 %54
  %72 = getelementptr inbounds nuw double, ptr %11, i64 %37
  %73 = getelementptr inbounds nuw double, ptr %13, i64 %37
  %74 = getelementptr inbounds nuw double, ptr %11, i64 %44
  %75 = getelementptr inbounds nuw double, ptr %13, i64 %44
  %76 = getelementptr inbounds nuw double, ptr %11, i64 %46
  %77 = getelementptr inbounds nuw double, ptr %13, i64 %46
  %78 = getelementptr inbounds nuw double, ptr %11, i64 %48
  %79 = getelementptr inbounds nuw double, ptr %13, i64 %48
  %80 = getelementptr inbounds nuw double, ptr %11, i64 %50
  %81 = getelementptr inbounds nuw double, ptr %13, i64 %50
  %82 = getelementptr inbounds nuw double, ptr %11, i64 %52
  %83 = getelementptr inbounds nuw double, ptr %13, i64 %52
  %84 = getelementptr inbounds nuw double, ptr %11, i64 %54
  %85 = getelementptr inbounds nuw double, ptr %13, i64 %54
  br label %87

86:
  br i1 %14, label %356, label %359

87:
  %88 = phi i64 [ 0, %41 ], [ %354, %312 ]
  %89 = phi i64 [ 0, %41 ], [ %351, %312 ]
  %90 = add nsw i64 %43, %88
  %91 = getelementptr inbounds double, ptr %1, i64 %90
  %92 = load <8 x double>, ptr %91, align 8, !tbaa !28, !noalias !102
  %93 = getelementptr inbounds double, ptr %2, i64 %90
  %94 = load <8 x double>, ptr %93, align 8, !tbaa !28, !noalias !102
  %95 = add nsw i64 %45, %88
  %96 = getelementptr inbounds double, ptr %1, i64 %95
  %97 = load <8 x double>, ptr %96, align 8, !tbaa !28, !noalias !102
  %98 = getelementptr inbounds double, ptr %2, i64 %95
  %99 = load <8 x double>, ptr %98, align 8, !tbaa !28, !noalias !102
  %100 = add nsw i64 %47, %88
  %101 = getelementptr inbounds double, ptr %1, i64 %100
  %102 = load <8 x double>, ptr %101, align 8, !tbaa !28, !noalias !102
  %103 = getelementptr inbounds double, ptr %2, i64 %100
  %104 = load <8 x double>, ptr %103, align 8, !tbaa !28, !noalias !102
  %105 = add nsw i64 %49, %88
  %106 = getelementptr inbounds double, ptr %1, i64 %105
  %107 = load <8 x double>, ptr %106, align 8, !tbaa !28, !noalias !102
  %108 = getelementptr inbounds double, ptr %2, i64 %105
  %109 = load <8 x double>, ptr %108, align 8, !tbaa !28, !noalias !102
  %110 = add nsw i64 %51, %88
  %111 = getelementptr inbounds double, ptr %1, i64 %110
  %112 = load <8 x double>, ptr %111, align 8, !tbaa !28, !noalias !102
  %113 = getelementptr inbounds double, ptr %2, i64 %110
  %114 = load <8 x double>, ptr %113, align 8, !tbaa !28, !noalias !102
  %115 = add nsw i64 %53, %88
  %116 = getelementptr inbounds double, ptr %1, i64 %115
  %117 = load <8 x double>, ptr %116, align 8, !tbaa !28, !noalias !102
  %118 = getelementptr inbounds double, ptr %2, i64 %115
  %119 = load <8 x double>, ptr %118, align 8, !tbaa !28, !noalias !102
  %120 = add nsw i64 %55, %88
  %121 = getelementptr inbounds double, ptr %1, i64 %120
  %122 = load <8 x double>, ptr %121, align 8, !tbaa !28, !noalias !102
  %123 = getelementptr inbounds double, ptr %2, i64 %120
  %124 = load <8 x double>, ptr %123, align 8, !tbaa !28, !noalias !102
  %125 = add nsw i64 %57, %88
  %126 = getelementptr inbounds double, ptr %1, i64 %125
  %127 = load <8 x double>, ptr %126, align 8, !tbaa !28, !noalias !102
  %128 = getelementptr inbounds double, ptr %2, i64 %125
  %129 = load <8 x double>, ptr %128, align 8, !tbaa !28, !noalias !102
  %130 = fadd <8 x double> %112, %92
  %131 = fadd <8 x double> %114, %94
  %132 = fsub <8 x double> %92, %112
  %133 = fsub <8 x double> %94, %114
  %134 = fadd <8 x double> %122, %102
  %135 = fadd <8 x double> %124, %104
  %136 = fsub <8 x double> %102, %122
  %137 = fsub <8 x double> %104, %124
  %138 = fadd <8 x double> %130, %134
  %139 = fadd <8 x double> %131, %135
  %140 = fsub <8 x double> %130, %134
  %141 = fsub <8 x double> %131, %135
  %142 = fadd <8 x double> %132, %137
  %143 = fsub <8 x double> %133, %136
  %144 = fsub <8 x double> %132, %137
  %145 = fadd <8 x double> %133, %136
  %146 = fadd <8 x double> %117, %97
  %147 = fadd <8 x double> %119, %99
  %148 = fsub <8 x double> %97, %117
  %149 = fsub <8 x double> %99, %119
  %150 = fadd <8 x double> %127, %107
  %151 = fadd <8 x double> %129, %109
  %152 = fsub <8 x double> %107, %127
  %153 = fsub <8 x double> %109, %129
  %154 = fadd <8 x double> %146, %150
  %155 = fadd <8 x double> %147, %151
  %156 = fsub <8 x double> %146, %150
  %157 = fsub <8 x double> %147, %151
  %158 = fadd <8 x double> %148, %153
  %159 = fsub <8 x double> %149, %152
  %160 = fsub <8 x double> %148, %153
  %161 = fadd <8 x double> %149, %152
  %162 = fadd <8 x double> %159, %158
  %163 = fsub <8 x double> %159, %158
  %164 = fneg <8 x double> %160
  %165 = fsub <8 x double> %161, %160
  %166 = fsub <8 x double> %164, %161
  %167 = fadd <8 x double> %154, %138
  %168 = fadd <8 x double> %155, %139
  %169 = fsub <8 x double> %138, %154
  %170 = fsub <8 x double> %139, %155
  %171 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %162, <8 x double> splat (double 0x3FE6A09E667F3BCD), <8 x double> %142)
  %172 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %163, <8 x double> splat (double 0x3FE6A09E667F3BCD), <8 x double> %143)
  %173 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %162, <8 x double> splat (double 0xBFE6A09E667F3BCD), <8 x double> %142)
  %174 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %163, <8 x double> splat (double 0xBFE6A09E667F3BCD), <8 x double> %143)
  %175 = fadd <8 x double> %157, %140
  %176 = fsub <8 x double> %141, %156
  %177 = fsub <8 x double> %140, %157
  %178 = fadd <8 x double> %141, %156
  %179 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %165, <8 x double> splat (double 0x3FE6A09E667F3BCD), <8 x double> %144)
  %180 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %166, <8 x double> splat (double 0x3FE6A09E667F3BCD), <8 x double> %145)
  %181 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %165, <8 x double> splat (double 0xBFE6A09E667F3BCD), <8 x double> %144)
  %182 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %166, <8 x double> splat (double 0xBFE6A09E667F3BCD), <8 x double> %145)
  br i1 %14, label %183, label %233

183:
  %184 = load <8 x double>, ptr %72, align 8, !tbaa !28, !noalias !105
  %185 = load <8 x double>, ptr %73, align 8, !tbaa !28, !noalias !105
  %186 = fneg <8 x double> %185
  %187 = fmul <8 x double> %172, %186
  %188 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %171, <8 x double> %184, <8 x double> %187)
  %189 = fmul <8 x double> %184, %172
  %190 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %171, <8 x double> %185, <8 x double> %189)
  %191 = load <8 x double>, ptr %74, align 8, !tbaa !28, !noalias !105
  %192 = load <8 x double>, ptr %75, align 8, !tbaa !28, !noalias !105
  %193 = fneg <8 x double> %192
  %194 = fmul <8 x double> %176, %193
  %195 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %175, <8 x double> %191, <8 x double> %194)
  %196 = fmul <8 x double> %191, %176
  %197 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %175, <8 x double> %192, <8 x double> %196)
  %198 = load <8 x double>, ptr %76, align 8, !tbaa !28, !noalias !105
  %199 = load <8 x double>, ptr %77, align 8, !tbaa !28, !noalias !105
  %200 = fneg <8 x double> %199
  %201 = fmul <8 x double> %180, %200
  %202 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %179, <8 x double> %198, <8 x double> %201)
  %203 = fmul <8 x double> %198, %180
  %204 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %179, <8 x double> %199, <8 x double> %203)
  %205 = load <8 x double>, ptr %78, align 8, !tbaa !28, !noalias !105
  %206 = load <8 x double>, ptr %79, align 8, !tbaa !28, !noalias !105
  %207 = fneg <8 x double> %206
  %208 = fmul <8 x double> %170, %207
  %209 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %169, <8 x double> %205, <8 x double> %208)
  %210 = fmul <8 x double> %205, %170
  %211 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %169, <8 x double> %206, <8 x double> %210)
  %212 = load <8 x double>, ptr %80, align 8, !tbaa !28, !noalias !105
  %213 = load <8 x double>, ptr %81, align 8, !tbaa !28, !noalias !105
  %214 = fneg <8 x double> %213
  %215 = fmul <8 x double> %174, %214
  %216 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %173, <8 x double> %212, <8 x double> %215)
  %217 = fmul <8 x double> %212, %174
  %218 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %173, <8 x double> %213, <8 x double> %217)
  %219 = load <8 x double>, ptr %82, align 8, !tbaa !28, !noalias !105
  %220 = load <8 x double>, ptr %83, align 8, !tbaa !28, !noalias !105
  %221 = fneg <8 x double> %220
  %222 = fmul <8 x double> %178, %221
  %223 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %177, <8 x double> %219, <8 x double> %222)
  %224 = fmul <8 x double> %219, %178
  %225 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %177, <8 x double> %220, <8 x double> %224)
  %226 = load <8 x double>, ptr %84, align 8, !tbaa !28, !noalias !105
  %227 = load <8 x double>, ptr %85, align 8, !tbaa !28, !noalias !105
  %228 = fneg <8 x double> %227
  %229 = fmul <8 x double> %182, %228
  %230 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %181, <8 x double> %226, <8 x double> %229)
  %231 = fmul <8 x double> %226, %182
  %232 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %181, <8 x double> %227, <8 x double> %231)
  br label %312

233:
  br i1 %42, label %312, label %234

234:
  %235 = load double, ptr %58, align 8, !tbaa !24, !noalias !108
  %236 = insertelement <8 x double> poison, double %235, i64 0
  %237 = shufflevector <8 x double> %236, <8 x double> poison, <8 x i32> zeroinitializer
  %238 = load double, ptr %59, align 8, !tbaa !24, !noalias !108
  %239 = insertelement <8 x double> poison, double %238, i64 0
  %240 = shufflevector <8 x double> %239, <8 x double> poison, <8 x i32> zeroinitializer
  %241 = fneg <8 x double> %240
  %242 = fmul <8 x double> %172, %241
  %243 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %171, <8 x double> %237, <8 x double> %242)
  %244 = fmul <8 x double> %237, %172
  %245 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %171, <8 x double> %240, <8 x double> %244)
  %246 = load double, ptr %60, align 8, !tbaa !24, !noalias !108
  %247 = insertelement <8 x double> poison, double %246, i64 0
  %248 = shufflevector <8 x double> %247, <8 x double> poison, <8 x i32> zeroinitializer
  %249 = load double, ptr %61, align 8, !tbaa !24, !noalias !108
  %250 = insertelement <8 x double> poison, double %249, i64 0
  %251 = shufflevector <8 x double> %250, <8 x double> poison, <8 x i32> zeroinitializer
  %252 = fneg <8 x double> %251
  %253 = fmul <8 x double> %176, %252
  %254 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %175, <8 x double> %248, <8 x double> %253)
  %255 = fmul <8 x double> %248, %176
  %256 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %175, <8 x double> %251, <8 x double> %255)
  %257 = load double, ptr %62, align 8, !tbaa !24, !noalias !108
  %258 = insertelement <8 x double> poison, double %257, i64 0
  %259 = shufflevector <8 x double> %258, <8 x double> poison, <8 x i32> zeroinitializer
  %260 = load double, ptr %63, align 8, !tbaa !24, !noalias !108
  %261 = insertelement <8 x double> poison, double %260, i64 0
  %262 = shufflevector <8 x double> %261, <8 x double> poison, <8 x i32> zeroinitializer
  %263 = fneg <8 x double> %262
  %264 = fmul <8 x double> %180, %263
  %265 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %179, <8 x double> %259, <8 x double> %264)
  %266 = fmul <8 x double> %259, %180
  %267 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %179, <8 x double> %262, <8 x double> %266)
  %268 = load double, ptr %64, align 8, !tbaa !24, !noalias !108
  %269 = insertelement <8 x double> poison, double %268, i64 0
  %270 = shufflevector <8 x double> %269, <8 x double> poison, <8 x i32> zeroinitializer
  %271 = load double, ptr %65, align 8, !tbaa !24, !noalias !108
  %272 = insertelement <8 x double> poison, double %271, i64 0
  %273 = shufflevector <8 x double> %272, <8 x double> poison, <8 x i32> zeroinitializer
  %274 = fneg <8 x double> %273
  %275 = fmul <8 x double> %170, %274
  %276 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %169, <8 x double> %270, <8 x double> %275)
  %277 = fmul <8 x double> %270, %170
  %278 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %169, <8 x double> %273, <8 x double> %277)
  %279 = load double, ptr %66, align 8, !tbaa !24, !noalias !108
  %280 = insertelement <8 x double> poison, double %279, i64 0
  %281 = shufflevector <8 x double> %280, <8 x double> poison, <8 x i32> zeroinitializer
  %282 = load double, ptr %67, align 8, !tbaa !24, !noalias !108
  %283 = insertelement <8 x double> poison, double %282, i64 0
  %284 = shufflevector <8 x double> %283, <8 x double> poison, <8 x i32> zeroinitializer
  %285 = fneg <8 x double> %284
  %286 = fmul <8 x double> %174, %285
  %287 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %173, <8 x double> %281, <8 x double> %286)
  %288 = fmul <8 x double> %281, %174
  %289 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %173, <8 x double> %284, <8 x double> %288)
  %290 = load double, ptr %68, align 8, !tbaa !24, !noalias !108
  %291 = insertelement <8 x double> poison, double %290, i64 0
  %292 = shufflevector <8 x double> %291, <8 x double> poison, <8 x i32> zeroinitializer
  %293 = load double, ptr %69, align 8, !tbaa !24, !noalias !108
  %294 = insertelement <8 x double> poison, double %293, i64 0
  %295 = shufflevector <8 x double> %294, <8 x double> poison, <8 x i32> zeroinitializer
  %296 = fneg <8 x double> %295
  %297 = fmul <8 x double> %178, %296
  %298 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %177, <8 x double> %292, <8 x double> %297)
  %299 = fmul <8 x double> %292, %178
  %300 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %177, <8 x double> %295, <8 x double> %299)
  %301 = load double, ptr %70, align 8, !tbaa !24, !noalias !108
  %302 = insertelement <8 x double> poison, double %301, i64 0
  %303 = shufflevector <8 x double> %302, <8 x double> poison, <8 x i32> zeroinitializer
  %304 = load double, ptr %71, align 8, !tbaa !24, !noalias !108
  %305 = insertelement <8 x double> poison, double %304, i64 0
  %306 = shufflevector <8 x double> %305, <8 x double> poison, <8 x i32> zeroinitializer
  %307 = fneg <8 x double> %306
  %308 = fmul <8 x double> %182, %307
  %309 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %181, <8 x double> %303, <8 x double> %308)
  %310 = fmul <8 x double> %303, %182
  %311 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %181, <8 x double> %306, <8 x double> %310)
  br label %312

312:
  %313 = phi <8 x double> [ %232, %183 ], [ %182, %233 ], [ %311, %234 ]
  %314 = phi <8 x double> [ %230, %183 ], [ %181, %233 ], [ %309, %234 ]
  %315 = phi <8 x double> [ %225, %183 ], [ %178, %233 ], [ %300, %234 ]
  %316 = phi <8 x double> [ %223, %183 ], [ %177, %233 ], [ %298, %234 ]
  %317 = phi <8 x double> [ %218, %183 ], [ %174, %233 ], [ %289, %234 ]
  %318 = phi <8 x double> [ %216, %183 ], [ %173, %233 ], [ %287, %234 ]
  %319 = phi <8 x double> [ %211, %183 ], [ %170, %233 ], [ %278, %234 ]
  %320 = phi <8 x double> [ %209, %183 ], [ %169, %233 ], [ %276, %234 ]
  %321 = phi <8 x double> [ %204, %183 ], [ %180, %233 ], [ %267, %234 ]
  %322 = phi <8 x double> [ %202, %183 ], [ %179, %233 ], [ %265, %234 ]
  %323 = phi <8 x double> [ %197, %183 ], [ %176, %233 ], [ %256, %234 ]
  %324 = phi <8 x double> [ %195, %183 ], [ %175, %233 ], [ %254, %234 ]
  %325 = phi <8 x double> [ %190, %183 ], [ %172, %233 ], [ %245, %234 ]
  %326 = phi <8 x double> [ %188, %183 ], [ %171, %233 ], [ %243, %234 ]
  %327 = add i64 %88, %40
  %328 = getelementptr inbounds double, ptr %16, i64 %327
  store <8 x double> %167, ptr %328, align 8, !tbaa !28
  %329 = getelementptr inbounds double, ptr %17, i64 %327
  store <8 x double> %168, ptr %329, align 8, !tbaa !28
  %330 = add i64 %327, %20
  %331 = getelementptr inbounds double, ptr %16, i64 %330
  store <8 x double> %326, ptr %331, align 8, !tbaa !28
  %332 = getelementptr inbounds double, ptr %17, i64 %330
  store <8 x double> %325, ptr %332, align 8, !tbaa !28
  %333 = add i64 %327, %29
  %334 = getelementptr inbounds double, ptr %16, i64 %333
  store <8 x double> %324, ptr %334, align 8, !tbaa !28
  %335 = getelementptr inbounds double, ptr %17, i64 %333
  store <8 x double> %323, ptr %335, align 8, !tbaa !28
  %336 = add i64 %327, %30
  %337 = getelementptr inbounds double, ptr %16, i64 %336
  store <8 x double> %322, ptr %337, align 8, !tbaa !28
  %338 = getelementptr inbounds double, ptr %17, i64 %336
  store <8 x double> %321, ptr %338, align 8, !tbaa !28
  %339 = add i64 %327, %31
  %340 = getelementptr inbounds double, ptr %16, i64 %339
  store <8 x double> %320, ptr %340, align 8, !tbaa !28
  %341 = getelementptr inbounds double, ptr %17, i64 %339
  store <8 x double> %319, ptr %341, align 8, !tbaa !28
  %342 = add i64 %327, %32
  %343 = getelementptr inbounds double, ptr %16, i64 %342
  store <8 x double> %318, ptr %343, align 8, !tbaa !28
  %344 = getelementptr inbounds double, ptr %17, i64 %342
  store <8 x double> %317, ptr %344, align 8, !tbaa !28
  %345 = add i64 %327, %33
  %346 = getelementptr inbounds double, ptr %16, i64 %345
  store <8 x double> %316, ptr %346, align 8, !tbaa !28
  %347 = getelementptr inbounds double, ptr %17, i64 %345
  store <8 x double> %315, ptr %347, align 8, !tbaa !28
  %348 = add i64 %327, %34
  %349 = getelementptr inbounds double, ptr %16, i64 %348
  store <8 x double> %314, ptr %349, align 8, !tbaa !28
  %350 = getelementptr inbounds double, ptr %17, i64 %348
  store <8 x double> %313, ptr %350, align 8, !tbaa !28
  %351 = add nuw nsw i64 %89, 8
  %352 = add nuw nsw i64 %89, 16
  %353 = icmp sgt i64 %352, %5
  %354 = select i1 %353, i64 %22, i64 %351
  %355 = icmp slt i64 %351, %5
  br i1 %355, label %87, label %86, !llvm.loop !111

356:
  %357 = getelementptr inbounds nuw double, ptr %3, i64 %38
  call fastcc void @store_columns(ptr noundef %357, ptr noundef %7, i64 noundef 8)
  %358 = getelementptr inbounds nuw double, ptr %4, i64 %38
  call fastcc void @store_columns(ptr noundef %358, ptr noundef %15, i64 noundef 8)
  br label %359

359:
  %360 = phi i64 [ 8, %356 ], [ 1, %86 ], [ 1, %36 ]
  %361 = add nuw nsw i64 %360, %37
  %362 = icmp slt i64 %361, %9
  br i1 %362, label %36, label %35, !llvm.loop !112
}

define internal fastcc void @odd_stage(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5) unnamed_addr #12 {
  %7 = alloca [2 x [8 x <8 x double>]], align 64
  %8 = alloca [127 x %struct.Complex], align 16
  %9 = alloca [127 x %struct.Complex], align 16
  %10 = load i64, ptr %0, align 8, !tbaa !47
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %12 = load i64, ptr %11, align 8, !tbaa !47
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load ptr, ptr %13, align 8, !tbaa !23
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %16 = load ptr, ptr %15, align 8, !tbaa !23
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %18 = load ptr, ptr %17, align 8, !tbaa !23
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %20 = load ptr, ptr %19, align 8, !tbaa !23
  %21 = icmp eq i64 %5, 1
  %22 = icmp slt i64 %10, 9
  %23 = select i1 %21, i1 %22, i1 false
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #20
  %24 = getelementptr inbounds nuw i8, ptr %7, i64 512
  %25 = select i1 %23, ptr %7, ptr %3
  %26 = select i1 %23, ptr %24, ptr %4
  %27 = icmp sgt i64 %12, 0
  br i1 %27, label %28, label %41

28:
  %29 = select i1 %23, i64 8, i64 %5
  %30 = icmp sgt i64 %5, 0
  %31 = icmp sgt i64 %10, 0
  %32 = sdiv i64 %10, 2
  %33 = icmp sgt i64 %10, 1
  %34 = getelementptr %struct.Complex, ptr %8, i64 %10
  %35 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %36 = getelementptr inbounds nuw i8, ptr %8, i64 64
  %37 = getelementptr %struct.Complex, ptr %9, i64 %10
  %38 = add i64 %10, -1
  %39 = icmp slt i64 %10, 2
  %40 = add nsw i64 %5, -8
  br label %42

41:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #20
  ret void

42:
  %43 = phi i64 [ 0, %28 ], [ %222, %220 ]
  %44 = mul nsw i64 %43, %10
  %45 = mul nsw i64 %44, %5
  %46 = select i1 %23, i64 0, i64 %45
  br i1 %30, label %47, label %50

47:
  %48 = icmp eq i64 %43, 0
  %49 = select i1 %48, i1 true, i1 %39
  br label %51

50:
  br i1 %23, label %217, label %220

51:
  %52 = phi i64 [ 0, %47 ], [ %203, %199 ]
  %53 = phi i64 [ 0, %47 ], [ %200, %199 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #20
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #20
  br i1 %31, label %60, label %54

54:
  %55 = load <8 x double>, ptr %9, align 16
  br label %74

56:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 16 dereferenceable(128) %9, ptr noundef nonnull align 16 dereferenceable(128) %8, i64 128, i1 false), !tbaa.struct !113
  %57 = load <8 x double>, ptr %9, align 16
  br i1 %33, label %58, label %74

58:
  %59 = load <8 x double>, ptr %35, align 16
  br label %79

60:
  %61 = phi i64 [ %72, %60 ], [ 0, %51 ]
  %62 = getelementptr inbounds nuw %struct.Complex, ptr %8, i64 %61
  %63 = mul nuw nsw i64 %61, %12
  %64 = add nuw nsw i64 %63, %43
  %65 = mul nuw nsw i64 %64, %5
  %66 = add nsw i64 %65, %52
  %67 = getelementptr inbounds double, ptr %1, i64 %66
  %68 = load <8 x double>, ptr %67, align 8, !tbaa !28, !noalias !114
  %69 = getelementptr inbounds double, ptr %2, i64 %66
  %70 = load <8 x double>, ptr %69, align 8, !tbaa !28, !noalias !114
  store <8 x double> %68, ptr %62, align 16, !tbaa !28
  %71 = getelementptr inbounds nuw i8, ptr %62, i64 64
  store <8 x double> %70, ptr %71, align 16, !tbaa !28
  %72 = add nuw nsw i64 %61, 1
  %73 = icmp eq i64 %72, %10
  br i1 %73, label %56, label %60, !llvm.loop !117

74:
  %75 = phi <8 x double> [ %55, %54 ], [ %57, %56 ]
  store <8 x double> %75, ptr %9, align 16
  br label %103

76:
  store <8 x double> %101, ptr %35, align 16
  store <8 x double> %100, ptr %9, align 16
  %77 = load <8 x double>, ptr %8, align 16, !tbaa !28
  %78 = load <8 x double>, ptr %36, align 16, !tbaa !28
  br label %105

79:
  %80 = phi <8 x double> [ %59, %58 ], [ %101, %79 ]
  %81 = phi i64 [ 0, %58 ], [ %83, %79 ]
  %82 = phi <8 x double> [ %57, %58 ], [ %100, %79 ]
  %83 = add nuw nsw i64 %81, 1
  %84 = getelementptr inbounds nuw %struct.Complex, ptr %8, i64 %83
  %85 = load <8 x double>, ptr %84, align 16, !tbaa !28
  %86 = getelementptr inbounds nuw i8, ptr %84, i64 64
  %87 = load <8 x double>, ptr %86, align 16, !tbaa !28
  %88 = xor i64 %81, -1
  %89 = getelementptr %struct.Complex, ptr %34, i64 %88
  %90 = load <8 x double>, ptr %89, align 16, !tbaa !28
  %91 = getelementptr inbounds nuw i8, ptr %89, i64 64
  %92 = load <8 x double>, ptr %91, align 16, !tbaa !28
  %93 = fadd <8 x double> %85, %90
  %94 = fadd <8 x double> %87, %92
  store <8 x double> %93, ptr %84, align 16, !tbaa !28
  store <8 x double> %94, ptr %86, align 16, !tbaa !28
  %95 = fsub <8 x double> %85, %90
  %96 = fsub <8 x double> %87, %92
  %97 = fneg <8 x double> %95
  store <8 x double> %96, ptr %89, align 16, !tbaa !28
  store <8 x double> %97, ptr %91, align 16, !tbaa !28
  %98 = load <8 x double>, ptr %84, align 16
  %99 = load <8 x double>, ptr %86, align 16
  %100 = fadd <8 x double> %98, %82
  %101 = fadd <8 x double> %99, %80
  %102 = icmp eq i64 %83, %32
  br i1 %102, label %76, label %79, !llvm.loop !118

103:
  br i1 %23, label %104, label %172

104:
  br i1 %33, label %153, label %196

105:
  %106 = phi i64 [ 0, %76 ], [ %107, %108 ]
  %107 = add nuw nsw i64 %106, 1
  br label %119

108:
  %109 = getelementptr inbounds nuw %struct.Complex, ptr %9, i64 %107
  %110 = fsub <8 x double> %139, %150
  %111 = fsub <8 x double> %140, %151
  store <8 x double> %110, ptr %109, align 16, !tbaa !28
  %112 = getelementptr inbounds nuw i8, ptr %109, i64 64
  store <8 x double> %111, ptr %112, align 16, !tbaa !28
  %113 = xor i64 %106, -1
  %114 = getelementptr %struct.Complex, ptr %37, i64 %113
  %115 = fadd <8 x double> %150, %139
  %116 = fadd <8 x double> %151, %140
  store <8 x double> %115, ptr %114, align 16, !tbaa !28
  %117 = getelementptr inbounds nuw i8, ptr %114, i64 64
  store <8 x double> %116, ptr %117, align 16, !tbaa !28
  %118 = icmp eq i64 %107, %32
  br i1 %118, label %103, label %105, !llvm.loop !119

119:
  %120 = phi i64 [ 0, %105 ], [ %132, %119 ]
  %121 = phi i64 [ 0, %105 ], [ %129, %119 ]
  %122 = phi <8 x double> [ %78, %105 ], [ %140, %119 ]
  %123 = phi <8 x double> [ %77, %105 ], [ %139, %119 ]
  %124 = phi <8 x double> [ zeroinitializer, %105 ], [ %151, %119 ]
  %125 = phi <8 x double> [ zeroinitializer, %105 ], [ %150, %119 ]
  %126 = add nsw i64 %107, %121
  %127 = icmp slt i64 %126, %10
  %128 = select i1 %127, i64 0, i64 %10
  %129 = sub nsw i64 %126, %128
  %130 = getelementptr inbounds double, ptr %18, i64 %129
  %131 = load double, ptr %130, align 8, !tbaa !24
  %132 = add nuw nsw i64 %120, 1
  %133 = getelementptr inbounds nuw %struct.Complex, ptr %8, i64 %132
  %134 = load <8 x double>, ptr %133, align 16
  %135 = getelementptr inbounds nuw i8, ptr %133, i64 64
  %136 = load <8 x double>, ptr %135, align 16
  %137 = insertelement <8 x double> poison, double %131, i64 0
  %138 = shufflevector <8 x double> %137, <8 x double> poison, <8 x i32> zeroinitializer
  %139 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %138, <8 x double> %134, <8 x double> %123)
  %140 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %138, <8 x double> %136, <8 x double> %122)
  %141 = getelementptr inbounds double, ptr %20, i64 %129
  %142 = load double, ptr %141, align 8, !tbaa !24
  %143 = xor i64 %120, -1
  %144 = getelementptr %struct.Complex, ptr %34, i64 %143
  %145 = load <8 x double>, ptr %144, align 16
  %146 = getelementptr inbounds nuw i8, ptr %144, i64 64
  %147 = load <8 x double>, ptr %146, align 16
  %148 = insertelement <8 x double> poison, double %142, i64 0
  %149 = shufflevector <8 x double> %148, <8 x double> poison, <8 x i32> zeroinitializer
  %150 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %149, <8 x double> %145, <8 x double> %125)
  %151 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %149, <8 x double> %147, <8 x double> %124)
  %152 = icmp eq i64 %132, %32
  br i1 %152, label %108, label %119, !llvm.loop !120

153:
  %154 = phi i64 [ %155, %153 ], [ 0, %104 ]
  %155 = add nuw nsw i64 %154, 1
  %156 = getelementptr inbounds nuw %struct.Complex, ptr %9, i64 %155
  %157 = mul nuw nsw i64 %154, %12
  %158 = add nuw nsw i64 %157, %43
  %159 = getelementptr inbounds nuw double, ptr %14, i64 %158
  %160 = load <8 x double>, ptr %159, align 8, !tbaa !28, !noalias !121
  %161 = getelementptr inbounds nuw double, ptr %16, i64 %158
  %162 = load <8 x double>, ptr %161, align 8, !tbaa !28, !noalias !121
  %163 = load <8 x double>, ptr %156, align 16
  %164 = getelementptr inbounds nuw i8, ptr %156, i64 64
  %165 = load <8 x double>, ptr %164, align 16
  %166 = fneg <8 x double> %162
  %167 = fmul <8 x double> %165, %166
  %168 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %163, <8 x double> %160, <8 x double> %167)
  %169 = fmul <8 x double> %160, %165
  %170 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %163, <8 x double> %162, <8 x double> %169)
  store <8 x double> %168, ptr %156, align 16, !tbaa !28
  store <8 x double> %170, ptr %164, align 16, !tbaa !28
  %171 = icmp eq i64 %155, %38
  br i1 %171, label %197, label %153, !llvm.loop !124

172:
  br i1 %49, label %196, label %173

173:
  %174 = phi i64 [ %175, %173 ], [ 0, %172 ]
  %175 = add nuw nsw i64 %174, 1
  %176 = getelementptr inbounds nuw %struct.Complex, ptr %9, i64 %175
  %177 = mul nuw nsw i64 %174, %12
  %178 = add nuw nsw i64 %177, %43
  %179 = getelementptr inbounds nuw double, ptr %14, i64 %178
  %180 = load double, ptr %179, align 8, !tbaa !24, !noalias !125
  %181 = insertelement <8 x double> poison, double %180, i64 0
  %182 = shufflevector <8 x double> %181, <8 x double> poison, <8 x i32> zeroinitializer
  %183 = getelementptr inbounds nuw double, ptr %16, i64 %178
  %184 = load double, ptr %183, align 8, !tbaa !24, !noalias !125
  %185 = insertelement <8 x double> poison, double %184, i64 0
  %186 = shufflevector <8 x double> %185, <8 x double> poison, <8 x i32> zeroinitializer
  %187 = load <8 x double>, ptr %176, align 16
  %188 = getelementptr inbounds nuw i8, ptr %176, i64 64
  %189 = load <8 x double>, ptr %188, align 16
  %190 = fneg <8 x double> %186
  %191 = fmul <8 x double> %189, %190
  %192 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %187, <8 x double> %182, <8 x double> %191)
  %193 = fmul <8 x double> %182, %189
  %194 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %187, <8 x double> %186, <8 x double> %193)
  store <8 x double> %192, ptr %176, align 16, !tbaa !28
  store <8 x double> %194, ptr %188, align 16, !tbaa !28
  %195 = icmp eq i64 %175, %38
  br i1 %195, label %197, label %173, !llvm.loop !128

196:
  br i1 %31, label %197, label %199

197:
  %198 = add i64 %52, %46
  br label %205

199:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #20
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #20
  %200 = add nuw nsw i64 %53, 8
  %201 = add nuw nsw i64 %53, 16
  %202 = icmp sgt i64 %201, %5
  %203 = select i1 %202, i64 %40, i64 %200
  %204 = icmp slt i64 %200, %5
  br i1 %204, label %51, label %50, !llvm.loop !129

205:
  %206 = phi i64 [ 0, %197 ], [ %215, %205 ]
  %207 = mul nuw nsw i64 %206, %29
  %208 = add i64 %198, %207
  %209 = getelementptr inbounds nuw %struct.Complex, ptr %9, i64 %206
  %210 = load <8 x double>, ptr %209, align 16
  %211 = getelementptr inbounds nuw i8, ptr %209, i64 64
  %212 = load <8 x double>, ptr %211, align 16
  %213 = getelementptr inbounds double, ptr %25, i64 %208
  store <8 x double> %210, ptr %213, align 8, !tbaa !28
  %214 = getelementptr inbounds double, ptr %26, i64 %208
  store <8 x double> %212, ptr %214, align 8, !tbaa !28
  %215 = add nuw nsw i64 %206, 1
  %216 = icmp eq i64 %215, %10
  br i1 %216, label %199, label %205, !llvm.loop !130

217:
  %218 = getelementptr inbounds double, ptr %3, i64 %44
  call fastcc void @store_columns(ptr noundef %218, ptr noundef %7, i64 noundef %10)
  %219 = getelementptr inbounds double, ptr %4, i64 %44
  call fastcc void @store_columns(ptr noundef %219, ptr noundef %24, i64 noundef %10)
  br label %220

220:
  %221 = phi i64 [ 8, %217 ], [ 1, %50 ]
  %222 = add nuw nsw i64 %221, %43
  %223 = icmp slt i64 %222, %12
  br i1 %223, label %42, label %41, !llvm.loop !131
}

define internal fastcc void @store_columns(ptr noundef writeonly captures(none) initializes((0, 64)) %0, ptr noundef nonnull readonly captures(none) %1, i64 noundef range(i64 -9223372036854775808, 9) %2) unnamed_addr #13 {
  %4 = load <8 x double>, ptr %1, align 8, !tbaa !28
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 64
  %6 = load <8 x double>, ptr %5, align 8, !tbaa !28
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 128
  %8 = load <8 x double>, ptr %7, align 8, !tbaa !28
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 192
  %10 = load <8 x double>, ptr %9, align 8, !tbaa !28
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 256
  %12 = load <8 x double>, ptr %11, align 8, !tbaa !28
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 320
  %14 = load <8 x double>, ptr %13, align 8, !tbaa !28
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 384
  %16 = load <8 x double>, ptr %15, align 8, !tbaa !28
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 448
  %18 = load <8 x double>, ptr %17, align 8, !tbaa !28
  %19 = shufflevector <8 x double> %4, <8 x double> %12, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %20 = shufflevector <8 x double> %4, <8 x double> %12, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %21 = shufflevector <8 x double> %6, <8 x double> %14, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %22 = shufflevector <8 x double> %6, <8 x double> %14, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %23 = shufflevector <8 x double> %8, <8 x double> %16, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %24 = shufflevector <8 x double> %8, <8 x double> %16, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %25 = shufflevector <8 x double> %10, <8 x double> %18, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %26 = shufflevector <8 x double> %10, <8 x double> %18, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %27 = shufflevector <8 x double> %19, <8 x double> %23, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %28 = shufflevector <8 x double> %19, <8 x double> %23, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %29 = shufflevector <8 x double> %20, <8 x double> %24, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %30 = shufflevector <8 x double> %20, <8 x double> %24, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %31 = shufflevector <8 x double> %21, <8 x double> %25, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %32 = shufflevector <8 x double> %21, <8 x double> %25, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %33 = shufflevector <8 x double> %22, <8 x double> %26, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %34 = shufflevector <8 x double> %22, <8 x double> %26, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %35 = shufflevector <8 x double> %27, <8 x double> %31, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %36 = shufflevector <8 x double> %27, <8 x double> %31, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %37 = shufflevector <8 x double> %28, <8 x double> %32, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %38 = shufflevector <8 x double> %28, <8 x double> %32, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %39 = shufflevector <8 x double> %29, <8 x double> %33, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %40 = shufflevector <8 x double> %29, <8 x double> %33, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %41 = shufflevector <8 x double> %30, <8 x double> %34, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %42 = shufflevector <8 x double> %30, <8 x double> %34, <8 x i32> <i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <8 x double> %35, ptr %0, align 8, !tbaa !28
  %43 = getelementptr inbounds double, ptr %0, i64 %2
  store <8 x double> %36, ptr %43, align 8, !tbaa !28
  %44 = shl nsw i64 %2, 4
  %45 = getelementptr inbounds i8, ptr %0, i64 %44
  store <8 x double> %37, ptr %45, align 8, !tbaa !28
  %46 = mul nsw i64 %2, 24
  %47 = getelementptr inbounds i8, ptr %0, i64 %46
  store <8 x double> %38, ptr %47, align 8, !tbaa !28
  %48 = shl nsw i64 %2, 5
  %49 = getelementptr inbounds i8, ptr %0, i64 %48
  store <8 x double> %39, ptr %49, align 8, !tbaa !28
  %50 = mul nsw i64 %2, 40
  %51 = getelementptr inbounds i8, ptr %0, i64 %50
  store <8 x double> %40, ptr %51, align 8, !tbaa !28
  %52 = mul nsw i64 %2, 48
  %53 = getelementptr inbounds i8, ptr %0, i64 %52
  store <8 x double> %41, ptr %53, align 8, !tbaa !28
  %54 = mul nsw i64 %2, 56
  %55 = getelementptr inbounds i8, ptr %0, i64 %54
  store <8 x double> %42, ptr %55, align 8, !tbaa !28
  ret void
}

declare <8 x double> @llvm.fmuladd.v8f64(<8 x double>, <8 x double>, <8 x double>) #5

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #14

declare void @abort() local_unnamed_addr #15

define internal fastcc { ptr, ptr } @transform(ptr noundef readonly captures(none) %0, ptr %1, ptr %2, ptr noundef captures(none) %3, i64 noundef %4, i1 noundef zeroext %5) unnamed_addr #12 {
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %8 = load i64, ptr %7, align 8, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %10 = load i64, ptr %9, align 8, !tbaa !19
  %11 = select i1 %5, ptr %2, ptr %1
  %12 = select i1 %5, ptr %1, ptr %2
  %13 = icmp sgt i64 %10, %8
  br i1 %13, label %14, label %44

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %16 = load ptr, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %18 = load ptr, ptr %17, align 8
  %19 = tail call fastcc { ptr, ptr } @modulate(ptr %11, ptr %12, ptr noundef %3, ptr %16, ptr %18, i64 noundef %8, i64 noundef %4)
  %20 = extractvalue { ptr, ptr } %19, 0
  %21 = extractvalue { ptr, ptr } %19, 1
  %22 = mul nsw i64 %8, %4
  %23 = getelementptr inbounds double, ptr %20, i64 %22
  %24 = sub nsw i64 %10, %8
  %25 = shl i64 %4, 3
  %26 = mul i64 %25, %24
  tail call void @llvm.memset.p0.i64(ptr align 8 %23, i8 0, i64 %26, i1 false)
  %27 = getelementptr inbounds double, ptr %21, i64 %22
  tail call void @llvm.memset.p0.i64(ptr align 8 %27, i8 0, i64 %26, i1 false)
  %28 = tail call fastcc { ptr, ptr } @run_stages(ptr noundef nonnull %0, ptr %20, ptr %21, ptr noundef %3, i64 noundef %4)
  %29 = extractvalue { ptr, ptr } %28, 0
  %30 = extractvalue { ptr, ptr } %28, 1
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %32 = load ptr, ptr %31, align 8
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %34 = load ptr, ptr %33, align 8
  %35 = tail call fastcc { ptr, ptr } @modulate(ptr %29, ptr %30, ptr noundef %3, ptr %32, ptr %34, i64 noundef %10, i64 noundef %4)
  %36 = extractvalue { ptr, ptr } %35, 0
  %37 = extractvalue { ptr, ptr } %35, 1
  %38 = tail call fastcc { ptr, ptr } @run_stages(ptr noundef nonnull %0, ptr %37, ptr %36, ptr noundef %3, i64 noundef %4)
  %39 = extractvalue { ptr, ptr } %38, 0
  %40 = extractvalue { ptr, ptr } %38, 1
  %41 = load ptr, ptr %15, align 8
  %42 = load ptr, ptr %17, align 8
  %43 = tail call fastcc { ptr, ptr } @modulate(ptr %40, ptr %39, ptr noundef %3, ptr %41, ptr %42, i64 noundef %8, i64 noundef %4)
  br label %46

44:
  %45 = tail call fastcc { ptr, ptr } @run_stages(ptr noundef nonnull %0, ptr %11, ptr %12, ptr noundef %3, i64 noundef %4)
  br label %46

46:
  %47 = phi { ptr, ptr } [ %43, %14 ], [ %45, %44 ]
  %48 = extractvalue { ptr, ptr } %47, 1
  %49 = extractvalue { ptr, ptr } %47, 0
  %50 = insertvalue { ptr, ptr } poison, ptr %48, 0
  %51 = insertvalue { ptr, ptr } %50, ptr %49, 1
  %52 = select i1 %5, { ptr, ptr } %51, { ptr, ptr } %47
  ret { ptr, ptr } %52
}

define internal fastcc void @add(ptr noalias noundef captures(none) %0, ptr noalias noundef readonly captures(none) %1, i64 noundef %2) unnamed_addr #16 {
  %4 = and i64 %2, -8
  %5 = icmp sgt i64 %2, 7
  br i1 %5, label %9, label %6

6:
  %7 = and i64 %2, 7
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %18, label %19

9:
  %10 = phi i64 [ %16, %9 ], [ 0, %3 ]
  %11 = getelementptr inbounds nuw double, ptr %1, i64 %10
  %12 = load <8 x double>, ptr %11, align 8, !tbaa !28
  %13 = getelementptr inbounds nuw double, ptr %0, i64 %10
  %14 = load <8 x double>, ptr %13, align 8, !tbaa !28
  %15 = fadd <8 x double> %12, %14
  store <8 x double> %15, ptr %13, align 8, !tbaa !28
  %16 = add nuw nsw i64 %10, 8
  %17 = icmp slt i64 %16, %4
  br i1 %17, label %9, label %6, !llvm.loop !132

18:
  ret void

19:
  %20 = phi i64 [ %27, %19 ], [ 0, %6 ]
  %21 = add nuw nsw i64 %20, %4
  %22 = getelementptr inbounds double, ptr %1, i64 %21
  %23 = load double, ptr %22, align 8, !tbaa !24
  %24 = getelementptr inbounds double, ptr %0, i64 %21
  %25 = load double, ptr %24, align 8, !tbaa !24
  %26 = fadd double %23, %25
  store double %26, ptr %24, align 8, !tbaa !24
  %27 = add nuw nsw i64 %20, 1
  %28 = icmp eq i64 %27, %7
  br i1 %28, label %18, label %19, !llvm.loop !133
}

define internal fastcc { ptr, ptr } @modulate(ptr %0, ptr %1, ptr noundef captures(none) %2, ptr readonly captures(none) %3, ptr readonly captures(none) %4, i64 noundef %5, i64 noundef %6) unnamed_addr #17 {
  %8 = load ptr, ptr %2, align 8, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = load ptr, ptr %9, align 8, !tbaa !23
  %11 = icmp eq i64 %6, 1
  %12 = icmp sgt i64 %5, 0
  br i1 %11, label %17, label %13

13:
  br i1 %12, label %14, label %78

14:
  %15 = icmp sgt i64 %6, 0
  %16 = add nsw i64 %6, -8
  br label %43

17:
  br i1 %12, label %18, label %78

18:
  %19 = add nsw i64 %5, -8
  br label %20

20:
  %21 = phi i64 [ 0, %18 ], [ %41, %20 ]
  %22 = phi i64 [ 0, %18 ], [ %38, %20 ]
  %23 = getelementptr inbounds double, ptr %0, i64 %21
  %24 = load <8 x double>, ptr %23, align 8, !tbaa !28, !noalias !134
  %25 = getelementptr inbounds double, ptr %1, i64 %21
  %26 = load <8 x double>, ptr %25, align 8, !tbaa !28, !noalias !134
  %27 = getelementptr inbounds double, ptr %3, i64 %21
  %28 = load <8 x double>, ptr %27, align 8, !tbaa !28, !noalias !137
  %29 = getelementptr inbounds double, ptr %4, i64 %21
  %30 = load <8 x double>, ptr %29, align 8, !tbaa !28, !noalias !137
  %31 = fneg <8 x double> %30
  %32 = fmul <8 x double> %26, %31
  %33 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %24, <8 x double> %28, <8 x double> %32)
  %34 = fmul <8 x double> %26, %28
  %35 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %24, <8 x double> %30, <8 x double> %34)
  %36 = getelementptr inbounds double, ptr %8, i64 %21
  store <8 x double> %33, ptr %36, align 8, !tbaa !28
  %37 = getelementptr inbounds double, ptr %10, i64 %21
  store <8 x double> %35, ptr %37, align 8, !tbaa !28
  %38 = add nuw nsw i64 %22, 8
  %39 = add nuw nsw i64 %22, 16
  %40 = icmp sgt i64 %39, %5
  %41 = select i1 %40, i64 %19, i64 %38
  %42 = icmp slt i64 %38, %5
  br i1 %42, label %20, label %78, !llvm.loop !140

43:
  %44 = phi i64 [ 0, %14 ], [ %50, %49 ]
  br i1 %15, label %45, label %49

45:
  %46 = mul nuw nsw i64 %44, %6
  %47 = getelementptr inbounds nuw double, ptr %3, i64 %44
  %48 = getelementptr inbounds nuw double, ptr %4, i64 %44
  br label %52

49:
  %50 = add nuw nsw i64 %44, 1
  %51 = icmp eq i64 %50, %5
  br i1 %51, label %78, label %43, !llvm.loop !141

52:
  %53 = phi i64 [ 0, %45 ], [ %76, %52 ]
  %54 = phi i64 [ 0, %45 ], [ %73, %52 ]
  %55 = add nsw i64 %53, %46
  %56 = getelementptr inbounds double, ptr %0, i64 %55
  %57 = load <8 x double>, ptr %56, align 8, !tbaa !28, !noalias !142
  %58 = getelementptr inbounds double, ptr %1, i64 %55
  %59 = load <8 x double>, ptr %58, align 8, !tbaa !28, !noalias !142
  %60 = load double, ptr %47, align 8, !tbaa !24, !noalias !145
  %61 = insertelement <8 x double> poison, double %60, i64 0
  %62 = shufflevector <8 x double> %61, <8 x double> poison, <8 x i32> zeroinitializer
  %63 = load double, ptr %48, align 8, !tbaa !24, !noalias !145
  %64 = insertelement <8 x double> poison, double %63, i64 0
  %65 = shufflevector <8 x double> %64, <8 x double> poison, <8 x i32> zeroinitializer
  %66 = fneg <8 x double> %65
  %67 = fmul <8 x double> %59, %66
  %68 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %57, <8 x double> %62, <8 x double> %67)
  %69 = fmul <8 x double> %59, %62
  %70 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %57, <8 x double> %65, <8 x double> %69)
  %71 = getelementptr inbounds double, ptr %8, i64 %55
  store <8 x double> %68, ptr %71, align 8, !tbaa !28
  %72 = getelementptr inbounds double, ptr %10, i64 %55
  store <8 x double> %70, ptr %72, align 8, !tbaa !28
  %73 = add nuw nsw i64 %54, 8
  %74 = add nuw nsw i64 %54, 16
  %75 = icmp sgt i64 %74, %6
  %76 = select i1 %75, i64 %16, i64 %73
  %77 = icmp slt i64 %73, %6
  br i1 %77, label %52, label %49, !llvm.loop !148

78:
  store ptr %0, ptr %2, align 8, !tbaa !23
  store ptr %1, ptr %9, align 8, !tbaa !23
  %79 = insertvalue { ptr, ptr } poison, ptr %8, 0
  %80 = insertvalue { ptr, ptr } %79, ptr %10, 1
  ret { ptr, ptr } %80
}

define internal fastcc void @unpack(ptr noundef readonly captures(none) %0, ptr readonly captures(none) %1, ptr readonly captures(none) %2, ptr writeonly captures(none) %3, ptr writeonly captures(none) %4, i64 noundef %5, double noundef %6) unnamed_addr #18 {
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %9 = load i64, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %11 = load ptr, ptr %10, align 8, !tbaa !23
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %13 = load ptr, ptr %12, align 8, !tbaa !23
  %14 = icmp eq i64 %5, 1
  %15 = icmp sgt i64 %9, 0
  br i1 %14, label %20, label %16

16:
  br i1 %15, label %17, label %109

17:
  %18 = icmp sgt i64 %5, 0
  %19 = add nsw i64 %5, -8
  br label %62

20:
  br i1 %15, label %21, label %109

21:
  %22 = insertelement <8 x double> poison, double %6, i64 0
  %23 = shufflevector <8 x double> %22, <8 x double> poison, <8 x i32> zeroinitializer
  %24 = add nsw i64 %9, -8
  br label %25

25:
  %26 = phi i64 [ 0, %21 ], [ %60, %25 ]
  %27 = phi i64 [ 0, %21 ], [ %57, %25 ]
  %28 = getelementptr inbounds double, ptr %1, i64 %26
  %29 = load <8 x double>, ptr %28, align 8, !tbaa !28, !noalias !149
  %30 = getelementptr inbounds double, ptr %2, i64 %26
  %31 = load <8 x double>, ptr %30, align 8, !tbaa !28, !noalias !149
  %32 = sub nsw i64 %9, %26
  %33 = add nsw i64 %32, -7
  %34 = getelementptr inbounds double, ptr %1, i64 %33
  %35 = load <8 x double>, ptr %34, align 8, !tbaa !28, !noalias !152
  %36 = getelementptr inbounds double, ptr %2, i64 %33
  %37 = load <8 x double>, ptr %36, align 8, !tbaa !28, !noalias !152
  %38 = shufflevector <8 x double> %35, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %39 = getelementptr inbounds double, ptr %11, i64 %26
  %40 = load <8 x double>, ptr %39, align 8, !tbaa !28, !noalias !155
  %41 = getelementptr inbounds double, ptr %13, i64 %26
  %42 = load <8 x double>, ptr %41, align 8, !tbaa !28, !noalias !155
  %43 = fneg <8 x double> %37
  %44 = shufflevector <8 x double> %43, <8 x double> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %45 = fmul <8 x double> %23, %42
  %46 = fsub <8 x double> %29, %38
  %47 = fsub <8 x double> %31, %44
  %48 = fneg <8 x double> %47
  %49 = fmul <8 x double> %45, %48
  %50 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %40, <8 x double> %46, <8 x double> %49)
  %51 = fmul <8 x double> %46, %45
  %52 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %40, <8 x double> %47, <8 x double> %51)
  %53 = fadd <8 x double> %38, %50
  %54 = fadd <8 x double> %44, %52
  %55 = getelementptr inbounds double, ptr %3, i64 %26
  store <8 x double> %53, ptr %55, align 8, !tbaa !28
  %56 = getelementptr inbounds double, ptr %4, i64 %26
  store <8 x double> %54, ptr %56, align 8, !tbaa !28
  %57 = add nuw nsw i64 %27, 8
  %58 = add nuw nsw i64 %27, 16
  %59 = icmp sgt i64 %58, %9
  %60 = select i1 %59, i64 %24, i64 %57
  %61 = icmp slt i64 %57, %9
  br i1 %61, label %25, label %109, !llvm.loop !158

62:
  %63 = phi i64 [ 0, %17 ], [ %71, %70 ]
  br i1 %18, label %64, label %70

64:
  %65 = mul nuw nsw i64 %63, %5
  %66 = sub nsw i64 %9, %63
  %67 = mul nsw i64 %66, %5
  %68 = getelementptr inbounds nuw double, ptr %11, i64 %63
  %69 = getelementptr inbounds nuw double, ptr %13, i64 %63
  br label %73

70:
  %71 = add nuw nsw i64 %63, 1
  %72 = icmp eq i64 %71, %9
  br i1 %72, label %109, label %62, !llvm.loop !159

73:
  %74 = phi i64 [ 0, %64 ], [ %107, %73 ]
  %75 = phi i64 [ 0, %64 ], [ %104, %73 ]
  %76 = add nsw i64 %74, %65
  %77 = getelementptr inbounds double, ptr %1, i64 %76
  %78 = load <8 x double>, ptr %77, align 8, !tbaa !28, !noalias !160
  %79 = getelementptr inbounds double, ptr %2, i64 %76
  %80 = load <8 x double>, ptr %79, align 8, !tbaa !28, !noalias !160
  %81 = add nsw i64 %74, %67
  %82 = getelementptr inbounds double, ptr %1, i64 %81
  %83 = load <8 x double>, ptr %82, align 8, !tbaa !28, !noalias !163
  %84 = getelementptr inbounds double, ptr %2, i64 %81
  %85 = load <8 x double>, ptr %84, align 8, !tbaa !28, !noalias !163
  %86 = load double, ptr %68, align 8, !tbaa !24, !noalias !166
  %87 = insertelement <8 x double> poison, double %86, i64 0
  %88 = shufflevector <8 x double> %87, <8 x double> poison, <8 x i32> zeroinitializer
  %89 = load double, ptr %69, align 8, !tbaa !24, !noalias !166
  %90 = fmul double %6, %89
  %91 = insertelement <8 x double> poison, double %90, i64 0
  %92 = shufflevector <8 x double> %91, <8 x double> poison, <8 x i32> zeroinitializer
  %93 = fsub <8 x double> %78, %83
  %94 = fadd <8 x double> %80, %85
  %95 = fneg <8 x double> %94
  %96 = fmul <8 x double> %92, %95
  %97 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %93, <8 x double> %96)
  %98 = fmul <8 x double> %93, %92
  %99 = tail call <8 x double> @llvm.fmuladd.v8f64(<8 x double> %88, <8 x double> %94, <8 x double> %98)
  %100 = fadd <8 x double> %83, %97
  %101 = fsub <8 x double> %99, %85
  %102 = getelementptr inbounds double, ptr %3, i64 %76
  store <8 x double> %100, ptr %102, align 8, !tbaa !28
  %103 = getelementptr inbounds double, ptr %4, i64 %76
  store <8 x double> %101, ptr %103, align 8, !tbaa !28
  %104 = add nuw nsw i64 %75, 8
  %105 = add nuw nsw i64 %75, 16
  %106 = icmp sgt i64 %105, %5
  %107 = select i1 %106, i64 %19, i64 %104
  %108 = icmp slt i64 %104, %5
  br i1 %108, label %73, label %70, !llvm.loop !169

109:
  ret void
}

declare i64 @llvm.smax.i64(i64, i64) #19

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { minsize noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nofree norecurse nosync nounwind memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nofree noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #15 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { nofree noinline norecurse nosync nounwind memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #20 = { nounwind }
attributes #21 = { nounwind allocsize(0) }
attributes #22 = { noreturn nounwind }
attributes #23 = { nounwind allocsize(0,1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !11, i64 8}
!8 = !{!"Plan", !9, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !12, i64 32, !12, i64 48, !12, i64 64, !5, i64 80}
!9 = !{!"p1 _ZTS4Plan", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"long", !5, i64 0}
!12 = !{!"", !13, i64 0, !13, i64 8}
!13 = !{!"p1 double", !10, i64 0}
!14 = !{!8, !9, i64 0}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = distinct !{!18, !16, !17}
!19 = !{!8, !11, i64 24}
!20 = distinct !{!20, !16, !17}
!21 = distinct !{!21, !16, !17}
!22 = !{!12, !13, i64 8}
!23 = !{!13, !13, i64 0}
!24 = !{!25, !25, i64 0}
!25 = !{!"double", !5, i64 0}
!26 = distinct !{!26, !16, !17, !27}
!27 = !{!"llvm.loop.vectorize.width", i32 1}
!28 = !{!5, !5, i64 0}
!29 = !{!30}
!30 = distinct !{!30, !31, !"load: argument 0"}
!31 = distinct !{!31, !"load"}
!32 = distinct !{!32, !16, !17}
!33 = distinct !{!33, !16, !17}
!34 = distinct !{!34, !16, !17}
!35 = !{!36}
!36 = distinct !{!36, !37, !"load: argument 0"}
!37 = distinct !{!37, !"load"}
!38 = distinct !{!38, !16, !17}
!39 = distinct !{!39, !16, !17, !27}
!40 = distinct !{!40, !16, !17}
!41 = distinct !{!41, !16, !17, !27}
!42 = distinct !{!42, !16, !17}
!43 = distinct !{!43, !16, !17}
!44 = distinct !{!44, !16, !17}
!45 = distinct !{!45, !16, !17}
!46 = !{!8, !11, i64 16}
!47 = !{!11, !11, i64 0}
!48 = distinct !{!48, !16, !17}
!49 = distinct !{!49, !16, !17}
!50 = distinct !{!50, !16, !17}
!51 = distinct !{!51, !16, !17}
!52 = !{!12, !13, i64 0}
!53 = distinct !{!53, !16, !17}
!54 = distinct !{!54, !16, !17}
!55 = !{!56, !11, i64 0}
!56 = !{!"", !11, i64 0, !11, i64 8, !12, i64 16, !12, i64 32}
!57 = distinct !{!57, !16, !17}
!58 = !{!59}
!59 = distinct !{!59, !60, !"load: argument 0"}
!60 = distinct !{!60, !"load"}
!61 = !{!62}
!62 = distinct !{!62, !63, !"load: argument 0"}
!63 = distinct !{!63, !"load"}
!64 = !{!65}
!65 = distinct !{!65, !66, !"splat: argument 0"}
!66 = distinct !{!66, !"splat"}
!67 = distinct !{!67, !16, !17}
!68 = distinct !{!68, !16, !17}
!69 = !{!70}
!70 = distinct !{!70, !71, !"load: argument 0"}
!71 = distinct !{!71, !"load"}
!72 = !{!73}
!73 = distinct !{!73, !74, !"load: argument 0"}
!74 = distinct !{!74, !"load"}
!75 = !{!76}
!76 = distinct !{!76, !77, !"splat: argument 0"}
!77 = distinct !{!77, !"splat"}
!78 = distinct !{!78, !16, !17}
!79 = distinct !{!79, !16, !17}
!80 = !{!81}
!81 = distinct !{!81, !82, !"load: argument 0"}
!82 = distinct !{!82, !"load"}
!83 = !{!84}
!84 = distinct !{!84, !85, !"load: argument 0"}
!85 = distinct !{!85, !"load"}
!86 = !{!87}
!87 = distinct !{!87, !88, !"splat: argument 0"}
!88 = distinct !{!88, !"splat"}
!89 = distinct !{!89, !16, !17}
!90 = distinct !{!90, !16, !17}
!91 = !{!92}
!92 = distinct !{!92, !93, !"load: argument 0"}
!93 = distinct !{!93, !"load"}
!94 = !{!95}
!95 = distinct !{!95, !96, !"load: argument 0"}
!96 = distinct !{!96, !"load"}
!97 = !{!98}
!98 = distinct !{!98, !99, !"splat: argument 0"}
!99 = distinct !{!99, !"splat"}
!100 = distinct !{!100, !16, !17}
!101 = distinct !{!101, !16, !17}
!102 = !{!103}
!103 = distinct !{!103, !104, !"load: argument 0"}
!104 = distinct !{!104, !"load"}
!105 = !{!106}
!106 = distinct !{!106, !107, !"load: argument 0"}
!107 = distinct !{!107, !"load"}
!108 = !{!109}
!109 = distinct !{!109, !110, !"splat: argument 0"}
!110 = distinct !{!110, !"splat"}
!111 = distinct !{!111, !16, !17}
!112 = distinct !{!112, !16, !17}
!113 = !{i64 0, i64 64, !28, i64 64, i64 64, !28}
!114 = !{!115}
!115 = distinct !{!115, !116, !"load: argument 0"}
!116 = distinct !{!116, !"load"}
!117 = distinct !{!117, !16, !17}
!118 = distinct !{!118, !16, !17}
!119 = distinct !{!119, !16, !17}
!120 = distinct !{!120, !16, !17}
!121 = !{!122}
!122 = distinct !{!122, !123, !"load: argument 0"}
!123 = distinct !{!123, !"load"}
!124 = distinct !{!124, !16, !17}
!125 = !{!126}
!126 = distinct !{!126, !127, !"splat: argument 0"}
!127 = distinct !{!127, !"splat"}
!128 = distinct !{!128, !16, !17}
!129 = distinct !{!129, !16, !17}
!130 = distinct !{!130, !16, !17}
!131 = distinct !{!131, !16, !17}
!132 = distinct !{!132, !16, !17}
!133 = distinct !{!133, !16, !17, !27}
!134 = !{!135}
!135 = distinct !{!135, !136, !"load: argument 0"}
!136 = distinct !{!136, !"load"}
!137 = !{!138}
!138 = distinct !{!138, !139, !"load: argument 0"}
!139 = distinct !{!139, !"load"}
!140 = distinct !{!140, !16, !17}
!141 = distinct !{!141, !16, !17}
!142 = !{!143}
!143 = distinct !{!143, !144, !"load: argument 0"}
!144 = distinct !{!144, !"load"}
!145 = !{!146}
!146 = distinct !{!146, !147, !"splat: argument 0"}
!147 = distinct !{!147, !"splat"}
!148 = distinct !{!148, !16, !17}
!149 = !{!150}
!150 = distinct !{!150, !151, !"load: argument 0"}
!151 = distinct !{!151, !"load"}
!152 = !{!153}
!153 = distinct !{!153, !154, !"load: argument 0"}
!154 = distinct !{!154, !"load"}
!155 = !{!156}
!156 = distinct !{!156, !157, !"load: argument 0"}
!157 = distinct !{!157, !"load"}
!158 = distinct !{!158, !16, !17}
!159 = distinct !{!159, !16, !17}
!160 = !{!161}
!161 = distinct !{!161, !162, !"load: argument 0"}
!162 = distinct !{!162, !"load"}
!163 = !{!164}
!164 = distinct !{!164, !165, !"load: argument 0"}
!165 = distinct !{!165, !"load"}
!166 = !{!167}
!167 = distinct !{!167, !168, !"splat: argument 0"}
!168 = distinct !{!168, !"splat"}
!169 = distinct !{!169, !16, !17}
