#include "core/lesson/reader.h"

#include "core/lesson/datasection.h"
#include "core/lesson/migrations.h"
#include "core/lesson/outline.h"
#include "core/lesson/pairing.h"
#include "core/lesson/readers.h"
#include "core/lesson/usualpicture.h"
#include "core/script/namedfiles.h"
#include "core/script/program.h"

#include <QCoreApplication>

namespace framewise {
namespace {

QString readStatement(Section& section, Section::Need need)
{
    QString code = section.text("run", need);
    if (const auto problem = syntaxProblem(code.toStdString(), section.language()))
        throw Failure(section.line("run"), problem->message);
    return code;
}

Control readControl(Section& section)
{

    Control control;
    control.line = section.line();
    control.kind = section.choice<Control::Kind>("kind", {"slider", "switch", "choice"});
    control.variable = section.text("variable", Section::Required);
    if (section.has("variable") && !parsePath(control.variable.toStdString()))
        section.fail("variable", QObject::tr("“%1” must be a variable's name."));
    control.live = section.flag("live");
    control.locked = section.flag("locked");
    control.hidden = section.flag("hidden");
    if (control.kind == Control::Kind::Choice)
        control.choices = section.texts("choices");
    if (control.kind != Control::Kind::Slider)
        return control;
    control.minimum = section.number("min", 0, Section::Required);
    control.maximum = section.number("max", control.minimum + 1, Section::Required);
    control.increment = section.number("step", 1);
    control.unit = section.prose("unit");
    constexpr double mostNotches = 1e6;
    if (control.increment <= 0)
        section.fail("step", QObject::tr("“%1” must be above 0."));
    if (control.maximum <= control.minimum ||
        (control.maximum - control.minimum) / control.increment > mostNotches)
        throw Failure(section.line("max"),
                      QObject::tr("For %1, “max” must be above “min”, by at most a million times “step”.")
                          .arg(control.variable));
    return control;
}

std::vector<Note> readNotes(Section& parent, const char* table = "notes")
{
    std::vector<Note> notes;
    parent.table(table, [&notes](Section& section) {
        for (const QString& anchor : section.keys()) {
            const QByteArray key = anchor.toUtf8();
            notes.push_back({anchor, section.proseList(key.constData()), section.line(key.constData())});
        }
    });
    return notes;
}

Variant readVariant(Section& section, const Lesson& lesson)
{
    Variant variant;
    variant.name = section.text("name", Section::Required);
    if (section.has("name") && (variant.name.isEmpty() || lesson.variant(variant.name)))
        throw Failure(section.line("name"), QObject::tr("“%1” is used twice.").arg(variant.name));
    variant.title = section.prose("title");
    variant.summary = section.prose("summary");
    variant.isSolution = section.flag("solution");
    variant.overrides = readOverrides(section);
    section.tables("edits", [&variant](Section& replacement) {
        variant.replacements.push_back({replacement.text("line", Section::Required),
                                        replacement.count("occurrence", 0, 1), replacement.text("through"),
                                        replacement.source("with", Section::Required), replacement.line()});
    });
    variant.notes = readNotes(section);
    section.table("stage", [&](Section& stage) { readStage(stage, variant.stage.emplace(lesson.stage)); });
    section.table("horizontal", [&](Section& motion) { variant.motions[0] = readMotion(motion); });
    section.table("vertical", [&](Section& motion) { variant.motions[1] = readMotion(motion); });
    return variant;
}

QMap<QString, QString> readTexts(Section& parent, const char* key)
{
    return parent.map<QString>(key, [](Section& table, const char* name) { return table.text(name); });
}

Folder::Files readFiles(Section& file)
{
    Folder::Files files;
    const QMap<QString, QString> texts = readTexts(file, "files");
    for (auto it = texts.begin(); it != texts.end(); ++it) {
        const auto decoded = Language::ofFile(it.key())
                                 ? QByteArray::FromBase64Result{it->toUtf8(), {}}
                                 : QByteArray::fromBase64Encoding(it->simplified().remove(u' ').toLatin1(),
                                                                  QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            throw Failure(file.line("files"),
                          QObject::tr("The copy of “%1” in this file is damaged.").arg(it.key()));
        files[it.key()] = *decoded;
    }
    return files;
}

SavedDrafts readDrafts(Section& saved, const char* key, const Language& language)
{
    SavedDrafts drafts;
    saved.tables(
        key, [&drafts](Section& draft) { drafts.emplace_back(draft.text("step"), readRun(draft)); },
        &language);
    return drafts;
}

const Language& readLanguage(Section& section)
{
    return *Language::withId(section.word("language", {Language::lua().id, Language::python().id}));
}

/// Saved work that names no language is older than Python.
const Language& languageOf(const toml::table& file, const Language& preferred)
{
    if (file["language"] == "python" || !file.contains("python_script"))
        return file["language"] == "python" ? Language::python() : Language::lua();
    return !file.contains("saved")                 ? preferred
           : file["saved"]["language"] == "python" ? Language::python()
                                                   : Language::lua();
}

SavedWork readSaved(Section& section)
{
    if (const Language& own = readLanguage(section); own != section.language())
        throw Failure(section.line("language"),
                      phrase(QObject::tr("This work is in %1, and the lesson is in %2."), own.title,
                             section.language().title));
    SavedWork saved;
    saved.run = readRun(section);
    saved.fileLines = section.source("script").fileLines;
    saved.step = section.text("step");
    saved.base = section.text("base");
    saved.time = section.text("time");
    saved.sheet.written = readTexts(section, "written_answers");
    saved.additions.corrections = readTexts(section, "guess");
    section.tables("sliders", [&saved](Section& slider) {
        saved.additions.sliders.push_back(readControl(slider));
        saved.additions.sliders.back().line = 0;
    });

    saved.frame = section.count("frame", 0);
    saved.sheet.name = section.text("name");
    saved.sheet.answers = section.map<QList<double>>("answers", &Section::numbers);
    saved.sheet.first = section.map<QList<double>>("first_answers", &Section::numbers);
    saved.sheet.unread = section.map<QStringList>("unread_answers", &Section::texts);
    saved.drafts = readDrafts(section, "drafts", section.language());
    saved.twinDrafts = readDrafts(section, "other_drafts", otherThan(section.language()));
    saved.additions.curves = section.formulas("curves");
    saved.additions.phase = readPhase(section);
    saved.additions.results = readResults(section);
    saved.additions.ticked = section.texts("ticked");
    saved.data = readData(section);
    return saved;
}

void requireOwners(const Stage& stage, const Lesson& lesson)
{
    for (const StageItem& item : stage.items) {
        if (item.body >= std::ssize(lesson.bodies))
            throw Failure(item.line, phrase(QObject::tr("“%1” must be from %2 to %3."), QStringLiteral("of"),
                                            1, lesson.bodies.size()));
    }
}

void readFile(Section& file, Lesson& lesson)
{
    const Integer format = file.integer("format").value_or(1);
    if (format > lessonFormat) {
        throw Failure(
            file.line("format"),
            phrase(QObject::tr(
                       "This file is in lesson format %1, from a newer Framewise. This one reads format %2."),
                   format, lessonFormat));
    }
    if (format < 1)
        file.fail("format", QObject::tr("“%1” must be above 0."));

    lesson.language = &readLanguage(file);
    lesson.isHomework = file.flag("homework");
    lesson.title = file.prose("title");
    lesson.summary = file.prose("summary");
    lesson.script = file.source("script", Section::Required);
    const Folder::Files files = readFiles(file);
    giveFolder(lesson, Folder({}, files), files.contains(QStringLiteral("conf.lua")));
    lesson.seed = file.integer("seed").value_or(lesson.seed);
    lesson.inputs = readInputs(file).value_or(Inputs{});
    lesson.frames = file.count("frames", lesson.frames, 1);
    lesson.fps = file.formula("fps", lesson.fps);
    lesson.clock = file.formula("clock");
    lesson.inSeconds = file.word("time", {"frames", "seconds"}) == u"seconds" || file.has("clock");
    readPicture(file, lesson);
    file.tables("controls", [&](Section& section) { lesson.controls.push_back(readControl(section)); });
    file.tables("buttons", [&](Section& section) {
        lesson.buttons.push_back(
            {section.prose("label", Section::Required),
             readStatement(section, section.has("set") ? Section::Optional : Section::Required),
             section.startValues("set"), section.line()});
    });
    lesson.notes = readNotes(file);
    lesson.algebra = readNotes(file, "algebra");
    lesson.focus = file.texts("focus");
    lesson.focusLine = file.line("focus");
    file.tables("variants",
                [&](Section& section) { lesson.variants.push_back(readVariant(section, lesson)); });
    requireOwners(lesson.stage, lesson);
    for (const Variant& variant : lesson.variants)
        requireOwners(lesson.stageOf(variant.name), lesson);
    lesson.guessesPicture =
        std::ranges::none_of(std::array{"stage", "bodies", "movers", "horizontal", "vertical", "time"},
                             [&file](const char* key) { return file.has(key); }) &&
        std::ranges::none_of(lesson.variants, [](const Variant& variant) {
            return variant.stage || variant.motions[0] || variant.motions[1];
        });
    lesson.data = readData(file).value_or(RealData());
    readTeaching(file, lesson);
    file.table("saved", [&](Section& section) { lesson.saved = readSaved(section); });
    migrate(lesson, static_cast<int>(format));
}

/// Whether any table or value in a file starts after a node, leaving aside what is in that node or in
/// `other`.
bool hasAnythingAfter(const toml::node& inside, const toml::node& node, const toml::node* other)
{
    if (&inside == &node || &inside == other)
        return false;
    bool found = node.source().begin < inside.source().begin;
    if (const toml::table* table = inside.as_table()) {
        for (const auto& entry : *table)
            found = found || hasAnythingAfter(entry.second, node, other);
    } else if (const toml::array* list = inside.as_array()) {
        for (const toml::node& element : *list)
            found = found || hasAnythingAfter(element, node, other);
    }
    return found;
}

/// A user's measurements may be megabytes, which every later look at the file's text would have to parse.
/// They are cut out where they stand as saving puts them: last, but for the files.
QString withoutSavedData(const QString& text, const toml::table& file)
{
    const toml::node* data = file["saved"]["data"].node();
    if (!data)
        return text;
    const auto startOf = [&text](const toml::node* node) {
        qsizetype at = node ? 0 : text.size();
        for (toml::source_index line = 1; node && line < node->source().begin.line; ++line)
            at = text.indexOf(u'\n', at) + 1;
        return at;
    };
    const qsizetype start = startOf(data);
    const qsizetype files = startOf(file.get("files"));
    const qsizetype end = files < start ? text.size() : files;
    if (!QStringView(text).sliced(start).startsWith(u"[saved.data]") ||
        hasAnythingAfter(file, *data, file.get("files")))
        return text;
    return text.left(start) + text.mid(end);
}

InputEvent readInputEvent(Section& input)
{
    InputEvent event;
    if (input.has("move")) {
        const auto pointing = parsePointing("0:" + input.text("move"));
        if (!pointing)
            input.fail("move", QObject::tr("“%1” needs a place, such as \"200,150\"."));
        event = moveTo(pointing.value_or(Pointing()).place);
    } else {
        const bool isPress = input.has("press");
        event = {.kind = isPress ? InputEvent::Kind::Press : InputEvent::Kind::Release,
                 .key = input.text(isPress ? "press" : "release"),
                 .scancode = input.text("scancode"),
                 .text = isPress ? input.text("text") : QString(),
                 .clicks = input.count("clicks", 1, 1)};
    }
    event.frame = input.count("frame", 1, 1, Section::Required);
    return event;
}

} // namespace

std::optional<Inputs> readInputs(Section& section)
{
    Inputs inputs;
    const bool given = section.tables("inputs", [&inputs](Section& input) {
        if (input.has("pointer")) {
            for (const QString& text : input.text("pointer").simplified().split(u' ', Qt::SkipEmptyParts)) {
                const auto pointing = parsePointing(text);
                if (!pointing)
                    input.fail(
                        "pointer",
                        QObject::tr("“%1” needs frames and places, such as \"10:200,150 11:204,150\"."));
                inputs.point(pointing.value_or(Pointing()));
            }
        } else if (input.has("press") || input.has("release") || input.has("move")) {
            inputs.addEvent(readInputEvent(input));
        } else if (input.has("hold")) {
            const int first = input.count("from", 1, 0, Section::Required);
            inputs.holds.push_back(
                {input.text("hold"), first, input.count("to", first, first), input.text("scancode")});
        } else {
            input.text("hold"); // Asking for the key lets it be suggested for a misspelling.
            inputs.add(
                {input.count("frame", 0, 0, Section::Required), readStatement(input, Section::Required)});
        }
    });
    return given ? std::optional(inputs) : std::nullopt;
}

Overrides readOverrides(Section& section)
{
    return {.set = section.startValues("set"),
            .seed = section.integer("seed"),
            .inputs = readInputs(section),
            .line = section.line()};
}

Overrides readRun(Section& section)
{
    Overrides changes = readOverrides(section);
    changes.variant = section.text("variant");
    changes.modules = readTexts(section, "modules");
    if (const SourceText script = section.source("script"); section.has("script"))
        changes.script = script.text;
    return changes;
}

QString translateLessonText(const QString& text)
{
    return QCoreApplication::translate("Lesson", text.toUtf8().constData());
}

Lesson readLesson(const QString& text, const Translate& translate, const Language& preferred)
{
    Lesson lesson;
    toml::table table = parseToml(text);
    const QString light = withoutSavedData(text, table);
    lesson.fileText = table.contains("files") ? withoutTable(light, "files") : light;
    const Language& language = languageOf(table, preferred);
    const Pairing pairing(table, language);
    if (pairing.hasTwoScripts()) {
        const bool isLua = language == Language::lua();
        lesson.twinScript = Section(table, translate).source(isLua ? "python_script" : "script").text;
    }
    pairing.keepOneScript(table);
    const Translate words = [&](const QString& prose) {
        return pairing.inWords(translate ? translate(prose) : prose);
    };
    Section(table, words, language).read([&lesson](Section& file) { readFile(file, lesson); });
    return lesson;
}

LessonPointer revisedLesson(const Lesson& old, const QString& text)
{
    Lesson lesson = readLesson(text, &translateLessonText, *old.language);
    if (lesson.saved && old.saved && text == old.fileText)
        lesson.saved->data = old.saved->data;
    lesson.origin = old.origin;
    lesson.folder = old.folder;
    lesson.modules = modulesNamedBy(lesson.script.text, *lesson.language, *old.folder, old.modules);
    lesson.isBuiltIn = old.isBuiltIn;
    lesson.isOwnScript = old.isOwnScript;
    if (lesson.title.isEmpty())
        lesson.title = old.title;
    return std::make_shared<Lesson>(std::move(lesson));
}

Lesson lessonFromScript(const QString& script, const QString& title, const Language& language)
{
    Lesson lesson;
    lesson.language = &language;
    lesson.isOwnScript = true;
    lesson.guessesPicture = true;
    lesson.title = title;
    lesson.script.text = script;
    for (int line = 1, last = static_cast<int>(script.count(u'\n')) + 1; line <= last; ++line)
        lesson.script.fileLines << line;
    addDefaultPicture(lesson);
    return lesson;
}

void giveFolder(Lesson& lesson, Folder folder, bool hasConf)
{
    lesson.folder = std::make_shared<Folder>(std::move(folder));
    Modules known;
    if (const QString conf = QStringLiteral("conf.lua");
        hasConf && *lesson.language == Language::lua() && !lesson.folder->find(conf).isEmpty())
        known[conf] = lesson.folder->readText(lesson.folder->find(conf));
    lesson.modules = modulesNamedBy(lesson.script.text, *lesson.language, *lesson.folder, known);
}

} // namespace framewise
