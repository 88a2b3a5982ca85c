#include "core/session/markbook.h"

#include "core/lesson/course.h"
#include "core/lesson/writer.h"
#include "core/marking/copies.h"
#include "core/session/keptwork.h"

#include <QDir>
#include <QJsonDocument>

namespace framewise {
namespace {

QString bookFile(const ClassMarks& marks)
{
    return recoveryFolder() + "/marks-" + marks.homework() + ".json";
}

/// The book has an entry for each file, under its `entryKey`.
QJsonObject readBook(const ClassMarks& marks)
{
    return QJsonDocument::fromJson(contentsOf(bookFile(marks))).object();
}

QString entryKey(const Marks& student)
{
    return student.handIn.digest + u' ' + student.handIn.shortName;
}

/// The digest by which a file is known after it has been packed another way. There is none if the class has
/// the same file twice, since what is said of one student's must not pass to the other's.
QString uniqueDigest(const ClassMarks& marks, const Marks& student)
{
    const auto digest = [](const Marks& one) { return one.handIn.digest; };
    return std::ranges::count(marks.all, digest(student), digest) == 1 ? digest(student) : QString();
}

/// Tells one student's copy of a file from a classmate's, in any packing whose paths name the student.
QString signedDigest(const Marks& student)
{
    return student.handIn.digest + u' ' + comparableName(student.sender.name);
}

/// Two pieces of homework may have one title, and so one book. A file that cannot be read has no script, and
/// what was said of it passes to the one that replaces it.
QString scriptDigest(const Marks& student)
{
    const LessonPointer& copy = student.handIn.lesson;
    return copy && !copy->isOwnScript ? fingerprint(copy->script.text) : QString();
}

/// A question and a goal may have the same id.
QString taskKey(const MarkScheme& scheme, int task)
{
    return (scheme.goal(task) ? "goal " : "question ") + scheme.idOf(task);
}

/// What the student gave, as the file has it. It does not depend on the teacher's lesson or language.
QString answerDigest(const MarkScheme& scheme, const Marks& student, int task)
{
    const AnswerSheet& sheet = student.work.sheet;
    const QString id = scheme.idOf(task);
    QStringList parts = sheet.unread.value(id) << sheet.written.value(id);
    for (const double number : sheet.first.value(id, sheet.answers.value(id)))
        parts << QString::number(number);
    return fingerprint(scheme.goal(task) ? student.tasks[task].attempt.script : parts.join(u'\n'));
}

/// Returns false if a mark was for another answer than the file has.
bool applyEntry(const QJsonObject& entry, const MarkScheme& scheme, Marks& student, bool isSameFile)
{
    student.givenName = entry[u"name"].toString();
    student.comment = entry[u"comment"].toString();
    bool isWhole = true;
    for (int task = 0; task < scheme.fullScore(); ++task) {
        const QJsonObject kept = entry[u"tasks"][taskKey(scheme, task)].toObject();
        if (!isSameFile && !kept.isEmpty() && kept[u"answer"] != answerDigest(scheme, student, task)) {
            isWhole = false;
            continue;
        }
        student.tasks[task].overruled =
            kept.contains(u"mark") ? std::optional(kept[u"mark"].toDouble()) : std::nullopt;
        student.tasks[task].comment = kept[u"comment"].toString();
    }
    return isWhole;
}

} // namespace

void recallMarks(ClassMarks& marks)
{
    const QJsonObject book = readBook(marks);
    for (Marks& student : marks.all) {
        if (book.contains(entryKey(student)))
            applyEntry(book[entryKey(student)].toObject(), marks.scheme(), student, true);
    }
    marks.rank();
    // The entry of a file that counts is a namesake's, not an earlier one of the same student.
    QJsonObject earlier = book;
    for (const Marks& student : marks.all) {
        if (student.standing <= Marks::Standing::Unreadable || !student.givenName.isEmpty())
            earlier.remove(entryKey(student));
    }
    for (Marks& student : marks.all) {
        const QString digest = uniqueDigest(marks, student);
        const bool counts = student.standing == Marks::Standing::Counts;
        QJsonObject latest;
        for (const auto& value : std::as_const(earlier)) {
            // A file that had to be renamed was not of the student whose name it had.
            const QJsonObject entry = value.toObject();
            const bool isHers =
                (!digest.isEmpty() && entry[u"digest"] == digest) ||
                (counts && !student.sender.name.isEmpty() && entry[u"signed"] == signedDigest(student)) ||
                (counts && entry[u"owner"] == student.owner() && entry[u"name"].toString().isEmpty() &&
                 QStringList{scriptDigest(student), {}}.contains(entry[u"script"].toString()));
            if (isHers && entry[u"time"].toDouble() > latest[u"time"].toDouble())
                latest = entry;
        }
        if (!latest.isEmpty() && !book.contains(entryKey(student)) &&
            !applyEntry(latest, marks.scheme(), student, false))
            student.remark +=
                u' ' + QObject::tr("Some answers have changed since you marked an earlier file.");
    }
    marks.rank();
}

void keepMarks(const ClassMarks& marks, const Marks& student)
{
    QJsonObject book = readBook(marks);
    // Marks for tasks that the lesson lacks at present stay.
    QJsonObject tasks = std::as_const(book)[entryKey(student)][u"tasks"].toObject();
    for (int task = 0; task < marks.scheme().fullScore(); ++task) {
        const TaskMark& mark = student.tasks[task];
        QJsonObject kept{{"answer", answerDigest(marks.scheme(), student, task)}, {"comment", mark.comment}};
        if (mark.overruled)
            kept[u"mark"] = *mark.overruled;
        tasks.insert(taskKey(marks.scheme(), task),
                     mark.overruled || !mark.comment.isEmpty() ? kept : QJsonValue(QJsonValue::Undefined));
    }
    book[entryKey(student)] = QJsonObject{{"owner", student.owner()},
                                          {"digest", uniqueDigest(marks, student)},
                                          {"signed", signedDigest(student)},
                                          {"script", scriptDigest(student)},
                                          {"time", QDateTime::currentMSecsSinceEpoch()},
                                          {"name", student.givenName},
                                          {"comment", student.comment},
                                          {"tasks", tasks}};
    QDir().mkpath(recoveryFolder());
    writeKept(bookFile(marks), QJsonDocument(book).toJson(QJsonDocument::Compact));
}

void keepMaster(const Lesson& master)
{
    const QString text = textWithFiles(baseText(master), master);
    const QString identity = "master " + fingerprint(text);
    for (const KeptWork& work : keptCopies()) {
        if (work.identity == identity)
            deleteCopy(work.file);
    }
    WorkCopy().write(text, {.state = KeptWork::State::Saved,
                            .name = QObject::tr("%1 (master)").arg(master.title),
                            .isNamed = true,
                            .lesson = master.title,
                            .identity = identity,
                            .changes = QObject::tr("the lesson as it was handed out, with its key")});
}

LessonPointer keptMasterOf(const Lesson& copy)
{
    for (const KeptWork& work : keptCopies()) {
        try {
            if (LessonPointer master =
                    work.lesson == copy.title ? loadLesson(work.file, *copy.language) : nullptr;
                master && !master->isHomework && hasScriptOf(copy, *master))
                return master;
        } catch (const Failure&) {
            continue; // This one is from a newer release.
        }
    }
    return nullptr;
}

} // namespace framewise
