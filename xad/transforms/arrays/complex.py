"""Lowers the complex dialect to arithmetic on a vector of the real and the imaginary part.

The formulas are the ones that the rules use for C's complex functions.
"""

from functools import partial
from typing import Any, cast

from xdsl.dialects.builtin import (
    DenseIntOrFPElementsAttr,
    FunctionType,
    StringAttr,
    SymbolRefAttr,
    VectorType,
)
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xad.dialects.build import Builder, Values
from xad.dialects.functions import entry, is_defined, is_private, referenced, signature, symbol_name
from xad.dialects.llvm import LLVMStructType
from xad.dialects.ops import FuncOp
from xad.dialects.types import bits, contents, is_complex, is_vector
from xad.ir.symbols import Symbols, private_function
from xad.rules import complex_formulas
from xad.rules.complex import (
    MODELS,
    Formula,
    ccosh,
    cexp,
    cexpm1,
    clog,
    clog1p,
    cpow,
    csinh,
    csqrt,
    ctanh,
    quotient,
    reciprocal,
)
from xad.rules.complex_formulas import Complex
from xad.rules.terms import Term, Writer
from xad.transforms.arrays.rewriting import Lowering, converted, retype, rewrite


def _as_pair(type: Attribute) -> Attribute:
    return VectorType(contents(type), [2]) if is_complex(type) else type


def _atan2(y: Complex, x: Complex) -> Complex:
    xx, yy = x * x, y * y
    size = csqrt(Complex(xx.re + yy.re, xx.im + yy.im))
    return clog(quotient(Complex(x.re - y.im, x.im + y.re), size)).over_i()


_FORMULAS: dict[str, Formula] = {
    "re": lambda z: z.re,
    "im": lambda z: z.im,
    "create": Complex,
    "conj": Complex.conjugate,
    "abs": MODELS["cabs"],
    "angle": MODELS["carg"],
    "sign": lambda z: z.where(z.size().equals(0), complex_formulas.sign(z)),
    "mul": Complex.__mul__,
    "div": quotient,
    "sqrt": csqrt,
    "rsqrt": lambda z: reciprocal(csqrt(z)),
    "pow": cpow,
    "powi": lambda z, n: cpow(z, Complex(n.to(z.re), z.re.like(0))),
    "exp": cexp,
    "expm1": cexpm1,
    "log": clog,
    "log1p": clog1p,
    "sin": lambda z: csinh(z.times_i()).over_i(),
    "cos": lambda z: ccosh(z.times_i()),
    "tan": lambda z: ctanh(z.times_i()).over_i(),
    "tanh": ctanh,
    "atan2": _atan2,
    "eq": lambda z, w: z.re.equals(w.re) & z.im.equals(w.im),
    "neq": lambda z, w: z.re.differs(w.re) | z.im.differs(w.im),
}


def _by_formula(formula: Formula, symbols: Symbols, op: Operation, b: Builder) -> Values:
    """Builds `formula` on the operands of `op`, whose types are already pairs."""
    term = Writer(b, symbols).term
    before = op.prev_op

    def operand(x: SSAValue) -> Complex | Term:
        return Complex(term(b.lane(x, 0)), term(b.lane(x, 1))) if is_vector(x.type) else term(x)

    value = formula(*map(operand, op.operands))
    if isinstance(value, Complex):
        result = b.vector(op.results[0].type, [value.re.value, value.im.value])
    else:
        result = value.value
    # Terms allow fast maths, as they are meant for derivatives, but this is primal arithmetic.
    new = op
    while (new := cast(Operation, new.prev_op)) is not before:
        new.properties.pop("fastmath", None)
    return [result]


def _constant(op: Operation, b: Builder) -> Values:
    type, parts = cast(Any, op.results[0].type), cast(Any, op.properties["value"])
    dense = DenseIntOrFPElementsAttr.from_list(type, [part.value.data for part in parts])
    return [b.value("arith.constant", (), type, value=dense)]


def _global(symbols: Symbols, op: Operation, b: Builder) -> Values | None:
    """Casts a complex global to pairs. It keeps its type, as no constant holds vectors."""
    declared, type = symbols[referenced(op, "name") or ""].properties["type"], op.results[0].type
    if declared == type or converted(declared, _as_pair) != type:
        return None
    own = b.value(op.name, (), declared, **op.properties)
    return [b.value("builtin.unrealized_conversion_cast", [own], type)]


def _as_struct(type: Attribute) -> Attribute:
    """Returns the type in which C passes `type`. A pair of floats is already a vector in C."""
    is_wide = is_complex(type) and bits(contents(type)) > 32
    return LLVMStructType.of([contents(type)] * 2) if is_wide else type


def _passed(b: Builder, value: SSAValue, type: Attribute) -> SSAValue:
    """Converts between a complex number and the struct in which C passes it."""
    if value.type == type:
        return value
    if is_complex(type):
        return b.value("complex.create", [b.extract(value, n) for n in range(2)], type)
    real = contents(value.type)
    return b.pack(type, (b.value(f"complex.{part}", [value], real) for part in ("re", "im")))


def _keep_convention(function: Operation, symbols: Symbols) -> None:
    """Splits an external function, so that other code sees it with C's convention.

    The module itself uses a private version on pairs. Whichever of the two lacks a body calls the
    other.
    """
    name = symbol_name(function)
    inputs, outputs = signature(function)
    outer = FunctionType.from_lists(*([*map(_as_struct, side)] for side in (inputs, outputs)))
    inner = private_function(symbols.unused(f"{name}_on_pairs"), Block(arg_types=inputs), outputs)
    inner.location = function.location
    inner.attributes["xad_source"] = StringAttr(name)
    for op in symbols.module.walk():
        for key in ("callee", "value"):
            if referenced(op, key) == name:
                op.properties[key] = SymbolRefAttr(symbol_name(inner))
    function.properties["function_type"] = outer
    caller, callee = inner, function
    if is_defined(function):
        inner.detach_region(0)
        inner.add_region(function.detach_region(0))
        function.add_region(Region(Block(arg_types=signature(function).inputs)))
        caller, callee = function, inner
    symbols.add(inner)
    b = Builder(entry(caller), None, function.location)
    arguments = map(partial(_passed, b), b.block.args, signature(callee).inputs)
    results = b.call(callee, list(arguments)).results
    b.op("func.return", list(map(partial(_passed, b), results, signature(caller).outputs)))


def lower_complex(module: Operation, symbols: Symbols) -> None:
    """Replaces every complex value in `module` by a vector of its two parts."""
    lowerings: dict[str, Lowering] = {
        **{f"complex.{n}": partial(_by_formula, f, symbols) for n, f in _FORMULAS.items()},
        "complex.add": lambda op, b: [b.value("arith.addf", op.operands, **op.properties)],
        "complex.sub": lambda op, b: [b.value("arith.subf", op.operands, **op.properties)],
        "complex.neg": lambda op, b: [b.value("arith.negf", op.operands, **op.properties)],
        "complex.constant": _constant,
        "memref.get_global": partial(_global, symbols),
    }
    for function in [op for op in module.walk() if isinstance(op, FuncOp)]:
        is_external = not (is_defined(function) and is_private(function))
        if is_external and any(
            _as_struct(t) is not t for side in signature(function) for t in side
        ):
            _keep_convention(function, symbols)
    retype(module, _as_pair)
    rewrite(module, lowerings)
