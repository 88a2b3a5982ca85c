#pragma once

#include <QPaintDevice>
#include <QString>

#include <functional>

namespace framewise {

/// Returns an SVG file of what `paint` draws on the device that it is given. Qt's own generator ignores
/// clipping, so each stretch of painting with one clip goes to a generator of its own, and their output is
/// joined.
QByteArray svgFile(QSize size, const QString& title, const std::function<void(QPaintDevice&)>& paint);

} // namespace framewise
