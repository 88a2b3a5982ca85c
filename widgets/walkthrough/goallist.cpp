#include "widgets/walkthrough/goallist.h"

#include "widgets/theme/announcer.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/progress.h"

#include <QGridLayout>
#include <QPainter>
#include <QRandomGenerator>
#include <QVariantAnimation>

namespace framewise {
namespace {

constexpr int rowGap = 4;

/// A short burst of confetti over the whole window, which rises from one widget. It takes no input.
class Confetti : public QWidget
{
public:
    Confetti(QWidget* from, const Theme& theme)
        : QWidget(from->window()), m_theme(theme), m_floor(from->mapTo(from->window(), QPoint()).y())
    {
        setObjectName("confetti");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(parentWidget()->rect());
        m_time.setStartValue(0.0);
        m_time.setEndValue(1.0);
        m_time.setDuration(1700);
        connect(&m_time, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&m_time, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_time.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr int pieces = 110;
        const double time = m_time.currentValue().toDouble();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(4 * (1 - time), 1.0));
        QRandomGenerator random(1); // The same pieces in every frame.
        for (int piece = 0; piece < pieces; ++piece) {
            const double across = random.generateDouble() - 0.5;
            const double lift = 1.6 + 2.1 * random.generateDouble();
            const double size = m_theme.barPx(5 + 4 * random.generateDouble());
            // Each flies on a parabola, as the lessons say it should.
            painter.resetTransform();
            painter.translate(width() * (0.5 + across * (0.25 + time)),
                              m_floor * (1 - lift * time + 3.4 * time * time));
            painter.rotate(1400 * across * time + 37 * piece);
            painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), m_theme.colours().paints[piece % 5]);
        }
    }

private:
    const Theme& m_theme;
    int m_floor;
    QVariantAnimation m_time;
};

} // namespace

GoalList::GoalList(Workspace& workspace)
    : m_workspace(workspace), m_watch(workspace.transactor, workspace.session, workspace.scheduler)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(0, 1);
    grid->setSpacing(rowGap);
    connect(&m_watch, &GoalWatch::changed, this, &GoalList::refresh);
    workspace.follow(Changed::Data, this, &GoalList::refresh);
    hide();
}

int GoalList::statusHeight() const
{
    return qRound(fontInfo().pixelSize() * (m_workspace.theme.screen() == Theme::Screen::Wide ? 2.3 : 3.8));
}

int GoalList::heightAt(int width) const
{
    int height = -rowGap;
    for (const Entry& entry : m_entries)
        height += (entry.text->text().isEmpty() ? 0 : entry.text->heightForWidth(width) + rowGap) +
                  statusHeight() + rowGap;
    return std::max(height, 0);
}

void GoalList::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void GoalList::setGoals(const std::vector<Goal>& goals, bool areStated)
{
    auto* grid = static_cast<QGridLayout*>(layout());
    clearLayout(grid);
    m_entries.clear();
    for (const Goal& goal : goals) {
        const std::size_t index = m_entries.size();
        const int row = 2 * static_cast<int>(index);
        const Entry& entry = m_entries.emplace_back(
            Entry{wrappedLabel({}, "checking"), pushButton(tr("Show me")),
                  wrappedLabel(areStated ? tr("Goal: %1").arg(goal.text) : QString())});
        entry.status->setObjectName("goal." + goal.id);
        entry.status->setFixedHeight(statusHeight());
        entry.text->setFont(Theme::font(fontInfo().pixelSize()));
        entry.show->setFont(Theme::font(m_workspace.theme.barPx(14)));
        grid->addWidget(entry.text, row, 0, 1, 2);
        grid->addWidget(entry.status, row + 1, 0);
        grid->addWidget(entry.show, row + 1, 1);
        entry.text->setVisible(areStated);
        connect(entry.show, &QPushButton::clicked, this, [this, index] { showFailure(index); });
    }
    setVisible(!goals.empty());
    m_watch.setGoals(goals);
}

void GoalList::refresh()
{
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        Entry& entry = m_entries[index];
        const std::optional<GoalResult> result = m_watch.result(index);
        const bool isMet = result && result->met;
        constexpr qsizetype longestReason = 220;
        const Session& session = m_workspace.session;
        const QString putBack = result ? result->putBack : QString();
        const QString otherData =
            session.data() != session.lesson().data && asksForGap(session.lesson(), m_watch.goal(index))
                ? tr("This goal goes by the lesson's measurements, not yours.") + u' '
                : QString();
        const QString text =
            !result ? tr("Checking…")
            : isMet
                ? ("★ " + tr("Goal met. Well done!") + u' ' + otherData + putBack).trimmed()
                : "✗ " + otherData + (putBack + u' ' + describeResult(*result)).trimmed().left(longestReason);
        // The run that failed is not one of the user's code, if some of that was put back.
        entry.show->setVisible(result && !isMet && putBack.isEmpty());
        setRole(entry.status, !result ? "checking" : isMet ? "met" : "unmet");
        const QSize room(width() - entry.show->sizeHint().width() - m_workspace.theme.barPx(26),
                         statusHeight());
        entry.status->setFont(isMet && putBack.isEmpty() && otherData.isEmpty()
                                  ? Theme::font(qRound(fontInfo().pixelSize() * 1.2), QFont::Bold)
                                  : fittingFont(text, room, fontInfo().pixelSize()));
        entry.status->setText(text);
        if (result && std::exchange(entry.hasFailed, !isMet) && isMet)
            celebrate();
    }
}

void GoalList::celebrate()
{
    const Session& session = m_workspace.session;
    const Variant* variant = session.lesson().variant(session.recipe().variant);
    if (!isVisible() || (variant && variant->isSolution))
        return;
    announce(this, tr("Goal met. Well done!"));
    (new Confetti(this, m_workspace.theme))->show();
    if (!m_workspace.guide.active() || !m_workspace.guide.hasNext())
        noteFinished(session.lesson());
}

void GoalList::showFailure(std::size_t index)
{
    const GoalResult result = m_watch.result(index).value_or(GoalResult{});
    m_workspace.notices.attempt([&] {
        const Session& session = m_workspace.session;
        m_workspace.edits.show(
            m_workspace.edits.key(),
            overridden(codeAlone(session.lesson(), m_watch.goal(index), session.recipe()), result.trial),
            {result.frame});
    });
}

} // namespace framewise
