"""Start a JavaScript solution on Node, and read its crashes."""

import json
import re
from dataclasses import replace
from pathlib import Path

from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.languages.build_errors import SCRIPT_HINTS, from_compiler
from puddlepath.languages.program import KERNELS_MEMORY_LIMIT, STAGED, Program, Staged, heap_mib
from puddlepath.languages.tokens import code_only
from puddlepath.languages.toolbox import Toolbox, broken, find_tool
from puddlepath.messages import running as words

MOST_STACK = 32 << 20  # for 200,000 calls; an endless recursion fills it well within a second
SPARE_STACK = 8 << 20  # for Node's own calls, so that it can report an overflow
# Newer versions ask for 512 MiB for compiled code as they start, and hardly use it.
MOST_MEMORY = KERNELS_MEMORY_LIMIT + (512 << 20)

_FILE = rf"{STAGED}\.[cm]js"
_CRASH_START = r"(?m)^.*(\.[cm]js|node:\S+):\d+\n|^<--- Last few GCs"
_ERROR = re.compile(r"(?m)^\w*Error\b.*")
_PLACE = re.compile(rf"{_FILE}:(\d+)")
_PERMISSION_FLAGS = ("--permission", "--experimental-permission")  # the second is Node 20's
_DESCRIBE_ITSELF = f"""JSON.stringify([
    process.execPath,
    {list(_PERMISSION_FLAGS)}.find((flag) => process.allowedNodeEnvironmentFlags.has(flag)),
])"""


def build(staged: Staged, tools: Toolbox) -> Program:
    """A program runs as a script, or as a module if only that can hold it."""
    node = _node_command(tools, heap_mib(staged.problem))
    if staged.harness:
        command = [*node, str(staged.harness), str(tools.folder / staged.file)]
        return Program(command=command, most_memory=MOST_MEMORY, explain_crash=_explain_full_heap)
    stack = min(tools.largest_stack // 2, MOST_STACK) if tools.largest_stack else None
    if stack:
        node.append(f"--stack-size={stack >> 10}")
    errors = []
    for file in tools.folder / f"{STAGED}.cjs", tools.folder / f"{STAGED}.mjs":
        file.write_text(staged.source, "utf-8")
        parses, said = tools.run([node[0], "--check", str(file)])
        if parses:
            command = [*node, str(file)]
            return Program(
                command=command,
                limits_its_heap=True,
                most_memory=MOST_MEMORY,
                stack=stack + SPARE_STACK if stack else None,
                crash_start=_CRASH_START,
                explain_crash=_explain_crash,
            )
        errors.append(said)
    is_module = re.search(r"(?m)^(import|export)\b", code_only(staged.source, "javascript"))
    said = errors[-1] if is_module else errors[0]
    if not _PLACE.search(said):
        raise broken(node[0], said)
    without_calls = re.split(r"\n +at ", said)[0]
    raise from_compiler(re.sub(rf".*{_FILE}", f"{STAGED}.js", without_calls), SCRIPT_HINTS)


def _node_command(tools: Toolbox, heap: int) -> list[str]:
    """Return the start of a command that runs a script."""
    node = find_tool("node", "nodejs", how_to_install=words.INSTALL_JAVASCRIPT)
    options = [f"--max-old-space-size={heap}"]
    if not tools.needs_guard and not _may_be_a_shim(node):
        return [node, *options]
    node, permission_flag = _ask_about_itself(node, tools)
    if tools.needs_guard and permission_flag:
        writable = tools.folder / "*", "/dev/stdout", "/dev/stderr"
        options += [permission_flag, "--allow-fs-read=*"]
        options += [f"--allow-fs-write={place}" for place in writable]
        options += ["--allow-worker", "--no-warnings"]  # a Worker is a way to a larger stack
    return [node, *options]


def _may_be_a_shim(node: str) -> bool:
    """A version manager's is a script, or a link to the manager's own program."""
    program = Path(node).resolve()
    with program.open("rb") as file:
        return program.name not in ("node", "nodejs") or file.read(2) == b"#!"


def _ask_about_itself(node: str, tools: Toolbox) -> tuple[str, str | None]:
    """Return where Node really is, and the flag that turns its permissions on.

    A shim needs the user's home and variables, and a solution gets neither.
    """
    (tools.folder / "describe.cjs").write_text(f"console.log({_DESCRIBE_ITSELF})", "ascii")
    works, said = tools.run([node, "../describe.cjs"], {"NODE_EXTRA_CA_CERTS": ""})
    answers = [line for line in said.splitlines() if line.startswith('["')]  # a shim may talk too
    if not works or not answers:
        raise broken(node, said)
    path, permission_flag = json.loads(answers[-1])
    return path, permission_flag


def _explain_crash(outcome: Outcome, stderr: str) -> Outcome:
    errors = _ERROR.findall(stderr)
    if not errors:
        return _explain_full_heap(outcome, stderr)
    if "allocation failed" in errors[-1]:
        return Outcome(Ending.MEMORY)
    place = _PLACE.search(stderr)
    return replace(
        outcome, ending=Ending.ERROR, text=errors[-1], line=int(place[1]) if place else 0
    )


def _explain_full_heap(outcome: Outcome, output: str) -> Outcome:
    """Tell running out of memory from any other death of Node."""
    full = re.search(r"out of memory|Fatal JavaScript invalid (size|array)", output)
    return Outcome(Ending.MEMORY) if full else outcome
