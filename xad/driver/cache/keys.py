"""The key of a whole program: its sources, its flags, and the tools that would compile it."""

import os
import re
from dataclasses import replace

from xad.disk_cache import fingerprints
from xad.driver.options import Binary, LinkItem, Options
from xad.frontend import compilers
from xad.frontend.languages import Source
from xad.pipeline_options import PipelineOptions

_SIDE_EFFECTS = re.compile(r"-(v|M.*|J.*|module-dir.*|save-temps.*|Wp,-M.*)")
"""Flags that ask for more than the code: files on the side, or a record of the work."""


def is_cacheable(options: Options) -> bool:
    """Returns whether a cached program can stand in for the build that `options` describe."""
    return (
        not os.environ.get("XAD_DUMP")
        and not any(map(_SIDE_EFFECTS.fullmatch, options.compile_flags))
        and all(os.path.isfile(item.path) for item in (*options.sources, *options.binaries))
    )


def _fingerprint(item: LinkItem) -> object:
    if isinstance(item, Source | Binary):
        return item, os.path.abspath(item.path), fingerprints.contents(item.path)
    return os.path.abspath(item[2:]) if item.startswith("-L") else item


def key_of(options: Options) -> str:
    """Returns the digest of all that is known about a program before it is compiled."""
    languages = {source.language for source in options.sources}
    return fingerprints.digest(
        fingerprints.surroundings(),
        compilers.fingerprint(languages),
        replace(options, link_line=[], choices=PipelineOptions()),
        fingerprints.of_choices(options.choices),
        list(map(_fingerprint, options.link_line)),
    )
