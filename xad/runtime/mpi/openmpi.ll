; Made by `make bodies` from runtime.c (5a771f3ed664f84f). Do not edit.

%struct.ompi_predefined_communicator_t = type opaque
%struct.ompi_predefined_op_t = type opaque
%struct.ompi_predefined_request_t = type opaque
%struct.ompi_predefined_datatype_t = type opaque
%struct.ompi_predefined_errhandler_t = type opaque
%struct.atomic_flag = type { i8 }
%struct.Block = type { i64, i64 }
%struct.Channel = type { i64, i64, i32 }
%struct.ompi_status_public_t = type { i32, i32, i32, i32, i64 }
%struct.Completion = type { ptr, i8, i8 }
%struct.timespec = type { i64, i64 }
%struct.Shape = type { i32, i8, i8, i64, i64 }
%struct.Checksum = type { [4 x i16], %struct.Serial }
%struct.Serial = type { i32, i32 }

@claim = internal unnamed_addr global ptr null, align 8
@unclaim = internal unnamed_addr global ptr null, align 8
@ompi_mpi_comm_null = external global %struct.ompi_predefined_communicator_t, align 1
@.str = private unnamed_addr constant [13 x i8] c"XAD_MPI_LAZY\00", align 1
@ompi_mpi_comm_world = external global %struct.ompi_predefined_communicator_t, align 1
@ompi_mpi_op_min = external global %struct.ompi_predefined_op_t, align 1
@ompi_mpi_op_max = external global %struct.ompi_predefined_op_t, align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"has no derivative of this kind on an intercommunicator\00", align 1
@.str.2 = private unnamed_addr constant [46 x i8] c"merge the two groups with MPI_Intercomm_merge\00", align 1
@unnumbered = internal unnamed_addr global ptr null, align 8
@pending = internal unnamed_addr global ptr null, align 8
@ompi_request_null = external global %struct.ompi_predefined_request_t, align 1
@.str.3 = private unnamed_addr constant [38 x i8] c"frees a receive that has a derivative\00", align 1
@.str.4 = private unnamed_addr constant [26 x i8] c"complete it with MPI_Wait\00", align 1
@sweeps = internal global i32 0, align 4
@outbox = internal global ptr null, align 8
@.str.5 = private unnamed_addr constant [47 x i8] c"has waited long for its derivative to be taken\00", align 1
@.str.6 = private unnamed_addr constant [58 x i8] c"is still pending when the differentiated function returns\00", align 1
@.str.7 = private unnamed_addr constant [33 x i8] c"wait for it inside that function\00", align 1
@prefetch_earlier.previous = internal unnamed_addr global i64 0, align 8
@.str.8 = private unnamed_addr constant [10 x i8] c"error: \01\02\00", align 1
@.str.9 = private unnamed_addr constant [56 x i8] c"there is no memory left for the derivative of a message\00", align 1
@.str.10 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@ompi_mpi_comm_self = external global %struct.ompi_predefined_communicator_t, align 1
@shadow_comms = internal unnamed_addr global ptr null, align 8
@ompi_mpi_uint64_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_op_bor = external global %struct.ompi_predefined_op_t, align 1
@AN_ERROR = internal constant [19 x i8] c"error: \01\0A  help: \02\00", align 16
@.str.11 = private unnamed_addr constant [103 x i8] c"a collective was inside a request on some ranks only, so later ones may have had the wrong derivatives\00", align 1
@BOTH_ENDS = internal constant [231 x i8] c"put both ends of each message of floats inside requests of the same mode and width, and reverse tapes in the same order; a message to or from code outside any request belongs in a function that is declared with __enzyme_inactivefn\00", align 16
@.str.12 = private unnamed_addr constant [56 x i8] c"or a later collective got the derivative of another one\00", align 1
@.str.13 = private unnamed_addr constant [106 x i8] c"a derivative from rank %d with tag %d is left over, so earlier ones may have gone with the wrong messages\00", align 1
@ompi_mpi_packed = external global %struct.ompi_predefined_datatype_t, align 1
@.str.14 = private unnamed_addr constant [49 x i8] c"got a derivative that belongs to another message\00", align 1
@.str.15 = private unnamed_addr constant [54 x i8] c"or a later call got the derivative of another message\00", align 1
@enlist.key = internal global i32 -1, align 4
@ompi_mpi_op_sum = external global %struct.ompi_predefined_op_t, align 1
@ompi_mpi_errors_are_fatal = external global %struct.ompi_predefined_errhandler_t, align 1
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
@ompi_mpi_double = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_float = external global %struct.ompi_predefined_datatype_t, align 1
@.str.25 = private unnamed_addr constant [73 x i8] c"moves active floats with a datatype of integers, which has no derivative\00", align 1
@.str.26 = private unnamed_addr constant [71 x i8] c"send active values as MPI_DOUBLE or MPI_FLOAT, apart from any integers\00", align 1
@.str.27 = private unnamed_addr constant [57 x i8] c"moves active data with a datatype that has no derivative\00", align 1
@.str.28 = private unnamed_addr constant [86 x i8] c"use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one\00", align 1
@__const.shape_of.shape = private unnamed_addr constant { i32, i8, i8, [2 x i8], i64, i64 } { i32 0, i8 1, i8 0, [2 x i8] zeroinitializer, i64 0, i64 0 }, align 8
@ompi_mpi_datatype_null = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_dblprec = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_real = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_real4 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_real8 = external global %struct.ompi_predefined_datatype_t, align 1
@constinit = private unnamed_addr constant [6 x ptr] [ptr @ompi_mpi_double, ptr @ompi_mpi_float, ptr @ompi_mpi_dblprec, ptr @ompi_mpi_real, ptr @ompi_mpi_real4, ptr @ompi_mpi_real8], align 8
@ompi_mpi_c_double_complex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_c_float_complex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_cxx_dblcplex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_cxx_cplex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_dblcplex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_cplex = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_complex8 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_complex16 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_2dblprec = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_2real = external global %struct.ompi_predefined_datatype_t, align 1
@constinit.29 = private unnamed_addr constant [10 x ptr] [ptr @ompi_mpi_c_double_complex, ptr @ompi_mpi_c_float_complex, ptr @ompi_mpi_cxx_dblcplex, ptr @ompi_mpi_cxx_cplex, ptr @ompi_mpi_dblcplex, ptr @ompi_mpi_cplex, ptr @ompi_mpi_complex8, ptr @ompi_mpi_complex16, ptr @ompi_mpi_2dblprec, ptr @ompi_mpi_2real], align 8
@ompi_mpi_short = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_long_long_int = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned_short = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_unsigned_long_long = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int16_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int32_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_int64_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_uint16_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_uint32_t = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_c_bool = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_cxx_bool = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_aint = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_offset = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_count = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_2int = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer2 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer4 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_integer8 = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_logical = external global %struct.ompi_predefined_datatype_t, align 1
@constinit.30 = private unnamed_addr constant [25 x ptr] [ptr @ompi_mpi_short, ptr @ompi_mpi_int, ptr @ompi_mpi_long, ptr @ompi_mpi_long_long_int, ptr @ompi_mpi_unsigned_short, ptr @ompi_mpi_unsigned, ptr @ompi_mpi_unsigned_long, ptr @ompi_mpi_unsigned_long_long, ptr @ompi_mpi_int16_t, ptr @ompi_mpi_int32_t, ptr @ompi_mpi_int64_t, ptr @ompi_mpi_uint16_t, ptr @ompi_mpi_uint32_t, ptr @ompi_mpi_uint64_t, ptr @ompi_mpi_c_bool, ptr @ompi_mpi_cxx_bool, ptr @ompi_mpi_aint, ptr @ompi_mpi_offset, ptr @ompi_mpi_count, ptr @ompi_mpi_2int, ptr @ompi_mpi_integer, ptr @ompi_mpi_integer2, ptr @ompi_mpi_integer4, ptr @ompi_mpi_integer8, ptr @ompi_mpi_logical], align 8
@.str.31 = private unnamed_addr constant [61 x i8] c"reduces active data with an operation that has no derivative\00", align 1
@.str.32 = private unnamed_addr constant [83 x i8] c"use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank\00", align 1
@list_receive.tokens = internal unnamed_addr global i32 0, align 4
@persistents = internal global [256 x ptr] zeroinitializer, align 16
@is_serial = internal unnamed_addr global i8 0, align 1
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@record_of.world = internal unnamed_addr global ptr null, align 8
@find_record.has_asked_for_threads = internal unnamed_addr global i1 false, align 1
@attribute_key.key = internal global i32 -1, align 4
@.str.33 = private unnamed_addr constant [15 x i8] c"XAD_MPI_KEY_%d\00", align 1
@.str.34 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@.str.35 = private unnamed_addr constant [50 x i8] c"gets a derivative that belongs to another message\00", align 1
@.str.36 = private unnamed_addr constant [35 x i8] c"has waited long for its derivative\00", align 1
@outbox_end = internal unnamed_addr global ptr @outbox, align 8
@loses_patience.has_warned = internal global i8 0, align 1
@warn_of_wait.LEVEL = internal constant [8 x i8] c"error: \00", align 1
@.str.37 = private unnamed_addr constant [14 x i8] c"%.*swarning: \00", align 1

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
  tail call void %19(ptr noundef nonnull %0) #28
  br label %22

22:
  ret void
}

define linkonce_odr void @xad_mpi_release(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !13
  tail call void %3(ptr noundef %0) #28
  ret void
}

define linkonce_odr ptr @xad_mpi_buffer(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, i64 noundef %4, ptr noundef %5, ptr noundef %6, i64 noundef %7, i64 noundef %8, i64 noundef %9) local_unnamed_addr #0 {
  %11 = and i64 %8, 1
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %13, label %17

13:
  %14 = shl i64 %9, 3
  %15 = add i64 %14, 216
  %16 = tail call fastcc ptr @allocated(i64 noundef %15) #29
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
  %28 = inttoptr i64 %7 to ptr
  %29 = getelementptr inbounds nuw i8, ptr %18, i64 160
  store ptr %28, ptr %29, align 8, !tbaa !19
  %30 = trunc i64 %8 to i16
  %31 = getelementptr inbounds nuw i8, ptr %18, i64 152
  store i16 %30, ptr %31, align 8, !tbaa !21
  %32 = trunc i64 %9 to i32
  %33 = getelementptr inbounds nuw i8, ptr %18, i64 144
  store i32 %32, ptr %33, align 8, !tbaa !3
  %34 = getelementptr inbounds nuw i8, ptr %18, i64 200
  %35 = getelementptr inbounds nuw i8, ptr %18, i64 192
  store ptr %34, ptr %35, align 8, !tbaa !16
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 148
  store i32 0, ptr %36, align 4, !tbaa !3
  %37 = getelementptr inbounds nuw i8, ptr %18, i64 140
  store i32 0, ptr %37, align 4, !tbaa !3
  %38 = getelementptr inbounds nuw i8, ptr %18, i64 154
  store i8 0, ptr %38, align 2, !tbaa !23
  %39 = getelementptr inbounds nuw i8, ptr %18, i64 168
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(16) %34, i8 0, i64 16, i1 false)
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %39, i8 0, i64 24, i1 false)
  %40 = getelementptr inbounds nuw i8, ptr %18, i64 216
  store ptr null, ptr %40, align 8, !tbaa !14
  %41 = icmp sgt i64 %9, 1
  br i1 %41, label %47, label %49

42:
  %43 = phi i64 [ 0, %17 ], [ %45, %42 ]
  %44 = getelementptr inbounds nuw i8, ptr %19, i64 %43
  tail call void @llvm.prefetch.p0(ptr nonnull %44, i32 1, i32 3, i32 1)
  %45 = add nuw nsw i64 %43, 64
  %46 = icmp samesign ult i64 %43, 152
  br i1 %46, label %42, label %20, !llvm.loop !25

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
  %3 = tail call noalias ptr @malloc(i64 noundef %2) #30
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @stop(ptr noundef nonnull @.str.8, ptr noundef nonnull @.str.9, ptr noundef nonnull @.str.10) #31
  unreachable

6:
  ret ptr %3
}

declare void @llvm.prefetch.p0(ptr readonly captures(none), i32 immarg, i32 immarg, i32 immarg) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #5

define linkonce_odr void @xad_mpi_lane(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %4 = load ptr, ptr %3, align 8, !tbaa !14
  %5 = icmp eq ptr %1, %4
  %6 = select i1 %5, ptr null, ptr %1
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr %8, align 4, !tbaa !3
  %11 = sext i32 %9 to i64
  %12 = getelementptr inbounds ptr, ptr %7, i64 %11
  store ptr %6, ptr %12, align 8, !tbaa !14
  ret void
}

define linkonce_odr void @xad_mpi_share(ptr noundef captures(none) %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #7 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %5 = load i16, ptr %4, align 8, !tbaa !21
  %6 = or i16 %5, 64
  store i16 %6, ptr %4, align 8, !tbaa !21
  store atomic ptr %1, ptr @claim seq_cst, align 8, !tbaa !26
  store atomic ptr %2, ptr @unclaim seq_cst, align 8, !tbaa !26
  ret void
}

define linkonce_odr void @xad_mpi_join(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %4 = call i32 @MPI_Initialized(ptr noundef nonnull %3) #28
  %5 = load i32, ptr %3, align 4, !tbaa !3
  %6 = icmp eq i32 %5, 0
  %7 = icmp eq i64 %0, 0
  %8 = or i1 %7, %6
  %9 = icmp eq i64 %0, ptrtoint (ptr @ompi_mpi_comm_null to i64)
  %10 = or i1 %9, %8
  br i1 %10, label %38, label %11

11:
  %12 = inttoptr i64 %0 to ptr
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  call fastcc void @take_lock() #29
  br label %16

16:
  %17 = icmp eq i64 %0, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %17, label %20, label %18

18:
  %19 = call fastcc ptr @find_record(ptr noundef %12) #29
  br label %25

20:
  %21 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %25

23:
  %24 = call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %24, ptr @record_of.world, align 8, !tbaa !27
  br label %25

25:
  %26 = phi ptr [ %19, %18 ], [ %24, %23 ], [ %21, %20 ]
  %27 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %28 = load i8, ptr %27, align 8, !tbaa !29, !range !37, !noundef !38
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %31, label %30

30:
  call fastcc void @start_duplicate(ptr noundef %12, ptr noundef nonnull %26) #29
  br label %31

31:
  store atomic i8 0, ptr @busy release, align 1
  %32 = icmp eq i64 %1, 0
  br i1 %32, label %38, label %33

33:
  %34 = getelementptr inbounds nuw i8, ptr %26, i64 32
  %35 = load atomic i8, ptr %34 seq_cst, align 1, !tbaa !39
  %36 = trunc i8 %35 to i1
  br i1 %36, label %38, label %37

37:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %26) #29
  br label %38

38:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret void
}

declare i32 @MPI_Initialized(ptr noundef) local_unnamed_addr #8

define linkonce_odr void @xad_mpi_made(ptr noundef readonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str) #28
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %11

4:
  %5 = icmp eq ptr %0, null
  br i1 %5, label %8, label %6

6:
  %7 = load ptr, ptr %0, align 8, !tbaa !40
  br label %8

8:
  %9 = phi ptr [ %7, %6 ], [ @ompi_mpi_comm_world, %4 ]
  %10 = ptrtoint ptr %9 to i64
  tail call void @xad_mpi_join(i64 noundef %10, i64 noundef 1) #29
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
  %14 = inttoptr i64 %6 to ptr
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
  store ptr null, ptr %20, align 8, !tbaa !27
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
  store i8 %29, ptr %24, align 4, !tbaa !41
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #32
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %31 = load i16, ptr %30, align 8, !tbaa !21
  %32 = zext i16 %31 to i32
  %33 = and i32 %32, 1
  %34 = and i32 %32, 2
  %35 = icmp eq i32 %34, 0
  %36 = call i32 @MPI_Comm_test_inter(ptr noundef %14, ptr noundef nonnull %13) #28
  %37 = call i32 @MPI_Comm_rank(ptr noundef %14, ptr noundef nonnull %23) #28
  %38 = load i32, ptr %13, align 4, !tbaa !3
  %39 = icmp ne i32 %38, 0
  %40 = select i1 %39, i1 %35, i1 false
  %41 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %42 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br i1 %40, label %43, label %69

43:
  %44 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %47, label %46

46:
  call fastcc void @take_lock() #29
  br label %47

47:
  %48 = icmp eq i64 %6, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %48, label %51, label %49

49:
  %50 = call fastcc ptr @find_record(ptr noundef %14) #29
  br label %56

51:
  %52 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %56

54:
  %55 = call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %55, ptr @record_of.world, align 8, !tbaa !27
  br label %56

56:
  %57 = phi ptr [ %50, %49 ], [ %55, %54 ], [ %52, %51 ]
  %58 = getelementptr inbounds nuw i8, ptr %57, i64 16
  %59 = load i8, ptr %58, align 8, !tbaa !29, !range !37, !noundef !38
  %60 = trunc nuw i8 %59 to i1
  br i1 %60, label %62, label %61

61:
  call fastcc void @start_duplicate(ptr noundef %14, ptr noundef nonnull %57) #29
  br label %62

62:
  store atomic i8 0, ptr @busy release, align 1
  %63 = getelementptr inbounds nuw i8, ptr %57, i64 32
  %64 = load atomic i8, ptr %63 seq_cst, align 1, !tbaa !39
  %65 = trunc i8 %64 to i1
  br i1 %65, label %67, label %66

66:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %57) #29
  br label %67

67:
  %68 = load i32, ptr %13, align 4, !tbaa !3
  br label %69

69:
  %70 = phi i32 [ %68, %67 ], [ %38, %7 ]
  %71 = icmp eq i32 %70, 0
  %72 = load i32, ptr %21, align 8, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %73 = select i1 %71, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %74 = call i32 %73(ptr noundef %14, ptr noundef nonnull %8) #28, !callees !45
  %75 = load i32, ptr %22, align 4, !tbaa !46
  br i1 %71, label %76, label %78

76:
  %77 = load i32, ptr %23, align 8, !tbaa !47
  br label %80

78:
  %79 = icmp sgt i32 %75, -1
  br label %80

80:
  %81 = phi i32 [ %77, %76 ], [ -4, %78 ]
  %82 = phi i1 [ true, %76 ], [ %79, %78 ]
  %83 = icmp eq i32 %75, %81
  %84 = zext i1 %82 to i32
  %85 = zext i1 %83 to i32
  %86 = load i32, ptr %8, align 4, !tbaa !3
  %87 = select i1 %83, i32 %86, i32 0
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  store i32 %85, ptr %9, align 16, !tbaa !3
  %88 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 %84, ptr %88, align 4, !tbaa !3
  %89 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i32 %84, ptr %89, align 8, !tbaa !3
  %90 = getelementptr inbounds nuw i8, ptr %9, i64 12
  store i32 %87, ptr %90, align 4, !tbaa !3
  %91 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 1, ptr %91, align 16, !tbaa !3
  %92 = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i32 %86, ptr %92, align 4, !tbaa !3
  %93 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i32 1, ptr %93, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #32
  %94 = xor i1 %83, true
  %95 = select i1 %82, i1 %94, i1 false
  %96 = zext i1 %95 to i32
  store i32 %96, ptr %10, align 16, !tbaa !3
  %97 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 %85, ptr %97, align 4, !tbaa !3
  %98 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i32 %87, ptr %98, align 8, !tbaa !3
  %99 = getelementptr inbounds nuw i8, ptr %10, i64 12
  store i32 %84, ptr %99, align 4, !tbaa !3
  %100 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 1, ptr %100, align 16, !tbaa !3
  %101 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %86, ptr %101, align 4, !tbaa !3
  %102 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i32 %86, ptr %102, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #32
  %103 = load ptr, ptr %18, align 8, !tbaa !48
  store ptr %103, ptr %11, align 16, !tbaa !16
  %104 = load ptr, ptr %19, align 8, !tbaa !49
  store ptr %104, ptr %42, align 8, !tbaa !16
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #32
  %105 = zext i32 %72 to i64
  %106 = getelementptr inbounds nuw i32, ptr %9, i64 %105
  %107 = load i32, ptr %106, align 4, !tbaa !3
  store i32 %107, ptr %12, align 4, !tbaa !3
  %108 = getelementptr inbounds nuw i32, ptr %10, i64 %105
  %109 = load i32, ptr %108, align 4, !tbaa !3
  store i32 %109, ptr %41, align 4, !tbaa !3
  br label %110

110:
  %111 = phi i64 [ 1, %129 ], [ 0, %80 ]
  %112 = phi i1 [ true, %129 ], [ false, %80 ]
  br label %114

113:
  br i1 %112, label %131, label %189

114:
  %115 = phi i64 [ 1, %127 ], [ %111, %110 ]
  %116 = getelementptr inbounds nuw i32, ptr %12, i64 %115
  %117 = load i32, ptr %116, align 4, !tbaa !3
  %118 = icmp eq i32 %117, 0
  br i1 %118, label %127, label %119

119:
  %120 = getelementptr inbounds nuw ptr, ptr %11, i64 %115
  %121 = load ptr, ptr %120, align 8, !tbaa !16
  %122 = getelementptr inbounds nuw i8, ptr %121, i64 112
  %123 = load ptr, ptr %122, align 8, !tbaa !14
  %124 = icmp eq ptr %123, inttoptr (i64 1 to ptr)
  br i1 %124, label %127, label %125

125:
  %126 = call fastcc zeroext i1 @examine(ptr noundef nonnull %121) #29
  br i1 %126, label %129, label %127

127:
  %128 = icmp eq i64 %115, 0
  br i1 %128, label %114, label %113, !llvm.loop !50

129:
  call fastcc void @divide(ptr noundef nonnull %121, i32 noundef %117) #29
  %130 = icmp eq i64 %115, 0
  br i1 %130, label %110, label %131, !llvm.loop !50

131:
  br label %132

132:
  %133 = phi i1 [ false, %188 ], [ true, %131 ]
  %134 = phi ptr [ %41, %188 ], [ %12, %131 ]
  %135 = phi ptr [ %42, %188 ], [ %11, %131 ]
  %136 = phi ptr [ %12, %188 ], [ %41, %131 ]
  %137 = phi ptr [ %11, %188 ], [ %42, %131 ]
  %138 = load i32, ptr %134, align 4, !tbaa !3
  %139 = icmp eq i32 %138, 0
  br i1 %139, label %188, label %140

140:
  %141 = load ptr, ptr %135, align 8, !tbaa !16
  %142 = getelementptr inbounds nuw i8, ptr %141, i64 112
  %143 = load ptr, ptr %142, align 8, !tbaa !14
  %144 = icmp eq ptr %143, inttoptr (i64 1 to ptr)
  br i1 %144, label %145, label %188

145:
  %146 = load ptr, ptr %137, align 8, !tbaa !16
  %147 = load i32, ptr %136, align 4, !tbaa !3
  %148 = icmp slt i32 %138, %147
  br i1 %148, label %149, label %152

149:
  %150 = load i32, ptr %23, align 8, !tbaa !47
  %151 = sext i32 %150 to i64
  br label %152

152:
  %153 = phi i64 [ %151, %149 ], [ 0, %145 ]
  %154 = getelementptr inbounds nuw i8, ptr %146, i64 112
  %155 = load ptr, ptr %154, align 8, !tbaa !14
  store ptr %155, ptr %142, align 8, !tbaa !14
  %156 = getelementptr inbounds nuw i8, ptr %146, i64 160
  %157 = load ptr, ptr %156, align 8, !tbaa !19
  %158 = getelementptr inbounds nuw i8, ptr %141, i64 160
  store ptr %157, ptr %158, align 8, !tbaa !19
  %159 = getelementptr inbounds nuw i8, ptr %141, i64 168
  %160 = getelementptr inbounds nuw i8, ptr %146, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %159, ptr noundef nonnull readonly align 8 dereferenceable(24) %160, i64 24, i1 false), !tbaa.struct !51
  %161 = getelementptr inbounds nuw i8, ptr %146, i64 152
  %162 = load i16, ptr %161, align 8, !tbaa !21
  %163 = and i16 %162, -9
  %164 = getelementptr inbounds nuw i8, ptr %141, i64 152
  store i16 %163, ptr %164, align 8, !tbaa !21
  %165 = getelementptr inbounds nuw i8, ptr %141, i64 140
  store i32 %138, ptr %165, align 4, !tbaa !3
  %166 = icmp sgt i32 %138, 1
  br i1 %166, label %170, label %167

167:
  %168 = getelementptr inbounds nuw i8, ptr %141, i64 192
  %169 = load ptr, ptr %168, align 8, !tbaa !16
  br label %175

170:
  %171 = zext nneg i32 %138 to i64
  %172 = shl nuw nsw i64 %171, 4
  %173 = call fastcc ptr @zeroed(i64 noundef %172) #29
  %174 = getelementptr inbounds nuw i8, ptr %141, i64 192
  store ptr %173, ptr %174, align 8, !tbaa !16
  br label %175

175:
  %176 = phi ptr [ %169, %167 ], [ %173, %170 ]
  %177 = getelementptr inbounds nuw i8, ptr %146, i64 192
  %178 = load ptr, ptr %177, align 8, !tbaa !16
  %179 = getelementptr inbounds %struct.Block, ptr %178, i64 %153
  %180 = sext i32 %138 to i64
  %181 = shl nsw i64 %180, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %176, ptr align 8 %179, i64 %181, i1 false)
  %182 = getelementptr inbounds nuw i8, ptr %141, i64 216
  %183 = getelementptr inbounds nuw i8, ptr %146, i64 216
  %184 = getelementptr inbounds nuw i8, ptr %141, i64 144
  %185 = load i32, ptr %184, align 8, !tbaa !3
  %186 = sext i32 %185 to i64
  %187 = shl nsw i64 %186, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %182, ptr nonnull readonly align 8 %183, i64 %187, i1 false)
  br label %188

188:
  br i1 %133, label %132, label %190, !llvm.loop !53

189:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  br label %328

190:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  %191 = load i32, ptr %13, align 4
  %192 = icmp ne i32 %191, 0
  %193 = select i1 %35, i1 %192, i1 false
  br i1 %193, label %194, label %205

194:
  %195 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %196 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %197 = or i1 %195, %196
  br i1 %197, label %202, label %198

198:
  %199 = icmp eq i64 %2, 6
  %200 = icmp ne i32 %33, 0
  %201 = select i1 %199, i1 %200, i1 false
  br i1 %201, label %202, label %206

202:
  %203 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %204 = load ptr, ptr %203, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %204, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.2) #31
  unreachable

205:
  br i1 %35, label %206, label %320

206:
  switch i64 %2, label %290 [
    i64 4, label %207
    i64 1, label %207
  ]

207:
  %208 = load ptr, ptr %18, align 8, !tbaa !48
  %209 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_sum to i64)
  br i1 %209, label %290, label %210

210:
  %211 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %212 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %213 = and i1 %211, %212
  br i1 %213, label %214, label %237

214:
  %215 = getelementptr inbounds nuw i8, ptr %208, i64 216
  %216 = getelementptr inbounds nuw i8, ptr %208, i64 152
  %217 = load i16, ptr %216, align 8, !tbaa !21
  %218 = and i16 %217, 6
  %219 = icmp eq i16 %218, 4
  br i1 %219, label %220, label %320

220:
  %221 = getelementptr inbounds nuw i8, ptr %208, i64 144
  %222 = load i32, ptr %221, align 8, !tbaa !3
  %223 = call i32 @llvm.smax.i32(i32 %222, i32 0)
  %224 = zext nneg i32 %223 to i64
  %225 = icmp slt i32 %222, 1
  br i1 %225, label %320, label %229

226:
  %227 = add nuw nsw i64 %230, 1
  %228 = icmp eq i64 %227, %224
  br i1 %228, label %320, label %229

229:
  %230 = phi i64 [ %227, %226 ], [ 0, %220 ]
  %231 = getelementptr inbounds nuw ptr, ptr %215, i64 %230
  %232 = load ptr, ptr %231, align 8, !tbaa !14
  %233 = icmp eq ptr %232, null
  br i1 %233, label %226, label %234

234:
  %235 = getelementptr inbounds nuw i8, ptr %208, i64 96
  %236 = load ptr, ptr %235, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %236, ptr noundef nonnull @.str.31, ptr noundef nonnull @.str.32) #31
  unreachable

237:
  %238 = getelementptr inbounds nuw i8, ptr %208, i64 208
  %239 = load i64, ptr %238, align 8, !tbaa !54
  %240 = shl i64 %239, 3
  %241 = call fastcc ptr @zeroed(i64 noundef %240) #29
  store ptr %241, ptr %27, align 8, !tbaa !56
  %242 = getelementptr inbounds nuw i8, ptr %208, i64 112
  %243 = load ptr, ptr %242, align 8, !tbaa !14
  %244 = getelementptr inbounds nuw i8, ptr %208, i64 172
  %245 = load i8, ptr %244, align 4, !tbaa !57, !range !37, !noundef !38
  %246 = trunc nuw i8 %245 to i1
  br i1 %246, label %250, label %247

247:
  %248 = load i64, ptr %238, align 8, !tbaa !54
  %249 = call fastcc ptr @packed_copy(ptr noundef nonnull readonly %208, ptr noundef %243, i64 noundef %248) #29
  br label %250

250:
  %251 = phi ptr [ %249, %247 ], [ %243, %237 ]
  %252 = load i64, ptr %238, align 8, !tbaa !54
  %253 = icmp eq i64 %252, 0
  br i1 %253, label %260, label %254

254:
  %255 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %256 = getelementptr inbounds nuw i8, ptr %208, i64 168
  %257 = load ptr, ptr %27, align 8, !tbaa !56
  %258 = load i32, ptr %256, align 8, !tbaa !59
  %259 = icmp eq i32 %258, 2
  br label %264

260:
  %261 = load i8, ptr %244, align 4, !tbaa !57, !range !37, !noundef !38
  %262 = trunc nuw i8 %261 to i1
  br i1 %262, label %290, label %263

263:
  call void @free(ptr noundef %251) #28
  br label %290

264:
  %265 = phi i64 [ 0, %254 ], [ %288, %285 ]
  br i1 %255, label %266, label %274

266:
  br i1 %259, label %267, label %271

267:
  %268 = getelementptr inbounds nuw float, ptr %251, i64 %265
  %269 = load float, ptr %268, align 4, !tbaa !60
  %270 = fpext float %269 to double
  br label %285

271:
  %272 = getelementptr inbounds nuw double, ptr %251, i64 %265
  %273 = load double, ptr %272, align 8, !tbaa !62
  br label %285

274:
  br i1 %259, label %275, label %279

275:
  %276 = getelementptr inbounds nuw float, ptr %251, i64 %265
  %277 = load float, ptr %276, align 4, !tbaa !60
  %278 = fpext float %277 to double
  br label %282

279:
  %280 = getelementptr inbounds nuw double, ptr %251, i64 %265
  %281 = load double, ptr %280, align 8, !tbaa !62
  br label %282

282:
  %283 = phi double [ %278, %275 ], [ %281, %279 ]
  %284 = fneg double %283
  br label %285

285:
  %286 = phi double [ %284, %282 ], [ %270, %267 ], [ %273, %271 ]
  %287 = getelementptr inbounds nuw double, ptr %257, i64 %265
  store double %286, ptr %287, align 8, !tbaa !62
  %288 = add nuw i64 %265, 1
  %289 = icmp eq i64 %288, %252
  br i1 %289, label %260, label %264, !llvm.loop !64

290:
  %291 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %292 = trunc nuw i8 %291 to i1
  br i1 %292, label %294, label %293

293:
  call fastcc void @take_lock() #29
  br label %294

294:
  %295 = icmp eq i64 %6, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %295, label %298, label %296

296:
  %297 = call fastcc ptr @find_record(ptr noundef %14) #29
  br label %303

298:
  %299 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %300 = icmp eq ptr %299, null
  br i1 %300, label %301, label %303

301:
  %302 = call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %302, ptr @record_of.world, align 8, !tbaa !27
  br label %303

303:
  %304 = phi ptr [ %297, %296 ], [ %302, %301 ], [ %299, %298 ]
  %305 = getelementptr inbounds nuw i8, ptr %304, i64 16
  %306 = load i8, ptr %305, align 8, !tbaa !29, !range !37, !noundef !38
  %307 = trunc nuw i8 %306 to i1
  br i1 %307, label %309, label %308

308:
  call fastcc void @start_duplicate(ptr noundef %14, ptr noundef nonnull %304) #29
  br label %309

309:
  store atomic i8 0, ptr @busy release, align 1
  %310 = getelementptr inbounds nuw i8, ptr %304, i64 20
  %311 = atomicrmw add ptr %310, i32 1 seq_cst, align 4
  store ptr %304, ptr %20, align 8, !tbaa !65
  %312 = getelementptr inbounds nuw i8, ptr %304, i64 32
  %313 = load atomic i8, ptr %312 seq_cst, align 1, !tbaa !39
  %314 = trunc i8 %313 to i1
  br i1 %314, label %316, label %315

315:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %304) #29
  br label %316

316:
  %317 = load ptr, ptr %20, align 8, !tbaa !65
  %318 = getelementptr inbounds nuw i8, ptr %317, i64 344
  %319 = load i64, ptr %318, align 8, !tbaa !66
  store i64 %319, ptr %26, align 8, !tbaa !67
  br label %320

320:
  %321 = load i32, ptr %13, align 4, !tbaa !3
  %322 = icmp ne i32 %321, 0
  %323 = icmp slt i64 %2, 4
  %324 = and i1 %323, %322
  %325 = zext i1 %324 to i8
  store i8 %325, ptr %25, align 1, !tbaa !68
  %326 = icmp eq i32 %33, 0
  br i1 %326, label %327, label %329

327:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #29
  br label %328

328:
  call void @release_collective(ptr noundef nonnull %0) #29
  br label %329

329:
  %330 = phi ptr [ %0, %320 ], [ null, %328 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #32
  ret ptr %330
}

define internal void @reverse_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i32, ptr %2, align 8, !tbaa !44
  %4 = zext i32 %3 to i64
  %5 = getelementptr inbounds nuw i32, ptr @TRANSPOSES, i64 %4
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !49
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !48
  tail call fastcc void @carry(ptr noundef %0, i32 noundef %6, ptr noundef %8, ptr noundef nonnull @take_adjoint, ptr noundef %10, ptr noundef nonnull @add_adjoint) #29
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !65
  tail call fastcc void @let_go(ptr noundef %3) #29
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load ptr, ptr %4, align 8, !tbaa !56
  tail call void @free(ptr noundef %5) #28
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !49
  tail call fastcc void @free_buffer(ptr noundef %7) #29
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !48
  tail call fastcc void @free_buffer(ptr noundef %9) #29
  ret void
}

declare i32 @MPI_Comm_test_inter(ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_rank(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #10 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #29
  tail call void @_exit(i32 noundef 1) #33
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5) unnamed_addr #2 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #29
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %13 = load i32, ptr %12, align 8, !tbaa !59
  %14 = icmp eq i32 %13, 2
  %15 = select i1 %14, i64 2, i64 3
  %16 = shl nuw nsw i64 %11, %15
  %17 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %16) #29
  %18 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef %17) #29
  %19 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #29
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 168
  %22 = load i32, ptr %21, align 8, !tbaa !59
  %23 = icmp eq i32 %22, 2
  %24 = select i1 %23, i64 2, i64 3
  %25 = shl nuw nsw i64 %20, %24
  %26 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %25) #29
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load ptr, ptr %27, align 8, !tbaa !65
  %29 = icmp eq ptr %28, null
  br i1 %29, label %338, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %32 = load i64, ptr %31, align 8, !tbaa !67
  %33 = lshr i64 %32, 32
  %34 = xor i64 %33, %32
  %35 = mul i64 %34, -7046029254386353131
  %36 = add i64 %35, 1
  %37 = lshr i64 %36, 29
  %38 = xor i64 %37, %36
  %39 = mul i64 %38, -4658895280553007687
  %40 = lshr i64 %39, 32
  %41 = xor i64 %40, %39
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %43 = load ptr, ptr %42, align 8, !tbaa !48
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 144
  %45 = load i32, ptr %44, align 8, !tbaa !3
  %46 = shl nsw i32 %45, 1
  %47 = getelementptr inbounds nuw i8, ptr %43, i64 152
  %48 = load i16, ptr %47, align 8, !tbaa !21
  %49 = and i16 %48, 1
  %50 = zext nneg i16 %49 to i32
  %51 = or disjoint i32 %46, %50
  %52 = sext i32 %51 to i64
  %53 = add i64 %41, %52
  %54 = lshr i64 %53, 32
  %55 = xor i64 %54, %53
  %56 = mul i64 %55, -7046029254386353131
  %57 = add i64 %56, 1
  %58 = lshr i64 %57, 29
  %59 = xor i64 %58, %57
  %60 = mul i64 %59, -4658895280553007687
  %61 = lshr i64 %60, 32
  %62 = xor i64 %61, %60
  %63 = getelementptr inbounds nuw i8, ptr %28, i64 1896
  %64 = load ptr, ptr %63, align 8, !tbaa !69
  %65 = icmp eq ptr %64, null
  br i1 %65, label %66, label %69

66:
  %67 = getelementptr inbounds nuw i8, ptr %43, i64 96
  %68 = load ptr, ptr %67, align 8, !tbaa !14
  store ptr %68, ptr %63, align 8, !tbaa !69
  br label %69

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %71 = load i8, ptr %70, align 1, !tbaa !68, !range !37, !noundef !38
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %78

73:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  %74 = getelementptr inbounds nuw i8, ptr %28, i64 32
  %75 = load atomic i8, ptr %74 seq_cst, align 1, !tbaa !39
  %76 = trunc i8 %75 to i1
  br i1 %76, label %94, label %77

77:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %28) #29
  br label %94

78:
  %79 = getelementptr inbounds nuw i8, ptr %28, i64 1888
  %80 = load i64, ptr %79, align 8, !tbaa !70
  %81 = add i64 %80, 1
  store i64 %81, ptr %79, align 8, !tbaa !70
  %82 = getelementptr inbounds nuw i8, ptr %28, i64 1936
  %83 = load i64, ptr %82, align 8, !tbaa !71
  %84 = add i64 %83, %62
  %85 = lshr i64 %84, 32
  %86 = xor i64 %85, %84
  %87 = mul i64 %86, -7046029254386353131
  %88 = add i64 %87, 1
  %89 = lshr i64 %88, 29
  %90 = xor i64 %89, %88
  %91 = mul i64 %90, -4658895280553007687
  %92 = lshr i64 %91, 32
  %93 = xor i64 %92, %91
  store i64 %93, ptr %82, align 8, !tbaa !71
  br label %110

94:
  %95 = load ptr, ptr %28, align 8, !tbaa !72
  %96 = call i32 @MPI_Comm_remote_size(ptr noundef %95, ptr noundef nonnull %9) #28
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %98 = load i32, ptr %97, align 4, !tbaa !46
  %99 = icmp eq i32 %98, -4
  %100 = load i32, ptr %9, align 4
  %101 = sext i32 %100 to i64
  %102 = mul i64 %62, %101
  %103 = sub i64 0, %62
  %104 = select i1 %99, i64 %102, i64 %103
  %105 = getelementptr inbounds nuw i8, ptr %28, i64 1944
  %106 = load i64, ptr %105, align 8, !tbaa !73
  %107 = add i64 %104, %106
  store i64 %107, ptr %105, align 8, !tbaa !73
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  %108 = load ptr, ptr %27, align 8, !tbaa !65
  %109 = icmp eq ptr %108, null
  br i1 %109, label %338, label %110

110:
  %111 = phi ptr [ %28, %78 ], [ %108, %94 ]
  %112 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %113 = load ptr, ptr %112, align 8, !tbaa !56
  %114 = icmp eq ptr %113, null
  br i1 %114, label %236, label %115

115:
  %116 = load ptr, ptr %42, align 8, !tbaa !48
  %117 = getelementptr inbounds nuw i8, ptr %116, i64 152
  %118 = load i16, ptr %117, align 8, !tbaa !21
  %119 = and i16 %118, 1
  %120 = icmp eq i16 %119, 0
  %121 = getelementptr inbounds nuw i8, ptr %116, i64 208
  %122 = load i64, ptr %121, align 8, !tbaa !54
  %123 = getelementptr inbounds nuw i8, ptr %116, i64 144
  %124 = load i32, ptr %123, align 8, !tbaa !3
  %125 = add nsw i32 %124, 2
  %126 = sext i32 %125 to i64
  %127 = shl i64 %122, 3
  %128 = mul i64 %127, %126
  %129 = call fastcc ptr @zeroed(i64 noundef %128) #29
  %130 = icmp eq i64 %122, 0
  br i1 %130, label %140, label %131

131:
  %132 = load ptr, ptr %112, align 8, !tbaa !56
  %133 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %134 = load i32, ptr %133, align 8, !tbaa !47
  %135 = sitofp i32 %134 to double
  %136 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %137 = load i32, ptr %136, align 4, !tbaa !3
  %138 = icmp eq i32 %137, 0
  %139 = getelementptr inbounds nuw i8, ptr %116, i64 168
  br label %166

140:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %141 = call i32 @MPI_Type_contiguous(i32 noundef %125, ptr noundef nonnull @ompi_mpi_double, ptr noundef nonnull %7) #28
  %142 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #28
  %143 = select i1 %120, ptr @keep_winners_tangent, ptr @sum_adjoints
  %144 = call i32 @MPI_Op_create(ptr noundef nonnull %143, i32 noundef 1, ptr noundef nonnull %8) #28
  %145 = trunc i64 %122 to i32
  %146 = load ptr, ptr %7, align 8, !tbaa !19
  %147 = load ptr, ptr %8, align 8, !tbaa !74
  %148 = load ptr, ptr %27, align 8, !tbaa !65
  %149 = getelementptr inbounds nuw i8, ptr %148, i64 32
  %150 = load atomic i8, ptr %149 seq_cst, align 1, !tbaa !39
  %151 = trunc i8 %150 to i1
  br i1 %151, label %153, label %152

152:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %148) #29
  br label %153

153:
  %154 = load ptr, ptr %148, align 8, !tbaa !72
  %155 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 1 to ptr), ptr noundef nonnull %129, i32 noundef %145, ptr noundef %146, ptr noundef %147, ptr noundef %154) #28
  %156 = call i32 @MPI_Op_free(ptr noundef nonnull %8) #28
  %157 = call i32 @MPI_Type_free(ptr noundef nonnull %7) #28
  %158 = getelementptr inbounds nuw i8, ptr %4, i64 140
  %159 = load i32, ptr %158, align 4, !tbaa !3
  %160 = icmp ne i32 %159, 0
  %161 = icmp ne i64 %122, 0
  %162 = and i1 %161, %160
  br i1 %162, label %163, label %235

163:
  %164 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %165 = getelementptr inbounds nuw i8, ptr %116, i64 168
  br label %201

166:
  %167 = phi i64 [ 0, %131 ], [ %182, %181 ]
  %168 = mul i64 %167, %126
  %169 = getelementptr inbounds nuw double, ptr %129, i64 %168
  %170 = getelementptr inbounds nuw double, ptr %132, i64 %167
  %171 = load double, ptr %170, align 8, !tbaa !62
  store double %171, ptr %169, align 8, !tbaa !62
  %172 = getelementptr inbounds nuw i8, ptr %169, i64 8
  store double %135, ptr %172, align 8, !tbaa !62
  br i1 %138, label %181, label %173

173:
  %174 = load i32, ptr %123, align 8, !tbaa !3
  %175 = call i32 @llvm.smax.i32(i32 %174, i32 0)
  %176 = zext nneg i32 %175 to i64
  %177 = icmp slt i32 %174, 1
  br i1 %177, label %181, label %178

178:
  %179 = load i32, ptr %139, align 8, !tbaa !59
  %180 = icmp eq i32 %179, 2
  br label %184

181:
  %182 = add nuw i64 %167, 1
  %183 = icmp eq i64 %182, %122
  br i1 %183, label %140, label %166, !llvm.loop !76

184:
  %185 = phi i64 [ 0, %178 ], [ %199, %195 ]
  %186 = mul i64 %185, %122
  %187 = add i64 %186, %167
  br i1 %180, label %188, label %192

188:
  %189 = getelementptr inbounds nuw float, ptr %17, i64 %187
  %190 = load float, ptr %189, align 4, !tbaa !60
  %191 = fpext float %190 to double
  br label %195

192:
  %193 = getelementptr inbounds nuw double, ptr %17, i64 %187
  %194 = load double, ptr %193, align 8, !tbaa !62
  br label %195

195:
  %196 = phi double [ %191, %188 ], [ %194, %192 ]
  %197 = getelementptr inbounds nuw double, ptr %169, i64 %185
  %198 = getelementptr inbounds nuw i8, ptr %197, i64 16
  store double %196, ptr %198, align 8, !tbaa !62
  %199 = add nuw nsw i64 %185, 1
  %200 = icmp eq i64 %199, %176
  br i1 %200, label %181, label %184

201:
  %202 = phi i64 [ 0, %163 ], [ %218, %217 ]
  %203 = mul i64 %202, %126
  %204 = getelementptr inbounds nuw double, ptr %129, i64 %203
  %205 = getelementptr inbounds nuw i8, ptr %204, i64 8
  br label %206

206:
  %207 = phi i64 [ %234, %233 ], [ 0, %201 ]
  br i1 %120, label %213, label %208

208:
  %209 = load double, ptr %205, align 8, !tbaa !62
  %210 = load i32, ptr %164, align 8, !tbaa !47
  %211 = sitofp i32 %210 to double
  %212 = fcmp oeq double %209, %211
  br i1 %212, label %213, label %217

213:
  %214 = load i32, ptr %123, align 8, !tbaa !3
  %215 = sext i32 %214 to i64
  %216 = icmp slt i64 %207, %215
  br i1 %216, label %220, label %217

217:
  %218 = add nuw i64 %202, 1
  %219 = icmp eq i64 %218, %122
  br i1 %219, label %235, label %201, !llvm.loop !77

220:
  %221 = mul i64 %207, %122
  %222 = add i64 %221, %202
  %223 = getelementptr inbounds nuw double, ptr %204, i64 %207
  %224 = getelementptr inbounds nuw i8, ptr %223, i64 16
  %225 = load double, ptr %224, align 8, !tbaa !62
  %226 = load i32, ptr %165, align 8, !tbaa !59
  %227 = icmp eq i32 %226, 2
  br i1 %227, label %228, label %231

228:
  %229 = fptrunc double %225 to float
  %230 = getelementptr inbounds nuw float, ptr %26, i64 %222
  store float %229, ptr %230, align 4, !tbaa !60
  br label %233

231:
  %232 = getelementptr inbounds nuw double, ptr %26, i64 %222
  store double %225, ptr %232, align 8, !tbaa !62
  br label %233

233:
  %234 = add nuw nsw i64 %207, 1
  br label %206, !llvm.loop !78

235:
  call void @free(ptr noundef nonnull %129) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  br label %338

236:
  %237 = getelementptr inbounds nuw i8, ptr %111, i64 32
  %238 = load atomic i8, ptr %237 seq_cst, align 1, !tbaa !39
  %239 = trunc i8 %238 to i1
  br i1 %239, label %241, label %240

240:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %111) #29
  br label %241

241:
  %242 = load ptr, ptr %111, align 8, !tbaa !72
  %243 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %244 = load i32, ptr %243, align 4, !tbaa !3
  %245 = icmp eq i32 %244, 0
  %246 = select i1 %245, ptr %4, ptr %2
  %247 = getelementptr inbounds nuw i8, ptr %246, i64 168
  %248 = load i32, ptr %247, align 8, !tbaa !59
  %249 = icmp eq i32 %248, 2
  %250 = select i1 %249, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %251 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #29
  %252 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #29
  %253 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %254 = load i32, ptr %253, align 4, !tbaa !46
  %255 = load i32, ptr %243, align 4, !tbaa !3
  %256 = sext i32 %255 to i64
  %257 = getelementptr inbounds i32, ptr %251, i64 %256
  %258 = getelementptr inbounds nuw i8, ptr %4, i64 140
  %259 = load i32, ptr %258, align 4, !tbaa !3
  %260 = sext i32 %259 to i64
  %261 = getelementptr inbounds i32, ptr %252, i64 %260
  %262 = icmp eq i32 %255, 0
  br i1 %262, label %265, label %263

263:
  %264 = load i32, ptr %251, align 4, !tbaa !3
  br label %265

265:
  %266 = phi i32 [ %264, %263 ], [ 0, %241 ]
  %267 = icmp eq i32 %259, 0
  br i1 %267, label %270, label %268

268:
  %269 = load i32, ptr %252, align 4, !tbaa !3
  br label %270

270:
  %271 = phi i32 [ %269, %268 ], [ 0, %265 ]
  %272 = select i1 %262, i32 %271, i32 %266
  switch i32 %1, label %337 [
    i32 0, label %273
    i32 1, label %287
    i32 4, label %301
    i32 2, label %303
    i32 3, label %311
    i32 5, label %319
    i32 6, label %327
    i32 7, label %335
  ]

273:
  %274 = select i1 %262, ptr %26, ptr %17
  %275 = call i32 @MPI_Bcast(ptr noundef nonnull %274, i32 noundef %272, ptr noundef nonnull %250, i32 noundef %254, ptr noundef %242) #28
  %276 = load i32, ptr %243, align 4, !tbaa !3
  %277 = icmp eq i32 %276, 0
  br i1 %277, label %337, label %278

278:
  %279 = load i32, ptr %258, align 4, !tbaa !3
  %280 = icmp eq i32 %279, 0
  br i1 %280, label %337, label %281

281:
  %282 = sext i32 %272 to i64
  %283 = load i32, ptr %21, align 8, !tbaa !59
  %284 = icmp eq i32 %283, 2
  %285 = select i1 %284, i64 2, i64 3
  %286 = shl nsw i64 %282, %285
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %26, ptr nonnull align 1 %17, i64 %286, i1 false)
  br label %337

287:
  br i1 %262, label %288, label %296

288:
  %289 = call fastcc i32 @wire_length(ptr noundef nonnull readonly %4) #29
  %290 = zext nneg i32 %289 to i64
  %291 = load i32, ptr %21, align 8, !tbaa !59
  %292 = icmp eq i32 %291, 2
  %293 = select i1 %292, i64 2, i64 3
  %294 = shl nuw nsw i64 %290, %293
  %295 = call fastcc noalias nonnull ptr @zeroed(i64 noundef %294) #29
  br label %296

296:
  %297 = phi ptr [ %295, %288 ], [ null, %287 ]
  %298 = icmp eq ptr %297, null
  %299 = select i1 %298, ptr %17, ptr %297
  %300 = call i32 @MPI_Reduce(ptr noundef nonnull %299, ptr noundef nonnull %26, i32 noundef %272, ptr noundef nonnull %250, ptr noundef nonnull @ompi_mpi_op_sum, i32 noundef %254, ptr noundef %242) #28
  call void @free(ptr noundef %297) #28
  br label %337

301:
  %302 = call i32 @MPI_Allreduce(ptr noundef nonnull %17, ptr noundef nonnull %26, i32 noundef %272, ptr noundef nonnull %250, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %242) #28
  br label %337

303:
  %304 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %305 = load i8, ptr %304, align 4, !tbaa !41, !range !37, !noundef !38
  %306 = trunc nuw i8 %305 to i1
  br i1 %306, label %307, label %309

307:
  %308 = call i32 @MPI_Gatherv(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, ptr noundef nonnull %252, ptr noundef nonnull %261, ptr noundef nonnull %250, i32 noundef %254, ptr noundef %242) #28
  br label %337

309:
  %310 = call i32 @MPI_Gather(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, i32 noundef %271, ptr noundef nonnull %250, i32 noundef %254, ptr noundef %242) #28
  br label %337

311:
  %312 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %313 = load i8, ptr %312, align 4, !tbaa !41, !range !37, !noundef !38
  %314 = trunc nuw i8 %313 to i1
  br i1 %314, label %315, label %317

315:
  %316 = call i32 @MPI_Scatterv(ptr noundef nonnull %17, ptr noundef nonnull %251, ptr noundef nonnull %257, ptr noundef nonnull %250, ptr noundef nonnull %26, i32 noundef %271, ptr noundef nonnull %250, i32 noundef %254, ptr noundef %242) #28
  br label %337

317:
  %318 = call i32 @MPI_Scatter(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, i32 noundef %271, ptr noundef nonnull %250, i32 noundef %254, ptr noundef %242) #28
  br label %337

319:
  %320 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %321 = load i8, ptr %320, align 4, !tbaa !41, !range !37, !noundef !38
  %322 = trunc nuw i8 %321 to i1
  br i1 %322, label %323, label %325

323:
  %324 = call i32 @MPI_Alltoallv(ptr noundef nonnull %17, ptr noundef nonnull %251, ptr noundef nonnull %257, ptr noundef nonnull %250, ptr noundef nonnull %26, ptr noundef nonnull %252, ptr noundef nonnull %261, ptr noundef nonnull %250, ptr noundef %242) #28
  br label %337

325:
  %326 = call i32 @MPI_Alltoall(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, i32 noundef %271, ptr noundef nonnull %250, ptr noundef %242) #28
  br label %337

327:
  %328 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %329 = load i8, ptr %328, align 4, !tbaa !41, !range !37, !noundef !38
  %330 = trunc nuw i8 %329 to i1
  br i1 %330, label %331, label %333

331:
  %332 = call i32 @MPI_Allgatherv(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, ptr noundef nonnull %252, ptr noundef nonnull %261, ptr noundef nonnull %250, ptr noundef %242) #28
  br label %337

333:
  %334 = call i32 @MPI_Allgather(ptr noundef nonnull %17, i32 noundef %266, ptr noundef nonnull %250, ptr noundef nonnull %26, i32 noundef %271, ptr noundef nonnull %250, ptr noundef %242) #28
  br label %337

335:
  %336 = call i32 @MPI_Reduce_scatter(ptr noundef nonnull %17, ptr noundef nonnull %26, ptr noundef nonnull %251, ptr noundef nonnull %250, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %242) #28
  br label %337

337:
  call void @free(ptr noundef nonnull %251) #28
  call void @free(ptr noundef nonnull %252) #28
  br label %338

338:
  %339 = call fastcc ptr @visit_all(ptr noundef %4, ptr noundef %5, ptr noundef %26) #29
  call void @free(ptr noundef nonnull %26) #28
  call void @free(ptr noundef nonnull %17) #28
  ret void
}

define internal void @read_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %12

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %8 = load i32, ptr %7, align 8, !tbaa !59
  %9 = icmp eq i32 %8, 2
  %10 = select i1 %9, i64 2, i64 3
  %11 = shl i64 %2, %10
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %11, i1 false)
  br label %28

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %14 = load i8, ptr %13, align 4, !tbaa !57, !range !37, !noundef !38
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %18, label %16

16:
  %17 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #29
  br label %18

18:
  %19 = phi ptr [ %17, %16 ], [ %1, %12 ]
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %21 = load i32, ptr %20, align 8, !tbaa !59
  %22 = icmp eq i32 %21, 2
  %23 = select i1 %22, i64 2, i64 3
  %24 = shl i64 %2, %23
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %19, i64 %24, i1 false)
  %25 = load i8, ptr %13, align 4, !tbaa !57, !range !37, !noundef !38
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %28, label %27

27:
  tail call void @free(ptr noundef nonnull %19) #28
  br label %28

28:
  ret void
}

define internal void @write_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = freeze i16 %8
  %10 = and i16 %9, 8
  %11 = icmp eq i16 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %50, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !59
  %17 = icmp eq i32 %16, 2
  br label %21

18:
  %19 = add i64 %22, 1
  %20 = icmp eq i64 %19, %2
  br i1 %20, label %50, label %21

21:
  %22 = phi i64 [ %19, %18 ], [ 0, %15 ]
  br i1 %17, label %23, label %27

23:
  %24 = getelementptr inbounds nuw float, ptr %3, i64 %22
  %25 = load float, ptr %24, align 4, !tbaa !60
  %26 = fpext float %25 to double
  br label %30

27:
  %28 = getelementptr inbounds nuw double, ptr %3, i64 %22
  %29 = load double, ptr %28, align 8, !tbaa !62
  br label %30

30:
  %31 = phi double [ %26, %23 ], [ %29, %27 ]
  %32 = fcmp une double %31, 0.000000e+00
  br i1 %32, label %33, label %18

33:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #31
  unreachable

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %36 = load i8, ptr %35, align 4, !tbaa !57, !range !37, !noundef !38
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %40, label %38

38:
  %39 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #29
  br label %40

40:
  %41 = phi ptr [ %39, %38 ], [ %1, %34 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %43 = load i32, ptr %42, align 8, !tbaa !59
  %44 = icmp eq i32 %43, 2
  %45 = select i1 %44, i64 2, i64 3
  %46 = shl i64 %2, %45
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %41, ptr align 1 %3, i64 %46, i1 false)
  %47 = load i8, ptr %35, align 4, !tbaa !57, !range !37, !noundef !38
  %48 = trunc nuw i8 %47 to i1
  br i1 %48, label %50, label %49

49:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %41) #29
  tail call void @free(ptr noundef nonnull %41) #28
  br label %50

50:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %7 = tail call i32 @MPI_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

define internal fastcc void @count_message(ptr noundef %0, i1 noundef zeroext %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = or i32 %3, %2
  %6 = icmp slt i32 %5, 0
  %7 = icmp eq ptr %0, @ompi_mpi_comm_null
  %8 = or i1 %7, %6
  br i1 %8, label %137, label %9

9:
  %10 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %13, label %12

12:
  tail call fastcc void @take_lock() #29
  br label %13

13:
  %14 = icmp eq ptr %0, @ompi_mpi_comm_world
  br i1 %1, label %15, label %64

15:
  br i1 %14, label %18, label %16

16:
  %17 = tail call fastcc ptr @find_record(ptr noundef %0) #29
  br label %23

18:
  %19 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %23

21:
  %22 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %22, ptr @record_of.world, align 8, !tbaa !27
  br label %23

23:
  %24 = phi ptr [ %17, %16 ], [ %22, %21 ], [ %19, %18 ]
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 304
  %26 = zext i32 %2 to i64
  %27 = shl nuw i64 %26, 32
  %28 = add i64 %27, 4294967296
  %29 = shl i32 %3, 1
  %30 = zext i32 %29 to i64
  %31 = or disjoint i64 %28, %30
  %32 = or disjoint i64 %31, 1
  %33 = getelementptr inbounds nuw i8, ptr %24, i64 320
  %34 = load i64, ptr %33, align 8, !tbaa !79
  %35 = icmp eq i64 %34, 0
  br i1 %35, label %57, label %36

36:
  %37 = mul i64 %32, -7046029254386353131
  %38 = getelementptr inbounds nuw i8, ptr %24, i64 336
  %39 = load i32, ptr %38, align 8, !tbaa !80
  %40 = zext nneg i32 %39 to i64
  %41 = lshr i64 %37, %40
  %42 = getelementptr inbounds nuw i8, ptr %24, i64 312
  %43 = load ptr, ptr %42, align 8, !tbaa !81
  %44 = add i64 %34, -1
  br label %45

45:
  %46 = phi i64 [ %41, %36 ], [ %53, %45 ]
  %47 = and i64 %46, %44
  %48 = getelementptr inbounds nuw %struct.Channel, ptr %43, i64 %47
  %49 = load i64, ptr %48, align 8, !tbaa !82
  %50 = icmp ne i64 %49, %32
  %51 = icmp ne i64 %49, 0
  %52 = and i1 %50, %51
  %53 = add i64 %46, 1
  br i1 %52, label %45, label %54, !llvm.loop !84

54:
  %55 = load i64, ptr %48, align 8, !tbaa !82
  %56 = icmp eq i64 %55, 0
  br i1 %56, label %57, label %59

57:
  %58 = tail call fastcc ptr @new_channel(ptr noundef nonnull %25, i64 noundef %32, i32 noundef %2, i32 noundef %3) #29
  br label %59

59:
  %60 = phi ptr [ %48, %54 ], [ %58, %57 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = load i32, ptr %61, align 8, !tbaa !85
  %63 = add i32 %62, 1
  store i32 %63, ptr %61, align 8, !tbaa !85
  br label %136

64:
  br i1 %14, label %67, label %65

65:
  %66 = tail call fastcc ptr @find_record(ptr noundef %0) #29
  br label %72

67:
  %68 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %72

70:
  %71 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %71, ptr @record_of.world, align 8, !tbaa !27
  br label %72

72:
  %73 = phi ptr [ %66, %65 ], [ %71, %70 ], [ %68, %67 ]
  %74 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %75 = icmp eq ptr %74, null
  br i1 %75, label %97, label %76

76:
  %77 = phi ptr [ %94, %92 ], [ %74, %72 ]
  %78 = load ptr, ptr %77, align 8, !tbaa !86
  %79 = icmp eq ptr %78, %73
  br i1 %79, label %80, label %92

80:
  %81 = getelementptr inbounds nuw i8, ptr %77, i64 24
  %82 = load i32, ptr %81, align 8, !tbaa !91
  %83 = icmp eq i32 %82, -1
  %84 = icmp eq i32 %82, %2
  %85 = or i1 %83, %84
  br i1 %85, label %86, label %92

86:
  %87 = getelementptr inbounds nuw i8, ptr %77, i64 28
  %88 = load i32, ptr %87, align 4, !tbaa !92
  %89 = icmp eq i32 %88, -1
  %90 = icmp eq i32 %88, %3
  %91 = or i1 %89, %90
  br i1 %91, label %96, label %92

92:
  %93 = getelementptr inbounds nuw i8, ptr %77, i64 72
  %94 = load ptr, ptr %93, align 8, !tbaa !93
  %95 = icmp eq ptr %94, null
  br i1 %95, label %97, label %76, !llvm.loop !94

96:
  tail call fastcc void @list_receive(ptr noundef %73, i32 noundef range(i32 -1, -2) %2, i32 noundef %3, ptr noundef null) #29
  br label %136

97:
  %98 = getelementptr inbounds nuw i8, ptr %73, i64 304
  %99 = zext i32 %2 to i64
  %100 = shl nuw i64 %99, 32
  %101 = add i64 %100, 4294967296
  %102 = shl i32 %3, 1
  %103 = zext i32 %102 to i64
  %104 = or disjoint i64 %101, %103
  %105 = getelementptr inbounds nuw i8, ptr %73, i64 320
  %106 = load i64, ptr %105, align 8, !tbaa !79
  %107 = icmp eq i64 %106, 0
  br i1 %107, label %129, label %108

108:
  %109 = mul i64 %104, -7046029254386353131
  %110 = getelementptr inbounds nuw i8, ptr %73, i64 336
  %111 = load i32, ptr %110, align 8, !tbaa !80
  %112 = zext nneg i32 %111 to i64
  %113 = lshr i64 %109, %112
  %114 = getelementptr inbounds nuw i8, ptr %73, i64 312
  %115 = load ptr, ptr %114, align 8, !tbaa !81
  %116 = add i64 %106, -1
  br label %117

117:
  %118 = phi i64 [ %113, %108 ], [ %125, %117 ]
  %119 = and i64 %118, %116
  %120 = getelementptr inbounds nuw %struct.Channel, ptr %115, i64 %119
  %121 = load i64, ptr %120, align 8, !tbaa !82
  %122 = icmp ne i64 %121, %104
  %123 = icmp ne i64 %121, 0
  %124 = and i1 %122, %123
  %125 = add i64 %118, 1
  br i1 %124, label %117, label %126, !llvm.loop !84

126:
  %127 = load i64, ptr %120, align 8, !tbaa !82
  %128 = icmp eq i64 %127, 0
  br i1 %128, label %129, label %131

129:
  %130 = tail call fastcc ptr @new_channel(ptr noundef nonnull %98, i64 noundef %104, i32 noundef range(i32 -1, -2) %2, i32 noundef %3) #29
  br label %131

131:
  %132 = phi ptr [ %120, %126 ], [ %130, %129 ]
  %133 = getelementptr inbounds nuw i8, ptr %132, i64 16
  %134 = load i32, ptr %133, align 8, !tbaa !85
  %135 = add i32 %134, 1
  store i32 %135, ptr %133, align 8, !tbaa !85
  br label %136

136:
  store atomic i8 0, ptr @busy release, align 1
  br label %137

137:
  ret void
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %8 = tail call i32 @MPI_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !95
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @note_persistent(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, i32 noundef %3, i32 noundef %4) unnamed_addr #2 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #29
  br label %9

9:
  tail call fastcc void @forget_persistent(ptr noundef %0) #29
  %10 = tail call fastcc ptr @zeroed(i64 noundef 40) #29
  %11 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #29
  store ptr %10, ptr %11, align 8, !tbaa !96
  %12 = icmp eq ptr %1, @ompi_mpi_comm_world
  br i1 %12, label %15, label %13

13:
  %14 = tail call fastcc ptr @find_record(ptr noundef %1) #29
  br label %20

15:
  %16 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %17 = icmp eq ptr %16, null
  br i1 %17, label %18, label %20

18:
  %19 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %19, ptr @record_of.world, align 8, !tbaa !27
  br label %20

20:
  %21 = phi ptr [ %14, %13 ], [ %19, %18 ], [ %16, %15 ]
  %22 = zext i1 %2 to i8
  store ptr %0, ptr %10, align 8, !tbaa !95
  %23 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %21, ptr %23, align 8, !tbaa !27
  %24 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 %3, ptr %24, align 8, !tbaa !3
  %25 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %4, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i8 %22, ptr %26, align 8, !tbaa !23
  %27 = getelementptr inbounds nuw i8, ptr %10, i64 25
  %28 = getelementptr inbounds nuw i8, ptr %21, i64 20
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %27, i8 0, i64 15, i1 false)
  %29 = atomicrmw add ptr %28, i32 1 seq_cst, align 4
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %7 = tail call i32 @MPI_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %8 = tail call i32 @MPI_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !95
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %7 = tail call i32 @MPI_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %8 = tail call i32 @MPI_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !95
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %7 = tail call i32 @MPI_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  %8 = tail call i32 @MPI_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !95
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !95
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #29
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %96

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #29
  br label %14

14:
  %15 = icmp eq ptr %5, @ompi_mpi_comm_world
  br i1 %15, label %18, label %16

16:
  %17 = tail call fastcc ptr @find_record(ptr noundef %5) #29
  br label %23

18:
  %19 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %23

21:
  %22 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %22, ptr @record_of.world, align 8, !tbaa !27
  br label %23

23:
  %24 = phi ptr [ %17, %16 ], [ %22, %21 ], [ %19, %18 ]
  %25 = icmp eq i32 %3, -1
  %26 = icmp eq i32 %4, -1
  %27 = or i1 %25, %26
  %28 = select i1 %27, ptr %6, ptr null
  %29 = icmp eq i32 %3, -2
  br i1 %29, label %95, label %30

30:
  %31 = icmp eq ptr %28, null
  br i1 %31, label %32, label %55

32:
  %33 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %34 = icmp eq ptr %33, null
  br i1 %34, label %56, label %35

35:
  %36 = phi ptr [ %53, %51 ], [ %33, %32 ]
  %37 = load ptr, ptr %36, align 8, !tbaa !86
  %38 = icmp eq ptr %37, %24
  br i1 %38, label %39, label %51

39:
  %40 = getelementptr inbounds nuw i8, ptr %36, i64 24
  %41 = load i32, ptr %40, align 8, !tbaa !91
  %42 = icmp eq i32 %41, -1
  %43 = icmp eq i32 %41, %3
  %44 = or i1 %42, %43
  br i1 %44, label %45, label %51

45:
  %46 = getelementptr inbounds nuw i8, ptr %36, i64 28
  %47 = load i32, ptr %46, align 4, !tbaa !92
  %48 = icmp eq i32 %47, -1
  %49 = icmp eq i32 %47, %4
  %50 = or i1 %48, %49
  br i1 %50, label %55, label %51

51:
  %52 = getelementptr inbounds nuw i8, ptr %36, i64 72
  %53 = load ptr, ptr %52, align 8, !tbaa !93
  %54 = icmp eq ptr %53, null
  br i1 %54, label %56, label %35, !llvm.loop !94

55:
  tail call fastcc void @list_receive(ptr noundef %24, i32 noundef range(i32 -1, -2) %3, i32 noundef %4, ptr noundef %28) #29
  br label %95

56:
  %57 = getelementptr inbounds nuw i8, ptr %24, i64 304
  %58 = zext i32 %3 to i64
  %59 = shl nuw i64 %58, 32
  %60 = add i64 %59, 4294967296
  %61 = shl i32 %4, 1
  %62 = zext i32 %61 to i64
  %63 = or disjoint i64 %60, %62
  %64 = getelementptr inbounds nuw i8, ptr %24, i64 320
  %65 = load i64, ptr %64, align 8, !tbaa !79
  %66 = icmp eq i64 %65, 0
  br i1 %66, label %88, label %67

67:
  %68 = mul i64 %63, -7046029254386353131
  %69 = getelementptr inbounds nuw i8, ptr %24, i64 336
  %70 = load i32, ptr %69, align 8, !tbaa !80
  %71 = zext nneg i32 %70 to i64
  %72 = lshr i64 %68, %71
  %73 = getelementptr inbounds nuw i8, ptr %24, i64 312
  %74 = load ptr, ptr %73, align 8, !tbaa !81
  %75 = add i64 %65, -1
  br label %76

76:
  %77 = phi i64 [ %72, %67 ], [ %84, %76 ]
  %78 = and i64 %77, %75
  %79 = getelementptr inbounds nuw %struct.Channel, ptr %74, i64 %78
  %80 = load i64, ptr %79, align 8, !tbaa !82
  %81 = icmp ne i64 %80, %63
  %82 = icmp ne i64 %80, 0
  %83 = and i1 %81, %82
  %84 = add i64 %77, 1
  br i1 %83, label %76, label %85, !llvm.loop !84

85:
  %86 = load i64, ptr %79, align 8, !tbaa !82
  %87 = icmp eq i64 %86, 0
  br i1 %87, label %88, label %90

88:
  %89 = tail call fastcc ptr @new_channel(ptr noundef nonnull %57, i64 noundef %63, i32 noundef range(i32 -1, -2) %3, i32 noundef %4) #29
  br label %90

90:
  %91 = phi ptr [ %79, %85 ], [ %89, %88 ]
  %92 = getelementptr inbounds nuw i8, ptr %91, i64 16
  %93 = load i32, ptr %92, align 8, !tbaa !85
  %94 = add i32 %93, 1
  store i32 %94, ptr %92, align 8, !tbaa !85
  br label %95

95:
  store atomic i8 0, ptr @busy release, align 1
  br label %96

96:
  %97 = phi i32 [ 0, %95 ], [ %8, %7 ]
  ret i32 %97
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %92

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #29
  br label %14

14:
  %15 = icmp eq ptr %5, @ompi_mpi_comm_world
  br i1 %15, label %18, label %16

16:
  %17 = tail call fastcc ptr @find_record(ptr noundef %5) #29
  br label %23

18:
  %19 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %23

21:
  %22 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %22, ptr @record_of.world, align 8, !tbaa !27
  br label %23

23:
  %24 = phi ptr [ %17, %16 ], [ %22, %21 ], [ %19, %18 ]
  %25 = icmp eq i32 %3, -2
  br i1 %25, label %91, label %26

26:
  %27 = icmp eq ptr %6, null
  br i1 %27, label %28, label %51

28:
  %29 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %30 = icmp eq ptr %29, null
  br i1 %30, label %52, label %31

31:
  %32 = phi ptr [ %49, %47 ], [ %29, %28 ]
  %33 = load ptr, ptr %32, align 8, !tbaa !86
  %34 = icmp eq ptr %33, %24
  br i1 %34, label %35, label %47

35:
  %36 = getelementptr inbounds nuw i8, ptr %32, i64 24
  %37 = load i32, ptr %36, align 8, !tbaa !91
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %3
  %40 = or i1 %38, %39
  br i1 %40, label %41, label %47

41:
  %42 = getelementptr inbounds nuw i8, ptr %32, i64 28
  %43 = load i32, ptr %42, align 4, !tbaa !92
  %44 = icmp eq i32 %43, -1
  %45 = icmp eq i32 %43, %4
  %46 = or i1 %44, %45
  br i1 %46, label %51, label %47

47:
  %48 = getelementptr inbounds nuw i8, ptr %32, i64 72
  %49 = load ptr, ptr %48, align 8, !tbaa !93
  %50 = icmp eq ptr %49, null
  br i1 %50, label %52, label %31, !llvm.loop !94

51:
  tail call fastcc void @list_receive(ptr noundef %24, i32 noundef range(i32 -1, -2) %3, i32 noundef %4, ptr noundef %6) #29
  br label %91

52:
  %53 = getelementptr inbounds nuw i8, ptr %24, i64 304
  %54 = zext i32 %3 to i64
  %55 = shl nuw i64 %54, 32
  %56 = add i64 %55, 4294967296
  %57 = shl i32 %4, 1
  %58 = zext i32 %57 to i64
  %59 = or disjoint i64 %56, %58
  %60 = getelementptr inbounds nuw i8, ptr %24, i64 320
  %61 = load i64, ptr %60, align 8, !tbaa !79
  %62 = icmp eq i64 %61, 0
  br i1 %62, label %84, label %63

63:
  %64 = mul i64 %59, -7046029254386353131
  %65 = getelementptr inbounds nuw i8, ptr %24, i64 336
  %66 = load i32, ptr %65, align 8, !tbaa !80
  %67 = zext nneg i32 %66 to i64
  %68 = lshr i64 %64, %67
  %69 = getelementptr inbounds nuw i8, ptr %24, i64 312
  %70 = load ptr, ptr %69, align 8, !tbaa !81
  %71 = add i64 %61, -1
  br label %72

72:
  %73 = phi i64 [ %68, %63 ], [ %80, %72 ]
  %74 = and i64 %73, %71
  %75 = getelementptr inbounds nuw %struct.Channel, ptr %70, i64 %74
  %76 = load i64, ptr %75, align 8, !tbaa !82
  %77 = icmp ne i64 %76, %59
  %78 = icmp ne i64 %76, 0
  %79 = and i1 %77, %78
  %80 = add i64 %73, 1
  br i1 %79, label %72, label %81, !llvm.loop !84

81:
  %82 = load i64, ptr %75, align 8, !tbaa !82
  %83 = icmp eq i64 %82, 0
  br i1 %83, label %84, label %86

84:
  %85 = tail call fastcc ptr @new_channel(ptr noundef nonnull %53, i64 noundef %59, i32 noundef range(i32 -1, -2) %3, i32 noundef %4) #29
  br label %86

86:
  %87 = phi ptr [ %75, %81 ], [ %85, %84 ]
  %88 = getelementptr inbounds nuw i8, ptr %87, i64 16
  %89 = load i32, ptr %88, align 8, !tbaa !85
  %90 = add i32 %89, 1
  store i32 %90, ptr %88, align 8, !tbaa !85
  br label %91

91:
  store atomic i8 0, ptr @busy release, align 1
  br label %92

92:
  %93 = phi i32 [ 0, %91 ], [ %8, %7 ]
  ret i32 %93
}

define linkonce_odr i32 @xad_mpi_counted_Recv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %9 = icmp eq ptr %6, null
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef nonnull %10) #28
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %18

13:
  %14 = load i32, ptr %10, align 8, !tbaa !98
  %15 = select i1 %9, ptr %8, ptr %6
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %17 = load i32, ptr %16, align 4, !tbaa !100
  call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext false, i32 noundef %14, i32 noundef %17) #29
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  ret i32 %11
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #32
  %14 = icmp eq ptr %11, null
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef nonnull %15) #28
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %23

18:
  %19 = load i32, ptr %15, align 8, !tbaa !98
  %20 = select i1 %14, ptr %13, ptr %11
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %22 = load i32, ptr %21, align 4, !tbaa !100
  call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext false, i32 noundef %19, i32 noundef %22) #29
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #32
  ret i32 %16
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #29
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #32
  %11 = icmp eq ptr %8, null
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef nonnull %12) #28
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %20

15:
  %16 = load i32, ptr %12, align 8, !tbaa !98
  %17 = select i1 %11, ptr %10, ptr %8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !100
  call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #29
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #28
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext false) #29
  br label %5

5:
  ret i32 %2
}

declare i32 @MPI_Start(ptr noundef) local_unnamed_addr #8

define internal fastcc void @count_started(ptr noundef %0, i32 noundef %1, i1 noundef zeroext %2) unnamed_addr #2 {
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #29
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
  %14 = getelementptr inbounds nuw ptr, ptr %0, i64 %13
  %15 = load ptr, ptr %14, align 8, !tbaa !95
  %16 = tail call fastcc ptr @link_to_persistent(ptr noundef %15) #29
  %17 = load ptr, ptr %16, align 8, !tbaa !96
  %18 = icmp eq ptr %17, null
  br i1 %18, label %149, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i8, ptr %20, align 8, !tbaa !101, !range !37, !noundef !38
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %101, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !103
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %27 = load i32, ptr %26, align 8, !tbaa !104
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %29 = load i32, ptr %28, align 4, !tbaa !105
  %30 = icmp eq i32 %27, -1
  %31 = or i1 %2, %30
  %32 = icmp eq i32 %29, -1
  %33 = select i1 %31, i1 true, i1 %32
  %34 = select i1 %33, ptr %14, ptr null
  %35 = icmp eq i32 %27, -2
  br i1 %35, label %149, label %36

36:
  %37 = icmp eq ptr %34, null
  br i1 %37, label %38, label %61

38:
  %39 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %40 = icmp eq ptr %39, null
  br i1 %40, label %62, label %41

41:
  %42 = phi ptr [ %59, %57 ], [ %39, %38 ]
  %43 = load ptr, ptr %42, align 8, !tbaa !86
  %44 = icmp eq ptr %43, %25
  br i1 %44, label %45, label %57

45:
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %47 = load i32, ptr %46, align 8, !tbaa !91
  %48 = icmp eq i32 %47, -1
  %49 = icmp eq i32 %47, %27
  %50 = or i1 %48, %49
  br i1 %50, label %51, label %57

51:
  %52 = getelementptr inbounds nuw i8, ptr %42, i64 28
  %53 = load i32, ptr %52, align 4, !tbaa !92
  %54 = icmp eq i32 %53, -1
  %55 = icmp eq i32 %53, %29
  %56 = or i1 %54, %55
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %42, i64 72
  %59 = load ptr, ptr %58, align 8, !tbaa !93
  %60 = icmp eq ptr %59, null
  br i1 %60, label %62, label %41, !llvm.loop !94

61:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 -1, -2) %27, i32 noundef %29, ptr noundef %34) #29
  br label %149

62:
  %63 = getelementptr inbounds nuw i8, ptr %25, i64 304
  %64 = zext i32 %27 to i64
  %65 = shl nuw i64 %64, 32
  %66 = add i64 %65, 4294967296
  %67 = shl i32 %29, 1
  %68 = zext i32 %67 to i64
  %69 = or disjoint i64 %66, %68
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 320
  %71 = load i64, ptr %70, align 8, !tbaa !79
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %94, label %73

73:
  %74 = mul i64 %69, -7046029254386353131
  %75 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %76 = load i32, ptr %75, align 8, !tbaa !80
  %77 = zext nneg i32 %76 to i64
  %78 = lshr i64 %74, %77
  %79 = getelementptr inbounds nuw i8, ptr %25, i64 312
  %80 = load ptr, ptr %79, align 8, !tbaa !81
  %81 = add i64 %71, -1
  br label %82

82:
  %83 = phi i64 [ %78, %73 ], [ %90, %82 ]
  %84 = and i64 %83, %81
  %85 = getelementptr inbounds nuw %struct.Channel, ptr %80, i64 %84
  %86 = load i64, ptr %85, align 8, !tbaa !82
  %87 = icmp ne i64 %86, %69
  %88 = icmp ne i64 %86, 0
  %89 = and i1 %87, %88
  %90 = add i64 %83, 1
  br i1 %89, label %82, label %91, !llvm.loop !84

91:
  %92 = load i64, ptr %85, align 8, !tbaa !82
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %94, label %96

94:
  %95 = tail call fastcc ptr @new_channel(ptr noundef nonnull %63, i64 noundef %69, i32 noundef range(i32 -1, -2) %27, i32 noundef %29) #29
  br label %96

96:
  %97 = phi ptr [ %85, %91 ], [ %95, %94 ]
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 16
  %99 = load i32, ptr %98, align 8, !tbaa !85
  %100 = add i32 %99, 1
  store i32 %100, ptr %98, align 8, !tbaa !85
  br label %149

101:
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %103 = load i32, ptr %102, align 8, !tbaa !104
  %104 = icmp sgt i32 %103, -1
  br i1 %104, label %105, label %149

105:
  %106 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %107 = load ptr, ptr %106, align 8, !tbaa !103
  %108 = getelementptr inbounds nuw i8, ptr %107, i64 304
  %109 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %110 = load i32, ptr %109, align 4, !tbaa !105
  %111 = zext nneg i32 %103 to i64
  %112 = shl nuw nsw i64 %111, 32
  %113 = add nuw i64 %112, 4294967296
  %114 = shl i32 %110, 1
  %115 = zext i32 %114 to i64
  %116 = or disjoint i64 %113, %115
  %117 = or disjoint i64 %116, 1
  %118 = getelementptr inbounds nuw i8, ptr %107, i64 320
  %119 = load i64, ptr %118, align 8, !tbaa !79
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %142, label %121

121:
  %122 = mul i64 %117, -7046029254386353131
  %123 = getelementptr inbounds nuw i8, ptr %107, i64 336
  %124 = load i32, ptr %123, align 8, !tbaa !80
  %125 = zext nneg i32 %124 to i64
  %126 = lshr i64 %122, %125
  %127 = getelementptr inbounds nuw i8, ptr %107, i64 312
  %128 = load ptr, ptr %127, align 8, !tbaa !81
  %129 = add i64 %119, -1
  br label %130

130:
  %131 = phi i64 [ %126, %121 ], [ %138, %130 ]
  %132 = and i64 %131, %129
  %133 = getelementptr inbounds nuw %struct.Channel, ptr %128, i64 %132
  %134 = load i64, ptr %133, align 8, !tbaa !82
  %135 = icmp ne i64 %134, %117
  %136 = icmp ne i64 %134, 0
  %137 = and i1 %135, %136
  %138 = add i64 %131, 1
  br i1 %137, label %130, label %139, !llvm.loop !84

139:
  %140 = load i64, ptr %133, align 8, !tbaa !82
  %141 = icmp eq i64 %140, 0
  br i1 %141, label %142, label %144

142:
  %143 = tail call fastcc ptr @new_channel(ptr noundef nonnull %108, i64 noundef %117, i32 noundef %103, i32 noundef %110) #29
  br label %144

144:
  %145 = phi ptr [ %133, %139 ], [ %143, %142 ]
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %147 = load i32, ptr %146, align 8, !tbaa !85
  %148 = add i32 %147, 1
  store i32 %148, ptr %146, align 8, !tbaa !85
  br label %149

149:
  %150 = add nuw nsw i64 %13, 1
  %151 = icmp eq i64 %150, %10
  br i1 %151, label %11, label %12, !llvm.loop !106
}

define linkonce_odr i32 @xad_mpi_counted_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #28
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext false) #29
  br label %6

6:
  ret i32 %3
}

declare i32 @MPI_Startall(i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #28
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext true) #29
  br label %5

5:
  ret i32 %2
}

define linkonce_odr i32 @xad_mpi_cancellable_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #28
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext true) #29
  br label %6

6:
  ret i32 %3
}

define linkonce_odr i32 @xad_mpi_counted_Request_free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #29
  br label %5

5:
  %6 = load ptr, ptr %0, align 8, !tbaa !95
  tail call fastcc void @forget_persistent(ptr noundef %6) #29
  %7 = load ptr, ptr %0, align 8, !tbaa !95
  tail call fastcc void @forget_request(ptr noundef %7) #29
  tail call fastcc void @number_receives() #29
  store atomic i8 0, ptr @busy release, align 1
  %8 = tail call i32 @MPI_Request_free(ptr noundef nonnull %0) #28
  ret i32 %8
}

define internal fastcc void @forget_persistent(ptr noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #29
  %3 = load ptr, ptr %2, align 8, !tbaa !96
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load ptr, ptr %6, align 8, !tbaa !107
  store ptr %7, ptr %2, align 8, !tbaa !96
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !103
  tail call fastcc void @let_go(ptr noundef %9) #29
  tail call void @free(ptr noundef nonnull %3) #28
  br label %10

10:
  ret void
}

define internal fastcc void @forget_request(ptr noundef readnone captures(address) %0) unnamed_addr #11 {
  %2 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  ret void

5:
  %6 = phi ptr [ %23, %21 ], [ %2, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i8, ptr %7, align 8, !tbaa !108, !range !37, !noundef !38
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %21, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %12 = load ptr, ptr %11, align 8, !tbaa !109
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !110
  %17 = icmp eq ptr %16, %0
  br i1 %17, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 -2, ptr %19, align 8, !tbaa !91
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %20, align 4, !tbaa !92
  store i8 1, ptr %7, align 8, !tbaa !108
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !93
  %24 = icmp eq ptr %23, null
  br i1 %24, label %4, label %5, !llvm.loop !111
}

define internal fastcc void @number_receives() unnamed_addr #2 {
  %1 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %8, %135 ], [ %1, %0 ]
  %6 = phi ptr [ %136, %135 ], [ null, %0 ]
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !93
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !91
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !108, !range !37, !noundef !38
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %135

14:
  %15 = icmp eq i32 %10, -2
  %16 = load ptr, ptr %5, align 8, !tbaa !86
  br i1 %15, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !112
  br label %110

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %22 = load i32, ptr %21, align 4, !tbaa !92
  %23 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %24 = icmp eq ptr %23, %5
  br i1 %24, label %45, label %25

25:
  %26 = phi ptr [ %43, %41 ], [ %23, %20 ]
  %27 = load ptr, ptr %26, align 8, !tbaa !86
  %28 = icmp eq ptr %27, %16
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i32, ptr %30, align 8, !tbaa !91
  %32 = icmp eq i32 %31, -1
  %33 = icmp eq i32 %31, %10
  %34 = or i1 %32, %33
  br i1 %34, label %35, label %41

35:
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 28
  %37 = load i32, ptr %36, align 4, !tbaa !92
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %22
  %40 = or i1 %38, %39
  br i1 %40, label %135, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %43 = load ptr, ptr %42, align 8, !tbaa !93
  %44 = icmp eq ptr %43, %5
  br i1 %44, label %45, label %25, !llvm.loop !94

45:
  %46 = load ptr, ptr %5, align 8, !tbaa !86
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 304
  %48 = load i32, ptr %9, align 8, !tbaa !91
  %49 = load i32, ptr %21, align 4, !tbaa !92
  %50 = zext i32 %48 to i64
  %51 = shl nuw i64 %50, 32
  %52 = add i64 %51, 4294967296
  %53 = shl i32 %49, 1
  %54 = zext i32 %53 to i64
  %55 = or disjoint i64 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr %46, i64 320
  %57 = load i64, ptr %56, align 8, !tbaa !79
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %80, label %59

59:
  %60 = mul i64 %55, -7046029254386353131
  %61 = getelementptr inbounds nuw i8, ptr %46, i64 336
  %62 = load i32, ptr %61, align 8, !tbaa !80
  %63 = zext nneg i32 %62 to i64
  %64 = lshr i64 %60, %63
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 312
  %66 = load ptr, ptr %65, align 8, !tbaa !81
  %67 = add i64 %57, -1
  br label %68

68:
  %69 = phi i64 [ %64, %59 ], [ %76, %68 ]
  %70 = and i64 %69, %67
  %71 = getelementptr inbounds nuw %struct.Channel, ptr %66, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !82
  %73 = icmp ne i64 %72, %55
  %74 = icmp ne i64 %72, 0
  %75 = and i1 %73, %74
  %76 = add i64 %69, 1
  br i1 %75, label %68, label %77, !llvm.loop !84

77:
  %78 = load i64, ptr %71, align 8, !tbaa !82
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = tail call fastcc ptr @new_channel(ptr noundef nonnull %47, i64 noundef %55, i32 noundef %48, i32 noundef %49) #29
  br label %82

82:
  %83 = phi ptr [ %71, %77 ], [ %81, %80 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load i32, ptr %84, align 8, !tbaa !85
  %86 = add i32 %85, 1
  store i32 %86, ptr %84, align 8, !tbaa !85
  %87 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %88 = load i64, ptr %87, align 8, !tbaa !113
  %89 = and i32 %86, 2147483647
  %90 = trunc i64 %88 to i32
  %91 = and i32 %90, 63
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %93 = load i32, ptr %92, align 8, !tbaa !112
  %94 = icmp eq i32 %89, 0
  br i1 %94, label %110, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %5, i64 52
  %97 = load i32, ptr %96, align 4, !tbaa !114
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
  %121 = load i64, ptr %120, align 8, !tbaa !52
  %122 = sub i64 %121, %117
  store i64 %122, ptr %120, align 8, !tbaa !52
  %123 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %124 = load ptr, ptr %123, align 8, !tbaa !115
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
  store ptr %8, ptr %131, align 8, !tbaa !93
  br label %133

132:
  store atomic ptr %8, ptr @unnumbered seq_cst, align 8, !tbaa !26
  br label %133

133:
  %134 = load ptr, ptr %5, align 8, !tbaa !86
  tail call fastcc void @let_go(ptr noundef %134) #29
  tail call void @free(ptr noundef nonnull %5) #28
  br label %135

135:
  %136 = phi ptr [ %6, %133 ], [ %5, %4 ], [ %5, %35 ]
  %137 = icmp eq ptr %8, null
  br i1 %137, label %3, label %4, !llvm.loop !116
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Wait(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Completion, align 8
  %4 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call i32 @MPI_Wait(ptr noundef %0, ptr noundef %1) #28
  br label %18

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  store ptr %1, ptr %3, align 8, !tbaa !117
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 0, ptr %9, align 8
  call fastcc void @before_completion(ptr noundef %3, ptr noundef %0, i32 noundef 1, ptr noundef %1) #29
  %10 = load ptr, ptr %3, align 8, !tbaa !117
  %11 = call i32 @MPI_Wait(ptr noundef %0, ptr noundef %10) #28
  %12 = load i8, ptr %9, align 8, !tbaa !120, !range !37, !noundef !38
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %17

14:
  %15 = icmp eq i32 %11, 0
  %16 = zext i1 %15 to i32
  call fastcc void @after_completion(ptr noundef %3, i32 noundef %16, ptr noundef null) #29
  br label %17

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %18

18:
  %19 = phi i32 [ %11, %17 ], [ %7, %6 ]
  ret i32 %19
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @before_completion(ptr noundef nonnull %0, ptr noundef %1, i32 noundef %2, ptr noundef readnone captures(address_is_null) %3) unnamed_addr #2 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #29
  br label %8

8:
  %9 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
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
  %18 = load i8, ptr %17, align 8, !tbaa !120, !range !37, !noundef !38
  %19 = trunc nuw i8 %18 to i1
  %20 = icmp eq ptr %3, null
  %21 = and i1 %20, %19
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %23 = zext i1 %21 to i8
  store i8 %23, ptr %22, align 1, !tbaa !121
  br i1 %21, label %69, label %73

24:
  %25 = phi ptr [ %9, %11 ], [ %67, %65 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %27 = load i8, ptr %26, align 8, !tbaa !108, !range !37, !noundef !38
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %65, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 40
  %31 = load ptr, ptr %30, align 8, !tbaa !109
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %65

33:
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %35 = load ptr, ptr %34, align 8, !tbaa !110
  %36 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %37 = load ptr, ptr %36, align 8, !tbaa !122
  %38 = ptrtoint ptr %37 to i64
  %39 = sub i64 %38, %12
  %40 = lshr i64 %39, 3
  %41 = icmp ult i64 %40, %13
  br i1 %41, label %42, label %46

42:
  %43 = getelementptr inbounds nuw ptr, ptr %1, i64 %40
  %44 = load ptr, ptr %43, align 8, !tbaa !95
  %45 = icmp eq ptr %44, %35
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
  store i32 -1, ptr %52, align 8, !tbaa !123
  br label %65

53:
  %54 = add nsw i64 %48, -1
  %55 = and i64 %54, 4294967295
  %56 = getelementptr inbounds nuw ptr, ptr %1, i64 %55
  %57 = load ptr, ptr %56, align 8, !tbaa !95
  %58 = icmp eq ptr %57, %35
  br i1 %58, label %59, label %47, !llvm.loop !124

59:
  %60 = phi i64 [ %40, %42 ], [ %54, %53 ]
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %25, i64 48
  store i32 %61, ptr %62, align 8, !tbaa !123
  %63 = icmp sgt i32 %61, -1
  br i1 %63, label %64, label %65

64:
  store ptr %0, ptr %30, align 8, !tbaa !109
  store i8 1, ptr %15, align 8, !tbaa !120
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %25, i64 72
  %67 = load ptr, ptr %66, align 8, !tbaa !93
  %68 = icmp eq ptr %67, null
  br i1 %68, label %16, label %24, !llvm.loop !125

69:
  %70 = sext i32 %2 to i64
  %71 = mul nsw i64 %70, 24
  %72 = tail call fastcc ptr @zeroed(i64 noundef %71) #29
  store ptr %72, ptr %0, align 8, !tbaa !117
  br label %73

73:
  ret void
}

define internal fastcc void @after_completion(ptr noundef nonnull readonly captures(address) %0, i32 noundef %1, ptr noundef readonly captures(address_is_null) %2) unnamed_addr #2 {
  %4 = alloca i32, align 4
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #29
  br label %8

8:
  %9 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %10 = icmp eq ptr %9, null
  br i1 %10, label %15, label %11

11:
  %12 = icmp eq ptr %2, null
  %13 = sext i32 %1 to i64
  %14 = icmp sgt i32 %1, 0
  br label %19

15:
  call fastcc void @number_receives() #29
  store atomic i8 0, ptr @busy release, align 1
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %17 = load i8, ptr %16, align 1, !tbaa !121, !range !37, !noundef !38
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %72, label %74

19:
  %20 = phi ptr [ %9, %11 ], [ %70, %68 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %22 = load ptr, ptr %21, align 8, !tbaa !109
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %68

24:
  store ptr null, ptr %21, align 8, !tbaa !109
  br i1 %12, label %25, label %29

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %27 = load i32, ptr %26, align 8, !tbaa !123
  %28 = icmp slt i32 %27, %1
  br i1 %28, label %43, label %68

29:
  br i1 %14, label %30, label %68

30:
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %32 = load i32, ptr %31, align 8, !tbaa !123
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
  br i1 %40, label %33, label %68, !llvm.loop !126

41:
  %42 = trunc nsw i64 %34 to i32
  br label %43

43:
  %44 = phi i32 [ %27, %25 ], [ %42, %41 ]
  %45 = load ptr, ptr %0, align 8, !tbaa !117
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.ompi_status_public_t, ptr %45, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  %48 = icmp eq ptr %45, null
  %49 = zext i1 %48 to i32
  store i32 %49, ptr %4, align 4, !tbaa !3
  br i1 %48, label %61, label %50

50:
  %51 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %47, ptr noundef nonnull %4) #28
  %52 = load i32, ptr %4, align 4, !tbaa !3
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %54, label %61

54:
  %55 = load i32, ptr %47, align 8, !tbaa !98
  %56 = icmp sgt i32 %55, -1
  br i1 %56, label %57, label %61

57:
  %58 = getelementptr inbounds nuw i8, ptr %47, i64 4
  %59 = load i32, ptr %58, align 4, !tbaa !100
  %60 = icmp sgt i32 %59, -1
  br i1 %60, label %62, label %61

61:
  br label %62

62:
  %63 = phi i32 [ -2, %61 ], [ %55, %57 ]
  %64 = phi i32 [ 0, %61 ], [ %59, %57 ]
  %65 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i32 %63, ptr %65, align 8, !tbaa !91
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 28
  store i32 %64, ptr %66, align 4, !tbaa !92
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i8 1, ptr %67, align 8, !tbaa !108
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %20, i64 72
  %70 = load ptr, ptr %69, align 8, !tbaa !93
  %71 = icmp eq ptr %70, null
  br i1 %71, label %15, label %19, !llvm.loop !127

72:
  %73 = load ptr, ptr %0, align 8, !tbaa !117
  call void @free(ptr noundef %73) #28
  br label %74

74:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) #28
  br label %24

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  store ptr %2, ptr %4, align 8, !tbaa !117
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %0, i32 noundef 1, ptr noundef %2) #29
  %11 = load ptr, ptr %4, align 8, !tbaa !117
  %12 = call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %11) #28
  %13 = load i8, ptr %10, align 8, !tbaa !120, !range !37, !noundef !38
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
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %22, ptr noundef null) #29
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  br label %24

24:
  %25 = phi i32 [ %12, %23 ], [ %8, %7 ]
  ret i32 %25
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) #28
  br label %19

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  store ptr %2, ptr %4, align 8, !tbaa !117
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %1, i32 noundef %0, ptr noundef %2) #29
  %11 = load ptr, ptr %4, align 8, !tbaa !117
  %12 = call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %11) #28
  %13 = load i8, ptr %10, align 8, !tbaa !120, !range !37, !noundef !38
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %15, label %18

15:
  %16 = icmp eq i32 %12, 0
  %17 = select i1 %16, i32 %0, i32 0
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %17, ptr noundef null) #29
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  br label %19

19:
  %20 = phi i32 [ %12, %18 ], [ %8, %7 ]
  ret i32 %20
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #28
  br label %25

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  store ptr %3, ptr %5, align 8, !tbaa !117
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #29
  %12 = load ptr, ptr %5, align 8, !tbaa !117
  %13 = call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #28
  %14 = load i8, ptr %11, align 8, !tbaa !120, !range !37, !noundef !38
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
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %23, ptr noundef null) #29
  br label %24

24:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  br label %25

25:
  %26 = phi i32 [ %13, %24 ], [ %9, %8 ]
  ret i32 %26
}

declare i32 @MPI_Testall(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #28
  br label %20

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  store ptr %3, ptr %5, align 8, !tbaa !117
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #29
  %12 = load ptr, ptr %5, align 8, !tbaa !117
  %13 = call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #28
  %14 = load i8, ptr %11, align 8, !tbaa !120, !range !37, !noundef !38
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %16, label %19

16:
  %17 = icmp eq i32 %13, 0
  %18 = zext i1 %17 to i32
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %18, ptr noundef %2) #29
  br label %19

19:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  br label %20

20:
  %21 = phi i32 [ %13, %19 ], [ %9, %8 ]
  ret i32 %21
}

declare i32 @MPI_Waitany(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #28
  br label %26

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store ptr %4, ptr %6, align 8, !tbaa !117
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #29
  %13 = load ptr, ptr %6, align 8, !tbaa !117
  %14 = call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #28
  %15 = load i8, ptr %12, align 8, !tbaa !120, !range !37, !noundef !38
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %24, ptr noundef %2) #29
  br label %25

25:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  br label %26

26:
  %27 = phi i32 [ %14, %25 ], [ %10, %9 ]
  ret i32 %27
}

declare i32 @MPI_Testany(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #28
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store ptr %4, ptr %6, align 8, !tbaa !117
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #29
  %13 = load ptr, ptr %6, align 8, !tbaa !117
  %14 = call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #28
  %15 = load i8, ptr %12, align 8, !tbaa !120, !range !37, !noundef !38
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #29
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Waitsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #28
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store ptr %4, ptr %6, align 8, !tbaa !117
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #29
  %13 = load ptr, ptr %6, align 8, !tbaa !117
  %14 = call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #28
  %15 = load i8, ptr %12, align 8, !tbaa !120, !range !37, !noundef !38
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
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %22, ptr noundef %3) #29
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  br label %24

24:
  %25 = phi i32 [ %14, %23 ], [ %10, %9 ]
  ret i32 %25
}

declare i32 @MPI_Testsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  %7 = icmp eq ptr %4, null
  %8 = select i1 %7, ptr %6, ptr %4
  %9 = call i32 @MPI_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef nonnull %8) #28
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %16

11:
  %12 = load i32, ptr %8, align 8, !tbaa !98
  %13 = select i1 %7, ptr %6, ptr %4
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4, !tbaa !100
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %12, i32 noundef %15) #29
  br label %16

16:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i32 %9
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Improbe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  %8 = icmp eq ptr %5, null
  %9 = select i1 %8, ptr %7, ptr %5
  %10 = call i32 @MPI_Improbe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef nonnull %9) #28
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %20

12:
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %20, label %15

15:
  %16 = load i32, ptr %9, align 8, !tbaa !98
  %17 = select i1 %8, ptr %7, ptr %5
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !100
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #29
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  ret i32 %10
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %4) #29
  %6 = tail call i32 @MPI_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) #28
  ret i32 %6
}

define internal fastcc void @count_collective(ptr noundef %0) unnamed_addr #2 {
  %2 = icmp eq ptr %0, @ompi_mpi_comm_null
  br i1 %2, label %21, label %3

3:
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #29
  br label %7

7:
  %8 = icmp eq ptr %0, @ompi_mpi_comm_world
  br i1 %8, label %11, label %9

9:
  %10 = tail call fastcc ptr @find_record(ptr noundef %0) #29
  br label %16

11:
  %12 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %16

14:
  %15 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %15, ptr @record_of.world, align 8, !tbaa !27
  br label %16

16:
  %17 = phi ptr [ %10, %9 ], [ %15, %14 ], [ %12, %11 ]
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 344
  %19 = load i64, ptr %18, align 8, !tbaa !66
  %20 = add i64 %19, 1
  store i64 %20, ptr %18, align 8, !tbaa !66
  store atomic i8 0, ptr @busy release, align 1
  br label %21

21:
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #29
  %8 = tail call i32 @MPI_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %5) #29
  %7 = tail call i32 @MPI_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #29
  %9 = tail call i32 @MPI_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #29
  %10 = tail call i32 @MPI_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #29
  %9 = tail call i32 @MPI_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #29
  %10 = tail call i32 @MPI_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #29
  %8 = tail call i32 @MPI_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #29
  %9 = tail call i32 @MPI_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #29
  %8 = tail call i32 @MPI_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #29
  %10 = tail call i32 @MPI_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = alloca i32, align 4
  %6 = trunc i64 %1 to i32
  %7 = trunc i64 %2 to i32
  %8 = inttoptr i64 %3 to ptr
  %9 = icmp eq i32 %6, -2
  br i1 %9, label %12, label %10

10:
  %11 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #29
  br i1 %11, label %18, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %14 = load i16, ptr %13, align 8, !tbaa !21
  %15 = and i16 %14, 2
  %16 = icmp eq i16 %15, 0
  br i1 %16, label %17, label %78

17:
  tail call void @xad_mpi_join(i64 noundef %3, i64 noundef 0) #29
  br label %78

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 1, ptr %19, align 4, !tbaa !3
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %21 = load i32, ptr %20, align 8, !tbaa !3
  %22 = sext i32 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %24 = load i64, ptr %23, align 8, !tbaa !128
  %25 = mul i64 %24, %22
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %25, ptr %26, align 8, !tbaa !54
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %6, ptr %27, align 8, !tbaa !3
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %7, ptr %28, align 4, !tbaa !3
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 32
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %29, i8 0, i64 64, i1 false)
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %31 = load i16, ptr %30, align 8, !tbaa !21
  %32 = and i16 %31, 2
  %33 = icmp eq i16 %32, 0
  br i1 %33, label %34, label %79

34:
  %35 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %36 = trunc nuw i8 %35 to i1
  br i1 %36, label %38, label %37

37:
  tail call fastcc void @take_lock() #29
  br label %38

38:
  %39 = icmp eq i64 %3, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %39, label %42, label %40

40:
  %41 = tail call fastcc ptr @find_record(ptr noundef %8) #29
  br label %47

42:
  %43 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %47

45:
  %46 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %46, ptr @record_of.world, align 8, !tbaa !27
  br label %47

47:
  %48 = phi ptr [ %41, %40 ], [ %46, %45 ], [ %43, %42 ]
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %50 = load i8, ptr %49, align 8, !tbaa !29, !range !37, !noundef !38
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %53, label %52

52:
  tail call fastcc void @start_duplicate(ptr noundef %8, ptr noundef nonnull %48) #29
  br label %53

53:
  store atomic i8 0, ptr @busy release, align 1
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %48, ptr %54, align 8, !tbaa !129
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %56 = load ptr, ptr %55, align 8, !tbaa !16
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %59, align 4, !tbaa !135
  br label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %48, i64 24
  %62 = load atomic ptr, ptr %61 seq_cst, align 8, !tbaa !136
  %63 = load ptr, ptr %55, align 8, !tbaa !16
  %64 = icmp ne ptr %62, %63
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %66 = zext i1 %64 to i8
  store i8 %66, ptr %65, align 4, !tbaa !135
  br i1 %64, label %67, label %79

67:
  %68 = phi ptr [ %59, %58 ], [ %65, %60 ]
  %69 = getelementptr inbounds nuw i8, ptr %48, i64 20
  %70 = atomicrmw add ptr %69, i32 1 seq_cst, align 4
  %71 = load i8, ptr %68, align 4, !tbaa !135, !range !37
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %79

73:
  %74 = load ptr, ptr %55, align 8, !tbaa !16
  %75 = icmp eq ptr %74, null
  br i1 %75, label %79, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %48, i64 24
  store atomic ptr %74, ptr %77 seq_cst, align 8, !tbaa !136
  br label %79

78:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #29
  br label %244

79:
  store ptr @reverse_send, ptr %0, align 8, !tbaa !137
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %81 = load ptr, ptr %80, align 8, !tbaa !129
  %82 = icmp eq ptr %81, null
  br i1 %82, label %138, label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %85 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %86 = trunc nuw i8 %85 to i1
  br i1 %86, label %88, label %87

87:
  tail call fastcc void @take_lock() #29
  br label %88

88:
  %89 = load ptr, ptr %80, align 8, !tbaa !129
  %90 = getelementptr inbounds nuw i8, ptr %89, i64 304
  %91 = load i32, ptr %27, align 8, !tbaa !138
  %92 = load i32, ptr %28, align 4, !tbaa !139
  %93 = zext i32 %91 to i64
  %94 = shl nuw i64 %93, 32
  %95 = add i64 %94, 4294967296
  %96 = shl i32 %92, 1
  %97 = zext i32 %96 to i64
  %98 = or disjoint i64 %95, %97
  %99 = or disjoint i64 %98, 1
  %100 = getelementptr inbounds nuw i8, ptr %89, i64 320
  %101 = load i64, ptr %100, align 8, !tbaa !79
  %102 = icmp eq i64 %101, 0
  br i1 %102, label %123, label %103

103:
  %104 = mul i64 %99, -7046029254386353131
  %105 = getelementptr inbounds nuw i8, ptr %89, i64 336
  %106 = load i32, ptr %105, align 8, !tbaa !80
  %107 = zext nneg i32 %106 to i64
  %108 = lshr i64 %104, %107
  %109 = getelementptr inbounds nuw i8, ptr %89, i64 312
  %110 = load ptr, ptr %109, align 8, !tbaa !81
  %111 = add i64 %101, -1
  br label %112

112:
  %113 = phi i64 [ %108, %103 ], [ %120, %112 ]
  %114 = and i64 %113, %111
  %115 = getelementptr inbounds nuw %struct.Channel, ptr %110, i64 %114
  %116 = load i64, ptr %115, align 8, !tbaa !82
  %117 = icmp ne i64 %116, %99
  %118 = icmp ne i64 %116, 0
  %119 = and i1 %117, %118
  %120 = add i64 %113, 1
  br i1 %119, label %112, label %121, !llvm.loop !84

121:
  %122 = icmp eq i64 %116, 0
  br i1 %122, label %123, label %125

123:
  %124 = tail call fastcc ptr @new_channel(ptr noundef nonnull %90, i64 noundef %99, i32 noundef %91, i32 noundef %92) #29
  br label %125

125:
  %126 = phi ptr [ %115, %121 ], [ %124, %123 ]
  %127 = getelementptr inbounds nuw i8, ptr %126, i64 16
  %128 = load i32, ptr %127, align 8, !tbaa !85
  %129 = getelementptr inbounds nuw i8, ptr %126, i64 8
  %130 = load i64, ptr %129, align 8, !tbaa !113
  %131 = and i64 %130, 63
  %132 = and i32 %128, 2147483647
  %133 = zext nneg i32 %132 to i64
  %134 = shl nuw nsw i64 %133, 32
  store atomic i8 0, ptr @busy release, align 1
  %135 = add nuw i64 %134, 4294967296
  %136 = and i64 %135, 9223372032559808512
  %137 = or disjoint i64 %136, %131
  store i64 %137, ptr %84, align 8
  tail call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %29) #29
  br label %138

138:
  %139 = load i16, ptr %30, align 8, !tbaa !21
  %140 = and i16 %139, 1
  %141 = icmp eq i16 %140, 0
  br i1 %141, label %161, label %142

142:
  %143 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %144 = load i8, ptr %143, align 2, !tbaa !23, !range !37, !noundef !38
  %145 = trunc nuw i8 %144 to i1
  br i1 %145, label %150, label %146

146:
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %148 = load i32, ptr %147, align 4, !tbaa !140
  %149 = icmp slt i32 %148, 0
  br label %150

150:
  %151 = phi i1 [ true, %142 ], [ %149, %146 ]
  %152 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %153 = load i8, ptr %152, align 4, !tbaa !135, !range !37, !noundef !38
  %154 = trunc nuw i8 %153 to i1
  br i1 %154, label %159, label %155

155:
  %156 = load ptr, ptr %80, align 8, !tbaa !129
  %157 = icmp eq ptr %156, null
  %158 = select i1 %157, i1 true, i1 %151
  br i1 %158, label %159, label %244

159:
  %160 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_message, ptr %160, align 8, !tbaa !141
  br label %244

161:
  %162 = load i64, ptr %26, align 8, !tbaa !54
  %163 = icmp eq i64 %162, 0
  br i1 %163, label %243, label %164

164:
  %165 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %166 = load i32, ptr %165, align 8, !tbaa !59
  %167 = icmp eq i32 %166, 2
  %168 = select i1 %167, i64 4, i64 2
  %169 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %170 = load i32, ptr %169, align 8, !tbaa !3
  %171 = sext i32 %170 to i64
  %172 = mul i64 %162, %171
  %173 = add i64 %172, %168
  %174 = icmp ugt i64 %173, 2147483647
  br i1 %174, label %175, label %178

175:
  %176 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %177 = load ptr, ptr %176, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %177, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

178:
  %179 = trunc nuw nsw i64 %173 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  store i32 1, ptr %5, align 4, !tbaa !3
  %180 = select i1 %167, i64 2, i64 3
  %181 = shl nuw nsw i64 %173, %180
  %182 = add nuw nsw i64 %181, 24
  %183 = tail call fastcc ptr @allocated(i64 noundef %182) #29
  %184 = getelementptr inbounds nuw i8, ptr %183, i64 24
  %185 = load i32, ptr %169, align 8, !tbaa !3
  %186 = icmp eq i32 %185, 1
  br i1 %186, label %187, label %191

187:
  %188 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %189 = load ptr, ptr %188, align 8, !tbaa !14
  %190 = load i64, ptr %26, align 8, !tbaa !54
  tail call void @read_tangent(ptr noundef nonnull %0, ptr noundef %189, i64 noundef %190, ptr noundef nonnull %184) #28, !callees !142
  br label %193

191:
  %192 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef nonnull %184) #29
  br label %193

193:
  %194 = load ptr, ptr %80, align 8, !tbaa !129
  %195 = icmp eq ptr %194, null
  br i1 %195, label %230, label %196

196:
  %197 = load i64, ptr %29, align 8, !tbaa !26
  %198 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %199 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %200 = load i32, ptr %199, align 4, !tbaa !143
  %201 = icmp sgt i32 %200, -1
  br i1 %201, label %205, label %202

202:
  %203 = tail call fastcc i64 @use_token(ptr noundef nonnull %198) #29
  %204 = load ptr, ptr %80, align 8, !tbaa !129
  br label %207

205:
  %206 = load i64, ptr %198, align 4
  br label %207

207:
  %208 = phi ptr [ %204, %202 ], [ %194, %205 ]
  %209 = phi i64 [ %203, %202 ], [ %206, %205 ]
  %210 = load i32, ptr %165, align 8, !tbaa !59
  %211 = icmp eq i32 %210, 2
  %212 = select i1 %211, i64 2, i64 3
  %213 = shl nuw nsw i64 %173, %212
  %214 = getelementptr inbounds nuw i8, ptr %184, i64 %213
  %215 = getelementptr inbounds i8, ptr %214, i64 -16
  store i64 %197, ptr %215, align 1
  %216 = getelementptr inbounds i8, ptr %214, i64 -8
  store i64 %209, ptr %216, align 1
  %217 = select i1 %211, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %218 = load i32, ptr %27, align 8, !tbaa !138
  %219 = load i32, ptr %28, align 4, !tbaa !139
  %220 = getelementptr inbounds nuw i8, ptr %208, i64 32
  %221 = load atomic i8, ptr %220 seq_cst, align 1, !tbaa !39
  %222 = trunc i8 %221 to i1
  br i1 %222, label %224, label %223

223:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %208) #29
  br label %224

224:
  %225 = load ptr, ptr %208, align 8, !tbaa !72
  %226 = tail call i32 @MPI_Isend(ptr noundef nonnull %184, i32 noundef %179, ptr noundef nonnull %217, i32 noundef %218, i32 noundef %219, ptr noundef %225, ptr noundef nonnull %183) #28
  %227 = call i32 @MPI_Test(ptr noundef nonnull %183, ptr noundef nonnull %5, ptr noundef null) #28
  %228 = load i32, ptr %5, align 4, !tbaa !3
  %229 = icmp eq i32 %228, 0
  br i1 %229, label %231, label %230

230:
  call void @free(ptr noundef nonnull %183) #28
  br label %242

231:
  %232 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %233 = load ptr, ptr %232, align 8, !tbaa !14
  %234 = getelementptr inbounds nuw i8, ptr %183, i64 16
  store ptr %233, ptr %234, align 8, !tbaa !14
  %235 = getelementptr inbounds nuw i8, ptr %183, i64 8
  store ptr null, ptr %235, align 8, !tbaa !144
  %236 = call fastcc zeroext i1 @tidy_outbox() #29
  %237 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %238 = trunc nuw i8 %237 to i1
  br i1 %238, label %240, label %239

239:
  call fastcc void @take_lock() #29
  br label %240

240:
  %241 = load ptr, ptr @outbox_end, align 8, !tbaa !146
  store ptr %183, ptr %241, align 8, !tbaa !144
  store ptr %235, ptr @outbox_end, align 8, !tbaa !146
  store atomic i8 0, ptr @busy release, align 1
  br label %242

242:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  br label %243

243:
  call void @release_message(ptr noundef nonnull %0) #29
  br label %244

244:
  %245 = phi ptr [ null, %78 ], [ null, %243 ], [ %0, %155 ], [ %0, %159 ]
  ret ptr %245
}

define internal void @reverse_send(ptr noundef %0) #0 {
  %2 = alloca [128 x double], align 16
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i64, ptr %3, align 8, !tbaa !54
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %55, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %8 = load i32, ptr %7, align 8, !tbaa !59
  %9 = icmp eq i32 %8, 2
  %10 = select i1 %9, i64 4, i64 2
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %12 = load i32, ptr %11, align 8, !tbaa !3
  %13 = sext i32 %12 to i64
  %14 = mul i64 %4, %13
  %15 = add i64 %14, %10
  %16 = icmp ugt i64 %15, 2147483647
  br i1 %16, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %19 = load ptr, ptr %18, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %19, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

20:
  %21 = trunc nuw nsw i64 %15 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %22 = select i1 %9, i64 2, i64 3
  %23 = shl nuw nsw i64 %15, %22
  %24 = icmp samesign ugt i64 %23, 1024
  br i1 %24, label %25, label %27

25:
  %26 = tail call fastcc ptr @allocated(i64 noundef %23) #29
  br label %27

27:
  %28 = phi ptr [ %26, %25 ], [ %2, %20 ]
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %30 = load ptr, ptr %29, align 8, !tbaa !129
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %37

32:
  %33 = load i32, ptr %7, align 8, !tbaa !59
  %34 = icmp eq i32 %33, 2
  %35 = select i1 %34, i64 2, i64 3
  %36 = shl nuw nsw i64 %15, %35
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %28, i8 0, i64 %36, i1 false)
  br label %42

37:
  %38 = call fastcc zeroext i1 @receive(ptr noundef nonnull %0, ptr noundef %28, i32 noundef %21) #29
  br i1 %38, label %42, label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %41 = load ptr, ptr %40, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %41, ptr noundef nonnull @.str.35, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

42:
  %43 = load i32, ptr %11, align 8, !tbaa !3
  %44 = icmp eq i32 %43, 1
  br i1 %44, label %45, label %49

45:
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %47 = load ptr, ptr %46, align 8, !tbaa !14
  %48 = load i64, ptr %3, align 8, !tbaa !54
  call void @add_adjoint(ptr noundef nonnull %0, ptr noundef %47, i64 noundef %48, ptr noundef nonnull %28) #28, !callees !142
  br label %51

49:
  %50 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef nonnull @add_adjoint, ptr noundef nonnull %28) #29
  br label %51

51:
  %52 = icmp eq ptr %28, %2
  br i1 %52, label %54, label %53

53:
  call void @free(ptr noundef nonnull %28) #28
  br label %54

54:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  br label %55

55:
  ret void
}

define internal fastcc void @sample_values(ptr noundef readonly captures(none) %0, ptr noundef nonnull writeonly captures(none) %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i64, ptr %3, align 8, !tbaa !54
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %105, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %10 = load i8, ptr %9, align 4, !tbaa !57, !range !37, !noundef !38
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %14, label %12

12:
  %13 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %8, i64 noundef %4) #29
  br label %14

14:
  %15 = phi ptr [ %13, %12 ], [ %8, %6 ]
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %17 = load i32, ptr %16, align 8, !tbaa !3
  %18 = shl nsw i32 %17, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %20 = load i16, ptr %19, align 8, !tbaa !21
  %21 = and i16 %20, 1
  %22 = zext nneg i16 %21 to i32
  %23 = or disjoint i32 %18, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %26 = load i32, ptr %25, align 8, !tbaa !59
  %27 = icmp eq i32 %26, 2
  %28 = lshr i64 %4, 3
  br i1 %27, label %30, label %34

29:
  tail call void @free(ptr noundef nonnull %15) #28
  br label %105

30:
  %31 = getelementptr inbounds nuw float, ptr %15, i64 %28
  %32 = load float, ptr %31, align 4, !tbaa !60
  %33 = fpext float %32 to double
  br label %37

34:
  %35 = getelementptr inbounds nuw double, ptr %15, i64 %28
  %36 = load double, ptr %35, align 8, !tbaa !62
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
  store i16 %45, ptr %1, align 2, !tbaa !21
  %46 = mul i64 %4, 3
  %47 = lshr i64 %46, 3
  br i1 %27, label %51, label %48

48:
  %49 = getelementptr inbounds nuw double, ptr %15, i64 %47
  %50 = load double, ptr %49, align 8, !tbaa !62
  br label %55

51:
  %52 = getelementptr inbounds nuw float, ptr %15, i64 %47
  %53 = load float, ptr %52, align 4, !tbaa !60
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
  store i16 %63, ptr %64, align 2, !tbaa !21
  %65 = mul i64 %4, 5
  %66 = lshr i64 %65, 3
  br i1 %27, label %70, label %67

67:
  %68 = getelementptr inbounds nuw double, ptr %15, i64 %66
  %69 = load double, ptr %68, align 8, !tbaa !62
  br label %74

70:
  %71 = getelementptr inbounds nuw float, ptr %15, i64 %66
  %72 = load float, ptr %71, align 4, !tbaa !60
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
  store i16 %82, ptr %83, align 2, !tbaa !21
  %84 = mul i64 %4, 7
  %85 = lshr i64 %84, 3
  br i1 %27, label %89, label %86

86:
  %87 = getelementptr inbounds nuw double, ptr %15, i64 %85
  %88 = load double, ptr %87, align 8, !tbaa !62
  br label %93

89:
  %90 = getelementptr inbounds nuw float, ptr %15, i64 %85
  %91 = load float, ptr %90, align 4, !tbaa !60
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
  store i16 %101, ptr %102, align 2, !tbaa !21
  %103 = load i8, ptr %9, align 4, !tbaa !57, !range !37, !noundef !38
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %105, label %29

105:
  ret void
}

define internal void @release_message(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8, !tbaa !16
  %4 = icmp ne ptr %3, null
  br i1 %4, label %5, label %35

5:
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #29
  br label %9

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !148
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
  %20 = load ptr, ptr %19, align 8, !tbaa !148
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %20, %14
  %23 = or i1 %21, %22
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 88
  br i1 %23, label %25, label %18, !llvm.loop !149

25:
  br i1 %21, label %29, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %28 = load ptr, ptr %27, align 8, !tbaa !150
  store ptr %28, ptr %19, align 8, !tbaa !148
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store ptr null, ptr %30, align 8, !tbaa !151
  br label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %33 = load ptr, ptr %32, align 8, !tbaa !148
  %34 = icmp eq ptr %33, null
  br i1 %34, label %12, label %13, !llvm.loop !152

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %38 = load i32, ptr %37, align 4, !tbaa !143
  %39 = icmp sgt i32 %38, -1
  br i1 %39, label %58, label %40

40:
  %41 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %42 = trunc nuw i8 %41 to i1
  br i1 %42, label %44, label %43

43:
  tail call fastcc void @take_lock() #29
  br label %44

44:
  %45 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %48

47:
  store atomic i8 0, ptr @busy release, align 1
  br label %58

48:
  %49 = phi ptr [ %56, %54 ], [ %45, %44 ]
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 64
  %51 = load ptr, ptr %50, align 8, !tbaa !115
  %52 = icmp eq ptr %51, %36
  br i1 %52, label %53, label %54

53:
  store ptr null, ptr %50, align 8, !tbaa !115
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 72
  %56 = load ptr, ptr %55, align 8, !tbaa !93
  %57 = icmp eq ptr %56, null
  br i1 %57, label %47, label %48, !llvm.loop !153

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %60 = load i8, ptr %59, align 4, !tbaa !135, !range !37, !noundef !38
  %61 = trunc nuw i8 %60 to i1
  %62 = and i1 %4, %61
  br i1 %62, label %63, label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %65 = load ptr, ptr %64, align 8, !tbaa !129
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 24
  store atomic ptr null, ptr %66 seq_cst, align 8, !tbaa !136
  br label %68

67:
  br i1 %61, label %68, label %71

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %70 = load ptr, ptr %69, align 8, !tbaa !129
  tail call fastcc void @let_go(ptr noundef %70) #29
  br label %71

71:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #29
  ret void
}

define linkonce_odr void @xad_mpi_reverse_receives(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %98, label %4

4:
  %5 = phi ptr [ %96, %94 ], [ %0, %1 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 208
  %7 = load i64, ptr %6, align 8, !tbaa !54
  %8 = icmp eq i64 %7, 0
  br i1 %8, label %94, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 168
  %11 = load i32, ptr %10, align 8, !tbaa !59
  %12 = icmp eq i32 %11, 2
  %13 = select i1 %12, i64 4, i64 2
  %14 = getelementptr inbounds nuw i8, ptr %5, i64 144
  %15 = load i32, ptr %14, align 8, !tbaa !3
  %16 = sext i32 %15 to i64
  %17 = mul i64 %7, %16
  %18 = add i64 %17, %13
  %19 = icmp ugt i64 %18, 2147483647
  br i1 %19, label %20, label %23

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %22 = load ptr, ptr %21, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %22, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

23:
  %24 = trunc nuw nsw i64 %18 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  store i32 1, ptr %2, align 4, !tbaa !3
  %25 = select i1 %12, i64 2, i64 3
  %26 = shl nuw nsw i64 %18, %25
  %27 = add nuw nsw i64 %26, 24
  %28 = call fastcc ptr @allocated(i64 noundef %27) #29
  %29 = getelementptr inbounds nuw i8, ptr %28, i64 24
  %30 = load i32, ptr %14, align 8, !tbaa !3
  %31 = icmp eq i32 %30, 1
  br i1 %31, label %32, label %36

32:
  %33 = getelementptr inbounds nuw i8, ptr %5, i64 216
  %34 = load ptr, ptr %33, align 8, !tbaa !14
  %35 = load i64, ptr %6, align 8, !tbaa !54
  call void @take_adjoint(ptr noundef nonnull %5, ptr noundef %34, i64 noundef %35, ptr noundef nonnull %29) #28, !callees !142
  br label %38

36:
  %37 = call fastcc ptr @visit_all(ptr noundef nonnull %5, ptr noundef nonnull @take_adjoint, ptr noundef nonnull %29) #29
  br label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %40 = load ptr, ptr %39, align 8, !tbaa !129
  %41 = icmp eq ptr %40, null
  br i1 %41, label %78, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %44 = load i64, ptr %43, align 8, !tbaa !26
  %45 = getelementptr inbounds nuw i8, ptr %5, i64 40
  %46 = getelementptr inbounds nuw i8, ptr %5, i64 44
  %47 = load i32, ptr %46, align 4, !tbaa !143
  %48 = icmp sgt i32 %47, -1
  br i1 %48, label %51, label %49

49:
  %50 = call fastcc i64 @use_token(ptr noundef nonnull %45) #29
  br label %53

51:
  %52 = load i64, ptr %45, align 4
  br label %53

53:
  %54 = phi i64 [ %50, %49 ], [ %52, %51 ]
  %55 = load i32, ptr %10, align 8, !tbaa !59
  %56 = icmp eq i32 %55, 2
  %57 = select i1 %56, i64 2, i64 3
  %58 = shl nuw nsw i64 %18, %57
  %59 = getelementptr inbounds nuw i8, ptr %29, i64 %58
  %60 = getelementptr inbounds i8, ptr %59, i64 -16
  store i64 %44, ptr %60, align 1
  %61 = getelementptr inbounds i8, ptr %59, i64 -8
  store i64 %54, ptr %61, align 1
  %62 = load i32, ptr %10, align 8, !tbaa !59
  %63 = icmp eq i32 %62, 2
  %64 = select i1 %63, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %65 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %66 = load i32, ptr %65, align 8, !tbaa !138
  %67 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %68 = load i32, ptr %67, align 4, !tbaa !139
  %69 = load ptr, ptr %39, align 8, !tbaa !129
  %70 = getelementptr inbounds nuw i8, ptr %69, i64 32
  %71 = load atomic i8, ptr %70 seq_cst, align 1, !tbaa !39
  %72 = trunc i8 %71 to i1
  br i1 %72, label %74, label %73

73:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %69) #29
  br label %74

74:
  %75 = load ptr, ptr %69, align 8, !tbaa !72
  %76 = call i32 @MPI_Isend(ptr noundef nonnull %29, i32 noundef %24, ptr noundef nonnull %64, i32 noundef %66, i32 noundef %68, ptr noundef %75, ptr noundef nonnull %28) #28
  %77 = call i32 @MPI_Test(ptr noundef nonnull %28, ptr noundef nonnull %2, ptr noundef null) #28
  br label %78

78:
  %79 = load i32, ptr %2, align 4, !tbaa !3
  %80 = icmp eq i32 %79, 0
  br i1 %80, label %82, label %81

81:
  call void @free(ptr noundef nonnull %28) #28
  br label %93

82:
  %83 = getelementptr inbounds nuw i8, ptr %5, i64 96
  %84 = load ptr, ptr %83, align 8, !tbaa !14
  %85 = getelementptr inbounds nuw i8, ptr %28, i64 16
  store ptr %84, ptr %85, align 8, !tbaa !14
  %86 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store ptr null, ptr %86, align 8, !tbaa !144
  %87 = call fastcc zeroext i1 @tidy_outbox() #29
  %88 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %91, label %90

90:
  call fastcc void @take_lock() #29
  br label %91

91:
  %92 = load ptr, ptr @outbox_end, align 8, !tbaa !146
  store ptr %28, ptr %92, align 8, !tbaa !144
  store ptr %86, ptr @outbox_end, align 8, !tbaa !146
  store atomic i8 0, ptr @busy release, align 1
  br label %93

93:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  br label %94

94:
  %95 = getelementptr inbounds nuw i8, ptr %5, i64 88
  %96 = load ptr, ptr %95, align 8, !tbaa !150
  %97 = icmp eq ptr %96, null
  br i1 %97, label %98, label %4, !llvm.loop !154

98:
  ret void
}

define internal void @take_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  %6 = icmp ne i64 %2, 0
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %18

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %10 = load i16, ptr %9, align 8, !tbaa !21
  %11 = and i16 %10, 8
  %12 = icmp eq i16 %11, 0
  %13 = select i1 %12, double 0.000000e+00, double 0x7FFD5AB5A0000000
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %15 = load i32, ptr %14, align 8, !tbaa !59
  %16 = icmp eq i32 %15, 2
  %17 = fptrunc double %13 to float
  br label %19

18:
  br i1 %5, label %48, label %28

19:
  %20 = phi i64 [ 0, %8 ], [ %26, %25 ]
  br i1 %16, label %21, label %23

21:
  %22 = getelementptr inbounds nuw float, ptr %3, i64 %20
  store float %17, ptr %22, align 4, !tbaa !60
  br label %25

23:
  %24 = getelementptr inbounds nuw double, ptr %3, i64 %20
  store double %13, ptr %24, align 8, !tbaa !62
  br label %25

25:
  %26 = add nuw i64 %20, 1
  %27 = icmp ult i64 %26, %2
  br i1 %27, label %19, label %18, !llvm.loop !155

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %30 = load i8, ptr %29, align 4, !tbaa !57, !range !37, !noundef !38
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %34, label %32

32:
  %33 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #29
  br label %34

34:
  %35 = phi ptr [ %33, %32 ], [ %1, %28 ]
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %37 = load i32, ptr %36, align 8, !tbaa !59
  %38 = icmp eq i32 %37, 2
  %39 = select i1 %38, i64 2, i64 3
  %40 = shl i64 %2, %39
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %35, i64 %40, i1 false)
  %41 = load i32, ptr %36, align 8, !tbaa !59
  %42 = icmp eq i32 %41, 2
  %43 = select i1 %42, i64 2, i64 3
  %44 = shl i64 %2, %43
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %35, i8 0, i64 %44, i1 false)
  %45 = load i8, ptr %29, align 4, !tbaa !57, !range !37, !noundef !38
  %46 = trunc nuw i8 %45 to i1
  br i1 %46, label %48, label %47

47:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %35) #29
  tail call void @free(ptr noundef nonnull %35) #28
  br label %48

48:
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_status(ptr noundef readnone captures(ret: address, provenance) %0, ptr noundef readnone captures(address_is_null, ret: address, provenance) %1) local_unnamed_addr #12 {
  %3 = icmp eq ptr %1, null
  %4 = select i1 %3, ptr %0, ptr %1
  ret ptr %4
}

define linkonce_odr noundef ptr @xad_mpi_received(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca %struct.ompi_status_public_t, align 8
  %6 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %3, i64 24, i1 false), !tbaa.struct !156
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = and i16 %8, 1
  %10 = icmp eq i16 %9, 0
  %11 = trunc i64 %1 to i32
  %12 = inttoptr i64 %2 to ptr
  %13 = icmp eq i32 %11, -2
  br i1 %13, label %17, label %14

14:
  %15 = tail call fastcc zeroext i1 @examine(ptr noundef nonnull %0) #29
  %16 = load i16, ptr %7, align 8, !tbaa !21
  br i1 %15, label %22, label %17

17:
  %18 = phi i16 [ %16, %14 ], [ %8, %4 ]
  %19 = and i16 %18, 2
  %20 = icmp eq i16 %19, 0
  br i1 %20, label %21, label %79

21:
  tail call void @xad_mpi_join(i64 noundef %2, i64 noundef 0) #29
  br label %79

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 1, ptr %23, align 4, !tbaa !3
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %25 = load i32, ptr %24, align 8, !tbaa !3
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %28 = load i64, ptr %27, align 8, !tbaa !128
  %29 = mul i64 %28, %26
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %29, ptr %30, align 8, !tbaa !54
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %11, ptr %31, align 8, !tbaa !3
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %33 = and i16 %16, 2
  %34 = icmp eq i16 %33, 0
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(68) %32, i8 0, i64 68, i1 false)
  br i1 %34, label %35, label %80

35:
  %36 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %39, label %38

38:
  tail call fastcc void @take_lock() #29
  br label %39

39:
  %40 = icmp eq i64 %2, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %40, label %43, label %41

41:
  %42 = tail call fastcc ptr @find_record(ptr noundef %12) #29
  br label %48

43:
  %44 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %45 = icmp eq ptr %44, null
  br i1 %45, label %46, label %48

46:
  %47 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %47, ptr @record_of.world, align 8, !tbaa !27
  br label %48

48:
  %49 = phi ptr [ %42, %41 ], [ %47, %46 ], [ %44, %43 ]
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 16
  %51 = load i8, ptr %50, align 8, !tbaa !29, !range !37, !noundef !38
  %52 = trunc nuw i8 %51 to i1
  br i1 %52, label %54, label %53

53:
  tail call fastcc void @start_duplicate(ptr noundef %12, ptr noundef nonnull %49) #29
  br label %54

54:
  store atomic i8 0, ptr @busy release, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %49, ptr %55, align 8, !tbaa !129
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %57 = load ptr, ptr %56, align 8, !tbaa !16
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %61

59:
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %60, align 4, !tbaa !135
  br label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %49, i64 24
  %63 = load atomic ptr, ptr %62 seq_cst, align 8, !tbaa !136
  %64 = load ptr, ptr %56, align 8, !tbaa !16
  %65 = icmp ne ptr %63, %64
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %67 = zext i1 %65 to i8
  store i8 %67, ptr %66, align 4, !tbaa !135
  br i1 %65, label %68, label %80

68:
  %69 = phi ptr [ %60, %59 ], [ %66, %61 ]
  %70 = getelementptr inbounds nuw i8, ptr %49, i64 20
  %71 = atomicrmw add ptr %70, i32 1 seq_cst, align 4
  %72 = load i8, ptr %69, align 4, !tbaa !135, !range !37
  %73 = trunc nuw i8 %72 to i1
  br i1 %73, label %74, label %80

74:
  %75 = load ptr, ptr %56, align 8, !tbaa !16
  %76 = icmp eq ptr %75, null
  br i1 %76, label %80, label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %49, i64 24
  store atomic ptr %75, ptr %78 seq_cst, align 8, !tbaa !136
  br label %80

79:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #29
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  br label %110

80:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store ptr null, ptr %6, align 8, !tbaa !148
  store ptr @reverse_receive, ptr %0, align 8, !tbaa !137
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 72
  store ptr %5, ptr %81, align 8, !tbaa !157
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %83 = load ptr, ptr %82, align 8, !tbaa !129
  %84 = icmp eq ptr %83, null
  br i1 %84, label %90, label %85

85:
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %87 = load i32, ptr %5, align 8, !tbaa !98
  %88 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %89 = load i32, ptr %88, align 4, !tbaa !100
  call fastcc void @ask_for_serial(ptr noundef %86, ptr noundef %83, i32 noundef %87, i32 noundef %89, ptr noundef null) #29
  br label %90

90:
  call fastcc void @complete(ptr noundef %0, ptr noundef %6) #29
  br i1 %10, label %110, label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %93 = load i8, ptr %92, align 2, !tbaa !23, !range !37, !noundef !38
  %94 = trunc nuw i8 %93 to i1
  br i1 %94, label %99, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %97 = load i32, ptr %96, align 4, !tbaa !140
  %98 = icmp slt i32 %97, 0
  br label %99

99:
  %100 = phi i1 [ true, %91 ], [ %98, %95 ]
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %102 = load i8, ptr %101, align 4, !tbaa !135, !range !37, !noundef !38
  %103 = trunc nuw i8 %102 to i1
  br i1 %103, label %108, label %104

104:
  %105 = load ptr, ptr %82, align 8, !tbaa !129
  %106 = icmp eq ptr %105, null
  %107 = select i1 %106, i1 true, i1 %100
  br i1 %107, label %108, label %110

108:
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_message, ptr %109, align 8, !tbaa !141
  br label %110

110:
  %111 = phi ptr [ null, %79 ], [ null, %90 ], [ %0, %104 ], [ %0, %108 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret ptr %111
}

define internal void @reverse_receive(ptr noundef %0) #0 {
  tail call void @xad_mpi_reverse_receives(ptr noundef %0) #29
  ret void
}

define internal fastcc void @ask_for_serial(ptr noundef nonnull %0, ptr noundef nonnull captures(address) %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(address_is_null) %4) unnamed_addr #0 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #29
  br label %9

9:
  %10 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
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
  %20 = load i8, ptr %19, align 8, !tbaa !108, !range !37, !noundef !38
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %18, align 8, !tbaa !86
  %24 = icmp eq ptr %23, %1
  br i1 %24, label %25, label %41

25:
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %27 = load i32, ptr %26, align 8, !tbaa !91
  %28 = icmp eq i32 %27, %2
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 28
  %31 = load i32, ptr %30, align 4, !tbaa !92
  %32 = freeze i32 %31
  %33 = icmp eq i32 %32, %3
  br i1 %33, label %42, label %41

34:
  br i1 %13, label %41, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %37 = load ptr, ptr %36, align 8, !tbaa !110
  %38 = load ptr, ptr %4, align 8, !tbaa !95
  %39 = icmp eq ptr %37, %38
  %40 = freeze i1 %39
  br i1 %40, label %42, label %41

41:
  br label %42

42:
  %43 = phi ptr [ %17, %41 ], [ %18, %35 ], [ %18, %29 ]
  %44 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %45 = load ptr, ptr %44, align 8, !tbaa !93
  %46 = icmp eq ptr %45, null
  br i1 %46, label %14, label %16, !llvm.loop !158

47:
  %48 = getelementptr inbounds nuw i8, ptr %43, i64 64
  %49 = load ptr, ptr %48, align 8, !tbaa !115
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %103

51:
  store ptr %0, ptr %48, align 8, !tbaa !115
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 52
  %53 = load i32, ptr %52, align 4, !tbaa !114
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
  %67 = load i64, ptr %66, align 8, !tbaa !79
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %90, label %69

69:
  %70 = mul i64 %65, -7046029254386353131
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 336
  %72 = load i32, ptr %71, align 8, !tbaa !80
  %73 = zext nneg i32 %72 to i64
  %74 = lshr i64 %70, %73
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 312
  %76 = load ptr, ptr %75, align 8, !tbaa !81
  %77 = add i64 %67, -1
  br label %78

78:
  %79 = phi i64 [ %74, %69 ], [ %86, %78 ]
  %80 = and i64 %79, %77
  %81 = getelementptr inbounds nuw %struct.Channel, ptr %76, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !82
  %83 = icmp ne i64 %82, %65
  %84 = icmp ne i64 %82, 0
  %85 = and i1 %83, %84
  %86 = add i64 %79, 1
  br i1 %85, label %78, label %87, !llvm.loop !84

87:
  %88 = load i64, ptr %81, align 8, !tbaa !82
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %90, label %92

90:
  %91 = tail call fastcc ptr @new_channel(ptr noundef nonnull %59, i64 noundef %65, i32 noundef %2, i32 noundef %3) #29
  br label %92

92:
  %93 = phi ptr [ %81, %87 ], [ %91, %90 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 16
  %95 = load i32, ptr %94, align 8, !tbaa !85
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %97 = load i64, ptr %96, align 8, !tbaa !113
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
  %3 = alloca [128 x double], align 16
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca %struct.ompi_status_public_t, align 8
  %7 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  store i32 0, ptr %5, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %9 = load ptr, ptr %8, align 8, !tbaa !157
  %10 = icmp eq ptr %9, null
  %11 = select i1 %10, ptr %6, ptr %9
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  %12 = icmp ne ptr %9, null
  %13 = zext i1 %12 to i32
  store i32 %13, ptr %7, align 4, !tbaa !3
  br i1 %12, label %16, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 48
  br label %20

16:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %18 = load ptr, ptr %17, align 8, !tbaa !151
  %19 = icmp eq ptr %18, null
  br i1 %19, label %27, label %25

20:
  %21 = load ptr, ptr %15, align 8, !tbaa !159
  %22 = call i32 @MPI_Request_get_status(ptr noundef %21, ptr noundef nonnull %7, ptr noundef nonnull %6) #28
  %23 = load i32, ptr %7, align 4, !tbaa !3
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %20, label %16, !llvm.loop !160

25:
  %26 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %11, ptr noundef nonnull %4) #28
  br label %27

27:
  %28 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %31, label %30

30:
  call fastcc void @take_lock() #29
  br label %31

31:
  %32 = load i32, ptr %4, align 4, !tbaa !3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %71

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %37 = select i1 %10, ptr %6, ptr %9
  %38 = getelementptr inbounds nuw i8, ptr %37, i64 4
  br label %39

39:
  %40 = load ptr, ptr %35, align 8, !tbaa !129
  %41 = icmp eq ptr %40, null
  br i1 %41, label %71, label %42

42:
  %43 = load ptr, ptr %17, align 8, !tbaa !151
  %44 = icmp eq ptr %43, null
  %45 = select i1 %44, ptr @pending, ptr %36
  %46 = load ptr, ptr %45, align 8, !tbaa !148
  %47 = icmp eq ptr %46, null
  br i1 %47, label %71, label %48

48:
  %49 = phi ptr [ %69, %67 ], [ %46, %42 ]
  %50 = getelementptr inbounds nuw i8, ptr %49, i64 16
  %51 = load ptr, ptr %50, align 8, !tbaa !129
  %52 = icmp eq ptr %51, %40
  br i1 %52, label %53, label %67

53:
  %54 = getelementptr inbounds nuw i8, ptr %49, i64 28
  %55 = load i32, ptr %54, align 4, !tbaa !139
  %56 = icmp eq i32 %55, -1
  br i1 %56, label %60, label %57

57:
  %58 = load i32, ptr %38, align 4, !tbaa !100
  %59 = icmp eq i32 %55, %58
  br i1 %59, label %60, label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %49, i64 24
  %62 = load i32, ptr %61, align 8, !tbaa !138
  %63 = icmp eq i32 %62, -1
  br i1 %63, label %85, label %64

64:
  %65 = load i32, ptr %11, align 8, !tbaa !98
  %66 = icmp eq i32 %62, %65
  br i1 %66, label %85, label %67

67:
  %68 = getelementptr inbounds nuw i8, ptr %49, i64 88
  %69 = load ptr, ptr %68, align 8, !tbaa !150
  %70 = icmp eq ptr %69, null
  br i1 %70, label %71, label %48, !llvm.loop !161

71:
  %72 = phi i1 [ true, %67 ], [ false, %31 ], [ true, %42 ], [ true, %39 ], [ false, %89 ]
  br label %73

73:
  %74 = phi ptr [ @pending, %71 ], [ %79, %73 ]
  %75 = load ptr, ptr %74, align 8, !tbaa !148
  %76 = icmp eq ptr %75, null
  %77 = icmp eq ptr %75, %0
  %78 = or i1 %76, %77
  %79 = getelementptr inbounds nuw i8, ptr %75, i64 88
  br i1 %78, label %80, label %73, !llvm.loop !149

80:
  br i1 %76, label %84, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %83 = load ptr, ptr %82, align 8, !tbaa !150
  store ptr %83, ptr %74, align 8, !tbaa !148
  br label %84

84:
  store ptr null, ptr %17, align 8, !tbaa !151
  store atomic i8 0, ptr @busy release, align 1
  br i1 %72, label %92, label %98

85:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %49, ptr noundef %1) #29
  %86 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %87 = trunc nuw i8 %86 to i1
  br i1 %87, label %89, label %88

88:
  call fastcc void @take_lock() #29
  br label %89

89:
  %90 = load i32, ptr %4, align 4, !tbaa !3
  %91 = icmp eq i32 %90, 0
  br i1 %91, label %39, label %71, !llvm.loop !162

92:
  %93 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %94 = load i32, ptr %93, align 8, !tbaa !59
  %95 = icmp eq i32 %94, 2
  %96 = select i1 %95, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %97 = call i32 @MPI_Get_count(ptr noundef nonnull %11, ptr noundef nonnull %96, ptr noundef nonnull %5) #28
  br label %98

98:
  %99 = load i32, ptr %5, align 4, !tbaa !3
  %100 = sext i32 %99 to i64
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %100, ptr %101, align 8, !tbaa !54
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %103 = load ptr, ptr %102, align 8, !tbaa !129
  %104 = icmp eq ptr %103, null
  br i1 %104, label %107, label %105

105:
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 32
  call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %106) #29
  br label %107

107:
  %108 = load i32, ptr %11, align 8, !tbaa !98
  %109 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %108, ptr %109, align 8, !tbaa !138
  %110 = select i1 %10, ptr %6, ptr %9
  %111 = getelementptr inbounds nuw i8, ptr %110, i64 4
  %112 = load i32, ptr %111, align 4, !tbaa !100
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %112, ptr %113, align 4, !tbaa !139
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %115 = load i16, ptr %114, align 8, !tbaa !21
  %116 = and i16 %115, 1
  %117 = icmp eq i16 %116, 0
  br i1 %117, label %121, label %118

118:
  %119 = load ptr, ptr %1, align 8, !tbaa !148
  %120 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %119, ptr %120, align 8, !tbaa !150
  store ptr %0, ptr %1, align 8, !tbaa !148
  br label %173

121:
  %122 = load i64, ptr %101, align 8, !tbaa !54
  %123 = icmp eq i64 %122, 0
  br i1 %123, label %172, label %124

124:
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %126 = load i32, ptr %125, align 8, !tbaa !59
  %127 = icmp eq i32 %126, 2
  %128 = select i1 %127, i64 4, i64 2
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %130 = load i32, ptr %129, align 8, !tbaa !3
  %131 = sext i32 %130 to i64
  %132 = mul i64 %122, %131
  %133 = add i64 %132, %128
  %134 = icmp ugt i64 %133, 2147483647
  br i1 %134, label %135, label %138

135:
  %136 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %137 = load ptr, ptr %136, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %137, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

138:
  %139 = trunc nuw nsw i64 %133 to i32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %140 = select i1 %127, i64 2, i64 3
  %141 = shl nuw nsw i64 %133, %140
  %142 = icmp samesign ugt i64 %141, 1024
  br i1 %142, label %143, label %145

143:
  %144 = call fastcc ptr @allocated(i64 noundef %141) #29
  br label %145

145:
  %146 = phi ptr [ %144, %143 ], [ %3, %138 ]
  %147 = load ptr, ptr %102, align 8, !tbaa !129
  %148 = icmp eq ptr %147, null
  br i1 %148, label %149, label %154

149:
  %150 = load i32, ptr %125, align 8, !tbaa !59
  %151 = icmp eq i32 %150, 2
  %152 = select i1 %151, i64 2, i64 3
  %153 = shl nuw nsw i64 %133, %152
  call void @llvm.memset.p0.i64(ptr nonnull align 1 %146, i8 0, i64 %153, i1 false)
  br label %159

154:
  %155 = call fastcc zeroext i1 @receive(ptr noundef nonnull %0, ptr noundef %146, i32 noundef %139) #29
  br i1 %155, label %159, label %156

156:
  %157 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %158 = load ptr, ptr %157, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %158, ptr noundef nonnull @.str.35, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

159:
  %160 = load i32, ptr %129, align 8, !tbaa !3
  %161 = icmp eq i32 %160, 1
  br i1 %161, label %162, label %166

162:
  %163 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %164 = load ptr, ptr %163, align 8, !tbaa !14
  %165 = load i64, ptr %101, align 8, !tbaa !54
  call void @write_tangent(ptr noundef nonnull %0, ptr noundef %164, i64 noundef %165, ptr noundef nonnull %146) #28, !callees !142
  br label %168

166:
  %167 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent, ptr noundef nonnull %146) #29
  br label %168

168:
  %169 = icmp eq ptr %146, %3
  br i1 %169, label %171, label %170

170:
  call void @free(ptr noundef nonnull %146) #28
  br label %171

171:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %172

172:
  call void @release_message(ptr noundef nonnull %0) #29
  br label %173

173:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  ret void
}

define linkonce_odr noundef ptr @xad_mpi_posted(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %7 = load i16, ptr %6, align 8, !tbaa !21
  %8 = and i16 %7, 1
  %9 = icmp eq i16 %8, 0
  %10 = trunc i64 %1 to i32
  %11 = trunc i64 %2 to i32
  %12 = inttoptr i64 %3 to ptr
  %13 = icmp eq i32 %10, -2
  br i1 %13, label %17, label %14

14:
  %15 = tail call fastcc zeroext i1 @examine(ptr noundef nonnull %0) #29
  %16 = load i16, ptr %6, align 8, !tbaa !21
  br i1 %15, label %22, label %17

17:
  %18 = phi i16 [ %16, %14 ], [ %7, %5 ]
  %19 = and i16 %18, 2
  %20 = icmp eq i16 %19, 0
  br i1 %20, label %21, label %80

21:
  tail call void @xad_mpi_join(i64 noundef %3, i64 noundef 0) #29
  br label %80

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 1, ptr %23, align 4, !tbaa !3
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %25 = load i32, ptr %24, align 8, !tbaa !3
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %28 = load i64, ptr %27, align 8, !tbaa !128
  %29 = mul i64 %28, %26
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %29, ptr %30, align 8, !tbaa !54
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %10, ptr %31, align 8, !tbaa !3
  %32 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %11, ptr %32, align 4, !tbaa !3
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 32
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %33, i8 0, i64 64, i1 false)
  %34 = and i16 %16, 2
  %35 = icmp eq i16 %34, 0
  br i1 %35, label %36, label %81

36:
  %37 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %40, label %39

39:
  tail call fastcc void @take_lock() #29
  br label %40

40:
  %41 = icmp eq i64 %3, ptrtoint (ptr @ompi_mpi_comm_world to i64)
  br i1 %41, label %44, label %42

42:
  %43 = tail call fastcc ptr @find_record(ptr noundef %12) #29
  br label %49

44:
  %45 = load ptr, ptr @record_of.world, align 8, !tbaa !27
  %46 = icmp eq ptr %45, null
  br i1 %46, label %47, label %49

47:
  %48 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #29
  store ptr %48, ptr @record_of.world, align 8, !tbaa !27
  br label %49

49:
  %50 = phi ptr [ %43, %42 ], [ %48, %47 ], [ %45, %44 ]
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 16
  %52 = load i8, ptr %51, align 8, !tbaa !29, !range !37, !noundef !38
  %53 = trunc nuw i8 %52 to i1
  br i1 %53, label %55, label %54

54:
  tail call fastcc void @start_duplicate(ptr noundef %12, ptr noundef nonnull %50) #29
  br label %55

55:
  store atomic i8 0, ptr @busy release, align 1
  %56 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %50, ptr %56, align 8, !tbaa !129
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %58 = load ptr, ptr %57, align 8, !tbaa !16
  %59 = icmp eq ptr %58, null
  br i1 %59, label %60, label %62

60:
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %61, align 4, !tbaa !135
  br label %69

62:
  %63 = getelementptr inbounds nuw i8, ptr %50, i64 24
  %64 = load atomic ptr, ptr %63 seq_cst, align 8, !tbaa !136
  %65 = load ptr, ptr %57, align 8, !tbaa !16
  %66 = icmp ne ptr %64, %65
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %68 = zext i1 %66 to i8
  store i8 %68, ptr %67, align 4, !tbaa !135
  br i1 %66, label %69, label %81

69:
  %70 = phi ptr [ %61, %60 ], [ %67, %62 ]
  %71 = getelementptr inbounds nuw i8, ptr %50, i64 20
  %72 = atomicrmw add ptr %71, i32 1 seq_cst, align 4
  %73 = load i8, ptr %70, align 4, !tbaa !135, !range !37
  %74 = trunc nuw i8 %73 to i1
  br i1 %74, label %75, label %81

75:
  %76 = load ptr, ptr %57, align 8, !tbaa !16
  %77 = icmp eq ptr %76, null
  br i1 %77, label %81, label %78

78:
  %79 = getelementptr inbounds nuw i8, ptr %50, i64 24
  store atomic ptr %76, ptr %79 seq_cst, align 8, !tbaa !136
  br label %81

80:
  tail call fastcc void @free_buffer(ptr noundef nonnull %0) #29
  br label %116

81:
  %82 = load ptr, ptr %4, align 8, !tbaa !95
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 48
  store ptr %82, ptr %83, align 8, !tbaa !159
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 56
  store ptr %4, ptr %84, align 8, !tbaa !151
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %86 = load ptr, ptr %85, align 8, !tbaa !129
  %87 = icmp eq ptr %86, null
  br i1 %87, label %90, label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %0, i64 40
  tail call fastcc void @ask_for_serial(ptr noundef %89, ptr noundef %86, i32 noundef %10, i32 noundef %11, ptr noundef nonnull %4) #29
  br label %90

90:
  %91 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %92 = trunc nuw i8 %91 to i1
  br i1 %92, label %94, label %93

93:
  tail call fastcc void @take_lock() #29
  br label %94

94:
  %95 = load ptr, ptr @pending, align 8, !tbaa !148
  %96 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %95, ptr %96, align 8, !tbaa !150
  store ptr %0, ptr @pending, align 8, !tbaa !148
  store atomic i8 0, ptr @busy release, align 1
  br i1 %9, label %116, label %97

97:
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %99 = load i8, ptr %98, align 2, !tbaa !23, !range !37, !noundef !38
  %100 = trunc nuw i8 %99 to i1
  br i1 %100, label %105, label %101

101:
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %103 = load i32, ptr %102, align 4, !tbaa !140
  %104 = icmp slt i32 %103, 0
  br label %105

105:
  %106 = phi i1 [ true, %97 ], [ %104, %101 ]
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %108 = load i8, ptr %107, align 4, !tbaa !135, !range !37, !noundef !38
  %109 = trunc nuw i8 %108 to i1
  br i1 %109, label %114, label %110

110:
  %111 = load ptr, ptr %85, align 8, !tbaa !129
  %112 = icmp eq ptr %111, null
  %113 = select i1 %112, i1 true, i1 %106
  br i1 %113, label %114, label %116

114:
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_message, ptr %115, align 8, !tbaa !141
  br label %116

116:
  %117 = phi ptr [ null, %80 ], [ null, %94 ], [ %0, %110 ], [ %0, %114 ]
  ret ptr %117
}

define linkonce_odr noundef nonnull ptr @xad_mpi_watch(i64 noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc ptr @allocated(i64 noundef 24) #29
  %6 = icmp ne i64 %3, 0
  %7 = zext i1 %6 to i8
  store ptr %1, ptr %5, align 8, !tbaa !163
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !164
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i8 %7, ptr %9, align 8, !tbaa !23
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %10, i8 0, i64 7, i1 false)
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #29
  br label %14

14:
  %15 = load ptr, ptr @pending, align 8, !tbaa !148
  %16 = icmp eq ptr %15, null
  br i1 %16, label %17, label %18

17:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %10, align 1, !tbaa !165
  br label %73

18:
  %19 = ptrtoint ptr %1 to i64
  %20 = shl i64 %0, 32
  %21 = ashr exact i64 %20, 32
  br label %26

22:
  store atomic i8 0, ptr @busy release, align 1
  %23 = icmp eq ptr %2, null
  %24 = and i1 %23, %65
  %25 = zext i1 %24 to i8
  store i8 %25, ptr %10, align 1, !tbaa !165
  br i1 %24, label %69, label %73

26:
  %27 = phi ptr [ %15, %18 ], [ %67, %64 ]
  %28 = phi i1 [ false, %18 ], [ %65, %64 ]
  %29 = getelementptr inbounds nuw i8, ptr %27, i64 64
  %30 = load ptr, ptr %29, align 8, !tbaa !167
  %31 = icmp eq ptr %30, null
  br i1 %31, label %32, label %64

32:
  %33 = getelementptr inbounds nuw i8, ptr %27, i64 48
  %34 = load ptr, ptr %33, align 8, !tbaa !159
  %35 = getelementptr inbounds nuw i8, ptr %27, i64 56
  %36 = load ptr, ptr %35, align 8, !tbaa !151
  %37 = ptrtoint ptr %36 to i64
  %38 = sub i64 %37, %19
  %39 = lshr i64 %38, 3
  %40 = icmp ult i64 %39, %21
  br i1 %40, label %41, label %45

41:
  %42 = getelementptr inbounds nuw ptr, ptr %1, i64 %39
  %43 = load ptr, ptr %42, align 8, !tbaa !95
  %44 = icmp eq ptr %43, %34
  br i1 %44, label %58, label %45

45:
  br label %46

46:
  %47 = phi i64 [ %53, %52 ], [ %0, %45 ]
  %48 = trunc i64 %47 to i32
  %49 = icmp slt i32 %48, 1
  br i1 %49, label %50, label %52

50:
  %51 = getelementptr inbounds nuw i8, ptr %27, i64 80
  store i32 -1, ptr %51, align 8, !tbaa !168
  br label %64

52:
  %53 = add i64 %47, -1
  %54 = and i64 %53, 4294967295
  %55 = getelementptr inbounds nuw ptr, ptr %1, i64 %54
  %56 = load ptr, ptr %55, align 8, !tbaa !95
  %57 = icmp eq ptr %56, %34
  br i1 %57, label %58, label %46, !llvm.loop !124

58:
  %59 = phi i64 [ %39, %41 ], [ %53, %52 ]
  %60 = trunc i64 %59 to i32
  %61 = getelementptr inbounds nuw i8, ptr %27, i64 80
  store i32 %60, ptr %61, align 8, !tbaa !168
  %62 = icmp sgt i32 %60, -1
  br i1 %62, label %63, label %64

63:
  store ptr %5, ptr %29, align 8, !tbaa !167
  br label %64

64:
  %65 = phi i1 [ %28, %26 ], [ true, %63 ], [ %28, %58 ], [ %28, %50 ]
  %66 = getelementptr inbounds nuw i8, ptr %27, i64 88
  %67 = load ptr, ptr %66, align 8, !tbaa !148
  %68 = icmp eq ptr %67, null
  br i1 %68, label %22, label %26, !llvm.loop !169

69:
  %70 = mul i64 %0, 24
  %71 = select i1 %6, i64 24, i64 %70
  %72 = tail call fastcc ptr @zeroed(i64 noundef %71) #29
  store ptr %72, ptr %8, align 8, !tbaa !170
  br label %73

73:
  ret ptr %5
}

define internal fastcc noalias nonnull ptr @zeroed(i64 noundef %0) unnamed_addr #2 {
  %2 = tail call fastcc ptr @allocated(i64 noundef %0) #29
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %2, i8 0, i64 %0, i1 false)
  ret ptr %2
}

define linkonce_odr ptr @xad_mpi_statuses(ptr noundef readonly captures(none) %0) local_unnamed_addr #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !170
  ret ptr %3
}

define linkonce_odr ptr @xad_mpi_waited(ptr noundef captures(address) %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  store ptr null, ptr %3, align 8, !tbaa !148
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #29
  br label %7

7:
  %8 = load ptr, ptr @pending, align 8, !tbaa !148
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
  %17 = load ptr, ptr %16, align 8, !tbaa !167
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %19, label %50

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !171
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %22 = load i32, ptr %21, align 8, !tbaa !168
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds ptr, ptr %20, i64 %23
  %25 = load ptr, ptr %24, align 8, !tbaa !95
  %26 = icmp eq ptr %25, @ompi_request_null
  %27 = load i8, ptr %11, align 8, !tbaa !172, !range !37, !noundef !38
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
  %45 = load ptr, ptr %13, align 8, !tbaa !170
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.ompi_status_public_t, ptr %45, i64 %46
  %48 = getelementptr inbounds nuw i8, ptr %15, i64 72
  store ptr %47, ptr %48, align 8, !tbaa !157
  br label %50

49:
  store ptr null, ptr %16, align 8, !tbaa !167
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %15, i64 88
  %52 = load ptr, ptr %51, align 8, !tbaa !148
  %53 = icmp eq ptr %52, null
  br i1 %53, label %58, label %14, !llvm.loop !173

54:
  store atomic i8 0, ptr @busy release, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %56 = load i8, ptr %55, align 1, !tbaa !165, !range !37, !noundef !38
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %73, label %76

58:
  %59 = phi ptr [ %71, %69 ], [ %8, %50 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 64
  %61 = load ptr, ptr %60, align 8, !tbaa !167
  %62 = icmp eq ptr %61, %0
  br i1 %62, label %63, label %67

63:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %59, ptr noundef %3) #29
  %64 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %65 = trunc nuw i8 %64 to i1
  br i1 %65, label %69, label %66

66:
  tail call fastcc void @take_lock() #29
  br label %69

67:
  %68 = getelementptr inbounds nuw i8, ptr %59, i64 88
  br label %69

69:
  %70 = phi ptr [ %68, %67 ], [ @pending, %63 ], [ @pending, %66 ]
  %71 = load ptr, ptr %70, align 8, !tbaa !148
  %72 = icmp eq ptr %71, null
  br i1 %72, label %54, label %58, !llvm.loop !174

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !170
  tail call void @free(ptr noundef %75) #28
  br label %76

76:
  tail call void @free(ptr noundef nonnull %0) #28
  %77 = load ptr, ptr %3, align 8, !tbaa !148
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret ptr %77
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #14

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @take_lock() #29
  br label %6

6:
  %7 = load ptr, ptr @pending, align 8, !tbaa !148
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = load ptr, ptr %1, align 8, !tbaa !95
  br label %12

11:
  store atomic i8 0, ptr @busy release, align 1
  ret void

12:
  %13 = phi ptr [ %7, %9 ], [ %24, %22 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %15 = load ptr, ptr %14, align 8, !tbaa !159
  %16 = icmp eq ptr %15, %10
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %19 = load ptr, ptr %18, align 8, !tbaa !167
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #31
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %24 = load ptr, ptr %23, align 8, !tbaa !148
  %25 = icmp eq ptr %24, null
  br i1 %25, label %11, label %12, !llvm.loop !175
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #15 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  store double 0.000000e+00, ptr %1, align 8, !tbaa !62
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #29
  br i1 %2, label %3, label %13

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #29
  br label %7

7:
  %8 = atomicrmw sub ptr @sweeps, i32 1 seq_cst, align 4
  %9 = icmp eq i32 %8, 1
  %10 = load ptr, ptr @pending, align 8
  %11 = icmp ne ptr %10, null
  %12 = select i1 %9, i1 %11, i1 false
  br i1 %12, label %28, label %31

13:
  %14 = call fastcc zeroext i1 @loses_patience(ptr noundef %1) #29
  br i1 %14, label %15, label %26

15:
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #29
  br label %19

19:
  %20 = load ptr, ptr @outbox, align 8, !tbaa !144
  %21 = icmp eq ptr %20, null
  br i1 %21, label %25, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %24 = load ptr, ptr %23, align 8, !tbaa !14
  tail call fastcc void @warn_of_wait(ptr noundef %24, ptr noundef nonnull @.str.5) #29
  br label %25

25:
  store atomic i8 0, ptr @busy release, align 1
  br label %26

26:
  %27 = tail call fastcc zeroext i1 @tidy_outbox() #29
  br i1 %27, label %3, label %13, !llvm.loop !176

28:
  %29 = getelementptr inbounds nuw i8, ptr %10, i64 96
  %30 = load ptr, ptr %29, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %30, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #31
  unreachable

31:
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define internal fastcc zeroext i1 @tidy_outbox() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #29
  br label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  store i32 1, ptr %1, align 4, !tbaa !3
  %6 = load ptr, ptr @outbox, align 8, !tbaa !144
  %7 = icmp eq ptr %6, null
  br i1 %7, label %10, label %12

8:
  %9 = icmp eq ptr %21, null
  br label %10

10:
  %11 = phi i1 [ true, %5 ], [ %9, %8 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  store atomic i8 0, ptr @busy release, align 1
  ret i1 %11

12:
  %13 = phi ptr [ %21, %24 ], [ %6, %5 ]
  %14 = call i32 @MPI_Test(ptr noundef nonnull %13, ptr noundef nonnull %1, ptr noundef null) #28
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %19 = load ptr, ptr %18, align 8, !tbaa !144
  store ptr %19, ptr @outbox, align 8, !tbaa !144
  call void @free(ptr noundef nonnull %13) #28
  br label %20

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !144
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !146
  br label %8

24:
  %25 = load i32, ptr %1, align 4
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %8, label %12, !llvm.loop !177
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #2 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !26
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #28
  %7 = load i64, ptr %2, align 8, !tbaa !178
  %8 = add nsw i64 %7, 1
  %9 = sitofp i64 %8 to double
  %10 = load double, ptr %0, align 8, !tbaa !62
  %11 = fcmp une double %10, 0.000000e+00
  br i1 %11, label %13, label %12

12:
  store double %9, ptr %0, align 8, !tbaa !62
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
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  br label %23

23:
  %24 = phi i1 [ %22, %21 ], [ false, %1 ]
  ret i1 %24
}

define internal fastcc void @warn_of_wait(ptr noundef %0, ptr noundef %1) unnamed_addr #16 {
  %3 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(1) @warn_of_wait.LEVEL) #34
  %4 = load ptr, ptr @stderr, align 8, !tbaa !180
  %5 = icmp eq ptr %3, null
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %0 to i64
  %8 = sub i64 %6, %7
  %9 = trunc i64 %8 to i32
  %10 = select i1 %5, i32 0, i32 %9
  %11 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str.37, i32 noundef %10, ptr noundef nonnull %0) #35
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 7
  %13 = select i1 %5, ptr %0, ptr %12
  tail call fastcc void @say(ptr noundef nonnull %13, ptr noundef %1, ptr noundef nonnull @BOTH_ENDS) #29
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #17

define internal fastcc void @start_duplicate(ptr noundef %0, ptr noundef %1) unnamed_addr #2 {
  tail call fastcc void @free_finished_comms() #29
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 8
  %4 = tail call i32 @MPI_Comm_idup(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %3) #28
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store i8 1, ptr %5, align 8, !tbaa !29
  %6 = icmp eq ptr %0, @ompi_mpi_comm_self
  br i1 %6, label %17, label %7

7:
  %8 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %9 = icmp eq i32 %8, -1
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @MPI_Comm_create_keyval(ptr noundef nonnull @OMPI_C_MPI_COMM_NULL_COPY_FN, ptr noundef nonnull @finish_all_checks, ptr noundef nonnull @enlist.key, ptr noundef null) #28
  %12 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %13 = tail call i32 @MPI_Comm_set_attr(ptr noundef nonnull @ompi_mpi_comm_self, i32 noundef %12, ptr noundef null) #28
  br label %14

14:
  %15 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 5136
  store ptr %15, ptr %16, align 8, !tbaa !182
  store ptr %1, ptr @shadow_comms, align 8, !tbaa !27
  br label %17

17:
  ret void
}

define internal fastcc void @free_finished_comms() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %struct.ompi_status_public_t, align 8
  %5 = alloca [160 x i8], align 16
  %6 = alloca i32, align 4
  %7 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %8 = icmp eq ptr %7, null
  br i1 %8, label %14, label %9

9:
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 4
  br label %11

11:
  %12 = phi ptr [ %7, %9 ], [ %159, %157 ]
  %13 = phi ptr [ @shadow_comms, %9 ], [ %158, %157 ]
  br label %15

14:
  ret void

15:
  %16 = phi ptr [ %12, %11 ], [ %172, %171 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 40
  %18 = load ptr, ptr %16, align 8, !tbaa !72
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store i32 0, ptr %6, align 4, !tbaa !3
  %19 = load atomic i8, ptr %17 seq_cst, align 8, !tbaa !183
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 5128
  %23 = call i32 @MPI_Test(ptr noundef nonnull %22, ptr noundef nonnull %6, ptr noundef null) #28
  br label %24

24:
  %25 = load i32, ptr %6, align 4, !tbaa !3
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %157, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %16, i64 5120
  %29 = load i8, ptr %28, align 8, !tbaa !184, !range !37, !noundef !38
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %37

31:
  %32 = getelementptr inbounds nuw i8, ptr %16, i64 5120
  store i8 0, ptr %32, align 8, !tbaa !184
  %33 = getelementptr inbounds nuw i8, ptr %16, i64 2976
  %34 = getelementptr inbounds nuw i8, ptr %16, i64 4048
  %35 = getelementptr inbounds nuw i8, ptr %16, i64 5128
  %36 = call i32 @MPI_Iallreduce(ptr noundef nonnull %33, ptr noundef nonnull %34, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_bor, ptr noundef %18, ptr noundef nonnull %35) #28
  br label %157

37:
  %38 = getelementptr inbounds nuw i8, ptr %16, i64 2976
  %39 = getelementptr inbounds nuw i8, ptr %16, i64 1920
  %40 = load i64, ptr %39, align 8, !tbaa !185
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %42, label %50

42:
  %43 = getelementptr inbounds nuw i8, ptr %16, i64 2984
  %44 = load i64, ptr %43, align 8, !tbaa !186
  %45 = load i64, ptr %38, align 8, !tbaa !187
  %46 = getelementptr inbounds nuw i8, ptr %16, i64 1912
  %47 = load i64, ptr %46, align 8, !tbaa !186
  %48 = mul i64 %47, %45
  %49 = icmp eq i64 %44, %48
  br label %74

50:
  %51 = getelementptr inbounds nuw i8, ptr %16, i64 3000
  %52 = load i64, ptr %51, align 8, !tbaa !188
  %53 = getelementptr inbounds nuw i8, ptr %16, i64 2992
  %54 = load i64, ptr %53, align 8, !tbaa !185
  %55 = getelementptr inbounds nuw i8, ptr %16, i64 1928
  %56 = load i64, ptr %55, align 8, !tbaa !188
  %57 = mul i64 %56, %54
  %58 = icmp eq i64 %52, %57
  br i1 %58, label %60, label %59

59:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.11, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

60:
  %61 = getelementptr inbounds nuw i8, ptr %16, i64 2984
  %62 = load i64, ptr %61, align 8, !tbaa !186
  %63 = load i64, ptr %38, align 8, !tbaa !187
  %64 = getelementptr inbounds nuw i8, ptr %16, i64 1912
  %65 = load i64, ptr %64, align 8, !tbaa !186
  %66 = mul i64 %65, %63
  %67 = icmp eq i64 %62, %66
  %68 = getelementptr inbounds nuw i8, ptr %16, i64 3008
  %69 = load i64, ptr %68, align 8, !tbaa !189
  %70 = getelementptr inbounds nuw i8, ptr %16, i64 1936
  %71 = load i64, ptr %70, align 8, !tbaa !189
  %72 = mul i64 %71, %54
  %73 = icmp eq i64 %69, %72
  br i1 %73, label %74, label %83

74:
  %75 = phi i1 [ %49, %42 ], [ %67, %60 ]
  %76 = getelementptr inbounds nuw i8, ptr %16, i64 3016
  %77 = load i64, ptr %76, align 8, !tbaa !190
  %78 = getelementptr inbounds nuw i8, ptr %16, i64 4088
  %79 = load i64, ptr %78, align 8, !tbaa !191
  %80 = sub i64 0, %79
  %81 = icmp ne i64 %77, %80
  %82 = select i1 %75, i1 %81, i1 false
  br i1 %82, label %84, label %89

83:
  br i1 %67, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %16, i64 1896
  %86 = load ptr, ptr %85, align 8, !tbaa !69
  %87 = icmp eq ptr %86, null
  br i1 %87, label %89, label %88

88:
  call fastcc void @stop(ptr noundef nonnull %86, ptr noundef nonnull @.str.12, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

89:
  %90 = getelementptr inbounds nuw i8, ptr %16, i64 41
  br label %91

91:
  %92 = phi i32 [ 0, %89 ], [ %120, %119 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  %93 = call i32 @MPI_Improbe(i32 noundef -1, i32 noundef -1, ptr noundef %18, ptr noundef nonnull %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #28
  %94 = load i32, ptr %1, align 4, !tbaa !3
  %95 = icmp eq i32 %94, 0
  br i1 %95, label %96, label %98

96:
  %97 = add nsw i32 %92, 1
  br label %119

98:
  %99 = load i32, ptr %4, align 8, !tbaa !98
  %100 = load i32, ptr %10, align 4, !tbaa !100
  %101 = mul i32 %99, 37
  %102 = add i32 %101, %100
  %103 = and i32 %102, 255
  %104 = zext nneg i32 %103 to i64
  %105 = getelementptr inbounds nuw i8, ptr %90, i64 %104
  %106 = load atomic i8, ptr %105 seq_cst, align 1, !tbaa !26
  %107 = trunc i8 %106 to i1
  br i1 %107, label %108, label %112

108:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  %109 = load i32, ptr %4, align 8, !tbaa !98
  %110 = load i32, ptr %10, align 4, !tbaa !100
  %111 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.13, i32 noundef %109, i32 noundef %110) #28
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

112:
  %113 = call i32 @MPI_Get_count(ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %2) #28
  %114 = load i32, ptr %2, align 4, !tbaa !3
  %115 = sext i32 %114 to i64
  %116 = call fastcc ptr @zeroed(i64 noundef %115) #29
  %117 = load i32, ptr %2, align 4, !tbaa !3
  %118 = call i32 @MPI_Mrecv(ptr noundef nonnull %116, i32 noundef %117, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %3, ptr noundef null) #28
  call void @free(ptr noundef nonnull %116) #28
  br label %119

119:
  %120 = phi i32 [ 1, %112 ], [ %97, %96 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  %121 = icmp slt i32 %120, 3
  br i1 %121, label %91, label %122, !llvm.loop !192

122:
  %123 = getelementptr inbounds nuw i8, ptr %16, i64 3024
  %124 = getelementptr inbounds nuw i8, ptr %16, i64 4096
  %125 = getelementptr inbounds nuw i8, ptr %16, i64 352
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 1376
  %127 = getelementptr inbounds nuw i8, ptr %16, i64 3536
  %128 = getelementptr inbounds nuw i8, ptr %16, i64 4608
  br label %129

129:
  %130 = phi i64 [ 0, %122 ], [ %155, %154 ]
  %131 = getelementptr inbounds nuw i64, ptr %123, i64 %130
  %132 = load i64, ptr %131, align 8, !tbaa !52
  %133 = getelementptr inbounds nuw i64, ptr %124, i64 %130
  %134 = load i64, ptr %133, align 8, !tbaa !52
  %135 = sub i64 0, %134
  %136 = icmp eq i64 %132, %135
  br i1 %136, label %137, label %154

137:
  %138 = getelementptr inbounds nuw ptr, ptr %125, i64 %130
  %139 = load ptr, ptr %138, align 8, !tbaa !14
  %140 = icmp eq ptr %139, null
  br i1 %140, label %142, label %141

141:
  call fastcc void @stop(ptr noundef nonnull %139, ptr noundef nonnull @.str.14, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

142:
  %143 = getelementptr inbounds nuw ptr, ptr %126, i64 %130
  %144 = load ptr, ptr %143, align 8, !tbaa !14
  %145 = icmp eq ptr %144, null
  br i1 %145, label %154, label %146

146:
  %147 = getelementptr inbounds nuw i64, ptr %127, i64 %130
  %148 = load i64, ptr %147, align 8, !tbaa !52
  %149 = getelementptr inbounds nuw i64, ptr %128, i64 %130
  %150 = load i64, ptr %149, align 8, !tbaa !52
  %151 = sub i64 0, %150
  %152 = icmp eq i64 %148, %151
  br i1 %152, label %154, label %153

153:
  call fastcc void @stop(ptr noundef nonnull %144, ptr noundef nonnull @.str.15, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

154:
  %155 = add nuw nsw i64 %130, 1
  %156 = icmp eq i64 %155, 64
  br i1 %156, label %161, label %129, !llvm.loop !193

157:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  %158 = getelementptr inbounds nuw i8, ptr %16, i64 5136
  %159 = load ptr, ptr %158, align 8, !tbaa !27
  %160 = icmp eq ptr %159, null
  br i1 %160, label %14, label %11, !llvm.loop !194

161:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  %162 = getelementptr inbounds nuw i8, ptr %16, i64 5136
  %163 = load ptr, ptr %162, align 8, !tbaa !182
  store ptr %163, ptr %13, align 8, !tbaa !27
  %164 = getelementptr inbounds nuw i8, ptr %16, i64 20
  %165 = load atomic i32, ptr %164 seq_cst, align 4, !tbaa !195
  %166 = icmp eq i32 %165, 0
  br i1 %166, label %167, label %171

167:
  %168 = call i32 @MPI_Comm_free(ptr noundef nonnull %16) #28
  %169 = getelementptr inbounds nuw i8, ptr %16, i64 312
  %170 = load ptr, ptr %169, align 8, !tbaa !196
  call void @free(ptr noundef %170) #28
  call void @free(ptr noundef nonnull %16) #28
  br label %171

171:
  %172 = load ptr, ptr %13, align 8, !tbaa !27
  %173 = icmp eq ptr %172, null
  br i1 %173, label %14, label %15, !llvm.loop !194
}

declare i32 @MPI_Comm_idup(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #18

declare i32 @MPI_Get_count(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Mrecv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_create_keyval(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @OMPI_C_MPI_COMM_NULL_COPY_FN(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #8

define internal noundef i32 @finish_all_checks(ptr readnone captures(none) %0, i32 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3) #0 {
  %5 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %6 = icmp eq ptr %5, null
  br i1 %6, label %29, label %10

7:
  %8 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %9 = icmp eq ptr %8, null
  br i1 %9, label %29, label %22

10:
  %11 = phi ptr [ %20, %17 ], [ %5, %4 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 40
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %14 = load atomic i8, ptr %13 seq_cst, align 1, !tbaa !39
  %15 = trunc i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %11) #29
  br label %17

17:
  %18 = load ptr, ptr %11, align 8, !tbaa !72
  tail call fastcc void @start_final_check(ptr noundef %12, ptr noundef %18) #29
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 5136
  %20 = load ptr, ptr %19, align 8, !tbaa !27
  %21 = icmp eq ptr %20, null
  br i1 %21, label %7, label %10, !llvm.loop !197

22:
  %23 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %26, label %25

25:
  tail call fastcc void @take_lock() #29
  br label %26

26:
  tail call fastcc void @free_finished_comms() #29
  store atomic i8 0, ptr @busy release, align 1
  %27 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %22, !llvm.loop !198

29:
  ret i32 0
}

declare i32 @MPI_Comm_set_attr(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @start_final_check(ptr noundef nonnull %0, ptr noundef %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !183
  %5 = trunc i8 %4 to i1
  br i1 %5, label %74, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 1864
  store i64 1, ptr %7, align 8, !tbaa !187
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %9 = load i64, ptr %8, align 8, !tbaa !199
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
  store i64 %18, ptr %19, align 8, !tbaa !186
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 1848
  %21 = load i64, ptr %20, align 8, !tbaa !70
  %22 = icmp ne i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1880
  store i64 %23, ptr %24, align 8, !tbaa !185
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
  store i64 %34, ptr %35, align 8, !tbaa !188
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 1912
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %38 = load i64, ptr %37, align 8, !tbaa !79
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %63, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8, !tbaa !81
  %43 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %38
  br label %44

44:
  %45 = phi ptr [ %61, %44 ], [ %42, %40 ]
  %46 = load i64, ptr %45, align 8, !tbaa !82
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !113
  %51 = sub i64 0, %50
  %52 = select i1 %48, i64 %51, i64 %50
  %53 = getelementptr inbounds nuw i8, ptr %45, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !85
  %55 = zext i32 %54 to i64
  %56 = mul i64 %52, %55
  %57 = and i64 %50, 63
  %58 = getelementptr inbounds nuw i64, ptr %36, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !52
  %60 = add i64 %56, %59
  store i64 %60, ptr %58, align 8, !tbaa !52
  %61 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %62 = icmp ult ptr %61, %43
  br i1 %62, label %44, label %63, !llvm.loop !200

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 2424
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 824
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %64, ptr noundef nonnull align 8 dereferenceable(512) %65, i64 512, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %66 = call i32 @MPI_Comm_test_inter(ptr noundef %1, ptr noundef nonnull %3) #28
  %67 = load i32, ptr %3, align 4, !tbaa !3
  %68 = icmp ne i32 %67, 0
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 5080
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8, !tbaa !184
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2936
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 5088
  %73 = call i32 @MPI_Iallreduce(ptr noundef nonnull %7, ptr noundef nonnull %71, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %1, ptr noundef nonnull %72) #28
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !183
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %74

74:
  ret void
}

define internal fastcc void @wait_for_duplicate(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  store double 0.000000e+00, ptr %2, align 8, !tbaa !62
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !39
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 33
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %11

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  ret void

11:
  %12 = atomicrmw xchg ptr %8, i8 1 seq_cst, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %29, label %14

14:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %15 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef null) #28
  %16 = load i32, ptr %3, align 4, !tbaa !3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %24, label %18

18:
  %19 = load ptr, ptr %0, align 8, !tbaa !72
  %20 = call i32 @MPI_Comm_set_errhandler(ptr noundef %19, ptr noundef nonnull @ompi_mpi_errors_are_fatal) #28
  %21 = load i32, ptr %3, align 4, !tbaa !3
  %22 = icmp ne i32 %21, 0
  %23 = zext i1 %22 to i8
  br label %24

24:
  %25 = phi i8 [ %23, %18 ], [ 0, %14 ]
  store atomic i8 %25, ptr %4 seq_cst, align 1, !tbaa !39
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !201
  %26 = call fastcc zeroext i1 @loses_patience(ptr noundef %2) #29
  br i1 %26, label %27, label %28

27:
  call fastcc void @say(ptr noundef nonnull @A_WARNING, ptr noundef nonnull @.str.16, ptr noundef nonnull @.str.17) #29
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %29

29:
  %30 = call i32 @sched_yield() #28
  %31 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !39
  %32 = trunc i8 %31 to i1
  br i1 %32, label %10, label %11, !llvm.loop !202
}

declare i32 @MPI_Comm_set_errhandler(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #19 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.18) #34
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.19) #34
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !180
  %13 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.20, i32 noundef %5, ptr noundef %0, ptr noundef %1, i32 noundef %11, ptr noundef nonnull %9, ptr noundef %2) #35
  %14 = tail call i32 @fflush(ptr noundef null) #29
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #20

declare i64 @strcspn(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #21

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #18

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #18

define internal void @add_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %65, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = and i16 %8, 64
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %13, label %11

11:
  %12 = load atomic ptr, ptr @claim seq_cst, align 8, !tbaa !26
  tail call void %12() #28
  br label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %15 = load i8, ptr %14, align 4, !tbaa !57, !range !37, !noundef !38
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %22, label %17

17:
  %18 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #29
  %19 = load i8, ptr %14, align 4, !tbaa !57, !range !37
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @merge_repeats(ptr noundef nonnull %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #29
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %18, %21 ], [ %1, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %25 = load i32, ptr %24, align 8, !tbaa !59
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
  %33 = load float, ptr %32, align 4, !tbaa !60
  %34 = fcmp uno float %33, 0.000000e+00
  br i1 %34, label %35, label %36

35:
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %33) #29
  br label %36

36:
  %37 = getelementptr inbounds nuw float, ptr %23, i64 %31
  %38 = load float, ptr %37, align 4, !tbaa !60
  %39 = fadd float %33, %38
  store float %39, ptr %37, align 4, !tbaa !60
  %40 = add nuw i64 %31, 1
  %41 = icmp eq i64 %40, %2
  br i1 %41, label %55, label %30, !llvm.loop !203

42:
  %43 = phi i64 [ %53, %49 ], [ 0, %28 ]
  %44 = getelementptr inbounds nuw double, ptr %3, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !62
  %46 = fcmp uno double %45, 0.000000e+00
  br i1 %46, label %47, label %49

47:
  %48 = fptrunc double %45 to float
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %48) #29
  br label %49

49:
  %50 = getelementptr inbounds nuw double, ptr %23, i64 %43
  %51 = load double, ptr %50, align 8, !tbaa !62
  %52 = fadd double %45, %51
  store double %52, ptr %50, align 8, !tbaa !62
  %53 = add nuw i64 %43, 1
  %54 = icmp eq i64 %53, %2
  br i1 %54, label %55, label %42, !llvm.loop !204

55:
  %56 = load i8, ptr %14, align 4, !tbaa !57, !range !37, !noundef !38
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %59, label %58

58:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %23) #29
  tail call void @free(ptr noundef nonnull %23) #28
  br label %59

59:
  %60 = load i16, ptr %7, align 8, !tbaa !21
  %61 = and i16 %60, 64
  %62 = icmp eq i16 %61, 0
  br i1 %62, label %65, label %63

63:
  %64 = load atomic ptr, ptr @unclaim seq_cst, align 8, !tbaa !26
  tail call void %64() #28
  br label %65

65:
  ret void
}

define internal fastcc void @merge_repeats(ptr noundef readonly captures(none) %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef captures(none) %3) unnamed_addr #2 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %6 = load i32, ptr %5, align 8, !tbaa !59
  %7 = icmp eq i32 %6, 2
  %8 = select i1 %7, i64 2, i64 3
  %9 = shl i64 %2, %8
  %10 = tail call fastcc ptr @zeroed(i64 noundef %9) #29
  %11 = icmp eq i64 %2, 0
  br i1 %11, label %12, label %23

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %14 = load i8, ptr %13, align 4, !tbaa !57, !range !37, !noundef !38
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %21, label %16

16:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %10) #29
  tail call void @free(ptr noundef nonnull %10) #28
  %17 = load i8, ptr %13, align 4, !tbaa !57, !range !37
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %21, label %19

19:
  %20 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #29
  br label %21

21:
  %22 = phi ptr [ %20, %19 ], [ %1, %16 ], [ %1, %12 ]
  br label %31

23:
  %24 = phi i64 [ %29, %23 ], [ 0, %4 ]
  %25 = phi i32 [ %28, %23 ], [ 0, %4 ]
  %26 = shl nuw nsw i64 %24, %8
  %27 = getelementptr inbounds nuw i8, ptr %10, i64 %26
  store i32 %25, ptr %27, align 1
  %28 = add i32 %25, 1
  %29 = zext i32 %28 to i64
  %30 = icmp ugt i64 %2, %29
  br i1 %30, label %23, label %12, !llvm.loop !205

31:
  %32 = phi i1 [ true, %21 ], [ false, %37 ]
  br i1 %11, label %37, label %33

33:
  %34 = load i32, ptr %5, align 8, !tbaa !59
  %35 = icmp eq i32 %34, 2
  br label %38

36:
  tail call void @free(ptr noundef nonnull %22) #28
  ret void

37:
  br i1 %32, label %31, label %36, !llvm.loop !206

38:
  %39 = phi i64 [ 0, %33 ], [ %77, %75 ]
  %40 = phi i32 [ 0, %33 ], [ %76, %75 ]
  %41 = shl nuw nsw i64 %39, %8
  %42 = getelementptr inbounds nuw i8, ptr %22, i64 %41
  %43 = load i32, ptr %42, align 1
  %44 = zext i32 %43 to i64
  br i1 %35, label %45, label %49

45:
  %46 = getelementptr inbounds nuw float, ptr %3, i64 %44
  %47 = load float, ptr %46, align 4, !tbaa !60
  %48 = fpext float %47 to double
  br label %52

49:
  %50 = getelementptr inbounds nuw double, ptr %3, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !62
  br label %52

52:
  %53 = phi double [ %48, %45 ], [ %51, %49 ]
  %54 = icmp eq i32 %43, %40
  br i1 %54, label %75, label %55

55:
  br i1 %32, label %62, label %56

56:
  br i1 %35, label %57, label %60

57:
  %58 = fptrunc double %53 to float
  %59 = getelementptr inbounds nuw float, ptr %3, i64 %39
  store float %58, ptr %59, align 4, !tbaa !60
  br label %75

60:
  %61 = getelementptr inbounds nuw double, ptr %3, i64 %39
  store double %53, ptr %61, align 8, !tbaa !62
  br label %75

62:
  br i1 %35, label %63, label %70

63:
  %64 = getelementptr inbounds nuw float, ptr %3, i64 %39
  %65 = load float, ptr %64, align 4, !tbaa !60
  %66 = fpext float %65 to double
  %67 = fadd double %53, %66
  %68 = fptrunc double %67 to float
  %69 = getelementptr inbounds nuw float, ptr %3, i64 %44
  store float %68, ptr %69, align 4, !tbaa !60
  br label %75

70:
  %71 = getelementptr inbounds nuw double, ptr %3, i64 %39
  %72 = load double, ptr %71, align 8, !tbaa !62
  %73 = fadd double %53, %72
  %74 = getelementptr inbounds nuw double, ptr %3, i64 %44
  store double %73, ptr %74, align 8, !tbaa !62
  br label %75

75:
  %76 = add i32 %40, 1
  %77 = zext i32 %76 to i64
  %78 = icmp ugt i64 %2, %77
  br i1 %78, label %38, label %37, !llvm.loop !207
}

define internal fastcc void @check_nan(ptr noundef readonly captures(none) %0, float noundef %1) unnamed_addr #2 {
  %3 = tail call float @llvm.fabs.f32(float %1)
  %4 = bitcast float %3 to i32
  %5 = icmp eq i32 %4, 2146096557
  br i1 %5, label %6, label %7

6:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef %0) #31
  unreachable

7:
  ret void
}

define internal fastcc noundef nonnull ptr @packed_copy(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #2 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %6 = load i64, ptr %5, align 8, !tbaa !128
  %7 = add i64 %2, -1
  %8 = add i64 %7, %6
  %9 = udiv i64 %8, %6
  %10 = shl i64 %9, 32
  %11 = ashr exact i64 %10, 32
  %12 = mul i64 %11, %6
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = load i32, ptr %13, align 8, !tbaa !59
  %15 = icmp eq i32 %14, 2
  %16 = select i1 %15, i64 2, i64 3
  %17 = shl i64 %12, %16
  %18 = icmp ugt i64 %17, 2147483647
  br i1 %18, label %19, label %22

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %21 = load ptr, ptr %20, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %21, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

22:
  %23 = trunc i64 %9 to i32
  %24 = trunc nuw nsw i64 %17 to i32
  %25 = tail call fastcc ptr @zeroed(i64 noundef %17) #29
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %27 = load ptr, ptr %26, align 8, !tbaa !19
  store i32 0, ptr %4, align 4, !tbaa !3
  %28 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %23, ptr noundef %27, ptr noundef nonnull %25, i32 noundef %24, ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_comm_self) #28
  ret ptr %25
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #22 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.23, ptr noundef nonnull @.str.24) #31
  unreachable
}

define internal fastcc void @unpack(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = alloca i32, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %7 = load i64, ptr %6, align 8, !tbaa !128
  %8 = add i64 %2, -1
  %9 = add i64 %8, %7
  %10 = udiv i64 %9, %7
  %11 = trunc i64 %10 to i32
  %12 = mul i64 %10, %7
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = load i32, ptr %13, align 8, !tbaa !59
  %15 = icmp eq i32 %14, 2
  %16 = select i1 %15, i64 2, i64 3
  %17 = shl i64 %12, %16
  %18 = trunc i64 %17 to i32
  store i32 0, ptr %5, align 4, !tbaa !3
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %20 = load ptr, ptr %19, align 8, !tbaa !19
  %21 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %18, ptr noundef nonnull %5, ptr noundef %1, i32 noundef %11, ptr noundef %20, ptr noundef nonnull @ompi_mpi_comm_self) #28
  ret void
}

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @let_go(ptr noundef %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %28, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = atomicrmw sub ptr %5, i32 1 seq_cst, align 4
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %28

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %9 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #28
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i8, ptr %13, align 8, !tbaa !29, !range !37, !noundef !38
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %19, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 312
  %18 = load ptr, ptr %17, align 8, !tbaa !196
  call void @free(ptr noundef %18) #28
  call void @free(ptr noundef nonnull %0) #28
  br label %27

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %22 = load atomic i8, ptr %21 seq_cst, align 1, !tbaa !39
  %23 = trunc i8 %22 to i1
  br i1 %23, label %25, label %24

24:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %0) #29
  br label %25

25:
  %26 = load ptr, ptr %0, align 8, !tbaa !72
  call fastcc void @start_final_check(ptr noundef %20, ptr noundef %26) #29
  br label %27

27:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  br label %28

28:
  ret void
}

define internal fastcc void @free_buffer(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  store i32 0, ptr %2, align 4, !tbaa !3
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %4 = load i8, ptr %3, align 2, !tbaa !23, !range !37, !noundef !38
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #28
  %8 = load i8, ptr %3, align 2, !tbaa !23, !range !37
  %9 = load i32, ptr %2, align 4
  %10 = trunc nuw i8 %8 to i1
  %11 = icmp eq i32 %9, 0
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %15 = call i32 @MPI_Type_free(ptr noundef nonnull %14) #28
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %18 = load ptr, ptr %17, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #28
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i16, ptr %23, align 8, !tbaa !21
  %25 = and i16 %24, 1
  %26 = icmp eq i16 %25, 0
  br i1 %26, label %27, label %28

27:
  call void @free(ptr noundef nonnull %0) #28
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  ret void
}

declare i32 @MPI_Finalized(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_free(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_remote_size(ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_size(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef zeroext i1 @examine(ptr noundef initializes((168, 192)) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %3 = load ptr, ptr %2, align 8, !tbaa !19
  %4 = icmp eq ptr %3, @ompi_mpi_double
  br i1 %4, label %5, label %12

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 3, ptr %6, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 172
  store i8 1, ptr %7, align 4, !tbaa !23
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 173
  store i8 0, ptr %8, align 1, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 174
  store i16 0, ptr %9, align 2
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %10, align 8, !tbaa !52
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 8, ptr %11, align 8, !tbaa !52
  br label %23

12:
  %13 = icmp eq ptr %3, @ompi_mpi_float
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 168
  store i32 2, ptr %15, align 8, !tbaa !3
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 172
  store i8 1, ptr %16, align 4, !tbaa !23
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 173
  store i8 0, ptr %17, align 1, !tbaa !23
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 174
  store i16 0, ptr %18, align 2
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 176
  store i64 1, ptr %19, align 8, !tbaa !52
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 4, ptr %20, align 8, !tbaa !52
  br label %23

21:
  %22 = tail call fastcc zeroext i1 @examine_any_type(ptr noundef nonnull %0) #29
  br label %23

23:
  %24 = phi i1 [ %22, %21 ], [ true, %14 ], [ true, %5 ]
  ret i1 %24
}

define internal fastcc void @divide(ptr noundef captures(none) initializes((140, 144)) %0, i32 noundef %1) unnamed_addr #2 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 140
  store i32 %1, ptr %3, align 4, !tbaa !3
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %10

5:
  %6 = zext nneg i32 %1 to i64
  %7 = shl nuw nsw i64 %6, 4
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #29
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
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 136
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
  %42 = load i64, ptr %20, align 8, !tbaa !208
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !128
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !52
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !52
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !209
}

define internal fastcc noundef zeroext i1 @examine_any_type(ptr noundef initializes((168, 192)) %0) unnamed_addr #2 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load ptr, ptr %4, align 8, !tbaa !19
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, ptr noundef %5) #29
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !51
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %8 = load i8, ptr %7, align 4, !tbaa !23
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %10 = load i64, ptr %9, align 8, !tbaa !52
  %11 = icmp eq i32 %6, 0
  br i1 %11, label %12, label %30

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %14 = load i16, ptr %13, align 8, !tbaa !21
  %15 = zext i16 %14 to i32
  %16 = and i32 %15, 32
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %90, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = icmp sgt i32 %20, 0
  %22 = icmp ne i64 %10, 0
  %23 = select i1 %21, i1 %22, i1 false
  %24 = and i32 %15, 2
  %25 = icmp eq i32 %24, 0
  %26 = and i1 %25, %23
  br i1 %26, label %27, label %90

27:
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %29 = load ptr, ptr %28, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %29, ptr noundef nonnull @.str.25, ptr noundef nonnull @.str.26) #31
  unreachable

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 173
  %32 = load i8, ptr %31, align 1, !tbaa !23
  %33 = icmp eq i32 %6, 1
  %34 = trunc i8 %32 to i1
  %35 = select i1 %33, i1 true, i1 %34
  br i1 %35, label %36, label %81

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %38 = load ptr, ptr %37, align 8, !tbaa !14
  %39 = icmp eq ptr %38, null
  %40 = select i1 %39, i1 %34, i1 false
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %42 = load i16, ptr %41, align 8, !tbaa !21
  br i1 %40, label %43, label %46

43:
  %44 = and i16 %42, 2
  %45 = icmp eq i16 %44, 0
  br label %46

46:
  %47 = phi i1 [ %45, %43 ], [ false, %36 ]
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %50 = and i16 %42, 6
  %51 = icmp eq i16 %50, 4
  br i1 %51, label %52, label %66

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %54 = load i32, ptr %53, align 8, !tbaa !3
  %55 = call i32 @llvm.smax.i32(i32 %54, i32 0)
  %56 = zext nneg i32 %55 to i64
  %57 = icmp slt i32 %54, 1
  br i1 %57, label %66, label %61

58:
  %59 = add nuw nsw i64 %62, 1
  %60 = icmp eq i64 %59, %56
  br i1 %60, label %66, label %61

61:
  %62 = phi i64 [ %59, %58 ], [ 0, %52 ]
  %63 = getelementptr inbounds nuw ptr, ptr %48, i64 %62
  %64 = load ptr, ptr %63, align 8, !tbaa !14
  %65 = icmp eq ptr %64, null
  br i1 %65, label %58, label %67

66:
  br i1 %47, label %67, label %70

67:
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %69 = load ptr, ptr %68, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %69, ptr noundef nonnull @.str.27, ptr noundef nonnull @.str.28) #31
  unreachable

70:
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %72 = load i32, ptr %71, align 8, !tbaa !3
  %73 = sext i32 %72 to i64
  %74 = shl nsw i64 %73, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %48, i8 0, i64 %74, i1 false)
  %75 = and i16 %42, 16
  %76 = icmp ne i16 %75, 0
  %77 = and i1 %76, %34
  br i1 %77, label %78, label %80

78:
  %79 = or i16 %42, 8
  store i16 %79, ptr %49, align 8, !tbaa !21
  br label %80

80:
  br i1 %33, label %90, label %81

81:
  %82 = trunc i8 %8 to i1
  br i1 %82, label %86, label %83

83:
  %84 = load ptr, ptr %4, align 8, !tbaa !19
  %85 = call i32 @MPI_Type_dup(ptr noundef %84, ptr noundef nonnull %4) #28
  br label %86

86:
  %87 = getelementptr inbounds nuw i8, ptr %0, i64 154
  %88 = and i8 %8, 1
  %89 = xor i8 %88, 1
  store i8 %89, ptr %87, align 2, !tbaa !23
  br label %90

90:
  %91 = phi i1 [ true, %86 ], [ false, %12 ], [ false, %18 ], [ false, %80 ]
  ret i1 %91
}

define internal fastcc void @shape_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Shape) align 8 initializes((0, 24)) %0, ptr noundef %1) unnamed_addr #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) @__const.shape_of.shape, i64 24, i1 false)
  %6 = icmp eq ptr %1, @ompi_mpi_datatype_null
  br i1 %6, label %28, label %7

7:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  %8 = tail call fastcc zeroext i1 @explore(ptr noundef %1, ptr noundef %0) #29
  %9 = call i32 @MPI_Type_size_x(ptr noundef %1, ptr noundef nonnull %5) #28
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = call i32 @MPI_Type_get_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %10) #28
  %12 = call i32 @MPI_Type_get_true_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #28
  %13 = load i64, ptr %3, align 8, !tbaa !52
  %14 = icmp slt i64 %13, 0
  %15 = load i64, ptr %10, align 8
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %14, i1 true, i1 %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %19 = load i8, ptr %18, align 1, !tbaa !210, !range !37, !noundef !38
  %20 = zext i1 %17 to i8
  %21 = or i8 %19, %20
  store i8 %21, ptr %18, align 1, !tbaa !210
  %22 = load i64, ptr %5, align 8, !tbaa !211
  %23 = load i32, ptr %0, align 8, !tbaa !59
  %24 = icmp eq i32 %23, 2
  %25 = select i1 %24, i64 2, i64 3
  %26 = lshr i64 %22, %25
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %26, ptr %27, align 8, !tbaa !128
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %28

28:
  ret void
}

declare i32 @MPI_Type_dup(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef zeroext i1 @explore(ptr noundef %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %9 = call i32 @MPI_Type_get_envelope(ptr noundef %0, ptr noundef nonnull %5, ptr noundef nonnull %6, ptr noundef nonnull %7, ptr noundef nonnull %8) #28
  %10 = load i32, ptr %8, align 4, !tbaa !3
  %11 = icmp ne i32 %10, 0
  %12 = load i32, ptr %7, align 4
  %13 = icmp ne i32 %12, 0
  %14 = select i1 %11, i1 %13, i1 false
  br i1 %14, label %63, label %15

15:
  %16 = icmp eq i32 %10, 14
  br i1 %16, label %25, label %17

17:
  %18 = phi i64 [ %21, %20 ], [ 6, %15 ]
  %19 = icmp eq i64 %18, 0
  br i1 %19, label %32, label %20

20:
  %21 = add nsw i64 %18, -1
  %22 = getelementptr inbounds nuw ptr, ptr @constinit, i64 %21
  %23 = load ptr, ptr %22, align 8, !tbaa !19
  %24 = icmp eq ptr %23, %0
  br i1 %24, label %25, label %17, !llvm.loop !213

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  %26 = call i32 @MPI_Type_size(ptr noundef %0, ptr noundef nonnull %4) #28
  %27 = load i32, ptr %4, align 4, !tbaa !3
  %28 = icmp eq i32 %27, 8
  %29 = icmp eq i32 %27, 4
  %30 = select i1 %29, i32 2, i32 1
  %31 = select i1 %28, i32 3, i32 %30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  br label %61

32:
  %33 = icmp eq i32 %10, 15
  br i1 %33, label %42, label %34

34:
  %35 = phi i64 [ %38, %37 ], [ 10, %32 ]
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %49, label %37

37:
  %38 = add nsw i64 %35, -1
  %39 = getelementptr inbounds nuw ptr, ptr @constinit.29, i64 %38
  %40 = load ptr, ptr %39, align 8, !tbaa !19
  %41 = icmp eq ptr %40, %0
  br i1 %41, label %42, label %34, !llvm.loop !213

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %43 = call i32 @MPI_Type_size(ptr noundef %0, ptr noundef nonnull %3) #28
  %44 = load i32, ptr %3, align 4, !tbaa !3
  %45 = icmp eq i32 %44, 16
  %46 = icmp eq i32 %44, 8
  %47 = select i1 %46, i32 2, i32 1
  %48 = select i1 %45, i32 3, i32 %47
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %61

49:
  %50 = phi i64 [ %53, %52 ], [ 25, %34 ]
  %51 = icmp eq i64 %50, 0
  br i1 %51, label %57, label %52

52:
  %53 = add nsw i64 %50, -1
  %54 = getelementptr inbounds nuw ptr, ptr @constinit.30, i64 %53
  %55 = load ptr, ptr %54, align 8, !tbaa !19
  %56 = icmp eq ptr %55, %0
  br i1 %56, label %57, label %49, !llvm.loop !213

57:
  %58 = icmp ne i32 %10, 16
  %59 = and i1 %58, %51
  %60 = zext i1 %59 to i32
  br label %61

61:
  %62 = phi i32 [ %31, %25 ], [ %48, %42 ], [ %60, %57 ]
  store i32 %62, ptr %1, align 8, !tbaa !59
  br label %116

63:
  %64 = icmp ult i32 %10, 3
  %65 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %66 = load i8, ptr %65, align 4, !tbaa !57, !range !37, !noundef !38
  %67 = icmp ne i8 %66, 0
  %68 = and i1 %64, %67
  %69 = zext i1 %68 to i8
  store i8 %69, ptr %65, align 4, !tbaa !57
  switch i32 %10, label %70 [
    i32 11, label %73
    i32 8, label %73
  ]

70:
  %71 = icmp eq i32 %10, 18
  %72 = zext i1 %71 to i8
  br label %73

73:
  %74 = phi i8 [ %72, %70 ], [ 1, %63 ], [ 1, %63 ]
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 5
  %76 = load i8, ptr %75, align 1, !tbaa !210, !range !37, !noundef !38
  %77 = or i8 %76, %74
  store i8 %77, ptr %75, align 1, !tbaa !210
  %78 = load i32, ptr %5, align 4, !tbaa !3
  %79 = sext i32 %78 to i64
  %80 = shl nsw i64 %79, 2
  %81 = call fastcc ptr @zeroed(i64 noundef %80) #29
  %82 = load i32, ptr %6, align 4, !tbaa !3
  %83 = sext i32 %82 to i64
  %84 = shl nsw i64 %83, 3
  %85 = call fastcc ptr @zeroed(i64 noundef %84) #29
  %86 = load i32, ptr %7, align 4, !tbaa !3
  %87 = sext i32 %86 to i64
  %88 = shl nsw i64 %87, 3
  %89 = call fastcc ptr @zeroed(i64 noundef %88) #29
  %90 = load i32, ptr %5, align 4, !tbaa !3
  %91 = load i32, ptr %6, align 4, !tbaa !3
  %92 = load i32, ptr %7, align 4, !tbaa !3
  %93 = call i32 @MPI_Type_get_contents(ptr noundef %0, i32 noundef %90, i32 noundef %91, i32 noundef %92, ptr noundef nonnull %81, ptr noundef nonnull %85, ptr noundef nonnull %89) #28
  %94 = load i32, ptr %7, align 4, !tbaa !3
  %95 = icmp sgt i32 %94, 0
  br i1 %95, label %97, label %96

96:
  call void @free(ptr noundef nonnull %81) #28
  call void @free(ptr noundef nonnull %85) #28
  call void @free(ptr noundef nonnull %89) #28
  br label %116

97:
  %98 = phi i64 [ %112, %111 ], [ 0, %73 ]
  %99 = load i32, ptr %1, align 8, !tbaa !59
  %100 = getelementptr inbounds nuw ptr, ptr %89, i64 %98
  %101 = load ptr, ptr %100, align 8, !tbaa !19
  %102 = call fastcc zeroext i1 @explore(ptr noundef %101, ptr noundef %1) #29
  br i1 %102, label %103, label %105

103:
  %104 = call i32 @MPI_Type_free(ptr noundef nonnull %100) #28
  br label %105

105:
  %106 = icmp eq i64 %98, 0
  br i1 %106, label %111, label %107

107:
  %108 = load i32, ptr %1, align 8, !tbaa !59
  %109 = icmp eq i32 %108, %99
  br i1 %109, label %111, label %110

110:
  store i32 1, ptr %1, align 8, !tbaa !59
  br label %111

111:
  %112 = add nuw nsw i64 %98, 1
  %113 = load i32, ptr %7, align 4, !tbaa !3
  %114 = sext i32 %113 to i64
  %115 = icmp slt i64 %112, %114
  br i1 %115, label %97, label %96, !llvm.loop !214

116:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret i1 %14
}

declare i32 @MPI_Type_size_x(ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_true_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_envelope(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_contents(ptr noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_size(ptr noundef, ptr noundef) local_unnamed_addr #8

declare void @_exit(i32 noundef) local_unnamed_addr #23

define internal fastcc noundef nonnull ptr @visit_all(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef nonnull returned %2) unnamed_addr #2 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %25

8:
  %9 = load ptr, ptr %4, align 8, !tbaa !16
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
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
  %23 = load i64, ptr %20, align 8, !tbaa !54
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %29, label %43

25:
  ret ptr %2

26:
  %27 = icmp eq i64 %55, 0
  br i1 %27, label %29, label %43, !llvm.loop !215

28:
  br label %29, !llvm.loop !215

29:
  %30 = phi i32 [ %17, %22 ], [ %62, %28 ], [ %62, %26 ]
  %31 = phi ptr [ %19, %22 ], [ %60, %28 ], [ %60, %26 ]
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
  br i1 %42, label %14, label %25, !llvm.loop !216

43:
  %44 = phi ptr [ %60, %26 ], [ %19, %22 ]
  %45 = phi i64 [ %61, %26 ], [ 0, %22 ]
  %46 = phi i64 [ %55, %26 ], [ %23, %22 ]
  %47 = getelementptr inbounds nuw ptr, ptr %11, i64 %45
  %48 = load ptr, ptr %47, align 8, !tbaa !14
  %49 = icmp eq ptr %48, null
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %18, align 8, !tbaa !217
  %52 = getelementptr inbounds i8, ptr %48, i64 %51
  br label %53

53:
  %54 = phi ptr [ %52, %50 ], [ null, %43 ]
  tail call void %1(ptr noundef nonnull %0, ptr noundef %54, i64 noundef %46, ptr noundef %44) #28, !callees !142
  %55 = load i64, ptr %20, align 8, !tbaa !54
  %56 = load i32, ptr %12, align 8, !tbaa !59
  %57 = icmp eq i32 %56, 2
  %58 = select i1 %57, i64 2, i64 3
  %59 = shl i64 %55, %58
  %60 = getelementptr inbounds nuw i8, ptr %44, i64 %59
  %61 = add nuw nsw i64 %45, 1
  %62 = load i32, ptr %10, align 8, !tbaa !3
  %63 = sext i32 %62 to i64
  %64 = icmp slt i64 %61, %63
  br i1 %64, label %26, label %28, !llvm.loop !215
}

define internal fastcc range(i32 0, -2147483648) i32 @wire_length(ptr noundef readonly captures(none) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 140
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
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %12 = load i32, ptr %11, align 8, !tbaa !3
  %13 = sext i32 %12 to i64
  %14 = mul i64 %10, %13
  %15 = icmp ugt i64 %14, 2147483647
  br i1 %15, label %16, label %19

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %18 = load ptr, ptr %17, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %18, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

19:
  %20 = trunc nuw nsw i64 %14 to i32
  ret i32 %20

21:
  %22 = phi i64 [ 0, %5 ], [ %28, %21 ]
  %23 = phi i64 [ 0, %5 ], [ %27, %21 ]
  %24 = getelementptr inbounds nuw %struct.Block, ptr %7, i64 %22
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 8
  %26 = load i64, ptr %25, align 8, !tbaa !54
  %27 = add i64 %26, %23
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %8
  br i1 %29, label %9, label %21, !llvm.loop !218
}

declare i32 @MPI_Type_contiguous(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !19
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext true) #29
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !19
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext false) #29
  ret void
}

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #8

define internal fastcc void @contest(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2, ptr noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  %7 = call i32 @MPI_Type_size(ptr noundef %3, ptr noundef nonnull %6) #28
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
  %20 = load double, ptr %17, align 8, !tbaa !62
  %21 = load double, ptr %18, align 8, !tbaa !62
  %22 = fcmp oeq double %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = fcmp uno double %20, 0.000000e+00
  %25 = fcmp uno double %21, 0.000000e+00
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %29 = load double, ptr %28, align 8, !tbaa !62
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !62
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
  br i1 %42, label %65, label %15, !llvm.loop !219

43:
  %44 = phi i64 [ %63, %60 ], [ 0, %37 ]
  %45 = icmp samesign ugt i64 %44, 1
  %46 = select i1 %4, i1 %45, i1 false
  br i1 %46, label %47, label %53

47:
  %48 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %49 = load double, ptr %48, align 8, !tbaa !62
  %50 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !62
  %52 = fadd double %49, %51
  br label %60

53:
  br i1 %38, label %57, label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %56 = load double, ptr %55, align 8, !tbaa !62
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %59 = load double, ptr %58, align 8, !tbaa !62
  br label %60

60:
  %61 = phi double [ %52, %47 ], [ %56, %54 ], [ %59, %57 ]
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %44
  store double %61, ptr %62, align 8, !tbaa !62
  %63 = add nuw nsw i64 %44, 1
  %64 = icmp eq i64 %63, %14
  br i1 %64, label %39, label %43, !llvm.loop !220

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret void
}

define internal fastcc noalias nonnull ptr @lengths_of(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = shl nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = tail call fastcc ptr @zeroed(i64 noundef %6) #29
  %8 = icmp sgt i32 %3, 0
  br i1 %8, label %9, label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 192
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
  %22 = load i64, ptr %21, align 8, !tbaa !54
  %23 = trunc i64 %22 to i32
  %24 = mul i32 %13, %23
  %25 = getelementptr inbounds nuw i32, ptr %7, i64 %18
  store i32 %24, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i32, ptr %15, i64 %18
  store i32 %19, ptr %26, align 4, !tbaa !3
  %27 = add nuw nsw i64 %18, 1
  %28 = add nsw i32 %24, %19
  %29 = icmp eq i64 %27, %14
  br i1 %29, label %16, label %17, !llvm.loop !221
}

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef ptr @new_channel(ptr noundef captures(none) %0, i64 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = load i32, ptr %0, align 8, !tbaa !222
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8, !tbaa !223
  %8 = add i64 %7, 1
  store i64 %8, ptr %6, align 8, !tbaa !223
  %9 = shl i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !79
  %12 = icmp ult i64 %9, %11
  br i1 %12, label %15, label %13

13:
  tail call fastcc void @grow(ptr noundef nonnull %0) #29
  %14 = load i64, ptr %10, align 8, !tbaa !79
  br label %15

15:
  %16 = phi i64 [ %14, %13 ], [ %11, %4 ]
  %17 = mul i64 %1, -7046029254386353131
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 8, !tbaa !80
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %17, %20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load ptr, ptr %22, align 8, !tbaa !81
  %24 = add i64 %16, -1
  br label %25

25:
  %26 = phi i64 [ %21, %15 ], [ %33, %25 ]
  %27 = and i64 %24, %26
  %28 = getelementptr inbounds nuw %struct.Channel, ptr %23, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !82
  %30 = icmp ne i64 %29, %1
  %31 = icmp ne i64 %29, 0
  %32 = and i1 %30, %31
  %33 = add i64 %26, 1
  br i1 %32, label %25, label %34, !llvm.loop !84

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
  store i64 %1, ptr %28, align 8, !tbaa !52
  %63 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %62, ptr %63, align 8, !tbaa !52
  %64 = getelementptr inbounds nuw i8, ptr %28, i64 16
  store i32 0, ptr %64, align 8, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %28, i64 20
  store i32 0, ptr %65, align 4
  ret ptr %28
}

define internal fastcc void @grow(ptr noundef captures(none) initializes((32, 36)) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !81
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !79
  %6 = icmp eq i64 %5, 0
  %7 = shl i64 %5, 1
  %8 = select i1 %6, i64 64, i64 %7
  store i64 %8, ptr %4, align 8, !tbaa !79
  %9 = add i64 %8, -1
  %10 = tail call range(i64 0, 64) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i32 %11, ptr %12, align 8, !tbaa !80
  %13 = mul i64 %8, 24
  %14 = tail call fastcc ptr @zeroed(i64 noundef %13) #29
  store ptr %14, ptr %2, align 8, !tbaa !81
  br i1 %6, label %41, label %15

15:
  %16 = phi i64 [ %17, %39 ], [ %5, %1 ]
  %17 = add i64 %16, -1
  %18 = getelementptr inbounds nuw %struct.Channel, ptr %3, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !82
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = mul i64 %19, -7046029254386353131
  %23 = load i32, ptr %12, align 8, !tbaa !80
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %22, %24
  %26 = load ptr, ptr %2, align 8, !tbaa !81
  %27 = load i64, ptr %4, align 8, !tbaa !79
  %28 = add i64 %27, -1
  br label %29

29:
  %30 = phi i64 [ %25, %21 ], [ %37, %29 ]
  %31 = and i64 %28, %30
  %32 = getelementptr inbounds nuw %struct.Channel, ptr %26, i64 %31
  %33 = load i64, ptr %32, align 8, !tbaa !82
  %34 = icmp ne i64 %33, %19
  %35 = icmp ne i64 %33, 0
  %36 = and i1 %34, %35
  %37 = add i64 %30, 1
  br i1 %36, label %29, label %38, !llvm.loop !84

38:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull align 8 dereferenceable(24) %18, i64 24, i1 false), !tbaa.struct !224
  br label %39

39:
  %40 = icmp eq i64 %17, 0
  br i1 %40, label %41, label %15, !llvm.loop !225

41:
  tail call void @free(ptr noundef %3) #28
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #24

define internal fastcc void @list_receive(ptr noundef %0, i32 noundef range(i32 -1, -2) %1, i32 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = icmp eq ptr %3, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call fastcc ptr @zeroed(i64 noundef 80) #29
  br label %12

8:
  %9 = load ptr, ptr %3, align 8, !tbaa !95
  tail call fastcc void @forget_request(ptr noundef %9) #29
  %10 = tail call fastcc ptr @zeroed(i64 noundef 80) #29
  %11 = load ptr, ptr %3, align 8, !tbaa !95
  br label %12

12:
  %13 = phi ptr [ %10, %8 ], [ %7, %6 ]
  %14 = phi ptr [ %11, %8 ], [ @ompi_request_null, %6 ]
  %15 = zext i1 %5 to i8
  store ptr %0, ptr %13, align 8, !tbaa !27
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr %14, ptr %16, align 8, !tbaa !95
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %3, ptr %17, align 8, !tbaa !163
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 24
  store i32 %1, ptr %18, align 8, !tbaa !3
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 28
  store i32 %2, ptr %19, align 4, !tbaa !3
  %20 = getelementptr inbounds nuw i8, ptr %13, i64 32
  store i8 %15, ptr %20, align 8, !tbaa !23
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 33
  %22 = getelementptr inbounds nuw i8, ptr %13, i64 52
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(47) %21, i8 0, i64 47, i1 false)
  %23 = load i32, ptr @list_receive.tokens, align 4, !tbaa !3
  %24 = add i32 %23, 1
  store i32 %24, ptr @list_receive.tokens, align 4, !tbaa !3
  %25 = or i32 %24, -2147483648
  store i32 %25, ptr %22, align 4, !tbaa !114
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %27 = atomicrmw add ptr %26, i32 1 seq_cst, align 4
  %28 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %29 = icmp eq ptr %28, null
  br i1 %29, label %40, label %30

30:
  %31 = phi ptr [ %38, %30 ], [ %28, %12 ]
  %32 = phi i32 [ %36, %30 ], [ 0, %12 ]
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 32
  %34 = load i8, ptr %33, align 8, !tbaa !108, !range !37, !noundef !38
  %35 = zext nneg i8 %34 to i32
  %36 = add nuw nsw i32 %32, %35
  %37 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %38 = load ptr, ptr %37, align 8, !tbaa !93
  %39 = icmp eq ptr %38, null
  br i1 %39, label %42, label %30, !llvm.loop !226

40:
  store atomic ptr %13, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %41 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  br label %67

42:
  %43 = getelementptr inbounds nuw i8, ptr %31, i64 72
  store ptr %13, ptr %43, align 8, !tbaa !93
  %44 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %45 = icmp samesign ugt i32 %36, 1024
  %46 = icmp ne ptr %44, %13
  %47 = select i1 %45, i1 %46, i1 false
  br i1 %47, label %50, label %48

48:
  %49 = icmp eq i32 %36, 0
  br i1 %49, label %67, label %66

50:
  %51 = phi ptr [ %64, %62 ], [ %44, %42 ]
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 32
  %53 = load i8, ptr %52, align 8, !tbaa !108, !range !37, !noundef !38
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %62, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %57 = load ptr, ptr %56, align 8, !tbaa !109
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %62

59:
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 24
  store i32 -2, ptr %60, align 8, !tbaa !91
  %61 = getelementptr inbounds nuw i8, ptr %51, i64 28
  store i32 0, ptr %61, align 4, !tbaa !92
  store i8 1, ptr %52, align 8, !tbaa !108
  br label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 72
  %64 = load ptr, ptr %63, align 8, !tbaa !93
  %65 = icmp eq ptr %64, %13
  br i1 %65, label %48, label %50, !llvm.loop !227

66:
  tail call fastcc void @number_receives() #29
  br label %67

67:
  ret void
}

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef nonnull ptr @link_to_persistent(ptr noundef %0) unnamed_addr #25 {
  %2 = ptrtoint ptr %0 to i64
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
  %14 = load ptr, ptr %13, align 8, !tbaa !96
  %15 = icmp eq ptr %14, null
  br i1 %15, label %31, label %16

16:
  %17 = load ptr, ptr %14, align 8, !tbaa !228
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %31, label %19

19:
  %20 = phi ptr [ %22, %24 ], [ %14, %16 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %22 = load ptr, ptr %21, align 8, !tbaa !96
  %23 = icmp eq ptr %22, null
  br i1 %23, label %27, label %24, !llvm.loop !229

24:
  %25 = load ptr, ptr %22, align 8, !tbaa !228
  %26 = icmp eq ptr %25, %0
  br i1 %26, label %29, label %19, !llvm.loop !229

27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31, !llvm.loop !229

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
  %4 = tail call i32 @sched_yield() #28
  %5 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %6 = trunc i8 %5 to i1
  br i1 %6, label %3, label %7, !llvm.loop !230

7:
  ret void
}

define internal fastcc ptr @find_record(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  %5 = load i1, ptr @find_record.has_asked_for_threads, align 1
  br i1 %5, label %11, label %6

6:
  %7 = call i32 @MPI_Query_thread(ptr noundef nonnull %4) #28
  %8 = load i32, ptr %4, align 4, !tbaa !3
  %9 = icmp ne i32 %8, 3
  %10 = zext i1 %9 to i8
  store atomic i8 %10, ptr @is_serial seq_cst, align 1, !tbaa !26
  store i1 true, ptr @find_record.has_asked_for_threads, align 1
  br label %11

11:
  %12 = call fastcc i32 @attribute_key() #29
  %13 = call i32 @MPI_Comm_get_attr(ptr noundef %0, i32 noundef %12, ptr noundef nonnull %2, ptr noundef nonnull %3) #28
  %14 = load i32, ptr %3, align 4, !tbaa !3
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %24

16:
  %17 = call fastcc ptr @zeroed(i64 noundef 5144) #29
  store ptr %17, ptr %2, align 8, !tbaa !27
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 20
  store atomic i32 1, ptr %18 seq_cst, align 4, !tbaa !195
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 304
  %20 = call i32 @MPI_Comm_rank(ptr noundef %0, ptr noundef nonnull %19) #28
  %21 = call fastcc i32 @attribute_key() #29
  %22 = load ptr, ptr %2, align 8, !tbaa !27
  %23 = call i32 @MPI_Comm_set_attr(ptr noundef %0, i32 noundef %21, ptr noundef %22) #28
  br label %24

24:
  %25 = load ptr, ptr %2, align 8, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  ret ptr %25
}

declare i32 @MPI_Query_thread(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_get_attr(ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc i32 @attribute_key() unnamed_addr #0 {
  %1 = alloca [40 x i8], align 16
  %2 = alloca [16 x i8], align 16
  %3 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %4 = icmp eq i32 %3, -1
  br i1 %4, label %5, label %20

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %6 = tail call i32 @getpid() #28
  %7 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %1, i64 noundef 40, ptr noundef nonnull @.str.33, i32 noundef %6) #28
  %8 = call ptr @getenv(ptr noundef nonnull %1) #28
  %9 = icmp eq ptr %8, null
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 @atoi(ptr noundef nonnull %8) #34
  store i32 %11, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

12:
  %13 = tail call i32 @MPI_Comm_create_keyval(ptr noundef nonnull @OMPI_C_MPI_COMM_NULL_COPY_FN, ptr noundef nonnull @forget, ptr noundef nonnull @attribute_key.key, ptr noundef null) #28
  %14 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  %15 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %2, i64 noundef 16, ptr noundef nonnull @.str.34, i32 noundef %14) #28
  %16 = call i32 @setenv(ptr noundef nonnull %1, ptr noundef nonnull %2, i32 noundef 1) #28
  %17 = load i32, ptr @attribute_key.key, align 4, !tbaa !3
  br label %18

18:
  %19 = phi i32 [ %11, %10 ], [ %17, %12 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  br label %20

20:
  %21 = phi i32 [ %19, %18 ], [ %3, %0 ]
  ret i32 %21
}

declare i32 @getpid() local_unnamed_addr #20

declare i32 @atoi(ptr noundef captures(none)) local_unnamed_addr #26

define internal noundef i32 @forget(ptr noundef readnone captures(address) %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = icmp ne ptr %0, @ompi_mpi_comm_world
  %6 = icmp ne ptr %0, @ompi_mpi_comm_self
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %9

8:
  tail call fastcc void @let_go(ptr noundef %2) #29
  br label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %11 = atomicrmw sub ptr %10, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 312
  %15 = load ptr, ptr %14, align 8, !tbaa !196
  tail call void @free(ptr noundef %15) #28
  tail call void @free(ptr noundef %2) #28
  br label %16

16:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #20

define internal fastcc zeroext i1 @receive(ptr noundef readonly captures(address) %0, ptr noundef nonnull %1, i32 noundef range(i32 0, -2147483648) %2) unnamed_addr #0 {
  %4 = alloca %struct.Checksum, align 8
  %5 = alloca %struct.Checksum, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.ompi_status_public_t, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #32
  store double 0.000000e+00, ptr %10, align 8, !tbaa !62
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %15

15:
  %16 = load i32, ptr %11, align 8, !tbaa !138
  %17 = load i32, ptr %12, align 4, !tbaa !139
  %18 = load ptr, ptr %13, align 8, !tbaa !129
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 32
  %20 = load atomic i8, ptr %19 seq_cst, align 1, !tbaa !39
  %21 = trunc i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %18) #29
  br label %23

23:
  %24 = load ptr, ptr %18, align 8, !tbaa !72
  %25 = call i32 @MPI_Improbe(i32 noundef %16, i32 noundef %17, ptr noundef %24, ptr noundef nonnull %8, ptr noundef nonnull %6, ptr noundef nonnull %7) #28
  %26 = load i32, ptr %8, align 4, !tbaa !3
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %36, label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %30 = load i32, ptr %29, align 8, !tbaa !59
  %31 = icmp eq i32 %30, 2
  %32 = select i1 %31, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %33 = call i32 @MPI_Get_count(ptr noundef nonnull %7, ptr noundef nonnull %32, ptr noundef nonnull %9) #28
  %34 = load i32, ptr %9, align 4, !tbaa !3
  %35 = icmp eq i32 %34, %2
  br i1 %35, label %41, label %144

36:
  %37 = call fastcc zeroext i1 @loses_patience(ptr noundef %10) #29
  br i1 %37, label %38, label %40

38:
  %39 = load ptr, ptr %14, align 8, !tbaa !14
  call fastcc void @warn_of_wait(ptr noundef %39, ptr noundef nonnull @.str.36) #29
  br label %40

40:
  br label %15, !llvm.loop !231

41:
  %42 = load i32, ptr %29, align 8, !tbaa !59
  %43 = icmp eq i32 %42, 2
  %44 = select i1 %43, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %45 = call i32 @MPI_Mrecv(ptr noundef nonnull %1, i32 noundef %2, ptr noundef nonnull %44, ptr noundef nonnull %6, ptr noundef null) #28
  %46 = load ptr, ptr %13, align 8, !tbaa !129
  %47 = load i32, ptr %11, align 8, !tbaa !138
  %48 = load i32, ptr %12, align 4, !tbaa !139
  %49 = getelementptr inbounds nuw i8, ptr %46, i64 41
  %50 = mul i32 %47, 37
  %51 = add i32 %50, %48
  %52 = and i32 %51, 255
  %53 = zext nneg i32 %52 to i64
  %54 = getelementptr inbounds nuw i8, ptr %49, i64 %53
  store atomic i8 1, ptr %54 monotonic, align 1
  %55 = zext nneg i32 %2 to i64
  %56 = load i32, ptr %29, align 8, !tbaa !59
  %57 = icmp eq i32 %56, 2
  %58 = select i1 %57, i64 2, i64 3
  %59 = shl nuw nsw i64 %55, %58
  %60 = getelementptr inbounds nuw i8, ptr %1, i64 %59
  %61 = getelementptr inbounds i8, ptr %60, i64 -16
  %62 = load i64, ptr %61, align 1
  %63 = getelementptr inbounds i8, ptr %60, i64 -8
  %64 = load i64, ptr %63, align 1
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %66 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %68 = load i32, ptr %67, align 4, !tbaa !143
  %69 = icmp sgt i32 %68, -1
  br i1 %69, label %72, label %70

70:
  %71 = call fastcc i64 @use_token(ptr noundef nonnull %66) #29
  br label %74

72:
  %73 = load i64, ptr %66, align 4
  br label %74

74:
  %75 = phi i64 [ %71, %70 ], [ %73, %72 ]
  %76 = load ptr, ptr %13, align 8, !tbaa !129
  %77 = load ptr, ptr %14, align 8, !tbaa !14
  %78 = lshr i64 %75, 32
  %79 = lshr i64 %64, 32
  %80 = icmp ne i64 %78, %79
  %81 = icmp ne i64 %78, 0
  %82 = and i1 %81, %80
  %83 = icmp ne i64 %79, 0
  %84 = and i1 %83, %82
  br i1 %84, label %85, label %125

85:
  %86 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %87 = trunc nuw i8 %86 to i1
  br i1 %87, label %89, label %88

88:
  call fastcc void @take_lock() #29
  br label %89

89:
  %90 = or i64 %78, %79
  %91 = icmp samesign ult i64 %90, 2147483648
  br i1 %91, label %117, label %92

92:
  %93 = icmp slt i64 %75, 0
  %94 = select i1 %93, i64 %78, i64 %79
  %95 = select i1 %93, i64 %79, i64 %78
  %96 = select i1 %93, i64 %64, i64 %75
  %97 = shl nuw i64 %94, 32
  %98 = or disjoint i64 %97, %95
  %99 = xor i64 %98, %94
  %100 = mul i64 %99, -7046029254386353131
  %101 = add i64 %100, 1
  %102 = lshr i64 %101, 29
  %103 = xor i64 %102, %101
  %104 = mul i64 %103, -4658895280553007687
  %105 = lshr i64 %104, 32
  %106 = xor i64 %105, %104
  %107 = getelementptr inbounds nuw i8, ptr %76, i64 864
  %108 = and i64 %96, 4294967295
  %109 = getelementptr inbounds nuw i64, ptr %107, i64 %108
  %110 = load i64, ptr %109, align 8, !tbaa !52
  %111 = add i64 %110, %106
  store i64 %111, ptr %109, align 8, !tbaa !52
  %112 = getelementptr inbounds nuw i8, ptr %76, i64 1376
  %113 = getelementptr inbounds nuw ptr, ptr %112, i64 %108
  %114 = load ptr, ptr %113, align 8, !tbaa !14
  %115 = icmp eq ptr %114, null
  br i1 %115, label %116, label %124

116:
  store ptr %77, ptr %113, align 8, !tbaa !14
  br label %124

117:
  %118 = getelementptr inbounds nuw i8, ptr %76, i64 352
  %119 = and i64 %75, 4294967295
  %120 = getelementptr inbounds nuw ptr, ptr %118, i64 %119
  %121 = load ptr, ptr %120, align 8, !tbaa !14
  %122 = icmp eq ptr %121, null
  br i1 %122, label %123, label %124

123:
  store ptr %77, ptr %120, align 8, !tbaa !14
  br label %124

124:
  store atomic i8 0, ptr @busy release, align 1
  br label %125

125:
  %126 = load i64, ptr %65, align 8
  %127 = load i64, ptr %66, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  call void @llvm.lifetime.start.p0(ptr nonnull %5)
  store i64 %62, ptr %4, align 8
  %128 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %64, ptr %128, align 8
  store i64 %126, ptr %5, align 8
  %129 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 %127, ptr %129, align 8
  br label %130

130:
  %131 = phi i64 [ 0, %125 ], [ %140, %130 ]
  %132 = phi i32 [ 0, %125 ], [ %139, %130 ]
  %133 = getelementptr inbounds nuw i16, ptr %4, i64 %131
  %134 = load i16, ptr %133, align 2, !tbaa !21
  %135 = getelementptr inbounds nuw i16, ptr %5, i64 %131
  %136 = load i16, ptr %135, align 2, !tbaa !21
  %137 = icmp eq i16 %134, %136
  %138 = zext i1 %137 to i32
  %139 = add nuw nsw i32 %132, %138
  %140 = add nuw nsw i64 %131, 1
  %141 = icmp eq i64 %140, 4
  br i1 %141, label %142, label %130, !llvm.loop !232

142:
  %143 = icmp samesign ugt i32 %139, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %5)
  br label %144

144:
  %145 = phi i1 [ %143, %142 ], [ false, %28 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i1 %145
}

define internal fastcc i64 @use_token(ptr noundef readonly captures(address) %0) unnamed_addr #2 {
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #29
  br label %5

5:
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %21, label %8

8:
  %9 = phi ptr [ %15, %13 ], [ %6, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %11 = load ptr, ptr %10, align 8, !tbaa !115
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %15 = load ptr, ptr %14, align 8, !tbaa !93
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %8, !llvm.loop !233

17:
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !112
  %20 = add i32 %19, 1
  store i32 %20, ptr %18, align 8, !tbaa !112
  br label %25

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %23 = load i32, ptr %22, align 4, !tbaa !143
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

declare i32 @MPI_Request_get_status(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #20

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #21

declare i64 @llvm.umax.i64(i64, i64) #27

declare float @llvm.fabs.f32(float) #27

declare i32 @llvm.smax.i32(i32, i32) #27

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
attributes #18 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { cold nofree noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { cold noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #25 = { nofree norecurse nosync nounwind optsize memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #26 = { mustprogress nocallback nofree nounwind optsize willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #27 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #28 = { nounwind optsize }
attributes #29 = { optsize }
attributes #30 = { nounwind optsize allocsize(0) }
attributes #31 = { noreturn optsize }
attributes #32 = { nounwind }
attributes #33 = { noreturn nounwind optsize }
attributes #34 = { nounwind optsize willreturn memory(read) }
attributes #35 = { cold nounwind optsize }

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
!20 = !{!"p1 _ZTS15ompi_datatype_t", !12, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"short", !5, i64 0}
!23 = !{!24, !24, i64 0}
!24 = !{!"bool", !5, i64 0}
!25 = distinct !{!25, !8, !9}
!26 = !{!5, !5, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS10ShadowComm", !12, i64 0}
!29 = !{!30, !24, i64 16}
!30 = !{!"ShadowComm", !31, i64 0, !32, i64 8, !24, i64 16, !5, i64 20, !5, i64 24, !5, i64 32, !5, i64 33, !33, i64 40, !28, i64 5136}
!31 = !{!"p1 _ZTS19ompi_communicator_t", !12, i64 0}
!32 = !{!"p1 _ZTS14ompi_request_t", !12, i64 0}
!33 = !{!"", !5, i64 0, !5, i64 1, !34, i64 264, !35, i64 1848, !15, i64 1856, !36, i64 1864, !36, i64 2936, !36, i64 4008, !24, i64 5080, !32, i64 5088}
!34 = !{!"", !4, i64 0, !12, i64 8, !35, i64 16, !35, i64 24, !4, i64 32, !35, i64 40, !5, i64 48, !5, i64 560, !5, i64 1072}
!35 = !{!"long", !5, i64 0}
!36 = !{!"", !35, i64 0, !35, i64 8, !35, i64 16, !35, i64 24, !35, i64 32, !35, i64 40, !5, i64 48, !5, i64 560}
!37 = !{i8 0, i8 2}
!38 = !{}
!39 = !{!30, !5, i64 32}
!40 = !{!31, !31, i64 0}
!41 = !{!42, !24, i64 52}
!42 = !{!"", !11, i64 0, !12, i64 16, !12, i64 24, !28, i64 32, !4, i64 40, !4, i64 44, !4, i64 48, !24, i64 52, !24, i64 53, !35, i64 56, !43, i64 64}
!43 = !{!"p1 double", !12, i64 0}
!44 = !{!42, !4, i64 40}
!45 = !{ptr @MPI_Comm_remote_size, ptr @MPI_Comm_size}
!46 = !{!42, !4, i64 44}
!47 = !{!42, !4, i64 48}
!48 = !{!42, !12, i64 16}
!49 = !{!42, !12, i64 24}
!50 = distinct !{!50, !8, !9}
!51 = !{i64 0, i64 4, !3, i64 4, i64 1, !23, i64 5, i64 1, !23, i64 8, i64 8, !52, i64 16, i64 8, !52}
!52 = !{!35, !35, i64 0}
!53 = distinct !{!53, !8, !9}
!54 = !{!55, !35, i64 8}
!55 = !{!"", !35, i64 0, !35, i64 8}
!56 = !{!42, !43, i64 64}
!57 = !{!58, !24, i64 4}
!58 = !{!"", !4, i64 0, !24, i64 4, !24, i64 5, !35, i64 8, !35, i64 16}
!59 = !{!58, !4, i64 0}
!60 = !{!61, !61, i64 0}
!61 = !{!"float", !5, i64 0}
!62 = !{!63, !63, i64 0}
!63 = !{!"double", !5, i64 0}
!64 = distinct !{!64, !8, !9}
!65 = !{!42, !28, i64 32}
!66 = !{!30, !35, i64 344}
!67 = !{!42, !35, i64 56}
!68 = !{!42, !24, i64 53}
!69 = !{!33, !15, i64 1856}
!70 = !{!33, !35, i64 1848}
!71 = !{!33, !35, i64 1896}
!72 = !{!30, !31, i64 0}
!73 = !{!33, !35, i64 1904}
!74 = !{!75, !75, i64 0}
!75 = !{!"p1 _ZTS9ompi_op_t", !12, i64 0}
!76 = distinct !{!76, !8, !9}
!77 = distinct !{!77, !8, !9}
!78 = distinct !{!78, !8, !9}
!79 = !{!34, !35, i64 16}
!80 = !{!34, !4, i64 32}
!81 = !{!34, !12, i64 8}
!82 = !{!83, !35, i64 0}
!83 = !{!"", !35, i64 0, !35, i64 8, !4, i64 16}
!84 = distinct !{!84, !9}
!85 = !{!83, !4, i64 16}
!86 = !{!87, !28, i64 0}
!87 = !{!"Unnumbered", !28, i64 0, !32, i64 8, !88, i64 16, !4, i64 24, !4, i64 28, !24, i64 32, !12, i64 40, !4, i64 48, !4, i64 52, !4, i64 56, !12, i64 64, !90, i64 72}
!88 = !{!"p2 _ZTS14ompi_request_t", !89, i64 0}
!89 = !{!"any p2 pointer", !12, i64 0}
!90 = !{!"p1 _ZTS10Unnumbered", !12, i64 0}
!91 = !{!87, !4, i64 24}
!92 = !{!87, !4, i64 28}
!93 = !{!87, !90, i64 72}
!94 = distinct !{!94, !8, !9}
!95 = !{!32, !32, i64 0}
!96 = !{!97, !97, i64 0}
!97 = !{!"p1 _ZTS10Persistent", !12, i64 0}
!98 = !{!99, !4, i64 0}
!99 = !{!"ompi_status_public_t", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !35, i64 16}
!100 = !{!99, !4, i64 4}
!101 = !{!102, !24, i64 24}
!102 = !{!"Persistent", !32, i64 0, !28, i64 8, !4, i64 16, !4, i64 20, !24, i64 24, !97, i64 32}
!103 = !{!102, !28, i64 8}
!104 = !{!102, !4, i64 16}
!105 = !{!102, !4, i64 20}
!106 = distinct !{!106, !8, !9}
!107 = !{!102, !97, i64 32}
!108 = !{!87, !24, i64 32}
!109 = !{!87, !12, i64 40}
!110 = !{!87, !32, i64 8}
!111 = distinct !{!111, !8, !9}
!112 = !{!87, !4, i64 56}
!113 = !{!83, !35, i64 8}
!114 = !{!87, !4, i64 52}
!115 = !{!87, !12, i64 64}
!116 = distinct !{!116, !8, !9}
!117 = !{!118, !119, i64 0}
!118 = !{!"", !119, i64 0, !24, i64 8, !24, i64 9}
!119 = !{!"p1 _ZTS20ompi_status_public_t", !12, i64 0}
!120 = !{!118, !24, i64 8}
!121 = !{!118, !24, i64 9}
!122 = !{!87, !88, i64 16}
!123 = !{!87, !4, i64 48}
!124 = distinct !{!124, !8, !9}
!125 = distinct !{!125, !8, !9}
!126 = distinct !{!126, !8, !9}
!127 = distinct !{!127, !8, !9}
!128 = !{!58, !35, i64 8}
!129 = !{!130, !28, i64 16}
!130 = !{!"Message", !11, i64 0, !28, i64 16, !4, i64 24, !4, i64 28, !131, i64 32, !32, i64 48, !88, i64 56, !133, i64 64, !119, i64 72, !4, i64 80, !24, i64 84, !134, i64 88}
!131 = !{!"", !5, i64 0, !132, i64 8}
!132 = !{!"", !4, i64 0, !4, i64 4}
!133 = !{!"p1 _ZTS4Wait", !12, i64 0}
!134 = !{!"p1 _ZTS7Message", !12, i64 0}
!135 = !{!130, !24, i64 84}
!136 = !{!30, !5, i64 24}
!137 = !{!130, !12, i64 0}
!138 = !{!130, !4, i64 24}
!139 = !{!130, !4, i64 28}
!140 = !{!130, !4, i64 44}
!141 = !{!130, !12, i64 8}
!142 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!143 = !{!132, !4, i64 4}
!144 = !{!145, !145, i64 0}
!145 = !{!"p1 _ZTS6Parcel", !12, i64 0}
!146 = !{!147, !147, i64 0}
!147 = !{!"p2 _ZTS6Parcel", !89, i64 0}
!148 = !{!134, !134, i64 0}
!149 = distinct !{!149, !8, !9}
!150 = !{!130, !134, i64 88}
!151 = !{!130, !88, i64 56}
!152 = distinct !{!152, !8, !9}
!153 = distinct !{!153, !8, !9}
!154 = distinct !{!154, !8, !9}
!155 = distinct !{!155, !8, !9}
!156 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 8, !52}
!157 = !{!130, !119, i64 72}
!158 = distinct !{!158, !8, !9}
!159 = !{!130, !32, i64 48}
!160 = distinct !{!160, !8, !9}
!161 = distinct !{!161, !8, !9}
!162 = distinct !{!162, !8, !9}
!163 = !{!88, !88, i64 0}
!164 = !{!119, !119, i64 0}
!165 = !{!166, !24, i64 17}
!166 = !{!"Wait", !88, i64 0, !119, i64 8, !24, i64 16, !24, i64 17}
!167 = !{!130, !133, i64 64}
!168 = !{!130, !4, i64 80}
!169 = distinct !{!169, !8, !9}
!170 = !{!166, !119, i64 8}
!171 = !{!166, !88, i64 0}
!172 = !{!166, !24, i64 16}
!173 = distinct !{!173, !8, !9}
!174 = distinct !{!174, !8, !9}
!175 = distinct !{!175, !8, !9}
!176 = distinct !{!176, !8, !9}
!177 = distinct !{!177, !8, !9}
!178 = !{!179, !35, i64 0}
!179 = !{!"timespec", !35, i64 0, !35, i64 8}
!180 = !{!181, !181, i64 0}
!181 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
!182 = !{!30, !28, i64 5136}
!183 = !{!33, !5, i64 0}
!184 = !{!33, !24, i64 5080}
!185 = !{!36, !35, i64 16}
!186 = !{!36, !35, i64 8}
!187 = !{!36, !35, i64 0}
!188 = !{!36, !35, i64 24}
!189 = !{!36, !35, i64 32}
!190 = !{!36, !35, i64 40}
!191 = !{!33, !35, i64 4048}
!192 = distinct !{!192, !8, !9}
!193 = distinct !{!193, !8, !9}
!194 = distinct !{!194, !8, !9}
!195 = !{!30, !5, i64 20}
!196 = !{!30, !12, i64 312}
!197 = distinct !{!197, !8, !9}
!198 = distinct !{!198, !8, !9}
!199 = !{!33, !35, i64 304}
!200 = distinct !{!200, !8, !9}
!201 = !{!30, !5, i64 33}
!202 = distinct !{!202, !8, !9}
!203 = distinct !{!203, !8, !9}
!204 = distinct !{!204, !8, !9}
!205 = distinct !{!205, !8, !9}
!206 = distinct !{!206, !8, !9}
!207 = distinct !{!207, !8, !9}
!208 = !{!58, !35, i64 16}
!209 = distinct !{!209, !8, !9}
!210 = !{!58, !24, i64 5}
!211 = !{!212, !212, i64 0}
!212 = !{!"long long", !5, i64 0}
!213 = distinct !{!213, !8, !9}
!214 = distinct !{!214, !8, !9}
!215 = distinct !{!215, !8, !9}
!216 = distinct !{!216, !8, !9}
!217 = !{!55, !35, i64 0}
!218 = distinct !{!218, !8, !9}
!219 = distinct !{!219, !8, !9}
!220 = distinct !{!220, !8, !9}
!221 = distinct !{!221, !8, !9}
!222 = !{!34, !4, i64 0}
!223 = !{!34, !35, i64 24}
!224 = !{i64 0, i64 8, !52, i64 8, i64 8, !52, i64 16, i64 4, !3}
!225 = distinct !{!225, !8, !9}
!226 = distinct !{!226, !8, !9}
!227 = distinct !{!227, !8, !9}
!228 = !{!102, !32, i64 0}
!229 = distinct !{!229, !8, !9}
!230 = distinct !{!230, !8, !9}
!231 = distinct !{!231, !9}
!232 = distinct !{!232, !8, !9}
!233 = distinct !{!233, !8, !9}
