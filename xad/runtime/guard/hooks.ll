; Made by `make bodies` (7a8d86c7e5050b72). Do not edit.

%struct.Location = type { i32, i32, [2 x i32], ptr }
%struct.Team = type { %struct.Invitation, ptr, ptr, i32, [128 x ptr], i64 }
%struct.Invitation = type { ptr, i32, i8 }
%struct.__va_list_tag = type { i32, i32, ptr, ptr }
%struct.Member = type { ptr, ptr, ptr, i64 }
%struct.Routine = type { ptr, ptr, ptr }
%struct.Held = type { ptr, ptr, i32 }

@.str = private unnamed_addr constant [24 x i8] c"called std::terminate()\00", align 1
@.str.1 = private unnamed_addr constant [20 x i8] c"reached `%sstop %d`\00", align 1
@.str.2 = private unnamed_addr constant [17 x i8] c"reached `%sstop`\00", align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"error \00", align 1
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.5 = private unnamed_addr constant [24 x i8] c"reached `%sstop \22%.*s\22`\00", align 1
@.str.6 = private unnamed_addr constant [16 x i8] c"called exit(%d)\00", align 1
@.str.7 = private unnamed_addr constant [15 x i8] c"called abort()\00", align 1
@xad_somewhere = internal global %struct.Location { i32 0, i32 2, [2 x i32] zeroinitializer, ptr @.str.8 }, align 8
@.str.8 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1

define linkonce_odr void @xad_hook___kmpc_fork_call(ptr noundef %0, i32 noundef %1, ptr noundef %2, ...) local_unnamed_addr #0 {
  %4 = alloca %struct.Team, align 8
  %5 = alloca [1 x %struct.__va_list_tag], align 16
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(1040) %6, i8 0, i64 1040, i1 false)
  %7 = tail call { ptr, i64 } @xad_guard_invite() #13
  %8 = extractvalue { ptr, i64 } %7, 0
  store ptr %8, ptr %4, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %10 = extractvalue { ptr, i64 } %7, 1
  store i64 %10, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %0, ptr %11, align 8, !tbaa !7
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store ptr %2, ptr %12, align 8, !tbaa !13
  %13 = getelementptr inbounds nuw i8, ptr %4, i64 32
  store i32 %1, ptr %13, align 8, !tbaa !14
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #12
  call void @llvm.va_start.p0(ptr nonnull %5)
  %14 = icmp sgt i32 %1, 0
  br i1 %14, label %15, label %23

15:
  %16 = load i32, ptr %5, align 16
  %17 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %19 = load ptr, ptr %18, align 16
  %20 = getelementptr inbounds nuw i8, ptr %4, i64 40
  %21 = load ptr, ptr %17, align 8
  %22 = zext nneg i32 %1 to i64
  br label %24

23:
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr noundef %0, i32 noundef 1, ptr noundef nonnull @xad_run_member, ptr noundef nonnull %4) #13
  call void @xad_guard_follow() #13
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  ret void

24:
  %25 = phi i64 [ 0, %15 ], [ %41, %35 ]
  %26 = phi ptr [ %21, %15 ], [ %36, %35 ]
  %27 = phi i32 [ %16, %15 ], [ %37, %35 ]
  %28 = icmp ult i32 %27, 41
  br i1 %28, label %29, label %33

29:
  %30 = zext nneg i32 %27 to i64
  %31 = getelementptr i8, ptr %19, i64 %30
  %32 = add nuw nsw i32 %27, 8
  store i32 %32, ptr %5, align 16
  br label %35

33:
  %34 = getelementptr i8, ptr %26, i64 8
  store ptr %34, ptr %17, align 8
  br label %35

35:
  %36 = phi ptr [ %26, %29 ], [ %34, %33 ]
  %37 = phi i32 [ %32, %29 ], [ %27, %33 ]
  %38 = phi ptr [ %31, %29 ], [ %26, %33 ]
  %39 = load ptr, ptr %38, align 8, !tbaa !15
  %40 = getelementptr inbounds nuw ptr, ptr %20, i64 %25
  store ptr %39, ptr %40, align 8, !tbaa !15
  %41 = add nuw nsw i64 %25, 1
  %42 = icmp eq i64 %41, %22
  br i1 %42, label %23, label %24, !llvm.loop !16
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

declare { ptr, i64 } @xad_guard_invite() local_unnamed_addr #3

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @llvm.va_end.p0(ptr) #4

declare void @__kmpc_fork_call(ptr noundef, i32 noundef, ptr noundef, ...) local_unnamed_addr #3

define internal void @xad_run_member(ptr noundef %0, ptr noundef %1, ptr noundef %2) #0 {
  %4 = alloca %struct.Member, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  store ptr %2, ptr %4, align 8, !tbaa !19
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %0, ptr %5, align 8, !tbaa !22
  %6 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %1, ptr %6, align 8, !tbaa !23
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 24
  store i64 0, ptr %7, align 8, !tbaa !24
  %8 = load ptr, ptr %2, align 8, !tbaa !25
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  call void @xad_run_region(ptr noundef nonnull %4) #13
  br label %26

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %13 = load i64, ptr %12, align 8
  %14 = call zeroext i1 @xad_guard_join(ptr nonnull %8, i64 %13, ptr noundef nonnull @xad_run_region, ptr noundef nonnull %4) #13
  br i1 %14, label %26, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 1064
  %17 = atomicrmw or ptr %16, i64 1 seq_cst, align 8
  %18 = sdiv i64 %17, 4
  %19 = load i64, ptr %7, align 8, !tbaa !24
  %20 = icmp eq i64 %18, %19
  br i1 %20, label %26, label %21

21:
  %22 = atomicrmw or ptr %16, i64 2 seq_cst, align 8
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %24 = load ptr, ptr %23, align 8, !tbaa !7
  %25 = load i32, ptr %0, align 4, !tbaa !3
  call void @__kmpc_barrier(ptr noundef %24, i32 noundef %25) #13
  br label %26

26:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  ret void
}

declare void @xad_guard_follow() local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_fork_call_if(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Team, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #12
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(1040) %7, i8 0, i64 1040, i1 false)
  %8 = tail call { ptr, i64 } @xad_guard_invite() #13
  %9 = extractvalue { ptr, i64 } %8, 0
  store ptr %9, ptr %6, align 8
  %10 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %11 = extractvalue { ptr, i64 } %8, 1
  store i64 %11, ptr %10, align 8
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 16
  store ptr %0, ptr %12, align 8, !tbaa !7
  %13 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store ptr %2, ptr %13, align 8, !tbaa !13
  %14 = getelementptr inbounds nuw i8, ptr %6, i64 32
  store i32 %1, ptr %14, align 8, !tbaa !14
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 40
  store ptr %4, ptr %15, align 8, !tbaa !15
  call void @__kmpc_fork_call_if(ptr noundef %0, i32 noundef 1, ptr noundef nonnull @xad_run_member, i32 noundef %3, ptr noundef nonnull %6) #13
  call void @xad_guard_follow() #13
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #12
  ret void
}

declare void @__kmpc_fork_call_if(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fastcc ptr @xad_member() #13
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call void @__kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %31

6:
  %7 = load ptr, ptr %3, align 8, !tbaa !19
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 1064
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 24
  %10 = load i64, ptr %9, align 8, !tbaa !24
  %11 = shl nsw i64 %10, 2
  %12 = add nsw i64 %11, 4
  %13 = cmpxchg ptr %8, i64 %11, i64 %12 seq_cst seq_cst, align 8
  %14 = extractvalue { i64, i1 } %13, 1
  %15 = load i64, ptr %9, align 8, !tbaa !24
  %16 = extractvalue { i64, i1 } %13, 0
  %17 = sdiv i64 %16, 4
  %18 = icmp ne i64 %17, %15
  %19 = select i1 %14, i1 true, i1 %18
  br i1 %19, label %22, label %20

20:
  tail call void @xad_guard_follow() #13
  %21 = load i64, ptr %9, align 8, !tbaa !24
  br label %22

22:
  %23 = phi i64 [ %21, %20 ], [ %15, %6 ]
  %24 = add nsw i64 %23, 1
  store i64 %24, ptr %9, align 8, !tbaa !24
  tail call void @__kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  %25 = load atomic i64, ptr %8 seq_cst, align 8
  %26 = load i64, ptr %9, align 8, !tbaa !24
  %27 = shl nsw i64 %26, 2
  %28 = or disjoint i64 %27, 3
  %29 = icmp eq i64 %25, %28
  br i1 %29, label %30, label %31

30:
  tail call void @xad_guard_follow() #13
  br label %31

31:
  ret void
}

define internal fastcc ptr @xad_member() unnamed_addr #0 {
  %1 = tail call ptr @xad_guard_frame() #13
  %2 = icmp eq ptr %1, null
  br i1 %2, label %16, label %3

3:
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 40
  %5 = load ptr, ptr %4, align 8, !tbaa !26
  %6 = icmp eq ptr %5, null
  br i1 %6, label %16, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %9 = load i32, ptr %8, align 8, !tbaa !30
  %10 = icmp eq i32 %9, 2
  br i1 %10, label %11, label %16

11:
  %12 = tail call i32 @omp_get_num_threads() #13
  %13 = icmp sgt i32 %12, 1
  br i1 %13, label %14, label %16

14:
  %15 = load ptr, ptr %4, align 8, !tbaa !26
  br label %16

16:
  %17 = phi ptr [ %15, %14 ], [ null, %11 ], [ null, %7 ], [ null, %3 ], [ null, %0 ]
  ret ptr %17
}

declare void @__kmpc_barrier(ptr noundef, i32 noundef) local_unnamed_addr #3

define linkonce_odr i32 @xad_hook___kmpc_reduce(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  %12 = tail call i32 @__kmpc_reduce(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) #13
  ret i32 %12
}

declare i32 @__kmpc_reduce(ptr noundef, i32 noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr i32 @xad_hook___kmpc_reduce_nowait(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  %12 = tail call i32 @__kmpc_reduce_nowait(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6) #13
  ret i32 %12
}

declare i32 @__kmpc_reduce_nowait(ptr noundef, i32 noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_copyprivate(ptr noundef %0, i32 noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = tail call fastcc ptr @xad_member() #13
  %8 = icmp eq ptr %7, null
  br i1 %8, label %10, label %9

9:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %10

10:
  tail call void @__kmpc_copyprivate(ptr noundef %0, i32 noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5) #13
  ret void
}

declare void @__kmpc_copyprivate(ptr noundef, i32 noundef, i64 noundef, ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_dispatch_init_4(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  tail call void @__kmpc_dispatch_init_4(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_skip_loop_4, ptr noundef nonnull @xad_skip_loop_4) #13
  ret void
}

declare void @__kmpc_dispatch_init_4(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare void @xad_guard_hold(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define internal void @xad_skip_loop_4(ptr readnone captures(none) %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  br label %6

6:
  %7 = call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  store i32 0, ptr %5, align 4, !tbaa !3
  %8 = call i32 @__kmpc_dispatch_next_4(ptr noundef nonnull @xad_somewhere, i32 noundef %7, ptr noundef nonnull %5, ptr noundef nonnull %2, ptr noundef nonnull %3, ptr noundef nonnull %4) #13
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %6, !llvm.loop !31

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret void
}

define linkonce_odr i32 @xad_hook___kmpc_dispatch_next_4(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = tail call i32 @__kmpc_dispatch_next_4(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #13
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:
  tail call void @xad_guard_drop(ptr noundef nonnull @xad_skip_loop_4) #13
  br label %10

10:
  ret i32 %7
}

declare i32 @__kmpc_dispatch_next_4(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

declare void @xad_guard_drop(ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_dispatch_init_4u(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  tail call void @__kmpc_dispatch_init_4u(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_skip_loop_4u, ptr noundef nonnull @xad_skip_loop_4u) #13
  ret void
}

declare void @__kmpc_dispatch_init_4u(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

define internal void @xad_skip_loop_4u(ptr readnone captures(none) %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  br label %6

6:
  %7 = call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  store i32 0, ptr %5, align 4, !tbaa !3
  %8 = call i32 @__kmpc_dispatch_next_4u(ptr noundef nonnull @xad_somewhere, i32 noundef %7, ptr noundef nonnull %5, ptr noundef nonnull %2, ptr noundef nonnull %3, ptr noundef nonnull %4) #13
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %6, !llvm.loop !32

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret void
}

define linkonce_odr i32 @xad_hook___kmpc_dispatch_next_4u(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = tail call i32 @__kmpc_dispatch_next_4u(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #13
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:
  tail call void @xad_guard_drop(ptr noundef nonnull @xad_skip_loop_4u) #13
  br label %10

10:
  ret i32 %7
}

declare i32 @__kmpc_dispatch_next_4u(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_dispatch_init_8(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  tail call void @__kmpc_dispatch_init_8(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_skip_loop_8, ptr noundef nonnull @xad_skip_loop_8) #13
  ret void
}

declare void @__kmpc_dispatch_init_8(ptr noundef, i32 noundef, i32 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #3

define internal void @xad_skip_loop_8(ptr readnone captures(none) %0) #0 {
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  br label %6

6:
  %7 = call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  store i32 0, ptr %5, align 4, !tbaa !3
  %8 = call i32 @__kmpc_dispatch_next_8(ptr noundef nonnull @xad_somewhere, i32 noundef %7, ptr noundef nonnull %5, ptr noundef nonnull %2, ptr noundef nonnull %3, ptr noundef nonnull %4) #13
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %6, !llvm.loop !33

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret void
}

define linkonce_odr i32 @xad_hook___kmpc_dispatch_next_8(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = tail call i32 @__kmpc_dispatch_next_8(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #13
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:
  tail call void @xad_guard_drop(ptr noundef nonnull @xad_skip_loop_8) #13
  br label %10

10:
  ret i32 %7
}

declare i32 @__kmpc_dispatch_next_8(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_dispatch_init_8u(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #0 {
  %8 = tail call fastcc ptr @xad_member() #13
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void @xad_hook___kmpc_barrier(ptr noundef %0, i32 noundef %1) #13
  br label %11

11:
  tail call void @__kmpc_dispatch_init_8u(ptr noundef %0, i32 noundef %1, i32 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_skip_loop_8u, ptr noundef nonnull @xad_skip_loop_8u) #13
  ret void
}

declare void @__kmpc_dispatch_init_8u(ptr noundef, i32 noundef, i32 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #3

define internal void @xad_skip_loop_8u(ptr readnone captures(none) %0) #0 {
  %2 = alloca i64, align 8
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #12
  br label %6

6:
  %7 = call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  store i32 0, ptr %5, align 4, !tbaa !3
  %8 = call i32 @__kmpc_dispatch_next_8u(ptr noundef nonnull @xad_somewhere, i32 noundef %7, ptr noundef nonnull %5, ptr noundef nonnull %2, ptr noundef nonnull %3, ptr noundef nonnull %4) #13
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %6, !llvm.loop !34

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #12
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret void
}

define linkonce_odr i32 @xad_hook___kmpc_dispatch_next_8u(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = tail call i32 @__kmpc_dispatch_next_8u(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #13
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %10

9:
  tail call void @xad_guard_drop(ptr noundef nonnull @xad_skip_loop_8u) #13
  br label %10

10:
  ret i32 %7
}

declare i32 @__kmpc_dispatch_next_8u(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @__kmpc_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_end_critical, ptr noundef %2) #13
  ret void
}

declare void @__kmpc_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

define internal void @xad_end_critical(ptr noundef %0) #0 {
  %2 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  tail call void @__kmpc_end_critical(ptr noundef nonnull @xad_somewhere, i32 noundef %2, ptr noundef %0) #13
  ret void
}

define linkonce_odr void @xad_hook___kmpc_critical_with_hint(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  tail call void @__kmpc_critical_with_hint(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_end_critical, ptr noundef %2) #13
  ret void
}

declare void @__kmpc_critical_with_hint(ptr noundef, i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_end_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %2) #13
  tail call void @__kmpc_end_critical(ptr noundef %0, i32 noundef %1, ptr noundef %2) #13
  ret void
}

declare void @__kmpc_end_critical(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook___kmpc_serialized_parallel(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  tail call void @__kmpc_serialized_parallel(ptr noundef %0, i32 noundef %1) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_end_serialized, ptr noundef nonnull @xad_end_serialized) #13
  ret void
}

declare void @__kmpc_serialized_parallel(ptr noundef, i32 noundef) local_unnamed_addr #3

define internal void @xad_end_serialized(ptr readnone captures(none) %0) #0 {
  %2 = tail call i32 @__kmpc_global_thread_num(ptr noundef nonnull @xad_somewhere) #13
  tail call void @__kmpc_end_serialized_parallel(ptr noundef nonnull @xad_somewhere, i32 noundef %2) #13
  ret void
}

define linkonce_odr void @xad_hook___kmpc_end_serialized_parallel(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef nonnull @xad_end_serialized) #13
  tail call void @__kmpc_end_serialized_parallel(ptr noundef %0, i32 noundef %1) #13
  ret void
}

declare void @__kmpc_end_serialized_parallel(ptr noundef, i32 noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook_omp_set_lock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @omp_set_lock(ptr noundef %0) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @omp_unset_lock, ptr noundef %0) #13
  ret void
}

declare void @omp_set_lock(ptr noundef) local_unnamed_addr #3

declare void @omp_unset_lock(ptr noundef) #3

define linkonce_odr void @xad_hook_omp_unset_lock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  tail call void @omp_unset_lock(ptr noundef %0) #13
  ret void
}

define linkonce_odr void @xad_hook_omp_set_lock_(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @omp_set_lock_(ptr noundef %0) #13
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @omp_unset_lock_, ptr noundef %0) #13
  ret void
}

declare void @omp_set_lock_(ptr noundef) local_unnamed_addr #3

declare void @omp_unset_lock_(ptr noundef) #3

define linkonce_odr void @xad_hook_omp_unset_lock_(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  tail call void @omp_unset_lock_(ptr noundef %0) #13
  ret void
}

define linkonce_odr i32 @xad_hook_pthread_mutex_lock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @pthread_mutex_lock(ptr noundef %0) #14
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @pthread_mutex_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @pthread_mutex_lock(ptr noundef) local_unnamed_addr #5

declare i32 @pthread_mutex_unlock(ptr noundef) #5

define linkonce_odr i32 @xad_hook_pthread_mutex_trylock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @pthread_mutex_trylock(ptr noundef %0) #14
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @pthread_mutex_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @pthread_mutex_trylock(ptr noundef) local_unnamed_addr #5

define linkonce_odr i32 @xad_hook_pthread_rwlock_rdlock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @pthread_rwlock_rdlock(ptr noundef %0) #14
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @pthread_rwlock_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @pthread_rwlock_rdlock(ptr noundef) local_unnamed_addr #5

declare i32 @pthread_rwlock_unlock(ptr noundef) #5

define linkonce_odr i32 @xad_hook_pthread_rwlock_wrlock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @pthread_rwlock_wrlock(ptr noundef %0) #14
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @pthread_rwlock_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @pthread_rwlock_wrlock(ptr noundef) local_unnamed_addr #5

define linkonce_odr i32 @xad_hook_pthread_spin_lock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @pthread_spin_lock(ptr noundef %0) #14
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @pthread_spin_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @pthread_spin_lock(ptr noundef) local_unnamed_addr #5

declare i32 @pthread_spin_unlock(ptr noundef) #5

define linkonce_odr i32 @xad_hook_mtx_lock(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @mtx_lock(ptr noundef %0) #13
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @mtx_unlock, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @mtx_lock(ptr noundef) local_unnamed_addr #3

declare i32 @mtx_unlock(ptr noundef) #3

define linkonce_odr i32 @xad_hook_pthread_mutex_unlock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  %2 = tail call i32 @pthread_mutex_unlock(ptr noundef %0) #14
  ret i32 %2
}

define linkonce_odr i32 @xad_hook_pthread_rwlock_unlock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  %2 = tail call i32 @pthread_rwlock_unlock(ptr noundef %0) #14
  ret i32 %2
}

define linkonce_odr i32 @xad_hook_pthread_spin_unlock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  %2 = tail call i32 @pthread_spin_unlock(ptr noundef %0) #14
  ret i32 %2
}

define linkonce_odr i32 @xad_hook_mtx_unlock(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  %2 = tail call i32 @mtx_unlock(ptr noundef %0) #13
  ret i32 %2
}

define linkonce_odr i32 @xad_hook_pthread_create(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = tail call ptr @xad_guard_frame() #13
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @pthread_create(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #14
  br label %18

9:
  %10 = tail call noalias dereferenceable_or_null(24) ptr @malloc(i64 noundef 24) #15
  %11 = icmp eq ptr %10, null
  br i1 %11, label %18, label %12

12:
  store ptr %2, ptr %10, align 8, !tbaa !15
  %13 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %3, ptr %13, align 8, !tbaa !15
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store ptr null, ptr %14, align 8, !tbaa !15
  %15 = tail call i32 @xad_guard_start(ptr noundef %0, ptr noundef %1, ptr noundef nonnull @xad_run_catching, ptr noundef nonnull %10) #13
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %18, label %17

17:
  tail call void @free(ptr noundef nonnull %10) #14
  br label %18

18:
  %19 = phi i32 [ %8, %7 ], [ 11, %9 ], [ %15, %17 ], [ 0, %12 ]
  ret i32 %19
}

declare ptr @xad_guard_frame() local_unnamed_addr #3

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #5

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #6

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

declare i32 @xad_guard_start(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define internal ptr @xad_run_catching(ptr noundef captures(none) %0) #0 {
  %2 = alloca %struct.Routine, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #12
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %2, ptr noundef nonnull align 8 dereferenceable(24) %0, i64 24, i1 false), !tbaa.struct !35
  tail call void @free(ptr noundef %0) #14
  call void @xad_catching(ptr noundef nonnull @xad_run_routine, ptr noundef nonnull %2) #13
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %4 = load ptr, ptr %3, align 8, !tbaa !36
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #12
  ret ptr %4
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #8

define linkonce_odr i32 @xad_hook_pthread_join(i64 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @pthread_join(i64 noundef %0, ptr noundef %1) #13
  tail call void @xad_guard_follow() #13
  ret i32 %3
}

declare i32 @pthread_join(i64 noundef, ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook__ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE(ptr noundef %0, ptr noundef captures(none) %1, ptr noundef readnone captures(none) %2) local_unnamed_addr #0 {
  %4 = load ptr, ptr %1, align 8, !tbaa !38
  %5 = tail call i32 @xad_hook_pthread_create(ptr noundef %0, ptr noundef null, ptr noundef nonnull @xad_run_state, ptr noundef %4) #13
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %8, label %7

7:
  tail call void @_ZSt20__throw_system_errori(i32 noundef %5) #13
  br label %8

8:
  store ptr null, ptr %1, align 8, !tbaa !38
  ret void
}

define internal noalias noundef ptr @xad_run_state(ptr noundef %0) #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !40
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 16
  %4 = load ptr, ptr %3, align 8, !tbaa !36
  tail call void %4(ptr noundef nonnull %0) #13
  %5 = load ptr, ptr %0, align 8, !tbaa !40
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %7 = load ptr, ptr %6, align 8, !tbaa !42
  tail call void %7(ptr noundef nonnull %0) #13
  ret ptr null
}

declare void @_ZSt20__throw_system_errori(i32 noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook__ZNSt6thread4joinEv(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @_ZNSt6thread4joinEv(ptr noundef %0) #13
  tail call void @xad_guard_follow() #13
  ret void
}

declare void @_ZNSt6thread4joinEv(ptr noundef) local_unnamed_addr #3

define linkonce_odr i32 @xad_hook___cxa_guard_acquire(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @__cxa_guard_acquire(ptr noundef %0) #13
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %5, label %4

4:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @__cxa_guard_abort, ptr noundef %0) #13
  br label %5

5:
  ret i32 %2
}

declare i32 @__cxa_guard_acquire(ptr noundef) local_unnamed_addr #9

declare void @__cxa_guard_abort(ptr noundef) #9

define linkonce_odr void @xad_hook___cxa_guard_release(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  tail call void @__cxa_guard_release(ptr noundef %0) #13
  ret void
}

declare void @__cxa_guard_release(ptr noundef) local_unnamed_addr #9

define linkonce_odr void @xad_hook___cxa_guard_abort(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_drop(ptr noundef %0) #13
  tail call void @__cxa_guard_abort(ptr noundef %0) #13
  ret void
}

define linkonce_odr void @xad_hook__ZSt9terminatev() local_unnamed_addr #10 {
  %1 = tail call ptr @xad_guard_frame() #13
  %2 = icmp eq ptr %1, null
  br i1 %2, label %7, label %3

3:
  %4 = tail call ptr @__cxa_current_exception_type() #13
  %5 = icmp eq ptr %4, null
  br i1 %5, label %7, label %6

6:
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @__cxa_end_catch, ptr noundef null) #13
  tail call void @xad_catching(ptr noundef nonnull @__cxa_rethrow, ptr noundef null) #13
  br label %7

7:
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str) #13
  tail call void @_ZSt9terminatev() #13
  unreachable
}

declare ptr @__cxa_current_exception_type() local_unnamed_addr #3

declare void @__cxa_end_catch(ptr noundef) #3

declare void @xad_catching(ptr noundef, ptr noundef) local_unnamed_addr #3

declare void @__cxa_rethrow(ptr noundef) #3

declare void @xad_guard_end(ptr noundef, ...) local_unnamed_addr #3

declare void @_ZSt9terminatev() local_unnamed_addr #11

define linkonce_odr void @xad_hook__FortranAStopStatement(i32 noundef %0, i1 noundef zeroext %1, i1 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %0, 0
  %5 = select i1 %4, ptr @.str.2, ptr @.str.1
  %6 = select i1 %1, ptr @.str.3, ptr @.str.4
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull %5, ptr noundef nonnull %6, i32 noundef %0) #13
  tail call void @_FortranAStopStatement(i32 noundef %0, i1 noundef zeroext %1, i1 noundef zeroext %2) #13
  ret void
}

declare void @_FortranAStopStatement(i32 noundef, i1 noundef zeroext, i1 noundef zeroext) local_unnamed_addr #3

define linkonce_odr void @xad_hook__FortranAStopStatementText(ptr noundef %0, i64 noundef %1, i1 noundef zeroext %2, i1 noundef zeroext %3) local_unnamed_addr #0 {
  %5 = select i1 %2, ptr @.str.3, ptr @.str.4
  %6 = trunc i64 %1 to i32
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.5, ptr noundef nonnull %5, i32 noundef %6, ptr noundef %0) #13
  tail call void @_FortranAStopStatementText(ptr noundef %0, i64 noundef %1, i1 noundef zeroext %2, i1 noundef zeroext %3) #13
  ret void
}

declare void @_FortranAStopStatementText(ptr noundef, i64 noundef, i1 noundef zeroext, i1 noundef zeroext) local_unnamed_addr #3

define linkonce_odr void @xad_hook__FortranAExit(i32 noundef %0) local_unnamed_addr #0 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.6, i32 noundef %0) #13
  tail call void @_FortranAExit(i32 noundef %0) #13
  ret void
}

declare void @_FortranAExit(i32 noundef) local_unnamed_addr #3

define linkonce_odr void @xad_hook__FortranAAbort() local_unnamed_addr #0 {
  tail call void (ptr, ...) @xad_guard_end(ptr noundef nonnull @.str.7) #13
  tail call void @_FortranAAbort() #13
  ret void
}

declare void @_FortranAAbort() local_unnamed_addr #3

define linkonce_odr void @xad_before_statement() local_unnamed_addr #0 {
  tail call fastcc void @xad_flush_output(i1 noundef zeroext false) #13
  ret void
}

define internal fastcc void @xad_flush_output(i1 noundef zeroext %0) unnamed_addr #0 {
  %2 = zext i1 %0 to i8
  %3 = tail call ptr @xad_guard_frame() #13
  %4 = icmp eq ptr %3, null
  br i1 %4, label %28, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load i8, ptr %6, align 8, !tbaa !43, !range !44, !noundef !45
  %8 = trunc nuw i8 %7 to i1
  br i1 %8, label %9, label %28

9:
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 56
  %11 = load i32, ptr %10, align 8, !tbaa !46
  %12 = icmp sgt i32 %11, 0
  br i1 %12, label %13, label %25

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 48
  %15 = load ptr, ptr %14, align 8, !tbaa !47
  %16 = zext nneg i32 %11 to i64
  br label %20

17:
  %18 = add nuw nsw i64 %21, 1
  %19 = icmp eq i64 %18, %16
  br i1 %19, label %25, label %20, !llvm.loop !48

20:
  %21 = phi i64 [ 0, %13 ], [ %18, %17 ]
  %22 = getelementptr inbounds nuw %struct.Held, ptr %15, i64 %21
  %23 = load ptr, ptr %22, align 8, !tbaa !49
  %24 = icmp eq ptr %23, @xad_abandon_statement
  br i1 %24, label %28, label %17

25:
  store i8 %2, ptr %6, align 8, !tbaa !43
  %26 = tail call ptr @_FortranAioBeginFlush(i32 noundef 6, ptr noundef nonnull @.str.4, i32 noundef 0) #13
  tail call void @_FortranAioEnableHandlers(ptr noundef %26, i1 noundef zeroext true, i1 noundef zeroext false, i1 noundef zeroext false, i1 noundef zeroext false, i1 noundef zeroext false) #13
  %27 = tail call i32 @_FortranAioEndIoStatement(ptr noundef %26) #13
  store i8 1, ptr %6, align 8, !tbaa !43
  br label %28

28:
  ret void
}

define linkonce_odr void @xad_after_statement_begins(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @xad_guard_hold(i32 noundef 0, ptr noundef nonnull @xad_abandon_statement, ptr noundef %0) #13
  ret void
}

define internal void @xad_abandon_statement(ptr noundef %0) #0 {
  tail call void @_FortranAioEnableHandlers(ptr noundef %0, i1 noundef zeroext true, i1 noundef zeroext false, i1 noundef zeroext false, i1 noundef zeroext false, i1 noundef zeroext false) #13
  %2 = tail call i32 @_FortranAioEndIoStatement(ptr noundef %0) #13
  ret void
}

define linkonce_odr i32 @xad_hook__FortranAioEndIoStatement(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @_FortranAioEndIoStatement(ptr noundef %0) #13
  tail call void @xad_guard_drop(ptr noundef %0) #13
  tail call fastcc void @xad_flush_output(i1 noundef zeroext true) #13
  ret i32 %2
}

declare i32 @_FortranAioEndIoStatement(ptr noundef) local_unnamed_addr #3

define linkonce_odr void @xad_before_reverse_sweep() local_unnamed_addr #0 {
  %1 = tail call { ptr, i64 } @xad_guard_invite() #13
  %2 = extractvalue { ptr, i64 } %1, 0
  %3 = icmp eq ptr %2, null
  br i1 %3, label %6, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 25
  store atomic i8 1, ptr %5 seq_cst, align 1
  br label %6

6:
  ret void
}

define internal void @xad_run_region(ptr noundef %0) #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !19
  %3 = getelementptr inbounds nuw i8, ptr %2, i64 40
  %4 = tail call ptr @xad_guard_frame() #13
  %5 = icmp eq ptr %4, null
  br i1 %5, label %9, label %6

6:
  %7 = tail call ptr @xad_guard_frame() #13
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 40
  store ptr %0, ptr %8, align 8, !tbaa !26
  br label %9

9:
  %10 = load ptr, ptr %0, align 8, !tbaa !19
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 32
  %12 = load i32, ptr %11, align 8, !tbaa !14
  %13 = icmp slt i32 %12, 5
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %15 = load ptr, ptr %14, align 8, !tbaa !13
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %17 = load ptr, ptr %16, align 8, !tbaa !22
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = load ptr, ptr %18, align 8, !tbaa !23
  %20 = load ptr, ptr %3, align 8, !tbaa !15
  %21 = getelementptr inbounds nuw i8, ptr %2, i64 48
  %22 = load ptr, ptr %21, align 8, !tbaa !15
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 56
  %24 = load ptr, ptr %23, align 8, !tbaa !15
  %25 = getelementptr inbounds nuw i8, ptr %2, i64 64
  %26 = load ptr, ptr %25, align 8, !tbaa !15
  br i1 %13, label %27, label %28

27:
  tail call void (ptr, ptr, ...) %15(ptr noundef %17, ptr noundef %19, ptr noundef %20, ptr noundef %22, ptr noundef %24, ptr noundef %26) #13
  br label %277

28:
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 72
  %30 = load ptr, ptr %29, align 8, !tbaa !15
  %31 = getelementptr inbounds nuw i8, ptr %2, i64 80
  %32 = load ptr, ptr %31, align 8, !tbaa !15
  %33 = getelementptr inbounds nuw i8, ptr %2, i64 88
  %34 = load ptr, ptr %33, align 8, !tbaa !15
  %35 = getelementptr inbounds nuw i8, ptr %2, i64 96
  %36 = load ptr, ptr %35, align 8, !tbaa !15
  %37 = getelementptr inbounds nuw i8, ptr %2, i64 104
  %38 = load ptr, ptr %37, align 8, !tbaa !15
  %39 = getelementptr inbounds nuw i8, ptr %2, i64 112
  %40 = load ptr, ptr %39, align 8, !tbaa !15
  %41 = getelementptr inbounds nuw i8, ptr %2, i64 120
  %42 = load ptr, ptr %41, align 8, !tbaa !15
  %43 = getelementptr inbounds nuw i8, ptr %2, i64 128
  %44 = load ptr, ptr %43, align 8, !tbaa !15
  %45 = getelementptr inbounds nuw i8, ptr %2, i64 136
  %46 = load ptr, ptr %45, align 8, !tbaa !15
  %47 = getelementptr inbounds nuw i8, ptr %2, i64 144
  %48 = load ptr, ptr %47, align 8, !tbaa !15
  %49 = getelementptr inbounds nuw i8, ptr %2, i64 152
  %50 = load ptr, ptr %49, align 8, !tbaa !15
  %51 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %52 = load ptr, ptr %51, align 8, !tbaa !15
  %53 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %54 = load ptr, ptr %53, align 8, !tbaa !15
  %55 = getelementptr inbounds nuw i8, ptr %2, i64 176
  %56 = load ptr, ptr %55, align 8, !tbaa !15
  %57 = getelementptr inbounds nuw i8, ptr %2, i64 184
  %58 = load ptr, ptr %57, align 8, !tbaa !15
  %59 = getelementptr inbounds nuw i8, ptr %2, i64 192
  %60 = load ptr, ptr %59, align 8, !tbaa !15
  %61 = getelementptr inbounds nuw i8, ptr %2, i64 200
  %62 = load ptr, ptr %61, align 8, !tbaa !15
  %63 = getelementptr inbounds nuw i8, ptr %2, i64 208
  %64 = load ptr, ptr %63, align 8, !tbaa !15
  %65 = getelementptr inbounds nuw i8, ptr %2, i64 216
  %66 = load ptr, ptr %65, align 8, !tbaa !15
  %67 = getelementptr inbounds nuw i8, ptr %2, i64 224
  %68 = load ptr, ptr %67, align 8, !tbaa !15
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 232
  %70 = load ptr, ptr %69, align 8, !tbaa !15
  %71 = getelementptr inbounds nuw i8, ptr %2, i64 240
  %72 = load ptr, ptr %71, align 8, !tbaa !15
  %73 = getelementptr inbounds nuw i8, ptr %2, i64 248
  %74 = load ptr, ptr %73, align 8, !tbaa !15
  %75 = getelementptr inbounds nuw i8, ptr %2, i64 256
  %76 = load ptr, ptr %75, align 8, !tbaa !15
  %77 = getelementptr inbounds nuw i8, ptr %2, i64 264
  %78 = load ptr, ptr %77, align 8, !tbaa !15
  %79 = getelementptr inbounds nuw i8, ptr %2, i64 272
  %80 = load ptr, ptr %79, align 8, !tbaa !15
  %81 = getelementptr inbounds nuw i8, ptr %2, i64 280
  %82 = load ptr, ptr %81, align 8, !tbaa !15
  %83 = getelementptr inbounds nuw i8, ptr %2, i64 288
  %84 = load ptr, ptr %83, align 8, !tbaa !15
  %85 = getelementptr inbounds nuw i8, ptr %2, i64 296
  %86 = load ptr, ptr %85, align 8, !tbaa !15
  %87 = getelementptr inbounds nuw i8, ptr %2, i64 304
  %88 = load ptr, ptr %87, align 8, !tbaa !15
  %89 = getelementptr inbounds nuw i8, ptr %2, i64 312
  %90 = load ptr, ptr %89, align 8, !tbaa !15
  %91 = getelementptr inbounds nuw i8, ptr %2, i64 320
  %92 = load ptr, ptr %91, align 8, !tbaa !15
  %93 = getelementptr inbounds nuw i8, ptr %2, i64 328
  %94 = load ptr, ptr %93, align 8, !tbaa !15
  %95 = getelementptr inbounds nuw i8, ptr %2, i64 336
  %96 = load ptr, ptr %95, align 8, !tbaa !15
  %97 = getelementptr inbounds nuw i8, ptr %2, i64 344
  %98 = load ptr, ptr %97, align 8, !tbaa !15
  %99 = getelementptr inbounds nuw i8, ptr %2, i64 352
  %100 = load ptr, ptr %99, align 8, !tbaa !15
  %101 = getelementptr inbounds nuw i8, ptr %2, i64 360
  %102 = load ptr, ptr %101, align 8, !tbaa !15
  %103 = getelementptr inbounds nuw i8, ptr %2, i64 368
  %104 = load ptr, ptr %103, align 8, !tbaa !15
  %105 = getelementptr inbounds nuw i8, ptr %2, i64 376
  %106 = load ptr, ptr %105, align 8, !tbaa !15
  %107 = getelementptr inbounds nuw i8, ptr %2, i64 384
  %108 = load ptr, ptr %107, align 8, !tbaa !15
  %109 = getelementptr inbounds nuw i8, ptr %2, i64 392
  %110 = load ptr, ptr %109, align 8, !tbaa !15
  %111 = getelementptr inbounds nuw i8, ptr %2, i64 400
  %112 = load ptr, ptr %111, align 8, !tbaa !15
  %113 = getelementptr inbounds nuw i8, ptr %2, i64 408
  %114 = load ptr, ptr %113, align 8, !tbaa !15
  %115 = getelementptr inbounds nuw i8, ptr %2, i64 416
  %116 = load ptr, ptr %115, align 8, !tbaa !15
  %117 = getelementptr inbounds nuw i8, ptr %2, i64 424
  %118 = load ptr, ptr %117, align 8, !tbaa !15
  %119 = getelementptr inbounds nuw i8, ptr %2, i64 432
  %120 = load ptr, ptr %119, align 8, !tbaa !15
  %121 = getelementptr inbounds nuw i8, ptr %2, i64 440
  %122 = load ptr, ptr %121, align 8, !tbaa !15
  %123 = getelementptr inbounds nuw i8, ptr %2, i64 448
  %124 = load ptr, ptr %123, align 8, !tbaa !15
  %125 = getelementptr inbounds nuw i8, ptr %2, i64 456
  %126 = load ptr, ptr %125, align 8, !tbaa !15
  %127 = getelementptr inbounds nuw i8, ptr %2, i64 464
  %128 = load ptr, ptr %127, align 8, !tbaa !15
  %129 = getelementptr inbounds nuw i8, ptr %2, i64 472
  %130 = load ptr, ptr %129, align 8, !tbaa !15
  %131 = getelementptr inbounds nuw i8, ptr %2, i64 480
  %132 = load ptr, ptr %131, align 8, !tbaa !15
  %133 = getelementptr inbounds nuw i8, ptr %2, i64 488
  %134 = load ptr, ptr %133, align 8, !tbaa !15
  %135 = getelementptr inbounds nuw i8, ptr %2, i64 496
  %136 = load ptr, ptr %135, align 8, !tbaa !15
  %137 = getelementptr inbounds nuw i8, ptr %2, i64 504
  %138 = load ptr, ptr %137, align 8, !tbaa !15
  %139 = getelementptr inbounds nuw i8, ptr %2, i64 512
  %140 = load ptr, ptr %139, align 8, !tbaa !15
  %141 = getelementptr inbounds nuw i8, ptr %2, i64 520
  %142 = load ptr, ptr %141, align 8, !tbaa !15
  %143 = getelementptr inbounds nuw i8, ptr %2, i64 528
  %144 = load ptr, ptr %143, align 8, !tbaa !15
  %145 = getelementptr inbounds nuw i8, ptr %2, i64 536
  %146 = load ptr, ptr %145, align 8, !tbaa !15
  %147 = getelementptr inbounds nuw i8, ptr %2, i64 544
  %148 = load ptr, ptr %147, align 8, !tbaa !15
  %149 = getelementptr inbounds nuw i8, ptr %2, i64 552
  %150 = load ptr, ptr %149, align 8, !tbaa !15
  %151 = getelementptr inbounds nuw i8, ptr %2, i64 560
  %152 = load ptr, ptr %151, align 8, !tbaa !15
  %153 = getelementptr inbounds nuw i8, ptr %2, i64 568
  %154 = load ptr, ptr %153, align 8, !tbaa !15
  %155 = getelementptr inbounds nuw i8, ptr %2, i64 576
  %156 = load ptr, ptr %155, align 8, !tbaa !15
  %157 = getelementptr inbounds nuw i8, ptr %2, i64 584
  %158 = load ptr, ptr %157, align 8, !tbaa !15
  %159 = getelementptr inbounds nuw i8, ptr %2, i64 592
  %160 = load ptr, ptr %159, align 8, !tbaa !15
  %161 = getelementptr inbounds nuw i8, ptr %2, i64 600
  %162 = load ptr, ptr %161, align 8, !tbaa !15
  %163 = getelementptr inbounds nuw i8, ptr %2, i64 608
  %164 = load ptr, ptr %163, align 8, !tbaa !15
  %165 = getelementptr inbounds nuw i8, ptr %2, i64 616
  %166 = load ptr, ptr %165, align 8, !tbaa !15
  %167 = getelementptr inbounds nuw i8, ptr %2, i64 624
  %168 = load ptr, ptr %167, align 8, !tbaa !15
  %169 = getelementptr inbounds nuw i8, ptr %2, i64 632
  %170 = load ptr, ptr %169, align 8, !tbaa !15
  %171 = getelementptr inbounds nuw i8, ptr %2, i64 640
  %172 = load ptr, ptr %171, align 8, !tbaa !15
  %173 = getelementptr inbounds nuw i8, ptr %2, i64 648
  %174 = load ptr, ptr %173, align 8, !tbaa !15
  %175 = getelementptr inbounds nuw i8, ptr %2, i64 656
  %176 = load ptr, ptr %175, align 8, !tbaa !15
  %177 = getelementptr inbounds nuw i8, ptr %2, i64 664
  %178 = load ptr, ptr %177, align 8, !tbaa !15
  %179 = getelementptr inbounds nuw i8, ptr %2, i64 672
  %180 = load ptr, ptr %179, align 8, !tbaa !15
  %181 = getelementptr inbounds nuw i8, ptr %2, i64 680
  %182 = load ptr, ptr %181, align 8, !tbaa !15
  %183 = getelementptr inbounds nuw i8, ptr %2, i64 688
  %184 = load ptr, ptr %183, align 8, !tbaa !15
  %185 = getelementptr inbounds nuw i8, ptr %2, i64 696
  %186 = load ptr, ptr %185, align 8, !tbaa !15
  %187 = getelementptr inbounds nuw i8, ptr %2, i64 704
  %188 = load ptr, ptr %187, align 8, !tbaa !15
  %189 = getelementptr inbounds nuw i8, ptr %2, i64 712
  %190 = load ptr, ptr %189, align 8, !tbaa !15
  %191 = getelementptr inbounds nuw i8, ptr %2, i64 720
  %192 = load ptr, ptr %191, align 8, !tbaa !15
  %193 = getelementptr inbounds nuw i8, ptr %2, i64 728
  %194 = load ptr, ptr %193, align 8, !tbaa !15
  %195 = getelementptr inbounds nuw i8, ptr %2, i64 736
  %196 = load ptr, ptr %195, align 8, !tbaa !15
  %197 = getelementptr inbounds nuw i8, ptr %2, i64 744
  %198 = load ptr, ptr %197, align 8, !tbaa !15
  %199 = getelementptr inbounds nuw i8, ptr %2, i64 752
  %200 = load ptr, ptr %199, align 8, !tbaa !15
  %201 = getelementptr inbounds nuw i8, ptr %2, i64 760
  %202 = load ptr, ptr %201, align 8, !tbaa !15
  %203 = getelementptr inbounds nuw i8, ptr %2, i64 768
  %204 = load ptr, ptr %203, align 8, !tbaa !15
  %205 = getelementptr inbounds nuw i8, ptr %2, i64 776
  %206 = load ptr, ptr %205, align 8, !tbaa !15
  %207 = getelementptr inbounds nuw i8, ptr %2, i64 784
  %208 = load ptr, ptr %207, align 8, !tbaa !15
  %209 = getelementptr inbounds nuw i8, ptr %2, i64 792
  %210 = load ptr, ptr %209, align 8, !tbaa !15
  %211 = getelementptr inbounds nuw i8, ptr %2, i64 800
  %212 = load ptr, ptr %211, align 8, !tbaa !15
  %213 = getelementptr inbounds nuw i8, ptr %2, i64 808
  %214 = load ptr, ptr %213, align 8, !tbaa !15
  %215 = getelementptr inbounds nuw i8, ptr %2, i64 816
  %216 = load ptr, ptr %215, align 8, !tbaa !15
  %217 = getelementptr inbounds nuw i8, ptr %2, i64 824
  %218 = load ptr, ptr %217, align 8, !tbaa !15
  %219 = getelementptr inbounds nuw i8, ptr %2, i64 832
  %220 = load ptr, ptr %219, align 8, !tbaa !15
  %221 = getelementptr inbounds nuw i8, ptr %2, i64 840
  %222 = load ptr, ptr %221, align 8, !tbaa !15
  %223 = getelementptr inbounds nuw i8, ptr %2, i64 848
  %224 = load ptr, ptr %223, align 8, !tbaa !15
  %225 = getelementptr inbounds nuw i8, ptr %2, i64 856
  %226 = load ptr, ptr %225, align 8, !tbaa !15
  %227 = getelementptr inbounds nuw i8, ptr %2, i64 864
  %228 = load ptr, ptr %227, align 8, !tbaa !15
  %229 = getelementptr inbounds nuw i8, ptr %2, i64 872
  %230 = load ptr, ptr %229, align 8, !tbaa !15
  %231 = getelementptr inbounds nuw i8, ptr %2, i64 880
  %232 = load ptr, ptr %231, align 8, !tbaa !15
  %233 = getelementptr inbounds nuw i8, ptr %2, i64 888
  %234 = load ptr, ptr %233, align 8, !tbaa !15
  %235 = getelementptr inbounds nuw i8, ptr %2, i64 896
  %236 = load ptr, ptr %235, align 8, !tbaa !15
  %237 = getelementptr inbounds nuw i8, ptr %2, i64 904
  %238 = load ptr, ptr %237, align 8, !tbaa !15
  %239 = getelementptr inbounds nuw i8, ptr %2, i64 912
  %240 = load ptr, ptr %239, align 8, !tbaa !15
  %241 = getelementptr inbounds nuw i8, ptr %2, i64 920
  %242 = load ptr, ptr %241, align 8, !tbaa !15
  %243 = getelementptr inbounds nuw i8, ptr %2, i64 928
  %244 = load ptr, ptr %243, align 8, !tbaa !15
  %245 = getelementptr inbounds nuw i8, ptr %2, i64 936
  %246 = load ptr, ptr %245, align 8, !tbaa !15
  %247 = getelementptr inbounds nuw i8, ptr %2, i64 944
  %248 = load ptr, ptr %247, align 8, !tbaa !15
  %249 = getelementptr inbounds nuw i8, ptr %2, i64 952
  %250 = load ptr, ptr %249, align 8, !tbaa !15
  %251 = getelementptr inbounds nuw i8, ptr %2, i64 960
  %252 = load ptr, ptr %251, align 8, !tbaa !15
  %253 = getelementptr inbounds nuw i8, ptr %2, i64 968
  %254 = load ptr, ptr %253, align 8, !tbaa !15
  %255 = getelementptr inbounds nuw i8, ptr %2, i64 976
  %256 = load ptr, ptr %255, align 8, !tbaa !15
  %257 = getelementptr inbounds nuw i8, ptr %2, i64 984
  %258 = load ptr, ptr %257, align 8, !tbaa !15
  %259 = getelementptr inbounds nuw i8, ptr %2, i64 992
  %260 = load ptr, ptr %259, align 8, !tbaa !15
  %261 = getelementptr inbounds nuw i8, ptr %2, i64 1000
  %262 = load ptr, ptr %261, align 8, !tbaa !15
  %263 = getelementptr inbounds nuw i8, ptr %2, i64 1008
  %264 = load ptr, ptr %263, align 8, !tbaa !15
  %265 = getelementptr inbounds nuw i8, ptr %2, i64 1016
  %266 = load ptr, ptr %265, align 8, !tbaa !15
  %267 = getelementptr inbounds nuw i8, ptr %2, i64 1024
  %268 = load ptr, ptr %267, align 8, !tbaa !15
  %269 = getelementptr inbounds nuw i8, ptr %2, i64 1032
  %270 = load ptr, ptr %269, align 8, !tbaa !15
  %271 = getelementptr inbounds nuw i8, ptr %2, i64 1040
  %272 = load ptr, ptr %271, align 8, !tbaa !15
  %273 = getelementptr inbounds nuw i8, ptr %2, i64 1048
  %274 = load ptr, ptr %273, align 8, !tbaa !15
  %275 = getelementptr inbounds nuw i8, ptr %2, i64 1056
  %276 = load ptr, ptr %275, align 8, !tbaa !15
  tail call void (ptr, ptr, ...) %15(ptr noundef %17, ptr noundef %19, ptr noundef %20, ptr noundef %22, ptr noundef %24, ptr noundef %26, ptr noundef %30, ptr noundef %32, ptr noundef %34, ptr noundef %36, ptr noundef %38, ptr noundef %40, ptr noundef %42, ptr noundef %44, ptr noundef %46, ptr noundef %48, ptr noundef %50, ptr noundef %52, ptr noundef %54, ptr noundef %56, ptr noundef %58, ptr noundef %60, ptr noundef %62, ptr noundef %64, ptr noundef %66, ptr noundef %68, ptr noundef %70, ptr noundef %72, ptr noundef %74, ptr noundef %76, ptr noundef %78, ptr noundef %80, ptr noundef %82, ptr noundef %84, ptr noundef %86, ptr noundef %88, ptr noundef %90, ptr noundef %92, ptr noundef %94, ptr noundef %96, ptr noundef %98, ptr noundef %100, ptr noundef %102, ptr noundef %104, ptr noundef %106, ptr noundef %108, ptr noundef %110, ptr noundef %112, ptr noundef %114, ptr noundef %116, ptr noundef %118, ptr noundef %120, ptr noundef %122, ptr noundef %124, ptr noundef %126, ptr noundef %128, ptr noundef %130, ptr noundef %132, ptr noundef %134, ptr noundef %136, ptr noundef %138, ptr noundef %140, ptr noundef %142, ptr noundef %144, ptr noundef %146, ptr noundef %148, ptr noundef %150, ptr noundef %152, ptr noundef %154, ptr noundef %156, ptr noundef %158, ptr noundef %160, ptr noundef %162, ptr noundef %164, ptr noundef %166, ptr noundef %168, ptr noundef %170, ptr noundef %172, ptr noundef %174, ptr noundef %176, ptr noundef %178, ptr noundef %180, ptr noundef %182, ptr noundef %184, ptr noundef %186, ptr noundef %188, ptr noundef %190, ptr noundef %192, ptr noundef %194, ptr noundef %196, ptr noundef %198, ptr noundef %200, ptr noundef %202, ptr noundef %204, ptr noundef %206, ptr noundef %208, ptr noundef %210, ptr noundef %212, ptr noundef %214, ptr noundef %216, ptr noundef %218, ptr noundef %220, ptr noundef %222, ptr noundef %224, ptr noundef %226, ptr noundef %228, ptr noundef %230, ptr noundef %232, ptr noundef %234, ptr noundef %236, ptr noundef %238, ptr noundef %240, ptr noundef %242, ptr noundef %244, ptr noundef %246, ptr noundef %248, ptr noundef %250, ptr noundef %252, ptr noundef %254, ptr noundef %256, ptr noundef %258, ptr noundef %260, ptr noundef %262, ptr noundef %264, ptr noundef %266, ptr noundef %268, ptr noundef %270, ptr noundef %272, ptr noundef %274, ptr noundef %276) #13
  br label %277

277:
  ret void
}

declare zeroext i1 @xad_guard_join(ptr, i64, ptr noundef, ptr noundef) local_unnamed_addr #3

declare i32 @omp_get_num_threads() local_unnamed_addr #3

declare i32 @__kmpc_global_thread_num(ptr noundef) local_unnamed_addr #3

define internal void @xad_run_routine(ptr noundef captures(none) initializes((16, 24)) %0) #0 {
  %2 = load ptr, ptr %0, align 8, !tbaa !51
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %4 = load ptr, ptr %3, align 8, !tbaa !42
  %5 = tail call ptr %2(ptr noundef %4) #13
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %5, ptr %6, align 8, !tbaa !36
  ret void
}

declare ptr @_FortranAioBeginFlush(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @_FortranAioEnableHandlers(ptr noundef, i1 noundef zeroext, i1 noundef zeroext, i1 noundef zeroext, i1 noundef zeroext, i1 noundef zeroext) local_unnamed_addr #3

attributes #0 = { optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nofree optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { noreturn optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { cold nofree noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nounwind }
attributes #13 = { optsize }
attributes #14 = { nounwind optsize }
attributes #15 = { nounwind optsize allocsize(0) }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !10, i64 16}
!8 = !{!"", !9, i64 0, !10, i64 16, !10, i64 24, !4, i64 32, !5, i64 40, !12, i64 1064}
!9 = !{!"", !10, i64 0, !4, i64 8, !11, i64 12}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = !{!"long", !5, i64 0}
!13 = !{!8, !10, i64 24}
!14 = !{!8, !4, i64 32}
!15 = !{!10, !10, i64 0}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20, !10, i64 0}
!20 = !{!"", !10, i64 0, !21, i64 8, !21, i64 16, !12, i64 24}
!21 = !{!"p1 int", !10, i64 0}
!22 = !{!20, !21, i64 8}
!23 = !{!20, !21, i64 16}
!24 = !{!20, !12, i64 24}
!25 = !{!8, !10, i64 0}
!26 = !{!27, !10, i64 40}
!27 = !{!"Frame", !28, i64 0, !10, i64 8, !29, i64 16, !4, i64 24, !4, i64 28, !11, i64 32, !11, i64 33, !11, i64 34, !10, i64 40, !10, i64 48, !4, i64 56, !4, i64 60, !4, i64 64, !5, i64 72, !5, i64 272, !5, i64 464}
!28 = !{!"p1 _ZTS5Frame", !10, i64 0}
!29 = !{!"p1 omnipotent char", !10, i64 0}
!30 = !{!27, !4, i64 24}
!31 = distinct !{!31, !17, !18}
!32 = distinct !{!32, !17, !18}
!33 = distinct !{!33, !17, !18}
!34 = distinct !{!34, !17, !18}
!35 = !{i64 0, i64 8, !15, i64 8, i64 8, !15, i64 16, i64 8, !15}
!36 = !{!37, !10, i64 16}
!37 = !{!"", !10, i64 0, !10, i64 8, !10, i64 16}
!38 = !{!39, !39, i64 0}
!39 = !{!"p1 _ZTS5State", !10, i64 0}
!40 = !{!41, !10, i64 0}
!41 = !{!"State", !10, i64 0}
!42 = !{!37, !10, i64 8}
!43 = !{!27, !11, i64 32}
!44 = !{i8 0, i8 2}
!45 = !{}
!46 = !{!27, !4, i64 56}
!47 = !{!27, !10, i64 48}
!48 = distinct !{!48, !17, !18}
!49 = !{!50, !10, i64 0}
!50 = !{!"", !10, i64 0, !10, i64 8, !4, i64 16}
!51 = !{!37, !10, i64 0}
