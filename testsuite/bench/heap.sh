#!/bin/bash
# What following the heap costs, beside heaptrack, and how that grows.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

# Usage: build NAME FLAG...
build() {
  $CXX -O2 -pthread "${@:2}" "$HERE/json-threads.cc" -o "json-$1"
  $CC -O2 "${@:2}" -c "$DUKTAPE/duktape.c"
  $CC -O2 -pthread -I"$DUKTAPE" "$HERE/duktape-load.c" duktape.o -lm -o "duktape-$1"
}

# Usage: race_cpu NAME COMMAND [NAME COMMAND]...
# As race, for the user and system time of all of a command's processes.
race_cpu() {
  local turn i j
  for ((turn = 0; turn < RUNS; turn++)); do
    for ((i = 1, j = 2; i < $#; i += 2, j += 2)); do
      : > last.times
      sample last.times '%U %S' "${!j} 2> /dev/null"
      awk '{ print $1 + $2 }' last.times >> "${!i}.times"
    done
  done
}

build plain
build counted "$PLUGIN" "$ARG-stacks=*"
follow="'$BUILT/dyncount' run --heap"

heading "CPU time of following the heap, with the report"
for load in json:0.5 duktape:1; do
  name=${load%:*}
  for threads in 1 2; do
    run=$name-$threads
    race_cpu "$run-plain" "./$name-plain $threads" \
      "$run-heaptrack" "heaptrack -o trace ./$name-plain $threads" \
      "$run-dyncount" "$follow --format text ./$name-counted $threads"
    for tool in heaptrack dyncount; do
      printf '%-52s %8s\n' "$name, $threads thread(s): $tool, to the plain run" \
        "$(ratio "$(median "$run-$tool")" "$(median "$run-plain")")"
    done
    target "$name, $threads thread(s): dyncount, to heaptrack" \
      "$(ratio "$(median "$run-dyncount")" "$(median "$run-heaptrack")")" '<=' "${load#*:}"
  done
done

heading "From one million live blocks to ten"
$CC -O2 "$HERE/heap-blocks.c" -o blocks
for count in 1000000 10000000; do
  extra=$(($(peak_memory env DYNCOUNT_HEAP=1 LD_PRELOAD="$BUILT/libdyncount-heap.so" \
    ./blocks $count) - $(peak_memory ./blocks $count)))
  target "bytes for each of $count blocks" "$(ratio "$extra * 1024" $count)" '<=' 32
done
race_cpu few "$follow ./blocks 1000000" many "$follow ./blocks 10000000"
target "growth of the time for each" "$(ratio "$(median many) / 10" "$(median few)")" '<=' 1.25
