; Made by `make bodies` from threads.c (7517c404f395e378). Do not edit.

%struct.anon = type { i8, [63 x i8] }
%struct.anon.0 = type { i64, i64, [6 x i64] }
%union.pthread_attr_t = type { i64, [48 x i8] }
%struct.cpu_set_t = type { [16 x i64] }
%struct.Member = type { i64, i64, i64, ptr, ptr, ptr }

@xad_threads_locks = internal global [64 x %struct.anon] zeroinitializer, align 16
@.str = private unnamed_addr constant [42 x i8] c"there is no memory left to start a thread\00", align 1
@.str.1 = private unnamed_addr constant [125 x i8] c"a thread that the differentiated function started was not joined in it\0A  help: join every thread before the function returns\00", align 1
@.str.2 = private unnamed_addr constant [130 x i8] c"a thread of the differentiated function was cancelled, or exited from inside a call\0A  help: have it return from its start routine\00", align 1
@.str.3 = private unnamed_addr constant [44 x i8] c"cannot start a thread for the reverse sweep\00", align 1
@xad_threads_team_lock = internal global i8 0, align 1
@.str.4 = private unnamed_addr constant [11 x i8] c"error: %s\0A\00", align 1
@.str.5 = private unnamed_addr constant [16 x i8] c"OMP_NUM_THREADS\00", align 1
@.str.6 = private unnamed_addr constant [39 x i8] c"cannot start a thread for scf.parallel\00", align 1

define linkonce_odr void @xad_threads_event(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %7, i8 0, i64 1040, i1 false)
  store ptr %7, ptr %3, align 8, !tbaa !7
  br label %8

8:
  %9 = phi ptr [ %4, %2 ], [ %7, %6 ]
  %10 = mul i64 %1, 40790293525
  %11 = lshr i64 %10, 32
  %12 = and i64 %11, 15
  %13 = getelementptr inbounds nuw %struct.anon.0, ptr %9, i64 %12
  %14 = atomicrmw add ptr %13, i64 1 monotonic, align 8
  %15 = shl nsw i64 %14, 4
  %16 = or disjoint i64 %15, %12
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %16)
  ret void
}

define linkonce_odr void @xad_threads_event_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %3 = sdiv i64 %2, 16
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load ptr, ptr %4, align 8, !tbaa !7
  %6 = srem i64 %2, 16
  %7 = getelementptr inbounds %struct.anon.0, ptr %5, i64 %6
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
  %16 = tail call i32 @sched_yield() #16
  br label %17

17:
  %18 = load atomic i64, ptr %7 acquire, align 8
  %19 = icmp eq i64 %18, %8
  br i1 %19, label %20, label %11, !llvm.loop !12

20:
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !15
  %23 = add nsw i64 %22, 1
  %24 = add i64 %2, 15
  %25 = icmp ult i64 %24, 31
  %26 = select i1 %25, i64 0, i64 %23
  store i64 %26, ptr %21, align 8, !tbaa !15
  %27 = select i1 %25, i64 %23, i64 %3
  store atomic i64 %27, ptr %7 release, align 8
  ret void
}

define linkonce_odr void @xad_threads_lock(ptr noundef %0) local_unnamed_addr #1 {
  %2 = ptrtoint ptr %0 to i64
  %3 = lshr i64 %2, 3
  %4 = and i64 %3, 63
  %5 = getelementptr inbounds nuw %struct.anon, ptr @xad_threads_locks, i64 %4
  %6 = atomicrmw xchg ptr %5, i8 1 seq_cst, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %25, label %12

8:
  %9 = phi i32 [ %13, %12 ], [ %18, %22 ]
  %10 = atomicrmw xchg ptr %5, i8 1 seq_cst, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %25, label %12, !llvm.loop !18

12:
  %13 = phi i32 [ %9, %8 ], [ 0, %1 ]
  %14 = load atomic i8, ptr %5 monotonic, align 16
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %8, label %16

16:
  %17 = phi i32 [ %18, %22 ], [ %13, %12 ]
  %18 = add nsw i32 %17, 1
  %19 = icmp sgt i32 %17, 99
  br i1 %19, label %20, label %22

20:
  %21 = tail call i32 @sched_yield() #16
  br label %22

22:
  %23 = load atomic i8, ptr %5 monotonic, align 16
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %8, label %16, !llvm.loop !19

25:
  ret void
}

define linkonce_odr void @xad_threads_unlock(ptr noundef %0) local_unnamed_addr #2 {
  %2 = ptrtoint ptr %0 to i64
  %3 = lshr i64 %2, 3
  %4 = and i64 %3, 63
  %5 = getelementptr inbounds nuw %struct.anon, ptr @xad_threads_locks, i64 %4
  store atomic i8 0, ptr %5 release, align 16
  ret void
}

define linkonce_odr void @xad_threads_start(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, i64 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = icmp eq ptr %0, null
  %8 = add i64 %4, 64
  br i1 %7, label %9, label %12

9:
  %10 = tail call noalias ptr @malloc(i64 noundef %8) #17
  %11 = icmp eq ptr %10, null
  br i1 %11, label %15, label %51

12:
  %13 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef %8)
  %14 = icmp eq ptr %13, null
  br i1 %14, label %15, label %17

15:
  %16 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str)
  tail call void @_Exit(i32 noundef 1) #18
  unreachable

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 192
  br label %19

19:
  %20 = phi ptr [ %18, %17 ], [ %50, %49 ]
  %21 = load atomic i64, ptr %20 acquire, align 8
  %22 = icmp eq i64 %21, 0
  br i1 %22, label %26, label %39

23:
  %24 = load atomic i64, ptr %20 acquire, align 8
  %25 = icmp eq i64 %24, 0
  br i1 %25, label %26, label %39, !llvm.loop !20

26:
  %27 = tail call ptr @xad_tape_child()
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 228
  store i8 1, ptr %28, align 4, !tbaa !21
  %29 = ptrtoint ptr %27 to i64
  %30 = cmpxchg ptr %20, i64 0, i64 %29 acq_rel acquire, align 8
  %31 = extractvalue { i64, i1 } %30, 1
  br i1 %31, label %23, label %32

32:
  %33 = phi { i64, i1 } [ %37, %32 ], [ %30, %26 ]
  %34 = extractvalue { i64, i1 } %33, 0
  %35 = inttoptr i64 %34 to ptr
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 200
  %37 = cmpxchg ptr %36, i64 0, i64 %29 acq_rel acquire, align 8
  %38 = extractvalue { i64, i1 } %37, 1
  br i1 %38, label %23, label %32, !llvm.loop !22

39:
  %40 = load atomic i64, ptr %20 acquire, align 8
  %41 = inttoptr i64 %40 to ptr
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 228
  %43 = load i8, ptr %42, align 4, !tbaa !21, !range !23, !noundef !24
  %44 = trunc nuw i8 %43 to i1
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 229
  %47 = load i8, ptr %46, align 1, !tbaa !25, !range !23, !noundef !24
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %49, label %51

49:
  %50 = getelementptr inbounds nuw i8, ptr %41, i64 200
  br label %19, !llvm.loop !26

51:
  %52 = phi ptr [ %10, %9 ], [ %13, %45 ]
  %53 = phi ptr [ null, %9 ], [ %41, %45 ]
  %54 = getelementptr inbounds nuw i8, ptr %52, i64 8
  %55 = getelementptr inbounds nuw i8, ptr %52, i64 16
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %52, i8 0, i64 16, i1 false)
  store ptr %53, ptr %55, align 8
  %56 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store ptr %0, ptr %56, align 8
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 32
  store ptr %2, ptr %57, align 8
  %58 = getelementptr inbounds nuw i8, ptr %52, i64 40
  store ptr %5, ptr %58, align 8
  %59 = getelementptr inbounds nuw i8, ptr %52, i64 48
  %60 = getelementptr inbounds nuw i8, ptr %52, i64 58
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %59, i8 0, i64 16, i1 false)
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 2 %60, ptr align 1 %3, i64 %4, i1 false)
  br i1 %7, label %61, label %69

61:
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %63 = load ptr, ptr %1, align 8, !tbaa !27
  %64 = tail call i32 @pthread_create(ptr noundef nonnull %62, ptr noundef %63, ptr noundef nonnull @xad_threads_run, ptr noundef nonnull %52) #16
  %65 = sext i32 %64 to i64
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %65, ptr %66, align 8, !tbaa !30
  %67 = icmp eq i32 %64, 0
  br i1 %67, label %123, label %68

68:
  tail call void @free(ptr noundef nonnull %52) #16
  br label %123

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %71 = load ptr, ptr %70, align 8, !tbaa !7
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %76

73:
  %74 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %74, i8 0, i64 1040, i1 false)
  store ptr %74, ptr %70, align 8, !tbaa !7
  %75 = load ptr, ptr %55, align 8, !tbaa !31
  br label %76

76:
  %77 = phi ptr [ %53, %69 ], [ %75, %73 ]
  %78 = phi ptr [ %71, %69 ], [ %74, %73 ]
  %79 = getelementptr inbounds nuw i8, ptr %77, i64 208
  store ptr %78, ptr %79, align 8, !tbaa !7
  %80 = load ptr, ptr %1, align 8, !tbaa !27
  %81 = icmp eq ptr %80, null
  br i1 %81, label %84, label %82

82:
  %83 = tail call i32 @pthread_attr_getstacksize(ptr noundef nonnull %80, ptr noundef nonnull %59) #16
  br label %84

84:
  %85 = getelementptr inbounds nuw i8, ptr %78, i64 1032
  %86 = atomicrmw xchg ptr %85, i8 1 seq_cst, align 1
  %87 = icmp eq i8 %86, 0
  br i1 %87, label %105, label %92

88:
  %89 = phi i32 [ %93, %92 ], [ %98, %102 ]
  %90 = atomicrmw xchg ptr %85, i8 1 seq_cst, align 1
  %91 = icmp eq i8 %90, 0
  br i1 %91, label %105, label %92, !llvm.loop !18

92:
  %93 = phi i32 [ %89, %88 ], [ 0, %84 ]
  %94 = load atomic i8, ptr %85 monotonic, align 1
  %95 = icmp eq i8 %94, 0
  br i1 %95, label %88, label %96

96:
  %97 = phi i32 [ %98, %102 ], [ %93, %92 ]
  %98 = add nsw i32 %97, 1
  %99 = icmp sgt i32 %97, 99
  br i1 %99, label %100, label %102

100:
  %101 = tail call i32 @sched_yield() #16
  br label %102

102:
  %103 = load atomic i8, ptr %85 monotonic, align 1
  %104 = icmp eq i8 %103, 0
  br i1 %104, label %88, label %96, !llvm.loop !19

105:
  %106 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %107 = load ptr, ptr %1, align 8, !tbaa !27
  %108 = tail call i32 @pthread_create(ptr noundef nonnull %106, ptr noundef %107, ptr noundef nonnull @xad_threads_run, ptr noundef nonnull %52) #16
  %109 = sext i32 %108 to i64
  %110 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %109, ptr %110, align 8, !tbaa !30
  %111 = icmp eq i32 %108, 0
  br i1 %111, label %112, label %118

112:
  %113 = load i64, ptr %106, align 8, !tbaa !32
  store i64 %113, ptr %54, align 8, !tbaa !33
  %114 = getelementptr inbounds nuw i8, ptr %78, i64 1024
  %115 = load ptr, ptr %114, align 8, !tbaa !34
  store ptr %115, ptr %52, align 8, !tbaa !37
  %116 = load ptr, ptr %55, align 8, !tbaa !31
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 229
  store i8 1, ptr %117, align 1, !tbaa !25
  store ptr %52, ptr %114, align 8, !tbaa !34
  br label %118

118:
  store atomic i8 0, ptr %85 release, align 8
  %119 = load i64, ptr %110, align 8, !tbaa !30
  %120 = icmp eq i64 %119, 0
  %121 = ptrtoint ptr %52 to i64
  %122 = select i1 %120, i64 %121, i64 0
  tail call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %122)
  br label %123

123:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare ptr @xad_tape_borrow(ptr noundef, i64 noundef) local_unnamed_addr #4

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #5

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

declare i32 @pthread_create(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal noalias noundef ptr @xad_threads_run(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load ptr, ptr %4, align 8, !tbaa !31
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 58
  tail call void %3(ptr noundef %5, ptr noundef null, ptr noundef nonnull %6)
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store i8 1, ptr %7, align 8, !tbaa !39
  %8 = load ptr, ptr %4, align 8, !tbaa !31
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %11

10:
  tail call void @free(ptr noundef nonnull %0) #16
  br label %11

11:
  ret ptr null
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #9

declare i32 @pthread_attr_getstacksize(ptr noundef, ptr noundef) local_unnamed_addr #8

declare void @xad_tape_push(ptr noundef, i64 noundef) local_unnamed_addr #4

declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

define linkonce_odr void @xad_threads_start_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef readnone captures(none) %2, ptr noundef readnone captures(none) %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = inttoptr i64 %7 to ptr
  %9 = icmp eq i64 %7, 0
  br i1 %9, label %32, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 57
  %12 = load i8, ptr %11, align 1, !tbaa !39, !range !23, !noundef !24
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17

14:
  %15 = load atomic i64, ptr %8 acquire, align 8
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %23, label %19

17:
  %18 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.1)
  tail call void @_Exit(i32 noundef 1) #18
  unreachable

19:
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !33
  %22 = tail call i32 @pthread_join(i64 noundef %21, ptr noundef null)
  store ptr null, ptr %8, align 8, !tbaa !37
  br label %32

23:
  %24 = phi i32 [ %25, %29 ], [ 0, %14 ]
  %25 = add nuw nsw i32 %24, 1
  %26 = icmp samesign ugt i32 %24, 99
  br i1 %26, label %27, label %29

27:
  %28 = tail call i32 @sched_yield() #16
  br label %29

29:
  %30 = load atomic i64, ptr %8 acquire, align 8
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %23, label %19, !llvm.loop !40

32:
  ret void
}

declare i64 @xad_tape_pop(ptr noundef) local_unnamed_addr #4

declare i32 @pthread_join(i64 noundef, ptr noundef) local_unnamed_addr #4

define linkonce_odr void @xad_threads_joining(ptr noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load ptr, ptr %3, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %7, i8 0, i64 1040, i1 false)
  store ptr %7, ptr %3, align 8, !tbaa !7
  br label %8

8:
  %9 = phi ptr [ %4, %2 ], [ %7, %6 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 1032
  %11 = atomicrmw xchg ptr %10, i8 1 seq_cst, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %30, label %17

13:
  %14 = phi i32 [ %18, %17 ], [ %23, %27 ]
  %15 = atomicrmw xchg ptr %10, i8 1 seq_cst, align 1
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %30, label %17, !llvm.loop !18

17:
  %18 = phi i32 [ %14, %13 ], [ 0, %8 ]
  %19 = load atomic i8, ptr %10 monotonic, align 1
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %13, label %21

21:
  %22 = phi i32 [ %23, %27 ], [ %18, %17 ]
  %23 = add nsw i32 %22, 1
  %24 = icmp sgt i32 %22, 99
  br i1 %24, label %25, label %27

25:
  %26 = tail call i32 @sched_yield() #16
  br label %27

27:
  %28 = load atomic i8, ptr %10 monotonic, align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %13, label %21, !llvm.loop !19

30:
  %31 = getelementptr inbounds nuw i8, ptr %9, i64 1024
  br label %32

32:
  %33 = phi ptr [ %31, %30 ], [ %34, %36 ]
  %34 = load ptr, ptr %33, align 8, !tbaa !37
  %35 = icmp eq ptr %34, null
  br i1 %35, label %50, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %34, i64 8
  %38 = load i64, ptr %37, align 8, !tbaa !33
  %39 = icmp eq i64 %38, %1
  br i1 %39, label %40, label %32, !llvm.loop !41

40:
  %41 = load ptr, ptr %34, align 8, !tbaa !37
  store ptr %41, ptr %33, align 8, !tbaa !37
  store ptr null, ptr %34, align 8, !tbaa !37
  %42 = getelementptr inbounds nuw i8, ptr %34, i64 57
  store i8 1, ptr %42, align 1, !tbaa !39
  store atomic i8 0, ptr %10 release, align 8
  %43 = getelementptr inbounds nuw i8, ptr %34, i64 24
  %44 = load ptr, ptr %43, align 8, !tbaa !31
  %45 = icmp eq ptr %44, %0
  br i1 %45, label %46, label %51

46:
  %47 = getelementptr inbounds nuw i8, ptr %34, i64 16
  %48 = load ptr, ptr %47, align 8, !tbaa !31
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 229
  store i8 0, ptr %49, align 1, !tbaa !25
  br label %51

50:
  store atomic i8 0, ptr %10 release, align 8
  br label %51

51:
  %52 = ptrtoint ptr %34 to i64
  tail call void @xad_tape_push(ptr noundef %0, i64 noundef %52)
  ret void
}

define linkonce_odr void @xad_threads_joining_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %union.pthread_attr_t, align 8
  %3 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %4 = inttoptr i64 %3 to ptr
  %5 = icmp eq i64 %3, 0
  br i1 %5, label %28, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %4, i64 56
  %8 = load i8, ptr %7, align 8, !tbaa !39, !range !23, !noundef !24
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.2)
  tail call void @_Exit(i32 noundef 1) #18
  unreachable

12:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #16
  %13 = call i32 @pthread_attr_init(ptr noundef nonnull %2) #16
  %14 = getelementptr inbounds nuw i8, ptr %4, i64 48
  %15 = load i64, ptr %14, align 8, !tbaa !33
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = shl i64 %15, 1
  %19 = call i32 @pthread_attr_setstacksize(ptr noundef nonnull %2, i64 noundef %18) #16
  br label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %22 = call i32 @pthread_create(ptr noundef nonnull %21, ptr noundef nonnull %2, ptr noundef nonnull @xad_threads_undo, ptr noundef nonnull %4) #16
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %26, label %24

24:
  %25 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.3)
  call void @_Exit(i32 noundef 1) #18
  unreachable

26:
  %27 = call i32 @pthread_attr_destroy(ptr noundef nonnull %2) #16
  store atomic i64 %3, ptr %4 release, align 8
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #16
  br label %28

28:
  ret void
}

declare i32 @pthread_attr_init(ptr noundef) local_unnamed_addr #8

declare i32 @pthread_attr_setstacksize(ptr noundef, i64 noundef) local_unnamed_addr #8

define internal noalias noundef ptr @xad_threads_undo(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load ptr, ptr %2, align 8, !tbaa !38
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load ptr, ptr %4, align 8, !tbaa !31
  tail call void %3(ptr noundef %5, ptr noundef null, ptr noundef null)
  ret ptr null
}

declare i32 @pthread_attr_destroy(ptr noundef) local_unnamed_addr #8

define linkonce_odr void @xad_threads_loop(ptr noundef %0, ptr noundef captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = alloca %struct.cpu_set_t, align 8
  %8 = load i64, ptr %1, align 8, !tbaa !42
  %9 = sitofp i64 %8 to double
  %10 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %11 = load i64, ptr %10, align 8, !tbaa !44
  %12 = sitofp i64 %11 to double
  %13 = fmul double %9, %12
  %14 = fdiv double %13, 1.000000e+05
  %15 = fcmp olt double %14, 2.000000e+00
  br i1 %15, label %42, label %16

16:
  %17 = tail call double @llvm.minnum.f64(double %14, double %9)
  %18 = tail call ptr @getenv(ptr noundef nonnull @.str.5) #16
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #16
  %19 = icmp eq ptr %18, null
  br i1 %19, label %25, label %20

20:
  %21 = tail call i64 @strtol(ptr noundef nonnull captures(none) %18, ptr noundef null, i32 noundef 10) #16
  %22 = icmp sgt i64 %21, 0
  br i1 %22, label %23, label %25

23:
  %24 = tail call i64 @strtol(ptr noundef nonnull captures(none) %18, ptr noundef null, i32 noundef 10) #16
  br label %31

25:
  %26 = call i32 @sched_getaffinity(i32 noundef 0, i64 noundef 128, ptr noundef nonnull %7) #16
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %31

28:
  %29 = call i32 @__sched_cpucount(i64 noundef 128, ptr noundef nonnull %7) #16
  %30 = sext i32 %29 to i64
  br label %31

31:
  %32 = phi i64 [ %24, %23 ], [ %30, %28 ], [ 1, %25 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #16
  %33 = sitofp i64 %32 to double
  %34 = call double @llvm.minnum.f64(double %33, double 2.560000e+02)
  %35 = call double @llvm.minnum.f64(double %17, double %34)
  %36 = fptosi double %35 to i64
  %37 = icmp sgt i64 %36, 1
  br i1 %37, label %38, label %46

38:
  %39 = atomicrmw xchg ptr @xad_threads_team_lock, i8 1 seq_cst, align 1
  %40 = icmp eq i8 %39, 0
  %41 = select i1 %40, i64 %36, i64 1
  br label %42

42:
  %43 = phi i64 [ 1, %6 ], [ %41, %38 ]
  %44 = call ptr @llvm.stacksave.p0()
  %45 = alloca %struct.Member, i64 %43, align 16
  br label %50

46:
  %47 = call ptr @llvm.stacksave.p0()
  %48 = alloca %struct.Member, i64 %36, align 16
  %49 = icmp ne i64 %36, 0
  call void @llvm.assume(i1 %49)
  br label %50

50:
  %51 = phi ptr [ %45, %42 ], [ %48, %46 ]
  %52 = phi ptr [ %44, %42 ], [ %47, %46 ]
  %53 = phi i64 [ %43, %42 ], [ %36, %46 ]
  %54 = icmp eq ptr %0, null
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 208
  br label %65

57:
  %58 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %59 = load ptr, ptr %58, align 16, !tbaa !45
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 24
  %61 = load ptr, ptr %60, align 8, !tbaa !47
  %62 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %63 = load ptr, ptr %62, align 8, !tbaa !48
  call void %59(ptr noundef %61, ptr noundef nonnull %51, ptr noundef %63)
  %64 = icmp sgt i64 %53, 1
  br i1 %64, label %132, label %140

65:
  %66 = phi i64 [ %53, %50 ], [ %67, %127 ]
  %67 = add nsw i64 %66, -1
  %68 = getelementptr inbounds %struct.Member, ptr %51, i64 %67
  br i1 %54, label %69, label %74

69:
  store i64 %67, ptr %68, align 16, !tbaa !33
  %70 = getelementptr inbounds nuw i8, ptr %68, i64 8
  store i64 %53, ptr %70, align 8, !tbaa !33
  %71 = getelementptr inbounds nuw i8, ptr %68, i64 16
  %72 = getelementptr inbounds nuw i8, ptr %68, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %71, i8 0, i64 16, i1 false)
  store ptr %2, ptr %72, align 16, !tbaa !38
  %73 = getelementptr inbounds nuw i8, ptr %68, i64 40
  store ptr %3, ptr %73, align 8, !tbaa !38
  br label %124

74:
  %75 = trunc i64 %67 to i32
  br label %76

76:
  %77 = phi i32 [ %75, %74 ], [ %107, %106 ]
  %78 = phi ptr [ %55, %74 ], [ %108, %106 ]
  %79 = load atomic i64, ptr %78 acquire, align 8
  %80 = icmp eq i64 %79, 0
  br i1 %80, label %84, label %97

81:
  %82 = load atomic i64, ptr %78 acquire, align 8
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %84, label %97, !llvm.loop !20

84:
  %85 = call ptr @xad_tape_child()
  %86 = getelementptr inbounds nuw i8, ptr %85, i64 228
  store i8 0, ptr %86, align 4, !tbaa !21
  %87 = ptrtoint ptr %85 to i64
  %88 = cmpxchg ptr %78, i64 0, i64 %87 acq_rel acquire, align 8
  %89 = extractvalue { i64, i1 } %88, 1
  br i1 %89, label %81, label %90

90:
  %91 = phi { i64, i1 } [ %95, %90 ], [ %88, %84 ]
  %92 = extractvalue { i64, i1 } %91, 0
  %93 = inttoptr i64 %92 to ptr
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 200
  %95 = cmpxchg ptr %94, i64 0, i64 %87 acq_rel acquire, align 8
  %96 = extractvalue { i64, i1 } %95, 1
  br i1 %96, label %81, label %90, !llvm.loop !22

97:
  %98 = load atomic i64, ptr %78 acquire, align 8
  %99 = inttoptr i64 %98 to ptr
  %100 = getelementptr inbounds nuw i8, ptr %99, i64 228
  %101 = load i8, ptr %100, align 4, !tbaa !21, !range !23, !noundef !24
  %102 = trunc nuw i8 %101 to i1
  br i1 %102, label %106, label %103

103:
  %104 = add nsw i32 %77, -1
  %105 = icmp eq i32 %77, 0
  br i1 %105, label %109, label %106

106:
  %107 = phi i32 [ %77, %97 ], [ %104, %103 ]
  %108 = getelementptr inbounds nuw i8, ptr %99, i64 200
  br label %76, !llvm.loop !49

109:
  store i64 %67, ptr %68, align 16, !tbaa !33
  %110 = getelementptr inbounds nuw i8, ptr %68, i64 8
  store i64 %53, ptr %110, align 8, !tbaa !33
  %111 = getelementptr inbounds nuw i8, ptr %68, i64 16
  store i64 0, ptr %111, align 16, !tbaa !33
  %112 = getelementptr inbounds nuw i8, ptr %68, i64 24
  store ptr %99, ptr %112, align 8, !tbaa !31
  %113 = getelementptr inbounds nuw i8, ptr %68, i64 32
  store ptr %2, ptr %113, align 16, !tbaa !38
  %114 = getelementptr inbounds nuw i8, ptr %68, i64 40
  store ptr %3, ptr %114, align 8, !tbaa !38
  %115 = load ptr, ptr %56, align 8, !tbaa !7
  %116 = icmp eq ptr %115, null
  br i1 %116, label %117, label %120

117:
  %118 = call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %118, i8 0, i64 1040, i1 false)
  store ptr %118, ptr %56, align 8, !tbaa !7
  %119 = load ptr, ptr %112, align 8, !tbaa !47
  br label %120

120:
  %121 = phi ptr [ %119, %117 ], [ %99, %109 ]
  %122 = phi ptr [ %118, %117 ], [ %115, %109 ]
  %123 = getelementptr inbounds nuw i8, ptr %121, i64 208
  store ptr %122, ptr %123, align 8, !tbaa !7
  br label %124

124:
  %125 = phi ptr [ %71, %69 ], [ %111, %120 ]
  %126 = icmp eq i64 %67, 0
  br i1 %126, label %57, label %127

127:
  %128 = call i32 @pthread_create(ptr noundef nonnull %125, ptr noundef null, ptr noundef nonnull @xad_threads_member, ptr noundef nonnull %68) #16
  %129 = icmp eq i32 %128, 0
  br i1 %129, label %65, label %130, !llvm.loop !50

130:
  %131 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.6)
  call void @_Exit(i32 noundef 1) #18
  unreachable

132:
  %133 = phi i64 [ %138, %132 ], [ 1, %57 ]
  %134 = getelementptr inbounds nuw %struct.Member, ptr %51, i64 %133
  %135 = getelementptr inbounds nuw i8, ptr %134, i64 16
  %136 = load i64, ptr %135, align 16, !tbaa !51
  %137 = call i32 @pthread_join(i64 noundef %136, ptr noundef null)
  %138 = add nuw nsw i64 %133, 1
  %139 = icmp eq i64 %138, %53
  br i1 %139, label %141, label %132, !llvm.loop !52

140:
  call void @llvm.stackrestore.p0(ptr %52)
  br label %142

141:
  call void @llvm.stackrestore.p0(ptr %52)
  store atomic i8 0, ptr @xad_threads_team_lock release, align 1
  br label %142

142:
  %143 = icmp eq ptr %0, null
  br i1 %143, label %145, label %144

144:
  call void @xad_tape_push(ptr noundef nonnull %0, i64 noundef %53)
  br label %145

145:
  %146 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i64 %53, ptr %146, align 8, !tbaa !53
  ret void
}

declare double @llvm.minnum.f64(double, double) #10

define linkonce_odr void @xad_threads_loop_undo(ptr noundef %0, ptr noundef readnone captures(none) %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef readnone captures(none) %5) local_unnamed_addr #0 {
  %7 = tail call i64 @xad_tape_pop(ptr noundef %0)
  %8 = alloca %struct.Member, i64 %7, align 16
  %9 = icmp ne i64 %7, 0
  tail call void @llvm.assume(i1 %9)
  %10 = icmp eq ptr %0, null
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 208
  br label %21

13:
  %14 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %15 = load ptr, ptr %14, align 16, !tbaa !45
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %17 = load ptr, ptr %16, align 8, !tbaa !47
  %18 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %19 = load ptr, ptr %18, align 8, !tbaa !48
  call void %15(ptr noundef %17, ptr noundef nonnull %8, ptr noundef %19)
  %20 = icmp sgt i64 %7, 1
  br i1 %20, label %88, label %96

21:
  %22 = phi i64 [ %7, %6 ], [ %23, %83 ]
  %23 = add nsw i64 %22, -1
  %24 = getelementptr inbounds %struct.Member, ptr %8, i64 %23
  br i1 %10, label %25, label %30

25:
  store i64 %23, ptr %24, align 16, !tbaa !33
  %26 = getelementptr inbounds nuw i8, ptr %24, i64 8
  store i64 %7, ptr %26, align 8, !tbaa !33
  %27 = getelementptr inbounds nuw i8, ptr %24, i64 16
  %28 = getelementptr inbounds nuw i8, ptr %24, i64 32
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 16 dereferenceable(16) %27, i8 0, i64 16, i1 false)
  store ptr %2, ptr %28, align 16, !tbaa !38
  %29 = getelementptr inbounds nuw i8, ptr %24, i64 40
  store ptr %3, ptr %29, align 8, !tbaa !38
  br label %80

30:
  %31 = trunc i64 %23 to i32
  br label %32

32:
  %33 = phi i32 [ %31, %30 ], [ %63, %62 ]
  %34 = phi ptr [ %11, %30 ], [ %64, %62 ]
  %35 = load atomic i64, ptr %34 acquire, align 8
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %40, label %53

37:
  %38 = load atomic i64, ptr %34 acquire, align 8
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %53, !llvm.loop !20

40:
  %41 = call ptr @xad_tape_child()
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 228
  store i8 0, ptr %42, align 4, !tbaa !21
  %43 = ptrtoint ptr %41 to i64
  %44 = cmpxchg ptr %34, i64 0, i64 %43 acq_rel acquire, align 8
  %45 = extractvalue { i64, i1 } %44, 1
  br i1 %45, label %37, label %46

46:
  %47 = phi { i64, i1 } [ %51, %46 ], [ %44, %40 ]
  %48 = extractvalue { i64, i1 } %47, 0
  %49 = inttoptr i64 %48 to ptr
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 200
  %51 = cmpxchg ptr %50, i64 0, i64 %43 acq_rel acquire, align 8
  %52 = extractvalue { i64, i1 } %51, 1
  br i1 %52, label %37, label %46, !llvm.loop !22

53:
  %54 = load atomic i64, ptr %34 acquire, align 8
  %55 = inttoptr i64 %54 to ptr
  %56 = getelementptr inbounds nuw i8, ptr %55, i64 228
  %57 = load i8, ptr %56, align 4, !tbaa !21, !range !23, !noundef !24
  %58 = trunc nuw i8 %57 to i1
  br i1 %58, label %62, label %59

59:
  %60 = add nsw i32 %33, -1
  %61 = icmp eq i32 %33, 0
  br i1 %61, label %65, label %62

62:
  %63 = phi i32 [ %33, %53 ], [ %60, %59 ]
  %64 = getelementptr inbounds nuw i8, ptr %55, i64 200
  br label %32, !llvm.loop !49

65:
  store i64 %23, ptr %24, align 16, !tbaa !33
  %66 = getelementptr inbounds nuw i8, ptr %24, i64 8
  store i64 %7, ptr %66, align 8, !tbaa !33
  %67 = getelementptr inbounds nuw i8, ptr %24, i64 16
  store i64 0, ptr %67, align 16, !tbaa !33
  %68 = getelementptr inbounds nuw i8, ptr %24, i64 24
  store ptr %55, ptr %68, align 8, !tbaa !31
  %69 = getelementptr inbounds nuw i8, ptr %24, i64 32
  store ptr %2, ptr %69, align 16, !tbaa !38
  %70 = getelementptr inbounds nuw i8, ptr %24, i64 40
  store ptr %3, ptr %70, align 8, !tbaa !38
  %71 = load ptr, ptr %12, align 8, !tbaa !7
  %72 = icmp eq ptr %71, null
  br i1 %72, label %73, label %76

73:
  %74 = call ptr @xad_tape_borrow(ptr noundef nonnull %0, i64 noundef 1040)
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(1040) %74, i8 0, i64 1040, i1 false)
  store ptr %74, ptr %12, align 8, !tbaa !7
  %75 = load ptr, ptr %68, align 8, !tbaa !47
  br label %76

76:
  %77 = phi ptr [ %75, %73 ], [ %55, %65 ]
  %78 = phi ptr [ %74, %73 ], [ %71, %65 ]
  %79 = getelementptr inbounds nuw i8, ptr %77, i64 208
  store ptr %78, ptr %79, align 8, !tbaa !7
  br label %80

80:
  %81 = phi ptr [ %27, %25 ], [ %67, %76 ]
  %82 = icmp eq i64 %23, 0
  br i1 %82, label %13, label %83

83:
  %84 = call i32 @pthread_create(ptr noundef nonnull %81, ptr noundef null, ptr noundef nonnull @xad_threads_member, ptr noundef nonnull %24) #16
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %21, label %86, !llvm.loop !50

86:
  %87 = call i32 (i32, ptr, ...) @dprintf(i32 noundef 2, ptr noundef nonnull @.str.4, ptr noundef nonnull @.str.6)
  call void @_Exit(i32 noundef 1) #18
  unreachable

88:
  %89 = phi i64 [ %94, %88 ], [ 1, %13 ]
  %90 = getelementptr inbounds nuw %struct.Member, ptr %8, i64 %89
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i64, ptr %91, align 16, !tbaa !51
  %93 = call i32 @pthread_join(i64 noundef %92, ptr noundef null)
  %94 = add nuw nsw i64 %89, 1
  %95 = icmp eq i64 %94, %7
  br i1 %95, label %96, label %88, !llvm.loop !52

96:
  ret void
}

declare i32 @dprintf(i32 noundef, ptr noundef, ...) local_unnamed_addr #4

declare void @_Exit(i32 noundef) local_unnamed_addr #11

declare ptr @xad_tape_child() local_unnamed_addr #4

declare i32 @sched_yield() local_unnamed_addr #8

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #12

declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #13

declare i32 @sched_getaffinity(i32 noundef, i64 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @__sched_cpucount(i64 noundef, ptr noundef) local_unnamed_addr #8

declare ptr @llvm.stacksave.p0() #14

define internal noalias noundef ptr @xad_threads_member(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !45
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8, !tbaa !47
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %7 = load ptr, ptr %6, align 8, !tbaa !48
  tail call void %3(ptr noundef %5, ptr noundef %0, ptr noundef %7)
  ret ptr null
}

declare void @llvm.stackrestore.p0(ptr) #14

declare void @llvm.assume(i1 noundef) #15

attributes #0 = { uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #11 = { nofree noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree nounwind memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nocallback nofree nounwind willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #15 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #16 = { nounwind }
attributes #17 = { nounwind allocsize(0) }
attributes #18 = { cold noreturn nounwind }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !10, i64 208}
!8 = !{!"Tape", !5, i64 0, !9, i64 192, !9, i64 200, !10, i64 208, !9, i64 216, !4, i64 224, !11, i64 228, !11, i64 229, !11, i64 230}
!9 = !{!"p1 _ZTS4Tape", !10, i64 0}
!10 = !{!"any pointer", !5, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = !{!16, !17, i64 8}
!16 = !{!"", !17, i64 0, !17, i64 8, !5, i64 16}
!17 = !{!"long", !5, i64 0}
!18 = distinct !{!18, !13, !14}
!19 = distinct !{!19, !13, !14}
!20 = distinct !{!20, !13, !14}
!21 = !{!8, !11, i64 228}
!22 = distinct !{!22, !13, !14}
!23 = !{i8 0, i8 2}
!24 = !{}
!25 = !{!8, !11, i64 229}
!26 = distinct !{!26, !14}
!27 = !{!28, !29, i64 0}
!28 = !{!"", !29, i64 0, !17, i64 8, !17, i64 16}
!29 = !{!"p1 _ZTS14pthread_attr_t", !10, i64 0}
!30 = !{!28, !17, i64 16}
!31 = !{!9, !9, i64 0}
!32 = !{!28, !17, i64 8}
!33 = !{!17, !17, i64 0}
!34 = !{!35, !36, i64 1024}
!35 = !{!"", !5, i64 0, !36, i64 1024, !5, i64 1032}
!36 = !{!"p1 _ZTS6Thread", !10, i64 0}
!37 = !{!36, !36, i64 0}
!38 = !{!10, !10, i64 0}
!39 = !{!11, !11, i64 0}
!40 = distinct !{!40, !13, !14}
!41 = distinct !{!41, !13, !14}
!42 = !{!43, !17, i64 0}
!43 = !{!"", !17, i64 0, !17, i64 8, !17, i64 16}
!44 = !{!43, !17, i64 8}
!45 = !{!46, !10, i64 32}
!46 = !{!"", !17, i64 0, !17, i64 8, !17, i64 16, !9, i64 24, !10, i64 32, !10, i64 40}
!47 = !{!46, !9, i64 24}
!48 = !{!46, !10, i64 40}
!49 = distinct !{!49, !14}
!50 = distinct !{!50, !13, !14}
!51 = !{!46, !17, i64 16}
!52 = distinct !{!52, !13, !14}
!53 = !{!43, !17, i64 16}
