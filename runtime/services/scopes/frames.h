/* Noticing that longjmp has left a function.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_SCOPES_FRAMES_H
#define DYNCOUNT_RUNTIME_SERVICES_SCOPES_FRAMES_H

#include <stdbool.h>
#include <stdint.h>

/* In bytes.  */
enum
{
  UNPOPPED_LIMIT = 48,  /* More than GCC leaves unpopped at a call.  */
  FRAME_LIMIT = 1 << 26 /* More than any frame.  */
};

/* A function once called the runtime with its stack pointer at OLD_FRAME and
   this COOKIE.  Return true if a call from FRAME
   shows that it has been left.  Its stack pointer may rise a little when GCC
   pops the arguments of earlier calls, but never above its cookies.  */
static inline bool
frame_was_left (uintptr_t old_frame, uintptr_t cookie, uintptr_t frame)
{
  const uintptr_t rise = frame - old_frame;
  const bool is_below_cookie = cookie - frame < FRAME_LIMIT;

  return frame > old_frame && (rise > UNPOPPED_LIMIT || !is_below_cookie);
}

#endif
