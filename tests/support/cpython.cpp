#include "tests/support/cpython.h"

#include "tests/support/lessons.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace framewise::test {
namespace {

const char* const modulesFolder = SOURCE_DIR "/tests/data/python/modules";

/// What the program prints, and then the problem that ends it, if one does.
std::pair<QString, std::optional<Problem>> outcomeOfPython(const QString& source)
{
    try {
        const auto run = runPython(source);
        QString printed;
        for (const OutputLine& line : run->journal().output)
            printed += line.text + '\n';
        return {printed, run->error()};
    } catch (const Failure& failure) {
        return {{}, failure.problem()};
    }
}

} // namespace

std::unique_ptr<Run> runPython(const QString& source, int frames)
{
    auto run = startRun({.script = source,
                         .folder = std::make_shared<Folder>(modulesFolder),
                         .language = &Language::python()});
    run->advanceTo(frames);
    return run;
}

QJsonArray askCPython(const QString& function, const QStringList& sources)
{
    // Debian's has the libraries that programs are judged with.
    const QString program = QFile::exists("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
    const Output output = execute(
        program, {"-B", SOURCE_DIR "/tests/support/cpython.py", function, modulesFolder},
        QJsonDocument(QJsonArray::fromStringList(sources)).toJson(),
        {{"MPLBACKEND", "Agg"},
         // With these, numpy has sines and powers of its own, whose last bits are not the C library's.
         {"NPY_DISABLE_CPU_FEATURES", "AVX2 FMA3 AVX512F AVX512_SKX"}});
    const QJsonArray answers = QJsonDocument::fromJson(output.out.toUtf8()).array();
    if (answers.size() != sources.size())
        qFatal("CPython gave no answer: %s", qPrintable(output.error));
    return answers;
}

QString differenceFrom(const QJsonValue& answer, const QString& source)
{
    const auto [printed, problem] = outcomeOfPython(source);
    const QString type = answer["type"].toString();
    const int line = answer["line"].toInt();
    QStringList differences;
    // Advice keeps the exception's type at the start of the message.
    if (problem ? problem->message.section(':', 0, 0) != type || problem->line != line : !type.isEmpty()) {
        differences << "CPython ends with: " +
                           locatedIn({}, {line, type + ": " + answer["message"].toString()})
                    << "     we end with: " + locatedIn({}, problem.value_or(Problem{}));
    }
    const QStringList theirs = answer["printed"].toString().split('\n');
    const QStringList ours = printed.split('\n');
    if (const auto at = std::ranges::mismatch(theirs, ours).in1 - theirs.begin(); theirs != ours) {
        differences << phrase("Line %1 of the output, after: %2", at + 1, theirs.value(at - 1))
                    << "CPython prints: " + theirs.value(at) << "      we print: " + ours.value(at);
    }
    return differences.join('\n');
}

bool agreesWithCPython(const QString& source)
{
    const QString difference = differenceFrom(askCPython("run", {source}).first(), source);
    if (!difference.isEmpty())
        qInfo().noquote() << '\n' + difference;
    return difference.isEmpty();
}

} // namespace framewise::test
