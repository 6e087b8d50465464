"""xad-cc without LLVM's O3 on the derivatives, for building the naive form.

That pass is most of the time of a build, and a reference is better for owing nothing to it.
"""

import sys
from unittest.mock import patch

from xad.llvm import native
from xad.tools import cc

if __name__ == "__main__":
    optimised = native.optimised
    with patch.object(native, "optimised", lambda module, _, target: optimised(module, 0, target)):
        sys.exit(cc.main())
