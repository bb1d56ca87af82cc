/* The syntax of patterns.
   { dg-count-options functions=parse_*,ns::Table::find,?ne,[tu]wo }
   { dg-count-options functions=deep*leaf,dotted.name,lib::open,lib::v2::shut }
   { dg-count-options {functions=Num::operator\*} {functions=Num::operator\,} }
   { dg-count-options functions=Alias::method,find,absent_*,parse_skipped }
   { dg-count-options exclude=parse_skipped,absent_too } */

/* clang-format off */
void parse_a () {}
void parse_ () {}
void parse_skipped () {}
void reparse_a () {}
void one () {}
void none () {}
void two () {}
void zwo () {}

namespace ns { struct Table { void find () {} void finder () {} }; }
namespace other { namespace ns { struct Table { void find () {} }; } }
namespace deep { namespace er { void leaf () {} } }
namespace dotted { void name () {} }
namespace lib { inline namespace v2 { void open () {} void shut () {} } }

struct Num
{
  void operator* (int) {}
  void operator*= (int) {}
  void operator, (int) {}
};

typedef struct Tag { void method (); } Alias;
void Tag::method () {}
/* clang-format on */

int
main ()
{
  parse_a ();
  parse_skipped ();
  ns::Table ().find ();
  other::ns::Table ().find ();
  Num () * 1;
  Alias ().method ();
}

/* { dg-report }
   === functions ===
   1: parse_a
   0: parse_
   0: one
   0: two
   1: ns::Table::find
   0: deep::er::leaf
   0: dotted::name
   0: lib::open
   0: lib::shut
   1: Num::operator*
   0: Num::operator,
   1: Tag::method
   note: functions=find matched nothing
   note: functions=absent_* matched nothing
   note: exclude=absent_too matched nothing  */
