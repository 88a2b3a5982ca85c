#include "tests/support/clips.h"

#include <QCryptographicHash>
#include <QFile>
#include <QLineF>
#include <QProcess>
#include <QRect>
#include <QTextStream>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace framewise::test {
namespace {

/// Paints a ball as the mean of its places during an exposure.
void paintBall(QByteArray& picture, const ClipPlan& plan, const QList<QPointF>& places, bool isShadow = false)
{
    const double reach = plan.radius + 2;
    const QRect bounds =
        QRectF(places.first(), places.last()).normalized().adjusted(-reach, -reach, reach, reach).toRect() &
        QRect({}, plan.size);
    for (int y = bounds.top(); y <= bounds.bottom(); ++y) {
        for (int x = bounds.left(); x <= bounds.right(); ++x) {
            double share = 0;
            for (const QPointF place : places)
                share += std::clamp(plan.radius + 0.5 - QLineF(place, {x + 0.5, y + 0.5}).length(), 0.0, 1.0);
            share = x >= plan.screen.first && x < plan.screen.second ? 0 : share / places.size();
            auto* pixel = reinterpret_cast<std::uint8_t*>(picture.data()) + 3 * (y * plan.size.width() + x);
            for (int channel = 0; channel < 3; ++channel) {
                const double covered = isShadow ? 0.4 * pixel[channel] : plan.colour[channel];
                pixel[channel] = qRound(pixel[channel] + share * (covered - pixel[channel]));
            }
        }
    }
}

QByteArray wallOf(const ClipPlan& plan)
{
    QByteArray wall;
    for (int y = 0; y < plan.size.height(); ++y) {
        for (int x = 0; x < plan.size.width(); ++x) {
            const int light = 90 + 60 * (x / 37 % 2) + 40 * y / plan.size.height() + (x * 7 + y * 13) % 11;
            for (const int tint : {0, 8, 20})
                wall.append(static_cast<char>(light + tint));
        }
    }
    for (const QPointF place : plan.lookAlikes)
        paintBall(wall, plan, {place});
    return wall;
}

/// Writes the matrix in the track's header, as a phone does. FFmpeg's option for it differs between versions.
bool noteTurn(const QString& path, int quarterTurns)
{
    constexpr std::array cosines{0x10000, 0, -0x10000, 0};
    const int cosine = cosines[quarterTurns];
    const int sine = cosines[(quarterTurns + 3) % 4];
    const std::array matrix{qToBigEndian(cosine), qToBigEndian(sine), 0, qToBigEndian(-sine),
                            qToBigEndian(cosine)};
    QFile file(path);
    return file.open(QIODevice::ReadWrite) && file.seek(file.readAll().lastIndexOf("tkhd") + 44) &&
           file.write(reinterpret_cast<const char*>(matrix.data()), sizeof matrix) > 0;
}

bool encode(const QString& path, const ClipPlan& plan)
{
    const QStringList filters = plan.filters + QStringList(plan.quarterTurns, "transpose=cclock")
                                << "format=yuv420p";
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg",
                 QProcess::splitCommand(QString::asprintf(
                     "-v error -y -f rawvideo -pix_fmt rgb24 -s %dx%d -r %d -i - -vsync vfr -c:v libx264 "
                     "-preset superfast -g 10 -bf 2 -crf 20",
                     plan.size.width(), plan.size.height(), plan.rate))
                     << "-vf" << filters.join(u',') << plan.options << path);
    const QByteArray wall = wallOf(plan);
    for (int frame = 0; frame < plan.frames; ++frame) {
        const int half = plan.exposure > 0 ? 6 : 0;
        QList<QPointF> places;
        for (int moment = -half; moment <= half; ++moment)
            places << plan.path((frame + plan.exposure * moment / (2 * half + 1)) / plan.rate);
        QByteArray picture = wall;
        if (const double time = 1.0 * frame / plan.rate; plan.shadow)
            paintBall(picture, plan, {plan.path(time) + plan.shadow(time)}, true);
        paintBall(picture, plan, places);
        ffmpeg.write(picture);
        while (ffmpeg.bytesToWrite() > 0 && ffmpeg.waitForBytesWritten(-1)) {
        }
    }
    ffmpeg.closeWriteChannel();
    return ffmpeg.waitForFinished(-1) && ffmpeg.exitCode() == 0 &&
           (plan.quarterTurns == 0 || noteTurn(path, plan.quarterTurns));
}

QString nameOf(const ClipPlan& plan)
{
    QString text;
    QTextStream words(&text);
    for (const QPointF point :
         plan.lookAlikes + QList{plan.path(0.3), plan.path(0.7), plan.shadow ? plan.shadow(0.3) : QPointF()})
        words << point.x() << ' ' << point.y() << ' ';
    words << plan.size.width() << 'x' << plan.size.height() << ' ' << plan.frames << ' ' << plan.rate << ' '
          << plan.radius << ' ' << plan.exposure << ' ' << plan.screen.first << ' ' << plan.screen.second
          << ' ' << plan.colour[0] << ' ' << plan.quarterTurns << (plan.filters + plan.options).join(u' ');
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

bool writeClip(const QString& path, const ClipPlan& plan)
{
    const QString folder = qEnvironmentVariable("FRAMEWISE_CLIPS");
    if (folder.isEmpty())
        return encode(path, plan);
    const QString kept = folder + u'/' + nameOf(plan) + path.mid(path.lastIndexOf(u'.'));
    QFile::remove(path);
    return (QFile::exists(kept) || encode(kept, plan)) && QFile::copy(kept, path);
}

} // namespace framewise::test
