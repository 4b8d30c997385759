#!/usr/bin/env bash
# Mutation testing. Needs `cargo install --locked cargo-mutants`; the results are in mutants.out/.
#   scripts/mutants.sh reference   every mutant, with the published suite as the only test
#   scripts/mutants.sh optimized   a seeded sample of 200, with the suite and then the crate's own tests
#   scripts/mutants.sh banqi       every mutant of Banqi's reference, with its published suite as the only test
# Further arguments go to cargo-mutants.
set -euo pipefail
cd "$(dirname "$0")/.."
engine=${1:?usage: scripts/mutants.sh reference|optimized|banqi}
shift

# A mutant that allocates without end must fail, not take the machine with it.
ulimit -v 6000000

if [ "$engine" = banqi ]; then
  exec cargo mutants --package banqi-reference --profile mutants --baseline skip --timeout 60 "$@" \
    --test-package banqi-protocol -C --test=published
fi

mutants=(cargo mutants --package "dicechess-$engine" --profile mutants --baseline skip)
against_the_suite=(--test-package dicechess-protocol -C --test=published -- -- "$engine")

if [ "$engine" = reference ]; then
  exec "${mutants[@]}" --timeout 90 "$@" "${against_the_suite[@]}"
fi

sample=$(cargo mutants --list --package dicechess-optimized --exclude '**/tests.rs' | python3 -c '
import os, random, re, sys
names = random.Random(int(os.environ.get("MUTANTS_SEED", 1))).sample(sorted(sys.stdin.read().splitlines()), 200)
print("|".join("^" + re.sub(r"([][(){}.*+?^$|\\])", r"\\\1", name) + "$" for name in names))')
# Mutants that delete a field run as well, since cargo-mutants does not apply --re to them.
# The suite is quick to build for and kills most, so only its survivors meet the crate's own tests.
"${mutants[@]}" --re "$sample" --timeout 20 "$@" "${against_the_suite[@]}" || true
"${mutants[@]}" --re "$sample" --timeout 60 --iterate --features rayon "$@" -- --tests
