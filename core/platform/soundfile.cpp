#include "core/platform/sound.h"

#include <QBuffer>

#include <sndfile.hh>

#include <algorithm>

namespace framewise::platform {

namespace {

QBuffer& bufferAt(void* buffer)
{
    return *static_cast<QBuffer*>(buffer);
}

class LibsndfileSound : public SoundFile
{
public:
    explicit LibsndfileSound(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_handle = SndfileHandle(m_access, &m_buffer);
    }

    bool isOpen() const { return m_handle.error() == 0; }
    int sampleRate() const override { return m_handle.samplerate(); }
    int channels() const override { return m_handle.channels(); }
    std::int64_t length() override { return m_handle.frames(); }
    std::int64_t read(std::span<float> samples) override
    {
        return m_handle.readf(samples.data(), std::ssize(samples) / channels());
    }

private:
    static sf_count_t seek(sf_count_t offset, int from, void* data)
    {
        QBuffer& buffer = bufferAt(data);
        const qint64 start = from == SEEK_CUR ? buffer.pos() : from == SEEK_END ? buffer.size() : 0;
        buffer.seek(start + std::clamp<qint64>(offset, -start, buffer.size() - start));
        return buffer.pos();
    }

    QBuffer m_buffer;
    SF_VIRTUAL_IO m_access{[](void* data) -> sf_count_t { return bufferAt(data).size(); }, &seek,
                           [](void* into, sf_count_t count, void* data) -> sf_count_t {
                               return bufferAt(data).read(static_cast<char*>(into), count);
                           },
                           nullptr, [](void* data) -> sf_count_t { return bufferAt(data).pos(); }};
    /// This member comes last, so that it is closed first.
    SndfileHandle m_handle;
};

} // namespace

std::unique_ptr<SoundFile> SoundFile::open(const QByteArray& bytes)
{
    auto file = std::make_unique<LibsndfileSound>(bytes);
    return file->isOpen() ? std::move(file) : nullptr;
}

} // namespace framewise::platform
