#include "widgets/author/form.h"

#include "core/analysis/answers.h"
#include "core/lesson/reader.h"
#include "core/lesson/twins.h"
#include "widgets/theme/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace framewise {
namespace {

constexpr int formColumns = 6;

QVariant valueOfText(Field::Kind kind, const QString& text)
{
    if (text.trimmed().isEmpty())
        return {};
    if (kind == Field::Kind::Lines || kind == Field::Kind::Formulas)
        return text.split(u'\n', Qt::SkipEmptyParts);
    if (kind != Field::Kind::Formula && kind != Field::Kind::Number)
        return text;
    const std::optional<double> number = typedNumber(text);
    return number ? formulaValue(QString::number(*number, 'g', QLocale::FloatingPointShortest))
                  : text.trimmed();
}

bool isProse(Field::Kind kind)
{
    return kind <= Field::Kind::Lines;
}

QStringList linesOfValue(const QVariant& value)
{
    return value.typeId() == QMetaType::QVariantList || value.typeId() == QMetaType::QStringList
               ? value.toStringList()
               : QStringList{value.toString()};
}

/// Changes a field's formula, or each one in the braces of its words.
QString withEachFormula(Field::Kind kind, const QString& text,
                        const std::function<QString(const QString&)>& change)
{
    return isProse(kind) ? withFormulas(text, change) : change(text);
}

/// What the file keeps for what was typed. A formula that is still as it was shown stays as it was in `old`.
QVariant valueToKeep(Field::Kind kind, const QVariant& typed, const QVariant& old, const Lesson& lesson)
{
    const Language& language = *lesson.language;
    if (kind > Field::Kind::Formula ||
        (typed.typeId() != QMetaType::QString && typed.typeId() != QMetaType::QStringList))
        return typed;
    QHash<QString, QString> kept;
    for (const QString& line : linesOfValue(old))
        withEachFormula(kind, line, [&](const QString& lua) { return kept[language.fromLua(lua)] = lua; });
    QStringList lines = linesOfValue(typed);
    for (QString& line : lines) {
        line = withEachFormula(kind, line, [&](const QString& shown) {
            return kept.contains(shown) ? kept[shown] : language.toLua(shown);
        });
        if (line.contains(u'`'))
            line = pairingOf(lesson).quotesStored(line, linesOfValue(old).join(u'\n'));
    }
    return typed.typeId() == QMetaType::QString ? QVariant(lines.first()) : QVariant(lines);
}

/// Makes a box as tall as its text, so that only the form scrolls.
void fitToText(QPlainTextEdit& box)
{
    // In pixels: the box's frame and padding, on both sides together.
    constexpr int margins = 20;
    const QFontMetrics metrics = box.fontMetrics();
    const int text =
        metrics.boundingRect(0, 0, box.width() - margins, 0, Qt::TextWordWrap, box.toPlainText()).height();
    box.setFixedHeight(std::clamp(text, 2 * metrics.lineSpacing(), 10 * metrics.lineSpacing()) + margins);
}

} // namespace

Form::Form(Workspace& workspace) : m_workspace(workspace), m_grid(new QGridLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 2, 0);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setSpacing(workspace.theme.barPx(6));
    for (int index = 0; index < formColumns; ++index)
        m_grid->setColumnStretch(index, 1);
}

/// A built-in lesson's words are edited in the language that they are shown in, and so are its formulas.
QString Form::textOf(Field::Kind kind, const QVariant& value) const
{
    QStringList lines = linesOfValue(value);
    for (QString& line : lines) {
        line = withEachFormula(
            kind, isProse(kind) ? translateLessonText(line) : line,
            [this](const QString& lua) { return m_workspace.session.language().fromLua(lua); });
        if (line.contains(u'`'))
            line = pairingOf(m_workspace.session.lesson()).quotesShown(line);
    }
    return lines.join(u'\n');
}

Form::Input Form::makeText(const Field& field, const Commit& commit)
{
    const auto typed = [commit, kind = field.kind](const QString& text) { commit(valueOfText(kind, text)); };
    if (field.kind == Field::Kind::Paragraph || field.kind == Field::Kind::Lines ||
        field.kind == Field::Kind::Formulas) {
        auto* box = new QPlainTextEdit;
        box->setPlaceholderText(field.hint);
        box->setTabChangesFocus(true);
        connect(box, &QPlainTextEdit::textChanged, box, [box] { fitToText(*box); });
        connect(box, &QPlainTextEdit::textChanged, this, [box, typed] { typed(box->toPlainText()); });
        return {box, [this, box, kind = field.kind](const QVariant& value) {
                    box->setPlainText(textOf(kind, value));
                }};
    }
    auto* line = new QLineEdit;
    QWidget* widget = line;
    if (field.kind == Field::Kind::Formula) {
        auto* list = new QComboBox;
        list->setLineEdit(line);
        list->setCompleter(nullptr);
        list->setInsertPolicy(QComboBox::NoInsert);
        for (const Formula& variable : m_workspace.session.scalarVariables())
            list->addItem(variable.text());
        list->setCurrentIndex(-1);
        connect(list, &QComboBox::textActivated, this, typed);
        widget = list;
    }
    line->setPlaceholderText(field.kind == Field::Kind::Condition ? textOf(field.kind, field.hint)
                                                                  : field.hint);
    connect(line, &QLineEdit::textEdited, this, typed);
    return {widget, [this, line, kind = field.kind](const QVariant& value) {
                line->setText(textOf(kind, value));
                line->setCursorPosition(0);
            }};
}

Form::Input Form::makeInput(const Field& field, const Commit& commit)
{
    if (field.kind == Field::Kind::Switch) {
        auto* box = new QCheckBox(literalText(field.label));
        connect(box, &QCheckBox::clicked, this,
                [commit](bool on) { commit(on ? QVariant(true) : QVariant()); });
        return {box, [box](const QVariant& value) { box->setChecked(value.toBool()); }};
    }
    if (field.kind == Field::Kind::Frame) {
        auto* box = new QSpinBox;
        // Below 0 it shows its hint, and the key is left out.
        box->setRange(field.hint.isEmpty() ? 0 : -1, limits::frames);
        box->setSpecialValueText(field.hint);
        box->setButtonSymbols(QAbstractSpinBox::NoButtons);
        connect(box, &QSpinBox::valueChanged, this,
                [commit](int frame) { commit(frame < 0 ? QVariant() : frame); });
        return {box, [box](const QVariant& value) { box->setValue(value.isValid() ? value.toInt() : -1); }};
    }
    if (field.kind != Field::Kind::Choice)
        return makeText(field, commit);
    auto* list = new QComboBox;
    for (const auto& [text, value] : field.options)
        list->addItem(text, value);
    connect(list, &QComboBox::activated, this, [list, commit] { commit(list->currentData()); });
    return {list,
            [list](const QVariant& value) { list->setCurrentIndex(std::max(list->findData(value), 0)); }};
}

std::optional<QString> Form::store(const Field& field, const QVariant& value, bool isTyped)
{
    try {
        const QScopedValueRollback committing(m_isCommitting, true);
        const QVariant old = m_untyped.value_or(QVariant());
        const QVariant kept =
            isTyped ? valueToKeep(field.kind, value, old, m_workspace.session.lesson()) : value;
        m_workspace.author.change(field.address, [&](LessonText& file) {
            field.write ? field.write(file, kept) : file.set(field.address, kept);
        });
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.problem().message;
    }
}

/// A value may be refused only for now: a goal's one condition cannot go until it has another, and a slider's
/// From must wait for its To. It is tried again after each change, so that the lesson ends as the form shows.
void Form::noteStored(const Field& field, QLabel* problem, bool isRefused, const QVariant& value)
{
    m_refused.remove(field.address.text());
    if (!isRefused) {
        m_refused.removeIf([](const auto& refused) { return refused.value()(); });
    } else if (field.kind != Field::Kind::Switch) {
        m_refused[field.address.text()] = [this, field, problem, value] {
            const bool isTaken = !store(field, value);
            problem->setVisible(!isTaken);
            return isTaken;
        };
    }
}

QWidget* Form::makeCell(const Field& field, QLabel* problem)
{
    Author& author = m_workspace.author;
    const auto read = [&author, field] {
        return field.read ? field.read() : author.file().at(field.address);
    };
    // What the widget stands for. It is written to only when that changes, so that typing is not disturbed.
    const auto seen = std::make_shared<QVariant>(read());
    const auto commit = [this, field, problem, read, seen](const QVariant& value) {
        if (m_isCommitting)
            return;
        m_untyped = m_untyped.value_or(read());
        const std::optional<QString> refusal = store(field, value);
        // Otherwise the part that was typed before the mistake would stay.
        if (refusal && field.kind < Field::Kind::Choice)
            store(field, m_untyped.value_or(QVariant()), false);
        noteStored(field, problem, refusal.has_value(), value);
        // With tr(), Qt 6.8's lupdate leaves the namespace out of this class's context.
        problem->setText(value.isValid() ? tr("Not kept: %1").arg(refusal.value_or(QString()))
                                         : tr("This cannot be empty."));
        problem->setVisible(refusal.has_value());
        // A tick that the lesson cannot follow goes back.
        *seen = field.kind == Field::Kind::Switch ? value : read();
        refresh();
    };
    const Input input = makeInput(field, commit);
    const auto show = [this, input](const QVariant& value) {
        const QScopedValueRollback showing(m_isCommitting, true);
        input.show(value);
    };
    show(*seen);
    m_refreshers.emplace_back([this, show, read, seen, problem, address = field.address.text()] {
        if (const QVariant value = read(); std::exchange(*seen, value) != value) {
            show(value);
            problem->hide();
            m_refused.remove(address);
        }
    });

    input.widget->setObjectName("field." + field.address.text());
    input.widget->setAccessibleName(field.label);
    input.widget->setFocusPolicy(Qt::StrongFocus);
    input.widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    input.widget->installEventFilter(this);
    m_first = m_first ? m_first : input.widget;
    auto* cell = new QWidget;
    auto* column = new QVBoxLayout(cell);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(1);
    column->addStretch();
    if (field.kind != Field::Kind::Switch)
        column->addWidget(wrappedLabel(field.label, "muted"));
    column->addWidget(input.widget);
    return cell;
}

void Form::addRow(const QList<Field>& fields)
{
    QLabel* problem = wrappedLabel({}, "bad");
    const int row = m_grid->rowCount();
    const int span = formColumns / static_cast<int>(fields.size());
    for (int index = 0; index < fields.size(); ++index)
        m_grid->addWidget(makeCell(fields[index], problem), row, index * span, 1, span);
    addWide(problem);
    problem->hide();
}

void Form::addPairs(const QList<Field>& fields)
{
    for (qsizetype index = 0; index < fields.size(); index += 2)
        addRow(fields.mid(index, 2));
}

void Form::addWide(QWidget* widget)
{
    m_grid->addWidget(widget, m_grid->rowCount(), 0, 1, formColumns);
}

void Form::addHeading(const QString& text)
{
    QLabel* heading = wrappedLabel(text);
    heading->setFont(Theme::font(m_workspace.theme.barPx(14), QFont::Bold));
    heading->setContentsMargins(0, m_workspace.theme.barPx(6), 0, 0);
    addWide(heading);
}

void Form::addStatus(const std::function<QString()>& text)
{
    QLabel* label = wrappedLabel({}, "status");
    label->setObjectName("author.status");
    addWide(label);
    m_refreshers.emplace_back([label, text] {
        label->setText(text());
        label->setVisible(!label->text().isEmpty());
    });
}

void Form::addButton(const QString& text, const std::function<void()>& run,
                     const std::function<bool()>& isOffered)
{
    QPushButton* button = pushButton(text);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this, [this, run] {
        m_workspace.edits.endGesture();
        m_workspace.notices.attempt(run);
        m_workspace.edits.endGesture();
    });
    addWide(button);
    if (isOffered)
        m_refreshers.emplace_back([button, isOffered] { button->setVisible(isOffered()); });
}

void Form::refresh()
{
    for (std::size_t index = 0; index < m_refreshers.size() && !m_isCommitting; ++index)
        m_refreshers[index]();
}

void Form::focusFirst()
{
    if (!m_first)
        return;
    m_first->setFocus(Qt::TabFocusReason);
    if (auto* box = qobject_cast<QPlainTextEdit*>(m_first))
        box->selectAll();
}

bool Form::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        m_workspace.edits.endGesture();
        m_untyped.reset();
    }
    if (auto* box = qobject_cast<QPlainTextEdit*>(watched); box && event->type() == QEvent::Resize)
        fitToText(*box);
    // The wheel scrolls the form, and must not change what it passes over.
    if (event->type() != QEvent::Wheel || qobject_cast<QPlainTextEdit*>(watched))
        return false;
    event->ignore();
    return true;
}

} // namespace framewise
