#include "app/codelanguage.h"

#include <QSettings>

namespace framewise {

const Language& chosenLanguage()
{
    const Language* stored = Language::withId(QSettings().value("code").toString());
    return stored ? *stored : Language::python();
}

void addLanguageSwitch(Workspace& workspace, FileCommands& files)
{
    const Session& session = workspace.session;
    for (const Command command : {Command::InPython, Command::InLua}) {
        const Language& language = command == Command::InLua ? Language::lua() : Language::python();
        workspace.commands.onSwitch(
            command, [&] { return session.language() == language; },
            [&](bool /*on*/) {
                QSettings().setValue("code", language.id);
                workspace.player.pause();
                files.dialogs().attempt(session.lesson().title, [&] { files.document().switchTo(language); });
            },
            [&session] { return session.lesson().twinScript.has_value(); });
    }
}

} // namespace framewise
