/* Letting the runtime see threads being created, so that they can inherit
   memory scopes.  */

#include "runtime/heap/library.h"

#include <errno.h>
#include <pthread.h>
#include <threads.h>

static struct thread_start
before_thread (struct thread_start start)
{
  const struct heap_hooks *runtime = runtime_hooks ();

  if (runtime)
    runtime->before_thread (&start);
  return start;
}

static void
thread_failed (struct thread_start start)
{
  const struct heap_hooks *runtime = runtime_hooks ();

  if (runtime)
    runtime->thread_failed (start);
}

EXPORT int
pthread_create (pthread_t *thread, const pthread_attr_t *attributes,
                void *(*routine) (void *), void *argument)
{
  static void *cache;
  __typeof__ (pthread_create) *const next
      = (__typeof__ (next))next_definition (&cache, "pthread_create");
  const struct thread_start start
      = before_thread ((struct thread_start){ routine, argument });
  const int error
      = next ? next (thread, attributes, start.routine, start.argument)
             : EAGAIN;

  if (error)
    thread_failed (start);
  return error;
}

/* The routine's result is an int, which passes through as a pointer would.  */
EXPORT int
thrd_create (thrd_t *thread, thrd_start_t routine, void *argument)
{
  typedef void any_function (void);
  static void *cache;
  __typeof__ (thrd_create) *const next
      = (__typeof__ (next))next_definition (&cache, "thrd_create");
  const struct thread_start start = before_thread ((struct thread_start){
      (void *(*)(void *)) (any_function *)routine, argument });
  const int status
      = next ? next (thread, (thrd_start_t)(any_function *)start.routine,
                     start.argument)
             : thrd_error;

  if (status != thrd_success)
    thread_failed (start);
  return status;
}
