/* Whether the process of a data file still runs.  A lock says so to any
   reader, whatever its user and namespaces, and is not copied with the file.
 */

#include "tool/input/liveness.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "abi/clock.h"

static bool
is_byte_locked (int fd, off_t byte)
{
  struct flock probe = { .l_type = F_WRLCK, .l_start = byte, .l_len = 1 };
  return fcntl (fd, F_OFD_GETLK, &probe) == 0 && probe.l_type != F_UNLCK;
}

bool
is_locked (int fd, enum file_lock lock)
{
  off_t byte;

  if (is_byte_locked (fd, lock))
    return true;
  if (!find_stand_in (fd, lock, &byte))
    return false;

  const int stand_in = open (LOCK_STAND_IN, O_RDONLY | O_CLOEXEC);
  const bool is_held = is_byte_locked (stand_in, byte);
  close (stand_in);
  return is_held;
}

static bool
is_on_this_host (const struct process_record *process)
{
  struct utsname system;
  return uname (&system) == 0
         && strncmp (process->host, system.nodename, sizeof process->host)
                == 0;
}

uint64_t
running_clock (const struct chunk_header *chunk,
               const struct process_record *process, int fd)
{
  if (process->flags & PROCESS_FINISHED)
    return 0;
  /* Guests share one lock, so only their ids tell them apart.  */
  if (chunk->owner == 0
          ? !is_locked (fd, LOCK_OWNER)
          : !is_locked (fd, LOCK_FAMILY)
                || (kill ((pid_t)process->pid, 0) != 0 && errno == ESRCH))
    return 0;
  if (is_on_this_host (process)
      && process->clock_identity == clock_identity ())
    return nanoseconds (CLOCK_MONOTONIC);
  return process->start_clock
         + (nanoseconds (CLOCK_REALTIME) - process->start_time);
}
