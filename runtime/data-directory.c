/* Opening files in the data directory: by its path if that still leads there,
   and else through `dyncount run'.  */

#include "runtime/data-directory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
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

static char broker_path[sizeof ((struct sockaddr_un *)0)->sun_path - 1];
static char secret[BROKER_SECRET_LENGTH];

static bool
is_same_directory (const char *one, const char *other)
{
  struct stat first, second;

  return strcmp (one, other) == 0
         || (stat (one, &first) == 0 && stat (other, &second) == 0
             && first.st_dev == second.st_dev
             && first.st_ino == second.st_ino);
}

/* Use the broker that VALUE describes, if it serves the directory NAME.  A
   process under `dyncount run' may have been given another.  */
static void
configure_broker (const char *value, const char *name)
{
  if (!value || strcspn (value, " ") != sizeof secret || !value[sizeof secret])
    return;

  const char *path = value + sizeof secret + 1;
  const size_t length = strcspn (path, " ");
  if (length < sizeof broker_path && path[length]
      && is_same_directory (path + length + 1, name))
    {
      memcpy (broker_path, path, length);
      memcpy (secret, value, sizeof secret);
    }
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
  configure_broker (secure_getenv (BROKER_VARIABLE), name);

  /* Make the directory, except under `dyncount run', which has made it and
     may have removed it for good.  */
  for (char *slash = directory.chars;
       !*broker_path && (slash = strchr (slash + 1, '/'));)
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

/* Send REQUEST by this ROUTE, with the socket REPLY.  Return true if it went.
 */
static bool
send_request (enum broker_route route, const char *request, int reply)
{
  struct sockaddr_un address;
  const socklen_t size = broker_address (&address, route, broker_path);
  struct pollfd peer = { .fd = socket (AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0),
                         .events = POLLOUT };
  bool is_sent = false;

  if (peer.fd < 0)
    return false;
  if (connect (peer.fd, (const struct sockaddr *)&address, size) == 0)
    while (!(is_sent = broker_send (peer.fd, request, reply) > 0)
           && errno == EAGAIN
           && poll (&peer, 1, BROKER_PATIENCE_MILLISECONDS) > 0)
      continue;
  close (peer.fd);
  return is_sent;
}

/* Return the descriptor with which the broker answers REQUEST, or -1.  */
static int
ask_broker (const char *request)
{
  const int error = errno;
  int ends[2], fd = -1;

  if (*broker_path
      && socketpair (AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0)
    {
      struct pollfd answer = { .fd = ends[0], .events = POLLIN };
      const bool is_sent = send_request (BY_ABSTRACT_NAME, request, ends[1])
                           || send_request (BY_PATH, request, ends[1]);
      char byte;

      close (ends[1]);
      if (is_sent && poll (&answer, 1, BROKER_PATIENCE_MILLISECONDS) > 0)
        fd = broker_receive (ends[0], (struct iovec){ &byte, sizeof byte });
      close (ends[0]);
    }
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
