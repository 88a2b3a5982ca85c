#include "widgets/tools/formuladialog.h"

#include "core/script/advice.h"
#include "widgets/theme/parts.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace framewise {

FormulaDialog::FormulaDialog(const Session& session, const QString& title, QWidget* parent)
    : QDialog(parent), m_session(session), m_form(new QFormLayout), m_problem(wrappedLabel({}, "bad")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'x') * 56);
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    for (const State::Entry& entry : session.moment().state.tables.front()) {
        if (const auto* name = std::get_if<std::string>(&entry.key);
            name && !std::holds_alternative<FunctionRef>(entry.value))
            m_names << QString::fromStdString(*name);
    }
    m_names << QStringLiteral("frame");
    constexpr qsizetype mostNames = 2000;
    const auto addNumber = [this](const std::string& name, const Value& value) {
        if (toNumber(value) && m_names.size() < mostNames)
            m_names << m_session.written(asText(name));
    };
    for (const State::Entry& entry : session.moment().state.tables.front())
        session.moment().state.forEachScalar(childText({}, entry.key), entry.value, addNumber);
    m_names.removeDuplicates();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormulaDialog::addField(const QString& label, const QString& text, const QString& example)
{
    auto* field = new QLineEdit(m_session.written(text));
    field->setAccessibleName(label);
    field->setPlaceholderText(m_session.written(example));
    field->setFont(Theme::codeFont(fontInfo().pixelSize()));
    auto* completer = new QCompleter(m_names, field);
    field->setCompleter(completer);
    // With a whole name typed, Enter must accept the dialog rather than close the list.
    const auto hideIfWhole = [this, completer](const QString& typed) {
        if (m_names.contains(typed))
            completer->popup()->hide();
    };
    connect(field, &QLineEdit::textEdited, completer, hideIfWhole, Qt::QueuedConnection);
    field->selectAll();
    m_form->addRow(label, field);
    m_fields << field;
    m_fields.first()->setFocus();
}

void FormulaDialog::offer(const QStringList& names)
{
    if (names.isEmpty())
        return;
    auto* list = new QListWidget;
    list->setObjectName(QStringLiteral("formula.offered"));
    list->setAccessibleName(tr("Variables to choose from"));
    list->setFont(m_fields.last()->font());
    for (const QString& name : names)
        list->addItem(m_session.written(name));
    list->setFixedHeight(std::min(list->count(), 6) * list->sizeHintForRow(0) + fontMetrics().height());
    connect(list, &QListWidget::itemSelectionChanged, this,
            [list, field = m_fields.last()] { field->setText(list->currentItem()->text()); });
    m_form->addRow(QString(), list);
}

QString FormulaDialog::problemWith(const Formula& typed) const
{
    const Formula formula = m_session.bound(typed);
    if (formula.isEmpty())
        return tr("Type a variable's name or a formula.");
    if (QString problem = formula.problem(); !problem.isEmpty())
        return problem;
    QString error;
    m_session.evaluate(formula, Session::Which::Own, &error);
    for (const QString& name : formula.names()) {
        // A variable that gets its value only later is no mistake.
        if (m_session.project().assigns(name) && !m_names.contains(name))
            return {};
        if (m_names.contains(name) || name.toStdString() == m_session.alias().name ||
            error.contains(u"math."))
            continue;
        const QString lack = tr("The script has no variable “%1”.").arg(name);
        if (name == u"t" || name == u"time")
            return lack + u' ' +
                   tr("The time in seconds is frame / %1.").arg(1 / m_session.times().stepOf(1));
        const bool isMaths = !isNil(m_session.evaluate(Formula("math." + name)));
        return lack + u' ' +
               (isMaths ? tr("Write %1.").arg(m_session.written("math." + name))
                        : suggestion(name, m_names).trimmed());
    }
    return error;
}

void FormulaDialog::addChoice(const QString& text, const std::function<void(const QList<Formula>&)>& accepted)
{
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::ActionRole);
    if (m_buttons->buttons().size() == 2)
        button->setDefault(true);
    connect(button, &QPushButton::clicked, this, [this, accepted] {
        QList<Formula> formulas;
        for (QLineEdit* field : m_fields) {
            try {
                formulas << Formula(m_session.language().toLua(field->text())).shownIn(m_session.language());
                m_problem->setText(problemWith(formulas.last()));
            } catch (const Failure& failure) {
                m_problem->setText(failure.problem().message);
            }
            if (!m_problem->text().isEmpty()) {
                field->setFocus();
                return;
            }
        }
        accept();
        accepted(formulas);
    });
}

} // namespace framewise
