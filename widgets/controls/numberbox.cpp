#include "widgets/controls/numberbox.h"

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

    setDecimals(12);
    setFocusPolicy(Qt::StrongFocus);
}

std::optional<double> NumberBox::parse(QString text)
{
    bool isNumber = false;
    const double value = text.replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString NumberBox::textFromValue(double value) const
{
    return QString::fromStdString(exactNumber(roundedForDisplay(value, 6)))
        .replace(u'.', locale().decimalPoint());
}

double NumberBox::valueFromText(const QString& text) const
{
    // Leaving the box must not round a value that nobody changed.
    return text == textFromValue(value()) ? value() : parse(text).value_or(value());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const
{
    static const QRegularExpression soFar(QStringLiteral(R"(^\s*[-−]?\d*[.,]?\d*(e[-+]?\d*)?\s*$)"));
    const auto number = parse(text);
    if (!soFar.match(text).hasMatch())
        return QValidator::Invalid;
    return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                  : QValidator::Intermediate;
}

void NumberBox::fixup(QString& text) const
{
    if (const auto number = parse(text))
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
