#pragma once

#include "core/lesson/reader.h"

namespace framewise {

/// A page of the reference in the Help menu.
struct Topic {
    struct Function {
        /// Its name with its arguments, as in "math.min(a, b)".
        QString call;
        QString summary;
    };

    QString title;
    QString summary;
    /// A whole program that shows the topic. It may be empty.
    QString example;
    std::vector<Function> functions;
};

/// The topics and the functions that a language has. Every text goes through `translate`, whichever that is.
std::vector<Topic>
loadReference(const std::function<QString(const QString&)>& translate = &translateLessonText,
              const Language& language = Language::lua());

} // namespace framewise
