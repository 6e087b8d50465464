; Made by `make bodies` from implicit.c (3797058648ffbdbc). Do not edit.

define linkonce_odr noalias nonnull ptr @xad_state_open(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = shl nsw i64 %1, 1
  %4 = add i64 %3, 25
  %5 = tail call noalias ptr @calloc(i64 noundef %4, i64 noundef 1) #15
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %8

7:
  tail call void @abort() #16
  unreachable

8:
  store ptr %0, ptr %5, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %1, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %10, ptr align 1 %0, i64 %1, i1 false)
  ret ptr %5
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_state_solved(ptr noundef captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i64, ptr %3, align 8, !tbaa !7
  %5 = getelementptr inbounds i8, ptr %2, i64 %4
  %6 = load ptr, ptr %0, align 8, !tbaa !9
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %5, ptr align 1 %6, i64 %4, i1 false)
  ret void
}

define linkonce_odr void @xad_state_restore(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load ptr, ptr %0, align 8, !tbaa !9
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %5 = load i64, ptr %4, align 8, !tbaa !7
  %6 = getelementptr inbounds i8, ptr %3, i64 %5
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr nonnull align 1 %6, i64 %5, i1 false)
  ret void
}

define linkonce_odr i64 @xad_state_verdict(ptr noundef captures(none) %0) local_unnamed_addr #4 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = load i64, ptr %2, align 8, !tbaa !7
  store i64 0, ptr %2, align 8, !tbaa !7
  ret i64 %3
}

define linkonce_odr noundef ptr @xad_shadows_add(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i64 noundef %4) local_unnamed_addr #0 {
  %6 = load ptr, ptr %1, align 8, !tbaa !9
  %7 = icmp eq ptr %2, %6
  br i1 %7, label %17, label %8

8:
  %9 = tail call noalias dereferenceable_or_null(41) ptr @calloc(i64 noundef 41, i64 noundef 1) #15
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #16
  unreachable

12:
  store ptr %0, ptr %9, align 8, !tbaa !12
  %13 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store ptr %1, ptr %13, align 8, !tbaa !14
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store ptr %2, ptr %14, align 8, !tbaa !9
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store ptr %3, ptr %15, align 8, !tbaa !9
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %4, ptr %16, align 8, !tbaa !7
  br label %17

17:
  %18 = phi ptr [ %9, %12 ], [ %0, %5 ]
  ret ptr %18
}

define linkonce_odr nonnull ptr @xad_iteration_start(ptr noundef %0, i64 noundef %1, double noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #5 {
  %8 = alloca double, align 8
  %9 = tail call noalias dereferenceable_or_null(129) ptr @calloc(i64 noundef 129, i64 noundef 1) #15
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %12

11:
  tail call void @abort() #16
  unreachable

12:
  %13 = icmp ne i64 %1, 0
  %14 = zext i1 %13 to i8
  store ptr %0, ptr %9, align 8, !tbaa !12
  %15 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i8 %14, ptr %15, align 8, !tbaa !15
  %16 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %17 = getelementptr inbounds nuw i8, ptr %9, i64 32
  store i64 %3, ptr %17, align 8, !tbaa !7
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 40
  store double %2, ptr %18, align 8, !tbaa !17
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 48
  store double 0x3CB0000000000000, ptr %19, align 8, !tbaa !17
  %20 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %21 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %22 = getelementptr inbounds nuw i8, ptr %9, i64 80
  %23 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %24 = getelementptr inbounds nuw i8, ptr %9, i64 96
  %25 = getelementptr inbounds nuw i8, ptr %9, i64 104
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 112
  store ptr %4, ptr %20, align 8, !tbaa !19
  store ptr %5, ptr %21, align 8, !tbaa !23
  store ptr %6, ptr %22, align 8, !tbaa !24
  %27 = icmp eq ptr %0, null
  br i1 %27, label %28, label %39

28:
  %29 = phi i64 [ 0, %12 ], [ %49, %52 ]
  %30 = mul i64 %29, 24
  %31 = or disjoint i64 %30, 1
  %32 = tail call noalias ptr @calloc(i64 noundef %31, i64 noundef 1) #15
  %33 = icmp eq ptr %32, null
  br i1 %33, label %34, label %35

34:
  tail call void @abort() #16
  unreachable

35:
  store ptr %32, ptr %23, align 8, !tbaa !25
  %36 = getelementptr inbounds double, ptr %32, i64 %29
  store ptr %36, ptr %24, align 8, !tbaa !26
  %37 = getelementptr inbounds double, ptr %36, i64 %29
  store ptr %37, ptr %25, align 8, !tbaa !27
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #17
  store double -1.000000e+00, ptr %8, align 8, !tbaa !17
  %38 = icmp eq ptr %4, null
  br i1 %38, label %57, label %55

39:
  %40 = phi i64 [ %49, %52 ], [ 0, %12 ]
  %41 = phi ptr [ %53, %52 ], [ %0, %12 ]
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 8
  %43 = load ptr, ptr %42, align 8, !tbaa !28
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 8
  %45 = load i64, ptr %44, align 8, !tbaa !7
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 32
  %47 = load i64, ptr %46, align 8, !tbaa !30
  %48 = sdiv i64 %45, %47
  %49 = add nsw i64 %40, %48
  store i64 %49, ptr %16, align 8, !tbaa !31
  %50 = icmp eq i64 %47, 4
  br i1 %50, label %51, label %52

51:
  store double 0x3E80000000000000, ptr %19, align 8, !tbaa !32
  br label %52

52:
  %53 = load ptr, ptr %41, align 8, !tbaa !33
  %54 = icmp eq ptr %53, null
  br i1 %54, label %28, label %39, !llvm.loop !34

55:
  %56 = call i32 %4(ptr noundef nonnull %8, ptr noundef nonnull %18)
  br label %57

57:
  br i1 %27, label %136, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %60 = load ptr, ptr %59, align 8, !tbaa !37
  %61 = icmp eq ptr %60, null
  br i1 %61, label %136, label %62

62:
  %63 = load i64, ptr %16, align 8, !tbaa !31
  %64 = icmp slt i64 %63, 1025
  br i1 %64, label %71, label %65

65:
  %66 = icmp samesign ult i64 %63, 32768
  br i1 %66, label %67, label %71

67:
  %68 = trunc nuw nsw i64 %63 to i32
  %69 = udiv i32 1048576, %68
  %70 = zext nneg i32 %69 to i64
  br label %71

71:
  %72 = phi i64 [ 32, %65 ], [ %70, %67 ], [ %63, %62 ]
  %73 = shl nsw i64 %72, 1
  %74 = add nsw i64 %73, 3
  %75 = shl i64 %63, 3
  %76 = mul i64 %75, %74
  %77 = add i64 %76, 73
  %78 = call noalias ptr @calloc(i64 noundef %77, i64 noundef 1) #15
  %79 = icmp eq ptr %78, null
  br i1 %79, label %80, label %81

80:
  call void @abort() #16
  unreachable

81:
  store ptr %78, ptr %26, align 8, !tbaa !38
  %82 = load ptr, ptr %21, align 8, !tbaa !23
  %83 = icmp eq ptr %82, null
  %84 = select i1 %83, double 0x3EB0C6F7A0B5ED8D, double 1.000000e+00
  store i64 %72, ptr %78, align 8
  %85 = getelementptr inbounds nuw i8, ptr %78, i64 16
  store i8 1, ptr %85, align 8
  %86 = getelementptr inbounds nuw i8, ptr %78, i64 24
  store double %84, ptr %86, align 8
  %87 = getelementptr inbounds nuw i8, ptr %78, i64 32
  store double 0x7FF0000000000000, ptr %87, align 8
  %88 = getelementptr inbounds nuw i8, ptr %78, i64 48
  %89 = getelementptr inbounds nuw i8, ptr %78, i64 56
  %90 = getelementptr inbounds nuw i8, ptr %78, i64 64
  %91 = getelementptr inbounds nuw i8, ptr %78, i64 72
  store ptr %91, ptr %88, align 8, !tbaa !39
  %92 = getelementptr inbounds double, ptr %91, i64 %63
  store ptr %92, ptr %89, align 8, !tbaa !39
  %93 = getelementptr inbounds double, ptr %92, i64 %63
  store ptr %93, ptr %90, align 8, !tbaa !39
  %94 = load i8, ptr %15, align 8, !tbaa !40, !range !41, !noundef !42
  %95 = trunc nuw i8 %94 to i1
  br i1 %95, label %96, label %135

96:
  %97 = load ptr, ptr %25, align 8, !tbaa !27
  %98 = load ptr, ptr %9, align 8, !tbaa !12
  %99 = icmp eq ptr %98, null
  br i1 %99, label %135, label %104

100:
  %101 = phi i64 [ %106, %104 ], [ %133, %129 ]
  %102 = load ptr, ptr %105, align 8, !tbaa !12
  %103 = icmp eq ptr %102, null
  br i1 %103, label %135, label %104, !llvm.loop !43

104:
  %105 = phi ptr [ %102, %100 ], [ %98, %96 ]
  %106 = phi i64 [ %101, %100 ], [ 0, %96 ]
  %107 = getelementptr inbounds nuw i8, ptr %105, i64 8
  %108 = load ptr, ptr %107, align 8, !tbaa !28
  %109 = getelementptr inbounds nuw i8, ptr %108, i64 8
  %110 = load i64, ptr %109, align 8, !tbaa !7
  %111 = getelementptr inbounds nuw i8, ptr %105, i64 32
  %112 = load i64, ptr %111, align 8, !tbaa !30
  %113 = sdiv i64 %110, %112
  %114 = icmp sgt i64 %113, 0
  br i1 %114, label %115, label %100

115:
  %116 = getelementptr inbounds nuw i8, ptr %105, i64 16
  %117 = load ptr, ptr %116, align 8, !tbaa !9
  %118 = icmp eq i64 %112, 4
  br label %119

119:
  %120 = phi i64 [ %106, %115 ], [ %133, %129 ]
  %121 = phi i64 [ 0, %115 ], [ %132, %129 ]
  br i1 %118, label %122, label %126

122:
  %123 = getelementptr inbounds nuw float, ptr %117, i64 %121
  %124 = load float, ptr %123, align 4, !tbaa !44
  %125 = fpext float %124 to double
  br label %129

126:
  %127 = getelementptr inbounds nuw double, ptr %117, i64 %121
  %128 = load double, ptr %127, align 8, !tbaa !17
  br label %129

129:
  %130 = phi double [ %125, %122 ], [ %128, %126 ]
  %131 = getelementptr inbounds double, ptr %97, i64 %120
  store double %130, ptr %131, align 8, !tbaa !17
  %132 = add nuw nsw i64 %121, 1
  %133 = add nsw i64 %120, 1
  %134 = icmp eq i64 %132, %113
  br i1 %134, label %100, label %119, !llvm.loop !46

135:
  call fastcc void @try_next(ptr noundef nonnull %9, ptr noundef nonnull %91)
  br label %266

136:
  %137 = load ptr, ptr %9, align 8, !tbaa !12
  %138 = icmp eq ptr %137, null
  br i1 %13, label %139, label %176

139:
  %140 = load ptr, ptr %23, align 8, !tbaa !25
  br i1 %138, label %266, label %145

141:
  %142 = phi i64 [ %147, %145 ], [ %174, %170 ]
  %143 = load ptr, ptr %146, align 8, !tbaa !12
  %144 = icmp eq ptr %143, null
  br i1 %144, label %266, label %145, !llvm.loop !43

145:
  %146 = phi ptr [ %143, %141 ], [ %137, %139 ]
  %147 = phi i64 [ %142, %141 ], [ 0, %139 ]
  %148 = getelementptr inbounds nuw i8, ptr %146, i64 8
  %149 = load ptr, ptr %148, align 8, !tbaa !28
  %150 = getelementptr inbounds nuw i8, ptr %149, i64 8
  %151 = load i64, ptr %150, align 8, !tbaa !7
  %152 = getelementptr inbounds nuw i8, ptr %146, i64 32
  %153 = load i64, ptr %152, align 8, !tbaa !30
  %154 = sdiv i64 %151, %153
  %155 = icmp sgt i64 %154, 0
  br i1 %155, label %156, label %141

156:
  %157 = getelementptr inbounds nuw i8, ptr %146, i64 16
  %158 = load ptr, ptr %157, align 8, !tbaa !9
  %159 = icmp eq i64 %153, 4
  br label %160

160:
  %161 = phi i64 [ %147, %156 ], [ %174, %170 ]
  %162 = phi i64 [ 0, %156 ], [ %173, %170 ]
  br i1 %159, label %163, label %167

163:
  %164 = getelementptr inbounds nuw float, ptr %158, i64 %162
  %165 = load float, ptr %164, align 4, !tbaa !44
  %166 = fpext float %165 to double
  br label %170

167:
  %168 = getelementptr inbounds nuw double, ptr %158, i64 %162
  %169 = load double, ptr %168, align 8, !tbaa !17
  br label %170

170:
  %171 = phi double [ %166, %163 ], [ %169, %167 ]
  %172 = getelementptr inbounds double, ptr %140, i64 %161
  store double %171, ptr %172, align 8, !tbaa !17
  %173 = add nuw nsw i64 %162, 1
  %174 = add nsw i64 %161, 1
  %175 = icmp eq i64 %173, %154
  br i1 %175, label %141, label %160, !llvm.loop !46

176:
  %177 = load ptr, ptr %25, align 8, !tbaa !27
  br i1 %138, label %213, label %182

178:
  %179 = phi i64 [ %184, %182 ], [ %211, %207 ]
  %180 = load ptr, ptr %183, align 8, !tbaa !12
  %181 = icmp eq ptr %180, null
  br i1 %181, label %213, label %182, !llvm.loop !43

182:
  %183 = phi ptr [ %180, %178 ], [ %137, %176 ]
  %184 = phi i64 [ %179, %178 ], [ 0, %176 ]
  %185 = getelementptr inbounds nuw i8, ptr %183, i64 8
  %186 = load ptr, ptr %185, align 8, !tbaa !28
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 8
  %188 = load i64, ptr %187, align 8, !tbaa !7
  %189 = getelementptr inbounds nuw i8, ptr %183, i64 32
  %190 = load i64, ptr %189, align 8, !tbaa !30
  %191 = sdiv i64 %188, %190
  %192 = icmp sgt i64 %191, 0
  br i1 %192, label %193, label %178

193:
  %194 = getelementptr inbounds nuw i8, ptr %183, i64 16
  %195 = load ptr, ptr %194, align 8, !tbaa !9
  %196 = icmp eq i64 %190, 4
  br label %197

197:
  %198 = phi i64 [ %184, %193 ], [ %211, %207 ]
  %199 = phi i64 [ 0, %193 ], [ %210, %207 ]
  br i1 %196, label %200, label %204

200:
  %201 = getelementptr inbounds nuw float, ptr %195, i64 %199
  %202 = load float, ptr %201, align 4, !tbaa !44
  %203 = fpext float %202 to double
  br label %207

204:
  %205 = getelementptr inbounds nuw double, ptr %195, i64 %199
  %206 = load double, ptr %205, align 8, !tbaa !17
  br label %207

207:
  %208 = phi double [ %203, %200 ], [ %206, %204 ]
  %209 = getelementptr inbounds double, ptr %177, i64 %198
  store double %208, ptr %209, align 8, !tbaa !17
  %210 = add nuw nsw i64 %199, 1
  %211 = add nsw i64 %198, 1
  %212 = icmp eq i64 %210, %191
  br i1 %212, label %178, label %197, !llvm.loop !46

213:
  %214 = load i64, ptr %16, align 8, !tbaa !31
  %215 = icmp sgt i64 %214, 0
  %216 = load ptr, ptr %23, align 8, !tbaa !25
  br i1 %215, label %261, label %217

217:
  %218 = icmp eq ptr %216, null
  br i1 %138, label %266, label %223

219:
  %220 = phi i64 [ %225, %223 ], [ %259, %257 ]
  %221 = load ptr, ptr %224, align 8, !tbaa !12
  %222 = icmp eq ptr %221, null
  br i1 %222, label %266, label %223, !llvm.loop !47

223:
  %224 = phi ptr [ %221, %219 ], [ %137, %217 ]
  %225 = phi i64 [ %220, %219 ], [ 0, %217 ]
  %226 = getelementptr inbounds nuw i8, ptr %224, i64 8
  %227 = load ptr, ptr %226, align 8, !tbaa !28
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 8
  %229 = load i64, ptr %228, align 8, !tbaa !7
  %230 = getelementptr inbounds nuw i8, ptr %224, i64 32
  %231 = load i64, ptr %230, align 8, !tbaa !30
  %232 = sdiv i64 %229, %231
  %233 = icmp sgt i64 %232, 0
  br i1 %233, label %234, label %219

234:
  %235 = getelementptr inbounds nuw i8, ptr %224, i64 16
  %236 = load ptr, ptr %235, align 8, !tbaa !9
  %237 = icmp eq i64 %231, 8
  br label %238

238:
  %239 = phi i64 [ %225, %234 ], [ %259, %257 ]
  %240 = phi i64 [ 0, %234 ], [ %258, %257 ]
  br i1 %237, label %241, label %248

241:
  br i1 %218, label %245, label %242

242:
  %243 = getelementptr inbounds double, ptr %216, i64 %239
  %244 = load double, ptr %243, align 8, !tbaa !17
  br label %245

245:
  %246 = phi double [ %244, %242 ], [ 0.000000e+00, %241 ]
  %247 = getelementptr inbounds nuw double, ptr %236, i64 %240
  store double %246, ptr %247, align 8, !tbaa !17
  br label %257

248:
  br i1 %218, label %254, label %249

249:
  %250 = getelementptr inbounds double, ptr %216, i64 %239
  %251 = load double, ptr %250, align 8, !tbaa !17
  %252 = fptrunc double %251 to float
  %253 = fpext float %252 to double
  store double %253, ptr %250, align 8, !tbaa !17
  br label %254

254:
  %255 = phi float [ %252, %249 ], [ 0.000000e+00, %248 ]
  %256 = getelementptr inbounds nuw float, ptr %236, i64 %240
  store float %255, ptr %256, align 4, !tbaa !44
  br label %257

257:
  %258 = add nuw nsw i64 %240, 1
  %259 = add nsw i64 %239, 1
  %260 = icmp eq i64 %258, %232
  br i1 %260, label %219, label %238, !llvm.loop !48

261:
  %262 = phi i64 [ %264, %261 ], [ 0, %213 ]
  %263 = getelementptr inbounds nuw double, ptr %216, i64 %262
  store double 0x3C39357900000000, ptr %263, align 8, !tbaa !17
  %264 = add nuw nsw i64 %262, 1
  %265 = icmp eq i64 %264, %214
  br i1 %265, label %217, label %261, !llvm.loop !49

266:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #17
  ret ptr %9
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

define linkonce_odr void @xad_iteration_next(ptr noundef %0, ptr noundef captures(none) %1) local_unnamed_addr #5 {
  %3 = alloca double, align 8
  %4 = alloca double, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %6 = load i8, ptr %5, align 8, !tbaa !50, !range !41, !noundef !42
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %1146, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %10 = load i64, ptr %9, align 8, !tbaa !51
  %11 = add nsw i64 %10, 1
  store i64 %11, ptr %9, align 8, !tbaa !51
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %13 = load ptr, ptr %12, align 8, !tbaa !38
  %14 = icmp eq ptr %13, null
  br i1 %14, label %556, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load i64, ptr %16, align 8, !tbaa !31
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %19 = load i8, ptr %18, align 8, !tbaa !40, !range !41, !noundef !42
  %20 = trunc nuw i8 %19 to i1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load ptr, ptr %21, align 8, !tbaa !26
  %23 = load ptr, ptr %0, align 8, !tbaa !12
  %24 = icmp eq ptr %23, null
  %25 = select i1 %20, i64 16, i64 24
  br i1 %24, label %61, label %30

26:
  %27 = phi i64 [ %32, %30 ], [ %59, %55 ]
  %28 = load ptr, ptr %31, align 8, !tbaa !12
  %29 = icmp eq ptr %28, null
  br i1 %29, label %61, label %30, !llvm.loop !43

30:
  %31 = phi ptr [ %28, %26 ], [ %23, %15 ]
  %32 = phi i64 [ %27, %26 ], [ 0, %15 ]
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %34 = load ptr, ptr %33, align 8, !tbaa !28
  %35 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %36 = load i64, ptr %35, align 8, !tbaa !7
  %37 = getelementptr inbounds nuw i8, ptr %31, i64 32
  %38 = load i64, ptr %37, align 8, !tbaa !30
  %39 = sdiv i64 %36, %38
  %40 = icmp sgt i64 %39, 0
  br i1 %40, label %41, label %26

41:
  %42 = getelementptr inbounds nuw i8, ptr %31, i64 %25
  %43 = load ptr, ptr %42, align 8, !tbaa !9
  %44 = icmp eq i64 %38, 4
  br label %45

45:
  %46 = phi i64 [ %32, %41 ], [ %59, %55 ]
  %47 = phi i64 [ 0, %41 ], [ %58, %55 ]
  br i1 %44, label %48, label %52

48:
  %49 = getelementptr inbounds nuw float, ptr %43, i64 %47
  %50 = load float, ptr %49, align 4, !tbaa !44
  %51 = fpext float %50 to double
  br label %55

52:
  %53 = getelementptr inbounds nuw double, ptr %43, i64 %47
  %54 = load double, ptr %53, align 8, !tbaa !17
  br label %55

55:
  %56 = phi double [ %51, %48 ], [ %54, %52 ]
  %57 = getelementptr inbounds double, ptr %22, i64 %46
  store double %56, ptr %57, align 8, !tbaa !17
  %58 = add nuw nsw i64 %47, 1
  %59 = add nsw i64 %46, 1
  %60 = icmp eq i64 %58, %39
  br i1 %60, label %26, label %45, !llvm.loop !46

61:
  %62 = icmp sgt i64 %17, 0
  %63 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %64 = load ptr, ptr %63, align 8, !tbaa !27
  br i1 %62, label %97, label %91

65:
  %66 = fcmp ogt double %76, 0.000000e+00
  br i1 %66, label %82, label %91

67:
  %68 = phi i64 [ %77, %67 ], [ 0, %104 ]
  %69 = phi double [ %76, %67 ], [ 0.000000e+00, %104 ]
  %70 = getelementptr inbounds nuw double, ptr %64, i64 %68
  %71 = load double, ptr %70, align 8, !tbaa !17
  %72 = tail call double @llvm.fabs.f64(double %71)
  %73 = fcmp ugt double %72, %69
  %74 = fcmp ord double %69, 0.000000e+00
  %75 = and i1 %74, %73
  %76 = select i1 %75, double %72, double %69
  %77 = add nuw nsw i64 %68, 1
  %78 = icmp eq i64 %77, %17
  br i1 %78, label %65, label %67, !llvm.loop !52

79:
  %80 = tail call double @llvm.sqrt.f64(double %88)
  %81 = fmul double %76, %80
  br label %91

82:
  %83 = phi i64 [ %89, %82 ], [ 0, %65 ]
  %84 = phi double [ %88, %82 ], [ 0.000000e+00, %65 ]
  %85 = getelementptr inbounds nuw double, ptr %64, i64 %83
  %86 = load double, ptr %85, align 8, !tbaa !17
  %87 = fdiv double %86, %76
  %88 = tail call double @llvm.fmuladd.f64(double %87, double %87, double %84)
  %89 = add nuw nsw i64 %83, 1
  %90 = icmp eq i64 %89, %17
  br i1 %90, label %79, label %82, !llvm.loop !53

91:
  %92 = phi double [ %81, %79 ], [ %76, %65 ], [ 0.000000e+00, %61 ]
  %93 = icmp eq i64 %10, 0
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 56
  br i1 %93, label %110, label %95

95:
  %96 = load double, ptr %94, align 8, !tbaa !54
  br label %111

97:
  %98 = phi i64 [ %108, %104 ], [ 0, %61 ]
  %99 = getelementptr inbounds nuw double, ptr %22, i64 %98
  %100 = load double, ptr %99, align 8, !tbaa !17
  br i1 %20, label %101, label %104

101:
  %102 = getelementptr inbounds nuw double, ptr %64, i64 %98
  %103 = load double, ptr %102, align 8, !tbaa !17
  br label %104

104:
  %105 = phi double [ %103, %101 ], [ 0.000000e+00, %97 ]
  %106 = fadd double %100, %105
  %107 = getelementptr inbounds nuw double, ptr %64, i64 %98
  store double %106, ptr %107, align 8, !tbaa !17
  %108 = add nuw nsw i64 %98, 1
  %109 = icmp eq i64 %108, %17
  br i1 %109, label %67, label %97, !llvm.loop !55

110:
  store double %92, ptr %94, align 8, !tbaa !54
  br label %111

111:
  %112 = phi double [ %96, %95 ], [ %92, %110 ]
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %114 = load double, ptr %113, align 8, !tbaa !56
  %115 = tail call double @llvm.sqrt.f64(double %114)
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %117 = load double, ptr %116, align 8, !tbaa !32
  %118 = fmul double %117, 4.000000e+00
  %119 = tail call double @llvm.maxnum.f64(double %115, double %118)
  %120 = fmul double %112, %119
  %121 = tail call double @llvm.fabs.f64(double %92)
  %122 = fcmp ueq double %121, 0x7FF0000000000000
  br i1 %122, label %1137, label %123

123:
  %124 = fcmp ugt double %92, %120
  br i1 %124, label %180, label %125

125:
  %126 = xor i1 %20, true
  %127 = or i1 %24, %126
  br i1 %127, label %1137, label %131

128:
  %129 = load ptr, ptr %132, align 8, !tbaa !12
  %130 = icmp eq ptr %129, null
  br i1 %130, label %157, label %131, !llvm.loop !47

131:
  %132 = phi ptr [ %129, %128 ], [ %23, %125 ]
  %133 = getelementptr inbounds nuw i8, ptr %132, i64 8
  %134 = load ptr, ptr %133, align 8, !tbaa !28
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 8
  %136 = load i64, ptr %135, align 8, !tbaa !7
  %137 = getelementptr inbounds nuw i8, ptr %132, i64 32
  %138 = load i64, ptr %137, align 8, !tbaa !30
  %139 = sdiv i64 %136, %138
  %140 = icmp sgt i64 %139, 0
  br i1 %140, label %141, label %128

141:
  %142 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %143 = load ptr, ptr %142, align 8, !tbaa !9
  %144 = icmp eq i64 %138, 8
  br label %145

145:
  %146 = phi i64 [ 0, %141 ], [ %152, %151 ]
  br i1 %144, label %147, label %149

147:
  %148 = getelementptr inbounds nuw double, ptr %143, i64 %146
  store double 0.000000e+00, ptr %148, align 8, !tbaa !17
  br label %151

149:
  %150 = getelementptr inbounds nuw float, ptr %143, i64 %146
  store float 0.000000e+00, ptr %150, align 4, !tbaa !44
  br label %151

151:
  %152 = add nuw nsw i64 %146, 1
  %153 = icmp eq i64 %152, %139
  br i1 %153, label %128, label %145, !llvm.loop !48

154:
  %155 = load ptr, ptr %158, align 8, !tbaa !12
  %156 = icmp eq ptr %155, null
  br i1 %156, label %1137, label %157, !llvm.loop !47

157:
  %158 = phi ptr [ %155, %154 ], [ %23, %128 ]
  %159 = getelementptr inbounds nuw i8, ptr %158, i64 8
  %160 = load ptr, ptr %159, align 8, !tbaa !28
  %161 = getelementptr inbounds nuw i8, ptr %160, i64 8
  %162 = load i64, ptr %161, align 8, !tbaa !7
  %163 = getelementptr inbounds nuw i8, ptr %158, i64 32
  %164 = load i64, ptr %163, align 8, !tbaa !30
  %165 = sdiv i64 %162, %164
  %166 = icmp sgt i64 %165, 0
  br i1 %166, label %167, label %154

167:
  %168 = getelementptr inbounds nuw i8, ptr %158, i64 24
  %169 = load ptr, ptr %168, align 8, !tbaa !9
  %170 = icmp eq i64 %164, 8
  br label %171

171:
  %172 = phi i64 [ 0, %167 ], [ %178, %177 ]
  br i1 %170, label %173, label %175

173:
  %174 = getelementptr inbounds nuw double, ptr %169, i64 %172
  store double 0.000000e+00, ptr %174, align 8, !tbaa !17
  br label %177

175:
  %176 = getelementptr inbounds nuw float, ptr %169, i64 %172
  store float 0.000000e+00, ptr %176, align 4, !tbaa !44
  br label %177

177:
  %178 = add nuw nsw i64 %172, 1
  %179 = icmp eq i64 %178, %165
  br i1 %179, label %154, label %171, !llvm.loop !48

180:
  %181 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %182 = load i8, ptr %181, align 8, !tbaa !15, !range !41, !noundef !42
  %183 = trunc nuw i8 %182 to i1
  br i1 %183, label %184, label %261

184:
  %185 = tail call double @llvm.sqrt.f64(double %117)
  %186 = fmul double %112, %185
  %187 = fcmp ole double %92, %186
  %188 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %189 = load double, ptr %188, align 8, !tbaa !17
  %190 = fmul double %189, 5.000000e-01
  %191 = fcmp ogt double %92, %190
  %192 = select i1 %187, i1 %191, i1 false
  br i1 %192, label %193, label %248

193:
  %194 = xor i1 %20, true
  %195 = or i1 %24, %194
  br i1 %195, label %1137, label %199

196:
  %197 = load ptr, ptr %200, align 8, !tbaa !12
  %198 = icmp eq ptr %197, null
  br i1 %198, label %225, label %199, !llvm.loop !47

199:
  %200 = phi ptr [ %197, %196 ], [ %23, %193 ]
  %201 = getelementptr inbounds nuw i8, ptr %200, i64 8
  %202 = load ptr, ptr %201, align 8, !tbaa !28
  %203 = getelementptr inbounds nuw i8, ptr %202, i64 8
  %204 = load i64, ptr %203, align 8, !tbaa !7
  %205 = getelementptr inbounds nuw i8, ptr %200, i64 32
  %206 = load i64, ptr %205, align 8, !tbaa !30
  %207 = sdiv i64 %204, %206
  %208 = icmp sgt i64 %207, 0
  br i1 %208, label %209, label %196

209:
  %210 = getelementptr inbounds nuw i8, ptr %200, i64 16
  %211 = load ptr, ptr %210, align 8, !tbaa !9
  %212 = icmp eq i64 %206, 8
  br label %213

213:
  %214 = phi i64 [ 0, %209 ], [ %220, %219 ]
  br i1 %212, label %215, label %217

215:
  %216 = getelementptr inbounds nuw double, ptr %211, i64 %214
  store double 0.000000e+00, ptr %216, align 8, !tbaa !17
  br label %219

217:
  %218 = getelementptr inbounds nuw float, ptr %211, i64 %214
  store float 0.000000e+00, ptr %218, align 4, !tbaa !44
  br label %219

219:
  %220 = add nuw nsw i64 %214, 1
  %221 = icmp eq i64 %220, %207
  br i1 %221, label %196, label %213, !llvm.loop !48

222:
  %223 = load ptr, ptr %226, align 8, !tbaa !12
  %224 = icmp eq ptr %223, null
  br i1 %224, label %1137, label %225, !llvm.loop !47

225:
  %226 = phi ptr [ %223, %222 ], [ %23, %196 ]
  %227 = getelementptr inbounds nuw i8, ptr %226, i64 8
  %228 = load ptr, ptr %227, align 8, !tbaa !28
  %229 = getelementptr inbounds nuw i8, ptr %228, i64 8
  %230 = load i64, ptr %229, align 8, !tbaa !7
  %231 = getelementptr inbounds nuw i8, ptr %226, i64 32
  %232 = load i64, ptr %231, align 8, !tbaa !30
  %233 = sdiv i64 %230, %232
  %234 = icmp sgt i64 %233, 0
  br i1 %234, label %235, label %222

235:
  %236 = getelementptr inbounds nuw i8, ptr %226, i64 24
  %237 = load ptr, ptr %236, align 8, !tbaa !9
  %238 = icmp eq i64 %232, 8
  br label %239

239:
  %240 = phi i64 [ 0, %235 ], [ %246, %245 ]
  br i1 %238, label %241, label %243

241:
  %242 = getelementptr inbounds nuw double, ptr %237, i64 %240
  store double 0.000000e+00, ptr %242, align 8, !tbaa !17
  br label %245

243:
  %244 = getelementptr inbounds nuw float, ptr %237, i64 %240
  store float 0.000000e+00, ptr %244, align 4, !tbaa !44
  br label %245

245:
  %246 = add nuw nsw i64 %240, 1
  %247 = icmp eq i64 %246, %233
  br i1 %247, label %222, label %239, !llvm.loop !48

248:
  %249 = fmul double %189, 0x3FEFF7CED916872B
  %250 = fcmp ogt double %92, %249
  br i1 %250, label %1137, label %251

251:
  %252 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %253 = load ptr, ptr %252, align 8, !tbaa !39
  %254 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %255 = load ptr, ptr %254, align 8, !tbaa !25
  %256 = shl i64 %17, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %253, ptr align 8 %255, i64 %256, i1 false)
  %257 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %258 = load ptr, ptr %257, align 8, !tbaa !39
  %259 = load ptr, ptr %63, align 8, !tbaa !27
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %258, ptr align 8 %259, i64 %256, i1 false)
  %260 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i64 0, ptr %260, align 8, !tbaa !7
  store double %92, ptr %188, align 8, !tbaa !17
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1129

261:
  %262 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %263 = load i64, ptr %262, align 8, !tbaa !7
  %264 = getelementptr inbounds nuw i8, ptr %13, i64 72
  %265 = shl nsw i64 %263, 1
  %266 = add nsw i64 %265, 3
  %267 = mul nsw i64 %266, %17
  %268 = getelementptr inbounds double, ptr %264, i64 %267
  %269 = getelementptr inbounds double, ptr %268, i64 %17
  br i1 %62, label %270, label %337

270:
  %271 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %272 = load ptr, ptr %271, align 8, !tbaa !25
  %273 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %274 = load ptr, ptr %273, align 8, !tbaa !39
  %275 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %276 = load ptr, ptr %275, align 8, !tbaa !39
  br label %340

277:
  %278 = fcmp ogt double %288, 0.000000e+00
  br i1 %278, label %294, label %303

279:
  %280 = phi i64 [ %289, %279 ], [ 0, %340 ]
  %281 = phi double [ %288, %279 ], [ 0.000000e+00, %340 ]
  %282 = getelementptr inbounds nuw double, ptr %269, i64 %280
  %283 = load double, ptr %282, align 8, !tbaa !17
  %284 = tail call double @llvm.fabs.f64(double %283)
  %285 = fcmp ugt double %284, %281
  %286 = fcmp ord double %281, 0.000000e+00
  %287 = and i1 %286, %285
  %288 = select i1 %287, double %284, double %281
  %289 = add nuw nsw i64 %280, 1
  %290 = icmp eq i64 %289, %17
  br i1 %290, label %277, label %279, !llvm.loop !52

291:
  %292 = tail call double @llvm.sqrt.f64(double %300)
  %293 = fmul double %288, %292
  br label %303

294:
  %295 = phi i64 [ %301, %294 ], [ 0, %277 ]
  %296 = phi double [ %300, %294 ], [ 0.000000e+00, %277 ]
  %297 = getelementptr inbounds nuw double, ptr %269, i64 %295
  %298 = load double, ptr %297, align 8, !tbaa !17
  %299 = fdiv double %298, %288
  %300 = tail call double @llvm.fmuladd.f64(double %299, double %299, double %296)
  %301 = add nuw nsw i64 %295, 1
  %302 = icmp eq i64 %301, %17
  br i1 %302, label %291, label %294, !llvm.loop !53

303:
  %304 = phi double [ %293, %291 ], [ %288, %277 ]
  br label %307

305:
  %306 = fcmp ogt double %316, 0.000000e+00
  br i1 %306, label %322, label %331

307:
  %308 = phi i64 [ %317, %307 ], [ 0, %303 ]
  %309 = phi double [ %316, %307 ], [ 0.000000e+00, %303 ]
  %310 = getelementptr inbounds nuw double, ptr %276, i64 %308
  %311 = load double, ptr %310, align 8, !tbaa !17
  %312 = tail call double @llvm.fabs.f64(double %311)
  %313 = fcmp ugt double %312, %309
  %314 = fcmp ord double %309, 0.000000e+00
  %315 = and i1 %314, %313
  %316 = select i1 %315, double %312, double %309
  %317 = add nuw nsw i64 %308, 1
  %318 = icmp eq i64 %317, %17
  br i1 %318, label %305, label %307, !llvm.loop !52

319:
  %320 = tail call double @llvm.sqrt.f64(double %328)
  %321 = fmul double %316, %320
  br label %331

322:
  %323 = phi i64 [ %329, %322 ], [ 0, %305 ]
  %324 = phi double [ %328, %322 ], [ 0.000000e+00, %305 ]
  %325 = getelementptr inbounds nuw double, ptr %276, i64 %323
  %326 = load double, ptr %325, align 8, !tbaa !17
  %327 = fdiv double %326, %316
  %328 = tail call double @llvm.fmuladd.f64(double %327, double %327, double %324)
  %329 = add nuw nsw i64 %323, 1
  %330 = icmp eq i64 %329, %17
  br i1 %330, label %319, label %322, !llvm.loop !53

331:
  %332 = phi double [ %321, %319 ], [ %316, %305 ]
  %333 = fdiv double %304, %332
  %334 = icmp eq i64 %263, 0
  %335 = fcmp olt double %333, 1.000000e-02
  %336 = select i1 %334, i1 %335, i1 false
  br i1 %336, label %356, label %363

337:
  %338 = getelementptr inbounds nuw i8, ptr %13, i64 56
  %339 = load ptr, ptr %338, align 8, !tbaa !39
  br label %387

340:
  %341 = phi i64 [ 0, %270 ], [ %354, %340 ]
  %342 = getelementptr inbounds nuw double, ptr %272, i64 %341
  %343 = load double, ptr %342, align 8, !tbaa !17
  %344 = getelementptr inbounds nuw double, ptr %274, i64 %341
  %345 = load double, ptr %344, align 8, !tbaa !17
  %346 = fsub double %343, %345
  %347 = getelementptr inbounds nuw double, ptr %268, i64 %341
  store double %346, ptr %347, align 8, !tbaa !17
  %348 = getelementptr inbounds nuw double, ptr %64, i64 %341
  %349 = load double, ptr %348, align 8, !tbaa !17
  %350 = getelementptr inbounds nuw double, ptr %276, i64 %341
  %351 = load double, ptr %350, align 8, !tbaa !17
  %352 = fsub double %349, %351
  %353 = getelementptr inbounds nuw double, ptr %269, i64 %341
  store double %352, ptr %353, align 8, !tbaa !17
  %354 = add nuw nsw i64 %341, 1
  %355 = icmp eq i64 %354, %17
  br i1 %355, label %279, label %340, !llvm.loop !57

356:
  %357 = tail call double @llvm.maxnum.f64(double %333, double 0x3EB0C6F7A0B5ED8D)
  %358 = getelementptr inbounds nuw i8, ptr %13, i64 24
  %359 = load double, ptr %358, align 8, !tbaa !17
  %360 = fdiv double %359, %357
  store double %360, ptr %358, align 8, !tbaa !17
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1129

361:
  %362 = fcmp ogt double %372, 0.000000e+00
  br i1 %362, label %378, label %387

363:
  %364 = phi i64 [ %373, %363 ], [ 0, %331 ]
  %365 = phi double [ %372, %363 ], [ 0.000000e+00, %331 ]
  %366 = getelementptr inbounds nuw double, ptr %269, i64 %364
  %367 = load double, ptr %366, align 8, !tbaa !17
  %368 = tail call double @llvm.fabs.f64(double %367)
  %369 = fcmp ugt double %368, %365
  %370 = fcmp ord double %365, 0.000000e+00
  %371 = and i1 %370, %369
  %372 = select i1 %371, double %368, double %365
  %373 = add nuw nsw i64 %364, 1
  %374 = icmp eq i64 %373, %17
  br i1 %374, label %361, label %363, !llvm.loop !52

375:
  %376 = tail call double @llvm.sqrt.f64(double %384)
  %377 = fmul double %372, %376
  br label %387

378:
  %379 = phi i64 [ %385, %378 ], [ 0, %361 ]
  %380 = phi double [ %384, %378 ], [ 0.000000e+00, %361 ]
  %381 = getelementptr inbounds nuw double, ptr %269, i64 %379
  %382 = load double, ptr %381, align 8, !tbaa !17
  %383 = fdiv double %382, %372
  %384 = tail call double @llvm.fmuladd.f64(double %383, double %383, double %380)
  %385 = add nuw nsw i64 %379, 1
  %386 = icmp eq i64 %385, %17
  br i1 %386, label %375, label %378, !llvm.loop !53

387:
  %388 = phi ptr [ %276, %375 ], [ %276, %361 ], [ %339, %337 ]
  %389 = phi double [ %377, %375 ], [ %372, %361 ], [ 0.000000e+00, %337 ]
  %390 = icmp sgt i64 %263, 0
  br label %391

391:
  %392 = phi i1 [ true, %387 ], [ false, %431 ]
  br i1 %390, label %432, label %431

393:
  br i1 %62, label %396, label %426

394:
  %395 = fcmp ogt double %405, 0.000000e+00
  br i1 %395, label %411, label %420

396:
  %397 = phi i64 [ %406, %396 ], [ 0, %393 ]
  %398 = phi double [ %405, %396 ], [ 0.000000e+00, %393 ]
  %399 = getelementptr inbounds nuw double, ptr %269, i64 %397
  %400 = load double, ptr %399, align 8, !tbaa !17
  %401 = tail call double @llvm.fabs.f64(double %400)
  %402 = fcmp ugt double %401, %398
  %403 = fcmp ord double %398, 0.000000e+00
  %404 = and i1 %403, %402
  %405 = select i1 %404, double %401, double %398
  %406 = add nuw nsw i64 %397, 1
  %407 = icmp eq i64 %406, %17
  br i1 %407, label %394, label %396, !llvm.loop !52

408:
  %409 = tail call double @llvm.sqrt.f64(double %417)
  %410 = fmul double %405, %409
  br label %420

411:
  %412 = phi i64 [ %418, %411 ], [ 0, %394 ]
  %413 = phi double [ %417, %411 ], [ 0.000000e+00, %394 ]
  %414 = getelementptr inbounds nuw double, ptr %269, i64 %412
  %415 = load double, ptr %414, align 8, !tbaa !17
  %416 = fdiv double %415, %405
  %417 = tail call double @llvm.fmuladd.f64(double %416, double %416, double %413)
  %418 = add nuw nsw i64 %412, 1
  %419 = icmp eq i64 %418, %17
  br i1 %419, label %408, label %411, !llvm.loop !53

420:
  %421 = phi double [ %410, %408 ], [ %405, %394 ]
  %422 = load double, ptr %116, align 8, !tbaa !32
  %423 = fmul double %422, 6.400000e+01
  %424 = fmul double %389, %423
  %425 = fcmp ogt double %421, %424
  br i1 %425, label %534, label %553

426:
  %427 = load double, ptr %116, align 8, !tbaa !32
  %428 = fmul double %427, 6.400000e+01
  %429 = fmul double %389, %428
  %430 = fcmp olt double %429, 0.000000e+00
  br i1 %430, label %472, label %553

431:
  br i1 %392, label %391, label %393, !llvm.loop !58

432:
  %433 = phi i64 [ %470, %469 ], [ 0, %391 ]
  %434 = shl nuw nsw i64 %433, 1
  %435 = add nuw nsw i64 %434, 3
  %436 = mul nsw i64 %435, %17
  %437 = getelementptr inbounds double, ptr %264, i64 %436
  %438 = getelementptr inbounds double, ptr %437, i64 %17
  br i1 %62, label %439, label %469

439:
  %440 = phi i64 [ %447, %439 ], [ 0, %432 ]
  %441 = phi double [ %446, %439 ], [ 0.000000e+00, %432 ]
  %442 = getelementptr inbounds nuw double, ptr %269, i64 %440
  %443 = load double, ptr %442, align 8, !tbaa !17
  %444 = getelementptr inbounds nuw double, ptr %438, i64 %440
  %445 = load double, ptr %444, align 8, !tbaa !17
  %446 = tail call double @llvm.fmuladd.f64(double %443, double %445, double %441)
  %447 = add nuw nsw i64 %440, 1
  %448 = icmp eq i64 %447, %17
  br i1 %448, label %449, label %439, !llvm.loop !59

449:
  %450 = fneg double %446
  br label %451

451:
  %452 = phi i64 [ %458, %451 ], [ 0, %449 ]
  %453 = getelementptr inbounds nuw double, ptr %437, i64 %452
  %454 = load double, ptr %453, align 8, !tbaa !17
  %455 = getelementptr inbounds nuw double, ptr %268, i64 %452
  %456 = load double, ptr %455, align 8, !tbaa !17
  %457 = tail call double @llvm.fmuladd.f64(double %450, double %454, double %456)
  store double %457, ptr %455, align 8, !tbaa !17
  %458 = add nuw nsw i64 %452, 1
  %459 = icmp eq i64 %458, %17
  br i1 %459, label %460, label %451, !llvm.loop !60

460:
  %461 = phi i64 [ %467, %460 ], [ 0, %451 ]
  %462 = getelementptr inbounds nuw double, ptr %438, i64 %461
  %463 = load double, ptr %462, align 8, !tbaa !17
  %464 = getelementptr inbounds nuw double, ptr %269, i64 %461
  %465 = load double, ptr %464, align 8, !tbaa !17
  %466 = tail call double @llvm.fmuladd.f64(double %450, double %463, double %465)
  store double %466, ptr %464, align 8, !tbaa !17
  %467 = add nuw nsw i64 %461, 1
  %468 = icmp eq i64 %467, %17
  br i1 %468, label %469, label %460, !llvm.loop !60

469:
  %470 = add nuw nsw i64 %433, 1
  %471 = icmp eq i64 %470, %263
  br i1 %471, label %431, label %432, !llvm.loop !61

472:
  %473 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store double 0.000000e+00, ptr %473, align 8, !tbaa !17
  br label %544

474:
  %475 = phi i64 [ %482, %474 ], [ 0, %534 ]
  %476 = phi double [ %481, %474 ], [ 0.000000e+00, %534 ]
  %477 = getelementptr inbounds nuw double, ptr %269, i64 %475
  %478 = load double, ptr %477, align 8, !tbaa !17
  %479 = getelementptr inbounds nuw double, ptr %388, i64 %475
  %480 = load double, ptr %479, align 8, !tbaa !17
  %481 = tail call double @llvm.fmuladd.f64(double %478, double %480, double %476)
  %482 = add nuw nsw i64 %475, 1
  %483 = icmp eq i64 %482, %17
  br i1 %483, label %487, label %474, !llvm.loop !59

484:
  %485 = fneg double %481
  %486 = fcmp ogt double %496, 0.000000e+00
  br i1 %486, label %502, label %511

487:
  %488 = phi i64 [ %497, %487 ], [ 0, %474 ]
  %489 = phi double [ %496, %487 ], [ 0.000000e+00, %474 ]
  %490 = getelementptr inbounds nuw double, ptr %388, i64 %488
  %491 = load double, ptr %490, align 8, !tbaa !17
  %492 = tail call double @llvm.fabs.f64(double %491)
  %493 = fcmp ugt double %492, %489
  %494 = fcmp ord double %489, 0.000000e+00
  %495 = and i1 %494, %493
  %496 = select i1 %495, double %492, double %489
  %497 = add nuw nsw i64 %488, 1
  %498 = icmp eq i64 %497, %17
  br i1 %498, label %484, label %487, !llvm.loop !52

499:
  %500 = tail call double @llvm.sqrt.f64(double %508)
  %501 = fmul double %496, %500
  br label %511

502:
  %503 = phi i64 [ %509, %502 ], [ 0, %484 ]
  %504 = phi double [ %508, %502 ], [ 0.000000e+00, %484 ]
  %505 = getelementptr inbounds nuw double, ptr %388, i64 %503
  %506 = load double, ptr %505, align 8, !tbaa !17
  %507 = fdiv double %506, %496
  %508 = tail call double @llvm.fmuladd.f64(double %507, double %507, double %504)
  %509 = add nuw nsw i64 %503, 1
  %510 = icmp eq i64 %509, %17
  br i1 %510, label %499, label %502, !llvm.loop !53

511:
  %512 = phi double [ %501, %499 ], [ %496, %484 ]
  %513 = getelementptr inbounds nuw i8, ptr %13, i64 40
  store double %512, ptr %513, align 8, !tbaa !17
  %514 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %515 = load ptr, ptr %514, align 8, !tbaa !39
  br label %516

516:
  %517 = phi i64 [ %523, %516 ], [ 0, %511 ]
  %518 = getelementptr inbounds nuw double, ptr %268, i64 %517
  %519 = load double, ptr %518, align 8, !tbaa !17
  %520 = getelementptr inbounds nuw double, ptr %515, i64 %517
  %521 = load double, ptr %520, align 8, !tbaa !17
  %522 = tail call double @llvm.fmuladd.f64(double %485, double %519, double %521)
  store double %522, ptr %520, align 8, !tbaa !17
  %523 = add nuw nsw i64 %517, 1
  %524 = icmp eq i64 %523, %17
  br i1 %524, label %525, label %516, !llvm.loop !60

525:
  %526 = phi i64 [ %532, %525 ], [ 0, %516 ]
  %527 = getelementptr inbounds nuw double, ptr %269, i64 %526
  %528 = load double, ptr %527, align 8, !tbaa !17
  %529 = getelementptr inbounds nuw double, ptr %388, i64 %526
  %530 = load double, ptr %529, align 8, !tbaa !17
  %531 = tail call double @llvm.fmuladd.f64(double %485, double %528, double %530)
  store double %531, ptr %529, align 8, !tbaa !17
  %532 = add nuw nsw i64 %526, 1
  %533 = icmp eq i64 %532, %17
  br i1 %533, label %544, label %525, !llvm.loop !60

534:
  %535 = phi i64 [ %542, %534 ], [ 0, %420 ]
  %536 = getelementptr inbounds nuw double, ptr %268, i64 %535
  %537 = load double, ptr %536, align 8, !tbaa !17
  %538 = fdiv double %537, %421
  store double %538, ptr %536, align 8, !tbaa !17
  %539 = getelementptr inbounds nuw double, ptr %269, i64 %535
  %540 = load double, ptr %539, align 8, !tbaa !17
  %541 = fdiv double %540, %421
  store double %541, ptr %539, align 8, !tbaa !17
  %542 = add nuw nsw i64 %535, 1
  %543 = icmp eq i64 %542, %17
  br i1 %543, label %474, label %534, !llvm.loop !62

544:
  %545 = add nsw i64 %263, 1
  store i64 %545, ptr %262, align 8, !tbaa !7
  %546 = load i64, ptr %13, align 8, !tbaa !7
  %547 = icmp slt i64 %545, %546
  br i1 %547, label %548, label %553

548:
  %549 = tail call fastcc double @norm(ptr noundef %388, i64 noundef %17)
  %550 = fmul double %120, 5.000000e-01
  %551 = fcmp ogt double %549, %550
  br i1 %551, label %552, label %553

552:
  tail call fastcc void @try_direction(ptr noundef nonnull %0)
  br label %1129

553:
  store i8 1, ptr %181, align 8, !tbaa !15
  %554 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %555 = load ptr, ptr %554, align 8, !tbaa !39
  tail call fastcc void @try_next(ptr noundef nonnull %0, ptr noundef %555)
  br label %1129

556:
  %557 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %558 = load i8, ptr %557, align 8, !tbaa !40, !range !41, !noundef !42
  %559 = trunc nuw i8 %558 to i1
  %560 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %561 = load ptr, ptr %560, align 8, !tbaa !26
  %562 = load ptr, ptr %0, align 8, !tbaa !12
  %563 = icmp eq ptr %562, null
  br i1 %559, label %564, label %879

564:
  br i1 %563, label %602, label %569

565:
  %566 = phi i64 [ %571, %569 ], [ %598, %594 ]
  %567 = load ptr, ptr %570, align 8, !tbaa !12
  %568 = icmp eq ptr %567, null
  br i1 %568, label %600, label %569, !llvm.loop !43

569:
  %570 = phi ptr [ %567, %565 ], [ %562, %564 ]
  %571 = phi i64 [ %566, %565 ], [ 0, %564 ]
  %572 = getelementptr inbounds nuw i8, ptr %570, i64 8
  %573 = load ptr, ptr %572, align 8, !tbaa !28
  %574 = getelementptr inbounds nuw i8, ptr %573, i64 8
  %575 = load i64, ptr %574, align 8, !tbaa !7
  %576 = getelementptr inbounds nuw i8, ptr %570, i64 32
  %577 = load i64, ptr %576, align 8, !tbaa !30
  %578 = sdiv i64 %575, %577
  %579 = icmp sgt i64 %578, 0
  br i1 %579, label %580, label %565

580:
  %581 = getelementptr inbounds nuw i8, ptr %570, i64 16
  %582 = load ptr, ptr %581, align 8, !tbaa !9
  %583 = icmp eq i64 %577, 4
  br label %584

584:
  %585 = phi i64 [ %571, %580 ], [ %598, %594 ]
  %586 = phi i64 [ 0, %580 ], [ %597, %594 ]
  br i1 %583, label %587, label %591

587:
  %588 = getelementptr inbounds nuw float, ptr %582, i64 %586
  %589 = load float, ptr %588, align 4, !tbaa !44
  %590 = fpext float %589 to double
  br label %594

591:
  %592 = getelementptr inbounds nuw double, ptr %582, i64 %586
  %593 = load double, ptr %592, align 8, !tbaa !17
  br label %594

594:
  %595 = phi double [ %590, %587 ], [ %593, %591 ]
  %596 = getelementptr inbounds double, ptr %561, i64 %585
  store double %595, ptr %596, align 8, !tbaa !17
  %597 = add nuw nsw i64 %586, 1
  %598 = add nsw i64 %585, 1
  %599 = icmp eq i64 %597, %578
  br i1 %599, label %565, label %584, !llvm.loop !46

600:
  %601 = icmp eq i64 %10, 0
  br i1 %601, label %609, label %680

602:
  %603 = icmp eq i64 %10, 0
  br i1 %603, label %607, label %604

604:
  %605 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %606 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %685

607:
  %608 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %612

609:
  %610 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %611 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %648

612:
  %613 = phi ptr [ %608, %607 ], [ %611, %644 ]
  %614 = load ptr, ptr %613, align 8, !tbaa !27
  %615 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %616 = load i64, ptr %615, align 8, !tbaa !31
  %617 = icmp sgt i64 %616, 0
  br i1 %617, label %620, label %680

618:
  %619 = fcmp ogt double %629, 0.000000e+00
  br i1 %619, label %635, label %680

620:
  %621 = phi i64 [ %630, %620 ], [ 0, %612 ]
  %622 = phi double [ %629, %620 ], [ 0.000000e+00, %612 ]
  %623 = getelementptr inbounds nuw double, ptr %614, i64 %621
  %624 = load double, ptr %623, align 8, !tbaa !17
  %625 = tail call double @llvm.fabs.f64(double %624)
  %626 = fcmp ugt double %625, %622
  %627 = fcmp ord double %622, 0.000000e+00
  %628 = and i1 %627, %626
  %629 = select i1 %628, double %625, double %622
  %630 = add nuw nsw i64 %621, 1
  %631 = icmp eq i64 %630, %616
  br i1 %631, label %618, label %620, !llvm.loop !52

632:
  %633 = tail call double @llvm.sqrt.f64(double %641)
  %634 = fmul double %629, %633
  br label %680

635:
  %636 = phi i64 [ %642, %635 ], [ 0, %618 ]
  %637 = phi double [ %641, %635 ], [ 0.000000e+00, %618 ]
  %638 = getelementptr inbounds nuw double, ptr %614, i64 %636
  %639 = load double, ptr %638, align 8, !tbaa !17
  %640 = fdiv double %639, %629
  %641 = tail call double @llvm.fmuladd.f64(double %640, double %640, double %637)
  %642 = add nuw nsw i64 %636, 1
  %643 = icmp eq i64 %642, %616
  br i1 %643, label %632, label %635, !llvm.loop !53

644:
  %645 = phi i64 [ %650, %648 ], [ %678, %674 ]
  %646 = load ptr, ptr %649, align 8, !tbaa !12
  %647 = icmp eq ptr %646, null
  br i1 %647, label %612, label %648, !llvm.loop !63

648:
  %649 = phi ptr [ %646, %644 ], [ %562, %609 ]
  %650 = phi i64 [ %645, %644 ], [ 0, %609 ]
  %651 = getelementptr inbounds nuw i8, ptr %649, i64 8
  %652 = load ptr, ptr %651, align 8, !tbaa !28
  %653 = getelementptr inbounds nuw i8, ptr %652, i64 8
  %654 = load i64, ptr %653, align 8, !tbaa !7
  %655 = getelementptr inbounds nuw i8, ptr %649, i64 32
  %656 = load i64, ptr %655, align 8, !tbaa !30
  %657 = sdiv i64 %654, %656
  %658 = icmp sgt i64 %657, 0
  br i1 %658, label %659, label %644

659:
  %660 = getelementptr inbounds nuw i8, ptr %652, i64 24
  %661 = load ptr, ptr %611, align 8, !tbaa !27
  br label %662

662:
  %663 = phi i64 [ %650, %659 ], [ %678, %674 ]
  %664 = phi i64 [ 0, %659 ], [ %677, %674 ]
  %665 = mul nsw i64 %664, %656
  %666 = getelementptr inbounds i8, ptr %660, i64 %665
  %667 = getelementptr inbounds i8, ptr %666, i64 %654
  %668 = tail call i32 @bcmp(ptr nonnull %666, ptr nonnull %667, i64 %656)
  %669 = icmp eq i32 %668, 0
  br i1 %669, label %674, label %670

670:
  %671 = load ptr, ptr %610, align 8, !tbaa !25
  %672 = getelementptr inbounds double, ptr %671, i64 %663
  %673 = load double, ptr %672, align 8, !tbaa !17
  br label %674

674:
  %675 = phi double [ %673, %670 ], [ 0.000000e+00, %662 ]
  %676 = getelementptr inbounds double, ptr %661, i64 %663
  store double %675, ptr %676, align 8, !tbaa !17
  %677 = add nuw nsw i64 %664, 1
  %678 = add nsw i64 %663, 1
  %679 = icmp eq i64 %677, %657
  br i1 %679, label %644, label %662, !llvm.loop !64

680:
  %681 = phi i1 [ false, %600 ], [ true, %632 ], [ true, %618 ], [ true, %612 ]
  %682 = phi double [ 0.000000e+00, %600 ], [ %634, %632 ], [ %629, %618 ], [ 0.000000e+00, %612 ]
  %683 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %684 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br i1 %563, label %685, label %726

685:
  %686 = phi ptr [ %606, %604 ], [ %684, %680 ], [ %684, %722 ]
  %687 = phi ptr [ %605, %604 ], [ %683, %680 ], [ %683, %722 ]
  %688 = phi double [ 0.000000e+00, %604 ], [ %682, %680 ], [ %682, %722 ]
  %689 = phi i1 [ false, %604 ], [ %681, %680 ], [ %681, %722 ]
  %690 = load ptr, ptr %686, align 8, !tbaa !27
  %691 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %692 = load i64, ptr %691, align 8, !tbaa !31
  %693 = icmp sgt i64 %692, 0
  br i1 %693, label %696, label %720

694:
  %695 = fcmp ogt double %705, 0.000000e+00
  br i1 %695, label %711, label %720

696:
  %697 = phi i64 [ %706, %696 ], [ 0, %685 ]
  %698 = phi double [ %705, %696 ], [ 0.000000e+00, %685 ]
  %699 = getelementptr inbounds nuw double, ptr %690, i64 %697
  %700 = load double, ptr %699, align 8, !tbaa !17
  %701 = tail call double @llvm.fabs.f64(double %700)
  %702 = fcmp ugt double %701, %698
  %703 = fcmp ord double %698, 0.000000e+00
  %704 = and i1 %703, %702
  %705 = select i1 %704, double %701, double %698
  %706 = add nuw nsw i64 %697, 1
  %707 = icmp eq i64 %706, %692
  br i1 %707, label %694, label %696, !llvm.loop !52

708:
  %709 = tail call double @llvm.sqrt.f64(double %717)
  %710 = fmul double %705, %709
  br label %720

711:
  %712 = phi i64 [ %718, %711 ], [ 0, %694 ]
  %713 = phi double [ %717, %711 ], [ 0.000000e+00, %694 ]
  %714 = getelementptr inbounds nuw double, ptr %690, i64 %712
  %715 = load double, ptr %714, align 8, !tbaa !17
  %716 = fdiv double %715, %705
  %717 = tail call double @llvm.fmuladd.f64(double %716, double %716, double %713)
  %718 = add nuw nsw i64 %712, 1
  %719 = icmp eq i64 %718, %692
  br i1 %719, label %708, label %711, !llvm.loop !53

720:
  %721 = phi double [ %710, %708 ], [ %705, %694 ], [ 0.000000e+00, %685 ]
  br i1 %689, label %761, label %764

722:
  %723 = phi i64 [ %728, %726 ], [ %759, %754 ]
  %724 = load ptr, ptr %727, align 8, !tbaa !12
  %725 = icmp eq ptr %724, null
  br i1 %725, label %685, label %726, !llvm.loop !65

726:
  %727 = phi ptr [ %724, %722 ], [ %562, %680 ]
  %728 = phi i64 [ %723, %722 ], [ 0, %680 ]
  %729 = getelementptr inbounds nuw i8, ptr %727, i64 8
  %730 = load ptr, ptr %729, align 8, !tbaa !28
  %731 = getelementptr inbounds nuw i8, ptr %730, i64 8
  %732 = load i64, ptr %731, align 8, !tbaa !7
  %733 = getelementptr inbounds nuw i8, ptr %727, i64 32
  %734 = load i64, ptr %733, align 8, !tbaa !30
  %735 = sdiv i64 %732, %734
  %736 = icmp sgt i64 %735, 0
  br i1 %736, label %737, label %722

737:
  %738 = getelementptr inbounds nuw i8, ptr %730, i64 24
  %739 = load ptr, ptr %684, align 8, !tbaa !27
  br label %740

740:
  %741 = phi i64 [ 0, %737 ], [ %758, %754 ]
  %742 = phi i64 [ %728, %737 ], [ %759, %754 ]
  %743 = getelementptr inbounds double, ptr %561, i64 %742
  %744 = load double, ptr %743, align 8, !tbaa !17
  %745 = mul nsw i64 %741, %734
  %746 = getelementptr inbounds i8, ptr %738, i64 %745
  %747 = getelementptr inbounds i8, ptr %746, i64 %732
  %748 = tail call i32 @bcmp(ptr nonnull %746, ptr nonnull %747, i64 %734)
  %749 = icmp eq i32 %748, 0
  br i1 %749, label %750, label %754

750:
  %751 = load ptr, ptr %683, align 8, !tbaa !25
  %752 = getelementptr inbounds double, ptr %751, i64 %742
  %753 = load double, ptr %752, align 8, !tbaa !17
  br label %754

754:
  %755 = phi double [ %753, %750 ], [ 0.000000e+00, %740 ]
  %756 = fsub double %744, %755
  %757 = getelementptr inbounds double, ptr %739, i64 %742
  store double %756, ptr %757, align 8, !tbaa !17
  %758 = add nuw nsw i64 %741, 1
  %759 = add nsw i64 %742, 1
  %760 = icmp eq i64 %758, %735
  br i1 %760, label %722, label %740, !llvm.loop !66

761:
  %762 = tail call double @llvm.maxnum.f64(double %688, double %721)
  %763 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %762, ptr %763, align 8, !tbaa !54
  br label %764

764:
  %765 = tail call double @llvm.fabs.f64(double %721)
  %766 = fcmp ueq double %765, 0x7FF0000000000000
  br i1 %766, label %806, label %767

767:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #17
  %768 = fmul double %721, %721
  store double %768, ptr %4, align 8, !tbaa !17
  %769 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %770 = load ptr, ptr %769, align 8, !tbaa !19
  %771 = icmp eq ptr %770, null
  br i1 %771, label %777, label %772

772:
  %773 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %774 = call i32 %770(ptr noundef nonnull %4, ptr noundef nonnull %773)
  %775 = icmp ne i32 %774, 0
  %776 = load i64, ptr %691, align 8, !tbaa !31
  br label %802

777:
  %778 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %779 = load double, ptr %778, align 8, !tbaa !32
  %780 = fmul double %779, 8.000000e+00
  %781 = fmul double %780, 0.000000e+00
  %782 = fcmp ugt double %721, %781
  br i1 %782, label %783, label %786

783:
  %784 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %785 = load double, ptr %784, align 8, !tbaa !54
  br label %792

786:
  %787 = tail call double @llvm.sqrt.f64(double %779)
  %788 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %789 = load double, ptr %788, align 8, !tbaa !54
  %790 = fmul double %787, %789
  %791 = fcmp ole double %721, %790
  br label %792

792:
  %793 = phi double [ %785, %783 ], [ %789, %786 ]
  %794 = phi i1 [ false, %783 ], [ %791, %786 ]
  %795 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %796 = load double, ptr %795, align 8, !tbaa !56
  %797 = tail call double @llvm.sqrt.f64(double %796)
  %798 = fmul double %793, %797
  %799 = fcmp ole double %721, %798
  %800 = select i1 %799, i1 true, i1 %794
  %801 = xor i1 %800, true
  br label %802

802:
  %803 = phi i64 [ %776, %772 ], [ %692, %792 ]
  %804 = phi i1 [ %775, %772 ], [ %801, %792 ]
  %805 = zext i1 %804 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #17
  br label %806

806:
  %807 = phi i64 [ %803, %802 ], [ %692, %764 ]
  %808 = phi i32 [ %805, %802 ], [ 2, %764 ]
  %809 = icmp sgt i64 %807, 0
  br i1 %809, label %810, label %815

810:
  %811 = load ptr, ptr %686, align 8, !tbaa !27
  %812 = load ptr, ptr %560, align 8, !tbaa !26
  %813 = icmp eq i32 %808, 1
  %814 = load ptr, ptr %687, align 8, !tbaa !25
  br label %817

815:
  %816 = icmp eq i32 %808, 0
  br i1 %816, label %832, label %1126

817:
  %818 = phi i64 [ 0, %810 ], [ %830, %817 ]
  %819 = getelementptr inbounds nuw double, ptr %811, i64 %818
  %820 = load double, ptr %819, align 8, !tbaa !17
  %821 = call double @llvm.fabs.f64(double %820)
  %822 = getelementptr inbounds nuw double, ptr %812, i64 %818
  %823 = load double, ptr %822, align 8, !tbaa !17
  %824 = call double @llvm.fabs.f64(double %823)
  %825 = fmul double %824, 1.000000e-04
  %826 = fcmp olt double %821, %825
  %827 = select i1 %813, i1 true, i1 %826
  %828 = select i1 %827, double %823, double 0.000000e+00
  %829 = getelementptr inbounds nuw double, ptr %814, i64 %818
  store double %828, ptr %829, align 8, !tbaa !17
  %830 = add nuw nsw i64 %818, 1
  %831 = icmp eq i64 %830, %807
  br i1 %831, label %815, label %817, !llvm.loop !67

832:
  %833 = load ptr, ptr %687, align 8, !tbaa !25
  %834 = load ptr, ptr %0, align 8, !tbaa !12
  %835 = icmp eq ptr %834, null
  %836 = icmp eq ptr %833, null
  br i1 %835, label %1137, label %841

837:
  %838 = phi i64 [ %843, %841 ], [ %877, %875 ]
  %839 = load ptr, ptr %842, align 8, !tbaa !12
  %840 = icmp eq ptr %839, null
  br i1 %840, label %1137, label %841, !llvm.loop !47

841:
  %842 = phi ptr [ %839, %837 ], [ %834, %832 ]
  %843 = phi i64 [ %838, %837 ], [ 0, %832 ]
  %844 = getelementptr inbounds nuw i8, ptr %842, i64 8
  %845 = load ptr, ptr %844, align 8, !tbaa !28
  %846 = getelementptr inbounds nuw i8, ptr %845, i64 8
  %847 = load i64, ptr %846, align 8, !tbaa !7
  %848 = getelementptr inbounds nuw i8, ptr %842, i64 32
  %849 = load i64, ptr %848, align 8, !tbaa !30
  %850 = sdiv i64 %847, %849
  %851 = icmp sgt i64 %850, 0
  br i1 %851, label %852, label %837

852:
  %853 = getelementptr inbounds nuw i8, ptr %842, i64 16
  %854 = load ptr, ptr %853, align 8, !tbaa !9
  %855 = icmp eq i64 %849, 8
  br label %856

856:
  %857 = phi i64 [ %843, %852 ], [ %877, %875 ]
  %858 = phi i64 [ 0, %852 ], [ %876, %875 ]
  br i1 %855, label %859, label %866

859:
  br i1 %836, label %863, label %860

860:
  %861 = getelementptr inbounds double, ptr %833, i64 %857
  %862 = load double, ptr %861, align 8, !tbaa !17
  br label %863

863:
  %864 = phi double [ %862, %860 ], [ 0.000000e+00, %859 ]
  %865 = getelementptr inbounds nuw double, ptr %854, i64 %858
  store double %864, ptr %865, align 8, !tbaa !17
  br label %875

866:
  br i1 %836, label %872, label %867

867:
  %868 = getelementptr inbounds double, ptr %833, i64 %857
  %869 = load double, ptr %868, align 8, !tbaa !17
  %870 = fptrunc double %869 to float
  %871 = fpext float %870 to double
  store double %871, ptr %868, align 8, !tbaa !17
  br label %872

872:
  %873 = phi float [ %870, %867 ], [ 0.000000e+00, %866 ]
  %874 = getelementptr inbounds nuw float, ptr %854, i64 %858
  store float %873, ptr %874, align 4, !tbaa !44
  br label %875

875:
  %876 = add nuw nsw i64 %858, 1
  %877 = add nsw i64 %857, 1
  %878 = icmp eq i64 %876, %850
  br i1 %878, label %837, label %856, !llvm.loop !48

879:
  br i1 %563, label %917, label %884

880:
  %881 = phi i64 [ %886, %884 ], [ %913, %909 ]
  %882 = load ptr, ptr %885, align 8, !tbaa !12
  %883 = icmp eq ptr %882, null
  br i1 %883, label %915, label %884, !llvm.loop !43

884:
  %885 = phi ptr [ %882, %880 ], [ %562, %879 ]
  %886 = phi i64 [ %881, %880 ], [ 0, %879 ]
  %887 = getelementptr inbounds nuw i8, ptr %885, i64 8
  %888 = load ptr, ptr %887, align 8, !tbaa !28
  %889 = getelementptr inbounds nuw i8, ptr %888, i64 8
  %890 = load i64, ptr %889, align 8, !tbaa !7
  %891 = getelementptr inbounds nuw i8, ptr %885, i64 32
  %892 = load i64, ptr %891, align 8, !tbaa !30
  %893 = sdiv i64 %890, %892
  %894 = icmp sgt i64 %893, 0
  br i1 %894, label %895, label %880

895:
  %896 = getelementptr inbounds nuw i8, ptr %885, i64 16
  %897 = load ptr, ptr %896, align 8, !tbaa !9
  %898 = icmp eq i64 %892, 4
  br label %899

899:
  %900 = phi i64 [ %886, %895 ], [ %913, %909 ]
  %901 = phi i64 [ 0, %895 ], [ %912, %909 ]
  br i1 %898, label %902, label %906

902:
  %903 = getelementptr inbounds nuw float, ptr %897, i64 %901
  %904 = load float, ptr %903, align 4, !tbaa !44
  %905 = fpext float %904 to double
  br label %909

906:
  %907 = getelementptr inbounds nuw double, ptr %897, i64 %901
  %908 = load double, ptr %907, align 8, !tbaa !17
  br label %909

909:
  %910 = phi double [ %905, %902 ], [ %908, %906 ]
  %911 = getelementptr inbounds double, ptr %561, i64 %900
  store double %910, ptr %911, align 8, !tbaa !17
  %912 = add nuw nsw i64 %901, 1
  %913 = add nsw i64 %900, 1
  %914 = icmp eq i64 %912, %893
  br i1 %914, label %880, label %899, !llvm.loop !46

915:
  %916 = icmp eq i64 %10, 0
  br i1 %916, label %928, label %919

917:
  %918 = icmp eq i64 %10, 0
  br i1 %918, label %1129, label %919

919:
  %920 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %921 = load i64, ptr %920, align 8, !tbaa !31
  %922 = icmp sgt i64 %921, 0
  br i1 %922, label %923, label %1042

923:
  %924 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %925 = load ptr, ptr %924, align 8, !tbaa !25
  %926 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %927 = load ptr, ptr %926, align 8, !tbaa !27
  br label %1045

928:
  %929 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %930 = getelementptr inbounds nuw i8, ptr %0, i64 88
  br label %935

931:
  %932 = phi i64 [ %937, %935 ], [ %969, %964 ]
  %933 = load ptr, ptr %936, align 8, !tbaa !12
  %934 = icmp eq ptr %933, null
  br i1 %934, label %971, label %935

935:
  %936 = phi ptr [ %933, %931 ], [ %562, %928 ]
  %937 = phi i64 [ %932, %931 ], [ 0, %928 ]
  %938 = getelementptr inbounds nuw i8, ptr %936, i64 8
  %939 = load ptr, ptr %938, align 8, !tbaa !28
  %940 = getelementptr inbounds nuw i8, ptr %939, i64 8
  %941 = load i64, ptr %940, align 8, !tbaa !7
  %942 = getelementptr inbounds nuw i8, ptr %936, i64 32
  %943 = load i64, ptr %942, align 8, !tbaa !30
  %944 = sdiv i64 %941, %943
  %945 = icmp sgt i64 %944, 0
  br i1 %945, label %946, label %931

946:
  %947 = getelementptr inbounds nuw i8, ptr %939, i64 24
  br label %948

948:
  %949 = phi i64 [ %937, %946 ], [ %969, %964 ]
  %950 = phi i64 [ 0, %946 ], [ %968, %964 ]
  %951 = getelementptr inbounds double, ptr %561, i64 %949
  %952 = load double, ptr %951, align 8, !tbaa !17
  %953 = fcmp oeq double %952, 0x3C39357900000000
  br i1 %953, label %954, label %964

954:
  %955 = mul nsw i64 %950, %943
  %956 = getelementptr inbounds i8, ptr %947, i64 %955
  %957 = getelementptr inbounds i8, ptr %956, i64 %941
  %958 = tail call i32 @bcmp(ptr nonnull %956, ptr nonnull %957, i64 %943)
  %959 = icmp eq i32 %958, 0
  br i1 %959, label %960, label %1137

960:
  %961 = load ptr, ptr %929, align 8, !tbaa !27
  %962 = getelementptr inbounds double, ptr %961, i64 %949
  %963 = load double, ptr %962, align 8, !tbaa !17
  br label %964

964:
  %965 = phi double [ %963, %960 ], [ 0.000000e+00, %948 ]
  %966 = load ptr, ptr %930, align 8, !tbaa !25
  %967 = getelementptr inbounds double, ptr %966, i64 %949
  store double %965, ptr %967, align 8, !tbaa !17
  %968 = add nuw nsw i64 %950, 1
  %969 = add nsw i64 %949, 1
  %970 = icmp eq i64 %968, %944
  br i1 %970, label %931, label %948, !llvm.loop !68

971:
  %972 = load ptr, ptr %930, align 8, !tbaa !25
  %973 = icmp eq ptr %972, null
  br label %978

974:
  %975 = phi i64 [ %980, %978 ], [ %1014, %1012 ]
  %976 = load ptr, ptr %979, align 8, !tbaa !12
  %977 = icmp eq ptr %976, null
  br i1 %977, label %1129, label %978, !llvm.loop !47

978:
  %979 = phi ptr [ %976, %974 ], [ %562, %971 ]
  %980 = phi i64 [ %975, %974 ], [ 0, %971 ]
  %981 = getelementptr inbounds nuw i8, ptr %979, i64 8
  %982 = load ptr, ptr %981, align 8, !tbaa !28
  %983 = getelementptr inbounds nuw i8, ptr %982, i64 8
  %984 = load i64, ptr %983, align 8, !tbaa !7
  %985 = getelementptr inbounds nuw i8, ptr %979, i64 32
  %986 = load i64, ptr %985, align 8, !tbaa !30
  %987 = sdiv i64 %984, %986
  %988 = icmp sgt i64 %987, 0
  br i1 %988, label %989, label %974

989:
  %990 = getelementptr inbounds nuw i8, ptr %979, i64 16
  %991 = load ptr, ptr %990, align 8, !tbaa !9
  %992 = icmp eq i64 %986, 8
  br label %993

993:
  %994 = phi i64 [ %980, %989 ], [ %1014, %1012 ]
  %995 = phi i64 [ 0, %989 ], [ %1013, %1012 ]
  br i1 %992, label %996, label %1003

996:
  br i1 %973, label %1000, label %997

997:
  %998 = getelementptr inbounds double, ptr %972, i64 %994
  %999 = load double, ptr %998, align 8, !tbaa !17
  br label %1000

1000:
  %1001 = phi double [ %999, %997 ], [ 0.000000e+00, %996 ]
  %1002 = getelementptr inbounds nuw double, ptr %991, i64 %995
  store double %1001, ptr %1002, align 8, !tbaa !17
  br label %1012

1003:
  br i1 %973, label %1009, label %1004

1004:
  %1005 = getelementptr inbounds double, ptr %972, i64 %994
  %1006 = load double, ptr %1005, align 8, !tbaa !17
  %1007 = fptrunc double %1006 to float
  %1008 = fpext float %1007 to double
  store double %1008, ptr %1005, align 8, !tbaa !17
  br label %1009

1009:
  %1010 = phi float [ %1007, %1004 ], [ 0.000000e+00, %1003 ]
  %1011 = getelementptr inbounds nuw float, ptr %991, i64 %995
  store float %1010, ptr %1011, align 4, !tbaa !44
  br label %1012

1012:
  %1013 = add nuw nsw i64 %995, 1
  %1014 = add nsw i64 %994, 1
  %1015 = icmp eq i64 %1013, %987
  br i1 %1015, label %974, label %993, !llvm.loop !48

1016:
  %1017 = fcmp ogt double %1027, 0.000000e+00
  br i1 %1017, label %1033, label %1042

1018:
  %1019 = phi i64 [ %1028, %1018 ], [ 0, %1045 ]
  %1020 = phi double [ %1027, %1018 ], [ 0.000000e+00, %1045 ]
  %1021 = getelementptr inbounds nuw double, ptr %927, i64 %1019
  %1022 = load double, ptr %1021, align 8, !tbaa !17
  %1023 = tail call double @llvm.fabs.f64(double %1022)
  %1024 = fcmp ugt double %1023, %1020
  %1025 = fcmp ord double %1020, 0.000000e+00
  %1026 = and i1 %1025, %1024
  %1027 = select i1 %1026, double %1023, double %1020
  %1028 = add nuw nsw i64 %1019, 1
  %1029 = icmp eq i64 %1028, %921
  br i1 %1029, label %1016, label %1018, !llvm.loop !52

1030:
  %1031 = tail call double @llvm.sqrt.f64(double %1039)
  %1032 = fmul double %1027, %1031
  br label %1042

1033:
  %1034 = phi i64 [ %1040, %1033 ], [ 0, %1016 ]
  %1035 = phi double [ %1039, %1033 ], [ 0.000000e+00, %1016 ]
  %1036 = getelementptr inbounds nuw double, ptr %927, i64 %1034
  %1037 = load double, ptr %1036, align 8, !tbaa !17
  %1038 = fdiv double %1037, %1027
  %1039 = tail call double @llvm.fmuladd.f64(double %1038, double %1038, double %1035)
  %1040 = add nuw nsw i64 %1034, 1
  %1041 = icmp eq i64 %1040, %921
  br i1 %1041, label %1030, label %1033, !llvm.loop !53

1042:
  %1043 = phi double [ %1032, %1030 ], [ %1027, %1016 ], [ 0.000000e+00, %919 ]
  %1044 = icmp eq i64 %11, 2
  br i1 %1044, label %1056, label %1058

1045:
  %1046 = phi i64 [ 0, %923 ], [ %1054, %1045 ]
  %1047 = getelementptr inbounds nuw double, ptr %561, i64 %1046
  %1048 = load double, ptr %1047, align 8, !tbaa !17
  %1049 = getelementptr inbounds nuw double, ptr %925, i64 %1046
  %1050 = load double, ptr %1049, align 8, !tbaa !17
  %1051 = fsub double %1048, %1050
  %1052 = getelementptr inbounds nuw double, ptr %927, i64 %1046
  store double %1051, ptr %1052, align 8, !tbaa !17
  %1053 = load double, ptr %1047, align 8, !tbaa !17
  store double %1053, ptr %1049, align 8, !tbaa !17
  %1054 = add nuw nsw i64 %1046, 1
  %1055 = icmp eq i64 %1054, %921
  br i1 %1055, label %1018, label %1045, !llvm.loop !69

1056:
  %1057 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store double %1043, ptr %1057, align 8, !tbaa !54
  br label %1058

1058:
  br i1 %922, label %1061, label %1085

1059:
  %1060 = fcmp ogt double %1070, 0.000000e+00
  br i1 %1060, label %1076, label %1085

1061:
  %1062 = phi i64 [ %1071, %1061 ], [ 0, %1058 ]
  %1063 = phi double [ %1070, %1061 ], [ 0.000000e+00, %1058 ]
  %1064 = getelementptr inbounds nuw double, ptr %561, i64 %1062
  %1065 = load double, ptr %1064, align 8, !tbaa !17
  %1066 = tail call double @llvm.fabs.f64(double %1065)
  %1067 = fcmp ugt double %1066, %1063
  %1068 = fcmp ord double %1063, 0.000000e+00
  %1069 = and i1 %1068, %1067
  %1070 = select i1 %1069, double %1066, double %1063
  %1071 = add nuw nsw i64 %1062, 1
  %1072 = icmp eq i64 %1071, %921
  br i1 %1072, label %1059, label %1061, !llvm.loop !52

1073:
  %1074 = tail call double @llvm.sqrt.f64(double %1082)
  %1075 = fmul double %1070, %1074
  br label %1085

1076:
  %1077 = phi i64 [ %1083, %1076 ], [ 0, %1059 ]
  %1078 = phi double [ %1082, %1076 ], [ 0.000000e+00, %1059 ]
  %1079 = getelementptr inbounds nuw double, ptr %561, i64 %1077
  %1080 = load double, ptr %1079, align 8, !tbaa !17
  %1081 = fdiv double %1080, %1070
  %1082 = tail call double @llvm.fmuladd.f64(double %1081, double %1081, double %1078)
  %1083 = add nuw nsw i64 %1077, 1
  %1084 = icmp eq i64 %1083, %921
  br i1 %1084, label %1073, label %1076, !llvm.loop !53

1085:
  %1086 = phi double [ %1075, %1073 ], [ %1070, %1059 ], [ 0.000000e+00, %1058 ]
  %1087 = tail call double @llvm.fabs.f64(double %1043)
  %1088 = fcmp ueq double %1087, 0x7FF0000000000000
  br i1 %1088, label %1137, label %1089

1089:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #17
  %1090 = fmul double %1043, %1043
  store double %1090, ptr %3, align 8, !tbaa !17
  %1091 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %1092 = load ptr, ptr %1091, align 8, !tbaa !19
  %1093 = icmp eq ptr %1092, null
  br i1 %1093, label %1098, label %1094

1094:
  %1095 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1096 = call i32 %1092(ptr noundef nonnull %3, ptr noundef nonnull %1095)
  %1097 = icmp ne i32 %1096, 0
  br label %1123

1098:
  %1099 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %1100 = load double, ptr %1099, align 8, !tbaa !32
  %1101 = fmul double %1100, 8.000000e+00
  %1102 = fmul double %1086, %1101
  %1103 = fcmp ugt double %1043, %1102
  br i1 %1103, label %1104, label %1107

1104:
  %1105 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1106 = load double, ptr %1105, align 8, !tbaa !54
  br label %1113

1107:
  %1108 = tail call double @llvm.sqrt.f64(double %1100)
  %1109 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %1110 = load double, ptr %1109, align 8, !tbaa !54
  %1111 = fmul double %1108, %1110
  %1112 = fcmp ole double %1043, %1111
  br label %1113

1113:
  %1114 = phi double [ %1106, %1104 ], [ %1110, %1107 ]
  %1115 = phi i1 [ false, %1104 ], [ %1112, %1107 ]
  %1116 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %1117 = load double, ptr %1116, align 8, !tbaa !56
  %1118 = tail call double @llvm.sqrt.f64(double %1117)
  %1119 = fmul double %1114, %1118
  %1120 = fcmp ole double %1043, %1119
  %1121 = select i1 %1120, i1 true, i1 %1115
  %1122 = xor i1 %1121, true
  br label %1123

1123:
  %1124 = phi i1 [ %1097, %1094 ], [ %1122, %1113 ]
  %1125 = zext i1 %1124 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #17
  br label %1126

1126:
  %1127 = phi i32 [ %808, %815 ], [ %1125, %1123 ]
  %1128 = icmp eq i32 %1127, 1
  br i1 %1128, label %1129, label %1137

1129:
  %1130 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %1131 = load i64, ptr %1130, align 8, !tbaa !70
  %1132 = icmp sgt i64 %1131, 0
  br i1 %1132, label %1133, label %1137

1133:
  %1134 = load i64, ptr %9, align 8, !tbaa !51
  %1135 = icmp sgt i64 %1134, %1131
  %1136 = select i1 %1135, i32 2, i32 1
  br label %1137

1137:
  %1138 = phi i32 [ %1127, %1126 ], [ %1136, %1133 ], [ 1, %1129 ], [ 2, %954 ], [ 2, %1085 ], [ 0, %832 ], [ 0, %193 ], [ 0, %125 ], [ 0, %837 ], [ 2, %248 ], [ 2, %111 ], [ 0, %222 ], [ 0, %154 ]
  %1139 = icmp eq i32 %1138, 0
  %1140 = zext i1 %1139 to i8
  store i8 %1140, ptr %5, align 8, !tbaa !50
  %1141 = zext nneg i32 %1138 to i64
  %1142 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %1143 = load i64, ptr %1142, align 8, !tbaa !7
  %1144 = icmp slt i64 %1143, %1141
  br i1 %1144, label %1145, label %1146

1145:
  store i64 %1141, ptr %1142, align 8, !tbaa !7
  br label %1146

1146:
  ret void
}

define linkonce_odr void @xad_iteration_end(ptr noundef captures(none) %0) local_unnamed_addr #7 {
  %2 = load ptr, ptr %0, align 8, !tbaa !71
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %9

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %6 = load ptr, ptr %5, align 8, !tbaa !38
  tail call void @free(ptr noundef %6) #17
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %8 = load ptr, ptr %7, align 8, !tbaa !25
  tail call void @free(ptr noundef %8) #17
  tail call void @free(ptr noundef nonnull %0) #17
  ret void

9:
  %10 = phi ptr [ %11, %9 ], [ %2, %1 ]
  %11 = load ptr, ptr %10, align 8, !tbaa !33
  tail call void @free(ptr noundef nonnull %10) #17
  %12 = icmp eq ptr %11, null
  br i1 %12, label %4, label %9, !llvm.loop !72
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #8

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #9

declare void @abort() local_unnamed_addr #10

define internal fastcc void @try_next(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) unnamed_addr #11 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load i8, ptr %3, align 8, !tbaa !40, !range !41, !noundef !42
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %113

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %8 = load i64, ptr %7, align 8, !tbaa !31
  %9 = icmp sgt i64 %8, 0
  br i1 %9, label %13, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %12 = load ptr, ptr %11, align 8, !tbaa !26
  br label %18

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %15 = load ptr, ptr %14, align 8, !tbaa !25
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %17 = load ptr, ptr %16, align 8, !tbaa !26
  br label %103

18:
  %19 = phi ptr [ %12, %10 ], [ %17, %103 ]
  %20 = load ptr, ptr %0, align 8, !tbaa !12
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %19, null
  br i1 %21, label %91, label %27

23:
  %24 = phi i64 [ %29, %27 ], [ %63, %61 ]
  %25 = load ptr, ptr %28, align 8, !tbaa !12
  %26 = icmp eq ptr %25, null
  br i1 %26, label %68, label %27, !llvm.loop !47

27:
  %28 = phi ptr [ %25, %23 ], [ %20, %18 ]
  %29 = phi i64 [ %24, %23 ], [ 0, %18 ]
  %30 = getelementptr inbounds nuw i8, ptr %28, i64 8
  %31 = load ptr, ptr %30, align 8, !tbaa !28
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %33 = load i64, ptr %32, align 8, !tbaa !7
  %34 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %35 = load i64, ptr %34, align 8, !tbaa !30
  %36 = sdiv i64 %33, %35
  %37 = icmp sgt i64 %36, 0
  br i1 %37, label %38, label %23

38:
  %39 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %40 = load ptr, ptr %39, align 8, !tbaa !9
  %41 = icmp eq i64 %35, 8
  br label %42

42:
  %43 = phi i64 [ %29, %38 ], [ %63, %61 ]
  %44 = phi i64 [ 0, %38 ], [ %62, %61 ]
  br i1 %41, label %45, label %52

45:
  br i1 %22, label %49, label %46

46:
  %47 = getelementptr inbounds double, ptr %19, i64 %43
  %48 = load double, ptr %47, align 8, !tbaa !17
  br label %49

49:
  %50 = phi double [ %48, %46 ], [ 0.000000e+00, %45 ]
  %51 = getelementptr inbounds nuw double, ptr %40, i64 %44
  store double %50, ptr %51, align 8, !tbaa !17
  br label %61

52:
  br i1 %22, label %58, label %53

53:
  %54 = getelementptr inbounds double, ptr %19, i64 %43
  %55 = load double, ptr %54, align 8, !tbaa !17
  %56 = fptrunc double %55 to float
  %57 = fpext float %56 to double
  store double %57, ptr %54, align 8, !tbaa !17
  br label %58

58:
  %59 = phi float [ %56, %53 ], [ 0.000000e+00, %52 ]
  %60 = getelementptr inbounds nuw float, ptr %40, i64 %44
  store float %59, ptr %60, align 4, !tbaa !44
  br label %61

61:
  %62 = add nuw nsw i64 %44, 1
  %63 = add nsw i64 %43, 1
  %64 = icmp eq i64 %62, %36
  br i1 %64, label %23, label %42, !llvm.loop !48

65:
  %66 = load ptr, ptr %69, align 8, !tbaa !12
  %67 = icmp eq ptr %66, null
  br i1 %67, label %91, label %68, !llvm.loop !47

68:
  %69 = phi ptr [ %66, %65 ], [ %20, %23 ]
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 8
  %71 = load ptr, ptr %70, align 8, !tbaa !28
  %72 = getelementptr inbounds nuw i8, ptr %71, i64 8
  %73 = load i64, ptr %72, align 8, !tbaa !7
  %74 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %75 = load i64, ptr %74, align 8, !tbaa !30
  %76 = sdiv i64 %73, %75
  %77 = icmp sgt i64 %76, 0
  br i1 %77, label %78, label %65

78:
  %79 = getelementptr inbounds nuw i8, ptr %69, i64 16
  %80 = load ptr, ptr %79, align 8, !tbaa !9
  %81 = icmp eq i64 %75, 8
  br label %82

82:
  %83 = phi i64 [ 0, %78 ], [ %89, %88 ]
  br i1 %81, label %84, label %86

84:
  %85 = getelementptr inbounds nuw double, ptr %80, i64 %83
  store double 0.000000e+00, ptr %85, align 8, !tbaa !17
  br label %88

86:
  %87 = getelementptr inbounds nuw float, ptr %80, i64 %83
  store float 0.000000e+00, ptr %87, align 4, !tbaa !44
  br label %88

88:
  %89 = add nuw nsw i64 %83, 1
  %90 = icmp eq i64 %89, %76
  br i1 %90, label %65, label %82, !llvm.loop !48

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %93 = load ptr, ptr %92, align 8, !tbaa !25
  br i1 %9, label %94, label %165

94:
  %95 = phi i64 [ %101, %94 ], [ 0, %91 ]
  %96 = getelementptr inbounds nuw double, ptr %19, i64 %95
  %97 = load double, ptr %96, align 8, !tbaa !17
  %98 = getelementptr inbounds nuw double, ptr %93, i64 %95
  %99 = load double, ptr %98, align 8, !tbaa !17
  %100 = fadd double %97, %99
  store double %100, ptr %98, align 8, !tbaa !17
  %101 = add nuw nsw i64 %95, 1
  %102 = icmp eq i64 %101, %8
  br i1 %102, label %165, label %94, !llvm.loop !60

103:
  %104 = phi i64 [ 0, %13 ], [ %111, %103 ]
  %105 = getelementptr inbounds nuw double, ptr %1, i64 %104
  %106 = load double, ptr %105, align 8, !tbaa !17
  %107 = getelementptr inbounds nuw double, ptr %15, i64 %104
  %108 = load double, ptr %107, align 8, !tbaa !17
  %109 = fsub double %106, %108
  %110 = getelementptr inbounds nuw double, ptr %17, i64 %104
  store double %109, ptr %110, align 8, !tbaa !17
  %111 = add nuw nsw i64 %104, 1
  %112 = icmp eq i64 %111, %8
  br i1 %112, label %18, label %103, !llvm.loop !73

113:
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %115 = load ptr, ptr %114, align 8, !tbaa !25
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %117 = load i64, ptr %116, align 8, !tbaa !31
  %118 = shl i64 %117, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %115, ptr align 8 %1, i64 %118, i1 false)
  %119 = load ptr, ptr %114, align 8, !tbaa !25
  %120 = load ptr, ptr %0, align 8, !tbaa !12
  %121 = icmp eq ptr %120, null
  %122 = icmp eq ptr %119, null
  br i1 %121, label %165, label %127

123:
  %124 = phi i64 [ %129, %127 ], [ %163, %161 ]
  %125 = load ptr, ptr %128, align 8, !tbaa !12
  %126 = icmp eq ptr %125, null
  br i1 %126, label %165, label %127, !llvm.loop !47

127:
  %128 = phi ptr [ %125, %123 ], [ %120, %113 ]
  %129 = phi i64 [ %124, %123 ], [ 0, %113 ]
  %130 = getelementptr inbounds nuw i8, ptr %128, i64 8
  %131 = load ptr, ptr %130, align 8, !tbaa !28
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 8
  %133 = load i64, ptr %132, align 8, !tbaa !7
  %134 = getelementptr inbounds nuw i8, ptr %128, i64 32
  %135 = load i64, ptr %134, align 8, !tbaa !30
  %136 = sdiv i64 %133, %135
  %137 = icmp sgt i64 %136, 0
  br i1 %137, label %138, label %123

138:
  %139 = getelementptr inbounds nuw i8, ptr %128, i64 16
  %140 = load ptr, ptr %139, align 8, !tbaa !9
  %141 = icmp eq i64 %135, 8
  br label %142

142:
  %143 = phi i64 [ %129, %138 ], [ %163, %161 ]
  %144 = phi i64 [ 0, %138 ], [ %162, %161 ]
  br i1 %141, label %145, label %152

145:
  br i1 %122, label %149, label %146

146:
  %147 = getelementptr inbounds double, ptr %119, i64 %143
  %148 = load double, ptr %147, align 8, !tbaa !17
  br label %149

149:
  %150 = phi double [ %148, %146 ], [ 0.000000e+00, %145 ]
  %151 = getelementptr inbounds nuw double, ptr %140, i64 %144
  store double %150, ptr %151, align 8, !tbaa !17
  br label %161

152:
  br i1 %122, label %158, label %153

153:
  %154 = getelementptr inbounds double, ptr %119, i64 %143
  %155 = load double, ptr %154, align 8, !tbaa !17
  %156 = fptrunc double %155 to float
  %157 = fpext float %156 to double
  store double %157, ptr %154, align 8, !tbaa !17
  br label %158

158:
  %159 = phi float [ %156, %153 ], [ 0.000000e+00, %152 ]
  %160 = getelementptr inbounds nuw float, ptr %140, i64 %144
  store float %159, ptr %160, align 4, !tbaa !44
  br label %161

161:
  %162 = add nuw nsw i64 %144, 1
  %163 = add nsw i64 %143, 1
  %164 = icmp eq i64 %162, %136
  br i1 %164, label %123, label %142, !llvm.loop !48

165:
  ret void
}

declare double @llvm.fmuladd.f64(double, double, double) #12

define internal fastcc double @norm(ptr noundef readonly captures(none) %0, i64 noundef %1) unnamed_addr #13 {
  %3 = icmp sgt i64 %1, 0
  br i1 %3, label %6, label %30

4:
  %5 = fcmp ogt double %15, 0.000000e+00
  br i1 %5, label %21, label %30

6:
  %7 = phi i64 [ %16, %6 ], [ 0, %2 ]
  %8 = phi double [ %15, %6 ], [ 0.000000e+00, %2 ]
  %9 = getelementptr inbounds nuw double, ptr %0, i64 %7
  %10 = load double, ptr %9, align 8, !tbaa !17
  %11 = tail call double @llvm.fabs.f64(double %10)
  %12 = fcmp ugt double %11, %8
  %13 = fcmp ord double %8, 0.000000e+00
  %14 = and i1 %13, %12
  %15 = select i1 %14, double %11, double %8
  %16 = add nuw nsw i64 %7, 1
  %17 = icmp eq i64 %16, %1
  br i1 %17, label %4, label %6, !llvm.loop !52

18:
  %19 = tail call double @llvm.sqrt.f64(double %27)
  %20 = fmul double %15, %19
  br label %30

21:
  %22 = phi i64 [ %28, %21 ], [ 0, %4 ]
  %23 = phi double [ %27, %21 ], [ 0.000000e+00, %4 ]
  %24 = getelementptr inbounds nuw double, ptr %0, i64 %22
  %25 = load double, ptr %24, align 8, !tbaa !17
  %26 = fdiv double %25, %15
  %27 = tail call double @llvm.fmuladd.f64(double %26, double %26, double %23)
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %1
  br i1 %29, label %18, label %21, !llvm.loop !53

30:
  %31 = phi double [ %20, %18 ], [ %15, %4 ], [ 0.000000e+00, %2 ]
  ret double %31
}

declare double @llvm.sqrt.f64(double) #12

declare double @llvm.maxnum.f64(double, double) #12

define internal fastcc void @try_direction(ptr noundef readonly captures(none) %0) unnamed_addr #5 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !31
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %7 = load ptr, ptr %6, align 8, !tbaa !39
  %8 = icmp sgt i64 %5, 0
  br i1 %8, label %11, label %35

9:
  %10 = fcmp ogt double %20, 0.000000e+00
  br i1 %10, label %26, label %35

11:
  %12 = phi i64 [ %21, %11 ], [ 0, %1 ]
  %13 = phi double [ %20, %11 ], [ 0.000000e+00, %1 ]
  %14 = getelementptr inbounds nuw double, ptr %7, i64 %12
  %15 = load double, ptr %14, align 8, !tbaa !17
  %16 = tail call double @llvm.fabs.f64(double %15)
  %17 = fcmp ugt double %16, %13
  %18 = fcmp ord double %13, 0.000000e+00
  %19 = and i1 %18, %17
  %20 = select i1 %19, double %16, double %13
  %21 = add nuw nsw i64 %12, 1
  %22 = icmp eq i64 %21, %5
  br i1 %22, label %9, label %11, !llvm.loop !52

23:
  %24 = tail call double @llvm.sqrt.f64(double %32)
  %25 = fmul double %20, %24
  br label %35

26:
  %27 = phi i64 [ %33, %26 ], [ 0, %9 ]
  %28 = phi double [ %32, %26 ], [ 0.000000e+00, %9 ]
  %29 = getelementptr inbounds nuw double, ptr %7, i64 %27
  %30 = load double, ptr %29, align 8, !tbaa !17
  %31 = fdiv double %30, %20
  %32 = tail call double @llvm.fmuladd.f64(double %31, double %31, double %28)
  %33 = add nuw nsw i64 %27, 1
  %34 = icmp eq i64 %33, %5
  br i1 %34, label %23, label %26, !llvm.loop !53

35:
  %36 = phi double [ %25, %23 ], [ %20, %9 ], [ 0.000000e+00, %1 ]
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %38 = load ptr, ptr %37, align 8, !tbaa !26
  %39 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %40 = load i64, ptr %39, align 8, !tbaa !7
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %47, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %3, i64 40
  %44 = load double, ptr %43, align 8, !tbaa !17
  %45 = fmul double %44, 9.000000e-01
  %46 = fcmp ogt double %36, %45
  br label %47

47:
  %48 = phi i1 [ false, %35 ], [ %46, %42 ]
  br i1 %8, label %49, label %56

49:
  %50 = getelementptr inbounds nuw i8, ptr %3, i64 72
  %51 = shl i64 %40, 1
  %52 = or disjoint i64 %51, 1
  %53 = mul nsw i64 %52, %5
  %54 = getelementptr inbounds double, ptr %50, i64 %53
  %55 = getelementptr double, ptr %54, i64 %5
  br label %64

56:
  %57 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %58 = load ptr, ptr %57, align 8, !tbaa !39
  %59 = shl i64 %5, 3
  tail call void @llvm.memset.p0.i64(ptr align 8 %58, i8 0, i64 %59, i1 false)
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %61 = load ptr, ptr %60, align 8, !tbaa !23
  %62 = icmp eq ptr %61, null
  %63 = load ptr, ptr %57, align 8, !tbaa !39
  br i1 %62, label %82, label %79

64:
  %65 = phi i64 [ 0, %49 ], [ %77, %74 ]
  br i1 %48, label %66, label %69

66:
  %67 = getelementptr double, ptr %55, i64 %65
  %68 = load double, ptr %67, align 8, !tbaa !17
  br label %74

69:
  %70 = getelementptr inbounds nuw double, ptr %7, i64 %65
  %71 = load double, ptr %70, align 8, !tbaa !17
  %72 = fneg double %71
  %73 = fdiv double %72, %36
  br label %74

74:
  %75 = phi double [ %68, %66 ], [ %73, %69 ]
  %76 = getelementptr inbounds nuw double, ptr %38, i64 %65
  store double %75, ptr %76, align 8, !tbaa !17
  %77 = add nuw nsw i64 %65, 1
  %78 = icmp eq i64 %77, %5
  br i1 %78, label %56, label %64, !llvm.loop !74

79:
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %81 = load ptr, ptr %80, align 8, !tbaa !24
  tail call void %61(ptr noundef %63, ptr noundef %38, ptr noundef %81)
  br label %83

82:
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 8 %63, ptr align 8 %38, i64 %59, i1 false)
  br label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %85 = load double, ptr %84, align 8, !tbaa !17
  %86 = fmul double %36, %85
  %87 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %88 = load ptr, ptr %87, align 8, !tbaa !39
  br i1 %8, label %91, label %144

89:
  %90 = fcmp ogt double %100, 0.000000e+00
  br i1 %90, label %106, label %115

91:
  %92 = phi i64 [ %101, %91 ], [ 0, %83 ]
  %93 = phi double [ %100, %91 ], [ 0.000000e+00, %83 ]
  %94 = getelementptr inbounds nuw double, ptr %88, i64 %92
  %95 = load double, ptr %94, align 8, !tbaa !17
  %96 = tail call double @llvm.fabs.f64(double %95)
  %97 = fcmp ugt double %96, %93
  %98 = fcmp ord double %93, 0.000000e+00
  %99 = and i1 %98, %97
  %100 = select i1 %99, double %96, double %93
  %101 = add nuw nsw i64 %92, 1
  %102 = icmp eq i64 %101, %5
  br i1 %102, label %89, label %91, !llvm.loop !52

103:
  %104 = tail call double @llvm.sqrt.f64(double %112)
  %105 = fmul double %100, %104
  br label %115

106:
  %107 = phi i64 [ %113, %106 ], [ 0, %89 ]
  %108 = phi double [ %112, %106 ], [ 0.000000e+00, %89 ]
  %109 = getelementptr inbounds nuw double, ptr %88, i64 %107
  %110 = load double, ptr %109, align 8, !tbaa !17
  %111 = fdiv double %110, %100
  %112 = tail call double @llvm.fmuladd.f64(double %111, double %111, double %108)
  %113 = add nuw nsw i64 %107, 1
  %114 = icmp eq i64 %113, %5
  br i1 %114, label %103, label %106, !llvm.loop !53

115:
  %116 = phi double [ %105, %103 ], [ %100, %89 ]
  %117 = load ptr, ptr %57, align 8, !tbaa !39
  br label %120

118:
  %119 = fcmp ogt double %129, 0.000000e+00
  br i1 %119, label %135, label %146

120:
  %121 = phi i64 [ %130, %120 ], [ 0, %115 ]
  %122 = phi double [ %129, %120 ], [ 0.000000e+00, %115 ]
  %123 = getelementptr inbounds nuw double, ptr %117, i64 %121
  %124 = load double, ptr %123, align 8, !tbaa !17
  %125 = tail call double @llvm.fabs.f64(double %124)
  %126 = fcmp ugt double %125, %122
  %127 = fcmp ord double %122, 0.000000e+00
  %128 = and i1 %127, %126
  %129 = select i1 %128, double %125, double %122
  %130 = add nuw nsw i64 %121, 1
  %131 = icmp eq i64 %130, %5
  br i1 %131, label %118, label %120, !llvm.loop !52

132:
  %133 = tail call double @llvm.sqrt.f64(double %141)
  %134 = fmul double %129, %133
  br label %146

135:
  %136 = phi i64 [ %142, %135 ], [ 0, %118 ]
  %137 = phi double [ %141, %135 ], [ 0.000000e+00, %118 ]
  %138 = getelementptr inbounds nuw double, ptr %117, i64 %136
  %139 = load double, ptr %138, align 8, !tbaa !17
  %140 = fdiv double %139, %129
  %141 = tail call double @llvm.fmuladd.f64(double %140, double %140, double %137)
  %142 = add nuw nsw i64 %136, 1
  %143 = icmp eq i64 %142, %5
  br i1 %143, label %132, label %135, !llvm.loop !53

144:
  %145 = load ptr, ptr %57, align 8, !tbaa !39
  br label %150

146:
  %147 = phi double [ %129, %118 ], [ %134, %132 ]
  %148 = fdiv double %116, %147
  %149 = tail call double @llvm.maxnum.f64(double %86, double %148)
  br label %153

150:
  %151 = phi ptr [ %145, %144 ], [ %117, %153 ]
  %152 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i8 0, ptr %152, align 8, !tbaa !15
  tail call fastcc void @try_next(ptr noundef nonnull %0, ptr noundef %151)
  ret void

153:
  %154 = phi i64 [ %160, %153 ], [ 0, %146 ]
  %155 = getelementptr inbounds nuw double, ptr %88, i64 %154
  %156 = load double, ptr %155, align 8, !tbaa !17
  %157 = getelementptr inbounds nuw double, ptr %117, i64 %154
  %158 = load double, ptr %157, align 8, !tbaa !17
  %159 = tail call double @llvm.fmuladd.f64(double %149, double %158, double %156)
  store double %159, ptr %157, align 8, !tbaa !17
  %160 = add nuw nsw i64 %154, 1
  %161 = icmp eq i64 %160, %5
  br i1 %161, label %150, label %153, !llvm.loop !75
}

declare double @llvm.fabs.f64(double) #12

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #14

attributes #0 = { nofree nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nounwind memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { cold nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #13 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #15 = { nounwind allocsize(0,1) }
attributes #16 = { noreturn nounwind }
attributes #17 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !8, i64 0}
!8 = !{!"long", !5, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"p1 omnipotent char", !11, i64 0}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"p1 _ZTS7Shadows", !11, i64 0}
!14 = !{!11, !11, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"bool", !5, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"double", !5, i64 0}
!19 = !{!20, !11, i64 64}
!20 = !{!"", !13, i64 0, !16, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !18, i64 40, !18, i64 48, !18, i64 56, !11, i64 64, !11, i64 72, !11, i64 80, !21, i64 88, !21, i64 96, !21, i64 104, !22, i64 112, !16, i64 120}
!21 = !{!"p1 double", !11, i64 0}
!22 = !{!"p1 _ZTS6Krylov", !11, i64 0}
!23 = !{!20, !11, i64 72}
!24 = !{!20, !11, i64 80}
!25 = !{!20, !21, i64 88}
!26 = !{!20, !21, i64 96}
!27 = !{!20, !21, i64 104}
!28 = !{!29, !11, i64 8}
!29 = !{!"Shadows", !13, i64 0, !11, i64 8, !10, i64 16, !10, i64 24, !8, i64 32}
!30 = !{!29, !8, i64 32}
!31 = !{!20, !8, i64 16}
!32 = !{!20, !18, i64 48}
!33 = !{!29, !13, i64 0}
!34 = distinct !{!34, !35, !36}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !{!"llvm.loop.unroll.disable"}
!37 = !{!29, !10, i64 24}
!38 = !{!20, !22, i64 112}
!39 = !{!21, !21, i64 0}
!40 = !{!20, !16, i64 8}
!41 = !{i8 0, i8 2}
!42 = !{}
!43 = distinct !{!43, !35, !36}
!44 = !{!45, !45, i64 0}
!45 = !{!"float", !5, i64 0}
!46 = distinct !{!46, !35, !36}
!47 = distinct !{!47, !35, !36}
!48 = distinct !{!48, !35, !36}
!49 = distinct !{!49, !35, !36}
!50 = !{!20, !16, i64 120}
!51 = !{!20, !8, i64 24}
!52 = distinct !{!52, !35, !36}
!53 = distinct !{!53, !35, !36}
!54 = !{!20, !18, i64 56}
!55 = distinct !{!55, !35, !36}
!56 = !{!20, !18, i64 40}
!57 = distinct !{!57, !35, !36}
!58 = distinct !{!58, !35, !36}
!59 = distinct !{!59, !35, !36}
!60 = distinct !{!60, !35, !36}
!61 = distinct !{!61, !35, !36}
!62 = distinct !{!62, !35, !36}
!63 = distinct !{!63, !35, !36}
!64 = distinct !{!64, !35, !36}
!65 = distinct !{!65, !35, !36}
!66 = distinct !{!66, !35, !36}
!67 = distinct !{!67, !35, !36}
!68 = distinct !{!68, !35, !36}
!69 = distinct !{!69, !35, !36}
!70 = !{!20, !8, i64 32}
!71 = !{!20, !13, i64 0}
!72 = distinct !{!72, !35, !36}
!73 = distinct !{!73, !35, !36}
!74 = distinct !{!74, !35, !36}
!75 = distinct !{!75, !35, !36}
