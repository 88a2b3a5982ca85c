#include "core/analysis/validation.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/writer.h"
#include "core/session/model.h"
#include "tests/support/lessons.h"
#include "widgets/export/animation.h"
#include "widgets/export/pictures.h"
#include "widgets/export/printing.h"

using namespace framewise;
using namespace framewise::test;

class EveryExportTest : public TestCase
{
    Q_OBJECT

private slots:
    void worksForEveryLesson_data() { addLessonScripts(); }
    void worksForEveryLesson()
    {
        using enum PrintOptions::Kind;
        const LessonPointer lesson = lessonOfRow();
        const Problem problem = problemOf([&lesson] {
            for (const auto kind : {Worksheet, AnswerKey, HandIn, Plan})
                QVERIFY(printLesson(lesson, {.kind = kind, .work = workOf(*lesson)}).startsWith("%PDF"));
            QVERIFY(validate(readLesson(studentCopy(*lesson))).empty());
            StillModel model;
            model.open(lesson, recipeOf(*lesson), 2);
            model.scheduler.finish();
            QVERIFY(pictureFile("svg", model.session, model.view).contains("</svg>"));
            Animation animation(model.snapshot(), {0, 1}, {});
            animation.proceed();
            QVERIFY(animation.finish().startsWith("GIF"));
        });
        QVERIFY2(problem.line == -1, qPrintable(problem.message));
    }
};

FRAMEWISE_TEST(EveryExportTest)
#include "everyexporttest.moc"
