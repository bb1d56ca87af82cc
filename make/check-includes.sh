#!/bin/sh
# Fails if a source file under the current directory includes a header that
# its layer may not use, or if modules include one another in a circle.
set -eu

# Each line lists the layers of one product, from the bottom.  A file may
# include from its own layer and those before it.  It belongs to the longest
# name that its path starts with.
report='abi/ report/support/ report/rows/ report/read/ report/format/ report/'
layers="
$report plugin/support/ plugin/options/ plugin/frontend/ plugin/emit/ \
  plugin/lower/ plugin/lower/tuning/ plugin/lower/shard plugin/lower/slabs/ \
  plugin/lower/stacks/ plugin/lower/cost/ plugin/lower/firmware/ \
  plugin/kinds/common/ plugin/kinds/ plugin/pass-stats/ plugin/plugin.cc
$report runtime/heap/ runtime/ runtime/services/ runtime/process.c
$report tool/support/ tool/input/ tool/diff/ tool/check/ tool/growth/ \
  tool/export/ tool/commands/ tool/main.c"

grep -rn '^ *# *include "' abi plugin report runtime tool \
  | LAYERS=$layers awk -F '"' '
  function rank(path, product, i, count, names, best) {
    count = split(product, names, " ")
    for (i = 1; i <= count; i++)
      if (index(path, names[i]) == 1 && length(names[i]) > length(names[best]))
        best = i
    return best + 0
  }
  function fail(why) { print place[1] ":" place[2] ": " why; status = 1 }

  BEGIN { split(ENVIRON["LAYERS"], products, "\n") }
  {
    split($1, place, ":")
    own = 0
    for (i in products)
      if (!own && (own = rank(place[1], products[i])))
        used = rank($2, products[i])
  }
  !own { fail("this file is in no layer"); next }
  $2 ~ /^\.|\/\.\.\// { fail($2 " is not spelled from the root"); next }
  # Other headers are those of GCC.
  $2 ~ /^(abi|plugin|report|runtime|tool)\// && (!used || used > own) {
    fail($2 " is in a later layer, or in another product")
  }
  END { exit status }'

# A module is the files whose paths differ only in their suffix.  tsort names
# the members of each circle.
grep -r '^ *# *include "' abi plugin report runtime tool \
  | sed 's/\.[a-z]*:[^"]*"/ /; s/\(\.[a-z]*\)\{0,1\}".*//' | tsort > /dev/null
