#pragma once

#include "core/lesson/reference.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace framewise {

/// The functions that a program can call, by topic, with a search and examples. It deletes itself when
/// closed.
class ReferenceWindow : public QDialog
{
    Q_OBJECT
public:
    ReferenceWindow(const Workspace& workspace, QWidget* parent);

signals:
    void exampleChosen(const QString& title, const QString& code);

private:
    bool matches(const QString& text) const;
    void listTopics();
    void filter();
    void showTopic();

    const Workspace& m_workspace;
    std::vector<Topic> m_topics;
    QLineEdit* m_sought;
    QListWidget* m_list;
    QTextBrowser* m_page;
    QPushButton* m_run;
};

} // namespace framewise
