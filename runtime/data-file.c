/* The file in which DYNCOUNT_DATA keeps a store.

   A server may lose the right to open its file, or the path to it, so the file
   stays open.  A server may also close every descriptor, so each use checks
   this one first.  */

#include "runtime/data-file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/locks.h"
#include "runtime/data-directory.h"
#include "runtime/streams.h"
#include "runtime/text.h"

/* From <linux/fs.h>, which musl lacks.  */
#define GET_FILE_FLAGS _IOR ('f', 1, long)
#define SET_FILE_FLAGS _IOW ('f', 2, long)

enum
{
  NO_COPY_ON_WRITE = 0x800000,
  /* The file's descriptor lies a little below this, or the process's limit,
     out of the way of those that the program opens.  */
  DESCRIPTOR_CEILING = 1024,
  DESCRIPTOR_MARGIN = 8,
  NAME_LIMIT = 160
};

struct data_file
{
  char name[NAME_LIMIT];
  int fd;
  dev_t device;
  ino_t inode;
  /* The record of the process that made it, in a mapping that a forked child
     keeps.  Null while the file is a draft.  */
  struct process_record *head;
};

static enum { UNWANTED, FAILED, DRAFTING, GROWING, INCOMPLETE } state;
static struct data_file file = { .fd = -1 }, parent = { .fd = -1 };
static uint64_t owner, end;
static bool has_chunk;

void
data_file_configure (void)
{
  state = data_directory_configure () ? FAILED : UNWANTED;
}

static bool
is_open (const struct data_file *which, int fd)
{
  struct stat status;
  return fd >= 0 && fstat (fd, &status) == 0 && status.st_dev == which->device
         && status.st_ino == which->inode;
}

static void
close_file (struct data_file *which)
{
  if (is_open (which, which->fd))
    close (which->fd);
  which->fd = -1;
}

/* Return a descriptor that takes the place of FD, and is high if it can be. */
static int
out_of_the_way (int fd)
{
  struct rlimit limit;

  if (fd < 0 || getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return fd;

  const int ceiling = limit.rlim_cur < DESCRIPTOR_CEILING ? (int)limit.rlim_cur
                                                          : DESCRIPTOR_CEILING;
  const int moved
      = fcntl (fd, F_DUPFD_CLOEXEC,
               ceiling > 2 * DESCRIPTOR_MARGIN ? ceiling - DESCRIPTOR_MARGIN
                                               : STDERR_FILENO + 1);
  if (moved < 0)
    return fd;
  close (fd);
  return moved;
}

/* See that the file is open.  On failure, return false with errno set.  */
static bool
reach_file (void)
{
  if (is_open (&file, file.fd))
    return true;
  file.fd = out_of_the_way (data_directory_open (file.name, FILE_PUBLISHED));
  if (file.fd >= 0 && !is_open (&file, file.fd))
    {
      close (file.fd);
      file.fd = -1;
      errno = ENOENT;
    }
  return file.fd >= 0;
}

/* strerror takes the locks of the locale, which a probe must not wait for.  */
static const char *
error_text (int error)
{
#if __GLIBC__ * 100 + __GLIBC_MINOR__ >= 232
  return strerrordesc_np (error);
#else
  return strerror (error);
#endif
}

static void
complain_of_file (int error)
{
  complain ("cannot keep counts in ", data_directory_path (), ": ",
            error_text (error), "; counting in memory", NULL);
}

/* Give up on a file of this process's own, for that of its parent if any.  */
static void
fall_back (void)
{
  const int error = errno;

  close_file (&file);
  if (state == DRAFTING)
    data_directory_discard (file.name);
  /* Without a parent's file to say so in, an empty file shows the loss.  */
  if (state == DRAFTING && !parent.head
      && (file.fd = data_directory_create (file.name)) >= 0)
    {
      data_directory_publish (file.name);
      close (file.fd);
    }
  file = parent;
  state = file.head ? GROWING : FAILED;
  if (state == FAILED)
    complain_of_file (error);
}

static void
give_up (void)
{
  complain_of_file (errno);
  if (!has_chunk)
    __atomic_fetch_or (&file.head->flags, PROCESS_CHILD_LOST,
                       __ATOMIC_RELAXED);
  state = has_chunk ? INCOMPLETE : FAILED;
}

static void
lock_byte (int fd, int command, off_t byte)
{
  struct flock lock = { .l_type = F_RDLCK, .l_start = byte, .l_len = 1 };
  fcntl (fd, command, &lock);
}

/* Hold the lock WHICH through a mapping, so that it outlasts every descriptor.
   The lock needs an open file to itself, since a child inherits one and not
   the other.  */
static void
hold_by_mapping (enum file_lock which)
{
  off_t byte = which;
  const int fd = find_stand_in (file.fd, which, &byte)
                     ? open (LOCK_STAND_IN, O_RDONLY | O_CLOEXEC)
                     : data_directory_open (file.name, FILE_DRAFT);

  if (fd < 0)
    return;
  lock_byte (fd, F_OFD_SETLK, byte);

  void *page = mmap (NULL, 1, PROT_NONE, MAP_PRIVATE, fd, 0);
  if (page != MAP_FAILED && which == LOCK_OWNER)
    madvise (page, 1, MADV_DONTFORK);
  close (fd);
}

/* The owner's lock is of the kind that belongs to the process.  No child
   inherits that, but closing any descriptor of the file releases it.  */
static void
hold_by_descriptor (void)
{
  lock_byte (file.fd, F_OFD_SETLK, LOCK_FAMILY);
  lock_byte (file.fd, F_SETLK, LOCK_OWNER);
}

static void
make_name (const struct process_record *process)
{
  static struct text name;

  text_clear (&name);
  text_add_file_name (&name, process->host);
  text_add (&name, "-");
  text_add_number (&name, process->pid);
  text_add (&name, "-");
  text_add_number (&name, process->start_time);
  text_add (&name, STORE_SUFFIX);
  memcpy (file.name, name.chars, name.length + 1);
}

void
data_file_start (const struct process_record *process)
{
  struct stat status;
  int flags;

  if (state == UNWANTED)
    return;
  parent = file;
  owner = 0;
  has_chunk = false;
  state = FAILED;
  file = (struct data_file){ .fd = -1 };
  make_name (process);
  file.fd = out_of_the_way (data_directory_create (file.name));
  if (file.fd < 0 || fstat (file.fd, &status) != 0)
    {
      fall_back ();
      return;
    }
  file.device = status.st_dev;
  file.inode = status.st_ino;
  state = DRAFTING;

  /* With copy-on-write, as on btrfs, rewriting a page needs new blocks, so a
     full disk could still raise SIGBUS.  */
  if (ioctl (file.fd, GET_FILE_FLAGS, &flags) == 0)
    {
      flags |= NO_COPY_ON_WRITE;
      ioctl (file.fd, SET_FILE_FLAGS, &flags);
    }
}

/* With its blocks allocated now, a full disk cannot raise SIGBUS later.  */
static struct chunk_header *
map_chunk (uint64_t offset, size_t size)
{
  struct write_shield shield;
  void *pages = MAP_FAILED;

  shield_raise (&shield);
  int error = reach_file ()
                  ? posix_fallocate (file.fd, (off_t)offset, (off_t)size)
                  : errno;
  if (error == 0)
    {
      pages = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file.fd,
                    (off_t)offset);
      error = errno;
    }
  shield_lower (&shield);
  errno = error;
  end = offset + size;
  return pages == MAP_FAILED ? NULL : pages;
}

struct chunk_header *
data_file_extend (size_t size)
{
  struct chunk_header *chunk = NULL;

  if (state == DRAFTING && !(chunk = map_chunk (0, size)))
    fall_back ();
  if (state == GROWING)
    {
      const uint64_t offset = __atomic_fetch_add (&file.head->file_claimed,
                                                  size, __ATOMIC_RELAXED);

      if (!has_chunk)
        owner = offset;
      if (!(chunk = map_chunk (offset, size)))
        give_up ();
    }
  if (chunk)
    {
      chunk->owner = owner;
      has_chunk = true;
    }
  return chunk;
}

static void
publish_draft (void)
{
  hold_by_mapping (LOCK_OWNER);
  hold_by_mapping (LOCK_FAMILY);
  hold_by_descriptor ();

  char *start = mmap (NULL, CHUNK_UNIT, PROT_READ | PROT_WRITE, MAP_SHARED,
                      file.fd, 0);
  if (start != MAP_FAILED)
    {
      file.head = (void *)(start + sizeof (struct chunk_header)
                           + sizeof (struct record_header));
      file.head->file_claimed = file.head->file_size = end;
    }
  if (start != MAP_FAILED && data_directory_publish (file.name))
    {
      /* Publishing through the broker opens and closes the file.  */
      hold_by_descriptor ();
      close_file (&parent);
      state = GROWING;
      return;
    }
  has_chunk = false;
  fall_back ();
  if (state == GROWING)
    give_up ();
}

void
data_file_publish (void)
{
  if (state == DRAFTING)
    publish_draft ();
  if (state != GROWING)
    return;

  const bool is_weak = true;
  uint64_t size = __atomic_load_n (&file.head->file_size, __ATOMIC_RELAXED);
  while (size < end
         && !__atomic_compare_exchange_n (&file.head->file_size, &size, end,
                                          is_weak, __ATOMIC_RELEASE,
                                          __ATOMIC_RELAXED))
    continue;
}

bool
data_file_has_chunk (void)
{
  return has_chunk;
}

bool
data_file_is_incomplete (void)
{
  return state == INCOMPLETE;
}
