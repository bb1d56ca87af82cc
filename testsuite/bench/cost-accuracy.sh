#!/bin/bash
# What cost counts, against callgrind on the build without the plugin.
# PROGRAMS and WAYS choose among the builds.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

declare -A commands=(
  [duktape]="$CC -I$DUKTAPE $DUKTAPE/duktape.c $HERE/duktape-load.c -lm -pthread"
  [image]="$CC -w -DSTB_IMAGE_IMPLEMENTATION -xc /usr/include/stb/stb_image.h -xnone image-load.o -lm"
  [json]="$CXX $HERE/json-load.cc"
)

# Print the instructions under each stack, and its machine function's symbol.
machine_functions() {
  local view=(report --format json --context stack --group instructions data)
  jq -rs '(.[0].counters | map({key: .stack[-1], value: .symbol}) | from_entries) as $symbols
    | .[1].counters[] | "\(.count) \($symbols[.stack[-1]])"' \
    <("$BUILT/dyncount" "${view[@]}") <(./machine-dyncount "${view[@]}")
}

# Usage: compare PROGRAM FLAG...
compare() {
  local program=$1 total median outliers
  shift
  ${commands[$program]} "$@" -o plain
  ${commands[$program]} "$@" "$PLUGIN" $ARG-cost -o counted
  valgrind -q --tool=callgrind --demangle=no --skip-plt=no --compress-strings=no \
    --compress-pos=no --callgrind-out-file=callgrind.out ./plain > expected.txt
  rm -rf data
  DYNCOUNT_DATA=data ./counted | cmp - expected.txt || fail "$program $* prints something else with cost"
  nm --defined-only plain | awk '$2 ~ /^[tTwW]$/ { print $3 }' \
    | grep -vxFf <(nm --defined-only image-load.o | awk -v p="$program" 'p == "image" { print $3 }') \
    > own.txt
  read -r total median outliers < <(awk -f "$HERE/cost-errors.awk" own.txt callgrind.out <(machine_functions))
  target "$program $* ($total), % off in all" \
    "$(calculate %.2f "100 * ($total > 1 ? $total - 1 : 1 - $total)")" '<=' 2
  target "$program $*, median % off" "$median" '<=' 1
  [ -z "$outliers" ] || echo "  over 10%: $outliers"
}

mapfile -t objects < <(find "$BUILT"/build/host/{abi,report,tool} -name '*.o')
$HOST_CC -I"$TOP" "$HERE/machine-frames.c" "${objects[@]}" -Wl,--wrap=stack_of_term \
  -liberty -lelf -ljson-c -lncursesw -lm -o machine-dyncount
$CC -O2 -c "$HERE/image-load.c"
${commands[image]} -o plain
./plain write

heading "cost, against callgrind on the plain build"
for program in ${PROGRAMS:-duktape image json}; do
  for way in ${WAYS:--O0 -O2 -O3 -O2,-fPIC -O2,-flto=auto}; do
    IFS=, read -ra flags <<< "$way"
    compare "$program" "${flags[@]}"
  done
done
