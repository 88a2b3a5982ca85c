#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace framewise {

/// An SVG file to paint on. Qt's own generator ignores clipping, so this gives each stretch of painting
/// with one clip to a generator of its own, and joins what they write.
class SvgPicture : public QPaintDevice
{
public:
    SvgPicture(QSize size, QString title);
    ~SvgPicture() override;

    /// Once the painter has ended.
    QByteArray file() const;
    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize m_size;
    QString m_title;
    std::unique_ptr<Engine> m_engine;
};

} // namespace framewise
