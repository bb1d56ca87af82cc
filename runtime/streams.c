/* Writing to the program's standard streams without harming it.  A duplicate
   of a stream would keep a pipe open after the program closed it, so a stream
   that has been closed or replaced is opened again by its path.  */

#include "runtime/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  PIECE_SIZE = 256
};

/* What a standard stream was at the start.  */
static struct origin
{
  bool was_open;
  int kept; /* A duplicate that was made at exit, or 0.  */
  dev_t device;
  ino_t inode;
  char path[PATH_MAX];
} origins[STDERR_FILENO + 1];

/* The signals that a write may raise.  */
static const int write_signals[] = { SIGPIPE, SIGXFSZ };

static void
remember (int fd, const char *link)
{
  struct origin *origin = &origins[fd];
  struct stat status;

  if (fstat (fd, &status) != 0)
    return;
  origin->was_open = true;
  origin->device = status.st_dev;
  origin->inode = status.st_ino;
  if (readlink (link, origin->path, sizeof origin->path - 1) < 0)
    origin->path[0] = '\0';
}

void
streams_start (void)
{
  remember (STDOUT_FILENO, "/proc/self/fd/1");
  remember (STDERR_FILENO, "/proc/self/fd/2");
}

static bool
leads_to (int fd, const struct origin *origin)
{
  struct stat status;
  return fstat (fd, &status) == 0 && status.st_dev == origin->device
         && status.st_ino == origin->inode;
}

#ifdef __GLIBC__

/* Weak, so that a static program need not have glibc's allocator.  */
extern void *__libc_calloc (size_t, size_t) __attribute__ ((weak));
extern int __cxa_thread_atexit_impl (void (*) (void *), void *, void *);

static void
keep (void *data)
{
  struct origin *origin = data;
  const int error = errno;

  origin->kept
      = fcntl ((int)(origin - origins), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  errno = error;
}

/* Only the destructors of thread-local objects run before every exit handler.
   Registering one calls calloc, which must not be the program's own, since
   that may be counted.  */
void
stream_keep_at_exit (int standard)
{
  struct origin *origin = &origins[standard];

  if (origin->was_open && origin->path[0] != '/' && calloc == __libc_calloc
      && syscall (SYS_gettid) == getpid ())
    __cxa_thread_atexit_impl (keep, origin, origins);
}

#else

void
stream_keep_at_exit (int standard __attribute__ ((unused)))
{
}

#endif

int
stream_open (int standard)
{
  const struct origin *origin = &origins[standard];

  if (!origin->was_open)
    return -1;
  if (leads_to (standard, origin))
    return standard;
  if (origin->kept > 0 && leads_to (origin->kept, origin))
    return fcntl (origin->kept, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  if (origin->path[0] != '/')
    return -1;

  const int opened = open (origin->path, O_WRONLY | O_APPEND | O_NOCTTY
                                             | O_NONBLOCK | O_CLOEXEC);
  if (opened < 0)
    return -1;
  const int fd = leads_to (opened, origin)
                     ? fcntl (opened, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)
                     : -1;
  close (opened);
  return fd;
}

void
stream_close (int fd)
{
  if (fd > STDERR_FILENO)
    close (fd);
}

void
shield_raise (struct write_shield *shield)
{
  sigset_t blocked;

  shield->error = errno;
  pthread_setcancelstate (PTHREAD_CANCEL_DISABLE, &shield->cancel_state);
  sigemptyset (&blocked);
  for (size_t i = 0; i < sizeof write_signals / sizeof *write_signals; i++)
    sigaddset (&blocked, write_signals[i]);
  pthread_sigmask (SIG_BLOCK, &blocked, &shield->mask);
  sigpending (&shield->pending);
}

void
shield_lower (const struct write_shield *shield)
{
  static const struct timespec no_wait;

  for (size_t i = 0; i < sizeof write_signals / sizeof *write_signals; i++)
    if (!sigismember (&shield->pending, write_signals[i]))
      {
        sigset_t ours;
        sigemptyset (&ours);
        sigaddset (&ours, write_signals[i]);
        sigtimedwait (&ours, NULL, &no_wait);
      }
  pthread_sigmask (SIG_SETMASK, &shield->mask, NULL);
  pthread_setcancelstate (shield->cancel_state, NULL);
  errno = shield->error;
}

static void
write_piece (int fd, const char *piece, size_t length)
{
  while (fd >= 0 && write (fd, piece, length) < 0 && errno == EINTR)
    continue;
}

/* The line is put together in pieces, since the caller may have little stack.
 */
void
complain (const char *first, ...)
{
  struct write_shield shield;
  char piece[PIECE_SIZE] = "dyncount: ";
  size_t length = strlen (piece);
  va_list rest;

  shield_raise (&shield);
  const int fd = stream_open (STDERR_FILENO);
  va_start (rest, first);
  for (const char *part = first; part; part = va_arg (rest, const char *))
    for (; *part; part++)
      {
        piece[length++] = (char)((unsigned char)*part < ' ' ? '?' : *part);
        if (length == sizeof piece)
          {
            write_piece (fd, piece, length);
            length = 0;
          }
      }
  va_end (rest);
  piece[length++] = '\n';
  write_piece (fd, piece, length);
  stream_close (fd);
  shield_lower (&shield);
}

void
complain_of_memory (void)
{
  complain ("cannot count in this process: ", strerror (ENOMEM), NULL);
}
