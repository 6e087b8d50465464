; Made by `make bodies` from openmp.c (31c73c932c7e969c). Do not edit.

%struct.Location = type { i32, i32, [2 x i32], ptr }
%struct.Settings = type { i32, i32, i32, i32, i32 }
%struct.anon = type { i64, i64, i64, [5 x i64] }
%struct.Team = type { ptr, ptr, ptr, i64, i64 }

@.str = private unnamed_addr constant [155 x i8] c"the differentiated function has OpenMP constructs of a parallel region that it does not start\0A  help: differentiate a function that holds the whole region\00", align 1
@xad_threads_here = internal global %struct.Location { i32 0, i32 2, [2 x i32] [i32 0, i32 22], ptr @.str.2 }, align 8
@xad_threads_outside_loop = internal thread_local global %struct.Settings zeroinitializer, align 4
@.str.1 = private unnamed_addr constant [11 x i8] c"error: %s\0A\00", align 1
@.str.2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@.str.3 = private unnamed_addr constant [100 x i8] c"OpenMP gave the reverse sweep fewer threads than the first sweep had\0A  help: raise OMP_THREAD_LIMIT\00", align 1
@.str.4 = private unnamed_addr constant [110 x i8] c"a task ran inside code that is not part of this program\0A  help: add the source that waits for it to the build\00", align 1

define linkonce_odr void @xad_threads_pause(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @omp_get_num_threads()
  %4 = icmp sgt i32 %3, 1
  br i1 %4, label %5, label %12

5:
  %6 = tail call i32 @omp_get_level()
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %8 = load i32, ptr %7, align 8, !tbaa !7
  %9 = icmp eq i32 %6, %8
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #12
  unreachable

12:
  tail call void @xad_tape_push(ptr noundef %0, i64 noundef 0)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 238
  store i8 1, ptr %13, align 2, !tbaa !21
  ret void
}

declare i32 @omp_get_num_threads() local_unnamed_addr #1

declare i32 @omp_get_level() local_unnamed_addr #1

declare void @xad_tape_push(ptr noundef, i64 noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_pause_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %3 = icmp eq i64 %2, 0
  br i1 %3, label %6, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 208
  br label %7

6:
  ret void

7:
  %8 = phi i64 [ %2, %4 ], [ %84, %83 ]
  %9 = inttoptr i64 %8 to ptr
  %10 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %11 = sdiv i64 %10, 64
  %12 = load ptr, ptr %5, align 8, !tbaa !22
  %13 = srem i64 %10, 64
  %14 = getelementptr inbounds %struct.anon, ptr %12, i64 %13
  %15 = add nsw i64 %11, 1
  %16 = load atomic i64, ptr %14 acquire, align 8
  %17 = icmp eq i64 %16, %15
  br i1 %17, label %20, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 16
  br label %31

20:
  %21 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !23
  %23 = add nsw i64 %22, 1
  %24 = add i64 %10, 63
  %25 = icmp ult i64 %24, 127
  %26 = select i1 %25, i64 0, i64 %23
  store i64 %26, ptr %21, align 8, !tbaa !23
  %27 = select i1 %25, i64 %23, i64 %11
  store atomic i64 %27, ptr %14 seq_cst, align 8
  %28 = getelementptr inbounds nuw i8, ptr %14, i64 16
  %29 = load atomic i64, ptr %28 seq_cst, align 8
  %30 = icmp eq i64 %29, 0
  br i1 %30, label %46, label %44

31:
  %32 = phi i64 [ %16, %18 ], [ %42, %41 ]
  %33 = phi i64 [ 0, %18 ], [ %34, %41 ]
  %34 = add nuw nsw i64 %33, 1
  %35 = icmp samesign ugt i64 %33, 19999
  br i1 %35, label %36, label %41

36:
  %37 = atomicrmw add ptr %19, i64 1 seq_cst, align 8
  %38 = trunc i64 %32 to i32
  %39 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %14, i32 noundef 128, i32 noundef %38, i32 noundef 0) #13
  %40 = atomicrmw sub ptr %19, i64 1 seq_cst, align 8
  br label %41

41:
  %42 = load atomic i64, ptr %14 acquire, align 8
  %43 = icmp eq i64 %42, %15
  br i1 %43, label %20, label %31, !llvm.loop !25

44:
  %45 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %14, i32 noundef 129, i32 noundef 2147483647) #13
  br label %46

46:
  tail call void %9(ptr noundef %0, ptr noundef null, ptr noundef null)
  %47 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %48 = sdiv i64 %47, 64
  %49 = load ptr, ptr %5, align 8, !tbaa !22
  %50 = srem i64 %47, 64
  %51 = getelementptr inbounds %struct.anon, ptr %49, i64 %50
  %52 = add nsw i64 %48, 1
  %53 = load atomic i64, ptr %51 acquire, align 8
  %54 = icmp eq i64 %53, %52
  br i1 %54, label %57, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 16
  br label %68

57:
  %58 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %59 = load i64, ptr %58, align 8, !tbaa !23
  %60 = add nsw i64 %59, 1
  %61 = add i64 %47, 63
  %62 = icmp ult i64 %61, 127
  %63 = select i1 %62, i64 0, i64 %60
  store i64 %63, ptr %58, align 8, !tbaa !23
  %64 = select i1 %62, i64 %60, i64 %48
  store atomic i64 %64, ptr %51 seq_cst, align 8
  %65 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %66 = load atomic i64, ptr %65 seq_cst, align 8
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %83, label %81

68:
  %69 = phi i64 [ %53, %55 ], [ %79, %78 ]
  %70 = phi i64 [ 0, %55 ], [ %71, %78 ]
  %71 = add nuw nsw i64 %70, 1
  %72 = icmp samesign ugt i64 %70, 19999
  br i1 %72, label %73, label %78

73:
  %74 = atomicrmw add ptr %56, i64 1 seq_cst, align 8
  %75 = trunc i64 %69 to i32
  %76 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %51, i32 noundef 128, i32 noundef %75, i32 noundef 0) #13
  %77 = atomicrmw sub ptr %56, i64 1 seq_cst, align 8
  br label %78

78:
  %79 = load atomic i64, ptr %51 acquire, align 8
  %80 = icmp eq i64 %79, %52
  br i1 %80, label %57, label %68, !llvm.loop !25

81:
  %82 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %51, i32 noundef 129, i32 noundef 2147483647) #13
  br label %83

83:
  %84 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %85 = icmp eq i64 %84, 0
  br i1 %85, label %6, label %7, !llvm.loop !28
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare i64 @xad_tape_pop(ptr noundef) local_unnamed_addr #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define linkonce_odr void @xad_threads_waited(ptr noundef initializes((238, 239)) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 238
  store i8 0, ptr %3, align 2, !tbaa !21
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %5 = load ptr, ptr %4, align 8, !tbaa !29
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 239
  %7 = load i8, ptr %6, align 1, !tbaa !30, !range !31, !noundef !32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %9 = load ptr, ptr %8, align 8, !tbaa !22
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %13

11:
  %12 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %12, i8 0, i64 4112, i1 false)
  store ptr %12, ptr %8, align 8, !tbaa !22
  br label %13

13:
  %14 = phi ptr [ %9, %2 ], [ %12, %11 ]
  %15 = icmp eq ptr %5, null
  %16 = select i1 %15, ptr %0, ptr %5
  %17 = ptrtoint ptr %16 to i64
  %18 = mul i64 %17, 246948723733
  %19 = lshr i64 %18, 32
  %20 = trunc nuw i8 %7 to i1
  %21 = and i64 %19, 63
  %22 = select i1 %20, i64 0, i64 %21
  %23 = getelementptr inbounds nuw %struct.anon, ptr %14, i64 %22
  %24 = atomicrmw add ptr %23, i64 1 monotonic, align 8
  %25 = shl nsw i64 %24, 6
  %26 = or disjoint i64 %25, %22
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %26)
  ret void
}

define linkonce_odr void @xad_threads_waited_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %3 = sdiv i64 %2, 64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load ptr, ptr %4, align 8, !tbaa !22
  %6 = srem i64 %2, 64
  %7 = getelementptr inbounds %struct.anon, ptr %5, i64 %6
  %8 = add nsw i64 %3, 1
  %9 = load atomic i64, ptr %7 acquire, align 8
  %10 = icmp eq i64 %9, %8
  br i1 %10, label %13, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 16
  br label %24

13:
  %14 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %15 = load i64, ptr %14, align 8, !tbaa !23
  %16 = add nsw i64 %15, 1
  %17 = add i64 %2, 63
  %18 = icmp ult i64 %17, 127
  %19 = select i1 %18, i64 0, i64 %16
  store i64 %19, ptr %14, align 8, !tbaa !23
  %20 = select i1 %18, i64 %16, i64 %3
  store atomic i64 %20, ptr %7 seq_cst, align 8
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 16
  %22 = load atomic i64, ptr %21 seq_cst, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %39, label %37

24:
  %25 = phi i64 [ %9, %11 ], [ %35, %34 ]
  %26 = phi i64 [ 0, %11 ], [ %27, %34 ]
  %27 = add nuw nsw i64 %26, 1
  %28 = icmp samesign ugt i64 %26, 19999
  br i1 %28, label %29, label %34

29:
  %30 = atomicrmw add ptr %12, i64 1 seq_cst, align 8
  %31 = trunc i64 %25 to i32
  %32 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %7, i32 noundef 128, i32 noundef %31, i32 noundef 0) #13
  %33 = atomicrmw sub ptr %12, i64 1 seq_cst, align 8
  br label %34

34:
  %35 = load atomic i64, ptr %7 acquire, align 8
  %36 = icmp eq i64 %35, %8
  br i1 %36, label %13, label %24, !llvm.loop !25

37:
  %38 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %7, i32 noundef 129, i32 noundef 2147483647) #13
  br label %39

39:
  ret void
}

define linkonce_odr void @xad_threads_barrier(ptr noundef writeonly captures(none) initializes((238, 239)) %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 238
  store i8 0, ptr %3, align 2, !tbaa !21
  ret void
}

define linkonce_odr void @xad_threads_barrier_undo(ptr noundef readnone captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  tail call void @__kmpc_barrier(ptr noundef nonnull @xad_threads_here, i32 noundef %2)
  ret void
}

declare void @__kmpc_barrier(ptr noundef, i32 noundef) local_unnamed_addr #1

declare i32 @__kmpc_global_thread_num(ptr noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_alone(ptr noundef readnone captures(none) %0, i64 noundef %1) local_unnamed_addr #4 {
  ret void
}

define linkonce_odr void @xad_threads_alone_undo(ptr noundef readnone captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  tail call void @__kmpc_end_serialized_parallel(ptr noundef nonnull @xad_threads_here, i32 noundef %2)
  ret void
}

declare void @__kmpc_end_serialized_parallel(ptr noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_together(ptr noundef readnone captures(none) %0, i64 noundef %1) local_unnamed_addr #4 {
  ret void
}

define linkonce_odr void @xad_threads_together_undo(ptr noundef readnone captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  tail call void @__kmpc_serialized_parallel(ptr noundef nonnull @xad_threads_here, i32 noundef %2)
  ret void
}

declare void @__kmpc_serialized_parallel(ptr noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_fork(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Team, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #13
  store ptr %0, ptr %7, align 8, !tbaa !33
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !35
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %9, align 8, !tbaa !36
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %11 = load i64, ptr %1, align 8, !tbaa !37
  store i64 %11, ptr %10, align 8, !tbaa !38
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 0, ptr %12, align 8, !tbaa !39
  %13 = icmp eq ptr %0, null
  br i1 %13, label %27, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %16 = load ptr, ptr %15, align 8, !tbaa !22
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %20

18:
  %19 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %19, i8 0, i64 4112, i1 false)
  store ptr %19, ptr %15, align 8, !tbaa !22
  br label %20

20:
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_first_sweep, ptr noundef nonnull %7)
  %21 = load i64, ptr %12, align 8, !tbaa !39
  %22 = shl nsw i64 %21, 1
  %23 = load i64, ptr %10, align 8, !tbaa !38
  %24 = icmp ne i64 %23, 0
  %25 = zext i1 %24 to i64
  %26 = or disjoint i64 %22, %25
  call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %26)
  br label %28

27:
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_first_sweep, ptr noundef nonnull %7)
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #13
  ret void
}

declare void @__kmpc_fork_call(ptr noundef, i32 noundef, ptr noundef, ...) local_unnamed_addr #1

define internal void @xad_threads_first_sweep(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2) #0 {
  %4 = load ptr, ptr %2, align 8, !tbaa !33
  %5 = icmp eq ptr %4, null
  br i1 %5, label %65, label %6

6:
  %7 = load i32, ptr %1, align 4, !tbaa !3
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 192
  br label %9

9:
  %10 = phi i32 [ %7, %6 ], [ %40, %39 ]
  %11 = phi ptr [ %8, %6 ], [ %41, %39 ]
  %12 = load atomic i64, ptr %11 acquire, align 8
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %17, label %30

14:
  %15 = load atomic i64, ptr %11 acquire, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %17, label %30, !llvm.loop !40

17:
  %18 = tail call ptr @xad_tape_child()
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 236
  store i8 0, ptr %19, align 4, !tbaa !41
  %20 = ptrtoint ptr %18 to i64
  %21 = cmpxchg ptr %11, i64 0, i64 %20 acq_rel acquire, align 8
  %22 = extractvalue { i64, i1 } %21, 1
  br i1 %22, label %14, label %23

23:
  %24 = phi { i64, i1 } [ %28, %23 ], [ %21, %17 ]
  %25 = extractvalue { i64, i1 } %24, 0
  %26 = inttoptr i64 %25 to ptr
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 200
  %28 = cmpxchg ptr %27, i64 0, i64 %20 acq_rel acquire, align 8
  %29 = extractvalue { i64, i1 } %28, 1
  br i1 %29, label %14, label %23, !llvm.loop !42

30:
  %31 = load atomic i64, ptr %11 acquire, align 8
  %32 = inttoptr i64 %31 to ptr
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 236
  %34 = load i8, ptr %33, align 4, !tbaa !41, !range !31, !noundef !32
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %39, label %36

36:
  %37 = add nsw i32 %10, -1
  %38 = icmp eq i32 %10, 0
  br i1 %38, label %42, label %39

39:
  %40 = phi i32 [ %10, %30 ], [ %37, %36 ]
  %41 = getelementptr inbounds nuw i8, ptr %32, i64 200
  br label %9, !llvm.loop !43

42:
  %43 = load ptr, ptr %2, align 8, !tbaa !33
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 208
  %45 = load ptr, ptr %44, align 8, !tbaa !22
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %50

47:
  %48 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %43, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %48, i8 0, i64 4112, i1 false)
  store ptr %48, ptr %44, align 8, !tbaa !22
  %49 = load ptr, ptr %2, align 8, !tbaa !33
  br label %50

50:
  %51 = phi ptr [ %43, %42 ], [ %49, %47 ]
  %52 = phi ptr [ %45, %42 ], [ %48, %47 ]
  %53 = getelementptr inbounds nuw i8, ptr %32, i64 208
  store ptr %52, ptr %53, align 8, !tbaa !22
  %54 = getelementptr inbounds nuw i8, ptr %43, i64 184
  %55 = load ptr, ptr %54, align 8, !tbaa !44
  %56 = getelementptr inbounds nuw i8, ptr %32, i64 184
  store ptr %55, ptr %56, align 8, !tbaa !44
  %57 = getelementptr inbounds nuw i8, ptr %32, i64 216
  store ptr %51, ptr %57, align 8, !tbaa !45
  %58 = tail call i32 @omp_get_level()
  %59 = getelementptr inbounds nuw i8, ptr %32, i64 232
  store i32 %58, ptr %59, align 8, !tbaa !7
  %60 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %61 = load i64, ptr %60, align 8, !tbaa !38
  %62 = icmp sgt i64 %61, 1
  %63 = getelementptr inbounds nuw i8, ptr %32, i64 239
  %64 = zext i1 %62 to i8
  store i8 %64, ptr %63, align 1, !tbaa !30
  br label %65

65:
  %66 = phi ptr [ %32, %50 ], [ null, %3 ]
  %67 = load i32, ptr %1, align 4, !tbaa !3
  %68 = icmp eq i32 %67, 0
  br i1 %68, label %69, label %73

69:
  %70 = tail call i32 @omp_get_num_threads()
  %71 = sext i32 %70 to i64
  %72 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 %71, ptr %72, align 8, !tbaa !39
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !35
  %76 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %77 = load ptr, ptr %76, align 8, !tbaa !36
  tail call void %75(ptr noundef %66, ptr noundef %0, ptr noundef %77)
  br i1 %5, label %95, label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %80 = load i64, ptr %79, align 8, !tbaa !38
  %81 = icmp eq i64 %80, 0
  br i1 %81, label %95, label %82

82:
  %83 = tail call i32 @omp_get_num_threads()
  %84 = icmp sgt i32 %83, 1
  br i1 %84, label %85, label %92

85:
  %86 = tail call i32 @omp_get_level()
  %87 = getelementptr inbounds nuw i8, ptr %66, i64 232
  %88 = load i32, ptr %87, align 8, !tbaa !7
  %89 = icmp eq i32 %86, %88
  br i1 %89, label %92, label %90

90:
  %91 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #12
  unreachable

92:
  tail call void @xad_tape_push(ptr noundef nonnull %66, i64 noundef 0)
  %93 = getelementptr inbounds nuw i8, ptr %66, i64 238
  store i8 1, ptr %93, align 2, !tbaa !21
  %94 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  tail call void @__kmpc_barrier(ptr noundef nonnull @xad_threads_here, i32 noundef %94)
  store i8 0, ptr %93, align 2, !tbaa !21
  br label %95

95:
  ret void
}

define linkonce_odr void @xad_threads_fork_again(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Team, align 8
  store ptr %0, ptr %7, align 8, !tbaa !33
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !35
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %9, align 8, !tbaa !36
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %10, i8 0, i64 16, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_advance, ptr noundef nonnull %7)
  ret void
}

define internal void @xad_threads_advance(ptr noundef %0, ptr readnone captures(none) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %5 = load ptr, ptr %4, align 8, !tbaa !35
  %6 = load ptr, ptr %2, align 8, !tbaa !33
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !36
  tail call void %5(ptr noundef %6, ptr noundef %0, ptr noundef %8)
  ret void
}

define linkonce_odr void @xad_threads_fork_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Team, align 8
  %8 = tail call i64 @xad_tape_pop(ptr noundef %0)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #13
  store ptr %0, ptr %7, align 8, !tbaa !33
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %9, align 8, !tbaa !35
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %10, align 8, !tbaa !36
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %12 = srem i64 %8, 2
  store i64 %12, ptr %11, align 8, !tbaa !38
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %14 = sdiv i64 %8, 2
  store i64 %14, ptr %13, align 8, !tbaa !39
  %15 = tail call i32 @omp_get_dynamic()
  %16 = tail call i32 @omp_get_max_active_levels()
  %17 = icmp sgt i64 %8, 3
  br i1 %17, label %18, label %21

18:
  %19 = tail call i32 @omp_get_active_level()
  %20 = icmp sge i32 %19, %16
  br label %21

21:
  %22 = phi i1 [ false, %6 ], [ %20, %18 ]
  %23 = icmp eq i32 %15, 0
  br i1 %23, label %25, label %24

24:
  tail call void @omp_set_dynamic(i32 noundef 0)
  br label %25

25:
  br i1 %22, label %26, label %31

26:
  %27 = tail call i32 @omp_get_active_level()
  %28 = add nsw i32 %27, 1
  tail call void @omp_set_max_active_levels(i32 noundef %28)
  %29 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  %30 = trunc i64 %14 to i32
  tail call void @__kmpc_push_num_threads(ptr noundef nonnull @xad_threads_here, i32 noundef %29, i32 noundef %30)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_reverse_sweep, ptr noundef nonnull %7)
  call void @omp_set_max_active_levels(i32 noundef %16)
  br label %34

31:
  %32 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  %33 = trunc i64 %14 to i32
  tail call void @__kmpc_push_num_threads(ptr noundef nonnull @xad_threads_here, i32 noundef %32, i32 noundef %33)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_reverse_sweep, ptr noundef nonnull %7)
  br label %34

34:
  br i1 %23, label %36, label %35

35:
  call void @omp_set_dynamic(i32 noundef %15)
  br label %36

36:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #13
  ret void
}

declare i32 @omp_get_dynamic() local_unnamed_addr #1

declare i32 @omp_get_max_active_levels() local_unnamed_addr #1

declare i32 @omp_get_active_level() local_unnamed_addr #1

declare void @omp_set_dynamic(i32 noundef) local_unnamed_addr #1

declare void @omp_set_max_active_levels(i32 noundef) local_unnamed_addr #1

declare void @__kmpc_push_num_threads(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define internal void @xad_threads_reverse_sweep(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = tail call i32 @omp_get_num_threads()
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 32
  %7 = load i64, ptr %6, align 8, !tbaa !39
  %8 = icmp eq i64 %7, %5
  br i1 %8, label %11, label %9

9:
  %10 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.3)
  tail call void @_Exit(i32 noundef 1) #12
  unreachable

11:
  %12 = load ptr, ptr %2, align 8, !tbaa !33
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = getelementptr inbounds nuw i8, ptr %12, i64 192
  br label %15

15:
  %16 = phi i32 [ %13, %11 ], [ %46, %45 ]
  %17 = phi ptr [ %14, %11 ], [ %47, %45 ]
  %18 = load atomic i64, ptr %17 acquire, align 8
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %23, label %36

20:
  %21 = load atomic i64, ptr %17 acquire, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %23, label %36, !llvm.loop !40

23:
  %24 = tail call ptr @xad_tape_child()
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 236
  store i8 0, ptr %25, align 4, !tbaa !41
  %26 = ptrtoint ptr %24 to i64
  %27 = cmpxchg ptr %17, i64 0, i64 %26 acq_rel acquire, align 8
  %28 = extractvalue { i64, i1 } %27, 1
  br i1 %28, label %20, label %29

29:
  %30 = phi { i64, i1 } [ %34, %29 ], [ %27, %23 ]
  %31 = extractvalue { i64, i1 } %30, 0
  %32 = inttoptr i64 %31 to ptr
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 200
  %34 = cmpxchg ptr %33, i64 0, i64 %26 acq_rel acquire, align 8
  %35 = extractvalue { i64, i1 } %34, 1
  br i1 %35, label %20, label %29, !llvm.loop !42

36:
  %37 = load atomic i64, ptr %17 acquire, align 8
  %38 = inttoptr i64 %37 to ptr
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 236
  %40 = load i8, ptr %39, align 4, !tbaa !41, !range !31, !noundef !32
  %41 = trunc nuw i8 %40 to i1
  br i1 %41, label %45, label %42

42:
  %43 = add nsw i32 %16, -1
  %44 = icmp eq i32 %16, 0
  br i1 %44, label %48, label %45

45:
  %46 = phi i32 [ %16, %36 ], [ %43, %42 ]
  %47 = getelementptr inbounds nuw i8, ptr %38, i64 200
  br label %15, !llvm.loop !43

48:
  %49 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %50 = load i64, ptr %49, align 8, !tbaa !38
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %53, label %52

52:
  tail call void @xad_threads_pause_undo(ptr noundef nonnull %38)
  br label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %55 = load ptr, ptr %54, align 8, !tbaa !35
  %56 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %57 = load ptr, ptr %56, align 8, !tbaa !36
  tail call void %55(ptr noundef nonnull %38, ptr noundef %0, ptr noundef %57)
  ret void
}

define linkonce_odr void @xad_threads_enter_loop(ptr noundef readnone captures(none) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Settings, align 4
  %4 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @xad_threads_outside_loop)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !46)
  %5 = tail call i32 @omp_get_max_threads(), !noalias !46
  store i32 %5, ptr %3, align 4, !tbaa !49, !alias.scope !46
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %7 = tail call i32 @omp_get_max_active_levels(), !noalias !46
  store i32 %7, ptr %6, align 4, !tbaa !51, !alias.scope !46
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 0, ptr %8, align 4, !tbaa !52, !alias.scope !46
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 0, ptr %9, align 4, !tbaa !53, !alias.scope !46
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %11 = tail call i32 @omp_get_dynamic(), !noalias !46
  store i32 %11, ptr %10, align 4, !tbaa !54, !alias.scope !46
  call void @omp_get_schedule(ptr noundef nonnull %8, ptr noundef nonnull %9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %4, ptr noundef nonnull align 4 dereferenceable(20) %3, i64 20, i1 false), !tbaa.struct !55
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  call void @omp_set_dynamic(i32 noundef 0)
  ret void
}

declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #5

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

define linkonce_odr void @xad_threads_leave_loop(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Settings, align 4
  %4 = tail call ptr @xad_tape_borrow(ptr noundef %0, i64 noundef 20)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !56)
  %5 = tail call i32 @omp_get_max_threads(), !noalias !56
  store i32 %5, ptr %3, align 4, !tbaa !49, !alias.scope !56
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %7 = tail call i32 @omp_get_max_active_levels(), !noalias !56
  store i32 %7, ptr %6, align 4, !tbaa !51, !alias.scope !56
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i32 0, ptr %8, align 4, !tbaa !52, !alias.scope !56
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i32 0, ptr %9, align 4, !tbaa !53, !alias.scope !56
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 16
  %11 = tail call i32 @omp_get_dynamic(), !noalias !56
  store i32 %11, ptr %10, align 4, !tbaa !54, !alias.scope !56
  call void @omp_get_schedule(ptr noundef nonnull %8, ptr noundef nonnull %9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %4, ptr noundef nonnull align 4 dereferenceable(20) %3, i64 20, i1 false), !tbaa.struct !55
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #13
  %12 = ptrtoint ptr %4 to i64
  call void @xad_tape_push(ptr noundef %0, i64 noundef %12)
  %13 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @xad_threads_outside_loop)
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %15 = load i32, ptr %14, align 4, !tbaa !54
  call void @omp_set_dynamic(i32 noundef %15)
  ret void
}

declare ptr @xad_tape_borrow(ptr noundef, i64 noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_leave_loop_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.Settings, align 4
  %3 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @xad_threads_outside_loop)
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !59)
  %4 = tail call i32 @omp_get_max_threads(), !noalias !59
  store i32 %4, ptr %2, align 4, !tbaa !49, !alias.scope !59
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %6 = tail call i32 @omp_get_max_active_levels(), !noalias !59
  store i32 %6, ptr %5, align 4, !tbaa !51, !alias.scope !59
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i32 0, ptr %7, align 4, !tbaa !52, !alias.scope !59
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i32 0, ptr %8, align 4, !tbaa !53, !alias.scope !59
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %10 = tail call i32 @omp_get_dynamic(), !noalias !59
  store i32 %10, ptr %9, align 4, !tbaa !54, !alias.scope !59
  call void @omp_get_schedule(ptr noundef nonnull %7, ptr noundef nonnull %8)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %3, ptr noundef nonnull align 4 dereferenceable(20) %2, i64 20, i1 false), !tbaa.struct !55
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  %11 = call i64 @xad_tape_pop(ptr noundef %0)
  %12 = inttoptr i64 %11 to ptr
  call fastcc void @xad_threads_change_settings(ptr noundef %12)
  ret void
}

define internal fastcc void @xad_threads_change_settings(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = alloca %struct.Settings, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #13
  tail call void @llvm.experimental.noalias.scope.decl(metadata !62)
  %3 = tail call i32 @omp_get_max_threads(), !noalias !62
  store i32 %3, ptr %2, align 4, !tbaa !49, !alias.scope !62
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 4
  %5 = tail call i32 @omp_get_max_active_levels(), !noalias !62
  store i32 %5, ptr %4, align 4, !tbaa !51, !alias.scope !62
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i32 0, ptr %6, align 4, !tbaa !52, !alias.scope !62
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i32 0, ptr %7, align 4, !tbaa !53, !alias.scope !62
  %8 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %9 = tail call i32 @omp_get_dynamic(), !noalias !62
  store i32 %9, ptr %8, align 4, !tbaa !54, !alias.scope !62
  call void @omp_get_schedule(ptr noundef nonnull %6, ptr noundef nonnull %7)
  %10 = load i32, ptr %2, align 4, !tbaa !49
  %11 = load i32, ptr %0, align 4, !tbaa !49
  %12 = icmp eq i32 %10, %11
  br i1 %12, label %14, label %13

13:
  call void @omp_set_num_threads(i32 noundef %11)
  br label %14

14:
  %15 = load i32, ptr %4, align 4, !tbaa !51
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %17 = load i32, ptr %16, align 4, !tbaa !51
  %18 = icmp eq i32 %15, %17
  br i1 %18, label %20, label %19

19:
  call void @omp_set_max_active_levels(i32 noundef %17)
  br label %20

20:
  %21 = load i32, ptr %6, align 4, !tbaa !52
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load i32, ptr %22, align 4, !tbaa !52
  %24 = icmp eq i32 %21, %23
  br i1 %24, label %28, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %27 = load i32, ptr %26, align 4, !tbaa !53
  br label %33

28:
  %29 = load i32, ptr %7, align 4, !tbaa !53
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %31 = load i32, ptr %30, align 4, !tbaa !53
  %32 = icmp eq i32 %29, %31
  br i1 %32, label %35, label %33

33:
  %34 = phi i32 [ %27, %25 ], [ %31, %28 ]
  call void @omp_set_schedule(i32 noundef %23, i32 noundef %34)
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %37 = load i32, ptr %36, align 4, !tbaa !54
  call void @omp_set_dynamic(i32 noundef %37)
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #13
  ret void
}

define linkonce_odr void @xad_threads_enter_loop_undo(ptr noundef readnone captures(none) %0) local_unnamed_addr #0 {
  %2 = tail call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @xad_threads_outside_loop)
  tail call fastcc void @xad_threads_change_settings(ptr noundef nonnull %2)
  ret void
}

define linkonce_odr void @xad_threads_task(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = load i64, ptr %1, align 8, !tbaa !65
  %8 = trunc i64 %7 to i32
  %9 = and i32 %8, 2
  %10 = or disjoint i32 %9, 1
  %11 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  %12 = add i64 %4, 32
  %13 = tail call ptr @__kmpc_omp_task_alloc(ptr noundef nonnull @xad_threads_here, i32 noundef %11, i32 noundef %10, i64 noundef 40, i64 noundef %12, ptr noundef nonnull @xad_threads_run_task)
  %14 = load ptr, ptr %13, align 8, !tbaa !67
  %15 = icmp eq ptr %0, null
  br i1 %15, label %57, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %18 = load ptr, ptr %17, align 8, !tbaa !29
  %19 = icmp eq ptr %18, null
  %20 = select i1 %19, ptr %0, ptr %18
  store ptr %0, ptr %14, align 8
  %21 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %20, ptr %21, align 8
  %22 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store ptr %2, ptr %22, align 8
  %23 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %5, ptr %23, align 8
  %24 = load ptr, ptr %13, align 8, !tbaa !67
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 32
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %25, ptr align 1 %3, i64 %4, i1 false)
  %26 = load ptr, ptr %13, align 8, !tbaa !67
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 239
  %28 = load i8, ptr %27, align 1, !tbaa !30, !range !31, !noundef !32
  %29 = trunc nuw i8 %28 to i1
  %30 = ptrtoint ptr %26 to i64
  %31 = mul i64 %30, 246948723733
  %32 = lshr i64 %31, 32
  %33 = and i64 %32, 63
  %34 = select i1 %29, i64 0, i64 %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %36 = load ptr, ptr %35, align 8, !tbaa !22
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %40

38:
  %39 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %39, i8 0, i64 4112, i1 false)
  store ptr %39, ptr %35, align 8, !tbaa !22
  br label %40

40:
  %41 = phi ptr [ %36, %16 ], [ %39, %38 ]
  %42 = getelementptr inbounds nuw %struct.anon, ptr %41, i64 %34
  %43 = atomicrmw add ptr %42, i64 1 monotonic, align 8
  %44 = shl nsw i64 %43, 6
  %45 = or disjoint i64 %44, %34
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %45)
  %46 = tail call i32 @omp_get_num_threads()
  %47 = icmp sgt i32 %46, 1
  br i1 %47, label %48, label %55

48:
  %49 = tail call i32 @omp_get_level()
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %51 = load i32, ptr %50, align 8, !tbaa !7
  %52 = icmp eq i32 %49, %51
  br i1 %52, label %55, label %53

53:
  %54 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #12
  unreachable

55:
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef 0)
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 238
  store i8 1, ptr %56, align 2, !tbaa !21
  br label %62

57:
  %58 = getelementptr inbounds nuw i8, ptr %14, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %14, i8 0, i64 16, i1 false)
  store ptr %2, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store ptr %5, ptr %59, align 8
  %60 = load ptr, ptr %13, align 8, !tbaa !67
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 32
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %61, ptr align 1 %3, i64 %4, i1 false)
  br label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %64 = load i64, ptr %63, align 8, !tbaa !70
  %65 = icmp eq i64 %64, 0
  %66 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  br i1 %65, label %73, label %67

67:
  %68 = load i64, ptr %63, align 8, !tbaa !70
  %69 = trunc i64 %68 to i32
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %71 = load ptr, ptr %70, align 8, !tbaa !71
  %72 = tail call i32 @__kmpc_omp_task_with_deps(ptr noundef nonnull @xad_threads_here, i32 noundef %66, ptr noundef nonnull %13, i32 noundef %69, ptr noundef %71, i32 noundef 0, ptr noundef null)
  br label %75

73:
  %74 = tail call i32 @__kmpc_omp_task(ptr noundef nonnull @xad_threads_here, i32 noundef %66, ptr noundef nonnull %13)
  br label %75

75:
  br i1 %15, label %78, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 238
  store i8 0, ptr %77, align 2, !tbaa !21
  br label %78

78:
  ret void
}

declare ptr @__kmpc_omp_task_alloc(ptr noundef, i32 noundef, i32 noundef, i64 noundef, i64 noundef, ptr noundef) local_unnamed_addr #1

define internal noundef i32 @xad_threads_run_task(i32 noundef %0, ptr noundef readonly captures(none) %1) #0 {
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !3
  %4 = load ptr, ptr %1, align 8, !tbaa !67
  %5 = load ptr, ptr %4, align 8, !tbaa !72
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !73
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 32
  call void %9(ptr noundef null, ptr noundef nonnull %3, ptr noundef nonnull %10)
  br label %106

11:
  %12 = tail call i32 @omp_get_num_threads()
  %13 = icmp sgt i32 %12, 1
  br i1 %13, label %14, label %52

14:
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 216
  %16 = load ptr, ptr %15, align 8, !tbaa !45
  %17 = tail call i32 @omp_get_thread_num()
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 192
  br label %19

19:
  %20 = phi i32 [ %17, %14 ], [ %50, %49 ]
  %21 = phi ptr [ %18, %14 ], [ %51, %49 ]
  %22 = load atomic i64, ptr %21 acquire, align 8
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %27, label %40

24:
  %25 = load atomic i64, ptr %21 acquire, align 8
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %27, label %40, !llvm.loop !40

27:
  %28 = tail call ptr @xad_tape_child()
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 236
  store i8 0, ptr %29, align 4, !tbaa !41
  %30 = ptrtoint ptr %28 to i64
  %31 = cmpxchg ptr %21, i64 0, i64 %30 acq_rel acquire, align 8
  %32 = extractvalue { i64, i1 } %31, 1
  br i1 %32, label %24, label %33

33:
  %34 = phi { i64, i1 } [ %38, %33 ], [ %31, %27 ]
  %35 = extractvalue { i64, i1 } %34, 0
  %36 = inttoptr i64 %35 to ptr
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 200
  %38 = cmpxchg ptr %37, i64 0, i64 %30 acq_rel acquire, align 8
  %39 = extractvalue { i64, i1 } %38, 1
  br i1 %39, label %24, label %33, !llvm.loop !42

40:
  %41 = load atomic i64, ptr %21 acquire, align 8
  %42 = inttoptr i64 %41 to ptr
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 236
  %44 = load i8, ptr %43, align 4, !tbaa !41, !range !31, !noundef !32
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %49, label %46

46:
  %47 = add nsw i32 %20, -1
  %48 = icmp eq i32 %20, 0
  br i1 %48, label %52, label %49

49:
  %50 = phi i32 [ %20, %40 ], [ %47, %46 ]
  %51 = getelementptr inbounds nuw i8, ptr %42, i64 200
  br label %19, !llvm.loop !43

52:
  %53 = phi ptr [ %5, %11 ], [ %42, %46 ]
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 238
  %55 = load i8, ptr %54, align 2, !tbaa !21, !range !31, !noundef !32
  %56 = trunc nuw i8 %55 to i1
  br i1 %56, label %59, label %57

57:
  %58 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.4)
  tail call void @_Exit(i32 noundef 1) #12
  unreachable

59:
  %60 = getelementptr inbounds nuw i8, ptr %53, i64 224
  %61 = load ptr, ptr %60, align 8, !tbaa !29
  store i8 0, ptr %54, align 2, !tbaa !21
  store ptr %4, ptr %60, align 8, !tbaa !29
  %62 = getelementptr inbounds nuw i8, ptr %53, i64 239
  %63 = load i8, ptr %62, align 1, !tbaa !30, !range !31, !noundef !32
  %64 = trunc nuw i8 %63 to i1
  %65 = ptrtoint ptr %4 to i64
  %66 = mul i64 %65, 246948723733
  %67 = lshr i64 %66, 32
  %68 = and i64 %67, 63
  %69 = select i1 %64, i64 0, i64 %68
  %70 = getelementptr inbounds nuw i8, ptr %53, i64 208
  %71 = load ptr, ptr %70, align 8, !tbaa !22
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %75

73:
  %74 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %53, i64 noundef 4112)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %74, i8 0, i64 4112, i1 false)
  store ptr %74, ptr %70, align 8, !tbaa !22
  br label %75

75:
  %76 = phi ptr [ %71, %59 ], [ %74, %73 ]
  %77 = getelementptr inbounds nuw %struct.anon, ptr %76, i64 %69
  %78 = atomicrmw add ptr %77, i64 1 monotonic, align 8
  %79 = shl nsw i64 %78, 6
  %80 = or disjoint i64 %79, %69
  tail call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %80)
  %81 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %82 = load ptr, ptr %81, align 8, !tbaa !73
  %83 = getelementptr inbounds nuw i8, ptr %4, i64 32
  call void %82(ptr noundef nonnull %53, ptr noundef nonnull %3, ptr noundef nonnull %83)
  %84 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %85 = load ptr, ptr %84, align 8, !tbaa !73
  %86 = load i8, ptr %62, align 1, !tbaa !30, !range !31, !noundef !32
  %87 = trunc nuw i8 %86 to i1
  %88 = ptrtoint ptr %85 to i64
  %89 = mul i64 %88, 246948723733
  %90 = lshr i64 %89, 32
  %91 = and i64 %90, 63
  %92 = select i1 %87, i64 0, i64 %91
  %93 = load ptr, ptr %70, align 8, !tbaa !22
  %94 = icmp eq ptr %93, null
  br i1 %94, label %95, label %97

95:
  %96 = call ptr @xad_tape_borrow(ptr noundef nonnull %53, i64 noundef 4112)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(4112) %96, i8 0, i64 4112, i1 false)
  store ptr %96, ptr %70, align 8, !tbaa !22
  br label %97

97:
  %98 = phi ptr [ %93, %75 ], [ %96, %95 ]
  %99 = getelementptr inbounds nuw %struct.anon, ptr %98, i64 %92
  %100 = atomicrmw add ptr %99, i64 1 monotonic, align 8
  %101 = shl nsw i64 %100, 6
  %102 = or disjoint i64 %101, %92
  call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %102)
  store ptr %61, ptr %60, align 8, !tbaa !29
  %103 = getelementptr inbounds nuw i8, ptr %4, i64 24
  %104 = load ptr, ptr %103, align 8, !tbaa !73
  %105 = ptrtoint ptr %104 to i64
  call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %105)
  store i8 1, ptr %54, align 2, !tbaa !21
  br label %106

106:
  ret i32 0
}

declare i32 @__kmpc_omp_task_with_deps(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

declare i32 @__kmpc_omp_task(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_task_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef readnone captures(none) %2, ptr noundef readnone captures(none) %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  tail call void @xad_threads_pause_undo(ptr noundef %0)
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = sdiv i64 %7, 64
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %10 = load ptr, ptr %9, align 8, !tbaa !22
  %11 = srem i64 %7, 64
  %12 = getelementptr inbounds %struct.anon, ptr %10, i64 %11
  %13 = add nsw i64 %8, 1
  %14 = load atomic i64, ptr %12 acquire, align 8
  %15 = icmp eq i64 %14, %13
  br i1 %15, label %18, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %12, i64 16
  br label %29

18:
  %19 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %20 = load i64, ptr %19, align 8, !tbaa !23
  %21 = add nsw i64 %20, 1
  %22 = add i64 %7, 63
  %23 = icmp ult i64 %22, 127
  %24 = select i1 %23, i64 0, i64 %21
  store i64 %24, ptr %19, align 8, !tbaa !23
  %25 = select i1 %23, i64 %21, i64 %8
  store atomic i64 %25, ptr %12 seq_cst, align 8
  %26 = getelementptr inbounds nuw i8, ptr %12, i64 16
  %27 = load atomic i64, ptr %26 seq_cst, align 8
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %44, label %42

29:
  %30 = phi i64 [ %14, %16 ], [ %40, %39 ]
  %31 = phi i64 [ 0, %16 ], [ %32, %39 ]
  %32 = add nuw nsw i64 %31, 1
  %33 = icmp samesign ugt i64 %31, 19999
  br i1 %33, label %34, label %39

34:
  %35 = atomicrmw add ptr %17, i64 1 seq_cst, align 8
  %36 = trunc i64 %30 to i32
  %37 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %12, i32 noundef 128, i32 noundef %36, i32 noundef 0) #13
  %38 = atomicrmw sub ptr %17, i64 1 seq_cst, align 8
  br label %39

39:
  %40 = load atomic i64, ptr %12 acquire, align 8
  %41 = icmp eq i64 %40, %13
  br i1 %41, label %18, label %29, !llvm.loop !25

42:
  %43 = tail call i64 (i64, ...) @syscall(i64 noundef 202, ptr noundef nonnull %12, i32 noundef 129, i32 noundef 2147483647) #13
  br label %44

44:
  ret void
}

define linkonce_odr ptr @xad_threads_broadcast(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !73
  %4 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  call void @__kmpc_copyprivate(ptr noundef nonnull @xad_threads_here, i32 noundef %4, i64 noundef 8, ptr noundef nonnull %3, ptr noundef nonnull @xad_threads_copy_pointer, i32 noundef %1)
  %5 = load ptr, ptr %3, align 8, !tbaa !73
  ret ptr %5
}

declare void @__kmpc_copyprivate(ptr noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

define internal void @xad_threads_copy_pointer(ptr noundef writeonly captures(none) initializes((0, 8)) %0, ptr noundef readonly captures(none) %1) #7 {
  %3 = load ptr, ptr %1, align 8, !tbaa !73
  store ptr %3, ptr %0, align 8, !tbaa !73
  ret void
}

declare i32 @dprintf(i32 noundef, ptr noundef, ...) local_unnamed_addr #1

declare void @_Exit(i32 noundef) local_unnamed_addr #8

declare i64 @syscall(i64 noundef, ...) local_unnamed_addr #9

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #10

declare ptr @xad_tape_child() local_unnamed_addr #1

declare i32 @omp_get_max_threads() local_unnamed_addr #1

declare void @omp_get_schedule(ptr noundef, ptr noundef) local_unnamed_addr #1

declare void @omp_set_num_threads(i32 noundef) local_unnamed_addr #1

declare void @omp_set_schedule(i32 noundef, i32 noundef) local_unnamed_addr #1

declare i32 @omp_get_thread_num() local_unnamed_addr #1

declare void @llvm.experimental.noalias.scope.decl(metadata) #11

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #12 = { cold noreturn nounwind }
attributes #13 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !4, i64 232}
!8 = !{!"Tape", !9, i64 0, !10, i64 8, !10, i64 72, !5, i64 136, !16, i64 184, !17, i64 192, !17, i64 200, !18, i64 208, !17, i64 216, !13, i64 224, !4, i64 232, !19, i64 236, !19, i64 237, !19, i64 238, !19, i64 239, !20, i64 240, !9, i64 248}
!9 = !{!"long", !5, i64 0}
!10 = !{!"", !11, i64 0, !15, i64 32}
!11 = !{!"Chunk", !12, i64 0, !12, i64 8, !9, i64 16, !14, i64 24}
!12 = !{!"p1 _ZTS5Chunk", !13, i64 0}
!13 = !{!"any pointer", !5, i64 0}
!14 = !{!"p1 omnipotent char", !13, i64 0}
!15 = !{!"", !14, i64 0, !14, i64 8, !14, i64 16, !12, i64 24}
!16 = !{!"p1 _ZTS7Journal", !13, i64 0}
!17 = !{!"p1 _ZTS4Tape", !13, i64 0}
!18 = !{!"p1 _ZTS6Common", !13, i64 0}
!19 = !{!"bool", !5, i64 0}
!20 = !{!"p1 _ZTS5Spare", !13, i64 0}
!21 = !{!8, !19, i64 238}
!22 = !{!8, !18, i64 208}
!23 = !{!24, !9, i64 8}
!24 = !{!"", !9, i64 0, !9, i64 8, !9, i64 16, !5, i64 24}
!25 = distinct !{!25, !26, !27}
!26 = !{!"llvm.loop.mustprogress"}
!27 = !{!"llvm.loop.unroll.disable"}
!28 = distinct !{!28, !26, !27}
!29 = !{!8, !13, i64 224}
!30 = !{!8, !19, i64 239}
!31 = !{i8 0, i8 2}
!32 = !{}
!33 = !{!34, !17, i64 0}
!34 = !{!"", !17, i64 0, !13, i64 8, !13, i64 16, !9, i64 24, !9, i64 32}
!35 = !{!34, !13, i64 8}
!36 = !{!34, !13, i64 16}
!37 = !{!9, !9, i64 0}
!38 = !{!34, !9, i64 24}
!39 = !{!34, !9, i64 32}
!40 = distinct !{!40, !26, !27}
!41 = !{!8, !19, i64 236}
!42 = distinct !{!42, !26, !27}
!43 = distinct !{!43, !27}
!44 = !{!8, !16, i64 184}
!45 = !{!8, !17, i64 216}
!46 = !{!47}
!47 = distinct !{!47, !48, !"xad_threads_settings: argument 0"}
!48 = distinct !{!48, !"xad_threads_settings"}
!49 = !{!50, !4, i64 0}
!50 = !{!"", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !4, i64 16}
!51 = !{!50, !4, i64 4}
!52 = !{!50, !4, i64 8}
!53 = !{!50, !4, i64 12}
!54 = !{!50, !4, i64 16}
!55 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 4, !3}
!56 = !{!57}
!57 = distinct !{!57, !58, !"xad_threads_settings: argument 0"}
!58 = distinct !{!58, !"xad_threads_settings"}
!59 = !{!60}
!60 = distinct !{!60, !61, !"xad_threads_settings: argument 0"}
!61 = distinct !{!61, !"xad_threads_settings"}
!62 = !{!63}
!63 = distinct !{!63, !64, !"xad_threads_settings: argument 0"}
!64 = distinct !{!64, !"xad_threads_settings"}
!65 = !{!66, !9, i64 0}
!66 = !{!"", !9, i64 0, !9, i64 8, !13, i64 16}
!67 = !{!68, !69, i64 0}
!68 = !{!"", !69, i64 0, !13, i64 8, !5, i64 16}
!69 = !{!"p1 _ZTS7Closure", !13, i64 0}
!70 = !{!66, !9, i64 8}
!71 = !{!66, !13, i64 16}
!72 = !{!17, !17, i64 0}
!73 = !{!13, !13, i64 0}
