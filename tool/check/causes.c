/* The few functions that account for the growth of a total.

   A commit that renames, splits or inlines a function moves far more work
   than it adds, and the functions that gain most are then not the cause.  So
   gains are first set against losses:

   1. A function that only one side has forms a cluster with its nearest caller
      that both have, and only the net growth of the cluster counts.
   2. A cluster's gain cancels against another's loss of nearly the same size.

   The lines of a function cancel in the same way, so they need no pairing.

   One more call may spread its work over many functions, of which none is at
   fault.  The function that all of it lies under is then named first.  */

#include "tool/check/causes.h"

#include <libiberty/libiberty.h>
#include <math.h>
#include <string.h>

#include "abi/hash.h"
#include "report/rows/figures.h"
#include "report/rows/order.h"
#include "report/rows/stacks.h"
#include "report/support/sort.h"

/* What is less than this part of an amount is not worth telling apart.  */
#define NEGLIGIBLE 0.1

/* A line may gain so many by accident.  */
#define FEW_EVENTS 100

/* Growth is spread if two functions together do not explain it.  */
#define FEW_CULPRITS 2

/* The growth of a cluster, a function, a line or a stack.  */
struct account
{
  struct pair_key key;
  double growth;
  /* Its heaviest row, of NEW if it has one.  */
  const struct row *row;
  double row_growth;
  struct function *function, *former;
  struct hash_set members; /* Of a cluster.  */
  /* If it is inclusive, its frame in ROW, and the last row that it took.  */
  const struct stack *frame;
  const struct row *last_row;
};

struct search
{
  struct arena arena; /* Cleared at the end.  */
  struct sides *sides;
  const struct total *total;
  struct row_list *const *rows;
  bool has_stacks;    /* On both sides.  */
  bool has_functions; /* A JSON report may have calls without callers.  */
};

double
part_of_total (const struct row *row, const struct total *total)
{
  struct wide value;

  return row->key.group == total->group
                 && row_figure (row, total->figure, &value)
             ? (double)value.high * 0x1p64 + (double)value.low
             : 0;
}

double
in_new_terms (const struct sides *sides, const struct total *total,
              double value)
{
  return total->is_peak ? value
                        : value * (double)sides->divisors[NEW]
                              / (double)sides->divisors[OLD];
}

static double
growth_of (const struct search *search, const struct row *row, enum side side)
{
  const double value = part_of_total (row, search->total);

  return side == NEW ? value
                     : -in_new_terms (search->sides, search->total, value);
}

static uint64_t
hash_text (const char *text)
{
  return text ? hash_bytes (text, strlen (text)) : 0;
}

/* Add the GROWTH of ROW to the account in SET that has this KEY.  */
static struct account *
book (struct search *search, struct hash_set *set, struct pair_key key,
      const struct row *row, double growth)
{
  struct account *account = pair_record (set, &search->arena, key.first,
                                         key.second, sizeof *account);

  account->growth += growth;
  if (!account->row || growth > account->row_growth)
    {
      account->row = row;
      account->row_growth = growth;
    }
  return account;
}

static int
compare_accounts (const void *first, const void *second)
{
  const struct account *a = first, *b = second;

  if (a->growth != b->growth)
    return a->growth > b->growth ? -1 : 1;
  if (a->row->place.line != b->row->place.line)
    return a->row->place.line < b->row->place.line ? -1 : 1;
  return order_by_name (a->row, b->row);
}

/* Return the accounts of SET, from the greatest gain to the greatest loss.  */
static struct account **
rank (struct search *search, const struct hash_set *set)
{
  struct account **all = hash_set_items (set, &search->arena);

  sort_items (&search->arena, all, set->count, NULL, compare_accounts);
  return all;
}

/* Set each gain in SET against a loss that differs from it by at most the part
   TOLERANCE.  */
static void
cancel (struct search *search, const struct hash_set *set, double tolerance)
{
  struct account **gain = rank (search, set), **end = gain + set->count;

  while (gain < end && (*gain)->growth > 0 && end[-1]->growth < 0)
    {
      const double net = (*gain)->growth + end[-1]->growth;

      if (fabs (net) <= tolerance * (*gain)->growth)
        {
          (*gain++)->growth = net;
          (*--end)->growth = 0;
        }
      else if (net > 0)
        gain++;
      else
        end--;
    }
}

/* Return true if the rows of the total are named after a function that was
   called, and not after the one that holds them.  */
static bool
names_callees (const struct search *search)
{
  return group_table[search->total->group].counts_uses;
}

/* Return true if the total's events belong to the last frame of a stack.  */
static bool
goes_by_frame (const struct search *search)
{
  return search->has_stacks
         && (names_callees (search)
             || search->total->group == GROUP_INSTRUCTIONS);
}

/* Return the function that answers for ROW, and set *CALLEE to the outside or
   library function that it called for it.  Either may be null.  */
static struct function *
owner_of (const struct search *search, const struct row *row,
          const char **callee)
{
  struct functions *functions = &search->sides->functions;
  const char *name = search->has_functions ? row->place.function : NULL;

  *callee = NULL;
  if (goes_by_frame (search) && row->key.stack)
    name = owning_frame (functions, row->key.stack, callee)->function;
  if (!*callee && names_callees (search))
    *callee = row->key.name;
  return function_named (functions, name);
}

/* Return the key of the account for what OWNER did by calling CALLEE.  Its
   instructions are one account, wherever they lie.  */
static struct pair_key
key_of (const struct search *search, const struct function *owner,
        const char *callee)
{
  return (struct pair_key){ (uintptr_t)owner,
                            names_callees (search) ? hash_text (callee) : 0 };
}

/* Return the key of the cluster of ROW, which belongs to OWNER.  Without
   stacks, the functions that a file has lost and gained form one.  */
static struct pair_key
cluster_of (struct search *search, const struct row *row,
            const struct function *owner)
{
  const struct stack *stack = search->has_stacks ? row->key.stack : NULL;
  const char *callee;

  if (!owner)
    return key_of (search, NULL, row->key.name);
  for (; stack && !function_is_in_both (owner); stack = stack->parent)
    {
      stack = users_frame (stack, &callee);
      owner = function_named (&search->sides->functions, stack->function);
    }
  if (function_is_in_both (owner))
    return (struct pair_key){ (uintptr_t)owner, 0 };
  return (struct pair_key){ 0, !search->has_stacks && row->place.path
                                   ? hash_text (lbasename (row->place.path))
                                   : 0 };
}

static void
form_clusters (struct search *search, struct hash_set *clusters)
{
  for (enum side side = OLD; side < SIDES; side++)
    for (const struct row_list *item = search->rows[side]; item;
         item = item->next)
      {
        const struct row *row = item->row;
        const double growth = growth_of (search, row, side);
        if (growth == 0)
          continue;

        const char *callee;
        struct function *owner = owner_of (search, row, &callee);
        struct account *cluster = book (
            search, clusters, cluster_of (search, row, owner), row, growth);
        book (search, &cluster->members, key_of (search, owner, callee), row,
              growth)
            ->function
            = owner;
      }
}

static struct account *
blame (struct search *search, struct hash_set *culprits,
       const struct account *member, double growth)
{
  struct account *culprit
      = book (search, culprits, member->key, member->row, growth);

  culprit->function = member->function;
  return culprit;
}

static bool
is_only_in (const struct function *function, enum side side)
{
  return function && function->is_present[side]
         && !function_is_in_both (function);
}

/* Share the growth of CLUSTER among its members.  If work has moved between
   them, it all goes to the one whose gain is nearest to it.  */
static void
blame_members (struct search *search, struct hash_set *culprits,
               const struct account *cluster)
{
  const double net = cluster->growth;
  const struct account *nearest = NULL, *loser = NULL;
  double gains = 0;

  cancel (search, &cluster->members, 0);

  struct account **members = rank (search, &cluster->members);
  for (struct account **next = members; *next; loser = *next++)
    if ((*next)->growth > 0)
      {
        gains += (*next)->growth;
        if (!nearest
            || fabs ((*next)->growth - net) < fabs (nearest->growth - net))
          nearest = *next;
      }
  if (!nearest)
    return;

  const bool is_rename
      = is_only_in (nearest->function, NEW)
        && is_only_in (loser->function, OLD) && loser->growth < 0
        && (nearest->growth + loser->growth) > net * (1 - NEGLIGIBLE);
  if (is_rename || gains > net * (1 + NEGLIGIBLE))
    blame (search, culprits, nearest, net)->former
        = is_rename ? loser->function : NULL;
  else
    for (; *members && (*members)->growth > 0; members++)
      blame (search, culprits, *members, (*members)->growth);
}

/* Return a hash of the frames of STACK that both sides have.  */
static uint64_t
hash_common_frames (struct search *search, const struct stack *stack)
{
  uint64_t hash = 0;

  for (; stack; stack = stack->parent)
    {
      const struct function *function
          = function_named (&search->sides->functions, stack->function);

      if (function_is_in_both (function))
        hash = hash_mix (hash, function->key.first);
    }
  return hash;
}

/* Paths are interned in each report, so the two sides never share a key.  */
static struct pair_key
line_key (const struct row *row)
{
  return (struct pair_key){ (uintptr_t)row->place.path, row->place.line };
}

/* Book the rows of CULPRIT to STACKS, and to LINES if they are in its own
   text.  What OLD cannot split counts for nothing, so the busiest lead.  */
static void
split_culprit (struct search *search, const struct account *culprit,
               struct hash_set *stacks, struct hash_set *lines)
{
  struct sides *sides = search->sides;

  for (enum side side = OLD; side < SIDES; side++)
    for (const struct row_list *item = search->rows[side]; item;
         item = item->next)
      {
        const struct row *row = item->row;
        const double growth = growth_of (search, row, side);
        const struct function *function = side == OLD && culprit->former
                                              ? culprit->former
                                              : culprit->function;
        const char *callee;

        if (growth == 0 || owner_of (search, row, &callee) != function
            || key_of (search, function, callee).second != culprit->key.second)
          continue;
        if (side == NEW || search->has_stacks)
          book (search, stacks,
                (struct pair_key){ hash_common_frames (search, row->key.stack),
                                   0 },
                row, growth);
        if (row->place.file
            && (side == NEW
                || (sides->has_lines[OLD] && sides->has_lines[NEW]))
            && (!function
                || function_named (&sides->functions, row->place.function)
                       == function))
          book (search, lines, line_key (row), row, growth);
      }
}

/* Return the row that stands for the greatest gain in SET, or null.  */
static const struct row *
leading_row (struct search *search, const struct hash_set *set)
{
  const struct account *first = *rank (search, set);
  return first && first->growth > 0 ? first->row : NULL;
}

/* Return a row for the one of a function's own LINES that explains its GROWTH,
   or null.  If most of that is in the C++ library, a line may have gained only
   because the optimiser has shuffled a few instructions.  */
static const struct row *
leading_line (struct search *search, const struct hash_set *lines,
              double growth)
{
  double net = 0;

  cancel (search, lines, 0);
  cancel (search, lines, NEGLIGIBLE);

  struct account **all = rank (search, lines);
  if (!*all)
    return NULL;
  for (struct account **next = all; *next; next++)
    net += (*next)->growth;

  const double gain = (*all)->growth;
  return gain > growth * NEGLIGIBLE || (gain > FEW_EVENTS && net > gain / 2)
             ? (*all)->row
             : NULL;
}

/* The heap knows no lines, but `cost' knows where FUNCTION calls ALLOCATOR.
   Return a row for its only such line, or the one that gained most calls.  */
static const struct row *
allocating_row (struct search *search, const struct function *function,
                const char *allocator)
{
  const size_t length = strlen (allocator);
  struct hash_set lines = { 0 };

  for (int side = NEW; side >= OLD; side--)
    {
      for (const struct row_list *item = search->rows[side]; item;
           item = item->next)
        {
          const struct row *row = item->row;

          if (row->key.group == GROUP_OUTSIDE && search->sides->has_lines[side]
              && strncmp (row->key.name, allocator, length) == 0
              && strchr ("(", row->key.name[length])
              && function_named (&search->sides->functions,
                                 row->place.function)
                     == function)
            book (search, &lines, line_key (row), row,
                  side == NEW ? (double)row->count : -(double)row->count);
        }
      if (lines.count == 1)
        break;
    }
  cancel (search, &lines, 0);
  return leading_row (search, &lines);
}

static void
describe (struct search *search, const struct account *culprit,
          struct cause *cause)
{
  struct hash_set stacks = { 0 }, lines = { 0 };

  split_culprit (search, culprit, &stacks, &lines);

  const struct row *line = leading_line (search, &lines, culprit->growth);
  const struct row *row = leading_row (search, &stacks);
  row = row ? row : culprit->row;
  if (row->key.group == GROUP_HEAP && culprit->function)
    line = allocating_row (search, culprit->function, row->key.name);

  const struct stack *frame = row->key.stack;
  *cause = (struct cause){
    .growth = culprit->growth,
    .function = row->place.function,
    .former = culprit->former ? culprit->former->name : NULL,
    .is_new = !culprit->former && is_only_in (culprit->function, NEW),
    .callers = frame,
    .place = line ? line->place
             : culprit->function && culprit->function->definition.file
                 ? culprit->function->definition
                 : row->place
  };
  if (frame && (goes_by_frame (search) || !cause->function))
    {
      frame = owning_frame (&search->sides->functions, frame, &cause->callee);
      cause->function = frame->function;
    }
  if (frame && frame->function == cause->function)
    cause->callers = frame->parent;
  if (!cause->callee && names_callees (search))
    cause->callee = row->key.name;
}

/* Book each row to every function of the user's on its stack, once.  */
static void
book_inclusive (struct search *search, struct hash_set *accounts)
{
  for (enum side side = OLD; side < SIDES; side++)
    for (const struct row_list *item = search->rows[side]; item;
         item = item->next)
      {
        const double growth = growth_of (search, item->row, side);

        for (const struct stack *frame = item->row->key.stack;
             frame && growth != 0; frame = frame->parent)
          {
            struct function *function
                = function_named (&search->sides->functions, frame->function);
            const struct pair_key key = key_of (search, function, NULL);
            struct account *account
                = pair_find (accounts, key.first, key.second);

            if (is_library_function (frame->name)
                || (account && account->last_row == item->row))
              continue;
            account = book (search, accounts, key, item->row, growth);
            account->function = function;
            account->last_row = item->row;
            if (account->row == item->row)
              account->frame = frame;
          }
      }
}

/* Return the innermost function that has all the GROWTH under it, or null if
   only the start of a thread does.  */
static struct cause *
find_common_caller (struct arena *arena, struct search *search, double growth)
{
  struct hash_set accounts = { 0 }, stacks = { 0 }, lines = { 0 };
  const struct account *best = NULL;

  book_inclusive (search, &accounts);
  for (struct account **next = rank (search, &accounts); *next; next++)
    if (fabs ((*next)->growth - growth) <= growth * NEGLIGIBLE
        && (*next)->frame->depth > (best ? best->frame->depth : 1))
      best = *next;
  if (!best)
    return NULL;
  split_culprit (search, best, &stacks, &lines);

  const struct row *line = leading_line (search, &lines, best->growth);
  struct cause *cause = arena_take (arena, sizeof *cause);
  *cause = (struct cause){ .growth = best->growth,
                           .function = best->frame->function,
                           .is_new = is_only_in (best->function, NEW),
                           .is_inclusive = true,
                           .place
                           = line ? line->place : best->function->definition,
                           .callers = best->frame->parent };
  return cause;
}

/* Return true if the first few CULPRITS leave much of GROWTH unexplained.  */
static bool
is_spread (struct account *const *culprits, double growth)
{
  double rest = growth;

  for (size_t i = 0; i < FEW_CULPRITS && culprits[i]; i++)
    rest -= culprits[i]->growth;
  return rest > growth * NEGLIGIBLE && *culprits
         && (*culprits)->growth < growth / 2;
}

/* Return true if SIDE has stacks for the total, or nothing to have them for.
 */
static bool
knows_stacks (const struct search *search, enum side side)
{
  if (search->sides->stacked_groups[side] >> search->total->group & 1)
    return true;
  for (const struct row_list *item = search->rows[side]; item;
       item = item->next)
    if (part_of_total (item->row, search->total) != 0)
      return false;
  return true;
}

/* Return true if some row of SIDE tells in which function it counted.  */
static bool
knows_functions (const struct search *search, enum side side)
{
  bool has_rows = false;

  for (const struct row_list *item = search->rows[side]; item;
       item = item->next)
    if (part_of_total (item->row, search->total) != 0)
      {
        if (item->row->place.function)
          return true;
        has_rows = true;
      }
  return !has_rows || search->has_stacks;
}

const struct cause *
find_causes (struct arena *arena, struct sides *sides,
             const struct total *total, struct row_list *const rows[SIDES],
             size_t limit)
{
  struct search search = {
    .arena.escape = arena->escape, .sides = sides, .total = total, .rows = rows
  };
  struct hash_set clusters = { 0 }, culprits = { 0 };
  const struct cause *causes = NULL, **end = &causes;
  double growth = 0;

  search.has_stacks
      = knows_stacks (&search, OLD) && knows_stacks (&search, NEW);
  search.has_functions
      = knows_functions (&search, OLD) && knows_functions (&search, NEW);
  form_clusters (&search, &clusters);
  cancel (&search, &clusters, 0);
  cancel (&search, &clusters, NEGLIGIBLE);
  for (struct account **next = rank (&search, &clusters); *next; next++)
    {
      growth += (*next)->growth;
      if ((*next)->growth > 0)
        blame_members (&search, &culprits, *next);
    }

  struct account **next = rank (&search, &culprits);
  struct cause *common = search.has_stacks && is_spread (next, growth)
                             ? find_common_caller (arena, &search, growth)
                             : NULL;
  if (common)
    {
      causes = common;
      end = &common->next;
      limit--;
    }
  for (double rest = growth;
       *next && limit-- > 0 && rest > growth * NEGLIGIBLE; next++)
    {
      struct cause *cause = arena_take (arena, sizeof *cause);

      describe (&search, *next, cause);
      rest -= cause->growth;
      *end = cause;
      end = &cause->next;
    }
  arena_clear (&search.arena);
  return causes;
}
