"""xad-cc without LLVM's O3 on the derivatives, for building the naive form.

That pass is most of the time of a build, and a reference is better for owing nothing to it.
"""

import os
import sys
from unittest.mock import patch

from xad.llvm import native
from xad.tools import cc

if __name__ == "__main__":
    os.environ["XAD_CACHE_MB"] = "0"  # No ordinary build is to find this code there.
    with patch.object(native, "optimised_bitcode", lambda module, *_: module.as_bitcode()):
        sys.exit(cc.main())
