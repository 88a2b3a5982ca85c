#include "core/platform/video.h"

#include <QDir>
#include <QLibrary>
#include <QtEndian>

#include <array>
#include <cmath>

// With this first, the headers define their identifiers, and no import library is needed.
#include <initguid.h>

#include <mfapi.h>
#include <mfidl.h>
#include <mfreadwrite.h>
#include <wincodec.h>
#include <wrl/client.h>

namespace framewise::platform {
namespace {

using Microsoft::WRL::ComPtr;

/// The N editions of Windows have no Media Foundation, and would not start a program that was linked to it.
QFunctionPointer mediaFunction(const char* library, const char* name)
{
    const QFunctionPointer function = QLibrary::resolve(QLatin1String(library), name);
    if (!function)
        failWith(VideoTrouble::NoDecoder);
    return function;
}

#define MEDIA(library, name) reinterpret_cast<decltype(&(name))>(mediaFunction(library, #name))

constexpr auto videoStream = static_cast<DWORD>(MF_SOURCE_READER_FIRST_VIDEO_STREAM);
constexpr double ticksPerSecond = 1e7;

void require(HRESULT result, VideoTrouble trouble = VideoTrouble::Unreadable)
{
    if (FAILED(result))
        failWith(trouble);
}

/// Reads an attribute that holds two numbers, such as a size or a fraction. It is 1 by 1 if it is missing.
QSize pairOf(IMFMediaType& type, REFGUID key)
{
    UINT64 packed = 0;
    if (FAILED(type.GetUINT64(key, &packed)))
        return {1, 1};
    return {static_cast<int>(packed >> 32U), static_cast<int>(packed & 0xffffffffU)};
}

double ratioOf(IMFMediaType& type, REFGUID key)
{
    const QSize pair = pairOf(type, key);
    return pair.isEmpty() ? 1 : static_cast<double>(pair.width()) / pair.height();
}

/// The part of a decoded frame that is picture. A decoder pads 1,080 rows to 1,088.
WICRect pictureOf(IMFMediaType& type)
{
    MFVideoArea area{};
    if (SUCCEEDED(type.GetBlob(MF_MT_MINIMUM_DISPLAY_APERTURE, reinterpret_cast<UINT8*>(&area), sizeof area,
                               nullptr)))
        return {area.OffsetX.value, area.OffsetY.value, area.Area.cx, area.Area.cy};
    const QSize size = pairOf(type, MF_MT_FRAME_SIZE);
    return {0, 0, size.width(), size.height()};
}

/// Media Foundation decodes the frames, and the Windows Imaging Component makes stills of them.
class WindowsVideo : public Video
{
public:
    explicit WindowsVideo(const QString& path)
    {
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
        require(MEDIA("mfplat", MFStartup)(MF_VERSION, MFSTARTUP_NOSOCKET), VideoTrouble::NoDecoder);
        require(CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER,
                                 IID_PPV_ARGS(m_imaging.GetAddressOf())),
                VideoTrouble::NoDecoder);
        openReader(path);
        ComPtr<IMFMediaType> stored;
        require(m_reader->GetNativeMediaType(videoStream, 0, stored.GetAddressOf()));
        chooseRgb(*stored.Get());
        // Only once it has given a frame does a decoder know the picture's size.
        if (!nextSample(m_firstTick))
            failWith(VideoTrouble::Unreadable);
        readFacts(*stored.Get());
        requireUsable(m_facts);
    }

    std::optional<VideoFacts> facts() override { return m_facts; }

    void request(double from, double to) override
    {
        m_from = from;
        m_to = to;
        PROPVARIANT position{};
        position.vt = VT_I8;
        // The frame that is showing at this position may be given the position as its time, so it must be one
        // that is not wanted.
        constexpr double marginSeconds = 0.001;
        position.hVal.QuadPart = std::llround(std::max(from - marginSeconds, 0.0) * ticksPerSecond);
        // This goes to the key frame before, and fails beyond the end.
        m_isDone = FAILED(m_reader->SetCurrentPosition(GUID{}, position));
    }

    Progress proceed(std::vector<Still>& stills) override
    {
        LONGLONG tick = 0;
        const ComPtr<IMFSample> sample = m_isDone ? ComPtr<IMFSample>() : nextSample(tick);
        const double time = static_cast<double>(tick - m_firstTick) / ticksPerSecond;
        if (sample && time >= m_from)
            stills.push_back({time, jpegOf(*bitmapOf(*sample.Get()).Get())});
        m_isDone = !sample || time >= m_to;
        return m_isDone ? Progress::Done : Progress::Working;
    }

private:
    void openReader(const QString& path)
    {
        ComPtr<IMFByteStream> file;
        require(MEDIA("mfplat", MFCreateFile)(
            MF_ACCESSMODE_READ, MF_OPENMODE_FAIL_IF_NOT_EXIST, MF_FILEFLAGS_NONE,
            QDir::toNativeSeparators(path).toStdWString().c_str(), file.GetAddressOf()));
        ComPtr<IMFAttributes> options;
        require(MEDIA("mfplat", MFCreateAttributes)(options.GetAddressOf(), 1));
        require(options->SetUINT32(MF_SOURCE_READER_ENABLE_VIDEO_PROCESSING, TRUE));
        require(MEDIA("mfreadwrite", MFCreateSourceReaderFromByteStream)(file.Get(), options.Get(),
                                                                         m_reader.GetAddressOf()));
        require(m_reader->SetStreamSelection(static_cast<DWORD>(MF_SOURCE_READER_ALL_STREAMS), FALSE));
        require(m_reader->SetStreamSelection(videoStream, TRUE));
    }

    void chooseRgb(IMFMediaType& stored)
    {
        GUID codec{};
        stored.GetGUID(MF_MT_SUBTYPE, &codec);
        ComPtr<IMFMediaType> wanted;
        require(MEDIA("mfplat", MFCreateMediaType)(wanted.GetAddressOf()));
        require(wanted->SetGUID(MF_MT_MAJOR_TYPE, MFMediaType_Video));
        require(wanted->SetGUID(MF_MT_SUBTYPE, MFVideoFormat_RGB32));
        require(m_reader->SetCurrentMediaType(videoStream, nullptr, wanted.Get()),
                codec == MFVideoFormat_HEVC ? VideoTrouble::Hevc : VideoTrouble::OtherCodec);
    }

    void readFacts(IMFMediaType& stored)
    {
        UINT32 degrees = 0;
        stored.GetUINT32(MF_MT_VIDEO_ROTATION, &degrees);
        m_quarterTurns = static_cast<int>(degrees / 90 % 4);
        const WICRect picture = pictureOf(*decodedType().Get());
        m_facts.size = {qRound(std::min(picture.Width * ratioOf(stored, MF_MT_PIXEL_ASPECT_RATIO), 1e6)),
                        picture.Height};
        m_facts.storedSize = {picture.Width, picture.Height};
        if (m_quarterTurns % 2 == 1) {
            m_facts.size.transpose();
            m_facts.storedSize.transpose();
        }
        m_facts.rate = ratioOf(stored, MF_MT_FRAME_RATE);
        PROPVARIANT duration{};
        require(m_reader->GetPresentationAttribute(static_cast<DWORD>(MF_SOURCE_READER_MEDIASOURCE),
                                                   MF_PD_DURATION, &duration));
        m_facts.seconds = static_cast<double>(duration.uhVal.QuadPart) / ticksPerSecond;
    }

    ComPtr<IMFMediaType> decodedType() const
    {
        ComPtr<IMFMediaType> type;
        require(m_reader->GetCurrentMediaType(videoStream, type.GetAddressOf()));
        return type;
    }

    /// It is null at the end of the video.
    ComPtr<IMFSample> nextSample(LONGLONG& tick)
    {
        ComPtr<IMFSample> sample;
        for (DWORD flags = 0; !sample && (flags & MF_SOURCE_READERF_ENDOFSTREAM) == 0;)
            require(m_reader->ReadSample(videoStream, 0, nullptr, &flags, &tick, sample.GetAddressOf()));
        return sample;
    }

    /// The picture is the right way up.
    ComPtr<IWICBitmap> bitmapOf(IMFSample& sample) const
    {
        const ComPtr<IMFMediaType> type = decodedType();
        const QSize size = pairOf(*type.Get(), MF_MT_FRAME_SIZE);
        UINT32 given = 0;
        type->GetUINT32(MF_MT_DEFAULT_STRIDE, &given);
        // It is negative if the rows run upward. Wine gives that of the decoder's own format, which is less.
        const auto signedStride = static_cast<INT32>(given);
        const int stride = signedStride < 0 ? signedStride : std::max(signedStride, size.width() * 4);
        const WICRect picture = pictureOf(*type.Get());
        ComPtr<IMFMediaBuffer> buffer;
        require(sample.ConvertToContiguousBuffer(buffer.GetAddressOf()));
        BYTE* bytes = nullptr;
        DWORD length = 0;
        require(buffer->Lock(&bytes, nullptr, &length));
        const int width = picture.Width;
        const int height = picture.Height;
        const QSize upright = m_facts.storedSize;
        std::vector<UINT32> pixels(static_cast<std::size_t>(upright.width()) * upright.height());
        // Where the first pixel goes when the frame is turned, and the steps for the next pixel and the next
        // row.
        const auto [first, across, down] = std::array<std::array<int, 3>, 4>{
            {{0, 1, width},
             {height - 1, height, -1},
             {width * height - 1, -1, -width},
             {(width - 1) * height, -height,
              1}}}.at(m_quarterTurns);
        bool isWhole = upright == (m_quarterTurns % 2 == 1 ? QSize(height, width) : QSize(width, height));
        for (int y = 0; isWhole && y < height; ++y) {
            const qsizetype row = picture.Y + y - (stride > 0 ? 0 : size.height() - 1);
            const qsizetype start = row * stride + qsizetype{picture.X} * 4;
            isWhole = start >= 0 && start + qsizetype{width} * 4 <= qsizetype{length};
            for (int x = 0; isWhole && x < width; ++x)
                pixels[first + x * across + y * down] = qFromUnaligned<UINT32>(bytes + start + x * 4);
        }
        buffer->Unlock();
        if (!isWhole)
            failWith(VideoTrouble::Unreadable);
        ComPtr<IWICBitmap> bitmap;
        require(
            m_imaging->CreateBitmapFromMemory(upright.width(), upright.height(), GUID_WICPixelFormat32bppBGR,
                                              upright.width() * 4, static_cast<UINT>(pixels.size() * 4),
                                              reinterpret_cast<BYTE*>(pixels.data()), bitmap.GetAddressOf()));
        return bitmap;
    }

    QByteArray jpegOf(IWICBitmapSource& picture) const
    {
        ComPtr<IStream> stream;
        require(CreateStreamOnHGlobal(nullptr, TRUE, stream.GetAddressOf()));
        ComPtr<IWICBitmapEncoder> encoder;
        require(m_imaging->CreateEncoder(GUID_ContainerFormatJpeg, nullptr, encoder.GetAddressOf()));
        require(encoder->Initialize(stream.Get(), WICBitmapEncoderNoCache));
        ComPtr<IWICBitmapFrameEncode> frame;
        require(encoder->CreateNewFrame(frame.GetAddressOf(), nullptr));
        require(frame->Initialize(nullptr));
        const QSize size = stillSize(m_facts.size);
        require(frame->SetSize(size.width(), size.height()));
        WICPixelFormatGUID format = GUID_WICPixelFormat24bppBGR;
        require(frame->SetPixelFormat(&format));
        ComPtr<IWICBitmapScaler> scaler;
        require(m_imaging->CreateBitmapScaler(scaler.GetAddressOf()));
        require(scaler->Initialize(&picture, size.width(), size.height(), WICBitmapInterpolationModeFant));
        require(frame->WriteSource(scaler.Get(), nullptr));
        require(frame->Commit());
        require(encoder->Commit());
        STATSTG status{};
        require(stream->Stat(&status, STATFLAG_NONAME));
        QByteArray jpeg(static_cast<qsizetype>(status.cbSize.QuadPart), Qt::Uninitialized);
        require(stream->Seek({}, STREAM_SEEK_SET, nullptr));
        require(stream->Read(jpeg.data(), static_cast<ULONG>(jpeg.size()), nullptr));
        return jpeg;
    }

    ComPtr<IWICImagingFactory> m_imaging;
    ComPtr<IMFSourceReader> m_reader;
    VideoFacts m_facts;
    /// The clockwise turns that bring a stored frame the right way up.
    int m_quarterTurns = 0;
    LONGLONG m_firstTick = 0;
    double m_from = 0;
    double m_to = 0;
    bool m_isDone = true;
};

} // namespace

std::unique_ptr<Video> Video::open(const QString& path)
{
    return std::make_unique<WindowsVideo>(path);
}

} // namespace framewise::platform
