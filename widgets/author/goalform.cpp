#include "core/analysis/goals.h"
#include "core/authoring/scriptedits.h"
#include "core/lesson/twins.h"
#include "core/script/path.h"
#include "widgets/author/authorpage.h"
#include <QRegularExpression>

namespace framewise {
namespace {

class GoalForm
{
    Q_DECLARE_TR_FUNCTIONS(GoalForm)

public:
    static void fill(Form& form, Workspace& workspace, const QString& id)
    {
        using enum Field::Kind;
        Author& author = workspace.author;
        const Language& language = workspace.session.language();
        const Address goal{"goals", author.file().find({"goals"}, "id", id)};
        form.add({Paragraph, tr("The task"), goal / "text"});
        fillAllowance(form, author, workspace.session.lesson(), goal / "may_change");
        fillVerdict(form, workspace, id, goal);
        const int checks = author.file().count(goal / "checks");
        if (checks == 0 || author.file().at(goal / "fail").isValid())
            fillCheck(form, goal, author.file(), false);
        for (int check = 0; check < checks; ++check)
            fillCheck(form, goal / "checks" / check, author.file(), true);
        const auto read = [&author, &language, goal] {
            return withEachTerm(trialsText(author.file(), goal), language, &Language::fromLua);
        };
        const auto write = [&language, goal](LessonText& text, const QVariant& value) {
            setTrials(text, goal, withEachTerm(value.toString(), language, &Language::toLua));
        };
        const Field trials{Line, tr("Also try it with"), goal / "trials", QStringLiteral("m = 2; m = 5")};
        form.addRow({{Formula, tr("Frames to judge"), goal / "frames"}, trials.through(read, write)});
    }

private:
    /// Translates each name and each value in "m = 2, on = true; m = 5".
    static QString withEachTerm(const QString& text, const Language& language,
                                QString (Language::*translate)(const QString&) const)
    {
        static const QRegularExpression term(QStringLiteral(R"("[^"]*"|'[^']*'|[^\s=,;"]+)"));
        return replaceMatches(text, term, [&](const QRegularExpressionMatch& match) {
            return (language.*translate)(match.captured());
        });
    }

    static void fillAllowance(Form& form, const Author& author, const Lesson& lesson, const Address& key)
    {
        const auto read = [&author, &lesson, key] {
            const Pairing pairing = pairingOf(lesson);
            QStringList entries = author.file().at(key).toStringList();
            for (QString& entry : entries)
                entry =
                    parsePath(entry.toStdString()) ? lesson.language->fromLua(entry) : pairing.shown(entry);
            return entries.isEmpty() ? QVariant() : entries;
        };
        // Names may also stand on one line, with commas between them.
        const auto write = [&lesson, key](LessonText& text, const QVariant& value) {
            static const QRegularExpression comma(QStringLiteral(R"(\s*[,;]\s*)"));
            QStringList entries;
            for (const QString& line : value.toStringList()) {
                const QStringList names = line.trimmed().split(comma, Qt::SkipEmptyParts);
                const auto isName = [](const QString& name) {
                    return parsePath(name.toStdString()).has_value();
                };
                for (const QString& entry :
                     std::ranges::all_of(names, isName) ? names : QStringList{line.trimmed()})
                    entries << (isName(entry) ? lesson.language->toLua(entry)
                                              : pairingOf(lesson).stored(entry));
            }
            text.set(key, entries.isEmpty() ? QVariant() : entries);
        };
        const Field field{Field::Kind::Lines, tr("What may students change?"), key,
                          tr("Start values, such as m, v\nor lines: %1")
                              .arg(*lesson.language == Language::lua() ? "function update() -> end"
                                                                       : "def update(): -> end")};
        form.add(field.through(read, write));
        form.addStatus([&author, key] {
            return author.file().at(key).isValid()
                       ? QString()
                       : tr("As it is, any change counts, even moving the target.");
        });
    }

    static void fillVerdict(Form& form, Workspace& workspace, const QString& id, const Address& goal)
    {
        form.addStatus([&workspace, id, cache = std::make_shared<std::pair<QString, QString>>()] {
            // Judging waits, as the check does, for typing to stop.
            if (workspace.author.problems() && cache->first != workspace.author.file().text())
                *cache = {workspace.author.file().text(), verdicts(workspace.session.lesson(), id)};
            return cache->second;
        });
        const auto keep = [&workspace, id, goal] {
            const Recipe tried = workspace.edits.versions().recipe;
            workspace.author.change(goal / "solution", [&](LessonText& text) {
                setSolution(text, workspace.session.lesson(), id, tried.script);
            });
            workspace.guide.restore();
        };
        form.addButton(tr("Keep this as the solution"), keep,
                       [&workspace] { return workspace.guide.strayed(); });
    }

    /// `isTerse` leaves out the conditions that are not in use.
    static void fillCheck(Form& form, const Address& check, const LessonText& file, bool isTerse)
    {
        using enum Field::Kind;
        for (const Field& field : {Field{Condition, tr("Must be true at the end"), check / "finally",
                                         QStringLiteral("math.abs(v - 4) < 0.1")},
                                   Field{Condition, tr("Must come true at some time"), check / "eventually",
                                         QStringLiteral("x > start.x + 5")},
                                   Field{Condition, tr("Must be true all the time"), check / "always",
                                         QStringLiteral("x >= before.x")}}) {
            if (!isTerse || file.at(field.address).isValid())
                form.add(field);
        }
        form.add({Line, tr("If it is not, say"), check / "fail", tr("It stops at {x}.")});
    }

    static QString verdicts(const Lesson& lesson, const QString& id)
    {
        const Goal* goal = lesson.goal(id);

        if (!goal)
            return {};
        const QString start = meetsGoal(lesson, *goal, startOfChallenge(lesson, *goal))
                                  ? tr("✗ It is met before anything is changed.")
                                  : tr("✓ It is not met at the start.");
        const QString solution = solutionName(lesson, id);
        if (!lesson.variant(solution))
            return !lesson.challengeOf(*goal)
                       ? start
                       : start + u'\n' + tr("Now solve it yourself, with the sliders or the code.");
        return start + u'\n' +
               (meetsGoal(lesson, *goal, startOf(lesson, {solution, {}}))
                    ? tr("✓ The solution meets it.")
                    : tr("✗ The solution does not meet it."));
    }
};

} // namespace

void fillGoal(Form& form, Workspace& workspace, const QString& id)
{
    GoalForm::fill(form, workspace, id);
}

} // namespace framewise
