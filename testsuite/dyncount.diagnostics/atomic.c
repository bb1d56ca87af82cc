/* C turns an access to what is _Atomic into a call that takes its address.
   { dg-do compile }
   { dg-languages c } */

/* clang-format off */
__attribute__ ((count)) _Atomic int hits; /* { dg-warning {hits.*_Atomic} } */

struct pool
{
  __attribute__ ((count)) _Atomic int busy[2]; /* { dg-warning {pool.busy.*_Atomic} } */
};

void use (struct pool *pool) { pool->busy[0] = hits++; }
