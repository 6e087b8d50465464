; Made by `make bodies` from claims.c (e42d5f4823afc0f6). Do not edit.

%struct.Stream = type { i64, i64, i64, i64, i64, i64, i64, i64, i64, i64, ptr, i8 }

@xad_threads_gate = internal global i8 0, align 1
@xad_threads_owners = internal global [16384 x ptr] zeroinitializer, align 16

define linkonce_odr void @xad_threads_hold(i64 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = lshr i64 %0, 12
  %4 = lshr i64 %0, 26
  %5 = mul nuw nsw i64 %4, 977
  %6 = add nuw nsw i64 %5, %3
  %7 = and i64 %6, 16383
  %8 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %7
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  store i32 0, ptr %2, align 4, !tbaa !3
  %9 = ptrtoint ptr %2 to i64
  br label %10

10:
  %11 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %13, label %27

13:
  %14 = load atomic i64, ptr %8 monotonic, align 8
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %19, label %16

16:
  %17 = inttoptr i64 %14 to ptr
  %18 = icmp eq ptr %2, %17
  br i1 %18, label %22, label %27

19:
  %20 = cmpxchg ptr %8, i64 0, i64 %9 seq_cst monotonic, align 8
  %21 = extractvalue { i64, i1 } %20, 1
  br i1 %21, label %22, label %27

22:
  %23 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %25, label %26

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret void

26:
  store atomic i64 0, ptr %8 release, align 8
  br label %27

27:
  %28 = load i32, ptr %2, align 4, !tbaa !3
  %29 = add nsw i32 %28, 1
  store i32 %29, ptr %2, align 4, !tbaa !3
  %30 = icmp sgt i32 %28, 19999
  br i1 %30, label %32, label %31

31:
  br label %10, !llvm.loop !7

32:
  %33 = call i32 @usleep(i32 noundef 20)
  br label %31
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_threads_let_go(i64 noundef %0) local_unnamed_addr #2 {
  %2 = lshr i64 %0, 12
  %3 = lshr i64 %0, 26
  %4 = mul nuw nsw i64 %3, 977
  %5 = add nuw nsw i64 %4, %2
  %6 = and i64 %5, 16383
  %7 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %6
  store atomic i64 0, ptr %7 release, align 8
  ret void
}

define linkonce_odr void @xad_threads_claim_all() local_unnamed_addr #3 {
  %1 = atomicrmw xchg ptr @xad_threads_gate, i8 1 seq_cst, align 1
  %2 = icmp eq i8 %1, 0
  br i1 %2, label %3, label %8

3:
  br label %21

4:
  %5 = phi i32 [ %9, %8 ], [ %14, %18 ]
  %6 = atomicrmw xchg ptr @xad_threads_gate, i8 1 seq_cst, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %3, label %8, !llvm.loop !9

8:
  %9 = phi i32 [ %5, %4 ], [ 0, %0 ]
  %10 = load atomic i8, ptr @xad_threads_gate monotonic, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %4, label %12

12:
  %13 = phi i32 [ %14, %18 ], [ %9, %8 ]
  %14 = add nsw i32 %13, 1
  %15 = icmp sgt i32 %13, 19999
  br i1 %15, label %16, label %18

16:
  %17 = tail call i32 @usleep(i32 noundef 20)
  br label %18

18:
  %19 = load atomic i8, ptr @xad_threads_gate monotonic, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %4, label %12, !llvm.loop !11

21:
  %22 = phi i64 [ %28, %27 ], [ 0, %3 ]
  %23 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %22
  %24 = load atomic i64, ptr %23 seq_cst, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %27, label %30

26:
  ret void

27:
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, 16384
  br i1 %29, label %26, label %21, !llvm.loop !12

30:
  %31 = phi i32 [ %32, %36 ], [ 0, %21 ]
  %32 = add nuw nsw i32 %31, 1
  %33 = icmp samesign ugt i32 %31, 19999
  br i1 %33, label %34, label %36

34:
  %35 = tail call i32 @usleep(i32 noundef 20)
  br label %36

36:
  %37 = load atomic i64, ptr %23 seq_cst, align 8
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %27, label %30, !llvm.loop !13
}

define linkonce_odr void @xad_threads_release_all() local_unnamed_addr #4 {
  store atomic i8 0, ptr @xad_threads_gate release, align 1
  ret void
}

define linkonce_odr void @xad_threads_release(ptr noundef readonly captures(address) %0, i64 noundef %1) local_unnamed_addr #5 {
  %3 = mul nsw i64 %1, 96
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = icmp sgt i64 %1, 0
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi ptr [ %21, %20 ], [ %0, %2 ]
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 88
  %11 = load i8, ptr %10, align 8, !tbaa !14, !range !20, !noundef !21
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %20

13:
  %14 = load i64, ptr %8, align 8, !tbaa !22
  %15 = lshr i64 %14, 12
  %16 = load i64, ptr %9, align 8, !tbaa !23
  %17 = add i64 %16, -1
  %18 = lshr i64 %17, 12
  %19 = icmp samesign ugt i64 %15, %18
  br i1 %19, label %20, label %23

20:
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %22 = icmp ult ptr %21, %4
  br i1 %22, label %7, label %6, !llvm.loop !24

23:
  %24 = phi i64 [ %37, %36 ], [ %15, %13 ]
  %25 = lshr i64 %24, 14
  %26 = mul nuw nsw i64 %25, 977
  %27 = add nuw nsw i64 %26, %24
  %28 = and i64 %27, 16383
  %29 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %28
  %30 = load atomic i64, ptr %29 monotonic, align 8
  %31 = inttoptr i64 %30 to ptr
  %32 = icmp eq ptr %0, %31
  br i1 %32, label %33, label %36

33:
  store atomic i64 0, ptr %29 release, align 8
  %34 = load i8, ptr %10, align 8, !tbaa !14, !range !20
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %36, label %20

36:
  %37 = add nuw nsw i64 %24, 1
  %38 = load i64, ptr %9, align 8, !tbaa !23
  %39 = add i64 %38, -1
  %40 = lshr i64 %39, 12
  %41 = icmp samesign ult i64 %24, %40
  br i1 %41, label %23, label %20, !llvm.loop !25
}

define linkonce_odr range(i64 0, 3) i64 @xad_threads_claim(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca i8, i64 %1, align 16
  %6 = icmp sgt i64 %1, 0
  br i1 %6, label %7, label %14

7:
  %8 = icmp ne i64 %3, 0
  %9 = icmp eq i64 %3, 0
  br label %17

10:
  %11 = trunc nuw i8 %169 to i1
  %12 = trunc nuw i8 %168 to i1
  %13 = select i1 %12, i64 2, i64 1
  br i1 %11, label %14, label %290

14:
  %15 = phi i64 [ %13, %10 ], [ 2, %4 ]
  %16 = ptrtoint ptr %0 to i64
  br label %172

17:
  %18 = phi i8 [ 1, %7 ], [ %169, %167 ]
  %19 = phi i8 [ 1, %7 ], [ %168, %167 ]
  %20 = phi i64 [ 0, %7 ], [ %170, %167 ]
  %21 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %20
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %23 = load i64, ptr %22, align 8, !tbaa !23
  %24 = load i64, ptr %21, align 8, !tbaa !22
  %25 = sub i64 %23, %24
  %26 = getelementptr inbounds nuw i8, ptr %21, i64 88
  store i8 0, ptr %26, align 8, !tbaa !14
  %27 = getelementptr inbounds nuw i8, ptr %21, i64 40
  store i64 0, ptr %27, align 8, !tbaa !26
  %28 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %29 = load i64, ptr %28, align 8, !tbaa !27
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %167, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %33 = getelementptr inbounds nuw i8, ptr %21, i64 80
  %34 = getelementptr inbounds nuw i8, ptr %21, i64 72
  %35 = getelementptr inbounds nuw i8, ptr %21, i64 64
  br label %36

36:
  %37 = phi i64 [ %23, %31 ], [ %76, %75 ]
  %38 = phi i1 [ true, %31 ], [ %77, %75 ]
  %39 = phi i64 [ 0, %31 ], [ %78, %75 ]
  %40 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %39
  %41 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %42 = load i64, ptr %41, align 8, !tbaa !27
  %43 = icmp eq i64 %42, 0
  br i1 %43, label %44, label %75

44:
  %45 = load i64, ptr %32, align 8, !tbaa !28
  %46 = tail call i64 @llvm.umin.i64(i64 %39, i64 63)
  %47 = shl nuw i64 1, %46
  %48 = and i64 %45, %47
  %49 = icmp eq i64 %48, 0
  br i1 %49, label %75, label %50

50:
  %51 = load ptr, ptr %33, align 8, !tbaa !29
  %52 = icmp eq ptr %51, null
  %53 = load i64, ptr %40, align 8, !tbaa !22
  br i1 %52, label %65, label %54

54:
  %55 = load i64, ptr %34, align 8, !tbaa !30
  %56 = icmp ult i64 %53, %55
  br i1 %56, label %57, label %65

57:
  %58 = load i64, ptr %35, align 8, !tbaa !31
  %59 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %60 = load i64, ptr %59, align 8, !tbaa !23
  %61 = icmp ult i64 %58, %60
  br i1 %61, label %62, label %65

62:
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %21)
  %63 = load i64, ptr %40, align 8, !tbaa !22
  %64 = load i64, ptr %22, align 8, !tbaa !23
  br label %65

65:
  %66 = phi i64 [ %37, %50 ], [ %37, %54 ], [ %37, %57 ], [ %64, %62 ]
  %67 = phi i64 [ %53, %50 ], [ %53, %54 ], [ %53, %57 ], [ %63, %62 ]
  %68 = icmp ult i64 %67, %66
  br i1 %68, label %69, label %75

69:
  %70 = load i64, ptr %21, align 8, !tbaa !22
  %71 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %72 = load i64, ptr %71, align 8, !tbaa !23
  %73 = icmp uge i64 %70, %72
  %74 = select i1 %73, i1 %38, i1 false
  br label %75

75:
  %76 = phi i64 [ %37, %44 ], [ %66, %69 ], [ %66, %65 ], [ %37, %36 ]
  %77 = phi i1 [ %38, %44 ], [ %74, %69 ], [ %38, %65 ], [ %38, %36 ]
  %78 = add nuw nsw i64 %39, 1
  %79 = icmp eq i64 %78, %1
  br i1 %79, label %80, label %36, !llvm.loop !32

80:
  %81 = load i64, ptr %21, align 8, !tbaa !22
  %82 = icmp ne i8 %19, 0
  %83 = select i1 %77, i1 %82, i1 false
  %84 = zext i1 %83 to i8
  %85 = icmp ult i64 %81, %76
  br i1 %85, label %86, label %167

86:
  br i1 %77, label %87, label %152

87:
  %88 = getelementptr inbounds nuw i8, ptr %21, i64 80
  %89 = load ptr, ptr %88, align 8, !tbaa !29
  %90 = icmp eq ptr %89, null
  br i1 %90, label %99, label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %21, i64 48
  %93 = load i64, ptr %92, align 8, !tbaa !33
  %94 = icmp ugt i64 %93, %81
  br i1 %94, label %99, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %21, i64 56
  %97 = load i64, ptr %96, align 8, !tbaa !34
  %98 = icmp ugt i64 %76, %97
  br i1 %98, label %99, label %167

99:
  %100 = lshr i64 %25, 4
  %101 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %102 = load i64, ptr %101, align 8, !tbaa !35
  %103 = mul i64 %102, %2
  %104 = add i64 %103, 256
  %105 = icmp ule i64 %100, %104
  %106 = getelementptr inbounds nuw i8, ptr %5, i64 %20
  %107 = zext i1 %105 to i8
  store i8 %107, ptr %106, align 1, !tbaa !36
  br i1 %105, label %108, label %154

108:
  %109 = lshr i64 %25, 2
  %110 = add i64 %102, 16
  %111 = icmp ule i64 %109, %110
  %112 = and i1 %8, %111
  br i1 %112, label %158, label %113

113:
  %114 = sub i64 %76, %81
  br i1 %90, label %136, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %21, i64 64
  %117 = load i64, ptr %116, align 8, !tbaa !31
  %118 = icmp ult i64 %117, %76
  br i1 %118, label %119, label %131

119:
  %120 = getelementptr inbounds nuw i8, ptr %21, i64 72
  %121 = load i64, ptr %120, align 8, !tbaa !30
  %122 = icmp ult i64 %81, %121
  br i1 %122, label %123, label %131

123:
  %124 = tail call i64 @llvm.umax.i64(i64 %76, i64 %121)
  %125 = tail call i64 @llvm.umin.i64(i64 %81, i64 %117)
  %126 = sub i64 %124, %125
  %127 = shl i64 %114, 1
  %128 = icmp ult i64 %126, %127
  %129 = select i1 %128, i64 %124, i64 %76
  %130 = select i1 %128, i64 %125, i64 %81
  br label %131

131:
  %132 = phi i64 [ %76, %115 ], [ %129, %123 ], [ %76, %119 ]
  %133 = phi i64 [ %81, %115 ], [ %130, %123 ], [ %81, %119 ]
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %21)
  %134 = load i64, ptr %21, align 8, !tbaa !22
  %135 = load i64, ptr %22, align 8, !tbaa !23
  br label %136

136:
  %137 = phi i64 [ %135, %131 ], [ %76, %113 ]
  %138 = phi i64 [ %134, %131 ], [ %81, %113 ]
  %139 = phi i64 [ %132, %131 ], [ %76, %113 ]
  %140 = phi i64 [ %133, %131 ], [ %81, %113 ]
  %141 = lshr i64 %114, 4
  %142 = tail call i64 @llvm.usub.sat.i64(i64 %140, i64 %141)
  %143 = and i64 %142, -64
  %144 = getelementptr inbounds nuw i8, ptr %21, i64 48
  store i64 %143, ptr %144, align 8, !tbaa !33
  %145 = add i64 %139, %141
  %146 = getelementptr inbounds nuw i8, ptr %21, i64 56
  store i64 %145, ptr %146, align 8, !tbaa !34
  %147 = getelementptr inbounds nuw i8, ptr %21, i64 64
  store i64 %138, ptr %147, align 8, !tbaa !31
  %148 = getelementptr inbounds nuw i8, ptr %21, i64 72
  store i64 %137, ptr %148, align 8, !tbaa !30
  %149 = sub i64 %145, %143
  %150 = tail call noalias ptr @calloc(i64 noundef %149, i64 noundef 1) #13
  store ptr %150, ptr %88, align 8, !tbaa !29
  %151 = icmp eq ptr %150, null
  br i1 %151, label %154, label %167

152:
  %153 = getelementptr inbounds nuw i8, ptr %5, i64 %20
  store i8 0, ptr %153, align 1, !tbaa !36
  br label %154

154:
  br i1 %9, label %164, label %155

155:
  %156 = getelementptr inbounds nuw i8, ptr %21, i64 16
  %157 = load i64, ptr %156, align 8, !tbaa !35
  br label %158

158:
  %159 = phi i64 [ %157, %155 ], [ %102, %108 ]
  %160 = lshr i64 %25, 8
  %161 = add i64 %159, 64
  %162 = icmp ule i64 %160, %161
  %163 = zext i1 %162 to i8
  br label %164

164:
  %165 = phi i8 [ 0, %154 ], [ %163, %158 ]
  store i8 %165, ptr %26, align 8, !tbaa !14
  %166 = and i8 %165, %18
  br label %167

167:
  %168 = phi i8 [ %19, %17 ], [ %84, %136 ], [ %84, %80 ], [ %84, %95 ], [ %84, %164 ]
  %169 = phi i8 [ %18, %17 ], [ %18, %136 ], [ %18, %80 ], [ %18, %95 ], [ %166, %164 ]
  %170 = add nuw nsw i64 %20, 1
  %171 = icmp eq i64 %170, %1
  br i1 %171, label %10, label %17, !llvm.loop !37

172:
  %173 = phi i32 [ 0, %14 ], [ %282, %284 ]
  %174 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %175 = icmp eq i8 %174, 0
  br i1 %175, label %176, label %281

176:
  br i1 %6, label %177, label %218

177:
  %178 = phi i64 [ %216, %215 ], [ 0, %176 ]
  %179 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %178
  %180 = getelementptr inbounds nuw i8, ptr %179, i64 88
  %181 = load i8, ptr %180, align 8, !tbaa !14, !range !20, !noundef !21
  %182 = trunc nuw i8 %181 to i1
  br i1 %182, label %183, label %215

183:
  %184 = load i64, ptr %179, align 8, !tbaa !22
  %185 = lshr i64 %184, 12
  %186 = getelementptr inbounds nuw i8, ptr %179, i64 8
  %187 = load i64, ptr %186, align 8, !tbaa !23
  %188 = add i64 %187, -1
  %189 = lshr i64 %188, 12
  %190 = icmp samesign ugt i64 %185, %189
  br i1 %190, label %215, label %191

191:
  %192 = phi i64 [ %210, %209 ], [ %187, %183 ]
  %193 = phi i64 [ %211, %209 ], [ %185, %183 ]
  %194 = lshr i64 %193, 14
  %195 = mul nuw nsw i64 %194, 977
  %196 = add nuw nsw i64 %195, %193
  %197 = and i64 %196, 16383
  %198 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %197
  %199 = load atomic i64, ptr %198 monotonic, align 8
  %200 = icmp eq i64 %199, 0
  br i1 %200, label %204, label %201

201:
  %202 = inttoptr i64 %199 to ptr
  %203 = icmp eq ptr %0, %202
  br i1 %203, label %209, label %218

204:
  %205 = cmpxchg ptr %198, i64 0, i64 %16 seq_cst monotonic, align 8
  %206 = extractvalue { i64, i1 } %205, 1
  br i1 %206, label %207, label %218

207:
  %208 = load i64, ptr %186, align 8, !tbaa !23
  br label %209

209:
  %210 = phi i64 [ %208, %207 ], [ %192, %201 ]
  %211 = add nuw nsw i64 %193, 1
  %212 = add i64 %210, -1
  %213 = lshr i64 %212, 12
  %214 = icmp samesign ult i64 %193, %213
  br i1 %214, label %191, label %215, !llvm.loop !38

215:
  %216 = add nuw nsw i64 %178, 1
  %217 = icmp eq i64 %216, %1
  br i1 %217, label %221, label %177, !llvm.loop !39

218:
  %219 = phi i64 [ 0, %176 ], [ %178, %204 ], [ %178, %201 ]
  %220 = icmp eq i64 %219, %1
  br i1 %220, label %221, label %226

221:
  %222 = phi i1 [ %6, %218 ], [ false, %215 ]
  %223 = phi i64 [ %219, %218 ], [ %1, %215 ]
  %224 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %225 = icmp eq i8 %224, 0
  br i1 %225, label %287, label %226

226:
  %227 = phi i1 [ %222, %221 ], [ %6, %218 ]
  %228 = phi i64 [ %223, %221 ], [ %219, %218 ]
  tail call void @xad_threads_release(ptr noundef %0, i64 noundef %1)
  br i1 %227, label %229, label %281

229:
  %230 = getelementptr inbounds nuw i8, ptr %5, i64 %228
  %231 = load i8, ptr %230, align 1, !tbaa !36, !range !20, !noundef !21
  %232 = trunc nuw i8 %231 to i1
  br i1 %232, label %233, label %281

233:
  %234 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %228
  %235 = load i64, ptr %234, align 8, !tbaa !22
  %236 = getelementptr inbounds nuw i8, ptr %234, i64 8
  %237 = load i64, ptr %236, align 8, !tbaa !23
  %238 = sub i64 %237, %235
  %239 = getelementptr inbounds nuw i8, ptr %234, i64 80
  %240 = load ptr, ptr %239, align 8, !tbaa !29
  %241 = icmp eq ptr %240, null
  br i1 %241, label %263, label %242

242:
  %243 = getelementptr inbounds nuw i8, ptr %234, i64 64
  %244 = load i64, ptr %243, align 8, !tbaa !31
  %245 = icmp ult i64 %244, %237
  br i1 %245, label %246, label %258

246:
  %247 = getelementptr inbounds nuw i8, ptr %234, i64 72
  %248 = load i64, ptr %247, align 8, !tbaa !30
  %249 = icmp ult i64 %235, %248
  br i1 %249, label %250, label %258

250:
  %251 = tail call i64 @llvm.umax.i64(i64 %237, i64 %248)
  %252 = tail call i64 @llvm.umin.i64(i64 %235, i64 %244)
  %253 = sub i64 %251, %252
  %254 = shl i64 %238, 1
  %255 = icmp ult i64 %253, %254
  %256 = select i1 %255, i64 %251, i64 %237
  %257 = select i1 %255, i64 %252, i64 %235
  br label %258

258:
  %259 = phi i64 [ %237, %242 ], [ %256, %250 ], [ %237, %246 ]
  %260 = phi i64 [ %235, %242 ], [ %257, %250 ], [ %235, %246 ]
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %234)
  %261 = load i64, ptr %234, align 8, !tbaa !22
  %262 = load i64, ptr %236, align 8, !tbaa !23
  br label %263

263:
  %264 = phi i64 [ %262, %258 ], [ %237, %233 ]
  %265 = phi i64 [ %261, %258 ], [ %235, %233 ]
  %266 = phi i64 [ %259, %258 ], [ %237, %233 ]
  %267 = phi i64 [ %260, %258 ], [ %235, %233 ]
  %268 = lshr i64 %238, 4
  %269 = tail call i64 @llvm.usub.sat.i64(i64 %267, i64 %268)
  %270 = and i64 %269, -64
  %271 = getelementptr inbounds nuw i8, ptr %234, i64 48
  store i64 %270, ptr %271, align 8, !tbaa !33
  %272 = add i64 %266, %268
  %273 = getelementptr inbounds nuw i8, ptr %234, i64 56
  store i64 %272, ptr %273, align 8, !tbaa !34
  %274 = getelementptr inbounds nuw i8, ptr %234, i64 64
  store i64 %265, ptr %274, align 8, !tbaa !31
  %275 = getelementptr inbounds nuw i8, ptr %234, i64 72
  store i64 %264, ptr %275, align 8, !tbaa !30
  %276 = sub i64 %272, %270
  %277 = tail call noalias ptr @calloc(i64 noundef %276, i64 noundef 1) #13
  store ptr %277, ptr %239, align 8, !tbaa !29
  %278 = icmp eq ptr %277, null
  br i1 %278, label %281, label %279

279:
  %280 = getelementptr inbounds nuw i8, ptr %234, i64 88
  store i8 0, ptr %280, align 8, !tbaa !14
  br label %281

281:
  %282 = add nuw nsw i32 %173, 1
  %283 = icmp samesign ugt i32 %173, 19999
  br i1 %283, label %285, label %284

284:
  br label %172

285:
  %286 = tail call i32 @usleep(i32 noundef 20)
  br label %284

287:
  %288 = mul nsw i64 %1, 96
  %289 = getelementptr inbounds i8, ptr %0, i64 %288
  br i1 %6, label %292, label %290

290:
  %291 = phi i64 [ 0, %10 ], [ %15, %287 ], [ %15, %320 ]
  ret i64 %291

292:
  %293 = phi ptr [ %321, %320 ], [ %0, %287 ]
  %294 = getelementptr inbounds nuw i8, ptr %293, i64 24
  %295 = load i64, ptr %294, align 8, !tbaa !27
  %296 = icmp eq i64 %295, 0
  br i1 %296, label %320, label %297

297:
  %298 = getelementptr inbounds nuw i8, ptr %293, i64 88
  %299 = load i8, ptr %298, align 8, !tbaa !14, !range !20, !noundef !21
  %300 = trunc nuw i8 %299 to i1
  br i1 %300, label %320, label %301

301:
  %302 = load i64, ptr %293, align 8, !tbaa !22
  %303 = getelementptr inbounds nuw i8, ptr %293, i64 8
  %304 = load i64, ptr %303, align 8, !tbaa !23
  %305 = icmp ult i64 %302, %304
  br i1 %305, label %306, label %320

306:
  %307 = getelementptr inbounds nuw i8, ptr %293, i64 64
  %308 = load i64, ptr %307, align 8, !tbaa !31
  %309 = tail call i64 @llvm.umin.i64(i64 %308, i64 %302)
  store i64 %309, ptr %307, align 8, !tbaa !31
  %310 = getelementptr inbounds nuw i8, ptr %293, i64 72
  %311 = load i64, ptr %310, align 8, !tbaa !30
  %312 = tail call i64 @llvm.umax.i64(i64 %311, i64 %304)
  store i64 %312, ptr %310, align 8, !tbaa !30
  %313 = getelementptr inbounds nuw i8, ptr %293, i64 80
  %314 = load ptr, ptr %313, align 8, !tbaa !29
  %315 = ptrtoint ptr %314 to i64
  %316 = getelementptr inbounds nuw i8, ptr %293, i64 48
  %317 = load i64, ptr %316, align 8, !tbaa !33
  %318 = sub i64 %315, %317
  %319 = getelementptr inbounds nuw i8, ptr %293, i64 40
  store i64 %318, ptr %319, align 8, !tbaa !26
  br label %320

320:
  %321 = getelementptr inbounds nuw i8, ptr %293, i64 96
  %322 = icmp ult ptr %321, %289
  br i1 %322, label %292, label %290, !llvm.loop !40
}

define linkonce_odr range(i64 1, 0) i64 @xad_threads_next_strip(ptr noundef readonly captures(none) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = icmp sgt i64 %1, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi i64 [ 1, %3 ], [ %24, %22 ]
  %7 = shl nsw i64 %2, 6
  %8 = shl nsw i64 %2, 18
  %9 = udiv i64 %8, %6
  %10 = tail call i64 @llvm.umin.i64(i64 %7, i64 %9)
  %11 = tail call i64 @llvm.umax.i64(i64 %10, i64 1)
  ret i64 %11

12:
  %13 = phi i64 [ %25, %22 ], [ 0, %3 ]
  %14 = phi i64 [ %24, %22 ], [ 1, %3 ]
  %15 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %13
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 24
  %17 = load i64, ptr %16, align 8, !tbaa !27
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %22, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %21 = load i64, ptr %20, align 8, !tbaa !35
  br label %22

22:
  %23 = phi i64 [ %21, %19 ], [ 0, %12 ]
  %24 = add i64 %23, %14
  %25 = add nuw nsw i64 %13, 1
  %26 = icmp eq i64 %25, %1
  br i1 %26, label %5, label %12, !llvm.loop !41
}

define linkonce_odr void @xad_threads_finish(ptr noundef captures(address) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 96
  %4 = getelementptr inbounds i8, ptr %0, i64 %3
  %5 = icmp sgt i64 %1, 0
  br i1 %5, label %7, label %6

6:
  ret void

7:
  %8 = phi ptr [ %14, %13 ], [ %0, %2 ]
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 80
  %10 = load ptr, ptr %9, align 8, !tbaa !29
  %11 = icmp eq ptr %10, null
  br i1 %11, label %13, label %12

12:
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %8)
  br label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 96
  %15 = icmp ult ptr %14, %4
  br i1 %15, label %7, label %6, !llvm.loop !42
}

define internal fastcc void @xad_threads_flush(ptr noundef captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %3 = load i64, ptr %2, align 8, !tbaa !31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %5 = load i64, ptr %4, align 8, !tbaa !30
  %6 = icmp ult i64 %3, %5
  br i1 %6, label %7, label %12

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %11 = load i64, ptr %8, align 8, !tbaa !27
  br label %15

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 80
  %14 = load ptr, ptr %13, align 8, !tbaa !29
  tail call void @free(ptr noundef %14) #12
  store ptr null, ptr %13, align 8, !tbaa !29
  ret void

15:
  %16 = phi i64 [ %11, %7 ], [ %61, %60 ]
  %17 = phi i64 [ %5, %7 ], [ %64, %60 ]
  %18 = phi i64 [ %3, %7 ], [ %63, %60 ]
  %19 = or i64 %18, 4095
  %20 = add i64 %19, 1
  %21 = tail call i64 @llvm.umin.i64(i64 %20, i64 %17)
  %22 = xor i64 %18, -1
  %23 = add i64 %21, %22
  %24 = add i64 %23, %16
  %25 = udiv i64 %24, %16
  %26 = load ptr, ptr %9, align 8, !tbaa !29
  %27 = load i64, ptr %10, align 8, !tbaa !33
  %28 = sub i64 %18, %27
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 %28
  tail call void @xad_threads_hold(i64 noundef %18)
  %30 = load i64, ptr %8, align 8, !tbaa !27
  %31 = icmp eq i64 %30, 8
  %32 = inttoptr i64 %18 to ptr
  %33 = icmp sgt i64 %25, 0
  br i1 %31, label %34, label %47

34:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !43)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !46)
  br i1 %33, label %35, label %60

35:
  %36 = phi i64 [ %45, %44 ], [ 0, %34 ]
  %37 = getelementptr inbounds nuw double, ptr %29, i64 %36
  %38 = load double, ptr %37, align 8, !tbaa !48, !alias.scope !46, !noalias !43
  %39 = fcmp une double %38, 0.000000e+00
  br i1 %39, label %40, label %44

40:
  %41 = getelementptr inbounds nuw double, ptr %32, i64 %36
  %42 = load double, ptr %41, align 8, !tbaa !48, !alias.scope !43, !noalias !46
  %43 = fadd double %38, %42
  store double %43, ptr %41, align 8, !tbaa !48, !alias.scope !43, !noalias !46
  br label %44

44:
  %45 = add nuw nsw i64 %36, 1
  %46 = icmp slt i64 %45, %25
  br i1 %46, label %35, label %60, !llvm.loop !50

47:
  tail call void @llvm.experimental.noalias.scope.decl(metadata !51)
  tail call void @llvm.experimental.noalias.scope.decl(metadata !54)
  br i1 %33, label %48, label %60

48:
  %49 = phi i64 [ %58, %57 ], [ 0, %47 ]
  %50 = getelementptr inbounds nuw float, ptr %29, i64 %49
  %51 = load float, ptr %50, align 4, !tbaa !56, !alias.scope !54, !noalias !51
  %52 = fcmp une float %51, 0.000000e+00
  br i1 %52, label %53, label %57

53:
  %54 = getelementptr inbounds nuw float, ptr %32, i64 %49
  %55 = load float, ptr %54, align 4, !tbaa !56, !alias.scope !51, !noalias !54
  %56 = fadd float %51, %55
  store float %56, ptr %54, align 4, !tbaa !56, !alias.scope !51, !noalias !54
  br label %57

57:
  %58 = add nuw nsw i64 %49, 1
  %59 = icmp slt i64 %58, %25
  br i1 %59, label %48, label %60, !llvm.loop !58

60:
  tail call void @xad_threads_let_go(i64 noundef %18)
  %61 = load i64, ptr %8, align 8, !tbaa !27
  %62 = mul i64 %61, %25
  %63 = add i64 %62, %18
  %64 = load i64, ptr %4, align 8, !tbaa !30
  %65 = icmp ult i64 %63, %64
  br i1 %65, label %15, label %12, !llvm.loop !59
}

declare i32 @usleep(i32 noundef) local_unnamed_addr #7

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #8

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #9

declare i64 @llvm.umin.i64(i64, i64) #10

declare i64 @llvm.umax.i64(i64, i64) #10

declare void @llvm.experimental.noalias.scope.decl(metadata) #11

declare i64 @llvm.usub.sat.i64(i64, i64) #10

attributes #0 = { noinline uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #12 = { nounwind }
attributes #13 = { nounwind allocsize(0,1) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !10, !8}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10, !8}
!12 = distinct !{!12, !10, !8}
!13 = distinct !{!13, !10, !8}
!14 = !{!15, !19, i64 88}
!15 = !{!"", !16, i64 0, !16, i64 8, !16, i64 16, !16, i64 24, !16, i64 32, !16, i64 40, !16, i64 48, !16, i64 56, !16, i64 64, !16, i64 72, !17, i64 80, !19, i64 88}
!16 = !{!"long", !5, i64 0}
!17 = !{!"p1 omnipotent char", !18, i64 0}
!18 = !{!"any pointer", !5, i64 0}
!19 = !{!"bool", !5, i64 0}
!20 = !{i8 0, i8 2}
!21 = !{}
!22 = !{!15, !16, i64 0}
!23 = !{!15, !16, i64 8}
!24 = distinct !{!24, !10, !8}
!25 = distinct !{!25, !10, !8}
!26 = !{!15, !16, i64 40}
!27 = !{!15, !16, i64 24}
!28 = !{!15, !16, i64 32}
!29 = !{!15, !17, i64 80}
!30 = !{!15, !16, i64 72}
!31 = !{!15, !16, i64 64}
!32 = distinct !{!32, !10, !8}
!33 = !{!15, !16, i64 48}
!34 = !{!15, !16, i64 56}
!35 = !{!15, !16, i64 16}
!36 = !{!19, !19, i64 0}
!37 = distinct !{!37, !10, !8}
!38 = distinct !{!38, !10, !8}
!39 = distinct !{!39, !10, !8}
!40 = distinct !{!40, !10, !8}
!41 = distinct !{!41, !10, !8}
!42 = distinct !{!42, !10, !8}
!43 = !{!44}
!44 = distinct !{!44, !45, !"move_double: argument 0"}
!45 = distinct !{!45, !"move_double"}
!46 = !{!47}
!47 = distinct !{!47, !45, !"move_double: argument 1"}
!48 = !{!49, !49, i64 0}
!49 = !{!"double", !5, i64 0}
!50 = distinct !{!50, !10, !8}
!51 = !{!52}
!52 = distinct !{!52, !53, !"move_float: argument 0"}
!53 = distinct !{!53, !"move_float"}
!54 = !{!55}
!55 = distinct !{!55, !53, !"move_float: argument 1"}
!56 = !{!57, !57, i64 0}
!57 = !{!"float", !5, i64 0}
!58 = distinct !{!58, !10, !8}
!59 = distinct !{!59, !10, !8}
