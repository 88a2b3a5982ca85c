#pragma once

#include "widgets/export/returnedsheets.h"
#include "widgets/marking/markstable.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace framewise {

class MarkDetail;

/// A class's marks, which the teacher goes through and may change. Each change is kept at once.
class MarkingWindow : public QDialog
{
    Q_OBJECT
public:
    /// Marks the work in a folder or a zip against the workspace's lesson. Throws a Failure.
    MarkingWindow(Workspace& workspace, const QString& path, const QString& lessonFile, QWidget* parent);

    const ClassMarks& marks() const { return m_marks; }
    /// Starts to write the marked sheets. `sheetsWritten` or `failed` follows.
    void writeSheets(const QString& path, QPageSize::PageSizeId paper);

signals:
    /// A student's run is to be shown.
    void runChosen(const framewise::LessonPointer& lesson, const framewise::Work& work);
    void tableWanted();
    void sheetsWanted();
    void sheetsWritten(const QString& path);
    void failed(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    bool proceed(QDeadlineTimer deadline);
    void showRanked(const QString& file);
    void refreshHeading();
    void showCell();
    void keepRow();
    void goDown();
    void openRun();
    /// The task of the column that is picked, or -1.
    int pickedTask() const;

    const Theme& m_theme;
    ClassMarks m_marks;
    MarksTable m_model{m_marks, m_theme};
    std::optional<ReturnedSheets> m_sheets;
    QLabel* m_heading;
    QLabel* m_remark;
    QTableView* m_table;
    MarkDetail* m_detail;
    QList<QPushButton*> m_exports;
    bool m_hasWarned = false;
    Job m_job;
};

} // namespace framewise
