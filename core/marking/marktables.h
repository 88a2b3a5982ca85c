#pragma once

#include "core/marking/classmarks.h"

#include <QLocale>

/// A class's marks as CSV. Each has a row for every student, and for every file that could not be marked.
namespace framewise {

/// For programs: its headings, verdicts and numbers are the same in every language.
QByteArray verdictTable(const ClassMarks& marks);

/// For a spreadsheet in this locale: the marks as numbers, then the remarks, comments and answers.
QByteArray gradebookTable(const ClassMarks& marks, const QLocale& locale);

} // namespace framewise
