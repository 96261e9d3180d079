"""Explicit vectors for Numba, which left to itself would keep none of them in registers.

A vector is `LANES` unsigned words in a row, and an array holds one after another. LLVM maps it onto
whatever the processor has: one AVX-512 register, two of AVX2, or four of NEON.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from puddlepath.counting.kernels.wavefront import LANES

_INT, _LONG = ir.IntType(32), ir.IntType(64)


class Vector(types.Type):  # type: ignore[misc]
    """Numba's name for `LANES` words of one type."""

    def __init__(self, word: Any) -> None:
        self.llvm = ir.VectorType(ir.IntType(word.bitwidth), LANES)
        super().__init__(f"Vector({word})")


def _model(manager: Any, vector: Vector) -> Any:
    return models.PrimitiveModel(manager, vector, vector.llvm)


register_model(Vector)(_model)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Return the address of array[row], which are the first two arguments."""
    rows = builder.bitcast(arguments[0], Vector(signature.args[0].dtype).llvm.as_pointer())
    return builder.gep(rows, [arguments[1]])


def _rearranged(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INT, LANES)(lanes))


def _in_every_lane(builder: Any, word: Any) -> Any:
    zero = ir.VectorType(word.type, LANES)(None)
    return _rearranged(builder, builder.insert_element(zero, word, _INT(0)), [0] * LANES)


def _load(typing: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=1)

    return Vector(array.dtype)(array, types.intp), emit


def _store(typing: Any, array: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=1)

    return types.void(array, types.intp, vector), emit


def _add_modulo(typing: Any, a: Any, b: Any, mod: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        a, b, mod = arguments
        total = builder.add(a, b)
        less = builder.sub(total, _in_every_lane(builder, mod))  # wraps to more, if total < mod
        return builder.select(builder.icmp_unsigned("<", less, total), less, total)

    return a(a, b, mod), emit


def _zero_where(typing: Any, vector: Any, words: Any, bit: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector, words, bit = arguments
        zero, bits = vector.type(None), _in_every_lane(builder, bit)
        is_set = builder.icmp_unsigned("!=", builder.and_(words, bits), zero)
        return builder.select(is_set, zero, vector)

    return vector(vector, words, bit), emit


def _shift_in(typing: Any, vector: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector, word = arguments
        shifted = _rearranged(builder, vector, [0, *range(LANES - 1)])
        return builder.insert_element(shifted, word, _INT(0))

    return vector(vector, word), emit


def _prefetch(typing: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer = ir.IntType(8).as_pointer()
        address = builder.gep(builder.bitcast(arguments[0], pointer), [arguments[1]])
        kind = ir.FunctionType(ir.VoidType(), [pointer, _INT, _INT, _INT])
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        for_reading, second_level, as_data = _INT(0), _INT(2), _INT(1)
        builder.call(function, [address, for_reading, second_level, as_data])

    return types.void(array, types.intp), emit


def _word_of(typing: Any, array: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.cast(builder, arguments[1], signature.args[1], signature.return_type)

    return array.dtype(array, types.int64), emit


def _long_at(typing: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        address = builder.gep(arguments[0], [arguments[1]])
        return builder.load(builder.bitcast(address, _LONG.as_pointer()), align=1)

    return types.uint64(array, types.uint64), emit


def _places_of(typing: Any, text: Any, offset: Any, byte: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(ir.IntType(8), _LONG.width)
        address = builder.bitcast(builder.gep(arguments[0], [arguments[1]]), kind.as_pointer())
        first = builder.insert_element(kind(None), arguments[2], _INT(0))
        wanted = builder.shuffle_vector(first, first, ir.VectorType(_INT, _LONG.width)(None))
        are_equal = builder.icmp_unsigned("==", builder.load(address, align=1), wanted)
        return builder.bitcast(are_equal, _LONG)

    return types.uint64(text, types.intp, types.uint8), emit


load = intrinsic(_load)  # (array, row) -> array[row]
store = intrinsic(_store)  # (array, row, vector): array[row] = vector
add_modulo = intrinsic(_add_modulo)  # (a, b, mod) -> (a + b) % mod, if a + b fits; 0 is 2^bits
zero_where = intrinsic(_zero_where)  # (vector, words, bit) -> 0 in each lane whose word has the bit
shift_in = intrinsic(_shift_in)  # (vector, word) -> word, and then all lanes but the last
prefetch = intrinsic(_prefetch)  # (array, offset): start to fetch that byte; any offset is safe
word_of = intrinsic(_word_of)  # (array, number) -> the number, as one of that array's words
long_at = intrinsic(_long_at)  # (bytes, offset) -> the 64 bits that start at that byte
places_of = intrinsic(
    _places_of
)  # (bytes, offset, byte) -> a bit for each of the next 64, if equal
