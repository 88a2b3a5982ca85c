#include "app/languages.h"
#include "core/lesson/anchors.h"
#include "core/lesson/course.h"
#include "tests/support/runner.h"
#include "tests/window/app.h"
#include "tests/window/paintedtext.h"
#include "widgets/code/codeview.h"
#include "widgets/graphs/graphview.h"
#include "widgets/stage/stageview.h"
#include "widgets/theme/parts.h"

#include <QSettings>
#include <QTest>

using namespace framewise;
using namespace framewise::test;

namespace {

/// What the back row could not see in the step on screen.
class Inspector
{
public:
    explicit Inspector(App& app) : m_app(app), m_step(app.workspace.guide.step()) {}

    QStringList faults()
    {
        m_app.find<GraphView>()->setPlottingHint(QCP::phCacheLabels,
                                                 false); // Or its labels would be pixmaps.
        for (QWidget* widget : m_app.window.centralWidget()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->objectName() != u"toast")
                checkText(*widget);
        }
        if (auto* stage = m_app.find<StageView>(); stage->isVisible())
            checkStage(*stage);
        if (auto* graphs = m_app.find<GraphView>(); graphs->isVisible())
            checkGraphs(*graphs);
        checkCode(*m_app.find<CodeView>());
        m_faults.removeDuplicates();
        return m_faults;
    }

    /// What a pupil could not read or hit with a finger.
    QStringList faultsOfSmallScreen()
    {
        QWidget* bar = m_app.find("guide.caption")->parentWidget();
        for (QWidget* widget : bar->findChildren<QWidget*>()) {
            if (!widget->isVisible())
                continue;
            checkText(*widget);
            if (!m_app.window.rect().contains({widget->mapTo(&m_app.window, QPoint()), widget->size()}))
                m_faults << "out of the window: " + widget->objectName();
            if (widget->objectName() == u"guide.caption" && widget->font().pixelSize() < 12)
                m_faults << QString("the caption is %1 px").arg(widget->font().pixelSize());
            if (widget->inherits("QPushButton") && m_app.workspace.theme.isPhone() && widget->height() < 36)
                m_faults << "too small to hit: " + widget->accessibleName();
        }
        m_faults.removeDuplicates();
        return m_faults;
    }

private:
    void checkText(QWidget& widget)
    {
        // Code and tables scroll, and the code has checks of its own.
        if (qobject_cast<CodeView*>(widget.parentWidget()) ||
            qobject_cast<QAbstractItemView*>(widget.parentWidget()))
            return;
        const QRectF seen = widget.visibleRegion().boundingRect();
        const QList<PaintedText> texts = textPaintedBy(widget);
        const bool isPicture =
            qobject_cast<GraphView*>(&widget) || qobject_cast<StageView*>(widget.parentWidget());
        for (const PaintedText& painted : texts) {
            if (!(painted.clip & seen).marginsAdded({1, 1, 1, 1}).contains(painted.ink) ||
                (isPicture && painted.text.endsWith(u'…')))
                m_faults << "clipped text: " + painted.text;
            for (const PaintedText& other : isPicture ? texts : QList<PaintedText>()) {
                if (&other < &painted && other.ink.intersects(painted.ink))
                    m_faults << "overlapping labels: " + other.text + " and " + painted.text;
            }
        }
    }

    void checkStage(const StageView& stage)
    {
        const QRectF body = stage.picture().bodyOutline;
        if (!body.isNull() && std::max(body.width(), body.height()) < 24)
            m_faults << QString("the body is %1 px across").arg(std::max(body.width(), body.height()));
    }

    void checkGraphs(const GraphView& graphs)
    {
        static const QRegularExpression named(R"(\b[Ff]rames? (\d+)(?: (?:to|and) (\d+))?)");
        const Guide& guide = m_app.workspace.guide;
        QList<int> frames{m_app.cursor().frame};
        if (m_step.view.area)
            frames << m_step.view.area->first << m_step.view.area->second;
        for (const QRegularExpressionMatch& match : named.globalMatch(
                 m_step.goal.isEmpty() && guide.phase() != Guide::Phase::Asked ? m_app.text("guide.caption")
                                                                               : QString()))
            frames << match.captured(1).toInt() << match.captured(match.lastCapturedIndex()).toInt();
        for (const RowLayer* row : graphs.rows()) {
            if (row->axes()->height() < 48)
                m_faults << QString("a graph is only %1 px high").arg(row->axes()->height());
            for (const int frame : frames) {
                if (frame < row->mapping().first || frame > row->mapping().last)
                    m_faults << QString("frame %1 is out of view").arg(frame);
            }
        }
    }

    void checkCode(const CodeView& code)
    {
        if (!code.isVisible()) {
            if (!m_step.view.lines.isEmpty())
                m_faults << "the step names lines, but hides the code";
            return;
        }
        if (code.fontPixels() < 20)
            m_faults << QString("the code is %1 px").arg(code.fontPixels());
        if (m_step.view.lines.isEmpty())
            m_faults << "the step shows the code, but names no lines";
        QSet<int> lines = linesOfPassages(m_step.view.lines, m_app.session.recipe().script);
        if (code.marks().first > 0)
            lines << code.marks().first;
        const auto hidden = std::ranges::count_if(lines, [&code](int line) { return !code.isInView(line); });
        if (hidden > 0)
            m_faults << phrase("%1 of its %2 lines are out of view", hidden, lines.size());
    }

    App& m_app;
    const WalkthroughStep& m_step;
    QStringList m_faults;
};

QList<QRect> panePlaces(const App& app)
{
    QList<QRect> places;
    for (const QFrame* frame : app.window.findChildren<QFrame*>()) {
        if (frame->isVisible() && dynamic_cast<const Card*>(frame))
            places << QRect(frame->mapTo(&app.window, QPoint()), frame->size());
    }
    return places;
}

void waitForWholeStep(App& app)
{
    const Guide& guide = app.workspace.guide;
    app.finishPlaying();
    // A new layout settles over a few rounds of events.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
    const auto isJudged = [&] {
        return app.text("goal." + guide.step().goal).contains(QRegularExpression("^[✗★]"));
    };
    QVERIFY(guide.step().goal.isEmpty() || QTest::qWaitFor(isJudged, 60'000));
    if (app.session.busy() || app.session.hasGaps())
        app.settle();
}

} // namespace

/// Gives every walkthrough in Present, with a clicker. scripts/contact-sheet sets FRAMEWISE_LESSON to try one
/// lesson or file, and FRAMEWISE_PICTURES to the folder for a picture of each page.
class BackRowTest : public framewise::test::TestCase
{
    Q_OBJECT

private slots:
    void everyStepCanBeReadAndAnsweredOnASmallScreen_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("phone") << QSize(390, 664);
        QTest::newRow("sideways") << QSize(740, 390);
        QTest::newRow("tablet") << QSize(768, 1024);
    }

    void everyStepCanBeReadAndAnsweredOnASmallScreen()
    {
        QFETCH(QSize, size);
        App app("gravity", 0, size);
        const QString only = qEnvironmentVariable("FRAMEWISE_LESSON");
        int faults = 0;
        for (const QString& id : only.isEmpty() ? loadCourse().ids() : QStringList{only}) {
            app.window.document().open(loadLesson(id));
            while (app.workspace.guide.hasNext()) {
                app.press("PgDown");
                waitForWholeStep(app);
                for (const QString& fault : Inspector(app).faultsOfSmallScreen()) {
                    qInfo("%s, step %s: %s", qPrintable(id), qPrintable(app.workspace.guide.step().id),
                          qPrintable(fault));
                    ++faults;
                }
            }
        }
        QCOMPARE(faults, 0);
    }

    void cleanup() { QSettings().clear(); }

    void everyStepShowsItsPoint_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de"}) {
            for (const QSize size : {QSize(1024, 768), QSize(1280, 720)})
                QTest::addRow("%s-%d", language, size.width()) << size << language;
        }
    }

    void everyStepShowsItsPoint()
    {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        const Language translation(language);
        const QString only = qEnvironmentVariable("FRAMEWISE_LESSON");
        const QString pictures = qEnvironmentVariable("FRAMEWISE_PICTURES");
        App app("gravity", 0, size);
        const Guide& guide = app.workspace.guide;
        app.press("F5");
        // The screen is another size, and a window that fills it is no longer this one.
        app.window.setWindowState(Qt::WindowNoState);
        app.window.resize(size);
        QTRY_COMPARE(app.window.size(), size);

        int faults = 0;
        for (const QString& id : only.isEmpty() ? loadCourse().ids() : QStringList{only}) {
            app.window.document().open(loadLesson(id));
            QList<QRect> places;
            for (int page = 1; guide.hasNext(); ++page) {
                app.press("PgDown");
                waitForWholeStep(app);
                QStringList found = Inspector(app).faults();
                if (std::exchange(places, panePlaces(app)) != panePlaces(app) &&
                    guide.phase() != Guide::Phase::Shown)
                    found << "a pane has moved";
                for (const QString& fault : std::as_const(found))
                    qInfo("%s, step %s, page %d: %s", qPrintable(id), qPrintable(guide.step().id), page,
                          qPrintable(fault));
                faults += static_cast<int>(found.size());
                if (!pictures.isEmpty())
                    app.window.grab().save(pictures +
                                           QString::asprintf("/%s-%02d.png", QTest::currentDataTag(), page));
            }
        }
        QCOMPARE(faults, 0);
    }
};

FRAMEWISE_TEST(BackRowTest)
#include "backrowtest.moc"
#include "core/script/phrase.h"
