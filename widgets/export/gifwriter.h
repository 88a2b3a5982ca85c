#pragma once

#include <QImage>

struct GifFileType;

namespace framewise {

/// An animated GIF that loops, made with giflib. Each picture holds only the pixels that have changed.
class GifWriter
{
public:
    GifWriter();
    ~GifWriter();
    Q_DISABLE_COPY_MOVE(GifWriter)

    /// Pictures after the first are scaled to its size.
    void add(const QImage& picture, int hundredths);
    QByteArray finish();

private:
    void begin(QSize size);

    QByteArray m_bytes;
    GifFileType* m_file = nullptr;
    QImage m_last;
};

} // namespace framewise
