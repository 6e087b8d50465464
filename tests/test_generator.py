"""A quick sample of the random programs, and a check that their judge can fail."""

from tests.generator.runner import Runner


def test_a_sample_agrees(tmp_path):
    verdicts = dict(Runner(keep=tmp_path, per_unit=3, switches=True).verdicts(range(6)))
    assert verdicts == dict.fromkeys(range(6), "ok")


def test_a_wrong_derivative_is_caught_and_kept(tmp_path):
    stand_in = tmp_path / "no_derivatives.c"
    stand_in.write_text(
        "typedef struct { double primal, derivative; } Pair;\n"
        "int enzyme_const, enzyme_dup, enzyme_out, enzyme_primal_return;\n"
        "int enzyme_width, enzyme_dupv;\n"
        "void __enzyme_autodiff_7(void) {} void __enzyme_fwddiff_7(void) {}\n"
        "void xad_checkpoint(int snapshots) {}\n"
        "Pair __enzyme_autodiff(void *f, ...) { return (Pair){0, 0}; }\n"
        "Pair __enzyme_fwddiff(void *f, ...) { return (Pair){0, 0}; }\n"
    )
    ((seed, verdict),) = Runner(tmp_path, compiler=("cc", str(stand_in))).verdicts(range(7, 8))
    assert seed == 7 and verdict.startswith("failed: output of reverse mode")
    assert "// Seed 7" in (tmp_path / "seed7.c").read_text()
