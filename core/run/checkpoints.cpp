#include "core/run/checkpoints.h"

#include <algorithm>
#include <bit>

namespace framewise {
namespace {

constexpr std::size_t maskBits = 64;

} // namespace

void Checkpoints::keep(int frame, const Arena& arena)
{
    if (m_kept.empty())
        m_base.clear();
    Difference difference{
        frame, 0,           {},
        {},    arena.shelf, arena.shelf.bytesBeside(m_kept.empty() ? Shelf() : m_kept.back().shelf)};
    const std::vector<std::span<const Word>> used = arena.usedWords();
    for (const std::span<const Word> words : used)
        difference.words += words.size();
    difference.mask.resize(difference.words / maskBits + 1);
    std::size_t place = 0;
    for (const std::span<const Word> words : used) {
        const auto known = words.first(std::min(words.size(), m_base.size() - place));
        for (const Word word : known) {
            if (word != m_base[place]) {
                difference.mask[place / maskBits] |= Word{1} << (place % maskBits);
                difference.changed.push_back(word);
            }
            ++place;
        }
        // The base grows with the arena. Earlier differences never look beyond their own length.
        m_base.insert(m_base.end(), words.begin() + std::ssize(known), words.end());
        place += words.size() - known.size();
    }
    difference.changed.shrink_to_fit();
    m_kept.push_back(std::move(difference));

    // Comparing a word costs about as much as an instruction; this keeps that to a small share.
    m_spacing = std::max(m_spacing, static_cast<std::int64_t>(place) * 4);
    // The numbers that the run has now would take their memory anyway.
    while (bytes() > m_budgetBytes + arena.shelf.count() * sizeof(double) && m_kept.size() > 2)
        thinOut();
    m_nextAt = m_work + m_spacing;
}

void Checkpoints::thinOut()
{
    std::size_t index = 0;
    std::erase_if(m_kept, [&index](const Difference&) { return index++ % 2 == 1; });
    for (index = 1; index < m_kept.size(); ++index)
        m_kept[index].shelfBytes = m_kept[index].shelf.bytesBeside(m_kept[index - 1].shelf);
    m_spacing *= 2;
}

std::vector<Checkpoints::Difference>::const_iterator Checkpoints::firstAfter(int frame) const
{
    return std::ranges::upper_bound(m_kept, frame, {}, &Difference::frame);
}

int Checkpoints::latestAt(int frame) const
{
    const auto after = firstAfter(frame);
    return after == m_kept.begin() ? -1 : std::prev(after)->frame;
}

void Checkpoints::restore(int frame, Arena& arena) const
{
    const Difference& difference = *std::prev(firstAfter(frame));
    Image image{{m_base.begin(), m_base.begin() + static_cast<std::ptrdiff_t>(difference.words)},
                difference.shelf};
    auto next = difference.changed.begin();
    for (std::size_t block = 0; block < difference.mask.size(); ++block) {
        for (Word bits = difference.mask[block]; bits != 0; bits &= bits - 1)
            image.words[block * maskBits + static_cast<std::size_t>(std::countr_zero(bits))] = *next++;
    }
    arena.restore(image);
}

void Checkpoints::dropAfter(int frame)
{
    const auto dropped = firstAfter(frame);
    if (dropped != m_kept.end())
        m_nextAt = m_work;
    m_kept.erase(dropped, m_kept.end());
}

std::size_t Checkpoints::bytes() const
{
    std::size_t words = m_base.size();
    for (const Difference& difference : m_kept)
        words += difference.mask.size() + difference.changed.size() + difference.shelfBytes / sizeof(Word);
    return words * sizeof(Word);
}

} // namespace framewise
