#pragma once

#include <QImage>

namespace framewise::test {

struct Likeness {
    /// How many pixels of the wanted picture are not as its first one, and how many of the other differ
    /// visibly.
    int drawn = 0;
    int differing = 0;
};

inline Likeness comparePictures(const QImage& real, const QImage& own)
{
    int drawn = 0;
    int differing = 0;
    for (int y = 0; y < real.height(); ++y) {
        for (int x = 0; x < real.width(); ++x) {
            const QRgb wanted = real.pixel(x, y);
            const QRgb got = own.pixel(x, y);
            drawn += wanted != real.pixel(0, 0);
            differing += std::max({std::abs(qRed(wanted) - qRed(got)), std::abs(qGreen(wanted) - qGreen(got)),
                                   std::abs(qBlue(wanted) - qBlue(got))}) > 48;
        }
    }
    return {drawn, differing};
}

} // namespace framewise::test
