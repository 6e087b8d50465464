"""The derivative rules, with a file for each dialect or library. Importing a file registers them.

**To add an elementary function**, write one line in `libm.py`. There is a lambda for each operand,
which takes all the operands and then the result, and returns that partial derivative:

    function("tan", lambda x, y: 1 + y * y)

That serves both modes, every order, every float type and every spelling (`tanf`, `llvm.tan`,
`math.tan`). In tests/rules, the tables of test_rules.py and test_rule_ranges.py need a line too.

**To add a library**, write one file here and import it below. `libc.py` is the one to read
first. A signature has `p` for a pointer, `f` for a float and `i` for an integer, and keeps the rule
from other functions of the same name. Use the first of these that fits each function:

    # It passes on no derivative. It writes integers or text through operand 0.
    RULES.add(InactiveRule([0]), "@lib_get_version", signature="p->i")
    # It allocates as many bytes as operand 0 says, or frees memory.
    RULES.add(AllocationRule(ObjectKind.HEAP, [0]), "@lib_new", signature="i->p")
    RULES.add(ReleaseRule(), "@lib_delete", signature="p->")
    # It is a function of one float, with a formula for its derivative.
    rule("@lib_softplus", lambda x, y: 1 / (1 + exp(-x)))
    # It can be rewritten as simpler ops.
    @expands("@lib_clear", signature="pi->")
    def _clear(op: Operation, b: Builder, symbols: Symbols) -> Values:
        return b.clear(*op.operands).results

Failing those, give it a body in C under runtime/bodies and run `make bodies`, or subclass `Rule`,
as BLAS does. A function with no rule and no body is an error if anything active reaches it.

`registry` has `RULES`, `expands` and `Signature`. `sweeps` has the `Rule` interface, and what a
rule can ask of the code being written. `elementary` has `rule`, and `terms` the values that its
formulas compute with, and `libm`, which gives them functions: `exp = libm("exp")`. `allocation` has
the rules for memory, and `opaque` has `InactiveRule` and the rule of last resort.
"""

# pyright: reportUnusedImport=false
from xad.rules import (  # noqa: F401
    accesses,
    allocation,
    arith,
    assembly,
    atomics,
    blas,
    bufferization,
    complex,
    copies,
    cxx,
    data_movement,
    fortran,
    fourier,
    globals,
    gpu,
    gpu_launch,
    gsl,
    implicit,
    integers,
    kokkos,
    lapack,
    libc,
    libdevice,
    libm,
    linalg,
    memref,
    mpi,
    nested_shadow_map,
    openmp,
    pthreads,
    punning,
    rust,
    string_conversion,
    tape,
    tensor,
    trials,
    vectors,
    x86,
)
