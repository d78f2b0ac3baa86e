"""Playhall beside boardgame.io and Colyseus: `python -m bench.peers [--rounds N] [--chart FILE.svg]`."""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median

from bench.loading import Figures, spread, under_load

SERVERS = {"playhall": "Playhall", "colyseus": "Colyseus", "boardgame": "boardgame.io"}
FLAT_OUT, PACED = "As fast as they come", "1,000 moves a second"
MATCHES = 500

Results = dict[tuple[str, str], list[Figures]]


def measure(rounds: int) -> Results:
    results: Results = defaultdict(list)
    for number in range(rounds):
        kinds = list(SERVERS)
        for kind in kinds[number % 3 :] + kinds[: number % 3]:
            with under_load(kind) as trial:
                trial.load.seat(MATCHES)
                # The peers' compiler needs warming up.
                trial.play(10_000)
                results[FLAT_OUT, kind].append(trial.play(20_000))
                results[PACED, kind].append(trial.play(5_000, rate=1_000))
        print(f"Round {number + 1} of {rounds} is done.", flush=True)
    return results


def cpu(results: Results, mode: str, kind: str) -> list[float]:
    return [each.cpu_us for each in results[mode, kind]]


def report(results: Results) -> None:
    print("\n| Moves | Server | CPU a move, µs | p50, ms | p99, ms | Memory, MiB |\n|---|---|---|---|---|---|")
    for mode in FLAT_OUT, PACED:
        for kind, name in SERVERS.items():
            columns = zip(*((f.cpu_us, f.p50_ms, f.p99_ms, f.rss_mib) for f in results[mode, kind]), strict=True)
            print(f"| {mode} | {name} | {' | '.join(map(spread, columns))} |")
    print()
    for mode in FLAT_OUT, PACED:
        for kind in "colyseus", "boardgame":
            ratio = median(cpu(results, mode, "playhall")) / median(cpu(results, mode, kind))
            print(f"{mode}: Playhall takes {ratio:.2f} times the CPU of {SERVERS[kind]}.")


def chart(results: Results) -> str:
    scale = 400 / max(each.cpu_us for figures in results.values() for each in figures)
    parts, y = ['<text x="16" y="28" font-weight="bold">Server CPU a move, µs: median and range</text>'], 36
    for mode in FLAT_OUT, PACED:
        parts.append(f'<text x="16" y="{y + 24}" fill="#555">{mode}</text>')
        y += 34
        for kind, name in SERVERS.items():
            values = cpu(results, mode, kind)
            low, middle, high = (130 + scale * pick for pick in (min(values), median(values), max(values)))
            colour = "#2f7d4f" if kind == "playhall" else "#a9b1b8"
            parts += [
                f'<text x="120" y="{y + 15}" text-anchor="end">{name}</text>',
                f'<rect x="130" y="{y}" width="{middle - 130:.1f}" height="20" fill="{colour}"/>',
                f'<path d="M{low:.1f} {y + 6}v8m0 -4H{high:.1f}m0 -4v8" stroke="#222" fill="none"/>',
                f'<text x="{high + 8:.1f}" y="{y + 15}">{median(values):.0f}</text>',
            ]
            y += 26
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 590 {y + 12}" style="font:14px sans-serif">'
    return "\n".join([head, '<rect width="100%" height="100%" fill="#fff"/>', *parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--chart", type=Path)
    arguments = parser.parse_args()
    results = measure(max(1, arguments.rounds))
    report(results)
    if arguments.chart:
        arguments.chart.write_text(chart(results), "utf-8")


if __name__ == "__main__":
    main()
