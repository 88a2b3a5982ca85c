#pragma once

#include <QtGlobal>
#include <cstdint>

#include "core/run/shelf.h"
#include <array>
#include <new>
#include <span>
#include <vector>

namespace framewise {

using Word = std::uint64_t;

/// A copy of an arena.
struct Image {
    std::vector<Word> words;
    Shelf shelf;
};

/// The memory of one Lua state. The allocator's own lists are inside it, so a copy of the used part
/// is a whole checkpoint. An image can only be restored to the arena that it came from.
///
/// It grows by segments, each as large as all before it. Lua hashes a table that is used as a key by
/// the low 32 bits of its address, so each segment asks for an address that ends in its own offset.
class Arena
{
public:
    Arena();
    ~Arena();
    Q_DISABLE_COPY(Arena)

    /// It returns null when the arena is full. Sizes are in bytes.
    void* allocate(std::size_t size);
    void release(void* block, std::size_t size);
    /// Moves a block into a new one. It stays as it is if there is no room.
    void* resize(void* block, std::size_t oldSize, std::size_t newSize);
    /// Gives a new block the next serial.
    void number(void* block) { *(static_cast<Word*>(block) - 1) = ++header().serial; }
    void skipSerials(int count) { header().serial += static_cast<Word>(count); }

    /// Bytes in blocks that have not been freed.
    std::size_t liveBytes() const { return header().liveBytes; }
    /// True once only the host's reserve is left.
    bool nearlyFull(std::size_t wanted) const;
    /// Orders numbered blocks by when they were made, which addresses do not.
    static Word serial(const void* block) { return *(static_cast<const Word*>(block) - 1); }

    /// The serial of the newest block.
    Word lastSerial() const { return header().serial; }

    /// The used part, in order.
    std::vector<std::span<const Word>> usedWords() const;
    /// Overwrites an image with the used part.
    void copyTo(Image& image) const;
    void restore(const Image& image);

    Shelf shelf;

private:
    /// The allocator's own state, which lies at the start of the first segment.
    struct Header {
        /// How many words have been handed out so far, this header's included.
        std::size_t top = (sizeof(Header) + sizeof(Word) - 1) / sizeof(Word);
        std::size_t liveBytes = 0;
        Word serial = 0;
        /// The first free block of each size class. A free block starts with the address of the next.
        std::array<Word*, 128> free{};
    };

    Header& header() const { return *std::launder(reinterpret_cast<Header*>(m_segments[0])); }
    Word* extend(std::size_t words);

    /// The address of each segment, which is null until the arena grows into it.
    std::array<Word*, 10> m_segments{};
};

} // namespace framewise
