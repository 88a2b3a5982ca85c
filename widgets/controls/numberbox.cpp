#include "widgets/controls/numberbox.h"

#include "core/analysis/answers.h"
#include "core/script/value.h"

#include <QKeyEvent>
#include <QRegularExpression>

#include <cmath>

namespace framewise {

NumberBox::NumberBox(const QString& name)
{
    setAccessibleName(name);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);

    setDecimals(24); // The box rounds its value to these, and 1e-9 must keep all its digits.
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void NumberBox::setLeastWidth(int pixels)
{
    m_leastWidth = pixels;
    updateGeometry();
}

QSize NumberBox::sizeHint() const
{
    // The ends of the range count too, so that dragging a slider seldom moves it.
    int widest = 0;
    for (const double number : {minimum(), maximum(), value()})
        widest =
            std::max(widest, fontMetrics().horizontalAdvance(textFromValue(number) + QStringLiteral("00")));
    return {std::max(m_leastWidth, widest + 4), QDoubleSpinBox::sizeHint().height()};
}

QString NumberBox::textFromValue(double value) const
{
    constexpr int digits = 6;
    return QString::fromStdString(exactNumber(std::abs(value) < 1 ? toSignificantDigits(value, digits)
                                                                  : roundedForDisplay(value, digits)))
        .replace(u'.', locale().decimalPoint());
}

double NumberBox::valueFromText(const QString& text) const
{
    // Leaving the box must not round a value that nobody changed.
    return text == textFromValue(value()) ? value() : typedNumber(text).value_or(value());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    static const QRegularExpression soFar(
        QStringLiteral(R"(^\s*[-−]?\d*[.,]?\d*(e[-+]?\d*)?\s*(/\s*\d*[.,]?\d*\s*)?$)"));
    const auto number = typedNumber(text);
    if (!soFar.match(text).hasMatch())
        return QValidator::Invalid;
    return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                  : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const
{
    if (const auto number = typedNumber(text))
        text = textFromValue(std::clamp(*number, minimum(), maximum()));
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    QDoubleSpinBox::keyPressEvent(event);
    // Enter hands the keys back to the transport.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        clearFocus();
}

} // namespace framewise
