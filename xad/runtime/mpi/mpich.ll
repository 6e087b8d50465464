; Made by `make bodies` from runtime.c (3d7c325464468f75). Do not edit.

%struct.atomic_flag = type { i8 }
%struct.Block = type { i64, i64 }
%struct.Channel = type { i64, i64, i32 }
%struct.MPI_Status = type { i32, i32, i32, i32, i32 }
%struct.Completion = type { ptr, i8, i8 }
%struct.timespec = type { i64, i64 }
%struct.Shape = type { i32, i8, i8, i64, i64 }
%struct.Buffer = type { [12 x ptr], ptr, ptr, ptr, ptr, ptr, ptr, i32, i32, i32, i32, i16, i8, i32, %struct.Shape, ptr, %struct.Block, [0 x ptr] }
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
@.str.25 = private unnamed_addr constant [73 x i8] c"must add derivatives in bytes that are not known to be floats or doubles\00", align 1
@.str.26 = private unnamed_addr constant [77 x i8] c"send them as MPI_DOUBLE or MPI_FLOAT, or from an array of one type of struct\00", align 1
@.str.27 = private unnamed_addr constant [73 x i8] c"moves active floats with a datatype of integers, which has no derivative\00", align 1
@.str.28 = private unnamed_addr constant [85 x i8] c"send active values as MPI_DOUBLE or MPI_FLOAT, or a struct that has some as MPI_BYTE\00", align 1
@.str.29 = private unnamed_addr constant [57 x i8] c"moves active data with a datatype that has no derivative\00", align 1
@.str.30 = private unnamed_addr constant [86 x i8] c"use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one\00", align 1
@.str.31 = private unnamed_addr constant [61 x i8] c"reduces active data with an operation that has no derivative\00", align 1
@.str.32 = private unnamed_addr constant [83 x i8] c"use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank\00", align 1
@list_receive.tokens = internal unnamed_addr global i32 0, align 4
@persistents = internal global [256 x ptr] zeroinitializer, align 16
@is_serial = internal unnamed_addr global i8 0, align 1
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@remembered = internal unnamed_addr global ptr null, align 8
@find_record.has_asked_for_threads = internal unnamed_addr global i1 false, align 1
@attribute_key.key = internal global i32 603979776, align 4
@.str.33 = private unnamed_addr constant [15 x i8] c"XAD_MPI_KEY_%d\00", align 1
@.str.34 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@inbox = internal unnamed_addr global ptr null, align 8
@.str.35 = private unnamed_addr constant [50 x i8] c"gets a derivative that belongs to another message\00", align 1
@.str.36 = private unnamed_addr constant [35 x i8] c"has waited long for its derivative\00", align 1
@outbox_end = internal unnamed_addr global ptr @outbox, align 8
@spare = internal unnamed_addr global ptr null, align 8
@loses_patience.has_warned = internal global i8 0, align 1
@warn_of_wait.LEVEL = internal constant [8 x i8] c"error: \00", align 1
@.str.37 = private unnamed_addr constant [14 x i8] c"%.*swarning: \00", align 1
@__const.shape_of.shape = private unnamed_addr constant { i32, i8, i8, [2 x i8], i64, i64 } { i32 0, i8 1, i8 0, [2 x i8] zeroinitializer, i64 0, i64 0 }, align 8
@constinit = private unnamed_addr constant [6 x i32] [i32 1275070475, i32 1275069450, i32 1275070495, i32 1275069468, i32 1275069479, i32 1275070505], align 4
@constinit.38 = private unnamed_addr constant [10 x i32] [i32 1275072577, i32 1275070528, i32 1275072565, i32 1275070516, i32 1275072546, i32 1275070494, i32 1275070504, i32 1275072554, i32 1275072547, i32 1275070497], align 4
@constinit.39 = private unnamed_addr constant [25 x i32] [i32 1275068931, i32 1275069445, i32 1275070471, i32 1275070473, i32 1275068932, i32 1275069446, i32 1275070472, i32 1275070489, i32 1275068984, i32 1275069497, i32 1275070522, i32 1275068988, i32 1275069501, i32 1275070526, i32 1275068735, i32 1275068723, i32 1275070531, i32 1275070532, i32 1275070533, i32 1275070486, i32 1275069467, i32 1275068975, i32 1275069488, i32 1275070513, i32 1275069469], align 4
@.str.40 = private unnamed_addr constant [62 x i8] c"receives into places too far apart for a snapshot of its loop\00", align 1
@.str.41 = private unnamed_addr constant [78 x i8] c"receive into one array or struct, or tape the loop: see docs/checkpointing.md\00", align 1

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
  tail call void %19(ptr noundef nonnull %0) #33
  br label %22

22:
  ret void
}

define linkonce_odr void @xad_mpi_release(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !13
  tail call void %3(ptr noundef %0) #33
  ret void
}

define linkonce_odr ptr @xad_mpi_buffer(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9) local_unnamed_addr #0 {
  %11 = and i64 %8, 1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %17

13:
  %14 = shl i64 %9, 3
  %15 = add i64 %14, 216
  %16 = tail call fastcc ptr @allocated(i64 noundef %15) #34
  br label %17

17:
  %18 = phi ptr [ %16, %13 ], [ %0, %10 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 4096
  br label %43

20:
  %21 = getelementptr inbounds nuw i8, ptr %18, i64 96
  store ptr %2, ptr %21, align 8, !tbaa !14
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 104
  store ptr %1, ptr %22, align 8, !tbaa !16
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 112
  store ptr %3, ptr %23, align 8, !tbaa !14
  %24 = trunc i64 %4 to i32
  %25 = getelementptr inbounds nuw i8, ptr %18, i64 144
  store i32 %24, ptr %25, align 8, !tbaa !3
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 120
  store ptr %5, ptr %26, align 8, !tbaa !17
  %27 = getelementptr inbounds nuw i8, ptr %18, i64 128
  store ptr %6, ptr %27, align 8, !tbaa !17
  %28 = trunc i64 %7 to i32
  %29 = getelementptr inbounds nuw i8, ptr %18, i64 164
  store i32 %28, ptr %29, align 4, !tbaa !3
  %30 = trunc i64 %8 to i16
  %31 = getelementptr inbounds nuw i8, ptr %18, i64 160
  store i16 %30, ptr %31, align 8, !tbaa !19
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 136
  store ptr null, ptr %32, align 8, !tbaa !14
  %33 = trunc i64 %9 to i32
  %34 = getelementptr inbounds nuw i8, ptr %18, i64 152
  store i32 %33, ptr %34, align 8, !tbaa !3
  %35 = getelementptr inbounds nuw i8, ptr %18, i64 200
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 192
  store ptr %35, ptr %36, align 8, !tbaa !16
  %37 = getelementptr inbounds nuw i8, ptr %18, i64 156
  store i32 0, ptr %37, align 4, !tbaa !3
  %38 = getelementptr inbounds nuw i8, ptr %18, i64 148
  store i32 0, ptr %38, align 4, !tbaa !3
  %39 = getelementptr inbounds nuw i8, ptr %18, i64 162
  store i8 0, ptr %39, align 2, !tbaa !21
  %40 = getelementptr inbounds nuw i8, ptr %18, i64 168
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %35, i8 0, i64 16, i1 false)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %40, i8 0, i64 24, i1 false)
  %41 = getelementptr inbounds nuw i8, ptr %18, i64 216
  store ptr null, ptr %41, align 8, !tbaa !14
  %42 = icmp sgt i64 %9, 1
  br i1 %42, label %48, label %50

43:
  %44 = phi i64 [ 0, %17 ], [ %46, %43 ]
  %45 = getelementptr inbounds nuw i8, ptr %19, i64 %44
  tail call void @llvm.prefetch.p0(ptr nonnull %45, i32 1, i32 3, i32 1)
  %46 = add nuw nsw i64 %44, 64
  %47 = icmp samesign ult i64 %44, 152
  br i1 %47, label %43, label %20, !llvm.loop !23

48:
  %49 = shl i64 %9, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %41, i8 0, i64 %49, i1 false)
  br label %50

50:
  ret ptr %18
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

define internal fastcc noalias nonnull ptr @allocated(i64 noundef %0) unnamed_addr #2 {
  %2 = tail call i64 @llvm.umax.i64(i64 %0, i64 1)
  %3 = tail call noalias ptr @malloc(i64 noundef %2) #35
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @stop(ptr noundef nonnull @.str.8, ptr noundef nonnull @.str.9, ptr noundef nonnull @.str.10) #36
  unreachable

6:
  ret ptr %3
}

declare void @llvm.prefetch.p0(ptr readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define linkonce_odr void @xad_mpi_lay_out_bytes(ptr noundef writeonly captures(none) initializes((136, 144)) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 136
  store ptr %1, ptr %3, align 8, !tbaa !14
  ret void
}

define linkonce_odr void @xad_mpi_lane(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #7 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 160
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
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %20 = load i32, ptr %19, align 4, !tbaa !3
  %21 = add nsw i32 %20, 1
  store i32 %21, ptr %19, align 4, !tbaa !3
  %22 = sext i32 %20 to i64
  %23 = getelementptr inbounds ptr, ptr %18, i64 %22
  store ptr %17, ptr %23, align 8, !tbaa !14
  ret void
}

define linkonce_odr void @xad_mpi_share(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #8 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load i16, ptr %4, align 8, !tbaa !19
  %6 = or i16 %5, 512
  store i16 %6, ptr %4, align 8, !tbaa !19
  store atomic ptr %1, ptr @claim seq_cst, align 8, !tbaa !24
  store atomic ptr %2, ptr @unclaim seq_cst, align 8, !tbaa !24
  ret void
}

define linkonce_odr void @xad_mpi_join(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  %4 = call i32 @MPI_Initialized(ptr noundef nonnull %3) #33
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
  call fastcc void @take_lock() #34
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
  call fastcc void @remember_record(i32 noundef %9) #34
  br label %24

24:
  %25 = load ptr, ptr @remembered, align 8, !tbaa !25
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %27 = load i8, ptr %26, align 8, !tbaa !33, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @start_duplicate(i32 noundef %9, ptr noundef nonnull %25) #34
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
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %25) #34
  br label %37

37:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  ret void
}

declare i32 @MPI_Initialized(ptr noundef) local_unnamed_addr #9

define linkonce_odr void @xad_mpi_made(ptr noundef readonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str) #33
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
  tail call void @xad_mpi_join(i64 noundef %10, i64 noundef 1) #34
  br label %11

11:
  ret void
}

declare noundef ptr @getenv(ptr noundef captures(none)) local_unnamed_addr #10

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
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #37
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %31 = load i16, ptr %30, align 8, !tbaa !19
  %32 = zext i16 %31 to i32
  %33 = and i32 %32, 1
  %34 = and i32 %32, 2
  %35 = icmp eq i32 %34, 0
  %36 = call i32 @MPI_Comm_test_inter(i32 noundef %14, ptr noundef nonnull %13) #33
  %37 = call i32 @MPI_Comm_rank(i32 noundef %14, ptr noundef nonnull %23) #33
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
  call fastcc void @take_lock() #34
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
  call fastcc void @remember_record(i32 noundef %14) #34
  br label %55

55:
  %56 = load ptr, ptr @remembered, align 8, !tbaa !25
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 16
  %58 = load i8, ptr %57, align 8, !tbaa !33, !range !34, !noundef !35
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %61, label %60

60:
  call fastcc void @start_duplicate(i32 noundef %14, ptr noundef nonnull %56) #34
  br label %61

61:
  store atomic i8 0, ptr @busy release, align 1
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 32
  %63 = load atomic i8, ptr %62 seq_cst, align 1, !tbaa !36
  %64 = trunc i8 %63 to i1
  br i1 %64, label %66, label %65

65:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %56) #34
  br label %66

66:
  %67 = load i32, ptr %13, align 4, !tbaa !3
  br label %68

68:
  %69 = phi i32 [ %67, %66 ], [ %38, %7 ]
  %70 = getelementptr inbounds nuw i8, ptr %1, i64 160
  %71 = load i16, ptr %70, align 8, !tbaa !19
  %72 = icmp eq i32 %69, 0
  %73 = load i32, ptr %21, align 8, !tbaa !40
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %74 = select i1 %72, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %75 = call i32 %74(i32 noundef %14, ptr noundef nonnull %8) #33, !callees !41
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
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #37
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
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #37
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
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #37
  %104 = load ptr, ptr %18, align 8, !tbaa !44
  store ptr %104, ptr %11, align 16, !tbaa !16
  %105 = load ptr, ptr %19, align 8, !tbaa !45
  store ptr %105, ptr %42, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #37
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
  %128 = call fastcc zeroext i1 @examine(ptr noundef nonnull %123) #34
  br i1 %128, label %131, label %129

129:
  %130 = icmp eq i64 %117, 0
  br i1 %130, label %116, label %114, !llvm.loop !46

131:
  call fastcc void @divide(ptr noundef nonnull %123, i32 noundef %119) #34
  %132 = icmp eq i64 %117, 0
  br i1 %132, label %111, label %115, !llvm.loop !46

133:
  %134 = icmp eq i32 %110, 0
  br i1 %134, label %205, label %196

135:
  %136 = phi i1 [ false, %195 ], [ true, %115 ]
  %137 = phi ptr [ %41, %195 ], [ %12, %115 ]
  %138 = phi ptr [ %42, %195 ], [ %11, %115 ]
  %139 = phi ptr [ %12, %195 ], [ %41, %115 ]
  %140 = phi ptr [ %11, %195 ], [ %42, %115 ]
  %141 = load i32, ptr %137, align 4, !tbaa !3
  %142 = icmp eq i32 %141, 0
  br i1 %142, label %195, label %143

143:
  %144 = load ptr, ptr %138, align 8, !tbaa !16
  %145 = getelementptr inbounds nuw i8, ptr %144, i64 112
  %146 = load ptr, ptr %145, align 8, !tbaa !14
  %147 = icmp eq ptr %146, inttoptr (i64 -1 to ptr)
  br i1 %147, label %148, label %195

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
  %159 = getelementptr inbounds nuw i8, ptr %144, i64 216
  %160 = getelementptr inbounds nuw i8, ptr %149, i64 216
  %161 = getelementptr inbounds nuw i8, ptr %144, i64 152
  %162 = load i32, ptr %161, align 8, !tbaa !3
  %163 = sext i32 %162 to i64
  %164 = shl nsw i64 %163, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %159, ptr nonnull readonly align 8 %160, i64 %164, i1 false)
  %165 = getelementptr inbounds nuw i8, ptr %149, i64 164
  %166 = load i32, ptr %165, align 4, !tbaa !3
  %167 = getelementptr inbounds nuw i8, ptr %144, i64 164
  store i32 %166, ptr %167, align 4, !tbaa !3
  %168 = getelementptr inbounds nuw i8, ptr %144, i64 168
  %169 = getelementptr inbounds nuw i8, ptr %149, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %168, ptr noundef nonnull readonly align 8 dereferenceable(24) %169, i64 24, i1 false), !tbaa.struct !47
  %170 = getelementptr inbounds nuw i8, ptr %149, i64 136
  %171 = load ptr, ptr %170, align 8, !tbaa !14
  %172 = getelementptr inbounds nuw i8, ptr %144, i64 136
  store ptr %171, ptr %172, align 8, !tbaa !14
  %173 = getelementptr inbounds nuw i8, ptr %149, i64 160
  %174 = load i16, ptr %173, align 8, !tbaa !19
  %175 = and i16 %174, -2185
  %176 = or disjoint i16 %175, 2048
  %177 = getelementptr inbounds nuw i8, ptr %144, i64 160
  store i16 %176, ptr %177, align 8, !tbaa !19
  %178 = getelementptr inbounds nuw i8, ptr %144, i64 148
  store i32 %141, ptr %178, align 4, !tbaa !3
  %179 = icmp sgt i32 %141, 1
  br i1 %179, label %183, label %180

180:
  %181 = getelementptr inbounds nuw i8, ptr %144, i64 192
  %182 = load ptr, ptr %181, align 8, !tbaa !16
  br label %188

183:
  %184 = zext nneg i32 %141 to i64
  %185 = shl nuw nsw i64 %184, 4
  %186 = call fastcc ptr @zeroed(i64 noundef %185) #34
  %187 = getelementptr inbounds nuw i8, ptr %144, i64 192
  store ptr %186, ptr %187, align 8, !tbaa !16
  br label %188

188:
  %189 = phi ptr [ %182, %180 ], [ %186, %183 ]
  %190 = getelementptr inbounds nuw i8, ptr %149, i64 192
  %191 = load ptr, ptr %190, align 8, !tbaa !16
  %192 = getelementptr inbounds %struct.Block, ptr %191, i64 %156
  %193 = sext i32 %141 to i64
  %194 = shl nsw i64 %193, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %189, ptr align 8 %192, i64 %194, i1 false)
  br label %195

195:
  br i1 %136, label %135, label %208, !llvm.loop !49

196:
  %197 = load ptr, ptr %19, align 8, !tbaa !45
  %198 = getelementptr inbounds nuw i8, ptr %197, i64 112
  %199 = load ptr, ptr %198, align 8, !tbaa !14
  %200 = icmp eq ptr %199, inttoptr (i64 -1 to ptr)
  br i1 %200, label %205, label %201

201:
  %202 = call fastcc zeroext i1 @keep_for_log(ptr noundef nonnull %197) #34
  br i1 %202, label %203, label %205

203:
  %204 = load ptr, ptr %19, align 8, !tbaa !45
  call fastcc void @divide(ptr noundef %204, i32 noundef %110) #34
  br label %205

205:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  %206 = and i16 %71, 64
  %207 = icmp eq i16 %206, 0
  store ptr null, ptr %0, align 8, !tbaa !50
  br i1 %207, label %359, label %360

208:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  %209 = trunc i64 %5 to i32
  %210 = load i32, ptr %13, align 4
  %211 = icmp ne i32 %210, 0
  %212 = select i1 %35, i1 %211, i1 false
  br i1 %212, label %213, label %223

213:
  %214 = add i32 %209, -1476395009
  %215 = icmp ult i32 %214, 2
  br i1 %215, label %220, label %216

216:
  %217 = icmp eq i64 %2, 6
  %218 = icmp ne i32 %33, 0
  %219 = select i1 %217, i1 %218, i1 false
  br i1 %219, label %220, label %224

220:
  %221 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %222 = load ptr, ptr %221, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %222, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.2) #36
  unreachable

223:
  br i1 %35, label %224, label %351

224:
  switch i64 %2, label %322 [
    i64 4, label %225
    i64 1, label %225
  ]

225:
  %226 = load ptr, ptr %18, align 8, !tbaa !44
  %227 = icmp eq i32 %209, 1476395011
  br i1 %227, label %322, label %228

228:
  %229 = add i32 %209, -1476395011
  %230 = icmp ult i32 %229, -2
  br i1 %230, label %231, label %254

231:
  %232 = getelementptr inbounds nuw i8, ptr %226, i64 216
  %233 = getelementptr inbounds nuw i8, ptr %226, i64 160
  %234 = load i16, ptr %233, align 8, !tbaa !19
  %235 = and i16 %234, 6
  %236 = icmp eq i16 %235, 4
  br i1 %236, label %237, label %351

237:
  %238 = getelementptr inbounds nuw i8, ptr %226, i64 152
  %239 = load i32, ptr %238, align 8, !tbaa !3
  %240 = call i32 @llvm.smax.i32(i32 %239, i32 0)
  %241 = zext nneg i32 %240 to i64
  %242 = icmp slt i32 %239, 1
  br i1 %242, label %351, label %246

243:
  %244 = add nuw nsw i64 %247, 1
  %245 = icmp eq i64 %244, %241
  br i1 %245, label %351, label %246

246:
  %247 = phi i64 [ %244, %243 ], [ 0, %237 ]
  %248 = getelementptr inbounds nuw ptr, ptr %232, i64 %247
  %249 = load ptr, ptr %248, align 8, !tbaa !14
  %250 = icmp eq ptr %249, null
  br i1 %250, label %243, label %251

251:
  %252 = getelementptr inbounds nuw i8, ptr %226, i64 96
  %253 = load ptr, ptr %252, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %253, ptr noundef nonnull @.str.31, ptr noundef nonnull @.str.32) #36
  unreachable

254:
  %255 = getelementptr inbounds nuw i8, ptr %226, i64 208
  %256 = load i64, ptr %255, align 8, !tbaa !51
  %257 = shl i64 %256, 3
  %258 = call fastcc ptr @zeroed(i64 noundef %257) #34
  store ptr %258, ptr %27, align 8, !tbaa !53
  %259 = getelementptr inbounds nuw i8, ptr %226, i64 112
  %260 = load ptr, ptr %259, align 8, !tbaa !14
  %261 = getelementptr inbounds nuw i8, ptr %226, i64 172
  %262 = load i8, ptr %261, align 4, !tbaa !54, !range !34, !noundef !35
  %263 = trunc nuw i8 %262 to i1
  br i1 %263, label %267, label %264

264:
  %265 = load i64, ptr %255, align 8, !tbaa !51
  %266 = call fastcc ptr @packed_copy(ptr noundef nonnull readonly %226, ptr noundef %260, i64 noundef %265) #34
  br label %267

267:
  %268 = phi ptr [ %266, %264 ], [ %260, %254 ]
  %269 = load i64, ptr %255, align 8, !tbaa !51
  %270 = icmp eq i64 %269, 0
  br i1 %270, label %278, label %271

271:
  %272 = icmp eq i32 %209, 1476395009
  %273 = getelementptr inbounds nuw i8, ptr %226, i64 136
  %274 = getelementptr inbounds nuw i8, ptr %226, i64 168
  %275 = load ptr, ptr %27, align 8, !tbaa !53
  %276 = load ptr, ptr %273, align 8, !tbaa !14
  %277 = icmp eq ptr %276, null
  br label %282

278:
  %279 = load i8, ptr %261, align 4, !tbaa !54, !range !34, !noundef !35
  %280 = trunc nuw i8 %279 to i1
  br i1 %280, label %322, label %281

281:
  call void @free(ptr noundef %268) #33
  br label %322

282:
  %283 = phi i64 [ 0, %271 ], [ %320, %317 ]
  br i1 %272, label %284, label %299

284:
  br i1 %277, label %289, label %285

285:
  %286 = getelementptr inbounds nuw i8, ptr %268, i64 %283
  %287 = load i8, ptr %286, align 1, !tbaa !24
  %288 = uitofp i8 %287 to double
  br label %317

289:
  %290 = load i32, ptr %274, align 8, !tbaa !56
  %291 = icmp eq i32 %290, 2
  br i1 %291, label %292, label %296

292:
  %293 = getelementptr inbounds nuw float, ptr %268, i64 %283
  %294 = load float, ptr %293, align 4, !tbaa !57
  %295 = fpext float %294 to double
  br label %317

296:
  %297 = getelementptr inbounds nuw double, ptr %268, i64 %283
  %298 = load double, ptr %297, align 8, !tbaa !59
  br label %317

299:
  br i1 %277, label %304, label %300

300:
  %301 = getelementptr inbounds nuw i8, ptr %268, i64 %283
  %302 = load i8, ptr %301, align 1, !tbaa !24
  %303 = uitofp i8 %302 to double
  br label %314

304:
  %305 = load i32, ptr %274, align 8, !tbaa !56
  %306 = icmp eq i32 %305, 2
  br i1 %306, label %307, label %311

307:
  %308 = getelementptr inbounds nuw float, ptr %268, i64 %283
  %309 = load float, ptr %308, align 4, !tbaa !57
  %310 = fpext float %309 to double
  br label %314

311:
  %312 = getelementptr inbounds nuw double, ptr %268, i64 %283
  %313 = load double, ptr %312, align 8, !tbaa !59
  br label %314

314:
  %315 = phi double [ %303, %300 ], [ %310, %307 ], [ %313, %311 ]
  %316 = fneg double %315
  br label %317

317:
  %318 = phi double [ %316, %314 ], [ %288, %285 ], [ %295, %292 ], [ %298, %296 ]
  %319 = getelementptr inbounds nuw double, ptr %275, i64 %283
  store double %318, ptr %319, align 8, !tbaa !59
  %320 = add nuw i64 %283, 1
  %321 = icmp eq i64 %320, %269
  br i1 %321, label %278, label %282, !llvm.loop !61

322:
  %323 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %324 = trunc nuw i8 %323 to i1
  br i1 %324, label %326, label %325

325:
  call fastcc void @take_lock() #34
  br label %326

326:
  %327 = load ptr, ptr @remembered, align 8, !tbaa !25
  %328 = icmp eq ptr %327, null
  br i1 %328, label %333, label %329

329:
  %330 = getelementptr inbounds nuw i8, ptr %327, i64 4
  %331 = load atomic i32, ptr %330 seq_cst, align 4, !tbaa !27
  %332 = icmp eq i32 %331, %14
  br i1 %332, label %334, label %333

333:
  call fastcc void @remember_record(i32 noundef %14) #34
  br label %334

334:
  %335 = load ptr, ptr @remembered, align 8, !tbaa !25
  %336 = getelementptr inbounds nuw i8, ptr %335, i64 16
  %337 = load i8, ptr %336, align 8, !tbaa !33, !range !34, !noundef !35
  %338 = trunc nuw i8 %337 to i1
  br i1 %338, label %340, label %339

339:
  call fastcc void @start_duplicate(i32 noundef %14, ptr noundef nonnull %335) #34
  br label %340

340:
  store atomic i8 0, ptr @busy release, align 1
  %341 = getelementptr inbounds nuw i8, ptr %335, i64 20
  %342 = atomicrmw add ptr %341, i32 1 seq_cst, align 4
  store ptr %335, ptr %20, align 8, !tbaa !62
  %343 = getelementptr inbounds nuw i8, ptr %335, i64 32
  %344 = load atomic i8, ptr %343 seq_cst, align 1, !tbaa !36
  %345 = trunc i8 %344 to i1
  br i1 %345, label %347, label %346

346:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %335) #34
  br label %347

347:
  %348 = load ptr, ptr %20, align 8, !tbaa !62
  %349 = getelementptr inbounds nuw i8, ptr %348, i64 344
  %350 = load i64, ptr %349, align 8, !tbaa !63
  store i64 %350, ptr %26, align 8, !tbaa !64
  br label %351

351:
  %352 = load i32, ptr %13, align 4, !tbaa !3
  %353 = icmp ne i32 %352, 0
  %354 = icmp slt i64 %2, 4
  %355 = and i1 %354, %353
  %356 = zext i1 %355 to i8
  store i8 %356, ptr %25, align 1, !tbaa !65
  %357 = icmp eq i32 %33, 0
  br i1 %357, label %358, label %360

358:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #34
  br label %359

359:
  call void @release_collective(ptr noundef nonnull %0) #34
  br label %360

360:
  %361 = phi ptr [ %0, %205 ], [ %0, %351 ], [ null, %359 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #37
  ret ptr %361
}

define internal void @reverse_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i32, ptr %2, align 8, !tbaa !40
  switch i32 %3, label %15 [
    i32 6, label %4
    i32 0, label %4
  ]

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %6 = load ptr, ptr %5, align 8, !tbaa !62
  %7 = icmp eq ptr %6, null
  br i1 %7, label %15, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !44
  %11 = getelementptr inbounds nuw i8, ptr %10, i64 136
  %12 = load ptr, ptr %11, align 8, !tbaa !14
  %13 = icmp eq ptr %12, null
  br i1 %13, label %15, label %14

14:
  tail call fastcc void @gather_byte_adjoints(ptr noundef nonnull %0) #34
  br label %23

15:
  %16 = zext i32 %3 to i64
  %17 = getelementptr inbounds nuw i32, ptr @TRANSPOSES, i64 %16
  %18 = load i32, ptr %17, align 4, !tbaa !3
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8, !tbaa !45
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %22 = load ptr, ptr %21, align 8, !tbaa !44
  tail call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %18, ptr noundef %20, ptr noundef nonnull @take_adjoint, ptr noundef %22, ptr noundef nonnull @add_adjoint) #34
  br label %23

23:
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !62
  tail call fastcc void @let_go(ptr noundef %3) #34
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load ptr, ptr %4, align 8, !tbaa !53
  tail call void @free(ptr noundef %5) #33
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !45
  tail call fastcc void @free_buffer(ptr noundef %7) #34
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !44
  tail call fastcc void @free_buffer(ptr noundef %9) #34
  ret void
}

declare i32 @MPI_Comm_test_inter(i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Comm_rank(i32 noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #11 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #34
  tail call void @_exit(i32 noundef 1) #38
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5) unnamed_addr #2 {
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #34
  %10 = zext nneg i32 %9 to i64
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %12 = load i32, ptr %11, align 8, !tbaa !56
  %13 = icmp eq i32 %12, 3
  %14 = icmp eq i32 %12, 2
  %15 = select i1 %14, i64 2, i64 0
  %16 = select i1 %13, i64 3, i64 %15
  %17 = shl nuw nsw i64 %10, %16
  %18 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %17) #34
  %19 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef nonnull %18) #34
  %20 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #34
  %21 = zext nneg i32 %20 to i64
  %22 = getelementptr inbounds nuw i8, ptr %4, i64 168
  %23 = load i32, ptr %22, align 8, !tbaa !56
  %24 = icmp eq i32 %23, 3
  %25 = icmp eq i32 %23, 2
  %26 = select i1 %25, i64 2, i64 0
  %27 = select i1 %24, i64 3, i64 %26
  %28 = shl nuw nsw i64 %21, %27
  %29 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %28) #34
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %31 = load ptr, ptr %30, align 8, !tbaa !62
  %32 = icmp eq ptr %31, null
  br i1 %32, label %282, label %33

33:
  tail call fastcc void @note_derivative(ptr noundef nonnull %0) #34
  %34 = load ptr, ptr %30, align 8, !tbaa !62
  %35 = icmp eq ptr %34, null
  br i1 %35, label %282, label %36

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %38 = load ptr, ptr %37, align 8, !tbaa !53
  %39 = icmp eq ptr %38, null
  br i1 %39, label %170, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %42 = load ptr, ptr %41, align 8, !tbaa !44
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 160
  %44 = load i16, ptr %43, align 8, !tbaa !19
  %45 = and i16 %44, 1
  %46 = icmp eq i16 %45, 0
  %47 = getelementptr inbounds nuw i8, ptr %42, i64 208
  %48 = load i64, ptr %47, align 8, !tbaa !51
  %49 = getelementptr inbounds nuw i8, ptr %42, i64 152
  %50 = load i32, ptr %49, align 8, !tbaa !3
  %51 = add nsw i32 %50, 2
  %52 = sext i32 %51 to i64
  %53 = shl i64 %48, 3
  %54 = mul i64 %53, %52
  %55 = tail call fastcc ptr @zeroed(i64 noundef %54) #34
  %56 = icmp eq i64 %48, 0
  br i1 %56, label %67, label %57

57:
  %58 = load ptr, ptr %37, align 8, !tbaa !53
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %60 = load i32, ptr %59, align 8, !tbaa !43
  %61 = sitofp i32 %60 to double
  %62 = getelementptr inbounds nuw i8, ptr %2, i64 148
  %63 = load i32, ptr %62, align 4, !tbaa !3
  %64 = icmp eq i32 %63, 0
  %65 = getelementptr inbounds nuw i8, ptr %42, i64 136
  %66 = getelementptr inbounds nuw i8, ptr %42, i64 168
  br label %93

67:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %68 = call i32 @MPI_Type_contiguous(i32 noundef %51, i32 noundef 1275070475, ptr noundef nonnull %7) #33
  %69 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #33
  %70 = select i1 %46, ptr @keep_winners_tangent, ptr @sum_adjoints
  %71 = call i32 @MPI_Op_create(ptr noundef nonnull %70, i32 noundef 1, ptr noundef nonnull %8) #33
  %72 = trunc i64 %48 to i32
  %73 = load i32, ptr %7, align 4, !tbaa !3
  %74 = load i32, ptr %8, align 4, !tbaa !3
  %75 = load ptr, ptr %30, align 8, !tbaa !62
  %76 = getelementptr inbounds nuw i8, ptr %75, i64 32
  %77 = load atomic i8, ptr %76 seq_cst, align 1, !tbaa !36
  %78 = trunc i8 %77 to i1
  br i1 %78, label %80, label %79

79:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %75) #34
  br label %80

80:
  %81 = load i32, ptr %75, align 8, !tbaa !66
  %82 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 -1 to ptr), ptr noundef nonnull %55, i32 noundef %72, i32 noundef %73, i32 noundef %74, i32 noundef %81) #33
  %83 = call i32 @MPI_Op_free(ptr noundef nonnull %8) #33
  %84 = call i32 @MPI_Type_free(ptr noundef nonnull %7) #33
  %85 = getelementptr inbounds nuw i8, ptr %4, i64 148
  %86 = load i32, ptr %85, align 4, !tbaa !3
  %87 = icmp ne i32 %86, 0
  %88 = icmp ne i64 %48, 0
  %89 = and i1 %88, %87
  br i1 %89, label %90, label %169

90:
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %92 = getelementptr inbounds nuw i8, ptr %42, i64 168
  br label %135

93:
  %94 = phi i64 [ 0, %57 ], [ %109, %108 ]
  %95 = mul i64 %94, %52
  %96 = getelementptr inbounds nuw double, ptr %55, i64 %95
  %97 = getelementptr inbounds nuw double, ptr %58, i64 %94
  %98 = load double, ptr %97, align 8, !tbaa !59
  store double %98, ptr %96, align 8, !tbaa !59
  %99 = getelementptr inbounds nuw i8, ptr %96, i64 8
  store double %61, ptr %99, align 8, !tbaa !59
  br i1 %64, label %108, label %100

100:
  %101 = load i32, ptr %49, align 8, !tbaa !3
  %102 = tail call i32 @llvm.smax.i32(i32 %101, i32 0)
  %103 = zext nneg i32 %102 to i64
  %104 = icmp slt i32 %101, 1
  br i1 %104, label %108, label %105

105:
  %106 = load ptr, ptr %65, align 8, !tbaa !14
  %107 = icmp eq ptr %106, null
  br label %111

108:
  %109 = add nuw i64 %94, 1
  %110 = icmp eq i64 %109, %48
  br i1 %110, label %67, label %93, !llvm.loop !67

111:
  %112 = phi i64 [ 0, %105 ], [ %133, %129 ]
  %113 = mul i64 %112, %48
  %114 = add i64 %113, %94
  br i1 %107, label %119, label %115

115:
  %116 = getelementptr inbounds nuw i8, ptr %18, i64 %114
  %117 = load i8, ptr %116, align 1, !tbaa !24
  %118 = uitofp i8 %117 to double
  br label %129

119:
  %120 = load i32, ptr %66, align 8, !tbaa !56
  %121 = icmp eq i32 %120, 2
  br i1 %121, label %122, label %126

122:
  %123 = getelementptr inbounds nuw float, ptr %18, i64 %114
  %124 = load float, ptr %123, align 4, !tbaa !57
  %125 = fpext float %124 to double
  br label %129

126:
  %127 = getelementptr inbounds nuw double, ptr %18, i64 %114
  %128 = load double, ptr %127, align 8, !tbaa !59
  br label %129

129:
  %130 = phi double [ %118, %115 ], [ %125, %122 ], [ %128, %126 ]
  %131 = getelementptr inbounds nuw double, ptr %96, i64 %112
  %132 = getelementptr inbounds nuw i8, ptr %131, i64 16
  store double %130, ptr %132, align 8, !tbaa !59
  %133 = add nuw nsw i64 %112, 1
  %134 = icmp eq i64 %133, %103
  br i1 %134, label %108, label %111

135:
  %136 = phi i64 [ 0, %90 ], [ %152, %151 ]
  %137 = mul i64 %136, %52
  %138 = getelementptr inbounds nuw double, ptr %55, i64 %137
  %139 = getelementptr inbounds nuw i8, ptr %138, i64 8
  br label %140

140:
  %141 = phi i64 [ %168, %167 ], [ 0, %135 ]
  br i1 %46, label %147, label %142

142:
  %143 = load double, ptr %139, align 8, !tbaa !59
  %144 = load i32, ptr %91, align 8, !tbaa !43
  %145 = sitofp i32 %144 to double
  %146 = fcmp oeq double %143, %145
  br i1 %146, label %147, label %151

147:
  %148 = load i32, ptr %49, align 8, !tbaa !3
  %149 = sext i32 %148 to i64
  %150 = icmp slt i64 %141, %149
  br i1 %150, label %154, label %151

151:
  %152 = add nuw i64 %136, 1
  %153 = icmp eq i64 %152, %48
  br i1 %153, label %169, label %135, !llvm.loop !68

154:
  %155 = mul i64 %141, %48
  %156 = add i64 %155, %136
  %157 = getelementptr inbounds nuw double, ptr %138, i64 %141
  %158 = getelementptr inbounds nuw i8, ptr %157, i64 16
  %159 = load double, ptr %158, align 8, !tbaa !59
  %160 = load i32, ptr %92, align 8, !tbaa !56
  %161 = icmp eq i32 %160, 2
  br i1 %161, label %162, label %165

162:
  %163 = fptrunc double %159 to float
  %164 = getelementptr inbounds nuw float, ptr %29, i64 %156
  store float %163, ptr %164, align 4, !tbaa !57
  br label %167

165:
  %166 = getelementptr inbounds nuw double, ptr %29, i64 %156
  store double %159, ptr %166, align 8, !tbaa !59
  br label %167

167:
  %168 = add nuw nsw i64 %141, 1
  br label %140, !llvm.loop !69

169:
  call void @free(ptr noundef nonnull %55) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #37
  br label %282

170:
  %171 = getelementptr inbounds nuw i8, ptr %34, i64 32
  %172 = load atomic i8, ptr %171 seq_cst, align 1, !tbaa !36
  %173 = trunc i8 %172 to i1
  br i1 %173, label %175, label %174

174:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %34) #34
  br label %175

175:
  %176 = load i32, ptr %34, align 8, !tbaa !66
  %177 = getelementptr inbounds nuw i8, ptr %2, i64 148
  %178 = load i32, ptr %177, align 4, !tbaa !3
  %179 = icmp eq i32 %178, 0
  %180 = select i1 %179, ptr %4, ptr %2
  %181 = getelementptr inbounds nuw i8, ptr %180, i64 136
  %182 = load ptr, ptr %181, align 8, !tbaa !14
  %183 = icmp eq ptr %182, null
  br i1 %183, label %184, label %189

184:
  %185 = getelementptr inbounds nuw i8, ptr %180, i64 168
  %186 = load i32, ptr %185, align 8, !tbaa !56
  %187 = icmp eq i32 %186, 2
  %188 = select i1 %187, i32 1275069450, i32 1275070475
  br label %189

189:
  %190 = phi i32 [ %188, %184 ], [ 1275068685, %175 ]
  %191 = tail call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #34
  %192 = tail call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #34
  %193 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %194 = load i32, ptr %193, align 4, !tbaa !42
  %195 = load i32, ptr %177, align 4, !tbaa !3
  %196 = sext i32 %195 to i64
  %197 = getelementptr inbounds i32, ptr %191, i64 %196
  %198 = getelementptr inbounds nuw i8, ptr %4, i64 148
  %199 = load i32, ptr %198, align 4, !tbaa !3
  %200 = sext i32 %199 to i64
  %201 = getelementptr inbounds i32, ptr %192, i64 %200
  %202 = icmp eq i32 %195, 0
  br i1 %202, label %205, label %203

203:
  %204 = load i32, ptr %191, align 4, !tbaa !3
  br label %205

205:
  %206 = phi i32 [ %204, %203 ], [ 0, %189 ]
  %207 = icmp eq i32 %199, 0
  br i1 %207, label %210, label %208

208:
  %209 = load i32, ptr %192, align 4, !tbaa !3
  br label %210

210:
  %211 = phi i32 [ %209, %208 ], [ 0, %205 ]
  %212 = select i1 %202, i32 %211, i32 %206
  switch i32 %1, label %281 [
    i32 0, label %213
    i32 1, label %229
    i32 4, label %245
    i32 2, label %247
    i32 3, label %255
    i32 5, label %263
    i32 6, label %271
    i32 7, label %279
  ]

213:
  %214 = select i1 %202, ptr %29, ptr %18
  %215 = tail call i32 @MPI_Bcast(ptr noundef nonnull %214, i32 noundef %212, i32 noundef %190, i32 noundef %194, i32 noundef %176) #33
  %216 = load i32, ptr %177, align 4, !tbaa !3
  %217 = icmp eq i32 %216, 0
  br i1 %217, label %281, label %218

218:
  %219 = load i32, ptr %198, align 4, !tbaa !3
  %220 = icmp eq i32 %219, 0
  br i1 %220, label %281, label %221

221:
  %222 = sext i32 %212 to i64
  %223 = load i32, ptr %22, align 8, !tbaa !56
  %224 = icmp eq i32 %223, 3
  %225 = icmp eq i32 %223, 2
  %226 = select i1 %225, i64 2, i64 0
  %227 = select i1 %224, i64 3, i64 %226
  %228 = shl nsw i64 %222, %227
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %29, ptr nonnull align 1 %18, i64 %228, i1 false)
  br label %281

229:
  br i1 %202, label %230, label %240

230:
  %231 = tail call fastcc i32 @wire_length(ptr noundef nonnull readonly %4) #34
  %232 = zext nneg i32 %231 to i64
  %233 = load i32, ptr %22, align 8, !tbaa !56
  %234 = icmp eq i32 %233, 3
  %235 = icmp eq i32 %233, 2
  %236 = select i1 %235, i64 2, i64 0
  %237 = select i1 %234, i64 3, i64 %236
  %238 = shl nuw nsw i64 %232, %237
  %239 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %238) #34
  br label %240

240:
  %241 = phi ptr [ %239, %230 ], [ null, %229 ]
  %242 = icmp eq ptr %241, null
  %243 = select i1 %242, ptr %18, ptr %241
  %244 = tail call i32 @MPI_Reduce(ptr noundef nonnull %243, ptr noundef nonnull %29, i32 noundef %212, i32 noundef %190, i32 noundef 1476395011, i32 noundef %194, i32 noundef %176) #33
  tail call void @free(ptr noundef %241) #33
  br label %281

245:
  %246 = tail call i32 @MPI_Allreduce(ptr noundef nonnull %18, ptr noundef nonnull %29, i32 noundef %212, i32 noundef %190, i32 noundef 1476395011, i32 noundef %176) #33
  br label %281

247:
  %248 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %249 = load i8, ptr %248, align 4, !tbaa !37, !range !34, !noundef !35
  %250 = trunc nuw i8 %249 to i1
  br i1 %250, label %251, label %253

251:
  %252 = tail call i32 @MPI_Gatherv(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, ptr noundef nonnull %192, ptr noundef nonnull %201, i32 noundef %190, i32 noundef %194, i32 noundef %176) #33
  br label %281

253:
  %254 = tail call i32 @MPI_Gather(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, i32 noundef %211, i32 noundef %190, i32 noundef %194, i32 noundef %176) #33
  br label %281

255:
  %256 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %257 = load i8, ptr %256, align 4, !tbaa !37, !range !34, !noundef !35
  %258 = trunc nuw i8 %257 to i1
  br i1 %258, label %259, label %261

259:
  %260 = tail call i32 @MPI_Scatterv(ptr noundef nonnull %18, ptr noundef nonnull %191, ptr noundef nonnull %197, i32 noundef %190, ptr noundef nonnull %29, i32 noundef %211, i32 noundef %190, i32 noundef %194, i32 noundef %176) #33
  br label %281

261:
  %262 = tail call i32 @MPI_Scatter(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, i32 noundef %211, i32 noundef %190, i32 noundef %194, i32 noundef %176) #33
  br label %281

263:
  %264 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %265 = load i8, ptr %264, align 4, !tbaa !37, !range !34, !noundef !35
  %266 = trunc nuw i8 %265 to i1
  br i1 %266, label %267, label %269

267:
  %268 = tail call i32 @MPI_Alltoallv(ptr noundef nonnull %18, ptr noundef nonnull %191, ptr noundef nonnull %197, i32 noundef %190, ptr noundef nonnull %29, ptr noundef nonnull %192, ptr noundef nonnull %201, i32 noundef %190, i32 noundef %176) #33
  br label %281

269:
  %270 = tail call i32 @MPI_Alltoall(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, i32 noundef %211, i32 noundef %190, i32 noundef %176) #33
  br label %281

271:
  %272 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %273 = load i8, ptr %272, align 4, !tbaa !37, !range !34, !noundef !35
  %274 = trunc nuw i8 %273 to i1
  br i1 %274, label %275, label %277

275:
  %276 = tail call i32 @MPI_Allgatherv(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, ptr noundef nonnull %192, ptr noundef nonnull %201, i32 noundef %190, i32 noundef %176) #33
  br label %281

277:
  %278 = tail call i32 @MPI_Allgather(ptr noundef nonnull %18, i32 noundef %206, i32 noundef %190, ptr noundef nonnull %29, i32 noundef %211, i32 noundef %190, i32 noundef %176) #33
  br label %281

279:
  %280 = tail call i32 @MPI_Reduce_scatter(ptr noundef nonnull %18, ptr noundef nonnull %29, ptr noundef nonnull %191, i32 noundef %190, i32 noundef 1476395011, i32 noundef %176) #33
  br label %281

281:
  tail call void @free(ptr noundef nonnull %191) #33
  tail call void @free(ptr noundef nonnull %192) #33
  br label %282

282:
  %283 = call fastcc ptr @visit_all(ptr noundef %4, ptr noundef %5, ptr noundef nonnull %29) #34
  call void @free(ptr noundef nonnull %29) #33
  call void @free(ptr noundef nonnull %18) #33
  ret void
}

define internal void @read_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %43, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = icmp eq ptr %8, null
  br i1 %9, label %25, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %12 = load i32, ptr %11, align 8, !tbaa !56
  %13 = icmp eq i32 %12, 3
  %14 = icmp eq i32 %12, 2
  %15 = select i1 %14, i64 2, i64 0
  %16 = select i1 %13, i64 3, i64 %15
  %17 = shl i64 %2, %16
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %17, i1 false)
  %18 = load ptr, ptr %7, align 8, !tbaa !14
  %19 = icmp eq ptr %18, null
  br i1 %19, label %25, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %22 = load ptr, ptr %21, align 8, !tbaa !14
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %24 = load i64, ptr %23, align 8, !tbaa !70
  tail call fastcc void @visit_runs(ptr noundef %22, ptr noundef nonnull %18, ptr noundef nonnull @read_run, ptr noundef nonnull %1, ptr noundef %3, i64 noundef %24, i64 noundef %2) #34
  br label %51

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %27 = load i8, ptr %26, align 4, !tbaa !54, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %31, label %29

29:
  %30 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #34
  br label %31

31:
  %32 = phi ptr [ %30, %29 ], [ %1, %25 ]
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %34 = load i32, ptr %33, align 8, !tbaa !56
  %35 = icmp eq i32 %34, 3
  %36 = icmp eq i32 %34, 2
  %37 = select i1 %36, i64 2, i64 0
  %38 = select i1 %35, i64 3, i64 %37
  %39 = shl i64 %2, %38
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %32, i64 %39, i1 false)
  %40 = load i8, ptr %26, align 4, !tbaa !54, !range !34, !noundef !35
  %41 = trunc nuw i8 %40 to i1
  br i1 %41, label %51, label %42

42:
  tail call void @free(ptr noundef nonnull %32) #33
  br label %51

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %45 = load i32, ptr %44, align 8, !tbaa !56
  %46 = icmp eq i32 %45, 3
  %47 = icmp eq i32 %45, 2
  %48 = select i1 %47, i64 2, i64 0
  %49 = select i1 %46, i64 3, i64 %48
  %50 = shl i64 %2, %49
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %50, i1 false)
  br label %51

51:
  ret void
}

define internal void @write_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %42

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = freeze i16 %8
  %10 = and i16 %9, 8
  %11 = icmp eq i16 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = icmp eq i64 %2, 0
  %15 = or i1 %11, %14
  br i1 %15, label %69, label %16

16:
  %17 = load ptr, ptr %12, align 8, !tbaa !14
  %18 = icmp eq ptr %17, null
  br label %22

19:
  %20 = add i64 %23, 1
  %21 = icmp eq i64 %20, %2
  br i1 %21, label %69, label %22

22:
  %23 = phi i64 [ %20, %19 ], [ 0, %16 ]
  br i1 %18, label %28, label %24

24:
  %25 = getelementptr inbounds nuw i8, ptr %3, i64 %23
  %26 = load i8, ptr %25, align 1, !tbaa !24
  %27 = uitofp i8 %26 to double
  br label %38

28:
  %29 = load i32, ptr %13, align 8, !tbaa !56
  %30 = icmp eq i32 %29, 2
  br i1 %30, label %31, label %35

31:
  %32 = getelementptr inbounds nuw float, ptr %3, i64 %23
  %33 = load float, ptr %32, align 4, !tbaa !57
  %34 = fpext float %33 to double
  br label %38

35:
  %36 = getelementptr inbounds nuw double, ptr %3, i64 %23
  %37 = load double, ptr %36, align 8, !tbaa !59
  br label %38

38:
  %39 = phi double [ %27, %24 ], [ %34, %31 ], [ %37, %35 ]
  %40 = fcmp une double %39, 0.000000e+00
  br i1 %40, label %41, label %19

41:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #36
  unreachable

42:
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %44 = load ptr, ptr %43, align 8, !tbaa !14
  %45 = icmp eq ptr %44, null
  br i1 %45, label %51, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %48 = load ptr, ptr %47, align 8, !tbaa !14
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %50 = load i64, ptr %49, align 8, !tbaa !70
  tail call fastcc void @visit_runs(ptr noundef %48, ptr noundef nonnull %44, ptr noundef nonnull @write_run, ptr noundef nonnull %1, ptr noundef %3, i64 noundef %50, i64 noundef %2) #34
  br label %69

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %53 = load i8, ptr %52, align 4, !tbaa !54, !range !34, !noundef !35
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %57, label %55

55:
  %56 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #34
  br label %57

57:
  %58 = phi ptr [ %56, %55 ], [ %1, %51 ]
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %60 = load i32, ptr %59, align 8, !tbaa !56
  %61 = icmp eq i32 %60, 3
  %62 = icmp eq i32 %60, 2
  %63 = select i1 %62, i64 2, i64 0
  %64 = select i1 %61, i64 3, i64 %63
  %65 = shl i64 %2, %64
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %58, ptr align 1 %3, i64 %65, i1 false)
  %66 = load i8, ptr %52, align 4, !tbaa !54, !range !34, !noundef !35
  %67 = trunc nuw i8 %66 to i1
  br i1 %67, label %69, label %68

68:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %58) #34
  tail call void @free(ptr noundef nonnull %58) #33
  br label %69

69:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Send_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Send_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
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
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %0) #34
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
  %33 = load i64, ptr %32, align 8, !tbaa !71
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %56, label %35

35:
  %36 = mul i64 %31, -7046029254386353131
  %37 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %38 = load i32, ptr %37, align 8, !tbaa !72
  %39 = zext nneg i32 %38 to i64
  %40 = lshr i64 %36, %39
  %41 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %42 = load ptr, ptr %41, align 8, !tbaa !73
  %43 = add i64 %33, -1
  br label %44

44:
  %45 = phi i64 [ %40, %35 ], [ %52, %44 ]
  %46 = and i64 %45, %43
  %47 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !74
  %49 = icmp ne i64 %48, %31
  %50 = icmp ne i64 %48, 0
  %51 = and i1 %49, %50
  %52 = add i64 %45, 1
  br i1 %51, label %44, label %53, !llvm.loop !76

53:
  %54 = load i64, ptr %47, align 8, !tbaa !74
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %58

56:
  %57 = tail call fastcc ptr @new_channel(ptr noundef nonnull %24, i64 noundef %31, i32 noundef %2, i32 noundef %3) #34
  br label %58

58:
  %59 = phi ptr [ %47, %53 ], [ %57, %56 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 16
  %61 = load i32, ptr %60, align 8, !tbaa !77
  %62 = add i32 %61, 1
  store i32 %62, ptr %60, align 8, !tbaa !77
  br label %133

63:
  br i1 %15, label %68, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %14, i64 4
  %66 = load atomic i32, ptr %65 seq_cst, align 4, !tbaa !27
  %67 = icmp eq i32 %66, %0
  br i1 %67, label %69, label %68

68:
  tail call fastcc void @remember_record(i32 noundef %0) #34
  br label %69

69:
  %70 = load ptr, ptr @remembered, align 8, !tbaa !25
  %71 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %72 = icmp eq ptr %71, null
  br i1 %72, label %94, label %73

73:
  %74 = phi ptr [ %91, %89 ], [ %71, %69 ]
  %75 = load ptr, ptr %74, align 8, !tbaa !78
  %76 = icmp eq ptr %75, %70
  br i1 %76, label %77, label %89

77:
  %78 = getelementptr inbounds nuw i8, ptr %74, i64 24
  %79 = load i32, ptr %78, align 8, !tbaa !81
  %80 = icmp eq i32 %79, -2
  %81 = icmp eq i32 %79, %2
  %82 = or i1 %80, %81
  br i1 %82, label %83, label %89

83:
  %84 = getelementptr inbounds nuw i8, ptr %74, i64 28
  %85 = load i32, ptr %84, align 4, !tbaa !82
  %86 = icmp eq i32 %85, -1
  %87 = icmp eq i32 %85, %3
  %88 = or i1 %86, %87
  br i1 %88, label %93, label %89

89:
  %90 = getelementptr inbounds nuw i8, ptr %74, i64 72
  %91 = load ptr, ptr %90, align 8, !tbaa !83
  %92 = icmp eq ptr %91, null
  br i1 %92, label %94, label %73, !llvm.loop !84

93:
  tail call fastcc void @list_receive(ptr noundef %70, i32 noundef range(i32 0, -1) %2, i32 noundef %3, ptr noundef null) #34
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
  %103 = load i64, ptr %102, align 8, !tbaa !71
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %126, label %105

105:
  %106 = mul i64 %101, -7046029254386353131
  %107 = getelementptr inbounds nuw i8, ptr %70, i64 336
  %108 = load i32, ptr %107, align 8, !tbaa !72
  %109 = zext nneg i32 %108 to i64
  %110 = lshr i64 %106, %109
  %111 = getelementptr inbounds nuw i8, ptr %70, i64 312
  %112 = load ptr, ptr %111, align 8, !tbaa !73
  %113 = add i64 %103, -1
  br label %114

114:
  %115 = phi i64 [ %110, %105 ], [ %122, %114 ]
  %116 = and i64 %115, %113
  %117 = getelementptr inbounds nuw %struct.Channel, ptr %112, i64 %116
  %118 = load i64, ptr %117, align 8, !tbaa !74
  %119 = icmp ne i64 %118, %101
  %120 = icmp ne i64 %118, 0
  %121 = and i1 %119, %120
  %122 = add i64 %115, 1
  br i1 %121, label %114, label %123, !llvm.loop !76

123:
  %124 = load i64, ptr %117, align 8, !tbaa !74
  %125 = icmp eq i64 %124, 0
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc ptr @new_channel(ptr noundef nonnull %95, i64 noundef %101, i32 noundef range(i32 0, -1) %2, i32 noundef %3) #34
  br label %128

128:
  %129 = phi ptr [ %117, %123 ], [ %127, %126 ]
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 16
  %131 = load i32, ptr %130, align 8, !tbaa !77
  %132 = add i32 %131, 1
  store i32 %132, ptr %130, align 8, !tbaa !77
  br label %133

133:
  store atomic i8 0, ptr @busy release, align 1
  br label %134

134:
  ret void
}

declare i32 @MPI_Send_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Isend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Isend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Send_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc void @note_persistent(i32 noundef %0, i32 noundef %1, i1 noundef zeroext %2, i32 noundef %3, i32 noundef %4) unnamed_addr #2 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #34
  br label %9

9:
  tail call fastcc void @forget_persistent(i32 noundef %0) #34
  %10 = tail call fastcc ptr @zeroed(i64 noundef 40) #34
  %11 = tail call fastcc ptr @link_to_persistent(i32 noundef %0) #34
  store ptr %10, ptr %11, align 8, !tbaa !85
  %12 = load ptr, ptr @remembered, align 8, !tbaa !25
  %13 = icmp eq ptr %12, null
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %16 = load atomic i32, ptr %15 seq_cst, align 4, !tbaa !27
  %17 = icmp eq i32 %16, %1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @remember_record(i32 noundef %1) #34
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
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Ssend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Ssend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Issend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Issend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Issend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Ssend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Bsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Bsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Bsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Ibsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Ibsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Ibsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Bsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Rsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Rsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Rsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Irsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Irsend_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Irsend_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Rsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Recv_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %95

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %5) #34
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
  %36 = load ptr, ptr %35, align 8, !tbaa !78
  %37 = icmp eq ptr %36, %23
  br i1 %37, label %38, label %50

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %40 = load i32, ptr %39, align 8, !tbaa !81
  %41 = icmp eq i32 %40, -2
  %42 = icmp eq i32 %40, %3
  %43 = or i1 %41, %42
  br i1 %43, label %44, label %50

44:
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !82
  %47 = icmp eq i32 %46, -1
  %48 = icmp eq i32 %46, %4
  %49 = or i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %35, i64 72
  %52 = load ptr, ptr %51, align 8, !tbaa !83
  %53 = icmp eq ptr %52, null
  br i1 %53, label %55, label %34, !llvm.loop !84

54:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %27) #34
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
  %64 = load i64, ptr %63, align 8, !tbaa !71
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %87, label %66

66:
  %67 = mul i64 %62, -7046029254386353131
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %69 = load i32, ptr %68, align 8, !tbaa !72
  %70 = zext nneg i32 %69 to i64
  %71 = lshr i64 %67, %70
  %72 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %73 = load ptr, ptr %72, align 8, !tbaa !73
  %74 = add i64 %64, -1
  br label %75

75:
  %76 = phi i64 [ %71, %66 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Channel, ptr %73, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !74
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !76

84:
  %85 = load i64, ptr %78, align 8, !tbaa !74
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %89

87:
  %88 = tail call fastcc ptr @new_channel(ptr noundef nonnull %56, i64 noundef %62, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #34
  br label %89

89:
  %90 = phi ptr [ %78, %84 ], [ %88, %87 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i32, ptr %91, align 8, !tbaa !77
  %93 = add i32 %92, 1
  store i32 %93, ptr %91, align 8, !tbaa !77
  br label %94

94:
  store atomic i8 0, ptr @busy release, align 1
  br label %95

95:
  %96 = phi i32 [ 0, %94 ], [ %8, %7 ]
  ret i32 %96
}

declare i32 @MPI_Irecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_cancellable_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %91

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %5) #34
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
  %32 = load ptr, ptr %31, align 8, !tbaa !78
  %33 = icmp eq ptr %32, %23
  br i1 %33, label %34, label %46

34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %36 = load i32, ptr %35, align 8, !tbaa !81
  %37 = icmp eq i32 %36, -2
  %38 = icmp eq i32 %36, %3
  %39 = or i1 %37, %38
  br i1 %39, label %40, label %46

40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 28
  %42 = load i32, ptr %41, align 4, !tbaa !82
  %43 = icmp eq i32 %42, -1
  %44 = icmp eq i32 %42, %4
  %45 = or i1 %43, %44
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !83
  %49 = icmp eq ptr %48, null
  br i1 %49, label %51, label %30, !llvm.loop !84

50:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %6) #34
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
  %60 = load i64, ptr %59, align 8, !tbaa !71
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %83, label %62

62:
  %63 = mul i64 %58, -7046029254386353131
  %64 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %65 = load i32, ptr %64, align 8, !tbaa !72
  %66 = zext nneg i32 %65 to i64
  %67 = lshr i64 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %69 = load ptr, ptr %68, align 8, !tbaa !73
  %70 = add i64 %60, -1
  br label %71

71:
  %72 = phi i64 [ %67, %62 ], [ %79, %71 ]
  %73 = and i64 %72, %70
  %74 = getelementptr inbounds nuw %struct.Channel, ptr %69, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !74
  %76 = icmp ne i64 %75, %58
  %77 = icmp ne i64 %75, 0
  %78 = and i1 %76, %77
  %79 = add i64 %72, 1
  br i1 %78, label %71, label %80, !llvm.loop !76

80:
  %81 = load i64, ptr %74, align 8, !tbaa !74
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %85

83:
  %84 = tail call fastcc ptr @new_channel(ptr noundef nonnull %52, i64 noundef %58, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #34
  br label %85

85:
  %86 = phi ptr [ %74, %80 ], [ %84, %83 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = load i32, ptr %87, align 8, !tbaa !77
  %89 = add i32 %88, 1
  store i32 %89, ptr %87, align 8, !tbaa !77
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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %9 = icmp eq ptr %6, inttoptr (i64 1 to ptr)
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %10) #33
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = select i1 %9, ptr %8, ptr %6
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load i32, ptr %15, align 4, !tbaa !87
  %17 = select i1 %9, ptr %8, ptr %6
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 12
  %19 = load i32, ptr %18, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #34
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  ret i32 %11
}

declare i32 @MPI_Recv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #37
  %14 = icmp eq ptr %11, inttoptr (i64 1 to ptr)
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %15) #33
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %25

18:
  %19 = select i1 %14, ptr %13, ptr %11
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i32, ptr %20, align 4, !tbaa !87
  %22 = select i1 %14, ptr %13, ptr %11
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 12
  %24 = load i32, ptr %23, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext false, i32 noundef %21, i32 noundef %24) #34
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #37
  ret i32 %16
}

declare i32 @MPI_Sendrecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #37
  %11 = icmp eq ptr %8, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %12) #33
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %22

15:
  %16 = select i1 %11, ptr %10, ptr %8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !87
  %19 = select i1 %11, ptr %10, ptr %8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #34
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %13 = tail call i32 @MPI_Isendrecv_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i64 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) #33
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %100

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %10) #34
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
  %41 = load ptr, ptr %40, align 8, !tbaa !78
  %42 = icmp eq ptr %41, %28
  br i1 %42, label %43, label %55

43:
  %44 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %45 = load i32, ptr %44, align 8, !tbaa !81
  %46 = icmp eq i32 %45, -2
  %47 = icmp eq i32 %45, %8
  %48 = or i1 %46, %47
  br i1 %48, label %49, label %55

49:
  %50 = getelementptr inbounds nuw i8, ptr %40, i64 28
  %51 = load i32, ptr %50, align 4, !tbaa !82
  %52 = icmp eq i32 %51, -1
  %53 = icmp eq i32 %51, %9
  %54 = or i1 %52, %53
  br i1 %54, label %59, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %40, i64 72
  %57 = load ptr, ptr %56, align 8, !tbaa !83
  %58 = icmp eq ptr %57, null
  br i1 %58, label %60, label %39, !llvm.loop !84

59:
  tail call fastcc void @list_receive(ptr noundef %28, i32 noundef range(i32 0, -1) %8, i32 noundef %9, ptr noundef %32) #34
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
  %69 = load i64, ptr %68, align 8, !tbaa !71
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %92, label %71

71:
  %72 = mul i64 %67, -7046029254386353131
  %73 = getelementptr inbounds nuw i8, ptr %28, i64 336
  %74 = load i32, ptr %73, align 8, !tbaa !72
  %75 = zext nneg i32 %74 to i64
  %76 = lshr i64 %72, %75
  %77 = getelementptr inbounds nuw i8, ptr %28, i64 312
  %78 = load ptr, ptr %77, align 8, !tbaa !73
  %79 = add i64 %69, -1
  br label %80

80:
  %81 = phi i64 [ %76, %71 ], [ %88, %80 ]
  %82 = and i64 %81, %79
  %83 = getelementptr inbounds nuw %struct.Channel, ptr %78, i64 %82
  %84 = load i64, ptr %83, align 8, !tbaa !74
  %85 = icmp ne i64 %84, %67
  %86 = icmp ne i64 %84, 0
  %87 = and i1 %85, %86
  %88 = add i64 %81, 1
  br i1 %87, label %80, label %89, !llvm.loop !76

89:
  %90 = load i64, ptr %83, align 8, !tbaa !74
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %94

92:
  %93 = tail call fastcc ptr @new_channel(ptr noundef nonnull %61, i64 noundef %67, i32 noundef range(i32 0, -1) %8, i32 noundef %9) #34
  br label %94

94:
  %95 = phi ptr [ %83, %89 ], [ %93, %92 ]
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %97 = load i32, ptr %96, align 8, !tbaa !77
  %98 = add i32 %97, 1
  store i32 %98, ptr %96, align 8, !tbaa !77
  br label %99

99:
  store atomic i8 0, ptr @busy release, align 1
  br label %100

100:
  %101 = phi i32 [ 0, %99 ], [ %13, %12 ]
  ret i32 %101
}

declare i32 @MPI_Isendrecv_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %10 = tail call i32 @MPI_Isendrecv_replace_c(ptr noundef %0, i64 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) #33
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %97

12:
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %7) #34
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
  %38 = load ptr, ptr %37, align 8, !tbaa !78
  %39 = icmp eq ptr %38, %25
  br i1 %39, label %40, label %52

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %42 = load i32, ptr %41, align 8, !tbaa !81
  %43 = icmp eq i32 %42, -2
  %44 = icmp eq i32 %42, %5
  %45 = or i1 %43, %44
  br i1 %45, label %46, label %52

46:
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 28
  %48 = load i32, ptr %47, align 4, !tbaa !82
  %49 = icmp eq i32 %48, -1
  %50 = icmp eq i32 %48, %6
  %51 = or i1 %49, %50
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %37, i64 72
  %54 = load ptr, ptr %53, align 8, !tbaa !83
  %55 = icmp eq ptr %54, null
  br i1 %55, label %57, label %36, !llvm.loop !84

56:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %5, i32 noundef %6, ptr noundef %29) #34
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
  %66 = load i64, ptr %65, align 8, !tbaa !71
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %89, label %68

68:
  %69 = mul i64 %64, -7046029254386353131
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %71 = load i32, ptr %70, align 8, !tbaa !72
  %72 = zext nneg i32 %71 to i64
  %73 = lshr i64 %69, %72
  %74 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %75 = load ptr, ptr %74, align 8, !tbaa !73
  %76 = add i64 %66, -1
  br label %77

77:
  %78 = phi i64 [ %73, %68 ], [ %85, %77 ]
  %79 = and i64 %78, %76
  %80 = getelementptr inbounds nuw %struct.Channel, ptr %75, i64 %79
  %81 = load i64, ptr %80, align 8, !tbaa !74
  %82 = icmp ne i64 %81, %64
  %83 = icmp ne i64 %81, 0
  %84 = and i1 %82, %83
  %85 = add i64 %78, 1
  br i1 %84, label %77, label %86, !llvm.loop !76

86:
  %87 = load i64, ptr %80, align 8, !tbaa !74
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %91

89:
  %90 = tail call fastcc ptr @new_channel(ptr noundef nonnull %58, i64 noundef %64, i32 noundef range(i32 0, -1) %5, i32 noundef %6) #34
  br label %91

91:
  %92 = phi ptr [ %80, %86 ], [ %90, %89 ]
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 16
  %94 = load i32, ptr %93, align 8, !tbaa !77
  %95 = add i32 %94, 1
  store i32 %95, ptr %93, align 8, !tbaa !77
  br label %96

96:
  store atomic i8 0, ptr @busy release, align 1
  br label %97

97:
  %98 = phi i32 [ 0, %96 ], [ %10, %9 ]
  ret i32 %98
}

declare i32 @MPI_Isendrecv_replace_c(ptr noundef, i64 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Send(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Send(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Isend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Send_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Ssend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Ssend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Issend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Issend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Ssend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Bsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Bsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Ibsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Ibsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Bsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Rsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %7 = tail call i32 @MPI_Rsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Irsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %8 = tail call i32 @MPI_Irsend(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Rsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Recv_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %6, align 4, !tbaa !3
  tail call fastcc void @note_persistent(i32 noundef %11, i32 noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #34
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %95

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %5) #34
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
  %36 = load ptr, ptr %35, align 8, !tbaa !78
  %37 = icmp eq ptr %36, %23
  br i1 %37, label %38, label %50

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %40 = load i32, ptr %39, align 8, !tbaa !81
  %41 = icmp eq i32 %40, -2
  %42 = icmp eq i32 %40, %3
  %43 = or i1 %41, %42
  br i1 %43, label %44, label %50

44:
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !82
  %47 = icmp eq i32 %46, -1
  %48 = icmp eq i32 %46, %4
  %49 = or i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %35, i64 72
  %52 = load ptr, ptr %51, align 8, !tbaa !83
  %53 = icmp eq ptr %52, null
  br i1 %53, label %55, label %34, !llvm.loop !84

54:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %27) #34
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
  %64 = load i64, ptr %63, align 8, !tbaa !71
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %87, label %66

66:
  %67 = mul i64 %62, -7046029254386353131
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %69 = load i32, ptr %68, align 8, !tbaa !72
  %70 = zext nneg i32 %69 to i64
  %71 = lshr i64 %67, %70
  %72 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %73 = load ptr, ptr %72, align 8, !tbaa !73
  %74 = add i64 %64, -1
  br label %75

75:
  %76 = phi i64 [ %71, %66 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Channel, ptr %73, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !74
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !76

84:
  %85 = load i64, ptr %78, align 8, !tbaa !74
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %89

87:
  %88 = tail call fastcc ptr @new_channel(ptr noundef nonnull %56, i64 noundef %62, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #34
  br label %89

89:
  %90 = phi ptr [ %78, %84 ], [ %88, %87 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i32, ptr %91, align 8, !tbaa !77
  %93 = add i32 %92, 1
  store i32 %93, ptr %91, align 8, !tbaa !77
  br label %94

94:
  store atomic i8 0, ptr @busy release, align 1
  br label %95

95:
  %96 = phi i32 [ 0, %94 ], [ %8, %7 ]
  ret i32 %96
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_cancellable_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %6) #33
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %91

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %5) #34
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
  %32 = load ptr, ptr %31, align 8, !tbaa !78
  %33 = icmp eq ptr %32, %23
  br i1 %33, label %34, label %46

34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %36 = load i32, ptr %35, align 8, !tbaa !81
  %37 = icmp eq i32 %36, -2
  %38 = icmp eq i32 %36, %3
  %39 = or i1 %37, %38
  br i1 %39, label %40, label %46

40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 28
  %42 = load i32, ptr %41, align 4, !tbaa !82
  %43 = icmp eq i32 %42, -1
  %44 = icmp eq i32 %42, %4
  %45 = or i1 %43, %44
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !83
  %49 = icmp eq ptr %48, null
  br i1 %49, label %51, label %30, !llvm.loop !84

50:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 0, -1) %3, i32 noundef %4, ptr noundef %6) #34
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
  %60 = load i64, ptr %59, align 8, !tbaa !71
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %83, label %62

62:
  %63 = mul i64 %58, -7046029254386353131
  %64 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %65 = load i32, ptr %64, align 8, !tbaa !72
  %66 = zext nneg i32 %65 to i64
  %67 = lshr i64 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 312
  %69 = load ptr, ptr %68, align 8, !tbaa !73
  %70 = add i64 %60, -1
  br label %71

71:
  %72 = phi i64 [ %67, %62 ], [ %79, %71 ]
  %73 = and i64 %72, %70
  %74 = getelementptr inbounds nuw %struct.Channel, ptr %69, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !74
  %76 = icmp ne i64 %75, %58
  %77 = icmp ne i64 %75, 0
  %78 = and i1 %76, %77
  %79 = add i64 %72, 1
  br i1 %78, label %71, label %80, !llvm.loop !76

80:
  %81 = load i64, ptr %74, align 8, !tbaa !74
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %85

83:
  %84 = tail call fastcc ptr @new_channel(ptr noundef nonnull %52, i64 noundef %58, i32 noundef range(i32 0, -1) %3, i32 noundef %4) #34
  br label %85

85:
  %86 = phi ptr [ %74, %80 ], [ %84, %83 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = load i32, ptr %87, align 8, !tbaa !77
  %89 = add i32 %88, 1
  store i32 %89, ptr %87, align 8, !tbaa !77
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
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %9 = icmp eq ptr %6, inttoptr (i64 1 to ptr)
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, ptr noundef %10) #33
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %20

13:
  %14 = select i1 %9, ptr %8, ptr %6
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %16 = load i32, ptr %15, align 4, !tbaa !87
  %17 = select i1 %9, ptr %8, ptr %6
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 12
  %19 = load i32, ptr %18, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %5, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #34
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  ret i32 %11
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Sendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #37
  %14 = icmp eq ptr %11, inttoptr (i64 1 to ptr)
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %15) #33
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %25

18:
  %19 = select i1 %14, ptr %13, ptr %11
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 8
  %21 = load i32, ptr %20, align 4, !tbaa !87
  %22 = select i1 %14, ptr %13, ptr %11
  %23 = getelementptr inbounds nuw i8, ptr %22, i64 12
  %24 = load i32, ptr %23, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext false, i32 noundef %21, i32 noundef %24) #34
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #37
  ret i32 %16
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.MPI_Status, align 4
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #37
  %11 = icmp eq ptr %8, inttoptr (i64 1 to ptr)
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %12) #33
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %22

15:
  %16 = select i1 %11, ptr %10, ptr %8
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !87
  %19 = select i1 %11, ptr %10, ptr %8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #34
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %13 = tail call i32 @MPI_Isendrecv(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %11) #33
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %100

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %10) #34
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
  %41 = load ptr, ptr %40, align 8, !tbaa !78
  %42 = icmp eq ptr %41, %28
  br i1 %42, label %43, label %55

43:
  %44 = getelementptr inbounds nuw i8, ptr %40, i64 24
  %45 = load i32, ptr %44, align 8, !tbaa !81
  %46 = icmp eq i32 %45, -2
  %47 = icmp eq i32 %45, %8
  %48 = or i1 %46, %47
  br i1 %48, label %49, label %55

49:
  %50 = getelementptr inbounds nuw i8, ptr %40, i64 28
  %51 = load i32, ptr %50, align 4, !tbaa !82
  %52 = icmp eq i32 %51, -1
  %53 = icmp eq i32 %51, %9
  %54 = or i1 %52, %53
  br i1 %54, label %59, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %40, i64 72
  %57 = load ptr, ptr %56, align 8, !tbaa !83
  %58 = icmp eq ptr %57, null
  br i1 %58, label %60, label %39, !llvm.loop !84

59:
  tail call fastcc void @list_receive(ptr noundef %28, i32 noundef range(i32 0, -1) %8, i32 noundef %9, ptr noundef %32) #34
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
  %69 = load i64, ptr %68, align 8, !tbaa !71
  %70 = icmp eq i64 %69, 0
  br i1 %70, label %92, label %71

71:
  %72 = mul i64 %67, -7046029254386353131
  %73 = getelementptr inbounds nuw i8, ptr %28, i64 336
  %74 = load i32, ptr %73, align 8, !tbaa !72
  %75 = zext nneg i32 %74 to i64
  %76 = lshr i64 %72, %75
  %77 = getelementptr inbounds nuw i8, ptr %28, i64 312
  %78 = load ptr, ptr %77, align 8, !tbaa !73
  %79 = add i64 %69, -1
  br label %80

80:
  %81 = phi i64 [ %76, %71 ], [ %88, %80 ]
  %82 = and i64 %81, %79
  %83 = getelementptr inbounds nuw %struct.Channel, ptr %78, i64 %82
  %84 = load i64, ptr %83, align 8, !tbaa !74
  %85 = icmp ne i64 %84, %67
  %86 = icmp ne i64 %84, 0
  %87 = and i1 %85, %86
  %88 = add i64 %81, 1
  br i1 %87, label %80, label %89, !llvm.loop !76

89:
  %90 = load i64, ptr %83, align 8, !tbaa !74
  %91 = icmp eq i64 %90, 0
  br i1 %91, label %92, label %94

92:
  %93 = tail call fastcc ptr @new_channel(ptr noundef nonnull %61, i64 noundef %67, i32 noundef range(i32 0, -1) %8, i32 noundef %9) #34
  br label %94

94:
  %95 = phi ptr [ %83, %89 ], [ %93, %92 ]
  %96 = getelementptr inbounds nuw i8, ptr %95, i64 16
  %97 = load i32, ptr %96, align 8, !tbaa !77
  %98 = add i32 %97, 1
  store i32 %98, ptr %96, align 8, !tbaa !77
  br label %99

99:
  store atomic i8 0, ptr @busy release, align 1
  br label %100

100:
  %101 = phi i32 [ 0, %99 ], [ %13, %12 ]
  ret i32 %101
}

declare i32 @MPI_Isendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Isendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_message(i32 noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #34
  %10 = tail call i32 @MPI_Isendrecv_replace(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, ptr noundef %8) #33
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %97

12:
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %7) #34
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
  %38 = load ptr, ptr %37, align 8, !tbaa !78
  %39 = icmp eq ptr %38, %25
  br i1 %39, label %40, label %52

40:
  %41 = getelementptr inbounds nuw i8, ptr %37, i64 24
  %42 = load i32, ptr %41, align 8, !tbaa !81
  %43 = icmp eq i32 %42, -2
  %44 = icmp eq i32 %42, %5
  %45 = or i1 %43, %44
  br i1 %45, label %46, label %52

46:
  %47 = getelementptr inbounds nuw i8, ptr %37, i64 28
  %48 = load i32, ptr %47, align 4, !tbaa !82
  %49 = icmp eq i32 %48, -1
  %50 = icmp eq i32 %48, %6
  %51 = or i1 %49, %50
  br i1 %51, label %56, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %37, i64 72
  %54 = load ptr, ptr %53, align 8, !tbaa !83
  %55 = icmp eq ptr %54, null
  br i1 %55, label %57, label %36, !llvm.loop !84

56:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %5, i32 noundef %6, ptr noundef %29) #34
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
  %66 = load i64, ptr %65, align 8, !tbaa !71
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %89, label %68

68:
  %69 = mul i64 %64, -7046029254386353131
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %71 = load i32, ptr %70, align 8, !tbaa !72
  %72 = zext nneg i32 %71 to i64
  %73 = lshr i64 %69, %72
  %74 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %75 = load ptr, ptr %74, align 8, !tbaa !73
  %76 = add i64 %66, -1
  br label %77

77:
  %78 = phi i64 [ %73, %68 ], [ %85, %77 ]
  %79 = and i64 %78, %76
  %80 = getelementptr inbounds nuw %struct.Channel, ptr %75, i64 %79
  %81 = load i64, ptr %80, align 8, !tbaa !74
  %82 = icmp ne i64 %81, %64
  %83 = icmp ne i64 %81, 0
  %84 = and i1 %82, %83
  %85 = add i64 %78, 1
  br i1 %84, label %77, label %86, !llvm.loop !76

86:
  %87 = load i64, ptr %80, align 8, !tbaa !74
  %88 = icmp eq i64 %87, 0
  br i1 %88, label %89, label %91

89:
  %90 = tail call fastcc ptr @new_channel(ptr noundef nonnull %58, i64 noundef %64, i32 noundef range(i32 0, -1) %5, i32 noundef %6) #34
  br label %91

91:
  %92 = phi ptr [ %80, %86 ], [ %90, %89 ]
  %93 = getelementptr inbounds nuw i8, ptr %92, i64 16
  %94 = load i32, ptr %93, align 8, !tbaa !77
  %95 = add i32 %94, 1
  store i32 %95, ptr %93, align 8, !tbaa !77
  br label %96

96:
  store atomic i8 0, ptr @busy release, align 1
  br label %97

97:
  %98 = phi i32 [ 0, %96 ], [ %10, %9 ]
  ret i32 %98
}

declare i32 @MPI_Isendrecv_replace(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #33
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext false) #34
  br label %5

5:
  ret i32 %2
}

declare i32 @MPI_Start(ptr noundef) local_unnamed_addr #9

define internal fastcc void @count_started(ptr noundef %0, i32 noundef %1, i1 noundef zeroext %2) unnamed_addr #2 {
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #34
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
  %16 = tail call fastcc ptr @link_to_persistent(i32 noundef %15) #34
  %17 = load ptr, ptr %16, align 8, !tbaa !85
  %18 = icmp eq ptr %17, null
  br i1 %18, label %149, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i8, ptr %20, align 8, !tbaa !90, !range !34, !noundef !35
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %101, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !92
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %27 = load i32, ptr %26, align 8, !tbaa !93
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %29 = load i32, ptr %28, align 4, !tbaa !94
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
  %43 = load ptr, ptr %42, align 8, !tbaa !78
  %44 = icmp eq ptr %43, %25
  br i1 %44, label %45, label %57

45:
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %47 = load i32, ptr %46, align 8, !tbaa !81
  %48 = icmp eq i32 %47, -2
  %49 = icmp eq i32 %47, %27
  %50 = or i1 %48, %49
  br i1 %50, label %51, label %57

51:
  %52 = getelementptr inbounds nuw i8, ptr %42, i64 28
  %53 = load i32, ptr %52, align 4, !tbaa !82
  %54 = icmp eq i32 %53, -1
  %55 = icmp eq i32 %53, %29
  %56 = or i1 %54, %55
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %42, i64 72
  %59 = load ptr, ptr %58, align 8, !tbaa !83
  %60 = icmp eq ptr %59, null
  br i1 %60, label %62, label %41, !llvm.loop !84

61:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 0, -1) %27, i32 noundef %29, ptr noundef %34) #34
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
  %71 = load i64, ptr %70, align 8, !tbaa !71
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %94, label %73

73:
  %74 = mul i64 %69, -7046029254386353131
  %75 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %76 = load i32, ptr %75, align 8, !tbaa !72
  %77 = zext nneg i32 %76 to i64
  %78 = lshr i64 %74, %77
  %79 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %80 = load ptr, ptr %79, align 8, !tbaa !73
  %81 = add i64 %71, -1
  br label %82

82:
  %83 = phi i64 [ %78, %73 ], [ %90, %82 ]
  %84 = and i64 %83, %81
  %85 = getelementptr inbounds nuw %struct.Channel, ptr %80, i64 %84
  %86 = load i64, ptr %85, align 8, !tbaa !74
  %87 = icmp ne i64 %86, %69
  %88 = icmp ne i64 %86, 0
  %89 = and i1 %87, %88
  %90 = add i64 %83, 1
  br i1 %89, label %82, label %91, !llvm.loop !76

91:
  %92 = load i64, ptr %85, align 8, !tbaa !74
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %94, label %96

94:
  %95 = tail call fastcc ptr @new_channel(ptr noundef nonnull %63, i64 noundef %69, i32 noundef range(i32 0, -1) %27, i32 noundef %29) #34
  br label %96

96:
  %97 = phi ptr [ %85, %91 ], [ %95, %94 ]
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 16
  %99 = load i32, ptr %98, align 8, !tbaa !77
  %100 = add i32 %99, 1
  store i32 %100, ptr %98, align 8, !tbaa !77
  br label %149

101:
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %103 = load i32, ptr %102, align 8, !tbaa !93
  %104 = icmp sgt i32 %103, -1
  br i1 %104, label %105, label %149

105:
  %106 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %107 = load ptr, ptr %106, align 8, !tbaa !92
  %108 = getelementptr inbounds nuw i8, ptr %107, i64 304
  %109 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %110 = load i32, ptr %109, align 4, !tbaa !94
  %111 = zext nneg i32 %103 to i64
  %112 = shl nuw nsw i64 %111, 32
  %113 = add nuw i64 %112, 4294967296
  %114 = shl i32 %110, 1
  %115 = zext i32 %114 to i64
  %116 = or disjoint i64 %113, %115
  %117 = or disjoint i64 %116, 1
  %118 = getelementptr inbounds nuw i8, ptr %107, i64 320
  %119 = load i64, ptr %118, align 8, !tbaa !71
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %142, label %121

121:
  %122 = mul i64 %117, -7046029254386353131
  %123 = getelementptr inbounds nuw i8, ptr %107, i64 336
  %124 = load i32, ptr %123, align 8, !tbaa !72
  %125 = zext nneg i32 %124 to i64
  %126 = lshr i64 %122, %125
  %127 = getelementptr inbounds nuw i8, ptr %107, i64 312
  %128 = load ptr, ptr %127, align 8, !tbaa !73
  %129 = add i64 %119, -1
  br label %130

130:
  %131 = phi i64 [ %126, %121 ], [ %138, %130 ]
  %132 = and i64 %131, %129
  %133 = getelementptr inbounds nuw %struct.Channel, ptr %128, i64 %132
  %134 = load i64, ptr %133, align 8, !tbaa !74
  %135 = icmp ne i64 %134, %117
  %136 = icmp ne i64 %134, 0
  %137 = and i1 %135, %136
  %138 = add i64 %131, 1
  br i1 %137, label %130, label %139, !llvm.loop !76

139:
  %140 = load i64, ptr %133, align 8, !tbaa !74
  %141 = icmp eq i64 %140, 0
  br i1 %141, label %142, label %144

142:
  %143 = tail call fastcc ptr @new_channel(ptr noundef nonnull %108, i64 noundef %117, i32 noundef %103, i32 noundef %110) #34
  br label %144

144:
  %145 = phi ptr [ %133, %139 ], [ %143, %142 ]
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %147 = load i32, ptr %146, align 8, !tbaa !77
  %148 = add i32 %147, 1
  store i32 %148, ptr %146, align 8, !tbaa !77
  br label %149

149:
  %150 = add nuw nsw i64 %13, 1
  %151 = icmp eq i64 %150, %10
  br i1 %151, label %11, label %12, !llvm.loop !95
}

define linkonce_odr i32 @xad_mpi_counted_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #33
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext false) #34
  br label %6

6:
  ret i32 %3
}

declare i32 @MPI_Startall(i32 noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_cancellable_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #33
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext true) #34
  br label %5

5:
  ret i32 %2
}

define linkonce_odr i32 @xad_mpi_cancellable_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #33
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext true) #34
  br label %6

6:
  ret i32 %3
}

define linkonce_odr i32 @xad_mpi_counted_Request_free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #34
  br label %5

5:
  %6 = load i32, ptr %0, align 4, !tbaa !3
  tail call fastcc void @forget_persistent(i32 noundef %6) #34
  %7 = load i32, ptr %0, align 4, !tbaa !3
  tail call fastcc void @forget_request(i32 noundef %7) #34
  tail call fastcc void @number_receives() #34
  store atomic i8 0, ptr @busy release, align 1
  %8 = tail call i32 @MPI_Request_free(ptr noundef nonnull %0) #33
  ret i32 %8
}

define internal fastcc void @forget_persistent(i32 noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc ptr @link_to_persistent(i32 noundef %0) #34
  %3 = load ptr, ptr %2, align 8, !tbaa !85
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load ptr, ptr %6, align 8, !tbaa !96
  store ptr %7, ptr %2, align 8, !tbaa !85
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !92
  tail call fastcc void @let_go(ptr noundef %9) #34
  tail call void @free(ptr noundef nonnull %3) #33
  br label %10

10:
  ret void
}

define internal fastcc void @forget_request(i32 noundef %0) unnamed_addr #12 {
  %2 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  ret void

5:
  %6 = phi ptr [ %23, %21 ], [ %2, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i8, ptr %7, align 8, !tbaa !97, !range !34, !noundef !35
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %21, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %12 = load ptr, ptr %11, align 8, !tbaa !98
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load i32, ptr %15, align 8, !tbaa !99
  %17 = icmp eq i32 %16, %0
  br i1 %17, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 -1, ptr %19, align 8, !tbaa !81
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %20, align 4, !tbaa !82
  store i8 1, ptr %7, align 8, !tbaa !97
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !83
  %24 = icmp eq ptr %23, null
  br i1 %24, label %4, label %5, !llvm.loop !100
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
  %8 = load ptr, ptr %7, align 8, !tbaa !83
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !81
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !97, !range !34, !noundef !35
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %135

14:
  %15 = icmp eq i32 %10, -1
  %16 = load ptr, ptr %5, align 8, !tbaa !78
  br i1 %15, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !101
  br label %110

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %22 = load i32, ptr %21, align 4, !tbaa !82
  %23 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %24 = icmp eq ptr %23, %5
  br i1 %24, label %45, label %25

25:
  %26 = phi ptr [ %43, %41 ], [ %23, %20 ]
  %27 = load ptr, ptr %26, align 8, !tbaa !78
  %28 = icmp eq ptr %27, %16
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i32, ptr %30, align 8, !tbaa !81
  %32 = icmp eq i32 %31, -2
  %33 = icmp eq i32 %31, %10
  %34 = or i1 %32, %33
  br i1 %34, label %35, label %41

35:
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 28
  %37 = load i32, ptr %36, align 4, !tbaa !82
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %22
  %40 = or i1 %38, %39
  br i1 %40, label %135, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %43 = load ptr, ptr %42, align 8, !tbaa !83
  %44 = icmp eq ptr %43, %5
  br i1 %44, label %45, label %25, !llvm.loop !84

45:
  %46 = load ptr, ptr %5, align 8, !tbaa !78
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 304
  %48 = load i32, ptr %9, align 8, !tbaa !81
  %49 = load i32, ptr %21, align 4, !tbaa !82
  %50 = zext i32 %48 to i64
  %51 = shl nuw i64 %50, 32
  %52 = add i64 %51, 4294967296
  %53 = shl i32 %49, 1
  %54 = zext i32 %53 to i64
  %55 = or disjoint i64 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr %46, i64 320
  %57 = load i64, ptr %56, align 8, !tbaa !71
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %80, label %59

59:
  %60 = mul i64 %55, -7046029254386353131
  %61 = getelementptr inbounds nuw i8, ptr %46, i64 336
  %62 = load i32, ptr %61, align 8, !tbaa !72
  %63 = zext nneg i32 %62 to i64
  %64 = lshr i64 %60, %63
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 312
  %66 = load ptr, ptr %65, align 8, !tbaa !73
  %67 = add i64 %57, -1
  br label %68

68:
  %69 = phi i64 [ %64, %59 ], [ %76, %68 ]
  %70 = and i64 %69, %67
  %71 = getelementptr inbounds nuw %struct.Channel, ptr %66, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !74
  %73 = icmp ne i64 %72, %55
  %74 = icmp ne i64 %72, 0
  %75 = and i1 %73, %74
  %76 = add i64 %69, 1
  br i1 %75, label %68, label %77, !llvm.loop !76

77:
  %78 = load i64, ptr %71, align 8, !tbaa !74
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = tail call fastcc ptr @new_channel(ptr noundef nonnull %47, i64 noundef %55, i32 noundef %48, i32 noundef %49) #34
  br label %82

82:
  %83 = phi ptr [ %71, %77 ], [ %81, %80 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load i32, ptr %84, align 8, !tbaa !77
  %86 = add i32 %85, 1
  store i32 %86, ptr %84, align 8, !tbaa !77
  %87 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %88 = load i64, ptr %87, align 8, !tbaa !102
  %89 = and i32 %86, 2147483647
  %90 = trunc i64 %88 to i32
  %91 = and i32 %90, 63
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %93 = load i32, ptr %92, align 8, !tbaa !101
  %94 = icmp eq i32 %89, 0
  br i1 %94, label %110, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %5, i64 52
  %97 = load i32, ptr %96, align 4, !tbaa !103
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
  %124 = load ptr, ptr %123, align 8, !tbaa !104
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
  store ptr %8, ptr %131, align 8, !tbaa !83
  br label %133

132:
  store atomic ptr %8, ptr @unnumbered seq_cst, align 8, !tbaa !24
  br label %133

133:
  %134 = load ptr, ptr %5, align 8, !tbaa !78
  tail call fastcc void @let_go(ptr noundef %134) #34
  tail call void @free(ptr noundef nonnull %5) #33
  br label %135

135:
  %136 = phi ptr [ %6, %133 ], [ %5, %4 ], [ %5, %35 ]
  %137 = icmp eq ptr %8, null
  br i1 %137, label %3, label %4, !llvm.loop !105
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Wait(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Completion, align 8
  %4 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call i32 @MPI_Wait(ptr noundef %0, ptr noundef %1) #33
  br label %18

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  store ptr %1, ptr %3, align 8, !tbaa !106
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 0, ptr %9, align 8
  call fastcc void @before_completion(ptr noundef %3, ptr noundef %0, i32 noundef 1, ptr noundef %1) #34
  %10 = load ptr, ptr %3, align 8, !tbaa !106
  %11 = call i32 @MPI_Wait(ptr noundef %0, ptr noundef %10) #33
  %12 = load i8, ptr %9, align 8, !tbaa !109, !range !34, !noundef !35
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17

14:
  %15 = icmp eq i32 %11, 0
  %16 = zext i1 %15 to i32
  call fastcc void @after_completion(ptr noundef %3, i32 noundef %16, ptr noundef null) #34
  br label %17

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  br label %18

18:
  %19 = phi i32 [ %11, %17 ], [ %7, %6 ]
  ret i32 %19
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc void @before_completion(ptr noundef nonnull %0, ptr noundef %1, i32 noundef %2, ptr noundef readnone captures(address) %3) unnamed_addr #2 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #34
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
  %18 = load i8, ptr %17, align 8, !tbaa !109, !range !34, !noundef !35
  %19 = trunc nuw i8 %18 to i1
  %20 = icmp eq ptr %3, inttoptr (i64 1 to ptr)
  %21 = and i1 %20, %19
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %23 = zext i1 %21 to i8
  store i8 %23, ptr %22, align 1, !tbaa !110
  br i1 %21, label %69, label %73

24:
  %25 = phi ptr [ %9, %11 ], [ %67, %65 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %27 = load i8, ptr %26, align 8, !tbaa !97, !range !34, !noundef !35
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %65, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 40
  %31 = load ptr, ptr %30, align 8, !tbaa !98
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %65

33:
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %35 = load i32, ptr %34, align 8, !tbaa !99
  %36 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %37 = load ptr, ptr %36, align 8, !tbaa !111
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
  store i32 -1, ptr %52, align 8, !tbaa !112
  br label %65

53:
  %54 = add nsw i64 %48, -1
  %55 = and i64 %54, 4294967295
  %56 = getelementptr inbounds nuw i32, ptr %1, i64 %55
  %57 = load i32, ptr %56, align 4, !tbaa !3
  %58 = icmp eq i32 %57, %35
  br i1 %58, label %59, label %47, !llvm.loop !113

59:
  %60 = phi i64 [ %40, %42 ], [ %54, %53 ]
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %25, i64 48
  store i32 %61, ptr %62, align 8, !tbaa !112
  %63 = icmp sgt i32 %61, -1
  br i1 %63, label %64, label %65

64:
  store ptr %0, ptr %30, align 8, !tbaa !98
  store i8 1, ptr %15, align 8, !tbaa !109
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %25, i64 72
  %67 = load ptr, ptr %66, align 8, !tbaa !83
  %68 = icmp eq ptr %67, null
  br i1 %68, label %16, label %24, !llvm.loop !114

69:
  %70 = sext i32 %2 to i64
  %71 = mul nsw i64 %70, 20
  %72 = tail call fastcc ptr @zeroed(i64 noundef %71) #34
  store ptr %72, ptr %0, align 8, !tbaa !106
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
  tail call fastcc void @take_lock() #34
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
  call fastcc void @number_receives() #34
  store atomic i8 0, ptr @busy release, align 1
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %17 = load i8, ptr %16, align 1, !tbaa !110, !range !34, !noundef !35
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %73, label %75

19:
  %20 = phi ptr [ %9, %11 ], [ %71, %69 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %22 = load ptr, ptr %21, align 8, !tbaa !98
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %69

24:
  store ptr null, ptr %21, align 8, !tbaa !98
  br i1 %12, label %25, label %29

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %27 = load i32, ptr %26, align 8, !tbaa !112
  %28 = icmp slt i32 %27, %1
  br i1 %28, label %43, label %69

29:
  br i1 %14, label %30, label %69

30:
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %32 = load i32, ptr %31, align 8, !tbaa !112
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
  br i1 %40, label %33, label %69, !llvm.loop !115

41:
  %42 = trunc nsw i64 %34 to i32
  br label %43

43:
  %44 = phi i32 [ %27, %25 ], [ %42, %41 ]
  %45 = load ptr, ptr %0, align 8, !tbaa !106
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.MPI_Status, ptr %45, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  %48 = icmp eq ptr %45, null
  %49 = zext i1 %48 to i32
  store i32 %49, ptr %4, align 4, !tbaa !3
  br i1 %48, label %62, label %50

50:
  %51 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %47, ptr noundef nonnull %4) #33
  %52 = load i32, ptr %4, align 4, !tbaa !3
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %54, label %62

54:
  %55 = getelementptr inbounds nuw i8, ptr %47, i64 8
  %56 = load i32, ptr %55, align 4, !tbaa !87
  %57 = icmp sgt i32 %56, -1
  br i1 %57, label %58, label %62

58:
  %59 = getelementptr inbounds nuw i8, ptr %47, i64 12
  %60 = load i32, ptr %59, align 4, !tbaa !89
  %61 = icmp sgt i32 %60, -1
  br i1 %61, label %63, label %62

62:
  br label %63

63:
  %64 = phi i32 [ -1, %62 ], [ %56, %58 ]
  %65 = phi i32 [ 0, %62 ], [ %60, %58 ]
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i32 %64, ptr %66, align 8, !tbaa !81
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 28
  store i32 %65, ptr %67, align 4, !tbaa !82
  %68 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i8 1, ptr %68, align 8, !tbaa !97
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %20, i64 72
  %71 = load ptr, ptr %70, align 8, !tbaa !83
  %72 = icmp eq ptr %71, null
  br i1 %72, label %15, label %19, !llvm.loop !116

73:
  %74 = load ptr, ptr %0, align 8, !tbaa !106
  call void @free(ptr noundef %74) #33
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
  %8 = tail call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) #33
  br label %24

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  store ptr %2, ptr %4, align 8, !tbaa !106
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %0, i32 noundef 1, ptr noundef %2) #34
  %11 = load ptr, ptr %4, align 8, !tbaa !106
  %12 = call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %11) #33
  %13 = load i8, ptr %10, align 8, !tbaa !109, !range !34, !noundef !35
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
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %22, ptr noundef null) #34
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  br label %24

24:
  %25 = phi i32 [ %12, %23 ], [ %8, %7 ]
  ret i32 %25
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) #33
  br label %19

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  store ptr %2, ptr %4, align 8, !tbaa !106
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %1, i32 noundef %0, ptr noundef %2) #34
  %11 = load ptr, ptr %4, align 8, !tbaa !106
  %12 = call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %11) #33
  %13 = load i8, ptr %10, align 8, !tbaa !109, !range !34, !noundef !35
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %18

15:
  %16 = icmp eq i32 %12, 0
  %17 = select i1 %16, i32 %0, i32 0
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %17, ptr noundef null) #34
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  br label %19

19:
  %20 = phi i32 [ %12, %18 ], [ %8, %7 ]
  ret i32 %20
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #33
  br label %25

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  store ptr %3, ptr %5, align 8, !tbaa !106
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #34
  %12 = load ptr, ptr %5, align 8, !tbaa !106
  %13 = call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #33
  %14 = load i8, ptr %11, align 8, !tbaa !109, !range !34, !noundef !35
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
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %23, ptr noundef null) #34
  br label %24

24:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  br label %25

25:
  %26 = phi i32 [ %13, %24 ], [ %9, %8 ]
  ret i32 %26
}

declare i32 @MPI_Testall(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #33
  br label %20

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  store ptr %3, ptr %5, align 8, !tbaa !106
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #34
  %12 = load ptr, ptr %5, align 8, !tbaa !106
  %13 = call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #33
  %14 = load i8, ptr %11, align 8, !tbaa !109, !range !34, !noundef !35
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %19

16:
  %17 = icmp eq i32 %13, 0
  %18 = zext i1 %17 to i32
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %18, ptr noundef %2) #34
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  br label %20

20:
  %21 = phi i32 [ %13, %19 ], [ %9, %8 ]
  ret i32 %21
}

declare i32 @MPI_Waitany(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #33
  br label %26

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  store ptr %4, ptr %6, align 8, !tbaa !106
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #34
  %13 = load ptr, ptr %6, align 8, !tbaa !106
  %14 = call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #33
  %15 = load i8, ptr %12, align 8, !tbaa !109, !range !34, !noundef !35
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %24, ptr noundef %2) #34
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  br label %26

26:
  %27 = phi i32 [ %14, %25 ], [ %10, %9 ]
  ret i32 %27
}

declare i32 @MPI_Testany(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #33
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  store ptr %4, ptr %6, align 8, !tbaa !106
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #34
  %13 = load ptr, ptr %6, align 8, !tbaa !106
  %14 = call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #33
  %15 = load i8, ptr %12, align 8, !tbaa !109, !range !34, !noundef !35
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #34
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Waitsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #33
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  store ptr %4, ptr %6, align 8, !tbaa !106
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #34
  %13 = load ptr, ptr %6, align 8, !tbaa !106
  %14 = call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #33
  %15 = load i8, ptr %12, align 8, !tbaa !109, !range !34, !noundef !35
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #34
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Testsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Mprobe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  %7 = icmp eq ptr %4, inttoptr (i64 1 to ptr)
  %8 = select i1 %7, ptr %6, ptr %4
  %9 = call i32 @MPI_Mprobe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %8) #33
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %18

11:
  %12 = select i1 %7, ptr %6, ptr %4
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %14 = load i32, ptr %13, align 4, !tbaa !87
  %15 = select i1 %7, ptr %6, ptr %4
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 12
  %17 = load i32, ptr %16, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %2, i1 noundef zeroext false, i32 noundef %14, i32 noundef %17) #34
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  ret i32 %9
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Improbe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.MPI_Status, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #37
  %8 = icmp eq ptr %5, inttoptr (i64 1 to ptr)
  %9 = select i1 %8, ptr %7, ptr %5
  %10 = call i32 @MPI_Improbe(i32 noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %9) #33
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %22

12:
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %22, label %15

15:
  %16 = select i1 %8, ptr %7, ptr %5
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %18 = load i32, ptr %17, align 4, !tbaa !87
  %19 = select i1 %8, ptr %7, ptr %5
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 12
  %21 = load i32, ptr %20, align 4, !tbaa !89
  call fastcc void @count_message(i32 noundef %2, i1 noundef zeroext false, i32 noundef %18, i32 noundef %21) #34
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #37
  ret i32 %10
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Bcast(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %4) #34
  %6 = tail call i32 @MPI_Bcast(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) #33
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
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %0) #34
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

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #34
  %8 = tail call i32 @MPI_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %5) #34
  %7 = tail call i32 @MPI_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5) #33
  ret i32 %7
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Gather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #34
  %9 = tail call i32 @MPI_Gather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) #33
  ret i32 %9
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Gatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #34
  %10 = tail call i32 @MPI_Gatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) #33
  ret i32 %10
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Scatter(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #34
  %9 = tail call i32 @MPI_Scatter(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7) #33
  ret i32 %9
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #34
  %10 = tail call i32 @MPI_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8) #33
  ret i32 %10
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Allgather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #34
  %8 = tail call i32 @MPI_Allgather(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Allgatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %7) #34
  %9 = tail call i32 @MPI_Allgatherv(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, i32 noundef %6, i32 noundef %7) #33
  ret i32 %9
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Alltoall(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %6) #34
  %8 = tail call i32 @MPI_Alltoall(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6) #33
  ret i32 %8
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr i32 @xad_mpi_counted_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, i32 noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(i32 noundef %8) #34
  %10 = tail call i32 @MPI_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, i32 noundef %8) #33
  ret i32 %10
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %1 to i32
  %6 = trunc i64 %2 to i32
  %7 = trunc i64 %3 to i32
  %8 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %5, i32 noundef %6, i32 noundef %7) #34
  %9 = icmp eq ptr %8, null
  br i1 %9, label %97, label %10

10:
  store ptr @reverse_send, ptr %8, align 8, !tbaa !117
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !123
  %13 = icmp eq ptr %12, null
  br i1 %13, label %72, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %17 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %20, label %19

19:
  tail call fastcc void @take_lock() #34
  br label %20

20:
  %21 = load ptr, ptr %11, align 8, !tbaa !123
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 304
  %23 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %24 = load i32, ptr %23, align 8, !tbaa !124
  %25 = getelementptr inbounds nuw i8, ptr %8, i64 28
  %26 = load i32, ptr %25, align 4, !tbaa !125
  %27 = zext i32 %24 to i64
  %28 = shl nuw i64 %27, 32
  %29 = add i64 %28, 4294967296
  %30 = shl i32 %26, 1
  %31 = zext i32 %30 to i64
  %32 = or disjoint i64 %29, %31
  %33 = or disjoint i64 %32, 1
  %34 = getelementptr inbounds nuw i8, ptr %21, i64 320
  %35 = load i64, ptr %34, align 8, !tbaa !71
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %57, label %37

37:
  %38 = mul i64 %33, -7046029254386353131
  %39 = getelementptr inbounds nuw i8, ptr %21, i64 336
  %40 = load i32, ptr %39, align 8, !tbaa !72
  %41 = zext nneg i32 %40 to i64
  %42 = lshr i64 %38, %41
  %43 = getelementptr inbounds nuw i8, ptr %21, i64 312
  %44 = load ptr, ptr %43, align 8, !tbaa !73
  %45 = add i64 %35, -1
  br label %46

46:
  %47 = phi i64 [ %42, %37 ], [ %54, %46 ]
  %48 = and i64 %47, %45
  %49 = getelementptr inbounds nuw %struct.Channel, ptr %44, i64 %48
  %50 = load i64, ptr %49, align 8, !tbaa !74
  %51 = icmp ne i64 %50, %33
  %52 = icmp ne i64 %50, 0
  %53 = and i1 %51, %52
  %54 = add i64 %47, 1
  br i1 %53, label %46, label %55, !llvm.loop !76

55:
  %56 = icmp eq i64 %50, 0
  br i1 %56, label %57, label %59

57:
  %58 = tail call fastcc ptr @new_channel(ptr noundef nonnull %22, i64 noundef %33, i32 noundef %24, i32 noundef %26) #34
  br label %59

59:
  %60 = phi ptr [ %49, %55 ], [ %58, %57 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = load i32, ptr %61, align 8, !tbaa !77
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %64 = load i64, ptr %63, align 8, !tbaa !102
  %65 = and i64 %64, 63
  %66 = and i32 %62, 2147483647
  %67 = zext nneg i32 %66 to i64
  %68 = shl nuw nsw i64 %67, 32
  store atomic i8 0, ptr @busy release, align 1
  %69 = add nuw i64 %68, 4294967296
  %70 = and i64 %69, 9223372032559808512
  %71 = or disjoint i64 %70, %65
  store i64 %71, ptr %16, align 8
  tail call fastcc void @sample_values(ptr noundef %0, ptr noundef %15) #34
  br label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %74 = load i16, ptr %73, align 8, !tbaa !19
  %75 = and i16 %74, 1
  %76 = icmp eq i16 %75, 0
  br i1 %76, label %96, label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %8, i64 162
  %79 = load i8, ptr %78, align 2, !tbaa !21, !range !34, !noundef !35
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %85, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %8, i64 44
  %83 = load i32, ptr %82, align 4, !tbaa !126
  %84 = icmp slt i32 %83, 0
  br label %85

85:
  %86 = phi i1 [ true, %77 ], [ %84, %81 ]
  %87 = getelementptr inbounds nuw i8, ptr %8, i64 84
  %88 = load i8, ptr %87, align 4, !tbaa !127, !range !34, !noundef !35
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %94, label %90

90:
  %91 = load ptr, ptr %11, align 8, !tbaa !123
  %92 = icmp eq ptr %91, null
  %93 = select i1 %92, i1 true, i1 %86
  br i1 %93, label %94, label %97

94:
  %95 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr @release_message, ptr %95, align 8, !tbaa !128
  br label %97

96:
  tail call fastcc void @dispatch(ptr noundef %8, ptr noundef nonnull @read_tangent) #34
  tail call void @release_message(ptr noundef nonnull %8) #34
  br label %97

97:
  %98 = phi ptr [ null, %4 ], [ null, %96 ], [ %8, %90 ], [ %8, %94 ]
  ret ptr %98
}

define internal fastcc noundef ptr @new_message(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = icmp eq i32 %1, -1
  br i1 %5, label %8, label %6

6:
  %7 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #34
  br i1 %7, label %19, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %10 = load i16, ptr %9, align 8, !tbaa !19
  %11 = and i16 %10, 2
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = sext i32 %3 to i64
  tail call void @xad_mpi_join(i64 noundef %14, i64 noundef 0) #34
  br label %15

15:
  br i1 %5, label %18, label %16

16:
  %17 = tail call fastcc zeroext i1 @keep_for_log(ptr noundef nonnull %0) #34
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #34
  br label %78

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 148
  store i32 1, ptr %20, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %22 = load i32, ptr %21, align 8, !tbaa !3
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %25 = load i64, ptr %24, align 8, !tbaa !129
  %26 = mul i64 %25, %23
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %26, ptr %27, align 8, !tbaa !51
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %1, ptr %28, align 8, !tbaa !3
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %2, ptr %29, align 4, !tbaa !3
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %30, i8 0, i64 64, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %32 = load i16, ptr %31, align 8, !tbaa !19
  %33 = and i16 %32, 2
  %34 = icmp eq i16 %33, 0
  br i1 %34, label %35, label %78

35:
  %36 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %39, label %38

38:
  tail call fastcc void @take_lock() #34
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
  tail call fastcc void @remember_record(i32 noundef %3) #34
  br label %47

47:
  %48 = load ptr, ptr @remembered, align 8, !tbaa !25
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %50 = load i8, ptr %49, align 8, !tbaa !33, !range !34, !noundef !35
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %53, label %52

52:
  tail call fastcc void @start_duplicate(i32 noundef %3, ptr noundef nonnull %48) #34
  br label %53

53:
  store atomic i8 0, ptr @busy release, align 1
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %48, ptr %54, align 8, !tbaa !123
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %56 = load ptr, ptr %55, align 8, !tbaa !16
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %59, align 4, !tbaa !127
  br label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %48, i64 24
  %62 = load atomic ptr, ptr %61 seq_cst, align 8, !tbaa !130
  %63 = load ptr, ptr %55, align 8, !tbaa !16
  %64 = icmp ne ptr %62, %63
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %66 = zext i1 %64 to i8
  store i8 %66, ptr %65, align 4, !tbaa !127
  br i1 %64, label %67, label %78

67:
  %68 = phi ptr [ %59, %58 ], [ %65, %60 ]
  %69 = getelementptr inbounds nuw i8, ptr %48, i64 20
  %70 = atomicrmw add ptr %69, i32 1 seq_cst, align 4
  %71 = load i8, ptr %68, align 4, !tbaa !127, !range !34
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %78

73:
  %74 = load ptr, ptr %55, align 8, !tbaa !16
  %75 = icmp eq ptr %74, null
  br i1 %75, label %78, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %48, i64 24
  store atomic ptr %74, ptr %77 seq_cst, align 8, !tbaa !130
  br label %78

78:
  %79 = phi ptr [ null, %18 ], [ %0, %67 ], [ %0, %73 ], [ %0, %76 ], [ %0, %19 ], [ %0, %60 ]
  ret ptr %79
}

define internal void @reverse_send(ptr noundef %0) #0 {
  tail call fastcc void @collect(ptr noundef %0, ptr noundef nonnull @add_adjoint) #34
  ret void
}

define internal fastcc void @sample_values(ptr noundef readonly captures(none) %0, ptr noundef nonnull writeonly captures(none) %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i64, ptr %3, align 8, !tbaa !51
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %134, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %10 = load i8, ptr %9, align 4, !tbaa !54, !range !34, !noundef !35
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %14, label %12

12:
  %13 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %8, i64 noundef %4) #34
  br label %14

14:
  %15 = phi ptr [ %13, %12 ], [ %8, %6 ]
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %17 = load i32, ptr %16, align 8, !tbaa !3
  %18 = shl nsw i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %20 = load i16, ptr %19, align 8, !tbaa !19
  %21 = and i16 %20, 1
  %22 = zext nneg i16 %21 to i32
  %23 = or disjoint i32 %18, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %26 = load ptr, ptr %25, align 8, !tbaa !14
  %27 = icmp eq ptr %26, null
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %29 = lshr i64 %4, 3
  br i1 %27, label %35, label %31

30:
  tail call void @free(ptr noundef nonnull %15) #33
  br label %134

31:
  %32 = getelementptr inbounds nuw i8, ptr %15, i64 %29
  %33 = load i8, ptr %32, align 1, !tbaa !24
  %34 = uitofp i8 %33 to double
  br label %45

35:
  %36 = load i32, ptr %28, align 8, !tbaa !56
  %37 = icmp eq i32 %36, 2
  br i1 %37, label %38, label %42

38:
  %39 = getelementptr inbounds nuw float, ptr %15, i64 %29
  %40 = load float, ptr %39, align 4, !tbaa !57
  %41 = fpext float %40 to double
  br label %45

42:
  %43 = getelementptr inbounds nuw double, ptr %15, i64 %29
  %44 = load double, ptr %43, align 8, !tbaa !59
  br label %45

45:
  %46 = phi double [ %34, %31 ], [ %41, %38 ], [ %44, %42 ]
  %47 = bitcast double %46 to i64
  %48 = lshr i64 %47, 32
  %49 = xor i64 %48, %24
  %50 = xor i64 %49, %47
  %51 = mul i64 %50, -7046029254386353131
  %52 = lshr i64 %51, 48
  %53 = trunc nuw i64 %52 to i16
  store i16 %53, ptr %1, align 2, !tbaa !19
  %54 = mul i64 %4, 3
  %55 = lshr i64 %54, 3
  br i1 %27, label %60, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %15, i64 %55
  %58 = load i8, ptr %57, align 1, !tbaa !24
  %59 = uitofp i8 %58 to double
  br label %70

60:
  %61 = load i32, ptr %28, align 8, !tbaa !56
  %62 = icmp eq i32 %61, 2
  br i1 %62, label %66, label %63

63:
  %64 = getelementptr inbounds nuw double, ptr %15, i64 %55
  %65 = load double, ptr %64, align 8, !tbaa !59
  br label %70

66:
  %67 = getelementptr inbounds nuw float, ptr %15, i64 %55
  %68 = load float, ptr %67, align 4, !tbaa !57
  %69 = fpext float %68 to double
  br label %70

70:
  %71 = phi double [ %59, %56 ], [ %69, %66 ], [ %65, %63 ]
  %72 = bitcast double %71 to i64
  %73 = lshr i64 %72, 32
  %74 = xor i64 %73, %24
  %75 = xor i64 %74, %72
  %76 = mul i64 %75, -7046029254386353131
  %77 = lshr i64 %76, 48
  %78 = trunc nuw i64 %77 to i16
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 2
  store i16 %78, ptr %79, align 2, !tbaa !19
  %80 = mul i64 %4, 5
  %81 = lshr i64 %80, 3
  br i1 %27, label %86, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %15, i64 %81
  %84 = load i8, ptr %83, align 1, !tbaa !24
  %85 = uitofp i8 %84 to double
  br label %96

86:
  %87 = load i32, ptr %28, align 8, !tbaa !56
  %88 = icmp eq i32 %87, 2
  br i1 %88, label %92, label %89

89:
  %90 = getelementptr inbounds nuw double, ptr %15, i64 %81
  %91 = load double, ptr %90, align 8, !tbaa !59
  br label %96

92:
  %93 = getelementptr inbounds nuw float, ptr %15, i64 %81
  %94 = load float, ptr %93, align 4, !tbaa !57
  %95 = fpext float %94 to double
  br label %96

96:
  %97 = phi double [ %85, %82 ], [ %95, %92 ], [ %91, %89 ]
  %98 = bitcast double %97 to i64
  %99 = lshr i64 %98, 32
  %100 = xor i64 %99, %24
  %101 = xor i64 %100, %98
  %102 = mul i64 %101, -7046029254386353131
  %103 = lshr i64 %102, 48
  %104 = trunc nuw i64 %103 to i16
  %105 = getelementptr inbounds nuw i8, ptr %1, i64 4
  store i16 %104, ptr %105, align 2, !tbaa !19
  %106 = mul i64 %4, 7
  %107 = lshr i64 %106, 3
  br i1 %27, label %112, label %108

108:
  %109 = getelementptr inbounds nuw i8, ptr %15, i64 %107
  %110 = load i8, ptr %109, align 1, !tbaa !24
  %111 = uitofp i8 %110 to double
  br label %122

112:
  %113 = load i32, ptr %28, align 8, !tbaa !56
  %114 = icmp eq i32 %113, 2
  br i1 %114, label %118, label %115

115:
  %116 = getelementptr inbounds nuw double, ptr %15, i64 %107
  %117 = load double, ptr %116, align 8, !tbaa !59
  br label %122

118:
  %119 = getelementptr inbounds nuw float, ptr %15, i64 %107
  %120 = load float, ptr %119, align 4, !tbaa !57
  %121 = fpext float %120 to double
  br label %122

122:
  %123 = phi double [ %111, %108 ], [ %121, %118 ], [ %117, %115 ]
  %124 = bitcast double %123 to i64
  %125 = lshr i64 %124, 32
  %126 = xor i64 %125, %24
  %127 = xor i64 %126, %124
  %128 = mul i64 %127, -7046029254386353131
  %129 = lshr i64 %128, 48
  %130 = trunc nuw i64 %129 to i16
  %131 = getelementptr inbounds nuw i8, ptr %1, i64 6
  store i16 %130, ptr %131, align 2, !tbaa !19
  %132 = load i8, ptr %9, align 4, !tbaa !54, !range !34, !noundef !35
  %133 = trunc nuw i8 %132 to i1
  br i1 %133, label %134, label %30

134:
  ret void
}

define internal fastcc void @dispatch(ptr noundef nonnull %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load i64, ptr %4, align 8, !tbaa !51
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %127, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %9 = load i32, ptr %8, align 8, !tbaa !56
  %10 = icmp ugt i32 %9, 1
  br i1 %10, label %11, label %127

11:
  %12 = icmp eq i32 %9, 3
  %13 = icmp eq i32 %9, 2
  %14 = select i1 %13, i64 4, i64 16
  %15 = select i1 %12, i64 2, i64 %14
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %17 = load i32, ptr %16, align 8, !tbaa !3
  %18 = sext i32 %17 to i64
  %19 = mul i64 %5, %18
  %20 = add i64 %19, %15
  %21 = icmp ugt i64 %20, 2147483647
  br i1 %21, label %22, label %25

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %24 = load ptr, ptr %23, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %24, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #36
  unreachable

25:
  %26 = trunc nuw nsw i64 %20 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  store i32 1, ptr %3, align 4, !tbaa !3
  %27 = select i1 %13, i64 2, i64 0
  %28 = select i1 %12, i64 3, i64 %27
  %29 = shl nuw nsw i64 %20, %28
  %30 = icmp samesign ugt i64 %29, 488
  br i1 %30, label %31, label %34

31:
  %32 = add nuw nsw i64 %29, 24
  %33 = tail call fastcc ptr @allocated(i64 noundef %32) #34
  br label %43

34:
  %35 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %36 = trunc nuw i8 %35 to i1
  %37 = load ptr, ptr @spare, align 8
  %38 = icmp ne ptr %37, null
  %39 = select i1 %36, i1 %38, i1 false
  br i1 %39, label %42, label %40

40:
  %41 = tail call fastcc ptr @allocated(i64 noundef 512) #34
  br label %43

42:
  store ptr null, ptr @spare, align 8, !tbaa !16
  br label %43

43:
  %44 = phi ptr [ %33, %31 ], [ %37, %42 ], [ %41, %40 ]
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 24
  %46 = load i32, ptr %16, align 8, !tbaa !3
  %47 = icmp eq i32 %46, 1
  br i1 %47, label %48, label %52

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %50 = load ptr, ptr %49, align 8, !tbaa !14
  %51 = load i64, ptr %4, align 8, !tbaa !51
  tail call void %1(ptr noundef nonnull %0, ptr noundef %50, i64 noundef %51, ptr noundef nonnull %45) #33, !callees !131
  br label %54

52:
  %53 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %45) #34
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %56 = load ptr, ptr %55, align 8, !tbaa !123
  %57 = icmp eq ptr %56, null
  br i1 %57, label %102, label %58

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %60 = load i64, ptr %59, align 8, !tbaa !24
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %62 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %63 = load i32, ptr %62, align 4, !tbaa !132
  %64 = icmp sgt i32 %63, -1
  br i1 %64, label %67, label %65

65:
  %66 = tail call fastcc i64 @use_token(ptr noundef nonnull %61) #34
  br label %69

67:
  %68 = load i64, ptr %61, align 4
  br label %69

69:
  %70 = phi i64 [ %66, %65 ], [ %68, %67 ]
  %71 = load i32, ptr %8, align 8, !tbaa !56
  %72 = icmp eq i32 %71, 3
  %73 = icmp eq i32 %71, 2
  %74 = select i1 %73, i64 2, i64 0
  %75 = select i1 %72, i64 3, i64 %74
  %76 = shl nuw nsw i64 %20, %75
  %77 = getelementptr inbounds nuw i8, ptr %45, i64 %76
  %78 = getelementptr inbounds i8, ptr %77, i64 -16
  store i64 %60, ptr %78, align 1
  %79 = getelementptr inbounds i8, ptr %77, i64 -8
  store i64 %70, ptr %79, align 1
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %81 = load ptr, ptr %80, align 8, !tbaa !14
  %82 = icmp eq ptr %81, null
  br i1 %82, label %83, label %87

83:
  %84 = load i32, ptr %8, align 8, !tbaa !56
  %85 = icmp eq i32 %84, 2
  %86 = select i1 %85, i32 1275069450, i32 1275070475
  br label %87

87:
  %88 = phi i32 [ %86, %83 ], [ 1275068685, %69 ]
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %90 = load i32, ptr %89, align 8, !tbaa !124
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %92 = load i32, ptr %91, align 4, !tbaa !125
  %93 = load ptr, ptr %55, align 8, !tbaa !123
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 32
  %95 = load atomic i8, ptr %94 seq_cst, align 1, !tbaa !36
  %96 = trunc i8 %95 to i1
  br i1 %96, label %98, label %97

97:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %93) #34
  br label %98

98:
  %99 = load i32, ptr %93, align 8, !tbaa !66
  %100 = tail call i32 @MPI_Isend(ptr noundef nonnull %45, i32 noundef %26, i32 noundef %88, i32 noundef %90, i32 noundef %92, i32 noundef %99, ptr noundef nonnull %44) #33
  %101 = call i32 @MPI_Test(ptr noundef nonnull %44, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  br label %102

102:
  %103 = load i32, ptr %3, align 4, !tbaa !3
  %104 = icmp eq i32 %103, 0
  br i1 %104, label %115, label %105

105:
  %106 = icmp samesign ult i64 %29, 489
  br i1 %106, label %107, label %114

107:
  %108 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %109 = trunc nuw i8 %108 to i1
  %110 = load ptr, ptr @spare, align 8
  %111 = icmp eq ptr %110, null
  %112 = select i1 %109, i1 %111, i1 false
  br i1 %112, label %113, label %114

113:
  store ptr %44, ptr @spare, align 8, !tbaa !16
  br label %126

114:
  call void @free(ptr noundef nonnull %44) #33
  br label %126

115:
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %117 = load ptr, ptr %116, align 8, !tbaa !14
  %118 = getelementptr inbounds nuw i8, ptr %44, i64 16
  store ptr %117, ptr %118, align 8, !tbaa !14
  %119 = getelementptr inbounds nuw i8, ptr %44, i64 8
  store ptr null, ptr %119, align 8, !tbaa !133
  %120 = call fastcc zeroext i1 @tidy_outbox() #34
  %121 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %122 = trunc nuw i8 %121 to i1
  br i1 %122, label %124, label %123

123:
  call fastcc void @take_lock() #34
  br label %124

124:
  %125 = load ptr, ptr @outbox_end, align 8, !tbaa !135
  store ptr %44, ptr %125, align 8, !tbaa !133
  store ptr %119, ptr @outbox_end, align 8, !tbaa !135
  store atomic i8 0, ptr @busy release, align 1
  br label %126

126:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  br label %127

127:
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
  tail call fastcc void @take_lock() #34
  br label %9

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !138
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
  %20 = load ptr, ptr %19, align 8, !tbaa !138
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %20, %14
  %23 = or i1 %21, %22
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 88
  br i1 %23, label %25, label %18, !llvm.loop !139

25:
  br i1 %21, label %29, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %28 = load ptr, ptr %27, align 8, !tbaa !140
  store ptr %28, ptr %19, align 8, !tbaa !138
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store ptr null, ptr %30, align 8, !tbaa !141
  br label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %33 = load ptr, ptr %32, align 8, !tbaa !138
  %34 = icmp eq ptr %33, null
  br i1 %34, label %12, label %13, !llvm.loop !142

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %38 = load i32, ptr %37, align 4, !tbaa !132
  %39 = icmp sgt i32 %38, -1
  br i1 %39, label %58, label %40

40:
  %41 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %42 = trunc nuw i8 %41 to i1
  br i1 %42, label %44, label %43

43:
  tail call fastcc void @take_lock() #34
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
  %51 = load ptr, ptr %50, align 8, !tbaa !104
  %52 = icmp eq ptr %51, %36
  br i1 %52, label %53, label %54

53:
  store ptr null, ptr %50, align 8, !tbaa !104
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 72
  %56 = load ptr, ptr %55, align 8, !tbaa !83
  %57 = icmp eq ptr %56, null
  br i1 %57, label %47, label %48, !llvm.loop !143

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %60 = load i8, ptr %59, align 4, !tbaa !127, !range !34, !noundef !35
  %61 = trunc nuw i8 %60 to i1
  %62 = and i1 %4, %61
  br i1 %62, label %63, label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %65 = load ptr, ptr %64, align 8, !tbaa !123
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 24
  store atomic ptr null, ptr %66 seq_cst, align 8, !tbaa !130
  br label %68

67:
  br i1 %61, label %68, label %71

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %70 = load ptr, ptr %69, align 8, !tbaa !123
  tail call fastcc void @let_go(ptr noundef %70) #34
  br label %71

71:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #34
  ret void
}

define linkonce_odr void @xad_mpi_reverse_receives(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #34
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !140
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !144

8:
  ret void
}

define internal void @take_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #0 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %6 = load ptr, ptr %5, align 8, !tbaa !14
  %7 = icmp eq ptr %6, null
  %8 = icmp eq ptr %1, null
  br i1 %7, label %9, label %22

9:
  %10 = icmp ne i64 %2, 0
  %11 = and i1 %8, %10
  br i1 %11, label %12, label %35

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %14 = load i16, ptr %13, align 8, !tbaa !19
  %15 = and i16 %14, 8
  %16 = icmp eq i16 %15, 0
  %17 = select i1 %16, double 0.000000e+00, double 0x7FFD5AB5A0000000
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %19 = load i32, ptr %18, align 8, !tbaa !56
  %20 = icmp eq i32 %19, 2
  %21 = fptrunc double %17 to float
  br label %36

22:
  br i1 %8, label %23, label %29

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %25 = load i16, ptr %24, align 8, !tbaa !19
  %26 = shl i16 %25, 12
  %27 = ashr i16 %26, 15
  %28 = trunc nsw i16 %27 to i8
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 %28, i64 %2, i1 false)
  br label %69

29:
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %2, i1 false)
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %31 = load ptr, ptr %30, align 8, !tbaa !14
  %32 = load ptr, ptr %5, align 8, !tbaa !14
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %34 = load i64, ptr %33, align 8, !tbaa !70
  tail call fastcc void @visit_runs(ptr noundef %31, ptr noundef %32, ptr noundef nonnull @take_run, ptr noundef nonnull %1, ptr noundef %3, i64 noundef %34, i64 noundef %2) #34
  br label %69

35:
  br i1 %8, label %69, label %45

36:
  %37 = phi i64 [ 0, %12 ], [ %43, %42 ]
  br i1 %20, label %38, label %40

38:
  %39 = getelementptr inbounds nuw float, ptr %3, i64 %37
  store float %21, ptr %39, align 4, !tbaa !57
  br label %42

40:
  %41 = getelementptr inbounds nuw double, ptr %3, i64 %37
  store double %17, ptr %41, align 8, !tbaa !59
  br label %42

42:
  %43 = add nuw i64 %37, 1
  %44 = icmp ult i64 %43, %2
  br i1 %44, label %36, label %35, !llvm.loop !145

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %47 = load i8, ptr %46, align 4, !tbaa !54, !range !34, !noundef !35
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %51, label %49

49:
  %50 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #34
  br label %51

51:
  %52 = phi ptr [ %50, %49 ], [ %1, %45 ]
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %54 = load i32, ptr %53, align 8, !tbaa !56
  %55 = icmp eq i32 %54, 3
  %56 = icmp eq i32 %54, 2
  %57 = select i1 %56, i64 2, i64 0
  %58 = select i1 %55, i64 3, i64 %57
  %59 = shl i64 %2, %58
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %52, i64 %59, i1 false)
  %60 = load i32, ptr %53, align 8, !tbaa !56
  %61 = icmp eq i32 %60, 3
  %62 = icmp eq i32 %60, 2
  %63 = select i1 %62, i64 2, i64 0
  %64 = select i1 %61, i64 3, i64 %63
  %65 = shl i64 %2, %64
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %52, i8 0, i64 %65, i1 false)
  %66 = load i8, ptr %46, align 4, !tbaa !54, !range !34, !noundef !35
  %67 = trunc nuw i8 %66 to i1
  br i1 %67, label %69, label %68

68:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %52) #34
  tail call void @free(ptr noundef nonnull %52) #33
  br label %69

69:
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_status(ptr noundef readnone captures(ret: address, provenance) %0, ptr noundef readnone captures(address, ret: address, provenance) %1) local_unnamed_addr #13 {
  %3 = icmp eq ptr %1, inttoptr (i64 1 to ptr)
  %4 = select i1 %3, ptr %0, ptr %1
  ret ptr %4
}

define linkonce_odr noundef ptr @xad_mpi_received(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca %struct.MPI_Status, align 4
  %6 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(20) %5, ptr noundef nonnull align 4 dereferenceable(20) %3, i64 20, i1 false), !tbaa.struct !146
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = and i16 %8, 1
  %10 = icmp eq i16 %9, 0
  %11 = trunc i64 %1 to i32
  %12 = trunc i64 %2 to i32
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %11, i32 noundef 0, i32 noundef %12) #34
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  store ptr null, ptr %6, align 8, !tbaa !138
  %14 = icmp eq ptr %13, null
  br i1 %14, label %46, label %15

15:
  store ptr @reverse_receive, ptr %13, align 8, !tbaa !117
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 72
  store ptr %5, ptr %16, align 8, !tbaa !147
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %18 = load ptr, ptr %17, align 8, !tbaa !123
  %19 = icmp eq ptr %18, null
  br i1 %19, label %26, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %23 = load i32, ptr %22, align 4, !tbaa !87
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 12
  %25 = load i32, ptr %24, align 4, !tbaa !89
  call fastcc void @ask_for_serial(ptr noundef %21, ptr noundef %18, i32 noundef %23, i32 noundef %25, ptr noundef null) #34
  br label %26

26:
  call fastcc void @complete(ptr noundef %13, ptr noundef %6) #34
  br i1 %10, label %46, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %13, i64 162
  %29 = load i8, ptr %28, align 2, !tbaa !21, !range !34, !noundef !35
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %35, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %33 = load i32, ptr %32, align 4, !tbaa !126
  %34 = icmp slt i32 %33, 0
  br label %35

35:
  %36 = phi i1 [ true, %27 ], [ %34, %31 ]
  %37 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %38 = load i8, ptr %37, align 4, !tbaa !127, !range !34, !noundef !35
  %39 = trunc nuw i8 %38 to i1
  br i1 %39, label %44, label %40

40:
  %41 = load ptr, ptr %17, align 8, !tbaa !123
  %42 = icmp eq ptr %41, null
  %43 = select i1 %42, i1 true, i1 %36
  br i1 %43, label %44, label %46

44:
  %45 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %45, align 8, !tbaa !128
  br label %46

46:
  %47 = phi ptr [ null, %4 ], [ null, %26 ], [ %13, %40 ], [ %13, %44 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  ret ptr %47
}

define internal void @reverse_receive(ptr noundef %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #34
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !140
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !144

8:
  ret void
}

define internal fastcc void @ask_for_serial(ptr noundef nonnull %0, ptr noundef nonnull captures(address) %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(address_is_null) %4) unnamed_addr #0 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #34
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
  %20 = load i8, ptr %19, align 8, !tbaa !97, !range !34, !noundef !35
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %18, align 8, !tbaa !78
  %24 = icmp eq ptr %23, %1
  br i1 %24, label %25, label %41

25:
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %27 = load i32, ptr %26, align 8, !tbaa !81
  %28 = icmp eq i32 %27, %2
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 28
  %31 = load i32, ptr %30, align 4, !tbaa !82
  %32 = freeze i32 %31
  %33 = icmp eq i32 %32, %3
  br i1 %33, label %42, label %41

34:
  br i1 %13, label %41, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %37 = load i32, ptr %36, align 8, !tbaa !99
  %38 = load i32, ptr %4, align 4, !tbaa !3
  %39 = icmp eq i32 %37, %38
  %40 = freeze i1 %39
  br i1 %40, label %42, label %41

41:
  br label %42

42:
  %43 = phi ptr [ %17, %41 ], [ %18, %35 ], [ %18, %29 ]
  %44 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %45 = load ptr, ptr %44, align 8, !tbaa !83
  %46 = icmp eq ptr %45, null
  br i1 %46, label %14, label %16, !llvm.loop !148

47:
  %48 = getelementptr inbounds nuw i8, ptr %43, i64 64
  %49 = load ptr, ptr %48, align 8, !tbaa !104
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %103

51:
  store ptr %0, ptr %48, align 8, !tbaa !104
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 52
  %53 = load i32, ptr %52, align 4, !tbaa !103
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
  %67 = load i64, ptr %66, align 8, !tbaa !71
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %90, label %69

69:
  %70 = mul i64 %65, -7046029254386353131
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 336
  %72 = load i32, ptr %71, align 8, !tbaa !72
  %73 = zext nneg i32 %72 to i64
  %74 = lshr i64 %70, %73
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 312
  %76 = load ptr, ptr %75, align 8, !tbaa !73
  %77 = add i64 %67, -1
  br label %78

78:
  %79 = phi i64 [ %74, %69 ], [ %86, %78 ]
  %80 = and i64 %79, %77
  %81 = getelementptr inbounds nuw %struct.Channel, ptr %76, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !74
  %83 = icmp ne i64 %82, %65
  %84 = icmp ne i64 %82, 0
  %85 = and i1 %83, %84
  %86 = add i64 %79, 1
  br i1 %85, label %78, label %87, !llvm.loop !76

87:
  %88 = load i64, ptr %81, align 8, !tbaa !74
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %90, label %92

90:
  %91 = tail call fastcc ptr @new_channel(ptr noundef nonnull %59, i64 noundef %65, i32 noundef %2, i32 noundef %3) #34
  br label %92

92:
  %93 = phi ptr [ %81, %87 ], [ %91, %90 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 16
  %95 = load i32, ptr %94, align 8, !tbaa !77
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %97 = load i64, ptr %96, align 8, !tbaa !102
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
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  store i32 0, ptr %3, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !147
  %9 = icmp eq ptr %8, null
  %10 = select i1 %9, ptr %5, ptr %8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  %11 = icmp ne ptr %8, null
  %12 = zext i1 %11 to i32
  store i32 %12, ptr %6, align 4, !tbaa !3
  br i1 %11, label %15, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %19

15:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %17 = load ptr, ptr %16, align 8, !tbaa !141
  %18 = icmp eq ptr %17, null
  br i1 %18, label %26, label %24

19:
  %20 = load i32, ptr %14, align 8, !tbaa !149
  %21 = call i32 @MPI_Request_get_status(i32 noundef %20, ptr noundef nonnull %6, ptr noundef nonnull %5) #33
  %22 = load i32, ptr %6, align 4, !tbaa !3
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %19, label %15, !llvm.loop !150

24:
  %25 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %10, ptr noundef nonnull %3) #33
  br label %26

26:
  %27 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @take_lock() #34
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
  %41 = load ptr, ptr %34, align 8, !tbaa !123
  %42 = icmp eq ptr %41, null
  br i1 %42, label %72, label %43

43:
  %44 = load ptr, ptr %16, align 8, !tbaa !141
  %45 = icmp eq ptr %44, null
  %46 = select i1 %45, ptr @pending, ptr %35
  %47 = load ptr, ptr %46, align 8, !tbaa !138
  %48 = icmp eq ptr %47, null
  br i1 %48, label %72, label %49

49:
  %50 = phi ptr [ %70, %68 ], [ %47, %43 ]
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %52 = load ptr, ptr %51, align 8, !tbaa !123
  %53 = icmp eq ptr %52, %41
  br i1 %53, label %54, label %68

54:
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 28
  %56 = load i32, ptr %55, align 4, !tbaa !125
  %57 = icmp eq i32 %56, -1
  br i1 %57, label %61, label %58

58:
  %59 = load i32, ptr %39, align 4, !tbaa !89
  %60 = icmp eq i32 %56, %59
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %50, i64 24
  %63 = load i32, ptr %62, align 8, !tbaa !124
  %64 = icmp eq i32 %63, -2
  br i1 %64, label %86, label %65

65:
  %66 = load i32, ptr %37, align 4, !tbaa !87
  %67 = icmp eq i32 %63, %66
  br i1 %67, label %86, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %50, i64 88
  %70 = load ptr, ptr %69, align 8, !tbaa !140
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %49, !llvm.loop !151

72:
  %73 = phi i1 [ true, %68 ], [ false, %30 ], [ true, %43 ], [ true, %40 ], [ false, %90 ]
  br label %74

74:
  %75 = phi ptr [ @pending, %72 ], [ %80, %74 ]
  %76 = load ptr, ptr %75, align 8, !tbaa !138
  %77 = icmp eq ptr %76, null
  %78 = icmp eq ptr %76, %0
  %79 = or i1 %77, %78
  %80 = getelementptr inbounds nuw i8, ptr %76, i64 88
  br i1 %79, label %81, label %74, !llvm.loop !139

81:
  br i1 %77, label %85, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %84 = load ptr, ptr %83, align 8, !tbaa !140
  store ptr %84, ptr %75, align 8, !tbaa !138
  br label %85

85:
  store ptr null, ptr %16, align 8, !tbaa !141
  store atomic i8 0, ptr @busy release, align 1
  br i1 %73, label %93, label %107

86:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %50, ptr noundef %1) #34
  %87 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %88 = trunc nuw i8 %87 to i1
  br i1 %88, label %90, label %89

89:
  call fastcc void @take_lock() #34
  br label %90

90:
  %91 = load i32, ptr %3, align 4, !tbaa !3
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %40, label %72, !llvm.loop !152

93:
  %94 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %95 = load i32, ptr %94, align 8, !tbaa !56
  %96 = icmp ugt i32 %95, 1
  br i1 %96, label %97, label %104

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %99 = load ptr, ptr %98, align 8, !tbaa !14
  %100 = icmp eq ptr %99, null
  br i1 %100, label %101, label %104

101:
  %102 = icmp eq i32 %95, 2
  %103 = select i1 %102, i32 1275069450, i32 1275070475
  br label %104

104:
  %105 = phi i32 [ 1275068685, %93 ], [ %103, %101 ], [ 1275068685, %97 ]
  %106 = call i32 @MPI_Get_count(ptr noundef nonnull %10, i32 noundef %105, ptr noundef nonnull %4) #33
  br label %107

107:
  %108 = load i32, ptr %4, align 4, !tbaa !3
  %109 = sext i32 %108 to i64
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %109, ptr %110, align 8, !tbaa !51
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %112 = load ptr, ptr %111, align 8, !tbaa !123
  %113 = icmp eq ptr %112, null
  br i1 %113, label %116, label %114

114:
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 32
  call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %115) #34
  br label %116

116:
  %117 = select i1 %9, ptr %5, ptr %8
  %118 = getelementptr inbounds nuw i8, ptr %117, i64 8
  %119 = load i32, ptr %118, align 4, !tbaa !87
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %119, ptr %120, align 8, !tbaa !124
  %121 = select i1 %9, ptr %5, ptr %8
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 12
  %123 = load i32, ptr %122, align 4, !tbaa !89
  %124 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %123, ptr %124, align 4, !tbaa !125
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %126 = load i16, ptr %125, align 8, !tbaa !19
  %127 = and i16 %126, 1
  %128 = icmp eq i16 %127, 0
  br i1 %128, label %132, label %129

129:
  %130 = load ptr, ptr %1, align 8, !tbaa !138
  %131 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %130, ptr %131, align 8, !tbaa !140
  store ptr %0, ptr %1, align 8, !tbaa !138
  br label %133

132:
  call fastcc void @collect(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent) #34
  call void @release_message(ptr noundef nonnull %0) #34
  br label %133

133:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_posted(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %7 = load i16, ptr %6, align 8, !tbaa !19
  %8 = and i16 %7, 1
  %9 = icmp eq i16 %8, 0
  %10 = trunc i64 %1 to i32
  %11 = trunc i64 %2 to i32
  %12 = trunc i64 %3 to i32
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %10, i32 noundef %11, i32 noundef %12) #34
  %14 = icmp eq ptr %13, null
  br i1 %14, label %50, label %15

15:
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 48
  store i32 %16, ptr %17, align 8, !tbaa !149
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 56
  store ptr %4, ptr %18, align 8, !tbaa !141
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %20 = load ptr, ptr %19, align 8, !tbaa !123
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 40
  tail call fastcc void @ask_for_serial(ptr noundef %23, ptr noundef %20, i32 noundef %10, i32 noundef %11, ptr noundef nonnull %4) #34
  br label %24

24:
  %25 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %28, label %27

27:
  tail call fastcc void @take_lock() #34
  br label %28

28:
  %29 = load ptr, ptr @pending, align 8, !tbaa !138
  %30 = getelementptr inbounds nuw i8, ptr %13, i64 88
  store ptr %29, ptr %30, align 8, !tbaa !140
  store ptr %13, ptr @pending, align 8, !tbaa !138
  store atomic i8 0, ptr @busy release, align 1
  br i1 %9, label %50, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 162
  %33 = load i8, ptr %32, align 2, !tbaa !21, !range !34, !noundef !35
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %39, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %37 = load i32, ptr %36, align 4, !tbaa !126
  %38 = icmp slt i32 %37, 0
  br label %39

39:
  %40 = phi i1 [ true, %31 ], [ %38, %35 ]
  %41 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %42 = load i8, ptr %41, align 4, !tbaa !127, !range !34, !noundef !35
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %48, label %44

44:
  %45 = load ptr, ptr %19, align 8, !tbaa !123
  %46 = icmp eq ptr %45, null
  %47 = select i1 %46, i1 true, i1 %40
  br i1 %47, label %48, label %50

48:
  %49 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %49, align 8, !tbaa !128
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
  %11 = tail call fastcc ptr @allocated(i64 noundef 512) #34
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
  store ptr %2, ptr %17, align 8, !tbaa !153
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i8 %16, ptr %18, align 8, !tbaa !21
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %19, i8 0, i64 7, i1 false)
  %20 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  tail call fastcc void @take_lock() #34
  br label %23

23:
  %24 = load ptr, ptr @pending, align 8, !tbaa !138
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %27

26:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %19, align 1, !tbaa !154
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
  store i8 %34, ptr %19, align 1, !tbaa !154
  br i1 %33, label %78, label %82

35:
  %36 = phi ptr [ %24, %27 ], [ %76, %73 ]
  %37 = phi i1 [ false, %27 ], [ %74, %73 ]
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %39 = load ptr, ptr %38, align 8, !tbaa !156
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %73

41:
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %43 = load i32, ptr %42, align 8, !tbaa !149
  %44 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %45 = load ptr, ptr %44, align 8, !tbaa !141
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
  store i32 -1, ptr %60, align 8, !tbaa !157
  br label %73

61:
  %62 = add i64 %56, -1
  %63 = and i64 %62, 4294967295
  %64 = getelementptr inbounds nuw i32, ptr %1, i64 %63
  %65 = load i32, ptr %64, align 4, !tbaa !3
  %66 = icmp eq i32 %65, %43
  br i1 %66, label %67, label %55, !llvm.loop !113

67:
  %68 = phi i64 [ %48, %50 ], [ %62, %61 ]
  %69 = trunc i64 %68 to i32
  %70 = getelementptr inbounds nuw i8, ptr %36, i64 80
  store i32 %69, ptr %70, align 8, !tbaa !157
  %71 = icmp sgt i32 %69, -1
  br i1 %71, label %72, label %73

72:
  store ptr %14, ptr %38, align 8, !tbaa !156
  br label %73

73:
  %74 = phi i1 [ %37, %35 ], [ true, %72 ], [ %37, %67 ], [ %37, %59 ]
  %75 = getelementptr inbounds nuw i8, ptr %36, i64 88
  %76 = load ptr, ptr %75, align 8, !tbaa !138
  %77 = icmp eq ptr %76, null
  br i1 %77, label %31, label %35, !llvm.loop !158

78:
  %79 = mul i64 %0, 20
  %80 = select i1 %15, i64 20, i64 %79
  %81 = tail call fastcc ptr @zeroed(i64 noundef %80) #34
  store ptr %81, ptr %17, align 8, !tbaa !159
  br label %82

82:
  ret ptr %14
}

define internal fastcc noalias nonnull ptr @zeroed(i64 noundef %0) unnamed_addr #2 {
  %2 = tail call fastcc ptr @allocated(i64 noundef %0) #34
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %2, i8 0, i64 %0, i1 false)
  ret ptr %2
}

define linkonce_odr ptr @xad_mpi_statuses(ptr noundef readonly captures(none) %0) local_unnamed_addr #14 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !159
  ret ptr %3
}

define linkonce_odr ptr @xad_mpi_waited(ptr noundef %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  store ptr null, ptr %3, align 8, !tbaa !138
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #34
  br label %7

7:
  %8 = load ptr, ptr @pending, align 8, !tbaa !138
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
  %17 = load ptr, ptr %16, align 8, !tbaa !156
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %19, label %50

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !160
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %22 = load i32, ptr %21, align 8, !tbaa !157
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i32, ptr %20, i64 %23
  %25 = load i32, ptr %24, align 4, !tbaa !3
  %26 = icmp eq i32 %25, 738197504
  %27 = load i8, ptr %11, align 8, !tbaa !161, !range !34, !noundef !35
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
  %45 = load ptr, ptr %13, align 8, !tbaa !159
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.MPI_Status, ptr %45, i64 %46
  %48 = getelementptr inbounds nuw i8, ptr %15, i64 72
  store ptr %47, ptr %48, align 8, !tbaa !147
  br label %50

49:
  store ptr null, ptr %16, align 8, !tbaa !156
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %15, i64 88
  %52 = load ptr, ptr %51, align 8, !tbaa !138
  %53 = icmp eq ptr %52, null
  br i1 %53, label %58, label %14, !llvm.loop !162

54:
  store atomic i8 0, ptr @busy release, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %56 = load i8, ptr %55, align 1, !tbaa !154, !range !34, !noundef !35
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %73, label %76

58:
  %59 = phi ptr [ %71, %69 ], [ %8, %50 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 64
  %61 = load ptr, ptr %60, align 8, !tbaa !156
  %62 = icmp eq ptr %61, %0
  br i1 %62, label %63, label %67

63:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %59, ptr noundef %3) #34
  %64 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %69, label %66

66:
  tail call fastcc void @take_lock() #34
  br label %69

67:
  %68 = getelementptr inbounds nuw i8, ptr %59, i64 88
  br label %69

69:
  %70 = phi ptr [ %68, %67 ], [ @pending, %63 ], [ @pending, %66 ]
  %71 = load ptr, ptr %70, align 8, !tbaa !138
  %72 = icmp eq ptr %71, null
  br i1 %72, label %54, label %58, !llvm.loop !163

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !159
  tail call void @free(ptr noundef %75) #33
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
  tail call void @free(ptr noundef nonnull %0) #33
  br label %84

84:
  %85 = load ptr, ptr %3, align 8, !tbaa !138
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  ret ptr %85
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #15

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @take_lock() #34
  br label %6

6:
  %7 = load ptr, ptr @pending, align 8, !tbaa !138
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
  %15 = load i32, ptr %14, align 8, !tbaa !149
  %16 = icmp eq i32 %15, %10
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %19 = load ptr, ptr %18, align 8, !tbaa !156
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #36
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %24 = load ptr, ptr %23, align 8, !tbaa !138
  %25 = icmp eq ptr %24, null
  br i1 %25, label %11, label %12, !llvm.loop !164
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #16 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #37
  store double 0.000000e+00, ptr %1, align 8, !tbaa !59
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #34
  br i1 %2, label %3, label %13

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #37
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #34
  br label %7

7:
  %8 = atomicrmw sub ptr @sweeps, i32 1 seq_cst, align 4
  %9 = icmp eq i32 %8, 1
  %10 = load ptr, ptr @pending, align 8
  %11 = icmp ne ptr %10, null
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %29, label %28

13:
  %14 = call fastcc zeroext i1 @loses_patience(ptr noundef %1) #34
  br i1 %14, label %15, label %26

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #34
  br label %19

19:
  %20 = load ptr, ptr @outbox, align 8, !tbaa !133
  %21 = icmp eq ptr %20, null
  br i1 %21, label %25, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %24 = load ptr, ptr %23, align 8, !tbaa !14
  tail call fastcc void @warn_of_wait(ptr noundef %24, ptr noundef nonnull @.str.5) #34
  br label %25

25:
  store atomic i8 0, ptr @busy release, align 1
  br label %26

26:
  %27 = tail call fastcc zeroext i1 @tidy_outbox() #34
  br i1 %27, label %3, label %13, !llvm.loop !165

28:
  store atomic i8 0, ptr @busy release, align 1
  ret void

29:
  %30 = phi ptr [ %50, %49 ], [ %10, %7 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 168
  %32 = load i32, ptr %31, align 8, !tbaa !56
  %33 = icmp ugt i32 %32, 1
  br i1 %33, label %34, label %37

34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 96
  %36 = load ptr, ptr %35, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %36, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #36
  unreachable

37:
  %38 = phi ptr [ %43, %37 ], [ @pending, %29 ]
  %39 = load ptr, ptr %38, align 8, !tbaa !138
  %40 = icmp eq ptr %39, null
  %41 = icmp eq ptr %39, %30
  %42 = or i1 %40, %41
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 88
  br i1 %42, label %44, label %37, !llvm.loop !139

44:
  br i1 %40, label %49, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %30, i64 88
  %47 = load ptr, ptr %46, align 8, !tbaa !140
  store ptr %47, ptr %38, align 8, !tbaa !138
  %48 = load ptr, ptr @pending, align 8
  br label %49

49:
  %50 = phi ptr [ %30, %44 ], [ %48, %45 ]
  %51 = getelementptr inbounds nuw i8, ptr %30, i64 56
  store ptr null, ptr %51, align 8, !tbaa !141
  %52 = icmp eq ptr %50, null
  br i1 %52, label %28, label %29, !llvm.loop !166
}

define internal fastcc zeroext i1 @tidy_outbox() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #34
  br label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #37
  store i32 1, ptr %1, align 4, !tbaa !3
  %6 = load ptr, ptr @outbox, align 8, !tbaa !133
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %12

8:
  %9 = icmp eq ptr %21, null
  br label %10

10:
  %11 = phi i1 [ true, %5 ], [ %9, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #37
  store atomic i8 0, ptr @busy release, align 1
  ret i1 %11

12:
  %13 = phi ptr [ %21, %24 ], [ %6, %5 ]
  %14 = call i32 @MPI_Test(ptr noundef nonnull %13, ptr noundef nonnull %1, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %19 = load ptr, ptr %18, align 8, !tbaa !133
  store ptr %19, ptr @outbox, align 8, !tbaa !133
  call void @free(ptr noundef nonnull %13) #33
  br label %20

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !133
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !135
  br label %8

24:
  %25 = load i32, ptr %1, align 4
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %8, label %12, !llvm.loop !167
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #2 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !24
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #33
  %7 = load i64, ptr %2, align 8, !tbaa !168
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
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  br label %23

23:
  %24 = phi i1 [ %22, %21 ], [ false, %1 ]
  ret i1 %24
}

define internal fastcc void @warn_of_wait(ptr noundef %0, ptr noundef %1) unnamed_addr #17 {
  %3 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(1) @warn_of_wait.LEVEL) #39
  %4 = load ptr, ptr @stderr, align 8, !tbaa !170
  %5 = icmp eq ptr %3, null
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %0 to i64
  %8 = sub i64 %6, %7
  %9 = trunc i64 %8 to i32
  %10 = select i1 %5, i32 0, i32 %9
  %11 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str.37, i32 noundef %10, ptr noundef nonnull %0) #40
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 7
  %13 = select i1 %5, ptr %0, ptr %12
  tail call fastcc void @say(ptr noundef nonnull %13, ptr noundef %1, ptr noundef nonnull @BOTH_ENDS) #34
  ret void
}

define linkonce_odr void @xad_mpi_touch_receive(ptr noundef captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Shape, align 8
  %5 = icmp eq i64 %1, -1
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %9 = load i32, ptr %8, align 4, !tbaa !3
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %4, i32 noundef %9) #34
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(24) %4, i64 24, i1 false), !tbaa.struct !47
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %11 = load ptr, ptr %10, align 8, !tbaa !14
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %13 = load i32, ptr %12, align 8, !tbaa !3
  %14 = sext i32 %13 to i64
  call fastcc void @touch_items(ptr noundef %0, ptr noundef %11, i64 noundef %14, ptr noundef %2) #34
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
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  %8 = tail call fastcc zeroext i1 @explore(i32 noundef %1, ptr noundef %0) #34
  %9 = call i32 @MPI_Type_size_x(i32 noundef %1, ptr noundef nonnull %5) #33
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = call i32 @MPI_Type_get_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %10) #33
  %12 = call i32 @MPI_Type_get_true_extent(i32 noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #33
  %13 = load i64, ptr %3, align 8, !tbaa !48
  %14 = icmp slt i64 %13, 0
  %15 = load i64, ptr %10, align 8
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %14, i1 true, i1 %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %19 = load i8, ptr %18, align 1, !tbaa !172, !range !34, !noundef !35
  %20 = zext i1 %17 to i8
  %21 = or i8 %19, %20
  store i8 %21, ptr %18, align 1, !tbaa !172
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
  store i64 %34, ptr %35, align 8, !tbaa !129
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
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
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %10 = load i16, ptr %9, align 8, !tbaa !19
  %11 = and i16 %10, 128
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %59, label %13

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  store i64 0, ptr %5, align 8, !tbaa !48
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %15 = load i64, ptr %14, align 8, !tbaa !173
  store i64 %15, ptr %6, align 8, !tbaa !48
  %16 = add nsw i64 %2, -1
  %17 = mul i64 %15, %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %19 = load i8, ptr %18, align 4, !tbaa !54, !range !34, !noundef !35
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %27, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %23 = load i32, ptr %22, align 4, !tbaa !3
  %24 = call i32 @MPI_Type_get_true_extent(i32 noundef %23, ptr noundef nonnull %5, ptr noundef nonnull %6) #33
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
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 173
  %35 = load i8, ptr %34, align 1, !tbaa !172, !range !34, !noundef !35
  %36 = trunc nuw i8 %35 to i1
  %37 = icmp sgt i64 %33, 1048576
  %38 = select i1 %36, i1 %37, i1 false
  br i1 %38, label %39, label %55

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %41 = load i64, ptr %40, align 8, !tbaa !129
  %42 = mul i64 %41, %2
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 168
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
  call fastcc void @stop(ptr noundef %54, ptr noundef nonnull @.str.40, ptr noundef nonnull @.str.41) #36
  unreachable

55:
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %57 = load ptr, ptr %56, align 8, !tbaa !16
  %58 = getelementptr inbounds i8, ptr %1, i64 %31
  call void %3(ptr noundef %57, ptr noundef %58, i64 noundef %33) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  br label %59

59:
  ret void
}

define linkonce_odr void @xad_mpi_touch_blocks(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %5 = load i32, ptr %4, align 4, !tbaa !3
  %6 = icmp sgt i32 %5, 0
  br i1 %6, label %7, label %11

7:
  %8 = load ptr, ptr %3, align 8, !tbaa !16
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 176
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
  %21 = load i64, ptr %15, align 8, !tbaa !70
  %22 = getelementptr inbounds i8, ptr %20, i64 %21
  %23 = load i64, ptr %10, align 8, !tbaa !129
  %24 = add i64 %17, -1
  %25 = add i64 %24, %23
  %26 = udiv i64 %25, %23
  %27 = shl i64 %26, 32
  %28 = ashr exact i64 %27, 32
  tail call fastcc void @touch_items(ptr noundef nonnull %0, ptr noundef %22, i64 noundef %28, ptr noundef %1) #34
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
  br i1 %37, label %12, label %11, !llvm.loop !174
}

define linkonce_odr void @xad_mpi_rebind(ptr noundef captures(none) initializes((112, 120), (156, 160)) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #7 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store ptr %1, ptr %4, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 156
  store i32 0, ptr %5, align 4, !tbaa !3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 160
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
  tail call fastcc void @deliver(ptr noundef nonnull %9, i1 noundef zeroext %7, ptr noundef %2, ptr noundef %3) #34
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 88
  %11 = load ptr, ptr %10, align 8, !tbaa !140
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %8, !llvm.loop !175

13:
  ret void
}

define internal fastcc void @deliver(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) unnamed_addr #2 {
  tail call void @xad_mpi_touch_blocks(ptr noundef %0, ptr noundef %2) #34
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = icmp sgt i32 %7, 0
  br i1 %8, label %9, label %15

9:
  %10 = load ptr, ptr %5, align 8, !tbaa !16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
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
  %29 = load i64, ptr %17, align 8, !tbaa !70
  %30 = getelementptr inbounds i8, ptr %28, i64 %29
  %31 = load ptr, ptr %13, align 8, !tbaa !16
  %32 = tail call ptr %3(ptr noundef %31, i64 noundef %27) #33
  %33 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %38, label %35

35:
  %36 = load i64, ptr %18, align 8, !tbaa !51
  %37 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %30, i64 noundef %36) #34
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
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef %30, i64 noundef %42, ptr noundef %39) #34
  br label %47

47:
  tail call void @free(ptr noundef %39) #33
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %50 = load ptr, ptr %5, align 8, !tbaa !16
  %51 = load i32, ptr %6, align 4, !tbaa !3
  %52 = sext i32 %51 to i64
  %53 = getelementptr inbounds %struct.Block, ptr %50, i64 %52
  %54 = icmp ult ptr %49, %53
  br i1 %54, label %16, label %15, !llvm.loop !176
}

define linkonce_odr void @xad_mpi_deliver_collective(ptr noundef readonly captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !44
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 160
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
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 216
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 216
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 152
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = sext i32 %20 to i64
  %22 = shl nsw i64 %21, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %17, ptr nonnull readonly align 8 %18, i64 %22, i1 false)
  br label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load ptr, ptr %24, align 8, !tbaa !45
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 160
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
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 216
  %36 = getelementptr inbounds nuw i8, ptr %31, i64 216
  %37 = getelementptr inbounds nuw i8, ptr %25, i64 152
  %38 = load i32, ptr %37, align 8, !tbaa !3
  %39 = sext i32 %38 to i64
  %40 = shl nsw i64 %39, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %35, ptr nonnull readonly align 8 %36, i64 %40, i1 false)
  br label %43

41:
  %42 = icmp ne i64 %1, 0
  tail call fastcc void @deliver(ptr noundef nonnull %25, i1 noundef zeroext %42, ptr noundef %2, ptr noundef %3) #34
  br label %43

43:
  ret void
}

define linkonce_odr i64 @xad_mpi_output_size(i64 noundef %0, ptr noundef readnone captures(address) %1, i64 noundef %2) local_unnamed_addr #13 {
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

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #18

define internal fastcc void @start_duplicate(i32 noundef %0, ptr noundef %1) unnamed_addr #2 {
  tail call fastcc void @free_finished_comms() #34
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 12
  %4 = tail call i32 @MPI_Comm_idup(i32 noundef %0, ptr noundef %1, ptr noundef nonnull %3) #33
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i8 1, ptr %5, align 8, !tbaa !33
  %6 = icmp eq i32 %0, 1140850689
  br i1 %6, label %17, label %7

7:
  %8 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %9 = icmp eq i32 %8, 603979776
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @finish_all_checks, ptr noundef nonnull @enlist.key, ptr noundef null) #33
  %12 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %13 = tail call i32 @MPI_Comm_set_attr(i32 noundef 1140850689, i32 noundef %12, ptr noundef null) #33
  br label %14

14:
  %15 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 5128
  store ptr %15, ptr %16, align 8, !tbaa !177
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
  %19 = load i32, ptr %17, align 8, !tbaa !66
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  store i32 0, ptr %6, align 4, !tbaa !3
  %20 = load atomic i8, ptr %18 seq_cst, align 8, !tbaa !178
  %21 = trunc i8 %20 to i1
  br i1 %21, label %22, label %25

22:
  %23 = getelementptr inbounds nuw i8, ptr %17, i64 5124
  %24 = call i32 @MPI_Test(ptr noundef nonnull %23, ptr noundef nonnull %6, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  br label %25

25:
  %26 = load i32, ptr %6, align 4, !tbaa !3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %158, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %17, i64 5120
  %30 = load i8, ptr %29, align 8, !tbaa !179, !range !34, !noundef !35
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %32, label %38

32:
  %33 = getelementptr inbounds nuw i8, ptr %17, i64 5120
  store i8 0, ptr %33, align 8, !tbaa !179
  %34 = getelementptr inbounds nuw i8, ptr %17, i64 2976
  %35 = getelementptr inbounds nuw i8, ptr %17, i64 4048
  %36 = getelementptr inbounds nuw i8, ptr %17, i64 5124
  %37 = call i32 @MPI_Iallreduce(ptr noundef nonnull %34, ptr noundef nonnull %35, i32 noundef 134, i32 noundef 1275070526, i32 noundef 1476395016, i32 noundef %19, ptr noundef nonnull %36) #33
  br label %158

38:
  %39 = getelementptr inbounds nuw i8, ptr %17, i64 2976
  %40 = getelementptr inbounds nuw i8, ptr %17, i64 1920
  %41 = load i64, ptr %40, align 8, !tbaa !180
  %42 = icmp eq i64 %41, 0
  br i1 %42, label %43, label %51

43:
  %44 = getelementptr inbounds nuw i8, ptr %17, i64 2984
  %45 = load i64, ptr %44, align 8, !tbaa !181
  %46 = load i64, ptr %39, align 8, !tbaa !182
  %47 = getelementptr inbounds nuw i8, ptr %17, i64 1912
  %48 = load i64, ptr %47, align 8, !tbaa !181
  %49 = mul i64 %48, %46
  %50 = icmp eq i64 %45, %49
  br label %75

51:
  %52 = getelementptr inbounds nuw i8, ptr %17, i64 3000
  %53 = load i64, ptr %52, align 8, !tbaa !183
  %54 = getelementptr inbounds nuw i8, ptr %17, i64 2992
  %55 = load i64, ptr %54, align 8, !tbaa !180
  %56 = getelementptr inbounds nuw i8, ptr %17, i64 1928
  %57 = load i64, ptr %56, align 8, !tbaa !183
  %58 = mul i64 %57, %55
  %59 = icmp eq i64 %53, %58
  br i1 %59, label %61, label %60

60:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.11, ptr noundef nonnull @BOTH_ENDS) #36
  unreachable

61:
  %62 = getelementptr inbounds nuw i8, ptr %17, i64 2984
  %63 = load i64, ptr %62, align 8, !tbaa !181
  %64 = load i64, ptr %39, align 8, !tbaa !182
  %65 = getelementptr inbounds nuw i8, ptr %17, i64 1912
  %66 = load i64, ptr %65, align 8, !tbaa !181
  %67 = mul i64 %66, %64
  %68 = icmp eq i64 %63, %67
  %69 = getelementptr inbounds nuw i8, ptr %17, i64 3008
  %70 = load i64, ptr %69, align 8, !tbaa !184
  %71 = getelementptr inbounds nuw i8, ptr %17, i64 1936
  %72 = load i64, ptr %71, align 8, !tbaa !184
  %73 = mul i64 %72, %55
  %74 = icmp eq i64 %70, %73
  br i1 %74, label %75, label %84

75:
  %76 = phi i1 [ %50, %43 ], [ %68, %61 ]
  %77 = getelementptr inbounds nuw i8, ptr %17, i64 3016
  %78 = load i64, ptr %77, align 8, !tbaa !185
  %79 = getelementptr inbounds nuw i8, ptr %17, i64 4088
  %80 = load i64, ptr %79, align 8, !tbaa !186
  %81 = sub i64 0, %80
  %82 = icmp ne i64 %78, %81
  %83 = select i1 %76, i1 %82, i1 false
  br i1 %83, label %85, label %90

84:
  br i1 %68, label %85, label %90

85:
  %86 = getelementptr inbounds nuw i8, ptr %17, i64 1896
  %87 = load ptr, ptr %86, align 8, !tbaa !187
  %88 = icmp eq ptr %87, null
  br i1 %88, label %90, label %89

89:
  call fastcc void @stop(ptr noundef nonnull %87, ptr noundef nonnull @.str.12, ptr noundef nonnull @BOTH_ENDS) #36
  unreachable

90:
  %91 = getelementptr inbounds nuw i8, ptr %17, i64 41
  br label %92

92:
  %93 = phi i32 [ 0, %90 ], [ %121, %120 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  %94 = call i32 @MPI_Improbe(i32 noundef -2, i32 noundef -1, i32 noundef %19, ptr noundef nonnull %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #33
  %95 = load i32, ptr %1, align 4, !tbaa !3
  %96 = icmp eq i32 %95, 0
  br i1 %96, label %97, label %99

97:
  %98 = add nsw i32 %93, 1
  br label %120

99:
  %100 = load i32, ptr %10, align 4, !tbaa !87
  %101 = load i32, ptr %11, align 4, !tbaa !89
  %102 = mul i32 %100, 37
  %103 = add i32 %102, %101
  %104 = and i32 %103, 255
  %105 = zext nneg i32 %104 to i64
  %106 = getelementptr inbounds nuw i8, ptr %91, i64 %105
  %107 = load atomic i8, ptr %106 seq_cst, align 1, !tbaa !24
  %108 = trunc i8 %107 to i1
  br i1 %108, label %109, label %113

109:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  %110 = load i32, ptr %10, align 4, !tbaa !87
  %111 = load i32, ptr %11, align 4, !tbaa !89
  %112 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.13, i32 noundef %110, i32 noundef %111) #33
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #36
  unreachable

113:
  %114 = call i32 @MPI_Get_count(ptr noundef nonnull %4, i32 noundef 1275068687, ptr noundef nonnull %2) #33
  %115 = load i32, ptr %2, align 4, !tbaa !3
  %116 = sext i32 %115 to i64
  %117 = call fastcc ptr @zeroed(i64 noundef %116) #34
  %118 = load i32, ptr %2, align 4, !tbaa !3
  %119 = call i32 @MPI_Mrecv(ptr noundef nonnull %117, i32 noundef %118, i32 noundef 1275068687, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  call void @free(ptr noundef nonnull %117) #33
  br label %120

120:
  %121 = phi i32 [ 1, %113 ], [ %98, %97 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #37
  %122 = icmp slt i32 %121, 3
  br i1 %122, label %92, label %123, !llvm.loop !188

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
  call fastcc void @stop(ptr noundef nonnull %140, ptr noundef nonnull @.str.14, ptr noundef nonnull @BOTH_ENDS) #36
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
  call fastcc void @stop(ptr noundef nonnull %145, ptr noundef nonnull @.str.15, ptr noundef nonnull @BOTH_ENDS) #36
  unreachable

155:
  %156 = add nuw nsw i64 %131, 1
  %157 = icmp eq i64 %156, 64
  br i1 %157, label %162, label %130, !llvm.loop !189

158:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  %159 = getelementptr inbounds nuw i8, ptr %17, i64 5128
  %160 = load ptr, ptr %159, align 8, !tbaa !25
  %161 = icmp eq ptr %160, null
  br i1 %161, label %15, label %12, !llvm.loop !190

162:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  %163 = getelementptr inbounds nuw i8, ptr %17, i64 5128
  %164 = load ptr, ptr %163, align 8, !tbaa !177
  store ptr %164, ptr %14, align 8, !tbaa !25
  %165 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %166 = load atomic i32, ptr %165 seq_cst, align 4, !tbaa !191
  %167 = icmp eq i32 %166, 0
  br i1 %167, label %168, label %170

168:
  %169 = call i32 @MPI_Comm_free(ptr noundef nonnull %17) #33
  call fastcc void @free_shadow_comm(ptr noundef nonnull %17) #34
  br label %170

170:
  %171 = load ptr, ptr %14, align 8, !tbaa !25
  %172 = icmp eq ptr %171, null
  br i1 %172, label %15, label %16, !llvm.loop !190
}

declare i32 @MPI_Comm_idup(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #9

define internal fastcc void @free_shadow_comm(ptr noundef captures(none) %0) unnamed_addr #19 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = atomicrmw sub ptr %2, i32 1 seq_cst, align 8
  %4 = icmp eq i32 %3, 1
  br i1 %4, label %5, label %8

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %7 = load ptr, ptr %6, align 8, !tbaa !192
  tail call void @free(ptr noundef %7) #33
  tail call void @free(ptr noundef %0) #33
  br label %8

8:
  ret void
}

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #20

declare i32 @MPI_Get_count(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Mrecv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Comm_create_keyval(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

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
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %11) #34
  br label %17

17:
  %18 = load i32, ptr %11, align 8, !tbaa !66
  tail call fastcc void @start_final_check(ptr noundef %12, i32 noundef %18) #34
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 5128
  %20 = load ptr, ptr %19, align 8, !tbaa !25
  %21 = icmp eq ptr %20, null
  br i1 %21, label %7, label %10, !llvm.loop !193

22:
  %23 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %26, label %25

25:
  tail call fastcc void @take_lock() #34
  br label %26

26:
  tail call fastcc void @free_finished_comms() #34
  store atomic i8 0, ptr @busy release, align 1
  %27 = load ptr, ptr @shadow_comms, align 8, !tbaa !25
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %22, !llvm.loop !194

29:
  ret i32 0
}

declare i32 @MPI_Comm_set_attr(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc void @start_final_check(ptr noundef nonnull %0, i32 noundef %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !178
  %5 = trunc i8 %4 to i1
  br i1 %5, label %74, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 1864
  store i64 1, ptr %7, align 8, !tbaa !182
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %9 = load i64, ptr %8, align 8, !tbaa !195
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
  store i64 %18, ptr %19, align 8, !tbaa !181
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 1848
  %21 = load i64, ptr %20, align 8, !tbaa !196
  %22 = icmp ne i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1880
  store i64 %23, ptr %24, align 8, !tbaa !180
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
  store i64 %34, ptr %35, align 8, !tbaa !183
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 1912
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %38 = load i64, ptr %37, align 8, !tbaa !71
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %63, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8, !tbaa !73
  %43 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %38
  br label %44

44:
  %45 = phi ptr [ %61, %44 ], [ %42, %40 ]
  %46 = load i64, ptr %45, align 8, !tbaa !74
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !102
  %51 = sub i64 0, %50
  %52 = select i1 %48, i64 %51, i64 %50
  %53 = getelementptr inbounds nuw i8, ptr %45, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !77
  %55 = zext i32 %54 to i64
  %56 = mul i64 %52, %55
  %57 = and i64 %50, 63
  %58 = getelementptr inbounds nuw i64, ptr %36, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !48
  %60 = add i64 %56, %59
  store i64 %60, ptr %58, align 8, !tbaa !48
  %61 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %62 = icmp ult ptr %61, %43
  br i1 %62, label %44, label %63, !llvm.loop !197

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 2424
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 824
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %64, ptr noundef nonnull align 8 dereferenceable(512) %65, i64 512, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  %66 = call i32 @MPI_Comm_test_inter(i32 noundef %1, ptr noundef nonnull %3) #33
  %67 = load i32, ptr %3, align 4, !tbaa !3
  %68 = icmp ne i32 %67, 0
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 5080
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8, !tbaa !179
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2936
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 5084
  %73 = call i32 @MPI_Iallreduce(ptr noundef nonnull %7, ptr noundef nonnull %71, i32 noundef 134, i32 noundef 1275070526, i32 noundef 1476395011, i32 noundef %1, ptr noundef nonnull %72) #33
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !178
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  br label %74

74:
  ret void
}

define internal fastcc void @wait_for_duplicate(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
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
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  ret void

11:
  %12 = atomicrmw xchg ptr %8, i8 1 seq_cst, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %29, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  %15 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  %16 = load i32, ptr %3, align 4, !tbaa !3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %24, label %18

18:
  %19 = load i32, ptr %0, align 8, !tbaa !66
  %20 = call i32 @MPI_Comm_set_errhandler(i32 noundef %19, i32 noundef 1409286144) #33
  %21 = load i32, ptr %3, align 4, !tbaa !3
  %22 = icmp ne i32 %21, 0
  %23 = zext i1 %22 to i8
  br label %24

24:
  %25 = phi i8 [ %23, %18 ], [ 0, %14 ]
  store atomic i8 %25, ptr %4 seq_cst, align 1, !tbaa !36
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !198
  %26 = call fastcc zeroext i1 @loses_patience(ptr noundef %2) #34
  br i1 %26, label %27, label %28

27:
  call fastcc void @say(ptr noundef nonnull @A_WARNING, ptr noundef nonnull @.str.16, ptr noundef nonnull @.str.17) #34
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  br label %29

29:
  %30 = call i32 @sched_yield() #33
  %31 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !36
  %32 = trunc i8 %31 to i1
  br i1 %32, label %10, label %11, !llvm.loop !199
}

declare i32 @MPI_Comm_set_errhandler(i32 noundef, i32 noundef) local_unnamed_addr #9

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #21 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.18) #39
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.19) #39
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !170
  %13 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.20, i32 noundef %5, ptr noundef %0, ptr noundef %1, i32 noundef %11, ptr noundef nonnull %9, ptr noundef %2) #40
  %14 = tail call i32 @fflush(ptr noundef null) #34
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #22

declare i64 @strcspn(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #23

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #20

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #20

define internal fastcc void @gather_byte_adjoints(ptr noundef readonly captures(none) %0) unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8, !tbaa !45
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %7 = load ptr, ptr %6, align 8, !tbaa !44
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %9 = load ptr, ptr %8, align 8, !tbaa !62
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 32
  %11 = load atomic i8, ptr %10 seq_cst, align 1, !tbaa !36
  %12 = trunc i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %9) #34
  br label %14

14:
  %15 = load i32, ptr %9, align 8, !tbaa !66
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  %16 = tail call fastcc i32 @wire_length(ptr noundef %7) #34
  %17 = call i32 @MPI_Comm_test_inter(i32 noundef %15, ptr noundef nonnull %2) #33
  %18 = load i32, ptr %2, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %19, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %21 = call i32 %20(i32 noundef %15, ptr noundef nonnull %3) #33, !callees !41
  %22 = getelementptr inbounds nuw i8, ptr %5, i64 148
  %23 = load i32, ptr %22, align 4, !tbaa !3
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %24, ptr %7, ptr %5
  %26 = call fastcc i32 @wire_length(ptr noundef readonly %25) #34
  %27 = zext nneg i32 %26 to i64
  %28 = getelementptr inbounds nuw i8, ptr %25, i64 168
  %29 = load i32, ptr %28, align 8, !tbaa !56
  %30 = icmp eq i32 %29, 3
  %31 = icmp eq i32 %29, 2
  %32 = select i1 %31, i64 2, i64 0
  %33 = select i1 %30, i64 3, i64 %32
  %34 = shl nuw nsw i64 %27, %33
  %35 = call fastcc noalias nonnull ptr @zeroed(i64 noundef %34) #34
  %36 = call fastcc ptr @visit_all(ptr noundef %5, ptr noundef nonnull @take_adjoint, ptr noundef nonnull %35) #34
  %37 = load i32, ptr %3, align 4, !tbaa !3
  %38 = sext i32 %37 to i64
  %39 = zext nneg i32 %16 to i64
  %40 = mul nsw i64 %38, %39
  %41 = icmp ugt i64 %40, 2147483647
  br i1 %41, label %42, label %45

42:
  %43 = getelementptr inbounds nuw i8, ptr %7, i64 96
  %44 = load ptr, ptr %43, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %44, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #36
  unreachable

45:
  %46 = call fastcc ptr @zeroed(i64 noundef %40) #34
  %47 = call fastcc ptr @lengths_of(ptr noundef nonnull %5) #34
  %48 = load i32, ptr %3, align 4, !tbaa !3
  %49 = shl nsw i32 %48, 1
  %50 = sext i32 %49 to i64
  %51 = shl nsw i64 %50, 2
  %52 = call fastcc ptr @zeroed(i64 noundef %51) #34
  %53 = load i32, ptr %3, align 4, !tbaa !3
  %54 = icmp sgt i32 %53, 0
  br i1 %54, label %55, label %58

55:
  %56 = zext nneg i32 %53 to i64
  %57 = getelementptr inbounds nuw i32, ptr %52, i64 %56
  br label %62

58:
  call fastcc void @note_derivative(ptr noundef nonnull %0) #34
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %60 = load i32, ptr %59, align 8, !tbaa !40
  %61 = icmp eq i32 %60, 0
  br i1 %61, label %70, label %80

62:
  %63 = phi i64 [ 0, %55 ], [ %68, %62 ]
  %64 = getelementptr inbounds nuw i32, ptr %52, i64 %63
  store i32 %16, ptr %64, align 4, !tbaa !3
  %65 = getelementptr inbounds nuw i32, ptr %57, i64 %63
  %66 = trunc i64 %63 to i32
  %67 = mul i32 %16, %66
  store i32 %67, ptr %65, align 4, !tbaa !3
  %68 = add nuw nsw i64 %63, 1
  %69 = icmp eq i64 %68, %56
  br i1 %69, label %58, label %62, !llvm.loop !200

70:
  %71 = load i32, ptr %22, align 4, !tbaa !3
  %72 = icmp eq i32 %71, 0
  br i1 %72, label %75, label %73

73:
  %74 = load i32, ptr %47, align 4, !tbaa !3
  br label %75

75:
  %76 = phi i32 [ %74, %73 ], [ %16, %70 ]
  %77 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %78 = load i32, ptr %77, align 4, !tbaa !42
  %79 = call i32 @MPI_Gather(ptr noundef nonnull %35, i32 noundef %76, i32 noundef 1275068685, ptr noundef nonnull %46, i32 noundef %16, i32 noundef 1275068685, i32 noundef %78, i32 noundef %15) #33
  br label %86

80:
  %81 = load i32, ptr %3, align 4, !tbaa !3
  %82 = sext i32 %81 to i64
  %83 = getelementptr inbounds i32, ptr %47, i64 %82
  %84 = getelementptr inbounds i32, ptr %52, i64 %82
  %85 = call i32 @MPI_Alltoallv(ptr noundef nonnull %35, ptr noundef nonnull %47, ptr noundef nonnull %83, i32 noundef 1275068685, ptr noundef nonnull %46, ptr noundef nonnull %52, ptr noundef nonnull %84, i32 noundef 1275068685, i32 noundef %15) #33
  br label %86

86:
  %87 = load i32, ptr %3, align 4, !tbaa !3
  %88 = icmp sgt i32 %87, 0
  br i1 %88, label %90, label %89

89:
  call void @free(ptr noundef nonnull %35) #33
  call void @free(ptr noundef nonnull %46) #33
  call void @free(ptr noundef nonnull %47) #33
  call void @free(ptr noundef nonnull %52) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  ret void

90:
  %91 = phi i64 [ %95, %90 ], [ 0, %86 ]
  %92 = mul nuw nsw i64 %91, %39
  %93 = getelementptr inbounds nuw i8, ptr %46, i64 %92
  %94 = call fastcc ptr @visit_all(ptr noundef %7, ptr noundef nonnull @add_adjoint, ptr noundef nonnull %93) #34
  %95 = add nuw nsw i64 %91, 1
  %96 = load i32, ptr %3, align 4, !tbaa !3
  %97 = sext i32 %96 to i64
  %98 = icmp slt i64 %95, %97
  br i1 %98, label %90, label %89, !llvm.loop !201
}

define internal void @add_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %70, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %8 = load i16, ptr %7, align 8, !tbaa !19
  %9 = and i16 %8, 512
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %13, label %11

11:
  %12 = load atomic ptr, ptr @claim seq_cst, align 8, !tbaa !24
  tail call void %12() #33
  br label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %15 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %22, label %17

17:
  %18 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #34
  %19 = load i8, ptr %14, align 4, !tbaa !54, !range !34
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @merge_repeats(ptr noundef nonnull %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #34
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %18, %21 ], [ %1, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %25 = load ptr, ptr %24, align 8, !tbaa !14
  %26 = icmp eq ptr %25, null
  br i1 %26, label %28, label %27

27:
  tail call fastcc void @add_bytes(ptr noundef nonnull %0, ptr noundef nonnull %23, i64 noundef %2, ptr noundef %3) #34
  br label %60

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %30 = load i32, ptr %29, align 8, !tbaa !56
  %31 = icmp eq i32 %30, 2
  %32 = icmp eq i64 %2, 0
  br i1 %31, label %34, label %33

33:
  br i1 %32, label %60, label %47

34:
  br i1 %32, label %60, label %35

35:
  %36 = phi i64 [ %45, %41 ], [ 0, %34 ]
  %37 = getelementptr inbounds nuw float, ptr %3, i64 %36
  %38 = load float, ptr %37, align 4, !tbaa !57
  %39 = fcmp uno float %38, 0.000000e+00
  br i1 %39, label %40, label %41

40:
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %38) #34
  br label %41

41:
  %42 = getelementptr inbounds nuw float, ptr %23, i64 %36
  %43 = load float, ptr %42, align 4, !tbaa !57
  %44 = fadd float %38, %43
  store float %44, ptr %42, align 4, !tbaa !57
  %45 = add nuw i64 %36, 1
  %46 = icmp eq i64 %45, %2
  br i1 %46, label %60, label %35, !llvm.loop !202

47:
  %48 = phi i64 [ %58, %54 ], [ 0, %33 ]
  %49 = getelementptr inbounds nuw double, ptr %3, i64 %48
  %50 = load double, ptr %49, align 8, !tbaa !59
  %51 = fcmp uno double %50, 0.000000e+00
  br i1 %51, label %52, label %54

52:
  %53 = fptrunc double %50 to float
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %53) #34
  br label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %23, i64 %48
  %56 = load double, ptr %55, align 8, !tbaa !59
  %57 = fadd double %50, %56
  store double %57, ptr %55, align 8, !tbaa !59
  %58 = add nuw i64 %48, 1
  %59 = icmp eq i64 %58, %2
  br i1 %59, label %60, label %47, !llvm.loop !203

60:
  %61 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %62 = trunc nuw i8 %61 to i1
  br i1 %62, label %64, label %63

63:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %23) #34
  tail call void @free(ptr noundef nonnull %23) #33
  br label %64

64:
  %65 = load i16, ptr %7, align 8, !tbaa !19
  %66 = and i16 %65, 512
  %67 = icmp eq i16 %66, 0
  br i1 %67, label %70, label %68

68:
  %69 = load atomic ptr, ptr @unclaim seq_cst, align 8, !tbaa !24
  tail call void %69() #33
  br label %70

70:
  ret void
}

define internal fastcc range(i32 0, -2147483648) i32 @wire_length(ptr noundef readonly captures(none) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %5, label %9

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8, !tbaa !16
  %8 = zext nneg i32 %3 to i64
  br label %21

9:
  %10 = phi i64 [ 0, %1 ], [ %27, %21 ]
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %12 = load i32, ptr %11, align 8, !tbaa !3
  %13 = sext i32 %12 to i64
  %14 = mul i64 %10, %13
  %15 = icmp ugt i64 %14, 2147483647
  br i1 %15, label %16, label %19

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %18 = load ptr, ptr %17, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %18, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #36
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
  br i1 %29, label %9, label %21, !llvm.loop !204
}

declare i32 @MPI_Comm_remote_size(i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Comm_size(i32 noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc noundef ptr @visit_all(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef returned %2) unnamed_addr #2 {
  %4 = alloca %struct.Buffer, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(216) %4, ptr noundef nonnull align 8 dereferenceable(216) %0, i64 200, i1 false)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = icmp sgt i32 %7, 0
  br i1 %8, label %9, label %27

9:
  %10 = load ptr, ptr %5, align 8, !tbaa !16
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %12 = getelementptr inbounds nuw i8, ptr %4, i64 200
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %15 = load i32, ptr %11, align 8, !tbaa !3
  br label %16

16:
  %17 = phi i32 [ %7, %9 ], [ %37, %36 ]
  %18 = phi ptr [ %10, %9 ], [ %38, %36 ]
  %19 = phi i32 [ %15, %9 ], [ %39, %36 ]
  %20 = phi ptr [ %10, %9 ], [ %41, %36 ]
  %21 = phi ptr [ %2, %9 ], [ %40, %36 ]
  %22 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %23 = icmp sgt i32 %19, 0
  br i1 %23, label %24, label %36

24:
  %25 = load i64, ptr %22, align 8, !tbaa !51
  %26 = icmp eq i64 %25, 0
  br i1 %26, label %31, label %45

27:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  ret ptr %2

28:
  %29 = icmp eq i64 %57, 0
  br i1 %29, label %31, label %45, !llvm.loop !205

30:
  br label %31, !llvm.loop !205

31:
  %32 = phi i32 [ %19, %24 ], [ %66, %30 ], [ %66, %28 ]
  %33 = phi ptr [ %21, %24 ], [ %64, %30 ], [ %64, %28 ]
  %34 = load ptr, ptr %5, align 8, !tbaa !16
  %35 = load i32, ptr %6, align 4, !tbaa !3
  br label %36

36:
  %37 = phi i32 [ %17, %16 ], [ %35, %31 ]
  %38 = phi ptr [ %18, %16 ], [ %34, %31 ]
  %39 = phi i32 [ %19, %16 ], [ %32, %31 ]
  %40 = phi ptr [ %21, %16 ], [ %33, %31 ]
  %41 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %42 = sext i32 %37 to i64
  %43 = getelementptr inbounds %struct.Block, ptr %38, i64 %42
  %44 = icmp ult ptr %41, %43
  br i1 %44, label %16, label %27, !llvm.loop !206

45:
  %46 = phi ptr [ %64, %28 ], [ %21, %24 ]
  %47 = phi i64 [ %65, %28 ], [ 0, %24 ]
  %48 = phi i64 [ %57, %28 ], [ %25, %24 ]
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %20, i64 16, i1 false), !tbaa.struct !207
  %49 = getelementptr inbounds nuw ptr, ptr %13, i64 %47
  %50 = load ptr, ptr %49, align 8, !tbaa !14
  %51 = icmp eq ptr %50, null
  br i1 %51, label %55, label %52

52:
  %53 = load i64, ptr %20, align 8, !tbaa !70
  %54 = getelementptr inbounds i8, ptr %50, i64 %53
  br label %55

55:
  %56 = phi ptr [ %54, %52 ], [ null, %45 ]
  call void %1(ptr noundef nonnull %4, ptr noundef %56, i64 noundef %48, ptr noundef %46) #33, !callees !131
  %57 = load i64, ptr %22, align 8, !tbaa !51
  %58 = load i32, ptr %14, align 8, !tbaa !56
  %59 = icmp eq i32 %58, 3
  %60 = icmp eq i32 %58, 2
  %61 = select i1 %60, i64 2, i64 0
  %62 = select i1 %59, i64 3, i64 %61
  %63 = shl i64 %57, %62
  %64 = getelementptr inbounds nuw i8, ptr %46, i64 %63
  %65 = add nuw nsw i64 %47, 1
  %66 = load i32, ptr %11, align 8, !tbaa !3
  %67 = sext i32 %66 to i64
  %68 = icmp slt i64 %65, %67
  br i1 %68, label %28, label %30, !llvm.loop !205
}

define internal fastcc noalias nonnull ptr @lengths_of(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = shl nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = tail call fastcc ptr @zeroed(i64 noundef %6) #34
  %8 = icmp sgt i32 %3, 0
  br i1 %8, label %9, label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %11 = load ptr, ptr %10, align 8, !tbaa !16
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 152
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
  br i1 %29, label %16, label %17, !llvm.loop !208
}

define internal fastcc void @note_derivative(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %4 = load ptr, ptr %3, align 8, !tbaa !62
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %6 = load i64, ptr %5, align 8, !tbaa !64
  %7 = lshr i64 %6, 32
  %8 = xor i64 %7, %6
  %9 = mul i64 %8, -7046029254386353131
  %10 = add i64 %9, 1
  %11 = lshr i64 %10, 29
  %12 = xor i64 %11, %10
  %13 = mul i64 %12, -4658895280553007687
  %14 = lshr i64 %13, 32
  %15 = xor i64 %14, %13
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %17 = load ptr, ptr %16, align 8, !tbaa !44
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 152
  %19 = load i32, ptr %18, align 8, !tbaa !3
  %20 = shl nsw i32 %19, 1
  %21 = getelementptr inbounds nuw i8, ptr %17, i64 160
  %22 = load i16, ptr %21, align 8, !tbaa !19
  %23 = and i16 %22, 1
  %24 = zext nneg i16 %23 to i32
  %25 = or disjoint i32 %20, %24
  %26 = sext i32 %25 to i64
  %27 = add i64 %15, %26
  %28 = lshr i64 %27, 32
  %29 = xor i64 %28, %27
  %30 = mul i64 %29, -7046029254386353131
  %31 = add i64 %30, 1
  %32 = lshr i64 %31, 29
  %33 = xor i64 %32, %31
  %34 = mul i64 %33, -4658895280553007687
  %35 = lshr i64 %34, 32
  %36 = xor i64 %35, %34
  %37 = getelementptr inbounds nuw i8, ptr %4, i64 1896
  %38 = load ptr, ptr %37, align 8, !tbaa !187
  %39 = icmp eq ptr %38, null
  br i1 %39, label %40, label %43

40:
  %41 = getelementptr inbounds nuw i8, ptr %17, i64 96
  %42 = load ptr, ptr %41, align 8, !tbaa !14
  store ptr %42, ptr %37, align 8, !tbaa !187
  br label %43

43:
  %44 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %45 = load i8, ptr %44, align 1, !tbaa !65, !range !34, !noundef !35
  %46 = trunc nuw i8 %45 to i1
  br i1 %46, label %47, label %66

47:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 32
  %49 = load atomic i8, ptr %48 seq_cst, align 1, !tbaa !36
  %50 = trunc i8 %49 to i1
  br i1 %50, label %52, label %51

51:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %4) #34
  br label %52

52:
  %53 = load i32, ptr %4, align 8, !tbaa !66
  %54 = call i32 @MPI_Comm_remote_size(i32 noundef %53, ptr noundef nonnull %2) #33
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %56 = load i32, ptr %55, align 4, !tbaa !42
  %57 = icmp eq i32 %56, -3
  %58 = load i32, ptr %2, align 4
  %59 = sext i32 %58 to i64
  %60 = mul i64 %36, %59
  %61 = sub i64 0, %36
  %62 = select i1 %57, i64 %60, i64 %61
  %63 = getelementptr inbounds nuw i8, ptr %4, i64 1944
  %64 = load i64, ptr %63, align 8, !tbaa !209
  %65 = add i64 %62, %64
  store i64 %65, ptr %63, align 8, !tbaa !209
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  br label %82

66:
  %67 = getelementptr inbounds nuw i8, ptr %4, i64 1888
  %68 = load i64, ptr %67, align 8, !tbaa !196
  %69 = add i64 %68, 1
  store i64 %69, ptr %67, align 8, !tbaa !196
  %70 = getelementptr inbounds nuw i8, ptr %4, i64 1936
  %71 = load i64, ptr %70, align 8, !tbaa !210
  %72 = add i64 %71, %36
  %73 = lshr i64 %72, 32
  %74 = xor i64 %73, %72
  %75 = mul i64 %74, -7046029254386353131
  %76 = add i64 %75, 1
  %77 = lshr i64 %76, 29
  %78 = xor i64 %77, %76
  %79 = mul i64 %78, -4658895280553007687
  %80 = lshr i64 %79, 32
  %81 = xor i64 %80, %79
  store i64 %81, ptr %70, align 8, !tbaa !210
  br label %82

82:
  ret void
}

define internal fastcc void @merge_repeats(ptr noundef readonly captures(none) %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef captures(none) %3) unnamed_addr #2 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %6 = load i32, ptr %5, align 8, !tbaa !56
  %7 = icmp eq i32 %6, 3
  %8 = icmp eq i32 %6, 2
  %9 = select i1 %8, i64 2, i64 0
  %10 = select i1 %7, i64 3, i64 %9
  %11 = shl i64 %2, %10
  %12 = tail call fastcc ptr @zeroed(i64 noundef %11) #34
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %14, label %26

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %16 = load i8, ptr %15, align 4, !tbaa !54, !range !34, !noundef !35
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %23, label %18

18:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %12) #34
  tail call void @free(ptr noundef nonnull %12) #33
  %19 = load i8, ptr %15, align 4, !tbaa !54, !range !34
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %23, label %21

21:
  %22 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #34
  br label %23

23:
  %24 = phi ptr [ %22, %21 ], [ %1, %18 ], [ %1, %14 ]
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 136
  br label %34

26:
  %27 = phi i64 [ %32, %26 ], [ 0, %4 ]
  %28 = phi i32 [ %31, %26 ], [ 0, %4 ]
  %29 = shl nuw nsw i64 %27, %10
  %30 = getelementptr inbounds nuw i8, ptr %12, i64 %29
  store i32 %28, ptr %30, align 1
  %31 = add i32 %28, 1
  %32 = zext i32 %31 to i64
  %33 = icmp ugt i64 %2, %32
  br i1 %33, label %26, label %14, !llvm.loop !211

34:
  %35 = phi i1 [ true, %23 ], [ false, %40 ]
  br i1 %13, label %40, label %36

36:
  %37 = load ptr, ptr %25, align 8, !tbaa !14
  %38 = icmp eq ptr %37, null
  br label %41

39:
  tail call void @free(ptr noundef nonnull %24) #33
  ret void

40:
  br i1 %35, label %34, label %39, !llvm.loop !212

41:
  %42 = phi i64 [ 0, %36 ], [ %103, %101 ]
  %43 = phi i32 [ 0, %36 ], [ %102, %101 ]
  %44 = shl nuw nsw i64 %42, %10
  %45 = getelementptr inbounds nuw i8, ptr %24, i64 %44
  %46 = load i32, ptr %45, align 1
  %47 = zext i32 %46 to i64
  br i1 %38, label %52, label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %3, i64 %47
  %50 = load i8, ptr %49, align 1, !tbaa !24
  %51 = uitofp i8 %50 to double
  br label %62

52:
  %53 = load i32, ptr %5, align 8, !tbaa !56
  %54 = icmp eq i32 %53, 2
  br i1 %54, label %55, label %59

55:
  %56 = getelementptr inbounds nuw float, ptr %3, i64 %47
  %57 = load float, ptr %56, align 4, !tbaa !57
  %58 = fpext float %57 to double
  br label %62

59:
  %60 = getelementptr inbounds nuw double, ptr %3, i64 %47
  %61 = load double, ptr %60, align 8, !tbaa !59
  br label %62

62:
  %63 = phi double [ %51, %48 ], [ %58, %55 ], [ %61, %59 ]
  %64 = icmp eq i32 %46, %43
  br i1 %64, label %101, label %65

65:
  br i1 %35, label %74, label %66

66:
  %67 = load i32, ptr %5, align 8, !tbaa !56
  %68 = icmp eq i32 %67, 2
  br i1 %68, label %69, label %72

69:
  %70 = fptrunc double %63 to float
  %71 = getelementptr inbounds nuw float, ptr %3, i64 %42
  store float %70, ptr %71, align 4, !tbaa !57
  br label %101

72:
  %73 = getelementptr inbounds nuw double, ptr %3, i64 %42
  store double %63, ptr %73, align 8, !tbaa !59
  br label %101

74:
  br i1 %38, label %75, label %87

75:
  %76 = load i32, ptr %5, align 8, !tbaa !56
  %77 = icmp eq i32 %76, 2
  br i1 %77, label %78, label %83

78:
  %79 = getelementptr inbounds nuw float, ptr %3, i64 %42
  %80 = load float, ptr %79, align 4, !tbaa !57
  %81 = fpext float %80 to double
  %82 = fadd double %63, %81
  br label %94

83:
  %84 = getelementptr inbounds nuw double, ptr %3, i64 %42
  %85 = load double, ptr %84, align 8, !tbaa !59
  %86 = fadd double %63, %85
  br label %98

87:
  %88 = getelementptr inbounds nuw i8, ptr %3, i64 %42
  %89 = load i8, ptr %88, align 1, !tbaa !24
  %90 = uitofp i8 %89 to double
  %91 = load i32, ptr %5, align 8, !tbaa !56
  %92 = icmp eq i32 %91, 2
  %93 = fadd double %63, %90
  br i1 %92, label %94, label %98

94:
  %95 = phi double [ %82, %78 ], [ %93, %87 ]
  %96 = fptrunc double %95 to float
  %97 = getelementptr inbounds nuw float, ptr %3, i64 %47
  store float %96, ptr %97, align 4, !tbaa !57
  br label %101

98:
  %99 = phi double [ %86, %83 ], [ %93, %87 ]
  %100 = getelementptr inbounds nuw double, ptr %3, i64 %47
  store double %99, ptr %100, align 8, !tbaa !59
  br label %101

101:
  %102 = add i32 %43, 1
  %103 = zext i32 %102 to i64
  %104 = icmp ugt i64 %2, %103
  br i1 %104, label %41, label %40, !llvm.loop !213
}

define internal fastcc void @add_bytes(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = load i8, ptr %3, align 1, !tbaa !24
  %6 = icmp eq i8 %5, -1
  br i1 %6, label %7, label %13

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 1
  %9 = add i64 %2, -1
  %10 = tail call i32 @bcmp(ptr nonnull %3, ptr nonnull %8, i64 %9)
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %13

12:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef %0) #36
  unreachable

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %15 = load ptr, ptr %14, align 8, !tbaa !14
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %17 = load ptr, ptr %16, align 8, !tbaa !14
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %19 = load i64, ptr %18, align 8, !tbaa !70
  tail call fastcc void @visit_runs(ptr noundef %15, ptr noundef %17, ptr noundef nonnull @add_run, ptr noundef %1, ptr noundef nonnull %3, i64 noundef %19, i64 noundef %2) #34
  ret void
}

declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #24

define internal fastcc void @check_nan(ptr noundef readonly captures(none) %0, float noundef %1) unnamed_addr #2 {
  %3 = tail call float @llvm.fabs.f32(float %1)
  %4 = bitcast float %3 to i32
  %5 = icmp eq i32 %4, 2146096557
  br i1 %5, label %6, label %7

6:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef %0) #36
  unreachable

7:
  ret void
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #24

define internal fastcc noundef nonnull ptr @packed_copy(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #2 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %6 = load i64, ptr %5, align 8, !tbaa !129
  %7 = add i64 %2, -1
  %8 = add i64 %7, %6
  %9 = udiv i64 %8, %6
  %10 = shl i64 %9, 32
  %11 = ashr exact i64 %10, 32
  %12 = mul i64 %11, %6
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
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
  tail call fastcc void @stop(ptr noundef %23, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #36
  unreachable

24:
  %25 = trunc i64 %9 to i32
  %26 = trunc nuw nsw i64 %19 to i32
  %27 = tail call fastcc ptr @zeroed(i64 noundef %19) #34
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %29 = load i32, ptr %28, align 4, !tbaa !3
  store i32 0, ptr %4, align 4, !tbaa !3
  %30 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %25, i32 noundef %29, ptr noundef nonnull %27, i32 noundef %26, ptr noundef nonnull %4, i32 noundef 1140850689) #33
  ret ptr %27
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #9

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #25 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.23, ptr noundef nonnull @.str.24) #36
  unreachable
}

define internal void @add_run(ptr noundef %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i8 noundef signext %4) #0 {
  %6 = icmp ne i8 %4, 100
  %7 = icmp ult i64 %3, 8
  %8 = or i1 %6, %7
  br i1 %8, label %24, label %9

9:
  %10 = phi i64 [ %22, %21 ], [ 8, %5 ]
  %11 = phi i64 [ %10, %21 ], [ 0, %5 ]
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 %11
  %13 = load double, ptr %12, align 1
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 %11
  %15 = load double, ptr %14, align 1
  %16 = fadd double %13, %15
  %17 = fcmp une double %13, 0.000000e+00
  br i1 %17, label %18, label %21

18:
  %19 = tail call i1 @llvm.is.fpclass.f64(double %13, i32 144)
  br i1 %19, label %21, label %20

20:
  store double %16, ptr %14, align 1
  br label %21

21:
  %22 = add i64 %10, 8
  %23 = icmp ugt i64 %22, %3
  br i1 %23, label %24, label %9, !llvm.loop !214

24:
  %25 = phi i64 [ 0, %5 ], [ %10, %21 ]
  %26 = icmp ne i8 %4, 102
  %27 = or disjoint i64 %25, 4
  %28 = icmp ugt i64 %27, %3
  %29 = or i1 %26, %28
  br i1 %29, label %45, label %30

30:
  %31 = phi i64 [ %43, %42 ], [ %27, %24 ]
  %32 = phi i64 [ %31, %42 ], [ %25, %24 ]
  %33 = getelementptr inbounds nuw i8, ptr %2, i64 %32
  %34 = load float, ptr %33, align 1
  %35 = getelementptr inbounds nuw i8, ptr %1, i64 %32
  %36 = load float, ptr %35, align 1
  %37 = fadd float %34, %36
  %38 = fcmp une float %34, 0.000000e+00
  br i1 %38, label %39, label %42

39:
  %40 = tail call i1 @llvm.is.fpclass.f32(float %34, i32 144)
  br i1 %40, label %42, label %41

41:
  store float %37, ptr %35, align 1
  br label %42

42:
  %43 = add i64 %31, 4
  %44 = icmp ugt i64 %43, %3
  br i1 %44, label %45, label %30, !llvm.loop !215

45:
  %46 = phi i64 [ %25, %24 ], [ %31, %42 ]
  %47 = icmp ult i64 %46, %3
  br i1 %47, label %48, label %62

48:
  %49 = phi i64 [ %60, %58 ], [ %46, %45 ]
  %50 = getelementptr inbounds nuw i8, ptr %1, i64 %49
  %51 = load i8, ptr %50, align 1, !tbaa !24
  %52 = icmp eq i8 %51, 0
  %53 = getelementptr inbounds nuw i8, ptr %2, i64 %49
  %54 = load i8, ptr %53, align 1, !tbaa !24
  br i1 %52, label %58, label %55

55:
  %56 = icmp eq i8 %54, 0
  br i1 %56, label %58, label %57

57:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.25, ptr noundef nonnull @.str.26) #36
  unreachable

58:
  %59 = phi i8 [ %51, %55 ], [ %54, %48 ]
  store i8 %59, ptr %50, align 1, !tbaa !24
  %60 = add i64 %49, 1
  %61 = icmp eq i64 %60, %3
  br i1 %61, label %62, label %48, !llvm.loop !216

62:
  ret void
}

define internal fastcc void @visit_runs(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, i64 noundef %5, i64 noundef %6) unnamed_addr #2 {
  %8 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %9 = call i64 @strtol(ptr noundef %1, ptr noundef nonnull %8, i32 noundef 10) #33
  %10 = srem i64 %5, %9
  %11 = add nsw i64 %10, %9
  %12 = srem i64 %11, %9
  %13 = load ptr, ptr %8, align 8, !tbaa !14
  %14 = load i8, ptr %13, align 1, !tbaa !24
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %54, label %16

16:
  %17 = add nsw i64 %12, %6
  br label %21

18:
  %19 = load i8, ptr %27, align 1, !tbaa !24
  %20 = icmp eq i8 %19, 0
  br i1 %20, label %54, label %21, !llvm.loop !217

21:
  %22 = phi ptr [ %13, %16 ], [ %27, %18 ]
  %23 = call i64 @strtol(ptr noundef nonnull %22, ptr noundef nonnull %8, i32 noundef 10) #33
  %24 = load ptr, ptr %8, align 8, !tbaa !14
  %25 = call i64 @strtol(ptr noundef %24, ptr noundef nonnull %8, i32 noundef 10) #33
  %26 = load ptr, ptr %8, align 8, !tbaa !14
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 1
  store ptr %27, ptr %8, align 8, !tbaa !14
  %28 = load i8, ptr %26, align 1, !tbaa !24
  %29 = icmp eq i64 %25, %9
  %30 = select i1 %29, i64 %17, i64 %9
  %31 = select i1 %29, i64 %17, i64 %25
  %32 = sub nsw i64 %23, %12
  %33 = icmp slt i64 %32, %6
  br i1 %33, label %34, label %18

34:
  %35 = icmp eq i8 %28, 100
  %36 = select i1 %35, i64 7, i64 3
  br label %37

37:
  %38 = phi i64 [ %32, %34 ], [ %52, %51 ]
  %39 = tail call i64 @llvm.smax.i64(i64 %38, i64 0)
  %40 = add nsw i64 %38, %31
  %41 = tail call i64 @llvm.smin.i64(i64 %40, i64 %6)
  %42 = icmp slt i64 %39, %41
  br i1 %42, label %43, label %51

43:
  %44 = sub nsw i64 %39, %38
  %45 = and i64 %44, %36
  %46 = icmp eq i64 %45, 0
  %47 = getelementptr inbounds nuw i8, ptr %3, i64 %39
  %48 = getelementptr inbounds nuw i8, ptr %4, i64 %39
  %49 = sub nsw i64 %41, %39
  %50 = select i1 %46, i8 %28, i8 63
  tail call void %2(ptr noundef %0, ptr noundef %47, ptr noundef %48, i64 noundef %49, i8 noundef signext %50) #33, !callees !218
  br label %51

51:
  %52 = add nsw i64 %38, %30
  %53 = icmp slt i64 %52, %6
  br i1 %53, label %37, label %18, !llvm.loop !219

54:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  ret void
}

declare i64 @strtol(ptr noundef readonly, ptr noundef captures(none), i32 noundef) local_unnamed_addr #26

define internal fastcc void @unpack(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = alloca i32, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %7 = load i64, ptr %6, align 8, !tbaa !129
  %8 = add i64 %2, -1
  %9 = add i64 %8, %7
  %10 = udiv i64 %9, %7
  %11 = trunc i64 %10 to i32
  %12 = mul i64 %10, %7
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = load i32, ptr %13, align 8, !tbaa !56
  %15 = icmp eq i32 %14, 3
  %16 = icmp eq i32 %14, 2
  %17 = select i1 %16, i64 2, i64 0
  %18 = select i1 %15, i64 3, i64 %17
  %19 = shl i64 %12, %18
  %20 = trunc i64 %19 to i32
  store i32 0, ptr %5, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %22 = load i32, ptr %21, align 4, !tbaa !3
  %23 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %20, ptr noundef nonnull %5, ptr noundef %1, i32 noundef %11, i32 noundef %22, i32 noundef 1140850689) #33
  ret void
}

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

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
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  %9 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #33
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i8, ptr %13, align 8, !tbaa !33, !range !34, !noundef !35
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  call fastcc void @free_shadow_comm(ptr noundef nonnull %0) #34
  br label %25

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load atomic i8, ptr %19 seq_cst, align 1, !tbaa !36
  %21 = trunc i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %0) #34
  br label %23

23:
  %24 = load i32, ptr %0, align 8, !tbaa !66
  call fastcc void @start_final_check(ptr noundef %18, i32 noundef %24) #34
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  br label %26

26:
  ret void
}

define internal fastcc void @free_buffer(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  store i32 0, ptr %2, align 4, !tbaa !3
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 162
  %4 = load i8, ptr %3, align 2, !tbaa !21, !range !34, !noundef !35
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #33
  %8 = load i8, ptr %3, align 2, !tbaa !21, !range !34
  %9 = load i32, ptr %2, align 4
  %10 = trunc nuw i8 %8 to i1
  %11 = icmp eq i32 %9, 0
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %15 = call i32 @MPI_Type_free(ptr noundef nonnull %14) #33
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %18 = load ptr, ptr %17, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #33
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %24 = load i16, ptr %23, align 8, !tbaa !19
  %25 = and i16 %24, 1
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %27, label %28

27:
  call void @free(ptr noundef nonnull %0) #33
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  ret void
}

declare i32 @MPI_Finalized(ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_free(ptr noundef) local_unnamed_addr #9

define internal fastcc noundef zeroext i1 @examine(ptr noundef initializes((168, 192)) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %3 = load i32, ptr %2, align 4, !tbaa !3
  switch i32 %3, label %18 [
    i32 1275070475, label %4
    i32 1275069450, label %11
  ]

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 3, ptr %5, align 8, !tbaa !3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 172
  store i8 1, ptr %6, align 4, !tbaa !21
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 173
  store i8 0, ptr %7, align 1, !tbaa !21
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 174
  store i16 0, ptr %8, align 2
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %9, align 8, !tbaa !48
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 8, ptr %10, align 8, !tbaa !48
  br label %31

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 2, ptr %12, align 8, !tbaa !3
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 172
  store i8 1, ptr %13, align 4, !tbaa !21
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 173
  store i8 0, ptr %14, align 1, !tbaa !21
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 174
  store i16 0, ptr %15, align 2
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %16, align 8, !tbaa !48
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 4, ptr %17, align 8, !tbaa !48
  br label %31

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load ptr, ptr %19, align 8, !tbaa !14
  %21 = icmp eq ptr %20, null
  br i1 %21, label %29, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 4, ptr %23, align 8, !tbaa !3
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 172
  store i8 1, ptr %24, align 4, !tbaa !21
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 173
  store i8 0, ptr %25, align 1, !tbaa !21
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 174
  store i16 0, ptr %26, align 2
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %27, align 8, !tbaa !48
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 1, ptr %28, align 8, !tbaa !48
  br label %31

29:
  %30 = tail call fastcc zeroext i1 @examine_any_type(ptr noundef nonnull %0) #34
  br label %31

31:
  %32 = phi i1 [ %30, %29 ], [ true, %11 ], [ true, %22 ], [ true, %4 ]
  ret i1 %32
}

define internal fastcc void @divide(ptr noundef captures(none) initializes((148, 152)) %0, i32 noundef %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 148
  store i32 %1, ptr %3, align 4, !tbaa !3
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %10

5:
  %6 = zext nneg i32 %1 to i64
  %7 = shl nuw nsw i64 %6, 4
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #34
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 192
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
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %19 = load ptr, ptr %18, align 8, !tbaa !16
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 176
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
  %42 = load i64, ptr %20, align 8, !tbaa !173
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !129
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !48
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !48
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !220
}

define internal fastcc noundef zeroext i1 @keep_for_log(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %3 = load i16, ptr %2, align 8, !tbaa !19
  %4 = and i16 %3, 64
  %5 = icmp ne i16 %4, 0
  br i1 %5, label %6, label %23

6:
  %7 = and i16 %3, -1035
  %8 = or disjoint i16 %7, 1026
  store i16 %8, ptr %2, align 8, !tbaa !19
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %11 = load i32, ptr %10, align 8, !tbaa !3
  %12 = sext i32 %11 to i64
  %13 = shl nsw i64 %12, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %9, i8 0, i64 %13, i1 false)
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %15 = load i8, ptr %14, align 4, !tbaa !54, !range !34, !noundef !35
  %16 = trunc nuw i8 %15 to i1
  %17 = xor i8 %15, 1
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 162
  store i8 %17, ptr %18, align 2, !tbaa !21
  br i1 %16, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %21 = load i32, ptr %20, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Type_dup(i32 noundef %21, ptr noundef nonnull %20) #33
  br label %23

23:
  ret i1 %5
}

define internal fastcc noundef zeroext i1 @examine_any_type(ptr noundef initializes((168, 192)) %0) unnamed_addr #2 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 164
  %5 = load i32, ptr %4, align 4, !tbaa !3
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, i32 noundef %5) #34
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !47
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %8 = load i64, ptr %7, align 8, !tbaa !48
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %10, label %28

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %12 = load i16, ptr %11, align 8, !tbaa !19
  %13 = zext i16 %12 to i32
  %14 = and i32 %13, 32
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %89, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 144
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
  call fastcc void @stop(ptr noundef %27, ptr noundef nonnull @.str.27, ptr noundef nonnull @.str.28) #36
  unreachable

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 173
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
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %40 = load i16, ptr %39, align 8, !tbaa !19
  br i1 %38, label %41, label %44

41:
  %42 = and i16 %40, 2
  %43 = icmp eq i16 %42, 0
  br label %44

44:
  %45 = phi i1 [ %43, %41 ], [ false, %34 ]
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %48 = and i16 %40, 6
  %49 = icmp eq i16 %48, 4
  br i1 %49, label %50, label %64

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 152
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
  call fastcc void @stop(ptr noundef %67, ptr noundef nonnull @.str.29, ptr noundef nonnull @.str.30) #36
  unreachable

68:
  %69 = or i16 %40, 1024
  store i16 %69, ptr %47, align 8, !tbaa !19
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 152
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
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %82 = load i8, ptr %81, align 4, !tbaa !54, !range !34, !noundef !35
  %83 = trunc nuw i8 %82 to i1
  %84 = xor i8 %82, 1
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 162
  store i8 %84, ptr %85, align 2, !tbaa !21
  br i1 %83, label %89, label %86

86:
  %87 = load i32, ptr %4, align 4, !tbaa !3
  %88 = call i32 @MPI_Type_dup(i32 noundef %87, ptr noundef nonnull %4) #33
  br label %89

89:
  %90 = phi i1 [ false, %79 ], [ false, %10 ], [ false, %16 ], [ true, %80 ], [ true, %86 ]
  ret i1 %90
}

declare i32 @MPI_Type_dup(i32 noundef, ptr noundef) local_unnamed_addr #9

declare void @_exit(i32 noundef) local_unnamed_addr #27

declare i32 @MPI_Type_contiguous(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #9

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext true) #34
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, i32 noundef %6, i1 noundef zeroext false) #34
  ret void
}

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #9

define internal fastcc void @contest(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2, i32 noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  %7 = call i32 @MPI_Type_size(i32 noundef %3, ptr noundef nonnull %6) #33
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
  br i1 %42, label %65, label %15, !llvm.loop !221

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
  br i1 %64, label %39, label %43, !llvm.loop !222

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  ret void
}

declare i32 @MPI_Type_size(i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #9

define internal void @read_run(ptr readnone captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i8 signext %4) #7 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 %1, i64 %3, i1 false)
  ret void
}

define internal void @write_run(ptr readnone captures(none) %0, ptr noundef writeonly captures(none) %1, ptr noundef readonly captures(none) %2, i64 noundef %3, i8 signext %4) #7 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %1, ptr align 1 %2, i64 %3, i1 false)
  ret void
}

define internal fastcc noundef ptr @new_channel(ptr noundef captures(none) %0, i64 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = load i32, ptr %0, align 8, !tbaa !223
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8, !tbaa !224
  %8 = add i64 %7, 1
  store i64 %8, ptr %6, align 8, !tbaa !224
  %9 = shl i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !71
  %12 = icmp ult i64 %9, %11
  br i1 %12, label %15, label %13

13:
  tail call fastcc void @grow(ptr noundef nonnull %0) #34
  %14 = load i64, ptr %10, align 8, !tbaa !71
  br label %15

15:
  %16 = phi i64 [ %14, %13 ], [ %11, %4 ]
  %17 = mul i64 %1, -7046029254386353131
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 8, !tbaa !72
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %17, %20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load ptr, ptr %22, align 8, !tbaa !73
  %24 = add i64 %16, -1
  br label %25

25:
  %26 = phi i64 [ %21, %15 ], [ %33, %25 ]
  %27 = and i64 %24, %26
  %28 = getelementptr inbounds nuw %struct.Channel, ptr %23, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !74
  %30 = icmp ne i64 %29, %1
  %31 = icmp ne i64 %29, 0
  %32 = and i1 %30, %31
  %33 = add i64 %26, 1
  br i1 %32, label %25, label %34, !llvm.loop !76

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
  %3 = load ptr, ptr %2, align 8, !tbaa !73
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !71
  %6 = icmp eq i64 %5, 0
  %7 = shl i64 %5, 1
  %8 = select i1 %6, i64 64, i64 %7
  store i64 %8, ptr %4, align 8, !tbaa !71
  %9 = add i64 %8, -1
  %10 = tail call range(i64 0, 64) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i32 %11, ptr %12, align 8, !tbaa !72
  %13 = mul i64 %8, 24
  %14 = tail call fastcc ptr @zeroed(i64 noundef %13) #34
  store ptr %14, ptr %2, align 8, !tbaa !73
  br i1 %6, label %41, label %15

15:
  %16 = phi i64 [ %17, %39 ], [ %5, %1 ]
  %17 = add i64 %16, -1
  %18 = getelementptr inbounds nuw %struct.Channel, ptr %3, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !74
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = mul i64 %19, -7046029254386353131
  %23 = load i32, ptr %12, align 8, !tbaa !72
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %22, %24
  %26 = load ptr, ptr %2, align 8, !tbaa !73
  %27 = load i64, ptr %4, align 8, !tbaa !71
  %28 = add i64 %27, -1
  br label %29

29:
  %30 = phi i64 [ %25, %21 ], [ %37, %29 ]
  %31 = and i64 %28, %30
  %32 = getelementptr inbounds nuw %struct.Channel, ptr %26, i64 %31
  %33 = load i64, ptr %32, align 8, !tbaa !74
  %34 = icmp ne i64 %33, %19
  %35 = icmp ne i64 %33, 0
  %36 = and i1 %34, %35
  %37 = add i64 %30, 1
  br i1 %36, label %29, label %38, !llvm.loop !76

38:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull align 8 dereferenceable(24) %18, i64 24, i1 false), !tbaa.struct !225
  br label %39

39:
  %40 = icmp eq i64 %17, 0
  br i1 %40, label %41, label %15, !llvm.loop !226

41:
  tail call void @free(ptr noundef %3) #33
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #28

define internal fastcc void @list_receive(ptr noundef %0, i32 noundef range(i32 0, -1) %1, i32 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = icmp eq ptr %3, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call fastcc ptr @zeroed(i64 noundef 80) #34
  br label %12

8:
  %9 = load i32, ptr %3, align 4, !tbaa !3
  tail call fastcc void @forget_request(i32 noundef %9) #34
  %10 = tail call fastcc ptr @zeroed(i64 noundef 80) #34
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
  store i32 %26, ptr %23, align 4, !tbaa !103
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %28 = atomicrmw add ptr %27, i32 1 seq_cst, align 4
  %29 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %30 = icmp eq ptr %29, null
  br i1 %30, label %41, label %31

31:
  %32 = phi ptr [ %39, %31 ], [ %29, %12 ]
  %33 = phi i32 [ %37, %31 ], [ 0, %12 ]
  %34 = getelementptr inbounds nuw i8, ptr %32, i64 32
  %35 = load i8, ptr %34, align 8, !tbaa !97, !range !34, !noundef !35
  %36 = zext nneg i8 %35 to i32
  %37 = add nuw nsw i32 %33, %36
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 72
  %39 = load ptr, ptr %38, align 8, !tbaa !83
  %40 = icmp eq ptr %39, null
  br i1 %40, label %43, label %31, !llvm.loop !227

41:
  store atomic ptr %13, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %42 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  br label %68

43:
  %44 = getelementptr inbounds nuw i8, ptr %32, i64 72
  store ptr %13, ptr %44, align 8, !tbaa !83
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
  %54 = load i8, ptr %53, align 8, !tbaa !97, !range !34, !noundef !35
  %55 = trunc nuw i8 %54 to i1
  br i1 %55, label %63, label %56

56:
  %57 = getelementptr inbounds nuw i8, ptr %52, i64 40
  %58 = load ptr, ptr %57, align 8, !tbaa !98
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %63

60:
  %61 = getelementptr inbounds nuw i8, ptr %52, i64 24
  store i32 -1, ptr %61, align 8, !tbaa !81
  %62 = getelementptr inbounds nuw i8, ptr %52, i64 28
  store i32 0, ptr %62, align 4, !tbaa !82
  store i8 1, ptr %53, align 8, !tbaa !97
  br label %63

63:
  %64 = getelementptr inbounds nuw i8, ptr %52, i64 72
  %65 = load ptr, ptr %64, align 8, !tbaa !83
  %66 = icmp eq ptr %65, %13
  br i1 %66, label %49, label %51, !llvm.loop !228

67:
  tail call fastcc void @number_receives() #34
  br label %68

68:
  ret void
}

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc noundef nonnull ptr @link_to_persistent(i32 noundef %0) unnamed_addr #29 {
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
  %14 = load ptr, ptr %13, align 8, !tbaa !85
  %15 = icmp eq ptr %14, null
  br i1 %15, label %31, label %16

16:
  %17 = load i32, ptr %14, align 8, !tbaa !229
  %18 = icmp eq i32 %17, %0
  br i1 %18, label %31, label %19

19:
  %20 = phi ptr [ %22, %24 ], [ %14, %16 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %22 = load ptr, ptr %21, align 8, !tbaa !85
  %23 = icmp eq ptr %22, null
  br i1 %23, label %27, label %24, !llvm.loop !230

24:
  %25 = load i32, ptr %22, align 8, !tbaa !229
  %26 = icmp eq i32 %25, %0
  br i1 %26, label %29, label %19, !llvm.loop !230

27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31, !llvm.loop !230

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
  %4 = tail call i32 @sched_yield() #33
  %5 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %6 = trunc i8 %5 to i1
  br i1 %6, label %3, label %7, !llvm.loop !231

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
  tail call fastcc void @free_shadow_comm(ptr noundef nonnull %5) #34
  br label %8

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  %9 = load i1, ptr @find_record.has_asked_for_threads, align 1
  br i1 %9, label %15, label %10

10:
  %11 = call i32 @MPI_Query_thread(ptr noundef nonnull %4) #33
  %12 = load i32, ptr %4, align 4, !tbaa !3
  %13 = icmp ne i32 %12, 3
  %14 = zext i1 %13 to i8
  store atomic i8 %14, ptr @is_serial seq_cst, align 1, !tbaa !24
  store i1 true, ptr @find_record.has_asked_for_threads, align 1
  br label %15

15:
  %16 = call fastcc i32 @attribute_key() #34
  %17 = call i32 @MPI_Comm_get_attr(i32 noundef %0, i32 noundef %16, ptr noundef nonnull %2, ptr noundef nonnull %3) #33
  %18 = load i32, ptr %3, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %30

20:
  %21 = call fastcc ptr @zeroed(i64 noundef 5136) #34
  store ptr %21, ptr %2, align 8, !tbaa !25
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store atomic i32 1, ptr %22 seq_cst, align 4, !tbaa !232
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 20
  store atomic i32 1, ptr %23 seq_cst, align 4, !tbaa !191
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 4
  store atomic i32 %0, ptr %24 seq_cst, align 4, !tbaa !27
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 304
  %26 = call i32 @MPI_Comm_rank(i32 noundef %0, ptr noundef nonnull %25) #33
  %27 = call fastcc i32 @attribute_key() #34
  %28 = load ptr, ptr %2, align 8, !tbaa !25
  %29 = call i32 @MPI_Comm_set_attr(i32 noundef %0, i32 noundef %27, ptr noundef %28) #33
  br label %30

30:
  %31 = load ptr, ptr %2, align 8, !tbaa !25
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  store ptr %31, ptr @remembered, align 8, !tbaa !25
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 8
  %33 = atomicrmw add ptr %32, i32 1 seq_cst, align 8
  ret void
}

declare i32 @MPI_Query_thread(ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Comm_get_attr(i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

define internal fastcc i32 @attribute_key() unnamed_addr #0 {
  %1 = alloca [40 x i8], align 16
  %2 = alloca [16 x i8], align 16
  %3 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %4 = icmp eq i32 %3, 603979776
  br i1 %4, label %5, label %20

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #37
  %6 = tail call i32 @getpid() #33
  %7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %1, i64 noundef 40, ptr noundef nonnull @.str.33, i32 noundef %6) #33
  %8 = call ptr @getenv(ptr noundef nonnull %1) #33
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 @atoi(ptr noundef nonnull %8) #39
  store i32 %11, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

12:
  %13 = tail call i32 @MPI_Comm_create_keyval(ptr noundef null, ptr noundef nonnull @forget, ptr noundef nonnull @attribute_key.key, ptr noundef null) #33
  %14 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %15 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %2, i64 noundef 16, ptr noundef nonnull @.str.34, i32 noundef %14) #33
  %16 = call i32 @setenv(ptr noundef nonnull %1, ptr noundef nonnull %2, i32 noundef 1) #33
  %17 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

18:
  %19 = phi i32 [ %11, %10 ], [ %17, %12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #37
  br label %20

20:
  %21 = phi i32 [ %19, %18 ], [ %3, %0 ]
  ret i32 %21
}

declare i32 @getpid() local_unnamed_addr #22

declare i32 @atoi(ptr noundef captures(none)) local_unnamed_addr #30

define internal noundef i32 @forget(i32 noundef %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store atomic i32 67108864, ptr %5 seq_cst, align 4, !tbaa !27
  %6 = add i32 %0, -1140850690
  %7 = icmp ult i32 %6, -2
  br i1 %7, label %8, label %9

8:
  tail call fastcc void @let_go(ptr noundef nonnull %2) #34
  br label %14

9:
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %11 = atomicrmw sub ptr %10, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  br i1 %12, label %13, label %14

13:
  tail call fastcc void @free_shadow_comm(ptr noundef nonnull %2) #34
  br label %14

14:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #22

define internal fastcc void @collect(ptr noundef %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca %struct.Checksum, align 8
  %4 = alloca %struct.Checksum, align 8
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca %struct.MPI_Status, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %12 = load i64, ptr %11, align 8, !tbaa !51
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %217, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %16 = load i32, ptr %15, align 8, !tbaa !56
  %17 = icmp eq i32 %16, 3
  %18 = icmp eq i32 %16, 2
  %19 = select i1 %18, i64 4, i64 16
  %20 = select i1 %17, i64 2, i64 %19
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %22 = load i32, ptr %21, align 8, !tbaa !3
  %23 = sext i32 %22 to i64
  %24 = mul i64 %12, %23
  %25 = add i64 %24, %20
  %26 = icmp ugt i64 %25, 2147483647
  br i1 %26, label %27, label %30

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %29 = load ptr, ptr %28, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %29, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #36
  unreachable

30:
  %31 = trunc nuw nsw i64 %25 to i32
  %32 = select i1 %18, i64 2, i64 0
  %33 = select i1 %17, i64 3, i64 %32
  %34 = shl nuw nsw i64 %25, %33
  %35 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %36 = trunc nuw i8 %35 to i1
  %37 = icmp samesign ult i64 %34, 4097
  %38 = select i1 %36, i1 %37, i1 false
  %39 = load ptr, ptr @inbox, align 8
  %40 = icmp eq ptr %39, null
  %41 = select i1 %38, i1 %40, i1 false
  br i1 %41, label %42, label %44

42:
  %43 = tail call fastcc ptr @allocated(i64 noundef 4194304) #34
  store ptr %43, ptr @inbox, align 8, !tbaa !16
  br label %44

44:
  %45 = phi ptr [ %43, %42 ], [ %39, %30 ]
  br i1 %38, label %48, label %46

46:
  %47 = tail call fastcc ptr @allocated(i64 noundef %34) #34
  br label %48

48:
  %49 = phi ptr [ %47, %46 ], [ %45, %44 ]
  %50 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %51 = load ptr, ptr %50, align 8, !tbaa !123
  %52 = icmp eq ptr %51, null
  br i1 %52, label %53, label %54

53:
  tail call void @llvm.memset.p0.i64(ptr align 1 %49, i8 0, i64 %34, i1 false)
  br label %206

54:
  %55 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %56 = load atomic i8, ptr %55 seq_cst, align 1, !tbaa !36
  %57 = trunc i8 %56 to i1
  br i1 %57, label %59, label %58

58:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %51) #34
  br label %59

59:
  %60 = load i32, ptr %51, align 8, !tbaa !66
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %62 = load ptr, ptr %61, align 8, !tbaa !14
  %63 = icmp eq ptr %62, null
  br i1 %63, label %64, label %68

64:
  %65 = load i32, ptr %15, align 8, !tbaa !56
  %66 = icmp eq i32 %65, 2
  %67 = select i1 %66, i32 1275069450, i32 1275070475
  br label %68

68:
  %69 = phi i32 [ %67, %64 ], [ 1275068685, %59 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #37
  %70 = load ptr, ptr @inbox, align 8, !tbaa !16
  %71 = icmp ne ptr %49, %70
  br i1 %71, label %78, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %74 = load i32, ptr %73, align 8, !tbaa !124
  %75 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %76 = load i32, ptr %75, align 4, !tbaa !125
  %77 = call i32 @MPI_Irecv(ptr noundef %49, i32 noundef 524288, i32 noundef %69, i32 noundef %74, i32 noundef %76, i32 noundef %60, ptr noundef nonnull %5) #33
  br label %78

78:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #37
  store double 0.000000e+00, ptr %10, align 8, !tbaa !59
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %82

82:
  br i1 %71, label %83, label %87

83:
  %84 = load i32, ptr %79, align 8, !tbaa !124
  %85 = load i32, ptr %80, align 4, !tbaa !125
  %86 = call i32 @MPI_Improbe(i32 noundef %84, i32 noundef %85, i32 noundef %60, ptr noundef nonnull %8, ptr noundef nonnull %6, ptr noundef nonnull %7) #33
  br label %90

87:
  %88 = call i32 @MPI_Test(ptr noundef nonnull %5, ptr noundef nonnull %8, ptr noundef nonnull %7) #33
  %89 = icmp eq i32 %88, 0
  br i1 %89, label %90, label %106

90:
  %91 = load i32, ptr %8, align 4, !tbaa !3
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %93, label %98

93:
  %94 = call fastcc zeroext i1 @loses_patience(ptr noundef %10) #34
  br i1 %94, label %95, label %97

95:
  %96 = load ptr, ptr %81, align 8, !tbaa !14
  call fastcc void @warn_of_wait(ptr noundef %96, ptr noundef nonnull @.str.36) #34
  br label %97

97:
  br label %82, !llvm.loop !233

98:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  %99 = call i32 @MPI_Get_count(ptr noundef nonnull %7, i32 noundef %69, ptr noundef nonnull %9) #33
  %100 = load i32, ptr %9, align 4
  %101 = icmp eq i32 %100, %31
  %102 = select i1 %71, i1 %101, i1 false
  br i1 %102, label %103, label %107

103:
  %104 = call i32 @MPI_Mrecv(ptr noundef %49, i32 noundef range(i32 0, -2147483648) %31, i32 noundef %69, ptr noundef nonnull %6, ptr noundef nonnull inttoptr (i64 1 to ptr)) #33
  %105 = load i32, ptr %9, align 4, !tbaa !3
  br label %107

106:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #37
  br label %107

107:
  %108 = phi i32 [ 0, %106 ], [ %105, %103 ], [ %100, %98 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  %109 = icmp eq i32 %108, %31
  br i1 %109, label %110, label %204

110:
  %111 = getelementptr inbounds nuw i8, ptr %49, i64 %34
  %112 = getelementptr inbounds i8, ptr %111, i64 -16
  %113 = load ptr, ptr %50, align 8, !tbaa !123
  %114 = load i32, ptr %79, align 8, !tbaa !124
  %115 = load i32, ptr %80, align 4, !tbaa !125
  %116 = getelementptr inbounds nuw i8, ptr %113, i64 41
  %117 = mul i32 %114, 37
  %118 = add i32 %117, %115
  %119 = and i32 %118, 255
  %120 = zext nneg i32 %119 to i64
  %121 = getelementptr inbounds nuw i8, ptr %116, i64 %120
  store atomic i8 1, ptr %121 monotonic, align 1
  %122 = load i64, ptr %112, align 1
  %123 = getelementptr inbounds i8, ptr %111, i64 -8
  %124 = load i64, ptr %123, align 1
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %126 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %128 = load i32, ptr %127, align 4, !tbaa !132
  %129 = icmp sgt i32 %128, -1
  br i1 %129, label %132, label %130

130:
  %131 = call fastcc i64 @use_token(ptr noundef nonnull readonly %126) #34
  br label %134

132:
  %133 = load i64, ptr %126, align 4
  br label %134

134:
  %135 = phi i64 [ %131, %130 ], [ %133, %132 ]
  %136 = load ptr, ptr %50, align 8, !tbaa !123
  %137 = load ptr, ptr %81, align 8, !tbaa !14
  %138 = lshr i64 %135, 32
  %139 = lshr i64 %124, 32
  %140 = icmp ne i64 %138, %139
  %141 = icmp ne i64 %138, 0
  %142 = and i1 %141, %140
  %143 = icmp ne i64 %139, 0
  %144 = and i1 %143, %142
  br i1 %144, label %145, label %185

145:
  %146 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %147 = trunc nuw i8 %146 to i1
  br i1 %147, label %149, label %148

148:
  call fastcc void @take_lock() #34
  br label %149

149:
  %150 = or i64 %138, %139
  %151 = icmp samesign ult i64 %150, 2147483648
  br i1 %151, label %177, label %152

152:
  %153 = icmp slt i64 %135, 0
  %154 = select i1 %153, i64 %138, i64 %139
  %155 = select i1 %153, i64 %139, i64 %138
  %156 = select i1 %153, i64 %124, i64 %135
  %157 = shl nuw i64 %154, 32
  %158 = or disjoint i64 %157, %155
  %159 = xor i64 %158, %154
  %160 = mul i64 %159, -7046029254386353131
  %161 = add i64 %160, 1
  %162 = lshr i64 %161, 29
  %163 = xor i64 %162, %161
  %164 = mul i64 %163, -4658895280553007687
  %165 = lshr i64 %164, 32
  %166 = xor i64 %165, %164
  %167 = getelementptr inbounds nuw i8, ptr %136, i64 864
  %168 = and i64 %156, 4294967295
  %169 = getelementptr inbounds nuw i64, ptr %167, i64 %168
  %170 = load i64, ptr %169, align 8, !tbaa !48
  %171 = add i64 %170, %166
  store i64 %171, ptr %169, align 8, !tbaa !48
  %172 = getelementptr inbounds nuw i8, ptr %136, i64 1376
  %173 = getelementptr inbounds nuw ptr, ptr %172, i64 %168
  %174 = load ptr, ptr %173, align 8, !tbaa !14
  %175 = icmp eq ptr %174, null
  br i1 %175, label %176, label %184

176:
  store ptr %137, ptr %173, align 8, !tbaa !14
  br label %184

177:
  %178 = getelementptr inbounds nuw i8, ptr %136, i64 352
  %179 = and i64 %135, 4294967295
  %180 = getelementptr inbounds nuw ptr, ptr %178, i64 %179
  %181 = load ptr, ptr %180, align 8, !tbaa !14
  %182 = icmp eq ptr %181, null
  br i1 %182, label %183, label %184

183:
  store ptr %137, ptr %180, align 8, !tbaa !14
  br label %184

184:
  store atomic i8 0, ptr @busy release, align 1
  br label %185

185:
  %186 = load i64, ptr %125, align 8
  %187 = load i64, ptr %126, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 %122, ptr %3, align 8
  %188 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %124, ptr %188, align 8
  store i64 %186, ptr %4, align 8
  %189 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %187, ptr %189, align 8
  br label %190

190:
  %191 = phi i64 [ 0, %185 ], [ %200, %190 ]
  %192 = phi i32 [ 0, %185 ], [ %199, %190 ]
  %193 = getelementptr inbounds nuw i16, ptr %3, i64 %191
  %194 = load i16, ptr %193, align 2, !tbaa !19
  %195 = getelementptr inbounds nuw i16, ptr %4, i64 %191
  %196 = load i16, ptr %195, align 2, !tbaa !19
  %197 = icmp eq i16 %194, %196
  %198 = zext i1 %197 to i32
  %199 = add nuw nsw i32 %192, %198
  %200 = add nuw nsw i64 %191, 1
  %201 = icmp eq i64 %200, 4
  br i1 %201, label %202, label %190, !llvm.loop !234

202:
  %203 = icmp samesign ugt i32 %199, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  br i1 %203, label %206, label %204

204:
  %205 = load ptr, ptr %81, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %205, ptr noundef nonnull @.str.35, ptr noundef nonnull @BOTH_ENDS) #36
  unreachable

206:
  %207 = load i32, ptr %21, align 8, !tbaa !3
  %208 = icmp eq i32 %207, 1
  br i1 %208, label %209, label %213

209:
  %210 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %211 = load ptr, ptr %210, align 8, !tbaa !14
  %212 = load i64, ptr %11, align 8, !tbaa !51
  call void %1(ptr noundef nonnull %0, ptr noundef %211, i64 noundef %212, ptr noundef %49) #33, !callees !131
  br label %215

213:
  %214 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %49) #34
  br label %215

215:
  br i1 %38, label %217, label %216

216:
  call void @free(ptr noundef %49) #33
  br label %217

217:
  ret void
}

define internal fastcc i64 @use_token(ptr noundef readonly captures(address) %0) unnamed_addr #2 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !24
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #34
  br label %5

5:
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !24
  %7 = icmp eq ptr %6, null
  br i1 %7, label %21, label %8

8:
  %9 = phi ptr [ %15, %13 ], [ %6, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %11 = load ptr, ptr %10, align 8, !tbaa !104
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %15 = load ptr, ptr %14, align 8, !tbaa !83
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %8, !llvm.loop !235

17:
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !101
  %20 = add i32 %19, 1
  store i32 %20, ptr %18, align 8, !tbaa !101
  br label %25

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %23 = load i32, ptr %22, align 4, !tbaa !132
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

define internal void @take_run(ptr readnone captures(none) %0, ptr noundef captures(none) %1, ptr noundef writeonly captures(none) %2, i64 noundef %3, i8 signext %4) #7 {
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %2, ptr align 1 %1, i64 %3, i1 false)
  tail call void @llvm.memset.p0.i64(ptr align 1 %1, i8 0, i64 %3, i1 false)
  ret void
}

declare i32 @MPI_Request_get_status(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #22

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #23

define internal fastcc noundef zeroext i1 @explore(i32 noundef %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #37
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #37
  %9 = call i32 @MPI_Type_get_envelope(i32 noundef %0, ptr noundef nonnull %5, ptr noundef nonnull %6, ptr noundef nonnull %7, ptr noundef nonnull %8) #33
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
  br i1 %24, label %25, label %17, !llvm.loop !236

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #37
  %26 = call i32 @MPI_Type_size(i32 noundef %0, ptr noundef nonnull %4) #33
  %27 = load i32, ptr %4, align 4, !tbaa !3
  %28 = icmp eq i32 %27, 8
  %29 = icmp eq i32 %27, 4
  %30 = select i1 %29, i32 2, i32 1
  %31 = select i1 %28, i32 3, i32 %30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #37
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
  %39 = getelementptr inbounds nuw i32, ptr @constinit.38, i64 %38
  %40 = load i32, ptr %39, align 4, !tbaa !3
  %41 = icmp eq i32 %40, %0
  br i1 %41, label %42, label %34, !llvm.loop !236

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #37
  %43 = call i32 @MPI_Type_size(i32 noundef %0, ptr noundef nonnull %3) #33
  %44 = load i32, ptr %3, align 4, !tbaa !3
  %45 = icmp eq i32 %44, 16
  %46 = icmp eq i32 %44, 8
  %47 = select i1 %46, i32 2, i32 1
  %48 = select i1 %45, i32 3, i32 %47
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #37
  br label %61

49:
  %50 = phi i64 [ %53, %52 ], [ 25, %34 ]
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %57, label %52

52:
  %53 = add nsw i64 %50, -1
  %54 = getelementptr inbounds nuw i32, ptr @constinit.39, i64 %53
  %55 = load i32, ptr %54, align 4, !tbaa !3
  %56 = icmp eq i32 %55, %0
  br i1 %56, label %57, label %49, !llvm.loop !236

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
  %77 = load i8, ptr %76, align 1, !tbaa !172, !range !34, !noundef !35
  %78 = or i8 %77, %75
  store i8 %78, ptr %76, align 1, !tbaa !172
  %79 = load i32, ptr %5, align 4, !tbaa !3
  %80 = sext i32 %79 to i64
  %81 = shl nsw i64 %80, 2
  %82 = call fastcc ptr @zeroed(i64 noundef %81) #34
  %83 = load i32, ptr %6, align 4, !tbaa !3
  %84 = sext i32 %83 to i64
  %85 = shl nsw i64 %84, 3
  %86 = call fastcc ptr @zeroed(i64 noundef %85) #34
  %87 = load i32, ptr %7, align 4, !tbaa !3
  %88 = sext i32 %87 to i64
  %89 = shl nsw i64 %88, 2
  %90 = call fastcc ptr @zeroed(i64 noundef %89) #34
  %91 = load i32, ptr %5, align 4, !tbaa !3
  %92 = load i32, ptr %6, align 4, !tbaa !3
  %93 = load i32, ptr %7, align 4, !tbaa !3
  %94 = call i32 @MPI_Type_get_contents(i32 noundef %0, i32 noundef %91, i32 noundef %92, i32 noundef %93, ptr noundef nonnull %82, ptr noundef nonnull %86, ptr noundef nonnull %90) #33
  %95 = load i32, ptr %7, align 4, !tbaa !3
  %96 = icmp sgt i32 %95, 0
  br i1 %96, label %98, label %97

97:
  call void @free(ptr noundef nonnull %82) #33
  call void @free(ptr noundef nonnull %86) #33
  call void @free(ptr noundef nonnull %90) #33
  br label %117

98:
  %99 = phi i64 [ %113, %112 ], [ 0, %74 ]
  %100 = load i32, ptr %1, align 8, !tbaa !56
  %101 = getelementptr inbounds nuw i32, ptr %90, i64 %99
  %102 = load i32, ptr %101, align 4, !tbaa !3
  %103 = call fastcc zeroext i1 @explore(i32 noundef %102, ptr noundef %1) #34
  br i1 %103, label %104, label %106

104:
  %105 = call i32 @MPI_Type_free(ptr noundef nonnull %101) #33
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
  br i1 %116, label %98, label %97, !llvm.loop !237

117:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #37
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #37
  ret i1 %14
}

declare i32 @MPI_Type_size_x(i32 noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_get_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_get_true_extent(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_get_envelope(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i32 @MPI_Type_get_contents(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #9

declare i64 @llvm.abs.i64(i64, i1 immarg) #28

declare i64 @llvm.umax.i64(i64, i64) #31

declare i64 @llvm.smin.i64(i64, i64) #31

declare i32 @bcmp(ptr captures(none), ptr captures(none), i64) local_unnamed_addr #32

declare float @llvm.fabs.f32(float) #31

declare i64 @llvm.smax.i64(i64, i64) #31

declare i32 @llvm.smax.i32(i32, i32) #31

attributes #0 = { nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: write) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nofree nounwind optsize memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { cold noinline noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { nofree norecurse nounwind optsize memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { cold nofree nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nounwind optsize willreturn memory(readwrite, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { cold nofree noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { cold noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #26 = { mustprogress nocallback nofree nounwind optsize willreturn "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #27 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #28 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #29 = { nofree norecurse nosync nounwind optsize memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #30 = { mustprogress nocallback nofree nounwind optsize willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #31 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #32 = { nocallback nofree nounwind willreturn memory(argmem: read) }
attributes #33 = { nounwind optsize }
attributes #34 = { optsize }
attributes #35 = { nounwind optsize allocsize(0) }
attributes #36 = { noreturn optsize }
attributes #37 = { nounwind }
attributes #38 = { noreturn nounwind optsize }
attributes #39 = { nounwind optsize willreturn memory(read) }
attributes #40 = { cold nounwind optsize }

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
!66 = !{!28, !4, i64 0}
!67 = distinct !{!67, !8, !9}
!68 = distinct !{!68, !8, !9}
!69 = distinct !{!69, !8, !9}
!70 = !{!52, !31, i64 0}
!71 = !{!30, !31, i64 16}
!72 = !{!30, !4, i64 32}
!73 = !{!30, !12, i64 8}
!74 = !{!75, !31, i64 0}
!75 = !{!"", !31, i64 0, !31, i64 8, !4, i64 16}
!76 = distinct !{!76, !9}
!77 = !{!75, !4, i64 16}
!78 = !{!79, !26, i64 0}
!79 = !{!"Unnumbered", !26, i64 0, !4, i64 8, !18, i64 16, !4, i64 24, !4, i64 28, !22, i64 32, !12, i64 40, !4, i64 48, !4, i64 52, !4, i64 56, !12, i64 64, !80, i64 72}
!80 = !{!"p1 _ZTS10Unnumbered", !12, i64 0}
!81 = !{!79, !4, i64 24}
!82 = !{!79, !4, i64 28}
!83 = !{!79, !80, i64 72}
!84 = distinct !{!84, !8, !9}
!85 = !{!86, !86, i64 0}
!86 = !{!"p1 _ZTS10Persistent", !12, i64 0}
!87 = !{!88, !4, i64 8}
!88 = !{!"MPI_Status", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !4, i64 16}
!89 = !{!88, !4, i64 12}
!90 = !{!91, !22, i64 24}
!91 = !{!"Persistent", !4, i64 0, !26, i64 8, !4, i64 16, !4, i64 20, !22, i64 24, !86, i64 32}
!92 = !{!91, !26, i64 8}
!93 = !{!91, !4, i64 16}
!94 = !{!91, !4, i64 20}
!95 = distinct !{!95, !8, !9}
!96 = !{!91, !86, i64 32}
!97 = !{!79, !22, i64 32}
!98 = !{!79, !12, i64 40}
!99 = !{!79, !4, i64 8}
!100 = distinct !{!100, !8, !9}
!101 = !{!79, !4, i64 56}
!102 = !{!75, !31, i64 8}
!103 = !{!79, !4, i64 52}
!104 = !{!79, !12, i64 64}
!105 = distinct !{!105, !8, !9}
!106 = !{!107, !108, i64 0}
!107 = !{!"", !108, i64 0, !22, i64 8, !22, i64 9}
!108 = !{!"p1 _ZTS10MPI_Status", !12, i64 0}
!109 = !{!107, !22, i64 8}
!110 = !{!107, !22, i64 9}
!111 = !{!79, !18, i64 16}
!112 = !{!79, !4, i64 48}
!113 = distinct !{!113, !8, !9}
!114 = distinct !{!114, !8, !9}
!115 = distinct !{!115, !8, !9}
!116 = distinct !{!116, !8, !9}
!117 = !{!118, !12, i64 0}
!118 = !{!"Message", !11, i64 0, !26, i64 16, !4, i64 24, !4, i64 28, !119, i64 32, !4, i64 48, !18, i64 56, !121, i64 64, !108, i64 72, !4, i64 80, !22, i64 84, !122, i64 88}
!119 = !{!"", !5, i64 0, !120, i64 8}
!120 = !{!"", !4, i64 0, !4, i64 4}
!121 = !{!"p1 _ZTS4Wait", !12, i64 0}
!122 = !{!"p1 _ZTS7Message", !12, i64 0}
!123 = !{!118, !26, i64 16}
!124 = !{!118, !4, i64 24}
!125 = !{!118, !4, i64 28}
!126 = !{!118, !4, i64 44}
!127 = !{!118, !22, i64 84}
!128 = !{!118, !12, i64 8}
!129 = !{!55, !31, i64 8}
!130 = !{!28, !5, i64 24}
!131 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!132 = !{!120, !4, i64 4}
!133 = !{!134, !134, i64 0}
!134 = !{!"p1 _ZTS6Parcel", !12, i64 0}
!135 = !{!136, !136, i64 0}
!136 = !{!"p2 _ZTS6Parcel", !137, i64 0}
!137 = !{!"any p2 pointer", !12, i64 0}
!138 = !{!122, !122, i64 0}
!139 = distinct !{!139, !8, !9}
!140 = !{!118, !122, i64 88}
!141 = !{!118, !18, i64 56}
!142 = distinct !{!142, !8, !9}
!143 = distinct !{!143, !8, !9}
!144 = distinct !{!144, !8, !9}
!145 = distinct !{!145, !8, !9}
!146 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 4, !3}
!147 = !{!118, !108, i64 72}
!148 = distinct !{!148, !8, !9}
!149 = !{!118, !4, i64 48}
!150 = distinct !{!150, !8, !9}
!151 = distinct !{!151, !8, !9}
!152 = distinct !{!152, !8, !9}
!153 = !{!108, !108, i64 0}
!154 = !{!155, !22, i64 17}
!155 = !{!"Wait", !18, i64 0, !108, i64 8, !22, i64 16, !22, i64 17}
!156 = !{!118, !121, i64 64}
!157 = !{!118, !4, i64 80}
!158 = distinct !{!158, !8, !9}
!159 = !{!155, !108, i64 8}
!160 = !{!155, !18, i64 0}
!161 = !{!155, !22, i64 16}
!162 = distinct !{!162, !8, !9}
!163 = distinct !{!163, !8, !9}
!164 = distinct !{!164, !8, !9}
!165 = distinct !{!165, !8, !9}
!166 = distinct !{!166, !8, !9}
!167 = distinct !{!167, !8, !9}
!168 = !{!169, !31, i64 0}
!169 = !{!"timespec", !31, i64 0, !31, i64 8}
!170 = !{!171, !171, i64 0}
!171 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
!172 = !{!55, !22, i64 5}
!173 = !{!55, !31, i64 16}
!174 = distinct !{!174, !8, !9}
!175 = distinct !{!175, !8, !9}
!176 = distinct !{!176, !8, !9}
!177 = !{!28, !26, i64 5128}
!178 = !{!29, !5, i64 0}
!179 = !{!29, !22, i64 5080}
!180 = !{!32, !31, i64 16}
!181 = !{!32, !31, i64 8}
!182 = !{!32, !31, i64 0}
!183 = !{!32, !31, i64 24}
!184 = !{!32, !31, i64 32}
!185 = !{!32, !31, i64 40}
!186 = !{!29, !31, i64 4048}
!187 = !{!29, !15, i64 1856}
!188 = distinct !{!188, !8, !9}
!189 = distinct !{!189, !8, !9}
!190 = distinct !{!190, !8, !9}
!191 = !{!28, !5, i64 20}
!192 = !{!28, !12, i64 312}
!193 = distinct !{!193, !8, !9}
!194 = distinct !{!194, !8, !9}
!195 = !{!29, !31, i64 304}
!196 = !{!29, !31, i64 1848}
!197 = distinct !{!197, !8, !9}
!198 = !{!28, !5, i64 33}
!199 = distinct !{!199, !8, !9}
!200 = distinct !{!200, !8, !9}
!201 = distinct !{!201, !8, !9}
!202 = distinct !{!202, !8, !9}
!203 = distinct !{!203, !8, !9}
!204 = distinct !{!204, !8, !9}
!205 = distinct !{!205, !8, !9}
!206 = distinct !{!206, !8, !9}
!207 = !{i64 0, i64 8, !48, i64 8, i64 8, !48}
!208 = distinct !{!208, !8, !9}
!209 = !{!29, !31, i64 1904}
!210 = !{!29, !31, i64 1896}
!211 = distinct !{!211, !8, !9}
!212 = distinct !{!212, !8, !9}
!213 = distinct !{!213, !8, !9}
!214 = distinct !{!214, !8, !9}
!215 = distinct !{!215, !8, !9}
!216 = distinct !{!216, !8, !9}
!217 = distinct !{!217, !8, !9}
!218 = !{ptr @add_run, ptr @read_run, ptr @take_run, ptr @write_run}
!219 = distinct !{!219, !8, !9}
!220 = distinct !{!220, !8, !9}
!221 = distinct !{!221, !8, !9}
!222 = distinct !{!222, !8, !9}
!223 = !{!30, !4, i64 0}
!224 = !{!30, !31, i64 24}
!225 = !{i64 0, i64 8, !48, i64 8, i64 8, !48, i64 16, i64 4, !3}
!226 = distinct !{!226, !8, !9}
!227 = distinct !{!227, !8, !9}
!228 = distinct !{!228, !8, !9}
!229 = !{!91, !4, i64 0}
!230 = distinct !{!230, !8, !9}
!231 = distinct !{!231, !8, !9}
!232 = !{!28, !5, i64 8}
!233 = distinct !{!233, !9}
!234 = distinct !{!234, !8, !9}
!235 = distinct !{!235, !8, !9}
!236 = distinct !{!236, !8, !9}
!237 = distinct !{!237, !8, !9}
