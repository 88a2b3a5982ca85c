#include "core/marking/classmarks.h"

#include "core/analysis/answers.h"
#include "core/lesson/studentcopy.h"
#include "core/lesson/twins.h"
#include "core/marking/copies.h"
#include "core/script/limits.h"

#include <QFile>

namespace framewise {
namespace {

using Standing = Marks::Standing;

int answeredIn(const Marks& marks)
{
    return static_cast<int>(marks.tasks.size()) -
           static_cast<int>(std::ranges::count(marks.tasks, Verdict::Blank, &TaskMark::judged));
}

/// Of one student's files, the greatest by this counts. A stray script or an untouched copy is often the
/// newest, and so may a friend's file be.
auto claimOf(const Marks& marks)
{
    const HandIn& file = marks.handIn;
    return std::tuple(answeredIn(marks) > 0, !marks.hasClassmatesName, !file.lesson->fileText.isEmpty(),
                      marks.sender.version, file.time, answeredIn(marks), sortKeyOf(file.file));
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
    const bool isNewest = std::ranges::none_of(
        files, [&](const Marks* other) { return other->handIn.time > counting.handIn.time; });
    counting.note +=
        u' ' +
        (isNewest ? QObject::tr("The newest work counts. Not counted: %1.")
                  : QObject::tr("Not counted, as empty, replaced, a draft or under a classmate's name: %1."))
            .arg(others.join(QStringLiteral(", ")));
    if (std::ranges::any_of(files,
                            [&](const Marks* other) { return answeredIn(*other) > answeredIn(counting); }))
        counting.note += u' ' + QObject::tr("An older file has more answers.");
    const auto differs = [&counting](const Marks* other) {
        const Answers& theirs = other->work.sheet.first;
        return !other->hasClassmatesName && std::ranges::any_of(theirs.keys(), [&](const QString& step) {
            const QList<double> own = counting.work.sheet.first.value(step);
            return !isBlank(own) && !isBlank(theirs[step]) && !sameAnswer(own, theirs[step]);
        });
    };
    if (std::ranges::any_of(files, differs))
        counting.note += u' ' + QObject::tr("A committed answer is different in another of these files.");
}

/// Points out counted work that Teams never took in, and work that was saved in the same millisecond as a
/// classmate's.
void noteOrigins(std::vector<Marks>& all)
{
    const bool hasVersions =
        std::ranges::any_of(all, [](const Marks& marks) { return marks.sender.version > 0; });
    QHash<QString, Marks*> savedAt;
    for (Marks& marks : all) {
        if (marks.standing != Standing::Counts)
            continue;
        if (hasVersions && marks.sender.version == 0 && !marks.sender.account.isEmpty())
            marks.note += u' ' + QObject::tr("This is a draft, which was not handed in.");
        const std::optional<SavedWork>& saved = marks.handIn.lesson->saved;
        if (!saved || !saved->time.contains(u'.'))
            continue;
        if (Marks* twin = std::exchange(savedAt[saved->time], &marks)) {
            const QString remark =
                u' ' + QObject::tr("It was saved at the very same moment as the work of %1.");
            marks.note += remark.arg(twin->label());
            twin->note += remark.arg(marks.label());
        }
    }
}

/// Decides what a file is listed as. `isShared` says that its typed name is in another sender's file too.
void nameBySender(Marks& marks, bool isShared)
{
    const Sender& sender = marks.sender;
    const QString& typed = marks.typedName;
    const bool fits = mayBeSameName(typed, sender.name);
    // Canvas runs a name together, so the typed one reads better if it can be the same.
    const bool isDoubtful = isShared ? !fits || sender.name.contains(u' ') : sender.isCertain && !fits;
    // A gradebook has the whole name, where a student may have typed only the first.
    const bool isFuller = fits && sender.name.contains(u' ') && (sender.isCertain || !typed.contains(u' '));
    marks.name = typed.isEmpty() || isFuller || (isDoubtful && !sender.name.isEmpty()) ? sender.name : typed;
    marks.hasClassmatesName = isShared && !sender.name.isEmpty() && !fits;
    marks.note =
        marks.hasClassmatesName ? QObject::tr("The name in this file, “%1”, is a classmate's.").arg(typed)
        : isShared ? QObject::tr("The name in this file, “%1”, is in another student's too.").arg(typed)
        : isDoubtful && !typed.isEmpty() ? QObject::tr("The name in this file is “%1”.").arg(typed)
                                         : QString();
}

bool isEitherScriptOf(const Lesson& lesson, const Lesson& other)
{
    return other.script.text == lesson.script.text || other.script.text == lesson.twinScript;
}

bool hasSameTasks(const MarkScheme& one, const MarkScheme& other)
{
    const auto id = [](const PosedQuestion& posed) {
        return std::pair(posed.question.id, posed.right.size());
    };
    return std::ranges::equal(one.questions, other.questions, {}, id, id) &&
           std::ranges::equal(one.lesson->goals, other.lesson->goals, {}, &Goal::id, &Goal::id);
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
    return sender.isCertain ? sender.account
                            : (sender.account + u'/' +
                               (typedName.isEmpty() ? handIn.shortName : comparableName(typedName)));
}

QString Marks::remarks() const
{
    return QStringList{note, remark, sender.isLate ? QObject::tr("Handed in late.") : QString()}
        .join(u' ')
        .simplified();
}

ClassMarks::ClassMarks(const LessonPointer& lesson, const QStringList& paths, const QStringList& ownFiles,
                       FindMaster findMaster)
    : m_given(lesson), m_scheme(std::make_shared<MarkScheme>(lesson)), m_reader(paths),
      m_findMaster(std::move(findMaster))
{
    if (lesson->isHomework)
        throw Failure(0, QObject::tr("A student copy has no answer key. Open the teacher's lesson."));
    for (const QString& path : ownFiles) {
        if (QFile file(path); !path.isEmpty() && file.open(QIODevice::ReadOnly))
            m_ownDigests << digestOf(file.read(std::min<qint64>(file.size(), limits::packedLessonBytes)));
    }
}

std::shared_ptr<const MarkScheme> ClassMarks::schemeFor(const Lesson& copy)
{
    if (m_schemes.contains(copy.script.text))
        return m_schemes[copy.script.text];
    const LessonPointer given = inLanguage(m_given, *copy.language);
    const LessonPointer master = hasScriptOf(copy, *given) ? given
                                 : m_findMaster            ? m_findMaster(copy)
                                                           : nullptr;
    if (!master)
        return m_schemes[copy.script.text] = nullptr;
    Lesson handedOut = *master;
    std::erase_if(handedOut.steps, [&](const WalkthroughStep& step) { return !isHandedOut(*master, step); });
    return m_schemes[copy.script.text] =
               std::make_shared<MarkScheme>(std::make_shared<Lesson>(std::move(handedOut)));
}

std::shared_ptr<const MarkScheme> ClassMarks::schemeIn(const Language& language)
{
    const Lesson& lesson = *m_scheme->lesson;
    if (*lesson.language == language || !lesson.twinScript)
        return m_scheme;
    if (!m_twinScheme) {
        Lesson twin = *twinOf(lesson);
        std::erase_if(twin.steps, [&lesson](const WalkthroughStep& step) { return !lesson.step(step.id); });
        m_twinScheme = std::make_shared<MarkScheme>(std::make_shared<Lesson>(std::move(twin)));
    }
    return m_twinScheme;
}

bool ClassMarks::usesMaster() const
{
    return !isEitherScriptOf(*m_given, *m_scheme->lesson);
}

/// Takes the copy that most of the class has as the one that was handed out.
void ClassMarks::settleScheme()
{
    QMap<QString, QList<LessonPointer>> versions;
    for (const Marks& marks : all) {
        if (const LessonPointer& copy = marks.handIn.lesson; copy && copy->isHomework)
            versions[copy->title + u'\n' + copy->script.text] << copy;
    }
    const auto commonest = std::ranges::max_element(versions, {}, &QList<LessonPointer>::size);
    const Lesson& copy = commonest == versions.end() ? *m_given : *commonest->first();
    m_homework = fingerprint(copy.title);
    if (const auto scheme = copy.isHomework ? schemeFor(copy) : nullptr)
        m_scheme = scheme;
    std::vector<HandIn> files;
    std::ranges::transform(all, std::back_inserter(files), &Marks::handIn);
    std::size_t index = 0;
    for (const Sender& sender : sendersOf(files))
        all[index++].sender = sender;
}

void ClassMarks::startMarking(Marks& marks)
{
    const LessonPointer& copy = marks.handIn.lesson;
    marks.tasks.resize(static_cast<std::size_t>(m_scheme->fullScore()));
    marks.scheme = m_scheme;
    try {
        const bool isOwn = m_ownDigests.contains(marks.handIn.digest);
        if (!copy && !isOwn)
            throw Failure(marks.handIn.problem);
        marks.work = isOwn ? Work() : workOf(*copy);
        marks.typedName = isOwn ? QString() : typedNameIn(marks.handIn);
        if (!isOwn)
            marks.scheme = schemeIn(*copy->language);
        const LessonPointer usual = marks.scheme->lesson;
        if (!isOwn && !isWorkOn(*copy, *usual))
            throw Failure(0, QObject::tr("This is work on another lesson, “%1”.").arg(copy->title));
        const bool isUntouched = marks.typedName.isEmpty() && marks.work.sheet.answers.isEmpty() &&
                                 marks.work.sheet.written.isEmpty() && marks.work.sheet.unread.isEmpty() &&
                                 marks.work.versions.drafts.isEmpty();
        if (!marks.sender.isCertain &&
            (isOwn || (isUntouched && !copy->isHomework && !copy->fileText.isEmpty()))) {
            marks.standing = Standing::Teachers;
            marks.remark = QObject::tr("This is the teacher's own file, not a student's work.");
        } else if (copy) {
            if (copy->language != usual->language)
                throw Failure(0, phrase(QObject::tr("This work is in %1, and the lesson is in %2."),
                                        copy->language->title, usual->language->title));
            marks.remark = isUntouched && !copy->fileText.isEmpty()
                               ? QObject::tr("This copy has no work in it.")
                               : QString();
            if (const auto own = copy->isHomework ? schemeFor(*copy) : nullptr;
                own && own != marks.scheme && hasSameTasks(*own, *m_scheme)) {
                marks.scheme = own;
                if (!hasScriptOf(*own->lesson, *usual))
                    marks.remark +=
                        u' ' +
                        QObject::tr(
                            "This copy has other code than most, and is marked against its own master.");
            }
            m_marker.emplace(*marks.scheme, marks.work, copy);
        } else {
            throw Failure(marks.handIn.problem);
        }
    } catch (const Failure& failure) {
        // A student who has handed in nothing else must still have a row.
        const auto accountOf = [](const Marks& one) { return one.sender.account; };
        const bool isOnlyFile =
            marks.sender.isCertain && std::ranges::count(all, marks.sender.account, accountOf) == 1;
        marks.standing = marks.handIn.isExported && !isOnlyFile ? Standing::Teachers : Standing::Unreadable;
        marks.handIn.problem = failure.problem();
        marks.remark =
            failure.problem().kind == Problem::Kind::NotToml
                ? QObject::tr("This file is damaged or cut short. Ask the student to save it again.")
                : failure.problem().message;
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
    QMap<QString, QSet<QString>> accountsOf;
    for (const Marks& marks : all) {
        if (!marks.sender.account.isEmpty() && !marks.typedName.isEmpty())
            accountsOf[comparableName(marks.typedName)] << marks.sender.account;
    }
    QMap<QString, QList<Marks*>> filesOf;
    QMap<QString, QString> studentCalled;
    for (Marks& marks : all) {
        const QString typed = comparableName(marks.typedName);
        const QSet<QString> accounts = accountsOf.value(typed);
        nameBySender(marks, accounts.size() > 1);
        const QString student = !marks.sender.account.isEmpty() ? marks.sender.account
                                : accounts.size() == 1          ? *accounts.begin()
                                : typed.isEmpty()               ? u'/' + marks.handIn.file
                                                                : u' ' + typed;
        if (marks.givenName.isEmpty()) {
            filesOf[student] << &marks;
            studentCalled[comparableName(marks.name)] = student;
        }
    }
    // A file that the teacher has renamed joins those of the student who has that name.
    for (Marks& marks : all) {
        if (const QString given = comparableName(marks.givenName); !given.isEmpty()) {
            marks.name = marks.givenName;
            marks.note.clear();
            filesOf[studentCalled.value(given, u'\n' + given)] << &marks;
        }
    }
    for (const QList<Marks*>& files : std::as_const(filesOf)) {
        chooseAmong(files);
        // A student's other files are listed with the one that counts.
        const auto counting = std::ranges::find(files, Standing::Counts, &Marks::standing);
        for (Marks* marks : counting == files.end() ? QList<Marks*>() : files)
            marks->name = (*counting)->name;
    }
    noteOrigins(all);
    QHash<QString, QString> sortKeys;
    for (const Marks& marks : all)
        sortKeys[marks.handIn.file] = sortKeyOf(marks.label());
    std::ranges::stable_sort(all, {}, [&sortKeys](const Marks& marks) {
        return std::tuple(marks.standing == Standing::Teachers, marks.name.isEmpty(),
                          sortKeys[marks.handIn.file], marks.standing);
    });
}

QString distinctLabel(const ClassMarks& marks, const Marks& student)
{
    const QString name = comparableName(student.label());
    const auto isNamesake = [&](const Marks& other) {
        return &other != &student && other.hasScore() && comparableName(other.label()) == name;
    };
    if (std::ranges::none_of(marks.all, isNamesake))
        return student.label();
    const QString& account = student.sender.account;
    const QString source = account.isEmpty() ? student.handIn.shortName
                           : comparableName(student.sender.name) == name
                               ? account.section(u'/', -1)
                               : QString(account).replace(u'/', u' ');
    return phrase(QStringLiteral("%1 (%2)"), student.label(), source);
}

CommonAnswer commonestWrongAnswer(const ClassMarks& marks, int task)
{
    const PosedQuestion* posed = marks.scheme().question(task);
    QStringList wrong;
    for (const Marks& student : marks.all) {
        if (const TaskMark& mark = student.tasks[task];
            posed && student.standing == Standing::Counts &&
            isEitherScriptOf(*marks.scheme().lesson, *student.scheme->lesson) &&
            mark.verdict() == Verdict::Wrong && mark.judged == Verdict::Wrong)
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
