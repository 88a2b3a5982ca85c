#pragma once

#include "core/analysis/marking.h"

namespace framewise {

/// The files that these paths name. A folder that is no LÖVE program stands for the lessons and programs in
/// it and below it, but for the teacher's own.
QStringList workFilesIn(const QStringList& paths, const QString& teachersFile);

/// An answer in a few words, such as "B) Both together"; empty for a sketch.
QString answerText(const PosedQuestion& posed, const QList<double>& given, const QStringList& unread = {});

struct CommonAnswer {
    QString text;
    int count = 0;
};

/// Finds the wrong answer to a question that was given most often. Of equally common answers, it takes the
/// one that comes first in the class.
CommonAnswer commonestWrongAnswer(const MarkScheme& scheme, const std::vector<Marks>& marks,
                                  std::size_t question);

/// Returns the marks as CSV, with a row for each student. Its words are the same in every language.
QString marksCsv(const MarkScheme& scheme, const std::vector<Marks>& marks);

} // namespace framewise
