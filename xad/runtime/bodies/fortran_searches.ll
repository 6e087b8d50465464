; Made by `make bodies` from fortran_searches.c (2a3fa5cfe68fde0e). Do not edit.

%struct.Vector = type { ptr, i64, i32, i8, i8, i8, i8, %struct.Dimension }
%struct.Dimension = type { i64, i64, i64 }
%struct.Array = type { ptr, i64, i32, i32, ptr, [7 x %struct.Dimension] }

@.str = private unnamed_addr constant [29 x i8] c"FINDLOC: DIM is out of range\00", align 1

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
  tail call void @_FortranAReportFatalUserError(ptr noundef nonnull @.str, ptr noundef %5, i32 noundef %6) #10
  unreachable

26:
  call void @llvm.lifetime.start.p0(ptr nonnull %16) #11
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 21
  %28 = load i8, ptr %27, align 1, !tbaa !7, !noalias !8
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
  store i64 %116, ptr %117, align 8, !tbaa !11
  %118 = getelementptr inbounds nuw i8, ptr %16, i64 24
  store ptr null, ptr %118, align 8, !tbaa !17
  %119 = call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %3, i1 true)
  %120 = add nuw nsw i32 %119, 7
  store i32 %120, ptr %100, align 4, !tbaa !18
  store i64 1, ptr %101, align 8, !tbaa !19
  %121 = getelementptr inbounds nuw i8, ptr %16, i64 56
  store i64 1, ptr %121, align 8, !tbaa !19
  %122 = getelementptr inbounds nuw i8, ptr %16, i64 80
  store i64 1, ptr %122, align 8, !tbaa !19
  %123 = getelementptr inbounds nuw i8, ptr %16, i64 104
  store i64 1, ptr %123, align 8, !tbaa !19
  %124 = getelementptr inbounds nuw i8, ptr %16, i64 128
  store i64 1, ptr %124, align 8, !tbaa !19
  %125 = getelementptr inbounds nuw i8, ptr %16, i64 152
  store i64 1, ptr %125, align 8, !tbaa !19
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 176
  store i64 1, ptr %126, align 8, !tbaa !19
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
  call void @llvm.lifetime.end.p0(ptr nonnull %16) #11
  ret void

291:
  %292 = phi i64 [ 0, %129 ], [ %559, %558 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #11, !noalias !21
  %293 = load i8, ptr %21, align 4, !tbaa !7, !noalias !24
  %294 = zext i8 %293 to i32
  %295 = load i8, ptr %27, align 1, !tbaa !7, !noalias !24
  %296 = zext i8 %295 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %12, ptr noundef nonnull %1, i32 noundef %294, i32 noundef %296), !noalias !21
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #11, !noalias !21
  %297 = load i32, ptr %167, align 8, !noalias !21
  %298 = load i64, ptr %132, align 8, !noalias !21
  %299 = load i64, ptr %169, align 8, !noalias !21
  %300 = load i64, ptr %170, align 8, !noalias !21
  %301 = load i64, ptr %171, align 8, !noalias !21
  %302 = load i64, ptr %172, align 8, !noalias !21
  %303 = load i64, ptr %173, align 8, !noalias !21
  %304 = load i64, ptr %174, align 8, !noalias !21
  %305 = load i64, ptr %175, align 8, !noalias !21
  %306 = load i64, ptr %176, align 8, !noalias !21
  %307 = load i64, ptr %177, align 8, !noalias !21
  %308 = load i64, ptr %178, align 8, !noalias !21
  %309 = load i64, ptr %179, align 8, !noalias !21
  %310 = load i64, ptr %180, align 8, !noalias !21
  %311 = load i64, ptr %181, align 8, !noalias !21
  %312 = load i64, ptr %182, align 8, !noalias !21
  %313 = load i64, ptr %183, align 8, !noalias !21
  %314 = load i64, ptr %184, align 8, !noalias !21
  %315 = load i64, ptr %185, align 8, !noalias !21
  %316 = load i64, ptr %186, align 8, !noalias !21
  %317 = load i64, ptr %187, align 8, !noalias !21
  %318 = load i64, ptr %188, align 8, !noalias !21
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
  store i32 %321, ptr %189, align 8, !tbaa !3, !noalias !21
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %190, ptr noundef nonnull align 4 dereferenceable(12) %168, i64 12, i1 false)
  store i64 %324, ptr %191, align 8, !noalias !21
  store i64 %323, ptr %192, align 8, !noalias !21
  store i64 %322, ptr %193, align 8, !noalias !21
  store i64 %327, ptr %194, align 8, !noalias !21
  store i64 %326, ptr %195, align 8, !noalias !21
  store i64 %325, ptr %196, align 8, !noalias !21
  store i64 %330, ptr %197, align 8, !noalias !21
  store i64 %329, ptr %198, align 8, !noalias !21
  store i64 %328, ptr %199, align 8, !noalias !21
  store i64 %333, ptr %200, align 8, !noalias !21
  store i64 %332, ptr %201, align 8, !noalias !21
  store i64 %331, ptr %202, align 8, !noalias !21
  store i64 %336, ptr %203, align 8, !noalias !21
  store i64 %335, ptr %204, align 8, !noalias !21
  store i64 %334, ptr %205, align 8, !noalias !21
  store i64 %339, ptr %206, align 8, !noalias !21
  store i64 %338, ptr %207, align 8, !noalias !21
  store i64 %337, ptr %208, align 8, !noalias !21
  store i64 %342, ptr %209, align 8, !noalias !21
  store i64 %341, ptr %210, align 8, !noalias !21
  store i64 %340, ptr %211, align 8, !tbaa !7, !noalias !21
  %343 = call ptr @xad_fortran_element(ptr noundef nonnull %13, i64 noundef %292), !noalias !21
  %344 = load i64, ptr %130, align 8, !tbaa !27, !noalias !21
  %345 = load i32, ptr %131, align 8, !tbaa !3, !noalias !21
  %346 = load i8, ptr %21, align 4, !tbaa !7, !noalias !21
  %347 = load i8, ptr %27, align 1, !tbaa !7, !noalias !21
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
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #11, !noalias !21
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #11, !noalias !21
  call void @llvm.lifetime.start.p0(ptr nonnull %18) #11
  br i1 %133, label %483, label %402

402:
  call void @llvm.experimental.noalias.scope.decl(metadata !28)
  call void @llvm.lifetime.start.p0(ptr nonnull %14) #11, !noalias !28
  %403 = load i8, ptr %134, align 4, !tbaa !7, !noalias !31
  %404 = zext i8 %403 to i32
  %405 = load i8, ptr %135, align 1, !tbaa !7, !noalias !31
  %406 = zext i8 %405 to i32
  call void @xad_fortran_view_as(ptr dead_on_unwind nonnull writable sret(%struct.Array) align 8 %14, ptr noundef nonnull %7, i32 noundef %404, i32 noundef %406), !noalias !28
  call void @llvm.lifetime.start.p0(ptr nonnull %15) #11, !noalias !28
  %407 = load i32, ptr %239, align 8, !noalias !28
  %408 = load i64, ptr %147, align 8, !noalias !28
  %409 = load i64, ptr %241, align 8, !noalias !28
  %410 = load i64, ptr %242, align 8, !noalias !28
  %411 = load i64, ptr %243, align 8, !noalias !28
  %412 = load i64, ptr %244, align 8, !noalias !28
  %413 = load i64, ptr %245, align 8, !noalias !28
  %414 = load i64, ptr %246, align 8, !noalias !28
  %415 = load i64, ptr %247, align 8, !noalias !28
  %416 = load i64, ptr %248, align 8, !noalias !28
  %417 = load i64, ptr %249, align 8, !noalias !28
  %418 = load i64, ptr %250, align 8, !noalias !28
  %419 = load i64, ptr %251, align 8, !noalias !28
  %420 = load i64, ptr %252, align 8, !noalias !28
  %421 = load i64, ptr %253, align 8, !noalias !28
  %422 = load i64, ptr %254, align 8, !noalias !28
  %423 = load i64, ptr %255, align 8, !noalias !28
  %424 = load i64, ptr %256, align 8, !noalias !28
  %425 = load i64, ptr %257, align 8, !noalias !28
  %426 = load i64, ptr %258, align 8, !noalias !28
  %427 = load i64, ptr %259, align 8, !noalias !28
  %428 = load i64, ptr %260, align 8, !noalias !28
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
  store i32 %431, ptr %261, align 8, !tbaa !3, !noalias !28
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(12) %262, ptr noundef nonnull align 4 dereferenceable(12) %240, i64 12, i1 false)
  store i64 %434, ptr %263, align 8, !noalias !28
  store i64 %433, ptr %264, align 8, !noalias !28
  store i64 %432, ptr %265, align 8, !noalias !28
  store i64 %437, ptr %266, align 8, !noalias !28
  store i64 %436, ptr %267, align 8, !noalias !28
  store i64 %435, ptr %268, align 8, !noalias !28
  store i64 %440, ptr %269, align 8, !noalias !28
  store i64 %439, ptr %270, align 8, !noalias !28
  store i64 %438, ptr %271, align 8, !noalias !28
  store i64 %443, ptr %272, align 8, !noalias !28
  store i64 %442, ptr %273, align 8, !noalias !28
  store i64 %441, ptr %274, align 8, !noalias !28
  store i64 %446, ptr %275, align 8, !noalias !28
  store i64 %445, ptr %276, align 8, !noalias !28
  store i64 %444, ptr %277, align 8, !noalias !28
  store i64 %449, ptr %278, align 8, !noalias !28
  store i64 %448, ptr %279, align 8, !noalias !28
  store i64 %447, ptr %280, align 8, !noalias !28
  store i64 %452, ptr %281, align 8, !noalias !28
  store i64 %451, ptr %282, align 8, !noalias !28
  store i64 %450, ptr %283, align 8, !tbaa !7, !noalias !28
  %453 = call ptr @xad_fortran_element(ptr noundef nonnull %15, i64 noundef %292), !noalias !28
  store ptr %453, ptr %18, align 8, !tbaa !34, !alias.scope !28
  %454 = load i64, ptr %137, align 8, !tbaa !27, !noalias !28
  store i64 %454, ptr %136, align 8, !tbaa !36, !alias.scope !28
  %455 = load i32, ptr %139, align 8, !tbaa !3, !noalias !28
  store i32 %455, ptr %138, align 8, !tbaa !37, !alias.scope !28
  %456 = load i8, ptr %134, align 4, !tbaa !7, !noalias !28
  %457 = icmp ne i8 %456, 0
  %458 = zext i1 %457 to i8
  store i8 %458, ptr %140, align 4, !tbaa !38, !alias.scope !28
  %459 = load i8, ptr %135, align 1, !tbaa !7, !noalias !28
  store i8 %459, ptr %141, align 1, !tbaa !39, !alias.scope !28
  store i8 0, ptr %142, align 2, !tbaa !40, !alias.scope !28
  store i8 0, ptr %143, align 1, !tbaa !41, !alias.scope !28
  store i64 1, ptr %144, align 8, !tbaa !19, !alias.scope !28
  store i64 1, ptr %145, align 8, !tbaa !42, !alias.scope !28
  store i64 0, ptr %146, align 8, !tbaa !43, !alias.scope !28
  %460 = icmp eq i8 %456, 0
  %461 = select i1 %212, i1 true, i1 %460
  br i1 %461, label %463, label %462

462:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %147, i64 24, i1 false), !tbaa.struct !44
  br label %463

463:
  %464 = select i1 %394, i1 true, i1 %460
  br i1 %464, label %466, label %465

465:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %284, i64 24, i1 false), !tbaa.struct !44
  br label %466

466:
  %467 = select i1 %393, i1 true, i1 %460
  br i1 %467, label %469, label %468

468:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %285, i64 24, i1 false), !tbaa.struct !44
  br label %469

469:
  %470 = select i1 %395, i1 true, i1 %460
  br i1 %470, label %472, label %471

471:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %286, i64 24, i1 false), !tbaa.struct !44
  br label %472

472:
  %473 = select i1 %392, i1 true, i1 %460
  br i1 %473, label %475, label %474

474:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %287, i64 24, i1 false), !tbaa.struct !44
  br label %475

475:
  %476 = select i1 %396, i1 true, i1 %460
  br i1 %476, label %478, label %477

477:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %288, i64 24, i1 false), !tbaa.struct !44
  br label %478

478:
  %479 = select i1 %391, i1 true, i1 %460
  br i1 %479, label %481, label %480

480:
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %144, ptr noundef nonnull align 8 dereferenceable(24) %289, i64 24, i1 false), !tbaa.struct !44
  br label %481

481:
  call void @llvm.lifetime.end.p0(ptr nonnull %15) #11, !noalias !28
  call void @llvm.lifetime.end.p0(ptr nonnull %14) #11, !noalias !28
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
  %494 = load ptr, ptr %2, align 8, !tbaa !45
  %495 = icmp eq i8 %490, 27
  br i1 %495, label %496, label %499

496:
  %497 = load float, ptr %494, align 4, !tbaa !46
  %498 = fpext float %497 to double
  br label %501

499:
  %500 = load double, ptr %494, align 8, !tbaa !48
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
  %521 = load float, ptr %519, align 4, !tbaa !46
  %522 = fpext float %521 to double
  br label %525

523:
  %524 = load double, ptr %519, align 8, !tbaa !48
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
  br i1 %532, label %536, label %507, !llvm.loop !50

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
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #11
  store ptr null, ptr %10, align 8, !tbaa !34
  store i64 8, ptr %159, align 8, !tbaa !36
  store i32 %345, ptr %160, align 8, !tbaa !37
  store i8 1, ptr %161, align 4, !tbaa !38
  store i8 10, ptr %162, align 1, !tbaa !39
  store i8 2, ptr %163, align 2, !tbaa !40
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(25) %164, i8 0, i64 25, i1 false)
  call void @_FortranAFindloc(ptr noundef nonnull %10, ptr noundef nonnull align 8 %11, ptr noundef %2, i32 noundef 8, ptr noundef %5, i32 noundef %6, ptr noundef %149, i1 noundef zeroext %8)
  %534 = load ptr, ptr %10, align 8, !tbaa !34
  %535 = load i64, ptr %534, align 8, !tbaa !27
  call void @free(ptr noundef %534) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #11
  call void @llvm.lifetime.end.p0(ptr nonnull %11)
  br label %536

536:
  %537 = phi i64 [ %535, %533 ], [ %529, %528 ], [ 0, %501 ], [ 0, %530 ]
  br i1 %166, label %538, label %554

538:
  switch i32 %119, label %554 [
    i32 0, label %539
    i32 1, label %543
    i32 2, label %547
    i32 3, label %551
  ]

539:
  %540 = trunc i64 %537 to i8
  %541 = load ptr, ptr %16, align 8, !tbaa !53
  %542 = getelementptr inbounds nuw i8, ptr %541, i64 %292
  store i8 %540, ptr %542, align 1, !tbaa !7
  br label %558

543:
  %544 = trunc i64 %537 to i16
  %545 = load ptr, ptr %16, align 8, !tbaa !53
  %546 = getelementptr inbounds nuw i16, ptr %545, i64 %292
  store i16 %544, ptr %546, align 2, !tbaa !54
  br label %558

547:
  %548 = trunc i64 %537 to i32
  %549 = load ptr, ptr %16, align 8, !tbaa !53
  %550 = getelementptr inbounds nuw i32, ptr %549, i64 %292
  store i32 %548, ptr %550, align 4, !tbaa !3
  br label %558

551:
  %552 = load ptr, ptr %16, align 8, !tbaa !53
  %553 = getelementptr inbounds nuw i64, ptr %552, i64 %292
  store i64 %537, ptr %553, align 8, !tbaa !27
  br label %558

554:
  %555 = sext i64 %537 to i128
  %556 = load ptr, ptr %16, align 8, !tbaa !53
  %557 = getelementptr inbounds nuw i128, ptr %556, i64 %292
  store i128 %555, ptr %557, align 16, !tbaa !56
  br label %558

558:
  call void @llvm.lifetime.end.p0(ptr nonnull %18) #11
  %559 = add nuw nsw i64 %292, 1
  %560 = icmp eq i64 %559, %127
  br i1 %560, label %290, label %291, !llvm.loop !58
}

declare void @_FortranAReportFatalUserError(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare i32 @llvm.cttz.i32(i32, i1 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare void @xad_fortran_allocate(ptr noundef) local_unnamed_addr #4

declare void @xad_fortran_describe(ptr noundef, ptr noundef) local_unnamed_addr #4

declare i64 @xad_fortran_count(ptr noundef) local_unnamed_addr #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

declare void @xad_fortran_view_as(ptr dead_on_unwind writable sret(%struct.Array) align 8, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare ptr @xad_fortran_element(ptr noundef, i64 noundef) local_unnamed_addr #4

declare void @_FortranAFindloc(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i1 noundef zeroext) local_unnamed_addr #4

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #7

declare i32 @llvm.ctpop.i32(i32) #8

declare void @llvm.experimental.noalias.scope.decl(metadata) #9

attributes #0 = { alwaysinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #10 = { noreturn }
attributes #11 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{!9}
!9 = distinct !{!9, !10, !"view: argument 0"}
!10 = distinct !{!10, !"view"}
!11 = !{!12, !15, i64 8}
!12 = !{!"", !13, i64 0, !15, i64 8, !4, i64 16, !4, i64 20, !16, i64 24, !5, i64 32}
!13 = !{!"p1 omnipotent char", !14, i64 0}
!14 = !{!"any pointer", !5, i64 0}
!15 = !{!"long", !5, i64 0}
!16 = !{!"p1 _ZTS4Type", !14, i64 0}
!17 = !{!12, !16, i64 24}
!18 = !{!12, !4, i64 20}
!19 = !{!20, !15, i64 0}
!20 = !{!"", !15, i64 0, !15, i64 8, !15, i64 16}
!21 = !{!22}
!22 = distinct !{!22, !23, !"line_of: argument 0"}
!23 = distinct !{!23, !"line_of"}
!24 = !{!25, !22}
!25 = distinct !{!25, !26, !"view: argument 0"}
!26 = distinct !{!26, !"view"}
!27 = !{!15, !15, i64 0}
!28 = !{!29}
!29 = distinct !{!29, !30, !"line_of: argument 0"}
!30 = distinct !{!30, !"line_of"}
!31 = !{!32, !29}
!32 = distinct !{!32, !33, !"view: argument 0"}
!33 = distinct !{!33, !"view"}
!34 = !{!35, !13, i64 0}
!35 = !{!"", !13, i64 0, !15, i64 8, !4, i64 16, !5, i64 20, !5, i64 21, !5, i64 22, !5, i64 23, !20, i64 24}
!36 = !{!35, !15, i64 8}
!37 = !{!35, !4, i64 16}
!38 = !{!35, !5, i64 20}
!39 = !{!35, !5, i64 21}
!40 = !{!35, !5, i64 22}
!41 = !{!35, !5, i64 23}
!42 = !{!20, !15, i64 8}
!43 = !{!20, !15, i64 16}
!44 = !{i64 0, i64 8, !27, i64 8, i64 8, !27, i64 16, i64 8, !27}
!45 = !{!13, !13, i64 0}
!46 = !{!47, !47, i64 0}
!47 = !{!"float", !5, i64 0}
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !5, i64 0}
!50 = distinct !{!50, !51, !52}
!51 = !{!"llvm.loop.mustprogress"}
!52 = !{!"llvm.loop.unroll.disable"}
!53 = !{!12, !13, i64 0}
!54 = !{!55, !55, i64 0}
!55 = !{!"short", !5, i64 0}
!56 = !{!57, !57, i64 0}
!57 = !{!"__int128", !5, i64 0}
!58 = distinct !{!58, !51, !52}
