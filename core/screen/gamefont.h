#pragma once

#include <QHash>
#include <QRect>

#include <memory>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace framewise {

struct Texture;

/// A program's font at one size. It is measured and drawn by FreeType, as LÖVE's are, so a width that a
/// script asks for is LÖVE's, and the same on every system.
class GameFont
{
public:
    struct Letter {
        /// The letter's box in pixels, measured from the pen, which is at the top of the line.
        QRect bounds;
        int advance = 0;
        /// A byte for each pixel of the bounds.
        QByteArray coverage;
        /// A font from a picture has red, green and blue bytes for each pixel too.
        QByteArray colours;
        unsigned index = 0;
    };

    /// Throws a Failure that says what is wrong with the file.
    GameFont(QByteArray file, int size);
    /// The letters stand side by side, parted by columns that start in the colour of the first pixel.
    GameFont(const Texture& picture, const QString& letters, int spacing);

    // All of these measures are in pixels.
    int height() const { return m_height; }
    int ascent() const { return m_ascent; }
    int descent() const { return m_descent; }
    /// The width of the text's longest line.
    int width(const QString& text) const;
    /// Its lines, broken at spaces so that none is wider than the limit, each with the place of its first
    /// letter. A letter that is wider by itself is left out.
    std::vector<std::pair<int, QString>> wrap(const QString& text, double limit) const;
    /// Each letter of a line, with the pen's place.
    std::vector<std::pair<int, Letter>> lettersOf(const QString& line) const;

private:
    Letter letter(char32_t character) const;
    int kerning(unsigned left, unsigned right) const;

    QByteArray m_file;
    /// The FreeType library, which frees the face when it is freed itself.
    std::shared_ptr<FT_LibraryRec_> m_library;
    /// The FreeType face, which is null for a font from a picture.
    FT_FaceRec_* m_face = nullptr;
    int m_height = 0;
    int m_ascent = 0;
    int m_descent = 0;
    mutable QHash<char32_t, Letter> m_letters;
};

} // namespace framewise
