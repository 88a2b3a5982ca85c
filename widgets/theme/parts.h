#pragma once

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

/// Standard widgets as every pane uses them. A click leaves the focus alone, so that the space bar
/// and the arrows go on working the transport; Tab reaches them all.
namespace framewise {

/// Picks the widget's look from the style sheet.
void setRole(QWidget* widget, const char* role);

/// Shows text as text, never as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);
/// Escapes text for a button or a menu, where `&` would mark a shortcut.
QString literalText(QString text);

/// A frameless area that scrolls a page, which is as wide as it.
QScrollArea* scrollArea(QWidget* page = nullptr);

QPushButton* pushButton(const QString& text);
/// Follows an action, with a shorter text than its menu entry.
QPushButton* actionButton(QAction* action, const QString& text);
/// Opens a menu, which `fill` builds each time.
QPushButton* menuButton(const QString& name, const std::function<void(QMenu&)>& fill);
/// Sets a menu button's text, with its little arrow.
void setMenuText(QPushButton* button, const QString& text);
/// An icon never stands alone: `words` are beside it. `name` says more, to a screen reader and as a tip.
QToolButton* iconButton(Glyph glyph, const QString& words, const QString& name, const Theme& theme);
QToolButton* iconButton(Glyph glyph, const QString& words, QAction* action, const Theme& theme);

/// A rounded pane whose text follows the theme's scale.
class Card : public QFrame
{
public:
    Card(const QString& name, const Theme& theme);
};

/// The largest font, up to this many pixels, in which the text fits the box when wrapped.
QFont fittingFont(const QString& text, QSize box, int largest);

/// Shows that a pane that paints itself has the keyboard's focus.
void drawFocusRing(QPainter& painter, const QRectF& bounds, const Theme& theme);

/// A tool tip that shows text as text. Empty text hides it.
void showPlainTip(QPoint onScreen, const QString& text, QWidget* owner);

/// Deletes every widget in a layout.
void clearLayout(QLayout* layout);

} // namespace framewise
