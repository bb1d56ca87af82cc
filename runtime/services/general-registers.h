/* Keeps a file's code out of the vector registers, which the trampolines do
   not save on their quick paths.  Include it first, so that it also covers the
   inline functions of other headers.  */

#if (defined __x86_64__ || defined __aarch64__) && !defined __clang__
#pragma GCC target("general-regs-only")
#endif
