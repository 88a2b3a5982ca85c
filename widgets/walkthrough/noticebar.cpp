#include "widgets/walkthrough/noticebar.h"

#include "widgets/theme/announcer.h"

#include <QBoxLayout>

namespace framewise {
namespace {

QString located(const Problem& problem)
{
    return problem.line > 0 ? phrase(NoticeBar::tr("Line %1: %2"), problem.line, problem.message)
                            : problem.message;
}

} // namespace

NoticeBar::NoticeBar(Workspace& workspace)
    : m_workspace(workspace), m_text(wrappedLabel()), m_buttons(new QHBoxLayout)
{
    m_text->setObjectName("notice.text");
    setAccessibleName(tr("Notice"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_text, 1);
    layout->addLayout(m_buttons);
    connect(&workspace.session, &Session::moved, this, &NoticeBar::refresh);
    connect(&workspace.session, &Session::opened, this, [this] { m_dismissed.clear(); });
    connect(&workspace.guide, &Guide::changed, this, &NoticeBar::refresh);
    workspace.theme.follow(
        this, [this] { m_text->setFont(Theme::font(qRound(m_workspace.theme.captionPx() * 0.84))); });
    hide();
}

void NoticeBar::offer(const QString& text, const QList<Choice>& choices)
{
    m_offer = text;
    m_offerChoices.clear();
    for (const Choice& choice : choices) {
        m_offerChoices << Choice{choice.text, [this, choice] {
                                     withdrawOffer();
                                     if (choice.chosen)
                                         choice.chosen();
                                 }};
    }
    refresh();
}

void NoticeBar::withdrawOffer()
{
    m_offer.clear();
    refresh();
}

void NoticeBar::refresh()
{
    Session& session = m_workspace.session;
    const Moment& moment = session.moment();
    const Variant* variant = session.lesson().variant(session.setup().variant);
    const auto goTo = [this](Cursor cursor) {
        return QList<Choice>{{tr("Show me"), [this, cursor] {
                                  m_workspace.player.pause();
                                  m_workspace.session.seek(cursor);
                              }}};
    };
    const auto& error = session.run().error();
    const std::vector<Problem>& warnings = session.run().warnings();
    const auto warning = std::ranges::find_if(
        warnings, [this](const Problem& one) { return !m_dismissed.contains(one.message); });
    if (!m_offer.isEmpty()) {
        present(m_offer, "note", m_offerChoices);
    } else if (const auto& problem = session.codeProblem()) {
        const QString earlier =
            u' ' + tr("The stage and graphs still show the code from before this mistake.");
        present(located(*problem) + (session.showsEarlierCode() ? earlier : QString()), "warning");
    } else if (error && (moment.failed() || session.horizon() == session.run().lastFrame())) {
        present(tr("Frame %1 stopped.").arg(session.run().reach()) + u' ' + located(*error), "warning",
                goTo({session.run().reach()}));
    } else if (const auto& nonFinite = session.nonFinite()) {
        present(located({nonFinite->line, nonFinite->message}), "warning", goTo(nonFinite->cursor));
    } else if (warning != warnings.end()) {
        present(located(*warning), "warning", {{tr("OK"), [this, message = warning->message] {
                                                    m_dismissed << message;
                                                    refresh();
                                                }}});
    } else if (variant && !m_workspace.guide.active()) {
        present(tr("%1: %2").arg(variant->title.isEmpty() ? variant->name : variant->title, variant->summary),
                "note");
    } else {
        present({}, "note");
    }
}

void NoticeBar::present(const QString& text, const char* role, const QList<Choice>& choices)
{
    if (text == m_text->text())
        return;
    m_text->setText(text);
    setRole(this, role);
    clearLayout(m_buttons);
    for (const Choice& choice : choices) {
        QPushButton* button = pushButton(choice.text);
        connect(button, &QPushButton::clicked, this, choice.chosen);
        m_buttons->addWidget(button);
    }
    setVisible(!text.isEmpty());
    announce(this, text);
}

Toast::Toast(Workspace& workspace, QWidget* parent) : QLabel(parent), m_theme(workspace.theme)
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
    connect(&workspace.session, &Session::moved, this, [this, &workspace] {
        if (std::exchange(m_cursor, workspace.session.moment().cursor) != workspace.session.moment().cursor &&
            !workspace.session.playing())
            hide();
    });
    connect(&workspace.view, &ViewState::changed, this, &QWidget::hide);
    connect(&workspace.stepper, &Stepper::remarked, this, &Toast::say);
    connect(&workspace.player, &Player::remarked, this, &Toast::say);
    connect(&workspace.guide, &Guide::remarked, this, &Toast::say);
}

void Toast::say(const QString& message)
{
    setFont(Theme::font(qRound(m_theme.captionPx() * 0.8)));
    setText(message);
    const QRect room = parentWidget()->rect();
    const int width =
        std::min(fontMetrics().horizontalAdvance(message) + m_theme.barPx(36), room.width() / 3);
    const int height = heightForWidth(width);
    setGeometry(m_theme.barPx(20), m_theme.barPx(50), width, height);
    raise();
    show();
    m_timer.start();
    announce(this, message);
}

} // namespace framewise
