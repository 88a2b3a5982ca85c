#pragma once

#include "core/analysis/fitting.h"
#include "widgets/controls/controlrow.h"

class QBoxLayout;
class QProgressBar;

namespace framewise {

/// What the controls gain while measurements lie over the run: a tick box beside each slider, and a line with
/// the gap and the Fit button. It outlives those widgets, which are made anew with the pane's.
class FitPanel : public QObject
{
    Q_OBJECT
public:
    explicit FitPanel(Workspace& workspace);

    /// True while there are timed measurements in view that are matched to a variable.
    bool isWanted() const;
    /// Adds the widgets, if they are wanted. The rows must last until the next call.
    void build(const std::vector<std::unique_ptr<ControlRow>>& rows, QGridLayout& grid, QBoxLayout& layout);

private:
    struct Tick {
        ControlRow* row = nullptr;
        QCheckBox* box = nullptr;
    };

    /// True if the code and the data on screen are the request's.
    bool isAbout(const FitRequest& request) const;
    QString hint() const;
    void onChange(Changes changes);
    void refresh();
    void startOrCancel();
    void start();
    void stop();
    bool proceed(QDeadlineTimer deadline);
    void apply(const FitResult& result);

    Workspace& m_workspace;
    Job m_job;
    /// A file has the ticks but no errors, so those are worked out again once opened work can be fitted.
    bool m_awaitsCheck = true;
    /// The fit that is under way, if there is one, and what it was asked.
    std::unique_ptr<Fitting> m_fitting;
    FitRequest m_request;
    /// The latest fit's result, which is shown while the code and the data are as it left them.
    FitResult m_result;
    FitRequest m_fitted;

    std::vector<Tick> m_ticks;
    /// It is null while there is no line, and the other three must then be left alone.
    QLabel* m_gaps = nullptr;
    QLabel* m_hint = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_button = nullptr;
};

} // namespace framewise
