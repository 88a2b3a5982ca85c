#pragma once

#include "core/explanation/cursor.h"
#include "core/lesson/work.h"

#include <deque>

namespace framewise {

/// The one undo stack. It is plain data, so that it can outlive a window or a reload of the lesson.
class UndoHistory
{
public:
    struct Entry {
        Code before;
        Code after;
        Cursor cursorBefore;
        Cursor cursorAfter;
        int horizonBefore = 0;
        /// Entries of one kind and gesture merge; those with an empty kind never do.
        QString kind;
        int gesture = 0;
        bool typed = false;
        /// Set if the lesson itself changed: the one that undoing, or then redoing, brings back.
        LessonPointer otherLesson;
        /// The files whose new code came from disk, named as in a `SourceLine`.
        QStringList fromDisk;

        /// A slider or an edit is undone at the frame on screen; an input, where it was made.
        bool keepsCursor() const
        {
            return cursorAfter == cursorBefore && after.recipe.inputs == before.recipe.inputs;
        }
    };

    void add(Entry entry)
    {
        constexpr std::size_t mostEntries = 500;
        m_entries.resize(m_done);
        if (!m_entries.empty() && !entry.kind.isEmpty() && m_entries.back().kind == entry.kind &&
            m_entries.back().gesture == entry.gesture) {
            m_entries.back().after = std::move(entry.after);
            m_entries.back().cursorAfter = entry.cursorAfter;
            if (!m_entries.back().otherLesson)
                m_entries.back().otherLesson = entry.otherLesson;
        } else {
            m_entries.push_back(std::move(entry));
        }
        if (m_entries.back().after == m_entries.back().before && !m_entries.back().otherLesson)
            m_entries.pop_back();
        if (m_entries.size() > mostEntries)
            m_entries.pop_front();
        m_done = m_entries.size();
    }

    /// Makes a change to the lesson part of the last entry.
    void join(const LessonPointer& before, const Code& after)
    {
        Entry& last = m_entries[m_done - 1];
        last.after = after;
        last.otherLesson = last.otherLesson ? last.otherLesson : before;
    }

    void markLastFromDisk(const QStringList& files) { m_entries[m_done - 1].fromDisk = files; }

    /// True if Redo has yet to bring back some change to this file that came from disk.
    bool hasUndoneDisk(const QString& file) const
    {
        return std::any_of(m_entries.begin() + static_cast<std::ptrdiff_t>(m_done), m_entries.end(),
                           [&file](const Entry& entry) { return entry.fromDisk.contains(file); });
    }

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_entries.size(); }
    Entry& undo() { return m_entries[--m_done]; }
    Entry& redo() { return m_entries[m_done++]; }

private:
    std::deque<Entry> m_entries;
    std::size_t m_done = 0;
};

} // namespace framewise
