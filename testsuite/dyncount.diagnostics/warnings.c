/* What is asked for but cannot be counted as asked.
   { dg-do compile } */

/* clang-format off */
__attribute__ ((count, count_context)) void entered (void) {} /* { dg-warning count_calls } */

__attribute__ ((count)) static const int limit = 4; /* { dg-warning {limit.*const} } */

int use (void) { return limit; }
