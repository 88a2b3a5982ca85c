#include "core/analysis/classmarks.h"

#include "core/analysis/csv.h"

#include <QDir>
#include <QRegularExpression>

namespace framewise {
namespace {

bool isFolderOfWork(const QString& path)
{
    return QFileInfo(path).isDir() && QDir(path).entryList({"main.lua"}).isEmpty();
}

QStringList workBelow(const QString& folder)
{
    // Mail programs and editors add endings of their own, as in ada.toml.txt. Locks and notes beside a file
    // are no work.
    static const QRegularExpression workName(QStringLiteral(R"(\.(toml|lua|love)\b(?!\.(lock|json)$))"),
                                             QRegularExpression::CaseInsensitiveOption);
    QStringList files;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(
             QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase)) {
        // A zip from a Mac has a hidden twin of each file.
        if (entry.fileName().startsWith(u"._") || entry.fileName().endsWith(u'~'))
            continue;
        if (isFolderOfWork(entry.filePath()))
            files += entry.isSymLink() ? QStringList() : workBelow(entry.filePath());
        else if (entry.isDir() || entry.fileName().contains(workName))
            files << entry.filePath();
    }
    return files;
}

} // namespace

QStringList workFilesIn(const QStringList& paths, const QString& teachersFile)
{
    QStringList files;
    for (const QString& path : paths) {
        QStringList found = isFolderOfWork(path) ? workBelow(path) : QStringList{path};
        found.removeIf(
            [&](const QString& file) { return file != path && QFileInfo(file) == QFileInfo(teachersFile); });
        files += found;
    }
    return files;
}

QString answerText(const PosedQuestion& posed, const QList<double>& given, const QStringList& unread)
{
    const Question& question = posed.question;
    if (question.kind == Question::Kind::Choice) {
        for (int index = 0; index < std::ssize(question.choices); ++index) {
            if (given.value(0) == index + 1)
                return QChar(u'A' + index) + QStringLiteral(") ") + question.choices[index].text;
        }
        return QStringLiteral("?");
    }
    const auto cell = [&](qsizetype index) {
        return !std::isnan(given[index])       ? displayText(given[index])
               : unread.value(index).isEmpty() ? QStringLiteral("–")
                                               : unread[index];
    };
    if (question.kind == Question::Kind::Number)
        return (cell(0) + u' ' + question.unit).trimmed();
    QStringList rows;
    const qsizetype count = question.kind == Question::Kind::Table ? question.columns.size() : 0;
    for (qsizetype row = 0; row < count; ++row) {
        QStringList cells;
        for (qsizetype index = row; index < given.size(); index += count)
            cells << cell(index);
        rows << question.columns[row].text() + ": " + cells.join(QStringLiteral(", "));
    }
    return rows.join(QStringLiteral("; "));
}

CommonAnswer commonestWrongAnswer(const MarkScheme& scheme, const std::vector<Marks>& marks,
                                  std::size_t question)
{
    QStringList wrong;
    for (const Marks& student : marks) {
        if (!student.problem && student.answers[question].verdict == Verdict::Wrong)
            wrong << answerText(scheme.questions[question], student.answers[question].given,
                                student.answers[question].unread);
    }
    wrong.removeAll(QString());
    CommonAnswer commonest;
    for (const QString& text : std::as_const(wrong)) {
        if (const auto count = static_cast<int>(wrong.count(text)); count > commonest.count)
            commonest = {text, count};
    }
    return commonest;
}

QString marksCsv(const MarkScheme& scheme, const std::vector<Marks>& marks)
{
    const auto line = [](QStringList cells) {
        for (QString& cell : cells)
            cell = spreadsheetCell(cell.toStdString(), u',');
        return cells.join(u',') + u'\n';
    };
    QStringList heading{"file", "name"};
    for (const PosedQuestion& posed : scheme.questions)
        heading << posed.question.id;
    for (const Goal& goal : scheme.lesson->goals)
        heading << goal.id;
    heading << QStringLiteral("score");
    QString text = line(heading);
    for (const Marks& student : marks) {
        QStringList cells{student.file, student.name};
        for (const AnswerMark& answer : student.answers)
            cells << QStringList{"", "right", "wrong", "revealed"}.at(static_cast<int>(answer.verdict));
        for (const GoalMark& goal : student.goals)
            cells << QLatin1String(goal.result.met ? "met" : "not met");
        cells << (student.problem ? QString() : QString::number(student.score()));
        cells.resize(heading.size());
        text += line(cells);
    }
    return text;
}

} // namespace framewise
