; Made by `make bodies` from runtime.c (636238f53c7d0a13). Do not edit.

%struct.atomic_flag = type { i8 }
%struct.Block = type { i64, i64 }
%struct.Stamp = type { [4 x i16] }
%struct.MPI_Status = type { i32, i32, i32, i32, i32 }
%struct.timespec = type { i64, i64 }
%struct.Shape = type { i32, i8, i8, i64, i64 }

@.str = private unnamed_addr constant [13 x i8] c"XAD_MPI_LAZY\00", align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"has no derivative of this kind on an intercommunicator\00", align 1
@.str.2 = private unnamed_addr constant [46 x i8] c"merge the two groups with MPI_Intercomm_merge\00", align 1
@pending = internal unnamed_addr global ptr null, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"frees a receive that has a derivative\00", align 1
@.str.4 = private unnamed_addr constant [26 x i8] c"complete it with MPI_Wait\00", align 1
@sweeps = internal global i32 0, align 4
@outbox = internal global ptr null, align 8
@.str.5 = private unnamed_addr constant [47 x i8] c"has waited long for its derivative to be taken\00", align 1
@.str.6 = private unnamed_addr constant [58 x i8] c"is still pending when the differentiated function returns\00", align 1
@.str.7 = private unnamed_addr constant [33 x i8] c"wait for it inside that function\00", align 1
@.str.8 = private unnamed_addr constant [10 x i8] c"error: \01\02\00", align 1
@.str.9 = private unnamed_addr constant [56 x i8] c"there is no memory left for the derivative of a message\00", align 1
@.str.10 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@twin_key.key = internal global i32 603979776, align 4
@.str.11 = private unnamed_addr constant [15 x i8] c"XAD_MPI_KEY_%d\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@twins = internal unnamed_addr global ptr null, align 8
@AN_ERROR = internal constant [19 x i8] c"error: \01\0A  help: \02\00", align 16
@.str.13 = private unnamed_addr constant [103 x i8] c"a collective was inside a request on some ranks only, so later ones may have had the wrong derivatives\00", align 1
@BOTH_ENDS = internal constant [231 x i8] c"put both ends of each message of floats inside requests of the same mode and width, and reverse tapes in the same order; a message to or from code outside any request belongs in a function that is declared with __enzyme_inactivefn\00", align 16
@.str.14 = private unnamed_addr constant [106 x i8] c"a derivative from rank %d with tag %d is left over, so earlier ones may have gone with the wrong messages\00", align 1
@enlist.key = internal global i32 603979776, align 4
@A_WARNING = internal constant [21 x i8] c"warning: \01\0A  help: \02\00", align 16
@.str.15 = private unnamed_addr constant [56 x i8] c"a derivative is waiting for all ranks of a communicator\00", align 1
@.str.16 = private unnamed_addr constant [78 x i8] c"each must take part in making its duplicate: see Communicators in docs/mpi.md\00", align 1
@.str.17 = private unnamed_addr constant [2 x i8] c"\01\00", align 1
@.str.18 = private unnamed_addr constant [2 x i8] c"\02\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.19 = private unnamed_addr constant [14 x i8] c"%.*s%s%.*s%s\0A\00", align 1
@TRANSPOSES = internal unnamed_addr constant [7 x i32] [i32 1, i32 0, i32 3, i32 2, i32 4, i32 5, i32 7], align 16
@.str.20 = private unnamed_addr constant [42 x i8] c"has a derivative too long for one message\00", align 1
@.str.21 = private unnamed_addr constant [31 x i8] c"use a smaller width or message\00", align 1
@.str.22 = private unnamed_addr constant [77 x i8] c"moves an active value into memory that has no shadow, where it is read again\00", align 1
@.str.23 = private unnamed_addr constant [118 x i8] c"on the rank that receives it, pass that memory as enzyme_dup with a zeroed shadow, or allocate it inside the function\00", align 1
@.str.24 = private unnamed_addr constant [57 x i8] c"moves active data with a datatype that has no derivative\00", align 1
@.str.25 = private unnamed_addr constant [86 x i8] c"use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one\00", align 1
@__const.shape_of.shape = private unnamed_addr constant { i32, i8, i8, [2 x i8], i64, i64 } { i32 0, i8 1, i8 0, [2 x i8] zeroinitializer, i64 0, i64 0 }, align 8
@constinit = private unnamed_addr constant [6 x i32] [i32 1275070475, i32 1275072577, i32 1275072565, i32 1275070495, i32 1275072546, i32 1275070505], align 4
@constinit.26 = private unnamed_addr constant [6 x i32] [i32 1275069450, i32 1275070528, i32 1275070516, i32 1275069468, i32 1275070494, i32 1275069479], align 4
@constinit.27 = private unnamed_addr constant [22 x i32] [i32 1275068931, i32 1275069445, i32 1275070471, i32 1275070473, i32 1275068932, i32 1275069446, i32 1275070472, i32 1275070489, i32 1275068984, i32 1275069497, i32 1275070522, i32 1275068988, i32 1275069501, i32 1275070526, i32 1275068735, i32 1275068723, i32 1275070531, i32 1275070532, i32 1275070533, i32 1275070486, i32 1275069467, i32 1275069469], align 4
@.str.28 = private unnamed_addr constant [61 x i8] c"reduces active data with an operation that has no derivative\00", align 1
@.str.29 = private unnamed_addr constant [83 x i8] c"use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank\00", align 1
@.str.30 = private unnamed_addr constant [50 x i8] c"gets a derivative that belongs to another message\00", align 1
@.str.31 = private unnamed_addr constant [35 x i8] c"has waited long for its derivative\00", align 1
@outbox_end = internal unnamed_addr global ptr @outbox, align 8
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@loses_patience.has_warned = internal global i8 0, align 1
@warn_of_wait.LEVEL = internal constant [8 x i8] c"error: \00", align 1
@.str.32 = private unnamed_addr constant [14 x i8] c"%.*swarning: \00", align 1

define linkonce_odr void @xad_mpi_undo(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %7, label %3

3:
  %4 = load ptr, ptr %0, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %7, label %6

6:
  tail call void %4(ptr noundef nonnull %0) #26
  br label %7

7:
  ret void
}

define linkonce_odr void @xad_mpi_release(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !10
  %4 = icmp eq ptr %3, null
  br i1 %4, label %6, label %5

5:
  tail call void %3(ptr noundef nonnull %0) #26
  br label %6

6:
  ret void
}

define linkonce_odr ptr @xad_mpi_buffer(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #0 {
  %10 = shl i64 %8, 3
  %11 = add i64 %10, 248
  %12 = and i64 %7, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %15, label %14

14:
  tail call void @llvm.memset.p0.i64(ptr align 1 %0, i8 0, i64 %11, i1 false)
  br label %17

15:
  %16 = tail call fastcc ptr @zeroed(i64 noundef %11) #27
  br label %17

17:
  %18 = phi ptr [ %0, %14 ], [ %16, %15 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 96
  store ptr %1, ptr %19, align 8, !tbaa !11
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 104
  store ptr %2, ptr %20, align 8, !tbaa !11
  %21 = trunc i64 %3 to i32
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 128
  store i32 %21, ptr %22, align 8, !tbaa !3
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 112
  store ptr %4, ptr %23, align 8, !tbaa !13
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 120
  store ptr %5, ptr %24, align 8, !tbaa !13
  %25 = trunc i64 %6 to i32
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 152
  store i32 %25, ptr %26, align 8, !tbaa !3
  %27 = trunc i64 %7 to i32
  %28 = getelementptr inbounds nuw i8, ptr %18, i64 132
  store i32 %27, ptr %28, align 4, !tbaa !3
  %29 = trunc i64 %8 to i32
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 136
  store i32 %29, ptr %30, align 8, !tbaa !3
  %31 = getelementptr inbounds nuw i8, ptr %18, i64 192
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 184
  store ptr %31, ptr %32, align 8, !tbaa !15
  ret ptr %18
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

define internal fastcc ptr @zeroed(i64 noundef %0) unnamed_addr #3 {
  %2 = tail call i64 @llvm.umax.i64(i64 %0, i64 1)
  %3 = tail call noalias ptr @malloc(i64 noundef %2) #28
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @stop(ptr noundef nonnull @.str.8, ptr noundef nonnull @.str.9, ptr noundef nonnull @.str.10) #29
  unreachable

6:
  %7 = tail call ptr @memset(ptr noundef nonnull %3, i32 noundef 0, i64 noundef %0) #26
  ret ptr %7
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_mpi_lane(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %4 = load ptr, ptr %3, align 8, !tbaa !11
  %5 = icmp eq ptr %1, %4
  %6 = select i1 %5, ptr null, ptr %1
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr %8, align 4, !tbaa !3
  %11 = sext i32 %9 to i64
  %12 = getelementptr inbounds ptr, ptr %7, i64 %11
  store ptr %6, ptr %12, align 8, !tbaa !11
  ret void
}

define linkonce_odr void @xad_mpi_share(ptr noundef writeonly captures(none) initializes((232, 248)) %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 232
  store ptr %1, ptr %4, align 8, !tbaa !15
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 240
  store ptr %2, ptr %5, align 8, !tbaa !15
  ret void
}

define linkonce_odr void @xad_mpi_join(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  %4 = call i32 @MPI_Initialized(ptr noundef nonnull %3) #26
  %5 = load i32, ptr %3, align 4, !tbaa !3
  %6 = icmp eq i32 %5, 0
  %7 = icmp eq i64 %0, 0
  %8 = or i1 %7, %6
  %9 = trunc i64 %0 to i32
  %10 = icmp eq i32 %9, 67108864
  %11 = or i1 %10, %8
  br i1 %11, label %17, label %12

12:
  %13 = call fastcc ptr @twin_of(i32 noundef %9) #31
  %14 = icmp eq i64 %1, 0
  br i1 %14, label %17, label %15

15:
  %16 = call fastcc i32 @ready(ptr noundef %13) #31
  br label %17

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  ret void
}

declare i32 @MPI_Initialized(ptr noundef) local_unnamed_addr #6

define internal fastcc ptr @twin_of(i32 noundef %0) unnamed_addr #7 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #26
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !16

10:
  %11 = tail call fastcc i32 @twin_key() #31
  %12 = call i32 @MPI_Comm_get_attr(i32 noundef %0, i32 noundef %11, ptr noundef nonnull %2, ptr noundef nonnull %3) #26
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %35

15:
  call fastcc void @bury_twins() #31
  %16 = call fastcc ptr @zeroed(i64 noundef 336) #27
  store ptr %16, ptr %2, align 8, !tbaa !19
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store atomic i32 1, ptr %17 seq_cst, align 4, !tbaa !21
  %18 = getelementptr inbounds nuw i8, ptr %16, i64 4
  %19 = call i32 @MPI_Comm_idup(i32 noundef %0, ptr noundef %16, ptr noundef nonnull %18) #26
  %20 = call fastcc i32 @twin_key() #31
  %21 = load ptr, ptr %2, align 8, !tbaa !19
  %22 = call i32 @MPI_Comm_set_attr(i32 noundef %0, i32 noundef %20, ptr noundef %21) #26
  %23 = icmp eq i32 %0, 1140850689
  br i1 %23, label %35, label %24

24:
  %25 = load ptr, ptr %2, align 8, !tbaa !19
  %26 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %27 = icmp eq i32 %26, 603979776
  br i1 %27, label %28, label %32

28:
  %29 = call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @audit_all, ptr noundef nonnull @enlist.key, ptr noundef null) #26
  %30 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %31 = call i32 @MPI_Comm_set_attr(i32 noundef 1140850689, i32 noundef %30, ptr noundef null) #26
  br label %32

32:
  %33 = load ptr, ptr @twins, align 8, !tbaa !19
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 328
  store ptr %33, ptr %34, align 8, !tbaa !25
  store ptr %25, ptr @twins, align 8, !tbaa !19
  br label %35

35:
  store atomic i8 0, ptr @busy release, align 1
  %36 = load ptr, ptr %2, align 8, !tbaa !19
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  ret ptr %36
}

define internal fastcc i32 @ready(ptr noundef %0) unnamed_addr #7 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  store double 0.000000e+00, ptr %2, align 8, !tbaa !26
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %5 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !28
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 4
  br label %12

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  %11 = load i32, ptr %0, align 8, !tbaa !29
  ret i32 %11

12:
  %13 = atomicrmw xchg ptr %8, i8 1 seq_cst, align 1
  %14 = trunc i8 %13 to i1
  br i1 %14, label %30, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  %16 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  %17 = load i32, ptr %3, align 4, !tbaa !3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %25, label %19

19:
  %20 = load i32, ptr %0, align 8, !tbaa !29
  %21 = call i32 @MPI_Comm_set_errhandler(i32 noundef %20, i32 noundef 1409286144) #26
  %22 = load i32, ptr %3, align 4, !tbaa !3
  %23 = icmp ne i32 %22, 0
  %24 = zext i1 %23 to i8
  br label %25

25:
  %26 = phi i8 [ %24, %19 ], [ 0, %15 ]
  store atomic i8 %26, ptr %4 seq_cst, align 1, !tbaa !28
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !30
  %27 = call fastcc zeroext i1 @loses_patience(ptr noundef %2) #31
  br i1 %27, label %28, label %29

28:
  call fastcc void @say(ptr noundef nonnull @A_WARNING, ptr noundef nonnull @.str.15, ptr noundef nonnull @.str.16) #31
  br label %29

29:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  br label %30

30:
  %31 = call i32 @sched_yield() #26
  %32 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !28
  %33 = trunc i8 %32 to i1
  br i1 %33, label %10, label %12, !llvm.loop !31
}

define linkonce_odr void @xad_mpi_made(ptr noundef readonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str) #26
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %11

4:
  %5 = icmp eq ptr %0, null
  br i1 %5, label %9, label %6

6:
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = sext i32 %7 to i64
  br label %9

9:
  %10 = phi i64 [ %8, %6 ], [ 1140850688, %4 ]
  tail call void @xad_mpi_join(i64 noundef %10, i64 noundef 1) #31
  br label %11

11:
  ret void
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #8

define linkonce_odr noundef ptr @xad_mpi_collective(ptr noundef initializes((0, 16)) %0, ptr noundef %1, i64 noundef %2, i64 noundef %3, i64 noundef %4, i64 noundef %5, i64 noundef %6) local_unnamed_addr #0 {
  %8 = alloca i32, align 4
  %9 = alloca [7 x i32], align 16
  %10 = alloca [7 x i32], align 16
  %11 = alloca [2 x ptr], align 16
  %12 = alloca [2 x i32], align 4
  %13 = alloca i32, align 4
  %14 = trunc i64 %6 to i32
  %15 = trunc i64 %2 to i32
  %16 = trunc i64 %4 to i32
  store ptr @undo_collective, ptr %0, align 8, !tbaa !15
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_collective, ptr %17, align 8, !tbaa !15
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %0, ptr %18, align 8, !tbaa !15
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %1, ptr %19, align 8, !tbaa !15
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr null, ptr %20, align 8, !tbaa !19
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %15, ptr %21, align 8, !tbaa !3
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %16, ptr %22, align 4, !tbaa !3
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %26 = icmp ne i64 %3, 0
  %27 = zext i1 %26 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %23, i8 0, i64 16, i1 false)
  store i8 %27, ptr %24, align 4, !tbaa !32
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #30
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %29 = load i32, ptr %28, align 4, !tbaa !3
  %30 = and i32 %29, 1
  %31 = and i32 %29, 2
  %32 = icmp eq i32 %31, 0
  %33 = call i32 @MPI_Comm_test_inter(i32 noundef %14, ptr noundef nonnull %13) #26
  %34 = call i32 @MPI_Comm_rank(i32 noundef %14, ptr noundef nonnull %23) #26
  %35 = load i32, ptr %13, align 4, !tbaa !3
  %36 = icmp ne i32 %35, 0
  %37 = select i1 %36, i1 %32, i1 false
  %38 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %39 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br i1 %37, label %40, label %44

40:
  %41 = call fastcc ptr @twin_of(i32 noundef %14) #31
  %42 = call fastcc i32 @ready(ptr noundef %41) #31
  %43 = load i32, ptr %13, align 4, !tbaa !3
  br label %44

44:
  %45 = phi i32 [ %43, %40 ], [ %35, %7 ]
  %46 = icmp eq i32 %45, 0
  %47 = load i32, ptr %21, align 8, !tbaa !36
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #30
  %48 = select i1 %46, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %49 = call i32 %48(i32 noundef %14, ptr noundef nonnull %8) #26, !callees !37
  %50 = load i32, ptr %22, align 4, !tbaa !38
  br i1 %46, label %51, label %53

51:
  %52 = load i32, ptr %23, align 8, !tbaa !39
  br label %55

53:
  %54 = icmp sgt i32 %50, -1
  br label %55

55:
  %56 = phi i32 [ %52, %51 ], [ -3, %53 ]
  %57 = phi i1 [ true, %51 ], [ %54, %53 ]
  %58 = icmp eq i32 %50, %56
  %59 = zext i1 %57 to i32
  %60 = zext i1 %58 to i32
  %61 = load i32, ptr %8, align 4, !tbaa !3
  %62 = select i1 %58, i32 %61, i32 0
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #30
  store i32 %60, ptr %9, align 16, !tbaa !3
  %63 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 %59, ptr %63, align 4, !tbaa !3
  %64 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i32 %59, ptr %64, align 8, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %9, i64 12
  store i32 %62, ptr %65, align 4, !tbaa !3
  %66 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 1, ptr %66, align 16, !tbaa !3
  %67 = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i32 %61, ptr %67, align 4, !tbaa !3
  %68 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i32 1, ptr %68, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #30
  %69 = xor i1 %58, true
  %70 = select i1 %57, i1 %69, i1 false
  %71 = zext i1 %70 to i32
  store i32 %71, ptr %10, align 16, !tbaa !3
  %72 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 %60, ptr %72, align 4, !tbaa !3
  %73 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i32 %62, ptr %73, align 8, !tbaa !3
  %74 = getelementptr inbounds nuw i8, ptr %10, i64 12
  store i32 %59, ptr %74, align 4, !tbaa !3
  %75 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 1, ptr %75, align 16, !tbaa !3
  %76 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %61, ptr %76, align 4, !tbaa !3
  %77 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i32 %61, ptr %77, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #30
  %78 = load ptr, ptr %18, align 8, !tbaa !40
  store ptr %78, ptr %11, align 16, !tbaa !15
  %79 = load ptr, ptr %19, align 8, !tbaa !41
  store ptr %79, ptr %39, align 8, !tbaa !15
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #30
  %80 = zext i32 %47 to i64
  %81 = getelementptr inbounds nuw i32, ptr %9, i64 %80
  %82 = load i32, ptr %81, align 4, !tbaa !3
  store i32 %82, ptr %12, align 4, !tbaa !3
  %83 = getelementptr inbounds nuw i32, ptr %10, i64 %80
  %84 = load i32, ptr %83, align 4, !tbaa !3
  store i32 %84, ptr %38, align 4, !tbaa !3
  br label %85

85:
  %86 = phi i64 [ 1, %104 ], [ 0, %55 ]
  %87 = phi i1 [ true, %104 ], [ false, %55 ]
  br label %89

88:
  br i1 %87, label %106, label %164

89:
  %90 = phi i64 [ 1, %102 ], [ %86, %85 ]
  %91 = getelementptr inbounds nuw i32, ptr %12, i64 %90
  %92 = load i32, ptr %91, align 4, !tbaa !3
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %102, label %94

94:
  %95 = getelementptr inbounds nuw ptr, ptr %11, i64 %90
  %96 = load ptr, ptr %95, align 8, !tbaa !15
  %97 = getelementptr inbounds nuw i8, ptr %96, i64 104
  %98 = load ptr, ptr %97, align 8, !tbaa !11
  %99 = icmp eq ptr %98, inttoptr (i64 -1 to ptr)
  br i1 %99, label %102, label %100

100:
  %101 = call fastcc zeroext i1 @examine(ptr noundef nonnull %96) #31
  br i1 %101, label %104, label %102

102:
  %103 = icmp eq i64 %90, 0
  br i1 %103, label %89, label %88, !llvm.loop !42

104:
  call fastcc void @divide(ptr noundef nonnull %96, i32 noundef %92) #31
  %105 = icmp eq i64 %90, 0
  br i1 %105, label %85, label %106, !llvm.loop !42

106:
  br label %107

107:
  %108 = phi i1 [ false, %163 ], [ true, %106 ]
  %109 = phi ptr [ %38, %163 ], [ %12, %106 ]
  %110 = phi ptr [ %39, %163 ], [ %11, %106 ]
  %111 = phi ptr [ %12, %163 ], [ %38, %106 ]
  %112 = phi ptr [ %11, %163 ], [ %39, %106 ]
  %113 = load i32, ptr %109, align 4, !tbaa !3
  %114 = icmp eq i32 %113, 0
  br i1 %114, label %163, label %115

115:
  %116 = load ptr, ptr %110, align 8, !tbaa !15
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 104
  %118 = load ptr, ptr %117, align 8, !tbaa !11
  %119 = icmp eq ptr %118, inttoptr (i64 -1 to ptr)
  br i1 %119, label %120, label %163

120:
  %121 = load ptr, ptr %112, align 8, !tbaa !15
  %122 = load i32, ptr %111, align 4, !tbaa !3
  %123 = icmp slt i32 %113, %122
  br i1 %123, label %124, label %127

124:
  %125 = load i32, ptr %23, align 8, !tbaa !39
  %126 = sext i32 %125 to i64
  br label %127

127:
  %128 = phi i64 [ %126, %124 ], [ 0, %120 ]
  %129 = getelementptr inbounds nuw i8, ptr %121, i64 104
  %130 = load ptr, ptr %129, align 8, !tbaa !11
  store ptr %130, ptr %117, align 8, !tbaa !11
  %131 = getelementptr inbounds nuw i8, ptr %121, i64 152
  %132 = load i32, ptr %131, align 8, !tbaa !3
  %133 = getelementptr inbounds nuw i8, ptr %116, i64 152
  store i32 %132, ptr %133, align 8, !tbaa !3
  %134 = getelementptr inbounds nuw i8, ptr %116, i64 160
  %135 = getelementptr inbounds nuw i8, ptr %121, i64 160
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %134, ptr noundef nonnull readonly align 8 dereferenceable(24) %135, i64 24, i1 false), !tbaa.struct !43
  %136 = getelementptr inbounds nuw i8, ptr %121, i64 132
  %137 = load i32, ptr %136, align 4, !tbaa !3
  %138 = and i32 %137, -9
  %139 = getelementptr inbounds nuw i8, ptr %116, i64 132
  store i32 %138, ptr %139, align 4, !tbaa !3
  %140 = getelementptr inbounds nuw i8, ptr %116, i64 144
  store i32 %113, ptr %140, align 8, !tbaa !3
  %141 = icmp sgt i32 %113, 1
  br i1 %141, label %145, label %142

142:
  %143 = getelementptr inbounds nuw i8, ptr %116, i64 184
  %144 = load ptr, ptr %143, align 8, !tbaa !15
  br label %150

145:
  %146 = zext nneg i32 %113 to i64
  %147 = shl nuw nsw i64 %146, 4
  %148 = call fastcc ptr @zeroed(i64 noundef %147) #27
  %149 = getelementptr inbounds nuw i8, ptr %116, i64 184
  store ptr %148, ptr %149, align 8, !tbaa !15
  br label %150

150:
  %151 = phi ptr [ %144, %142 ], [ %148, %145 ]
  %152 = getelementptr inbounds nuw i8, ptr %121, i64 184
  %153 = load ptr, ptr %152, align 8, !tbaa !15
  %154 = getelementptr inbounds %struct.Block, ptr %153, i64 %128
  %155 = sext i32 %113 to i64
  %156 = shl nsw i64 %155, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %151, ptr align 8 %154, i64 %156, i1 false)
  %157 = getelementptr inbounds nuw i8, ptr %116, i64 248
  %158 = getelementptr inbounds nuw i8, ptr %121, i64 248
  %159 = getelementptr inbounds nuw i8, ptr %116, i64 136
  %160 = load i32, ptr %159, align 8, !tbaa !3
  %161 = sext i32 %160 to i64
  %162 = shl nsw i64 %161, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %157, ptr nonnull readonly align 8 %158, i64 %162, i1 false)
  br label %163

163:
  br i1 %108, label %107, label %165, !llvm.loop !46

164:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #30
  br label %271

165:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #30
  %166 = trunc i64 %5 to i32
  %167 = load i32, ptr %13, align 4
  %168 = icmp ne i32 %167, 0
  %169 = select i1 %32, i1 %168, i1 false
  br i1 %169, label %170, label %180

170:
  %171 = add i32 %166, -1476395009
  %172 = icmp ult i32 %171, 2
  br i1 %172, label %177, label %173

173:
  %174 = icmp eq i64 %2, 6
  %175 = icmp ne i32 %30, 0
  %176 = select i1 %174, i1 %175, i1 false
  br i1 %176, label %177, label %181

177:
  %178 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %179 = load ptr, ptr %178, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %179, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.2) #29
  unreachable

180:
  br i1 %32, label %181, label %268

181:
  switch i64 %2, label %256 [
    i64 4, label %182
    i64 1, label %182
  ]

182:
  %183 = load ptr, ptr %18, align 8, !tbaa !40
  %184 = icmp eq i32 %166, 1476395011
  br i1 %184, label %256, label %185

185:
  %186 = add i32 %166, -1476395011
  %187 = icmp ult i32 %186, -2
  br i1 %187, label %188, label %211

188:
  %189 = getelementptr inbounds nuw i8, ptr %183, i64 248
  %190 = getelementptr inbounds nuw i8, ptr %183, i64 132
  %191 = load i32, ptr %190, align 4, !tbaa !3
  %192 = and i32 %191, 6
  %193 = icmp eq i32 %192, 4
  br i1 %193, label %194, label %268

194:
  %195 = getelementptr inbounds nuw i8, ptr %183, i64 136
  %196 = load i32, ptr %195, align 8, !tbaa !3
  %197 = call i32 @llvm.smax.i32(i32 %196, i32 0)
  %198 = zext nneg i32 %197 to i64
  %199 = icmp slt i32 %196, 1
  br i1 %199, label %268, label %203

200:
  %201 = add nuw nsw i64 %204, 1
  %202 = icmp eq i64 %201, %198
  br i1 %202, label %268, label %203

203:
  %204 = phi i64 [ %201, %200 ], [ 0, %194 ]
  %205 = getelementptr inbounds nuw ptr, ptr %189, i64 %204
  %206 = load ptr, ptr %205, align 8, !tbaa !11
  %207 = icmp eq ptr %206, null
  br i1 %207, label %200, label %208

208:
  %209 = getelementptr inbounds nuw i8, ptr %183, i64 96
  %210 = load ptr, ptr %209, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %210, ptr noundef nonnull @.str.28, ptr noundef nonnull @.str.29) #29
  unreachable

211:
  %212 = getelementptr inbounds nuw i8, ptr %183, i64 200
  %213 = load i64, ptr %212, align 8, !tbaa !47
  %214 = shl i64 %213, 3
  %215 = call fastcc ptr @zeroed(i64 noundef %214) #27
  store ptr %215, ptr %25, align 8, !tbaa !49
  %216 = getelementptr inbounds nuw i8, ptr %183, i64 104
  %217 = load ptr, ptr %216, align 8, !tbaa !11
  %218 = load i64, ptr %212, align 8, !tbaa !47
  %219 = call fastcc ptr @open_block(ptr noundef %183, ptr noundef %217, i64 noundef %218) #31
  %220 = load i64, ptr %212, align 8, !tbaa !47
  %221 = icmp eq i64 %220, 0
  br i1 %221, label %228, label %222

222:
  %223 = icmp eq i32 %166, 1476395009
  %224 = getelementptr inbounds nuw i8, ptr %183, i64 160
  %225 = load ptr, ptr %25, align 8, !tbaa !49
  %226 = load i32, ptr %224, align 8, !tbaa !50
  %227 = icmp eq i32 %226, 2
  br label %230

228:
  %229 = load ptr, ptr %216, align 8, !tbaa !11
  call fastcc void @close_block(ptr noundef nonnull %183, ptr noundef %229, i64 noundef %220, ptr noundef %219, i1 noundef zeroext false) #31
  br label %256

230:
  %231 = phi i64 [ 0, %222 ], [ %254, %251 ]
  br i1 %223, label %232, label %240

232:
  br i1 %227, label %233, label %237

233:
  %234 = getelementptr inbounds nuw float, ptr %219, i64 %231
  %235 = load float, ptr %234, align 4, !tbaa !52
  %236 = fpext float %235 to double
  br label %251

237:
  %238 = getelementptr inbounds nuw double, ptr %219, i64 %231
  %239 = load double, ptr %238, align 8, !tbaa !26
  br label %251

240:
  br i1 %227, label %241, label %245

241:
  %242 = getelementptr inbounds nuw float, ptr %219, i64 %231
  %243 = load float, ptr %242, align 4, !tbaa !52
  %244 = fpext float %243 to double
  br label %248

245:
  %246 = getelementptr inbounds nuw double, ptr %219, i64 %231
  %247 = load double, ptr %246, align 8, !tbaa !26
  br label %248

248:
  %249 = phi double [ %244, %241 ], [ %247, %245 ]
  %250 = fneg double %249
  br label %251

251:
  %252 = phi double [ %250, %248 ], [ %236, %233 ], [ %239, %237 ]
  %253 = getelementptr inbounds nuw double, ptr %225, i64 %231
  store double %252, ptr %253, align 8, !tbaa !26
  %254 = add nuw i64 %231, 1
  %255 = icmp eq i64 %254, %220
  br i1 %255, label %228, label %230, !llvm.loop !54

256:
  %257 = call fastcc ptr @twin_of(i32 noundef %14) #31
  %258 = getelementptr inbounds nuw i8, ptr %257, i64 8
  %259 = atomicrmw add ptr %258, i32 1 seq_cst, align 8
  store ptr %257, ptr %20, align 8, !tbaa !55
  %260 = call fastcc i32 @ready(ptr noundef %257) #31
  %261 = load i32, ptr %13, align 4, !tbaa !3
  %262 = icmp eq i32 %261, 0
  %263 = zext i1 %262 to i64
  %264 = load ptr, ptr %20, align 8, !tbaa !55
  %265 = getelementptr inbounds nuw i8, ptr %264, i64 280
  %266 = load i64, ptr %265, align 8, !tbaa !56
  %267 = add nsw i64 %266, %263
  store i64 %267, ptr %265, align 8, !tbaa !56
  br label %268

268:
  %269 = icmp eq i32 %30, 0
  br i1 %269, label %270, label %272

270:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #31
  br label %271

271:
  call void @release_collective(ptr noundef nonnull %0) #31
  br label %272

272:
  %273 = phi ptr [ %0, %268 ], [ null, %271 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #30
  ret ptr %273
}

define internal void @undo_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i32, ptr %2, align 8, !tbaa !36
  %4 = zext i32 %3 to i64
  %5 = getelementptr inbounds nuw i32, ptr @TRANSPOSES, i64 %4
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !41
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !40
  tail call fastcc void @carry(ptr noundef %0, i32 noundef %6, ptr noundef %8, ptr noundef nonnull @take_adjoint, ptr noundef %10, ptr noundef nonnull @add_adjoint) #31
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !55
  tail call fastcc void @let_go(ptr noundef %3) #31
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %5 = load ptr, ptr %4, align 8, !tbaa !49
  tail call void @free(ptr noundef %5) #26
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !41
  tail call fastcc void @free_buffer(ptr noundef %7) #31
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !40
  tail call fastcc void @free_buffer(ptr noundef %9) #31
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

declare i32 @MPI_Comm_test_inter(i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_rank(i32 noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #10 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #31
  tail call void @_exit(i32 noundef 1) #32
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5) unnamed_addr #7 {
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #31
  %10 = zext nneg i32 %9 to i64
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %12 = load i32, ptr %11, align 8, !tbaa !50
  %13 = icmp eq i32 %12, 2
  %14 = select i1 %13, i64 2, i64 3
  %15 = shl nuw nsw i64 %10, %14
  %16 = tail call fastcc ptr @zeroed(i64 noundef %15) #27
  %17 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef %16) #31
  %18 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #31
  %19 = zext nneg i32 %18 to i64
  %20 = getelementptr inbounds nuw i8, ptr %4, i64 160
  %21 = load i32, ptr %20, align 8, !tbaa !50
  %22 = icmp eq i32 %21, 2
  %23 = select i1 %22, i64 2, i64 3
  %24 = shl nuw nsw i64 %19, %23
  %25 = tail call fastcc ptr @zeroed(i64 noundef %24) #27
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %27 = load ptr, ptr %26, align 8, !tbaa !55
  %28 = icmp eq ptr %27, null
  br i1 %28, label %239, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %31 = load ptr, ptr %30, align 8, !tbaa !49
  %32 = icmp eq ptr %31, null
  br i1 %32, label %150, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %35 = load ptr, ptr %34, align 8, !tbaa !40
  %36 = getelementptr inbounds nuw i8, ptr %35, i64 132
  %37 = load i32, ptr %36, align 4, !tbaa !3
  %38 = and i32 %37, 1
  %39 = icmp eq i32 %38, 0
  %40 = getelementptr inbounds nuw i8, ptr %35, i64 200
  %41 = load i64, ptr %40, align 8, !tbaa !47
  %42 = getelementptr inbounds nuw i8, ptr %35, i64 136
  %43 = load i32, ptr %42, align 8, !tbaa !3
  %44 = add nsw i32 %43, 2
  %45 = sext i32 %44 to i64
  %46 = shl i64 %41, 3
  %47 = mul i64 %46, %45
  %48 = tail call fastcc ptr @zeroed(i64 noundef %47) #27
  %49 = icmp eq i64 %41, 0
  br i1 %49, label %59, label %50

50:
  %51 = load ptr, ptr %30, align 8, !tbaa !49
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %53 = load i32, ptr %52, align 8, !tbaa !39
  %54 = sitofp i32 %53 to double
  %55 = getelementptr inbounds nuw i8, ptr %2, i64 144
  %56 = load i32, ptr %55, align 8, !tbaa !3
  %57 = icmp eq i32 %56, 0
  %58 = getelementptr inbounds nuw i8, ptr %35, i64 160
  br label %80

59:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #30
  %60 = call i32 @MPI_Type_contiguous(i32 noundef %44, i32 noundef 1275070475, ptr noundef nonnull %7) #26
  %61 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #26
  %62 = select i1 %39, ptr @keep_winners_tangent, ptr @sum_adjoints
  %63 = call i32 @MPI_Op_create(ptr noundef nonnull %62, i32 noundef 1, ptr noundef nonnull %8) #26
  %64 = trunc i64 %41 to i32
  %65 = load i32, ptr %7, align 4, !tbaa !3
  %66 = load i32, ptr %8, align 4, !tbaa !3
  %67 = load ptr, ptr %26, align 8, !tbaa !55
  %68 = call fastcc i32 @ready(ptr noundef %67) #31
  %69 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 -1 to ptr), ptr noundef %48, i32 noundef %64, i32 noundef %65, i32 noundef %66, i32 noundef %68) #26
  %70 = call i32 @MPI_Op_free(ptr noundef nonnull %8) #26
  %71 = call i32 @MPI_Type_free(ptr noundef nonnull %7) #26
  %72 = getelementptr inbounds nuw i8, ptr %4, i64 144
  %73 = load i32, ptr %72, align 8, !tbaa !3
  %74 = icmp ne i32 %73, 0
  %75 = icmp ne i64 %41, 0
  %76 = and i1 %75, %74
  br i1 %76, label %77, label %149

77:
  %78 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %79 = getelementptr inbounds nuw i8, ptr %35, i64 160
  br label %115

80:
  %81 = phi i64 [ 0, %50 ], [ %96, %95 ]
  %82 = mul i64 %81, %45
  %83 = getelementptr inbounds nuw double, ptr %48, i64 %82
  %84 = getelementptr inbounds nuw double, ptr %51, i64 %81
  %85 = load double, ptr %84, align 8, !tbaa !26
  store double %85, ptr %83, align 8, !tbaa !26
  %86 = getelementptr inbounds nuw i8, ptr %83, i64 8
  store double %54, ptr %86, align 8, !tbaa !26
  br i1 %57, label %95, label %87

87:
  %88 = load i32, ptr %42, align 8, !tbaa !3
  %89 = tail call i32 @llvm.smax.i32(i32 %88, i32 0)
  %90 = zext nneg i32 %89 to i64
  %91 = icmp slt i32 %88, 1
  br i1 %91, label %95, label %92

92:
  %93 = load i32, ptr %58, align 8, !tbaa !50
  %94 = icmp eq i32 %93, 2
  br label %98

95:
  %96 = add nuw i64 %81, 1
  %97 = icmp eq i64 %96, %41
  br i1 %97, label %59, label %80, !llvm.loop !57

98:
  %99 = phi i64 [ 0, %92 ], [ %113, %109 ]
  %100 = mul i64 %99, %41
  %101 = add i64 %100, %81
  br i1 %94, label %102, label %106

102:
  %103 = getelementptr inbounds nuw float, ptr %16, i64 %101
  %104 = load float, ptr %103, align 4, !tbaa !52
  %105 = fpext float %104 to double
  br label %109

106:
  %107 = getelementptr inbounds nuw double, ptr %16, i64 %101
  %108 = load double, ptr %107, align 8, !tbaa !26
  br label %109

109:
  %110 = phi double [ %105, %102 ], [ %108, %106 ]
  %111 = getelementptr inbounds nuw double, ptr %83, i64 %99
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 16
  store double %110, ptr %112, align 8, !tbaa !26
  %113 = add nuw nsw i64 %99, 1
  %114 = icmp eq i64 %113, %90
  br i1 %114, label %95, label %98

115:
  %116 = phi i64 [ 0, %77 ], [ %132, %131 ]
  %117 = mul i64 %116, %45
  %118 = getelementptr inbounds nuw double, ptr %48, i64 %117
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 8
  br label %120

120:
  %121 = phi i64 [ %148, %147 ], [ 0, %115 ]
  br i1 %39, label %127, label %122

122:
  %123 = load double, ptr %119, align 8, !tbaa !26
  %124 = load i32, ptr %78, align 8, !tbaa !39
  %125 = sitofp i32 %124 to double
  %126 = fcmp oeq double %123, %125
  br i1 %126, label %127, label %131

127:
  %128 = load i32, ptr %42, align 8, !tbaa !3
  %129 = sext i32 %128 to i64
  %130 = icmp slt i64 %121, %129
  br i1 %130, label %134, label %131

131:
  %132 = add nuw i64 %116, 1
  %133 = icmp eq i64 %132, %41
  br i1 %133, label %149, label %115, !llvm.loop !58

134:
  %135 = mul i64 %121, %41
  %136 = add i64 %135, %116
  %137 = getelementptr inbounds nuw double, ptr %118, i64 %121
  %138 = getelementptr inbounds nuw i8, ptr %137, i64 16
  %139 = load double, ptr %138, align 8, !tbaa !26
  %140 = load i32, ptr %79, align 8, !tbaa !50
  %141 = icmp eq i32 %140, 2
  br i1 %141, label %142, label %145

142:
  %143 = fptrunc double %139 to float
  %144 = getelementptr inbounds nuw float, ptr %25, i64 %136
  store float %143, ptr %144, align 4, !tbaa !52
  br label %147

145:
  %146 = getelementptr inbounds nuw double, ptr %25, i64 %136
  store double %139, ptr %146, align 8, !tbaa !26
  br label %147

147:
  %148 = add nuw nsw i64 %121, 1
  br label %120, !llvm.loop !59

149:
  call void @free(ptr noundef %48) #26
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #30
  br label %239

150:
  %151 = tail call fastcc i32 @ready(ptr noundef nonnull %27) #31
  %152 = getelementptr inbounds nuw i8, ptr %2, i64 144
  %153 = load i32, ptr %152, align 8, !tbaa !3
  %154 = icmp eq i32 %153, 0
  %155 = select i1 %154, ptr %4, ptr %2
  %156 = getelementptr inbounds nuw i8, ptr %155, i64 160
  %157 = load i32, ptr %156, align 8, !tbaa !50
  %158 = icmp eq i32 %157, 2
  %159 = select i1 %158, i32 1275069450, i32 1275070475
  %160 = tail call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #31
  %161 = tail call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #31
  %162 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %163 = load i32, ptr %162, align 4, !tbaa !38
  %164 = load i32, ptr %152, align 8, !tbaa !3
  %165 = sext i32 %164 to i64
  %166 = getelementptr inbounds i32, ptr %160, i64 %165
  %167 = getelementptr inbounds nuw i8, ptr %4, i64 144
  %168 = load i32, ptr %167, align 8, !tbaa !3
  %169 = sext i32 %168 to i64
  %170 = getelementptr inbounds i32, ptr %161, i64 %169
  %171 = icmp eq i32 %164, 0
  br i1 %171, label %174, label %172

172:
  %173 = load i32, ptr %160, align 4, !tbaa !3
  br label %174

174:
  %175 = phi i32 [ %173, %172 ], [ 0, %150 ]
  %176 = icmp eq i32 %168, 0
  br i1 %176, label %179, label %177

177:
  %178 = load i32, ptr %161, align 4, !tbaa !3
  br label %179

179:
  %180 = phi i32 [ %178, %177 ], [ 0, %174 ]
  %181 = icmp ne i32 %164, 0
  %182 = select i1 %181, i32 %175, i32 %180
  switch i32 %1, label %238 [
    i32 0, label %183
    i32 1, label %197
    i32 4, label %202
    i32 2, label %204
    i32 3, label %212
    i32 5, label %220
    i32 6, label %228
    i32 7, label %236
  ]

183:
  %184 = select i1 %181, ptr %16, ptr %25
  %185 = tail call i32 @MPI_Bcast(ptr noundef %184, i32 noundef %182, i32 noundef %159, i32 noundef %163, i32 noundef %151) #26
  %186 = load i32, ptr %152, align 8, !tbaa !3
  %187 = icmp eq i32 %186, 0
  br i1 %187, label %238, label %188

188:
  %189 = load i32, ptr %167, align 8, !tbaa !3
  %190 = icmp eq i32 %189, 0
  br i1 %190, label %238, label %191

191:
  %192 = sext i32 %182 to i64
  %193 = load i32, ptr %20, align 8, !tbaa !50
  %194 = icmp eq i32 %193, 2
  %195 = select i1 %194, i64 2, i64 3
  %196 = shl nsw i64 %192, %195
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %25, ptr align 1 %16, i64 %196, i1 false)
  br label %238

197:
  %198 = icmp eq i32 %163, -3
  %199 = select i1 %181, i1 true, i1 %198
  %200 = select i1 %199, ptr %16, ptr inttoptr (i64 -1 to ptr)
  %201 = tail call i32 @MPI_Reduce(ptr noundef %200, ptr noundef %25, i32 noundef %182, i32 noundef %159, i32 noundef 1476395011, i32 noundef %163, i32 noundef %151) #26
  br label %238

202:
  %203 = tail call i32 @MPI_Allreduce(ptr noundef %16, ptr noundef %25, i32 noundef %182, i32 noundef %159, i32 noundef 1476395011, i32 noundef %151) #26
  br label %238

204:
  %205 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %206 = load i8, ptr %205, align 4, !tbaa !32, !range !60, !noundef !61
  %207 = trunc nuw i8 %206 to i1
  br i1 %207, label %208, label %210

208:
  %209 = tail call i32 @MPI_Gatherv(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, ptr noundef %161, ptr noundef %170, i32 noundef %159, i32 noundef %163, i32 noundef %151) #26
  br label %238

210:
  %211 = tail call i32 @MPI_Gather(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, i32 noundef %180, i32 noundef %159, i32 noundef %163, i32 noundef %151) #26
  br label %238

212:
  %213 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %214 = load i8, ptr %213, align 4, !tbaa !32, !range !60, !noundef !61
  %215 = trunc nuw i8 %214 to i1
  br i1 %215, label %216, label %218

216:
  %217 = tail call i32 @MPI_Scatterv(ptr noundef %16, ptr noundef %160, ptr noundef %166, i32 noundef %159, ptr noundef %25, i32 noundef %180, i32 noundef %159, i32 noundef %163, i32 noundef %151) #26
  br label %238

218:
  %219 = tail call i32 @MPI_Scatter(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, i32 noundef %180, i32 noundef %159, i32 noundef %163, i32 noundef %151) #26
  br label %238

220:
  %221 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %222 = load i8, ptr %221, align 4, !tbaa !32, !range !60, !noundef !61
  %223 = trunc nuw i8 %222 to i1
  br i1 %223, label %224, label %226

224:
  %225 = tail call i32 @MPI_Alltoallv(ptr noundef %16, ptr noundef %160, ptr noundef %166, i32 noundef %159, ptr noundef %25, ptr noundef %161, ptr noundef %170, i32 noundef %159, i32 noundef %151) #26
  br label %238

226:
  %227 = tail call i32 @MPI_Alltoall(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, i32 noundef %180, i32 noundef %159, i32 noundef %151) #26
  br label %238

228:
  %229 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %230 = load i8, ptr %229, align 4, !tbaa !32, !range !60, !noundef !61
  %231 = trunc nuw i8 %230 to i1
  br i1 %231, label %232, label %234

232:
  %233 = tail call i32 @MPI_Allgatherv(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, ptr noundef %161, ptr noundef %170, i32 noundef %159, i32 noundef %151) #26
  br label %238

234:
  %235 = tail call i32 @MPI_Allgather(ptr noundef %16, i32 noundef %175, i32 noundef %159, ptr noundef %25, i32 noundef %180, i32 noundef %159, i32 noundef %151) #26
  br label %238

236:
  %237 = tail call i32 @MPI_Reduce_scatter(ptr noundef %16, ptr noundef %25, ptr noundef %160, i32 noundef %159, i32 noundef 1476395011, i32 noundef %151) #26
  br label %238

238:
  tail call void @free(ptr noundef %160) #26
  tail call void @free(ptr noundef %161) #26
  br label %239

239:
  %240 = call fastcc ptr @visit_all(ptr noundef %4, ptr noundef %5, ptr noundef %25) #31
  call void @free(ptr noundef %25) #26
  call void @free(ptr noundef %16) #26
  ret void
}

define internal void @read_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %13, label %6

6:
  %7 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #31
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %9 = load i32, ptr %8, align 8, !tbaa !50
  %10 = icmp eq i32 %9, 2
  %11 = select i1 %10, i64 2, i64 3
  %12 = shl i64 %2, %11
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %7, i64 %12, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %7, i1 noundef zeroext false) #31
  br label %13

13:
  ret void
}

define internal void @write_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %8 = load i32, ptr %7, align 4, !tbaa !3
  %9 = freeze i32 %8
  %10 = and i32 %9, 8
  %11 = icmp eq i32 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %41, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !50
  %17 = icmp eq i32 %16, 2
  br label %21

18:
  %19 = add i64 %22, 1
  %20 = icmp eq i64 %19, %2
  br i1 %20, label %41, label %21

21:
  %22 = phi i64 [ %19, %18 ], [ 0, %15 ]
  br i1 %17, label %23, label %27

23:
  %24 = getelementptr inbounds nuw float, ptr %3, i64 %22
  %25 = load float, ptr %24, align 4, !tbaa !52
  %26 = fpext float %25 to double
  br label %30

27:
  %28 = getelementptr inbounds nuw double, ptr %3, i64 %22
  %29 = load double, ptr %28, align 8, !tbaa !26
  br label %30

30:
  %31 = phi double [ %26, %23 ], [ %29, %27 ]
  %32 = fcmp une double %31, 0.000000e+00
  br i1 %32, label %33, label %18

33:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #29
  unreachable

34:
  %35 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #31
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %37 = load i32, ptr %36, align 8, !tbaa !50
  %38 = icmp eq i32 %37, 2
  %39 = select i1 %38, i64 2, i64 3
  %40 = shl i64 %2, %39
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %35, ptr align 1 %3, i64 %40, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %35, i1 noundef zeroext true) #31
  br label %41

41:
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %1 to i32
  %6 = trunc i64 %2 to i32
  %7 = trunc i64 %3 to i32
  %8 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %5, i32 noundef %6, i32 noundef %7) #31
  %9 = icmp eq ptr %8, null
  br i1 %9, label %23, label %10

10:
  store ptr @undo_send, ptr %8, align 8, !tbaa !62
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %12 = load ptr, ptr %11, align 8, !tbaa !67
  %13 = icmp eq ptr %12, null
  br i1 %13, label %17, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %16 = tail call fastcc i64 @stamp_of(ptr noundef %0) #31
  store i64 %16, ptr %15, align 8, !tbaa !68
  br label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %19 = load i32, ptr %18, align 4, !tbaa !3
  %20 = and i32 %19, 1
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %22, label %23

22:
  tail call fastcc void @dispatch(ptr noundef %8, ptr noundef nonnull @read_tangent) #31
  tail call void @release_message(ptr noundef nonnull %8) #31
  br label %23

23:
  %24 = phi ptr [ null, %4 ], [ null, %22 ], [ %8, %17 ]
  ret ptr %24
}

define internal fastcc noundef ptr @new_message(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #7 {
  %5 = icmp eq i32 %1, -1
  br i1 %5, label %8, label %6

6:
  %7 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #31
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @free_buffer(ptr noundef %0) #31
  br label %24

9:
  tail call fastcc void @divide(ptr noundef %0, i32 noundef 1) #31
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_message, ptr %10, align 8, !tbaa !69
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %1, ptr %11, align 8, !tbaa !70
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %2, ptr %12, align 4, !tbaa !71
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = and i32 %14, 2
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %21

17:
  %18 = tail call fastcc ptr @twin_of(i32 noundef %3) #31
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %20 = atomicrmw add ptr %19, i32 1 seq_cst, align 8
  br label %21

21:
  %22 = phi ptr [ %18, %17 ], [ null, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %22, ptr %23, align 8, !tbaa !67
  br label %24

24:
  %25 = phi ptr [ null, %8 ], [ %0, %21 ]
  ret ptr %25
}

define internal void @undo_send(ptr noundef %0) #0 {
  tail call fastcc void @collect(ptr noundef %0, ptr noundef nonnull @add_adjoint) #31
  ret void
}

define internal fastcc i64 @stamp_of(ptr noundef readonly captures(none) %0) unnamed_addr #7 {
  %2 = alloca %struct.Stamp, align 8
  store i64 0, ptr %2, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %4 = load i64, ptr %3, align 8, !tbaa !47
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %54, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %8 = load ptr, ptr %7, align 8, !tbaa !11
  %9 = tail call fastcc ptr @open_block(ptr noundef nonnull %0, ptr noundef %8, i64 noundef %4) #31
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %11 = load i32, ptr %10, align 8, !tbaa !3
  %12 = shl nsw i32 %11, 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = and i32 %14, 1
  %16 = or disjoint i32 %15, %12
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %19 = load i32, ptr %18, align 8, !tbaa !50
  %20 = icmp eq i32 %19, 2
  %21 = shl nsw i64 %17, 2
  br label %25

22:
  %23 = load ptr, ptr %7, align 8, !tbaa !11
  tail call fastcc void @close_block(ptr noundef nonnull %0, ptr noundef %23, i64 noundef %4, ptr noundef nonnull %9, i1 noundef zeroext false) #31
  %24 = load i64, ptr %2, align 8
  br label %54

25:
  %26 = phi i64 [ 0, %6 ], [ %52, %38 ]
  %27 = shl nuw nsw i64 %26, 1
  %28 = or disjoint i64 %27, 1
  %29 = mul i64 %28, %4
  %30 = lshr i64 %29, 3
  br i1 %20, label %31, label %35

31:
  %32 = getelementptr inbounds nuw float, ptr %9, i64 %30
  %33 = load float, ptr %32, align 4, !tbaa !52
  %34 = fpext float %33 to double
  br label %38

35:
  %36 = getelementptr inbounds nuw double, ptr %9, i64 %30
  %37 = load double, ptr %36, align 8, !tbaa !26
  br label %38

38:
  %39 = phi double [ %34, %31 ], [ %37, %35 ]
  %40 = bitcast double %39 to i64
  %41 = lshr i64 %40, 32
  %42 = xor i64 %41, %40
  %43 = mul i64 %42, -7046029254386353131
  %44 = add nuw nsw i64 %26, %21
  %45 = add i64 %44, %43
  %46 = lshr i64 %45, 29
  %47 = xor i64 %46, %45
  %48 = mul i64 %47, -4658895280553007687
  %49 = lshr i64 %48, 48
  %50 = trunc nuw i64 %49 to i16
  %51 = getelementptr inbounds nuw i16, ptr %2, i64 %26
  store i16 %50, ptr %51, align 2, !tbaa !72
  %52 = add nuw nsw i64 %26, 1
  %53 = icmp eq i64 %52, 4
  br i1 %53, label %22, label %25, !llvm.loop !74

54:
  %55 = phi i64 [ 0, %1 ], [ %24, %22 ]
  ret i64 %55
}

define internal fastcc void @dispatch(ptr noundef nonnull %0, ptr noundef readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %5 = load i64, ptr %4, align 8, !tbaa !47
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %60, label %7

7:
  %8 = tail call fastcc i32 @stamped_length(ptr noundef nonnull %0) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  store i32 1, ptr %3, align 4, !tbaa !3
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %11 = load i32, ptr %10, align 8, !tbaa !50
  %12 = icmp eq i32 %11, 2
  %13 = select i1 %12, i64 2, i64 3
  %14 = shl nuw nsw i64 %9, %13
  %15 = add nuw nsw i64 %14, 24
  %16 = tail call fastcc ptr @zeroed(i64 noundef %15) #27
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %18 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %17) #31
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load ptr, ptr %19, align 8, !tbaa !67
  %21 = icmp eq ptr %20, null
  br i1 %21, label %44, label %22

22:
  %23 = load i32, ptr %10, align 8, !tbaa !50
  %24 = icmp eq i32 %23, 2
  %25 = select i1 %24, i64 2, i64 3
  %26 = shl nuw nsw i64 %9, %25
  %27 = getelementptr inbounds nuw i8, ptr %17, i64 %26
  %28 = getelementptr inbounds i8, ptr %27, i64 -8
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %30 = load i64, ptr %29, align 8
  store i64 %30, ptr %28, align 1
  %31 = load i32, ptr %10, align 8, !tbaa !50
  %32 = icmp eq i32 %31, 2
  %33 = select i1 %32, i32 1275069450, i32 1275070475
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %35 = load i32, ptr %34, align 8, !tbaa !70
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %37 = load i32, ptr %36, align 4, !tbaa !71
  %38 = load ptr, ptr %19, align 8, !tbaa !67
  %39 = tail call fastcc i32 @ready(ptr noundef %38) #31
  %40 = tail call i32 @MPI_Isend(ptr noundef nonnull %17, i32 noundef %8, i32 noundef %33, i32 noundef %35, i32 noundef %37, i32 noundef %39, ptr noundef nonnull %16) #26
  %41 = call i32 @MPI_Test(ptr noundef nonnull %16, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  %42 = load i32, ptr %3, align 4, !tbaa !3
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %45, label %44

44:
  call void @free(ptr noundef nonnull %16) #26
  br label %59

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %47 = load ptr, ptr %46, align 8, !tbaa !11
  %48 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %47, ptr %48, align 8, !tbaa !11
  %49 = call fastcc zeroext i1 @tidy_outbox() #31
  %50 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %51 = trunc i8 %50 to i1
  br i1 %51, label %52, label %56

52:
  %53 = call i32 @sched_yield() #26
  %54 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %55 = trunc i8 %54 to i1
  br i1 %55, label %52, label %56, !llvm.loop !16

56:
  %57 = load ptr, ptr @outbox_end, align 8, !tbaa !75
  store ptr %16, ptr %57, align 8, !tbaa !78
  %58 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %58, ptr @outbox_end, align 8, !tbaa !75
  store atomic i8 0, ptr @busy release, align 1
  br label %59

59:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  br label %60

60:
  ret void
}

define internal void @release_message(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %3 = load ptr, ptr %2, align 8, !tbaa !80
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %8, label %12

8:
  %9 = tail call i32 @sched_yield() #26
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %8, label %12, !llvm.loop !16

12:
  br label %13

13:
  %14 = phi ptr [ %19, %13 ], [ @pending, %12 ]
  %15 = load ptr, ptr %14, align 8, !tbaa !81
  %16 = icmp eq ptr %15, null
  %17 = icmp eq ptr %15, %0
  %18 = or i1 %16, %17
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 88
  br i1 %18, label %20, label %13, !llvm.loop !82

20:
  br i1 %16, label %24, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %23 = load ptr, ptr %22, align 8, !tbaa !83
  store ptr %23, ptr %14, align 8, !tbaa !81
  br label %24

24:
  store ptr null, ptr %2, align 8, !tbaa !80
  store atomic i8 0, ptr @busy release, align 1
  br label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %27 = load ptr, ptr %26, align 8, !tbaa !67
  tail call fastcc void @let_go(ptr noundef %27) #31
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #31
  ret void
}

define linkonce_odr ptr @xad_mpi_status(ptr noundef readnone captures(ret: address, provenance) %0, ptr noundef readnone captures(address, ret: address, provenance) %1) local_unnamed_addr #11 {
  %3 = icmp eq ptr %1, inttoptr (i64 1 to ptr)
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = select i1 %3, ptr %4, ptr %1
  ret ptr %5
}

define linkonce_odr ptr @xad_mpi_received(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca ptr, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = trunc i64 %1 to i32
  %9 = trunc i64 %2 to i32
  %10 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %8, i32 noundef 0, i32 noundef %9) #31
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  store ptr null, ptr %5, align 8, !tbaa !81
  %11 = icmp eq ptr %10, null
  br i1 %11, label %18, label %12

12:
  %13 = and i32 %7, 1
  %14 = icmp eq i32 %13, 0
  store ptr @undo_receive, ptr %10, align 8, !tbaa !62
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 208
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(20) %15, ptr noundef nonnull align 4 dereferenceable(20) %3, i64 20, i1 false), !tbaa.struct !84
  %16 = getelementptr inbounds nuw i8, ptr %10, i64 84
  store i8 1, ptr %16, align 4, !tbaa !85
  call fastcc void @complete(ptr noundef %10, ptr noundef %5) #31
  %17 = select i1 %14, ptr null, ptr %10
  br label %18

18:
  %19 = phi ptr [ %17, %12 ], [ null, %4 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  ret ptr %19
}

define internal void @undo_receive(ptr noundef %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #31
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !83
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !86

8:
  ret void
}

define internal fastcc void @complete(ptr noundef nonnull %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  store i32 0, ptr %3, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #30
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %7 = load i8, ptr %6, align 4, !tbaa !85, !range !60, !noundef !61
  %8 = zext nneg i8 %7 to i32
  store i32 %8, ptr %5, align 4, !tbaa !3
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 208
  br label %17

13:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %15 = load ptr, ptr %14, align 8, !tbaa !80
  %16 = icmp eq ptr %15, null
  br i1 %16, label %25, label %22

17:
  %18 = load i32, ptr %11, align 8, !tbaa !87
  %19 = call i32 @MPI_Request_get_status(i32 noundef %18, ptr noundef nonnull %5, ptr noundef nonnull %12) #26
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %17, label %13, !llvm.loop !88

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %24 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %23, ptr noundef nonnull %3) #26
  br label %25

25:
  %26 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %27 = trunc i8 %26 to i1
  br i1 %27, label %28, label %32

28:
  %29 = call i32 @sched_yield() #26
  %30 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %31 = trunc i8 %30 to i1
  br i1 %31, label %28, label %32, !llvm.loop !16

32:
  %33 = load i32, ptr %3, align 4, !tbaa !3
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %72

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 220
  br label %40

40:
  %41 = load ptr, ptr %36, align 8, !tbaa !67
  %42 = icmp eq ptr %41, null
  br i1 %42, label %72, label %43

43:
  %44 = load ptr, ptr %14, align 8, !tbaa !80
  %45 = icmp eq ptr %44, null
  %46 = select i1 %45, ptr @pending, ptr %37
  %47 = load ptr, ptr %46, align 8, !tbaa !81
  %48 = icmp eq ptr %47, null
  br i1 %48, label %72, label %49

49:
  %50 = phi ptr [ %70, %68 ], [ %47, %43 ]
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 32
  %52 = load ptr, ptr %51, align 8, !tbaa !67
  %53 = icmp eq ptr %52, %41
  br i1 %53, label %54, label %68

54:
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 44
  %56 = load i32, ptr %55, align 4, !tbaa !71
  %57 = icmp eq i32 %56, -1
  br i1 %57, label %61, label %58

58:
  %59 = load i32, ptr %39, align 4, !tbaa !89
  %60 = icmp eq i32 %56, %59
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %50, i64 40
  %63 = load i32, ptr %62, align 8, !tbaa !70
  %64 = icmp eq i32 %63, -2
  br i1 %64, label %86, label %65

65:
  %66 = load i32, ptr %38, align 4, !tbaa !91
  %67 = icmp eq i32 %63, %66
  br i1 %67, label %86, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %50, i64 88
  %70 = load ptr, ptr %69, align 8, !tbaa !83
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %49, !llvm.loop !92

72:
  %73 = phi i1 [ true, %68 ], [ false, %32 ], [ true, %43 ], [ true, %40 ], [ false, %93 ]
  br label %74

74:
  %75 = phi ptr [ @pending, %72 ], [ %80, %74 ]
  %76 = load ptr, ptr %75, align 8, !tbaa !81
  %77 = icmp eq ptr %76, null
  %78 = icmp eq ptr %76, %0
  %79 = or i1 %77, %78
  %80 = getelementptr inbounds nuw i8, ptr %76, i64 88
  br i1 %79, label %81, label %74, !llvm.loop !82

81:
  br i1 %77, label %85, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %84 = load ptr, ptr %83, align 8, !tbaa !83
  store ptr %84, ptr %75, align 8, !tbaa !81
  br label %85

85:
  store ptr null, ptr %14, align 8, !tbaa !80
  store atomic i8 0, ptr @busy release, align 1
  br i1 %73, label %96, label %103

86:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %50, ptr noundef %1) #31
  %87 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %88 = trunc i8 %87 to i1
  br i1 %88, label %89, label %93

89:
  %90 = call i32 @sched_yield() #26
  %91 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %92 = trunc i8 %91 to i1
  br i1 %92, label %89, label %93, !llvm.loop !16

93:
  %94 = load i32, ptr %3, align 4, !tbaa !3
  %95 = icmp eq i32 %94, 0
  br i1 %95, label %40, label %72, !llvm.loop !93

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %99 = load i32, ptr %98, align 8, !tbaa !50
  %100 = icmp eq i32 %99, 2
  %101 = select i1 %100, i32 1275069450, i32 1275070475
  %102 = call i32 @MPI_Get_count(ptr noundef nonnull %97, i32 noundef %101, ptr noundef nonnull %4) #26
  br label %103

103:
  %104 = load i32, ptr %4, align 4, !tbaa !3
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store i64 %105, ptr %106, align 8, !tbaa !47
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %108 = load ptr, ptr %107, align 8, !tbaa !67
  %109 = icmp eq ptr %108, null
  br i1 %109, label %113, label %110

110:
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %112 = call fastcc i64 @stamp_of(ptr noundef nonnull %0) #31
  store i64 %112, ptr %111, align 8, !tbaa !68
  br label %113

113:
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %115 = load i32, ptr %114, align 8, !tbaa !91
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %115, ptr %116, align 8, !tbaa !70
  %117 = getelementptr inbounds nuw i8, ptr %0, i64 220
  %118 = load i32, ptr %117, align 4, !tbaa !89
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %118, ptr %119, align 4, !tbaa !71
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %121 = load i32, ptr %120, align 4, !tbaa !3
  %122 = and i32 %121, 1
  %123 = icmp eq i32 %122, 0
  br i1 %123, label %127, label %124

124:
  %125 = load ptr, ptr %1, align 8, !tbaa !81
  %126 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %125, ptr %126, align 8, !tbaa !83
  store ptr %0, ptr %1, align 8, !tbaa !81
  br label %128

127:
  call fastcc void @collect(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent) #31
  call void @release_message(ptr noundef nonnull %0) #31
  br label %128

128:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  ret void
}

define linkonce_odr ptr @xad_mpi_posted(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = trunc i64 %1 to i32
  %9 = trunc i64 %2 to i32
  %10 = trunc i64 %3 to i32
  %11 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %8, i32 noundef %9, i32 noundef %10) #31
  %12 = icmp eq ptr %11, null
  br i1 %12, label %29, label %13

13:
  %14 = and i32 %7, 1
  %15 = icmp eq i32 %14, 0
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = getelementptr inbounds nuw i8, ptr %11, i64 56
  store i32 %16, ptr %17, align 8, !tbaa !87
  %18 = getelementptr inbounds nuw i8, ptr %11, i64 64
  store ptr %4, ptr %18, align 8, !tbaa !80
  %19 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %25

21:
  %22 = tail call i32 @sched_yield() #26
  %23 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %24 = trunc i8 %23 to i1
  br i1 %24, label %21, label %25, !llvm.loop !16

25:
  %26 = load ptr, ptr @pending, align 8, !tbaa !81
  %27 = getelementptr inbounds nuw i8, ptr %11, i64 88
  store ptr %26, ptr %27, align 8, !tbaa !83
  store ptr %11, ptr @pending, align 8, !tbaa !81
  store atomic i8 0, ptr @busy release, align 1
  %28 = select i1 %15, ptr null, ptr %11
  br label %29

29:
  %30 = phi ptr [ %28, %25 ], [ null, %5 ]
  ret ptr %30
}

define linkonce_odr noundef ptr @xad_mpi_watch(i64 noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc ptr @zeroed(i64 noundef 24) #27
  %6 = icmp ne i64 %3, 0
  %7 = zext i1 %6 to i8
  store ptr %1, ptr %5, align 8, !tbaa !13
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !94
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i8 %7, ptr %9, align 8, !tbaa !44
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %10, i8 0, i64 7, i1 false)
  %11 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %12 = trunc i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = tail call i32 @sched_yield() #26
  %15 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %16 = trunc i8 %15 to i1
  br i1 %16, label %13, label %17, !llvm.loop !16

17:
  %18 = load ptr, ptr @pending, align 8, !tbaa !81
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %10, align 1, !tbaa !96
  br label %76

21:
  %22 = ptrtoint ptr %1 to i64
  %23 = shl i64 %0, 32
  %24 = ashr exact i64 %23, 32
  br label %29

25:
  store atomic i8 0, ptr @busy release, align 1
  %26 = icmp eq ptr %2, inttoptr (i64 1 to ptr)
  %27 = and i1 %26, %68
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %10, align 1, !tbaa !96
  br i1 %27, label %72, label %76

29:
  %30 = phi ptr [ %18, %21 ], [ %70, %67 ]
  %31 = phi i1 [ false, %21 ], [ %68, %67 ]
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 72
  %33 = load ptr, ptr %32, align 8, !tbaa !98
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %67

35:
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 64
  %37 = load ptr, ptr %36, align 8, !tbaa !80
  %38 = ptrtoint ptr %37 to i64
  %39 = sub i64 %38, %22
  %40 = lshr i64 %39, 2
  %41 = icmp ult i64 %40, %24
  br i1 %41, label %42, label %48

42:
  %43 = getelementptr inbounds nuw i32, ptr %1, i64 %40
  %44 = load i32, ptr %43, align 4, !tbaa !3
  %45 = getelementptr inbounds nuw i8, ptr %30, i64 56
  %46 = load i32, ptr %45, align 8, !tbaa !87
  %47 = icmp eq i32 %44, %46
  br i1 %47, label %61, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %30, i64 56
  br label %50

50:
  %51 = phi i64 [ %56, %55 ], [ %24, %48 ]
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %53, label %55

53:
  %54 = getelementptr inbounds nuw i8, ptr %30, i64 80
  store i32 -1, ptr %54, align 8, !tbaa !99
  br label %67

55:
  %56 = add nsw i64 %51, -1
  %57 = getelementptr inbounds i32, ptr %1, i64 %56
  %58 = load i32, ptr %57, align 4, !tbaa !3
  %59 = load i32, ptr %49, align 8, !tbaa !87
  %60 = icmp eq i32 %58, %59
  br i1 %60, label %61, label %50, !llvm.loop !100

61:
  %62 = phi i64 [ %40, %42 ], [ %56, %55 ]
  %63 = trunc i64 %62 to i32
  %64 = getelementptr inbounds nuw i8, ptr %30, i64 80
  store i32 %63, ptr %64, align 8, !tbaa !99
  %65 = icmp sgt i32 %63, -1
  br i1 %65, label %66, label %67

66:
  store ptr %5, ptr %32, align 8, !tbaa !98
  br label %67

67:
  %68 = phi i1 [ %31, %29 ], [ true, %66 ], [ %31, %61 ], [ %31, %53 ]
  %69 = getelementptr inbounds nuw i8, ptr %30, i64 88
  %70 = load ptr, ptr %69, align 8, !tbaa !81
  %71 = icmp eq ptr %70, null
  br i1 %71, label %25, label %29, !llvm.loop !101

72:
  %73 = mul i64 %0, 20
  %74 = select i1 %6, i64 20, i64 %73
  %75 = tail call fastcc ptr @zeroed(i64 noundef %74) #27
  store ptr %75, ptr %8, align 8, !tbaa !102
  br label %76

76:
  ret ptr %5
}

define linkonce_odr ptr @xad_mpi_statuses(ptr noundef readonly captures(none) %0) local_unnamed_addr #12 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !102
  ret ptr %3
}

define linkonce_odr noundef ptr @xad_mpi_waited(ptr noundef captures(address) %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  store ptr null, ptr %3, align 8, !tbaa !81
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #26
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !16

10:
  %11 = load ptr, ptr @pending, align 8, !tbaa !81
  %12 = icmp eq ptr %11, null
  br i1 %12, label %59, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = icmp ne ptr %1, null
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %17

17:
  %18 = phi ptr [ %11, %13 ], [ %57, %55 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %20 = load ptr, ptr %19, align 8, !tbaa !98
  %21 = icmp eq ptr %20, %0
  br i1 %21, label %22, label %55

22:
  %23 = load ptr, ptr %0, align 8, !tbaa !103
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 80
  %25 = load i32, ptr %24, align 8, !tbaa !99
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds i32, ptr %23, i64 %26
  %28 = load i32, ptr %27, align 4, !tbaa !3
  %29 = icmp eq i32 %28, 738197504
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 84
  %31 = zext i1 %29 to i8
  store i8 %31, ptr %30, align 4, !tbaa !85
  %32 = load i8, ptr %14, align 8, !tbaa !104, !range !60, !noundef !61
  %33 = trunc nuw i8 %32 to i1
  %34 = or i1 %15, %33
  %35 = select i1 %34, i32 0, i32 %25
  %36 = and i1 %15, %29
  br i1 %36, label %37, label %45

37:
  %38 = sext i32 %35 to i64
  br label %39

39:
  %40 = phi i64 [ %38, %37 ], [ %44, %39 ]
  %41 = getelementptr inbounds i32, ptr %1, i64 %40
  %42 = load i32, ptr %41, align 4, !tbaa !3
  %43 = icmp eq i32 %42, %25
  %44 = add nsw i64 %40, 1
  br i1 %43, label %46, label %39

45:
  br i1 %29, label %48, label %54

46:
  %47 = trunc nsw i64 %40 to i32
  br label %48

48:
  %49 = phi i32 [ %35, %45 ], [ %47, %46 ]
  %50 = getelementptr inbounds nuw i8, ptr %18, i64 208
  %51 = load ptr, ptr %16, align 8, !tbaa !102
  %52 = sext i32 %49 to i64
  %53 = getelementptr inbounds %struct.MPI_Status, ptr %51, i64 %52
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(20) %50, ptr noundef nonnull align 4 dereferenceable(20) %53, i64 20, i1 false), !tbaa.struct !84
  br label %55

54:
  store ptr null, ptr %19, align 8, !tbaa !98
  br label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %18, i64 88
  %57 = load ptr, ptr %56, align 8, !tbaa !81
  %58 = icmp eq ptr %57, null
  br i1 %58, label %63, label %17, !llvm.loop !105

59:
  store atomic i8 0, ptr @busy release, align 1
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %61 = load i8, ptr %60, align 1, !tbaa !96, !range !60, !noundef !61
  %62 = trunc nuw i8 %61 to i1
  br i1 %62, label %81, label %84

63:
  %64 = phi ptr [ %79, %77 ], [ %11, %55 ]
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 72
  %66 = load ptr, ptr %65, align 8, !tbaa !98
  %67 = icmp eq ptr %66, %0
  br i1 %67, label %68, label %75

68:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %64, ptr noundef %3) #31
  %69 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %70 = trunc i8 %69 to i1
  br i1 %70, label %71, label %77

71:
  %72 = tail call i32 @sched_yield() #26
  %73 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %74 = trunc i8 %73 to i1
  br i1 %74, label %71, label %77, !llvm.loop !16

75:
  %76 = getelementptr inbounds nuw i8, ptr %64, i64 88
  br label %77

77:
  %78 = phi ptr [ %76, %75 ], [ @pending, %68 ], [ @pending, %71 ]
  %79 = load ptr, ptr %78, align 8, !tbaa !81
  %80 = icmp eq ptr %79, null
  br i1 %80, label %59, label %63, !llvm.loop !106

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %83 = load ptr, ptr %82, align 8, !tbaa !102
  tail call void @free(ptr noundef %83) #26
  br label %84

84:
  tail call void @free(ptr noundef nonnull %0) #26
  %85 = load ptr, ptr %3, align 8, !tbaa !81
  %86 = icmp eq ptr %85, null
  br i1 %86, label %89, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 16
  store ptr @undo_wait, ptr %88, align 8, !tbaa !107
  br label %89

89:
  %90 = phi ptr [ %88, %87 ], [ null, %84 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  ret ptr %90
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #13

define internal void @undo_wait(ptr noundef %0) #0 {
  %2 = getelementptr inbounds i8, ptr %0, i64 -16
  br label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %2, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #31
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !83
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !86

8:
  ret void
}

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %4 = trunc i8 %3 to i1
  br i1 %4, label %5, label %9

5:
  %6 = tail call i32 @sched_yield() #26
  %7 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %8 = trunc i8 %7 to i1
  br i1 %8, label %5, label %9, !llvm.loop !16

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !81
  %11 = icmp eq ptr %10, null
  br i1 %11, label %14, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !3
  br label %15

14:
  store atomic i8 0, ptr @busy release, align 1
  ret void

15:
  %16 = phi ptr [ %10, %12 ], [ %27, %25 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %18 = load i32, ptr %17, align 8, !tbaa !87
  %19 = icmp eq i32 %18, %13
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 72
  %22 = load ptr, ptr %21, align 8, !tbaa !98
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #29
  unreachable

25:
  %26 = getelementptr inbounds nuw i8, ptr %16, i64 88
  %27 = load ptr, ptr %26, align 8, !tbaa !81
  %28 = icmp eq ptr %27, null
  br i1 %28, label %14, label %15, !llvm.loop !108
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #14 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #30
  store double 0.000000e+00, ptr %1, align 8, !tbaa !26
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #31
  br i1 %2, label %3, label %16

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #30
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #26
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !16

10:
  %11 = atomicrmw sub ptr @sweeps, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  %13 = load ptr, ptr @pending, align 8
  %14 = icmp ne ptr %13, null
  %15 = select i1 %12, i1 %14, i1 false
  br i1 %15, label %34, label %37

16:
  %17 = call fastcc zeroext i1 @loses_patience(ptr noundef %1) #31
  br i1 %17, label %18, label %32

18:
  %19 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %25

21:
  %22 = tail call i32 @sched_yield() #26
  %23 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %24 = trunc i8 %23 to i1
  br i1 %24, label %21, label %25, !llvm.loop !16

25:
  %26 = load ptr, ptr @outbox, align 8, !tbaa !78
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %30 = load ptr, ptr %29, align 8, !tbaa !11
  tail call fastcc void @warn_of_wait(ptr noundef %30, ptr noundef nonnull @.str.5) #31
  br label %31

31:
  store atomic i8 0, ptr @busy release, align 1
  br label %32

32:
  %33 = tail call fastcc zeroext i1 @tidy_outbox() #31
  br i1 %33, label %3, label %16, !llvm.loop !109

34:
  %35 = getelementptr inbounds nuw i8, ptr %13, i64 96
  %36 = load ptr, ptr %35, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %36, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #29
  unreachable

37:
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define internal fastcc noundef zeroext i1 @tidy_outbox() unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %3 = trunc i8 %2 to i1
  br i1 %3, label %4, label %8

4:
  %5 = tail call i32 @sched_yield() #26
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %4, label %8, !llvm.loop !16

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #30
  store i32 1, ptr %1, align 4, !tbaa !3
  %9 = load ptr, ptr @outbox, align 8, !tbaa !78
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %15

11:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #30
  br label %30

12:
  %13 = phi ptr [ %21, %20 ], [ %27, %22 ]
  %14 = icmp eq ptr %13, null
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #30
  br i1 %14, label %30, label %31

15:
  %16 = phi ptr [ %27, %22 ], [ %9, %8 ]
  %17 = call i32 @MPI_Test(ptr noundef nonnull %16, ptr noundef nonnull %1, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  %18 = load i32, ptr %1, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !78
  br label %12

22:
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !78
  store ptr %24, ptr @outbox, align 8, !tbaa !78
  call void @free(ptr noundef nonnull %16) #26
  %25 = load i32, ptr %1, align 4
  %26 = icmp ne i32 %25, 0
  %27 = load ptr, ptr @outbox, align 8, !tbaa !78
  %28 = icmp ne ptr %27, null
  %29 = select i1 %28, i1 %26, i1 false
  br i1 %29, label %15, label %12, !llvm.loop !110

30:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !75
  br label %31

31:
  %32 = phi i1 [ true, %30 ], [ false, %12 ]
  store atomic i8 0, ptr @busy release, align 1
  ret i1 %32
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #7 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !68
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #26
  %7 = load i64, ptr %2, align 8, !tbaa !111
  %8 = add nsw i64 %7, 1
  %9 = sitofp i64 %8 to double
  %10 = load double, ptr %0, align 8, !tbaa !26
  %11 = fcmp une double %10, 0.000000e+00
  br i1 %11, label %13, label %12

12:
  store double %9, ptr %0, align 8, !tbaa !26
  br label %13

13:
  %14 = phi double [ %9, %12 ], [ %10, %5 ]
  %15 = fsub double %9, %14
  %16 = fcmp ogt double %15, 2.000000e+01
  br i1 %16, label %17, label %21

17:
  %18 = atomicrmw xchg ptr @loses_patience.has_warned, i8 1 seq_cst, align 1
  %19 = trunc i8 %18 to i1
  %20 = xor i1 %19, true
  br label %21

21:
  %22 = phi i1 [ false, %13 ], [ %20, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  br label %23

23:
  %24 = phi i1 [ %22, %21 ], [ false, %1 ]
  ret i1 %24
}

define internal fastcc void @warn_of_wait(ptr noundef %0, ptr noundef %1) unnamed_addr #15 {
  %3 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(1) @warn_of_wait.LEVEL) #33
  %4 = load ptr, ptr @stderr, align 8, !tbaa !113
  %5 = icmp eq ptr %3, null
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %0 to i64
  %8 = sub i64 %6, %7
  %9 = trunc i64 %8 to i32
  %10 = select i1 %5, i32 0, i32 %9
  %11 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str.32, i32 noundef %10, ptr noundef nonnull %0) #34
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 7
  %13 = select i1 %5, ptr %0, ptr %12
  tail call fastcc void @say(ptr noundef nonnull %13, ptr noundef %1, ptr noundef nonnull @BOTH_ENDS) #31
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #16

declare ptr @memset(ptr noundef writeonly, i32 noundef, i64 noundef) local_unnamed_addr #17

declare i32 @MPI_Comm_get_attr(i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc i32 @twin_key() unnamed_addr #0 {
  %1 = alloca [40 x i8], align 16
  %2 = alloca [16 x i8], align 16
  %3 = load i32, ptr @twin_key.key, align 4, !tbaa !3
  %4 = icmp eq i32 %3, 603979776
  br i1 %4, label %5, label %20

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  %6 = tail call i32 @getpid() #26
  %7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %1, i64 noundef 40, ptr noundef nonnull @.str.11, i32 noundef %6) #26
  %8 = call ptr @getenv(ptr noundef nonnull %1) #26
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 @atoi(ptr noundef nonnull %8) #33
  store i32 %11, ptr @twin_key.key, align 4, !tbaa !3
  br label %18

12:
  %13 = tail call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @forget, ptr noundef nonnull @twin_key.key, ptr noundef null) #26
  %14 = load i32, ptr @twin_key.key, align 4, !tbaa !3
  %15 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %2, i64 noundef 16, ptr noundef nonnull @.str.12, i32 noundef %14) #26
  %16 = call i32 @setenv(ptr noundef nonnull %1, ptr noundef nonnull %2, i32 noundef 1) #26
  %17 = load i32, ptr @twin_key.key, align 4, !tbaa !3
  br label %18

18:
  %19 = phi i32 [ %11, %10 ], [ %17, %12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #30
  br label %20

20:
  %21 = phi i32 [ %19, %18 ], [ %3, %0 ]
  ret i32 %21
}

define internal fastcc void @bury_twins() unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca %struct.MPI_Status, align 4
  %5 = alloca [160 x i8], align 16
  %6 = alloca i32, align 4
  %7 = load ptr, ptr @twins, align 8, !tbaa !19
  %8 = icmp eq ptr %7, null
  br i1 %8, label %15, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 12
  br label %12

12:
  %13 = phi ptr [ %7, %9 ], [ %30, %28 ]
  %14 = phi ptr [ @twins, %9 ], [ %29, %28 ]
  br label %16

15:
  ret void

16:
  %17 = phi ptr [ %13, %12 ], [ %84, %83 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %19 = load i32, ptr %17, align 8, !tbaa !29
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #30
  store i32 0, ptr %6, align 4, !tbaa !3
  %20 = load atomic i8, ptr %18 seq_cst, align 8, !tbaa !115
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %25

22:
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 320
  %24 = call i32 @MPI_Test(ptr noundef nonnull %23, ptr noundef nonnull %6, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  br label %25

25:
  %26 = load i32, ptr %6, align 4, !tbaa !3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %28, label %32

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 328
  %30 = load ptr, ptr %29, align 8, !tbaa !19
  %31 = icmp eq ptr %30, null
  br i1 %31, label %15, label %12, !llvm.loop !116

32:
  %33 = getelementptr inbounds nuw i8, ptr %17, i64 304
  %34 = load i64, ptr %33, align 8, !tbaa !45
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %42, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %17, i64 312
  %38 = load i64, ptr %37, align 8, !tbaa !45
  %39 = sub nsw i64 0, %38
  %40 = icmp eq i64 %34, %39
  br i1 %40, label %42, label %41

41:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.13, ptr noundef nonnull @BOTH_ENDS) #29
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %17, i64 17
  br label %44

44:
  %45 = phi i32 [ 0, %42 ], [ %73, %72 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #30
  %46 = call i32 @MPI_Improbe(i32 noundef -2, i32 noundef -1, i32 noundef %19, ptr noundef nonnull %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #26
  %47 = load i32, ptr %1, align 4, !tbaa !3
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %51

49:
  %50 = add nsw i32 %45, 1
  br label %72

51:
  %52 = load i32, ptr %10, align 4, !tbaa !91
  %53 = load i32, ptr %11, align 4, !tbaa !89
  %54 = mul i32 %52, 37
  %55 = add i32 %54, %53
  %56 = and i32 %55, 255
  %57 = zext nneg i32 %56 to i64
  %58 = getelementptr inbounds nuw i8, ptr %43, i64 %57
  %59 = load atomic i8, ptr %58 seq_cst, align 1, !tbaa !68
  %60 = trunc i8 %59 to i1
  br i1 %60, label %61, label %65

61:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  %62 = load i32, ptr %10, align 4, !tbaa !91
  %63 = load i32, ptr %11, align 4, !tbaa !89
  %64 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.14, i32 noundef %62, i32 noundef %63) #26
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #29
  unreachable

65:
  %66 = call i32 @MPI_Get_count(ptr noundef nonnull %4, i32 noundef 1275068687, ptr noundef nonnull %2) #26
  %67 = load i32, ptr %2, align 4, !tbaa !3
  %68 = sext i32 %67 to i64
  %69 = call fastcc ptr @zeroed(i64 noundef %68) #27
  %70 = load i32, ptr %2, align 4, !tbaa !3
  %71 = call i32 @MPI_Mrecv(ptr noundef %69, i32 noundef %70, i32 noundef 1275068687, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  call void @free(ptr noundef %69) #26
  br label %72

72:
  %73 = phi i32 [ 1, %65 ], [ %50, %49 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #30
  %74 = icmp slt i32 %73, 3
  br i1 %74, label %44, label %75, !llvm.loop !117

75:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  %76 = getelementptr inbounds nuw i8, ptr %17, i64 328
  %77 = load ptr, ptr %76, align 8, !tbaa !25
  store ptr %77, ptr %14, align 8, !tbaa !19
  %78 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %79 = load atomic i32, ptr %78 seq_cst, align 8, !tbaa !21
  %80 = icmp eq i32 %79, 0
  br i1 %80, label %81, label %83

81:
  %82 = call i32 @MPI_Comm_free(ptr noundef nonnull %17) #26
  call void @free(ptr noundef nonnull %17) #26
  br label %83

83:
  %84 = load ptr, ptr %14, align 8, !tbaa !19
  %85 = icmp eq ptr %84, null
  br i1 %85, label %15, label %16, !llvm.loop !116
}

declare i32 @MPI_Comm_idup(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_set_attr(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #18

declare i32 @getpid() local_unnamed_addr #19

declare i32 @atoi(ptr noundef captures(none)) local_unnamed_addr #20

declare i32 @MPI_Comm_create_keyval(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal noundef i32 @forget(i32 noundef %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = add i32 %0, -1140850690
  %6 = icmp ult i32 %5, -2
  br i1 %6, label %7, label %8

7:
  tail call fastcc void @let_go(ptr noundef %2) #31
  br label %13

8:
  %9 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %10 = atomicrmw sub ptr %9, i32 1 seq_cst, align 8
  %11 = icmp eq i32 %10, 1
  br i1 %11, label %12, label %13

12:
  tail call void @free(ptr noundef %2) #26
  br label %13

13:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #19

define internal fastcc void @let_go(ptr noundef %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %17, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = atomicrmw sub ptr %5, i32 1 seq_cst, align 8
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %17

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  %9 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #26
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %13, label %12

12:
  call void @free(ptr noundef nonnull %0) #26
  br label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = call fastcc i32 @ready(ptr noundef nonnull %0) #31
  call fastcc void @start_audit(ptr noundef %14, i32 noundef %15) #31
  br label %16

16:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  br label %17

17:
  ret void
}

declare i32 @MPI_Finalized(ptr noundef) local_unnamed_addr #6

define internal fastcc void @start_audit(ptr noundef nonnull %0, i32 noundef %1) unnamed_addr #7 {
  %3 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !115
  %4 = trunc i8 %3 to i1
  br i1 %4, label %16, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 264
  %7 = load i64, ptr %6, align 8, !tbaa !118
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 272
  store i64 %7, ptr %8, align 8, !tbaa !45
  %9 = icmp eq i64 %7, 0
  %10 = sub nsw i64 0, %7
  %11 = select i1 %9, i64 -9223372036854775807, i64 %10
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 280
  store i64 %11, ptr %12, align 8, !tbaa !45
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 288
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %15 = tail call i32 @MPI_Iallreduce(ptr noundef nonnull %8, ptr noundef nonnull %13, i32 noundef 2, i32 noundef 1275070522, i32 noundef 1476395009, i32 noundef %1, ptr noundef nonnull %14) #26
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !115
  br label %16

16:
  ret void
}

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Get_count(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Mrecv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal noundef i32 @audit_all(i32 %0, i32 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3) #0 {
  %5 = load ptr, ptr @twins, align 8, !tbaa !19
  %6 = icmp eq ptr %5, null
  br i1 %6, label %27, label %10

7:
  %8 = load ptr, ptr @twins, align 8, !tbaa !19
  %9 = icmp eq ptr %8, null
  br i1 %9, label %27, label %17

10:
  %11 = phi ptr [ %15, %10 ], [ %5, %4 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 16
  %13 = tail call fastcc i32 @ready(ptr noundef nonnull %11) #31
  tail call fastcc void @start_audit(ptr noundef %12, i32 noundef %13) #31
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 328
  %15 = load ptr, ptr %14, align 8, !tbaa !19
  %16 = icmp eq ptr %15, null
  br i1 %16, label %7, label %10, !llvm.loop !119

17:
  %18 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %24

20:
  %21 = tail call i32 @sched_yield() #26
  %22 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %23 = trunc i8 %22 to i1
  br i1 %23, label %20, label %24, !llvm.loop !16

24:
  tail call fastcc void @bury_twins() #31
  store atomic i8 0, ptr @busy release, align 1
  %25 = load ptr, ptr @twins, align 8, !tbaa !19
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %17, !llvm.loop !120

27:
  ret i32 0
}

declare i32 @MPI_Comm_set_errhandler(i32 noundef, i32 noundef) local_unnamed_addr #6

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #21 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.17) #33
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.18) #33
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !113
  %13 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.19, i32 noundef %5, ptr noundef %0, ptr noundef %1, i32 noundef %11, ptr noundef nonnull %9, ptr noundef %2) #34
  %14 = tail call i32 @fflush(ptr noundef null) #31
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #19

declare i64 @strcspn(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #22

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #18

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #18

define internal void @take_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %27

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %8 = load i32, ptr %7, align 4, !tbaa !3
  %9 = freeze i32 %8
  %10 = and i32 %9, 8
  %11 = icmp eq i32 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %38, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !50
  %17 = icmp eq i32 %16, 2
  br label %18

18:
  %19 = phi i64 [ %25, %24 ], [ 0, %15 ]
  br i1 %17, label %20, label %22

20:
  %21 = getelementptr inbounds nuw float, ptr %3, i64 %19
  store float 0x7FFD5AB5A0000000, ptr %21, align 4, !tbaa !52
  br label %24

22:
  %23 = getelementptr inbounds nuw double, ptr %3, i64 %19
  store double 0x7FFD5AB5A0000000, ptr %23, align 8, !tbaa !26
  br label %24

24:
  %25 = add i64 %19, 1
  %26 = icmp eq i64 %25, %2
  br i1 %26, label %38, label %18

27:
  %28 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #31
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %30 = load i32, ptr %29, align 8, !tbaa !50
  %31 = icmp eq i32 %30, 2
  %32 = select i1 %31, i64 2, i64 3
  %33 = shl i64 %2, %32
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %28, i64 %33, i1 false)
  %34 = load i32, ptr %29, align 8, !tbaa !50
  %35 = icmp eq i32 %34, 2
  %36 = select i1 %35, i64 2, i64 3
  %37 = shl i64 %2, %36
  tail call void @llvm.memset.p0.i64(ptr align 1 %28, i8 0, i64 %37, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %28, i1 noundef zeroext true) #31
  br label %38

38:
  ret void
}

define internal void @add_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %120, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 232
  %8 = load ptr, ptr %7, align 8, !tbaa !15
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void %8() #26
  br label %11

11:
  %12 = tail call fastcc ptr @open_block(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2) #31
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %14 = load i8, ptr %13, align 4, !tbaa !121, !range !60, !noundef !61
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %81, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %18 = load i32, ptr %17, align 8, !tbaa !50
  %19 = icmp eq i32 %18, 2
  %20 = select i1 %19, i64 2, i64 3
  %21 = shl i64 %2, %20
  %22 = tail call fastcc ptr @zeroed(i64 noundef %21) #27
  %23 = icmp eq i64 %2, 0
  br i1 %23, label %24, label %26

24:
  tail call fastcc void @close_block(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %22, i1 noundef zeroext true) #31
  %25 = tail call fastcc ptr @open_block(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #31
  br label %34

26:
  %27 = phi i64 [ %32, %26 ], [ 0, %16 ]
  %28 = phi i32 [ %31, %26 ], [ 0, %16 ]
  %29 = shl nuw nsw i64 %27, %20
  %30 = getelementptr inbounds nuw i8, ptr %22, i64 %29
  store i32 %28, ptr %30, align 1
  %31 = add i32 %28, 1
  %32 = zext i32 %31 to i64
  %33 = icmp ugt i64 %2, %32
  br i1 %33, label %26, label %24, !llvm.loop !122

34:
  %35 = phi i1 [ true, %24 ], [ false, %39 ]
  br i1 %23, label %39, label %36

36:
  %37 = load i32, ptr %17, align 8, !tbaa !50
  %38 = icmp eq i32 %37, 2
  br label %40

39:
  br i1 %35, label %34, label %80, !llvm.loop !123

40:
  %41 = phi i64 [ %77, %76 ], [ 0, %36 ]
  %42 = shl nuw nsw i64 %41, %20
  %43 = getelementptr inbounds nuw i8, ptr %25, i64 %42
  %44 = load i32, ptr %43, align 1
  %45 = zext i32 %44 to i64
  br i1 %38, label %46, label %50

46:
  %47 = getelementptr inbounds nuw float, ptr %3, i64 %45
  %48 = load float, ptr %47, align 4, !tbaa !52
  %49 = fpext float %48 to double
  br label %53

50:
  %51 = getelementptr inbounds nuw double, ptr %3, i64 %45
  %52 = load double, ptr %51, align 8, !tbaa !26
  br label %53

53:
  %54 = phi double [ %49, %46 ], [ %52, %50 ]
  %55 = icmp eq i64 %41, %45
  br i1 %55, label %76, label %56

56:
  br i1 %35, label %63, label %57

57:
  br i1 %38, label %58, label %61

58:
  %59 = fptrunc double %54 to float
  %60 = getelementptr inbounds nuw float, ptr %3, i64 %41
  store float %59, ptr %60, align 4, !tbaa !52
  br label %76

61:
  %62 = getelementptr inbounds nuw double, ptr %3, i64 %41
  store double %54, ptr %62, align 8, !tbaa !26
  br label %76

63:
  br i1 %38, label %64, label %71

64:
  %65 = getelementptr inbounds nuw float, ptr %3, i64 %41
  %66 = load float, ptr %65, align 4, !tbaa !52
  %67 = fpext float %66 to double
  %68 = fadd double %54, %67
  %69 = fptrunc double %68 to float
  %70 = getelementptr inbounds nuw float, ptr %3, i64 %45
  store float %69, ptr %70, align 4, !tbaa !52
  br label %76

71:
  %72 = getelementptr inbounds nuw double, ptr %3, i64 %41
  %73 = load double, ptr %72, align 8, !tbaa !26
  %74 = fadd double %54, %73
  %75 = getelementptr inbounds nuw double, ptr %3, i64 %45
  store double %74, ptr %75, align 8, !tbaa !26
  br label %76

76:
  %77 = add i64 %41, 1
  %78 = and i64 %77, 4294967295
  %79 = icmp ugt i64 %2, %78
  br i1 %79, label %40, label %39, !llvm.loop !124

80:
  tail call void @free(ptr noundef %25) #26
  br label %81

81:
  %82 = icmp eq i64 %2, 0
  br i1 %82, label %114, label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %85 = load i32, ptr %84, align 8, !tbaa !50
  %86 = icmp eq i32 %85, 2
  br label %88

87:
  br i1 %110, label %113, label %114

88:
  %89 = phi i1 [ false, %83 ], [ %110, %106 ]
  %90 = phi i64 [ 0, %83 ], [ %111, %106 ]
  br i1 %86, label %91, label %98

91:
  %92 = getelementptr inbounds nuw float, ptr %3, i64 %90
  %93 = load float, ptr %92, align 4, !tbaa !52
  %94 = tail call float @llvm.fabs.f32(float %93)
  %95 = getelementptr inbounds nuw float, ptr %12, i64 %90
  %96 = load float, ptr %95, align 4, !tbaa !52
  %97 = fadd float %93, %96
  store float %97, ptr %95, align 4, !tbaa !52
  br label %106

98:
  %99 = getelementptr inbounds nuw double, ptr %3, i64 %90
  %100 = load double, ptr %99, align 8, !tbaa !26
  %101 = fptrunc double %100 to float
  %102 = tail call float @llvm.fabs.f32(float %101)
  %103 = getelementptr inbounds nuw double, ptr %12, i64 %90
  %104 = load double, ptr %103, align 8, !tbaa !26
  %105 = fadd double %100, %104
  store double %105, ptr %103, align 8, !tbaa !26
  br label %106

106:
  %107 = phi float [ %94, %91 ], [ %102, %98 ]
  %108 = bitcast float %107 to i32
  %109 = icmp eq i32 %108, 2146096557
  %110 = or i1 %89, %109
  %111 = add nuw i64 %90, 1
  %112 = icmp eq i64 %111, %2
  br i1 %112, label %87, label %88, !llvm.loop !125

113:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #29
  unreachable

114:
  tail call fastcc void @close_block(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %12, i1 noundef zeroext true) #31
  %115 = load ptr, ptr %7, align 8, !tbaa !15
  %116 = icmp eq ptr %115, null
  br i1 %116, label %120, label %117

117:
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %119 = load ptr, ptr %118, align 8, !tbaa !15
  tail call void %119() #26
  br label %120

120:
  ret void
}

define internal fastcc noundef ptr @open_block(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #7 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %6 = load i8, ptr %5, align 4, !tbaa !121, !range !60, !noundef !61
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %33, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %10 = load i64, ptr %9, align 8, !tbaa !126
  %11 = add i64 %2, -1
  %12 = add i64 %11, %10
  %13 = udiv i64 %12, %10
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  %16 = mul i64 %15, %10
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %18 = load i32, ptr %17, align 8, !tbaa !50
  %19 = icmp eq i32 %18, 2
  %20 = select i1 %19, i64 2, i64 3
  %21 = shl i64 %16, %20
  %22 = icmp ugt i64 %21, 2147483647
  br i1 %22, label %23, label %26

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %25 = load ptr, ptr %24, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %25, ptr noundef nonnull @.str.20, ptr noundef nonnull @.str.21) #29
  unreachable

26:
  %27 = trunc i64 %13 to i32
  %28 = trunc nuw nsw i64 %21 to i32
  %29 = tail call fastcc ptr @zeroed(i64 noundef %21) #27
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %31 = load i32, ptr %30, align 8, !tbaa !3
  store i32 0, ptr %4, align 4, !tbaa !3
  %32 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %27, i32 noundef %31, ptr noundef %29, i32 noundef %28, ptr noundef nonnull %4, i32 noundef 1140850689) #26
  br label %33

33:
  %34 = phi ptr [ %29, %26 ], [ %1, %3 ]
  ret ptr %34
}

define internal fastcc void @close_block(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, i1 noundef zeroext %4) unnamed_addr #7 {
  %6 = alloca i32, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %8 = load i8, ptr %7, align 4, !tbaa !121, !range !60, !noundef !61
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %29, label %10

10:
  br i1 %4, label %11, label %28

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = load i64, ptr %12, align 8, !tbaa !126
  %14 = add i64 %2, -1
  %15 = add i64 %14, %13
  %16 = udiv i64 %15, %13
  %17 = mul i64 %16, %13
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %19 = load i32, ptr %18, align 8, !tbaa !50
  %20 = icmp eq i32 %19, 2
  %21 = select i1 %20, i64 2, i64 3
  %22 = shl i64 %17, %21
  %23 = trunc i64 %16 to i32
  %24 = trunc i64 %22 to i32
  store i32 0, ptr %6, align 4, !tbaa !3
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %26 = load i32, ptr %25, align 8, !tbaa !3
  %27 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %24, ptr noundef nonnull %6, ptr noundef %1, i32 noundef %23, i32 noundef %26, i32 noundef 1140850689) #26
  br label %28

28:
  call void @free(ptr noundef %3) #26
  br label %29

29:
  ret void
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.22, ptr noundef nonnull @.str.23) #29
  unreachable
}

define internal fastcc void @free_buffer(ptr noundef %0) unnamed_addr #7 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  store i32 0, ptr %2, align 4, !tbaa !3
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %4 = load i8, ptr %3, align 4, !tbaa !44, !range !60, !noundef !61
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #26
  %8 = load i8, ptr %3, align 4, !tbaa !44, !range !60
  %9 = load i32, ptr %2, align 4
  %10 = trunc nuw i8 %8 to i1
  %11 = icmp eq i32 %9, 0
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %15 = call i32 @MPI_Type_free(ptr noundef nonnull %14) #26
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %18 = load ptr, ptr %17, align 8, !tbaa !15
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #26
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %24 = load i32, ptr %23, align 4, !tbaa !3
  %25 = and i32 %24, 1
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %28

27:
  call void @free(ptr noundef nonnull %0) #26
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  ret void
}

declare i32 @MPI_Type_free(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_remote_size(i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_size(i32 noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc noundef zeroext i1 @examine(ptr noundef initializes((160, 184)) %0) unnamed_addr #7 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #30
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %5 = load i32, ptr %4, align 8, !tbaa !3
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, i32 noundef %5) #31
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !43
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #30
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %8 = load i8, ptr %7, align 4, !tbaa !44
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %70, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 165
  %12 = load i8, ptr %11, align 1, !tbaa !44
  %13 = icmp eq i32 %6, 1
  %14 = trunc i8 %12 to i1
  %15 = select i1 %13, i1 true, i1 %14
  br i1 %15, label %16, label %61

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %18 = load ptr, ptr %17, align 8, !tbaa !11
  %19 = icmp eq ptr %18, null
  %20 = select i1 %19, i1 %14, i1 false
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %22 = load i32, ptr %21, align 4, !tbaa !3
  br i1 %20, label %23, label %26

23:
  %24 = and i32 %22, 2
  %25 = icmp eq i32 %24, 0
  br label %26

26:
  %27 = phi i1 [ %25, %23 ], [ false, %16 ]
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 132
  %30 = and i32 %22, 6
  %31 = icmp eq i32 %30, 4
  br i1 %31, label %32, label %46

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %34 = load i32, ptr %33, align 8, !tbaa !3
  %35 = call i32 @llvm.smax.i32(i32 %34, i32 0)
  %36 = zext nneg i32 %35 to i64
  %37 = icmp slt i32 %34, 1
  br i1 %37, label %46, label %41

38:
  %39 = add nuw nsw i64 %42, 1
  %40 = icmp eq i64 %39, %36
  br i1 %40, label %46, label %41

41:
  %42 = phi i64 [ %39, %38 ], [ 0, %32 ]
  %43 = getelementptr inbounds nuw ptr, ptr %28, i64 %42
  %44 = load ptr, ptr %43, align 8, !tbaa !11
  %45 = icmp eq ptr %44, null
  br i1 %45, label %38, label %47

46:
  br i1 %27, label %47, label %50

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %49 = load ptr, ptr %48, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %49, ptr noundef nonnull @.str.24, ptr noundef nonnull @.str.25) #29
  unreachable

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %52 = load i32, ptr %51, align 8, !tbaa !3
  %53 = sext i32 %52 to i64
  %54 = shl nsw i64 %53, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %28, i8 0, i64 %54, i1 false)
  %55 = and i32 %22, 16
  %56 = icmp ne i32 %55, 0
  %57 = and i1 %56, %14
  br i1 %57, label %58, label %60

58:
  %59 = or i32 %22, 8
  store i32 %59, ptr %29, align 4, !tbaa !3
  br label %60

60:
  br i1 %13, label %70, label %61

61:
  %62 = trunc i8 %8 to i1
  br i1 %62, label %66, label %63

63:
  %64 = load i32, ptr %4, align 8, !tbaa !3
  %65 = call i32 @MPI_Type_dup(i32 noundef %64, ptr noundef nonnull %4) #26
  br label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %68 = and i8 %8, 1
  %69 = xor i8 %68, 1
  store i8 %69, ptr %67, align 4, !tbaa !44
  br label %70

70:
  %71 = phi i1 [ true, %66 ], [ false, %1 ], [ false, %60 ]
  ret i1 %71
}

define internal fastcc void @divide(ptr noundef captures(none) initializes((144, 148)) %0, i32 noundef %1) unnamed_addr #7 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 144
  store i32 %1, ptr %3, align 8, !tbaa !3
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %10

5:
  %6 = zext nneg i32 %1 to i64
  %7 = shl nuw nsw i64 %6, 4
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #27
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store ptr %8, ptr %9, align 8, !tbaa !15
  br label %12

10:
  %11 = icmp eq i32 %1, 1
  br i1 %11, label %12, label %23

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %14 = load ptr, ptr %13, align 8, !tbaa !13
  %15 = icmp eq ptr %14, null
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %19 = load ptr, ptr %18, align 8, !tbaa !15
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %22 = zext nneg i32 %1 to i64
  br label %24

23:
  ret void

24:
  %25 = phi i64 [ 0, %12 ], [ %47, %35 ]
  br i1 %15, label %31, label %26

26:
  %27 = load ptr, ptr %16, align 8, !tbaa !13
  %28 = getelementptr inbounds nuw i32, ptr %27, i64 %25
  %29 = load i32, ptr %28, align 4, !tbaa !3
  %30 = sext i32 %29 to i64
  br label %35

31:
  %32 = load i32, ptr %17, align 8, !tbaa !3
  %33 = sext i32 %32 to i64
  %34 = mul nsw i64 %25, %33
  br label %35

35:
  %36 = phi i64 [ %30, %26 ], [ %34, %31 ]
  %37 = getelementptr inbounds nuw i32, ptr %14, i64 %25
  %38 = select i1 %15, ptr %17, ptr %37
  %39 = load i32, ptr %38, align 4, !tbaa !3
  %40 = sext i32 %39 to i64
  %41 = getelementptr inbounds nuw %struct.Block, ptr %19, i64 %25
  %42 = load i64, ptr %20, align 8, !tbaa !127
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !126
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !45
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !45
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !128
}

define internal fastcc void @shape_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Shape) align 8 initializes((0, 24)) %0, i32 noundef %1) unnamed_addr #7 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = icmp eq i32 %1, 1275070475
  br i1 %6, label %7, label %13

7:
  store i32 3, ptr %0, align 8, !tbaa !50
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i8 1, ptr %8, align 4, !tbaa !121
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 5
  store i8 0, ptr %9, align 1, !tbaa !129
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 6
  store i16 0, ptr %10, align 2
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 1, ptr %11, align 8, !tbaa !126
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 8, ptr %12, align 8, !tbaa !127
  br label %36

13:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) @__const.shape_of.shape, i64 24, i1 false)
  %14 = icmp eq i32 %1, 201326592
  br i1 %14, label %36, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  %16 = tail call fastcc zeroext i1 @explore(i32 noundef %1, ptr noundef %0) #31
  %17 = call i32 @MPI_Type_size_x(i32 noundef %1, ptr noundef nonnull %5) #26
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = call i32 @MPI_Type_get_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %18) #26
  %20 = call i32 @MPI_Type_get_true_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #26
  %21 = load i64, ptr %3, align 8, !tbaa !45
  %22 = icmp slt i64 %21, 0
  %23 = load i64, ptr %18, align 8
  %24 = icmp slt i64 %23, 0
  %25 = select i1 %22, i1 true, i1 %24
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %27 = load i8, ptr %26, align 1, !tbaa !129, !range !60, !noundef !61
  %28 = zext i1 %25 to i8
  %29 = or i8 %27, %28
  store i8 %29, ptr %26, align 1, !tbaa !129
  %30 = load i64, ptr %5, align 8, !tbaa !45
  %31 = load i32, ptr %0, align 8, !tbaa !50
  %32 = icmp eq i32 %31, 2
  %33 = select i1 %32, i64 2, i64 3
  %34 = lshr i64 %30, %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %34, ptr %35, align 8, !tbaa !126
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  br label %36

36:
  ret void
}

declare i32 @MPI_Type_dup(i32 noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc noundef zeroext i1 @explore(i32 noundef %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #30
  %7 = call i32 @MPI_Type_get_envelope(i32 noundef %0, ptr noundef nonnull %3, ptr noundef nonnull %4, ptr noundef nonnull %5, ptr noundef nonnull %6) #26
  %8 = load i32, ptr %6, align 4, !tbaa !3
  %9 = icmp ne i32 %8, 1
  %10 = load i32, ptr %5, align 4
  %11 = icmp ne i32 %10, 0
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %41, label %13

13:
  %14 = phi i64 [ %17, %16 ], [ 6, %2 ]
  %15 = icmp eq i64 %14, 0
  br i1 %15, label %21, label %16

16:
  %17 = add nsw i64 %14, -1
  %18 = getelementptr inbounds nuw i32, ptr @constinit, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !3
  %20 = icmp eq i32 %19, %0
  br i1 %20, label %39, label %13, !llvm.loop !130

21:
  %22 = phi i64 [ %25, %24 ], [ 6, %13 ]
  %23 = icmp eq i64 %22, 0
  br i1 %23, label %29, label %24

24:
  %25 = add nsw i64 %22, -1
  %26 = getelementptr inbounds nuw i32, ptr @constinit.26, i64 %25
  %27 = load i32, ptr %26, align 4, !tbaa !3
  %28 = icmp eq i32 %27, %0
  br i1 %28, label %39, label %21, !llvm.loop !130

29:
  %30 = phi i64 [ %33, %32 ], [ 22, %21 ]
  %31 = icmp eq i64 %30, 0
  br i1 %31, label %37, label %32

32:
  %33 = add nsw i64 %30, -1
  %34 = getelementptr inbounds nuw i32, ptr @constinit.27, i64 %33
  %35 = load i32, ptr %34, align 4, !tbaa !3
  %36 = icmp eq i32 %35, %0
  br i1 %36, label %37, label %29, !llvm.loop !130

37:
  %38 = zext i1 %31 to i32
  br label %39

39:
  %40 = phi i32 [ %38, %37 ], [ 2, %24 ], [ 3, %16 ]
  store i32 %40, ptr %1, align 8, !tbaa !50
  br label %95

41:
  %42 = and i32 %8, -2
  %43 = icmp eq i32 %42, 2
  %44 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %45 = load i8, ptr %44, align 4, !tbaa !121, !range !60, !noundef !61
  %46 = icmp ne i8 %45, 0
  %47 = and i1 %43, %46
  %48 = zext i1 %47 to i8
  store i8 %48, ptr %44, align 4, !tbaa !121
  switch i32 %8, label %49 [
    i32 12, label %52
    i32 9, label %52
  ]

49:
  %50 = icmp eq i32 %8, 19
  %51 = zext i1 %50 to i8
  br label %52

52:
  %53 = phi i8 [ %51, %49 ], [ 1, %41 ], [ 1, %41 ]
  %54 = getelementptr inbounds nuw i8, ptr %1, i64 5
  %55 = load i8, ptr %54, align 1, !tbaa !129, !range !60, !noundef !61
  %56 = or i8 %55, %53
  store i8 %56, ptr %54, align 1, !tbaa !129
  %57 = load i32, ptr %3, align 4, !tbaa !3
  %58 = sext i32 %57 to i64
  %59 = shl nsw i64 %58, 2
  %60 = call fastcc ptr @zeroed(i64 noundef %59) #27
  %61 = load i32, ptr %4, align 4, !tbaa !3
  %62 = sext i32 %61 to i64
  %63 = shl nsw i64 %62, 3
  %64 = call fastcc ptr @zeroed(i64 noundef %63) #27
  %65 = load i32, ptr %5, align 4, !tbaa !3
  %66 = sext i32 %65 to i64
  %67 = shl nsw i64 %66, 2
  %68 = call fastcc ptr @zeroed(i64 noundef %67) #27
  %69 = load i32, ptr %3, align 4, !tbaa !3
  %70 = load i32, ptr %4, align 4, !tbaa !3
  %71 = load i32, ptr %5, align 4, !tbaa !3
  %72 = call i32 @MPI_Type_get_contents(i32 noundef %0, i32 noundef %69, i32 noundef %70, i32 noundef %71, ptr noundef %60, ptr noundef %64, ptr noundef %68) #26
  %73 = load i32, ptr %5, align 4, !tbaa !3
  %74 = icmp sgt i32 %73, 0
  br i1 %74, label %76, label %75

75:
  call void @free(ptr noundef %60) #26
  call void @free(ptr noundef %64) #26
  call void @free(ptr noundef %68) #26
  br label %95

76:
  %77 = phi i64 [ %91, %90 ], [ 0, %52 ]
  %78 = load i32, ptr %1, align 8, !tbaa !50
  %79 = getelementptr inbounds nuw i32, ptr %68, i64 %77
  %80 = load i32, ptr %79, align 4, !tbaa !3
  %81 = call fastcc zeroext i1 @explore(i32 noundef %80, ptr noundef %1) #31
  br i1 %81, label %82, label %84

82:
  %83 = call i32 @MPI_Type_free(ptr noundef nonnull %79) #26
  br label %84

84:
  %85 = icmp eq i64 %77, 0
  br i1 %85, label %90, label %86

86:
  %87 = load i32, ptr %1, align 8, !tbaa !50
  %88 = icmp eq i32 %87, %78
  br i1 %88, label %90, label %89

89:
  store i32 1, ptr %1, align 8, !tbaa !50
  br label %90

90:
  %91 = add nuw nsw i64 %77, 1
  %92 = load i32, ptr %5, align 4, !tbaa !3
  %93 = sext i32 %92 to i64
  %94 = icmp slt i64 %91, %93
  br i1 %94, label %76, label %75, !llvm.loop !131

95:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #30
  ret i1 %12
}

declare i32 @MPI_Type_size_x(i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_true_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_envelope(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_contents(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare void @_exit(i32 noundef) local_unnamed_addr #24

define internal fastcc noundef ptr @visit_all(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef returned %2) unnamed_addr #7 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %6 = load i32, ptr %5, align 8, !tbaa !3
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %25

8:
  %9 = load ptr, ptr %4, align 8, !tbaa !15
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %13 = load i32, ptr %10, align 8, !tbaa !3
  br label %14

14:
  %15 = phi i32 [ %6, %8 ], [ %35, %34 ]
  %16 = phi ptr [ %9, %8 ], [ %36, %34 ]
  %17 = phi i32 [ %13, %8 ], [ %37, %34 ]
  %18 = phi ptr [ %9, %8 ], [ %39, %34 ]
  %19 = phi ptr [ %2, %8 ], [ %38, %34 ]
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %21 = icmp sgt i32 %17, 0
  br i1 %21, label %22, label %34

22:
  %23 = load i64, ptr %20, align 8, !tbaa !47
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %29, label %43

25:
  ret ptr %2

26:
  %27 = icmp eq i64 %55, 0
  br i1 %27, label %29, label %43, !llvm.loop !132

28:
  br label %29, !llvm.loop !132

29:
  %30 = phi i32 [ %17, %22 ], [ %62, %28 ], [ %62, %26 ]
  %31 = phi ptr [ %19, %22 ], [ %60, %28 ], [ %60, %26 ]
  %32 = load ptr, ptr %4, align 8, !tbaa !15
  %33 = load i32, ptr %5, align 8, !tbaa !3
  br label %34

34:
  %35 = phi i32 [ %15, %14 ], [ %33, %29 ]
  %36 = phi ptr [ %16, %14 ], [ %32, %29 ]
  %37 = phi i32 [ %17, %14 ], [ %30, %29 ]
  %38 = phi ptr [ %19, %14 ], [ %31, %29 ]
  %39 = getelementptr inbounds nuw i8, ptr %18, i64 16
  %40 = sext i32 %35 to i64
  %41 = getelementptr inbounds %struct.Block, ptr %36, i64 %40
  %42 = icmp ult ptr %39, %41
  br i1 %42, label %14, label %25, !llvm.loop !133

43:
  %44 = phi ptr [ %60, %26 ], [ %19, %22 ]
  %45 = phi i64 [ %61, %26 ], [ 0, %22 ]
  %46 = phi i64 [ %55, %26 ], [ %23, %22 ]
  %47 = getelementptr inbounds nuw ptr, ptr %11, i64 %45
  %48 = load ptr, ptr %47, align 8, !tbaa !11
  %49 = icmp eq ptr %48, null
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %18, align 8, !tbaa !134
  %52 = getelementptr inbounds i8, ptr %48, i64 %51
  br label %53

53:
  %54 = phi ptr [ %52, %50 ], [ null, %43 ]
  tail call void %1(ptr noundef nonnull %0, ptr noundef %54, i64 noundef %46, ptr noundef %44) #26, !callees !135
  %55 = load i64, ptr %20, align 8, !tbaa !47
  %56 = load i32, ptr %12, align 8, !tbaa !50
  %57 = icmp eq i32 %56, 2
  %58 = select i1 %57, i64 2, i64 3
  %59 = shl i64 %55, %58
  %60 = getelementptr inbounds nuw i8, ptr %44, i64 %59
  %61 = add nuw nsw i64 %45, 1
  %62 = load i32, ptr %10, align 8, !tbaa !3
  %63 = sext i32 %62 to i64
  %64 = icmp slt i64 %61, %63
  br i1 %64, label %26, label %28, !llvm.loop !132
}

define internal fastcc range(i32 0, -2147483648) i32 @wire_length(ptr noundef readonly captures(none) %0) unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %3 = load i32, ptr %2, align 8, !tbaa !3
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %5, label %9

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %7 = load ptr, ptr %6, align 8, !tbaa !15
  %8 = zext nneg i32 %3 to i64
  br label %21

9:
  %10 = phi i64 [ 0, %1 ], [ %27, %21 ]
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %12 = load i32, ptr %11, align 8, !tbaa !3
  %13 = sext i32 %12 to i64
  %14 = mul i64 %10, %13
  %15 = icmp ugt i64 %14, 2147483647
  br i1 %15, label %16, label %19

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %18 = load ptr, ptr %17, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %18, ptr noundef nonnull @.str.20, ptr noundef nonnull @.str.21) #29
  unreachable

19:
  %20 = trunc nuw nsw i64 %14 to i32
  ret i32 %20

21:
  %22 = phi i64 [ 0, %5 ], [ %28, %21 ]
  %23 = phi i64 [ 0, %5 ], [ %27, %21 ]
  %24 = getelementptr inbounds nuw %struct.Block, ptr %7, i64 %22
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !47
  %27 = add i64 %26, %23
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %8
  br i1 %29, label %9, label %21, !llvm.loop !136
}

declare i32 @MPI_Type_contiguous(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext true) #31
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext false) #31
  ret void
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #6

define internal fastcc void @contest(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2, i32 noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #30
  %7 = call i32 @MPI_Type_size(i32 noundef %3, ptr noundef nonnull %6) #26
  %8 = icmp eq i32 %2, 0
  br i1 %8, label %65, label %9

9:
  %10 = load i32, ptr %6, align 4, !tbaa !3
  %11 = ashr i32 %10, 3
  %12 = icmp sgt i32 %11, 0
  %13 = sext i32 %11 to i64
  %14 = zext nneg i32 %11 to i64
  br label %15

15:
  %16 = phi i32 [ %2, %9 ], [ %19, %39 ]
  %17 = phi ptr [ %0, %9 ], [ %40, %39 ]
  %18 = phi ptr [ %1, %9 ], [ %41, %39 ]
  %19 = add nsw i32 %16, -1
  %20 = load double, ptr %17, align 8, !tbaa !26
  %21 = load double, ptr %18, align 8, !tbaa !26
  %22 = fcmp oeq double %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = fcmp uno double %20, 0.000000e+00
  %25 = fcmp uno double %21, 0.000000e+00
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %29 = load double, ptr %28, align 8, !tbaa !26
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !26
  %32 = fcmp uge double %29, %31
  br label %37

33:
  %34 = fcmp ule double %20, %21
  %35 = fcmp ord double %21, 0.000000e+00
  %36 = and i1 %34, %35
  br label %37

37:
  %38 = phi i1 [ %32, %27 ], [ %36, %33 ]
  br i1 %12, label %43, label %39

39:
  %40 = getelementptr inbounds double, ptr %17, i64 %13
  %41 = getelementptr inbounds double, ptr %18, i64 %13
  %42 = icmp eq i32 %19, 0
  br i1 %42, label %65, label %15, !llvm.loop !137

43:
  %44 = phi i64 [ %63, %60 ], [ 0, %37 ]
  %45 = icmp samesign ugt i64 %44, 1
  %46 = select i1 %4, i1 %45, i1 false
  br i1 %46, label %47, label %53

47:
  %48 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %49 = load double, ptr %48, align 8, !tbaa !26
  %50 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !26
  %52 = fadd double %49, %51
  br label %60

53:
  br i1 %38, label %57, label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %56 = load double, ptr %55, align 8, !tbaa !26
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %59 = load double, ptr %58, align 8, !tbaa !26
  br label %60

60:
  %61 = phi double [ %52, %47 ], [ %56, %54 ], [ %59, %57 ]
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %44
  store double %61, ptr %62, align 8, !tbaa !26
  %63 = add nuw nsw i64 %44, 1
  %64 = icmp eq i64 %63, %14
  br i1 %64, label %39, label %43, !llvm.loop !138

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  ret void
}

declare i32 @MPI_Type_size(i32 noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc ptr @lengths_of(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %3 = load i32, ptr %2, align 8, !tbaa !3
  %4 = shl nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = tail call fastcc ptr @zeroed(i64 noundef %6) #27
  %8 = icmp sgt i32 %3, 0
  br i1 %8, label %9, label %15

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %11 = load ptr, ptr %10, align 8, !tbaa !15
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %13 = zext nneg i32 %3 to i64
  %14 = getelementptr inbounds nuw i32, ptr %7, i64 %13
  br label %16

15:
  ret ptr %7

16:
  %17 = phi i64 [ 0, %9 ], [ %27, %16 ]
  %18 = phi i32 [ 0, %9 ], [ %28, %16 ]
  %19 = getelementptr inbounds nuw %struct.Block, ptr %11, i64 %17
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i64, ptr %20, align 8, !tbaa !47
  %22 = load i32, ptr %12, align 8, !tbaa !3
  %23 = trunc i64 %21 to i32
  %24 = mul i32 %22, %23
  %25 = getelementptr inbounds nuw i32, ptr %7, i64 %17
  store i32 %24, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i32, ptr %14, i64 %17
  store i32 %18, ptr %26, align 4, !tbaa !3
  %27 = add nuw nsw i64 %17, 1
  %28 = add nsw i32 %24, %18
  %29 = icmp eq i64 %27, %13
  br i1 %29, label %15, label %16, !llvm.loop !139
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

define internal fastcc void @collect(ptr noundef %0, ptr noundef readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca %struct.Stamp, align 8
  %4 = alloca %struct.Stamp, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.MPI_Status, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca double, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %11 = load i64, ptr %10, align 8, !tbaa !47
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %98, label %13

13:
  %14 = tail call fastcc i32 @stamped_length(ptr noundef nonnull %0) #31
  %15 = zext nneg i32 %14 to i64
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %17 = load i32, ptr %16, align 8, !tbaa !50
  %18 = icmp eq i32 %17, 2
  %19 = select i1 %18, i64 2, i64 3
  %20 = shl nuw nsw i64 %15, %19
  %21 = tail call fastcc ptr @zeroed(i64 noundef %20) #27
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %23 = load ptr, ptr %22, align 8, !tbaa !67
  %24 = icmp eq ptr %23, null
  br i1 %24, label %96, label %25

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #30
  store double 0.000000e+00, ptr %9, align 8, !tbaa !26
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %28 = load i32, ptr %26, align 8, !tbaa !70
  %29 = load i32, ptr %27, align 4, !tbaa !71
  %30 = tail call fastcc i32 @ready(ptr noundef nonnull %23) #31
  %31 = call i32 @MPI_Improbe(i32 noundef %28, i32 noundef %29, i32 noundef %30, ptr noundef nonnull %7, ptr noundef nonnull %5, ptr noundef nonnull %6) #26
  %32 = load i32, ptr %7, align 4, !tbaa !3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %36

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %44

36:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #30
  %37 = load i32, ptr %16, align 8, !tbaa !50
  %38 = icmp eq i32 %37, 2
  %39 = select i1 %38, i32 1275069450, i32 1275070475
  %40 = call i32 @MPI_Get_count(ptr noundef nonnull %6, i32 noundef %39, ptr noundef nonnull %8) #26
  %41 = load i32, ptr %8, align 4, !tbaa !3
  %42 = icmp eq i32 %41, %14
  br i1 %42, label %56, label %43

43:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  br label %93

44:
  %45 = call fastcc zeroext i1 @loses_patience(ptr noundef %9) #31
  br i1 %45, label %46, label %48

46:
  %47 = load ptr, ptr %35, align 8, !tbaa !11
  call fastcc void @warn_of_wait(ptr noundef %47, ptr noundef nonnull @.str.31) #31
  br label %48

48:
  %49 = load i32, ptr %26, align 8, !tbaa !70
  %50 = load i32, ptr %27, align 4, !tbaa !71
  %51 = load ptr, ptr %22, align 8, !tbaa !67
  %52 = call fastcc i32 @ready(ptr noundef %51) #31
  %53 = call i32 @MPI_Improbe(i32 noundef %49, i32 noundef %50, i32 noundef %52, ptr noundef nonnull %7, ptr noundef nonnull %5, ptr noundef nonnull %6) #26
  %54 = load i32, ptr %7, align 4, !tbaa !3
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %44, label %36, !llvm.loop !140

56:
  %57 = load i32, ptr %16, align 8, !tbaa !50
  %58 = icmp eq i32 %57, 2
  %59 = select i1 %58, i32 1275069450, i32 1275070475
  %60 = call i32 @MPI_Mrecv(ptr noundef %21, i32 noundef range(i32 0, -2147483648) %14, i32 noundef %59, ptr noundef nonnull %5, ptr noundef nonnull inttoptr (i64 1 to ptr)) #26
  %61 = load ptr, ptr %22, align 8, !tbaa !67
  %62 = load i32, ptr %26, align 8, !tbaa !70
  %63 = load i32, ptr %27, align 4, !tbaa !71
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 17
  %65 = mul i32 %62, 37
  %66 = add i32 %65, %63
  %67 = and i32 %66, 255
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 %68
  store atomic i8 1, ptr %69 monotonic, align 1
  %70 = load i32, ptr %16, align 8, !tbaa !50
  %71 = icmp eq i32 %70, 2
  %72 = select i1 %71, i64 2, i64 3
  %73 = shl nuw nsw i64 %15, %72
  %74 = getelementptr inbounds nuw i8, ptr %21, i64 %73
  %75 = getelementptr inbounds i8, ptr %74, i64 -8
  %76 = load i64, ptr %75, align 1
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %78 = load i64, ptr %77, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 %76, ptr %3, align 8
  store i64 %78, ptr %4, align 8
  br label %79

79:
  %80 = phi i64 [ 0, %56 ], [ %89, %79 ]
  %81 = phi i32 [ 0, %56 ], [ %88, %79 ]
  %82 = getelementptr inbounds nuw i16, ptr %3, i64 %80
  %83 = load i16, ptr %82, align 2, !tbaa !72
  %84 = getelementptr inbounds nuw i16, ptr %4, i64 %80
  %85 = load i16, ptr %84, align 2, !tbaa !72
  %86 = icmp eq i16 %83, %85
  %87 = zext i1 %86 to i32
  %88 = add nuw nsw i32 %81, %87
  %89 = add nuw nsw i64 %80, 1
  %90 = icmp eq i64 %89, 4
  br i1 %90, label %91, label %79, !llvm.loop !141

91:
  %92 = icmp samesign ugt i32 %88, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #30
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #30
  br i1 %92, label %96, label %93

93:
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %95 = load ptr, ptr %94, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %95, ptr noundef nonnull @.str.30, ptr noundef nonnull @BOTH_ENDS) #29
  unreachable

96:
  %97 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %21) #31
  call void @free(ptr noundef %21) #26
  br label %98

98:
  ret void
}

define internal fastcc range(i32 1, -2147483648) i32 @stamped_length(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = tail call fastcc i32 @wire_length(ptr noundef %0) #31
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load i32, ptr %4, align 8, !tbaa !50
  %6 = icmp eq i32 %5, 2
  %7 = select i1 %6, i64 2, i64 1
  %8 = add nuw nsw i64 %7, %3
  %9 = icmp samesign ugt i64 %8, 2147483647
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %12 = load ptr, ptr %11, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %12, ptr noundef nonnull @.str.20, ptr noundef nonnull @.str.21) #29
  unreachable

13:
  %14 = trunc nuw nsw i64 %8 to i32
  ret i32 %14
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Request_get_status(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #19

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #22

declare i64 @llvm.umax.i64(i64, i64) #25

declare float @llvm.fabs.f32(float) #25

declare i32 @llvm.smax.i32(i32, i32) #25

attributes #0 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree nounwind optsize memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #10 = { cold noinline noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { cold nofree nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: readwrite) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { mustprogress nocallback nofree nounwind optsize willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { cold nofree noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { cold noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #25 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nounwind optsize }
attributes #27 = { optsize "no-builtins" }
attributes #28 = { nounwind optsize allocsize(0) }
attributes #29 = { noreturn optsize }
attributes #30 = { nounwind }
attributes #31 = { optsize }
attributes #32 = { noreturn nounwind optsize }
attributes #33 = { nounwind optsize willreturn memory(read) }
attributes #34 = { cold nounwind optsize }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 0}
!8 = !{!"Event", !9, i64 0, !9, i64 8}
!9 = !{!"any pointer", !5, i64 0}
!10 = !{!8, !9, i64 8}
!11 = !{!12, !12, i64 0}
!12 = !{!"p1 omnipotent char", !9, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"p1 int", !9, i64 0}
!15 = !{!9, !9, i64 0}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20, !20, i64 0}
!20 = !{!"p1 _ZTS4Twin", !9, i64 0}
!21 = !{!22, !5, i64 8}
!22 = !{!"Twin", !4, i64 0, !4, i64 4, !5, i64 8, !5, i64 12, !5, i64 13, !23, i64 16, !20, i64 328}
!23 = !{!"", !5, i64 0, !5, i64 1, !24, i64 264, !5, i64 272, !5, i64 288, !4, i64 304}
!24 = !{!"long", !5, i64 0}
!25 = !{!22, !20, i64 328}
!26 = !{!27, !27, i64 0}
!27 = !{!"double", !5, i64 0}
!28 = !{!22, !5, i64 12}
!29 = !{!22, !4, i64 0}
!30 = !{!22, !5, i64 13}
!31 = distinct !{!31, !17, !18}
!32 = !{!33, !34, i64 52}
!33 = !{!"", !8, i64 0, !9, i64 16, !9, i64 24, !20, i64 32, !4, i64 40, !4, i64 44, !4, i64 48, !34, i64 52, !35, i64 56}
!34 = !{!"bool", !5, i64 0}
!35 = !{!"p1 double", !9, i64 0}
!36 = !{!33, !4, i64 40}
!37 = !{ptr @MPI_Comm_remote_size, ptr @MPI_Comm_size}
!38 = !{!33, !4, i64 44}
!39 = !{!33, !4, i64 48}
!40 = !{!33, !9, i64 16}
!41 = !{!33, !9, i64 24}
!42 = distinct !{!42, !17, !18}
!43 = !{i64 0, i64 4, !3, i64 4, i64 1, !44, i64 5, i64 1, !44, i64 8, i64 8, !45, i64 16, i64 8, !45}
!44 = !{!34, !34, i64 0}
!45 = !{!24, !24, i64 0}
!46 = distinct !{!46, !17, !18}
!47 = !{!48, !24, i64 8}
!48 = !{!"", !24, i64 0, !24, i64 8}
!49 = !{!33, !35, i64 56}
!50 = !{!51, !4, i64 0}
!51 = !{!"", !4, i64 0, !34, i64 4, !34, i64 5, !24, i64 8, !24, i64 16}
!52 = !{!53, !53, i64 0}
!53 = !{!"float", !5, i64 0}
!54 = distinct !{!54, !17, !18}
!55 = !{!33, !20, i64 32}
!56 = !{!22, !24, i64 280}
!57 = distinct !{!57, !17, !18}
!58 = distinct !{!58, !17, !18}
!59 = distinct !{!59, !17, !18}
!60 = !{i8 0, i8 2}
!61 = !{}
!62 = !{!63, !9, i64 0}
!63 = !{!"Message", !8, i64 0, !8, i64 16, !20, i64 32, !4, i64 40, !4, i64 44, !64, i64 48, !4, i64 56, !14, i64 64, !65, i64 72, !4, i64 80, !34, i64 84, !66, i64 88}
!64 = !{!"", !5, i64 0}
!65 = !{!"p1 _ZTS4Wait", !9, i64 0}
!66 = !{!"p1 _ZTS7Message", !9, i64 0}
!67 = !{!63, !20, i64 32}
!68 = !{!5, !5, i64 0}
!69 = !{!63, !9, i64 8}
!70 = !{!63, !4, i64 40}
!71 = !{!63, !4, i64 44}
!72 = !{!73, !73, i64 0}
!73 = !{!"short", !5, i64 0}
!74 = distinct !{!74, !17, !18}
!75 = !{!76, !76, i64 0}
!76 = !{!"p2 _ZTS6Parcel", !77, i64 0}
!77 = !{!"any p2 pointer", !9, i64 0}
!78 = !{!79, !79, i64 0}
!79 = !{!"p1 _ZTS6Parcel", !9, i64 0}
!80 = !{!63, !14, i64 64}
!81 = !{!66, !66, i64 0}
!82 = distinct !{!82, !17, !18}
!83 = !{!63, !66, i64 88}
!84 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 4, !3}
!85 = !{!63, !34, i64 84}
!86 = distinct !{!86, !17, !18}
!87 = !{!63, !4, i64 56}
!88 = distinct !{!88, !17, !18}
!89 = !{!90, !4, i64 12}
!90 = !{!"MPI_Status", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !4, i64 16}
!91 = !{!90, !4, i64 8}
!92 = distinct !{!92, !17, !18}
!93 = distinct !{!93, !17, !18}
!94 = !{!95, !95, i64 0}
!95 = !{!"p1 _ZTS10MPI_Status", !9, i64 0}
!96 = !{!97, !34, i64 17}
!97 = !{!"Wait", !14, i64 0, !95, i64 8, !34, i64 16, !34, i64 17}
!98 = !{!63, !65, i64 72}
!99 = !{!63, !4, i64 80}
!100 = distinct !{!100, !17, !18}
!101 = distinct !{!101, !17, !18}
!102 = !{!97, !95, i64 8}
!103 = !{!97, !14, i64 0}
!104 = !{!97, !34, i64 16}
!105 = distinct !{!105, !17, !18}
!106 = distinct !{!106, !17, !18}
!107 = !{!63, !9, i64 16}
!108 = distinct !{!108, !17, !18}
!109 = distinct !{!109, !17, !18}
!110 = distinct !{!110, !17, !18}
!111 = !{!112, !24, i64 0}
!112 = !{!"timespec", !24, i64 0, !24, i64 8}
!113 = !{!114, !114, i64 0}
!114 = !{!"p1 _ZTS8_IO_FILE", !9, i64 0}
!115 = !{!23, !5, i64 0}
!116 = distinct !{!116, !17, !18}
!117 = distinct !{!117, !17, !18}
!118 = !{!23, !24, i64 264}
!119 = distinct !{!119, !17, !18}
!120 = distinct !{!120, !17, !18}
!121 = !{!51, !34, i64 4}
!122 = distinct !{!122, !17, !18}
!123 = distinct !{!123, !17, !18}
!124 = distinct !{!124, !17, !18}
!125 = distinct !{!125, !17, !18}
!126 = !{!51, !24, i64 8}
!127 = !{!51, !24, i64 16}
!128 = distinct !{!128, !17, !18}
!129 = !{!51, !34, i64 5}
!130 = distinct !{!130, !17, !18}
!131 = distinct !{!131, !17, !18}
!132 = distinct !{!132, !17, !18}
!133 = distinct !{!133, !17, !18}
!134 = !{!48, !24, i64 0}
!135 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!136 = distinct !{!136, !17, !18}
!137 = distinct !{!137, !17, !18}
!138 = distinct !{!138, !17, !18}
!139 = distinct !{!139, !17, !18}
!140 = distinct !{!140, !18}
!141 = distinct !{!141, !17, !18}
