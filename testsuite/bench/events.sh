#!/bin/bash
# What one event of each kind costs.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

EVENTS=1000000

$CC -O2 -I"$TOP/include" "$HERE/events.c" -o plain
$CC -O2 "$PLUGIN" "$HERE/events.c" -o counted

# Usage: each PROGRAM KIND
# Print the instructions of EVENTS more events, which leaves out the report.
each() {
  echo $(($(instructions "./$1" "$2" $((2 * EVENTS))) - $(instructions "./$1" "$2" $EVENTS)))
}

# Usage: added KIND PLAIN_KIND
added() {
  calculate %.1f "($(each counted "$1") - $(each plain "$2")) / $EVENTS"
}

heading "Instructions an event, in a function that does next to nothing else"
target "a count" "$(added count count)" '<=' 5
target "a distribution" "$(added value value)" '<=' 30
target "an integer key" "$(added key key)" '<=' 30
target "a call with a known target" "$(added indirect indirect)" '<=' 10

heading "Twenty million timed calls, with their histogram"
race timed "./counted timed 20000000" clocks "./plain clocks 20000000"
target "time, to that of two ordered rdtsc" "$(ratio "$(median timed)" "$(median clocks)")" '<=' 1.5

heading "Ten million events of a thousand keys"
RUNS=3 race tally "./counted key 10000000" pipeline "./plain print 10000000 | sort | uniq -c"
target "times faster than fprintf | sort | uniq -c" \
  "$(ratio "$(median pipeline)" "$(median tally)")" '>=' 30
target "memory, to that for a hundredth of the events" \
  "$(ratio "$(peak_memory ./counted key 10000000)" "$(peak_memory ./counted key 100000)")" '<=' 1.2
