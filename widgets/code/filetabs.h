#pragma once

#include "widgets/workspace/workspace.h"

#include <QTabBar>

namespace framewise {

class CodeView;

/// A tab for each of a program's files. It is hidden while there is only one.
class FileTabs : public QTabBar
{
    Q_OBJECT
public:
    FileTabs(Workspace& workspace, CodeView& view);

private:
    void refresh();

    Workspace& m_workspace;
    CodeView& m_view;
    /// The file of each tab, named as in a `SourceLine`.
    QStringList m_files;
};

} // namespace framewise
