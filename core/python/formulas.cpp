#include "core/python/formulas.h"

namespace framewise::python {

QString fromLua(const QString& lua)
{
    return lua;
}

QString toLua(const QString& typed)
{
    return typed;
}

} // namespace framewise::python
