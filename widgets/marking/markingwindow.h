#pragma once

#include "widgets/marking/markstable.h"
#include "widgets/workspace/workspace.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace framewise {

class SketchChart;

/// A class's marks, which fill in as the files are judged, with how the class did on the question that is
/// picked.
class MarkingWindow : public QWidget
{
    Q_OBJECT

public:
    /// Throws a Failure if a step of the lesson does not fit its run.
    MarkingWindow(Workspace& workspace, const LessonPointer& lesson, const QString& folder, QStringList files,
                  QWidget* parent);

    void comeForward();

signals:
    /// A student's run is to be shown.
    void workChosen(const framewise::LessonPointer& lesson, const framewise::Work& work);
    void tableWanted(const QByteArray& csv);

private:
    bool proceed(QDeadlineTimer deadline);
    void describe();
    QString describeQuestion(std::size_t question, const Marks* student) const;
    QString describeOverview() const;
    void openWork();

    const Theme& m_theme;
    MarkScheme m_scheme;
    QStringList m_files;
    MarksTable m_marks;
    std::optional<Marker> m_marker;
    QLabel* m_heading;
    QTableView* m_table;
    QLabel* m_detail;
    SketchChart* m_sketches;
    QPushButton* m_open;
    QPushButton* m_export;
    Job m_job;
};

} // namespace framewise
