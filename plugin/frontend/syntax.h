/* Recognising statements in GENERIC, as the C, C++ and Fortran front ends
   leave them.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_SYNTAX_H
#define DYNCOUNT_PLUGIN_FRONTEND_SYNTAX_H

/* The parts of a statement.  Those that it lacks are null.  */
struct statement_parts
{
  tree *condition;
  tree *body; /* For an if, the branch taken when the condition holds.  */
  tree *otherwise;
};

/* Each returns true, and fills in *PARTS, if T is such a statement.  */
bool is_if (tree t, statement_parts *parts);
bool is_loop (tree t, statement_parts *parts = NULL);
bool is_switch (tree t, statement_parts *parts);

/* Return true if a pragma such as "GCC unroll" stands before LOOP.  */
bool has_pragma (tree loop);

bool is_label (tree t);

/* If T only gives a scope or a clean-up to some statements, return their
   place.  Otherwise return null.  */
tree *block_contents (tree t);

/* Return true if T is the "if (!condition) break" that a front end makes of
   the condition of a loop.  */
bool is_loop_exit_test (tree t);

/* Return true if T is an OpenMP or OpenACC construct with a body.  */
bool has_parallel_body (tree t);

/* Each returns true if CONDITION is a constant of that truth value.  A null
   CONDITION, as in "for (;;)", is true.  */
bool is_always_true (tree condition);
bool is_always_false (tree condition);

/* Return true if T is a call that must be a tail call.  */
bool is_must_tail_call (tree t);

/* Return true if T, a COND_EXPR, finds the method for a call through a pointer
   to a member.  No ?: of the user's has such a type.  */
bool is_member_pointer_call (tree t);

/* Return true if T is a call to setjmp or its like.  */
bool returns_twice (tree t);

/* Return T without conversions and wrappers that leave its value alone.  */
tree strip (tree t);

#endif
