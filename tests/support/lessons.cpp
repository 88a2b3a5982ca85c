#include "tests/support/lessons.h"

#include "core/analysis/validation.h"
#include "core/lesson/loader.h"
#include "core/lesson/reader.h"
#include "core/lesson/writer.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace framewise::test {

std::vector<Problem> validate(const Lesson& lesson)
{
    Validation validation(std::make_shared<Lesson>(lesson));
    validation.proceed();
    return validation.problems;
}

std::unique_ptr<Run> runScript(const QString& script, int frames, const Inputs& inputs)
{
    auto run = startRun({.script = script, .inputs = inputs});
    run->advanceTo(frames);
    return run;
}

std::unique_ptr<Run> runLesson(const QString& id, int frames, const Overrides& changes,
                               const Language& language)
{
    static QHash<QString, LessonPointer> loaded;
    LessonPointer& lesson = loaded[id + language.ending];
    if (!lesson)
        lesson = loadLesson(id, language);
    auto run = startRun(recipeOf(*lesson, changes));
    run->advanceTo(frames);
    return run;
}

void addLessons()
{
    QTest::addColumn<QString>("id");
    for (const QString& id : loadCourse().ids())
        QTest::newRow(qPrintable(id)) << id;
}

void addLessonScripts()
{
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("code");
    for (const QString& id : loadCourse().ids()) {
        for (const Language* language : bothLanguages()) {
            if (loadLesson(id, *language)->language == language)
                QTest::newRow(qPrintable(id + language->ending)) << id << language->id;
        }
    }
}

LessonPointer lessonOfRow()
{
    QFETCH(QString, id);
    QFETCH(QString, code);
    return loadLesson(id, *Language::withId(code));
}

QList<StartValues> sliderSettings(const Lesson& lesson)
{
    std::vector<Control> sliders = lesson.controls;
    std::erase_if(sliders, [](const Control& control) { return control.kind != Control::Kind::Slider; });
    QRandomGenerator random(13);
    QList<StartValues> settings;
    const int corners = 1 << sliders.size();
    for (int round = 0; round < corners + 12; ++round) {
        StartValues& values = settings.emplace_back();
        for (std::size_t i = 0; i < sliders.size(); ++i) {
            const Control& slider = sliders[i];
            const int notches = qRound((slider.maximum - slider.minimum) / slider.increment);
            const int notch = round < corners ? (round >> i & 1) * notches : random.bounded(notches + 1);
            values[slider.variable] = QString::number(slider.minimum + notch * slider.increment);
        }
    }
    return settings;
}

double number(Run& run, int frame, const char* formula)
{
    return frame > run.lastFrame() ? noNumber : toPlotted(run.valueAt(frame, Formula(formula)));
}

QList<double> numbers(Run& run, int first, int last, const char* formula)
{
    QList<double> values;
    for (int frame = first; frame <= last; ++frame)
        values << number(run, frame, formula);
    return values;
}

int firstBreak(Run& run, const char* condition)
{
    const Formula formula(condition);
    for (int frame = 0; frame <= run.lastFrame(); ++frame) {
        if (!isTruthy(run.valueAt(frame, formula)))
            return frame;
    }
    return run.error() ? run.reach() : -1;
}

Problem problemOf(const std::function<void()>& operation)
{
    try {
        operation();
    } catch (const Failure& failure) {
        return failure.problem();
    }
    return {-1, "nothing was thrown"};
}

void skipOnWindowsWithout([[maybe_unused]] const QString& program)
{
#ifdef Q_OS_WIN
    const QTest::ThrowOnSkipEnabler leavesTest;
    if (!program.endsWith(u".exe") && QStandardPaths::findExecutable(program).isEmpty())
        QSKIP(qPrintable("This needs " + program));
#endif
}

Output execute(const QString& program, const QStringList& arguments, const QString& input,
               const QMap<QString, QString>& variables)
{
    skipOnWindowsWithout(program);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    const QTemporaryDir settings;
    environment.insert("FRAMEWISE_HOME", settings.path());
    for (auto it = variables.begin(); it != variables.end(); ++it)
        environment.insert(it.key(), it.value());
    QProcess process;
    process.setProcessEnvironment(environment);
    // Windows would take the end of "lua5.4" for its extension.
    const QString found = QStandardPaths::findExecutable(program);
    process.start(found.isEmpty() ? program : found, arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    // On Windows, Lua ends its lines in its own way.
    process.setTextModeEnabled(program == u"lua5.4" && QSysInfo::productType() == u"windows");
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString put(const QTemporaryDir& folder, const QString& name, const QByteArray& bytes)
{
    QDir(folder.path()).mkpath(QFileInfo(name).path());
    writeFile(folder.filePath(name), bytes);
    return folder.filePath(name);
}

QString sourceFile(const QString& path)
{
    return readTextFile(QStringLiteral(SOURCE_DIR "/") + path);
}

QByteArray twoChallenges()
{
    return (sourceFile("tests/data/format-2.toml").section("[saved]", 0, 0) +
            "[[steps]]\nid = 'look'\ncaption = 'Look.'\nvariant = 'fast'\nframe = 3\n"
            "[[variants]]\nname = 'fast'\ntitle = 'Fast'\nset = { vx = 9 }\n")
        .toUtf8();
}

} // namespace framewise::test
