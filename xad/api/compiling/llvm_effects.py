"""Finds what a function in LLVM IR may write, which addresses it may keep, and whether it uses MPI.

The answers decide which arrays a transformation must copy, and which of them are outputs.
"""

import re
from dataclasses import replace

from llvmlite.binding import Linkage, ModuleRef

from xad.api.compiling.llvm_requests import as_llvm
from xad.api.compiling.llvm_state import effects_of, may_keep_addresses
from xad.api.signatures.requests import ROOT, Entry, quoted
from xad.api.signatures.signature import ADDRESS, Parameter, Pointer, Role, Signature
from xad.driver import linkage
from xad.driver.program import link_modules
from xad.frontend.prepare.extract import is_only_read, mark_sharing, with_indirect_callees
from xad.frontend.prepare.mpi import communicates
from xad.llvm import native
from xad.llvm.text.module import TextModule
from xad.llvm.text.syntax import plain, spell

_MAY_LEAD_TO_FLOATS = re.compile(r"float|double|x86_fp80|ptr|%|x i8")
_LOCAL_VARIABLE = re.compile(r"(%\S+) = alloca ")
_NEW_BLOCK = re.compile(r"(%\S+) = .*call .*@(?:m|c|aligned_)alloc\(")
_STORE_OF_ADDRESS = re.compile(r"store (?:\w+ )*(?:ptr|[%<{[].*) (%\S+), ptr ([^\s,]+)")
_HANDS_ADDRESS_ON = re.compile(r"ptrtoint|ret (ptr|[%{]).* %|atomicrmw xchg|cmpxchg .*, ptr %")
_NOT_CAPTURED = re.compile(rb"captures\((?![^)]*provenance)")


def _with_globals(module: ModuleRef, signature: Signature) -> Signature:
    """Adds the globals that the function reaches and that may hold floats or lead to them."""

    def may_matter(name: str, type: str) -> bool:
        return "enzyme_" not in name and bool(_MAY_LEAD_TO_FLOATS.search(type))

    variables = (v for v in module.global_variables if not v.is_declaration)
    if not any(may_matter(v.name, str(v.global_value_type)) for v in variables):
        return signature
    program = TextModule(str(module))
    mark_sharing(program)
    program.keep(program.reach(with_indirect_callees(program, [spell(signature.symbol)])))
    symbols = (s for s in program.symbols.values() if s.kind == "global" and s.body)
    used = [symbol for symbol in symbols if may_matter(symbol.name, symbol.type)]
    written = (s for s in used if re.search("ptr|%", s.type) or not is_only_read(s, program))
    return replace(
        signature,
        globals=tuple(plain(symbol.name) for symbol in used),
        written_globals=tuple(plain(symbol.name) for symbol in written),
    )


def _can_store_addresses(signature: Signature) -> bool:
    """Returns whether the function has anywhere to leave an address for a later call."""
    written = (p.kind for p in signature.parameters if p.is_written)
    return (
        signature.effects.is_opaque
        or any(kind.dtype == ADDRESS for kind in signature.results)
        or any(isinstance(k, Pointer) and (k.holds_addresses or not k.is_typed) for k in written)
    )


def _stores_addresses(optimised: ModuleRef) -> bool:
    """Returns whether an address that the module's code is given may outlive a call.

    LLVM's own attributes are too coarse: an address counts as captured once it is passed to BLAS or
    to an OpenMP region.
    """
    for function in optimised.functions:
        if function.is_declaration:
            if may_keep_addresses(function.name):
                return True
            continue
        text = str(function)
        variables, blocks = set(_LOCAL_VARIABLE.findall(text)), set(_NEW_BLOCK.findall(text))
        stores = _STORE_OF_ADDRESS.findall(text)
        if _HANDS_ADDRESS_ON.search(text) or any(
            value not in blocks and target not in variables for value, target in stores
        ):
            return True
    return False


def _may_be_kept(parameter: Parameter, attributes: list[bytes]) -> bool:
    """Returns whether the function may keep this pointer, or one that it leads to.

    LLVM's attributes say nothing of the addresses that a pointer leads to.
    """
    kind = parameter.kind
    if not isinstance(kind, Pointer):
        return False
    if kind.is_typed and kind.holds_addresses:
        return True
    return parameter.abi_parts is None and not any(map(_NOT_CAPTURED.search, attributes))


def _with_proofs(module: ModuleRef, signature: Signature) -> Signature:
    """Optimises a copy, and adds what LLVM proves that the function does not write or keep."""
    module = module.clone()
    symbol = signature.symbol
    if any(parameter.role is Role.EXTENT for parameter in signature.parameters):
        # Only the wrapper that builds the descriptors has an argument for each array itself.
        result = module.get_function(symbol).global_value_type.get_function_return()
        text = as_llvm(Entry(signature), str(result), "")
        # It must be inlined for that, whatever processor it was compiled for.
        text = re.sub(rf"(call .*{re.escape(quoted(symbol))}\(.*\))", r"\1 alwaysinline", text)
        wrapper = native.parse(text, symbol, beside=module)
        linkage.expose(module, [symbol])
        module = link_modules([module, wrapper])
        symbol = ROOT
    defined = (function.name for function in module.functions if not function.is_declaration)
    linkages = dict.fromkeys(defined, Linkage.internal) | {symbol: Linkage.external}
    linkage.set_linkages(module, linkages)
    native.optimise(module, 1, native.Target.generic(module.triple))
    function = module.get_function(symbol)
    attributes = (b" ".join(argument.attributes) for argument in function.arguments)
    rest = (each for each in attributes if b"sret" not in each)
    parameters = list(signature.parameters)
    can_store = _can_store_addresses(signature) and _stores_addresses(module)
    for position, parameter in enumerate(parameters):
        # A struct that is passed in registers is several arguments to LLVM.
        count = 0 if parameter.role is Role.RESULT else max(len(parameter.abi_parts or ()), 1)
        count = 1 if symbol == ROOT else count
        own = [next(rest) for _ in range(count)]
        is_only_read = any(re.search(rb"\bread(only|none)\b", each) for each in own)
        parameters[position] = replace(
            parameter,
            is_only_read=is_only_read and not parameter.role,
            may_be_kept=can_store and _may_be_kept(parameter, own),
        )
    signature = replace(signature, parameters=tuple(parameters))
    # An effect that names no kind of memory is that on all but the arguments' own.
    if re.search(rb"memory\((?!\w*write[,)])", b" ".join(function.attributes)):
        read = tuple(v._replace(is_written=False) for v in signature.effects.variables)
        effects = signature.effects._replace(variables=read, is_changing=False)
        return replace(signature, writes_beyond=False, written_globals=(), effects=effects)
    return signature


def with_effects(module: ModuleRef, signature: Signature) -> Signature:
    """Adds the effects to the signature of a function in the unoptimised `module`."""
    signature = replace(signature, communicates=communicates(module, signature.symbol))
    signature = replace(signature, effects=effects_of(module, signature.symbol))
    signature = _with_globals(module, signature)
    members: list[object] = [m.kind for struct in signature.structs for m in struct.members]
    members += (p.kind.target for p in signature.parameters if isinstance(p.kind, Pointer))
    is_in_doubt = (
        signature.written_globals
        or _can_store_addresses(signature)
        or any(p.is_written and p.role is Role.UNDECLARED for p in signature.parameters)
        or any(isinstance(kind, Pointer) and kind.writable for kind in members)
    )
    return _with_proofs(module, signature) if is_in_doubt else signature
