/* Reading from .eh_frame how to find a function's caller.  */

#ifndef DYNCOUNT_RUNTIME_UNWIND_TABLES_H
#define DYNCOUNT_RUNTIME_UNWIND_TABLES_H

#include <stdbool.h>
#include <stdint.h>

/* What an offset is added to.  The CFA is the caller's stack pointer.  */
enum rule_base
{
  NOWHERE,
  FROM_CFA,
  FROM_SP,
  FROM_FP
};

struct saved_register
{
  enum rule_base base;
  int32_t offset;
};

struct frame_rules
{
  enum rule_base cfa_base;
  int32_t cfa_offset;
  bool is_cfa_saved; /* The CFA is the word at that address.  */
  struct saved_register pc, fp;
};

enum rules_result
{
  RULES_FOUND,
  RULES_MISSING,
  RULES_OF_SIGNAL, /* It is where signal handlers return to.  */
  RULES_UNSUPPORTED
};

/* Set *RULES for the call that returns to PC, which may be any number.  */
enum rules_result find_frame_rules (uintptr_t pc, struct frame_rules *rules);

#endif
