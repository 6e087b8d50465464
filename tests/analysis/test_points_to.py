"""The points-to graph, and what is read off it: activity, order, types and scratch memory."""

import pytest

from tests.analysis.snippets import Snippet
from xad.analysis.const_memory import map_scratch
from xad.analysis.divisibility import divisor_of
from xad.analysis.memory_model import (
    DEEPEST_POINTEE,
    ConcreteType,
    ObjectKind,
    StridedOffset,
    overlap,
)
from xad.analysis.observed_values import find_observed
from xad.analysis.type_analysis import TypedRange


def test_overlap_agrees_with_counting_bytes():
    def touched(place, size):
        starts = range(place.offset - 12 * place.stride, 100, place.stride or 1000)
        return {start + byte for start in starts for byte in range(size)}

    places = [StridedOffset(offset, stride) for offset in (0, 4, 8, 20) for stride in (0, 16, 24)]
    accesses = [(place, size) for place in places for size in (4, 8)]
    for one in accesses:
        for other in accesses:
            assert overlap(*one, *other) == bool(touched(*one) & touched(*other))


def test_offsets_and_strides_are_followed():
    code = Snippet(
        "(%p: ptr, %i: i64)",
        """%second = field %p[8]
        %twice = arith.muli %i, %c2 : i64
        %any = at %second[%twice]
        return""",
    )
    memory = code.analyse("dup const").memory
    assert list(memory.targets(code["second"]).values()) == [StridedOffset(8)]
    assert list(memory.targets(code["any"]).values()) == [StridedOffset(8, 16)]


@pytest.mark.parametrize(
    ("expression", "divisor"),
    [("shli %i, %c2", 4), ("muli %i, %c8", 8), ("andi %i, %c8", 8), ("addi %i, %c8", 1)],
)
def test_divisors(expression, divisor):
    code = Snippet("(%i: i64)", f"%index = arith.{expression} : i64\nreturn")
    assert divisor_of(code["index"]) == divisor


def test_a_copy_keeps_the_fields_of_a_struct_apart():
    code = Snippet(
        "(%p: ptr, %q: ptr)",
        """%pair = alloca %c2
        %copy = alloca %c2
        %second = field %pair[8]
        store %p, %pair : ptr
        store %q, %second : ptr
        memcpy %copy, %pair, %c16
        %place = field %copy[8]
        %loaded = load %place : ptr
        return""",
    )
    memory = code.analyse("dup const").memory
    assert memory.targets(code["loaded"]) == memory.targets(code["q"])


def test_a_linked_list_has_finitely_many_objects():
    code = Snippet(
        "(%head: ptr, %n: i64)",
        """%last = for %i < %n iter_args(%node = %head) -> (ptr) {
          %next = load %node : ptr
          scf.yield %next : ptr
        }
        return""",
    )
    objects = code.analyse("dup const").memory.targets(code["last"])
    assert sorted(object.depth for object in objects) == [0, 1, 2, DEEPEST_POINTEE]
    assert {object.origin for object in objects} == {ObjectKind.DUP}


def test_a_value_is_active_if_it_is_both_varied_and_useful():
    code = Snippet(
        "(%x: f64, %k: f64) -> f64",
        """%square = arith.mulf %x, %x : f64
        %unused = math.sin %x : f64
        %fixed = arith.addf %k, %k : f64
        %result = arith.addf %square, %fixed : f64
        return %result : f64""",
    )
    facts = code.analyse("active const", "active")
    assert code.names(facts.active) == {"x", "square", "result"}
    assert code["unused"] in facts.varied and code["fixed"] in facts.useful


def test_memory_has_a_shadow_if_it_holds_or_leads_to_something_active():
    code = Snippet(
        "(%x: f64) -> f64",
        """%hot = alloca %c1
        %cold = alloca %c1
        %holder = alloca %c1
        store %x, %hot : f64
        store %zero, %cold : f64
        store %hot, %holder : ptr
        %result = load %hot : f64
        return %result : f64""",
    )
    facts = code.analyse("active", "active")
    shadowed = [name for name in ("hot", "cold", "holder") if facts.has_shadow_address(code[name])]
    assert shadowed == ["hot", "holder"]


def test_constant_memory_is_mapped_only_if_an_active_value_is_read_back():
    code = Snippet(
        "(%x: f64, %scratch: ptr, %log: ptr) -> f64",
        """store %x, %scratch : f64
        store %x, %log : f64
        %result = load %scratch : f64
        return %result : f64""",
    )
    facts = code.analyse("active const const", "active")
    map_scratch(facts)
    assert [object.label for object in facts.mapped] == [1]


def test_a_loop_blurs_the_order_of_its_ops():
    code = Snippet(
        "(%x: f64, %n: i64)",
        """%before = math.sin %x : f64
        for %i < %n {
          %first = math.sin %x : f64
          %second = math.sin %x : f64
        }
        return""",
    )
    order = code.analyse("active const").order
    before, first, second = code.ops("math.sin")
    assert order.may_follow(first, second) and order.may_follow(second, first)
    assert order.may_follow(first, before) and not order.may_follow(before, first)


def test_the_bytes_of_a_copy_get_the_types_of_its_source():
    code = Snippet(
        "(%x: f64, %p: ptr)",
        """%pair = llvm.alloca %c16 x i8 : (i64) -> ptr
        %copy = llvm.alloca %c16 x i8 : (i64) -> ptr
        %second = field %pair[8]
        store %x, %pair : f64
        store %p, %second : ptr
        memcpy %copy, %pair, %c16
        return""",
    )
    layout = code.analyse("active dup").types.layout([code["copy"]], 16, 1, strict=True)
    assert layout.runs == [
        TypedRange(0, 8, ConcreteType.F64),
        TypedRange(8, 8, ConcreteType.POINTER),
    ]


def test_an_integer_gets_the_type_of_the_memory_that_it_is_loaded_from():
    code = Snippet(
        "(%x: f64, %other: ptr)",
        """%place = alloca %c1
        store %x, %place : f64
        %bits = load %place : i64
        %unknown = load %other : i64
        return""",
    )
    types = code.analyse("active dup").types
    assert types.float_unit(code["bits"], code["bits"].type) is ConcreteType.F64
    assert types.float_unit(code["unknown"], code["unknown"].type) is None


def test_a_double_that_is_only_moved_may_hold_two_floats():
    code = Snippet(
        "(%packed: f64, %plain: f64) -> f64",
        """%floats = llvm.bitcast %packed : f64 to vector<2xf32>
        %halves = llvm.bitcast %plain : f64 to vector<2xf32>
        %square = arith.mulf %plain, %plain : f64
        return %square : f64""",
    )
    doubles = code.analyse("active active", "active").packed
    assert doubles.holds_two_floats(code["packed"])
    assert not doubles.holds_two_floats(code["plain"])


@pytest.mark.parametrize(
    ("result", "observed"), [("active", {"tested", "free"}), ("activenoneed", {"tested"})]
)
def test_a_value_is_observed_by_the_caller_or_by_a_decision(result, observed):
    code = Snippet(
        "(%x: f64) -> f64",
        """%tested = math.sin %x : f64
        %free = math.exp %x : f64
        %sign = arith.cmpf ogt, %tested, %zero : f64
        %result = arith.select %sign, %free, %x : f64
        return %result : f64""",
    )
    found = find_observed(code.analyse("active", result))
    assert code.names(found.all) & {"tested", "free"} == observed
    assert code.names(found.steering) & {"tested", "free"} == {"tested"}


def test_a_method_is_given_only_the_objects_that_lead_to_it():
    methods = "\n".join(
        f"llvm.func @{name}(%{name}_self: ptr) {{ llvm.return }}" for name in ("left", "right")
    )
    code = Snippet(
        "(%which: i1)",
        """%a = alloca %c1
        %b = alloca %c1
        %left = llvm.mlir.addressof @left : ptr
        %right = llvm.mlir.addressof @right : ptr
        store %left, %a : ptr
        store %right, %b : ptr
        %holder = alloca %c1
        store %a, %holder : ptr
        store %b, %holder : ptr
        %either = load %holder : ptr
        %method = load %either : ptr
        llvm.call %method(%either) : ptr, (ptr) -> ()
        return""",
        methods,
    )
    targets = code.analyse("const").memory.targets
    assert targets(code["left_self"]) == targets(code["a"])
    assert targets(code["right_self"]) == targets(code["b"])
