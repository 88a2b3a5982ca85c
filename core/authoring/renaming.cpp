#include "core/authoring/renaming.h"

#include "core/lesson/reader.h"
#include "core/lesson/twins.h"
#include "core/script/startvalues.h"
#include "core/script/text.h"

#include <QRegularExpression>
#include <QSet>

namespace framewise {
namespace {

/// The line of each name's start value. It is empty for code that does not compile.
QMap<QString, int> startLinesOf(const QString& script, const Language& language)
{
    QMap<QString, int> lines;
    if (syntaxProblem(script.toStdString(), language))
        return lines;
    const Program program(script, language);
    for (const QString& name : startNames(program))
        lines[name] = findStartValue(program, name).value_or(StartValue()).line;
    return lines;
}

class Renamer
{
public:
    Renamer(LessonText& file, const QString& from, QString to)
        : m_file(file),
          m_name(R"((?<![\w"'])(?<!\w\.))" + QRegularExpression::escape(from) + R"((?![\w"']))"),
          m_field(R"(\b(start|before)\.)" + QRegularExpression::escape(from) + R"((?!\w))"),
          m_to(std::move(to))
    {
        readLesson(file.text(), [this](const QString& prose) { return *m_prose.insert(prose); });
    }

    void renameUnder(const Address& address)
    {
        // These hold the lesson's own names for things, or words from a list, and never a variable.
        static const QStringList others{"id",   "name",  "goal",   "variant", "kind",    "event",
                                        "hold", "hide",  "panes",  "tools",   "rows",    "axis",
                                        "show", "scene", "colour", "unit",    "language"};
        const QVariant value = m_file.at(address);
        const QVariantMap table = value.toMap();
        for (auto entry = table.begin(); entry != table.end(); ++entry) {
            if (address.isEmpty() ? entry.key() == u"script"
                                  : others.contains(entry.key()) && !hasCodeAsKeys(address))
                continue;
            renameUnder(address / entry.key());
            if (const QString key = inCode(entry.key()); key != entry.key() && hasCodeAsKeys(address)) {
                m_file.set(address / key, m_file.at(address / entry.key()));
                m_file.remove(address / entry.key());
            }
        }
        for (int index = 0; value.typeId() == QMetaType::QVariantList && index < m_file.count(address);
             ++index)
            renameUnder(address / index);
        if (value.typeId() != QMetaType::QString)
            return;
        const QString text = value.toString();
        // A label such as "gravity" is the same text as a formula, so there only its key tells which it is.
        const bool isProse =
            m_prose.contains(text) && (!isIdentifier(text.toStdString()) || isLabel(address));
        if (const QString renamed = isProse ? inProse(text) : inCode(text); renamed != text)
            m_file.set(address, renamed);
    }

private:
    static bool hasCodeAsKeys(const Address& table)
    {
        return !table.isEmpty() && QStringList{"set", "notes", "algebra"}.contains(table.last().toString());
    }

    static bool isLabel(const Address& address)
    {
        return QStringList{"label", "title", "text", "caption", "graph"}.contains(address.last().toString());
    }

    QString inCode(QString code) const { return code.replace(m_name, m_to).replace(m_field, "\\1." + m_to); }

    QString inProse(const QString& prose) const
    {
        static const QRegularExpression formula(QStringLiteral(R"(\{[^{}]*\})"));
        return replaceMatches(prose, formula, [this](const auto& match) { return inCode(match.captured()); });
    }

    LessonText& m_file;
    QRegularExpression m_name;
    QRegularExpression m_field;
    QString m_to;
    QSet<QString> m_prose;
};

} // namespace

void requireFinished(const Lesson& lesson, const QString& script)
{
    if (const auto problem = syntaxProblem(script.toStdString(), *lesson.language))
        throw Failure(
            0,
            QObject::tr("The lesson keeps its earlier code until this is mended: %1").arg(problem->message));
    const QMap<QString, int> before = startLinesOf(lesson.script.text, *lesson.language);
    const QMap<QString, int> now = startLinesOf(script, *lesson.language);
    const QStringList used = namesIn(script.toStdString(), *lesson.language);
    QStringList set;
    for (const Control& control : lesson.controls)
        set << control.variable;
    for (const WalkthroughStep& step : lesson.steps)
        set += step.run.set.keys();
    for (const QString& name : std::as_const(set)) {
        if (before.contains(name) && !now.contains(name) && used.contains(name))
            throw Failure(
                0, QObject::tr("The lesson keeps its earlier code while “%1” is used but has no start value.")
                       .arg(name));
    }
}

void followRenaming(LessonText& file, const Lesson& lesson, const QString& script)
{
    const QMap<QString, int> before = startLinesOf(lesson.script.text, *lesson.language);
    const QMap<QString, int> now = startLinesOf(script, *lesson.language);
    const QStringList used = namesIn(script.toStdString(), *lesson.language);
    for (auto old = before.begin(); old != before.end(); ++old) {
        QStringList inItsPlace = now.keys(*old);
        inItsPlace.removeIf([&before](const QString& name) { return before.contains(name); });
        if (used.contains(old.key()) || inItsPlace.size() != 1)
            continue;
        dropTwin(file, *lesson.language);
        Renamer(file, old.key(), inItsPlace.first()).renameUnder({});
    }
}

} // namespace framewise
