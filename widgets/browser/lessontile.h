#pragma once

#include "core/lesson/lesson.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>

namespace framewise {

/// A lesson in the browser: its picture, what it is about, its length, what it needs, and whether it is done.
class LessonTile : public QAbstractButton
{
    Q_OBJECT

public:
    /// A tile's size, in pixels at a scale of 1.
    static constexpr QSize usualSize{375, 128};

    /// `needs` are the titles of the lessons to take first.
    LessonTile(LessonPointer lesson, const QStringList& needs, const QString& ages, bool isOptional,
               const Theme& theme);

    /// True if each word is somewhere in its title, its summary or its aims, whatever the case and the
    /// accents.
    bool matches(const QString& words, const QString& chapter) const;
    /// True if each word is in its title or its id.
    bool isNamedBy(const QString& words) const;
    /// Rings it although it lacks the focus, since Enter would open it.
    void setRinged(bool isRinged);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    LessonPointer m_lesson;
    const Theme& m_theme;
    QString m_facts;
    bool m_isDone;
    bool m_isRinged = false;
    QPixmap m_picture;
};

} // namespace framewise
