/* How a process asks `dyncount run' for a data file that it cannot open
   itself, as after setuid or chroot.

   BROKER_VARIABLE holds a secret, the path of a datagram socket and the
   broker's directory, with a space between each two.  An abstract socket has
   that path as its name too.  A process that has changed its root can reach
   only the second, and one in another network namespace only the first.

   A request is the secret and then the name of a file in the directory.  It
   carries a socket for the answer, which carries a descriptor for the file, if
   there is one.  A draft is made if need be; any other name publishes the
   draft of that name first.  */

#ifndef DYNCOUNT_ABI_BROKER_H
#define DYNCOUNT_ABI_BROKER_H

#include <stddef.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>

#define BROKER_VARIABLE "DYNCOUNT_BROKER"

/* Follows the name of a data file until its first record is in place.  */
#define DRAFT_SUFFIX ".new"

enum
{
  BROKER_SECRET_LENGTH = 32,
  BROKER_REQUEST_LIMIT = 256
};

enum broker_route
{
  BY_ABSTRACT_NAME,
  BY_PATH,
  ROUTE_LIMIT
};

/* Set ADDRESS for this ROUTE to the socket at PATH, and return its size.  */
static inline socklen_t
broker_address (struct sockaddr_un *address, enum broker_route route,
                const char *path)
{
  *address = (struct sockaddr_un){ .sun_family = AF_UNIX };
  stpcpy (address->sun_path + (route == BY_ABSTRACT_NAME), path);
  return (socklen_t)(offsetof (struct sockaddr_un, sun_path) + strlen (path)
                     + 1);
}

union descriptor_room
{
  struct cmsghdr header;
  char bytes[CMSG_SPACE (sizeof (int))];
};

/* Send TEXT over CHANNEL, with the descriptor FD unless that is -1.  Return
   what sendmsg does.  */
static inline ssize_t
broker_send (int channel, const char *text, int fd)
{
  struct iovec contents = { (char *)text, strlen (text) + 1 };
  union descriptor_room room = { .bytes = { 0 } };
  const struct msghdr message = { .msg_iov = &contents,
                                  .msg_iovlen = 1,
                                  .msg_control = &room,
                                  .msg_controllen = fd < 0 ? 0 : sizeof room };

  room.header.cmsg_level = SOL_SOCKET;
  room.header.cmsg_type = SCM_RIGHTS;
  room.header.cmsg_len = CMSG_LEN (sizeof fd);
  memcpy (CMSG_DATA (&room.header), &fd, sizeof fd);
  return sendmsg (channel, &message, MSG_NOSIGNAL | MSG_DONTWAIT);
}

/* Receive into CONTENTS the message that waits on CHANNEL, if any.  Return the
   descriptor that it carries, or -1.  */
static inline int
broker_receive (int channel, struct iovec contents)
{
  union descriptor_room room = { .bytes = { 0 } };
  int fd = -1;
  /* The kernel closes any descriptors for which there is no room.  */
  struct msghdr message = { .msg_iov = &contents,
                            .msg_iovlen = 1,
                            .msg_control = &room,
                            .msg_controllen = CMSG_LEN (sizeof fd) };

  if (recvmsg (channel, &message, MSG_CMSG_CLOEXEC | MSG_DONTWAIT) >= 0
      && room.header.cmsg_len == CMSG_LEN (sizeof fd))
    memcpy (&fd, CMSG_DATA (&room.header), sizeof fd);
  return fd;
}

#endif
