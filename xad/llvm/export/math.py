"""Prints the math dialect, as LLVM's intrinsics where they exist and as calls to libm otherwise."""

from collections.abc import Callable, Sequence

from xdsl.ir import Operation

from xad.dialects.names import ANY_WIDTH, ONLY_IN_TAIL
from xad.llvm.export.constants import splat
from xad.llvm.export.instructions import FLAGS, flags, print_intrinsics
from xad.llvm.export.syntax import Unsupported, lanes, shaped_like
from xad.llvm.export.writer import Writer, prints

_EXACT = ("sqrt", "fma", "copysign", "ctpop", "ceil", "floor", "round", "roundeven", "trunc")
print_intrinsics("math", {name: name for name in _EXACT} | {"absf": "fabs"})
print_intrinsics("math", {"absi": "abs", "ctlz": "ctlz", "cttz": "cttz"}, "i1 false")

_TRANSCENDENTAL = {"math.powf": "pow"} | {
    f"math.{name}": name
    for name in "acos asin atan atan2 cos cosh sin sinh tan tanh exp exp2 log log10 log2".split()
}
_LIBM = ("acosh", "asinh", "atanh", "cbrt", "erf", "erfc", "expm1", "log1p")
_LIBM_SUFFIXES = {"float": "f", "double": "", "x86_fp80": "l", "fp128": "f128"}

# Bit masks of `llvm.is.fpclass`.
_CLASSES = {"math.isnan": 3, "math.isinf": 516, "math.isfinite": 504, "math.isnormal": 264}

# Squaring and multiplying. The exponent's magnitude is taken as unsigned, so every value works.
_POWER = """define internal {t} {name}({t} %x, {i} %n) nounwind willreturn memory(none) {{
entry:
  %negative = icmp slt {i} %n, 0
  %size = call {i} @llvm.abs({i} %n, i1 false)
  br label %loop
loop:
  %rest = phi {i} [%size, %entry], [%half, %loop]
  %base = phi {t} [%x, %entry], [%square, %loop]
  %power = phi {t} [{one}, %entry], [%next, %loop]
  %odd = trunc {i} %rest to i1
  %product = {mul} {t} %power, %base
  %next = select i1 %odd, {t} %product, {t} %power
  %square = {mul} {t} %base, %base
  %half = lshr {i} %rest, 1
  %more = icmp ne {i} %half, 0
  br i1 %more, label %loop, label %done
done:
{inverse}
  %result = select i1 %negative, {t} %inverse, {t} %next
  ret {t} %result
}}"""
_FLOAT_INVERSE = "  %inverse = fdiv {t} {one}, %next"
_INTEGER_INVERSE = """  %magnitude = call {t} @llvm.abs({t} %x, i1 false)
  %unit = icmp eq {t} %magnitude, 1
  %inverse = select i1 %unit, {t} %next, {t} 0"""


def _notes(op: Operation) -> str:
    """Returns the attributes of a call that `llvm/vector_maths.py` acts on."""
    return "".join(f' "{name}"' for name in (ONLY_IN_TAIL, ANY_WIDTH) if name in op.attributes)


def _each_lane(w: Writer, op: Operation, compute: Callable[[Sequence[str]], str]) -> None:
    """Defines `op` lane by lane. `compute` takes typed scalar operands, and returns a scalar."""
    (result,) = op.results
    count, element = lanes(result.type)
    whole = "poison" if count else compute([w.typed(operand) for operand in op.operands])
    for lane in range(count):
        scalars = [
            f"{w.type(lanes(v.type)[1])} {w.compute(f'extractelement {w.typed(v)}, i32 {lane}')}"
            for v in op.operands
        ]
        scalar = f"{w.type(element)} {compute(scalars)}"
        whole = w.compute(f"insertelement {w.type(result.type)} {whole}, {scalar}, i32 {lane}")
    w.bind(result, whole)


@prints(*(f"math.{name}" for name in _LIBM), knows=FLAGS)
def _libm_call(w: Writer, op: Operation) -> None:
    """Prints a call to libm. A type narrower than float is computed as a float."""
    given = w.type(lanes(op.results[0].type)[1])
    used = given if given in _LIBM_SUFFIXES else "float"
    function = w.state.c_function(op.name.removeprefix("math.") + _LIBM_SUFFIXES[used], used, used)

    def call(operands: Sequence[str]) -> str:
        (x,) = operands
        if used != given:
            x = f"{used} {w.compute(f'fpext {x} to {used}')}"
        attributes = f"nounwind willreturn memory(none){_notes(op)}"
        y = w.compute(f"call{flags(op)} {used} {function}({x}) {attributes}")
        return y if used == given else w.compute(f"fptrunc {used} {y} to {given}")

    _each_lane(w, op, call)


@prints("math.fpowi", "math.ipowi", knows=FLAGS)
def _integer_power(w: Writer, op: Operation) -> None:
    """Prints a power. `llvm.powi` takes only a float and an i32, so the rest call a helper."""
    base, exponent = (lanes(type)[1] for type in op.operand_types)
    base_type, exponent_type = w.type(base), w.type(exponent)
    is_float = op.name == "math.fpowi"
    if exponent_type == "i1":
        raise Unsupported("cannot raise to a power of type i1", "widen the exponent")
    if is_float and exponent_type == "i32":
        name = "@llvm.powi"
    else:
        name = f"@xad_power_{base_type}_{exponent_type}"
        blanks = {"t": base_type, "i": exponent_type, "one": splat(1, base)}
        inverse = (_FLOAT_INVERSE if is_float else _INTEGER_INVERSE).format(**blanks)
        mul = "fmul" if is_float else "mul"
        w.state.extras[name] = _POWER.format(name=name, mul=mul, inverse=inverse, **blanks)
    head = f"call{flags(op)} {base_type} {name}"
    _each_lane(w, op, lambda scalars: w.compute(f"{head}({', '.join(scalars)})"))


def _call(w: Writer, op: Operation, intrinsic: str, *arguments: str) -> str:
    type = w.type(op.results[0].type)
    typed = ", ".join(f"{type} {argument}" for argument in arguments)
    return w.compute(f"call{flags(op)} {type} @llvm.{intrinsic}({typed})")


@prints(*_TRANSCENDENTAL, knows=FLAGS)
def _transcendental(w: Writer, op: Operation) -> None:
    head = f"call{flags(op)} {w.type(op.results[0].type)} @llvm.{_TRANSCENDENTAL[op.name]}"
    w.define(op, f"{head}({w.operands(op)}){_notes(op)}")


@prints("math.rsqrt", knows=FLAGS)
def _reciprocal_root(w: Writer, op: Operation) -> None:
    (x,) = op.operands
    root = _call(w, op, "sqrt", w.value(x))
    w.define(op, f"fdiv{flags(op)} {w.type(x.type)} {splat(1, x.type)}, {root}")


@prints("math.sincos", knows=FLAGS)
def _sine_and_cosine(w: Writer, op: Operation) -> None:
    x = w.value(op.operands[0])
    w.bind_parts(op.results, [_call(w, op, "sin", x), _call(w, op, "cos", x)])


@prints("math.clampf", knows=FLAGS)
def _clamp(w: Writer, op: Operation) -> None:
    x, low, high = map(w.value, op.operands)
    w.bind(op.results[0], _call(w, op, "maximum", _call(w, op, "minimum", x, high), low))


@prints(*_CLASSES, knows=FLAGS)
def _classify(w: Writer, op: Operation) -> None:
    mask = shaped_like(op.operands[0].type, "i1")
    w.define(op, f"call {mask} @llvm.is.fpclass({w.operands(op)}, i32 {_CLASSES[op.name]})")
