/* A distribution is of integers, and a key an integer or a string.
   { dg-do compile }
   { dg-require lp64 }
   { dg-count-options values=by_option:x call-values=target:1 } */

#include <dyncount.h>

/* clang-format off */
void real (double x __attribute__ ((count_value))) { (void) x; }    /* { dg-error integer } */
void pointer (char *x __attribute__ ((count_value))) { (void) x; }  /* { dg-error integer } */
void wide (__int128 x __attribute__ ((count_value))) { (void) x; }  /* { dg-error {integer|64} } */
__attribute__ ((count_value)) void nothing (void) {}                /* { dg-error integer } */
void by_option (float x) { (void) x; }                              /* { dg-error integer } */

void target (double);

void
macros (int *p)
{
  DYNCOUNT_VALUE ("a", 1.5);                                        /* { dg-error integer } */
  DYNCOUNT_VALUE ("b", p);                                          /* { dg-error integer } */
  DYNCOUNT_KEY ("c", 1.5);                                          /* { dg-error {integer.*string} } */
  DYNCOUNT_KEY ("d", p);                                            /* { dg-error {integer.*string} } */
  target (1.5);                                                     /* { dg-error integer } */
}
