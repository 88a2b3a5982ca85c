#pragma once

#include "widgets/workspace/workspace.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace framewise {

/// One value of the lesson file, as a teacher edits it.
struct Field {
    enum class Kind : std::uint8_t {
        Line,
        /// Text that wraps.
        Paragraph,
        /// A list of texts, one to a line.
        Lines,
        /// A list of formulas, one to a line.
        Formulas,
        Condition,
        /// A formula, with a list of the script's variables to pick from.
        Formula,
        Frame,
        Number,
        Choice,
        Switch
    };
    using Options = QList<std::pair<QString, QVariant>>;

    Kind kind = Kind::Line;
    QString label;
    Address address;
    /// The text that is shown while the field is empty.
    QString hint;
    /// The options of a choice. The first is what a missing key means.
    Options options;
    /// If set, these are used in place of the value at the address. An empty field writes an invalid value.
    std::function<QVariant()> read;
    std::function<void(LessonText&, const QVariant&)> write;

    static Field choice(const QString& label, const Address& address, const Options& options)
    {
        return {Kind::Choice, label, address, {}, options};
    }
    /// Returns a copy that reads and writes its value through these functions. Either may be empty.
    Field through(const decltype(read)& reader, const decltype(write)& writer) const
    {
        return {kind, label, address, hint, options, reader, writer};
    }
};

/// Fields that change the lesson with every key, and say so where a value cannot be taken.
class Form : public QWidget
{
    Q_OBJECT

public:
    explicit Form(Workspace& workspace);

    /// Adds a field in a row of its own.
    void add(const Field& field) { addRow({field}); }
    void addRow(const QList<Field>& fields);
    /// Adds the fields two to a row.
    void addPairs(const QList<Field>& fields);
    void addHeading(const QString& text);
    /// Adds text that is worked out anew at each refresh, and takes no room while it is empty.
    void addStatus(const std::function<QString()>& text);
    /// Adds a button that is visible while `isOffered` holds, or always if that is empty.
    void addButton(const QString& text, const std::function<void()>& run,
                   const std::function<bool()>& isOffered = {});

    void refresh();
    /// Selects the first field's text.
    void focusFirst();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A field's widget, and how to put a value in it.
    struct Input {
        QWidget* widget = nullptr;
        std::function<void(const QVariant&)> show;
    };
    using Commit = std::function<void(const QVariant&)>;

    QString textOf(Field::Kind kind, const QVariant& value) const;
    Input makeText(const Field& field, const Commit& commit);
    Input makeInput(const Field& field, const Commit& commit);
    /// Returns why the lesson could not take the value, if it could not. What is typed is in the program's
    /// language.
    std::optional<QString> store(const Field& field, const QVariant& value, bool isTyped = true);
    QWidget* makeCell(const Field& field, QLabel* problem);
    void noteStored(const Field& field, QLabel* problem, bool isRefused, const QVariant& value);
    void addWide(QWidget* widget);

    Workspace& m_workspace;
    QGridLayout* m_grid;
    std::vector<std::function<void()>> m_refreshers;
    QWidget* m_first = nullptr;
    /// What the field with the focus had before this bout of typing.
    std::optional<QVariant> m_untyped;
    /// The fields whose values the lesson could not take, by address. Each function tries to store its value
    /// again, and returns whether that worked.
    QHash<QString, std::function<bool()>> m_refused;
    bool m_isCommitting = false;
};

} // namespace framewise
