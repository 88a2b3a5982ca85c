#include "tests/support/grammar.h"
#include "tests/support/lessons.h"
#include "tests/support/programs.h"

namespace framewise::test {
namespace {

// No form lets a value grow faster than by doubling, or shows the order of a set or the address of an object.

Grammar::Rules pythonNumbers()
{
    return {
        {'i', {{"i1", "i2", "i3", "i4"}}},
        {'f', {{"f1", "f2"}}},
        {'n',
         {{"0", "1", "2", "7", "0x1F", "1_000", "True", "9007199254740993", "3037000500",
           "4611686018427387903", "4611686018427387904", "9223372036854775807", "9223372036854775808",
           "10**24"}}},
        // An index, which may be out of range.
        {'x', {{"0", "1", "-1", "2", "-2", "True"}, {"($I) % 7 - 3", "say(1)", "bump() % 2"}}},
        {'z', {{":", "1:", ":-1", "::-1", "::2"}, {"$x:$x", "$x:", ":$x", "$x:$x:$x", "$I:$I", "None:$x"}}},
        // What a whole number can be stored in.
        {'V',
         {{"$i", "$i", "$i", "$l[$x]", "d1[1]", "d1['k']", "$o.x", "$o.half"},
          {"$i", "$i", "say($l)[$x]", "say($o).x", "d1[$k]", "Box.scale"}}},
        {'I',
         {{"$n", "$i", "$i", "$i", "$l[0]", "$o.x", "len($s)", "t1[$x]"},
          {"$I + $I",
           "$I - $I",
           "$I + $n",
           "$I * $n",
           "$i % 2**64 * (($I) % 2**33)",
           "$I // $I",
           "$I % $I",
           "$I // 3",
           "-$I",
           "~$I",
           "+$I",
           "($I)",
           "($I & $I)",
           "($I | $I)",
           "($I ^ $I)",
           "(($I) << ($I) % 70)",
           "(($I) >> ($I) % 70)",
           "(($I) % 99 - 9) ** (($I) % 40)",
           "(($B) + ($B))",
           "($I and $I)",
           "($I or $I)",
           "($I if $B else $I)",
           "$g($I)",
           "$g($I, $I)",
           "count($I, c=$I)",
           "count(*$L, **{'c': $I})",
           "count(b=say($I), a=say($I), e=0)",
           "$i + bump()",
           "bump() - $i",
           "say($I)",
           "$O.get($I)",
           "$O.half",
           "$O[$x]",
           "Box.get($O)",
           "$L[$x]",
           "$T[$x]",
           "$D[$k]",
           "$D.get($k, $I)",
           "len($A)",
           "sum($E)",
           "max($I, $I)",
           "min($E, default=$I)",
           "abs($I)",
           "int($N)",
           "round($N)",
           "divmod($I, $I)[$x]",
           "$l.pop()",
           "$L.count($I)",
           "$S.find($S)",
           "int(str($I))",
           "(lambda i1, i2=$I: $I)($I)",
           "next(iter($E), $I)",
           "[g() for g in [lambda: $I for i1 in $E]][$x]"}}},
        {'N',
         {{"$f", "$f", "1.5", ".25", "3.", "1e3", "0.1", "-0.0", "2E-7", "1e22"},
          {"$N + $I", "$I - $N", "$I / $I", "$N * $N", "$I * $N", "$N / $N", "($N) ** 2",
           "2 ** -(($I) % 5 + 1)", "abs($N) ** 0.5", "$N // $N", "$N % $N", "$I % $N", "-$N", "($N)",
           "float($I)", "round($N, $x)", "max($N, $N)", "say($N)", "($N if $B else $N)"}}},
        {'c', {{"<", "<=", ">", ">=", "==", "!="}}},
        {'B',
         {{"True", "False", "$i $c $i", "$f $c $i", "$i $c $n"},
          {"$I $c $I",
           "$N $c $I",
           "$I $c $N",
           "$N $c $N",
           "$I $c say($I) $c $I",
           "$S $c $S",
           "$L $c $L",
           "$T $c $T",
           "$U $c $U",
           "$A == $A",
           "$A != $A",
           "$O < $O",
           "$O > $O",
           "not $A",
           "not $B",
           "($B and $B)",
           "($B or $B)",
           "bool($A)",
           "$I in $E",
           "$I not in $L",
           "$S in $S",
           "$k in $D",
           "$A is None",
           "$A is not None",
           "isinstance($A, (int, Kind))",
           "any($B for i2 in $E)",
           "all($E)",
           "($B) == ($I)"}}},
    };
}

Grammar::Rules pythonObjects()
{
    return {
        {'s', {{"s1", "s2"}}},
        {'l', {{"l1", "l2"}}},
        {'o', {{"o1", "o2"}}},
        {'g', {{"g1", "g2"}}},
        {'k', {{"1", "'k'", "1.0", "True", "2", "None", "(1, 2)"}, {"$I", "$s", "$T"}}},
        {'p', {{"", "8", "<6", "^9", "*>7", "+", "07", ",", "+010,"}}},
        {'S',
         {{"$s", "$s", "'a'", R"("b\t\\\"")", R"('\x41\u03b1' "c")", R"(r'\n')", "''", "'''it's'''"},
          {"($S + $S)", "($S * $x)", "$S[$x]", "$S[$z]", "str($A)", "repr($A)", "$S.upper()",
           "$S.replace('a', $s)", "'-'.join($S.split('b'))", "f'{$i:$p} {$f:$p.2f}{{'",
           "f'{$s!r:>9}{$i + 1 = }'", "f'{$f:{$i % 9}.{2}e}{$l}{$o}'",
           "'{} {:$p} {x!r}'.format($A, $I, x=$S)", "'{1:$p.3g}{0}'.format($B, $N)",
           "('%d|%5s|%-8.3f' % ($I, $A, $N))", "('%r %%' % ($A,))", "('%(k)x' % d1)", "format($N, '$p')"}}},
        {'L',
         {{"$l", "$l", "[1, 2, 3]", "[]"},
          {"[$I, $I, $I]", "[*$E, $I]", "($L + $L)", "($L * $x)", "$L[$z]", "list($E)", "sorted($E)",
           "sorted($E, key=lambda i1: $I, reverse=$B)", "[$I for i1 in $E]",
           "[$I for i2 in $L[:3] if $B for i3 in $T[:2]]", "[i1 - i2 for i1, i2 in zip($E, $E)]",
           "say($L)"}}},
        {'T',
         {{"t1", "(1, 2)", "(3,)"},
          {"($I, $I)", "($I, *$E)", "($T + $T)", "$T[$z]", "tuple($E)", "divmod($I, 7)"}}},
        {'D',
         {{"d1", "{1: 5}"},
          {"{$k: $I, $k: $I}", "{**$D, $k: $I}", "{$k: $I for i1 in $E}", "dict(k=$I)", "dict(enumerate($E))",
           "($D | $D)"}}},
        {'U',
         {{"u1", "{1, 3}", "set()"},
          {"{$I, $I}", "set($E)", "{i1 % 4 for i1 in $E}", "($U | $U)", "($U & $U)", "($U - $U)",
           "($U ^ $U)"}}},
        {'O',
         {{"$o", "Box(3)", "Kind(4)"},
          {"Kind($I)", "($O + $O)", "(($I) * $O)", "(-$O)", "max($O, $O)", "say($O)"}}},
        // Anything that gives whole numbers in turn.
        {'E',
         {{"$l[:]", "t1", "range(3)"},
          {"$L[:5]", "$T[:5]", "range($x, ($I) % 5)", "range(4, $x, -2)", "sorted($U)", "list($D.values())",
           "reversed($L[:4])", "map(abs, $E)", "filter(None, $E)", "($I for i3 in $E)", "list($O)"}}},
        // Any value at all.
        {'A',
         {{"None", "$i", "$f", "$s", "$l", "$o"},
          {"($I)", "($N)", "($B)", "$S", "$L", "$T", "$D", "$O", "[$A, ($A, $A)]", "($A or $A)",
           "($A and $A)"}}},
        {'e', {{"ValueError", "Fault", "KeyError", "LookupError", "ZeroDivisionError", "TypeError"}}},
    };
}

Grammar::Rules pythonStatements()
{
    const QString shared = " global i4, f2, s2, l2, t1, d1, u1, o1, o2, g1, g2, Kind\n";
    const QString own = "i3=i3, f1=f1, s1=s1, l1=l1";
    const QString fueled = shared + " if spent(): return 0\n";
    const QList<std::pair<QString, QString>> inClosure{
        {"BREAK", "pass"}, {"CONTINUE", "pass"}, {"RETURN", "return"}, {"YIELD", "print"}};
    const std::pair<QString, QString> hasLocals{"NONLOCAL", "nonlocal"};
    const QString guarded = "try:\n $X\n $X\nexcept Exception as error:\n print(type(error).__name__, error)";
    const QStringList simple{"$V = $I",  "$V = $I",           "$V += $I",      "$V -= $I",
                             "$f = $N",  "print($I, $N, $B)", "print($A, $S)", "BREAK",
                             "CONTINUE", "RETURN($I)",        "YIELD($I)",     "pass"};
    return {
        {'K', {{"$X"}, {"$X", "$X\n$X", "$X\n$X\n$X"}}},
        // The bodies of a loop, a closure, a function and a generator.
        {'W', {{"$X"}, {"$X\n$X", "$X\n$X\n$X"}, {{"BREAK", "break"}, {"CONTINUE", "continue"}}}},
        {'C', {{"$X"}, {"$X\n$X"}, inClosure}},
        {'R', {{"$X"}, {"$X\n$X", "$X\n$X\nreturn $I"}, inClosure + QList{hasLocals}}},
        {'G',
         {{"$X"}, {"$X\n$X", "$X\nyield $I\n$X"}, inClosure.first(3) + QList{hasLocals, {"YIELD", "yield"}}}},
        {'H',
         {{"except $e:\n $K", "except ($e, $e) as error:\n print(repr(error))\n $K",
           "except Exception as error:\n print(error.args)", "except $e:\n $K\n raise",
           "except $e as error:\n raise Fault($I) from error", "except $e:\n $K\nexcept:\n $K"}}},
        {'X',
         {simple,
          simple +
              QStringList{
                  "$V *= $n",
                  "$V //= $I",
                  "$V %= $I",
                  "$V ^= $I",
                  "$V >>= 2",
                  "$f += $N",
                  "$f /= $I",
                  "$f *= $N",
                  "$V = $V = $I",
                  "$V, $V = $I, $I",
                  "$i, $i = $i, $i; $i += 1",
                  "$V, ($V, $i) = $I, $T",
                  "$i, *$l = $E",
                  "[*$l, $V] = $E",
                  "$s = $S[:9]",
                  "$s += 'x'",
                  "$l = $L[:6]",
                  "l1 = l2",
                  "$l += $T[:2]",
                  "t1 = $T[:4]",
                  "d1 = $D",
                  "u1 = $U",
                  "u1 |= $U",
                  "$o = $O",
                  "$o += $O",
                  "$l[$z] = $L[:2]",
                  "del $l[$x]",
                  "del $l[$z]",
                  "del d1[$k]",
                  "$l.append($I)",
                  "$l.insert($x, $I)",
                  "$l.sort()",
                  "u1.add($I)",
                  "print(sorted($U), $D, $T, sep='|')",
                  "print($A + $A)",
                  "print($A < $A)",
                  "print(-$A, $A[$x])",
                  "print($A * 2, $A.x)",
                  "assert $B, $S",
                  "if $B: raise $e($I)",
                  "if $B:\n $K",
                  "if $A:\n $K\nelse:\n $K",
                  "if $B:\n $K\nelif $I:\n $K\nelse:\n $K",
                  "if (w := $I) > 2:\n print(w)",
                  "for $i in $E:\n $W",
                  "for $i in range(3):\n $W\nelse:\n $K",
                  "for i1, $V in enumerate($E):\n $W",
                  "for $i in $l:\n if spent(): break\n $W",
                  "for $s in $S[:2]:\n $W",
                  "for key, $i in list($D.items()):\n print(key)\n $W",
                  "n` = 0\nwhile n` < 3 and $B:\n n` += 1\n $W\nelse:\n $K",
                  "n` = 3\nwhile True:\n n` -= 1\n if not n`: break\n $W",
                  "try:\n $K\n$H",
                  "try:\n $K\n raise $e\n$H\nfinally:\n $K",
                  "try:\n $K\n$H\nelse:\n $K\nfinally:\n $K",
                  "try:\n $K\nfinally:\n $K",
                  "with $O as $i:\n $K",
                  "for i2 in range(2):\n try:\n  $W\n finally:\n  $W",
                  "def f(i1, i2=$I, *rest, " + own + ", **more):\n" + fueled + " $R\n return $I\n$g = f",
                  "def f`(i1, i2, " + own + "):\n" + fueled + " $R\nprint(f`($I, i2=$I))",
                  "def f`(i2):\n NONLOCAL i1, i3, f1, s1, l1\n" + shared + " $C\nprint(f`($I), f`(1))",
                  "def f`(i1, i2=1, " + own + "):\n" + shared +
                      " yield $I\n $G\n yield from $E\nprint(list(f`($I)))",
                  "e` = echo($I)\nnext(e`)\nprint(e`.send($i), e`.throw(KeyError()), next(e`))\ne`.close()",
                  "@(lambda g: lambda *a: g(*a) + 1)\ndef f`(i1):\n return $I\nprint(f`($I))",
                  "class Sub(Kind):\n scale = $I\n def get(self, i1=$I, i2=2, " + own + "):\n " + shared +
                      "  if spent(): return 0\n  $R\n  return super().get(i1)\nKind = "
                      "Sub\nprint(Sub($I).get())"}}},
        // A statement at the top level, which is mostly not the last if it fails.
        {'Y',
         {{guarded, guarded, guarded, guarded, guarded, guarded, guarded, "$X"},
          {},
          inClosure.first(2) + QList<std::pair<QString, QString>>{{"RETURN", "print"},
                                                                  {"YIELD", "print"},
                                                                  {"NONLOCAL", "global"}}}},
    };
}

} // namespace

QString randomPythonProgram(quint32 seed)
{
    static const QString preamble = sourceFile("tests/support/preamble.py");
    Grammar::Rules rules = pythonNumbers();
    rules.insert(pythonObjects());
    rules.insert(pythonStatements());
    const QString show = "print(i1, i2, i3, i4, f1, f2, s1, s2, l1, l2, t1, d1, sorted(u1), o1, o2)\n";
    Grammar grammar(rules, seed, true);
    const QString body = grammar.expanded("$Y\n$Y\n$Y\n$Y\n", 5) + show;
    // The time loop's passes are frames, whether it is at the top level or in a function.
    const QString loop = grammar.expanded(
        grammar.pick({"", "for t in range(2):\n $Y\n $Y\n " + show,
                      "def main(i1, i2, i3=i3, f1=f1, s1=s1, l1=l1):\n global i4, f2, s2, l2, t1, d1, u1, "
                      "o1, o2, g1, g2, Kind\n t = 0\n while t < 2:\n  t += 1\n  $R\n  " +
                          show + "main(5, 6)\n"}),
        4);
    return preamble + body + loop;
}

} // namespace framewise::test
