#!/bin/bash
# Loops that vectorise, with counters in them.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

$CC -O3 -I"$TOP/include" "$HERE/vector-loops.c" -o plain
$CC -O3 "$PLUGIN" "$HERE/vector-loops.c" -o counted
$CC -O3 "$PLUGIN" "$ARG-batch" "$HERE/vector-loops.c" -o batched

heading "A counted function in a loop at -O3: time with batch, to the plain build's"
for loop in always sometimes long-index; do
  race "plain-$loop" "./plain $loop" "counted-$loop" "./counted $loop" \
    "batched-$loop" "./batched $loop"
  plain=$(median "plain-$loop")
  target "$loop ($(ratio "$(median "counted-$loop")" "$plain") without batch)" \
    "$(ratio "$(median "batched-$loop")" "$plain")" '<=' 1.25
done
