; Made by `make bodies` from runtime.c (cb2f73299fe93451). Do not edit.

%struct.atomic_flag = type { i8 }
%struct.Block = type { i64, i64 }
%struct.Channel = type { i64, i64, i32 }
%struct.MPI_Status = type { i32, i32, i32, i32, i32 }
%struct.Completion = type { ptr, i8, i8 }
%struct.timespec = type { i64, i64 }
%struct.Shape = type { i32, i8, i8, i64, i64 }
%struct.Checksum = type { [4 x i16], %struct.Serial }
%struct.Serial = type { i32, i32 }

@claim = internal unnamed_addr global ptr null, align 8
@unclaim = internal unnamed_addr global ptr null, align 8
@.str = private unnamed_addr constant [13 x i8] c"XAD_MPI_LAZY\00", align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"has no derivative of this kind on an intercommunicator\00", align 1
@.str.2 = private unnamed_addr constant [46 x i8] c"merge the two groups with MPI_Intercomm_merge\00", align 1
@unnumbered = internal unnamed_addr global ptr null, align 8
@pending = internal unnamed_addr global ptr null, align 8
@.str.3 = private unnamed_addr constant [38 x i8] c"frees a receive that has a derivative\00", align 1
@.str.4 = private unnamed_addr constant [26 x i8] c"complete it with MPI_Wait\00", align 1
@sweeps = internal global i32 0, align 4
@outbox = internal global ptr null, align 8
@.str.5 = private unnamed_addr constant [47 x i8] c"has waited long for its derivative to be taken\00", align 1
@.str.6 = private unnamed_addr constant [58 x i8] c"is still pending when the differentiated function returns\00", align 1
@.str.7 = private unnamed_addr constant [33 x i8] c"wait for it inside that function\00", align 1
@xad_mpi_output_size.SIZES = internal unnamed_addr constant [6 x i32] [i32 4, i32 8, i32 4, i32 20, i32 128, i32 512], align 16
@prefetch_earlier.previous = internal unnamed_addr global i64 0, align 8
@.str.8 = private unnamed_addr constant [10 x i8] c"error: \01\02\00", align 1
@.str.9 = private unnamed_addr constant [56 x i8] c"there is no memory left for the derivative of a message\00", align 1
@.str.10 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@shadow_comms = internal unnamed_addr global ptr null, align 8
@AN_ERROR = internal constant [19 x i8] c"error: \01\0A  help: \02\00", align 16
@.str.11 = private unnamed_addr constant [103 x i8] c"a collective was inside a request on some ranks only, so later ones may have had the wrong derivatives\00", align 1
@BOTH_ENDS = internal constant [231 x i8] c"put both ends of each message of floats inside requests of the same mode and width, and reverse tapes in the same order; a message to or from code outside any request belongs in a function that is declared with __enzyme_inactivefn\00", align 16
@.str.12 = private unnamed_addr constant [56 x i8] c"or a later collective got the derivative of another one\00", align 1
@.str.13 = private unnamed_addr constant [106 x i8] c"a derivative from rank %d with tag %d is left over, so earlier ones may have gone with the wrong messages\00", align 1
@.str.14 = private unnamed_addr constant [49 x i8] c"got a derivative that belongs to another message\00", align 1
@.str.15 = private unnamed_addr constant [54 x i8] c"or a later call got the derivative of another message\00", align 1
@enlist.key = internal global i32 603979776, align 4
@A_WARNING = internal constant [21 x i8] c"warning: \01\0A  help: \02\00", align 16
@.str.16 = private unnamed_addr constant [56 x i8] c"a derivative is waiting for all ranks of a communicator\00", align 1
@.str.17 = private unnamed_addr constant [78 x i8] c"each must take part in making its duplicate: see Communicators in docs/mpi.md\00", align 1
@.str.18 = private unnamed_addr constant [2 x i8] c"\01\00", align 1
@.str.19 = private unnamed_addr constant [2 x i8] c"\02\00", align 1
@stderr = external local_unnamed_addr global ptr, align 8
@.str.20 = private unnamed_addr constant [14 x i8] c"%.*s%s%.*s%s\0A\00", align 1
@TRANSPOSES = internal unnamed_addr constant [7 x i32] [i32 1, i32 0, i32 3, i32 2, i32 4, i32 5, i32 7], align 16
@.str.21 = private unnamed_addr constant [42 x i8] c"has a derivative too long for one message\00", align 1
@.str.22 = private unnamed_addr constant [31 x i8] c"use a smaller width or message\00", align 1
@.str.23 = private unnamed_addr constant [77 x i8] c"moves an active value into memory that has no shadow, where it is read again\00", align 1
@.str.24 = private unnamed_addr constant [118 x i8] c"on the rank that receives it, pass that memory as enzyme_dup with a zeroed shadow, or allocate it inside the function\00", align 1
@.str.25 = private unnamed_addr constant [73 x i8] c"moves active floats with a datatype of integers, which has no derivative\00", align 1
@.str.26 = private unnamed_addr constant [71 x i8] c"send active values as MPI_DOUBLE or MPI_FLOAT, apart from any integers\00", align 1
@.str.27 = private unnamed_addr constant [57 x i8] c"moves active data with a datatype that has no derivative\00", align 1
@.str.28 = private unnamed_addr constant [86 x i8] c"use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one\00", align 1
@.str.29 = private unnamed_addr constant [61 x i8] c"reduces active data with an operation that has no derivative\00", align 1
@.str.30 = private unnamed_addr constant [83 x i8] c"use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank\00", align 1
@list_receive.tokens = internal unnamed_addr global i32 0, align 4
@persistents = internal global [256 x ptr] zeroinitializer, align 16
@is_serial = internal unnamed_addr global i8 0, align 1
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@remembered = internal unnamed_addr global ptr null, align 8
@find_record.has_asked_for_threads = internal unnamed_addr global i1 false, align 1
@attribute_key.key = internal global i32 603979776, align 4
@.str.31 = private unnamed_addr constant [15 x i8] c"XAD_MPI_KEY_%d\00", align 1
@.str.32 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@inbox = internal unnamed_addr global ptr null, align 8
@.str.33 = private unnamed_addr constant [50 x i8] c"gets a derivative that belongs to another message\00", align 1
@.str.34 = private unnamed_addr constant [35 x i8] c"has waited long for its derivative\00", align 1
@outbox_end = internal unnamed_addr global ptr @outbox, align 8
@spare = internal unnamed_addr global ptr null, align 8
@loses_patience.has_warned = internal global i8 0, align 1
@warn_of_wait.LEVEL = internal constant [8 x i8] c"error: \00", align 1
@.str.35 = private unnamed_addr constant [14 x i8] c"%.*swarning: \00", align 1
@__const.shape_of.shape = private unnamed_addr constant { i32, i8, i8, [2 x i8], i64, i64 } { i32 0, i8 1, i8 0, [2 x i8] zeroinitializer, i64 0, i64 0 }, align 8
@constinit = private unnamed_addr constant [6 x i32] [i32 1275070475, i32 1275069450, i32 1275070495, i32 1275069468, i32 1275069479, i32 1275070505], align 4
@constinit.36 = private unnamed_addr constant [10 x i32] [i32 1275072577, i32 1275070528, i32 1275072565, i32 1275070516, i32 1275072546, i32 1275070494, i32 1275070504, i32 1275072554, i32 1275072547, i32 1275070497], align 4
@constinit.37 = private unnamed_addr constant [25 x i32] [i32 1275068931, i32 1275069445, i32 1275070471, i32 1275070473, i32 1275068932, i32 1275069446, i32 1275070472, i32 1275070489, i32 1275068984, i32 1275069497, i32 1275070522, i32 1275068988, i32 1275069501, i32 1275070526, i32 1275068735, i32 1275068723, i32 1275070531, i32 1275070532, i32 1275070533, i32 1275070486, i32 1275069467, i32 1275068975, i32 1275069488, i32 1275070513, i32 1275069469], align 4
@.str.38 = private unnamed_addr constant [62 x i8] c"receives into places too far apart for a snapshot of its loop\00", align 1
@.str.39 = private unnamed_addr constant [78 x i8] c"receive into one array or struct, or tape the loop: see docs/checkpointing.md\00", align 1

define linkonce_odr void @xad_mpi_reverse(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %22, label %3

3:
  %4 = ptrtoint ptr %0 to i64
  %5 = load atomic i64, ptr @prefetch_earlier.previous monotonic, align 8
  %6 = sub i64 %5, %4
  store atomic i64 %4, ptr @prefetch_earlier.previous monotonic, align 8
  %7 = icmp ult i64 %6, 4097
  %8 = icmp ne i64 %5, %4
  %9 = and i1 %8, %7
  br i1 %9, label %10, label %18

10:
  %11 = add i64 %4, -4096
  br label %12

12:
  %13 = phi i64 [ 0, %10 ], [ %16, %12 ]
  %14 = add i64 %11, %13
  %15 = inttoptr i64 %14 to ptr
  tail call void @llvm.prefetch.p0(ptr %15, i32 0, i32 3, i32 1)
  %16 = add nuw nsw i64 %13, 64
  %17 = icmp samesign ult i64 %16, %6
  br i1 %17, label %12, label %18, !llvm.loop !7

18:
  %19 = load ptr, ptr %0, align 8, !tbaa !10
  %20 = icmp eq ptr %19, null
  br i1 %20, label %22, label %21

21:
  tail call void %19(ptr noundef nonnull %0) #29
  br label %22

22:
  ret void
}

define linkonce_odr void @xad_mpi_release(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !13
  tail call void %3(ptr noundef %0) #29
  ret void
}

define linkonce_odr ptr @xad_mpi_buffer(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9) local_unnamed_addr #0 {
  %11 = and i64 %8, 1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %17

13:
  %14 = shl i64 %9, 3
  %15 = add i64 %14, 208
  %16 = tail call fastcc ptr @allocated(i64 noundef %15) #30
  br label %17

17:
  %18 = phi ptr [ %16, %13 ], [ %0, %10 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 4096
  br label %42

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 96
  store ptr %2, ptr %21, align 8, !tbaa !14
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 104
  store ptr %1, ptr %22, align 8, !tbaa !16
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 112
  store ptr %3, ptr %23, align 8, !tbaa !14
  %24 = trunc i64 %4 to i32
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 136
  store i32 %24, ptr %25, align 8, !tbaa !3
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 120
  store ptr %5, ptr %26, align 8, !tbaa !17
  %27 = getelementptr inbounds nuw i8, ptr %18, i64 128
  store ptr %6, ptr %27, align 8, !tbaa !17
  %28 = trunc i64 %7 to i32
  %29 = getelementptr inbounds nuw i8, ptr %18, i64 156
  store i32 %28, ptr %29, align 4, !tbaa !3
  %30 = trunc i64 %8 to i16
  %31 = getelementptr inbounds nuw i8, ptr %18, i64 152
  store i16 %30, ptr %31, align 8, !tbaa !19
  %32 = trunc i64 %9 to i32
  %33 = getelementptr inbounds nuw i8, ptr %18, i64 144
  store i32 %32, ptr %33, align 8, !tbaa !3
  %34 = getelementptr inbounds nuw i8, ptr %18, i64 192
  %35 = getelementptr inbounds nuw i8, ptr %18, i64 184
  store ptr %34, ptr %35, align 8, !tbaa !16
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 148
  store i32 0, ptr %36, align 4, !tbaa !3
  %37 = getelementptr inbounds nuw i8, ptr %18, i64 140
  store i32 0, ptr %37, align 4, !tbaa !3
  %38 = getelementptr inbounds nuw i8, ptr %18, i64 154
  store i8 0, ptr %38, align 2, !tbaa !21
  %39 = getelementptr inbounds nuw i8, ptr %18, i64 160
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %34, i8 0, i64 16, i1 false)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %39, i8 0, i64 24, i1 false)
  %40 = getelementptr inbounds nuw i8, ptr %18, i64 208
  store ptr null, ptr %40, align 8, !tbaa !14
  %41 = icmp sgt i64 %9, 1
  br i1 %41, label %47, label %49

42:
  %43 = phi i64 [ 0, %17 ], [ %45, %42 ]
  %44 = getelementptr inbounds nuw i8, ptr %19, i64 %43
  tail call void @llvm.prefetch.p0(ptr nonnull %44, i32 1, i32 3, i32 1)
  %45 = add nuw nsw i64 %43, 64
  %46 = icmp samesign ult i64 %43, 144
  br i1 %46, label %42, label %20, !llvm.loop !23

47:
  %48 = shl i64 %9, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %40, i8 0, i64 %48, i1 false)
  br label %49

49:
  ret ptr %18
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc noalias nonnull ptr @allocated(i64 noundef %0) unnamed_addr #2 {
  %2 = tail call i64 @llvm.umax.i64(i64 %0, i64 1)
  %3 = tail call noalias ptr @malloc(i64 noundef %2) #31
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @stop(ptr noundef nonnull @.str.8, ptr noundef nonnull @.str.9, ptr noundef nonnull @.str.10) #32
  unreachable

6:
  ret ptr %3
}

declare void @llvm.prefetch.p0(ptr readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define linkonce_odr void @xad_mpi_lane(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %4 = load i16, ptr %3, align 8, !tbaa !19
  %5 = zext i16 %4 to i32
  %6 = and i32 %5, 1024
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %16

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %10 = load ptr, ptr %9, align 8, !tbaa !14
  %11 = icmp eq ptr %1, %10
  br i1 %11, label %12, label %16

12:
  %13 = and i32 %5, 256
  %14 = icmp eq i32 %13, 0
  %15 = select i1 %14, ptr null, ptr %1
  br label %16

16:
  %17 = phi ptr [ null, %2 ], [ %1, %8 ], [ %15, %12 ]
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %20 = load i32, ptr %19, align 4, !tbaa !3
  %21 = add nsw i32 %20, 1
  store i32 %21, ptr %19, align 4, !tbaa !3
  %22 = sext i32 %20 to i64
  %23 = getelementptr inbounds ptr, ptr %18, i64 %22
  store ptr %17, ptr %23, align 8, !tbaa !14
  ret void
}

define linkonce_odr void @xad_mpi_share(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #7 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %5 = load i16, ptr %4, align 8, !tbaa !19
  %6 = or i16 %5, 512
  store i16 %6, ptr %4, align 8, !tbaa !19
  store atomic ptr %1, ptr @claim seq_cst, align 8, !tbaa !24
  store atomic ptr %2, ptr @unclaim seq_cst, align 8, !tbaa !24
  ret void
}

define linkonce_odr void @xad_mpi_join(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %4 = call i32 @MPI_Initialized(ptr noundef nonnull %3) #29
  %5 = load i32, ptr %3, align 4, !tbaa !3
  %6 = icmp eq i32 %5, 0
  %7 = icmp eq i64 %0, 0
  %8 = or i1 %7, %6
  %9 = trunc i64 %0 to i32
  %10 = icmp eq i32 %9, 67108864
  %11 = or i1 %10, %8
  br i1 %11, label %37, label %12

12:
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  call fastcc void @take_lock() #30
  br label %16

16:
  %17 = load ptr, ptr @remembered, align 8, !tbaa !25
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %21 = load atomic i32, ptr %20 seq_cst, align 4, !tbaa !27
  %22 = icmp eq i32 %21, %9
  br i1 %22, label %24, label %23

23:
  call fastcc void @remember_record(i32 noundef %9) #30
  br label %24

24:
  %25 = load ptr, ptr @remembered, align 8, !tbaa !25
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %27 = load i8, ptr %26, align 8, !tbaa !33, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @start_duplicate(i32 noundef %9, ptr noundef nonnull %25) #30
  br label %30

30:
  store atomic i8 0, ptr @busy release, align 1
  %31 = icmp eq i64 %1, 0
  br i1 %31, label %37, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %34 = load atomic i8, ptr %33 seq_cst, align 1, !tbaa !36
  %35 = trunc i8 %34 to i1
  br i1 %35, label %37, label %36

36:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %25) #30
  br label %37

37:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  ret void
}

declare i32 @MPI_Initialized(ptr noundef) local_unnamed_addr #8

define linkonce_odr void @xad_mpi_made(ptr noundef readonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str) #29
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
  tail call void @xad_mpi_join(i64 noundef %10, i64 noundef 1) #30
  br label %11

11:
  ret void
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #9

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
  store ptr @reverse_collective, ptr %0, align 8, !tbaa !16
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_collective, ptr %17, align 8, !tbaa !16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %0, ptr %18, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %1, ptr %19, align 8, !tbaa !16
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr null, ptr %20, align 8, !tbaa !25
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %15, ptr %21, align 8, !tbaa !3
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %16, ptr %22, align 4, !tbaa !3
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %28 = icmp ne i64 %3, 0
  %29 = zext i1 %28 to i8
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %23, i8 0, i64 24, i1 false)
  store i8 %29, ptr %24, align 4, !tbaa !37
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #33
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %31 = load i16, ptr %30, align 8, !tbaa !19
  %32 = zext i16 %31 to i32
  %33 = and i32 %32, 1
  %34 = and i32 %32, 2
  %35 = icmp eq i32 %34, 0
  %36 = call i32 @MPI_Comm_test_inter(i32 noundef %14, ptr noundef nonnull %13) #29
  %37 = call i32 @MPI_Comm_rank(i32 noundef %14, ptr noundef nonnull %23) #29
  %38 = load i32, ptr %13, align 4, !tbaa !3
  %39 = icmp ne i32 %38, 0
  %40 = select i1 %39, i1 %35, i1 false
  %41 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %42 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br i1 %40, label %43, label %68

43:
  %44 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %47, label %46

46:
  call fastcc void @take_lock() #30
  br label %47

47:
  %48 = load ptr, ptr @remembered, align 8, !tbaa !25
  %49 = icmp eq ptr %48, null
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %48, i64 4
  %52 = load atomic i32, ptr %51 seq_cst, align 4, !tbaa !27
  %53 = icmp eq i32 %52, %14
  br i1 %53, label %55, label %54

54:
  call fastcc void @remember_record(i32 noundef %14) #30
  br label %55

55:
  %56 = load ptr, ptr @remembered, align 8, !tbaa !25
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %58 = load i8, ptr %57, align 8, !tbaa !33, !range !34, !noundef !35
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %61, label %60

60:
  call fastcc void @start_duplicate(i32 noundef %14, ptr noundef nonnull %56) #30
  br label %61

61:
  store atomic i8 0, ptr @busy release, align 1
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 32
  %63 = load atomic i8, ptr %62 seq_cst, align 1, !tbaa !36
  %64 = trunc i8 %63 to i1
  br i1 %64, label %66, label %65

65:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %56) #30
  br label %66

66:
  %67 = load i32, ptr %13, align 4, !tbaa !3
  br label %68

68:
  %69 = phi i32 [ %67, %66 ], [ %38, %7 ]
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 152
  %71 = load i16, ptr %70, align 8, !tbaa !19
  %72 = icmp eq i32 %69, 0
  %73 = load i32, ptr %21, align 8, !tbaa !40
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %74 = select i1 %72, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %75 = call i32 %74(i32 noundef %14, ptr noundef nonnull %8) #29, !callees !41
  %76 = load i32, ptr %22, align 4, !tbaa !42
  br i1 %72, label %77, label %79

77:
  %78 = load i32, ptr %23, align 8, !tbaa !43
  br label %81

79:
  %80 = icmp sgt i32 %76, -1
  br label %81

81:
  %82 = phi i32 [ %78, %77 ], [ -3, %79 ]
  %83 = phi i1 [ true, %77 ], [ %80, %79 ]
  %84 = icmp eq i32 %76, %82
  %85 = zext i1 %83 to i32
  %86 = zext i1 %84 to i32
  %87 = load i32, ptr %8, align 4, !tbaa !3
  %88 = select i1 %84, i32 %87, i32 0
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #33
  store i32 %86, ptr %9, align 16, !tbaa !3
  %89 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 %85, ptr %89, align 4, !tbaa !3
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i32 %85, ptr %90, align 8, !tbaa !3
  %91 = getelementptr inbounds nuw i8, ptr %9, i64 12
  store i32 %88, ptr %91, align 4, !tbaa !3
  %92 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 1, ptr %92, align 16, !tbaa !3
  %93 = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i32 %87, ptr %93, align 4, !tbaa !3
  %94 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i32 1, ptr %94, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  %95 = xor i1 %84, true
  %96 = select i1 %83, i1 %95, i1 false
  %97 = zext i1 %96 to i32
  store i32 %97, ptr %10, align 16, !tbaa !3
  %98 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 %86, ptr %98, align 4, !tbaa !3
  %99 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i32 %88, ptr %99, align 8, !tbaa !3
  %100 = getelementptr inbounds nuw i8, ptr %10, i64 12
  store i32 %85, ptr %100, align 4, !tbaa !3
  %101 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 1, ptr %101, align 16, !tbaa !3
  %102 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %87, ptr %102, align 4, !tbaa !3
  %103 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i32 %87, ptr %103, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #33
  %104 = load ptr, ptr %18, align 8, !tbaa !44
  store ptr %104, ptr %11, align 16, !tbaa !16
  %105 = load ptr, ptr %19, align 8, !tbaa !45
  store ptr %105, ptr %42, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #33
  %106 = zext i32 %73 to i64
  %107 = getelementptr inbounds nuw i32, ptr %9, i64 %106
  %108 = load i32, ptr %107, align 4, !tbaa !3
  store i32 %108, ptr %12, align 4, !tbaa !3
  %109 = getelementptr inbounds nuw i32, ptr %10, i64 %106
  %110 = load i32, ptr %109, align 4, !tbaa !3
  store i32 %110, ptr %41, align 4, !tbaa !3
  br label %111

111:
  %112 = phi i64 [ 1, %131 ], [ 0, %81 ]
  %113 = phi i1 [ true, %131 ], [ false, %81 ]
  br label %116

114:
  br i1 %113, label %115, label %133

115:
  br label %135

116:
  %117 = phi i64 [ 1, %129 ], [ %112, %111 ]
  %118 = getelementptr inbounds nuw i32, ptr %12, i64 %117
  %119 = load i32, ptr %118, align 4, !tbaa !3
  %120 = icmp eq i32 %119, 0
  br i1 %120, label %129, label %121

121:
  %122 = getelementptr inbounds nuw ptr, ptr %11, i64 %117
  %123 = load ptr, ptr %122, align 8, !tbaa !16
  %124 = getelementptr inbounds nuw i8, ptr %123, i64 112
  %125 = load ptr, ptr %124, align 8, !tbaa !14
  %126 = icmp eq ptr %125, inttoptr (i64 -1 to ptr)
  br i1 %126, label %129, label %127

127:
  %128 = call fastcc zeroext i1 @examine(ptr noundef nonnull %123) #30
  br i1 %128, label %131, label %129

129:
  %130 = icmp eq i64 %117, 0
  br i1 %130, label %116, label %114, !llvm.loop !46

131:
  call fastcc void @divide(ptr noundef nonnull %123, i32 noundef %119) #30
  %132 = icmp eq i64 %117, 0
  br i1 %132, label %111, label %115, !llvm.loop !46

133:
  %134 = icmp eq i32 %110, 0
  br i1 %134, label %202, label %193

135:
  %136 = phi i1 [ false, %192 ], [ true, %115 ]
  %137 = phi ptr [ %41, %192 ], [ %12, %115 ]
  %138 = phi ptr [ %42, %192 ], [ %11, %115 ]
  %139 = phi ptr [ %12, %192 ], [ %41, %115 ]
  %140 = phi ptr [ %11, %192 ], [ %42, %115 ]
  %141 = load i32, ptr %137, align 4, !tbaa !3
  %142 = icmp eq i32 %141, 0
  br i1 %142, label %192, label %143

143:
  %144 = load ptr, ptr %138, align 8, !tbaa !16
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 112
  %146 = load ptr, ptr %145, align 8, !tbaa !14
  %147 = icmp eq ptr %146, inttoptr (i64 -1 to ptr)
  br i1 %147, label %148, label %192

148:
  %149 = load ptr, ptr %140, align 8, !tbaa !16
  %150 = load i32, ptr %139, align 4, !tbaa !3
  %151 = icmp slt i32 %141, %150
  br i1 %151, label %152, label %155

152:
  %153 = load i32, ptr %23, align 8, !tbaa !43
  %154 = sext i32 %153 to i64
  br label %155

155:
  %156 = phi i64 [ %154, %152 ], [ 0, %148 ]
  %157 = getelementptr inbounds nuw i8, ptr %149, i64 112
  %158 = load ptr, ptr %157, align 8, !tbaa !14
  store ptr %158, ptr %145, align 8, !tbaa !14
  %159 = getelementptr inbounds nuw i8, ptr %144, i64 208
  %160 = getelementptr inbounds nuw i8, ptr %149, i64 208
  %161 = getelementptr inbounds nuw i8, ptr %144, i64 144
  %162 = load i32, ptr %161, align 8, !tbaa !3
  %163 = sext i32 %162 to i64
  %164 = shl nsw i64 %163, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %159, ptr nonnull readonly align 8 %160, i64 %164, i1 false)
  %165 = getelementptr inbounds nuw i8, ptr %149, i64 156
  %166 = load i32, ptr %165, align 4, !tbaa !3
  %167 = getelementptr inbounds nuw i8, ptr %144, i64 156
  store i32 %166, ptr %167, align 4, !tbaa !3
  %168 = getelementptr inbounds nuw i8, ptr %144, i64 160
  %169 = getelementptr inbounds nuw i8, ptr %149, i64 160
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %168, ptr noundef nonnull readonly align 8 dereferenceable(24) %169, i64 24, i1 false), !tbaa.struct !47
  %170 = getelementptr inbounds nuw i8, ptr %149, i64 152
  %171 = load i16, ptr %170, align 8, !tbaa !19
  %172 = and i16 %171, -2185
  %173 = or disjoint i16 %172, 2048
  %174 = getelementptr inbounds nuw i8, ptr %144, i64 152
  store i16 %173, ptr %174, align 8, !tbaa !19
  %175 = getelementptr inbounds nuw i8, ptr %144, i64 140
  store i32 %141, ptr %175, align 4, !tbaa !3
  %176 = icmp sgt i32 %141, 1
  br i1 %176, label %180, label %177

177:
  %178 = getelementptr inbounds nuw i8, ptr %144, i64 184
  %179 = load ptr, ptr %178, align 8, !tbaa !16
  br label %185

180:
  %181 = zext nneg i32 %141 to i64
  %182 = shl nuw nsw i64 %181, 4
  %183 = call fastcc ptr @zeroed(i64 noundef %182) #30
  %184 = getelementptr inbounds nuw i8, ptr %144, i64 184
  store ptr %183, ptr %184, align 8, !tbaa !16
  br label %185

185:
  %186 = phi ptr [ %179, %177 ], [ %183, %180 ]
  %187 = getelementptr inbounds nuw i8, ptr %149, i64 184
  %188 = load ptr, ptr %187, align 8, !tbaa !16
  %189 = getelementptr inbounds %struct.Block, ptr %188, i64 %156
  %190 = sext i32 %141 to i64
  %191 = shl nsw i64 %190, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %186, ptr align 8 %189, i64 %191, i1 false)
  br label %192

192:
  br i1 %136, label %135, label %205, !llvm.loop !49

193:
  %194 = load ptr, ptr %19, align 8, !tbaa !45
  %195 = getelementptr inbounds nuw i8, ptr %194, i64 112
  %196 = load ptr, ptr %195, align 8, !tbaa !14
  %197 = icmp eq ptr %196, inttoptr (i64 -1 to ptr)
  br i1 %197, label %202, label %198

198:
  %199 = call fastcc zeroext i1 @keep_for_log(ptr noundef nonnull %194) #30
  br i1 %199, label %200, label %202

200:
  %201 = load ptr, ptr %19, align 8, !tbaa !45
  call fastcc void @divide(ptr noundef %201, i32 noundef %110) #30
  br label %202

202:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  %203 = and i16 %71, 64
  %204 = icmp eq i16 %203, 0
  store ptr null, ptr %0, align 8, !tbaa !50
  br i1 %204, label %341, label %342

205:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  %206 = trunc i64 %5 to i32
  %207 = load i32, ptr %13, align 4
  %208 = icmp ne i32 %207, 0
  %209 = select i1 %35, i1 %208, i1 false
  br i1 %209, label %210, label %220

210:
  %211 = add i32 %206, -1476395009
  %212 = icmp ult i32 %211, 2
  br i1 %212, label %217, label %213

213:
  %214 = icmp eq i64 %2, 6
  %215 = icmp ne i32 %33, 0
  %216 = select i1 %214, i1 %215, i1 false
  br i1 %216, label %217, label %221

217:
  %218 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %219 = load ptr, ptr %218, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %219, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.2) #32
  unreachable

220:
  br i1 %35, label %221, label %333

221:
  switch i64 %2, label %304 [
    i64 4, label %222
    i64 1, label %222
  ]

222:
  %223 = load ptr, ptr %18, align 8, !tbaa !44
  %224 = icmp eq i32 %206, 1476395011
  br i1 %224, label %304, label %225

225:
  %226 = add i32 %206, -1476395011
  %227 = icmp ult i32 %226, -2
  br i1 %227, label %228, label %251

228:
  %229 = getelementptr inbounds nuw i8, ptr %223, i64 208
  %230 = getelementptr inbounds nuw i8, ptr %223, i64 152
  %231 = load i16, ptr %230, align 8, !tbaa !19
  %232 = and i16 %231, 6
  %233 = icmp eq i16 %232, 4
  br i1 %233, label %234, label %333

234:
  %235 = getelementptr inbounds nuw i8, ptr %223, i64 144
  %236 = load i32, ptr %235, align 8, !tbaa !3
  %237 = call i32 @llvm.smax.i32(i32 %236, i32 0)
  %238 = zext nneg i32 %237 to i64
  %239 = icmp slt i32 %236, 1
  br i1 %239, label %333, label %243

240:
  %241 = add nuw nsw i64 %244, 1
  %242 = icmp eq i64 %241, %238
  br i1 %242, label %333, label %243

243:
  %244 = phi i64 [ %241, %240 ], [ 0, %234 ]
  %245 = getelementptr inbounds nuw ptr, ptr %229, i64 %244
  %246 = load ptr, ptr %245, align 8, !tbaa !14
  %247 = icmp eq ptr %246, null
  br i1 %247, label %240, label %248

248:
  %249 = getelementptr inbounds nuw i8, ptr %223, i64 96
  %250 = load ptr, ptr %249, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %250, ptr noundef nonnull @.str.29, ptr noundef nonnull @.str.30) #32
  unreachable

251:
  %252 = getelementptr inbounds nuw i8, ptr %223, i64 200
  %253 = load i64, ptr %252, align 8, !tbaa !51
  %254 = shl i64 %253, 3
  %255 = call fastcc ptr @zeroed(i64 noundef %254) #30
  store ptr %255, ptr %27, align 8, !tbaa !53
  %256 = getelementptr inbounds nuw i8, ptr %223, i64 112
  %257 = load ptr, ptr %256, align 8, !tbaa !14
  %258 = getelementptr inbounds nuw i8, ptr %223, i64 164
  %259 = load i8, ptr %258, align 4, !tbaa !54, !range !34, !noundef !35
  %260 = trunc nuw i8 %259 to i1
  br i1 %260, label %264, label %261

261:
  %262 = load i64, ptr %252, align 8, !tbaa !51
  %263 = call fastcc ptr @packed_copy(ptr noundef nonnull readonly %223, ptr noundef %257, i64 noundef %262) #30
  br label %264

264:
  %265 = phi ptr [ %263, %261 ], [ %257, %251 ]
  %266 = load i64, ptr %252, align 8, !tbaa !51
  %267 = icmp eq i64 %266, 0
  br i1 %267, label %274, label %268

268:
  %269 = icmp eq i32 %206, 1476395009
  %270 = getelementptr inbounds nuw i8, ptr %223, i64 160
  %271 = load ptr, ptr %27, align 8, !tbaa !53
  %272 = load i32, ptr %270, align 8, !tbaa !56
  %273 = icmp eq i32 %272, 2
  br label %278

274:
  %275 = load i8, ptr %258, align 4, !tbaa !54, !range !34, !noundef !35
  %276 = trunc nuw i8 %275 to i1
  br i1 %276, label %304, label %277

277:
  call void @free(ptr noundef %265) #29
  br label %304

278:
  %279 = phi i64 [ 0, %268 ], [ %302, %299 ]
  br i1 %269, label %280, label %288

280:
  br i1 %273, label %281, label %285

281:
  %282 = getelementptr inbounds nuw float, ptr %265, i64 %279
  %283 = load float, ptr %282, align 4, !tbaa !57
  %284 = fpext float %283 to double
  br label %299

285:
  %286 = getelementptr inbounds nuw double, ptr %265, i64 %279
  %287 = load double, ptr %286, align 8, !tbaa !59
  br label %299

288:
  br i1 %273, label %289, label %293

289:
  %290 = getelementptr inbounds nuw float, ptr %265, i64 %279
  %291 = load float, ptr %290, align 4, !tbaa !57
  %292 = fpext float %291 to double
  br label %296

293:
  %294 = getelementptr inbounds nuw double, ptr %265, i64 %279
  %295 = load double, ptr %294, align 8, !tbaa !59
  br label %296

296:
  %297 = phi double [ %292, %289 ], [ %295, %293 ]
  %298 = fneg double %297
  br label %299

299:
  %300 = phi double [ %298, %296 ], [ %284, %281 ], [ %287, %285 ]
  %301 = getelementptr inbounds nuw double, ptr %271, i64 %279
  store double %300, ptr %301, align 8, !tbaa !59
  %302 = add nuw i64 %279, 1
  %303 = icmp eq i64 %302, %266
  br i1 %303, label %274, label %278, !llvm.loop !61

304:
  %305 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %306 = trunc nuw i8 %305 to i1
  br i1 %306, label %308, label %307

307:
  call fastcc void @take_lock() #30
  br label %308

308:
  %309 = load ptr, ptr @remembered, align 8, !tbaa !25
  %310 = icmp eq ptr %309, null
  br i1 %310, label %315, label %311

311:
  %312 = getelementptr inbounds nuw i8, ptr %309, i64 4
  %313 = load atomic i32, ptr %312 seq_cst, align 4, !tbaa !27
  %314 = icmp eq i32 %313, %14
  br i1 %314, label %316, label %315

315:
  call fastcc void @remember_record(i32 noundef %14) #30
  br label %316

316:
  %317 = load ptr, ptr @remembered, align 8, !tbaa !25
  %318 = getelementptr inbounds nuw i8, ptr %317, i64 16
  %319 = load i8, ptr %318, align 8, !tbaa !33, !range !34, !noundef !35
  %320 = trunc nuw i8 %319 to i1
  br i1 %320, label %322, label %321

321:
  call fastcc void @start_duplicate(i32 noundef %14, ptr noundef nonnull %317) #30
  br label %322

322:
  store atomic i8 0, ptr @busy release, align 1
  %323 = getelementptr inbounds nuw i8, ptr %317, i64 20
  %324 = atomicrmw add ptr %323, i32 1 seq_cst, align 4
  store ptr %317, ptr %20, align 8, !tbaa !62
  %325 = getelementptr inbounds nuw i8, ptr %317, i64 32
  %326 = load atomic i8, ptr %325 seq_cst, align 1, !tbaa !36
  %327 = trunc i8 %326 to i1
  br i1 %327, label %329, label %328

328:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %317) #30
  br label %329

329:
  %330 = load ptr, ptr %20, align 8, !tbaa !62
  %331 = getelementptr inbounds nuw i8, ptr %330, i64 344
  %332 = load i64, ptr %331, align 8, !tbaa !63
  store i64 %332, ptr %26, align 8, !tbaa !64
  br label %333

333:
  %334 = load i32, ptr %13, align 4, !tbaa !3
  %335 = icmp ne i32 %334, 0
  %336 = icmp slt i64 %2, 4
  %337 = and i1 %336, %335
  %338 = zext i1 %337 to i8
  store i8 %338, ptr %25, align 1, !tbaa !65
  %339 = icmp eq i32 %33, 0
  br i1 %339, label %340, label %342

340:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #30
  br label %341

341:
  call void @release_collective(ptr noundef nonnull %0) #30
  br label %342

342:
  %343 = phi ptr [ %0, %202 ], [ %0, %333 ], [ null, %341 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #33
  ret ptr %343
}

define internal void @reverse_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i32, ptr %2, align 8, !tbaa !40
  %4 = zext i32 %3 to i64
  %5 = getelementptr inbounds nuw i32, ptr @TRANSPOSES, i64 %4
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !45
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !44
  tail call fastcc void @carry(ptr noundef %0, i32 noundef %6, ptr noundef %8, ptr noundef nonnull @take_adjoint, ptr noundef %10, ptr noundef nonnull @add_adjoint) #30
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !62
  tail call fastcc void @let_go(ptr noundef %3) #30
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load ptr, ptr %4, align 8, !tbaa !53
  tail call void @free(ptr noundef %5) #29
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !45
  tail call fastcc void @free_buffer(ptr noundef %7) #30
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !44
  tail call fastcc void @free_buffer(ptr noundef %9) #30
  ret void
}

declare i32 @MPI_Comm_test_inter(i32 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_rank(i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #10 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #30
  tail call void @_exit(i32 noundef 1) #34
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5) unnamed_addr #2 {
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #30
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 160
  %13 = load i32, ptr %12, align 8, !tbaa !56
  %14 = icmp eq i32 %13, 3
  %15 = icmp eq i32 %13, 2
  %16 = select i1 %15, i64 2, i64 0
  %17 = select i1 %14, i64 3, i64 %16
  %18 = shl nuw nsw i64 %11, %17
  %19 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %18) #30
  %20 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef nonnull %19) #30
  %21 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #30
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 160
  %24 = load i32, ptr %23, align 8, !tbaa !56
  %25 = icmp eq i32 %24, 3
  %26 = icmp eq i32 %24, 2
  %27 = select i1 %26, i64 2, i64 0
  %28 = select i1 %25, i64 3, i64 %27
  %29 = shl nuw nsw i64 %22, %28
  %30 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %29) #30
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %32 = load ptr, ptr %31, align 8, !tbaa !62
  %33 = icmp eq ptr %32, null
  br i1 %33, label %346, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %36 = load i64, ptr %35, align 8, !tbaa !64
  %37 = lshr i64 %36, 32
  %38 = xor i64 %37, %36
  %39 = mul i64 %38, -7046029254386353131
  %40 = add i64 %39, 1
  %41 = lshr i64 %40, 29
  %42 = xor i64 %41, %40
  %43 = mul i64 %42, -4658895280553007687
  %44 = lshr i64 %43, 32
  %45 = xor i64 %44, %43
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %47 = load ptr, ptr %46, align 8, !tbaa !44
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 144
  %49 = load i32, ptr %48, align 8, !tbaa !3
  %50 = shl nsw i32 %49, 1
  %51 = getelementptr inbounds nuw i8, ptr %47, i64 152
  %52 = load i16, ptr %51, align 8, !tbaa !19
  %53 = and i16 %52, 1
  %54 = zext nneg i16 %53 to i32
  %55 = or disjoint i32 %50, %54
  %56 = sext i32 %55 to i64
  %57 = add i64 %45, %56
  %58 = lshr i64 %57, 32
  %59 = xor i64 %58, %57
  %60 = mul i64 %59, -7046029254386353131
  %61 = add i64 %60, 1
  %62 = lshr i64 %61, 29
  %63 = xor i64 %62, %61
  %64 = mul i64 %63, -4658895280553007687
  %65 = lshr i64 %64, 32
  %66 = xor i64 %65, %64
  %67 = getelementptr inbounds nuw i8, ptr %32, i64 1896
  %68 = load ptr, ptr %67, align 8, !tbaa !66
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %73

70:
  %71 = getelementptr inbounds nuw i8, ptr %47, i64 96
  %72 = load ptr, ptr %71, align 8, !tbaa !14
  store ptr %72, ptr %67, align 8, !tbaa !66
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %75 = load i8, ptr %74, align 1, !tbaa !65, !range !34, !noundef !35
  %76 = trunc nuw i8 %75 to i1
  br i1 %76, label %77, label %82

77:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #33
  %78 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %79 = load atomic i8, ptr %78 seq_cst, align 1, !tbaa !36
  %80 = trunc i8 %79 to i1
  br i1 %80, label %98, label %81

81:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %32) #30
  br label %98

82:
  %83 = getelementptr inbounds nuw i8, ptr %32, i64 1888
  %84 = load i64, ptr %83, align 8, !tbaa !67
  %85 = add i64 %84, 1
  store i64 %85, ptr %83, align 8, !tbaa !67
  %86 = getelementptr inbounds nuw i8, ptr %32, i64 1936
  %87 = load i64, ptr %86, align 8, !tbaa !68
  %88 = add i64 %87, %66
  %89 = lshr i64 %88, 32
  %90 = xor i64 %89, %88
  %91 = mul i64 %90, -7046029254386353131
  %92 = add i64 %91, 1
  %93 = lshr i64 %92, 29
  %94 = xor i64 %93, %92
  %95 = mul i64 %94, -4658895280553007687
  %96 = lshr i64 %95, 32
  %97 = xor i64 %96, %95
  store i64 %97, ptr %86, align 8, !tbaa !68
  br label %114

98:
  %99 = load i32, ptr %32, align 8, !tbaa !69
  %100 = call i32 @MPI_Comm_remote_size(i32 noundef %99, ptr noundef nonnull %9) #29
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %102 = load i32, ptr %101, align 4, !tbaa !42
  %103 = icmp eq i32 %102, -3
  %104 = load i32, ptr %9, align 4
  %105 = sext i32 %104 to i64
  %106 = mul i64 %66, %105
  %107 = sub i64 0, %66
  %108 = select i1 %103, i64 %106, i64 %107
  %109 = getelementptr inbounds nuw i8, ptr %32, i64 1944
  %110 = load i64, ptr %109, align 8, !tbaa !70
  %111 = add i64 %108, %110
  store i64 %111, ptr %109, align 8, !tbaa !70
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  %112 = load ptr, ptr %31, align 8, !tbaa !62
  %113 = icmp eq ptr %112, null
  br i1 %113, label %346, label %114

114:
  %115 = phi ptr [ %32, %82 ], [ %112, %98 ]
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %117 = load ptr, ptr %116, align 8, !tbaa !53
  %118 = icmp eq ptr %117, null
  br i1 %118, label %240, label %119

119:
  %120 = load ptr, ptr %46, align 8, !tbaa !44
  %121 = getelementptr inbounds nuw i8, ptr %120, i64 152
  %122 = load i16, ptr %121, align 8, !tbaa !19
  %123 = and i16 %122, 1
  %124 = icmp eq i16 %123, 0
  %125 = getelementptr inbounds nuw i8, ptr %120, i64 200
  %126 = load i64, ptr %125, align 8, !tbaa !51
  %127 = getelementptr inbounds nuw i8, ptr %120, i64 144
  %128 = load i32, ptr %127, align 8, !tbaa !3
  %129 = add nsw i32 %128, 2
  %130 = sext i32 %129 to i64
  %131 = shl i64 %126, 3
  %132 = mul i64 %131, %130
  %133 = call fastcc ptr @zeroed(i64 noundef %132) #30
  %134 = icmp eq i64 %126, 0
  br i1 %134, label %144, label %135

135:
  %136 = load ptr, ptr %116, align 8, !tbaa !53
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %138 = load i32, ptr %137, align 8, !tbaa !43
  %139 = sitofp i32 %138 to double
  %140 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %141 = load i32, ptr %140, align 4, !tbaa !3
  %142 = icmp eq i32 %141, 0
  %143 = getelementptr inbounds nuw i8, ptr %120, i64 160
  br label %170

144:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %145 = call i32 @MPI_Type_contiguous(i32 noundef %129, i32 noundef 1275070475, ptr noundef nonnull %7) #29
  %146 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #29
  %147 = select i1 %124, ptr @keep_winners_tangent, ptr @sum_adjoints
  %148 = call i32 @MPI_Op_create(ptr noundef nonnull %147, i32 noundef 1, ptr noundef nonnull %8) #29
  %149 = trunc i64 %126 to i32
  %150 = load i32, ptr %7, align 4, !tbaa !3
  %151 = load i32, ptr %8, align 4, !tbaa !3
  %152 = load ptr, ptr %31, align 8, !tbaa !62
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 32
  %154 = load atomic i8, ptr %153 seq_cst, align 1, !tbaa !36
  %155 = trunc i8 %154 to i1
  br i1 %155, label %157, label %156

156:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %152) #30
  br label %157

157:
  %158 = load i32, ptr %152, align 8, !tbaa !69
  %159 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 -1 to ptr), ptr noundef nonnull %133, i32 noundef %149, i32 noundef %150, i32 noundef %151, i32 noundef %158) #29
  %160 = call i32 @MPI_Op_free(ptr noundef nonnull %8) #29
  %161 = call i32 @MPI_Type_free(ptr noundef nonnull %7) #29
  %162 = getelementptr inbounds nuw i8, ptr %4, i64 140
  %163 = load i32, ptr %162, align 4, !tbaa !3
  %164 = icmp ne i32 %163, 0
  %165 = icmp ne i64 %126, 0
  %166 = and i1 %165, %164
  br i1 %166, label %167, label %239

167:
  %168 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %169 = getelementptr inbounds nuw i8, ptr %120, i64 160
  br label %205

170:
  %171 = phi i64 [ 0, %135 ], [ %186, %185 ]
  %172 = mul i64 %171, %130
  %173 = getelementptr inbounds nuw double, ptr %133, i64 %172
  %174 = getelementptr inbounds nuw double, ptr %136, i64 %171
  %175 = load double, ptr %174, align 8, !tbaa !59
  store double %175, ptr %173, align 8, !tbaa !59
  %176 = getelementptr inbounds nuw i8, ptr %173, i64 8
  store double %139, ptr %176, align 8, !tbaa !59
  br i1 %142, label %185, label %177

177:
  %178 = load i32, ptr %127, align 8, !tbaa !3
  %179 = call i32 @llvm.smax.i32(i32 %178, i32 0)
  %180 = zext nneg i32 %179 to i64
  %181 = icmp slt i32 %178, 1
  br i1 %181, label %185, label %182

182:
  %183 = load i32, ptr %143, align 8, !tbaa !56
  %184 = icmp eq i32 %183, 2
  br label %188

185:
  %186 = add nuw i64 %171, 1
  %187 = icmp eq i64 %186, %126
  br i1 %187, label %144, label %170, !llvm.loop !71

188:
  %189 = phi i64 [ 0, %182 ], [ %203, %199 ]
  %190 = mul i64 %189, %126
  %191 = add i64 %190, %171
  br i1 %184, label %192, label %196

192:
  %193 = getelementptr inbounds nuw float, ptr %19, i64 %191
  %194 = load float, ptr %193, align 4, !tbaa !57
  %195 = fpext float %194 to double
  br label %199

196:
  %197 = getelementptr inbounds nuw double, ptr %19, i64 %191
  %198 = load double, ptr %197, align 8, !tbaa !59
  br label %199

199:
  %200 = phi double [ %195, %192 ], [ %198, %196 ]
  %201 = getelementptr inbounds nuw double, ptr %173, i64 %189
  %202 = getelementptr inbounds nuw i8, ptr %201, i64 16
  store double %200, ptr %202, align 8, !tbaa !59
  %203 = add nuw nsw i64 %189, 1
  %204 = icmp eq i64 %203, %180
  br i1 %204, label %185, label %188

205:
  %206 = phi i64 [ 0, %167 ], [ %222, %221 ]
  %207 = mul i64 %206, %130
  %208 = getelementptr inbounds nuw double, ptr %133, i64 %207
  %209 = getelementptr inbounds nuw i8, ptr %208, i64 8
  br label %210

210:
  %211 = phi i64 [ %238, %237 ], [ 0, %205 ]
  br i1 %124, label %217, label %212

212:
  %213 = load double, ptr %209, align 8, !tbaa !59
  %214 = load i32, ptr %168, align 8, !tbaa !43
  %215 = sitofp i32 %214 to double
  %216 = fcmp oeq double %213, %215
  br i1 %216, label %217, label %221

217:
  %218 = load i32, ptr %127, align 8, !tbaa !3
  %219 = sext i32 %218 to i64
  %220 = icmp slt i64 %211, %219
  br i1 %220, label %224, label %221

221:
  %222 = add nuw i64 %206, 1
  %223 = icmp eq i64 %222, %126
  br i1 %223, label %239, label %205, !llvm.loop !72

224:
  %225 = mul i64 %211, %126
  %226 = add i64 %225, %206
  %227 = getelementptr inbounds nuw double, ptr %208, i64 %211
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 16
  %229 = load double, ptr %228, align 8, !tbaa !59
  %230 = load i32, ptr %169, align 8, !tbaa !56
  %231 = icmp eq i32 %230, 2
  br i1 %231, label %232, label %235

232:
  %233 = fptrunc double %229 to float
  %234 = getelementptr inbounds nuw float, ptr %30, i64 %226
  store float %233, ptr %234, align 4, !tbaa !57
  br label %237

235:
  %236 = getelementptr inbounds nuw double, ptr %30, i64 %226
  store double %229, ptr %236, align 8, !tbaa !59
  br label %237

237:
  %238 = add nuw nsw i64 %211, 1
  br label %210, !llvm.loop !73

239:
  call void @free(ptr noundef nonnull %133) #29
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  br label %346

240:
  %241 = getelementptr inbounds nuw i8, ptr %115, i64 32
  %242 = load atomic i8, ptr %241 seq_cst, align 1, !tbaa !36
  %243 = trunc i8 %242 to i1
  br i1 %243, label %245, label %244

244:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %115) #30
  br label %245

245:
  %246 = load i32, ptr %115, align 8, !tbaa !69
  %247 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %248 = load i32, ptr %247, align 4, !tbaa !3
  %249 = icmp eq i32 %248, 0
  %250 = select i1 %249, ptr %4, ptr %2
  %251 = getelementptr inbounds nuw i8, ptr %250, i64 160
  %252 = load i32, ptr %251, align 8, !tbaa !56
  %253 = icmp eq i32 %252, 2
  %254 = select i1 %253, i32 1275069450, i32 1275070475
  %255 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #30
  %256 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #30
  %257 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %258 = load i32, ptr %257, align 4, !tbaa !42
  %259 = load i32, ptr %247, align 4, !tbaa !3
  %260 = sext i32 %259 to i64
  %261 = getelementptr inbounds i32, ptr %255, i64 %260
  %262 = getelementptr inbounds nuw i8, ptr %4, i64 140
  %263 = load i32, ptr %262, align 4, !tbaa !3
  %264 = sext i32 %263 to i64
  %265 = getelementptr inbounds i32, ptr %256, i64 %264
  %266 = icmp eq i32 %259, 0
  br i1 %266, label %269, label %267

267:
  %268 = load i32, ptr %255, align 4, !tbaa !3
  br label %269

269:
  %270 = phi i32 [ %268, %267 ], [ 0, %245 ]
  %271 = icmp eq i32 %263, 0
  br i1 %271, label %274, label %272

272:
  %273 = load i32, ptr %256, align 4, !tbaa !3
  br label %274

274:
  %275 = phi i32 [ %273, %272 ], [ 0, %269 ]
  %276 = select i1 %266, i32 %275, i32 %270
  switch i32 %1, label %345 [
    i32 0, label %277
    i32 1, label %293
    i32 4, label %309
    i32 2, label %311
    i32 3, label %319
    i32 5, label %327
    i32 6, label %335
    i32 7, label %343
  ]

277:
  %278 = select i1 %266, ptr %30, ptr %19
  %279 = call i32 @MPI_Bcast(ptr noundef nonnull %278, i32 noundef %276, i32 noundef %254, i32 noundef %258, i32 noundef %246) #29
  %280 = load i32, ptr %247, align 4, !tbaa !3
  %281 = icmp eq i32 %280, 0
  br i1 %281, label %345, label %282

282:
  %283 = load i32, ptr %262, align 4, !tbaa !3
  %284 = icmp eq i32 %283, 0
  br i1 %284, label %345, label %285

285:
  %286 = sext i32 %276 to i64
  %287 = load i32, ptr %23, align 8, !tbaa !56
  %288 = icmp eq i32 %287, 3
  %289 = icmp eq i32 %287, 2
  %290 = select i1 %289, i64 2, i64 0
  %291 = select i1 %288, i64 3, i64 %290
  %292 = shl nsw i64 %286, %291
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %30, ptr nonnull align 1 %19, i64 %292, i1 false)
  br label %345

293:
  br i1 %266, label %294, label %304

294:
  %295 = call fastcc i32 @wire_length(ptr noundef nonnull readonly %4) #30
  %296 = zext nneg i32 %295 to i64
  %297 = load i32, ptr %23, align 8, !tbaa !56
  %298 = icmp eq i32 %297, 3
  %299 = icmp eq i32 %297, 2
  %300 = select i1 %299, i64 2, i64 0
  %301 = select i1 %298, i64 3, i64 %300
  %302 = shl nuw nsw i64 %296, %301
  %303 = call fastcc noalias nonnull ptr @zeroed(i64 noundef %302) #30
  br label %304

304:
  %305 = phi ptr [ %303, %294 ], [ null, %293 ]
  %306 = icmp eq ptr %305, null
  %307 = select i1 %306, ptr %19, ptr %305
  %308 = call i32 @MPI_Reduce(ptr noundef nonnull %307, ptr noundef nonnull %30, i32 noundef %276, i32 noundef %254, i32 noundef 1476395011, i32 noundef %258, i32 noundef %246) #29
  call void @free(ptr noundef %305) #29
  br label %345

309:
  %310 = call i32 @MPI_Allreduce(ptr noundef nonnull %19, ptr noundef nonnull %30, i32 noundef %276, i32 noundef %254, i32 noundef 1476395011, i32 noundef %246) #29
  br label %345

311:
  %312 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %313 = load i8, ptr %312, align 4, !tbaa !37, !range !34, !noundef !35
  %314 = trunc nuw i8 %313 to i1
  br i1 %314, label %315, label %317

315:
  %316 = call i32 @MPI_Gatherv(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, i32 noundef %254, i32 noundef %258, i32 noundef %246) #29
  br label %345

317:
  %318 = call i32 @MPI_Gather(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, i32 noundef %275, i32 noundef %254, i32 noundef %258, i32 noundef %246) #29
  br label %345

319:
  %320 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %321 = load i8, ptr %320, align 4, !tbaa !37, !range !34, !noundef !35
  %322 = trunc nuw i8 %321 to i1
  br i1 %322, label %323, label %325

323:
  %324 = call i32 @MPI_Scatterv(ptr noundef nonnull %19, ptr noundef nonnull %255, ptr noundef nonnull %261, i32 noundef %254, ptr noundef nonnull %30, i32 noundef %275, i32 noundef %254, i32 noundef %258, i32 noundef %246) #29
  br label %345

325:
  %326 = call i32 @MPI_Scatter(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, i32 noundef %275, i32 noundef %254, i32 noundef %258, i32 noundef %246) #29
  br label %345

327:
  %328 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %329 = load i8, ptr %328, align 4, !tbaa !37, !range !34, !noundef !35
  %330 = trunc nuw i8 %329 to i1
  br i1 %330, label %331, label %333

331:
  %332 = call i32 @MPI_Alltoallv(ptr noundef nonnull %19, ptr noundef nonnull %255, ptr noundef nonnull %261, i32 noundef %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, i32 noundef %254, i32 noundef %246) #29
  br label %345

333:
  %334 = call i32 @MPI_Alltoall(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, i32 noundef %275, i32 noundef %254, i32 noundef %246) #29
  br label %345

335:
  %336 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %337 = load i8, ptr %336, align 4, !tbaa !37, !range !34, !noundef !35
  %338 = trunc nuw i8 %337 to i1
  br i1 %338, label %339, label %341

339:
  %340 = call i32 @MPI_Allgatherv(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, i32 noundef %254, i32 noundef %246) #29
  br label %345

341:
  %342 = call i32 @MPI_Allgather(ptr noundef nonnull %19, i32 noundef %270, i32 noundef %254, ptr noundef nonnull %30, i32 noundef %275, i32 noundef %254, i32 noundef %246) #29
  br label %345

343:
  %344 = call i32 @MPI_Reduce_scatter(ptr noundef nonnull %19, ptr noundef nonnull %30, ptr noundef nonnull %255, i32 noundef %254, i32 noundef 1476395011, i32 noundef %246) #29
  br label %345

345:
  call void @free(ptr noundef nonnull %255) #29
  call void @free(ptr noundef nonnull %256) #29
  br label %346

346:
  %347 = call fastcc ptr @visit_all(ptr noundef %4, ptr noundef %5, ptr noundef nonnull %30) #30
  call void @free(ptr noundef nonnull %30) #29
  call void @free(ptr noundef nonnull %19) #29
  ret void
}

define internal void @read_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %14

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load i32, ptr %7, align 8, !tbaa !56
  %9 = icmp eq i32 %8, 3
  %10 = icmp eq i32 %8, 2
  %11 = select i1 %10, i64 2, i64 0
  %12 = select i1 %9, i64 3, i64 %11
  %13 = shl i64 %2, %12
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %13, i1 false)
  br label %32

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %16 = load i8, ptr %15, align 4, !tbaa !54, !range !34, !noundef !35
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %20, label %18

18:
  %19 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %20

20:
  %21 = phi ptr [ %19, %18 ], [ %1, %14 ]
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %23 = load i32, ptr %22, align 8, !tbaa !56
  %24 = icmp eq i32 %23, 3
  %25 = icmp eq i32 %23, 2
  %26 = select i1 %25, i64 2, i64 0
  %27 = select i1 %24, i64 3, i64 %26
  %28 = shl i64 %2, %27
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %21, i64 %28, i1 false)
  %29 = load i8, ptr %15, align 4, !tbaa !54, !range !34, !noundef !35
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %32, label %31

31:
  tail call void @free(ptr noundef nonnull %21) #29
  br label %32

32:
  ret void
}

define internal void @write_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = freeze i16 %8
  %10 = and i16 %9, 8
  %11 = icmp eq i16 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %52, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !56
  %17 = icmp eq i32 %16, 2
  br label %21

18:
  %19 = add i64 %22, 1
  %20 = icmp eq i64 %19, %2
  br i1 %20, label %52, label %21

21:
  %22 = phi i64 [ %19, %18 ], [ 0, %15 ]
  br i1 %17, label %23, label %27

23:
  %24 = getelementptr inbounds nuw float, ptr %3, i64 %22
  %25 = load float, ptr %24, align 4, !tbaa !57
  %26 = fpext float %25 to double
  br label %30

27:
  %28 = getelementptr inbounds nuw double, ptr %3, i64 %22
  %29 = load double, ptr %28, align 8, !tbaa !59
  br label %30

30:
  %31 = phi double [ %26, %23 ], [ %29, %27 ]
  %32 = fcmp une double %31, 0.000000e+00
  br i1 %32, label %33, label %18

33:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #32
  unreachable

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %36 = load i8, ptr %35, align 4, !tbaa !54, !range !34, !noundef !35
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %40, label %38

38:
  %39 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %40

40:
  %41 = phi ptr [ %39, %38 ], [ %1, %34 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %43 = load i32, ptr %42, align 8, !tbaa !56
  %44 = icmp eq i32 %43, 3
  %45 = icmp eq i32 %43, 2
  %46 = select i1 %45, i64 2, i64 0
  %47 = select i1 %44, i64 3, i64 %46
  %48 = shl i64 %2, %47
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %41, ptr align 1 %3, i64 %48, i1 false)
  %49 = load i8, ptr %35, align 4, !tbaa !54, !range !34, !noundef !35
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %52, label %51

51:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %41) #30
  tail call void @free(ptr noundef nonnull %41) #29
  br label %52

52:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Send_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Send_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

define internal fastcc void @count_message(i32 noundef %0, i1 noundef zeroext %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = or i32 %3, %2
  %6 = icmp slt i32 %5, 0
  %7 = icmp eq i32 %0, 67108864
  %8 = or i1 %7, %6
  br i1 %8, label %134, label %9

9:
  %10 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %13, label %12

12:
  tail call fastcc void @take_lock() #30
  br label %13

13:
  %14 = load ptr, ptr @remembered, align 8, !tbaa !25
  %15 = icmp eq ptr %14, null
  br i1 %1, label %16, label %63

16:
  br i1 %15, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %19 = load atomic i32, ptr %18 seq_cst, align 4, !tbaa !27
  %20 = icmp eq i32 %19, %0
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(i32 noundef %0) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !25
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 304
  %25 = zext i32 %2 to i64
  %26 = shl nuw i64 %25, 32
  %27 = add i64 %26, 4294967296
  %28 = shl i32 %3, 1
  %29 = zext i32 %28 to i64
  %30 = or disjoint i64 %27, %29
  %31 = or disjoint i64 %30, 1
  %32 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %33 = load i64, ptr %32, align 8, !tbaa !74
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %56, label %35

35:
  %36 = mul i64 %31, -7046029254386353131
  %37 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %38 = load i32, ptr %37, align 8, !tbaa !75
  %39 = zext nneg i32 %38 to i64
  %40 = lshr i64 %36, %39
  %41 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %42 = load ptr, ptr %41, align 8, !tbaa !76
  %43 = add i64 %33, -1
  br label %44

44:
  %45 = phi i64 [ %40, %35 ], [ %52, %44 ]
  %46 = and i64 %45, %43
  %47 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !77
  %49 = icmp ne i64 %48, %31
  %50 = icmp ne i64 %48, 0
  %51 = and i1 %49, %50
  %52 = add i64 %45, 1
  br i1 %51, label %44, label %53, !llvm.loop !79

53:
  %54 = load i64, ptr %47, align 8, !tbaa !77
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %58

56:
  %57 = tail call fastcc ptr @new_channel(ptr noundef nonnull %24, i64 noundef %31, i32 noundef %2, i32 noundef %3) #30
  br label %58

58:
  %59 = phi ptr [ %47, %53 ], [ %57, %56 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 16
  %61 = load i32, ptr %60, align 8, !tbaa !80
  %62 = add i32 %61, 1
  store i32 %62, ptr %60, align 8, !tbaa !80
  br label %133

63:
  br i1 %15, label %68, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %66 = load atomic i32, ptr %65 seq_cst, align 4, !tbaa !27
  %67 = icmp eq i32 %66, %0
  br i1 %67, label %69, label %68

68:
  tail call fastcc void @remember_record(i32 noundef %0) #30
  br label %69

69:
  %70 = load ptr, ptr @remembered, align 8, !tbaa !25
  %71 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %72 = icmp eq ptr %71, null
  br i1 %72, label %94, label %73

73:
  %74 = phi ptr [ %91, %89 ], [ %71, %69 ]
  %75 = load ptr, ptr %74, align 8, !tbaa !81
  %76 = icmp eq ptr %75, %70
  br i1 %76, label %77, label %89

77:
  %78 = getelementptr inbounds nuw i8, ptr %74, i64 24
  %79 = load i32, ptr %78, align 8, !tbaa !84
  %80 = icmp eq i32 %79, -2
  %81 = icmp eq i32 %79, %2
  %82 = or i1 %80, %81
  br i1 %82, label %83, label %89

83:
  %84 = getelementptr inbounds nuw i8, ptr %74, i64 28
  %85 = load i32, ptr %84, align 4, !tbaa !85
  %86 = icmp eq i32 %85, -1
  %87 = icmp eq i32 %85, %3
  %88 = or i1 %86, %87
  br i1 %88, label %93, label %89

89:
  %90 = getelementptr inbounds nuw i8, ptr %74, i64 72
  %91 = load ptr, ptr %90, align 8, !tbaa !86
  %92 = icmp eq ptr %91, null
  br i1 %92, label %94, label %73, !llvm.loop !87

93:
  tail call fastcc void @list_receive(ptr noundef %70, i32 noundef range(i32 0, -1) %2, i32 noundef %3, ptr noundef null) #30
  br label %133

94:
  %95 = getelementptr inbounds nuw i8, ptr %70, i64 304
  %96 = zext i32 %2 to i64
  %97 = shl nuw i64 %96, 32
  %98 = add i64 %97, 4294967296
  %99 = shl i32 %3, 1
  %100 = zext i32 %99 to i64
  %101 = or disjoint i64 %98, %100
  %102 = getelementptr inbounds nuw i8, ptr %70, i64 320
  %103 = load i64, ptr %102, align 8, !tbaa !74
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %126, label %105

105:
  %106 = mul i64 %101, -7046029254386353131
  %107 = getelementptr inbounds nuw i8, ptr %70, i64 336
  %108 = load i32, ptr %107, align 8, !tbaa !75
  %109 = zext nneg i32 %108 to i64
  %110 = lshr i64 %106, %109
  %111 = getelementptr inbounds nuw i8, ptr %70, i64 312
  %112 = load ptr, ptr %111, align 8, !tbaa !76
  %113 = add i64 %103, -1
  br label %114

114:
  %115 = phi i64 [ %110, %105 ], [ %122, %114 ]
  %116 = and i64 %115, %113
  %117 = getelementptr inbounds nuw %struct.Channel, ptr %112, i64 %116
  %118 = load i64, ptr %117, align 8, !tbaa !77
  %119 = icmp ne i64 %118, %101
  %120 = icmp ne i64 %118, 0
  %121 = and i1 %119, %120
  %122 = add i64 %115, 1
  br i1 %121, label %114, label %123, !llvm.loop !79

123:
  %124 = load i64, ptr %117, align 8, !tbaa !77
  %125 = icmp eq i64 %124, 0
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc ptr @new_channel(ptr noundef nonnull %95, i64 noundef %101, i32 noundef range(i32 0, -1) %2, i32 noundef %3) #30
  br label %128

128:
  %129 = phi ptr [ %117, %123 ], [ %127, %126 ]
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 16
  %131 = load i32, ptr %130, align 8, !tbaa !80
  %132 = add i32 %131, 1
  store i32 %132, ptr %130, align 8, !tbaa !80
  br label %133

133:
  store atomic i8 0, ptr @busy release, align 1
  br label %134

134:
  ret void
}

declare i32 @MPI_Send_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Isend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Isend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Send_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @note_persistent(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2, i32 noundef %3, i32 noundef %4) unnamed_addr #2 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #30
  br label %9

9:
  tail call fastcc void @forget_persistent(i32 noundef %0) #30
  %10 = tail call fastcc ptr @zeroed(i64 noundef 40) #30
  %11 = tail call fastcc ptr @link_to_persistent(i32 noundef %0) #30
  store ptr %10, ptr %11, align 8, !tbaa !88
  %12 = load ptr, ptr @remembered, align 8, !tbaa !25
  %13 = icmp eq ptr %12, null
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %16 = load atomic i32, ptr %15 seq_cst, align 4, !tbaa !27
  %17 = icmp eq i32 %16, %1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @remember_record(i32 noundef %1) #30
  br label %19

19:
  %20 = zext i1 %2 to i8
  %21 = load ptr, ptr @remembered, align 8, !tbaa !25
  store i32 %0, ptr %10, align 8, !tbaa !3
  %22 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 0, ptr %22, align 4
  %23 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %21, ptr %23, align 8, !tbaa !25
  %24 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 %3, ptr %24, align 8, !tbaa !3
  %25 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %4, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i8 %20, ptr %26, align 8, !tbaa !21
  %27 = getelementptr inbounds nuw i8, ptr %10, i64 25
  %28 = getelementptr inbounds nuw i8, ptr %21, i64 20
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %27, i8 0, i64 15, i1 false)
  %29 = atomicrmw add ptr %28, i32 1 seq_cst, align 4
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Ssend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Ssend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Ssend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Issend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Issend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Issend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ssend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Bsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Bsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ibsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Ibsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Ibsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Rsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Rsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Irsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Irsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Recv_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %95

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !25
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %19 = load atomic i32, ptr %18 seq_cst, align 4, !tbaa !27
  %20 = icmp eq i32 %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(i32 noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !25
  %24 = icmp eq i32 %3, -2
  %25 = icmp eq i32 %4, -1
  %26 = or i1 %24, %25
  %27 = select i1 %26, ptr %6, ptr null
  %28 = icmp eq i32 %3, -1
  br i1 %28, label %94, label %29

29:
  %30 = icmp eq ptr %27, null
  br i1 %30, label %31, label %54

31:
  %32 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %33 = icmp eq ptr %32, null
  br i1 %33, label %55, label %34

34:
  %35 = phi ptr [ %52, %50 ], [ %32, %31 ]
  %36 = load ptr, ptr %35, align 8, !tbaa !81
  %37 = icmp eq ptr %36, %23
  br i1 %37, label %38, label %50

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %40 = load i32, ptr %39, align 8, !tbaa !84
  %41 = icmp eq i32 %40, -2
  %42 = icmp eq i32 %40, %3
  %43 = or i1 %41, %42
  br i1 %43, label %44, label %50

44:
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !85
  %47 = icmp eq i32 %46, -1
  %48 = icmp eq i32 %46, %4
  %49 = or i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %35, i64 72
  %52 = load ptr, ptr %51, align 8, !tbaa !86
  %53 = icmp eq ptr %52, null
  br i1 %53, label %55, label %34, !llvm.loop !87

54:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %27) #30
  br label %94

55:
  %56 = getelementptr inbounds nuw i8, ptr %23, i64 304
  %57 = zext i32 %3 to i64
  %58 = shl nuw i64 %57, 32
  %59 = add nuw i64 %58, 4294967296
  %60 = shl i32 %4, 1
  %61 = zext i32 %60 to i64
  %62 = or disjoint i64 %59, %61
  %63 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %64 = load i64, ptr %63, align 8, !tbaa !74
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %87, label %66

66:
  %67 = mul i64 %62, -7046029254386353131
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %69 = load i32, ptr %68, align 8, !tbaa !75
  %70 = zext nneg i32 %69 to i64
  %71 = lshr i64 %67, %70
  %72 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %73 = load ptr, ptr %72, align 8, !tbaa !76
  %74 = add i64 %64, -1
  br label %75

75:
  %76 = phi i64 [ %71, %66 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Channel, ptr %73, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !77
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !79

84:
  %85 = load i64, ptr %78, align 8, !tbaa !77
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %89

87:
  %88 = tail call fastcc ptr @new_channel(ptr noundef nonnull %56, i64 noundef %62, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #30
  br label %89

89:
  %90 = phi ptr [ %78, %84 ], [ %88, %87 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i32, ptr %91, align 8, !tbaa !80
  %93 = add i32 %92, 1
  store i32 %93, ptr %91, align 8, !tbaa !80
  br label %94

94:
  store atomic i8 0, ptr @busy release, align 1
  br label %95

95:
  %96 = phi i32 [ 0, %94 ], [ %8, %7 ]
  ret i32 %96
}

declare i32 @MPI_Irecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %91

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !25
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %19 = load atomic i32, ptr %18 seq_cst, align 4, !tbaa !27
  %20 = icmp eq i32 %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(i32 noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !25
  %24 = icmp eq i32 %3, -1
  br i1 %24, label %90, label %25

25:
  %26 = icmp eq ptr %6, null
  br i1 %26, label %27, label %50

27:
  %28 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %29 = icmp eq ptr %28, null
  br i1 %29, label %51, label %30

30:
  %31 = phi ptr [ %48, %46 ], [ %28, %27 ]
  %32 = load ptr, ptr %31, align 8, !tbaa !81
  %33 = icmp eq ptr %32, %23
  br i1 %33, label %34, label %46

34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %36 = load i32, ptr %35, align 8, !tbaa !84
  %37 = icmp eq i32 %36, -2
  %38 = icmp eq i32 %36, %3
  %39 = or i1 %37, %38
  br i1 %39, label %40, label %46

40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 28
  %42 = load i32, ptr %41, align 4, !tbaa !85
  %43 = icmp eq i32 %42, -1
  %44 = icmp eq i32 %42, %4
  %45 = or i1 %43, %44
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !86
  %49 = icmp eq ptr %48, null
  br i1 %49, label %51, label %30, !llvm.loop !87

50:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %6) #30
  br label %90

51:
  %52 = getelementptr inbounds nuw i8, ptr %23, i64 304
  %53 = zext i32 %3 to i64
  %54 = shl nuw i64 %53, 32
  %55 = add nuw i64 %54, 4294967296
  %56 = shl i32 %4, 1
  %57 = zext i32 %56 to i64
  %58 = or disjoint i64 %55, %57
  %59 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %60 = load i64, ptr %59, align 8, !tbaa !74
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %83, label %62

62:
  %63 = mul i64 %58, -7046029254386353131
  %64 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %65 = load i32, ptr %64, align 8, !tbaa !75
  %66 = zext nneg i32 %65 to i64
  %67 = lshr i64 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %69 = load ptr, ptr %68, align 8, !tbaa !76
  %70 = add i64 %60, -1
  br label %71

71:
  %72 = phi i64 [ %67, %62 ], [ %79, %71 ]
  %73 = and i64 %72, %70
  %74 = getelementptr inbounds nuw %struct.Channel, ptr %69, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !77
  %76 = icmp ne i64 %75, %58
  %77 = icmp ne i64 %75, 0
  %78 = and i1 %76, %77
  %79 = add i64 %72, 1
  br i1 %78, label %71, label %80, !llvm.loop !79

80:
  %81 = load i64, ptr %74, align 8, !tbaa !77
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %85

83:
  %84 = tail call fastcc ptr @new_channel(ptr noundef nonnull %52, i64 noundef %58, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #30
  br label %85

85:
  %86 = phi ptr [ %74, %80 ], [ %84, %83 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = load i32, ptr %87, align 8, !tbaa !80
  %89 = add i32 %88, 1
  store i32 %89, ptr %87, align 8, !tbaa !80
  br label %90

90:
  store atomic i8 0, ptr @busy release, align 1
  br label %91

91:
  %92 = phi i32 [ 0, %90 ], [ %8, %7 ]
  ret i32 %92
}

define linkonce_odr i32 @xad_mpi_counted_Recv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %9 = icmp eq ptr %6, inttoptr (i64 1 to ptr)
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %10) #29
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = select i1 %9, ptr %8, ptr %6
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load i32, ptr %15, align 4, !tbaa !90
  %17 = select i1 %9, ptr %8, ptr %6
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 12
  %19 = load i32, ptr %18, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #30
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  ret i32 %11
}

declare i32 @MPI_Recv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #33
  %14 = icmp eq ptr %11, inttoptr (i64 1 to ptr)
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %15) #29
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %25

18:
  %19 = select i1 %14, ptr %13, ptr %11
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i32, ptr %20, align 4, !tbaa !90
  %22 = select i1 %14, ptr %13, ptr %11
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 12
  %24 = load i32, ptr %23, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext false, i32 noundef %21, i32 noundef %24) #30
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #33
  ret i32 %16
}

declare i32 @MPI_Sendrecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  %11 = icmp eq ptr %8, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %12) #29
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %22

15:
  %16 = select i1 %11, ptr %10, ptr %8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !90
  %19 = select i1 %11, ptr %10, ptr %8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #30
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %13 = tail call i32 @MPI_Isendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) #29
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %100

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #30
  br label %19

19:
  %20 = load ptr, ptr @remembered, align 8, !tbaa !25
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %24 = load atomic i32, ptr %23 seq_cst, align 4, !tbaa !27
  %25 = icmp eq i32 %24, %10
  br i1 %25, label %27, label %26

26:
  tail call fastcc void @remember_record(i32 noundef %10) #30
  br label %27

27:
  %28 = load ptr, ptr @remembered, align 8, !tbaa !25
  %29 = icmp eq i32 %8, -2
  %30 = icmp eq i32 %9, -1
  %31 = or i1 %29, %30
  %32 = select i1 %31, ptr %11, ptr null
  %33 = icmp eq i32 %8, -1
  br i1 %33, label %99, label %34

34:
  %35 = icmp eq ptr %32, null
  br i1 %35, label %36, label %59

36:
  %37 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %38 = icmp eq ptr %37, null
  br i1 %38, label %60, label %39

39:
  %40 = phi ptr [ %57, %55 ], [ %37, %36 ]
  %41 = load ptr, ptr %40, align 8, !tbaa !81
  %42 = icmp eq ptr %41, %28
  br i1 %42, label %43, label %55

43:
  %44 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %45 = load i32, ptr %44, align 8, !tbaa !84
  %46 = icmp eq i32 %45, -2
  %47 = icmp eq i32 %45, %8
  %48 = or i1 %46, %47
  br i1 %48, label %49, label %55

49:
  %50 = getelementptr inbounds nuw i8, ptr %40, i64 28
  %51 = load i32, ptr %50, align 4, !tbaa !85
  %52 = icmp eq i32 %51, -1
  %53 = icmp eq i32 %51, %9
  %54 = or i1 %52, %53
  br i1 %54, label %59, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %40, i64 72
  %57 = load ptr, ptr %56, align 8, !tbaa !86
  %58 = icmp eq ptr %57, null
  br i1 %58, label %60, label %39, !llvm.loop !87

59:
  tail call fastcc void @list_receive(ptr noundef %28, i32 noundef range(i32 0, -1) %8, i32 noundef %9, ptr noundef %32) #30
  br label %99

60:
  %61 = getelementptr inbounds nuw i8, ptr %28, i64 304
  %62 = zext i32 %8 to i64
  %63 = shl nuw i64 %62, 32
  %64 = add nuw i64 %63, 4294967296
  %65 = shl i32 %9, 1
  %66 = zext i32 %65 to i64
  %67 = or disjoint i64 %64, %66
  %68 = getelementptr inbounds nuw i8, ptr %28, i64 320
  %69 = load i64, ptr %68, align 8, !tbaa !74
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %92, label %71

71:
  %72 = mul i64 %67, -7046029254386353131
  %73 = getelementptr inbounds nuw i8, ptr %28, i64 336
  %74 = load i32, ptr %73, align 8, !tbaa !75
  %75 = zext nneg i32 %74 to i64
  %76 = lshr i64 %72, %75
  %77 = getelementptr inbounds nuw i8, ptr %28, i64 312
  %78 = load ptr, ptr %77, align 8, !tbaa !76
  %79 = add i64 %69, -1
  br label %80

80:
  %81 = phi i64 [ %76, %71 ], [ %88, %80 ]
  %82 = and i64 %81, %79
  %83 = getelementptr inbounds nuw %struct.Channel, ptr %78, i64 %82
  %84 = load i64, ptr %83, align 8, !tbaa !77
  %85 = icmp ne i64 %84, %67
  %86 = icmp ne i64 %84, 0
  %87 = and i1 %85, %86
  %88 = add i64 %81, 1
  br i1 %87, label %80, label %89, !llvm.loop !79

89:
  %90 = load i64, ptr %83, align 8, !tbaa !77
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %94

92:
  %93 = tail call fastcc ptr @new_channel(ptr noundef nonnull %61, i64 noundef %67, i32 noundef range(i32 0, -1) %8, i32 noundef %9) #30
  br label %94

94:
  %95 = phi ptr [ %83, %89 ], [ %93, %92 ]
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %97 = load i32, ptr %96, align 8, !tbaa !80
  %98 = add i32 %97, 1
  store i32 %98, ptr %96, align 8, !tbaa !80
  br label %99

99:
  store atomic i8 0, ptr @busy release, align 1
  br label %100

100:
  %101 = phi i32 [ 0, %99 ], [ %13, %12 ]
  ret i32 %101
}

declare i32 @MPI_Isendrecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %10 = tail call i32 @MPI_Isendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) #29
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %97

12:
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  tail call fastcc void @take_lock() #30
  br label %16

16:
  %17 = load ptr, ptr @remembered, align 8, !tbaa !25
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %21 = load atomic i32, ptr %20 seq_cst, align 4, !tbaa !27
  %22 = icmp eq i32 %21, %7
  br i1 %22, label %24, label %23

23:
  tail call fastcc void @remember_record(i32 noundef %7) #30
  br label %24

24:
  %25 = load ptr, ptr @remembered, align 8, !tbaa !25
  %26 = icmp eq i32 %5, -2
  %27 = icmp eq i32 %6, -1
  %28 = or i1 %26, %27
  %29 = select i1 %28, ptr %8, ptr null
  %30 = icmp eq i32 %5, -1
  br i1 %30, label %96, label %31

31:
  %32 = icmp eq ptr %29, null
  br i1 %32, label %33, label %56

33:
  %34 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %35 = icmp eq ptr %34, null
  br i1 %35, label %57, label %36

36:
  %37 = phi ptr [ %54, %52 ], [ %34, %33 ]
  %38 = load ptr, ptr %37, align 8, !tbaa !81
  %39 = icmp eq ptr %38, %25
  br i1 %39, label %40, label %52

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %42 = load i32, ptr %41, align 8, !tbaa !84
  %43 = icmp eq i32 %42, -2
  %44 = icmp eq i32 %42, %5
  %45 = or i1 %43, %44
  br i1 %45, label %46, label %52

46:
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 28
  %48 = load i32, ptr %47, align 4, !tbaa !85
  %49 = icmp eq i32 %48, -1
  %50 = icmp eq i32 %48, %6
  %51 = or i1 %49, %50
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %37, i64 72
  %54 = load ptr, ptr %53, align 8, !tbaa !86
  %55 = icmp eq ptr %54, null
  br i1 %55, label %57, label %36, !llvm.loop !87

56:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %5, i32 noundef %6, ptr noundef %29) #30
  br label %96

57:
  %58 = getelementptr inbounds nuw i8, ptr %25, i64 304
  %59 = zext i32 %5 to i64
  %60 = shl nuw i64 %59, 32
  %61 = add nuw i64 %60, 4294967296
  %62 = shl i32 %6, 1
  %63 = zext i32 %62 to i64
  %64 = or disjoint i64 %61, %63
  %65 = getelementptr inbounds nuw i8, ptr %25, i64 320
  %66 = load i64, ptr %65, align 8, !tbaa !74
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %89, label %68

68:
  %69 = mul i64 %64, -7046029254386353131
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %71 = load i32, ptr %70, align 8, !tbaa !75
  %72 = zext nneg i32 %71 to i64
  %73 = lshr i64 %69, %72
  %74 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %75 = load ptr, ptr %74, align 8, !tbaa !76
  %76 = add i64 %66, -1
  br label %77

77:
  %78 = phi i64 [ %73, %68 ], [ %85, %77 ]
  %79 = and i64 %78, %76
  %80 = getelementptr inbounds nuw %struct.Channel, ptr %75, i64 %79
  %81 = load i64, ptr %80, align 8, !tbaa !77
  %82 = icmp ne i64 %81, %64
  %83 = icmp ne i64 %81, 0
  %84 = and i1 %82, %83
  %85 = add i64 %78, 1
  br i1 %84, label %77, label %86, !llvm.loop !79

86:
  %87 = load i64, ptr %80, align 8, !tbaa !77
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %91

89:
  %90 = tail call fastcc ptr @new_channel(ptr noundef nonnull %58, i64 noundef %64, i32 noundef range(i32 0, -1) %5, i32 noundef %6) #30
  br label %91

91:
  %92 = phi ptr [ %80, %86 ], [ %90, %89 ]
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 16
  %94 = load i32, ptr %93, align 8, !tbaa !80
  %95 = add i32 %94, 1
  store i32 %95, ptr %93, align 8, !tbaa !80
  br label %96

96:
  store atomic i8 0, ptr @busy release, align 1
  br label %97

97:
  %98 = phi i32 [ 0, %96 ], [ %10, %9 ]
  ret i32 %98
}

declare i32 @MPI_Isendrecv_replace_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Send(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Send(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Isend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Send_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ssend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Ssend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Issend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Issend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ssend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Bsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ibsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Ibsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Rsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Irsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Recv_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %95

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !25
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %19 = load atomic i32, ptr %18 seq_cst, align 4, !tbaa !27
  %20 = icmp eq i32 %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(i32 noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !25
  %24 = icmp eq i32 %3, -2
  %25 = icmp eq i32 %4, -1
  %26 = or i1 %24, %25
  %27 = select i1 %26, ptr %6, ptr null
  %28 = icmp eq i32 %3, -1
  br i1 %28, label %94, label %29

29:
  %30 = icmp eq ptr %27, null
  br i1 %30, label %31, label %54

31:
  %32 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %33 = icmp eq ptr %32, null
  br i1 %33, label %55, label %34

34:
  %35 = phi ptr [ %52, %50 ], [ %32, %31 ]
  %36 = load ptr, ptr %35, align 8, !tbaa !81
  %37 = icmp eq ptr %36, %23
  br i1 %37, label %38, label %50

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %40 = load i32, ptr %39, align 8, !tbaa !84
  %41 = icmp eq i32 %40, -2
  %42 = icmp eq i32 %40, %3
  %43 = or i1 %41, %42
  br i1 %43, label %44, label %50

44:
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !85
  %47 = icmp eq i32 %46, -1
  %48 = icmp eq i32 %46, %4
  %49 = or i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %35, i64 72
  %52 = load ptr, ptr %51, align 8, !tbaa !86
  %53 = icmp eq ptr %52, null
  br i1 %53, label %55, label %34, !llvm.loop !87

54:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %27) #30
  br label %94

55:
  %56 = getelementptr inbounds nuw i8, ptr %23, i64 304
  %57 = zext i32 %3 to i64
  %58 = shl nuw i64 %57, 32
  %59 = add nuw i64 %58, 4294967296
  %60 = shl i32 %4, 1
  %61 = zext i32 %60 to i64
  %62 = or disjoint i64 %59, %61
  %63 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %64 = load i64, ptr %63, align 8, !tbaa !74
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %87, label %66

66:
  %67 = mul i64 %62, -7046029254386353131
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %69 = load i32, ptr %68, align 8, !tbaa !75
  %70 = zext nneg i32 %69 to i64
  %71 = lshr i64 %67, %70
  %72 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %73 = load ptr, ptr %72, align 8, !tbaa !76
  %74 = add i64 %64, -1
  br label %75

75:
  %76 = phi i64 [ %71, %66 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Channel, ptr %73, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !77
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !79

84:
  %85 = load i64, ptr %78, align 8, !tbaa !77
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %89

87:
  %88 = tail call fastcc ptr @new_channel(ptr noundef nonnull %56, i64 noundef %62, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #30
  br label %89

89:
  %90 = phi ptr [ %78, %84 ], [ %88, %87 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i32, ptr %91, align 8, !tbaa !80
  %93 = add i32 %92, 1
  store i32 %93, ptr %91, align 8, !tbaa !80
  br label %94

94:
  store atomic i8 0, ptr @busy release, align 1
  br label %95

95:
  %96 = phi i32 [ 0, %94 ], [ %8, %7 ]
  ret i32 %96
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %91

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !25
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %19 = load atomic i32, ptr %18 seq_cst, align 4, !tbaa !27
  %20 = icmp eq i32 %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(i32 noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !25
  %24 = icmp eq i32 %3, -1
  br i1 %24, label %90, label %25

25:
  %26 = icmp eq ptr %6, null
  br i1 %26, label %27, label %50

27:
  %28 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %29 = icmp eq ptr %28, null
  br i1 %29, label %51, label %30

30:
  %31 = phi ptr [ %48, %46 ], [ %28, %27 ]
  %32 = load ptr, ptr %31, align 8, !tbaa !81
  %33 = icmp eq ptr %32, %23
  br i1 %33, label %34, label %46

34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %36 = load i32, ptr %35, align 8, !tbaa !84
  %37 = icmp eq i32 %36, -2
  %38 = icmp eq i32 %36, %3
  %39 = or i1 %37, %38
  br i1 %39, label %40, label %46

40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 28
  %42 = load i32, ptr %41, align 4, !tbaa !85
  %43 = icmp eq i32 %42, -1
  %44 = icmp eq i32 %42, %4
  %45 = or i1 %43, %44
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !86
  %49 = icmp eq ptr %48, null
  br i1 %49, label %51, label %30, !llvm.loop !87

50:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %6) #30
  br label %90

51:
  %52 = getelementptr inbounds nuw i8, ptr %23, i64 304
  %53 = zext i32 %3 to i64
  %54 = shl nuw i64 %53, 32
  %55 = add nuw i64 %54, 4294967296
  %56 = shl i32 %4, 1
  %57 = zext i32 %56 to i64
  %58 = or disjoint i64 %55, %57
  %59 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %60 = load i64, ptr %59, align 8, !tbaa !74
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %83, label %62

62:
  %63 = mul i64 %58, -7046029254386353131
  %64 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %65 = load i32, ptr %64, align 8, !tbaa !75
  %66 = zext nneg i32 %65 to i64
  %67 = lshr i64 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %69 = load ptr, ptr %68, align 8, !tbaa !76
  %70 = add i64 %60, -1
  br label %71

71:
  %72 = phi i64 [ %67, %62 ], [ %79, %71 ]
  %73 = and i64 %72, %70
  %74 = getelementptr inbounds nuw %struct.Channel, ptr %69, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !77
  %76 = icmp ne i64 %75, %58
  %77 = icmp ne i64 %75, 0
  %78 = and i1 %76, %77
  %79 = add i64 %72, 1
  br i1 %78, label %71, label %80, !llvm.loop !79

80:
  %81 = load i64, ptr %74, align 8, !tbaa !77
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %85

83:
  %84 = tail call fastcc ptr @new_channel(ptr noundef nonnull %52, i64 noundef %58, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #30
  br label %85

85:
  %86 = phi ptr [ %74, %80 ], [ %84, %83 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = load i32, ptr %87, align 8, !tbaa !80
  %89 = add i32 %88, 1
  store i32 %89, ptr %87, align 8, !tbaa !80
  br label %90

90:
  store atomic i8 0, ptr @busy release, align 1
  br label %91

91:
  %92 = phi i32 [ 0, %90 ], [ %8, %7 ]
  ret i32 %92
}

define linkonce_odr i32 @xad_mpi_counted_Recv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %9 = icmp eq ptr %6, inttoptr (i64 1 to ptr)
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %10) #29
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = select i1 %9, ptr %8, ptr %6
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load i32, ptr %15, align 4, !tbaa !90
  %17 = select i1 %9, ptr %8, ptr %6
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 12
  %19 = load i32, ptr %18, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #30
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  ret i32 %11
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #33
  %14 = icmp eq ptr %11, inttoptr (i64 1 to ptr)
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %15) #29
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %25

18:
  %19 = select i1 %14, ptr %13, ptr %11
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i32, ptr %20, align 4, !tbaa !90
  %22 = select i1 %14, ptr %13, ptr %11
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 12
  %24 = load i32, ptr %23, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext false, i32 noundef %21, i32 noundef %24) #30
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #33
  ret i32 %16
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  %11 = icmp eq ptr %8, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %12) #29
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %22

15:
  %16 = select i1 %11, ptr %10, ptr %8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !90
  %19 = select i1 %11, ptr %10, ptr %8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #30
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %13 = tail call i32 @MPI_Isendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) #29
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %100

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #30
  br label %19

19:
  %20 = load ptr, ptr @remembered, align 8, !tbaa !25
  %21 = icmp eq ptr %20, null
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %24 = load atomic i32, ptr %23 seq_cst, align 4, !tbaa !27
  %25 = icmp eq i32 %24, %10
  br i1 %25, label %27, label %26

26:
  tail call fastcc void @remember_record(i32 noundef %10) #30
  br label %27

27:
  %28 = load ptr, ptr @remembered, align 8, !tbaa !25
  %29 = icmp eq i32 %8, -2
  %30 = icmp eq i32 %9, -1
  %31 = or i1 %29, %30
  %32 = select i1 %31, ptr %11, ptr null
  %33 = icmp eq i32 %8, -1
  br i1 %33, label %99, label %34

34:
  %35 = icmp eq ptr %32, null
  br i1 %35, label %36, label %59

36:
  %37 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %38 = icmp eq ptr %37, null
  br i1 %38, label %60, label %39

39:
  %40 = phi ptr [ %57, %55 ], [ %37, %36 ]
  %41 = load ptr, ptr %40, align 8, !tbaa !81
  %42 = icmp eq ptr %41, %28
  br i1 %42, label %43, label %55

43:
  %44 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %45 = load i32, ptr %44, align 8, !tbaa !84
  %46 = icmp eq i32 %45, -2
  %47 = icmp eq i32 %45, %8
  %48 = or i1 %46, %47
  br i1 %48, label %49, label %55

49:
  %50 = getelementptr inbounds nuw i8, ptr %40, i64 28
  %51 = load i32, ptr %50, align 4, !tbaa !85
  %52 = icmp eq i32 %51, -1
  %53 = icmp eq i32 %51, %9
  %54 = or i1 %52, %53
  br i1 %54, label %59, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %40, i64 72
  %57 = load ptr, ptr %56, align 8, !tbaa !86
  %58 = icmp eq ptr %57, null
  br i1 %58, label %60, label %39, !llvm.loop !87

59:
  tail call fastcc void @list_receive(ptr noundef %28, i32 noundef range(i32 0, -1) %8, i32 noundef %9, ptr noundef %32) #30
  br label %99

60:
  %61 = getelementptr inbounds nuw i8, ptr %28, i64 304
  %62 = zext i32 %8 to i64
  %63 = shl nuw i64 %62, 32
  %64 = add nuw i64 %63, 4294967296
  %65 = shl i32 %9, 1
  %66 = zext i32 %65 to i64
  %67 = or disjoint i64 %64, %66
  %68 = getelementptr inbounds nuw i8, ptr %28, i64 320
  %69 = load i64, ptr %68, align 8, !tbaa !74
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %92, label %71

71:
  %72 = mul i64 %67, -7046029254386353131
  %73 = getelementptr inbounds nuw i8, ptr %28, i64 336
  %74 = load i32, ptr %73, align 8, !tbaa !75
  %75 = zext nneg i32 %74 to i64
  %76 = lshr i64 %72, %75
  %77 = getelementptr inbounds nuw i8, ptr %28, i64 312
  %78 = load ptr, ptr %77, align 8, !tbaa !76
  %79 = add i64 %69, -1
  br label %80

80:
  %81 = phi i64 [ %76, %71 ], [ %88, %80 ]
  %82 = and i64 %81, %79
  %83 = getelementptr inbounds nuw %struct.Channel, ptr %78, i64 %82
  %84 = load i64, ptr %83, align 8, !tbaa !77
  %85 = icmp ne i64 %84, %67
  %86 = icmp ne i64 %84, 0
  %87 = and i1 %85, %86
  %88 = add i64 %81, 1
  br i1 %87, label %80, label %89, !llvm.loop !79

89:
  %90 = load i64, ptr %83, align 8, !tbaa !77
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %94

92:
  %93 = tail call fastcc ptr @new_channel(ptr noundef nonnull %61, i64 noundef %67, i32 noundef range(i32 0, -1) %8, i32 noundef %9) #30
  br label %94

94:
  %95 = phi ptr [ %83, %89 ], [ %93, %92 ]
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %97 = load i32, ptr %96, align 8, !tbaa !80
  %98 = add i32 %97, 1
  store i32 %98, ptr %96, align 8, !tbaa !80
  br label %99

99:
  store atomic i8 0, ptr @busy release, align 1
  br label %100

100:
  %101 = phi i32 [ 0, %99 ], [ %13, %12 ]
  ret i32 %101
}

declare i32 @MPI_Isendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %10 = tail call i32 @MPI_Isendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) #29
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %97

12:
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  tail call fastcc void @take_lock() #30
  br label %16

16:
  %17 = load ptr, ptr @remembered, align 8, !tbaa !25
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %21 = load atomic i32, ptr %20 seq_cst, align 4, !tbaa !27
  %22 = icmp eq i32 %21, %7
  br i1 %22, label %24, label %23

23:
  tail call fastcc void @remember_record(i32 noundef %7) #30
  br label %24

24:
  %25 = load ptr, ptr @remembered, align 8, !tbaa !25
  %26 = icmp eq i32 %5, -2
  %27 = icmp eq i32 %6, -1
  %28 = or i1 %26, %27
  %29 = select i1 %28, ptr %8, ptr null
  %30 = icmp eq i32 %5, -1
  br i1 %30, label %96, label %31

31:
  %32 = icmp eq ptr %29, null
  br i1 %32, label %33, label %56

33:
  %34 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %35 = icmp eq ptr %34, null
  br i1 %35, label %57, label %36

36:
  %37 = phi ptr [ %54, %52 ], [ %34, %33 ]
  %38 = load ptr, ptr %37, align 8, !tbaa !81
  %39 = icmp eq ptr %38, %25
  br i1 %39, label %40, label %52

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %42 = load i32, ptr %41, align 8, !tbaa !84
  %43 = icmp eq i32 %42, -2
  %44 = icmp eq i32 %42, %5
  %45 = or i1 %43, %44
  br i1 %45, label %46, label %52

46:
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 28
  %48 = load i32, ptr %47, align 4, !tbaa !85
  %49 = icmp eq i32 %48, -1
  %50 = icmp eq i32 %48, %6
  %51 = or i1 %49, %50
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %37, i64 72
  %54 = load ptr, ptr %53, align 8, !tbaa !86
  %55 = icmp eq ptr %54, null
  br i1 %55, label %57, label %36, !llvm.loop !87

56:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %5, i32 noundef %6, ptr noundef %29) #30
  br label %96

57:
  %58 = getelementptr inbounds nuw i8, ptr %25, i64 304
  %59 = zext i32 %5 to i64
  %60 = shl nuw i64 %59, 32
  %61 = add nuw i64 %60, 4294967296
  %62 = shl i32 %6, 1
  %63 = zext i32 %62 to i64
  %64 = or disjoint i64 %61, %63
  %65 = getelementptr inbounds nuw i8, ptr %25, i64 320
  %66 = load i64, ptr %65, align 8, !tbaa !74
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %89, label %68

68:
  %69 = mul i64 %64, -7046029254386353131
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %71 = load i32, ptr %70, align 8, !tbaa !75
  %72 = zext nneg i32 %71 to i64
  %73 = lshr i64 %69, %72
  %74 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %75 = load ptr, ptr %74, align 8, !tbaa !76
  %76 = add i64 %66, -1
  br label %77

77:
  %78 = phi i64 [ %73, %68 ], [ %85, %77 ]
  %79 = and i64 %78, %76
  %80 = getelementptr inbounds nuw %struct.Channel, ptr %75, i64 %79
  %81 = load i64, ptr %80, align 8, !tbaa !77
  %82 = icmp ne i64 %81, %64
  %83 = icmp ne i64 %81, 0
  %84 = and i1 %82, %83
  %85 = add i64 %78, 1
  br i1 %84, label %77, label %86, !llvm.loop !79

86:
  %87 = load i64, ptr %80, align 8, !tbaa !77
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %91

89:
  %90 = tail call fastcc ptr @new_channel(ptr noundef nonnull %58, i64 noundef %64, i32 noundef range(i32 0, -1) %5, i32 noundef %6) #30
  br label %91

91:
  %92 = phi ptr [ %80, %86 ], [ %90, %89 ]
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 16
  %94 = load i32, ptr %93, align 8, !tbaa !80
  %95 = add i32 %94, 1
  store i32 %95, ptr %93, align 8, !tbaa !80
  br label %96

96:
  store atomic i8 0, ptr @busy release, align 1
  br label %97

97:
  %98 = phi i32 [ 0, %96 ], [ %10, %9 ]
  ret i32 %98
}

declare i32 @MPI_Isendrecv_replace(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #29
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext false) #30
  br label %5

5:
  ret i32 %2
}

declare i32 @MPI_Start(ptr noundef) local_unnamed_addr #8

define internal fastcc void @count_started(ptr noundef %0, i32 noundef %1, i1 noundef zeroext %2) unnamed_addr #2 {
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = icmp sgt i32 %1, 0
  br i1 %8, label %9, label %11

9:
  %10 = zext nneg i32 %1 to i64
  br label %12

11:
  store atomic i8 0, ptr @busy release, align 1
  ret void

12:
  %13 = phi i64 [ 0, %9 ], [ %150, %149 ]
  %14 = getelementptr inbounds nuw i32, ptr %0, i64 %13
  %15 = load i32, ptr %14, align 4, !tbaa !3
  %16 = tail call fastcc ptr @link_to_persistent(i32 noundef %15) #30
  %17 = load ptr, ptr %16, align 8, !tbaa !88
  %18 = icmp eq ptr %17, null
  br i1 %18, label %149, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i8, ptr %20, align 8, !tbaa !93, !range !34, !noundef !35
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %101, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !95
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %27 = load i32, ptr %26, align 8, !tbaa !96
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %29 = load i32, ptr %28, align 4, !tbaa !97
  %30 = icmp eq i32 %27, -2
  %31 = or i1 %2, %30
  %32 = icmp eq i32 %29, -1
  %33 = select i1 %31, i1 true, i1 %32
  %34 = select i1 %33, ptr %14, ptr null
  %35 = icmp eq i32 %27, -1
  br i1 %35, label %149, label %36

36:
  %37 = icmp eq ptr %34, null
  br i1 %37, label %38, label %61

38:
  %39 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %40 = icmp eq ptr %39, null
  br i1 %40, label %62, label %41

41:
  %42 = phi ptr [ %59, %57 ], [ %39, %38 ]
  %43 = load ptr, ptr %42, align 8, !tbaa !81
  %44 = icmp eq ptr %43, %25
  br i1 %44, label %45, label %57

45:
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %47 = load i32, ptr %46, align 8, !tbaa !84
  %48 = icmp eq i32 %47, -2
  %49 = icmp eq i32 %47, %27
  %50 = or i1 %48, %49
  br i1 %50, label %51, label %57

51:
  %52 = getelementptr inbounds nuw i8, ptr %42, i64 28
  %53 = load i32, ptr %52, align 4, !tbaa !85
  %54 = icmp eq i32 %53, -1
  %55 = icmp eq i32 %53, %29
  %56 = or i1 %54, %55
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %42, i64 72
  %59 = load ptr, ptr %58, align 8, !tbaa !86
  %60 = icmp eq ptr %59, null
  br i1 %60, label %62, label %41, !llvm.loop !87

61:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %27, i32 noundef %29, ptr noundef %34) #30
  br label %149

62:
  %63 = getelementptr inbounds nuw i8, ptr %25, i64 304
  %64 = zext i32 %27 to i64
  %65 = shl nuw i64 %64, 32
  %66 = add nuw i64 %65, 4294967296
  %67 = shl i32 %29, 1
  %68 = zext i32 %67 to i64
  %69 = or disjoint i64 %66, %68
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 320
  %71 = load i64, ptr %70, align 8, !tbaa !74
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %94, label %73

73:
  %74 = mul i64 %69, -7046029254386353131
  %75 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %76 = load i32, ptr %75, align 8, !tbaa !75
  %77 = zext nneg i32 %76 to i64
  %78 = lshr i64 %74, %77
  %79 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %80 = load ptr, ptr %79, align 8, !tbaa !76
  %81 = add i64 %71, -1
  br label %82

82:
  %83 = phi i64 [ %78, %73 ], [ %90, %82 ]
  %84 = and i64 %83, %81
  %85 = getelementptr inbounds nuw %struct.Channel, ptr %80, i64 %84
  %86 = load i64, ptr %85, align 8, !tbaa !77
  %87 = icmp ne i64 %86, %69
  %88 = icmp ne i64 %86, 0
  %89 = and i1 %87, %88
  %90 = add i64 %83, 1
  br i1 %89, label %82, label %91, !llvm.loop !79

91:
  %92 = load i64, ptr %85, align 8, !tbaa !77
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %94, label %96

94:
  %95 = tail call fastcc ptr @new_channel(ptr noundef nonnull %63, i64 noundef %69, i32 noundef range(i32 0, -1) %27, i32 noundef %29) #30
  br label %96

96:
  %97 = phi ptr [ %85, %91 ], [ %95, %94 ]
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 16
  %99 = load i32, ptr %98, align 8, !tbaa !80
  %100 = add i32 %99, 1
  store i32 %100, ptr %98, align 8, !tbaa !80
  br label %149

101:
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %103 = load i32, ptr %102, align 8, !tbaa !96
  %104 = icmp sgt i32 %103, -1
  br i1 %104, label %105, label %149

105:
  %106 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %107 = load ptr, ptr %106, align 8, !tbaa !95
  %108 = getelementptr inbounds nuw i8, ptr %107, i64 304
  %109 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %110 = load i32, ptr %109, align 4, !tbaa !97
  %111 = zext nneg i32 %103 to i64
  %112 = shl nuw nsw i64 %111, 32
  %113 = add nuw i64 %112, 4294967296
  %114 = shl i32 %110, 1
  %115 = zext i32 %114 to i64
  %116 = or disjoint i64 %113, %115
  %117 = or disjoint i64 %116, 1
  %118 = getelementptr inbounds nuw i8, ptr %107, i64 320
  %119 = load i64, ptr %118, align 8, !tbaa !74
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %142, label %121

121:
  %122 = mul i64 %117, -7046029254386353131
  %123 = getelementptr inbounds nuw i8, ptr %107, i64 336
  %124 = load i32, ptr %123, align 8, !tbaa !75
  %125 = zext nneg i32 %124 to i64
  %126 = lshr i64 %122, %125
  %127 = getelementptr inbounds nuw i8, ptr %107, i64 312
  %128 = load ptr, ptr %127, align 8, !tbaa !76
  %129 = add i64 %119, -1
  br label %130

130:
  %131 = phi i64 [ %126, %121 ], [ %138, %130 ]
  %132 = and i64 %131, %129
  %133 = getelementptr inbounds nuw %struct.Channel, ptr %128, i64 %132
  %134 = load i64, ptr %133, align 8, !tbaa !77
  %135 = icmp ne i64 %134, %117
  %136 = icmp ne i64 %134, 0
  %137 = and i1 %135, %136
  %138 = add i64 %131, 1
  br i1 %137, label %130, label %139, !llvm.loop !79

139:
  %140 = load i64, ptr %133, align 8, !tbaa !77
  %141 = icmp eq i64 %140, 0
  br i1 %141, label %142, label %144

142:
  %143 = tail call fastcc ptr @new_channel(ptr noundef nonnull %108, i64 noundef %117, i32 noundef %103, i32 noundef %110) #30
  br label %144

144:
  %145 = phi ptr [ %133, %139 ], [ %143, %142 ]
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %147 = load i32, ptr %146, align 8, !tbaa !80
  %148 = add i32 %147, 1
  store i32 %148, ptr %146, align 8, !tbaa !80
  br label %149

149:
  %150 = add nuw nsw i64 %13, 1
  %151 = icmp eq i64 %150, %10
  br i1 %151, label %11, label %12, !llvm.loop !98
}

define linkonce_odr i32 @xad_mpi_counted_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #29
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext false) #30
  br label %6

6:
  ret i32 %3
}

declare i32 @MPI_Startall(i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #29
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext true) #30
  br label %5

5:
  ret i32 %2
}

define linkonce_odr i32 @xad_mpi_cancellable_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #29
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext true) #30
  br label %6

6:
  ret i32 %3
}

define linkonce_odr i32 @xad_mpi_counted_Request_free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  %6 = load i32, ptr %0, align 4, !tbaa !3
  tail call fastcc void @forget_persistent(i32 noundef %6) #30
  %7 = load i32, ptr %0, align 4, !tbaa !3
  tail call fastcc void @forget_request(i32 noundef %7) #30
  tail call fastcc void @number_receives() #30
  store atomic i8 0, ptr @busy release, align 1
  %8 = tail call i32 @MPI_Request_free(ptr noundef nonnull %0) #29
  ret i32 %8
}

define internal fastcc void @forget_persistent(i32 noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc ptr @link_to_persistent(i32 noundef %0) #30
  %3 = load ptr, ptr %2, align 8, !tbaa !88
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load ptr, ptr %6, align 8, !tbaa !99
  store ptr %7, ptr %2, align 8, !tbaa !88
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !95
  tail call fastcc void @let_go(ptr noundef %9) #30
  tail call void @free(ptr noundef nonnull %3) #29
  br label %10

10:
  ret void
}

define internal fastcc void @forget_request(i32 noundef %0) unnamed_addr #11 {
  %2 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  ret void

5:
  %6 = phi ptr [ %23, %21 ], [ %2, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i8, ptr %7, align 8, !tbaa !100, !range !34, !noundef !35
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %21, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %12 = load ptr, ptr %11, align 8, !tbaa !101
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load i32, ptr %15, align 8, !tbaa !102
  %17 = icmp eq i32 %16, %0
  br i1 %17, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 -1, ptr %19, align 8, !tbaa !84
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %20, align 4, !tbaa !85
  store i8 1, ptr %7, align 8, !tbaa !100
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !86
  %24 = icmp eq ptr %23, null
  br i1 %24, label %4, label %5, !llvm.loop !103
}

define internal fastcc void @number_receives() unnamed_addr #2 {
  %1 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %8, %135 ], [ %1, %0 ]
  %6 = phi ptr [ %136, %135 ], [ null, %0 ]
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !86
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !84
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !100, !range !34, !noundef !35
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %135

14:
  %15 = icmp eq i32 %10, -1
  %16 = load ptr, ptr %5, align 8, !tbaa !81
  br i1 %15, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !104
  br label %110

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %22 = load i32, ptr %21, align 4, !tbaa !85
  %23 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %24 = icmp eq ptr %23, %5
  br i1 %24, label %45, label %25

25:
  %26 = phi ptr [ %43, %41 ], [ %23, %20 ]
  %27 = load ptr, ptr %26, align 8, !tbaa !81
  %28 = icmp eq ptr %27, %16
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i32, ptr %30, align 8, !tbaa !84
  %32 = icmp eq i32 %31, -2
  %33 = icmp eq i32 %31, %10
  %34 = or i1 %32, %33
  br i1 %34, label %35, label %41

35:
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 28
  %37 = load i32, ptr %36, align 4, !tbaa !85
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %22
  %40 = or i1 %38, %39
  br i1 %40, label %135, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %43 = load ptr, ptr %42, align 8, !tbaa !86
  %44 = icmp eq ptr %43, %5
  br i1 %44, label %45, label %25, !llvm.loop !87

45:
  %46 = load ptr, ptr %5, align 8, !tbaa !81
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 304
  %48 = load i32, ptr %9, align 8, !tbaa !84
  %49 = load i32, ptr %21, align 4, !tbaa !85
  %50 = zext i32 %48 to i64
  %51 = shl nuw i64 %50, 32
  %52 = add i64 %51, 4294967296
  %53 = shl i32 %49, 1
  %54 = zext i32 %53 to i64
  %55 = or disjoint i64 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr %46, i64 320
  %57 = load i64, ptr %56, align 8, !tbaa !74
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %80, label %59

59:
  %60 = mul i64 %55, -7046029254386353131
  %61 = getelementptr inbounds nuw i8, ptr %46, i64 336
  %62 = load i32, ptr %61, align 8, !tbaa !75
  %63 = zext nneg i32 %62 to i64
  %64 = lshr i64 %60, %63
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 312
  %66 = load ptr, ptr %65, align 8, !tbaa !76
  %67 = add i64 %57, -1
  br label %68

68:
  %69 = phi i64 [ %64, %59 ], [ %76, %68 ]
  %70 = and i64 %69, %67
  %71 = getelementptr inbounds nuw %struct.Channel, ptr %66, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !77
  %73 = icmp ne i64 %72, %55
  %74 = icmp ne i64 %72, 0
  %75 = and i1 %73, %74
  %76 = add i64 %69, 1
  br i1 %75, label %68, label %77, !llvm.loop !79

77:
  %78 = load i64, ptr %71, align 8, !tbaa !77
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = tail call fastcc ptr @new_channel(ptr noundef nonnull %47, i64 noundef %55, i32 noundef %48, i32 noundef %49) #30
  br label %82

82:
  %83 = phi ptr [ %71, %77 ], [ %81, %80 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load i32, ptr %84, align 8, !tbaa !80
  %86 = add i32 %85, 1
  store i32 %86, ptr %84, align 8, !tbaa !80
  %87 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %88 = load i64, ptr %87, align 8, !tbaa !105
  %89 = and i32 %86, 2147483647
  %90 = trunc i64 %88 to i32
  %91 = and i32 %90, 63
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %93 = load i32, ptr %92, align 8, !tbaa !104
  %94 = icmp eq i32 %89, 0
  br i1 %94, label %110, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %5, i64 52
  %97 = load i32, ptr %96, align 4, !tbaa !106
  %98 = zext i32 %97 to i64
  %99 = shl nuw i64 %98, 32
  %100 = zext nneg i32 %89 to i64
  %101 = or disjoint i64 %99, %100
  %102 = xor i64 %101, %98
  %103 = mul i64 %102, -7046029254386353131
  %104 = add i64 %103, 1
  %105 = lshr i64 %104, 29
  %106 = xor i64 %105, %104
  %107 = mul i64 %106, -4658895280553007687
  %108 = lshr i64 %107, 32
  %109 = xor i64 %108, %107
  br label %110

110:
  %111 = phi i32 [ %93, %95 ], [ %93, %82 ], [ %19, %17 ]
  %112 = phi i32 [ %91, %95 ], [ %91, %82 ], [ 0, %17 ]
  %113 = phi i32 [ %89, %95 ], [ 0, %82 ], [ 0, %17 ]
  %114 = phi ptr [ %46, %95 ], [ %46, %82 ], [ %16, %17 ]
  %115 = phi i64 [ %109, %95 ], [ 0, %82 ], [ 0, %17 ]
  %116 = zext i32 %111 to i64
  %117 = mul i64 %115, %116
  %118 = getelementptr inbounds nuw i8, ptr %114, i64 864
  %119 = zext nneg i32 %112 to i64
  %120 = getelementptr inbounds nuw i64, ptr %118, i64 %119
  %121 = load i64, ptr %120, align 8, !tbaa !48
  %122 = sub i64 %121, %117
  store i64 %122, ptr %120, align 8, !tbaa !48
  %123 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %124 = load ptr, ptr %123, align 8, !tbaa !107
  %125 = icmp eq ptr %124, null
  br i1 %125, label %128, label %126

126:
  store i32 %112, ptr %124, align 4, !tbaa !3
  %127 = getelementptr inbounds nuw i8, ptr %124, i64 4
  store i32 %113, ptr %127, align 4, !tbaa !3
  br label %128

128:
  %129 = icmp eq ptr %6, null
  br i1 %129, label %132, label %130

130:
  %131 = getelementptr inbounds nuw i8, ptr %6, i64 72
  store ptr %8, ptr %131, align 8, !tbaa !86
  br label %133

132:
  store atomic ptr %8, ptr @unnumbered seq_cst, align 8, !tbaa !24
  br label %133

133:
  %134 = load ptr, ptr %5, align 8, !tbaa !81
  tail call fastcc void @let_go(ptr noundef %134) #30
  tail call void @free(ptr noundef nonnull %5) #29
  br label %135

135:
  %136 = phi ptr [ %6, %133 ], [ %5, %4 ], [ %5, %35 ]
  %137 = icmp eq ptr %8, null
  br i1 %137, label %3, label %4, !llvm.loop !108
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Wait(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Completion, align 8
  %4 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call i32 @MPI_Wait(ptr noundef %0, ptr noundef %1) #29
  br label %18

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store ptr %1, ptr %3, align 8, !tbaa !109
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 0, ptr %9, align 8
  call fastcc void @before_completion(ptr noundef %3, ptr noundef %0, i32 noundef 1, ptr noundef %1) #30
  %10 = load ptr, ptr %3, align 8, !tbaa !109
  %11 = call i32 @MPI_Wait(ptr noundef %0, ptr noundef %10) #29
  %12 = load i8, ptr %9, align 8, !tbaa !112, !range !34, !noundef !35
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17

14:
  %15 = icmp eq i32 %11, 0
  %16 = zext i1 %15 to i32
  call fastcc void @after_completion(ptr noundef %3, i32 noundef %16, ptr noundef null) #30
  br label %17

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %18

18:
  %19 = phi i32 [ %11, %17 ], [ %7, %6 ]
  ret i32 %19
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @before_completion(ptr noundef nonnull %0, ptr noundef %1, i32 noundef %2, ptr noundef readnone captures(address) %3) unnamed_addr #2 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #30
  br label %8

8:
  %9 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %10 = icmp eq ptr %9, null
  br i1 %10, label %16, label %11

11:
  %12 = ptrtoint ptr %1 to i64
  %13 = sext i32 %2 to i64
  %14 = zext i32 %2 to i64
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %24

16:
  store atomic i8 0, ptr @busy release, align 1
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %18 = load i8, ptr %17, align 8, !tbaa !112, !range !34, !noundef !35
  %19 = trunc nuw i8 %18 to i1
  %20 = icmp eq ptr %3, inttoptr (i64 1 to ptr)
  %21 = and i1 %20, %19
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %23 = zext i1 %21 to i8
  store i8 %23, ptr %22, align 1, !tbaa !113
  br i1 %21, label %69, label %73

24:
  %25 = phi ptr [ %9, %11 ], [ %67, %65 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %27 = load i8, ptr %26, align 8, !tbaa !100, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %65, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 40
  %31 = load ptr, ptr %30, align 8, !tbaa !101
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %65

33:
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %35 = load i32, ptr %34, align 8, !tbaa !102
  %36 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %37 = load ptr, ptr %36, align 8, !tbaa !114
  %38 = ptrtoint ptr %37 to i64
  %39 = sub i64 %38, %12
  %40 = lshr i64 %39, 2
  %41 = icmp ult i64 %40, %13
  br i1 %41, label %42, label %46

42:
  %43 = getelementptr inbounds nuw i32, ptr %1, i64 %40
  %44 = load i32, ptr %43, align 4, !tbaa !3
  %45 = icmp eq i32 %44, %35
  br i1 %45, label %59, label %46

46:
  br label %47

47:
  %48 = phi i64 [ %54, %53 ], [ %14, %46 ]
  %49 = trunc nuw i64 %48 to i32
  %50 = icmp slt i32 %49, 1
  br i1 %50, label %51, label %53

51:
  %52 = getelementptr inbounds nuw i8, ptr %25, i64 48
  store i32 -1, ptr %52, align 8, !tbaa !115
  br label %65

53:
  %54 = add nsw i64 %48, -1
  %55 = and i64 %54, 4294967295
  %56 = getelementptr inbounds nuw i32, ptr %1, i64 %55
  %57 = load i32, ptr %56, align 4, !tbaa !3
  %58 = icmp eq i32 %57, %35
  br i1 %58, label %59, label %47, !llvm.loop !116

59:
  %60 = phi i64 [ %40, %42 ], [ %54, %53 ]
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %25, i64 48
  store i32 %61, ptr %62, align 8, !tbaa !115
  %63 = icmp sgt i32 %61, -1
  br i1 %63, label %64, label %65

64:
  store ptr %0, ptr %30, align 8, !tbaa !101
  store i8 1, ptr %15, align 8, !tbaa !112
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %25, i64 72
  %67 = load ptr, ptr %66, align 8, !tbaa !86
  %68 = icmp eq ptr %67, null
  br i1 %68, label %16, label %24, !llvm.loop !117

69:
  %70 = sext i32 %2 to i64
  %71 = mul nsw i64 %70, 20
  %72 = tail call fastcc ptr @zeroed(i64 noundef %71) #30
  store ptr %72, ptr %0, align 8, !tbaa !109
  br label %73

73:
  ret void
}

define internal fastcc void @after_completion(ptr noundef nonnull readonly captures(address) %0, i32 noundef %1, ptr noundef readonly captures(address_is_null) %2) unnamed_addr #2 {
  %4 = alloca i32, align 4
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #30
  br label %8

8:
  %9 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %10 = icmp eq ptr %9, null
  br i1 %10, label %15, label %11

11:
  %12 = icmp eq ptr %2, null
  %13 = sext i32 %1 to i64
  %14 = icmp sgt i32 %1, 0
  br label %19

15:
  call fastcc void @number_receives() #30
  store atomic i8 0, ptr @busy release, align 1
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %17 = load i8, ptr %16, align 1, !tbaa !113, !range !34, !noundef !35
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %73, label %75

19:
  %20 = phi ptr [ %9, %11 ], [ %71, %69 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %22 = load ptr, ptr %21, align 8, !tbaa !101
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %69

24:
  store ptr null, ptr %21, align 8, !tbaa !101
  br i1 %12, label %25, label %29

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %27 = load i32, ptr %26, align 8, !tbaa !115
  %28 = icmp slt i32 %27, %1
  br i1 %28, label %43, label %69

29:
  br i1 %14, label %30, label %69

30:
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %32 = load i32, ptr %31, align 8, !tbaa !115
  br label %33

33:
  %34 = phi i64 [ 0, %30 ], [ %39, %38 ]
  %35 = getelementptr inbounds nuw i32, ptr %2, i64 %34
  %36 = load i32, ptr %35, align 4, !tbaa !3
  %37 = icmp eq i32 %36, %32
  br i1 %37, label %41, label %38

38:
  %39 = add nuw nsw i64 %34, 1
  %40 = icmp slt i64 %39, %13
  br i1 %40, label %33, label %69, !llvm.loop !118

41:
  %42 = trunc nsw i64 %34 to i32
  br label %43

43:
  %44 = phi i32 [ %27, %25 ], [ %42, %41 ]
  %45 = load ptr, ptr %0, align 8, !tbaa !109
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.MPI_Status, ptr %45, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %48 = icmp eq ptr %45, null
  %49 = zext i1 %48 to i32
  store i32 %49, ptr %4, align 4, !tbaa !3
  br i1 %48, label %62, label %50

50:
  %51 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %47, ptr noundef nonnull %4) #29
  %52 = load i32, ptr %4, align 4, !tbaa !3
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %54, label %62

54:
  %55 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %56 = load i32, ptr %55, align 4, !tbaa !90
  %57 = icmp sgt i32 %56, -1
  br i1 %57, label %58, label %62

58:
  %59 = getelementptr inbounds nuw i8, ptr %47, i64 12
  %60 = load i32, ptr %59, align 4, !tbaa !92
  %61 = icmp sgt i32 %60, -1
  br i1 %61, label %63, label %62

62:
  br label %63

63:
  %64 = phi i32 [ -1, %62 ], [ %56, %58 ]
  %65 = phi i32 [ 0, %62 ], [ %60, %58 ]
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i32 %64, ptr %66, align 8, !tbaa !84
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 28
  store i32 %65, ptr %67, align 4, !tbaa !85
  %68 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i8 1, ptr %68, align 8, !tbaa !100
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %20, i64 72
  %71 = load ptr, ptr %70, align 8, !tbaa !86
  %72 = icmp eq ptr %71, null
  br i1 %72, label %15, label %19, !llvm.loop !119

73:
  %74 = load ptr, ptr %0, align 8, !tbaa !109
  call void @free(ptr noundef %74) #29
  br label %75

75:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) #29
  br label %24

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store ptr %2, ptr %4, align 8, !tbaa !109
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %0, i32 noundef 1, ptr noundef %2) #30
  %11 = load ptr, ptr %4, align 8, !tbaa !109
  %12 = call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %11) #29
  %13 = load i8, ptr %10, align 8, !tbaa !112, !range !34, !noundef !35
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %23

15:
  %16 = icmp eq i32 %12, 0
  br i1 %16, label %17, label %21

17:
  %18 = load i32, ptr %1, align 4, !tbaa !3
  %19 = icmp ne i32 %18, 0
  %20 = zext i1 %19 to i32
  br label %21

21:
  %22 = phi i32 [ %20, %17 ], [ 0, %15 ]
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %22, ptr noundef null) #30
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  br label %24

24:
  %25 = phi i32 [ %12, %23 ], [ %8, %7 ]
  ret i32 %25
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) #29
  br label %19

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store ptr %2, ptr %4, align 8, !tbaa !109
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %1, i32 noundef %0, ptr noundef %2) #30
  %11 = load ptr, ptr %4, align 8, !tbaa !109
  %12 = call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %11) #29
  %13 = load i8, ptr %10, align 8, !tbaa !112, !range !34, !noundef !35
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %18

15:
  %16 = icmp eq i32 %12, 0
  %17 = select i1 %16, i32 %0, i32 0
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %17, ptr noundef null) #30
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  br label %19

19:
  %20 = phi i32 [ %12, %18 ], [ %8, %7 ]
  ret i32 %20
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #29
  br label %25

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store ptr %3, ptr %5, align 8, !tbaa !109
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #30
  %12 = load ptr, ptr %5, align 8, !tbaa !109
  %13 = call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #29
  %14 = load i8, ptr %11, align 8, !tbaa !112, !range !34, !noundef !35
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %24

16:
  %17 = icmp eq i32 %13, 0
  br i1 %17, label %18, label %22

18:
  %19 = load i32, ptr %2, align 4, !tbaa !3
  %20 = icmp eq i32 %19, 0
  %21 = select i1 %20, i32 0, i32 %0
  br label %22

22:
  %23 = phi i32 [ %21, %18 ], [ 0, %16 ]
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %23, ptr noundef null) #30
  br label %24

24:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  br label %25

25:
  %26 = phi i32 [ %13, %24 ], [ %9, %8 ]
  ret i32 %26
}

declare i32 @MPI_Testall(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #29
  br label %20

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store ptr %3, ptr %5, align 8, !tbaa !109
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #30
  %12 = load ptr, ptr %5, align 8, !tbaa !109
  %13 = call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #29
  %14 = load i8, ptr %11, align 8, !tbaa !112, !range !34, !noundef !35
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %19

16:
  %17 = icmp eq i32 %13, 0
  %18 = zext i1 %17 to i32
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %18, ptr noundef %2) #30
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  br label %20

20:
  %21 = phi i32 [ %13, %19 ], [ %9, %8 ]
  ret i32 %21
}

declare i32 @MPI_Waitany(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %26

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !109
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !109
  %14 = call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !112, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %25

17:
  %18 = icmp eq i32 %14, 0
  br i1 %18, label %19, label %23

19:
  %20 = load i32, ptr %3, align 4, !tbaa !3
  %21 = icmp ne i32 %20, 0
  %22 = zext i1 %21 to i32
  br label %23

23:
  %24 = phi i32 [ %22, %19 ], [ 0, %17 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %24, ptr noundef %2) #30
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  br label %26

26:
  %27 = phi i32 [ %14, %25 ], [ %10, %9 ]
  ret i32 %27
}

declare i32 @MPI_Testany(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !109
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !109
  %14 = call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !112, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %23

17:
  %18 = icmp eq i32 %14, 0
  br i1 %18, label %19, label %21

19:
  %20 = load i32, ptr %2, align 4, !tbaa !3
  br label %21

21:
  %22 = phi i32 [ %20, %19 ], [ 0, %17 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #30
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Waitsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !109
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !109
  %14 = call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !112, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %17, label %23

17:
  %18 = icmp eq i32 %14, 0
  br i1 %18, label %19, label %21

19:
  %20 = load i32, ptr %2, align 4, !tbaa !3
  br label %21

21:
  %22 = phi i32 [ %20, %19 ], [ 0, %17 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #30
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Testsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Mprobe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %7 = icmp eq ptr %4, inttoptr (i64 1 to ptr)
  %8 = select i1 %7, ptr %6, ptr %4
  %9 = call i32 @MPI_Mprobe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %8) #29
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %18

11:
  %12 = select i1 %7, ptr %6, ptr %4
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i32, ptr %13, align 4, !tbaa !90
  %15 = select i1 %7, ptr %6, ptr %4
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %17 = load i32, ptr %16, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %2, i1 noundef zeroext false, i32 noundef %14, i32 noundef %17) #30
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  ret i32 %9
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Improbe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  %8 = icmp eq ptr %5, inttoptr (i64 1 to ptr)
  %9 = select i1 %8, ptr %7, ptr %5
  %10 = call i32 @MPI_Improbe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %9) #29
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %22

12:
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %22, label %15

15:
  %16 = select i1 %8, ptr %7, ptr %5
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !90
  %19 = select i1 %8, ptr %7, ptr %5
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !92
  call fastcc void @count_message(i32 noundef %2, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #30
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  ret i32 %10
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bcast(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %4) #30
  %6 = tail call i32 @MPI_Bcast(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) #29
  ret i32 %6
}

define internal fastcc void @count_collective(i32 noundef %0) unnamed_addr #2 {
  %2 = icmp eq i32 %0, 67108864
  br i1 %2, label %20, label %3

3:
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = load ptr, ptr @remembered, align 8, !tbaa !25
  %9 = icmp eq ptr %8, null
  br i1 %9, label %14, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 4
  %12 = load atomic i32, ptr %11 seq_cst, align 4, !tbaa !27
  %13 = icmp eq i32 %12, %0
  br i1 %13, label %15, label %14

14:
  tail call fastcc void @remember_record(i32 noundef %0) #30
  br label %15

15:
  %16 = load ptr, ptr @remembered, align 8, !tbaa !25
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 344
  %18 = load i64, ptr %17, align 8, !tbaa !63
  %19 = add i64 %18, 1
  store i64 %19, ptr %17, align 8, !tbaa !63
  store atomic i8 0, ptr @busy release, align 1
  br label %20

20:
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #30
  %8 = tail call i32 @MPI_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %5) #30
  %7 = tail call i32 @MPI_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #30
  %9 = tail call i32 @MPI_Gather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #30
  %10 = tail call i32 @MPI_Gatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatter(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #30
  %9 = tail call i32 @MPI_Scatter(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #30
  %10 = tail call i32 @MPI_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #30
  %8 = tail call i32 @MPI_Allgather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #30
  %9 = tail call i32 @MPI_Allgatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoall(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #30
  %8 = tail call i32 @MPI_Alltoall(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #30
  %10 = tail call i32 @MPI_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, i32 noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %1 to i32
  %6 = trunc i64 %2 to i32
  %7 = trunc i64 %3 to i32
  %8 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %5, i32 noundef %6, i32 noundef %7) #30
  %9 = icmp eq ptr %8, null
  br i1 %9, label %97, label %10

10:
  store ptr @reverse_send, ptr %8, align 8, !tbaa !120
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !126
  %13 = icmp eq ptr %12, null
  br i1 %13, label %72, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %17 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %20, label %19

19:
  tail call fastcc void @take_lock() #30
  br label %20

20:
  %21 = load ptr, ptr %11, align 8, !tbaa !126
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 304
  %23 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %24 = load i32, ptr %23, align 8, !tbaa !127
  %25 = getelementptr inbounds nuw i8, ptr %8, i64 28
  %26 = load i32, ptr %25, align 4, !tbaa !128
  %27 = zext i32 %24 to i64
  %28 = shl nuw i64 %27, 32
  %29 = add i64 %28, 4294967296
  %30 = shl i32 %26, 1
  %31 = zext i32 %30 to i64
  %32 = or disjoint i64 %29, %31
  %33 = or disjoint i64 %32, 1
  %34 = getelementptr inbounds nuw i8, ptr %21, i64 320
  %35 = load i64, ptr %34, align 8, !tbaa !74
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %57, label %37

37:
  %38 = mul i64 %33, -7046029254386353131
  %39 = getelementptr inbounds nuw i8, ptr %21, i64 336
  %40 = load i32, ptr %39, align 8, !tbaa !75
  %41 = zext nneg i32 %40 to i64
  %42 = lshr i64 %38, %41
  %43 = getelementptr inbounds nuw i8, ptr %21, i64 312
  %44 = load ptr, ptr %43, align 8, !tbaa !76
  %45 = add i64 %35, -1
  br label %46

46:
  %47 = phi i64 [ %42, %37 ], [ %54, %46 ]
  %48 = and i64 %47, %45
  %49 = getelementptr inbounds nuw %struct.Channel, ptr %44, i64 %48
  %50 = load i64, ptr %49, align 8, !tbaa !77
  %51 = icmp ne i64 %50, %33
  %52 = icmp ne i64 %50, 0
  %53 = and i1 %51, %52
  %54 = add i64 %47, 1
  br i1 %53, label %46, label %55, !llvm.loop !79

55:
  %56 = icmp eq i64 %50, 0
  br i1 %56, label %57, label %59

57:
  %58 = tail call fastcc ptr @new_channel(ptr noundef nonnull %22, i64 noundef %33, i32 noundef %24, i32 noundef %26) #30
  br label %59

59:
  %60 = phi ptr [ %49, %55 ], [ %58, %57 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = load i32, ptr %61, align 8, !tbaa !80
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %64 = load i64, ptr %63, align 8, !tbaa !105
  %65 = and i64 %64, 63
  %66 = and i32 %62, 2147483647
  %67 = zext nneg i32 %66 to i64
  %68 = shl nuw nsw i64 %67, 32
  store atomic i8 0, ptr @busy release, align 1
  %69 = add nuw i64 %68, 4294967296
  %70 = and i64 %69, 9223372032559808512
  %71 = or disjoint i64 %70, %65
  store i64 %71, ptr %16, align 8
  tail call fastcc void @sample_values(ptr noundef %0, ptr noundef %15) #30
  br label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %74 = load i16, ptr %73, align 8, !tbaa !19
  %75 = and i16 %74, 1
  %76 = icmp eq i16 %75, 0
  br i1 %76, label %96, label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %8, i64 154
  %79 = load i8, ptr %78, align 2, !tbaa !21, !range !34, !noundef !35
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %85, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %8, i64 44
  %83 = load i32, ptr %82, align 4, !tbaa !129
  %84 = icmp slt i32 %83, 0
  br label %85

85:
  %86 = phi i1 [ true, %77 ], [ %84, %81 ]
  %87 = getelementptr inbounds nuw i8, ptr %8, i64 84
  %88 = load i8, ptr %87, align 4, !tbaa !130, !range !34, !noundef !35
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %94, label %90

90:
  %91 = load ptr, ptr %11, align 8, !tbaa !126
  %92 = icmp eq ptr %91, null
  %93 = select i1 %92, i1 true, i1 %86
  br i1 %93, label %94, label %97

94:
  %95 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr @release_message, ptr %95, align 8, !tbaa !131
  br label %97

96:
  tail call fastcc void @dispatch(ptr noundef %8, ptr noundef nonnull @read_tangent) #30
  tail call void @release_message(ptr noundef nonnull %8) #30
  br label %97

97:
  %98 = phi ptr [ null, %4 ], [ null, %96 ], [ %8, %90 ], [ %8, %94 ]
  ret ptr %98
}

define internal fastcc noundef ptr @new_message(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = icmp eq i32 %1, -1
  br i1 %5, label %8, label %6

6:
  %7 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #30
  br i1 %7, label %19, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %10 = load i16, ptr %9, align 8, !tbaa !19
  %11 = and i16 %10, 2
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = sext i32 %3 to i64
  tail call void @xad_mpi_join(i64 noundef %14, i64 noundef 0) #30
  br label %15

15:
  br i1 %5, label %18, label %16

16:
  %17 = tail call fastcc zeroext i1 @keep_for_log(ptr noundef nonnull %0) #30
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #30
  br label %78

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 1, ptr %20, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %22 = load i32, ptr %21, align 8, !tbaa !3
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %25 = load i64, ptr %24, align 8, !tbaa !132
  %26 = mul i64 %25, %23
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store i64 %26, ptr %27, align 8, !tbaa !51
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %1, ptr %28, align 8, !tbaa !3
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %2, ptr %29, align 4, !tbaa !3
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %30, i8 0, i64 64, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %32 = load i16, ptr %31, align 8, !tbaa !19
  %33 = and i16 %32, 2
  %34 = icmp eq i16 %33, 0
  br i1 %34, label %35, label %78

35:
  %36 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %39, label %38

38:
  tail call fastcc void @take_lock() #30
  br label %39

39:
  %40 = load ptr, ptr @remembered, align 8, !tbaa !25
  %41 = icmp eq ptr %40, null
  br i1 %41, label %46, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 4
  %44 = load atomic i32, ptr %43 seq_cst, align 4, !tbaa !27
  %45 = icmp eq i32 %44, %3
  br i1 %45, label %47, label %46

46:
  tail call fastcc void @remember_record(i32 noundef %3) #30
  br label %47

47:
  %48 = load ptr, ptr @remembered, align 8, !tbaa !25
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %50 = load i8, ptr %49, align 8, !tbaa !33, !range !34, !noundef !35
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %53, label %52

52:
  tail call fastcc void @start_duplicate(i32 noundef %3, ptr noundef nonnull %48) #30
  br label %53

53:
  store atomic i8 0, ptr @busy release, align 1
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %48, ptr %54, align 8, !tbaa !126
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %56 = load ptr, ptr %55, align 8, !tbaa !16
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %59, align 4, !tbaa !130
  br label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %48, i64 24
  %62 = load atomic ptr, ptr %61 seq_cst, align 8, !tbaa !133
  %63 = load ptr, ptr %55, align 8, !tbaa !16
  %64 = icmp ne ptr %62, %63
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %66 = zext i1 %64 to i8
  store i8 %66, ptr %65, align 4, !tbaa !130
  br i1 %64, label %67, label %78

67:
  %68 = phi ptr [ %59, %58 ], [ %65, %60 ]
  %69 = getelementptr inbounds nuw i8, ptr %48, i64 20
  %70 = atomicrmw add ptr %69, i32 1 seq_cst, align 4
  %71 = load i8, ptr %68, align 4, !tbaa !130, !range !34
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %78

73:
  %74 = load ptr, ptr %55, align 8, !tbaa !16
  %75 = icmp eq ptr %74, null
  br i1 %75, label %78, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %48, i64 24
  store atomic ptr %74, ptr %77 seq_cst, align 8, !tbaa !133
  br label %78

78:
  %79 = phi ptr [ null, %18 ], [ %0, %67 ], [ %0, %73 ], [ %0, %76 ], [ %0, %19 ], [ %0, %60 ]
  ret ptr %79
}

define internal void @reverse_send(ptr noundef %0) #0 {
  tail call fastcc void @collect(ptr noundef %0, ptr noundef nonnull @add_adjoint) #30
  ret void
}

define internal fastcc void @sample_values(ptr noundef readonly captures(none) %0, ptr noundef nonnull writeonly captures(none) %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %4 = load i64, ptr %3, align 8, !tbaa !51
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %105, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %10 = load i8, ptr %9, align 4, !tbaa !54, !range !34, !noundef !35
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %14, label %12

12:
  %13 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %8, i64 noundef %4) #30
  br label %14

14:
  %15 = phi ptr [ %13, %12 ], [ %8, %6 ]
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %17 = load i32, ptr %16, align 8, !tbaa !3
  %18 = shl nsw i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %20 = load i16, ptr %19, align 8, !tbaa !19
  %21 = and i16 %20, 1
  %22 = zext nneg i16 %21 to i32
  %23 = or disjoint i32 %18, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %26 = load i32, ptr %25, align 8, !tbaa !56
  %27 = icmp eq i32 %26, 2
  %28 = lshr i64 %4, 3
  br i1 %27, label %30, label %34

29:
  tail call void @free(ptr noundef nonnull %15) #29
  br label %105

30:
  %31 = getelementptr inbounds nuw float, ptr %15, i64 %28
  %32 = load float, ptr %31, align 4, !tbaa !57
  %33 = fpext float %32 to double
  br label %37

34:
  %35 = getelementptr inbounds nuw double, ptr %15, i64 %28
  %36 = load double, ptr %35, align 8, !tbaa !59
  br label %37

37:
  %38 = phi double [ %33, %30 ], [ %36, %34 ]
  %39 = bitcast double %38 to i64
  %40 = lshr i64 %39, 32
  %41 = xor i64 %40, %24
  %42 = xor i64 %41, %39
  %43 = mul i64 %42, -7046029254386353131
  %44 = lshr i64 %43, 48
  %45 = trunc nuw i64 %44 to i16
  store i16 %45, ptr %1, align 2, !tbaa !19
  %46 = mul i64 %4, 3
  %47 = lshr i64 %46, 3
  br i1 %27, label %51, label %48

48:
  %49 = getelementptr inbounds nuw double, ptr %15, i64 %47
  %50 = load double, ptr %49, align 8, !tbaa !59
  br label %55

51:
  %52 = getelementptr inbounds nuw float, ptr %15, i64 %47
  %53 = load float, ptr %52, align 4, !tbaa !57
  %54 = fpext float %53 to double
  br label %55

55:
  %56 = phi double [ %54, %51 ], [ %50, %48 ]
  %57 = bitcast double %56 to i64
  %58 = lshr i64 %57, 32
  %59 = xor i64 %58, %24
  %60 = xor i64 %59, %57
  %61 = mul i64 %60, -7046029254386353131
  %62 = lshr i64 %61, 48
  %63 = trunc nuw i64 %62 to i16
  %64 = getelementptr inbounds nuw i8, ptr %1, i64 2
  store i16 %63, ptr %64, align 2, !tbaa !19
  %65 = mul i64 %4, 5
  %66 = lshr i64 %65, 3
  br i1 %27, label %70, label %67

67:
  %68 = getelementptr inbounds nuw double, ptr %15, i64 %66
  %69 = load double, ptr %68, align 8, !tbaa !59
  br label %74

70:
  %71 = getelementptr inbounds nuw float, ptr %15, i64 %66
  %72 = load float, ptr %71, align 4, !tbaa !57
  %73 = fpext float %72 to double
  br label %74

74:
  %75 = phi double [ %73, %70 ], [ %69, %67 ]
  %76 = bitcast double %75 to i64
  %77 = lshr i64 %76, 32
  %78 = xor i64 %77, %24
  %79 = xor i64 %78, %76
  %80 = mul i64 %79, -7046029254386353131
  %81 = lshr i64 %80, 48
  %82 = trunc nuw i64 %81 to i16
  %83 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i16 %82, ptr %83, align 2, !tbaa !19
  %84 = mul i64 %4, 7
  %85 = lshr i64 %84, 3
  br i1 %27, label %89, label %86

86:
  %87 = getelementptr inbounds nuw double, ptr %15, i64 %85
  %88 = load double, ptr %87, align 8, !tbaa !59
  br label %93

89:
  %90 = getelementptr inbounds nuw float, ptr %15, i64 %85
  %91 = load float, ptr %90, align 4, !tbaa !57
  %92 = fpext float %91 to double
  br label %93

93:
  %94 = phi double [ %92, %89 ], [ %88, %86 ]
  %95 = bitcast double %94 to i64
  %96 = lshr i64 %95, 32
  %97 = xor i64 %96, %24
  %98 = xor i64 %97, %95
  %99 = mul i64 %98, -7046029254386353131
  %100 = lshr i64 %99, 48
  %101 = trunc nuw i64 %100 to i16
  %102 = getelementptr inbounds nuw i8, ptr %1, i64 6
  store i16 %101, ptr %102, align 2, !tbaa !19
  %103 = load i8, ptr %9, align 4, !tbaa !54, !range !34, !noundef !35
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %105, label %29

105:
  ret void
}

define internal fastcc void @dispatch(ptr noundef nonnull %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %5 = load i64, ptr %4, align 8, !tbaa !51
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %120, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %9 = load i32, ptr %8, align 8, !tbaa !56
  %10 = icmp ugt i32 %9, 1
  br i1 %10, label %11, label %120

11:
  %12 = icmp eq i32 %9, 2
  %13 = select i1 %12, i64 4, i64 2
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %15 = load i32, ptr %14, align 8, !tbaa !3
  %16 = sext i32 %15 to i64
  %17 = mul i64 %5, %16
  %18 = add i64 %17, %13
  %19 = icmp ugt i64 %18, 2147483647
  br i1 %19, label %20, label %23

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load ptr, ptr %21, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %22, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #32
  unreachable

23:
  %24 = trunc nuw nsw i64 %18 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store i32 1, ptr %3, align 4, !tbaa !3
  %25 = icmp eq i32 %9, 3
  %26 = select i1 %12, i64 2, i64 0
  %27 = select i1 %25, i64 3, i64 %26
  %28 = shl nuw nsw i64 %18, %27
  %29 = icmp samesign ugt i64 %28, 488
  br i1 %29, label %30, label %33

30:
  %31 = add nuw nsw i64 %28, 24
  %32 = tail call fastcc ptr @allocated(i64 noundef %31) #30
  br label %42

33:
  %34 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %35 = trunc nuw i8 %34 to i1
  %36 = load ptr, ptr @spare, align 8
  %37 = icmp ne ptr %36, null
  %38 = select i1 %35, i1 %37, i1 false
  br i1 %38, label %41, label %39

39:
  %40 = tail call fastcc ptr @allocated(i64 noundef 512) #30
  br label %42

41:
  store ptr null, ptr @spare, align 8, !tbaa !16
  br label %42

42:
  %43 = phi ptr [ %32, %30 ], [ %36, %41 ], [ %40, %39 ]
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 24
  %45 = load i32, ptr %14, align 8, !tbaa !3
  %46 = icmp eq i32 %45, 1
  br i1 %46, label %47, label %51

47:
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %49 = load ptr, ptr %48, align 8, !tbaa !14
  %50 = load i64, ptr %4, align 8, !tbaa !51
  tail call void %1(ptr noundef nonnull %0, ptr noundef %49, i64 noundef %50, ptr noundef nonnull %44) #29, !callees !134
  br label %53

51:
  %52 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %44) #30
  br label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %55 = load ptr, ptr %54, align 8, !tbaa !126
  %56 = icmp eq ptr %55, null
  br i1 %56, label %95, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %59 = load i64, ptr %58, align 8, !tbaa !24
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %62 = load i32, ptr %61, align 4, !tbaa !135
  %63 = icmp sgt i32 %62, -1
  br i1 %63, label %66, label %64

64:
  %65 = tail call fastcc i64 @use_token(ptr noundef nonnull %60) #30
  br label %68

66:
  %67 = load i64, ptr %60, align 4
  br label %68

68:
  %69 = phi i64 [ %65, %64 ], [ %67, %66 ]
  %70 = load i32, ptr %8, align 8, !tbaa !56
  %71 = icmp eq i32 %70, 3
  %72 = icmp eq i32 %70, 2
  %73 = select i1 %72, i64 2, i64 0
  %74 = select i1 %71, i64 3, i64 %73
  %75 = shl nuw nsw i64 %18, %74
  %76 = getelementptr inbounds nuw i8, ptr %44, i64 %75
  %77 = getelementptr inbounds i8, ptr %76, i64 -16
  store i64 %59, ptr %77, align 1
  %78 = getelementptr inbounds i8, ptr %76, i64 -8
  store i64 %69, ptr %78, align 1
  %79 = load i32, ptr %8, align 8, !tbaa !56
  %80 = icmp eq i32 %79, 2
  %81 = select i1 %80, i32 1275069450, i32 1275070475
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %83 = load i32, ptr %82, align 8, !tbaa !127
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %85 = load i32, ptr %84, align 4, !tbaa !128
  %86 = load ptr, ptr %54, align 8, !tbaa !126
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 32
  %88 = load atomic i8, ptr %87 seq_cst, align 1, !tbaa !36
  %89 = trunc i8 %88 to i1
  br i1 %89, label %91, label %90

90:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %86) #30
  br label %91

91:
  %92 = load i32, ptr %86, align 8, !tbaa !69
  %93 = tail call i32 @MPI_Isend(ptr noundef nonnull %44, i32 noundef %24, i32 noundef %81, i32 noundef %83, i32 noundef %85, i32 noundef %92, ptr noundef nonnull %43) #29
  %94 = call i32 @MPI_Test(ptr noundef nonnull %43, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  br label %95

95:
  %96 = load i32, ptr %3, align 4, !tbaa !3
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %108, label %98

98:
  %99 = icmp samesign ult i64 %28, 489
  br i1 %99, label %100, label %107

100:
  %101 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %102 = trunc nuw i8 %101 to i1
  %103 = load ptr, ptr @spare, align 8
  %104 = icmp eq ptr %103, null
  %105 = select i1 %102, i1 %104, i1 false
  br i1 %105, label %106, label %107

106:
  store ptr %43, ptr @spare, align 8, !tbaa !16
  br label %119

107:
  call void @free(ptr noundef nonnull %43) #29
  br label %119

108:
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %110 = load ptr, ptr %109, align 8, !tbaa !14
  %111 = getelementptr inbounds nuw i8, ptr %43, i64 16
  store ptr %110, ptr %111, align 8, !tbaa !14
  %112 = getelementptr inbounds nuw i8, ptr %43, i64 8
  store ptr null, ptr %112, align 8, !tbaa !136
  %113 = call fastcc zeroext i1 @tidy_outbox() #30
  %114 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %115 = trunc nuw i8 %114 to i1
  br i1 %115, label %117, label %116

116:
  call fastcc void @take_lock() #30
  br label %117

117:
  %118 = load ptr, ptr @outbox_end, align 8, !tbaa !138
  store ptr %43, ptr %118, align 8, !tbaa !136
  store ptr %112, ptr @outbox_end, align 8, !tbaa !138
  store atomic i8 0, ptr @busy release, align 1
  br label %119

119:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %120

120:
  ret void
}

define internal void @release_message(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8, !tbaa !16
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %35

5:
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #30
  br label %9

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !141
  %11 = icmp eq ptr %10, null
  br i1 %11, label %12, label %13

12:
  store atomic i8 0, ptr @busy release, align 1
  br label %35

13:
  %14 = phi ptr [ %33, %31 ], [ %10, %9 ]
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 104
  %16 = load ptr, ptr %15, align 8, !tbaa !16
  %17 = icmp eq ptr %16, %3
  br i1 %17, label %18, label %31

18:
  %19 = phi ptr [ %24, %18 ], [ @pending, %13 ]
  %20 = load ptr, ptr %19, align 8, !tbaa !141
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %20, %14
  %23 = or i1 %21, %22
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 88
  br i1 %23, label %25, label %18, !llvm.loop !142

25:
  br i1 %21, label %29, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %28 = load ptr, ptr %27, align 8, !tbaa !143
  store ptr %28, ptr %19, align 8, !tbaa !141
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store ptr null, ptr %30, align 8, !tbaa !144
  br label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %33 = load ptr, ptr %32, align 8, !tbaa !141
  %34 = icmp eq ptr %33, null
  br i1 %34, label %12, label %13, !llvm.loop !145

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %38 = load i32, ptr %37, align 4, !tbaa !135
  %39 = icmp sgt i32 %38, -1
  br i1 %39, label %58, label %40

40:
  %41 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %42 = trunc nuw i8 %41 to i1
  br i1 %42, label %44, label %43

43:
  tail call fastcc void @take_lock() #30
  br label %44

44:
  %45 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  store atomic i8 0, ptr @busy release, align 1
  br label %58

48:
  %49 = phi ptr [ %56, %54 ], [ %45, %44 ]
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 64
  %51 = load ptr, ptr %50, align 8, !tbaa !107
  %52 = icmp eq ptr %51, %36
  br i1 %52, label %53, label %54

53:
  store ptr null, ptr %50, align 8, !tbaa !107
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 72
  %56 = load ptr, ptr %55, align 8, !tbaa !86
  %57 = icmp eq ptr %56, null
  br i1 %57, label %47, label %48, !llvm.loop !146

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %60 = load i8, ptr %59, align 4, !tbaa !130, !range !34, !noundef !35
  %61 = trunc nuw i8 %60 to i1
  %62 = and i1 %4, %61
  br i1 %62, label %63, label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %65 = load ptr, ptr %64, align 8, !tbaa !126
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 24
  store atomic ptr null, ptr %66 seq_cst, align 8, !tbaa !133
  br label %68

67:
  br i1 %61, label %68, label %71

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %70 = load ptr, ptr %69, align 8, !tbaa !126
  tail call fastcc void @let_go(ptr noundef %70) #30
  br label %71

71:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #30
  ret void
}

define linkonce_odr void @xad_mpi_reverse_receives(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #30
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !143
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !147

8:
  ret void
}

define internal void @take_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  %6 = icmp ne i64 %2, 0
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %18

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %10 = load i16, ptr %9, align 8, !tbaa !19
  %11 = and i16 %10, 8
  %12 = icmp eq i16 %11, 0
  %13 = select i1 %12, double 0.000000e+00, double 0x7FFD5AB5A0000000
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %15 = load i32, ptr %14, align 8, !tbaa !56
  %16 = icmp eq i32 %15, 2
  %17 = fptrunc double %13 to float
  br label %19

18:
  br i1 %5, label %52, label %28

19:
  %20 = phi i64 [ 0, %8 ], [ %26, %25 ]
  br i1 %16, label %21, label %23

21:
  %22 = getelementptr inbounds nuw float, ptr %3, i64 %20
  store float %17, ptr %22, align 4, !tbaa !57
  br label %25

23:
  %24 = getelementptr inbounds nuw double, ptr %3, i64 %20
  store double %13, ptr %24, align 8, !tbaa !59
  br label %25

25:
  %26 = add nuw i64 %20, 1
  %27 = icmp ult i64 %26, %2
  br i1 %27, label %19, label %18, !llvm.loop !148

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %30 = load i8, ptr %29, align 4, !tbaa !54, !range !34, !noundef !35
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %34, label %32

32:
  %33 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %34

34:
  %35 = phi ptr [ %33, %32 ], [ %1, %28 ]
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %37 = load i32, ptr %36, align 8, !tbaa !56
  %38 = icmp eq i32 %37, 3
  %39 = icmp eq i32 %37, 2
  %40 = select i1 %39, i64 2, i64 0
  %41 = select i1 %38, i64 3, i64 %40
  %42 = shl i64 %2, %41
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %35, i64 %42, i1 false)
  %43 = load i32, ptr %36, align 8, !tbaa !56
  %44 = icmp eq i32 %43, 3
  %45 = icmp eq i32 %43, 2
  %46 = select i1 %45, i64 2, i64 0
  %47 = select i1 %44, i64 3, i64 %46
  %48 = shl i64 %2, %47
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %35, i8 0, i64 %48, i1 false)
  %49 = load i8, ptr %29, align 4, !tbaa !54, !range !34, !noundef !35
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %52, label %51

51:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %35) #30
  tail call void @free(ptr noundef nonnull %35) #29
  br label %52

52:
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_status(ptr noundef readnone captures(ret: address, provenance) %0, ptr noundef readnone captures(address, ret: address, provenance) %1) local_unnamed_addr #12 {
  %3 = icmp eq ptr %1, inttoptr (i64 1 to ptr)
  %4 = select i1 %3, ptr %0, ptr %1
  ret ptr %4
}

define linkonce_odr noundef ptr @xad_mpi_received(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca %struct.MPI_Status, align 4
  %6 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %5, ptr noundef nonnull align 4 dereferenceable(20) %3, i64 20, i1 false), !tbaa.struct !149
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = and i16 %8, 1
  %10 = icmp eq i16 %9, 0
  %11 = trunc i64 %1 to i32
  %12 = trunc i64 %2 to i32
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %11, i32 noundef 0, i32 noundef %12) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr null, ptr %6, align 8, !tbaa !141
  %14 = icmp eq ptr %13, null
  br i1 %14, label %46, label %15

15:
  store ptr @reverse_receive, ptr %13, align 8, !tbaa !120
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 72
  store ptr %5, ptr %16, align 8, !tbaa !150
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %18 = load ptr, ptr %17, align 8, !tbaa !126
  %19 = icmp eq ptr %18, null
  br i1 %19, label %26, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %23 = load i32, ptr %22, align 4, !tbaa !90
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %25 = load i32, ptr %24, align 4, !tbaa !92
  call fastcc void @ask_for_serial(ptr noundef %21, ptr noundef %18, i32 noundef %23, i32 noundef %25, ptr noundef null) #30
  br label %26

26:
  call fastcc void @complete(ptr noundef %13, ptr noundef %6) #30
  br i1 %10, label %46, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %13, i64 154
  %29 = load i8, ptr %28, align 2, !tbaa !21, !range !34, !noundef !35
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %35, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %33 = load i32, ptr %32, align 4, !tbaa !129
  %34 = icmp slt i32 %33, 0
  br label %35

35:
  %36 = phi i1 [ true, %27 ], [ %34, %31 ]
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %38 = load i8, ptr %37, align 4, !tbaa !130, !range !34, !noundef !35
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %44, label %40

40:
  %41 = load ptr, ptr %17, align 8, !tbaa !126
  %42 = icmp eq ptr %41, null
  %43 = select i1 %42, i1 true, i1 %36
  br i1 %43, label %44, label %46

44:
  %45 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %45, align 8, !tbaa !131
  br label %46

46:
  %47 = phi ptr [ null, %4 ], [ null, %26 ], [ %13, %40 ], [ %13, %44 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  ret ptr %47
}

define internal void @reverse_receive(ptr noundef %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #30
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !143
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !147

8:
  ret void
}

define internal fastcc void @ask_for_serial(ptr noundef nonnull %0, ptr noundef nonnull captures(address) %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(address_is_null) %4) unnamed_addr #0 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #30
  br label %9

9:
  %10 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %11 = icmp eq ptr %10, null
  br i1 %11, label %55, label %12

12:
  %13 = icmp eq ptr %4, null
  br label %16

14:
  %15 = icmp eq ptr %43, null
  br i1 %15, label %55, label %47

16:
  %17 = phi ptr [ null, %12 ], [ %43, %42 ]
  %18 = phi ptr [ %10, %12 ], [ %45, %42 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %20 = load i8, ptr %19, align 8, !tbaa !100, !range !34, !noundef !35
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %18, align 8, !tbaa !81
  %24 = icmp eq ptr %23, %1
  br i1 %24, label %25, label %41

25:
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %27 = load i32, ptr %26, align 8, !tbaa !84
  %28 = icmp eq i32 %27, %2
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 28
  %31 = load i32, ptr %30, align 4, !tbaa !85
  %32 = freeze i32 %31
  %33 = icmp eq i32 %32, %3
  br i1 %33, label %42, label %41

34:
  br i1 %13, label %41, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %37 = load i32, ptr %36, align 8, !tbaa !102
  %38 = load i32, ptr %4, align 4, !tbaa !3
  %39 = icmp eq i32 %37, %38
  %40 = freeze i1 %39
  br i1 %40, label %42, label %41

41:
  br label %42

42:
  %43 = phi ptr [ %17, %41 ], [ %18, %35 ], [ %18, %29 ]
  %44 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %45 = load ptr, ptr %44, align 8, !tbaa !86
  %46 = icmp eq ptr %45, null
  br i1 %46, label %14, label %16, !llvm.loop !151

47:
  %48 = getelementptr inbounds nuw i8, ptr %43, i64 64
  %49 = load ptr, ptr %48, align 8, !tbaa !107
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %103

51:
  store ptr %0, ptr %48, align 8, !tbaa !107
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 52
  %53 = load i32, ptr %52, align 4, !tbaa !106
  store i32 0, ptr %0, align 4, !tbaa !3
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %53, ptr %54, align 4, !tbaa !3
  br label %103

55:
  %56 = or i32 %3, %2
  %57 = icmp sgt i32 %56, -1
  br i1 %57, label %58, label %103

58:
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 304
  %60 = zext i32 %2 to i64
  %61 = shl nuw i64 %60, 32
  %62 = add i64 %61, 4294967296
  %63 = shl i32 %3, 1
  %64 = zext i32 %63 to i64
  %65 = or disjoint i64 %62, %64
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 320
  %67 = load i64, ptr %66, align 8, !tbaa !74
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %90, label %69

69:
  %70 = mul i64 %65, -7046029254386353131
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 336
  %72 = load i32, ptr %71, align 8, !tbaa !75
  %73 = zext nneg i32 %72 to i64
  %74 = lshr i64 %70, %73
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 312
  %76 = load ptr, ptr %75, align 8, !tbaa !76
  %77 = add i64 %67, -1
  br label %78

78:
  %79 = phi i64 [ %74, %69 ], [ %86, %78 ]
  %80 = and i64 %79, %77
  %81 = getelementptr inbounds nuw %struct.Channel, ptr %76, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !77
  %83 = icmp ne i64 %82, %65
  %84 = icmp ne i64 %82, 0
  %85 = and i1 %83, %84
  %86 = add i64 %79, 1
  br i1 %85, label %78, label %87, !llvm.loop !79

87:
  %88 = load i64, ptr %81, align 8, !tbaa !77
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %90, label %92

90:
  %91 = tail call fastcc ptr @new_channel(ptr noundef nonnull %59, i64 noundef %65, i32 noundef %2, i32 noundef %3) #30
  br label %92

92:
  %93 = phi ptr [ %81, %87 ], [ %91, %90 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 16
  %95 = load i32, ptr %94, align 8, !tbaa !80
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %97 = load i64, ptr %96, align 8, !tbaa !105
  %98 = and i64 %97, 63
  %99 = and i32 %95, 2147483647
  %100 = zext nneg i32 %99 to i64
  %101 = shl nuw nsw i64 %100, 32
  %102 = or disjoint i64 %101, %98
  store i64 %102, ptr %0, align 4
  br label %103

103:
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define internal fastcc void @complete(ptr noundef nonnull %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca %struct.MPI_Status, align 4
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store i32 0, ptr %3, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !150
  %9 = icmp eq ptr %8, null
  %10 = select i1 %9, ptr %5, ptr %8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %11 = icmp ne ptr %8, null
  %12 = zext i1 %11 to i32
  store i32 %12, ptr %6, align 4, !tbaa !3
  br i1 %11, label %15, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %19

15:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %17 = load ptr, ptr %16, align 8, !tbaa !144
  %18 = icmp eq ptr %17, null
  br i1 %18, label %26, label %24

19:
  %20 = load i32, ptr %14, align 8, !tbaa !152
  %21 = call i32 @MPI_Request_get_status(i32 noundef %20, ptr noundef nonnull %6, ptr noundef nonnull %5) #29
  %22 = load i32, ptr %6, align 4, !tbaa !3
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %19, label %15, !llvm.loop !153

24:
  %25 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %10, ptr noundef nonnull %3) #29
  br label %26

26:
  %27 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @take_lock() #30
  br label %30

30:
  %31 = load i32, ptr %3, align 4, !tbaa !3
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %72

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %36 = select i1 %9, ptr %5, ptr %8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 8
  %38 = select i1 %9, ptr %5, ptr %8
  %39 = getelementptr inbounds nuw i8, ptr %38, i64 12
  br label %40

40:
  %41 = load ptr, ptr %34, align 8, !tbaa !126
  %42 = icmp eq ptr %41, null
  br i1 %42, label %72, label %43

43:
  %44 = load ptr, ptr %16, align 8, !tbaa !144
  %45 = icmp eq ptr %44, null
  %46 = select i1 %45, ptr @pending, ptr %35
  %47 = load ptr, ptr %46, align 8, !tbaa !141
  %48 = icmp eq ptr %47, null
  br i1 %48, label %72, label %49

49:
  %50 = phi ptr [ %70, %68 ], [ %47, %43 ]
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %52 = load ptr, ptr %51, align 8, !tbaa !126
  %53 = icmp eq ptr %52, %41
  br i1 %53, label %54, label %68

54:
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 28
  %56 = load i32, ptr %55, align 4, !tbaa !128
  %57 = icmp eq i32 %56, -1
  br i1 %57, label %61, label %58

58:
  %59 = load i32, ptr %39, align 4, !tbaa !92
  %60 = icmp eq i32 %56, %59
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %50, i64 24
  %63 = load i32, ptr %62, align 8, !tbaa !127
  %64 = icmp eq i32 %63, -2
  br i1 %64, label %86, label %65

65:
  %66 = load i32, ptr %37, align 4, !tbaa !90
  %67 = icmp eq i32 %63, %66
  br i1 %67, label %86, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %50, i64 88
  %70 = load ptr, ptr %69, align 8, !tbaa !143
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %49, !llvm.loop !154

72:
  %73 = phi i1 [ true, %68 ], [ false, %30 ], [ true, %43 ], [ true, %40 ], [ false, %90 ]
  br label %74

74:
  %75 = phi ptr [ @pending, %72 ], [ %80, %74 ]
  %76 = load ptr, ptr %75, align 8, !tbaa !141
  %77 = icmp eq ptr %76, null
  %78 = icmp eq ptr %76, %0
  %79 = or i1 %77, %78
  %80 = getelementptr inbounds nuw i8, ptr %76, i64 88
  br i1 %79, label %81, label %74, !llvm.loop !142

81:
  br i1 %77, label %85, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %84 = load ptr, ptr %83, align 8, !tbaa !143
  store ptr %84, ptr %75, align 8, !tbaa !141
  br label %85

85:
  store ptr null, ptr %16, align 8, !tbaa !144
  store atomic i8 0, ptr @busy release, align 1
  br i1 %73, label %93, label %101

86:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %50, ptr noundef %1) #30
  %87 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %88 = trunc nuw i8 %87 to i1
  br i1 %88, label %90, label %89

89:
  call fastcc void @take_lock() #30
  br label %90

90:
  %91 = load i32, ptr %3, align 4, !tbaa !3
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %40, label %72, !llvm.loop !155

93:
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %95 = load i32, ptr %94, align 8, !tbaa !56
  %96 = icmp ugt i32 %95, 1
  %97 = icmp eq i32 %95, 2
  %98 = select i1 %97, i32 1275069450, i32 1275070475
  %99 = select i1 %96, i32 %98, i32 1275068685
  %100 = call i32 @MPI_Get_count(ptr noundef nonnull %10, i32 noundef %99, ptr noundef nonnull %4) #29
  br label %101

101:
  %102 = load i32, ptr %4, align 4, !tbaa !3
  %103 = sext i32 %102 to i64
  %104 = getelementptr inbounds nuw i8, ptr %0, i64 200
  store i64 %103, ptr %104, align 8, !tbaa !51
  %105 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %106 = load ptr, ptr %105, align 8, !tbaa !126
  %107 = icmp eq ptr %106, null
  br i1 %107, label %110, label %108

108:
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 32
  call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %109) #30
  br label %110

110:
  %111 = select i1 %9, ptr %5, ptr %8
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 8
  %113 = load i32, ptr %112, align 4, !tbaa !90
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %113, ptr %114, align 8, !tbaa !127
  %115 = select i1 %9, ptr %5, ptr %8
  %116 = getelementptr inbounds nuw i8, ptr %115, i64 12
  %117 = load i32, ptr %116, align 4, !tbaa !92
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %117, ptr %118, align 4, !tbaa !128
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %120 = load i16, ptr %119, align 8, !tbaa !19
  %121 = and i16 %120, 1
  %122 = icmp eq i16 %121, 0
  br i1 %122, label %126, label %123

123:
  %124 = load ptr, ptr %1, align 8, !tbaa !141
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %124, ptr %125, align 8, !tbaa !143
  store ptr %0, ptr %1, align 8, !tbaa !141
  br label %127

126:
  call fastcc void @collect(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent) #30
  call void @release_message(ptr noundef nonnull %0) #30
  br label %127

127:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_posted(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %7 = load i16, ptr %6, align 8, !tbaa !19
  %8 = and i16 %7, 1
  %9 = icmp eq i16 %8, 0
  %10 = trunc i64 %1 to i32
  %11 = trunc i64 %2 to i32
  %12 = trunc i64 %3 to i32
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %10, i32 noundef %11, i32 noundef %12) #30
  %14 = icmp eq ptr %13, null
  br i1 %14, label %50, label %15

15:
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 48
  store i32 %16, ptr %17, align 8, !tbaa !152
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 56
  store ptr %4, ptr %18, align 8, !tbaa !144
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %20 = load ptr, ptr %19, align 8, !tbaa !126
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 40
  tail call fastcc void @ask_for_serial(ptr noundef %23, ptr noundef %20, i32 noundef %10, i32 noundef %11, ptr noundef nonnull %4) #30
  br label %24

24:
  %25 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %28, label %27

27:
  tail call fastcc void @take_lock() #30
  br label %28

28:
  %29 = load ptr, ptr @pending, align 8, !tbaa !141
  %30 = getelementptr inbounds nuw i8, ptr %13, i64 88
  store ptr %29, ptr %30, align 8, !tbaa !143
  store ptr %13, ptr @pending, align 8, !tbaa !141
  store atomic i8 0, ptr @busy release, align 1
  br i1 %9, label %50, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 154
  %33 = load i8, ptr %32, align 2, !tbaa !21, !range !34, !noundef !35
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %39, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %37 = load i32, ptr %36, align 4, !tbaa !129
  %38 = icmp slt i32 %37, 0
  br label %39

39:
  %40 = phi i1 [ true, %31 ], [ %38, %35 ]
  %41 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %42 = load i8, ptr %41, align 4, !tbaa !130, !range !34, !noundef !35
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %48, label %44

44:
  %45 = load ptr, ptr %19, align 8, !tbaa !126
  %46 = icmp eq ptr %45, null
  %47 = select i1 %46, i1 true, i1 %40
  br i1 %47, label %48, label %50

48:
  %49 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %49, align 8, !tbaa !131
  br label %50

50:
  %51 = phi ptr [ null, %5 ], [ null, %28 ], [ %13, %44 ], [ %13, %48 ]
  ret ptr %51
}

define linkonce_odr nonnull ptr @xad_mpi_watch(i64 noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %6 = trunc nuw i8 %5 to i1
  %7 = load ptr, ptr @spare, align 8
  %8 = icmp ne ptr %7, null
  %9 = select i1 %6, i1 %8, i1 false
  br i1 %9, label %12, label %10

10:
  %11 = tail call fastcc ptr @allocated(i64 noundef 512) #30
  br label %13

12:
  store ptr null, ptr @spare, align 8, !tbaa !16
  br label %13

13:
  %14 = phi ptr [ %11, %10 ], [ %7, %12 ]
  %15 = icmp ne i64 %3, 0
  %16 = zext i1 %15 to i8
  store ptr %1, ptr %14, align 8, !tbaa !17
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %2, ptr %17, align 8, !tbaa !156
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i8 %16, ptr %18, align 8, !tbaa !21
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %19, i8 0, i64 7, i1 false)
  %20 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  tail call fastcc void @take_lock() #30
  br label %23

23:
  %24 = load ptr, ptr @pending, align 8, !tbaa !141
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %27

26:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %19, align 1, !tbaa !157
  br label %82

27:
  %28 = ptrtoint ptr %1 to i64
  %29 = shl i64 %0, 32
  %30 = ashr exact i64 %29, 32
  br label %35

31:
  store atomic i8 0, ptr @busy release, align 1
  %32 = icmp eq ptr %2, inttoptr (i64 1 to ptr)
  %33 = and i1 %32, %74
  %34 = zext i1 %33 to i8
  store i8 %34, ptr %19, align 1, !tbaa !157
  br i1 %33, label %78, label %82

35:
  %36 = phi ptr [ %24, %27 ], [ %76, %73 ]
  %37 = phi i1 [ false, %27 ], [ %74, %73 ]
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %39 = load ptr, ptr %38, align 8, !tbaa !159
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %73

41:
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %43 = load i32, ptr %42, align 8, !tbaa !152
  %44 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %45 = load ptr, ptr %44, align 8, !tbaa !144
  %46 = ptrtoint ptr %45 to i64
  %47 = sub i64 %46, %28
  %48 = lshr i64 %47, 2
  %49 = icmp ult i64 %48, %30
  br i1 %49, label %50, label %54

50:
  %51 = getelementptr inbounds nuw i32, ptr %1, i64 %48
  %52 = load i32, ptr %51, align 4, !tbaa !3
  %53 = icmp eq i32 %52, %43
  br i1 %53, label %67, label %54

54:
  br label %55

55:
  %56 = phi i64 [ %62, %61 ], [ %0, %54 ]
  %57 = trunc i64 %56 to i32
  %58 = icmp slt i32 %57, 1
  br i1 %58, label %59, label %61

59:
  %60 = getelementptr inbounds nuw i8, ptr %36, i64 80
  store i32 -1, ptr %60, align 8, !tbaa !160
  br label %73

61:
  %62 = add i64 %56, -1
  %63 = and i64 %62, 4294967295
  %64 = getelementptr inbounds nuw i32, ptr %1, i64 %63
  %65 = load i32, ptr %64, align 4, !tbaa !3
  %66 = icmp eq i32 %65, %43
  br i1 %66, label %67, label %55, !llvm.loop !116

67:
  %68 = phi i64 [ %48, %50 ], [ %62, %61 ]
  %69 = trunc i64 %68 to i32
  %70 = getelementptr inbounds nuw i8, ptr %36, i64 80
  store i32 %69, ptr %70, align 8, !tbaa !160
  %71 = icmp sgt i32 %69, -1
  br i1 %71, label %72, label %73

72:
  store ptr %14, ptr %38, align 8, !tbaa !159
  br label %73

73:
  %74 = phi i1 [ %37, %35 ], [ true, %72 ], [ %37, %67 ], [ %37, %59 ]
  %75 = getelementptr inbounds nuw i8, ptr %36, i64 88
  %76 = load ptr, ptr %75, align 8, !tbaa !141
  %77 = icmp eq ptr %76, null
  br i1 %77, label %31, label %35, !llvm.loop !161

78:
  %79 = mul i64 %0, 20
  %80 = select i1 %15, i64 20, i64 %79
  %81 = tail call fastcc ptr @zeroed(i64 noundef %80) #30
  store ptr %81, ptr %17, align 8, !tbaa !162
  br label %82

82:
  ret ptr %14
}

define internal fastcc noalias nonnull ptr @zeroed(i64 noundef %0) unnamed_addr #2 {
  %2 = tail call fastcc ptr @allocated(i64 noundef %0) #30
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %2, i8 0, i64 %0, i1 false)
  ret ptr %2
}

define linkonce_odr ptr @xad_mpi_statuses(ptr noundef readonly captures(none) %0) local_unnamed_addr #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !162
  ret ptr %3
}

define linkonce_odr ptr @xad_mpi_waited(ptr noundef %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store ptr null, ptr %3, align 8, !tbaa !141
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = load ptr, ptr @pending, align 8, !tbaa !141
  %9 = icmp eq ptr %8, null
  br i1 %9, label %54, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %12 = icmp ne ptr %1, null
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %14

14:
  %15 = phi ptr [ %8, %10 ], [ %52, %50 ]
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 64
  %17 = load ptr, ptr %16, align 8, !tbaa !159
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %19, label %50

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !163
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %22 = load i32, ptr %21, align 8, !tbaa !160
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i32, ptr %20, i64 %23
  %25 = load i32, ptr %24, align 4, !tbaa !3
  %26 = icmp eq i32 %25, 738197504
  %27 = load i8, ptr %11, align 8, !tbaa !164, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  %29 = or i1 %12, %28
  %30 = select i1 %29, i32 0, i32 %22
  %31 = and i1 %12, %26
  br i1 %31, label %32, label %40

32:
  %33 = sext i32 %30 to i64
  br label %34

34:
  %35 = phi i64 [ %33, %32 ], [ %39, %34 ]
  %36 = getelementptr inbounds i32, ptr %1, i64 %35
  %37 = load i32, ptr %36, align 4, !tbaa !3
  %38 = icmp eq i32 %37, %22
  %39 = add nsw i64 %35, 1
  br i1 %38, label %41, label %34

40:
  br i1 %26, label %43, label %49

41:
  %42 = trunc nsw i64 %35 to i32
  br label %43

43:
  %44 = phi i32 [ %30, %40 ], [ %42, %41 ]
  %45 = load ptr, ptr %13, align 8, !tbaa !162
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.MPI_Status, ptr %45, i64 %46
  %48 = getelementptr inbounds nuw i8, ptr %15, i64 72
  store ptr %47, ptr %48, align 8, !tbaa !150
  br label %50

49:
  store ptr null, ptr %16, align 8, !tbaa !159
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %15, i64 88
  %52 = load ptr, ptr %51, align 8, !tbaa !141
  %53 = icmp eq ptr %52, null
  br i1 %53, label %58, label %14, !llvm.loop !165

54:
  store atomic i8 0, ptr @busy release, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %56 = load i8, ptr %55, align 1, !tbaa !157, !range !34, !noundef !35
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %73, label %76

58:
  %59 = phi ptr [ %71, %69 ], [ %8, %50 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 64
  %61 = load ptr, ptr %60, align 8, !tbaa !159
  %62 = icmp eq ptr %61, %0
  br i1 %62, label %63, label %67

63:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %59, ptr noundef %3) #30
  %64 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %69, label %66

66:
  tail call fastcc void @take_lock() #30
  br label %69

67:
  %68 = getelementptr inbounds nuw i8, ptr %59, i64 88
  br label %69

69:
  %70 = phi ptr [ %68, %67 ], [ @pending, %63 ], [ @pending, %66 ]
  %71 = load ptr, ptr %70, align 8, !tbaa !141
  %72 = icmp eq ptr %71, null
  br i1 %72, label %54, label %58, !llvm.loop !166

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !162
  tail call void @free(ptr noundef %75) #29
  br label %76

76:
  %77 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %78 = trunc nuw i8 %77 to i1
  %79 = load ptr, ptr @spare, align 8
  %80 = icmp eq ptr %79, null
  %81 = select i1 %78, i1 %80, i1 false
  br i1 %81, label %82, label %83

82:
  store ptr %0, ptr @spare, align 8, !tbaa !16
  br label %84

83:
  tail call void @free(ptr noundef nonnull %0) #29
  br label %84

84:
  %85 = load ptr, ptr %3, align 8, !tbaa !141
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  ret ptr %85
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #14

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @take_lock() #30
  br label %6

6:
  %7 = load ptr, ptr @pending, align 8, !tbaa !141
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = load i32, ptr %1, align 4, !tbaa !3
  br label %12

11:
  store atomic i8 0, ptr @busy release, align 1
  ret void

12:
  %13 = phi ptr [ %7, %9 ], [ %24, %22 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %15 = load i32, ptr %14, align 8, !tbaa !152
  %16 = icmp eq i32 %15, %10
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %19 = load ptr, ptr %18, align 8, !tbaa !159
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #32
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %24 = load ptr, ptr %23, align 8, !tbaa !141
  %25 = icmp eq ptr %24, null
  br i1 %25, label %11, label %12, !llvm.loop !167
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #15 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  store double 0.000000e+00, ptr %1, align 8, !tbaa !59
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #30
  br i1 %2, label %3, label %13

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = atomicrmw sub ptr @sweeps, i32 1 seq_cst, align 4
  %9 = icmp eq i32 %8, 1
  %10 = load ptr, ptr @pending, align 8
  %11 = icmp ne ptr %10, null
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %29, label %28

13:
  %14 = call fastcc zeroext i1 @loses_patience(ptr noundef %1) #30
  br i1 %14, label %15, label %26

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #30
  br label %19

19:
  %20 = load ptr, ptr @outbox, align 8, !tbaa !136
  %21 = icmp eq ptr %20, null
  br i1 %21, label %25, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %24 = load ptr, ptr %23, align 8, !tbaa !14
  tail call fastcc void @warn_of_wait(ptr noundef %24, ptr noundef nonnull @.str.5) #30
  br label %25

25:
  store atomic i8 0, ptr @busy release, align 1
  br label %26

26:
  %27 = tail call fastcc zeroext i1 @tidy_outbox() #30
  br i1 %27, label %3, label %13, !llvm.loop !168

28:
  store atomic i8 0, ptr @busy release, align 1
  ret void

29:
  %30 = phi ptr [ %50, %49 ], [ %10, %7 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 160
  %32 = load i32, ptr %31, align 8, !tbaa !56
  %33 = icmp ugt i32 %32, 1
  br i1 %33, label %34, label %37

34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 96
  %36 = load ptr, ptr %35, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %36, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #32
  unreachable

37:
  %38 = phi ptr [ %43, %37 ], [ @pending, %29 ]
  %39 = load ptr, ptr %38, align 8, !tbaa !141
  %40 = icmp eq ptr %39, null
  %41 = icmp eq ptr %39, %30
  %42 = or i1 %40, %41
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 88
  br i1 %42, label %44, label %37, !llvm.loop !142

44:
  br i1 %40, label %49, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %30, i64 88
  %47 = load ptr, ptr %46, align 8, !tbaa !143
  store ptr %47, ptr %38, align 8, !tbaa !141
  %48 = load ptr, ptr @pending, align 8
  br label %49

49:
  %50 = phi ptr [ %30, %44 ], [ %48, %45 ]
  %51 = getelementptr inbounds nuw i8, ptr %30, i64 56
  store ptr null, ptr %51, align 8, !tbaa !144
  %52 = icmp eq ptr %50, null
  br i1 %52, label %28, label %29, !llvm.loop !169
}

define internal fastcc zeroext i1 @tidy_outbox() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  store i32 1, ptr %1, align 4, !tbaa !3
  %6 = load ptr, ptr @outbox, align 8, !tbaa !136
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %12

8:
  %9 = icmp eq ptr %21, null
  br label %10

10:
  %11 = phi i1 [ true, %5 ], [ %9, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  store atomic i8 0, ptr @busy release, align 1
  ret i1 %11

12:
  %13 = phi ptr [ %21, %24 ], [ %6, %5 ]
  %14 = call i32 @MPI_Test(ptr noundef nonnull %13, ptr noundef nonnull %1, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %19 = load ptr, ptr %18, align 8, !tbaa !136
  store ptr %19, ptr @outbox, align 8, !tbaa !136
  call void @free(ptr noundef nonnull %13) #29
  br label %20

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !136
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !138
  br label %8

24:
  %25 = load i32, ptr %1, align 4
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %8, label %12, !llvm.loop !170
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #2 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !24
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #29
  %7 = load i64, ptr %2, align 8, !tbaa !171
  %8 = add nsw i64 %7, 1
  %9 = sitofp i64 %8 to double
  %10 = load double, ptr %0, align 8, !tbaa !59
  %11 = fcmp une double %10, 0.000000e+00
  br i1 %11, label %13, label %12

12:
  store double %9, ptr %0, align 8, !tbaa !59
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
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  br label %23

23:
  %24 = phi i1 [ %22, %21 ], [ false, %1 ]
  ret i1 %24
}

define internal fastcc void @warn_of_wait(ptr noundef %0, ptr noundef %1) unnamed_addr #16 {
  %3 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(1) @warn_of_wait.LEVEL) #35
  %4 = load ptr, ptr @stderr, align 8, !tbaa !173
  %5 = icmp eq ptr %3, null
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %0 to i64
  %8 = sub i64 %6, %7
  %9 = trunc i64 %8 to i32
  %10 = select i1 %5, i32 0, i32 %9
  %11 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str.35, i32 noundef %10, ptr noundef nonnull %0) #36
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 7
  %13 = select i1 %5, ptr %0, ptr %12
  tail call fastcc void @say(ptr noundef nonnull %13, ptr noundef %1, ptr noundef nonnull @BOTH_ENDS) #30
  ret void
}

define linkonce_odr void @xad_mpi_touch_receive(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Shape, align 8
  %5 = icmp eq i64 %1, -1
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %9 = load i32, ptr %8, align 4, !tbaa !3
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %4, i32 noundef %9) #30
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(24) %4, i64 24, i1 false), !tbaa.struct !47
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load ptr, ptr %10, align 8, !tbaa !14
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %13 = load i32, ptr %12, align 8, !tbaa !3
  %14 = sext i32 %13 to i64
  call fastcc void @touch_items(ptr noundef %0, ptr noundef %11, i64 noundef %14, ptr noundef %2) #30
  br label %15

15:
  ret void
}

define internal fastcc void @shape_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Shape) align 8 initializes((0, 24)) %0, i32 noundef %1) unnamed_addr #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) @__const.shape_of.shape, i64 24, i1 false)
  %6 = icmp eq i32 %1, 201326592
  br i1 %6, label %36, label %7

7:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %8 = tail call fastcc zeroext i1 @explore(i32 noundef %1, ptr noundef %0) #30
  %9 = call i32 @MPI_Type_size_x(i32 noundef %1, ptr noundef nonnull %5) #29
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = call i32 @MPI_Type_get_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %10) #29
  %12 = call i32 @MPI_Type_get_true_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #29
  %13 = load i64, ptr %3, align 8, !tbaa !48
  %14 = icmp slt i64 %13, 0
  %15 = load i64, ptr %10, align 8
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %14, i1 true, i1 %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %19 = load i8, ptr %18, align 1, !tbaa !175, !range !34, !noundef !35
  %20 = zext i1 %17 to i8
  %21 = or i8 %19, %20
  store i8 %21, ptr %18, align 1, !tbaa !175
  %22 = load i64, ptr %5, align 8, !tbaa !48
  %23 = icmp eq i64 %22, %15
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %25 = load i8, ptr %24, align 4, !tbaa !54, !range !34, !noundef !35
  %26 = icmp ne i8 %25, 0
  %27 = and i1 %23, %26
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %24, align 4, !tbaa !54
  %29 = load i32, ptr %0, align 8, !tbaa !56
  %30 = icmp eq i32 %29, 3
  %31 = icmp eq i32 %29, 2
  %32 = select i1 %31, i64 2, i64 0
  %33 = select i1 %30, i64 3, i64 %32
  %34 = lshr i64 %22, %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %34, ptr %35, align 8, !tbaa !132
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %36

36:
  ret void
}

define internal fastcc void @touch_items(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef range(i64 -2147483648, 2147483648) %2, ptr noundef readonly captures(none) %3) unnamed_addr #2 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = icmp eq i64 %2, 0
  br i1 %7, label %59, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %10 = load i16, ptr %9, align 8, !tbaa !19
  %11 = and i16 %10, 128
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %59, label %13

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store i64 0, ptr %5, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %15 = load i64, ptr %14, align 8, !tbaa !176
  store i64 %15, ptr %6, align 8, !tbaa !48
  %16 = add nsw i64 %2, -1
  %17 = mul i64 %15, %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %19 = load i8, ptr %18, align 4, !tbaa !54, !range !34, !noundef !35
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %27, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %23 = load i32, ptr %22, align 4, !tbaa !3
  %24 = call i32 @MPI_Type_get_true_extent(i32 noundef %23, ptr noundef nonnull %5, ptr noundef nonnull %6) #29
  %25 = load i64, ptr %5, align 8, !tbaa !48
  %26 = load i64, ptr %6, align 8, !tbaa !48
  br label %27

27:
  %28 = phi i64 [ %26, %21 ], [ %15, %13 ]
  %29 = phi i64 [ %25, %21 ], [ 0, %13 ]
  %30 = call i64 @llvm.smin.i64(i64 %17, i64 0)
  %31 = add nsw i64 %29, %30
  store i64 %31, ptr %5, align 8, !tbaa !48
  %32 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %33 = add nsw i64 %28, %32
  store i64 %33, ptr %6, align 8, !tbaa !48
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 165
  %35 = load i8, ptr %34, align 1, !tbaa !175, !range !34, !noundef !35
  %36 = trunc nuw i8 %35 to i1
  %37 = icmp sgt i64 %33, 1048576
  %38 = select i1 %36, i1 %37, i1 false
  br i1 %38, label %39, label %55

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %41 = load i64, ptr %40, align 8, !tbaa !132
  %42 = mul i64 %41, %2
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %44 = load i32, ptr %43, align 8, !tbaa !56
  %45 = icmp eq i32 %44, 3
  %46 = icmp eq i32 %44, 2
  %47 = select i1 %46, i64 2, i64 0
  %48 = select i1 %45, i64 3, i64 %47
  %49 = shl i64 %42, %48
  %50 = shl i64 %49, 6
  %51 = icmp ugt i64 %33, %50
  br i1 %51, label %52, label %55

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %54 = load ptr, ptr %53, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %54, ptr noundef nonnull @.str.38, ptr noundef nonnull @.str.39) #32
  unreachable

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %57 = load ptr, ptr %56, align 8, !tbaa !16
  %58 = getelementptr inbounds i8, ptr %1, i64 %31
  call void %3(ptr noundef %57, ptr noundef %58, i64 noundef %33) #29
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  br label %59

59:
  ret void
}

define linkonce_odr void @xad_mpi_touch_blocks(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %5 = load i32, ptr %4, align 4, !tbaa !3
  %6 = icmp sgt i32 %5, 0
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %3, align 8, !tbaa !16
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 168
  br label %12

11:
  ret void

12:
  %13 = phi i32 [ %5, %7 ], [ %32, %31 ]
  %14 = phi ptr [ %8, %7 ], [ %33, %31 ]
  %15 = phi ptr [ %8, %7 ], [ %34, %31 ]
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %17 = load i64, ptr %16, align 8, !tbaa !51
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %31, label %19

19:
  %20 = load ptr, ptr %9, align 8, !tbaa !14
  %21 = load i64, ptr %15, align 8, !tbaa !177
  %22 = getelementptr inbounds i8, ptr %20, i64 %21
  %23 = load i64, ptr %10, align 8, !tbaa !132
  %24 = add i64 %17, -1
  %25 = add i64 %24, %23
  %26 = udiv i64 %25, %23
  %27 = shl i64 %26, 32
  %28 = ashr exact i64 %27, 32
  tail call fastcc void @touch_items(ptr noundef nonnull %0, ptr noundef %22, i64 noundef %28, ptr noundef %1) #30
  %29 = load ptr, ptr %3, align 8, !tbaa !16
  %30 = load i32, ptr %4, align 4, !tbaa !3
  br label %31

31:
  %32 = phi i32 [ %13, %12 ], [ %30, %19 ]
  %33 = phi ptr [ %14, %12 ], [ %29, %19 ]
  %34 = getelementptr inbounds nuw i8, ptr %15, i64 16
  %35 = sext i32 %32 to i64
  %36 = getelementptr inbounds %struct.Block, ptr %33, i64 %35
  %37 = icmp ult ptr %34, %36
  br i1 %37, label %12, label %11, !llvm.loop !178
}

define linkonce_odr void @xad_mpi_rebind(ptr noundef captures(none) initializes((112, 120), (148, 152)) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store ptr %1, ptr %4, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 148
  store i32 0, ptr %5, align 4, !tbaa !3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %7 = load i16, ptr %6, align 8, !tbaa !19
  %8 = and i16 %7, -385
  %9 = icmp eq i64 %2, 0
  %10 = select i1 %9, i16 0, i16 128
  %11 = or disjoint i16 %8, %10
  store i16 %11, ptr %6, align 8, !tbaa !19
  ret void
}

define linkonce_odr void @xad_mpi_deliver_receives(ptr noundef readonly captures(address_is_null) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = icmp eq ptr %0, null
  br i1 %5, label %13, label %6

6:
  %7 = icmp ne i64 %1, 0
  br label %8

8:
  %9 = phi ptr [ %0, %6 ], [ %11, %8 ]
  tail call fastcc void @deliver(ptr noundef nonnull %9, i1 noundef zeroext %7, ptr noundef %2, ptr noundef %3) #30
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %11 = load ptr, ptr %10, align 8, !tbaa !143
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %8, !llvm.loop !179

13:
  ret void
}

define internal fastcc void @deliver(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) unnamed_addr #2 {
  tail call void @xad_mpi_touch_blocks(ptr noundef %0, ptr noundef %2) #30
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = icmp sgt i32 %7, 0
  br i1 %8, label %9, label %15

9:
  %10 = load ptr, ptr %5, align 8, !tbaa !16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 164
  br label %16

15:
  ret void

16:
  %17 = phi ptr [ %10, %9 ], [ %49, %48 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %19 = load i64, ptr %18, align 8, !tbaa !51
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %48, label %21

21:
  %22 = load i32, ptr %11, align 8, !tbaa !56
  %23 = icmp eq i32 %22, 3
  %24 = icmp eq i32 %22, 2
  %25 = select i1 %24, i64 2, i64 0
  %26 = select i1 %23, i64 3, i64 %25
  %27 = shl i64 %19, %26
  %28 = load ptr, ptr %12, align 8, !tbaa !14
  %29 = load i64, ptr %17, align 8, !tbaa !177
  %30 = getelementptr inbounds i8, ptr %28, i64 %29
  %31 = load ptr, ptr %13, align 8, !tbaa !16
  %32 = tail call ptr %3(ptr noundef %31, i64 noundef %27) #29
  %33 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %38, label %35

35:
  %36 = load i64, ptr %18, align 8, !tbaa !51
  %37 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %30, i64 noundef %36) #30
  br label %38

38:
  %39 = phi ptr [ %37, %35 ], [ %30, %21 ]
  %40 = select i1 %1, ptr %39, ptr %32
  %41 = select i1 %1, ptr %32, ptr %39
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %40, ptr align 1 %41, i64 %27, i1 false)
  %42 = load i64, ptr %18, align 8, !tbaa !51
  %43 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %44 = trunc nuw i8 %43 to i1
  br i1 %44, label %48, label %45

45:
  br i1 %1, label %46, label %47

46:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef %30, i64 noundef %42, ptr noundef %39) #30
  br label %47

47:
  tail call void @free(ptr noundef %39) #29
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %50 = load ptr, ptr %5, align 8, !tbaa !16
  %51 = load i32, ptr %6, align 4, !tbaa !3
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds %struct.Block, ptr %50, i64 %52
  %54 = icmp ult ptr %49, %53
  br i1 %54, label %16, label %15, !llvm.loop !180
}

define linkonce_odr void @xad_mpi_deliver_collective(ptr noundef readonly captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !44
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = and i16 %8, 2048
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %23, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !45
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 112
  %15 = load ptr, ptr %14, align 8, !tbaa !14
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store ptr %15, ptr %16, align 8, !tbaa !14
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 208
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 208
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = sext i32 %20 to i64
  %22 = shl nsw i64 %21, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %17, ptr nonnull readonly align 8 %18, i64 %22, i1 false)
  br label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load ptr, ptr %24, align 8, !tbaa !45
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 152
  %27 = load i16, ptr %26, align 8, !tbaa !19
  %28 = and i16 %27, 2048
  %29 = icmp eq i16 %28, 0
  br i1 %29, label %41, label %30

30:
  %31 = load ptr, ptr %5, align 8, !tbaa !44
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 112
  %33 = load ptr, ptr %32, align 8, !tbaa !14
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 112
  store ptr %33, ptr %34, align 8, !tbaa !14
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 208
  %36 = getelementptr inbounds nuw i8, ptr %31, i64 208
  %37 = getelementptr inbounds nuw i8, ptr %25, i64 144
  %38 = load i32, ptr %37, align 8, !tbaa !3
  %39 = sext i32 %38 to i64
  %40 = shl nsw i64 %39, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %35, ptr nonnull readonly align 8 %36, i64 %40, i1 false)
  br label %43

41:
  %42 = icmp ne i64 %1, 0
  tail call fastcc void @deliver(ptr noundef nonnull %25, i1 noundef zeroext %42, ptr noundef %2, ptr noundef %3) #30
  br label %43

43:
  ret void
}

define linkonce_odr i64 @xad_mpi_output_size(i64 noundef %0, ptr noundef readnone captures(address) %1, i64 noundef %2) local_unnamed_addr #12 {
  %4 = icmp eq ptr %1, inttoptr (i64 1 to ptr)
  %5 = icmp slt i64 %2, 0
  %6 = or i1 %4, %5
  br i1 %6, label %12, label %7

7:
  %8 = getelementptr inbounds i32, ptr @xad_mpi_output_size.SIZES, i64 %0
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = sext i32 %9 to i64
  %11 = mul nsw i64 %2, %10
  br label %12

12:
  %13 = phi i64 [ %11, %7 ], [ 0, %3 ]
  ret i64 %13
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #17

define internal fastcc void @start_duplicate(i32 noundef %0, ptr noundef %1) unnamed_addr #2 {
  tail call fastcc void @free_finished_comms() #30
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %4 = tail call i32 @MPI_Comm_idup(i32 noundef %0, ptr noundef %1, ptr noundef nonnull %3) #29
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i8 1, ptr %5, align 8, !tbaa !33
  %6 = icmp eq i32 %0, 1140850689
  br i1 %6, label %17, label %7

7:
  %8 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %9 = icmp eq i32 %8, 603979776
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @finish_all_checks, ptr noundef nonnull @enlist.key, ptr noundef null) #29
  %12 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %13 = tail call i32 @MPI_Comm_set_attr(i32 noundef 1140850689, i32 noundef %12, ptr noundef null) #29
  br label %14

14:
  %15 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 5128
  store ptr %15, ptr %16, align 8, !tbaa !181
  store ptr %1, ptr @shadow_comms, align 8, !tbaa !25
  br label %17

17:
  ret void
}

define internal fastcc void @free_finished_comms() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca %struct.MPI_Status, align 4
  %5 = alloca [160 x i8], align 16
  %6 = alloca i32, align 4
  %7 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %8 = icmp eq ptr %7, null
  br i1 %8, label %15, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  %11 = getelementptr inbounds nuw i8, ptr %4, i64 12
  br label %12

12:
  %13 = phi ptr [ %7, %9 ], [ %160, %158 ]
  %14 = phi ptr [ @shadow_comms, %9 ], [ %159, %158 ]
  br label %16

15:
  ret void

16:
  %17 = phi ptr [ %13, %12 ], [ %171, %170 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 40
  %19 = load i32, ptr %17, align 8, !tbaa !69
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store i32 0, ptr %6, align 4, !tbaa !3
  %20 = load atomic i8, ptr %18 seq_cst, align 8, !tbaa !182
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %25

22:
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 5124
  %24 = call i32 @MPI_Test(ptr noundef nonnull %23, ptr noundef nonnull %6, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  br label %25

25:
  %26 = load i32, ptr %6, align 4, !tbaa !3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %158, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 5120
  %30 = load i8, ptr %29, align 8, !tbaa !183, !range !34, !noundef !35
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %32, label %38

32:
  %33 = getelementptr inbounds nuw i8, ptr %17, i64 5120
  store i8 0, ptr %33, align 8, !tbaa !183
  %34 = getelementptr inbounds nuw i8, ptr %17, i64 2976
  %35 = getelementptr inbounds nuw i8, ptr %17, i64 4048
  %36 = getelementptr inbounds nuw i8, ptr %17, i64 5124
  %37 = call i32 @MPI_Iallreduce(ptr noundef nonnull %34, ptr noundef nonnull %35, i32 noundef 134, i32 noundef 1275070526, i32 noundef 1476395016, i32 noundef %19, ptr noundef nonnull %36) #29
  br label %158

38:
  %39 = getelementptr inbounds nuw i8, ptr %17, i64 2976
  %40 = getelementptr inbounds nuw i8, ptr %17, i64 1920
  %41 = load i64, ptr %40, align 8, !tbaa !184
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %43, label %51

43:
  %44 = getelementptr inbounds nuw i8, ptr %17, i64 2984
  %45 = load i64, ptr %44, align 8, !tbaa !185
  %46 = load i64, ptr %39, align 8, !tbaa !186
  %47 = getelementptr inbounds nuw i8, ptr %17, i64 1912
  %48 = load i64, ptr %47, align 8, !tbaa !185
  %49 = mul i64 %48, %46
  %50 = icmp eq i64 %45, %49
  br label %75

51:
  %52 = getelementptr inbounds nuw i8, ptr %17, i64 3000
  %53 = load i64, ptr %52, align 8, !tbaa !187
  %54 = getelementptr inbounds nuw i8, ptr %17, i64 2992
  %55 = load i64, ptr %54, align 8, !tbaa !184
  %56 = getelementptr inbounds nuw i8, ptr %17, i64 1928
  %57 = load i64, ptr %56, align 8, !tbaa !187
  %58 = mul i64 %57, %55
  %59 = icmp eq i64 %53, %58
  br i1 %59, label %61, label %60

60:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.11, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

61:
  %62 = getelementptr inbounds nuw i8, ptr %17, i64 2984
  %63 = load i64, ptr %62, align 8, !tbaa !185
  %64 = load i64, ptr %39, align 8, !tbaa !186
  %65 = getelementptr inbounds nuw i8, ptr %17, i64 1912
  %66 = load i64, ptr %65, align 8, !tbaa !185
  %67 = mul i64 %66, %64
  %68 = icmp eq i64 %63, %67
  %69 = getelementptr inbounds nuw i8, ptr %17, i64 3008
  %70 = load i64, ptr %69, align 8, !tbaa !188
  %71 = getelementptr inbounds nuw i8, ptr %17, i64 1936
  %72 = load i64, ptr %71, align 8, !tbaa !188
  %73 = mul i64 %72, %55
  %74 = icmp eq i64 %70, %73
  br i1 %74, label %75, label %84

75:
  %76 = phi i1 [ %50, %43 ], [ %68, %61 ]
  %77 = getelementptr inbounds nuw i8, ptr %17, i64 3016
  %78 = load i64, ptr %77, align 8, !tbaa !189
  %79 = getelementptr inbounds nuw i8, ptr %17, i64 4088
  %80 = load i64, ptr %79, align 8, !tbaa !190
  %81 = sub i64 0, %80
  %82 = icmp ne i64 %78, %81
  %83 = select i1 %76, i1 %82, i1 false
  br i1 %83, label %85, label %90

84:
  br i1 %68, label %85, label %90

85:
  %86 = getelementptr inbounds nuw i8, ptr %17, i64 1896
  %87 = load ptr, ptr %86, align 8, !tbaa !66
  %88 = icmp eq ptr %87, null
  br i1 %88, label %90, label %89

89:
  call fastcc void @stop(ptr noundef nonnull %87, ptr noundef nonnull @.str.12, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

90:
  %91 = getelementptr inbounds nuw i8, ptr %17, i64 41
  br label %92

92:
  %93 = phi i32 [ 0, %90 ], [ %121, %120 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %94 = call i32 @MPI_Improbe(i32 noundef -2, i32 noundef -1, i32 noundef %19, ptr noundef nonnull %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #29
  %95 = load i32, ptr %1, align 4, !tbaa !3
  %96 = icmp eq i32 %95, 0
  br i1 %96, label %97, label %99

97:
  %98 = add nsw i32 %93, 1
  br label %120

99:
  %100 = load i32, ptr %10, align 4, !tbaa !90
  %101 = load i32, ptr %11, align 4, !tbaa !92
  %102 = mul i32 %100, 37
  %103 = add i32 %102, %101
  %104 = and i32 %103, 255
  %105 = zext nneg i32 %104 to i64
  %106 = getelementptr inbounds nuw i8, ptr %91, i64 %105
  %107 = load atomic i8, ptr %106 seq_cst, align 1, !tbaa !24
  %108 = trunc i8 %107 to i1
  br i1 %108, label %109, label %113

109:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %110 = load i32, ptr %10, align 4, !tbaa !90
  %111 = load i32, ptr %11, align 4, !tbaa !92
  %112 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.13, i32 noundef %110, i32 noundef %111) #29
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

113:
  %114 = call i32 @MPI_Get_count(ptr noundef nonnull %4, i32 noundef 1275068687, ptr noundef nonnull %2) #29
  %115 = load i32, ptr %2, align 4, !tbaa !3
  %116 = sext i32 %115 to i64
  %117 = call fastcc ptr @zeroed(i64 noundef %116) #30
  %118 = load i32, ptr %2, align 4, !tbaa !3
  %119 = call i32 @MPI_Mrecv(ptr noundef nonnull %117, i32 noundef %118, i32 noundef 1275068687, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  call void @free(ptr noundef nonnull %117) #29
  br label %120

120:
  %121 = phi i32 [ 1, %113 ], [ %98, %97 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  %122 = icmp slt i32 %121, 3
  br i1 %122, label %92, label %123, !llvm.loop !191

123:
  %124 = getelementptr inbounds nuw i8, ptr %17, i64 3024
  %125 = getelementptr inbounds nuw i8, ptr %17, i64 4096
  %126 = getelementptr inbounds nuw i8, ptr %17, i64 352
  %127 = getelementptr inbounds nuw i8, ptr %17, i64 1376
  %128 = getelementptr inbounds nuw i8, ptr %17, i64 3536
  %129 = getelementptr inbounds nuw i8, ptr %17, i64 4608
  br label %130

130:
  %131 = phi i64 [ 0, %123 ], [ %156, %155 ]
  %132 = getelementptr inbounds nuw i64, ptr %124, i64 %131
  %133 = load i64, ptr %132, align 8, !tbaa !48
  %134 = getelementptr inbounds nuw i64, ptr %125, i64 %131
  %135 = load i64, ptr %134, align 8, !tbaa !48
  %136 = sub i64 0, %135
  %137 = icmp eq i64 %133, %136
  br i1 %137, label %138, label %155

138:
  %139 = getelementptr inbounds nuw ptr, ptr %126, i64 %131
  %140 = load ptr, ptr %139, align 8, !tbaa !14
  %141 = icmp eq ptr %140, null
  br i1 %141, label %143, label %142

142:
  call fastcc void @stop(ptr noundef nonnull %140, ptr noundef nonnull @.str.14, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

143:
  %144 = getelementptr inbounds nuw ptr, ptr %127, i64 %131
  %145 = load ptr, ptr %144, align 8, !tbaa !14
  %146 = icmp eq ptr %145, null
  br i1 %146, label %155, label %147

147:
  %148 = getelementptr inbounds nuw i64, ptr %128, i64 %131
  %149 = load i64, ptr %148, align 8, !tbaa !48
  %150 = getelementptr inbounds nuw i64, ptr %129, i64 %131
  %151 = load i64, ptr %150, align 8, !tbaa !48
  %152 = sub i64 0, %151
  %153 = icmp eq i64 %149, %152
  br i1 %153, label %155, label %154

154:
  call fastcc void @stop(ptr noundef nonnull %145, ptr noundef nonnull @.str.15, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

155:
  %156 = add nuw nsw i64 %131, 1
  %157 = icmp eq i64 %156, 64
  br i1 %157, label %162, label %130, !llvm.loop !192

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  %159 = getelementptr inbounds nuw i8, ptr %17, i64 5128
  %160 = load ptr, ptr %159, align 8, !tbaa !25
  %161 = icmp eq ptr %160, null
  br i1 %161, label %15, label %12, !llvm.loop !193

162:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  %163 = getelementptr inbounds nuw i8, ptr %17, i64 5128
  %164 = load ptr, ptr %163, align 8, !tbaa !181
  store ptr %164, ptr %14, align 8, !tbaa !25
  %165 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %166 = load atomic i32, ptr %165 seq_cst, align 4, !tbaa !194
  %167 = icmp eq i32 %166, 0
  br i1 %167, label %168, label %170

168:
  %169 = call i32 @MPI_Comm_free(ptr noundef nonnull %17) #29
  call fastcc void @free_shadow_comm(ptr noundef nonnull %17) #30
  br label %170

170:
  %171 = load ptr, ptr %14, align 8, !tbaa !25
  %172 = icmp eq ptr %171, null
  br i1 %172, label %15, label %16, !llvm.loop !193
}

declare i32 @MPI_Comm_idup(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #8

define internal fastcc void @free_shadow_comm(ptr noundef captures(none) %0) unnamed_addr #18 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = atomicrmw sub ptr %2, i32 1 seq_cst, align 8
  %4 = icmp eq i32 %3, 1
  br i1 %4, label %5, label %8

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %7 = load ptr, ptr %6, align 8, !tbaa !195
  tail call void @free(ptr noundef %7) #29
  tail call void @free(ptr noundef %0) #29
  br label %8

8:
  ret void
}

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #19

declare i32 @MPI_Get_count(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Mrecv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_create_keyval(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal noundef i32 @finish_all_checks(i32 %0, i32 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3) #0 {
  %5 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %6 = icmp eq ptr %5, null
  br i1 %6, label %29, label %10

7:
  %8 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %9 = icmp eq ptr %8, null
  br i1 %9, label %29, label %22

10:
  %11 = phi ptr [ %20, %17 ], [ %5, %4 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %14 = load atomic i8, ptr %13 seq_cst, align 1, !tbaa !36
  %15 = trunc i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %11) #30
  br label %17

17:
  %18 = load i32, ptr %11, align 8, !tbaa !69
  tail call fastcc void @start_final_check(ptr noundef %12, i32 noundef %18) #30
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 5128
  %20 = load ptr, ptr %19, align 8, !tbaa !25
  %21 = icmp eq ptr %20, null
  br i1 %21, label %7, label %10, !llvm.loop !196

22:
  %23 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %26, label %25

25:
  tail call fastcc void @take_lock() #30
  br label %26

26:
  tail call fastcc void @free_finished_comms() #30
  store atomic i8 0, ptr @busy release, align 1
  %27 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %22, !llvm.loop !197

29:
  ret i32 0
}

declare i32 @MPI_Comm_set_attr(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @start_final_check(ptr noundef nonnull %0, i32 noundef %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !182
  %5 = trunc i8 %4 to i1
  br i1 %5, label %74, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 1864
  store i64 1, ptr %7, align 8, !tbaa !186
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %9 = load i64, ptr %8, align 8, !tbaa !198
  %10 = lshr i64 %9, 32
  %11 = xor i64 %10, %9
  %12 = mul i64 %11, -7046029254386353131
  %13 = add i64 %12, 1
  %14 = lshr i64 %13, 29
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -4658895280553007687
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 1872
  store i64 %18, ptr %19, align 8, !tbaa !185
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 1848
  %21 = load i64, ptr %20, align 8, !tbaa !67
  %22 = icmp ne i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1880
  store i64 %23, ptr %24, align 8, !tbaa !184
  %25 = lshr i64 %21, 32
  %26 = xor i64 %25, %21
  %27 = mul i64 %26, -7046029254386353131
  %28 = add i64 %27, 1
  %29 = lshr i64 %28, 29
  %30 = xor i64 %29, %28
  %31 = mul i64 %30, -4658895280553007687
  %32 = lshr i64 %31, 32
  %33 = xor i64 %32, %31
  %34 = select i1 %22, i64 %33, i64 0
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 1888
  store i64 %34, ptr %35, align 8, !tbaa !187
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 1912
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %38 = load i64, ptr %37, align 8, !tbaa !74
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %63, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8, !tbaa !76
  %43 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %38
  br label %44

44:
  %45 = phi ptr [ %61, %44 ], [ %42, %40 ]
  %46 = load i64, ptr %45, align 8, !tbaa !77
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !105
  %51 = sub i64 0, %50
  %52 = select i1 %48, i64 %51, i64 %50
  %53 = getelementptr inbounds nuw i8, ptr %45, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !80
  %55 = zext i32 %54 to i64
  %56 = mul i64 %52, %55
  %57 = and i64 %50, 63
  %58 = getelementptr inbounds nuw i64, ptr %36, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !48
  %60 = add i64 %56, %59
  store i64 %60, ptr %58, align 8, !tbaa !48
  %61 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %62 = icmp ult ptr %61, %43
  br i1 %62, label %44, label %63, !llvm.loop !199

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 2424
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 824
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %64, ptr noundef nonnull align 8 dereferenceable(512) %65, i64 512, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %66 = call i32 @MPI_Comm_test_inter(i32 noundef %1, ptr noundef nonnull %3) #29
  %67 = load i32, ptr %3, align 4, !tbaa !3
  %68 = icmp ne i32 %67, 0
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 5080
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8, !tbaa !183
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2936
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 5084
  %73 = call i32 @MPI_Iallreduce(ptr noundef nonnull %7, ptr noundef nonnull %71, i32 noundef 134, i32 noundef 1275070526, i32 noundef 1476395011, i32 noundef %1, ptr noundef nonnull %72) #29
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !182
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %74

74:
  ret void
}

define internal fastcc void @wait_for_duplicate(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  store double 0.000000e+00, ptr %2, align 8, !tbaa !59
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !36
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 12
  br label %11

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  ret void

11:
  %12 = atomicrmw xchg ptr %8, i8 1 seq_cst, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %29, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %15 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  %16 = load i32, ptr %3, align 4, !tbaa !3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %24, label %18

18:
  %19 = load i32, ptr %0, align 8, !tbaa !69
  %20 = call i32 @MPI_Comm_set_errhandler(i32 noundef %19, i32 noundef 1409286144) #29
  %21 = load i32, ptr %3, align 4, !tbaa !3
  %22 = icmp ne i32 %21, 0
  %23 = zext i1 %22 to i8
  br label %24

24:
  %25 = phi i8 [ %23, %18 ], [ 0, %14 ]
  store atomic i8 %25, ptr %4 seq_cst, align 1, !tbaa !36
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !200
  %26 = call fastcc zeroext i1 @loses_patience(ptr noundef %2) #30
  br i1 %26, label %27, label %28

27:
  call fastcc void @say(ptr noundef nonnull @A_WARNING, ptr noundef nonnull @.str.16, ptr noundef nonnull @.str.17) #30
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %29

29:
  %30 = call i32 @sched_yield() #29
  %31 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !36
  %32 = trunc i8 %31 to i1
  br i1 %32, label %10, label %11, !llvm.loop !201
}

declare i32 @MPI_Comm_set_errhandler(i32 noundef, i32 noundef) local_unnamed_addr #8

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #20 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.18) #35
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.19) #35
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !173
  %13 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.20, i32 noundef %5, ptr noundef %0, ptr noundef %1, i32 noundef %11, ptr noundef nonnull %9, ptr noundef %2) #36
  %14 = tail call i32 @fflush(ptr noundef null) #30
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #21

declare i64 @strcspn(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #22

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #19

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #19

define internal void @add_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %65, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = and i16 %8, 512
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %13, label %11

11:
  %12 = load atomic ptr, ptr @claim seq_cst, align 8, !tbaa !24
  tail call void %12() #29
  br label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %15 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %22, label %17

17:
  %18 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  %19 = load i8, ptr %14, align 4, !tbaa !54, !range !34
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @merge_repeats(ptr noundef nonnull %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #30
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %18, %21 ], [ %1, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %25 = load i32, ptr %24, align 8, !tbaa !56
  %26 = icmp eq i32 %25, 2
  %27 = icmp eq i64 %2, 0
  br i1 %26, label %29, label %28

28:
  br i1 %27, label %55, label %42

29:
  br i1 %27, label %55, label %30

30:
  %31 = phi i64 [ %40, %36 ], [ 0, %29 ]
  %32 = getelementptr inbounds nuw float, ptr %3, i64 %31
  %33 = load float, ptr %32, align 4, !tbaa !57
  %34 = fcmp uno float %33, 0.000000e+00
  br i1 %34, label %35, label %36

35:
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %33) #30
  br label %36

36:
  %37 = getelementptr inbounds nuw float, ptr %23, i64 %31
  %38 = load float, ptr %37, align 4, !tbaa !57
  %39 = fadd float %33, %38
  store float %39, ptr %37, align 4, !tbaa !57
  %40 = add nuw i64 %31, 1
  %41 = icmp eq i64 %40, %2
  br i1 %41, label %55, label %30, !llvm.loop !202

42:
  %43 = phi i64 [ %53, %49 ], [ 0, %28 ]
  %44 = getelementptr inbounds nuw double, ptr %3, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !59
  %46 = fcmp uno double %45, 0.000000e+00
  br i1 %46, label %47, label %49

47:
  %48 = fptrunc double %45 to float
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %48) #30
  br label %49

49:
  %50 = getelementptr inbounds nuw double, ptr %23, i64 %43
  %51 = load double, ptr %50, align 8, !tbaa !59
  %52 = fadd double %45, %51
  store double %52, ptr %50, align 8, !tbaa !59
  %53 = add nuw i64 %43, 1
  %54 = icmp eq i64 %53, %2
  br i1 %54, label %55, label %42, !llvm.loop !203

55:
  %56 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %59, label %58

58:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %23) #30
  tail call void @free(ptr noundef nonnull %23) #29
  br label %59

59:
  %60 = load i16, ptr %7, align 8, !tbaa !19
  %61 = and i16 %60, 512
  %62 = icmp eq i16 %61, 0
  br i1 %62, label %65, label %63

63:
  %64 = load atomic ptr, ptr @unclaim seq_cst, align 8, !tbaa !24
  tail call void %64() #29
  br label %65

65:
  ret void
}

define internal fastcc void @merge_repeats(ptr noundef readonly captures(none) %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef captures(none) %3) unnamed_addr #2 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %6 = load i32, ptr %5, align 8, !tbaa !56
  %7 = icmp eq i32 %6, 3
  %8 = icmp eq i32 %6, 2
  %9 = select i1 %8, i64 2, i64 0
  %10 = select i1 %7, i64 3, i64 %9
  %11 = shl i64 %2, %10
  %12 = tail call fastcc ptr @zeroed(i64 noundef %11) #30
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %14, label %25

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %16 = load i8, ptr %15, align 4, !tbaa !54, !range !34, !noundef !35
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %23, label %18

18:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %12) #30
  tail call void @free(ptr noundef nonnull %12) #29
  %19 = load i8, ptr %15, align 4, !tbaa !54, !range !34
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %23, label %21

21:
  %22 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %23

23:
  %24 = phi ptr [ %22, %21 ], [ %1, %18 ], [ %1, %14 ]
  br label %33

25:
  %26 = phi i64 [ %31, %25 ], [ 0, %4 ]
  %27 = phi i32 [ %30, %25 ], [ 0, %4 ]
  %28 = shl nuw nsw i64 %26, %10
  %29 = getelementptr inbounds nuw i8, ptr %12, i64 %28
  store i32 %27, ptr %29, align 1
  %30 = add i32 %27, 1
  %31 = zext i32 %30 to i64
  %32 = icmp ugt i64 %2, %31
  br i1 %32, label %25, label %14, !llvm.loop !204

33:
  %34 = phi i1 [ true, %23 ], [ false, %39 ]
  br i1 %13, label %39, label %35

35:
  %36 = load i32, ptr %5, align 8, !tbaa !56
  %37 = icmp eq i32 %36, 2
  br label %40

38:
  tail call void @free(ptr noundef nonnull %24) #29
  ret void

39:
  br i1 %34, label %33, label %38, !llvm.loop !205

40:
  %41 = phi i64 [ 0, %35 ], [ %79, %77 ]
  %42 = phi i32 [ 0, %35 ], [ %78, %77 ]
  %43 = shl nuw nsw i64 %41, %10
  %44 = getelementptr inbounds nuw i8, ptr %24, i64 %43
  %45 = load i32, ptr %44, align 1
  %46 = zext i32 %45 to i64
  br i1 %37, label %47, label %51

47:
  %48 = getelementptr inbounds nuw float, ptr %3, i64 %46
  %49 = load float, ptr %48, align 4, !tbaa !57
  %50 = fpext float %49 to double
  br label %54

51:
  %52 = getelementptr inbounds nuw double, ptr %3, i64 %46
  %53 = load double, ptr %52, align 8, !tbaa !59
  br label %54

54:
  %55 = phi double [ %50, %47 ], [ %53, %51 ]
  %56 = icmp eq i32 %45, %42
  br i1 %56, label %77, label %57

57:
  br i1 %34, label %64, label %58

58:
  br i1 %37, label %59, label %62

59:
  %60 = fptrunc double %55 to float
  %61 = getelementptr inbounds nuw float, ptr %3, i64 %41
  store float %60, ptr %61, align 4, !tbaa !57
  br label %77

62:
  %63 = getelementptr inbounds nuw double, ptr %3, i64 %41
  store double %55, ptr %63, align 8, !tbaa !59
  br label %77

64:
  br i1 %37, label %65, label %72

65:
  %66 = getelementptr inbounds nuw float, ptr %3, i64 %41
  %67 = load float, ptr %66, align 4, !tbaa !57
  %68 = fpext float %67 to double
  %69 = fadd double %55, %68
  %70 = fptrunc double %69 to float
  %71 = getelementptr inbounds nuw float, ptr %3, i64 %46
  store float %70, ptr %71, align 4, !tbaa !57
  br label %77

72:
  %73 = getelementptr inbounds nuw double, ptr %3, i64 %41
  %74 = load double, ptr %73, align 8, !tbaa !59
  %75 = fadd double %55, %74
  %76 = getelementptr inbounds nuw double, ptr %3, i64 %46
  store double %75, ptr %76, align 8, !tbaa !59
  br label %77

77:
  %78 = add i32 %42, 1
  %79 = zext i32 %78 to i64
  %80 = icmp ugt i64 %2, %79
  br i1 %80, label %40, label %39, !llvm.loop !206
}

define internal fastcc void @check_nan(ptr noundef readonly captures(none) %0, float noundef %1) unnamed_addr #2 {
  %3 = tail call float @llvm.fabs.f32(float %1)
  %4 = bitcast float %3 to i32
  %5 = icmp eq i32 %4, 2146096557
  br i1 %5, label %6, label %7

6:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef %0) #32
  unreachable

7:
  ret void
}

define internal fastcc noundef nonnull ptr @packed_copy(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #2 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %6 = load i64, ptr %5, align 8, !tbaa !132
  %7 = add i64 %2, -1
  %8 = add i64 %7, %6
  %9 = udiv i64 %8, %6
  %10 = shl i64 %9, 32
  %11 = ashr exact i64 %10, 32
  %12 = mul i64 %11, %6
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %14 = load i32, ptr %13, align 8, !tbaa !56
  %15 = icmp eq i32 %14, 3
  %16 = icmp eq i32 %14, 2
  %17 = select i1 %16, i64 2, i64 0
  %18 = select i1 %15, i64 3, i64 %17
  %19 = shl i64 %12, %18
  %20 = icmp ugt i64 %19, 2147483647
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %23 = load ptr, ptr %22, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %23, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #32
  unreachable

24:
  %25 = trunc i64 %9 to i32
  %26 = trunc nuw nsw i64 %19 to i32
  %27 = tail call fastcc ptr @zeroed(i64 noundef %19) #30
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %29 = load i32, ptr %28, align 4, !tbaa !3
  store i32 0, ptr %4, align 4, !tbaa !3
  %30 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %25, i32 noundef %29, ptr noundef nonnull %27, i32 noundef %26, ptr noundef nonnull %4, i32 noundef 1140850689) #29
  ret ptr %27
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #8

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.23, ptr noundef nonnull @.str.24) #32
  unreachable
}

define internal fastcc void @unpack(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = alloca i32, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %7 = load i64, ptr %6, align 8, !tbaa !132
  %8 = add i64 %2, -1
  %9 = add i64 %8, %7
  %10 = udiv i64 %9, %7
  %11 = trunc i64 %10 to i32
  %12 = mul i64 %10, %7
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %14 = load i32, ptr %13, align 8, !tbaa !56
  %15 = icmp eq i32 %14, 3
  %16 = icmp eq i32 %14, 2
  %17 = select i1 %16, i64 2, i64 0
  %18 = select i1 %15, i64 3, i64 %17
  %19 = shl i64 %12, %18
  %20 = trunc i64 %19 to i32
  store i32 0, ptr %5, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %22 = load i32, ptr %21, align 4, !tbaa !3
  %23 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %20, ptr noundef nonnull %5, ptr noundef %1, i32 noundef %11, i32 noundef %22, i32 noundef 1140850689) #29
  ret void
}

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define internal fastcc void @let_go(ptr noundef %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %26, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = atomicrmw sub ptr %5, i32 1 seq_cst, align 4
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %26

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %9 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #29
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i8, ptr %13, align 8, !tbaa !33, !range !34, !noundef !35
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  call fastcc void @free_shadow_comm(ptr noundef nonnull %0) #30
  br label %25

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load atomic i8, ptr %19 seq_cst, align 1, !tbaa !36
  %21 = trunc i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %0) #30
  br label %23

23:
  %24 = load i32, ptr %0, align 8, !tbaa !69
  call fastcc void @start_final_check(ptr noundef %18, i32 noundef %24) #30
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  br label %26

26:
  ret void
}

define internal fastcc void @free_buffer(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  store i32 0, ptr %2, align 4, !tbaa !3
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %4 = load i8, ptr %3, align 2, !tbaa !21, !range !34, !noundef !35
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #29
  %8 = load i8, ptr %3, align 2, !tbaa !21, !range !34
  %9 = load i32, ptr %2, align 4
  %10 = trunc nuw i8 %8 to i1
  %11 = icmp eq i32 %9, 0
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %15 = call i32 @MPI_Type_free(ptr noundef nonnull %14) #29
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %18 = load ptr, ptr %17, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #29
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i16, ptr %23, align 8, !tbaa !19
  %25 = and i16 %24, 1
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %27, label %28

27:
  call void @free(ptr noundef nonnull %0) #29
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  ret void
}

declare i32 @MPI_Finalized(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_free(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_remote_size(i32 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_size(i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef zeroext i1 @examine(ptr noundef initializes((160, 184)) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %3 = load i32, ptr %2, align 4, !tbaa !3
  switch i32 %3, label %18 [
    i32 1275070475, label %4
    i32 1275069450, label %11
  ]

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i32 3, ptr %5, align 8, !tbaa !3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 164
  store i8 1, ptr %6, align 4, !tbaa !21
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 165
  store i8 0, ptr %7, align 1, !tbaa !21
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 166
  store i16 0, ptr %8, align 2
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 1, ptr %9, align 8, !tbaa !48
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 8, ptr %10, align 8, !tbaa !48
  br label %20

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 160
  store i32 2, ptr %12, align 8, !tbaa !3
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 164
  store i8 1, ptr %13, align 4, !tbaa !21
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 165
  store i8 0, ptr %14, align 1, !tbaa !21
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 166
  store i16 0, ptr %15, align 2
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i64 1, ptr %16, align 8, !tbaa !48
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 4, ptr %17, align 8, !tbaa !48
  br label %20

18:
  %19 = tail call fastcc zeroext i1 @examine_any_type(ptr noundef nonnull %0) #30
  br label %20

20:
  %21 = phi i1 [ %19, %18 ], [ true, %11 ], [ true, %4 ]
  ret i1 %21
}

define internal fastcc void @divide(ptr noundef captures(none) initializes((140, 144)) %0, i32 noundef %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 %1, ptr %3, align 4, !tbaa !3
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %10

5:
  %6 = zext nneg i32 %1 to i64
  %7 = shl nuw nsw i64 %6, 4
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #30
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store ptr %8, ptr %9, align 8, !tbaa !16
  br label %12

10:
  %11 = icmp eq i32 %1, 1
  br i1 %11, label %12, label %23

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %14 = load ptr, ptr %13, align 8, !tbaa !17
  %15 = icmp eq ptr %14, null
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %19 = load ptr, ptr %18, align 8, !tbaa !16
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
  %27 = load ptr, ptr %16, align 8, !tbaa !17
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
  %42 = load i64, ptr %20, align 8, !tbaa !176
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !132
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !48
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !48
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !207
}

define internal fastcc noundef zeroext i1 @keep_for_log(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %3 = load i16, ptr %2, align 8, !tbaa !19
  %4 = and i16 %3, 64
  %5 = icmp ne i16 %4, 0
  br i1 %5, label %6, label %23

6:
  %7 = and i16 %3, -1035
  %8 = or disjoint i16 %7, 1026
  store i16 %8, ptr %2, align 8, !tbaa !19
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = load i32, ptr %10, align 8, !tbaa !3
  %12 = sext i32 %11 to i64
  %13 = shl nsw i64 %12, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %9, i8 0, i64 %13, i1 false)
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %15 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  %17 = xor i8 %15, 1
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 154
  store i8 %17, ptr %18, align 2, !tbaa !21
  br i1 %16, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %21 = load i32, ptr %20, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Type_dup(i32 noundef %21, ptr noundef nonnull %20) #29
  br label %23

23:
  ret i1 %5
}

define internal fastcc noundef zeroext i1 @examine_any_type(ptr noundef initializes((160, 184)) %0) unnamed_addr #2 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 160
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %5 = load i32, ptr %4, align 4, !tbaa !3
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, i32 noundef %5) #30
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !47
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %8 = load i64, ptr %7, align 8, !tbaa !48
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %10, label %28

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %12 = load i16, ptr %11, align 8, !tbaa !19
  %13 = zext i16 %12 to i32
  %14 = and i32 %13, 32
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %89, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %18 = load i32, ptr %17, align 8, !tbaa !3
  %19 = icmp sgt i32 %18, 0
  %20 = icmp ne i64 %8, 0
  %21 = select i1 %19, i1 %20, i1 false
  %22 = and i32 %13, 2
  %23 = icmp eq i32 %22, 0
  %24 = and i1 %23, %21
  br i1 %24, label %25, label %89

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %27 = load ptr, ptr %26, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %27, ptr noundef nonnull @.str.25, ptr noundef nonnull @.str.26) #32
  unreachable

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 165
  %30 = load i8, ptr %29, align 1, !tbaa !21
  %31 = icmp eq i32 %6, 1
  %32 = trunc i8 %30 to i1
  %33 = select i1 %31, i1 true, i1 %32
  br i1 %33, label %34, label %80

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %36 = load ptr, ptr %35, align 8, !tbaa !14
  %37 = icmp eq ptr %36, null
  %38 = select i1 %37, i1 %32, i1 false
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %40 = load i16, ptr %39, align 8, !tbaa !19
  br i1 %38, label %41, label %44

41:
  %42 = and i16 %40, 2
  %43 = icmp eq i16 %42, 0
  br label %44

44:
  %45 = phi i1 [ %43, %41 ], [ false, %34 ]
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %48 = and i16 %40, 6
  %49 = icmp eq i16 %48, 4
  br i1 %49, label %50, label %64

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %52 = load i32, ptr %51, align 8, !tbaa !3
  %53 = call i32 @llvm.smax.i32(i32 %52, i32 0)
  %54 = zext nneg i32 %53 to i64
  %55 = icmp slt i32 %52, 1
  br i1 %55, label %64, label %59

56:
  %57 = add nuw nsw i64 %60, 1
  %58 = icmp eq i64 %57, %54
  br i1 %58, label %64, label %59

59:
  %60 = phi i64 [ %57, %56 ], [ 0, %50 ]
  %61 = getelementptr inbounds nuw ptr, ptr %46, i64 %60
  %62 = load ptr, ptr %61, align 8, !tbaa !14
  %63 = icmp eq ptr %62, null
  br i1 %63, label %56, label %65

64:
  br i1 %45, label %65, label %68

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %67 = load ptr, ptr %66, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %67, ptr noundef nonnull @.str.27, ptr noundef nonnull @.str.28) #32
  unreachable

68:
  %69 = or i16 %40, 1024
  store i16 %69, ptr %47, align 8, !tbaa !19
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %71 = load i32, ptr %70, align 8, !tbaa !3
  %72 = sext i32 %71 to i64
  %73 = shl nsw i64 %72, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %46, i8 0, i64 %73, i1 false)
  %74 = and i16 %40, 16
  %75 = icmp ne i16 %74, 0
  %76 = and i1 %75, %32
  br i1 %76, label %77, label %79

77:
  %78 = or i16 %40, 1032
  store i16 %78, ptr %47, align 8, !tbaa !19
  br label %79

79:
  br i1 %31, label %89, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %82 = load i8, ptr %81, align 4, !tbaa !54, !range !34, !noundef !35
  %83 = trunc nuw i8 %82 to i1
  %84 = xor i8 %82, 1
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 154
  store i8 %84, ptr %85, align 2, !tbaa !21
  br i1 %83, label %89, label %86

86:
  %87 = load i32, ptr %4, align 4, !tbaa !3
  %88 = call i32 @MPI_Type_dup(i32 noundef %87, ptr noundef nonnull %4) #29
  br label %89

89:
  %90 = phi i1 [ false, %79 ], [ false, %10 ], [ false, %16 ], [ true, %80 ], [ true, %86 ]
  ret i1 %90
}

declare i32 @MPI_Type_dup(i32 noundef, ptr noundef) local_unnamed_addr #8

declare void @_exit(i32 noundef) local_unnamed_addr #24

define internal fastcc noundef ptr @visit_all(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef returned %2) unnamed_addr #2 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %25

8:
  %9 = load ptr, ptr %4, align 8, !tbaa !16
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 208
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
  %23 = load i64, ptr %20, align 8, !tbaa !51
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %29, label %43

25:
  ret ptr %2

26:
  %27 = icmp eq i64 %55, 0
  br i1 %27, label %29, label %43, !llvm.loop !208

28:
  br label %29, !llvm.loop !208

29:
  %30 = phi i32 [ %17, %22 ], [ %64, %28 ], [ %64, %26 ]
  %31 = phi ptr [ %19, %22 ], [ %62, %28 ], [ %62, %26 ]
  %32 = load ptr, ptr %4, align 8, !tbaa !16
  %33 = load i32, ptr %5, align 4, !tbaa !3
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
  br i1 %42, label %14, label %25, !llvm.loop !209

43:
  %44 = phi ptr [ %62, %26 ], [ %19, %22 ]
  %45 = phi i64 [ %63, %26 ], [ 0, %22 ]
  %46 = phi i64 [ %55, %26 ], [ %23, %22 ]
  %47 = getelementptr inbounds nuw ptr, ptr %11, i64 %45
  %48 = load ptr, ptr %47, align 8, !tbaa !14
  %49 = icmp eq ptr %48, null
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %18, align 8, !tbaa !177
  %52 = getelementptr inbounds i8, ptr %48, i64 %51
  br label %53

53:
  %54 = phi ptr [ %52, %50 ], [ null, %43 ]
  tail call void %1(ptr noundef nonnull %0, ptr noundef %54, i64 noundef %46, ptr noundef %44) #29, !callees !134
  %55 = load i64, ptr %20, align 8, !tbaa !51
  %56 = load i32, ptr %12, align 8, !tbaa !56
  %57 = icmp eq i32 %56, 3
  %58 = icmp eq i32 %56, 2
  %59 = select i1 %58, i64 2, i64 0
  %60 = select i1 %57, i64 3, i64 %59
  %61 = shl i64 %55, %60
  %62 = getelementptr inbounds nuw i8, ptr %44, i64 %61
  %63 = add nuw nsw i64 %45, 1
  %64 = load i32, ptr %10, align 8, !tbaa !3
  %65 = sext i32 %64 to i64
  %66 = icmp slt i64 %63, %65
  br i1 %66, label %26, label %28, !llvm.loop !208
}

define internal fastcc range(i32 0, -2147483648) i32 @wire_length(ptr noundef readonly captures(none) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %5, label %9

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %7 = load ptr, ptr %6, align 8, !tbaa !16
  %8 = zext nneg i32 %3 to i64
  br label %21

9:
  %10 = phi i64 [ 0, %1 ], [ %27, %21 ]
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %12 = load i32, ptr %11, align 8, !tbaa !3
  %13 = sext i32 %12 to i64
  %14 = mul i64 %10, %13
  %15 = icmp ugt i64 %14, 2147483647
  br i1 %15, label %16, label %19

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %18 = load ptr, ptr %17, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %18, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #32
  unreachable

19:
  %20 = trunc nuw nsw i64 %14 to i32
  ret i32 %20

21:
  %22 = phi i64 [ 0, %5 ], [ %28, %21 ]
  %23 = phi i64 [ 0, %5 ], [ %27, %21 ]
  %24 = getelementptr inbounds nuw %struct.Block, ptr %7, i64 %22
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !51
  %27 = add i64 %26, %23
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %8
  br i1 %29, label %9, label %21, !llvm.loop !210
}

declare i32 @MPI_Type_contiguous(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext true) #30
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext false) #30
  ret void
}

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #8

define internal fastcc void @contest(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2, i32 noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %7 = call i32 @MPI_Type_size(i32 noundef %3, ptr noundef nonnull %6) #29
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
  %20 = load double, ptr %17, align 8, !tbaa !59
  %21 = load double, ptr %18, align 8, !tbaa !59
  %22 = fcmp oeq double %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = fcmp uno double %20, 0.000000e+00
  %25 = fcmp uno double %21, 0.000000e+00
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %29 = load double, ptr %28, align 8, !tbaa !59
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !59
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
  br i1 %42, label %65, label %15, !llvm.loop !211

43:
  %44 = phi i64 [ %63, %60 ], [ 0, %37 ]
  %45 = icmp samesign ugt i64 %44, 1
  %46 = select i1 %4, i1 %45, i1 false
  br i1 %46, label %47, label %53

47:
  %48 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %49 = load double, ptr %48, align 8, !tbaa !59
  %50 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !59
  %52 = fadd double %49, %51
  br label %60

53:
  br i1 %38, label %57, label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %56 = load double, ptr %55, align 8, !tbaa !59
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %59 = load double, ptr %58, align 8, !tbaa !59
  br label %60

60:
  %61 = phi double [ %52, %47 ], [ %56, %54 ], [ %59, %57 ]
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %44
  store double %61, ptr %62, align 8, !tbaa !59
  %63 = add nuw nsw i64 %44, 1
  %64 = icmp eq i64 %63, %14
  br i1 %64, label %39, label %43, !llvm.loop !212

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  ret void
}

declare i32 @MPI_Type_size(i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noalias nonnull ptr @lengths_of(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = shl nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = tail call fastcc ptr @zeroed(i64 noundef %6) #30
  %8 = icmp sgt i32 %3, 0
  br i1 %8, label %9, label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %11 = load ptr, ptr %10, align 8, !tbaa !16
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %13 = load i32, ptr %12, align 8, !tbaa !3
  %14 = zext nneg i32 %3 to i64
  %15 = getelementptr inbounds nuw i32, ptr %7, i64 %14
  br label %17

16:
  ret ptr %7

17:
  %18 = phi i64 [ 0, %9 ], [ %27, %17 ]
  %19 = phi i32 [ 0, %9 ], [ %28, %17 ]
  %20 = getelementptr inbounds nuw %struct.Block, ptr %11, i64 %18
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %22 = load i64, ptr %21, align 8, !tbaa !51
  %23 = trunc i64 %22 to i32
  %24 = mul i32 %13, %23
  %25 = getelementptr inbounds nuw i32, ptr %7, i64 %18
  store i32 %24, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i32, ptr %15, i64 %18
  store i32 %19, ptr %26, align 4, !tbaa !3
  %27 = add nuw nsw i64 %18, 1
  %28 = add nsw i32 %24, %19
  %29 = icmp eq i64 %27, %14
  br i1 %29, label %16, label %17, !llvm.loop !213
}

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #8

define internal fastcc noundef ptr @new_channel(ptr noundef captures(none) %0, i64 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = load i32, ptr %0, align 8, !tbaa !214
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8, !tbaa !215
  %8 = add i64 %7, 1
  store i64 %8, ptr %6, align 8, !tbaa !215
  %9 = shl i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !74
  %12 = icmp ult i64 %9, %11
  br i1 %12, label %15, label %13

13:
  tail call fastcc void @grow(ptr noundef nonnull %0) #30
  %14 = load i64, ptr %10, align 8, !tbaa !74
  br label %15

15:
  %16 = phi i64 [ %14, %13 ], [ %11, %4 ]
  %17 = mul i64 %1, -7046029254386353131
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 8, !tbaa !75
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %17, %20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load ptr, ptr %22, align 8, !tbaa !76
  %24 = add i64 %16, -1
  br label %25

25:
  %26 = phi i64 [ %21, %15 ], [ %33, %25 ]
  %27 = and i64 %24, %26
  %28 = getelementptr inbounds nuw %struct.Channel, ptr %23, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !77
  %30 = icmp ne i64 %29, %1
  %31 = icmp ne i64 %29, 0
  %32 = and i1 %30, %31
  %33 = add i64 %26, 1
  br i1 %32, label %25, label %34, !llvm.loop !79

34:
  %35 = and i64 %1, 1
  %36 = icmp eq i64 %35, 0
  %37 = select i1 %36, i32 %2, i32 %5
  %38 = sext i32 %37 to i64
  %39 = select i1 %36, i32 %5, i32 %2
  %40 = sext i32 %39 to i64
  %41 = shl nsw i64 %38, 32
  %42 = or i64 %41, %40
  %43 = lshr i64 %42, 32
  %44 = xor i64 %43, %42
  %45 = mul i64 %44, -7046029254386353131
  %46 = add i64 %45, 1
  %47 = lshr i64 %46, 29
  %48 = xor i64 %47, %46
  %49 = mul i64 %48, -4658895280553007687
  %50 = lshr i64 %49, 32
  %51 = xor i64 %50, %49
  %52 = sext i32 %3 to i64
  %53 = add i64 %51, %52
  %54 = lshr i64 %53, 32
  %55 = xor i64 %54, %53
  %56 = mul i64 %55, -7046029254386353131
  %57 = add i64 %56, 1
  %58 = lshr i64 %57, 29
  %59 = xor i64 %58, %57
  %60 = mul i64 %59, -4658895280553007687
  %61 = lshr i64 %60, 32
  %62 = xor i64 %61, %60
  store i64 %1, ptr %28, align 8, !tbaa !48
  %63 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %62, ptr %63, align 8, !tbaa !48
  %64 = getelementptr inbounds nuw i8, ptr %28, i64 16
  store i32 0, ptr %64, align 8, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %28, i64 20
  store i32 0, ptr %65, align 4
  ret ptr %28
}

define internal fastcc void @grow(ptr noundef captures(none) initializes((32, 36)) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !76
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !74
  %6 = icmp eq i64 %5, 0
  %7 = shl i64 %5, 1
  %8 = select i1 %6, i64 64, i64 %7
  store i64 %8, ptr %4, align 8, !tbaa !74
  %9 = add i64 %8, -1
  %10 = tail call range(i64 0, 64) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i32 %11, ptr %12, align 8, !tbaa !75
  %13 = mul i64 %8, 24
  %14 = tail call fastcc ptr @zeroed(i64 noundef %13) #30
  store ptr %14, ptr %2, align 8, !tbaa !76
  br i1 %6, label %41, label %15

15:
  %16 = phi i64 [ %17, %39 ], [ %5, %1 ]
  %17 = add i64 %16, -1
  %18 = getelementptr inbounds nuw %struct.Channel, ptr %3, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !77
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = mul i64 %19, -7046029254386353131
  %23 = load i32, ptr %12, align 8, !tbaa !75
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %22, %24
  %26 = load ptr, ptr %2, align 8, !tbaa !76
  %27 = load i64, ptr %4, align 8, !tbaa !74
  %28 = add i64 %27, -1
  br label %29

29:
  %30 = phi i64 [ %25, %21 ], [ %37, %29 ]
  %31 = and i64 %28, %30
  %32 = getelementptr inbounds nuw %struct.Channel, ptr %26, i64 %31
  %33 = load i64, ptr %32, align 8, !tbaa !77
  %34 = icmp ne i64 %33, %19
  %35 = icmp ne i64 %33, 0
  %36 = and i1 %34, %35
  %37 = add i64 %30, 1
  br i1 %36, label %29, label %38, !llvm.loop !79

38:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull align 8 dereferenceable(24) %18, i64 24, i1 false), !tbaa.struct !216
  br label %39

39:
  %40 = icmp eq i64 %17, 0
  br i1 %40, label %41, label %15, !llvm.loop !217

41:
  tail call void @free(ptr noundef %3) #29
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #25

define internal fastcc void @list_receive(ptr noundef %0, i32 noundef range(i32 0, -1) %1, i32 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = icmp eq ptr %3, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call fastcc ptr @zeroed(i64 noundef 80) #30
  br label %12

8:
  %9 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @forget_request(i32 noundef %9) #30
  %10 = tail call fastcc ptr @zeroed(i64 noundef 80) #30
  %11 = load i32, ptr %3, align 4, !tbaa !3
  br label %12

12:
  %13 = phi ptr [ %10, %8 ], [ %7, %6 ]
  %14 = phi i32 [ %11, %8 ], [ 738197504, %6 ]
  %15 = zext i1 %5 to i8
  store ptr %0, ptr %13, align 8, !tbaa !25
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store i32 %14, ptr %16, align 8, !tbaa !3
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 12
  store i32 0, ptr %17, align 4
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %3, ptr %18, align 8, !tbaa !17
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i32 %1, ptr %19, align 8, !tbaa !3
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 28
  store i32 %2, ptr %20, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i8 %15, ptr %21, align 8, !tbaa !21
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 33
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 52
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(47) %22, i8 0, i64 47, i1 false)
  %24 = load i32, ptr @list_receive.tokens, align 4, !tbaa !3
  %25 = add i32 %24, 1
  store i32 %25, ptr @list_receive.tokens, align 4, !tbaa !3
  %26 = or i32 %25, -2147483648
  store i32 %26, ptr %23, align 4, !tbaa !106
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %28 = atomicrmw add ptr %27, i32 1 seq_cst, align 4
  %29 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %30 = icmp eq ptr %29, null
  br i1 %30, label %41, label %31

31:
  %32 = phi ptr [ %39, %31 ], [ %29, %12 ]
  %33 = phi i32 [ %37, %31 ], [ 0, %12 ]
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %35 = load i8, ptr %34, align 8, !tbaa !100, !range !34, !noundef !35
  %36 = zext nneg i8 %35 to i32
  %37 = add nuw nsw i32 %33, %36
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 72
  %39 = load ptr, ptr %38, align 8, !tbaa !86
  %40 = icmp eq ptr %39, null
  br i1 %40, label %43, label %31, !llvm.loop !218

41:
  store atomic ptr %13, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %42 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  br label %68

43:
  %44 = getelementptr inbounds nuw i8, ptr %32, i64 72
  store ptr %13, ptr %44, align 8, !tbaa !86
  %45 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %46 = icmp samesign ugt i32 %37, 1024
  %47 = icmp ne ptr %45, %13
  %48 = select i1 %46, i1 %47, i1 false
  br i1 %48, label %51, label %49

49:
  %50 = icmp eq i32 %37, 0
  br i1 %50, label %68, label %67

51:
  %52 = phi ptr [ %65, %63 ], [ %45, %43 ]
  %53 = getelementptr inbounds nuw i8, ptr %52, i64 32
  %54 = load i8, ptr %53, align 8, !tbaa !100, !range !34, !noundef !35
  %55 = trunc nuw i8 %54 to i1
  br i1 %55, label %63, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 40
  %58 = load ptr, ptr %57, align 8, !tbaa !101
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %63

60:
  %61 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store i32 -1, ptr %61, align 8, !tbaa !84
  %62 = getelementptr inbounds nuw i8, ptr %52, i64 28
  store i32 0, ptr %62, align 4, !tbaa !85
  store i8 1, ptr %53, align 8, !tbaa !100
  br label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %52, i64 72
  %65 = load ptr, ptr %64, align 8, !tbaa !86
  %66 = icmp eq ptr %65, %13
  br i1 %66, label %49, label %51, !llvm.loop !219

67:
  tail call fastcc void @number_receives() #30
  br label %68

68:
  ret void
}

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef nonnull ptr @link_to_persistent(i32 noundef %0) unnamed_addr #26 {
  %2 = sext i32 %0 to i64
  %3 = lshr i64 %2, 32
  %4 = xor i64 %3, %2
  %5 = mul i64 %4, -7046029254386353131
  %6 = add i64 %5, 1
  %7 = lshr i64 %6, 29
  %8 = xor i64 %7, %6
  %9 = mul i64 %8, -4658895280553007687
  %10 = lshr i64 %9, 32
  %11 = xor i64 %10, %9
  %12 = and i64 %11, 255
  %13 = getelementptr inbounds nuw ptr, ptr @persistents, i64 %12
  %14 = load ptr, ptr %13, align 8, !tbaa !88
  %15 = icmp eq ptr %14, null
  br i1 %15, label %31, label %16

16:
  %17 = load i32, ptr %14, align 8, !tbaa !220
  %18 = icmp eq i32 %17, %0
  br i1 %18, label %31, label %19

19:
  %20 = phi ptr [ %22, %24 ], [ %14, %16 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %22 = load ptr, ptr %21, align 8, !tbaa !88
  %23 = icmp eq ptr %22, null
  br i1 %23, label %27, label %24, !llvm.loop !221

24:
  %25 = load i32, ptr %22, align 8, !tbaa !220
  %26 = icmp eq i32 %25, %0
  br i1 %26, label %29, label %19, !llvm.loop !221

27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31, !llvm.loop !221

29:
  %30 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31

31:
  %32 = phi ptr [ %13, %1 ], [ %13, %16 ], [ %28, %27 ], [ %30, %29 ]
  ret ptr %32
}

define internal fastcc void @take_lock() unnamed_addr #2 {
  %1 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %2 = trunc i8 %1 to i1
  br i1 %2, label %3, label %7

3:
  %4 = tail call i32 @sched_yield() #29
  %5 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %6 = trunc i8 %5 to i1
  br i1 %6, label %3, label %7, !llvm.loop !222

7:
  ret void
}

define internal fastcc void @remember_record(i32 noundef %0) unnamed_addr #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = load ptr, ptr @remembered, align 8, !tbaa !25
  %6 = icmp eq ptr %5, null
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @free_shadow_comm(ptr noundef nonnull %5) #30
  br label %8

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %9 = load i1, ptr @find_record.has_asked_for_threads, align 1
  br i1 %9, label %15, label %10

10:
  %11 = call i32 @MPI_Query_thread(ptr noundef nonnull %4) #29
  %12 = load i32, ptr %4, align 4, !tbaa !3
  %13 = icmp ne i32 %12, 3
  %14 = zext i1 %13 to i8
  store atomic i8 %14, ptr @is_serial seq_cst, align 1, !tbaa !24
  store i1 true, ptr @find_record.has_asked_for_threads, align 1
  br label %15

15:
  %16 = call fastcc i32 @attribute_key() #30
  %17 = call i32 @MPI_Comm_get_attr(i32 noundef %0, i32 noundef %16, ptr noundef nonnull %2, ptr noundef nonnull %3) #29
  %18 = load i32, ptr %3, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %30

20:
  %21 = call fastcc ptr @zeroed(i64 noundef 5136) #30
  store ptr %21, ptr %2, align 8, !tbaa !25
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store atomic i32 1, ptr %22 seq_cst, align 4, !tbaa !223
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 20
  store atomic i32 1, ptr %23 seq_cst, align 4, !tbaa !194
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 4
  store atomic i32 %0, ptr %24 seq_cst, align 4, !tbaa !27
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 304
  %26 = call i32 @MPI_Comm_rank(i32 noundef %0, ptr noundef nonnull %25) #29
  %27 = call fastcc i32 @attribute_key() #30
  %28 = load ptr, ptr %2, align 8, !tbaa !25
  %29 = call i32 @MPI_Comm_set_attr(i32 noundef %0, i32 noundef %27, ptr noundef %28) #29
  br label %30

30:
  %31 = load ptr, ptr %2, align 8, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  store ptr %31, ptr @remembered, align 8, !tbaa !25
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %33 = atomicrmw add ptr %32, i32 1 seq_cst, align 8
  ret void
}

declare i32 @MPI_Query_thread(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_get_attr(i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc i32 @attribute_key() unnamed_addr #0 {
  %1 = alloca [40 x i8], align 16
  %2 = alloca [16 x i8], align 16
  %3 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %4 = icmp eq i32 %3, 603979776
  br i1 %4, label %5, label %20

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %6 = tail call i32 @getpid() #29
  %7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %1, i64 noundef 40, ptr noundef nonnull @.str.31, i32 noundef %6) #29
  %8 = call ptr @getenv(ptr noundef nonnull %1) #29
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 @atoi(ptr noundef nonnull %8) #35
  store i32 %11, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

12:
  %13 = tail call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @forget, ptr noundef nonnull @attribute_key.key, ptr noundef null) #29
  %14 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %15 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %2, i64 noundef 16, ptr noundef nonnull @.str.32, i32 noundef %14) #29
  %16 = call i32 @setenv(ptr noundef nonnull %1, ptr noundef nonnull %2, i32 noundef 1) #29
  %17 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

18:
  %19 = phi i32 [ %11, %10 ], [ %17, %12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  br label %20

20:
  %21 = phi i32 [ %19, %18 ], [ %3, %0 ]
  ret i32 %21
}

declare i32 @getpid() local_unnamed_addr #21

declare i32 @atoi(ptr noundef captures(none)) local_unnamed_addr #27

define internal noundef i32 @forget(i32 noundef %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store atomic i32 67108864, ptr %5 seq_cst, align 4, !tbaa !27
  %6 = add i32 %0, -1140850690
  %7 = icmp ult i32 %6, -2
  br i1 %7, label %8, label %9

8:
  tail call fastcc void @let_go(ptr noundef nonnull %2) #30
  br label %14

9:
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %11 = atomicrmw sub ptr %10, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  br i1 %12, label %13, label %14

13:
  tail call fastcc void @free_shadow_comm(ptr noundef nonnull %2) #30
  br label %14

14:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #21

define internal fastcc void @collect(ptr noundef %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca %struct.Checksum, align 8
  %4 = alloca %struct.Checksum, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %struct.MPI_Status, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %12 = load i64, ptr %11, align 8, !tbaa !51
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %210, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %16 = load i32, ptr %15, align 8, !tbaa !56
  %17 = icmp eq i32 %16, 2
  %18 = select i1 %17, i64 4, i64 2
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = sext i32 %20 to i64
  %22 = mul i64 %12, %21
  %23 = add i64 %22, %18
  %24 = icmp ugt i64 %23, 2147483647
  br i1 %24, label %25, label %28

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %27 = load ptr, ptr %26, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %27, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #32
  unreachable

28:
  %29 = trunc nuw nsw i64 %23 to i32
  %30 = icmp eq i32 %16, 3
  %31 = select i1 %17, i64 2, i64 0
  %32 = select i1 %30, i64 3, i64 %31
  %33 = shl nuw nsw i64 %23, %32
  %34 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %35 = trunc nuw i8 %34 to i1
  %36 = icmp samesign ult i64 %33, 4097
  %37 = select i1 %35, i1 %36, i1 false
  %38 = load ptr, ptr @inbox, align 8
  %39 = icmp eq ptr %38, null
  %40 = select i1 %37, i1 %39, i1 false
  br i1 %40, label %41, label %43

41:
  %42 = tail call fastcc ptr @allocated(i64 noundef 4194304) #30
  store ptr %42, ptr @inbox, align 8, !tbaa !16
  br label %43

43:
  %44 = phi ptr [ %42, %41 ], [ %38, %28 ]
  br i1 %37, label %47, label %45

45:
  %46 = tail call fastcc ptr @allocated(i64 noundef %33) #30
  br label %47

47:
  %48 = phi ptr [ %46, %45 ], [ %44, %43 ]
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %50 = load ptr, ptr %49, align 8, !tbaa !126
  %51 = icmp eq ptr %50, null
  br i1 %51, label %52, label %53

52:
  tail call void @llvm.memset.p0.i64(ptr align 1 %48, i8 0, i64 %33, i1 false)
  br label %199

53:
  %54 = getelementptr inbounds nuw i8, ptr %50, i64 32
  %55 = load atomic i8, ptr %54 seq_cst, align 1, !tbaa !36
  %56 = trunc i8 %55 to i1
  br i1 %56, label %58, label %57

57:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %50) #30
  br label %58

58:
  %59 = load i32, ptr %50, align 8, !tbaa !69
  %60 = load i32, ptr %15, align 8, !tbaa !56
  %61 = icmp eq i32 %60, 2
  %62 = select i1 %61, i32 1275069450, i32 1275070475
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #33
  %63 = load ptr, ptr @inbox, align 8, !tbaa !16
  %64 = icmp ne ptr %48, %63
  br i1 %64, label %71, label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %67 = load i32, ptr %66, align 8, !tbaa !127
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %69 = load i32, ptr %68, align 4, !tbaa !128
  %70 = call i32 @MPI_Irecv(ptr noundef %48, i32 noundef 524288, i32 noundef %62, i32 noundef %67, i32 noundef %69, i32 noundef %59, ptr noundef nonnull %5) #29
  br label %71

71:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  store double 0.000000e+00, ptr %10, align 8, !tbaa !59
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %75

75:
  br i1 %64, label %76, label %80

76:
  %77 = load i32, ptr %72, align 8, !tbaa !127
  %78 = load i32, ptr %73, align 4, !tbaa !128
  %79 = call i32 @MPI_Improbe(i32 noundef %77, i32 noundef %78, i32 noundef %59, ptr noundef nonnull %8, ptr noundef nonnull %6, ptr noundef nonnull %7) #29
  br label %83

80:
  %81 = call i32 @MPI_Test(ptr noundef nonnull %5, ptr noundef nonnull %8, ptr noundef nonnull %7) #29
  %82 = icmp eq i32 %81, 0
  br i1 %82, label %83, label %99

83:
  %84 = load i32, ptr %8, align 4, !tbaa !3
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %86, label %91

86:
  %87 = call fastcc zeroext i1 @loses_patience(ptr noundef %10) #30
  br i1 %87, label %88, label %90

88:
  %89 = load ptr, ptr %74, align 8, !tbaa !14
  call fastcc void @warn_of_wait(ptr noundef %89, ptr noundef nonnull @.str.34) #30
  br label %90

90:
  br label %75, !llvm.loop !224

91:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  %92 = call i32 @MPI_Get_count(ptr noundef nonnull %7, i32 noundef %62, ptr noundef nonnull %9) #29
  %93 = load i32, ptr %9, align 4
  %94 = icmp eq i32 %93, %29
  %95 = select i1 %64, i1 %94, i1 false
  br i1 %95, label %96, label %100

96:
  %97 = call i32 @MPI_Mrecv(ptr noundef %48, i32 noundef range(i32 0, -2147483648) %29, i32 noundef %62, ptr noundef nonnull %6, ptr noundef nonnull inttoptr (i64 1 to ptr)) #29
  %98 = load i32, ptr %9, align 4, !tbaa !3
  br label %100

99:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  br label %100

100:
  %101 = phi i32 [ 0, %99 ], [ %98, %96 ], [ %93, %91 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  %102 = icmp eq i32 %101, %29
  br i1 %102, label %103, label %197

103:
  %104 = getelementptr inbounds nuw i8, ptr %48, i64 %33
  %105 = getelementptr inbounds i8, ptr %104, i64 -16
  %106 = load ptr, ptr %49, align 8, !tbaa !126
  %107 = load i32, ptr %72, align 8, !tbaa !127
  %108 = load i32, ptr %73, align 4, !tbaa !128
  %109 = getelementptr inbounds nuw i8, ptr %106, i64 41
  %110 = mul i32 %107, 37
  %111 = add i32 %110, %108
  %112 = and i32 %111, 255
  %113 = zext nneg i32 %112 to i64
  %114 = getelementptr inbounds nuw i8, ptr %109, i64 %113
  store atomic i8 1, ptr %114 monotonic, align 1
  %115 = load i64, ptr %105, align 1
  %116 = getelementptr inbounds i8, ptr %104, i64 -8
  %117 = load i64, ptr %116, align 1
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %121 = load i32, ptr %120, align 4, !tbaa !135
  %122 = icmp sgt i32 %121, -1
  br i1 %122, label %125, label %123

123:
  %124 = call fastcc i64 @use_token(ptr noundef nonnull readonly %119) #30
  br label %127

125:
  %126 = load i64, ptr %119, align 4
  br label %127

127:
  %128 = phi i64 [ %124, %123 ], [ %126, %125 ]
  %129 = load ptr, ptr %49, align 8, !tbaa !126
  %130 = load ptr, ptr %74, align 8, !tbaa !14
  %131 = lshr i64 %128, 32
  %132 = lshr i64 %117, 32
  %133 = icmp ne i64 %131, %132
  %134 = icmp ne i64 %131, 0
  %135 = and i1 %134, %133
  %136 = icmp ne i64 %132, 0
  %137 = and i1 %136, %135
  br i1 %137, label %138, label %178

138:
  %139 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %140 = trunc nuw i8 %139 to i1
  br i1 %140, label %142, label %141

141:
  call fastcc void @take_lock() #30
  br label %142

142:
  %143 = or i64 %131, %132
  %144 = icmp samesign ult i64 %143, 2147483648
  br i1 %144, label %170, label %145

145:
  %146 = icmp slt i64 %128, 0
  %147 = select i1 %146, i64 %131, i64 %132
  %148 = select i1 %146, i64 %132, i64 %131
  %149 = select i1 %146, i64 %117, i64 %128
  %150 = shl nuw i64 %147, 32
  %151 = or disjoint i64 %150, %148
  %152 = xor i64 %151, %147
  %153 = mul i64 %152, -7046029254386353131
  %154 = add i64 %153, 1
  %155 = lshr i64 %154, 29
  %156 = xor i64 %155, %154
  %157 = mul i64 %156, -4658895280553007687
  %158 = lshr i64 %157, 32
  %159 = xor i64 %158, %157
  %160 = getelementptr inbounds nuw i8, ptr %129, i64 864
  %161 = and i64 %149, 4294967295
  %162 = getelementptr inbounds nuw i64, ptr %160, i64 %161
  %163 = load i64, ptr %162, align 8, !tbaa !48
  %164 = add i64 %163, %159
  store i64 %164, ptr %162, align 8, !tbaa !48
  %165 = getelementptr inbounds nuw i8, ptr %129, i64 1376
  %166 = getelementptr inbounds nuw ptr, ptr %165, i64 %161
  %167 = load ptr, ptr %166, align 8, !tbaa !14
  %168 = icmp eq ptr %167, null
  br i1 %168, label %169, label %177

169:
  store ptr %130, ptr %166, align 8, !tbaa !14
  br label %177

170:
  %171 = getelementptr inbounds nuw i8, ptr %129, i64 352
  %172 = and i64 %128, 4294967295
  %173 = getelementptr inbounds nuw ptr, ptr %171, i64 %172
  %174 = load ptr, ptr %173, align 8, !tbaa !14
  %175 = icmp eq ptr %174, null
  br i1 %175, label %176, label %177

176:
  store ptr %130, ptr %173, align 8, !tbaa !14
  br label %177

177:
  store atomic i8 0, ptr @busy release, align 1
  br label %178

178:
  %179 = load i64, ptr %118, align 8
  %180 = load i64, ptr %119, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 %115, ptr %3, align 8
  %181 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %117, ptr %181, align 8
  store i64 %179, ptr %4, align 8
  %182 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %180, ptr %182, align 8
  br label %183

183:
  %184 = phi i64 [ 0, %178 ], [ %193, %183 ]
  %185 = phi i32 [ 0, %178 ], [ %192, %183 ]
  %186 = getelementptr inbounds nuw i16, ptr %3, i64 %184
  %187 = load i16, ptr %186, align 2, !tbaa !19
  %188 = getelementptr inbounds nuw i16, ptr %4, i64 %184
  %189 = load i16, ptr %188, align 2, !tbaa !19
  %190 = icmp eq i16 %187, %189
  %191 = zext i1 %190 to i32
  %192 = add nuw nsw i32 %185, %191
  %193 = add nuw nsw i64 %184, 1
  %194 = icmp eq i64 %193, 4
  br i1 %194, label %195, label %183, !llvm.loop !225

195:
  %196 = icmp samesign ugt i32 %192, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br i1 %196, label %199, label %197

197:
  %198 = load ptr, ptr %74, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %198, ptr noundef nonnull @.str.33, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

199:
  %200 = load i32, ptr %19, align 8, !tbaa !3
  %201 = icmp eq i32 %200, 1
  br i1 %201, label %202, label %206

202:
  %203 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %204 = load ptr, ptr %203, align 8, !tbaa !14
  %205 = load i64, ptr %11, align 8, !tbaa !51
  call void %1(ptr noundef nonnull %0, ptr noundef %204, i64 noundef %205, ptr noundef %48) #29, !callees !134
  br label %208

206:
  %207 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %48) #30
  br label %208

208:
  br i1 %37, label %210, label %209

209:
  call void @free(ptr noundef %48) #29
  br label %210

210:
  ret void
}

define internal fastcc i64 @use_token(ptr noundef readonly captures(address) %0) unnamed_addr #2 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %21, label %8

8:
  %9 = phi ptr [ %15, %13 ], [ %6, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %11 = load ptr, ptr %10, align 8, !tbaa !107
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %15 = load ptr, ptr %14, align 8, !tbaa !86
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %8, !llvm.loop !226

17:
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !104
  %20 = add i32 %19, 1
  store i32 %20, ptr %18, align 8, !tbaa !104
  br label %25

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %23 = load i32, ptr %22, align 4, !tbaa !135
  %24 = icmp sgt i32 %23, -1
  br i1 %24, label %25, label %27

25:
  %26 = load i64, ptr %0, align 4
  br label %27

27:
  %28 = phi i64 [ %26, %25 ], [ 0, %21 ]
  store atomic i8 0, ptr @busy release, align 1
  ret i64 %28
}

declare i32 @MPI_Request_get_status(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #21

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #22

define internal fastcc noundef zeroext i1 @explore(i32 noundef %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %9 = call i32 @MPI_Type_get_envelope(i32 noundef %0, ptr noundef nonnull %5, ptr noundef nonnull %6, ptr noundef nonnull %7, ptr noundef nonnull %8) #29
  %10 = load i32, ptr %8, align 4, !tbaa !3
  %11 = icmp ne i32 %10, 1
  %12 = load i32, ptr %7, align 4
  %13 = icmp ne i32 %12, 0
  %14 = select i1 %11, i1 %13, i1 false
  br i1 %14, label %63, label %15

15:
  %16 = icmp eq i32 %10, 15
  br i1 %16, label %25, label %17

17:
  %18 = phi i64 [ %21, %20 ], [ 6, %15 ]
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %32, label %20

20:
  %21 = add nsw i64 %18, -1
  %22 = getelementptr inbounds nuw i32, ptr @constinit, i64 %21
  %23 = load i32, ptr %22, align 4, !tbaa !3
  %24 = icmp eq i32 %23, %0
  br i1 %24, label %25, label %17, !llvm.loop !227

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %26 = call i32 @MPI_Type_size(i32 noundef %0, ptr noundef nonnull %4) #29
  %27 = load i32, ptr %4, align 4, !tbaa !3
  %28 = icmp eq i32 %27, 8
  %29 = icmp eq i32 %27, 4
  %30 = select i1 %29, i32 2, i32 1
  %31 = select i1 %28, i32 3, i32 %30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  br label %61

32:
  %33 = icmp eq i32 %10, 16
  br i1 %33, label %42, label %34

34:
  %35 = phi i64 [ %38, %37 ], [ 10, %32 ]
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %49, label %37

37:
  %38 = add nsw i64 %35, -1
  %39 = getelementptr inbounds nuw i32, ptr @constinit.36, i64 %38
  %40 = load i32, ptr %39, align 4, !tbaa !3
  %41 = icmp eq i32 %40, %0
  br i1 %41, label %42, label %34, !llvm.loop !227

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %43 = call i32 @MPI_Type_size(i32 noundef %0, ptr noundef nonnull %3) #29
  %44 = load i32, ptr %3, align 4, !tbaa !3
  %45 = icmp eq i32 %44, 16
  %46 = icmp eq i32 %44, 8
  %47 = select i1 %46, i32 2, i32 1
  %48 = select i1 %45, i32 3, i32 %47
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %61

49:
  %50 = phi i64 [ %53, %52 ], [ 25, %34 ]
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %57, label %52

52:
  %53 = add nsw i64 %50, -1
  %54 = getelementptr inbounds nuw i32, ptr @constinit.37, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  %56 = icmp eq i32 %55, %0
  br i1 %56, label %57, label %49, !llvm.loop !227

57:
  %58 = icmp ne i32 %10, 17
  %59 = and i1 %58, %51
  %60 = zext i1 %59 to i32
  br label %61

61:
  %62 = phi i32 [ %31, %25 ], [ %48, %42 ], [ %60, %57 ]
  store i32 %62, ptr %1, align 8, !tbaa !56
  br label %117

63:
  %64 = and i32 %10, -2
  %65 = icmp eq i32 %64, 2
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %67 = load i8, ptr %66, align 4, !tbaa !54, !range !34, !noundef !35
  %68 = icmp ne i8 %67, 0
  %69 = and i1 %65, %68
  %70 = zext i1 %69 to i8
  store i8 %70, ptr %66, align 4, !tbaa !54
  switch i32 %10, label %71 [
    i32 12, label %74
    i32 9, label %74
  ]

71:
  %72 = icmp eq i32 %10, 19
  %73 = zext i1 %72 to i8
  br label %74

74:
  %75 = phi i8 [ %73, %71 ], [ 1, %63 ], [ 1, %63 ]
  %76 = getelementptr inbounds nuw i8, ptr %1, i64 5
  %77 = load i8, ptr %76, align 1, !tbaa !175, !range !34, !noundef !35
  %78 = or i8 %77, %75
  store i8 %78, ptr %76, align 1, !tbaa !175
  %79 = load i32, ptr %5, align 4, !tbaa !3
  %80 = sext i32 %79 to i64
  %81 = shl nsw i64 %80, 2
  %82 = call fastcc ptr @zeroed(i64 noundef %81) #30
  %83 = load i32, ptr %6, align 4, !tbaa !3
  %84 = sext i32 %83 to i64
  %85 = shl nsw i64 %84, 3
  %86 = call fastcc ptr @zeroed(i64 noundef %85) #30
  %87 = load i32, ptr %7, align 4, !tbaa !3
  %88 = sext i32 %87 to i64
  %89 = shl nsw i64 %88, 2
  %90 = call fastcc ptr @zeroed(i64 noundef %89) #30
  %91 = load i32, ptr %5, align 4, !tbaa !3
  %92 = load i32, ptr %6, align 4, !tbaa !3
  %93 = load i32, ptr %7, align 4, !tbaa !3
  %94 = call i32 @MPI_Type_get_contents(i32 noundef %0, i32 noundef %91, i32 noundef %92, i32 noundef %93, ptr noundef nonnull %82, ptr noundef nonnull %86, ptr noundef nonnull %90) #29
  %95 = load i32, ptr %7, align 4, !tbaa !3
  %96 = icmp sgt i32 %95, 0
  br i1 %96, label %98, label %97

97:
  call void @free(ptr noundef nonnull %82) #29
  call void @free(ptr noundef nonnull %86) #29
  call void @free(ptr noundef nonnull %90) #29
  br label %117

98:
  %99 = phi i64 [ %113, %112 ], [ 0, %74 ]
  %100 = load i32, ptr %1, align 8, !tbaa !56
  %101 = getelementptr inbounds nuw i32, ptr %90, i64 %99
  %102 = load i32, ptr %101, align 4, !tbaa !3
  %103 = call fastcc zeroext i1 @explore(i32 noundef %102, ptr noundef %1) #30
  br i1 %103, label %104, label %106

104:
  %105 = call i32 @MPI_Type_free(ptr noundef nonnull %101) #29
  br label %106

106:
  %107 = icmp eq i64 %99, 0
  br i1 %107, label %112, label %108

108:
  %109 = load i32, ptr %1, align 8, !tbaa !56
  %110 = icmp eq i32 %109, %100
  br i1 %110, label %112, label %111

111:
  store i32 1, ptr %1, align 8, !tbaa !56
  br label %112

112:
  %113 = add nuw nsw i64 %99, 1
  %114 = load i32, ptr %7, align 4, !tbaa !3
  %115 = sext i32 %114 to i64
  %116 = icmp slt i64 %113, %115
  br i1 %116, label %98, label %97, !llvm.loop !228

117:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  ret i1 %14
}

declare i32 @MPI_Type_size_x(i32 noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_true_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_envelope(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_contents(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i64 @llvm.abs.i64(i64, i1 immarg) #25

declare i64 @llvm.umax.i64(i64, i64) #28

declare i64 @llvm.smin.i64(i64, i64) #28

declare float @llvm.fabs.f32(float) #28

declare i32 @llvm.smax.i32(i32, i32) #28

attributes #0 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nofree nounwind optsize memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { cold noinline noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nofree norecurse nounwind optsize memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { cold nofree nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { mustprogress nounwind optsize willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { cold nofree noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { cold noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #25 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #26 = { nofree norecurse nosync nounwind optsize memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #27 = { mustprogress nocallback nofree nounwind optsize willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #28 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #29 = { nounwind optsize }
attributes #30 = { optsize }
attributes #31 = { nounwind optsize allocsize(0) }
attributes #32 = { noreturn optsize }
attributes #33 = { nounwind }
attributes #34 = { noreturn nounwind optsize }
attributes #35 = { nounwind optsize willreturn memory(read) }
attributes #36 = { cold nounwind optsize }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!11, !12, i64 0}
!11 = !{!"Event", !12, i64 0, !12, i64 8}
!12 = !{!"any pointer", !5, i64 0}
!13 = !{!11, !12, i64 8}
!14 = !{!15, !15, i64 0}
!15 = !{!"p1 omnipotent char", !12, i64 0}
!16 = !{!12, !12, i64 0}
!17 = !{!18, !18, i64 0}
!18 = !{!"p1 int", !12, i64 0}
!19 = !{!20, !20, i64 0}
!20 = !{!"short", !5, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"bool", !5, i64 0}
!23 = distinct !{!23, !8, !9}
!24 = !{!5, !5, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"p1 _ZTS10ShadowComm", !12, i64 0}
!27 = !{!28, !5, i64 4}
!28 = !{!"ShadowComm", !4, i64 0, !5, i64 4, !5, i64 8, !4, i64 12, !22, i64 16, !5, i64 20, !5, i64 24, !5, i64 32, !5, i64 33, !29, i64 40, !26, i64 5128}
!29 = !{!"", !5, i64 0, !5, i64 1, !30, i64 264, !31, i64 1848, !15, i64 1856, !32, i64 1864, !32, i64 2936, !32, i64 4008, !22, i64 5080, !4, i64 5084}
!30 = !{!"", !4, i64 0, !12, i64 8, !31, i64 16, !31, i64 24, !4, i64 32, !31, i64 40, !5, i64 48, !5, i64 560, !5, i64 1072}
!31 = !{!"long", !5, i64 0}
!32 = !{!"", !31, i64 0, !31, i64 8, !31, i64 16, !31, i64 24, !31, i64 32, !31, i64 40, !5, i64 48, !5, i64 560}
!33 = !{!28, !22, i64 16}
!34 = !{i8 0, i8 2}
!35 = !{}
!36 = !{!28, !5, i64 32}
!37 = !{!38, !22, i64 52}
!38 = !{!"", !11, i64 0, !12, i64 16, !12, i64 24, !26, i64 32, !4, i64 40, !4, i64 44, !4, i64 48, !22, i64 52, !22, i64 53, !31, i64 56, !39, i64 64}
!39 = !{!"p1 double", !12, i64 0}
!40 = !{!38, !4, i64 40}
!41 = !{ptr @MPI_Comm_remote_size, ptr @MPI_Comm_size}
!42 = !{!38, !4, i64 44}
!43 = !{!38, !4, i64 48}
!44 = !{!38, !12, i64 16}
!45 = !{!38, !12, i64 24}
!46 = distinct !{!46, !8, !9}
!47 = !{i64 0, i64 4, !3, i64 4, i64 1, !21, i64 5, i64 1, !21, i64 8, i64 8, !48, i64 16, i64 8, !48}
!48 = !{!31, !31, i64 0}
!49 = distinct !{!49, !8, !9}
!50 = !{!38, !12, i64 0}
!51 = !{!52, !31, i64 8}
!52 = !{!"", !31, i64 0, !31, i64 8}
!53 = !{!38, !39, i64 64}
!54 = !{!55, !22, i64 4}
!55 = !{!"", !4, i64 0, !22, i64 4, !22, i64 5, !31, i64 8, !31, i64 16}
!56 = !{!55, !4, i64 0}
!57 = !{!58, !58, i64 0}
!58 = !{!"float", !5, i64 0}
!59 = !{!60, !60, i64 0}
!60 = !{!"double", !5, i64 0}
!61 = distinct !{!61, !8, !9}
!62 = !{!38, !26, i64 32}
!63 = !{!28, !31, i64 344}
!64 = !{!38, !31, i64 56}
!65 = !{!38, !22, i64 53}
!66 = !{!29, !15, i64 1856}
!67 = !{!29, !31, i64 1848}
!68 = !{!29, !31, i64 1896}
!69 = !{!28, !4, i64 0}
!70 = !{!29, !31, i64 1904}
!71 = distinct !{!71, !8, !9}
!72 = distinct !{!72, !8, !9}
!73 = distinct !{!73, !8, !9}
!74 = !{!30, !31, i64 16}
!75 = !{!30, !4, i64 32}
!76 = !{!30, !12, i64 8}
!77 = !{!78, !31, i64 0}
!78 = !{!"", !31, i64 0, !31, i64 8, !4, i64 16}
!79 = distinct !{!79, !9}
!80 = !{!78, !4, i64 16}
!81 = !{!82, !26, i64 0}
!82 = !{!"Unnumbered", !26, i64 0, !4, i64 8, !18, i64 16, !4, i64 24, !4, i64 28, !22, i64 32, !12, i64 40, !4, i64 48, !4, i64 52, !4, i64 56, !12, i64 64, !83, i64 72}
!83 = !{!"p1 _ZTS10Unnumbered", !12, i64 0}
!84 = !{!82, !4, i64 24}
!85 = !{!82, !4, i64 28}
!86 = !{!82, !83, i64 72}
!87 = distinct !{!87, !8, !9}
!88 = !{!89, !89, i64 0}
!89 = !{!"p1 _ZTS10Persistent", !12, i64 0}
!90 = !{!91, !4, i64 8}
!91 = !{!"MPI_Status", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !4, i64 16}
!92 = !{!91, !4, i64 12}
!93 = !{!94, !22, i64 24}
!94 = !{!"Persistent", !4, i64 0, !26, i64 8, !4, i64 16, !4, i64 20, !22, i64 24, !89, i64 32}
!95 = !{!94, !26, i64 8}
!96 = !{!94, !4, i64 16}
!97 = !{!94, !4, i64 20}
!98 = distinct !{!98, !8, !9}
!99 = !{!94, !89, i64 32}
!100 = !{!82, !22, i64 32}
!101 = !{!82, !12, i64 40}
!102 = !{!82, !4, i64 8}
!103 = distinct !{!103, !8, !9}
!104 = !{!82, !4, i64 56}
!105 = !{!78, !31, i64 8}
!106 = !{!82, !4, i64 52}
!107 = !{!82, !12, i64 64}
!108 = distinct !{!108, !8, !9}
!109 = !{!110, !111, i64 0}
!110 = !{!"", !111, i64 0, !22, i64 8, !22, i64 9}
!111 = !{!"p1 _ZTS10MPI_Status", !12, i64 0}
!112 = !{!110, !22, i64 8}
!113 = !{!110, !22, i64 9}
!114 = !{!82, !18, i64 16}
!115 = !{!82, !4, i64 48}
!116 = distinct !{!116, !8, !9}
!117 = distinct !{!117, !8, !9}
!118 = distinct !{!118, !8, !9}
!119 = distinct !{!119, !8, !9}
!120 = !{!121, !12, i64 0}
!121 = !{!"Message", !11, i64 0, !26, i64 16, !4, i64 24, !4, i64 28, !122, i64 32, !4, i64 48, !18, i64 56, !124, i64 64, !111, i64 72, !4, i64 80, !22, i64 84, !125, i64 88}
!122 = !{!"", !5, i64 0, !123, i64 8}
!123 = !{!"", !4, i64 0, !4, i64 4}
!124 = !{!"p1 _ZTS4Wait", !12, i64 0}
!125 = !{!"p1 _ZTS7Message", !12, i64 0}
!126 = !{!121, !26, i64 16}
!127 = !{!121, !4, i64 24}
!128 = !{!121, !4, i64 28}
!129 = !{!121, !4, i64 44}
!130 = !{!121, !22, i64 84}
!131 = !{!121, !12, i64 8}
!132 = !{!55, !31, i64 8}
!133 = !{!28, !5, i64 24}
!134 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!135 = !{!123, !4, i64 4}
!136 = !{!137, !137, i64 0}
!137 = !{!"p1 _ZTS6Parcel", !12, i64 0}
!138 = !{!139, !139, i64 0}
!139 = !{!"p2 _ZTS6Parcel", !140, i64 0}
!140 = !{!"any p2 pointer", !12, i64 0}
!141 = !{!125, !125, i64 0}
!142 = distinct !{!142, !8, !9}
!143 = !{!121, !125, i64 88}
!144 = !{!121, !18, i64 56}
!145 = distinct !{!145, !8, !9}
!146 = distinct !{!146, !8, !9}
!147 = distinct !{!147, !8, !9}
!148 = distinct !{!148, !8, !9}
!149 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 4, !3}
!150 = !{!121, !111, i64 72}
!151 = distinct !{!151, !8, !9}
!152 = !{!121, !4, i64 48}
!153 = distinct !{!153, !8, !9}
!154 = distinct !{!154, !8, !9}
!155 = distinct !{!155, !8, !9}
!156 = !{!111, !111, i64 0}
!157 = !{!158, !22, i64 17}
!158 = !{!"Wait", !18, i64 0, !111, i64 8, !22, i64 16, !22, i64 17}
!159 = !{!121, !124, i64 64}
!160 = !{!121, !4, i64 80}
!161 = distinct !{!161, !8, !9}
!162 = !{!158, !111, i64 8}
!163 = !{!158, !18, i64 0}
!164 = !{!158, !22, i64 16}
!165 = distinct !{!165, !8, !9}
!166 = distinct !{!166, !8, !9}
!167 = distinct !{!167, !8, !9}
!168 = distinct !{!168, !8, !9}
!169 = distinct !{!169, !8, !9}
!170 = distinct !{!170, !8, !9}
!171 = !{!172, !31, i64 0}
!172 = !{!"timespec", !31, i64 0, !31, i64 8}
!173 = !{!174, !174, i64 0}
!174 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
!175 = !{!55, !22, i64 5}
!176 = !{!55, !31, i64 16}
!177 = !{!52, !31, i64 0}
!178 = distinct !{!178, !8, !9}
!179 = distinct !{!179, !8, !9}
!180 = distinct !{!180, !8, !9}
!181 = !{!28, !26, i64 5128}
!182 = !{!29, !5, i64 0}
!183 = !{!29, !22, i64 5080}
!184 = !{!32, !31, i64 16}
!185 = !{!32, !31, i64 8}
!186 = !{!32, !31, i64 0}
!187 = !{!32, !31, i64 24}
!188 = !{!32, !31, i64 32}
!189 = !{!32, !31, i64 40}
!190 = !{!29, !31, i64 4048}
!191 = distinct !{!191, !8, !9}
!192 = distinct !{!192, !8, !9}
!193 = distinct !{!193, !8, !9}
!194 = !{!28, !5, i64 20}
!195 = !{!28, !12, i64 312}
!196 = distinct !{!196, !8, !9}
!197 = distinct !{!197, !8, !9}
!198 = !{!29, !31, i64 304}
!199 = distinct !{!199, !8, !9}
!200 = !{!28, !5, i64 33}
!201 = distinct !{!201, !8, !9}
!202 = distinct !{!202, !8, !9}
!203 = distinct !{!203, !8, !9}
!204 = distinct !{!204, !8, !9}
!205 = distinct !{!205, !8, !9}
!206 = distinct !{!206, !8, !9}
!207 = distinct !{!207, !8, !9}
!208 = distinct !{!208, !8, !9}
!209 = distinct !{!209, !8, !9}
!210 = distinct !{!210, !8, !9}
!211 = distinct !{!211, !8, !9}
!212 = distinct !{!212, !8, !9}
!213 = distinct !{!213, !8, !9}
!214 = !{!30, !4, i64 0}
!215 = !{!30, !31, i64 24}
!216 = !{i64 0, i64 8, !48, i64 8, i64 8, !48, i64 16, i64 4, !3}
!217 = distinct !{!217, !8, !9}
!218 = distinct !{!218, !8, !9}
!219 = distinct !{!219, !8, !9}
!220 = !{!94, !4, i64 0}
!221 = distinct !{!221, !8, !9}
!222 = distinct !{!222, !8, !9}
!223 = !{!28, !5, i64 8}
!224 = distinct !{!224, !9}
!225 = distinct !{!225, !8, !9}
!226 = distinct !{!226, !8, !9}
!227 = distinct !{!227, !8, !9}
!228 = distinct !{!228, !8, !9}
