/* The functions of a listing by line, and the calls between them.  */

#ifndef DYNCOUNT_TOOL_EXPORT_CALL_GRAPH_H
#define DYNCOUNT_TOOL_EXPORT_CALL_GRAPH_H

#include "report/rows/listing.h"

struct function
{
  struct pair_key key;
  const char *name, *path; /* The path may be null.  */
  uint32_t line;
  /* For each section of the listing, with those of its callees.  */
  uint64_t costs[GROUP_LIMIT];
  struct call *calls;
  uint64_t calls_in[2], calls_paid[2]; /* By whether they are recursive.  */
  bool has_caller;                     /* Some frame of it follows another.  */
  /* The state of the search through the graph.  */
  enum
  {
    UNSEEN,
    OPEN,
    DONE
  } state;
  struct call *next_call;
  struct function *caller;
  struct function *next;
};

struct call
{
  struct pair_key key; /* Its row, or under stacks its caller and callee.  */
  struct function *callee;
  uint64_t count;
  bool is_recursive;
  uint64_t costs[GROUP_LIMIT];
  struct call *next;
};

struct call_graph
{
  const struct listing *listing;
  bool has_stacks;
  struct hash_set functions, aliases, calls, frames;
  struct function *list;
};

/* Make the GRAPH, all zero, of LISTING.  If it has stacks, the calls are
   those between its frames.  If not, a function's cost is divided among its
   calls by their counts, which is an estimate.  */
void call_graph_build (struct call_graph *graph,
                       const struct listing *listing);

/* Return the last frame of ROW, or else the function in which it lies.  */
struct function *function_of (struct call_graph *graph, const struct row *row);

/* Return the call that ROW counts, or null.  */
const struct call *call_of (const struct call_graph *graph,
                            const struct row *row);

#endif
