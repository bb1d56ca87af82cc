/* Legal C that is easy to break.  The test compares what this prints, and
   what GCC says of it, with and without the plugin.  */

#include <stdio.h>
#include <stdlib.h>
#include <stdarg.h>
#include <string.h>
#include <stdatomic.h>
#include <complex.h>
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stddef.h>
typedef int v4 __attribute__ ((vector_size (16)));
struct P
{
  int x, y;
  struct
  {
    int in;
    union
    {
      int a;
      float b;
    };
  } n;
  unsigned bf : 3;
  int sb : 5;
  _Bool flag : 1;
  int flex[];
};
struct __attribute__ ((packed)) Q
{
  char c;
  int i;
  long l : 33;
};
struct Big
{
  long a[10];
};

static _Atomic int at;
static double complex z;
static v4 vec;
int g, arr[10][3];
static struct P ps;
struct Q q;

static int *addr = &g;
static int *addr2 = &arr[2][1];
static size_t off = offsetof (struct P, n.in);
static int *addr3 = &ps.y;
enum
{
  K = sizeof g + sizeof arr[0]
};
_Static_assert(__builtin_strlen ("abc") == 3, "x");

static int
old (a, b)
int a;
char b;
{
  return a + b;
}

static int
va (int n, ...)
{
  va_list ap, aq;
  va_start (ap, n);
  va_copy (aq, ap);
  int s = 0;
  while (n--)
    s += va_arg (ap, int);
  va_end (ap);
  va_end (aq);
  return s;
}

static inline __attribute__ ((always_inline)) int
pk (int n, ...)
{
  return va (n, __builtin_va_arg_pack ());
}

static struct Big
big (struct Big b, int n)
{
  b.a[n]++;
  return b;
}

static int
vla (int n, int m[n][n + g])
{
  typedef int T[n];
  T t;
  struct
  {
    int q[n];
  } s;
  s.q[0] = t[0] = sizeof m[0];
  return t[0] + s.q[0] + sizeof (int[n++]) + n;
}

static _Noreturn void
die (void)
{
  exit (0);
}

static int
asms (int x)
{
  int y;
  register int r __asm__("ebx") = x;
  __asm__("mov %1,%0" : "=r"(y) : "r"(r));
  __asm__("" : "+m"(g));
  __asm__("" : "+r"(x) : "m"(arr[1][1]), "i"(K));
  __asm__("" : "=m"(ps.x));
  return y + x;
}

static int
gen (int x)
{
  return _Generic(x, int
                  : abs, default
                  : labs) (x)
         + __builtin_choose_expr(1, x, g) + __builtin_constant_p (x) * 0
         + (x ?: g);
}

static int
sw (unsigned char c, long long l)
{
  switch (c)
    {
      int hid;
    case 'a' ... 'z':
      hid = 1;
      return hid;
    case 255:
      break;
    }
  switch (l)
  default:
    l++;
  switch (l)
    {
    }
  switch (c)
  case 1:
    if (l)
    case 2:
      return 2;
  return 0;
}

static int
cond (int a, int b)
{
  int r = 0;
  a ? r++ : r--;
  a && (r += 2);
  (void)(b || (r += 4));
  a ? (void)0 : (void)r++;
  r += *(a ? &a : &b);
  struct Big x = { { 1 } }, y = { { 2 } };
  r += (a ? x : y).a[0];
  r += (a > b ? a : b) + (a < 0 ? -a : a);
  return r;
}

static int
se (int n)
{
  int s = 0;
  for (int i = ({
         int t = 0;
         while (t < 2)
           t++;
         t;
       });
       ({ i < n; }); i += ({ n > 3 ? 2 : 1; }))
    s += ({
      if (i == 4)
        continue;
      i;
    });
  return s;
}

static int
lab (int n)
{
  static const int t[] = { &&a - &&a, &&b - &&a };
  goto *(&&a + t[n]);
a:
  return 1;
b:
  return 2;
}

static int
prag (int n)
{
  int s = 0;
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    s += i;
#pragma GCC ivdep
  while (n--)
    arr[n][0] = s;
  return s;
}

static int
nest (int n)
{
  int f (int k) { return k + n++; }
  int r = f (1);
  return r + f (2) + n;
}

static __int128
wide (__int128 x)
{
  switch (x)
    {
    case (__int128)1 << 100:
      return 1;
    }
  return x * 2;
}

static int
bj (void)
{
  void *b[5];
  if (__builtin_setjmp (b))
    return 1;
  return 0;
}

__attribute__ ((optimize ("O3"))) static int
opt (int n)
{
  int s = 0;
  for (int i = 0; i < n; i++)
    s += i;
  return s;
}

int al (int) __attribute__ ((alias ("real")));
int
real (int x)
{
  return x;
}
__attribute__ ((weak)) int
wk (void)
{
  return 1;
}

__attribute__ ((flatten)) static int
fl (int x)
{
  return real (x) + old (1, 2);
}

static int
maybe (int c)
{
  int v;
  if (c)
    v = 3;
  g++;
  if (c)
    return v;
  return 0;
}

static int
ft (int c)
{
  switch (c)
    {
    case 1:
      c++;
      __attribute__ ((fallthrough));
    case 2:
      c++; /* fall through */
    case 3:
      {
        c++;
      } /* FALLTHRU */
    default:
      c++;
    }
  return c;
}

static int
noret (int c)
{
  for (;;)
    {
      if (c > 3)
        return c;
      c++;
    }
}

static int
noret2 (int c)
{
  switch (c)
    {
    case 1:
      return 2;
    default:
      return 3;
    }
}

static int
noret3 (int c)
{
  do
    {
      if (c)
        return 1;
      else
        return 2;
    }
  while (c);
}

int
main (void)
{
  long s = 0;
  int m[2][2] = { { 0 } };
  struct Big b = { { 0 } };
  char buf[32];
  at++;
  at += 2;
  atomic_fetch_add (&at, 1);
  s += at;
  z = 1 + 2 * I;
  __real__ z += 1;
  s += __imag__ z + creal (z);
  z *= z;
  vec = (v4){ 1, 2, 3, 4 };
  vec[1] = 7;
  vec += vec;
  s += vec[1] + (vec > 2)[0];
  ps.bf = 9 & 7;
  ps.bf++;
  ps.sb = -3;
  ps.flag = 1;
  s += ps.bf == 2 && ps.sb < 0 && ps.flag;
  ps.n.a = 4;
  s += ps.n.a + (ps.bf += 7);
  q.i = 3;
  q.l = -5;
  q.l >>= 1;
  s += q.i + q.l;
  s += *addr + *addr2 + off + *addr3;
  s += (struct P){ .x = g }.x;
  s += old (1, 2);
  s += va (2, 3, 4);
  s += pk (1, 5);
  b = big (b, 1);
  s += big (b, 1).a[1];
  s += vla (2, m);
  s += asms (3);
  s += gen (-2);
  s += sw ('c', 1) + sw (2, 1) + sw (255, 0);
  s += cond (0, 1);
  s += cond (2, 0);
  s += se (9);
  s += lab (0) + lab (1);
  s += prag (9);
  s += nest (1);
  s += wide (3);
  s += bj ();
  s += opt (5) + al (1) + wk () + fl (1);
  s += maybe (1);
  s += ft (1) + noret (0) + noret2 (1) + noret3 (0);
  errno = 0;
  assert (s > 0);
  s += isnan (s * 1.0) + signbit (-1.0 * s) * 0;
  snprintf (buf, sizeof buf, "%ld", s);
  s += strlen (buf);
  int o;
  s += __builtin_add_overflow (s, g, &o);
  s += __builtin_object_size (buf, 0) > 0;
  g = arr[g & 1][0] = s;
  printf ("%ld %d\n", s, g);
  die ();
}
