#pragma once

#include "core/lesson/course.h"
#include "widgets/theme/theme.h"

#include <QDialog>

class QGridLayout;
class QLineEdit;
class QTabBar;

namespace framewise {

class LessonTile;

/// The course, by route and chapter, with a search over all of it. It deletes itself when closed.
class LessonBrowser : public QDialog
{
    Q_OBJECT

public:
    LessonBrowser(const Theme& theme, const QString& currentId, QWidget* parent);

signals:
    void chosen(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeTiles();
    void fill();

    const Theme& m_theme;
    Course m_course;
    QTabBar* m_routes;
    QLineEdit* m_search;
    QGridLayout* m_grid;
    QHash<QString, LessonTile*> m_tiles;
    /// The first that is listed; null if the search finds none.
    LessonTile* m_first = nullptr;
};

} // namespace framewise
