#pragma once

#include "core/marking/classmarks.h"
#include "widgets/export/paper.h"

#include <QTemporaryDir>

namespace framewise {

/// Makes a class's marked sheets, one at a time: as one PDF to print, or as a zip with a PDF for each
/// student.
class ReturnedSheets
{
public:
    /// The path's ending says which.
    ReturnedSheets(const ClassMarks& marks, QString path, QPageSize::PageSizeId paper);

    /// Makes the next sheet. After the last it writes the file, and returns true. Throws a Failure.
    bool proceed();
    int done() const { return m_next; }
    const QString& path() const { return m_path; }

private:
    QString freeName(const Marks& student) const;

    QString m_title;
    std::vector<Marks> m_students;
    QString m_path;
    QPageSize::PageSizeId m_size;
    int m_next = 0;
    std::optional<Paper> m_whole;
    QTemporaryDir m_folder;
};

} // namespace framewise
