"""How the cost of a request grows from one hall to a larger one."""

import statistics
import time
from collections.abc import Awaitable, Callable, Mapping

MOST_GROWTH = 1.5


async def compare(halls: Mapping[int, Mapping[str, Callable[[], Awaitable[object]]]], rounds: int) -> bool:
    """Prints each case's median CPU time in two halls, given by their size, and says whether all meet the target."""
    print(f"{'CPU ms':40}", *(f"{matches:>10,}" for matches in halls), "     ratio")
    ratios = []
    for name in halls[min(halls)]:
        times: list[list[float]] = [[], []]
        for _ in range(rounds):
            for cases, taken in zip(halls.values(), times, strict=True):
                before = time.process_time()
                await cases[name]()
                taken.append(1000 * (time.process_time() - before))
        small, large = map(statistics.median, times)
        ratios.append(large / small)
        print(f"{name:40} {small:10.2f} {large:10.2f} {ratios[-1]:10.2f}")
    return max(ratios) <= MOST_GROWTH
