#include "core/screen/media.h"

#include "core/platform/sound.h"
#include "core/screen/gamefont.h"
#include "core/script/advice.h"
#include "core/script/none.h"

#include <numeric>
#include <stb_image.h>

namespace framewise {
namespace {

/// Each edit makes a new run while the last one still lives, and can have its pictures.
std::shared_ptr<const Texture> sharedTexture(const QByteArray& file)
{
    static QHash<QByteArray, std::weak_ptr<const Texture>> living;
    if (auto texture = living.value(file).lock())
        return texture;
    living.removeIf([](const decltype(living)::iterator& entry) { return entry->expired(); });
    auto texture = std::make_shared<const Texture>(file);
    living[file] = texture;
    return texture;
}

} // namespace

QByteArray Media::read(const QString& path) const
{
    const QString file = m_folder.find(path);
    if (!file.isEmpty() && !file.endsWith(u'/'))
        return m_folder.read(file);
    const QString inner = m_folder.find(path.section(u'/', 0, -2));
    throw Failure(0, QObject::tr("The program's folder has no such file.") +
                         suggestion(path.section(u'/', -1), m_folder.entriesOf(inner)));
}

template <typename Item, typename Make>
int Media::load(std::vector<std::shared_ptr<const Item>>& items, const QString& key, const QString& path,
                Make make)
{
    constexpr int mostItems = 2000;
    if (const auto known = m_numbers.constFind(key); known != m_numbers.cend())
        return *known;
    try {
        if (m_numbers.size() >= mostItems)
            throw Failure(0, QObject::tr("A program can load 2,000 pictures, fonts and sounds."));
        items.push_back(make());
    } catch (const Failure& failure) {
        throw Failure(0, QObject::tr("“%1” cannot be loaded. %2").arg(path, failure.problem().message));
    }
    return m_numbers[key] = static_cast<int>(items.size()) - 1;
}

void Media::countPixels(QSize size)
{
    const std::int64_t pixels = m_pixels + std::int64_t{size.width()} * size.height();
    if (pixels > limits::pixels)
        throw Failure(0, QObject::tr("A program's pictures can have 32 million pixels in all."));
    m_pixels = pixels;
}

int Media::loadTexture(const QString& path)
{
    return load(m_textures, "picture " + path, path, [&] {
        auto texture = sharedTexture(read(path));
        countPixels(texture->size);
        return texture;
    });
}

int Media::loadFont(const QString& path, int size)
{
    return load(m_fonts, phrase(QStringLiteral("font %1 %2"), size, path), path, [&] {
        return std::make_shared<const GameFont>(path.isEmpty() ? contentsOf(":/Vera.ttf") : read(path), size);
    });
}

int Media::loadPictureFont(const Texture& picture, const QString& letters, int spacing)
{
    const QString key =
        phrase(QStringLiteral("letters %1 %2 %3"), QString::number(qHash(picture.pixels)), spacing, letters);
    return load(m_fonts, key, letters.left(20), [&] {
        countPixels(picture.size);
        return std::make_shared<const GameFont>(picture, letters, spacing);
    });
}

int Media::keepClip(const QByteArray& file)
{
    if (const auto known = m_madeClips.constFind(file); known != m_madeClips.cend())
        return *known;
    constexpr std::size_t overhead = 1024;
    const std::size_t bytes = m_madeClipBytes + static_cast<std::size_t>(file.size()) + overhead;
    if (bytes > limits::folderBytes)
        return none;
    m_clips.push_back(std::make_shared<const Clip>(file));
    m_madeClipBytes = bytes;
    return m_madeClips[file] = static_cast<int>(m_clips.size()) - 1;
}

std::shared_ptr<const Texture> Media::textureOf(QSize size, QByteArrayView pixels, std::size_t hash) const
{
    if (const auto* known = m_madeTextures[hash]; known && (*known)->size == size)
        return *known;
    auto texture = std::make_shared<const Texture>(size, pixels.toByteArray());
    constexpr qsizetype overhead = 256;
    m_madeTextures.insert(hash, new std::shared_ptr(texture), pixels.size() / 4 + overhead);
    return texture;
}

int Media::loadClip(const QString& path)
{
    return load(m_clips, "sound " + path, path, [&] { return std::make_shared<const Clip>(read(path)); });
}

Clip::Clip(QByteArray file) : bytes(std::move(file))
{
    constexpr int fastest = 192'000;
    const auto sound = platform::SoundFile::open(bytes);
    sampleRate = sound ? sound->sampleRate() : 0;
    if (sampleRate <= 0 || sampleRate > fastest)
        throw Failure(0, QObject::tr("It is damaged, or is not a WAV, Ogg, MP3 or FLAC sound."));
    channels = sound->channels();
    seconds = static_cast<double>(sound->length()) / sampleRate;
}

std::vector<std::int16_t> Clip::samples() const
{
    constexpr std::size_t mostSamples = std::size_t{600} * 48'000;
    constexpr int block = 4096;
    const auto sound = platform::SoundFile::open(bytes);
    std::vector<float> read(static_cast<std::size_t>(block * channels));
    std::vector<std::int16_t> mono;
    for (std::int64_t count = 0; mono.size() < mostSamples && (count = sound->read(read)) > 0;) {
        for (auto first = read.begin(); count-- > 0; first += channels) {
            const double level = std::accumulate(first, first + channels, 0.0) / channels;
            mono.push_back(static_cast<std::int16_t>(std::fmin(std::fmax(level, -1), 1) * 32'767));
        }
    }
    return mono;
}

Texture::Texture(const QByteArray& file)
{
    constexpr int channels = 4;
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.constData());
    const auto length = static_cast<int>(file.size());
    const QString unreadable = QObject::tr("It is damaged, or is not a PNG, JPEG, BMP or TGA picture.");
    if (stbi_info_from_memory(bytes, length, &size.rwidth(), &size.rheight(), nullptr) == 0)
        throw Failure(0, unreadable);
    if (std::max(size.width(), std::abs(size.height())) > limits::pictureSide)
        throw Failure(0, phrase(QObject::tr("It is %1 × %2 pixels, and a side can have 4,096."), size.width(),
                                size.height()));
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(bytes, length, &size.rwidth(), &size.rheight(), nullptr, channels),
        &stbi_image_free);
    if (!decoded)
        throw Failure(0, unreadable);
    const qsizetype count = qsizetype{size.width()} * size.height() * channels;
    pixels = QByteArray(reinterpret_cast<const char*>(decoded.get()), count);
}

} // namespace framewise
