/* A note for each site.
   { dg-do compile }
   { dg-count-options verbose functions=f calls=g } */

#include <dyncount.h>

void g (void);

void
f (void) /* { dg-note 'f' } */
{
  DYNCOUNT ("event"); /* { dg-note 'event' } */
  g ();               /* { dg-note 'g' } */
  g ();               /* { dg-note 'g' } */
}
