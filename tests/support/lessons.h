#pragma once

#include "core/explanation/explanation.h"
#include "core/lesson/course.h"
#include "core/lesson/reader.h"
#include "core/lesson/recipe.h"
#include "core/session/transaction.h"
#include "tests/support/runner.h"

#include <QTemporaryDir>
#include <QTest>

namespace framewise::test {

std::unique_ptr<Run> runScript(const QString& script, int frames, const Inputs& inputs = {});
std::unique_ptr<Run> runLesson(const QString& id, int frames, const Overrides& changes = {},
                               const Language& language = Language::lua());

inline std::array<const Language*, 2> bothLanguages()
{
    return {&Language::lua(), &Language::python()};
}

/// Gives a test a row for each built-in lesson, with its `id`.
void addLessons();
/// Gives a test a row for each script of each built-in lesson, and `lessonOfRow` loads the row's.
void addLessonScripts();
LessonPointer lessonOfRow();
/// Every combination of the sliders' ends, and then seeded positions between them.
QList<StartValues> sliderSettings(const Lesson& lesson);
/// All that a `Validation` finds.
std::vector<Problem> validate(const Lesson& lesson);

/// Runs what has been typed, as any command does first.
inline void runTyping(Transactor& transactor)
{
    const Transaction transaction(transactor);
}

double number(Run& run, int frame, const char* formula);
QList<double> numbers(Run& run, int first, int last, const char* formula);
/// The first frame up to the run's last in which a condition is false, or -1.
int firstBreak(Run& run, const char* condition);

/// The problem that an operation throws; line -1 if it throws none.
Problem problemOf(const std::function<void()>& operation);

struct Output {
    int status = 0;
    QString out;
    QString error;
};
/// On Windows, skips the rest of the test unless this program is there. Linux has them all.
void skipOnWindowsWithout(const QString& program);
/// Runs a program with no display, in English unless the variables say otherwise.
Output execute(const QString& program, const QStringList& arguments, const QString& input = {},
               const QMap<QString, QString>& variables = {});
inline Output framewise(const QStringList& arguments)
{
    return execute(QStringLiteral(FRAMEWISE_PROGRAM), arguments);
}

/// Writes a file into the folder, and returns its path.
QString put(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes);
QString sourceFile(const QString& path);
/// A small lesson file with a question, two challenges and a variant.
QByteArray twoChallenges();

} // namespace framewise::test

#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString::number(actual, 'g', 12)))
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
