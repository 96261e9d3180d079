"""Call a kernel as machine code. Numba is loaded only to compile one that the cache lacks."""

import ctypes
import threading
from collections.abc import Callable
from functools import cache as once
from pathlib import Path
from typing import Any

import llvmlite
from llvmlite import binding as llvm

from puddlepath import cache, progress

HERE = Path(__file__).parent
ENTRY = "kernel"  # the one name that each object file exports

_NO_BYTES = ctypes.c_char * 0  # it can stand at the start of any buffer
_loading = threading.Lock()


class Kernel:
    """A function of source/, compiled for each kind of arguments that it meets.

    An argument is a whole number of 64 bits, None, or a buffer of unsigned words. The kernel gets
    only a buffer's address, so the caller answers for its length.
    """

    def __init__(self, module: str, function: str) -> None:
        self.module, self.function = module, function
        self._versions: dict[tuple[str, ...], Callable[..., int]] = {}
        self._engines: list[Any] = []  # they own the machine code

    def __call__(self, *arguments: Any) -> int:
        # Most are plain numbers, and a thin grid makes thousands of short calls.
        kinds = tuple(["int64" if type(each) is int else _kind_of(each) for each in arguments])
        if kinds not in self._versions:
            with _loading:
                if kinds not in self._versions:  # another thread may have loaded it meanwhile
                    self._versions[kinds] = self._load(kinds)
        numbers = [each if type(each) is int else address_of(each) for each in arguments]
        return self._versions[kinds](*numbers)

    def _load(self, kinds: tuple[str, ...]) -> Callable[..., int]:
        def compile_it() -> bytes:
            progress.on_compile.get()()
            from puddlepath.counting.kernels.source import compiler

            return compiler.object_code(self.module, self.function, kinds, ENTRY, _machine())

        # The code names nothing of Numba's, so it stays good when that is upgraded.
        ingredients = [self.module, self.function, *kinds, _sources(), *_processor()]
        code = cache.fetch_or_make("kernels", ingredients, compile_it)
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        self._engines.append(engine)
        signature = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_uint64] * len(kinds))
        return signature(engine.get_function_address(ENTRY))  # a call lets other threads run


def address_of(buffer: Any) -> int:
    """Return where a buffer starts. One that is read-only is bytes, or a view of a whole array."""
    if buffer is None:
        return 0
    if isinstance(buffer, bytes):
        return ctypes.cast(ctypes.c_char_p(buffer), ctypes.c_void_p).value or 0
    if isinstance(buffer, memoryview) and buffer.readonly:
        return address_of(buffer.obj)
    return ctypes.addressof(_NO_BYTES.from_buffer(buffer))


def _kind_of(argument: Any) -> str:
    return "none" if argument is None else f"uint{8 * getattr(argument, 'itemsize', 1)}*"


@once
def _sources() -> str:
    return cache.key_of(sorted([*HERE.glob("*.py"), *HERE.glob("source/*.py")]))


@once
def _processor() -> tuple[str, str, str, str]:
    """Return what the machine code is made for, and by which LLVM."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them for every processor
        features = ""
    return llvm.get_process_triple(), llvm.get_host_cpu_name(), features, llvmlite.__version__


def _machine() -> Any:
    triple, name, features, _ = _processor()
    target = llvm.Target.from_triple(triple)
    return target.create_target_machine(name, features, opt=3, codemodel="jitdefault", jit=True)
