"""xad.torch, against PyTorch's own checks and its derivatives of the same formulas."""

import gc
import weakref

import numpy as np
import pytest

import xad
from tests.support import library, need


@pytest.fixture(scope="module")
def torch():
    return library("torch")


@pytest.fixture(scope="module")
def wrap(torch):
    import xad.torch

    return xad.torch.wrap


@pytest.fixture
def random(torch):
    torch.manual_seed(0)
    return lambda *shape: torch.rand(shape, dtype=torch.float64, requires_grad=True)


def wave(x, weights):
    return weights * x.sin() * x.roll(-1, -1)


def test_gradcheck_and_gradgradcheck(torch, wrap, model, random):
    energy = wrap(model.energy)
    for function, inputs in (
        (lambda x, scale: energy(x, scale, n=4), (random(4), random())),
        (wrap(model.wave), (random(8)[::2], random(4))),
    ):
        assert torch.autograd.gradcheck(function, inputs, check_forward_ad=True)
        assert torch.autograd.gradgradcheck(function, inputs, check_fwd_over_rev=True)


def test_integers_and_several_outputs(torch, wrap, model, random):
    x = random(3)
    count, cubes, total = wrap(model.gather)(x, torch.tensor([2, 0, 2, 2]))
    assert (count.item(), count.requires_grad) == (4, False)
    torch.testing.assert_close(cubes, x[[2, 0, 2, 2]] ** 3)
    total.sum().backward()
    torch.testing.assert_close(x.grad, 3 * x**2 * torch.tensor([1, 0, 3]))


def test_structs_and_python_functions(torch, wrap, model, random):
    stretched = wrap(lambda x, spring: np.sin(model.stretched(2 * x, spring)))

    def function(x, stiffness, rest):
        return stretched(x, {"stiffness": stiffness, "rest": rest, "n": torch.tensor(2)})

    assert torch.autograd.gradcheck(function, (random(2), random(), random(2)))


def test_an_undeclared_output(torch, wrap, model, random):
    x, weights, room = random(3), np.ones(3), torch.zeros(3, dtype=torch.float64)
    y = wrap(model.plain_wave)(x, weights, room, 3)
    weights[:] = 0
    assert not room.any()
    found, wanted = (torch.autograd.grad(its.sum(), x) for its in (y, wave(x, 1)))
    torch.testing.assert_close(found, wanted)


def test_single_precision(torch, wrap, model):
    x, scale = torch.tensor([1.0, 2.0], requires_grad=True), torch.tensor(3.0, requires_grad=True)
    (y := wrap(model.single)(x, scale, 2)).backward()
    assert (y.dtype, y.item(), x.grad.tolist(), scale.grad.item()) == (x.dtype, 15, [6, 12], 5)


@pytest.mark.parametrize(
    "transform",
    [
        lambda func, f: func.jacrev(f, (0, 1)),
        lambda func, f: func.jacfwd(f),
        lambda func, f: func.hessian(lambda x, w: f(x, w).square().sum()),
        lambda func, f: func.jacfwd(func.jacfwd(f)),
        lambda func, f: lambda x, w: func.vmap(f, (1, None))(x.outer(w), w),
        lambda func, f: lambda x, w: func.vmap(func.grad(lambda x: f(x, w).sum()))(x.outer(w)),
        lambda func, f: func.grad(lambda x, w: func.vmap(f, (None, 0))(x, x.outer(w)).sum()),
    ],
    ids=["jacrev", "jacfwd", "hessian", "jacfwd twice", "vmap", "vmap of grad", "grad of vmap"],
)
def test_torch_func(torch, wrap, model, random, transform):
    inputs = random(3).detach(), random(3).detach()
    found, wanted = (transform(torch.func, f)(*inputs) for f in (wrap(model.wave), wave))
    torch.testing.assert_close(found, wanted)


def test_backward_uses_the_tape_of_its_own_run(torch, wrap, model, random):
    x, counted = random(), wrap(model.counted)
    first, second = counted(x), counted(x)
    for y in (second, first, second):
        torch.testing.assert_close(torch.autograd.grad(y, x, retain_graph=True)[0], y / x)


def test_backward_frees_the_tape(wrap, model, random):
    y = wrap(model.energy)(random(3), 1.0, 3)
    tape = weakref.ref(y.grad_fn.saved_tensors[-1].pullback)
    y.backward()
    gc.collect()
    assert tape() is None


def test_an_input_changed_in_place_is_noticed(wrap, model, random):
    y = wrap(model.energy)(x := random(3).clone(), 1.0, 3)
    x += 1
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.backward()


def test_inside_torch_compile(torch, wrap, model, random):
    ours, x, weights = wrap(model.wave), random(3), random(3)
    compiled = torch.compile(lambda x: ours(2 * x, weights).sum(), backend="eager")
    found, wanted = (torch.autograd.grad(y, x) for y in (compiled(x), wave(2 * x, weights).sum()))
    torch.testing.assert_close(found, wanted)


def test_refusals(torch, wrap, model, random):
    with pytest.raises(xad.XadError, match="'x' must be an array of float64"):
        wrap(model.energy)(torch.ones(3), 1.0, 3)
    with pytest.raises(xad.XadError, match="bfloat16"):
        wrap(model.energy)(torch.ones(3, dtype=torch.bfloat16), 1.0, 3)
    with pytest.raises(xad.XadError, match="'weights' must have shape"):
        wrap(model.wave)(random(3), random(2))
    with pytest.raises(xad.XadError, match=r"model\.c:\d+"):
        wrap(model.opaque)(random()).backward()


def test_state_gives_the_right_derivative_or_an_error(torch, wrap, stateful, random):
    for noisy in (wrap(stateful.noisy), wrap(stateful.library_noisy)):
        x = random()
        y = noisy(x) + noisy(x)
        assert torch.isclose(torch.autograd.grad(y, x)[0] * x, 2 * y)
        with pytest.raises(xad.XadError, match="variables"):
            torch.autograd.gradgradcheck(noisy, x)
    assert torch.autograd.gradgradcheck(wrap(stateful.harmless), random())
    with pytest.raises(xad.XadError, match="an earlier call leaves"):
        wrap(stateful.recurrent)(0 * random())
    with pytest.raises(xad.XadError, match="gives nothing"):
        wrap(stateful.set_scale)(random())


def test_a_function_that_draws_may_not_hand_floats_on(torch, wrap, write, random):
    need("flang-22")
    text = """
        module noise
          real(8), allocatable :: held(:)
        contains
          subroutine reset()
            held = [0d0]
          end subroutine
          real(8) function scratch(x)
            real(8), value :: x
            call random_number(scratch)
            held(1) = x * scratch
            scratch = held(1) * x
          end function
          real(8) function walk(x)
            real(8), value :: x
            call random_number(walk)
            held(1) = held(1) + x * walk
            walk = held(1)
          end function
        end module
    """
    model, x = xad.load(write("noise.f90", text)), random()
    model.reset()
    y = wrap(model.scratch)(x)
    assert torch.isclose(torch.autograd.grad(y, x)[0] * x, 2 * y)
    with pytest.raises(xad.XadError, match="an earlier call leaves"):
        wrap(model.walk)(x)


@pytest.mark.parametrize("is_jitted", [False, True])
def test_later_calls_take_the_fast_path(torch, wrap, model, monkeypatch, is_jitted):
    def formula(xp, x, weights):
        return weights * xp.sin(x) * xp.roll(x, -1)

    wave = wrap(xad.jit(lambda *given: formula(np, *given)) if is_jitted else model["wave"])
    for count in range(4):
        if count == 2:
            monkeypatch.delattr("xad.api.execution.running.run")
            monkeypatch.delattr("xad.api.values.arguments.bind")
        given = [torch.rand(3, dtype=torch.float64, requires_grad=True) for _ in range(2)]
        found = torch.autograd.grad(wave(*given).sum(), given)
        torch.testing.assert_close(found, torch.autograd.grad(formula(torch, *given).sum(), given))
