"""Finds the state that a function in LLVM IR keeps between calls, and so what a rerun must undo."""

import ctypes
import re
from collections.abc import Iterator
from functools import cache

from llvmlite.binding import ModuleRef, create_target_data

from xad.api.signatures.signature import Effects, Variable
from xad.frontend.prepare.extract import is_only_read, mark_sharing, with_indirect_callees
from xad.llvm.text.module import Symbol, TextModule
from xad.llvm.text.syntax import locals_in, plain, spell

_KEEPS_NOTHING = re.compile(
    r"llvm\.(?!x86\.rd|read\w*counter)|xad_|_*enzyme_"
    r"|(c|m|re|aligned_)alloc$|free$|posix_memalign|mem[a-z]+$|bcmp|qsort"
    r"|str(?!tok)[a-z]+$|l*abs$|v?s(n?print|scan)f|__errno_location|__ctype_|__(mul|div)[sdx]c3"
    r"|__cxa_|__g(xx|cc)_personality|_Unwind_|__dynamic_cast|_Z(n[wa]|d[la])"
    r"|_ZN?K?St(?!\w*(stream|filebuf|random_device|chrono|So|Si|endl))"
    r"|_[RZ]\w*(4core|5alloc|__rust_)|__rust_|rust_eh_personality"
    r"|_FortranA(?!io|Random|SystemClock|CpuTime|DateAndTime|Etime|Execute)"
    r"|__kmpc_|omp_(?!get_wtime)|pthread_(?!getspecific)|P?MPI_|mpi_"
    r"|cblas_|LAPACKE_|i?[sdcz](axpy|copy|dot[uc]?|scal|swap|nrm2|asum|amax|rot[gm]*)_$"
    r"|[sdcz](g[ebt]|s[ypb]|h[epb]|p[opbt]|t[rpb]|or|un|la)[a-z0-9]{1,3}_$"
)
"""Library functions that work only on their arguments, as do libm's and those that never return."""
_PRINTS = re.compile(r"(__)?v?[fd]?printf(_chk)?$|f?put(s|c|char)$|fwrite$|fflush$|perror$")
"""Library functions whose output the guard can mute."""
_REPORT_AND_EXIT = re.compile(r"@dprintf\(.*\n\s*call void @exit\(")
"""How the code that xad adds to a Numba function stops with an error."""
_C_GENERATOR = re.compile(r"(s?rand|s?random|[sdlm]rand48)$")
_STORES_ADDRESS = re.compile(
    r"_FortranA(Pointer|Assign)|pthread_setspecific|(llvm\.)?mem(cpy|move)"
)
_FORTRAN_SEEDING = re.compile(r"_FortranARandom(Init|Seed)")
_OF_THE_COMPILER = re.compile(r"@\"?(llvm\.|\.?gomp_|xad_|\w*enzyme_)")


@cache
def _is_in_libm(name: str) -> bool:
    """Returns whether libm defines `name`. The look-up also finds libc's, which do not count."""
    return hasattr(ctypes.CDLL("libm.so.6"), name) and not hasattr(ctypes.CDLL("libc.so.6"), name)


def may_keep_addresses(library_function: str) -> bool:
    """Returns whether a function that xad did not compile may store a pointer that it is given."""
    name = library_function
    is_known = _KEEPS_NOTHING.match(name) or _PRINTS.match(name) or _is_in_libm(name)
    return not (is_known or name.startswith("_FortranA")) or bool(_STORES_ADDRESS.match(name))


def _only_reports_errors(program: TextModule) -> bool:
    """Returns whether `exit` follows each use of `dprintf`, so that no call prints and returns."""
    bodies = (_REPORT_AND_EXIT.sub("", symbol.body) for symbol in program.symbols.values())
    return not any("@dprintf" in body for body in bodies)


def _keeps_nothing(function: Symbol, program: TextModule) -> bool:
    name = plain(function.name)
    if name == "dprintf":
        return _only_reports_errors(program)
    is_maths = name.rstrip("fl") in ("ldexp", "frexp", "mod", "scalbn") or _is_in_libm(name)
    never_returns = "noreturn" in program.attributes(function.suffix)
    return bool(_KEEPS_NOTHING.match(name)) or never_returns or is_maths


def _spelled_out(type: str, named: dict[str, str]) -> Iterator[str]:
    """Yields `type` without its names, and then the definitions of the named types in it."""
    yield re.sub(r'%("[^"]*"|[-\w$.]+)', "", type)
    for name in locals_in(type):
        yield from _spelled_out(named.get(name, ""), named)


def effects_of(module: ModuleRef, symbol: str) -> Effects:
    """Returns the effects of the function `symbol` of the unoptimised `module`."""
    names = (f.name for f in module.functions if f.is_declaration)
    has_variables = any(not variable.is_declaration for variable in module.global_variables)
    if not has_variables and all(_KEEPS_NOTHING.match(n) or _is_in_libm(n) for n in names):
        return Effects()
    text = str(module)
    whole = TextModule(text)
    mark_sharing(whole)
    program = whole.copy()
    program.keep(program.reach(with_indirect_callees(program, [spell(symbol)])))

    declared = (s for s in program.symbols.values() if s.is_function and not s.body)
    called = [plain(f.name) for f in declared if not _keeps_nothing(f, program)]
    is_opaque = not all(_PRINTS.match(name) or _C_GENERATOR.match(name) for name in called)
    is_changing = bool(called)
    uses_c_generators = any(map(_C_GENERATOR.match, called))
    draws = "_FortranARandomNumber" in called and not any(map(_FORTRAN_SEEDING.match, called))

    layout = create_target_data(module.data_layout)
    named = program.named_types()
    variables = list[Variable]()
    can_copy = True
    for variable in program.symbols.values():
        if variable.kind != "global" or not variable.body or _OF_THE_COMPILER.match(variable.name):
            continue
        types = " ".join(_spelled_out(variable.type, named))
        # Rust's variables are all bytes, whatever they hold.
        has_pointers = "ptr" in types or ("i8" in types and "DW_LANG_Rust" in text)
        has_pointers |= "__builtin_c_ptr" in variable.type  # To flang, that is an integer.
        if has_pointers or "thread_local" in variable.prefix:
            can_copy = False
            is_opaque = True
            is_changing = True
        elif not is_only_read(variable, whole):
            name = plain(variable.name)
            is_written = not is_only_read(variable, program)
            size = layout.get_abi_size(module.get_global_variable(name).global_value_type)
            has_floats = bool(re.search("float|double|x86_fp80|x i8", types))
            variables.append(Variable(name, size, is_written, has_floats))
            is_changing |= is_written
    # Putting back a length or a flag, and not the memory that goes with it, would corrupt both.
    copied = tuple(variables) if can_copy else ()
    draws_from = "random_number" if draws else ""
    return Effects(copied, is_opaque, is_changing, draws_from, uses_c_generators)
