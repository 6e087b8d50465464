"""The kinds of pass that work on derivatives, and the pipeline in which they share analyses."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from xdsl.context import Context
from xdsl.dialects.builtin import ModuleOp
from xdsl.ir import Operation
from xdsl.passes import ModulePass, PassPipeline

from xad.dialects.adoption import adopt
from xad.engine.derivative import Derivative
from xad.engine.requests import Differentiator, Step
from xad.ir.tape import derivatives


def new_differentiator(module: ModuleOp) -> Differentiator:
    """Returns a differentiator that goes on from whatever earlier passes left in `module`."""
    # Not at the top: the order is made of passes, and a pass runs it on nested requests.
    from xad.passes.lower_autodiff import DERIVATIVE_PASSES

    return Differentiator(module, DERIVATIVE_PASSES)


@dataclass(frozen=True)
class XadPass(ModulePass):
    """A pass that accepts ops which were built with xDSL's classes, by converting them first."""

    @abstractmethod
    def transform(self, ctx: Context, op: ModuleOp) -> None:
        """Applies the pass to a module whose ops all have xad's classes."""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        adopt(op)
        self.transform(ctx, op)


@dataclass(frozen=True)
class SharingPass(ModulePass):
    """A pass that keeps the analyses of derivatives valid, and so can share them with the next."""

    @abstractmethod
    def apply_shared(self, differentiator: Differentiator) -> None:
        """Applies the pass to the differentiator's module."""

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        Pipeline((self,)).apply(ctx, op)


@dataclass(frozen=True)
class DerivativePass(SharingPass, Step):
    """A pass that works on each `ad.derivative` op by itself."""

    def apply_shared(self, differentiator: Differentiator) -> None:
        differentiator.apply(self)


@dataclass(frozen=True)
class WorkingCopyPass(DerivativePass):
    """A pass that rewrites each working copy by itself, before any analysis.

    It is also applied to each callee that the analysis finds later, behind a pointer say.
    """

    @abstractmethod
    def prepare(self, copy: Operation, derivative: Derivative) -> None: ...

    def run(self, derivative: Derivative) -> None:
        for copy in derivative.copies:
            self.prepare(copy, derivative)


@dataclass(frozen=True)
class SweepPass(DerivativePass):
    """A pass that improves the functions that were written for a derivative, with no analysis.

    By itself it also serves a module whose requests are lowered already, as by `--differentiate`.
    """

    if_requested: bool = False
    """Leaves such a module as it is."""

    @abstractmethod
    def improve(self, functions: Sequence[Operation]) -> None:
        """Rewrites functions among which every push has its pop."""

    def run(self, derivative: Derivative) -> None:
        self.improve(derivative.generated)

    def apply_shared(self, differentiator: Differentiator) -> None:
        if differentiator.derivatives or self.if_requested:
            differentiator.apply(self)
        else:
            self.improve(derivatives(differentiator.symbols.module))


@dataclass(frozen=True)
class Pipeline(PassPipeline):
    """A pass pipeline in which consecutive `SharingPass`es share their analyses.

    With a callback they do not: it must see the whole IR, and it may change anything.
    """

    def apply(self, ctx: Context, op: ModuleOp) -> None:
        shared: Differentiator | None = None
        may_have_foreign_ops = True
        if self.callback:
            self.callback(None, op, next(iter(self.passes), None))
        for current, following in zip(self.passes, (*self.passes[1:], None), strict=False):
            # Only a callback or someone else's pass brings in ops of xDSL's classes.
            if may_have_foreign_ops:
                adopt(op)
            is_ours = isinstance(current, (XadPass, SharingPass))
            may_have_foreign_ops = self.callback is not None or not is_ours
            if isinstance(current, SharingPass):
                shared = shared or new_differentiator(op)
                current.apply_shared(shared)
                if self.callback or not isinstance(following, SharingPass):
                    shared.save()
                    shared = None
            elif isinstance(current, XadPass):
                current.transform(ctx, op)
            else:
                current.apply(ctx, op)
            if self.callback:
                self.callback(current, op, following)
