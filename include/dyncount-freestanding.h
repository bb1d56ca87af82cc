/* dyncount_dump and dyncount_reset for code without an operating system.
   SPDX-License-Identifier: MIT

   <dyncount.h> includes this under the option `freestanding'.  It is C89 and
   C++98, calls no library, and follows abi/firmware.h in dyncount's source. */

#ifndef DYNCOUNT_FREESTANDING_H
#define DYNCOUNT_FREESTANDING_H

#pragma GCC system_header

#ifdef __cplusplus
extern "C"
{
#endif

  /* A program that has timers defines this, to return nanoseconds.  */
  __UINT64_TYPE__ dyncount_clock (void);

  enum
  {
    __DYNCOUNT_BRANCHES = 32,
    /* An item starts before this column, so that a line fits 80.  */
    __DYNCOUNT_MARGIN = 42
  };

  struct __dyncount_piece
  {
    volatile __UINT64_TYPE__ *__slots;
    __UINT32_TYPE__ __first, __count;
  };

  /* Its pieces follow it.  */
  struct __dyncount_unit
  {
    const struct __dyncount_piece *__pieces_end;
    __UINTPTR_TYPE__ __identity, __checksum;
    const struct __dyncount_unit *__branches[__DYNCOUNT_BRANCHES];
  };

  /* These are missing if nothing is counted.  */
  extern const struct __dyncount_unit
      __dyncount_root __asm__("__dyncount_firmware2_unit_1")
          __attribute__ ((__weak__));
  extern volatile struct __dyncount_numbers
  {
    __UINT64_TYPE__ __dumps, __resets;
    __UINT32_TYPE__ __first_crc, __last_crc;
  } __dyncount_epochs __asm__("__dyncount_firmware2_epochs")
      __attribute__ ((__weak__));

#ifdef __cplusplus
}
#endif

struct __dyncount_writer
{
  void (*__put) (char);
  __UINT32_TYPE__ __crc, __line, __column, __build;
};

/* Call VISIT with UNIT, and with all that branch from it at DEPTH or later. */
DYNCOUNT_INLINE_ void
__dyncount_walk (const struct __dyncount_unit *__unit, int __depth,
                 void (*__visit) (const struct __dyncount_unit *,
                                  struct __dyncount_writer *),
                 struct __dyncount_writer *__writer)
{
  if (!__unit)
    return;
  __visit (__unit, __writer);
  for (; __depth < __DYNCOUNT_BRANCHES; __depth++)
    __dyncount_walk (__unit->__branches[__depth], __depth + 1, __visit,
                     __writer);
}

DYNCOUNT_INLINE_ char
__dyncount_digit (__UINT32_TYPE__ __value)
{
  return "0123456789abcdef"[__value & 15];
}

/* Write a character that the checksum covers.  */
DYNCOUNT_INLINE_ void
__dyncount_write (struct __dyncount_writer *__writer, char __c)
{
  int __bit;

  __writer->__put (__c);
  __writer->__column++;
  __writer->__crc ^= (__UINT32_TYPE__)__c << 24;
  for (__bit = 0; __bit < 8; __bit++)
    __writer->__crc
        = __writer->__crc << 1 ^ (__writer->__crc >> 31 ? 0x04c11db7 : 0);
}

/* A shift by a variable would call libgcc.  */
DYNCOUNT_INLINE_ void
__dyncount_write_item (struct __dyncount_writer *__writer, char __letter,
                       __UINT64_TYPE__ __number)
{
  int __digits = 16;

  __dyncount_write (__writer, __letter);
  for (; __digits > 1 && __number >> 60 == 0; __digits--)
    __number <<= 4;
  for (; __digits > 0; __digits--, __number <<= 4)
    __dyncount_write (__writer,
                      __dyncount_digit ((__UINT32_TYPE__)(__number >> 60)));
}

DYNCOUNT_INLINE_ void
__dyncount_end_line (struct __dyncount_writer *__writer)
{
  int __shift;

  __writer->__put ('*');
  for (__shift = 28; __shift >= 0; __shift -= 4)
    __writer->__put (__dyncount_digit (__writer->__crc >> __shift));
  __writer->__put ('\n');
  __writer->__column = 0;
}

DYNCOUNT_INLINE_ void
__dyncount_item (struct __dyncount_writer *__writer, char __letter,
                 __UINT64_TYPE__ __number)
{
  const char *__tag = "#dyncount1 ";

  if (__writer->__column >= __DYNCOUNT_MARGIN)
    __dyncount_end_line (__writer);
  if (__writer->__column == 0)
    {
      while (*__tag)
        __writer->__put (*__tag++);
      __dyncount_write_item (__writer, 'L', __writer->__line++);
    }
  __dyncount_write_item (__writer, __letter, __number);
}

/* An interrupt may carry into the high half between the loads of a slot.  */
DYNCOUNT_INLINE_ __UINT64_TYPE__
__dyncount_load (const volatile __UINT64_TYPE__ *__slot)
{
  __UINT64_TYPE__ __before, __value;

  do
    {
      __before = *__slot;
      __value = *__slot;
    }
  while (__before >> 32 != *__slot >> 32);
  return __value;
}

/* The asm hides from GCC that this points past the end of UNIT.  */
DYNCOUNT_INLINE_ const struct __dyncount_piece *
__dyncount_pieces (const struct __dyncount_unit *__unit)
{
  const struct __dyncount_piece *__pieces;

  __asm__("" : "=r"(__pieces) : "0"(__unit + 1));
  return __pieces;
}

DYNCOUNT_INLINE_ void
__dyncount_dump_unit (const struct __dyncount_unit *__unit,
                      struct __dyncount_writer *__writer)
{
  const struct __dyncount_piece *__piece = __dyncount_pieces (__unit);
  __UINT32_TYPE__ __i, __written = 0;

  for (; __piece != __unit->__pieces_end; __piece++)
    for (__i = 0; __i < __piece->__count; __i++)
      {
        const __UINT64_TYPE__ __value
            = __dyncount_load (&__piece->__slots[__i]);
        const __UINT32_TYPE__ __slot = __piece->__first + __i;

        if (__value == 0)
          continue;
        if (__written == 0)
          __dyncount_item (__writer, 'U', __unit->__identity);
        if (__slot > __written)
          __dyncount_item (__writer, 'Z', __slot - __written);
        __dyncount_item (__writer, 'V', __value);
        __written = __slot + 1;
      }
}

DYNCOUNT_INLINE_ void
__dyncount_add_to_build (const struct __dyncount_unit *__unit,
                         struct __dyncount_writer *__writer)
{
  __writer->__build += (__UINT32_TYPE__)__unit->__checksum;
}

DYNCOUNT_INLINE_ void
__dyncount_clear_unit (const struct __dyncount_unit *__unit,
                       struct __dyncount_writer *__writer
                       __attribute__ ((__unused__)))
{
  const struct __dyncount_piece *__piece = __dyncount_pieces (__unit);
  __UINT32_TYPE__ __i;

  for (; __piece != __unit->__pieces_end; __piece++)
    for (__i = 0; __i < __piece->__count; __i++)
      __piece->__slots[__i] = 0;
}

DYNCOUNT_INLINE_ void
dyncount_dump (void (*__put) (char))
{
  const __UINT64_TYPE__ __number
      = &__dyncount_epochs ? __dyncount_epochs.__dumps : 0;
  struct __dyncount_writer __writer;

  /* An initialiser could call memset.  */
  __writer.__put = __put;
  __writer.__crc = 0xffffffff;
  __writer.__line = __writer.__column = __writer.__build = 0;
  __dyncount_walk (&__dyncount_root, 0, __dyncount_add_to_build, &__writer);
  __dyncount_item (&__writer, 'D', __number);
  __dyncount_item (&__writer, 'B', __writer.__build);
  if (__number > 0)
    {
      __dyncount_item (&__writer, 'F', __dyncount_epochs.__first_crc);
      __dyncount_item (&__writer, 'P', __dyncount_epochs.__last_crc);
      __dyncount_item (&__writer, 'R', __dyncount_epochs.__resets);
    }
  __dyncount_end_line (&__writer);
  if (&__dyncount_epochs)
    __dyncount_epochs.__dumps = __number + 1;
  __dyncount_walk (&__dyncount_root, 0, __dyncount_dump_unit, &__writer);
  __dyncount_item (&__writer, 'E', 0);
  __dyncount_end_line (&__writer);
  if (!&__dyncount_epochs)
    return;
  __dyncount_epochs.__last_crc = __writer.__crc;
  if (__number == 0)
    __dyncount_epochs.__first_crc = __writer.__crc;
}

DYNCOUNT_INLINE_ void
dyncount_reset (void)
{
  if (&__dyncount_epochs)
    __dyncount_epochs.__resets = __dyncount_epochs.__resets + 1;
  __dyncount_walk (&__dyncount_root, 0, __dyncount_clear_unit, 0);
}

#endif
