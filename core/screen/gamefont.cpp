#include "core/screen/gamefont.h"

#include "core/screen/media.h"
#include "core/script/problem.h"

#include <freetype/freetype.h>

namespace framewise {
namespace {

/// FreeType counts in 64ths of a pixel.
int wholePixels(FT_Pos length)
{
    return static_cast<int>(length >> 6);
}

} // namespace

GameFont::GameFont(QByteArray file, int size) : m_file(std::move(file))
{
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    m_library.reset(library, &FT_Done_FreeType);
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(m_file.constData()),
                           static_cast<FT_Long>(m_file.size()), 0, &m_face) != 0 ||
        FT_Set_Pixel_Sizes(m_face, static_cast<FT_UInt>(size), static_cast<FT_UInt>(size)) != 0)
        throw Failure(0, QObject::tr("It is damaged, or is not a TrueType or OpenType font."));
    m_height = wholePixels(m_face->size->metrics.height);
    m_ascent = wholePixels(m_face->size->metrics.ascender);
    m_descent = wholePixels(m_face->size->metrics.descender);
}

GameFont::GameFont(const Texture& picture, const QString& letters, int spacing)
    : m_height(picture.size.height())
{
    const int width = picture.size.width();
    const auto pixelAt = [&](int x, int y) {
        return QByteArrayView(picture.pixels).sliced((qsizetype{y} * width + x) * 4, 4);
    };
    const auto isGap = [&](int x, int y = 0) { return pixelAt(x, y) == pixelAt(0, 0); };
    int right = 0;
    for (const char32_t character : letters.toStdU32String()) {
        int left = right;
        while (left < width && isGap(left))
            ++left;
        for (right = left; right < width && !isGap(right);)
            ++right;
        Letter made{.bounds = {0, 0, right - left, m_height}, .advance = right - left + spacing};
        for (int y = 0; y < m_height && right > left; ++y) {
            for (int x = left; x < right; ++x) {
                made.colours += pixelAt(x, y).first(3);
                made.coverage += isGap(x, y) ? '\0' : pixelAt(x, y).back();
            }
        }
        if (right > left)
            m_letters[character] = made;
    }
}

GameFont::Letter GameFont::letter(char32_t character) const
{
    constexpr int spacesInATab = 4;
    constexpr int mostKept = 500;
    if (const auto known = m_letters.constFind(character); known != m_letters.cend())
        return *known;
    if (!m_face)
        return {};
    if (m_letters.size() >= mostKept)
        m_letters.clear();
    Letter made{.index = FT_Get_Char_Index(m_face, character == U'\t' ? U' ' : character)};
    if (character != U'\r' && FT_Load_Glyph(m_face, made.index, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) == 0) {
        const FT_GlyphSlotRec& slot = *m_face->glyph;
        made.advance = wholePixels(slot.advance.x) * (character == U'\t' ? spacesInATab : 1);
        made.bounds = {slot.bitmap_left, ascent() - slot.bitmap_top, static_cast<int>(slot.bitmap.width),
                       static_cast<int>(slot.bitmap.rows)};
        for (qsizetype row = 0; row < made.bounds.height(); ++row)
            made.coverage.append(reinterpret_cast<const char*>(slot.bitmap.buffer) + row * slot.bitmap.pitch,
                                 made.bounds.width());
    }
    return m_letters[character] = made;
}

int GameFont::kerning(unsigned left, unsigned right) const
{
    FT_Vector shift{};
    if (left != 0)
        FT_Get_Kerning(m_face, left, right, FT_KERNING_DEFAULT, &shift);
    return wholePixels(shift.x);
}

std::vector<std::pair<int, GameFont::Letter>> GameFont::lettersOf(const QString& line) const
{
    std::vector<std::pair<int, Letter>> letters;
    for (const char32_t character : line.toStdU32String()) {
        Letter next = letter(character);
        int pen = 0;
        if (!letters.empty())
            pen = letters.back().first + letters.back().second.advance +
                  kerning(letters.back().second.index, next.index);
        letters.emplace_back(pen, std::move(next));
    }
    return letters;
}

int GameFont::width(const QString& text) const
{
    int widest = 0;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const auto [pen, last] = lettersOf(line).back();
        widest = std::max(widest, pen + last.advance);
    }
    return widest;
}

std::vector<std::pair<int, QString>> GameFont::wrap(const QString& text, double limit) const
{
    std::vector<std::pair<int, QString>> lines;
    std::size_t lettersBefore = 0;
    for (const QString& paragraph : text.split(u'\n')) {
        const std::u32string characters = paragraph.toStdU32String();
        const auto letters = lettersOf(paragraph);
        std::size_t first = 0;
        const auto endLineAt = [&](std::size_t end) {
            lines.emplace_back(static_cast<int>(lettersBefore + first),
                               QString::fromStdU32String(characters.substr(first, end - first)));
            first = end;
        };
        std::size_t afterSpace = 0;
        for (std::size_t at = 0; at < characters.size(); ++at) {
            const int reach = letters[at].first + letters[at].second.advance;
            if (characters[at] == U' ')
                afterSpace = at + 1;
            while (characters[at] != U' ' && at >= first && reach - letters[first].first > limit) {
                const bool isTooWide = at == first;
                endLineAt(afterSpace > first ? afterSpace : at);
                first += isTooWide ? 1 : 0;
            }
        }
        endLineAt(characters.size());
        lettersBefore += characters.size() + 1;
    }
    return lines;
}

} // namespace framewise
