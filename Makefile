# Each target sets up what it needs. That takes only Python 3.11 or newer, make and gcc: without a
# system clang, xad compiles C with the ziglang wheel.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
INSTALL := .venv/bin/python -m pip install --quiet --disable-pip-version-check
PYTEST := .venv/bin/pytest -q -o cache_dir=.venv/pytest-cache
IN_PARALLEL := $(PYTEST) -n auto --dist worksteal --ignore tests/frameworks
# A recipe that starts with this removes Python's bytecode from the checkout, even if it fails.
TIDILY := trap 'find xad tests benchmarks examples -name __pycache__ -prune -exec rm -rf {} +' EXIT;
export PATH := $(BIN):$(PATH)
# Tests start Python many hundreds of times, which is slow without bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow check-wheel lint frameworks bench bench-wide bench-gains bench-threads bench-mpi bench-frameworks bench-arrays bench-gpu bodies clean

demo: .venv/ready
	.venv/bin/python examples/fit_predator_prey.py

# The quick tier. A test whose toolchain is missing is skipped, unless CI=true.
test: .venv/dev
	$(TIDILY) $(IN_PARALLEL) -m 'not slow' && .venv/bin/lit -sv tests/filecheck

# All the other tests. Those of PyTorch, JAX and TensorFlow are skipped until `make frameworks` has
# installed those. They run a file to a process, so that each of those slow imports is made once.
test-slow: .venv/dev
	$(TIDILY) $(IN_PARALLEL) -m slow && $(PYTEST) -n auto --dist loadfile tests/frameworks

# Builds a wheel, installs it in a new environment, and runs the first examples there.
check-wheel: .venv/dev
	$(PYTEST) tests/installation.py -k wheel

frameworks: .venv/frameworks

lint: .venv/dev
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/lint-imports --no-cache
	.venv/bin/pyright

# Flags go in BENCH, as in: make bench BENCH="--at-least 1 benchmarks/kernels/fft.c"
bench: .venv/dev build/enzyme/ready
	ENZYME_PYTHON=build/enzyme/bin/python .venv/bin/python benchmarks/compare.py $(BENCH)

bench-wide: .venv/ready
	$(MAKE) bench BENCH="--wide $(BENCH)"
	$(MAKE) bench BENCH="--wide-reverse $(BENCH)"
	xad-cc -O3 -march=native -fno-math-errno benchmarks/batch.c -lm -o build/batch && build/batch

bench-gains: .venv/ready
	.venv/bin/python benchmarks/gains.py $(BENCH)

bench-threads: .venv/dev build/enzyme/ready
	ENZYME_PYTHON=build/enzyme/bin/python .venv/bin/python benchmarks/threads.py $(BENCH)

bench-mpi: .venv/dev build/enzyme/ready
	ENZYME_PYTHON=build/enzyme/bin/python .venv/bin/python benchmarks/mpi.py $(BENCH)

bench-gpu: .venv/ready
	.venv/bin/python benchmarks/gpu_figures.py $(BENCH)

bench-arrays: .venv/frameworks
	.venv/bin/python benchmarks/arrays/compare.py $(BENCH)
	.venv/bin/python benchmarks/arrays/stablehlo.py

bench-frameworks: .venv/frameworks
	.venv/bin/python benchmarks/frameworks/compare.py $(BENCH)
	.venv/bin/python benchmarks/python_calls.py --at-least 1

# The LLVM IR of xad's bodies for library functions is checked in. Remaking it takes clang-22,
# and for the MPI runtime the headers of MPICH and Open MPI.
bodies:
	$(PYTHON) xad/runtime/bodies/remake.py
	$(PYTHON) -m xad.runtime.mpi.remake
	$(PYTHON) -m xad.runtime.guard.remake

clean:
	rm -rf .venv build *.egg-info

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) -e '.[zig]'
	rm -rf *.egg-info
	echo > $@

.venv/dev: .venv/ready
	$(INSTALL) -e '.[dev]'
	rm -rf *.egg-info
	echo > $@

# The versions that are tested. PyPI's torch brings gigabytes of CUDA, which a CPU build avoids.
.venv/frameworks: .venv/dev
	$(INSTALL) --no-compile torch==2.13.0 'jax==0.10.*' 'tensorflow-cpu==2.22.*'
	echo > $@

# Enzyme's wheel is for Python 3.11, and brings JAX with it, so it has an environment of its own.
ENZYME_BASE ?= python3.11
build/enzyme/ready:
	$(ENZYME_BASE) -m venv build/enzyme
	build/enzyme/bin/python -m pip install --quiet --disable-pip-version-check enzyme-ad==0.0.16
	echo > $@
