#include "core/lesson/datasection.h"

#include "core/lab/cells.h"
#include "core/lab/tablefile.h"
#include "core/lesson/section.h"
#include "core/lesson/tomltree.h"
#include "core/script/phrase.h"

#include <cmath>

namespace framewise {
namespace {

/// The words for the kinds of spot, in the order of `Spot::Kind`.
QStringList spotWords()
{
    return {"lost", "doubtful", "followed", "placed"};
}

/// Reads the plain CSV that `csvOf` writes. Unlike a table from another program, nothing in it is guessed.
DataSheet readDataTable(Section& section)
{
    const QString text = section.text("table");
    const auto failure = [&section](const RowReader& rows, const QString& message) {
        return Failure(section.source("table").fileLines.value(rows.line() - 1), message);
    };
    DataSheet sheet{section.text("title"), {}};
    for (RowReader rows(text, u','); rows.next();) {
        const std::vector<QStringView>& cells = rows.cells();
        if (cells.size() == 1 && cells.front().isEmpty())
            continue;
        if (sheet.columns.empty()) {
            if (cells.size() > limits::dataColumns + 1)
                throw failure(rows, QObject::tr("A table can have 500 columns."));
            for (const QStringView cell : cells)
                sheet.columns.push_back(columnHeaded(cell.toString().replace("\"\"", "\"")));
            continue;
        }
        if (cells.size() != sheet.columns.size())
            throw failure(rows, QObject::tr("This row must have %1 cells, with commas between them.")
                                    .arg(sheet.columns.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const CellValue value = valueOfCell(cells[i], u'.');
            if (value.kind == CellValue::Kind::Text || (i == 0 && value.kind == CellValue::Kind::Blank))
                throw failure(rows, QObject::tr("“%1” is not a number.").arg(cells[i].left(40)));
            sheet.columns[i].values.push_back(value.number);
        }
    }
    if (sheet.columns.size() < 2 || sheet.rows() == 0)
        section.fail("table",
                     QObject::tr("“%1” needs a row of names and a row of numbers, in two columns or more."));
    return sheet;
}

Match readMatch(Section& section, const Readings& readings)
{
    const QString name = section.text("column", Section::Required);
    const auto column = std::ranges::find(readings.columns, name, &DataColumn::name);
    if (section.has("column") && column == readings.columns.end())
        throw Failure(section.line("column"),
                      QObject::tr("The table has no column “%1” after its first.").arg(name));
    const Match match{static_cast<int>(column - readings.columns.begin()), section.formula("variable"),
                      section.number("zero", 0), section.number("scale", 1)};
    if (match.scale == 0)
        section.fail("scale", QObject::tr("“%1” cannot be 0."));
    return match;
}

QList<double> readCoordinates(Section& section, const char* key, int count)
{
    const QList<double> numbers = section.numbers(key);
    if (numbers.size() != count ||
        !std::ranges::all_of(numbers, [](double one) { return std::isfinite(one); }))
        throw Failure(section.line(key), phrase(QObject::tr("“%1” must be a list of %2 numbers."),
                                                QString::fromUtf8(key), count));
    return numbers;
}

Tracking readTracking(Section& video)
{
    constexpr double longestSide = 100'000;
    const auto positive = [&video](const char* key) {
        const double number = video.number(key, 1);
        if (number <= 0)
            video.fail(key, QObject::tr("“%1” must be above 0."));
        return number;
    };
    const QList<double> size = readCoordinates(video, "size", 2);
    const QList<double> ruler = readCoordinates(video, "ruler", 4);
    const QList<double> origin = readCoordinates(video, "origin", 2);
    Tracking tracking{.ruler = {ruler[0], ruler[1], ruler[2], ruler[3]},
                      .metres = positive("metres"),
                      .origin = {origin[0], origin[1]},
                      .degrees = video.number("degrees", 0),
                      .pace = positive("pace")};
    Footage footage;
    video.tables("spots", [&](Section& spot) {
        footage.stills.push_back({spot.number("time", 0, Section::Required), {}});
        tracking.spots.push_back(
            {spot.choice<Spot::Kind>("kind", spotWords()), {spot.number("x", 0), spot.number("y", 0)}});
    });
    const QStringList stills = video.texts("stills");
    bool isWhole = !stills.isEmpty() && stills.size() == std::ssize(footage.stills) &&
                   std::ranges::is_sorted(footage.stills, {}, &Still::time) &&
                   std::ranges::all_of(size, [](double side) { return side >= 1 && side <= longestSide; });
    for (qsizetype i = 0; isWhole && i < stills.size(); ++i) {
        const auto decoded =
            QByteArray::fromBase64Encoding(stills[i].toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        isWhole = static_cast<bool>(decoded);
        footage.stills[i].jpeg = *decoded;
    }
    if (!isWhole)
        throw Failure(video.line(), QObject::tr("The video in this file is damaged."));
    footage.size = {static_cast<int>(size[0]), static_cast<int>(size[1])};
    tracking.footage = std::make_shared<Footage>(std::move(footage));
    return tracking;
}

RealData readDataKeys(Section& section)
{
    RealData data;
    if (section.keys().isEmpty())
        return data;
    data.against = section.text("against");
    if (section.has("against") && !parsePath(data.against.toStdString()))
        section.fail("against", QObject::tr("“%1” must be a variable's name."));
    const DataSheet sheet = readDataTable(section);
    data.readings = std::make_shared<Readings>(
        readingsOf(sheet, data.against.isEmpty() ? sheet.perSecond() : std::nullopt));
    for (const auto& [key, bound] : {std::pair("from", &data.from), std::pair("to", &data.to)}) {
        if (const double given = section.number(key, 0); section.has(key))
            *bound = given;
    }
    data.start = section.number("start", 0);
    data.credit = section.text("credit");
    section.tables("matches",
                   [&data](Section& match) { data.matches.push_back(readMatch(match, *data.readings)); });
    section.table("video", [&data](Section& video) { data.tracking = readTracking(video); });
    return data;
}

/// All the keys but the table and the video.
QVariantMap smallKeysOf(const RealData& data)
{
    const auto put = [](QVariantMap& table, const char* key, const auto& value, const auto& usual) {
        if (value != usual)
            table[key] = value;
    };
    QVariantList matches;
    for (const Match& match : data.matches) {
        QVariantMap table{{"column", data.readings->columns[match.column].name}};
        put(table, "variable", match.variable.text(), QString());
        put(table, "zero", match.zero, 0.0);
        put(table, "scale", match.scale, 1.0);
        matches.append(table);
    }
    const RealData usual;
    QVariantMap keys;
    put(keys, "title", data.readings->title, QString());
    put(keys, "credit", data.credit, usual.credit);
    put(keys, "against", data.against, usual.against);
    put(keys, "from", data.from, usual.from);
    put(keys, "to", data.to, usual.to);
    put(keys, "start", data.start, usual.start);
    put(keys, "matches", matches, QVariantList());
    return keys;
}

QVariantMap videoKeysOf(const Tracking& tracking)
{
    const Footage& footage = *tracking.footage;
    QVariantList spots;
    for (std::size_t i = 0; i < footage.stills.size(); ++i) {
        const Spot spot = i < tracking.spots.size() ? tracking.spots[i] : Spot();
        spots.append(QVariantMap{{"time", footage.stills[i].time},
                                 {"kind", spotWords()[static_cast<int>(spot.kind)]},
                                 {"x", spot.place.x()},
                                 {"y", spot.place.y()}});
    }
    const QLineF& ruler = tracking.ruler;
    return {{"size", QVariantList{footage.size.width(), footage.size.height()}},
            {"ruler", QVariantList{ruler.x1(), ruler.y1(), ruler.x2(), ruler.y2()}},
            {"metres", tracking.metres},
            {"origin", QVariantList{tracking.origin.x(), tracking.origin.y()}},
            {"degrees", tracking.degrees},
            {"pace", tracking.pace},
            {"spots", spots}};
}

QString bulkText(const Readings& readings)
{
    return "table = " + valueText(csvOf(readings), true) + u'\n';
}

QString bulkText(const Footage& footage)
{
    QString text = QStringLiteral("stills = [\n");
    for (const Still& still : footage.stills)
        text += "  \"" + QLatin1String(still.jpeg.toBase64()) + "\",\n";
    return text + "]\n";
}

/// The same readings and footage are measured, kept and saved in turn, and their text is slow to make.
template <typename Bulk>
QString rememberedText(const std::shared_ptr<const Bulk>& bulk)
{
    static std::weak_ptr<const Bulk> last;
    static QString text;
    if (bulk && last.lock() != bulk) {
        text = bulkText(*bulk);
        last = bulk;
    }
    return bulk ? text : QString();
}

} // namespace

std::optional<RealData> readData(Section& parent)
{
    std::optional<RealData> data;
    parent.table("data", [&data](Section& section) { data = readDataKeys(section); });
    return data;
}

QVariantMap keysOf(const RealData& data)
{
    QVariantMap keys = smallKeysOf(data);
    keys["table"] = csvOf(*data.readings);
    return keys;
}

QString savedDataText(const RealData& data)
{
    QString text =
        sectionText(QStringLiteral("saved.data"), data.readings ? smallKeysOf(data) : QVariantMap());
    text += rememberedText(data.readings);
    if (data.readings && data.tracking.footage) {
        text += sectionText(QStringLiteral("saved.data.video"), videoKeysOf(data.tracking));
        text += rememberedText(data.tracking.footage);
    }
    return text;
}

void requireRoomFor(const RealData& data)
{
    if (rememberedText(data.readings).size() + rememberedText(data.tracking.footage).size() >
        limits::dataBytes)
        throw Failure(
            0, QObject::tr("These measurements would take more than 64 MB to save. Use fewer of them."));
}

} // namespace framewise
