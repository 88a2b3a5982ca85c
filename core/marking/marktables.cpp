#include "core/marking/marktables.h"

#include "core/analysis/csv.h"

namespace framewise {
namespace {

using Cells = std::vector<Value>;

Value textCell(const QString& text)
{
    return text.toStdString();
}

/// A spreadsheet would turn a name such as "007" or an answer such as "3/4" into a number or a date.
Value wordsCell(const QString& text)
{
    return textCell(!text.isEmpty() && text.front().isDigit() &&
                            std::ranges::none_of(text, [](QChar c) { return c.isLetter(); })
                        ? u'\'' + text
                        : text);
}

QByteArray tableOf(const ClassMarks& marks, const Cells& heading, const QLocale& locale,
                   const std::function<Cells(const Marks&)>& rowOf)
{
    const QChar separator = cellSeparator(locale);
    const auto line = [&](const Cells& values) {
        QStringList cells;
        for (const Value& value : values)
            cells << (toNumber(value) ? spreadsheetCell(value, separator).replace(u'.', locale.decimalPoint())
                                      : spreadsheetCell(value, separator));
        return cells.join(separator) + u'\n';
    };
    // With this mark at its start, a spreadsheet reads accents in names rightly.
    QString text = QChar::ByteOrderMark + line(heading);
    for (const Marks& student : marks.all) {
        if (student.standing <= Marks::Standing::Unreadable)
            text += line(rowOf(student));
    }
    return text.toUtf8();
}

void addScore(Cells& cells, const ClassMarks& marks, const Marks& student)
{
    cells.push_back(student.hasScore() ? fromNumber(scoreOf(student.tasks)) : Value());
    cells.push_back(student.hasScore() ? Value(Integer{marks.scheme().fullScore()}) : Value());
    QStringList waiting;
    for (int task = 0; task < marks.scheme().fullScore() && student.hasScore(); ++task) {
        if (student.tasks[task].verdict() == Verdict::Unmarked)
            waiting << marks.scheme().titleOf(task);
    }
    const QString unfinished =
        waiting.isEmpty() ? QString()
                          : QObject::tr("Still to be marked: %1.").arg(waiting.join(QStringLiteral(", ")));
    cells.push_back(textCell((student.remarks() + u' ' + unfinished).trimmed()));
}

} // namespace

QByteArray verdictTable(const ClassMarks& marks)
{
    const MarkScheme& scheme = marks.scheme();
    Cells heading{textCell("file"), textCell("name")};
    for (int task = 0; task < scheme.fullScore(); ++task)
        heading.push_back(textCell(scheme.idOf(task)));
    heading.insert(heading.end(), {textCell("score"), textCell("out of"), textCell("remark")});
    return tableOf(marks, heading, QLocale::c(), [&](const Marks& student) {
        static const QStringList verdicts{"", "right", "wrong", "revealed", "partly", "unmarked"};
        Cells cells{textCell(student.handIn.file), textCell(student.name)};
        for (int task = 0; task < scheme.fullScore(); ++task) {
            const Verdict verdict = student.tasks[task].verdict();
            const QString met = verdict == Verdict::Right      ? "met"
                                : verdict == Verdict::Unmarked ? "unmarked"
                                                               : "not met";
            cells.push_back(student.hasScore()
                                ? textCell(scheme.goal(task) ? met : verdicts[static_cast<int>(verdict)])
                                : Value());
        }
        addScore(cells, marks, student);
        return cells;
    });
}

QByteArray gradebookTable(const ClassMarks& marks, const QLocale& locale)
{
    const MarkScheme& scheme = marks.scheme();
    Cells heading{textCell(QObject::tr("Name"))};
    for (int task = 0; task < scheme.fullScore(); ++task)
        heading.push_back(textCell(scheme.titleOf(task)));
    for (const QString& title :
         {QObject::tr("Score"), QObject::tr("Out of"), QObject::tr("Remark"), QObject::tr("Comment")})
        heading.push_back(textCell(title));
    for (int task = 0; task < scheme.fullScore(); ++task)
        heading.push_back(textCell(
            phrase(QObject::tr("%1: %2"), scheme.titleOf(task), scheme.promptOf(task).simplified())));
    heading.push_back(textCell(QObject::tr("File")));
    return tableOf(marks, heading, locale, [&](const Marks& student) {
        Cells cells{wordsCell(student.name)};
        QStringList comments{student.comment};
        for (int task = 0; task < scheme.fullScore(); ++task) {
            const TaskMark& mark = student.tasks[task];
            cells.push_back(student.hasScore() && mark.verdict() != Verdict::Unmarked
                                ? fromNumber(mark.mark())
                                : Value());
            if (!mark.comment.isEmpty())
                comments << phrase(QObject::tr("%1: %2"), scheme.titleOf(task), mark.comment);
        }
        addScore(cells, marks, student);
        cells.push_back(wordsCell(comments.join(u' ').trimmed()));
        for (const TaskMark& mark : student.tasks)
            cells.push_back(wordsCell(mark.answer.isEmpty()
                                          ? mark.reason
                                          : QString(mark.answer).replace(u'\n', QStringLiteral(" | "))));
        cells.push_back(wordsCell(student.handIn.shortName));
        return cells;
    });
}

} // namespace framewise
