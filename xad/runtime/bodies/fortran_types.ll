; Made by `make bodies` from fortran_types.c (6f15497756084620). Do not edit.

%struct.ProcedureComponent = type { %struct.anon.6, i64, ptr }
%struct.anon.6 = type { ptr, i64, i32, i8, i8, i8, i8 }
%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }
%struct.Dimension = type { i64, i64, i64 }
%struct.SpecialBinding = type { i8, ptr }

@.str = private unnamed_addr constant [69 x i8] c"xad cannot differentiate code that has a type with length parameters\00", align 1
@.str.1 = private unnamed_addr constant [101 x i8] c"xad cannot differentiate code that has intrinsic assignment of a component with a defined assignment\00", align 1
@.str.2 = private unnamed_addr constant [74 x i8] c"xad cannot differentiate code that has a final procedure for whole arrays\00", align 1
@.str.3 = private unnamed_addr constant [77 x i8] c"xad cannot differentiate code that has a derived type from outside the build\00", align 1

define linkonce_odr void @xad_fortran_initialise_object(ptr noundef writeonly captures(none) %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 296
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = icmp eq ptr %5, null
  br i1 %6, label %15, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 328
  %9 = load i64, ptr %8, align 8, !tbaa !18
  %10 = tail call i64 @llvm.smax.i64(i64 %9, i64 0)
  br label %11

11:
  %12 = phi ptr [ %5, %7 ], [ %24, %16 ]
  %13 = phi i64 [ 0, %7 ], [ %23, %16 ]
  %14 = icmp eq i64 %13, %10
  br i1 %14, label %15, label %16

15:
  ret void

16:
  %17 = getelementptr inbounds nuw %struct.ProcedureComponent, ptr %12, i64 %13
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %19 = load ptr, ptr %18, align 8, !tbaa !20
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i64, ptr %20, align 8, !tbaa !22
  %22 = getelementptr inbounds i8, ptr %0, i64 %21
  store ptr %19, ptr %22, align 8, !tbaa !23
  %23 = add nuw i64 %13, 1
  %24 = load ptr, ptr %4, align 8, !tbaa !7
  %25 = icmp eq ptr %24, null
  br i1 %25, label %15, label %11, !llvm.loop !24
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_fortran_initialise_component(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #2 {
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !27)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %4, i8 0, i64 200, i1 false), !alias.scope !27
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 26
  %8 = load i8, ptr %7, align 2, !tbaa !30, !noalias !27
  switch i8 %8, label %9 [
    i8 10, label %12
    i8 3, label %11
  ]

9:
  %10 = zext i8 %8 to i64
  br label %12

11:
  br label %12

12:
  %13 = phi i64 [ 16, %3 ], [ %10, %9 ], [ 2, %11 ]
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 25
  %15 = load i8, ptr %14, align 1, !tbaa !34, !noalias !27
  switch i8 %15, label %26 [
    i8 6, label %16
    i8 4, label %23
    i8 3, label %34
  ]

16:
  %17 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %18 = load ptr, ptr %17, align 8, !tbaa !35, !noalias !27
  %19 = icmp eq ptr %18, null
  br i1 %19, label %27, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 88
  %22 = load i64, ptr %21, align 8, !tbaa !36, !noalias !27
  br label %27

23:
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %25 = load i64, ptr %24, align 8, !tbaa !37, !noalias !27
  br label %34

26:
  br label %34

27:
  %28 = phi i64 [ 0, %16 ], [ %22, %20 ]
  store i64 %28, ptr %6, align 8, !tbaa !38, !alias.scope !27
  %29 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %31 = load i8, ptr %30, align 1, !tbaa !40, !noalias !27
  %32 = zext i8 %31 to i32
  store i32 %32, ptr %29, align 8, !tbaa !41, !alias.scope !27
  %33 = getelementptr inbounds nuw i8, ptr %4, i64 20
  br label %74

34:
  %35 = phi i64 [ %25, %23 ], [ 1, %26 ], [ 2, %12 ]
  %36 = mul nsw i64 %35, %13
  store i64 %36, ptr %6, align 8, !tbaa !38, !alias.scope !27
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %39 = load i8, ptr %38, align 1, !tbaa !40, !noalias !27
  %40 = zext i8 %39 to i32
  store i32 %40, ptr %37, align 8, !tbaa !41, !alias.scope !27
  %41 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %42 = or i8 %8, 32
  %43 = tail call range(i8 0, 6) i8 @llvm.cttz.i8(i8 %42, i1 true)
  %44 = zext nneg i8 %43 to i32
  %45 = icmp eq i8 %8, 10
  %46 = icmp eq i8 %8, 16
  %47 = add nsw i32 %44, -2
  %48 = select i1 %46, i32 4, i32 %47
  %49 = select i1 %45, i32 2, i32 %48
  switch i8 %15, label %74 [
    i8 0, label %50
    i8 1, label %52
    i8 2, label %54
    i8 3, label %60
    i8 4, label %66
    i8 5, label %70
  ]

50:
  %51 = add nuw nsw i32 %44, 7
  br label %74

52:
  %53 = add nuw nsw i32 %44, 45
  br label %74

54:
  %55 = icmp ult i8 %8, 4
  %56 = add nuw nsw i8 %8, 23
  %57 = zext nneg i8 %56 to i32
  %58 = add nsw i32 %49, 27
  %59 = select i1 %55, i32 %57, i32 %58
  br label %74

60:
  %61 = icmp ult i8 %8, 4
  %62 = add nuw nsw i8 %8, 30
  %63 = zext nneg i8 %62 to i32
  %64 = add nsw i32 %49, 34
  %65 = select i1 %61, i32 %63, i32 %64
  br label %74

66:
  %67 = icmp eq i8 %43, 0
  %68 = add nuw nsw i32 %44, 42
  %69 = select i1 %67, i32 40, i32 %68
  br label %74

70:
  %71 = icmp eq i8 %43, 0
  %72 = add nuw nsw i32 %44, 12
  %73 = select i1 %71, i32 39, i32 %72
  br label %74

74:
  %75 = phi ptr [ %41, %70 ], [ %41, %50 ], [ %41, %52 ], [ %41, %54 ], [ %41, %60 ], [ %41, %66 ], [ %41, %34 ], [ %33, %27 ]
  %76 = phi i32 [ %40, %70 ], [ %40, %50 ], [ %40, %52 ], [ %40, %54 ], [ %40, %60 ], [ %40, %66 ], [ %40, %34 ], [ %32, %27 ]
  %77 = phi ptr [ %37, %70 ], [ %37, %50 ], [ %37, %52 ], [ %37, %54 ], [ %37, %60 ], [ %37, %66 ], [ %37, %34 ], [ %29, %27 ]
  %78 = phi i32 [ %73, %70 ], [ %51, %50 ], [ %53, %52 ], [ %59, %54 ], [ %65, %60 ], [ %69, %66 ], [ 42, %34 ], [ 42, %27 ]
  store i32 %78, ptr %75, align 4, !tbaa !42, !alias.scope !27
  %79 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %80 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %81 = load ptr, ptr %80, align 8, !tbaa !35, !noalias !27
  store ptr %81, ptr %79, align 8, !tbaa !43, !alias.scope !27
  %82 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %83 = load i8, ptr %82, align 8, !tbaa !44, !noalias !27
  %84 = icmp eq i8 %83, 1
  br i1 %84, label %112, label %85

85:
  %86 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %87 = icmp eq i32 %76, 0
  %88 = zext i1 %87 to i64
  store i64 1, ptr %86, align 8, !tbaa !45, !alias.scope !27
  %89 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %88, ptr %89, align 8, !tbaa !18, !alias.scope !27
  %90 = icmp samesign ult i32 %76, 2
  %91 = zext i1 %90 to i64
  %92 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 1, ptr %92, align 8, !tbaa !45, !alias.scope !27
  %93 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %91, ptr %93, align 8, !tbaa !18, !alias.scope !27
  %94 = icmp samesign ult i32 %76, 3
  %95 = zext i1 %94 to i64
  %96 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 1, ptr %96, align 8, !tbaa !45, !alias.scope !27
  %97 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %95, ptr %97, align 8, !tbaa !18, !alias.scope !27
  %98 = icmp samesign ult i32 %76, 4
  %99 = zext i1 %98 to i64
  %100 = getelementptr inbounds nuw i8, ptr %4, i64 104
  store i64 1, ptr %100, align 8, !tbaa !45, !alias.scope !27
  %101 = getelementptr inbounds nuw i8, ptr %4, i64 112
  store i64 %99, ptr %101, align 8, !tbaa !18, !alias.scope !27
  %102 = icmp samesign ult i32 %76, 5
  %103 = zext i1 %102 to i64
  %104 = getelementptr inbounds nuw i8, ptr %4, i64 128
  store i64 1, ptr %104, align 8, !tbaa !45, !alias.scope !27
  %105 = getelementptr inbounds nuw i8, ptr %4, i64 136
  store i64 %103, ptr %105, align 8, !tbaa !18, !alias.scope !27
  %106 = icmp samesign ult i32 %76, 6
  %107 = zext i1 %106 to i64
  %108 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store i64 1, ptr %108, align 8, !tbaa !45, !alias.scope !27
  %109 = getelementptr inbounds nuw i8, ptr %4, i64 160
  store i64 %107, ptr %109, align 8, !tbaa !18, !alias.scope !27
  %110 = icmp samesign ult i32 %76, 7
  %111 = zext i1 %110 to i64
  br label %228

112:
  %113 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %114 = load i64, ptr %113, align 8, !tbaa !46, !noalias !27
  %115 = getelementptr inbounds i8, ptr %0, i64 %114
  store ptr %115, ptr %4, align 8, !tbaa !47, !alias.scope !27
  %116 = icmp eq ptr %0, null
  %117 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %118 = load ptr, ptr %117, align 8, !tbaa !48, !noalias !27
  %119 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %120 = icmp eq ptr %118, null
  %121 = icmp eq i32 %76, 0
  %122 = or i1 %121, %116
  %123 = select i1 %122, i1 true, i1 %120
  %124 = zext i1 %121 to i64
  br i1 %123, label %133, label %125

125:
  %126 = getelementptr inbounds nuw i8, ptr %118, i64 24
  %127 = load i64, ptr %126, align 8, !tbaa !49, !noalias !27
  %128 = getelementptr inbounds nuw i8, ptr %118, i64 8
  %129 = load i64, ptr %128, align 8, !tbaa !49, !noalias !27
  %130 = sub nsw i64 %127, %129
  %131 = tail call i64 @llvm.smax.i64(i64 %130, i64 -1)
  %132 = add nsw i64 %131, 1
  br label %133

133:
  %134 = phi i64 [ %124, %112 ], [ %132, %125 ]
  store i64 1, ptr %119, align 8, !tbaa !45, !alias.scope !27
  %135 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %134, ptr %135, align 8, !tbaa !18, !alias.scope !27
  %136 = icmp samesign ult i32 %76, 2
  %137 = or i1 %136, %116
  %138 = select i1 %137, i1 true, i1 %120
  %139 = zext i1 %136 to i64
  br i1 %138, label %148, label %140

140:
  %141 = getelementptr inbounds nuw i8, ptr %118, i64 56
  %142 = load i64, ptr %141, align 8, !tbaa !49, !noalias !27
  %143 = getelementptr inbounds nuw i8, ptr %118, i64 40
  %144 = load i64, ptr %143, align 8, !tbaa !49, !noalias !27
  %145 = sub nsw i64 %142, %144
  %146 = tail call i64 @llvm.smax.i64(i64 %145, i64 -1)
  %147 = add nsw i64 %146, 1
  br label %148

148:
  %149 = phi i64 [ %139, %133 ], [ %147, %140 ]
  %150 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 1, ptr %150, align 8, !tbaa !45, !alias.scope !27
  %151 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %149, ptr %151, align 8, !tbaa !18, !alias.scope !27
  %152 = icmp samesign ult i32 %76, 3
  %153 = or i1 %152, %116
  %154 = select i1 %153, i1 true, i1 %120
  %155 = zext i1 %152 to i64
  br i1 %154, label %164, label %156

156:
  %157 = getelementptr inbounds nuw i8, ptr %118, i64 88
  %158 = load i64, ptr %157, align 8, !tbaa !49, !noalias !27
  %159 = getelementptr inbounds nuw i8, ptr %118, i64 72
  %160 = load i64, ptr %159, align 8, !tbaa !49, !noalias !27
  %161 = sub nsw i64 %158, %160
  %162 = tail call i64 @llvm.smax.i64(i64 %161, i64 -1)
  %163 = add nsw i64 %162, 1
  br label %164

164:
  %165 = phi i64 [ %155, %148 ], [ %163, %156 ]
  %166 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 1, ptr %166, align 8, !tbaa !45, !alias.scope !27
  %167 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %165, ptr %167, align 8, !tbaa !18, !alias.scope !27
  %168 = icmp samesign ult i32 %76, 4
  %169 = or i1 %168, %116
  %170 = select i1 %169, i1 true, i1 %120
  %171 = zext i1 %168 to i64
  br i1 %170, label %180, label %172

172:
  %173 = getelementptr inbounds nuw i8, ptr %118, i64 120
  %174 = load i64, ptr %173, align 8, !tbaa !49, !noalias !27
  %175 = getelementptr inbounds nuw i8, ptr %118, i64 104
  %176 = load i64, ptr %175, align 8, !tbaa !49, !noalias !27
  %177 = sub nsw i64 %174, %176
  %178 = tail call i64 @llvm.smax.i64(i64 %177, i64 -1)
  %179 = add nsw i64 %178, 1
  br label %180

180:
  %181 = phi i64 [ %171, %164 ], [ %179, %172 ]
  %182 = getelementptr inbounds nuw i8, ptr %4, i64 104
  store i64 1, ptr %182, align 8, !tbaa !45, !alias.scope !27
  %183 = getelementptr inbounds nuw i8, ptr %4, i64 112
  store i64 %181, ptr %183, align 8, !tbaa !18, !alias.scope !27
  %184 = icmp samesign ult i32 %76, 5
  %185 = or i1 %184, %116
  %186 = select i1 %185, i1 true, i1 %120
  %187 = zext i1 %184 to i64
  br i1 %186, label %196, label %188

188:
  %189 = getelementptr inbounds nuw i8, ptr %118, i64 152
  %190 = load i64, ptr %189, align 8, !tbaa !49, !noalias !27
  %191 = getelementptr inbounds nuw i8, ptr %118, i64 136
  %192 = load i64, ptr %191, align 8, !tbaa !49, !noalias !27
  %193 = sub nsw i64 %190, %192
  %194 = tail call i64 @llvm.smax.i64(i64 %193, i64 -1)
  %195 = add nsw i64 %194, 1
  br label %196

196:
  %197 = phi i64 [ %187, %180 ], [ %195, %188 ]
  %198 = getelementptr inbounds nuw i8, ptr %4, i64 128
  store i64 1, ptr %198, align 8, !tbaa !45, !alias.scope !27
  %199 = getelementptr inbounds nuw i8, ptr %4, i64 136
  store i64 %197, ptr %199, align 8, !tbaa !18, !alias.scope !27
  %200 = icmp samesign ult i32 %76, 6
  %201 = or i1 %200, %116
  %202 = select i1 %201, i1 true, i1 %120
  %203 = zext i1 %200 to i64
  br i1 %202, label %212, label %204

204:
  %205 = getelementptr inbounds nuw i8, ptr %118, i64 184
  %206 = load i64, ptr %205, align 8, !tbaa !49, !noalias !27
  %207 = getelementptr inbounds nuw i8, ptr %118, i64 168
  %208 = load i64, ptr %207, align 8, !tbaa !49, !noalias !27
  %209 = sub nsw i64 %206, %208
  %210 = tail call i64 @llvm.smax.i64(i64 %209, i64 -1)
  %211 = add nsw i64 %210, 1
  br label %212

212:
  %213 = phi i64 [ %203, %196 ], [ %211, %204 ]
  %214 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store i64 1, ptr %214, align 8, !tbaa !45, !alias.scope !27
  %215 = getelementptr inbounds nuw i8, ptr %4, i64 160
  store i64 %213, ptr %215, align 8, !tbaa !18, !alias.scope !27
  %216 = icmp samesign ult i32 %76, 7
  %217 = or i1 %216, %116
  %218 = select i1 %217, i1 true, i1 %120
  %219 = zext i1 %216 to i64
  br i1 %218, label %228, label %220

220:
  %221 = getelementptr inbounds nuw i8, ptr %118, i64 216
  %222 = load i64, ptr %221, align 8, !tbaa !49, !noalias !27
  %223 = getelementptr inbounds nuw i8, ptr %118, i64 200
  %224 = load i64, ptr %223, align 8, !tbaa !49, !noalias !27
  %225 = sub nsw i64 %222, %224
  %226 = tail call i64 @llvm.smax.i64(i64 %225, i64 -1)
  %227 = add nsw i64 %226, 1
  br label %228

228:
  %229 = phi i64 [ %219, %212 ], [ %227, %220 ], [ %111, %85 ]
  %230 = getelementptr inbounds nuw i8, ptr %4, i64 176
  store i64 1, ptr %230, align 8, !tbaa !45, !alias.scope !27
  %231 = getelementptr inbounds nuw i8, ptr %4, i64 184
  store i64 %229, ptr %231, align 8, !tbaa !18, !alias.scope !27
  %232 = call i64 @xad_fortran_compact(ptr noundef nonnull align 8 %4)
  %233 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %234 = load i64, ptr %233, align 8, !tbaa !46
  %235 = getelementptr inbounds i8, ptr %0, i64 %234
  %236 = load i8, ptr %82, align 8, !tbaa !44
  %237 = icmp ugt i8 %236, 3
  br i1 %237, label %238, label %239

238:
  call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef null, i32 noundef 0) #14
  unreachable

239:
  %240 = icmp eq i8 %236, 1
  %241 = getelementptr inbounds nuw i8, ptr %2, i64 248
  %242 = load ptr, ptr %241, align 8, !tbaa !50
  %243 = icmp eq ptr %242, null
  br i1 %240, label %244, label %249

244:
  br i1 %243, label %248, label %245

245:
  %246 = load ptr, ptr %4, align 8, !tbaa !47
  %247 = call i64 @xad_fortran_compact(ptr noundef nonnull %4)
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %246, ptr nonnull align 1 %242, i64 %247, i1 false)
  br label %263

248:
  call void @xad_fortran_initialise_all(ptr noundef nonnull %4)
  br label %263

249:
  br i1 %243, label %253, label %250

250:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #13
  %251 = load i32, ptr %77, align 8, !tbaa !41
  %252 = load i32, ptr %75, align 4, !tbaa !42
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %242, i32 noundef %251, i32 noundef %252)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %4, ptr noundef nonnull align 8 dereferenceable(200) %5, i64 200, i1 false), !tbaa.struct !51
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #13
  br label %253

253:
  %254 = getelementptr inbounds nuw i8, ptr %235, i64 16
  store i32 20240719, ptr %254, align 8, !tbaa !3
  %255 = load i8, ptr %14, align 1, !tbaa !34
  %256 = icmp eq i8 %255, 6
  %257 = zext i1 %256 to i8
  %258 = getelementptr inbounds nuw i8, ptr %235, i64 23
  store i8 %257, ptr %258, align 1, !tbaa !55
  %259 = load i8, ptr %82, align 8, !tbaa !44
  %260 = icmp eq i8 %259, 2
  %261 = select i1 %260, i8 1, i8 2
  %262 = getelementptr inbounds nuw i8, ptr %235, i64 22
  store i8 %261, ptr %262, align 2, !tbaa !55
  call void @xad_fortran_describe(ptr noundef %235, ptr noundef nonnull %4)
  br label %263

263:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  ret void
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare i64 @xad_fortran_compact(ptr noundef) local_unnamed_addr #4

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

declare void @xad_fortran_initialise_all(ptr noundef) local_unnamed_addr #4

declare void @xad_fortran_view_as(ptr dead_on_unwind writable sret(%struct.Array) align 8, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare void @xad_fortran_describe(ptr noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_fortran_own_object(ptr noundef readnone captures(none) %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #2 {
  %4 = icmp eq i32 %1, 4
  br i1 %4, label %5, label %11

5:
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 424
  %7 = load i32, ptr %6, align 8, !tbaa !56
  %8 = and i32 %7, 6
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %11, label %10

10:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.1, ptr noundef null, i32 noundef 0) #14
  unreachable

11:
  ret void
}

define linkonce_odr void @xad_fortran_own_component(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #2 {
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  %6 = alloca %struct.Array, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %8 = load i64, ptr %7, align 8, !tbaa !46
  %9 = getelementptr inbounds i8, ptr %0, i64 %8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %11 = load i8, ptr %10, align 8, !tbaa !44
  switch i8 %11, label %270 [
    i8 1, label %12
    i8 3, label %208
  ]

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !57)
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %13, i8 0, i64 192, i1 false), !alias.scope !57
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %15 = getelementptr inbounds nuw i8, ptr %2, i64 26
  %16 = load i8, ptr %15, align 2, !tbaa !30, !noalias !57
  switch i8 %16, label %17 [
    i8 10, label %20
    i8 3, label %19
  ]

17:
  %18 = zext i8 %16 to i64
  br label %20

19:
  br label %20

20:
  %21 = phi i64 [ 16, %12 ], [ %18, %17 ], [ 2, %19 ]
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 25
  %23 = load i8, ptr %22, align 1, !tbaa !34, !noalias !57
  switch i8 %23, label %34 [
    i8 6, label %24
    i8 4, label %31
    i8 3, label %42
  ]

24:
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %26 = load ptr, ptr %25, align 8, !tbaa !35, !noalias !57
  %27 = icmp eq ptr %26, null
  br i1 %27, label %35, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 88
  %30 = load i64, ptr %29, align 8, !tbaa !36, !noalias !57
  br label %35

31:
  %32 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %33 = load i64, ptr %32, align 8, !tbaa !37, !noalias !57
  br label %42

34:
  br label %42

35:
  %36 = phi i64 [ 0, %24 ], [ %30, %28 ]
  store i64 %36, ptr %14, align 8, !tbaa !38, !alias.scope !57
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %38 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %39 = load i8, ptr %38, align 1, !tbaa !40, !noalias !57
  %40 = zext i8 %39 to i32
  store i32 %40, ptr %37, align 8, !tbaa !41, !alias.scope !57
  %41 = getelementptr inbounds nuw i8, ptr %4, i64 20
  br label %82

42:
  %43 = phi i64 [ %33, %31 ], [ 1, %34 ], [ 2, %20 ]
  %44 = mul nsw i64 %43, %21
  store i64 %44, ptr %14, align 8, !tbaa !38, !alias.scope !57
  %45 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %46 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %47 = load i8, ptr %46, align 1, !tbaa !40, !noalias !57
  %48 = zext i8 %47 to i32
  store i32 %48, ptr %45, align 8, !tbaa !41, !alias.scope !57
  %49 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %50 = or i8 %16, 32
  %51 = tail call range(i8 0, 6) i8 @llvm.cttz.i8(i8 %50, i1 true)
  %52 = zext nneg i8 %51 to i32
  %53 = icmp eq i8 %16, 10
  %54 = icmp eq i8 %16, 16
  %55 = add nsw i32 %52, -2
  %56 = select i1 %54, i32 4, i32 %55
  %57 = select i1 %53, i32 2, i32 %56
  switch i8 %23, label %82 [
    i8 0, label %58
    i8 1, label %60
    i8 2, label %62
    i8 3, label %68
    i8 4, label %74
    i8 5, label %78
  ]

58:
  %59 = add nuw nsw i32 %52, 7
  br label %82

60:
  %61 = add nuw nsw i32 %52, 45
  br label %82

62:
  %63 = icmp ult i8 %16, 4
  %64 = add nuw nsw i8 %16, 23
  %65 = zext nneg i8 %64 to i32
  %66 = add nsw i32 %57, 27
  %67 = select i1 %63, i32 %65, i32 %66
  br label %82

68:
  %69 = icmp ult i8 %16, 4
  %70 = add nuw nsw i8 %16, 30
  %71 = zext nneg i8 %70 to i32
  %72 = add nsw i32 %57, 34
  %73 = select i1 %69, i32 %71, i32 %72
  br label %82

74:
  %75 = icmp eq i8 %51, 0
  %76 = add nuw nsw i32 %52, 42
  %77 = select i1 %75, i32 40, i32 %76
  br label %82

78:
  %79 = icmp eq i8 %51, 0
  %80 = add nuw nsw i32 %52, 12
  %81 = select i1 %79, i32 39, i32 %80
  br label %82

82:
  %83 = phi ptr [ %49, %78 ], [ %49, %58 ], [ %49, %60 ], [ %49, %62 ], [ %49, %68 ], [ %49, %74 ], [ %49, %42 ], [ %41, %35 ]
  %84 = phi i32 [ %48, %78 ], [ %48, %58 ], [ %48, %60 ], [ %48, %62 ], [ %48, %68 ], [ %48, %74 ], [ %48, %42 ], [ %40, %35 ]
  %85 = phi i32 [ %81, %78 ], [ %59, %58 ], [ %61, %60 ], [ %67, %62 ], [ %73, %68 ], [ %77, %74 ], [ 42, %42 ], [ 42, %35 ]
  store i32 %85, ptr %83, align 4, !tbaa !42, !alias.scope !57
  %86 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %87 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %88 = load ptr, ptr %87, align 8, !tbaa !35, !noalias !57
  store ptr %88, ptr %86, align 8, !tbaa !43, !alias.scope !57
  store ptr %9, ptr %4, align 8, !tbaa !47, !alias.scope !57
  %89 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %90 = load ptr, ptr %89, align 8, !tbaa !48, !noalias !57
  %91 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %92 = icmp eq ptr %0, null
  %93 = icmp eq ptr %90, null
  %94 = icmp eq i32 %84, 0
  %95 = or i1 %94, %92
  %96 = select i1 %95, i1 true, i1 %93
  %97 = zext i1 %94 to i64
  br i1 %96, label %106, label %98

98:
  %99 = getelementptr inbounds nuw i8, ptr %90, i64 24
  %100 = load i64, ptr %99, align 8, !tbaa !49, !noalias !57
  %101 = getelementptr inbounds nuw i8, ptr %90, i64 8
  %102 = load i64, ptr %101, align 8, !tbaa !49, !noalias !57
  %103 = sub nsw i64 %100, %102
  %104 = tail call i64 @llvm.smax.i64(i64 %103, i64 -1)
  %105 = add nsw i64 %104, 1
  br label %106

106:
  %107 = phi i64 [ %97, %82 ], [ %105, %98 ]
  store i64 1, ptr %91, align 8, !tbaa !45, !alias.scope !57
  %108 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %107, ptr %108, align 8, !tbaa !18, !alias.scope !57
  %109 = icmp samesign ult i32 %84, 2
  %110 = or i1 %109, %92
  %111 = select i1 %110, i1 true, i1 %93
  %112 = zext i1 %109 to i64
  br i1 %111, label %121, label %113

113:
  %114 = getelementptr inbounds nuw i8, ptr %90, i64 56
  %115 = load i64, ptr %114, align 8, !tbaa !49, !noalias !57
  %116 = getelementptr inbounds nuw i8, ptr %90, i64 40
  %117 = load i64, ptr %116, align 8, !tbaa !49, !noalias !57
  %118 = sub nsw i64 %115, %117
  %119 = tail call i64 @llvm.smax.i64(i64 %118, i64 -1)
  %120 = add nsw i64 %119, 1
  br label %121

121:
  %122 = phi i64 [ %112, %106 ], [ %120, %113 ]
  %123 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 1, ptr %123, align 8, !tbaa !45, !alias.scope !57
  %124 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %122, ptr %124, align 8, !tbaa !18, !alias.scope !57
  %125 = icmp samesign ult i32 %84, 3
  %126 = or i1 %125, %92
  %127 = select i1 %126, i1 true, i1 %93
  %128 = zext i1 %125 to i64
  br i1 %127, label %137, label %129

129:
  %130 = getelementptr inbounds nuw i8, ptr %90, i64 88
  %131 = load i64, ptr %130, align 8, !tbaa !49, !noalias !57
  %132 = getelementptr inbounds nuw i8, ptr %90, i64 72
  %133 = load i64, ptr %132, align 8, !tbaa !49, !noalias !57
  %134 = sub nsw i64 %131, %133
  %135 = tail call i64 @llvm.smax.i64(i64 %134, i64 -1)
  %136 = add nsw i64 %135, 1
  br label %137

137:
  %138 = phi i64 [ %128, %121 ], [ %136, %129 ]
  %139 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 1, ptr %139, align 8, !tbaa !45, !alias.scope !57
  %140 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %138, ptr %140, align 8, !tbaa !18, !alias.scope !57
  %141 = icmp samesign ult i32 %84, 4
  %142 = or i1 %141, %92
  %143 = select i1 %142, i1 true, i1 %93
  %144 = zext i1 %141 to i64
  br i1 %143, label %153, label %145

145:
  %146 = getelementptr inbounds nuw i8, ptr %90, i64 120
  %147 = load i64, ptr %146, align 8, !tbaa !49, !noalias !57
  %148 = getelementptr inbounds nuw i8, ptr %90, i64 104
  %149 = load i64, ptr %148, align 8, !tbaa !49, !noalias !57
  %150 = sub nsw i64 %147, %149
  %151 = tail call i64 @llvm.smax.i64(i64 %150, i64 -1)
  %152 = add nsw i64 %151, 1
  br label %153

153:
  %154 = phi i64 [ %144, %137 ], [ %152, %145 ]
  %155 = getelementptr inbounds nuw i8, ptr %4, i64 104
  store i64 1, ptr %155, align 8, !tbaa !45, !alias.scope !57
  %156 = getelementptr inbounds nuw i8, ptr %4, i64 112
  store i64 %154, ptr %156, align 8, !tbaa !18, !alias.scope !57
  %157 = icmp samesign ult i32 %84, 5
  %158 = or i1 %157, %92
  %159 = select i1 %158, i1 true, i1 %93
  %160 = zext i1 %157 to i64
  br i1 %159, label %169, label %161

161:
  %162 = getelementptr inbounds nuw i8, ptr %90, i64 152
  %163 = load i64, ptr %162, align 8, !tbaa !49, !noalias !57
  %164 = getelementptr inbounds nuw i8, ptr %90, i64 136
  %165 = load i64, ptr %164, align 8, !tbaa !49, !noalias !57
  %166 = sub nsw i64 %163, %165
  %167 = tail call i64 @llvm.smax.i64(i64 %166, i64 -1)
  %168 = add nsw i64 %167, 1
  br label %169

169:
  %170 = phi i64 [ %160, %153 ], [ %168, %161 ]
  %171 = getelementptr inbounds nuw i8, ptr %4, i64 128
  store i64 1, ptr %171, align 8, !tbaa !45, !alias.scope !57
  %172 = getelementptr inbounds nuw i8, ptr %4, i64 136
  store i64 %170, ptr %172, align 8, !tbaa !18, !alias.scope !57
  %173 = icmp samesign ult i32 %84, 6
  %174 = or i1 %173, %92
  %175 = select i1 %174, i1 true, i1 %93
  %176 = zext i1 %173 to i64
  br i1 %175, label %185, label %177

177:
  %178 = getelementptr inbounds nuw i8, ptr %90, i64 184
  %179 = load i64, ptr %178, align 8, !tbaa !49, !noalias !57
  %180 = getelementptr inbounds nuw i8, ptr %90, i64 168
  %181 = load i64, ptr %180, align 8, !tbaa !49, !noalias !57
  %182 = sub nsw i64 %179, %181
  %183 = tail call i64 @llvm.smax.i64(i64 %182, i64 -1)
  %184 = add nsw i64 %183, 1
  br label %185

185:
  %186 = phi i64 [ %176, %169 ], [ %184, %177 ]
  %187 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store i64 1, ptr %187, align 8, !tbaa !45, !alias.scope !57
  %188 = getelementptr inbounds nuw i8, ptr %4, i64 160
  store i64 %186, ptr %188, align 8, !tbaa !18, !alias.scope !57
  %189 = icmp samesign ult i32 %84, 7
  %190 = or i1 %189, %92
  %191 = select i1 %190, i1 true, i1 %93
  %192 = zext i1 %189 to i64
  br i1 %191, label %201, label %193

193:
  %194 = getelementptr inbounds nuw i8, ptr %90, i64 216
  %195 = load i64, ptr %194, align 8, !tbaa !49, !noalias !57
  %196 = getelementptr inbounds nuw i8, ptr %90, i64 200
  %197 = load i64, ptr %196, align 8, !tbaa !49, !noalias !57
  %198 = sub nsw i64 %195, %197
  %199 = tail call i64 @llvm.smax.i64(i64 %198, i64 -1)
  %200 = add nsw i64 %199, 1
  br label %201

201:
  %202 = phi i64 [ %192, %185 ], [ %200, %193 ]
  %203 = getelementptr inbounds nuw i8, ptr %4, i64 176
  store i64 1, ptr %203, align 8, !tbaa !45, !alias.scope !57
  %204 = getelementptr inbounds nuw i8, ptr %4, i64 184
  store i64 %202, ptr %204, align 8, !tbaa !18, !alias.scope !57
  %205 = call i64 @xad_fortran_compact(ptr noundef nonnull align 8 %4)
  %206 = icmp eq i32 %1, 0
  %207 = select i1 %206, i32 0, i32 4
  call void @xad_fortran_own_all(ptr noundef nonnull %4, i32 noundef %207)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  br label %270

208:
  %209 = load ptr, ptr %9, align 8, !tbaa !52
  %210 = icmp eq ptr %209, null
  br i1 %210, label %270, label %211

211:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #13
  %212 = getelementptr inbounds nuw i8, ptr %2, i64 25
  %213 = load i8, ptr %212, align 1, !tbaa !34, !noalias !60
  %214 = icmp eq i8 %213, 6
  br i1 %214, label %215, label %225

215:
  %216 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %217 = load ptr, ptr %216, align 8, !tbaa !35, !noalias !60
  %218 = icmp eq ptr %217, null
  %219 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %220 = load i8, ptr %219, align 1, !tbaa !40, !noalias !60
  br i1 %218, label %221, label %262

221:
  %222 = getelementptr inbounds nuw i8, ptr %9, i64 21
  %223 = load i8, ptr %222, align 1, !tbaa !55, !noalias !60
  %224 = zext i8 %223 to i32
  br label %262

225:
  %226 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %227 = load i8, ptr %226, align 1, !tbaa !40, !noalias !60
  %228 = getelementptr inbounds nuw i8, ptr %2, i64 26
  %229 = load i8, ptr %228, align 2, !tbaa !30, !noalias !60
  %230 = or i8 %229, 32
  %231 = tail call range(i8 0, 6) i8 @llvm.cttz.i8(i8 %230, i1 true)
  %232 = zext nneg i8 %231 to i32
  %233 = icmp eq i8 %229, 10
  %234 = icmp eq i8 %229, 16
  %235 = add nsw i32 %232, -2
  %236 = select i1 %234, i32 4, i32 %235
  %237 = select i1 %233, i32 2, i32 %236
  switch i8 %213, label %262 [
    i8 0, label %238
    i8 1, label %240
    i8 2, label %242
    i8 3, label %248
    i8 4, label %254
    i8 5, label %258
  ]

238:
  %239 = add nuw nsw i32 %232, 7
  br label %262

240:
  %241 = add nuw nsw i32 %232, 45
  br label %262

242:
  %243 = icmp ult i8 %229, 4
  %244 = add nuw nsw i8 %229, 23
  %245 = zext nneg i8 %244 to i32
  %246 = add nsw i32 %237, 27
  %247 = select i1 %243, i32 %245, i32 %246
  br label %262

248:
  %249 = icmp ult i8 %229, 4
  %250 = add nuw nsw i8 %229, 30
  %251 = zext nneg i8 %250 to i32
  %252 = add nsw i32 %237, 34
  %253 = select i1 %249, i32 %251, i32 %252
  br label %262

254:
  %255 = icmp eq i8 %231, 0
  %256 = add nuw nsw i32 %232, 42
  %257 = select i1 %255, i32 40, i32 %256
  br label %262

258:
  %259 = icmp eq i8 %231, 0
  %260 = add nuw nsw i32 %232, 12
  %261 = select i1 %259, i32 39, i32 %260
  br label %262

262:
  %263 = phi i8 [ %220, %221 ], [ %227, %258 ], [ %227, %238 ], [ %227, %240 ], [ %227, %242 ], [ %227, %248 ], [ %227, %254 ], [ %227, %225 ], [ %220, %215 ]
  %264 = phi i32 [ %224, %221 ], [ %261, %258 ], [ %239, %238 ], [ %241, %240 ], [ %247, %242 ], [ %253, %248 ], [ %257, %254 ], [ 42, %225 ], [ 42, %215 ]
  %265 = zext i8 %263 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %9, i32 noundef %265, i32 noundef %264)
  %266 = call i64 @xad_fortran_compact(ptr noundef nonnull align 8 %5)
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #13
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(200) %6, ptr noundef nonnull align 8 dereferenceable(200) %5, i64 200, i1 false), !tbaa.struct !51
  call void @xad_fortran_allocate(ptr noundef nonnull %6)
  call void @xad_fortran_move_all(ptr noundef nonnull %6, ptr noundef nonnull %5)
  %267 = icmp eq i32 %1, 0
  %268 = select i1 %267, i32 0, i32 4
  call void @xad_fortran_own_all(ptr noundef nonnull %6, i32 noundef %268)
  %269 = load ptr, ptr %6, align 8, !tbaa !47
  store ptr %269, ptr %9, align 8, !tbaa !52
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #13
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #13
  br label %270

270:
  ret void
}

declare void @xad_fortran_own_all(ptr noundef, i32 noundef) local_unnamed_addr #4

declare void @xad_fortran_allocate(ptr noundef) local_unnamed_addr #4

declare void @xad_fortran_move_all(ptr noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_fortran_destroy_object(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #2 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 424
  %5 = load i32, ptr %4, align 8, !tbaa !56
  %6 = icmp ne i32 %1, 2
  %7 = and i32 %5, 512
  %8 = icmp eq i32 %7, 0
  %9 = select i1 %6, i1 true, i1 %8
  br i1 %9, label %10, label %20

10:
  %11 = icmp eq i32 %1, 0
  %12 = and i32 %5, -768
  %13 = icmp eq i32 %12, 0
  %14 = select i1 %11, i1 true, i1 %13
  br i1 %14, label %16, label %15

15:
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.2, ptr noundef null, i32 noundef 0) #14
  unreachable

16:
  %17 = and i32 %5, 128
  %18 = icmp eq i32 %17, 0
  %19 = select i1 %11, i1 true, i1 %18
  br i1 %19, label %30, label %20

20:
  %21 = phi i32 [ 511, %3 ], [ 127, %16 ]
  %22 = getelementptr inbounds nuw i8, ptr %2, i64 360
  %23 = load ptr, ptr %22, align 8, !tbaa !63
  %24 = and i32 %5, %21
  %25 = tail call range(i32 0, 10) i32 @llvm.ctpop.i32(i32 %24)
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw %struct.SpecialBinding, ptr %23, i64 %26
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = load ptr, ptr %28, align 8, !tbaa !64
  tail call void %29(ptr noundef %0)
  br label %30

30:
  ret void
}

define linkonce_odr void @xad_fortran_destroy_component(ptr noundef %0, i32 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #2 {
  %4 = alloca %struct.Array, align 8
  %5 = alloca %struct.Array, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %7 = load i64, ptr %6, align 8, !tbaa !46
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %10 = load i8, ptr %9, align 8, !tbaa !44
  switch i8 %10, label %267 [
    i8 1, label %11
    i8 3, label %206
  ]

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !66)
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(192) %12, i8 0, i64 192, i1 false), !alias.scope !66
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 26
  %15 = load i8, ptr %14, align 2, !tbaa !30, !noalias !66
  switch i8 %15, label %16 [
    i8 10, label %19
    i8 3, label %18
  ]

16:
  %17 = zext i8 %15 to i64
  br label %19

18:
  br label %19

19:
  %20 = phi i64 [ 16, %11 ], [ %17, %16 ], [ 2, %18 ]
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 25
  %22 = load i8, ptr %21, align 1, !tbaa !34, !noalias !66
  switch i8 %22, label %33 [
    i8 6, label %23
    i8 4, label %30
    i8 3, label %41
  ]

23:
  %24 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %25 = load ptr, ptr %24, align 8, !tbaa !35, !noalias !66
  %26 = icmp eq ptr %25, null
  br i1 %26, label %34, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 88
  %29 = load i64, ptr %28, align 8, !tbaa !36, !noalias !66
  br label %34

30:
  %31 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %32 = load i64, ptr %31, align 8, !tbaa !37, !noalias !66
  br label %41

33:
  br label %41

34:
  %35 = phi i64 [ 0, %23 ], [ %29, %27 ]
  store i64 %35, ptr %13, align 8, !tbaa !38, !alias.scope !66
  %36 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %37 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %38 = load i8, ptr %37, align 1, !tbaa !40, !noalias !66
  %39 = zext i8 %38 to i32
  store i32 %39, ptr %36, align 8, !tbaa !41, !alias.scope !66
  %40 = getelementptr inbounds nuw i8, ptr %4, i64 20
  br label %81

41:
  %42 = phi i64 [ %32, %30 ], [ 1, %33 ], [ 2, %19 ]
  %43 = mul nsw i64 %42, %20
  store i64 %43, ptr %13, align 8, !tbaa !38, !alias.scope !66
  %44 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %45 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %46 = load i8, ptr %45, align 1, !tbaa !40, !noalias !66
  %47 = zext i8 %46 to i32
  store i32 %47, ptr %44, align 8, !tbaa !41, !alias.scope !66
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 20
  %49 = or i8 %15, 32
  %50 = tail call range(i8 0, 6) i8 @llvm.cttz.i8(i8 %49, i1 true)
  %51 = zext nneg i8 %50 to i32
  %52 = icmp eq i8 %15, 10
  %53 = icmp eq i8 %15, 16
  %54 = add nsw i32 %51, -2
  %55 = select i1 %53, i32 4, i32 %54
  %56 = select i1 %52, i32 2, i32 %55
  switch i8 %22, label %81 [
    i8 0, label %57
    i8 1, label %59
    i8 2, label %61
    i8 3, label %67
    i8 4, label %73
    i8 5, label %77
  ]

57:
  %58 = add nuw nsw i32 %51, 7
  br label %81

59:
  %60 = add nuw nsw i32 %51, 45
  br label %81

61:
  %62 = icmp ult i8 %15, 4
  %63 = add nuw nsw i8 %15, 23
  %64 = zext nneg i8 %63 to i32
  %65 = add nsw i32 %56, 27
  %66 = select i1 %62, i32 %64, i32 %65
  br label %81

67:
  %68 = icmp ult i8 %15, 4
  %69 = add nuw nsw i8 %15, 30
  %70 = zext nneg i8 %69 to i32
  %71 = add nsw i32 %56, 34
  %72 = select i1 %68, i32 %70, i32 %71
  br label %81

73:
  %74 = icmp eq i8 %50, 0
  %75 = add nuw nsw i32 %51, 42
  %76 = select i1 %74, i32 40, i32 %75
  br label %81

77:
  %78 = icmp eq i8 %50, 0
  %79 = add nuw nsw i32 %51, 12
  %80 = select i1 %78, i32 39, i32 %79
  br label %81

81:
  %82 = phi ptr [ %48, %77 ], [ %48, %57 ], [ %48, %59 ], [ %48, %61 ], [ %48, %67 ], [ %48, %73 ], [ %48, %41 ], [ %40, %34 ]
  %83 = phi i32 [ %47, %77 ], [ %47, %57 ], [ %47, %59 ], [ %47, %61 ], [ %47, %67 ], [ %47, %73 ], [ %47, %41 ], [ %39, %34 ]
  %84 = phi i32 [ %80, %77 ], [ %58, %57 ], [ %60, %59 ], [ %66, %61 ], [ %72, %67 ], [ %76, %73 ], [ 42, %41 ], [ 42, %34 ]
  store i32 %84, ptr %82, align 4, !tbaa !42, !alias.scope !66
  %85 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %86 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %87 = load ptr, ptr %86, align 8, !tbaa !35, !noalias !66
  store ptr %87, ptr %85, align 8, !tbaa !43, !alias.scope !66
  store ptr %8, ptr %4, align 8, !tbaa !47, !alias.scope !66
  %88 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %89 = load ptr, ptr %88, align 8, !tbaa !48, !noalias !66
  %90 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %91 = icmp eq ptr %0, null
  %92 = icmp eq ptr %89, null
  %93 = icmp eq i32 %83, 0
  %94 = or i1 %93, %91
  %95 = select i1 %94, i1 true, i1 %92
  %96 = zext i1 %93 to i64
  br i1 %95, label %105, label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %89, i64 24
  %99 = load i64, ptr %98, align 8, !tbaa !49, !noalias !66
  %100 = getelementptr inbounds nuw i8, ptr %89, i64 8
  %101 = load i64, ptr %100, align 8, !tbaa !49, !noalias !66
  %102 = sub nsw i64 %99, %101
  %103 = tail call i64 @llvm.smax.i64(i64 %102, i64 -1)
  %104 = add nsw i64 %103, 1
  br label %105

105:
  %106 = phi i64 [ %96, %81 ], [ %104, %97 ]
  store i64 1, ptr %90, align 8, !tbaa !45, !alias.scope !66
  %107 = getelementptr inbounds nuw i8, ptr %4, i64 40
  store i64 %106, ptr %107, align 8, !tbaa !18, !alias.scope !66
  %108 = icmp samesign ult i32 %83, 2
  %109 = or i1 %108, %91
  %110 = select i1 %109, i1 true, i1 %92
  %111 = zext i1 %108 to i64
  br i1 %110, label %120, label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %89, i64 56
  %114 = load i64, ptr %113, align 8, !tbaa !49, !noalias !66
  %115 = getelementptr inbounds nuw i8, ptr %89, i64 40
  %116 = load i64, ptr %115, align 8, !tbaa !49, !noalias !66
  %117 = sub nsw i64 %114, %116
  %118 = tail call i64 @llvm.smax.i64(i64 %117, i64 -1)
  %119 = add nsw i64 %118, 1
  br label %120

120:
  %121 = phi i64 [ %111, %105 ], [ %119, %112 ]
  %122 = getelementptr inbounds nuw i8, ptr %4, i64 56
  store i64 1, ptr %122, align 8, !tbaa !45, !alias.scope !66
  %123 = getelementptr inbounds nuw i8, ptr %4, i64 64
  store i64 %121, ptr %123, align 8, !tbaa !18, !alias.scope !66
  %124 = icmp samesign ult i32 %83, 3
  %125 = or i1 %124, %91
  %126 = select i1 %125, i1 true, i1 %92
  %127 = zext i1 %124 to i64
  br i1 %126, label %136, label %128

128:
  %129 = getelementptr inbounds nuw i8, ptr %89, i64 88
  %130 = load i64, ptr %129, align 8, !tbaa !49, !noalias !66
  %131 = getelementptr inbounds nuw i8, ptr %89, i64 72
  %132 = load i64, ptr %131, align 8, !tbaa !49, !noalias !66
  %133 = sub nsw i64 %130, %132
  %134 = tail call i64 @llvm.smax.i64(i64 %133, i64 -1)
  %135 = add nsw i64 %134, 1
  br label %136

136:
  %137 = phi i64 [ %127, %120 ], [ %135, %128 ]
  %138 = getelementptr inbounds nuw i8, ptr %4, i64 80
  store i64 1, ptr %138, align 8, !tbaa !45, !alias.scope !66
  %139 = getelementptr inbounds nuw i8, ptr %4, i64 88
  store i64 %137, ptr %139, align 8, !tbaa !18, !alias.scope !66
  %140 = icmp samesign ult i32 %83, 4
  %141 = or i1 %140, %91
  %142 = select i1 %141, i1 true, i1 %92
  %143 = zext i1 %140 to i64
  br i1 %142, label %152, label %144

144:
  %145 = getelementptr inbounds nuw i8, ptr %89, i64 120
  %146 = load i64, ptr %145, align 8, !tbaa !49, !noalias !66
  %147 = getelementptr inbounds nuw i8, ptr %89, i64 104
  %148 = load i64, ptr %147, align 8, !tbaa !49, !noalias !66
  %149 = sub nsw i64 %146, %148
  %150 = tail call i64 @llvm.smax.i64(i64 %149, i64 -1)
  %151 = add nsw i64 %150, 1
  br label %152

152:
  %153 = phi i64 [ %143, %136 ], [ %151, %144 ]
  %154 = getelementptr inbounds nuw i8, ptr %4, i64 104
  store i64 1, ptr %154, align 8, !tbaa !45, !alias.scope !66
  %155 = getelementptr inbounds nuw i8, ptr %4, i64 112
  store i64 %153, ptr %155, align 8, !tbaa !18, !alias.scope !66
  %156 = icmp samesign ult i32 %83, 5
  %157 = or i1 %156, %91
  %158 = select i1 %157, i1 true, i1 %92
  %159 = zext i1 %156 to i64
  br i1 %158, label %168, label %160

160:
  %161 = getelementptr inbounds nuw i8, ptr %89, i64 152
  %162 = load i64, ptr %161, align 8, !tbaa !49, !noalias !66
  %163 = getelementptr inbounds nuw i8, ptr %89, i64 136
  %164 = load i64, ptr %163, align 8, !tbaa !49, !noalias !66
  %165 = sub nsw i64 %162, %164
  %166 = tail call i64 @llvm.smax.i64(i64 %165, i64 -1)
  %167 = add nsw i64 %166, 1
  br label %168

168:
  %169 = phi i64 [ %159, %152 ], [ %167, %160 ]
  %170 = getelementptr inbounds nuw i8, ptr %4, i64 128
  store i64 1, ptr %170, align 8, !tbaa !45, !alias.scope !66
  %171 = getelementptr inbounds nuw i8, ptr %4, i64 136
  store i64 %169, ptr %171, align 8, !tbaa !18, !alias.scope !66
  %172 = icmp samesign ult i32 %83, 6
  %173 = or i1 %172, %91
  %174 = select i1 %173, i1 true, i1 %92
  %175 = zext i1 %172 to i64
  br i1 %174, label %184, label %176

176:
  %177 = getelementptr inbounds nuw i8, ptr %89, i64 184
  %178 = load i64, ptr %177, align 8, !tbaa !49, !noalias !66
  %179 = getelementptr inbounds nuw i8, ptr %89, i64 168
  %180 = load i64, ptr %179, align 8, !tbaa !49, !noalias !66
  %181 = sub nsw i64 %178, %180
  %182 = tail call i64 @llvm.smax.i64(i64 %181, i64 -1)
  %183 = add nsw i64 %182, 1
  br label %184

184:
  %185 = phi i64 [ %175, %168 ], [ %183, %176 ]
  %186 = getelementptr inbounds nuw i8, ptr %4, i64 152
  store i64 1, ptr %186, align 8, !tbaa !45, !alias.scope !66
  %187 = getelementptr inbounds nuw i8, ptr %4, i64 160
  store i64 %185, ptr %187, align 8, !tbaa !18, !alias.scope !66
  %188 = icmp samesign ult i32 %83, 7
  %189 = or i1 %188, %91
  %190 = select i1 %189, i1 true, i1 %92
  %191 = zext i1 %188 to i64
  br i1 %190, label %200, label %192

192:
  %193 = getelementptr inbounds nuw i8, ptr %89, i64 216
  %194 = load i64, ptr %193, align 8, !tbaa !49, !noalias !66
  %195 = getelementptr inbounds nuw i8, ptr %89, i64 200
  %196 = load i64, ptr %195, align 8, !tbaa !49, !noalias !66
  %197 = sub nsw i64 %194, %196
  %198 = tail call i64 @llvm.smax.i64(i64 %197, i64 -1)
  %199 = add nsw i64 %198, 1
  br label %200

200:
  %201 = phi i64 [ %191, %184 ], [ %199, %192 ]
  %202 = getelementptr inbounds nuw i8, ptr %4, i64 176
  store i64 1, ptr %202, align 8, !tbaa !45, !alias.scope !66
  %203 = getelementptr inbounds nuw i8, ptr %4, i64 184
  store i64 %201, ptr %203, align 8, !tbaa !18, !alias.scope !66
  %204 = call i64 @xad_fortran_compact(ptr noundef nonnull align 8 %4)
  %205 = icmp ne i32 %1, 0
  call void @xad_fortran_destroy_all(ptr noundef nonnull %4, i1 noundef zeroext %205)
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #13
  br label %267

206:
  %207 = load ptr, ptr %8, align 8, !tbaa !52
  %208 = icmp eq ptr %207, null
  br i1 %208, label %267, label %209

209:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #13
  %210 = getelementptr inbounds nuw i8, ptr %2, i64 25
  %211 = load i8, ptr %210, align 1, !tbaa !34, !noalias !69
  %212 = icmp eq i8 %211, 6
  br i1 %212, label %213, label %223

213:
  %214 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %215 = load ptr, ptr %214, align 8, !tbaa !35, !noalias !69
  %216 = icmp eq ptr %215, null
  %217 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %218 = load i8, ptr %217, align 1, !tbaa !40, !noalias !69
  br i1 %216, label %219, label %260

219:
  %220 = getelementptr inbounds nuw i8, ptr %8, i64 21
  %221 = load i8, ptr %220, align 1, !tbaa !55, !noalias !69
  %222 = zext i8 %221 to i32
  br label %260

223:
  %224 = getelementptr inbounds nuw i8, ptr %2, i64 27
  %225 = load i8, ptr %224, align 1, !tbaa !40, !noalias !69
  %226 = getelementptr inbounds nuw i8, ptr %2, i64 26
  %227 = load i8, ptr %226, align 2, !tbaa !30, !noalias !69
  %228 = or i8 %227, 32
  %229 = tail call range(i8 0, 6) i8 @llvm.cttz.i8(i8 %228, i1 true)
  %230 = zext nneg i8 %229 to i32
  %231 = icmp eq i8 %227, 10
  %232 = icmp eq i8 %227, 16
  %233 = add nsw i32 %230, -2
  %234 = select i1 %232, i32 4, i32 %233
  %235 = select i1 %231, i32 2, i32 %234
  switch i8 %211, label %260 [
    i8 0, label %236
    i8 1, label %238
    i8 2, label %240
    i8 3, label %246
    i8 4, label %252
    i8 5, label %256
  ]

236:
  %237 = add nuw nsw i32 %230, 7
  br label %260

238:
  %239 = add nuw nsw i32 %230, 45
  br label %260

240:
  %241 = icmp ult i8 %227, 4
  %242 = add nuw nsw i8 %227, 23
  %243 = zext nneg i8 %242 to i32
  %244 = add nsw i32 %235, 27
  %245 = select i1 %241, i32 %243, i32 %244
  br label %260

246:
  %247 = icmp ult i8 %227, 4
  %248 = add nuw nsw i8 %227, 30
  %249 = zext nneg i8 %248 to i32
  %250 = add nsw i32 %235, 34
  %251 = select i1 %247, i32 %249, i32 %250
  br label %260

252:
  %253 = icmp eq i8 %229, 0
  %254 = add nuw nsw i32 %230, 42
  %255 = select i1 %253, i32 40, i32 %254
  br label %260

256:
  %257 = icmp eq i8 %229, 0
  %258 = add nuw nsw i32 %230, 12
  %259 = select i1 %257, i32 39, i32 %258
  br label %260

260:
  %261 = phi i8 [ %218, %219 ], [ %225, %256 ], [ %225, %236 ], [ %225, %238 ], [ %225, %240 ], [ %225, %246 ], [ %225, %252 ], [ %225, %223 ], [ %218, %213 ]
  %262 = phi i32 [ %222, %219 ], [ %259, %256 ], [ %237, %236 ], [ %239, %238 ], [ %245, %240 ], [ %251, %246 ], [ %255, %252 ], [ 42, %223 ], [ 42, %213 ]
  %263 = zext i8 %261 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %5, ptr noundef nonnull %8, i32 noundef %263, i32 noundef %262)
  %264 = call i64 @xad_fortran_compact(ptr noundef nonnull align 8 %5)
  %265 = icmp ne i32 %1, 0
  call void @xad_fortran_destroy_all(ptr noundef nonnull %5, i1 noundef zeroext %265)
  %266 = load ptr, ptr %5, align 8, !tbaa !47
  call void @free(ptr noundef %266) #13
  store ptr null, ptr %8, align 8, !tbaa !52
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #13
  br label %267

267:
  ret void
}

declare void @xad_fortran_destroy_all(ptr noundef, i1 noundef zeroext) local_unnamed_addr #4

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #6

define linkonce_odr void @xad_fortran_unknown_type() local_unnamed_addr #7 {
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str.3, ptr noundef null, i32 noundef 0) #14
  unreachable
}

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #8

declare i32 @llvm.ctpop.i32(i32) #9

declare i64 @llvm.smax.i64(i64, i64) #10

declare i8 @llvm.cttz.i8(i8, i1 immarg) #11

declare void @llvm.experimental.noalias.scope.decl(metadata) #12

attributes #0 = { alwaysinline nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { alwaysinline noreturn uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #12 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #13 = { nounwind }
attributes #14 = { noreturn }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !10, i64 296}
!8 = !{!"Type", !9, i64 0, !12, i64 64, !11, i64 88, !14, i64 96, !16, i64 136, !16, i64 184, !9, i64 232, !9, i64 296, !9, i64 360, !4, i64 424, !17, i64 428, !17, i64 429, !17, i64 430, !17, i64 431, !17, i64 432}
!9 = !{!"", !10, i64 0, !11, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24, !5, i64 48}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"long", !5, i64 0}
!12 = !{!"", !13, i64 0, !11, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23}
!13 = !{!"p1 omnipotent char", !10, i64 0}
!14 = !{!"", !15, i64 0, !11, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!15 = !{!"p1 _ZTS4Type", !10, i64 0}
!16 = !{!"", !10, i64 0, !11, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24}
!17 = !{!"bool", !5, i64 0}
!18 = !{!19, !11, i64 8}
!19 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16}
!20 = !{!21, !10, i64 32}
!21 = !{!"", !12, i64 0, !11, i64 24, !10, i64 32}
!22 = !{!21, !11, i64 24}
!23 = !{!10, !10, i64 0}
!24 = distinct !{!24, !25, !26}
!25 = !{!"llvm.loop.mustprogress"}
!26 = !{!"llvm.loop.unroll.disable"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"declared: argument 0"}
!29 = distinct !{!29, !"declared"}
!30 = !{!31, !5, i64 26}
!31 = !{!"", !12, i64 0, !5, i64 24, !5, i64 25, !5, i64 26, !5, i64 27, !11, i64 32, !32, i64 40, !14, i64 56, !9, i64 96, !33, i64 160, !13, i64 248}
!32 = !{!"", !11, i64 0, !11, i64 8}
!33 = !{!"", !10, i64 0, !11, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !5, i64 24, !5, i64 72}
!34 = !{!31, !5, i64 25}
!35 = !{!31, !15, i64 56}
!36 = !{!8, !11, i64 88}
!37 = !{!31, !11, i64 48}
!38 = !{!39, !11, i64 8}
!39 = !{!"", !13, i64 0, !11, i64 8, !4, i64 16, !4, i64 20, !15, i64 24, !5, i64 32}
!40 = !{!31, !5, i64 27}
!41 = !{!39, !4, i64 16}
!42 = !{!39, !4, i64 20}
!43 = !{!39, !15, i64 24}
!44 = !{!31, !5, i64 24}
!45 = !{!19, !11, i64 0}
!46 = !{!31, !11, i64 32}
!47 = !{!39, !13, i64 0}
!48 = !{!31, !10, i64 160}
!49 = !{!32, !11, i64 8}
!50 = !{!31, !13, i64 248}
!51 = !{i64 0, i64 8, !52, i64 8, i64 8, !53, i64 16, i64 4, !3, i64 20, i64 4, !3, i64 24, i64 8, !54, i64 32, i64 168, !55}
!52 = !{!13, !13, i64 0}
!53 = !{!11, !11, i64 0}
!54 = !{!15, !15, i64 0}
!55 = !{!5, !5, i64 0}
!56 = !{!8, !4, i64 424}
!57 = !{!58}
!58 = distinct !{!58, !59, !"declared: argument 0"}
!59 = distinct !{!59, !"declared"}
!60 = !{!61}
!61 = distinct !{!61, !62, !"held: argument 0"}
!62 = distinct !{!62, !"held"}
!63 = !{!8, !10, i64 360}
!64 = !{!65, !10, i64 8}
!65 = !{!"", !5, i64 0, !10, i64 8}
!66 = !{!67}
!67 = distinct !{!67, !68, !"declared: argument 0"}
!68 = distinct !{!68, !"declared"}
!69 = !{!70}
!70 = distinct !{!70, !71, !"held: argument 0"}
!71 = distinct !{!71, !"held"}
