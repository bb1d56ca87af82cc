/* Opening data files for the processes of `run' that cannot.  Any user can
   reach the sockets, but only those processes have the secret.  */

#include "tool/commands/broker.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/broker.h"
#include "abi/store.h"
#include "tool/support/messages.h"

/* Not under TMPDIR, which other users may be unable to enter.  */
#define SOCKET_PREFIX "/tmp/dyncount-broker."

static int listeners[ROUTE_LIMIT], watcher, directory_fd;
static char secret[BROKER_SECRET_LENGTH + 1];
static char path[sizeof SOCKET_PREFIX + BROKER_SECRET_LENGTH] = SOCKET_PREFIX;

static _Noreturn void
fail (void)
{
  fatal ("cannot listen to the command's processes: %s", strerror (errno));
}

/* Write BROKER_SECRET_LENGTH random digits and a NUL to TEXT.  */
static void
make_random (char *text)
{
  unsigned char random[BROKER_SECRET_LENGTH / 2];

  if (getrandom (random, sizeof random, 0) != sizeof random)
    fail ();
  for (size_t i = 0; i < sizeof random; i++)
    sprintf (&text[2 * i], "%02x", random[i]);
}

static bool
listen_by (enum broker_route route)
{
  struct sockaddr_un address;
  const socklen_t size = broker_address (&address, route, path);
  const int fd = socket (AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);

  listeners[route] = fd;
  return bind (fd, (struct sockaddr *)&address, size) == 0
         && epoll_ctl (watcher, EPOLL_CTL_ADD, fd,
                       &(struct epoll_event){ .events = EPOLLIN })
                == 0;
}

int
broker_start (const char *directory)
{
  make_random (secret);
  make_random (path + strlen (SOCKET_PREFIX));
  directory_fd = open (directory, O_PATH | O_DIRECTORY | O_CLOEXEC);
  watcher = epoll_create1 (EPOLL_CLOEXEC);
  if (directory_fd < 0 || !listen_by (BY_ABSTRACT_NAME))
    fail ();
  /* Most runs need no path, so /tmp may be missing or read-only.  */
  if (listen_by (BY_PATH))
    chmod (path, 0666);

  char *value = concat (secret, " ", path, " ", directory, NULL);
  if (setenv (BROKER_VARIABLE, value, 1) != 0)
    fatal ("cannot set the environment: %s", strerror (errno));
  free (value);
  return watcher;
}

void
broker_stop (void)
{
  unlink (path);
  for (size_t route = 0; route < ROUTE_LIMIT; route++)
    close (listeners[route]);
  close (watcher);
}

static bool
ends_with (const char *text, const char *end)
{
  return strlen (text) > strlen (end)
         && strcmp (text + strlen (text) - strlen (end), end) == 0;
}

/* Takes the same time wherever the first difference is.  */
static bool
starts_with_secret (const char *request)
{
  int difference = 0;

  for (size_t i = 0; i < BROKER_SECRET_LENGTH; i++)
    difference |= request[i] ^ secret[i];
  return difference == 0;
}

/* Return a descriptor for the data file or draft NAME, or -1.  */
static int
open_data_file (const char *name)
{
  const int flags = O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;

  if (strchr (name, '/'))
    return -1;
  if (ends_with (name, STORE_SUFFIX DRAFT_SUFFIX))
    return openat (directory_fd, name, flags | O_CREAT, 0666);
  if (!ends_with (name, STORE_SUFFIX))
    return -1;

  char *draft = concat (name, DRAFT_SUFFIX, NULL);
  renameat2 (directory_fd, draft, directory_fd, name, RENAME_NOREPLACE);
  free (draft);
  return openat (directory_fd, name, flags);
}

static void
serve (int listener)
{
  char request[BROKER_REQUEST_LIMIT + 1] = "";
  const int reply = broker_receive (
      listener, (struct iovec){ request, BROKER_REQUEST_LIMIT });

  if (reply < 0)
    return;
  if (starts_with_secret (request))
    {
      const int fd = open_data_file (request + BROKER_SECRET_LENGTH);

      broker_send (reply, "", fd);
      if (fd >= 0)
        close (fd);
    }
  close (reply);
}

void
broker_serve (void)
{
  for (size_t route = 0; route < ROUTE_LIMIT; route++)
    serve (listeners[route]);
}
