"""What has no derivative is refused by name and line, or else stops the program when it is met."""

import pytest

from tests.support import refused, run

HEAD = """
#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <xad.h>
#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE
MPI_Request request;
MPI_Win window;
typedef struct { int id; double value; } Tagged;
typedef struct { double value; int rank; } Pair;
"""
LINE = HEAD.lstrip().count("\n") + 2

# They take turns between the libraries.
REFUSALS = {
    "MPI_Scan(x, &y, 1, MPI_DOUBLE, MPI_SUM, WORLD)": "active data reaches 'MPI_Scan'",
    "MPI_Bcast(x, 1, MPI_LONG, 0, WORLD)": "'MPI_Bcast' with MPI_LONG",
    "MPI_Get(&y, 1, MPI_DOUBLE, 0, 0, 1, MPI_DOUBLE, window)": "may arrive through 'MPI_Get'",
    "MPI_Start(&request)": "may arrive through 'MPI_Start'",
    "MPI_Finalize()": "'MPI_Finalize' is called in the differentiated function",
    "MPI_Ibcast(x, 8, MPI_CHAR, 0, WORLD, &request)": "active data reaches 'MPI_Ibcast'",
    # What is sent is of no other use, so it has no shadow.
    "double t = 2 * *x; MPI_Allreduce(&t, &y, 1, MPI_DOUBLE, MPI_PROD, WORLD)": "with MPI_PROD",
    "double t = 2 * *x; MPI_Send(&t, 8, MPI_PACKED, 1, 0, WORLD)": "with MPI_PACKED",
    "Pair p = {*x}, q; MPI_Allreduce(&p, &q, 1, MPI_DOUBLE_INT, MPI_MAXLOC, WORLD); y = q.value": (
        "with MPI_DOUBLE_INT"
    ),
    # The floats come after something else, or are only ever copied.
    "Tagged t = {1, 2 * *x}; MPI_Send(&t, sizeof t, MPI_CHAR, 1, 0, WORLD)": "with MPI_CHAR",
    "Tagged t = {1, 2 * *x}; MPI_Send(&t, 4, MPI_INT, 1, 0, WORLD)": "with MPI_INT",
    "int n = rand(); char *a = calloc(n, 9), *b = malloc(9 * n); memcpy(a + 8, x + 1, 8 * n);"
    " MPI_Allgather(a, n, MPI_UINT8_T, b, n, MPI_UINT8_T, WORLD); memcpy(&y, b + 8, 8)": (
        "with MPI_UINT8_T"
    ),
}


def source(statement, request="__enzyme_autodiff((void *)f, enzyme_dup, x, dx)"):
    return f"""{HEAD}double f(double *x) {{ double y = 1;
        {statement};
        return y * *x;
    }}
    double g(double *x, double *dx) {{ {request}; return *dx; }}
    """


@pytest.mark.parametrize(
    ("mpi", "statement"),
    [(("mpich", "openmpi")[n % 2], statement) for n, statement in enumerate(REFUSALS)],
    indirect=["mpi"],
)
def test_refusal(mpi, statement, write):
    program = write("model.c", source(statement) + "int main(void) {}")
    said = refused(*mpi.build_command(program))
    assert f"model.c:{LINE}:" in said
    assert REFUSALS[statement] in said


def test_higher_derivative_is_refused(openmpi, write):
    outer = "double x, dx, a, b; int main(void) { __enzyme_fwddiff((void *)g, &x, &a, &dx, &b); }"
    statement = "MPI_Allreduce(x, &y, 1, MPI_DOUBLE, MPI_SUM, WORLD)"
    said = refused(*openmpi.build_command(write("model.c", source(statement) + outer)))
    assert f"model.c:{LINE}:" in said
    assert "the derivative of an MPI call cannot itself be differentiated" in said


STOPS = """
MPI_Datatype volatile bytes; MPI_Op volatile product;
int rank;
void f(int way, double *x, double *constant, double *y) {
  double in;
  if (way == 0) MPI_Allreduce(x, y, 1, MPI_DOUBLE, product, WORLD);
  if (way == 1) MPI_Bcast(x, 8, bytes, 0, WORLD);
  if (way == 2) MPI_Allreduce(x, constant, 1, MPI_DOUBLE, MPI_SUM, WORLD);
  if (way == 3 && rank == 0) MPI_Send(x, 1, MPI_DOUBLE, 1, 0, WORLD);
  if (way == 3 && rank == 1) MPI_Recv(&in, 1, MPI_DOUBLE, 0, 0, WORLD, IGNORE), *constant = in;
  if (way == 4) MPI_Irecv(y, 1, MPI_DOUBLE, 1 - rank, 0, WORLD, &request);
  *y = *x * *(volatile double *)constant;
  struct { int ids[2]; double value; } packet = {{1, 2}, *y};
  MPI_Send(&packet, way == 5 ? 4 : 2, MPI_INT, MPI_PROC_NULL, 0, WORLD);
}
int main(int argc, char **argv) {
  double x = 2, dx = 1, constant = 3, y, dy = 1;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  bytes = MPI_BYTE, product = MPI_PROD;
  #define ARGUMENTS (void *)f, atoi(argv[1]), &x, &dx, enzyme_const, &constant, &y, &dy
  if (argc > 2) __enzyme_fwddiff(ARGUMENTS);
  else __enzyme_autodiff(ARGUMENTS);
  MPI_Finalize();
}
"""
LOST = "moves an active value into memory that has no shadow"


def test_stops_at_run_time(mpich, write):
    run(*mpich.build_command(write("model.c", HEAD + STOPS)))
    for arguments, line, message in [
        (["0"], 4, "'MPI_Allreduce' reduces active data with an operation that has no derivative"),
        (["1"], 5, "'MPI_Bcast' moves active data with a datatype that has no derivative"),
        (["2"], 6, f"'MPI_Allreduce' {LOST}"),
        (["3"], 7, f"'MPI_Send' {LOST}"),
        (["3", "forward"], 8, f"'MPI_Recv' {LOST}"),
        (["4"], 9, "'MPI_Irecv' is still pending when the differentiated function returns"),
        (["5"], 12, "active data reaches 'MPI_Send' with MPI_INT"),
    ]:
        done = mpich.launch(2, "./program", *arguments)
        assert done.returncode != 0
        assert f"model.c:{LINE + line}:" in done.stderr
        assert f"error: {message}" in done.stderr


OUT_OF_STEP = """
int rank, way, count; MPI_Comm other;
void f(double *x) {
  if (way == 3) MPI_Bcast(x, 1, MPI_DOUBLE, 0, other);
  else if (rank == 0) MPI_Send(x, count, MPI_DOUBLE, 1, 0, WORLD);
  else MPI_Recv(x, count, MPI_DOUBLE, 0, 0, WORLD, IGNORE);
}
int main(int argc, char **argv) {
  double x[400] = {2}, dx[400] = {1};
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_dup(WORLD, &other);
  way = atoi(argv[1]);
  int is_forward = argc > 2;
  // The first time, the end that would take the derivative is outside any request.
  for (int time = 0; time < (way == 2 ? 1 : 2); time++, *x += way == 0) {
    count = way == 4 && !time ? 400 : 1;
    if (!time && rank == is_forward) f(x);
    else if (is_forward) __enzyme_fwddiff((void *)f, x, dx);
    else __enzyme_autodiff((void *)f, x, dx);
  }
  if (rank) MPI_Comm_free(&other);
  MPI_Finalize();
}
"""


def test_end_outside_any_request(openmpi, write):
    run(*openmpi.build_command(write("model.c", HEAD + OUT_OF_STEP)))
    for arguments, line, message in [
        (["0"], 3, "'MPI_Send' gets a derivative that belongs to another message"),
        (["0", "forward"], 4, "'MPI_Recv' gets a derivative that belongs to another message"),
        # The first message is longer.
        (["4"], 3, "'MPI_Send' gets a derivative that belongs to another message"),
        # Both messages have the same values.
        (["1"], None, "a derivative from rank 1 with tag 0 is left over"),
        (["3", "forward"], None, "a collective was inside a request on some ranks only"),
    ]:
        done = openmpi.launch(2, "./program", *arguments)
        assert done.returncode != 0
        assert line is None or f"model.c:{LINE + line}:" in done.stderr
        assert f"error: {message}" in done.stderr
    openmpi.run(2, "./program", "2")  # No later message takes the derivative.


CANCELLING = """
int rank, way; MPI_Comm alone, between;
void f(double *x) {
  MPI_Comm comm = way < 2 ? WORLD : between;
  if (way % 2) MPI_Bcast(x, 1, MPI_DOUBLE, way < 2 || rank ? 0 : MPI_ROOT, comm);
  else if (rank == 0) MPI_Send(x, 1, MPI_DOUBLE, way < 2, 0, comm);
  else MPI_Recv(x, 1, MPI_DOUBLE, MPI_ANY_SOURCE, 0, comm, IGNORE);
}
int main(int argc, char **argv) {
  double x = 2, dx = 1;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_split(WORLD, rank, 0, &alone);
  MPI_Intercomm_create(alone, 0, WORLD, 1 - rank, 9, &between);
  way = atoi(argv[1]);
  int agree = argv[2][0] == 'a';
  // An uncounted message stands for one from a library that xad did not compile.
  if (agree && rank) MPI_Recv(&x, 1, MPI_DOUBLE, 0, 0, WORLD, IGNORE);
  if (agree && !rank) PMPI_Send(&x, 1, MPI_DOUBLE, 1, 0, WORLD);
  // Of two messages with equal values, each rank differentiates one.
  for (int time = 0; time < 2; time++)
    if (!agree && time != (rank ^ (argv[2][0] == 'r'))) f(&x);
    else if (argv[2][0] == 'f') __enzyme_fwddiff((void *)f, &x, &dx);
    else __enzyme_autodiff((void *)f, &x, &dx);
  MPI_Finalize();
}
"""


def test_disagreements_that_cancel(mpich, write):
    run(*mpich.build_command(write("model.c", HEAD + CANCELLING)))
    for way, mode, line, message in [
        ("0", "forward", 5, "'MPI_Recv' got a derivative that belongs to another message"),
        ("2", "forward", 5, "'MPI_Recv' got a derivative that belongs to another message"),
        ("0", "reverse", 4, "'MPI_Send' got a derivative that belongs to another message"),
        ("1", "reverse", 3, "'MPI_Bcast' or a later collective got the derivative of another"),
        ("3", "forward", 3, "'MPI_Bcast' or a later collective got the derivative of another"),
    ]:
        done = mpich.launch(2, "./program", way, mode)
        assert done.returncode != 0
        assert f"model.c:{LINE + line}:" in done.stderr
        assert f"error: {message}" in done.stderr
    for way in "03":
        mpich.run(2, "./program", way, "agree")


SWAPPED = """
int rank, way; MPI_Request wildcard;
void f(double *x) {
  if (rank == 0) MPI_Send(x, 1, MPI_DOUBLE, 1, 0, WORLD);
  else MPI_Irecv(x, 1, MPI_DOUBLE, MPI_ANY_SOURCE, 0, WORLD, &request), MPI_Wait(&request, IGNORE);
}
// The same message outside any request, sent or received in some other way.
void plain(double *x) {
  MPI_Request it;
  MPI_Message message;
  int index;
  if (way == 0 && rank == 0) MPI_Send_init(x, 1, MPI_DOUBLE, 1, 0, WORLD, &it);
  else if (way == 0) MPI_Recv_init(x, 1, MPI_DOUBLE, 0, MPI_ANY_TAG, WORLD, &it);
  else if (rank == 0) MPI_Send_c(x, 1, MPI_DOUBLE, 1, 0, WORLD);
  else if (way == 1) MPI_Mprobe(0, 0, WORLD, &message, IGNORE);
  else if (way == 2) MPI_Irecv(x, 1, MPI_DOUBLE, MPI_ANY_SOURCE, 0, WORLD, &wildcard);
  else f(x);
  if (way == 0) MPI_Start(&it), MPI_Waitany(1, &it, &index, IGNORE), MPI_Request_free(&it);
  if (way == 1 && rank) MPI_Mrecv(x, 1, MPI_DOUBLE, &message, IGNORE);
}
int main(int argc, char **argv) {
  double x = 2, dx = 1, y = 2;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  way = atoi(argv[1]), wildcard = MPI_REQUEST_NULL;
  if (way == 3 && rank) MPI_Irecv(&y, 1, MPI_DOUBLE, 0, 0, WORLD, &request), MPI_Cancel(&request);
  if (way == 3 && rank) MPI_Wait(&request, IGNORE);
  MPI_Barrier(WORLD);
  for (int time = 0; time < 2; time++)
    if (time == (argc > 3 && rank == (argv[2][0] == 'r'))) plain(&y);
    else if (argv[2][0] == 'f') __enzyme_fwddiff((void *)f, &x, &dx);
    else __enzyme_autodiff((void *)f, &x, &dx);
  MPI_Wait(&wildcard, IGNORE);
  MPI_Finalize();
}
"""


def test_swaps_with_persistent_probed_wildcard_and_cancelled_receives(mpich, write):
    run(*mpich.build_command(write("model.c", HEAD + SWAPPED)))
    for way, mode, line, message in [
        ("0", "forward", 3, "'MPI_Irecv' got a derivative that belongs to another message"),
        ("1", "reverse", 2, "'MPI_Send' got a derivative that belongs to another message"),
        ("2", "forward", 3, "'MPI_Irecv' or a later call got the derivative of another message"),
        ("3", "reverse", 2, "'MPI_Send' got a derivative that belongs to another message"),
    ]:
        done = mpich.launch(2, "./program", way, mode, "swapped")
        assert done.returncode != 0
        assert f"model.c:{LINE + line}:" in done.stderr
        assert f"error: {message}" in done.stderr
        mpich.run(2, "./program", way, mode)
    mpich.run(2, "./program", "2", "reverse")  # The adjoint leaves before its receive is numbered.


FLOATS_AS_INTEGERS = """
typedef struct { int ids[2]; double values[4]; } Packet;
int rank, way, count, n = 4; MPI_Datatype volatile type;
double f(Packet *own, Packet *other, double *x) {
  double sum = own->ids[0] + other->ids[0];
  for (int i = 0; way == 0 && i < n; i++) sum += own->values[i];
  if (way < 2) MPI_Send(own, count, MPI_INT, MPI_PROC_NULL, 0, WORLD);
  for (int i = 0; way == 1 && i < n; i++) sum += own->values[i] * i;
  Packet got = {0};
  if (way == 2 && rank == 0) MPI_Send(other, count, MPI_UNSIGNED, 1, 0, WORLD);
  if (way == 2 && rank == 1) MPI_Recv(&got, count, MPI_UNSIGNED, 0, 0, WORLD, IGNORE);
  for (int i = 0; i < n; i++) sum += got.values[i] * *x;
  if (way == 3) MPI_Send(x, count / 4, type, MPI_PROC_NULL, 0, WORLD), sum *= *x;
  if (way == 3) MPI_Bcast(x, count / 4, type, 0, WORLD);
  return sum;
}
int main(int argc, char **argv) {
  Packet p = {0}, dp = {0}, q = {0}, dq = {0};
  double x = 2, dx = 0;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(WORLD, &rank);
  way = atoi(argv[1]), count = atoi(argv[2]), type = MPI_LONG;
  __enzyme_autodiff((void *)f, &p, &dp, &q, &dq, &x, &dx);
  MPI_Finalize();
}
"""


def test_floats_in_an_array_go_as_integers(mpich, write):
    run(*mpich.build_command(write("model.c", HEAD + FLOATS_AS_INTEGERS)))
    for way, line, message in [
        ("0", 5, "active data reaches 'MPI_Send' with MPI_INT"),
        ("1", 5, "active data reaches 'MPI_Send' with MPI_INT"),
        ("2", 9, "active data reaches 'MPI_Recv' with MPI_UNSIGNED"),
        ("3", 12, "'MPI_Bcast' moves active floats with a datatype of integers"),
    ]:
        done = mpich.launch(2, "./program", way, 4)
        assert done.returncode != 0
        assert f"model.c:{LINE + line}:" in done.stderr
        assert f"error: {message}" in done.stderr
        mpich.run(2, "./program", way, 2)  # The integers alone.
