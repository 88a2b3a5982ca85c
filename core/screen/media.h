#pragma once

#include "core/script/folder.h"

#include <QSize>

#include <vector>

namespace framewise {

class GameFont;

/// A decoded picture.
struct Texture {
    /// Throws a Failure that says what is wrong with the file.
    explicit Texture(const QByteArray& file);

    QSize size;
    /// Red, green, blue and alpha bytes, row by row. The colours are multiplied by the alpha.
    QByteArray pixels;
};

/// A sound file.
struct Clip {
    /// Throws a Failure that says what is wrong with the file.
    explicit Clip(QByteArray file);

    /// Its first ten minutes, in mono, at `sampleRate`.
    std::vector<std::int16_t> samples() const;

    QByteArray bytes;
    int sampleRate = 0;
    double seconds = 0;
};

/// The pictures, fonts and sounds that a run has loaded. Its Lua state holds only their numbers, so a
/// checkpoint need not copy them.
class Media
{
public:
    explicit Media(const Folder& folder) : m_folder(folder) {}

    // These give a number, and throw a Failure that names the file.
    int loadTexture(const QString& path);
    /// The empty path is LÖVE's own font.
    int loadFont(const QString& path, int size);
    int loadClip(const QString& path);

    const std::shared_ptr<const Texture>& texture(int number) const { return m_textures[number]; }
    const std::shared_ptr<const GameFont>& font(int number) const { return m_fonts[number]; }
    const std::shared_ptr<const Clip>& clip(int number) const { return m_clips[number]; }

private:
    QByteArray read(const QString& path) const;
    template <typename Item, typename Make>
    int load(std::vector<std::shared_ptr<const Item>>& items, const QString& key, const QString& path,
             Make make);

    const Folder& m_folder;
    QMap<QString, int> m_numbers;
    std::vector<std::shared_ptr<const Texture>> m_textures;
    std::vector<std::shared_ptr<const GameFont>> m_fonts;
    std::vector<std::shared_ptr<const Clip>> m_clips;
    std::int64_t m_pixels = 0;
};

} // namespace framewise
