/* Assembly that goes in at one point of finished code.  It uses registers that
   are dead there, and saves any others that it needs.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_SNIPPET_H
#define DYNCOUNT_PLUGIN_LOWER_COST_SNIPPET_H

#include "plugin/lower/cost/frame-words.h"
#include "plugin/lower/cost/machine.h"

class snippet
{
public:
  /* Have WRITE make one, and insert that at the point with this INDEX in
     BLOCK, after any earlier ones.  WRITE may be called twice.  */
  static void insert (machine_body &body, basic_block block, size_t index,
                      const std::function<void (snippet &)> &write);

  /* Tell the unwinder that at such a point, which follows an epilogue, no
     register is saved.  GCC does not if the saves are in the red zone.  */
  static void forget_saves (machine_body &body, basic_block block,
                            size_t index);

  /* Return true if INSN is such a one.  */
  static bool is_one (const rtx_insn *insn);

  void line (const char *format, ...) ATTRIBUTE_PRINTF_2;

  /* Return a new label.  */
  const char *label ();

  /* Return a register that it may change, other than the base register.  */
  const char *scratch ();

  /* Say that it changes the register NAME, or the flags.  */
  const char *change (const char *name);
  void change_flags ();

  /* Say that it makes a call, at a point where the red zone may be in use.  */
  void protect_red_zone ();

  bool flags_are_free () const;

  /* Return true if the first scratch register needs no saving.  */
  bool scratch_is_free () const;

  /* Tell the unwinder that the stack pointer has just gone down by BYTES.  */
  void grow_stack (int bytes);

  /* Tell it that the return address has just been copied from its own register
     to the register NAME, or back if that is null.  */
  void describe_return_address (const char *name);

  /* Return where the stack pointer was before the snippet.  */
  address
  stack_top () const
  {
    return { the_machine->stack_pointer, m_depth };
  }

  /* Return the address of WORD, which the point must have.  */
  address frame_address (frame_word word) const;

private:
  snippet (machine_body &body, const point &point)
      : m_body (body), m_point (point)
  {
  }
  rtx pattern () const;

  machine_body &m_body;
  const point &m_point;
  std::string m_text;
  std::vector<unsigned> m_changed;
  saved_state m_saved = {};
  int m_depth = 0; /* The bytes by which it has moved the stack pointer.  */
};

/* Return true if code at POINT may change the register REGNO.  */
bool is_free (const point &point, unsigned regno);

/* Return true if that holds of any scratch register.  */
bool has_free_scratch (const point &point);

#endif
