"""A library function's rule applies to that function, and to no other of the same name."""

import re

import pytest

from tests.support import run
from xad.dialects.ops import CallOp
from xad.frontend.mlir import parse_mlir
from xad.ir.symbols import Symbols
from xad.llvm import native
from xad.llvm.importer import import_module
from xad.rules.channels import CHANNELS
from xad.rules.opaque import InactiveRule
from xad.rules.registry import EXPANSIONS, RULES, Table

HEADERS = """
    ctype errno fcntl fenv malloc math pthread sched semaphore setjmp spawn stdio stdlib string
    strings syslog threads time unistd wchar sys/mman sys/random sys/resource sys/socket
    sys/sysinfo sys/time
"""


def rule_for(name, inputs, output, table=RULES):
    arguments = ", ".join(f"%a{n}" for n in range(len(inputs)))
    parameters = ", ".join(f"%a{n}: {type}" for n, type in enumerate(inputs))
    type = f"({', '.join(inputs)}) -> {output}"
    module = parse_mlir(
        f"""func.func private @{name}{type}
        func.func @caller({parameters}) {{
          %r = func.call @{name}({arguments}) : {type}
          return
        }}""",
        "call.mlir",
    )
    (call,) = (op for op in module.walk() if isinstance(op, CallOp))
    return table.find(call, Symbols(module))


@pytest.mark.parametrize(
    ("name", "fitting", "namesake"),
    [
        ("div", (["i32", "i32"], "i64"), (["f64", "f64"], "f64")),
        ("time", (["!llvm.ptr"], "i64"), (["!llvm.ptr"], "f64")),
        ("ldexp", (["f64", "i32"], "f64"), (["f64", "f64"], "f64")),
        ("finite", (["f64"], "i32"), (["f64"], "f64")),
    ],
)
def test_a_rule_needs_the_librarys_types(name, fitting, namesake):
    assert rule_for(name, *fitting)
    assert not rule_for(name, *namesake)


def test_a_name_cannot_be_registered_without_a_signature():
    with pytest.raises(ValueError, match="'@unsigned_name' needs a signature"):
        Table().add(InactiveRule(), "@unsigned_name")


def test_a_pattern_without_a_signature_matches_only_reserved_names():
    table = Table()
    table.add(InactiveRule(), re.compile(r"@\w*unsigned_name"))
    assert rule_for("__unsigned_name", ["f64"], "f64", table)
    assert not rule_for("an_unsigned_name", ["f64"], "f64", table)


def test_signatures_are_those_of_the_c_librarys_headers(tmp_path):
    source = tmp_path / "names.c"
    includes = "".join(f"#include <{name}.h>\n" for name in HEADERS.split())
    source.write_text(includes)
    clang = "clang-22", "-D_GNU_SOURCE", "-w", str(source)
    declared = set(re.findall(r"(\w+) ?\(", run(*clang, "-E", "-P")))
    tables = RULES, EXPANSIONS, CHANNELS
    names = sorted(name for name in declared if any(t.get(f"@{name}") for t in tables))
    source.write_text(f"{includes}void *functions[] = {{{', '.join(names)}}};")
    text = run(*clang, "-S", "-emit-llvm", "-o", "-")

    declarations = re.findall(r"^declare [^@]*?(\{.*\}|\S+) (@\w+)\((.*)\)", text, re.MULTILINE)
    calls = []
    for output, name, inputs in declarations:
        types = [each.split()[0] for each in inputs.split(", ") if each not in ("", "...")]
        arguments = ", ".join(f"{type} poison" for type in types)
        variadic = f"({', '.join(types)}, ...) " if inputs.endswith("...") else ""
        calls.append(f"call {output} {variadic}{name}({arguments})\n")
    caller = f"define void @caller() {{\n{''.join(calls)}ret void\n}}"
    module = import_module(str(native.parse(text + caller, "names.ll")))
    symbols = Symbols(module)
    calls = [op for op in module.walk() if isinstance(op, CallOp)]
    assert len(calls) > 400
    for table in tables:
        known = (call for call in calls if table.get(f"@{call.callee_name}"))
        assert not [call.callee_name for call in known if not table.find(call, symbols)]
