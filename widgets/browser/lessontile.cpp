#include "widgets/browser/lessontile.h"

#include "core/session/model.h"
#include "core/stage/stagepicture.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"
#include "widgets/theme/parts.h"
#include "widgets/workspace/progress.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace framewise {
namespace {

/// The size of a lesson's picture, in pixels at a scale of 1.
constexpr QSize thumbnailSize(150, 112);

/// A lesson's picture is its own stage, a little way into its run.
QPixmap pictureOf(const LessonPointer& lesson, const Theme& theme, double pixelRatio)
{
    constexpr int latestFrame = 110;
    StillModel model;
    model.open(lesson, recipeOf(*lesson), std::min(lesson->frames * 2 / 5, latestFrame));
    const QSize size = thumbnailSize * theme.barScale();
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    const StagePicture stage =
        stagePicture(model.session, model.view, {QRectF({}, size), thumbnailScale, &measureText});
    const Colours& colours = stage.isNight ? theme.nightColours() : theme.colours();
    paintShapes(painter, stage.backdrop, colours);
    paintShapes(painter, stage.shapes, colours);
    return picture;
}

QString withoutAccents(const QString& text)
{
    static const QRegularExpression accents(QStringLiteral(R"(\p{Mn})"));
    return text.normalized(QString::NormalizationForm_D).remove(accents);
}

bool hasAllWords(const QStringList& texts, const QString& words)
{
    const QString all = withoutAccents(texts.join(u' '));
    return std::ranges::all_of(withoutAccents(words).simplified().split(u' '), [&all](const QString& word) {
        return all.contains(word, Qt::CaseInsensitive);
    });
}

} // namespace

LessonTile::LessonTile(LessonPointer lesson, const QStringList& needs, const QString& ages, bool isOptional,
                       const Theme& theme)
    : m_lesson(std::move(lesson)), m_theme(theme), m_isDone(finishedLessons().contains(m_lesson->origin))
{
    int minutes = 0;
    for (const Plan::Timing& timing : m_lesson->plan.timings)
        minutes += timing.minutes;
    QStringList facts{tr("%1 min").arg(minutes), tr("ages %1").arg(ages)};
    if (isOptional)
        facts << tr("optional");
    facts << (needs.isEmpty() ? tr("start here") : tr("after: %1").arg(needs.join(QStringLiteral(" + "))));
    m_facts = facts.join(QStringLiteral(" · "));

    setText(literalText(m_lesson->title));
    setAccessibleDescription((m_isDone ? tr("Done") + ". " : QString()) + m_lesson->summary + u' ' + m_facts);
    setObjectName("lesson." + m_lesson->origin);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(theme.barPx(usualSize.height()));
}

bool LessonTile::matches(const QString& words, const QString& chapter) const
{
    return hasAllWords(QStringList{chapter, m_lesson->origin, m_lesson->title, m_lesson->summary} +
                           m_lesson->plan.aims,
                       words);
}

bool LessonTile::isNamedBy(const QString& words) const
{
    return hasAllWords({m_lesson->origin, m_lesson->title}, words);
}

void LessonTile::setRinged(bool isRinged)
{
    if (std::exchange(m_isRinged, isRinged) != isRinged)
        update();
}

void LessonTile::paintEvent(QPaintEvent* /*event*/)
{
    const Colours& colours = m_theme.colours();
    if (m_picture.isNull())
        m_picture = pictureOf(m_lesson, m_theme, devicePixelRatioF());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || m_isRinged ? QPen(colours.accent, 3)
                                            : QPen(underMouse() ? colours.accent : colours.border, 1));
    painter.setBrush(colours.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), m_theme.barPx(9),
                            m_theme.barPx(9));
    const int margin = m_theme.barPx(8);
    painter.drawPixmap(margin, margin, m_picture);
    if (m_isDone) {
        const QString done = "✓ " + tr("Done");
        painter.setFont(Theme::font(m_theme.barPx(12), QFont::Bold));
        const QRect badge(2 * margin - 3, 2 * margin - 3,
                          painter.fontMetrics().horizontalAdvance(done) + 2 * margin, m_theme.barPx(22));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.good);
        painter.drawRoundedRect(badge, badge.height() / 2.0, badge.height() / 2.0);
        painter.setPen(colours.card);
        painter.drawText(badge, Qt::AlignCenter, done);
    }

    QRect words =
        rect().adjusted(m_theme.barPx(thumbnailSize.width()) + 5 * margin / 2, margin, -margin, -margin);
    QRect used;
    painter.setFont(Theme::font(m_theme.barPx(15), QFont::Bold));
    painter.setPen(colours.text);
    painter.drawText(words, Qt::TextWordWrap, m_lesson->title, &used);
    words.setTop(used.bottom() + margin / 2);
    painter.setFont(Theme::font(m_theme.barPx(12)));
    painter.setPen(colours.accent);
    painter.drawText(words, Qt::TextWordWrap | Qt::AlignBottom, m_facts, &used);
    words.setBottom(used.top() - 2);
    painter.setFont(fittingFont(m_lesson->summary, words.size(), m_theme.barPx(13)));
    painter.setPen(colours.muted);
    painter.drawText(words, Qt::TextWordWrap, m_lesson->summary);
}

void LessonTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace framewise
