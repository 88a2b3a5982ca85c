#include "widgets/browser/worklist.h"

#include "core/platform/browser.h"
#include "core/script/phrase.h"
#include "widgets/theme/announcer.h"
#include "widgets/theme/parts.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeWidget>

namespace framewise {
namespace {

enum WorkColumn : std::uint8_t { NameColumn, LessonColumn, ChangesColumn, TimeColumn, StateColumn };

QString stateText(const KeptWork& work)
{
    switch (work.state) {
    case KeptWork::State::Replaced: return WorkList::tr("Earlier version");
    case KeptWork::State::Saved:
    case KeptWork::State::Recent: return WorkList::tr("Saved");
    default: return work.isWork || !work.changes.isEmpty() ? WorkList::tr("Not saved") : QString();
    }
}

/// All of a row, which its columns may cut short, and where it is from.
QString detailsOf(const KeptWork& work)
{
    QStringList parts{
        work.name, work.name.contains(work.student) ? QString() : work.student, work.changes,
        QDir::toNativeSeparators(work.state == KeptWork::State::Recent ? work.file : work.source.file)};
    if (!work.computer.isEmpty())
        parts << WorkList::tr("It may still be open on the computer “%1”.").arg(work.computer);
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace

QString whenText(const QDateTime& time)
{
    const QString hour = QLocale().toString(time.time(), QStringLiteral("HH:mm"));
    return time.date() == QDate::currentDate()
               ? WorkList::tr("today, %1").arg(hour)
               : QLocale().toString(time.date(), QLocale::ShortFormat) + ", " + hour;
}

WorkList::WorkList(const Theme& theme, QWidget* parent)
    : QDialog(parent), m_list(new QTreeWidget), m_details(wrappedLabel({}, "muted")),
      m_open(pushButton(tr("Open"))), m_rename(pushButton(tr("Rename…"))),
      m_delete(pushButton(tr("Delete for good…")))
{
    setWindowTitle(tr("My work"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(theme.barPx(960), theme.barPx(480)).boundedTo(parent->size() * 0.94));

    m_list->setObjectName("work.list");
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Name"), tr("Lesson"), tr("What was changed"), tr("When"), QString()});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionsMovable(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {TimeColumn, StateColumn})
        m_list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_details->setObjectName("work.details");
    m_open->setObjectName("work.open");
    m_rename->setObjectName("work.rename");
    m_delete->setObjectName("work.delete");
    setRole(m_open, "primary");
    QPushButton* close = pushButton(tr("Close"));

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_rename);
    buttons->addWidget(m_delete);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(m_open);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(wrappedLabel(
        platform::isBrowser
            ? tr("This browser keeps your work, saved or not. Anyone who uses it can open what is here.")
            : tr("This computer keeps your work, saved or not. Anyone who logs in as you can open what is "
                 "here.")));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_details);
    layout->addLayout(buttons);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, [this] {
        const KeptWork work = selected().front();
        accept();
        emit openWanted(work);
    });
    connect(m_rename, &QPushButton::clicked, this, [this] { emit renameWanted(selected().front()); });
    connect(m_delete, &QPushButton::clicked, this, [this] { emit deleteWanted(selected()); });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_open, &QPushButton::click);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &WorkList::refreshButtons);
    m_list->setFocus();
}

void WorkList::setWork(std::vector<KeptWork> work, const QString& openFile)
{
    const int row = m_list->currentIndex().row();
    m_list->clear();
    m_work = std::move(work);
    for (const KeptWork& one : m_work) {
        auto* item = new QTreeWidgetItem(m_list, {one.name, one.lesson, one.changes, whenText(one.written),
                                                  one.file == openFile ? tr("Open now") : stateText(one)});
        item->setFont(NameColumn, Theme::font(font().pixelSize(), QFont::DemiBold));
        item->setSizeHint(NameColumn, {0, 2 * fontMetrics().height()});
    }
    m_list->setCurrentItem(m_list->topLevelItem(std::min(std::max(row, 0), m_list->topLevelItemCount() - 1)));
    refreshButtons();
}

std::vector<KeptWork> WorkList::selected() const
{
    std::vector<KeptWork> work;
    for (QTreeWidgetItem* item : m_list->selectedItems())
        work.push_back(m_work[static_cast<std::size_t>(m_list->indexOfTopLevelItem(item))]);
    return work;
}

void WorkList::refreshButtons()
{
    const std::vector<KeptWork> work = selected();
    m_open->setEnabled(work.size() == 1);
    m_rename->setEnabled(work.size() == 1 && work.front().state != KeptWork::State::Recent);
    m_delete->setEnabled(!work.empty());
    m_details->setText(work.size() == 1 ? detailsOf(work.front()) : QString());
    // A page's dialogs are only pictures to a screen reader.
    if constexpr (platform::isBrowser)
        announce(parentWidget(), m_details->text());
}

void WorkList::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPushButton*> buttons{{Qt::Key_Return, m_open},
                                           {Qt::Key_Enter, m_open},
                                           {Qt::Key_F2, m_rename},
                                           {Qt::Key_Delete, m_delete}};
    if (QPushButton* button = buttons.value(event->key()); button && m_list->hasFocus())
        button->click();
    else
        QDialog::keyPressEvent(event);
}

} // namespace framewise
