#pragma once

#include "widgets/author/form.h"

#include <QCoreApplication>

class QMenu;

namespace framewise {

/// One tab of the lesson editor: a list, if it has one, and the form for what is picked in it.
class AuthorPage
{
public:
    explicit AuthorPage(Workspace& workspace) : m_workspace(workspace), m_author(workspace.author) {}
    virtual ~AuthorPage() = default;

    virtual QString title() const = 0;
    /// What to do here, shown until something is picked. Empty for a page with no list.
    virtual QString advice() const { return {}; }
    virtual QStringList entries() const { return {}; }
    /// The entries' list in the file; empty if they cannot be added, moved or removed.
    virtual Address list() const { return {}; }
    virtual void fillAddMenu(QMenu& /*menu*/) {}
    virtual void remove(LessonText& file, int index) { file.remove(list() / index); }
    /// Whatever decides which fields the form has. It is made again when that changes.
    virtual QVariant outline(int picked) const = 0;
    virtual void fill(Form& form, int picked) = 0;

protected:
    const LessonText& file() const { return m_author.file(); }
    const Lesson& lesson() const { return m_workspace.session.lesson(); }
    /// An entry of the Add menu, which shows a Failure as a notice.
    void offer(QMenu& menu, const QString& text, const std::function<void()>& add) const;

    Workspace& m_workspace;
    Author& m_author;
};

std::unique_ptr<AuthorPage> lessonPage(Workspace& workspace);
std::unique_ptr<AuthorPage> sliderPage(Workspace& workspace);
std::unique_ptr<AuthorPage> stagePage(Workspace& workspace);
std::unique_ptr<AuthorPage> notePage(Workspace& workspace);
std::unique_ptr<AuthorPage> stepPage(Workspace& workspace);

/// The parts of a step's form.
void fillQuestion(Form& form, Workspace& workspace, int step);
void fillGoal(Form& form, Workspace& workspace, const QString& id);

} // namespace framewise
