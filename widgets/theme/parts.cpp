#include "widgets/theme/parts.h"

#include <QLayout>
#include <QMenu>
#include <QPainter>
#include <QStyle>
#include <QToolTip>

namespace framewise {
namespace {

void follow(QAbstractButton* button, QAction* action)
{
    const auto update = [button, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
        button->setAccessibleName(action->iconText());
        button->setToolTip(keys.isEmpty() ? action->iconText() : action->iconText() + " (" + keys + u')');
    };
    update();
    button->setObjectName(action->objectName());
    QObject::connect(action, &QAction::changed, button, update);
    QObject::connect(button, &QAbstractButton::clicked, action, [action, update] {
        action->trigger();
        update();
    });
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toByteArray() == role)
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen the window.
    return label;
}

QString literalText(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

QScrollArea* scrollArea(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

QPushButton* pushButton(const QString& text)
{
    auto* button = new QPushButton(literalText(text));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    return button;
}

QPushButton* actionButton(QAction* action, const QString& text)
{
    QPushButton* button = pushButton(text);
    follow(button, action);
    return button;
}

QPushButton* menuButton(const QString& name, const std::function<void(QMenu&)>& fill)
{
    QPushButton* button = pushButton({});
    button->setAccessibleName(name);
    button->setToolTip(name);
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    button->setMenu(menu);
    return button;
}

void setMenuText(QPushButton* button, const QString& text)
{
    button->setText(literalText(text) + " ▾");
    button->setAccessibleDescription(text);
}

QToolButton* iconButton(Glyph glyph, const QString& words, const QString& name, const Theme& theme)
{
    auto* button = new QToolButton;
    button->setText(literalText(words));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(name);
    button->setToolTip(name);
    theme.follow(button, [button, glyph, &theme] {
        button->setIcon(icon(glyph, theme.colours().text));
        button->setIconSize(QSize(1, 1) * theme.barPx(14));
        button->setFont(Theme::font(theme.barPx(14)));
    });
    return button;
}

QToolButton* iconButton(Glyph glyph, const QString& words, QAction* action, const Theme& theme)
{
    QToolButton* button = iconButton(glyph, words, action->iconText(), theme);
    follow(button, action);
    return button;
}

Card::Card(const QString& name, const Theme& theme)
{
    setRole(this, "card");
    setAccessibleName(name);
    theme.follow(this, [this, &theme] { setFont(Theme::font(theme.px(14))); });
}

QFont fittingFont(const QString& text, QSize box, int largest)
{
    const auto heightAt = [&](int pixels) {
        return QFontMetrics(Theme::font(pixels))
            .boundingRect(0, 0, box.width(), 0, Qt::TextWordWrap, text)
            .height();
    };
    int pixels = largest;
    while (pixels > largest * 0.55 && heightAt(pixels) > box.height())
        --pixels;
    return Theme::font(pixels);
}

void drawFocusRing(QPainter& painter, const QRectF& bounds, const Theme& theme)
{
    painter.setPen(QPen(theme.colours().accent, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(bounds.adjusted(1, 1, -1, -1), 6, 6);
}

void showPlainTip(QPoint onScreen, const QString& text, QWidget* owner)
{
    QToolTip::showText(onScreen, text.isEmpty() ? text : "<nobr>" + text.toHtmlEscaped() + "</nobr>", owner);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            // Later, since this may run inside one of the widget's own signals.
            widget->clearFocus();
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

} // namespace framewise
