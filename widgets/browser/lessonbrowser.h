#pragma once

#include "widgets/theme/theme.h"

#include <QDialog>

namespace framewise {

/// The course by chapter, with a picture and a line for each lesson. It deletes itself when closed.
class LessonBrowser : public QDialog
{
    Q_OBJECT
public:
    LessonBrowser(const Theme& theme, const QString& currentId, QWidget* parent);

signals:
    void chosen(const QString& id);
};

} // namespace framewise
