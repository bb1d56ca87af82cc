/* The runtime's place among the dynamic linker's namespaces.  */

#include "runtime/namespace.h"

#include <dlfcn.h>
#include <stddef.h>

#include "runtime/heap-meter.h"

/* Naming dlopen would draw a warning from a static link.  */
#pragma weak dlsym
#pragma weak dladdr
#pragma weak dlerror

typedef void *opener (const char *, int);

/* Open the runtime's own file again, with these FLAGS, unless it is part of
   the executable.  */
static void *
open_self (int flags)
{
  static const char anchor;
  opener *open
      = dlsym && dladdr ? (opener *)dlsym (RTLD_DEFAULT, "dlopen") : NULL;
  Dl_info self;
  void *handle = open && dladdr (&anchor, &self)
                     ? open (self.dli_fname, RTLD_NOW | RTLD_NOLOAD | flags)
                     : NULL;

  if (open && !handle)
    dlerror ();
  return handle;
}

static bool is_second;

bool
is_in_second_namespace (void)
{
  return is_second;
}

/* Counted code loads the runtime privately, since a second namespace allows
   nothing else.  In the first, let the code of other libraries find it too,
   even if they would look for it elsewhere.  */
static __attribute__ ((constructor)) void
find_namespace (void)
{
  heap_pause ();
#ifdef __GLIBC__
#pragma weak dlinfo
  void *self = open_self (0);
  Lmid_t id;

  is_second
      = self && dlinfo (self, RTLD_DI_LMID, &id) == 0 && id != LM_ID_BASE;
#endif
  if (!is_second)
    open_self (RTLD_GLOBAL);
  heap_resume ();
}
