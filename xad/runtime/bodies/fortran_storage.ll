; Made by `make bodies` from fortran_storage.c (5b5d8c90a2f0ae32). Do not edit.

%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }

@.str = private unnamed_addr constant [25 x i8] c"Base address is not null\00", align 1
@.str.1 = private unnamed_addr constant [21 x i8] c"Base address is null\00", align 1

define linkonce_odr void @_FortranAAssign(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 22
  %9 = load i8, ptr %8, align 2, !tbaa !7
  %10 = icmp eq i8 %9, 2
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %12 = load i8, ptr %11, align 1, !tbaa !7
  %13 = icmp ult i8 %12, 45
  %14 = select i1 %10, i1 %13, i1 false
  br i1 %14, label %15, label %19

15:
  %16 = zext nneg i8 %12 to i45
  %17 = lshr i45 -7696581394432, %16
  %18 = trunc i45 %17 to i1
  br label %19

19:
  %20 = phi i1 [ %18, %15 ], [ false, %4 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %21 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7, !noalias !8
  %23 = zext i8 %22 to i32
  %24 = zext i8 %12 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %1, i32 noundef %23, i32 noundef %24)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %25 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %26 = load i32, ptr %25, align 8, !tbaa !11
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %32

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %30 = load i8, ptr %29, align 4, !tbaa !7
  %31 = zext i8 %30 to i32
  br label %32

32:
  %33 = phi i32 [ %31, %28 ], [ %26, %19 ]
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %35 = load i32, ptr %34, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %33, i32 noundef %35)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !18
  br i1 %20, label %36, label %45

36:
  %37 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !22
  %39 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %38, ptr %39, align 8, !tbaa !22
  %40 = load i32, ptr %34, align 4, !tbaa !17
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i32 %40, ptr %41, align 4, !tbaa !17
  %42 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %43 = load ptr, ptr %42, align 8, !tbaa !23
  %44 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %43, ptr %44, align 8, !tbaa !23
  br label %45

45:
  %46 = load ptr, ptr %6, align 8, !tbaa !24
  %47 = icmp eq ptr %46, null
  br i1 %47, label %67, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !22
  %51 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %52 = load i64, ptr %51, align 8, !tbaa !22
  %53 = icmp eq i64 %50, %52
  br i1 %53, label %54, label %67

54:
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %56 = load ptr, ptr %55, align 8, !tbaa !23
  %57 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %58 = load ptr, ptr %57, align 8, !tbaa !23
  %59 = icmp eq ptr %56, %58
  br i1 %59, label %60, label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %62 = load i32, ptr %61, align 4, !tbaa !17
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %64 = load i32, ptr %63, align 4, !tbaa !17
  %65 = icmp ne i32 %62, %64
  %66 = zext i1 %65 to i8
  br label %67

67:
  %68 = phi i8 [ 1, %54 ], [ 1, %48 ], [ 1, %45 ], [ %66, %60 ]
  %69 = load i32, ptr %25, align 8, !tbaa !11
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %117, label %71

71:
  %72 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %73 = getelementptr inbounds nuw i8, ptr %7, i64 32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(168) %73, ptr noundef nonnull align 8 dereferenceable(168) %72, i64 168, i1 false)
  %74 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %75 = load i64, ptr %74, align 8, !tbaa !25
  %76 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %77 = load i64, ptr %76, align 8, !tbaa !25
  %78 = icmp ne i64 %75, %77
  %79 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %80 = load i64, ptr %79, align 8, !tbaa !25
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %82 = load i64, ptr %81, align 8, !tbaa !25
  %83 = icmp ne i64 %80, %82
  %84 = or i1 %78, %83
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %86 = load i64, ptr %85, align 8, !tbaa !25
  %87 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %88 = load i64, ptr %87, align 8, !tbaa !25
  %89 = icmp ne i64 %86, %88
  %90 = or i1 %84, %89
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %92 = load i64, ptr %91, align 8, !tbaa !25
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %94 = load i64, ptr %93, align 8, !tbaa !25
  %95 = icmp ne i64 %92, %94
  %96 = or i1 %90, %95
  %97 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %98 = load i64, ptr %97, align 8, !tbaa !25
  %99 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %100 = load i64, ptr %99, align 8, !tbaa !25
  %101 = icmp ne i64 %98, %100
  %102 = or i1 %96, %101
  %103 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %104 = load i64, ptr %103, align 8, !tbaa !25
  %105 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %106 = load i64, ptr %105, align 8, !tbaa !25
  %107 = icmp ne i64 %104, %106
  %108 = or i1 %102, %107
  %109 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %110 = load i64, ptr %109, align 8, !tbaa !25
  %111 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %112 = load i64, ptr %111, align 8, !tbaa !25
  %113 = icmp ne i64 %110, %112
  %114 = or i1 %108, %113
  %115 = zext i1 %114 to i8
  %116 = or i8 %68, %115
  br label %117

117:
  %118 = phi i8 [ %68, %67 ], [ %116, %71 ]
  %119 = icmp ne i8 %118, 0
  %120 = select i1 %10, i1 %119, i1 false
  br i1 %10, label %121, label %132

121:
  %122 = getelementptr inbounds nuw i8, ptr %1, i64 22
  %123 = load i8, ptr %122, align 2, !tbaa !7
  %124 = icmp ne i8 %123, 2
  %125 = load ptr, ptr %5, align 8
  %126 = icmp ne ptr %125, null
  %127 = select i1 %124, i1 true, i1 %126
  br i1 %127, label %132, label %128

128:
  br i1 %47, label %131, label %129

129:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  %130 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %130) #11
  br label %131

131:
  store ptr null, ptr %0, align 8, !tbaa !19
  br label %299

132:
  %133 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %134 = load ptr, ptr %133, align 8
  %135 = icmp ne ptr %134, null
  %136 = select i1 %120, i1 true, i1 %135
  br i1 %136, label %289, label %137

137:
  %138 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %139 = load i64, ptr %138, align 8, !tbaa !25
  %140 = add nsw i64 %139, -1
  %141 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %142 = load i64, ptr %141, align 8, !tbaa !27
  %143 = mul nsw i64 %140, %142
  %144 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %145 = load i64, ptr %144, align 8, !tbaa !25
  %146 = sub nsw i64 1, %145
  %147 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %148 = load i64, ptr %147, align 8, !tbaa !27
  %149 = mul nsw i64 %146, %148
  %150 = call i64 @llvm.smin.i64(i64 %143, i64 0)
  %151 = call i64 @llvm.smin.i64(i64 %149, i64 0)
  %152 = add i64 %150, %151
  %153 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %154 = load i64, ptr %153, align 8, !tbaa !25
  %155 = add nsw i64 %154, -1
  %156 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %157 = load i64, ptr %156, align 8, !tbaa !27
  %158 = mul nsw i64 %155, %157
  %159 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %160 = load i64, ptr %159, align 8, !tbaa !25
  %161 = sub nsw i64 1, %160
  %162 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %163 = load i64, ptr %162, align 8, !tbaa !27
  %164 = mul nsw i64 %161, %163
  %165 = call i64 @llvm.smin.i64(i64 %158, i64 0)
  %166 = call i64 @llvm.smin.i64(i64 %164, i64 0)
  %167 = add i64 %165, %152
  %168 = add i64 %167, %166
  %169 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %170 = load i64, ptr %169, align 8, !tbaa !25
  %171 = add nsw i64 %170, -1
  %172 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %173 = load i64, ptr %172, align 8, !tbaa !27
  %174 = mul nsw i64 %171, %173
  %175 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %176 = load i64, ptr %175, align 8, !tbaa !25
  %177 = sub nsw i64 1, %176
  %178 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %179 = load i64, ptr %178, align 8, !tbaa !27
  %180 = mul nsw i64 %177, %179
  %181 = call i64 @llvm.smin.i64(i64 %174, i64 0)
  %182 = call i64 @llvm.smin.i64(i64 %180, i64 0)
  %183 = add i64 %181, %168
  %184 = add i64 %183, %182
  %185 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %186 = load i64, ptr %185, align 8, !tbaa !25
  %187 = add nsw i64 %186, -1
  %188 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %189 = load i64, ptr %188, align 8, !tbaa !27
  %190 = mul nsw i64 %187, %189
  %191 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %192 = load i64, ptr %191, align 8, !tbaa !25
  %193 = sub nsw i64 1, %192
  %194 = getelementptr inbounds nuw i8, ptr %5, i64 120
  %195 = load i64, ptr %194, align 8, !tbaa !27
  %196 = mul nsw i64 %193, %195
  %197 = call i64 @llvm.smin.i64(i64 %190, i64 0)
  %198 = call i64 @llvm.smin.i64(i64 %196, i64 0)
  %199 = add i64 %197, %184
  %200 = add i64 %199, %198
  %201 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %202 = load i64, ptr %201, align 8, !tbaa !25
  %203 = add nsw i64 %202, -1
  %204 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %205 = load i64, ptr %204, align 8, !tbaa !27
  %206 = mul nsw i64 %203, %205
  %207 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %208 = load i64, ptr %207, align 8, !tbaa !25
  %209 = sub nsw i64 1, %208
  %210 = getelementptr inbounds nuw i8, ptr %5, i64 144
  %211 = load i64, ptr %210, align 8, !tbaa !27
  %212 = mul nsw i64 %209, %211
  %213 = call i64 @llvm.smin.i64(i64 %206, i64 0)
  %214 = call i64 @llvm.smin.i64(i64 %212, i64 0)
  %215 = add i64 %213, %200
  %216 = add i64 %215, %214
  %217 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %218 = load i64, ptr %217, align 8, !tbaa !25
  %219 = add nsw i64 %218, -1
  %220 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %221 = load i64, ptr %220, align 8, !tbaa !27
  %222 = mul nsw i64 %219, %221
  %223 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %224 = load i64, ptr %223, align 8, !tbaa !25
  %225 = sub nsw i64 1, %224
  %226 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %227 = load i64, ptr %226, align 8, !tbaa !27
  %228 = mul nsw i64 %225, %227
  %229 = call i64 @llvm.smin.i64(i64 %222, i64 0)
  %230 = call i64 @llvm.smin.i64(i64 %228, i64 0)
  %231 = add i64 %229, %216
  %232 = add i64 %231, %230
  %233 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %234 = load i64, ptr %233, align 8, !tbaa !25
  %235 = add nsw i64 %234, -1
  %236 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %237 = load i64, ptr %236, align 8, !tbaa !27
  %238 = mul nsw i64 %235, %237
  %239 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %240 = load i64, ptr %239, align 8, !tbaa !25
  %241 = sub nsw i64 1, %240
  %242 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %243 = load i64, ptr %242, align 8, !tbaa !27
  %244 = mul nsw i64 %241, %243
  %245 = call i64 @llvm.smin.i64(i64 %238, i64 0)
  %246 = call i64 @llvm.smin.i64(i64 %244, i64 0)
  %247 = add i64 %245, %232
  %248 = add i64 %247, %246
  %249 = load ptr, ptr %5, align 8, !tbaa !24
  %250 = ptrtoint ptr %249 to i64
  %251 = ptrtoint ptr %46 to i64
  %252 = sub nsw i64 %250, %251
  %253 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %254 = load i64, ptr %253, align 8, !tbaa !22
  %255 = sub nsw i64 %248, %254
  %256 = icmp sgt i64 %252, %255
  br i1 %256, label %257, label %298

257:
  %258 = call i64 @llvm.smax.i64(i64 %238, i64 0)
  %259 = call i64 @llvm.smax.i64(i64 %222, i64 0)
  %260 = call i64 @llvm.smax.i64(i64 %206, i64 0)
  %261 = call i64 @llvm.smax.i64(i64 %190, i64 0)
  %262 = call i64 @llvm.smax.i64(i64 %174, i64 0)
  %263 = call i64 @llvm.smax.i64(i64 %158, i64 0)
  %264 = call i64 @llvm.smax.i64(i64 %143, i64 0)
  %265 = call i64 @llvm.smax.i64(i64 %149, i64 0)
  %266 = add nuw nsw i64 %264, %265
  %267 = add nuw nsw i64 %263, %266
  %268 = call i64 @llvm.smax.i64(i64 %164, i64 0)
  %269 = add nuw nsw i64 %267, %268
  %270 = add nuw nsw i64 %262, %269
  %271 = call i64 @llvm.smax.i64(i64 %180, i64 0)
  %272 = add nuw nsw i64 %270, %271
  %273 = add nuw nsw i64 %261, %272
  %274 = call i64 @llvm.smax.i64(i64 %196, i64 0)
  %275 = add nuw nsw i64 %273, %274
  %276 = add nuw nsw i64 %260, %275
  %277 = call i64 @llvm.smax.i64(i64 %212, i64 0)
  %278 = add nuw nsw i64 %276, %277
  %279 = add nuw nsw i64 %259, %278
  %280 = call i64 @llvm.smax.i64(i64 %228, i64 0)
  %281 = add nuw nsw i64 %279, %280
  %282 = add nuw nsw i64 %258, %281
  %283 = call i64 @llvm.smax.i64(i64 %244, i64 0)
  %284 = add nuw nsw i64 %282, %283
  %285 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %286 = load i64, ptr %285, align 8, !tbaa !22
  %287 = add nsw i64 %286, %284
  %288 = icmp slt i64 %252, %287
  br i1 %288, label %289, label %298

289:
  call void @xad_fortran_allocate(ptr noundef nonnull %7)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %5)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 3)
  %290 = load ptr, ptr %6, align 8, !tbaa !24
  %291 = icmp eq ptr %290, null
  br i1 %291, label %293, label %292

292:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  br label %293

293:
  br i1 %120, label %294, label %296

294:
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  %295 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %295) #11
  br label %299

296:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %7)
  %297 = load ptr, ptr %7, align 8, !tbaa !24
  call void @free(ptr noundef %297) #11
  br label %299

298:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  br label %299

299:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

define linkonce_odr void @_FortranAAssignExplicitLengthCharacter(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 22
  %9 = load i8, ptr %8, align 2, !tbaa !7
  %10 = icmp eq i8 %9, 2
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !28
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !28
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %18 = load i32, ptr %17, align 8, !tbaa !11
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7
  %23 = zext i8 %22 to i32
  br label %24

24:
  %25 = phi i32 [ %23, %20 ], [ %18, %4 ]
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %27 = load i32, ptr %26, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %25, i32 noundef %27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !18
  %28 = load ptr, ptr %6, align 8, !tbaa !24
  %29 = icmp eq ptr %28, null
  br i1 %29, label %49, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %32 = load i64, ptr %31, align 8, !tbaa !22
  %33 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %34 = load i64, ptr %33, align 8, !tbaa !22
  %35 = icmp eq i64 %32, %34
  br i1 %35, label %36, label %49

36:
  %37 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %38 = load ptr, ptr %37, align 8, !tbaa !23
  %39 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %40 = load ptr, ptr %39, align 8, !tbaa !23
  %41 = icmp eq ptr %38, %40
  br i1 %41, label %42, label %49

42:
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %44 = load i32, ptr %43, align 4, !tbaa !17
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %46 = load i32, ptr %45, align 4, !tbaa !17
  %47 = icmp ne i32 %44, %46
  %48 = zext i1 %47 to i8
  br label %49

49:
  %50 = phi i8 [ 1, %36 ], [ 1, %30 ], [ 1, %24 ], [ %48, %42 ]
  %51 = load i32, ptr %17, align 8, !tbaa !11
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %99, label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(168) %55, ptr noundef nonnull align 8 dereferenceable(168) %54, i64 168, i1 false)
  %56 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %57 = load i64, ptr %56, align 8, !tbaa !25
  %58 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %59 = load i64, ptr %58, align 8, !tbaa !25
  %60 = icmp ne i64 %57, %59
  %61 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %62 = load i64, ptr %61, align 8, !tbaa !25
  %63 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %64 = load i64, ptr %63, align 8, !tbaa !25
  %65 = icmp ne i64 %62, %64
  %66 = or i1 %60, %65
  %67 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %68 = load i64, ptr %67, align 8, !tbaa !25
  %69 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %70 = load i64, ptr %69, align 8, !tbaa !25
  %71 = icmp ne i64 %68, %70
  %72 = or i1 %66, %71
  %73 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %74 = load i64, ptr %73, align 8, !tbaa !25
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %76 = load i64, ptr %75, align 8, !tbaa !25
  %77 = icmp ne i64 %74, %76
  %78 = or i1 %72, %77
  %79 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %80 = load i64, ptr %79, align 8, !tbaa !25
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %82 = load i64, ptr %81, align 8, !tbaa !25
  %83 = icmp ne i64 %80, %82
  %84 = or i1 %78, %83
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %86 = load i64, ptr %85, align 8, !tbaa !25
  %87 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %88 = load i64, ptr %87, align 8, !tbaa !25
  %89 = icmp ne i64 %86, %88
  %90 = or i1 %84, %89
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %92 = load i64, ptr %91, align 8, !tbaa !25
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %94 = load i64, ptr %93, align 8, !tbaa !25
  %95 = icmp ne i64 %92, %94
  %96 = or i1 %90, %95
  %97 = zext i1 %96 to i8
  %98 = or i8 %50, %97
  br label %99

99:
  %100 = phi i8 [ %50, %49 ], [ %98, %53 ]
  %101 = icmp ne i8 %100, 0
  %102 = select i1 %10, i1 %101, i1 false
  br i1 %10, label %103, label %114

103:
  %104 = getelementptr inbounds nuw i8, ptr %1, i64 22
  %105 = load i8, ptr %104, align 2, !tbaa !7
  %106 = icmp ne i8 %105, 2
  %107 = load ptr, ptr %5, align 8
  %108 = icmp ne ptr %107, null
  %109 = select i1 %106, i1 true, i1 %108
  br i1 %109, label %114, label %110

110:
  br i1 %29, label %113, label %111

111:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  %112 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %112) #11
  br label %113

113:
  store ptr null, ptr %0, align 8, !tbaa !19
  br label %281

114:
  %115 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %116 = load ptr, ptr %115, align 8
  %117 = icmp ne ptr %116, null
  %118 = select i1 %102, i1 true, i1 %117
  br i1 %118, label %271, label %119

119:
  %120 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %121 = load i64, ptr %120, align 8, !tbaa !25
  %122 = add nsw i64 %121, -1
  %123 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %124 = load i64, ptr %123, align 8, !tbaa !27
  %125 = mul nsw i64 %122, %124
  %126 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %127 = load i64, ptr %126, align 8, !tbaa !25
  %128 = sub nsw i64 1, %127
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %130 = load i64, ptr %129, align 8, !tbaa !27
  %131 = mul nsw i64 %128, %130
  %132 = call i64 @llvm.smin.i64(i64 %125, i64 0)
  %133 = call i64 @llvm.smin.i64(i64 %131, i64 0)
  %134 = add i64 %132, %133
  %135 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %136 = load i64, ptr %135, align 8, !tbaa !25
  %137 = add nsw i64 %136, -1
  %138 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %139 = load i64, ptr %138, align 8, !tbaa !27
  %140 = mul nsw i64 %137, %139
  %141 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %142 = load i64, ptr %141, align 8, !tbaa !25
  %143 = sub nsw i64 1, %142
  %144 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %145 = load i64, ptr %144, align 8, !tbaa !27
  %146 = mul nsw i64 %143, %145
  %147 = call i64 @llvm.smin.i64(i64 %140, i64 0)
  %148 = call i64 @llvm.smin.i64(i64 %146, i64 0)
  %149 = add i64 %147, %134
  %150 = add i64 %149, %148
  %151 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %152 = load i64, ptr %151, align 8, !tbaa !25
  %153 = add nsw i64 %152, -1
  %154 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %155 = load i64, ptr %154, align 8, !tbaa !27
  %156 = mul nsw i64 %153, %155
  %157 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %158 = load i64, ptr %157, align 8, !tbaa !25
  %159 = sub nsw i64 1, %158
  %160 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %161 = load i64, ptr %160, align 8, !tbaa !27
  %162 = mul nsw i64 %159, %161
  %163 = call i64 @llvm.smin.i64(i64 %156, i64 0)
  %164 = call i64 @llvm.smin.i64(i64 %162, i64 0)
  %165 = add i64 %163, %150
  %166 = add i64 %165, %164
  %167 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %168 = load i64, ptr %167, align 8, !tbaa !25
  %169 = add nsw i64 %168, -1
  %170 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %171 = load i64, ptr %170, align 8, !tbaa !27
  %172 = mul nsw i64 %169, %171
  %173 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %174 = load i64, ptr %173, align 8, !tbaa !25
  %175 = sub nsw i64 1, %174
  %176 = getelementptr inbounds nuw i8, ptr %5, i64 120
  %177 = load i64, ptr %176, align 8, !tbaa !27
  %178 = mul nsw i64 %175, %177
  %179 = call i64 @llvm.smin.i64(i64 %172, i64 0)
  %180 = call i64 @llvm.smin.i64(i64 %178, i64 0)
  %181 = add i64 %179, %166
  %182 = add i64 %181, %180
  %183 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %184 = load i64, ptr %183, align 8, !tbaa !25
  %185 = add nsw i64 %184, -1
  %186 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %187 = load i64, ptr %186, align 8, !tbaa !27
  %188 = mul nsw i64 %185, %187
  %189 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %190 = load i64, ptr %189, align 8, !tbaa !25
  %191 = sub nsw i64 1, %190
  %192 = getelementptr inbounds nuw i8, ptr %5, i64 144
  %193 = load i64, ptr %192, align 8, !tbaa !27
  %194 = mul nsw i64 %191, %193
  %195 = call i64 @llvm.smin.i64(i64 %188, i64 0)
  %196 = call i64 @llvm.smin.i64(i64 %194, i64 0)
  %197 = add i64 %195, %182
  %198 = add i64 %197, %196
  %199 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %200 = load i64, ptr %199, align 8, !tbaa !25
  %201 = add nsw i64 %200, -1
  %202 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %203 = load i64, ptr %202, align 8, !tbaa !27
  %204 = mul nsw i64 %201, %203
  %205 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %206 = load i64, ptr %205, align 8, !tbaa !25
  %207 = sub nsw i64 1, %206
  %208 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %209 = load i64, ptr %208, align 8, !tbaa !27
  %210 = mul nsw i64 %207, %209
  %211 = call i64 @llvm.smin.i64(i64 %204, i64 0)
  %212 = call i64 @llvm.smin.i64(i64 %210, i64 0)
  %213 = add i64 %211, %198
  %214 = add i64 %213, %212
  %215 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %216 = load i64, ptr %215, align 8, !tbaa !25
  %217 = add nsw i64 %216, -1
  %218 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %219 = load i64, ptr %218, align 8, !tbaa !27
  %220 = mul nsw i64 %217, %219
  %221 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %222 = load i64, ptr %221, align 8, !tbaa !25
  %223 = sub nsw i64 1, %222
  %224 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %225 = load i64, ptr %224, align 8, !tbaa !27
  %226 = mul nsw i64 %223, %225
  %227 = call i64 @llvm.smin.i64(i64 %220, i64 0)
  %228 = call i64 @llvm.smin.i64(i64 %226, i64 0)
  %229 = add i64 %227, %214
  %230 = add i64 %229, %228
  %231 = load ptr, ptr %5, align 8, !tbaa !24
  %232 = ptrtoint ptr %231 to i64
  %233 = ptrtoint ptr %28 to i64
  %234 = sub nsw i64 %232, %233
  %235 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %236 = load i64, ptr %235, align 8, !tbaa !22
  %237 = sub nsw i64 %230, %236
  %238 = icmp sgt i64 %234, %237
  br i1 %238, label %239, label %280

239:
  %240 = call i64 @llvm.smax.i64(i64 %220, i64 0)
  %241 = call i64 @llvm.smax.i64(i64 %204, i64 0)
  %242 = call i64 @llvm.smax.i64(i64 %188, i64 0)
  %243 = call i64 @llvm.smax.i64(i64 %172, i64 0)
  %244 = call i64 @llvm.smax.i64(i64 %156, i64 0)
  %245 = call i64 @llvm.smax.i64(i64 %140, i64 0)
  %246 = call i64 @llvm.smax.i64(i64 %125, i64 0)
  %247 = call i64 @llvm.smax.i64(i64 %131, i64 0)
  %248 = add nuw nsw i64 %246, %247
  %249 = add nuw nsw i64 %245, %248
  %250 = call i64 @llvm.smax.i64(i64 %146, i64 0)
  %251 = add nuw nsw i64 %249, %250
  %252 = add nuw nsw i64 %244, %251
  %253 = call i64 @llvm.smax.i64(i64 %162, i64 0)
  %254 = add nuw nsw i64 %252, %253
  %255 = add nuw nsw i64 %243, %254
  %256 = call i64 @llvm.smax.i64(i64 %178, i64 0)
  %257 = add nuw nsw i64 %255, %256
  %258 = add nuw nsw i64 %242, %257
  %259 = call i64 @llvm.smax.i64(i64 %194, i64 0)
  %260 = add nuw nsw i64 %258, %259
  %261 = add nuw nsw i64 %241, %260
  %262 = call i64 @llvm.smax.i64(i64 %210, i64 0)
  %263 = add nuw nsw i64 %261, %262
  %264 = add nuw nsw i64 %240, %263
  %265 = call i64 @llvm.smax.i64(i64 %226, i64 0)
  %266 = add nuw nsw i64 %264, %265
  %267 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %268 = load i64, ptr %267, align 8, !tbaa !22
  %269 = add nsw i64 %268, %266
  %270 = icmp slt i64 %234, %269
  br i1 %270, label %271, label %280

271:
  call void @xad_fortran_allocate(ptr noundef nonnull %7)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %5)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 3)
  %272 = load ptr, ptr %6, align 8, !tbaa !24
  %273 = icmp eq ptr %272, null
  br i1 %273, label %275, label %274

274:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  br label %275

275:
  br i1 %102, label %276, label %278

276:
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  %277 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %277) #11
  br label %281

278:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %7)
  %279 = load ptr, ptr %7, align 8, !tbaa !24
  call void @free(ptr noundef %279) #11
  br label %281

280:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  br label %281

281:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

define linkonce_odr void @_FortranAAssignPolymorphic(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 22
  %9 = load i8, ptr %8, align 2, !tbaa !7
  %10 = icmp eq i8 %9, 2
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !31
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !31
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %18 = load i32, ptr %17, align 8, !tbaa !11
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7
  %23 = zext i8 %22 to i32
  br label %24

24:
  %25 = phi i32 [ %23, %20 ], [ %18, %4 ]
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %27 = load i8, ptr %26, align 1, !tbaa !7
  %28 = zext i8 %27 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %25, i32 noundef %28)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !18
  br i1 %10, label %29, label %39

29:
  %30 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !22
  %32 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %31, ptr %32, align 8, !tbaa !22
  %33 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %34 = load i32, ptr %33, align 4, !tbaa !17
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i32 %34, ptr %35, align 4, !tbaa !17
  %36 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %37 = load ptr, ptr %36, align 8, !tbaa !23
  %38 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %37, ptr %38, align 8, !tbaa !23
  br label %39

39:
  %40 = load ptr, ptr %6, align 8, !tbaa !24
  %41 = icmp eq ptr %40, null
  br i1 %41, label %61, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %44 = load i64, ptr %43, align 8, !tbaa !22
  %45 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %46 = load i64, ptr %45, align 8, !tbaa !22
  %47 = icmp eq i64 %44, %46
  br i1 %47, label %48, label %61

48:
  %49 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %50 = load ptr, ptr %49, align 8, !tbaa !23
  %51 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %52 = load ptr, ptr %51, align 8, !tbaa !23
  %53 = icmp eq ptr %50, %52
  br i1 %53, label %54, label %61

54:
  %55 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %56 = load i32, ptr %55, align 4, !tbaa !17
  %57 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %58 = load i32, ptr %57, align 4, !tbaa !17
  %59 = icmp ne i32 %56, %58
  %60 = zext i1 %59 to i8
  br label %61

61:
  %62 = phi i8 [ 1, %48 ], [ 1, %42 ], [ 1, %39 ], [ %60, %54 ]
  %63 = load i32, ptr %17, align 8, !tbaa !11
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %111, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %67 = getelementptr inbounds nuw i8, ptr %7, i64 32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(168) %67, ptr noundef nonnull align 8 dereferenceable(168) %66, i64 168, i1 false)
  %68 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %69 = load i64, ptr %68, align 8, !tbaa !25
  %70 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %71 = load i64, ptr %70, align 8, !tbaa !25
  %72 = icmp ne i64 %69, %71
  %73 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %74 = load i64, ptr %73, align 8, !tbaa !25
  %75 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %76 = load i64, ptr %75, align 8, !tbaa !25
  %77 = icmp ne i64 %74, %76
  %78 = or i1 %72, %77
  %79 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %80 = load i64, ptr %79, align 8, !tbaa !25
  %81 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %82 = load i64, ptr %81, align 8, !tbaa !25
  %83 = icmp ne i64 %80, %82
  %84 = or i1 %78, %83
  %85 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %86 = load i64, ptr %85, align 8, !tbaa !25
  %87 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %88 = load i64, ptr %87, align 8, !tbaa !25
  %89 = icmp ne i64 %86, %88
  %90 = or i1 %84, %89
  %91 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %92 = load i64, ptr %91, align 8, !tbaa !25
  %93 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %94 = load i64, ptr %93, align 8, !tbaa !25
  %95 = icmp ne i64 %92, %94
  %96 = or i1 %90, %95
  %97 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %98 = load i64, ptr %97, align 8, !tbaa !25
  %99 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %100 = load i64, ptr %99, align 8, !tbaa !25
  %101 = icmp ne i64 %98, %100
  %102 = or i1 %96, %101
  %103 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %104 = load i64, ptr %103, align 8, !tbaa !25
  %105 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %106 = load i64, ptr %105, align 8, !tbaa !25
  %107 = icmp ne i64 %104, %106
  %108 = or i1 %102, %107
  %109 = zext i1 %108 to i8
  %110 = or i8 %62, %109
  br label %111

111:
  %112 = phi i8 [ %62, %61 ], [ %110, %65 ]
  %113 = icmp ne i8 %112, 0
  %114 = select i1 %10, i1 %113, i1 false
  br i1 %10, label %115, label %126

115:
  %116 = getelementptr inbounds nuw i8, ptr %1, i64 22
  %117 = load i8, ptr %116, align 2, !tbaa !7
  %118 = icmp ne i8 %117, 2
  %119 = load ptr, ptr %5, align 8
  %120 = icmp ne ptr %119, null
  %121 = select i1 %118, i1 true, i1 %120
  br i1 %121, label %126, label %122

122:
  br i1 %41, label %125, label %123

123:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  %124 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %124) #11
  br label %125

125:
  store ptr null, ptr %0, align 8, !tbaa !19
  br label %293

126:
  %127 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %128 = load ptr, ptr %127, align 8
  %129 = icmp ne ptr %128, null
  %130 = select i1 %114, i1 true, i1 %129
  br i1 %130, label %283, label %131

131:
  %132 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %133 = load i64, ptr %132, align 8, !tbaa !25
  %134 = add nsw i64 %133, -1
  %135 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %136 = load i64, ptr %135, align 8, !tbaa !27
  %137 = mul nsw i64 %134, %136
  %138 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %139 = load i64, ptr %138, align 8, !tbaa !25
  %140 = sub nsw i64 1, %139
  %141 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %142 = load i64, ptr %141, align 8, !tbaa !27
  %143 = mul nsw i64 %140, %142
  %144 = call i64 @llvm.smin.i64(i64 %137, i64 0)
  %145 = call i64 @llvm.smin.i64(i64 %143, i64 0)
  %146 = add i64 %144, %145
  %147 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %148 = load i64, ptr %147, align 8, !tbaa !25
  %149 = add nsw i64 %148, -1
  %150 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %151 = load i64, ptr %150, align 8, !tbaa !27
  %152 = mul nsw i64 %149, %151
  %153 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %154 = load i64, ptr %153, align 8, !tbaa !25
  %155 = sub nsw i64 1, %154
  %156 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %157 = load i64, ptr %156, align 8, !tbaa !27
  %158 = mul nsw i64 %155, %157
  %159 = call i64 @llvm.smin.i64(i64 %152, i64 0)
  %160 = call i64 @llvm.smin.i64(i64 %158, i64 0)
  %161 = add i64 %159, %146
  %162 = add i64 %161, %160
  %163 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %164 = load i64, ptr %163, align 8, !tbaa !25
  %165 = add nsw i64 %164, -1
  %166 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %167 = load i64, ptr %166, align 8, !tbaa !27
  %168 = mul nsw i64 %165, %167
  %169 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %170 = load i64, ptr %169, align 8, !tbaa !25
  %171 = sub nsw i64 1, %170
  %172 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %173 = load i64, ptr %172, align 8, !tbaa !27
  %174 = mul nsw i64 %171, %173
  %175 = call i64 @llvm.smin.i64(i64 %168, i64 0)
  %176 = call i64 @llvm.smin.i64(i64 %174, i64 0)
  %177 = add i64 %175, %162
  %178 = add i64 %177, %176
  %179 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %180 = load i64, ptr %179, align 8, !tbaa !25
  %181 = add nsw i64 %180, -1
  %182 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %183 = load i64, ptr %182, align 8, !tbaa !27
  %184 = mul nsw i64 %181, %183
  %185 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %186 = load i64, ptr %185, align 8, !tbaa !25
  %187 = sub nsw i64 1, %186
  %188 = getelementptr inbounds nuw i8, ptr %5, i64 120
  %189 = load i64, ptr %188, align 8, !tbaa !27
  %190 = mul nsw i64 %187, %189
  %191 = call i64 @llvm.smin.i64(i64 %184, i64 0)
  %192 = call i64 @llvm.smin.i64(i64 %190, i64 0)
  %193 = add i64 %191, %178
  %194 = add i64 %193, %192
  %195 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %196 = load i64, ptr %195, align 8, !tbaa !25
  %197 = add nsw i64 %196, -1
  %198 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %199 = load i64, ptr %198, align 8, !tbaa !27
  %200 = mul nsw i64 %197, %199
  %201 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %202 = load i64, ptr %201, align 8, !tbaa !25
  %203 = sub nsw i64 1, %202
  %204 = getelementptr inbounds nuw i8, ptr %5, i64 144
  %205 = load i64, ptr %204, align 8, !tbaa !27
  %206 = mul nsw i64 %203, %205
  %207 = call i64 @llvm.smin.i64(i64 %200, i64 0)
  %208 = call i64 @llvm.smin.i64(i64 %206, i64 0)
  %209 = add i64 %207, %194
  %210 = add i64 %209, %208
  %211 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %212 = load i64, ptr %211, align 8, !tbaa !25
  %213 = add nsw i64 %212, -1
  %214 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %215 = load i64, ptr %214, align 8, !tbaa !27
  %216 = mul nsw i64 %213, %215
  %217 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %218 = load i64, ptr %217, align 8, !tbaa !25
  %219 = sub nsw i64 1, %218
  %220 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %221 = load i64, ptr %220, align 8, !tbaa !27
  %222 = mul nsw i64 %219, %221
  %223 = call i64 @llvm.smin.i64(i64 %216, i64 0)
  %224 = call i64 @llvm.smin.i64(i64 %222, i64 0)
  %225 = add i64 %223, %210
  %226 = add i64 %225, %224
  %227 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %228 = load i64, ptr %227, align 8, !tbaa !25
  %229 = add nsw i64 %228, -1
  %230 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %231 = load i64, ptr %230, align 8, !tbaa !27
  %232 = mul nsw i64 %229, %231
  %233 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %234 = load i64, ptr %233, align 8, !tbaa !25
  %235 = sub nsw i64 1, %234
  %236 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %237 = load i64, ptr %236, align 8, !tbaa !27
  %238 = mul nsw i64 %235, %237
  %239 = call i64 @llvm.smin.i64(i64 %232, i64 0)
  %240 = call i64 @llvm.smin.i64(i64 %238, i64 0)
  %241 = add i64 %239, %226
  %242 = add i64 %241, %240
  %243 = load ptr, ptr %5, align 8, !tbaa !24
  %244 = ptrtoint ptr %243 to i64
  %245 = ptrtoint ptr %40 to i64
  %246 = sub nsw i64 %244, %245
  %247 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %248 = load i64, ptr %247, align 8, !tbaa !22
  %249 = sub nsw i64 %242, %248
  %250 = icmp sgt i64 %246, %249
  br i1 %250, label %251, label %292

251:
  %252 = call i64 @llvm.smax.i64(i64 %232, i64 0)
  %253 = call i64 @llvm.smax.i64(i64 %216, i64 0)
  %254 = call i64 @llvm.smax.i64(i64 %200, i64 0)
  %255 = call i64 @llvm.smax.i64(i64 %184, i64 0)
  %256 = call i64 @llvm.smax.i64(i64 %168, i64 0)
  %257 = call i64 @llvm.smax.i64(i64 %152, i64 0)
  %258 = call i64 @llvm.smax.i64(i64 %137, i64 0)
  %259 = call i64 @llvm.smax.i64(i64 %143, i64 0)
  %260 = add nuw nsw i64 %258, %259
  %261 = add nuw nsw i64 %257, %260
  %262 = call i64 @llvm.smax.i64(i64 %158, i64 0)
  %263 = add nuw nsw i64 %261, %262
  %264 = add nuw nsw i64 %256, %263
  %265 = call i64 @llvm.smax.i64(i64 %174, i64 0)
  %266 = add nuw nsw i64 %264, %265
  %267 = add nuw nsw i64 %255, %266
  %268 = call i64 @llvm.smax.i64(i64 %190, i64 0)
  %269 = add nuw nsw i64 %267, %268
  %270 = add nuw nsw i64 %254, %269
  %271 = call i64 @llvm.smax.i64(i64 %206, i64 0)
  %272 = add nuw nsw i64 %270, %271
  %273 = add nuw nsw i64 %253, %272
  %274 = call i64 @llvm.smax.i64(i64 %222, i64 0)
  %275 = add nuw nsw i64 %273, %274
  %276 = add nuw nsw i64 %252, %275
  %277 = call i64 @llvm.smax.i64(i64 %238, i64 0)
  %278 = add nuw nsw i64 %276, %277
  %279 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %280 = load i64, ptr %279, align 8, !tbaa !22
  %281 = add nsw i64 %280, %278
  %282 = icmp slt i64 %246, %281
  br i1 %282, label %283, label %292

283:
  call void @xad_fortran_allocate(ptr noundef nonnull %7)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %5)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 3)
  %284 = load ptr, ptr %6, align 8, !tbaa !24
  %285 = icmp eq ptr %284, null
  br i1 %285, label %287, label %286

286:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  br label %287

287:
  br i1 %114, label %288, label %290

288:
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  %289 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %289) #11
  br label %293

290:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %7)
  %291 = load ptr, ptr %7, align 8, !tbaa !24
  call void @free(ptr noundef %291) #11
  br label %293

292:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  br label %293

293:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

define linkonce_odr void @_FortranAAssignTemporary(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 22
  %9 = load i8, ptr %8, align 2, !tbaa !7
  %10 = icmp eq i8 %9, 2
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !34
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !34
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %18 = load i32, ptr %17, align 8, !tbaa !11
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %24

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %22 = load i8, ptr %21, align 4, !tbaa !7
  %23 = zext i8 %22 to i32
  br label %24

24:
  %25 = phi i32 [ %23, %20 ], [ %18, %4 ]
  %26 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %27 = load i32, ptr %26, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %25, i32 noundef %27)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %7, ptr noundef nonnull align 8 dereferenceable(200) %6, i64 200, i1 false), !tbaa.struct !18
  br i1 %10, label %28, label %37

28:
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %30 = load i64, ptr %29, align 8, !tbaa !22
  %31 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %30, ptr %31, align 8, !tbaa !22
  %32 = load i32, ptr %26, align 4, !tbaa !17
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i32 %32, ptr %33, align 4, !tbaa !17
  %34 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %35 = load ptr, ptr %34, align 8, !tbaa !23
  %36 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %35, ptr %36, align 8, !tbaa !23
  br label %37

37:
  %38 = load ptr, ptr %6, align 8, !tbaa !24
  %39 = icmp eq ptr %38, null
  br i1 %39, label %59, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %42 = load i64, ptr %41, align 8, !tbaa !22
  %43 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %44 = load i64, ptr %43, align 8, !tbaa !22
  %45 = icmp eq i64 %42, %44
  br i1 %45, label %46, label %59

46:
  %47 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %48 = load ptr, ptr %47, align 8, !tbaa !23
  %49 = getelementptr inbounds nuw i8, ptr %6, i64 24
  %50 = load ptr, ptr %49, align 8, !tbaa !23
  %51 = icmp eq ptr %48, %50
  br i1 %51, label %52, label %59

52:
  %53 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %54 = load i32, ptr %53, align 4, !tbaa !17
  %55 = getelementptr inbounds nuw i8, ptr %6, i64 20
  %56 = load i32, ptr %55, align 4, !tbaa !17
  %57 = icmp ne i32 %54, %56
  %58 = zext i1 %57 to i8
  br label %59

59:
  %60 = phi i8 [ 1, %46 ], [ 1, %40 ], [ 1, %37 ], [ %58, %52 ]
  %61 = load i32, ptr %17, align 8, !tbaa !11
  %62 = icmp eq i32 %61, 0
  br i1 %62, label %109, label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %65 = getelementptr inbounds nuw i8, ptr %7, i64 32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(168) %65, ptr noundef nonnull align 8 dereferenceable(168) %64, i64 168, i1 false)
  %66 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %67 = load i64, ptr %66, align 8, !tbaa !25
  %68 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %69 = load i64, ptr %68, align 8, !tbaa !25
  %70 = icmp ne i64 %67, %69
  %71 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %72 = load i64, ptr %71, align 8, !tbaa !25
  %73 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %74 = load i64, ptr %73, align 8, !tbaa !25
  %75 = icmp ne i64 %72, %74
  %76 = or i1 %70, %75
  %77 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %78 = load i64, ptr %77, align 8, !tbaa !25
  %79 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %80 = load i64, ptr %79, align 8, !tbaa !25
  %81 = icmp ne i64 %78, %80
  %82 = or i1 %76, %81
  %83 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %84 = load i64, ptr %83, align 8, !tbaa !25
  %85 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %86 = load i64, ptr %85, align 8, !tbaa !25
  %87 = icmp ne i64 %84, %86
  %88 = or i1 %82, %87
  %89 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %90 = load i64, ptr %89, align 8, !tbaa !25
  %91 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %92 = load i64, ptr %91, align 8, !tbaa !25
  %93 = icmp ne i64 %90, %92
  %94 = or i1 %88, %93
  %95 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %96 = load i64, ptr %95, align 8, !tbaa !25
  %97 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %98 = load i64, ptr %97, align 8, !tbaa !25
  %99 = icmp ne i64 %96, %98
  %100 = or i1 %94, %99
  %101 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %102 = load i64, ptr %101, align 8, !tbaa !25
  %103 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %104 = load i64, ptr %103, align 8, !tbaa !25
  %105 = icmp ne i64 %102, %104
  %106 = or i1 %100, %105
  %107 = zext i1 %106 to i8
  %108 = or i8 %60, %107
  br label %109

109:
  %110 = phi i8 [ %60, %59 ], [ %108, %63 ]
  %111 = icmp ne i8 %110, 0
  %112 = select i1 %10, i1 %111, i1 false
  br i1 %10, label %113, label %124

113:
  %114 = getelementptr inbounds nuw i8, ptr %1, i64 22
  %115 = load i8, ptr %114, align 2, !tbaa !7
  %116 = icmp ne i8 %115, 2
  %117 = load ptr, ptr %5, align 8
  %118 = icmp ne ptr %117, null
  %119 = select i1 %116, i1 true, i1 %118
  br i1 %119, label %124, label %120

120:
  br i1 %39, label %123, label %121

121:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext false)
  %122 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %122) #11
  br label %123

123:
  store ptr null, ptr %0, align 8, !tbaa !19
  br label %287

124:
  %125 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %126 = load ptr, ptr %125, align 8
  %127 = icmp ne ptr %126, null
  %128 = select i1 %112, i1 true, i1 %127
  br i1 %128, label %281, label %129

129:
  %130 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %131 = load i64, ptr %130, align 8, !tbaa !25
  %132 = add nsw i64 %131, -1
  %133 = getelementptr inbounds nuw i8, ptr %6, i64 48
  %134 = load i64, ptr %133, align 8, !tbaa !27
  %135 = mul nsw i64 %132, %134
  %136 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %137 = load i64, ptr %136, align 8, !tbaa !25
  %138 = sub nsw i64 1, %137
  %139 = getelementptr inbounds nuw i8, ptr %5, i64 48
  %140 = load i64, ptr %139, align 8, !tbaa !27
  %141 = mul nsw i64 %138, %140
  %142 = call i64 @llvm.smin.i64(i64 %135, i64 0)
  %143 = call i64 @llvm.smin.i64(i64 %141, i64 0)
  %144 = add i64 %142, %143
  %145 = getelementptr inbounds nuw i8, ptr %6, i64 64
  %146 = load i64, ptr %145, align 8, !tbaa !25
  %147 = add nsw i64 %146, -1
  %148 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %149 = load i64, ptr %148, align 8, !tbaa !27
  %150 = mul nsw i64 %147, %149
  %151 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %152 = load i64, ptr %151, align 8, !tbaa !25
  %153 = sub nsw i64 1, %152
  %154 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %155 = load i64, ptr %154, align 8, !tbaa !27
  %156 = mul nsw i64 %153, %155
  %157 = call i64 @llvm.smin.i64(i64 %150, i64 0)
  %158 = call i64 @llvm.smin.i64(i64 %156, i64 0)
  %159 = add i64 %157, %144
  %160 = add i64 %159, %158
  %161 = getelementptr inbounds nuw i8, ptr %6, i64 88
  %162 = load i64, ptr %161, align 8, !tbaa !25
  %163 = add nsw i64 %162, -1
  %164 = getelementptr inbounds nuw i8, ptr %6, i64 96
  %165 = load i64, ptr %164, align 8, !tbaa !27
  %166 = mul nsw i64 %163, %165
  %167 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %168 = load i64, ptr %167, align 8, !tbaa !25
  %169 = sub nsw i64 1, %168
  %170 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %171 = load i64, ptr %170, align 8, !tbaa !27
  %172 = mul nsw i64 %169, %171
  %173 = call i64 @llvm.smin.i64(i64 %166, i64 0)
  %174 = call i64 @llvm.smin.i64(i64 %172, i64 0)
  %175 = add i64 %173, %160
  %176 = add i64 %175, %174
  %177 = getelementptr inbounds nuw i8, ptr %6, i64 112
  %178 = load i64, ptr %177, align 8, !tbaa !25
  %179 = add nsw i64 %178, -1
  %180 = getelementptr inbounds nuw i8, ptr %6, i64 120
  %181 = load i64, ptr %180, align 8, !tbaa !27
  %182 = mul nsw i64 %179, %181
  %183 = getelementptr inbounds nuw i8, ptr %5, i64 112
  %184 = load i64, ptr %183, align 8, !tbaa !25
  %185 = sub nsw i64 1, %184
  %186 = getelementptr inbounds nuw i8, ptr %5, i64 120
  %187 = load i64, ptr %186, align 8, !tbaa !27
  %188 = mul nsw i64 %185, %187
  %189 = call i64 @llvm.smin.i64(i64 %182, i64 0)
  %190 = call i64 @llvm.smin.i64(i64 %188, i64 0)
  %191 = add i64 %189, %176
  %192 = add i64 %191, %190
  %193 = getelementptr inbounds nuw i8, ptr %6, i64 136
  %194 = load i64, ptr %193, align 8, !tbaa !25
  %195 = add nsw i64 %194, -1
  %196 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %197 = load i64, ptr %196, align 8, !tbaa !27
  %198 = mul nsw i64 %195, %197
  %199 = getelementptr inbounds nuw i8, ptr %5, i64 136
  %200 = load i64, ptr %199, align 8, !tbaa !25
  %201 = sub nsw i64 1, %200
  %202 = getelementptr inbounds nuw i8, ptr %5, i64 144
  %203 = load i64, ptr %202, align 8, !tbaa !27
  %204 = mul nsw i64 %201, %203
  %205 = call i64 @llvm.smin.i64(i64 %198, i64 0)
  %206 = call i64 @llvm.smin.i64(i64 %204, i64 0)
  %207 = add i64 %205, %192
  %208 = add i64 %207, %206
  %209 = getelementptr inbounds nuw i8, ptr %6, i64 160
  %210 = load i64, ptr %209, align 8, !tbaa !25
  %211 = add nsw i64 %210, -1
  %212 = getelementptr inbounds nuw i8, ptr %6, i64 168
  %213 = load i64, ptr %212, align 8, !tbaa !27
  %214 = mul nsw i64 %211, %213
  %215 = getelementptr inbounds nuw i8, ptr %5, i64 160
  %216 = load i64, ptr %215, align 8, !tbaa !25
  %217 = sub nsw i64 1, %216
  %218 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %219 = load i64, ptr %218, align 8, !tbaa !27
  %220 = mul nsw i64 %217, %219
  %221 = call i64 @llvm.smin.i64(i64 %214, i64 0)
  %222 = call i64 @llvm.smin.i64(i64 %220, i64 0)
  %223 = add i64 %221, %208
  %224 = add i64 %223, %222
  %225 = getelementptr inbounds nuw i8, ptr %6, i64 184
  %226 = load i64, ptr %225, align 8, !tbaa !25
  %227 = add nsw i64 %226, -1
  %228 = getelementptr inbounds nuw i8, ptr %6, i64 192
  %229 = load i64, ptr %228, align 8, !tbaa !27
  %230 = mul nsw i64 %227, %229
  %231 = getelementptr inbounds nuw i8, ptr %5, i64 184
  %232 = load i64, ptr %231, align 8, !tbaa !25
  %233 = sub nsw i64 1, %232
  %234 = getelementptr inbounds nuw i8, ptr %5, i64 192
  %235 = load i64, ptr %234, align 8, !tbaa !27
  %236 = mul nsw i64 %233, %235
  %237 = call i64 @llvm.smin.i64(i64 %230, i64 0)
  %238 = call i64 @llvm.smin.i64(i64 %236, i64 0)
  %239 = add i64 %237, %224
  %240 = add i64 %239, %238
  %241 = load ptr, ptr %5, align 8, !tbaa !24
  %242 = ptrtoint ptr %241 to i64
  %243 = ptrtoint ptr %38 to i64
  %244 = sub nsw i64 %242, %243
  %245 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %246 = load i64, ptr %245, align 8, !tbaa !22
  %247 = sub nsw i64 %240, %246
  %248 = icmp sgt i64 %244, %247
  br i1 %248, label %249, label %286

249:
  %250 = call i64 @llvm.smax.i64(i64 %230, i64 0)
  %251 = call i64 @llvm.smax.i64(i64 %214, i64 0)
  %252 = call i64 @llvm.smax.i64(i64 %198, i64 0)
  %253 = call i64 @llvm.smax.i64(i64 %182, i64 0)
  %254 = call i64 @llvm.smax.i64(i64 %166, i64 0)
  %255 = call i64 @llvm.smax.i64(i64 %150, i64 0)
  %256 = call i64 @llvm.smax.i64(i64 %135, i64 0)
  %257 = call i64 @llvm.smax.i64(i64 %141, i64 0)
  %258 = add nuw nsw i64 %256, %257
  %259 = add nuw nsw i64 %255, %258
  %260 = call i64 @llvm.smax.i64(i64 %156, i64 0)
  %261 = add nuw nsw i64 %259, %260
  %262 = add nuw nsw i64 %254, %261
  %263 = call i64 @llvm.smax.i64(i64 %172, i64 0)
  %264 = add nuw nsw i64 %262, %263
  %265 = add nuw nsw i64 %253, %264
  %266 = call i64 @llvm.smax.i64(i64 %188, i64 0)
  %267 = add nuw nsw i64 %265, %266
  %268 = add nuw nsw i64 %252, %267
  %269 = call i64 @llvm.smax.i64(i64 %204, i64 0)
  %270 = add nuw nsw i64 %268, %269
  %271 = add nuw nsw i64 %251, %270
  %272 = call i64 @llvm.smax.i64(i64 %220, i64 0)
  %273 = add nuw nsw i64 %271, %272
  %274 = add nuw nsw i64 %250, %273
  %275 = call i64 @llvm.smax.i64(i64 %236, i64 0)
  %276 = add nuw nsw i64 %274, %275
  %277 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %278 = load i64, ptr %277, align 8, !tbaa !22
  %279 = add nsw i64 %278, %276
  %280 = icmp slt i64 %244, %279
  br i1 %280, label %281, label %286

281:
  call void @xad_fortran_allocate(ptr noundef nonnull %7)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %5)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 0)
  br i1 %112, label %282, label %284

282:
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  %283 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %283) #11
  br label %287

284:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %7)
  %285 = load ptr, ptr %7, align 8, !tbaa !24
  call void @free(ptr noundef %285) #11
  br label %287

286:
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  br label %287

287:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

define linkonce_odr void @_FortranAShallowCopyDirect(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %8 = load i8, ptr %7, align 4, !tbaa !7, !noalias !37
  %9 = zext i8 %8 to i32
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %11 = load i8, ptr %10, align 1, !tbaa !7, !noalias !37
  %12 = zext i8 %11 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %1, i32 noundef %9, i32 noundef %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %13 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %14 = load i32, ptr %13, align 8, !tbaa !11
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %16 = load i32, ptr %15, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %0, i32 noundef %14, i32 noundef %16)
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @xad_fortran_view_as(ptr dead_on_unwind writable sret(%struct.Array) align 8, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @xad_fortran_move_all(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @_FortranACopyAndUpdateDescriptor(ptr noundef initializes((16, 20), (22, 24)) %0, ptr noundef %1, ptr noundef %2, i8 noundef zeroext %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %8 = load i8, ptr %7, align 4, !tbaa !7, !noalias !40
  %9 = zext i8 %8 to i32
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %11 = load i8, ptr %10, align 1, !tbaa !7, !noalias !40
  %12 = zext i8 %11 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %1, i32 noundef %9, i32 noundef %12)
  %13 = icmp eq ptr %2, null
  br i1 %13, label %19, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %2, ptr %15, align 8, !tbaa !23
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %17 = load i64, ptr %16, align 8, !tbaa !43
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 %17, ptr %18, align 8, !tbaa !22
  br label %19

19:
  %20 = icmp eq i32 %4, 0
  br i1 %20, label %31, label %21

21:
  %22 = icmp eq i32 %4, 1
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i64 %23, ptr %24, align 8, !tbaa !50
  %25 = getelementptr inbounds nuw i8, ptr %6, i64 56
  store i64 %23, ptr %25, align 8, !tbaa !50
  %26 = getelementptr inbounds nuw i8, ptr %6, i64 80
  store i64 %23, ptr %26, align 8, !tbaa !50
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 104
  store i64 %23, ptr %27, align 8, !tbaa !50
  %28 = getelementptr inbounds nuw i8, ptr %6, i64 128
  store i64 %23, ptr %28, align 8, !tbaa !50
  %29 = getelementptr inbounds nuw i8, ptr %6, i64 152
  store i64 %23, ptr %29, align 8, !tbaa !50
  %30 = getelementptr inbounds nuw i8, ptr %6, i64 176
  store i64 %23, ptr %30, align 8, !tbaa !50
  br label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %33 = load i32, ptr %32, align 8, !tbaa !3
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %33, ptr %34, align 8, !tbaa !3
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 23
  %36 = load i8, ptr %35, align 1, !tbaa !7
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 23
  store i8 %36, ptr %37, align 1, !tbaa !7
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 22
  store i8 %3, ptr %38, align 2, !tbaa !7
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  ret void
}

declare void @xad_fortran_describe(ptr noundef, ptr noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranACopyInAssign(ptr noundef initializes((16, 20), (22, 24)) %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %8 = load i8, ptr %7, align 4, !tbaa !7, !noalias !51
  %9 = zext i8 %8 to i32
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %11 = load i8, ptr %10, align 1, !tbaa !7, !noalias !51
  %12 = zext i8 %11 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %1, i32 noundef %9, i32 noundef %12)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %6, ptr noundef nonnull align 8 dereferenceable(200) %5, i64 200, i1 false), !tbaa.struct !18
  call void @xad_fortran_allocate(ptr noundef nonnull %6)
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  %13 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %14 = load i32, ptr %13, align 8, !tbaa !3
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 %14, ptr %15, align 8, !tbaa !3
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 23
  %17 = load i8, ptr %16, align 1, !tbaa !7
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 23
  store i8 %17, ptr %18, align 1, !tbaa !7
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 22
  store i8 2, ptr %19, align 2, !tbaa !7
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

declare void @xad_fortran_allocate(ptr noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranACopyOutAssign(ptr noundef %0, ptr noundef %1, ptr noundef readnone captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = icmp eq ptr %0, null
  br i1 %7, label %19, label %8

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %10 = load i8, ptr %9, align 4, !tbaa !7, !noalias !54
  %11 = zext i8 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %13 = load i8, ptr %12, align 1, !tbaa !7, !noalias !54
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %0, i32 noundef %11, i32 noundef %14)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %16 = load i32, ptr %15, align 8, !tbaa !11
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 20
  %18 = load i32, ptr %17, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef %1, i32 noundef %16, i32 noundef %18)
  call void @xad_fortran_move_all(ptr noundef nonnull %5, ptr noundef nonnull %6)
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  br label %19

19:
  %20 = load ptr, ptr %1, align 8, !tbaa !19
  call void @free(ptr noundef %20) #11
  store ptr null, ptr %1, align 8, !tbaa !19
  ret void
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #4

define linkonce_odr zeroext i1 @_FortranAIsContiguous(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Array, align 8
  %3 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #11
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %5 = load i8, ptr %4, align 4, !tbaa !7, !noalias !57
  %6 = zext i8 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %8 = load i8, ptr %7, align 1, !tbaa !7, !noalias !57
  %9 = zext i8 %8 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %2, ptr noundef %0, i32 noundef %6, i32 noundef %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %3, ptr noundef nonnull align 8 dereferenceable(200) %2, i64 200, i1 false), !tbaa.struct !18
  %10 = call i64 @xad_fortran_compact(ptr noundef nonnull %3)
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %12 = load i64, ptr %11, align 8, !tbaa !25
  %13 = icmp eq i64 %12, 1
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %17 = load i64, ptr %16, align 8
  %18 = icmp eq i64 %15, %17
  %19 = select i1 %13, i1 true, i1 %18
  %20 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %21 = load i64, ptr %20, align 8, !tbaa !25
  %22 = icmp eq i64 %21, 1
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %24 = load i64, ptr %23, align 8
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %26 = load i64, ptr %25, align 8
  %27 = icmp eq i64 %24, %26
  %28 = select i1 %22, i1 true, i1 %27
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %30 = load i64, ptr %29, align 8, !tbaa !25
  %31 = icmp eq i64 %30, 1
  %32 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %33 = load i64, ptr %32, align 8
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 96
  %35 = load i64, ptr %34, align 8
  %36 = icmp eq i64 %33, %35
  %37 = select i1 %31, i1 true, i1 %36
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 112
  %39 = load i64, ptr %38, align 8, !tbaa !25
  %40 = icmp eq i64 %39, 1
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 120
  %42 = load i64, ptr %41, align 8
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 120
  %44 = load i64, ptr %43, align 8
  %45 = icmp eq i64 %42, %44
  %46 = select i1 %40, i1 true, i1 %45
  %47 = getelementptr inbounds nuw i8, ptr %2, i64 136
  %48 = load i64, ptr %47, align 8, !tbaa !25
  %49 = icmp eq i64 %48, 1
  %50 = getelementptr inbounds nuw i8, ptr %2, i64 144
  %51 = load i64, ptr %50, align 8
  %52 = getelementptr inbounds nuw i8, ptr %3, i64 144
  %53 = load i64, ptr %52, align 8
  %54 = icmp eq i64 %51, %53
  %55 = select i1 %49, i1 true, i1 %54
  %56 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %57 = load i64, ptr %56, align 8, !tbaa !25
  %58 = icmp eq i64 %57, 1
  %59 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %60 = load i64, ptr %59, align 8
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 168
  %62 = load i64, ptr %61, align 8
  %63 = icmp eq i64 %60, %62
  %64 = select i1 %58, i1 true, i1 %63
  %65 = getelementptr inbounds nuw i8, ptr %2, i64 184
  %66 = load i64, ptr %65, align 8, !tbaa !25
  %67 = icmp eq i64 %66, 1
  %68 = getelementptr inbounds nuw i8, ptr %2, i64 192
  %69 = load i64, ptr %68, align 8
  %70 = getelementptr inbounds nuw i8, ptr %3, i64 192
  %71 = load i64, ptr %70, align 8
  %72 = icmp eq i64 %69, %71
  %73 = select i1 %67, i1 true, i1 %72
  %74 = select i1 %19, i1 %28, i1 false
  %75 = select i1 %74, i1 %37, i1 false
  %76 = select i1 %75, i1 %46, i1 false
  %77 = select i1 %76, i1 %55, i1 false
  %78 = select i1 %77, i1 %64, i1 false
  %79 = select i1 %78, i1 %73, i1 false
  %80 = icmp eq i64 %10, 0
  %81 = select i1 %79, i1 true, i1 %80
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #11
  ret i1 %81
}

declare i64 @xad_fortran_compact(ptr noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranAInitArrayConstructorVector(ptr noundef writeonly captures(none) initializes((0, 32)) %0, ptr noundef %1, i1 noundef zeroext %2, ptr noundef readnone captures(none) %3, i32 noundef %4) local_unnamed_addr #5 {
  %6 = load ptr, ptr %1, align 8, !tbaa !19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %11, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 32
  %10 = load i64, ptr %9, align 8, !tbaa !25
  br label %11

11:
  %12 = phi i64 [ %10, %8 ], [ 0, %5 ]
  %13 = zext i1 %2 to i8
  store ptr %1, ptr %0, align 8, !tbaa !60
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 0, ptr %14, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %12, ptr %15, align 8, !tbaa !20
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i8 %13, ptr %16, align 8, !tbaa !61
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 25
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %17, i8 0, i64 7, i1 false)
  ret void
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

define linkonce_odr void @_FortranAPushArrayConstructorValue(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Array, align 8
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7, !noalias !62
  %10 = zext i8 %9 to i32
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %12 = load i8, ptr %11, align 1, !tbaa !7, !noalias !62
  %13 = zext i8 %12 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef %1, i32 noundef %10, i32 noundef %13)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  %14 = load ptr, ptr %0, align 8, !tbaa !65
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %16 = load i32, ptr %15, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %3, ptr noundef %14, i32 noundef 1, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %4, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !18
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i64, ptr %17, align 8, !tbaa !67
  %19 = call i64 @xad_fortran_count(ptr noundef nonnull %7)
  %20 = add nsw i64 %19, %18
  %21 = load ptr, ptr %3, align 8, !tbaa !24
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %36

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load i8, ptr %24, align 8, !tbaa !68, !range !69, !noundef !70
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %27, label %40

27:
  %28 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %29 = load i64, ptr %28, align 8, !tbaa !22
  %30 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %29, ptr %30, align 8, !tbaa !22
  %31 = load i32, ptr %15, align 4, !tbaa !17
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i32 %31, ptr %32, align 4, !tbaa !17
  %33 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %34 = load ptr, ptr %33, align 8, !tbaa !23
  %35 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %34, ptr %35, align 8, !tbaa !23
  br label %40

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %38 = load i64, ptr %37, align 8, !tbaa !71
  %39 = icmp sgt i64 %20, %38
  br i1 %39, label %40, label %49

40:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %5, ptr noundef nonnull align 8 dereferenceable(200) %3, i64 200, i1 false), !tbaa.struct !18
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %41 = shl nsw i64 %20, 1
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %41, ptr %42, align 8, !tbaa !71
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 %41, ptr %43, align 8, !tbaa !25
  call void @xad_fortran_allocate(ptr noundef nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %6, ptr noundef nonnull align 8 dereferenceable(200) %3, i64 200, i1 false), !tbaa.struct !18
  %44 = load i64, ptr %17, align 8, !tbaa !67
  %45 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 %44, ptr %45, align 8, !tbaa !25
  %46 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %44, ptr %46, align 8, !tbaa !25
  %47 = call i64 @xad_fortran_compact(ptr noundef nonnull %5)
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  %48 = load ptr, ptr %5, align 8, !tbaa !24
  call void @free(ptr noundef %48) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  br label %49

49:
  %50 = load ptr, ptr %0, align 8, !tbaa !65
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 32
  %52 = load i64, ptr %51, align 8, !tbaa !25
  %53 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %54 = call i64 @llvm.smax.i64(i64 %20, i64 %52)
  %55 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %56 = load i64, ptr %55, align 8, !tbaa !22
  store i64 1, ptr %53, align 8, !tbaa !20
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 %54, ptr %57, align 8, !tbaa !20
  %58 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 %56, ptr %58, align 8, !tbaa !20
  call void @xad_fortran_describe(ptr noundef %50, ptr noundef nonnull %3)
  %59 = load i64, ptr %55, align 8, !tbaa !22
  %60 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %59, ptr %60, align 8, !tbaa !22
  %61 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %62 = load i32, ptr %61, align 4, !tbaa !17
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 %62, ptr %63, align 4, !tbaa !17
  %64 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %65 = load ptr, ptr %64, align 8, !tbaa !23
  %66 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store ptr %65, ptr %66, align 8, !tbaa !23
  %67 = call i64 @xad_fortran_compact(ptr noundef nonnull %4)
  %68 = load i64, ptr %17, align 8, !tbaa !67
  %69 = call ptr @xad_fortran_element(ptr noundef nonnull %3, i64 noundef %68)
  store ptr %69, ptr %4, align 8, !tbaa !24
  call void @xad_fortran_move_all(ptr noundef nonnull %4, ptr noundef nonnull %7)
  call void @xad_fortran_own_all(ptr noundef nonnull %4, i32 noundef 0)
  store i64 %20, ptr %17, align 8, !tbaa !67
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret void
}

define linkonce_odr void @_FortranAPushArrayConstructorSimpleScalar(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Array, align 8
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %8 = load ptr, ptr %0, align 8, !tbaa !65
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 21
  %10 = load i8, ptr %9, align 1, !tbaa !7
  %11 = zext i8 %10 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef %8, i32 noundef 1, i32 noundef %11)
  store ptr %1, ptr %7, align 8, !tbaa !24
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store i32 0, ptr %12, align 8, !tbaa !11
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 1, ptr %13, align 8, !tbaa !20
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store i64 1, ptr %14, align 8, !tbaa !20
  %15 = getelementptr inbounds nuw i8, ptr %7, i64 48
  store i64 0, ptr %15, align 8, !tbaa !20
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  %16 = load ptr, ptr %0, align 8, !tbaa !65
  %17 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %18 = load i32, ptr %17, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %3, ptr noundef %16, i32 noundef 1, i32 noundef %18)
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %4, ptr noundef nonnull align 8 dereferenceable(200) %7, i64 200, i1 false), !tbaa.struct !18
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load i64, ptr %19, align 8, !tbaa !67
  %21 = call i64 @xad_fortran_count(ptr noundef nonnull %7)
  %22 = add nsw i64 %21, %20
  %23 = load ptr, ptr %3, align 8, !tbaa !24
  %24 = icmp eq ptr %23, null
  br i1 %24, label %25, label %38

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %27 = load i8, ptr %26, align 8, !tbaa !68, !range !69, !noundef !70
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %29, label %42

29:
  %30 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %31 = load i64, ptr %30, align 8, !tbaa !22
  %32 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %31, ptr %32, align 8, !tbaa !22
  %33 = load i32, ptr %17, align 4, !tbaa !17
  %34 = getelementptr inbounds nuw i8, ptr %3, i64 20
  store i32 %33, ptr %34, align 4, !tbaa !17
  %35 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %36 = load ptr, ptr %35, align 8, !tbaa !23
  %37 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr %36, ptr %37, align 8, !tbaa !23
  br label %42

38:
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %40 = load i64, ptr %39, align 8, !tbaa !71
  %41 = icmp sgt i64 %22, %40
  br i1 %41, label %42, label %51

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %5, ptr noundef nonnull align 8 dereferenceable(200) %3, i64 200, i1 false), !tbaa.struct !18
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %43 = shl nsw i64 %22, 1
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 %43, ptr %44, align 8, !tbaa !71
  %45 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 %43, ptr %45, align 8, !tbaa !25
  call void @xad_fortran_allocate(ptr noundef nonnull %3)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %6, ptr noundef nonnull align 8 dereferenceable(200) %3, i64 200, i1 false), !tbaa.struct !18
  %46 = load i64, ptr %19, align 8, !tbaa !67
  %47 = getelementptr inbounds nuw i8, ptr %5, i64 40
  store i64 %46, ptr %47, align 8, !tbaa !25
  %48 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store i64 %46, ptr %48, align 8, !tbaa !25
  %49 = call i64 @xad_fortran_compact(ptr noundef nonnull %5)
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  %50 = load ptr, ptr %5, align 8, !tbaa !24
  call void @free(ptr noundef %50) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  br label %51

51:
  %52 = load ptr, ptr %0, align 8, !tbaa !65
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 32
  %54 = load i64, ptr %53, align 8, !tbaa !25
  %55 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %56 = call i64 @llvm.smax.i64(i64 %22, i64 %54)
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %58 = load i64, ptr %57, align 8, !tbaa !22
  store i64 1, ptr %55, align 8, !tbaa !20
  %59 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 %56, ptr %59, align 8, !tbaa !20
  %60 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store i64 %58, ptr %60, align 8, !tbaa !20
  call void @xad_fortran_describe(ptr noundef %52, ptr noundef nonnull %3)
  %61 = load i64, ptr %57, align 8, !tbaa !22
  %62 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %61, ptr %62, align 8, !tbaa !22
  %63 = getelementptr inbounds nuw i8, ptr %3, i64 20
  %64 = load i32, ptr %63, align 4, !tbaa !17
  %65 = getelementptr inbounds nuw i8, ptr %4, i64 20
  store i32 %64, ptr %65, align 4, !tbaa !17
  %66 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %67 = load ptr, ptr %66, align 8, !tbaa !23
  %68 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store ptr %67, ptr %68, align 8, !tbaa !23
  %69 = call i64 @xad_fortran_compact(ptr noundef nonnull %4)
  %70 = load i64, ptr %19, align 8, !tbaa !67
  %71 = call ptr @xad_fortran_element(ptr noundef nonnull %3, i64 noundef %70)
  store ptr %71, ptr %4, align 8, !tbaa !24
  call void @xad_fortran_move_all(ptr noundef nonnull %4, ptr noundef nonnull %7)
  call void @xad_fortran_own_all(ptr noundef nonnull %4, i32 noundef 0)
  store i64 %22, ptr %19, align 8, !tbaa !67
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret void
}

define linkonce_odr void @_FortranAAllocatableSetBounds(ptr noundef writeonly captures(none) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #7 {
  %5 = icmp slt i64 %3, %2
  %6 = select i1 %5, i64 1, i64 %2
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = sext i32 %1 to i64
  %9 = getelementptr inbounds %struct.Dimension, ptr %7, i64 %8
  store i64 %6, ptr %9, align 8, !tbaa !50
  %10 = sub i64 %3, %2
  %11 = add i64 %10, 1
  %12 = select i1 %5, i64 0, i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %12, ptr %13, align 8, !tbaa !25
  ret void
}

define linkonce_odr void @_FortranAAllocatableApplyMold(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Array, align 8
  %5 = load ptr, ptr %0, align 8, !tbaa !19
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %24

7:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7, !noalias !72
  %10 = zext i8 %9 to i32
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %12 = load i8, ptr %11, align 1, !tbaa !7, !noalias !72
  %13 = zext i8 %12 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %4, ptr noundef %1, i32 noundef %10, i32 noundef %13)
  store ptr null, ptr %4, align 8, !tbaa !24
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 %2, ptr %14, align 8, !tbaa !11
  %15 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %16 = load i32, ptr %15, align 4, !tbaa !17
  switch i32 %16, label %23 [
    i32 43, label %17
    i32 40, label %17
    i32 44, label %17
  ]

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !20
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %23, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %19, ptr %22, align 8, !tbaa !22
  br label %23

23:
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  br label %24

24:
  ret void
}

define linkonce_odr range(i32 0, 13) i32 @_FortranAAllocatableAllocateSource(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, ptr noundef readonly captures(address_is_null) %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %9)
  %10 = load ptr, ptr %0, align 8, !tbaa !19
  %11 = icmp eq ptr %10, null
  br i1 %11, label %33, label %12

12:
  br i1 %2, label %13, label %19

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %15 = icmp eq ptr %3, null
  br i1 %15, label %45, label %16

16:
  %17 = load i64, ptr %14, align 8, !tbaa !20
  %18 = icmp sgt i64 %17, 0
  br i1 %18, label %20, label %45

19:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %4, i32 noundef %5) #12
  unreachable

20:
  %21 = phi ptr [ %26, %20 ], [ @.str, %16 ]
  %22 = phi i64 [ %30, %20 ], [ 0, %16 ]
  %23 = load i8, ptr %21, align 1, !tbaa !7
  %24 = icmp ne i8 %23, 0
  %25 = zext i1 %24 to i64
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 %25
  %27 = select i1 %24, i8 %23, i8 32
  %28 = load ptr, ptr %3, align 8, !tbaa !19
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 %22
  store i8 %27, ptr %29, align 1, !tbaa !7
  %30 = add nuw nsw i64 %22, 1
  %31 = load i64, ptr %14, align 8, !tbaa !20
  %32 = icmp slt i64 %30, %31
  br i1 %32, label %20, label %45

33:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %35 = load i8, ptr %34, align 4, !tbaa !7, !noalias !75
  %36 = zext i8 %35 to i32
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %38 = load i8, ptr %37, align 1, !tbaa !7, !noalias !75
  %39 = zext i8 %38 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %0, i32 noundef %36, i32 noundef %39)
  call void @xad_fortran_allocate(ptr noundef nonnull %7)
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %40 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %41 = load i8, ptr %40, align 4, !tbaa !7
  %42 = zext i8 %41 to i32
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %44 = load i32, ptr %43, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %1, i32 noundef %42, i32 noundef %44)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %8)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  br label %45

45:
  %46 = phi i32 [ 0, %33 ], [ 12, %13 ], [ 12, %16 ], [ 12, %20 ]
  ret i32 %46
}

declare void @llvm.assume(i1 noundef) #8

define linkonce_odr range(i32 0, 12) i32 @_FortranAAllocatableDeallocate(ptr noundef %0, i1 noundef zeroext %1, ptr noundef readonly captures(address_is_null) %2, ptr noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = load ptr, ptr %0, align 8, !tbaa !19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %30

9:
  br i1 %1, label %10, label %16

10:
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %12 = icmp eq ptr %2, null
  br i1 %12, label %38, label %13

13:
  %14 = load i64, ptr %11, align 8, !tbaa !20
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %17, label %38

16:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %3, i32 noundef %4) #12
  unreachable

17:
  %18 = phi ptr [ %23, %17 ], [ @.str.1, %13 ]
  %19 = phi i64 [ %27, %17 ], [ 0, %13 ]
  %20 = load i8, ptr %18, align 1, !tbaa !7
  %21 = icmp ne i8 %20, 0
  %22 = zext i1 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 %22
  %24 = select i1 %21, i8 %20, i8 32
  %25 = load ptr, ptr %2, align 8, !tbaa !19
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %19
  store i8 %24, ptr %26, align 1, !tbaa !7
  %27 = add nuw nsw i64 %19, 1
  %28 = load i64, ptr %11, align 8, !tbaa !20
  %29 = icmp slt i64 %27, %28
  br i1 %29, label %17, label %38

30:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %32 = load i8, ptr %31, align 4, !tbaa !7, !noalias !78
  %33 = zext i8 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %35 = load i8, ptr %34, align 1, !tbaa !7, !noalias !78
  %36 = zext i8 %35 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %33, i32 noundef %36)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  %37 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %37) #11
  store ptr null, ptr %0, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  br label %38

38:
  %39 = phi i32 [ 0, %30 ], [ 11, %10 ], [ 11, %13 ], [ 11, %17 ]
  ret i32 %39
}

define linkonce_odr range(i32 0, 12) i32 @_FortranAAllocatableDeallocatePolymorphic(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, ptr noundef readonly captures(address_is_null) %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = load ptr, ptr %0, align 8, !tbaa !19
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %32

11:
  br i1 %2, label %12, label %18

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = icmp eq ptr %3, null
  br i1 %14, label %53, label %15

15:
  %16 = load i64, ptr %13, align 8, !tbaa !20
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %19, label %53

18:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %4, i32 noundef %5) #12
  unreachable

19:
  %20 = phi ptr [ %25, %19 ], [ @.str.1, %15 ]
  %21 = phi i64 [ %29, %19 ], [ 0, %15 ]
  %22 = load i8, ptr %20, align 1, !tbaa !7
  %23 = icmp ne i8 %22, 0
  %24 = zext i1 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 %24
  %26 = select i1 %23, i8 %22, i8 32
  %27 = load ptr, ptr %3, align 8, !tbaa !19
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %21
  store i8 %26, ptr %28, align 1, !tbaa !7
  %29 = add nuw nsw i64 %21, 1
  %30 = load i64, ptr %13, align 8, !tbaa !20
  %31 = icmp slt i64 %29, %30
  br i1 %31, label %19, label %53

32:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %34 = load i8, ptr %33, align 4, !tbaa !7, !noalias !81
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %37 = load i8, ptr %36, align 1, !tbaa !7, !noalias !81
  %38 = zext i8 %37 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %0, i32 noundef %35, i32 noundef %38)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %8, i1 noundef zeroext true)
  %39 = load ptr, ptr %8, align 8, !tbaa !24
  call void @free(ptr noundef %39) #11
  store ptr null, ptr %0, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %40 = load i8, ptr %33, align 4, !tbaa !7, !noalias !84
  %41 = zext i8 %40 to i32
  %42 = load i8, ptr %36, align 1, !tbaa !7, !noalias !84
  %43 = zext i8 %42 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %0, i32 noundef %41, i32 noundef %43)
  %44 = icmp eq ptr %1, null
  br i1 %44, label %48, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %47 = load i64, ptr %46, align 8, !tbaa !43
  br label %48

48:
  %49 = phi i64 [ %47, %45 ], [ 0, %32 ]
  %50 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %49, ptr %50, align 8, !tbaa !22
  %51 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i32 42, ptr %51, align 4, !tbaa !17
  %52 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %1, ptr %52, align 8, !tbaa !23
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  br label %53

53:
  %54 = phi i32 [ 0, %48 ], [ 11, %12 ], [ 11, %15 ], [ 11, %19 ]
  ret i32 %54
}

define linkonce_odr void @_FortranAPointerSetBounds(ptr noundef writeonly captures(none) %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #7 {
  %5 = icmp slt i64 %3, %2
  %6 = select i1 %5, i64 1, i64 %2
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = sext i32 %1 to i64
  %9 = getelementptr inbounds %struct.Dimension, ptr %7, i64 %8
  store i64 %6, ptr %9, align 8, !tbaa !50
  %10 = sub i64 %3, %2
  %11 = add i64 %10, 1
  %12 = select i1 %5, i64 0, i64 %11
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i64 %12, ptr %13, align 8, !tbaa !25
  ret void
}

define linkonce_odr void @_FortranAPointerApplyMold(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %6 = load i8, ptr %5, align 4, !tbaa !7, !noalias !87
  %7 = zext i8 %6 to i32
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %9 = load i8, ptr %8, align 1, !tbaa !7, !noalias !87
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %4, ptr noundef %1, i32 noundef %7, i32 noundef %10)
  store ptr null, ptr %4, align 8, !tbaa !24
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store i32 %2, ptr %11, align 8, !tbaa !11
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %13 = load i32, ptr %12, align 4, !tbaa !17
  switch i32 %13, label %20 [
    i32 43, label %14
    i32 40, label %14
    i32 44, label %14
  ]

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %16 = load i64, ptr %15, align 8, !tbaa !20
  %17 = icmp eq i64 %16, 0
  br i1 %17, label %20, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %16, ptr %19, align 8, !tbaa !22
  br label %20

20:
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret void
}

define linkonce_odr noundef range(i32 0, 13) i32 @_FortranAPointerAllocateSource(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, ptr noundef readnone captures(none) %3, ptr noundef readnone captures(none) %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = icmp ne ptr %1, null
  tail call void @llvm.assume(i1 %9)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %11 = load i8, ptr %10, align 4, !tbaa !7, !noalias !90
  %12 = zext i8 %11 to i32
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %14 = load i8, ptr %13, align 1, !tbaa !7, !noalias !90
  %15 = zext i8 %14 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %0, i32 noundef %12, i32 noundef %15)
  %16 = call i64 @xad_fortran_compact(ptr noundef nonnull %7)
  %17 = call noalias ptr @AllocateValidatedPointerPayload(i64 noundef %16, i32 noundef 0)
  store ptr %17, ptr %7, align 8, !tbaa !24
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %18 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %19 = load i8, ptr %18, align 4, !tbaa !7
  %20 = zext i8 %19 to i32
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 20
  %22 = load i32, ptr %21, align 4, !tbaa !17
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %1, i32 noundef %20, i32 noundef %22)
  call void @xad_fortran_move_all(ptr noundef nonnull %7, ptr noundef nonnull %8)
  call void @xad_fortran_own_all(ptr noundef nonnull %7, i32 noundef 0)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret i32 0
}

define linkonce_odr range(i32 0, 12) i32 @_FortranAPointerDeallocate(ptr noundef %0, i1 noundef zeroext %1, ptr noundef readonly captures(address_is_null) %2, ptr noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Array, align 8
  %7 = load ptr, ptr %0, align 8, !tbaa !19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %30

9:
  br i1 %1, label %10, label %16

10:
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %12 = icmp eq ptr %2, null
  br i1 %12, label %38, label %13

13:
  %14 = load i64, ptr %11, align 8, !tbaa !20
  %15 = icmp sgt i64 %14, 0
  br i1 %15, label %17, label %38

16:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %3, i32 noundef %4) #12
  unreachable

17:
  %18 = phi ptr [ %23, %17 ], [ @.str.1, %13 ]
  %19 = phi i64 [ %27, %17 ], [ 0, %13 ]
  %20 = load i8, ptr %18, align 1, !tbaa !7
  %21 = icmp ne i8 %20, 0
  %22 = zext i1 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 %22
  %24 = select i1 %21, i8 %20, i8 32
  %25 = load ptr, ptr %2, align 8, !tbaa !19
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 %19
  store i8 %24, ptr %26, align 1, !tbaa !7
  %27 = add nuw nsw i64 %19, 1
  %28 = load i64, ptr %11, align 8, !tbaa !20
  %29 = icmp slt i64 %27, %28
  br i1 %29, label %17, label %38

30:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #11
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %32 = load i8, ptr %31, align 4, !tbaa !7, !noalias !93
  %33 = zext i8 %32 to i32
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %35 = load i8, ptr %34, align 1, !tbaa !7, !noalias !93
  %36 = zext i8 %35 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %6, ptr noundef nonnull %0, i32 noundef %33, i32 noundef %36)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %6, i1 noundef zeroext true)
  %37 = load ptr, ptr %6, align 8, !tbaa !24
  call void @free(ptr noundef %37) #11
  store ptr null, ptr %0, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #11
  br label %38

38:
  %39 = phi i32 [ 0, %30 ], [ 11, %10 ], [ 11, %13 ], [ 11, %17 ]
  ret i32 %39
}

define linkonce_odr range(i32 0, 12) i32 @_FortranAPointerDeallocatePolymorphic(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, ptr noundef readonly captures(address_is_null) %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  %8 = alloca %struct.Array, align 8
  %9 = load ptr, ptr %0, align 8, !tbaa !19
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %32

11:
  br i1 %2, label %12, label %18

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = icmp eq ptr %3, null
  br i1 %14, label %53, label %15

15:
  %16 = load i64, ptr %13, align 8, !tbaa !20
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %19, label %53

18:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef %4, i32 noundef %5) #12
  unreachable

19:
  %20 = phi ptr [ %25, %19 ], [ @.str.1, %15 ]
  %21 = phi i64 [ %29, %19 ], [ 0, %15 ]
  %22 = load i8, ptr %20, align 1, !tbaa !7
  %23 = icmp ne i8 %22, 0
  %24 = zext i1 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 %24
  %26 = select i1 %23, i8 %22, i8 32
  %27 = load ptr, ptr %3, align 8, !tbaa !19
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %21
  store i8 %26, ptr %28, align 1, !tbaa !7
  %29 = add nuw nsw i64 %21, 1
  %30 = load i64, ptr %13, align 8, !tbaa !20
  %31 = icmp slt i64 %29, %30
  br i1 %31, label %19, label %53

32:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %34 = load i8, ptr %33, align 4, !tbaa !7, !noalias !96
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %37 = load i8, ptr %36, align 1, !tbaa !7, !noalias !96
  %38 = zext i8 %37 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %0, i32 noundef %35, i32 noundef %38)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %8, i1 noundef zeroext true)
  %39 = load ptr, ptr %8, align 8, !tbaa !24
  call void @free(ptr noundef %39) #11
  store ptr null, ptr %0, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %40 = load i8, ptr %33, align 4, !tbaa !7, !noalias !99
  %41 = zext i8 %40 to i32
  %42 = load i8, ptr %36, align 1, !tbaa !7, !noalias !99
  %43 = zext i8 %42 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %0, i32 noundef %41, i32 noundef %43)
  %44 = icmp eq ptr %1, null
  br i1 %44, label %48, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %47 = load i64, ptr %46, align 8, !tbaa !43
  br label %48

48:
  %49 = phi i64 [ %47, %45 ], [ 0, %32 ]
  %50 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store i64 %49, ptr %50, align 8, !tbaa !22
  %51 = getelementptr inbounds nuw i8, ptr %7, i64 20
  store i32 42, ptr %51, align 4, !tbaa !17
  %52 = getelementptr inbounds nuw i8, ptr %7, i64 24
  store ptr %1, ptr %52, align 8, !tbaa !23
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  br label %53

53:
  %54 = phi i32 [ 0, %48 ], [ 11, %12 ], [ 11, %15 ], [ 11, %19 ]
  ret i32 %54
}

define linkonce_odr range(i32 0, 13) i32 @_FortranAAllocatableAllocate(ptr noundef %0, ptr noundef readnone captures(none) %1, i1 noundef zeroext %2, ptr noundef readonly captures(address_is_null) %3, ptr noundef %4, i32 noundef %5, ptr noundef readnone captures(none) %6) local_unnamed_addr #0 {
  %8 = alloca %struct.Array, align 8
  %9 = load ptr, ptr %0, align 8, !tbaa !19
  %10 = icmp eq ptr %9, null
  br i1 %10, label %32, label %11

11:
  br i1 %2, label %12, label %18

12:
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %14 = icmp eq ptr %3, null
  br i1 %14, label %39, label %15

15:
  %16 = load i64, ptr %13, align 8, !tbaa !20
  %17 = icmp sgt i64 %16, 0
  br i1 %17, label %19, label %39

18:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %4, i32 noundef %5) #12
  unreachable

19:
  %20 = phi ptr [ %25, %19 ], [ @.str, %15 ]
  %21 = phi i64 [ %29, %19 ], [ 0, %15 ]
  %22 = load i8, ptr %20, align 1, !tbaa !7
  %23 = icmp ne i8 %22, 0
  %24 = zext i1 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %20, i64 %24
  %26 = select i1 %23, i8 %22, i8 32
  %27 = load ptr, ptr %3, align 8, !tbaa !19
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 %21
  store i8 %26, ptr %28, align 1, !tbaa !7
  %29 = add nuw nsw i64 %21, 1
  %30 = load i64, ptr %13, align 8, !tbaa !20
  %31 = icmp slt i64 %29, %30
  br i1 %31, label %19, label %39

32:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %34 = load i8, ptr %33, align 4, !tbaa !7, !noalias !102
  %35 = zext i8 %34 to i32
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %37 = load i8, ptr %36, align 1, !tbaa !7, !noalias !102
  %38 = zext i8 %37 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %0, i32 noundef %35, i32 noundef %38)
  call void @xad_fortran_allocate(ptr noundef nonnull %8)
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %8)
  call void @xad_fortran_initialise_all(ptr noundef nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  br label %39

39:
  %40 = phi i32 [ 0, %32 ], [ 12, %12 ], [ 12, %15 ], [ 12, %19 ]
  ret i32 %40
}

define linkonce_odr noundef range(i32 0, 13) i32 @_FortranAPointerAllocate(ptr noundef %0, i1 noundef zeroext %1, ptr noundef readnone captures(none) %2, ptr noundef readnone captures(none) %3, i32 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %9 = load i8, ptr %8, align 4, !tbaa !7, !noalias !105
  %10 = zext i8 %9 to i32
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %12 = load i8, ptr %11, align 1, !tbaa !7, !noalias !105
  %13 = zext i8 %12 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %7, ptr noundef nonnull %0, i32 noundef %10, i32 noundef %13)
  %14 = call i64 @xad_fortran_compact(ptr noundef nonnull %7)
  %15 = call noalias ptr @AllocateValidatedPointerPayload(i64 noundef %14, i32 noundef 0)
  store ptr %15, ptr %7, align 8, !tbaa !24
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %7)
  call void @xad_fortran_initialise_all(ptr noundef nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret i32 0
}

define linkonce_odr void @_FortranAAllocatableInitDerivedForAllocate(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  %6 = load ptr, ptr %0, align 8, !tbaa !19
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %24

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %10 = load i8, ptr %9, align 4, !tbaa !7, !noalias !108
  %11 = zext i8 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %13 = load i8, ptr %12, align 1, !tbaa !7, !noalias !108
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %0, i32 noundef %11, i32 noundef %14)
  %15 = icmp eq ptr %1, null
  br i1 %15, label %19, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %18 = load i64, ptr %17, align 8, !tbaa !43
  br label %19

19:
  %20 = phi i64 [ %18, %16 ], [ 0, %8 ]
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %20, ptr %21, align 8, !tbaa !22
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i32 42, ptr %22, align 4, !tbaa !17
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr %1, ptr %23, align 8, !tbaa !23
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  br label %24

24:
  ret void
}

define linkonce_odr void @_FortranAPointerNullifyDerived(ptr noundef initializes((0, 8), (16, 21), (22, 24)) %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Array, align 8
  store ptr null, ptr %0, align 8, !tbaa !19
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i32 20240719, ptr %6, align 8, !tbaa !3
  %7 = trunc i32 %2 to i8
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 20
  store i8 %7, ptr %8, align 4, !tbaa !7
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 22
  store i8 1, ptr %9, align 2, !tbaa !7
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 23
  store i8 1, ptr %10, align 1, !tbaa !7
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %11 = and i32 %2, 255
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %13 = load i8, ptr %12, align 1, !tbaa !7, !noalias !111
  %14 = zext i8 %13 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %0, i32 noundef %11, i32 noundef %14)
  %15 = icmp eq ptr %1, null
  br i1 %15, label %19, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %1, i64 88
  %18 = load i64, ptr %17, align 8, !tbaa !43
  br label %19

19:
  %20 = phi i64 [ %18, %16 ], [ 0, %4 ]
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %20, ptr %21, align 8, !tbaa !22
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 20
  store i32 42, ptr %22, align 4, !tbaa !17
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 24
  store ptr %1, ptr %23, align 8, !tbaa !23
  call void @xad_fortran_describe(ptr noundef nonnull %0, ptr noundef nonnull %5)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  ret void
}

define linkonce_odr noundef i32 @_FortranAMoveAlloc(ptr noundef %0, ptr noundef %1, ptr noundef %2, i1 noundef zeroext %3, ptr noundef readnone captures(none) %4, ptr noundef readnone captures(none) %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.Array, align 8
  %9 = alloca %struct.Array, align 8
  %10 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #11
  %11 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %12 = load i8, ptr %11, align 4, !tbaa !7, !noalias !114
  %13 = zext i8 %12 to i32
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %15 = load i8, ptr %14, align 1, !tbaa !7, !noalias !114
  %16 = zext i8 %15 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %9, ptr noundef %1, i32 noundef %13, i32 noundef %16)
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #11
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %18 = load i32, ptr %17, align 8, !tbaa !11
  %19 = icmp eq ptr %2, null
  br i1 %19, label %24, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %22 = load i8, ptr %21, align 1, !tbaa !7
  %23 = zext i8 %22 to i32
  br label %27

24:
  %25 = getelementptr inbounds nuw i8, ptr %9, i64 20
  %26 = load i32, ptr %25, align 4, !tbaa !17
  br label %27

27:
  %28 = phi i32 [ %23, %20 ], [ %26, %24 ]
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %10, ptr noundef %0, i32 noundef %18, i32 noundef %28)
  %29 = load ptr, ptr %10, align 8, !tbaa !24
  %30 = icmp eq ptr %29, null
  %31 = load ptr, ptr %9, align 8
  %32 = icmp eq ptr %29, %31
  %33 = select i1 %30, i1 true, i1 %32
  br i1 %33, label %36, label %34

34:
  call void @xad_fortran_destroy_all(ptr noundef nonnull %10, i1 noundef zeroext true)
  %35 = load ptr, ptr %10, align 8, !tbaa !24
  call void @free(ptr noundef %35) #11
  br label %36

36:
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %9)
  store ptr null, ptr %1, align 8, !tbaa !19
  br i1 %19, label %47, label %37

37:
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #11
  %38 = load i8, ptr %11, align 4, !tbaa !7, !noalias !117
  %39 = zext i8 %38 to i32
  %40 = load i8, ptr %14, align 1, !tbaa !7, !noalias !117
  %41 = zext i8 %40 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %8, ptr noundef nonnull %1, i32 noundef %39, i32 noundef %41)
  %42 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %43 = load i64, ptr %42, align 8, !tbaa !43
  %44 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store i64 %43, ptr %44, align 8, !tbaa !22
  %45 = getelementptr inbounds nuw i8, ptr %8, i64 20
  store i32 42, ptr %45, align 4, !tbaa !17
  %46 = getelementptr inbounds nuw i8, ptr %8, i64 24
  store ptr %2, ptr %46, align 8, !tbaa !23
  call void @xad_fortran_describe(ptr noundef nonnull %1, ptr noundef nonnull %8)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #11
  br label %47

47:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #11
  ret i32 0
}

define linkonce_odr void @_FortranAPointerAssociate(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #11
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %5 = load i8, ptr %4, align 4, !tbaa !7, !noalias !120
  %6 = zext i8 %5 to i32
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %8 = load i8, ptr %7, align 1, !tbaa !7, !noalias !120
  %9 = zext i8 %8 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %3, ptr noundef %1, i32 noundef %6, i32 noundef %9)
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #11
  ret void
}

define linkonce_odr void @_FortranAPointerAssociateScalar(ptr noundef writeonly captures(none) initializes((0, 8)) %0, ptr noundef %1) local_unnamed_addr #7 {
  store ptr %1, ptr %0, align 8, !tbaa !19
  ret void
}

define linkonce_odr void @_FortranAPointerAssociateLowerBounds(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  %6 = getelementptr inbounds nuw i8, ptr %1, i64 20
  %7 = load i8, ptr %6, align 4, !tbaa !7, !noalias !123
  %8 = zext i8 %7 to i32
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %10 = load i8, ptr %9, align 1, !tbaa !7, !noalias !123
  %11 = zext i8 %10 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %4, ptr noundef %1, i32 noundef %8, i32 noundef %11)
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #11
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %13 = load i8, ptr %12, align 4, !tbaa !7, !noalias !126
  %14 = zext i8 %13 to i32
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 21
  %16 = load i8, ptr %15, align 1, !tbaa !7, !noalias !126
  %17 = zext i8 %16 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef %2, i32 noundef %14, i32 noundef %17)
  %18 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %19 = load i32, ptr %18, align 8, !tbaa !11
  %20 = icmp sgt i32 %19, 0
  br i1 %20, label %21, label %54

21:
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %23 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 0)
  store i64 %23, ptr %22, align 8, !tbaa !50
  %24 = load i32, ptr %18, align 8, !tbaa !11
  %25 = icmp sgt i32 %24, 1
  br i1 %25, label %26, label %54

26:
  %27 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 1)
  %28 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 %27, ptr %28, align 8, !tbaa !50
  %29 = load i32, ptr %18, align 8, !tbaa !11
  %30 = icmp sgt i32 %29, 2
  br i1 %30, label %31, label %54

31:
  %32 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 2)
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 %32, ptr %33, align 8, !tbaa !50
  %34 = load i32, ptr %18, align 8, !tbaa !11
  %35 = icmp sgt i32 %34, 3
  br i1 %35, label %36, label %54

36:
  %37 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 3)
  %38 = getelementptr inbounds nuw i8, ptr %4, i64 104
  store i64 %37, ptr %38, align 8, !tbaa !50
  %39 = load i32, ptr %18, align 8, !tbaa !11
  %40 = icmp sgt i32 %39, 4
  br i1 %40, label %41, label %54

41:
  %42 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 4)
  %43 = getelementptr inbounds nuw i8, ptr %4, i64 128
  store i64 %42, ptr %43, align 8, !tbaa !50
  %44 = load i32, ptr %18, align 8, !tbaa !11
  %45 = icmp sgt i32 %44, 5
  br i1 %45, label %46, label %54

46:
  %47 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 5)
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store i64 %47, ptr %48, align 8, !tbaa !50
  %49 = load i32, ptr %18, align 8, !tbaa !11
  %50 = icmp sgt i32 %49, 6
  br i1 %50, label %51, label %54

51:
  %52 = call i64 @xad_fortran_integer_at(ptr noundef nonnull %5, i64 noundef 6)
  %53 = getelementptr inbounds nuw i8, ptr %4, i64 176
  store i64 %52, ptr %53, align 8, !tbaa !50
  br label %54

54:
  call void @xad_fortran_describe(ptr noundef %0, ptr noundef nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret void
}

declare i64 @xad_fortran_integer_at(ptr noundef, i64 noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranAInitialize(ptr noundef %0, ptr noundef readnone captures(none) %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #11
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = load i8, ptr %5, align 4, !tbaa !7, !noalias !129
  %7 = zext i8 %6 to i32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %9 = load i8, ptr %8, align 1, !tbaa !7, !noalias !129
  %10 = zext i8 %9 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %4, ptr noundef %0, i32 noundef %7, i32 noundef %10)
  call void @xad_fortran_initialise_all(ptr noundef nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #11
  ret void
}

declare void @xad_fortran_initialise_all(ptr noundef) local_unnamed_addr #2

define linkonce_odr void @_FortranADestroy(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #11
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %4 = load i8, ptr %3, align 4, !tbaa !7, !noalias !132
  %5 = zext i8 %4 to i32
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %7 = load i8, ptr %6, align 1, !tbaa !7, !noalias !132
  %8 = zext i8 %7 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %2, ptr noundef %0, i32 noundef %5, i32 noundef %8)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %2, i1 noundef zeroext true)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #11
  ret void
}

declare void @xad_fortran_destroy_all(ptr noundef, i1 noundef zeroext) local_unnamed_addr #2

define linkonce_odr void @_FortranADestroyWithoutFinalization(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #11
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %4 = load i8, ptr %3, align 4, !tbaa !7, !noalias !135
  %5 = zext i8 %4 to i32
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 21
  %7 = load i8, ptr %6, align 1, !tbaa !7, !noalias !135
  %8 = zext i8 %7 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %2, ptr noundef %0, i32 noundef %5, i32 noundef %8)
  call void @xad_fortran_destroy_all(ptr noundef nonnull %2, i1 noundef zeroext false)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #11
  ret void
}

declare void @xad_fortran_own_all(ptr noundef, i32 noundef) local_unnamed_addr #2

declare i64 @xad_fortran_count(ptr noundef) local_unnamed_addr #2

declare ptr @xad_fortran_element(ptr noundef, i64 noundef) local_unnamed_addr #2

declare noalias ptr @AllocateValidatedPointerPayload(i64 noundef, i32 noundef) local_unnamed_addr #2

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #9

declare i64 @llvm.smax.i64(i64, i64) #10

declare i64 @llvm.smin.i64(i64, i64) #10

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #9 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nounwind }
attributes #12 = { noreturn }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{!9}
!9 = distinct !{!9, !10, !"view: argument 0"}
!10 = distinct !{!10, !"view"}
!11 = !{!12, !4, i64 16}
!12 = !{!"", !13, i64 0, !15, i64 8, !4, i64 16, !4, i64 20, !16, i64 24, !5, i64 32}
!13 = !{!"p1 omnipotent char", !14, i64 0}
!14 = !{!"any pointer", !5, i64 0}
!15 = !{!"long", !5, i64 0}
!16 = !{!"p1 _ZTS4Type", !14, i64 0}
!17 = !{!12, !4, i64 20}
!18 = !{i64 0, i64 8, !19, i64 8, i64 8, !20, i64 16, i64 4, !3, i64 20, i64 4, !3, i64 24, i64 8, !21, i64 32, i64 168, !7}
!19 = !{!13, !13, i64 0}
!20 = !{!15, !15, i64 0}
!21 = !{!16, !16, i64 0}
!22 = !{!12, !15, i64 8}
!23 = !{!12, !16, i64 24}
!24 = !{!12, !13, i64 0}
!25 = !{!26, !15, i64 8}
!26 = !{!"", !15, i64 0, !15, i64 8, !15, i64 16}
!27 = !{!26, !15, i64 16}
!28 = !{!29}
!29 = distinct !{!29, !30, !"view: argument 0"}
!30 = distinct !{!30, !"view"}
!31 = !{!32}
!32 = distinct !{!32, !33, !"view: argument 0"}
!33 = distinct !{!33, !"view"}
!34 = !{!35}
!35 = distinct !{!35, !36, !"view: argument 0"}
!36 = distinct !{!36, !"view"}
!37 = !{!38}
!38 = distinct !{!38, !39, !"view: argument 0"}
!39 = distinct !{!39, !"view"}
!40 = !{!41}
!41 = distinct !{!41, !42, !"view: argument 0"}
!42 = distinct !{!42, !"view"}
!43 = !{!44, !15, i64 88}
!44 = !{!"Type", !45, i64 0, !46, i64 64, !15, i64 88, !47, i64 96, !48, i64 136, !48, i64 184, !45, i64 232, !45, i64 296, !45, i64 360, !4, i64 424, !49, i64 428, !49, i64 429, !49, i64 430, !49, i64 431, !49, i64 432}
!45 = !{!"", !14, i64 0, !15, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24, !5, i64 48}
!46 = !{!"", !13, i64 0, !15, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23}
!47 = !{!"", !16, i64 0, !15, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!48 = !{!"", !14, i64 0, !15, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!49 = !{!"bool", !5, i64 0}
!50 = !{!26, !15, i64 0}
!51 = !{!52}
!52 = distinct !{!52, !53, !"view: argument 0"}
!53 = distinct !{!53, !"view"}
!54 = !{!55}
!55 = distinct !{!55, !56, !"view: argument 0"}
!56 = distinct !{!56, !"view"}
!57 = !{!58}
!58 = distinct !{!58, !59, !"view: argument 0"}
!59 = distinct !{!59, !"view"}
!60 = !{!14, !14, i64 0}
!61 = !{!49, !49, i64 0}
!62 = !{!63}
!63 = distinct !{!63, !64, !"view: argument 0"}
!64 = distinct !{!64, !"view"}
!65 = !{!66, !14, i64 0}
!66 = !{!"", !14, i64 0, !15, i64 8, !15, i64 16, !49, i64 24}
!67 = !{!66, !15, i64 8}
!68 = !{!66, !49, i64 24}
!69 = !{i8 0, i8 2}
!70 = !{}
!71 = !{!66, !15, i64 16}
!72 = !{!73}
!73 = distinct !{!73, !74, !"view: argument 0"}
!74 = distinct !{!74, !"view"}
!75 = !{!76}
!76 = distinct !{!76, !77, !"view: argument 0"}
!77 = distinct !{!77, !"view"}
!78 = !{!79}
!79 = distinct !{!79, !80, !"view: argument 0"}
!80 = distinct !{!80, !"view"}
!81 = !{!82}
!82 = distinct !{!82, !83, !"view: argument 0"}
!83 = distinct !{!83, !"view"}
!84 = !{!85}
!85 = distinct !{!85, !86, !"view: argument 0"}
!86 = distinct !{!86, !"view"}
!87 = !{!88}
!88 = distinct !{!88, !89, !"view: argument 0"}
!89 = distinct !{!89, !"view"}
!90 = !{!91}
!91 = distinct !{!91, !92, !"view: argument 0"}
!92 = distinct !{!92, !"view"}
!93 = !{!94}
!94 = distinct !{!94, !95, !"view: argument 0"}
!95 = distinct !{!95, !"view"}
!96 = !{!97}
!97 = distinct !{!97, !98, !"view: argument 0"}
!98 = distinct !{!98, !"view"}
!99 = !{!100}
!100 = distinct !{!100, !101, !"view: argument 0"}
!101 = distinct !{!101, !"view"}
!102 = !{!103}
!103 = distinct !{!103, !104, !"view: argument 0"}
!104 = distinct !{!104, !"view"}
!105 = !{!106}
!106 = distinct !{!106, !107, !"view: argument 0"}
!107 = distinct !{!107, !"view"}
!108 = !{!109}
!109 = distinct !{!109, !110, !"view: argument 0"}
!110 = distinct !{!110, !"view"}
!111 = !{!112}
!112 = distinct !{!112, !113, !"view: argument 0"}
!113 = distinct !{!113, !"view"}
!114 = !{!115}
!115 = distinct !{!115, !116, !"view: argument 0"}
!116 = distinct !{!116, !"view"}
!117 = !{!118}
!118 = distinct !{!118, !119, !"view: argument 0"}
!119 = distinct !{!119, !"view"}
!120 = !{!121}
!121 = distinct !{!121, !122, !"view: argument 0"}
!122 = distinct !{!122, !"view"}
!123 = !{!124}
!124 = distinct !{!124, !125, !"view: argument 0"}
!125 = distinct !{!125, !"view"}
!126 = !{!127}
!127 = distinct !{!127, !128, !"view: argument 0"}
!128 = distinct !{!128, !"view"}
!129 = !{!130}
!130 = distinct !{!130, !131, !"view: argument 0"}
!131 = distinct !{!131, !"view"}
!132 = !{!133}
!133 = distinct !{!133, !134, !"view: argument 0"}
!134 = distinct !{!134, !"view"}
!135 = !{!136}
!136 = distinct !{!136, !137, !"view: argument 0"}
!137 = distinct !{!137, !"view"}
