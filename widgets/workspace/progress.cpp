#include "widgets/workspace/progress.h"

#include <QSettings>

namespace framewise {

QStringList finishedLessons()
{
    return QSettings().value("finished").toStringList();
}

void noteFinished(const Lesson& lesson)
{
    if (lesson.isBuiltIn && !finishedLessons().contains(lesson.origin))
        QSettings().setValue("finished", finishedLessons() << lesson.origin);
}

} // namespace framewise
