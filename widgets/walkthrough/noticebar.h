#pragma once

#include "widgets/theme/parts.h"
#include "widgets/workspace/workspace.h"

#include <QTimer>

class QHBoxLayout;

namespace framewise {

/// Shows a notice, with a button for each of its choices.
class NoticeBar : public QFrame
{
    Q_OBJECT
public:
    /// `notice` gives the one to show, which has no text if there is none.
    NoticeBar(Workspace& workspace, const std::function<Notice()>& notice);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void present(const Notice& notice);
    void fitButtons();

    QLabel* m_text;
    QHBoxLayout* m_buttons;
};

/// A remark that floats over a corner of its parent for a few seconds, and moves nothing.
class Toast : public QLabel
{
    Q_OBJECT
public:
    /// It floats over the top left corner of `panes`, as their sibling.
    Toast(Workspace& workspace, QWidget& panes);
    void say(const QString& message);

private:
    const Theme& m_theme;
    const QWidget& m_panes;
    QTimer m_timer;
    Cursor m_cursor;
};

} // namespace framewise
