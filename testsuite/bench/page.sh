#!/bin/bash
# The HTML page of 100,000 stacks: how long Chromium takes to show each view,
# beside the page of 100.
# shellcheck source=testsuite/bench/measure.sh
. "$TOP/testsuite/bench/measure.sh"

# Usage: write_page COUNT
# A random tree of COUNT stacks of 5,000 functions, each with counts on 3 lines.
write_page() {
  awk -v count="$1" 'BEGIN {
    printf "{\"version\": 1, \"counters\": ["
    frames[0] = "\"main\""
    for (i = 1; i <= count; i++) {
      name = "function_" int(rand() * 5000)
      frames[i] = frames[int(i * (0.4 + 0.3 * rand()))] ", \"" name "\""
      for (line = 1; line <= 3; line++)
        printf "%s{\"group\": \"lines\", \"name\": \"%s:%d\", \"stack\": [%s], " \
               "\"file\": \"a.c\", \"line\": %d, \"count\": %d}\n",
          i + line == 2 ? "" : ",", name, line, frames[i], line, 1 + 1000 * rand()
    }
    print "]}"
  }' > "$1.json"
  "$BUILT/dyncount" report --format html "$1.json" > "$1.html"
}

# Usage: open_seconds PAGE FRAGMENT
# Print the median time from asking for the page until it is drawn.
open_seconds() {
  expect -f - "$@" <<'END'
    source $env(TOP)/testsuite/dyncount.page/browser.tcl
    browser::start chromium
    for {set run 0} {$run < $env(RUNS)} {incr run} {
        browser::visit {*}$argv
        lappend times [browser::value {performance.now() / 1000}]
    }
    browser::stop
    puts [format %.2f [lindex [lsort -real $times] [expr {$run / 2}]]]
END
}

write_page 100
write_page 100000
heading "Opening the page of 100,000 stacks, $(du -m 100000.html | cut -f 1) MiB;" \
  "that of 100 takes $(open_seconds 100.html '#view=lines&flame=count') s"
for view in flame=count 'flame=count&first=callees' function=function_7; do
  target "seconds for $view" "$(open_seconds 100000.html "#view=lines&$view")" '<=' 1
done
