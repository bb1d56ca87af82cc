#!/bin/bash
# Other programs, and other ways to build Duktape, in instructions.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

set -f

# Each of these builds ./test with the flags given.

image() {
  $CC -O2 "$@" -DSTB_IMAGE_IMPLEMENTATION -xc /usr/include/stb/stb_image.h -xnone \
    image-load.o -lm -o test
}

json() {
  $CXX -O2 "$@" "$HERE/json-load.cc" -o test
}

shared_duktape() {
  $CC -O2 "$@" -fPIC -shared $DUKTAPE/duktape.c -lm -o libduktape.so
  $CC duktape-load.o ./libduktape.so -pthread -o test
}

# Most of its functions are small, and call one another through the PLT.
shared_json() {
  $CXX -O2 "$@" -fPIC -shared "$HERE/json-load.cc" -o libjson.so
  $CXX ./libjson.so -o test
}

lto_duktape() {
  $CC -O2 "$@" -flto=auto $DUKTAPE/duktape.c duktape-load.o -lm -pthread -o test
}

# Usage: cost BUILD FLAG...
cost() {
  "$@"
  instructions ./test
}

counting() {
  echo "$PLUGIN $ARG-$1=* $ARG-system-headers=stb/*,nlohmann/*,nlohmann/*/*"
}

$CC -O2 -I$DUKTAPE -c "$HERE/duktape-load.c" "$HERE/image-load.c"
image -w
./test write

heading "Other programs at -O2: instructions, as ratios to the plain build"
row='%-16s %12s %12s %12s %12s\n'
# shellcheck disable=SC2059,SC2046
{
  printf "$row" "" 'functions=*' "an entry" 'lines=*' gcov
  for build in image json; do
    plain=$(cost $build)
    functions=$(cost $build $(counting functions))
    entries=$(report_total)
    printf "$row" $build "$(ratio "$functions" "$plain")" \
      "$(ratio $((functions - plain)) "$entries")" \
      "$(ratio "$(cost $build $(counting lines))" "$plain")" \
      "$(ratio "$(cost $build -fprofile-arcs)" "$plain")"
  done
  echo
  declare -A limits=([shared_duktape]=4 [shared_json]=5 [lto_duktape]=3.5)
  for build in shared_duktape shared_json lto_duktape; do
    plain=$(cost $build)
    functions=$(cost $build $(counting functions))
    target "$build ($(ratio "$functions" "$plain")), instructions an entry" \
      "$(ratio $((functions - plain)) "$(report_total)")" '<=' "${limits[$build]}"
  done
}
