#!/usr/bin/env python3
"""Measures `gridwit debug` on labelled wrong programs. Run it on an idle machine.

LABELS is tab-separated, with a header and the columns file (relative to it), puzzle, finished (yes
or no), fix_lines (a number or "rewrite") and faulty_lines (such as 12,30-34). A counterexample.in
beside a program is given as a case. Each patch is judged again, under another seed.
"""

import argparse
import csv
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path


def resident_mib(process: int) -> float:
    """Of the process and all below it."""
    try:
        tasks = Path(f"/proc/{process}/task").iterdir()
        children = [int(word) for task in tasks for word in (task / "children").read_text().split()]
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    except OSError:
        return 0
    return pages / 256 + sum(map(resident_mib, children))


def run(command: list[str]) -> dict:
    """The command's record, with its wall time and the peak memory of all its processes."""
    started, peak = time.monotonic(), 0.0
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([*command, "--json"], stdout=output)
        while process.poll() is None:
            peak = max(peak, resident_mib(process.pid))
            time.sleep(0.1)
        output.seek(0)
        return json.load(output) | {"wall": time.monotonic() - started, "mib": peak}


def is_faulty(line: int, ranges: str) -> bool:
    ends = [[int(end) for end in part.split("-")] for part in ranges.split(",")]
    return any(part[0] <= line <= part[-1] for part in ends)


def measure(label: dict, args: argparse.Namespace) -> dict:
    program = args.labels.parent / label["file"]
    problem = [label["puzzle"], *(["--problems", args.problems] if args.problems else [])]
    known = program.with_name("counterexample.in")
    flags = ["--cases", str(known)] if known.exists() else []
    with tempfile.TemporaryDirectory() as scratch:
        fixed = str(Path(scratch) / program.name)
        result = run([args.gridwit, "debug", *problem, str(program), "--fixed", fixed, *flags])
        if result["patch"] and args.again != "0":
            again = [args.gridwit, "judge", *problem, fixed, "--seed", "77"]
            result["again"] = run([*again, "--seconds", args.again])["verdict"]
    result["hit"] = any(is_faulty(line, label["faulty_lines"]) for line in result["lines"])
    changed = [line for line in (result["patch"] or "").splitlines()[2:] if line[:1] in "+-"]
    print(f"{label['file']:40} {result['verdict']:3} {result['wall']:4.1f} s, fix of",
          label["fix_lines"], result["lines"], "right" if result["hit"] else "",
          result.get("again", ""), *(f"\n    {line}" for line in changed), flush=True)
    return label | result


def share(title: str, results: list[dict], *fields: str) -> None:
    count = sum(any(result[field] for field in fields) for result in results)
    print(f"{title}: {count} of {len(results)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gridwit", help="the built command")
    parser.add_argument("labels", type=Path)
    parser.add_argument("--again", default="4", metavar="S", help="seconds for the other seed")
    parser.add_argument("--problems", metavar="DIR", help="folders for the other problems")
    args = parser.parse_args()
    with args.labels.open() as file:
        labels = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    results = [measure(label, args) for label in labels]

    share("patched", results, "patch")
    share("patched, where the fix is at most three lines",
          [result for result in results if result["fix_lines"] in ("1", "2", "3")], "patch")
    share("a patch or a right line, of the finished",
          [result for result in results if result["finished"] == "yes"], "patch", "hit")
    share("a right line, where lines are given",
          [result for result in results if result["lines"]], "hit")
    print("patches that fail under another seed:",
          sum(result.get("again", "AC") != "AC" for result in results))
    walls = [result["wall"] for result in results]
    print(f"median {statistics.median(walls):.1f} s, slowest {max(walls):.1f} s,",
          f"peak {max(result['mib'] for result in results):.0f} MiB")


if __name__ == "__main__":
    main()
