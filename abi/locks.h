/* The locks that tell a reader who may still write to a data file.

   A process holds each lock twice: through its descriptor, and through a
   mapping, in case it closes all its descriptors.  A mapping keeps a file
   open, and so keeps that file's locks.  On overlayfs, however, it keeps only
   the underlying file open.  There the second lock is taken on a stand-in,
   which any user can open and map.  */

#ifndef DYNCOUNT_ABI_LOCKS_H
#define DYNCOUNT_ABI_LOCKS_H

#include <stdbool.h>
#include <sys/stat.h>
#include <sys/statfs.h>

#include "abi/hash.h"

/* The bytes of a data file that are locked.  */
enum file_lock
{
  LOCK_OWNER, /* By the process that made it.  */
  LOCK_FAMILY /* By that, or any process forked from it.  */
};

#define LOCK_STAND_IN "/dev/zero"

/* From <linux/magic.h>, which musl lacks.  */
#define OVERLAYFS_TYPE 0x794c7630

/* Return true if the data file FD needs the stand-in, and set *BYTE to the
   byte of it that stands for LOCK.  */
static inline bool
find_stand_in (int fd, enum file_lock lock, off_t *byte)
{
  struct statfs system;
  struct stat file;

  if (fstatfs (fd, &system) != 0 || system.f_type != OVERLAYFS_TYPE
      || fstat (fd, &file) != 0)
    return false;

  const uint64_t identity[] = { file.st_dev, file.st_ino, lock };
  *byte = (off_t)(hash_bytes (identity, sizeof identity) >> 2);
  return true;
}

#endif
