/* Counts once as it is loaded, once a use, and twice as it goes.  */

__attribute__ ((count)) static void
in_library (void)
{
}

__attribute__ ((constructor)) static void
load (void)
{
  in_library ();
}

__attribute__ ((destructor)) static void
unload (void)
{
  in_library ();
}

__attribute__ ((destructor (101))) static void
unload_last (void)
{
  in_library ();
}

__attribute__ ((visibility ("default"))) void
use (void)
{
  in_library ();
}
