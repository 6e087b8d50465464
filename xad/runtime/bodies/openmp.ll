; Made by `make bodies` from openmp.c (d783210e543ed96d). Do not edit.

%struct.Location = type { i32, i32, [2 x i32], ptr }
%struct.anon = type { i64, i64, [6 x i64] }
%struct.Team = type { ptr, ptr, ptr, i64, i64 }

@.str = private unnamed_addr constant [155 x i8] c"the differentiated function has OpenMP constructs of a parallel region that it does not start\0A  help: differentiate a function that holds the whole region\00", align 1
@xad_threads_here = internal global %struct.Location { i32 0, i32 2, [2 x i32] [i32 0, i32 22], ptr @.str.2 }, align 8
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
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %8 = load i32, ptr %7, align 8, !tbaa !7
  %9 = icmp eq i32 %6, %8
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #10
  unreachable

12:
  tail call void @xad_tape_push(ptr noundef %0, i64 noundef 0)
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 230
  store i8 1, ptr %13, align 2, !tbaa !12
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
  %8 = phi i64 [ %2, %4 ], [ %60, %52 ]
  %9 = inttoptr i64 %8 to ptr
  %10 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %11 = sdiv i64 %10, 16
  %12 = load ptr, ptr %5, align 8, !tbaa !13
  %13 = srem i64 %10, 16
  %14 = getelementptr inbounds %struct.anon, ptr %12, i64 %13
  %15 = add nsw i64 %11, 1
  %16 = load atomic i64, ptr %14 acquire, align 8
  %17 = icmp eq i64 %16, %15
  br i1 %17, label %27, label %18

18:
  %19 = phi i32 [ %20, %24 ], [ 0, %7 ]
  %20 = add nuw nsw i32 %19, 1
  %21 = icmp samesign ugt i32 %19, 99
  br i1 %21, label %22, label %24

22:
  %23 = tail call i32 @sched_yield() #11
  br label %24

24:
  %25 = load atomic i64, ptr %14 acquire, align 8
  %26 = icmp eq i64 %25, %15
  br i1 %26, label %27, label %18, !llvm.loop !14

27:
  %28 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %29 = load i64, ptr %28, align 8, !tbaa !17
  %30 = add nsw i64 %29, 1
  %31 = add i64 %10, 15
  %32 = icmp ult i64 %31, 31
  %33 = select i1 %32, i64 0, i64 %30
  store i64 %33, ptr %28, align 8, !tbaa !17
  %34 = select i1 %32, i64 %30, i64 %11
  store atomic i64 %34, ptr %14 release, align 8
  tail call void %9(ptr noundef %0, ptr noundef null, ptr noundef null)
  %35 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %36 = sdiv i64 %35, 16
  %37 = load ptr, ptr %5, align 8, !tbaa !13
  %38 = srem i64 %35, 16
  %39 = getelementptr inbounds %struct.anon, ptr %37, i64 %38
  %40 = add nsw i64 %36, 1
  %41 = load atomic i64, ptr %39 acquire, align 8
  %42 = icmp eq i64 %41, %40
  br i1 %42, label %52, label %43

43:
  %44 = phi i32 [ %45, %49 ], [ 0, %27 ]
  %45 = add nuw nsw i32 %44, 1
  %46 = icmp samesign ugt i32 %44, 99
  br i1 %46, label %47, label %49

47:
  %48 = tail call i32 @sched_yield() #11
  br label %49

49:
  %50 = load atomic i64, ptr %39 acquire, align 8
  %51 = icmp eq i64 %50, %40
  br i1 %51, label %52, label %43, !llvm.loop !14

52:
  %53 = getelementptr inbounds nuw i8, ptr %39, i64 8
  %54 = load i64, ptr %53, align 8, !tbaa !17
  %55 = add nsw i64 %54, 1
  %56 = add i64 %35, 15
  %57 = icmp ult i64 %56, 31
  %58 = select i1 %57, i64 0, i64 %55
  store i64 %58, ptr %53, align 8, !tbaa !17
  %59 = select i1 %57, i64 %55, i64 %36
  store atomic i64 %59, ptr %39 release, align 8
  %60 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %6, label %7, !llvm.loop !20
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare i64 @xad_tape_pop(ptr noundef) local_unnamed_addr #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define linkonce_odr void @xad_threads_waited(ptr noundef initializes((230, 231)) %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 230
  store i8 0, ptr %3, align 2, !tbaa !12
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load ptr, ptr %4, align 8, !tbaa !13
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %8, i8 0, i64 1040, i1 false)
  store ptr %8, ptr %4, align 8, !tbaa !13
  br label %9

9:
  %10 = phi ptr [ %5, %2 ], [ %8, %7 ]
  %11 = atomicrmw add ptr %10, i64 1 monotonic, align 8
  %12 = shl nsw i64 %11, 4
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %12)
  ret void
}

define linkonce_odr void @xad_threads_waited_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %3 = sdiv i64 %2, 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load ptr, ptr %4, align 8, !tbaa !13
  %6 = srem i64 %2, 16
  %7 = getelementptr inbounds %struct.anon, ptr %5, i64 %6
  %8 = add nsw i64 %3, 1
  %9 = load atomic i64, ptr %7 acquire, align 8
  %10 = icmp eq i64 %9, %8
  br i1 %10, label %20, label %11

11:
  %12 = phi i32 [ %13, %17 ], [ 0, %1 ]
  %13 = add nuw nsw i32 %12, 1
  %14 = icmp samesign ugt i32 %12, 99
  br i1 %14, label %15, label %17

15:
  %16 = tail call i32 @sched_yield() #11
  br label %17

17:
  %18 = load atomic i64, ptr %7 acquire, align 8
  %19 = icmp eq i64 %18, %8
  br i1 %19, label %20, label %11, !llvm.loop !14

20:
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !17
  %23 = add nsw i64 %22, 1
  %24 = add i64 %2, 15
  %25 = icmp ult i64 %24, 31
  %26 = select i1 %25, i64 0, i64 %23
  store i64 %26, ptr %21, align 8, !tbaa !17
  %27 = select i1 %25, i64 %23, i64 %3
  store atomic i64 %27, ptr %7 release, align 8
  ret void
}

define linkonce_odr void @xad_threads_barrier(ptr noundef writeonly captures(none) initializes((230, 231)) %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 230
  store i8 0, ptr %3, align 2, !tbaa !12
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
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  store ptr %0, ptr %7, align 8, !tbaa !21
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %9, align 8, !tbaa !24
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %11 = load i64, ptr %1, align 8, !tbaa !25
  store i64 %11, ptr %10, align 8, !tbaa !26
  %12 = getelementptr inbounds nuw i8, ptr %7, i64 32
  store i64 0, ptr %12, align 8, !tbaa !27
  %13 = icmp eq ptr %0, null
  br i1 %13, label %25, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %16 = load ptr, ptr %15, align 8, !tbaa !13
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %20

18:
  %19 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %19, i8 0, i64 1040, i1 false)
  store ptr %19, ptr %15, align 8, !tbaa !13
  br label %20

20:
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_first_sweep, ptr noundef nonnull %7)
  %21 = load i64, ptr %12, align 8, !tbaa !27
  %22 = shl nsw i64 %21, 1
  %23 = load i64, ptr %10, align 8, !tbaa !26
  %24 = add nsw i64 %22, %23
  call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %24)
  br label %26

25:
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_first_sweep, ptr noundef nonnull %7)
  br label %26

26:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
  ret void
}

declare void @__kmpc_fork_call(ptr noundef, i32 noundef, ptr noundef, ...) local_unnamed_addr #1

define internal void @xad_threads_first_sweep(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2) #0 {
  %4 = load ptr, ptr %2, align 8, !tbaa !21
  %5 = icmp eq ptr %4, null
  br i1 %5, label %60, label %6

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
  br i1 %16, label %17, label %30, !llvm.loop !28

17:
  %18 = tail call ptr @xad_tape_child()
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 228
  store i8 0, ptr %19, align 4, !tbaa !29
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
  br i1 %29, label %14, label %23, !llvm.loop !30

30:
  %31 = load atomic i64, ptr %11 acquire, align 8
  %32 = inttoptr i64 %31 to ptr
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 228
  %34 = load i8, ptr %33, align 4, !tbaa !29, !range !31, !noundef !32
  %35 = trunc nuw i8 %34 to i1
  br i1 %35, label %39, label %36

36:
  %37 = add nsw i32 %10, -1
  %38 = icmp eq i32 %10, 0
  br i1 %38, label %42, label %39

39:
  %40 = phi i32 [ %10, %30 ], [ %37, %36 ]
  %41 = getelementptr inbounds nuw i8, ptr %32, i64 200
  br label %9, !llvm.loop !33

42:
  %43 = load ptr, ptr %2, align 8, !tbaa !21
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 208
  %45 = load ptr, ptr %44, align 8, !tbaa !13
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %50

47:
  %48 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %43, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %48, i8 0, i64 1040, i1 false)
  store ptr %48, ptr %44, align 8, !tbaa !13
  %49 = load ptr, ptr %2, align 8, !tbaa !21
  br label %50

50:
  %51 = phi ptr [ %43, %42 ], [ %49, %47 ]
  %52 = phi ptr [ %45, %42 ], [ %48, %47 ]
  %53 = getelementptr inbounds nuw i8, ptr %32, i64 208
  store ptr %52, ptr %53, align 8, !tbaa !13
  %54 = getelementptr inbounds nuw i8, ptr %43, i64 184
  %55 = load ptr, ptr %54, align 8, !tbaa !34
  %56 = getelementptr inbounds nuw i8, ptr %32, i64 184
  store ptr %55, ptr %56, align 8, !tbaa !34
  %57 = getelementptr inbounds nuw i8, ptr %32, i64 216
  store ptr %51, ptr %57, align 8, !tbaa !35
  %58 = tail call i32 @omp_get_level()
  %59 = getelementptr inbounds nuw i8, ptr %32, i64 224
  store i32 %58, ptr %59, align 8, !tbaa !7
  br label %60

60:
  %61 = phi ptr [ %32, %50 ], [ null, %3 ]
  %62 = load i32, ptr %1, align 4, !tbaa !3
  %63 = icmp eq i32 %62, 0
  br i1 %63, label %64, label %68

64:
  %65 = tail call i32 @omp_get_num_threads()
  %66 = sext i32 %65 to i64
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store i64 %66, ptr %67, align 8, !tbaa !27
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %70 = load ptr, ptr %69, align 8, !tbaa !23
  %71 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %72 = load ptr, ptr %71, align 8, !tbaa !24
  tail call void %70(ptr noundef %61, ptr noundef %0, ptr noundef %72)
  br i1 %5, label %90, label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %75 = load i64, ptr %74, align 8, !tbaa !26
  %76 = icmp eq i64 %75, 0
  br i1 %76, label %90, label %77

77:
  %78 = tail call i32 @omp_get_num_threads()
  %79 = icmp sgt i32 %78, 1
  br i1 %79, label %80, label %87

80:
  %81 = tail call i32 @omp_get_level()
  %82 = getelementptr inbounds nuw i8, ptr %61, i64 224
  %83 = load i32, ptr %82, align 8, !tbaa !7
  %84 = icmp eq i32 %81, %83
  br i1 %84, label %87, label %85

85:
  %86 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #10
  unreachable

87:
  tail call void @xad_tape_push(ptr noundef nonnull %61, i64 noundef 0)
  %88 = getelementptr inbounds nuw i8, ptr %61, i64 230
  store i8 1, ptr %88, align 2, !tbaa !12
  %89 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  tail call void @__kmpc_barrier(ptr noundef nonnull @xad_threads_here, i32 noundef %89)
  store i8 0, ptr %88, align 2, !tbaa !12
  br label %90

90:
  ret void
}

define linkonce_odr void @xad_threads_fork_again(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Team, align 8
  store ptr %0, ptr %7, align 8, !tbaa !21
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %9, align 8, !tbaa !24
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 24
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %10, i8 0, i64 16, i1 false)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef nonnull @xad_threads_here, i32 noundef 1, ptr noundef nonnull @xad_threads_advance, ptr noundef nonnull %7)
  ret void
}

define internal void @xad_threads_advance(ptr noundef %0, ptr readnone captures(none) %1, ptr noundef readonly captures(none) %2) #0 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %5 = load ptr, ptr %4, align 8, !tbaa !23
  %6 = load ptr, ptr %2, align 8, !tbaa !21
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %8 = load ptr, ptr %7, align 8, !tbaa !24
  tail call void %5(ptr noundef %6, ptr noundef %0, ptr noundef %8)
  ret void
}

define linkonce_odr void @xad_threads_fork_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.Team, align 8
  %8 = tail call i64 @xad_tape_pop(ptr noundef %0)
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #11
  store ptr %0, ptr %7, align 8, !tbaa !21
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %2, ptr %9, align 8, !tbaa !23
  %10 = getelementptr inbounds nuw i8, ptr %7, i64 16
  store ptr %3, ptr %10, align 8, !tbaa !24
  %11 = getelementptr inbounds nuw i8, ptr %7, i64 24
  %12 = srem i64 %8, 2
  store i64 %12, ptr %11, align 8, !tbaa !26
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 32
  %14 = sdiv i64 %8, 2
  store i64 %14, ptr %13, align 8, !tbaa !27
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
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #11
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
  %7 = load i64, ptr %6, align 8, !tbaa !27
  %8 = icmp eq i64 %7, %5
  br i1 %8, label %11, label %9

9:
  %10 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.3)
  tail call void @_Exit(i32 noundef 1) #10
  unreachable

11:
  %12 = load ptr, ptr %2, align 8, !tbaa !21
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
  br i1 %22, label %23, label %36, !llvm.loop !28

23:
  %24 = tail call ptr @xad_tape_child()
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 228
  store i8 0, ptr %25, align 4, !tbaa !29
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
  br i1 %35, label %20, label %29, !llvm.loop !30

36:
  %37 = load atomic i64, ptr %17 acquire, align 8
  %38 = inttoptr i64 %37 to ptr
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 228
  %40 = load i8, ptr %39, align 4, !tbaa !29, !range !31, !noundef !32
  %41 = trunc nuw i8 %40 to i1
  br i1 %41, label %45, label %42

42:
  %43 = add nsw i32 %16, -1
  %44 = icmp eq i32 %16, 0
  br i1 %44, label %48, label %45

45:
  %46 = phi i32 [ %16, %36 ], [ %43, %42 ]
  %47 = getelementptr inbounds nuw i8, ptr %38, i64 200
  br label %15, !llvm.loop !33

48:
  %49 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %50 = load i64, ptr %49, align 8, !tbaa !26
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %53, label %52

52:
  tail call void @xad_threads_pause_undo(ptr noundef nonnull %38)
  br label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %55 = load ptr, ptr %54, align 8, !tbaa !23
  %56 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %57 = load ptr, ptr %56, align 8, !tbaa !24
  tail call void %55(ptr noundef nonnull %38, ptr noundef %0, ptr noundef %57)
  ret void
}

define linkonce_odr void @xad_threads_task(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = load i64, ptr %1, align 8, !tbaa !36
  %8 = trunc i64 %7 to i32
  %9 = and i32 %8, 2
  %10 = or disjoint i32 %9, 1
  %11 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  %12 = add i64 %4, 24
  %13 = tail call ptr @__kmpc_omp_task_alloc(ptr noundef nonnull @xad_threads_here, i32 noundef %11, i32 noundef %10, i64 noundef 40, i64 noundef %12, ptr noundef nonnull @xad_threads_run_task)
  %14 = load ptr, ptr %13, align 8, !tbaa !38
  store ptr %0, ptr %14, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %2, ptr %15, align 8
  %16 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store ptr %5, ptr %16, align 8
  %17 = load ptr, ptr %13, align 8, !tbaa !38
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 24
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %18, ptr align 1 %3, i64 %4, i1 false)
  %19 = icmp eq ptr %0, null
  br i1 %19, label %41, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %22 = load ptr, ptr %21, align 8, !tbaa !13
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %26

24:
  %25 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %25, i8 0, i64 1040, i1 false)
  store ptr %25, ptr %21, align 8, !tbaa !13
  br label %26

26:
  %27 = phi ptr [ %22, %20 ], [ %25, %24 ]
  %28 = atomicrmw add ptr %27, i64 1 monotonic, align 8
  %29 = shl nsw i64 %28, 4
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %29)
  %30 = tail call i32 @omp_get_num_threads()
  %31 = icmp sgt i32 %30, 1
  br i1 %31, label %32, label %39

32:
  %33 = tail call i32 @omp_get_level()
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 224
  %35 = load i32, ptr %34, align 8, !tbaa !7
  %36 = icmp eq i32 %33, %35
  br i1 %36, label %39, label %37

37:
  %38 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #10
  unreachable

39:
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef 0)
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 230
  store i8 1, ptr %40, align 2, !tbaa !12
  br label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %43 = load i64, ptr %42, align 8, !tbaa !41
  %44 = icmp eq i64 %43, 0
  %45 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  br i1 %44, label %52, label %46

46:
  %47 = load i64, ptr %42, align 8, !tbaa !41
  %48 = trunc i64 %47 to i32
  %49 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %50 = load ptr, ptr %49, align 8, !tbaa !42
  %51 = tail call i32 @__kmpc_omp_task_with_deps(ptr noundef nonnull @xad_threads_here, i32 noundef %45, ptr noundef nonnull %13, i32 noundef %48, ptr noundef %50, i32 noundef 0, ptr noundef null)
  br label %54

52:
  %53 = tail call i32 @__kmpc_omp_task(ptr noundef nonnull @xad_threads_here, i32 noundef %45, ptr noundef nonnull %13)
  br label %54

54:
  br i1 %19, label %57, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 230
  store i8 0, ptr %56, align 2, !tbaa !12
  br label %57

57:
  ret void
}

declare ptr @__kmpc_omp_task_alloc(ptr noundef, i32 noundef, i32 noundef, i64 noundef, i64 noundef, ptr noundef) local_unnamed_addr #1

define internal noundef i32 @xad_threads_run_task(i32 noundef %0, ptr noundef readonly captures(none) %1) #0 {
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4, !tbaa !3
  %4 = load ptr, ptr %1, align 8, !tbaa !38
  %5 = load ptr, ptr %4, align 8, !tbaa !43
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %11

7:
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !44
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 24
  call void %9(ptr noundef null, ptr noundef nonnull %3, ptr noundef nonnull %10)
  br label %83

11:
  %12 = tail call i32 @omp_get_num_threads()
  %13 = icmp sgt i32 %12, 1
  br i1 %13, label %14, label %52

14:
  %15 = getelementptr inbounds nuw i8, ptr %5, i64 216
  %16 = load ptr, ptr %15, align 8, !tbaa !35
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
  br i1 %26, label %27, label %40, !llvm.loop !28

27:
  %28 = tail call ptr @xad_tape_child()
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 228
  store i8 0, ptr %29, align 4, !tbaa !29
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
  br i1 %39, label %24, label %33, !llvm.loop !30

40:
  %41 = load atomic i64, ptr %21 acquire, align 8
  %42 = inttoptr i64 %41 to ptr
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 228
  %44 = load i8, ptr %43, align 4, !tbaa !29, !range !31, !noundef !32
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %49, label %46

46:
  %47 = add nsw i32 %20, -1
  %48 = icmp eq i32 %20, 0
  br i1 %48, label %52, label %49

49:
  %50 = phi i32 [ %20, %40 ], [ %47, %46 ]
  %51 = getelementptr inbounds nuw i8, ptr %42, i64 200
  br label %19, !llvm.loop !33

52:
  %53 = phi ptr [ %5, %11 ], [ %42, %46 ]
  %54 = getelementptr inbounds nuw i8, ptr %53, i64 230
  %55 = load i8, ptr %54, align 2, !tbaa !12, !range !31, !noundef !32
  %56 = trunc nuw i8 %55 to i1
  br i1 %56, label %59, label %57

57:
  %58 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.4)
  tail call void @_Exit(i32 noundef 1) #10
  unreachable

59:
  store i8 0, ptr %54, align 2, !tbaa !12
  %60 = getelementptr inbounds nuw i8, ptr %53, i64 208
  %61 = load ptr, ptr %60, align 8, !tbaa !13
  %62 = icmp eq ptr %61, null
  br i1 %62, label %63, label %65

63:
  %64 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %53, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %64, i8 0, i64 1040, i1 false)
  store ptr %64, ptr %60, align 8, !tbaa !13
  br label %65

65:
  %66 = phi ptr [ %61, %59 ], [ %64, %63 ]
  %67 = atomicrmw add ptr %66, i64 1 monotonic, align 8
  %68 = shl nsw i64 %67, 4
  tail call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %68)
  %69 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %70 = load ptr, ptr %69, align 8, !tbaa !44
  %71 = getelementptr inbounds nuw i8, ptr %4, i64 24
  call void %70(ptr noundef nonnull %53, ptr noundef nonnull %3, ptr noundef nonnull %71)
  %72 = load ptr, ptr %60, align 8, !tbaa !13
  %73 = icmp eq ptr %72, null
  br i1 %73, label %74, label %76

74:
  %75 = call ptr @xad_tape_borrow(ptr noundef nonnull %53, i64 noundef 1040)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %75, i8 0, i64 1040, i1 false)
  store ptr %75, ptr %60, align 8, !tbaa !13
  br label %76

76:
  %77 = phi ptr [ %72, %65 ], [ %75, %74 ]
  %78 = atomicrmw add ptr %77, i64 1 monotonic, align 8
  %79 = shl nsw i64 %78, 4
  call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %79)
  %80 = getelementptr inbounds nuw i8, ptr %4, i64 16
  %81 = load ptr, ptr %80, align 8, !tbaa !44
  %82 = ptrtoint ptr %81 to i64
  call void @xad_tape_push(ptr noundef nonnull %53, i64 noundef %82)
  store i8 1, ptr %54, align 2, !tbaa !12
  br label %83

83:
  ret i32 0
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

declare i32 @__kmpc_omp_task_with_deps(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

declare i32 @__kmpc_omp_task(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @xad_threads_task_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef readnone captures(none) %2, ptr noundef readnone captures(none) %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  tail call void @xad_threads_pause_undo(ptr noundef %0)
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = sdiv i64 %7, 16
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %10 = load ptr, ptr %9, align 8, !tbaa !13
  %11 = srem i64 %7, 16
  %12 = getelementptr inbounds %struct.anon, ptr %10, i64 %11
  %13 = add nsw i64 %8, 1
  %14 = load atomic i64, ptr %12 acquire, align 8
  %15 = icmp eq i64 %14, %13
  br i1 %15, label %25, label %16

16:
  %17 = phi i32 [ %18, %22 ], [ 0, %6 ]
  %18 = add nuw nsw i32 %17, 1
  %19 = icmp samesign ugt i32 %17, 99
  br i1 %19, label %20, label %22

20:
  %21 = tail call i32 @sched_yield() #11
  br label %22

22:
  %23 = load atomic i64, ptr %12 acquire, align 8
  %24 = icmp eq i64 %23, %13
  br i1 %24, label %25, label %16, !llvm.loop !14

25:
  %26 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %27 = load i64, ptr %26, align 8, !tbaa !17
  %28 = add nsw i64 %27, 1
  %29 = add i64 %7, 15
  %30 = icmp ult i64 %29, 31
  %31 = select i1 %30, i64 0, i64 %28
  store i64 %31, ptr %26, align 8, !tbaa !17
  %32 = select i1 %30, i64 %28, i64 %8
  store atomic i64 %32, ptr %12 release, align 8
  ret void
}

define linkonce_odr ptr @xad_threads_broadcast(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8, !tbaa !44
  %4 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_threads_here)
  call void @__kmpc_copyprivate(ptr noundef nonnull @xad_threads_here, i32 noundef %4, i64 noundef 8, ptr noundef nonnull %3, ptr noundef nonnull @xad_threads_copy_pointer, i32 noundef %1)
  %5 = load ptr, ptr %3, align 8, !tbaa !44
  ret ptr %5
}

declare void @__kmpc_copyprivate(ptr noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

define internal void @xad_threads_copy_pointer(ptr noundef writeonly captures(none) initializes((0, 8)) %0, ptr noundef readonly captures(none) %1) #6 {
  %3 = load ptr, ptr %1, align 8, !tbaa !44
  store ptr %3, ptr %0, align 8, !tbaa !44
  ret void
}

declare i32 @dprintf(i32 noundef, ptr noundef, ...) local_unnamed_addr #1

declare void @_Exit(i32 noundef) local_unnamed_addr #7

declare i32 @sched_yield() local_unnamed_addr #8

declare ptr @xad_tape_borrow(ptr noundef, i64 noundef) local_unnamed_addr #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #9

declare ptr @xad_tape_child() local_unnamed_addr #1

declare i32 @omp_get_thread_num() local_unnamed_addr #1

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { cold noreturn nounwind }
attributes #11 = { nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !4, i64 224}
!8 = !{!"Tape", !5, i64 0, !9, i64 184, !9, i64 192, !9, i64 200, !10, i64 208, !9, i64 216, !4, i64 224, !11, i64 228, !11, i64 229, !11, i64 230}
!9 = !{!"p1 _ZTS4Tape", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = !{!8, !11, i64 230}
!13 = !{!8, !10, i64 208}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!18, !19, i64 8}
!18 = !{!"", !19, i64 0, !19, i64 8, !5, i64 16}
!19 = !{!"long", !5, i64 0}
!20 = distinct !{!20, !15, !16}
!21 = !{!22, !9, i64 0}
!22 = !{!"", !9, i64 0, !10, i64 8, !10, i64 16, !19, i64 24, !19, i64 32}
!23 = !{!22, !10, i64 8}
!24 = !{!22, !10, i64 16}
!25 = !{!19, !19, i64 0}
!26 = !{!22, !19, i64 24}
!27 = !{!22, !19, i64 32}
!28 = distinct !{!28, !15, !16}
!29 = !{!8, !11, i64 228}
!30 = distinct !{!30, !15, !16}
!31 = !{i8 0, i8 2}
!32 = !{}
!33 = distinct !{!33, !16}
!34 = !{!8, !9, i64 184}
!35 = !{!8, !9, i64 216}
!36 = !{!37, !19, i64 0}
!37 = !{!"", !19, i64 0, !19, i64 8, !10, i64 16}
!38 = !{!39, !40, i64 0}
!39 = !{!"", !40, i64 0, !10, i64 8, !5, i64 16}
!40 = !{!"p1 _ZTS7Closure", !10, i64 0}
!41 = !{!37, !19, i64 8}
!42 = !{!37, !10, i64 16}
!43 = !{!9, !9, i64 0}
!44 = !{!10, !10, i64 0}
