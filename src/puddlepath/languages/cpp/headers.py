"""Compile the standard headers that a source starts with once, and keep them.

They are most of a build's time, and a diagnosis takes several builds.
"""

import os
import re

from puddlepath.languages.cpp.toolchain import Toolchain
from puddlepath.languages.tokens import views_of

# Only what stands first may be moved ahead of all else, or a macro above it would lose its effect.
_LEADING = re.compile(
    r"""(?x) (?: \s* \#\ *include \ *<(?:\w+|bits/stdc\+\+\.h|std\w+\.h|string\.h|math\.h)>
               | \s* \#\ *pragma \ +GCC .* )*"""
)
_OWN_CODE_STARTS = "#line 1\n"  # in a copy that has the recorder's probe above it


def leading_includes(source: str) -> str:
    """Return the lines with which a source includes standard headers, before all else."""
    own_code = source.rpartition(_OWN_CODE_STARTS)[2]
    leading = _LEADING.match(views_of(own_code, "cpp").uncommented)
    names = re.findall("<.*?>", leading[0]) if leading else []
    return "".join(f"#include {name}\n" for name in names)


def precompiled(tools: Toolchain, includes: str, options: list[str], name: str) -> list[str]:
    """Return the options that give a build these includes ready-made, if that can be done."""
    compiler = tools.compiler
    # The user's own headers may change at any time.
    has_own_headers = any(map(os.environ.get, ("CPATH", "CPLUS_INCLUDE_PATH")))
    # How unset variables are filled matters only once code is generated.
    options = [each for each in dict.fromkeys(options) if each not in (*tools.pattern, *tools.zero)]
    if not includes or not tools.precompiles or has_own_headers:
        return []
    header = compiler.folder / "include" / f"{name}.h"
    compiled, path = header.with_name(f"{header.name}.gch"), f"../include/{header.name}"
    header.write_text(includes, "ascii")
    compiled.unlink(missing_ok=True)

    def make() -> bool:
        return compiler.run(*options, "-x", "c++-header", path, "-o", f"{path}.gch")[0]

    is_ready = compiler.toolbox.link_or_make(compiled, [tools.identity, includes, *options], make)
    return ["-include", path] if is_ready else []
