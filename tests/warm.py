"""Runs xad's commands in forks of a process that has imported the compiler.

Importing it is most of the time of a small build, and the tests make many hundreds. Those in
tests/tools start the commands afresh, as a user does.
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

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    [__name__, "xad.tools.cc", "xad.driver.program", "xad.driver.run_pipeline"]
)


def has(command):
    """Whether PATH leads to this checkout's command, and not to that of another installation."""
    ours = os.path.join(sysconfig.get_path("scripts"), command)
    return command in _COMMANDS and shutil.which(command) == ours


def _become(command, cwd, environment, folder):
    for number, name in enumerate(_STREAMS):
        os.dup2(os.open(Path(folder, name), os.O_RDWR), number)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, sys.stdin = command, os.fdopen(0, closefd=False)
    module, function = _COMMANDS[command[0]]
    sys.exit(getattr(import_module(module), function)())


def attempt(command, cwd, stdin, timeout):
    """As `subprocess.run`, with the output captured as text."""
    with contextlib.chdir(Path(__file__).parents[1]):  # The server imports this file from there.
        forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        for file, text in zip(files, (stdin or "", "", ""), strict=True):
            file.write_text(text)
        place = os.path.abspath(cwd or os.curdir)
        process = _forks.Process(target=_become, args=(command, place, dict(os.environ), folder))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(command, timeout)
        printed = (file.read_text(errors="replace") for file in files[1:])
        return subprocess.CompletedProcess(command, process.exitcode, *printed)
