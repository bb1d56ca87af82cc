#!/bin/sh
# Usage: run.sh SUITE SHARDS
# Runs the DejaGnu suite in the directory SUITE as SHARDS processes, which
# share its scenarios, and judges their summaries: runtest's own exit status
# is zero after an error in a test, or if none ran.  Results go to $RESULTS.
set -eu

suite=$1
shards=$2

rm -rf "${RESULTS:?}"
mkdir -p "$RESULTS/claims" "$RESULTS/work"
for shard in $(seq "$shards"); do
  mkdir "$RESULTS/$shard"
  (
    cd "$RESULTS/$shard"
    DEJAGNU=/dev/null runtest --tool dyncount --srcdir "$suite" \
      --outdir "$RESULTS/$shard" 2>&1 < /dev/null
  ) | tee "$RESULTS/$shard/output" \
    | grep --line-buffered -E '^(FAIL|ERROR|UNRESOLVED|  [|] )' &
done
wait

# Name what was left out, with the cause first.
sed -n 's/^UNSUPPORTED: \(.*\) (\([^()]*\))$/left out, \2: \1/p' \
  "$RESULTS"/*/dyncount.sum | sort

# A run that requires features also requires each glob to find a scenario.
unused=0
set -f
for glob in ${REQUIRE:+$TESTS}; do
  if ! grep -rqsxF -e "$glob" "$RESULTS/used-globs"; then
    echo "FAIL: no scenario matches $glob"
    unused=$((unused + 1))
  fi
done
set +f

cat "$RESULTS"/*/output "$RESULTS"/*/dyncount.sum \
  | awk -v shards="$shards" -v failed="$unused" '
  /^Test run by/ { in_summary = ++headers > shards }
  !in_summary && /^ERROR/ { failed++ }
  !in_summary { next }
  /^PASS:/ { passed++ }
  /^UNSUPPORTED:/ { unsupported++ }
  /^TALLY:/ { tallies[substr($0, 8)]++ }
  /^(FAIL|XPASS|XFAIL|KFAIL|UNRESOLVED|UNTESTED):/ { failed++ }
  /=== dyncount Summary ===/ { finished++ }
  END {
    if (finished != shards) { print "runtest did not finish"; failed++ }
    if (passed + failed == 0) print "no test ran"
    for (what in tallies) print tallies[what] " " what
    if (unsupported) print unsupported " left out"
    print passed + 0 " passed, " failed + 0 " failed"
    exit failed > 0 || passed == 0
  }'
