#pragma once

#include "core/lesson/lesson.h"

#include <QDialog>

class QListWidget;

namespace framewise {

/// Asks which of a lesson's questions and goals go on paper.
class QuestionPicker : public QDialog
{
    Q_OBJECT

public:
    QuestionPicker(const Lesson& lesson, const QStringList& leftOut, const QString& title, QWidget* parent);

    /// The ids of the questions and goals that are not ticked.
    QStringList leftOut() const;

private:
    QListWidget* m_list;
};

} // namespace framewise
