#pragma once

#include "widgets/workspace/workspace.h"

#include <QLabel>

namespace framewise {

/// Says what was guessed about a script's motion. Each part opens a menu that corrects it.
class GuessLine : public QLabel
{
    Q_OBJECT
public:
    explicit GuessLine(Workspace& workspace);

private:
    void refresh();
    void offer(const QString& key);
    QString link(const QString& key, const QString& text) const;

    Workspace& m_workspace;
};

} // namespace framewise
