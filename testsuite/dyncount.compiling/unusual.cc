/* Legal C++ that is easy to break.  The test compares what this prints, and
   what GCC says of it, with and without the plugin.  */

#include <cstdio>
#include <coroutine>
#include <compare>
#include <new>
#include <typeinfo>
#include <utility>
#include <initializer_list>
#include <array>
#include <tuple>

int g;
constexpr int K = 3;
inline int iv = 4;
thread_local int tl = g + 1;
template <class T> T vt = T (2);

constexpr int
fact (int n)
{
  int r = 1;
  for (int i = 2; i <= n; i++)
    r *= i;
  return n < 0 ? 0 : r;
}

consteval int
ce (int n)
{
  return fact (n);
}
static_assert (fact (3) == 6);
constinit int ci = fact (4);
std::array<int, fact (3)> ar;

struct Lit
{
  int a;
  unsigned b : 3;
  constexpr Lit (int x) : a (x), b (x)
  {
    if (b == 2)
      a++;
  }
  constexpr int
  get () const
  {
    switch (a)
      {
      case 1:
        return b;
      default:
        return a;
      }
  }
  auto operator<=> (const Lit &) const = default;
  friend bool
  operator<(const Lit &x, const Lit &y)
  {
    return x.a < y.a;
  }
};

constexpr Lit lit (2);
static_assert (lit.get () == 3 && lit.b == 2);

struct NT
{
  int v;
  NT (int x = g) : v (x) {}
  NT (const NT &o) : v (o.v + 1) {}
  NT (NT &&o) : v (o.v + 100) {}
  NT &
  operator= (const NT &o)
  {
    v = o.v;
    return *this;
  }
  ~NT () { g += 1; }
  explicit operator bool () const { return v; }
  int
  m (int x) &
  {
    return v + x;
  }
  int
  m (int x) &&
  {
    return v - x;
  }
  static void *
  operator new (std::size_t n)
  {
    return ::operator new (n);
  }
  static void
  operator delete (void *p)
  {
    ::operator delete (p);
  }
};

struct Pin
{
  int v;
  Pin (int x) : v (x) {}
  Pin (const Pin &) = delete;
};

Pin
mk (int x)
{
  return x ? Pin (1) : Pin (2);
}
NT
nrvo (int x)
{
  NT r (x);
  r.v++;
  return r;
}
NT
pass (NT a)
{
  return a;
}
Pin
fwd (int x)
{
  return mk (x);
}

struct Agg
{
  Pin p;
  NT n = NT (g);
  int &r;
};
struct Empty
{
};
Empty
em (Empty e)
{
  return e;
}

struct B
{
  virtual int
  f (int x)
  {
    return x;
  }
  virtual ~B () {}
  int fld = 2;
  static inline int cnt;
};
struct V : virtual B
{
  V ()
  try : B ()
    {
      cnt++;
    }
  catch (...)
    {
    }
  int
  f (int x) override
  {
    return B::f (x) + 1;
  }
};

template <class... T>
int
fold (T... t)
{
  return (0 + ... + t) + ((t > 1) && ...);
}
template <class T> concept Small = sizeof (T) < 8 && requires (T t) { t + g; };

template <Small T>
auto
ded (T t) noexcept (noexcept (t + 1)) -> decltype (t + g)
{
  if constexpr (sizeof t > 1)
    return t + g;
  else
    return 0;
}

int &
ref (bool c, int &a, int &b)
{
  return c ? a : b;
}
int
thr (int x)
{
  return x ? x : throw 1;
}
long operator""_k (unsigned long long v) { return v * 1000; }

int
tryb (int x)
try
  {
    return thr (x);
  }
catch (int e)
  {
    return e;
  }

struct Gen
{
  struct promise_type
  {
    int v;
    Gen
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
    yield_value (int x)
    {
      v = x;
      return {};
    }
    void
    return_value (int x)
    {
      v = x;
    }
    void
    unhandled_exception ()
    {
    }
  };
  std::coroutine_handle<promise_type> h;
};

struct Aw
{
  int x;
  bool
  await_ready ()
  {
    return x & 1;
  }
  void
  await_suspend (std::coroutine_handle<>)
  {
  }
  int
  await_resume ()
  {
    return x;
  }
};

Gen
co (int n, NT t)
{
  for (int i = 0; i < n; i++)
    {
      if (co_await Aw{ i } > 1)
        co_yield i + t.v;
    }
  switch (n)
    {
    case 3:
      co_yield 9;
    }
  while (co_await Aw{ n-- })
    g++;
  co_return n ? 1 : 2;
}

enum class E : char
{
  a,
  b
};
int
sw (E e)
{
  switch (int k = 2; e)
    {
    case E::a:
      return k;
    case E::b:
      [[likely]] return 3;
    }
  __builtin_unreachable ();
}

union U
{
  int i;
  float f;
};
struct Anon
{
  union
  {
    int p;
    char q;
  };
  int arr[2] = { g, 2 };
};

template <class T> struct Tm
{
  static int sv;
  T t{};
  template <class W>
  T
  go (W w)
  {
    static int once = w;
    struct L
    {
      int
      f ()
      {
        return 1;
      }
    };
    return t += w + once + L ().f () + [&] (auto z) { return z + t; }(1);
  }
  friend int
  fr (Tm)
  {
    return 1;
  }
};
template <class T> int Tm<T>::sv = g;

template struct Tm<long>;
auto glam = [] (int x) { return x + g; };

int
main ()
{
  long s = 0;
  int a = 1, b = 2;
  s += fact (g + 3) + ce (3) + ci + iv + tl + vt<int> + K + Lit (a).get ()
       + (Lit (a) < Lit (b));
  s += mk (1).v;
  s += fwd (0).v;
  s += nrvo (2).v;
  s += pass (NT (3)).v;
  {
    Agg x{ mk (1), nrvo (1), a };
    x.r++;
    s += x.n.v + x.p.v;
  }
  em (Empty{});
  {
    NT n;
    s += n.m (1);
    s += NT ().m (1);
    s += std::move (n).m (2);
    const NT &ext = a ? NT (4) : NT (5);
    s += ext.v;
    n = ext;
    if (NT c{ a })
      s++;
    while (NT c{ --b })
      s++;
    for (NT i{ 2 }; NT j{ i.v }; i.v--)
      s++;
  }
  delete new NT (1);
  delete[] new NT[a];
  {
    B *p = new V;
    s += p->f (1);
    int (B::*pm) (int) = &B::f;
    int B::*pf = &B::fld;
    s += (p->*pm) (2) + p->*pf;
    s += dynamic_cast<V *> (p) != nullptr;
    s += typeid (*p) == typeid (V);
    p->~B ();
  }
  s += fold (1, 2, 3) + fold () + ded (1) + ded ('c');
  ref (a, a, b) = 5;
  (a ? a : b)++;
  (a++, b) = 3;
  ++ ++a;
  (a = b) += 2;
  s += a + b + tryb (0) + tryb (2) + 2_k;
  {
    auto [x, y] = std::pair{ a, b };
    auto &[u, v] = *new std::tuple{ 1, 2 };
    u++;
    s += x + y + u + v;
    int w[2] = { a, b };
    auto [i, j] = w;
    s += i + j;
    for (auto k : { a, b, 3 })
      s += k;
  }
  {
    auto l = [a, &b, c = NT (2)] (int d = 1) mutable {
      a++;
      b++;
      return a + b + c.v + d;
    };
    s += l ();
    auto m = l;
    s += m (2);
    auto r = [] (auto self, int n) -> int {
      return n ? n + self (self, n - 1) : 0;
    };
    s += r (r, 3) + glam (1);
    constexpr auto cl = [] (int x) { return x * 2; };
    static_assert (cl (2) == 4);
    s += cl (a);
  }
  {
    Gen c = co (3, NT (1));
    while (!c.h.done ())
      {
        c.h.resume ();
        s += g;
      }
    c.h.destroy ();
  }
  s += sw (E::a) + sw (E::b);
  U u;
  u.i = 3;
  s += u.i;
  Anon an;
  an.p = 1;
  s += an.p + an.arr[1];
  Tm<int> t;
  s += t.go (2);
  s += t.go ('\1') + fr (t) + Tm<int>::sv;
  alignas (NT) char buf[sizeof (NT)];
  (::new (buf) NT (2))->~NT ();
  s += noexcept (thr (1)) + sizeof (g++);
  int x3 = fact (3);
  s += x3;
  s += fact (4);
  std::printf ("%ld %d\n", s, g);
}
