/* What cannot be counted in C++ says so.
   { dg-do compile }
   { dg-options -std=c++20 } */

#include <coroutine>

/* clang-format off */
struct Task
{
  struct promise_type
  {
    Task get_return_object () { return {}; }
    std::suspend_never initial_suspend () { return {}; }
    std::suspend_never final_suspend () noexcept { return {}; }
    void return_void () {}
    void unhandled_exception () {}
  };
};

[[gnu::count_time]] Task timed () { co_return; } /* { dg-warning {time of timed.*coroutine} } */

[[gnu::count_loops]] Task
looping (int n)
{
  while (n--) /* { dg-warning {trips of looping.*coroutine} } */
    co_await std::suspend_always ();
}

void target ();
[[gnu::count_calls]] void (*const fixed) () = target; /* { dg-warning {through fixed.*const} } */
