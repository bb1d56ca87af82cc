/* Attributes in the wrong place, or with wrong arguments.
   { dg-do compile } */

/* clang-format off */
extern const char *name;

typedef int number __attribute__ ((count));     /* { dg-warning {'count' attribute only applies to} } */
int lines __attribute__ ((count_lines));        /* { dg-warning {'count_lines' attribute only applies to} } */
int branches __attribute__ ((count_branches));  /* { dg-warning {'count_branches' attribute only applies to} } */
int loops __attribute__ ((count_loops));        /* { dg-warning {'count_loops' attribute only applies to} } */
int timed __attribute__ ((count_time));         /* { dg-warning {'count_time' attribute only applies to} } */
int memory __attribute__ ((count_memory));      /* { dg-warning {'count_memory' attribute only applies to} } */
int value __attribute__ ((count_value));        /* { dg-warning {'count_value' attribute only applies to} } */
int called __attribute__ ((count_calls));       /* { dg-warning {'count_calls' attribute only applies to} } */
int silent __attribute__ ((no_count));          /* { dg-warning {'no_count' attribute only applies to} } */

void a (void) __attribute__ ((count (1)));      /* { dg-error {string literal} } */
void b (void) __attribute__ ((count (name)));   /* { dg-error {string literal} } */
void c (void) __attribute__ ((count ("")));     /* { dg-error {non-empty} } */
void d (void) __attribute__ ((count ("a\0b"))); /* { dg-error {string literal} } */
