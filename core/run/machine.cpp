#include "core/run/machine.h"

#include "core/run/host/keyorder.h"
#include "core/script/advice.h"
#include "core/script/syntax.h"

#include <QObject>

#include <cfenv>
#include <lauxlib.h>

namespace framewise {

namespace {

/// The tokens in the longest function, which bounds its instructions; 0 if that is no bound, or a
/// large one.
int longestCall(const Syntax& syntax)
{
    constexpr int longestUncounted = 500;
    int longest = 1;
    for (const Function& function : syntax.functions)
        longest = std::max(longest, function.end - function.parametersEnd);
    const bool loops = std::ranges::any_of(syntax.statements, [](const Statement& statement) {
        using Kind = Statement::Kind;
        return statement.function != 0 &&
               (statement.kind == Kind::For || statement.kind == Kind::LoopCondition ||
                statement.kind == Kind::Goto);
    });
    return loops || longest > longestUncounted ? 0 : longest;
}

} // namespace

Machine::Machine(ProgramPointer program, Integer seed)
    : m_program(std::move(program)), m_chunks{m_program}, m_lua(m_sandbox.lua()),
      m_host(m_sandbox, m_inputs, seed), m_variables(m_sandbox, *m_program),
      m_update(m_variables.routeOf({std::string("update")}))
{
    m_usesNext = m_program->mentions("next");
    m_longestCall = longestCall(m_program->syntax());

    std::feclearexcept(FE_OVERFLOW);
    load(0);
    m_hasInfiniteConstant = std::fetestexcept(FE_OVERFLOW) != 0;
    m_sandbox.exemptMemoryInUse();
}

void Machine::setInputs(Inputs inputs)
{
    const auto kept =
        std::ranges::mismatch(m_inputs.statements, inputs.statements).in1 - m_inputs.statements.begin();
    std::vector<ProgramPointer> chunks(m_chunks.begin(), m_chunks.begin() + kept + 1);
    for (auto input = inputs.statements.begin() + kept; input != inputs.statements.end(); ++input)
        chunks.push_back(std::make_shared<Program>(input->code));
    m_chunks = std::move(chunks);
    m_inputs = std::move(inputs);
    m_firstInputFunction = limits::frames + 1;
    for (std::size_t chunk = m_chunks.size() - 1; chunk > 0; --chunk) {
        if (m_chunks[chunk]->syntax().functions.size() > 1)
            m_firstInputFunction = m_inputs.statements[chunk - 1].frame;
    }
}

/// Pushes the chunk's switch and its top level.
void Machine::load(std::size_t chunk)
{
    const Program& program = *m_chunks[chunk];
    const auto written = [&](const Unprobed& unprobed) {
        return withProbes(program.source(), program.syntax(), static_cast<Integer>(chunk) << chunkShift,
                          chunk == 0 ? std::vector<std::string>() : m_variables.locals(), unprobed);
    };
    const auto loads = [&](const std::optional<std::string>& text) {
        const platform::CLocale plainLocale;
        if (!text)
            return false;
        if (luaL_loadbufferx(m_lua, text->data(), text->size(), chunk == 0 ? scriptChunkName : "=input",
                             "t") == LUA_OK)
            return true;
        lua_pop(m_lua, 1);
        return false;
    };
    if (!loads(written({}))) {
        const Unprobed unprobed = findUnprobed(program.syntax(), [&](const Unprobed& candidate) {
            const std::optional<std::string> text = written(candidate);
            return text && compiles(*text);
        });
        if (!loads(written(unprobed)))
            throw Failure(1, QObject::tr("The script is too large or too deeply nested."));
        for (const int function : chunk == 0 ? unprobed : Unprobed())
            m_unprobedLines.push_back(program.syntax().firstLine(program.syntax().functions[function]));
    }
    constexpr int probes = static_cast<int>(Probe::Count);
    lua_checkstack(m_lua, probes + LUA_MINSTACK);
    for (int i = 0; i < probes; ++i) {
        lua_pushlightuserdata(m_lua, this);
        lua_pushinteger(m_lua, i);
        lua_pushcclosure(m_lua, &probe, 2);
    }
    m_sandbox.call(probes, 2);
}

/// Makes the input on top of the stack share the script's switch and its top-level locals.
void Machine::joinLocals()
{
    const int input = lua_gettop(m_lua);
    lua_upvaluejoin(m_lua, input, 1, switchSlot, 1);
    lua_getfield(m_lua, LUA_REGISTRYINDEX, capturedLocals);
    for (int i = 2; const char* name = lua_getupvalue(m_lua, input, i); ++i) {
        const int captured = lua_getfield(m_lua, input + 1, name);
        if (captured == LUA_TFUNCTION)
            lua_upvaluejoin(m_lua, input, i, -1, 1);
        else if (captured != LUA_TNIL)
            lua_setupvalue(m_lua, input, i);
        lua_settop(m_lua, input + 1);
    }
    lua_settop(m_lua, input);
}

std::optional<Problem> Machine::runInputs()
{
    const auto& all = m_inputs.statements;
    for (auto input = std::ranges::lower_bound(all, m_frame, {}, &InputStatement::frame);
         input != all.end() && input->frame == m_frame; ++input) {
        std::optional<Problem> problem;
        try {
            load(static_cast<std::size_t>(input - all.begin()) + 1);
            lua_remove(m_lua, -2);
            joinLocals();
            problem = m_sandbox.call(0, 0);
        } catch (const Failure& failure) {
            problem = Problem{0, failure.problem().message};
        }
        if (problem) {
            if (problem->line == 0)
                problem->message += u' ' + QObject::tr("(In the input “%1”.)").arg(input->code);
            return problem;
        }
    }
    return std::nullopt;
}

std::optional<Problem> Machine::runUpdate()
{
    const int type = m_variables.pushAt(m_update);
    if (type == LUA_TFUNCTION || type == LUA_TTABLE)
        return m_sandbox.call(0, 0);
    lua_pop(m_lua, 1);
    const QString missing =
        QObject::tr("The script has no function called “update”, which runs once a frame.");
    for (const Function& function : m_program->syntax().functions) {
        const QString name = QString::fromStdString(function.name);
        if (!suggestion(name, {QStringLiteral("update")}).isEmpty()) {
            return Problem{m_program->syntax().firstLine(function),
                           missing + u' ' + QObject::tr("Rename “%1” to “update”.").arg(name)};
        }
    }
    return Problem{1, missing + u' ' +
                          QObject::tr("Add “function update()”, the lines that move things, and “end”.")};
}

std::optional<Problem> Machine::runCode(Budget budget)
{
    const bool onlyUpdates =
        m_frame > 0 && !std::ranges::binary_search(m_inputs.statements, m_frame, {}, &InputStatement::frame);
    budget.longestCall = onlyUpdates && m_frame < m_firstInputFunction ? m_longestCall : 0;
    m_sandbox.grant(budget);
    if (onlyUpdates)
        return runUpdate();
    if (m_frame == 0) {
        lua_pushvalue(m_lua, setUpSlot);
        if (auto problem = m_sandbox.call(0, 0))
            return problem;
    }
    const auto problem = runInputs();
    return problem || m_frame == 0 ? problem : runUpdate();
}

std::optional<Problem> Machine::runFrame(int frame, Budget budget, Journal* journal)
{
    m_frame = frame;
    m_host.startFrame(frame, journal);
    std::optional<Problem> problem = runCode(budget);
    if (m_usesNext)
        tables::forgetTraversals(m_lua);
    // A small script cannot hold too many globals, and is spared counting them in every frame.
    constexpr std::size_t leastBytesOfAGlobal = 24;
    if (!problem && m_sandbox.arena().liveBytes() > limits::globals * leastBytesOfAGlobal)
        problem = checkGlobals();
    return problem;
}

std::optional<Problem> Machine::checkGlobals()
{
    if (m_variables.globalCount() <= limits::globals)
        return std::nullopt;
    // So many are made in a loop, through the table of globals.
    const std::vector<Token>& tokens = m_program->syntax().tokens;
    const auto maker = std::ranges::find_if(
        tokens, [](const Token& token) { return token.text == "_G" || token.text == "_ENV"; });
    return Problem{
        maker == tokens.end() ? 1 : maker->line,
        QObject::tr("The script has more than 10,000 global variables. Keep such values in a table.")};
}

int Machine::probe(lua_State* lua)
{
    const auto which = static_cast<Probe>(lua_tointeger(lua, lua_upvalueindex(2)));
    if (which != Probe::Capture)
        return static_cast<Machine*>(lua_touserdata(lua, lua_upvalueindex(1)))->m_listener->probe(which);
    // A <const> local may have been folded into the closure, which then has no upvalue.
    if (lua_getupvalue(lua, 2, 1))
        lua_pop(lua, 1);
    else
        lua_call(lua, 0, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, capturedLocals);
    lua_insert(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

void Machine::setListener(ProbeListener* listener)
{
    m_listener = listener;
    m_host.onEvent = nullptr;
    if (listener)
        m_host.onEvent = [listener](const Event& event) { listener->eventRaised(event); };
    lua_pushboolean(m_lua, listener ? 1 : 0);
    lua_setupvalue(m_lua, switchSlot, 1);
}

} // namespace framewise
