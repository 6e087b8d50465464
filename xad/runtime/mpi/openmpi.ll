; Made by `make bodies` from runtime.c (66fcb7f50738c903). Do not edit.

%struct.ompi_predefined_communicator_t = type opaque
%struct.ompi_predefined_op_t = type opaque
%struct.ompi_predefined_request_t = type opaque
%struct.ompi_predefined_datatype_t = type opaque
%struct.ompi_predefined_errhandler_t = type opaque
%struct.atomic_flag = type { i8 }
%struct.Block = type { i64, i64 }
%struct.ompi_status_public_t = type { i32, i32, i32, i32, i64 }
%struct.Completion = type { ptr, i8, i8 }
%struct.timespec = type { i64, i64 }
%struct.Channel = type { i64, i64, i32 }
%struct.Shape = type { i32, i8, i8, i64, i64 }
%struct.Checksum = type { [4 x i16], %struct.Serial }
%struct.Serial = type { i32, i32 }

@ompi_mpi_comm_null = external global %struct.ompi_predefined_communicator_t, align 1
@.str = private unnamed_addr constant [13 x i8] c"XAD_MPI_LAZY\00", align 1
@ompi_mpi_comm_world = external global %struct.ompi_predefined_communicator_t, align 1
@ompi_mpi_op_min = external global %struct.ompi_predefined_op_t, align 1
@ompi_mpi_op_max = external global %struct.ompi_predefined_op_t, align 1
@.str.1 = private unnamed_addr constant [55 x i8] c"has no derivative of this kind on an intercommunicator\00", align 1
@.str.2 = private unnamed_addr constant [46 x i8] c"merge the two groups with MPI_Intercomm_merge\00", align 1
@pending = internal unnamed_addr global ptr null, align 8
@ompi_request_null = external global %struct.ompi_predefined_request_t, align 1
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
@.str.25 = private unnamed_addr constant [73 x i8] c"moves active floats with a datatype of integers, which has no derivative\00", align 1
@.str.26 = private unnamed_addr constant [71 x i8] c"send active values as MPI_DOUBLE or MPI_FLOAT, apart from any integers\00", align 1
@.str.27 = private unnamed_addr constant [57 x i8] c"moves active data with a datatype that has no derivative\00", align 1
@.str.28 = private unnamed_addr constant [86 x i8] c"use MPI_DOUBLE or MPI_FLOAT, or a contiguous, vector, indexed or subarray type of one\00", align 1
@ompi_mpi_double = external global %struct.ompi_predefined_datatype_t, align 1
@__const.shape_of.shape = private unnamed_addr constant { i32, i8, i8, [2 x i8], i64, i64 } { i32 0, i8 1, i8 0, [2 x i8] zeroinitializer, i64 0, i64 0 }, align 8
@ompi_mpi_datatype_null = external global %struct.ompi_predefined_datatype_t, align 1
@ompi_mpi_float = external global %struct.ompi_predefined_datatype_t, align 1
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
@count_receive.tokens = internal unnamed_addr global i32 0, align 4
@unnumbered = internal unnamed_addr global ptr null, align 8
@persistents = internal global [256 x ptr] zeroinitializer, align 16
@busy = internal global %struct.atomic_flag zeroinitializer, align 1
@record_of.world = internal unnamed_addr global ptr null, align 8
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
  br i1 %2, label %7, label %3

3:
  %4 = load ptr, ptr %0, align 8, !tbaa !7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %7, label %6

6:
  tail call void %4(ptr noundef nonnull %0) #28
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
  tail call void %3(ptr noundef nonnull %0) #28
  br label %6

6:
  ret void
}

define linkonce_odr ptr @xad_mpi_buffer(ptr noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3, ptr noundef %4, ptr noundef %5, i64 noundef %6, i64 noundef %7, i64 noundef %8) local_unnamed_addr #0 {
  %10 = shl i64 %8, 3
  %11 = add i64 %10, 256
  %12 = and i64 %7, 1
  %13 = icmp eq i64 %12, 0
  br i1 %13, label %15, label %14

14:
  tail call void @llvm.memset.p0.i64(ptr align 1 %0, i8 0, i64 %11, i1 false)
  br label %17

15:
  %16 = tail call fastcc ptr @zeroed(i64 noundef %11) #29
  br label %17

17:
  %18 = phi ptr [ %0, %14 ], [ %16, %15 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 104
  store ptr %1, ptr %19, align 8, !tbaa !11
  %20 = getelementptr inbounds nuw i8, ptr %18, i64 112
  store ptr %2, ptr %20, align 8, !tbaa !11
  %21 = trunc i64 %3 to i32
  %22 = getelementptr inbounds nuw i8, ptr %18, i64 136
  store i32 %21, ptr %22, align 8, !tbaa !3
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 120
  store ptr %4, ptr %23, align 8, !tbaa !13
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 128
  store ptr %5, ptr %24, align 8, !tbaa !13
  %25 = inttoptr i64 %6 to ptr
  %26 = getelementptr inbounds nuw i8, ptr %18, i64 160
  store ptr %25, ptr %26, align 8, !tbaa !15
  %27 = trunc i64 %7 to i32
  %28 = getelementptr inbounds nuw i8, ptr %18, i64 140
  store i32 %27, ptr %28, align 4, !tbaa !3
  %29 = trunc i64 %8 to i32
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 144
  store i32 %29, ptr %30, align 8, !tbaa !3
  %31 = getelementptr inbounds nuw i8, ptr %18, i64 200
  %32 = getelementptr inbounds nuw i8, ptr %18, i64 192
  store ptr %31, ptr %32, align 8, !tbaa !17
  ret ptr %18
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

define internal fastcc ptr @zeroed(i64 noundef %0) unnamed_addr #3 {
  %2 = tail call i64 @llvm.umax.i64(i64 %0, i64 1)
  %3 = tail call noalias ptr @malloc(i64 noundef %2) #30
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @stop(ptr noundef nonnull @.str.8, ptr noundef nonnull @.str.9, ptr noundef nonnull @.str.10) #31
  unreachable

6:
  %7 = tail call ptr @memset(ptr noundef nonnull %3, i32 noundef 0, i64 noundef %0) #28
  ret ptr %7
}

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define linkonce_odr void @xad_mpi_lane(ptr noundef captures(none) %0, ptr noundef %1) local_unnamed_addr #4 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %4 = load ptr, ptr %3, align 8, !tbaa !11
  %5 = icmp eq ptr %1, %4
  %6 = select i1 %5, ptr null, ptr %1
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 148
  %9 = load i32, ptr %8, align 4, !tbaa !3
  %10 = add nsw i32 %9, 1
  store i32 %10, ptr %8, align 4, !tbaa !3
  %11 = sext i32 %9 to i64
  %12 = getelementptr inbounds ptr, ptr %7, i64 %11
  store ptr %6, ptr %12, align 8, !tbaa !11
  ret void
}

define linkonce_odr void @xad_mpi_share(ptr noundef writeonly captures(none) initializes((240, 256)) %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #5 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 240
  store ptr %1, ptr %4, align 8, !tbaa !17
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 248
  store ptr %2, ptr %5, align 8, !tbaa !17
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
  br i1 %10, label %17, label %11

11:
  %12 = inttoptr i64 %0 to ptr
  %13 = call fastcc ptr @shadow_comm_of(ptr noundef %12) #33
  %14 = icmp eq i64 %1, 0
  br i1 %14, label %17, label %15

15:
  %16 = call fastcc ptr @ready(ptr noundef %13) #33
  br label %17

17:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret void
}

declare i32 @MPI_Initialized(ptr noundef) local_unnamed_addr #6

define internal fastcc ptr @shadow_comm_of(ptr noundef %0) unnamed_addr #7 {
  %2 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %3 = trunc i8 %2 to i1
  br i1 %3, label %4, label %8

4:
  %5 = tail call i32 @sched_yield() #28
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %4, label %8, !llvm.loop !18

8:
  %9 = tail call fastcc ptr @record_of(ptr noundef %0) #33
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 16
  %11 = load i8, ptr %10, align 8, !tbaa !21, !range !31, !noundef !32
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %27, label %13

13:
  tail call fastcc void @free_finished_comms() #33
  %14 = getelementptr inbounds nuw i8, ptr %9, i64 8
  %15 = tail call i32 @MPI_Comm_idup(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %14) #28
  store i8 1, ptr %10, align 8, !tbaa !21
  %16 = icmp eq ptr %0, @ompi_mpi_comm_self
  br i1 %16, label %27, label %17

17:
  %18 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %19 = icmp eq i32 %18, -1
  br i1 %19, label %20, label %24

20:
  %21 = tail call i32 @MPI_Comm_create_keyval(ptr noundef nonnull @OMPI_C_MPI_COMM_NULL_COPY_FN, ptr noundef nonnull @finish_all_checks, ptr noundef nonnull @enlist.key, ptr noundef null) #28
  %22 = load i32, ptr @enlist.key, align 4, !tbaa !3
  %23 = tail call i32 @MPI_Comm_set_attr(ptr noundef nonnull @ompi_mpi_comm_self, i32 noundef %22, ptr noundef null) #28
  br label %24

24:
  %25 = load ptr, ptr @shadow_comms, align 8, !tbaa !33
  %26 = getelementptr inbounds nuw i8, ptr %9, i64 5120
  store ptr %25, ptr %26, align 8, !tbaa !34
  store ptr %9, ptr @shadow_comms, align 8, !tbaa !33
  br label %27

27:
  store atomic i8 0, ptr @busy release, align 1
  ret ptr %9
}

define internal fastcc ptr @ready(ptr noundef %0) unnamed_addr #7 {
  %2 = alloca double, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  store double 0.000000e+00, ptr %2, align 8, !tbaa !35
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !37
  %6 = trunc i8 %5 to i1
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 25
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %12

10:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  %11 = load ptr, ptr %0, align 8, !tbaa !38
  ret ptr %11

12:
  %13 = atomicrmw xchg ptr %8, i8 1 seq_cst, align 1
  %14 = trunc i8 %13 to i1
  br i1 %14, label %30, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %16 = call i32 @MPI_Test(ptr noundef nonnull %9, ptr noundef nonnull %3, ptr noundef null) #28
  %17 = load i32, ptr %3, align 4, !tbaa !3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %25, label %19

19:
  %20 = load ptr, ptr %0, align 8, !tbaa !38
  %21 = call i32 @MPI_Comm_set_errhandler(ptr noundef %20, ptr noundef nonnull @ompi_mpi_errors_are_fatal) #28
  %22 = load i32, ptr %3, align 4, !tbaa !3
  %23 = icmp ne i32 %22, 0
  %24 = zext i1 %23 to i8
  br label %25

25:
  %26 = phi i8 [ %24, %19 ], [ 0, %15 ]
  store atomic i8 %26, ptr %4 seq_cst, align 1, !tbaa !37
  store atomic i8 0, ptr %8 seq_cst, align 1, !tbaa !39
  %27 = call fastcc zeroext i1 @loses_patience(ptr noundef %2) #33
  br i1 %27, label %28, label %29

28:
  call fastcc void @say(ptr noundef nonnull @A_WARNING, ptr noundef nonnull @.str.16, ptr noundef nonnull @.str.17) #33
  br label %29

29:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %30

30:
  %31 = call i32 @sched_yield() #28
  %32 = load atomic i8, ptr %4 seq_cst, align 1, !tbaa !37
  %33 = trunc i8 %32 to i1
  br i1 %33, label %10, label %12, !llvm.loop !40
}

define linkonce_odr void @xad_mpi_made(ptr noundef readonly captures(address_is_null) %0) local_unnamed_addr #0 {
  %2 = tail call ptr @getenv(ptr noundef nonnull @.str) #28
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
  tail call void @xad_mpi_join(i64 noundef %10, i64 noundef 1) #33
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
  %14 = inttoptr i64 %6 to ptr
  %15 = trunc i64 %2 to i32
  %16 = trunc i64 %4 to i32
  store ptr @reverse_collective, ptr %0, align 8, !tbaa !17
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_collective, ptr %17, align 8, !tbaa !17
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store ptr %0, ptr %18, align 8, !tbaa !17
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %1, ptr %19, align 8, !tbaa !17
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr null, ptr %20, align 8, !tbaa !33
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
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #32
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %31 = load i32, ptr %30, align 4, !tbaa !3
  %32 = and i32 %31, 1
  %33 = and i32 %31, 2
  %34 = icmp eq i32 %33, 0
  %35 = call i32 @MPI_Comm_test_inter(ptr noundef %14, ptr noundef nonnull %13) #28
  %36 = call i32 @MPI_Comm_rank(ptr noundef %14, ptr noundef nonnull %23) #28
  %37 = load i32, ptr %13, align 4, !tbaa !3
  %38 = icmp ne i32 %37, 0
  %39 = select i1 %38, i1 %34, i1 false
  %40 = getelementptr inbounds nuw i8, ptr %12, i64 4
  %41 = getelementptr inbounds nuw i8, ptr %11, i64 8
  br i1 %39, label %42, label %46

42:
  %43 = call fastcc ptr @shadow_comm_of(ptr noundef %14) #33
  %44 = call fastcc ptr @ready(ptr noundef %43) #33
  %45 = load i32, ptr %13, align 4, !tbaa !3
  br label %46

46:
  %47 = phi i32 [ %45, %42 ], [ %37, %7 ]
  %48 = icmp eq i32 %47, 0
  %49 = load i32, ptr %21, align 8, !tbaa !45
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %50 = select i1 %48, ptr @MPI_Comm_size, ptr @MPI_Comm_remote_size
  %51 = call i32 %50(ptr noundef %14, ptr noundef nonnull %8) #28, !callees !46
  %52 = load i32, ptr %22, align 4, !tbaa !47
  br i1 %48, label %53, label %55

53:
  %54 = load i32, ptr %23, align 8, !tbaa !48
  br label %57

55:
  %56 = icmp sgt i32 %52, -1
  br label %57

57:
  %58 = phi i32 [ %54, %53 ], [ -4, %55 ]
  %59 = phi i1 [ true, %53 ], [ %56, %55 ]
  %60 = icmp eq i32 %52, %58
  %61 = zext i1 %59 to i32
  %62 = zext i1 %60 to i32
  %63 = load i32, ptr %8, align 4, !tbaa !3
  %64 = select i1 %60, i32 %63, i32 0
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  store i32 %62, ptr %9, align 16, !tbaa !3
  %65 = getelementptr inbounds nuw i8, ptr %9, i64 4
  store i32 %61, ptr %65, align 4, !tbaa !3
  %66 = getelementptr inbounds nuw i8, ptr %9, i64 8
  store i32 %61, ptr %66, align 8, !tbaa !3
  %67 = getelementptr inbounds nuw i8, ptr %9, i64 12
  store i32 %64, ptr %67, align 4, !tbaa !3
  %68 = getelementptr inbounds nuw i8, ptr %9, i64 16
  store i32 1, ptr %68, align 16, !tbaa !3
  %69 = getelementptr inbounds nuw i8, ptr %9, i64 20
  store i32 %63, ptr %69, align 4, !tbaa !3
  %70 = getelementptr inbounds nuw i8, ptr %9, i64 24
  store i32 1, ptr %70, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #32
  %71 = xor i1 %60, true
  %72 = select i1 %59, i1 %71, i1 false
  %73 = zext i1 %72 to i32
  store i32 %73, ptr %10, align 16, !tbaa !3
  %74 = getelementptr inbounds nuw i8, ptr %10, i64 4
  store i32 %62, ptr %74, align 4, !tbaa !3
  %75 = getelementptr inbounds nuw i8, ptr %10, i64 8
  store i32 %64, ptr %75, align 8, !tbaa !3
  %76 = getelementptr inbounds nuw i8, ptr %10, i64 12
  store i32 %61, ptr %76, align 4, !tbaa !3
  %77 = getelementptr inbounds nuw i8, ptr %10, i64 16
  store i32 1, ptr %77, align 16, !tbaa !3
  %78 = getelementptr inbounds nuw i8, ptr %10, i64 20
  store i32 %63, ptr %78, align 4, !tbaa !3
  %79 = getelementptr inbounds nuw i8, ptr %10, i64 24
  store i32 %63, ptr %79, align 8, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %11) #32
  %80 = load ptr, ptr %18, align 8, !tbaa !49
  store ptr %80, ptr %11, align 16, !tbaa !17
  %81 = load ptr, ptr %19, align 8, !tbaa !50
  store ptr %81, ptr %41, align 8, !tbaa !17
  call void @llvm.lifetime.start.p0(ptr nonnull %12) #32
  %82 = zext i32 %49 to i64
  %83 = getelementptr inbounds nuw i32, ptr %9, i64 %82
  %84 = load i32, ptr %83, align 4, !tbaa !3
  store i32 %84, ptr %12, align 4, !tbaa !3
  %85 = getelementptr inbounds nuw i32, ptr %10, i64 %82
  %86 = load i32, ptr %85, align 4, !tbaa !3
  store i32 %86, ptr %40, align 4, !tbaa !3
  br label %87

87:
  %88 = phi i64 [ 1, %106 ], [ 0, %57 ]
  %89 = phi i1 [ true, %106 ], [ false, %57 ]
  br label %91

90:
  br i1 %89, label %108, label %172

91:
  %92 = phi i64 [ 1, %104 ], [ %88, %87 ]
  %93 = getelementptr inbounds nuw i32, ptr %12, i64 %92
  %94 = load i32, ptr %93, align 4, !tbaa !3
  %95 = icmp eq i32 %94, 0
  br i1 %95, label %104, label %96

96:
  %97 = getelementptr inbounds nuw ptr, ptr %11, i64 %92
  %98 = load ptr, ptr %97, align 8, !tbaa !17
  %99 = getelementptr inbounds nuw i8, ptr %98, i64 112
  %100 = load ptr, ptr %99, align 8, !tbaa !11
  %101 = icmp eq ptr %100, inttoptr (i64 1 to ptr)
  br i1 %101, label %104, label %102

102:
  %103 = call fastcc zeroext i1 @examine(ptr noundef nonnull %98) #33
  br i1 %103, label %106, label %104

104:
  %105 = icmp eq i64 %92, 0
  br i1 %105, label %91, label %90, !llvm.loop !51

106:
  call fastcc void @divide(ptr noundef nonnull %98, i32 noundef %94) #33
  %107 = icmp eq i64 %92, 0
  br i1 %107, label %87, label %108, !llvm.loop !51

108:
  br label %109

109:
  %110 = phi i1 [ false, %171 ], [ true, %108 ]
  %111 = phi ptr [ %40, %171 ], [ %12, %108 ]
  %112 = phi ptr [ %41, %171 ], [ %11, %108 ]
  %113 = phi ptr [ %12, %171 ], [ %40, %108 ]
  %114 = phi ptr [ %11, %171 ], [ %41, %108 ]
  %115 = load i32, ptr %111, align 4, !tbaa !3
  %116 = icmp eq i32 %115, 0
  br i1 %116, label %171, label %117

117:
  %118 = load ptr, ptr %112, align 8, !tbaa !17
  %119 = getelementptr inbounds nuw i8, ptr %118, i64 112
  %120 = load ptr, ptr %119, align 8, !tbaa !11
  %121 = icmp eq ptr %120, inttoptr (i64 1 to ptr)
  br i1 %121, label %122, label %171

122:
  %123 = load ptr, ptr %114, align 8, !tbaa !17
  %124 = load i32, ptr %113, align 4, !tbaa !3
  %125 = icmp slt i32 %115, %124
  br i1 %125, label %126, label %129

126:
  %127 = load i32, ptr %23, align 8, !tbaa !48
  %128 = sext i32 %127 to i64
  br label %129

129:
  %130 = phi i64 [ %128, %126 ], [ 0, %122 ]
  %131 = getelementptr inbounds nuw i8, ptr %123, i64 112
  %132 = load ptr, ptr %131, align 8, !tbaa !11
  store ptr %132, ptr %119, align 8, !tbaa !11
  %133 = getelementptr inbounds nuw i8, ptr %123, i64 160
  %134 = load ptr, ptr %133, align 8, !tbaa !15
  %135 = getelementptr inbounds nuw i8, ptr %118, i64 160
  store ptr %134, ptr %135, align 8, !tbaa !15
  %136 = getelementptr inbounds nuw i8, ptr %118, i64 168
  %137 = getelementptr inbounds nuw i8, ptr %123, i64 168
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %136, ptr noundef nonnull readonly align 8 dereferenceable(24) %137, i64 24, i1 false), !tbaa.struct !52
  %138 = getelementptr inbounds nuw i8, ptr %123, i64 140
  %139 = load i32, ptr %138, align 4, !tbaa !3
  %140 = and i32 %139, -9
  %141 = getelementptr inbounds nuw i8, ptr %118, i64 140
  store i32 %140, ptr %141, align 4, !tbaa !3
  %142 = getelementptr inbounds nuw i8, ptr %118, i64 152
  store i32 %115, ptr %142, align 8, !tbaa !3
  %143 = getelementptr inbounds nuw i8, ptr %123, i64 240
  %144 = load ptr, ptr %143, align 8, !tbaa !17
  %145 = getelementptr inbounds nuw i8, ptr %118, i64 240
  store ptr %144, ptr %145, align 8, !tbaa !17
  %146 = getelementptr inbounds nuw i8, ptr %123, i64 248
  %147 = load ptr, ptr %146, align 8, !tbaa !17
  %148 = getelementptr inbounds nuw i8, ptr %118, i64 248
  store ptr %147, ptr %148, align 8, !tbaa !17
  %149 = icmp sgt i32 %115, 1
  br i1 %149, label %153, label %150

150:
  %151 = getelementptr inbounds nuw i8, ptr %118, i64 192
  %152 = load ptr, ptr %151, align 8, !tbaa !17
  br label %158

153:
  %154 = zext nneg i32 %115 to i64
  %155 = shl nuw nsw i64 %154, 4
  %156 = call fastcc ptr @zeroed(i64 noundef %155) #29
  %157 = getelementptr inbounds nuw i8, ptr %118, i64 192
  store ptr %156, ptr %157, align 8, !tbaa !17
  br label %158

158:
  %159 = phi ptr [ %152, %150 ], [ %156, %153 ]
  %160 = getelementptr inbounds nuw i8, ptr %123, i64 192
  %161 = load ptr, ptr %160, align 8, !tbaa !17
  %162 = getelementptr inbounds %struct.Block, ptr %161, i64 %130
  %163 = sext i32 %115 to i64
  %164 = shl nsw i64 %163, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %159, ptr align 8 %162, i64 %164, i1 false)
  %165 = getelementptr inbounds nuw i8, ptr %118, i64 256
  %166 = getelementptr inbounds nuw i8, ptr %123, i64 256
  %167 = getelementptr inbounds nuw i8, ptr %118, i64 144
  %168 = load i32, ptr %167, align 8, !tbaa !3
  %169 = sext i32 %168 to i64
  %170 = shl nsw i64 %169, 3
  call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 8 %165, ptr nonnull readonly align 8 %166, i64 %170, i1 false)
  br label %171

171:
  br i1 %110, label %109, label %173, !llvm.loop !55

172:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  br label %281

173:
  call void @llvm.lifetime.end.p0(ptr nonnull %12) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %11) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  %174 = load i32, ptr %13, align 4
  %175 = icmp ne i32 %174, 0
  %176 = select i1 %34, i1 %175, i1 false
  br i1 %176, label %177, label %188

177:
  %178 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %179 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %180 = or i1 %178, %179
  br i1 %180, label %185, label %181

181:
  %182 = icmp eq i64 %2, 6
  %183 = icmp ne i32 %32, 0
  %184 = select i1 %182, i1 %183, i1 false
  br i1 %184, label %185, label %189

185:
  %186 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %187 = load ptr, ptr %186, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %187, ptr noundef nonnull @.str.1, ptr noundef nonnull @.str.2) #31
  unreachable

188:
  br i1 %34, label %189, label %273

189:
  switch i64 %2, label %265 [
    i64 4, label %190
    i64 1, label %190
  ]

190:
  %191 = load ptr, ptr %18, align 8, !tbaa !49
  %192 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_sum to i64)
  br i1 %192, label %265, label %193

193:
  %194 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_min to i64)
  %195 = icmp ne i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %196 = and i1 %194, %195
  br i1 %196, label %197, label %220

197:
  %198 = getelementptr inbounds nuw i8, ptr %191, i64 256
  %199 = getelementptr inbounds nuw i8, ptr %191, i64 140
  %200 = load i32, ptr %199, align 4, !tbaa !3
  %201 = and i32 %200, 6
  %202 = icmp eq i32 %201, 4
  br i1 %202, label %203, label %273

203:
  %204 = getelementptr inbounds nuw i8, ptr %191, i64 144
  %205 = load i32, ptr %204, align 8, !tbaa !3
  %206 = call i32 @llvm.smax.i32(i32 %205, i32 0)
  %207 = zext nneg i32 %206 to i64
  %208 = icmp slt i32 %205, 1
  br i1 %208, label %273, label %212

209:
  %210 = add nuw nsw i64 %213, 1
  %211 = icmp eq i64 %210, %207
  br i1 %211, label %273, label %212

212:
  %213 = phi i64 [ %210, %209 ], [ 0, %203 ]
  %214 = getelementptr inbounds nuw ptr, ptr %198, i64 %213
  %215 = load ptr, ptr %214, align 8, !tbaa !11
  %216 = icmp eq ptr %215, null
  br i1 %216, label %209, label %217

217:
  %218 = getelementptr inbounds nuw i8, ptr %191, i64 104
  %219 = load ptr, ptr %218, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %219, ptr noundef nonnull @.str.31, ptr noundef nonnull @.str.32) #31
  unreachable

220:
  %221 = getelementptr inbounds nuw i8, ptr %191, i64 208
  %222 = load i64, ptr %221, align 8, !tbaa !56
  %223 = shl i64 %222, 3
  %224 = call fastcc ptr @zeroed(i64 noundef %223) #29
  store ptr %224, ptr %27, align 8, !tbaa !58
  %225 = getelementptr inbounds nuw i8, ptr %191, i64 112
  %226 = load ptr, ptr %225, align 8, !tbaa !11
  %227 = load i64, ptr %221, align 8, !tbaa !56
  %228 = call fastcc ptr @open_block(ptr noundef %191, ptr noundef %226, i64 noundef %227) #33
  %229 = load i64, ptr %221, align 8, !tbaa !56
  %230 = icmp eq i64 %229, 0
  br i1 %230, label %237, label %231

231:
  %232 = icmp eq i64 %5, ptrtoint (ptr @ompi_mpi_op_max to i64)
  %233 = getelementptr inbounds nuw i8, ptr %191, i64 168
  %234 = load ptr, ptr %27, align 8, !tbaa !58
  %235 = load i32, ptr %233, align 8, !tbaa !59
  %236 = icmp eq i32 %235, 2
  br label %239

237:
  %238 = load ptr, ptr %225, align 8, !tbaa !11
  call fastcc void @close_block(ptr noundef nonnull %191, ptr noundef %238, i64 noundef %229, ptr noundef %228, i1 noundef zeroext false) #33
  br label %265

239:
  %240 = phi i64 [ 0, %231 ], [ %263, %260 ]
  br i1 %232, label %241, label %249

241:
  br i1 %236, label %242, label %246

242:
  %243 = getelementptr inbounds nuw float, ptr %228, i64 %240
  %244 = load float, ptr %243, align 4, !tbaa !61
  %245 = fpext float %244 to double
  br label %260

246:
  %247 = getelementptr inbounds nuw double, ptr %228, i64 %240
  %248 = load double, ptr %247, align 8, !tbaa !35
  br label %260

249:
  br i1 %236, label %250, label %254

250:
  %251 = getelementptr inbounds nuw float, ptr %228, i64 %240
  %252 = load float, ptr %251, align 4, !tbaa !61
  %253 = fpext float %252 to double
  br label %257

254:
  %255 = getelementptr inbounds nuw double, ptr %228, i64 %240
  %256 = load double, ptr %255, align 8, !tbaa !35
  br label %257

257:
  %258 = phi double [ %253, %250 ], [ %256, %254 ]
  %259 = fneg double %258
  br label %260

260:
  %261 = phi double [ %259, %257 ], [ %245, %242 ], [ %248, %246 ]
  %262 = getelementptr inbounds nuw double, ptr %234, i64 %240
  store double %261, ptr %262, align 8, !tbaa !35
  %263 = add nuw i64 %240, 1
  %264 = icmp eq i64 %263, %229
  br i1 %264, label %237, label %239, !llvm.loop !63

265:
  %266 = call fastcc ptr @shadow_comm_of(ptr noundef %14) #33
  %267 = getelementptr inbounds nuw i8, ptr %266, i64 20
  %268 = atomicrmw add ptr %267, i32 1 seq_cst, align 4
  store ptr %266, ptr %20, align 8, !tbaa !64
  %269 = call fastcc ptr @ready(ptr noundef %266) #33
  %270 = load ptr, ptr %20, align 8, !tbaa !64
  %271 = getelementptr inbounds nuw i8, ptr %270, i64 328
  %272 = load i64, ptr %271, align 8, !tbaa !65
  store i64 %272, ptr %26, align 8, !tbaa !66
  br label %273

273:
  %274 = load i32, ptr %13, align 4, !tbaa !3
  %275 = icmp ne i32 %274, 0
  %276 = icmp slt i64 %2, 4
  %277 = and i1 %276, %275
  %278 = zext i1 %277 to i8
  store i8 %278, ptr %25, align 1, !tbaa !67
  %279 = icmp eq i32 %32, 0
  br i1 %279, label %280, label %282

280:
  call fastcc void @carry(ptr noundef nonnull %0, i32 noundef %15, ptr noundef nonnull %0, ptr noundef nonnull @read_tangent, ptr noundef %1, ptr noundef nonnull @write_tangent) #33
  br label %281

281:
  call void @release_collective(ptr noundef nonnull %0) #33
  br label %282

282:
  %283 = phi ptr [ %0, %273 ], [ null, %281 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #32
  ret ptr %283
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
  tail call fastcc void @carry(ptr noundef %0, i32 noundef %6, ptr noundef %8, ptr noundef nonnull @take_adjoint, ptr noundef %10, ptr noundef nonnull @add_adjoint) #33
  ret void
}

define internal void @release_collective(ptr noundef readonly captures(none) %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %3 = load ptr, ptr %2, align 8, !tbaa !64
  tail call fastcc void @let_go(ptr noundef %3) #33
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %5 = load ptr, ptr %4, align 8, !tbaa !58
  tail call void @free(ptr noundef %5) #28
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load ptr, ptr %6, align 8, !tbaa !50
  tail call fastcc void @free_buffer(ptr noundef %7) #33
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %9 = load ptr, ptr %8, align 8, !tbaa !49
  tail call fastcc void @free_buffer(ptr noundef %9) #33
  ret void
}

declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #9

declare i32 @MPI_Comm_test_inter(ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_rank(ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @stop(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #10 {
  tail call fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) #33
  tail call void @_exit(i32 noundef 1) #34
  unreachable
}

define internal fastcc void @carry(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5) unnamed_addr #7 {
  %7 = alloca ptr, align 8
  %8 = alloca ptr, align 8
  %9 = alloca i32, align 4
  %10 = tail call fastcc i32 @wire_length(ptr noundef readonly %2) #33
  %11 = zext nneg i32 %10 to i64
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 168
  %13 = load i32, ptr %12, align 8, !tbaa !59
  %14 = icmp eq i32 %13, 2
  %15 = select i1 %14, i64 2, i64 3
  %16 = shl nuw nsw i64 %11, %15
  %17 = tail call fastcc ptr @zeroed(i64 noundef %16) #29
  %18 = tail call fastcc ptr @visit_all(ptr noundef %2, ptr noundef %3, ptr noundef %17) #33
  %19 = tail call fastcc i32 @wire_length(ptr noundef readonly %4) #33
  %20 = zext nneg i32 %19 to i64
  %21 = getelementptr inbounds nuw i8, ptr %4, i64 168
  %22 = load i32, ptr %21, align 8, !tbaa !59
  %23 = icmp eq i32 %22, 2
  %24 = select i1 %23, i64 2, i64 3
  %25 = shl nuw nsw i64 %20, %24
  %26 = tail call fastcc ptr @zeroed(i64 noundef %25) #29
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %28 = load ptr, ptr %27, align 8, !tbaa !64
  %29 = icmp eq ptr %28, null
  br i1 %29, label %322, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %32 = load i64, ptr %31, align 8, !tbaa !66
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
  %43 = load ptr, ptr %42, align 8, !tbaa !49
  %44 = getelementptr inbounds nuw i8, ptr %43, i64 144
  %45 = load i32, ptr %44, align 8, !tbaa !3
  %46 = shl nsw i32 %45, 1
  %47 = getelementptr inbounds nuw i8, ptr %43, i64 140
  %48 = load i32, ptr %47, align 4, !tbaa !3
  %49 = and i32 %48, 1
  %50 = or disjoint i32 %49, %46
  %51 = sext i32 %50 to i64
  %52 = add i64 %41, %51
  %53 = lshr i64 %52, 32
  %54 = xor i64 %53, %52
  %55 = mul i64 %54, -7046029254386353131
  %56 = add i64 %55, 1
  %57 = lshr i64 %56, 29
  %58 = xor i64 %57, %56
  %59 = mul i64 %58, -4658895280553007687
  %60 = lshr i64 %59, 32
  %61 = xor i64 %60, %59
  %62 = getelementptr inbounds nuw i8, ptr %28, i64 1880
  %63 = load ptr, ptr %62, align 8, !tbaa !68
  %64 = icmp eq ptr %63, null
  br i1 %64, label %65, label %68

65:
  %66 = getelementptr inbounds nuw i8, ptr %43, i64 104
  %67 = load ptr, ptr %66, align 8, !tbaa !11
  store ptr %67, ptr %62, align 8, !tbaa !68
  br label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 53
  %70 = load i8, ptr %69, align 1, !tbaa !67, !range !31, !noundef !32
  %71 = trunc nuw i8 %70 to i1
  br i1 %71, label %88, label %72

72:
  %73 = getelementptr inbounds nuw i8, ptr %28, i64 1872
  %74 = load i64, ptr %73, align 8, !tbaa !69
  %75 = add i64 %74, 1
  store i64 %75, ptr %73, align 8, !tbaa !69
  %76 = getelementptr inbounds nuw i8, ptr %28, i64 1920
  %77 = load i64, ptr %76, align 8, !tbaa !70
  %78 = add i64 %77, %61
  %79 = lshr i64 %78, 32
  %80 = xor i64 %79, %78
  %81 = mul i64 %80, -7046029254386353131
  %82 = add i64 %81, 1
  %83 = lshr i64 %82, 29
  %84 = xor i64 %83, %82
  %85 = mul i64 %84, -4658895280553007687
  %86 = lshr i64 %85, 32
  %87 = xor i64 %86, %85
  store i64 %87, ptr %76, align 8, !tbaa !70
  br label %104

88:
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  %89 = tail call fastcc ptr @ready(ptr noundef nonnull %28) #33
  %90 = call i32 @MPI_Comm_remote_size(ptr noundef %89, ptr noundef nonnull %9) #28
  %91 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %92 = load i32, ptr %91, align 4, !tbaa !47
  %93 = icmp eq i32 %92, -4
  %94 = load i32, ptr %9, align 4
  %95 = sext i32 %94 to i64
  %96 = mul i64 %61, %95
  %97 = sub i64 0, %61
  %98 = select i1 %93, i64 %96, i64 %97
  %99 = getelementptr inbounds nuw i8, ptr %28, i64 1928
  %100 = load i64, ptr %99, align 8, !tbaa !71
  %101 = add i64 %98, %100
  store i64 %101, ptr %99, align 8, !tbaa !71
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  %102 = load ptr, ptr %27, align 8, !tbaa !64
  %103 = icmp eq ptr %102, null
  br i1 %103, label %322, label %104

104:
  %105 = phi ptr [ %28, %72 ], [ %102, %88 ]
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %107 = load ptr, ptr %106, align 8, !tbaa !58
  %108 = icmp eq ptr %107, null
  br i1 %108, label %225, label %109

109:
  %110 = load ptr, ptr %42, align 8, !tbaa !49
  %111 = getelementptr inbounds nuw i8, ptr %110, i64 140
  %112 = load i32, ptr %111, align 4, !tbaa !3
  %113 = and i32 %112, 1
  %114 = icmp eq i32 %113, 0
  %115 = getelementptr inbounds nuw i8, ptr %110, i64 208
  %116 = load i64, ptr %115, align 8, !tbaa !56
  %117 = getelementptr inbounds nuw i8, ptr %110, i64 144
  %118 = load i32, ptr %117, align 8, !tbaa !3
  %119 = add nsw i32 %118, 2
  %120 = sext i32 %119 to i64
  %121 = shl i64 %116, 3
  %122 = mul i64 %121, %120
  %123 = call fastcc ptr @zeroed(i64 noundef %122) #29
  %124 = icmp eq i64 %116, 0
  br i1 %124, label %134, label %125

125:
  %126 = load ptr, ptr %106, align 8, !tbaa !58
  %127 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %128 = load i32, ptr %127, align 8, !tbaa !48
  %129 = sitofp i32 %128 to double
  %130 = getelementptr inbounds nuw i8, ptr %2, i64 152
  %131 = load i32, ptr %130, align 8, !tbaa !3
  %132 = icmp eq i32 %131, 0
  %133 = getelementptr inbounds nuw i8, ptr %110, i64 168
  br label %155

134:
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  %135 = call i32 @MPI_Type_contiguous(i32 noundef %119, ptr noundef nonnull @ompi_mpi_double, ptr noundef nonnull %7) #28
  %136 = call i32 @MPI_Type_commit(ptr noundef nonnull %7) #28
  %137 = select i1 %114, ptr @keep_winners_tangent, ptr @sum_adjoints
  %138 = call i32 @MPI_Op_create(ptr noundef nonnull %137, i32 noundef 1, ptr noundef nonnull %8) #28
  %139 = trunc i64 %116 to i32
  %140 = load ptr, ptr %7, align 8, !tbaa !15
  %141 = load ptr, ptr %8, align 8, !tbaa !72
  %142 = load ptr, ptr %27, align 8, !tbaa !64
  %143 = call fastcc ptr @ready(ptr noundef %142) #33
  %144 = call i32 @MPI_Allreduce(ptr noundef nonnull inttoptr (i64 1 to ptr), ptr noundef %123, i32 noundef %139, ptr noundef %140, ptr noundef %141, ptr noundef %143) #28
  %145 = call i32 @MPI_Op_free(ptr noundef nonnull %8) #28
  %146 = call i32 @MPI_Type_free(ptr noundef nonnull %7) #28
  %147 = getelementptr inbounds nuw i8, ptr %4, i64 152
  %148 = load i32, ptr %147, align 8, !tbaa !3
  %149 = icmp ne i32 %148, 0
  %150 = icmp ne i64 %116, 0
  %151 = and i1 %150, %149
  br i1 %151, label %152, label %224

152:
  %153 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %154 = getelementptr inbounds nuw i8, ptr %110, i64 168
  br label %190

155:
  %156 = phi i64 [ 0, %125 ], [ %171, %170 ]
  %157 = mul i64 %156, %120
  %158 = getelementptr inbounds nuw double, ptr %123, i64 %157
  %159 = getelementptr inbounds nuw double, ptr %126, i64 %156
  %160 = load double, ptr %159, align 8, !tbaa !35
  store double %160, ptr %158, align 8, !tbaa !35
  %161 = getelementptr inbounds nuw i8, ptr %158, i64 8
  store double %129, ptr %161, align 8, !tbaa !35
  br i1 %132, label %170, label %162

162:
  %163 = load i32, ptr %117, align 8, !tbaa !3
  %164 = call i32 @llvm.smax.i32(i32 %163, i32 0)
  %165 = zext nneg i32 %164 to i64
  %166 = icmp slt i32 %163, 1
  br i1 %166, label %170, label %167

167:
  %168 = load i32, ptr %133, align 8, !tbaa !59
  %169 = icmp eq i32 %168, 2
  br label %173

170:
  %171 = add nuw i64 %156, 1
  %172 = icmp eq i64 %171, %116
  br i1 %172, label %134, label %155, !llvm.loop !74

173:
  %174 = phi i64 [ 0, %167 ], [ %188, %184 ]
  %175 = mul i64 %174, %116
  %176 = add i64 %175, %156
  br i1 %169, label %177, label %181

177:
  %178 = getelementptr inbounds nuw float, ptr %17, i64 %176
  %179 = load float, ptr %178, align 4, !tbaa !61
  %180 = fpext float %179 to double
  br label %184

181:
  %182 = getelementptr inbounds nuw double, ptr %17, i64 %176
  %183 = load double, ptr %182, align 8, !tbaa !35
  br label %184

184:
  %185 = phi double [ %180, %177 ], [ %183, %181 ]
  %186 = getelementptr inbounds nuw double, ptr %158, i64 %174
  %187 = getelementptr inbounds nuw i8, ptr %186, i64 16
  store double %185, ptr %187, align 8, !tbaa !35
  %188 = add nuw nsw i64 %174, 1
  %189 = icmp eq i64 %188, %165
  br i1 %189, label %170, label %173

190:
  %191 = phi i64 [ 0, %152 ], [ %207, %206 ]
  %192 = mul i64 %191, %120
  %193 = getelementptr inbounds nuw double, ptr %123, i64 %192
  %194 = getelementptr inbounds nuw i8, ptr %193, i64 8
  br label %195

195:
  %196 = phi i64 [ %223, %222 ], [ 0, %190 ]
  br i1 %114, label %202, label %197

197:
  %198 = load double, ptr %194, align 8, !tbaa !35
  %199 = load i32, ptr %153, align 8, !tbaa !48
  %200 = sitofp i32 %199 to double
  %201 = fcmp oeq double %198, %200
  br i1 %201, label %202, label %206

202:
  %203 = load i32, ptr %117, align 8, !tbaa !3
  %204 = sext i32 %203 to i64
  %205 = icmp slt i64 %196, %204
  br i1 %205, label %209, label %206

206:
  %207 = add nuw i64 %191, 1
  %208 = icmp eq i64 %207, %116
  br i1 %208, label %224, label %190, !llvm.loop !75

209:
  %210 = mul i64 %196, %116
  %211 = add i64 %210, %191
  %212 = getelementptr inbounds nuw double, ptr %193, i64 %196
  %213 = getelementptr inbounds nuw i8, ptr %212, i64 16
  %214 = load double, ptr %213, align 8, !tbaa !35
  %215 = load i32, ptr %154, align 8, !tbaa !59
  %216 = icmp eq i32 %215, 2
  br i1 %216, label %217, label %220

217:
  %218 = fptrunc double %214 to float
  %219 = getelementptr inbounds nuw float, ptr %26, i64 %211
  store float %218, ptr %219, align 4, !tbaa !61
  br label %222

220:
  %221 = getelementptr inbounds nuw double, ptr %26, i64 %211
  store double %214, ptr %221, align 8, !tbaa !35
  br label %222

222:
  %223 = add nuw nsw i64 %196, 1
  br label %195, !llvm.loop !76

224:
  call void @free(ptr noundef %123) #28
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  br label %322

225:
  %226 = call fastcc ptr @ready(ptr noundef nonnull %105) #33
  %227 = getelementptr inbounds nuw i8, ptr %2, i64 152
  %228 = load i32, ptr %227, align 8, !tbaa !3
  %229 = icmp eq i32 %228, 0
  %230 = select i1 %229, ptr %4, ptr %2
  %231 = getelementptr inbounds nuw i8, ptr %230, i64 168
  %232 = load i32, ptr %231, align 8, !tbaa !59
  %233 = icmp eq i32 %232, 2
  %234 = select i1 %233, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %235 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %2) #33
  %236 = call fastcc ptr @lengths_of(ptr noundef nonnull readonly %4) #33
  %237 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %238 = load i32, ptr %237, align 4, !tbaa !47
  %239 = load i32, ptr %227, align 8, !tbaa !3
  %240 = sext i32 %239 to i64
  %241 = getelementptr inbounds i32, ptr %235, i64 %240
  %242 = getelementptr inbounds nuw i8, ptr %4, i64 152
  %243 = load i32, ptr %242, align 8, !tbaa !3
  %244 = sext i32 %243 to i64
  %245 = getelementptr inbounds i32, ptr %236, i64 %244
  %246 = icmp eq i32 %239, 0
  br i1 %246, label %249, label %247

247:
  %248 = load i32, ptr %235, align 4, !tbaa !3
  br label %249

249:
  %250 = phi i32 [ %248, %247 ], [ 0, %225 ]
  %251 = icmp eq i32 %243, 0
  br i1 %251, label %254, label %252

252:
  %253 = load i32, ptr %236, align 4, !tbaa !3
  br label %254

254:
  %255 = phi i32 [ %253, %252 ], [ 0, %249 ]
  %256 = select i1 %246, i32 %255, i32 %250
  switch i32 %1, label %321 [
    i32 0, label %257
    i32 1, label %271
    i32 4, label %285
    i32 2, label %287
    i32 3, label %295
    i32 5, label %303
    i32 6, label %311
    i32 7, label %319
  ]

257:
  %258 = select i1 %246, ptr %26, ptr %17
  %259 = call i32 @MPI_Bcast(ptr noundef %258, i32 noundef %256, ptr noundef nonnull %234, i32 noundef %238, ptr noundef %226) #28
  %260 = load i32, ptr %227, align 8, !tbaa !3
  %261 = icmp eq i32 %260, 0
  br i1 %261, label %321, label %262

262:
  %263 = load i32, ptr %242, align 8, !tbaa !3
  %264 = icmp eq i32 %263, 0
  br i1 %264, label %321, label %265

265:
  %266 = sext i32 %256 to i64
  %267 = load i32, ptr %21, align 8, !tbaa !59
  %268 = icmp eq i32 %267, 2
  %269 = select i1 %268, i64 2, i64 3
  %270 = shl nsw i64 %266, %269
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %26, ptr align 1 %17, i64 %270, i1 false)
  br label %321

271:
  br i1 %246, label %272, label %280

272:
  %273 = call fastcc i32 @wire_length(ptr noundef nonnull readonly %4) #33
  %274 = zext nneg i32 %273 to i64
  %275 = load i32, ptr %21, align 8, !tbaa !59
  %276 = icmp eq i32 %275, 2
  %277 = select i1 %276, i64 2, i64 3
  %278 = shl nuw nsw i64 %274, %277
  %279 = call fastcc ptr @zeroed(i64 noundef %278) #29
  br label %280

280:
  %281 = phi ptr [ %279, %272 ], [ null, %271 ]
  %282 = icmp eq ptr %281, null
  %283 = select i1 %282, ptr %17, ptr %281
  %284 = call i32 @MPI_Reduce(ptr noundef %283, ptr noundef %26, i32 noundef %256, ptr noundef nonnull %234, ptr noundef nonnull @ompi_mpi_op_sum, i32 noundef %238, ptr noundef %226) #28
  call void @free(ptr noundef %281) #28
  br label %321

285:
  %286 = call i32 @MPI_Allreduce(ptr noundef %17, ptr noundef %26, i32 noundef %256, ptr noundef nonnull %234, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %226) #28
  br label %321

287:
  %288 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %289 = load i8, ptr %288, align 4, !tbaa !42, !range !31, !noundef !32
  %290 = trunc nuw i8 %289 to i1
  br i1 %290, label %291, label %293

291:
  %292 = call i32 @MPI_Gatherv(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, ptr noundef %236, ptr noundef %245, ptr noundef nonnull %234, i32 noundef %238, ptr noundef %226) #28
  br label %321

293:
  %294 = call i32 @MPI_Gather(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, i32 noundef %255, ptr noundef nonnull %234, i32 noundef %238, ptr noundef %226) #28
  br label %321

295:
  %296 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %297 = load i8, ptr %296, align 4, !tbaa !42, !range !31, !noundef !32
  %298 = trunc nuw i8 %297 to i1
  br i1 %298, label %299, label %301

299:
  %300 = call i32 @MPI_Scatterv(ptr noundef %17, ptr noundef %235, ptr noundef %241, ptr noundef nonnull %234, ptr noundef %26, i32 noundef %255, ptr noundef nonnull %234, i32 noundef %238, ptr noundef %226) #28
  br label %321

301:
  %302 = call i32 @MPI_Scatter(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, i32 noundef %255, ptr noundef nonnull %234, i32 noundef %238, ptr noundef %226) #28
  br label %321

303:
  %304 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %305 = load i8, ptr %304, align 4, !tbaa !42, !range !31, !noundef !32
  %306 = trunc nuw i8 %305 to i1
  br i1 %306, label %307, label %309

307:
  %308 = call i32 @MPI_Alltoallv(ptr noundef %17, ptr noundef %235, ptr noundef %241, ptr noundef nonnull %234, ptr noundef %26, ptr noundef %236, ptr noundef %245, ptr noundef nonnull %234, ptr noundef %226) #28
  br label %321

309:
  %310 = call i32 @MPI_Alltoall(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, i32 noundef %255, ptr noundef nonnull %234, ptr noundef %226) #28
  br label %321

311:
  %312 = getelementptr inbounds nuw i8, ptr %0, i64 52
  %313 = load i8, ptr %312, align 4, !tbaa !42, !range !31, !noundef !32
  %314 = trunc nuw i8 %313 to i1
  br i1 %314, label %315, label %317

315:
  %316 = call i32 @MPI_Allgatherv(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, ptr noundef %236, ptr noundef %245, ptr noundef nonnull %234, ptr noundef %226) #28
  br label %321

317:
  %318 = call i32 @MPI_Allgather(ptr noundef %17, i32 noundef %250, ptr noundef nonnull %234, ptr noundef %26, i32 noundef %255, ptr noundef nonnull %234, ptr noundef %226) #28
  br label %321

319:
  %320 = call i32 @MPI_Reduce_scatter(ptr noundef %17, ptr noundef %26, ptr noundef %235, ptr noundef nonnull %234, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %226) #28
  br label %321

321:
  call void @free(ptr noundef %235) #28
  call void @free(ptr noundef %236) #28
  br label %322

322:
  %323 = call fastcc ptr @visit_all(ptr noundef %4, ptr noundef %5, ptr noundef %26) #33
  call void @free(ptr noundef %26) #28
  call void @free(ptr noundef %17) #28
  ret void
}

define internal void @read_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %13, label %6

6:
  %7 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #33
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %9 = load i32, ptr %8, align 8, !tbaa !59
  %10 = icmp eq i32 %9, 2
  %11 = select i1 %10, i64 2, i64 3
  %12 = shl i64 %2, %11
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %7, i64 %12, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %7, i1 noundef zeroext false) #33
  br label %13

13:
  ret void
}

define internal void @write_tangent(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %34

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %8 = load i32, ptr %7, align 4, !tbaa !3
  %9 = freeze i32 %8
  %10 = and i32 %9, 8
  %11 = icmp eq i32 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %41, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !59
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
  %25 = load float, ptr %24, align 4, !tbaa !61
  %26 = fpext float %25 to double
  br label %30

27:
  %28 = getelementptr inbounds nuw double, ptr %3, i64 %22
  %29 = load double, ptr %28, align 8, !tbaa !35
  br label %30

30:
  %31 = phi double [ %26, %23 ], [ %29, %27 ]
  %32 = fcmp une double %31, 0.000000e+00
  br i1 %32, label %33, label %18

33:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #31
  unreachable

34:
  %35 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #33
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %37 = load i32, ptr %36, align 8, !tbaa !59
  %38 = icmp eq i32 %37, 2
  %39 = select i1 %38, i64 2, i64 3
  %40 = shl i64 %2, %39
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %35, ptr align 1 %3, i64 %40, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %35, i1 noundef zeroext true) #33
  br label %41

41:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %7 = tail call i32 @MPI_Send(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

define internal fastcc void @count_message(ptr noundef %0, i1 noundef zeroext %1, i32 noundef %2, i32 noundef %3) unnamed_addr #7 {
  %5 = or i32 %3, %2
  %6 = icmp slt i32 %5, 0
  %7 = icmp eq ptr %0, @ompi_mpi_comm_null
  %8 = or i1 %7, %6
  br i1 %8, label %23, label %9

9:
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %12, label %16

12:
  %13 = tail call i32 @sched_yield() #28
  %14 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %15 = trunc i8 %14 to i1
  br i1 %15, label %12, label %16, !llvm.loop !18

16:
  %17 = tail call fastcc ptr @record_of(ptr noundef %0) #33
  br i1 %1, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %17, i64 296
  %20 = tail call fastcc i64 @count_messages(ptr noundef nonnull %19, i1 noundef zeroext true, i32 noundef %2, i32 noundef %3, i32 noundef 1) #33
  br label %22

21:
  tail call fastcc void @count_receive(ptr noundef %17, i32 noundef %2, i32 noundef %3, ptr noundef null) #33
  br label %22

22:
  store atomic i8 0, ptr @busy release, align 1
  br label %23

23:
  ret void
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %8 = tail call i32 @MPI_Isend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Send_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !77
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Send_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @note_persistent(ptr noundef %0, ptr noundef %1, i1 noundef zeroext %2, i32 noundef %3, i32 noundef %4) unnamed_addr #7 {
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %8, label %12

8:
  %9 = tail call i32 @sched_yield() #28
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %8, label %12, !llvm.loop !18

12:
  %13 = zext i1 %2 to i8
  tail call fastcc void @forget_persistent(ptr noundef %0) #33
  %14 = tail call fastcc ptr @zeroed(i64 noundef 40) #29
  %15 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #33
  store ptr %14, ptr %15, align 8, !tbaa !78
  %16 = tail call fastcc ptr @record_of(ptr noundef %1) #33
  store ptr %0, ptr %14, align 8, !tbaa !77
  %17 = getelementptr inbounds nuw i8, ptr %14, i64 8
  store ptr %16, ptr %17, align 8, !tbaa !33
  %18 = getelementptr inbounds nuw i8, ptr %14, i64 16
  store i32 %3, ptr %18, align 8, !tbaa !3
  %19 = getelementptr inbounds nuw i8, ptr %14, i64 20
  store i32 %4, ptr %19, align 4, !tbaa !3
  %20 = getelementptr inbounds nuw i8, ptr %14, i64 24
  store i8 %13, ptr %20, align 8, !tbaa !53
  %21 = getelementptr inbounds nuw i8, ptr %14, i64 25
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 20
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(15) %21, i8 0, i64 15, i1 false)
  %23 = atomicrmw add ptr %22, i32 1 seq_cst, align 4
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %7 = tail call i32 @MPI_Ssend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %8 = tail call i32 @MPI_Issend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Ssend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !77
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %7 = tail call i32 @MPI_Bsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %8 = tail call i32 @MPI_Ibsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Bsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !77
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %7 = tail call i32 @MPI_Rsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  %8 = tail call i32 @MPI_Irsend(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Rsend_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !77
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Recv_init(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load ptr, ptr %6, align 8, !tbaa !77
  tail call fastcc void @note_persistent(ptr noundef %11, ptr noundef %5, i1 noundef zeroext false, i32 noundef %3, i32 noundef %4) #33
  br label %12

12:
  ret i32 %8
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %26

10:
  %11 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %12 = trunc i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = tail call i32 @sched_yield() #28
  %15 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %16 = trunc i8 %15 to i1
  br i1 %16, label %13, label %17, !llvm.loop !18

17:
  %18 = tail call fastcc ptr @record_of(ptr noundef %5) #33
  %19 = icmp eq i32 %3, -2
  br i1 %19, label %25, label %20

20:
  %21 = icmp eq i32 %3, -1
  %22 = icmp eq i32 %4, -1
  %23 = or i1 %21, %22
  %24 = select i1 %23, ptr %6, ptr null
  tail call fastcc void @count_receive(ptr noundef %18, i32 noundef %3, i32 noundef %4, ptr noundef %24) #33
  br label %25

25:
  store atomic i8 0, ptr @busy release, align 1
  br label %26

26:
  ret i32 %8
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc ptr @record_of(ptr noundef %0) unnamed_addr #0 {
  %2 = icmp eq ptr %0, @ompi_mpi_comm_world
  br i1 %2, label %5, label %3

3:
  %4 = tail call fastcc ptr @find_record(ptr noundef %0) #33
  br label %10

5:
  %6 = load ptr, ptr @record_of.world, align 8, !tbaa !33
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %10

8:
  %9 = tail call fastcc ptr @find_record(ptr noundef nonnull @ompi_mpi_comm_world) #33
  store ptr %9, ptr @record_of.world, align 8, !tbaa !33
  br label %10

10:
  %11 = phi ptr [ %4, %3 ], [ %9, %8 ], [ %6, %5 ]
  ret ptr %11
}

define linkonce_odr i32 @xad_mpi_cancellable_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  %8 = tail call i32 @MPI_Irecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %22

10:
  %11 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %12 = trunc i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = tail call i32 @sched_yield() #28
  %15 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %16 = trunc i8 %15 to i1
  br i1 %16, label %13, label %17, !llvm.loop !18

17:
  %18 = tail call fastcc ptr @record_of(ptr noundef %5) #33
  %19 = icmp eq i32 %3, -2
  br i1 %19, label %21, label %20

20:
  tail call fastcc void @count_receive(ptr noundef %18, i32 noundef %3, i32 noundef %4, ptr noundef %6) #33
  br label %21

21:
  store atomic i8 0, ptr @busy release, align 1
  br label %22

22:
  ret i32 %8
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
  %14 = load i32, ptr %10, align 8, !tbaa !80
  %15 = select i1 %9, ptr %8, ptr %6
  %16 = getelementptr inbounds nuw i8, ptr %15, i64 4
  %17 = load i32, ptr %16, align 4, !tbaa !82
  call fastcc void @count_message(ptr noundef %5, i1 noundef zeroext false, i32 noundef %14, i32 noundef %17) #33
  br label %18

18:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  ret i32 %11
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef %11) local_unnamed_addr #0 {
  %13 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %13) #32
  %14 = icmp eq ptr %11, null
  %15 = select i1 %14, ptr %13, ptr %11
  %16 = call i32 @MPI_Sendrecv(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %10, ptr noundef nonnull %15) #28
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %23

18:
  %19 = load i32, ptr %15, align 8, !tbaa !80
  %20 = select i1 %14, ptr %13, ptr %11
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 4
  %22 = load i32, ptr %21, align 4, !tbaa !82
  call fastcc void @count_message(ptr noundef %10, i1 noundef zeroext false, i32 noundef %19, i32 noundef %22) #33
  br label %23

23:
  call void @llvm.lifetime.end.p0(ptr nonnull %13) #32
  ret i32 %16
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  %10 = alloca %struct.ompi_status_public_t, align 8
  tail call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext true, i32 noundef %3, i32 noundef %4) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %10) #32
  %11 = icmp eq ptr %8, null
  %12 = select i1 %11, ptr %10, ptr %8
  %13 = call i32 @MPI_Sendrecv_replace(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, ptr noundef %7, ptr noundef nonnull %12) #28
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %20

15:
  %16 = load i32, ptr %12, align 8, !tbaa !80
  %17 = select i1 %11, ptr %10, ptr %8
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !82
  call fastcc void @count_message(ptr noundef %7, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #33
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %10) #32
  ret i32 %13
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #28
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext false) #33
  br label %5

5:
  ret i32 %2
}

declare i32 @MPI_Start(ptr noundef) local_unnamed_addr #6

define internal fastcc void @count_started(ptr noundef %0, i32 noundef %1, i1 noundef zeroext %2) unnamed_addr #7 {
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #28
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !18

10:
  %11 = icmp sgt i32 %1, 0
  br i1 %11, label %12, label %14

12:
  %13 = zext nneg i32 %1 to i64
  br label %15

14:
  store atomic i8 0, ptr @busy release, align 1
  ret void

15:
  %16 = phi i64 [ 0, %12 ], [ %50, %49 ]
  %17 = getelementptr inbounds nuw ptr, ptr %0, i64 %16
  %18 = load ptr, ptr %17, align 8, !tbaa !77
  %19 = tail call fastcc ptr @link_to_persistent(ptr noundef %18) #33
  %20 = load ptr, ptr %19, align 8, !tbaa !78
  %21 = icmp eq ptr %20, null
  br i1 %21, label %49, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %20, i64 24
  %24 = load i8, ptr %23, align 8, !tbaa !83, !range !31, !noundef !32
  %25 = trunc nuw i8 %24 to i1
  %26 = getelementptr inbounds nuw i8, ptr %20, i64 16
  %27 = load i32, ptr %26, align 8, !tbaa !85
  br i1 %25, label %40, label %28

28:
  %29 = icmp eq i32 %27, -2
  br i1 %29, label %49, label %30

30:
  %31 = getelementptr inbounds nuw i8, ptr %20, i64 20
  %32 = load i32, ptr %31, align 4, !tbaa !86
  %33 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %34 = load ptr, ptr %33, align 8, !tbaa !87
  %35 = icmp eq i32 %27, -1
  %36 = or i1 %2, %35
  %37 = icmp eq i32 %32, -1
  %38 = or i1 %36, %37
  %39 = select i1 %38, ptr %17, ptr null
  tail call fastcc void @count_receive(ptr noundef %34, i32 noundef %27, i32 noundef %32, ptr noundef %39) #33
  br label %49

40:
  %41 = icmp sgt i32 %27, -1
  br i1 %41, label %42, label %49

42:
  %43 = getelementptr inbounds nuw i8, ptr %20, i64 8
  %44 = load ptr, ptr %43, align 8, !tbaa !87
  %45 = getelementptr inbounds nuw i8, ptr %44, i64 296
  %46 = getelementptr inbounds nuw i8, ptr %20, i64 20
  %47 = load i32, ptr %46, align 4, !tbaa !86
  %48 = tail call fastcc i64 @count_messages(ptr noundef nonnull %45, i1 noundef zeroext true, i32 noundef %27, i32 noundef %47, i32 noundef 1) #33
  br label %49

49:
  %50 = add nuw nsw i64 %16, 1
  %51 = icmp eq i64 %50, %13
  br i1 %51, label %14, label %15, !llvm.loop !88
}

define linkonce_odr i32 @xad_mpi_counted_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #28
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext false) #33
  br label %6

6:
  ret i32 %3
}

declare i32 @MPI_Startall(i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_cancellable_Start(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Start(ptr noundef %0) #28
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call fastcc void @count_started(ptr noundef %0, i32 noundef 1, i1 noundef zeroext true) #33
  br label %5

5:
  ret i32 %2
}

define linkonce_odr i32 @xad_mpi_cancellable_Startall(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Startall(i32 noundef %0, ptr noundef %1) #28
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %6

5:
  tail call fastcc void @count_started(ptr noundef %1, i32 noundef %0, i1 noundef zeroext true) #33
  br label %6

6:
  ret i32 %3
}

define linkonce_odr i32 @xad_mpi_counted_Request_free(ptr noundef %0) local_unnamed_addr #0 {
  %2 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %3 = trunc i8 %2 to i1
  br i1 %3, label %4, label %8

4:
  %5 = tail call i32 @sched_yield() #28
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %4, label %8, !llvm.loop !18

8:
  %9 = load ptr, ptr %0, align 8, !tbaa !77
  tail call fastcc void @forget_persistent(ptr noundef %9) #33
  %10 = load ptr, ptr %0, align 8, !tbaa !77
  tail call fastcc void @forget_request(ptr noundef %10) #33
  tail call fastcc void @number_receives() #33
  store atomic i8 0, ptr @busy release, align 1
  %11 = tail call i32 @MPI_Request_free(ptr noundef nonnull %0) #28
  ret i32 %11
}

define internal fastcc void @forget_persistent(ptr noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc ptr @link_to_persistent(ptr noundef %0) #33
  %3 = load ptr, ptr %2, align 8, !tbaa !78
  %4 = icmp eq ptr %3, null
  br i1 %4, label %10, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %7 = load ptr, ptr %6, align 8, !tbaa !89
  store ptr %7, ptr %2, align 8, !tbaa !78
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !87
  tail call fastcc void @let_go(ptr noundef %9) #33
  tail call void @free(ptr noundef nonnull %3) #28
  br label %10

10:
  ret void
}

define internal fastcc void @forget_request(ptr noundef readnone captures(address) %0) unnamed_addr #11 {
  %2 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  ret void

5:
  %6 = phi ptr [ %23, %21 ], [ %2, %1 ]
  %7 = getelementptr inbounds nuw i8, ptr %6, i64 32
  %8 = load i8, ptr %7, align 8, !tbaa !91, !range !31, !noundef !32
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %21, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %6, i64 40
  %12 = load ptr, ptr %11, align 8, !tbaa !96
  %13 = icmp eq ptr %12, null
  br i1 %13, label %14, label %21

14:
  %15 = getelementptr inbounds nuw i8, ptr %6, i64 8
  %16 = load ptr, ptr %15, align 8, !tbaa !97
  %17 = icmp eq ptr %16, %0
  br i1 %17, label %18, label %21

18:
  %19 = getelementptr inbounds nuw i8, ptr %6, i64 24
  store i32 -2, ptr %19, align 8, !tbaa !98
  %20 = getelementptr inbounds nuw i8, ptr %6, i64 28
  store i32 0, ptr %20, align 4, !tbaa !99
  store i8 1, ptr %7, align 8, !tbaa !91
  br label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %6, i64 72
  %23 = load ptr, ptr %22, align 8, !tbaa !100
  %24 = icmp eq ptr %23, null
  br i1 %24, label %4, label %5, !llvm.loop !101
}

define internal fastcc void @number_receives() unnamed_addr #7 {
  %1 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %8, %96 ], [ %1, %0 ]
  %6 = phi ptr [ %97, %96 ], [ null, %0 ]
  %7 = getelementptr inbounds nuw i8, ptr %5, i64 72
  %8 = load ptr, ptr %7, align 8, !tbaa !100
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 24
  %10 = load i32, ptr %9, align 8, !tbaa !98
  %11 = getelementptr inbounds nuw i8, ptr %5, i64 32
  %12 = load i8, ptr %11, align 8, !tbaa !91, !range !31, !noundef !32
  %13 = trunc nuw i8 %12 to i1
  br i1 %13, label %14, label %96

14:
  %15 = icmp eq i32 %10, -2
  %16 = load ptr, ptr %5, align 8, !tbaa !102
  br i1 %15, label %17, label %20

17:
  %18 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %19 = load i32, ptr %18, align 8, !tbaa !103
  br label %71

20:
  %21 = getelementptr inbounds nuw i8, ptr %5, i64 28
  %22 = load i32, ptr %21, align 4, !tbaa !99
  %23 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %24 = icmp eq ptr %23, %5
  br i1 %24, label %45, label %25

25:
  %26 = phi ptr [ %43, %41 ], [ %23, %20 ]
  %27 = load ptr, ptr %26, align 8, !tbaa !102
  %28 = icmp eq ptr %27, %16
  br i1 %28, label %29, label %41

29:
  %30 = getelementptr inbounds nuw i8, ptr %26, i64 24
  %31 = load i32, ptr %30, align 8, !tbaa !98
  %32 = icmp eq i32 %31, -1
  %33 = icmp eq i32 %31, %10
  %34 = or i1 %32, %33
  br i1 %34, label %35, label %41

35:
  %36 = getelementptr inbounds nuw i8, ptr %26, i64 28
  %37 = load i32, ptr %36, align 4, !tbaa !99
  %38 = icmp eq i32 %37, -1
  %39 = icmp eq i32 %37, %22
  %40 = or i1 %38, %39
  br i1 %40, label %96, label %41

41:
  %42 = getelementptr inbounds nuw i8, ptr %26, i64 72
  %43 = load ptr, ptr %42, align 8, !tbaa !100
  %44 = icmp eq ptr %43, %5
  br i1 %44, label %45, label %25, !llvm.loop !104

45:
  %46 = load ptr, ptr %5, align 8, !tbaa !102
  %47 = getelementptr inbounds nuw i8, ptr %46, i64 296
  %48 = load i32, ptr %9, align 8, !tbaa !98
  %49 = load i32, ptr %21, align 4, !tbaa !99
  %50 = tail call fastcc i64 @count_messages(ptr noundef nonnull %47, i1 noundef zeroext false, i32 noundef %48, i32 noundef %49, i32 noundef 1) #33
  %51 = trunc i64 %50 to i32
  %52 = lshr i64 %50, 32
  %53 = getelementptr inbounds nuw i8, ptr %5, i64 56
  %54 = load i32, ptr %53, align 8, !tbaa !103
  %55 = icmp eq i64 %52, 0
  br i1 %55, label %71, label %56

56:
  %57 = trunc nuw nsw i64 %52 to i32
  %58 = getelementptr inbounds nuw i8, ptr %5, i64 52
  %59 = load i32, ptr %58, align 4, !tbaa !105
  %60 = zext i32 %59 to i64
  %61 = shl nuw i64 %60, 32
  %62 = or disjoint i64 %61, %52
  %63 = xor i64 %62, %60
  %64 = mul i64 %63, -7046029254386353131
  %65 = add i64 %64, 1
  %66 = lshr i64 %65, 29
  %67 = xor i64 %66, %65
  %68 = mul i64 %67, -4658895280553007687
  %69 = lshr i64 %68, 32
  %70 = xor i64 %69, %68
  br label %71

71:
  %72 = phi i32 [ %54, %56 ], [ %54, %45 ], [ %19, %17 ]
  %73 = phi i32 [ %51, %56 ], [ %51, %45 ], [ 0, %17 ]
  %74 = phi i32 [ %57, %56 ], [ 0, %45 ], [ 0, %17 ]
  %75 = phi ptr [ %46, %56 ], [ %46, %45 ], [ %16, %17 ]
  %76 = phi i64 [ %70, %56 ], [ 0, %45 ], [ 0, %17 ]
  %77 = zext i32 %72 to i64
  %78 = mul i64 %76, %77
  %79 = getelementptr inbounds nuw i8, ptr %75, i64 848
  %80 = zext i32 %73 to i64
  %81 = getelementptr inbounds nuw i64, ptr %79, i64 %80
  %82 = load i64, ptr %81, align 8, !tbaa !54
  %83 = sub i64 %82, %78
  store i64 %83, ptr %81, align 8, !tbaa !54
  %84 = getelementptr inbounds nuw i8, ptr %5, i64 64
  %85 = load ptr, ptr %84, align 8, !tbaa !106
  %86 = icmp eq ptr %85, null
  br i1 %86, label %89, label %87

87:
  store i32 %73, ptr %85, align 4, !tbaa !3
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 4
  store i32 %74, ptr %88, align 4, !tbaa !3
  br label %89

89:
  %90 = icmp eq ptr %6, null
  br i1 %90, label %93, label %91

91:
  %92 = getelementptr inbounds nuw i8, ptr %6, i64 72
  store ptr %8, ptr %92, align 8, !tbaa !100
  br label %94

93:
  store atomic ptr %8, ptr @unnumbered seq_cst, align 8, !tbaa !90
  br label %94

94:
  %95 = load ptr, ptr %5, align 8, !tbaa !102
  tail call fastcc void @let_go(ptr noundef %95) #33
  tail call void @free(ptr noundef nonnull %5) #28
  br label %96

96:
  %97 = phi ptr [ %6, %94 ], [ %5, %4 ], [ %5, %35 ]
  %98 = icmp eq ptr %8, null
  br i1 %98, label %3, label %4, !llvm.loop !107
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Wait(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  call fastcc void @before_completion(ptr noundef %3, ptr noundef %0, i32 noundef 1, ptr noundef %1) #33
  %4 = load ptr, ptr %3, align 8, !tbaa !108
  %5 = call i32 @MPI_Wait(ptr noundef %0, ptr noundef %4) #28
  %6 = icmp eq i32 %5, 0
  %7 = zext i1 %6 to i32
  call fastcc void @after_completion(ptr noundef %3, i32 noundef %7, ptr noundef null) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret i32 %5
}

define internal fastcc void @before_completion(ptr noundef nonnull initializes((0, 16)) %0, ptr noundef %1, i32 noundef %2, ptr noundef %3) unnamed_addr #7 {
  store ptr %3, ptr %0, align 8, !tbaa !111
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 9
  store i64 0, ptr %5, align 8
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %8 = icmp eq ptr %7, null
  br i1 %8, label %78, label %9

9:
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %12, label %16

12:
  %13 = tail call i32 @sched_yield() #28
  %14 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %15 = trunc i8 %14 to i1
  br i1 %15, label %12, label %16, !llvm.loop !18

16:
  %17 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %18 = icmp eq ptr %17, null
  br i1 %18, label %23, label %19

19:
  %20 = ptrtoint ptr %1 to i64
  %21 = sext i32 %2 to i64
  %22 = zext i32 %2 to i64
  br label %29

23:
  store atomic i8 0, ptr @busy release, align 1
  %24 = load i8, ptr %5, align 8, !tbaa !112, !range !31, !noundef !32
  %25 = trunc nuw i8 %24 to i1
  %26 = icmp eq ptr %3, null
  %27 = and i1 %26, %25
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %6, align 1, !tbaa !113
  br i1 %27, label %74, label %78

29:
  %30 = phi ptr [ %17, %19 ], [ %72, %70 ]
  %31 = getelementptr inbounds nuw i8, ptr %30, i64 32
  %32 = load i8, ptr %31, align 8, !tbaa !91, !range !31, !noundef !32
  %33 = trunc nuw i8 %32 to i1
  br i1 %33, label %70, label %34

34:
  %35 = getelementptr inbounds nuw i8, ptr %30, i64 40
  %36 = load ptr, ptr %35, align 8, !tbaa !96
  %37 = icmp eq ptr %36, null
  br i1 %37, label %38, label %70

38:
  %39 = getelementptr inbounds nuw i8, ptr %30, i64 8
  %40 = load ptr, ptr %39, align 8, !tbaa !97
  %41 = getelementptr inbounds nuw i8, ptr %30, i64 16
  %42 = load ptr, ptr %41, align 8, !tbaa !114
  %43 = ptrtoint ptr %42 to i64
  %44 = sub i64 %43, %20
  %45 = lshr i64 %44, 3
  %46 = icmp ult i64 %45, %21
  br i1 %46, label %47, label %51

47:
  %48 = getelementptr inbounds nuw ptr, ptr %1, i64 %45
  %49 = load ptr, ptr %48, align 8, !tbaa !77
  %50 = icmp eq ptr %49, %40
  br i1 %50, label %64, label %51

51:
  br label %52

52:
  %53 = phi i64 [ %59, %58 ], [ %22, %51 ]
  %54 = trunc nuw i64 %53 to i32
  %55 = icmp slt i32 %54, 1
  br i1 %55, label %56, label %58

56:
  %57 = getelementptr inbounds nuw i8, ptr %30, i64 48
  store i32 -1, ptr %57, align 8, !tbaa !115
  br label %70

58:
  %59 = add nsw i64 %53, -1
  %60 = and i64 %59, 4294967295
  %61 = getelementptr inbounds nuw ptr, ptr %1, i64 %60
  %62 = load ptr, ptr %61, align 8, !tbaa !77
  %63 = icmp eq ptr %62, %40
  br i1 %63, label %64, label %52, !llvm.loop !116

64:
  %65 = phi i64 [ %45, %47 ], [ %59, %58 ]
  %66 = trunc i64 %65 to i32
  %67 = getelementptr inbounds nuw i8, ptr %30, i64 48
  store i32 %66, ptr %67, align 8, !tbaa !115
  %68 = icmp sgt i32 %66, -1
  br i1 %68, label %69, label %70

69:
  store ptr %0, ptr %35, align 8, !tbaa !96
  store i8 1, ptr %5, align 8, !tbaa !112
  br label %70

70:
  %71 = getelementptr inbounds nuw i8, ptr %30, i64 72
  %72 = load ptr, ptr %71, align 8, !tbaa !100
  %73 = icmp eq ptr %72, null
  br i1 %73, label %23, label %29, !llvm.loop !117

74:
  %75 = sext i32 %2 to i64
  %76 = mul nsw i64 %75, 24
  %77 = tail call fastcc ptr @zeroed(i64 noundef %76) #29
  store ptr %77, ptr %0, align 8, !tbaa !108
  br label %78

78:
  ret void
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @after_completion(ptr noundef nonnull readonly captures(address) %0, i32 noundef %1, ptr noundef readonly captures(address_is_null) %2) unnamed_addr #7 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %6 = load i8, ptr %5, align 8, !tbaa !112, !range !31, !noundef !32
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %8, label %81

8:
  %9 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %10 = trunc i8 %9 to i1
  br i1 %10, label %11, label %15

11:
  %12 = tail call i32 @sched_yield() #28
  %13 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %14 = trunc i8 %13 to i1
  br i1 %14, label %11, label %15, !llvm.loop !18

15:
  %16 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %17 = icmp eq ptr %16, null
  br i1 %17, label %22, label %18

18:
  %19 = icmp eq ptr %2, null
  %20 = sext i32 %1 to i64
  %21 = icmp sgt i32 %1, 0
  br label %26

22:
  call fastcc void @number_receives() #33
  store atomic i8 0, ptr @busy release, align 1
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 9
  %24 = load i8, ptr %23, align 1, !tbaa !113, !range !31, !noundef !32
  %25 = trunc nuw i8 %24 to i1
  br i1 %25, label %79, label %81

26:
  %27 = phi ptr [ %16, %18 ], [ %77, %75 ]
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 40
  %29 = load ptr, ptr %28, align 8, !tbaa !96
  %30 = icmp eq ptr %29, %0
  br i1 %30, label %31, label %75

31:
  store ptr null, ptr %28, align 8, !tbaa !96
  br i1 %19, label %32, label %36

32:
  %33 = getelementptr inbounds nuw i8, ptr %27, i64 48
  %34 = load i32, ptr %33, align 8, !tbaa !115
  %35 = icmp slt i32 %34, %1
  br i1 %35, label %50, label %75

36:
  br i1 %21, label %37, label %75

37:
  %38 = getelementptr inbounds nuw i8, ptr %27, i64 48
  %39 = load i32, ptr %38, align 8, !tbaa !115
  br label %40

40:
  %41 = phi i64 [ 0, %37 ], [ %46, %45 ]
  %42 = getelementptr inbounds nuw i32, ptr %2, i64 %41
  %43 = load i32, ptr %42, align 4, !tbaa !3
  %44 = icmp eq i32 %43, %39
  br i1 %44, label %48, label %45

45:
  %46 = add nuw nsw i64 %41, 1
  %47 = icmp slt i64 %46, %20
  br i1 %47, label %40, label %75, !llvm.loop !118

48:
  %49 = trunc nsw i64 %41 to i32
  br label %50

50:
  %51 = phi i32 [ %34, %32 ], [ %49, %48 ]
  %52 = load ptr, ptr %0, align 8, !tbaa !108
  %53 = sext i32 %51 to i64
  %54 = getelementptr inbounds %struct.ompi_status_public_t, ptr %52, i64 %53
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  %55 = icmp eq ptr %52, null
  %56 = zext i1 %55 to i32
  store i32 %56, ptr %4, align 4, !tbaa !3
  br i1 %55, label %68, label %57

57:
  %58 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %54, ptr noundef nonnull %4) #28
  %59 = load i32, ptr %4, align 4, !tbaa !3
  %60 = icmp eq i32 %59, 0
  br i1 %60, label %61, label %68

61:
  %62 = load i32, ptr %54, align 8, !tbaa !80
  %63 = icmp sgt i32 %62, -1
  br i1 %63, label %64, label %68

64:
  %65 = getelementptr inbounds nuw i8, ptr %54, i64 4
  %66 = load i32, ptr %65, align 4, !tbaa !82
  %67 = icmp sgt i32 %66, -1
  br i1 %67, label %69, label %68

68:
  br label %69

69:
  %70 = phi i32 [ -2, %68 ], [ %62, %64 ]
  %71 = phi i32 [ 0, %68 ], [ %66, %64 ]
  %72 = getelementptr inbounds nuw i8, ptr %27, i64 24
  store i32 %70, ptr %72, align 8, !tbaa !98
  %73 = getelementptr inbounds nuw i8, ptr %27, i64 28
  store i32 %71, ptr %73, align 4, !tbaa !99
  %74 = getelementptr inbounds nuw i8, ptr %27, i64 32
  store i8 1, ptr %74, align 8, !tbaa !91
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  br label %75

75:
  %76 = getelementptr inbounds nuw i8, ptr %27, i64 72
  %77 = load ptr, ptr %76, align 8, !tbaa !100
  %78 = icmp eq ptr %77, null
  br i1 %78, label %22, label %26, !llvm.loop !119

79:
  %80 = load ptr, ptr %0, align 8, !tbaa !108
  call void @free(ptr noundef %80) #28
  br label %81

81:
  ret void
}

define linkonce_odr i32 @xad_mpi_counted_Test(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %0, i32 noundef 1, ptr noundef %2) #33
  %5 = load ptr, ptr %4, align 8, !tbaa !108
  %6 = call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %5) #28
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %12

8:
  %9 = load i32, ptr %1, align 4, !tbaa !3
  %10 = icmp ne i32 %9, 0
  %11 = zext i1 %10 to i32
  br label %12

12:
  %13 = phi i32 [ %11, %8 ], [ 0, %3 ]
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %13, ptr noundef null) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  ret i32 %6
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  call fastcc void @before_completion(ptr noundef %4, ptr noundef %1, i32 noundef %0, ptr noundef %2) #33
  %5 = load ptr, ptr %4, align 8, !tbaa !108
  %6 = call i32 @MPI_Waitall(i32 noundef %0, ptr noundef %1, ptr noundef %5) #28
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %0, i32 0
  call fastcc void @after_completion(ptr noundef %4, i32 noundef %8, ptr noundef null) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  ret i32 %6
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #33
  %6 = load ptr, ptr %5, align 8, !tbaa !108
  %7 = call i32 @MPI_Testall(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %6) #28
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %13

9:
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  %12 = select i1 %11, i32 0, i32 %0
  br label %13

13:
  %14 = phi i32 [ %12, %9 ], [ 0, %4 ]
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %14, ptr noundef null) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret i32 %7
}

declare i32 @MPI_Testall(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  call fastcc void @before_completion(ptr noundef %5, ptr noundef %1, i32 noundef %0, ptr noundef %3) #33
  %6 = load ptr, ptr %5, align 8, !tbaa !108
  %7 = call i32 @MPI_Waitany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %6) #28
  %8 = icmp eq i32 %7, 0
  %9 = zext i1 %8 to i32
  call fastcc void @after_completion(ptr noundef %5, i32 noundef %9, ptr noundef %2) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret i32 %7
}

declare i32 @MPI_Waitany(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #33
  %7 = load ptr, ptr %6, align 8, !tbaa !108
  %8 = call i32 @MPI_Testany(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %7) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %14

10:
  %11 = load i32, ptr %3, align 4, !tbaa !3
  %12 = icmp ne i32 %11, 0
  %13 = zext i1 %12 to i32
  br label %14

14:
  %15 = phi i32 [ %13, %10 ], [ 0, %5 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %15, ptr noundef %2) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i32 %8
}

declare i32 @MPI_Testany(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #33
  %7 = load ptr, ptr %6, align 8, !tbaa !108
  %8 = call i32 @MPI_Waitsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %7) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %2, align 4, !tbaa !3
  br label %12

12:
  %13 = phi i32 [ %11, %10 ], [ 0, %5 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %13, ptr noundef %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i32 %8
}

declare i32 @MPI_Waitsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Completion, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call fastcc void @before_completion(ptr noundef %6, ptr noundef %1, i32 noundef %0, ptr noundef %4) #33
  %7 = load ptr, ptr %6, align 8, !tbaa !108
  %8 = call i32 @MPI_Testsome(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %7) #28
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %12

10:
  %11 = load i32, ptr %2, align 4, !tbaa !3
  br label %12

12:
  %13 = phi i32 [ %11, %10 ], [ 0, %5 ]
  call fastcc void @after_completion(ptr noundef %6, i32 noundef %13, ptr noundef %3) #33
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i32 %8
}

declare i32 @MPI_Testsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.ompi_status_public_t, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  %7 = icmp eq ptr %4, null
  %8 = select i1 %7, ptr %6, ptr %4
  %9 = call i32 @MPI_Mprobe(i32 noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef nonnull %8) #28
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %16

11:
  %12 = load i32, ptr %8, align 8, !tbaa !80
  %13 = select i1 %7, ptr %6, ptr %4
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 4
  %15 = load i32, ptr %14, align 4, !tbaa !82
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %12, i32 noundef %15) #33
  br label %16

16:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret i32 %9
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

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
  %16 = load i32, ptr %9, align 8, !tbaa !80
  %17 = select i1 %8, ptr %7, ptr %5
  %18 = getelementptr inbounds nuw i8, ptr %17, i64 4
  %19 = load i32, ptr %18, align 4, !tbaa !82
  call fastcc void @count_message(ptr noundef %2, i1 noundef zeroext false, i32 noundef %16, i32 noundef %19) #33
  br label %20

20:
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  ret i32 %10
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %4) #33
  %6 = tail call i32 @MPI_Bcast(ptr noundef %0, i32 noundef %1, ptr noundef %2, i32 noundef %3, ptr noundef %4) #28
  ret i32 %6
}

define internal fastcc void @count_collective(ptr noundef %0) unnamed_addr #7 {
  %2 = icmp eq ptr %0, @ompi_mpi_comm_null
  br i1 %2, label %15, label %3

3:
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #28
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !18

10:
  %11 = tail call fastcc ptr @record_of(ptr noundef %0) #33
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 328
  %13 = load i64, ptr %12, align 8, !tbaa !65
  %14 = add i64 %13, 1
  store i64 %14, ptr %12, align 8, !tbaa !65
  store atomic i8 0, ptr @busy release, align 1
  br label %15

15:
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #33
  %8 = tail call i32 @MPI_Reduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %5) #33
  %7 = tail call i32 @MPI_Allreduce(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5) #28
  ret i32 %7
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #33
  %9 = tail call i32 @MPI_Gather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #33
  %10 = tail call i32 @MPI_Gatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #33
  %9 = tail call i32 @MPI_Scatter(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, i32 noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #33
  %10 = tail call i32 @MPI_Scatterv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #33
  %8 = tail call i32 @MPI_Allgather(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %7) #33
  %9 = tail call i32 @MPI_Allgatherv(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7) #28
  ret i32 %9
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %6) #33
  %8 = tail call i32 @MPI_Alltoall(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3, i32 noundef %4, ptr noundef %5, ptr noundef %6) #28
  ret i32 %8
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr i32 @xad_mpi_counted_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) local_unnamed_addr #0 {
  tail call fastcc void @count_collective(ptr noundef %8) #33
  %10 = tail call i32 @MPI_Alltoallv(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef %7, ptr noundef %8) #28
  ret i32 %10
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define linkonce_odr noundef ptr @xad_mpi_send(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = trunc i64 %1 to i32
  %6 = trunc i64 %2 to i32
  %7 = inttoptr i64 %3 to ptr
  %8 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %5, i32 noundef %6, ptr noundef %7) #33
  %9 = icmp eq ptr %8, null
  br i1 %9, label %41, label %10

10:
  store ptr @reverse_send, ptr %8, align 8, !tbaa !120
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 32
  %12 = load ptr, ptr %11, align 8, !tbaa !126
  %13 = icmp eq ptr %12, null
  br i1 %13, label %35, label %14

14:
  %15 = getelementptr inbounds nuw i8, ptr %8, i64 48
  %16 = getelementptr inbounds nuw i8, ptr %8, i64 56
  %17 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %18 = trunc i8 %17 to i1
  br i1 %18, label %19, label %23

19:
  %20 = tail call i32 @sched_yield() #28
  %21 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %22 = trunc i8 %21 to i1
  br i1 %22, label %19, label %23, !llvm.loop !18

23:
  %24 = load ptr, ptr %11, align 8, !tbaa !126
  %25 = getelementptr inbounds nuw i8, ptr %24, i64 296
  %26 = getelementptr inbounds nuw i8, ptr %8, i64 40
  %27 = load i32, ptr %26, align 8, !tbaa !127
  %28 = getelementptr inbounds nuw i8, ptr %8, i64 44
  %29 = load i32, ptr %28, align 4, !tbaa !128
  %30 = tail call fastcc i64 @count_messages(ptr noundef nonnull %25, i1 noundef zeroext true, i32 noundef %27, i32 noundef %29, i32 noundef 0) #33
  store atomic i8 0, ptr @busy release, align 1
  %31 = add nuw i64 %30, 4294967296
  %32 = and i64 %31, 9223372032559808512
  %33 = and i64 %30, 4294967295
  %34 = or disjoint i64 %32, %33
  store i64 %34, ptr %16, align 8
  tail call fastcc void @sample_values(ptr noundef %0, ptr noundef %15) #33
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %37 = load i32, ptr %36, align 4, !tbaa !3
  %38 = and i32 %37, 1
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %41

40:
  tail call fastcc void @dispatch(ptr noundef %8, ptr noundef nonnull @read_tangent) #33
  tail call void @release_message(ptr noundef nonnull %8) #33
  br label %41

41:
  %42 = phi ptr [ null, %4 ], [ null, %40 ], [ %8, %35 ]
  ret ptr %42
}

define internal fastcc noundef ptr @new_message(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3) unnamed_addr #7 {
  %5 = icmp eq i32 %1, -2
  br i1 %5, label %8, label %6

6:
  %7 = tail call fastcc zeroext i1 @examine(ptr noundef %0) #33
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @free_buffer(ptr noundef %0) #33
  br label %24

9:
  tail call fastcc void @divide(ptr noundef %0, i32 noundef 1) #33
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store ptr @release_message, ptr %10, align 8, !tbaa !129
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %1, ptr %11, align 8, !tbaa !127
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %2, ptr %12, align 4, !tbaa !128
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = and i32 %14, 2
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %21

17:
  %18 = tail call fastcc ptr @shadow_comm_of(ptr noundef %3) #33
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 20
  %20 = atomicrmw add ptr %19, i32 1 seq_cst, align 4
  br label %21

21:
  %22 = phi ptr [ %18, %17 ], [ null, %9 ]
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 32
  store ptr %22, ptr %23, align 8, !tbaa !126
  br label %24

24:
  %25 = phi ptr [ null, %8 ], [ %0, %21 ]
  ret ptr %25
}

define internal void @reverse_send(ptr noundef %0) #0 {
  tail call fastcc void @collect(ptr noundef %0, ptr noundef nonnull @add_adjoint) #33
  ret void
}

define internal fastcc void @sample_values(ptr noundef readonly captures(none) %0, ptr noundef nonnull writeonly captures(none) %1) unnamed_addr #7 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %4 = load i64, ptr %3, align 8, !tbaa !56
  %5 = icmp eq i64 %4, 0
  br i1 %5, label %64, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %8 = load ptr, ptr %7, align 8, !tbaa !11
  %9 = tail call fastcc ptr @open_block(ptr noundef nonnull %0, ptr noundef %8, i64 noundef %4) #33
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = load i32, ptr %10, align 8, !tbaa !3
  %12 = shl nsw i32 %11, 1
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = and i32 %14, 1
  %16 = or disjoint i32 %15, %12
  %17 = sext i32 %16 to i64
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %19 = load i32, ptr %18, align 8, !tbaa !59
  %20 = icmp eq i32 %19, 2
  %21 = shl nsw i64 %17, 2
  br label %24

22:
  %23 = load ptr, ptr %7, align 8, !tbaa !11
  tail call fastcc void @close_block(ptr noundef nonnull %0, ptr noundef %23, i64 noundef %4, ptr noundef nonnull %9, i1 noundef zeroext false) #33
  br label %64

24:
  %25 = phi i64 [ 0, %6 ], [ %62, %37 ]
  %26 = shl nuw nsw i64 %25, 1
  %27 = or disjoint i64 %26, 1
  %28 = mul i64 %27, %4
  %29 = lshr i64 %28, 3
  br i1 %20, label %30, label %34

30:
  %31 = getelementptr inbounds nuw float, ptr %9, i64 %29
  %32 = load float, ptr %31, align 4, !tbaa !61
  %33 = fpext float %32 to double
  br label %37

34:
  %35 = getelementptr inbounds nuw double, ptr %9, i64 %29
  %36 = load double, ptr %35, align 8, !tbaa !35
  br label %37

37:
  %38 = phi double [ %33, %30 ], [ %36, %34 ]
  %39 = bitcast double %38 to i64
  %40 = lshr i64 %39, 32
  %41 = xor i64 %40, %39
  %42 = mul i64 %41, -7046029254386353131
  %43 = add i64 %42, 1
  %44 = lshr i64 %43, 29
  %45 = xor i64 %44, %43
  %46 = mul i64 %45, -4658895280553007687
  %47 = lshr i64 %46, 32
  %48 = xor i64 %47, %46
  %49 = add nuw nsw i64 %25, %21
  %50 = add i64 %49, %48
  %51 = lshr i64 %50, 32
  %52 = xor i64 %51, %50
  %53 = mul i64 %52, -7046029254386353131
  %54 = add i64 %53, 1
  %55 = lshr i64 %54, 29
  %56 = xor i64 %55, %54
  %57 = mul i64 %56, -4658895280553007687
  %58 = lshr i64 %57, 32
  %59 = xor i64 %58, %57
  %60 = trunc i64 %59 to i16
  %61 = getelementptr inbounds nuw i16, ptr %1, i64 %25
  store i16 %60, ptr %61, align 2, !tbaa !130
  %62 = add nuw nsw i64 %25, 1
  %63 = icmp eq i64 %62, 4
  br i1 %63, label %22, label %24, !llvm.loop !132

64:
  ret void
}

define internal fastcc void @dispatch(ptr noundef nonnull %0, ptr noundef readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca i32, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %5 = load i64, ptr %4, align 8, !tbaa !56
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %63, label %7

7:
  %8 = tail call fastcc i32 @length_with_checksum(ptr noundef nonnull %0) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  store i32 1, ptr %3, align 4, !tbaa !3
  %9 = zext nneg i32 %8 to i64
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %11 = load i32, ptr %10, align 8, !tbaa !59
  %12 = icmp eq i32 %11, 2
  %13 = select i1 %12, i64 2, i64 3
  %14 = shl nuw nsw i64 %9, %13
  %15 = add nuw nsw i64 %14, 24
  %16 = tail call fastcc ptr @zeroed(i64 noundef %15) #29
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 24
  %18 = tail call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef nonnull %17) #33
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %20 = load ptr, ptr %19, align 8, !tbaa !126
  %21 = icmp eq ptr %20, null
  br i1 %21, label %47, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %24 = load i64, ptr %23, align 8, !tbaa !90
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %26 = tail call fastcc i64 @use_serial(ptr noundef nonnull %25) #33
  %27 = load i32, ptr %10, align 8, !tbaa !59
  %28 = icmp eq i32 %27, 2
  %29 = select i1 %28, i64 2, i64 3
  %30 = shl nuw nsw i64 %9, %29
  %31 = getelementptr inbounds nuw i8, ptr %17, i64 %30
  %32 = getelementptr inbounds i8, ptr %31, i64 -16
  store i64 %24, ptr %32, align 1
  %33 = getelementptr inbounds i8, ptr %31, i64 -8
  store i64 %26, ptr %33, align 1
  %34 = load i32, ptr %10, align 8, !tbaa !59
  %35 = icmp eq i32 %34, 2
  %36 = select i1 %35, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %38 = load i32, ptr %37, align 8, !tbaa !127
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %40 = load i32, ptr %39, align 4, !tbaa !128
  %41 = load ptr, ptr %19, align 8, !tbaa !126
  %42 = tail call fastcc ptr @ready(ptr noundef %41) #33
  %43 = tail call i32 @MPI_Isend(ptr noundef nonnull %17, i32 noundef %8, ptr noundef nonnull %36, i32 noundef %38, i32 noundef %40, ptr noundef %42, ptr noundef nonnull %16) #28
  %44 = call i32 @MPI_Test(ptr noundef nonnull %16, ptr noundef nonnull %3, ptr noundef null) #28
  %45 = load i32, ptr %3, align 4, !tbaa !3
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %48, label %47

47:
  call void @free(ptr noundef nonnull %16) #28
  br label %62

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %50 = load ptr, ptr %49, align 8, !tbaa !11
  %51 = getelementptr inbounds nuw i8, ptr %16, i64 16
  store ptr %50, ptr %51, align 8, !tbaa !11
  %52 = call fastcc zeroext i1 @tidy_outbox() #33
  %53 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %54 = trunc i8 %53 to i1
  br i1 %54, label %55, label %59

55:
  %56 = call i32 @sched_yield() #28
  %57 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %58 = trunc i8 %57 to i1
  br i1 %58, label %55, label %59, !llvm.loop !18

59:
  %60 = load ptr, ptr @outbox_end, align 8, !tbaa !133
  store ptr %16, ptr %60, align 8, !tbaa !135
  %61 = getelementptr inbounds nuw i8, ptr %16, i64 8
  store ptr %61, ptr @outbox_end, align 8, !tbaa !133
  store atomic i8 0, ptr @busy release, align 1
  br label %62

62:
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %63

63:
  ret void
}

define internal void @release_message(ptr noundef %0) #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %3 = load ptr, ptr %2, align 8, !tbaa !137
  %4 = icmp eq ptr %3, null
  br i1 %4, label %25, label %5

5:
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %8, label %12

8:
  %9 = tail call i32 @sched_yield() #28
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %8, label %12, !llvm.loop !18

12:
  br label %13

13:
  %14 = phi ptr [ %19, %13 ], [ @pending, %12 ]
  %15 = load ptr, ptr %14, align 8, !tbaa !138
  %16 = icmp eq ptr %15, null
  %17 = icmp eq ptr %15, %0
  %18 = or i1 %16, %17
  %19 = getelementptr inbounds nuw i8, ptr %15, i64 96
  br i1 %18, label %20, label %13, !llvm.loop !139

20:
  br i1 %16, label %24, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %23 = load ptr, ptr %22, align 8, !tbaa !140
  store ptr %23, ptr %14, align 8, !tbaa !138
  br label %24

24:
  store ptr null, ptr %2, align 8, !tbaa !137
  store atomic i8 0, ptr @busy release, align 1
  br label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %27 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %28 = icmp eq ptr %27, null
  br i1 %28, label %50, label %29

29:
  %30 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %31 = trunc i8 %30 to i1
  br i1 %31, label %32, label %36

32:
  %33 = tail call i32 @sched_yield() #28
  %34 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %35 = trunc i8 %34 to i1
  br i1 %35, label %32, label %36, !llvm.loop !18

36:
  %37 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %38 = icmp eq ptr %37, null
  br i1 %38, label %39, label %40

39:
  store atomic i8 0, ptr @busy release, align 1
  br label %50

40:
  %41 = phi ptr [ %48, %46 ], [ %37, %36 ]
  %42 = getelementptr inbounds nuw i8, ptr %41, i64 64
  %43 = load ptr, ptr %42, align 8, !tbaa !106
  %44 = icmp eq ptr %43, %26
  br i1 %44, label %45, label %46

45:
  store ptr null, ptr %42, align 8, !tbaa !106
  br label %46

46:
  %47 = getelementptr inbounds nuw i8, ptr %41, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !100
  %49 = icmp eq ptr %48, null
  br i1 %49, label %39, label %40, !llvm.loop !141

50:
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %52 = load ptr, ptr %51, align 8, !tbaa !126
  tail call fastcc void @let_go(ptr noundef %52) #33
  tail call fastcc void @free_buffer(ptr noundef %0) #33
  ret void
}

define linkonce_odr nonnull ptr @xad_mpi_status(ptr noundef readnone captures(ret: address, provenance) %0, ptr noundef readnone captures(address_is_null, ret: address, provenance) %1) local_unnamed_addr #12 {
  %3 = icmp eq ptr %1, null
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %5 = select i1 %3, ptr %4, ptr %1
  ret ptr %5
}

define linkonce_odr ptr @xad_mpi_received(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef readonly captures(none) %3) local_unnamed_addr #0 {
  %5 = alloca ptr, align 8
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = and i32 %7, 1
  %9 = icmp eq i32 %8, 0
  %10 = trunc i64 %1 to i32
  %11 = inttoptr i64 %2 to ptr
  %12 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %10, i32 noundef 0, ptr noundef %11) #33
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  store ptr null, ptr %5, align 8, !tbaa !138
  %13 = icmp eq ptr %12, null
  br i1 %13, label %27, label %14

14:
  store ptr @reverse_receive, ptr %12, align 8, !tbaa !120
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 216
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %15, ptr noundef nonnull align 8 dereferenceable(24) %3, i64 24, i1 false), !tbaa.struct !142
  %16 = getelementptr inbounds nuw i8, ptr %12, i64 92
  store i8 1, ptr %16, align 4, !tbaa !143
  %17 = getelementptr inbounds nuw i8, ptr %12, i64 32
  %18 = load ptr, ptr %17, align 8, !tbaa !126
  %19 = icmp eq ptr %18, null
  br i1 %19, label %25, label %20

20:
  %21 = getelementptr inbounds nuw i8, ptr %12, i64 56
  %22 = load i32, ptr %3, align 8, !tbaa !80
  %23 = getelementptr inbounds nuw i8, ptr %3, i64 4
  %24 = load i32, ptr %23, align 4, !tbaa !82
  tail call fastcc void @ask_for_serial(ptr noundef %21, ptr noundef %18, i32 noundef %22, i32 noundef %24, ptr noundef null) #33
  br label %25

25:
  call fastcc void @complete(ptr noundef %12, ptr noundef %5) #33
  %26 = select i1 %9, ptr null, ptr %12
  br label %27

27:
  %28 = phi ptr [ %26, %25 ], [ null, %4 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret ptr %28
}

define internal void @reverse_receive(ptr noundef %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %8, label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %0, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #33
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 96
  %6 = load ptr, ptr %5, align 8, !tbaa !140
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !144

8:
  ret void
}

define internal fastcc void @ask_for_serial(ptr noundef nonnull %0, ptr noundef nonnull captures(address) %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(address_is_null) %4) unnamed_addr #0 {
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %8, label %12

8:
  %9 = tail call i32 @sched_yield() #28
  %10 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %11 = trunc i8 %10 to i1
  br i1 %11, label %8, label %12, !llvm.loop !18

12:
  %13 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %14 = icmp eq ptr %13, null
  br i1 %14, label %58, label %15

15:
  %16 = icmp eq ptr %4, null
  br label %19

17:
  %18 = icmp eq ptr %46, null
  br i1 %18, label %58, label %50

19:
  %20 = phi ptr [ null, %15 ], [ %46, %45 ]
  %21 = phi ptr [ %13, %15 ], [ %48, %45 ]
  %22 = getelementptr inbounds nuw i8, ptr %21, i64 32
  %23 = load i8, ptr %22, align 8, !tbaa !91, !range !31, !noundef !32
  %24 = trunc nuw i8 %23 to i1
  br i1 %24, label %25, label %37

25:
  %26 = load ptr, ptr %21, align 8, !tbaa !102
  %27 = icmp eq ptr %26, %1
  br i1 %27, label %28, label %44

28:
  %29 = getelementptr inbounds nuw i8, ptr %21, i64 24
  %30 = load i32, ptr %29, align 8, !tbaa !98
  %31 = icmp eq i32 %30, %2
  br i1 %31, label %32, label %44

32:
  %33 = getelementptr inbounds nuw i8, ptr %21, i64 28
  %34 = load i32, ptr %33, align 4, !tbaa !99
  %35 = freeze i32 %34
  %36 = icmp eq i32 %35, %3
  br i1 %36, label %45, label %44

37:
  br i1 %16, label %44, label %38

38:
  %39 = getelementptr inbounds nuw i8, ptr %21, i64 8
  %40 = load ptr, ptr %39, align 8, !tbaa !97
  %41 = load ptr, ptr %4, align 8, !tbaa !77
  %42 = icmp eq ptr %40, %41
  %43 = freeze i1 %42
  br i1 %43, label %45, label %44

44:
  br label %45

45:
  %46 = phi ptr [ %20, %44 ], [ %21, %38 ], [ %21, %32 ]
  %47 = getelementptr inbounds nuw i8, ptr %21, i64 72
  %48 = load ptr, ptr %47, align 8, !tbaa !100
  %49 = icmp eq ptr %48, null
  br i1 %49, label %17, label %19, !llvm.loop !145

50:
  %51 = getelementptr inbounds nuw i8, ptr %46, i64 64
  %52 = load ptr, ptr %51, align 8, !tbaa !106
  %53 = icmp eq ptr %52, null
  br i1 %53, label %54, label %64

54:
  store ptr %0, ptr %51, align 8, !tbaa !106
  %55 = getelementptr inbounds nuw i8, ptr %46, i64 52
  %56 = load i32, ptr %55, align 4, !tbaa !105
  store i32 0, ptr %0, align 4, !tbaa !3
  %57 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %56, ptr %57, align 4, !tbaa !3
  br label %64

58:
  %59 = or i32 %3, %2
  %60 = icmp sgt i32 %59, -1
  br i1 %60, label %61, label %64

61:
  %62 = getelementptr inbounds nuw i8, ptr %1, i64 296
  %63 = tail call fastcc i64 @count_messages(ptr noundef nonnull %62, i1 noundef zeroext false, i32 noundef %2, i32 noundef %3, i32 noundef 0) #33
  store i64 %63, ptr %0, align 4
  br label %64

64:
  store atomic i8 0, ptr @busy release, align 1
  ret void
}

define internal fastcc void @complete(ptr noundef nonnull %0, ptr noundef nonnull captures(none) %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  store i32 0, ptr %3, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  store i32 0, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 92
  %7 = load i8, ptr %6, align 4, !tbaa !143, !range !31, !noundef !32
  %8 = zext nneg i8 %7 to i32
  store i32 %8, ptr %5, align 4, !tbaa !3
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 64
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 216
  br label %17

13:
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 72
  %15 = load ptr, ptr %14, align 8, !tbaa !137
  %16 = icmp eq ptr %15, null
  br i1 %16, label %25, label %22

17:
  %18 = load ptr, ptr %11, align 8, !tbaa !146
  %19 = call i32 @MPI_Request_get_status(ptr noundef %18, ptr noundef nonnull %5, ptr noundef nonnull %12) #28
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = icmp eq i32 %20, 0
  br i1 %21, label %17, label %13, !llvm.loop !147

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %24 = call i32 @MPI_Test_cancelled(ptr noundef nonnull %23, ptr noundef nonnull %3) #28
  br label %25

25:
  %26 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %27 = trunc i8 %26 to i1
  br i1 %27, label %28, label %32

28:
  %29 = call i32 @sched_yield() #28
  %30 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %31 = trunc i8 %30 to i1
  br i1 %31, label %28, label %32, !llvm.loop !18

32:
  %33 = load i32, ptr %3, align 4, !tbaa !3
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %35, label %72

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %38 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %39 = getelementptr inbounds nuw i8, ptr %0, i64 220
  br label %40

40:
  %41 = load ptr, ptr %37, align 8, !tbaa !126
  %42 = icmp eq ptr %41, null
  br i1 %42, label %72, label %43

43:
  %44 = load ptr, ptr %14, align 8, !tbaa !137
  %45 = icmp eq ptr %44, null
  %46 = select i1 %45, ptr @pending, ptr %38
  %47 = load ptr, ptr %46, align 8, !tbaa !138
  %48 = icmp eq ptr %47, null
  br i1 %48, label %72, label %49

49:
  %50 = phi ptr [ %70, %68 ], [ %47, %43 ]
  %51 = getelementptr inbounds nuw i8, ptr %50, i64 32
  %52 = load ptr, ptr %51, align 8, !tbaa !126
  %53 = icmp eq ptr %52, %41
  br i1 %53, label %54, label %68

54:
  %55 = getelementptr inbounds nuw i8, ptr %50, i64 44
  %56 = load i32, ptr %55, align 4, !tbaa !128
  %57 = icmp eq i32 %56, -1
  br i1 %57, label %61, label %58

58:
  %59 = load i32, ptr %39, align 4, !tbaa !82
  %60 = icmp eq i32 %56, %59
  br i1 %60, label %61, label %68

61:
  %62 = getelementptr inbounds nuw i8, ptr %50, i64 40
  %63 = load i32, ptr %62, align 8, !tbaa !127
  %64 = icmp eq i32 %63, -1
  br i1 %64, label %86, label %65

65:
  %66 = load i32, ptr %36, align 8, !tbaa !80
  %67 = icmp eq i32 %63, %66
  br i1 %67, label %86, label %68

68:
  %69 = getelementptr inbounds nuw i8, ptr %50, i64 96
  %70 = load ptr, ptr %69, align 8, !tbaa !140
  %71 = icmp eq ptr %70, null
  br i1 %71, label %72, label %49, !llvm.loop !148

72:
  %73 = phi i1 [ true, %68 ], [ false, %32 ], [ true, %43 ], [ true, %40 ], [ false, %93 ]
  br label %74

74:
  %75 = phi ptr [ @pending, %72 ], [ %80, %74 ]
  %76 = load ptr, ptr %75, align 8, !tbaa !138
  %77 = icmp eq ptr %76, null
  %78 = icmp eq ptr %76, %0
  %79 = or i1 %77, %78
  %80 = getelementptr inbounds nuw i8, ptr %76, i64 96
  br i1 %79, label %81, label %74, !llvm.loop !139

81:
  br i1 %77, label %85, label %82

82:
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 96
  %84 = load ptr, ptr %83, align 8, !tbaa !140
  store ptr %84, ptr %75, align 8, !tbaa !138
  br label %85

85:
  store ptr null, ptr %14, align 8, !tbaa !137
  store atomic i8 0, ptr @busy release, align 1
  br i1 %73, label %96, label %103

86:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %50, ptr noundef %1) #33
  %87 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %88 = trunc i8 %87 to i1
  br i1 %88, label %89, label %93

89:
  %90 = call i32 @sched_yield() #28
  %91 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %92 = trunc i8 %91 to i1
  br i1 %92, label %89, label %93, !llvm.loop !18

93:
  %94 = load i32, ptr %3, align 4, !tbaa !3
  %95 = icmp eq i32 %94, 0
  br i1 %95, label %40, label %72, !llvm.loop !149

96:
  %97 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %98 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %99 = load i32, ptr %98, align 8, !tbaa !59
  %100 = icmp eq i32 %99, 2
  %101 = select i1 %100, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %102 = call i32 @MPI_Get_count(ptr noundef nonnull %97, ptr noundef nonnull %101, ptr noundef nonnull %4) #28
  br label %103

103:
  %104 = load i32, ptr %4, align 4, !tbaa !3
  %105 = sext i32 %104 to i64
  %106 = getelementptr inbounds nuw i8, ptr %0, i64 208
  store i64 %105, ptr %106, align 8, !tbaa !56
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %108 = load ptr, ptr %107, align 8, !tbaa !126
  %109 = icmp eq ptr %108, null
  br i1 %109, label %112, label %110

110:
  %111 = getelementptr inbounds nuw i8, ptr %0, i64 48
  call fastcc void @sample_values(ptr noundef nonnull %0, ptr noundef %111) #33
  br label %112

112:
  %113 = getelementptr inbounds nuw i8, ptr %0, i64 216
  %114 = load i32, ptr %113, align 8, !tbaa !80
  %115 = getelementptr inbounds nuw i8, ptr %0, i64 40
  store i32 %114, ptr %115, align 8, !tbaa !127
  %116 = getelementptr inbounds nuw i8, ptr %0, i64 220
  %117 = load i32, ptr %116, align 4, !tbaa !82
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 44
  store i32 %117, ptr %118, align 4, !tbaa !128
  %119 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %120 = load i32, ptr %119, align 4, !tbaa !3
  %121 = and i32 %120, 1
  %122 = icmp eq i32 %121, 0
  br i1 %122, label %126, label %123

123:
  %124 = load ptr, ptr %1, align 8, !tbaa !138
  %125 = getelementptr inbounds nuw i8, ptr %0, i64 96
  store ptr %124, ptr %125, align 8, !tbaa !140
  store ptr %0, ptr %1, align 8, !tbaa !138
  br label %127

126:
  call fastcc void @collect(ptr noundef nonnull %0, ptr noundef nonnull @write_tangent) #33
  call void @release_message(ptr noundef nonnull %0) #33
  br label %127

127:
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret void
}

define linkonce_odr ptr @xad_mpi_posted(ptr noundef %0, i64 noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef %4) local_unnamed_addr #0 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %7 = load i32, ptr %6, align 4, !tbaa !3
  %8 = and i32 %7, 1
  %9 = icmp eq i32 %8, 0
  %10 = trunc i64 %1 to i32
  %11 = trunc i64 %2 to i32
  %12 = inttoptr i64 %3 to ptr
  %13 = tail call fastcc ptr @new_message(ptr noundef %0, i32 noundef %10, i32 noundef %11, ptr noundef %12) #33
  %14 = icmp eq ptr %13, null
  br i1 %14, label %35, label %15

15:
  %16 = load ptr, ptr %4, align 8, !tbaa !77
  %17 = getelementptr inbounds nuw i8, ptr %13, i64 64
  store ptr %16, ptr %17, align 8, !tbaa !146
  %18 = getelementptr inbounds nuw i8, ptr %13, i64 72
  store ptr %4, ptr %18, align 8, !tbaa !137
  %19 = getelementptr inbounds nuw i8, ptr %13, i64 32
  %20 = load ptr, ptr %19, align 8, !tbaa !126
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %13, i64 56
  tail call fastcc void @ask_for_serial(ptr noundef %23, ptr noundef %20, i32 noundef %10, i32 noundef %11, ptr noundef nonnull %4) #33
  br label %24

24:
  %25 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %26 = trunc i8 %25 to i1
  br i1 %26, label %27, label %31

27:
  %28 = tail call i32 @sched_yield() #28
  %29 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %30 = trunc i8 %29 to i1
  br i1 %30, label %27, label %31, !llvm.loop !18

31:
  %32 = load ptr, ptr @pending, align 8, !tbaa !138
  %33 = getelementptr inbounds nuw i8, ptr %13, i64 96
  store ptr %32, ptr %33, align 8, !tbaa !140
  store ptr %13, ptr @pending, align 8, !tbaa !138
  store atomic i8 0, ptr @busy release, align 1
  %34 = select i1 %9, ptr null, ptr %13
  br label %35

35:
  %36 = phi ptr [ %34, %31 ], [ null, %5 ]
  ret ptr %36
}

define linkonce_odr noundef ptr @xad_mpi_watch(i64 noundef %0, ptr noundef %1, ptr noundef %2, i64 noundef %3) local_unnamed_addr #0 {
  %5 = tail call fastcc ptr @zeroed(i64 noundef 24) #29
  %6 = icmp ne i64 %3, 0
  %7 = zext i1 %6 to i8
  store ptr %1, ptr %5, align 8, !tbaa !150
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 8
  store ptr %2, ptr %8, align 8, !tbaa !111
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 16
  store i8 %7, ptr %9, align 8, !tbaa !53
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 17
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(7) %10, i8 0, i64 7, i1 false)
  %11 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %12 = trunc i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = tail call i32 @sched_yield() #28
  %15 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %16 = trunc i8 %15 to i1
  br i1 %16, label %13, label %17, !llvm.loop !18

17:
  %18 = load ptr, ptr @pending, align 8, !tbaa !138
  %19 = icmp eq ptr %18, null
  br i1 %19, label %20, label %21

20:
  store atomic i8 0, ptr @busy release, align 1
  store i8 0, ptr %10, align 1, !tbaa !151
  br label %76

21:
  %22 = ptrtoint ptr %1 to i64
  %23 = shl i64 %0, 32
  %24 = ashr exact i64 %23, 32
  br label %29

25:
  store atomic i8 0, ptr @busy release, align 1
  %26 = icmp eq ptr %2, null
  %27 = and i1 %26, %68
  %28 = zext i1 %27 to i8
  store i8 %28, ptr %10, align 1, !tbaa !151
  br i1 %27, label %72, label %76

29:
  %30 = phi ptr [ %18, %21 ], [ %70, %67 ]
  %31 = phi i1 [ false, %21 ], [ %68, %67 ]
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 80
  %33 = load ptr, ptr %32, align 8, !tbaa !153
  %34 = icmp eq ptr %33, null
  br i1 %34, label %35, label %67

35:
  %36 = getelementptr inbounds nuw i8, ptr %30, i64 64
  %37 = load ptr, ptr %36, align 8, !tbaa !146
  %38 = getelementptr inbounds nuw i8, ptr %30, i64 72
  %39 = load ptr, ptr %38, align 8, !tbaa !137
  %40 = ptrtoint ptr %39 to i64
  %41 = sub i64 %40, %22
  %42 = lshr i64 %41, 3
  %43 = icmp ult i64 %42, %24
  br i1 %43, label %44, label %48

44:
  %45 = getelementptr inbounds nuw ptr, ptr %1, i64 %42
  %46 = load ptr, ptr %45, align 8, !tbaa !77
  %47 = icmp eq ptr %46, %37
  br i1 %47, label %61, label %48

48:
  br label %49

49:
  %50 = phi i64 [ %56, %55 ], [ %0, %48 ]
  %51 = trunc i64 %50 to i32
  %52 = icmp slt i32 %51, 1
  br i1 %52, label %53, label %55

53:
  %54 = getelementptr inbounds nuw i8, ptr %30, i64 88
  store i32 -1, ptr %54, align 8, !tbaa !154
  br label %67

55:
  %56 = add i64 %50, -1
  %57 = and i64 %56, 4294967295
  %58 = getelementptr inbounds nuw ptr, ptr %1, i64 %57
  %59 = load ptr, ptr %58, align 8, !tbaa !77
  %60 = icmp eq ptr %59, %37
  br i1 %60, label %61, label %49, !llvm.loop !116

61:
  %62 = phi i64 [ %42, %44 ], [ %56, %55 ]
  %63 = trunc i64 %62 to i32
  %64 = getelementptr inbounds nuw i8, ptr %30, i64 88
  store i32 %63, ptr %64, align 8, !tbaa !154
  %65 = icmp sgt i32 %63, -1
  br i1 %65, label %66, label %67

66:
  store ptr %5, ptr %32, align 8, !tbaa !153
  br label %67

67:
  %68 = phi i1 [ %31, %29 ], [ true, %66 ], [ %31, %61 ], [ %31, %53 ]
  %69 = getelementptr inbounds nuw i8, ptr %30, i64 96
  %70 = load ptr, ptr %69, align 8, !tbaa !138
  %71 = icmp eq ptr %70, null
  br i1 %71, label %25, label %29, !llvm.loop !155

72:
  %73 = mul i64 %0, 24
  %74 = select i1 %6, i64 24, i64 %73
  %75 = tail call fastcc ptr @zeroed(i64 noundef %74) #29
  store ptr %75, ptr %8, align 8, !tbaa !156
  br label %76

76:
  ret ptr %5
}

define linkonce_odr ptr @xad_mpi_statuses(ptr noundef readonly captures(none) %0) local_unnamed_addr #13 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !156
  ret ptr %3
}

define linkonce_odr noundef ptr @xad_mpi_waited(ptr noundef captures(address) %0, ptr noundef readonly captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  store ptr null, ptr %3, align 8, !tbaa !138
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #28
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !18

10:
  %11 = load ptr, ptr @pending, align 8, !tbaa !138
  %12 = icmp eq ptr %11, null
  br i1 %12, label %59, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = icmp ne ptr %1, null
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 8
  br label %17

17:
  %18 = phi ptr [ %11, %13 ], [ %57, %55 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 80
  %20 = load ptr, ptr %19, align 8, !tbaa !153
  %21 = icmp eq ptr %20, %0
  br i1 %21, label %22, label %55

22:
  %23 = load ptr, ptr %0, align 8, !tbaa !157
  %24 = getelementptr inbounds nuw i8, ptr %18, i64 88
  %25 = load i32, ptr %24, align 8, !tbaa !154
  %26 = sext i32 %25 to i64
  %27 = getelementptr inbounds ptr, ptr %23, i64 %26
  %28 = load ptr, ptr %27, align 8, !tbaa !77
  %29 = icmp eq ptr %28, @ompi_request_null
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 92
  %31 = zext i1 %29 to i8
  store i8 %31, ptr %30, align 4, !tbaa !143
  %32 = load i8, ptr %14, align 8, !tbaa !158, !range !31, !noundef !32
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
  %50 = getelementptr inbounds nuw i8, ptr %18, i64 216
  %51 = load ptr, ptr %16, align 8, !tbaa !156
  %52 = sext i32 %49 to i64
  %53 = getelementptr inbounds %struct.ompi_status_public_t, ptr %51, i64 %52
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %50, ptr noundef nonnull align 8 dereferenceable(24) %53, i64 24, i1 false), !tbaa.struct !142
  br label %55

54:
  store ptr null, ptr %19, align 8, !tbaa !153
  br label %55

55:
  %56 = getelementptr inbounds nuw i8, ptr %18, i64 96
  %57 = load ptr, ptr %56, align 8, !tbaa !138
  %58 = icmp eq ptr %57, null
  br i1 %58, label %63, label %17, !llvm.loop !159

59:
  store atomic i8 0, ptr @busy release, align 1
  %60 = getelementptr inbounds nuw i8, ptr %0, i64 17
  %61 = load i8, ptr %60, align 1, !tbaa !151, !range !31, !noundef !32
  %62 = trunc nuw i8 %61 to i1
  br i1 %62, label %81, label %84

63:
  %64 = phi ptr [ %79, %77 ], [ %11, %55 ]
  %65 = getelementptr inbounds nuw i8, ptr %64, i64 80
  %66 = load ptr, ptr %65, align 8, !tbaa !153
  %67 = icmp eq ptr %66, %0
  br i1 %67, label %68, label %75

68:
  store atomic i8 0, ptr @busy release, align 1
  call fastcc void @complete(ptr noundef %64, ptr noundef %3) #33
  %69 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %70 = trunc i8 %69 to i1
  br i1 %70, label %71, label %77

71:
  %72 = tail call i32 @sched_yield() #28
  %73 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %74 = trunc i8 %73 to i1
  br i1 %74, label %71, label %77, !llvm.loop !18

75:
  %76 = getelementptr inbounds nuw i8, ptr %64, i64 96
  br label %77

77:
  %78 = phi ptr [ %76, %75 ], [ @pending, %68 ], [ @pending, %71 ]
  %79 = load ptr, ptr %78, align 8, !tbaa !138
  %80 = icmp eq ptr %79, null
  br i1 %80, label %59, label %63, !llvm.loop !160

81:
  %82 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %83 = load ptr, ptr %82, align 8, !tbaa !156
  tail call void @free(ptr noundef %83) #28
  br label %84

84:
  tail call void @free(ptr noundef nonnull %0) #28
  %85 = load ptr, ptr %3, align 8, !tbaa !138
  %86 = icmp eq ptr %85, null
  br i1 %86, label %89, label %87

87:
  %88 = getelementptr inbounds nuw i8, ptr %85, i64 16
  store ptr @reverse_wait, ptr %88, align 8, !tbaa !161
  br label %89

89:
  %90 = phi ptr [ %88, %87 ], [ null, %84 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  ret ptr %90
}

declare void @free(ptr allocptr noundef captures(none)) local_unnamed_addr #14

define internal void @reverse_wait(ptr noundef %0) #0 {
  %2 = getelementptr inbounds i8, ptr %0, i64 -16
  br label %3

3:
  %4 = phi ptr [ %6, %3 ], [ %2, %1 ]
  tail call fastcc void @dispatch(ptr noundef %4, ptr noundef nonnull @take_adjoint) #33
  %5 = getelementptr inbounds nuw i8, ptr %4, i64 96
  %6 = load ptr, ptr %5, align 8, !tbaa !140
  %7 = icmp eq ptr %6, null
  br i1 %7, label %8, label %3, !llvm.loop !144

8:
  ret void
}

define linkonce_odr void @xad_mpi_abandon(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %4 = trunc i8 %3 to i1
  br i1 %4, label %5, label %9

5:
  %6 = tail call i32 @sched_yield() #28
  %7 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %8 = trunc i8 %7 to i1
  br i1 %8, label %5, label %9, !llvm.loop !18

9:
  %10 = load ptr, ptr @pending, align 8, !tbaa !138
  %11 = icmp eq ptr %10, null
  br i1 %11, label %14, label %12

12:
  %13 = load ptr, ptr %1, align 8, !tbaa !77
  br label %15

14:
  store atomic i8 0, ptr @busy release, align 1
  ret void

15:
  %16 = phi ptr [ %10, %12 ], [ %27, %25 ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 64
  %18 = load ptr, ptr %17, align 8, !tbaa !146
  %19 = icmp eq ptr %18, %13
  br i1 %19, label %20, label %25

20:
  %21 = getelementptr inbounds nuw i8, ptr %16, i64 80
  %22 = load ptr, ptr %21, align 8, !tbaa !153
  %23 = icmp eq ptr %22, null
  br i1 %23, label %24, label %25

24:
  tail call fastcc void @stop(ptr noundef %0, ptr noundef nonnull @.str.3, ptr noundef nonnull @.str.4) #31
  unreachable

25:
  %26 = getelementptr inbounds nuw i8, ptr %16, i64 96
  %27 = load ptr, ptr %26, align 8, !tbaa !138
  %28 = icmp eq ptr %27, null
  br i1 %28, label %14, label %15, !llvm.loop !162
}

define linkonce_odr void @xad_mpi_enter() local_unnamed_addr #15 {
  %1 = atomicrmw add ptr @sweeps, i32 1 seq_cst, align 4
  ret void
}

define linkonce_odr void @xad_mpi_leave() local_unnamed_addr #0 {
  %1 = alloca double, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  store double 0.000000e+00, ptr %1, align 8, !tbaa !35
  %2 = tail call fastcc zeroext i1 @tidy_outbox() #33
  br i1 %2, label %3, label %16

3:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  %4 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %5 = trunc i8 %4 to i1
  br i1 %5, label %6, label %10

6:
  %7 = tail call i32 @sched_yield() #28
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %6, label %10, !llvm.loop !18

10:
  %11 = atomicrmw sub ptr @sweeps, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  %13 = load ptr, ptr @pending, align 8
  %14 = icmp ne ptr %13, null
  %15 = select i1 %12, i1 %14, i1 false
  br i1 %15, label %34, label %37

16:
  %17 = call fastcc zeroext i1 @loses_patience(ptr noundef %1) #33
  br i1 %17, label %18, label %32

18:
  %19 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %25

21:
  %22 = tail call i32 @sched_yield() #28
  %23 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %24 = trunc i8 %23 to i1
  br i1 %24, label %21, label %25, !llvm.loop !18

25:
  %26 = load ptr, ptr @outbox, align 8, !tbaa !135
  %27 = icmp eq ptr %26, null
  br i1 %27, label %31, label %28

28:
  %29 = getelementptr inbounds nuw i8, ptr %26, i64 16
  %30 = load ptr, ptr %29, align 8, !tbaa !11
  tail call fastcc void @warn_of_wait(ptr noundef %30, ptr noundef nonnull @.str.5) #33
  br label %31

31:
  store atomic i8 0, ptr @busy release, align 1
  br label %32

32:
  %33 = tail call fastcc zeroext i1 @tidy_outbox() #33
  br i1 %33, label %3, label %16, !llvm.loop !163

34:
  %35 = getelementptr inbounds nuw i8, ptr %13, i64 104
  %36 = load ptr, ptr %35, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %36, ptr noundef nonnull @.str.6, ptr noundef nonnull @.str.7) #31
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
  %5 = tail call i32 @sched_yield() #28
  %6 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %7 = trunc i8 %6 to i1
  br i1 %7, label %4, label %8, !llvm.loop !18

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #32
  store i32 1, ptr %1, align 4, !tbaa !3
  %9 = load ptr, ptr @outbox, align 8, !tbaa !135
  %10 = icmp eq ptr %9, null
  br i1 %10, label %11, label %15

11:
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  br label %30

12:
  %13 = phi ptr [ %21, %20 ], [ %27, %22 ]
  %14 = icmp eq ptr %13, null
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  br i1 %14, label %30, label %31

15:
  %16 = phi ptr [ %27, %22 ], [ %9, %8 ]
  %17 = call i32 @MPI_Test(ptr noundef nonnull %16, ptr noundef nonnull %1, ptr noundef null) #28
  %18 = load i32, ptr %1, align 4, !tbaa !3
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %20, label %22

20:
  %21 = load ptr, ptr @outbox, align 8, !tbaa !135
  br label %12

22:
  %23 = getelementptr inbounds nuw i8, ptr %16, i64 8
  %24 = load ptr, ptr %23, align 8, !tbaa !135
  store ptr %24, ptr @outbox, align 8, !tbaa !135
  call void @free(ptr noundef nonnull %16) #28
  %25 = load i32, ptr %1, align 4
  %26 = icmp ne i32 %25, 0
  %27 = load ptr, ptr @outbox, align 8, !tbaa !135
  %28 = icmp ne ptr %27, null
  %29 = select i1 %28, i1 %26, i1 false
  br i1 %29, label %15, label %12, !llvm.loop !164

30:
  store ptr @outbox, ptr @outbox_end, align 8, !tbaa !133
  br label %31

31:
  %32 = phi i1 [ true, %30 ], [ false, %12 ]
  store atomic i8 0, ptr @busy release, align 1
  ret i1 %32
}

define internal fastcc zeroext i1 @loses_patience(ptr noundef nonnull captures(none) %0) unnamed_addr #7 {
  %2 = alloca %struct.timespec, align 8
  %3 = load atomic i8, ptr @loses_patience.has_warned seq_cst, align 1, !tbaa !90
  %4 = trunc i8 %3 to i1
  br i1 %4, label %23, label %5

5:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %6 = call i32 @clock_gettime(i32 noundef 6, ptr noundef nonnull %2) #28
  %7 = load i64, ptr %2, align 8, !tbaa !165
  %8 = add nsw i64 %7, 1
  %9 = sitofp i64 %8 to double
  %10 = load double, ptr %0, align 8, !tbaa !35
  %11 = fcmp une double %10, 0.000000e+00
  br i1 %11, label %13, label %12

12:
  store double %9, ptr %0, align 8, !tbaa !35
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
  %3 = tail call ptr @strstr(ptr noundef nonnull dereferenceable(1) %0, ptr noundef nonnull dereferenceable(1) @warn_of_wait.LEVEL) #35
  %4 = load ptr, ptr @stderr, align 8, !tbaa !167
  %5 = icmp eq ptr %3, null
  %6 = ptrtoint ptr %3 to i64
  %7 = ptrtoint ptr %0 to i64
  %8 = sub i64 %6, %7
  %9 = trunc i64 %8 to i32
  %10 = select i1 %5, i32 0, i32 %9
  %11 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %4, ptr noundef nonnull @.str.37, i32 noundef %10, ptr noundef nonnull %0) #36
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 7
  %13 = select i1 %5, ptr %0, ptr %12
  tail call fastcc void @say(ptr noundef nonnull %13, ptr noundef %1, ptr noundef nonnull @BOTH_ENDS) #33
  ret void
}

declare noalias noundef ptr @malloc(i64 noundef) local_unnamed_addr #17

declare ptr @memset(ptr noundef writeonly, i32 noundef, i64 noundef) local_unnamed_addr #18

define internal fastcc void @free_finished_comms() unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca %struct.ompi_status_public_t, align 8
  %5 = alloca [160 x i8], align 16
  %6 = alloca i32, align 4
  %7 = load ptr, ptr @shadow_comms, align 8, !tbaa !33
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
  %17 = getelementptr inbounds nuw i8, ptr %16, i64 32
  %18 = load ptr, ptr %16, align 8, !tbaa !38
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  store i32 0, ptr %6, align 4, !tbaa !3
  %19 = load atomic i8, ptr %17 seq_cst, align 8, !tbaa !169
  %20 = trunc i8 %19 to i1
  br i1 %20, label %21, label %24

21:
  %22 = getelementptr inbounds nuw i8, ptr %16, i64 5112
  %23 = call i32 @MPI_Test(ptr noundef nonnull %22, ptr noundef nonnull %6, ptr noundef null) #28
  br label %24

24:
  %25 = load i32, ptr %6, align 4, !tbaa !3
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %157, label %27

27:
  %28 = getelementptr inbounds nuw i8, ptr %16, i64 5104
  %29 = load i8, ptr %28, align 8, !tbaa !170, !range !31, !noundef !32
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %31, label %37

31:
  %32 = getelementptr inbounds nuw i8, ptr %16, i64 5104
  store i8 0, ptr %32, align 8, !tbaa !170
  %33 = getelementptr inbounds nuw i8, ptr %16, i64 2960
  %34 = getelementptr inbounds nuw i8, ptr %16, i64 4032
  %35 = getelementptr inbounds nuw i8, ptr %16, i64 5112
  %36 = call i32 @MPI_Iallreduce(ptr noundef nonnull %33, ptr noundef nonnull %34, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_bor, ptr noundef %18, ptr noundef nonnull %35) #28
  br label %157

37:
  %38 = getelementptr inbounds nuw i8, ptr %16, i64 2960
  %39 = getelementptr inbounds nuw i8, ptr %16, i64 1904
  %40 = load i64, ptr %39, align 8, !tbaa !171
  %41 = icmp eq i64 %40, 0
  br i1 %41, label %42, label %50

42:
  %43 = getelementptr inbounds nuw i8, ptr %16, i64 2968
  %44 = load i64, ptr %43, align 8, !tbaa !172
  %45 = load i64, ptr %38, align 8, !tbaa !173
  %46 = getelementptr inbounds nuw i8, ptr %16, i64 1896
  %47 = load i64, ptr %46, align 8, !tbaa !172
  %48 = mul i64 %47, %45
  %49 = icmp eq i64 %44, %48
  br label %74

50:
  %51 = getelementptr inbounds nuw i8, ptr %16, i64 2984
  %52 = load i64, ptr %51, align 8, !tbaa !174
  %53 = getelementptr inbounds nuw i8, ptr %16, i64 2976
  %54 = load i64, ptr %53, align 8, !tbaa !171
  %55 = getelementptr inbounds nuw i8, ptr %16, i64 1912
  %56 = load i64, ptr %55, align 8, !tbaa !174
  %57 = mul i64 %56, %54
  %58 = icmp eq i64 %52, %57
  br i1 %58, label %60, label %59

59:
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull @.str.11, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

60:
  %61 = getelementptr inbounds nuw i8, ptr %16, i64 2968
  %62 = load i64, ptr %61, align 8, !tbaa !172
  %63 = load i64, ptr %38, align 8, !tbaa !173
  %64 = getelementptr inbounds nuw i8, ptr %16, i64 1896
  %65 = load i64, ptr %64, align 8, !tbaa !172
  %66 = mul i64 %65, %63
  %67 = icmp eq i64 %62, %66
  %68 = getelementptr inbounds nuw i8, ptr %16, i64 2992
  %69 = load i64, ptr %68, align 8, !tbaa !175
  %70 = getelementptr inbounds nuw i8, ptr %16, i64 1920
  %71 = load i64, ptr %70, align 8, !tbaa !175
  %72 = mul i64 %71, %54
  %73 = icmp eq i64 %69, %72
  br i1 %73, label %74, label %83

74:
  %75 = phi i1 [ %49, %42 ], [ %67, %60 ]
  %76 = getelementptr inbounds nuw i8, ptr %16, i64 3000
  %77 = load i64, ptr %76, align 8, !tbaa !176
  %78 = getelementptr inbounds nuw i8, ptr %16, i64 4072
  %79 = load i64, ptr %78, align 8, !tbaa !177
  %80 = sub i64 0, %79
  %81 = icmp ne i64 %77, %80
  %82 = select i1 %75, i1 %81, i1 false
  br i1 %82, label %84, label %89

83:
  br i1 %67, label %84, label %89

84:
  %85 = getelementptr inbounds nuw i8, ptr %16, i64 1880
  %86 = load ptr, ptr %85, align 8, !tbaa !68
  %87 = icmp eq ptr %86, null
  br i1 %87, label %89, label %88

88:
  call fastcc void @stop(ptr noundef nonnull %86, ptr noundef nonnull @.str.12, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

89:
  %90 = getelementptr inbounds nuw i8, ptr %16, i64 33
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
  %99 = load i32, ptr %4, align 8, !tbaa !80
  %100 = load i32, ptr %10, align 4, !tbaa !82
  %101 = mul i32 %99, 37
  %102 = add i32 %101, %100
  %103 = and i32 %102, 255
  %104 = zext nneg i32 %103 to i64
  %105 = getelementptr inbounds nuw i8, ptr %90, i64 %104
  %106 = load atomic i8, ptr %105 seq_cst, align 1, !tbaa !90
  %107 = trunc i8 %106 to i1
  br i1 %107, label %108, label %112

108:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  %109 = load i32, ptr %4, align 8, !tbaa !80
  %110 = load i32, ptr %10, align 4, !tbaa !82
  %111 = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %5, i64 noundef 160, ptr noundef nonnull @.str.13, i32 noundef %109, i32 noundef %110) #28
  call fastcc void @stop(ptr noundef nonnull @AN_ERROR, ptr noundef nonnull %5, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

112:
  %113 = call i32 @MPI_Get_count(ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %2) #28
  %114 = load i32, ptr %2, align 4, !tbaa !3
  %115 = sext i32 %114 to i64
  %116 = call fastcc ptr @zeroed(i64 noundef %115) #29
  %117 = load i32, ptr %2, align 4, !tbaa !3
  %118 = call i32 @MPI_Mrecv(ptr noundef %116, i32 noundef %117, ptr noundef nonnull @ompi_mpi_packed, ptr noundef nonnull %3, ptr noundef null) #28
  call void @free(ptr noundef %116) #28
  br label %119

119:
  %120 = phi i32 [ 1, %112 ], [ %97, %96 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #32
  %121 = icmp slt i32 %120, 3
  br i1 %121, label %91, label %122, !llvm.loop !178

122:
  %123 = getelementptr inbounds nuw i8, ptr %16, i64 3008
  %124 = getelementptr inbounds nuw i8, ptr %16, i64 4080
  %125 = getelementptr inbounds nuw i8, ptr %16, i64 336
  %126 = getelementptr inbounds nuw i8, ptr %16, i64 1360
  %127 = getelementptr inbounds nuw i8, ptr %16, i64 3520
  %128 = getelementptr inbounds nuw i8, ptr %16, i64 4592
  br label %129

129:
  %130 = phi i64 [ 0, %122 ], [ %155, %154 ]
  %131 = getelementptr inbounds nuw i64, ptr %123, i64 %130
  %132 = load i64, ptr %131, align 8, !tbaa !54
  %133 = getelementptr inbounds nuw i64, ptr %124, i64 %130
  %134 = load i64, ptr %133, align 8, !tbaa !54
  %135 = sub i64 0, %134
  %136 = icmp eq i64 %132, %135
  br i1 %136, label %137, label %154

137:
  %138 = getelementptr inbounds nuw ptr, ptr %125, i64 %130
  %139 = load ptr, ptr %138, align 8, !tbaa !11
  %140 = icmp eq ptr %139, null
  br i1 %140, label %142, label %141

141:
  call fastcc void @stop(ptr noundef nonnull %139, ptr noundef nonnull @.str.14, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

142:
  %143 = getelementptr inbounds nuw ptr, ptr %126, i64 %130
  %144 = load ptr, ptr %143, align 8, !tbaa !11
  %145 = icmp eq ptr %144, null
  br i1 %145, label %154, label %146

146:
  %147 = getelementptr inbounds nuw i64, ptr %127, i64 %130
  %148 = load i64, ptr %147, align 8, !tbaa !54
  %149 = getelementptr inbounds nuw i64, ptr %128, i64 %130
  %150 = load i64, ptr %149, align 8, !tbaa !54
  %151 = sub i64 0, %150
  %152 = icmp eq i64 %148, %151
  br i1 %152, label %154, label %153

153:
  call fastcc void @stop(ptr noundef nonnull %144, ptr noundef nonnull @.str.15, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

154:
  %155 = add nuw nsw i64 %130, 1
  %156 = icmp eq i64 %155, 64
  br i1 %156, label %161, label %129, !llvm.loop !179

157:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  %158 = getelementptr inbounds nuw i8, ptr %16, i64 5120
  %159 = load ptr, ptr %158, align 8, !tbaa !33
  %160 = icmp eq ptr %159, null
  br i1 %160, label %14, label %11, !llvm.loop !180

161:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  %162 = getelementptr inbounds nuw i8, ptr %16, i64 5120
  %163 = load ptr, ptr %162, align 8, !tbaa !34
  store ptr %163, ptr %13, align 8, !tbaa !33
  %164 = getelementptr inbounds nuw i8, ptr %16, i64 20
  %165 = load atomic i32, ptr %164 seq_cst, align 4, !tbaa !181
  %166 = icmp eq i32 %165, 0
  br i1 %166, label %167, label %171

167:
  %168 = call i32 @MPI_Comm_free(ptr noundef nonnull %16) #28
  %169 = getelementptr inbounds nuw i8, ptr %16, i64 304
  %170 = load ptr, ptr %169, align 8, !tbaa !182
  call void @free(ptr noundef %170) #28
  call void @free(ptr noundef nonnull %16) #28
  br label %171

171:
  %172 = load ptr, ptr %13, align 8, !tbaa !33
  %173 = icmp eq ptr %172, null
  br i1 %173, label %14, label %15, !llvm.loop !180
}

declare i32 @MPI_Comm_idup(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Iallreduce(ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare noundef i32 @snprintf(ptr noalias noundef writeonly captures(none), i64 noundef, ptr noundef readonly captures(none), ...) local_unnamed_addr #19

declare i32 @MPI_Get_count(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Mrecv(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_create_keyval(ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @OMPI_C_MPI_COMM_NULL_COPY_FN(ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) #6

define internal noundef i32 @finish_all_checks(ptr readnone captures(none) %0, i32 %1, ptr readnone captures(none) %2, ptr readnone captures(none) %3) #0 {
  %5 = load ptr, ptr @shadow_comms, align 8, !tbaa !33
  %6 = icmp eq ptr %5, null
  br i1 %6, label %27, label %10

7:
  %8 = load ptr, ptr @shadow_comms, align 8, !tbaa !33
  %9 = icmp eq ptr %8, null
  br i1 %9, label %27, label %17

10:
  %11 = phi ptr [ %15, %10 ], [ %5, %4 ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i64 32
  %13 = tail call fastcc ptr @ready(ptr noundef nonnull %11) #33
  tail call fastcc void @start_final_check(ptr noundef %12, ptr noundef %13) #33
  %14 = getelementptr inbounds nuw i8, ptr %11, i64 5120
  %15 = load ptr, ptr %14, align 8, !tbaa !33
  %16 = icmp eq ptr %15, null
  br i1 %16, label %7, label %10, !llvm.loop !183

17:
  %18 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %19 = trunc i8 %18 to i1
  br i1 %19, label %20, label %24

20:
  %21 = tail call i32 @sched_yield() #28
  %22 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %23 = trunc i8 %22 to i1
  br i1 %23, label %20, label %24, !llvm.loop !18

24:
  tail call fastcc void @free_finished_comms() #33
  store atomic i8 0, ptr @busy release, align 1
  %25 = load ptr, ptr @shadow_comms, align 8, !tbaa !33
  %26 = icmp eq ptr %25, null
  br i1 %26, label %27, label %17, !llvm.loop !184

27:
  ret i32 0
}

declare i32 @MPI_Comm_set_attr(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @start_final_check(ptr noundef nonnull %0, ptr noundef %1) unnamed_addr #7 {
  %3 = alloca i32, align 4
  %4 = load atomic i8, ptr %0 seq_cst, align 1, !tbaa !169
  %5 = trunc i8 %4 to i1
  br i1 %5, label %74, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 1856
  store i64 1, ptr %7, align 8, !tbaa !173
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %9 = load i64, ptr %8, align 8, !tbaa !185
  %10 = lshr i64 %9, 32
  %11 = xor i64 %10, %9
  %12 = mul i64 %11, -7046029254386353131
  %13 = add i64 %12, 1
  %14 = lshr i64 %13, 29
  %15 = xor i64 %14, %13
  %16 = mul i64 %15, -4658895280553007687
  %17 = lshr i64 %16, 32
  %18 = xor i64 %17, %16
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 1864
  store i64 %18, ptr %19, align 8, !tbaa !172
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 1840
  %21 = load i64, ptr %20, align 8, !tbaa !69
  %22 = icmp ne i64 %21, 0
  %23 = zext i1 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 1872
  store i64 %23, ptr %24, align 8, !tbaa !171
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
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 1880
  store i64 %34, ptr %35, align 8, !tbaa !174
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 1904
  %37 = getelementptr inbounds nuw i8, ptr %0, i64 280
  %38 = load i64, ptr %37, align 8, !tbaa !186
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %63, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %0, i64 272
  %42 = load ptr, ptr %41, align 8, !tbaa !187
  %43 = getelementptr inbounds nuw %struct.Channel, ptr %42, i64 %38
  br label %44

44:
  %45 = phi ptr [ %61, %44 ], [ %42, %40 ]
  %46 = load i64, ptr %45, align 8, !tbaa !188
  %47 = and i64 %46, 1
  %48 = icmp eq i64 %47, 0
  %49 = getelementptr inbounds nuw i8, ptr %45, i64 8
  %50 = load i64, ptr %49, align 8, !tbaa !190
  %51 = sub i64 0, %50
  %52 = select i1 %48, i64 %51, i64 %50
  %53 = getelementptr inbounds nuw i8, ptr %45, i64 16
  %54 = load i32, ptr %53, align 8, !tbaa !191
  %55 = zext i32 %54 to i64
  %56 = mul i64 %52, %55
  %57 = and i64 %50, 63
  %58 = getelementptr inbounds nuw i64, ptr %36, i64 %57
  %59 = load i64, ptr %58, align 8, !tbaa !54
  %60 = add i64 %56, %59
  store i64 %60, ptr %58, align 8, !tbaa !54
  %61 = getelementptr inbounds nuw i8, ptr %45, i64 24
  %62 = icmp ult ptr %61, %43
  br i1 %62, label %44, label %63, !llvm.loop !192

63:
  %64 = getelementptr inbounds nuw i8, ptr %0, i64 2416
  %65 = getelementptr inbounds nuw i8, ptr %0, i64 816
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(512) %64, ptr noundef nonnull align 8 dereferenceable(512) %65, i64 512, i1 false)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %66 = call i32 @MPI_Comm_test_inter(ptr noundef %1, ptr noundef nonnull %3) #28
  %67 = load i32, ptr %3, align 4, !tbaa !3
  %68 = icmp ne i32 %67, 0
  %69 = getelementptr inbounds nuw i8, ptr %0, i64 5072
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8, !tbaa !170
  %71 = getelementptr inbounds nuw i8, ptr %0, i64 2928
  %72 = getelementptr inbounds nuw i8, ptr %0, i64 5080
  %73 = call i32 @MPI_Iallreduce(ptr noundef nonnull %7, ptr noundef nonnull %71, i32 noundef 134, ptr noundef nonnull @ompi_mpi_uint64_t, ptr noundef nonnull @ompi_mpi_op_sum, ptr noundef %1, ptr noundef nonnull %72) #28
  store atomic i8 1, ptr %0 seq_cst, align 8, !tbaa !169
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %74

74:
  ret void
}

declare i32 @MPI_Comm_set_errhandler(ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @say(ptr noundef %0, ptr noundef %1, ptr noundef %2) unnamed_addr #20 {
  %4 = tail call i64 @strcspn(ptr noundef %0, ptr noundef nonnull @.str.18) #35
  %5 = trunc i64 %4 to i32
  %6 = shl i64 %4, 32
  %7 = ashr exact i64 %6, 32
  %8 = getelementptr inbounds i8, ptr %0, i64 %7
  %9 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %10 = tail call i64 @strcspn(ptr noundef nonnull %9, ptr noundef nonnull @.str.19) #35
  %11 = trunc i64 %10 to i32
  %12 = load ptr, ptr @stderr, align 8, !tbaa !167
  %13 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.20, i32 noundef %5, ptr noundef %0, ptr noundef %1, i32 noundef %11, ptr noundef nonnull %9, ptr noundef %2) #36
  %14 = tail call i32 @fflush(ptr noundef null) #33
  ret void
}

declare i32 @sched_yield() local_unnamed_addr #21

declare i64 @strcspn(ptr noundef captures(none), ptr noundef captures(none)) local_unnamed_addr #22

declare noundef i32 @fprintf(ptr noundef captures(none), ptr noundef readonly captures(none), ...) local_unnamed_addr #19

declare noundef i32 @fflush(ptr noundef captures(none)) local_unnamed_addr #19

define internal void @take_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef writeonly captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %6, label %27

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %8 = load i32, ptr %7, align 4, !tbaa !3
  %9 = freeze i32 %8
  %10 = and i32 %9, 8
  %11 = icmp eq i32 %10, 0
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %13 = icmp eq i64 %2, 0
  %14 = or i1 %11, %13
  br i1 %14, label %38, label %15

15:
  %16 = load i32, ptr %12, align 8, !tbaa !59
  %17 = icmp eq i32 %16, 2
  br label %18

18:
  %19 = phi i64 [ %25, %24 ], [ 0, %15 ]
  br i1 %17, label %20, label %22

20:
  %21 = getelementptr inbounds nuw float, ptr %3, i64 %19
  store float 0x7FFD5AB5A0000000, ptr %21, align 4, !tbaa !61
  br label %24

22:
  %23 = getelementptr inbounds nuw double, ptr %3, i64 %19
  store double 0x7FFD5AB5A0000000, ptr %23, align 8, !tbaa !35
  br label %24

24:
  %25 = add i64 %19, 1
  %26 = icmp eq i64 %25, %2
  br i1 %26, label %38, label %18

27:
  %28 = tail call fastcc ptr @open_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2) #33
  %29 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %30 = load i32, ptr %29, align 8, !tbaa !59
  %31 = icmp eq i32 %30, 2
  %32 = select i1 %31, i64 2, i64 3
  %33 = shl i64 %2, %32
  tail call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %28, i64 %33, i1 false)
  %34 = load i32, ptr %29, align 8, !tbaa !59
  %35 = icmp eq i32 %34, 2
  %36 = select i1 %35, i64 2, i64 3
  %37 = shl i64 %2, %36
  tail call void @llvm.memset.p0.i64(ptr align 1 %28, i8 0, i64 %37, i1 false)
  tail call fastcc void @close_block(ptr noundef %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %28, i1 noundef zeroext true) #33
  br label %38

38:
  ret void
}

define internal void @add_adjoint(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef captures(none) %3) #0 {
  %5 = icmp eq ptr %1, null
  br i1 %5, label %120, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 240
  %8 = load ptr, ptr %7, align 8, !tbaa !17
  %9 = icmp eq ptr %8, null
  br i1 %9, label %11, label %10

10:
  tail call void %8() #28
  br label %11

11:
  %12 = tail call fastcc ptr @open_block(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2) #33
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %14 = load i8, ptr %13, align 4, !tbaa !193, !range !31, !noundef !32
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %81, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %18 = load i32, ptr %17, align 8, !tbaa !59
  %19 = icmp eq i32 %18, 2
  %20 = select i1 %19, i64 2, i64 3
  %21 = shl i64 %2, %20
  %22 = tail call fastcc ptr @zeroed(i64 noundef %21) #29
  %23 = icmp eq i64 %2, 0
  br i1 %23, label %24, label %26

24:
  tail call fastcc void @close_block(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %22, i1 noundef zeroext true) #33
  %25 = tail call fastcc ptr @open_block(ptr noundef nonnull readonly %0, ptr noundef nonnull %1, i64 noundef %2) #33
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
  br i1 %33, label %26, label %24, !llvm.loop !194

34:
  %35 = phi i1 [ true, %24 ], [ false, %39 ]
  br i1 %23, label %39, label %36

36:
  %37 = load i32, ptr %17, align 8, !tbaa !59
  %38 = icmp eq i32 %37, 2
  br label %40

39:
  br i1 %35, label %34, label %80, !llvm.loop !195

40:
  %41 = phi i64 [ %77, %76 ], [ 0, %36 ]
  %42 = shl nuw nsw i64 %41, %20
  %43 = getelementptr inbounds nuw i8, ptr %25, i64 %42
  %44 = load i32, ptr %43, align 1
  %45 = zext i32 %44 to i64
  br i1 %38, label %46, label %50

46:
  %47 = getelementptr inbounds nuw float, ptr %3, i64 %45
  %48 = load float, ptr %47, align 4, !tbaa !61
  %49 = fpext float %48 to double
  br label %53

50:
  %51 = getelementptr inbounds nuw double, ptr %3, i64 %45
  %52 = load double, ptr %51, align 8, !tbaa !35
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
  store float %59, ptr %60, align 4, !tbaa !61
  br label %76

61:
  %62 = getelementptr inbounds nuw double, ptr %3, i64 %41
  store double %54, ptr %62, align 8, !tbaa !35
  br label %76

63:
  br i1 %38, label %64, label %71

64:
  %65 = getelementptr inbounds nuw float, ptr %3, i64 %41
  %66 = load float, ptr %65, align 4, !tbaa !61
  %67 = fpext float %66 to double
  %68 = fadd double %54, %67
  %69 = fptrunc double %68 to float
  %70 = getelementptr inbounds nuw float, ptr %3, i64 %45
  store float %69, ptr %70, align 4, !tbaa !61
  br label %76

71:
  %72 = getelementptr inbounds nuw double, ptr %3, i64 %41
  %73 = load double, ptr %72, align 8, !tbaa !35
  %74 = fadd double %54, %73
  %75 = getelementptr inbounds nuw double, ptr %3, i64 %45
  store double %74, ptr %75, align 8, !tbaa !35
  br label %76

76:
  %77 = add i64 %41, 1
  %78 = and i64 %77, 4294967295
  %79 = icmp ugt i64 %2, %78
  br i1 %79, label %40, label %39, !llvm.loop !196

80:
  tail call void @free(ptr noundef %25) #28
  br label %81

81:
  %82 = icmp eq i64 %2, 0
  br i1 %82, label %114, label %83

83:
  %84 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %85 = load i32, ptr %84, align 8, !tbaa !59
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
  %93 = load float, ptr %92, align 4, !tbaa !61
  %94 = tail call float @llvm.fabs.f32(float %93)
  %95 = getelementptr inbounds nuw float, ptr %12, i64 %90
  %96 = load float, ptr %95, align 4, !tbaa !61
  %97 = fadd float %93, %96
  store float %97, ptr %95, align 4, !tbaa !61
  br label %106

98:
  %99 = getelementptr inbounds nuw double, ptr %3, i64 %90
  %100 = load double, ptr %99, align 8, !tbaa !35
  %101 = fptrunc double %100 to float
  %102 = tail call float @llvm.fabs.f32(float %101)
  %103 = getelementptr inbounds nuw double, ptr %12, i64 %90
  %104 = load double, ptr %103, align 8, !tbaa !35
  %105 = fadd double %100, %104
  store double %105, ptr %103, align 8, !tbaa !35
  br label %106

106:
  %107 = phi float [ %94, %91 ], [ %102, %98 ]
  %108 = bitcast float %107 to i32
  %109 = icmp eq i32 %108, 2146096557
  %110 = or i1 %89, %109
  %111 = add nuw i64 %90, 1
  %112 = icmp eq i64 %111, %2
  br i1 %112, label %87, label %88, !llvm.loop !197

113:
  tail call fastcc void @stop_for_want_of_shadow(ptr noundef nonnull %0) #31
  unreachable

114:
  tail call fastcc void @close_block(ptr noundef nonnull %0, ptr noundef nonnull %1, i64 noundef %2, ptr noundef %12, i1 noundef zeroext true) #33
  %115 = load ptr, ptr %7, align 8, !tbaa !17
  %116 = icmp eq ptr %115, null
  br i1 %116, label %120, label %117

117:
  %118 = getelementptr inbounds nuw i8, ptr %0, i64 248
  %119 = load ptr, ptr %118, align 8, !tbaa !17
  tail call void %119() #28
  br label %120

120:
  ret void
}

define internal fastcc noundef ptr @open_block(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2) unnamed_addr #7 {
  %4 = alloca i32, align 4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %6 = load i8, ptr %5, align 4, !tbaa !193, !range !31, !noundef !32
  %7 = trunc nuw i8 %6 to i1
  br i1 %7, label %33, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %10 = load i64, ptr %9, align 8, !tbaa !198
  %11 = add i64 %2, -1
  %12 = add i64 %11, %10
  %13 = udiv i64 %12, %10
  %14 = shl i64 %13, 32
  %15 = ashr exact i64 %14, 32
  %16 = mul i64 %15, %10
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %18 = load i32, ptr %17, align 8, !tbaa !59
  %19 = icmp eq i32 %18, 2
  %20 = select i1 %19, i64 2, i64 3
  %21 = shl i64 %16, %20
  %22 = icmp ugt i64 %21, 2147483647
  br i1 %22, label %23, label %26

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %25 = load ptr, ptr %24, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %25, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

26:
  %27 = trunc i64 %13 to i32
  %28 = trunc nuw nsw i64 %21 to i32
  %29 = tail call fastcc ptr @zeroed(i64 noundef %21) #29
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %31 = load ptr, ptr %30, align 8, !tbaa !15
  store i32 0, ptr %4, align 4, !tbaa !3
  %32 = call i32 @MPI_Pack(ptr noundef %1, i32 noundef %27, ptr noundef %31, ptr noundef %29, i32 noundef %28, ptr noundef nonnull %4, ptr noundef nonnull @ompi_mpi_comm_self) #28
  br label %33

33:
  %34 = phi ptr [ %29, %26 ], [ %1, %3 ]
  ret ptr %34
}

define internal fastcc void @close_block(ptr noundef readonly captures(none) %0, ptr noundef %1, i64 noundef %2, ptr noundef %3, i1 noundef zeroext %4) unnamed_addr #7 {
  %6 = alloca i32, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %8 = load i8, ptr %7, align 4, !tbaa !193, !range !31, !noundef !32
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %29, label %10

10:
  br i1 %4, label %11, label %28

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 176
  %13 = load i64, ptr %12, align 8, !tbaa !198
  %14 = add i64 %2, -1
  %15 = add i64 %14, %13
  %16 = udiv i64 %15, %13
  %17 = mul i64 %16, %13
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %19 = load i32, ptr %18, align 8, !tbaa !59
  %20 = icmp eq i32 %19, 2
  %21 = select i1 %20, i64 2, i64 3
  %22 = shl i64 %17, %21
  %23 = trunc i64 %16 to i32
  %24 = trunc i64 %22 to i32
  store i32 0, ptr %6, align 4, !tbaa !3
  %25 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %26 = load ptr, ptr %25, align 8, !tbaa !15
  %27 = call i32 @MPI_Unpack(ptr noundef %3, i32 noundef %24, ptr noundef nonnull %6, ptr noundef %1, i32 noundef %23, ptr noundef %26, ptr noundef nonnull @ompi_mpi_comm_self) #28
  br label %28

28:
  call void @free(ptr noundef %3) #28
  br label %29

29:
  ret void
}

declare i32 @MPI_Pack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Unpack(ptr noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc void @stop_for_want_of_shadow(ptr noundef readonly captures(none) %0) unnamed_addr #23 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %3 = load ptr, ptr %2, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %3, ptr noundef nonnull @.str.23, ptr noundef nonnull @.str.24) #31
  unreachable
}

define internal fastcc void @let_go(ptr noundef %0) unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %23, label %4

4:
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %6 = atomicrmw sub ptr %5, i32 1 seq_cst, align 4
  %7 = icmp eq i32 %6, 1
  br i1 %7, label %8, label %23

8:
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %9 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #28
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %16

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %14 = load i8, ptr %13, align 8, !tbaa !21, !range !31, !noundef !32
  %15 = trunc nuw i8 %14 to i1
  br i1 %15, label %19, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 304
  %18 = load ptr, ptr %17, align 8, !tbaa !182
  call void @free(ptr noundef %18) #28
  call void @free(ptr noundef nonnull %0) #28
  br label %22

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %21 = call fastcc ptr @ready(ptr noundef nonnull %0) #33
  call fastcc void @start_final_check(ptr noundef %20, ptr noundef %21) #33
  br label %22

22:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  br label %23

23:
  ret void
}

define internal fastcc void @free_buffer(ptr noundef %0) unnamed_addr #7 {
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  store i32 0, ptr %2, align 4, !tbaa !3
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %4 = load i8, ptr %3, align 4, !tbaa !53, !range !31, !noundef !32
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %16

6:
  %7 = call i32 @MPI_Finalized(ptr noundef nonnull %2) #28
  %8 = load i8, ptr %3, align 4, !tbaa !53, !range !31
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
  %18 = load ptr, ptr %17, align 8, !tbaa !17
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 200
  %20 = icmp eq ptr %18, %19
  br i1 %20, label %22, label %21

21:
  call void @free(ptr noundef %18) #28
  br label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %24 = load i32, ptr %23, align 4, !tbaa !3
  %25 = and i32 %24, 1
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %28

27:
  call void @free(ptr noundef nonnull %0) #28
  br label %28

28:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  ret void
}

declare i32 @MPI_Finalized(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_free(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_remote_size(ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Comm_size(ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc noundef zeroext i1 @examine(ptr noundef initializes((168, 192)) %0) unnamed_addr #7 {
  %2 = alloca %struct.Shape, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 168
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 160
  %5 = load ptr, ptr %4, align 8, !tbaa !15
  call fastcc void @shape_of(ptr dead_on_unwind writable sret(%struct.Shape) align 8 %2, ptr noundef %5) #33
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %3, ptr noundef nonnull align 8 dereferenceable(24) %2, i64 24, i1 false), !tbaa.struct !52
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  %6 = load i32, ptr %3, align 8, !tbaa !3
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 172
  %8 = load i8, ptr %7, align 4, !tbaa !53
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 184
  %10 = load i64, ptr %9, align 8, !tbaa !54
  %11 = icmp eq i32 %6, 0
  br i1 %11, label %12, label %29

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %14 = load i32, ptr %13, align 4, !tbaa !3
  %15 = and i32 %14, 32
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %89, label %17

17:
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %19 = load i32, ptr %18, align 8, !tbaa !3
  %20 = icmp sgt i32 %19, 0
  %21 = icmp ne i64 %10, 0
  %22 = select i1 %20, i1 %21, i1 false
  %23 = and i32 %14, 2
  %24 = icmp eq i32 %23, 0
  %25 = and i1 %24, %22
  br i1 %25, label %26, label %89

26:
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %28 = load ptr, ptr %27, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %28, ptr noundef nonnull @.str.25, ptr noundef nonnull @.str.26) #31
  unreachable

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 173
  %31 = load i8, ptr %30, align 1, !tbaa !53
  %32 = icmp eq i32 %6, 1
  %33 = trunc i8 %31 to i1
  %34 = select i1 %32, i1 true, i1 %33
  br i1 %34, label %35, label %80

35:
  %36 = getelementptr inbounds nuw i8, ptr %0, i64 112
  %37 = load ptr, ptr %36, align 8, !tbaa !11
  %38 = icmp eq ptr %37, null
  %39 = select i1 %38, i1 %33, i1 false
  %40 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %41 = load i32, ptr %40, align 4, !tbaa !3
  br i1 %39, label %42, label %45

42:
  %43 = and i32 %41, 2
  %44 = icmp eq i32 %43, 0
  br label %45

45:
  %46 = phi i1 [ %44, %42 ], [ false, %35 ]
  %47 = getelementptr inbounds nuw i8, ptr %0, i64 256
  %48 = getelementptr inbounds nuw i8, ptr %0, i64 140
  %49 = and i32 %41, 6
  %50 = icmp eq i32 %49, 4
  br i1 %50, label %51, label %65

51:
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %53 = load i32, ptr %52, align 8, !tbaa !3
  %54 = call i32 @llvm.smax.i32(i32 %53, i32 0)
  %55 = zext nneg i32 %54 to i64
  %56 = icmp slt i32 %53, 1
  br i1 %56, label %65, label %60

57:
  %58 = add nuw nsw i64 %61, 1
  %59 = icmp eq i64 %58, %55
  br i1 %59, label %65, label %60

60:
  %61 = phi i64 [ %58, %57 ], [ 0, %51 ]
  %62 = getelementptr inbounds nuw ptr, ptr %47, i64 %61
  %63 = load ptr, ptr %62, align 8, !tbaa !11
  %64 = icmp eq ptr %63, null
  br i1 %64, label %57, label %66

65:
  br i1 %46, label %66, label %69

66:
  %67 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %68 = load ptr, ptr %67, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %68, ptr noundef nonnull @.str.27, ptr noundef nonnull @.str.28) #31
  unreachable

69:
  %70 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %71 = load i32, ptr %70, align 8, !tbaa !3
  %72 = sext i32 %71 to i64
  %73 = shl nsw i64 %72, 3
  call void @llvm.memset.p0.i64(ptr nonnull align 8 %47, i8 0, i64 %73, i1 false)
  %74 = and i32 %41, 16
  %75 = icmp ne i32 %74, 0
  %76 = and i1 %75, %33
  br i1 %76, label %77, label %79

77:
  %78 = or i32 %41, 8
  store i32 %78, ptr %48, align 4, !tbaa !3
  br label %79

79:
  br i1 %32, label %89, label %80

80:
  %81 = trunc i8 %8 to i1
  br i1 %81, label %85, label %82

82:
  %83 = load ptr, ptr %4, align 8, !tbaa !15
  %84 = call i32 @MPI_Type_dup(ptr noundef %83, ptr noundef nonnull %4) #28
  br label %85

85:
  %86 = getelementptr inbounds nuw i8, ptr %0, i64 156
  %87 = and i8 %8, 1
  %88 = xor i8 %87, 1
  store i8 %88, ptr %86, align 4, !tbaa !53
  br label %89

89:
  %90 = phi i1 [ true, %85 ], [ false, %12 ], [ false, %17 ], [ false, %79 ]
  ret i1 %90
}

define internal fastcc void @divide(ptr noundef captures(none) initializes((152, 156)) %0, i32 noundef %1) unnamed_addr #7 {
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 152
  store i32 %1, ptr %3, align 8, !tbaa !3
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %10

5:
  %6 = zext nneg i32 %1 to i64
  %7 = shl nuw nsw i64 %6, 4
  %8 = tail call fastcc ptr @zeroed(i64 noundef %7) #29
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 192
  store ptr %8, ptr %9, align 8, !tbaa !17
  br label %12

10:
  %11 = icmp eq i32 %1, 1
  br i1 %11, label %12, label %23

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 120
  %14 = load ptr, ptr %13, align 8, !tbaa !13
  %15 = icmp eq ptr %14, null
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 128
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 136
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %19 = load ptr, ptr %18, align 8, !tbaa !17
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
  %42 = load i64, ptr %20, align 8, !tbaa !199
  %43 = mul nsw i64 %42, %36
  %44 = load i64, ptr %21, align 8, !tbaa !198
  %45 = mul i64 %44, %40
  store i64 %43, ptr %41, align 8, !tbaa !54
  %46 = getelementptr inbounds nuw i8, ptr %41, i64 8
  store i64 %45, ptr %46, align 8, !tbaa !54
  %47 = add nuw nsw i64 %25, 1
  %48 = icmp eq i64 %47, %22
  br i1 %48, label %23, label %24, !llvm.loop !200
}

define internal fastcc void @shape_of(ptr dead_on_unwind noalias nonnull writable sret(%struct.Shape) align 8 initializes((0, 24)) %0, ptr noundef %1) unnamed_addr #7 {
  %3 = alloca i64, align 8
  %4 = alloca i64, align 8
  %5 = alloca i64, align 8
  %6 = icmp eq ptr %1, @ompi_mpi_double
  br i1 %6, label %7, label %13

7:
  store i32 3, ptr %0, align 8, !tbaa !59
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i8 1, ptr %8, align 4, !tbaa !193
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 5
  store i8 0, ptr %9, align 1, !tbaa !201
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 6
  store i16 0, ptr %10, align 2
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 1, ptr %11, align 8, !tbaa !198
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 16
  store i64 8, ptr %12, align 8, !tbaa !199
  br label %36

13:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, ptr noundef nonnull align 8 dereferenceable(24) @__const.shape_of.shape, i64 24, i1 false)
  %14 = icmp eq ptr %1, @ompi_mpi_datatype_null
  br i1 %14, label %36, label %15

15:
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  %16 = tail call fastcc zeroext i1 @explore(ptr noundef %1, ptr noundef %0) #33
  %17 = call i32 @MPI_Type_size_x(ptr noundef %1, ptr noundef nonnull %5) #28
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %19 = call i32 @MPI_Type_get_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %18) #28
  %20 = call i32 @MPI_Type_get_true_extent(ptr noundef %1, ptr noundef nonnull %3, ptr noundef nonnull %4) #28
  %21 = load i64, ptr %3, align 8, !tbaa !54
  %22 = icmp slt i64 %21, 0
  %23 = load i64, ptr %18, align 8
  %24 = icmp slt i64 %23, 0
  %25 = select i1 %22, i1 true, i1 %24
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 5
  %27 = load i8, ptr %26, align 1, !tbaa !201, !range !31, !noundef !32
  %28 = zext i1 %25 to i8
  %29 = or i8 %27, %28
  store i8 %29, ptr %26, align 1, !tbaa !201
  %30 = load i64, ptr %5, align 8, !tbaa !202
  %31 = load i32, ptr %0, align 8, !tbaa !59
  %32 = icmp eq i32 %31, 2
  %33 = select i1 %32, i64 2, i64 3
  %34 = lshr i64 %30, %33
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i64 %34, ptr %35, align 8, !tbaa !198
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  br label %36

36:
  ret void
}

declare i32 @MPI_Type_dup(ptr noundef, ptr noundef) local_unnamed_addr #6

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
  %23 = load ptr, ptr %22, align 8, !tbaa !15
  %24 = icmp eq ptr %23, %0
  br i1 %24, label %25, label %17, !llvm.loop !204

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
  %40 = load ptr, ptr %39, align 8, !tbaa !15
  %41 = icmp eq ptr %40, %0
  br i1 %41, label %42, label %34, !llvm.loop !204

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
  %55 = load ptr, ptr %54, align 8, !tbaa !15
  %56 = icmp eq ptr %55, %0
  br i1 %56, label %57, label %49, !llvm.loop !204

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
  %66 = load i8, ptr %65, align 4, !tbaa !193, !range !31, !noundef !32
  %67 = icmp ne i8 %66, 0
  %68 = and i1 %64, %67
  %69 = zext i1 %68 to i8
  store i8 %69, ptr %65, align 4, !tbaa !193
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
  %76 = load i8, ptr %75, align 1, !tbaa !201, !range !31, !noundef !32
  %77 = or i8 %76, %74
  store i8 %77, ptr %75, align 1, !tbaa !201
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
  %93 = call i32 @MPI_Type_get_contents(ptr noundef %0, i32 noundef %90, i32 noundef %91, i32 noundef %92, ptr noundef %81, ptr noundef %85, ptr noundef %89) #28
  %94 = load i32, ptr %7, align 4, !tbaa !3
  %95 = icmp sgt i32 %94, 0
  br i1 %95, label %97, label %96

96:
  call void @free(ptr noundef %81) #28
  call void @free(ptr noundef %85) #28
  call void @free(ptr noundef %89) #28
  br label %116

97:
  %98 = phi i64 [ %112, %111 ], [ 0, %73 ]
  %99 = load i32, ptr %1, align 8, !tbaa !59
  %100 = getelementptr inbounds nuw ptr, ptr %89, i64 %98
  %101 = load ptr, ptr %100, align 8, !tbaa !15
  %102 = call fastcc zeroext i1 @explore(ptr noundef %101, ptr noundef %1) #33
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
  br i1 %115, label %97, label %96, !llvm.loop !205

116:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  ret i1 %14
}

declare i32 @MPI_Type_size_x(ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_true_extent(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_envelope(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_get_contents(ptr noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_size(ptr noundef, ptr noundef) local_unnamed_addr #6

declare void @_exit(i32 noundef) local_unnamed_addr #24

define internal fastcc noundef ptr @visit_all(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef returned %2) unnamed_addr #7 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %6 = load i32, ptr %5, align 8, !tbaa !3
  %7 = icmp sgt i32 %6, 0
  br i1 %7, label %8, label %25

8:
  %9 = load ptr, ptr %4, align 8, !tbaa !17
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 144
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 256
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
  br i1 %27, label %29, label %43, !llvm.loop !206

28:
  br label %29, !llvm.loop !206

29:
  %30 = phi i32 [ %17, %22 ], [ %62, %28 ], [ %62, %26 ]
  %31 = phi ptr [ %19, %22 ], [ %60, %28 ], [ %60, %26 ]
  %32 = load ptr, ptr %4, align 8, !tbaa !17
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
  br i1 %42, label %14, label %25, !llvm.loop !207

43:
  %44 = phi ptr [ %60, %26 ], [ %19, %22 ]
  %45 = phi i64 [ %61, %26 ], [ 0, %22 ]
  %46 = phi i64 [ %55, %26 ], [ %23, %22 ]
  %47 = getelementptr inbounds nuw ptr, ptr %11, i64 %45
  %48 = load ptr, ptr %47, align 8, !tbaa !11
  %49 = icmp eq ptr %48, null
  br i1 %49, label %53, label %50

50:
  %51 = load i64, ptr %18, align 8, !tbaa !208
  %52 = getelementptr inbounds i8, ptr %48, i64 %51
  br label %53

53:
  %54 = phi ptr [ %52, %50 ], [ null, %43 ]
  tail call void %1(ptr noundef nonnull %0, ptr noundef %54, i64 noundef %46, ptr noundef %44) #28, !callees !209
  %55 = load i64, ptr %20, align 8, !tbaa !56
  %56 = load i32, ptr %12, align 8, !tbaa !59
  %57 = icmp eq i32 %56, 2
  %58 = select i1 %57, i64 2, i64 3
  %59 = shl i64 %55, %58
  %60 = getelementptr inbounds nuw i8, ptr %44, i64 %59
  %61 = add nuw nsw i64 %45, 1
  %62 = load i32, ptr %10, align 8, !tbaa !3
  %63 = sext i32 %62 to i64
  %64 = icmp slt i64 %61, %63
  br i1 %64, label %26, label %28, !llvm.loop !206
}

define internal fastcc range(i32 0, -2147483648) i32 @wire_length(ptr noundef readonly captures(none) %0) unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %3 = load i32, ptr %2, align 8, !tbaa !3
  %4 = icmp sgt i32 %3, 0
  br i1 %4, label %5, label %9

5:
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %7 = load ptr, ptr %6, align 8, !tbaa !17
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
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %18 = load ptr, ptr %17, align 8, !tbaa !11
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
  %26 = load i64, ptr %25, align 8, !tbaa !56
  %27 = add i64 %26, %23
  %28 = add nuw nsw i64 %22, 1
  %29 = icmp eq i64 %28, %8
  br i1 %29, label %9, label %21, !llvm.loop !210
}

declare i32 @MPI_Type_contiguous(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Type_commit(ptr noundef) local_unnamed_addr #6

declare i32 @MPI_Op_create(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #6

define internal void @sum_adjoints(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !15
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext true) #33
  ret void
}

define internal void @keep_winners_tangent(ptr noundef readonly captures(none) %0, ptr noundef captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3) #0 {
  %5 = load i32, ptr %2, align 4, !tbaa !3
  %6 = load ptr, ptr %3, align 8, !tbaa !15
  tail call fastcc void @contest(ptr noundef %0, ptr noundef %1, i32 noundef %5, ptr noundef %6, i1 noundef zeroext false) #33
  ret void
}

declare i32 @MPI_Op_free(ptr noundef) local_unnamed_addr #6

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
  %20 = load double, ptr %17, align 8, !tbaa !35
  %21 = load double, ptr %18, align 8, !tbaa !35
  %22 = fcmp oeq double %20, %21
  br i1 %22, label %27, label %23

23:
  %24 = fcmp uno double %20, 0.000000e+00
  %25 = fcmp uno double %21, 0.000000e+00
  %26 = and i1 %24, %25
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr inbounds nuw i8, ptr %17, i64 8
  %29 = load double, ptr %28, align 8, !tbaa !35
  %30 = getelementptr inbounds nuw i8, ptr %18, i64 8
  %31 = load double, ptr %30, align 8, !tbaa !35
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
  %49 = load double, ptr %48, align 8, !tbaa !35
  %50 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %51 = load double, ptr %50, align 8, !tbaa !35
  %52 = fadd double %49, %51
  br label %60

53:
  br i1 %38, label %57, label %54

54:
  %55 = getelementptr inbounds nuw double, ptr %17, i64 %44
  %56 = load double, ptr %55, align 8, !tbaa !35
  br label %60

57:
  %58 = getelementptr inbounds nuw double, ptr %18, i64 %44
  %59 = load double, ptr %58, align 8, !tbaa !35
  br label %60

60:
  %61 = phi double [ %52, %47 ], [ %56, %54 ], [ %59, %57 ]
  %62 = getelementptr inbounds nuw double, ptr %18, i64 %44
  store double %61, ptr %62, align 8, !tbaa !35
  %63 = add nuw nsw i64 %44, 1
  %64 = icmp eq i64 %63, %14
  br i1 %64, label %39, label %43, !llvm.loop !212

65:
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  ret void
}

define internal fastcc ptr @lengths_of(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 152
  %3 = load i32, ptr %2, align 8, !tbaa !3
  %4 = shl nsw i32 %3, 1
  %5 = sext i32 %4 to i64
  %6 = shl nsw i64 %5, 2
  %7 = tail call fastcc ptr @zeroed(i64 noundef %6) #29
  %8 = icmp sgt i32 %3, 0
  br i1 %8, label %9, label %15

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 192
  %11 = load ptr, ptr %10, align 8, !tbaa !17
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 144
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
  %21 = load i64, ptr %20, align 8, !tbaa !56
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
  br i1 %29, label %15, label %16, !llvm.loop !213
}

declare i32 @MPI_Reduce_scatter(ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

define internal fastcc range(i64 0, 9223372032559808576) i64 @count_messages(ptr noundef captures(none) %0, i1 noundef zeroext %1, i32 noundef %2, i32 noundef %3, i32 noundef range(i32 0, 2) %4) unnamed_addr #0 {
  %6 = zext i32 %2 to i64
  %7 = shl nuw i64 %6, 32
  %8 = add i64 %7, 4294967296
  %9 = shl i32 %3, 1
  %10 = zext i32 %9 to i64
  %11 = or disjoint i64 %8, %10
  %12 = zext i1 %1 to i64
  %13 = or disjoint i64 %11, %12
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %15 = load i64, ptr %14, align 8, !tbaa !186
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %34, label %17

17:
  %18 = mul i64 %13, -7046029254386353131
  %19 = lshr i64 %18, 40
  %20 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %21 = load ptr, ptr %20, align 8, !tbaa !187
  %22 = add i64 %15, -1
  br label %23

23:
  %24 = phi i64 [ %19, %17 ], [ %31, %23 ]
  %25 = and i64 %24, %22
  %26 = getelementptr inbounds nuw %struct.Channel, ptr %21, i64 %25
  %27 = load i64, ptr %26, align 8, !tbaa !188
  %28 = icmp ne i64 %27, %13
  %29 = icmp ne i64 %27, 0
  %30 = and i1 %28, %29
  %31 = add i64 %24, 1
  br i1 %30, label %23, label %32, !llvm.loop !214

32:
  %33 = icmp eq i64 %27, 0
  br i1 %33, label %34, label %41

34:
  %35 = load i32, ptr %0, align 8, !tbaa !215
  %36 = select i1 %1, i32 %35, i32 %2
  %37 = select i1 %1, i32 %2, i32 %35
  %38 = sext i32 %36 to i64
  %39 = sext i32 %37 to i64
  %40 = tail call fastcc ptr @new_channel(ptr noundef nonnull %0, i64 noundef %13, i64 noundef %38, i64 noundef %39, i32 noundef %3) #33
  br label %41

41:
  %42 = phi ptr [ %26, %32 ], [ %40, %34 ]
  %43 = getelementptr inbounds nuw i8, ptr %42, i64 16
  %44 = load i32, ptr %43, align 8, !tbaa !191
  %45 = add i32 %44, %4
  store i32 %45, ptr %43, align 8, !tbaa !191
  %46 = getelementptr inbounds nuw i8, ptr %42, i64 8
  %47 = load i64, ptr %46, align 8, !tbaa !190
  %48 = and i64 %47, 63
  %49 = and i32 %45, 2147483647
  %50 = zext nneg i32 %49 to i64
  %51 = shl nuw nsw i64 %50, 32
  %52 = or disjoint i64 %51, %48
  ret i64 %52
}

define internal fastcc void @count_receive(ptr noundef %0, i32 noundef range(i32 -1, -2) %1, i32 noundef %2, ptr noundef %3) unnamed_addr #7 {
  %5 = icmp eq ptr %3, null
  br i1 %5, label %6, label %32

6:
  %7 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %8 = icmp eq ptr %7, null
  br i1 %8, label %29, label %9

9:
  %10 = phi ptr [ %27, %25 ], [ %7, %6 ]
  %11 = load ptr, ptr %10, align 8, !tbaa !102
  %12 = icmp eq ptr %11, %0
  br i1 %12, label %13, label %25

13:
  %14 = getelementptr inbounds nuw i8, ptr %10, i64 24
  %15 = load i32, ptr %14, align 8, !tbaa !98
  %16 = icmp eq i32 %15, -1
  %17 = icmp eq i32 %15, %1
  %18 = or i1 %16, %17
  br i1 %18, label %19, label %25

19:
  %20 = getelementptr inbounds nuw i8, ptr %10, i64 28
  %21 = load i32, ptr %20, align 4, !tbaa !99
  %22 = icmp eq i32 %21, -1
  %23 = icmp eq i32 %21, %2
  %24 = or i1 %22, %23
  br i1 %24, label %36, label %25

25:
  %26 = getelementptr inbounds nuw i8, ptr %10, i64 72
  %27 = load ptr, ptr %26, align 8, !tbaa !100
  %28 = icmp eq ptr %27, null
  br i1 %28, label %29, label %9, !llvm.loop !104

29:
  %30 = getelementptr inbounds nuw i8, ptr %0, i64 296
  %31 = tail call fastcc i64 @count_messages(ptr noundef nonnull %30, i1 noundef zeroext false, i32 noundef %1, i32 noundef %2, i32 noundef 1) #33
  br label %93

32:
  %33 = load ptr, ptr %3, align 8, !tbaa !77
  tail call fastcc void @forget_request(ptr noundef %33) #33
  %34 = tail call fastcc ptr @zeroed(i64 noundef 80) #29
  %35 = load ptr, ptr %3, align 8, !tbaa !77
  br label %38

36:
  %37 = tail call fastcc ptr @zeroed(i64 noundef 80) #29
  br label %38

38:
  %39 = phi ptr [ %34, %32 ], [ %37, %36 ]
  %40 = phi ptr [ %35, %32 ], [ @ompi_request_null, %36 ]
  %41 = zext i1 %5 to i8
  store ptr %0, ptr %39, align 8, !tbaa !33
  %42 = getelementptr inbounds nuw i8, ptr %39, i64 8
  store ptr %40, ptr %42, align 8, !tbaa !77
  %43 = getelementptr inbounds nuw i8, ptr %39, i64 16
  store ptr %3, ptr %43, align 8, !tbaa !150
  %44 = getelementptr inbounds nuw i8, ptr %39, i64 24
  store i32 %1, ptr %44, align 8, !tbaa !3
  %45 = getelementptr inbounds nuw i8, ptr %39, i64 28
  store i32 %2, ptr %45, align 4, !tbaa !3
  %46 = getelementptr inbounds nuw i8, ptr %39, i64 32
  store i8 %41, ptr %46, align 8, !tbaa !53
  %47 = getelementptr inbounds nuw i8, ptr %39, i64 33
  %48 = getelementptr inbounds nuw i8, ptr %39, i64 52
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 1 dereferenceable(47) %47, i8 0, i64 47, i1 false)
  %49 = load i32, ptr @count_receive.tokens, align 4, !tbaa !3
  %50 = add i32 %49, 1
  store i32 %50, ptr @count_receive.tokens, align 4, !tbaa !3
  %51 = or i32 %50, -2147483648
  store i32 %51, ptr %48, align 4, !tbaa !105
  %52 = getelementptr inbounds nuw i8, ptr %0, i64 20
  %53 = atomicrmw add ptr %52, i32 1 seq_cst, align 4
  %54 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %55 = icmp eq ptr %54, null
  br i1 %55, label %66, label %56

56:
  %57 = phi ptr [ %64, %56 ], [ %54, %38 ]
  %58 = phi i32 [ %62, %56 ], [ 0, %38 ]
  %59 = getelementptr inbounds nuw i8, ptr %57, i64 32
  %60 = load i8, ptr %59, align 8, !tbaa !91, !range !31, !noundef !32
  %61 = zext nneg i8 %60 to i32
  %62 = add nuw nsw i32 %58, %61
  %63 = getelementptr inbounds nuw i8, ptr %57, i64 72
  %64 = load ptr, ptr %63, align 8, !tbaa !100
  %65 = icmp eq ptr %64, null
  br i1 %65, label %68, label %56, !llvm.loop !216

66:
  store atomic ptr %39, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %67 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  br label %93

68:
  %69 = getelementptr inbounds nuw i8, ptr %57, i64 72
  store ptr %39, ptr %69, align 8, !tbaa !100
  %70 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %71 = icmp samesign ugt i32 %62, 1024
  %72 = icmp ne ptr %70, %39
  %73 = select i1 %71, i1 %72, i1 false
  br i1 %73, label %76, label %74

74:
  %75 = icmp eq i32 %62, 0
  br i1 %75, label %93, label %92

76:
  %77 = phi ptr [ %90, %88 ], [ %70, %68 ]
  %78 = getelementptr inbounds nuw i8, ptr %77, i64 32
  %79 = load i8, ptr %78, align 8, !tbaa !91, !range !31, !noundef !32
  %80 = trunc nuw i8 %79 to i1
  br i1 %80, label %88, label %81

81:
  %82 = getelementptr inbounds nuw i8, ptr %77, i64 40
  %83 = load ptr, ptr %82, align 8, !tbaa !96
  %84 = icmp eq ptr %83, null
  br i1 %84, label %85, label %88

85:
  %86 = getelementptr inbounds nuw i8, ptr %77, i64 24
  store i32 -2, ptr %86, align 8, !tbaa !98
  %87 = getelementptr inbounds nuw i8, ptr %77, i64 28
  store i32 0, ptr %87, align 4, !tbaa !99
  store i8 1, ptr %78, align 8, !tbaa !91
  br label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %77, i64 72
  %90 = load ptr, ptr %89, align 8, !tbaa !100
  %91 = icmp eq ptr %90, %39
  br i1 %91, label %74, label %76, !llvm.loop !217

92:
  tail call fastcc void @number_receives() #33
  br label %93

93:
  ret void
}

define internal fastcc noundef ptr @new_channel(ptr noundef captures(none) %0, i64 noundef %1, i64 noundef range(i64 -2147483648, 2147483648) %2, i64 noundef range(i64 -2147483648, 2147483648) %3, i32 noundef %4) unnamed_addr #7 {
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %7 = load i64, ptr %6, align 8, !tbaa !218
  %8 = add i64 %7, 1
  store i64 %8, ptr %6, align 8, !tbaa !218
  %9 = shl i64 %8, 1
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %11 = load i64, ptr %10, align 8, !tbaa !186
  %12 = icmp ult i64 %9, %11
  br i1 %12, label %15, label %13

13:
  tail call fastcc void @grow(ptr noundef nonnull %0) #33
  %14 = load i64, ptr %10, align 8, !tbaa !186
  br label %15

15:
  %16 = phi i64 [ %14, %13 ], [ %11, %5 ]
  %17 = mul i64 %1, -7046029254386353131
  %18 = lshr i64 %17, 40
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %20 = load ptr, ptr %19, align 8, !tbaa !187
  %21 = add i64 %16, -1
  br label %22

22:
  %23 = phi i64 [ %18, %15 ], [ %30, %22 ]
  %24 = and i64 %23, %21
  %25 = getelementptr inbounds nuw %struct.Channel, ptr %20, i64 %24
  %26 = load i64, ptr %25, align 8, !tbaa !188
  %27 = icmp ne i64 %26, %1
  %28 = icmp ne i64 %26, 0
  %29 = and i1 %27, %28
  %30 = add i64 %23, 1
  br i1 %29, label %22, label %31, !llvm.loop !214

31:
  %32 = shl nsw i64 %2, 32
  %33 = or i64 %32, %3
  %34 = lshr i64 %33, 32
  %35 = xor i64 %34, %33
  %36 = mul i64 %35, -7046029254386353131
  %37 = add i64 %36, 1
  %38 = lshr i64 %37, 29
  %39 = xor i64 %38, %37
  %40 = mul i64 %39, -4658895280553007687
  %41 = lshr i64 %40, 32
  %42 = xor i64 %41, %40
  %43 = sext i32 %4 to i64
  %44 = add i64 %42, %43
  %45 = lshr i64 %44, 32
  %46 = xor i64 %45, %44
  %47 = mul i64 %46, -7046029254386353131
  %48 = add i64 %47, 1
  %49 = lshr i64 %48, 29
  %50 = xor i64 %49, %48
  %51 = mul i64 %50, -4658895280553007687
  %52 = lshr i64 %51, 32
  %53 = xor i64 %52, %51
  store i64 %1, ptr %25, align 8, !tbaa !54
  %54 = getelementptr inbounds nuw i8, ptr %25, i64 8
  store i64 %53, ptr %54, align 8, !tbaa !54
  %55 = getelementptr inbounds nuw i8, ptr %25, i64 16
  store i32 0, ptr %55, align 8, !tbaa !3
  %56 = getelementptr inbounds nuw i8, ptr %25, i64 20
  store i32 0, ptr %56, align 4
  ret ptr %25
}

define internal fastcc void @grow(ptr noundef captures(none) %0) unnamed_addr #7 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %3 = load ptr, ptr %2, align 8, !tbaa !187
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %5 = load i64, ptr %4, align 8, !tbaa !186
  %6 = icmp eq i64 %5, 0
  %7 = shl i64 %5, 1
  %8 = select i1 %6, i64 16, i64 %7
  store i64 %8, ptr %4, align 8, !tbaa !186
  %9 = mul i64 %8, 24
  %10 = tail call fastcc ptr @zeroed(i64 noundef %9) #29
  store ptr %10, ptr %2, align 8, !tbaa !187
  br i1 %6, label %35, label %11

11:
  %12 = phi i64 [ %13, %33 ], [ %5, %1 ]
  %13 = add i64 %12, -1
  %14 = getelementptr inbounds nuw %struct.Channel, ptr %3, i64 %13
  %15 = load i64, ptr %14, align 8, !tbaa !188
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %33, label %17

17:
  %18 = mul i64 %15, -7046029254386353131
  %19 = lshr i64 %18, 40
  %20 = load ptr, ptr %2, align 8, !tbaa !187
  %21 = load i64, ptr %4, align 8, !tbaa !186
  %22 = add i64 %21, -1
  br label %23

23:
  %24 = phi i64 [ %19, %17 ], [ %31, %23 ]
  %25 = and i64 %24, %22
  %26 = getelementptr inbounds nuw %struct.Channel, ptr %20, i64 %25
  %27 = load i64, ptr %26, align 8, !tbaa !188
  %28 = icmp ne i64 %27, %15
  %29 = icmp ne i64 %27, 0
  %30 = and i1 %28, %29
  %31 = add i64 %24, 1
  br i1 %30, label %23, label %32, !llvm.loop !214

32:
  tail call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %26, ptr noundef nonnull align 8 dereferenceable(24) %14, i64 24, i1 false), !tbaa.struct !219
  br label %33

33:
  %34 = icmp eq i64 %13, 0
  br i1 %34, label %35, label %11, !llvm.loop !220

35:
  tail call void @free(ptr noundef %3) #28
  ret void
}

declare i32 @MPI_Test_cancelled(ptr noundef, ptr noundef) local_unnamed_addr #6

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
  %14 = load ptr, ptr %13, align 8, !tbaa !78
  %15 = icmp eq ptr %14, null
  br i1 %15, label %31, label %16

16:
  %17 = load ptr, ptr %14, align 8, !tbaa !221
  %18 = icmp eq ptr %17, %0
  br i1 %18, label %31, label %19

19:
  %20 = phi ptr [ %22, %24 ], [ %14, %16 ]
  %21 = getelementptr inbounds nuw i8, ptr %20, i64 32
  %22 = load ptr, ptr %21, align 8, !tbaa !78
  %23 = icmp eq ptr %22, null
  br i1 %23, label %27, label %24, !llvm.loop !222

24:
  %25 = load ptr, ptr %22, align 8, !tbaa !221
  %26 = icmp eq ptr %25, %0
  br i1 %26, label %29, label %19, !llvm.loop !222

27:
  %28 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31, !llvm.loop !222

29:
  %30 = getelementptr inbounds nuw i8, ptr %20, i64 32
  br label %31

31:
  %32 = phi ptr [ %13, %1 ], [ %13, %16 ], [ %28, %27 ], [ %30, %29 ]
  ret ptr %32
}

define internal fastcc ptr @find_record(ptr noundef %0) unnamed_addr #7 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #32
  %4 = tail call fastcc i32 @attribute_key() #33
  %5 = call i32 @MPI_Comm_get_attr(ptr noundef %0, i32 noundef %4, ptr noundef nonnull %2, ptr noundef nonnull %3) #28
  %6 = load i32, ptr %3, align 4, !tbaa !3
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %16

8:
  %9 = call fastcc ptr @zeroed(i64 noundef 5128) #29
  store ptr %9, ptr %2, align 8, !tbaa !33
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 20
  store atomic i32 1, ptr %10 seq_cst, align 4, !tbaa !181
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 296
  %12 = call i32 @MPI_Comm_rank(ptr noundef %0, ptr noundef nonnull %11) #28
  %13 = call fastcc i32 @attribute_key() #33
  %14 = load ptr, ptr %2, align 8, !tbaa !33
  %15 = call i32 @MPI_Comm_set_attr(ptr noundef %0, i32 noundef %13, ptr noundef %14) #28
  br label %16

16:
  %17 = load ptr, ptr %2, align 8, !tbaa !33
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #32
  ret ptr %17
}

declare i32 @MPI_Comm_get_attr(ptr noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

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
  %11 = tail call i32 @atoi(ptr noundef nonnull %8) #35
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

declare i32 @getpid() local_unnamed_addr #21

declare i32 @atoi(ptr noundef captures(none)) local_unnamed_addr #26

define internal noundef i32 @forget(ptr noundef readnone captures(address) %0, i32 %1, ptr noundef %2, ptr readnone captures(none) %3) #0 {
  %5 = icmp ne ptr %0, @ompi_mpi_comm_world
  %6 = icmp ne ptr %0, @ompi_mpi_comm_self
  %7 = and i1 %5, %6
  br i1 %7, label %8, label %9

8:
  tail call fastcc void @let_go(ptr noundef %2) #33
  br label %16

9:
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 20
  %11 = atomicrmw sub ptr %10, i32 1 seq_cst, align 4
  %12 = icmp eq i32 %11, 1
  br i1 %12, label %13, label %16

13:
  %14 = getelementptr inbounds nuw i8, ptr %2, i64 304
  %15 = load ptr, ptr %14, align 8, !tbaa !182
  tail call void @free(ptr noundef %15) #28
  tail call void @free(ptr noundef %2) #28
  br label %16

16:
  ret i32 0
}

declare i32 @setenv(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #21

define internal fastcc void @collect(ptr noundef %0, ptr noundef readonly captures(none) %1) unnamed_addr #7 {
  %3 = alloca %struct.Checksum, align 8
  %4 = alloca %struct.Checksum, align 8
  %5 = alloca ptr, align 8
  %6 = alloca %struct.ompi_status_public_t, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca double, align 8
  %10 = getelementptr inbounds nuw i8, ptr %0, i64 208
  %11 = load i64, ptr %10, align 8, !tbaa !56
  %12 = icmp eq i64 %11, 0
  br i1 %12, label %159, label %13

13:
  %14 = tail call fastcc i32 @length_with_checksum(ptr noundef nonnull %0) #33
  %15 = zext nneg i32 %14 to i64
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %17 = load i32, ptr %16, align 8, !tbaa !59
  %18 = icmp eq i32 %17, 2
  %19 = select i1 %18, i64 2, i64 3
  %20 = shl nuw nsw i64 %15, %19
  %21 = tail call fastcc ptr @zeroed(i64 noundef %20) #29
  %22 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %23 = load ptr, ptr %22, align 8, !tbaa !126
  %24 = icmp eq ptr %23, null
  br i1 %24, label %157, label %25

25:
  call void @llvm.lifetime.start.p0(ptr nonnull %5) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.start.p0(ptr nonnull %9) #32
  store double 0.000000e+00, ptr %9, align 8, !tbaa !35
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %27 = getelementptr inbounds nuw i8, ptr %0, i64 44
  %28 = load i32, ptr %26, align 8, !tbaa !127
  %29 = load i32, ptr %27, align 4, !tbaa !128
  %30 = tail call fastcc ptr @ready(ptr noundef nonnull %23) #33
  %31 = call i32 @MPI_Improbe(i32 noundef %28, i32 noundef %29, ptr noundef %30, ptr noundef nonnull %7, ptr noundef nonnull %5, ptr noundef nonnull %6) #28
  %32 = load i32, ptr %7, align 4, !tbaa !3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %36

34:
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 104
  br label %44

36:
  call void @llvm.lifetime.end.p0(ptr nonnull %9) #32
  %37 = load i32, ptr %16, align 8, !tbaa !59
  %38 = icmp eq i32 %37, 2
  %39 = select i1 %38, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %40 = call i32 @MPI_Get_count(ptr noundef nonnull %6, ptr noundef nonnull %39, ptr noundef nonnull %8) #28
  %41 = load i32, ptr %8, align 4, !tbaa !3
  %42 = icmp eq i32 %41, %14
  br i1 %42, label %56, label %43

43:
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  br label %154

44:
  %45 = call fastcc zeroext i1 @loses_patience(ptr noundef %9) #33
  br i1 %45, label %46, label %48

46:
  %47 = load ptr, ptr %35, align 8, !tbaa !11
  call fastcc void @warn_of_wait(ptr noundef %47, ptr noundef nonnull @.str.36) #33
  br label %48

48:
  %49 = load i32, ptr %26, align 8, !tbaa !127
  %50 = load i32, ptr %27, align 4, !tbaa !128
  %51 = load ptr, ptr %22, align 8, !tbaa !126
  %52 = call fastcc ptr @ready(ptr noundef %51) #33
  %53 = call i32 @MPI_Improbe(i32 noundef %49, i32 noundef %50, ptr noundef %52, ptr noundef nonnull %7, ptr noundef nonnull %5, ptr noundef nonnull %6) #28
  %54 = load i32, ptr %7, align 4, !tbaa !3
  %55 = icmp eq i32 %54, 0
  br i1 %55, label %44, label %36, !llvm.loop !223

56:
  %57 = load i32, ptr %16, align 8, !tbaa !59
  %58 = icmp eq i32 %57, 2
  %59 = select i1 %58, ptr @ompi_mpi_float, ptr @ompi_mpi_double
  %60 = call i32 @MPI_Mrecv(ptr noundef %21, i32 noundef range(i32 0, -2147483648) %14, ptr noundef nonnull %59, ptr noundef nonnull %5, ptr noundef null) #28
  %61 = load ptr, ptr %22, align 8, !tbaa !126
  %62 = load i32, ptr %26, align 8, !tbaa !127
  %63 = load i32, ptr %27, align 4, !tbaa !128
  %64 = getelementptr inbounds nuw i8, ptr %61, i64 33
  %65 = mul i32 %62, 37
  %66 = add i32 %65, %63
  %67 = and i32 %66, 255
  %68 = zext nneg i32 %67 to i64
  %69 = getelementptr inbounds nuw i8, ptr %64, i64 %68
  store atomic i8 1, ptr %69 monotonic, align 1
  %70 = load i32, ptr %16, align 8, !tbaa !59
  %71 = icmp eq i32 %70, 2
  %72 = select i1 %71, i64 2, i64 3
  %73 = shl nuw nsw i64 %15, %72
  %74 = getelementptr inbounds nuw i8, ptr %21, i64 %73
  %75 = getelementptr inbounds i8, ptr %74, i64 -16
  %76 = load i64, ptr %75, align 1
  %77 = getelementptr inbounds i8, ptr %74, i64 -8
  %78 = load i64, ptr %77, align 1
  %79 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %80 = getelementptr inbounds nuw i8, ptr %0, i64 56
  %81 = call fastcc i64 @use_serial(ptr noundef nonnull readonly %80) #33
  %82 = load ptr, ptr %22, align 8, !tbaa !126
  %83 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %84 = load ptr, ptr %83, align 8, !tbaa !11
  %85 = lshr i64 %81, 32
  %86 = lshr i64 %78, 32
  %87 = icmp ne i64 %85, %86
  %88 = icmp ne i64 %85, 0
  %89 = and i1 %88, %87
  %90 = icmp ne i64 %86, 0
  %91 = and i1 %90, %89
  br i1 %91, label %92, label %135

92:
  %93 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %94 = trunc i8 %93 to i1
  br i1 %94, label %95, label %99

95:
  %96 = call i32 @sched_yield() #28
  %97 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %98 = trunc i8 %97 to i1
  br i1 %98, label %95, label %99, !llvm.loop !18

99:
  %100 = or i64 %85, %86
  %101 = icmp samesign ult i64 %100, 2147483648
  br i1 %101, label %127, label %102

102:
  %103 = icmp slt i64 %81, 0
  %104 = select i1 %103, i64 %85, i64 %86
  %105 = select i1 %103, i64 %86, i64 %85
  %106 = select i1 %103, i64 %78, i64 %81
  %107 = shl nuw i64 %104, 32
  %108 = or disjoint i64 %107, %105
  %109 = xor i64 %108, %104
  %110 = mul i64 %109, -7046029254386353131
  %111 = add i64 %110, 1
  %112 = lshr i64 %111, 29
  %113 = xor i64 %112, %111
  %114 = mul i64 %113, -4658895280553007687
  %115 = lshr i64 %114, 32
  %116 = xor i64 %115, %114
  %117 = getelementptr inbounds nuw i8, ptr %82, i64 848
  %118 = and i64 %106, 4294967295
  %119 = getelementptr inbounds nuw i64, ptr %117, i64 %118
  %120 = load i64, ptr %119, align 8, !tbaa !54
  %121 = add i64 %120, %116
  store i64 %121, ptr %119, align 8, !tbaa !54
  %122 = getelementptr inbounds nuw i8, ptr %82, i64 1360
  %123 = getelementptr inbounds nuw ptr, ptr %122, i64 %118
  %124 = load ptr, ptr %123, align 8, !tbaa !11
  %125 = icmp eq ptr %124, null
  br i1 %125, label %126, label %134

126:
  store ptr %84, ptr %123, align 8, !tbaa !11
  br label %134

127:
  %128 = getelementptr inbounds nuw i8, ptr %82, i64 336
  %129 = and i64 %81, 4294967295
  %130 = getelementptr inbounds nuw ptr, ptr %128, i64 %129
  %131 = load ptr, ptr %130, align 8, !tbaa !11
  %132 = icmp eq ptr %131, null
  br i1 %132, label %133, label %134

133:
  store ptr %84, ptr %130, align 8, !tbaa !11
  br label %134

134:
  store atomic i8 0, ptr @busy release, align 1
  br label %135

135:
  %136 = load i64, ptr %79, align 8
  %137 = load i64, ptr %80, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3)
  call void @llvm.lifetime.start.p0(ptr nonnull %4)
  store i64 %76, ptr %3, align 8
  %138 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 %78, ptr %138, align 8
  store i64 %136, ptr %4, align 8
  %139 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store i64 %137, ptr %139, align 8
  br label %140

140:
  %141 = phi i64 [ 0, %135 ], [ %150, %140 ]
  %142 = phi i32 [ 0, %135 ], [ %149, %140 ]
  %143 = getelementptr inbounds nuw i16, ptr %3, i64 %141
  %144 = load i16, ptr %143, align 2, !tbaa !130
  %145 = getelementptr inbounds nuw i16, ptr %4, i64 %141
  %146 = load i16, ptr %145, align 2, !tbaa !130
  %147 = icmp eq i16 %144, %146
  %148 = zext i1 %147 to i32
  %149 = add nuw nsw i32 %142, %148
  %150 = add nuw nsw i64 %141, 1
  %151 = icmp eq i64 %150, 4
  br i1 %151, label %152, label %140, !llvm.loop !224

152:
  %153 = icmp samesign ugt i32 %149, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(ptr nonnull %8) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %7) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %6) #32
  call void @llvm.lifetime.end.p0(ptr nonnull %5) #32
  br i1 %153, label %157, label %154

154:
  %155 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %156 = load ptr, ptr %155, align 8, !tbaa !11
  call fastcc void @stop(ptr noundef %156, ptr noundef nonnull @.str.35, ptr noundef nonnull @BOTH_ENDS) #31
  unreachable

157:
  %158 = call fastcc ptr @visit_all(ptr noundef nonnull %0, ptr noundef %1, ptr noundef %21) #33
  call void @free(ptr noundef %21) #28
  br label %159

159:
  ret void
}

define internal fastcc range(i32 2, -2147483648) i32 @length_with_checksum(ptr noundef readonly captures(none) %0) unnamed_addr #0 {
  %2 = tail call fastcc i32 @wire_length(ptr noundef %0) #33
  %3 = zext nneg i32 %2 to i64
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 168
  %5 = load i32, ptr %4, align 8, !tbaa !59
  %6 = icmp eq i32 %5, 2
  %7 = select i1 %6, i64 4, i64 2
  %8 = add nuw nsw i64 %7, %3
  %9 = icmp samesign ugt i64 %8, 2147483647
  br i1 %9, label %10, label %13

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 104
  %12 = load ptr, ptr %11, align 8, !tbaa !11
  tail call fastcc void @stop(ptr noundef %12, ptr noundef nonnull @.str.21, ptr noundef nonnull @.str.22) #31
  unreachable

13:
  %14 = trunc nuw nsw i64 %8 to i32
  ret i32 %14
}

define internal fastcc i64 @use_serial(ptr noundef readonly captures(address) %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 4
  %3 = load i32, ptr %2, align 4, !tbaa !225
  %4 = icmp sgt i32 %3, -1
  br i1 %4, label %5, label %7

5:
  %6 = load i32, ptr %0, align 4, !tbaa !3
  br label %40

7:
  %8 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %9 = trunc i8 %8 to i1
  br i1 %9, label %10, label %14

10:
  %11 = tail call i32 @sched_yield() #28
  %12 = atomicrmw xchg ptr @busy, i8 1 acquire, align 1
  %13 = trunc i8 %12 to i1
  br i1 %13, label %10, label %14, !llvm.loop !18

14:
  %15 = load atomic ptr, ptr @unnumbered seq_cst, align 8, !tbaa !90
  %16 = icmp eq ptr %15, null
  br i1 %16, label %31, label %17

17:
  %18 = phi ptr [ %24, %22 ], [ %15, %14 ]
  %19 = getelementptr inbounds nuw i8, ptr %18, i64 64
  %20 = load ptr, ptr %19, align 8, !tbaa !106
  %21 = icmp eq ptr %20, %0
  br i1 %21, label %26, label %22

22:
  %23 = getelementptr inbounds nuw i8, ptr %18, i64 72
  %24 = load ptr, ptr %23, align 8, !tbaa !100
  %25 = icmp eq ptr %24, null
  br i1 %25, label %31, label %17, !llvm.loop !226

26:
  %27 = getelementptr inbounds nuw i8, ptr %18, i64 56
  %28 = load i32, ptr %27, align 8, !tbaa !103
  %29 = add i32 %28, 1
  store i32 %29, ptr %27, align 8, !tbaa !103
  %30 = load i32, ptr %2, align 4, !tbaa !3
  br label %34

31:
  %32 = load i32, ptr %2, align 4, !tbaa !225
  %33 = icmp sgt i32 %32, -1
  br i1 %33, label %34, label %37

34:
  %35 = phi i32 [ %30, %26 ], [ %32, %31 ]
  %36 = load i32, ptr %0, align 4, !tbaa !3
  br label %37

37:
  %38 = phi i32 [ %36, %34 ], [ 0, %31 ]
  %39 = phi i32 [ %35, %34 ], [ 0, %31 ]
  store atomic i8 0, ptr @busy release, align 1
  br label %40

40:
  %41 = phi i32 [ %38, %37 ], [ %6, %5 ]
  %42 = phi i32 [ %39, %37 ], [ %3, %5 ]
  %43 = zext i32 %42 to i64
  %44 = shl nuw i64 %43, 32
  %45 = zext i32 %41 to i64
  %46 = or disjoint i64 %44, %45
  ret i64 %46
}

declare i32 @MPI_Request_get_status(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #6

declare i32 @clock_gettime(i32 noundef, ptr noundef) local_unnamed_addr #21

declare ptr @strstr(ptr noundef, ptr noundef captures(none)) local_unnamed_addr #22

declare i64 @llvm.umax.i64(i64, i64) #27

declare float @llvm.fabs.f32(float) #27

declare i32 @llvm.smax.i32(i32, i32) #27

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
attributes #11 = { nofree norecurse nounwind optsize memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree norecurse nosync nounwind optsize willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nounwind optsize willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nofree norecurse nounwind optsize willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { cold nofree nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nofree nounwind optsize willreturn allockind("alloc,uninitialized") allocsize(0) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #18 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: readwrite) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { nofree nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { cold nofree noinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { nounwind optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { mustprogress nocallback nofree nounwind optsize willreturn memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #23 = { cold noreturn nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #24 = { noreturn optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #25 = { nofree norecurse nosync nounwind optsize memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #26 = { mustprogress nocallback nofree nounwind optsize willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #27 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #28 = { nounwind optsize }
attributes #29 = { optsize "no-builtins" }
attributes #30 = { nounwind optsize allocsize(0) }
attributes #31 = { noreturn optsize }
attributes #32 = { nounwind }
attributes #33 = { optsize }
attributes #34 = { noreturn nounwind optsize }
attributes #35 = { nounwind optsize willreturn memory(read) }
attributes #36 = { cold nounwind optsize }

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
!15 = !{!16, !16, i64 0}
!16 = !{!"p1 _ZTS15ompi_datatype_t", !9, i64 0}
!17 = !{!9, !9, i64 0}
!18 = distinct !{!18, !19, !20}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = !{!22, !25, i64 16}
!22 = !{!"ShadowComm", !23, i64 0, !24, i64 8, !25, i64 16, !5, i64 20, !5, i64 24, !5, i64 25, !26, i64 32, !30, i64 5120}
!23 = !{!"p1 _ZTS19ompi_communicator_t", !9, i64 0}
!24 = !{!"p1 _ZTS14ompi_request_t", !9, i64 0}
!25 = !{!"bool", !5, i64 0}
!26 = !{!"", !5, i64 0, !5, i64 1, !27, i64 264, !28, i64 1840, !12, i64 1848, !29, i64 1856, !29, i64 2928, !29, i64 4000, !25, i64 5072, !24, i64 5080}
!27 = !{!"", !4, i64 0, !9, i64 8, !28, i64 16, !28, i64 24, !28, i64 32, !5, i64 40, !5, i64 552, !5, i64 1064}
!28 = !{!"long", !5, i64 0}
!29 = !{!"", !28, i64 0, !28, i64 8, !28, i64 16, !28, i64 24, !28, i64 32, !28, i64 40, !5, i64 48, !5, i64 560}
!30 = !{!"p1 _ZTS10ShadowComm", !9, i64 0}
!31 = !{i8 0, i8 2}
!32 = !{}
!33 = !{!30, !30, i64 0}
!34 = !{!22, !30, i64 5120}
!35 = !{!36, !36, i64 0}
!36 = !{!"double", !5, i64 0}
!37 = !{!22, !5, i64 24}
!38 = !{!22, !23, i64 0}
!39 = !{!22, !5, i64 25}
!40 = distinct !{!40, !19, !20}
!41 = !{!23, !23, i64 0}
!42 = !{!43, !25, i64 52}
!43 = !{!"", !8, i64 0, !9, i64 16, !9, i64 24, !30, i64 32, !4, i64 40, !4, i64 44, !4, i64 48, !25, i64 52, !25, i64 53, !28, i64 56, !44, i64 64}
!44 = !{!"p1 double", !9, i64 0}
!45 = !{!43, !4, i64 40}
!46 = !{ptr @MPI_Comm_remote_size, ptr @MPI_Comm_size}
!47 = !{!43, !4, i64 44}
!48 = !{!43, !4, i64 48}
!49 = !{!43, !9, i64 16}
!50 = !{!43, !9, i64 24}
!51 = distinct !{!51, !19, !20}
!52 = !{i64 0, i64 4, !3, i64 4, i64 1, !53, i64 5, i64 1, !53, i64 8, i64 8, !54, i64 16, i64 8, !54}
!53 = !{!25, !25, i64 0}
!54 = !{!28, !28, i64 0}
!55 = distinct !{!55, !19, !20}
!56 = !{!57, !28, i64 8}
!57 = !{!"", !28, i64 0, !28, i64 8}
!58 = !{!43, !44, i64 64}
!59 = !{!60, !4, i64 0}
!60 = !{!"", !4, i64 0, !25, i64 4, !25, i64 5, !28, i64 8, !28, i64 16}
!61 = !{!62, !62, i64 0}
!62 = !{!"float", !5, i64 0}
!63 = distinct !{!63, !19, !20}
!64 = !{!43, !30, i64 32}
!65 = !{!22, !28, i64 328}
!66 = !{!43, !28, i64 56}
!67 = !{!43, !25, i64 53}
!68 = !{!26, !12, i64 1848}
!69 = !{!26, !28, i64 1840}
!70 = !{!26, !28, i64 1888}
!71 = !{!26, !28, i64 1896}
!72 = !{!73, !73, i64 0}
!73 = !{!"p1 _ZTS9ompi_op_t", !9, i64 0}
!74 = distinct !{!74, !19, !20}
!75 = distinct !{!75, !19, !20}
!76 = distinct !{!76, !19, !20}
!77 = !{!24, !24, i64 0}
!78 = !{!79, !79, i64 0}
!79 = !{!"p1 _ZTS10Persistent", !9, i64 0}
!80 = !{!81, !4, i64 0}
!81 = !{!"ompi_status_public_t", !4, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !28, i64 16}
!82 = !{!81, !4, i64 4}
!83 = !{!84, !25, i64 24}
!84 = !{!"Persistent", !24, i64 0, !30, i64 8, !4, i64 16, !4, i64 20, !25, i64 24, !79, i64 32}
!85 = !{!84, !4, i64 16}
!86 = !{!84, !4, i64 20}
!87 = !{!84, !30, i64 8}
!88 = distinct !{!88, !19, !20}
!89 = !{!84, !79, i64 32}
!90 = !{!5, !5, i64 0}
!91 = !{!92, !25, i64 32}
!92 = !{!"Unnumbered", !30, i64 0, !24, i64 8, !93, i64 16, !4, i64 24, !4, i64 28, !25, i64 32, !9, i64 40, !4, i64 48, !4, i64 52, !4, i64 56, !9, i64 64, !95, i64 72}
!93 = !{!"p2 _ZTS14ompi_request_t", !94, i64 0}
!94 = !{!"any p2 pointer", !9, i64 0}
!95 = !{!"p1 _ZTS10Unnumbered", !9, i64 0}
!96 = !{!92, !9, i64 40}
!97 = !{!92, !24, i64 8}
!98 = !{!92, !4, i64 24}
!99 = !{!92, !4, i64 28}
!100 = !{!92, !95, i64 72}
!101 = distinct !{!101, !19, !20}
!102 = !{!92, !30, i64 0}
!103 = !{!92, !4, i64 56}
!104 = distinct !{!104, !19, !20}
!105 = !{!92, !4, i64 52}
!106 = !{!92, !9, i64 64}
!107 = distinct !{!107, !19, !20}
!108 = !{!109, !110, i64 0}
!109 = !{!"", !110, i64 0, !25, i64 8, !25, i64 9}
!110 = !{!"p1 _ZTS20ompi_status_public_t", !9, i64 0}
!111 = !{!110, !110, i64 0}
!112 = !{!109, !25, i64 8}
!113 = !{!109, !25, i64 9}
!114 = !{!92, !93, i64 16}
!115 = !{!92, !4, i64 48}
!116 = distinct !{!116, !19, !20}
!117 = distinct !{!117, !19, !20}
!118 = distinct !{!118, !19, !20}
!119 = distinct !{!119, !19, !20}
!120 = !{!121, !9, i64 0}
!121 = !{!"Message", !8, i64 0, !8, i64 16, !30, i64 32, !4, i64 40, !4, i64 44, !122, i64 48, !24, i64 64, !93, i64 72, !124, i64 80, !4, i64 88, !25, i64 92, !125, i64 96}
!122 = !{!"", !5, i64 0, !123, i64 8}
!123 = !{!"", !4, i64 0, !4, i64 4}
!124 = !{!"p1 _ZTS4Wait", !9, i64 0}
!125 = !{!"p1 _ZTS7Message", !9, i64 0}
!126 = !{!121, !30, i64 32}
!127 = !{!121, !4, i64 40}
!128 = !{!121, !4, i64 44}
!129 = !{!121, !9, i64 8}
!130 = !{!131, !131, i64 0}
!131 = !{!"short", !5, i64 0}
!132 = distinct !{!132, !19, !20}
!133 = !{!134, !134, i64 0}
!134 = !{!"p2 _ZTS6Parcel", !94, i64 0}
!135 = !{!136, !136, i64 0}
!136 = !{!"p1 _ZTS6Parcel", !9, i64 0}
!137 = !{!121, !93, i64 72}
!138 = !{!125, !125, i64 0}
!139 = distinct !{!139, !19, !20}
!140 = !{!121, !125, i64 96}
!141 = distinct !{!141, !19, !20}
!142 = !{i64 0, i64 4, !3, i64 4, i64 4, !3, i64 8, i64 4, !3, i64 12, i64 4, !3, i64 16, i64 8, !54}
!143 = !{!121, !25, i64 92}
!144 = distinct !{!144, !19, !20}
!145 = distinct !{!145, !19, !20}
!146 = !{!121, !24, i64 64}
!147 = distinct !{!147, !19, !20}
!148 = distinct !{!148, !19, !20}
!149 = distinct !{!149, !19, !20}
!150 = !{!93, !93, i64 0}
!151 = !{!152, !25, i64 17}
!152 = !{!"Wait", !93, i64 0, !110, i64 8, !25, i64 16, !25, i64 17}
!153 = !{!121, !124, i64 80}
!154 = !{!121, !4, i64 88}
!155 = distinct !{!155, !19, !20}
!156 = !{!152, !110, i64 8}
!157 = !{!152, !93, i64 0}
!158 = !{!152, !25, i64 16}
!159 = distinct !{!159, !19, !20}
!160 = distinct !{!160, !19, !20}
!161 = !{!121, !9, i64 16}
!162 = distinct !{!162, !19, !20}
!163 = distinct !{!163, !19, !20}
!164 = distinct !{!164, !19, !20}
!165 = !{!166, !28, i64 0}
!166 = !{!"timespec", !28, i64 0, !28, i64 8}
!167 = !{!168, !168, i64 0}
!168 = !{!"p1 _ZTS8_IO_FILE", !9, i64 0}
!169 = !{!26, !5, i64 0}
!170 = !{!26, !25, i64 5072}
!171 = !{!29, !28, i64 16}
!172 = !{!29, !28, i64 8}
!173 = !{!29, !28, i64 0}
!174 = !{!29, !28, i64 24}
!175 = !{!29, !28, i64 32}
!176 = !{!29, !28, i64 40}
!177 = !{!26, !28, i64 4040}
!178 = distinct !{!178, !19, !20}
!179 = distinct !{!179, !19, !20}
!180 = distinct !{!180, !19, !20}
!181 = !{!22, !5, i64 20}
!182 = !{!22, !9, i64 304}
!183 = distinct !{!183, !19, !20}
!184 = distinct !{!184, !19, !20}
!185 = !{!26, !28, i64 296}
!186 = !{!27, !28, i64 16}
!187 = !{!27, !9, i64 8}
!188 = !{!189, !28, i64 0}
!189 = !{!"", !28, i64 0, !28, i64 8, !4, i64 16}
!190 = !{!189, !28, i64 8}
!191 = !{!189, !4, i64 16}
!192 = distinct !{!192, !19, !20}
!193 = !{!60, !25, i64 4}
!194 = distinct !{!194, !19, !20}
!195 = distinct !{!195, !19, !20}
!196 = distinct !{!196, !19, !20}
!197 = distinct !{!197, !19, !20}
!198 = !{!60, !28, i64 8}
!199 = !{!60, !28, i64 16}
!200 = distinct !{!200, !19, !20}
!201 = !{!60, !25, i64 5}
!202 = !{!203, !203, i64 0}
!203 = !{!"long long", !5, i64 0}
!204 = distinct !{!204, !19, !20}
!205 = distinct !{!205, !19, !20}
!206 = distinct !{!206, !19, !20}
!207 = distinct !{!207, !19, !20}
!208 = !{!57, !28, i64 0}
!209 = !{ptr @add_adjoint, ptr @read_tangent, ptr @take_adjoint, ptr @write_tangent}
!210 = distinct !{!210, !19, !20}
!211 = distinct !{!211, !19, !20}
!212 = distinct !{!212, !19, !20}
!213 = distinct !{!213, !19, !20}
!214 = distinct !{!214, !20}
!215 = !{!27, !4, i64 0}
!216 = distinct !{!216, !19, !20}
!217 = distinct !{!217, !19, !20}
!218 = !{!27, !28, i64 24}
!219 = !{i64 0, i64 8, !54, i64 8, i64 8, !54, i64 16, i64 4, !3}
!220 = distinct !{!220, !19, !20}
!221 = !{!84, !24, i64 0}
!222 = distinct !{!222, !19, !20}
!223 = distinct !{!223, !20}
!224 = distinct !{!224, !19, !20}
!225 = !{!123, !4, i64 4}
!226 = distinct !{!226, !19, !20}
