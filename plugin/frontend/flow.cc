/* The order in which control can pass the statements of a body.  This goes by
   the statements as they were written, so that it is the same at every -O.  */

#include "plugin/frontend/flow.h"

#include "plugin/frontend/building.h"
#include "plugin/frontend/markers.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/statements.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"
#include "plugin/support/language.h"

namespace
{

/* The points that may have been passed last.  Empty in unreachable code.  */
typedef std::vector<point *> flow;

/* A statement that break, and perhaps continue, can leave.  */
struct construct
{
  tree statement;
  point *head; /* Where a switch dispatches, or a loop's round begins.  */
  point *exit;
  point *test; /* Where continue goes, in a do.  */
};

class flow_walker
{
public:
  flow_walker (const body &body, std::vector<flow_graph> &graphs)
      : m_body (body), m_graphs (graphs)
  {
  }

  void build_graph (tree *code, point::sort_of_point entry,
                    location_t location);

private:
  point *add (point::sort_of_point sort,
              location_t location = UNKNOWN_LOCATION,
              const std::function<void (tree)> &insert = nullptr);
  void pass (point *next);
  void leave_for (point *target);
  point *label_join (tree label);
  void walk (tree *code);
  void walk_statement (tree_stmt_iterator at);
  void walk_label (tree_stmt_iterator at);
  void walk_goto (tree_stmt_iterator at);
  void walk_continue (tree_stmt_iterator at);
  void end_round (const construct &loop,
                  const std::function<void (tree)> &insert);
  void walk_loop (tree loop, const statement_parts &parts);
  void walk_do_test (const construct &loop, const statement_parts &parts);
  void walk_switch (tree statement, const statement_parts &parts);
  void walk_expression (tree *expression);
  void add_second_return (tree *call);

  const body &m_body;
  std::vector<flow_graph> &m_graphs;
  std::vector<std::unique_ptr<point>> m_points;
  flow m_flow;
  std::vector<construct> m_constructs;
  std::unordered_map<tree, point *> m_label_joins;
  std::unordered_set<tree> m_passed_labels;
  point *m_computed_gotos = add (point::JOIN);
  /* The location of the statement being walked.  */
  location_t m_location = UNKNOWN_LOCATION;
  /* False while walking a constructor's member initialisers, which precede the
     first statement marker.  */
  bool m_has_seen_marker = false;
  int m_try_depth = 0;
};

}

static std::function<void (tree)>
before (tree_stmt_iterator at)
{
  return
      [=] (tree code) mutable { tsi_link_before (&at, code, TSI_SAME_STMT); };
}

static std::function<void (tree)>
after (tree_stmt_iterator at)
{
  return [=] (tree code) mutable {
    tsi_link_after (&at, code, TSI_CONTINUE_LINKING);
  };
}

static std::function<void (tree)>
at_start_of (tree *code)
{
  prepend (code, build_empty_stmt (UNKNOWN_LOCATION));
  return before (tsi_start (*code));
}

point *
flow_walker::add (point::sort_of_point sort, location_t location,
                  const std::function<void (tree)> &insert)
{
  m_points.emplace_back (new point{ sort, location, insert, {} });
  return m_points.back ().get ();
}

/* Have control go on to TARGET, and to nothing that follows here.  */
void
flow_walker::leave_for (point *target)
{
  target->sources.insert (target->sources.end (), m_flow.begin (),
                          m_flow.end ());
  m_flow.clear ();
}

void
flow_walker::pass (point *next)
{
  leave_for (next);
  m_flow = { next };
  if (next->location)
    m_location = next->location;
}

/* Return the point that gathers the jumps to LABEL.  */
point *
flow_walker::label_join (tree label)
{
  point *&join = m_label_joins[label];
  return join ? join : join = add (point::JOIN);
}

/* When CALL returns a second time, control comes from wherever longjmp was.
   Make it

     volatile bool has_returned = false;
     CALL;
     if (has_returned) the point;
     has_returned = true;  */
void
flow_walker::add_second_return (tree *call)
{
  const auto code = std::make_shared<tree *> ();

  m_flow.push_back (add (point::REENTRY, m_location, [=] (tree statement) {
    if (!*code)
      {
        tree flag = new_variable (
            build_qualified_type (boolean_type_node, TYPE_QUAL_VOLATILE));
        TREE_THIS_VOLATILE (flag) = TREE_SIDE_EFFECTS (flag) = true;

        tree declaration = build4 (TARGET_EXPR, TREE_TYPE (flag), flag,
                                   boolean_false_node, NULL_TREE, NULL_TREE);
        tree test = build3 (COND_EXPR, void_type_node, flag, void_node,
                            assign (flag, boolean_true_node));
        TREE_SIDE_EFFECTS (declaration) = true;
        *code = &TREE_OPERAND (test, 1);
        *call = sequence (declaration,
                          VOID_TYPE_P (TREE_TYPE (*call))
                              ? sequence (*call, test)
                              : tap (*call, [=] (tree) { return test; }));
      }
    **code = sequence (**code, statement);
  }));
}

/* Walk the statement expressions within *EXPRESSION.  Any of them may run, in
   any order.  */
void
flow_walker::walk_expression (tree *expression)
{
  struct finder : walker
  {
    std::vector<tree *> blocks, calls;

    void
    visit (tree *t) final
    {
      if (TREE_CODE (*t) == BIND_EXPR || TREE_CODE (*t) == STATEMENT_LIST)
        {
          if (is_new (*t))
            blocks.push_back (
                TREE_CODE (*t) == BIND_EXPR ? &BIND_EXPR_BODY (*t) : t);
        }
      else if (walk_operands (*t) && returns_twice (*t))
        calls.push_back (t);
    }
  } finder;

  if (expression)
    finder.walk (expression);
  for (tree *call : finder.calls)
    add_second_return (call);
  if (finder.blocks.empty ())
    return;

  const location_t location = m_location;
  point *join = add (point::JOIN);
  pass (join);
  for (tree *block : finder.blocks)
    {
      walk (block);
      pass (join);
    }
  m_location = location;
}

void
flow_walker::walk_label (tree_stmt_iterator at)
{
  tree statement = tsi_stmt (at);
  const location_t location = get_start (EXPR_LOCATION (statement));
  bool is_written = true;

  if (TREE_CODE (statement) == LABEL_EXPR)
    {
      tree label = LABEL_EXPR_LABEL (statement);

      pass (label_join (label));
      m_passed_labels.insert (label);
      if (FORCED_LABEL (label))
        m_flow.push_back (m_computed_gotos);
      is_written = !DECL_ARTIFICIAL (label);
    }
  else
    for (auto outer = m_constructs.rbegin (); outer != m_constructs.rend ();
         ++outer)
      if (!is_loop (outer->statement))
        {
          m_flow.push_back (outer->head);
          is_written = keyword_location (outer->statement);
          break;
        }

  if (!is_written)
    {
      /* A coroutine resumes within the statement that suspended it.  */
      if (m_body.is_coroutine && TREE_CODE (statement) == LABEL_EXPR)
        m_flow.push_back (add (point::PASSAGE, m_location, after (at)));
      return;
    }

  /* Labels that share a line need only one probe, after the last.  */
  tree_stmt_iterator next = at;
  do
    tsi_next (&next);
  while (!tsi_end_p (next) && is_marker (tsi_stmt (next)));
  if (tsi_end_p (next) || !is_label (tsi_stmt (next))
      || place_of (EXPR_LOCATION (tsi_stmt (next))) != place_of (location))
    pass (add (point::ARRIVAL, location, after (at)));
}

/* A jump backwards goes round a loop, so it counts even within one line.  */
void
flow_walker::walk_goto (tree_stmt_iterator at)
{
  tree *target = &GOTO_DESTINATION (tsi_stmt (at));
  const bool is_computed = TREE_CODE (*target) != LABEL_DECL;

  walk_expression (target);
  if (is_computed || m_passed_labels.count (*target))
    pass (add (point::PASSAGE, UNKNOWN_LOCATION, before (at)));
  leave_for (is_computed ? m_computed_gotos : label_join (*target));
}

/* Go back to the head of LOOP.  The head of a for or a while counts each
   round; in a loop without a test, the first statement does so instead.  */
void
flow_walker::end_round (const construct &loop,
                        const std::function<void (tree)> &insert)
{
  const location_t keyword = keyword_location (loop.statement);

  if (keyword && has_test (loop.statement)
      && TREE_CODE (loop.statement) != DO_STMT)
    pass (add (point::REENTRY, keyword, insert));
  else if (keyword)
    pass (add (point::PASSAGE, UNKNOWN_LOCATION, insert));
  leave_for (loop.head);
}

void
flow_walker::walk_continue (tree_stmt_iterator at)
{
  for (auto loop = m_constructs.rbegin (); loop != m_constructs.rend ();
       ++loop)
    if (loop->test)
      return leave_for (loop->test);
    else if (is_loop (loop->statement))
      return end_round (*loop, before (at));
}

void
flow_walker::walk_do_test (const construct &loop, const statement_parts &parts)
{
  tree *condition = parts.condition;

  pass (loop.test);
  if (is_always_false (*condition))
    return leave_for (loop.exit);

  /* The condition becomes "(first, CONDITION) ? (again, true) : false", as far
     as it needs to.  */
  const auto first = std::make_shared<tree *> (condition);
  if (has_test (loop.statement))
    pass (add (point::ARRIVAL, do_test_location (loop.statement),
               [=] (tree code) {
                 **first = sequence (code, **first);
                 *first = &TREE_OPERAND (**first, 1);
               }));
  walk_expression (condition);
  loop.exit->sources.insert (loop.exit->sources.end (), m_flow.begin (),
                             m_flow.end ());
  end_round (loop, [=] (tree code) {
    *condition = tap_truth (*condition, code, NULL_TREE);
  });
}

void
flow_walker::walk_loop (tree statement, const statement_parts &parts)
{
  const bool is_do = TREE_CODE (statement) == DO_STMT;
  const construct loop
      = { .statement = statement,
          .head = add (point::JOIN),
          .exit = add (point::JOIN),
          .test
          = is_do && !exit_test_of (statement) ? add (point::JOIN) : NULL };

  pass (loop.head);
  if (!is_do)
    {
      walk_expression (parts.condition);
      if (TREE_CODE (statement) == FOR_STMT)
        walk_expression (&FOR_EXPR (statement));
      loop.exit->sources = m_flow;
    }
  m_constructs.push_back (loop);
  walk (parts.body);
  m_constructs.pop_back ();
  if (loop.test)
    walk_do_test (loop, parts);
  else
    end_round (loop, [=] (tree code) { append (parts.body, code); });
  m_flow = { loop.exit };
}

void
flow_walker::walk_switch (tree statement, const statement_parts &parts)
{
  const construct choice = { .statement = statement,
                             .head = add (point::JOIN),
                             .exit = add (point::JOIN),
                             .test = NULL };

  walk_expression (parts.condition);
  leave_for (choice.head);
  m_constructs.push_back (choice);
  walk (parts.body);
  m_constructs.pop_back ();
  m_flow.push_back (choice.head);
  pass (choice.exit);
}

void
flow_walker::walk_statement (tree_stmt_iterator at)
{
  tree t = tsi_stmt (at);
  statement_parts parts;

  m_has_seen_marker |= is_marker (t);
  if (const location_t location = statement_location (at))
    pass (add (point::ARRIVAL, location,
               is_marker (t) ? after (at) : before (at)));
  else if (!m_has_seen_marker)
    if (const location_t location = initialiser_location (t, m_body.function))
      pass (add (point::ARRIVAL, location, before (at)));

  if (!m_constructs.empty ()
      && TREE_CODE (m_constructs.back ().statement) == DO_STMT
      && !m_constructs.back ().test
      && t == exit_test_of (m_constructs.back ().statement))
    pass (add (point::ARRIVAL,
               do_test_location (m_constructs.back ().statement),
               before (at)));

  if (TREE_CODE (t) == STATEMENT_LIST)
    walk (tsi_stmt_ptr (at));
  else if (tree *contents = block_contents (t))
    {
      const bool has_handlers = TREE_CODE (t) == TRY_BLOCK && !CLEANUP_P (t);

      m_try_depth += has_handlers;
      walk (contents);
      if (has_handlers)
        walk (&TRY_HANDLERS (t));
      m_try_depth -= has_handlers;
    }
  else if (TREE_CODE (t) == HANDLER)
    {
      point *end = add (point::JOIN);

      leave_for (end);
      /* A coroutine's outermost handler is not the user's: the compiler adds
         it to call unhandled_exception.  */
      if (!m_body.is_coroutine || m_try_depth > 1)
        pass (add (point::REENTRY, EXPR_LOCATION (t),
                   at_start_of (&HANDLER_BODY (t))));
      walk (&HANDLER_BODY (t));
      pass (end);
    }
  else if (is_label (t))
    walk_label (at);
  else if (TREE_CODE (t) == GOTO_EXPR)
    walk_goto (at);
  else if (TREE_CODE (t) == CONTINUE_STMT)
    walk_continue (at);
  else if (TREE_CODE (t) == BREAK_STMT && !m_constructs.empty ())
    leave_for (m_constructs.back ().exit);
  else if (has_parallel_body (t))
    {
      /* The body of an OpenMP construct gets a graph of its own, since other
         threads run it, and that of a loop runs many times.  */
      flow_walker (m_body, m_graphs)
          .build_graph (&TREE_OPERAND (t, 0), point::PASSAGE,
                        UNKNOWN_LOCATION);
      pass (add (point::PASSAGE, UNKNOWN_LOCATION, after (at)));
    }
  else if (is_loop (t, &parts))
    walk_loop (t, parts);
  else if (is_switch (t, &parts))
    walk_switch (t, parts);
  else if (is_if (t, &parts))
    {
      point *end = add (point::JOIN);

      walk_expression (parts.condition);
      const flow tested = m_flow;
      walk (parts.body);
      leave_for (end);
      m_flow = tested;
      walk (parts.otherwise);
      pass (end);
    }
  else
    {
      walk_expression (tsi_stmt_ptr (at));
      if (TREE_CODE (strip (t)) == RETURN_EXPR)
        m_flow.clear ();
    }
}

void
flow_walker::walk (tree *code)
{
  if (*code)
    for (auto at = tsi_start (as_list (code)); !tsi_end_p (at); tsi_next (&at))
      walk_statement (at);
}

void
flow_walker::build_graph (tree *code, point::sort_of_point entry,
                          location_t location)
{
  m_has_seen_marker = code != m_body.code;
  pass (add (entry, location, at_start_of (code)));
  walk (code);
  m_graphs.push_back ({ code, std::move (m_points) });
}

std::vector<flow_graph>
find_flow_graphs (const body &body)
{
  std::vector<flow_graph> graphs;

  force_taken_labels (body.code);
  flow_walker (body, graphs)
      .build_graph (body.code,
                    body.is_coroutine ? point::PASSAGE : point::REENTRY,
                    DECL_SOURCE_LOCATION (body.function));
  return graphs;
}
