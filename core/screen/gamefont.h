#pragma once

#include <QHash>
#include <QRect>
#include <QStringList>

#include <memory>

struct FT_FaceRec_;
struct FT_LibraryRec_;

namespace framewise {

/// A program's font at one size. It is measured and drawn by FreeType, as LÖVE's are, so a width that a
/// script asks for is LÖVE's, and the same on every system.
class GameFont
{
public:
    struct Letter {
        /// From the pen, which is at the top of the line.
        QRect bounds;
        int advance = 0;
        /// A byte for each pixel of the bounds.
        QByteArray coverage;
        unsigned index = 0;
    };

    /// Throws a Failure that says what is wrong with the file.
    GameFont(QByteArray file, int size);

    // In pixels.
    int height() const;
    int ascent() const;
    int descent() const;
    /// Of the longest line.
    int width(const QString& text) const;
    /// Its lines, broken at spaces so that none is wider than the limit.
    QStringList wrap(const QString& text, double limit) const;
    /// Each letter of a line, with the pen's place.
    std::vector<std::pair<int, Letter>> lettersOf(const QString& line) const;

private:
    Letter letter(char32_t character) const;
    int kerning(unsigned left, unsigned right) const;

    QByteArray m_file;
    /// The face is freed with it.
    std::shared_ptr<FT_LibraryRec_> m_library;
    FT_FaceRec_* m_face = nullptr;
    mutable QHash<char32_t, Letter> m_letters;
};

} // namespace framewise
