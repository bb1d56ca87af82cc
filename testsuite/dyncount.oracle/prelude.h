/* What both generated programs use.  Nothing here is selected but the calls to
   hit_*, and the accesses to counted_*.  */

#include <setjmp.h>

#define SAME(...) __VA_ARGS__

static unsigned counted_in = 7, counted_out;

static unsigned
hit_function (unsigned n)
{
  return n * 5 + 3;
}

struct table
{
  unsigned (*hit_pointer) (unsigned);
};
static struct table table = { hit_function };

static void
jump_if (unsigned condition, jmp_buf target)
{
  if (condition)
    longjmp (target, 1);
}

#ifdef __cplusplus
#include <coroutine>

/* Without the plugin GCC may evaluate a call while it compiles, and a shadow
   stack would miss it.  */
#ifdef SHADOWED
#define CONSTEXPR
#else
#define CONSTEXPR constexpr
#endif

CONSTEXPR unsigned
hit_constexpr (unsigned n)
{
  return n * n;
}

struct Object
{
  unsigned value;
  Object (unsigned n = 1) : value (n) {}
  Object (const Object &other) : value (other.value) {}
  virtual ~Object () {}
  unsigned
  get () const
  {
    return value;
  }
  virtual unsigned
  hit_virtual (unsigned n) const
  {
    return value + n;
  }
};

struct Base
{
  unsigned base = 2;
};

struct Derived : Object, Base
{
};

static Derived derived, *derived_pointer = &derived;
static unsigned (Object::*hit_member) () const = &Object::get;

static unsigned
take_base (const Base *pointer)
{
  return pointer->base;
}

static void
throw_if (unsigned condition)
{
  if (condition)
    throw condition;
}

struct Ready
{
  unsigned value;
  bool
  await_ready ()
  {
    return value % 2;
  }
  void
  await_suspend (std::coroutine_handle<>)
  {
  }
  unsigned
  await_resume ()
  {
    return value;
  }
};

struct Task
{
  struct promise_type
  {
    Task
    get_return_object ()
    {
      return { std::coroutine_handle<promise_type>::from_promise (*this) };
    }
    std::suspend_always
    initial_suspend ()
    {
      return {};
    }
    std::suspend_always
    final_suspend () noexcept
    {
      return {};
    }
    std::suspend_always
    yield_value (unsigned)
    {
      return {};
    }
    void
    return_void ()
    {
    }
    void
    unhandled_exception ()
    {
    }
  };
  std::coroutine_handle<> handle;
};

static void
finish (Task task)
{
  while (!task.handle.done ())
    task.handle.resume ();
  task.handle.destroy ();
}
#endif
