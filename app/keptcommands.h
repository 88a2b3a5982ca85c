#pragma once

#include "app/filecommands.h"

#include <QPointer>

namespace framewise {

class WorkList;

/// The list of kept work, and the offers to go on with some of it.
class KeptCommands : public QObject
{
    Q_OBJECT
public:
    enum class Occasion : std::uint8_t {
        /// A link has opened a lesson. All work on that lesson is offered.
        Link,
        /// The user has opened a lesson. Work on it is offered, unless they have put that away themselves.
        Opening,
        /// The program has started. Work on the lesson is offered as for `Opening`. If there is none, any
        /// work that was left without being asked about is offered.
        Start
    };

    KeptCommands(Workspace& workspace, FileCommands& files, QWidget* window);

    void offer(Occasion occasion);

private:
    void offerOnLesson(const std::vector<KeptWork>& work);
    void offerLeft(const std::vector<KeptWork>& work);
    void showList();
    void refreshList();
    bool isOpen(const KeptWork& work) const;
    void open(const KeptWork& work);
    void rename(const KeptWork& work);
    void askToDelete(const std::vector<KeptWork>& work);
    void remove(const KeptWork& work);

    Workspace& m_workspace;
    FileCommands& m_files;
    Document& m_document = m_files.document();
    Keeper& m_keeper = m_files.keeper();
    QWidget* m_window;
    QPointer<WorkList> m_list;
};

} // namespace framewise
