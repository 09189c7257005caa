"""Prints public data as an input of balls or trip.

convert.py FIRST.fasta.gz SECOND.fasta.gz   the first 1,000,000 bases of two genomes
convert.py NETWORK.graph                    an unweighted graph in METIS format, with K = 0
convert.py NETWORK.txt                      an edge list, as text or CSV, with K = 0
"""

import gzip
import re
import sys
from pathlib import Path

MAX_LENGTH = 1_000_000
Edge = tuple[int, int]


def read_genome(path: Path) -> str:
    with gzip.open(path, "rt") as file:
        return "".join(line.strip() for line in file if not line.startswith(">"))


def convert_genomes(first: str, second: str) -> str:
    # A circular genome may be published on its other strand, and from another origin.
    other_strand = second[::-1].translate(str.maketrans("ACGT", "TGCA"))
    if (origin := other_strand.find(first[:64])) >= 0:
        second = other_strand[origin:] + other_strand[:origin]
    colours = str.maketrans("ACGTN", "rbgwp")
    return "\n".join(genome[:MAX_LENGTH].translate(colours) for genome in (first, second))


def read_edges(path: Path) -> list[Edge]:
    lines = path.read_text().splitlines()
    if path.suffix == ".graph":
        lists = [line for line in lines if not line.startswith("%")][1:]
        return [(a, int(b)) for a, line in enumerate(lists, 1) for b in line.split()]
    matches = (re.match(r"(\d+)[\s,]+(\d+)", line) for line in lines)
    return [(int(match[1]), int(match[2])) for match in matches if match]


def convert_graph(edges: list[Edge]) -> str:
    vertices = sorted({vertex for edge in edges for vertex in edge})
    labels = {vertex: label for label, vertex in enumerate(vertices, 1)}
    pairs = sorted({(labels[min(a, b)], labels[max(a, b)]) for a, b in edges if a != b})
    return "\n".join([f"{len(labels)} {len(pairs)} 0", *(f"{a} {b}" for a, b in pairs)])


def main() -> None:
    match [Path(argument) for argument in sys.argv[1:]]:
        case [first, second]:
            print(convert_genomes(read_genome(first), read_genome(second)))
        case [network]:
            print(convert_graph(read_edges(network)))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
