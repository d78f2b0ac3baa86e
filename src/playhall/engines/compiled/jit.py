"""How the engines' functions are compiled, and a few instructions that Python lacks.

Numbers are int64 throughout, as numba makes a float of a sum of signed and unsigned ones.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import config, njit, types
from numba.extending import intrinsic

from playhall.engines.compiled.cache import code_folder

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
"""Without numba's runtime no references are counted, and a function that allocates does not compile."""


def compiled(function: F) -> F:
    """The function is kept in the cache, and lets other threads run."""
    settings: Any = config
    usual, settings.CACHE_DIR = settings.CACHE_DIR, str(code_folder())
    try:
        return cast(F, njit(cache=True, nogil=True, **OPTIONS)(function))
    finally:
        settings.CACHE_DIR = usual


def inlined(function: F) -> F:
    """The function becomes part of each compiled function that calls it."""
    return cast(F, njit(forceinline=True, **OPTIONS)(function))


def _instruction(definition: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(definition))


@_instruction
def popcount(typing: Any, bits: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda context, builder, signature, values: builder.ctpop(values[0])


@_instruction
def lowest_bit(typing: Any, bits: Any) -> Any:
    """The index of the lowest bit that is set, or 64."""
    defined_for_zero = ir.Constant(ir.IntType(1), 0)
    return types.int64(types.int64), lambda context, builder, _, values: builder.cttz(values[0], defined_for_zero)


@_instruction
def reversed_bits(typing: Any, bits: Any) -> Any:
    """The 64 bits in the opposite order."""
    return types.int64(types.int64), lambda context, builder, signature, values: builder.bitreverse(values[0])


@_instruction
def byte_at(typing: Any, address: Any, index: Any) -> Any:
    """A signed byte of a table in memory. A record cannot hold an array of any size, so it holds the address."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pointer = builder.inttoptr(builder.add(*values), ir.IntType(8).as_pointer())
        return builder.sext(builder.load(pointer), ir.IntType(64))

    return types.int64(types.int64, types.int64), emit
