#include "core/python/formulas.h"

namespace framewise::python {

QString toLua(const QString& typed)
{
    return typed;
}

} // namespace framewise::python
