#pragma once

#include "widgets/session/workspace.h"
#include "widgets/theme/parts.h"

class QHBoxLayout;

namespace framewise {

/// One thing that the user should know about the run: an error, a NaN, an offer, or what a variant
/// does differently.
class NoticeBar : public QFrame
{
    Q_OBJECT
public:
    struct Choice {
        QString text;
        std::function<void()> chosen;
    };

    explicit NoticeBar(Workspace& workspace);

    /// Stays until one of the choices is made, or it is withdrawn.
    void offer(const QString& text, const QList<Choice>& choices);
    void withdrawOffer();

private:
    void refresh();
    void present(const QString& text, const char* role, const QList<Choice>& choices = {});

    Workspace& m_workspace;
    QLabel* m_text;
    QHBoxLayout* m_buttons;
    QString m_offer;
    /// The warnings that the user has read, by their words, since their lines move.
    QStringList m_dismissed;
    QList<Choice> m_offerChoices;
};

/// A remark that floats over a corner of its parent for a few seconds, and moves nothing.
class Toast : public QLabel
{
    Q_OBJECT
public:
    Toast(Workspace& workspace, QWidget* parent);
    void say(const QString& message);

private:
    const Theme& m_theme;
    QTimer m_timer;
    Cursor m_cursor;
};

} // namespace framewise
