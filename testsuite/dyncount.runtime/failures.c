/* Linked around the runtime's calls with --wrap.  The calls of the kind that
   FAIL names are numbered from 1, and those from FAIL_FIRST to FAIL_LAST
   fail.  Each failure leaves the file "failed".  */

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static bool
fails (const char *kind, int error)
{
  static int calls;

  if (strcmp (kind, getenv ("FAIL")) != 0)
    return false;

  const int number = __atomic_add_fetch (&calls, 1, __ATOMIC_RELAXED);
  if (number < atoi (getenv ("FAIL_FIRST"))
      || number > atoi (getenv ("FAIL_LAST")))
    return false;
  close (creat ("failed", 0666));
  errno = error;
  return true;
}

void *__real_mmap64 (void *, size_t, int, int, int, off64_t);
void *__real_mremap (void *, size_t, size_t, int, ...);
ssize_t __real_write (int, const void *, size_t);

void *
__wrap_mmap64 (void *address, size_t size, int protection, int flags, int fd,
               off64_t offset)
{
  return fails ("memory", ENOMEM)
             ? MAP_FAILED
             : __real_mmap64 (address, size, protection, flags, fd, offset);
}

void *
__wrap_mremap (void *old, size_t old_size, size_t size, int flags, void *place)
{
  return fails ("memory", ENOMEM)
             ? MAP_FAILED
             : __real_mremap (old, old_size, size, flags, place);
}

/* Writes are short, so that each report takes many.  */
ssize_t
__wrap_write (int fd, const void *data, size_t size)
{
  if (fd != STDERR_FILENO && fails ("write", ENOSPC))
    return -1;
  if (fails ("interrupt", EINTR))
    return -1;
  return __real_write (fd, data, fd == STDERR_FILENO || size < 40 ? size : 40);
}
