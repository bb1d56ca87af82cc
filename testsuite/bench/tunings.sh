#!/bin/bash
# What each tuning is worth on the Duktape load.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

# Usage: cost FLAG...
cost() {
  $CC -O2 "$@" $DUKTAPE/duktape.c duktape-load.o -lm -pthread -o test
  instructions ./test
}

$CC -O2 -I$DUKTAPE -c "$HERE/duktape-load.c"
plain=$(cost)

heading "Duktape with tunings turned off: instructions, as ratios to the plain build"
row='%-28s %12s %12s\n'
# shellcheck disable=SC2059
{
  printf "$row" untuned= 'functions=*' 'lines=*'
  for off in merge derive reuse trust merge,derive,reuse,trust; do
    printf "$row" $off \
      "$(ratio "$(cost "$PLUGIN" "$ARG-functions=*" "$ARG-untuned=$off")" "$plain")" \
      "$(ratio "$(cost "$PLUGIN" "$ARG-lines=*" "$ARG-untuned=$off")" "$plain")"
  done
}
