#include "core/run/display/unpacker.h"

#include "core/run/display/display.h"
#include "core/screen/gamefont.h"

#include <cstring>

namespace framewise::display {
namespace {

template <typename Item>
QList<Item> listOfBytes(std::span<const std::byte> bytes)
{
    QList<Item> items(static_cast<qsizetype>(bytes.size() / sizeof(Item)));
    if (!items.isEmpty())
        std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    return items;
}

/// Adds a line word by word, with the spare width shared among its spaces.
void addJustified(Drawn& shape, const Drawn::TextLine& line, double spare)
{
    const QStringList words = line.text.split(u' ');
    const double gap = shape.font->width(QStringLiteral(" ")) + spare / static_cast<double>(words.size() - 1);
    double pen = 0;
    int letter = line.firstLetter;
    for (const QString& word : words) {
        shape.lines.append({{std::floor(pen), line.corner.y()}, word, letter});
        pen += shape.font->width(word) + gap;
        letter += static_cast<int>(word.toUcs4().size()) + 1;
    }
}

Drawn batchOf(const Drawn& whole, const QList<Sprite>& sprites)
{
    auto parts = std::make_shared<Surface>();
    parts->shapes.reserve(static_cast<std::size_t>(sprites.size()));
    for (const Sprite& sprite : sprites) {
        Drawn& part = parts->shapes.emplace_back(whole);
        part.transform = sprite.transform;
        part.box = {{0, 0}, sprite.size};
        part.part = sprite.part;
        std::ranges::transform(whole.colour, sprite.colour, part.colour.begin(), std::multiplies());
    }
    Drawn batch{static_cast<const DrawnBase&>(whole)};
    batch.kind = DrawnBase::Kind::Batch;
    batch.part = {};
    batch.canvas = std::move(parts);
    return batch;
}

void layOutText(Drawn& shape, const QString& text)
{
    const GameFont& font = *shape.font;
    const double limit = shape.extent.width();
    const double lineHeight = font.height() * shape.extent.height();
    double row = 0;
    for (auto [firstLetter, line] : font.wrap(text, limit)) {
        while (line.endsWith(u' '))
            line.chop(1);
        const int width = font.width(line);
        const double spare = limit - width;
        const bool isJustified = shape.align == DrawnBase::Align::Justified && line.contains(u' ');
        const double left = shape.align == DrawnBase::Align::Centre  ? spare / 2
                            : shape.align == DrawnBase::Align::Right ? spare
                                                                     : 0;
        const QPointF corner(std::floor(left), std::floor(row++ * lineHeight + 0.5));
        shape.box |= QRectF(corner, QSizeF(isJustified ? limit : width, font.height()));
        if (isJustified)
            addJustified(shape, {corner, line, firstLetter}, spare);
        else
            shape.lines.append({corner, line, firstLetter});
    }
}

} // namespace

Drawn Unpacker::shapeOf(const DrawnBase& base, std::span<const std::byte> detail, const void* source,
                        int depth)
{
    using Kind = DrawnBase::Kind;
    Drawn shape{base};
    if (base.kind == Kind::Text) {
        const std::size_t tintBytes = static_cast<std::size_t>(base.tintCount) * sizeof(Tint);
        shape.tints = listOfBytes<Tint>(detail.first(tintBytes));
        shape.font = m_media.font(base.medium);
        detail = detail.subspan(tintBytes);
        layOutText(shape, QString::fromUtf8(QByteArrayView(detail.data(), std::ssize(detail))));
        return shape;
    }
    if (base.kind == Kind::Canvas)
        shape.canvas = surfaceOf(static_cast<const CanvasNode*>(source), base.extent.toSize(), depth + 1);
    else if (const auto* pixels = static_cast<const Pixels*>(source))
        shape.texture = m_media.textureOf(pixels->size, pixels->bytes(), pixels->hash);
    else if (base.medium != none)
        shape.texture = m_media.texture(base.medium);

    if (base.kind == Kind::Picture || base.kind == Kind::Canvas)
        return detail.empty() ? shape : batchOf(shape, listOfBytes<Sprite>(detail));
    if (base.kind != Kind::Points && base.kind != Kind::Mesh) {
        shape.points = listOfBytes<QPointF>(detail);
        return shape;
    }
    shape.vertices = listOfBytes<Vertex>(detail);
    std::ranges::transform(shape.vertices, std::back_inserter(shape.points), &Vertex::place);
    return shape;
}

std::shared_ptr<const Surface> Unpacker::surfaceOf(const CanvasNode* newest, QSize size, int depth)
{
    if (!newest || depth > deepestCanvas)
        return std::make_shared<Surface>(Surface{size, {}});
    const std::pair key(newest->shape.frame, newest->shape.number);
    if (const auto known = m_surfaces.find(key); known != m_surfaces.end())
        return known->second;
    auto surface = std::make_shared<Surface>(Surface{size, {}});
    for (const CanvasNode* node = newest; node; node = node->previous)
        surface->shapes.push_back(shapeOf(node->shape, node->detail(), node->source, depth));
    std::ranges::reverse(surface->shapes);
    return m_surfaces[key] = surface;
}

} // namespace framewise::display
