"""Turn a kernel into an object file that stands alone."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding as llvm
from numba import types

F = TypeVar("F", bound=Callable[..., Any])


def helper(function: F) -> F:
    """Make a function callable from kernels."""
    return cast(F, numba.njit(function, error_model="numpy"))


def object_code(module: str, name: str, kinds: Sequence[str], entry: str, machine: Any) -> bytes:
    """Compile a function of this folder for some kinds of arguments, under the name `entry`."""
    function = getattr(import_module(f"{__package__}.{module}"), name)
    compiled = numba.cfunc(types.int64(*map(_type_of, kinds)), error_model="numpy")(function)
    code = llvm.parse_assembly(compiled.inspect_llvm())
    code.get_function(compiled.native_name).name = entry
    # With all else private, LLVM sees that no error can occur, and drops Numba's handling of one.
    for each in [*code.functions, *code.global_variables]:
        if not each.is_declaration and each.name != entry:
            each.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=1))
    passes.getModulePassManager().run(code, passes)
    needed = [f.name for f in code.functions if f.is_declaration and not f.name.startswith("llvm.")]
    assert not needed, f"{name} calls {needed}, which a process without Numba may lack"
    return bytes(machine.emit_object(code))


def _type_of(kind: str) -> Any:
    return types.CPointer(getattr(types, kind[:-1])) if kind.endswith("*") else getattr(types, kind)
