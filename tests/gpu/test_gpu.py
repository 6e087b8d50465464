"""CUDA and HIP: kernels simulated under a race detector, and their code for real GPUs."""

import re
import runpy
import sys
from pathlib import Path

import pytest

import xad
import xad.cuda
from tests.support import attempt, need, refused, run

need("clang-22")

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / "tests" / "programs" / "cuda"
KERNELS = sorted((ROOT / "benchmarks" / "gpu").glob("*.cu"))
FIGURES = ROOT / "benchmarks" / "gpu_figures.py"
LAUNCHES = ROOT / "tests" / "data" / "launches.mlir"
SIMULATE = ("xad-cc", "-O2", "--gpu=cpu")
PTX = ("xad-cc", "--cuda-device-only", "-S", "-o", "-")

DECLARATIONS = """
extern __device__ int enzyme_const, enzyme_dup;
extern __device__ void __enzyme_autodiff(void *, ...), __enzyme_fwddiff(void *, ...);
"""
LAUNCHER = """
extern "C" __global__ void gradient(double *x, double *dx, double *y, double *dy) {
  __enzyme_autodiff((void *)f, x, dx, y, dy);
}
int main() {
  double *x;
  cudaMalloc(&x, 256 * sizeof *x), cudaMemset(x, 0, 256 * sizeof *x);
  gradient<<<BLOCKS, 8>>>(x, x + 64, x + 128, x + 192);
  return cudaDeviceSynchronize();
}
"""


def program(body, before="", blocks=1):
    """The gradient of a function with this body, which is on line 5."""
    function = f"__device__ void f(double *x, double *y) {{ int t = threadIdx.x;\n{body}\n}}"
    return f"{DECLARATIONS}{before}\n{function}{LAUNCHER.replace('BLOCKS', str(blocks))}"


def entries(ptx):
    return dict(re.findall(r"\.entry (\w+)\((.*?)^\}", ptx, re.M | re.S))


@pytest.mark.parametrize("source", [*KERNELS, *sorted(PROGRAMS.glob("*.cu"))], ids=lambda s: s.stem)
def test_right_and_free_of_races(source, tmp_path):
    run(*SIMULATE, "-fsanitize=thread", source, "-o", "program", cwd=tmp_path)
    run("./program", cwd=tmp_path, timeout=120)


def test_the_detector_sees_a_race_that_only_the_derivative_has(write):
    """Two inputs with one shadow, which the kernel's parameters promise that they do not have."""
    source = f"""{DECLARATIONS}
    __device__ void f(const double *a, const double *b, double *y) {{
      y[threadIdx.x] = a[threadIdx.x] * b[threadIdx.x];
    }}
    __global__ void gradient(double *x, double *RESTRICT da, double *RESTRICT db) {{
      __enzyme_autodiff((void *)f, x, da, x + 1, db, x + 64, x + 128);
    }}
    int main() {{
      static double x[256];
      gradient<<<1, 8>>>(x, x + 192, x + 193);
    }}"""
    build = (*SIMULATE, "-fsanitize=thread", write("a.cu", source))
    run(*build, "-DRESTRICT=")
    run("./a.out")
    run(*build, "-DRESTRICT=__restrict__")
    assert "data race" in attempt("./a.out").stderr


def test_the_detector_sees_a_missing_barrier_which_a_shuffle_does_not_replace(write):
    body = "__shared__ double s[8]; s[t] = x[t]; __shfl_sync(255, t, 0); y[t] = s[7 - t] * x[t];"
    run(*SIMULATE, "-fsanitize=thread", write("a.cu", program(body)))
    assert "data race" in attempt("./a.out").stderr


@pytest.mark.parametrize(
    ("body", "blocks", "message"),
    [
        ("double v = x[t]; while (v < 1) v += 1e-4 * cos(v); y[t] = v;", 1, "arena of 4096 bytes"),
        ("y[t] = sin(x[t]);", 2, "cannot tell apart"),
        ("if (t) __syncthreads(); else __syncwarp(255); y[t] = x[t];", 1, "wait for each other"),
        ("if (t) y[t] = x[t], __syncthreads(); else __syncthreads(), y[t] = 0;", 1, "different"),
        ("y[t] = __shfl_sync(15, x[t], 0);", 1, "mask does not name it"),
        ("if (x[t] != 0) y[t] += x[t] * x[t + 8];", 1, "left out of a sum"),
    ],
)
def test_faults_at_run_time_are_reported(write, body, blocks, message):
    run(*SIMULATE, "--gpu-arena=4K", write("a.cu", program(body, blocks=blocks)))
    assert message in refused("./a.out", timeout=60)


@pytest.mark.parametrize(
    ("body", "before", "message"),
    [
        ("y[t] = x[t]; __threadfence();", "", "cannot mirror"),
        ("atomicCAS((unsigned long long *)y, 0, __double_as_longlong(x[t]));", "", "an integer"),
        ("atomicMax((unsigned long long *)y, __double_as_longlong(x[t]));", "", "an integer"),
        ("y[t] *= x[t]; atomicExch((unsigned long long *)y + t, 0);", "", "an integer"),
        (
            "g[t] = x[t] * x[t]; __syncthreads(); y[t] = g[0];",
            "__device__ double g[8];",
            "'g' comes",
        ),
        (
            "y[t] = __hiloint2double(__shfl_sync(255, __double2hiint(x[t]), 0), 0);",
            "",
            "shuffled as an integer",
        ),
    ],
)
def test_what_would_be_wrong_is_refused(write, body, before, message):
    report = refused(*SIMULATE, write("a.cu", program(body, before)))
    assert message in report
    assert "a.cu:5" in report
    assert not Path("a.out").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--gpu=tpu"], "unknown GPU"),
        (["--cuda-gpu-arch=sm_35"], "sm_70 or later"),
        (["--gpu-arena=lots"], "from 1K to 64G"),
        (["--cuda-path=."], "--gpu=cpu"),
        (["--cuda-device-only"], "with -S or -c"),
        (["-fgpu-rdc"], "in one file"),
    ],
)
def test_bad_flags(write, flags, message):
    assert message in refused("xad-cc", *flags, write("a.cu", program("y[t] = x[t];")))


def test_one_array_under_two_names_stops_a_kernel_unless_it_works_in_place(write):
    source = """
        #include <xad.h>
        __device__ void scale(const double *in, double *out, double w, int n) {
          for (int i = 0; i < n; i++) out[i] = w * in[SOURCE];
        }
        __global__ void kernel(const double *in, double *out, double *seeds, int n) {
          seeds[0] = __enzyme_autodiff((void *)scale, enzyme_const, in, out, seeds, 2.0, n);
        }
        int main() {
          double *x;
          cudaMallocManaged(&x, 64);
          for (int i = 0; i < 8; i++) x[i] = 1;
          kernel<<<1, 1>>>(x, x, x + 4, 4);
          cudaDeviceSynchronize();
          return x[4] != 4;
        }
    """
    run(*SIMULATE, "-DSOURCE=i", write("a.cu", source))
    run("./a.out")
    run(*SIMULATE, "-DSOURCE=i/2", "a.cu")
    assert "the same memory has two names" in refused("./a.out")


def test_simulated_files_are_built_apart_and_linked(write):
    source = """
    #include <cstdio>
    static __device__ int calls;
    static __global__ void report(double x) { printf("%d %.1f %s\\n", ++calls, x, NAME); }
    void LAUNCH() { report<<<1, 1>>>(1.5), report<<<1, 1>>>(2.5); }
    """
    for name in "ab":
        run(*SIMULATE, "-c", f'-DNAME="{name}"', f"-DLAUNCH={name}", write(f"{name}.cu", source))
    main = "#include <cuda_runtime.h>\nvoid a(), b(); int main() { a(), b(), cudaFree(0); }"
    run(*SIMULATE, write("main.cpp", main), "a.o", "b.o", "-lcudart")
    assert run("./a.out") == "1 1.5 a\n2 2.5 a\n1 1.5 b\n2 2.5 b\n"


@pytest.mark.parametrize("name", ["sums", "threads_own"])
def test_what_the_ptx_holds(name):
    need("ptxas")
    source = PROGRAMS / f"{name}.cu"
    kernels = entries(run(*PTX, "--cuda-gpu-arch=sm_80", source))
    notes = re.findall(r"void (\w+)\(PARAMETERS\).*// (?:ADDS|TAPE): (\w+)", source.read_text())
    assert notes
    for function, note in notes:
        code = kernels[f"{function}_gradient"]
        has = {word: word in code for word in ("atom.", "shfl.", "__local_depot", "next_chunk")}
        is_tested = has["atom."] and len(re.findall(r"\bst\.global", code)) > 2
        assert {
            "plain": not has["atom."],
            "tested": is_tested,
            "atomic": has["atom."] and not has["shfl."],
            "warp": has["atom."] and has["shfl."],
            "registers": not has["next_chunk"] and not re.search(r"depot\d+\[\d{3}", code),
            "local": has["__local_depot"] and not has["next_chunk"],
            "arena": has["next_chunk"],
        }[note], f"{function}: {note}"


@pytest.mark.parametrize("source", KERNELS, ids=lambda s: s.stem)
def test_ptxas_assembles_each_kernel(source):
    need("ptxas")
    for chip in ("sm_80", "sm_90"):
        figures = runpy.run_path(str(FIGURES))["figures"](source, chip)["gradient"]
        assert figures.registers > 0
        assert figures.spills == 0
        if source.stem == "lattice":
            assert (figures.atomics, figures.local, figures.uses_arena) == (0, 0, False)
        if source.stem == "nbody":
            assert (figures.local, figures.uses_arena) == (0, False)


def test_ptxas_assembles_cooperating_kernels(tmp_path):
    need("ptxas")
    flags = "--cuda-device-only", "-c", "--cuda-gpu-arch=sm_90", "-o", tmp_path / "a.cubin"
    run("xad-cc", *flags, PROGRAMS / "cooperation.cu")
    assert (tmp_path / "a.cubin").read_bytes().startswith(b"\x7fELF")


LIMITS = """
__device__ void f(double *x, double *y) {
  __shared__ double all[6144];
  double v[40];
  for (int k = 0; k < 40; k++) v[k] = x[40 * threadIdx.x + k];
  for (int n = 0; n < 80; n++) v[n % 40] = sin(v[(n + 7) % 40]) * v[(n + 1) % 40];
  for (int k = 0; k < 1000; k++) v[0] = cos(v[0]);
  all[threadIdx.x] = v[0] * v[39];
  __syncthreads();
  if (threadIdx.x % 2) return;
  y[threadIdx.x] = all[threadIdx.x ^ 1];
  __syncthreads();
}
"""


def test_a_derivative_fits_any_launch_that_its_primal_does(write):
    need("ptxas")
    source = write("a.cu", DECLARATIONS + LIMITS + LAUNCHER.replace("BLOCKS", "1"))
    ptx = run(*PTX, "--cuda-gpu-arch=sm_80", source)
    report = attempt("ptxas", "-v", "-arch=sm_80", write("a.ptx", ptx)).stderr
    assert int(re.search(r"Used (\d+) registers", report)[1]) * 1024 <= 65536
    assert "49152 bytes smem" in report
    assert int(re.search(r"depot\d+\[(\d+)", entries(ptx)["gradient"])[1]) < 6 << 10
    assert "barrier.red.popc" in ptx
    for function in ("take", "give_chunks"):
        code = re.search(rf"^\.func[^;{{]*{function}[^;{{]*\{{.*?^\}}", ptx, re.M | re.S)[0]
        assert re.search(r"membar\.gl|fence\.", code)


def test_the_simulator_rejects_the_launches_that_a_gpu_would(write):
    source = """
    __global__ void __launch_bounds__(4) bounded() {}
    __global__ void roomy(char *x) {
      __shared__ char fixed[STATIC << 10];
      extern __shared__ char more[];
      fixed[*x] = more[*x] = 1, __syncthreads(), *x = fixed[0];
    }
    #define FAILS(...) (__VA_ARGS__, cudaGetLastError() != cudaSuccess)
    #define ALLOW(n) cudaFuncSetAttribute(roomy, cudaFuncAttributeMaxDynamicSharedMemorySize, n)
    int main() {
      static char x;
      return FAILS(bounded<<<1, 4>>>()) || !FAILS(bounded<<<1, 5>>>()) ||
             FAILS(roomy<<<1, 1, 8 << 10>>>(&x)) || !FAILS(roomy<<<1, 1, 9 << 10>>>(&x)) ||
             !FAILS(ALLOW(150 << 10)) || FAILS(ALLOW(9 << 10), roomy<<<1, 1, 9 << 10>>>(&x));
    }"""
    run(*SIMULATE, "-DSTATIC=40", write("a.cu", source))
    run("./a.out")
    assert "static shared memory" in refused(*SIMULATE, "-DSTATIC=49", "a.cu")


def test_blocks_take_turns_when_their_tapes_do_not_fit_together(write):
    """One block fits in the reserve, but the four that run at once would fill the arena."""
    source = f"""{DECLARATIONS}
    __device__ void f(double *x, int n) {{
      double v = x[blockIdx.x * blockDim.x + threadIdx.x];
      __syncthreads();
      while (v < n) v += 1 + 1e-9 * sin(v), __syncwarp(3);
      __syncthreads();
      x[blockIdx.x * blockDim.x + threadIdx.x] = v;
    }}
    __global__ void gradient(double *x, double *dx, int n) {{
      __enzyme_autodiff((void *)f, x, dx, n);
    }}
    int main() {{
      static double x[32], dx[32];
      for (double &seed : dx) seed = 1;
      gradient<<<16, 2>>>(x, dx, 2000);
      for (double slope : dx) if (!(fabs(slope - 1) < 1e-5)) return 1;
    }}"""
    run(*SIMULATE, "-fsanitize=thread", "--gpu-arena=160K", write("a.cu", source))
    run("./a.out", timeout=60)


def test_a_program_for_a_gpu_carries_its_code_and_reaches_the_runtime(write):
    need("ptxas")
    run("xad-cc", "--cuda-gpu-arch=sm_80,sm_90", write("a.cu", program("y[t] = sin(x[t]);")))
    built = Path("a.out").read_bytes()
    assert b".nv_fatbin" in built
    assert b"__cudaRegisterFunction" in built
    no_driver, no_device = 35, 100
    assert attempt("./a.out").returncode in (0, no_driver, no_device)


def test_hip_goes_through_the_same_rules(write):
    body = """__shared__ double s[64];
    s[t] = sin(x[t]); __syncthreads(); y[t] = __shfl_down(s[63 - t], 1) * x[0];"""
    source = "#include <hip/hip_runtime.h>" + program(body).partition("int main")[0]
    code = run(*PTX, "--offload-arch=gfx90a", write("a.hip", source))
    assert code.count("s_barrier") == 4  # After zeroing the shadow, in each sweep, and at the end.
    for word in (".amdhsa_kernel gradient", "__ocml_cos_f64", "ds_bpermute", "global_atomic"):
        assert word in code


def test_python_gets_ptx(write):
    need("ptxas")
    source = (
        "__device__ void cube(const double *x, double *y, int n) { y[n] = x[n] * x[n] * x[n]; }"
    )
    kernel = xad.cuda.kernel(write("a.cu", source), "cube", ["dup", "dup", "const"], arch="sm_90")
    assert ".target sm_90" in kernel.ptx
    assert entries(kernel.ptx)[kernel.name].partition(")")[0].count(".param") == 5
    with pytest.raises(xad.XadError, match="3 parameters"):
        xad.cuda.kernel("a.cu", "cube", ["dup"])


@pytest.mark.parametrize("mode", ["reverse", "forward"])
def test_the_kernel_that_python_asks_for_is_right(write, mode):
    function = "__device__ void f(const double *x, float s, double *y) { *y = s * x[0] * x[1]; }"
    wrapper = xad.cuda._wrapper("f", ["dup", "const", "dup"], mode, 2)
    seeds, results = ("dy", "dx") if mode == "reverse" else ("dx", "dy")
    main = f"""
    int main() {{
      static double x[2] = {{2, 5}}, y, dx[2][2], dy[2][2];
      {seeds}[0][0] = 1, {seeds}[1][0] = 10;
      xad_f_{mode}<<<1, 1>>>(x, dx[0], dx[1], 3, &y, dy[0], dy[1]);
      return !({results}[0][0] == 15 && {results}[1][0] == 150 && y == 30);
    }}"""
    run(*SIMULATE, write("a.cu", function + wrapper + main))
    run("./a.out")


def test_the_timing_command_runs_on_the_simulator(tmp_path):
    printed = run(sys.executable, FIGURES, "--time", "--simulate", "nbody", cwd=tmp_path)
    assert re.search(r"\| nbody \|( [\d.]+ \|){3}", printed)


def test_a_launch_in_mlir_has_right_derivatives_and_no_races(tmp_path):
    run("xad-cc", "-O2", "-fsanitize=thread", LAUNCHES, cwd=tmp_path)
    run("./a.out", cwd=tmp_path, timeout=120)


def test_the_derivative_of_a_launch_is_launches_that_mlir_can_outline():
    need("mlir-opt-22")
    lowered = run("xad-opt", "--lower-autodiff", LAUNCHES)
    # Each of the two is in the primal, in the tangent, and in both sweeps of the gradient.
    assert lowered.count("gpu.launch ") == 8
    outlined = run("mlir-opt-22", "--gpu-kernel-outlining", stdin=lowered)
    assert outlined.count("gpu.launch_func") == 8
    generic = run("mlir-opt-22", "--mlir-print-op-generic", stdin=lowered)
    assert run("xad-opt", stdin=generic).count("gpu.launch ") == 8


def test_a_launch_that_could_not_run_again_is_refused(write):
    source = (LAUNCHES).read_text()
    source = source.replace(
        "gpu.terminator\n    }", "memref.store %old, %y[%i] : memref<16xf64>\ngpu.terminator }"
    )
    assert "cannot run again" in refused("xad-opt", "--lower-autodiff", write("a.mlir", source))
