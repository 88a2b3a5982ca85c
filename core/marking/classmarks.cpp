#include "core/marking/classmarks.h"

#include "core/analysis/answers.h"
#include "core/lesson/studentcopy.h"
#include "core/marking/copies.h"
#include "core/script/limits.h"
#include "core/script/text.h"

#include <QFile>
#include <QRegularExpression>

namespace framewise {
namespace {

using Standing = Marks::Standing;

/// A name without what its owner may type differently another day: case, accents, spacing and word order.
QString comparable(const QString& name, bool keepsOrder = false)
{
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    static const QRegularExpression gap(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    QStringList words = name.normalized(QString::NormalizationForm_KD)
                            .remove(accents)
                            .toCaseFolded()
                            .split(gap, Qt::SkipEmptyParts);
    // Numbers are padded, so that "Student 2" is sorted before "Student 10".
    for (QString& word : words)
        word = word.front().isDigit() ? word.rightJustified(12, u'0') : word;
    if (!keepsOrder)
        words.sort();
    return words.isEmpty() ? name : words.join(u' ');
}

int answeredIn(const Marks& marks)
{
    return static_cast<int>(marks.tasks.size()) -
           static_cast<int>(std::ranges::count(marks.tasks, Verdict::Blank, &TaskMark::judged));
}

/// Of one student's files, the greatest by this counts. A stray script or an untouched copy is often the
/// newest.
auto claimOf(const Marks& marks)
{
    const HandIn& file = marks.handIn;
    return std::tuple(answeredIn(marks) > 0, !file.lesson->fileText.isEmpty(), file.time, answeredIn(marks),
                      comparable(file.file, true));
}

/// Marks the greatest of a student's files as counting, and notes the others.
void chooseAmong(QList<Marks*> files)
{
    files.removeIf([](const Marks* marks) {
        return marks->standing == Standing::Unreadable || marks->standing == Standing::Teachers;
    });
    std::ranges::sort(files, std::greater<>(), [](const Marks* marks) { return claimOf(*marks); });
    QStringList others;
    for (Marks* marks : files) {
        marks->standing = marks == files.first() ? Standing::Counts : Standing::Superseded;
        if (marks == files.first())
            continue;
        others << marks->handIn.shortName;
        marks->note =
            QObject::tr("This student's file %1 counts instead.").arg(files.first()->handIn.shortName);
    }
    if (others.isEmpty())
        return;
    Marks& counting = *files.first();
    counting.note +=
        u' ' + QObject::tr("The newest work counts. Not counted: %1.").arg(others.join(QStringLiteral(", ")));
    if (std::ranges::any_of(files,
                            [&](const Marks* other) { return answeredIn(*other) > answeredIn(counting); }))
        counting.note += u' ' + QObject::tr("An older file has more answers.");
}

} // namespace

bool Marks::hasScore() const
{
    const auto isOverruled = [](const TaskMark& task) { return task.overruled.has_value(); };
    return standing == Standing::Counts ||
           (standing == Standing::Unreadable && std::ranges::any_of(tasks, isOverruled));
}

QString Marks::owner() const
{
    return !handIn.account.isEmpty() ? handIn.account
           : typedName.isEmpty()     ? u'/' + handIn.shortName
                                     : comparable(typedName);
}

QString Marks::remarks() const
{
    return QStringList{note, remark, handIn.isLate ? QObject::tr("Handed in late.") : QString()}
        .join(u' ')
        .simplified();
}

ClassMarks::ClassMarks(const LessonPointer& lesson, const QStringList& paths, const QStringList& ownFiles,
                       FindMaster findMaster)
    : m_scheme(lesson), m_reader(paths), m_findMaster(std::move(findMaster))
{
    if (lesson->isHomework)
        throw Failure(0, QObject::tr("A student copy has no answer key. Open the teacher's lesson."));
    for (const QString& path : ownFiles) {
        if (QFile file(path); !path.isEmpty() && file.open(QIODevice::ReadOnly))
            m_ownDigests << digestOf(file.read(std::min<qint64>(file.size(), limits::packedLessonBytes)));
    }
}

/// Takes the copy that most of the class has as the one that was handed out.
void ClassMarks::settleScheme()
{
    QMap<QString, QList<LessonPointer>> versions;
    for (const Marks& marks : all) {
        if (const LessonPointer& copy = marks.handIn.lesson; copy && copy->isHomework)
            versions[copy->title + u'\n' + copy->script.text] << copy;
    }
    LessonPointer lesson = m_scheme.lesson;
    const auto commonest = std::ranges::max_element(versions, {}, &QList<LessonPointer>::size);
    const Lesson& copy = commonest == versions.end() ? *lesson : *commonest->first();
    m_homework = fingerprint(copy.title + u'\n' + copy.script.text);
    if (!copy.isHomework)
        return;
    if (const LessonPointer master = m_findMaster && !isSameCode(copy.script.text, lesson->script.text)
                                         ? m_findMaster(copy)
                                         : nullptr) {
        lesson = master;
        m_usesMaster = true;
    }
    Lesson handedOut = *lesson;
    std::erase_if(handedOut.steps, [&](const WalkthroughStep& step) { return !isHandedOut(*lesson, step); });
    if (m_usesMaster || handedOut.steps.size() < lesson->steps.size())
        m_scheme = MarkScheme(std::make_shared<Lesson>(std::move(handedOut)));
}

void ClassMarks::startMarking(Marks& marks)
{
    const LessonPointer& copy = marks.handIn.lesson;
    marks.tasks.resize(static_cast<std::size_t>(m_scheme.fullScore()));
    try {
        const bool isOwn = m_ownDigests.contains(marks.handIn.digest);
        if (!copy && !isOwn)
            throw Failure(marks.handIn.problem);
        marks.work = isOwn ? Work() : workOf(*copy);
        marks.typedName = marks.work.sheet.name.simplified();
        if (!isOwn && !isWorkOn(*copy, *m_scheme.lesson))
            throw Failure(0, QObject::tr("This is work on another lesson, “%1”.").arg(copy->title));
        const bool isUntouched = marks.typedName.isEmpty() && marks.work.sheet.answers.isEmpty() &&
                                 marks.work.sheet.written.isEmpty() && marks.work.sheet.unread.isEmpty() &&
                                 marks.work.versions.drafts.isEmpty();
        if (marks.handIn.account.isEmpty() &&
            (isOwn || (isUntouched && !copy->isHomework && !copy->fileText.isEmpty()))) {
            marks.standing = Standing::Teachers;
            marks.remark = QObject::tr("This is the teacher's own file, not a student's work.");
        } else if (copy) {
            marks.remark = isUntouched && !copy->fileText.isEmpty()
                               ? QObject::tr("This copy has no work in it.")
                               : QString();
            m_marker.emplace(m_scheme, marks.work, copy);
        } else {
            throw Failure(marks.handIn.problem);
        }
    } catch (const Failure& failure) {
        marks.standing = Standing::Unreadable;
        marks.handIn.problem = failure.problem();
        marks.remark = failure.problem().message;
    }
}

bool ClassMarks::proceed(QDeadlineTimer deadline)
{
    while (!m_reader.isDone()) {
        if (std::optional<HandIn> handIn = m_reader.next())
            all.push_back({.handIn = std::move(*handIn)});
        if (deadline.hasExpired())
            return false;
    }
    if (m_homework.isEmpty())
        settleScheme();
    while (m_marked < std::ssize(all)) {
        Marks& marks = all[m_marked];
        if (!m_marker)
            startMarking(marks);
        if (m_marker && !m_marker->proceed(deadline))
            return false;
        if (m_marker) {
            marks.tasks = m_marker->tasks();
            marks.remark = (marks.remark + u' ' + m_marker->remark()).trimmed();
        }
        m_marker.reset();
        if (++m_marked < std::ssize(all) && deadline.hasExpired())
            return false;
    }
    rank();
    return true;
}

void ClassMarks::rank()
{
    // A platform knows who sent a file. A typed name may be a namesake's, or have come with a friend's file.
    QMap<QString, QSet<QString>> accountsOf;

    for (const Marks& marks : all) {
        if (!marks.handIn.account.isEmpty() && !marks.typedName.isEmpty())
            accountsOf[comparable(marks.typedName)] << marks.handIn.account;
    }
    QMap<QString, QList<Marks*>> filesOf;
    for (Marks& marks : all) {
        const HandIn& file = marks.handIn;
        const bool isRenamed = !marks.givenName.isEmpty();
        const QString name = isRenamed ? marks.givenName : marks.typedName;
        const QSet<QString> accounts = accountsOf.value(comparable(name));
        const bool isShared = !isRenamed && accounts.size() > 1;
        marks.name = !name.isEmpty() && !(isShared && !file.sender.isEmpty()) ? name : file.sender;
        marks.note = isShared
                         ? QObject::tr("The name in this file, “%1”, is in another student's too.").arg(name)
                         : QString();
        const QString student = !isRenamed && !file.account.isEmpty() ? file.account
                                : accounts.size() == 1                ? *accounts.begin()
                                : name.isEmpty()                      ? u'/' + file.file
                                                                      : comparable(name);
        filesOf[student] << &marks;
    }
    for (const QList<Marks*>& files : std::as_const(filesOf)) {
        chooseAmong(files);
        // A student's other files are listed with the one that counts.
        const auto counting = std::ranges::find(files, Standing::Counts, &Marks::standing);
        for (Marks* marks : counting == files.end() ? QList<Marks*>() : files)
            marks->name = (*counting)->name;
    }
    QHash<QString, QString> sortKeys;
    for (const Marks& marks : all)
        sortKeys[marks.handIn.file] = comparable(marks.label(), true);
    std::ranges::stable_sort(all, {}, [&sortKeys](const Marks& marks) {
        return std::tuple(marks.standing == Standing::Teachers, marks.name.isEmpty(),
                          sortKeys[marks.handIn.file], marks.standing);
    });
}

CommonAnswer commonestWrongAnswer(const ClassMarks& marks, int task)
{
    const PosedQuestion* posed = marks.scheme().question(task);
    QStringList wrong;
    for (const Marks& student : marks.all) {
        if (const TaskMark& mark = student.tasks[task]; posed && student.standing == Standing::Counts &&
                                                        mark.verdict() == Verdict::Wrong &&
                                                        mark.judged == Verdict::Wrong)
            wrong << answerText(*posed, mark.given, mark.unread);
    }
    wrong.removeAll(QString());
    CommonAnswer commonest;
    for (const QString& text : std::as_const(wrong)) {
        if (const auto count = static_cast<int>(wrong.count(text)); count > commonest.count)
            commonest = {text, count};
    }
    return commonest;
}

} // namespace framewise
