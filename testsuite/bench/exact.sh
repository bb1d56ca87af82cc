#!/bin/bash
# The entries of the Duktape load, function by function, against those that
# -finstrument-functions sees.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

heading "Duktape's entries against -finstrument-functions"
$CC -O2 -I$DUKTAPE -c "$HERE/duktape-load.c" "$HERE/entry-oracle.c"
$CC -pie -fPIE -finstrument-functions $DUKTAPE/duktape.c duktape-load.o entry-oracle.o \
  -lm -pthread -o oracle
nm oracle > symbols.txt
for level in -O0 -O2; do
  $CC $level "$PLUGIN" "$ARG-functions=*" $DUKTAPE/duktape.c duktape-load.o -lm -pthread \
    -o "counted$level"
done

for threads in 1 2; do
  ./oracle $threads > /dev/null
  awk 'FILENAME == "symbols.txt" { name[$1] = $3; next } { print $2 ": " name[$1] }' \
    symbols.txt oracle.txt | sort > expected.txt
  for level in -O0 -O2; do
    "./counted$level" $threads > /dev/null
    grep -v -e '^===' -e '^0: ' -e ': total$' report.txt | sort | diff expected.txt - \
      || fail "the entries differ at $level with $threads threads"
    echo "$level, $threads thread(s): $(report_total) entries; all $(wc -l < expected.txt)" \
      "functions that ran agree"
  done
done
