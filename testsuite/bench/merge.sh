#!/bin/bash
# `dyncount report' on many data files: its time beside that of cat, and how
# time and memory grow from 100 files to 1,000.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

COUNTERS=10000

# Every function is entered once, and has a counter and a slot of its own.
awk -v count=$COUNTERS 'BEGIN {
  for (i = 0; i < count; i++)
    printf "void counted_function_%d (void) {}\n", i
  print "int main (void) {"
  for (i = 0; i < count; i++)
    printf "counted_function_%d ();\n", i
  print "}"
}' > program.c
$CC "$PLUGIN" "$ARG-functions=counted_*" program.c -o program

for directory in {1..10}; do
  for _ in {1..100}; do
    DYNCOUNT_DATA=data/$directory DYNCOUNT_OUTPUT=none ./program
  done
done

unset DYNCOUNT_FORMAT DYNCOUNT_OUTPUT
tool=$BUILT/dyncount
"$tool" report --format plain data/* > report.txt
[ "$(report_total)" = $((1000 * COUNTERS)) ] \
  || fail "the merge has a total of $(report_total)"

race cat "cat data/*/*" many "'$tool' report data/*" few "'$tool' report data/1"
many_kib=$(peak_memory "$tool" report data/*)
few_kib=$(peak_memory "$tool" report data/1)

heading "Merging 1,000 data files of $COUNTERS counters," \
  "$(du -sm data | cut -f 1) MiB: $(median many) s and $many_kib KiB"
target "time, to that of cat" "$(ratio "$(median many)" "$(median cat)")" '<=' 20
target "time, to that for 100 files" "$(ratio "$(median many)" "$(median few)")" '<=' 12
target "peak memory, to that for 100 files" "$(ratio "$many_kib" "$few_kib")" '<=' 1.2
