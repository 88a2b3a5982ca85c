#pragma once

#include "widgets/author/form.h"

#include <QCoreApplication>

class QMenu;

namespace framewise {

/// One tab of the lesson editor: a list, if it has one, and the form for what is picked in it.
class AuthorPage
{
public:
    AuthorPage(Workspace& workspace, QString tab, QString firstAdvice = {}, Address entryList = {})
        : title(std::move(tab)), advice(std::move(firstAdvice)), list(std::move(entryList)),
          m_workspace(workspace), m_author(workspace.author)
    {
    }
    virtual ~AuthorPage() = default;

    virtual QStringList entries() const { return {}; }
    virtual void fillAddMenu(QMenu& /*menu*/) {}
    virtual void remove(LessonText& file, int index) { file.remove(list / index); }
    /// Returns whatever decides which fields the form has. The form is made again when that changes.
    virtual QVariant outline(int picked) const = 0;
    virtual void fill(Form& form, int picked) = 0;

    const QString title;
    /// Says what to do here until something is picked. It is empty for a page with no list.
    const QString advice;
    /// The address of the entries' list in the file. It is empty if they cannot be added, moved or removed.
    const Address list;

protected:
    const LessonText& file() const { return m_author.file(); }
    const Lesson& lesson() const { return m_workspace.session.lesson(); }
    /// Adds an entry to the Add menu. If `add` throws a Failure, that is shown as a notice.
    void offer(QMenu& menu, const QString& text, const std::function<void()>& add) const;

    Workspace& m_workspace;
    Author& m_author;
};

std::unique_ptr<AuthorPage> lessonPage(Workspace& workspace);
std::unique_ptr<AuthorPage> sliderPage(Workspace& workspace);
std::unique_ptr<AuthorPage> stagePage(Workspace& workspace);
std::unique_ptr<AuthorPage> notePage(Workspace& workspace);
std::unique_ptr<AuthorPage> stepPage(Workspace& workspace);

/// Makes the field for the frame of a step, or of its question's `until`.
Field frameOfPlace(const QString& label, const Address& place, const std::function<QVariant()>& read);
/// These add the fields of a step's question, and of a goal, to the step's form.
void fillQuestion(Form& form, Workspace& workspace, int step);
void fillGoal(Form& form, Workspace& workspace, const QString& id);

} // namespace framewise
