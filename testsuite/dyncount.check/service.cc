/* The C++ program that commits.exp makes its commits to.  */

#include <vector>

struct request
{
  std::vector<unsigned> fields;
};

static volatile unsigned total;

template <typename Visitor>
static void
visit (const request &item, Visitor visitor)
{
  for (unsigned field : item.fields)
    visitor (field);
}

static __attribute__ ((noipa)) unsigned
digest (const request &item)
{
  unsigned hash = 0;

  visit (item, [&] (unsigned field) { hash = hash * 31 + field; });
  return hash;
}

static void
serve (const std::vector<request> &queue)
{
  for (const request &item : queue)
    total = total + digest (item);
}

int
main ()
{
  const std::vector<request> queue (50, { std::vector<unsigned> (400, 7) });

  for (int i = 0; i < 10; i++)
    serve (queue);
}
