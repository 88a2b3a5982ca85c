#include "widgets/walkthrough/noticebar.h"

#include "widgets/theme/announcer.h"

#include <QBoxLayout>

namespace framewise {
NoticeBar::NoticeBar(Workspace& workspace, const std::function<Notice()>& notice)
    : m_text(wrappedLabel()), m_buttons(new QHBoxLayout)
{
    m_text->setObjectName("notice.text");
    setAccessibleName(tr("Notice"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    workspace.follow(Changed::Notices | Changed::Recipe | Changed::Moment | Changed::Step, this,
                     [this, notice] { present(notice()); });
    workspace.theme.follow(this, [this, layout, &workspace] {
        layout->setDirection(workspace.theme.isPhone() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        m_text->setFont(Theme::font(qRound(workspace.theme.captionPx() * 0.84)));
    });
    hide();
}

void NoticeBar::present(const Notice& notice)
{
    if (notice.text == m_text->text())
        return;
    m_text->setText(notice.text);
    setRole(this, notice.kind == Notice::Kind::Warning ? "warning" : "note");
    clearLayout(m_buttons);

    for (const Notice::Choice& choice : notice.choices) {
        QPushButton* button = pushButton(choice.text);
        setRole(button,
                notice.kind == Notice::Kind::Offer && notice.choices.size() == 1 ? "primary" : nullptr);
        connect(button, &QPushButton::clicked, this, choice.chosen);
        m_buttons->addWidget(button);
    }
    fitButtons();
    setVisible(!notice.text.isEmpty());
    announce(this, notice.text);
}

/// Several long choices do not fit across a phone.
void NoticeBar::fitButtons()
{
    int needed = 0;
    for (const QPushButton* button : findChildren<QPushButton*>())
        needed += m_buttons->indexOf(button) < 0 ? 0 : button->sizeHint().width() + m_buttons->spacing();
    m_buttons->setDirection(needed > window()->width() - 36 ? QBoxLayout::TopToBottom
                                                            : QBoxLayout::LeftToRight);
}

void NoticeBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitButtons();
}

Toast::Toast(Workspace& workspace, QWidget& panes)
    : QLabel(panes.parentWidget()), m_theme(workspace.theme), m_panes(panes)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(5));
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    // A remark about a statement is wrong at any other.
    workspace.follow(
        Changed::Moment | Changed::View | Changed::Remark, this, [this, &workspace](Changes changes) {
            const Session& session = workspace.session;
            const bool hasMoved = std::exchange(m_cursor, session.moment().cursor) != session.moment().cursor;
            if (changes.testFlag(Changed::Remark))
                say(workspace.notices.remark());
            else if (changes.testFlag(Changed::View) || (hasMoved && !session.playing()))
                hide();
        });
}

void Toast::say(const QString& message)
{
    setFont(Theme::font(qRound(m_theme.captionPx() * 0.8)));
    setText(message);
    const QRect room = parentWidget()->rect();
    const int width = std::min(fontMetrics().horizontalAdvance(message) + m_theme.barPx(36),
                               std::max(room.width() / 3, m_theme.barPx(300)));
    const int height = heightForWidth(width);
    setGeometry({m_panes.pos() + QPoint(1, 1) * m_theme.barPx(8), QSize(width, height)});
    raise();
    show();
    m_timer.start();
    announce(this, message);
}

} // namespace framewise
