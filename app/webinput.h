#pragma once

#include <QObject>

namespace framewise {

/// Makes the focus and the mouse behave in a page as they do on a desktop. The keys are in keyboard.js.
class WebInput : public QObject
{
public:
    WebInput();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace framewise
