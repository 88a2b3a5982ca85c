#pragma once

#include "core/session/keptwork.h"
#include "widgets/theme/theme.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace framewise {

/// Lists the work that this computer keeps, and says what the user wants done with it. It deletes itself when
/// closed.
class WorkList : public QDialog
{
    Q_OBJECT

public:
    WorkList(const Theme& theme, QWidget* parent);

    /// Fills the list. The work whose file is `openFile` is marked as being on screen.
    void setWork(std::vector<KeptWork> work, const QString& openFile);

signals:
    void openWanted(const framewise::KeptWork& work);
    void renameWanted(const framewise::KeptWork& work);
    void deleteWanted(const std::vector<framewise::KeptWork>& work);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<KeptWork> selected() const;
    void refreshButtons();

    std::vector<KeptWork> m_work;
    QTreeWidget* m_list;
    QLabel* m_details;
    QPushButton* m_open;
    QPushButton* m_rename;
    QPushButton* m_delete;
};

/// A time as short as it can be: "today, 10:42", or else with its date.
QString whenText(const QDateTime& time);

} // namespace framewise
