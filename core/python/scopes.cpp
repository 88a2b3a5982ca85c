#include "core/python/tree.h"
#include "core/script/problem.h"

#include <deque>
#include <map>
#include <set>

namespace framewise::python {
namespace {

class NameResolver
{
public:
    explicit NameResolver(Tree& tree) : m_tree(tree) {}

    void run()
    {
        visit(m_tree.signatures[0].body, m_scopes.emplace_back());
        for (const Scope& scope : m_scopes) {
            for (const auto& [name, line] : scope.nonlocals) {
                if (!scope.outer || find(*scope.outer, name, true) == none)
                    throw Failure(
                        line,
                        QStringLiteral("SyntaxError: no binding for nonlocal '%1' found").arg(asText(name)));
            }
        }
        for (const auto& [name, scope] : m_uses) {
            Expression& use = m_tree.expressions[name];
            use.local = find(*scope, m_tree.nameOf(name), false);
            if (use.local != none && use.isTarget && !scope->locals.contains(m_tree.nameOf(name)))
                m_tree.bindings[use.local].isSteady = false;
        }
    }

private:
    struct Scope {
        enum class Kind : std::uint8_t { Module, Function, Class, Comprehension };
        Kind kind = Kind::Module;
        Scope* outer = nullptr;
        int function = 0;
        Span span;
        std::map<std::string_view, int> locals;
        std::set<std::string_view> globals;
        std::map<std::string_view, int> nonlocals;
        std::set<std::string_view> used;
    };

    Scope& open(Scope::Kind kind, Scope& outer, int function, Span span)
    {
        return m_scopes.emplace_back(Scope{kind, &outer, function, {span.first, span.last + 1}});
    }

    /// What is inside a class does not see the class's own names.
    static int find(const Scope& scope, std::string_view name, bool isFromInside)
    {
        if (!isFromInside || scope.kind != Scope::Kind::Class) {
            if (scope.globals.contains(name))
                return none;
            if (const auto found = scope.locals.find(name); found != scope.locals.end())
                return found->second;
        }
        return scope.outer ? find(*scope.outer, name, true) : none;
    }

    int bind(Scope& scope, std::string_view name, int line)
    {
        if (scope.kind == Scope::Kind::Module || scope.globals.contains(name) ||
            scope.nonlocals.contains(name))
            return none;
        const auto [found, isNew] = scope.locals.try_emplace(name, static_cast<int>(m_tree.locals.size()));
        if (isNew) {
            // The panes list a local only where it is in scope, and no statement is in a comprehension.
            m_tree.locals.push_back(
                {.name = name,
                 .line = line,
                 .function = scope.function,
                 .scope = scope.kind == Scope::Kind::Comprehension ? Span() : scope.span});
            m_tree.bindings.push_back({.isMember = scope.kind == Scope::Kind::Class});
        }
        return found->second;
    }

    void visitFunction(int function, Scope& outer)
    {
        const Signature& signature = m_tree.signatures[function];
        Function& own = m_tree.functions[function];
        Scope& scope = open(Scope::Kind::Function, outer, function, {own.parametersEnd, own.end});
        for (const Parameter& parameter : signature.parameters) {
            visit(parameter.initial, outer);
            own.parameters.push_back(bind(scope, parameter.name, m_tree.firstLine(own)));
            scope.used.insert(parameter.name);
        }
        visit(signature.body, scope);
    }

    void visitComprehension(const Expression& whole, Scope& outer)
    {
        Scope& scope = open(Scope::Kind::Comprehension, outer, outer.function, whole.span);
        for (const int part : whole.parts) {
            const bool isFirstClause = part == whole.parts[1];
            for (const int inner : isFirstClause ? m_tree.expressions[part].parts : std::vector{part})
                visit(inner, isFirstClause && inner == m_tree.expressions[part].parts[1] ? outer : scope);
        }
    }

    void visit(int index, Scope& scope)
    {
        if (index == none)
            return;
        const Expression& expression = m_tree.expressions[index];
        const Form form = m_tree.formOf(index);
        if (expression.isName()) {
            m_uses.emplace_back(index, &scope);
            scope.used.insert(m_tree.nameOf(index));
            if (expression.isTarget)
                bind(scope, m_tree.nameOf(index), m_tree.lineOf(expression));
        } else if (expression.kind == Expression::Kind::Function) {
            visitFunction(m_tree.nodes[index].function, scope);
        } else if (expression.kind == Expression::Kind::Other && form >= Form::List &&
                   form <= Form::Generator) {
            visitComprehension(expression, scope);
        } else if (form == Form::Naming) {
            Scope* owner = &scope;
            while (owner->kind == Scope::Kind::Comprehension)
                owner = owner->outer;
            visit(expression.parts[0], *owner);
            if (const int local = bind(*owner, m_tree.nameOf(expression.parts[0]), 0); local != none)
                m_tree.bindings[local].isSteady = false;
            visit(expression.parts[1], scope);
        } else {
            visit(expression.object, scope);
            visit(expression.key, scope);
            for (const int part : expression.parts)
                visit(part, scope);
        }
    }

    void declare(int statement, Scope& scope)
    {
        const Action& action = m_tree.actions[statement];
        const int line = m_tree.firstLine(m_tree.statements[statement]);
        // Only Web VPython is known by now, and it ignores a `global` that is in no function.
        const bool isIdle = m_tree.framework && scope.kind == Scope::Kind::Module;
        for (const std::string& name : action.names) {
            if (!isIdle && scope.used.contains(name) && !scope.globals.contains(name) &&
                !scope.nonlocals.contains(name))
                throw Failure(
                    line,
                    QStringLiteral("SyntaxError: name '%1' is used prior to %2 declaration")
                        .arg(asText(name), QLatin1String(action.act == Act::Global ? "global" : "nonlocal")));
            if (action.act == Act::Global)
                scope.globals.insert(name);
            else
                scope.nonlocals[name] = line;
        }
    }

    void visit(const Block& block, Scope& scope)
    {
        for (const int statement : block) {
            const Action& action = m_tree.actions[statement];
            if (action.act == Act::Global || action.act == Act::Nonlocal)
                declare(statement, scope);
            for (const int part : action.decorators)
                visit(part, scope);
            visit(action.value, scope);
            for (const int pattern : action.patterns)
                visit(pattern, scope);
            if (action.act == Act::Define)
                visitFunction(action.function, scope);
            const Statement& whole = m_tree.statements[statement];
            visit(action.body, action.act == Act::Class ? open(Scope::Kind::Class, scope, scope.function,
                                                               {whole.span.last + 1, whole.end})
                                                        : scope);
            for (const Block* inner : {&action.handlers, &action.otherwise, &action.finally})
                visit(*inner, scope);
        }
    }

    Tree& m_tree;
    std::deque<Scope> m_scopes;
    std::vector<std::pair<int, const Scope*>> m_uses;
};

} // namespace

void resolveNames(Tree& tree)
{
    NameResolver(tree).run();
}

} // namespace framewise::python
