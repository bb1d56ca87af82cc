/* A naked function is skipped, with a warning if an attribute chose it and
   else a note, and the report says so.
   { dg-require x86_64 }
   { dg-count-options functions=by_opt*,main } */

/* clang-format off */
__attribute__ ((naked, count)) static int
by_attribute (void) /* { dg-warning {cannot count.*by_attribute.*naked} } */
{
  __asm__ ("mov $1, %eax; ret");
}

__attribute__ ((naked)) static int
by_option (void) /* { dg-note {cannot count.*by_option.*naked} } */
{
  __asm__ ("mov $2, %eax; ret");
}

int
main (void)
{
  return by_attribute () + by_option () - 3;
}

/* { dg-report }
   === functions ===
   1: main
   note: cannot count by_attribute: it is naked
   note: cannot count by_option: it is naked  */
