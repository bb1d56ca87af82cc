/* Every form of operator new, and of operator delete.  */

#include <new>
#include <string>

static const std::align_val_t wide{ 64 };

/* GCC cannot remove a block that passes through here.  */
#define keep(BLOCK)                                                           \
  ({                                                                          \
    void *kept = (BLOCK);                                                     \
    __asm__ volatile("" : "+r"(kept) : : "memory");                           \
    kept;                                                                     \
  })

static void
objects ()
{
  operator delete (keep (operator new (0)));
  operator delete (keep (operator new (1)), 1);
  operator delete (keep (operator new (2, std::nothrow)), std::nothrow);
  operator delete (keep (operator new (4, wide)), wide);
  operator delete (keep (operator new (8, wide)), 8, wide);
  operator delete (keep (operator new (16, wide, std::nothrow)), wide,
                   std::nothrow);
}

static void
arrays ()
{
  operator delete[] (keep (operator new[] (100)));
  operator delete[] (keep (operator new[] (100)), 100);
  operator delete[] (keep (operator new[] (200, std::nothrow)), std::nothrow);
  operator delete[] (keep (operator new[] (400, wide)), wide);
  operator delete[] (keep (operator new[] (800, wide)), 800, wide);
  operator delete[] (keep (operator new[] (1600, wide, std::nothrow)), wide,
                     std::nothrow);
}

/* The C++ library calls the operators here, and adds a byte for the NUL.  */
static void
in_library ()
{
  std::string text;

  text.reserve (99999);
  keep (&text);
}

static void
leak ()
{
  keep (new char[7]);
}

static void
work ()
{
  objects ();
  arrays ();
  leak ();
  in_library ();
}

int
main ()
{
  work ();
}
