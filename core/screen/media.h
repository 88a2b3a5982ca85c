#pragma once

#include "core/script/folder.h"
#include "core/script/limits.h"

#include <QCache>
#include <QHash>
#include <QSize>

#include <vector>

namespace framewise {

class GameFont;

/// A decoded picture.
struct Texture {
    /// Throws a Failure that says what is wrong with the file.
    explicit Texture(const QByteArray& file);
    Texture(QSize ownSize, QByteArray ownPixels) : size(ownSize), pixels(std::move(ownPixels)) {}

    QSize size;
    /// Red, green, blue and alpha bytes, row by row.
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
    int channels = 1;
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
    /// A font whose letters stand side by side in a picture.
    int loadPictureFont(const Texture& picture, const QString& letters, int spacing);
    int loadClip(const QString& path);
    /// Keeps a sound file that the program has made. It gives `none` when there is no room for more of those.
    int keepClip(const QByteArray& file);

    /// Makes a texture of pixels that the program has set, and holds itself. The latest are kept, by their
    /// hash.
    std::shared_ptr<const Texture> textureOf(QSize size, QByteArrayView pixels, std::size_t hash) const;

    const std::shared_ptr<const Texture>& texture(int number) const { return m_textures[number]; }
    const std::shared_ptr<const GameFont>& font(int number) const { return m_fonts[number]; }
    const std::shared_ptr<const Clip>& clip(int number) const { return m_clips[number]; }
    int fontCount() const { return static_cast<int>(m_fonts.size()); }
    int clipCount() const { return static_cast<int>(m_clips.size()); }

private:
    QByteArray read(const QString& path) const;
    void countPixels(QSize size);
    template <typename Item, typename Make>
    int load(std::vector<std::shared_ptr<const Item>>& items, const QString& key, const QString& path,
             Make make);

    const Folder& m_folder;
    QMap<QString, int> m_numbers;
    std::vector<std::shared_ptr<const Texture>> m_textures;
    std::vector<std::shared_ptr<const GameFont>> m_fonts;
    std::vector<std::shared_ptr<const Clip>> m_clips;
    std::int64_t m_pixels = 0;
    QHash<QByteArray, int> m_madeClips;
    std::size_t m_madeClipBytes = 0;
    mutable QCache<std::size_t, std::shared_ptr<const Texture>> m_madeTextures{limits::pixels};
};

} // namespace framewise
