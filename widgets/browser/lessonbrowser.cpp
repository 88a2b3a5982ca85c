#include "widgets/browser/lessonbrowser.h"

#include "widgets/browser/lessontile.h"
#include "widgets/theme/fingers.h"
#include "widgets/theme/parts.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

namespace framewise {

LessonBrowser::LessonBrowser(const Theme& theme, const QString& currentId, const Language& language,
                             QWidget* parent)
    : QDialog(parent), m_theme(theme), m_course(loadCourse()), m_routes(new QTabBar), m_search(new QLineEdit),
      m_grid(new QGridLayout), m_currentId(currentId), m_scroll(scrollArea())
{
    setWindowTitle(tr("Lessons"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->size() * (theme.isPhone() ? 1 : 0.94));

    m_routes->setObjectName("lessons.routes");
    m_routes->setAccessibleName(tr("Routes through the lessons"));
    m_routes->setDrawBase(false);
    m_routes->setFont(Theme::font(theme.barPx(theme.isPhone() ? 14 : 17), QFont::DemiBold));
    for (const Route& route : m_course.routes)
        m_routes->addTab(literalText(route.title));
    m_routes->setCurrentIndex(QSettings().value("route").toInt());
    // The lesson that is open may be only on another route.
    const auto hasCurrent = [&currentId](const Route& route) {
        return std::ranges::any_of(
            route.chapters, [&](const Chapter& chapter) { return chapter.lessons.contains(currentId); });
    };
    if (const auto other = std::ranges::find_if(m_course.routes, hasCurrent);
        other != m_course.routes.end() && !hasCurrent(m_course.routes[m_routes->currentIndex()]))
        m_routes->setCurrentIndex(static_cast<int>(other - m_course.routes.begin()));
    m_search->setObjectName("lessons.search");
    m_search->setAccessibleName(tr("Search all lessons"));
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setMaximumWidth(theme.barPx(280));
    m_search->setFixedHeight(theme.barPx(34));
    QPushButton* close = pushButton(tr("Close"));
    close->setObjectName("lessons.close");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setSpacing(theme.barPx(7));
    m_scroll->setWidget(page);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    Fingers::scroll(m_scroll);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(10, 6, 18, 0);
    top->addStretch();
    top->addWidget(m_search, 1);
    top->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 2, 4);
    layout->addLayout(top);
    if (width() < theme.barPx(620))
        layout->addWidget(m_routes);
    else
        top->insertWidget(0, m_routes);
    layout->addWidget(m_scroll);

    makeTiles(language);
    fill();
    connect(m_search, &QLineEdit::textChanged, this, &LessonBrowser::fill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_likeliest)
            m_likeliest->click();
    });
    connect(m_routes, &QTabBar::currentChanged, this, [this](int route) {
        QSettings().setValue("route", route);
        m_search->clear();
        fill();
    });
    connect(qApp, &QApplication::focusChanged, this, &LessonBrowser::ringLikeliest, Qt::QueuedConnection);
    m_likeliest->setFocus();
}

void LessonBrowser::ringLikeliest()
{
    for (LessonTile* tile : std::as_const(m_tiles))
        tile->setRinged(tile == m_likeliest && focusWidget() == m_search);
}

void LessonBrowser::makeTiles(const Language& language)
{
    QHash<QString, LessonPointer> lessons;
    for (const QString& id : m_course.ids())
        lessons[id] = loadLesson(id, language);
    for (const QString& id : m_course.ids()) {
        QStringList needs = m_course.needs.value(id);
        for (QString& need : needs)
            need = lessons[need]->title;
        LessonTile* tile = m_tiles[id] = new LessonTile(lessons[id], needs, m_course.ages.value(id),
                                                        m_course.optional.contains(id), m_theme);
        tile->setParent(m_grid->parentWidget());
        connect(tile, &LessonTile::clicked, this, [this, id] {
            accept();
            emit chosen(id);
        });
    }
}

void LessonBrowser::fill()
{
    for (LessonTile* tile : std::as_const(m_tiles)) {
        m_grid->removeWidget(tile);
        tile->hide();
    }
    clearLayout(m_grid);
    m_likeliest = nullptr;

    const int columns =
        std::clamp((width() - m_theme.barPx(50)) / m_theme.barPx(LessonTile::usualSize.width()), 1, 4);
    const QString words = m_search->text().trimmed();
    QWidget* previous = m_search;
    int row = 0;
    for (Chapter chapter :
         words.isEmpty() ? m_course.routes[m_routes->currentIndex()].chapters : m_course.chapters) {
        chapter.lessons.removeIf(
            [&](const QString& id) { return !m_tiles[id]->matches(words, chapter.title); });
        if (chapter.lessons.isEmpty())
            continue;
        QLabel* heading = plainLabel(chapter.title);
        heading->setFont(Theme::font(m_theme.barPx(17), QFont::Bold));
        heading->setContentsMargins(2, row == 0 ? 0 : m_theme.barPx(10), 0, 0);
        m_grid->addWidget(heading, row++, 0, 1, columns);
        for (int i = 0; i < chapter.lessons.size(); ++i) {
            LessonTile* tile = m_tiles[chapter.lessons[i]];
            m_grid->addWidget(tile, row + i / columns, i % columns);
            tile->show();
            setTabOrder(std::exchange(previous, tile), tile);
            const bool isMeant =
                words.isEmpty() ? chapter.lessons[i] == m_currentId
                                : tile->isNamedBy(words) && !(m_likeliest && m_likeliest->isNamedBy(words));
            if (!m_likeliest || isMeant)
                m_likeliest = tile;
        }
        row += (static_cast<int>(chapter.lessons.size()) + columns - 1) / columns;
    }
    for (int i = 0; i < columns; ++i)
        m_grid->setColumnStretch(i, 1);
    if (!m_likeliest)
        m_grid->addWidget(wrappedLabel(tr("No lesson is about “%1”.").arg(words), "muted"), 0, 0, 1, columns);
    ringLikeliest();
    // The tiles have their places only once the layout has run.
    QTimer::singleShot(0, this, [this] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (m_likeliest)
            m_scroll->ensureWidgetVisible(m_likeliest);
    });
}

/// Typing searches, wherever the focus is.
void LessonBrowser::keyPressEvent(QKeyEvent* event)
{
    // The arrows go on from the ringed lesson to the other matches.
    if (event->key() == Qt::Key_Down && m_search->hasFocus() && m_likeliest) {
        m_likeliest->setFocus(Qt::TabFocusReason);
        return void(QCoreApplication::sendEvent(m_likeliest, event));
    }
    if (event->text().isEmpty() || !event->text().front().isLetterOrNumber())
        return QDialog::keyPressEvent(event);
    m_search->setFocus();
    m_search->insert(event->text());
}

} // namespace framewise
