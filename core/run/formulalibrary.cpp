#include "core/run/formulalibrary.h"

#include "core/run/host/luastack.h"
#include "core/script/compiler.h"
#include "core/script/program.h"

namespace framewise {
namespace {

constexpr const char* pythonFunctions = R"(
local python = {e = math.exp(1), tau = 2 * math.pi, nan = 0 / 0}
local function number(x) return x == true and 1 or x == false and 0 or x end
local function exact(x)
  if math.type(x) == "float" and math.abs(x) >= 2^53 then error("number has no integer representation") end
  return x
end
local function over(combine)
  return function(list)
    local result = number(list[1])
    for i = 2, #list do result = combine(result, number(list[i])) end
    return result
  end
end
local total = over(function(a, b) return a + b end)
python.min, python.max = over(math.min), over(math.max)
function python.sum(list) return #list > 0 and total(list) or 0 end
function python.bool(x)
  if type(x) == "table" or type(x) == "string" then return x[1] ~= nil or #x > 0 end
  return x ~= nil and x ~= false and x ~= 0
end
function python.float(x) return number(x) + 0.0 end
function python.int(x) x = number(x) + 0 return x < 0 and math.ceil(x) or math.floor(x) end
function python.round(x, digits)
  if math.type(x) == "integer" and (digits or 0) >= 0 then return x end
  local rounded = tonumber(string.format("%." .. math.tointeger(digits or 0) .. "f", x))
  return digits and rounded + 0.0 or rounded
end
function python.mod(a, b) return exact(a) % b end
function python.floordiv(a, b)
  if math.type(a + b) == "integer" then return a // b end
  return math.floor((exact(a) - a % b) / b + 0.5) + 0.0
end
function python.hypot(x, y, z) return math.sqrt(x^2 + y^2 + (z or 0)^2) end
function python.log(x, base) return math.log(x) / math.log(base) end
function python.log10(x) return math.log(x, 10) end
function python.log2(x) return math.log(x, 2) end
function python.isnan(x) return x + 0 ~= x end
function python.isinf(x) return math.abs(x) == math.huge end
function python.copysign(x, sign) return (sign < 0 or 1 / sign < 0) and -math.abs(x) or math.abs(x) end
return python
)";

} // namespace

void addPythonFunctions(lua_State* lua)
{
    loadCode(lua, pythonFunctions, scriptChunkName);
    lua_call(lua, 0, 1);
    lua_setglobal(lua, "python");
}

} // namespace framewise
