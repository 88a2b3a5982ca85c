// Tells from a file's text which library it is written for.
#include "core/python/tokens.h"
#include "core/python/tree.h"
#include "core/script/framework.h"

#include <set>
#include <span>

namespace framewise::python {

const Framework* libraryOf(const Tree& tree, std::string_view source)
{
    // Web VPython's Download button puts an import first, and makes the header a comment.
    if (headerLength(source) > 0 || source.starts_with("from vpython import *\n#Web VPython") ||
        source.starts_with("from vpython import *\n#GlowScript"))
        return &Framework::webVPython();
    std::set<std::string> imported;
    for (const Action& action : tree.actions) {
        const std::size_t count = action.act == Act::Import       ? action.names.size()
                                  : action.act == Act::ImportFrom ? 1
                                                                  : 0;
        for (const std::string& name : std::span(action.names).first(count))
            imported.insert(name.substr(0, name.find('.')));
    }
    std::set<std::string_view> unset;
    std::set<std::string_view> set;
    for (const Expression& name : tree.expressions) {
        if (name.isGlobal())
            (name.isTarget ? set : unset).insert(tree.wordOf(name));
    }
    const auto isGiven = [&](std::string_view name) { return unset.contains(name) && !set.contains(name); };
    // A Pygame Zero program need import nothing.
    const bool hasHook = set.contains("draw") || set.contains("update");
    if (imported.contains("pgzrun") || imported.contains("pgzero") ||
        (!tree.hasOwnGlobals && hasHook && !imported.contains("turtle") &&
         (isGiven("Actor") || isGiven("keyboard") || (isGiven("screen") && !unset.contains("draw")))))
        return &Framework::pygameZero();
    if (imported.contains("vpython") || imported.contains("visual"))
        return &Framework::vpython();
    // A turtle game may use pygame for its sounds.
    return imported.contains("turtle")   ? &Framework::turtle()
           : imported.contains("pygame") ? &Framework::pygame()
                                         : nullptr;
}

} // namespace framewise::python
