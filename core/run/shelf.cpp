#include "core/run/shelf.h"

namespace framewise {

void Numbers::append(double number)
{
    if (m_size++ % pageSize == 0)
        m_pages.emplace_back().reserve(m_size > 1 ? pageSize : 0);
    m_pages.last().append(number);
}

void Numbers::resize(qsizetype size)
{
    const qsizetype firstChanged = std::min(m_size, size) / pageSize;
    m_size = size;
    m_pages.resize((size + pageSize - 1) / pageSize);
    for (qsizetype page = firstChanged; page < m_pages.size(); ++page) {
        // Whole pages of zeros are shared until they are written to.
        if (page > firstChanged + 1 && page + 1 < m_pages.size())
            m_pages[page] = m_pages.at(page - 1);
        else
            m_pages[page].resize(std::min(pageSize, size - page * pageSize), 0);
    }
}

std::size_t Numbers::bytesBeside(const Numbers& other) const
{
    if (m_pages.constData() == other.m_pages.constData())
        return 0;
    std::size_t bytes = m_pages.size() * sizeof(QList<double>);
    for (qsizetype page = 0; page < m_pages.size(); ++page) {
        if (page >= other.m_pages.size() || m_pages[page].constData() != other.m_pages[page].constData())
            bytes += m_pages[page].size() * sizeof(double);
    }
    return bytes;
}

Value Series::at(qsizetype index) const
{
    const double number = numbers.at(first + index * stride);
    if (type == Type::Truth)
        return number != 0;
    if (type == Type::Whole)
        return static_cast<Integer>(number);
    const auto whole = unboxed(number);
    return whole ? Value(Integer{*whole}) : Value(number);
}

int Shelf::add()
{
    if (!m_free.isEmpty())
        return m_free.takeLast();
    m_rows.emplace_back();
    return static_cast<int>(m_rows.size()) - 1;
}

void Shelf::remove(int row)
{
    m_count -= std::exchange(m_rows[row], {}).size();
    m_free << row;
}

void Shelf::append(int row, double number)
{
    ++m_count;
    m_rows[row].append(number);
}

void Shelf::resize(int row, qsizetype size)
{
    m_count += size - at(row).size();
    m_rows[row].resize(size);
}

std::size_t Shelf::bytesBeside(const Shelf& other) const
{
    std::size_t bytes = m_rows.size() * sizeof(Numbers);
    for (qsizetype row = 0; row < m_rows.size(); ++row)
        bytes += m_rows[row].bytesBeside(other.m_rows.value(row));
    return bytes;
}

} // namespace framewise
