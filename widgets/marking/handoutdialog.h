#pragma once

#include "core/marking/handout.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTextBrowser;

namespace framewise {

/// Shows exactly what students will get, checks it, and gives it as a file or a link.
class HandOutDialog : public QDialog
{
    Q_OBJECT
public:
    /// `changed` is the script as the teacher has changed it; it is the same as `own` if she has not.
    HandOutDialog(Workspace& workspace, QString own, QString changed, QWidget* parent);

signals:
    void fileWanted(const framewise::HandOut& handOut);
    void linkWanted(const framewise::HandOut& handOut);

private:
    QLayout* makeChoices();
    void remake();
    void showVerdict();

    const Lesson m_lesson;
    QString m_own;
    QString m_changed;
    std::optional<HandOut> m_handOut;
    QCheckBox* m_useChanged;
    QCheckBox* m_hints;
    QCheckBox* m_notes;
    QCheckBox* m_comments;
    QTextBrowser* m_preview;
    QLabel* m_verdict;
    QPushButton* m_file;
    QPushButton* m_link;
    Job m_checking;
};

} // namespace framewise
