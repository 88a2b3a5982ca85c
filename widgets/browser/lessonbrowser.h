#pragma once

#include "core/lesson/course.h"
#include "widgets/theme/theme.h"

#include <QDialog>

class QGridLayout;
class QLineEdit;
class QScrollArea;
class QTabBar;

namespace framewise {

class LessonTile;

/// The course, by route and chapter, with a search over all of it. It deletes itself when closed.
class LessonBrowser : public QDialog
{
    Q_OBJECT

public:
    LessonBrowser(const Theme& theme, const QString& currentId, const Language& language, QWidget* parent);

signals:
    void chosen(const QString& id);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void makeTiles(const Language& language);
    void fill();
    void ringLikeliest();

    const Theme& m_theme;
    Course m_course;
    QTabBar* m_routes;
    QLineEdit* m_search;
    QGridLayout* m_grid;
    QString m_currentId;
    QScrollArea* m_scroll;
    QHash<QString, LessonTile*> m_tiles;
    /// What Enter in the search box opens; null if the search finds nothing.
    LessonTile* m_likeliest = nullptr;
};

} // namespace framewise
