/* A notation in which GENERIC for a function reads much as C would.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_NOTATION_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_NOTATION_H

/* An unsigned integer or an address.  An operator converts its right operand
   to the type of its left.  */
struct expression
{
  expression (tree value) : value (value) {}
  expression (int number) : value (build_int_cst (unsigned_type_node, number))
  {
  }

  expression as (tree type) const;

  /* Return the volatile element with this INDEX, of the array of TYPE that
     this points to.  */
  expression at (expression index, tree type = uint64_type_node) const;
  expression address_at (expression index, tree type = uint64_type_node) const;

  tree value;
};

static inline expression
wide (uint64_t number)
{
  return build_int_cstu (uint64_type_node, number);
}

expression binary (tree_code code, expression left, expression right);

#define DEF_OPERATOR(OPERATOR, CODE)                                          \
  static inline expression operator OPERATOR (expression left,                \
                                              expression right)               \
  {                                                                           \
    return binary (CODE, left, right);                                        \
  }
DEF_OPERATOR (+, PLUS_EXPR)
DEF_OPERATOR (-, MINUS_EXPR)
DEF_OPERATOR (&, BIT_AND_EXPR)
DEF_OPERATOR (^, BIT_XOR_EXPR)
DEF_OPERATOR (<<, LSHIFT_EXPR)
DEF_OPERATOR (>>, RSHIFT_EXPR)
DEF_OPERATOR (<, LT_EXPR)
DEF_OPERATOR (>, GT_EXPR)
DEF_OPERATOR (==, EQ_EXPR)
DEF_OPERATOR (!=, NE_EXPR)
#undef DEF_OPERATOR

/* Writes the body of a function, statement by statement.  */
class function_writer
{
public:
  typedef std::function<void ()> block;

  explicit function_writer (tree function) : m_function (function) {}

  expression parameter (int index) const;

  /* Return a new variable of the type of VALUE, set to that.  */
  expression let (expression value);

  void run (tree statement);
  void set (expression target, expression value);
  void add (expression target, expression amount);
  void when (expression condition, const block &then,
             const block &otherwise = nullptr);
  void repeat_while (expression condition, const block &body);

  /* Define the function.  */
  void finish ();

private:
  tree nested (const block &statements);

  tree m_function, m_code = NULL_TREE;
  std::vector<tree> m_variables;
};

#endif
