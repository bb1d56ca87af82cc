/* Whether the totals of a new reading are within a limit of an old one's.  */

#include "tool/check/verdicts.h"

#include <fnmatch.h>
#include <libiberty/libiberty.h>
#include <string.h>

#include "abi/hash.h"
#include "report/rows/stacks.h"
#include "report/support/sort.h"
#include "tool/diff/outlines.h"

/* Maps a frame's name, or a hash of its outline, to its benchmark.  */
struct frame
{
  struct pair_key key;
  struct subject *benchmark; /* Null if it is none.  */
  const char *name;          /* Of that.  */
  bool is_known;
  bool leads_to_benchmark; /* It is outermost in the stack of one.  */
};

struct sorting
{
  struct check *check;
  struct hash_set frames, benchmarks;
  struct subject *program, *threads;
};

static struct subject *
new_subject (struct arena *arena, enum subject_kind kind, const char *name)
{
  struct subject *subject = arena_take (arena, sizeof *subject);

  subject->kind = kind;
  subject->name = name;
  return subject;
}

static bool
is_benchmark (const struct check *check, const char *name)
{
  return filter_judge_frame (name, check->each) != 0;
}

/* Return the name of the benchmark that the last frame of STACK is, or null.
   A benchmark's lambda is a part of it, even as the start of a thread.  */
static const char *
benchmark_name (const struct check *check, const struct stack *stack)
{
  const char *lambda = strstr (stack->function, "::<lambda:");

  if (lambda)
    {
      char *host = arena_concat (check->arena, stack->function, NULL);

      host[lambda - stack->function] = '\0';
      if (is_benchmark (check, host))
        return host;
    }
  return is_benchmark (check, stack->name)
                 | is_benchmark (check, stack->function)
             ? stack->name
             : NULL;
}

static struct frame *
frame_of (struct sorting *sorting, const struct stack *stack)
{
  struct check *check = sorting->check;
  struct frame *frame = pair_record (&sorting->frames, check->arena,
                                     (uintptr_t)stack->name, 0, sizeof *frame);

  if (!frame->is_known && (frame->name = benchmark_name (check, stack)))
    {
      const char *outline = without_lambda_lines (check->arena, frame->name);
      struct frame *shared = pair_record (
          &sorting->benchmarks, check->arena,
          hash_bytes (outline, strlen (outline)), 0, sizeof *shared);

      if (!shared->benchmark)
        shared->benchmark
            = new_subject (check->arena, SUBJECT_BENCHMARK, NULL);
      frame->benchmark = shared->benchmark;
    }
  frame->is_known = true;
  return frame;
}

static void
add_row (struct arena *arena, struct subject *subject, enum side side,
         const struct row *row)
{
  struct row_list *head = subject->rows[side];

  /* A recursive benchmark is on a stack more than once.  */
  if (head && head->row == row)
    return;
  subject->is_present[side] = true;
  subject->rows[side] = arena_take (arena, sizeof *head);
  *subject->rows[side] = (struct row_list){ row, head };
}

static const struct stack *
root_of (const struct stack *stack)
{
  while (stack->parent)
    stack = stack->parent;
  return stack;
}

/* Give ROW to each benchmark on its stack, and return true if there is one.
   Within one, a template that is named after a lambda is no other.  */
static bool
add_to_benchmarks (struct sorting *sorting, enum side side,
                   const struct row *row)
{
  const struct stack *outermost = NULL;

  for (const struct stack *stack = row->key.stack; stack;
       stack = stack->parent)
    if (frame_of (sorting, stack)->benchmark)
      outermost = stack;
  for (const struct stack *stack = row->key.stack; outermost && stack;
       stack = stack->parent)
    {
      const struct frame *frame = frame_of (sorting, stack);

      if (frame->benchmark
          && (stack == outermost || !has_lambda (stack->name)))
        {
          frame->benchmark->name = frame->name;
          add_row (sorting->check->arena, frame->benchmark, side, row);
        }
    }
  if (outermost)
    frame_of (sorting, root_of (outermost))->leads_to_benchmark = true;
  return outermost;
}

/* Return true if STACK is not of a thread that runs benchmarks, nor of the
   constructors and destructors of static objects.  */
static bool
is_other_thread (struct sorting *sorting, const struct stack *stack)
{
  static const char *const globs[]
      = { "main", "*::~*", "_GLOBAL__*", "__static_init*", "__tcf_*" };

  if (!stack)
    return false;
  stack = root_of (stack);
  for (size_t i = 0; i < ARRAY_SIZE (globs); i++)
    if (fnmatch (globs[i], stack->function, 0) == 0)
      return false;
  return !frame_of (sorting, stack)->leads_to_benchmark;
}

static void
sort_rows (struct sorting *sorting, enum side side)
{
  struct check *check = sorting->check;
  struct subject rest = { 0 };
  uint32_t groups = 0;

  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    groups |= (uint32_t)check->is_measured[i][side] << total_table[i].group;
  for (enum group group = 0; group < GROUP_LIMIT; group++)
    for (const struct row *row = check->sides.reports[side]->rows[group];
         row && (groups >> group & 1); row = row->next)
      if (filter_accepts_name (check->filter, row))
        {
          add_row (check->arena, sorting->program, side, row);
          if (check->each && !add_to_benchmarks (sorting, side, row))
            add_row (check->arena, &rest, side, row);
        }
  for (const struct row_list *item = rest.rows[side]; item; item = item->next)
    if (is_other_thread (sorting, item->row->key.stack))
      add_row (check->arena, sorting->threads, side, item->row);
}

static void
add_up (const struct check *check, struct subject *subject)
{
  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    {
      const struct total *total = &total_table[i];
      struct verdict *verdict = &subject->verdicts[i];

      /* A benchmark's share of the peak depends on the other benchmarks.  */
      if (check->each && total->is_peak != (subject->kind == SUBJECT_PROGRAM))
        continue;
      for (enum side side = OLD; side < SIDES; side++)
        {
          verdict->is_measured[side]
              = check->is_measured[i][side] && subject->is_present[side];
          for (const struct row_list *item = subject->rows[side]; item;
               item = item->next)
            verdict->values[side] += part_of_total (item->row, total);
        }
    }
}

static void
judge_subject (struct check *check, struct subject *subject)
{
  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    {
      const struct total *total = &total_table[i];
      struct verdict *verdict = &subject->verdicts[i];
      const double before
          = in_new_terms (&check->sides, total, verdict->values[OLD]);
      const double growth = verdict->values[NEW] - before;

      verdict->is_over
          = verdict->is_measured[OLD] && verdict->is_measured[NEW]
            && growth > (double)total->floor
            && growth * 100e6 > before * (double)check->limit_millionths;
      if (!verdict->is_over)
        continue;
      subject->is_over = true;
      check->failures++;
      verdict->causes = find_causes (check->arena, &check->sides, total,
                                     subject->rows, check->cause_limit);
    }
}

static uint64_t
hash_values (const struct subject *subject, enum side side)
{
  uint64_t hash = 0;

  for (size_t i = 0; i < TOTAL_LIMIT; i++)
    hash = hash_mix (hash, (uint64_t)subject->verdicts[i].values[side]);
  return hash;
}

/* Join each new benchmark with one that is gone and had the very same totals.
   The one that is gone is left on neither side.  */
static void
follow_renames (struct check *check, struct frame **benchmarks)
{
  struct hash_set gone = { 0 };

  for (enum side side = OLD; side < SIDES; side++)
    for (struct frame **next = benchmarks; *next; next++)
      {
        struct subject *subject = (*next)->benchmark;
        if (!subject->is_present[side] || subject->is_present[!side])
          continue;

        struct frame *twin = pair_record (
            &gone, check->arena, hash_values (subject, side), 0, sizeof *twin);
        if (side == OLD)
          twin->benchmark = subject;
        else if (twin->benchmark && twin->benchmark->is_present[OLD])
          {
            twin->benchmark->is_present[OLD] = false;
            subject->is_present[OLD] = true;
            subject->former = twin->benchmark->name;
            subject->rows[OLD] = twin->benchmark->rows[OLD];
            memset (subject->verdicts, 0, sizeof subject->verdicts);
            add_up (check, subject);
          }
      }
}

static int
compare_subjects (const void *first, const void *second)
{
  const struct subject *a = first, *b = second;
  return strverscmp (a->name, b->name);
}

/* List the benchmarks, and return the end of the list.  Set *HAS_NEW if one is
   only in NEW.  */
static struct subject **
list_benchmarks (struct sorting *sorting, bool *has_new)
{
  struct check *check = sorting->check;
  struct frame **all = hash_set_items (&sorting->benchmarks, check->arena);
  struct subject **end = check->subjects;

  for (struct frame **next = all; *next; next++)
    add_up (check, (*next)->benchmark);
  follow_renames (check, all);
  for (struct frame **next = all; *next; next++)
    {
      const bool *is_present = (*next)->benchmark->is_present;

      if (is_present[OLD] || is_present[NEW])
        *end++ = (*next)->benchmark;
      check->compared += is_present[OLD] && is_present[NEW];
      *has_new |= is_present[NEW] && !is_present[OLD];
    }
  sort_items (check->arena, check->subjects, (size_t)(end - check->subjects),
              NULL, compare_subjects);
  return end;
}

void
judge_totals (struct check *check)
{
  struct arena *arena = check->arena;
  struct sorting sorting
      = { .check = check,
          .program = new_subject (arena, SUBJECT_PROGRAM,
                                  check->each ? "(whole run)" : NULL),
          .threads = new_subject (arena, SUBJECT_THREADS, "(other threads)") };
  bool has_new = false;

  for (enum side side = OLD; side < SIDES; side++)
    {
      if (check->each)
        check->each->reading = side;
      check->filter->reading = side;
      sort_rows (&sorting, side);
    }
  check->subjects = arena_array (arena, sorting.benchmarks.count + 3,
                                 sizeof (struct subject *));

  struct subject **end = list_benchmarks (&sorting, &has_new);
  struct subject *const others[] = { sorting.threads, sorting.program };
  for (size_t i = 0; i < ARRAY_SIZE (others); i++)
    if (others[i]->rows[OLD] || others[i]->rows[NEW])
      {
        /* A new benchmark passes, and may be what has added to these.  */
        others[i]->is_present[OLD] = !has_new;
        others[i]->is_present[NEW] = true;
        add_up (check, *end++ = others[i]);
      }
  for (struct subject **next = check->subjects; *next; next++)
    judge_subject (check, *next);
}
