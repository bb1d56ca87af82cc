/* The rows of a section as a tree of their stacks.  */

#ifndef DYNCOUNT_REPORT_ROWS_TREE_H
#define DYNCOUNT_REPORT_ROWS_TREE_H

#include "report/rows/listing.h"

/* A frame, or a row that is not named after its last frame.  */
struct branch
{
  struct pair_key key;
  const char *name;
  const struct stack *stack; /* Null unless it is a frame.  */
  const struct row *row;     /* One of its own, if it has any.  */
  uint64_t count;            /* Of those.  */
  uint64_t own, total;       /* Without and with the branches below.  */
  struct branch *parent, *first_child, *next_sibling;
  size_t child_count;
};

struct tree
{
  struct arena *arena;
  struct hash_set branches;
  struct branch root;
};

/* Return true if some row of SECTION has a frame on its stack.  */
bool section_has_stacks (const struct section *section);

/* Fill TREE, which is all zero but for its arena.  */
void tree_build (struct tree *tree, const struct section *section);

void tree_add (struct tree *tree, const struct row *row);

/* Return the branch of a ROW that is in TREE.  */
struct branch *tree_branch (struct tree *tree, const struct row *row);

/* Return the branch after BRANCH, depth first, or null.  */
struct branch *tree_next (const struct branch *branch);

#endif
