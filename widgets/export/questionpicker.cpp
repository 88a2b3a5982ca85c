#include "widgets/export/questionpicker.h"

#include "core/analysis/scene.h"
#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>

namespace framewise {

QuestionPicker::QuestionPicker(const Lesson& lesson, const QStringList& leftOut, const QString& title,
                               QWidget* parent)
    : QDialog(parent), m_list(new QListWidget)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(640, 380);
    m_list->setAccessibleName(tr("Questions to print"));
    m_list->setWordWrap(true);
    m_list->setSpacing(3);
    const auto add = [&](const QString& id, const QString& text) {
        auto* item = new QListWidgetItem(text, m_list);
        item->setData(Qt::UserRole, id);
        item->setCheckState(leftOut.contains(id) ? Qt::Unchecked : Qt::Checked);
    };
    for (const WalkthroughStep& step : lesson.steps) {
        if (step.question)
            add(step.id, promptOf(lesson, step));
    }
    for (const Goal& goal : lesson.goals)
        add(goal.id, tr("Challenge: %1").arg(goal.text));
    m_list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemChanged, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(this->leftOut().size() < m_list->count());
    });
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(m_list->accessibleName()));
    layout->addWidget(m_list);
    layout->addWidget(buttons);
}

QStringList QuestionPicker::leftOut() const
{
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() != Qt::Checked)
            ids << m_list->item(row)->data(Qt::UserRole).toString();
    }
    return ids;
}

} // namespace framewise
