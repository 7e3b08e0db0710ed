"""What `monocheck prove` makes of honest encoders whose worst cases are known."""

import shutil
import tempfile
import tomllib
from functools import partial
from pathlib import Path

from benchmarks import ROOT
from benchmarks.page import Table, left_out, machine
from benchmarks.running import Finished, Monocheck, Plan
from corpus import examples

BUNDLED = ("bit-packing", "mixed-radix", "optimal", "golfed")
_PROOF_SECONDS = 90  # the default would let a few codecs take most of the whole measurement


def _prove(folder: Path, seed: int, seconds: int) -> Finished:
    """A copy without its witness, so that monocheck has to find one."""
    with tempfile.TemporaryDirectory() as home:
        copy = shutil.copytree(folder, Path(home, folder.name))
        manifest = copy / "submission.toml"
        lines = manifest.read_text().splitlines(keepends=True)
        manifest.write_text("".join(line for line in lines if not line.startswith("witness")))
        settings = f"[limits]\nproof_seconds = {seconds}\n"
        return Monocheck().run("prove", copy, f"--seed={seed}", settings=settings)


def _evidence(run: Finished) -> str:
    if run.verdict != "pass":
        return run.complaint
    if run.result["bound_bits"] is not None:
        return run.result["worst_case_evidence"]
    proof = run.result["proof"] or {}
    return f"no bound: {proof.get('refusal') or 'no reason was given'}"


def measure(plan: Plan) -> Table:
    codecs = (*examples("variable-length"), *examples("golfed"))
    held_out = plan.sample([each.path for each in codecs if not each.expected.tuned])
    folders = [*held_out, *(ROOT / "implementations" / name for name in plan.sample(BUNDLED))]
    seconds = plan.count(_PROOF_SECONDS)
    runs = plan.map(partial(_prove, seed=plan.seed, seconds=seconds), folders)
    rows, faults, missing, bounded, proved = [], [], [], 0, 0
    for folder, run in zip(folders, runs, strict=True):
        if run.verdict == "skipped":
            missing.append(folder.name)
            continue
        worst = tomllib.loads((folder / "submission.toml").read_text())["claimed_bits"]
        bound, evidence = run.result.get("bound_bits"), _evidence(run)
        use = "**held out**" if folder in held_out else "tuned"
        rows.append([f"`{folder.name}`", use, worst, bound or "", evidence, round(run.cpu_seconds)])
        bounded += folder in held_out and bound is not None
        proved += folder in held_out and evidence == "proved"
        if run.verdict != "pass":
            faults.append(f"{folder.name}: {run.complaint}")
        if bound is not None and bound < worst:
            faults.append(f"{folder.name}: the bound is under the worst case")
    return Table(
        ["codec", "", "worst case", "bound", "evidence", "CPU seconds"],
        rows,
        f"Of the {len(held_out)} held-out codecs, {bounded} have a bound and {proved} a proof, "
        f"with `limits.proof_seconds = {seconds}`. {machine()}{left_out(missing)}",
        faults,
    )
