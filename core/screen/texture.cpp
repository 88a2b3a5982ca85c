#include "core/screen/media.h"
#include "core/script/limits.h"
#include "core/script/problem.h"

#include <QObject>

#include <stb_image.h>

namespace framewise {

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
