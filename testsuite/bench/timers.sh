#!/bin/bash
# Whether timers agree with a measure from outside.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

$CC -O2 "$PLUGIN" "$HERE/timers.c" -o timers

heading "Percent by which a timer differs from the untimed work, by the least of 200 batches"
for load in "memory 1" "memory 4" "memory 40" "arithmetic 100" "arithmetic 300" \
  "arithmetic 3000"; do
  # shellcheck disable=SC2086 # The load is two words.
  read -r outside inside < <(DYNCOUNT_OUTPUT=none ./timers $load)
  difference=$((inside > outside ? inside - outside : outside - inside))
  target "${load% *}: $inside ns for $outside" \
    "$(calculate %.1f "100 * $difference / $outside")" '<=' 20
done
