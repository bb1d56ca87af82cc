/* Opening files in the data directory: by its path if that still leads there,
   and else through `dyncount run'.  */

#include "runtime/data-directory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/broker.h"
#include "runtime/text.h"

enum
{
  BROKER_PATIENCE_MILLISECONDS = 5000
};

static struct text directory;
static struct stat directory_status;
static bool is_known;

/* What the umask at the start allows.  A daemon's is often 0 later.  */
static mode_t file_mode = 0666;

static struct sockaddr_un broker;
static socklen_t broker_size;
static char secret[BROKER_SECRET_LENGTH];

static void
configure_broker (const char *value)
{
  const char *space = value ? strchr (value, ' ') : NULL;

  if (!space || strlen (space + 1) != sizeof secret
      || (size_t)(space - value) >= sizeof broker.sun_path)
    return;
  broker.sun_family = AF_UNIX;
  memcpy (broker.sun_path + 1, value, (size_t)(space - value));
  broker_size = (socklen_t)(offsetof (struct sockaddr_un, sun_path) + 1
                            + (size_t)(space - value));
  memcpy (secret, space + 1, sizeof secret);
}

bool
data_directory_configure (void)
{
  const char *name = secure_getenv ("DYNCOUNT_DATA");

  if (!name || !*name)
    return false;
  text_start_path (&directory, name);
  text_add (&directory, name);
  text_add (&directory, "/");
  configure_broker (secure_getenv (BROKER_VARIABLE));

  /* Make the directory, except under `dyncount run', which has made it and
     may have removed it for good.  */
  for (char *slash = directory.chars;
       !broker_size && (slash = strchr (slash + 1, '/'));)
    {
      *slash = '\0';
      mkdir (directory.chars, 0777);
      *slash = '/';
    }
  directory.chars[--directory.length] = '\0';
  return true;
}

const char *
data_directory_path (void)
{
  return directory.chars;
}

/* Return a descriptor for the directory, unless its path now leads elsewhere.
 */
static int
open_directory (void)
{
  struct stat status;

  errno = ENAMETOOLONG;

  const int fd = directory.too_long ? -1
                                    : open (directory.chars,
                                            O_PATH | O_DIRECTORY | O_CLOEXEC);
  if (fd < 0)
    return -1;
  if (fstat (fd, &status) == 0 && !is_known)
    {
      directory_status = status;
      is_known = true;
    }
  if (status.st_dev == directory_status.st_dev
      && status.st_ino == directory_status.st_ino)
    return fd;
  close (fd);
  errno = ENOENT;
  return -1;
}

/* Return the descriptor with which the broker answers REQUEST, or -1.  */
static int
ask_broker (const char *request)
{
  const int error = errno;
  struct pollfd peer
      = { .fd = broker_size ? socket (
                    AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)
                            : -1,
          .events = POLLOUT };
  struct broker_answer answer;
  int fd = -1;

  broker_answer_start (&answer);
  /* Binding an empty address makes the kernel pick one, for the answer.  */
  if (peer.fd >= 0
      && bind (peer.fd, (const struct sockaddr *)&broker,
               sizeof broker.sun_family)
             == 0
      && connect (peer.fd, (const struct sockaddr *)&broker, broker_size) == 0)
    {
      while (send (peer.fd, request, strlen (request), MSG_NOSIGNAL) < 0
             && errno == EAGAIN
             && poll (&peer, 1, BROKER_PATIENCE_MILLISECONDS) > 0)
        continue;
      peer.events = POLLIN;
      if (poll (&peer, 1, BROKER_PATIENCE_MILLISECONDS) > 0
          && recvmsg (peer.fd, &answer.message, MSG_CMSG_CLOEXEC) > 0
          && CMSG_FIRSTHDR (&answer.message))
        memcpy (&fd, CMSG_DATA (CMSG_FIRSTHDR (&answer.message)), sizeof fd);
    }
  if (peer.fd >= 0)
    close (peer.fd);
  errno = error;
  return fd;
}

/* A request, whose end is the name of a file.  */
struct request
{
  char text[BROKER_REQUEST_LIMIT];
  const char *name;
};

static void
make_request (struct request *request, const char *name, enum file_stage stage)
{
  char *end = mempcpy (request->text, secret, sizeof secret);

  request->name = end;
  stpcpy (stpcpy (end, name), stage == FILE_DRAFT ? DRAFT_SUFFIX : "");
}

static int
open_file (const char *name, enum file_stage stage, int flags)
{
  const int directory_fd = open_directory ();
  struct request request;
  int fd = -1;

  make_request (&request, name, stage);
  if (directory_fd >= 0)
    {
      fd = openat (directory_fd, request.name,
                   flags | O_RDWR | O_NOFOLLOW | O_CLOEXEC, file_mode);

      const int error = errno;
      close (directory_fd);
      errno = error;
    }
  return fd >= 0 ? fd : ask_broker (request.text);
}

int
data_directory_create (const char *name)
{
  const int fd = open_file (name, FILE_DRAFT, O_CREAT | O_EXCL);
  struct stat status;

  if (fd >= 0 && fstat (fd, &status) == 0)
    file_mode &= status.st_mode;
  return fd;
}

int
data_directory_open (const char *name, enum file_stage stage)
{
  return open_file (name, stage, 0);
}

bool
data_directory_publish (const char *name)
{
  struct request draft;
  int fd = open_directory ();

  make_request (&draft, name, FILE_DRAFT);

  bool is_done = fd >= 0 && renameat (fd, draft.name, fd, name) == 0;
  const int error = errno;
  if (fd >= 0)
    close (fd);
  make_request (&draft, name, FILE_PUBLISHED);
  if (!is_done && (fd = ask_broker (draft.text)) >= 0)
    is_done = close (fd) == 0;
  errno = error;
  return is_done;
}

void
data_directory_discard (const char *name)
{
  struct request draft;
  const int fd = open_directory ();

  make_request (&draft, name, FILE_DRAFT);
  if (fd >= 0)
    {
      unlinkat (fd, draft.name, 0);
      close (fd);
    }
}
