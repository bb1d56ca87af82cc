/* With log.cc, the C++ program that commits.exp makes its commits to.  */

#include <pthread.h>
#include <vector>

void log_request (const unsigned *fields);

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
  std::vector<unsigned> digests;

  digests.reserve (queue.size ());
  for (const request &item : queue)
    {
      digests.push_back (digest (item));
      log_request (item.fields.data ());
    }
  total = digests.back ();
}

static void *
audit (void *unused)
{
  for (int i = 0; i < 1000; i++)
    total = total + 1;
  return unused;
}

int
main ()
{
  const std::vector<request> queue (50, { std::vector<unsigned> (400, 7) });
  pthread_t thread;

  for (int i = 0; i < 10; i++)
    serve (queue);
  pthread_create (&thread, nullptr, audit, nullptr);
  pthread_join (thread, nullptr);
}
