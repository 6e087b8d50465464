; Made by `make bodies` from fortran.c (3d7c325464468f75). Do not edit.

%struct.anon = type { i32, i32, i32 }
%struct.anon.0 = type { i32 }

@mpipriv1_ = external global %struct.anon, align 4
@mpipriv2_ = external global %struct.anon.0, align 4

define linkonce_odr void @mpi_send_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %9 = icmp eq ptr %0, @mpipriv1_
  %10 = select i1 %9, ptr null, ptr %0
  %11 = select i1 %8, ptr inttoptr (i64 -1 to ptr), ptr %10
  %12 = load i32, ptr %1, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = load i32, ptr %3, align 4, !tbaa !3
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = load i32, ptr %5, align 4, !tbaa !3
  %17 = tail call i32 @MPI_Send(ptr noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16) #2
  store i32 %17, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Send(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_ssend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %9 = icmp eq ptr %0, @mpipriv1_
  %10 = select i1 %9, ptr null, ptr %0
  %11 = select i1 %8, ptr inttoptr (i64 -1 to ptr), ptr %10
  %12 = load i32, ptr %1, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = load i32, ptr %3, align 4, !tbaa !3
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = load i32, ptr %5, align 4, !tbaa !3
  %17 = tail call i32 @MPI_Ssend(ptr noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16) #2
  store i32 %17, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Ssend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_bsend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %9 = icmp eq ptr %0, @mpipriv1_
  %10 = select i1 %9, ptr null, ptr %0
  %11 = select i1 %8, ptr inttoptr (i64 -1 to ptr), ptr %10
  %12 = load i32, ptr %1, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = load i32, ptr %3, align 4, !tbaa !3
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = load i32, ptr %5, align 4, !tbaa !3
  %17 = tail call i32 @MPI_Bsend(ptr noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16) #2
  store i32 %17, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Bsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_rsend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %9 = icmp eq ptr %0, @mpipriv1_
  %10 = select i1 %9, ptr null, ptr %0
  %11 = select i1 %8, ptr inttoptr (i64 -1 to ptr), ptr %10
  %12 = load i32, ptr %1, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = load i32, ptr %3, align 4, !tbaa !3
  %15 = load i32, ptr %4, align 4, !tbaa !3
  %16 = load i32, ptr %5, align 4, !tbaa !3
  %17 = tail call i32 @MPI_Rsend(ptr noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16) #2
  store i32 %17, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Rsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_isend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Isend(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Isend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_issend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Issend(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Issend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_ibsend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Ibsend(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Ibsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_irsend_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Irsend(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Irsend(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_recv_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = icmp eq ptr %6, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %19 = icmp eq ptr %6, @mpipriv2_
  %20 = or i1 %18, %19
  %21 = select i1 %20, ptr inttoptr (i64 1 to ptr), ptr %6
  %22 = tail call i32 @MPI_Recv(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %21) #2
  store i32 %22, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Recv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_irecv_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Irecv(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Irecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_sendrecv_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef readonly captures(none) %8, ptr noundef readonly captures(none) %9, ptr noundef readonly captures(none) %10, ptr noundef %11, ptr noundef writeonly captures(none) initializes((0, 4)) %12) local_unnamed_addr #0 {
  %14 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %15 = icmp eq ptr %0, @mpipriv1_
  %16 = select i1 %15, ptr null, ptr %0
  %17 = select i1 %14, ptr inttoptr (i64 -1 to ptr), ptr %16
  %18 = load i32, ptr %1, align 4, !tbaa !3
  %19 = load i32, ptr %2, align 4, !tbaa !3
  %20 = load i32, ptr %3, align 4, !tbaa !3
  %21 = load i32, ptr %4, align 4, !tbaa !3
  %22 = icmp eq ptr %5, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %23 = icmp eq ptr %5, @mpipriv1_
  %24 = select i1 %23, ptr null, ptr %5
  %25 = select i1 %22, ptr inttoptr (i64 -1 to ptr), ptr %24
  %26 = load i32, ptr %6, align 4, !tbaa !3
  %27 = load i32, ptr %7, align 4, !tbaa !3
  %28 = load i32, ptr %8, align 4, !tbaa !3
  %29 = load i32, ptr %9, align 4, !tbaa !3
  %30 = load i32, ptr %10, align 4, !tbaa !3
  %31 = icmp eq ptr %11, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %32 = icmp eq ptr %11, @mpipriv2_
  %33 = or i1 %31, %32
  %34 = select i1 %33, ptr inttoptr (i64 1 to ptr), ptr %11
  %35 = tail call i32 @MPI_Sendrecv(ptr noundef %17, i32 noundef %18, i32 noundef %19, i32 noundef %20, i32 noundef %21, ptr noundef %25, i32 noundef %26, i32 noundef %27, i32 noundef %28, i32 noundef %29, i32 noundef %30, ptr noundef %34) #2
  store i32 %35, ptr %12, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Sendrecv(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_sendrecv_replace_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef %8, ptr noundef writeonly captures(none) initializes((0, 4)) %9) local_unnamed_addr #0 {
  %11 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %12 = icmp eq ptr %0, @mpipriv1_
  %13 = select i1 %12, ptr null, ptr %0
  %14 = select i1 %11, ptr inttoptr (i64 -1 to ptr), ptr %13
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = load i32, ptr %2, align 4, !tbaa !3
  %17 = load i32, ptr %3, align 4, !tbaa !3
  %18 = load i32, ptr %4, align 4, !tbaa !3
  %19 = load i32, ptr %5, align 4, !tbaa !3
  %20 = load i32, ptr %6, align 4, !tbaa !3
  %21 = load i32, ptr %7, align 4, !tbaa !3
  %22 = icmp eq ptr %8, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %23 = icmp eq ptr %8, @mpipriv2_
  %24 = or i1 %22, %23
  %25 = select i1 %24, ptr inttoptr (i64 1 to ptr), ptr %8
  %26 = tail call i32 @MPI_Sendrecv_replace(ptr noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, i32 noundef %18, i32 noundef %19, i32 noundef %20, i32 noundef %21, ptr noundef %25) #2
  store i32 %26, ptr %9, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Sendrecv_replace(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_wait_(ptr noundef %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = icmp eq ptr %1, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %5 = icmp eq ptr %1, @mpipriv2_
  %6 = or i1 %4, %5
  %7 = select i1 %6, ptr inttoptr (i64 1 to ptr), ptr %1
  %8 = tail call i32 @MPI_Wait(ptr noundef %0, ptr noundef %7) #2
  store i32 %8, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Wait(ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_test_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef writeonly captures(none) initializes((0, 4)) %3) local_unnamed_addr #0 {
  %5 = icmp eq ptr %2, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %6 = icmp eq ptr %2, @mpipriv2_
  %7 = or i1 %5, %6
  %8 = select i1 %7, ptr inttoptr (i64 1 to ptr), ptr %2
  %9 = tail call i32 @MPI_Test(ptr noundef %0, ptr noundef %1, ptr noundef %8) #2
  store i32 %9, ptr %3, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Test(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_waitall_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef writeonly captures(none) initializes((0, 4)) %3) local_unnamed_addr #0 {
  %5 = load i32, ptr %0, align 4, !tbaa !3
  %6 = icmp eq ptr %2, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %7 = icmp eq ptr %2, @mpipriv2_
  %8 = or i1 %6, %7
  %9 = select i1 %8, ptr inttoptr (i64 1 to ptr), ptr %2
  %10 = tail call i32 @MPI_Waitall(i32 noundef %5, ptr noundef %1, ptr noundef %9) #2
  store i32 %10, ptr %3, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Waitall(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_testall_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef writeonly captures(none) initializes((0, 4)) %4) local_unnamed_addr #0 {
  %6 = load i32, ptr %0, align 4, !tbaa !3
  %7 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %8 = icmp eq ptr %3, @mpipriv2_
  %9 = or i1 %7, %8
  %10 = select i1 %9, ptr inttoptr (i64 1 to ptr), ptr %3
  %11 = tail call i32 @MPI_Testall(i32 noundef %6, ptr noundef %1, ptr noundef %2, ptr noundef %10) #2
  store i32 %11, ptr %4, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Testall(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_request_free_(ptr noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Request_free(ptr noundef %0) #2
  store i32 %3, ptr %1, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Request_free(ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_send_init_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Send_init(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Send_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_ssend_init_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Ssend_init(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Ssend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_bsend_init_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Bsend_init(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Bsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_rsend_init_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Rsend_init(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Rsend_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_recv_init_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = load i32, ptr %4, align 4, !tbaa !3
  %17 = load i32, ptr %5, align 4, !tbaa !3
  %18 = tail call i32 @MPI_Recv_init(ptr noundef %12, i32 noundef %13, i32 noundef %14, i32 noundef %15, i32 noundef %16, i32 noundef %17, ptr noundef %6) #2
  store i32 %18, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Recv_init(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_start_(ptr noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Start(ptr noundef %0) #2
  store i32 %3, ptr %1, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Start(ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_startall_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !3
  %5 = tail call i32 @MPI_Startall(i32 noundef %4, ptr noundef %1) #2
  store i32 %5, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Startall(i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_cancel_(ptr noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Cancel(ptr noundef %0) #2
  store i32 %3, ptr %1, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Cancel(ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_mprobe_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = load i32, ptr %1, align 4, !tbaa !3
  %9 = load i32, ptr %2, align 4, !tbaa !3
  %10 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %11 = icmp eq ptr %4, @mpipriv2_
  %12 = or i1 %10, %11
  %13 = select i1 %12, ptr inttoptr (i64 1 to ptr), ptr %4
  %14 = tail call i32 @MPI_Mprobe(i32 noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %3, ptr noundef %13) #2
  store i32 %14, ptr %5, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Mprobe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_improbe_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = load i32, ptr %0, align 4, !tbaa !3
  %9 = load i32, ptr %1, align 4, !tbaa !3
  %10 = load i32, ptr %2, align 4, !tbaa !3
  %11 = icmp eq ptr %5, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %12 = icmp eq ptr %5, @mpipriv2_
  %13 = or i1 %11, %12
  %14 = select i1 %13, ptr inttoptr (i64 1 to ptr), ptr %5
  %15 = tail call i32 @MPI_Improbe(i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %3, ptr noundef %4, ptr noundef %14) #2
  store i32 %15, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Improbe(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_probe_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef writeonly captures(none) initializes((0, 4)) %4) local_unnamed_addr #0 {
  %6 = load i32, ptr %0, align 4, !tbaa !3
  %7 = load i32, ptr %1, align 4, !tbaa !3
  %8 = load i32, ptr %2, align 4, !tbaa !3
  %9 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %10 = icmp eq ptr %3, @mpipriv2_
  %11 = or i1 %9, %10
  %12 = select i1 %11, ptr inttoptr (i64 1 to ptr), ptr %3
  %13 = tail call i32 @MPI_Probe(i32 noundef %6, i32 noundef %7, i32 noundef %8, ptr noundef %12) #2
  store i32 %13, ptr %4, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Probe(i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_get_count_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef writeonly captures(none) initializes((0, 4)) %3) local_unnamed_addr #0 {
  %5 = load i32, ptr %1, align 4, !tbaa !3
  %6 = tail call i32 @MPI_Get_count(ptr noundef %0, i32 noundef %5, ptr noundef %2) #2
  store i32 %6, ptr %3, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Get_count(ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_barrier_(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 4, !tbaa !3
  %4 = tail call i32 @MPI_Barrier(i32 noundef %3) #2
  store i32 %4, ptr %1, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Barrier(i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_bcast_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %8 = icmp eq ptr %0, @mpipriv1_
  %9 = select i1 %8, ptr null, ptr %0
  %10 = select i1 %7, ptr inttoptr (i64 -1 to ptr), ptr %9
  %11 = load i32, ptr %1, align 4, !tbaa !3
  %12 = load i32, ptr %2, align 4, !tbaa !3
  %13 = load i32, ptr %3, align 4, !tbaa !3
  %14 = load i32, ptr %4, align 4, !tbaa !3
  %15 = tail call i32 @MPI_Bcast(ptr noundef %10, i32 noundef %11, i32 noundef %12, i32 noundef %13, i32 noundef %14) #2
  store i32 %15, ptr %5, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Bcast(ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_reduce_(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = icmp eq ptr %1, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %14 = icmp eq ptr %1, @mpipriv1_
  %15 = select i1 %14, ptr null, ptr %1
  %16 = select i1 %13, ptr inttoptr (i64 -1 to ptr), ptr %15
  %17 = load i32, ptr %2, align 4, !tbaa !3
  %18 = load i32, ptr %3, align 4, !tbaa !3
  %19 = load i32, ptr %4, align 4, !tbaa !3
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = load i32, ptr %6, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Reduce(ptr noundef %12, ptr noundef %16, i32 noundef %17, i32 noundef %18, i32 noundef %19, i32 noundef %20, i32 noundef %21) #2
  store i32 %22, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Reduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_allreduce_(ptr noundef %0, ptr noundef %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %9 = icmp eq ptr %0, @mpipriv1_
  %10 = select i1 %9, ptr null, ptr %0
  %11 = select i1 %8, ptr inttoptr (i64 -1 to ptr), ptr %10
  %12 = icmp eq ptr %1, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %13 = icmp eq ptr %1, @mpipriv1_
  %14 = select i1 %13, ptr null, ptr %1
  %15 = select i1 %12, ptr inttoptr (i64 -1 to ptr), ptr %14
  %16 = load i32, ptr %2, align 4, !tbaa !3
  %17 = load i32, ptr %3, align 4, !tbaa !3
  %18 = load i32, ptr %4, align 4, !tbaa !3
  %19 = load i32, ptr %5, align 4, !tbaa !3
  %20 = tail call i32 @MPI_Allreduce(ptr noundef %11, ptr noundef %15, i32 noundef %16, i32 noundef %17, i32 noundef %18, i32 noundef %19) #2
  store i32 %20, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Allreduce(ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_gather_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef writeonly captures(none) initializes((0, 4)) %8) local_unnamed_addr #0 {
  %10 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %11 = icmp eq ptr %0, @mpipriv1_
  %12 = select i1 %11, ptr null, ptr %0
  %13 = select i1 %10, ptr inttoptr (i64 -1 to ptr), ptr %12
  %14 = load i32, ptr %1, align 4, !tbaa !3
  %15 = load i32, ptr %2, align 4, !tbaa !3
  %16 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %17 = icmp eq ptr %3, @mpipriv1_
  %18 = select i1 %17, ptr null, ptr %3
  %19 = select i1 %16, ptr inttoptr (i64 -1 to ptr), ptr %18
  %20 = load i32, ptr %4, align 4, !tbaa !3
  %21 = load i32, ptr %5, align 4, !tbaa !3
  %22 = load i32, ptr %6, align 4, !tbaa !3
  %23 = load i32, ptr %7, align 4, !tbaa !3
  %24 = tail call i32 @MPI_Gather(ptr noundef %13, i32 noundef %14, i32 noundef %15, ptr noundef %19, i32 noundef %20, i32 noundef %21, i32 noundef %22, i32 noundef %23) #2
  store i32 %24, ptr %8, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Gather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_gatherv_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef readonly captures(none) %8, ptr noundef writeonly captures(none) initializes((0, 4)) %9) local_unnamed_addr #0 {
  %11 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %12 = icmp eq ptr %0, @mpipriv1_
  %13 = select i1 %12, ptr null, ptr %0
  %14 = select i1 %11, ptr inttoptr (i64 -1 to ptr), ptr %13
  %15 = load i32, ptr %1, align 4, !tbaa !3
  %16 = load i32, ptr %2, align 4, !tbaa !3
  %17 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %18 = icmp eq ptr %3, @mpipriv1_
  %19 = select i1 %18, ptr null, ptr %3
  %20 = select i1 %17, ptr inttoptr (i64 -1 to ptr), ptr %19
  %21 = load i32, ptr %6, align 4, !tbaa !3
  %22 = load i32, ptr %7, align 4, !tbaa !3
  %23 = load i32, ptr %8, align 4, !tbaa !3
  %24 = tail call i32 @MPI_Gatherv(ptr noundef %14, i32 noundef %15, i32 noundef %16, ptr noundef %20, ptr noundef %4, ptr noundef %5, i32 noundef %21, i32 noundef %22, i32 noundef %23) #2
  store i32 %24, ptr %9, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Gatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_scatter_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef writeonly captures(none) initializes((0, 4)) %8) local_unnamed_addr #0 {
  %10 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %11 = icmp eq ptr %0, @mpipriv1_
  %12 = select i1 %11, ptr null, ptr %0
  %13 = select i1 %10, ptr inttoptr (i64 -1 to ptr), ptr %12
  %14 = load i32, ptr %1, align 4, !tbaa !3
  %15 = load i32, ptr %2, align 4, !tbaa !3
  %16 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %17 = icmp eq ptr %3, @mpipriv1_
  %18 = select i1 %17, ptr null, ptr %3
  %19 = select i1 %16, ptr inttoptr (i64 -1 to ptr), ptr %18
  %20 = load i32, ptr %4, align 4, !tbaa !3
  %21 = load i32, ptr %5, align 4, !tbaa !3
  %22 = load i32, ptr %6, align 4, !tbaa !3
  %23 = load i32, ptr %7, align 4, !tbaa !3
  %24 = tail call i32 @MPI_Scatter(ptr noundef %13, i32 noundef %14, i32 noundef %15, ptr noundef %19, i32 noundef %20, i32 noundef %21, i32 noundef %22, i32 noundef %23) #2
  store i32 %24, ptr %8, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Scatter(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_scatterv_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef readonly captures(none) %8, ptr noundef writeonly captures(none) initializes((0, 4)) %9) local_unnamed_addr #0 {
  %11 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %12 = icmp eq ptr %0, @mpipriv1_
  %13 = select i1 %12, ptr null, ptr %0
  %14 = select i1 %11, ptr inttoptr (i64 -1 to ptr), ptr %13
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %17 = icmp eq ptr %4, @mpipriv1_
  %18 = select i1 %17, ptr null, ptr %4
  %19 = select i1 %16, ptr inttoptr (i64 -1 to ptr), ptr %18
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = load i32, ptr %6, align 4, !tbaa !3
  %22 = load i32, ptr %7, align 4, !tbaa !3
  %23 = load i32, ptr %8, align 4, !tbaa !3
  %24 = tail call i32 @MPI_Scatterv(ptr noundef %14, ptr noundef %1, ptr noundef %2, i32 noundef %15, ptr noundef %19, i32 noundef %20, i32 noundef %21, i32 noundef %22, i32 noundef %23) #2
  store i32 %24, ptr %9, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Scatterv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_allgather_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %16 = icmp eq ptr %3, @mpipriv1_
  %17 = select i1 %16, ptr null, ptr %3
  %18 = select i1 %15, ptr inttoptr (i64 -1 to ptr), ptr %17
  %19 = load i32, ptr %4, align 4, !tbaa !3
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = load i32, ptr %6, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Allgather(ptr noundef %12, i32 noundef %13, i32 noundef %14, ptr noundef %18, i32 noundef %19, i32 noundef %20, i32 noundef %21) #2
  store i32 %22, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Allgather(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_allgatherv_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, ptr noundef %5, ptr noundef readonly captures(none) %6, ptr noundef readonly captures(none) %7, ptr noundef writeonly captures(none) initializes((0, 4)) %8) local_unnamed_addr #0 {
  %10 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %11 = icmp eq ptr %0, @mpipriv1_
  %12 = select i1 %11, ptr null, ptr %0
  %13 = select i1 %10, ptr inttoptr (i64 -1 to ptr), ptr %12
  %14 = load i32, ptr %1, align 4, !tbaa !3
  %15 = load i32, ptr %2, align 4, !tbaa !3
  %16 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %17 = icmp eq ptr %3, @mpipriv1_
  %18 = select i1 %17, ptr null, ptr %3
  %19 = select i1 %16, ptr inttoptr (i64 -1 to ptr), ptr %18
  %20 = load i32, ptr %6, align 4, !tbaa !3
  %21 = load i32, ptr %7, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Allgatherv(ptr noundef %13, i32 noundef %14, i32 noundef %15, ptr noundef %19, ptr noundef %4, ptr noundef %5, i32 noundef %20, i32 noundef %21) #2
  store i32 %22, ptr %8, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Allgatherv(ptr noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_alltoall_(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef readonly captures(none) %4, ptr noundef readonly captures(none) %5, ptr noundef readonly captures(none) %6, ptr noundef writeonly captures(none) initializes((0, 4)) %7) local_unnamed_addr #0 {
  %9 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %10 = icmp eq ptr %0, @mpipriv1_
  %11 = select i1 %10, ptr null, ptr %0
  %12 = select i1 %9, ptr inttoptr (i64 -1 to ptr), ptr %11
  %13 = load i32, ptr %1, align 4, !tbaa !3
  %14 = load i32, ptr %2, align 4, !tbaa !3
  %15 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %16 = icmp eq ptr %3, @mpipriv1_
  %17 = select i1 %16, ptr null, ptr %3
  %18 = select i1 %15, ptr inttoptr (i64 -1 to ptr), ptr %17
  %19 = load i32, ptr %4, align 4, !tbaa !3
  %20 = load i32, ptr %5, align 4, !tbaa !3
  %21 = load i32, ptr %6, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Alltoall(ptr noundef %12, i32 noundef %13, i32 noundef %14, ptr noundef %18, i32 noundef %19, i32 noundef %20, i32 noundef %21) #2
  store i32 %22, ptr %7, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Alltoall(ptr noundef, i32 noundef, i32 noundef, ptr noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_alltoallv_(ptr noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef %5, ptr noundef %6, ptr noundef readonly captures(none) %7, ptr noundef readonly captures(none) %8, ptr noundef writeonly captures(none) initializes((0, 4)) %9) local_unnamed_addr #0 {
  %11 = icmp eq ptr %0, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %12 = icmp eq ptr %0, @mpipriv1_
  %13 = select i1 %12, ptr null, ptr %0
  %14 = select i1 %11, ptr inttoptr (i64 -1 to ptr), ptr %13
  %15 = load i32, ptr %3, align 4, !tbaa !3
  %16 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 4)
  %17 = icmp eq ptr %4, @mpipriv1_
  %18 = select i1 %17, ptr null, ptr %4
  %19 = select i1 %16, ptr inttoptr (i64 -1 to ptr), ptr %18
  %20 = load i32, ptr %7, align 4, !tbaa !3
  %21 = load i32, ptr %8, align 4, !tbaa !3
  %22 = tail call i32 @MPI_Alltoallv(ptr noundef %14, ptr noundef %1, ptr noundef %2, i32 noundef %15, ptr noundef %19, ptr noundef %5, ptr noundef %6, i32 noundef %20, i32 noundef %21) #2
  store i32 %22, ptr %9, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Alltoallv(ptr noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_rank_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !3
  %5 = tail call i32 @MPI_Comm_rank(i32 noundef %4, ptr noundef %1) #2
  store i32 %5, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_rank(i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_size_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !3
  %5 = tail call i32 @MPI_Comm_size(i32 noundef %4, ptr noundef %1) #2
  store i32 %5, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_size(i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_dup_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !3
  %5 = tail call i32 @MPI_Comm_dup(i32 noundef %4, ptr noundef %1) #2
  store i32 %5, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_dup(i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_split_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef writeonly captures(none) initializes((0, 4)) %4) local_unnamed_addr #0 {
  %6 = load i32, ptr %0, align 4, !tbaa !3
  %7 = load i32, ptr %1, align 4, !tbaa !3
  %8 = load i32, ptr %2, align 4, !tbaa !3
  %9 = tail call i32 @MPI_Comm_split(i32 noundef %6, i32 noundef %7, i32 noundef %8, ptr noundef %3) #2
  store i32 %9, ptr %4, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_split(i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_split_type_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = load i32, ptr %1, align 4, !tbaa !3
  %9 = load i32, ptr %2, align 4, !tbaa !3
  %10 = load i32, ptr %3, align 4, !tbaa !3
  %11 = tail call i32 @MPI_Comm_split_type(i32 noundef %7, i32 noundef %8, i32 noundef %9, i32 noundef %10, ptr noundef %4) #2
  store i32 %11, ptr %5, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_split_type(i32 noundef, i32 noundef, i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_create_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef writeonly captures(none) initializes((0, 4)) %3) local_unnamed_addr #0 {
  %5 = load i32, ptr %0, align 4, !tbaa !3
  %6 = load i32, ptr %1, align 4, !tbaa !3
  %7 = tail call i32 @MPI_Comm_create(i32 noundef %5, i32 noundef %6, ptr noundef %2) #2
  store i32 %7, ptr %3, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_create(i32 noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_comm_free_(ptr noundef %0, ptr noundef writeonly captures(none) initializes((0, 4)) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @MPI_Comm_free(ptr noundef %0) #2
  store i32 %3, ptr %1, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Comm_free(ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_cart_create_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef %2, ptr noundef %3, ptr noundef readonly captures(none) %4, ptr noundef %5, ptr noundef writeonly captures(none) initializes((0, 4)) %6) local_unnamed_addr #0 {
  %8 = load i32, ptr %0, align 4, !tbaa !3
  %9 = load i32, ptr %1, align 4, !tbaa !3
  %10 = load i32, ptr %4, align 4, !tbaa !3
  %11 = tail call i32 @MPI_Cart_create(i32 noundef %8, i32 noundef %9, ptr noundef %2, ptr noundef %3, i32 noundef %10, ptr noundef %5) #2
  store i32 %11, ptr %6, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Cart_create(i32 noundef, i32 noundef, ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_cart_sub_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef writeonly captures(none) initializes((0, 4)) %3) local_unnamed_addr #0 {
  %5 = load i32, ptr %0, align 4, !tbaa !3
  %6 = tail call i32 @MPI_Cart_sub(i32 noundef %5, ptr noundef %1, ptr noundef %2) #2
  store i32 %6, ptr %3, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Cart_sub(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_cart_shift_(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = load i32, ptr %1, align 4, !tbaa !3
  %9 = load i32, ptr %2, align 4, !tbaa !3
  %10 = tail call i32 @MPI_Cart_shift(i32 noundef %7, i32 noundef %8, i32 noundef %9, ptr noundef %3, ptr noundef %4) #2
  store i32 %10, ptr %5, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Cart_shift(i32 noundef, i32 noundef, i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_init_(ptr noundef writeonly captures(none) initializes((0, 4)) %0) local_unnamed_addr #0 {
  %2 = tail call i32 @MPI_Init(ptr noundef null, ptr noundef null) #2
  store i32 %2, ptr %0, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Init(ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_init_thread_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef writeonly captures(none) initializes((0, 4)) %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %0, align 4, !tbaa !3
  %5 = tail call i32 @MPI_Init_thread(ptr noundef null, ptr noundef null, i32 noundef %4, ptr noundef %1) #2
  store i32 %5, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Init_thread(ptr noundef, ptr noundef, i32 noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_waitany_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef writeonly captures(none) initializes((0, 4)) %4) local_unnamed_addr #0 {
  %6 = load i32, ptr %0, align 4, !tbaa !3
  %7 = icmp eq ptr %3, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %8 = icmp eq ptr %3, @mpipriv2_
  %9 = or i1 %7, %8
  %10 = select i1 %9, ptr inttoptr (i64 1 to ptr), ptr %3
  %11 = tail call i32 @MPI_Waitany(i32 noundef %6, ptr noundef %1, ptr noundef %2, ptr noundef %10) #2
  store i32 %11, ptr %4, align 4, !tbaa !3
  %12 = load i32, ptr %2, align 4, !tbaa !3
  %13 = icmp ne i32 %12, -32766
  %14 = zext i1 %13 to i32
  %15 = add nsw i32 %12, %14
  store i32 %15, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Waitany(i32 noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_testany_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %9 = icmp eq ptr %4, @mpipriv2_
  %10 = or i1 %8, %9
  %11 = select i1 %10, ptr inttoptr (i64 1 to ptr), ptr %4
  %12 = tail call i32 @MPI_Testany(i32 noundef %7, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %11) #2
  store i32 %12, ptr %5, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = icmp ne i32 %13, -32766
  %15 = zext i1 %14 to i32
  %16 = add nsw i32 %13, %15
  store i32 %16, ptr %2, align 4, !tbaa !3
  ret void
}

declare i32 @MPI_Testany(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_waitsome_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %9 = icmp eq ptr %4, @mpipriv2_
  %10 = or i1 %8, %9
  %11 = select i1 %10, ptr inttoptr (i64 1 to ptr), ptr %4
  %12 = tail call i32 @MPI_Waitsome(i32 noundef %7, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %11) #2
  store i32 %12, ptr %5, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = icmp sgt i32 %13, 0
  br i1 %14, label %16, label %15

15:
  ret void

16:
  %17 = phi i64 [ %21, %16 ], [ 0, %6 ]
  %18 = getelementptr inbounds nuw i32, ptr %3, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !3
  %20 = add nsw i32 %19, 1
  store i32 %20, ptr %18, align 4, !tbaa !3
  %21 = add nuw nsw i64 %17, 1
  %22 = load i32, ptr %2, align 4, !tbaa !3
  %23 = sext i32 %22 to i64
  %24 = icmp slt i64 %21, %23
  br i1 %24, label %16, label %15, !llvm.loop !7
}

declare i32 @MPI_Waitsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

define linkonce_odr void @mpi_testsome_(ptr noundef readonly captures(none) %0, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %4, ptr noundef writeonly captures(none) initializes((0, 4)) %5) local_unnamed_addr #0 {
  %7 = load i32, ptr %0, align 4, !tbaa !3
  %8 = icmp eq ptr %4, getelementptr inbounds nuw (i8, ptr @mpipriv1_, i64 8)
  %9 = icmp eq ptr %4, @mpipriv2_
  %10 = or i1 %8, %9
  %11 = select i1 %10, ptr inttoptr (i64 1 to ptr), ptr %4
  %12 = tail call i32 @MPI_Testsome(i32 noundef %7, ptr noundef %1, ptr noundef %2, ptr noundef %3, ptr noundef %11) #2
  store i32 %12, ptr %5, align 4, !tbaa !3
  %13 = load i32, ptr %2, align 4, !tbaa !3
  %14 = icmp sgt i32 %13, 0
  br i1 %14, label %16, label %15

15:
  ret void

16:
  %17 = phi i64 [ %21, %16 ], [ 0, %6 ]
  %18 = getelementptr inbounds nuw i32, ptr %3, i64 %17
  %19 = load i32, ptr %18, align 4, !tbaa !3
  %20 = add nsw i32 %19, 1
  store i32 %20, ptr %18, align 4, !tbaa !3
  %21 = add nuw nsw i64 %17, 1
  %22 = load i32, ptr %2, align 4, !tbaa !3
  %23 = sext i32 %22 to i64
  %24 = icmp slt i64 %21, %23
  br i1 %24, label %16, label %15, !llvm.loop !10
}

declare i32 @MPI_Testsome(i32 noundef, ptr noundef, ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #1

attributes #0 = { alwaysinline nounwind optsize uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { optsize "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind optsize }

!llvm.errno.tbaa = !{!3}

!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !8, !9}
