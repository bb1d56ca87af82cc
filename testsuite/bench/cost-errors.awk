# Compares the instructions that cost counts in each machine function with
# callgrind's for the build without the plugin.  Its inputs are, in order:
#   the names of the functions in that build's own code, one a line;
#   callgrind's output, uncompressed and with symbols that are not demangled;
#   lines with some instructions that cost has counted, and their function.
# It prints the ratio of the totals, and the median and the greatest errors
# among the functions that hold over 0.1% of the total.

# Return the function that the symbol NAME is a part, clone or variant of.
function whole(name) {
  sub(/['.].*/, "", name)
  while (match(name, /[CD][0-24][EI]/))
    name = substr(name, 1, RSTART) "_" substr(name, RSTART + 2)
  return name
}

function distance(name) {
  return counted[name] > executed[name] ? counted[name] / executed[name] - 1 \
    : 1 - counted[name] / executed[name]
}

FNR == 1 { input++ }
input == 1 { is_own[whole($1)] = 1 }

input == 2 && /^fn=/ { current = whole(substr($0, 4)) }
input == 2 && /^[0-9]/ && !follows_call && current in is_own { executed[current] += $2 }
input == 2 { follows_call = /^calls=/ }

input == 3 {
  counted[whole($2)] += $1
  counted_total += $1
}

END {
  for (name in executed)
    total += executed[name]
  for (name in executed)
    if (executed[name] > total / 1000) {
      for (i = ++hot; i > 1 && distance(ranked[i - 1]) < distance(name); i--)
        ranked[i] = ranked[i - 1]
      ranked[i] = name
    }
  printf "%.4f %.2f", counted_total / total, 100 * distance(ranked[int(hot / 2) + 1])
  for (i = 1; i <= hot && distance(ranked[i]) > 0.1; i++)
    printf " %s:%+.0f%%", ranked[i], 100 * (counted[ranked[i]] / executed[ranked[i]] - 1)
  print ""
}
