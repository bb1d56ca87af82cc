/* Members, references and captures.
   { dg-count-options variables=ns::verbose,Box::value } */

#include "support.h"

namespace ns
{
int verbose;
}

struct Account
{
  [[gnu::count]] int balance = 5;
  [[gnu::count]] static int opened;

  Account () { opened++; }
  explicit Account (int n) : balance (n) {}
  void
  deposit (int n)
  {
    balance += n;
  }
  int
  get () const
  {
    return this->balance;
  }
};

int Account::opened;

struct Savings : Account
{
};

template <typename T> struct Box
{
  T value;
};

int
main ()
{
  using ns::verbose;
  Account a (1);
  Savings s;
  Account copy = a;
  Box<int> box = { 1 };

  a.deposit (2);
  CHECK (a.get () == 3 && s.balance == 5);
  (void)copy;
  verbose = 1;
  int &alias = verbose;
  alias++;
  CHECK ([] { return verbose; }() == 2);
  box.value = 2;
  (void)sizeof box;
}

/* { dg-report }
   === reads ===
   1: ns::verbose
   3: Account.balance
   1: Account::opened
   0: Box<int>.value
   0: Box.value (subtotal)
   === writes ===
   1: ns::verbose
   1: Account.balance
   1: Account::opened
   1: Box<int>.value
   1: Box.value (subtotal)  */
