/* Each file that uses these has its own copy.  */

inline int
twice (int n)
{
  return 2 * n;
}

template <typename T>
T
same (T value)
{
  return value;
}

struct Lifetime
{
  Lifetime () { twice (0); }
  ~Lifetime () { twice (0); }
};
