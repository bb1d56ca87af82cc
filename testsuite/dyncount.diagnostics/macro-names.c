/* A name must be a string literal.
   { dg-do compile } */

#include <dyncount.h>

void
f (const char *name)
{
  DYNCOUNT (name);          /* { dg-error {string literal} } */
  DYNCOUNT_ADD (name, 2);   /* { dg-error {string literal} } */
  DYNCOUNT_VALUE (name, 2); /* { dg-error {string literal} } */
  DYNCOUNT ("");            /* { dg-error {empty} } */
}
