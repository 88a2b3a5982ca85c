#include "widgets/export/printing.h"

#include "core/script/problem.h"
#include "widgets/export/printouts.h"

namespace framewise {
namespace {

/// Prints the answer key with the lesson plan if both fit on one page. Otherwise it prints the key alone, in
/// type as small as one page needs.
QByteArray onePageKey(const LessonPointer& lesson, const PrintOptions& options)
{
    constexpr std::array scales{1.0, 1.0, 0.9, 0.8, 0.7, 0.6};
    for (std::size_t attempt = 0;; ++attempt) {
        Paper paper(options.paper, lesson->title, scales[attempt]);
        printAnswerKey(paper, lesson, options);
        if (attempt == 0)
            printPlan(paper, *lesson);
        if (paper.pages() == 1 || attempt + 1 == scales.size())
            return paper.finish();
    }
}

} // namespace

QStringList printableIds(const Lesson& lesson)
{
    QStringList ids;
    for (const WalkthroughStep& step : lesson.steps) {
        if (step.question)
            ids << step.id;
    }
    for (const Goal& goal : lesson.goals)
        ids << goal.id;
    return ids;
}

QPageSize::PageSizeId usualPaper()
{
    return QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                              : QPageSize::A4;
}

QByteArray printLesson(const LessonPointer& lesson, const PrintOptions& options)
{
    if (options.kind == PrintOptions::Kind::AnswerKey && lesson->isHomework)
        throw Failure(0, QObject::tr("A student copy has no answer key. Open the teacher's lesson."));
    if (options.kind == PrintOptions::Kind::AnswerKey)
        return onePageKey(lesson, options);
    Paper paper(options.paper, lesson->title);
    if (options.kind == PrintOptions::Kind::Worksheet)
        printWorksheet(paper, lesson, options);
    else if (options.kind == PrintOptions::Kind::HandIn)
        printHandIn(paper, lesson, options);
    else
        printPlan(paper, *lesson);
    return paper.finish();
}

} // namespace framewise
