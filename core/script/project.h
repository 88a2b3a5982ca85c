#pragma once

#include "core/script/folder.h"
#include "core/script/framework.h"
#include "core/script/probes.h"
#include "core/script/program.h"

namespace framewise {

/// A main script with the files that it may require, and what kind of program they make.
class Project
{
public:
    /// Throws a Failure for a syntax error in the main script. One in a module waits for its `require`.
    explicit Project(const QString& script, Modules modules = {}, FolderPointer folder = {},
                     const Language& language = Language::lua());

    const Language& language() const { return main()->language(); }
    const ProgramPointer& main() const { return m_programs.front(); }
    /// The main script, then the modules that are known before it runs.
    const std::vector<ProgramPointer>& programs() const { return m_programs; }
    const Folder& folder() const { return *m_folder; }
    bool hasModule(const QString& file) const { return m_modules.contains(file); }
    /// The program in one of the folder's files of code. It throws a Failure that names the file if that is
    /// not valid.
    ProgramPointer module(const QString& file) const;

    const Framework& framework() const { return *m_framework; }
    /// The program makes its own picture, which takes the place of a stage.
    bool draws() const { return m_draws; }
    /// False if the program ends its frames by a call.
    bool passesAreFrames() const { return m_passesAreFrames; }
    /// For a program with its own loop: true if only its user is likely to end it.
    bool mayRunForever() const;
    /// For a program that draws: true if its velocities are in pixels a second.
    bool movesBySeconds() const;
    const Dialect& dialect() const { return m_dialect; }

    // These ask what a `Program` can be asked, and are true if they are true of any of the files.
    bool mentions(std::string_view name) const { return any(&Program::mentions, name); }
    bool mentionsAny(const Framework::Names& names) const
    {
        return std::ranges::any_of(names, [this](const char* name) { return mentions(name); });
    }
    bool hasString(const QString& text) const { return any(&Program::hasString, text); }
    bool assigns(const QString& name) const { return any(&Program::assigns, name); }
    bool functionsMayWrite(const Path& variable) const
    {
        return mentions("require") || any(&Program::functionsMayWrite, variable);
    }

private:
    template <typename Test, typename Argument>
    bool any(Test test, const Argument& argument) const
    {
        return std::ranges::any_of(
            m_programs, [&](const ProgramPointer& program) { return ((*program).*test)(argument); });
    }
    void findKind();

    Modules m_modules;
    FolderPointer m_folder;
    std::vector<ProgramPointer> m_programs;
    const Framework* m_framework = &Framework::script();
    bool m_draws = false;
    bool m_passesAreFrames = true;
    Dialect m_dialect;
};

/// True if the code neither uses a library nor has an update function. If it is a `main.lua`, only that name
/// says what kind of program it is.
bool hasNoFrames(const QString& script);

using ProjectPointer = std::shared_ptr<const Project>;

} // namespace framewise
