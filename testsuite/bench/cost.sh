#!/bin/bash
# The speed of cost on the Duktape load, beside callgrind.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

export DYNCOUNT_FORMAT=text
declare -A flags=([plain]="" [cost]="$PLUGIN $ARG-cost") executed

$CC -O2 -I$DUKTAPE -c "$HERE/duktape-load.c"
for name in plain cost; do
  for ((i = 0; i < COMPILES; i++)); do
    sample "$name-compile.times" %U "$CC -O2 ${flags[$name]} -c $DUKTAPE/duktape.c -o $name.o"
  done
  $CC duktape-load.o $name.o -lm -pthread -o $name
  executed[$name]=$(instructions ./$name)

  # shellcheck disable=SC2086 # One word a flag.
  $CC -O2 ${flags[$name]} -fPIC -shared $DUKTAPE/duktape.c -lm -o lib$name.so
  $CC duktape-load.o ./lib$name.so -pthread -o $name-shared
  executed[$name-shared]=$(instructions ./$name-shared)
done

heading "cost on Duktape at -O2"
target "instructions, to the plain build's" "$(ratio "${executed[cost]}" "${executed[plain]}")" '<=' 1.5
target "those added in a library, to those in a program" \
  "$(ratio $((executed[cost-shared] - executed[plain-shared])) $((executed[cost] - executed[plain])))" '<=' 1.2
target "compile time, to the plain build's" \
  "$(ratio "$(median cost-compile)" "$(median plain-compile)")" '<=' 1.2
for threads in 1 2; do
  race "plain-$threads" "./plain $threads" "cost-$threads" "./cost $threads"
  RUNS=1 race "callgrind-$threads" \
    "valgrind -q --tool=callgrind --callgrind-out-file=trace.out ./plain $threads"
  printf '%-52s %8s\n' "time with $threads, to the plain build's" \
    "$(ratio "$(median cost-$threads)" "$(median plain-$threads)")"
  target "callgrind's time with $threads, to cost's" \
    "$(ratio "$(median callgrind-$threads)" "$(median cost-$threads)")" '>=' 30
done
