#include "tests/support/programs.h"

#include "tests/support/grammar.h"

namespace framewise::test {
namespace {

/// A name's first letter is its type, and all the names exist as globals, so a local may shadow any of them
/// and a form is valid anywhere.
const Grammar::Rules& rules()
{
    static const Grammar::Rules all{
        {'i', {{"i1", "i2", "i3", "i4"}, {}}},
        {'f', {{"f1", "f2"}, {}}},
        {'s', {{"s1", "s2"}, {}}},
        {'t', {{"t1", "t2"}, {}}},
        {'g', {{"g1", "g2"}, {}}},
        {'n', {{"0", "1", "7", "0x1F", "42", "9007199254740993", "math.maxinteger"}, {}}},
        // What an integer can be stored in.
        {'V',
         {{"$i", "$i", "$t . x", "$t [ 1 ]", "$t [ 'x' ]", "box . inner . x"},
          {"$t [ $I % 3 + 1 ]", "same ( $t ) . x", "same ( $T ) [ 2 ]"}}},
        {'I',
         {{"$n", "$i", "$i", "$t . x", "$t [ 2 ]", "# $s", "# $t", "select ( '#' , ... )", "LIMIT"},
          {"$I + $I",
           "$I - $I",
           "$I * $I",
           "$I // ( $I | 1 )",
           "$I % ( $I | 1 )",
           "( $I & $I )",
           "( $I ~ $I )",
           "( $I << 3 )",
           "( $I >> $I )",
           "- $I",
           "~ $I",
           "( $I )",
           "( $B and $I or $I )",
           "$g ( $I )",
           "( $g ( $I , $I , ... ) )",
           "object : get ( $I )",
           "object . twice ( $I )",
           "$i + bump ( )",
           "$t [ bump ( ) % 3 + 1 ]",
           "length $Q",
           "count { $I , $I ; ... }",
           "( $T ) . x",
           "( function $F ) ( $I )",
           "math.max ( $I , pair ( $I ) )",
           "( vector + $I )",
           "vector ( $I )",
           "vector . missing",
           "( $S ) : len ( )",
           "select ( - 1 , pair ( $I ) )"}}},
        {'N',
         {{"$f", "1.5", ".25", "3.", "1e3", "2E-2", "0x.8p1", "math.pi"},
          {"$N + $I", "$I / $I", "$N * $N", "$N ^ 2", "2 ^ - $f", "$N // 0.5", "$N % 3", "- $N",
           "math.sin ( $N )", "( $N )"}}},
        {'Q',
         {{"'a'", R"("b\n\t\\\"")", R"('\65\x42\u{43}')", "[[long]]", "[==[\n]]two\nlines]==]",
           "'skip\\z\n\tped'", "'break\\\nhere'", "''"},
          {}}},
        {'S',
         {{"$s", "$Q"},
          {"( $S .. $S ) : sub ( 1 , 9 )", "( ( $I ) .. $Q )", "( $Q .. ( $N ) )", "tostring ( $B )",
           "$s : upper ( )", "( '%d' ) : format ( $I )", "type ( $T )"}}},
        {'B',
         {{"true", "false", "nil", "$i == $i", "$i < $i"},
          {"$I <= $I", "$N > $I", "$S >= $S", "$I ~= $N", "not ( $B )", "( $B and $B )", "( $B or $B )",
           "$T == $t"}}},
        {'T',
         {{"$t", "{ 1 , 2 , 3 , x = 4 }"},
          {"{ $I , $I ; $I , x = $I , }", "{ [ 'x' ] = $I , [ 2 + 2 ] = $I , 5 , pair ( $I ) }",
           "same ( $T )", "{ x = $I , 1 , 2 , 3 , f = function $F }"}}},
        // A function's parameters and body. The fuel ends any recursion.
        {'F',
         {{"( ... ) return 1 end", "( i1 , ... ) return i1 , 2 end"},
          {"( i2 , ... ) fuel = fuel - 1 if fuel < 0 then return 0 end $K return $I end",
           "( i3 , ... ) fuel = fuel - 1 if fuel < 0 then return 0 ; end $K return $g ( $I , ... ) ; end",
           "( ... ) fuel = fuel - 1 if fuel < 0 then return 3 , 4 end $K return $I , ... end"}}},
        {'K', {{"", "$X"}, {"$X", "$X $X", "$X $X $X"}}},
        {'X',
         {{";", "$V = $I", "print ( $I , $N , $S , $B )", "local $i = $I", "local a , b", "local a , b , c ;",
           "local a", "local i1 , i2 i1 , i2 = $n , $n", "$i , $i = $i , $i", "bump ( )", "print $Q"},
          {"$V = $I",
           "$V , $V = $I , $I",
           "$V , $V = pair ( $I )",
           "$V = $I , $I",
           "$i , $t . x , spare = $I , $I",
           "$f = $N",
           "$s = $S",
           "$t = $T",
           "local $t , $s = $T , $S",
           "local $f , a = $N",
           "local k <const> = $I $V = k",
           "local k <const> , l <const> = 5 , 'x' $V = k + # l",
           "do local c <close> = closer ( $I ) $K end",
           "do local _ENV = _ENV $K end",
           "$g = function $F",
           "function $g $F",
           "local function $g $F",
           "function box . inner . f $F",
           "function box . inner : m $F",
           "$g ( $I )",
           "object : set ( $I )",
           "count { $I }",
           "; ( $g ) ( $I )",
           "; ( $T ) . x = $I",
           "proxy . x = $I",
           "do $K end",
           "if $B then $K end",
           "if $B then $K elseif $B then $K else $K end",
           "for $i = 1 , 2 do $K end",
           "for $f = 1 , 0 , - 0.5 do $K if $B then break end $K end",
           "for _ , $i in ipairs { $I , $I } do $K end",
           "for $s , $i in pairs { a = $I } do $K end",
           "for i1 , i2 in next , { 4 , 5 } do $K end",
           "for $i in upTo ( 2 ) do $K end",
           "do local n = 0 while n < 2 do n = n + 1 $K end end",
           "while $B do $K break end",
           "do local n = 0 repeat n = n + 1 local done = n > 1 $K until done end",
           "for _ = 1 , 2 do if $B then goto skip` end local a = $I $K :: skip` :: end",
           "do local n = 0 :: again` :: n = n + 1 do $K end if n < 2 then goto again` end end",
           "print ( pcall ( function ( ... ) $K error ( $S , 0 ) end ) )",
           "print ( ( function ( ... ) $K do return end end ) ( ) )",
           "table.sort ( $t , function ( a , b ) return a > b end )",
           "print ( $I , $N , $S , $B )"}}},
    };
    return all;
}

const char* const preamble = R"(i1, i2, i3, i4, f1, f2, s1, s2 = 1, 2, 3, 4, 0.5, -2.5, 'one', 'two'
t1, t2, box, fuel = {1, 2, 3, x = 4}, {5, 6, 7, x = 8}, {inner = {x = 9}}, 20
local LIMIT <const> = 12
function g1(a) return a + 1 end
function g2(a) return a * 2, a end
function same(a) return a end
function pair(a) return a, a + 1 end
function length(a) return #a end
function count(a) return #a end
function bump() i1 = i1 + 1 t1.x = t1.x + 1 return i1 end
function upTo(n) local at = 0 return function() at = at + 1 return at <= n and at or nil end end
function closer(a) return setmetatable({}, {__close = function() print('closed', a) end}) end
object = {value = 0, twice = function(a) return a * 2 end}
function object:get(a) return self.value + a end
function object:set(a) self.value = a end
proxy = setmetatable({}, {__newindex = t2})
vector = setmetatable({}, {__add = function(_, a) return a end, __call = function(_, a) return a end,
  __index = function() return 6 end})
)";

class Generator : Grammar
{
public:
    explicit Generator(quint32 seed) : Grammar(rules(), seed, false) {}

    QString program()
    {
        const QString show =
            " print ( i1 , i2 , i3 , i4 , f1 , f2 , s1 , s2 , t1 . x , t2 [ 1 ] , object . value ) ";
        return preamble +
               spaced(expanded(
                   "$X $X $X function update ( ... ) fuel = 20 $X $X $X $X" + show + "end $X" + show, 4));
    }

private:
    /// Beside a bracket or a separator, tokens may touch.
    QString spaced(const QString& text)
    {
        static const QStringList gaps{" ",         " ", " ", " ", " ", " ", "\n", "\t", " --[[ end ]] ",
                                      " -- ' ]]\n"};
        const QString loose = "(){},;";
        QString result;
        for (const QString& token : text.split(' ', Qt::SkipEmptyParts)) {
            const bool mayTouch =
                !result.isEmpty() && (loose.contains(result.back()) || loose.contains(token.front()));
            result += (mayTouch && random.bounded(2) == 0 ? QString() : pick(gaps)) + token;
        }
        return result;
    }
};

} // namespace

QString randomProgram(quint32 seed)
{
    return Generator(seed).program();
}

} // namespace framewise::test
