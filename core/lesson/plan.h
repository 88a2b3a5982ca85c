#pragma once

#include "core/lesson/walkthrough.h"

#include <QObject>

namespace framewise {

/// The plan's headings, each with its items, for the screen and for paper.
inline QList<std::pair<QString, QStringList>> planSections(const Plan& plan)
{
    QStringList timings;
    for (const Plan::Timing& timing : plan.timings)
        timings << phrase(QObject::tr("%1 min: %2"), timing.minutes, timing.activity);
    QList<std::pair<QString, QStringList>> sections{
        {QObject::tr("Aims"), plan.aims},
        {QObject::tr("The class must already know"), plan.before},
        {QObject::tr("Timings"), timings},
        {QObject::tr("Notes for the teacher"),
         plan.notes.isEmpty() ? QStringList() : QStringList{plan.notes}}};
    sections.removeIf([](const auto& section) { return section.second.isEmpty(); });
    return sections;
}

} // namespace framewise
