#pragma once

#include "core/script/value.h"

#include <QList>

#include <bit>

namespace framewise {

/// A row of numbers. Copies share each page of it until one of them writes there.
class Numbers
{
public:
    qsizetype size() const { return m_size; }
    double at(qsizetype index) const { return m_pages.at(index / pageSize).at(index % pageSize); }
    void set(qsizetype index, double number) { m_pages[index / pageSize][index % pageSize] = number; }
    void append(double number);
    /// New numbers are 0.
    void resize(qsizetype size);
    /// The memory that this row takes, beyond what it shares with the other.
    std::size_t bytesBeside(const Numbers& other) const;

private:
    static constexpr qsizetype pageSize = 1024;

    QList<QList<double>> m_pages;
    qsizetype m_size = 0;
};

/// Some of a row's numbers, as the items of a list or an array.
struct Series {
    /// A `Mixed` row has floats, and whole numbers of 32 bits, which `boxed` hides in NaNs.
    enum class Type : std::uint8_t { Truth, Whole, Float, Mixed };

    Numbers numbers;
    Type type = Type::Mixed;
    qsizetype size = 0;
    qsizetype first = 0;
    qsizetype stride = 1;

    /// The item at an index, counted from 0.
    Value at(qsizetype index) const;

    static double boxed(std::int32_t whole)
    {
        return std::bit_cast<double>(box | static_cast<std::uint32_t>(whole));
    }
    static std::optional<std::int32_t> unboxed(double number)
    {
        const auto bits = std::bit_cast<std::uint64_t>(number);
        return bits >> 32U == box >> 32U ? std::optional(static_cast<std::int32_t>(bits)) : std::nullopt;
    }

private:
    /// No arithmetic makes a NaN with these bits.
    static constexpr std::uint64_t box = 0x7FFC'0000'0000'0000;
};

/// The numbers of a run's arrays and long lists. They lie outside the arena, so that a checkpoint shares
/// them with the run rather than copying them, and going to any frame of a million stays quick.
class Shelf
{
public:
    /// Adds an empty row, and returns its number.
    int add();
    void remove(int row);
    const Numbers& at(int row) const { return m_rows.at(row); }
    void set(int row, qsizetype index, double number) { m_rows[row].set(index, number); }
    void append(int row, double number);
    void resize(int row, qsizetype size);
    /// How many numbers all the rows have.
    std::int64_t count() const { return m_count; }
    std::size_t bytesBeside(const Shelf& other) const;

private:
    QList<Numbers> m_rows;
    QList<int> m_free;
    std::int64_t m_count = 0;
};

} // namespace framewise
