/* A coroutine is one function, entered once a call, and may resume on
   another thread.
   { dg-options -std=c++20 -pthread }
   { dg-count-options variables=numbers::* } */

#include <coroutine>
#include <dyncount.h>
#include <pthread.h>

#include "support.h"

struct Task
{
  struct promise_type
  {
    /* clang-format off */
    Task get_return_object ()
    { return { std::coroutine_handle<promise_type>::from_promise (*this) }; }
    std::suspend_always initial_suspend () { return {}; }
    std::suspend_always final_suspend () noexcept { return {}; }
    std::suspend_always yield_value (int) { return {}; }
    void return_void () {}
    void unhandled_exception () {}
    /* clang-format on */
  };
  std::coroutine_handle<> handle;
};

[[gnu::count_calls, gnu::count_context]] static void
step ()
{
}

/* { dg-function numbers } */
[[gnu::count, gnu::count_branches]] static Task
numbers ([[gnu::count_value]] int n)
{
  for (int i = 0; i < n; i++) /* { dg-line loop } */
    {
      DYNCOUNT_CTX ("round");
      step ();
      co_yield i;
    }
}

static void *
resume (void *address)
{
  std::coroutine_handle<>::from_address (address).resume ();
  return nullptr;
}

int
main ()
{
  for (int n = 2; n <= 3; n++)
    {
      const Task task = numbers (n);
      pthread_t thread;

      while (!task.handle.done ())
        {
          CHECK (
              pthread_create (&thread, nullptr, resume, task.handle.address ())
              == 0);
          pthread_join (thread, nullptr);
        }
      task.handle.destroy ();
    }
}

/* { dg-report }
   === functions ===
   2: numbers
   === counters ===
   5: round @ numbers
   === calls ===
   5: step @ numbers
   === reads ===
   7: numbers:n
   17: numbers:i
   === writes ===
   0: numbers:n
   5: numbers:i
   === branches ===
   7: numbers:@loop (subtotal)
   5: numbers:@loop/true
   2: numbers:@loop/false
   === values ===
   2: numbers:n (sum 5, min 2, max 3)  */
