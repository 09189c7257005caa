"""Compares a build of balls or trip with the fastest outside library, as a Markdown table.

    compare.py target/release/balls INPUT...
    compare.py target/release/trip INPUT...     (inputs with K = 0)

Each time is the least CPU time of several runs. It stops if the answers differ.
"""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MAX_RUN_COUNT = 40
TIME_BUDGET_SECONDS = 0.5
# A difference of two process times is not accurate below this.
MIN_DIFFERENCE_SECONDS = 0.0003


@dataclass(frozen=True)
class Measurement:
    seconds: float
    answer: int


@dataclass(frozen=True)
class Comparison:
    ours: Measurement
    peer_name: str
    peer: Measurement


def get_children_cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return children.ru_utime + children.ru_stime


def measure_function(
    solve: Callable[[], int], read_clock: Callable[[], float] = time.process_time
) -> Measurement:
    durations: list[float] = []
    while len(durations) < MAX_RUN_COUNT and sum(durations) < TIME_BUDGET_SECONDS:
        start = read_clock()
        answer = solve()
        durations.append(read_clock() - start)
    return Measurement(min(durations), answer)


def measure_program(program: Path, input_path: Path) -> Measurement:
    def run_program() -> int:
        with input_path.open() as stdin:
            return int(subprocess.check_output([program], stdin=stdin))

    return measure_function(run_program, get_children_cpu_time)


def compare_balls(program: Path, input_path: Path) -> Comparison:
    """Our whole process, against reading the rows and one call of the library."""
    from pywfa import WavefrontAligner
    from rapidfuzz.distance import LCSseq

    ours = measure_program(program, input_path)
    reading = measure_function(lambda: len(input_path.read_text().split()))
    balls, baskets = input_path.read_text().split()
    total_length = len(balls) + len(baskets)
    # BiWFA's time grows with the square of the indel distance, and rapidfuzz's with the table.
    if 32 * (total_length - 2 * ours.answer) ** 2 < len(balls) * len(baskets):
        aligner = WavefrontAligner(
            balls, distance="indel", span="end-to-end", scope="score", memory_mode="biwfa"
        )
        name = "BiWFA"
        call = measure_function(lambda: (total_length - abs(aligner.wavefront_align(baskets))) // 2)
    else:
        name = "rapidfuzz"
        call = measure_function(lambda: LCSseq.similarity(balls, baskets))
    return Comparison(ours, name, Measurement(reading.seconds + call.seconds, call.answer))


def compare_trip(program: Path, input_path: Path) -> Comparison:
    """Our search against an exact diameter, both without reading and building the graph."""
    import networkit

    vertex_count, edge_count, known_count, *endpoints = map(int, input_path.read_text().split())
    if known_count != 0:
        sys.exit(f"{input_path}: expected K = 0, found {known_count}")
    networkit.setNumberOfThreads(1)
    graph = networkit.Graph(vertex_count)
    for index in range(edge_count):
        graph.addEdge(endpoints[2 * index] - 1, endpoints[2 * index + 1] - 1)

    def count_diameter_vertices() -> int:
        search = networkit.distance.Diameter(graph, networkit.distance.DiameterAlgo.EXACT)
        return int(search.run().getDiameter()[0]) + 1

    total = measure_program(program, input_path)
    # With every vertex known, trip builds the graph and searches nothing.
    with tempfile.NamedTemporaryFile("w") as file:
        known = range(1, vertex_count + 1)
        print(vertex_count, edge_count, vertex_count, *endpoints, *known, file=file, flush=True)
        reading = measure_program(program, Path(file.name))
    ours = Measurement(max(total.seconds - reading.seconds, MIN_DIFFERENCE_SECONDS), total.answer)
    return Comparison(ours, "NetworKit", measure_function(count_diameter_vertices))


def main() -> None:
    comparers = {"balls": compare_balls, "trip": compare_trip}
    paths = [Path(argument) for argument in sys.argv[1:]]
    if len(paths) < 2 or paths[0].name not in comparers:
        sys.exit(__doc__)
    print("| Input | Our ms | Peer | Its ms | Times as fast |\n|---|--:|---|--:|--:|")
    ratios = []
    for input_path in paths[1:]:
        result = comparers[paths[0].name](paths[0].resolve(), input_path)
        if result.ours.answer != result.peer.answer:
            sys.exit(f"{input_path}: the answers differ: {result}")
        ratios.append(result.peer.seconds / result.ours.seconds)
        name = input_path.stem.replace("|", r"\|")
        our_ms, peer_ms = 1e3 * result.ours.seconds, 1e3 * result.peer.seconds
        print(f"| {name} | {our_ms:.1f} | {result.peer_name} | {peer_ms:.1f} | {ratios[-1]:.2f} |")
    print(f"| geometric mean | | | | {statistics.geometric_mean(ratios):.2f} |")


if __name__ == "__main__":
    main()
