"""Who plays whom in one wave."""

from collections.abc import Callable, Iterator, Mapping, Sequence

Fit = Callable[[int, int], bool]
"""Whether two entrants may meet."""
HELD_BACK = 8
"""How many of the latest pairs can still be split."""


def pair_wave(ranked: Sequence[int], waves_missed: Mapping[int, int], fit: Fit) -> Iterator[tuple[int, int]]:
    """Each takes the nearest in rank whom they may meet. Those who have waited longest choose first, then the best.

    Pairs are made as they are asked for, so that a large wave is never one long step.
    """
    places = {number: place for place, number in enumerate(ranked)}
    unpaired, pairs, left = list(ranked), [], []
    for number in sorted(ranked, key=lambda number: -waves_missed.get(number, 0)):
        if number not in unpaired:
            continue
        at = unpaired.index(number)
        del unpaired[at]
        above = next((unpaired[each] for each in reversed(range(at)) if fit(number, unpaired[each])), None)
        below = next((unpaired[each] for each in range(at, len(unpaired)) if fit(number, unpaired[each])), None)
        if nearest := [each for each in (above, below) if each is not None]:
            opponent = min(nearest, key=lambda each: abs(places[each] - places[number]))
            unpaired.remove(opponent)
            pairs.append((number, opponent))
        else:
            left.append(number)
        if len(pairs) > HELD_BACK:
            yield pairs.pop(0)
    for one, other in zip(left[::2], left[1::2], strict=False):
        _share_a_pair(pairs, one, other, fit)
    yield from pairs


def _share_a_pair(pairs: list[tuple[int, int]], one: int, other: int, fit: Fit) -> None:
    """Two who may not meet each other split the latest pair that suits them, so that all four play."""
    for index in reversed(range(len(pairs))):
        for first, second in pairs[index], pairs[index][::-1]:
            if fit(first, one) and fit(second, other):
                pairs[index : index + 1] = (first, one), (second, other)
                return
