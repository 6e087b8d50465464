"""Runs xad's commands in forks of a process that has imported the compiler.

Importing it is most of the time of a small build, and the tests make many hundreds. The FileCheck
tests and the examples of the manual start the commands afresh, as a user does, so they are the
ones that notice a missing import.
"""

import contextlib
import multiprocessing
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import import_module
from multiprocessing import forkserver
from pathlib import Path

_COMMANDS = {
    "xad-cc": ("xad.tools.cc", "main"),
    "xad-c++": ("xad.tools.cc", "main_cxx"),
    "xad-opt": ("xad.tools.opt", "main"),
    "xad-run": ("xad.tools.run", "main"),
}
_STREAMS = ("stdin", "stdout", "stderr")
# The commands import most of these only when they come to need them.
_PRELOADED = """
    xad.tools.cc xad.tools.opt xad.tools.pipelines xad.tools.run
    xad.driver.compile xad.driver.gpu xad.driver.kernels xad.driver.link xad.driver.loader
    xad.driver.mlir xad.driver.program xad.driver.run_pipeline xad.driver.sanitise
    xad.frontend.ir xad.frontend.source_facts xad.transforms.arrays.lowering
""".split()

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload([__name__, *_PRELOADED])


def can_run(command, env):
    """Returns whether a fork would behave as a new process of `command` does.

    PATH must lead to this checkout's command, and `env` may add only xad's own variables, since
    others may be read as Python starts.
    """
    if command not in _COMMANDS or not all(name.startswith("XAD_") for name in env):
        return False
    return shutil.which(command) == os.path.join(sysconfig.get_path("scripts"), command)


def _become(command, cwd, environment, folder):
    for number, name in enumerate(_STREAMS):
        os.dup2(os.open(Path(folder, name), os.O_RDWR), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, sys.stdin = command, os.fdopen(0, closefd=False)
    module, function = _COMMANDS[command[0]]
    sys.exit(getattr(import_module(module), function)())


def attempt(command, cwd, environment, stdin, timeout):
    """As `subprocess.run`, with the output captured as text."""
    with contextlib.chdir(Path(__file__).parents[1]):  # The server imports this file from there.
        forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        for file, text in zip(files, (stdin or "", "", ""), strict=True):
            file.write_text(text)
        place = os.path.abspath(cwd or os.curdir)
        process = _forks.Process(target=_become, args=(command, place, environment, folder))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(command, timeout)
        printed = (file.read_text(errors="replace") for file in files[1:])
        return subprocess.CompletedProcess(command, process.exitcode, *printed)
