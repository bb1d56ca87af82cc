/* Writing to the program's standard streams without harming it.  */

#ifndef DYNCOUNT_RUNTIME_STREAMS_H
#define DYNCOUNT_RUNTIME_STREAMS_H

#include <signal.h>

/* Remember what standard output and standard error are now.  */
void streams_start (void);

/* If STANDARD has no path to open again, as a pipe has not, keep a duplicate
   of it from the moment that exit begins.  Many programs close their standard
   streams in an exit handler, to check for errors.  */
void stream_keep_at_exit (int standard);

/* Return a descriptor for what STANDARD, which is 1 or 2, was at the start,
   or -1 if that is out of reach.  The program may since have given the
   number to a file of its own.  */
int stream_open (int standard);
void stream_close (int fd);

/* What the program must get back after the runtime has written.  */
struct write_shield
{
  sigset_t mask, pending;
  int cancel_state;
  int error;
};

/* Between these, a failed write raises no signal and leaves no errno.  */
void shield_raise (struct write_shield *shield);
void shield_lower (const struct write_shield *shield);

/* Print the strings, up to a null one, as a line on standard error.  */
void complain (const char *first, ...) __attribute__ ((sentinel));

/* Say that memory ran out before counting could begin.  */
void complain_of_memory (void);

#endif
