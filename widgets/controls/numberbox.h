#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace framewise {

/// A box for one number. It takes the decimal point and the locale's decimal comma, never groups
/// digits, and shows no trailing zeros.
class NumberBox : public QDoubleSpinBox
{
    Q_OBJECT
public:
    explicit NumberBox(const QString& name);

    /// Sets the least width of the box, which grows beyond it for a long number.
    void setLeastWidth(int pixels);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;

    /// A number out of range becomes the nearest that is allowed.
    void fixup(QString& text) const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_leastWidth = 0;
};

} // namespace framewise
