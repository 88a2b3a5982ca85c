#include "core/picture/algebra.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// A piece of type that has been set. Its origin is at the left, on the axis that fraction bars and minus
/// signs lie on.
struct Setting {
    struct Glyphs {
        QRectF bounds;
        QString text;
        Typeface typeface;
    };
    QList<Glyphs> texts;
    QList<QList<QPointF>> rules;
    double width = 0;
    double above = 0;
    double below = 0;

    void put(const Setting& part, QPointF at)
    {
        for (const Glyphs& glyphs : part.texts)
            texts << Glyphs{glyphs.bounds.translated(at), glyphs.text, glyphs.typeface};
        for (QList<QPointF> rule : part.rules) {
            for (QPointF& point : rule)
                point += at;
            rules << rule;
        }
        width = std::max(width, at.x() + part.width);
        above = std::max(above, part.above - at.y());
        below = std::max(below, part.below + at.y());
    }
    void append(const Setting& part, double gap = 0) { put(part, {width + gap, 0}); }
};

class Typesetter
{
public:
    Typesetter(const QString& line, const MeasureText& measure) : m_measure(measure)
    {
        // A value from the run has a true minus sign, which makes it one token with its number.
        static const QRegularExpression token(
            QStringLiteral(R"("[^"]*"|−?\d+(?:[.,]\d+)?(?:e−?\d+)?°?|\p{L}[\p{L}\d.]*|<=|>=|\S)"));
        constexpr qsizetype longestLine = 400;
        for (const QRegularExpressionMatch& match : token.globalMatch(line.left(longestLine)))
            m_tokens << match.captured();
    }

    /// `relation` gets the place of the first equals sign, or its like.
    Setting line(double size, double* relation = nullptr)
    {
        Setting all;
        while (m_at < m_tokens.size() && (m_depth == 0 || next() != u")")) {
            const bool follows = !all.texts.isEmpty() && !isSign(m_tokens[m_at - 1]);
            if (!isSign(next())) {
                const bool isApart =
                    follows && (isWord(next()) || (isWord(m_tokens[m_at - 1]) && next() != u"("));
                all.append(fraction(size), !follows ? 0 : size * (isApart ? 0.28 : 0.08));
                continue;
            }
            const QString sign = signFor(m_tokens[m_at++]);
            const bool isRelation = QStringLiteral("=≈<>≤≥").contains(sign);
            if (relation && *relation < 0 && isRelation)
                *relation = all.width;
            const double space = follows || isRelation || sign != u"−" ? 0.26 * size : 0;
            all.append(text(sign, size), sign == u"," || sign == u":" ? 0 : space);
            all.width += space;
        }
        return all;
    }

private:
    static bool isSign(const QString& token)
    {
        return QStringLiteral("= ≈ < > ≤ ≥ <= >= + - − * × · ÷ ± → ⇒ , :").split(u' ').contains(token);
    }
    static bool isWord(const QString& token)
    {
        return token.startsWith(u'"') || (token.size() > 2 && token[0].isLetter());
    }
    static QString signFor(const QString& token)
    {
        static const QHash<QString, QString> signs{{"-", "−"}, {"*", "×"}, {"<=", "≤"}, {">=", "≥"}};
        return signs.value(token, token);
    }

    QString next(int ahead = 0) const { return m_tokens.value(m_at + ahead); }
    bool take(QStringView token)
    {
        const bool found = next() == token;
        m_at += found ? 1 : 0;
        return found;
    }

    Setting text(const QString& words, double size, bool isItalic = false) const
    {
        const Typeface typeface{qRound(size), Typeface::Weight::Normal, isItalic};
        const double width = m_measure(words, typeface).width() + (isItalic ? 0.06 * size : 0);
        return {
            {{{0, -0.64 * size, width, 1.2 * size}, words, typeface}}, {}, width, 0.58 * size, 0.52 * size};
    }

    Setting bracketed(const Setting& inner, double size) const
    {
        const double tall = std::clamp((inner.above + inner.below) * 0.78, size, 2.2 * size);
        const auto bracket = [&](const char* glyph) {
            Setting one = text(QLatin1String(glyph), tall);
            one.above = one.below = 0;
            return one;
        };
        Setting all = bracket("(");
        all.append(inner);
        all.append(bracket(")"));
        return all;
    }

    /// Sets a group whose opening bracket has just been read.
    Setting group(double size)
    {
        ++m_depth;
        Setting inner = line(size);
        --m_depth;
        take(u")");
        return inner;
    }

    Setting root(double size)
    {
        const Setting inner = group(size);
        const double top = -inner.above - 0.08 * size;
        Setting all;
        all.put(inner, {0.72 * size, 0});
        all.width += 0.12 * size;
        all.rules << QList<QPointF>{{0.04 * size, 0.12 * size},
                                    {0.18 * size, 0.02 * size},
                                    {0.36 * size, inner.below - 0.1 * size},
                                    {0.62 * size, top},
                                    {all.width, top}};
        all.above = 0.1 * size - top;
        return all;
    }

    /// Sets one token or group. A group keeps its brackets, unless it is part of a fraction and has no power.
    Setting atom(double size, bool bare)
    {
        const QString before = m_tokens.value(m_at - 1);
        const QString token = m_tokens.value(m_at++);
        if (token == u"sqrt" && take(u"("))
            return root(size);
        if (token == u"(") {
            const Setting inner = group(size);
            return (bare || next() == u"/") && next() != u"^" ? inner : bracketed(inner, size);
        }
        if (token.startsWith(u'"'))
            return text(QString(token).remove(u'"'), size);
        const bool opens =
            before.isEmpty() || QStringLiteral("= ≈ < > ≤ ≥ <= >= ( , : → ⇒ /").split(u' ').contains(before);
        if (token.startsWith(u'−') && (next() == u"^" || !opens))
            return bracketed(text(token, size), size);
        return text(token, size, !token.isEmpty() && token[0].isLetter() && !isWord(token));
    }

    Setting scripted(double size, bool bare)
    {
        Setting all = atom(size, bare);
        const double left = all.width;
        const double raised = all.above - 0.2 * size;
        while (next() == u"^" || next() == u"_") {
            const bool isPower = m_tokens[m_at++] == u"^";
            all.put(script(std::max(0.68 * size, 6.0)), {left, isPower ? -raised : 0.32 * size});
        }
        return all;
    }

    Setting script(double size) { return take(u"(") ? group(size) : text(m_tokens.value(m_at++), size); }

    Setting fraction(double size)
    {
        Setting all = scripted(size, false);
        while (take(u"/")) {
            const Setting top = std::exchange(all, {});
            const Setting bottom = scripted(size, true);
            const double width = std::max(top.width, bottom.width) + 0.4 * size;
            all.put(top, {(width - top.width) / 2, -top.below - 0.06 * size});
            all.put(bottom, {(width - bottom.width) / 2, bottom.above + 0.1 * size});
            all.rules << QList<QPointF>{{0.08 * size, 0}, {width - 0.08 * size, 0}};
            all.width = width;
        }
        return all;
    }

    const MeasureText& m_measure;
    QStringList m_tokens;
    qsizetype m_at = 0;
    int m_depth = 0;
};

/// Sets the symbols, with their first equals signs in a column, and apart from them the numbers.
std::pair<Setting, Setting> setLines(const QStringList& lines, double size, bool stacked,
                                     const MeasureText& measure)
{
    struct SetLine {
        Setting symbols;
        double relation = -1;
        Setting numbers;
    };
    std::vector<SetLine> all;
    double column = 0;
    for (const QString& text : lines) {
        SetLine& line = all.emplace_back();
        line.symbols = Typesetter(text.section(u'|', 0, 0), measure).line(size, &line.relation);
        line.numbers = Typesetter(text.section(u'|', 1), measure).line(size);
        line.relation = stacked ? -1 : line.relation;
        column = std::max(column, line.relation);
    }
    const auto leftOf = [column](const SetLine& line) {
        return line.relation < 0 ? 0 : column - line.relation;
    };
    double beside = 0;
    for (const SetLine& line : all)
        beside = std::max(beside,
                          line.numbers.texts.isEmpty() ? 0 : leftOf(line) + line.symbols.width + 1.3 * size);

    Setting symbols;
    Setting numbers;
    double y = 0;
    for (const SetLine& line : all) {
        y += std::max(line.symbols.above, stacked ? 0 : line.numbers.above);
        symbols.put(line.symbols, {leftOf(line), y});
        if (stacked && !line.numbers.texts.isEmpty())
            y += line.symbols.below + 0.1 * size + line.numbers.above;
        const bool hasNumbers = !line.numbers.texts.isEmpty();
        if (hasNumbers)
            numbers.put(line.numbers, {stacked ? size : beside, y});
        y += std::max(stacked && hasNumbers ? 0 : line.symbols.below, line.numbers.below) + 0.45 * size;
    }
    return {symbols, numbers};
}

/// The room that the lines take with type of this many pixels.
QSizeF algebraSize(const QStringList& lines, double pixels, bool stacked, const MeasureText& measure)
{
    const auto [symbols, numbers] = setLines(lines, pixels, stacked, measure);
    return {std::max(symbols.width, numbers.width), std::max(symbols.below, numbers.below) + 0.1 * pixels};
}

} // namespace

bool hasMatchingBrackets(const QString& line)
{
    int depth = 0;
    for (const QChar character : line) {
        depth += character == u'(' ? 1 : character == u')' ? -1 : 0;
        if (depth < 0)
            return false;
    }
    return depth == 0;
}

AlgebraFit fitAlgebra(const QStringList& lines, double width, double largest, const MeasureText& measure)
{
    const auto fit = [&](bool stacked) {
        AlgebraFit tried{std::floor(largest), stacked,
                         algebraSize(lines, std::floor(largest), stacked, measure)};
        while (tried.size.width() > width && tried.pixels > 7)
            tried.size = algebraSize(lines, --tried.pixels, stacked, measure);
        return tried;
    };
    const AlgebraFit beside = fit(false);
    return beside.pixels >= 0.75 * largest ? beside : fit(true);
}

Shapes algebraPicture(const QStringList& lines, const AlgebraFit& fit, const Sheet& sheet)
{
    Drawing drawing(sheet);
    const auto draw = [&](const Setting& setting, Ink ink) {
        Setting placed;
        placed.put(setting, sheet.area.topLeft());
        for (const Setting::Glyphs& glyphs : placed.texts)
            drawing.write(glyphs.text, glyphs.bounds, glyphs.typeface, ink);
        for (const QList<QPointF>& rule : placed.rules)
            drawing.add(shape::Line{rule}, {ink, fit.pixels / 15});
    };
    const auto [symbols, numbers] = setLines(lines, fit.pixels, fit.stacked, sheet.measure);
    draw(symbols, Colour::Text);
    draw(numbers, Quantity::Y);
    return std::move(drawing.shapes);
}

QString spokenAlgebra(const QStringList& lines)
{
    return lines.join(QStringLiteral("; ")).replace(u'|', u',').replace(u'*', u'×').remove(u'"');
}

} // namespace framewise
