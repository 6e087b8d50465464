"""Rules for the matrix decompositions of Eigen and LAPACK, which are applied to their source.

These skip work on entries that are zero, in ways that a trial of the general path cannot undo.
An eigensolver is made inactive, and its results get their derivatives from a model in
runtime/bodies/decompositions.c. A Householder reflection is made even if its vector has no tail.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from xad.frontend.prepare.libraries.editor import Editor, Rules, listed, numbered
from xad.llvm.text.instructions import (
    Call,
    FloatCompare,
    GetElementPtr,
    calls_in,
    find,
    located,
    rewrite,
    rewrite_calls,
)
from xad.llvm.text.module import Symbol
from xad.llvm.text.syntax import Operand, result_type, split
from xad.llvm.text.variables import at_entry

_REALS = {"d": "double", "f": "float", "s": "float"}
_MATRIX = r"INS_6MatrixI([df])((?:Lin?\d+E){5})EE"
_EIGENSOLVER = rf"@_ZN5Eigen22SelfAdjointEigenSolver{_MATRIX}E7computeI"
_SVD = rf"@_ZN5Eigen9JacobiSVD{_MATRIX}Li\d+EE7computeERK\w+j$"
_HOUSEHOLDER = r"@_ZNK5Eigen10MatrixBaseI\w+15makeHouseholderI"
_ANGLE_AXIS = r"@_ZN5Eigen9AngleAxisI([df])EaSINS_10QuaternionI"
_SYEV = r"@([ds])syev_$"
_NUMPY_STEPS = r"@xad_numpy_steps$"
_NUMPY_DEPTH = r"@xad_numpy_depth$"
_LARFG = r"@([ds])larfg_$"
_TRIMMING = r"@([ds]larf(1[fl]|t)?|ila[ds]l[rc])_$"
"""These compare floats for equality only to leave out rows and columns of zeros."""


def _shape(found: re.Match[str]) -> str:
    """Returns the template arguments of an Eigen matrix, as arguments of a call."""
    return ", ".join(f"i64 {n.replace('n', '-')}" for n in re.findall(r"Li(n?\d+)E", found[2]))


def _eigensolver(editor: Editor, compute: Symbol, found: re.Match[str]) -> None:
    """Models `SelfAdjointEigenSolver::compute`, which reduces a copy of the matrix and iterates."""
    real = _REALS[found[1]]
    shape = _shape(found)
    slot = Operand("ptr", (), "%xad_saved")  # It holds the matrix between the two stages.
    stages = [
        next(calls_in(compute.body, lambda name, stem=stem: stem in name), None)
        for stem in ("26tridiagonalization_inplace", "27computeFromTridiagonal_impl")
    ]
    if not (stages[0] and stages[1]):
        return

    def wrap(callee: str, before: Sequence[str], after: Sequence[str]) -> str:
        function = editor.module.symbols[callee]
        parameters = numbered(function.parameters)
        with_vectors = [x._replace(value="true") if x.type == "i1" else x for x in parameters]
        solve = editor.forward(editor.inactive(function), with_vectors)
        result = result_type(function.prefix)[1]
        return editor.define(result, [*parameters, slot], *before, solve, *after).name

    save = editor.runtime("ptr", f"@xad_eigen_save_{real}", f"ptr %a0, {shape}")
    arguments = f"ptr %saved, ptr %a0, ptr %a4, i32 %wanted, {editor.steps}, {shape}"
    model = editor.runtime("void", f"@xad_eigen_eigenpairs_{real}", arguments)
    saving = f"%saved = {save}", f"store ptr %saved, {slot}"
    modelling = f"%saved = load ptr, {slot}", "%wanted = zext i1 %a3 to i32", model
    wrappers = {
        stages[0].callee: wrap(stages[0].callee, saving, ()),
        stages[1].callee: wrap(stages[1].callee, (), modelling),
    }

    def redirect(call: Call) -> str:
        arguments = [*call.arguments, slot]
        return str(replace(call, callee=wrappers[call.callee], arguments=arguments))

    compute.body = rewrite_calls(compute.body, wrappers.__contains__, redirect)
    at_entry(compute, [f"{slot.value} = alloca ptr"])


def _svd_members(editor: Editor, compute: Symbol) -> list[str]:
    """Returns instructions for the addresses of U, V and the singular values in `SVDBase`."""
    types = editor.module.named_types()
    for name in (each.element_type for each in find(compute.body, GetElementPtr)):
        fields = split(types.get(name, "").strip("<{}> "))
        kept = [n for n, field in enumerate(fields) if not field.endswith("x i8]")]
        # Apart from padding, `SVDBase` starts with three matrices and then has integers and flags.
        if re.match(r"%%%i+$", "".join(fields[n][0] for n in kept[:8])) and len(kept) > 8:
            return [f"getelementptr {name}, ptr %a0, i32 0, i32 {n}" for n in kept[:3]]
    return []


def _svd(editor: Editor, compute: Symbol, found: re.Match[str]) -> None:
    """Models `JacobiSVD::compute`, which `BDCSVD` also uses for small matrices."""
    real = _REALS[found[1]]
    shape = _shape(found)
    members = _svd_members(editor, compute)
    if not members:
        return
    parameters = numbered(compute.parameters)
    given = Operand("i32", (), "%options")
    choose = f"@xad_eigen_svd_options_{real}"
    arguments = f"ptr %a1, ptr %m0, ptr %m1, ptr %m2, i32 %a2, {editor.steps}, {shape}"
    wrapper = editor.define(
        "ptr",
        parameters,
        f"%options = {editor.runtime('i32', choose, f'ptr %a1, i32 %a2, {shape}')}",
        editor.forward(editor.inactive(compute), [*parameters[:2], given]),
        *(f"%m{n} = {address}" for n, address in enumerate(members)),
        editor.runtime("void", f"@xad_eigen_triplets_{real}", arguments),
    )
    editor.redirect(compute, wrapper)


def _angle_axis(editor: Editor, assign: Symbol, found: re.Match[str]) -> None:
    """Models the assignment of a quaternion to an `AngleAxis`, which conversions use too."""
    parameters = numbered(assign.parameters)
    model = editor.runtime("void", f"@xad_eigen_angle_axis_{_REALS[found[1]]}", listed(parameters))
    wrapper = editor.define("ptr", parameters, editor.forward(assign, parameters), model)
    editor.redirect(assign, wrapper)


def _syev(editor: Editor, function: Symbol, found: re.Match[str]) -> None:
    """Models LAPACK's symmetric eigensolver."""
    if function.signature != ("void", *["ptr"] * 9, "i64", "i64"):
        return
    parameters = numbered(function.parameters)
    arguments = f"ptr {editor.inactive(function).name}, {editor.steps}, {listed(parameters[:9])}"
    call = editor.runtime("void", f"@xad_lapack_syev_{_REALS[found[1]]}", arguments)
    editor.redirect(function, editor.define("void", parameters, call))


def _numpy_steps(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Tells the decompositions of runtime/bodies/numpy.c how many steps their models must take."""
    editor.redirect(function, editor.define("i32", [], f"%result = add {editor.steps}, 0"))


def _numpy_depth(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Tells the solver of runtime/bodies/numpy.c the highest order that a derivative may have."""
    editor.redirect(function, editor.define("i32", [], f"%result = add i32 {editor.order}, 0"))


def _lengthen_tail(
    editor: Editor, function: Symbol, norm: Call, find_head: Sequence[str], is_squared: bool
) -> None:
    """Passes the result of `norm` through `xad_tail_norm`. `find_head` defines `%xad_head`."""
    real = norm.signature[0]
    arguments = f"{real} %xad_norm, {real} %xad_head, i32 {int(is_squared)}"
    place = located(norm.location)
    lines = (
        str(replace(norm, result="%xad_norm")),
        *find_head,
        f"{norm.result} = {editor.runtime(real, f'@xad_tail_norm_{real}', arguments)}{place}",
    )
    function.body = function.body.replace(str(norm), "\n  ".join(lines), 1)


def _householder(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Has Eigen's `makeHouseholder` reflect a real vector even if its tail is zero."""
    norm = next(calls_in(function.body, lambda name: name.endswith("11squaredNormEv")), None)
    head = next(calls_in(function.body, lambda name: name.endswith("5coeffEl")), None)
    if not (norm and head) or "complex" in function.name:
        return
    real = norm.signature[0]
    if real not in _REALS.values() or "invoke" in (norm.opcode, head.opcode):
        return
    whole = head.arguments[0]._replace(value=function.parameters[0].value)
    head = replace(head, arguments=[whole, head.arguments[1]])
    lines = [str(replace(head, result="%xad_head"))]
    if head.signature[0] == "ptr":
        lines = [str(replace(head, result="%xad_at")), f"%xad_head = load {real}, ptr %xad_at"]
    _lengthen_tail(editor, function, norm, lines, is_squared=True)


def _larfg(editor: Editor, function: Symbol, found: re.Match[str]) -> None:
    """Has LAPACK's `larfg` reflect a vector even if its tail is zero."""
    norm = next(calls_in(function.body, f"@{found[1]}nrm2_".__eq__), None)
    if norm and len(function.parameters) == 5:
        load = f"%xad_head = load {_REALS[found[1]]}, ptr {function.parameters[1].value}"
        _lengthen_tail(editor, function, norm, [load], is_squared=False)


def _trimming(editor: Editor, function: Symbol, _: re.Match[str]) -> None:
    """Has a LAPACK routine find no zeros to leave out, since their derivatives may not be zero."""

    def never_equal(compare: FloatCompare) -> str:
        answers = {"oeq": "false", "une": "true"}
        return compare.with_predicate(answers.get(compare.predicate, compare.predicate))

    function.body = rewrite(function.body, FloatCompare, never_equal)


RULES: Rules = {
    _EIGENSOLVER: _eigensolver,
    _SVD: _svd,
    _HOUSEHOLDER: _householder,
    _ANGLE_AXIS: _angle_axis,
    _SYEV: _syev,
    _NUMPY_STEPS: _numpy_steps,
    _NUMPY_DEPTH: _numpy_depth,
    _LARFG: _larfg,
    _TRIMMING: _trimming,
}
