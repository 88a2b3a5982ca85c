#include "core/lesson/section.h"

#include "core/script/advice.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace framewise {
namespace {

int lineOf(const toml::source_region& region)
{
    return std::max(static_cast<int>(region.begin.line), 1);
}

std::optional<Value> scalarOf(const toml::node& node)
{
    if (const auto* whole = node.as_integer())
        return Integer{whole->get()};
    if (const auto* number = node.as_floating_point())
        return number->get();
    if (const auto* flag = node.as_boolean())
        return flag->get();
    if (const auto* text = node.as_string())
        return text->get();
    return std::nullopt;
}

void collectStartValues(const toml::table& table, const QString& prefix, StartValues& values)
{
    for (const auto& [key, node] : table) {
        const QString name = prefix + QString::fromStdString(std::string(key.str()));
        if (const auto* inner = node.as_table())
            collectStartValues(*inner, name + u'.', values);
        else if (const auto value = scalarOf(node))
            values[name] = QString::fromStdString(luaLiteral(*value, true));
        else
            throw Failure(lineOf(node.source()),
                          QObject::tr("A start value must be a number, a text, true or false."));
    }
}

} // namespace

toml::table parseToml(const QString& text)
{
    // toml++ bounds nested values but not dotted keys, and frees tables by recursion.
    static const QRegularExpression deepKey(
        QStringLiteral(R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32})"));
    if (const auto match = deepKey.match(text); match.hasMatch())
        throw Failure(static_cast<int>(text.left(match.capturedStart()).count(u'\n')) + 1,
                      QObject::tr("This key is nested too deeply."));
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        const int line = lineOf(error.source());
        const QString written = text.section(u'\n', line - 1, line - 1);
        if (written.contains(QRegularExpression(QStringLiteral(R"(=\s*[“”„‘’])"))))
            throw Failure(
                line,
                QObject::tr(
                    "This line has curly quotes, as word processors make them. Type straight ones instead."));
        if (written.contains(QChar::Nbsp))
            throw Failure(line, QObject::tr("This line holds an invisible character that came with pasted "
                                            "text. Type its spaces again."));
        if (written.contains(QRegularExpression(QStringLiteral(R"(=\s*[-+]?\d+,\d+\s*($|[,}#]))"))))
            throw Failure(line, QObject::tr("A number in a lesson file takes a decimal point, not a comma."));
        throw Failure({line, QObject::tr("This is not valid TOML: %1").arg(asText(error.description())),
                       Problem::Kind::NotToml});
    }
}

int Section::line(const char* key) const
{
    const toml::node* node = key ? m_table.get(key) : nullptr;
    return lineOf(node ? node->source() : m_table.source());
}

QStringList Section::keys() const
{
    QStringList all;
    for (const auto& entry : m_table)
        all << QString::fromStdString(std::string(entry.first.str()));
    return all;
}

void Section::fail(const char* key, const QString& message) const
{
    throw Failure(line(key), message.contains(u"%1") ? message.arg(QString::fromUtf8(key)) : message);
}

const toml::node* Section::find(const char* key, Need need)
{
    m_asked << QString::fromUtf8(key);
    const toml::node* node = m_table.get(key);
    if (!node && need == Required && m_missing.isEmpty())
        m_missing = m_asked.last();
    return node;
}

void Section::read(const Reader& reader)
{
    reader(*this);
    const QSet<QString> asked(m_asked.begin(), m_asked.end());
    for (const auto& [key, node] : m_table) {
        const QString name = QString::fromStdString(std::string(key.str()));
        if (!asked.contains(name))
            throw Failure(lineOf(key.source()), QObject::tr("The key “%1” means nothing here.").arg(name) +
                                                    suggestion(name, m_asked));
    }
    if (!m_missing.isEmpty())
        throw Failure(line(), QObject::tr("The key “%1” is missing.").arg(m_missing));
}

QString Section::text(const char* key, Need need)
{
    const toml::node* node = find(key, need);
    if (node && !node->is_string())
        fail(key, QObject::tr("“%1” must be a text in quotes."));
    return node ? QString::fromStdString(node->as_string()->get()) : QString();
}

QString Section::translated(const char* key, const QString& text) const
{
    for (const Formula& formula : formulasIn(text))
        checked(key, formula);
    return text.isEmpty() || !m_translate ? text : m_translate(text);
}

QString Section::prose(const char* key, Need need)
{
    return translated(key, text(key, need).trimmed());
}

QStringList Section::texts(const char* key)
{
    const toml::node* node = find(key);
    if (!node || !node->is_array())
        return node ? QStringList{text(key)} : QStringList();
    QStringList all;
    for (const toml::node& element : *node->as_array()) {
        if (!element.is_string())
            fail(key, QObject::tr("“%1” must be a list of texts in quotes."));
        all << QString::fromStdString(element.as_string()->get());
    }
    return all;
}

QStringList Section::proseList(const char* key)
{
    QStringList all = texts(key);
    for (QString& one : all)
        one = translated(key, one.trimmed());
    return all;
}

QStringList Section::words(const char* key, const QStringList& allowed)
{
    QStringList given = texts(key);
    for (const QString& one : given) {
        if (!allowed.contains(one)) {
            QStringList listed = allowed;
            listed.removeAll(QString());
            throw Failure(line(key),
                          QObject::tr("“%1” cannot be “%2”. It can be: %3.")
                                  .arg(QString::fromUtf8(key), one, listed.join(QStringLiteral(", "))) +
                              suggestion(one, listed));
        }
    }
    return given;
}

QString Section::word(const char* key, const QStringList& allowed)
{
    return text(key).isEmpty() ? allowed.first() : words(key, allowed).first();
}

SourceText Section::source(const char* key, Need need)
{
    SourceText result{text(key, need).replace(QStringLiteral("\r\n"), QStringLiteral("\n")), {}};
    const toml::node* node = m_table.get(key);
    // Counted back from the closing quotes, since a line break after the opening ones is not text.
    const int last = node ? static_cast<int>(node->source().end.line) : line();
    for (auto below = static_cast<int>(result.text.count(u'\n')); below >= 0; --below)
        result.fileLines << std::max(last - below, line(key));
    return result;
}

bool Section::flag(const char* key)
{
    const toml::node* node = find(key);
    if (node && !node->is_boolean())
        fail(key, QObject::tr("“%1” must be true or false, without quotes."));
    return node && node->as_boolean()->get();
}

double Section::number(const char* key, double fallback, Need need)
{
    const toml::node* node = find(key, need);
    const auto value = node ? toNumber(scalarOf(*node).value_or(Value())) : fallback;
    if (!value || !std::isfinite(*value))
        fail(key, QObject::tr("“%1” must be a number, without quotes."));
    return *value;
}

QList<double> Section::numbers(const char* key)
{
    const toml::node* node = find(key);
    const auto isNumber = [](const toml::node& element) { return element.is_number(); };
    if (node &&
        !(node->is_array() && std::all_of(node->as_array()->begin(), node->as_array()->end(), isNumber)))
        fail(key, QObject::tr("“%1” must be a list of numbers."));
    QList<double> all;
    for (std::size_t i = 0; node && i < node->as_array()->size(); ++i)
        all << toPlotted(scalarOf((*node->as_array())[i]).value_or(Value()));
    return all;
}

std::optional<Integer> Section::integer(const char* key)
{
    const toml::node* node = find(key);
    if (node && !node->is_integer())
        fail(key, QObject::tr("“%1” must be a whole number, without quotes."));
    return node ? std::optional<Integer>(node->as_integer()->get()) : std::nullopt;
}

int Section::count(const char* key, int fallback, int minimum, Need need)
{
    find(key, need);
    const auto value = integer(key);
    if (value && (*value < minimum || *value > limits::frames))
        throw Failure(line(key), phrase(QObject::tr("“%1” must be from %2 to %3."), QString::fromUtf8(key),
                                        minimum, limits::frames));
    return static_cast<int>(value.value_or(fallback));
}

Formula Section::checked(const char* key, const Formula& formula) const
{
    if (const QString problem = formula.problem(); !problem.isEmpty())
        throw Failure(line(key), QObject::tr("In the formula “%1”: %2").arg(formula.text(), problem));
    return formula;
}

Formula Section::formula(const char* key, const Formula& fallback, Need need)
{
    const toml::node* node = find(key, need);
    if (!node)
        return fallback;
    const auto value = scalarOf(*node);
    if (!value)
        fail(key, QObject::tr("“%1” must be a number, or a formula in quotes."));
    return checked(key, Formula(node->is_string() ? text(key) : QString::fromStdString(luaLiteral(*value))));
}

QList<Formula> Section::formulas(const char* key)
{
    QList<Formula> all;
    for (const QString& one : texts(key))
        all << checked(key, Formula(one));
    return all;
}

StartValues Section::startValues(const char* key)
{
    StartValues values;
    const toml::node* node = find(key);
    if (node && !node->is_table())
        fail(key, QObject::tr("“%1” must be a table."));
    if (node)
        collectStartValues(*node->as_table(), {}, values);
    return values;
}

bool Section::table(const char* key, const Reader& reader)
{
    const toml::node* node = find(key);
    if (node && !node->is_table())
        fail(key, QObject::tr("“%1” must be a table."));
    if (node)
        Section(*node->as_table(), m_translate, m_language).read(reader);
    return node != nullptr;
}

bool Section::tables(const char* key, const Reader& reader, const Language* language)
{
    const toml::node* node = find(key);
    if (!node)
        return false;
    const toml::array* list = node->as_array();
    if (!list || !(list->empty() || list->is_array_of_tables()))
        fail(key, QObject::tr("“%1” must be a list of tables, each under a heading in double brackets."));
    for (const toml::node& element : *list)
        Section(*element.as_table(), m_translate, language ? *language : m_language).read(reader);
    return true;
}

} // namespace framewise
