#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace framewise {

using Word = std::uint64_t;
using Image = std::vector<Word>;

/// The memory of one Lua state. The allocator's own lists are inside it, so a copy of the used part
/// is a whole checkpoint. An image can only be restored to the arena that it came from.
class Arena
{
public:
    Arena();

    /// `realloc`, given the old size. Returns null when the arena is full.
    void* resize(void* block, std::size_t oldSize, std::size_t newSize);

    /// Bytes in blocks that have not been freed.
    std::size_t liveBytes() const;
    /// True once only the host's reserve is left.
    bool nearlyFull(std::size_t wanted) const;
    /// Orders blocks by when they were made, which addresses do not.
    static Word serial(const void* block);

    std::span<const Word> used() const;
    Image image() const { return {used().begin(), used().end()}; }
    void restore(std::span<const Word> image);

private:
    struct Header;
    Header& header() const;
    void* allocate(std::size_t size);
    void release(void* block, std::size_t size);

    std::unique_ptr<Word[]> m_words; // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
};

} // namespace framewise
