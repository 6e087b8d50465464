; Made by `make bodies` from runtime.c (cb2f73299fe93451). Do not edit.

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
@xad_mpi_output_size.SIZES = internal unnamed_addr constant [6 x i32] [i32 4, i32 8, i32 8, i32 24, i32 256, i32 256], align 16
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
@.str.29 = private unnamed_addr constant [61 x i8] c"reduces active data with an operation that has no derivative\00", align 1
@.str.30 = private unnamed_addr constant [83 x i8] c"use MPI_SUM, MPI_MIN or MPI_MAX, or gather the values and combine them on one rank\00", align 1
@list_receive.tokens = internal unnamed_addr global i32 0, align 4
@persistents = internal global [256 x ptr] zeroinitializer, align 16
@is_serial = internal unnamed_addr global i8 0, align 1
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@remembered = internal unnamed_addr global ptr null, align 8
@find_record.has_asked_for_threads = internal unnamed_addr global i1 false, align 1
@attribute_key.key = internal global i32 -1, align 4
@.str.31 = private unnamed_addr constant [15 x i8] c"XAD_MPI_KEY_%d\00", align 1
@.str.32 = private unnamed_addr constant [3 x i8] c"%d\00", align 1
@inbox = internal unnamed_addr global ptr null, align 8
@.str.33 = private unnamed_addr constant [50 x i8] c"gets a derivative that belongs to another message\00", align 1
@.str.34 = private unnamed_addr constant [35 x i8] c"has waited long for its derivative\00", align 1
@outbox_end = internal unnamed_addr global ptr @outbox, align 8
@ompi_mpi_byte = external global %struct.ompi_predefined_datatype_t, align 1
@spare = internal unnamed_addr global ptr null, align 8
@loses_patience.has_warned = internal global i8 0, align 1
@warn_of_wait.LEVEL = internal constant [8 x i8] c"error: \00", align 1
@.str.35 = private unnamed_addr constant [14 x i8] c"%.*swarning: \00", align 1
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
@constinit.36 = private unnamed_addr constant [10 x ptr] [ptr @ompi_mpi_c_double_complex, ptr @ompi_mpi_c_float_complex, ptr @ompi_mpi_cxx_dblcplex, ptr @ompi_mpi_cxx_cplex, ptr @ompi_mpi_dblcplex, ptr @ompi_mpi_cplex, ptr @ompi_mpi_complex8, ptr @ompi_mpi_complex16, ptr @ompi_mpi_2dblprec, ptr @ompi_mpi_2real], align 8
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
@constinit.37 = private unnamed_addr constant [25 x ptr] [ptr @ompi_mpi_short, ptr @ompi_mpi_int, ptr @ompi_mpi_long, ptr @ompi_mpi_long_long_int, ptr @ompi_mpi_unsigned_short, ptr @ompi_mpi_unsigned, ptr @ompi_mpi_unsigned_long, ptr @ompi_mpi_unsigned_long_long, ptr @ompi_mpi_int16_t, ptr @ompi_mpi_int32_t, ptr @ompi_mpi_int64_t, ptr @ompi_mpi_uint16_t, ptr @ompi_mpi_uint32_t, ptr @ompi_mpi_uint64_t, ptr @ompi_mpi_c_bool, ptr @ompi_mpi_cxx_bool, ptr @ompi_mpi_aint, ptr @ompi_mpi_offset, ptr @ompi_mpi_count, ptr @ompi_mpi_2int, ptr @ompi_mpi_integer, ptr @ompi_mpi_integer2, ptr @ompi_mpi_integer4, ptr @ompi_mpi_integer8, ptr @ompi_mpi_logical], align 8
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
  %15 = add i64 %14, 216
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
  %4 = load i16, ptr %3, align 8, !tbaa !21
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
  %5 = load i16, ptr %4, align 8, !tbaa !21
  %6 = or i16 %5, 512
  store i16 %6, ptr %4, align 8, !tbaa !21
  store atomic ptr %1, ptr @claim seq_cst, align 8, !tbaa !26
  store atomic ptr %2, ptr @unclaim seq_cst, align 8, !tbaa !26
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
  %9 = icmp eq i64 %0, ptrtoint (ptr @ompi_mpi_comm_null to i64)
  %10 = or i1 %9, %8
  br i1 %10, label %37, label %11

11:
  %12 = inttoptr i64 %0 to ptr
  %13 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %16, label %15

15:
  call fastcc void @take_lock() #30
  br label %16

16:
  %17 = load ptr, ptr @remembered, align 8, !tbaa !27
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %21 = load atomic ptr, ptr %20 seq_cst, align 8, !tbaa !29
  %22 = icmp eq ptr %21, %12
  br i1 %22, label %24, label %23

23:
  call fastcc void @remember_record(ptr noundef %12) #30
  br label %24

24:
  %25 = load ptr, ptr @remembered, align 8, !tbaa !27
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %27 = load i8, ptr %26, align 8, !tbaa !37, !range !38, !noundef !39
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @start_duplicate(ptr noundef %12, ptr noundef nonnull %25) #30
  br label %30

30:
  store atomic i8 0, ptr @busy release, align 1
  %31 = icmp eq i64 %1, 0
  br i1 %31, label %37, label %32

32:
  %33 = getelementptr inbounds nuw i8, ptr %25, i64 48
  %34 = load atomic i8, ptr %33 seq_cst, align 1, !tbaa !40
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
  br i1 %5, label %8, label %6

6:
  %7 = load ptr, ptr %0, align 8, !tbaa !41
  br label %8

8:
  %9 = phi ptr [ %7, %6 ], [ @ompi_mpi_comm_world, %4 ]
  %10 = ptrtoint ptr %9 to i64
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
  store i8 %29, ptr %24, align 4, !tbaa !42
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #33
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %31 = load i16, ptr %30, align 8, !tbaa !21
  %32 = zext i16 %31 to i32
  %33 = and i32 %32, 1
  %34 = and i32 %32, 2
  %35 = icmp eq i32 %34, 0
  %36 = call i32 @MPI_Comm_test_inter(ptr noundef %14, ptr noundef nonnull %13) #29
  %37 = call i32 @MPI_Comm_rank(ptr noundef %14, ptr noundef nonnull %23) #29
  %38 = load i32, ptr %13, align 4, !tbaa !3
  %39 = icmp ne i32 %38, 0
  %40 = select i1 %39, i1 %35, i1 false
  %41 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %42 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br i1 %40, label %43, label %68

43:
  %44 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %45 = trunc nuw i8 %44 to i1
  br i1 %45, label %47, label %46

46:
  call fastcc void @take_lock() #30
  br label %47

47:
  %48 = load ptr, ptr @remembered, align 8, !tbaa !27
  %49 = icmp eq ptr %48, null
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %48, i64 8
  %52 = load atomic ptr, ptr %51 seq_cst, align 8, !tbaa !29
  %53 = icmp eq ptr %52, %14
  br i1 %53, label %55, label %54

54:
  call fastcc void @remember_record(ptr noundef %14) #30
  br label %55

55:
  %56 = load ptr, ptr @remembered, align 8, !tbaa !27
  %57 = getelementptr inbounds nuw i8, ptr %56, i64 32
  %58 = load i8, ptr %57, align 8, !tbaa !37, !range !38, !noundef !39
  %59 = trunc nuw i8 %58 to i1
  br i1 %59, label %61, label %60

60:
  call fastcc void @start_duplicate(ptr noundef %14, ptr noundef nonnull %56) #30
  br label %61

61:
  store atomic i8 0, ptr @busy release, align 1
  %62 = getelementptr inbounds nuw i8, ptr %56, i64 48
  %63 = load atomic i8, ptr %62 seq_cst, align 1, !tbaa !40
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
  %71 = load i16, ptr %70, align 8, !tbaa !21
  %72 = icmp eq i32 %69, 0
  %73 = load i32, ptr %21, align 8, !tbaa !45
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %74 = select i1 %72, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %75 = call i32 %74(ptr noundef %14, ptr noundef nonnull %8) #29, !callees !46
  %76 = load i32, ptr %22, align 4, !tbaa !47
  br i1 %72, label %77, label %79

77:
  %78 = load i32, ptr %23, align 8, !tbaa !48
  br label %81

79:
  %80 = icmp sgt i32 %76, -1
  br label %81

81:
  %82 = phi i32 [ %78, %77 ], [ -4, %79 ]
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
  %104 = load ptr, ptr %18, align 8, !tbaa !49
  store ptr %104, ptr %11, align 16, !tbaa !16
  %105 = load ptr, ptr %19, align 8, !tbaa !50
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
  %126 = icmp eq ptr %125, inttoptr (i64 1 to ptr)
  br i1 %126, label %129, label %127

127:
  %128 = call fastcc zeroext i1 @examine(ptr noundef nonnull %123) #30
  br i1 %128, label %131, label %129

129:
  %130 = icmp eq i64 %117, 0
  br i1 %130, label %116, label %114, !llvm.loop !51

131:
  call fastcc void @divide(ptr noundef nonnull %123, i32 noundef %119) #30
  %132 = icmp eq i64 %117, 0
  br i1 %132, label %111, label %115, !llvm.loop !51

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
  %147 = icmp eq ptr %146, inttoptr (i64 1 to ptr)
  br i1 %147, label %148, label %192

148:
  %149 = load ptr, ptr %140, align 8, !tbaa !16
  %150 = load i32, ptr %139, align 4, !tbaa !3
  %151 = icmp slt i32 %141, %150
  br i1 %151, label %152, label %155

152:
  %153 = load i32, ptr %23, align 8, !tbaa !48
  %154 = sext i32 %153 to i64
  br label %155

155:
  %156 = phi i64 [ %154, %152 ], [ 0, %148 ]
  %157 = getelementptr inbounds nuw i8, ptr %149, i64 112
  %158 = load ptr, ptr %157, align 8, !tbaa !14
  store ptr %158, ptr %145, align 8, !tbaa !14
  %159 = getelementptr inbounds nuw i8, ptr %144, i64 216
  %160 = getelementptr inbounds nuw i8, ptr %149, i64 216
  %161 = getelementptr inbounds nuw i8, ptr %144, i64 144
  %162 = load i32, ptr %161, align 8, !tbaa !3
  %163 = sext i32 %162 to i64
  %164 = shl nsw i64 %163, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %159, ptr nonnull readonly align 8 %160, i64 %164, i1 false)
  %165 = getelementptr inbounds nuw i8, ptr %149, i64 160
  %166 = load ptr, ptr %165, align 8, !tbaa !19
  %167 = getelementptr inbounds nuw i8, ptr %144, i64 160
  store ptr %166, ptr %167, align 8, !tbaa !19
  %168 = getelementptr inbounds nuw i8, ptr %144, i64 168
  %169 = getelementptr inbounds nuw i8, ptr %149, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %168, ptr noundef nonnull readonly align 8 dereferenceable(24) %169, i64 24, i1 false), !tbaa.struct !52
  %170 = getelementptr inbounds nuw i8, ptr %149, i64 152
  %171 = load i16, ptr %170, align 8, !tbaa !21
  %172 = and i16 %171, -2185
  %173 = or disjoint i16 %172, 2048
  %174 = getelementptr inbounds nuw i8, ptr %144, i64 152
  store i16 %173, ptr %174, align 8, !tbaa !21
  %175 = getelementptr inbounds nuw i8, ptr %144, i64 140
  store i32 %141, ptr %175, align 4, !tbaa !3
  %176 = icmp sgt i32 %141, 1
  br i1 %176, label %180, label %177

177:
  %178 = getelementptr inbounds nuw i8, ptr %144, i64 192
  %179 = load ptr, ptr %178, align 8, !tbaa !16
  br label %185

180:
  %181 = zext nneg i32 %141 to i64
  %182 = shl nuw nsw i64 %181, 4
  %183 = call fastcc ptr @zeroed(i64 noundef %182) #30
  %184 = getelementptr inbounds nuw i8, ptr %144, i64 192
  store ptr %183, ptr %184, align 8, !tbaa !16
  br label %185

185:
  %186 = phi ptr [ %179, %177 ], [ %183, %180 ]
  %187 = getelementptr inbounds nuw i8, ptr %149, i64 192
  %188 = load ptr, ptr %187, align 8, !tbaa !16
  %189 = getelementptr inbounds %struct.Block, ptr %188, i64 %156
  %190 = sext i32 %141 to i64
  %191 = shl nsw i64 %190, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %186, ptr align 8 %189, i64 %191, i1 false)
  br label %192

192:
  br i1 %136, label %135, label %205, !llvm.loop !54

193:
  %194 = load ptr, ptr %19, align 8, !tbaa !50
  %195 = getelementptr inbounds nuw i8, ptr %194, i64 112
  %196 = load ptr, ptr %195, align 8, !tbaa !14
  %197 = icmp eq ptr %196, inttoptr (i64 1 to ptr)
  br i1 %197, label %202, label %198

198:
  %199 = call fastcc zeroext i1 @keep_for_log(ptr noundef nonnull %194) #30
  br i1 %199, label %200, label %202

200:
  %201 = load ptr, ptr %19, align 8, !tbaa !50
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
  store ptr null, ptr %0, align 8, !tbaa !55
  br i1 %204, label %342, label %343

205:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  %206 = load i32, ptr %13, align 4
  %207 = icmp ne i32 %206, 0
  %208 = select i1 %35, i1 %207, i1 false
  br i1 %208, label %209, label %220

209:
  %210 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %211 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %212 = or i1 %210, %211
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
  br i1 %35, label %221, label %334

221:
  switch i64 %2, label %305 [
    i64 4, label %222
    i64 1, label %222
  ]

222:
  %223 = load ptr, ptr %18, align 8, !tbaa !49
  %224 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_sum to i64)
  br i1 %224, label %305, label %225

225:
  %226 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %227 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %228 = and i1 %226, %227
  br i1 %228, label %229, label %252

229:
  %230 = getelementptr inbounds nuw i8, ptr %223, i64 216
  %231 = getelementptr inbounds nuw i8, ptr %223, i64 152
  %232 = load i16, ptr %231, align 8, !tbaa !21
  %233 = and i16 %232, 6
  %234 = icmp eq i16 %233, 4
  br i1 %234, label %235, label %334

235:
  %236 = getelementptr inbounds nuw i8, ptr %223, i64 144
  %237 = load i32, ptr %236, align 8, !tbaa !3
  %238 = call i32 @llvm.smax.i32(i32 %237, i32 0)
  %239 = zext nneg i32 %238 to i64
  %240 = icmp slt i32 %237, 1
  br i1 %240, label %334, label %244

241:
  %242 = add nuw nsw i64 %245, 1
  %243 = icmp eq i64 %242, %239
  br i1 %243, label %334, label %244

244:
  %245 = phi i64 [ %242, %241 ], [ 0, %235 ]
  %246 = getelementptr inbounds nuw ptr, ptr %230, i64 %245
  %247 = load ptr, ptr %246, align 8, !tbaa !14
  %248 = icmp eq ptr %247, null
  br i1 %248, label %241, label %249

249:
  %250 = getelementptr inbounds nuw i8, ptr %223, i64 96
  %251 = load ptr, ptr %250, align 8, !tbaa !14
  call fastcc void @stop(ptr noundef %251, ptr noundef nonnull @.str.29, ptr noundef nonnull @.str.30) #32
  unreachable

252:
  %253 = getelementptr inbounds nuw i8, ptr %223, i64 208
  %254 = load i64, ptr %253, align 8, !tbaa !56
  %255 = shl i64 %254, 3
  %256 = call fastcc ptr @zeroed(i64 noundef %255) #30
  store ptr %256, ptr %27, align 8, !tbaa !58
  %257 = getelementptr inbounds nuw i8, ptr %223, i64 112
  %258 = load ptr, ptr %257, align 8, !tbaa !14
  %259 = getelementptr inbounds nuw i8, ptr %223, i64 172
  %260 = load i8, ptr %259, align 4, !tbaa !59, !range !38, !noundef !39
  %261 = trunc nuw i8 %260 to i1
  br i1 %261, label %265, label %262

262:
  %263 = load i64, ptr %253, align 8, !tbaa !56
  %264 = call fastcc ptr @packed_copy(ptr noundef nonnull readonly %223, ptr noundef %258, i64 noundef %263) #30
  br label %265

265:
  %266 = phi ptr [ %264, %262 ], [ %258, %252 ]
  %267 = load i64, ptr %253, align 8, !tbaa !56
  %268 = icmp eq i64 %267, 0
  br i1 %268, label %275, label %269

269:
  %270 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %271 = getelementptr inbounds nuw i8, ptr %223, i64 168
  %272 = load ptr, ptr %27, align 8, !tbaa !58
  %273 = load i32, ptr %271, align 8, !tbaa !61
  %274 = icmp eq i32 %273, 2
  br label %279

275:
  %276 = load i8, ptr %259, align 4, !tbaa !59, !range !38, !noundef !39
  %277 = trunc nuw i8 %276 to i1
  br i1 %277, label %305, label %278

278:
  call void @free(ptr noundef %266) #29
  br label %305

279:
  %280 = phi i64 [ 0, %269 ], [ %303, %300 ]
  br i1 %270, label %281, label %289

281:
  br i1 %274, label %282, label %286

282:
  %283 = getelementptr inbounds nuw float, ptr %266, i64 %280
  %284 = load float, ptr %283, align 4, !tbaa !62
  %285 = fpext float %284 to double
  br label %300

286:
  %287 = getelementptr inbounds nuw double, ptr %266, i64 %280
  %288 = load double, ptr %287, align 8, !tbaa !64
  br label %300

289:
  br i1 %274, label %290, label %294

290:
  %291 = getelementptr inbounds nuw float, ptr %266, i64 %280
  %292 = load float, ptr %291, align 4, !tbaa !62
  %293 = fpext float %292 to double
  br label %297

294:
  %295 = getelementptr inbounds nuw double, ptr %266, i64 %280
  %296 = load double, ptr %295, align 8, !tbaa !64
  br label %297

297:
  %298 = phi double [ %293, %290 ], [ %296, %294 ]
  %299 = fneg double %298
  br label %300

300:
  %301 = phi double [ %299, %297 ], [ %285, %282 ], [ %288, %286 ]
  %302 = getelementptr inbounds nuw double, ptr %272, i64 %280
  store double %301, ptr %302, align 8, !tbaa !64
  %303 = add nuw i64 %280, 1
  %304 = icmp eq i64 %303, %267
  br i1 %304, label %275, label %279, !llvm.loop !66

305:
  %306 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %307 = trunc nuw i8 %306 to i1
  br i1 %307, label %309, label %308

308:
  call fastcc void @take_lock() #30
  br label %309

309:
  %310 = load ptr, ptr @remembered, align 8, !tbaa !27
  %311 = icmp eq ptr %310, null
  br i1 %311, label %316, label %312

312:
  %313 = getelementptr inbounds nuw i8, ptr %310, i64 8
  %314 = load atomic ptr, ptr %313 seq_cst, align 8, !tbaa !29
  %315 = icmp eq ptr %314, %14
  br i1 %315, label %317, label %316

316:
  call fastcc void @remember_record(ptr noundef %14) #30
  br label %317

317:
  %318 = load ptr, ptr @remembered, align 8, !tbaa !27
  %319 = getelementptr inbounds nuw i8, ptr %318, i64 32
  %320 = load i8, ptr %319, align 8, !tbaa !37, !range !38, !noundef !39
  %321 = trunc nuw i8 %320 to i1
  br i1 %321, label %323, label %322

322:
  call fastcc void @start_duplicate(ptr noundef %14, ptr noundef nonnull %318) #30
  br label %323

323:
  store atomic i8 0, ptr @busy release, align 1
  %324 = getelementptr inbounds nuw i8, ptr %318, i64 36
  %325 = atomicrmw add ptr %324, i32 1 seq_cst, align 4
  store ptr %318, ptr %20, align 8, !tbaa !67
  %326 = getelementptr inbounds nuw i8, ptr %318, i64 48
  %327 = load atomic i8, ptr %326 seq_cst, align 1, !tbaa !40
  %328 = trunc i8 %327 to i1
  br i1 %328, label %330, label %329

329:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %318) #30
  br label %330

330:
  %331 = load ptr, ptr %20, align 8, !tbaa !67
  %332 = getelementptr inbounds nuw i8, ptr %331, i64 360
  %333 = load i64, ptr %332, align 8, !tbaa !68
  store i64 %333, ptr %26, align 8, !tbaa !69
  br label %334

334:
  %335 = load i32, ptr %13, align 4, !tbaa !3
  %336 = icmp ne i32 %335, 0
  %337 = icmp slt i64 %2, 4
  %338 = and i1 %337, %336
  %339 = zext i1 %338 to i8
  store i8 %339, ptr %25, align 1, !tbaa !70
  %340 = icmp eq i32 %33, 0
  br i1 %340, label %341, label %343

341:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #30
  br label %342

342:
  call void @release_collective(ptr noundef nonnull %0) #30
  br label %343

343:
  %344 = phi ptr [ %0, %202 ], [ %0, %334 ], [ null, %342 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #33
  ret ptr %344
}

define internal void @reverse_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %3 = load i32, ptr %2, align 8, !tbaa !45
  %4 = zext i32 %3 to i64
  %5 = getelementptr inbounds nuw i32, ptr @TRANSPOSES, i64 %4
  %6 = load i32, ptr %5, align 4, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %8 = load ptr, ptr %7, align 8, !tbaa !50
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %10 = load ptr, ptr %9, align 8, !tbaa !49
  tail call fastcc void @carry(ptr noundef %0, i32 noundef %6, ptr noundef %8, ptr noundef nonnull @take_adjoint, ptr noundef %10, ptr noundef nonnull @add_adjoint) #30
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !67
  tail call fastcc void @let_go(ptr noundef %3) #30
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load ptr, ptr %4, align 8, !tbaa !58
  tail call void @free(ptr noundef %5) #29
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  tail call fastcc void @free_buffer(ptr noundef %7) #30
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !49
  tail call fastcc void @free_buffer(ptr noundef %9) #30
  ret void
}

declare i32 @MPI_Comm_test_inter(ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_rank(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #10 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #30
  tail call void @_exit(i32 noundef 1) #34
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5) unnamed_addr #2 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #30
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %13 = load i32, ptr %12, align 8, !tbaa !61
  %14 = icmp eq i32 %13, 3
  %15 = icmp eq i32 %13, 2
  %16 = select i1 %15, i64 2, i64 0
  %17 = select i1 %14, i64 3, i64 %16
  %18 = shl nuw nsw i64 %11, %17
  %19 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %18) #30
  %20 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef nonnull %19) #30
  %21 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #30
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw i8, ptr %4, i64 168
  %24 = load i32, ptr %23, align 8, !tbaa !61
  %25 = icmp eq i32 %24, 3
  %26 = icmp eq i32 %24, 2
  %27 = select i1 %26, i64 2, i64 0
  %28 = select i1 %25, i64 3, i64 %27
  %29 = shl nuw nsw i64 %22, %28
  %30 = tail call fastcc noalias nonnull ptr @zeroed(i64 noundef %29) #30
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %32 = load ptr, ptr %31, align 8, !tbaa !67
  %33 = icmp eq ptr %32, null
  br i1 %33, label %346, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %36 = load i64, ptr %35, align 8, !tbaa !69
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
  %47 = load ptr, ptr %46, align 8, !tbaa !49
  %48 = getelementptr inbounds nuw i8, ptr %47, i64 144
  %49 = load i32, ptr %48, align 8, !tbaa !3
  %50 = shl nsw i32 %49, 1
  %51 = getelementptr inbounds nuw i8, ptr %47, i64 152
  %52 = load i16, ptr %51, align 8, !tbaa !21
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
  %67 = getelementptr inbounds nuw i8, ptr %32, i64 1912
  %68 = load ptr, ptr %67, align 8, !tbaa !71
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %73

70:
  %71 = getelementptr inbounds nuw i8, ptr %47, i64 96
  %72 = load ptr, ptr %71, align 8, !tbaa !14
  store ptr %72, ptr %67, align 8, !tbaa !71
  br label %73

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %75 = load i8, ptr %74, align 1, !tbaa !70, !range !38, !noundef !39
  %76 = trunc nuw i8 %75 to i1
  br i1 %76, label %77, label %82

77:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #33
  %78 = getelementptr inbounds nuw i8, ptr %32, i64 48
  %79 = load atomic i8, ptr %78 seq_cst, align 1, !tbaa !40
  %80 = trunc i8 %79 to i1
  br i1 %80, label %98, label %81

81:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %32) #30
  br label %98

82:
  %83 = getelementptr inbounds nuw i8, ptr %32, i64 1904
  %84 = load i64, ptr %83, align 8, !tbaa !72
  %85 = add i64 %84, 1
  store i64 %85, ptr %83, align 8, !tbaa !72
  %86 = getelementptr inbounds nuw i8, ptr %32, i64 1952
  %87 = load i64, ptr %86, align 8, !tbaa !73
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
  store i64 %97, ptr %86, align 8, !tbaa !73
  br label %114

98:
  %99 = load ptr, ptr %32, align 8, !tbaa !74
  %100 = call i32 @MPI_Comm_remote_size(ptr noundef %99, ptr noundef nonnull %9) #29
  %101 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %102 = load i32, ptr %101, align 4, !tbaa !47
  %103 = icmp eq i32 %102, -4
  %104 = load i32, ptr %9, align 4
  %105 = sext i32 %104 to i64
  %106 = mul i64 %66, %105
  %107 = sub i64 0, %66
  %108 = select i1 %103, i64 %106, i64 %107
  %109 = getelementptr inbounds nuw i8, ptr %32, i64 1960
  %110 = load i64, ptr %109, align 8, !tbaa !75
  %111 = add i64 %108, %110
  store i64 %111, ptr %109, align 8, !tbaa !75
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #33
  %112 = load ptr, ptr %31, align 8, !tbaa !67
  %113 = icmp eq ptr %112, null
  br i1 %113, label %346, label %114

114:
  %115 = phi ptr [ %32, %82 ], [ %112, %98 ]
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %117 = load ptr, ptr %116, align 8, !tbaa !58
  %118 = icmp eq ptr %117, null
  br i1 %118, label %240, label %119

119:
  %120 = load ptr, ptr %46, align 8, !tbaa !49
  %121 = getelementptr inbounds nuw i8, ptr %120, i64 152
  %122 = load i16, ptr %121, align 8, !tbaa !21
  %123 = and i16 %122, 1
  %124 = icmp eq i16 %123, 0
  %125 = getelementptr inbounds nuw i8, ptr %120, i64 208
  %126 = load i64, ptr %125, align 8, !tbaa !56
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
  %136 = load ptr, ptr %116, align 8, !tbaa !58
  %137 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %138 = load i32, ptr %137, align 8, !tbaa !48
  %139 = sitofp i32 %138 to double
  %140 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %141 = load i32, ptr %140, align 4, !tbaa !3
  %142 = icmp eq i32 %141, 0
  %143 = getelementptr inbounds nuw i8, ptr %120, i64 168
  br label %170

144:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %145 = call i32 @MPI_Type_contiguous(i32 noundef %129, ptr noundef nonnull @ompi_mpi_double, ptr noundef nonnull %7) #29
  %146 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #29
  %147 = select i1 %124, ptr @keep_winners_tangent, ptr @sum_adjoints
  %148 = call i32 @MPI_Op_create(ptr noundef nonnull %147, i32 noundef 1, ptr noundef nonnull %8) #29
  %149 = trunc i64 %126 to i32
  %150 = load ptr, ptr %7, align 8, !tbaa !19
  %151 = load ptr, ptr %8, align 8, !tbaa !76
  %152 = load ptr, ptr %31, align 8, !tbaa !67
  %153 = getelementptr inbounds nuw i8, ptr %152, i64 48
  %154 = load atomic i8, ptr %153 seq_cst, align 1, !tbaa !40
  %155 = trunc i8 %154 to i1
  br i1 %155, label %157, label %156

156:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %152) #30
  br label %157

157:
  %158 = load ptr, ptr %152, align 8, !tbaa !74
  %159 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 1 to ptr), ptr noundef nonnull %133, i32 noundef %149, ptr noundef %150, ptr noundef %151, ptr noundef %158) #29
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
  %169 = getelementptr inbounds nuw i8, ptr %120, i64 168
  br label %205

170:
  %171 = phi i64 [ 0, %135 ], [ %186, %185 ]
  %172 = mul i64 %171, %130
  %173 = getelementptr inbounds nuw double, ptr %133, i64 %172
  %174 = getelementptr inbounds nuw double, ptr %136, i64 %171
  %175 = load double, ptr %174, align 8, !tbaa !64
  store double %175, ptr %173, align 8, !tbaa !64
  %176 = getelementptr inbounds nuw i8, ptr %173, i64 8
  store double %139, ptr %176, align 8, !tbaa !64
  br i1 %142, label %185, label %177

177:
  %178 = load i32, ptr %127, align 8, !tbaa !3
  %179 = call i32 @llvm.smax.i32(i32 %178, i32 0)
  %180 = zext nneg i32 %179 to i64
  %181 = icmp slt i32 %178, 1
  br i1 %181, label %185, label %182

182:
  %183 = load i32, ptr %143, align 8, !tbaa !61
  %184 = icmp eq i32 %183, 2
  br label %188

185:
  %186 = add nuw i64 %171, 1
  %187 = icmp eq i64 %186, %126
  br i1 %187, label %144, label %170, !llvm.loop !78

188:
  %189 = phi i64 [ 0, %182 ], [ %203, %199 ]
  %190 = mul i64 %189, %126
  %191 = add i64 %190, %171
  br i1 %184, label %192, label %196

192:
  %193 = getelementptr inbounds nuw float, ptr %19, i64 %191
  %194 = load float, ptr %193, align 4, !tbaa !62
  %195 = fpext float %194 to double
  br label %199

196:
  %197 = getelementptr inbounds nuw double, ptr %19, i64 %191
  %198 = load double, ptr %197, align 8, !tbaa !64
  br label %199

199:
  %200 = phi double [ %195, %192 ], [ %198, %196 ]
  %201 = getelementptr inbounds nuw double, ptr %173, i64 %189
  %202 = getelementptr inbounds nuw i8, ptr %201, i64 16
  store double %200, ptr %202, align 8, !tbaa !64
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
  %213 = load double, ptr %209, align 8, !tbaa !64
  %214 = load i32, ptr %168, align 8, !tbaa !48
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
  br i1 %223, label %239, label %205, !llvm.loop !79

224:
  %225 = mul i64 %211, %126
  %226 = add i64 %225, %206
  %227 = getelementptr inbounds nuw double, ptr %208, i64 %211
  %228 = getelementptr inbounds nuw i8, ptr %227, i64 16
  %229 = load double, ptr %228, align 8, !tbaa !64
  %230 = load i32, ptr %169, align 8, !tbaa !61
  %231 = icmp eq i32 %230, 2
  br i1 %231, label %232, label %235

232:
  %233 = fptrunc double %229 to float
  %234 = getelementptr inbounds nuw float, ptr %30, i64 %226
  store float %233, ptr %234, align 4, !tbaa !62
  br label %237

235:
  %236 = getelementptr inbounds nuw double, ptr %30, i64 %226
  store double %229, ptr %236, align 8, !tbaa !64
  br label %237

237:
  %238 = add nuw nsw i64 %211, 1
  br label %210, !llvm.loop !80

239:
  call void @free(ptr noundef nonnull %133) #29
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  br label %346

240:
  %241 = getelementptr inbounds nuw i8, ptr %115, i64 48
  %242 = load atomic i8, ptr %241 seq_cst, align 1, !tbaa !40
  %243 = trunc i8 %242 to i1
  br i1 %243, label %245, label %244

244:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %115) #30
  br label %245

245:
  %246 = load ptr, ptr %115, align 8, !tbaa !74
  %247 = getelementptr inbounds nuw i8, ptr %2, i64 140
  %248 = load i32, ptr %247, align 4, !tbaa !3
  %249 = icmp eq i32 %248, 0
  %250 = select i1 %249, ptr %4, ptr %2
  %251 = getelementptr inbounds nuw i8, ptr %250, i64 168
  %252 = load i32, ptr %251, align 8, !tbaa !61
  %253 = icmp eq i32 %252, 2
  %254 = select i1 %253, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %255 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #30
  %256 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #30
  %257 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %258 = load i32, ptr %257, align 4, !tbaa !47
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
  %279 = call i32 @MPI_Bcast(ptr noundef nonnull %278, i32 noundef %276, ptr noundef nonnull %254, i32 noundef %258, ptr noundef %246) #29
  %280 = load i32, ptr %247, align 4, !tbaa !3
  %281 = icmp eq i32 %280, 0
  br i1 %281, label %345, label %282

282:
  %283 = load i32, ptr %262, align 4, !tbaa !3
  %284 = icmp eq i32 %283, 0
  br i1 %284, label %345, label %285

285:
  %286 = sext i32 %276 to i64
  %287 = load i32, ptr %23, align 8, !tbaa !61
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
  %297 = load i32, ptr %23, align 8, !tbaa !61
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
  %308 = call i32 @MPI_Reduce(ptr noundef nonnull %307, ptr noundef nonnull %30, i32 noundef %276, ptr noundef nonnull %254, ptr noundef nonnull @ompi_mpi_op_sum, i32 noundef %258, ptr noundef %246) #29
  call void @free(ptr noundef %305) #29
  br label %345

309:
  %310 = call i32 @MPI_Allreduce(ptr noundef nonnull %19, ptr noundef nonnull %30, i32 noundef %276, ptr noundef nonnull %254, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %246) #29
  br label %345

311:
  %312 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %313 = load i8, ptr %312, align 4, !tbaa !42, !range !38, !noundef !39
  %314 = trunc nuw i8 %313 to i1
  br i1 %314, label %315, label %317

315:
  %316 = call i32 @MPI_Gatherv(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, ptr noundef nonnull %254, i32 noundef %258, ptr noundef %246) #29
  br label %345

317:
  %318 = call i32 @MPI_Gather(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, i32 noundef %275, ptr noundef nonnull %254, i32 noundef %258, ptr noundef %246) #29
  br label %345

319:
  %320 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %321 = load i8, ptr %320, align 4, !tbaa !42, !range !38, !noundef !39
  %322 = trunc nuw i8 %321 to i1
  br i1 %322, label %323, label %325

323:
  %324 = call i32 @MPI_Scatterv(ptr noundef nonnull %19, ptr noundef nonnull %255, ptr noundef nonnull %261, ptr noundef nonnull %254, ptr noundef nonnull %30, i32 noundef %275, ptr noundef nonnull %254, i32 noundef %258, ptr noundef %246) #29
  br label %345

325:
  %326 = call i32 @MPI_Scatter(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, i32 noundef %275, ptr noundef nonnull %254, i32 noundef %258, ptr noundef %246) #29
  br label %345

327:
  %328 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %329 = load i8, ptr %328, align 4, !tbaa !42, !range !38, !noundef !39
  %330 = trunc nuw i8 %329 to i1
  br i1 %330, label %331, label %333

331:
  %332 = call i32 @MPI_Alltoallv(ptr noundef nonnull %19, ptr noundef nonnull %255, ptr noundef nonnull %261, ptr noundef nonnull %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, ptr noundef nonnull %254, ptr noundef %246) #29
  br label %345

333:
  %334 = call i32 @MPI_Alltoall(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, i32 noundef %275, ptr noundef nonnull %254, ptr noundef %246) #29
  br label %345

335:
  %336 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %337 = load i8, ptr %336, align 4, !tbaa !42, !range !38, !noundef !39
  %338 = trunc nuw i8 %337 to i1
  br i1 %338, label %339, label %341

339:
  %340 = call i32 @MPI_Allgatherv(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, ptr noundef nonnull %256, ptr noundef nonnull %265, ptr noundef nonnull %254, ptr noundef %246) #29
  br label %345

341:
  %342 = call i32 @MPI_Allgather(ptr noundef nonnull %19, i32 noundef %270, ptr noundef nonnull %254, ptr noundef nonnull %30, i32 noundef %275, ptr noundef nonnull %254, ptr noundef %246) #29
  br label %345

343:
  %344 = call i32 @MPI_Reduce_scatter(ptr noundef nonnull %19, ptr noundef nonnull %30, ptr noundef nonnull %255, ptr noundef nonnull %254, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %246) #29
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
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %8 = load i32, ptr %7, align 8, !tbaa !61
  %9 = icmp eq i32 %8, 3
  %10 = icmp eq i32 %8, 2
  %11 = select i1 %10, i64 2, i64 0
  %12 = select i1 %9, i64 3, i64 %11
  %13 = shl i64 %2, %12
  tail call void @llvm.memset.p0.i64(ptr align 1 %3, i8 0, i64 %13, i1 false)
  br label %32

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %16 = load i8, ptr %15, align 4, !tbaa !59, !range !38, !noundef !39
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %20, label %18

18:
  %19 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %20

20:
  %21 = phi ptr [ %19, %18 ], [ %1, %14 ]
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %23 = load i32, ptr %22, align 8, !tbaa !61
  %24 = icmp eq i32 %23, 3
  %25 = icmp eq i32 %23, 2
  %26 = select i1 %25, i64 2, i64 0
  %27 = select i1 %24, i64 3, i64 %26
  %28 = shl i64 %2, %27
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %21, i64 %28, i1 false)
  %29 = load i8, ptr %15, align 4, !tbaa !59, !range !38, !noundef !39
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
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = freeze i16 %8
  %10 = and i16 %9, 8
  %11 = icmp eq i16 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %52, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !61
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
  %25 = load float, ptr %24, align 4, !tbaa !62
  %26 = fpext float %25 to double
  br label %30

27:
  %28 = getelementptr inbounds nuw double, ptr %3, i64 %22
  %29 = load double, ptr %28, align 8, !tbaa !64
  br label %30

30:
  %31 = phi double [ %26, %23 ], [ %29, %27 ]
  %32 = fcmp une double %31, 0.000000e+00
  br i1 %32, label %33, label %18

33:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #32
  unreachable

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %36 = load i8, ptr %35, align 4, !tbaa !59, !range !38, !noundef !39
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %40, label %38

38:
  %39 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %40

40:
  %41 = phi ptr [ %39, %38 ], [ %1, %34 ]
  %42 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %43 = load i32, ptr %42, align 8, !tbaa !61
  %44 = icmp eq i32 %43, 3
  %45 = icmp eq i32 %43, 2
  %46 = select i1 %45, i64 2, i64 0
  %47 = select i1 %44, i64 3, i64 %46
  %48 = shl i64 %2, %47
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 1 %41, ptr align 1 %3, i64 %48, i1 false)
  %49 = load i8, ptr %35, align 4, !tbaa !59, !range !38, !noundef !39
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %52, label %51

51:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %41) #30
  tail call void @free(ptr noundef nonnull %41) #29
  br label %52

52:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #29
  ret i32 %7
}

define internal fastcc void @count_message(ptr noundef %0, i1 noundef zeroext %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = or i32 %3, %2
  %6 = icmp slt i32 %5, 0
  %7 = icmp eq ptr %0, @ompi_mpi_comm_null
  %8 = or i1 %7, %6
  br i1 %8, label %134, label %9

9:
  %10 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %11 = trunc nuw i8 %10 to i1
  br i1 %11, label %13, label %12

12:
  tail call fastcc void @take_lock() #30
  br label %13

13:
  %14 = load ptr, ptr @remembered, align 8, !tbaa !27
  %15 = icmp eq ptr %14, null
  br i1 %1, label %16, label %63

16:
  br i1 %15, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %19 = load atomic ptr, ptr %18 seq_cst, align 8, !tbaa !29
  %20 = icmp eq ptr %19, %0
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(ptr noundef %0) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !27
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %25 = zext i32 %2 to i64
  %26 = shl nuw i64 %25, 32
  %27 = add i64 %26, 4294967296
  %28 = shl i32 %3, 1
  %29 = zext i32 %28 to i64
  %30 = or disjoint i64 %27, %29
  %31 = or disjoint i64 %30, 1
  %32 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %33 = load i64, ptr %32, align 8, !tbaa !81
  %34 = icmp eq i64 %33, 0
  br i1 %34, label %56, label %35

35:
  %36 = mul i64 %31, -7046029254386353131
  %37 = getelementptr inbounds nuw i8, ptr %23, i64 352
  %38 = load i32, ptr %37, align 8, !tbaa !82
  %39 = zext nneg i32 %38 to i64
  %40 = lshr i64 %36, %39
  %41 = getelementptr inbounds nuw i8, ptr %23, i64 328
  %42 = load ptr, ptr %41, align 8, !tbaa !83
  %43 = add i64 %33, -1
  br label %44

44:
  %45 = phi i64 [ %40, %35 ], [ %52, %44 ]
  %46 = and i64 %45, %43
  %47 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %46
  %48 = load i64, ptr %47, align 8, !tbaa !84
  %49 = icmp ne i64 %48, %31
  %50 = icmp ne i64 %48, 0
  %51 = and i1 %49, %50
  %52 = add i64 %45, 1
  br i1 %51, label %44, label %53, !llvm.loop !86

53:
  %54 = load i64, ptr %47, align 8, !tbaa !84
  %55 = icmp eq i64 %54, 0
  br i1 %55, label %56, label %58

56:
  %57 = tail call fastcc ptr @new_channel(ptr noundef nonnull %24, i64 noundef %31, i32 noundef %2, i32 noundef %3) #30
  br label %58

58:
  %59 = phi ptr [ %47, %53 ], [ %57, %56 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 16
  %61 = load i32, ptr %60, align 8, !tbaa !87
  %62 = add i32 %61, 1
  store i32 %62, ptr %60, align 8, !tbaa !87
  br label %133

63:
  br i1 %15, label %68, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %14, i64 8
  %66 = load atomic ptr, ptr %65 seq_cst, align 8, !tbaa !29
  %67 = icmp eq ptr %66, %0
  br i1 %67, label %69, label %68

68:
  tail call fastcc void @remember_record(ptr noundef %0) #30
  br label %69

69:
  %70 = load ptr, ptr @remembered, align 8, !tbaa !27
  %71 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %72 = icmp eq ptr %71, null
  br i1 %72, label %94, label %73

73:
  %74 = phi ptr [ %91, %89 ], [ %71, %69 ]
  %75 = load ptr, ptr %74, align 8, !tbaa !88
  %76 = icmp eq ptr %75, %70
  br i1 %76, label %77, label %89

77:
  %78 = getelementptr inbounds nuw i8, ptr %74, i64 24
  %79 = load i32, ptr %78, align 8, !tbaa !93
  %80 = icmp eq i32 %79, -1
  %81 = icmp eq i32 %79, %2
  %82 = or i1 %80, %81
  br i1 %82, label %83, label %89

83:
  %84 = getelementptr inbounds nuw i8, ptr %74, i64 28
  %85 = load i32, ptr %84, align 4, !tbaa !94
  %86 = icmp eq i32 %85, -1
  %87 = icmp eq i32 %85, %3
  %88 = or i1 %86, %87
  br i1 %88, label %93, label %89

89:
  %90 = getelementptr inbounds nuw i8, ptr %74, i64 72
  %91 = load ptr, ptr %90, align 8, !tbaa !95
  %92 = icmp eq ptr %91, null
  br i1 %92, label %94, label %73, !llvm.loop !96

93:
  tail call fastcc void @list_receive(ptr noundef %70, i32 noundef range(i32 -1, -2) %2, i32 noundef %3, ptr noundef null) #30
  br label %133

94:
  %95 = getelementptr inbounds nuw i8, ptr %70, i64 320
  %96 = zext i32 %2 to i64
  %97 = shl nuw i64 %96, 32
  %98 = add i64 %97, 4294967296
  %99 = shl i32 %3, 1
  %100 = zext i32 %99 to i64
  %101 = or disjoint i64 %98, %100
  %102 = getelementptr inbounds nuw i8, ptr %70, i64 336
  %103 = load i64, ptr %102, align 8, !tbaa !81
  %104 = icmp eq i64 %103, 0
  br i1 %104, label %126, label %105

105:
  %106 = mul i64 %101, -7046029254386353131
  %107 = getelementptr inbounds nuw i8, ptr %70, i64 352
  %108 = load i32, ptr %107, align 8, !tbaa !82
  %109 = zext nneg i32 %108 to i64
  %110 = lshr i64 %106, %109
  %111 = getelementptr inbounds nuw i8, ptr %70, i64 328
  %112 = load ptr, ptr %111, align 8, !tbaa !83
  %113 = add i64 %103, -1
  br label %114

114:
  %115 = phi i64 [ %110, %105 ], [ %122, %114 ]
  %116 = and i64 %115, %113
  %117 = getelementptr inbounds nuw %struct.Channel, ptr %112, i64 %116
  %118 = load i64, ptr %117, align 8, !tbaa !84
  %119 = icmp ne i64 %118, %101
  %120 = icmp ne i64 %118, 0
  %121 = and i1 %119, %120
  %122 = add i64 %115, 1
  br i1 %121, label %114, label %123, !llvm.loop !86

123:
  %124 = load i64, ptr %117, align 8, !tbaa !84
  %125 = icmp eq i64 %124, 0
  br i1 %125, label %126, label %128

126:
  %127 = tail call fastcc ptr @new_channel(ptr noundef nonnull %95, i64 noundef %101, i32 noundef range(i32 -1, -2) %2, i32 noundef %3) #30
  br label %128

128:
  %129 = phi ptr [ %117, %123 ], [ %127, %126 ]
  %130 = getelementptr inbounds nuw i8, ptr %129, i64 16
  %131 = load i32, ptr %130, align 8, !tbaa !87
  %132 = add i32 %131, 1
  store i32 %132, ptr %130, align 8, !tbaa !87
  br label %133

133:
  store atomic i8 0, ptr @busy release, align 1
  br label %134

134:
  ret void
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !97
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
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
  tail call fastcc void @take_lock() #30
  br label %9

9:
  tail call fastcc void @forget_persistent(ptr noundef %0) #30
  %10 = tail call fastcc ptr @zeroed(i64 noundef 40) #30
  %11 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #30
  store ptr %10, ptr %11, align 8, !tbaa !98
  %12 = load ptr, ptr @remembered, align 8, !tbaa !27
  %13 = icmp eq ptr %12, null
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %12, i64 8
  %16 = load atomic ptr, ptr %15 seq_cst, align 8, !tbaa !29
  %17 = icmp eq ptr %16, %1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @remember_record(ptr noundef %1) #30
  br label %19

19:
  %20 = zext i1 %2 to i8
  %21 = load ptr, ptr @remembered, align 8, !tbaa !27
  store ptr %0, ptr %10, align 8, !tbaa !97
  %22 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store ptr %21, ptr %22, align 8, !tbaa !27
  %23 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 %3, ptr %23, align 8, !tbaa !3
  %24 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %4, ptr %24, align 4, !tbaa !3
  %25 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i8 %20, ptr %25, align 8, !tbaa !23
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 25
  %27 = getelementptr inbounds nuw i8, ptr %21, i64 36
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %26, i8 0, i64 15, i1 false)
  %28 = atomicrmw add ptr %27, i32 1 seq_cst, align 4
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !97
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !97
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %7 = tail call i32 @MPI_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  %8 = tail call i32 @MPI_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !97
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !97
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #30
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %95

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !27
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %19 = load atomic ptr, ptr %18 seq_cst, align 8, !tbaa !29
  %20 = icmp eq ptr %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(ptr noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !27
  %24 = icmp eq i32 %3, -1
  %25 = icmp eq i32 %4, -1
  %26 = or i1 %24, %25
  %27 = select i1 %26, ptr %6, ptr null
  %28 = icmp eq i32 %3, -2
  br i1 %28, label %94, label %29

29:
  %30 = icmp eq ptr %27, null
  br i1 %30, label %31, label %54

31:
  %32 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %33 = icmp eq ptr %32, null
  br i1 %33, label %55, label %34

34:
  %35 = phi ptr [ %52, %50 ], [ %32, %31 ]
  %36 = load ptr, ptr %35, align 8, !tbaa !88
  %37 = icmp eq ptr %36, %23
  br i1 %37, label %38, label %50

38:
  %39 = getelementptr inbounds nuw i8, ptr %35, i64 24
  %40 = load i32, ptr %39, align 8, !tbaa !93
  %41 = icmp eq i32 %40, -1
  %42 = icmp eq i32 %40, %3
  %43 = or i1 %41, %42
  br i1 %43, label %44, label %50

44:
  %45 = getelementptr inbounds nuw i8, ptr %35, i64 28
  %46 = load i32, ptr %45, align 4, !tbaa !94
  %47 = icmp eq i32 %46, -1
  %48 = icmp eq i32 %46, %4
  %49 = or i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %35, i64 72
  %52 = load ptr, ptr %51, align 8, !tbaa !95
  %53 = icmp eq ptr %52, null
  br i1 %53, label %55, label %34, !llvm.loop !96

54:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 -1, -2) %3, i32 noundef %4, ptr noundef %27) #30
  br label %94

55:
  %56 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %57 = zext i32 %3 to i64
  %58 = shl nuw i64 %57, 32
  %59 = add i64 %58, 4294967296
  %60 = shl i32 %4, 1
  %61 = zext i32 %60 to i64
  %62 = or disjoint i64 %59, %61
  %63 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %64 = load i64, ptr %63, align 8, !tbaa !81
  %65 = icmp eq i64 %64, 0
  br i1 %65, label %87, label %66

66:
  %67 = mul i64 %62, -7046029254386353131
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 352
  %69 = load i32, ptr %68, align 8, !tbaa !82
  %70 = zext nneg i32 %69 to i64
  %71 = lshr i64 %67, %70
  %72 = getelementptr inbounds nuw i8, ptr %23, i64 328
  %73 = load ptr, ptr %72, align 8, !tbaa !83
  %74 = add i64 %64, -1
  br label %75

75:
  %76 = phi i64 [ %71, %66 ], [ %83, %75 ]
  %77 = and i64 %76, %74
  %78 = getelementptr inbounds nuw %struct.Channel, ptr %73, i64 %77
  %79 = load i64, ptr %78, align 8, !tbaa !84
  %80 = icmp ne i64 %79, %62
  %81 = icmp ne i64 %79, 0
  %82 = and i1 %80, %81
  %83 = add i64 %76, 1
  br i1 %82, label %75, label %84, !llvm.loop !86

84:
  %85 = load i64, ptr %78, align 8, !tbaa !84
  %86 = icmp eq i64 %85, 0
  br i1 %86, label %87, label %89

87:
  %88 = tail call fastcc ptr @new_channel(ptr noundef nonnull %56, i64 noundef %62, i32 noundef range(i32 -1, -2) %3, i32 noundef %4) #30
  br label %89

89:
  %90 = phi ptr [ %78, %84 ], [ %88, %87 ]
  %91 = getelementptr inbounds nuw i8, ptr %90, i64 16
  %92 = load i32, ptr %91, align 8, !tbaa !87
  %93 = add i32 %92, 1
  store i32 %93, ptr %91, align 8, !tbaa !87
  br label %94

94:
  store atomic i8 0, ptr @busy release, align 1
  br label %95

95:
  %96 = phi i32 [ 0, %94 ], [ %8, %7 ]
  ret i32 %96
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_cancellable_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %91

10:
  %11 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %14, label %13

13:
  tail call fastcc void @take_lock() #30
  br label %14

14:
  %15 = load ptr, ptr @remembered, align 8, !tbaa !27
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %15, i64 8
  %19 = load atomic ptr, ptr %18 seq_cst, align 8, !tbaa !29
  %20 = icmp eq ptr %19, %5
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @remember_record(ptr noundef %5) #30
  br label %22

22:
  %23 = load ptr, ptr @remembered, align 8, !tbaa !27
  %24 = icmp eq i32 %3, -2
  br i1 %24, label %90, label %25

25:
  %26 = icmp eq ptr %6, null
  br i1 %26, label %27, label %50

27:
  %28 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %29 = icmp eq ptr %28, null
  br i1 %29, label %51, label %30

30:
  %31 = phi ptr [ %48, %46 ], [ %28, %27 ]
  %32 = load ptr, ptr %31, align 8, !tbaa !88
  %33 = icmp eq ptr %32, %23
  br i1 %33, label %34, label %46

34:
  %35 = getelementptr inbounds nuw i8, ptr %31, i64 24
  %36 = load i32, ptr %35, align 8, !tbaa !93
  %37 = icmp eq i32 %36, -1
  %38 = icmp eq i32 %36, %3
  %39 = or i1 %37, %38
  br i1 %39, label %40, label %46

40:
  %41 = getelementptr inbounds nuw i8, ptr %31, i64 28
  %42 = load i32, ptr %41, align 4, !tbaa !94
  %43 = icmp eq i32 %42, -1
  %44 = icmp eq i32 %42, %4
  %45 = or i1 %43, %44
  br i1 %45, label %50, label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !95
  %49 = icmp eq ptr %48, null
  br i1 %49, label %51, label %30, !llvm.loop !96

50:
  tail call fastcc void @list_receive(ptr noundef %23, i32 noundef range(i32 -1, -2) %3, i32 noundef %4, ptr noundef %6) #30
  br label %90

51:
  %52 = getelementptr inbounds nuw i8, ptr %23, i64 320
  %53 = zext i32 %3 to i64
  %54 = shl nuw i64 %53, 32
  %55 = add i64 %54, 4294967296
  %56 = shl i32 %4, 1
  %57 = zext i32 %56 to i64
  %58 = or disjoint i64 %55, %57
  %59 = getelementptr inbounds nuw i8, ptr %23, i64 336
  %60 = load i64, ptr %59, align 8, !tbaa !81
  %61 = icmp eq i64 %60, 0
  br i1 %61, label %83, label %62

62:
  %63 = mul i64 %58, -7046029254386353131
  %64 = getelementptr inbounds nuw i8, ptr %23, i64 352
  %65 = load i32, ptr %64, align 8, !tbaa !82
  %66 = zext nneg i32 %65 to i64
  %67 = lshr i64 %63, %66
  %68 = getelementptr inbounds nuw i8, ptr %23, i64 328
  %69 = load ptr, ptr %68, align 8, !tbaa !83
  %70 = add i64 %60, -1
  br label %71

71:
  %72 = phi i64 [ %67, %62 ], [ %79, %71 ]
  %73 = and i64 %72, %70
  %74 = getelementptr inbounds nuw %struct.Channel, ptr %69, i64 %73
  %75 = load i64, ptr %74, align 8, !tbaa !84
  %76 = icmp ne i64 %75, %58
  %77 = icmp ne i64 %75, 0
  %78 = and i1 %76, %77
  %79 = add i64 %72, 1
  br i1 %78, label %71, label %80, !llvm.loop !86

80:
  %81 = load i64, ptr %74, align 8, !tbaa !84
  %82 = icmp eq i64 %81, 0
  br i1 %82, label %83, label %85

83:
  %84 = tail call fastcc ptr @new_channel(ptr noundef nonnull %52, i64 noundef %58, i32 noundef range(i32 -1, -2) %3, i32 noundef %4) #30
  br label %85

85:
  %86 = phi ptr [ %74, %80 ], [ %84, %83 ]
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 16
  %88 = load i32, ptr %87, align 8, !tbaa !87
  %89 = add i32 %88, 1
  store i32 %89, ptr %87, align 8, !tbaa !87
  br label %90

90:
  store atomic i8 0, ptr @busy release, align 1
  br label %91

91:
  %92 = phi i32 [ 0, %90 ], [ %8, %7 ]
  ret i32 %92
}

define linkonce_odr i32 @xad_mpi_counted_Recv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #33
  %9 = icmp eq ptr %6, null
  %10 = select i1 %9, ptr %8, ptr %6
  %11 = call i32 @MPI_Recv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef nonnull %10) #29
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %18

13:
  %14 = load i32, ptr %10, align 8, !tbaa !100
  %15 = select i1 %9, ptr %8, ptr %6
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %17 = load i32, ptr %16, align 4, !tbaa !102
  call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext false, i32 noundef %14, i32 noundef %17) #30
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  ret i32 %11
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #33
  %14 = icmp eq ptr %11, null
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef nonnull %15) #29
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %23

18:
  %19 = load i32, ptr %15, align 8, !tbaa !100
  %20 = select i1 %14, ptr %13, ptr %11
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %22 = load i32, ptr %21, align 4, !tbaa !102
  call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext false, i32 noundef %19, i32 noundef %22) #30
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #33
  ret i32 %16
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  %11 = icmp eq ptr %8, null
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef nonnull %12) #29
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %20

15:
  %16 = load i32, ptr %12, align 8, !tbaa !100
  %17 = select i1 %11, ptr %10, ptr %8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !102
  call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #30
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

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
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %14 = getelementptr inbounds nuw ptr, ptr %0, i64 %13
  %15 = load ptr, ptr %14, align 8, !tbaa !97
  %16 = tail call fastcc ptr @link_to_persistent(ptr noundef %15) #30
  %17 = load ptr, ptr %16, align 8, !tbaa !98
  %18 = icmp eq ptr %17, null
  br i1 %18, label %149, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %17, i64 24
  %21 = load i8, ptr %20, align 8, !tbaa !103, !range !38, !noundef !39
  %22 = trunc nuw i8 %21 to i1
  br i1 %22, label %101, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %25 = load ptr, ptr %24, align 8, !tbaa !105
  %26 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %27 = load i32, ptr %26, align 8, !tbaa !106
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %29 = load i32, ptr %28, align 4, !tbaa !107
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
  %43 = load ptr, ptr %42, align 8, !tbaa !88
  %44 = icmp eq ptr %43, %25
  br i1 %44, label %45, label %57

45:
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 24
  %47 = load i32, ptr %46, align 8, !tbaa !93
  %48 = icmp eq i32 %47, -1
  %49 = icmp eq i32 %47, %27
  %50 = or i1 %48, %49
  br i1 %50, label %51, label %57

51:
  %52 = getelementptr inbounds nuw i8, ptr %42, i64 28
  %53 = load i32, ptr %52, align 4, !tbaa !94
  %54 = icmp eq i32 %53, -1
  %55 = icmp eq i32 %53, %29
  %56 = or i1 %54, %55
  br i1 %56, label %61, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %42, i64 72
  %59 = load ptr, ptr %58, align 8, !tbaa !95
  %60 = icmp eq ptr %59, null
  br i1 %60, label %62, label %41, !llvm.loop !96

61:
  tail call fastcc void @list_receive(ptr noundef %25, i32 noundef range(i32 -1, -2) %27, i32 noundef %29, ptr noundef %34) #30
  br label %149

62:
  %63 = getelementptr inbounds nuw i8, ptr %25, i64 320
  %64 = zext i32 %27 to i64
  %65 = shl nuw i64 %64, 32
  %66 = add i64 %65, 4294967296
  %67 = shl i32 %29, 1
  %68 = zext i32 %67 to i64
  %69 = or disjoint i64 %66, %68
  %70 = getelementptr inbounds nuw i8, ptr %25, i64 336
  %71 = load i64, ptr %70, align 8, !tbaa !81
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %94, label %73

73:
  %74 = mul i64 %69, -7046029254386353131
  %75 = getelementptr inbounds nuw i8, ptr %25, i64 352
  %76 = load i32, ptr %75, align 8, !tbaa !82
  %77 = zext nneg i32 %76 to i64
  %78 = lshr i64 %74, %77
  %79 = getelementptr inbounds nuw i8, ptr %25, i64 328
  %80 = load ptr, ptr %79, align 8, !tbaa !83
  %81 = add i64 %71, -1
  br label %82

82:
  %83 = phi i64 [ %78, %73 ], [ %90, %82 ]
  %84 = and i64 %83, %81
  %85 = getelementptr inbounds nuw %struct.Channel, ptr %80, i64 %84
  %86 = load i64, ptr %85, align 8, !tbaa !84
  %87 = icmp ne i64 %86, %69
  %88 = icmp ne i64 %86, 0
  %89 = and i1 %87, %88
  %90 = add i64 %83, 1
  br i1 %89, label %82, label %91, !llvm.loop !86

91:
  %92 = load i64, ptr %85, align 8, !tbaa !84
  %93 = icmp eq i64 %92, 0
  br i1 %93, label %94, label %96

94:
  %95 = tail call fastcc ptr @new_channel(ptr noundef nonnull %63, i64 noundef %69, i32 noundef range(i32 -1, -2) %27, i32 noundef %29) #30
  br label %96

96:
  %97 = phi ptr [ %85, %91 ], [ %95, %94 ]
  %98 = getelementptr inbounds nuw i8, ptr %97, i64 16
  %99 = load i32, ptr %98, align 8, !tbaa !87
  %100 = add i32 %99, 1
  store i32 %100, ptr %98, align 8, !tbaa !87
  br label %149

101:
  %102 = getelementptr inbounds nuw i8, ptr %17, i64 16
  %103 = load i32, ptr %102, align 8, !tbaa !106
  %104 = icmp sgt i32 %103, -1
  br i1 %104, label %105, label %149

105:
  %106 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %107 = load ptr, ptr %106, align 8, !tbaa !105
  %108 = getelementptr inbounds nuw i8, ptr %107, i64 320
  %109 = getelementptr inbounds nuw i8, ptr %17, i64 20
  %110 = load i32, ptr %109, align 4, !tbaa !107
  %111 = zext nneg i32 %103 to i64
  %112 = shl nuw nsw i64 %111, 32
  %113 = add nuw i64 %112, 4294967296
  %114 = shl i32 %110, 1
  %115 = zext i32 %114 to i64
  %116 = or disjoint i64 %113, %115
  %117 = or disjoint i64 %116, 1
  %118 = getelementptr inbounds nuw i8, ptr %107, i64 336
  %119 = load i64, ptr %118, align 8, !tbaa !81
  %120 = icmp eq i64 %119, 0
  br i1 %120, label %142, label %121

121:
  %122 = mul i64 %117, -7046029254386353131
  %123 = getelementptr inbounds nuw i8, ptr %107, i64 352
  %124 = load i32, ptr %123, align 8, !tbaa !82
  %125 = zext nneg i32 %124 to i64
  %126 = lshr i64 %122, %125
  %127 = getelementptr inbounds nuw i8, ptr %107, i64 328
  %128 = load ptr, ptr %127, align 8, !tbaa !83
  %129 = add i64 %119, -1
  br label %130

130:
  %131 = phi i64 [ %126, %121 ], [ %138, %130 ]
  %132 = and i64 %131, %129
  %133 = getelementptr inbounds nuw %struct.Channel, ptr %128, i64 %132
  %134 = load i64, ptr %133, align 8, !tbaa !84
  %135 = icmp ne i64 %134, %117
  %136 = icmp ne i64 %134, 0
  %137 = and i1 %135, %136
  %138 = add i64 %131, 1
  br i1 %137, label %130, label %139, !llvm.loop !86

139:
  %140 = load i64, ptr %133, align 8, !tbaa !84
  %141 = icmp eq i64 %140, 0
  br i1 %141, label %142, label %144

142:
  %143 = tail call fastcc ptr @new_channel(ptr noundef nonnull %108, i64 noundef %117, i32 noundef %103, i32 noundef %110) #30
  br label %144

144:
  %145 = phi ptr [ %133, %139 ], [ %143, %142 ]
  %146 = getelementptr inbounds nuw i8, ptr %145, i64 16
  %147 = load i32, ptr %146, align 8, !tbaa !87
  %148 = add i32 %147, 1
  store i32 %148, ptr %146, align 8, !tbaa !87
  br label %149

149:
  %150 = add nuw nsw i64 %13, 1
  %151 = icmp eq i64 %150, %10
  br i1 %151, label %11, label %12, !llvm.loop !108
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
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  %6 = load ptr, ptr %0, align 8, !tbaa !97
  tail call fastcc void @forget_persistent(ptr noundef %6) #30
  %7 = load ptr, ptr %0, align 8, !tbaa !97
  tail call fastcc void @forget_request(ptr noundef %7) #30
  tail call fastcc void @number_receives() #30
  store atomic i8 0, ptr @busy release, align 1
  %8 = tail call i32 @MPI_Request_free(ptr noundef nonnull %0) #29
  ret i32 %8
}

define internal fastcc void @forget_persistent(ptr noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #30
  %3 = load ptr, ptr %2, align 8, !tbaa !98
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load ptr, ptr %6, align 8, !tbaa !109
  store ptr %7, ptr %2, align 8, !tbaa !98
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !105
  tail call fastcc void @let_go(ptr noundef %9) #30
  tail call void @free(ptr noundef nonnull %3) #29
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
  %8 = load i8, ptr %7, align 8, !tbaa !110, !range !38, !noundef !39
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %21, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %12 = load ptr, ptr %11, align 8, !tbaa !111
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !112
  %17 = icmp eq ptr %16, %0
  br i1 %17, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 -2, ptr %19, align 8, !tbaa !93
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %20, align 4, !tbaa !94
  store i8 1, ptr %7, align 8, !tbaa !110
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !95
  %24 = icmp eq ptr %23, null
  br i1 %24, label %4, label %5, !llvm.loop !113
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
  %8 = load ptr, ptr %7, align 8, !tbaa !95
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !93
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !110, !range !38, !noundef !39
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %135

14:
  %15 = icmp eq i32 %10, -2
  %16 = load ptr, ptr %5, align 8, !tbaa !88
  br i1 %15, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !114
  br label %110

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %22 = load i32, ptr %21, align 4, !tbaa !94
  %23 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %24 = icmp eq ptr %23, %5
  br i1 %24, label %45, label %25

25:
  %26 = phi ptr [ %43, %41 ], [ %23, %20 ]
  %27 = load ptr, ptr %26, align 8, !tbaa !88
  %28 = icmp eq ptr %27, %16
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i32, ptr %30, align 8, !tbaa !93
  %32 = icmp eq i32 %31, -1
  %33 = icmp eq i32 %31, %10
  %34 = or i1 %32, %33
  br i1 %34, label %35, label %41

35:
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 28
  %37 = load i32, ptr %36, align 4, !tbaa !94
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %22
  %40 = or i1 %38, %39
  br i1 %40, label %135, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %43 = load ptr, ptr %42, align 8, !tbaa !95
  %44 = icmp eq ptr %43, %5
  br i1 %44, label %45, label %25, !llvm.loop !96

45:
  %46 = load ptr, ptr %5, align 8, !tbaa !88
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 320
  %48 = load i32, ptr %9, align 8, !tbaa !93
  %49 = load i32, ptr %21, align 4, !tbaa !94
  %50 = zext i32 %48 to i64
  %51 = shl nuw i64 %50, 32
  %52 = add i64 %51, 4294967296
  %53 = shl i32 %49, 1
  %54 = zext i32 %53 to i64
  %55 = or disjoint i64 %52, %54
  %56 = getelementptr inbounds nuw i8, ptr %46, i64 336
  %57 = load i64, ptr %56, align 8, !tbaa !81
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %80, label %59

59:
  %60 = mul i64 %55, -7046029254386353131
  %61 = getelementptr inbounds nuw i8, ptr %46, i64 352
  %62 = load i32, ptr %61, align 8, !tbaa !82
  %63 = zext nneg i32 %62 to i64
  %64 = lshr i64 %60, %63
  %65 = getelementptr inbounds nuw i8, ptr %46, i64 328
  %66 = load ptr, ptr %65, align 8, !tbaa !83
  %67 = add i64 %57, -1
  br label %68

68:
  %69 = phi i64 [ %64, %59 ], [ %76, %68 ]
  %70 = and i64 %69, %67
  %71 = getelementptr inbounds nuw %struct.Channel, ptr %66, i64 %70
  %72 = load i64, ptr %71, align 8, !tbaa !84
  %73 = icmp ne i64 %72, %55
  %74 = icmp ne i64 %72, 0
  %75 = and i1 %73, %74
  %76 = add i64 %69, 1
  br i1 %75, label %68, label %77, !llvm.loop !86

77:
  %78 = load i64, ptr %71, align 8, !tbaa !84
  %79 = icmp eq i64 %78, 0
  br i1 %79, label %80, label %82

80:
  %81 = tail call fastcc ptr @new_channel(ptr noundef nonnull %47, i64 noundef %55, i32 noundef %48, i32 noundef %49) #30
  br label %82

82:
  %83 = phi ptr [ %71, %77 ], [ %81, %80 ]
  %84 = getelementptr inbounds nuw i8, ptr %83, i64 16
  %85 = load i32, ptr %84, align 8, !tbaa !87
  %86 = add i32 %85, 1
  store i32 %86, ptr %84, align 8, !tbaa !87
  %87 = getelementptr inbounds nuw i8, ptr %83, i64 8
  %88 = load i64, ptr %87, align 8, !tbaa !115
  %89 = and i32 %86, 2147483647
  %90 = trunc i64 %88 to i32
  %91 = and i32 %90, 63
  %92 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %93 = load i32, ptr %92, align 8, !tbaa !114
  %94 = icmp eq i32 %89, 0
  br i1 %94, label %110, label %95

95:
  %96 = getelementptr inbounds nuw i8, ptr %5, i64 52
  %97 = load i32, ptr %96, align 4, !tbaa !116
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
  %118 = getelementptr inbounds nuw i8, ptr %114, i64 880
  %119 = zext nneg i32 %112 to i64
  %120 = getelementptr inbounds nuw i64, ptr %118, i64 %119
  %121 = load i64, ptr %120, align 8, !tbaa !53
  %122 = sub i64 %121, %117
  store i64 %122, ptr %120, align 8, !tbaa !53
  %123 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %124 = load ptr, ptr %123, align 8, !tbaa !117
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
  store ptr %8, ptr %131, align 8, !tbaa !95
  br label %133

132:
  store atomic ptr %8, ptr @unnumbered seq_cst, align 8, !tbaa !26
  br label %133

133:
  %134 = load ptr, ptr %5, align 8, !tbaa !88
  tail call fastcc void @let_go(ptr noundef %134) #30
  tail call void @free(ptr noundef nonnull %5) #29
  br label %135

135:
  %136 = phi ptr [ %6, %133 ], [ %5, %4 ], [ %5, %35 ]
  %137 = icmp eq ptr %8, null
  br i1 %137, label %3, label %4, !llvm.loop !118
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Wait(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Completion, align 8
  %4 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call i32 @MPI_Wait(ptr noundef %0, ptr noundef %1) #29
  br label %18

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store ptr %1, ptr %3, align 8, !tbaa !119
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 0, ptr %9, align 8
  call fastcc void @before_completion(ptr noundef %3, ptr noundef %0, i32 noundef 1, ptr noundef %1) #30
  %10 = load ptr, ptr %3, align 8, !tbaa !119
  %11 = call i32 @MPI_Wait(ptr noundef %0, ptr noundef %10) #29
  %12 = load i8, ptr %9, align 8, !tbaa !122, !range !38, !noundef !39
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

define internal fastcc void @before_completion(ptr noundef nonnull %0, ptr noundef %1, i32 noundef %2, ptr noundef readnone captures(address_is_null) %3) unnamed_addr #2 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %8, label %7

7:
  tail call fastcc void @take_lock() #30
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
  %18 = load i8, ptr %17, align 8, !tbaa !122, !range !38, !noundef !39
  %19 = trunc nuw i8 %18 to i1
  %20 = icmp eq ptr %3, null
  %21 = and i1 %20, %19
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %23 = zext i1 %21 to i8
  store i8 %23, ptr %22, align 1, !tbaa !123
  br i1 %21, label %69, label %73

24:
  %25 = phi ptr [ %9, %11 ], [ %67, %65 ]
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 32
  %27 = load i8, ptr %26, align 8, !tbaa !110, !range !38, !noundef !39
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %65, label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %25, i64 40
  %31 = load ptr, ptr %30, align 8, !tbaa !111
  %32 = icmp eq ptr %31, null
  br i1 %32, label %33, label %65

33:
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 8
  %35 = load ptr, ptr %34, align 8, !tbaa !112
  %36 = getelementptr inbounds nuw i8, ptr %25, i64 16
  %37 = load ptr, ptr %36, align 8, !tbaa !124
  %38 = ptrtoint ptr %37 to i64
  %39 = sub i64 %38, %12
  %40 = lshr i64 %39, 3
  %41 = icmp ult i64 %40, %13
  br i1 %41, label %42, label %46

42:
  %43 = getelementptr inbounds nuw ptr, ptr %1, i64 %40
  %44 = load ptr, ptr %43, align 8, !tbaa !97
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
  store i32 -1, ptr %52, align 8, !tbaa !125
  br label %65

53:
  %54 = add nsw i64 %48, -1
  %55 = and i64 %54, 4294967295
  %56 = getelementptr inbounds nuw ptr, ptr %1, i64 %55
  %57 = load ptr, ptr %56, align 8, !tbaa !97
  %58 = icmp eq ptr %57, %35
  br i1 %58, label %59, label %47, !llvm.loop !126

59:
  %60 = phi i64 [ %40, %42 ], [ %54, %53 ]
  %61 = trunc i64 %60 to i32
  %62 = getelementptr inbounds nuw i8, ptr %25, i64 48
  store i32 %61, ptr %62, align 8, !tbaa !125
  %63 = icmp sgt i32 %61, -1
  br i1 %63, label %64, label %65

64:
  store ptr %0, ptr %30, align 8, !tbaa !111
  store i8 1, ptr %15, align 8, !tbaa !122
  br label %65

65:
  %66 = getelementptr inbounds nuw i8, ptr %25, i64 72
  %67 = load ptr, ptr %66, align 8, !tbaa !95
  %68 = icmp eq ptr %67, null
  br i1 %68, label %16, label %24, !llvm.loop !127

69:
  %70 = sext i32 %2 to i64
  %71 = mul nsw i64 %70, 24
  %72 = tail call fastcc ptr @zeroed(i64 noundef %71) #30
  store ptr %72, ptr %0, align 8, !tbaa !119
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
  tail call fastcc void @take_lock() #30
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
  call fastcc void @number_receives() #30
  store atomic i8 0, ptr @busy release, align 1
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %17 = load i8, ptr %16, align 1, !tbaa !123, !range !38, !noundef !39
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %72, label %74

19:
  %20 = phi ptr [ %9, %11 ], [ %70, %68 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 40
  %22 = load ptr, ptr %21, align 8, !tbaa !111
  %23 = icmp eq ptr %22, %0
  br i1 %23, label %24, label %68

24:
  store ptr null, ptr %21, align 8, !tbaa !111
  br i1 %12, label %25, label %29

25:
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %27 = load i32, ptr %26, align 8, !tbaa !125
  %28 = icmp slt i32 %27, %1
  br i1 %28, label %43, label %68

29:
  br i1 %14, label %30, label %68

30:
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 48
  %32 = load i32, ptr %31, align 8, !tbaa !125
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
  br i1 %40, label %33, label %68, !llvm.loop !128

41:
  %42 = trunc nsw i64 %34 to i32
  br label %43

43:
  %44 = phi i32 [ %27, %25 ], [ %42, %41 ]
  %45 = load ptr, ptr %0, align 8, !tbaa !119
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.ompi_status_public_t, ptr %45, i64 %46
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %48 = icmp eq ptr %45, null
  %49 = zext i1 %48 to i32
  store i32 %49, ptr %4, align 4, !tbaa !3
  br i1 %48, label %61, label %50

50:
  %51 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %47, ptr noundef nonnull %4) #29
  %52 = load i32, ptr %4, align 4, !tbaa !3
  %53 = icmp eq i32 %52, 0
  br i1 %53, label %54, label %61

54:
  %55 = load i32, ptr %47, align 8, !tbaa !100
  %56 = icmp sgt i32 %55, -1
  br i1 %56, label %57, label %61

57:
  %58 = getelementptr inbounds nuw i8, ptr %47, i64 4
  %59 = load i32, ptr %58, align 4, !tbaa !102
  %60 = icmp sgt i32 %59, -1
  br i1 %60, label %62, label %61

61:
  br label %62

62:
  %63 = phi i32 [ -2, %61 ], [ %55, %57 ]
  %64 = phi i32 [ 0, %61 ], [ %59, %57 ]
  %65 = getelementptr inbounds nuw i8, ptr %20, i64 24
  store i32 %63, ptr %65, align 8, !tbaa !93
  %66 = getelementptr inbounds nuw i8, ptr %20, i64 28
  store i32 %64, ptr %66, align 4, !tbaa !94
  %67 = getelementptr inbounds nuw i8, ptr %20, i64 32
  store i8 1, ptr %67, align 8, !tbaa !110
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %20, i64 72
  %70 = load ptr, ptr %69, align 8, !tbaa !95
  %71 = icmp eq ptr %70, null
  br i1 %71, label %15, label %19, !llvm.loop !129

72:
  %73 = load ptr, ptr %0, align 8, !tbaa !119
  call void @free(ptr noundef %73) #29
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
  %8 = tail call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) #29
  br label %24

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store ptr %2, ptr %4, align 8, !tbaa !119
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %0, i32 noundef 1, ptr noundef %2) #30
  %11 = load ptr, ptr %4, align 8, !tbaa !119
  %12 = call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %11) #29
  %13 = load i8, ptr %10, align 8, !tbaa !122, !range !38, !noundef !39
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
  %5 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %6 = icmp eq ptr %5, null
  br i1 %6, label %7, label %9

7:
  %8 = tail call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) #29
  br label %19

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store ptr %2, ptr %4, align 8, !tbaa !119
  %10 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 0, ptr %10, align 8
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %1, i32 noundef %0, ptr noundef %2) #30
  %11 = load ptr, ptr %4, align 8, !tbaa !119
  %12 = call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %11) #29
  %13 = load i8, ptr %10, align 8, !tbaa !122, !range !38, !noundef !39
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
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #29
  br label %25

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store ptr %3, ptr %5, align 8, !tbaa !119
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #30
  %12 = load ptr, ptr %5, align 8, !tbaa !119
  %13 = call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #29
  %14 = load i8, ptr %11, align 8, !tbaa !122, !range !38, !noundef !39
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
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) #29
  br label %20

10:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store ptr %3, ptr %5, align 8, !tbaa !119
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store i64 0, ptr %11, align 8
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #30
  %12 = load ptr, ptr %5, align 8, !tbaa !119
  %13 = call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %12) #29
  %14 = load i8, ptr %11, align 8, !tbaa !122, !range !38, !noundef !39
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
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %26

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !119
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !119
  %14 = call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !122, !range !38, !noundef !39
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
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !119
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !119
  %14 = call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !122, !range !38, !noundef !39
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
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %11

9:
  %10 = tail call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) #29
  br label %24

11:
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr %4, ptr %6, align 8, !tbaa !119
  %12 = getelementptr inbounds nuw i8, ptr %6, i64 8
  store i64 0, ptr %12, align 8
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #30
  %13 = load ptr, ptr %6, align 8, !tbaa !119
  %14 = call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %13) #29
  %15 = load i8, ptr %12, align 8, !tbaa !122, !range !38, !noundef !39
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

define linkonce_odr i32 @xad_mpi_counted_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %7 = icmp eq ptr %4, null
  %8 = select i1 %7, ptr %6, ptr %4
  %9 = call i32 @MPI_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef nonnull %8) #29
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %16

11:
  %12 = load i32, ptr %8, align 8, !tbaa !100
  %13 = select i1 %7, ptr %6, ptr %4
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4, !tbaa !102
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %12, i32 noundef %15) #30
  br label %16

16:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  ret i32 %9
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Improbe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  %7 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #33
  %8 = icmp eq ptr %5, null
  %9 = select i1 %8, ptr %7, ptr %5
  %10 = call i32 @MPI_Improbe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef nonnull %9) #29
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %20

12:
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %20, label %15

15:
  %16 = load i32, ptr %9, align 8, !tbaa !100
  %17 = select i1 %8, ptr %7, ptr %5
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !102
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #30
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  ret i32 %10
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %4) #30
  %6 = tail call i32 @MPI_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) #29
  ret i32 %6
}

define internal fastcc void @count_collective(ptr noundef %0) unnamed_addr #2 {
  %2 = icmp eq ptr %0, @ompi_mpi_comm_null
  br i1 %2, label %20, label %3

3:
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = load ptr, ptr @remembered, align 8, !tbaa !27
  %9 = icmp eq ptr %8, null
  br i1 %9, label %14, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 8
  %12 = load atomic ptr, ptr %11 seq_cst, align 8, !tbaa !29
  %13 = icmp eq ptr %12, %0
  br i1 %13, label %15, label %14

14:
  tail call fastcc void @remember_record(ptr noundef %0) #30
  br label %15

15:
  %16 = load ptr, ptr @remembered, align 8, !tbaa !27
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 360
  %18 = load i64, ptr %17, align 8, !tbaa !68
  %19 = add i64 %18, 1
  store i64 %19, ptr %17, align 8, !tbaa !68
  store atomic i8 0, ptr @busy release, align 1
  br label %20

20:
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #30
  %8 = tail call i32 @MPI_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %5) #30
  %7 = tail call i32 @MPI_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #29
  ret i32 %7
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #30
  %9 = tail call i32 @MPI_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #30
  %10 = tail call i32 @MPI_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #30
  %9 = tail call i32 @MPI_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #30
  %10 = tail call i32 @MPI_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #30
  %8 = tail call i32 @MPI_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #30
  %9 = tail call i32 @MPI_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) #29
  ret i32 %9
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #30
  %8 = tail call i32 @MPI_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #29
  ret i32 %8
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr i32 @xad_mpi_counted_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #30
  %10 = tail call i32 @MPI_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) #29
  ret i32 %10
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %1 to i32
  %6 = trunc i64 %2 to i32
  %7 = inttoptr i64 %3 to ptr
  %8 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %5, i32 noundef %6, ptr noundef %7) #30
  %9 = icmp eq ptr %8, null
  br i1 %9, label %97, label %10

10:
  store ptr @reverse_send, ptr %8, align 8, !tbaa !130
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 16
  %12 = load ptr, ptr %11, align 8, !tbaa !136
  %13 = icmp eq ptr %12, null
  br i1 %13, label %72, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %17 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %18 = trunc nuw i8 %17 to i1
  br i1 %18, label %20, label %19

19:
  tail call fastcc void @take_lock() #30
  br label %20

20:
  %21 = load ptr, ptr %11, align 8, !tbaa !136
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 320
  %23 = getelementptr inbounds nuw i8, ptr %8, i64 24
  %24 = load i32, ptr %23, align 8, !tbaa !137
  %25 = getelementptr inbounds nuw i8, ptr %8, i64 28
  %26 = load i32, ptr %25, align 4, !tbaa !138
  %27 = zext i32 %24 to i64
  %28 = shl nuw i64 %27, 32
  %29 = add i64 %28, 4294967296
  %30 = shl i32 %26, 1
  %31 = zext i32 %30 to i64
  %32 = or disjoint i64 %29, %31
  %33 = or disjoint i64 %32, 1
  %34 = getelementptr inbounds nuw i8, ptr %21, i64 336
  %35 = load i64, ptr %34, align 8, !tbaa !81
  %36 = icmp eq i64 %35, 0
  br i1 %36, label %57, label %37

37:
  %38 = mul i64 %33, -7046029254386353131
  %39 = getelementptr inbounds nuw i8, ptr %21, i64 352
  %40 = load i32, ptr %39, align 8, !tbaa !82
  %41 = zext nneg i32 %40 to i64
  %42 = lshr i64 %38, %41
  %43 = getelementptr inbounds nuw i8, ptr %21, i64 328
  %44 = load ptr, ptr %43, align 8, !tbaa !83
  %45 = add i64 %35, -1
  br label %46

46:
  %47 = phi i64 [ %42, %37 ], [ %54, %46 ]
  %48 = and i64 %47, %45
  %49 = getelementptr inbounds nuw %struct.Channel, ptr %44, i64 %48
  %50 = load i64, ptr %49, align 8, !tbaa !84
  %51 = icmp ne i64 %50, %33
  %52 = icmp ne i64 %50, 0
  %53 = and i1 %51, %52
  %54 = add i64 %47, 1
  br i1 %53, label %46, label %55, !llvm.loop !86

55:
  %56 = icmp eq i64 %50, 0
  br i1 %56, label %57, label %59

57:
  %58 = tail call fastcc ptr @new_channel(ptr noundef nonnull %22, i64 noundef %33, i32 noundef %24, i32 noundef %26) #30
  br label %59

59:
  %60 = phi ptr [ %49, %55 ], [ %58, %57 ]
  %61 = getelementptr inbounds nuw i8, ptr %60, i64 16
  %62 = load i32, ptr %61, align 8, !tbaa !87
  %63 = getelementptr inbounds nuw i8, ptr %60, i64 8
  %64 = load i64, ptr %63, align 8, !tbaa !115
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
  %74 = load i16, ptr %73, align 8, !tbaa !21
  %75 = and i16 %74, 1
  %76 = icmp eq i16 %75, 0
  br i1 %76, label %96, label %77

77:
  %78 = getelementptr inbounds nuw i8, ptr %8, i64 154
  %79 = load i8, ptr %78, align 2, !tbaa !23, !range !38, !noundef !39
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %85, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %8, i64 44
  %83 = load i32, ptr %82, align 4, !tbaa !139
  %84 = icmp slt i32 %83, 0
  br label %85

85:
  %86 = phi i1 [ true, %77 ], [ %84, %81 ]
  %87 = getelementptr inbounds nuw i8, ptr %8, i64 84
  %88 = load i8, ptr %87, align 4, !tbaa !140, !range !38, !noundef !39
  %89 = trunc nuw i8 %88 to i1
  br i1 %89, label %94, label %90

90:
  %91 = load ptr, ptr %11, align 8, !tbaa !136
  %92 = icmp eq ptr %91, null
  %93 = select i1 %92, i1 true, i1 %86
  br i1 %93, label %94, label %97

94:
  %95 = getelementptr inbounds nuw i8, ptr %8, i64 8
  store ptr @release_message, ptr %95, align 8, !tbaa !141
  br label %97

96:
  tail call fastcc void @dispatch(ptr noundef %8, ptr noundef nonnull @read_tangent) #30
  tail call void @release_message(ptr noundef nonnull %8) #30
  br label %97

97:
  %98 = phi ptr [ null, %4 ], [ null, %96 ], [ %8, %90 ], [ %8, %94 ]
  ret ptr %98
}

define internal fastcc noundef ptr @new_message(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = icmp eq i32 %1, -2
  br i1 %5, label %8, label %6

6:
  %7 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #30
  br i1 %7, label %19, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %10 = load i16, ptr %9, align 8, !tbaa !21
  %11 = and i16 %10, 2
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %13, label %15

13:
  %14 = ptrtoint ptr %3 to i64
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
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %25 = load i64, ptr %24, align 8, !tbaa !142
  %26 = mul i64 %25, %23
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %26, ptr %27, align 8, !tbaa !56
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %1, ptr %28, align 8, !tbaa !3
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %2, ptr %29, align 4, !tbaa !3
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 32
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(64) %30, i8 0, i64 64, i1 false)
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %32 = load i16, ptr %31, align 8, !tbaa !21
  %33 = and i16 %32, 2
  %34 = icmp eq i16 %33, 0
  br i1 %34, label %35, label %78

35:
  %36 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %37 = trunc nuw i8 %36 to i1
  br i1 %37, label %39, label %38

38:
  tail call fastcc void @take_lock() #30
  br label %39

39:
  %40 = load ptr, ptr @remembered, align 8, !tbaa !27
  %41 = icmp eq ptr %40, null
  br i1 %41, label %46, label %42

42:
  %43 = getelementptr inbounds nuw i8, ptr %40, i64 8
  %44 = load atomic ptr, ptr %43 seq_cst, align 8, !tbaa !29
  %45 = icmp eq ptr %44, %3
  br i1 %45, label %47, label %46

46:
  tail call fastcc void @remember_record(ptr noundef %3) #30
  br label %47

47:
  %48 = load ptr, ptr @remembered, align 8, !tbaa !27
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 32
  %50 = load i8, ptr %49, align 8, !tbaa !37, !range !38, !noundef !39
  %51 = trunc nuw i8 %50 to i1
  br i1 %51, label %53, label %52

52:
  tail call fastcc void @start_duplicate(ptr noundef %3, ptr noundef nonnull %48) #30
  br label %53

53:
  store atomic i8 0, ptr @busy release, align 1
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %48, ptr %54, align 8, !tbaa !136
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %56 = load ptr, ptr %55, align 8, !tbaa !16
  %57 = icmp eq ptr %56, null
  br i1 %57, label %58, label %60

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  store i8 1, ptr %59, align 4, !tbaa !140
  br label %67

60:
  %61 = getelementptr inbounds nuw i8, ptr %48, i64 40
  %62 = load atomic ptr, ptr %61 seq_cst, align 8, !tbaa !143
  %63 = load ptr, ptr %55, align 8, !tbaa !16
  %64 = icmp ne ptr %62, %63
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %66 = zext i1 %64 to i8
  store i8 %66, ptr %65, align 4, !tbaa !140
  br i1 %64, label %67, label %78

67:
  %68 = phi ptr [ %59, %58 ], [ %65, %60 ]
  %69 = getelementptr inbounds nuw i8, ptr %48, i64 36
  %70 = atomicrmw add ptr %69, i32 1 seq_cst, align 4
  %71 = load i8, ptr %68, align 4, !tbaa !140, !range !38
  %72 = trunc nuw i8 %71 to i1
  br i1 %72, label %73, label %78

73:
  %74 = load ptr, ptr %55, align 8, !tbaa !16
  %75 = icmp eq ptr %74, null
  br i1 %75, label %78, label %76

76:
  %77 = getelementptr inbounds nuw i8, ptr %48, i64 40
  store atomic ptr %74, ptr %77 seq_cst, align 8, !tbaa !143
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
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i64, ptr %3, align 8, !tbaa !56
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %105, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8, !tbaa !14
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %10 = load i8, ptr %9, align 4, !tbaa !59, !range !38, !noundef !39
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
  %20 = load i16, ptr %19, align 8, !tbaa !21
  %21 = and i16 %20, 1
  %22 = zext nneg i16 %21 to i32
  %23 = or disjoint i32 %18, %22
  %24 = sext i32 %23 to i64
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %26 = load i32, ptr %25, align 8, !tbaa !61
  %27 = icmp eq i32 %26, 2
  %28 = lshr i64 %4, 3
  br i1 %27, label %30, label %34

29:
  tail call void @free(ptr noundef nonnull %15) #29
  br label %105

30:
  %31 = getelementptr inbounds nuw float, ptr %15, i64 %28
  %32 = load float, ptr %31, align 4, !tbaa !62
  %33 = fpext float %32 to double
  br label %37

34:
  %35 = getelementptr inbounds nuw double, ptr %15, i64 %28
  %36 = load double, ptr %35, align 8, !tbaa !64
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
  %50 = load double, ptr %49, align 8, !tbaa !64
  br label %55

51:
  %52 = getelementptr inbounds nuw float, ptr %15, i64 %47
  %53 = load float, ptr %52, align 4, !tbaa !62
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
  %69 = load double, ptr %68, align 8, !tbaa !64
  br label %74

70:
  %71 = getelementptr inbounds nuw float, ptr %15, i64 %66
  %72 = load float, ptr %71, align 4, !tbaa !62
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
  %88 = load double, ptr %87, align 8, !tbaa !64
  br label %93

89:
  %90 = getelementptr inbounds nuw float, ptr %15, i64 %85
  %91 = load float, ptr %90, align 4, !tbaa !62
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
  %103 = load i8, ptr %9, align 4, !tbaa !59, !range !38, !noundef !39
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %105, label %29

105:
  ret void
}

define internal fastcc void @dispatch(ptr noundef nonnull %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load i64, ptr %4, align 8, !tbaa !56
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %120, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %9 = load i32, ptr %8, align 8, !tbaa !61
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
  %34 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %49 = load ptr, ptr %48, align 8, !tbaa !14
  %50 = load i64, ptr %4, align 8, !tbaa !56
  tail call void %1(ptr noundef nonnull %0, ptr noundef %49, i64 noundef %50, ptr noundef nonnull %44) #29, !callees !144
  br label %53

51:
  %52 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %44) #30
  br label %53

53:
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %55 = load ptr, ptr %54, align 8, !tbaa !136
  %56 = icmp eq ptr %55, null
  br i1 %56, label %95, label %57

57:
  %58 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %59 = load i64, ptr %58, align 8, !tbaa !26
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %61 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %62 = load i32, ptr %61, align 4, !tbaa !145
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
  %70 = load i32, ptr %8, align 8, !tbaa !61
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
  %79 = load i32, ptr %8, align 8, !tbaa !61
  %80 = icmp eq i32 %79, 2
  %81 = select i1 %80, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %83 = load i32, ptr %82, align 8, !tbaa !137
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %85 = load i32, ptr %84, align 4, !tbaa !138
  %86 = load ptr, ptr %54, align 8, !tbaa !136
  %87 = getelementptr inbounds nuw i8, ptr %86, i64 48
  %88 = load atomic i8, ptr %87 seq_cst, align 1, !tbaa !40
  %89 = trunc i8 %88 to i1
  br i1 %89, label %91, label %90

90:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %86) #30
  br label %91

91:
  %92 = load ptr, ptr %86, align 8, !tbaa !74
  %93 = tail call i32 @MPI_Isend(ptr noundef nonnull %44, i32 noundef %24, ptr noundef nonnull %81, i32 noundef %83, i32 noundef %85, ptr noundef %92, ptr noundef nonnull %43) #29
  %94 = call i32 @MPI_Test(ptr noundef nonnull %43, ptr noundef nonnull %3, ptr noundef null) #29
  br label %95

95:
  %96 = load i32, ptr %3, align 4, !tbaa !3
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %108, label %98

98:
  %99 = icmp samesign ult i64 %28, 489
  br i1 %99, label %100, label %107

100:
  %101 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  store ptr null, ptr %112, align 8, !tbaa !146
  %113 = call fastcc zeroext i1 @tidy_outbox() #30
  %114 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %115 = trunc nuw i8 %114 to i1
  br i1 %115, label %117, label %116

116:
  call fastcc void @take_lock() #30
  br label %117

117:
  %118 = load ptr, ptr @outbox_end, align 8, !tbaa !148
  store ptr %43, ptr %118, align 8, !tbaa !146
  store ptr %112, ptr @outbox_end, align 8, !tbaa !148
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
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #30
  br label %9

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !150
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
  %20 = load ptr, ptr %19, align 8, !tbaa !150
  %21 = icmp eq ptr %20, null
  %22 = icmp eq ptr %20, %14
  %23 = or i1 %21, %22
  %24 = getelementptr inbounds nuw i8, ptr %20, i64 88
  br i1 %23, label %25, label %18, !llvm.loop !151

25:
  br i1 %21, label %29, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %28 = load ptr, ptr %27, align 8, !tbaa !152
  store ptr %28, ptr %19, align 8, !tbaa !150
  br label %29

29:
  %30 = getelementptr inbounds nuw i8, ptr %14, i64 56
  store ptr null, ptr %30, align 8, !tbaa !153
  br label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %14, i64 88
  %33 = load ptr, ptr %32, align 8, !tbaa !150
  %34 = icmp eq ptr %33, null
  br i1 %34, label %12, label %13, !llvm.loop !154

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %38 = load i32, ptr %37, align 4, !tbaa !145
  %39 = icmp sgt i32 %38, -1
  br i1 %39, label %58, label %40

40:
  %41 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %42 = trunc nuw i8 %41 to i1
  br i1 %42, label %44, label %43

43:
  tail call fastcc void @take_lock() #30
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
  %51 = load ptr, ptr %50, align 8, !tbaa !117
  %52 = icmp eq ptr %51, %36
  br i1 %52, label %53, label %54

53:
  store ptr null, ptr %50, align 8, !tbaa !117
  br label %54

54:
  %55 = getelementptr inbounds nuw i8, ptr %49, i64 72
  %56 = load ptr, ptr %55, align 8, !tbaa !95
  %57 = icmp eq ptr %56, null
  br i1 %57, label %47, label %48, !llvm.loop !155

58:
  %59 = getelementptr inbounds nuw i8, ptr %0, i64 84
  %60 = load i8, ptr %59, align 4, !tbaa !140, !range !38, !noundef !39
  %61 = trunc nuw i8 %60 to i1
  %62 = and i1 %4, %61
  br i1 %62, label %63, label %67

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %65 = load ptr, ptr %64, align 8, !tbaa !136
  %66 = getelementptr inbounds nuw i8, ptr %65, i64 40
  store atomic ptr null, ptr %66 seq_cst, align 8, !tbaa !143
  br label %68

67:
  br i1 %61, label %68, label %71

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %70 = load ptr, ptr %69, align 8, !tbaa !136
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
  %6 = load ptr, ptr %5, align 8, !tbaa !152
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !156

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
  %10 = load i16, ptr %9, align 8, !tbaa !21
  %11 = and i16 %10, 8
  %12 = icmp eq i16 %11, 0
  %13 = select i1 %12, double 0.000000e+00, double 0x7FFD5AB5A0000000
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %15 = load i32, ptr %14, align 8, !tbaa !61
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
  store float %17, ptr %22, align 4, !tbaa !62
  br label %25

23:
  %24 = getelementptr inbounds nuw double, ptr %3, i64 %20
  store double %13, ptr %24, align 8, !tbaa !64
  br label %25

25:
  %26 = add nuw i64 %20, 1
  %27 = icmp ult i64 %26, %2
  br i1 %27, label %19, label %18, !llvm.loop !157

28:
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %30 = load i8, ptr %29, align 4, !tbaa !59, !range !38, !noundef !39
  %31 = trunc nuw i8 %30 to i1
  br i1 %31, label %34, label %32

32:
  %33 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  br label %34

34:
  %35 = phi ptr [ %33, %32 ], [ %1, %28 ]
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %37 = load i32, ptr %36, align 8, !tbaa !61
  %38 = icmp eq i32 %37, 3
  %39 = icmp eq i32 %37, 2
  %40 = select i1 %39, i64 2, i64 0
  %41 = select i1 %38, i64 3, i64 %40
  %42 = shl i64 %2, %41
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr nonnull align 1 %35, i64 %42, i1 false)
  %43 = load i32, ptr %36, align 8, !tbaa !61
  %44 = icmp eq i32 %43, 3
  %45 = icmp eq i32 %43, 2
  %46 = select i1 %45, i64 2, i64 0
  %47 = select i1 %44, i64 3, i64 %46
  %48 = shl i64 %2, %47
  tail call void @llvm.memset.p0.i64(ptr nonnull align 1 %35, i8 0, i64 %48, i1 false)
  %49 = load i8, ptr %29, align 4, !tbaa !59, !range !38, !noundef !39
  %50 = trunc nuw i8 %49 to i1
  br i1 %50, label %52, label %51

51:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %35) #30
  tail call void @free(ptr noundef nonnull %35) #29
  br label %52

52:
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
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %5, ptr noundef nonnull align 8 dereferenceable(24) %3, i64 24, i1 false), !tbaa.struct !158
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = and i16 %8, 1
  %10 = icmp eq i16 %9, 0
  %11 = trunc i64 %1 to i32
  %12 = inttoptr i64 %2 to ptr
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %11, i32 noundef 0, ptr noundef %12) #30
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store ptr null, ptr %6, align 8, !tbaa !150
  %14 = icmp eq ptr %13, null
  br i1 %14, label %45, label %15

15:
  store ptr @reverse_receive, ptr %13, align 8, !tbaa !130
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 72
  store ptr %5, ptr %16, align 8, !tbaa !159
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %18 = load ptr, ptr %17, align 8, !tbaa !136
  %19 = icmp eq ptr %18, null
  br i1 %19, label %25, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %13, i64 40
  %22 = load i32, ptr %5, align 8, !tbaa !100
  %23 = getelementptr inbounds nuw i8, ptr %5, i64 4
  %24 = load i32, ptr %23, align 4, !tbaa !102
  call fastcc void @ask_for_serial(ptr noundef %21, ptr noundef %18, i32 noundef %22, i32 noundef %24, ptr noundef null) #30
  br label %25

25:
  call fastcc void @complete(ptr noundef %13, ptr noundef %6) #30
  br i1 %10, label %45, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %13, i64 154
  %28 = load i8, ptr %27, align 2, !tbaa !23, !range !38, !noundef !39
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %34, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %32 = load i32, ptr %31, align 4, !tbaa !139
  %33 = icmp slt i32 %32, 0
  br label %34

34:
  %35 = phi i1 [ true, %26 ], [ %33, %30 ]
  %36 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %37 = load i8, ptr %36, align 4, !tbaa !140, !range !38, !noundef !39
  %38 = trunc nuw i8 %37 to i1
  br i1 %38, label %43, label %39

39:
  %40 = load ptr, ptr %17, align 8, !tbaa !136
  %41 = icmp eq ptr %40, null
  %42 = select i1 %41, i1 true, i1 %35
  br i1 %42, label %43, label %45

43:
  %44 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %44, align 8, !tbaa !141
  br label %45

45:
  %46 = phi ptr [ null, %4 ], [ null, %25 ], [ %13, %39 ], [ %13, %43 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  ret ptr %46
}

define internal void @reverse_receive(ptr noundef %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #30
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 88
  %6 = load ptr, ptr %5, align 8, !tbaa !152
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !156

8:
  ret void
}

define internal fastcc void @ask_for_serial(ptr noundef nonnull %0, ptr noundef nonnull captures(address) %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(address_is_null) %4) unnamed_addr #0 {
  %6 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @take_lock() #30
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
  %20 = load i8, ptr %19, align 8, !tbaa !110, !range !38, !noundef !39
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %18, align 8, !tbaa !88
  %24 = icmp eq ptr %23, %1
  br i1 %24, label %25, label %41

25:
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 24
  %27 = load i32, ptr %26, align 8, !tbaa !93
  %28 = icmp eq i32 %27, %2
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 28
  %31 = load i32, ptr %30, align 4, !tbaa !94
  %32 = freeze i32 %31
  %33 = icmp eq i32 %32, %3
  br i1 %33, label %42, label %41

34:
  br i1 %13, label %41, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %37 = load ptr, ptr %36, align 8, !tbaa !112
  %38 = load ptr, ptr %4, align 8, !tbaa !97
  %39 = icmp eq ptr %37, %38
  %40 = freeze i1 %39
  br i1 %40, label %42, label %41

41:
  br label %42

42:
  %43 = phi ptr [ %17, %41 ], [ %18, %35 ], [ %18, %29 ]
  %44 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %45 = load ptr, ptr %44, align 8, !tbaa !95
  %46 = icmp eq ptr %45, null
  br i1 %46, label %14, label %16, !llvm.loop !160

47:
  %48 = getelementptr inbounds nuw i8, ptr %43, i64 64
  %49 = load ptr, ptr %48, align 8, !tbaa !117
  %50 = icmp eq ptr %49, null
  br i1 %50, label %51, label %103

51:
  store ptr %0, ptr %48, align 8, !tbaa !117
  %52 = getelementptr inbounds nuw i8, ptr %43, i64 52
  %53 = load i32, ptr %52, align 4, !tbaa !116
  store i32 0, ptr %0, align 4, !tbaa !3
  %54 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %53, ptr %54, align 4, !tbaa !3
  br label %103

55:
  %56 = or i32 %3, %2
  %57 = icmp sgt i32 %56, -1
  br i1 %57, label %58, label %103

58:
  %59 = getelementptr inbounds nuw i8, ptr %1, i64 320
  %60 = zext i32 %2 to i64
  %61 = shl nuw i64 %60, 32
  %62 = add i64 %61, 4294967296
  %63 = shl i32 %3, 1
  %64 = zext i32 %63 to i64
  %65 = or disjoint i64 %62, %64
  %66 = getelementptr inbounds nuw i8, ptr %1, i64 336
  %67 = load i64, ptr %66, align 8, !tbaa !81
  %68 = icmp eq i64 %67, 0
  br i1 %68, label %90, label %69

69:
  %70 = mul i64 %65, -7046029254386353131
  %71 = getelementptr inbounds nuw i8, ptr %1, i64 352
  %72 = load i32, ptr %71, align 8, !tbaa !82
  %73 = zext nneg i32 %72 to i64
  %74 = lshr i64 %70, %73
  %75 = getelementptr inbounds nuw i8, ptr %1, i64 328
  %76 = load ptr, ptr %75, align 8, !tbaa !83
  %77 = add i64 %67, -1
  br label %78

78:
  %79 = phi i64 [ %74, %69 ], [ %86, %78 ]
  %80 = and i64 %79, %77
  %81 = getelementptr inbounds nuw %struct.Channel, ptr %76, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !84
  %83 = icmp ne i64 %82, %65
  %84 = icmp ne i64 %82, 0
  %85 = and i1 %83, %84
  %86 = add i64 %79, 1
  br i1 %85, label %78, label %87, !llvm.loop !86

87:
  %88 = load i64, ptr %81, align 8, !tbaa !84
  %89 = icmp eq i64 %88, 0
  br i1 %89, label %90, label %92

90:
  %91 = tail call fastcc ptr @new_channel(ptr noundef nonnull %59, i64 noundef %65, i32 noundef %2, i32 noundef %3) #30
  br label %92

92:
  %93 = phi ptr [ %81, %87 ], [ %91, %90 ]
  %94 = getelementptr inbounds nuw i8, ptr %93, i64 16
  %95 = load i32, ptr %94, align 8, !tbaa !87
  %96 = getelementptr inbounds nuw i8, ptr %93, i64 8
  %97 = load i64, ptr %96, align 8, !tbaa !115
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
  %5 = alloca %struct.ompi_status_public_t, align 8
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store i32 0, ptr %3, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !159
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
  %17 = load ptr, ptr %16, align 8, !tbaa !153
  %18 = icmp eq ptr %17, null
  br i1 %18, label %26, label %24

19:
  %20 = load ptr, ptr %14, align 8, !tbaa !161
  %21 = call i32 @MPI_Request_get_status(ptr noundef %20, ptr noundef nonnull %6, ptr noundef nonnull %5) #29
  %22 = load i32, ptr %6, align 4, !tbaa !3
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %19, label %15, !llvm.loop !162

24:
  %25 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %10, ptr noundef nonnull %3) #29
  br label %26

26:
  %27 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %28 = trunc nuw i8 %27 to i1
  br i1 %28, label %30, label %29

29:
  call fastcc void @take_lock() #30
  br label %30

30:
  %31 = load i32, ptr %3, align 4, !tbaa !3
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %33, label %70

33:
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %36 = select i1 %9, ptr %5, ptr %8
  %37 = getelementptr inbounds nuw i8, ptr %36, i64 4
  br label %38

38:
  %39 = load ptr, ptr %34, align 8, !tbaa !136
  %40 = icmp eq ptr %39, null
  br i1 %40, label %70, label %41

41:
  %42 = load ptr, ptr %16, align 8, !tbaa !153
  %43 = icmp eq ptr %42, null
  %44 = select i1 %43, ptr @pending, ptr %35
  %45 = load ptr, ptr %44, align 8, !tbaa !150
  %46 = icmp eq ptr %45, null
  br i1 %46, label %70, label %47

47:
  %48 = phi ptr [ %68, %66 ], [ %45, %41 ]
  %49 = getelementptr inbounds nuw i8, ptr %48, i64 16
  %50 = load ptr, ptr %49, align 8, !tbaa !136
  %51 = icmp eq ptr %50, %39
  br i1 %51, label %52, label %66

52:
  %53 = getelementptr inbounds nuw i8, ptr %48, i64 28
  %54 = load i32, ptr %53, align 4, !tbaa !138
  %55 = icmp eq i32 %54, -1
  br i1 %55, label %59, label %56

56:
  %57 = load i32, ptr %37, align 4, !tbaa !102
  %58 = icmp eq i32 %54, %57
  br i1 %58, label %59, label %66

59:
  %60 = getelementptr inbounds nuw i8, ptr %48, i64 24
  %61 = load i32, ptr %60, align 8, !tbaa !137
  %62 = icmp eq i32 %61, -1
  br i1 %62, label %84, label %63

63:
  %64 = load i32, ptr %10, align 8, !tbaa !100
  %65 = icmp eq i32 %61, %64
  br i1 %65, label %84, label %66

66:
  %67 = getelementptr inbounds nuw i8, ptr %48, i64 88
  %68 = load ptr, ptr %67, align 8, !tbaa !152
  %69 = icmp eq ptr %68, null
  br i1 %69, label %70, label %47, !llvm.loop !163

70:
  %71 = phi i1 [ true, %66 ], [ false, %30 ], [ true, %41 ], [ true, %38 ], [ false, %88 ]
  br label %72

72:
  %73 = phi ptr [ @pending, %70 ], [ %78, %72 ]
  %74 = load ptr, ptr %73, align 8, !tbaa !150
  %75 = icmp eq ptr %74, null
  %76 = icmp eq ptr %74, %0
  %77 = or i1 %75, %76
  %78 = getelementptr inbounds nuw i8, ptr %74, i64 88
  br i1 %77, label %79, label %72, !llvm.loop !151

79:
  br i1 %75, label %83, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 88
  %82 = load ptr, ptr %81, align 8, !tbaa !152
  store ptr %82, ptr %73, align 8, !tbaa !150
  br label %83

83:
  store ptr null, ptr %16, align 8, !tbaa !153
  store atomic i8 0, ptr @busy release, align 1
  br i1 %71, label %91, label %99

84:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %48, ptr noundef %1) #30
  %85 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %86 = trunc nuw i8 %85 to i1
  br i1 %86, label %88, label %87

87:
  call fastcc void @take_lock() #30
  br label %88

88:
  %89 = load i32, ptr %3, align 4, !tbaa !3
  %90 = icmp eq i32 %89, 0
  br i1 %90, label %38, label %70, !llvm.loop !164

91:
  %92 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %93 = load i32, ptr %92, align 8, !tbaa !61
  %94 = icmp ugt i32 %93, 1
  %95 = icmp eq i32 %93, 2
  %96 = select i1 %95, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %97 = select i1 %94, ptr %96, ptr @ompi_mpi_byte
  %98 = call i32 @MPI_Get_count(ptr noundef nonnull %10, ptr noundef nonnull %97, ptr noundef nonnull %4) #29
  br label %99

99:
  %100 = load i32, ptr %4, align 4, !tbaa !3
  %101 = sext i32 %100 to i64
  %102 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %101, ptr %102, align 8, !tbaa !56
  %103 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %104 = load ptr, ptr %103, align 8, !tbaa !136
  %105 = icmp eq ptr %104, null
  br i1 %105, label %108, label %106

106:
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 32
  call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %107) #30
  br label %108

108:
  %109 = load i32, ptr %10, align 8, !tbaa !100
  %110 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store i32 %109, ptr %110, align 8, !tbaa !137
  %111 = select i1 %9, ptr %5, ptr %8
  %112 = getelementptr inbounds nuw i8, ptr %111, i64 4
  %113 = load i32, ptr %112, align 4, !tbaa !102
  %114 = getelementptr inbounds nuw i8, ptr %0, i64 28
  store i32 %113, ptr %114, align 4, !tbaa !138
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %116 = load i16, ptr %115, align 8, !tbaa !21
  %117 = and i16 %116, 1
  %118 = icmp eq i16 %117, 0
  br i1 %118, label %122, label %119

119:
  %120 = load ptr, ptr %1, align 8, !tbaa !150
  %121 = getelementptr inbounds nuw i8, ptr %0, i64 88
  store ptr %120, ptr %121, align 8, !tbaa !152
  store ptr %0, ptr %1, align 8, !tbaa !150
  br label %123

122:
  call fastcc void @collect(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent) #30
  call void @release_message(ptr noundef nonnull %0) #30
  br label %123

123:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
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
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %10, i32 noundef %11, ptr noundef %12) #30
  %14 = icmp eq ptr %13, null
  br i1 %14, label %50, label %15

15:
  %16 = load ptr, ptr %4, align 8, !tbaa !97
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 48
  store ptr %16, ptr %17, align 8, !tbaa !161
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 56
  store ptr %4, ptr %18, align 8, !tbaa !153
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 16
  %20 = load ptr, ptr %19, align 8, !tbaa !136
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 40
  tail call fastcc void @ask_for_serial(ptr noundef %23, ptr noundef %20, i32 noundef %10, i32 noundef %11, ptr noundef nonnull %4) #30
  br label %24

24:
  %25 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %26 = trunc nuw i8 %25 to i1
  br i1 %26, label %28, label %27

27:
  tail call fastcc void @take_lock() #30
  br label %28

28:
  %29 = load ptr, ptr @pending, align 8, !tbaa !150
  %30 = getelementptr inbounds nuw i8, ptr %13, i64 88
  store ptr %29, ptr %30, align 8, !tbaa !152
  store ptr %13, ptr @pending, align 8, !tbaa !150
  store atomic i8 0, ptr @busy release, align 1
  br i1 %9, label %50, label %31

31:
  %32 = getelementptr inbounds nuw i8, ptr %13, i64 154
  %33 = load i8, ptr %32, align 2, !tbaa !23, !range !38, !noundef !39
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %39, label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %13, i64 44
  %37 = load i32, ptr %36, align 4, !tbaa !139
  %38 = icmp slt i32 %37, 0
  br label %39

39:
  %40 = phi i1 [ true, %31 ], [ %38, %35 ]
  %41 = getelementptr inbounds nuw i8, ptr %13, i64 84
  %42 = load i8, ptr %41, align 4, !tbaa !140, !range !38, !noundef !39
  %43 = trunc nuw i8 %42 to i1
  br i1 %43, label %48, label %44

44:
  %45 = load ptr, ptr %19, align 8, !tbaa !136
  %46 = icmp eq ptr %45, null
  %47 = select i1 %46, i1 true, i1 %40
  br i1 %47, label %48, label %50

48:
  %49 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr @release_message, ptr %49, align 8, !tbaa !141
  br label %50

50:
  %51 = phi ptr [ null, %5 ], [ null, %28 ], [ %13, %44 ], [ %13, %48 ]
  ret ptr %51
}

define linkonce_odr nonnull ptr @xad_mpi_watch(i64 noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  store ptr %1, ptr %14, align 8, !tbaa !165
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %2, ptr %17, align 8, !tbaa !166
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i8 %16, ptr %18, align 8, !tbaa !23
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %19, i8 0, i64 7, i1 false)
  %20 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %21 = trunc nuw i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  tail call fastcc void @take_lock() #30
  br label %23

23:
  %24 = load ptr, ptr @pending, align 8, !tbaa !150
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %27

26:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %19, align 1, !tbaa !167
  br label %82

27:
  %28 = ptrtoint ptr %1 to i64
  %29 = shl i64 %0, 32
  %30 = ashr exact i64 %29, 32
  br label %35

31:
  store atomic i8 0, ptr @busy release, align 1
  %32 = icmp eq ptr %2, null
  %33 = and i1 %32, %74
  %34 = zext i1 %33 to i8
  store i8 %34, ptr %19, align 1, !tbaa !167
  br i1 %33, label %78, label %82

35:
  %36 = phi ptr [ %24, %27 ], [ %76, %73 ]
  %37 = phi i1 [ false, %27 ], [ %74, %73 ]
  %38 = getelementptr inbounds nuw i8, ptr %36, i64 64
  %39 = load ptr, ptr %38, align 8, !tbaa !169
  %40 = icmp eq ptr %39, null
  br i1 %40, label %41, label %73

41:
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 48
  %43 = load ptr, ptr %42, align 8, !tbaa !161
  %44 = getelementptr inbounds nuw i8, ptr %36, i64 56
  %45 = load ptr, ptr %44, align 8, !tbaa !153
  %46 = ptrtoint ptr %45 to i64
  %47 = sub i64 %46, %28
  %48 = lshr i64 %47, 3
  %49 = icmp ult i64 %48, %30
  br i1 %49, label %50, label %54

50:
  %51 = getelementptr inbounds nuw ptr, ptr %1, i64 %48
  %52 = load ptr, ptr %51, align 8, !tbaa !97
  %53 = icmp eq ptr %52, %43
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
  store i32 -1, ptr %60, align 8, !tbaa !170
  br label %73

61:
  %62 = add i64 %56, -1
  %63 = and i64 %62, 4294967295
  %64 = getelementptr inbounds nuw ptr, ptr %1, i64 %63
  %65 = load ptr, ptr %64, align 8, !tbaa !97
  %66 = icmp eq ptr %65, %43
  br i1 %66, label %67, label %55, !llvm.loop !126

67:
  %68 = phi i64 [ %48, %50 ], [ %62, %61 ]
  %69 = trunc i64 %68 to i32
  %70 = getelementptr inbounds nuw i8, ptr %36, i64 80
  store i32 %69, ptr %70, align 8, !tbaa !170
  %71 = icmp sgt i32 %69, -1
  br i1 %71, label %72, label %73

72:
  store ptr %14, ptr %38, align 8, !tbaa !169
  br label %73

73:
  %74 = phi i1 [ %37, %35 ], [ true, %72 ], [ %37, %67 ], [ %37, %59 ]
  %75 = getelementptr inbounds nuw i8, ptr %36, i64 88
  %76 = load ptr, ptr %75, align 8, !tbaa !150
  %77 = icmp eq ptr %76, null
  br i1 %77, label %31, label %35, !llvm.loop !171

78:
  %79 = mul i64 %0, 24
  %80 = select i1 %15, i64 24, i64 %79
  %81 = tail call fastcc ptr @zeroed(i64 noundef %80) #30
  store ptr %81, ptr %17, align 8, !tbaa !172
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
  %3 = load ptr, ptr %2, align 8, !tbaa !172
  ret ptr %3
}

define linkonce_odr ptr @xad_mpi_waited(ptr noundef %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  store ptr null, ptr %3, align 8, !tbaa !150
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %7, label %6

6:
  tail call fastcc void @take_lock() #30
  br label %7

7:
  %8 = load ptr, ptr @pending, align 8, !tbaa !150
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
  %17 = load ptr, ptr %16, align 8, !tbaa !169
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %19, label %50

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !173
  %21 = getelementptr inbounds nuw i8, ptr %15, i64 80
  %22 = load i32, ptr %21, align 8, !tbaa !170
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds ptr, ptr %20, i64 %23
  %25 = load ptr, ptr %24, align 8, !tbaa !97
  %26 = icmp eq ptr %25, @ompi_request_null
  %27 = load i8, ptr %11, align 8, !tbaa !174, !range !38, !noundef !39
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
  %45 = load ptr, ptr %13, align 8, !tbaa !172
  %46 = sext i32 %44 to i64
  %47 = getelementptr inbounds %struct.ompi_status_public_t, ptr %45, i64 %46
  %48 = getelementptr inbounds nuw i8, ptr %15, i64 72
  store ptr %47, ptr %48, align 8, !tbaa !159
  br label %50

49:
  store ptr null, ptr %16, align 8, !tbaa !169
  br label %50

50:
  %51 = getelementptr inbounds nuw i8, ptr %15, i64 88
  %52 = load ptr, ptr %51, align 8, !tbaa !150
  %53 = icmp eq ptr %52, null
  br i1 %53, label %58, label %14, !llvm.loop !175

54:
  store atomic i8 0, ptr @busy release, align 1
  %55 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %56 = load i8, ptr %55, align 1, !tbaa !167, !range !38, !noundef !39
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %73, label %76

58:
  %59 = phi ptr [ %71, %69 ], [ %8, %50 ]
  %60 = getelementptr inbounds nuw i8, ptr %59, i64 64
  %61 = load ptr, ptr %60, align 8, !tbaa !169
  %62 = icmp eq ptr %61, %0
  br i1 %62, label %63, label %67

63:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %59, ptr noundef %3) #30
  %64 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %71 = load ptr, ptr %70, align 8, !tbaa !150
  %72 = icmp eq ptr %71, null
  br i1 %72, label %54, label %58, !llvm.loop !176

73:
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %75 = load ptr, ptr %74, align 8, !tbaa !172
  tail call void @free(ptr noundef %75) #29
  br label %76

76:
  %77 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %85 = load ptr, ptr %3, align 8, !tbaa !150
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  ret ptr %85
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #14

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %4 = trunc nuw i8 %3 to i1
  br i1 %4, label %6, label %5

5:
  tail call fastcc void @take_lock() #30
  br label %6

6:
  %7 = load ptr, ptr @pending, align 8, !tbaa !150
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = load ptr, ptr %1, align 8, !tbaa !97
  br label %12

11:
  store atomic i8 0, ptr @busy release, align 1
  ret void

12:
  %13 = phi ptr [ %7, %9 ], [ %24, %22 ]
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 48
  %15 = load ptr, ptr %14, align 8, !tbaa !161
  %16 = icmp eq ptr %15, %10
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 64
  %19 = load ptr, ptr %18, align 8, !tbaa !169
  %20 = icmp eq ptr %19, null
  br i1 %20, label %21, label %22

21:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #32
  unreachable

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 88
  %24 = load ptr, ptr %23, align 8, !tbaa !150
  %25 = icmp eq ptr %24, null
  br i1 %25, label %11, label %12, !llvm.loop !177
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #15 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  store double 0.000000e+00, ptr %1, align 8, !tbaa !64
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #30
  br i1 %2, label %3, label %13

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  %4 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %16 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %19, label %18

18:
  tail call fastcc void @take_lock() #30
  br label %19

19:
  %20 = load ptr, ptr @outbox, align 8, !tbaa !146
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
  br i1 %27, label %3, label %13, !llvm.loop !178

28:
  store atomic i8 0, ptr @busy release, align 1
  ret void

29:
  %30 = phi ptr [ %50, %49 ], [ %10, %7 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 168
  %32 = load i32, ptr %31, align 8, !tbaa !61
  %33 = icmp ugt i32 %32, 1
  br i1 %33, label %34, label %37

34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 96
  %36 = load ptr, ptr %35, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %36, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #32
  unreachable

37:
  %38 = phi ptr [ %43, %37 ], [ @pending, %29 ]
  %39 = load ptr, ptr %38, align 8, !tbaa !150
  %40 = icmp eq ptr %39, null
  %41 = icmp eq ptr %39, %30
  %42 = or i1 %40, %41
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 88
  br i1 %42, label %44, label %37, !llvm.loop !151

44:
  br i1 %40, label %49, label %45

45:
  %46 = getelementptr inbounds nuw i8, ptr %30, i64 88
  %47 = load ptr, ptr %46, align 8, !tbaa !152
  store ptr %47, ptr %38, align 8, !tbaa !150
  %48 = load ptr, ptr @pending, align 8
  br label %49

49:
  %50 = phi ptr [ %30, %44 ], [ %48, %45 ]
  %51 = getelementptr inbounds nuw i8, ptr %30, i64 56
  store ptr null, ptr %51, align 8, !tbaa !153
  %52 = icmp eq ptr %50, null
  br i1 %52, label %28, label %29, !llvm.loop !179
}

define internal fastcc zeroext i1 @tidy_outbox() unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  store i32 1, ptr %1, align 4, !tbaa !3
  %6 = load ptr, ptr @outbox, align 8, !tbaa !146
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
  %14 = call i32 @MPI_Test(ptr noundef nonnull %13, ptr noundef nonnull %1, ptr noundef null) #29
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %20, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 8
  %19 = load ptr, ptr %18, align 8, !tbaa !146
  store ptr %19, ptr @outbox, align 8, !tbaa !146
  call void @free(ptr noundef nonnull %13) #29
  br label %20

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !146
  %22 = icmp eq ptr %21, null
  br i1 %22, label %23, label %24

23:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !148
  br label %8

24:
  %25 = load i32, ptr %1, align 4
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %8, label %12, !llvm.loop !180
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #2 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !26
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #29
  %7 = load i64, ptr %2, align 8, !tbaa !181
  %8 = add nsw i64 %7, 1
  %9 = sitofp i64 %8 to double
  %10 = load double, ptr %0, align 8, !tbaa !64
  %11 = fcmp une double %10, 0.000000e+00
  br i1 %11, label %13, label %12

12:
  store double %9, ptr %0, align 8, !tbaa !64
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
  %4 = load ptr, ptr @stderr, align 8, !tbaa !183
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
  %5 = icmp eq i64 %1, -2
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %9 = load ptr, ptr %8, align 8, !tbaa !19
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %4, ptr noundef %9) #30
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %7, ptr noundef nonnull align 8 dereferenceable(24) %4, i64 24, i1 false), !tbaa.struct !52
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

define internal fastcc void @shape_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Shape) align 8 initializes((0, 24)) %0, ptr noundef %1) unnamed_addr #2 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) @__const.shape_of.shape, i64 24, i1 false)
  %6 = icmp eq ptr %1, @ompi_mpi_datatype_null
  br i1 %6, label %36, label %7

7:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %8 = tail call fastcc zeroext i1 @explore(ptr noundef %1, ptr noundef %0) #30
  %9 = call i32 @MPI_Type_size_x(ptr noundef %1, ptr noundef nonnull %5) #29
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = call i32 @MPI_Type_get_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %10) #29
  %12 = call i32 @MPI_Type_get_true_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #29
  %13 = load i64, ptr %3, align 8, !tbaa !53
  %14 = icmp slt i64 %13, 0
  %15 = load i64, ptr %10, align 8
  %16 = icmp slt i64 %15, 0
  %17 = select i1 %14, i1 true, i1 %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %19 = load i8, ptr %18, align 1, !tbaa !185, !range !38, !noundef !39
  %20 = zext i1 %17 to i8
  %21 = or i8 %19, %20
  store i8 %21, ptr %18, align 1, !tbaa !185
  %22 = load i64, ptr %5, align 8, !tbaa !186
  %23 = icmp eq i64 %22, %15
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %25 = load i8, ptr %24, align 4, !tbaa !59, !range !38, !noundef !39
  %26 = icmp ne i8 %25, 0
  %27 = and i1 %23, %26
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %24, align 4, !tbaa !59
  %29 = load i32, ptr %0, align 8, !tbaa !61
  %30 = icmp eq i32 %29, 3
  %31 = icmp eq i32 %29, 2
  %32 = select i1 %31, i64 2, i64 0
  %33 = select i1 %30, i64 3, i64 %32
  %34 = lshr i64 %22, %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %34, ptr %35, align 8, !tbaa !142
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
  %10 = load i16, ptr %9, align 8, !tbaa !21
  %11 = and i16 %10, 128
  %12 = icmp eq i16 %11, 0
  br i1 %12, label %59, label %13

13:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  store i64 0, ptr %5, align 8, !tbaa !53
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %15 = load i64, ptr %14, align 8, !tbaa !188
  store i64 %15, ptr %6, align 8, !tbaa !53
  %16 = add nsw i64 %2, -1
  %17 = mul i64 %15, %16
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %19 = load i8, ptr %18, align 4, !tbaa !59, !range !38, !noundef !39
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %27, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %23 = load ptr, ptr %22, align 8, !tbaa !19
  %24 = call i32 @MPI_Type_get_true_extent(ptr noundef %23, ptr noundef nonnull %5, ptr noundef nonnull %6) #29
  %25 = load i64, ptr %5, align 8, !tbaa !53
  %26 = load i64, ptr %6, align 8, !tbaa !53
  br label %27

27:
  %28 = phi i64 [ %26, %21 ], [ %15, %13 ]
  %29 = phi i64 [ %25, %21 ], [ 0, %13 ]
  %30 = call i64 @llvm.smin.i64(i64 %17, i64 0)
  %31 = add nsw i64 %29, %30
  store i64 %31, ptr %5, align 8, !tbaa !53
  %32 = call i64 @llvm.abs.i64(i64 %17, i1 true)
  %33 = add nsw i64 %28, %32
  store i64 %33, ptr %6, align 8, !tbaa !53
  %34 = getelementptr inbounds nuw i8, ptr %0, i64 173
  %35 = load i8, ptr %34, align 1, !tbaa !185, !range !38, !noundef !39
  %36 = trunc nuw i8 %35 to i1
  %37 = icmp sgt i64 %33, 1048576
  %38 = select i1 %36, i1 %37, i1 false
  br i1 %38, label %39, label %55

39:
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %41 = load i64, ptr %40, align 8, !tbaa !142
  %42 = mul i64 %41, %2
  %43 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %44 = load i32, ptr %43, align 8, !tbaa !61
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
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 140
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
  %17 = load i64, ptr %16, align 8, !tbaa !56
  %18 = icmp eq i64 %17, 0
  br i1 %18, label %31, label %19

19:
  %20 = load ptr, ptr %9, align 8, !tbaa !14
  %21 = load i64, ptr %15, align 8, !tbaa !189
  %22 = getelementptr inbounds i8, ptr %20, i64 %21
  %23 = load i64, ptr %10, align 8, !tbaa !142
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
  br i1 %37, label %12, label %11, !llvm.loop !190
}

define linkonce_odr void @xad_mpi_rebind(ptr noundef captures(none) initializes((112, 120), (148, 152)) %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 112
  store ptr %1, ptr %4, align 8, !tbaa !14
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 148
  store i32 0, ptr %5, align 4, !tbaa !3
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %7 = load i16, ptr %6, align 8, !tbaa !21
  %8 = and i16 %7, -385
  %9 = icmp eq i64 %2, 0
  %10 = select i1 %9, i16 0, i16 128
  %11 = or disjoint i16 %8, %10
  store i16 %11, ptr %6, align 8, !tbaa !21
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
  %11 = load ptr, ptr %10, align 8, !tbaa !152
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %8, !llvm.loop !191

13:
  ret void
}

define internal fastcc void @deliver(ptr noundef readonly captures(none) %0, i1 noundef zeroext %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) unnamed_addr #2 {
  tail call void @xad_mpi_touch_blocks(ptr noundef %0, ptr noundef %2) #30
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 140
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
  %19 = load i64, ptr %18, align 8, !tbaa !56
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %48, label %21

21:
  %22 = load i32, ptr %11, align 8, !tbaa !61
  %23 = icmp eq i32 %22, 3
  %24 = icmp eq i32 %22, 2
  %25 = select i1 %24, i64 2, i64 0
  %26 = select i1 %23, i64 3, i64 %25
  %27 = shl i64 %19, %26
  %28 = load ptr, ptr %12, align 8, !tbaa !14
  %29 = load i64, ptr %17, align 8, !tbaa !189
  %30 = getelementptr inbounds i8, ptr %28, i64 %29
  %31 = load ptr, ptr %13, align 8, !tbaa !16
  %32 = tail call ptr %3(ptr noundef %31, i64 noundef %27) #29
  %33 = load i8, ptr %14, align 4, !tbaa !59, !range !38, !noundef !39
  %34 = trunc nuw i8 %33 to i1
  br i1 %34, label %38, label %35

35:
  %36 = load i64, ptr %18, align 8, !tbaa !56
  %37 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef %30, i64 noundef %36) #30
  br label %38

38:
  %39 = phi ptr [ %37, %35 ], [ %30, %21 ]
  %40 = select i1 %1, ptr %39, ptr %32
  %41 = select i1 %1, ptr %32, ptr %39
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %40, ptr align 1 %41, i64 %27, i1 false)
  %42 = load i64, ptr %18, align 8, !tbaa !56
  %43 = load i8, ptr %14, align 4, !tbaa !59, !range !38, !noundef !39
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
  br i1 %54, label %16, label %15, !llvm.loop !192
}

define linkonce_odr void @xad_mpi_deliver_collective(ptr noundef readonly captures(none) %0, i64 noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %6 = load ptr, ptr %5, align 8, !tbaa !49
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 152
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = and i16 %8, 2048
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %23, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %13 = load ptr, ptr %12, align 8, !tbaa !50
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 112
  %15 = load ptr, ptr %14, align 8, !tbaa !14
  %16 = getelementptr inbounds nuw i8, ptr %6, i64 112
  store ptr %15, ptr %16, align 8, !tbaa !14
  %17 = getelementptr inbounds nuw i8, ptr %6, i64 216
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 216
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 144
  %20 = load i32, ptr %19, align 8, !tbaa !3
  %21 = sext i32 %20 to i64
  %22 = shl nsw i64 %21, 3
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %17, ptr nonnull readonly align 8 %18, i64 %22, i1 false)
  br label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %25 = load ptr, ptr %24, align 8, !tbaa !50
  %26 = getelementptr inbounds nuw i8, ptr %25, i64 152
  %27 = load i16, ptr %26, align 8, !tbaa !21
  %28 = and i16 %27, 2048
  %29 = icmp eq i16 %28, 0
  br i1 %29, label %41, label %30

30:
  %31 = load ptr, ptr %5, align 8, !tbaa !49
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 112
  %33 = load ptr, ptr %32, align 8, !tbaa !14
  %34 = getelementptr inbounds nuw i8, ptr %25, i64 112
  store ptr %33, ptr %34, align 8, !tbaa !14
  %35 = getelementptr inbounds nuw i8, ptr %25, i64 216
  %36 = getelementptr inbounds nuw i8, ptr %31, i64 216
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

define linkonce_odr i64 @xad_mpi_output_size(i64 noundef %0, ptr noundef readnone captures(address_is_null) %1, i64 noundef %2) local_unnamed_addr #12 {
  %4 = icmp eq ptr %1, null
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

define internal fastcc void @start_duplicate(ptr noundef %0, ptr noundef %1) unnamed_addr #2 {
  tail call fastcc void @free_finished_comms() #30
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %4 = tail call i32 @MPI_Comm_idup(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %3) #29
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store i8 1, ptr %5, align 8, !tbaa !37
  %6 = icmp eq ptr %0, @ompi_mpi_comm_self
  br i1 %6, label %17, label %7

7:
  %8 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %9 = icmp eq i32 %8, -1
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @MPI_Comm_create_keyval(ptr noundef nonnull @OMPI_C_MPI_COMM_NULL_COPY_FN, ptr noundef nonnull @finish_all_checks, ptr noundef nonnull @enlist.key, ptr noundef null) #29
  %12 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %13 = tail call i32 @MPI_Comm_set_attr(ptr noundef nonnull @ompi_mpi_comm_self, i32 noundef %12, ptr noundef null) #29
  br label %14

14:
  %15 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %16 = getelementptr inbounds nuw i8, ptr %1, i64 5152
  store ptr %15, ptr %16, align 8, !tbaa !193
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
  %16 = phi ptr [ %12, %11 ], [ %170, %169 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 56
  %18 = load ptr, ptr %16, align 8, !tbaa !74
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  store i32 0, ptr %6, align 4, !tbaa !3
  %19 = load atomic i8, ptr %17 seq_cst, align 8, !tbaa !194
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 5144
  %23 = call i32 @MPI_Test(ptr noundef nonnull %22, ptr noundef nonnull %6, ptr noundef null) #29
  br label %24

24:
  %25 = load i32, ptr %6, align 4, !tbaa !3
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %157, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %16, i64 5136
  %29 = load i8, ptr %28, align 8, !tbaa !195, !range !38, !noundef !39
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %37

31:
  %32 = getelementptr inbounds nuw i8, ptr %16, i64 5136
  store i8 0, ptr %32, align 8, !tbaa !195
  %33 = getelementptr inbounds nuw i8, ptr %16, i64 2992
  %34 = getelementptr inbounds nuw i8, ptr %16, i64 4064
  %35 = getelementptr inbounds nuw i8, ptr %16, i64 5144
  %36 = call i32 @MPI_Iallreduce(ptr noundef nonnull %33, ptr noundef nonnull %34, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_bor, ptr noundef %18, ptr noundef nonnull %35) #29
  br label %157

37:
  %38 = getelementptr inbounds nuw i8, ptr %16, i64 2992
  %39 = getelementptr inbounds nuw i8, ptr %16, i64 1936
  %40 = load i64, ptr %39, align 8, !tbaa !196
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %42, label %50

42:
  %43 = getelementptr inbounds nuw i8, ptr %16, i64 3000
  %44 = load i64, ptr %43, align 8, !tbaa !197
  %45 = load i64, ptr %38, align 8, !tbaa !198
  %46 = getelementptr inbounds nuw i8, ptr %16, i64 1928
  %47 = load i64, ptr %46, align 8, !tbaa !197
  %48 = mul i64 %47, %45
  %49 = icmp eq i64 %44, %48
  br label %74

50:
  %51 = getelementptr inbounds nuw i8, ptr %16, i64 3016
  %52 = load i64, ptr %51, align 8, !tbaa !199
  %53 = getelementptr inbounds nuw i8, ptr %16, i64 3008
  %54 = load i64, ptr %53, align 8, !tbaa !196
  %55 = getelementptr inbounds nuw i8, ptr %16, i64 1944
  %56 = load i64, ptr %55, align 8, !tbaa !199
  %57 = mul i64 %56, %54
  %58 = icmp eq i64 %52, %57
  br i1 %58, label %60, label %59

59:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.11, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

60:
  %61 = getelementptr inbounds nuw i8, ptr %16, i64 3000
  %62 = load i64, ptr %61, align 8, !tbaa !197
  %63 = load i64, ptr %38, align 8, !tbaa !198
  %64 = getelementptr inbounds nuw i8, ptr %16, i64 1928
  %65 = load i64, ptr %64, align 8, !tbaa !197
  %66 = mul i64 %65, %63
  %67 = icmp eq i64 %62, %66
  %68 = getelementptr inbounds nuw i8, ptr %16, i64 3024
  %69 = load i64, ptr %68, align 8, !tbaa !200
  %70 = getelementptr inbounds nuw i8, ptr %16, i64 1952
  %71 = load i64, ptr %70, align 8, !tbaa !200
  %72 = mul i64 %71, %54
  %73 = icmp eq i64 %69, %72
  br i1 %73, label %74, label %83

74:
  %75 = phi i1 [ %49, %42 ], [ %67, %60 ]
  %76 = getelementptr inbounds nuw i8, ptr %16, i64 3032
  %77 = load i64, ptr %76, align 8, !tbaa !201
  %78 = getelementptr inbounds nuw i8, ptr %16, i64 4104
  %79 = load i64, ptr %78, align 8, !tbaa !202
  %80 = sub i64 0, %79
  %81 = icmp ne i64 %77, %80
  %82 = select i1 %75, i1 %81, i1 false
  br i1 %82, label %84, label %89

83:
  br i1 %67, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %16, i64 1912
  %86 = load ptr, ptr %85, align 8, !tbaa !71
  %87 = icmp eq ptr %86, null
  br i1 %87, label %89, label %88

88:
  call fastcc void @stop(ptr noundef nonnull %86, ptr noundef nonnull @.str.12, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

89:
  %90 = getelementptr inbounds nuw i8, ptr %16, i64 57
  br label %91

91:
  %92 = phi i32 [ 0, %89 ], [ %120, %119 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %93 = call i32 @MPI_Improbe(i32 noundef -1, i32 noundef -1, ptr noundef %18, ptr noundef nonnull %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #29
  %94 = load i32, ptr %1, align 4, !tbaa !3
  %95 = icmp eq i32 %94, 0
  br i1 %95, label %96, label %98

96:
  %97 = add nsw i32 %92, 1
  br label %119

98:
  %99 = load i32, ptr %4, align 8, !tbaa !100
  %100 = load i32, ptr %10, align 4, !tbaa !102
  %101 = mul i32 %99, 37
  %102 = add i32 %101, %100
  %103 = and i32 %102, 255
  %104 = zext nneg i32 %103 to i64
  %105 = getelementptr inbounds nuw i8, ptr %90, i64 %104
  %106 = load atomic i8, ptr %105 seq_cst, align 1, !tbaa !26
  %107 = trunc i8 %106 to i1
  br i1 %107, label %108, label %112

108:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #33
  %109 = load i32, ptr %4, align 8, !tbaa !100
  %110 = load i32, ptr %10, align 4, !tbaa !102
  %111 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.13, i32 noundef %109, i32 noundef %110) #29
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

112:
  %113 = call i32 @MPI_Get_count(ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %2) #29
  %114 = load i32, ptr %2, align 4, !tbaa !3
  %115 = sext i32 %114 to i64
  %116 = call fastcc ptr @zeroed(i64 noundef %115) #30
  %117 = load i32, ptr %2, align 4, !tbaa !3
  %118 = call i32 @MPI_Mrecv(ptr noundef nonnull %116, i32 noundef %117, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %3, ptr noundef null) #29
  call void @free(ptr noundef nonnull %116) #29
  br label %119

119:
  %120 = phi i32 [ 1, %112 ], [ %97, %96 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #33
  %121 = icmp slt i32 %120, 3
  br i1 %121, label %91, label %122, !llvm.loop !203

122:
  %123 = getelementptr inbounds nuw i8, ptr %16, i64 3040
  %124 = getelementptr inbounds nuw i8, ptr %16, i64 4112
  %125 = getelementptr inbounds nuw i8, ptr %16, i64 368
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 1392
  %127 = getelementptr inbounds nuw i8, ptr %16, i64 3552
  %128 = getelementptr inbounds nuw i8, ptr %16, i64 4624
  br label %129

129:
  %130 = phi i64 [ 0, %122 ], [ %155, %154 ]
  %131 = getelementptr inbounds nuw i64, ptr %123, i64 %130
  %132 = load i64, ptr %131, align 8, !tbaa !53
  %133 = getelementptr inbounds nuw i64, ptr %124, i64 %130
  %134 = load i64, ptr %133, align 8, !tbaa !53
  %135 = sub i64 0, %134
  %136 = icmp eq i64 %132, %135
  br i1 %136, label %137, label %154

137:
  %138 = getelementptr inbounds nuw ptr, ptr %125, i64 %130
  %139 = load ptr, ptr %138, align 8, !tbaa !14
  %140 = icmp eq ptr %139, null
  br i1 %140, label %142, label %141

141:
  call fastcc void @stop(ptr noundef nonnull %139, ptr noundef nonnull @.str.14, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

142:
  %143 = getelementptr inbounds nuw ptr, ptr %126, i64 %130
  %144 = load ptr, ptr %143, align 8, !tbaa !14
  %145 = icmp eq ptr %144, null
  br i1 %145, label %154, label %146

146:
  %147 = getelementptr inbounds nuw i64, ptr %127, i64 %130
  %148 = load i64, ptr %147, align 8, !tbaa !53
  %149 = getelementptr inbounds nuw i64, ptr %128, i64 %130
  %150 = load i64, ptr %149, align 8, !tbaa !53
  %151 = sub i64 0, %150
  %152 = icmp eq i64 %148, %151
  br i1 %152, label %154, label %153

153:
  call fastcc void @stop(ptr noundef nonnull %144, ptr noundef nonnull @.str.15, ptr noundef nonnull @BOTH_ENDS) #32
  unreachable

154:
  %155 = add nuw nsw i64 %130, 1
  %156 = icmp eq i64 %155, 64
  br i1 %156, label %161, label %129, !llvm.loop !204

157:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  %158 = getelementptr inbounds nuw i8, ptr %16, i64 5152
  %159 = load ptr, ptr %158, align 8, !tbaa !27
  %160 = icmp eq ptr %159, null
  br i1 %160, label %14, label %11, !llvm.loop !205

161:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  %162 = getelementptr inbounds nuw i8, ptr %16, i64 5152
  %163 = load ptr, ptr %162, align 8, !tbaa !193
  store ptr %163, ptr %13, align 8, !tbaa !27
  %164 = getelementptr inbounds nuw i8, ptr %16, i64 36
  %165 = load atomic i32, ptr %164 seq_cst, align 4, !tbaa !206
  %166 = icmp eq i32 %165, 0
  br i1 %166, label %167, label %169

167:
  %168 = call i32 @MPI_Comm_free(ptr noundef nonnull %16) #29
  call fastcc void @free_shadow_comm(ptr noundef nonnull %16) #30
  br label %169

169:
  %170 = load ptr, ptr %13, align 8, !tbaa !27
  %171 = icmp eq ptr %170, null
  br i1 %171, label %14, label %15, !llvm.loop !205
}

declare i32 @MPI_Comm_idup(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #8

define internal fastcc void @free_shadow_comm(ptr noundef captures(none) %0) unnamed_addr #18 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %3 = atomicrmw sub ptr %2, i32 1 seq_cst, align 8
  %4 = icmp eq i32 %3, 1
  br i1 %4, label %5, label %8

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 328
  %7 = load ptr, ptr %6, align 8, !tbaa !207
  tail call void @free(ptr noundef %7) #29
  tail call void @free(ptr noundef %0) #29
  br label %8

8:
  ret void
}

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #19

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
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 56
  %13 = getelementptr inbounds nuw i8, ptr %11, i64 48
  %14 = load atomic i8, ptr %13 seq_cst, align 1, !tbaa !40
  %15 = trunc i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %11) #30
  br label %17

17:
  %18 = load ptr, ptr %11, align 8, !tbaa !74
  tail call fastcc void @start_final_check(ptr noundef %12, ptr noundef %18) #30
  %19 = getelementptr inbounds nuw i8, ptr %11, i64 5152
  %20 = load ptr, ptr %19, align 8, !tbaa !27
  %21 = icmp eq ptr %20, null
  br i1 %21, label %7, label %10, !llvm.loop !208

22:
  %23 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %26, label %25

25:
  tail call fastcc void @take_lock() #30
  br label %26

26:
  tail call fastcc void @free_finished_comms() #30
  store atomic i8 0, ptr @busy release, align 1
  %27 = load ptr, ptr @shadow_comms, align 8, !tbaa !27
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %22, !llvm.loop !209

29:
  ret i32 0
}

declare i32 @MPI_Comm_set_attr(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @start_final_check(ptr noundef nonnull %0, ptr noundef %1) unnamed_addr #2 {
  %3 = alloca i32, align 4
  %4 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !194
  %5 = trunc i8 %4 to i1
  br i1 %5, label %74, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 1864
  store i64 1, ptr %7, align 8, !tbaa !198
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %9 = load i64, ptr %8, align 8, !tbaa !210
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
  store i64 %18, ptr %19, align 8, !tbaa !197
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 1848
  %21 = load i64, ptr %20, align 8, !tbaa !72
  %22 = icmp ne i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1880
  store i64 %23, ptr %24, align 8, !tbaa !196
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
  store i64 %34, ptr %35, align 8, !tbaa !199
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 1912
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %38 = load i64, ptr %37, align 8, !tbaa !81
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %63, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8, !tbaa !83
  %43 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %38
  br label %44

44:
  %45 = phi ptr [ %61, %44 ], [ %42, %40 ]
  %46 = load i64, ptr %45, align 8, !tbaa !84
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !115
  %51 = sub i64 0, %50
  %52 = select i1 %48, i64 %51, i64 %50
  %53 = getelementptr inbounds nuw i8, ptr %45, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !87
  %55 = zext i32 %54 to i64
  %56 = mul i64 %52, %55
  %57 = and i64 %50, 63
  %58 = getelementptr inbounds nuw i64, ptr %36, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !53
  %60 = add i64 %56, %59
  store i64 %60, ptr %58, align 8, !tbaa !53
  %61 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %62 = icmp ult ptr %61, %43
  br i1 %62, label %44, label %63, !llvm.loop !211

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 2424
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 824
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %64, ptr noundef nonnull align 8 dereferenceable(512) %65, i64 512, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %66 = call i32 @MPI_Comm_test_inter(ptr noundef %1, ptr noundef nonnull %3) #29
  %67 = load i32, ptr %3, align 4, !tbaa !3
  %68 = icmp ne i32 %67, 0
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 5080
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8, !tbaa !195
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2936
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 5088
  %73 = call i32 @MPI_Iallreduce(ptr noundef nonnull %7, ptr noundef nonnull %71, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %1, ptr noundef nonnull %72) #29
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !194
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  br label %74

74:
  ret void
}

define internal fastcc void @wait_for_duplicate(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  store double 0.000000e+00, ptr %2, align 8, !tbaa !64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %5 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !40
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 49
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 24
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
  %15 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef null) #29
  %16 = load i32, ptr %3, align 4, !tbaa !3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %24, label %18

18:
  %19 = load ptr, ptr %0, align 8, !tbaa !74
  %20 = call i32 @MPI_Comm_set_errhandler(ptr noundef %19, ptr noundef nonnull @ompi_mpi_errors_are_fatal) #29
  %21 = load i32, ptr %3, align 4, !tbaa !3
  %22 = icmp ne i32 %21, 0
  %23 = zext i1 %22 to i8
  br label %24

24:
  %25 = phi i8 [ %23, %18 ], [ 0, %14 ]
  store atomic i8 %25, ptr %4 seq_cst, align 1, !tbaa !40
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !212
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
  %31 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !40
  %32 = trunc i8 %31 to i1
  br i1 %32, label %10, label %11, !llvm.loop !213
}

declare i32 @MPI_Comm_set_errhandler(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #20 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.18) #35
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.19) #35
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !183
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
  %8 = load i16, ptr %7, align 8, !tbaa !21
  %9 = and i16 %8, 512
  %10 = icmp eq i16 %9, 0
  br i1 %10, label %13, label %11

11:
  %12 = load atomic ptr, ptr @claim seq_cst, align 8, !tbaa !26
  tail call void %12() #29
  br label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %15 = load i8, ptr %14, align 4, !tbaa !59, !range !38, !noundef !39
  %16 = trunc nuw i8 %15 to i1
  br i1 %16, label %22, label %17

17:
  %18 = tail call fastcc ptr @packed_copy(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #30
  %19 = load i8, ptr %14, align 4, !tbaa !59, !range !38
  %20 = trunc nuw i8 %19 to i1
  br i1 %20, label %22, label %21

21:
  tail call fastcc void @merge_repeats(ptr noundef nonnull %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) #30
  br label %22

22:
  %23 = phi ptr [ %18, %17 ], [ %18, %21 ], [ %1, %13 ]
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %25 = load i32, ptr %24, align 8, !tbaa !61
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
  %33 = load float, ptr %32, align 4, !tbaa !62
  %34 = fcmp uno float %33, 0.000000e+00
  br i1 %34, label %35, label %36

35:
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %33) #30
  br label %36

36:
  %37 = getelementptr inbounds nuw float, ptr %23, i64 %31
  %38 = load float, ptr %37, align 4, !tbaa !62
  %39 = fadd float %33, %38
  store float %39, ptr %37, align 4, !tbaa !62
  %40 = add nuw i64 %31, 1
  %41 = icmp eq i64 %40, %2
  br i1 %41, label %55, label %30, !llvm.loop !214

42:
  %43 = phi i64 [ %53, %49 ], [ 0, %28 ]
  %44 = getelementptr inbounds nuw double, ptr %3, i64 %43
  %45 = load double, ptr %44, align 8, !tbaa !64
  %46 = fcmp uno double %45, 0.000000e+00
  br i1 %46, label %47, label %49

47:
  %48 = fptrunc double %45 to float
  tail call fastcc void @check_nan(ptr noundef %0, float noundef %48) #30
  br label %49

49:
  %50 = getelementptr inbounds nuw double, ptr %23, i64 %43
  %51 = load double, ptr %50, align 8, !tbaa !64
  %52 = fadd double %45, %51
  store double %52, ptr %50, align 8, !tbaa !64
  %53 = add nuw i64 %43, 1
  %54 = icmp eq i64 %53, %2
  br i1 %54, label %55, label %42, !llvm.loop !215

55:
  %56 = load i8, ptr %14, align 4, !tbaa !59, !range !38, !noundef !39
  %57 = trunc nuw i8 %56 to i1
  br i1 %57, label %59, label %58

58:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %23) #30
  tail call void @free(ptr noundef nonnull %23) #29
  br label %59

59:
  %60 = load i16, ptr %7, align 8, !tbaa !21
  %61 = and i16 %60, 512
  %62 = icmp eq i16 %61, 0
  br i1 %62, label %65, label %63

63:
  %64 = load atomic ptr, ptr @unclaim seq_cst, align 8, !tbaa !26
  tail call void %64() #29
  br label %65

65:
  ret void
}

define internal fastcc void @merge_repeats(ptr noundef readonly captures(none) %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef captures(none) %3) unnamed_addr #2 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %6 = load i32, ptr %5, align 8, !tbaa !61
  %7 = icmp eq i32 %6, 3
  %8 = icmp eq i32 %6, 2
  %9 = select i1 %8, i64 2, i64 0
  %10 = select i1 %7, i64 3, i64 %9
  %11 = shl i64 %2, %10
  %12 = tail call fastcc ptr @zeroed(i64 noundef %11) #30
  %13 = icmp eq i64 %2, 0
  br i1 %13, label %14, label %25

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %16 = load i8, ptr %15, align 4, !tbaa !59, !range !38, !noundef !39
  %17 = trunc nuw i8 %16 to i1
  br i1 %17, label %23, label %18

18:
  tail call fastcc void @unpack(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef nonnull %12) #30
  tail call void @free(ptr noundef nonnull %12) #29
  %19 = load i8, ptr %15, align 4, !tbaa !59, !range !38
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
  br i1 %32, label %25, label %14, !llvm.loop !216

33:
  %34 = phi i1 [ true, %23 ], [ false, %39 ]
  br i1 %13, label %39, label %35

35:
  %36 = load i32, ptr %5, align 8, !tbaa !61
  %37 = icmp eq i32 %36, 2
  br label %40

38:
  tail call void @free(ptr noundef nonnull %24) #29
  ret void

39:
  br i1 %34, label %33, label %38, !llvm.loop !217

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
  %49 = load float, ptr %48, align 4, !tbaa !62
  %50 = fpext float %49 to double
  br label %54

51:
  %52 = getelementptr inbounds nuw double, ptr %3, i64 %46
  %53 = load double, ptr %52, align 8, !tbaa !64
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
  store float %60, ptr %61, align 4, !tbaa !62
  br label %77

62:
  %63 = getelementptr inbounds nuw double, ptr %3, i64 %41
  store double %55, ptr %63, align 8, !tbaa !64
  br label %77

64:
  br i1 %37, label %65, label %72

65:
  %66 = getelementptr inbounds nuw float, ptr %3, i64 %41
  %67 = load float, ptr %66, align 4, !tbaa !62
  %68 = fpext float %67 to double
  %69 = fadd double %55, %68
  %70 = fptrunc double %69 to float
  %71 = getelementptr inbounds nuw float, ptr %3, i64 %46
  store float %70, ptr %71, align 4, !tbaa !62
  br label %77

72:
  %73 = getelementptr inbounds nuw double, ptr %3, i64 %41
  %74 = load double, ptr %73, align 8, !tbaa !64
  %75 = fadd double %55, %74
  %76 = getelementptr inbounds nuw double, ptr %3, i64 %46
  store double %75, ptr %76, align 8, !tbaa !64
  br label %77

77:
  %78 = add i32 %42, 1
  %79 = zext i32 %78 to i64
  %80 = icmp ugt i64 %2, %79
  br i1 %80, label %40, label %39, !llvm.loop !218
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
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %6 = load i64, ptr %5, align 8, !tbaa !142
  %7 = add i64 %2, -1
  %8 = add i64 %7, %6
  %9 = udiv i64 %8, %6
  %10 = shl i64 %9, 32
  %11 = ashr exact i64 %10, 32
  %12 = mul i64 %11, %6
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = load i32, ptr %13, align 8, !tbaa !61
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
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %29 = load ptr, ptr %28, align 8, !tbaa !19
  store i32 0, ptr %4, align 4, !tbaa !3
  %30 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %25, ptr noundef %29, ptr noundef nonnull %27, i32 noundef %26, ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_comm_self) #29
  ret ptr %27
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %3 = load ptr, ptr %2, align 8, !tbaa !14
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.23, ptr noundef nonnull @.str.24) #32
  unreachable
}

define internal fastcc void @unpack(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = alloca i32, align 4
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %7 = load i64, ptr %6, align 8, !tbaa !142
  %8 = add i64 %2, -1
  %9 = add i64 %8, %7
  %10 = udiv i64 %9, %7
  %11 = trunc i64 %10 to i32
  %12 = mul i64 %10, %7
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %14 = load i32, ptr %13, align 8, !tbaa !61
  %15 = icmp eq i32 %14, 3
  %16 = icmp eq i32 %14, 2
  %17 = select i1 %16, i64 2, i64 0
  %18 = select i1 %15, i64 3, i64 %17
  %19 = shl i64 %12, %18
  %20 = trunc i64 %19 to i32
  store i32 0, ptr %5, align 4, !tbaa !3
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %22 = load ptr, ptr %21, align 8, !tbaa !19
  %23 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %20, ptr noundef nonnull %5, ptr noundef %1, i32 noundef %11, ptr noundef %22, ptr noundef nonnull @ompi_mpi_comm_self) #29
  ret void
}

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc void @let_go(ptr noundef %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %26, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 36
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
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %14 = load i8, ptr %13, align 8, !tbaa !37, !range !38, !noundef !39
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %17, label %16

16:
  call fastcc void @free_shadow_comm(ptr noundef nonnull %0) #30
  br label %25

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %20 = load atomic i8, ptr %19 seq_cst, align 1, !tbaa !40
  %21 = trunc i8 %20 to i1
  br i1 %21, label %23, label %22

22:
  call fastcc void @wait_for_duplicate(ptr noundef nonnull %0) #30
  br label %23

23:
  %24 = load ptr, ptr %0, align 8, !tbaa !74
  call fastcc void @start_final_check(ptr noundef %18, ptr noundef %24) #30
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
  %4 = load i8, ptr %3, align 2, !tbaa !23, !range !38, !noundef !39
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #29
  %8 = load i8, ptr %3, align 2, !tbaa !23, !range !38
  %9 = load i32, ptr %2, align 4
  %10 = trunc nuw i8 %8 to i1
  %11 = icmp eq i32 %9, 0
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %15 = call i32 @MPI_Type_free(ptr noundef nonnull %14) #29
  br label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %18 = load ptr, ptr %17, align 8, !tbaa !16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #29
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %24 = load i16, ptr %23, align 8, !tbaa !21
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
  store i64 1, ptr %10, align 8, !tbaa !53
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 8, ptr %11, align 8, !tbaa !53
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
  store i64 1, ptr %19, align 8, !tbaa !53
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 184
  store i64 4, ptr %20, align 8, !tbaa !53
  br label %23

21:
  %22 = tail call fastcc zeroext i1 @examine_any_type(ptr noundef nonnull %0) #30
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
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #30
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
  %42 = load i64, ptr %20, align 8, !tbaa !188
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !142
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !53
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !53
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !219
}

define internal fastcc noundef zeroext i1 @keep_for_log(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %3 = load i16, ptr %2, align 8, !tbaa !21
  %4 = and i16 %3, 64
  %5 = icmp ne i16 %4, 0
  br i1 %5, label %6, label %23

6:
  %7 = and i16 %3, -1035
  %8 = or disjoint i16 %7, 1026
  store i16 %8, ptr %2, align 8, !tbaa !21
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = load i32, ptr %10, align 8, !tbaa !3
  %12 = sext i32 %11 to i64
  %13 = shl nsw i64 %12, 3
  tail call void @llvm.memset.p0.i64(ptr nonnull align 8 %9, i8 0, i64 %13, i1 false)
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %15 = load i8, ptr %14, align 4, !tbaa !59, !range !38, !noundef !39
  %16 = trunc nuw i8 %15 to i1
  %17 = xor i8 %15, 1
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 154
  store i8 %17, ptr %18, align 2, !tbaa !23
  br i1 %16, label %23, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %21 = load ptr, ptr %20, align 8, !tbaa !19
  %22 = tail call i32 @MPI_Type_dup(ptr noundef %21, ptr noundef nonnull %20) #29
  br label %23

23:
  ret i1 %5
}

define internal fastcc noundef zeroext i1 @examine_any_type(ptr noundef initializes((168, 192)) %0) unnamed_addr #2 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #33
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load ptr, ptr %4, align 8, !tbaa !19
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, ptr noundef %5) #30
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !52
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %8 = load i64, ptr %7, align 8, !tbaa !53
  %9 = icmp eq i32 %6, 0
  br i1 %9, label %10, label %28

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %12 = load i16, ptr %11, align 8, !tbaa !21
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
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 173
  %30 = load i8, ptr %29, align 1, !tbaa !23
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
  %40 = load i16, ptr %39, align 8, !tbaa !21
  br i1 %38, label %41, label %44

41:
  %42 = and i16 %40, 2
  %43 = icmp eq i16 %42, 0
  br label %44

44:
  %45 = phi i1 [ %43, %41 ], [ false, %34 ]
  %46 = getelementptr inbounds nuw i8, ptr %0, i64 216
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
  store i16 %69, ptr %47, align 8, !tbaa !21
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
  store i16 %78, ptr %47, align 8, !tbaa !21
  br label %79

79:
  br i1 %31, label %89, label %80

80:
  %81 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %82 = load i8, ptr %81, align 4, !tbaa !59, !range !38, !noundef !39
  %83 = trunc nuw i8 %82 to i1
  %84 = xor i8 %82, 1
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 154
  store i8 %84, ptr %85, align 2, !tbaa !23
  br i1 %83, label %89, label %86

86:
  %87 = load ptr, ptr %4, align 8, !tbaa !19
  %88 = call i32 @MPI_Type_dup(ptr noundef %87, ptr noundef nonnull %4) #29
  br label %89

89:
  %90 = phi i1 [ false, %79 ], [ false, %10 ], [ false, %16 ], [ true, %80 ], [ true, %86 ]
  ret i1 %90
}

declare i32 @MPI_Type_dup(ptr noundef, ptr noundef) local_unnamed_addr #8

declare void @_exit(i32 noundef) local_unnamed_addr #24

define internal fastcc noundef ptr @visit_all(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef returned %2) unnamed_addr #2 {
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
  %23 = load i64, ptr %20, align 8, !tbaa !56
  %24 = icmp eq i64 %23, 0
  br i1 %24, label %29, label %43

25:
  ret ptr %2

26:
  %27 = icmp eq i64 %55, 0
  br i1 %27, label %29, label %43, !llvm.loop !220

28:
  br label %29, !llvm.loop !220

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
  br i1 %42, label %14, label %25, !llvm.loop !221

43:
  %44 = phi ptr [ %62, %26 ], [ %19, %22 ]
  %45 = phi i64 [ %63, %26 ], [ 0, %22 ]
  %46 = phi i64 [ %55, %26 ], [ %23, %22 ]
  %47 = getelementptr inbounds nuw ptr, ptr %11, i64 %45
  %48 = load ptr, ptr %47, align 8, !tbaa !14
  %49 = icmp eq ptr %48, null
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %18, align 8, !tbaa !189
  %52 = getelementptr inbounds i8, ptr %48, i64 %51
  br label %53

53:
  %54 = phi ptr [ %52, %50 ], [ null, %43 ]
  tail call void %1(ptr noundef nonnull %0, ptr noundef %54, i64 noundef %46, ptr noundef %44) #29, !callees !144
  %55 = load i64, ptr %20, align 8, !tbaa !56
  %56 = load i32, ptr %12, align 8, !tbaa !61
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
  br i1 %66, label %26, label %28, !llvm.loop !220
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
  %26 = load i64, ptr %25, align 8, !tbaa !56
  %27 = add i64 %26, %23
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %8
  br i1 %29, label %9, label %21, !llvm.loop !222
}

declare i32 @MPI_Type_contiguous(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #8

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !19
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext true) #30
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !19
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext false) #30
  ret void
}

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #8

define internal fastcc void @contest(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, i32 noundef %2, ptr noundef %3, i1 noundef zeroext %4) unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #33
  %7 = call i32 @MPI_Type_size(ptr noundef %3, ptr noundef nonnull %6) #29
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
  %20 = load double, ptr %17, align 8, !tbaa !64
  %21 = load double, ptr %18, align 8, !tbaa !64
  %22 = fcmp oeq double %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = fcmp uno double %20, 0.000000e+00
  %25 = fcmp uno double %21, 0.000000e+00
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %29 = load double, ptr %28, align 8, !tbaa !64
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !64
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
  br i1 %42, label %65, label %15, !llvm.loop !223

43:
  %44 = phi i64 [ %63, %60 ], [ 0, %37 ]
  %45 = icmp samesign ugt i64 %44, 1
  %46 = select i1 %4, i1 %45, i1 false
  br i1 %46, label %47, label %53

47:
  %48 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %49 = load double, ptr %48, align 8, !tbaa !64
  %50 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !64
  %52 = fadd double %49, %51
  br label %60

53:
  br i1 %38, label %57, label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %56 = load double, ptr %55, align 8, !tbaa !64
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %59 = load double, ptr %58, align 8, !tbaa !64
  br label %60

60:
  %61 = phi double [ %52, %47 ], [ %56, %54 ], [ %59, %57 ]
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %44
  store double %61, ptr %62, align 8, !tbaa !64
  %63 = add nuw nsw i64 %44, 1
  %64 = icmp eq i64 %63, %14
  br i1 %64, label %39, label %43, !llvm.loop !224

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  ret void
}

declare i32 @MPI_Type_size(ptr noundef, ptr noundef) local_unnamed_addr #8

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
  %22 = load i64, ptr %21, align 8, !tbaa !56
  %23 = trunc i64 %22 to i32
  %24 = mul i32 %13, %23
  %25 = getelementptr inbounds nuw i32, ptr %7, i64 %18
  store i32 %24, ptr %25, align 4, !tbaa !3
  %26 = getelementptr inbounds nuw i32, ptr %15, i64 %18
  store i32 %19, ptr %26, align 4, !tbaa !3
  %27 = add nuw nsw i64 %18, 1
  %28 = add nsw i32 %24, %19
  %29 = icmp eq i64 %27, %14
  br i1 %29, label %16, label %17, !llvm.loop !225
}

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef ptr @new_channel(ptr noundef captures(none) %0, i64 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #2 {
  %5 = load i32, ptr %0, align 8, !tbaa !226
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8, !tbaa !227
  %8 = add i64 %7, 1
  store i64 %8, ptr %6, align 8, !tbaa !227
  %9 = shl i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !81
  %12 = icmp ult i64 %9, %11
  br i1 %12, label %15, label %13

13:
  tail call fastcc void @grow(ptr noundef nonnull %0) #30
  %14 = load i64, ptr %10, align 8, !tbaa !81
  br label %15

15:
  %16 = phi i64 [ %14, %13 ], [ %11, %4 ]
  %17 = mul i64 %1, -7046029254386353131
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %19 = load i32, ptr %18, align 8, !tbaa !82
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %17, %20
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %23 = load ptr, ptr %22, align 8, !tbaa !83
  %24 = add i64 %16, -1
  br label %25

25:
  %26 = phi i64 [ %21, %15 ], [ %33, %25 ]
  %27 = and i64 %24, %26
  %28 = getelementptr inbounds nuw %struct.Channel, ptr %23, i64 %27
  %29 = load i64, ptr %28, align 8, !tbaa !84
  %30 = icmp ne i64 %29, %1
  %31 = icmp ne i64 %29, 0
  %32 = and i1 %30, %31
  %33 = add i64 %26, 1
  br i1 %32, label %25, label %34, !llvm.loop !86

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
  store i64 %1, ptr %28, align 8, !tbaa !53
  %63 = getelementptr inbounds nuw i8, ptr %28, i64 8
  store i64 %62, ptr %63, align 8, !tbaa !53
  %64 = getelementptr inbounds nuw i8, ptr %28, i64 16
  store i32 0, ptr %64, align 8, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %28, i64 20
  store i32 0, ptr %65, align 4
  ret ptr %28
}

define internal fastcc void @grow(ptr noundef captures(none) initializes((32, 36)) %0) unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !83
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !81
  %6 = icmp eq i64 %5, 0
  %7 = shl i64 %5, 1
  %8 = select i1 %6, i64 64, i64 %7
  store i64 %8, ptr %4, align 8, !tbaa !81
  %9 = add i64 %8, -1
  %10 = tail call range(i64 0, 64) i64 @llvm.ctlz.i64(i64 %9, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store i32 %11, ptr %12, align 8, !tbaa !82
  %13 = mul i64 %8, 24
  %14 = tail call fastcc ptr @zeroed(i64 noundef %13) #30
  store ptr %14, ptr %2, align 8, !tbaa !83
  br i1 %6, label %41, label %15

15:
  %16 = phi i64 [ %17, %39 ], [ %5, %1 ]
  %17 = add i64 %16, -1
  %18 = getelementptr inbounds nuw %struct.Channel, ptr %3, i64 %17
  %19 = load i64, ptr %18, align 8, !tbaa !84
  %20 = icmp eq i64 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = mul i64 %19, -7046029254386353131
  %23 = load i32, ptr %12, align 8, !tbaa !82
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %22, %24
  %26 = load ptr, ptr %2, align 8, !tbaa !83
  %27 = load i64, ptr %4, align 8, !tbaa !81
  %28 = add i64 %27, -1
  br label %29

29:
  %30 = phi i64 [ %25, %21 ], [ %37, %29 ]
  %31 = and i64 %28, %30
  %32 = getelementptr inbounds nuw %struct.Channel, ptr %26, i64 %31
  %33 = load i64, ptr %32, align 8, !tbaa !84
  %34 = icmp ne i64 %33, %19
  %35 = icmp ne i64 %33, 0
  %36 = and i1 %34, %35
  %37 = add i64 %30, 1
  br i1 %36, label %29, label %38, !llvm.loop !86

38:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %32, ptr noundef nonnull align 8 dereferenceable(24) %18, i64 24, i1 false), !tbaa.struct !228
  br label %39

39:
  %40 = icmp eq i64 %17, 0
  br i1 %40, label %41, label %15, !llvm.loop !229

41:
  tail call void @free(ptr noundef %3) #29
  ret void
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #25

define internal fastcc void @list_receive(ptr noundef %0, i32 noundef range(i32 -1, -2) %1, i32 noundef %2, ptr noundef %3) unnamed_addr #2 {
  %5 = icmp eq ptr %3, null
  br i1 %5, label %6, label %8

6:
  %7 = tail call fastcc ptr @zeroed(i64 noundef 80) #30
  br label %12

8:
  %9 = load ptr, ptr %3, align 8, !tbaa !97
  tail call fastcc void @forget_request(ptr noundef %9) #30
  %10 = tail call fastcc ptr @zeroed(i64 noundef 80) #30
  %11 = load ptr, ptr %3, align 8, !tbaa !97
  br label %12

12:
  %13 = phi ptr [ %10, %8 ], [ %7, %6 ]
  %14 = phi ptr [ %11, %8 ], [ @ompi_request_null, %6 ]
  %15 = zext i1 %5 to i8
  store ptr %0, ptr %13, align 8, !tbaa !27
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 8
  store ptr %14, ptr %16, align 8, !tbaa !97
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 16
  store ptr %3, ptr %17, align 8, !tbaa !165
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
  store i32 %25, ptr %22, align 4, !tbaa !116
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 36
  %27 = atomicrmw add ptr %26, i32 1 seq_cst, align 4
  %28 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %29 = icmp eq ptr %28, null
  br i1 %29, label %40, label %30

30:
  %31 = phi ptr [ %38, %30 ], [ %28, %12 ]
  %32 = phi i32 [ %36, %30 ], [ 0, %12 ]
  %33 = getelementptr inbounds nuw i8, ptr %31, i64 32
  %34 = load i8, ptr %33, align 8, !tbaa !110, !range !38, !noundef !39
  %35 = zext nneg i8 %34 to i32
  %36 = add nuw nsw i32 %32, %35
  %37 = getelementptr inbounds nuw i8, ptr %31, i64 72
  %38 = load ptr, ptr %37, align 8, !tbaa !95
  %39 = icmp eq ptr %38, null
  br i1 %39, label %42, label %30, !llvm.loop !230

40:
  store atomic ptr %13, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %41 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  br label %67

42:
  %43 = getelementptr inbounds nuw i8, ptr %31, i64 72
  store ptr %13, ptr %43, align 8, !tbaa !95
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
  %53 = load i8, ptr %52, align 8, !tbaa !110, !range !38, !noundef !39
  %54 = trunc nuw i8 %53 to i1
  br i1 %54, label %62, label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %51, i64 40
  %57 = load ptr, ptr %56, align 8, !tbaa !111
  %58 = icmp eq ptr %57, null
  br i1 %58, label %59, label %62

59:
  %60 = getelementptr inbounds nuw i8, ptr %51, i64 24
  store i32 -2, ptr %60, align 8, !tbaa !93
  %61 = getelementptr inbounds nuw i8, ptr %51, i64 28
  store i32 0, ptr %61, align 4, !tbaa !94
  store i8 1, ptr %52, align 8, !tbaa !110
  br label %62

62:
  %63 = getelementptr inbounds nuw i8, ptr %51, i64 72
  %64 = load ptr, ptr %63, align 8, !tbaa !95
  %65 = icmp eq ptr %64, %13
  br i1 %65, label %48, label %50, !llvm.loop !231

66:
  tail call fastcc void @number_receives() #30
  br label %67

67:
  ret void
}

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #8

define internal fastcc noundef nonnull ptr @link_to_persistent(ptr noundef %0) unnamed_addr #26 {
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
  %14 = load ptr, ptr %13, align 8, !tbaa !98
  %15 = icmp eq ptr %14, null
  br i1 %15, label %31, label %16

16:
  %17 = load ptr, ptr %14, align 8, !tbaa !232
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %31, label %19

19:
  %20 = phi ptr [ %22, %24 ], [ %14, %16 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %22 = load ptr, ptr %21, align 8, !tbaa !98
  %23 = icmp eq ptr %22, null
  br i1 %23, label %27, label %24, !llvm.loop !233

24:
  %25 = load ptr, ptr %22, align 8, !tbaa !232
  %26 = icmp eq ptr %25, %0
  br i1 %26, label %29, label %19, !llvm.loop !233

27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31, !llvm.loop !233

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
  br i1 %6, label %3, label %7, !llvm.loop !234

7:
  ret void
}

define internal fastcc void @remember_record(ptr noundef %0) unnamed_addr #2 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = load ptr, ptr @remembered, align 8, !tbaa !27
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
  store atomic i8 %14, ptr @is_serial seq_cst, align 1, !tbaa !26
  store i1 true, ptr @find_record.has_asked_for_threads, align 1
  br label %15

15:
  %16 = call fastcc i32 @attribute_key() #30
  %17 = call i32 @MPI_Comm_get_attr(ptr noundef %0, i32 noundef %16, ptr noundef nonnull %2, ptr noundef nonnull %3) #29
  %18 = load i32, ptr %3, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %30

20:
  %21 = call fastcc ptr @zeroed(i64 noundef 5160) #30
  store ptr %21, ptr %2, align 8, !tbaa !27
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 16
  store atomic i32 1, ptr %22 seq_cst, align 4, !tbaa !235
  %23 = getelementptr inbounds nuw i8, ptr %21, i64 36
  store atomic i32 1, ptr %23 seq_cst, align 4, !tbaa !206
  %24 = getelementptr inbounds nuw i8, ptr %21, i64 8
  store atomic ptr %0, ptr %24 seq_cst, align 8, !tbaa !29
  %25 = getelementptr inbounds nuw i8, ptr %21, i64 320
  %26 = call i32 @MPI_Comm_rank(ptr noundef %0, ptr noundef nonnull %25) #29
  %27 = call fastcc i32 @attribute_key() #30
  %28 = load ptr, ptr %2, align 8, !tbaa !27
  %29 = call i32 @MPI_Comm_set_attr(ptr noundef %0, i32 noundef %27, ptr noundef %28) #29
  br label %30

30:
  %31 = load ptr, ptr %2, align 8, !tbaa !27
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #33
  store ptr %31, ptr @remembered, align 8, !tbaa !27
  %32 = getelementptr inbounds nuw i8, ptr %31, i64 16
  %33 = atomicrmw add ptr %32, i32 1 seq_cst, align 8
  ret void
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
  %13 = tail call i32 @MPI_Comm_create_keyval(ptr noundef nonnull @OMPI_C_MPI_COMM_NULL_COPY_FN, ptr noundef nonnull @forget, ptr noundef nonnull @attribute_key.key, ptr noundef null) #29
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

define internal noundef i32 @forget(ptr noundef readnone captures(address) %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store atomic ptr @ompi_mpi_comm_null, ptr %5 seq_cst, align 8, !tbaa !29
  %6 = icmp ne ptr %0, @ompi_mpi_comm_world
  %7 = icmp ne ptr %0, @ompi_mpi_comm_self
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %10

9:
  tail call fastcc void @let_go(ptr noundef nonnull %2) #30
  br label %15

10:
  %11 = getelementptr inbounds nuw i8, ptr %2, i64 36
  %12 = atomicrmw sub ptr %11, i32 1 seq_cst, align 4
  %13 = icmp eq i32 %12, 1
  br i1 %13, label %14, label %15

14:
  tail call fastcc void @free_shadow_comm(ptr noundef nonnull %2) #30
  br label %15

15:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #21

define internal fastcc void @collect(ptr noundef %0, ptr noundef readonly captures(none) %1) unnamed_addr #2 {
  %3 = alloca %struct.Checksum, align 8
  %4 = alloca %struct.Checksum, align 8
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca %struct.ompi_status_public_t, align 8
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca double, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %12 = load i64, ptr %11, align 8, !tbaa !56
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %210, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %16 = load i32, ptr %15, align 8, !tbaa !61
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
  %34 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %50 = load ptr, ptr %49, align 8, !tbaa !136
  %51 = icmp eq ptr %50, null
  br i1 %51, label %52, label %53

52:
  tail call void @llvm.memset.p0.i64(ptr align 1 %48, i8 0, i64 %33, i1 false)
  br label %199

53:
  %54 = getelementptr inbounds nuw i8, ptr %50, i64 48
  %55 = load atomic i8, ptr %54 seq_cst, align 1, !tbaa !40
  %56 = trunc i8 %55 to i1
  br i1 %56, label %58, label %57

57:
  tail call fastcc void @wait_for_duplicate(ptr noundef nonnull %50) #30
  br label %58

58:
  %59 = load ptr, ptr %50, align 8, !tbaa !74
  %60 = load i32, ptr %15, align 8, !tbaa !61
  %61 = icmp eq i32 %60, 2
  %62 = select i1 %61, ptr @ompi_mpi_float, ptr @ompi_mpi_double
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
  %67 = load i32, ptr %66, align 8, !tbaa !137
  %68 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %69 = load i32, ptr %68, align 4, !tbaa !138
  %70 = call i32 @MPI_Irecv(ptr noundef %48, i32 noundef 524288, ptr noundef nonnull %62, i32 noundef %67, i32 noundef %69, ptr noundef %59, ptr noundef nonnull %5) #29
  br label %71

71:
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #33
  store double 0.000000e+00, ptr %10, align 8, !tbaa !64
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %73 = getelementptr inbounds nuw i8, ptr %0, i64 28
  %74 = getelementptr inbounds nuw i8, ptr %0, i64 96
  br label %75

75:
  br i1 %64, label %76, label %80

76:
  %77 = load i32, ptr %72, align 8, !tbaa !137
  %78 = load i32, ptr %73, align 4, !tbaa !138
  %79 = call i32 @MPI_Improbe(i32 noundef %77, i32 noundef %78, ptr noundef %59, ptr noundef nonnull %8, ptr noundef nonnull %6, ptr noundef nonnull %7) #29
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
  br label %75, !llvm.loop !236

91:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #33
  %92 = call i32 @MPI_Get_count(ptr noundef nonnull %7, ptr noundef nonnull %62, ptr noundef nonnull %9) #29
  %93 = load i32, ptr %9, align 4
  %94 = icmp eq i32 %93, %29
  %95 = select i1 %64, i1 %94, i1 false
  br i1 %95, label %96, label %100

96:
  %97 = call i32 @MPI_Mrecv(ptr noundef %48, i32 noundef range(i32 0, -2147483648) %29, ptr noundef nonnull %62, ptr noundef nonnull %6, ptr noundef null) #29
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
  %106 = load ptr, ptr %49, align 8, !tbaa !136
  %107 = load i32, ptr %72, align 8, !tbaa !137
  %108 = load i32, ptr %73, align 4, !tbaa !138
  %109 = getelementptr inbounds nuw i8, ptr %106, i64 57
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
  %121 = load i32, ptr %120, align 4, !tbaa !145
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
  %129 = load ptr, ptr %49, align 8, !tbaa !136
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
  %139 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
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
  %160 = getelementptr inbounds nuw i8, ptr %129, i64 880
  %161 = and i64 %149, 4294967295
  %162 = getelementptr inbounds nuw i64, ptr %160, i64 %161
  %163 = load i64, ptr %162, align 8, !tbaa !53
  %164 = add i64 %163, %159
  store i64 %164, ptr %162, align 8, !tbaa !53
  %165 = getelementptr inbounds nuw i8, ptr %129, i64 1392
  %166 = getelementptr inbounds nuw ptr, ptr %165, i64 %161
  %167 = load ptr, ptr %166, align 8, !tbaa !14
  %168 = icmp eq ptr %167, null
  br i1 %168, label %169, label %177

169:
  store ptr %130, ptr %166, align 8, !tbaa !14
  br label %177

170:
  %171 = getelementptr inbounds nuw i8, ptr %129, i64 368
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
  %187 = load i16, ptr %186, align 2, !tbaa !21
  %188 = getelementptr inbounds nuw i16, ptr %4, i64 %184
  %189 = load i16, ptr %188, align 2, !tbaa !21
  %190 = icmp eq i16 %187, %189
  %191 = zext i1 %190 to i32
  %192 = add nuw nsw i32 %185, %191
  %193 = add nuw nsw i64 %184, 1
  %194 = icmp eq i64 %193, 4
  br i1 %194, label %195, label %183, !llvm.loop !237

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
  %203 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %204 = load ptr, ptr %203, align 8, !tbaa !14
  %205 = load i64, ptr %11, align 8, !tbaa !56
  call void %1(ptr noundef nonnull %0, ptr noundef %204, i64 noundef %205, ptr noundef %48) #29, !callees !144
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
  %2 = load atomic i8, ptr @is_serial seq_cst, align 1, !tbaa !26
  %3 = trunc nuw i8 %2 to i1
  br i1 %3, label %5, label %4

4:
  tail call fastcc void @take_lock() #30
  br label %5

5:
  %6 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !26
  %7 = icmp eq ptr %6, null
  br i1 %7, label %21, label %8

8:
  %9 = phi ptr [ %15, %13 ], [ %6, %5 ]
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 64
  %11 = load ptr, ptr %10, align 8, !tbaa !117
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 72
  %15 = load ptr, ptr %14, align 8, !tbaa !95
  %16 = icmp eq ptr %15, null
  br i1 %16, label %21, label %8, !llvm.loop !238

17:
  %18 = getelementptr inbounds nuw i8, ptr %9, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !114
  %20 = add i32 %19, 1
  store i32 %20, ptr %18, align 8, !tbaa !114
  br label %25

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %23 = load i32, ptr %22, align 4, !tbaa !145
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

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #21

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #22

define internal fastcc noundef zeroext i1 @explore(ptr noundef %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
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
  %9 = call i32 @MPI_Type_get_envelope(ptr noundef %0, ptr noundef nonnull %5, ptr noundef nonnull %6, ptr noundef nonnull %7, ptr noundef nonnull %8) #29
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
  br i1 %24, label %25, label %17, !llvm.loop !239

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #33
  %26 = call i32 @MPI_Type_size(ptr noundef %0, ptr noundef nonnull %4) #29
  %27 = load i32, ptr %4, align 4, !tbaa !3
  %28 = icmp eq i32 %27, 8
  %29 = icmp eq i32 %27, 4
  %30 = select i1 %29, i32 2, i32 1
  %31 = select i1 %28, i32 3, i32 %30
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #33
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
  %39 = getelementptr inbounds nuw ptr, ptr @constinit.36, i64 %38
  %40 = load ptr, ptr %39, align 8, !tbaa !19
  %41 = icmp eq ptr %40, %0
  br i1 %41, label %42, label %34, !llvm.loop !239

42:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #33
  %43 = call i32 @MPI_Type_size(ptr noundef %0, ptr noundef nonnull %3) #29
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
  %54 = getelementptr inbounds nuw ptr, ptr @constinit.37, i64 %53
  %55 = load ptr, ptr %54, align 8, !tbaa !19
  %56 = icmp eq ptr %55, %0
  br i1 %56, label %57, label %49, !llvm.loop !239

57:
  %58 = icmp ne i32 %10, 16
  %59 = and i1 %58, %51
  %60 = zext i1 %59 to i32
  br label %61

61:
  %62 = phi i32 [ %31, %25 ], [ %48, %42 ], [ %60, %57 ]
  store i32 %62, ptr %1, align 8, !tbaa !61
  br label %116

63:
  %64 = icmp ult i32 %10, 3
  %65 = getelementptr inbounds nuw i8, ptr %1, i64 4
  %66 = load i8, ptr %65, align 4, !tbaa !59, !range !38, !noundef !39
  %67 = icmp ne i8 %66, 0
  %68 = and i1 %64, %67
  %69 = zext i1 %68 to i8
  store i8 %69, ptr %65, align 4, !tbaa !59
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
  %76 = load i8, ptr %75, align 1, !tbaa !185, !range !38, !noundef !39
  %77 = or i8 %76, %74
  store i8 %77, ptr %75, align 1, !tbaa !185
  %78 = load i32, ptr %5, align 4, !tbaa !3
  %79 = sext i32 %78 to i64
  %80 = shl nsw i64 %79, 2
  %81 = call fastcc ptr @zeroed(i64 noundef %80) #30
  %82 = load i32, ptr %6, align 4, !tbaa !3
  %83 = sext i32 %82 to i64
  %84 = shl nsw i64 %83, 3
  %85 = call fastcc ptr @zeroed(i64 noundef %84) #30
  %86 = load i32, ptr %7, align 4, !tbaa !3
  %87 = sext i32 %86 to i64
  %88 = shl nsw i64 %87, 3
  %89 = call fastcc ptr @zeroed(i64 noundef %88) #30
  %90 = load i32, ptr %5, align 4, !tbaa !3
  %91 = load i32, ptr %6, align 4, !tbaa !3
  %92 = load i32, ptr %7, align 4, !tbaa !3
  %93 = call i32 @MPI_Type_get_contents(ptr noundef %0, i32 noundef %90, i32 noundef %91, i32 noundef %92, ptr noundef nonnull %81, ptr noundef nonnull %85, ptr noundef nonnull %89) #29
  %94 = load i32, ptr %7, align 4, !tbaa !3
  %95 = icmp sgt i32 %94, 0
  br i1 %95, label %97, label %96

96:
  call void @free(ptr noundef nonnull %81) #29
  call void @free(ptr noundef nonnull %85) #29
  call void @free(ptr noundef nonnull %89) #29
  br label %116

97:
  %98 = phi i64 [ %112, %111 ], [ 0, %73 ]
  %99 = load i32, ptr %1, align 8, !tbaa !61
  %100 = getelementptr inbounds nuw ptr, ptr %89, i64 %98
  %101 = load ptr, ptr %100, align 8, !tbaa !19
  %102 = call fastcc zeroext i1 @explore(ptr noundef %101, ptr noundef %1) #30
  br i1 %102, label %103, label %105

103:
  %104 = call i32 @MPI_Type_free(ptr noundef nonnull %100) #29
  br label %105

105:
  %106 = icmp eq i64 %98, 0
  br i1 %106, label %111, label %107

107:
  %108 = load i32, ptr %1, align 8, !tbaa !61
  %109 = icmp eq i32 %108, %99
  br i1 %109, label %111, label %110

110:
  store i32 1, ptr %1, align 8, !tbaa !61
  br label %111

111:
  %112 = add nuw nsw i64 %98, 1
  %113 = load i32, ptr %7, align 4, !tbaa !3
  %114 = sext i32 %113 to i64
  %115 = icmp slt i64 %112, %114
  br i1 %115, label %97, label %96, !llvm.loop !240

116:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #33
  ret i1 %14
}

declare i32 @MPI_Type_size_x(ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_true_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_envelope(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

declare i32 @MPI_Type_get_contents(ptr noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #8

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
!20 = !{!"p1 _ZTS15ompi_datatype_t", !12, i64 0}
!21 = !{!22, !22, i64 0}
!22 = !{!"short", !5, i64 0}
!23 = !{!24, !24, i64 0}
!24 = !{!"bool", !5, i64 0}
!25 = distinct !{!25, !8, !9}
!26 = !{!5, !5, i64 0}
!27 = !{!28, !28, i64 0}
!28 = !{!"p1 _ZTS10ShadowComm", !12, i64 0}
!29 = !{!30, !5, i64 8}
!30 = !{!"ShadowComm", !31, i64 0, !5, i64 8, !5, i64 16, !32, i64 24, !24, i64 32, !5, i64 36, !5, i64 40, !5, i64 48, !5, i64 49, !33, i64 56, !28, i64 5152}
!31 = !{!"p1 _ZTS19ompi_communicator_t", !12, i64 0}
!32 = !{!"p1 _ZTS14ompi_request_t", !12, i64 0}
!33 = !{!"", !5, i64 0, !5, i64 1, !34, i64 264, !35, i64 1848, !15, i64 1856, !36, i64 1864, !36, i64 2936, !36, i64 4008, !24, i64 5080, !32, i64 5088}
!34 = !{!"", !4, i64 0, !12, i64 8, !35, i64 16, !35, i64 24, !4, i64 32, !35, i64 40, !5, i64 48, !5, i64 560, !5, i64 1072}
!35 = !{!"long", !5, i64 0}
!36 = !{!"", !35, i64 0, !35, i64 8, !35, i64 16, !35, i64 24, !35, i64 32, !35, i64 40, !5, i64 48, !5, i64 560}
!37 = !{!30, !24, i64 32}
!38 = !{i8 0, i8 2}
!39 = !{}
!40 = !{!30, !5, i64 48}
!41 = !{!31, !31, i64 0}
!42 = !{!43, !24, i64 52}
!43 = !{!"", !11, i64 0, !12, i64 16, !12, i64 24, !28, i64 32, !4, i64 40, !4, i64 44, !4, i64 48, !24, i64 52, !24, i64 53, !35, i64 56, !44, i64 64}
!44 = !{!"p1 double", !12, i64 0}
!45 = !{!43, !4, i64 40}
!46 = !{ptr @MPI_Comm_remote_size, ptr @MPI_Comm_size}
!47 = !{!43, !4, i64 44}
!48 = !{!43, !4, i64 48}
!49 = !{!43, !12, i64 16}
!50 = !{!43, !12, i64 24}
!51 = distinct !{!51, !8, !9}
!52 = !{i64 0, i64 4, !3, i64 4, i64 1, !23, i64 5, i64 1, !23, i64 8, i64 8, !53, i64 16, i64 8, !53}
!53 = !{!35, !35, i64 0}
!54 = distinct !{!54, !8, !9}
!55 = !{!43, !12, i64 0}
!56 = !{!57, !35, i64 8}
!57 = !{!"", !35, i64 0, !35, i64 8}
!58 = !{!43, !44, i64 64}
!59 = !{!60, !24, i64 4}
!60 = !{!"", !4, i64 0, !24, i64 4, !24, i64 5, !35, i64 8, !35, i64 16}
!61 = !{!60, !4, i64 0}
!62 = !{!63, !63, i64 0}
!63 = !{!"float", !5, i64 0}
!64 = !{!65, !65, i64 0}
!65 = !{!"double", !5, i64 0}
!66 = distinct !{!66, !8, !9}
!67 = !{!43, !28, i64 32}
!68 = !{!30, !35, i64 360}
!69 = !{!43, !35, i64 56}
!70 = !{!43, !24, i64 53}
!71 = !{!33, !15, i64 1856}
!72 = !{!33, !35, i64 1848}
!73 = !{!33, !35, i64 1896}
!74 = !{!30, !31, i64 0}
!75 = !{!33, !35, i64 1904}
!76 = !{!77, !77, i64 0}
!77 = !{!"p1 _ZTS9ompi_op_t", !12, i64 0}
!78 = distinct !{!78, !8, !9}
!79 = distinct !{!79, !8, !9}
!80 = distinct !{!80, !8, !9}
!81 = !{!34, !35, i64 16}
!82 = !{!34, !4, i64 32}
!83 = !{!34, !12, i64 8}
!84 = !{!85, !35, i64 0}
!85 = !{!"", !35, i64 0, !35, i64 8, !4, i64 16}
!86 = distinct !{!86, !9}
!87 = !{!85, !4, i64 16}
!88 = !{!89, !28, i64 0}
!89 = !{!"Unnumbered", !28, i64 0, !32, i64 8, !90, i64 16, !4, i64 24, !4, i64 28, !24, i64 32, !12, i64 40, !4, i64 48, !4, i64 52, !4, i64 56, !12, i64 64, !92, i64 72}
!90 = !{!"p2 _ZTS14ompi_request_t", !91, i64 0}
!91 = !{!"any p2 pointer", !12, i64 0}
!92 = !{!"p1 _ZTS10Unnumbered", !12, i64 0}
!93 = !{!89, !4, i64 24}
!94 = !{!89, !4, i64 28}
!95 = !{!89, !92, i64 72}
!96 = distinct !{!96, !8, !9}
!97 = !{!32, !32, i64 0}
!98 = !{!99, !99, i64 0}
!99 = !{!"p1 _ZTS10Persistent", !12, i64 0}
!100 = !{!101, !4, i64 0}
!101 = !{!"ompi_status_public_t", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !35, i64 16}
!102 = !{!101, !4, i64 4}
!103 = !{!104, !24, i64 24}
!104 = !{!"Persistent", !32, i64 0, !28, i64 8, !4, i64 16, !4, i64 20, !24, i64 24, !99, i64 32}
!105 = !{!104, !28, i64 8}
!106 = !{!104, !4, i64 16}
!107 = !{!104, !4, i64 20}
!108 = distinct !{!108, !8, !9}
!109 = !{!104, !99, i64 32}
!110 = !{!89, !24, i64 32}
!111 = !{!89, !12, i64 40}
!112 = !{!89, !32, i64 8}
!113 = distinct !{!113, !8, !9}
!114 = !{!89, !4, i64 56}
!115 = !{!85, !35, i64 8}
!116 = !{!89, !4, i64 52}
!117 = !{!89, !12, i64 64}
!118 = distinct !{!118, !8, !9}
!119 = !{!120, !121, i64 0}
!120 = !{!"", !121, i64 0, !24, i64 8, !24, i64 9}
!121 = !{!"p1 _ZTS20ompi_status_public_t", !12, i64 0}
!122 = !{!120, !24, i64 8}
!123 = !{!120, !24, i64 9}
!124 = !{!89, !90, i64 16}
!125 = !{!89, !4, i64 48}
!126 = distinct !{!126, !8, !9}
!127 = distinct !{!127, !8, !9}
!128 = distinct !{!128, !8, !9}
!129 = distinct !{!129, !8, !9}
!130 = !{!131, !12, i64 0}
!131 = !{!"Message", !11, i64 0, !28, i64 16, !4, i64 24, !4, i64 28, !132, i64 32, !32, i64 48, !90, i64 56, !134, i64 64, !121, i64 72, !4, i64 80, !24, i64 84, !135, i64 88}
!132 = !{!"", !5, i64 0, !133, i64 8}
!133 = !{!"", !4, i64 0, !4, i64 4}
!134 = !{!"p1 _ZTS4Wait", !12, i64 0}
!135 = !{!"p1 _ZTS7Message", !12, i64 0}
!136 = !{!131, !28, i64 16}
!137 = !{!131, !4, i64 24}
!138 = !{!131, !4, i64 28}
!139 = !{!131, !4, i64 44}
!140 = !{!131, !24, i64 84}
!141 = !{!131, !12, i64 8}
!142 = !{!60, !35, i64 8}
!143 = !{!30, !5, i64 40}
!144 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!145 = !{!133, !4, i64 4}
!146 = !{!147, !147, i64 0}
!147 = !{!"p1 _ZTS6Parcel", !12, i64 0}
!148 = !{!149, !149, i64 0}
!149 = !{!"p2 _ZTS6Parcel", !91, i64 0}
!150 = !{!135, !135, i64 0}
!151 = distinct !{!151, !8, !9}
!152 = !{!131, !135, i64 88}
!153 = !{!131, !90, i64 56}
!154 = distinct !{!154, !8, !9}
!155 = distinct !{!155, !8, !9}
!156 = distinct !{!156, !8, !9}
!157 = distinct !{!157, !8, !9}
!158 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 8, !53}
!159 = !{!131, !121, i64 72}
!160 = distinct !{!160, !8, !9}
!161 = !{!131, !32, i64 48}
!162 = distinct !{!162, !8, !9}
!163 = distinct !{!163, !8, !9}
!164 = distinct !{!164, !8, !9}
!165 = !{!90, !90, i64 0}
!166 = !{!121, !121, i64 0}
!167 = !{!168, !24, i64 17}
!168 = !{!"Wait", !90, i64 0, !121, i64 8, !24, i64 16, !24, i64 17}
!169 = !{!131, !134, i64 64}
!170 = !{!131, !4, i64 80}
!171 = distinct !{!171, !8, !9}
!172 = !{!168, !121, i64 8}
!173 = !{!168, !90, i64 0}
!174 = !{!168, !24, i64 16}
!175 = distinct !{!175, !8, !9}
!176 = distinct !{!176, !8, !9}
!177 = distinct !{!177, !8, !9}
!178 = distinct !{!178, !8, !9}
!179 = distinct !{!179, !8, !9}
!180 = distinct !{!180, !8, !9}
!181 = !{!182, !35, i64 0}
!182 = !{!"timespec", !35, i64 0, !35, i64 8}
!183 = !{!184, !184, i64 0}
!184 = !{!"p1 _ZTS8_IO_FILE", !12, i64 0}
!185 = !{!60, !24, i64 5}
!186 = !{!187, !187, i64 0}
!187 = !{!"long long", !5, i64 0}
!188 = !{!60, !35, i64 16}
!189 = !{!57, !35, i64 0}
!190 = distinct !{!190, !8, !9}
!191 = distinct !{!191, !8, !9}
!192 = distinct !{!192, !8, !9}
!193 = !{!30, !28, i64 5152}
!194 = !{!33, !5, i64 0}
!195 = !{!33, !24, i64 5080}
!196 = !{!36, !35, i64 16}
!197 = !{!36, !35, i64 8}
!198 = !{!36, !35, i64 0}
!199 = !{!36, !35, i64 24}
!200 = !{!36, !35, i64 32}
!201 = !{!36, !35, i64 40}
!202 = !{!33, !35, i64 4048}
!203 = distinct !{!203, !8, !9}
!204 = distinct !{!204, !8, !9}
!205 = distinct !{!205, !8, !9}
!206 = !{!30, !5, i64 36}
!207 = !{!30, !12, i64 328}
!208 = distinct !{!208, !8, !9}
!209 = distinct !{!209, !8, !9}
!210 = !{!33, !35, i64 304}
!211 = distinct !{!211, !8, !9}
!212 = !{!30, !5, i64 49}
!213 = distinct !{!213, !8, !9}
!214 = distinct !{!214, !8, !9}
!215 = distinct !{!215, !8, !9}
!216 = distinct !{!216, !8, !9}
!217 = distinct !{!217, !8, !9}
!218 = distinct !{!218, !8, !9}
!219 = distinct !{!219, !8, !9}
!220 = distinct !{!220, !8, !9}
!221 = distinct !{!221, !8, !9}
!222 = distinct !{!222, !8, !9}
!223 = distinct !{!223, !8, !9}
!224 = distinct !{!224, !8, !9}
!225 = distinct !{!225, !8, !9}
!226 = !{!34, !4, i64 0}
!227 = !{!34, !35, i64 24}
!228 = !{i64 0, i64 8, !53, i64 8, i64 8, !53, i64 16, i64 4, !3}
!229 = distinct !{!229, !8, !9}
!230 = distinct !{!230, !8, !9}
!231 = distinct !{!231, !8, !9}
!232 = !{!104, !32, i64 0}
!233 = distinct !{!233, !8, !9}
!234 = distinct !{!234, !8, !9}
!235 = !{!30, !5, i64 16}
!236 = distinct !{!236, !9}
!237 = distinct !{!237, !8, !9}
!238 = distinct !{!238, !8, !9}
!239 = distinct !{!239, !8, !9}
!240 = distinct !{!240, !8, !9}
