#include "widgets/browser/lessonbrowser.h"

#include "core/lesson/course.h"
#include "core/session/model.h"
#include "core/stage/stagepicture.h"
#include "widgets/paint/shapes.h"
#include "widgets/paint/text.h"
#include "widgets/theme/parts.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>

namespace framewise {
namespace {

/// In pixels at a scale of 1.
constexpr QSize tileSize(290, 104);
constexpr QSize thumbnailSize(118, 88);

/// A lesson's picture is its own stage, a little way into its run.
QPixmap pictureOf(const LessonPointer& lesson, const Theme& theme, double pixelRatio)
{
    constexpr int latestFrame = 110;
    StillModel model;
    model.playhead.open(lesson, recipeOf(*lesson), std::min(lesson->frames * 2 / 5, latestFrame));

    const QSize size = thumbnailSize * theme.barScale();
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture);
    const StagePicture stage = stagePicture(model.session, {QRectF({}, size), thumbnailScale, &measureText});
    paintShapes(painter, stage.backdrop, theme.colours());
    paintShapes(painter, stage.shapes, theme.colours());
    return picture;
}

class Tile : public QAbstractButton
{
public:
    Tile(LessonPointer lesson, const Theme& theme) : m_lesson(std::move(lesson)), m_theme(theme)
    {
        setText(literalText(m_lesson->title));
        setAccessibleDescription(m_lesson->summary);
        setToolTip(m_lesson->summary);
        setObjectName("lesson." + m_lesson->origin);
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(theme.barPx(tileSize.height()));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colours& colours = m_theme.colours();
        if (m_picture.isNull())
            m_picture = pictureOf(m_lesson, m_theme, devicePixelRatioF());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours.accent, 3)
                                  : QPen(underMouse() ? colours.accent : colours.border, 1));
        painter.setBrush(colours.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), m_theme.barPx(9),
                                m_theme.barPx(9));
        const int margin = m_theme.barPx(8);
        painter.drawPixmap(margin / 2, margin, m_picture);

        QRect words =
            rect().adjusted(m_theme.barPx(thumbnailSize.width()) + margin, margin, -margin, -margin / 2);
        QRect used;
        painter.setFont(Theme::font(m_theme.barPx(14), QFont::Bold));
        painter.setPen(colours.text);
        painter.drawText(words, Qt::TextWordWrap, m_lesson->title, &used);
        words.setTop(used.bottom() + margin / 2);
        painter.setFont(fittingFont(m_lesson->summary, words.size(), m_theme.barPx(13)));
        painter.setPen(colours.muted);
        painter.drawText(words, Qt::TextWordWrap, m_lesson->summary);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    LessonPointer m_lesson;
    const Theme& m_theme;
    QPixmap m_picture;
};

} // namespace

LessonBrowser::LessonBrowser(const Theme& theme, const QString& currentId, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Lessons"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() * 0.94);
    const int columns = std::clamp((width() - theme.barPx(50)) / theme.barPx(tileSize.width()), 1, 3);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setSpacing(theme.barPx(7));
    QWidget* current = nullptr;
    for (const Chapter& chapter : loadCourse().chapters) {
        QLabel* heading = plainLabel(chapter.title);
        heading->setFont(Theme::font(theme.barPx(18), QFont::Bold));
        heading->setContentsMargins(2, grid->count() == 0 ? 0 : theme.barPx(10), 0, 0);
        const int row = grid->rowCount();
        grid->addWidget(heading, row, 0, 1, columns);
        for (int i = 0; i < chapter.lessons.size(); ++i) {
            const QString id = chapter.lessons[i];
            auto* tile = new Tile(loadLesson(id), theme);
            connect(tile, &Tile::clicked, this, [this, id] {
                accept();
                emit chosen(id);
            });
            grid->addWidget(tile, row + 1 + i / columns, i % columns);
            current = !current || id == currentId ? tile : current;
        }
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 2, 4);
    layout->addWidget(scroll);
    if (current) {
        current->setFocus();
        QMetaObject::invokeMethod(
            this, [scroll, current] { scroll->ensureWidgetVisible(current); }, Qt::QueuedConnection);
    }
}

} // namespace framewise
