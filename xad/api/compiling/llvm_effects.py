"""What a function in LLVM IR does besides returning: the memory that it may write, and messages."""

import re
from dataclasses import replace

from llvmlite.binding import Linkage, ModuleRef

from xad.api.compiling.llvm_state import effects_of
from xad.api.descriptions.signature import Pointer, Role, Signature
from xad.backend import native
from xad.driver import linking
from xad.frontend.prepare.mpi import communicates
from xad.frontend.prepare.working_copy import is_only_read, mark_sharing, with_indirect_callees
from xad.frontend.text.listing import Listing
from xad.frontend.text.syntax import plain, spell

_MAY_LEAD_TO_FLOATS = re.compile(r"float|double|x86_fp80|ptr|%|x i8")


def _with_globals(module: ModuleRef, signature: Signature) -> Signature:
    def may_matter(name: str, type: str) -> bool:
        return "enzyme_" not in name and bool(_MAY_LEAD_TO_FLOATS.search(type))

    variables = (v for v in module.global_variables if not v.is_declaration)
    if not any(may_matter(v.name, str(v.global_value_type)) for v in variables):
        return signature
    program = Listing(str(module))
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


def _with_proofs(module: ModuleRef, signature: Signature) -> Signature:
    """Adds what LLVM can prove that the function does not write."""
    module = module.clone()
    defined = (function.name for function in module.functions if not function.is_declaration)
    linkages = dict.fromkeys(defined, Linkage.internal) | {signature.symbol: Linkage.external}
    linking.set_linkages(module, linkages)
    native.optimise(module, 1, native.Target.generic(module.triple))
    function = module.get_function(signature.symbol)
    attributes = (b" ".join(argument.attributes) for argument in function.arguments)
    reads = (re.search(rb"\bread(only|none)\b", each) for each in attributes if b"sret" not in each)
    parameters = list(signature.parameters)
    for position, parameter in enumerate(parameters):
        count = 0 if parameter.role is Role.RESULT else len(parameter.pieces or ()) or 1
        seen = [next(reads) for _ in range(count)]
        parameters[position] = replace(parameter, is_only_read=any(seen) and not parameter.role)
    signature = replace(signature, parameters=tuple(parameters))
    # An effect that names no kind of memory is that on all but the arguments' own.
    if re.search(rb"memory\((?!\w*write[,)])", b" ".join(function.attributes)):
        read = tuple(v._replace(is_written=False) for v in signature.effects.variables)
        effects = signature.effects._replace(variables=read, is_changing=False)
        return replace(signature, writes_beyond=False, written_globals=(), effects=effects)
    return signature


def with_effects(module: ModuleRef, signature: Signature) -> Signature:
    """`signature`, that of a function in the unoptimised `module`, with its effects."""
    signature = replace(signature, communicates=communicates(module, signature.symbol))
    signature = replace(signature, effects=effects_of(module, signature.symbol))
    signature = _with_globals(module, signature)
    members: list[object] = [m.kind for struct in signature.structs for m in struct.members]
    members += (p.kind.target for p in signature.parameters if isinstance(p.kind, Pointer))
    is_in_doubt = (
        signature.written_globals
        or any(p.is_written and p.role is Role.UNDECLARED for p in signature.parameters)
        or any(isinstance(kind, Pointer) and kind.writable for kind in members)
    )
    return _with_proofs(module, signature) if is_in_doubt else signature
