; Made by `make bodies` from claims.c (6d29e6d6b06a5dc6). Do not edit.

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
  %30 = icmp sgt i32 %28, 99
  br i1 %30, label %32, label %31

31:
  br label %10, !llvm.loop !7

32:
  %33 = call i32 @sched_yield() #12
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
  %15 = icmp sgt i32 %13, 99
  br i1 %15, label %16, label %18

16:
  %17 = tail call i32 @sched_yield() #12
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
  %33 = icmp samesign ugt i32 %31, 99
  br i1 %33, label %34, label %36

34:
  %35 = tail call i32 @sched_yield() #12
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

define linkonce_odr noundef zeroext i1 @xad_threads_claim(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca i8, i64 %1, align 16
  %6 = icmp sgt i64 %1, 0
  br i1 %6, label %7, label %12

7:
  %8 = icmp ne i64 %3, 0
  %9 = icmp eq i64 %3, 0
  br label %14

10:
  %11 = trunc nuw i8 %159 to i1
  br i1 %11, label %12, label %280

12:
  %13 = ptrtoint ptr %0 to i64
  br label %162

14:
  %15 = phi i8 [ 1, %7 ], [ %159, %158 ]
  %16 = phi i64 [ 0, %7 ], [ %160, %158 ]
  %17 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %16
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !23
  %20 = load i64, ptr %17, align 8, !tbaa !22
  %21 = sub i64 %19, %20
  %22 = getelementptr inbounds nuw i8, ptr %17, i64 88
  store i8 0, ptr %22, align 8, !tbaa !14
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 40
  store i64 0, ptr %23, align 8, !tbaa !26
  %24 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %25 = load i64, ptr %24, align 8, !tbaa !27
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %158, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 32
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 80
  %30 = getelementptr inbounds nuw i8, ptr %17, i64 72
  %31 = getelementptr inbounds nuw i8, ptr %17, i64 64
  br label %32

32:
  %33 = phi i64 [ %19, %27 ], [ %70, %69 ]
  %34 = phi i64 [ 0, %27 ], [ %71, %69 ]
  %35 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %34
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %37 = load i64, ptr %36, align 8, !tbaa !27
  %38 = icmp eq i64 %37, 0
  br i1 %38, label %39, label %69

39:
  %40 = load i64, ptr %28, align 8, !tbaa !28
  %41 = tail call i64 @llvm.umin.i64(i64 %34, i64 63)
  %42 = shl nuw i64 1, %41
  %43 = and i64 %40, %42
  %44 = icmp eq i64 %43, 0
  br i1 %44, label %69, label %45

45:
  %46 = load ptr, ptr %29, align 8, !tbaa !29
  %47 = icmp eq ptr %46, null
  %48 = load i64, ptr %35, align 8, !tbaa !22
  br i1 %47, label %60, label %49

49:
  %50 = load i64, ptr %30, align 8, !tbaa !30
  %51 = icmp ult i64 %48, %50
  br i1 %51, label %52, label %60

52:
  %53 = load i64, ptr %31, align 8, !tbaa !31
  %54 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %55 = load i64, ptr %54, align 8, !tbaa !23
  %56 = icmp ult i64 %53, %55
  br i1 %56, label %57, label %60

57:
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %17)
  %58 = load i64, ptr %35, align 8, !tbaa !22
  %59 = load i64, ptr %18, align 8, !tbaa !23
  br label %60

60:
  %61 = phi i64 [ %33, %45 ], [ %33, %49 ], [ %33, %52 ], [ %59, %57 ]
  %62 = phi i64 [ %48, %45 ], [ %48, %49 ], [ %48, %52 ], [ %58, %57 ]
  %63 = icmp ult i64 %62, %61
  br i1 %63, label %64, label %69

64:
  %65 = load i64, ptr %17, align 8, !tbaa !22
  %66 = getelementptr inbounds nuw i8, ptr %35, i64 8
  %67 = load i64, ptr %66, align 8, !tbaa !23
  %68 = icmp ult i64 %65, %67
  br i1 %68, label %73, label %69

69:
  %70 = phi i64 [ %61, %64 ], [ %61, %60 ], [ %33, %39 ], [ %33, %32 ]
  %71 = add nuw nsw i64 %34, 1
  %72 = icmp eq i64 %71, %1
  br i1 %72, label %75, label %32, !llvm.loop !32

73:
  %74 = icmp ult i64 %65, %61
  br i1 %74, label %143, label %158

75:
  %76 = load i64, ptr %17, align 8, !tbaa !22
  %77 = icmp ult i64 %76, %70
  br i1 %77, label %78, label %158

78:
  %79 = getelementptr inbounds nuw i8, ptr %17, i64 80
  %80 = load ptr, ptr %79, align 8, !tbaa !29
  %81 = icmp eq ptr %80, null
  br i1 %81, label %90, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %17, i64 48
  %84 = load i64, ptr %83, align 8, !tbaa !33
  %85 = icmp ugt i64 %84, %76
  br i1 %85, label %90, label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %17, i64 56
  %88 = load i64, ptr %87, align 8, !tbaa !34
  %89 = icmp ugt i64 %70, %88
  br i1 %89, label %90, label %158

90:
  %91 = lshr i64 %21, 4
  %92 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %93 = load i64, ptr %92, align 8, !tbaa !35
  %94 = mul i64 %93, %2
  %95 = add i64 %94, 256
  %96 = icmp ule i64 %91, %95
  %97 = getelementptr inbounds nuw i8, ptr %5, i64 %16
  %98 = zext i1 %96 to i8
  store i8 %98, ptr %97, align 1, !tbaa !36
  br i1 %96, label %99, label %145

99:
  %100 = lshr i64 %21, 2
  %101 = add i64 %93, 16
  %102 = icmp ule i64 %100, %101
  %103 = and i1 %8, %102
  br i1 %103, label %149, label %104

104:
  %105 = sub i64 %70, %76
  br i1 %81, label %127, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %17, i64 64
  %108 = load i64, ptr %107, align 8, !tbaa !31
  %109 = icmp ult i64 %108, %70
  br i1 %109, label %110, label %122

110:
  %111 = getelementptr inbounds nuw i8, ptr %17, i64 72
  %112 = load i64, ptr %111, align 8, !tbaa !30
  %113 = icmp ult i64 %76, %112
  br i1 %113, label %114, label %122

114:
  %115 = tail call i64 @llvm.umax.i64(i64 %70, i64 %112)
  %116 = tail call i64 @llvm.umin.i64(i64 %76, i64 %108)
  %117 = sub i64 %115, %116
  %118 = shl i64 %105, 1
  %119 = icmp ult i64 %117, %118
  %120 = select i1 %119, i64 %115, i64 %70
  %121 = select i1 %119, i64 %116, i64 %76
  br label %122

122:
  %123 = phi i64 [ %70, %106 ], [ %120, %114 ], [ %70, %110 ]
  %124 = phi i64 [ %76, %106 ], [ %121, %114 ], [ %76, %110 ]
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %17)
  %125 = load i64, ptr %17, align 8, !tbaa !22
  %126 = load i64, ptr %18, align 8, !tbaa !23
  br label %127

127:
  %128 = phi i64 [ %126, %122 ], [ %70, %104 ]
  %129 = phi i64 [ %125, %122 ], [ %76, %104 ]
  %130 = phi i64 [ %123, %122 ], [ %70, %104 ]
  %131 = phi i64 [ %124, %122 ], [ %76, %104 ]
  %132 = lshr i64 %105, 4
  %133 = tail call i64 @llvm.usub.sat.i64(i64 %131, i64 %132)
  %134 = and i64 %133, -64
  %135 = getelementptr inbounds nuw i8, ptr %17, i64 48
  store i64 %134, ptr %135, align 8, !tbaa !33
  %136 = add i64 %130, %132
  %137 = getelementptr inbounds nuw i8, ptr %17, i64 56
  store i64 %136, ptr %137, align 8, !tbaa !34
  %138 = getelementptr inbounds nuw i8, ptr %17, i64 64
  store i64 %129, ptr %138, align 8, !tbaa !31
  %139 = getelementptr inbounds nuw i8, ptr %17, i64 72
  store i64 %128, ptr %139, align 8, !tbaa !30
  %140 = sub i64 %136, %134
  %141 = tail call noalias ptr @calloc(i64 noundef %140, i64 noundef 1) #13
  store ptr %141, ptr %79, align 8, !tbaa !29
  %142 = icmp eq ptr %141, null
  br i1 %142, label %145, label %158

143:
  %144 = getelementptr inbounds nuw i8, ptr %5, i64 %16
  store i8 0, ptr %144, align 1, !tbaa !36
  br label %145

145:
  br i1 %9, label %155, label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %148 = load i64, ptr %147, align 8, !tbaa !35
  br label %149

149:
  %150 = phi i64 [ %148, %146 ], [ %93, %99 ]
  %151 = lshr i64 %21, 8
  %152 = add i64 %150, 64
  %153 = icmp ule i64 %151, %152
  %154 = zext i1 %153 to i8
  br label %155

155:
  %156 = phi i8 [ 0, %145 ], [ %154, %149 ]
  store i8 %156, ptr %22, align 8, !tbaa !14
  %157 = and i8 %156, %15
  br label %158

158:
  %159 = phi i8 [ %15, %14 ], [ %15, %73 ], [ %157, %155 ], [ %15, %86 ], [ %15, %127 ], [ %15, %75 ]
  %160 = add nuw nsw i64 %16, 1
  %161 = icmp eq i64 %160, %1
  br i1 %161, label %10, label %14, !llvm.loop !37

162:
  %163 = phi i32 [ 0, %12 ], [ %272, %274 ]
  %164 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %165 = icmp eq i8 %164, 0
  br i1 %165, label %166, label %271

166:
  br i1 %6, label %167, label %208

167:
  %168 = phi i64 [ %206, %205 ], [ 0, %166 ]
  %169 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %168
  %170 = getelementptr inbounds nuw i8, ptr %169, i64 88
  %171 = load i8, ptr %170, align 8, !tbaa !14, !range !20, !noundef !21
  %172 = trunc nuw i8 %171 to i1
  br i1 %172, label %173, label %205

173:
  %174 = load i64, ptr %169, align 8, !tbaa !22
  %175 = lshr i64 %174, 12
  %176 = getelementptr inbounds nuw i8, ptr %169, i64 8
  %177 = load i64, ptr %176, align 8, !tbaa !23
  %178 = add i64 %177, -1
  %179 = lshr i64 %178, 12
  %180 = icmp samesign ugt i64 %175, %179
  br i1 %180, label %205, label %181

181:
  %182 = phi i64 [ %200, %199 ], [ %177, %173 ]
  %183 = phi i64 [ %201, %199 ], [ %175, %173 ]
  %184 = lshr i64 %183, 14
  %185 = mul nuw nsw i64 %184, 977
  %186 = add nuw nsw i64 %185, %183
  %187 = and i64 %186, 16383
  %188 = getelementptr inbounds nuw ptr, ptr @xad_threads_owners, i64 %187
  %189 = load atomic i64, ptr %188 monotonic, align 8
  %190 = icmp eq i64 %189, 0
  br i1 %190, label %194, label %191

191:
  %192 = inttoptr i64 %189 to ptr
  %193 = icmp eq ptr %0, %192
  br i1 %193, label %199, label %208

194:
  %195 = cmpxchg ptr %188, i64 0, i64 %13 seq_cst monotonic, align 8
  %196 = extractvalue { i64, i1 } %195, 1
  br i1 %196, label %197, label %208

197:
  %198 = load i64, ptr %176, align 8, !tbaa !23
  br label %199

199:
  %200 = phi i64 [ %198, %197 ], [ %182, %191 ]
  %201 = add nuw nsw i64 %183, 1
  %202 = add i64 %200, -1
  %203 = lshr i64 %202, 12
  %204 = icmp samesign ult i64 %183, %203
  br i1 %204, label %181, label %205, !llvm.loop !38

205:
  %206 = add nuw nsw i64 %168, 1
  %207 = icmp eq i64 %206, %1
  br i1 %207, label %211, label %167, !llvm.loop !39

208:
  %209 = phi i64 [ 0, %166 ], [ %168, %194 ], [ %168, %191 ]
  %210 = icmp eq i64 %209, %1
  br i1 %210, label %211, label %216

211:
  %212 = phi i1 [ %6, %208 ], [ false, %205 ]
  %213 = phi i64 [ %209, %208 ], [ %1, %205 ]
  %214 = load atomic i8, ptr @xad_threads_gate seq_cst, align 1
  %215 = icmp eq i8 %214, 0
  br i1 %215, label %277, label %216

216:
  %217 = phi i1 [ %212, %211 ], [ %6, %208 ]
  %218 = phi i64 [ %213, %211 ], [ %209, %208 ]
  tail call void @xad_threads_release(ptr noundef %0, i64 noundef %1)
  br i1 %217, label %219, label %271

219:
  %220 = getelementptr inbounds nuw i8, ptr %5, i64 %218
  %221 = load i8, ptr %220, align 1, !tbaa !36, !range !20, !noundef !21
  %222 = trunc nuw i8 %221 to i1
  br i1 %222, label %223, label %271

223:
  %224 = getelementptr inbounds nuw %struct.Stream, ptr %0, i64 %218
  %225 = load i64, ptr %224, align 8, !tbaa !22
  %226 = getelementptr inbounds nuw i8, ptr %224, i64 8
  %227 = load i64, ptr %226, align 8, !tbaa !23
  %228 = sub i64 %227, %225
  %229 = getelementptr inbounds nuw i8, ptr %224, i64 80
  %230 = load ptr, ptr %229, align 8, !tbaa !29
  %231 = icmp eq ptr %230, null
  br i1 %231, label %253, label %232

232:
  %233 = getelementptr inbounds nuw i8, ptr %224, i64 64
  %234 = load i64, ptr %233, align 8, !tbaa !31
  %235 = icmp ult i64 %234, %227
  br i1 %235, label %236, label %248

236:
  %237 = getelementptr inbounds nuw i8, ptr %224, i64 72
  %238 = load i64, ptr %237, align 8, !tbaa !30
  %239 = icmp ult i64 %225, %238
  br i1 %239, label %240, label %248

240:
  %241 = tail call i64 @llvm.umax.i64(i64 %227, i64 %238)
  %242 = tail call i64 @llvm.umin.i64(i64 %225, i64 %234)
  %243 = sub i64 %241, %242
  %244 = shl i64 %228, 1
  %245 = icmp ult i64 %243, %244
  %246 = select i1 %245, i64 %241, i64 %227
  %247 = select i1 %245, i64 %242, i64 %225
  br label %248

248:
  %249 = phi i64 [ %227, %232 ], [ %246, %240 ], [ %227, %236 ]
  %250 = phi i64 [ %225, %232 ], [ %247, %240 ], [ %225, %236 ]
  tail call fastcc void @xad_threads_flush(ptr noundef nonnull %224)
  %251 = load i64, ptr %224, align 8, !tbaa !22
  %252 = load i64, ptr %226, align 8, !tbaa !23
  br label %253

253:
  %254 = phi i64 [ %252, %248 ], [ %227, %223 ]
  %255 = phi i64 [ %251, %248 ], [ %225, %223 ]
  %256 = phi i64 [ %249, %248 ], [ %227, %223 ]
  %257 = phi i64 [ %250, %248 ], [ %225, %223 ]
  %258 = lshr i64 %228, 4
  %259 = tail call i64 @llvm.usub.sat.i64(i64 %257, i64 %258)
  %260 = and i64 %259, -64
  %261 = getelementptr inbounds nuw i8, ptr %224, i64 48
  store i64 %260, ptr %261, align 8, !tbaa !33
  %262 = add i64 %256, %258
  %263 = getelementptr inbounds nuw i8, ptr %224, i64 56
  store i64 %262, ptr %263, align 8, !tbaa !34
  %264 = getelementptr inbounds nuw i8, ptr %224, i64 64
  store i64 %255, ptr %264, align 8, !tbaa !31
  %265 = getelementptr inbounds nuw i8, ptr %224, i64 72
  store i64 %254, ptr %265, align 8, !tbaa !30
  %266 = sub i64 %262, %260
  %267 = tail call noalias ptr @calloc(i64 noundef %266, i64 noundef 1) #13
  store ptr %267, ptr %229, align 8, !tbaa !29
  %268 = icmp eq ptr %267, null
  br i1 %268, label %271, label %269

269:
  %270 = getelementptr inbounds nuw i8, ptr %224, i64 88
  store i8 0, ptr %270, align 8, !tbaa !14
  br label %271

271:
  %272 = add nuw nsw i32 %163, 1
  %273 = icmp samesign ugt i32 %163, 99
  br i1 %273, label %275, label %274

274:
  br label %162

275:
  %276 = tail call i32 @sched_yield() #12
  br label %274

277:
  %278 = mul nsw i64 %1, 96
  %279 = getelementptr inbounds i8, ptr %0, i64 %278
  br i1 %6, label %282, label %280

280:
  %281 = phi i1 [ false, %10 ], [ true, %277 ], [ true, %310 ]
  ret i1 %281

282:
  %283 = phi ptr [ %311, %310 ], [ %0, %277 ]
  %284 = getelementptr inbounds nuw i8, ptr %283, i64 24
  %285 = load i64, ptr %284, align 8, !tbaa !27
  %286 = icmp eq i64 %285, 0
  br i1 %286, label %310, label %287

287:
  %288 = getelementptr inbounds nuw i8, ptr %283, i64 88
  %289 = load i8, ptr %288, align 8, !tbaa !14, !range !20, !noundef !21
  %290 = trunc nuw i8 %289 to i1
  br i1 %290, label %310, label %291

291:
  %292 = load i64, ptr %283, align 8, !tbaa !22
  %293 = getelementptr inbounds nuw i8, ptr %283, i64 8
  %294 = load i64, ptr %293, align 8, !tbaa !23
  %295 = icmp ult i64 %292, %294
  br i1 %295, label %296, label %310

296:
  %297 = getelementptr inbounds nuw i8, ptr %283, i64 64
  %298 = load i64, ptr %297, align 8, !tbaa !31
  %299 = tail call i64 @llvm.umin.i64(i64 %298, i64 %292)
  store i64 %299, ptr %297, align 8, !tbaa !31
  %300 = getelementptr inbounds nuw i8, ptr %283, i64 72
  %301 = load i64, ptr %300, align 8, !tbaa !30
  %302 = tail call i64 @llvm.umax.i64(i64 %301, i64 %294)
  store i64 %302, ptr %300, align 8, !tbaa !30
  %303 = getelementptr inbounds nuw i8, ptr %283, i64 80
  %304 = load ptr, ptr %303, align 8, !tbaa !29
  %305 = ptrtoint ptr %304 to i64
  %306 = getelementptr inbounds nuw i8, ptr %283, i64 48
  %307 = load i64, ptr %306, align 8, !tbaa !33
  %308 = sub i64 %305, %307
  %309 = getelementptr inbounds nuw i8, ptr %283, i64 40
  store i64 %308, ptr %309, align 8, !tbaa !26
  br label %310

310:
  %311 = getelementptr inbounds nuw i8, ptr %283, i64 96
  %312 = icmp ult ptr %311, %279
  br i1 %312, label %282, label %280, !llvm.loop !40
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

declare i32 @sched_yield() local_unnamed_addr #7

declare noalias noundef ptr @calloc(i64 noundef, i64 noundef) local_unnamed_addr #8

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #9

declare i64 @llvm.umin.i64(i64, i64) #10

declare i64 @llvm.umax.i64(i64, i64) #10

declare void @llvm.experimental.noalias.scope.decl(metadata) #11

declare i64 @llvm.usub.sat.i64(i64, i64) #10

attributes #0 = { noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline norecurse nounwind memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
