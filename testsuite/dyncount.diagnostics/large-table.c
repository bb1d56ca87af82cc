/* The plugin's table, which holds this long name, draws no warning.
   { dg-do compile }
   { dg-options -Wlarger-than=1000 } */

#define TENFOLD(TEXT) TEXT TEXT TEXT TEXT TEXT TEXT TEXT TEXT TEXT TEXT

__attribute__ ((count (TENFOLD (TENFOLD ("0123456789"))))) void
f (void)
{
}
