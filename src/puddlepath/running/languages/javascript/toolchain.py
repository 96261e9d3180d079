"""Find Node itself, and the options that it runs a solution with."""

import json
import os
from pathlib import Path

from puddlepath.messages import running as words
from puddlepath.running.processes import confinement
from puddlepath.running.processes.toolchain_errors import broken
from puddlepath.running.processes.tools import find_tool, run_tool
from puddlepath.running.program import HEAP_MIB

_PERMISSION_FLAGS = ("--permission", "--experimental-permission")  # the second is Node 20's
_DESCRIBE_ITSELF = f"""JSON.stringify([
    process.execPath,
    {list(_PERMISSION_FLAGS)}.find((flag) => process.allowedNodeEnvironmentFlags.has(flag)),
])"""


def node_command(folder: Path) -> list[str]:
    """Return the start of a command that runs a script."""
    node = find_tool("node", "nodejs", how_to_install=words.INSTALL_JAVASCRIPT)
    options = [f"--max-old-space-size={HEAP_MIB}"]
    needs_guard = confinement.needs_language_guard()
    if not needs_guard and not _may_be_a_shim(node):
        return [node, *options]
    node, permission_flag = _ask_about_itself(node, folder)
    if needs_guard and permission_flag:
        writable = os.path.join(os.path.realpath(folder), "*")
        options += [permission_flag, "--allow-fs-read=*", f"--allow-fs-write={writable}"]
        options += ["--allow-worker", "--no-warnings"]  # a Worker is a way to a larger stack
    return [node, *options]


def _may_be_a_shim(node: str) -> bool:
    """A version manager's is a script, or a link to the manager's own program."""
    program = Path(node).resolve()
    with program.open("rb") as file:
        return program.name not in ("node", "nodejs") or file.read(2) == b"#!"


def _ask_about_itself(node: str, folder: Path) -> tuple[str, str | None]:
    """Return where Node really is, and the flag that turns its permissions on.

    A shim needs the user's home and variables, and a solution gets neither.
    """
    (folder / "describe.cjs").write_text(f"console.log({_DESCRIBE_ITSELF})", "ascii")
    works, said = run_tool([node, "../describe.cjs"], folder, {"NODE_EXTRA_CA_CERTS": ""})
    answers = [line for line in said.splitlines() if line.startswith('["')]  # a shim may talk too
    if not works or not answers:
        raise broken(node, said)
    path, permission_flag = json.loads(answers[-1])
    return path, permission_flag
