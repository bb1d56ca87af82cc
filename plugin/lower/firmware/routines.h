/* The functions that freestanding code calls in place of a runtime.  Each unit
   defines those that it needs, and the linker keeps one copy.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ROUTINES_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_ROUTINES_H

/* Each comes before those that it calls.  The parameters are pointers to
   uint64_t, but for AMOUNT and VALUE, which are that, and the flags, which are
   unsigned.  */
enum routine
{
  /* (slots, cookie, counter's meter, family's meter, is_around_call)  */
  ROUTINE_ENTER,
  ROUTINE_LEAVE,     /* The same, without the flag.  */
  ROUTINE_ADD_VALUE, /* (slots, value, is_signed)  */
  ROUTINE_BUMP,      /* (slot)  */
  ROUTINE_ADD,       /* (slot, amount)  */
  ROUTINE_LIMIT
};

/* A timer keeps these in its function's frame, so one that is abandoned leaves
   nothing behind.  The meters' readings have the places of their slots.  */
enum cookie_slot
{
  COOKIE_EPOCH, /* The number of resets plus one, or 0 if it is not open.  */
  COOKIE_START = 4,
  COOKIE_AWAITED,
  COOKIE_SLOT_COUNT
};

tree routine_function (enum routine routine);

/* Define those that have been asked for.  */
void define_routines ();

#endif
