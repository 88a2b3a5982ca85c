#include "widgets/lab/videodialog.h"

#include "core/analysis/answers.h"
#include "core/lab/footagereader.h"
#include "core/script/phrase.h"
#include "core/script/problem.h"
#include "widgets/lab/videosteps.h"
#include "widgets/theme/announcer.h"
#include "widgets/theme/plainbox.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QScreen>

#include <cmath>

namespace framewise {

VideoDialog::VideoDialog(QWidget* parent, std::unique_ptr<platform::Video> video, const RealData& earlier,
                         std::function<void(RealData)> done)
    : QDialog(parent), m_video(std::move(video)), m_marking(earlier), m_done(std::move(done))
{
    setObjectName(QStringLiteral("videoDialog"));
    setProperty("holdsWork", true);
    setWindowTitle(tr("Measure a video"));
    setAttribute(Qt::WA_DeleteOnClose);
    layOut();
    connectView();
    resize(QSize(1180, 860).boundedTo(screen()->availableSize() - QSize(24, 64)));
    m_workTimer.setInterval(1);
    connect(&m_workTimer, &QTimer::timeout, this, &VideoDialog::workOn);
    m_isBusy = true;
    startWork([this](QDeadlineTimer) { return awaitFacts(); });
    refresh();
}

void VideoDialog::startWork(Work work)
{
    m_work = std::move(work);
    m_workTimer.start();
}

void VideoDialog::workOn()
{
    // The work may start other work as it ends, or be stopped.
    Work work = std::exchange(m_work, {});
    try {
        if (work && !work(QDeadlineTimer(30)))
            m_work = std::move(work);
        else if (!m_work)
            m_workTimer.stop();
    } catch (const Failure& failure) {
        stopWork();
        if (m_facts.rate > 0)
            return complain(failure.problem().message);
        QDialog::reject();
        plainBox(QMessageBox::Warning, failure.problem().message, parentWidget())->open();
    }
}

void VideoDialog::stopWork()
{
    m_work = {};
    m_isBusy = false;
    refresh();
}

bool VideoDialog::awaitFacts()
{
    const std::optional<platform::VideoFacts> facts = m_video->facts();
    if (!facts)
        return false;
    m_facts = *facts;
    m_span = {0, lastFrame()};
    if (m_tracking.footage) {
        m_readSpan = m_span;
        m_length->setText(m_rate->textFromValue(m_tracking.metres));
        m_angle->setValue(m_tracking.degrees);
    } else {
        m_tracking.pace = paceOf(m_facts);
    }
    const QSignalBlocker blocker(m_rate);
    m_rate->setValue(std::round(100 * m_facts.rate / m_tracking.pace) / 100);
    enter(m_tracking.footage ? Check : Trim);
    return true;
}

/// One frame is fetched at a time, so that pictures keep coming while the timeline is dragged.
void VideoDialog::previewFrame()
{
    const int frame = m_bar->value();
    const auto reader = std::make_shared<FootageReader>(*m_video, timeBefore(frame), timeBefore(frame));
    startWork([=, this](QDeadlineTimer deadline) {
        if (!reader->proceed(deadline))
            return false;
        if (!reader->footage()->stills.empty())
            m_view->setPicture(reader->footage()->stills.front(), m_facts.size);
        if (frame != m_bar->value())
            previewFrame();
        return true;
    });
}

void VideoDialog::readSpanThenGoTo(Step step)
{
    const int count = m_span.second - m_span.first + 1;
    if (count > FootageLimit().stills)
        return complain(
            phrase(tr("%1 frames are chosen, and at most %2 can be kept. Trim the video further."), count,
                   FootageLimit().stills));
    const double end = m_span.second == lastFrame() ? 2 * m_facts.seconds : timeBefore(m_span.second);
    const auto reader = std::make_shared<FootageReader>(*m_video, timeBefore(m_span.first), end);
    m_progress->setRange(0, count);
    m_progress->setValue(0);
    m_isBusy = true;
    refresh();
    startWork([=, this](QDeadlineTimer deadline) {
        const bool isRead = reader->proceed(deadline);
        m_progress->setValue(static_cast<int>(reader->footage()->stills.size()));
        if (!isRead)
            return false;
        if (reader->footage()->stills.size() < 2)
            throw Failure(0, tr("This part has fewer than two frames that can be read. Choose another."));
        m_marking.setFootage(reader->footage());
        m_tracker.reset();
        m_readSpan = m_span;
        stopWork();
        goTo(step);
        if (m_tracking.footage->stills.back().time + 0.5 + 2 / m_facts.rate < std::min(end, m_facts.seconds))
            complain(QObject::tr("The video ends early. Its file may be damaged."));
        return true;
    });
}

void VideoDialog::follow(int still, QPointF place)
{
    if (!m_tracker)
        m_tracker.emplace(m_tracking.footage);
    m_tracker->start(still, place);
    m_progress->setRange(0, m_bar->maximum());
    m_progress->setValue(0);
    m_isBusy = true;
    refresh();
    startWork([=, this](QDeadlineTimer deadline) {
        const bool isOver = m_tracker->proceed(m_tracking.spots, deadline);
        const auto reached = static_cast<int>(m_tracker->still());
        m_progress->setValue(reached >= still ? reached - still : m_bar->maximum() - reached);
        m_bar->setValue(isOver ? still : reached);
        if (!isOver)
            return false;
        stopWork();
        if (!m_tracker->hasFoundThing()) {
            undo();
            complain(
                tr("Nothing stands out there. Try a frame in which the thing is clear, or mark each frame "
                   "by hand in the last step."));
        } else {
            announce(this, m_status->text());
        }
        return true;
    });
}

void VideoDialog::goTo(Step step)
{
    refresh();
    if (step > Trim && m_readSpan != m_span)
        return readSpanThenGoTo(step);
    if (step <= Scale || takeScale())
        enter(step);
}

void VideoDialog::goOn()
{
    m_rate->interpretText();
    m_angle->interpretText();
    if (m_step != Check)
        return goTo(static_cast<Step>(m_step + 1));
    if (m_marking.spotCount() < 2)
        return complain(tr("Mark the thing in at least two frames."));
    m_marking.fitAxes();
    accept();
    m_done(m_marking.result());
}

/// No later step can be reached without a scale, since every measurement would be wrong.
bool VideoDialog::takeScale()
{
    constexpr double shortestRuler = 5; // Pixels.
    const bool hasRuler = m_tracking.ruler.length() >= shortestRuler;
    const QString unit = m_unit->currentText();
    const double length =
        hasOtherUnit(m_length->text(), unit) ? 0 : numberInAnswer(m_length->text(), unit).value_or(0);
    const double metres = length * m_unit->currentData().toDouble();
    if (hasRuler && metres >= 1e-9 && metres <= 1e12) {
        // The box shows a kept length rounded.
        if (m_unit->currentIndex() > 0 || m_length->text() != m_rate->textFromValue(m_tracking.metres))
            m_tracking.metres = metres;
        return true;
    }
    enter(Scale);
    if (hasRuler)
        m_length->setFocus();
    complain(hasRuler ? tr("Type the true length as a number above zero.")
                      : tr("First drag along something in the picture whose length you know."));
    return false;
}

void VideoDialog::enter(Step step)
{
    const int still = m_step == Trim ? 0 : m_bar->value();
    const int frame = m_step == Trim && step == Trim ? m_bar->value() : m_span.first + still;
    m_step = step;
    if (step != Trim)
        m_marking.fitAxes();
    {
        const QSignalBlocker blocker(m_bar);
        m_bar->setRange(0, step == Trim ? lastFrame() : static_cast<int>(m_tracking.spots.size()) - 1);
        const int doubt = step == Check ? m_marking.nextDoubt(-1) : -1;
        m_bar->setValue(doubt >= 0 ? doubt : step == Trim ? frame : still);
    }
    m_view->setTool(static_cast<FootageView::Tool>(step));
    m_controls->setCurrentIndex(step);
    stopWork();
    showFrame();
    (step == Trim ? static_cast<QWidget*>(m_bar) : m_view)->setFocus();
    announce(this, m_instruction->text());
}

void VideoDialog::showFrame()
{
    if (m_step != Trim) {
        m_view->setPicture(m_tracking.footage->stills[m_bar->value()], m_tracking.footage->size);
        m_view->setStill(m_bar->value());
    } else if (!m_work) {
        previewFrame();
    }
    refresh();
}

void VideoDialog::setSpan(int first, int last)
{
    m_span = {first, last};
    refresh();
}

void VideoDialog::followFromHere()
{
    const Spot spot = m_tracking.spots[m_bar->value()];
    // Filling a gap by hand has moved on a frame from the spot that was placed.
    if (spot.kind == Spot::Kind::Lost && m_bar->value() > 0 &&
        m_tracking.spots[m_bar->value() - 1].kind == Spot::Kind::Placed) {
        m_bar->setValue(m_bar->value() - 1);
        return followFromHere();
    }
    if (spot.kind == Spot::Kind::Lost)
        return complain(tr("First click the thing in this frame."));
    m_marking.rememberSpots();
    follow(m_bar->value(), spot.place);
}

void VideoDialog::deleteSpot()
{
    m_marking.rememberSpots();
    m_tracking.spots[m_bar->value()] = {};
    refresh();
}

void VideoDialog::undo()
{
    if (m_marking.canUndo())
        m_marking.undo();
    refresh();
}

void VideoDialog::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape || (m_isBusy && !isEnter))
        return QDialog::keyPressEvent(event);
    if (isEnter)
        (focused ? focused : m_next)->click();
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        m_bar->setValue(m_bar->value() + (key == Qt::Key_PageDown ? 1 : -1));
    else if (m_step == Check && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        deleteSpot();
    else if (m_step >= Follow && event->matches(QKeySequence::Undo))
        undo();
    else
        QDialog::keyPressEvent(event);
}

/// Cancel first stops any long work, and asks before it loses any marks.
void VideoDialog::reject()
{
    if (m_isBusy && m_facts.rate > 0)
        return stopWork();
    if (!m_marking.hasUnsavedMarks())
        return QDialog::reject();
    QMessageBox* box =
        plainBox(QMessageBox::Question, tr("Discard what you have marked on this video?"), this);
    QPushButton* keep = box->addButton(tr("Keep working"), QMessageBox::RejectRole);
    box->setDefaultButton(keep);
    connect(
        box->addButton(QMessageBox::Discard), &QPushButton::clicked, this, [this] { QDialog::reject(); },
        Qt::QueuedConnection);
    box->open();
}

void openVideo(QWidget* parent, const QString& path, std::function<void(RealData)> done)
{
    try {
        const RealData named{.readings =
                                 std::make_shared<const Readings>(Readings{QFileInfo(path).fileName()})};
        std::unique_ptr<platform::Video> video = platform::Video::open(path);
        (new VideoDialog(parent, std::move(video), named, std::move(done)))->open();
    } catch (const Failure& failure) {
        plainBox(QMessageBox::Warning, failure.problem().message, parent)->open();
    }
}

void editVideo(QWidget* parent, const RealData& data, std::function<void(RealData)> done)
{
    (new VideoDialog(parent, videoOf(data.tracking.footage), data, std::move(done)))->open();
}

} // namespace framewise
