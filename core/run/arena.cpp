#include "core/run/arena.h"

#include "core/script/limits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace framewise {
namespace {

/// Free blocks are never merged, so the arena is larger than the cap on live data. Pages that are
/// never touched cost nothing.
constexpr std::size_t capacityWords = 8 * limits::scriptBytes / sizeof(Word);
/// Kept from the script, so that the host can still inspect a state that ran out of memory.
constexpr std::size_t reserveBytes = 16 * limits::megabyte;
constexpr std::size_t exactClasses = 32;

struct SizeClass {
    std::size_t index;
    std::size_t words;
};

/// Small blocks have a class for each size, and larger ones four for each doubling.
SizeClass classOf(std::size_t bytes)
{
    const std::size_t words = (bytes + sizeof(Word) - 1) / sizeof(Word) + 1; // One holds the serial.
    if (words <= exactClasses)
        return {words, words};
    const std::size_t shift = std::bit_width(words - 1) - 3;
    const std::size_t steps = ((words - 1) >> shift) + 1;
    return {exactClasses + (shift - 3) * 4 + steps - 4, steps << shift};
}

} // namespace

struct Arena::Header {
    Word top = sizeof(Header) / sizeof(Word);
    Word liveBytes = 0;
    Word serial = 0;
    /// By size class: the offset of a free block, whose first word is the offset of the next.
    std::array<Word, 128> free{};
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays)
Arena::Arena() : m_words(std::make_unique_for_overwrite<Word[]>(capacityWords))
{
    new (m_words.get()) Header;
}

Arena::Header& Arena::header() const
{
    return *std::launder(reinterpret_cast<Header*>(m_words.get()));
}

void* Arena::allocate(std::size_t size)
{
    if (size > capacityWords * sizeof(Word))
        return nullptr;
    Header& head = header();
    const SizeClass sizeClass = classOf(size);
    Word offset = head.free[sizeClass.index];
    if (offset != 0) {
        head.free[sizeClass.index] = m_words[offset];
    } else {
        if (head.top + sizeClass.words > capacityWords)
            return nullptr;
        offset = head.top;
        head.top += sizeClass.words;
    }
    head.liveBytes += size;
    m_words[offset] = ++head.serial;
    return &m_words[offset + 1];
}

void Arena::release(void* block, std::size_t size)
{
    Header& head = header();
    const auto offset = static_cast<Word>(static_cast<Word*>(block) - m_words.get()) - 1;
    m_words[offset] = std::exchange(head.free[classOf(size).index], offset);
    head.liveBytes -= size;
}

void* Arena::resize(void* block, std::size_t oldSize, std::size_t newSize)
{
    void* result = newSize > 0 ? allocate(newSize) : nullptr;
    if (block && result)
        std::memcpy(result, block, std::min(oldSize, newSize));
    if (block && (result || newSize == 0))
        release(block, oldSize);
    return result;
}

std::size_t Arena::liveBytes() const
{
    return header().liveBytes;
}

bool Arena::nearlyFull(std::size_t wanted) const
{
    return (capacityWords - header().top) * sizeof(Word) < reserveBytes + wanted;
}

Word Arena::serial(const void* block)
{
    return *(static_cast<const Word*>(block) - 1);
}

std::span<const Word> Arena::used() const
{
    return {m_words.get(), header().top};
}

void Arena::restore(std::span<const Word> image)
{
    std::memcpy(m_words.get(), image.data(), image.size_bytes());
}

} // namespace framewise
