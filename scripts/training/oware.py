"""Trains Oware's network: `python -m scripts.training.oware GAME`.

Each round, the engine plays itself for seeds rather than for the win, down to the endgame table. The network then
learns what the searches found, blended with what came later in each game. The weights are saved after every round.
"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from playhall.engines.compiled.board import Record
from playhall.engines.compiled.engine import Engine
from playhall.engines.compiled.oware import evaluation
from playhall.engines.compiled.oware.evaluation import COUNTS, FIELDS, OUTPUT_BITS, PHASE_SEEDS, SEED, UNITS
from playhall.engines.compiled.oware.table import MOST_SEEDS, RANKS
from playhall.engines.compiled.oware.table_builder import rows_at
from playhall.engines.compiled.tables import build_tables, map_table
from playhall.games import load
from playhall.games.oware.board import SEEDS
from scripts.training.self_play import Games, self_play

Floats = NDArray[np.float32]

_ROUNDS = (1_500, 3_000, 6_000, 10_000, 24_000, 80_000)
_LATER = 0.7
"""The share of a position's target that comes from the next position's."""
_UNIT_SCALE = 512
_BATCH = 512
_INPUTS = 12 * COUNTS + SEEDS + 1
_PHASES = SEEDS // PHASE_SEEDS + 1


class Samples(NamedTuple):
    pits: NDArray[np.uint8]
    """The mover's row first."""
    targets: Floats
    """How many more of those seeds the mover gets than the other side."""


def joined(parts: list[Samples]) -> Samples:
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def _pits(rows: NDArray[np.int64]) -> NDArray[np.uint8]:
    return rows.astype("<i8", order="C").view(np.uint8).reshape(-1, 2, 8)[:, :, :6].reshape(-1, 12)


@njit()
def _blended(scores: Floats, games: NDArray[np.int32]) -> Floats:
    for row in range(len(scores) - 2, -1, -1):
        if games[row] == games[row + 1]:
            scores[row] = (1 - _LATER) * scores[row] - _LATER * scores[row + 1]
    return scores


def from_games(played: Games) -> Samples:
    positions, margins = played.positions, _blended((played.scores / SEED).astype(np.float32), played.games)
    targets = (margins - positions["lead"]).astype(np.float32)
    return Samples(_pits(np.column_stack([positions["own"], positions["other"]])), targets)


@njit()
def _rows(places: NDArray[np.int64], seeds: int) -> list[tuple[int, int]]:
    return [rows_at(place, seeds) for place in places]


def from_table(game_id: str, each: int, rng: np.random.Generator) -> Samples:
    """The games stop where the table begins, but the network must also play before the table has been built."""
    table, parts = np.asarray(map_table(game_id)), []
    for seeds in range(1, MOST_SEEDS + 1):
        places = rng.integers(RANKS[11, seeds], RANKS[11, seeds + 1], size=each * seeds)
        margins = (table[places] & 15).astype(np.float32) - (table[places] >> 4)
        parts.append(Samples(_pits(np.array(_rows(places, seeds))), margins))
    return joined(parts)


@njit(fastmath=True)
def _gradient(weights: Floats, pits: NDArray[np.uint8], targets: Floats, gradient: Floats) -> float:
    """Adds the gradient of the Huber loss, and returns the squared error. Output rows follow the inputs' rows."""
    rows, units, back, loss = np.empty(13, np.int64), np.empty(UNITS, np.float32), np.empty(UNITS, np.float32), 0.0
    for sample in range(len(targets)):
        seeds = 0
        for pit in range(12):
            rows[pit] = pit * COUNTS + min(pits[sample, pit], COUNTS - 1)
            seeds += pits[sample, pit]
        rows[12], phase = 12 * COUNTS + seeds, _INPUTS + seeds // PHASE_SEEDS
        units[:] = 0
        for row in rows:
            for unit in range(UNITS):
                units[unit] += weights[row, unit]
        error = -targets[sample]
        for unit in range(UNITS):
            units[unit] = max(units[unit], np.float32(0))
            error += units[unit] * weights[phase, unit]
        loss += error * error
        error = max(np.float32(-2), min(error, np.float32(2)))
        for unit in range(UNITS):
            back[unit] = error * weights[phase, unit] * np.float32(units[unit] > 0)
        for unit in range(UNITS):
            gradient[phase, unit] += error * units[unit]
        for row in rows:
            for unit in range(UNITS):
                gradient[row, unit] += back[unit]
    return loss


@njit(fastmath=True, error_model="numpy")
def _epoch(weights: Floats, squares: Floats, pits: NDArray[np.uint8], targets: Floats, rates: Floats) -> float:
    """RMSprop, with a rate for each batch. A weight also decays towards its neighbour's, as large counts are rare."""
    gradient, loss = np.zeros_like(weights), 0.0
    for batch, rate in enumerate(rates):
        part = slice(batch * _BATCH, (batch + 1) * _BATCH)
        loss += _gradient(weights, pits[part], targets[part], gradient)
        for row in range(len(weights)):
            for unit in range(UNITS):
                slope = gradient[row, unit]
                squares[row, unit] = square = (
                    np.float32(0.99) * squares[row, unit] + np.float32(0.01) * slope * slope + np.float32(1e-4)
                )
                weights[row, unit] -= rate * slope / np.sqrt(square)
                gradient[row, unit] = 0
        if batch % 16 == 0:
            for row in range(12 * COUNTS):
                if row % COUNTS > 14:
                    weights[row] += 4 * rate * (weights[row - 1] - weights[row])
    return loss / (len(rates) * _BATCH)


def fit(weights: Floats, samples: Samples, epochs: int, rate: float, rng: np.random.Generator) -> float:
    """Returns the last epoch's error in seeds, as a root mean square."""
    squares, error = np.full_like(weights, 100), 0.0
    for rates in np.linspace(rate, 0, len(samples.targets) // _BATCH * epochs, dtype=np.float32).reshape(epochs, -1):
        order = rng.permutation(len(samples.targets))
        error = _epoch(weights, squares, samples.pits.take(order, axis=0), samples.targets[order], rates) ** 0.5
    return error


def untrained(rng: np.random.Generator) -> Floats:
    weights = rng.normal(0, 0.05, (_INPUTS + _PHASES, UNITS)).astype(np.float32)
    weights[_INPUTS:] = rng.normal(0, 0.2, UNITS)
    return weights


def install(weights: Floats, record: Record) -> None:
    scaled = np.concatenate([weights[:_INPUTS] * _UNIT_SCALE, weights[_INPUTS:] * (SEED << OUTPUT_BITS) / _UNIT_SCALE])
    for (name, _, shape), part in zip(FIELDS, np.split(scaled.round(), [12 * COUNTS, _INPUTS]), strict=True):
        record[name] = part.reshape(shape)


def installed(record: Record) -> Floats:
    weights = np.concatenate([record[name].reshape(-1, UNITS) for name, _, _ in FIELDS]).astype(np.float32)
    weights[:_INPUTS] /= _UNIT_SCALE
    weights[_INPUTS:] *= _UNIT_SCALE / (SEED << OUTPUT_BITS)
    return weights


def save(record: Record, game_id: str) -> None:
    arrays: dict[str, Any] = {name: record[name] for name, _, _ in FIELDS}
    np.savez_compressed(Path(str(evaluation.weights_file(game_id))), **arrays)


def main() -> None:
    parser = ArgumentParser(description="Train Oware's evaluation from self-play.")
    parser.add_argument("game", choices=["oware", "oware-simple"])
    parser.add_argument("--games", type=int, nargs="+", default=_ROUNDS, help="in each round")
    parser.add_argument("--nodes", type=int, default=250, help="for each move")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="begin without the present weights")
    arguments = parser.parse_args()
    build_tables(arguments.game)
    engine, rng = Engine(load(arguments.game)), np.random.default_rng(arguments.seed)
    record, rounds = engine.board.record, []
    record["plays_for_seeds"] = True
    weights = untrained(rng) if arguments.afresh else installed(record)
    install(weights, record)
    for games in arguments.games:
        rounds.append(from_games(self_play(engine, games, arguments.nodes, int(rng.integers(1 << 30)), (4, 20))))
        samples = joined([*rounds[-2:], from_table(arguments.game, games // 20, rng)])
        error = fit(weights, samples, arguments.epochs, 0.004, rng)
        install(weights, record)
        save(record, arguments.game)
        print(f"{games} games, {len(samples.targets)} positions: the error is {error:.3f} seeds.", flush=True)


if __name__ == "__main__":
    main()
