#include "core/run/arena.h"

#include "core/platform/system.h"
#include "core/script/limits.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace framewise {
namespace {

/// Free blocks are never merged, so the arena can grow larger than the cap on live data.
constexpr std::size_t capacityWords = 8 * limits::scriptBytes / sizeof(Word);
constexpr std::size_t firstSegmentWords = capacityWords / 512;
/// Kept from the script, so that the host can still inspect a state that ran out of memory.
constexpr std::size_t reserveBytes = 16 * limits::megabyte;
constexpr std::size_t exactClasses = 32;

/// The offset at which a segment starts; the next one's is where it ends.
std::size_t segmentStart(std::size_t segment)
{
    return segment == 0 ? 0 : firstSegmentWords << (segment - 1);
}

std::size_t segmentWords(std::size_t segment)
{
    return segmentStart(segment + 1) - segmentStart(segment);
}

Word* mapSegment(std::size_t segment)
{
    return static_cast<Word*>(
        platform::mapPages(segmentWords(segment) * sizeof(Word),
                           static_cast<std::uint32_t>(segmentStart(segment) * sizeof(Word))));
}

struct SizeClass {
    std::size_t index;
    std::size_t words;
};

/// Small blocks have a class for each size, and larger ones four for each doubling.
inline SizeClass classOf(std::size_t bytes)
{
    const std::size_t words = (bytes + sizeof(Word) - 1) / sizeof(Word) + 1; // One holds the serial.
    if (words <= exactClasses)
        return {words, words};
    const std::size_t shift = std::bit_width(words - 1) - 3;
    const std::size_t steps = ((words - 1) >> shift) + 1;
    return {exactClasses + (shift - 3) * 4 + steps - 4, steps << shift};
}

} // namespace

Arena::Arena() : m_segments{mapSegment(0)}
{
    if (!m_segments[0])
        throw std::bad_alloc();
    new (m_segments[0]) Header;
}

Arena::~Arena()
{
    for (std::size_t segment = 0; segment < m_segments.size() && m_segments[segment]; ++segment)
        platform::unmapPages(m_segments[segment], segmentWords(segment) * sizeof(Word));
}

/// Takes new words from the top. A block lies within one segment, so the rest of one may be passed over.
Word* Arena::extend(std::size_t words)
{
    std::size_t& top = header().top;
    for (std::size_t segment = std::bit_width(top / firstSegmentWords); segment < m_segments.size();
         ++segment) {
        if (!m_segments[segment])
            m_segments[segment] = mapSegment(segment);
        if (!m_segments[segment])
            break;
        const std::size_t used = std::max(top, segmentStart(segment)) - segmentStart(segment);
        if (used + words <= segmentWords(segment)) {
            top = segmentStart(segment) + used + words;
            return m_segments[segment] + used;
        }
    }
    return nullptr;
}

void* Arena::allocate(std::size_t size)
{
    if (size > capacityWords * sizeof(Word))
        return nullptr;
    Header& head = header();
    const SizeClass sizeClass = classOf(size);
    Word* start = head.free[sizeClass.index];
    if (start)
        std::memcpy(static_cast<void*>(&head.free[sizeClass.index]), start, sizeof(Word*));
    else
        start = extend(sizeClass.words);
    if (!start)
        return nullptr;
    head.liveBytes += size;
    *start = 0;
    return start + 1;
}

void Arena::release(void* block, std::size_t size)
{
    Header& head = header();
    Word* start = static_cast<Word*>(block) - 1;
    Word*& first = head.free[classOf(size).index];
    std::memcpy(start, static_cast<const void*>(&first), sizeof(Word*));
    first = start;
    head.liveBytes -= size;
}

void* Arena::resize(void* block, std::size_t oldSize, std::size_t newSize)
{
    void* result = allocate(newSize);
    if (result) {
        std::memcpy(result, block, std::min(oldSize, newSize));
        release(block, oldSize);
    }
    return result;
}

bool Arena::nearlyFull(std::size_t wanted) const
{
    return (capacityWords - header().top) * sizeof(Word) < reserveBytes + wanted;
}

std::vector<std::span<const Word>> Arena::usedWords() const
{
    std::vector<std::span<const Word>> used;
    for (std::size_t segment = 0; segmentStart(segment) < header().top; ++segment)
        used.emplace_back(m_segments[segment],
                          std::min<std::size_t>(segmentWords(segment), header().top - segmentStart(segment)));
    return used;
}

void Arena::copyTo(Image& image) const
{
    image.words.clear();
    image.words.reserve(header().top);
    for (const std::span<const Word> words : usedWords())
        image.words.insert(image.words.end(), words.begin(), words.end());
    image.shelf = shelf;
}

void Arena::restore(const Image& image)
{
    std::span<const Word> rest = image.words;
    for (std::size_t segment = 0; !rest.empty(); ++segment) {
        const std::size_t words = std::min(segmentWords(segment), rest.size());
        std::memcpy(m_segments[segment], rest.data(), words * sizeof(Word));
        rest = rest.subspan(words);
    }
    shelf = image.shelf;
}

} // namespace framewise
