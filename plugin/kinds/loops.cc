/* count_loops, loops=: the trips of each visit to a loop.  */

#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/statements.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/common/line-counters.h"
#include "plugin/kinds/kinds.h"

/* Insert PROBE after TEST, a statement within *CODE.  */
static void
insert_after (tree *code, tree test, tree probe)
{
  walk_code (code, [=] (tree *t) {
    if (*t == test)
      append (t, probe);
  });
}

namespace
{

class loop_walker : public walker
{
public:
  loop_walker (const body &body, const selection &chosen)
      : m_body (body), m_chosen (chosen),
        m_counters (GROUP_LOOPS, body, chosen)
  {
  }

  /* Walk code that has a frame of its own.  */
  void walk_region (tree *code);

private:
  void visit (tree *t) final;
  void count (tree *loop, const statement_parts &parts,
              const counter &counter);

  const body &m_body;
  const selection &m_chosen;
  line_counters m_counters;
  std::vector<tree> *m_variables = NULL;
};

}

/* Make *LOOP into

     visits++;
     try { LOOP { trips++; all_trips++; BODY } }
     finally { take the value of trips; trips = 0; }

   TRIPS is zero outside the loop, so a jump into it does no harm.  */
void
loop_walker::count (tree *loop, const statement_parts &parts,
                    const counter &counter)
{
  const location_t location = counter.location;
  tree function = m_body.function;
  const uint32_t site
      = add_site (counter, SHAPE_FINE_LOOP, function, location);
  const uint32_t visits = add_site (counter, SHAPE_HELPER, function, location);
  const uint32_t all_trips
      = add_site (counter, SHAPE_HELPER, function, location);
  tree trips = new_variable (uint64_type_node);

  m_variables->push_back (trips);
  tree trip
      = sequence (assign (trips, build2 (PLUS_EXPR, uint64_type_node, trips,
                                         build_one_cst (uint64_type_node))),
                  count_probe (all_trips));
  if (tree test = exit_test_of (*loop))
    insert_after (parts.body, test, trip);
  else
    prepend (parts.body, trip);

  add_cleanup (
      loop, sequence (service_probe (SERVICE_FINE_UNSIGNED, site, { trips }),
                      assign (trips, integer_zero_node)));
  prepend (loop, assign (trips, integer_zero_node));
  prepend (loop, count_probe (visits));
}

void
loop_walker::visit (tree *t)
{
  const location_t location = EXPR_LOCATION (*t);
  statement_parts parts;

  if (has_parallel_body (*t))
    {
      if (TREE_CODE (*t) == OMP_FOR || TREE_CODE (*t) == OMP_SIMD)
        cannot_count (m_chosen, location, m_body.function,
                      { NOTE_TRIPS, m_counters.at (location).name,
                        "OpenMP divides it up" });
      return walk_region (&TREE_OPERAND (*t, 0));
    }
  if (!is_loop (*t, &parts) || !keyword_location (*t)
      || (parts.condition && is_always_false (*parts.condition)))
    {
      walk_operands (*t);
      return;
    }

  const counter counter = m_counters.next_at (keyword_location (*t));
  if (!walk_operands (*t))
    return;
  if (m_body.is_coroutine || contains (t, is_must_tail_call))
    cannot_count (m_chosen, location, m_body.function,
                  { NOTE_TRIPS, counter.name,
                    m_body.is_coroutine ? "it is in a coroutine"
                                        : "it must make a tail call" });
  else
    count (t, parts, counter);
}

void
loop_walker::walk_region (tree *code)
{
  std::vector<tree> variables;
  std::vector<tree> *const outer = m_variables;

  m_variables = &variables;
  walk (code);
  m_variables = outer;
  for (tree variable : variables)
    prepend (code, assign (variable, integer_zero_node));
  bind_variables (code, variables);
}

static void
instrument (const body &body)
{
  if (const selection chosen = select (loops_kind, body))
    loop_walker (body, chosen).walk_region (body.code);
}

kind loops_kind
    = { .attribute = "count_loops",
        .subjects = ON_FUNCTION,
        .reads_statements = true,
        .groups = IN_GROUP (LOOPS),
        .option = "loops",
        .help = "distribution of the trips of each loop of functions",
        .instrument = instrument };
