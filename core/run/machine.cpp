#include "core/run/machine.h"

#include "core/script/advice.h"

#include <QObject>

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
    : m_program(std::move(program)), m_locals(m_program->localVariables()),
      m_updateIsLocal(isLocal(std::string("update"))), m_chunks{m_program}, m_lua(m_sandbox.lua())
{
    lua_newtable(m_lua);
    lua_setfield(m_lua, LUA_REGISTRYINDEX, capturedLocals);
    lua_pushglobaltable(m_lua);
    const std::array<luaL_Reg, 4> host{
        {{"key", &key}, {"event", &event}, {"print", &print}, {nullptr, nullptr}}};
    lua_pushlightuserdata(m_lua, this);
    luaL_setfuncs(m_lua, host.data(), 1);

    std::size_t count = 0;
    for (const char* name : {"_G", "string", "table", "math"}) {
        lua_getglobal(m_lua, name);
        m_libraryTables[count++] = lua_topointer(m_lua, -1);
    }
    lua_getfield(m_lua, -1, "randomseed");
    lua_pushinteger(m_lua, seed);
    lua_call(m_lua, 1, 0);
    lua_settop(m_lua, globalsSlot);

    lua_pushliteral(m_lua, "update");
    load(0);
}

void Machine::setInputs(Inputs inputs)
{
    const auto kept = std::ranges::mismatch(m_inputs.actions, inputs.actions).in1 - m_inputs.actions.begin();
    std::vector<ProgramPointer> chunks(m_chunks.begin(), m_chunks.begin() + kept + 1);
    for (auto action = inputs.actions.begin() + kept; action != inputs.actions.end(); ++action)
        chunks.push_back(std::make_shared<Program>(action->code));
    m_chunks = std::move(chunks);
    const bool inputsDefineFunctions =
        std::any_of(m_chunks.begin() + 1, m_chunks.end(),
                    [](const ProgramPointer& chunk) { return chunk->syntax().functions.size() > 1; });
    m_longestCall = inputsDefineFunctions ? 0 : longestCall(m_program->syntax());
    m_inputs = std::move(inputs);
}

/// Pushes the chunk's switch and its top level.
void Machine::load(std::size_t chunk)
{
    const Program& program = *m_chunks[chunk];
    const std::string text =
        withProbes(program.source(), program.syntax(), static_cast<Integer>(chunk) << chunkShift,
                   chunk == 0 ? std::vector<std::string>() : m_locals);
    if (luaL_loadbufferx(m_lua, text.data(), text.size(), chunk == 0 ? scriptChunkName : "=input", "t") !=
        LUA_OK) {
        const Problem problem = splitLuaMessage(QString::fromUtf8(lua_tostring(m_lua, -1)));
        lua_pop(m_lua, 1);
        throw Failure(std::max(problem.line, 1),
                      QObject::tr("The script is too large or too deeply nested."));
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

/// Makes the action on top of the stack share the script's switch and its top-level locals.
void Machine::joinLocals()
{
    const int action = lua_gettop(m_lua);
    lua_upvaluejoin(m_lua, action, 1, switchSlot, 1);
    lua_getfield(m_lua, LUA_REGISTRYINDEX, capturedLocals);
    for (int i = 2; const char* name = lua_getupvalue(m_lua, action, i); ++i) {
        if (lua_getfield(m_lua, action + 1, name) == LUA_TFUNCTION) {
            if (lua_upvalueid(m_lua, -1, 1)) {
                lua_upvaluejoin(m_lua, action, i, -1, 1);
            } else {
                pushVariable(name);
                lua_setupvalue(m_lua, action, i);
            }
        }
        lua_settop(m_lua, action + 1);
    }
    lua_settop(m_lua, action);
}

std::optional<Problem> Machine::runActions()
{
    const auto& all = m_inputs.actions;
    for (auto action = std::ranges::lower_bound(all, m_frame, {}, &Action::frame);
         action != all.end() && action->frame == m_frame; ++action) {
        std::optional<Problem> problem;
        try {
            load(static_cast<std::size_t>(action - all.begin()) + 1);
            lua_remove(m_lua, -2);
            joinLocals();
            problem = m_sandbox.call(0, 0);
        } catch (const Failure& failure) {
            problem = Problem{0, failure.problem().message};
        }
        if (problem) {
            if (problem->line == 0)
                problem->message += u' ' + QObject::tr("(In the input “%1”.)").arg(action->code);
            return problem;
        }
    }
    return std::nullopt;
}

std::optional<Problem> Machine::runUpdate()
{
    const int type = pushByKey(updateNameSlot, m_updateIsLocal);
    if (type == LUA_TFUNCTION || type == LUA_TTABLE)
        return m_sandbox.call(0, 0);
    lua_pop(m_lua, 1);
    const QString missing =
        QObject::tr("The script has no function called “update”, which runs once a frame.");
    for (const Function& function : m_program->syntax().functions) {
        const QString name = QString::fromStdString(function.name);
        if (!suggestion(name, {QStringLiteral("update")}).isEmpty()) {
            return Problem{m_program->syntax().tokens[function.parametersEnd].line,
                           missing + u' ' + QObject::tr("Rename “%1” to “update”.").arg(name)};
        }
    }
    return Problem{1, missing + u' ' +
                          QObject::tr("Add “function update()”, the lines that move things, and “end”.")};
}

std::optional<Problem> Machine::runCode(Budget budget)
{
    const bool onlyUpdates =
        m_frame > 0 && !std::ranges::binary_search(m_inputs.actions, m_frame, {}, &Action::frame);
    budget.longestCall = onlyUpdates ? m_longestCall : 0;
    m_sandbox.grant(budget);
    if (onlyUpdates)
        return runUpdate();
    if (m_frame == 0) {
        lua_pushvalue(m_lua, setUpSlot);
        if (auto problem = m_sandbox.call(0, 0))
            return problem;
    }
    const auto problem = runActions();
    return problem || m_frame == 0 ? problem : runUpdate();
}

std::optional<Problem> Machine::runFrame(int frame, Budget budget, Journal* journal)
{
    m_frame = frame;
    m_journal = journal;
    std::optional<Problem> problem = runCode(budget);
    // A small script cannot hold too many globals, and is spared counting them in every frame.
    constexpr std::size_t leastBytesOfAGlobal = 24;
    if (!problem && m_sandbox.arena().liveBytes() > limits::globals * leastBytesOfAGlobal)
        problem = checkGlobals();
    return problem;
}

void Machine::setListener(ProbeListener* listener)
{
    m_listener = listener;
    lua_pushboolean(m_lua, listener ? 1 : 0);
    lua_setupvalue(m_lua, switchSlot, 1);
}

void Machine::restore(const std::function<void(Arena&)>& overwrite)
{
    overwrite(m_sandbox.arena());
    pushWatchedKeys();
}

} // namespace framewise
