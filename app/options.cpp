#include "app/options.h"

#include "core/script/advice.h"
#include "core/script/lexer.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace framewise {
namespace {

using Command = Options::Command;

struct CommandForm {
    const char* name;
    Command command;
    QStringList allowed;
};

const QStringList& valueOptions()
{
    static const QStringList names{"frame", "frames", "vars", "to",   "paper", "variant",
                                   "seed",  "set",    "at",   "hold", "lang"};
    return names;
}

const QStringList& flagOptions()
{
    static const QStringList names{"json",    "goals", "worksheet", "answers",
                                   "hand-in", "help",  "h",         "version"};
    return names;
}

/// The first has no name: it opens the window.
const std::vector<CommandForm>& commandForms()
{
    static const QStringList run{"variant", "seed", "set", "at", "hold", "lang"};
    static const std::vector<CommandForm> forms{
        {"", Command::Window, run + QStringList{"frame"}},
        {"list", Command::List, {"lang"}},
        {"run", Command::Run, run + QStringList{"frames", "vars"}},
        {"explain", Command::Explain, run + QStringList{"frame", "json"}},
        {"check", Command::Check, run + QStringList{"goals"}},
        {"export", Command::Export,
         run + QStringList{"frames", "to", "vars", "worksheet", "answers", "hand-in", "paper"}},
    };
    return forms;
}

void declare(QCommandLineParser& parser)
{
    for (const QString& name : valueOptions())
        parser.addOption({name, {}, QStringLiteral("value")});
    for (const QString& name : flagOptions())
        parser.addOption(QCommandLineOption(name));
}

int frameNumber(const QString& option, const QString& text)
{
    bool isNumber = false;
    const int frame = text.toInt(&isNumber);
    if (!isNumber || frame < 0 || frame > limits::frames)
        throw UsageError(
            phrase(QObject::tr("--%1 needs a frame from 0 to %2, not “%3”."), option, limits::frames, text));
    return frame;
}

/// A literal, or a table of literals: nothing that names a variable or calls a function.
bool isLiteral(const QString& text)
{
    const std::string source = text.toStdString();
    const std::vector<Token> tokens = tokenize(source, Comments::Keep);
    const bool isTable = tokens.front().is("{");
    if (!isTable && tokens.size() != (tokens.front().is("-") ? 3U : 2U))
        return false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind == Token::Kind::Comment || token.is("function") || token.is("...") ||
            (token.kind == Token::Kind::Name && !tokens[i + 1].is("=")))
            return false;
    }
    return !source.empty() && !syntaxProblem("return (" + source + ')');
}

void readChanges(const QCommandLineParser& parser, Changes& changes)
{
    for (const QString& text : parser.values(QStringLiteral("seed"))) {
        bool isNumber = false;
        changes.seed = text.toLongLong(&isNumber);
        if (!isNumber)
            throw UsageError(QObject::tr("--seed needs a whole number, not “%1”.").arg(text));
    }
    for (const QString& text : parser.values(QStringLiteral("set"))) {
        const QString literal = text.section(u'=', 1).trimmed();
        if (!isLiteral(literal))
            throw UsageError(QObject::tr("--set needs NAME=VALUE with a Lua literal, such as bounce=0.5 or "
                                         "'edge=\"wrap\"', not “%1”.")
                                 .arg(text));
        changes.set[text.section(u'=', 0, 0).trimmed()] = literal;
    }
    Inputs inputs;
    for (const QString& text : parser.values(QStringLiteral("at"))) {
        const QString code = text.section(u':', 1).trimmed();
        if (code.isEmpty())
            throw UsageError(QObject::tr("--at needs FRAME:STATEMENT, such as 40:vx=5, not “%1”.").arg(text));
        if (const auto problem = syntaxProblem(code.toStdString()))
            throw UsageError("--at " + text + ": " + problem->message);
        inputs.add({frameNumber(QStringLiteral("at"), text.section(u':', 0, 0)), code});
    }
    static const QRegularExpression holdForm(QStringLiteral(R"(^([^:]+):(\d+)(?:-(\d+))?$)"));
    for (const QString& text : parser.values(QStringLiteral("hold"))) {
        const QRegularExpressionMatch match = holdForm.match(text);
        const QString last = match.captured(match.hasCaptured(3) ? 3 : 2);
        if (!match.hasMatch() || last.toDouble() < match.captured(2).toDouble())
            throw UsageError(
                QObject::tr("--hold needs KEY:FIRST-LAST, such as right:1-15, not “%1”.").arg(text));
        inputs.holds.push_back({match.captured(1), frameNumber(QStringLiteral("hold"), match.captured(2)),
                                frameNumber(QStringLiteral("hold"), last)});
    }
    if (!inputs.empty())
        changes.inputs = inputs;
}

void requireWhatIsNeeded(const Options& options)
{
    const qsizetype fewest = options.command == Command::Window || options.command == Command::List ? 0 : 1;
    const qsizetype most = options.command == Command::List    ? 0
                           : options.command == Command::Check ? options.lessons.size()
                                                               : 1;
    if (options.lessons.size() < fewest)
        throw UsageError(QObject::tr("Name a lesson: a built-in id or a path."));
    if (options.lessons.size() > most) {
        const QString hint =
            suggestion(options.lessons.first(), {"list", "run", "explain", "check", "export"});
        throw UsageError(QObject::tr("There is one argument too many: “%1”.").arg(options.lessons[most]) +
                         hint);
    }
    const auto need = [](bool given, const char* name) {
        if (!given)
            throw UsageError(QObject::tr("This command needs --%1.").arg(QLatin1String(name)));
    };
    const bool isExport = options.command == Command::Export;
    need(options.frames ||
             !(options.command == Command::Run || (isExport && !options.worksheet && !options.handIn)),
         "frames");
    need(options.frame || options.command != Command::Explain, "frame");
    need(!options.destination.isEmpty() || !isExport, "to");
    need(options.worksheet || !options.answers, "worksheet");
    if (!QStringList{"", "a4", "letter"}.contains(options.paper))
        throw UsageError(QObject::tr("--paper can be a4 or letter."));
}

} // namespace

QString requestedLanguage(const QStringList& arguments)
{
    QCommandLineParser parser;
    declare(parser);
    parser.parse(arguments);
    return parser.value(QStringLiteral("lang"));
}

Options parseOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    declare(parser);
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText() +
                         suggestion(parser.unknownOptionNames().value(0), valueOptions() + flagOptions()));
    const auto given = [&parser](const char* name) { return parser.isSet(QLatin1String(name)); };
    const auto value = [&parser](const char* name) { return parser.value(QLatin1String(name)); };
    if (given("help") || given("h") || given("version"))
        return {.command = given("version") ? Command::Version : Command::Help};

    Options options{.lessons = parser.positionalArguments()};
    const CommandForm* form = commandForms().data();
    for (const CommandForm& candidate : commandForms()) {
        if (candidate.command != Command::Window && options.lessons.value(0) == QLatin1String(candidate.name))
            form = &candidate;
    }
    options.command = form->command;
    if (options.command != Command::Window)
        options.lessons.removeFirst();
    for (const QString& name : parser.optionNames()) {
        if (!form->allowed.contains(name))
            throw UsageError(QObject::tr("This command does not take --%1.").arg(name) +
                             suggestion(name, form->allowed));
    }

    if (given("frame"))
        options.frame = frameNumber(QStringLiteral("frame"), value("frame"));
    if (given("frames"))
        options.frames = frameNumber(QStringLiteral("frames"), value("frames"));
    for (const QString& name :
         parser.values(QStringLiteral("vars")).join(u',').split(u',', Qt::SkipEmptyParts)) {
        options.variables << Formula(name);
        if (!options.variables.last().path())
            throw UsageError(QObject::tr("“%1” must be a variable's name.").arg(name));
    }
    options.json = given("json");
    options.goals = given("goals");
    options.destination = value("to");
    options.worksheet = given("worksheet");
    options.answers = given("answers");
    options.handIn = given("hand-in");
    options.paper = value("paper").toLower();
    if (given("variant"))
        options.variant = value("variant");
    readChanges(parser, options.changes);
    requireWhatIsNeeded(options);
    return options;
}

QString helpText()
{
    const QList<std::pair<const char*, QString>> rows{
        {"framewise [LESSON] [--frame N]", QObject::tr("open the window, paused")},
        {"framewise list", QObject::tr("list the built-in lessons")},
        {"framewise run LESSON --frames N [--vars x,vy]", QObject::tr("print the frames as CSV")},
        {"framewise explain LESSON --frame N [--json]",
         QObject::tr("explain one frame, statement by statement")},
        {"framewise check LESSON... [--goals]", QObject::tr("validate lessons, and their goals")},
        {"framewise export LESSON --frames N --to FILE",
         QObject::tr("write a .png, .svg, .pdf or .csv file")},
        {"framewise export LESSON --worksheet --to FILE",
         QObject::tr("write a worksheet; with --answers, its key")},
        {"framewise export LESSON --hand-in --to FILE", QObject::tr("write a student's saved work as a PDF")},
        {"", {}},
        {"--variant NAME", QObject::tr("use a variant of the lesson")},
        {"--seed N", QObject::tr("seed the random numbers")},
        {"--set NAME=VALUE", QObject::tr("replace a start value")},
        {"--at 40:vx=5", QObject::tr("run a Lua statement at the start of a frame")},
        {"--hold right:1-15", QObject::tr("hold a key down for those frames")},
        {"--paper a4|letter", QObject::tr("the paper size of a PDF")},
        {"--lang en|de|es|fr", QObject::tr("the language")},
    };
    QString text;
    for (const auto& [form, meaning] : rows)
        text += (QString::fromLatin1(form).leftJustified(48) + meaning).trimmed() + u'\n';
    return text + u'\n' + QObject::tr("LESSON is a built-in id, a lesson file or a Lua script.") + u'\n';
}

Setup requestedSetup(const Lesson& lesson, const Options& options)
{
    try {
        return changed(options.variant ? setupOf(lesson, *options.variant) : openingSetup(lesson),
                       options.changes);
    } catch (const Failure& failure) {
        // Only what the file itself says has a line.
        if (failure.problem().line > 0)
            throw;
        throw UsageError(failure.problem().message);
    }
}

} // namespace framewise
