#pragma once

#include "core/lab/readings.h"
#include "core/run/run.h"
#include <QLocale>

namespace framewise {

/// A cell for a spreadsheet. Numbers read back exactly, and no string can pass for a formula.
QString spreadsheetCell(const Value& value, QChar separator);

/// What a spreadsheet in this locale expects between the cells of a CSV file.
QChar cellSeparator(const QLocale& locale);

/// Every top-level variable that holds a scalar in any frame up to this one, sorted.
QList<Formula> scalarVariables(Run& run, int lastFrame);

/// Returns a header, and then a row for each computed frame from `first` to `last`. `withTime` adds a column
/// for the time after the one for the frame. The columns `beside` come last, and may be of any length.
QString csvOf(Run& run, const QList<Formula>& columns, int first, int last, bool withTime = false,
              QChar separator = u',', QChar decimalPoint = u'.', const std::vector<DataColumn>& beside = {});

} // namespace framewise
