#pragma once

#include "core/analysis/worksummary.h"
#include "core/session/document.h"

namespace framewise {

/// Keeps a copy of a document's unsaved work, under a name, and brings such copies back. Whatever takes the
/// place of that work leaves the copy behind, for `keptCopies` to list.
class Keeper : public QObject
{
    Q_OBJECT
public:
    Keeper(Model& model, Document& document);
    /// Unsaved work stays in its copy, as when the user logs out.
    ~Keeper() override;
    Q_DISABLE_COPY(Keeper)

    /// The work in this window, as it would be listed.
    KeptWork current() const;
    QString name() const;
    /// The name that a student has typed into her homework.
    QString student() const { return m_model.guide.sheet().name.simplified(); }
    bool isNamed() const { return !m_name.isEmpty(); }
    /// Names the work. A script that has no file takes the name as its title too.
    void rename(const QString& name);

    /// Opens kept work where it was left. Throws a Failure.
    void recover(const KeptWork& kept);
    /// Saves the document, and gives the work the file's name. A page keeps a copy too, since it cannot read
    /// a download again. Throws a Failure.
    void saveAs(const QString& path);
    /// Leaves the unsaved work in its copy, and keeps what follows in another.
    void putAway(KeptWork::State state);
    /// Brings the copy up to date, where the program may end without warning.
    void prepareToEnd();
    /// Where this window's work may be found after it has ended, the newest first.
    QStringList copies() const { return {m_copy.file(), m_saved.file}; }
signals:
    /// The work's name has changed, or its copies are in other files.
    void changed();
    void failed(const framewise::Problem& problem);

private:
    void keepSoon();
    void drop();
    void leaveCopy(KeptWork::State state);
    void followStudent();
    void keepBeforeReload();
    void keepAsSaved();
    /// Writes the copy. If it cannot be written, this emits `failed` and returns false.
    bool keep(KeptWork::State state = KeptWork::State::Unsaved);
    bool needsCopy() const;

    Model& m_model;
    Document& m_document;
    QString m_name;
    WorkCopy m_copy;
    /// What the copy was last written with.
    KeptWork m_kept;
    Writing m_writing;
    /// The measurements of the user's own that the copy holds.
    RealData m_keptData;
    /// The copy has work that was done under its student's name, rather than a name that is still being
    /// typed.
    bool m_isOwned = false;
    /// In a browser, the work as it was last saved.
    KeptWork m_saved;
    Alarm m_autosave;
    bool m_hasReloaded = false;
    bool m_hasWarned = false;
};

} // namespace framewise
