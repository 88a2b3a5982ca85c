#include "core/authoring/scriptedits.h"
#include "core/lesson/anchors.h"
#include "core/lesson/twins.h"
#include "widgets/author/authorpage.h"

namespace framewise {
namespace {

class NotePage : public AuthorPage
{
    Q_DECLARE_TR_FUNCTIONS(NotePage)

public:
    explicit NotePage(Workspace& workspace)
        : AuthorPage(workspace, tr("Notes"), tr("Pick a line. Its note shows beside it."))
    {
    }

    QVariant outline(int picked) const override
    {
        return QStringList{lesson().script.text, lostNotes().value(picked - lineCount())};
    }

    /// The script's lines, and then the notes whose lines have gone.
    QStringList entries() const override
    {
        const QMap<int, QString> notes = placeNotes(lesson(), {}, lesson().script.text);
        QStringList lines = lesson().script.text.split(u'\n').mid(0, lineCount());
        for (int index = 0; index < lines.size(); ++index)
            lines[index].prepend(notes.contains(index + 1) ? QStringLiteral("● ") : QStringLiteral("\u2003"));
        for (const QString& anchor : lostNotes())
            lines << "✗ " + anchor;
        return lines;
    }

    void fill(Form& form, int picked) override
    {
        if (picked >= lineCount()) {
            const Address note{"notes", lostNotes().value(picked - lineCount())};
            form.addStatus([this, note] {
                return tr("This note's line is no longer in the code: %1").arg(file().textAt(note));
            });
            form.addButton(tr("Remove the note"), [this, note] {
                m_author.change(note, [&note](LessonText& text) { text.remove(note); });
            });
        } else if (anchorOf(picked + 1, lesson().script.text, *lesson().language).isEmpty()) {
            form.addStatus([] { return tr("Only a line with code can have a note."); });
        } else {
            const Address note = noteAddress(file(), lesson(), "notes", picked + 1);
            // In a list of notes for equal lines, each keeps its place.
            const auto write = [note](LessonText& text, const QVariant& value) {
                for (int earlier = 0; note.size() == 3 && earlier < note.last().toInt(); ++earlier)
                    text.set(note.chopped(1) / earlier, text.textAt(note.chopped(1) / earlier));
                text.set(note, note.size() == 3 ? value.toString() : value);
            };
            const Field words{Field::Kind::Paragraph, tr("Note"), note,
                              tr("Write {x} to show the value of x.")};
            form.add(words.through({}, write));
            form.add({Field::Kind::Lines, tr("Algebra"), noteAddress(file(), lesson(), "algebra", picked + 1),
                      QStringLiteral("s = 1/2 a t^2 | = {x}")});
        }
    }

private:
    int lineCount() const
    {
        const QString& script = lesson().script.text;
        return static_cast<int>(script.count(u'\n')) + (script.endsWith(u'\n') ? 0 : 1);
    }

    QStringList lostNotes() const
    {
        const AnchoredLines lines(lesson().script.text, *lesson().language);
        const Pairing pairing = pairingOf(lesson());
        QStringList anchors = file().at({"notes"}).toMap().keys();
        anchors.removeIf([&](const QString& anchor) {
            const QString own = pairing.shown(anchor);
            return own.isEmpty() || !lines.find(own).isEmpty();
        });
        return anchors;
    }
};

} // namespace

std::unique_ptr<AuthorPage> notePage(Workspace& workspace)
{
    return std::make_unique<NotePage>(workspace);
}

} // namespace framewise
