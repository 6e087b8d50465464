"""Runs LLVM's O2, tuned for code that is about to be differentiated.

It inlines generously and unrolls small loops completely, so that abstractions and small arrays
become scalars. It leaves every other loop as one plain loop, for the last optimisation to widen.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import llvmlite.binding as llvm
from llvmlite.binding import ModuleRef

from xad import limits
from xad.frontend.prepare import enzyme_abi, optimisation_barriers
from xad.frontend.prepare.handlers import inline_throwing_calls
from xad.frontend.prepare.inactive_globals import disguise_inactive_globals, settle_inactive_globals
from xad.frontend.prepare.multiplied_loops import multiplied_functions
from xad.frontend.prepare.pointees import record_copied_floats, record_declared_pointees
from xad.frontend.prepare.rounding_modes import pin_rounding
from xad.llvm import clang, native
from xad.llvm.text.instructions import without_debug_records
from xad.llvm.text.module import Symbol, TextModule

# Each of LLVM's options, with its value here and its default.
_OPTIONS = {
    "unroll-threshold-default": (300, 150),
    "unroll-max-count": (1, 2**32 - 1),  # Limits partial and run-time unrolling only.
    "unroll-peel-max-count": (0, 7),
    "disable-loop-idiom-strlen": (1, 0),
    "disable-loop-idiom-wcslen": (1, 0),
    "enable-load-in-loop-pre": (0, 1),  # A load can be repeated, but a carried value must be saved.
    "enable-pre": (0, 1),  # It moves a loop's increment into branches, and so hides the trip count.
    "max-dependences": (0, 100),  # With none known, no loop is versioned to forward its stores.
    "disable-vector-combine": (1, 0),  # It widens the load of a float over the next field.
}
# On a GPU, a short loop that is unrolled keeps its arrays and its tape in registers.
_GPU_OPTIONS = {"unroll-threshold-default": (2500, 150), "unroll-full-max-count": (32, 2**32 - 1)}
_DEFAULT_INLINE_THRESHOLD = 225
# For modules of up to so many lines, the inliner's threshold.
_INLINE_THRESHOLDS = ((150_000, 1500), (500_000, 500))
_LOOP_HINT = re.compile(
    r'(?<=!\{!")llvm\.loop\.(?!unroll\.full)(?=unroll|vectorize|interleave|distribute|peeled|isvec)'
)


def parse(module: TextModule, beside: ModuleRef | None = None) -> ModuleRef:
    """Hands a text module to LLVM."""
    return native.parse(str(module), module.setting("source_filename"), beside)


def allow_optimisation(module: TextModule, function: Symbol) -> None:
    """Undoes -O0, which adds `noinline` too. A `noinline` by itself is the user's, and stays."""

    def edit(old: list[str]) -> list[str]:
        return [a for a in old if a not in ("optnone", "noinline")] if "optnone" in old else old

    module.edit_attributes(function, edit)


def _options(lines: int, is_for_gpu: bool) -> dict[str, tuple[int, int]]:
    """Returns LLVM's options for a module of so many lines, in the form of `_OPTIONS`."""
    thresholds = (threshold for limit, threshold in _INLINE_THRESHOLDS if lines <= limit)
    inlining = next(thresholds, _DEFAULT_INLINE_THRESHOLD), _DEFAULT_INLINE_THRESHOLD
    return _OPTIONS | {"inlinedefault-threshold": inlining} | (_GPU_OPTIONS if is_for_gpu else {})


@contextmanager
def _setting(options: dict[str, tuple[int, int]]) -> Iterator[None]:
    """Sets LLVM's options, which hold for the whole process, and afterwards puts them back."""
    try:
        for name, (value, _) in options.items():
            llvm.set_option("", f"-{name}={value}")
        yield
    finally:
        for name, (_, default) in options.items():
            llvm.set_option("", f"-{name}={default}")


def _ignore_loop_hints(module: TextModule) -> None:
    """Renames the hints that would have LLVM vectorise a loop or unroll it in part."""
    lines = module.metadata.lines
    lines[:] = [_LOOP_HINT.sub("xad_ignored.", x) if "llvm.loop." in x else x for x in lines]


def heed_loop_hints(module: TextModule) -> None:
    """Gives back the hints for loops that `optimise_for_differentiation` set aside."""
    lines = module.metadata.lines
    lines[:] = [line.replace('!"xad_ignored.', '!"llvm.loop.') for line in lines]


def _prepare_functions(module: TextModule) -> int:
    """Records what the optimiser would lose, lets it work, and returns the number of lines."""
    pin_rounding(module)
    lines = 0
    for function in module.functions():
        record_declared_pointees(module, function)
        record_copied_floats(module, function)
        function.body = without_debug_records(function.body)
        lines += function.body.count("\n")
        allow_optimisation(module, function)
        module.edit_attributes(
            function, lambda old: [a for a in old if a not in ("optsize", "minsize", "optdebug")]
        )
    return lines


def run_passes(module: ModuleRef, target: native.Target, level: int, lines: int) -> ModuleRef:
    """Returns `module` optimised but not vectorised. It has so many `lines`, and is used up."""
    options = _options(lines, target.triple.startswith("nvptx"))
    values = {name: value for name, (value, _) in options.items()}
    source = module.as_bitcode()
    if bitcode := clang.optimised(source, target.spelled_as(module), level, False, values):
        return native.parse(bitcode, module.name)
    tuning = llvm.create_pipeline_tuning_options(level)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = False
    tuning.loop_unrolling = True
    with _setting(options):
        builder = llvm.create_pass_builder(target.machine(), tuning)
        builder.getModulePassManager().run(module, builder)
        if level == 0:  # A short cut is found only if its values and flags are not in memory.
            promotion = llvm.create_new_function_pass_manager()
            promotion.add_sroa_pass()
            for function in module.functions:
                if "@xad_compare" in str(function) and not function.is_declaration:
                    promotion.run(function, builder)
    return module


def _size(module: TextModule) -> int:
    return sum(function.body.count("\n  ") for function in module.functions())


def _without_inlining(attributes: list[str]) -> list[str]:
    return attributes if "alwaysinline" in attributes else [*attributes, "noinline"]


def optimise_working_copy(copy: TextModule, target: native.Target, simplifies: bool) -> TextModule:
    """Returns a working copy that is ready to import. Unless it `simplifies`, O0 is run, not O2."""
    disguise_inactive_globals(copy)
    copy = optimise_for_differentiation(copy, target, 2 if simplifies else 0)
    settle_inactive_globals(copy)
    return copy


def optimise_for_differentiation(
    module: TextModule, target: native.Target, level: int = 2
) -> TextModule:
    """Returns an optimised module, in which stubs and registered functions are still called."""
    name = module.setting("source_filename")
    lines = _prepare_functions(module)
    limits.check_operations(lines, limits.UNOPTIMISED_OPERATIONS, name)
    _ignore_loop_hints(module)
    comparisons = optimisation_barriers.hide_equalities(module)
    stubs = filter(enzyme_abi.is_stub, module.symbols)
    ruled = optimisation_barriers.mark_functions_with_rules(module)
    pins = optimisation_barriers.pin(
        module, {*stubs, *ruled, *enzyme_abi.registered_functions(module)}
    )
    optimisation_barriers.inline_predicates(module)
    inline_throwing_calls(module)

    def optimise() -> TextModule:
        return TextModule(str(run_passes(parse(module), target, level, lines)))

    optimised = optimise()
    if multiplied := multiplied_functions(optimised, _size(optimised)) & module.symbols.keys():
        for function in multiplied:
            module.edit_attributes(module.symbols[function], _without_inlining)
        optimised = optimise()
    limits.check_operations(_size(optimised), limits.OPERATIONS, name)
    optimisation_barriers.unpin(optimised, pins)
    optimisation_barriers.restore_equalities(optimised, comparisons)
    _ignore_loop_hints(optimised)
    return optimised
