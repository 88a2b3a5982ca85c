#include "widgets/code/filetabs.h"

#include "widgets/code/codeview.h"
#include "widgets/theme/parts.h"

#include <QFileInfo>

namespace framewise {

FileTabs::FileTabs(Workspace& workspace, CodeView& view) : m_workspace(workspace), m_view(view)
{
    setAccessibleName(tr("Files"));
    setObjectName("code.files");
    setExpanding(false);
    setDrawBase(false);
    setFocusPolicy(Qt::TabFocus);
    hide();
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_view.showFile(m_files.value(index)); });
    connect(&view, &CodeView::fileChanged, this, &FileTabs::refresh);
    workspace.follow(Changed::Opening, this, [this] { m_files.clear(); });
    workspace.follow(Changed::Moment, this, &FileTabs::refresh);
    workspace.commands.on(
        Command::NextFile, [this] { setCurrentIndex((currentIndex() + 1) % count()); },
        [this] { return count() > 1; });
    workspace.theme.follow(this, [this] { setFont(Theme::font(m_workspace.theme.barPx(13))); });
}

void FileTabs::refresh()
{
    const Session& session = m_workspace.session;
    const QString& ending = session.language().ending;
    // A file whose name is put together as the program runs is known only once it has been read.
    QStringList files = session.recipe().modules.keys() << m_view.file() << QString();
    for (const QString& file : session.lesson().folder->filesInUse()) {
        if (file.endsWith(ending) && file != "main" + ending)
            files << file;
    }
    files.sort(Qt::CaseInsensitive);
    files.removeDuplicates();
    const QSignalBlocker quiet(this);
    if (std::exchange(m_files, files) != files) {
        while (count() > 0)
            removeTab(0);
        const QString main = session.lesson().origin.endsWith(ending)
                                 ? QFileInfo(session.lesson().origin).fileName()
                                 : "main" + ending;
        for (const QString& file : files)
            setTabToolTip(addTab(literalText(file.isEmpty() ? main : file.section(u'/', -1))),
                          file.toHtmlEscaped());
        setVisible(count() > 1);
    }
    setCurrentIndex(static_cast<int>(m_files.indexOf(m_view.file())));
}

} // namespace framewise
