#pragma once

#include "core/picture/drawing.h"

namespace framewise::test {

/// Measures text with no font: each letter is half as wide as the type is high.
inline QSizeF evenLetters(const QString& text, Typeface typeface)
{
    return {static_cast<double>(text.size()) * typeface.pixels / 2, typeface.pixels * 1.25};
}

template <typename Geometry>
QList<Geometry> allOf(const Shapes& shapes)
{
    QList<Geometry> found;
    for (const Shape& shape : shapes) {
        if (const auto* geometry = std::get_if<Geometry>(&shape.geometry))
            found << *geometry;
    }
    return found;
}

inline QStringList wordsOf(const Shapes& shapes)
{
    QStringList words;
    for (const shape::Text& text : allOf<shape::Text>(shapes))
        words << text.text;
    return words;
}

} // namespace framewise::test
