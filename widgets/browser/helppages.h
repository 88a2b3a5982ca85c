#pragma once

#include "core/session/session.h"
#include "widgets/theme/theme.h"

namespace framewise {

/// A page of the manual, or a topic of the reference.
struct HelpPage {
    /// A heading, and what follows it up to the next.
    struct Section {
        QString title;
        /// What a link to the heading has after its `#`. The first section has none.
        QString anchor;
        /// The title with the functions that the section lists. A search prefers these to the rest of the
        /// text.
        QString names;
        QString text;
    };

    /// The file name by which links know the page.
    QString name;
    QString html;
    /// The first is the opening, under the page's title.
    std::vector<Section> sections;
    /// A whole program that shows the topic. It may be empty.
    QString example;
};

/// The folder of resources that has the manual's pages and pictures.
inline const QString manualFolder = QStringLiteral(":/manual/");

/// The pages of `docs` that the build has turned into HTML, in the order for reading them.
std::vector<HelpPage> manualPages();
/// The functions that the session's language can call, by topic.
std::vector<HelpPage> referencePages(const Session& session, const Colours& colours);

} // namespace framewise
