/* The rows of a section as a tree of their stacks.  */

#include "report/rows/tree.h"

#include "report/rows/stacks.h"

bool
section_has_stacks (const struct section *section)
{
  for (size_t i = 0; i < section->row_count; i++)
    if (section->rows[i]->key.stack)
      return true;
  return false;
}

static void
attach (struct branch *child, struct branch *parent)
{
  child->parent = parent;
  child->next_sibling = parent->first_child;
  parent->first_child = child;
  parent->child_count++;
}

/* Return the branch of the last frame of STACK, adding what is missing.  */
static struct branch *
frame_branch (struct tree *tree, const struct stack *stack)
{
  struct branch *first = NULL, *child = NULL;

  for (;; stack = stack->parent)
    {
      struct branch *branch
          = stack ? pair_record (&tree->branches, tree->arena,
                                 (uintptr_t)stack, 0, sizeof *branch)
                  : &tree->root;

      first = first ? first : branch;
      if (child)
        attach (child, branch);
      if (!stack || branch->stack)
        return first;
      branch->stack = stack;
      branch->name = stack->name;
      child = branch;
    }
}

struct branch *
tree_branch (struct tree *tree, const struct row *row)
{
  struct branch *frame = frame_branch (tree, row->key.stack);

  if (row_is_its_frame (row))
    return frame;

  struct branch *leaf = pair_record (&tree->branches, tree->arena, 0,
                                     (uintptr_t)row, sizeof *leaf);
  if (!leaf->parent)
    attach (leaf, frame);
  leaf->name = row->key.name;
  return leaf;
}

struct branch *
tree_next (const struct branch *branch)
{
  if (branch->first_child)
    return branch->first_child;
  while (branch && !branch->next_sibling)
    branch = branch->parent;
  return branch ? branch->next_sibling : NULL;
}

void
tree_add (struct tree *tree, const struct row *row)
{
  struct branch *branch = tree_branch (tree, row);

  branch->row = row;
  branch->count += row->count;
  branch->own += row_own_weight (row);
  for (; branch; branch = branch->parent)
    branch->total += row_own_weight (row);
}

void
tree_build (struct tree *tree, const struct section *section)
{
  for (size_t i = 0; i < section->row_count; i++)
    tree_add (tree, section->rows[i]);
}
